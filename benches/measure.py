"""Runs commands against one another in the benchmark's folder, and prints tables."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target" / "bench"
NOTHING = Path(os.devnull)


@dataclass
class Cost:
    ms: float
    mib: float


def output(command: str, stdin: Path = NOTHING) -> str:
    with stdin.open() as file:
        return subprocess.check_output(command.split(), stdin=file, cwd=WORK, text=True)


def race(rounds: int, stdin: Path, *commands: str) -> list[Cost]:
    """A leading `|` feeds a command through a pipe."""
    arguments = ["./race", str(rounds), str(stdin), *commands]
    rows = map(str.split, subprocess.check_output(arguments, cwd=WORK, text=True).splitlines())
    return [Cost(ms=float(row[0]), mib=float(row[6])) for row in rows]


def script(name: str, text: str) -> str:
    (WORK / name).write_text(f"set -e\n{text}\n")
    return f"bash {name}"


def table(*rows: list[str]) -> None:
    for row in [rows[0], ["---"] + ["--:"] * (len(rows[0]) - 1), *rows[1:]]:
        print("| " + " | ".join(row) + " |")
    print(flush=True)


def times(ratio: float) -> str:
    return f"{ratio:.2f}×"


def instructions(command: str) -> int:
    counter = [
        "valgrind",
        "--tool=cachegrind",
        "--cache-sim=no",
        f"--cachegrind-out-file={NOTHING}",
    ]
    report = subprocess.run(
        counter + command.split(), cwd=WORK, check=True, capture_output=True, text=True
    )
    return int(re.findall(r"I +refs: +([\d,]+)", report.stderr)[0].replace(",", ""))


Comparison = tuple[str, Cost, Cost]


def ratios(results: list[Comparison]) -> None:
    rows = (
        [name, f"{we.ms:.0f}", f"{they.ms:.0f}", f"{we.ms / they.ms:.3f}×"]
        for name, we, they in results
    )
    table(["Work", "hopjudge, ms", "Other, ms", "Ratio"], *rows)
