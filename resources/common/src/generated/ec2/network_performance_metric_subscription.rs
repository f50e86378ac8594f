// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::NetworkPerformanceMetricSubscription` and its property types.

use formwork::{Prop, Resource};

/// `AWS::EC2::NetworkPerformanceMetricSubscription`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkperformancemetricsubscription.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::NetworkPerformanceMetricSubscription")]
#[formwork(
    identifier("Source", "Destination", "Metric", "Statistic"),
    physical_name("Source", "Destination", "Metric", "Statistic"),
    create_only("Destination", "Metric", "Source", "Statistic"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ec2:DescribeAwsNetworkPerformanceMetricSubscriptions"),
)]
#[non_exhaustive]
pub struct NetworkPerformanceMetricSubscription {
    /// `Destination`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkperformancemetricsubscription.html#cfn-ec2-networkperformancemetricsubscription-destination)
    #[formwork(name = "Destination", required)]
    pub destination: Prop<String>,
    /// `Metric`, required: text. Known values: `aggregate-latency`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkperformancemetricsubscription.html#cfn-ec2-networkperformancemetricsubscription-metric)
    #[formwork(name = "Metric", required)]
    pub metric: Prop<String>,
    /// `Source`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkperformancemetricsubscription.html#cfn-ec2-networkperformancemetricsubscription-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<String>,
    /// `Statistic`, required: text. Known values: `p50`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkperformancemetricsubscription.html#cfn-ec2-networkperformancemetricsubscription-statistic)
    #[formwork(name = "Statistic", required)]
    pub statistic: Prop<String>,
}
