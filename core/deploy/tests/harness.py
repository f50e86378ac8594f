"""What the tests of the deployer share. `.ci/checks/deploy` has built the programs and started an emulator."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import boto3  # type: ignore[import-untyped]
import cdk_bootstraps
import programs
from emulator import client
from relay import Filter, Relay

OWN, OTHER = "000000000000", "111111111111"
BUCKET = f"cdk-hnb659fds-assets-{OWN}-us-east-1"
PROGRAMS = programs.FOLDER
DEPLOYER = os.environ.get("FORMWORK_DEPLOY", str(PROGRAMS / "formwork-deploy"))
REPOSITORY = Path(__file__).resolve().parents[3]

cloudformation, ssm, s3 = client("cloudformation"), client("ssm"), client("s3")
relay = Relay(os.environ["AWS_ENDPOINT_URL"])
scratch = tempfile.TemporaryDirectory()
Steps = list[list[Any]]


def path_without_node() -> str:
    """Only folders that hold Node are mirrored: a link to a virtual environment's Python would leave it."""
    hidden = ("node", "nodejs", "cdk")

    def without_node(directory: Path) -> str:
        if not any((directory / name).exists() for name in hidden):
            return str(directory)
        mirror = tempfile.mkdtemp(dir=scratch.name)
        for program in directory.iterdir():
            if program.name not in hidden:
                Path(mirror, program.name).symlink_to(program)
        return mirror

    path = os.pathsep.join(without_node(Path(directory)) for directory in os.get_exec_path())
    assert shutil.which("node", path=path) is None
    return path


ENVIRONMENT = os.environ | {
    "PATH": path_without_node(),
    "AWS_ENDPOINT_URL": relay.url,
    "AWS_ENDPOINT_URL_S3": relay.url,
}


def start(
    *arguments: str, stdin: int = subprocess.DEVNULL, variables: dict[str, str] | None = None
) -> subprocess.Popen[str]:
    relay.calls.clear()
    pipe, env = subprocess.PIPE, ENVIRONMENT | (variables or {})
    return subprocess.Popen([DEPLOYER, *arguments], env=env, stdin=stdin, stdout=pipe, stderr=pipe, text=True)


def finish(process: subprocess.Popen[str], status: int = 0) -> tuple[str, str]:
    try:
        out, err = process.communicate(timeout=900)
    finally:
        process.kill()
    assert process.returncode == status, f"status {process.returncode} of {process.args!r}:\n{out}{err}"
    if os.environ.get("VERBOSE"):
        print(f"$ {process.args!r}\n{out}{err}")
    return out, err


def formwork(*arguments: str, status: int = 0, **variables: str) -> str:
    """Runs the deployer with no Node and no terminal, and gives all that it printed."""
    return "".join(finish(start(*arguments, variables=variables), status))


def formwork_json(*arguments: str, status: int = 0, **variables: str) -> Any:
    return json.loads(finish(start(*arguments, variables=variables), status)[0])


def deploy(steps: Steps, *arguments: str, status: int = 0, **variables: str) -> str:
    use(steps)
    return formwork("deploy", "--yes", *arguments, status=status, **variables)


def enter(project: str) -> None:
    """Goes to the folder of that project. Within one folder, an app with other stacks looks like a rename."""
    folder = Path(scratch.name, project)
    folder.mkdir(exist_ok=True)
    os.chdir(folder)


def use(steps: Steps) -> None:
    """Makes the current folder a project whose app is these steps of the `scenario` program."""
    Path("app.json").write_text(json.dumps({"steps": steps}))
    Path("cdk.json").write_text(json.dumps({"app": shlex.join([str(PROGRAMS / "scenario"), "app.json"])}))


def use_cdk_app(variant: str) -> None:
    """Makes the current folder a project whose app is that variant of cdk_app.js."""
    script = Path(__file__).with_name("cdk_app.js")
    Path("cdk.json").write_text(json.dumps({"app": shlex.join([shutil.which("node") or "node", str(script), variant])}))
    for file, text in (
        ("code/index.py", "def handler(event, context): return 'ran'"),
        ("image/Dockerfile", "FROM scratch"),
    ):
        Path(file).parent.mkdir(exist_ok=True)
        Path(file).write_text(text)


