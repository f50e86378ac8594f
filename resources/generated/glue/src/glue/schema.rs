// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Schema` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::blueprint::Tag;
pub use super::blueprint::TagBuilder;

/// `AWS::Glue::Schema`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schema.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Schema", reference = kinds::GlueSchemaArn)]
#[formwork(attributes(
    arn: kinds::GlueSchemaArn = "Arn",
    initial_schema_version_id: String = "InitialSchemaVersionId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::GlueSchemaArn = Ref,
    accepts::GlueSchemaArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("DataFormat", "Name", "Registry", "SchemaDefinition"),
    write_only("SchemaDefinition"), absent_from("me-central-1"),
    read_permissions("glue:GetSchemaVersion", "glue:GetSchema", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct Schema {
    /// `CheckpointVersion`: `SchemaVersion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schema.html#cfn-glue-schema-checkpointversion)
    #[formwork(name = "CheckpointVersion")]
    pub checkpoint_version: Prop<SchemaVersion>,
    /// `Compatibility`, required: `Compatibility`. Variants: `None`, `Disabled`, `Backward`, `BackwardAll`, `Forward`, `ForwardAll`, `Full`, `FullAll`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schema.html#cfn-glue-schema-compatibility)
    #[formwork(name = "Compatibility", required)]
    pub compatibility: Prop<Compatibility>,
    /// `DataFormat`, required: `DataFormat`. Variants: `Avro`, `Json`, `Protobuf`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schema.html#cfn-glue-schema-dataformat)
    #[formwork(name = "DataFormat", required)]
    pub data_format: Prop<DataFormat>,
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schema.html#cfn-glue-schema-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schema.html#cfn-glue-schema-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Registry`: `Registry`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schema.html#cfn-glue-schema-registry)
    #[formwork(name = "Registry")]
    pub registry: Prop<Registry>,
    /// `SchemaDefinition`: text, 1 to 170000 characters, matching `\S`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schema.html#cfn-glue-schema-schemadefinition)
    #[formwork(name = "SchemaDefinition", min_length = 1, max_length = 170000, pattern = r"\S")]
    pub schema_definition: Prop<String>,
    /// `Tags`: a list, at most 10 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-schema.html#cfn-glue-schema-tags)
    #[formwork(name = "Tags", max_items = 10)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Glue::Schema`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Compatibility {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `BACKWARD`
    #[formwork(name = "BACKWARD")]
    Backward,
    /// `BACKWARD_ALL`
    #[formwork(name = "BACKWARD_ALL")]
    BackwardAll,
    /// `FORWARD`
    #[formwork(name = "FORWARD")]
    Forward,
    /// `FORWARD_ALL`
    #[formwork(name = "FORWARD_ALL")]
    ForwardAll,
    /// `FULL`
    #[formwork(name = "FULL")]
    Full,
    /// `FULL_ALL`
    #[formwork(name = "FULL_ALL")]
    FullAll,
}

/// The listed values of some text within `AWS::Glue::Schema`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataFormat {
    /// `AVRO`
    #[formwork(name = "AVRO")]
    Avro,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `PROTOBUF`
    #[formwork(name = "PROTOBUF")]
    Protobuf,
}

/// An object within `AWS::Glue::Schema`.
#[derive(Property)]
#[non_exhaustive]
pub struct Registry {
    /// `Arn`: an ARN, matching `arn:(?:aws(-(cn|us-gov|iso(-[bef])?))?|aws[a-z\-]*):glue:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-schema-registry.html#cfn-glue-schema-registry-arn)
    #[formwork(name = "Arn", pattern = r"arn:(?:aws(-(cn|us-gov|iso(-[bef])?))?|aws[a-z\-]*):glue:.*")]
    pub arn: Prop<AnyArn>,
    /// `Name`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-schema-registry.html#cfn-glue-schema-registry-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
}

/// An object within `AWS::Glue::Schema`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaVersion {
    /// `IsLatest`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-schema-schemaversion.html#cfn-glue-schema-schemaversion-islatest)
    #[formwork(name = "IsLatest")]
    pub is_latest: Prop<bool>,
    /// `VersionNumber`: an integer, 1 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-schema-schemaversion.html#cfn-glue-schema-schemaversion-versionnumber)
    #[formwork(name = "VersionNumber", min = 1, max = 100000)]
    pub version_number: Prop<i64>,
}
