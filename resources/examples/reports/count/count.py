"""Counts the words of a request's body, for the API and for the workflow."""

from typing import Any


def handler(event: dict[str, Any], context: object) -> dict[str, Any]:
    words = len(event["body"].split())
    return {"statusCode": 200, "body": str(words)} if "httpMethod" in event else {"words": words}
