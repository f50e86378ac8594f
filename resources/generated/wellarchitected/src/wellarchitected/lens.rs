// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WellArchitected::Lens` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::agent_organizational_profile::Tag;
pub use super::agent_organizational_profile::TagBuilder;

/// `AWS::WellArchitected::Lens`.
///
/// `Ref` gives its `LensArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-lens.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WellArchitected::Lens", reference = kinds::OtherArn)]
#[formwork(attributes(
    description: String = "Description",
    lens_arn: kinds::OtherArn = "LensArn",
    lens_id: kinds::OtherId = "LensId",
    name: kinds::OtherId = "Name",
    owner: String = "Owner",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LensArn"), create_only("JSONString", "LensVersion"),
    write_only("JSONString"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("wellarchitected:GetLens", "wellarchitected:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Lens {
    /// `JSONString`: text, 2 to 500000 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-lens.html#cfn-wellarchitected-lens-jsonstring)
    #[formwork(name = "JSONString", min_length = 2, max_length = 500000)]
    pub json_string: Prop<String>,
    /// `LensVersion`: text, 1 to 32 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-lens.html#cfn-wellarchitected-lens-lensversion)
    #[formwork(name = "LensVersion", min_length = 1, max_length = 32)]
    pub lens_version: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-lens.html#cfn-wellarchitected-lens-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
