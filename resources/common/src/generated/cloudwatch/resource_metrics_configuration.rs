// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::ResourceMetricsConfiguration` and its property types.

use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::CloudWatch::ResourceMetricsConfiguration`.
///
/// `Ref` gives its `ResourceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-resourcemetricsconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::ResourceMetricsConfiguration")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    resource_arn: String = Ref,
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("ResourceArn"), physical_name("ResourceArn"), create_only("ResourceArn"),
    absent_from(
        "cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("cloudwatch:GetResourceMetricsConfiguration"),
)]
#[non_exhaustive]
pub struct ResourceMetricsConfiguration {
    /// `MetricSelections`: a list, exactly 1 item; each `ResourceMetricSelection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-resourcemetricsconfiguration.html#cfn-cloudwatch-resourcemetricsconfiguration-metricselections)
    #[formwork(name = "MetricSelections", min_items = 1, max_items = 1)]
    pub metric_selections: Prop<Vec<ResourceMetricSelection>>,
    /// `ResourceArn`, required: an ARN, 20 to 2048 characters, matching `^arn:[a-zA-Z0-9-]+:[a-zA-Z0-9-]+:[a-zA-Z0-9-]*:\d{12}:.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-resourcemetricsconfiguration.html#cfn-cloudwatch-resourcemetricsconfiguration-resourcearn)
    #[formwork(
        name = "ResourceArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:[a-zA-Z0-9-]+:[a-zA-Z0-9-]+:[a-zA-Z0-9-]*:\d{12}:.+$",
    )]
    pub resource_arn: Prop<AnyArn>,
}

/// An object within `AWS::CloudWatch::ResourceMetricsConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceMetricSelection {
    /// `IncludeMetrics`, required: a list, 1 to 500 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudwatch-resourcemetricsconfiguration-resourcemetricselection.html#cfn-cloudwatch-resourcemetricsconfiguration-resourcemetricselection-includemetrics)
    #[formwork(
        name = "IncludeMetrics", required, min_items = 1, max_items = 500,
        items(min_length = 1, max_length = 255),
    )]
    pub include_metrics: Prop<Vec<String>>,
}
