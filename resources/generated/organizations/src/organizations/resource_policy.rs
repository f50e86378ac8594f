// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Organizations::ResourcePolicy` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::organizational_unit::Tag;
pub use super::organizational_unit::TagBuilder;

/// `AWS::Organizations::ResourcePolicy`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Organizations::ResourcePolicy", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    read_permissions("organizations:DescribeResourcePolicy", "organizations:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `Content`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-resourcepolicy.html#cfn-organizations-resourcepolicy-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<Json>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-resourcepolicy.html#cfn-organizations-resourcepolicy-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
