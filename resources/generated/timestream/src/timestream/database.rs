// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Timestream::Database` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Timestream::Database`.
///
/// `Ref` gives its `DatabaseName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-database.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Timestream::Database", reference = kinds::TimestreamDatabaseName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    database_name: kinds::TimestreamDatabaseName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::TimestreamDatabaseName = Ref,
    accepts::TimestreamDatabaseName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("DatabaseName"), physical_name("DatabaseName"),
    create_only("DatabaseName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "timestream:DescribeDatabase", "timestream:DescribeEndpoints", "timestream:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Database {
    /// `DatabaseName`: text, matching `^[a-zA-Z0-9_.-]{3,256}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-database.html#cfn-timestream-database-databasename)
    #[formwork(name = "DatabaseName", pattern = "^[a-zA-Z0-9_.-]{3,256}$")]
    pub database_name: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-database.html#cfn-timestream-database-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-database.html#cfn-timestream-database-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 128 characters.
    #[formwork(name = "Key", min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
