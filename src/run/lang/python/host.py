"""Calls a checker's `check` or a reference's `solve`, with arguments by name.

Arguments: the file's copy, its own path, "first" or "last" for its folder in the search path, the
function's name, the requests' file and the replies'. engine/by_name/function.rs has their formats.
"""

from __future__ import annotations

import json
import os
import re
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

INTEGER = re.compile(r"[-+]?[0-9]+")
DECIMAL = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")


class Broken(Exception):
    """The function is at fault, whatever it was given."""


class Wrong(Exception):
    """An output is rejected."""


class Crashed(Exception):
    """The function raised something, which its arguments may have caused."""


class Misread(ValueError):
    """A token is missing or malformed."""

    def __init__(self, reader: Tokens, message: str) -> None:
        super().__init__(message)
        self.reader = reader


class Tokens:
    """What a checker reads a program's output or answer through."""

    def __init__(self, tokens: list[str], place: int = 0) -> None:
        self._tokens = tokens
        self._place = place

    def _take(self, wanted: str, form: re.Pattern[str] | None) -> str:
        found = "the end"
        if self._place < len(self._tokens):
            token = self._tokens[self._place]
            if form is None or form.fullmatch(token):
                self._place += 1
                return token
            found = f"`{token[:40]}`"
        raise Misread(self, f"token {self._place + 1}: expected {wanted}, found {found}")

    def word(self) -> str:
        return self._take("a word", None)

    def ints(self, count: int) -> list[int]:
        if count < 0:
            raise Misread(self, f"token {self._place + 1}: a list cannot have {count} values")
        return [self.int() for _ in range(count)]

    def float(self) -> float:
        return float(self._take("a number", DECIMAL))

    def int(self) -> int:
        return int(self._take("an integer", INTEGER))


def load() -> Callable[..., object] | None:
    sys.argv[:] = [path]
    sys.path.insert(0 if neighbours == "first" else len(sys.path), os.path.dirname(path))
    module = sys.modules["helper"] = type(sys)("helper")
    module.__file__ = path
    with open(copy, "rb") as file:
        exec(compile(file.read(), path, "exec", dont_inherit=True), vars(module))
    found = vars(module).get(name)
    return found if callable(found) else None


def parameters(function: Callable[..., object]) -> list[tuple[str, bool]]:
    """Each one's name, and whether it must be given."""
    import inspect

    declared = inspect.signature(function).parameters.values()
    named = [it for it in declared if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)]
    return [(it.name, it.default is it.empty) for it in named]


def describe(error: BaseException) -> str:
    """The error, and the function's own line that it came from."""
    import linecache
    import traceback

    steps = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in steps if frame.f_code.co_filename == path]
    place = f"{os.path.basename(path)}:{lines[-1]}" if lines else os.path.basename(path)
    if not isinstance(error, AssertionError):
        return f"{type(error).__name__}: {error}, at {place}"
    statement = linecache.getline(copy, lines[-1]).strip() if lines else "an assertion"
    return str(error) or f"`{statement}` fails, at {place}"


def is_own_fault(error: BaseException) -> bool:
    if isinstance(error, AttributeError):
        return str(error).startswith(("module ", "'Tokens' "))
    is_unknown_name = isinstance(error, NameError) and not isinstance(error, UnboundLocalError)
    return is_unknown_name or isinstance(error, ImportError)


def call(function: Callable[..., object], arguments: dict[str, Any]) -> object:
    try:
        return function(**arguments)
    except Misread as error:
        if error.reader is arguments.get("output"):
            raise Wrong(str(error)) from None
        raise Crashed(f"in the expected answer, {error}") from None
    except AssertionError as error:
        raise Wrong(describe(error)) from None
    except MemoryError:
        raise
    except (Exception, SystemExit) as error:
        kind = Broken if is_own_fault(error) else Crashed
        raise kind(describe(error)) from None


def is_list(value: object) -> bool:
    return hasattr(value, "__iter__") and not isinstance(value, (str, bytes, dict, set, frozenset))


def token(value: Any) -> str:
    if isinstance(value, bool) or not (isinstance(value, str) or hasattr(value, "__float__")):
        raise Broken(f"it returned {value!r:.60}, which is no number, word or list of those")
    is_fraction = getattr(value, "denominator", 1) != 1
    return str(float(value) if is_fraction else value)


