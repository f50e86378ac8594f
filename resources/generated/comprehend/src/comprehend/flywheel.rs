// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Comprehend::Flywheel` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::document_classifier::LanguageCode;
pub use super::document_classifier::Tag;
pub use super::document_classifier::TagBuilder;
pub use super::document_classifier::VpcConfig;
pub use super::document_classifier::VpcConfigBuilder;

/// `AWS::Comprehend::Flywheel`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-flywheel.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Comprehend::Flywheel", reference = kinds::ComprehendFlywheelArn)]
#[formwork(attributes(
    arn: kinds::ComprehendFlywheelArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ComprehendFlywheelArn = Ref,
    accepts::ComprehendFlywheelArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("FlywheelName"),
    create_only("DataLakeS3Uri", "FlywheelName", "ModelType", "TaskConfig"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("comprehend:DescribeFlywheel", "comprehend:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Flywheel {
    /// `ActiveModelArn`: an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-flywheel.html#cfn-comprehend-flywheel-activemodelarn)
    #[formwork(
        name = "ActiveModelArn", max_length = 256,
        pattern = "arn:aws(-[^:]+)?:comprehend:[a-zA-Z0-9-]*:[0-9]{12}:(document-classifier|entity-recognizer)/[a-zA-Z0-9](-*[a-zA-Z0-9])*(/version/[a-zA-Z0-9](-*[a-zA-Z0-9])*)?",
    )]
    pub active_model_arn: Prop<AnyArn>,
    /// `DataAccessRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-flywheel.html#cfn-comprehend-flywheel-dataaccessrolearn)
    #[formwork(
        name = "DataAccessRoleArn", required, min_length = 20, max_length = 2048,
        pattern = "arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+",
    )]
    pub data_access_role_arn: Prop<accepts::RoleArn>,
    /// `DataLakeS3Uri`, required: text, at most 512 characters, matching `s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-flywheel.html#cfn-comprehend-flywheel-datalakes3uri)
    #[formwork(
        name = "DataLakeS3Uri", required, max_length = 512,
        pattern = r"s3://[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9](/.*)?",
    )]
    pub data_lake_s3_uri: Prop<String>,
    /// `DataSecurityConfig`: `DataSecurityConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-flywheel.html#cfn-comprehend-flywheel-datasecurityconfig)
    #[formwork(name = "DataSecurityConfig")]
    pub data_security_config: Prop<DataSecurityConfig>,
    /// `FlywheelName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-flywheel.html#cfn-comprehend-flywheel-flywheelname)
    #[formwork(
        name = "FlywheelName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub flywheel_name: Prop<String>,
    /// `ModelType`: `ModelType`. Variants: `DocumentClassifier`, `EntityRecognizer`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-flywheel.html#cfn-comprehend-flywheel-modeltype)
    #[formwork(name = "ModelType")]
    pub model_type: Prop<ModelType>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-flywheel.html#cfn-comprehend-flywheel-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TaskConfig`: `TaskConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-comprehend-flywheel.html#cfn-comprehend-flywheel-taskconfig)
    #[formwork(name = "TaskConfig")]
    pub task_config: Prop<TaskConfig>,
}

