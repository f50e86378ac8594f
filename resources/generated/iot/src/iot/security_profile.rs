// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::SecurityProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::IoT::SecurityProfile`.
///
/// `Ref` gives its `SecurityProfileName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-securityprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::SecurityProfile", reference = kinds::OtherId)]
#[formwork(attributes(
    security_profile_arn: kinds::OtherArn = "SecurityProfileArn",
    security_profile_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "SecurityProfileArn",
))]
#[formwork(
    tags = "Tags", identifier("SecurityProfileName"), physical_name("SecurityProfileName"),
    create_only("SecurityProfileName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1", "il-central-1",
        "mx-central-1", "sa-east-1",
    ),
    read_permissions(
        "iot:DescribeSecurityProfile", "iot:ListTagsForResource", "iot:ListTargetsForSecurityProfile",
    ),
)]
#[non_exhaustive]
pub struct SecurityProfile {
    /// `AdditionalMetricsToRetainV2`: a list without repeats; each `MetricToRetain`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-securityprofile.html#cfn-iot-securityprofile-additionalmetricstoretainv2)
    #[formwork(name = "AdditionalMetricsToRetainV2", unique_items)]
    pub additional_metrics_to_retain_v2: Prop<Vec<MetricToRetain>>,
    /// `AlertTargets`: a map, keys matching `[a-zA-Z0-9:_-]+`; each `AlertTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-securityprofile.html#cfn-iot-securityprofile-alerttargets)
    #[formwork(name = "AlertTargets", key_pattern = "[a-zA-Z0-9:_-]+")]
    pub alert_targets: Prop<Map<AlertTarget>>,
    /// `Behaviors`: a list without repeats, at most 100 items; each `Behavior`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-securityprofile.html#cfn-iot-securityprofile-behaviors)
    #[formwork(name = "Behaviors", max_items = 100, unique_items)]
    pub behaviors: Prop<Vec<Behavior>>,
    /// `MetricsExportConfig`: `MetricsExportConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-securityprofile.html#cfn-iot-securityprofile-metricsexportconfig)
    #[formwork(name = "MetricsExportConfig")]
    pub metrics_export_config: Prop<MetricsExportConfig>,
    /// `SecurityProfileDescription`: text, at most 1000 characters, matching `^[\p{Graph}\x20]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-securityprofile.html#cfn-iot-securityprofile-securityprofiledescription)
    #[formwork(name = "SecurityProfileDescription", max_length = 1000, pattern = r"^[\p{Graph}\x20]*$")]
    pub security_profile_description: Prop<String>,
    /// `SecurityProfileName`: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-securityprofile.html#cfn-iot-securityprofile-securityprofilename)
    #[formwork(name = "SecurityProfileName", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub security_profile_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-securityprofile.html#cfn-iot-securityprofile-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetArns`: a list without repeats; each an ARN, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-securityprofile.html#cfn-iot-securityprofile-targetarns)
    #[formwork(name = "TargetArns", unique_items, items(max_length = 2048))]
    pub target_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::IoT::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlertTarget {
    /// `AlertTargetArn`, required: an ARN, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-alerttarget.html#cfn-iot-securityprofile-alerttarget-alerttargetarn)
    #[formwork(name = "AlertTargetArn", required, max_length = 2048)]
    pub alert_target_arn: Prop<AnyArn>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-alerttarget.html#cfn-iot-securityprofile-alerttarget-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::IoT::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct Behavior {
    /// `Criteria`: `BehaviorCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behavior.html#cfn-iot-securityprofile-behavior-criteria)
    #[formwork(name = "Criteria")]
    pub criteria: Prop<BehaviorCriteria>,
    /// `ExportMetric`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behavior.html#cfn-iot-securityprofile-behavior-exportmetric)
    #[formwork(name = "ExportMetric")]
    pub export_metric: Prop<bool>,
    /// `Metric`: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behavior.html#cfn-iot-securityprofile-behavior-metric)
    #[formwork(name = "Metric", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub metric: Prop<String>,
    /// `MetricDimension`: `MetricDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behavior.html#cfn-iot-securityprofile-behavior-metricdimension)
    #[formwork(name = "MetricDimension")]
    pub metric_dimension: Prop<MetricDimension>,
    /// `Name`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behavior.html#cfn-iot-securityprofile-behavior-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub name: Prop<String>,
    /// `SuppressAlerts`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behavior.html#cfn-iot-securityprofile-behavior-suppressalerts)
    #[formwork(name = "SuppressAlerts")]
    pub suppress_alerts: Prop<bool>,
}

/// An object within `AWS::IoT::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct BehaviorCriteria {
    /// `ComparisonOperator`: `ComparisonOperator`. Variants: `LessThan`, `LessThanEquals`, `GreaterThan`, `GreaterThanEquals`, `InCidrSet`, `NotInCidrSet`, `InPortSet`, `NotInPortSet`, `InSet`, `NotInSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behaviorcriteria.html#cfn-iot-securityprofile-behaviorcriteria-comparisonoperator)
    #[formwork(name = "ComparisonOperator")]
    pub comparison_operator: Prop<ComparisonOperator>,
    /// `ConsecutiveDatapointsToAlarm`: an integer, 1 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behaviorcriteria.html#cfn-iot-securityprofile-behaviorcriteria-consecutivedatapointstoalarm)
    #[formwork(name = "ConsecutiveDatapointsToAlarm", min = 1, max = 10)]
    pub consecutive_datapoints_to_alarm: Prop<i64>,
    /// `ConsecutiveDatapointsToClear`: an integer, 1 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behaviorcriteria.html#cfn-iot-securityprofile-behaviorcriteria-consecutivedatapointstoclear)
    #[formwork(name = "ConsecutiveDatapointsToClear", min = 1, max = 10)]
    pub consecutive_datapoints_to_clear: Prop<i64>,
    /// `DurationSeconds`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behaviorcriteria.html#cfn-iot-securityprofile-behaviorcriteria-durationseconds)
    #[formwork(name = "DurationSeconds")]
    pub duration_seconds: Prop<i64>,
    /// `MlDetectionConfig`: `MachineLearningDetectionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behaviorcriteria.html#cfn-iot-securityprofile-behaviorcriteria-mldetectionconfig)
    #[formwork(name = "MlDetectionConfig")]
    pub ml_detection_config: Prop<MachineLearningDetectionConfig>,
    /// `StatisticalThreshold`: `StatisticalThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behaviorcriteria.html#cfn-iot-securityprofile-behaviorcriteria-statisticalthreshold)
    #[formwork(name = "StatisticalThreshold")]
    pub statistical_threshold: Prop<StatisticalThreshold>,
    /// `Value`: `MetricValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-behaviorcriteria.html#cfn-iot-securityprofile-behaviorcriteria-value)
    #[formwork(name = "Value")]
    pub value: Prop<MetricValue>,
}

