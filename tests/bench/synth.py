"""Times synth of a large app, beside troposphere and CDK and at ten times the size."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

import edits
from measure import CHECKOUT, Command, Cost, in_turns, judged, median, once, release_workload

PEERS = CHECKOUT / "tests/bench"


def writer(work: Path, command: Command, **variables: str) -> Callable[[], Cost]:
    def into_an_empty_folder() -> Cost:
        shutil.rmtree(work / "out", ignore_errors=True)
        return once([*command, work / "out"], **variables)

    return into_an_empty_folder


def formwork(work: Path, *size: object) -> Cost:
    return median(5, writer(work, [release_workload(), *map(str, size)]))


def cdk(work: Path, stacks: int, units: int, **variables: str) -> Callable[[], Cost]:
    return writer(work, ["node", PEERS / "peer_cdk.js", str(stacks), str(units)], **variables)


def beside_the_peers(work: Path) -> None:
    troposphere = writer(work, [sys.executable, PEERS / "peer_troposphere.py", "50", "100"])
    ours, *peers = in_turns(7, lambda: formwork(work, 50, 100), troposphere, cdk(work, 50, 100, CDK_VALIDATION="false"))
    print(f"20,000 resources: {ours} (at most 100 MB: {judged(ours.megabytes <= 100)})")
    for peer, (name, target) in zip(peers, [("troposphere", 10), ("CDK without its validator", 30)], strict=True):
        ratio = peer.seconds / ours.seconds
        print(f"  {name}: {peer}; {ratio:.1f} times as long (at least {target}: {judged(ratio >= target)})")


def growth(work: Path) -> None:
    usual, large = formwork(work, 50, 100), formwork(work, 500, 100)
    ratios = large.seconds / usual.seconds, large.megabytes / usual.megabytes
    print(f"200,000 resources: {large}; {ratios[0]:.1f} times the time of 20,000, {ratios[1]:.1f} times the memory")
    print(f"  at most 12: {judged(max(ratios) <= 12)}")
    for shape, unit, sizes in [("chain", "resources", (10_000, 100_000)), ("waves", "orderings", (20, 63))]:
        for size in sizes:
            count = size if shape == "chain" else 100 * size * (size - 1) // 2
            cost = formwork(work, shape, size)
            print(f"{shape} of {count:,} {unit}: {cost}; {cost.seconds / count * 1e6:.1f} µs each")


def edits_beside_cdk(work: Path) -> None:
    for units, (peer_stacks, peer_units), share in [(13, (1, 12), 1 / 3), (125, (5, 100), 1)]:
        ours, peer = edits.imported(work, units), median(3, cdk(work, peer_stacks, peer_units))
        ratio = ours.seconds / peer.seconds
        print(f"An edit to an imported app of {4 * units} resources, and `cargo run`: {ours.seconds:.2f} s")
        print(f"  CDK synthesizes {4 * peer_stacks * peer_units:,} in {peer.seconds:.2f} s; ", end="")
        print(f"{ratio:.2f} of that (at most {share:.2f}: {judged(ratio <= share)})")
