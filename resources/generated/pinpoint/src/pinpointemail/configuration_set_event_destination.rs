// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PinpointEmail::ConfigurationSetEventDestination` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::PinpointEmail::ConfigurationSetEventDestination`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-configurationseteventdestination.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PinpointEmail::ConfigurationSetEventDestination")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("ConfigurationSetName", "EventDestinationName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct ConfigurationSetEventDestination {
    /// `ConfigurationSetName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-configurationseteventdestination.html#cfn-pinpointemail-configurationseteventdestination-configurationsetname)
    #[formwork(name = "ConfigurationSetName", required)]
    pub configuration_set_name: Prop<String>,
    /// `EventDestination`: `EventDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-configurationseteventdestination.html#cfn-pinpointemail-configurationseteventdestination-eventdestination)
    #[formwork(name = "EventDestination")]
    pub event_destination: Prop<EventDestination>,
    /// `EventDestinationName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-configurationseteventdestination.html#cfn-pinpointemail-configurationseteventdestination-eventdestinationname)
    #[formwork(name = "EventDestinationName", required)]
    pub event_destination_name: Prop<String>,
}

/// An object within `AWS::PinpointEmail::ConfigurationSetEventDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchDestination {
    /// `DimensionConfigurations`: a list; each `DimensionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-cloudwatchdestination.html#cfn-pinpointemail-configurationseteventdestination-cloudwatchdestination-dimensionconfigurations)
    #[formwork(name = "DimensionConfigurations")]
    pub dimension_configurations: Prop<Vec<DimensionConfiguration>>,
}

/// An object within `AWS::PinpointEmail::ConfigurationSetEventDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct DimensionConfiguration {
    /// `DefaultDimensionValue`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-dimensionconfiguration.html#cfn-pinpointemail-configurationseteventdestination-dimensionconfiguration-defaultdimensionvalue)
    #[formwork(name = "DefaultDimensionValue", required)]
    pub default_dimension_value: Prop<String>,
    /// `DimensionName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-dimensionconfiguration.html#cfn-pinpointemail-configurationseteventdestination-dimensionconfiguration-dimensionname)
    #[formwork(name = "DimensionName", required)]
    pub dimension_name: Prop<String>,
    /// `DimensionValueSource`, required: text. Known values: `EMAIL_HEADER`, `LINK_TAG`, `MESSAGE_TAG`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-dimensionconfiguration.html#cfn-pinpointemail-configurationseteventdestination-dimensionconfiguration-dimensionvaluesource)
    #[formwork(name = "DimensionValueSource", required)]
    pub dimension_value_source: Prop<String>,
}

/// An object within `AWS::PinpointEmail::ConfigurationSetEventDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventDestination {
    /// `CloudWatchDestination`: `CloudWatchDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-eventdestination.html#cfn-pinpointemail-configurationseteventdestination-eventdestination-cloudwatchdestination)
    #[formwork(name = "CloudWatchDestination")]
    pub cloud_watch_destination: Prop<CloudWatchDestination>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-eventdestination.html#cfn-pinpointemail-configurationseteventdestination-eventdestination-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `KinesisFirehoseDestination`: `KinesisFirehoseDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-eventdestination.html#cfn-pinpointemail-configurationseteventdestination-eventdestination-kinesisfirehosedestination)
    #[formwork(name = "KinesisFirehoseDestination")]
    pub kinesis_firehose_destination: Prop<KinesisFirehoseDestination>,
    /// `MatchingEventTypes`, required: a list; each text. Known values: `BOUNCE`, `CLICK`, `COMPLAINT`, `DELIVERY`, `OPEN`, `REJECT`, `RENDERING_FAILURE`, `SEND`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-eventdestination.html#cfn-pinpointemail-configurationseteventdestination-eventdestination-matchingeventtypes)
    #[formwork(name = "MatchingEventTypes", required)]
    pub matching_event_types: Prop<Vec<String>>,
    /// `PinpointDestination`: `PinpointDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-eventdestination.html#cfn-pinpointemail-configurationseteventdestination-eventdestination-pinpointdestination)
    #[formwork(name = "PinpointDestination")]
    pub pinpoint_destination: Prop<PinpointDestination>,
    /// `SnsDestination`: `SnsDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-eventdestination.html#cfn-pinpointemail-configurationseteventdestination-eventdestination-snsdestination)
    #[formwork(name = "SnsDestination")]
    pub sns_destination: Prop<SnsDestination>,
}

/// An object within `AWS::PinpointEmail::ConfigurationSetEventDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisFirehoseDestination {
    /// `DeliveryStreamArn`, required: `DeliveryStreamArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-kinesisfirehosedestination.html#cfn-pinpointemail-configurationseteventdestination-kinesisfirehosedestination-deliverystreamarn)
    #[formwork(name = "DeliveryStreamArn", required)]
    pub delivery_stream_arn: Prop<accepts::DeliveryStreamArn>,
    /// `IamRoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-kinesisfirehosedestination.html#cfn-pinpointemail-configurationseteventdestination-kinesisfirehosedestination-iamrolearn)
    #[formwork(name = "IamRoleArn", required)]
    pub iam_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::PinpointEmail::ConfigurationSetEventDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct PinpointDestination {
    /// `ApplicationArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-pinpointdestination.html#cfn-pinpointemail-configurationseteventdestination-pinpointdestination-applicationarn)
    #[formwork(name = "ApplicationArn")]
    pub application_arn: Prop<AnyArn>,
}

/// An object within `AWS::PinpointEmail::ConfigurationSetEventDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnsDestination {
    /// `TopicArn`, required: `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-configurationseteventdestination-snsdestination.html#cfn-pinpointemail-configurationseteventdestination-snsdestination-topicarn)
    #[formwork(name = "TopicArn", required)]
    pub topic_arn: Prop<accepts::TopicArn>,
}
