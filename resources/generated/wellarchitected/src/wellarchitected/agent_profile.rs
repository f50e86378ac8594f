// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WellArchitected::AgentProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent_organizational_profile::Tag;
pub use super::agent_organizational_profile::TagBuilder;

/// `AWS::WellArchitected::AgentProfile`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofile.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::WellArchitected::AgentProfile",
    reference = kinds::WellArchitectedAgentProfileArn,
)]
#[formwork(attributes(
    arn: kinds::WellArchitectedAgentProfileArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    last_modified_at: String = "LastModifiedAt",
    last_modified_by: String = "LastModifiedBy",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WellArchitectedAgentProfileArn = Ref,
    accepts::WellArchitectedProfileArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("wellarchitected:GetAgentProfile", "wellarchitected:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AgentProfile {
    /// `AggregationConfiguration`, required: a list without repeats, at most 1000 items; each `AggregationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofile.html#cfn-wellarchitected-agentprofile-aggregationconfiguration)
    #[formwork(name = "AggregationConfiguration", required, max_items = 1000, unique_items)]
    pub aggregation_configuration: Prop<Vec<AggregationConfiguration>>,
    /// `BusinessOverview`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofile.html#cfn-wellarchitected-agentprofile-businessoverview)
    #[formwork(name = "BusinessOverview", max_length = 512)]
    pub business_overview: Prop<String>,
    /// `DeletionProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofile.html#cfn-wellarchitected-agentprofile-deletionprotection)
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<bool>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofile.html#cfn-wellarchitected-agentprofile-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `DisplayName`: text, 3 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofile.html#cfn-wellarchitected-agentprofile-displayname)
    #[formwork(name = "DisplayName", min_length = 3, max_length = 128)]
    pub display_name: Prop<String>,
    /// `ExecutionRoleArn`, required: `RoleArn`, 1 to 2048 characters, matching `^arn:([a-z\-]+):iam::[0-9]{12}:role/(service-role/)?[a-zA-Z0-9+=,.@\-_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofile.html#cfn-wellarchitected-agentprofile-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:([a-z\-]+):iam::[0-9]{12}:role/(service-role/)?[a-zA-Z0-9+=,.@\-_]+$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `Name`, required: text, 3 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofile.html#cfn-wellarchitected-agentprofile-name)
    #[formwork(name = "Name", required, min_length = 3, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
    /// `Pillars`, required: a list without repeats, 1 to 4 items; each `Pillar`. Variants: `CostOptimization`, `Security`, `Resilience`, `Performance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofile.html#cfn-wellarchitected-agentprofile-pillars)
    #[formwork(name = "Pillars", required, min_items = 1, max_items = 4, unique_items)]
    pub pillars: Prop<Vec<Pillar>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentprofile.html#cfn-wellarchitected-agentprofile-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::WellArchitected::AgentProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregationConfiguration {
    /// `AccessRoleArn`, required: `RoleArn`, 1 to 2048 characters, matching `^arn:([a-z\-]+):iam::[0-9]{12}:role/(service-role/)?[a-zA-Z0-9+=,.@\-_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wellarchitected-agentprofile-aggregationconfiguration.html#cfn-wellarchitected-agentprofile-aggregationconfiguration-accessrolearn)
    #[formwork(
        name = "AccessRoleArn", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:([a-z\-]+):iam::[0-9]{12}:role/(service-role/)?[a-zA-Z0-9+=,.@\-_]+$",
    )]
    pub access_role_arn: Prop<accepts::RoleArn>,
    /// `AccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wellarchitected-agentprofile-aggregationconfiguration.html#cfn-wellarchitected-agentprofile-aggregationconfiguration-accountid)
    #[formwork(name = "AccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub account_id: Prop<accepts::AccountId>,
    /// `Regions`, required: a list without repeats, at most 25 items; each text, at most 64 characters, matching `^[a-z]{2}-[a-z]+-[0-9]{1}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wellarchitected-agentprofile-aggregationconfiguration.html#cfn-wellarchitected-agentprofile-aggregationconfiguration-regions)
    #[formwork(
        name = "Regions", required, max_items = 25, unique_items,
        items(max_length = 64, pattern = "^[a-z]{2}-[a-z]+-[0-9]{1}$"),
    )]
    pub regions: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::WellArchitected::AgentProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Pillar {
    /// `COST_OPTIMIZATION`
    #[formwork(name = "COST_OPTIMIZATION")]
    CostOptimization,
    /// `SECURITY`
    #[formwork(name = "SECURITY")]
    Security,
    /// `RESILIENCE`
    #[formwork(name = "RESILIENCE")]
    Resilience,
    /// `PERFORMANCE`
    #[formwork(name = "PERFORMANCE")]
    Performance,
}
