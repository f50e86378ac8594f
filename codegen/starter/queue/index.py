def handler(event: dict[str, list[dict[str, str]]], context: object) -> None:
    for message in event["Records"]:
        print(message["body"])
