// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Batch::SchedulingPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::Batch::SchedulingPolicy`.
///
/// `FairsharePolicy` rules out `QuotaSharePolicy`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-schedulingpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Batch::SchedulingPolicy", reference = kinds::BatchSchedulingPolicyArn)]
#[formwork(attributes(
    arn: kinds::BatchSchedulingPolicyArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BatchSchedulingPolicyArn = Ref,
    accepts::BatchSchedulingPolicyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    read_permissions("Batch:DescribeSchedulingPolicies"),
)]
#[formwork(excludes("FairsharePolicy", "QuotaSharePolicy"))]
#[non_exhaustive]
pub struct SchedulingPolicy {
    /// `FairsharePolicy`: `FairsharePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-schedulingpolicy.html#cfn-batch-schedulingpolicy-fairsharepolicy)
    #[formwork(name = "FairsharePolicy")]
    pub fairshare_policy: Prop<FairsharePolicy>,
    /// `Name`: text, matching `^[a-zA-Z0-9_-]{1,128}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-schedulingpolicy.html#cfn-batch-schedulingpolicy-name)
    #[formwork(name = "Name", pattern = "^[a-zA-Z0-9_-]{1,128}$")]
    pub name: Prop<String>,
    /// `QuotaSharePolicy`: `QuotaSharePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-schedulingpolicy.html#cfn-batch-schedulingpolicy-quotasharepolicy)
    #[formwork(name = "QuotaSharePolicy")]
    pub quota_share_policy: Prop<QuotaSharePolicy>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-batch-schedulingpolicy.html#cfn-batch-schedulingpolicy-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Batch::SchedulingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct FairsharePolicy {
    /// `ComputeReservation`: a number, 0 to 99. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-schedulingpolicy-fairsharepolicy.html#cfn-batch-schedulingpolicy-fairsharepolicy-computereservation)
    #[formwork(name = "ComputeReservation", min = 0, max = 99)]
    pub compute_reservation: Prop<f64>,
    /// `ShareDecaySeconds`: a number, 0 to 604800, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-schedulingpolicy-fairsharepolicy.html#cfn-batch-schedulingpolicy-fairsharepolicy-sharedecayseconds)
    #[formwork(name = "ShareDecaySeconds", min = 0, max = 604800)]
    pub share_decay_seconds: Prop<f64>,
    /// `ShareDistribution`: a list, at most 500 items; each `ShareAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-schedulingpolicy-fairsharepolicy.html#cfn-batch-schedulingpolicy-fairsharepolicy-sharedistribution)
    #[formwork(name = "ShareDistribution", max_items = 500, unique_keys("ShareIdentifier"))]
    pub share_distribution: Prop<Vec<ShareAttributes>>,
}

/// The listed values of some text within `AWS::Batch::SchedulingPolicy`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum IdleResourceAssignmentStrategy {
    /// `FIFO`
    #[formwork(name = "FIFO")]
    Fifo,
}

/// An object within `AWS::Batch::SchedulingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct QuotaSharePolicy {
    /// `IdleResourceAssignmentStrategy`, required: `IdleResourceAssignmentStrategy`. Variants: `Fifo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-schedulingpolicy-quotasharepolicy.html#cfn-batch-schedulingpolicy-quotasharepolicy-idleresourceassignmentstrategy)
    #[formwork(name = "IdleResourceAssignmentStrategy", required)]
    pub idle_resource_assignment_strategy: Prop<IdleResourceAssignmentStrategy>,
}

/// An object within `AWS::Batch::SchedulingPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ShareAttributes {
    /// `ShareIdentifier`, required: text, matching `^[a-zA-Z0-9_-]{1,254}[a-zA-Z0-9_*-]?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-schedulingpolicy-shareattributes.html#cfn-batch-schedulingpolicy-shareattributes-shareidentifier)
    #[formwork(name = "ShareIdentifier", required, pattern = "^[a-zA-Z0-9_-]{1,254}[a-zA-Z0-9_*-]?$")]
    pub share_identifier: Prop<String>,
    /// `WeightFactor`: a number, 0.0001 to 999.9999. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-batch-schedulingpolicy-shareattributes.html#cfn-batch-schedulingpolicy-shareattributes-weightfactor)
    #[formwork(name = "WeightFactor", min = 0.0001, max = 999.9999)]
    pub weight_factor: Prop<f64>,
}
