// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLift::GameSessionQueue` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::GameLift::GameSessionQueue`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gamesessionqueue.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLift::GameSessionQueue", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::GameLiftGameSessionQueueArn = "Arn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::GameLiftGameSessionQueueArn = "Arn",
    accepts::GameLiftGameSessionQueueArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("gamelift:DescribeGameSessionQueues", "gamelift:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct GameSessionQueue {
    /// `CustomEventData`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gamesessionqueue.html#cfn-gamelift-gamesessionqueue-customeventdata)
    #[formwork(name = "CustomEventData", min_length = 1, max_length = 256)]
    pub custom_event_data: Prop<String>,
    /// `Destinations`: a list; each `GameSessionQueueDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gamesessionqueue.html#cfn-gamelift-gamesessionqueue-destinations)
    #[formwork(name = "Destinations")]
    pub destinations: Prop<Vec<GameSessionQueueDestination>>,
    /// `FilterConfiguration`: `FilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gamesessionqueue.html#cfn-gamelift-gamesessionqueue-filterconfiguration)
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<FilterConfiguration>,
    /// `LogConfiguration`: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gamesessionqueue.html#cfn-gamelift-gamesessionqueue-logconfiguration)
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `Name`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gamesessionqueue.html#cfn-gamelift-gamesessionqueue-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9-]+")]
    pub name: Prop<String>,
    /// `NotificationTarget`: text, 1 to 300 characters, matching `[a-zA-Z0-9:_-]*(\.fifo)?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gamesessionqueue.html#cfn-gamelift-gamesessionqueue-notificationtarget)
    #[formwork(
        name = "NotificationTarget", min_length = 1, max_length = 300,
        pattern = r"[a-zA-Z0-9:_-]*(\.fifo)?",
    )]
    pub notification_target: Prop<String>,
    /// `PlayerLatencyPolicies`: a list; each `PlayerLatencyPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gamesessionqueue.html#cfn-gamelift-gamesessionqueue-playerlatencypolicies)
    #[formwork(name = "PlayerLatencyPolicies")]
    pub player_latency_policies: Prop<Vec<PlayerLatencyPolicy>>,
    /// `PriorityConfiguration`: `PriorityConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gamesessionqueue.html#cfn-gamelift-gamesessionqueue-priorityconfiguration)
    #[formwork(name = "PriorityConfiguration")]
    pub priority_configuration: Prop<PriorityConfiguration>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gamesessionqueue.html#cfn-gamelift-gamesessionqueue-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TimeoutInSeconds`: an integer, at least 0, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-gamesessionqueue.html#cfn-gamelift-gamesessionqueue-timeoutinseconds)
    #[formwork(name = "TimeoutInSeconds", min = 0)]
    pub timeout_in_seconds: Prop<i64>,
}

/// An object within `AWS::GameLift::GameSessionQueue`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeliveryDestination {
    /// `DestinationArn`: an ARN, 1 to 512 characters, matching `^arn:[a-zA-Z0-9:/*._#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gamesessionqueue-deliverydestination.html#cfn-gamelift-gamesessionqueue-deliverydestination-destinationarn)
    #[formwork(
        name = "DestinationArn", min_length = 1, max_length = 512,
        pattern = "^arn:[a-zA-Z0-9:/*._#-]+$",
    )]
    pub destination_arn: Prop<AnyArn>,
    /// `LogDestination`, required: `LogDestination`. Variants: `Cloudwatch`, `S3`, `Firehose`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gamesessionqueue-deliverydestination.html#cfn-gamelift-gamesessionqueue-deliverydestination-logdestination)
    #[formwork(name = "LogDestination", required)]
    pub log_destination: Prop<LogDestination>,
}

/// An object within `AWS::GameLift::GameSessionQueue`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterConfiguration {
    /// `AllowedLocations`: a list, 1 to 100 items; each text, 1 to 64 characters, matching `^[a-z]+(-([a-z]+|\d))*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gamesessionqueue-filterconfiguration.html#cfn-gamelift-gamesessionqueue-filterconfiguration-allowedlocations)
    #[formwork(
        name = "AllowedLocations", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 64, pattern = r"^[a-z]+(-([a-z]+|\d))*"),
    )]
    pub allowed_locations: Prop<Vec<String>>,
}

