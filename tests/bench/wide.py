"""Times every public way in on a small input, a large one, and ten times that, and prints a Markdown table."""

from pathlib import Path

import commands
import wide_apps
from measure import on_the_emulator
from wide_row import HEADER


def table(work: Path) -> None:
    print(HEADER)
    for rows in (wide_apps.rows, commands.rows):
        for row in rows(work):
            print(row, flush=True)
    on_the_emulator("wide_deploy.py", work)
