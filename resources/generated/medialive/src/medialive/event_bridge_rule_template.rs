// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::EventBridgeRuleTemplate` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::MediaLive::EventBridgeRuleTemplate`.
///
/// `Ref` gives its `Identifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-eventbridgeruletemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaLive::EventBridgeRuleTemplate", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    group_id: String = "GroupId",
    id: kinds::OtherId = "Id",
    identifier: kinds::OtherId = "Identifier",
    modified_at: String = "ModifiedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Identifier"), create_only("Tags"), write_only("GroupIdentifier"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:GetEventBridgeRuleTemplate"),
)]
#[non_exhaustive]
pub struct EventBridgeRuleTemplate {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-eventbridgeruletemplate.html#cfn-medialive-eventbridgeruletemplate-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `EventTargets`: a list; each `EventBridgeRuleTemplateTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-eventbridgeruletemplate.html#cfn-medialive-eventbridgeruletemplate-eventtargets)
    #[formwork(name = "EventTargets")]
    pub event_targets: Prop<Vec<EventBridgeRuleTemplateTarget>>,
    /// `EventType`, required: `EventBridgeRuleTemplateEventType`. Variants: `MedialiveMultiplexAlert`, `MedialiveMultiplexStateChange`, `MedialiveChannelAlert`, `MedialiveChannelInputChange`, `MedialiveChannelStateChange`, `MediapackageInputNotification`, `MediapackageKeyProviderNotification`, `MediapackageHarvestJobNotification`, `SignalMapActiveAlarm`, `MediaconnectAlert`, `MediaconnectSourceHealth`, `MediaconnectOutputHealth` and 1 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-eventbridgeruletemplate.html#cfn-medialive-eventbridgeruletemplate-eventtype)
    #[formwork(name = "EventType", required)]
    pub event_type: Prop<EventBridgeRuleTemplateEventType>,
    /// `GroupIdentifier`: text, matching `^[^\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-eventbridgeruletemplate.html#cfn-medialive-eventbridgeruletemplate-groupidentifier)
    #[formwork(name = "GroupIdentifier", pattern = r"^[^\s]+$")]
    pub group_identifier: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[^\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-eventbridgeruletemplate.html#cfn-medialive-eventbridgeruletemplate-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = r"^[^\s]+$")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `.+`; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-eventbridgeruletemplate.html#cfn-medialive-eventbridgeruletemplate-tags)
    #[formwork(name = "Tags", key_pattern = ".+")]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::MediaLive::EventBridgeRuleTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventBridgeRuleTemplateEventType {
    /// `MEDIALIVE_MULTIPLEX_ALERT`
    #[formwork(name = "MEDIALIVE_MULTIPLEX_ALERT")]
    MedialiveMultiplexAlert,
    /// `MEDIALIVE_MULTIPLEX_STATE_CHANGE`
    #[formwork(name = "MEDIALIVE_MULTIPLEX_STATE_CHANGE")]
    MedialiveMultiplexStateChange,
    /// `MEDIALIVE_CHANNEL_ALERT`
    #[formwork(name = "MEDIALIVE_CHANNEL_ALERT")]
    MedialiveChannelAlert,
    /// `MEDIALIVE_CHANNEL_INPUT_CHANGE`
    #[formwork(name = "MEDIALIVE_CHANNEL_INPUT_CHANGE")]
    MedialiveChannelInputChange,
    /// `MEDIALIVE_CHANNEL_STATE_CHANGE`
    #[formwork(name = "MEDIALIVE_CHANNEL_STATE_CHANGE")]
    MedialiveChannelStateChange,
    /// `MEDIAPACKAGE_INPUT_NOTIFICATION`
    #[formwork(name = "MEDIAPACKAGE_INPUT_NOTIFICATION")]
    MediapackageInputNotification,
    /// `MEDIAPACKAGE_KEY_PROVIDER_NOTIFICATION`
    #[formwork(name = "MEDIAPACKAGE_KEY_PROVIDER_NOTIFICATION")]
    MediapackageKeyProviderNotification,
    /// `MEDIAPACKAGE_HARVEST_JOB_NOTIFICATION`
    #[formwork(name = "MEDIAPACKAGE_HARVEST_JOB_NOTIFICATION")]
    MediapackageHarvestJobNotification,
    /// `SIGNAL_MAP_ACTIVE_ALARM`
    #[formwork(name = "SIGNAL_MAP_ACTIVE_ALARM")]
    SignalMapActiveAlarm,
    /// `MEDIACONNECT_ALERT`
    #[formwork(name = "MEDIACONNECT_ALERT")]
    MediaconnectAlert,
    /// `MEDIACONNECT_SOURCE_HEALTH`
    #[formwork(name = "MEDIACONNECT_SOURCE_HEALTH")]
    MediaconnectSourceHealth,
    /// `MEDIACONNECT_OUTPUT_HEALTH`
    #[formwork(name = "MEDIACONNECT_OUTPUT_HEALTH")]
    MediaconnectOutputHealth,
    /// `MEDIACONNECT_FLOW_STATUS_CHANGE`
    #[formwork(name = "MEDIACONNECT_FLOW_STATUS_CHANGE")]
    MediaconnectFlowStatusChange,
}

/// An object within `AWS::MediaLive::EventBridgeRuleTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventBridgeRuleTemplateTarget {
    /// `Arn`, required: an ARN, 1 to 2048 characters, matching `^arn.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-medialive-eventbridgeruletemplate-eventbridgeruletemplatetarget.html#cfn-medialive-eventbridgeruletemplate-eventbridgeruletemplatetarget-arn)
    #[formwork(name = "Arn", required, min_length = 1, max_length = 2048, pattern = "^arn.+$")]
    pub arn: Prop<AnyArn>,
}
