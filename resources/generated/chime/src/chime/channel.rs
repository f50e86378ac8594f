// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Chime::Channel` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::app_instance::Tag;
pub use super::app_instance::TagBuilder;

/// `AWS::Chime::Channel`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Chime::Channel")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    channel_flow_arn: String = "ChannelFlowArn",
    created_by: Json = "CreatedBy",
    created_timestamp: String = "CreatedTimestamp",
    last_message_timestamp: String = "LastMessageTimestamp",
    last_updated_timestamp: String = "LastUpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn", "ChimeBearer"),
    create_only(
        "AppInstanceArn", "ChannelId", "ChimeBearer", "ElasticChannelConfiguration", "MemberArns",
        "ModeratorArns", "Privacy",
    ),
    write_only("MemberArns", "ModeratorArns"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("chime:DescribeChannel", "chime:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Channel {
    /// `AppInstanceArn`, required: `ChimeAppInstanceArn`, 5 to 1600 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html#cfn-chime-channel-appinstancearn)
    #[formwork(
        name = "AppInstanceArn", required, min_length = 5, max_length = 1600,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub app_instance_arn: Prop<accepts::ChimeAppInstanceArn>,
    /// `ChannelId`: text, 1 to 64 characters, matching `^[A-Za-z0-9]([A-Za-z0-9\:\-\_\.\@]{0,62}[A-Za-z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html#cfn-chime-channel-channelid)
    #[formwork(
        name = "ChannelId", min_length = 1, max_length = 64,
        pattern = r"^[A-Za-z0-9]([A-Za-z0-9\:\-\_\.\@]{0,62}[A-Za-z0-9])?$",
    )]
    pub channel_id: Prop<String>,
    /// `ChimeBearer`, required: an ARN, 5 to 1600 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html#cfn-chime-channel-chimebearer)
    #[formwork(
        name = "ChimeBearer", required, min_length = 5, max_length = 1600,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub chime_bearer: Prop<AnyArn>,
    /// `ElasticChannelConfiguration`: `ElasticChannelConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html#cfn-chime-channel-elasticchannelconfiguration)
    #[formwork(name = "ElasticChannelConfiguration")]
    pub elastic_channel_configuration: Prop<ElasticChannelConfiguration>,
    /// `ExpirationSettings`: `ExpirationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html#cfn-chime-channel-expirationsettings)
    #[formwork(name = "ExpirationSettings")]
    pub expiration_settings: Prop<ExpirationSettings>,
    /// `MemberArns`: a list, 1 to 10 items; each an ARN, 5 to 1600 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html#cfn-chime-channel-memberarns)
    #[formwork(
        name = "MemberArns", min_items = 1, max_items = 10,
        items(min_length = 5, max_length = 1600, pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$"),
    )]
    pub member_arns: Prop<Vec<AnyArn>>,
    /// `Metadata`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html#cfn-chime-channel-metadata)
    #[formwork(name = "Metadata", max_length = 1024)]
    pub metadata: Prop<String>,
    /// `Mode`: `ChannelMode`. Variants: `Unrestricted`, `Restricted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html#cfn-chime-channel-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<ChannelMode>,
    /// `ModeratorArns`: a list, 1 to 10 items; each an ARN, 5 to 1600 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html#cfn-chime-channel-moderatorarns)
    #[formwork(
        name = "ModeratorArns", min_items = 1, max_items = 10,
        items(min_length = 5, max_length = 1600, pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$"),
    )]
    pub moderator_arns: Prop<Vec<AnyArn>>,
    /// `Name`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html#cfn-chime-channel-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = "^[\\u0009\\u000A\\u000D\\u0020-\\u007E\\u0085\\u00A0-\\uD7FF\\uE000-\\uFFFD𐀀-\u{10ffff}]*$",
    )]
    pub name: Prop<String>,
    /// `Privacy`: `Privacy`. Variants: `Public`, `Private`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html#cfn-chime-channel-privacy)
    #[formwork(name = "Privacy")]
    pub privacy: Prop<Privacy>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channel.html#cfn-chime-channel-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Chime::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ChannelMode {
    /// `UNRESTRICTED`
    #[formwork(name = "UNRESTRICTED")]
    Unrestricted,
    /// `RESTRICTED`
    #[formwork(name = "RESTRICTED")]
    Restricted,
}

/// An object within `AWS::Chime::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ElasticChannelConfiguration {
    /// `MaximumSubChannels`, required: an integer, at least 2. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-channel-elasticchannelconfiguration.html#cfn-chime-channel-elasticchannelconfiguration-maximumsubchannels)
    #[formwork(name = "MaximumSubChannels", required, min = 2)]
    pub maximum_sub_channels: Prop<i64>,
    /// `MinimumMembershipPercentage`, required: an integer, 1 to 40. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-channel-elasticchannelconfiguration.html#cfn-chime-channel-elasticchannelconfiguration-minimummembershippercentage)
    #[formwork(name = "MinimumMembershipPercentage", required, min = 1, max = 40)]
    pub minimum_membership_percentage: Prop<i64>,
    /// `TargetMembershipsPerSubChannel`, required: an integer, at least 2. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-channel-elasticchannelconfiguration.html#cfn-chime-channel-elasticchannelconfiguration-targetmembershipspersubchannel)
    #[formwork(name = "TargetMembershipsPerSubChannel", required, min = 2)]
    pub target_memberships_per_sub_channel: Prop<i64>,
}

/// The listed values of some text within `AWS::Chime::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExpirationCriterion {
    /// `CREATED_TIMESTAMP`
    #[formwork(name = "CREATED_TIMESTAMP")]
    CreatedTimestamp,
    /// `LAST_MESSAGE_TIMESTAMP`
    #[formwork(name = "LAST_MESSAGE_TIMESTAMP")]
    LastMessageTimestamp,
}

/// An object within `AWS::Chime::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExpirationSettings {
    /// `ExpirationCriterion`, required: `ExpirationCriterion`. Variants: `CreatedTimestamp`, `LastMessageTimestamp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-channel-expirationsettings.html#cfn-chime-channel-expirationsettings-expirationcriterion)
    #[formwork(name = "ExpirationCriterion", required)]
    pub expiration_criterion: Prop<ExpirationCriterion>,
    /// `ExpirationDays`, required: an integer, 1 to 5475, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-channel-expirationsettings.html#cfn-chime-channel-expirationsettings-expirationdays)
    #[formwork(name = "ExpirationDays", required, min = 1, max = 5475)]
    pub expiration_days: Prop<i64>,
}

/// The listed values of some text within `AWS::Chime::Channel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Privacy {
    /// `PUBLIC`
    #[formwork(name = "PUBLIC")]
    Public,
    /// `PRIVATE`
    #[formwork(name = "PRIVATE")]
    Private,
}
