"""The rows of the wide table for an app's own commands and tests. The apps are in tests/src/bin/wide."""

import shutil
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from measure import Command, Cost, once, quietly, release_app
from wide_row import Row

MOST_TENANTS = 200

# What is timed, the app, its unit, and its large size.
SYNTHS = [
    ("parts: a system for each tenant", "tenants", "tenants", MOST_TENANTS // 10),
    ("the same, with an aspect and a tag", "aspects", "tenants", MOST_TENANTS // 10),
    ("container services in one network", "one-network", "services", 200),
    ("nested stacks with weak references", "nested", "stacks", 100),
    ("functions on existing queues", "existing", "functions", 200),
    ("HTTP routes to one function", "http-one-function", "routes", 200),
    ("HTTP routes, each to its own function", "http-many-functions", "routes", 200),
    ("REST routes to one function", "rest-one-function", "routes", 200),
    ("REST routes, each to its own function", "rest-many-functions", "routes", 200),
    ("a workflow", "workflow", "steps", 200),
    ("uploads to one bucket", "uploads", "uploads", 200),
    ("`connect`: a topic, a queue and a function, under one key", "pairs", "triples", 200),
    ("`connect`: each stack to the one before", "relay", "stacks", 100),
    ("`connect`: topics to one function", "topics-to-function", "topics", 200),
    ("`connect`: topics to one queue", "topics-to-queue", "topics", 200),
    ("`connect`: one topic to queues", "topic-to-queues", "queues", 200),
    ("`connect`: one bucket to queues", "bucket-to-queues", "queues", 200),
    ("`connect`: alarms to one topic", "alarms-to-topic", "alarms", 200),
    ("`connect`: dead letters to one queue", "dead-letters", "queues", 200),
    ("`connect`: functions to one database", "clients-to-database", "functions", 200),
    ("`allow`: one role on many queues", "one-role", "queues", 200),
    ("`allow`: functions on one bucket, queue and key", "one-bucket", "functions", 200),
    ("`allow`: across accounts", "other-account", "grants", 200),
    ("`wire`: a pipe, a machine and a rule on one bus", "wired", "triples", 200),
    ("needs: a table, a queue and a bucket", "needs", "functions", 200),
]
# At these sizes the stack of the one function or queue is past CloudFormation's quotas, so the time is the refusal's.
REFUSED = {("topics-to-function", 2000), ("topics-to-queue", 2000)}

TESTS = [
    ("assertions on properties, removal and order", "properties"),
    ("assertions on access", "access"),
    ("assertions on reach", "reach"),
    ("`outline()`", "outline"),
    ("`outline_of` each stage", "each-outline"),
    ("a snapshot of the app", "snapshot"),
    ("a snapshot of a stack in each stage", "each-snapshot"),
]

# How the deployed templates differ from the app's: each text, and what stands in its place.
Edits = tuple[tuple[str, str], ...]
EVERY_RESOURCE: Edits = (
    ('"Timeout": ', '"Timeout": 1'),
    ('"VisibilityTimeout": ', '"VisibilityTimeout": 1'),
    ("lambda.amazonaws.com", "ec2.amazonaws.com"),
    ('"EventSourceArn":', '"BatchSize": 3, "EventSourceArn":'),
)
EVERY_QUEUE: Edits = (('"VisibilityTimeout":', '"QueueName": "old", "VisibilityTimeout":'),)
EVERY_TABLE: Edits = (('"KeySchema":', '"TableName": "old", "KeySchema":'),)

# What is timed, the app, its unit, its large size, the edits, and the plan's status.
PLANS: list[tuple[str, str, str, int, Edits, int]] = [
    ("no change", "plain", "stacks of 400", 5, (), 0),
    ("every resource changes", "plain", "stacks of 400", 5, EVERY_RESOURCE, 0),
    ("every queue is replaced", "plain", "stacks of 400", 5, EVERY_QUEUE, 2),
    ("every tenant's table is replaced", "tenants", "tenants", MOST_TENANTS // 10, EVERY_TABLE, 2),
]


@cache
def program() -> Path:
    return release_app("wide")


@cache
def project(work: Path) -> Path:
    """The folder in which the apps find their assets."""
    for number in range(MOST_TENANTS):
        code = work / f"apps/code/{number}"
        code.mkdir(parents=True)
        (code / "index.py").write_text(f"def handler(event, context): return {number}\n")
        (code / "index.html").write_text(f"<p>{number}</p>\n")
    return work / "apps"


def run(work: Path, *arguments: str | Path, status: int = 0) -> Cost:
    command: Command = [program(), *arguments]
    return once(quietly(command), (status,), project(work))


def synth(work: Path, app: str, size: int) -> Cost:
    shutil.rmtree(project(work) / "out", ignore_errors=True)
    return run(work, app, str(size), "synth", "--out", "out", status=int((app, size) in REFUSED))


@cache
def deployed(work: Path, app: str, size: int, edits: Edits) -> Path:
    folder = project(work) / f"deployed-{app}-{size}-{hash(edits)}"
    run(work, app, str(size), "synth", "--out", folder)
    for template in folder.glob("*.template.json"):
        text = template.read_text()
        for new, old in edits:
            text = text.replace(new, old)
        template.write_text(text)
    return folder


def plan(work: Path, app: str, edits: Edits, status: int, size: int, options: tuple[str, ...] = ()) -> Cost:
    shutil.rmtree(project(work) / "out", ignore_errors=True)
    return run(work, app, str(size), "plan", "--from", deployed(work, app, size, edits), *options, status=status)


def graph(work: Path, options: list[str], size: int) -> Cost:
    return run(work, "tenants", str(size), "graph", *options)


def test(work: Path, kind: str, size: int) -> Cost:
    return run(work, "test", kind, str(size))


def rows(work: Path) -> Iterator[Row]:
    tenants = "tenants", 1, MOST_TENANTS // 10
    for what, app, unit, large in SYNTHS:
        refused = " (the largest is refused)" if (app, 10 * large) in REFUSED else ""
        yield Row.timed(f"Synth of {what}{refused}", unit, 1, large, partial(synth, work, app))
    for what, kind in TESTS:
        yield Row.timed(f"A test with {what}", *tenants, partial(test, work, kind))
    for options in ([], ["--all", "--dot"]):
        yield Row.timed(f"`{' '.join(['graph', *options])}`", *tenants, partial(graph, work, options))
    for what, app, unit, large, edits, status in PLANS:
        yield Row.timed(f"The app's `plan`: {what}", unit, 1, large, partial(plan, work, app, edits, status))
    in_steps = partial(plan, work, "tenants", EVERY_TABLE, 2, options=("--stages", "out", "--markdown"))
    yield Row.timed("The same, with `--stages` and `--markdown`", *tenants, in_steps)
