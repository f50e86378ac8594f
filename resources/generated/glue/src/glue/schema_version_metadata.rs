// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::SchemaVersionMetadata` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Glue::SchemaVersionMetadata`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schemaversionmetadata.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::SchemaVersionMetadata")]
#[formwork(
    identifier("SchemaVersionId", "Key", "Value"), physical_name("SchemaVersionId", "Key", "Value"),
    create_only("Key", "SchemaVersionId", "Value"), absent_from("me-central-1"),
    read_permissions("glue:querySchemaVersionMetadata"),
)]
#[non_exhaustive]
pub struct SchemaVersionMetadata {
    /// `Key`, required: text, 1 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schemaversionmetadata.html#cfn-glue-schemaversionmetadata-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `SchemaVersionId`, required: `GlueSchemaVersionId`, matching `[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schemaversionmetadata.html#cfn-glue-schemaversionmetadata-schemaversionid)
    #[formwork(
        name = "SchemaVersionId", required,
        pattern = "[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}",
    )]
    pub schema_version_id: Prop<accepts::GlueSchemaVersionId>,
    /// `Value`, required: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schemaversionmetadata.html#cfn-glue-schemaversionmetadata-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
