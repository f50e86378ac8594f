// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::UsageLimit` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::cluster_parameter_group::Tag;
pub use super::cluster_parameter_group::TagBuilder;

/// `AWS::Redshift::UsageLimit`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-usagelimit.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::UsageLimit", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    usage_limit_id: kinds::OtherId = "UsageLimitId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"),
    create_only("ClusterIdentifier", "FeatureType", "LimitType", "Period"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("redshift:DescribeUsageLimits"),
)]
#[non_exhaustive]
pub struct UsageLimit {
    /// `Amount`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-usagelimit.html#cfn-redshift-usagelimit-amount)
    #[formwork(name = "Amount", required)]
    pub amount: Prop<f64>,
    /// `BreachAction`: `BreachAction`. Variants: `Log`, `EmitMetric`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-usagelimit.html#cfn-redshift-usagelimit-breachaction)
    #[formwork(name = "BreachAction")]
    pub breach_action: Prop<BreachAction>,
    /// `ClusterIdentifier`, required: `RedshiftClusterId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-usagelimit.html#cfn-redshift-usagelimit-clusteridentifier)
    #[formwork(name = "ClusterIdentifier", required)]
    pub cluster_identifier: Prop<accepts::RedshiftClusterId>,
    /// `FeatureType`, required: `FeatureType`. Variants: `Spectrum`, `ConcurrencyScaling`, `CrossRegionDatasharing`, `ExtraComputeForAutomaticOptimization`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-usagelimit.html#cfn-redshift-usagelimit-featuretype)
    #[formwork(name = "FeatureType", required)]
    pub feature_type: Prop<FeatureType>,
    /// `LimitType`, required: `LimitType`. Variants: `Time`, `DataScanned`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-usagelimit.html#cfn-redshift-usagelimit-limittype)
    #[formwork(name = "LimitType", required)]
    pub limit_type: Prop<LimitType>,
    /// `Period`: `Period`. Variants: `Daily`, `Weekly`, `Monthly`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-usagelimit.html#cfn-redshift-usagelimit-period)
    #[formwork(name = "Period")]
    pub period: Prop<Period>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-usagelimit.html#cfn-redshift-usagelimit-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Redshift::UsageLimit`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BreachAction {
    /// `log`
    #[formwork(name = "log")]
    Log,
    /// `emit-metric`
    #[formwork(name = "emit-metric")]
    EmitMetric,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// The listed values of some text within `AWS::Redshift::UsageLimit`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FeatureType {
    /// `spectrum`
    #[formwork(name = "spectrum")]
    Spectrum,
    /// `concurrency-scaling`
    #[formwork(name = "concurrency-scaling")]
    ConcurrencyScaling,
    /// `cross-region-datasharing`
    #[formwork(name = "cross-region-datasharing")]
    CrossRegionDatasharing,
    /// `extra-compute-for-automatic-optimization`
    #[formwork(name = "extra-compute-for-automatic-optimization")]
    ExtraComputeForAutomaticOptimization,
}

/// The listed values of some text within `AWS::Redshift::UsageLimit`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LimitType {
    /// `time`
    #[formwork(name = "time")]
    Time,
    /// `data-scanned`
    #[formwork(name = "data-scanned")]
    DataScanned,
}

/// The listed values of some text within `AWS::Redshift::UsageLimit`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Period {
    /// `daily`
    #[formwork(name = "daily")]
    Daily,
    /// `weekly`
    #[formwork(name = "weekly")]
    Weekly,
    /// `monthly`
    #[formwork(name = "monthly")]
    Monthly,
}