/// An object within `AWS::Comprehend::Flywheel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSecurityConfig {
    /// `DataLakeKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^\p{ASCII}+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-flywheel-datasecurityconfig.html#cfn-comprehend-flywheel-datasecurityconfig-datalakekmskeyid)
    #[formwork(name = "DataLakeKmsKeyId", min_length = 1, max_length = 2048, pattern = r"^\p{ASCII}+$")]
    pub data_lake_kms_key_id: Prop<accepts::KmsKey>,
    /// `ModelKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^\p{ASCII}+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-flywheel-datasecurityconfig.html#cfn-comprehend-flywheel-datasecurityconfig-modelkmskeyid)
    #[formwork(name = "ModelKmsKeyId", min_length = 1, max_length = 2048, pattern = r"^\p{ASCII}+$")]
    pub model_kms_key_id: Prop<accepts::KmsKey>,
    /// `VolumeKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^\p{ASCII}+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-flywheel-datasecurityconfig.html#cfn-comprehend-flywheel-datasecurityconfig-volumekmskeyid)
    #[formwork(name = "VolumeKmsKeyId", min_length = 1, max_length = 2048, pattern = r"^\p{ASCII}+$")]
    pub volume_kms_key_id: Prop<accepts::KmsKey>,
    /// `VpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-flywheel-datasecurityconfig.html#cfn-comprehend-flywheel-datasecurityconfig-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// An object within `AWS::Comprehend::Flywheel`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentClassificationConfig {
    /// `Labels`: a list without repeats, at most 1000 items; each text, at most 5000 characters, matching `^\P{C}*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-flywheel-documentclassificationconfig.html#cfn-comprehend-flywheel-documentclassificationconfig-labels)
    #[formwork(
        name = "Labels", max_items = 1000, unique_items,
        items(max_length = 5000, pattern = r"^\P{C}*$"),
    )]
    pub labels: Prop<Vec<String>>,
    /// `Mode`, required: `DocumentClassificationConfigMode`. Variants: `MultiClass`, `MultiLabel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-flywheel-documentclassificationconfig.html#cfn-comprehend-flywheel-documentclassificationconfig-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<DocumentClassificationConfigMode>,
}

/// The listed values of some text within `AWS::Comprehend::Flywheel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentClassificationConfigMode {
    /// `MULTI_CLASS`
    #[formwork(name = "MULTI_CLASS")]
    MultiClass,
    /// `MULTI_LABEL`
    #[formwork(name = "MULTI_LABEL")]
    MultiLabel,
}

/// An object within `AWS::Comprehend::Flywheel`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntityRecognitionConfig {
    /// `EntityTypes`: a list without repeats, 1 to 25 items; each `EntityTypesListItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-flywheel-entityrecognitionconfig.html#cfn-comprehend-flywheel-entityrecognitionconfig-entitytypes)
    #[formwork(name = "EntityTypes", min_items = 1, max_items = 25, unique_items)]
    pub entity_types: Prop<Vec<EntityTypesListItem>>,
}

/// An object within `AWS::Comprehend::Flywheel`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntityTypesListItem {
    /// `Type`, required: text, 1 to 64 characters, matching `^(?![^\n\r\t,]*\\n|\\r|\\t)[^\n\r\t,]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-flywheel-entitytypeslistitem.html#cfn-comprehend-flywheel-entitytypeslistitem-type)
    #[formwork(
        name = "Type", required, min_length = 1, max_length = 64,
        pattern = r"^(?![^\n\r\t,]*\\n|\\r|\\t)[^\n\r\t,]+$",
    )]
    pub r#type: Prop<String>,
}

/// The listed values of some text within `AWS::Comprehend::Flywheel`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ModelType {
    /// `DOCUMENT_CLASSIFIER`
    #[formwork(name = "DOCUMENT_CLASSIFIER")]
    DocumentClassifier,
    /// `ENTITY_RECOGNIZER`
    #[formwork(name = "ENTITY_RECOGNIZER")]
    EntityRecognizer,
}

/// An object within `AWS::Comprehend::Flywheel`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskConfig {
    /// `DocumentClassificationConfig`: `DocumentClassificationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-flywheel-taskconfig.html#cfn-comprehend-flywheel-taskconfig-documentclassificationconfig)
    #[formwork(name = "DocumentClassificationConfig")]
    pub document_classification_config: Prop<DocumentClassificationConfig>,
    /// `EntityRecognitionConfig`: `EntityRecognitionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-flywheel-taskconfig.html#cfn-comprehend-flywheel-taskconfig-entityrecognitionconfig)
    #[formwork(name = "EntityRecognitionConfig")]
    pub entity_recognition_config: Prop<EntityRecognitionConfig>,
    /// `LanguageCode`, required: `LanguageCode`. Variants: `En`, `Es`, `Fr`, `It`, `De`, `Pt`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-comprehend-flywheel-taskconfig.html#cfn-comprehend-flywheel-taskconfig-languagecode)
    #[formwork(name = "LanguageCode", required)]
    pub language_code: Prop<LanguageCode>,
}
