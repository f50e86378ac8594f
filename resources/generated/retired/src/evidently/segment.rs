// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Evidently::Segment` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::experiment::Tag;
pub use super::experiment::TagBuilder;

/// `AWS::Evidently::Segment`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-segment.html>
#[deprecated = "AWS has shut this service down (2025-10-17)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Evidently::Segment", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"),
    create_only("Description", "Name", "Pattern", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("evidently:GetSegment", "evidently:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Segment {
    /// `Description`: text, at most 160 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-segment.html#cfn-evidently-segment-description)
    #[formwork(name = "Description", max_length = 160)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 127 characters, matching `[-a-zA-Z0-9._]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-segment.html#cfn-evidently-segment-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127, pattern = "[-a-zA-Z0-9._]*")]
    pub name: Prop<String>,
    /// `Pattern`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-segment.html#cfn-evidently-segment-pattern)
    #[formwork(name = "Pattern", min_length = 1, max_length = 1024)]
    pub pattern: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-evidently-segment.html#cfn-evidently-segment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
