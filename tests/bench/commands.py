"""The rows of the wide table for the commands of `formwork` that reach no account.

The inputs are drawn by a seed: templates from the public corpus, and schemas from those that cfn-lint ships.
"""

import json
import random
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from checks import release_program
from measure import CHECKOUT, Cost, once, quietly
from outside import CORPUS
from wide_row import Row, steady

SEED = 30
# The status of a command that has done its work: with no finding, with an error, or with an open hazard.
FINISHED = (0,)
CHECKED = (0, 1)
PLANNED = (0, 2)


def formwork(*arguments: str | Path, statuses: tuple[int, ...] = FINISHED) -> Cost:
    return once(quietly([release_program(), *arguments]), statuses)


def writing(out: Path, *arguments: str | Path) -> Cost:
    shutil.rmtree(out, ignore_errors=True)
    return formwork(*arguments, "--path", CHECKOUT)


def drawn(files: list[Path], count: int) -> list[Path]:
    """Each file comes once before any comes again."""
    order = random.Random(SEED).sample(files, len(files))
    return [order[index % len(order)] for index in range(count)]


def write(file: Path, content: Any) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(content, indent=1))
    return file


@cache
def assembly(work: Path, stacks: int, is_changed: bool = False) -> Path:
    """Templates that the CDK wrote, each a stack in an account of its own. A change tags one resource in ten."""
    folder = work / f"assembly-{stacks}-{is_changed}"
    chance = random.Random(SEED)
    artifacts = {}
    for index, source in enumerate(drawn(sorted((CORPUS / "deployed").glob("*.json")), stacks)):
        template = json.loads(source.read_text())
        for resource in template["Resources"].values():
            if is_changed and chance.random() < 0.1:
                resource.setdefault("Properties", {})["Tags"] = [{"Key": "revision", "Value": "2"}]
        artifacts[f"Stack{index}"] = {
            "type": "aws:cloudformation:stack",
            "environment": f"aws://{111111110000 + index}/us-east-1",
            "properties": {"templateFile": write(folder / f"Stack{index}.template.json", template).name},
        }
    write(folder / "manifest.json", {"version": "36.0.0", "artifacts": artifacts})
    return folder


def templates(work: Path, count: int) -> list[Path]:
    return sorted(assembly(work, count).glob("*.template.json"))


@cache
def wildcards(work: Path, count: int) -> Path:
    """A role whose actions are patterns that match nothing, so that each is searched for and gets a guess."""
    chance = random.Random(SEED)
    services = ["ec2", "s3", "iam", "glue", "sagemaker", "dynamdb"]
    words = ["Describe", "Get", "List", "Put", "Create", "Tag", "Policy", "Group", "Bucket", "Role", "Job", "*"]
    actions = [f"{chance.choice(services)}:{''.join(chance.sample(words, 3))}{index}*" for index in range(count)]
    statements = [{"Effect": "Allow", "Action": actions[at : at + 3], "Resource": "*"} for at in range(0, count, 3)]
    trust = {"Effect": "Allow", "Principal": {"Service": "lambda.amazonaws.com"}, "Action": "sts:AssumeRole"}
    properties = {
        "AssumeRolePolicyDocument": {"Statement": [trust]},
        "Policies": [{"PolicyName": "all", "PolicyDocument": {"Statement": statements}}],
    }
    role = {"Type": "AWS::IAM::Role", "Properties": properties}
    return write(work / f"wildcards-{count}.json", {"Resources": {"Role": role}})


@cache
def schemas(work: Path, count: int) -> Path:
    """AWS's schemas, as the types of another publisher."""
    folder = work / f"schemas-{count}"
    shipped = Path(str(distribution("cfn-lint").locate_file("cfnlint/data/schemas/resources")))
    for index, source in enumerate(drawn(sorted(shipped.glob("*.json")), count)):
        schema = json.loads(source.read_text())
        service, name = schema["typeName"].split("::")[-2:]
        write(folder / f"{index}.json", schema | {"typeName": f"Acme::{service}::{name}{index}"})
    return folder


@cache
def workspace(work: Path, members: int) -> Path:
    folder = work / f"workspace-{members}"
    for index in range(members):
        (folder / f"crates/member{index}").mkdir(parents=True)
        (folder / f"crates/member{index}/Cargo.toml").write_text(f'[package]\nname = "member{index}"\n')
    (folder / "Cargo.toml").write_text('[workspace]\nmembers = ["crates/*"]\n')
    return folder


def new(work: Path, members: int) -> Cost:
    app = workspace(work, members) / "crates/infra"
    return writing(app, "new", app)


def explain() -> Row:
    """The command takes no input, so its three sizes are those of what it prints."""

    def sized(*name: str) -> tuple[int, Cost]:
        printed = subprocess.run([release_program(), "explain", *name], capture_output=True, check=True).stdout
        return printed.count(b"\n"), steady(lambda _: formwork("explain", *name), 0)

    rule, index, service = sized("sqs/fifo-needs-suffix"), sized(), sized("lambda")
    sizes, costs = (rule[0], index[0], service[0]), (rule[1], index[1], service[1])
    return Row("`explain` a rule, the list, and a service", "lines", sizes, costs)


def rows(work: Path) -> Iterator[Row]:
    work = work / "commands"
    out = work / "out"
    yield Row.timed("`new` within a workspace", "members", 1, 100, lambda size: new(work, size))
    yield explain()
    yield Row.timed(
        "`generate`",
        "types",
        1,
        50,
        lambda size: writing(out, "generate", schemas(work, size), "--name", "acme", "--out", out),
    )
    yield Row.timed(
        "`check` misspelt wildcards",
        "actions",
        9,
        900,
        lambda size: formwork("check", wildcards(work, size), statuses=CHECKED),
    )
    if not (CORPUS / "deployed").is_dir():
        print(f"the other commands are skipped, as the public corpus is not in {CORPUS}", file=sys.stderr)
        return
    yield Row.timed(
        "`check` templates", "files", 1, 100, lambda size: formwork("check", *templates(work, size), statuses=CHECKED)
    )
    yield Row.timed(
        "`check` an assembly", "stacks", 1, 100, lambda size: formwork("check", assembly(work, size), statuses=CHECKED)
    )
    yield Row.timed(
        "`plan --from --to`",
        "stacks",
        1,
        100,
        lambda size: formwork(
            "plan", "--from", assembly(work, size), "--to", assembly(work, size, True), statuses=PLANNED
        ),
    )
    yield Row.timed(
        "`import` templates", "files", 1, 10, lambda size: writing(out, "import", *templates(work, size), "--out", out)
    )
    yield Row.timed(
        "`import` an assembly", "stacks", 1, 10, lambda size: writing(out, "import", assembly(work, size), "--out", out)
    )
