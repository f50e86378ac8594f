// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::AutomatedReasoningPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::application_inference_profile::Tag;
pub use super::application_inference_profile::TagBuilder;

/// `AWS::Bedrock::AutomatedReasoningPolicy`.
///
/// `Ref` gives its `PolicyArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-automatedreasoningpolicy.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Bedrock::AutomatedReasoningPolicy",
    reference = kinds::BedrockAutomatedReasoningPolicyArn,
)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    definition_hash: String = "DefinitionHash",
    kms_key_arn: kinds::KeyArn = "KmsKeyArn",
    policy_arn: kinds::BedrockAutomatedReasoningPolicyArn = "PolicyArn",
    policy_id: kinds::OtherId = "PolicyId",
    updated_at: String = "UpdatedAt",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockAutomatedReasoningPolicyArn = Ref,
    accepts::BedrockAutomatedReasoningPolicyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("PolicyArn"), create_only("KmsKeyId"),
    write_only("ForceDelete", "KmsKeyId", "PolicyDefinition"),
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
pub struct AutomatedReasoningPolicy {
    /// `Description`: text, at most 1024 characters, matching `^[\s\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-automatedreasoningpolicy.html#cfn-bedrock-automatedreasoningpolicy-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[\s\S]+$")]
    pub description: Prop<String>,
    /// `ForceDelete`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-automatedreasoningpolicy.html#cfn-bedrock-automatedreasoningpolicy-forcedelete)
    #[formwork(name = "ForceDelete")]
    pub force_delete: Prop<bool>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-automatedreasoningpolicy.html#cfn-bedrock-automatedreasoningpolicy-kmskeyid)
    #[formwork(
        name = "KmsKeyId", min_length = 1, max_length = 2048,
        pattern = "^(arn:aws(-[^:]+)?:kms:[a-zA-Z0-9-]*:[0-9]{12}:((key/[a-zA-Z0-9-]{36})|(alias/[a-zA-Z0-9-_/]+)))|([a-zA-Z0-9-]{36})|(alias/[a-zA-Z0-9-_/]+)$",
    )]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Name`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-automatedreasoningpolicy.html#cfn-bedrock-automatedreasoningpolicy-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = "^[0-9a-zA-Z-_ ]+$")]
    pub name: Prop<String>,
    /// `PolicyDefinition`: `PolicyDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-automatedreasoningpolicy.html#cfn-bedrock-automatedreasoningpolicy-policydefinition)
    #[formwork(name = "PolicyDefinition")]
    pub policy_definition: Prop<PolicyDefinition>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-automatedreasoningpolicy.html#cfn-bedrock-automatedreasoningpolicy-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Bedrock::AutomatedReasoningPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyDefinition {
    /// `Rules`: a list, at most 500 items; each `PolicyDefinitionRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinition.html#cfn-bedrock-automatedreasoningpolicy-policydefinition-rules)
    #[formwork(name = "Rules", max_items = 500)]
    pub rules: Prop<Vec<PolicyDefinitionRule>>,
    /// `Types`: a list, at most 50 items; each `PolicyDefinitionType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinition.html#cfn-bedrock-automatedreasoningpolicy-policydefinition-types)
    #[formwork(name = "Types", max_items = 50)]
    pub types: Prop<Vec<PolicyDefinitionType>>,
    /// `Variables`: a list, at most 200 items; each `PolicyDefinitionVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinition.html#cfn-bedrock-automatedreasoningpolicy-policydefinition-variables)
    #[formwork(name = "Variables", max_items = 200)]
    pub variables: Prop<Vec<PolicyDefinitionVariable>>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinition.html#cfn-bedrock-automatedreasoningpolicy-policydefinition-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}

/// An object within `AWS::Bedrock::AutomatedReasoningPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyDefinitionRule {
    /// `AlternateExpression`: text, at most 2048 characters, matching `^[\s\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinitionrule.html#cfn-bedrock-automatedreasoningpolicy-policydefinitionrule-alternateexpression)
    #[formwork(name = "AlternateExpression", max_length = 2048, pattern = r"^[\s\S]+$")]
    pub alternate_expression: Prop<String>,
    /// `Expression`, required: text, at most 2048 characters, matching `^[\s\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinitionrule.html#cfn-bedrock-automatedreasoningpolicy-policydefinitionrule-expression)
    #[formwork(name = "Expression", required, max_length = 2048, pattern = r"^[\s\S]+$")]
    pub expression: Prop<String>,
    /// `Id`, required: text, exactly 12 characters, matching `^[A-Z][0-9A-Z]{11}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinitionrule.html#cfn-bedrock-automatedreasoningpolicy-policydefinitionrule-id)
    #[formwork(name = "Id", required, min_length = 12, max_length = 12, pattern = "^[A-Z][0-9A-Z]{11}$")]
    pub id: Prop<String>,
}

/// An object within `AWS::Bedrock::AutomatedReasoningPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyDefinitionType {
    /// `Description`: text, at most 1024 characters, matching `^[\s\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinitiontype.html#cfn-bedrock-automatedreasoningpolicy-policydefinitiontype-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[\s\S]+$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[A-Za-z][A-Za-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinitiontype.html#cfn-bedrock-automatedreasoningpolicy-policydefinitiontype-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "^[A-Za-z][A-Za-z0-9_]+$",
    )]
    pub name: Prop<String>,
    /// `Values`, required: a list, 1 to 50 items; each `PolicyDefinitionTypeValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinitiontype.html#cfn-bedrock-automatedreasoningpolicy-policydefinitiontype-values)
    #[formwork(name = "Values", required, min_items = 1, max_items = 50)]
    pub values: Prop<Vec<PolicyDefinitionTypeValue>>,
}

/// An object within `AWS::Bedrock::AutomatedReasoningPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyDefinitionTypeValue {
    /// `Description`: text, at most 1024 characters, matching `^[\s\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinitiontypevalue.html#cfn-bedrock-automatedreasoningpolicy-policydefinitiontypevalue-description)
    #[formwork(name = "Description", max_length = 1024, pattern = r"^[\s\S]+$")]
    pub description: Prop<String>,
    /// `Value`, required: text, 1 to 64 characters, matching `^[A-Za-z][A-Za-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinitiontypevalue.html#cfn-bedrock-automatedreasoningpolicy-policydefinitiontypevalue-value)
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 64,
        pattern = "^[A-Za-z][A-Za-z0-9_]+$",
    )]
    pub value: Prop<String>,
}

/// An object within `AWS::Bedrock::AutomatedReasoningPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyDefinitionVariable {
    /// `Description`, required: text, at most 1024 characters, matching `^[\s\S]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinitionvariable.html#cfn-bedrock-automatedreasoningpolicy-policydefinitionvariable-description)
    #[formwork(name = "Description", required, max_length = 1024, pattern = r"^[\s\S]+$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[A-Za-z][A-Za-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinitionvariable.html#cfn-bedrock-automatedreasoningpolicy-policydefinitionvariable-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "^[A-Za-z][A-Za-z0-9_]+$",
    )]
    pub name: Prop<String>,
    /// `Type`, required: text, 1 to 64 characters, matching `^[A-Za-z][A-Za-z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-automatedreasoningpolicy-policydefinitionvariable.html#cfn-bedrock-automatedreasoningpolicy-policydefinitionvariable-type)
    #[formwork(
        name = "Type", required, min_length = 1, max_length = 64,
        pattern = "^[A-Za-z][A-Za-z0-9_]+$",
    )]
    pub r#type: Prop<String>,
}
