// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Tables::StorageLens` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::S3Tables::StorageLens`.
///
/// `Ref` gives its `StorageLensArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-storagelens.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Tables::StorageLens", reference = kinds::OtherArn)]
#[formwork(attributes(
    storage_lens_arn: kinds::OtherArn = "StorageLensArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("StorageLensArn"), physical_name("StorageLensConfigurationId"),
    create_only("StorageLensConfigurationId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("s3tables:GetStorageLensConfiguration", "s3tables:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct StorageLens {
    /// `AdvancedMetricsCategories`, required: a list without repeats; each `AdvancedMetricsCategory`. Variants: `ActivityMetrics`, `MaintenanceMetrics`, `StorageMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-storagelens.html#cfn-s3tables-storagelens-advancedmetricscategories)
    #[formwork(name = "AdvancedMetricsCategories", required, unique_items)]
    pub advanced_metrics_categories: Prop<Vec<AdvancedMetricsCategory>>,
    /// `AwsOrg`: `AwsOrg`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-storagelens.html#cfn-s3tables-storagelens-awsorg)
    #[formwork(name = "AwsOrg")]
    pub aws_org: Prop<AwsOrg>,
    /// `DataExport`: `DataExport`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-storagelens.html#cfn-s3tables-storagelens-dataexport)
    #[formwork(name = "DataExport")]
    pub data_export: Prop<DataExport>,
    /// `Exclude`: `StorageLensScope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-storagelens.html#cfn-s3tables-storagelens-exclude)
    #[formwork(name = "Exclude")]
    pub exclude: Prop<StorageLensScope>,
    /// `Include`: `StorageLensScope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-storagelens.html#cfn-s3tables-storagelens-include)
    #[formwork(name = "Include")]
    pub include: Prop<StorageLensScope>,
    /// `IsEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-storagelens.html#cfn-s3tables-storagelens-isenabled)
    #[formwork(name = "IsEnabled", required)]
    pub is_enabled: Prop<bool>,
    /// `StorageLensConfigurationId`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9-_.]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-storagelens.html#cfn-s3tables-storagelens-storagelensconfigurationid)
    #[formwork(
        name = "StorageLensConfigurationId", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9-_.]+$",
    )]
    pub storage_lens_configuration_id: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3tables-storagelens.html#cfn-s3tables-storagelens-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::S3Tables::StorageLens`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdvancedMetricsCategory {
    /// `ActivityMetrics`
    #[formwork(name = "ActivityMetrics")]
    ActivityMetrics,
    /// `MaintenanceMetrics`
    #[formwork(name = "MaintenanceMetrics")]
    MaintenanceMetrics,
    /// `StorageMetrics`
    #[formwork(name = "StorageMetrics")]
    StorageMetrics,
}

/// An object within `AWS::S3Tables::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsOrg {
    /// `Arn`, required: `OrganizationsOrganizationArn`, 1 to 2048 characters, matching `^arn:aws[-a-z0-9]*:organizations::[0-9]{12}:organization/[a-z]-[a-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-awsorg.html#cfn-s3tables-storagelens-awsorg-arn)
    #[formwork(
        name = "Arn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws[-a-z0-9]*:organizations::[0-9]{12}:organization/[a-z]-[a-z0-9]+$",
    )]
    pub arn: Prop<accepts::OrganizationsOrganizationArn>,
}

/// An object within `AWS::S3Tables::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchMetrics {
    /// `IsEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-cloudwatchmetrics.html#cfn-s3tables-storagelens-cloudwatchmetrics-isenabled)
    #[formwork(name = "IsEnabled", required)]
    pub is_enabled: Prop<bool>,
}

/// An object within `AWS::S3Tables::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataExport {
    /// `CloudWatchMetrics`: `CloudWatchMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-dataexport.html#cfn-s3tables-storagelens-dataexport-cloudwatchmetrics)
    #[formwork(name = "CloudWatchMetrics")]
    pub cloud_watch_metrics: Prop<CloudWatchMetrics>,
    /// `S3BucketDestination`: `S3BucketDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-dataexport.html#cfn-s3tables-storagelens-dataexport-s3bucketdestination)
    #[formwork(name = "S3BucketDestination")]
    pub s3_bucket_destination: Prop<S3BucketDestination>,
    /// `StorageLensTableDestination`: `StorageLensTableDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-dataexport.html#cfn-s3tables-storagelens-dataexport-storagelenstabledestination)
    #[formwork(name = "StorageLensTableDestination")]
    pub storage_lens_table_destination: Prop<StorageLensTableDestination>,
}

