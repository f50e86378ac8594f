// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::TopicRuleDestination` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::IoT::TopicRuleDestination`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-topicruledestination.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::TopicRuleDestination", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    status_reason: String = "StatusReason",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("HttpUrlProperties", "InfluxDBProperties", "VpcProperties"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:GetTopicRuleDestination"),
)]
#[non_exhaustive]
pub struct TopicRuleDestination {
    /// `HttpUrlProperties`: `HttpUrlDestinationSummary`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-topicruledestination.html#cfn-iot-topicruledestination-httpurlproperties)
    #[formwork(name = "HttpUrlProperties")]
    pub http_url_properties: Prop<HttpUrlDestinationSummary>,
    /// `InfluxDBProperties`: `InfluxDbDestinationProperties`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-topicruledestination.html#cfn-iot-topicruledestination-influxdbproperties)
    #[formwork(name = "InfluxDBProperties")]
    pub influx_db_properties: Prop<InfluxDbDestinationProperties>,
    /// `Status`: `TopicRuleDestinationStatus`. Variants: `Enabled`, `InProgress`, `Disabled`, `Error`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-topicruledestination.html#cfn-iot-topicruledestination-status)
    #[formwork(name = "Status")]
    pub status: Prop<TopicRuleDestinationStatus>,
    /// `VpcProperties`: `VpcDestinationProperties`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-topicruledestination.html#cfn-iot-topicruledestination-vpcproperties)
    #[formwork(name = "VpcProperties")]
    pub vpc_properties: Prop<VpcDestinationProperties>,
}

/// An object within `AWS::IoT::TopicRuleDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpUrlDestinationSummary {
    /// `ConfirmationUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-topicruledestination-httpurldestinationsummary.html#cfn-iot-topicruledestination-httpurldestinationsummary-confirmationurl)
    #[formwork(name = "ConfirmationUrl")]
    pub confirmation_url: Prop<String>,
}

/// An object within `AWS::IoT::TopicRuleDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct InfluxDbDestinationProperties {
    /// `Endpoint`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-topicruledestination-influxdbdestinationproperties.html#cfn-iot-topicruledestination-influxdbdestinationproperties-endpoint)
    #[formwork(name = "Endpoint", required)]
    pub endpoint: Prop<String>,
    /// `InfluxDBVersion`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-topicruledestination-influxdbdestinationproperties.html#cfn-iot-topicruledestination-influxdbdestinationproperties-influxdbversion)
    #[formwork(name = "InfluxDBVersion", required)]
    pub influx_db_version: Prop<String>,
    /// `SecretId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-topicruledestination-influxdbdestinationproperties.html#cfn-iot-topicruledestination-influxdbdestinationproperties-secretid)
    #[formwork(name = "SecretId", required)]
    pub secret_id: Prop<String>,
    /// `SecretKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-topicruledestination-influxdbdestinationproperties.html#cfn-iot-topicruledestination-influxdbdestinationproperties-secretkey)
    #[formwork(name = "SecretKey")]
    pub secret_key: Prop<String>,
    /// `SecretType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-topicruledestination-influxdbdestinationproperties.html#cfn-iot-topicruledestination-influxdbdestinationproperties-secrettype)
    #[formwork(name = "SecretType")]
    pub secret_type: Prop<String>,
}

/// The listed values of some text within `AWS::IoT::TopicRuleDestination`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TopicRuleDestinationStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `IN_PROGRESS`
    #[formwork(name = "IN_PROGRESS")]
    InProgress,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
}

/// An object within `AWS::IoT::TopicRuleDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcDestinationProperties {
    /// `RoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-topicruledestination-vpcdestinationproperties.html#cfn-iot-topicruledestination-vpcdestinationproperties-rolearn)
    #[formwork(name = "RoleArn")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecurityGroups`: a list without repeats; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-topicruledestination-vpcdestinationproperties.html#cfn-iot-topicruledestination-vpcdestinationproperties-securitygroups)
    #[formwork(name = "SecurityGroups", unique_items)]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list without repeats; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-topicruledestination-vpcdestinationproperties.html#cfn-iot-topicruledestination-vpcdestinationproperties-subnetids)
    #[formwork(name = "SubnetIds", unique_items)]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcId`: `VpcId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-topicruledestination-vpcdestinationproperties.html#cfn-iot-topicruledestination-vpcdestinationproperties-vpcid)
    #[formwork(name = "VpcId")]
    pub vpc_id: Prop<accepts::VpcId>,
}
