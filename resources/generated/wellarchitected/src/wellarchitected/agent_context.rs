// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WellArchitected::AgentContext` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Resource};

/// `AWS::WellArchitected::AgentContext`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentcontext.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WellArchitected::AgentContext", reference = kinds::OtherArn)]
#[formwork(attributes(
    application_type: String = "ApplicationType",
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    criticality: String = "Criticality",
    id: kinds::OtherId = "Id",
    last_modified_at: String = "LastModifiedAt",
    last_modified_by: String = "LastModifiedBy",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("ContextType", "ProfileArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("wellarchitected:GetAgentContext"),
)]
#[non_exhaustive]
pub struct AgentContext {
    /// `Content`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentcontext.html#cfn-wellarchitected-agentcontext-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<Json>,
    /// `ContextType`, required: `ContextType`. Variants: `Application`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentcontext.html#cfn-wellarchitected-agentcontext-contexttype)
    #[formwork(name = "ContextType", required)]
    pub context_type: Prop<ContextType>,
    /// `ProfileArn`, required: `WellArchitectedProfileArn` or `WellArchitectedAgentOrganizationalProfileArn` or `WellArchitectedAgentProfileArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentcontext.html#cfn-wellarchitected-agentcontext-profilearn)
    #[formwork(
        name = "ProfileArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws([a-z0-9-]+)?:wellarchitected:[a-z0-9-]{6,64}:[0-9]{12}:agent-profile/[a-zA-Z0-9_-]+$",
    )]
    pub profile_arn: Prop<accepts::WellArchitectedProfileArnOrSimilar>,
    /// `Title`, required: text, 1 to 1000 characters, matching `^[\P{C}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-agentcontext.html#cfn-wellarchitected-agentcontext-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 1000, pattern = r"^[\P{C}]+$")]
    pub title: Prop<String>,
}

/// The listed values of some text within `AWS::WellArchitected::AgentContext`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContextType {
    /// `APPLICATION`
    #[formwork(name = "APPLICATION")]
    Application,
}
