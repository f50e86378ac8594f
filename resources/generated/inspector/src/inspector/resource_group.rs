// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Inspector::ResourceGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::assessment_template::Tag;
pub use super::assessment_template::TagBuilder;

/// `AWS::Inspector::ResourceGroup`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspector-resourcegroup.html>
#[deprecated = "AWS has shut this service down (2026-05-20)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Inspector::ResourceGroup", reference = kinds::InspectorResourceGroupArn)]
#[formwork(attributes(
    arn: kinds::InspectorResourceGroupArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::InspectorResourceGroupArn = Ref,
    accepts::InspectorResourceGroupArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("ResourceGroupTags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
    read_permissions("inspector:CreateResourceGroup"),
)]
#[non_exhaustive]
pub struct ResourceGroup {
    /// `ResourceGroupTags`, required: a list, 1 to 10 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-inspector-resourcegroup.html#cfn-inspector-resourcegroup-resourcegrouptags)
    #[formwork(name = "ResourceGroupTags", required, min_items = 1, max_items = 10)]
    pub resource_group_tags: Prop<Vec<Tag>>,
}
