// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EventSchemas::Schema` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::discoverer::TagsEntry;
pub use super::discoverer::TagsEntryBuilder;

/// `AWS::EventSchemas::Schema`.
///
/// `Ref` gives its `SchemaArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-schema.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EventSchemas::Schema", reference = kinds::OtherArn)]
#[formwork(attributes(
    last_modified: String = "LastModified",
    schema_arn: kinds::OtherArn = "SchemaArn",
    schema_name: kinds::OtherId = "SchemaName",
    schema_version: String = "SchemaVersion",
    version_created_date: String = "VersionCreatedDate",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("SchemaArn"), create_only("RegistryName", "SchemaName"),
    volatile("SchemaVersion"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "il-central-1", "mx-central-1",
    ),
    read_permissions("schemas:DescribeSchema"),
)]
#[non_exhaustive]
pub struct Schema {
    /// `Content`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-schema.html#cfn-eventschemas-schema-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-schema.html#cfn-eventschemas-schema-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `RegistryName`, required: `EventSchemasRegistryName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-schema.html#cfn-eventschemas-schema-registryname)
    #[formwork(name = "RegistryName", required)]
    pub registry_name: Prop<accepts::EventSchemasRegistryName>,
    /// `SchemaName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-schema.html#cfn-eventschemas-schema-schemaname)
    #[formwork(name = "SchemaName")]
    pub schema_name: Prop<String>,
    /// `Tags`: a list; each `TagsEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-schema.html#cfn-eventschemas-schema-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagsEntry>>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-schema.html#cfn-eventschemas-schema-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}
