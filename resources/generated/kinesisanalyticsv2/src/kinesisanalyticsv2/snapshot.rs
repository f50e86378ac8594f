// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KinesisAnalyticsV2::Snapshot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application::KeyType;
pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::KinesisAnalyticsV2::Snapshot`.
///
/// `Ref` gives its `SnapshotArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-snapshot.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::KinesisAnalyticsV2::Snapshot", reference = kinds::OtherArn)]
#[formwork(attributes(
    runtime_environment: String = "RuntimeEnvironment",
    snapshot_arn: kinds::OtherArn = "SnapshotArn",
    snapshot_creation_timestamp: String = "SnapshotCreationTimestamp",
    snapshot_initiator: String = "SnapshotInitiator",
    snapshot_initiator_operation: String = "SnapshotInitiatorOperation",
    snapshot_size_in_bytes: i64 = "SnapshotSizeInBytes",
    snapshot_source_description_s3_prefix_location_bucket_arn: kinds::BucketArn = "SnapshotSourceDescription.S3PrefixLocation.BucketARN",
    snapshot_source_description_s3_prefix_location_key_prefix: String = "SnapshotSourceDescription.S3PrefixLocation.KeyPrefix",
    snapshot_source_description_source_application_description_application_creation_timestamp: String = "SnapshotSourceDescription.SourceApplicationDescription.ApplicationCreationTimestamp",
    snapshot_source_description_source_application_description_application_name: String = "SnapshotSourceDescription.SourceApplicationDescription.ApplicationName",
    snapshot_source_description_source_application_description_application_version_id: i64 = "SnapshotSourceDescription.SourceApplicationDescription.ApplicationVersionId",
    snapshot_status: String = "SnapshotStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("SnapshotArn"), physical_name("SnapshotName"),
    create_only(
        "ApplicationName", "ImportSourceConfiguration", "SnapshotDescription",
        "SnapshotEncryptionConfigurationDescription", "SnapshotFormat", "SnapshotName",
    ),
    write_only("ApplicationName", "ImportSourceConfiguration"),
    absent_from("cn-north-1", "cn-northwest-1", "il-central-1", "me-central-1"),
    read_permissions("kinesisanalytics:DescribeSnapshot", "kinesisanalytics:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Snapshot {
    /// `ApplicationName`: text, 1 to 128 characters, matching `^[a-zA-Z0-9_.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-snapshot.html#cfn-kinesisanalyticsv2-snapshot-applicationname)
    #[formwork(name = "ApplicationName", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub application_name: Prop<String>,
    /// `ImportSourceConfiguration`: `ImportSourceConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-snapshot.html#cfn-kinesisanalyticsv2-snapshot-importsourceconfiguration)
    #[formwork(name = "ImportSourceConfiguration")]
    pub import_source_configuration: Prop<ImportSourceConfiguration>,
    /// `SnapshotDescription`: text, at most 1024 characters, matching `^[^\u0000-\u001F\u007F]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-snapshot.html#cfn-kinesisanalyticsv2-snapshot-snapshotdescription)
    #[formwork(name = "SnapshotDescription", max_length = 1024, pattern = r"^[^\u0000-\u001F\u007F]*$")]
    pub snapshot_description: Prop<String>,
    /// `SnapshotEncryptionConfigurationDescription`: `SnapshotEncryptionConfigurationDescription`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-snapshot.html#cfn-kinesisanalyticsv2-snapshot-snapshotencryptionconfigurationdescription)
    #[formwork(name = "SnapshotEncryptionConfigurationDescription")]
    pub snapshot_encryption_configuration_description: Prop<SnapshotEncryptionConfigurationDescription>,
    /// `SnapshotFormat`: `SnapshotFormat`. Variants: `Canonical`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-snapshot.html#cfn-kinesisanalyticsv2-snapshot-snapshotformat)
    #[formwork(name = "SnapshotFormat")]
    pub snapshot_format: Prop<SnapshotFormat>,
    /// `SnapshotName`, required: text, 1 to 100 characters, matching `^[a-zA-Z0-9_.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-snapshot.html#cfn-kinesisanalyticsv2-snapshot-snapshotname)
    #[formwork(
        name = "SnapshotName", required, min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9_.-]+$",
    )]
    pub snapshot_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisanalyticsv2-snapshot.html#cfn-kinesisanalyticsv2-snapshot-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::KinesisAnalyticsV2::Snapshot`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImportSourceConfiguration {
    /// `ImportRoleArn`, required: `RoleArn`, 1 to 2048 characters, matching `^arn:`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-snapshot-importsourceconfiguration.html#cfn-kinesisanalyticsv2-snapshot-importsourceconfiguration-importrolearn)
    #[formwork(name = "ImportRoleArn", required, min_length = 1, max_length = 2048, pattern = "^arn:")]
    pub import_role_arn: Prop<accepts::RoleArn>,
    /// `SourceEncryptionConfiguration`: `SnapshotEncryptionConfigurationDescription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-snapshot-importsourceconfiguration.html#cfn-kinesisanalyticsv2-snapshot-importsourceconfiguration-sourceencryptionconfiguration)
    #[formwork(name = "SourceEncryptionConfiguration")]
    pub source_encryption_configuration: Prop<SnapshotEncryptionConfigurationDescription>,
    /// `SourceS3PrefixLocation`, required: `S3PrefixLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-snapshot-importsourceconfiguration.html#cfn-kinesisanalyticsv2-snapshot-importsourceconfiguration-sources3prefixlocation)
    #[formwork(name = "SourceS3PrefixLocation", required)]
    pub source_s3_prefix_location: Prop<S3PrefixLocation>,
    /// `SourceType`, required: `SourceType`. Variants: `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-snapshot-importsourceconfiguration.html#cfn-kinesisanalyticsv2-snapshot-importsourceconfiguration-sourcetype)
    #[formwork(name = "SourceType", required)]
    pub source_type: Prop<SourceType>,
}

