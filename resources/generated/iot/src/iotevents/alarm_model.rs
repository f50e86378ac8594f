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
    /// `AlarmCapabilities`: `AlarmCapabilities`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-alarmmodel.html#cfn-iotevents-alarmmodel-alarmcapabilities)
    #[formwork(name = "AlarmCapabilities")]
    pub alarm_capabilities: Prop<AlarmCapabilities>,
    /// `AlarmEventActions`: `AlarmEventActions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-alarmmodel.html#cfn-iotevents-alarmmodel-alarmeventactions)
    #[formwork(name = "AlarmEventActions")]
    pub alarm_event_actions: Prop<AlarmEventActions>,
    /// `AlarmModelDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-alarmmodel.html#cfn-iotevents-alarmmodel-alarmmodeldescription)
    #[formwork(name = "AlarmModelDescription")]
    pub alarm_model_description: Prop<String>,
    /// `AlarmModelName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-alarmmodel.html#cfn-iotevents-alarmmodel-alarmmodelname)
    #[formwork(name = "AlarmModelName")]
    pub alarm_model_name: Prop<String>,
    /// `AlarmRule`, required: `AlarmRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-alarmmodel.html#cfn-iotevents-alarmmodel-alarmrule)
    #[formwork(name = "AlarmRule", required)]
    pub alarm_rule: Prop<AlarmRule>,
    /// `Key`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-alarmmodel.html#cfn-iotevents-alarmmodel-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-alarmmodel.html#cfn-iotevents-alarmmodel-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Severity`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-alarmmodel.html#cfn-iotevents-alarmmodel-severity)
    #[formwork(name = "Severity")]
    pub severity: Prop<i64>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-alarmmodel.html#cfn-iotevents-alarmmodel-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AcknowledgeFlow {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-acknowledgeflow.html#cfn-iotevents-alarmmodel-acknowledgeflow-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlarmAction {
    /// `DynamoDB`: `DynamoDb`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmaction.html#cfn-iotevents-alarmmodel-alarmaction-dynamodb)
    #[formwork(name = "DynamoDB")]
    pub dynamo_db: Prop<DynamoDb>,
    /// `DynamoDBv2`: `DynamoDBv2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmaction.html#cfn-iotevents-alarmmodel-alarmaction-dynamodbv2)
    #[formwork(name = "DynamoDBv2")]
    pub dynamo_d_bv2: Prop<DynamoDBv2>,
    /// `Firehose`: `Firehose`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmaction.html#cfn-iotevents-alarmmodel-alarmaction-firehose)
    #[formwork(name = "Firehose")]
    pub firehose: Prop<Firehose>,
    /// `IotEvents`: `IotEvents`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmaction.html#cfn-iotevents-alarmmodel-alarmaction-iotevents)
    #[formwork(name = "IotEvents")]
    pub iot_events: Prop<IotEvents>,
    /// `IotSiteWise`: `IotSiteWise`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmaction.html#cfn-iotevents-alarmmodel-alarmaction-iotsitewise)
    #[formwork(name = "IotSiteWise")]
    pub iot_site_wise: Prop<IotSiteWise>,
    /// `IotTopicPublish`: `IotTopicPublish`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmaction.html#cfn-iotevents-alarmmodel-alarmaction-iottopicpublish)
    #[formwork(name = "IotTopicPublish")]
    pub iot_topic_publish: Prop<IotTopicPublish>,
    /// `Lambda`: `Lambda`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmaction.html#cfn-iotevents-alarmmodel-alarmaction-lambda)
    #[formwork(name = "Lambda")]
    pub lambda: Prop<Lambda>,
    /// `Sns`: `Sns`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmaction.html#cfn-iotevents-alarmmodel-alarmaction-sns)
    #[formwork(name = "Sns")]
    pub sns: Prop<Sns>,
    /// `Sqs`: `Sqs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmaction.html#cfn-iotevents-alarmmodel-alarmaction-sqs)
    #[formwork(name = "Sqs")]
    pub sqs: Prop<Sqs>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlarmCapabilities {
    /// `AcknowledgeFlow`: `AcknowledgeFlow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmcapabilities.html#cfn-iotevents-alarmmodel-alarmcapabilities-acknowledgeflow)
    #[formwork(name = "AcknowledgeFlow")]
    pub acknowledge_flow: Prop<AcknowledgeFlow>,
    /// `InitializationConfiguration`: `InitializationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmcapabilities.html#cfn-iotevents-alarmmodel-alarmcapabilities-initializationconfiguration)
    #[formwork(name = "InitializationConfiguration")]
    pub initialization_configuration: Prop<InitializationConfiguration>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlarmEventActions {
    /// `AlarmActions`: a list; each `AlarmAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmeventactions.html#cfn-iotevents-alarmmodel-alarmeventactions-alarmactions)
    #[formwork(name = "AlarmActions")]
    pub alarm_actions: Prop<Vec<AlarmAction>>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlarmRule {
    /// `SimpleRule`: `SimpleRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-alarmrule.html#cfn-iotevents-alarmmodel-alarmrule-simplerule)
    #[formwork(name = "SimpleRule")]
    pub simple_rule: Prop<SimpleRule>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetPropertyTimestamp {
    /// `OffsetInNanos`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-assetpropertytimestamp.html#cfn-iotevents-alarmmodel-assetpropertytimestamp-offsetinnanos)
    #[formwork(name = "OffsetInNanos")]
    pub offset_in_nanos: Prop<String>,
    /// `TimeInSeconds`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-assetpropertytimestamp.html#cfn-iotevents-alarmmodel-assetpropertytimestamp-timeinseconds)
    #[formwork(name = "TimeInSeconds", required)]
    pub time_in_seconds: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetPropertyValue {
    /// `Quality`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-assetpropertyvalue.html#cfn-iotevents-alarmmodel-assetpropertyvalue-quality)
    #[formwork(name = "Quality")]
    pub quality: Prop<String>,
    /// `Timestamp`: `AssetPropertyTimestamp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-assetpropertyvalue.html#cfn-iotevents-alarmmodel-assetpropertyvalue-timestamp)
    #[formwork(name = "Timestamp")]
    pub timestamp: Prop<AssetPropertyTimestamp>,
    /// `Value`, required: `AssetPropertyVariant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-assetpropertyvalue.html#cfn-iotevents-alarmmodel-assetpropertyvalue-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<AssetPropertyVariant>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetPropertyVariant {
    /// `BooleanValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-assetpropertyvariant.html#cfn-iotevents-alarmmodel-assetpropertyvariant-booleanvalue)
    #[formwork(name = "BooleanValue")]
    pub boolean_value: Prop<String>,
    /// `DoubleValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-assetpropertyvariant.html#cfn-iotevents-alarmmodel-assetpropertyvariant-doublevalue)
    #[formwork(name = "DoubleValue")]
    pub double_value: Prop<String>,
    /// `IntegerValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-assetpropertyvariant.html#cfn-iotevents-alarmmodel-assetpropertyvariant-integervalue)
    #[formwork(name = "IntegerValue")]
    pub integer_value: Prop<String>,
    /// `StringValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-assetpropertyvariant.html#cfn-iotevents-alarmmodel-assetpropertyvariant-stringvalue)
    #[formwork(name = "StringValue")]
    pub string_value: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamoDBv2 {
    /// `Payload`: `Payload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-dynamodbv2.html#cfn-iotevents-alarmmodel-dynamodbv2-payload)
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
    /// `TableName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-dynamodbv2.html#cfn-iotevents-alarmmodel-dynamodbv2-tablename)
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamoDb {
    /// `HashKeyField`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-dynamodb.html#cfn-iotevents-alarmmodel-dynamodb-hashkeyfield)
    #[formwork(name = "HashKeyField", required)]
    pub hash_key_field: Prop<String>,
    /// `HashKeyType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-dynamodb.html#cfn-iotevents-alarmmodel-dynamodb-hashkeytype)
    #[formwork(name = "HashKeyType")]
    pub hash_key_type: Prop<String>,
    /// `HashKeyValue`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-dynamodb.html#cfn-iotevents-alarmmodel-dynamodb-hashkeyvalue)
    #[formwork(name = "HashKeyValue", required)]
    pub hash_key_value: Prop<String>,
    /// `Operation`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-dynamodb.html#cfn-iotevents-alarmmodel-dynamodb-operation)
    #[formwork(name = "Operation")]
    pub operation: Prop<String>,
    /// `Payload`: `Payload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-dynamodb.html#cfn-iotevents-alarmmodel-dynamodb-payload)
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
    /// `PayloadField`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-dynamodb.html#cfn-iotevents-alarmmodel-dynamodb-payloadfield)
    #[formwork(name = "PayloadField")]
    pub payload_field: Prop<String>,
    /// `RangeKeyField`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-dynamodb.html#cfn-iotevents-alarmmodel-dynamodb-rangekeyfield)
    #[formwork(name = "RangeKeyField")]
    pub range_key_field: Prop<String>,
    /// `RangeKeyType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-dynamodb.html#cfn-iotevents-alarmmodel-dynamodb-rangekeytype)
    #[formwork(name = "RangeKeyType")]
    pub range_key_type: Prop<String>,
    /// `RangeKeyValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-dynamodb.html#cfn-iotevents-alarmmodel-dynamodb-rangekeyvalue)
    #[formwork(name = "RangeKeyValue")]
    pub range_key_value: Prop<String>,
    /// `TableName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-dynamodb.html#cfn-iotevents-alarmmodel-dynamodb-tablename)
    #[formwork(name = "TableName", required)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Firehose {
    /// `DeliveryStreamName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-firehose.html#cfn-iotevents-alarmmodel-firehose-deliverystreamname)
    #[formwork(name = "DeliveryStreamName", required)]
    pub delivery_stream_name: Prop<String>,
    /// `Payload`: `Payload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-firehose.html#cfn-iotevents-alarmmodel-firehose-payload)
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
    /// `Separator`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-firehose.html#cfn-iotevents-alarmmodel-firehose-separator)
    #[formwork(name = "Separator")]
    pub separator: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct InitializationConfiguration {
    /// `DisabledOnInitialization`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-initializationconfiguration.html#cfn-iotevents-alarmmodel-initializationconfiguration-disabledoninitialization)
    #[formwork(name = "DisabledOnInitialization", required)]
    pub disabled_on_initialization: Prop<bool>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IotEvents {
    /// `InputName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-iotevents.html#cfn-iotevents-alarmmodel-iotevents-inputname)
    #[formwork(name = "InputName", required)]
    pub input_name: Prop<String>,
    /// `Payload`: `Payload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-iotevents.html#cfn-iotevents-alarmmodel-iotevents-payload)
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct IotSiteWise {
    /// `AssetId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-iotsitewise.html#cfn-iotevents-alarmmodel-iotsitewise-assetid)
    #[formwork(name = "AssetId")]
    pub asset_id: Prop<String>,
    /// `EntryId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-iotsitewise.html#cfn-iotevents-alarmmodel-iotsitewise-entryid)
    #[formwork(name = "EntryId")]
    pub entry_id: Prop<String>,
    /// `PropertyAlias`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-iotsitewise.html#cfn-iotevents-alarmmodel-iotsitewise-propertyalias)
    #[formwork(name = "PropertyAlias")]
    pub property_alias: Prop<String>,
    /// `PropertyId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-iotsitewise.html#cfn-iotevents-alarmmodel-iotsitewise-propertyid)
    #[formwork(name = "PropertyId")]
    pub property_id: Prop<String>,
    /// `PropertyValue`: `AssetPropertyValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-iotsitewise.html#cfn-iotevents-alarmmodel-iotsitewise-propertyvalue)
    #[formwork(name = "PropertyValue")]
    pub property_value: Prop<AssetPropertyValue>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IotTopicPublish {
    /// `MqttTopic`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-iottopicpublish.html#cfn-iotevents-alarmmodel-iottopicpublish-mqtttopic)
    #[formwork(name = "MqttTopic", required)]
    pub mqtt_topic: Prop<String>,
    /// `Payload`: `Payload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-iottopicpublish.html#cfn-iotevents-alarmmodel-iottopicpublish-payload)
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Lambda {
    /// `FunctionArn`, required: `FunctionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-lambda.html#cfn-iotevents-alarmmodel-lambda-functionarn)
    #[formwork(name = "FunctionArn", required)]
    pub function_arn: Prop<accepts::FunctionArn>,
    /// `Payload`: `Payload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-lambda.html#cfn-iotevents-alarmmodel-lambda-payload)
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Payload {
    /// `ContentExpression`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-payload.html#cfn-iotevents-alarmmodel-payload-contentexpression)
    #[formwork(name = "ContentExpression", required)]
    pub content_expression: Prop<String>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-payload.html#cfn-iotevents-alarmmodel-payload-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel`.
#[derive(Property)]
#[non_exhaustive]
pub struct SimpleRule {
    /// `ComparisonOperator`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-simplerule.html#cfn-iotevents-alarmmodel-simplerule-comparisonoperator)
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<String>,
    /// `InputProperty`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-simplerule.html#cfn-iotevents-alarmmodel-simplerule-inputproperty)
    #[formwork(name = "InputProperty", required)]
    pub input_property: Prop<String>,
    /// `Threshold`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-simplerule.html#cfn-iotevents-alarmmodel-simplerule-threshold)
    #[formwork(name = "Threshold", required)]
    pub threshold: Prop<String>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Sns {
    /// `Payload`: `Payload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-sns.html#cfn-iotevents-alarmmodel-sns-payload)
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
    /// `TargetArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-sns.html#cfn-iotevents-alarmmodel-sns-targetarn)
    #[formwork(name = "TargetArn", required)]
    pub target_arn: Prop<AnyArn>,
}

/// An object within `AWS::IoTEvents::AlarmModel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Sqs {
    /// `Payload`: `Payload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-sqs.html#cfn-iotevents-alarmmodel-sqs-payload)
    #[formwork(name = "Payload")]
    pub payload: Prop<Payload>,
    /// `QueueUrl`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-sqs.html#cfn-iotevents-alarmmodel-sqs-queueurl)
    #[formwork(name = "QueueUrl", required)]
    pub queue_url: Prop<String>,
    /// `UseBase64`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-alarmmodel-sqs.html#cfn-iotevents-alarmmodel-sqs-usebase64)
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
