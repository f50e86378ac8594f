// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::Blueprint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Resource};

pub use super::application_inference_profile::Tag;
pub use super::application_inference_profile::TagBuilder;

/// `AWS::Bedrock::Blueprint`.
///
/// `Ref` gives its `BlueprintArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-blueprint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::Blueprint", reference = kinds::BedrockBlueprintArn)]
#[formwork(attributes(
    blueprint_arn: kinds::BedrockBlueprintArn = "BlueprintArn",
    blueprint_stage: String = "BlueprintStage",
    creation_time: String = "CreationTime",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockBlueprintArn = Ref,
    accepts::BedrockBlueprintArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("BlueprintArn"), create_only("BlueprintName", "Type"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions(
        "bedrock:GetBlueprint", "bedrock:ListTagsForResource", "kms:DescribeKey", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct Blueprint {
    /// `BlueprintName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-blueprint.html#cfn-bedrock-blueprint-blueprintname)
    #[formwork(
        name = "BlueprintName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-_]+$",
    )]
    pub blueprint_name: Prop<String>,
    /// `KmsEncryptionContext`: a map, keys matching `^.*$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-blueprint.html#cfn-bedrock-blueprint-kmsencryptioncontext)
    #[formwork(name = "KmsEncryptionContext", key_pattern = "^.*$")]
    pub kms_encryption_context: Prop<Map<String>>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-blueprint.html#cfn-bedrock-blueprint-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Schema`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-blueprint.html#cfn-bedrock-blueprint-schema)
    #[formwork(name = "Schema", required)]
    pub schema: Prop<Json>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-blueprint.html#cfn-bedrock-blueprint-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `BlueprintType`. Variants: `Document`, `Image`, `Audio`, `Video`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-blueprint.html#cfn-bedrock-blueprint-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<BlueprintType>,
}

/// The listed values of some text within `AWS::Bedrock::Blueprint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BlueprintType {
    /// `DOCUMENT`
    #[formwork(name = "DOCUMENT")]
    Document,
    /// `IMAGE`
    #[formwork(name = "IMAGE")]
    Image,
    /// `AUDIO`
    #[formwork(name = "AUDIO")]
    Audio,
    /// `VIDEO`
    #[formwork(name = "VIDEO")]
    Video,
}
