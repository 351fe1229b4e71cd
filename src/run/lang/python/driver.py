"""Calls a solution in LeetCode form. The formats are described in run/function/mod.rs.

Arguments: its copy, its own path, "first" or "last" for its folder in the search path, its class
or nothing, the fields of Node or nothing, the calls' file and the replies'.
"""

from __future__ import annotations

import io
import json
import os
import sys

import hopjudge_nodes

# Importing typing would take longer than most calls do.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# In place of an argument's index: a result's table must start with the step's own nodes.
WITH_ORIGINALS = -2


def as_json(value: Any, originals: list[Any]) -> Any:
    """For what `json` does not know."""
    table = hopjudge_nodes.as_table(value, originals)
    if table:
        return table
    if hasattr(value, "isInteger"):
        return value.getInteger() if value.isInteger() else value.getList()
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__iter__") and not isinstance(value, (bytes, bytearray)):
        return list(value)
    return {"$unfit": f"the {type(value).__name__} {ascii(value)[:80]}"}


def encode(value: Any, originals: list[Any]) -> str:
    if value is None:
        return ""
    try:
        # The commonest answer, for which setting up an encoder takes longer than many a call.
        if type(value) is int:
            return str(value)
        return json.dumps(value, default=lambda part: as_json(part, originals), allow_nan=False)
    except (ValueError, TypeError, AttributeError) as error:
        what = repr(value) if isinstance(value, float) else f"a value of no LeetCode type ({error})"
        return json.dumps({"$unfit": what})


def answer(call: bytes, class_name: str, scope: dict[str, Any]) -> str:
    reported, *steps = json.loads(call.decode())
    fields, owner = [], None
    for name, *values in steps:
        nodes: list[Any] = []
        arguments = [hopjudge_nodes.build(value, nodes, scope) for value in values]
        if name == class_name:
            owner, result = scope[name](*arguments), None
        else:
            result = (getattr(owner, name) if class_name else scope[name])(*arguments)
        fields.append(encode(result, nodes if reported == WITH_ORIGINALS else []))
    if reported >= 0:
        # An empty linked list or tree is None.
        fields.append(encode(arguments[reported], []) or "[]")
    return "\t".join([*fields, "returned"])


def explain(error: Exception) -> str:
    """The reply for an exception, whose trace goes to stderr."""
    import traceback

    import hopjudge_missing

    missing = hopjudge_missing.behind(error, hopjudge_missing.STARRED)
    if missing:
        return f"unsupported {missing}"

    # Leave out the frames of this file, and all but the innermost of a deep recursion.
    frames = traceback.extract_tb(error.__traceback__, limit=-20)
    own = traceback.format_list(
        [frame for frame in frames if frame.filename not in (__file__, "<string>")]
    )
    cause = traceback.format_exception_only(type(error), error)
    sys.stderr.write("".join(["Traceback (most recent call last):\n", *own, *cause]))
    return "raised"


def load(copy: str, path: str, neighbours: str, classes: dict[str, type]) -> dict[str, Any]:
    # Not "__main__", so that the solution's own tests stay asleep.
    module = sys.modules["solution"] = type(sys)("solution")
    scope = vars(module)
    scope.update(classes, __file__=path)
    with open(os.path.join(os.path.dirname(copy), "imports.source")) as imports:
        exec(imports.read(), scope)
    sys.path.insert(0 if neighbours == "first" else len(sys.path), os.path.dirname(path))
    with open(copy, "rb") as source:
        exec(compile(source.read(), path, "exec", dont_inherit=True), scope)
    with open(os.path.join(os.path.dirname(copy), "adapter.source")) as adapter:
        exec(adapter.read(), scope)
    return scope


def main() -> None:
    copy, path, neighbours, class_name, node_fields, calls_path, replies_path = sys.argv[1:]
    classes = hopjudge_nodes.supplied(node_fields)
    sys.setrecursionlimit(1_000_000)
    # What was printed before a crash is what shows its cause.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    scope, has_raised = None, False
    with open(calls_path, "rb") as calls, open(replies_path, "w", buffering=1) as replies:
        for call in calls:
            try:
                scope = scope or load(copy, path, neighbours, classes)
                reply = answer(call, class_name, scope)
            except Exception as error:
                reply = explain(error)
            has_raised |= reply == "raised"
            replies.write(reply + "\n")
    sys.exit(int(has_raised))


if "HOPJUDGE_STACK" in os.environ:
    import hopjudge_like_linux

    hopjudge_like_linux.run(main)
else:
    main()
