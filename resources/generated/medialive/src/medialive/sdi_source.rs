// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::SdiSource` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::channel_placement_group::Tags;

/// `AWS::MediaLive::SdiSource`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-sdisource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaLive::SdiSource", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    inputs: Vec<String> = "Inputs",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:DescribeSdiSource", "medialive:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SdiSource {
    /// `Mode`: `SdiSourceMode`. Variants: `Quadrant`, `Interleave`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-sdisource.html#cfn-medialive-sdisource-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<SdiSourceMode>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-sdisource.html#cfn-medialive-sdisource-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-sdisource.html#cfn-medialive-sdisource-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tags>>,
    /// `Type`, required: `SdiSourceType`. Variants: `Single`, `Quad`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-sdisource.html#cfn-medialive-sdisource-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SdiSourceType>,
}

/// The listed values of some text within `AWS::MediaLive::SdiSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SdiSourceMode {
    /// `QUADRANT`
    #[formwork(name = "QUADRANT")]
    Quadrant,
    /// `INTERLEAVE`
    #[formwork(name = "INTERLEAVE")]
    Interleave,
}

/// The listed values of some text within `AWS::MediaLive::SdiSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SdiSourceType {
    /// `SINGLE`
    #[formwork(name = "SINGLE")]
    Single,
    /// `QUAD`
    #[formwork(name = "QUAD")]
    Quad,
}
