// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Comprehend::DocumentClassifier` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Comprehend::DocumentClassifier`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Comprehend::DocumentClassifier",
    reference = kinds::ComprehendDocumentClassifierArn,
)]
#[formwork(attributes(
    arn: kinds::ComprehendDocumentClassifierArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ComprehendDocumentClassifierArn = Ref,
    accepts::ComprehendDocumentClassifierArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("DocumentClassifierName"),
    create_only(
        "DataAccessRoleArn", "DocumentClassifierName", "InputDataConfig", "LanguageCode", "Mode",
        "ModelKmsKeyId", "OutputDataConfig", "VersionName", "VolumeKmsKeyId", "VpcConfig",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "comprehend:DescribeDocumentClassifier", "comprehend:DescribeResourcePolicy",
        "comprehend:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DocumentClassifier {
    /// `DataAccessRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html#cfn-comprehend-documentclassifier-dataaccessrolearn)
    #[formwork(
        name = "DataAccessRoleArn", required, min_length = 20, max_length = 2048,
        pattern = "arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+",
    )]
    pub data_access_role_arn: Prop<accepts::RoleArn>,
    /// `DocumentClassifierName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html#cfn-comprehend-documentclassifier-documentclassifiername)
    #[formwork(
        name = "DocumentClassifierName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub document_classifier_name: Prop<String>,
    /// `InputDataConfig`, required: `DocumentClassifierInputDataConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html#cfn-comprehend-documentclassifier-inputdataconfig)
    #[formwork(name = "InputDataConfig", required)]
    pub input_data_config: Prop<DocumentClassifierInputDataConfig>,
    /// `LanguageCode`, required: `LanguageCode`. Variants: `En`, `Es`, `Fr`, `It`, `De`, `Pt`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html#cfn-comprehend-documentclassifier-languagecode)
    #[formwork(name = "LanguageCode", required)]
    pub language_code: Prop<LanguageCode>,
    /// `Mode`: `DocumentClassifierMode`. Variants: `MultiClass`, `MultiLabel`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html#cfn-comprehend-documentclassifier-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<DocumentClassifierMode>,
    /// `ModelKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^\p{ASCII}+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html#cfn-comprehend-documentclassifier-modelkmskeyid)
    #[formwork(name = "ModelKmsKeyId", min_length = 1, max_length = 2048, pattern = r"^\p{ASCII}+$")]
    pub model_kms_key_id: Prop<accepts::KmsKey>,
    /// `ModelPolicy`: text, 1 to 20000 characters, matching `[\u0009\u000A\u000D\u0020-\u00FF]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html#cfn-comprehend-documentclassifier-modelpolicy)
    #[formwork(
        name = "ModelPolicy", min_length = 1, max_length = 20000,
        pattern = r"[\u0009\u000A\u000D\u0020-\u00FF]+",
    )]
    pub model_policy: Prop<String>,
    /// `OutputDataConfig`: `DocumentClassifierOutputDataConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html#cfn-comprehend-documentclassifier-outputdataconfig)
    #[formwork(name = "OutputDataConfig")]
    pub output_data_config: Prop<DocumentClassifierOutputDataConfig>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html#cfn-comprehend-documentclassifier-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VersionName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html#cfn-comprehend-documentclassifier-versionname)
    #[formwork(
        name = "VersionName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub version_name: Prop<String>,
    /// `VolumeKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^\p{ASCII}+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html#cfn-comprehend-documentclassifier-volumekmskeyid)
    #[formwork(name = "VolumeKmsKeyId", min_length = 1, max_length = 2048, pattern = r"^\p{ASCII}+$")]
    pub volume_kms_key_id: Prop<accepts::KmsKey>,
    /// `VpcConfig`: `VpcConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-documentclassifier.html#cfn-comprehend-documentclassifier-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// An object within `AWS::Comprehend::DocumentClassifier`.
#[derive(Property)]
#[non_exhaustive]
pub struct AugmentedManifestsListItem {
    /// `AttributeNames`, required: a list without repeats, 1 to 63 items; each text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-augmentedmanifestslistitem.html#cfn-comprehend-documentclassifier-augmentedmanifestslistitem-attributenames)
    #[formwork(
        name = "AttributeNames", required, min_items = 1, max_items = 63, unique_items,
        items(min_length = 1, max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*"),
    )]
    pub attribute_names: Prop<Vec<String>>,
    /// `S3Uri`, required: text, at most 1024 characters, matching `s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-augmentedmanifestslistitem.html#cfn-comprehend-documentclassifier-augmentedmanifestslistitem-s3uri)
    #[formwork(
        name = "S3Uri", required, max_length = 1024,
        pattern = r"s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?",
    )]
    pub s3_uri: Prop<String>,
    /// `Split`: `Split`. Variants: `Train`, `Test`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-augmentedmanifestslistitem.html#cfn-comprehend-documentclassifier-augmentedmanifestslistitem-split)
    #[formwork(name = "Split")]
    pub split: Prop<Split>,
}

