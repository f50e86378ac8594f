// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTEvents::DetectorModel` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

pub use super::alarm_model::AssetPropertyTimestamp;
pub use super::alarm_model::AssetPropertyTimestampBuilder;
pub use super::alarm_model::AssetPropertyValue;
pub use super::alarm_model::AssetPropertyValueBuilder;
pub use super::alarm_model::AssetPropertyVariant;
pub use super::alarm_model::DynamoDBv2;
pub use super::alarm_model::DynamoDBv2Builder;
pub use super::alarm_model::DynamoDb;
pub use super::alarm_model::DynamoDbBuilder;
pub use super::alarm_model::Firehose;
pub use super::alarm_model::FirehoseBuilder;
pub use super::alarm_model::IotEvents;
pub use super::alarm_model::IotEventsBuilder;
pub use super::alarm_model::IotTopicPublish;
pub use super::alarm_model::IotTopicPublishBuilder;
pub use super::alarm_model::Lambda;
pub use super::alarm_model::LambdaBuilder;
pub use super::alarm_model::Payload;
pub use super::alarm_model::PayloadBuilder;
pub use super::alarm_model::Sns;
pub use super::alarm_model::SnsBuilder;
pub use super::alarm_model::Sqs;
pub use super::alarm_model::SqsBuilder;
pub use super::alarm_model::Tag;
pub use super::alarm_model::TagBuilder;

