// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::KnowledgeBasePolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::Bedrock::KnowledgeBasePolicy`.
///
/// `Ref` gives its `KnowledgeBaseId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-knowledgebasepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::KnowledgeBasePolicy")]
#[formwork(attributes(
    knowledge_base_id: String = Ref,
    revision_id: String = "RevisionId",
))]
#[formwork(
    identifier("KnowledgeBaseId"), physical_name("KnowledgeBaseId"), create_only("KnowledgeBaseId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("bedrock:GetResourcePolicy"),
)]
#[non_exhaustive]
pub struct KnowledgeBasePolicy {
    /// `KnowledgeBaseId`, required: `BedrockKnowledgeBaseId`, 1 to 10 characters, matching `^[0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-knowledgebasepolicy.html#cfn-bedrock-knowledgebasepolicy-knowledgebaseid)
    #[formwork(
        name = "KnowledgeBaseId", required, min_length = 1, max_length = 10,
        pattern = "^[0-9a-zA-Z]+$",
    )]
    pub knowledge_base_id: Prop<accepts::BedrockKnowledgeBaseId>,
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-knowledgebasepolicy.html#cfn-bedrock-knowledgebasepolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
}
