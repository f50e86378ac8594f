"""Deploys each app with the release, fills its stores, upgrades it, edits it and destroys it.

The emulator has no NAT gateway, OIDC provider or task scaling, and RDS is not deployed on it. So the container service
and the shop's stacks `Data`, `Service`, `Ops` and `Ci` are only planned, from the assembly that the release wrote.
"""

import json
import os
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import harness
import upgrade_apps as apps
from harness import ENVIRONMENT, OWN, PROGRAMS, REPOSITORY, allow_http, client_in, says
from upgrade_stores import STORES

# A change of a function or of a REST API publishes a new one of these.
PUBLISHED = {"AWS::Lambda::Version", "AWS::ApiGateway::Deployment"}
# In place of the shop's placeholder, since its custom resource waits for an answer.
SEEDER = """#!/usr/bin/env python3
import json, os, urllib.request as http
api = f"http://{os.environ['AWS_LAMBDA_RUNTIME_API']}/2018-06-01/runtime/invocation"
while True:
    call = http.urlopen(f"{api}/next")
    if "ResponseURL" in (event := json.load(call)):
        reply = event | {"Status": "SUCCESS", "PhysicalResourceId": "seed", "Data": {"Prefix": "seeded"}}
        http.urlopen(http.Request(event["ResponseURL"], json.dumps(reply).encode(), method="PUT"))
    http.urlopen(f"{api}/{call.headers['Lambda-Runtime-Aws-Request-Id']}/response", b"null")
"""

# A resource's type and physical id, by its stack's name and its logical id.
Resources = dict[tuple[str, str], tuple[str, str]]


@dataclass
class Project:
    """An app in the current folder, with an account of its own."""

    app: apps.App
    account: str
    stacks: list[str] = field(default_factory=list)
    region: str = "us-east-1"
    variables: dict[str, str] = field(default_factory=dict)
    programs: Path = apps.RELEASED_PROGRAMS

    def __post_init__(self) -> None:
        shutil.copytree(apps.SOURCES / self.app.folder, ".", dirs_exist_ok=True)
        self.use("released")

    def use(self, version: str) -> None:
        self.programs = apps.RELEASED_PROGRAMS if version == "released" else PROGRAMS
        Path("cdk.json").write_text(json.dumps({"app": str(self.app.program(version))}))

    def client(self, service: str) -> Any:
        return client_in(self.account, service, self.region)

    def run(self, *command: str | Path, status: int = 0) -> tuple[str, str]:
        # No function is compiled, and no image is built or pushed.
        stand_ins = {"CARGO": str(REPOSITORY / ".ci/bin/cargo-empty-lambda"), "CDK_DOCKER": "true"}
        variables = ENVIRONMENT | stand_ins | self.variables | {"AWS_ACCESS_KEY_ID": self.account}
        pipe, none = subprocess.PIPE, subprocess.DEVNULL
        process = subprocess.Popen(command, env=variables, stdin=none, stdout=pipe, stderr=pipe, text=True)
        return harness.finish(process, status)

    def formwork(self, *arguments: str, status: int = 0) -> str:
        return "".join(self.run(self.programs / "formwork", *arguments, status=status))

    def plan(self, *arguments: str) -> Any:
        """A plan with no hazard and no warning."""
        out, err = self.run(self.programs / "formwork", "plan", "--json", *arguments)
        plan = json.loads(out)
        assert not plan["hazards"] and "warning" not in err, out + err
        return plan

    def bootstrap(self) -> str:
        printed = self.formwork("bootstrap", f"aws://{self.account}/{self.region}")
        allow_http(self.account, self.region)
        return printed

    def deployed(self) -> list[Any]:
        stacks = self.client("cloudformation").describe_stacks()["Stacks"]
        return [stack for stack in stacks if stack["StackName"] != "CDKToolkit"]

    def resources(self) -> Resources:
        listed = self.client("cloudformation").list_stack_resources
        return {
            (stack["StackName"], it["LogicalResourceId"]): (it["ResourceType"], it["PhysicalResourceId"])
            for stack in self.deployed()
            for it in listed(StackName=stack["StackId"])["StackResourceSummaries"]
        }

    def offered(self) -> set[tuple[str, str]]:
        """The names and values of the outputs and exports. An SSM parameter's name is its physical id."""
        outputs = [output for stack in self.deployed() for output in stack.get("Outputs", [])]
        return {(it.get("ExportName") or it["OutputKey"], it["OutputValue"]) for it in outputs}

    def with_data(self, resources: Resources) -> set[tuple[str, str]]:
        stores = ((key, STORES[kind], name) for key, (kind, name) in resources.items() if kind in STORES)
        return {key for key, store, name in stores if store.has_data(self.client(store.service), name)}


