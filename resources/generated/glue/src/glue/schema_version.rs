// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::SchemaVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::Glue::SchemaVersion`.
///
/// `Ref` gives its `VersionId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schemaversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::SchemaVersion", reference = kinds::GlueSchemaVersionId)]
#[formwork(attributes(
    version_id: kinds::GlueSchemaVersionId = "VersionId",
))]
#[formwork(stands_for(
    kinds::GlueSchemaVersionId = Ref,
    accepts::GlueSchemaVersionId = Ref,
))]
#[formwork(
    stateful, identifier("VersionId"), create_only("Schema", "SchemaDefinition"),
    absent_from("me-central-1"), read_permissions("glue:GetSchemaVersion"),
)]
#[non_exhaustive]
pub struct SchemaVersion {
    /// `Schema`, required: `Schema`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schemaversion.html#cfn-glue-schemaversion-schema)
    #[formwork(name = "Schema", required)]
    pub schema: Prop<Schema>,
    /// `SchemaDefinition`, required: text, 1 to 170000 characters, matching `\S`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schemaversion.html#cfn-glue-schemaversion-schemadefinition)
    #[formwork(name = "SchemaDefinition", required, min_length = 1, max_length = 170000, pattern = r"\S")]
    pub schema_definition: Prop<String>,
}

/// An object within `AWS::Glue::SchemaVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schema {
    /// `RegistryName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-schemaversion-schema.html#cfn-glue-schemaversion-schema-registryname)
    #[formwork(name = "RegistryName", min_length = 1, max_length = 255)]
    pub registry_name: Prop<String>,
    /// `SchemaArn`: `GlueSchemaArn`, matching `arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):glue:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-schemaversion-schema.html#cfn-glue-schemaversion-schema-schemaarn)
    #[formwork(name = "SchemaArn", pattern = r"arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):glue:.*")]
    pub schema_arn: Prop<accepts::GlueSchemaArn>,
    /// `SchemaName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-schemaversion-schema.html#cfn-glue-schemaversion-schema-schemaname)
    #[formwork(name = "SchemaName", min_length = 1, max_length = 255)]
    pub schema_name: Prop<String>,
}
