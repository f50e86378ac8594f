// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Tables::TablePolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::S3Tables::TablePolicy`.
///
/// `Ref` gives its `TableARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Tables::TablePolicy")]
#[formwork(attributes(
    namespace: String = "Namespace",
    table_arn: String = Ref,
    table_bucket_arn: String = "TableBucketARN",
    table_name: String = "TableName",
))]
#[formwork(
    identifier("TableARN"), physical_name("TableARN"), create_only("TableARN"),
    read_permissions("s3tables:GetTable", "s3tables:GetTablePolicy"),
)]
#[non_exhaustive]
pub struct TablePolicy {
    /// `ResourcePolicy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablepolicy.html#cfn-s3tables-tablepolicy-resourcepolicy)
    #[formwork(name = "ResourcePolicy", required)]
    pub resource_policy: Prop<Json>,
    /// `TableARN`, required: `S3TablesTableArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-tablepolicy.html#cfn-s3tables-tablepolicy-tablearn)
    #[formwork(name = "TableARN", required)]
    pub table_arn: Prop<accepts::S3TablesTableArn>,
}