/// An object within `AWS::GameLift::GameSessionQueue`.
#[derive(Property)]
#[non_exhaustive]
pub struct GameSessionQueueDestination {
    /// `DestinationArn`: text, 1 to 256 characters, matching `[a-zA-Z0-9:/-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gamesessionqueue-gamesessionqueuedestination.html#cfn-gamelift-gamesessionqueue-gamesessionqueuedestination-destinationarn)
    #[formwork(name = "DestinationArn", min_length = 1, max_length = 256, pattern = "[a-zA-Z0-9:/-]+")]
    pub destination_arn: Prop<String>,
}

/// An object within `AWS::GameLift::GameSessionQueue`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `DeliveryDestinations`, required: a list without repeats, 1 to 3 items; each `DeliveryDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gamesessionqueue-logconfiguration.html#cfn-gamelift-gamesessionqueue-logconfiguration-deliverydestinations)
    #[formwork(name = "DeliveryDestinations", required, min_items = 1, max_items = 3, unique_items)]
    pub delivery_destinations: Prop<Vec<DeliveryDestination>>,
}

/// The listed values of some text within `AWS::GameLift::GameSessionQueue`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogDestination {
    /// `CLOUDWATCH`
    #[formwork(name = "CLOUDWATCH")]
    Cloudwatch,
    /// `S3`
    #[formwork(name = "S3")]
    S3,
    /// `FIREHOSE`
    #[formwork(name = "FIREHOSE")]
    Firehose,
}

/// An object within `AWS::GameLift::GameSessionQueue`.
#[derive(Property)]
#[non_exhaustive]
pub struct PlayerLatencyPolicy {
    /// `MaximumIndividualPlayerLatencyMilliseconds`: an integer, at least 0, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gamesessionqueue-playerlatencypolicy.html#cfn-gamelift-gamesessionqueue-playerlatencypolicy-maximumindividualplayerlatencymilliseconds)
    #[formwork(name = "MaximumIndividualPlayerLatencyMilliseconds", min = 0)]
    pub maximum_individual_player_latency_milliseconds: Prop<i64>,
    /// `PolicyDurationSeconds`: an integer, at least 0, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gamesessionqueue-playerlatencypolicy.html#cfn-gamelift-gamesessionqueue-playerlatencypolicy-policydurationseconds)
    #[formwork(name = "PolicyDurationSeconds", min = 0)]
    pub policy_duration_seconds: Prop<i64>,
}

/// An object within `AWS::GameLift::GameSessionQueue`.
#[derive(Property)]
#[non_exhaustive]
pub struct PriorityConfiguration {
    /// `LocationOrder`: a list, 1 to 100 items; each text, 1 to 64 characters, matching `^[A-Za-z0-9\-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gamesessionqueue-priorityconfiguration.html#cfn-gamelift-gamesessionqueue-priorityconfiguration-locationorder)
    #[formwork(
        name = "LocationOrder", min_items = 1, max_items = 100,
        items(min_length = 1, max_length = 64, pattern = r"^[A-Za-z0-9\-]+"),
    )]
    pub location_order: Prop<Vec<String>>,
    /// `PriorityOrder`: a list, 1 to 4 items; each `PriorityOrder`. Variants: `Latency`, `Cost`, `Destination`, `Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-gamesessionqueue-priorityconfiguration.html#cfn-gamelift-gamesessionqueue-priorityconfiguration-priorityorder)
    #[formwork(name = "PriorityOrder", min_items = 1, max_items = 4)]
    pub priority_order: Prop<Vec<PriorityOrder>>,
}

/// The listed values of some text within `AWS::GameLift::GameSessionQueue`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PriorityOrder {
    /// `LATENCY`
    #[formwork(name = "LATENCY")]
    Latency,
    /// `COST`
    #[formwork(name = "COST")]
    Cost,
    /// `DESTINATION`
    #[formwork(name = "DESTINATION")]
    Destination,
    /// `LOCATION`
    #[formwork(name = "LOCATION")]
    Location,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
