// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Comprehend::EntityRecognizer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::document_classifier::DataFormat;
pub use super::document_classifier::DocumentType;
pub use super::document_classifier::Split;
pub use super::document_classifier::Tag;
pub use super::document_classifier::TagBuilder;

/// `AWS::Comprehend::EntityRecognizer`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizer.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Comprehend::EntityRecognizer",
    reference = kinds::ComprehendEntityRecognizerArn,
)]
#[formwork(attributes(
    arn: kinds::ComprehendEntityRecognizerArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ComprehendEntityRecognizerArn = Ref,
    accepts::ComprehendEntityRecognizerArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("RecognizerName"),
    create_only(
        "DataAccessRoleArn", "InputDataConfig", "LanguageCode", "ModelKmsKeyId", "ModelPolicy",
        "RecognizerName", "VersionName", "VolumeKmsKeyId", "VpcConfig",
    ),
    write_only("ModelPolicy"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("comprehend:DescribeEntityRecognizer", "comprehend:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EntityRecognizer {
    /// `DataAccessRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizer.html#cfn-comprehend-entityrecognizer-dataaccessrolearn)
    #[formwork(
        name = "DataAccessRoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+$",
    )]
    pub data_access_role_arn: Prop<accepts::RoleArn>,
    /// `InputDataConfig`, required: `EntityRecognizerInputDataConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizer.html#cfn-comprehend-entityrecognizer-inputdataconfig)
    #[formwork(name = "InputDataConfig", required)]
    pub input_data_config: Prop<EntityRecognizerInputDataConfig>,
    /// `LanguageCode`, required: `LanguageCode`. Variants: `En`, `Es`, `Fr`, `De`, `It`, `Pt`, `Ar`, `Hi`, `Ja`, `Ko`, `Zh`, `ZhTw`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizer.html#cfn-comprehend-entityrecognizer-languagecode)
    #[formwork(name = "LanguageCode", required)]
    pub language_code: Prop<LanguageCode>,
    /// `ModelKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `^\p{ASCII}+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizer.html#cfn-comprehend-entityrecognizer-modelkmskeyid)
    #[formwork(name = "ModelKmsKeyId", max_length = 2048, pattern = r"^\p{ASCII}+$")]
    pub model_kms_key_id: Prop<accepts::KmsKey>,
    /// `ModelPolicy`: text, 1 to 20000 characters, matching `^[\u0009\u000A\u000D\u0020-\u00FF]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizer.html#cfn-comprehend-entityrecognizer-modelpolicy)
    #[formwork(
        name = "ModelPolicy", min_length = 1, max_length = 20000,
        pattern = r"^[\u0009\u000A\u000D\u0020-\u00FF]+$",
    )]
    pub model_policy: Prop<String>,
    /// `RecognizerName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizer.html#cfn-comprehend-entityrecognizer-recognizername)
    #[formwork(
        name = "RecognizerName", required, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub recognizer_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizer.html#cfn-comprehend-entityrecognizer-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VersionName`: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizer.html#cfn-comprehend-entityrecognizer-versionname)
    #[formwork(name = "VersionName", max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$")]
    pub version_name: Prop<String>,
    /// `VolumeKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `^\p{ASCII}+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizer.html#cfn-comprehend-entityrecognizer-volumekmskeyid)
    #[formwork(name = "VolumeKmsKeyId", max_length = 2048, pattern = r"^\p{ASCII}+$")]
    pub volume_kms_key_id: Prop<accepts::KmsKey>,
    /// `VpcConfig`: `VpcConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-entityrecognizer.html#cfn-comprehend-entityrecognizer-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// An object within `AWS::Comprehend::EntityRecognizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct AugmentedManifestsListItem {
    /// `AnnotationDataS3Uri`: text, at most 1024 characters, matching `^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-augmentedmanifestslistitem.html#cfn-comprehend-entityrecognizer-augmentedmanifestslistitem-annotationdatas3uri)
    #[formwork(
        name = "AnnotationDataS3Uri", max_length = 1024,
        pattern = r"^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$",
    )]
    pub annotation_data_s3_uri: Prop<String>,
    /// `AttributeNames`, required: a list; each text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-augmentedmanifestslistitem.html#cfn-comprehend-entityrecognizer-augmentedmanifestslistitem-attributenames)
    #[formwork(
        name = "AttributeNames", required,
        items(min_length = 1, max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$"),
    )]
    pub attribute_names: Prop<Vec<String>>,
    /// `DocumentType`: `DocumentType`. Variants: `PlainTextDocument`, `SemiStructuredDocument`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-augmentedmanifestslistitem.html#cfn-comprehend-entityrecognizer-augmentedmanifestslistitem-documenttype)
    #[formwork(name = "DocumentType")]
    pub document_type: Prop<DocumentType>,
    /// `S3Uri`, required: text, at most 1024 characters, matching `^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-augmentedmanifestslistitem.html#cfn-comprehend-entityrecognizer-augmentedmanifestslistitem-s3uri)
    #[formwork(
        name = "S3Uri", required, max_length = 1024,
        pattern = r"^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$",
    )]
    pub s3_uri: Prop<String>,
    /// `SourceDocumentsS3Uri`: text, at most 1024 characters, matching `^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-augmentedmanifestslistitem.html#cfn-comprehend-entityrecognizer-augmentedmanifestslistitem-sourcedocumentss3uri)
    #[formwork(
        name = "SourceDocumentsS3Uri", max_length = 1024,
        pattern = r"^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$",
    )]
    pub source_documents_s3_uri: Prop<String>,
    /// `Split`: `Split`. Variants: `Train`, `Test`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-augmentedmanifestslistitem.html#cfn-comprehend-entityrecognizer-augmentedmanifestslistitem-split)
    #[formwork(name = "Split")]
    pub split: Prop<Split>,
}

