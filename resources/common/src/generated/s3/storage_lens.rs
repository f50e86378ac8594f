// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3::StorageLens` and its property types.

use crate::accepts;
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::bucket::OutputSchemaVersion;

/// `AWS::S3::StorageLens`.
///
/// `Ref` gives its `StorageLensConfiguration.Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-storagelens.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3::StorageLens")]
#[formwork(attributes(
    storage_lens_configuration_id: String = Ref,
    storage_lens_configuration_storage_lens_arn: String = "StorageLensConfiguration.StorageLensArn",
))]
#[formwork(
    tags = "Tags", identifier("StorageLensConfiguration/Id"),
    create_only("StorageLensConfiguration/Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("s3:GetStorageLensConfiguration", "s3:GetStorageLensConfigurationTagging"),
)]
#[non_exhaustive]
pub struct StorageLens {
    /// `StorageLensConfiguration`, required: `StorageLensConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-storagelens.html#cfn-s3-storagelens-storagelensconfiguration)
    #[formwork(name = "StorageLensConfiguration", required)]
    pub storage_lens_configuration: Prop<StorageLensConfiguration>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-storagelens.html#cfn-s3-storagelens-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccountLevel {
    /// `ActivityMetrics`: `ActivityMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-accountlevel.html#cfn-s3-storagelens-accountlevel-activitymetrics)
    #[formwork(name = "ActivityMetrics")]
    pub activity_metrics: Prop<ActivityMetrics>,
    /// `AdvancedCostOptimizationMetrics`: `AdvancedCostOptimizationMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-accountlevel.html#cfn-s3-storagelens-accountlevel-advancedcostoptimizationmetrics)
    #[formwork(name = "AdvancedCostOptimizationMetrics")]
    pub advanced_cost_optimization_metrics: Prop<AdvancedCostOptimizationMetrics>,
    /// `AdvancedDataProtectionMetrics`: `AdvancedDataProtectionMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-accountlevel.html#cfn-s3-storagelens-accountlevel-advanceddataprotectionmetrics)
    #[formwork(name = "AdvancedDataProtectionMetrics")]
    pub advanced_data_protection_metrics: Prop<AdvancedDataProtectionMetrics>,
    /// `AdvancedPerformanceMetrics`: `AdvancedPerformanceMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-accountlevel.html#cfn-s3-storagelens-accountlevel-advancedperformancemetrics)
    #[formwork(name = "AdvancedPerformanceMetrics")]
    pub advanced_performance_metrics: Prop<AdvancedPerformanceMetrics>,
    /// `BucketLevel`, required: `BucketLevel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-accountlevel.html#cfn-s3-storagelens-accountlevel-bucketlevel)
    #[formwork(name = "BucketLevel", required)]
    pub bucket_level: Prop<BucketLevel>,
    /// `DetailedStatusCodesMetrics`: `DetailedStatusCodesMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-accountlevel.html#cfn-s3-storagelens-accountlevel-detailedstatuscodesmetrics)
    #[formwork(name = "DetailedStatusCodesMetrics")]
    pub detailed_status_codes_metrics: Prop<DetailedStatusCodesMetrics>,
    /// `StorageLensGroupLevel`: `StorageLensGroupLevel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-accountlevel.html#cfn-s3-storagelens-accountlevel-storagelensgrouplevel)
    #[formwork(name = "StorageLensGroupLevel")]
    pub storage_lens_group_level: Prop<StorageLensGroupLevel>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActivityMetrics {
    /// `IsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-activitymetrics.html#cfn-s3-storagelens-activitymetrics-isenabled)
    #[formwork(name = "IsEnabled")]
    pub is_enabled: Prop<bool>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdvancedCostOptimizationMetrics {
    /// `IsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-advancedcostoptimizationmetrics.html#cfn-s3-storagelens-advancedcostoptimizationmetrics-isenabled)
    #[formwork(name = "IsEnabled")]
    pub is_enabled: Prop<bool>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdvancedDataProtectionMetrics {
    /// `IsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-advanceddataprotectionmetrics.html#cfn-s3-storagelens-advanceddataprotectionmetrics-isenabled)
    #[formwork(name = "IsEnabled")]
    pub is_enabled: Prop<bool>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdvancedPerformanceMetrics {
    /// `IsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-advancedperformancemetrics.html#cfn-s3-storagelens-advancedperformancemetrics-isenabled)
    #[formwork(name = "IsEnabled")]
    pub is_enabled: Prop<bool>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsOrg {
    /// `Arn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-awsorg.html#cfn-s3-storagelens-awsorg-arn)
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct BucketLevel {
    /// `ActivityMetrics`: `ActivityMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-bucketlevel.html#cfn-s3-storagelens-bucketlevel-activitymetrics)
    #[formwork(name = "ActivityMetrics")]
    pub activity_metrics: Prop<ActivityMetrics>,
    /// `AdvancedCostOptimizationMetrics`: `AdvancedCostOptimizationMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-bucketlevel.html#cfn-s3-storagelens-bucketlevel-advancedcostoptimizationmetrics)
    #[formwork(name = "AdvancedCostOptimizationMetrics")]
    pub advanced_cost_optimization_metrics: Prop<AdvancedCostOptimizationMetrics>,
    /// `AdvancedDataProtectionMetrics`: `AdvancedDataProtectionMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-bucketlevel.html#cfn-s3-storagelens-bucketlevel-advanceddataprotectionmetrics)
    #[formwork(name = "AdvancedDataProtectionMetrics")]
    pub advanced_data_protection_metrics: Prop<AdvancedDataProtectionMetrics>,
    /// `AdvancedPerformanceMetrics`: `AdvancedPerformanceMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-bucketlevel.html#cfn-s3-storagelens-bucketlevel-advancedperformancemetrics)
    #[formwork(name = "AdvancedPerformanceMetrics")]
    pub advanced_performance_metrics: Prop<AdvancedPerformanceMetrics>,
    /// `DetailedStatusCodesMetrics`: `DetailedStatusCodesMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-bucketlevel.html#cfn-s3-storagelens-bucketlevel-detailedstatuscodesmetrics)
    #[formwork(name = "DetailedStatusCodesMetrics")]
    pub detailed_status_codes_metrics: Prop<DetailedStatusCodesMetrics>,
    /// `PrefixLevel`: `PrefixLevel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-bucketlevel.html#cfn-s3-storagelens-bucketlevel-prefixlevel)
    #[formwork(name = "PrefixLevel")]
    pub prefix_level: Prop<PrefixLevel>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct BucketsAndRegions {
    /// `Buckets`: a list without repeats; each `BucketArn`, matching `^arn:aws[a-z\-]*:s3:::[^/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-bucketsandregions.html#cfn-s3-storagelens-bucketsandregions-buckets)
    #[formwork(name = "Buckets", unique_items, items(pattern = r"^arn:aws[a-z\-]*:s3:::[^/]+$"))]
    pub buckets: Prop<Vec<accepts::BucketArn>>,
    /// `Regions`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-bucketsandregions.html#cfn-s3-storagelens-bucketsandregions-regions)
    #[formwork(name = "Regions", unique_items)]
    pub regions: Prop<Vec<String>>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchMetrics {
    /// `IsEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-cloudwatchmetrics.html#cfn-s3-storagelens-cloudwatchmetrics-isenabled)
    #[formwork(name = "IsEnabled", required)]
    pub is_enabled: Prop<bool>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct CostAndUsageReportsPrefixLevel {
    /// `IsEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-costandusagereportsprefixlevel.html#cfn-s3-storagelens-costandusagereportsprefixlevel-isenabled)
    #[formwork(name = "IsEnabled", required)]
    pub is_enabled: Prop<bool>,
    /// `SelectionCriteria`: `CostAndUsageReportsSelectionCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-costandusagereportsprefixlevel.html#cfn-s3-storagelens-costandusagereportsprefixlevel-selectioncriteria)
    #[formwork(name = "SelectionCriteria")]
    pub selection_criteria: Prop<CostAndUsageReportsSelectionCriteria>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct CostAndUsageReportsPublish {
    /// `PrefixLevel`: `CostAndUsageReportsPrefixLevel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-costandusagereportspublish.html#cfn-s3-storagelens-costandusagereportspublish-prefixlevel)
    #[formwork(name = "PrefixLevel")]
    pub prefix_level: Prop<CostAndUsageReportsPrefixLevel>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct CostAndUsageReportsSelectionCriteria {
    /// `MaxDepth`: an integer, 1 to 15. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-costandusagereportsselectioncriteria.html#cfn-s3-storagelens-costandusagereportsselectioncriteria-maxdepth)
    #[formwork(name = "MaxDepth", min = 1, max = 15)]
    pub max_depth: Prop<i64>,
    /// `MinDepth`: an integer, 1 to 15. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-costandusagereportsselectioncriteria.html#cfn-s3-storagelens-costandusagereportsselectioncriteria-mindepth)
    #[formwork(name = "MinDepth", min = 1, max = 15)]
    pub min_depth: Prop<i64>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataExport {
    /// `CloudWatchMetrics`: `CloudWatchMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-dataexport.html#cfn-s3-storagelens-dataexport-cloudwatchmetrics)
    #[formwork(name = "CloudWatchMetrics")]
    pub cloud_watch_metrics: Prop<CloudWatchMetrics>,
    /// `S3BucketDestination`: `S3BucketDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-dataexport.html#cfn-s3-storagelens-dataexport-s3bucketdestination)
    #[formwork(name = "S3BucketDestination")]
    pub s3_bucket_destination: Prop<S3BucketDestination>,
    /// `StorageLensTableDestination`: `StorageLensTableDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-dataexport.html#cfn-s3-storagelens-dataexport-storagelenstabledestination)
    #[formwork(name = "StorageLensTableDestination")]
    pub storage_lens_table_destination: Prop<StorageLensTableDestination>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct DetailedStatusCodesMetrics {
    /// `IsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-detailedstatuscodesmetrics.html#cfn-s3-storagelens-detailedstatuscodesmetrics-isenabled)
    #[formwork(name = "IsEnabled")]
    pub is_enabled: Prop<bool>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Encryption {
    /// `SSES3`: `Sses3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-encryption.html#cfn-s3-storagelens-encryption-sses3)
    #[formwork(name = "SSES3")]
    Sses3(Token<Sses3>),
    /// `SSEKMS`: `Ssekms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-encryption.html#cfn-s3-storagelens-encryption-ssekms)
    #[formwork(name = "SSEKMS")]
    Ssekms(Token<Ssekms>),
}

/// The listed values of some text within `AWS::S3::StorageLens`.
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

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntAccessTiers {
    /// `IsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-intaccesstiers.html#cfn-s3-storagelens-intaccesstiers-isenabled)
    #[formwork(name = "IsEnabled")]
    pub is_enabled: Prop<bool>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrefixLevel {
    /// `StorageMetrics`, required: `PrefixLevelStorageMetrics`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-prefixlevel.html#cfn-s3-storagelens-prefixlevel-storagemetrics)
    #[formwork(name = "StorageMetrics", required)]
    pub storage_metrics: Prop<PrefixLevelStorageMetrics>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrefixLevelStorageMetrics {
    /// `IsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-prefixlevelstoragemetrics.html#cfn-s3-storagelens-prefixlevelstoragemetrics-isenabled)
    #[formwork(name = "IsEnabled")]
    pub is_enabled: Prop<bool>,
    /// `SelectionCriteria`: `SelectionCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-prefixlevelstoragemetrics.html#cfn-s3-storagelens-prefixlevelstoragemetrics-selectioncriteria)
    #[formwork(name = "SelectionCriteria")]
    pub selection_criteria: Prop<SelectionCriteria>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3BucketDestination {
    /// `AccountId`, required: `AccountId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-s3bucketdestination.html#cfn-s3-storagelens-s3bucketdestination-accountid)
    #[formwork(name = "AccountId", required)]
    pub account_id: Prop<accepts::AccountId>,
    /// `Arn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-s3bucketdestination.html#cfn-s3-storagelens-s3bucketdestination-arn)
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
    /// `Encryption`: `Encryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-s3bucketdestination.html#cfn-s3-storagelens-s3bucketdestination-encryption)
    #[formwork(name = "Encryption")]
    pub encryption: Prop<Encryption>,
    /// `Format`, required: `Format`. Variants: `Csv`, `Parquet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-s3bucketdestination.html#cfn-s3-storagelens-s3bucketdestination-format)
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `OutputSchemaVersion`, required: `OutputSchemaVersion`. Variants: `V1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-s3bucketdestination.html#cfn-s3-storagelens-s3bucketdestination-outputschemaversion)
    #[formwork(name = "OutputSchemaVersion", required)]
    pub output_schema_version: Prop<OutputSchemaVersion>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-s3bucketdestination.html#cfn-s3-storagelens-s3bucketdestination-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct SelectionCriteria {
    /// `Delimiter`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-selectioncriteria.html#cfn-s3-storagelens-selectioncriteria-delimiter)
    #[formwork(name = "Delimiter")]
    pub delimiter: Prop<String>,
    /// `MaxDepth`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-selectioncriteria.html#cfn-s3-storagelens-selectioncriteria-maxdepth)
    #[formwork(name = "MaxDepth")]
    pub max_depth: Prop<i64>,
    /// `MinStorageBytesPercentage`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-selectioncriteria.html#cfn-s3-storagelens-selectioncriteria-minstoragebytespercentage)
    #[formwork(name = "MinStorageBytesPercentage")]
    pub min_storage_bytes_percentage: Prop<f64>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ssekms {
    /// `KeyId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-ssekms.html#cfn-s3-storagelens-ssekms-keyid)
    #[formwork(name = "KeyId", required)]
    pub key_id: Prop<String>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct Sses3 {}

/// An object within `AWS::S3::StorageLens`.
///
/// `Exclude` rules out `Include`. `Include` rules out `Exclude`.
#[derive(Property)]
#[formwork(excludes("Exclude", "Include"), excludes("Include", "Exclude"))]
#[non_exhaustive]
pub struct StorageLensConfiguration {
    /// `AccountLevel`, required: `AccountLevel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensconfiguration.html#cfn-s3-storagelens-storagelensconfiguration-accountlevel)
    #[formwork(name = "AccountLevel", required)]
    pub account_level: Prop<AccountLevel>,
    /// `AwsOrg`: `AwsOrg`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensconfiguration.html#cfn-s3-storagelens-storagelensconfiguration-awsorg)
    #[formwork(name = "AwsOrg")]
    pub aws_org: Prop<AwsOrg>,
    /// `CostAndUsageReportsPublish`: `CostAndUsageReportsPublish`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensconfiguration.html#cfn-s3-storagelens-storagelensconfiguration-costandusagereportspublish)
    #[formwork(name = "CostAndUsageReportsPublish")]
    pub cost_and_usage_reports_publish: Prop<CostAndUsageReportsPublish>,
    /// `DataExport`: `DataExport`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensconfiguration.html#cfn-s3-storagelens-storagelensconfiguration-dataexport)
    #[formwork(name = "DataExport")]
    pub data_export: Prop<DataExport>,
    /// `Exclude`: `BucketsAndRegions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensconfiguration.html#cfn-s3-storagelens-storagelensconfiguration-exclude)
    #[formwork(name = "Exclude")]
    pub exclude: Prop<BucketsAndRegions>,
    /// `ExpandedPrefixesDataExport`: `StorageLensExpandedPrefixesDataExport`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensconfiguration.html#cfn-s3-storagelens-storagelensconfiguration-expandedprefixesdataexport)
    #[formwork(name = "ExpandedPrefixesDataExport")]
    pub expanded_prefixes_data_export: Prop<StorageLensExpandedPrefixesDataExport>,
    /// `Id`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9\-_.]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensconfiguration.html#cfn-s3-storagelens-storagelensconfiguration-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 64, pattern = r"^[a-zA-Z0-9\-_.]+$")]
    pub id: Prop<String>,
    /// `Include`: `BucketsAndRegions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensconfiguration.html#cfn-s3-storagelens-storagelensconfiguration-include)
    #[formwork(name = "Include")]
    pub include: Prop<BucketsAndRegions>,
    /// `IntAccessTiers`: `IntAccessTiers`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensconfiguration.html#cfn-s3-storagelens-storagelensconfiguration-intaccesstiers)
    #[formwork(name = "IntAccessTiers")]
    pub int_access_tiers: Prop<IntAccessTiers>,
    /// `IsEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensconfiguration.html#cfn-s3-storagelens-storagelensconfiguration-isenabled)
    #[formwork(name = "IsEnabled", required)]
    pub is_enabled: Prop<bool>,
    /// `PrefixDelimiter`: text, at most 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensconfiguration.html#cfn-s3-storagelens-storagelensconfiguration-prefixdelimiter)
    #[formwork(name = "PrefixDelimiter", max_length = 1)]
    pub prefix_delimiter: Prop<String>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageLensExpandedPrefixesDataExport {
    /// `S3BucketDestination`: `S3BucketDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensexpandedprefixesdataexport.html#cfn-s3-storagelens-storagelensexpandedprefixesdataexport-s3bucketdestination)
    #[formwork(name = "S3BucketDestination")]
    pub s3_bucket_destination: Prop<S3BucketDestination>,
    /// `StorageLensTableDestination`: `StorageLensTableDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensexpandedprefixesdataexport.html#cfn-s3-storagelens-storagelensexpandedprefixesdataexport-storagelenstabledestination)
    #[formwork(name = "StorageLensTableDestination")]
    pub storage_lens_table_destination: Prop<StorageLensTableDestination>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageLensGroupLevel {
    /// `StorageLensGroupSelectionCriteria`: `StorageLensGroupSelectionCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensgrouplevel.html#cfn-s3-storagelens-storagelensgrouplevel-storagelensgroupselectioncriteria)
    #[formwork(name = "StorageLensGroupSelectionCriteria")]
    pub storage_lens_group_selection_criteria: Prop<StorageLensGroupSelectionCriteria>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageLensGroupSelectionCriteria {
    /// `Exclude`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensgroupselectioncriteria.html#cfn-s3-storagelens-storagelensgroupselectioncriteria-exclude)
    #[formwork(name = "Exclude", unique_items)]
    pub exclude: Prop<Vec<String>>,
    /// `Include`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelensgroupselectioncriteria.html#cfn-s3-storagelens-storagelensgroupselectioncriteria-include)
    #[formwork(name = "Include", unique_items)]
    pub include: Prop<Vec<String>>,
}

/// An object within `AWS::S3::StorageLens`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageLensTableDestination {
    /// `Encryption`: `Encryption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelenstabledestination.html#cfn-s3-storagelens-storagelenstabledestination-encryption)
    #[formwork(name = "Encryption")]
    pub encryption: Prop<Encryption>,
    /// `IsEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelens-storagelenstabledestination.html#cfn-s3-storagelens-storagelenstabledestination-isenabled)
    #[formwork(name = "IsEnabled", required)]
    pub is_enabled: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters, matching `^(?!aws:.*)[a-zA-Z0-9\s\_\.\/\=\+\-\@\:]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 127,
        pattern = r"^(?!aws:.*)[a-zA-Z0-9\s\_\.\/\=\+\-\@\:]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters, matching `^(?!aws:.*)[a-zA-Z0-9\s\_\.\/\=\+\-\@\:]+$`.
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 255,
        pattern = r"^(?!aws:.*)[a-zA-Z0-9\s\_\.\/\=\+\-\@\:]+$",
    )]
    pub value: Prop<String>,
}