class Upgrade:
    """Begins with the release's deployment, and with data in each store."""

    def __init__(self, project: Project) -> None:
        self.project = project
        project.bootstrap()
        project.formwork("deploy", "--yes", *project.stacks)
        self.released, self.offered = project.resources(), project.offered()
        self.notified = self.notifications()
        self.stores = {key for key, (kind, _) in self.released.items() if kind in STORES}
        for kind, name in (self.released[key] for key in self.stores):
            STORES[kind].fill(project.client(STORES[kind].service), name)
        assert self.stores and self.offered and project.with_data(self.released) == self.stores

    def deploy(self) -> None:
        project = self.project
        project.formwork("deploy", "--yes", *project.stacks)
        says(project.formwork("plan", *project.stacks), "No changes", "No hazards")
        assert not (lost := self.stores - project.with_data(self.released)), lost
        assert self.notifications() == self.notified

    def follow_the_steps(self) -> None:
        project = self.project
        project.programs = PROGRAMS
        says(project.formwork("plan", *project.stacks), "No changes", "No hazards")
        project.use("upgraded")
        plan = project.plan(*project.stacks)
        says(project.bootstrap(), "of an earlier Formwork, which is updated")
        assert project.plan(*project.stacks) == plan
        self.leave_a_stack_out()
        self.deploy()

        now = project.resources()
        changed = {key: it for key, it in self.released.items() if now.get(key) != it and it[0] not in PUBLISHED}
        assert not changed, changed
        assert not (lost := self.offered - project.offered()), lost
        project.formwork("drift", *project.stacks)

    def leave_a_stack_out(self) -> None:
        """Only the release's records can tell that the app had that stack."""
        project, deployed = self.project, {stack for stack, _ in self.released}
        if len(deployed) == 1:
            return
        project.run(project.app.program("upgraded"), "--out", "smaller")
        manifest = json.loads(Path("smaller/manifest.json").read_text())
        stacks = {key: it for key, it in manifest["artifacts"].items() if it["type"] == "aws:cloudformation:stack"}
        names = {key: it["properties"].get("stackName", key) for key, it in stacks.items()}
        ours = [key for key in stacks if names[key] in deployed]
        last = next(key for key in ours if not any(key in stacks[other].get("dependencies", []) for other in ours))
        for key in stacks.keys() - ours | {last}:
            del manifest["artifacts"][key]
        Path("smaller/manifest.json").write_text(json.dumps(manifest))
        says(project.formwork("plan", "--app", "smaller", status=2), f"stack-vanished:{stacks[last]['displayName']}")

    def edit(self) -> None:
        self.project.use("edited")
        assert self.project.plan(*self.project.stacks)["changes"]
        self.deploy()

    def destroy(self, kept: int) -> None:
        self.project.formwork("destroy", "--yes", *self.project.stacks)
        assert self.project.deployed() == []
        assert len(found := self.project.with_data(self.released)) == kept, found

    def run(self, kept: int) -> None:
        """`kept` is the number of stores that outlive the app."""
        self.follow_the_steps()
        self.edit()
        self.destroy(kept)

    def names_of(self, type_name: str) -> list[str]:
        return [name for kind, name in self.released.values() if kind == type_name]

    def notifications(self) -> list[Any]:
        """Those of all buckets. A custom resource writes them, and the upgrade changes its code."""
        read = self.project.client("s3").get_bucket_notification_configuration
        found = (item for bucket in self.names_of("AWS::S3::Bucket") for item in read(Bucket=bucket).items())
        return [entry for key, entries in found if key.endswith("Configurations") for entry in entries]