/// An object within `AWS::Comprehend::EntityRecognizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntityRecognizerAnnotations {
    /// `S3Uri`, required: text, at most 1024 characters, matching `^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entityrecognizerannotations.html#cfn-comprehend-entityrecognizer-entityrecognizerannotations-s3uri)
    #[formwork(
        name = "S3Uri", required, max_length = 1024,
        pattern = r"^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$",
    )]
    pub s3_uri: Prop<String>,
    /// `TestS3Uri`: text, at most 1024 characters, matching `^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entityrecognizerannotations.html#cfn-comprehend-entityrecognizer-entityrecognizerannotations-tests3uri)
    #[formwork(
        name = "TestS3Uri", max_length = 1024,
        pattern = r"^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$",
    )]
    pub test_s3_uri: Prop<String>,
}

/// An object within `AWS::Comprehend::EntityRecognizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntityRecognizerDocuments {
    /// `InputFormat`: `InputFormat`. Variants: `OneDocPerFile`, `OneDocPerLine`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entityrecognizerdocuments.html#cfn-comprehend-entityrecognizer-entityrecognizerdocuments-inputformat)
    #[formwork(name = "InputFormat")]
    pub input_format: Prop<InputFormat>,
    /// `S3Uri`, required: text, at most 1024 characters, matching `^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entityrecognizerdocuments.html#cfn-comprehend-entityrecognizer-entityrecognizerdocuments-s3uri)
    #[formwork(
        name = "S3Uri", required, max_length = 1024,
        pattern = r"^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$",
    )]
    pub s3_uri: Prop<String>,
    /// `TestS3Uri`: text, at most 1024 characters, matching `^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entityrecognizerdocuments.html#cfn-comprehend-entityrecognizer-entityrecognizerdocuments-tests3uri)
    #[formwork(
        name = "TestS3Uri", max_length = 1024,
        pattern = r"^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$",
    )]
    pub test_s3_uri: Prop<String>,
}

/// An object within `AWS::Comprehend::EntityRecognizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntityRecognizerEntityList {
    /// `S3Uri`, required: text, at most 1024 characters, matching `^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entityrecognizerentitylist.html#cfn-comprehend-entityrecognizer-entityrecognizerentitylist-s3uri)
    #[formwork(
        name = "S3Uri", required, max_length = 1024,
        pattern = r"^s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?$",
    )]
    pub s3_uri: Prop<String>,
}

