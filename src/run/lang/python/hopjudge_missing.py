"""Tells an error that a judge's newer or fuller Python would not have given."""

from __future__ import annotations

import os
import re
import sys
import traceback

# The packages that LeetCode or AtCoder has: the name to import, and after `=` the one to install.
PACKAGES = """
    sortedcontainers numpy scipy pandas networkx sympy numba mpmath gmpy2 bitarray shapely pulp
    ortools polars torch lightgbm cppyy more_itertools=more-itertools sklearn=scikit-learn
    z3=z3-solver atcoder=ac-library-python acl_cpp=acl-cpp-python Cython=cython
"""
PYPY_MODULES = ("pypyjit", "__pypy__")
UNIX_MODULES = ("resource", "fcntl")
# Those of the modules that LeetCode imports whole that have gained names.
STARRED = ["functools", "heapq", "itertools", "math", "operator", "random", "statistics", "typing"]

HERE = sys.version_info[1]

# What each Python 3.x added: modules, their members, and the methods of classes.
NAMES = {
    9: """graphlib zoneinfo functools.cache math.lcm math.nextafter math.ulp random.randbytes
        str.removeprefix str.removesuffix typing.Annotated""",
    10: """itertools.pairwise int.bit_count Counter.total typing.TypeAlias typing.TypeGuard
        typing.ParamSpec statistics.correlation statistics.covariance
        statistics.linear_regression""",
    11: """tomllib math.cbrt math.exp2 operator.call typing.Self typing.Never typing.LiteralString
        typing.assert_never enum.StrEnum datetime.UTC sys.set_int_max_str_digits
        sys.get_int_max_str_digits""",
    12: """itertools.batched math.sumprod int.is_integer Fraction.is_integer typing.override
        random.binomialvariate""",
    13: "math.fma copy.replace typing.ReadOnly typing.TypeIs warnings.deprecated",
    14: """heapq.heapify_max heapq.heappush_max heapq.heappop_max heapq.heappushpop_max
        heapq.heapreplace_max functools.Placeholder operator.is_none operator.is_not_none""",
}
# What it says of a call or an operation that a later version allows.
COMPLAINTS = {
    9: r"'type' object is not subscriptable|gcd expected 2 arguments|\|=?: 'dict' and 'dict'",
    10: r"(bisect|insort)\w*\(\).*(keyword|at most)|'key' is an invalid keyword argument for "
    r"(bisect|insort)|zip\(\) takes no keyword|for \|: 'type' and",
    13: r"replace\(\) takes no keyword|batched\(\) takes at most 2",
    14: r"map\(\) takes no keyword|reduce\(\) takes no keyword",
}
# Syntax that a version added, and what older ones accept in its place.
SYNTAX = [
    (10, "match", r"(?m)^(\s*)match\b(.+):(?=\s*(#.*\s*)*case\b)", r"\1if (\2):"),
    (10, "match", r"(?m)^(\s*)case\b(?:[^:{\n]|\{.*\})+:", r"\1if 1:"),
    (11, "except*", r"\bexcept\s*\*", "except "),
    (11, "a star in a subscript", r"(?<=[\w\])])\[([^\[\]\n]*,\s*)?\*(.*?)\]", r"[\1\2]"),
    (12, "the type statement", r"(?m)^(\s*)type\s+(\w+)(\[.*?\])?\s*=", r"\1\2 ="),
    (12, "type parameters", r"\b((?:def|class)\s+\w+)\[.*?\](?=\s*[(:])", r"\1"),
]
OPENING = re.compile(r"""#.*|(?:\b([a-zA-Z]{1,2}))?('''|\"\"\"|'|")""")


def needs(what: str, version: int) -> str:
    here = sys.version.split()[0]
    return f"it uses {what}, which needs Python 3.{version}; this is {here} (PYTHON names another)"


def report(missing: str | None) -> None:
    """In the words that run/failure.rs looks for."""
    if missing:
        os.write(2, f"\nhopjudge: missing here: {missing}\n".encode())


