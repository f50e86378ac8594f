// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::DataAutomationLibrary` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

pub use super::application_inference_profile::Tag;
pub use super::application_inference_profile::TagBuilder;

/// `AWS::Bedrock::DataAutomationLibrary`.
///
/// `Ref` gives its `LibraryArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationlibrary.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::DataAutomationLibrary", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    entity_types: Json = "EntityTypes",
    library_arn: kinds::OtherArn = "LibraryArn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("LibraryArn"),
    create_only("EncryptionConfiguration", "LibraryName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "bedrock:GetDataAutomationLibrary", "bedrock:ListTagsForResource", "kms:DescribeKey",
        "kms:Decrypt", "kms:GenerateDataKey",
    ),
)]
#[non_exhaustive]
pub struct DataAutomationLibrary {
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationlibrary.html#cfn-bedrock-dataautomationlibrary-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `LibraryDescription`: text, at most 300 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationlibrary.html#cfn-bedrock-dataautomationlibrary-librarydescription)
    #[formwork(name = "LibraryDescription", max_length = 300)]
    pub library_description: Prop<String>,
    /// `LibraryName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationlibrary.html#cfn-bedrock-dataautomationlibrary-libraryname)
    #[formwork(
        name = "LibraryName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-_]+$",
    )]
    pub library_name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationlibrary.html#cfn-bedrock-dataautomationlibrary-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Bedrock::DataAutomationLibrary`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `KmsEncryptionContext`: a map, at least 1 item, keys matching `^.*\S.*$`; each text, 1 to 2000 characters, matching `^.*\S.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationlibrary-encryptionconfiguration.html#cfn-bedrock-dataautomationlibrary-encryptionconfiguration-kmsencryptioncontext)
    #[formwork(
        name = "KmsEncryptionContext", min_items = 1, key_pattern = r"^.*\S.*$",
        items(min_length = 1, max_length = 2000, pattern = r"^.*\S.*$"),
    )]
    pub kms_encryption_context: Prop<Map<String>>,
    /// `KmsKeyId`, required: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationlibrary-encryptionconfiguration.html#cfn-bedrock-dataautomationlibrary-encryptionconfiguration-kmskeyid)
    #[formwork(
        name = "KmsKeyId", required, min_length = 1, max_length = 2048,
        pattern = "^[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]+$",
    )]
    pub kms_key_id: Prop<accepts::KmsKey>,
}
