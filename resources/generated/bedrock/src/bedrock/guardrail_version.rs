// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::GuardrailVersion` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Bedrock::GuardrailVersion`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrailversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::GuardrailVersion")]
#[formwork(attributes(
    guardrail_arn: String = "GuardrailArn",
    guardrail_id: String = "GuardrailId",
    version: String = "Version",
))]
#[formwork(
    identifier("GuardrailId", "Version"), create_only("Description", "GuardrailIdentifier"),
    write_only("GuardrailIdentifier"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "mx-central-1",
    ),
    read_permissions("bedrock:GetGuardrail", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct GuardrailVersion {
    /// `Description`: text, 1 to 200 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrailversion.html#cfn-bedrock-guardrailversion-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `GuardrailIdentifier`, required: `BedrockGuardrailId` or `BedrockGuardrailArn`, at most 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-guardrailversion.html#cfn-bedrock-guardrailversion-guardrailidentifier)
    #[formwork(
        name = "GuardrailIdentifier", required, max_length = 2048,
        pattern = "^(([a-z0-9]+)|(arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:guardrail/[a-z0-9]+))$",
    )]
    pub guardrail_identifier: Prop<accepts::BedrockGuardrailIdOrArn>,
}
