"""Times every public way in on a small input, a large one, and ten times that, and prints a Markdown table."""

import subprocess
from pathlib import Path

import commands
import wide_apps
from measure import CHECKOUT
from wide_row import HEADER


def table(work: Path) -> None:
    print(HEADER)
    for rows in (wide_apps.rows, commands.rows):
        for row in rows(work):
            print(row, flush=True)
    script = 'source .ci/bin/emulator.sh; trap emulator_stop EXIT; emulator_start && python3 "$@"'
    subprocess.run(["bash", "-c", script, "bash", CHECKOUT / "tests/bench/wide_deploy.py", work], check=True)