def behind(error: object, starred: list[str]) -> str | None:
    """What is missing, if that is why this was raised. `starred` are the modules imported whole."""
    message = str(error)
    quoted = re.findall(r"'([\w.]+)'", message)
    wanted = []
    if isinstance(error, RecursionError) and HERE in (12, 13):
        if is_cut_short(error):
            return "Python 3.12 and 3.13 cut short recursion through @cache: install 3.11 or 3.14"
    elif isinstance(error, ModuleNotFoundError):
        if error.name in PYPY_MODULES:
            return f"it imports {error.name}, which needs PyPy: install it and set PYTHON=pypy3"
        if error.name in UNIX_MODULES:
            return f"it imports {error.name}, which Linux has and this system lacks"
        for package in PACKAGES.split():
            names = package.split("=")
            if error.name == names[0]:
                return f"it needs the package {names[0]}, as judges have: pip install {names[-1]}"
        wanted = quoted
    elif isinstance(error, ImportError) and quoted:
        wanted = [f"{error.name}.{quoted[0]}"]
    elif isinstance(error, AttributeError):
        wanted = [".".join(quoted[:2]).replace("collections.", "")]
    elif type(error) is NameError and quoted:
        wanted = [f"{module}.{quoted[0]}" for module in starred]

    for version in range(HERE + 1, max(NAMES) + 1):
        for name in set(wanted).intersection(NAMES.get(version, "").split()):
            return needs(name, version)
        complaint = COMPLAINTS.get(version)
        if isinstance(error, TypeError) and complaint and re.search(complaint, message):
            return needs(f"what this Python refuses ({message})", version)
    return None


def is_cut_short(error: RecursionError) -> bool:
    """It ended far from the limit, and not by going round in a circle."""
    calls = []
    for frame, _ in traceback.walk_tb(error.__traceback__):
        names = frame.f_code.co_varnames[: frame.f_code.co_argcount]
        values = [frame.f_locals.get(name) for name in names]
        arguments = [value if isinstance(value, (int, str)) else id(value) for value in values]
        # Each generator has an iterator of its own, even in a circle.
        if frame.f_code.co_name != "<genexpr>":
            calls.append((frame.f_code, *arguments))
    return len(calls) < sys.getrecursionlimit() // 2 and len(set(calls)) > len(calls) // 4


def in_syntax(text: str) -> str | None:
    """The newer syntax in a source that does not compile, if it would compile without."""
    if compiles(text):
        return None
    found = None
    if HERE < 12:
        try:
            text = without_formats(text)
        except SyntaxError:
            return None
        found = needs("an f-string with its own quotes, a backslash or a line break inside", 12)
    for version, what, pattern, replacement in SYNTAX:
        if HERE < version and not compiles(text):
            text, count = re.subn(pattern, replacement, text)
            if count:
                found = needs(what, version)
    return found if compiles(text) else None


def compiles(text: str) -> bool:
    try:
        compile(text, "solution", "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return False
    return True


def without_formats(text: str) -> str:
    """With each f-string emptied. Raises SyntaxError if Python 3.12 would refuse one."""
    kept, at = "", 0
    while opening := OPENING.search(text, at):
        end = end_of_literal(text, opening)
        is_format = "f" in (opening[1] or "").lower()
        kept += text[at : opening.start()] + '""' if is_format else text[at:end]
        at = end
    return kept + text[at:]


def end_of_literal(text: str, opening: re.Match[str]) -> int:
    at, quote = opening.end(), opening[2]
    is_format = "f" in (opening[1] or "").lower()
    while quote and not text.startswith(quote, at):
        pair = text[at : at + 2]
        if not pair or pair[0] == "\n" and len(quote) == 1:
            raise SyntaxError
        if is_format and pair not in ("{{", "}}") and pair[0] in "{}":
            at = end_of_field(text, at)
        elif pair[0] == "\\" and pair[1:] not in "{}" or is_format and pair in ("{{", "}}"):
            at += 2
        else:
            at += 1
    return at + len(quote or "")


def end_of_field(text: str, start: int) -> int:
    """Just past `{expression!r:format}`."""
    at, depth = start + 1, 0
    while depth > 0 or not re.match(r"[}:]|![rsa][}:]", text[at : at + 3]):
        if at >= len(text) or text[start] != "{":
            raise SyntaxError
        opening = OPENING.match(text, at)
        depth += (text[at] in "([{") - (text[at] in ")]}")
        at = end_of_literal(text, opening) if opening else at + 1
    expression = without_formats(text[start + 1 : at]).rstrip()
    compile(f"async def f(): ({expression.rstrip('=') or '?'}\n)", "solution", "exec")
    while text[at : at + 1] != "}":
        if text[at : at + 1] in "\n":
            raise SyntaxError
        at = end_of_field(text, at) if text[at] == "{" else at + 1
    return at + 1