/// `AWS::IoTEvents::DetectorModel`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-detectormodel.html>
#[deprecated = "no region offers this type any more"]
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTEvents::DetectorModel")]
#[formwork(stateful, tags = "Tags", create_only("DetectorModelName", "Key"))]
#[non_exhaustive]
pub struct DetectorModel {
    /// `DetectorModelDefinition`, required: `DetectorModelDefinition`.
    #[formwork(name = "DetectorModelDefinition", required)]
    pub detector_model_definition: Prop<DetectorModelDefinition>,
    /// `DetectorModelDescription`: text.
    #[formwork(name = "DetectorModelDescription")]
    pub detector_model_description: Prop<String>,
    /// `DetectorModelName`: text. A change replaces the resource.
    #[formwork(name = "DetectorModelName")]
    pub detector_model_name: Prop<String>,
    /// `EvaluationMethod`: text.
    #[formwork(name = "EvaluationMethod")]
    pub evaluation_method: Prop<String>,
    /// `Key`: text. A change replaces the resource.
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `RoleArn`, required: `RoleArn`.
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `ClearTimer`: `ClearTimer`.
    #[formwork(name = "ClearTimer")]
    pub clear_timer: Prop<ClearTimer>,
    /// `DynamoDB`: `DynamoDb`.
    #[formwork(name = "DynamoDB")]
    pub dynamo_db: Prop<DynamoDb>,
    /// `DynamoDBv2`: `DynamoDBv2`.
    #[formwork(name = "DynamoDBv2")]
    pub dynamo_d_bv2: Prop<DynamoDBv2>,
    /// `Firehose`: `Firehose`.
    #[formwork(name = "Firehose")]
    pub firehose: Prop<Firehose>,
    /// `IotEvents`: `IotEvents`.
    #[formwork(name = "IotEvents")]
    pub iot_events: Prop<IotEvents>,
    /// `IotSiteWise`: `IotSiteWise`.
    #[formwork(name = "IotSiteWise")]
    pub iot_site_wise: Prop<IotSiteWise>,
    /// `IotTopicPublish`: `IotTopicPublish`.
    #[formwork(name = "IotTopicPublish")]
    pub iot_topic_publish: Prop<IotTopicPublish>,
    /// `Lambda`: `Lambda`.
    #[formwork(name = "Lambda")]
    pub lambda: Prop<Lambda>,
    /// `ResetTimer`: `ResetTimer`.
    #[formwork(name = "ResetTimer")]
    pub reset_timer: Prop<ResetTimer>,
    /// `SetTimer`: `SetTimer`.
    #[formwork(name = "SetTimer")]
    pub set_timer: Prop<SetTimer>,
    /// `SetVariable`: `SetVariable`.
    #[formwork(name = "SetVariable")]
    pub set_variable: Prop<SetVariable>,
    /// `Sns`: `Sns`.
    #[formwork(name = "Sns")]
    pub sns: Prop<Sns>,
    /// `Sqs`: `Sqs`.
    #[formwork(name = "Sqs")]
    pub sqs: Prop<Sqs>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClearTimer {
    /// `TimerName`, required: text.
    #[formwork(name = "TimerName", required)]
    pub timer_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DetectorModelDefinition {
    /// `InitialStateName`, required: text.
    #[formwork(name = "InitialStateName", required)]
    pub initial_state_name: Prop<String>,
    /// `States`, required: a list; each `State`.
    #[formwork(name = "States", required)]
    pub states: Prop<Vec<State>>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Event {
    /// `Actions`: a list; each `Action`.
    #[formwork(name = "Actions")]
    pub actions: Prop<Vec<Action>>,
    /// `Condition`: text.
    #[formwork(name = "Condition")]
    pub condition: Prop<String>,
    /// `EventName`, required: text.
    #[formwork(name = "EventName", required)]
    pub event_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotSiteWise {
    /// `AssetId`: text.
    #[formwork(name = "AssetId")]
    pub asset_id: Prop<String>,
    /// `EntryId`: text.
    #[formwork(name = "EntryId")]
    pub entry_id: Prop<String>,
    /// `PropertyAlias`: text.
    #[formwork(name = "PropertyAlias")]
    pub property_alias: Prop<String>,
    /// `PropertyId`: text.
    #[formwork(name = "PropertyId")]
    pub property_id: Prop<String>,
    /// `PropertyValue`, required: `AssetPropertyValue`.
    #[formwork(name = "PropertyValue", required)]
    pub property_value: Prop<AssetPropertyValue>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnEnter {
    /// `Events`: a list; each `Event`.
    #[formwork(name = "Events")]
    pub events: Prop<Vec<Event>>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnExit {
    /// `Events`: a list; each `Event`.
    #[formwork(name = "Events")]
    pub events: Prop<Vec<Event>>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnInput {
    /// `Events`: a list; each `Event`.
    #[formwork(name = "Events")]
    pub events: Prop<Vec<Event>>,
    /// `TransitionEvents`: a list; each `TransitionEvent`.
    #[formwork(name = "TransitionEvents")]
    pub transition_events: Prop<Vec<TransitionEvent>>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResetTimer {
    /// `TimerName`, required: text.
    #[formwork(name = "TimerName", required)]
    pub timer_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct SetTimer {
    /// `DurationExpression`: text.
    #[formwork(name = "DurationExpression")]
    pub duration_expression: Prop<String>,
    /// `Seconds`: an integer.
    #[formwork(name = "Seconds")]
    pub seconds: Prop<i64>,
    /// `TimerName`, required: text.
    #[formwork(name = "TimerName", required)]
    pub timer_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct SetVariable {
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
    /// `VariableName`, required: text.
    #[formwork(name = "VariableName", required)]
    pub variable_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct State {
    /// `OnEnter`: `OnEnter`.
    #[formwork(name = "OnEnter")]
    pub on_enter: Prop<OnEnter>,
    /// `OnExit`: `OnExit`.
    #[formwork(name = "OnExit")]
    pub on_exit: Prop<OnExit>,
    /// `OnInput`: `OnInput`.
    #[formwork(name = "OnInput")]
    pub on_input: Prop<OnInput>,
    /// `StateName`, required: text.
    #[formwork(name = "StateName", required)]
    pub state_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransitionEvent {
    /// `Actions`: a list; each `Action`.
    #[formwork(name = "Actions")]
    pub actions: Prop<Vec<Action>>,
    /// `Condition`, required: text.
    #[formwork(name = "Condition", required)]
    pub condition: Prop<String>,
    /// `EventName`, required: text.
    #[formwork(name = "EventName", required)]
    pub event_name: Prop<String>,
    /// `NextState`, required: text.
    #[formwork(name = "NextState", required)]
    pub next_state: Prop<String>,
}
