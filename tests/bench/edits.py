"""Times the wait after an edit: from saving the file to the new templates."""

import json
import re
import shutil
import sys
import tomllib
from collections.abc import Callable
from itertools import count
from pathlib import Path

import release
from builds import features, in_app, released_checkout, write_app
from measure import CHECKOUT, Cost, in_turns, judged, median, once, quietly, release_workload
from outside import CORPUS

RELEASED_PLATFORM = CORPUS.parent / "findings/platform"


def editor(app: Path, setter: str, key: str, *options: str | Path) -> Callable[[], Cost]:
    """Each call gives the first use of the setter a new number, and finds that number under `key` in a template."""
    run = quietly(["cargo", "run", "--quiet", *options, "--", "--out", "out"])
    in_app(app, run)
    call = re.compile(rf"\.{setter}\(\d+\)")
    source = next(file for file in sorted(app.glob("src/**/*.rs")) if call.search(file.read_text()))
    numbers = count(11)

    def edit() -> Cost:
        number = next(numbers)
        source.write_text(call.sub(f".{setter}({number})", source.read_text(), count=1))
        cost = in_app(app, run)
        templates = (json.loads(file.read_text()) for file in app.glob("out/**/*.template.json"))
        resources = (resource for template in templates for resource in template["Resources"].values())
        if not any(resource.get("Properties", {}).get(key) == number for resource in resources):
            sys.exit("the edit did not reach the template")
        return cost

    return edit


def imported(work: Path, units: int) -> Cost:
    once([release_workload(), "1", str(units), work / "original"])
    app = write_app(work / f"app{units}", CHECKOUT, "import", work / "original/Stack0.template.json", "--out")
    return median(5, editor(app, "timeout", "Timeout"))


def starter(app: Path, checkout: Path) -> Callable[[], Cost]:
    return editor(write_app(app, checkout, "new"), "visibility_timeout", "VisibilityTimeout")


def platform(app: Path, checkout: Path, source: Path) -> Callable[[], Cost]:
    """The platform as an app of its own, with the profile that `formwork new` writes."""
    write_app(app, checkout, "new")
    shutil.copytree(source.parent, app, dirs_exist_ok=True, copy_function=shutil.copyfile)
    shutil.copyfile(source, app / "src/main.rs")
    examples = tomllib.loads((CHECKOUT / "resources/Cargo.toml").read_text())["example"]
    services = next(example["required-features"] for example in examples if example["name"] == "platform")
    # A feature of the release does not bring those that its parts use.
    implied = ["elasticloadbalancingv2", "kms", "secretsmanager", "sns", "stepfunctions"]
    return editor(app, "timeout", "Timeout", *features(*services, *implied))


def beside_the_release(work: Path) -> None:
    released = released_checkout(work)
    report("starter", starter(work / "released", released), starter(work / "today", CHECKOUT))
    if not RELEASED_PLATFORM.is_dir():
        print(f"An edit to the platform: skipped, as its program for the release is not in {RELEASED_PLATFORM}")
        return
    before = platform(work / "released-platform", released, RELEASED_PLATFORM / "platform.rs")
    report("platform", before, platform(work / "platform", CHECKOUT, CHECKOUT / "resources/examples/platform/main.rs"))


def report(name: str, released: Callable[[], Cost], today: Callable[[], Cost]) -> None:
    before, now = (cost.seconds for cost in in_turns(15, released, today))
    print(f"An edit to the {name}, and `cargo run`: {now:.3f} s (under 1: {judged(now < 1)})")
    print(f"  {release.COMMIT}: {before:.3f} s; {now / before:.2f} of its time (at most 1: {judged(now <= before)})")
