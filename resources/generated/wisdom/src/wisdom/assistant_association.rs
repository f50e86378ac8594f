// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::AssistantAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::assistant::Tag;
pub use super::assistant::TagBuilder;

/// `AWS::Wisdom::AssistantAssociation`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-assistantassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::AssistantAssociation")]
#[formwork(attributes(
    assistant_arn: String = "AssistantArn",
    assistant_association_arn: kinds::OtherArn = "AssistantAssociationArn",
    assistant_association_id: kinds::OtherId = "AssistantAssociationId",
))]
#[formwork(stands_for(
    AnyArn = "AssistantAssociationArn",
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("AssistantAssociationId", "AssistantId"),
    create_only("AssistantId", "Association", "AssociationType", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    ref_properties(), read_permissions("wisdom:GetAssistantAssociation"),
)]
#[non_exhaustive]
pub struct AssistantAssociation {
    /// `AssistantId`, required: `WisdomAssistantId`, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-assistantassociation.html#cfn-wisdom-assistantassociation-assistantid)
    #[formwork(
        name = "AssistantId", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub assistant_id: Prop<accepts::WisdomAssistantId>,
    /// `Association`, required: `AssociationData`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-assistantassociation.html#cfn-wisdom-assistantassociation-association)
    #[formwork(name = "Association", required)]
    pub association: Prop<AssociationData>,
    /// `AssociationType`, required: `AssociationType`. Variants: `KnowledgeBase`, `ExternalBedrockKnowledgeBase`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-assistantassociation.html#cfn-wisdom-assistantassociation-associationtype)
    #[formwork(name = "AssociationType", required)]
    pub association_type: Prop<AssociationType>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-assistantassociation.html#cfn-wisdom-assistantassociation-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum AssociationData {
    /// `KnowledgeBaseId`: `WisdomKnowledgeBaseId`, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-assistantassociation-associationdata.html#cfn-wisdom-assistantassociation-associationdata-knowledgebaseid)
    #[formwork(
        name = "KnowledgeBaseId",
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    KnowledgeBaseId(Token<accepts::WisdomKnowledgeBaseId>),
    /// `ExternalBedrockKnowledgeBaseConfig`: `ExternalBedrockKnowledgeBaseConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-assistantassociation-associationdata.html#cfn-wisdom-assistantassociation-associationdata-externalbedrockknowledgebaseconfig)
    #[formwork(name = "ExternalBedrockKnowledgeBaseConfig")]
    ExternalBedrockKnowledgeBaseConfig(Token<ExternalBedrockKnowledgeBaseConfig>),
}

/// The listed values of some text within `AWS::Wisdom::AssistantAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssociationType {
    /// `KNOWLEDGE_BASE`
    #[formwork(name = "KNOWLEDGE_BASE")]
    KnowledgeBase,
    /// `EXTERNAL_BEDROCK_KNOWLEDGE_BASE`
    #[formwork(name = "EXTERNAL_BEDROCK_KNOWLEDGE_BASE")]
    ExternalBedrockKnowledgeBase,
}

/// An object within `AWS::Wisdom::AssistantAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExternalBedrockKnowledgeBaseConfig {
    /// `AccessRoleArn`, required: `RoleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-assistantassociation-externalbedrockknowledgebaseconfig.html#cfn-wisdom-assistantassociation-externalbedrockknowledgebaseconfig-accessrolearn)
    #[formwork(
        name = "AccessRoleArn", required,
        pattern = r"^arn:aws[a-z\-]*:iam::[0-9]{12}:role/(?:service-role/)?[a-zA-Z0-9_+=,.@-]{1,64}$",
    )]
    pub access_role_arn: Prop<accepts::RoleArn>,
    /// `BedrockKnowledgeBaseArn`, required: `BedrockKnowledgeBaseArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-assistantassociation-externalbedrockknowledgebaseconfig.html#cfn-wisdom-assistantassociation-externalbedrockknowledgebaseconfig-bedrockknowledgebasearn)
    #[formwork(
        name = "BedrockKnowledgeBaseArn", required,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):bedrock:[a-zA-Z0-9-]*:[0-9]{12}:knowledge-base/[0-9a-zA-Z]+$",
    )]
    pub bedrock_knowledge_base_arn: Prop<accepts::BedrockKnowledgeBaseArn>,
}
