// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::Alarm` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::Lightsail::Alarm`.
///
/// `Ref` gives its `AlarmName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-alarm.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::Alarm", reference = kinds::OtherId)]
#[formwork(attributes(
    alarm_arn: kinds::OtherArn = "AlarmArn",
    alarm_name: kinds::OtherId = Ref,
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "AlarmArn",
))]
#[formwork(
    identifier("AlarmName"), physical_name("AlarmName"),
    create_only("AlarmName", "MetricName", "MonitoredResourceName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetAlarms"),
)]
#[non_exhaustive]
pub struct Alarm {
    /// `AlarmName`, required: text, matching `\w[\w\-]*\w`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-alarm.html#cfn-lightsail-alarm-alarmname)
    #[formwork(name = "AlarmName", required, pattern = r"\w[\w\-]*\w")]
    pub alarm_name: Prop<String>,
    /// `ComparisonOperator`, required: `ComparisonOperator`. Variants: `GreaterThanOrEqualToThreshold`, `GreaterThanThreshold`, `LessThanOrEqualToThreshold`, `LessThanThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-alarm.html#cfn-lightsail-alarm-comparisonoperator)
    #[formwork(name = "ComparisonOperator", required)]
    pub comparison_operator: Prop<ComparisonOperator>,
    /// `ContactProtocols`: a list without repeats; each `ContactProtocol`. Variants: `Email`, `Sms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-alarm.html#cfn-lightsail-alarm-contactprotocols)
    #[formwork(name = "ContactProtocols", unique_items)]
    pub contact_protocols: Prop<Vec<ContactProtocol>>,
    /// `DatapointsToAlarm`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-alarm.html#cfn-lightsail-alarm-datapointstoalarm)
    #[formwork(name = "DatapointsToAlarm")]
    pub datapoints_to_alarm: Prop<i64>,
    /// `EvaluationPeriods`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-alarm.html#cfn-lightsail-alarm-evaluationperiods)
    #[formwork(name = "EvaluationPeriods", required)]
    pub evaluation_periods: Prop<i64>,
    /// `MetricName`, required: `MetricName`. Variants: `BurstCapacityPercentage`, `BurstCapacityTime`, `CpuUtilization`, `ClientTlsNegotiationErrorCount`, `DatabaseConnections`, `DiskQueueDepth`, `DiskQueueLength`, `DiskReadBytes`, `DiskReadOps`, `DiskTotalReadTime`, `DiskTotalWriteTime`, `DiskWriteBytes` and 22 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-alarm.html#cfn-lightsail-alarm-metricname)
    #[formwork(name = "MetricName", required)]
    pub metric_name: Prop<MetricName>,
    /// `MonitoredResourceName`, required: text, matching `^\w[\w\-]*\w$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-alarm.html#cfn-lightsail-alarm-monitoredresourcename)
    #[formwork(name = "MonitoredResourceName", required, pattern = r"^\w[\w\-]*\w$")]
    pub monitored_resource_name: Prop<String>,
    /// `NotificationEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-alarm.html#cfn-lightsail-alarm-notificationenabled)
    #[formwork(name = "NotificationEnabled")]
    pub notification_enabled: Prop<bool>,
    /// `NotificationTriggers`: a list without repeats; each `NotificationTrigger`. Variants: `Alarm`, `InsufficientData`, `Ok`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-alarm.html#cfn-lightsail-alarm-notificationtriggers)
    #[formwork(name = "NotificationTriggers", unique_items)]
    pub notification_triggers: Prop<Vec<NotificationTrigger>>,
    /// `Threshold`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-alarm.html#cfn-lightsail-alarm-threshold)
    #[formwork(name = "Threshold", required)]
    pub threshold: Prop<f64>,
    /// `TreatMissingData`: `TreatMissingData`. Variants: `Breaching`, `Ignore`, `Missing`, `NotBreaching`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-alarm.html#cfn-lightsail-alarm-treatmissingdata)
    #[formwork(name = "TreatMissingData")]
    pub treat_missing_data: Prop<TreatMissingData>,
}

/// The listed values of some text within `AWS::Lightsail::Alarm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComparisonOperator {
    /// `GreaterThanOrEqualToThreshold`
    #[formwork(name = "GreaterThanOrEqualToThreshold")]
    GreaterThanOrEqualToThreshold,
    /// `GreaterThanThreshold`
    #[formwork(name = "GreaterThanThreshold")]
    GreaterThanThreshold,
    /// `LessThanOrEqualToThreshold`
    #[formwork(name = "LessThanOrEqualToThreshold")]
    LessThanOrEqualToThreshold,
    /// `LessThanThreshold`
    #[formwork(name = "LessThanThreshold")]
    LessThanThreshold,
}

/// The listed values of some text within `AWS::Lightsail::Alarm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContactProtocol {
    /// `Email`
    #[formwork(name = "Email")]
    Email,
    /// `SMS`
    #[formwork(name = "SMS")]
    Sms,
}

