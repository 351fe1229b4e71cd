"""Gives a program what it counts on from Linux: a large stack, and /dev/stdin."""

from __future__ import annotations

import builtins
import os
import threading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MIB = 1 << 20
# Python refuses a thread more on Windows.
LARGEST_STACK = 255 * MIB if os.name == "nt" else 1024 * MIB
STREAMS = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}

usual_open, usual_stack_size = open, threading.stack_size


def open_streams_too(file: Any, *arguments: Any, **options: Any) -> Any:
    if isinstance(file, str) and file in STREAMS:
        file = os.dup(STREAMS[file])
    return usual_open(file, *arguments, **options)


def stack_size(size: int = 0) -> int:
    return usual_stack_size(min(size, LARGEST_STACK))


def run(main: Callable[[], object]) -> None:
    """Only a new thread's stack can be chosen, so `main` runs in one. What it raises comes out."""
    if os.name == "nt":
        builtins.open = open_streams_too
    threading.stack_size = stack_size
    raised: list[BaseException] = []

    def call() -> None:
        try:
            main()
        except BaseException as error:
            raised.append(error)

    stack_size(max(int(os.environ["HOPJUDGE_STACK"]) // MIB, 16) * MIB)
    thread = threading.Thread(target=call)
    thread.start()
    thread.join()
    if raised:
        raise raised[0]
