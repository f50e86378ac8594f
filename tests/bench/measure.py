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


def quietly(command: Command) -> Command:
    """Notes and warnings go to standard error, where they would bury the figures."""
    return ["sh", "-c", 'exec "$@" 2>/dev/null', "sh", *command]


def on_the_emulator(script: str, work: Path) -> None:
    """Runs a script of this folder, which prints its own figures, with the emulator started."""
    shell = 'source .ci/bin/emulator.sh; trap emulator_stop EXIT; emulator_start && python3 "$@"'
    sys.stdout.flush()
    subprocess.run(["bash", "-c", shell, "bash", CHECKOUT / "tests/bench" / script, work], check=True)


def typical(costs: Sequence[Cost]) -> Cost:
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def median(runs: int, measure: Callable[[], Cost]) -> Cost:
    return typical([measure() for _ in range(runs)])


def in_turns(rounds: int, *measures: Callable[[], Cost]) -> list[Cost]:
    """The median of each. They take turns, so that a slow minute of the machine falls on all."""
    costs = [[measure() for measure in measures] for _ in range(rounds)]
    return [typical(of_one) for of_one in zip(*costs, strict=True)]


def judged(holds: bool) -> str:
    return "met" if holds else "MISSED"


@cache
def release_workload() -> Path:
    return release_app("workload")


def release_app(name: str) -> Path:
    """Built with Cargo's default profile, as a user's app is, and not with the one for installing."""
    defaults = ["codegen-units=16", "lto=false", "package.formwork-plan.opt-level=3"]
    profile = [f"--config=profile.release.{setting}" for setting in defaults]
    once(["cargo", "build", "--quiet", "--release", *profile, "-p", "formwork-tests", "--bin", name])
    return TARGET / "release" / name
