// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Registry` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::blueprint::Tag;
pub use super::blueprint::TagBuilder;

/// `AWS::Glue::Registry`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-registry.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Registry", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    absent_from("me-central-1"), read_permissions("glue:GetRegistry", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct Registry {
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-registry.html#cfn-glue-registry-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-registry.html#cfn-glue-registry-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-registry.html#cfn-glue-registry-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
