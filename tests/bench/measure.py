"""The time and memory of a process."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

CHECKOUT = Path.cwd()
TARGET = Path(os.environ["CARGO_TARGET_DIR"])

Command = list[str | Path]


@dataclass
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def once(command: Command, statuses: Container[int] = (0,), folder: Path = CHECKOUT, /, **variables: str) -> Cost:
    """The whole process: its wall time, and the peak memory of it or its largest child."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=os.environ | variables, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in statuses:
        sys.exit(f"{command} ended with {process.returncode}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6)


def typical(costs: Sequence[Cost]) -> Cost:
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def median(runs: int, measure: Callable[[], Cost]) -> Cost:
    return typical([measure() for _ in range(runs)])


def judged(holds: bool) -> str:
    return "met" if holds else "MISSED"


@cache
def release_workload() -> Path:
    once(["cargo", "build", "--quiet", "--release", "-p", "formwork-tests", "--bin", "workload"])
    return TARGET / "release" / "workload"
