"""Times every public way in on a small input, a large one, and ten times that, and prints a Markdown table."""

from collections.abc import Callable, Iterator
from pathlib import Path

from wide_row import HEADER, Row

SOURCES: list[Callable[[Path], Iterator[Row]]] = []


def table(work: Path) -> None:
    print(HEADER)
    for rows in SOURCES:
        for row in rows(work):
            print(row, flush=True)
