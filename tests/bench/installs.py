"""Times the README's `cargo install`. Cargo takes the programs from git, so only what is committed counts."""

import shutil
from pathlib import Path

import release
from builds import released_checkout
from measure import CHECKOUT, TARGET, Command, Cost, judged, once

INSTALLED = TARGET / "bench-installed"
URL = f"file://{CHECKOUT}"


def install(root: Path, *revision: str) -> Cost:
    shutil.rmtree(root, ignore_errors=True)
    source = ["--git", URL, *revision]
    command: Command = ["cargo", "install", "--quiet", "--locked", "--jobs", "2", "--root", root, *source]
    # With no target folder named, Cargo builds each program from nothing.
    return once(["env", "-u", "CARGO_TARGET_DIR", *command, "formwork-codegen", "formwork-deploy"])


def clone(work: Path) -> None:
    """Has Cargo clone the repository, which the first of the two installs would else pay for alone."""
    once(["cargo", "new", "--quiet", "--vcs", "none", work / "user"])
    once(["cargo", "add", "--quiet", "--git", URL, "formwork"], (0,), work / "user")


def beside_the_release(work: Path) -> None:
    clone(work)
    released = released_checkout(work)
    for workspace in (released, released / "codegen/deploy", CHECKOUT, CHECKOUT / "core/deploy"):
        once(["cargo", "fetch", "--quiet", "--locked"], (0,), workspace)
    today, before = install(INSTALLED), install(work / "installed", "--rev", release.COMMIT)
    share = today.seconds / before.seconds
    print(f"Installing both programs: {today.seconds:.0f} s; {release.COMMIT}: {before.seconds:.0f} s")
    print(f"  {share:.2f} of its time (at most 0.5: {judged(share <= 0.5)})")
