// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ResilienceHub::ResiliencyPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::ResilienceHub::ResiliencyPolicy`.
///
/// `Ref` gives its `PolicyArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-resiliencypolicy.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ResilienceHub::ResiliencyPolicy",
    reference = kinds::ResilienceHubResiliencyPolicyArn,
)]
#[formwork(attributes(
    policy_arn: kinds::ResilienceHubResiliencyPolicyArn = "PolicyArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ResilienceHubResiliencyPolicyArn = Ref,
    accepts::ResilienceHubResiliencyPolicyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("PolicyArn"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions(
        "resiliencehub:DescribeResiliencyPolicy", "resiliencehub:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ResiliencyPolicy {
    /// `DataLocationConstraint`: `DataLocationConstraint`. Variants: `AnyLocation`, `SameContinent`, `SameCountry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-resiliencypolicy.html#cfn-resiliencehub-resiliencypolicy-datalocationconstraint)
    #[formwork(name = "DataLocationConstraint")]
    pub data_location_constraint: Prop<DataLocationConstraint>,
    /// `Policy`, required: `PolicyMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-resiliencypolicy.html#cfn-resiliencehub-resiliencypolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<PolicyMap>,
    /// `PolicyDescription`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-resiliencypolicy.html#cfn-resiliencehub-resiliencypolicy-policydescription)
    #[formwork(name = "PolicyDescription", max_length = 500)]
    pub policy_description: Prop<String>,
    /// `PolicyName`, required: text, matching `^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-resiliencypolicy.html#cfn-resiliencehub-resiliencypolicy-policyname)
    #[formwork(name = "PolicyName", required, pattern = r"^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$")]
    pub policy_name: Prop<String>,
    /// `Tags`: a map, keys matching `.{1,128}`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-resiliencypolicy.html#cfn-resiliencehub-resiliencypolicy-tags)
    #[formwork(name = "Tags", key_pattern = ".{1,128}", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
    /// `Tier`, required: `Tier`. Variants: `MissionCritical`, `Critical`, `Important`, `CoreServices`, `NonCritical`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehub-resiliencypolicy.html#cfn-resiliencehub-resiliencypolicy-tier)
    #[formwork(name = "Tier", required)]
    pub tier: Prop<Tier>,
}

/// The listed values of some text within `AWS::ResilienceHub::ResiliencyPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataLocationConstraint {
    /// `AnyLocation`
    #[formwork(name = "AnyLocation")]
    AnyLocation,
    /// `SameContinent`
    #[formwork(name = "SameContinent")]
    SameContinent,
    /// `SameCountry`
    #[formwork(name = "SameCountry")]
    SameCountry,
}

/// An object within `AWS::ResilienceHub::ResiliencyPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct FailurePolicy {
    /// `RpoInSecs`, required: an integer, in seconds.
    #[formwork(name = "RpoInSecs", required)]
    pub rpo_in_secs: Prop<i64>,
    /// `RtoInSecs`, required: an integer, in seconds.
    #[formwork(name = "RtoInSecs", required)]
    pub rto_in_secs: Prop<i64>,
}

/// An object within `AWS::ResilienceHub::ResiliencyPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyMap {
    /// `AZ`, required: `FailurePolicy`.
    #[formwork(name = "AZ", required)]
    pub az: Prop<FailurePolicy>,
    /// `Hardware`, required: `FailurePolicy`.
    #[formwork(name = "Hardware", required)]
    pub hardware: Prop<FailurePolicy>,
    /// `Region`: `FailurePolicy`.
    #[formwork(name = "Region")]
    pub region: Prop<FailurePolicy>,
    /// `Software`, required: `FailurePolicy`.
    #[formwork(name = "Software", required)]
    pub software: Prop<FailurePolicy>,
}

/// The listed values of some text within `AWS::ResilienceHub::ResiliencyPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tier {
    /// `MissionCritical`
    #[formwork(name = "MissionCritical")]
    MissionCritical,
    /// `Critical`
    #[formwork(name = "Critical")]
    Critical,
    /// `Important`
    #[formwork(name = "Important")]
    Important,
    /// `CoreServices`
    #[formwork(name = "CoreServices")]
    CoreServices,
    /// `NonCritical`
    #[formwork(name = "NonCritical")]
    NonCritical,
}
