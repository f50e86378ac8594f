"""Our own apps are what users copy, so a warning in one fails its step."""

import subprocess
from collections.abc import Sequence
from pathlib import Path


def refuse_warnings(printed: str) -> None:
    if "warning[" in printed:
        raise SystemExit(f"{printed}\nThe app has a warning.")


def run_app(command: Sequence[str | Path], folder: Path | None = None) -> None:
    done = subprocess.run(command, cwd=folder, stderr=subprocess.PIPE, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{done.stderr}\nThe app ended with {done.returncode}.")
    refuse_warnings(done.stderr)
