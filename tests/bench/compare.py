"""Times Formwork beside CDK, troposphere and cfn-lint, and prints each figure with its target."""

import argparse
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from outside import SHARED

CHECKOUT = Path.cwd()
PEERS = CHECKOUT / "tests/bench"
TARGET = Path(os.environ["CARGO_TARGET_DIR"])
COMMON_SERVICES = "ec2,iam,lambda,s3,sqs,sns,dynamodb,logs"

Command = list[str | Path]


@dataclass
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def once(command: Command, statuses: Container[int] = (0,), /, **variables: str) -> Cost:
    """The whole process: its wall time, and the peak memory of it or its largest child."""
    start = time.perf_counter()
    process = subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in statuses:
        sys.exit(f"{command} ended with {process.returncode}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6)


def median(runs: int, measure: Callable[[], Cost]) -> Cost:
    costs = [measure() for _ in range(runs)]
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def judged(holds: bool) -> str:
    return "met" if holds else "MISSED"


class Bench:
    def __init__(self, work: Path) -> None:
        self.work = work

    def synth(self, runs: int, command: Command, **variables: str) -> Cost:
        def into_an_empty_folder() -> Cost:
            shutil.rmtree(self.work / "out", ignore_errors=True)
            return once([*command, self.work / "out"], **variables)

        return median(runs, into_an_empty_folder)

    def formwork(self, *size: object) -> Cost:
        return self.synth(7, [release_workload(), *map(str, size)])

    def cdk(self, stacks: int, units: int, **variables: str) -> Cost:
        return self.synth(3, ["node", PEERS / "peer_cdk.js", str(stacks), str(units)], **variables)

    def speed(self) -> None:
        cdk = self.cdk(50, 100, CDK_VALIDATION="false")
        troposphere = self.synth(3, [sys.executable, PEERS / "peer_troposphere.py", "50", "100"])
        ours = self.formwork(50, 100)
        print(f"20,000 resources: {ours} (at most 100 MB: {judged(ours.megabytes <= 100)})")
        for name, peer, target in [("troposphere", troposphere, 12), ("CDK without its validator", cdk, 30)]:
            ratio = peer.seconds / ours.seconds
            print(f"  {name}: {peer}; {ratio:.1f} times as long (at least {target}: {judged(ratio >= target)})")
        large = self.formwork(500, 100)
        ratios = large.seconds / ours.seconds, large.megabytes / ours.megabytes
        print(f"200,000 resources: {large}; {ratios[0]:.1f} times the time, {ratios[1]:.1f} times the memory", end="")
        print(f" (at most 12: {judged(max(ratios) <= 12)})")

    def check(self) -> None:
        files = sorted((SHARED / "corpus/templates").glob("*"))
        if not files:
            print(f"check: skipped, as the public corpus is not in {SHARED}")
            return
        once(["cargo", "build", "--quiet", "--release", "-p", "formwork-codegen", "--bin", "formwork"])
        # Both take all files in one process, and both have a status for their findings.
        ours = median(7, lambda: once([TARGET / "release/formwork", "check", "--region", "us-east-1", *files], (0, 1)))
        linter = median(3, lambda: once(["cfn-lint", "--regions", "us-east-1", "--", *files], range(0, 16, 2)))
        ratio = linter.seconds / ours.seconds
        print(f"Check {len(files)} templates: {ours}")
        print(f"  cfn-lint: {linter}; {ratio:.1f} times as long (at least 50: {judged(ratio >= 50)})")

    def growth(self) -> None:
        for shape, unit, sizes in [("chain", "resources", (10_000, 100_000)), ("waves", "orderings", (20, 63))]:
            for size in sizes:
                count = size if shape == "chain" else 100 * size * (size - 1) // 2
                cost = self.formwork(shape, size)
                print(f"{shape} of {count:,} {unit}: {cost}; {cost.seconds / count * 1e6:.1f} µs each")

    def edit(self) -> None:
        for units, (peer_stacks, peer_units), share in [(13, (1, 12), 1 / 3), (125, (5, 100), 1)]:
            ours, cdk = self.edit_imported(units), self.cdk(peer_stacks, peer_units)
            ratio = ours.seconds / cdk.seconds
            print(f"Edit and run {4 * units} resources: {ours.seconds:.2f} s; ", end="")
            print(f"CDK synthesizes {4 * peer_stacks * peer_units:,} in {cdk.seconds:.2f} s; ", end="")
            print(f"{ratio:.2f} of that (at most {share:.2f}: {judged(ratio <= share)})")

    def edit_imported(self, units: int) -> Cost:
        app, assembly = self.work / f"app{units}", self.work / "original"
        once([release_workload(), "1", str(units), assembly])
        formwork: Command = ["cargo", "run", "--quiet", "-p", "formwork-codegen", "--"]
        once([*formwork, "import", assembly / "Stack0.template.json", "--out", app, "--path", CHECKOUT])
        shutil.copy(CHECKOUT / "Cargo.lock", app)
        run: Command = ["cargo", "run", "--quiet", "--manifest-path", app / "Cargo.toml", "--", "--out", app / "out"]
        once(run)
        line = re.compile(r"visibility_timeout\(\d+\)")
        source = next(file for file in sorted(app.glob("src/**/*.rs")) if line.search(file.read_text()))
        timeouts = iter(range(101, 200))

        def edit_and_run() -> Cost:
            timeout = next(timeouts)
            source.write_text(line.sub(f"visibility_timeout({timeout})", source.read_text(), count=1))
            cost = once(run)
            resources = json.loads(next(app.glob("out/*.template.json")).read_text())["Resources"].values()
            if not any(resource["Properties"].get("VisibilityTimeout") == timeout for resource in resources):
                sys.exit("the edit did not reach the template")
            return cost

        return median(5, edit_and_run)

    def cold(self) -> None:
        library: Command = ["-p", "formwork-aws", "--no-default-features", "--features"]
        builds: list[tuple[str, Command, int]] = [
            ("the quickstart", ["--example", "quickstart"], 40),
            ("eight services", [*library, COMMON_SERVICES], 45),
            ("full", [*library, "full"], 150),
        ]
        for name, arguments, seconds in builds:
            with tempfile.TemporaryDirectory(dir=self.work) as empty:
                cost = once(["cargo", "build", "--quiet", "--jobs", "2", *arguments], CARGO_TARGET_DIR=empty)
            within = cost.seconds <= seconds and cost.megabytes <= 4000
            print(f"Cold debug build of {name}: {cost} (at most {seconds} s and 4 GB: {judged(within)})")


@cache
def release_workload() -> Path:
    once(["cargo", "build", "--quiet", "--release", "-p", "formwork-tests", "--bin", "workload"])
    return TARGET / "release" / "workload"


def main() -> None:
    parts = {"speed": Bench.speed, "check": Bench.check, "growth": Bench.growth, "edit": Bench.edit, "cold": Bench.cold}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        for part in arguments.only:
            parts[part](Bench(Path(work)))


if __name__ == "__main__":
    main()
