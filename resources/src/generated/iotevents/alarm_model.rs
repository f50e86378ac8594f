// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTEvents::AlarmModel` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IoTEvents::AlarmModel`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-alarmmodel.html>
#[deprecated = "no region offers this type any more"]
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTEvents::AlarmModel")]
#[formwork(stateful, tags = "Tags", create_only("AlarmModelName", "Key"))]
#[non_exhaustive]
pub struct AlarmModel {
    /// `AlarmCapabilities`: `AlarmCapabilities`.
    #[formwork(name = "AlarmCapabilities")]
    pub alarm_capabilities: Prop<AlarmCapabilities>,
    /// `AlarmEventActions`: `AlarmEventActions`.
    #[formwork(name = "AlarmEventActions")]
    pub alarm_event_actions: Prop<AlarmEventActions>,
    /// `AlarmModelDescription`: text.
    #[formwork(name = "AlarmModelDescription")]
    pub alarm_model_description: Prop<String>,
    /// `AlarmModelName`: text. A change replaces the resource.
    #[formwork(name = "AlarmModelName")]
    pub alarm_model_name: Prop<String>,
    /// `AlarmRule`, required: `AlarmRule`.
    #[formwork(name = "AlarmRule", required)]
    pub alarm_rule: Prop<AlarmRule>,
    /// `Key`: text. A change replaces the resource.
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `RoleArn`, required: `RoleArn`.
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Severity`: an integer.
    #[formwork(name = "Severity")]
    pub severity: Prop<i64>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AcknowledgeFlow {
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlarmAction {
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
    /// `Sns`: `Sns`.
    #[formwork(name = "Sns")]
    pub sns: Prop<Sns>,
    /// `Sqs`: `Sqs`.
    #[formwork(name = "Sqs")]
    pub sqs: Prop<Sqs>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlarmCapabilities {
    /// `AcknowledgeFlow`: `AcknowledgeFlow`.
    #[formwork(name = "AcknowledgeFlow")]
    pub acknowledge_flow: Prop<AcknowledgeFlow>,
    /// `InitializationConfiguration`: `InitializationConfiguration`.
    #[formwork(name = "InitializationConfiguration")]
    pub initialization_configuration: Prop<InitializationConfiguration>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlarmEventActions {
    /// `AlarmActions`: a list; each `AlarmAction`.
    #[formwork(name = "AlarmActions")]
    pub alarm_actions: Prop<Vec<AlarmAction>>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlarmRule {
    /// `SimpleRule`: `SimpleRule`.
    #[formwork(name = "SimpleRule")]
    pub simple_rule: Prop<SimpleRule>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetPropertyTimestamp {
    /// `OffsetInNanos`: text.
    #[formwork(name = "OffsetInNanos")]
    pub offset_in_nanos: Prop<String>,
    /// `TimeInSeconds`, required: text.
    #[formwork(name = "TimeInSeconds", required)]
    pub time_in_seconds: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetPropertyValue {
    /// `Quality`: text.
    #[formwork(name = "Quality")]
    pub quality: Prop<String>,
    /// `Timestamp`: `AssetPropertyTimestamp`.
    #[formwork(name = "Timestamp")]
    pub timestamp: Prop<AssetPropertyTimestamp>,
    /// `Value`, required: `AssetPropertyVariant`.
    #[formwork(name = "Value", required)]
    pub value: Prop<AssetPropertyVariant>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetPropertyVariant {
    /// `BooleanValue`: text.
    #[formwork(name = "BooleanValue")]
    pub boolean_value: Prop<String>,
    /// `DoubleValue`: text.
    #[formwork(name = "DoubleValue")]
    pub double_value: Prop<String>,
    /// `IntegerValue`: text.
    #[formwork(name = "IntegerValue")]
    pub integer_value: Prop<String>,
    /// `StringValue`: text.
    #[formwork(name = "StringValue")]
    pub string_value: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamoDBv2 {
    /// `Payload`: `Payload`.
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
    /// `TableName`, required: text.
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamoDb {
    /// `HashKeyField`, required: text.
    #[formwork(name = "HashKeyField", required)]
    pub hash_key_field: Prop<String>,
    /// `HashKeyType`: text.
    #[formwork(name = "HashKeyType")]
    pub hash_key_type: Prop<String>,
    /// `HashKeyValue`, required: text.
    #[formwork(name = "HashKeyValue", required)]
    pub hash_key_value: Prop<String>,
    /// `Operation`: text.
    #[formwork(name = "Operation")]
    pub operation: Prop<String>,
    /// `Payload`: `Payload`.
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
    /// `PayloadField`: text.
    #[formwork(name = "PayloadField")]
    pub payload_field: Prop<String>,
    /// `RangeKeyField`: text.
    #[formwork(name = "RangeKeyField")]
    pub range_key_field: Prop<String>,
    /// `RangeKeyType`: text.
    #[formwork(name = "RangeKeyType")]
    pub range_key_type: Prop<String>,
    /// `RangeKeyValue`: text.
    #[formwork(name = "RangeKeyValue")]
    pub range_key_value: Prop<String>,
    /// `TableName`, required: text.
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Firehose {
    /// `DeliveryStreamName`, required: text.
    #[formwork(name = "DeliveryStreamName", required)]
    pub delivery_stream_name: Prop<String>,
    /// `Payload`: `Payload`.
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
    /// `Separator`: text.
    #[formwork(name = "Separator")]
    pub separator: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct InitializationConfiguration {
    /// `DisabledOnInitialization`, required: a boolean.
    #[formwork(name = "DisabledOnInitialization", required)]
    pub disabled_on_initialization: Prop<bool>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IotEvents {
    /// `InputName`, required: text.
    #[formwork(name = "InputName", required)]
    pub input_name: Prop<String>,
    /// `Payload`: `Payload`.
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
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
    /// `PropertyValue`: `AssetPropertyValue`.
    #[formwork(name = "PropertyValue")]
    pub property_value: Prop<AssetPropertyValue>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IotTopicPublish {
    /// `MqttTopic`, required: text.
    #[formwork(name = "MqttTopic", required)]
    pub mqtt_topic: Prop<String>,
    /// `Payload`: `Payload`.
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Lambda {
    /// `FunctionArn`, required: `FunctionArn`.
    #[formwork(name = "FunctionArn", required)]
    pub function_arn: Prop<accepts::FunctionArn>,
    /// `Payload`: `Payload`.
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Payload {
    /// `ContentExpression`, required: text.
    #[formwork(name = "ContentExpression", required)]
    pub content_expression: Prop<String>,
    /// `Type`, required: text.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct SimpleRule {
    /// `ComparisonOperator`, required: text.
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<String>,
    /// `InputProperty`, required: text.
    #[formwork(name = "InputProperty", required)]
    pub input_property: Prop<String>,
    /// `Threshold`, required: text.
    #[formwork(name = "Threshold", required)]
    pub threshold: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Sns {
    /// `Payload`: `Payload`.
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
    /// `TargetArn`, required: an ARN.
    #[formwork(name = "TargetArn", required)]
    pub target_arn: Prop<AnyArn>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Sqs {
    /// `Payload`: `Payload`.
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
    /// `QueueUrl`, required: text.
    #[formwork(name = "QueueUrl", required)]
    pub queue_url: Prop<String>,
    /// `UseBase64`: a boolean.
    #[formwork(name = "UseBase64")]
    pub use_base64: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
