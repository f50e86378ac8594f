// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Detective::Graph` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Detective::Graph`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-detective-graph.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Detective::Graph", reference = kinds::DetectiveGraphArn)]
#[formwork(attributes(
    arn: kinds::DetectiveGraphArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DetectiveGraphArn = Ref,
    accepts::DetectiveGraphArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "me-central-1", "mx-central-1",
    ),
    read_permissions(
        "detective:ListGraphs", "detective:ListTagsForResource",
        "detective:DescribeOrganizationConfiguration", "organizations:DescribeOrganization",
    ),
)]
#[non_exhaustive]
pub struct Graph {
    /// `AutoEnableMembers`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-detective-graph.html#cfn-detective-graph-autoenablemembers)
    #[formwork(name = "AutoEnableMembers")]
    pub auto_enable_members: Prop<bool>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-detective-graph.html#cfn-detective-graph-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 128 characters.
    #[formwork(name = "Key", min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
