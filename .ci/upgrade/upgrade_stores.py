"""Puts a user's data into a store of each type, and tells whether it is still there."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from botocore.exceptions import ClientError  # type: ignore[import-untyped]

KEY, USER, DELAYED = {"id": {"S": "mine"}}, "mine@shop.example", "ApproximateNumberOfMessagesDelayed"


@dataclass(frozen=True)
class Store:
    """Its functions take a client of the service and the store's physical id."""

    service: str
    fill: Callable[[Any, str], object]
    read: Callable[[Any, str], object]

    def has_data(self, client: Any, name: str) -> bool:
        try:
            return bool(self.read(client, name))
        except ClientError:
            return False


STORES = {
    "AWS::DynamoDB::Table": Store(
        "dynamodb",
        lambda db, table: db.put_item(TableName=table, Item=KEY),
        lambda db, table: db.get_item(TableName=table, Key=KEY).get("Item"),
    ),
    "AWS::S3::Bucket": Store(
        "s3",
        lambda s3, bucket: s3.put_object(Bucket=bucket, Key="mine.txt", Body=b"mine"),
        lambda s3, bucket: s3.get_object(Bucket=bucket, Key="mine.txt")["Body"].read(),
    ),
    # The delay keeps the message from the queue's consumer.
    "AWS::SQS::Queue": Store(
        "sqs",
        lambda sqs, url: sqs.send_message(QueueUrl=url, MessageBody="mine", DelaySeconds=900),
        lambda sqs, url: int(sqs.get_queue_attributes(QueueUrl=url, AttributeNames=[DELAYED])["Attributes"][DELAYED]),
    ),
    "AWS::Cognito::UserPool": Store(
        "cognito-idp",
        lambda idp, pool: idp.admin_create_user(UserPoolId=pool, Username=USER, MessageAction="SUPPRESS"),
        lambda idp, pool: idp.list_users(UserPoolId=pool)["Users"],
    ),
    "AWS::Logs::LogGroup": Store(
        "logs",
        lambda logs, group: logs.create_log_stream(logGroupName=group, logStreamName="mine"),
        lambda logs, group: logs.describe_log_streams(logGroupName=group, logStreamNamePrefix="mine")["logStreams"],
    ),
}
