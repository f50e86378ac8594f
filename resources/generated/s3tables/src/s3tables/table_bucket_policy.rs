// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Tables::TableBucketPolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::S3Tables::TableBucketPolicy`.
///
/// `Ref` gives its `TableBucketARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablebucketpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Tables::TableBucketPolicy")]
#[formwork(attributes(
    table_bucket_arn: String = Ref,
))]
#[formwork(
    identifier("TableBucketARN"), physical_name("TableBucketARN"), create_only("TableBucketARN"),
    read_permissions("s3tables:GetTableBucketPolicy"),
)]
#[non_exhaustive]
pub struct TableBucketPolicy {
    /// `ResourcePolicy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablebucketpolicy.html#cfn-s3tables-tablebucketpolicy-resourcepolicy)
    #[formwork(name = "ResourcePolicy", required)]
    pub resource_policy: Prop<Json>,
    /// `TableBucketARN`, required: `BucketArn` or `S3TablesTableBucketArn`, matching `^(arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:bucket/[a-z0-9_-]{3,63})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablebucketpolicy.html#cfn-s3tables-tablebucketpolicy-tablebucketarn)
    #[formwork(
        name = "TableBucketARN", required,
        pattern = "^(arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:bucket/[a-z0-9_-]{3,63})$",
    )]
    pub table_bucket_arn: Prop<accepts::BucketArnOrS3TablesTableBucketArn>,
}
