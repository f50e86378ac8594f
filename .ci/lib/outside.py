"""What CI reads from beside the checkout. A clone may lack it, and then the steps that need it skip."""

import sys
from pathlib import Path

SHARED = Path("../shared")
SKIPPED = 77


def shared(folder: str, what: str) -> Path:
    """The folder. If it is absent, the step ends here, and `.ci/run` lists it as skipped."""
    if not (SHARED / folder).is_dir():
        print(f"skipped: this step needs {what} in {SHARED / folder}, which is not there")
        sys.exit(SKIPPED)
    return (SHARED / folder).resolve()


def corpus(folder: str) -> Path:
    """A folder of the public templates and schemas, which others wrote and the repository does not hold."""
    return shared(f"corpus/{folder}", "the public corpus")