/// The listed values of some text within `AWS::IoT::SecurityProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComparisonOperator {
    /// `less-than`
    #[formwork(name = "less-than")]
    LessThan,
    /// `less-than-equals`
    #[formwork(name = "less-than-equals")]
    LessThanEquals,
    /// `greater-than`
    #[formwork(name = "greater-than")]
    GreaterThan,
    /// `greater-than-equals`
    #[formwork(name = "greater-than-equals")]
    GreaterThanEquals,
    /// `in-cidr-set`
    #[formwork(name = "in-cidr-set")]
    InCidrSet,
    /// `not-in-cidr-set`
    #[formwork(name = "not-in-cidr-set")]
    NotInCidrSet,
    /// `in-port-set`
    #[formwork(name = "in-port-set")]
    InPortSet,
    /// `not-in-port-set`
    #[formwork(name = "not-in-port-set")]
    NotInPortSet,
    /// `in-set`
    #[formwork(name = "in-set")]
    InSet,
    /// `not-in-set`
    #[formwork(name = "not-in-set")]
    NotInSet,
}

/// The listed values of some text within `AWS::IoT::SecurityProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfidenceLevel {
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `HIGH`
    #[formwork(name = "HIGH")]
    High,
}

/// An object within `AWS::IoT::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct MachineLearningDetectionConfig {
    /// `ConfidenceLevel`: `ConfidenceLevel`. Variants: `Low`, `Medium`, `High`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-machinelearningdetectionconfig.html#cfn-iot-securityprofile-machinelearningdetectionconfig-confidencelevel)
    #[formwork(name = "ConfidenceLevel")]
    pub confidence_level: Prop<ConfidenceLevel>,
}

/// An object within `AWS::IoT::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricDimension {
    /// `DimensionName`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metricdimension.html#cfn-iot-securityprofile-metricdimension-dimensionname)
    #[formwork(
        name = "DimensionName", required, min_length = 1, max_length = 128,
        pattern = "[a-zA-Z0-9:_-]+",
    )]
    pub dimension_name: Prop<String>,
    /// `Operator`: `Operator`. Variants: `In`, `NotIn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metricdimension.html#cfn-iot-securityprofile-metricdimension-operator)
    #[formwork(name = "Operator")]
    pub operator: Prop<Operator>,
}

