// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Personalize::MetricAttribution` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Personalize::MetricAttribution`.
///
/// `Ref` gives its `MetricAttributionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-metricattribution.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Personalize::MetricAttribution", reference = kinds::OtherArn)]
#[formwork(attributes(
    metric_attribution_arn: kinds::OtherArn = "MetricAttributionArn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("MetricAttributionArn"), create_only("DatasetGroupArn", "Metrics", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "personalize:DescribeMetricAttribution", "personalize:ListMetricAttributionMetrics",
    ),
)]
#[non_exhaustive]
pub struct MetricAttribution {
    /// `DatasetGroupArn`, required: `PersonalizeDatasetGroupArn`, at most 256 characters, matching `^arn:([a-z\d-]+):personalize:.*:.*:.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-metricattribution.html#cfn-personalize-metricattribution-datasetgrouparn)
    #[formwork(
        name = "DatasetGroupArn", required, max_length = 256,
        pattern = r"^arn:([a-z\d-]+):personalize:.*:.*:.+$",
    )]
    pub dataset_group_arn: Prop<accepts::PersonalizeDatasetGroupArn>,
    /// `Metrics`, required: a list, at most 10 items; each `MetricAttribute`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-metricattribution.html#cfn-personalize-metricattribution-metrics)
    #[formwork(name = "Metrics", required, max_items = 10)]
    pub metrics: Prop<Vec<MetricAttribute>>,
    /// `MetricsOutputConfig`, required: `MetricsOutputConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-metricattribution.html#cfn-personalize-metricattribution-metricsoutputconfig)
    #[formwork(name = "MetricsOutputConfig", required)]
    pub metrics_output_config: Prop<MetricsOutputConfig>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-metricattribution.html#cfn-personalize-metricattribution-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-_]*$",
    )]
    pub name: Prop<String>,
}

/// An object within `AWS::Personalize::MetricAttribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricAttribute {
    /// `EventType`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-metricattribution-metricattribute.html#cfn-personalize-metricattribution-metricattribute-eventtype)
    #[formwork(name = "EventType", required, max_length = 256)]
    pub event_type: Prop<String>,
    /// `Expression`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-metricattribution-metricattribute.html#cfn-personalize-metricattribution-metricattribute-expression)
    #[formwork(name = "Expression", required, max_length = 256)]
    pub expression: Prop<String>,
    /// `MetricName`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-metricattribution-metricattribute.html#cfn-personalize-metricattribution-metricattribute-metricname)
    #[formwork(name = "MetricName", required, max_length = 256)]
    pub metric_name: Prop<String>,
}

/// An object within `AWS::Personalize::MetricAttribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricsOutputConfig {
    /// `RoleArn`, required: `RoleArn`, at most 256 characters, matching `^arn:([a-z\d-]+):iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-metricattribution-metricsoutputconfig.html#cfn-personalize-metricattribution-metricsoutputconfig-rolearn)
    #[formwork(
        name = "RoleArn", required, max_length = 256,
        pattern = r"^arn:([a-z\d-]+):iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `S3DataDestination`: `S3DataDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-metricattribution-metricsoutputconfig.html#cfn-personalize-metricattribution-metricsoutputconfig-s3datadestination)
    #[formwork(name = "S3DataDestination")]
    pub s3_data_destination: Prop<S3DataDestination>,
}

/// An object within `AWS::Personalize::MetricAttribution`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3DataDestination {
    /// `KmsKeyArn`: `KeyArn`, at most 2048 characters, matching `^arn:aws.*:kms:.*:[0-9]{12}:key/`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-metricattribution-s3datadestination.html#cfn-personalize-metricattribution-s3datadestination-kmskeyarn)
    #[formwork(name = "KmsKeyArn", max_length = 2048, pattern = "^arn:aws.*:kms:.*:[0-9]{12}:key/")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Path`, required: text, at most 256 characters, matching `^(s3|http|https)://.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-personalize-metricattribution-s3datadestination.html#cfn-personalize-metricattribution-s3datadestination-path)
    #[formwork(name = "Path", required, max_length = 256, pattern = "^(s3|http|https)://.+$")]
    pub path: Prop<String>,
}
