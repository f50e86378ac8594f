"""Times an app's first build."""

import json
import shutil
import subprocess
from pathlib import Path

import release
from measure import CHECKOUT, TARGET, Command, Cost, in_turns, judged, once, quietly

BUILD: Command = ["cargo", "build", "--quiet", "--jobs", "2"]
RARE_SERVICE = "groundstation"


def in_app(app: Path, command: Command) -> Cost:
    return once(command, (0,), app, CARGO_TARGET_DIR=str(app / "target"))


def write_app(app: Path, checkout: Path, *arguments: str | Path) -> Path:
    """Has that checkout's own `formwork` write the app, so that it gets that version's features and profile."""
    formwork: Command = ["cargo", "run", "--quiet", "-p", "formwork-codegen", "--"]
    target = TARGET if checkout == CHECKOUT else TARGET / "bench-release"
    once(quietly([*formwork, *arguments, app, "--path", checkout]), (0,), checkout, CARGO_TARGET_DIR=str(target))
    shutil.copy(checkout / "Cargo.lock", app)
    in_app(app, ["cargo", "fetch", "--quiet"])
    return app


def released_checkout(work: Path) -> Path:
    return release.extract(work / "release")


def features(*names: str) -> Command:
    return [f"--features=formwork-aws/{name}" for name in names]


def from_nothing(app: Path, *options: str | Path) -> Cost:
    shutil.rmtree(app / "target", ignore_errors=True)
    return in_app(app, [*BUILD, *options])


def report(name: str, released: Cost, today: Cost, share: float) -> None:
    ratio = today.seconds / released.seconds
    print(f"Cold debug build of {name}: {today}; {release.COMMIT}: {released}")
    print(f"  {ratio:.2f} of its time (at most {share:.2f}: {judged(ratio <= share)})")


def add_a_rare_service(app: Path) -> None:
    command = [*BUILD, "--message-format=json", *features(RARE_SERVICE)]
    messages = subprocess.check_output(["env", f"CARGO_TARGET_DIR={app}/target", *command], cwd=app, text=True)
    built = {it["target"]["name"] for it in map(json.loads, messages.splitlines()) if it.get("fresh") is False}
    needed = {f"formwork_aws_{RARE_SERVICE}", "formwork_aws", app.name}
    print(f"Adding {RARE_SERVICE} builds {', '.join(sorted(built))} (no other service: {judged(built == needed)})")


def cold(work: Path) -> None:
    released = write_app(work / "released", released_checkout(work), "new")
    today = write_app(work / "today", CHECKOUT, "new")
    before, now = in_turns(3, lambda: from_nothing(released), lambda: from_nothing(today))
    report("the app from `formwork new`", before, now, 3 / 4)
    add_a_rare_service(today)
    before, now = (from_nothing(app, *features("full")) for app in (released, today))
    report("that app with `full`", before, now, 1)
    print(f"  at most 2.5 GB: {judged(now.megabytes <= 2500)}")
