// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::ContinuousDeploymentPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::CloudFront::ContinuousDeploymentPolicy`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-continuousdeploymentpolicy.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::CloudFront::ContinuousDeploymentPolicy",
    reference = kinds::CloudFrontContinuousDeploymentPolicyId,
)]
#[formwork(attributes(
    id: kinds::CloudFrontContinuousDeploymentPolicyId = "Id",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    kinds::CloudFrontContinuousDeploymentPolicyId = Ref,
    accepts::CloudFrontContinuousDeploymentPolicyId = Ref,
))]
#[formwork(
    identifier("Id"), absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("cloudfront:GetContinuousDeploymentPolicy"),
)]
#[non_exhaustive]
pub struct ContinuousDeploymentPolicy {
    /// `ContinuousDeploymentPolicyConfig`, required: `ContinuousDeploymentPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-continuousdeploymentpolicy.html#cfn-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig)
    #[formwork(name = "ContinuousDeploymentPolicyConfig", required)]
    pub continuous_deployment_policy_config: Prop<ContinuousDeploymentPolicyConfig>,
}

/// An object within `AWS::CloudFront::ContinuousDeploymentPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContinuousDeploymentPolicyConfig {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig.html#cfn-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `SingleHeaderPolicyConfig`: `SingleHeaderPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig.html#cfn-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig-singleheaderpolicyconfig)
    #[formwork(name = "SingleHeaderPolicyConfig")]
    pub single_header_policy_config: Prop<SingleHeaderPolicyConfig>,
    /// `SingleWeightPolicyConfig`: `SingleWeightPolicyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig.html#cfn-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig-singleweightpolicyconfig)
    #[formwork(name = "SingleWeightPolicyConfig")]
    pub single_weight_policy_config: Prop<SingleWeightPolicyConfig>,
    /// `StagingDistributionDnsNames`, required: a list without repeats, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig.html#cfn-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig-stagingdistributiondnsnames)
    #[formwork(name = "StagingDistributionDnsNames", required, min_items = 1, unique_items)]
    pub staging_distribution_dns_names: Prop<Vec<String>>,
    /// `TrafficConfig`: `TrafficConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig.html#cfn-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig-trafficconfig)
    #[formwork(name = "TrafficConfig")]
    pub traffic_config: Prop<TrafficConfig>,
    /// `Type`: `ContinuousDeploymentPolicyConfigType`. Variants: `SingleWeight`, `SingleHeader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig.html#cfn-cloudfront-continuousdeploymentpolicy-continuousdeploymentpolicyconfig-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<ContinuousDeploymentPolicyConfigType>,
}

/// The listed values of some text within `AWS::CloudFront::ContinuousDeploymentPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContinuousDeploymentPolicyConfigType {
    /// `SingleWeight`
    #[formwork(name = "SingleWeight")]
    SingleWeight,
    /// `SingleHeader`
    #[formwork(name = "SingleHeader")]
    SingleHeader,
}

/// An object within `AWS::CloudFront::ContinuousDeploymentPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SessionStickinessConfig {
    /// `IdleTTL`, required: an integer, 300 to 3600. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-sessionstickinessconfig.html#cfn-cloudfront-continuousdeploymentpolicy-sessionstickinessconfig-idlettl)
    #[formwork(name = "IdleTTL", required, min = 300, max = 3600)]
    pub idle_ttl: Prop<i64>,
    /// `MaximumTTL`, required: an integer, 300 to 3600. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-sessionstickinessconfig.html#cfn-cloudfront-continuousdeploymentpolicy-sessionstickinessconfig-maximumttl)
    #[formwork(name = "MaximumTTL", required, min = 300, max = 3600)]
    pub maximum_ttl: Prop<i64>,
}

/// An object within `AWS::CloudFront::ContinuousDeploymentPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SingleHeaderConfig {
    /// `Header`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-singleheaderconfig.html#cfn-cloudfront-continuousdeploymentpolicy-singleheaderconfig-header)
    #[formwork(name = "Header", required, min_length = 1, max_length = 256)]
    pub header: Prop<String>,
    /// `Value`, required: text, 1 to 1783 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-singleheaderconfig.html#cfn-cloudfront-continuousdeploymentpolicy-singleheaderconfig-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 1783)]
    pub value: Prop<String>,
}

/// An object within `AWS::CloudFront::ContinuousDeploymentPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SingleHeaderPolicyConfig {
    /// `Header`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-singleheaderpolicyconfig.html#cfn-cloudfront-continuousdeploymentpolicy-singleheaderpolicyconfig-header)
    #[formwork(name = "Header", required, min_length = 1, max_length = 256)]
    pub header: Prop<String>,
    /// `Value`, required: text, 1 to 1783 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-singleheaderpolicyconfig.html#cfn-cloudfront-continuousdeploymentpolicy-singleheaderpolicyconfig-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 1783)]
    pub value: Prop<String>,
}

/// An object within `AWS::CloudFront::ContinuousDeploymentPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SingleWeightConfig {
    /// `SessionStickinessConfig`: `SessionStickinessConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-singleweightconfig.html#cfn-cloudfront-continuousdeploymentpolicy-singleweightconfig-sessionstickinessconfig)
    #[formwork(name = "SessionStickinessConfig")]
    pub session_stickiness_config: Prop<SessionStickinessConfig>,
    /// `Weight`, required: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-singleweightconfig.html#cfn-cloudfront-continuousdeploymentpolicy-singleweightconfig-weight)
    #[formwork(name = "Weight", required, min = 0, max = 1)]
    pub weight: Prop<f64>,
}

/// An object within `AWS::CloudFront::ContinuousDeploymentPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct SingleWeightPolicyConfig {
    /// `SessionStickinessConfig`: `SessionStickinessConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-singleweightpolicyconfig.html#cfn-cloudfront-continuousdeploymentpolicy-singleweightpolicyconfig-sessionstickinessconfig)
    #[formwork(name = "SessionStickinessConfig")]
    pub session_stickiness_config: Prop<SessionStickinessConfig>,
    /// `Weight`, required: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-singleweightpolicyconfig.html#cfn-cloudfront-continuousdeploymentpolicy-singleweightpolicyconfig-weight)
    #[formwork(name = "Weight", required, min = 0, max = 1)]
    pub weight: Prop<f64>,
}

/// An object within `AWS::CloudFront::ContinuousDeploymentPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrafficConfig {
    /// `SingleHeaderConfig`: `SingleHeaderConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-trafficconfig.html#cfn-cloudfront-continuousdeploymentpolicy-trafficconfig-singleheaderconfig)
    #[formwork(name = "SingleHeaderConfig")]
    pub single_header_config: Prop<SingleHeaderConfig>,
    /// `SingleWeightConfig`: `SingleWeightConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-trafficconfig.html#cfn-cloudfront-continuousdeploymentpolicy-trafficconfig-singleweightconfig)
    #[formwork(name = "SingleWeightConfig")]
    pub single_weight_config: Prop<SingleWeightConfig>,
    /// `Type`, required: `TrafficConfigType`. Variants: `SingleWeight`, `SingleHeader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-continuousdeploymentpolicy-trafficconfig.html#cfn-cloudfront-continuousdeploymentpolicy-trafficconfig-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TrafficConfigType>,
}

/// The listed values of some text within `AWS::CloudFront::ContinuousDeploymentPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrafficConfigType {
    /// `SingleWeight`
    #[formwork(name = "SingleWeight")]
    SingleWeight,
    /// `SingleHeader`
    #[formwork(name = "SingleHeader")]
    SingleHeader,
}
