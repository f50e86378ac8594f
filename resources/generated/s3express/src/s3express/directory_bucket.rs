// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Express::DirectoryBucket` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::access_point::Tag;
pub use super::access_point::TagBuilder;

/// `AWS::S3Express::DirectoryBucket`.
///
/// `Ref` gives its `BucketName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-directorybucket.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Express::DirectoryBucket", reference = kinds::BucketName)]
#[formwork(attributes(
    arn: kinds::BucketArn = "Arn",
    availability_zone_name: String = "AvailabilityZoneName",
    bucket_name: kinds::BucketName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::BucketArn = "Arn",
    kinds::BucketName = Ref,
    accepts::BucketArn = "Arn",
    accepts::BucketArnOrS3TablesTableBucketArn = "Arn",
    accepts::BucketArnOrS3VectorsVectorBucketArn = "Arn",
    accepts::BucketName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("BucketName"), physical_name("BucketName"),
    create_only("BucketName", "DataRedundancy", "LocationName"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "cn-northwest-1", "eu-central-2", "eu-south-2",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "s3express:ListAllMyDirectoryBuckets", "ec2:DescribeAvailabilityZones",
        "s3express:GetEncryptionConfiguration", "s3express:GetLifecycleConfiguration",
        "s3express:GetMetricsConfiguration", "s3express:GetInventoryConfiguration",
        "s3express:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DirectoryBucket {
    /// `BucketEncryption`: `BucketEncryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-directorybucket.html#cfn-s3express-directorybucket-bucketencryption)
    #[formwork(name = "BucketEncryption")]
    pub bucket_encryption: Prop<BucketEncryption>,
    /// `BucketName`: text, at most 63 characters, matching `^(?!xn--|sthree-|amzn-s3-demo-)[a-z0-9][a-z0-9-]*--[a-z0-9-]+--x-s3$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-directorybucket.html#cfn-s3express-directorybucket-bucketname)
    #[formwork(
        name = "BucketName", max_length = 63,
        pattern = "^(?!xn--|sthree-|amzn-s3-demo-)[a-z0-9][a-z0-9-]*--[a-z0-9-]+--x-s3$",
    )]
    pub bucket_name: Prop<String>,
    /// `DataRedundancy`, required: `DataRedundancy`. Variants: `SingleAvailabilityZone`, `SingleLocalZone`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-directorybucket.html#cfn-s3express-directorybucket-dataredundancy)
    #[formwork(name = "DataRedundancy", required)]
    pub data_redundancy: Prop<DataRedundancy>,
    /// `InventoryConfigurations`: a list without repeats; each `InventoryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-directorybucket.html#cfn-s3express-directorybucket-inventoryconfigurations)
    #[formwork(name = "InventoryConfigurations", unique_items)]
    pub inventory_configurations: Prop<Vec<InventoryConfiguration>>,
    /// `LifecycleConfiguration`: `LifecycleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-directorybucket.html#cfn-s3express-directorybucket-lifecycleconfiguration)
    #[formwork(name = "LifecycleConfiguration")]
    pub lifecycle_configuration: Prop<LifecycleConfiguration>,
    /// `LocationName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-directorybucket.html#cfn-s3express-directorybucket-locationname)
    #[formwork(name = "LocationName", required)]
    pub location_name: Prop<String>,
    /// `MetricsConfigurations`: a list without repeats; each `MetricsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-directorybucket.html#cfn-s3express-directorybucket-metricsconfigurations)
    #[formwork(name = "MetricsConfigurations", unique_items)]
    pub metrics_configurations: Prop<Vec<MetricsConfiguration>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-directorybucket.html#cfn-s3express-directorybucket-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::S3Express::DirectoryBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct AbortIncompleteMultipartUpload {
    /// `DaysAfterInitiation`, required: an integer, at least 0, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-abortincompletemultipartupload.html#cfn-s3express-directorybucket-abortincompletemultipartupload-daysafterinitiation)
    #[formwork(name = "DaysAfterInitiation", required, min = 0)]
    pub days_after_initiation: Prop<i64>,
}

/// An object within `AWS::S3Express::DirectoryBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct BucketEncryption {
    /// `ServerSideEncryptionConfiguration`, required: a list without repeats; each `ServerSideEncryptionRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-bucketencryption.html#cfn-s3express-directorybucket-bucketencryption-serversideencryptionconfiguration)
    #[formwork(name = "ServerSideEncryptionConfiguration", required, unique_items)]
    pub server_side_encryption_configuration: Prop<Vec<ServerSideEncryptionRule>>,
}

/// The listed values of some text within `AWS::S3Express::DirectoryBucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataRedundancy {
    /// `SingleAvailabilityZone`
    #[formwork(name = "SingleAvailabilityZone")]
    SingleAvailabilityZone,
    /// `SingleLocalZone`
    #[formwork(name = "SingleLocalZone")]
    SingleLocalZone,
}

