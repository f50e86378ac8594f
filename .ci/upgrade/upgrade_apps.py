"""Builds the release's two programs, and its apps in three versions: as released, upgraded, and then edited."""

import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import release
from api_changes import ApiChanges

ROOT = Path(__file__).resolve().parents[2]
WORK = release.TARGET / "upgrade"
RELEASE, SOURCES = WORK / "release", WORK / "apps"
RELEASED_PROGRAMS = WORK / "programs/debug"
# All that the apps need, so that one build of the crates serves them all.
FEATURES = """apigateway apigatewayv2 applicationautoscaling autoscaling certificatemanager cloudfront cloudwatch
cognito ecr ecs elasticloadbalancingv2 events kinesis kms rds route53 scheduler secretsmanager stepfunctions""".split()


@dataclass(frozen=True)
class App:
    name: str
    folder: str
    main: str
    # An everyday change of the source, as the new text by the old.
    edit: dict[str, str]

    def program(self, version: str) -> Path:
        return WORK / version / self.name


def example(name: str, edit: dict[str, str]) -> App:
    return App(name, f"resources/examples/{name}", "main.rs", edit)


MORE_MEMORY = {"memory_size(256)": "memory_size(512)"}
QUICKSTART = App("quickstart", "resources/examples", "quickstart.rs", {"lit!(30)": "lit!(45)"})
STARTER = App("starter", "starter", "src/main.rs", MORE_MEMORY)
API_STARTER = App("api_starter", "api_starter", "src/main.rs", {"GET /hello/": "GET /greet/"})
ORDERS = example("order_service", MORE_MEMORY | {".termination_protection(is_production)": ""})
CONTAINERS = example("container_service", {})
REPORTS = example("reports", {"alarm_at_least(3)": "alarm_at_least(5)"})
SHOP = example("shop", {"timeout(10)": "timeout(9)"})
APPS = [QUICKSTART, ORDERS, CONTAINERS, REPORTS, SHOP, STARTER, API_STARTER]


def cargo(folder: Path, target: Path, *arguments: str) -> None:
    """Shares what CI has compiled, and leaves the programs apart from today's of the same names."""
    variables = {"CARGO_TARGET_DIR": str(target), "CARGO_BUILD_BUILD_DIR": str(release.TARGET)}
    # A test accepts its new snapshot, as the changelog says to.
    variables["INSTA_UPDATE"] = "always"
    subprocess.run(["cargo", "--quiet", *arguments], cwd=folder, env=os.environ | variables, check=True)


def edit(app: App, changes: dict[str, str]) -> None:
    main = SOURCES / app.folder / app.main
    for old, new in changes.items():
        if old not in main.read_text():
            raise SystemExit(f"{main} has no `{old}`")
        main.write_text(main.read_text().replace(old, new))


def adapt_the_examples() -> None:
    """These edits come before the release's deployment, so they are no part of the upgrade."""
    # Whoever deploys the shop puts in a hosted zone of their own, and the emulator chooses its id.
    edit(SHOP, {f'"{zone}"': f'std::env::var("{zone}").unwrap_or("{zone}".into())' for zone in ("Z1DEV", "Z2PROD")})
    # The emulator's `Fn::GetStackOutput` reads no other region.
    edit(SHOP, {'"eu-west-1"': 'std::env::var("REGION").unwrap_or("eu-west-1".into())'})
    # The emulator's user pools lack the attribute `ProviderURL`.
    issuer = 'stack.entry(&jwt).set("Properties.JwtConfiguration.Issuer", "https://issuer.example");'
    edit(SHOP, {"[&web]));": f"[&web])); {issuer}"})
    # No example has a scope with `Retain`, which has an upgrade step.
    retain = 'let prod = if std::env::var("RETAIN").is_ok() { prod.removal(Removal::Retain) } else { prod };'
    edit(ORDERS, {"Removal::Snapshot);": f"Removal::Snapshot); {retain}"})


def build_apps(crates: Path, version: str) -> None:
    manifest = f"""\
package = {{ name = "upgraded-apps", edition = "2024" }}
workspace = {{}}
dev-dependencies.insta = {{ version = "1", default-features = false }}
profile.dev.package.formwork-aws-common.incremental = false
profile.dev.package.sha2.opt-level = 3

[dependencies]
formwork.path = "{crates}/core"
formwork-aws = {{ path = "{crates}/resources", features = {json.dumps(FEATURES)} }}
"""
    manifest += "".join(f'[[bin]]\nname = "{app.name}"\npath = "{app.folder}/{app.main}"\n' for app in APPS)
    (SOURCES / "Cargo.toml").write_text(manifest)
    shutil.copy(crates / "Cargo.lock", SOURCES)
    cargo(SOURCES, WORK / "built", "build")
    (WORK / version).mkdir(exist_ok=True)
    for app in APPS:
        shutil.copy(WORK / "built/debug" / app.name, app.program(version))


def build() -> None:
    release.extract(RELEASE)
    packages = ["--package=formwork-deploy", "--package=formwork-codegen"]
    cargo(RELEASE / "codegen/deploy", RELEASED_PROGRAMS.parent, "build", "--locked", *packages)

    release.extract(SOURCES, "resources/examples", "tests/tests")
    for app, options in ((STARTER, []), (API_STARTER, ["--api"])):
        new = [str(RELEASED_PROGRAMS / "formwork"), "new", app.folder, "--path", str(RELEASE), *options]
        subprocess.run(new, cwd=SOURCES, check=True, stdout=subprocess.DEVNULL)
    adapt_the_examples()
    build_apps(RELEASE, "released")

    ApiChanges.read().upgrade(SOURCES)
    for app in APPS:
        edit(app, {"App::new()": f'App::new().name("{app.name}")'})
    build_apps(ROOT, "upgraded")
    cargo(SOURCES, WORK / "built", "test", "--no-fail-fast")

    for app in APPS:
        edit(app, app.edit)
    build_apps(ROOT, "edited")


if __name__ == "__main__":
    build()
