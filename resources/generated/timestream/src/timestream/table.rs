// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Timestream::Table` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::database::Tag;

/// `AWS::Timestream::Table`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-table.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Timestream::Table")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DatabaseName", "TableName"),
    physical_name("DatabaseName", "TableName"), create_only("DatabaseName", "TableName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "timestream:DescribeTable", "timestream:DescribeEndpoints", "timestream:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Table {
    /// `DatabaseName`, required: `TimestreamDatabaseName`, matching `^[a-zA-Z0-9_.-]{3,256}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-table.html#cfn-timestream-table-databasename)
    #[formwork(name = "DatabaseName", required, pattern = "^[a-zA-Z0-9_.-]{3,256}$")]
    pub database_name: Prop<accepts::TimestreamDatabaseName>,
    /// `MagneticStoreWriteProperties`: `MagneticStoreWriteProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-table.html#cfn-timestream-table-magneticstorewriteproperties)
    #[formwork(name = "MagneticStoreWriteProperties")]
    pub magnetic_store_write_properties: Prop<MagneticStoreWriteProperties>,
    /// `RetentionProperties`: `RetentionProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-table.html#cfn-timestream-table-retentionproperties)
    #[formwork(name = "RetentionProperties")]
    pub retention_properties: Prop<RetentionProperties>,
    /// `Schema`: `Schema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-table.html#cfn-timestream-table-schema)
    #[formwork(name = "Schema")]
    pub schema: Prop<Schema>,
    /// `TableName`: text, matching `^[a-zA-Z0-9_.-]{3,256}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-table.html#cfn-timestream-table-tablename)
    #[formwork(name = "TableName", pattern = "^[a-zA-Z0-9_.-]{3,256}$")]
    pub table_name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-timestream-table.html#cfn-timestream-table-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Timestream::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct MagneticStoreRejectedDataLocation {
    /// `S3Configuration`: `S3Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-magneticstorerejecteddatalocation.html#cfn-timestream-table-magneticstorerejecteddatalocation-s3configuration)
    #[formwork(name = "S3Configuration")]
    pub s3_configuration: Prop<S3Configuration>,
}

/// An object within `AWS::Timestream::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct MagneticStoreWriteProperties {
    /// `EnableMagneticStoreWrites`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-magneticstorewriteproperties.html#cfn-timestream-table-magneticstorewriteproperties-enablemagneticstorewrites)
    #[formwork(name = "EnableMagneticStoreWrites", required)]
    pub enable_magnetic_store_writes: Prop<bool>,
    /// `MagneticStoreRejectedDataLocation`: `MagneticStoreRejectedDataLocation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-magneticstorewriteproperties.html#cfn-timestream-table-magneticstorewriteproperties-magneticstorerejecteddatalocation)
    #[formwork(name = "MagneticStoreRejectedDataLocation")]
    pub magnetic_store_rejected_data_location: Prop<MagneticStoreRejectedDataLocation>,
}

/// An object within `AWS::Timestream::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartitionKey {
    /// `EnforcementInRecord`: `PartitionKeyEnforcementLevel`. Variants: `Required`, `Optional`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-partitionkey.html#cfn-timestream-table-partitionkey-enforcementinrecord)
    #[formwork(name = "EnforcementInRecord")]
    pub enforcement_in_record: Prop<PartitionKeyEnforcementLevel>,
    /// `Name`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-partitionkey.html#cfn-timestream-table-partitionkey-name)
    #[formwork(name = "Name", min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `Type`, required: `PartitionKeyType`. Variants: `Dimension`, `Measure`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-partitionkey.html#cfn-timestream-table-partitionkey-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PartitionKeyType>,
}

/// The listed values of some text within `AWS::Timestream::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PartitionKeyEnforcementLevel {
    /// `REQUIRED`
    #[formwork(name = "REQUIRED")]
    Required,
    /// `OPTIONAL`
    #[formwork(name = "OPTIONAL")]
    Optional,
}

/// The listed values of some text within `AWS::Timestream::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PartitionKeyType {
    /// `DIMENSION`
    #[formwork(name = "DIMENSION")]
    Dimension,
    /// `MEASURE`
    #[formwork(name = "MEASURE")]
    Measure,
}

/// An object within `AWS::Timestream::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetentionProperties {
    /// `MagneticStoreRetentionPeriodInDays`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-retentionproperties.html#cfn-timestream-table-retentionproperties-magneticstoreretentionperiodindays)
    #[formwork(name = "MagneticStoreRetentionPeriodInDays")]
    pub magnetic_store_retention_period_in_days: Prop<String>,
    /// `MemoryStoreRetentionPeriodInHours`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-retentionproperties.html#cfn-timestream-table-retentionproperties-memorystoreretentionperiodinhours)
    #[formwork(name = "MemoryStoreRetentionPeriodInHours")]
    pub memory_store_retention_period_in_hours: Prop<String>,
}

/// An object within `AWS::Timestream::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Configuration {
    /// `BucketName`, required: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-s3configuration.html#cfn-timestream-table-s3configuration-bucketname)
    #[formwork(name = "BucketName", required)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `EncryptionOption`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-s3configuration.html#cfn-timestream-table-s3configuration-encryptionoption)
    #[formwork(name = "EncryptionOption", required)]
    pub encryption_option: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-s3configuration.html#cfn-timestream-table-s3configuration-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `ObjectKeyPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-s3configuration.html#cfn-timestream-table-s3configuration-objectkeyprefix)
    #[formwork(name = "ObjectKeyPrefix")]
    pub object_key_prefix: Prop<String>,
}

/// An object within `AWS::Timestream::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schema {
    /// `CompositePartitionKey`: a list, at least 1 item; each `PartitionKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-timestream-table-schema.html#cfn-timestream-table-schema-compositepartitionkey)
    #[formwork(name = "CompositePartitionKey", min_items = 1)]
    pub composite_partition_key: Prop<Vec<PartitionKey>>,
}
