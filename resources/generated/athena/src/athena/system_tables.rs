// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Athena::SystemTables` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::Athena::SystemTables`.
///
/// `Ref` gives its `TableName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-systemtables.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Athena::SystemTables")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    last_modified_at: String = "LastModifiedAt",
    table_name: String = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TableName"), physical_name("TableName"),
    create_only("KmsKeyArn", "TableName"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("athena:GetSystemTableConfiguration", "athena:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SystemTables {
    /// `KmsKeyArn`: `KeyArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:kms:[a-z0-9\-]+:[0-9]{12}:key/(mrk-)?[0-9a-f\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-systemtables.html#cfn-athena-systemtables-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:kms:[a-z0-9\-]+:[0-9]{12}:key/(mrk-)?[0-9a-f\-]+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `TableName`, required: `TableName`. Variants: `All`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-systemtables.html#cfn-athena-systemtables-tablename)
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<TableName>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-systemtables.html#cfn-athena-systemtables-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Athena::SystemTables`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TableName {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
}