def shop(stage: str, account: str, zone: str, domain: str) -> Project:
    stacks = [f"{stage}/{name}" for name in ("Edge", "Site", "Api", "Events")]
    project = Project(apps.SHOP, account, stacks, variables={"REGION": "us-east-1"})
    made = project.client("route53").create_hosted_zone(Name=domain, CallerReference=zone)
    project.variables[zone] = made["HostedZone"]["Id"].removeprefix("/hostedzone/")
    Path("fn/bootstrap").write_text(SEEDER)
    return project


def test_the_quickstart() -> None:
    Upgrade(Project(apps.QUICKSTART, "100000000001")).run(kept=1)


def test_the_starter() -> None:
    Upgrade(Project(apps.STARTER, "100000000002")).run(kept=1)


def test_the_api_starter() -> None:
    Upgrade(Project(apps.API_STARTER, "100000000003")).run(kept=0)


def test_the_order_service_for_dev() -> None:
    Upgrade(Project(apps.ORDERS, "100000000004", ["Dev/*"])).run(kept=1)


def test_the_order_service_for_prod() -> None:
    """Its edit deletes the line of the termination protection that the release set."""
    Upgrade(Project(apps.ORDERS, "100000000005", ["Prod/*"], "eu-west-1")).run(kept=5)


def test_a_stage_that_retained_everything_keeps_only_data() -> None:
    project = Project(apps.ORDERS, "100000000006", ["Prod/*"], "eu-west-1", {"RETAIN": "1"})
    upgrade = Upgrade(project)
    upgrade.run(kept=5)
    left = {role["RoleName"] for role in project.client("iam").list_roles()["Roles"]}
    assert (roles := upgrade.names_of("AWS::IAM::Role")) and left.isdisjoint(roles), left


def test_the_reports_with_their_site() -> None:
    project = Project(apps.REPORTS, "100000000007")
    Path("pages/old.html").write_text("The release publishes this page.")
    upgrade = Upgrade(project)
    upgrade.follow_the_steps()
    Path("pages/old.html").unlink()
    upgrade.edit()
    site = json.loads(project.formwork("outputs"))["Reports"]["SiteBucket"]
    files = {it["Key"] for it in project.client("s3").list_objects_v2(Bucket=site)["Contents"]}
    assert files == {"css/site.css", "index.html", "mine.txt"}, files
    upgrade.destroy(kept=0)


def test_the_shop_for_dev_with_its_site() -> None:
    Upgrade(shop("Dev", OWN, "Z1DEV", "dev.shop.example")).run(kept=0)


def test_the_shop_for_prod_with_its_site() -> None:
    upgrade = Upgrade(shop("Prod", "222222222222", "Z2PROD", "shop.example"))
    assert len(upgrade.notified) == 2
    upgrade.run(kept=14)


def test_what_the_emulator_cannot_hold_is_planned() -> None:
    for app in (apps.CONTAINERS, apps.SHOP):
        project = Project(app, OWN)
        project.run(app.program("released"), "--out", app.name)
        project.use("upgraded")
        project.run(app.program("upgraded"), "--out", "upgraded")
        changes = project.plan("--from", app.name, "--to", "upgraded")["changes"]
        assert {change["action"] for change in changes} == {"add", "update"}, changes


if __name__ == "__main__":
    # A site's bucket demands TLS, which the emulator does not speak. So sites are deployed where it enforces no policy.
    with_sites = os.environ["AUTH"] == "false"
    harness.run_tests({name: it for name, it in globals().items() if name.endswith("_site") == with_sites})
