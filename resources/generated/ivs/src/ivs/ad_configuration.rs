// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IVS::AdConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IVS::AdConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-adconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IVS::AdConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ivs:GetAdConfiguration", "ivs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AdConfiguration {
    /// `MediaTailorPlaybackConfigurations`, required: a list, 1 to 3 items; each `MediaTailorPlaybackConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-adconfiguration.html#cfn-ivs-adconfiguration-mediatailorplaybackconfigurations)
    #[formwork(name = "MediaTailorPlaybackConfigurations", required, min_items = 1, max_items = 3)]
    pub media_tailor_playback_configurations: Prop<Vec<MediaTailorPlaybackConfiguration>>,
    /// `Name`: text, at most 128 characters, matching `^[a-zA-Z0-9-_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-adconfiguration.html#cfn-ivs-adconfiguration-name)
    #[formwork(name = "Name", max_length = 128, pattern = "^[a-zA-Z0-9-_]*$")]
    pub name: Prop<String>,
    /// `PostRollConfiguration`: `PostRollConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-adconfiguration.html#cfn-ivs-adconfiguration-postrollconfiguration)
    #[formwork(name = "PostRollConfiguration")]
    pub post_roll_configuration: Prop<PostRollConfiguration>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivs-adconfiguration.html#cfn-ivs-adconfiguration-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IVS::AdConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaTailorPlaybackConfiguration {
    /// `PlaybackConfigurationArn`: `MediaTailorPlaybackConfigurationArn`, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-adconfiguration-mediatailorplaybackconfiguration.html#cfn-ivs-adconfiguration-mediatailorplaybackconfiguration-playbackconfigurationarn)
    #[formwork(
        name = "PlaybackConfigurationArn", max_length = 128,
        pattern = r"^arn:aws[a-z\-]*:mediatailor:[a-z0-9-]+:[0-9]+:playbackConfiguration/[a-zA-Z0-9-]+$",
    )]
    pub playback_configuration_arn: Prop<accepts::MediaTailorPlaybackConfigurationArn>,
}

/// An object within `AWS::IVS::AdConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct PostRollConfiguration {
    /// `DurationSeconds`, required: an integer, 1 to 300, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-adconfiguration-postrollconfiguration.html#cfn-ivs-adconfiguration-postrollconfiguration-durationseconds)
    #[formwork(name = "DurationSeconds", required, min = 1, max = 300)]
    pub duration_seconds: Prop<i64>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivs-adconfiguration-postrollconfiguration.html#cfn-ivs-adconfiguration-postrollconfiguration-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]+)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]+)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
