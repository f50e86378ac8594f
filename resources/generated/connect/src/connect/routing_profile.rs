// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::RoutingProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::RoutingProfile`.
///
/// `Ref` gives its `RoutingProfileArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-routingprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::RoutingProfile", reference = kinds::ConnectRoutingProfileArn)]
#[formwork(attributes(
    routing_profile_arn: kinds::ConnectRoutingProfileArn = "RoutingProfileArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectRoutingProfileArn = Ref,
    accepts::ConnectRoutingProfileArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RoutingProfileArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "connect:DescribeRoutingProfile", "connect:ListRoutingProfileQueues",
        "connect:ListRoutingProfileManualAssignmentQueues",
    ),
)]
#[non_exhaustive]
pub struct RoutingProfile {
    /// `AgentAvailabilityTimer`: `AgentAvailabilityTimer`. Variants: `TimeSinceLastActivity`, `TimeSinceLastInbound`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-routingprofile.html#cfn-connect-routingprofile-agentavailabilitytimer)
    #[formwork(name = "AgentAvailabilityTimer")]
    pub agent_availability_timer: Prop<AgentAvailabilityTimer>,
    /// `DefaultOutboundQueueArn`, required: `ConnectQueueArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-routingprofile.html#cfn-connect-routingprofile-defaultoutboundqueuearn)
    #[formwork(
        name = "DefaultOutboundQueueArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/queue/[-a-zA-Z0-9]*$",
    )]
    pub default_outbound_queue_arn: Prop<accepts::ConnectQueueArn>,
    /// `Description`, required: text, 1 to 250 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-routingprofile.html#cfn-connect-routingprofile-description)
    #[formwork(name = "Description", required, min_length = 1, max_length = 250)]
    pub description: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-routingprofile.html#cfn-connect-routingprofile-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `ManualAssignmentQueueConfigs`: a list, 1 to 50 items; each `RoutingProfileManualAssignmentQueueConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-routingprofile.html#cfn-connect-routingprofile-manualassignmentqueueconfigs)
    #[formwork(name = "ManualAssignmentQueueConfigs", min_items = 1, max_items = 50)]
    pub manual_assignment_queue_configs: Prop<Vec<RoutingProfileManualAssignmentQueueConfig>>,
    /// `MediaConcurrencies`, required: a list; each `MediaConcurrency`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-routingprofile.html#cfn-connect-routingprofile-mediaconcurrencies)
    #[formwork(name = "MediaConcurrencies", required)]
    pub media_concurrencies: Prop<Vec<MediaConcurrency>>,
    /// `Name`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-routingprofile.html#cfn-connect-routingprofile-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127)]
    pub name: Prop<String>,
    /// `QueueConfigs`: a list, at least 1 item; each `RoutingProfileQueueConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-routingprofile.html#cfn-connect-routingprofile-queueconfigs)
    #[formwork(name = "QueueConfigs", min_items = 1)]
    pub queue_configs: Prop<Vec<RoutingProfileQueueConfig>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-routingprofile.html#cfn-connect-routingprofile-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Connect::RoutingProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AgentAvailabilityTimer {
    /// `TIME_SINCE_LAST_ACTIVITY`
    #[formwork(name = "TIME_SINCE_LAST_ACTIVITY")]
    TimeSinceLastActivity,
    /// `TIME_SINCE_LAST_INBOUND`
    #[formwork(name = "TIME_SINCE_LAST_INBOUND")]
    TimeSinceLastInbound,
}

/// The listed values of some text within `AWS::Connect::RoutingProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BehaviorType {
    /// `ROUTE_CURRENT_CHANNEL_ONLY`
    #[formwork(name = "ROUTE_CURRENT_CHANNEL_ONLY")]
    RouteCurrentChannelOnly,
    /// `ROUTE_ANY_CHANNEL`
    #[formwork(name = "ROUTE_ANY_CHANNEL")]
    RouteAnyChannel,
}

