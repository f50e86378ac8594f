// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Tables::Namespace` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::S3Tables::Namespace`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-namespace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Tables::Namespace")]
#[formwork(
    stateful, identifier("TableBucketARN", "Namespace"),
    physical_name("TableBucketARN", "Namespace"), create_only("Namespace", "TableBucketARN"),
    read_permissions("s3tables:GetNamespace"),
)]
#[non_exhaustive]
pub struct Namespace {
    /// `Namespace`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-namespace.html#cfn-s3tables-namespace-namespace)
    #[formwork(name = "Namespace", required, min_length = 1, max_length = 255)]
    pub namespace: Prop<String>,
    /// `TableBucketARN`, required: `BucketArn` or `S3TablesTableBucketArn`, matching `^(arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:bucket/[a-z0-9_-]{3,63})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-namespace.html#cfn-s3tables-namespace-tablebucketarn)
    #[formwork(
        name = "TableBucketARN", required,
        pattern = "^(arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:bucket/[a-z0-9_-]{3,63})$",
    )]
    pub table_bucket_arn: Prop<accepts::BucketArnOrS3TablesTableBucketArn>,
}
