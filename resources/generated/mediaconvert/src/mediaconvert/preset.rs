// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConvert::Preset` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Map, Prop, Resource};

/// `AWS::MediaConvert::Preset`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-preset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConvert::Preset", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "eu-central-2", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediaconvert:GetPreset", "mediaconvert:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Preset {
    /// `Category`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-preset.html#cfn-mediaconvert-preset-category)
    #[formwork(name = "Category")]
    pub category: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-preset.html#cfn-mediaconvert-preset-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-preset.html#cfn-mediaconvert-preset-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `SettingsJson`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-preset.html#cfn-mediaconvert-preset-settingsjson)
    #[formwork(name = "SettingsJson", required)]
    pub settings_json: Prop<Json>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-preset.html#cfn-mediaconvert-preset-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}