/// An object within `AWS::S3Tables::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `KMSKeyArn`: `KeyArn`, 1 to 2048 characters, matching `^(arn:aws[-a-z0-9]*:kms:[-a-z0-9]*:[0-9]{12}:key/.+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-encryptionconfiguration.html#cfn-s3tables-storagelens-encryptionconfiguration-kmskeyarn)
    #[formwork(
        name = "KMSKeyArn", min_length = 1, max_length = 2048,
        pattern = "^(arn:aws[-a-z0-9]*:kms:[-a-z0-9]*:[0-9]{12}:key/.+)$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `SSEAlgorithm`, required: `SseAlgorithm`. Variants: `Aes256`, `AwsKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-encryptionconfiguration.html#cfn-s3tables-storagelens-encryptionconfiguration-ssealgorithm)
    #[formwork(name = "SSEAlgorithm", required)]
    pub sse_algorithm: Prop<SseAlgorithm>,
}

/// The listed values of some text within `AWS::S3Tables::StorageLens`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `Parquet`
    #[formwork(name = "Parquet")]
    Parquet,
}

/// The listed values of some text within `AWS::S3Tables::StorageLens`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutputSchemaVersion {
    /// `V_1`
    #[formwork(name = "V_1")]
    V1,
}

/// An object within `AWS::S3Tables::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3BucketDestination {
    /// `AccountId`, required: `AccountId`, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-s3bucketdestination.html#cfn-s3tables-storagelens-s3bucketdestination-accountid)
    #[formwork(name = "AccountId", required, pattern = "^[0-9]{12}$")]
    pub account_id: Prop<accepts::AccountId>,
    /// `Arn`, required: an ARN, 12 to 1024 characters, matching `^arn:aws[-a-z0-9]*:s3[a-z]*:[-a-z0-9]*:([0-9]{12})?:.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-s3bucketdestination.html#cfn-s3tables-storagelens-s3bucketdestination-arn)
    #[formwork(
        name = "Arn", required, min_length = 12, max_length = 1024,
        pattern = "^arn:aws[-a-z0-9]*:s3[a-z]*:[-a-z0-9]*:([0-9]{12})?:.+$",
    )]
    pub arn: Prop<AnyArn>,
    /// `Encryption`: `EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-s3bucketdestination.html#cfn-s3tables-storagelens-s3bucketdestination-encryption)
    #[formwork(name = "Encryption")]
    pub encryption: Prop<EncryptionConfiguration>,
    /// `Format`, required: `Format`. Variants: `Csv`, `Parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-s3bucketdestination.html#cfn-s3tables-storagelens-s3bucketdestination-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `OutputSchemaVersion`, required: `OutputSchemaVersion`. Variants: `V1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-s3bucketdestination.html#cfn-s3tables-storagelens-s3bucketdestination-outputschemaversion)
    #[formwork(name = "OutputSchemaVersion", required)]
    pub output_schema_version: Prop<OutputSchemaVersion>,
    /// `Prefix`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-s3bucketdestination.html#cfn-s3tables-storagelens-s3bucketdestination-prefix)
    #[formwork(name = "Prefix", min_length = 1, max_length = 1024)]
    pub prefix: Prop<String>,
}

/// The listed values of some text within `AWS::S3Tables::StorageLens` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SseAlgorithm {
    /// `AES256`
    #[formwork(name = "AES256")]
    Aes256,
    /// `aws:kms`
    #[formwork(name = "aws:kms")]
    AwsKms,
}

/// An object within `AWS::S3Tables::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageLensScope {
    /// `Regions`: a list without repeats; each text, 5 to 30 characters, matching `^[a-z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-storagelensscope.html#cfn-s3tables-storagelens-storagelensscope-regions)
    #[formwork(
        name = "Regions", unique_items,
        items(min_length = 5, max_length = 30, pattern = "^[a-z0-9-]+$"),
    )]
    pub regions: Prop<Vec<String>>,
    /// `TableBuckets`: a list without repeats; each `S3TablesTableBucketArn`, matching `^(arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:bucket/[a-z0-9_-]{3,63})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-storagelensscope.html#cfn-s3tables-storagelens-storagelensscope-tablebuckets)
    #[formwork(
        name = "TableBuckets", unique_items,
        items(pattern = "^(arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:bucket/[a-z0-9_-]{3,63})$"),
    )]
    pub table_buckets: Prop<Vec<accepts::S3TablesTableBucketArn>>,
}

/// An object within `AWS::S3Tables::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageLensTableDestination {
    /// `Encryption`: `EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-storagelenstabledestination.html#cfn-s3tables-storagelens-storagelenstabledestination-encryption)
    #[formwork(name = "Encryption")]
    pub encryption: Prop<EncryptionConfiguration>,
    /// `IsEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3tables-storagelens-storagelenstabledestination.html#cfn-s3tables-storagelens-storagelenstabledestination-isenabled)
    #[formwork(name = "IsEnabled", required)]
    pub is_enabled: Prop<bool>,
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
