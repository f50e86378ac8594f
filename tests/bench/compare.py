"""Times Formwork beside its peers and its last release, and prints each figure with its target."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import builds
import checks
import edits
import installs
import synth
import wide
from measure import on_the_emulator

PARTS: dict[str, Callable[[Path], None]] = {
    "install": installs.beside_the_release,
    "synth": synth.beside_the_peers,
    "growth": synth.growth,
    "check": lambda _: checks.beside_the_peers(),
    "edit": edits.beside_the_release,
    "imported": synth.edits_beside_cdk,
    "cold": builds.cold,
    "local": lambda work: on_the_emulator("local_edit.py", work),
    "wide": wide.table,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    for part in parser.parse_args().only:
        with tempfile.TemporaryDirectory() as work:
            PARTS[part](Path(work))


if __name__ == "__main__":
    main()