/// An object within `AWS::KinesisAnalyticsV2::Snapshot`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3PrefixLocation {
    /// `BucketARN`, required: `BucketArn`, 1 to 2048 characters, matching `^arn:`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-snapshot-s3prefixlocation.html#cfn-kinesisanalyticsv2-snapshot-s3prefixlocation-bucketarn)
    #[formwork(name = "BucketARN", required, min_length = 1, max_length = 2048, pattern = "^arn:")]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `KeyPrefix`, required: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-snapshot-s3prefixlocation.html#cfn-kinesisanalyticsv2-snapshot-s3prefixlocation-keyprefix)
    #[formwork(name = "KeyPrefix", required, min_length = 1, max_length = 200)]
    pub key_prefix: Prop<String>,
}

/// An object within `AWS::KinesisAnalyticsV2::Snapshot`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnapshotEncryptionConfigurationDescription {
    /// `KeyId`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-snapshot-snapshotencryptionconfigurationdescription.html#cfn-kinesisanalyticsv2-snapshot-snapshotencryptionconfigurationdescription-keyid)
    #[formwork(name = "KeyId", min_length = 1, max_length = 2048)]
    pub key_id: Prop<String>,
    /// `KeyType`, required: `KeyType`. Variants: `AwsOwnedKey`, `CustomerManagedKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisanalyticsv2-snapshot-snapshotencryptionconfigurationdescription.html#cfn-kinesisanalyticsv2-snapshot-snapshotencryptionconfigurationdescription-keytype)
    #[formwork(name = "KeyType", required)]
    pub key_type: Prop<KeyType>,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Snapshot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SnapshotFormat {
    /// `CANONICAL`
    #[formwork(name = "CANONICAL")]
    Canonical,
}

/// The listed values of some text within `AWS::KinesisAnalyticsV2::Snapshot`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceType {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
}
