// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaLive::SignalMap` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Resource};

/// `AWS::MediaLive::SignalMap`.
///
/// `Ref` gives its `Identifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-signalmap.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaLive::SignalMap", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    cloud_watch_alarm_template_group_ids: Vec<String> = "CloudWatchAlarmTemplateGroupIds",
    created_at: String = "CreatedAt",
    error_message: String = "ErrorMessage",
    event_bridge_rule_template_group_ids: Vec<String> = "EventBridgeRuleTemplateGroupIds",
    failed_media_resource_map: Json = "FailedMediaResourceMap",
    id: kinds::OtherId = "Id",
    identifier: kinds::OtherId = "Identifier",
    last_discovered_at: String = "LastDiscoveredAt",
    last_successful_monitor_deployment: Json = "LastSuccessfulMonitorDeployment",
    media_resource_map: Json = "MediaResourceMap",
    modified_at: String = "ModifiedAt",
    monitor_changes_pending_deployment: bool = "MonitorChangesPendingDeployment",
    monitor_deployment: Json = "MonitorDeployment",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Identifier"), create_only("Tags"),
    write_only(
        "CloudWatchAlarmTemplateGroupIdentifiers", "EventBridgeRuleTemplateGroupIdentifiers",
        "ForceRediscovery",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("medialive:GetSignalMap", "tag:GetResources"),
)]
#[non_exhaustive]
pub struct SignalMap {
    /// `CloudWatchAlarmTemplateGroupIdentifiers`: a list; each `MediaLiveCloudWatchAlarmTemplateGroupId` or `MediaLiveCloudWatchAlarmTemplateGroupArn`, matching `^[^\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-signalmap.html#cfn-medialive-signalmap-cloudwatchalarmtemplategroupidentifiers)
    #[formwork(name = "CloudWatchAlarmTemplateGroupIdentifiers", items(pattern = r"^[^\s]+$"))]
    pub cloud_watch_alarm_template_group_identifiers: Prop<Vec<accepts::MediaLiveCloudWatchAlarmTemplateGroupIdOrArn>>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-signalmap.html#cfn-medialive-signalmap-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `DiscoveryEntryPointArn`, required: an ARN, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-signalmap.html#cfn-medialive-signalmap-discoveryentrypointarn)
    #[formwork(name = "DiscoveryEntryPointArn", required, min_length = 1, max_length = 2048)]
    pub discovery_entry_point_arn: Prop<AnyArn>,
    /// `EventBridgeRuleTemplateGroupIdentifiers`: a list; each `MediaLiveEventBridgeRuleTemplateGroupId` or `MediaLiveEventBridgeRuleTemplateGroupArn`, matching `^[^\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-signalmap.html#cfn-medialive-signalmap-eventbridgeruletemplategroupidentifiers)
    #[formwork(name = "EventBridgeRuleTemplateGroupIdentifiers", items(pattern = r"^[^\s]+$"))]
    pub event_bridge_rule_template_group_identifiers: Prop<Vec<accepts::MediaLiveEventBridgeRuleTemplateGroupIdOrArn>>,
    /// `ForceRediscovery`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-signalmap.html#cfn-medialive-signalmap-forcerediscovery)
    #[formwork(name = "ForceRediscovery")]
    pub force_rediscovery: Prop<bool>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[^\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-signalmap.html#cfn-medialive-signalmap-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = r"^[^\s]+$")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `.+`; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-medialive-signalmap.html#cfn-medialive-signalmap-tags)
    #[formwork(name = "Tags", key_pattern = ".+")]
    pub tags: Prop<Map<String>>,
}
