"""Serves Custom::BucketUpload and Custom::EmptyBucket."""

import json
import mimetypes
import tempfile
import threading
import time
import urllib.request
import zipfile
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

# Python's own table lacks these, or has an older name, in some of its versions.
TYPES = {
    "js": "text/javascript",
    "map": "application/json",
    "md": "text/markdown",
    "mjs": "text/javascript",
    "otf": "font/otf",
    "ttf": "font/ttf",
    "webp": "image/webp",
    "woff": "font/woff",
    "woff2": "font/woff2",
}
# A new permission takes a while to show.
PAUSES = (1, 2, 4, 8, 15, 15, 15)
SECONDS_TO_REPLY = 15


def client(service: str) -> Any:
    import boto3  # type: ignore[import-untyped]

    return boto3.client(service)


def content_type(name: str) -> str:
    guessed, compression = mimetypes.guess_type("/" + name)
    known = TYPES.get(name.rpartition(".")[2].lower()) or (None if compression else guessed)
    return known or "application/octet-stream"


def delete(s3: Any, bucket: str, objects: list[dict[str, str]]) -> None:
    if objects and (errors := s3.delete_objects(Bucket=bucket, Delete={"Objects": objects}).get("Errors")):
        raise RuntimeError(f"{errors[0]['Key']} was not deleted: {errors[0]['Code']}")


def upload(event: dict[str, Any]) -> None:
    s3, wanted = client("s3"), event["ResourceProperties"]
    bucket, prefix = wanted["Bucket"], wanted.get("Prefix", "")
    headers = {"CacheControl": wanted["CacheControl"]} if "CacheControl" in wanted else {}
    with tempfile.TemporaryFile() as file:
        s3.download_fileobj(wanted["Archive"]["Bucket"], wanted["Archive"]["Key"], file)
        archive = zipfile.ZipFile(file)
        names = [member.filename for member in archive.infolist() if not member.is_dir()]

        def put(name: str) -> None:
            with archive.open(name) as body:
                s3.upload_fileobj(body, bucket, prefix + name, {"ContentType": content_type(name), **headers})

        # Pages go last, so that none names a file that is not there yet.
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(put, [name for name in names if not name.endswith(".html")]))
            list(pool.map(put, [name for name in names if name.endswith(".html")]))
    if wanted["Others"] == "remove":
        keys = {prefix + name for name in names}
        for page in s3.get_paginator("list_objects_v2").paginate(Bucket=bucket, Prefix=prefix):
            delete(
                s3, bucket, [{"Key": found["Key"]} for found in page.get("Contents", []) if found["Key"] not in keys]
            )
    if "Distribution" in wanted:
        batch = {"Paths": {"Quantity": 1, "Items": ["/*"]}, "CallerReference": event["RequestId"]}
        client("cloudfront").create_invalidation(DistributionId=wanted["Distribution"], InvalidationBatch=batch)


def is_being_deleted(stack: str, bucket: str) -> bool:
    """An update deletes the custom resource too, if it is removed or renamed, and a bucket may be retained."""
    stacks = client("cloudformation")
    status = stacks.describe_stacks(StackName=stack)["Stacks"][0]["StackStatus"]
    if status not in ("DELETE_IN_PROGRESS", "ROLLBACK_IN_PROGRESS"):
        return False
    template = stacks.get_template(StackName=stack, TemplateStage="Processed")["TemplateBody"]
    for page in stacks.get_paginator("list_stack_resources").paginate(StackName=stack):
        for found in page["StackResourceSummaries"]:
            if (found["ResourceType"], found.get("PhysicalResourceId")) == ("AWS::S3::Bucket", bucket):
                policy = template["Resources"][found["LogicalResourceId"]].get("DeletionPolicy", "Delete")
                return bool(policy == "Delete")
    return False


def empty(event: dict[str, Any]) -> None:
    s3, bucket = client("s3"), event["ResourceProperties"]["Bucket"]
    while is_being_deleted(event["StackId"], bucket):
        try:
            page = s3.list_object_versions(Bucket=bucket)
        except s3.exceptions.NoSuchBucket:
            return
        versions = page.get("Versions", []) + page.get("DeleteMarkers", [])
        if not versions:
            return
        delete(s3, bucket, [{"Key": found["Key"], "VersionId": found["VersionId"]} for found in versions])


def apply(event: dict[str, Any], outcome: Future[None]) -> None:
    is_upload, is_deletion = event["ResourceType"] == "Custom::BucketUpload", event["RequestType"] == "Delete"
    for pause in (*PAUSES, None):
        try:
            if is_upload and not is_deletion:
                upload(event)
            if is_deletion and not is_upload:
                empty(event)
            return outcome.set_result(None)
        except Exception as error:
            if pause is None or not any(sign in str(error) for sign in ("AccessDenied", "(403)")):
                return outcome.set_exception(error)
            time.sleep(pause)


def handler(event: dict[str, Any], context: Any) -> None:
    reply = {key: event[key] for key in ("StackId", "RequestId", "LogicalResourceId")}
    reply["PhysicalResourceId"] = event.get("PhysicalResourceId", event["LogicalResourceId"])
    # Without a reply in time, the stack would wait for an hour.
    outcome: Future[None] = Future()
    threading.Thread(target=apply, args=(event, outcome), daemon=True).start()
    try:
        outcome.result(context.get_remaining_time_in_millis() / 1000 - SECONDS_TO_REPLY)
        reply["Status"] = "SUCCESS"
    except Exception as error:
        reply |= {"Status": "FAILED", "Reason": str(error)[:500] or "the function ran out of time"}
    # The URL is signed for an empty content type.
    put = urllib.request.Request(event["ResponseURL"], json.dumps(reply).encode(), {"Content-Type": ""}, method="PUT")
    urllib.request.urlopen(put, timeout=10).close()