/// The listed values of some text within `AWS::Connect::RoutingProfile` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Channel {
    /// `VOICE`
    #[formwork(name = "VOICE")]
    Voice,
    /// `CHAT`
    #[formwork(name = "CHAT")]
    Chat,
    /// `TASK`
    #[formwork(name = "TASK")]
    Task,
    /// `EMAIL`
    #[formwork(name = "EMAIL")]
    Email,
}

/// An object within `AWS::Connect::RoutingProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrossChannelBehavior {
    /// `BehaviorType`, required: `BehaviorType`. Variants: `RouteCurrentChannelOnly`, `RouteAnyChannel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-routingprofile-crosschannelbehavior.html#cfn-connect-routingprofile-crosschannelbehavior-behaviortype)
    #[formwork(name = "BehaviorType", required)]
    pub behavior_type: Prop<BehaviorType>,
}

/// An object within `AWS::Connect::RoutingProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaConcurrency {
    /// `Channel`, required: `Channel`. Variants: `Voice`, `Chat`, `Task`, `Email`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-routingprofile-mediaconcurrency.html#cfn-connect-routingprofile-mediaconcurrency-channel)
    #[formwork(name = "Channel", required)]
    pub channel: Prop<Channel>,
    /// `Concurrency`, required: an integer, 1 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-routingprofile-mediaconcurrency.html#cfn-connect-routingprofile-mediaconcurrency-concurrency)
    #[formwork(name = "Concurrency", required, min = 1, max = 10)]
    pub concurrency: Prop<i64>,
    /// `CrossChannelBehavior`: `CrossChannelBehavior`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-routingprofile-mediaconcurrency.html#cfn-connect-routingprofile-mediaconcurrency-crosschannelbehavior)
    #[formwork(name = "CrossChannelBehavior")]
    pub cross_channel_behavior: Prop<CrossChannelBehavior>,
}

/// An object within `AWS::Connect::RoutingProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct RoutingProfileManualAssignmentQueueConfig {
    /// `QueueReference`, required: `RoutingProfileQueueReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-routingprofile-routingprofilemanualassignmentqueueconfig.html#cfn-connect-routingprofile-routingprofilemanualassignmentqueueconfig-queuereference)
    #[formwork(name = "QueueReference", required)]
    pub queue_reference: Prop<RoutingProfileQueueReference>,
}

/// An object within `AWS::Connect::RoutingProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct RoutingProfileQueueConfig {
    /// `Delay`, required: an integer, 0 to 9999, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-routingprofile-routingprofilequeueconfig.html#cfn-connect-routingprofile-routingprofilequeueconfig-delay)
    #[formwork(name = "Delay", required, min = 0, max = 9999)]
    pub delay: Prop<i64>,
    /// `Priority`, required: an integer, 1 to 99. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-routingprofile-routingprofilequeueconfig.html#cfn-connect-routingprofile-routingprofilequeueconfig-priority)
    #[formwork(name = "Priority", required, min = 1, max = 99)]
    pub priority: Prop<i64>,
    /// `QueueReference`, required: `RoutingProfileQueueReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-routingprofile-routingprofilequeueconfig.html#cfn-connect-routingprofile-routingprofilequeueconfig-queuereference)
    #[formwork(name = "QueueReference", required)]
    pub queue_reference: Prop<RoutingProfileQueueReference>,
}

/// An object within `AWS::Connect::RoutingProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct RoutingProfileQueueReference {
    /// `Channel`, required: `Channel`. Variants: `Voice`, `Chat`, `Task`, `Email`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-routingprofile-routingprofilequeuereference.html#cfn-connect-routingprofile-routingprofilequeuereference-channel)
    #[formwork(name = "Channel", required)]
    pub channel: Prop<Channel>,
    /// `QueueArn`, required: `ConnectQueueArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-routingprofile-routingprofilequeuereference.html#cfn-connect-routingprofile-routingprofilequeuereference-queuearn)
    #[formwork(
        name = "QueueArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/queue/[-a-zA-Z0-9]*$",
    )]
    pub queue_arn: Prop<accepts::ConnectQueueArn>,
}
