// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::Policy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::BedrockAgentCore::Policy`.
///
/// `Ref` gives its `PolicyArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-policy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::Policy", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    policy_arn: kinds::OtherArn = "PolicyArn",
    policy_id: kinds::OtherId = "PolicyId",
    status: String = "Status",
    status_reasons: Vec<String> = "StatusReasons",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("PolicyArn"), create_only("Name", "PolicyEngineId"), write_only("ValidationMode"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions("bedrock-agentcore:GetPolicy"),
)]
#[non_exhaustive]
pub struct Policy {
    /// `Definition`, required: `PolicyDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-policy.html#cfn-bedrockagentcore-policy-definition)
    #[formwork(name = "Definition", required)]
    pub definition: Prop<PolicyDefinition>,
    /// `Description`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-policy.html#cfn-bedrockagentcore-policy-description)
    #[formwork(name = "Description", min_length = 1, max_length = 4096)]
    pub description: Prop<String>,
    /// `EnforcementMode`: `EnforcementMode`. Variants: `Active`, `LogOnly`. Default: `ACTIVE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-policy.html#cfn-bedrockagentcore-policy-enforcementmode)
    #[formwork(name = "EnforcementMode")]
    pub enforcement_mode: Prop<EnforcementMode>,
    /// `Name`, required: text, 1 to 48 characters, matching `^[A-Za-z][A-Za-z0-9_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-policy.html#cfn-bedrockagentcore-policy-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 48,
        pattern = "^[A-Za-z][A-Za-z0-9_]*$",
    )]
    pub name: Prop<String>,
    /// `PolicyEngineId`, required: `BedrockAgentCorePolicyEngineId`, 12 to 59 characters, matching `^[A-Za-z][A-Za-z0-9_]*-[a-z0-9_]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-policy.html#cfn-bedrockagentcore-policy-policyengineid)
    #[formwork(
        name = "PolicyEngineId", required, min_length = 12, max_length = 59,
        pattern = "^[A-Za-z][A-Za-z0-9_]*-[a-z0-9_]{10}$",
    )]
    pub policy_engine_id: Prop<accepts::BedrockAgentCorePolicyEngineId>,
    /// `ValidationMode`: `PolicyValidationMode`. Variants: `FailOnAnyFindings`, `IgnoreAllFindings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-policy.html#cfn-bedrockagentcore-policy-validationmode)
    #[formwork(name = "ValidationMode")]
    pub validation_mode: Prop<PolicyValidationMode>,
}

/// An object within `AWS::BedrockAgentCore::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CedarPolicy {
    /// `Statement`, required: text, 35 to 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-policy-cedarpolicy.html#cfn-bedrockagentcore-policy-cedarpolicy-statement)
    #[formwork(name = "Statement", required, min_length = 35, max_length = 10000)]
    pub statement: Prop<String>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnforcementMode {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `LOG_ONLY`
    #[formwork(name = "LOG_ONLY")]
    LogOnly,
}

/// An object within `AWS::BedrockAgentCore::Policy`.
///
/// Set exactly one of `Cedar`, `Policy`.
#[derive(Property)]
#[formwork(exactly_one_of("Cedar", "Policy"))]
#[non_exhaustive]
pub struct PolicyDefinition {
    /// `Cedar`: `CedarPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-policy-policydefinition.html#cfn-bedrockagentcore-policy-policydefinition-cedar)
    #[formwork(name = "Cedar")]
    pub cedar: Prop<CedarPolicy>,
    /// `Policy`: `PolicyStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-policy-policydefinition.html#cfn-bedrockagentcore-policy-policydefinition-policy)
    #[formwork(name = "Policy")]
    pub policy: Prop<PolicyStatement>,
}

/// An object within `AWS::BedrockAgentCore::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyStatement {
    /// `Statement`, required: text, 35 to 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-policy-policystatement.html#cfn-bedrockagentcore-policy-policystatement-statement)
    #[formwork(name = "Statement", required, min_length = 35, max_length = 10000)]
    pub statement: Prop<String>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PolicyValidationMode {
    /// `FAIL_ON_ANY_FINDINGS`
    #[formwork(name = "FAIL_ON_ANY_FINDINGS")]
    FailOnAnyFindings,
    /// `IGNORE_ALL_FINDINGS`
    #[formwork(name = "IGNORE_ALL_FINDINGS")]
    IgnoreAllFindings,
}