def printed(answer: Any) -> str:
    """A list is one line, unless it holds lists: then each element is."""
    items = list(answer) if is_list(answer) else [answer]
    rows = items if any(map(is_list, items)) else [items]
    return "".join((" ".join(map(token, it)) if is_list(it) else token(it)) + "\n" for it in rows)


def solve(function: Callable[..., object], line: bytes) -> str:
    request = json.loads(line)
    answers = [call(function, dict(zip(request["names"], test))) for test in request["tests"]]
    if request["is_text"]:
        return "".join(map(printed, answers))
    try:
        if answers[0] is not None:
            return json.dumps(answers[0], allow_nan=False, separators=(",", ":")) + "\n"
    except (TypeError, ValueError):
        pass
    raise Broken(f"it returned {answers[0]!r:.60}, which is no answer")


def decide(function: Callable[..., object], arguments: dict[str, Any]) -> None:
    result = call(function, arguments)
    if result is not None and not result:
        raise Wrong(f"{name} returned {result!r}")
    if result is not None and result != 1:
        raise Broken(f"it returned {result!r:.60}, and not True, False or nothing")


def starts_of_tests(function: Callable[..., object], line: bytes) -> list[int]:
    """Where each test starts in the answer. A checker may leave some of `expected` unread, but it
    reads all of `output`, so the answer is checked as that."""
    request = json.loads(line)
    tokens = request["expected"].split()
    output = Tokens(tokens)
    starts = []
    for test in request["tests"]:
        starts.append(output._place)
        arguments = dict(zip(request["names"], test), output=output)
        decide(function, dict(arguments, expected=Tokens(tokens, output._place)))
    return starts


def check_one(function: Callable[..., object], line: bytes, source: str) -> None:
    """Checks the request's `source`. It is decoded anew, since a function may change its values."""
    request = json.loads(line)
    names, tests = request["names"], request["tests"]
    if not request["is_text"]:
        arguments = dict(zip(names, tests[0]), output=request[source])
        if request["takes_expected"]:
            arguments["expected"] = json.loads(json.dumps(request["expected"]))
        decide(function, arguments)
        return

    output = Tokens(request[source].split())
    answer = request["expected"].split() if request["takes_expected"] else None
    starts = starts_of_tests(function, line) if answer is not None and len(tests) > 1 else [0]
    for index, test in enumerate(tests):
        arguments = dict(zip(names, test), output=output)
        if answer is not None:
            arguments["expected"] = Tokens(answer, starts[index])
        try:
            decide(function, arguments)
        except (Wrong, Crashed) as error:
            which = f"test {index + 1} of {len(tests)}: " if len(tests) > 1 else ""
            raise type(error)(f"{which}{error}") from None
    if output._place < len(output._tokens):
        raise Wrong(f"token {output._place + 1}: expected the end, found `{output.word()[:40]}`")


def check(function: Callable[..., object], line: bytes) -> str:
    try:
        check_one(function, line, "output")
    except (Wrong, Crashed) as rejection:
        # A broken checker looks like one that rejects. It shows by rejecting the right answer too.
        if not json.loads(line)["can_try_expected"]:
            raise
        try:
            check_one(function, line, "expected")
        except (Wrong, Crashed) as error:
            raise Broken(f"it also rejects the expected answer ({error})") from None
        raise Wrong(str(rejection)) from None
    return ""


def reply(function: Callable[..., object], line: bytes) -> dict[str, str]:
    try:
        return {"Done": check(function, line) if name == "check" else solve(function, line)}
    except (Broken, Wrong, Crashed) as error:
        return {type(error).__name__: str(error)[:400].encode(errors="replace").decode()}


def main() -> None:
    sys.setrecursionlimit(10**6)
    getattr(sys, "set_int_max_str_digits", int)(0)
    function = load()
    with open(requests_path, "rb") as requests, open(replies_path, "w", buffering=1) as replies:
        lines = requests.readlines()
        if function is None or not lines:
            replies.write(json.dumps(function and parameters(function)) + "\n")
            return
        replies.writelines(json.dumps(reply(function, line)) + "\n" for line in lines)


copy, path, neighbours, name, requests_path, replies_path = sys.argv[1:]
if "HOPJUDGE_STACK" in os.environ:
    import hopjudge_like_linux

    hopjudge_like_linux.run(main)
else:
    main()
