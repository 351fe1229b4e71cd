"""Records a generator's draws from `random`, or replays simpler ones in their place.

Python imports this as `sitecustomize`, so the generator itself runs unchanged. A draw is a line of
three numbers: the place in the program that made it, its value, and how many values it could have.
Each place replays its own draws in order, so that a shorter loop does not disturb a later one.
"""

from __future__ import annotations

import atexit
import os
import random
import sys
from collections import defaultdict, deque
from collections.abc import Callable
from types import FrameType
from typing import Any

MOST_DRAWS = 500_000
MOST_FRAMES = 6
FLOAT_STEPS = 1 << 53
WIDEST = 1 << 127

recorded: list[str] = []
replayed: defaultdict[int, deque[int]] = defaultdict(deque)
replay_path = os.environ.get("HOPJUDGE_REPLAY")
# One draw may be made of others, as an integer is of bits. Only the outermost counts.
is_drawing = False
# Past the end of a replay, zeros could keep a loop that retries from ever ending.
spare = 0


def place(frame: FrameType | None) -> int:
    calls: list[tuple[int, int]] = []
    while frame and len(calls) < MOST_FRAMES:
        calls.append((frame.f_code.co_firstlineno, frame.f_lasti))
        frame = frame.f_back
    return hash(tuple(calls)) % (1 << 32)


def draw(count: int, genuine: Callable[[], int]) -> int:
    global is_drawing, spare
    if is_drawing or not 0 < count <= WIDEST or len(recorded) > MOST_DRAWS:
        return genuine()
    caller = place(sys._getframe(2))
    if not replay_path:
        is_drawing = True
        try:
            value = genuine()
        finally:
            is_drawing = False
    elif replayed[caller]:
        value = min(replayed[caller].popleft(), count - 1)
    else:
        spare = (spare * 6364136223846793005 + 1442695040888963407) % (1 << 64)
        value = spare * count >> 64
    recorded.append(f"{caller} {value} {count}\n")
    return value


def hook(generator: Any) -> None:
    below, bits, fraction = generator._randbelow, generator.getrandbits, generator.random

    def hooked_below(self: random.Random, count: int) -> int:
        return draw(count, lambda: below(self, count))

    def hooked_bits(self: random.Random, width: int) -> int:
        return draw(1 << width, lambda: bits(self, width))

    def hooked_fraction(self: random.Random) -> float:
        return draw(FLOAT_STEPS, lambda: int(fraction(self) * FLOAT_STEPS)) / FLOAT_STEPS

    generator._randbelow = hooked_below
    generator.getrandbits = hooked_bits
    generator.random = hooked_fraction
    # These two were bound to the built-in methods when the module was imported.
    module = vars(random)
    module.update(random=module["_inst"].random, getrandbits=module["_inst"].getrandbits)


def save() -> None:
    if recorded and len(recorded) <= MOST_DRAWS:
        with open(os.environ["HOPJUDGE_RECORD"], "w") as record:
            record.writelines(recorded)


if replay_path:
    with open(replay_path) as replay:
        for line in replay:
            caller, value, _ = map(int, line.split())
            replayed[caller].append(value)
hook(random.Random)
atexit.register(save)