/// The listed values of some text within `AWS::Comprehend::DocumentClassifier` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataFormat {
    /// `COMPREHEND_CSV`
    #[formwork(name = "COMPREHEND_CSV")]
    ComprehendCsv,
    /// `AUGMENTED_MANIFEST`
    #[formwork(name = "AUGMENTED_MANIFEST")]
    AugmentedManifest,
}

/// An object within `AWS::Comprehend::DocumentClassifier`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentClassifierDocuments {
    /// `S3Uri`, required: text, at most 1024 characters, matching `s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentclassifierdocuments.html#cfn-comprehend-documentclassifier-documentclassifierdocuments-s3uri)
    #[formwork(
        name = "S3Uri", required, max_length = 1024,
        pattern = r"s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?",
    )]
    pub s3_uri: Prop<String>,
    /// `TestS3Uri`: text, at most 1024 characters, matching `s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentclassifierdocuments.html#cfn-comprehend-documentclassifier-documentclassifierdocuments-tests3uri)
    #[formwork(
        name = "TestS3Uri", max_length = 1024,
        pattern = r"s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?",
    )]
    pub test_s3_uri: Prop<String>,
}

/// An object within `AWS::Comprehend::DocumentClassifier`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentClassifierInputDataConfig {
    /// `AugmentedManifests`: a list without repeats; each `AugmentedManifestsListItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentclassifierinputdataconfig.html#cfn-comprehend-documentclassifier-documentclassifierinputdataconfig-augmentedmanifests)
    #[formwork(name = "AugmentedManifests", unique_items)]
    pub augmented_manifests: Prop<Vec<AugmentedManifestsListItem>>,
    /// `DataFormat`: `DataFormat`. Variants: `ComprehendCsv`, `AugmentedManifest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentclassifierinputdataconfig.html#cfn-comprehend-documentclassifier-documentclassifierinputdataconfig-dataformat)
    #[formwork(name = "DataFormat")]
    pub data_format: Prop<DataFormat>,
    /// `DocumentReaderConfig`: `DocumentReaderConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentclassifierinputdataconfig.html#cfn-comprehend-documentclassifier-documentclassifierinputdataconfig-documentreaderconfig)
    #[formwork(name = "DocumentReaderConfig")]
    pub document_reader_config: Prop<DocumentReaderConfig>,
    /// `DocumentType`: `DocumentType`. Variants: `PlainTextDocument`, `SemiStructuredDocument`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentclassifierinputdataconfig.html#cfn-comprehend-documentclassifier-documentclassifierinputdataconfig-documenttype)
    #[formwork(name = "DocumentType")]
    pub document_type: Prop<DocumentType>,
    /// `Documents`: `DocumentClassifierDocuments`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentclassifierinputdataconfig.html#cfn-comprehend-documentclassifier-documentclassifierinputdataconfig-documents)
    #[formwork(name = "Documents")]
    pub documents: Prop<DocumentClassifierDocuments>,
    /// `LabelDelimiter`: text, exactly 1 character, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentclassifierinputdataconfig.html#cfn-comprehend-documentclassifier-documentclassifierinputdataconfig-labeldelimiter)
    #[formwork(
        name = "LabelDelimiter", min_length = 1, max_length = 1,
        pattern = r"^[ ~!@#$%^*\-_+=|\\:;\t>?/]$",
    )]
    pub label_delimiter: Prop<String>,
    /// `S3Uri`: text, at most 1024 characters, matching `s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentclassifierinputdataconfig.html#cfn-comprehend-documentclassifier-documentclassifierinputdataconfig-s3uri)
    #[formwork(
        name = "S3Uri", max_length = 1024,
        pattern = r"s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?",
    )]
    pub s3_uri: Prop<String>,
    /// `TestS3Uri`: text, at most 1024 characters, matching `s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentclassifierinputdataconfig.html#cfn-comprehend-documentclassifier-documentclassifierinputdataconfig-tests3uri)
    #[formwork(
        name = "TestS3Uri", max_length = 1024,
        pattern = r"s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?",
    )]
    pub test_s3_uri: Prop<String>,
}

/// The listed values of some text within `AWS::Comprehend::DocumentClassifier`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentClassifierMode {
    /// `MULTI_CLASS`
    #[formwork(name = "MULTI_CLASS")]
    MultiClass,
    /// `MULTI_LABEL`
    #[formwork(name = "MULTI_LABEL")]
    MultiLabel,
}

