"""Runs a program as Python itself would, except for where its neighbours stand in the search path.

Arguments: its copy, its own path, "first" or "last" for its folder, and then its own.
"""

import os
import sys


def show_own_frames(kind: type, error: BaseException, trace: object) -> None:
    first = error.__traceback__
    while first and first.tb_frame.f_code.co_filename == __file__:
        first = first.tb_next
    sys.__excepthook__(type(error), error.with_traceback(first), first)


copy, path, neighbours = sys.argv[1:4]
sys.argv[:4] = [path]
sys.path.insert(0 if neighbours == "first" else len(sys.path), os.path.dirname(path))
sys.excepthook = show_own_frames

with open(copy, "rb") as file:
    code = compile(file.read(), path, "exec", dont_inherit=True)
# This module must outlive its place in the table.
launcher, program = sys.modules["__main__"], type(sys)("__main__")
vars(program).update(__file__=path, __builtins__=__builtins__)
sys.modules["__main__"] = program
exec(code, vars(program))
