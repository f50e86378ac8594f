// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::PromptVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Resource};

/// `AWS::Bedrock::PromptVersion`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-promptversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::PromptVersion", reference = kinds::BedrockPromptVersionArn)]
#[formwork(attributes(
    arn: kinds::BedrockPromptVersionArn = "Arn",
    created_at: String = "CreatedAt",
    customer_encryption_key_arn: kinds::KeyArn = "CustomerEncryptionKeyArn",
    default_variant: String = "DefaultVariant",
    name: kinds::OtherId = "Name",
    prompt_id: String = "PromptId",
    updated_at: String = "UpdatedAt",
    variants: Json = "Variants",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockPromptVersionArn = Ref,
    accepts::BedrockPromptArnOrBedrockPromptVersionArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Description", "PromptArn", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "il-central-1",
        "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions("bedrock:GetPrompt", "bedrock:ListTagsForResource", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct PromptVersion {
    /// `Description`: text, 1 to 200 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-promptversion.html#cfn-bedrock-promptversion-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `PromptArn`, required: `BedrockPromptArn` or `BedrockPromptVersionArn`, 1 to 2048 characters, matching `^(arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:prompt/[0-9a-zA-Z]{10})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-promptversion.html#cfn-bedrock-promptversion-promptarn)
    #[formwork(
        name = "PromptArn", required, min_length = 1, max_length = 2048,
        pattern = "^(arn:aws(-[^:]+)?:bedrock:[a-z0-9-]{1,20}:[0-9]{12}:prompt/[0-9a-zA-Z]{10})$",
    )]
    pub prompt_arn: Prop<accepts::BedrockPromptArnOrBedrockPromptVersionArn>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-promptversion.html#cfn-bedrock-promptversion-tags)
    #[formwork(
        name = "Tags", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$"),
    )]
    pub tags: Prop<Map<String>>,
}
