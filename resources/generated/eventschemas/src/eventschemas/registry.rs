// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EventSchemas::Registry` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::discoverer::TagsEntry;
pub use super::discoverer::TagsEntryBuilder;

/// `AWS::EventSchemas::Registry`.
///
/// `Ref` gives its `RegistryArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-registry.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EventSchemas::Registry", reference = kinds::OtherArn)]
#[formwork(attributes(
    registry_arn: kinds::OtherArn = "RegistryArn",
    registry_name: kinds::EventSchemasRegistryName = "RegistryName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::EventSchemasRegistryName = "RegistryName",
    accepts::EventSchemasRegistryName = "RegistryName",
))]
#[formwork(
    stateful, tags = "Tags", identifier("RegistryArn"), physical_name("RegistryName"),
    create_only("RegistryName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "il-central-1", "mx-central-1",
    ),
    read_permissions("schemas:DescribeRegistry"),
)]
#[non_exhaustive]
pub struct Registry {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-registry.html#cfn-eventschemas-registry-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `RegistryName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-registry.html#cfn-eventschemas-registry-registryname)
    #[formwork(name = "RegistryName")]
    pub registry_name: Prop<String>,
    /// `Tags`: a list; each `TagsEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-registry.html#cfn-eventschemas-registry-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagsEntry>>,
}
