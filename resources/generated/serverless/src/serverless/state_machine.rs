// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Serverless::StateMachine` and its property types.

use crate::accepts;
use formwork::{Enum, Json, Map, Prop, Property, Resource, Token};

pub use super::function::ApiEventType;
pub use super::function::CloudWatchEventType;
pub use super::function::DeadLetterConfig;
pub use super::function::DeadLetterConfigType;
pub use super::function::EventBridgeRuleEventType;
pub use super::function::EventBridgeRuleTarget;
pub use super::function::EventBridgeRuleTargetBuilder;
pub use super::function::FlexibleTimeWindow;
pub use super::function::FlexibleTimeWindowBuilder;
pub use super::function::FlexibleTimeWindowMode;
pub use super::function::Policies;
pub use super::api::ResourcePolicy;
pub use super::function::ScheduleEventType;
pub use super::function::ScheduleV2Event;
pub use super::function::ScheduleV2EventBuilder;
pub use super::function::ScheduleV2EventProperties;
pub use super::function::ScheduleV2EventPropertiesState;
pub use super::function::ScheduleV2EventType;

/// `AWS::Serverless::StateMachine`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Serverless::StateMachine")]
#[formwork(attributes(
    arn: String = "Arn",
    name: String = "Name",
    state_machine_revision_id: String = "StateMachineRevisionId",
))]
#[formwork(tags = "Tags", identifier("Arn"), create_only("Name"))]
#[non_exhaustive]
pub struct StateMachine {
    /// `AutoPublishAlias`: JSON.
    #[formwork(name = "AutoPublishAlias")]
    pub auto_publish_alias: Prop<Json>,
    /// `Definition`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "Definition")]
    pub definition: Prop<Json>,
    /// `DefinitionSubstitutions`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "DefinitionSubstitutions")]
    pub definition_substitutions: Prop<Json>,
    /// `DefinitionUri`: text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "DefinitionUri")]
    pub definition_uri: Prop<String>,
    /// `DeploymentPreference`: JSON.
    #[formwork(name = "DeploymentPreference")]
    pub deployment_preference: Prop<Json>,
    /// `Events`: a map; each `Event`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "Events")]
    pub events: Prop<Map<Event>>,
    /// `Logging`: `Logging`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "Logging")]
    pub logging: Prop<Logging>,
    /// `Name`: text, 1 to 80 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "Name", min_length = 1, max_length = 80)]
    pub name: Prop<String>,
    /// `PermissionsBoundary`: text, 20 to 2048 characters.
    #[formwork(name = "PermissionsBoundary", min_length = 20, max_length = 2048)]
    pub permissions_boundary: Prop<String>,
    /// `Policies`: `Policies`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "Policies")]
    pub policies: Prop<Policies>,
    /// `PropagateTags`: a boolean.
    #[formwork(name = "PropagateTags")]
    pub propagate_tags: Prop<bool>,
    /// `Role`: JSON. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "Role")]
    pub role: Prop<Json>,
    /// `RolePath`: text, 1 to 512 characters, matching `^(\u002F)|(\u002F[\u0021-\u007E]+\u002F)$`. Default: `/`.
    #[formwork(
        name = "RolePath", min_length = 1, max_length = 512,
        pattern = r"^(\u002F)|(\u002F[\u0021-\u007E]+\u002F)$",
    )]
    pub role_path: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `Tracing`: `Tracing`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "Tracing")]
    pub tracing: Prop<Tracing>,
    /// `Type`: `StateMachineType`. Variants: `Standard`, `Express`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "Type")]
    pub r#type: Prop<StateMachineType>,
    /// `UseAliasAsEventTarget`: a boolean.
    #[formwork(name = "UseAliasAsEventTarget")]
    pub use_alias_as_event_target: Prop<bool>,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiEvent {
    /// `Properties`, required: `ApiEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<ApiEventProperties>,
    /// `Type`, required: `ApiEventType`. Variants: `Api`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ApiEventType>,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiEventProperties {
    /// `Auth`: `Auth`.
    #[formwork(name = "Auth")]
    pub auth: Prop<Auth>,
    /// `Method`, required: text.
    #[formwork(name = "Method", required)]
    pub method: Prop<String>,
    /// `Path`, required: text.
    #[formwork(name = "Path", required)]
    pub path: Prop<String>,
    /// `RestApiId`: text.
    #[formwork(name = "RestApiId")]
    pub rest_api_id: Prop<String>,
    /// `UnescapeMappingTemplate`: a boolean.
    #[formwork(name = "UnescapeMappingTemplate")]
    pub unescape_mapping_template: Prop<bool>,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct Auth {
    /// `ApiKeyRequired`: a boolean.
    #[formwork(name = "ApiKeyRequired")]
    pub api_key_required: Prop<bool>,
    /// `AuthorizationScopes`: a list; each text.
    #[formwork(name = "AuthorizationScopes")]
    pub authorization_scopes: Prop<Vec<String>>,
    /// `Authorizer`: text.
    #[formwork(name = "Authorizer")]
    pub authorizer: Prop<String>,
    /// `ResourcePolicy`: `ResourcePolicy`.
    #[formwork(name = "ResourcePolicy")]
    pub resource_policy: Prop<ResourcePolicy>,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchEvent {
    /// `Properties`, required: `CloudWatchEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<CloudWatchEventProperties>,
    /// `Type`, required: `CloudWatchEventType`. Variants: `CloudWatchEvent`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CloudWatchEventType>,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchEventProperties {
    /// `EventBusName`: text, 1 to 1600 characters, matching a pattern.
    #[formwork(
        name = "EventBusName", min_length = 1, max_length = 1600,
        pattern = r"^(arn:aws[\w-]*:events:[a-z]{2}-[a-z]+-[\w-]+:[0-9]{12}:event-bus\/)?[/\.\-_A-Za-z0-9]+$",
    )]
    pub event_bus_name: Prop<String>,
    /// `Input`: JSON.
    #[formwork(name = "Input")]
    pub input: Prop<Json>,
    /// `InputPath`: JSON.
    #[formwork(name = "InputPath")]
    pub input_path: Prop<Json>,
    /// `Pattern`: JSON.
    #[formwork(name = "Pattern")]
    pub pattern: Prop<Json>,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogsLogGroup {
    /// `LogGroupArn`: `LogGroupArn`, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "LogGroupArn", min_length = 1, max_length = 256)]
    pub log_group_arn: Prop<accepts::LogGroupArn>,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct Destination {
    /// `CloudWatchLogsLogGroup`: `CloudWatchLogsLogGroup`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "CloudWatchLogsLogGroup")]
    pub cloud_watch_logs_log_group: Prop<CloudWatchLogsLogGroup>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum Event {
    /// `ScheduleEvent`: `ScheduleEvent`.
    ScheduleEvent(Token<ScheduleEvent>),
    /// `ScheduleV2Event`: `ScheduleV2Event`.
    ScheduleV2Event(Token<ScheduleV2Event>),
    /// `CloudWatchEvent`: `CloudWatchEvent`.
    CloudWatchEvent(Token<CloudWatchEvent>),
    /// `EventBridgeRuleEvent`: `EventBridgeRuleEvent`.
    EventBridgeRuleEvent(Token<EventBridgeRuleEvent>),
    /// `ApiEvent`: `ApiEvent`.
    ApiEvent(Token<ApiEvent>),
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventBridgeRuleEvent {
    /// `Properties`, required: `EventBridgeRuleEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<EventBridgeRuleEventProperties>,
    /// `Type`, required: `EventBridgeRuleEventType`. Variants: `EventBridgeRule`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<EventBridgeRuleEventType>,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventBridgeRuleEventProperties {
    /// `DeadLetterConfig`: `DeadLetterConfig`.
    #[formwork(name = "DeadLetterConfig")]
    pub dead_letter_config: Prop<DeadLetterConfig>,
    /// `EventBusName`: text, 1 to 1600 characters, matching a pattern.
    #[formwork(
        name = "EventBusName", min_length = 1, max_length = 1600,
        pattern = r"^(arn:aws[\w-]*:events:[a-z]{2}-[a-z]+-[\w-]+:[0-9]{12}:event-bus\/)?[/\.\-_A-Za-z0-9]+$",
    )]
    pub event_bus_name: Prop<String>,
    /// `Input`: JSON.
    #[formwork(name = "Input")]
    pub input: Prop<Json>,
    /// `InputPath`: JSON.
    #[formwork(name = "InputPath")]
    pub input_path: Prop<Json>,
    /// `InputTransformer`: `InputTransformer`.
    #[formwork(name = "InputTransformer")]
    pub input_transformer: Prop<InputTransformer>,
    /// `Pattern`: JSON.
    #[formwork(name = "Pattern")]
    pub pattern: Prop<Json>,
    /// `RetryPolicy`: JSON.
    #[formwork(name = "RetryPolicy")]
    pub retry_policy: Prop<Json>,
    /// `RuleName`: text, 1 to 64 characters, matching `^[\.\-_A-Za-z0-9]+$`.
    #[formwork(name = "RuleName", min_length = 1, max_length = 64, pattern = r"^[\.\-_A-Za-z0-9]+$")]
    pub rule_name: Prop<String>,
    /// `Target`: `EventBridgeRuleTarget`.
    #[formwork(name = "Target")]
    pub target: Prop<EventBridgeRuleTarget>,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputTransformer {
    /// `InputPathsMap`: a map; each text.
    #[formwork(name = "InputPathsMap")]
    pub input_paths_map: Prop<Map<String>>,
    /// `InputTemplate`, required: text.
    #[formwork(name = "InputTemplate", required)]
    pub input_template: Prop<String>,
}

/// The listed values of some text within `AWS::Serverless::StateMachine`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Level {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
    /// `FATAL`
    #[formwork(name = "FATAL")]
    Fatal,
    /// `OFF`
    #[formwork(name = "OFF")]
    Off,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct Logging {
    /// `Destinations`: a list, at least 1 item; each `Destination`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "Destinations", min_items = 1)]
    pub destinations: Prop<Vec<Destination>>,
    /// `IncludeExecutionData`: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "IncludeExecutionData")]
    pub include_execution_data: Prop<bool>,
    /// `Level`: `Level`. Variants: `All`, `Error`, `Fatal`, `Off`. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "Level")]
    pub level: Prop<Level>,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleEvent {
    /// `Properties`, required: `ScheduleEventProperties`.
    #[formwork(name = "Properties", required)]
    pub properties: Prop<ScheduleEventProperties>,
    /// `Type`, required: `ScheduleEventType`. Variants: `Schedule`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ScheduleEventType>,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleEventProperties {
    /// `DeadLetterConfig`: `DeadLetterConfig`.
    #[formwork(name = "DeadLetterConfig")]
    pub dead_letter_config: Prop<DeadLetterConfig>,
    /// `Description`: text, at most 512 characters.
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Input`: JSON.
    #[formwork(name = "Input")]
    pub input: Prop<Json>,
    /// `Name`: text, 1 to 64 characters, matching `^[\.\-_A-Za-z0-9]+$`.
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = r"^[\.\-_A-Za-z0-9]+$")]
    pub name: Prop<String>,
    /// `RetryPolicy`: JSON.
    #[formwork(name = "RetryPolicy")]
    pub retry_policy: Prop<Json>,
    /// `RoleArn`: `RoleArn`.
    #[formwork(name = "RoleArn")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Schedule`: text, at most 256 characters, matching `^(rate\(.+\)|cron\(.+\))?$`.
    #[formwork(name = "Schedule", max_length = 256, pattern = r"^(rate\(.+\)|cron\(.+\))?$")]
    pub schedule: Prop<String>,
    /// `State`: `ScheduleEventPropertiesState`. Variants: `Disabled`, `Enabled`, `EnabledWithAllCloudtrailManagementEvents`.
    #[formwork(name = "State")]
    pub state: Prop<ScheduleEventPropertiesState>,
    /// `Target`: `ScheduleTarget`.
    #[formwork(name = "Target")]
    pub target: Prop<ScheduleTarget>,
}

/// The listed values of some text within `AWS::Serverless::StateMachine`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScheduleEventPropertiesState {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS`
    #[formwork(name = "ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS")]
    EnabledWithAllCloudtrailManagementEvents,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleTarget {
    /// `Id`, required: JSON.
    #[formwork(name = "Id", required)]
    pub id: Prop<Json>,
}

/// The listed values of some text within `AWS::Serverless::StateMachine`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StateMachineType {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `EXPRESS`
    #[formwork(name = "EXPRESS")]
    Express,
}

/// An object within `AWS::Serverless::StateMachine`.
#[derive(Property)]
#[non_exhaustive]
pub struct Tracing {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/serverless-application-model/latest/developerguide/sam-resource-statemachine.html)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}
