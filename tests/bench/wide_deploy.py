"""The rows of the wide table for the commands that reach an account. wide.py runs this with the emulator started.

Set FORMWORK_DEPLOY to time a deployer that is built already.
"""

import os
import resource
import statistics
import sys
from functools import cache
from pathlib import Path

from emulator import client
from measure import TARGET, Command, Cost, judged, once, quietly, typical
from wide_apps import program
from wide_row import Row

SIZES = (1, 10, 100)
ROUNDS = 3
# In this order, so that each round ends with an empty account.
COMMANDS = {
    "`deploy` of new stacks": ["deploy", "--yes"],
    "`deploy` with no change": ["deploy", "--yes"],
    "`plan` against the account": ["plan"],
    "`drift`": ["drift"],
    "`outputs`": ["outputs"],
    "`destroy`": ["destroy", "*", "--yes"],
}
CDK = ["cdk", "--no-notices", "deploy", "--all", "--require-approval", "never", "--concurrency", "10"]


@cache
def deployer() -> Path:
    if "FORMWORK_DEPLOY" in os.environ:
        return Path(os.environ["FORMWORK_DEPLOY"])
    once(["cargo", "build", "--quiet", "--release", "--locked", "--manifest-path", "core/deploy/Cargo.toml"])
    return TARGET / "release/formwork-deploy"


def project(work: Path, stacks: int) -> Path:
    folder = work / f"deployable-{stacks}"
    folder.mkdir()
    once([program(), "deployable", str(stacks), "synth", "--out", "out"], (0,), folder)
    return folder


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: Command, folder: Path) -> tuple[Cost, float]:
    """Gives the command's own processor time too. The rest is the emulator's, or is spent waiting for it."""
    before = processor_seconds()
    cost = once(quietly([*command, "--app", "out"]), (0,), folder)
    return cost, processor_seconds() - before


def beside_the_cdk_cli(folder: Path) -> None:
    tools: list[Command] = [[deployer(), "deploy", "--yes"], [*CDK]]
    runs: dict[tuple[int, str], list[Cost]] = {}
    for _ in range(ROUNDS):
        for number, tool in enumerate(tools):
            runs.setdefault((number, "new"), []).append(run(tool, folder)[0])
            runs.setdefault((number, "unchanged"), []).extend(run(tool, folder)[0] for _ in range(2))
            run([deployer(), "destroy", "*", "--yes"], folder)
    for state, target in [("new", 3), ("unchanged", 10)]:
        ours, theirs = (typical(runs[number, state]).seconds for number in range(2))
        print(f"Deploying 10 {state} stacks: {ours:.3f} s; the CDK CLI with `--concurrency 10`: {theirs:.2f} s")
        print(f"  {theirs / ours:.1f} times as long (at least {target}: {judged(theirs / ours >= target)})")


def main(work: Path) -> None:
    s3 = client("s3")
    once(quietly([deployer(), "bootstrap"]), (0,), work)
    # The bucket's policy demands TLS, which the emulator does not speak.
    s3.delete_bucket_policy(Bucket="cdk-hnb659fds-assets-000000000000-us-east-1")
    projects = {stacks: project(work, stacks) for stacks in SIZES}
    runs: dict[tuple[str, int], list[tuple[Cost, float]]] = {}
    for stacks, folder in projects.items():
        for _ in range(ROUNDS):
            for what, arguments in COMMANDS.items():
                runs.setdefault((what, stacks), []).append(run([deployer(), *arguments], folder))
    for what in COMMANDS:
        small, large, largest = (typical([cost for cost, _ in runs[what, stacks]]) for stacks in SIZES)
        own = statistics.median(seconds for _, seconds in runs[what, SIZES[-1]])
        name = f"{what}, on the emulator (its own CPU at the largest: {own:.2f} s)"
        print(Row(name, "stacks", SIZES, (small, large, largest)), flush=True)

    print()
    beside_the_cdk_cli(projects[10])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
