// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::AutomatedReasoningPolicyVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::application_inference_profile::Tag;
pub use super::application_inference_profile::TagBuilder;

/// `AWS::Bedrock::AutomatedReasoningPolicyVersion`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-automatedreasoningpolicyversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::AutomatedReasoningPolicyVersion")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    definition_hash: String = "DefinitionHash",
    description: String = "Description",
    name: kinds::OtherId = "Name",
    policy_id: String = "PolicyId",
    updated_at: String = "UpdatedAt",
    version: String = "Version",
))]
#[formwork(
    tags = "Tags", identifier("PolicyArn", "Version"),
    create_only("LastUpdatedDefinitionHash", "PolicyArn", "Tags"),
    write_only("LastUpdatedDefinitionHash"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("bedrock:GetAutomatedReasoningPolicy", "bedrock:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AutomatedReasoningPolicyVersion {
    /// `LastUpdatedDefinitionHash`: text, exactly 128 characters, matching `^[0-9a-z]{128}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-automatedreasoningpolicyversion.html#cfn-bedrock-automatedreasoningpolicyversion-lastupdateddefinitionhash)
    #[formwork(
        name = "LastUpdatedDefinitionHash", min_length = 128, max_length = 128,
        pattern = "^[0-9a-z]{128}$",
    )]
    pub last_updated_definition_hash: Prop<String>,
    /// `PolicyArn`, required: `BedrockAutomatedReasoningPolicyArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-automatedreasoningpolicyversion.html#cfn-bedrock-automatedreasoningpolicyversion-policyarn)
    #[formwork(
        name = "PolicyArn", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:automated-reasoning-policy\/[a-z0-9]{12}$",
    )]
    pub policy_arn: Prop<accepts::BedrockAutomatedReasoningPolicyArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-automatedreasoningpolicyversion.html#cfn-bedrock-automatedreasoningpolicyversion-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
