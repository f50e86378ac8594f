// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLift::MatchmakingConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::alias::Tag;
pub use super::alias::TagBuilder;

/// `AWS::GameLift::MatchmakingConfiguration`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLift::MatchmakingConfiguration", reference = kinds::OtherId)]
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
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "gamelift:DescribeMatchmakingConfigurations", "gamelift:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct MatchmakingConfiguration {
    /// `AcceptanceRequired`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-acceptancerequired)
    #[formwork(name = "AcceptanceRequired", required)]
    pub acceptance_required: Prop<bool>,
    /// `AcceptanceTimeoutSeconds`: an integer, 1 to 600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-acceptancetimeoutseconds)
    #[formwork(name = "AcceptanceTimeoutSeconds", min = 1, max = 600)]
    pub acceptance_timeout_seconds: Prop<i64>,
    /// `AdditionalPlayerCount`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-additionalplayercount)
    #[formwork(name = "AdditionalPlayerCount", min = 0)]
    pub additional_player_count: Prop<i64>,
    /// `BackfillMode`: `BackfillMode`. Variants: `Automatic`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-backfillmode)
    #[formwork(name = "BackfillMode")]
    pub backfill_mode: Prop<BackfillMode>,
    /// `CreationTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-creationtime)
    #[formwork(name = "CreationTime")]
    pub creation_time: Prop<String>,
    /// `CustomEventData`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-customeventdata)
    #[formwork(name = "CustomEventData", max_length = 256)]
    pub custom_event_data: Prop<String>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `FlexMatchMode`: `FlexMatchMode`. Variants: `Standalone`, `WithQueue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-flexmatchmode)
    #[formwork(name = "FlexMatchMode")]
    pub flex_match_mode: Prop<FlexMatchMode>,
    /// `GameProperties`: a list without repeats, at most 16 items; each `GameProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-gameproperties)
    #[formwork(name = "GameProperties", max_items = 16, unique_items)]
    pub game_properties: Prop<Vec<GameProperty>>,
    /// `GameSessionData`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-gamesessiondata)
    #[formwork(name = "GameSessionData", min_length = 1, max_length = 4096)]
    pub game_session_data: Prop<String>,
    /// `GameSessionQueueArns`: a list; each `GameLiftGameSessionQueueArn`, 1 to 256 characters, matching `[a-zA-Z0-9:/-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-gamesessionqueuearns)
    #[formwork(
        name = "GameSessionQueueArns",
        items(min_length = 1, max_length = 256, pattern = "[a-zA-Z0-9:/-]+"),
    )]
    pub game_session_queue_arns: Prop<Vec<accepts::GameLiftGameSessionQueueArn>>,
    /// `Name`, required: text, at most 128 characters, matching `[a-zA-Z0-9-\.]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-name)
    #[formwork(name = "Name", required, max_length = 128, pattern = r"[a-zA-Z0-9-\.]*")]
    pub name: Prop<String>,
    /// `NotificationTarget`: text, at most 300 characters, matching `[a-zA-Z0-9:_/-]*(.fifo)?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-notificationtarget)
    #[formwork(name = "NotificationTarget", max_length = 300, pattern = "[a-zA-Z0-9:_/-]*(.fifo)?")]
    pub notification_target: Prop<String>,
    /// `RequestTimeoutSeconds`, required: an integer, 1 to 43200, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-requesttimeoutseconds)
    #[formwork(name = "RequestTimeoutSeconds", required, min = 1, max = 43200)]
    pub request_timeout_seconds: Prop<i64>,
    /// `RuleSetArn`: an ARN, matching `^arn:.*:matchmakingruleset\/[a-zA-Z0-9-\.]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-rulesetarn)
    #[formwork(name = "RuleSetArn", pattern = r"^arn:.*:matchmakingruleset\/[a-zA-Z0-9-\.]*")]
    pub rule_set_arn: Prop<AnyArn>,
    /// `RuleSetName`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9-\.]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-rulesetname)
    #[formwork(
        name = "RuleSetName", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z0-9-\.]*",
    )]
    pub rule_set_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-matchmakingconfiguration.html#cfn-gamelift-matchmakingconfiguration-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::GameLift::MatchmakingConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BackfillMode {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
}

/// The listed values of some text within `AWS::GameLift::MatchmakingConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FlexMatchMode {
    /// `STANDALONE`
    #[formwork(name = "STANDALONE")]
    Standalone,
    /// `WITH_QUEUE`
    #[formwork(name = "WITH_QUEUE")]
    WithQueue,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct GameProperty {
    /// `Key`, required: text, at most 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-matchmakingconfiguration-gameproperty.html#cfn-gamelift-matchmakingconfiguration-gameproperty-key)
    #[formwork(name = "Key", required, max_length = 32)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 96 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-matchmakingconfiguration-gameproperty.html#cfn-gamelift-matchmakingconfiguration-gameproperty-value)
    #[formwork(name = "Value", required, max_length = 96)]
    pub value: Prop<String>,
}
