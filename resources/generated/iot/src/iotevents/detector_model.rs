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
    /// `DetectorModelDefinition`, required: `DetectorModelDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-detectormodel.html#cfn-iotevents-detectormodel-detectormodeldefinition)
    #[formwork(name = "DetectorModelDefinition", required)]
    pub detector_model_definition: Prop<DetectorModelDefinition>,
    /// `DetectorModelDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-detectormodel.html#cfn-iotevents-detectormodel-detectormodeldescription)
    #[formwork(name = "DetectorModelDescription")]
    pub detector_model_description: Prop<String>,
    /// `DetectorModelName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-detectormodel.html#cfn-iotevents-detectormodel-detectormodelname)
    #[formwork(name = "DetectorModelName")]
    pub detector_model_name: Prop<String>,
    /// `EvaluationMethod`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-detectormodel.html#cfn-iotevents-detectormodel-evaluationmethod)
    #[formwork(name = "EvaluationMethod")]
    pub evaluation_method: Prop<String>,
    /// `Key`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-detectormodel.html#cfn-iotevents-detectormodel-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-detectormodel.html#cfn-iotevents-detectormodel-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-detectormodel.html#cfn-iotevents-detectormodel-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `ClearTimer`: `ClearTimer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-cleartimer)
    #[formwork(name = "ClearTimer")]
    pub clear_timer: Prop<ClearTimer>,
    /// `DynamoDB`: `DynamoDb`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-dynamodb)
    #[formwork(name = "DynamoDB")]
    pub dynamo_db: Prop<DynamoDb>,
    /// `DynamoDBv2`: `DynamoDBv2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-dynamodbv2)
    #[formwork(name = "DynamoDBv2")]
    pub dynamo_d_bv2: Prop<DynamoDBv2>,
    /// `Firehose`: `Firehose`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-firehose)
    #[formwork(name = "Firehose")]
    pub firehose: Prop<Firehose>,
    /// `IotEvents`: `IotEvents`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-iotevents)
    #[formwork(name = "IotEvents")]
    pub iot_events: Prop<IotEvents>,
    /// `IotSiteWise`: `IotSiteWise`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-iotsitewise)
    #[formwork(name = "IotSiteWise")]
    pub iot_site_wise: Prop<IotSiteWise>,
    /// `IotTopicPublish`: `IotTopicPublish`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-iottopicpublish)
    #[formwork(name = "IotTopicPublish")]
    pub iot_topic_publish: Prop<IotTopicPublish>,
    /// `Lambda`: `Lambda`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-lambda)
    #[formwork(name = "Lambda")]
    pub lambda: Prop<Lambda>,
    /// `ResetTimer`: `ResetTimer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-resettimer)
    #[formwork(name = "ResetTimer")]
    pub reset_timer: Prop<ResetTimer>,
    /// `SetTimer`: `SetTimer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-settimer)
    #[formwork(name = "SetTimer")]
    pub set_timer: Prop<SetTimer>,
    /// `SetVariable`: `SetVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-setvariable)
    #[formwork(name = "SetVariable")]
    pub set_variable: Prop<SetVariable>,
    /// `Sns`: `Sns`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-sns)
    #[formwork(name = "Sns")]
    pub sns: Prop<Sns>,
    /// `Sqs`: `Sqs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-action.html#cfn-iotevents-detectormodel-action-sqs)
    #[formwork(name = "Sqs")]
    pub sqs: Prop<Sqs>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClearTimer {
    /// `TimerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-cleartimer.html#cfn-iotevents-detectormodel-cleartimer-timername)
    #[formwork(name = "TimerName", required)]
    pub timer_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DetectorModelDefinition {
    /// `InitialStateName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-detectormodeldefinition.html#cfn-iotevents-detectormodel-detectormodeldefinition-initialstatename)
    #[formwork(name = "InitialStateName", required)]
    pub initial_state_name: Prop<String>,
    /// `States`, required: a list; each `State`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-detectormodeldefinition.html#cfn-iotevents-detectormodel-detectormodeldefinition-states)
    #[formwork(name = "States", required)]
    pub states: Prop<Vec<State>>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct Event {
    /// `Actions`: a list; each `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-event.html#cfn-iotevents-detectormodel-event-actions)
    #[formwork(name = "Actions")]
    pub actions: Prop<Vec<Action>>,
    /// `Condition`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-event.html#cfn-iotevents-detectormodel-event-condition)
    #[formwork(name = "Condition")]
    pub condition: Prop<String>,
    /// `EventName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-event.html#cfn-iotevents-detectormodel-event-eventname)
    #[formwork(name = "EventName", required)]
    pub event_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotSiteWise {
    /// `AssetId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-iotsitewise.html#cfn-iotevents-detectormodel-iotsitewise-assetid)
    #[formwork(name = "AssetId")]
    pub asset_id: Prop<String>,
    /// `EntryId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-iotsitewise.html#cfn-iotevents-detectormodel-iotsitewise-entryid)
    #[formwork(name = "EntryId")]
    pub entry_id: Prop<String>,
    /// `PropertyAlias`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-iotsitewise.html#cfn-iotevents-detectormodel-iotsitewise-propertyalias)
    #[formwork(name = "PropertyAlias")]
    pub property_alias: Prop<String>,
    /// `PropertyId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-iotsitewise.html#cfn-iotevents-detectormodel-iotsitewise-propertyid)
    #[formwork(name = "PropertyId")]
    pub property_id: Prop<String>,
    /// `PropertyValue`, required: `AssetPropertyValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-iotsitewise.html#cfn-iotevents-detectormodel-iotsitewise-propertyvalue)
    #[formwork(name = "PropertyValue", required)]
    pub property_value: Prop<AssetPropertyValue>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnEnter {
    /// `Events`: a list; each `Event`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-onenter.html#cfn-iotevents-detectormodel-onenter-events)
    #[formwork(name = "Events")]
    pub events: Prop<Vec<Event>>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnExit {
    /// `Events`: a list; each `Event`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-onexit.html#cfn-iotevents-detectormodel-onexit-events)
    #[formwork(name = "Events")]
    pub events: Prop<Vec<Event>>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnInput {
    /// `Events`: a list; each `Event`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-oninput.html#cfn-iotevents-detectormodel-oninput-events)
    #[formwork(name = "Events")]
    pub events: Prop<Vec<Event>>,
    /// `TransitionEvents`: a list; each `TransitionEvent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-oninput.html#cfn-iotevents-detectormodel-oninput-transitionevents)
    #[formwork(name = "TransitionEvents")]
    pub transition_events: Prop<Vec<TransitionEvent>>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResetTimer {
    /// `TimerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-resettimer.html#cfn-iotevents-detectormodel-resettimer-timername)
    #[formwork(name = "TimerName", required)]
    pub timer_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct SetTimer {
    /// `DurationExpression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-settimer.html#cfn-iotevents-detectormodel-settimer-durationexpression)
    #[formwork(name = "DurationExpression")]
    pub duration_expression: Prop<String>,
    /// `Seconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-settimer.html#cfn-iotevents-detectormodel-settimer-seconds)
    #[formwork(name = "Seconds")]
    pub seconds: Prop<i64>,
    /// `TimerName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-settimer.html#cfn-iotevents-detectormodel-settimer-timername)
    #[formwork(name = "TimerName", required)]
    pub timer_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct SetVariable {
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-setvariable.html#cfn-iotevents-detectormodel-setvariable-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
    /// `VariableName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-setvariable.html#cfn-iotevents-detectormodel-setvariable-variablename)
    #[formwork(name = "VariableName", required)]
    pub variable_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct State {
    /// `OnEnter`: `OnEnter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-state.html#cfn-iotevents-detectormodel-state-onenter)
    #[formwork(name = "OnEnter")]
    pub on_enter: Prop<OnEnter>,
    /// `OnExit`: `OnExit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-state.html#cfn-iotevents-detectormodel-state-onexit)
    #[formwork(name = "OnExit")]
    pub on_exit: Prop<OnExit>,
    /// `OnInput`: `OnInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-state.html#cfn-iotevents-detectormodel-state-oninput)
    #[formwork(name = "OnInput")]
    pub on_input: Prop<OnInput>,
    /// `StateName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-state.html#cfn-iotevents-detectormodel-state-statename)
    #[formwork(name = "StateName", required)]
    pub state_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::DetectorModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransitionEvent {
    /// `Actions`: a list; each `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-transitionevent.html#cfn-iotevents-detectormodel-transitionevent-actions)
    #[formwork(name = "Actions")]
    pub actions: Prop<Vec<Action>>,
    /// `Condition`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-transitionevent.html#cfn-iotevents-detectormodel-transitionevent-condition)
    #[formwork(name = "Condition", required)]
    pub condition: Prop<String>,
    /// `EventName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-transitionevent.html#cfn-iotevents-detectormodel-transitionevent-eventname)
    #[formwork(name = "EventName", required)]
    pub event_name: Prop<String>,
    /// `NextState`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-detectormodel-transitionevent.html#cfn-iotevents-detectormodel-transitionevent-nextstate)
    #[formwork(name = "NextState", required)]
    pub next_state: Prop<String>,
}