/// An object within `AWS::S3Express::DirectoryBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct Destination {
    /// `BucketAccountId`: `AccountId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-destination.html#cfn-s3express-directorybucket-destination-bucketaccountid)
    #[formwork(name = "BucketAccountId")]
    pub bucket_account_id: Prop<accepts::AccountId>,
    /// `BucketArn`, required: `BucketArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-destination.html#cfn-s3express-directorybucket-destination-bucketarn)
    #[formwork(name = "BucketArn", required)]
    pub bucket_arn: Prop<accepts::BucketArn>,
    /// `Format`, required: `Format`. Variants: `Csv`, `Orc`, `Parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-destination.html#cfn-s3express-directorybucket-destination-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-destination.html#cfn-s3express-directorybucket-destination-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
}

/// The listed values of some text within `AWS::S3Express::DirectoryBucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `ORC`
    #[formwork(name = "ORC")]
    Orc,
    /// `Parquet`
    #[formwork(name = "Parquet")]
    Parquet,
}

/// The listed values of some text within `AWS::S3Express::DirectoryBucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IncludedObjectVersions {
    /// `All`
    #[formwork(name = "All")]
    All,
    /// `Current`
    #[formwork(name = "Current")]
    Current,
}

/// An object within `AWS::S3Express::DirectoryBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct InventoryConfiguration {
    /// `Destination`, required: `Destination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-inventoryconfiguration.html#cfn-s3express-directorybucket-inventoryconfiguration-destination)
    #[formwork(name = "Destination", required)]
    pub destination: Prop<Destination>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-inventoryconfiguration.html#cfn-s3express-directorybucket-inventoryconfiguration-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `Id`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-inventoryconfiguration.html#cfn-s3express-directorybucket-inventoryconfiguration-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `IncludedObjectVersions`, required: `IncludedObjectVersions`. Variants: `All`, `Current`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-inventoryconfiguration.html#cfn-s3express-directorybucket-inventoryconfiguration-includedobjectversions)
    #[formwork(name = "IncludedObjectVersions", required)]
    pub included_object_versions: Prop<IncludedObjectVersions>,
    /// `OptionalFields`: a list without repeats; each `OptionalField`. Variants: `Size`, `LastModifiedDate`, `StorageClass`, `ETag`, `IsMultipartUploaded`, `EncryptionStatus`, `BucketKeyStatus`, `ChecksumAlgorithm`, `LifecycleExpirationDate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-inventoryconfiguration.html#cfn-s3express-directorybucket-inventoryconfiguration-optionalfields)
    #[formwork(name = "OptionalFields", unique_items)]
    pub optional_fields: Prop<Vec<OptionalField>>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-inventoryconfiguration.html#cfn-s3express-directorybucket-inventoryconfiguration-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
    /// `ScheduleFrequency`, required: `ScheduleFrequency`. Variants: `Daily`, `Weekly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-inventoryconfiguration.html#cfn-s3express-directorybucket-inventoryconfiguration-schedulefrequency)
    #[formwork(name = "ScheduleFrequency", required)]
    pub schedule_frequency: Prop<ScheduleFrequency>,
}

/// An object within `AWS::S3Express::DirectoryBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct LifecycleConfiguration {
    /// `Rules`, required: a list without repeats; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-lifecycleconfiguration.html#cfn-s3express-directorybucket-lifecycleconfiguration-rules)
    #[formwork(name = "Rules", required, unique_items)]
    pub rules: Prop<Vec<Rule>>,
}

/// An object within `AWS::S3Express::DirectoryBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricsConfiguration {
    /// `AccessPointArn`: `S3ExpressAccessPointArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-metricsconfiguration.html#cfn-s3express-directorybucket-metricsconfiguration-accesspointarn)
    #[formwork(name = "AccessPointArn")]
    pub access_point_arn: Prop<accepts::S3ExpressAccessPointArn>,
    /// `Id`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-metricsconfiguration.html#cfn-s3express-directorybucket-metricsconfiguration-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-metricsconfiguration.html#cfn-s3express-directorybucket-metricsconfiguration-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
}

/// The listed values of some text within `AWS::S3Express::DirectoryBucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OptionalField {
    /// `Size`
    #[formwork(name = "Size")]
    Size,
    /// `LastModifiedDate`
    #[formwork(name = "LastModifiedDate")]
    LastModifiedDate,
    /// `StorageClass`
    #[formwork(name = "StorageClass")]
    StorageClass,
    /// `ETag`
    #[formwork(name = "ETag")]
    ETag,
    /// `IsMultipartUploaded`
    #[formwork(name = "IsMultipartUploaded")]
    IsMultipartUploaded,
    /// `EncryptionStatus`
    #[formwork(name = "EncryptionStatus")]
    EncryptionStatus,
    /// `BucketKeyStatus`
    #[formwork(name = "BucketKeyStatus")]
    BucketKeyStatus,
    /// `ChecksumAlgorithm`
    #[formwork(name = "ChecksumAlgorithm")]
    ChecksumAlgorithm,
    /// `LifecycleExpirationDate`
    #[formwork(name = "LifecycleExpirationDate")]
    LifecycleExpirationDate,
}

