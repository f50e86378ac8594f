"""Keeps the entries of one Custom::BucketNotifications among a bucket's notifications, and leaves the others."""

import hashlib
import json
import time
import urllib.request
from typing import Any

LISTS = ("LambdaFunctionConfigurations", "QueueConfigurations", "TopicConfigurations")
# A new permission takes a while to show, and S3 calls a target that it may not use yet an invalid argument.
PASSING = {"AccessDenied", "InvalidArgument", "OperationAborted"}
PAUSES = (1, 2, 4, 8, 15, 15, 15)


def write(s3: Any, bucket: str, owner: str, wanted: dict[str, Any]) -> None:
    found = s3.get_bucket_notification_configuration(Bucket=bucket)
    del found["ResponseMetadata"]
    for name in LISTS:
        others = [entry for entry in found.get(name, []) if not entry.get("Id", "").startswith(owner)]
        own = [{**entry, "Id": f"{owner}-{name}-{at}"} for at, entry in enumerate(wanted.get(name, []))]
        found[name] = others + own
    # A broken target of someone else's must not block a deletion.
    s3.put_bucket_notification_configuration(
        Bucket=bucket, NotificationConfiguration=found, SkipDestinationValidation=not wanted
    )


def apply(event: dict[str, Any], owner: str) -> None:
    import boto3  # type: ignore[import-untyped]
    from botocore import config, exceptions  # type: ignore[import-untyped]

    s3 = boto3.client("s3", config=config.Config(connect_timeout=5, read_timeout=10, retries={"max_attempts": 1}))
    properties, is_deletion = event["ResourceProperties"], event["RequestType"] == "Delete"
    for pause in (*PAUSES, None):
        try:
            return write(s3, properties["Bucket"], owner, {} if is_deletion else properties)
        except exceptions.ClientError as error:
            code = error.response["Error"].get("Code")
            if is_deletion and code == "NoSuchBucket":
                return None
            if pause is None or code not in PASSING:
                raise
            time.sleep(pause)


def handler(event: dict[str, Any], context: Any) -> None:
    reply = {key: event[key] for key in ("StackId", "RequestId", "LogicalResourceId")}
    # Another bucket gives another id, so CloudFormation then deletes the entries of the old one.
    identity = " ".join((event["StackId"], event["LogicalResourceId"], event["ResourceProperties"]["Bucket"]))
    owner = "formwork-" + hashlib.sha256(identity.encode()).hexdigest()[:16]
    reply["PhysicalResourceId"] = event["PhysicalResourceId"] if event["RequestType"] == "Delete" else owner
    try:
        apply(event, owner)
        reply["Status"] = "SUCCESS"
    except Exception as error:
        reply |= {"Status": "FAILED", "Reason": str(error)[:500]}
    # The URL is signed for an empty content type. If this fails, Lambda calls the function again.
    put = urllib.request.Request(event["ResponseURL"], json.dumps(reply).encode(), {"Content-Type": ""}, method="PUT")
    urllib.request.urlopen(put, timeout=10).close()
