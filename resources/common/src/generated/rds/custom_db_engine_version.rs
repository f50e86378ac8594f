// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::CustomDBEngineVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::RDS::CustomDBEngineVersion`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::CustomDBEngineVersion")]
#[formwork(attributes(
    db_engine_version_arn: kinds::RdsCustomDbEngineVersionArn = "DBEngineVersionArn",
))]
#[formwork(stands_for(
    AnyArn = "DBEngineVersionArn",
    kinds::RdsCustomDbEngineVersionArn = "DBEngineVersionArn",
    accepts::RdsCustomDbEngineVersionArn = "DBEngineVersionArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Engine", "EngineVersion"),
    physical_name("Engine", "EngineVersion"),
    create_only(
        "DatabaseInstallationFiles", "DatabaseInstallationFilesS3BucketName",
        "DatabaseInstallationFilesS3Prefix", "Engine", "EngineVersion", "ImageId", "KMSKeyId", "Manifest",
        "SourceCustomDbEngineVersionIdentifier", "UseAwsProvidedLatestImage",
    ),
    write_only("Manifest", "SourceCustomDbEngineVersionIdentifier", "UseAwsProvidedLatestImage"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("rds:DescribeDBEngineVersions"),
)]
#[non_exhaustive]
pub struct CustomDbEngineVersion {
    /// `DatabaseInstallationFiles`: a list; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-databaseinstallationfiles)
    #[formwork(name = "DatabaseInstallationFiles")]
    pub database_installation_files: Prop<Vec<String>>,
    /// `DatabaseInstallationFilesS3BucketName`: `BucketName`, 3 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-databaseinstallationfiless3bucketname)
    #[formwork(name = "DatabaseInstallationFilesS3BucketName", min_length = 3, max_length = 63)]
    pub database_installation_files_s3_bucket_name: Prop<accepts::BucketName>,
    /// `DatabaseInstallationFilesS3Prefix`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-databaseinstallationfiless3prefix)
    #[formwork(name = "DatabaseInstallationFilesS3Prefix", min_length = 1, max_length = 255)]
    pub database_installation_files_s3_prefix: Prop<String>,
    /// `Description`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000)]
    pub description: Prop<String>,
    /// `Engine`, required: text, 1 to 35 characters, matching `^[A-Za-z0-9-]{1,35}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-engine)
    #[formwork(
        name = "Engine", required, min_length = 1, max_length = 35,
        pattern = "^[A-Za-z0-9-]{1,35}$",
    )]
    pub engine: Prop<String>,
    /// `EngineVersion`, required: text, 1 to 60 characters, matching `^[a-z0-9_.-]{1,60}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-engineversion)
    #[formwork(
        name = "EngineVersion", required, min_length = 1, max_length = 60,
        pattern = "^[a-z0-9_.-]{1,60}$",
    )]
    pub engine_version: Prop<String>,
    /// `ImageId`: `ImageId`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-imageid)
    #[formwork(name = "ImageId", min_length = 1, max_length = 255)]
    pub image_id: Prop<accepts::ImageId>,
    /// `KMSKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^[a-zA-Z0-9_:\-\/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-kmskeyid)
    #[formwork(name = "KMSKeyId", min_length = 1, max_length = 2048, pattern = r"^[a-zA-Z0-9_:\-\/]+$")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Manifest`: text, 1 to 51000 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-manifest)
    #[formwork(name = "Manifest", min_length = 1, max_length = 51000)]
    pub manifest: Prop<String>,
    /// `SourceCustomDbEngineVersionIdentifier`: `RdsCustomDbEngineVersionArn`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-sourcecustomdbengineversionidentifier)
    #[formwork(name = "SourceCustomDbEngineVersionIdentifier", min_length = 1, max_length = 255)]
    pub source_custom_db_engine_version_identifier: Prop<accepts::RdsCustomDbEngineVersionArn>,
    /// `Status`: `CustomDbEngineVersionStatus`. Variants: `Available`, `Inactive`, `InactiveExceptRestore`, `PendingValidation`. Default: `available`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-status)
    #[formwork(name = "Status")]
    pub status: Prop<CustomDbEngineVersionStatus>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UseAwsProvidedLatestImage`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-customdbengineversion.html#cfn-rds-customdbengineversion-useawsprovidedlatestimage)
    #[formwork(name = "UseAwsProvidedLatestImage")]
    pub use_aws_provided_latest_image: Prop<bool>,
}

/// The listed values of some text within `AWS::RDS::CustomDBEngineVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomDbEngineVersionStatus {
    /// `available`
    #[formwork(name = "available")]
    Available,
    /// `inactive`
    #[formwork(name = "inactive")]
    Inactive,
    /// `inactive-except-restore`
    #[formwork(name = "inactive-except-restore")]
    InactiveExceptRestore,
    /// `pending-validation`
    #[formwork(name = "pending-validation")]
    PendingValidation,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
