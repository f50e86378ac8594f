// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::MonitoringSubscription` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::CloudFront::MonitoringSubscription`.
///
/// `Ref` gives its `DistributionId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-monitoringsubscription.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::MonitoringSubscription")]
#[formwork(attributes(
    distribution_id: String = Ref,
))]
#[formwork(
    identifier("DistributionId"), physical_name("DistributionId"),
    create_only("DistributionId", "MonitoringSubscription"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetMonitoringSubscription"),
)]
#[non_exhaustive]
pub struct MonitoringSubscription {
    /// `DistributionId`, required: `CloudFrontDistributionId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-monitoringsubscription.html#cfn-cloudfront-monitoringsubscription-distributionid)
    #[formwork(name = "DistributionId", required)]
    pub distribution_id: Prop<accepts::CloudFrontDistributionId>,
    /// `MonitoringSubscription`, required: `MonitoringSubscriptionProperty`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-monitoringsubscription.html#cfn-cloudfront-monitoringsubscription-monitoringsubscription)
    #[formwork(name = "MonitoringSubscription", required)]
    pub monitoring_subscription: Prop<MonitoringSubscriptionProperty>,
}

/// An object within `AWS::CloudFront::MonitoringSubscription`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringSubscriptionProperty {
    /// `RealtimeMetricsSubscriptionConfig`: `RealtimeMetricsSubscriptionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-monitoringsubscription-monitoringsubscription.html#cfn-cloudfront-monitoringsubscription-monitoringsubscription-realtimemetricssubscriptionconfig)
    #[formwork(name = "RealtimeMetricsSubscriptionConfig")]
    pub realtime_metrics_subscription_config: Prop<RealtimeMetricsSubscriptionConfig>,
}

/// An object within `AWS::CloudFront::MonitoringSubscription`.
#[derive(Property)]
#[non_exhaustive]
pub struct RealtimeMetricsSubscriptionConfig {
    /// `RealtimeMetricsSubscriptionStatus`, required: `RealtimeMetricsSubscriptionStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-monitoringsubscription-realtimemetricssubscriptionconfig.html#cfn-cloudfront-monitoringsubscription-realtimemetricssubscriptionconfig-realtimemetricssubscriptionstatus)
    #[formwork(name = "RealtimeMetricsSubscriptionStatus", required)]
    pub realtime_metrics_subscription_status: Prop<RealtimeMetricsSubscriptionStatus>,
}

/// The listed values of some text within `AWS::CloudFront::MonitoringSubscription`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RealtimeMetricsSubscriptionStatus {
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}