/// An object within `AWS::Comprehend::DocumentClassifier`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentClassifierOutputDataConfig {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^\p{ASCII}+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentclassifieroutputdataconfig.html#cfn-comprehend-documentclassifier-documentclassifieroutputdataconfig-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048, pattern = r"^\p{ASCII}+$")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `S3Uri`: text, at most 1024 characters, matching `s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentclassifieroutputdataconfig.html#cfn-comprehend-documentclassifier-documentclassifieroutputdataconfig-s3uri)
    #[formwork(
        name = "S3Uri", max_length = 1024,
        pattern = r"s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?",
    )]
    pub s3_uri: Prop<String>,
}

/// The listed values of some text within `AWS::Comprehend::DocumentClassifier`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentReadAction {
    /// `TEXTRACT_DETECT_DOCUMENT_TEXT`
    #[formwork(name = "TEXTRACT_DETECT_DOCUMENT_TEXT")]
    TextractDetectDocumentText,
    /// `TEXTRACT_ANALYZE_DOCUMENT`
    #[formwork(name = "TEXTRACT_ANALYZE_DOCUMENT")]
    TextractAnalyzeDocument,
}

/// The listed values of some text within `AWS::Comprehend::DocumentClassifier`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentReadMode {
    /// `SERVICE_DEFAULT`
    #[formwork(name = "SERVICE_DEFAULT")]
    ServiceDefault,
    /// `FORCE_DOCUMENT_READ_ACTION`
    #[formwork(name = "FORCE_DOCUMENT_READ_ACTION")]
    ForceDocumentReadAction,
}

/// An object within `AWS::Comprehend::DocumentClassifier`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentReaderConfig {
    /// `DocumentReadAction`, required: `DocumentReadAction`. Variants: `TextractDetectDocumentText`, `TextractAnalyzeDocument`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentreaderconfig.html#cfn-comprehend-documentclassifier-documentreaderconfig-documentreadaction)
    #[formwork(name = "DocumentReadAction", required)]
    pub document_read_action: Prop<DocumentReadAction>,
    /// `DocumentReadMode`: `DocumentReadMode`. Variants: `ServiceDefault`, `ForceDocumentReadAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentreaderconfig.html#cfn-comprehend-documentclassifier-documentreaderconfig-documentreadmode)
    #[formwork(name = "DocumentReadMode")]
    pub document_read_mode: Prop<DocumentReadMode>,
    /// `FeatureTypes`: a list without repeats, 1 to 2 items; each `FeatureType`. Variants: `Tables`, `Forms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-documentreaderconfig.html#cfn-comprehend-documentclassifier-documentreaderconfig-featuretypes)
    #[formwork(name = "FeatureTypes", min_items = 1, max_items = 2, unique_items)]
    pub feature_types: Prop<Vec<FeatureType>>,
}

/// The listed values of some text within `AWS::Comprehend::DocumentClassifier` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentType {
    /// `PLAIN_TEXT_DOCUMENT`
    #[formwork(name = "PLAIN_TEXT_DOCUMENT")]
    PlainTextDocument,
    /// `SEMI_STRUCTURED_DOCUMENT`
    #[formwork(name = "SEMI_STRUCTURED_DOCUMENT")]
    SemiStructuredDocument,
}

/// The listed values of some text within `AWS::Comprehend::DocumentClassifier`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FeatureType {
    /// `TABLES`
    #[formwork(name = "TABLES")]
    Tables,
    /// `FORMS`
    #[formwork(name = "FORMS")]
    Forms,
}

/// The listed values of some text within `AWS::Comprehend::DocumentClassifier` and others.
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
    /// `it`
    #[formwork(name = "it")]
    It,
    /// `de`
    #[formwork(name = "de")]
    De,
    /// `pt`
    #[formwork(name = "pt")]
    Pt,
}

/// The listed values of some text within `AWS::Comprehend::DocumentClassifier` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Split {
    /// `TRAIN`
    #[formwork(name = "TRAIN")]
    Train,
    /// `TEST`
    #[formwork(name = "TEST")]
    Test,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::Comprehend::DocumentClassifier` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `SecurityGroupIds`, required: a list without repeats, 1 to 5 items; each `SecurityGroupId`, 1 to 32 characters, matching `[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-vpcconfig.html#cfn-comprehend-documentclassifier-vpcconfig-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, max_items = 5, unique_items,
        items(min_length = 1, max_length = 32, pattern = "[-0-9a-zA-Z]+"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`, required: a list without repeats, 1 to 16 items; each `SubnetId`, 1 to 32 characters, matching `[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-documentclassifier-vpcconfig.html#cfn-comprehend-documentclassifier-vpcconfig-subnets)
    #[formwork(
        name = "Subnets", required, min_items = 1, max_items = 16, unique_items,
        items(min_length = 1, max_length = 32, pattern = "[-0-9a-zA-Z]+"),
    )]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
}