/// An object within `AWS::S3Express::DirectoryBucket`.
///
/// Set at least one of `AbortIncompleteMultipartUpload`, `ExpirationInDays`.
#[derive(Property)]
#[formwork(at_least_one_of("AbortIncompleteMultipartUpload", "ExpirationInDays"))]
#[non_exhaustive]
pub struct Rule {
    /// `AbortIncompleteMultipartUpload`: `AbortIncompleteMultipartUpload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-rule.html#cfn-s3express-directorybucket-rule-abortincompletemultipartupload)
    #[formwork(name = "AbortIncompleteMultipartUpload")]
    pub abort_incomplete_multipart_upload: Prop<AbortIncompleteMultipartUpload>,
    /// `ExpirationInDays`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-rule.html#cfn-s3express-directorybucket-rule-expirationindays)
    #[formwork(name = "ExpirationInDays")]
    pub expiration_in_days: Prop<i64>,
    /// `Id`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-rule.html#cfn-s3express-directorybucket-rule-id)
    #[formwork(name = "Id", max_length = 255)]
    pub id: Prop<String>,
    /// `ObjectSizeGreaterThan`: text, at most 20 characters, matching `[0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-rule.html#cfn-s3express-directorybucket-rule-objectsizegreaterthan)
    #[formwork(name = "ObjectSizeGreaterThan", max_length = 20, pattern = "[0-9]+")]
    pub object_size_greater_than: Prop<String>,
    /// `ObjectSizeLessThan`: text, at most 20 characters, matching `[0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-rule.html#cfn-s3express-directorybucket-rule-objectsizelessthan)
    #[formwork(name = "ObjectSizeLessThan", max_length = 20, pattern = "[0-9]+")]
    pub object_size_less_than: Prop<String>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-rule.html#cfn-s3express-directorybucket-rule-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
    /// `Status`, required: `RuleStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-rule.html#cfn-s3express-directorybucket-rule-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<RuleStatus>,
}

/// The listed values of some text within `AWS::S3Express::DirectoryBucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleStatus {
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}

/// The listed values of some text within `AWS::S3Express::DirectoryBucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScheduleFrequency {
    /// `Daily`
    #[formwork(name = "Daily")]
    Daily,
    /// `Weekly`
    #[formwork(name = "Weekly")]
    Weekly,
}

/// An object within `AWS::S3Express::DirectoryBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerSideEncryptionByDefault {
    /// `KMSMasterKeyID`: `KeyId` or `KeyArn` or `KeyAliasName`, matching `^(arn:aws[a-z\-]*:kms:[a-z0-9-]+:[0-9]{12}:key/)?[A-Za-z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-serversideencryptionbydefault.html#cfn-s3express-directorybucket-serversideencryptionbydefault-kmsmasterkeyid)
    #[formwork(
        name = "KMSMasterKeyID",
        pattern = r"^(arn:aws[a-z\-]*:kms:[a-z0-9-]+:[0-9]{12}:key/)?[A-Za-z0-9-]+$",
    )]
    pub kms_master_key_id: Prop<accepts::KmsKey>,
    /// `SSEAlgorithm`, required: `SseAlgorithm`. Variants: `AwsKms`, `Aes256`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-serversideencryptionbydefault.html#cfn-s3express-directorybucket-serversideencryptionbydefault-ssealgorithm)
    #[formwork(name = "SSEAlgorithm", required)]
    pub sse_algorithm: Prop<SseAlgorithm>,
}

/// An object within `AWS::S3Express::DirectoryBucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerSideEncryptionRule {
    /// `BucketKeyEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-serversideencryptionrule.html#cfn-s3express-directorybucket-serversideencryptionrule-bucketkeyenabled)
    #[formwork(name = "BucketKeyEnabled")]
    pub bucket_key_enabled: Prop<bool>,
    /// `ServerSideEncryptionByDefault`: `ServerSideEncryptionByDefault`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-directorybucket-serversideencryptionrule.html#cfn-s3express-directorybucket-serversideencryptionrule-serversideencryptionbydefault)
    #[formwork(name = "ServerSideEncryptionByDefault")]
    pub server_side_encryption_by_default: Prop<ServerSideEncryptionByDefault>,
}

/// The listed values of some text within `AWS::S3Express::DirectoryBucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SseAlgorithm {
    /// `aws:kms`
    #[formwork(name = "aws:kms")]
    AwsKms,
    /// `AES256`
    #[formwork(name = "AES256")]
    Aes256,
}
