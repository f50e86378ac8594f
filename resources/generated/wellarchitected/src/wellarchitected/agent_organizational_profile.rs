// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WellArchitected::AgentOrganizationalProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::agent_goal::Pillar;

/// `AWS::WellArchitected::AgentOrganizationalProfile`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentorganizationalprofile.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::WellArchitected::AgentOrganizationalProfile",
    reference = kinds::WellArchitectedAgentOrganizationalProfileArn,
)]
#[formwork(attributes(
    arn: kinds::WellArchitectedAgentOrganizationalProfileArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    last_modified_at: String = "LastModifiedAt",
    last_modified_by: String = "LastModifiedBy",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WellArchitectedAgentOrganizationalProfileArn = Ref,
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
pub struct AgentOrganizationalProfile {
    /// `BusinessOverview`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentorganizationalprofile.html#cfn-wellarchitected-agentorganizationalprofile-businessoverview)
    #[formwork(name = "BusinessOverview", max_length = 512)]
    pub business_overview: Prop<String>,
    /// `DeletionProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentorganizationalprofile.html#cfn-wellarchitected-agentorganizationalprofile-deletionprotection)
    #[formwork(name = "DeletionProtection")]
    pub deletion_protection: Prop<bool>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentorganizationalprofile.html#cfn-wellarchitected-agentorganizationalprofile-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `DisplayName`: text, 3 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentorganizationalprofile.html#cfn-wellarchitected-agentorganizationalprofile-displayname)
    #[formwork(name = "DisplayName", min_length = 3, max_length = 128)]
    pub display_name: Prop<String>,
    /// `Name`, required: text, 3 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentorganizationalprofile.html#cfn-wellarchitected-agentorganizationalprofile-name)
    #[formwork(name = "Name", required, min_length = 3, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
    /// `Pillars`, required: a list without repeats, 1 to 5 items; each `Pillar`. Variants: `CostOptimization`, `Security`, `Resilience`, `Performance`, `OperationalExcellence`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentorganizationalprofile.html#cfn-wellarchitected-agentorganizationalprofile-pillars)
    #[formwork(name = "Pillars", required, min_items = 1, max_items = 5, unique_items)]
    pub pillars: Prop<Vec<Pillar>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentorganizationalprofile.html#cfn-wellarchitected-agentorganizationalprofile-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
