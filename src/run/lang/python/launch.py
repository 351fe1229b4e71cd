"""Runs a program as Python itself would, except for where its neighbours stand in the search path.

Arguments: its copy, its own path, "first" or "last" for its folder, and then its own.
"""

import os
import sys


def stop_if_missing(error: object) -> None:
    """Ends the program if this Python is to blame, and not the program."""
    import hopjudge_missing

    starred = [name for name in hopjudge_missing.STARRED if name in code.co_names]
    missing = hopjudge_missing.behind(error, starred)
    if missing:
        hopjudge_missing.report(missing)
        os._exit(1)


def show_own_frames(kind: type, error: BaseException, trace: object) -> None:
    first = error.__traceback__
    while first and first.tb_frame.f_code.co_filename.startswith(os.path.dirname(__file__)):
        first = first.tb_next
    sys.__excepthook__(type(error), error.with_traceback(first), first)
    stop_if_missing(error)


copy, path, neighbours = sys.argv[1:4]
sys.argv[:4] = [path]
sys.path.insert(0 if neighbours == "first" else len(sys.path), os.path.dirname(path))
sys.excepthook = show_own_frames

with open(copy, "rb") as file:
    code = compile(file.read(), path, "exec", dont_inherit=True)
# Programs often run in a thread, for its larger stack. An error there fails nothing by itself.
if "threading" in code.co_names:
    import threading

    def show_threads_error(failure: "threading.ExceptHookArgs") -> None:
        show_as_usual(failure)
        stop_if_missing(failure.exc_value)

    show_as_usual = threading.excepthook
    threading.excepthook = show_threads_error
# This module must outlive its place in the table.
launcher, program = sys.modules["__main__"], type(sys)("__main__")
vars(program).update(__file__=path, __builtins__=__builtins__)
sys.modules["__main__"] = program
# Only the first thread can trap a signal.
if "HOPJUDGE_STACK" in os.environ and "signal" not in code.co_names:
    import hopjudge_like_linux

    hopjudge_like_linux.run(lambda: exec(code, vars(program)))
else:
    exec(code, vars(program))