def cdk(*arguments: str) -> str:
    done = subprocess.run(["cdk", "--no-notices", *arguments], capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def says(text: str, *pieces: str) -> None:
    for piece in pieces:
        assert piece in text, f"{piece!r} is not in:\n{text}"


@contextmanager
def injecting(*filters: Filter) -> Iterator[None]:
    relay.filters = list(filters)
    try:
        yield
    finally:
        relay.filters = []


def client_in(account: str, service: str, region: str = "us-east-1") -> Any:
    """The emulator takes a key of twelve digits as the root user of that account."""
    return boto3.client(service, region_name=region, aws_access_key_id=account, aws_secret_access_key="test")


def allow_http(account: str = OWN, region: str = "us-east-1") -> None:
    """The bucket's policy demands TLS, which the emulator does not speak."""
    client_in(account, "s3", region).delete_bucket_policy(Bucket=f"cdk-hnb659fds-assets-{account}-{region}")


def bootstrap(account: str = OWN, kind: str | None = None) -> None:
    """The kinds are `formwork`, `cdk-21`, `cdk-25` and `cdk-newest`. FORMWORK_BOOTSTRAP chooses one for a run."""
    kind = kind or os.environ.get("FORMWORK_BOOTSTRAP", "formwork")
    if kind == "formwork":
        formwork("bootstrap", AWS_ACCESS_KEY_ID=account)
    else:
        theirs = client_in(account, "cloudformation")
        theirs.create_stack(
            StackName="CDKToolkit",
            TemplateBody=cdk_bootstraps.template(kind),
            # As the CDK CLI sets it.
            Parameters=[{"ParameterKey": "FileAssetsBucketKmsKeyId", "ParameterValue": "AWS_MANAGED_KEY"}],
            Capabilities=["CAPABILITY_NAMED_IAM"],
        )
        theirs.get_waiter("stack_create_complete").wait(StackName="CDKToolkit", WaiterConfig={"Delay": 1})
    allow_http(account)


def stacks(prefix: str) -> dict[str, Any]:
    found = (stack for page in cloudformation.get_paginator("describe_stacks").paginate() for stack in page["Stacks"])
    return {stack["StackName"]: stack for stack in found if stack["StackName"].startswith(prefix)}


def statuses(prefix: str) -> dict[str, str]:
    return {name: stack["StackStatus"] for name, stack in stacks(prefix).items()}


def stored(path: str) -> str:
    return str(ssm.get_parameter(Name=f"/{path}")["Parameter"]["Value"])


def ref(path: str) -> dict[str, Any]:
    return {"$": "ref", "args": [path]}


def store(path: str, value: Any) -> list[Any]:
    """A resource through which a test sees a value."""
    return ["resource", path, "AWS::SSM::Parameter", {"Name": f"/{path}", "Type": "String", "Value": value}]


def clash(path: str) -> list[Any]:
    """A resource that fails, since its name is taken."""
    ssm.put_parameter(Name=f"/{path}", Value="taken", Type="String", Overwrite=True)
    return store(path, "mine")


def producer_and_consumer(prefix: str, topic: str, label: str = "plain") -> Steps:
    """A topic that another stack and its nested stack import. A new name for it is a deadlock."""
    news = ref(f"{prefix}Producer/News")
    return [
        ["stack", f"{prefix}Producer"],
        ["stack", f"{prefix}Consumer"],
        ["nested", f"{prefix}Consumer/Inner"],
        ["resource", f"{prefix}Producer/News", "AWS::SNS::Topic", {"TopicName": f"{prefix}-{topic}"}],
        store(f"{prefix}Consumer/Direct", news),
        store(f"{prefix}Consumer/Inner/Nested", news),
        store(f"{prefix}Consumer/Label", label),
    ]


def topics_seen(prefix: str) -> list[str]:
    return [stored(f"{prefix}Consumer/{path}").rpartition("-")[2] for path in ("Direct", "Inner/Nested")]


def run_tests(module: dict[str, Any]) -> None:
    """Runs the functions named `test_*`, or those whose names hold an argument, each in a folder of its own."""
    tests: dict[str, Callable[[], None]] = {name: it for name, it in module.items() if name.startswith("test_")}
    failed = []
    for name, test in tests.items():
        if len(sys.argv) == 1 or any(word in name for word in sys.argv[1:]):
            os.chdir(tempfile.mkdtemp(dir=scratch.name))
            began, verdict = time.monotonic(), "ok"
            try:
                test()
            except Exception:
                traceback.print_exc()
                failed.append(name)
                verdict = "FAILED"
            title = name.removeprefix("test_").replace("_", " ")
            print(f"{verdict}: {title} ({time.monotonic() - began:.1f} s)", flush=True)
    if failed:
        raise SystemExit(f"failed: {', '.join(failed)}")