/// An object within `AWS::IoT::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricToRetain {
    /// `ExportMetric`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metrictoretain.html#cfn-iot-securityprofile-metrictoretain-exportmetric)
    #[formwork(name = "ExportMetric")]
    pub export_metric: Prop<bool>,
    /// `Metric`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metrictoretain.html#cfn-iot-securityprofile-metrictoretain-metric)
    #[formwork(name = "Metric", required, min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub metric: Prop<String>,
    /// `MetricDimension`: `MetricDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metrictoretain.html#cfn-iot-securityprofile-metrictoretain-metricdimension)
    #[formwork(name = "MetricDimension")]
    pub metric_dimension: Prop<MetricDimension>,
}

/// An object within `AWS::IoT::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricValue {
    /// `Cidrs`: a list without repeats; each text, 2 to 43 characters, matching `^[a-fA-F0-9:\.\/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metricvalue.html#cfn-iot-securityprofile-metricvalue-cidrs)
    #[formwork(
        name = "Cidrs", unique_items,
        items(min_length = 2, max_length = 43, pattern = r"^[a-fA-F0-9:\.\/]+$"),
    )]
    pub cidrs: Prop<Vec<String>>,
    /// `Count`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metricvalue.html#cfn-iot-securityprofile-metricvalue-count)
    #[formwork(name = "Count")]
    pub count: Prop<String>,
    /// `Number`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metricvalue.html#cfn-iot-securityprofile-metricvalue-number)
    #[formwork(name = "Number")]
    pub number: Prop<f64>,
    /// `Numbers`: a list without repeats; each a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metricvalue.html#cfn-iot-securityprofile-metricvalue-numbers)
    #[formwork(name = "Numbers", unique_items)]
    pub numbers: Prop<Vec<f64>>,
    /// `Ports`: a list without repeats; each an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metricvalue.html#cfn-iot-securityprofile-metricvalue-ports)
    #[formwork(name = "Ports", unique_items, items(min = 0, max = 65535))]
    pub ports: Prop<Vec<i64>>,
    /// `Strings`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metricvalue.html#cfn-iot-securityprofile-metricvalue-strings)
    #[formwork(name = "Strings", unique_items)]
    pub strings: Prop<Vec<String>>,
}

/// An object within `AWS::IoT::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricsExportConfig {
    /// `MqttTopic`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metricsexportconfig.html#cfn-iot-securityprofile-metricsexportconfig-mqtttopic)
    #[formwork(name = "MqttTopic", required, min_length = 1, max_length = 512)]
    pub mqtt_topic: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-metricsexportconfig.html#cfn-iot-securityprofile-metricsexportconfig-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::IoT::SecurityProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Operator {
    /// `IN`
    #[formwork(name = "IN")]
    In,
    /// `NOT_IN`
    #[formwork(name = "NOT_IN")]
    NotIn,
}

/// The listed values of some text within `AWS::IoT::SecurityProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Statistic {
    /// `Average`
    #[formwork(name = "Average")]
    Average,
    /// `p0`
    #[formwork(name = "p0")]
    P0,
    /// `p0.1`
    #[formwork(name = "p0.1")]
    P0_1,
    /// `p0.01`
    #[formwork(name = "p0.01")]
    P0_01,
    /// `p1`
    #[formwork(name = "p1")]
    P1,
    /// `p10`
    #[formwork(name = "p10")]
    P10,
    /// `p50`
    #[formwork(name = "p50")]
    P50,
    /// `p90`
    #[formwork(name = "p90")]
    P90,
    /// `p99`
    #[formwork(name = "p99")]
    P99,
    /// `p99.9`
    #[formwork(name = "p99.9")]
    P99_9,
    /// `p99.99`
    #[formwork(name = "p99.99")]
    P99_99,
    /// `p100`
    #[formwork(name = "p100")]
    P100,
}

/// An object within `AWS::IoT::SecurityProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct StatisticalThreshold {
    /// `Statistic`: `Statistic`. Variants: `Average`, `P0`, `P0_1`, `P0_01`, `P1`, `P10`, `P50`, `P90`, `P99`, `P99_9`, `P99_99`, `P100`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-securityprofile-statisticalthreshold.html#cfn-iot-securityprofile-statisticalthreshold-statistic)
    #[formwork(name = "Statistic")]
    pub statistic: Prop<Statistic>,
}
