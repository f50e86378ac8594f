"""Times `formwork check` on the public templates, beside cfn-lint and AWS's own validator."""

import sys
from functools import cache
from pathlib import Path

from measure import CHECKOUT, TARGET, Command, Cost, judged, once, typical
from outside import CORPUS

ROUNDS = 3


@cache
def release_program() -> Path:
    once(["cargo", "build", "--quiet", "--release", "-p", "formwork-codegen", "--bin", "formwork"])
    return TARGET / "release/formwork"


def beside_the_peers() -> None:
    files = sorted((CORPUS / "templates").glob("*"))
    if not files:
        print(f"check: skipped, as the public corpus is not in {CORPUS}")
        return
    # Each takes all files in one process, with its default rules, and prints its findings.
    check: Command = [release_program(), "check", "--region", "us-east-1", *files]
    lint: Command = ["cfn-lint", "--regions", "us-east-1", "--", *files]
    validate: Command = [sys.executable, CHECKOUT / "tests/bench/peer_validator.py", *files]
    checked: list[Cost] = []
    linted: list[Cost] = []
    validated: list[Cost] = []
    # They take turns, so that a busy moment of the machine slows all three.
    for _ in range(ROUNDS):
        checked += [once(check, (0, 1)) for _ in range(5)]
        validated.append(once(validate))
        linted.append(once(lint, range(0, 16, 2)))
    ours = typical(checked)
    print(f"Check {len(files)} templates: {ours}")
    for name, costs, target in [("cfn-lint", linted, 100), ("cloudformation-validate", validated, 10)]:
        peer = typical(costs)
        ratio = peer.seconds / ours.seconds
        print(f"  {name}: {peer}; {ratio:.1f} times as long (at least {target}: {judged(ratio >= target)})")