/// The listed values of some text within `AWS::Lightsail::Alarm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MetricName {
    /// `BurstCapacityPercentage`
    #[formwork(name = "BurstCapacityPercentage")]
    BurstCapacityPercentage,
    /// `BurstCapacityTime`
    #[formwork(name = "BurstCapacityTime")]
    BurstCapacityTime,
    /// `CPUUtilization`
    #[formwork(name = "CPUUtilization")]
    CpuUtilization,
    /// `ClientTLSNegotiationErrorCount`
    #[formwork(name = "ClientTLSNegotiationErrorCount")]
    ClientTlsNegotiationErrorCount,
    /// `DatabaseConnections`
    #[formwork(name = "DatabaseConnections")]
    DatabaseConnections,
    /// `DiskQueueDepth`
    #[formwork(name = "DiskQueueDepth")]
    DiskQueueDepth,
    /// `DiskQueueLength`
    #[formwork(name = "DiskQueueLength")]
    DiskQueueLength,
    /// `DiskReadBytes`
    #[formwork(name = "DiskReadBytes")]
    DiskReadBytes,
    /// `DiskReadOps`
    #[formwork(name = "DiskReadOps")]
    DiskReadOps,
    /// `DiskTotalReadTime`
    #[formwork(name = "DiskTotalReadTime")]
    DiskTotalReadTime,
    /// `DiskTotalWriteTime`
    #[formwork(name = "DiskTotalWriteTime")]
    DiskTotalWriteTime,
    /// `DiskWriteBytes`
    #[formwork(name = "DiskWriteBytes")]
    DiskWriteBytes,
    /// `DiskWriteOps`
    #[formwork(name = "DiskWriteOps")]
    DiskWriteOps,
    /// `FreeStorageSpace`
    #[formwork(name = "FreeStorageSpace")]
    FreeStorageSpace,
    /// `FreeableMemory`
    #[formwork(name = "FreeableMemory")]
    FreeableMemory,
    /// `HTTPCode_Instance_2XX_Count`
    #[formwork(name = "HTTPCode_Instance_2XX_Count")]
    HttpCodeInstance2XxCount,
    /// `HTTPCode_Instance_3XX_Count`
    #[formwork(name = "HTTPCode_Instance_3XX_Count")]
    HttpCodeInstance3XxCount,
    /// `HTTPCode_Instance_4XX_Count`
    #[formwork(name = "HTTPCode_Instance_4XX_Count")]
    HttpCodeInstance4XxCount,
    /// `HTTPCode_Instance_5XX_Count`
    #[formwork(name = "HTTPCode_Instance_5XX_Count")]
    HttpCodeInstance5XxCount,
    /// `HTTPCode_LB_4XX_Count`
    #[formwork(name = "HTTPCode_LB_4XX_Count")]
    HttpCodeLb4XxCount,
    /// `HTTPCode_LB_5XX_Count`
    #[formwork(name = "HTTPCode_LB_5XX_Count")]
    HttpCodeLb5XxCount,
    /// `HealthyHostCount`
    #[formwork(name = "HealthyHostCount")]
    HealthyHostCount,
    /// `InstanceResponseTime`
    #[formwork(name = "InstanceResponseTime")]
    InstanceResponseTime,
    /// `NetworkIn`
    #[formwork(name = "NetworkIn")]
    NetworkIn,
    /// `NetworkOut`
    #[formwork(name = "NetworkOut")]
    NetworkOut,
    /// `NetworkReceiveThroughput`
    #[formwork(name = "NetworkReceiveThroughput")]
    NetworkReceiveThroughput,
    /// `NetworkTransmitThroughput`
    #[formwork(name = "NetworkTransmitThroughput")]
    NetworkTransmitThroughput,
    /// `RejectedConnectionCount`
    #[formwork(name = "RejectedConnectionCount")]
    RejectedConnectionCount,
    /// `RequestCount`
    #[formwork(name = "RequestCount")]
    RequestCount,
    /// `StatusCheckFailed`
    #[formwork(name = "StatusCheckFailed")]
    StatusCheckFailed,
    /// `StatusCheckFailed_Instance`
    #[formwork(name = "StatusCheckFailed_Instance")]
    StatusCheckFailedInstance,
    /// `StatusCheckFailed_System`
    #[formwork(name = "StatusCheckFailed_System")]
    StatusCheckFailedSystem,
    /// `SwapUsage`
    #[formwork(name = "SwapUsage")]
    SwapUsage,
    /// `UnhealthyHostCount`
    #[formwork(name = "UnhealthyHostCount")]
    UnhealthyHostCount,
}

/// The listed values of some text within `AWS::Lightsail::Alarm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NotificationTrigger {
    /// `ALARM`
    #[formwork(name = "ALARM")]
    Alarm,
    /// `INSUFFICIENT_DATA`
    #[formwork(name = "INSUFFICIENT_DATA")]
    InsufficientData,
    /// `OK`
    #[formwork(name = "OK")]
    Ok,
}

/// The listed values of some text within `AWS::Lightsail::Alarm`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TreatMissingData {
    /// `breaching`
    #[formwork(name = "breaching")]
    Breaching,
    /// `ignore`
    #[formwork(name = "ignore")]
    Ignore,
    /// `missing`
    #[formwork(name = "missing")]
    Missing,
    /// `notBreaching`
    #[formwork(name = "notBreaching")]
    NotBreaching,
}