/// An object within `AWS::Comprehend::EntityRecognizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntityRecognizerInputDataConfig {
    /// `Annotations`: `EntityRecognizerAnnotations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entityrecognizerinputdataconfig.html#cfn-comprehend-entityrecognizer-entityrecognizerinputdataconfig-annotations)
    #[formwork(name = "Annotations")]
    pub annotations: Prop<EntityRecognizerAnnotations>,
    /// `AugmentedManifests`: a list; each `AugmentedManifestsListItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entityrecognizerinputdataconfig.html#cfn-comprehend-entityrecognizer-entityrecognizerinputdataconfig-augmentedmanifests)
    #[formwork(name = "AugmentedManifests")]
    pub augmented_manifests: Prop<Vec<AugmentedManifestsListItem>>,
    /// `DataFormat`: `DataFormat`. Variants: `ComprehendCsv`, `AugmentedManifest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entityrecognizerinputdataconfig.html#cfn-comprehend-entityrecognizer-entityrecognizerinputdataconfig-dataformat)
    #[formwork(name = "DataFormat")]
    pub data_format: Prop<DataFormat>,
    /// `Documents`: `EntityRecognizerDocuments`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entityrecognizerinputdataconfig.html#cfn-comprehend-entityrecognizer-entityrecognizerinputdataconfig-documents)
    #[formwork(name = "Documents")]
    pub documents: Prop<EntityRecognizerDocuments>,
    /// `EntityList`: `EntityRecognizerEntityList`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entityrecognizerinputdataconfig.html#cfn-comprehend-entityrecognizer-entityrecognizerinputdataconfig-entitylist)
    #[formwork(name = "EntityList")]
    pub entity_list: Prop<EntityRecognizerEntityList>,
    /// `EntityTypes`, required: a list; each `EntityTypesListItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entityrecognizerinputdataconfig.html#cfn-comprehend-entityrecognizer-entityrecognizerinputdataconfig-entitytypes)
    #[formwork(name = "EntityTypes", required)]
    pub entity_types: Prop<Vec<EntityTypesListItem>>,
}

/// An object within `AWS::Comprehend::EntityRecognizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntityTypesListItem {
    /// `Type`, required: text, at most 64 characters, matching `^(?![^\n\r\t,]*\\n|\\r|\\t)[^\n\r\t,]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-entitytypeslistitem.html#cfn-comprehend-entityrecognizer-entitytypeslistitem-type)
    #[formwork(
        name = "Type", required, max_length = 64,
        pattern = r"^(?![^\n\r\t,]*\\n|\\r|\\t)[^\n\r\t,]+$",
    )]
    pub r#type: Prop<String>,
}

/// The listed values of some text within `AWS::Comprehend::EntityRecognizer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InputFormat {
    /// `ONE_DOC_PER_FILE`
    #[formwork(name = "ONE_DOC_PER_FILE")]
    OneDocPerFile,
    /// `ONE_DOC_PER_LINE`
    #[formwork(name = "ONE_DOC_PER_LINE")]
    OneDocPerLine,
}

/// The listed values of some text within `AWS::Comprehend::EntityRecognizer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LanguageCode {
    /// `en`
    #[formwork(name = "en")]
    En,
    /// `es`
    #[formwork(name = "es")]
    Es,
    /// `fr`
    #[formwork(name = "fr")]
    Fr,
    /// `de`
    #[formwork(name = "de")]
    De,
    /// `it`
    #[formwork(name = "it")]
    It,
    /// `pt`
    #[formwork(name = "pt")]
    Pt,
    /// `ar`
    #[formwork(name = "ar")]
    Ar,
    /// `hi`
    #[formwork(name = "hi")]
    Hi,
    /// `ja`
    #[formwork(name = "ja")]
    Ja,
    /// `ko`
    #[formwork(name = "ko")]
    Ko,
    /// `zh`
    #[formwork(name = "zh")]
    Zh,
    /// `zh-TW`
    #[formwork(name = "zh-TW")]
    ZhTw,
}

/// An object within `AWS::Comprehend::EntityRecognizer`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `SecurityGroupIds`, required: a list, 1 to 5 items; each `SecurityGroupId`, 1 to 32 characters, matching `^[-0-9a-zA-Z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-vpcconfig.html#cfn-comprehend-entityrecognizer-vpcconfig-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, max_items = 5,
        items(min_length = 1, max_length = 32, pattern = "^[-0-9a-zA-Z]+$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`, required: a list, 1 to 16 items; each `SubnetId`, 1 to 32 characters, matching `^[-0-9a-zA-Z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-entityrecognizer-vpcconfig.html#cfn-comprehend-entityrecognizer-vpcconfig-subnets)
    #[formwork(
        name = "Subnets", required, min_items = 1, max_items = 16,
        items(min_length = 1, max_length = 32, pattern = "^[-0-9a-zA-Z]+$"),
    )]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
}
