// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::FeatureGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::FeatureGroup`.
///
/// `Ref` gives its `FeatureGroupName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-featuregroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::FeatureGroup", reference = kinds::OtherId)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    feature_group_name: kinds::OtherId = Ref,
    feature_group_status: String = "FeatureGroupStatus",
))]
#[formwork(
    stateful, tags = "Tags", identifier("FeatureGroupName"), physical_name("FeatureGroupName"),
    create_only(
        "Description", "EventTimeFeatureName", "FeatureGroupName", "OfflineStoreConfig",
        "OnlineStoreConfig/EnableOnlineStore", "OnlineStoreConfig/SecurityConfig",
        "OnlineStoreConfig/StorageType", "RecordIdentifierFeatureName", "RoleArn", "Tags",
    ),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeFeatureGroup", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct FeatureGroup {
    /// `Description`: text, at most 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-featuregroup.html#cfn-sagemaker-featuregroup-description)
    #[formwork(name = "Description", max_length = 128)]
    pub description: Prop<String>,
    /// `EventTimeFeatureName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-featuregroup.html#cfn-sagemaker-featuregroup-eventtimefeaturename)
    #[formwork(
        name = "EventTimeFeatureName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}",
    )]
    pub event_time_feature_name: Prop<String>,
    /// `FeatureDefinitions`, required: a list, 1 to 2500 items; each `FeatureDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-featuregroup.html#cfn-sagemaker-featuregroup-featuredefinitions)
    #[formwork(name = "FeatureDefinitions", required, min_items = 1, max_items = 2500)]
    pub feature_definitions: Prop<Vec<FeatureDefinition>>,
    /// `FeatureGroupName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-featuregroup.html#cfn-sagemaker-featuregroup-featuregroupname)
    #[formwork(
        name = "FeatureGroupName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}",
    )]
    pub feature_group_name: Prop<String>,
    /// `OfflineStoreConfig`: `OfflineStoreConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-featuregroup.html#cfn-sagemaker-featuregroup-offlinestoreconfig)
    #[formwork(name = "OfflineStoreConfig")]
    pub offline_store_config: Prop<OfflineStoreConfig>,
    /// `OnlineStoreConfig`: `OnlineStoreConfig`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-featuregroup.html#cfn-sagemaker-featuregroup-onlinestoreconfig)
    #[formwork(name = "OnlineStoreConfig")]
    pub online_store_config: Prop<OnlineStoreConfig>,
    /// `RecordIdentifierFeatureName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-featuregroup.html#cfn-sagemaker-featuregroup-recordidentifierfeaturename)
    #[formwork(
        name = "RecordIdentifierFeatureName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}",
    )]
    pub record_identifier_feature_name: Prop<String>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-featuregroup.html#cfn-sagemaker-featuregroup-rolearn)
    #[formwork(
        name = "RoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-featuregroup.html#cfn-sagemaker-featuregroup-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThroughputConfig`: `ThroughputConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-featuregroup.html#cfn-sagemaker-featuregroup-throughputconfig)
    #[formwork(name = "ThroughputConfig")]
    pub throughput_config: Prop<ThroughputConfig>,
}

/// An object within `AWS::SageMaker::FeatureGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataCatalogConfig {
    /// `Catalog`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-datacatalogconfig.html#cfn-sagemaker-featuregroup-datacatalogconfig-catalog)
    #[formwork(name = "Catalog", required, min_length = 1, max_length = 255)]
    pub catalog: Prop<String>,
    /// `Database`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-datacatalogconfig.html#cfn-sagemaker-featuregroup-datacatalogconfig-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 255)]
    pub database: Prop<String>,
    /// `TableName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-datacatalogconfig.html#cfn-sagemaker-featuregroup-datacatalogconfig-tablename)
    #[formwork(name = "TableName", required, min_length = 1, max_length = 255)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::SageMaker::FeatureGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct FeatureDefinition {
    /// `FeatureName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-featuredefinition.html#cfn-sagemaker-featuregroup-featuredefinition-featurename)
    #[formwork(
        name = "FeatureName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,63}",
    )]
    pub feature_name: Prop<String>,
    /// `FeatureType`, required: `FeatureType`. Variants: `Integral`, `Fractional`, `String`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-featuredefinition.html#cfn-sagemaker-featuregroup-featuredefinition-featuretype)
    #[formwork(name = "FeatureType", required)]
    pub feature_type: Prop<FeatureType>,
}

/// The listed values of some text within `AWS::SageMaker::FeatureGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FeatureType {
    /// `Integral`
    #[formwork(name = "Integral")]
    Integral,
    /// `Fractional`
    #[formwork(name = "Fractional")]
    Fractional,
    /// `String`
    #[formwork(name = "String")]
    String,
}

/// An object within `AWS::SageMaker::FeatureGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct OfflineStoreConfig {
    /// `DataCatalogConfig`: `DataCatalogConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-offlinestoreconfig.html#cfn-sagemaker-featuregroup-offlinestoreconfig-datacatalogconfig)
    #[formwork(name = "DataCatalogConfig")]
    pub data_catalog_config: Prop<DataCatalogConfig>,
    /// `DisableGlueTableCreation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-offlinestoreconfig.html#cfn-sagemaker-featuregroup-offlinestoreconfig-disablegluetablecreation)
    #[formwork(name = "DisableGlueTableCreation")]
    pub disable_glue_table_creation: Prop<bool>,
    /// `S3StorageConfig`, required: `S3StorageConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-offlinestoreconfig.html#cfn-sagemaker-featuregroup-offlinestoreconfig-s3storageconfig)
    #[formwork(name = "S3StorageConfig", required)]
    pub s3_storage_config: Prop<S3StorageConfig>,
    /// `TableFormat`: `TableFormat`. Variants: `Iceberg`, `Glue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-offlinestoreconfig.html#cfn-sagemaker-featuregroup-offlinestoreconfig-tableformat)
    #[formwork(name = "TableFormat")]
    pub table_format: Prop<TableFormat>,
}

/// An object within `AWS::SageMaker::FeatureGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnlineStoreConfig {
    /// `EnableOnlineStore`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-onlinestoreconfig.html#cfn-sagemaker-featuregroup-onlinestoreconfig-enableonlinestore)
    #[formwork(name = "EnableOnlineStore")]
    pub enable_online_store: Prop<bool>,
    /// `SecurityConfig`: `OnlineStoreSecurityConfig`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-onlinestoreconfig.html#cfn-sagemaker-featuregroup-onlinestoreconfig-securityconfig)
    #[formwork(name = "SecurityConfig")]
    pub security_config: Prop<OnlineStoreSecurityConfig>,
    /// `StorageType`: `StorageType`. Variants: `Standard`, `InMemory`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-onlinestoreconfig.html#cfn-sagemaker-featuregroup-onlinestoreconfig-storagetype)
    #[formwork(name = "StorageType")]
    pub storage_type: Prop<StorageType>,
    /// `TtlDuration`: `TtlDuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-onlinestoreconfig.html#cfn-sagemaker-featuregroup-onlinestoreconfig-ttlduration)
    #[formwork(name = "TtlDuration")]
    pub ttl_duration: Prop<TtlDuration>,
}

/// An object within `AWS::SageMaker::FeatureGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnlineStoreSecurityConfig {
    /// `KmsKeyId`: `KeyArn` or `KeyId` or `KeyAliasName`, at most 2048 characters, matching `^[a-zA-Z0-9:/_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-onlinestoresecurityconfig.html#cfn-sagemaker-featuregroup-onlinestoresecurityconfig-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048, pattern = "^[a-zA-Z0-9:/_-]*$")]
    pub kms_key_id: Prop<accepts::KeyArnOrIdOrKeyAliasName>,
}

/// An object within `AWS::SageMaker::FeatureGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3StorageConfig {
    /// `KmsKeyId`: `KeyArn` or `KeyId` or `KeyAliasName`, at most 2048 characters, matching `^[a-zA-Z0-9:/_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-s3storageconfig.html#cfn-sagemaker-featuregroup-s3storageconfig-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048, pattern = "^[a-zA-Z0-9:/_-]*$")]
    pub kms_key_id: Prop<accepts::KeyArnOrIdOrKeyAliasName>,
    /// `S3Uri`, required: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-s3storageconfig.html#cfn-sagemaker-featuregroup-s3storageconfig-s3uri)
    #[formwork(name = "S3Uri", required, max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_uri: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::FeatureGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageType {
    /// `Standard`
    #[formwork(name = "Standard")]
    Standard,
    /// `InMemory`
    #[formwork(name = "InMemory")]
    InMemory,
}

/// The listed values of some text within `AWS::SageMaker::FeatureGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TableFormat {
    /// `Iceberg`
    #[formwork(name = "Iceberg")]
    Iceberg,
    /// `Glue`
    #[formwork(name = "Glue")]
    Glue,
}

/// An object within `AWS::SageMaker::FeatureGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ThroughputConfig {
    /// `ProvisionedReadCapacityUnits`: an integer, 0 to 10000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-throughputconfig.html#cfn-sagemaker-featuregroup-throughputconfig-provisionedreadcapacityunits)
    #[formwork(name = "ProvisionedReadCapacityUnits", min = 0, max = 10000000)]
    pub provisioned_read_capacity_units: Prop<i64>,
    /// `ProvisionedWriteCapacityUnits`: an integer, 0 to 10000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-throughputconfig.html#cfn-sagemaker-featuregroup-throughputconfig-provisionedwritecapacityunits)
    #[formwork(name = "ProvisionedWriteCapacityUnits", min = 0, max = 10000000)]
    pub provisioned_write_capacity_units: Prop<i64>,
    /// `ThroughputMode`, required: `ThroughputMode`. Variants: `OnDemand`, `Provisioned`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-throughputconfig.html#cfn-sagemaker-featuregroup-throughputconfig-throughputmode)
    #[formwork(name = "ThroughputMode", required)]
    pub throughput_mode: Prop<ThroughputMode>,
}

/// The listed values of some text within `AWS::SageMaker::FeatureGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ThroughputMode {
    /// `OnDemand`
    #[formwork(name = "OnDemand")]
    OnDemand,
    /// `Provisioned`
    #[formwork(name = "Provisioned")]
    Provisioned,
}

/// An object within `AWS::SageMaker::FeatureGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct TtlDuration {
    /// `Unit`: `Unit`. Variants: `Seconds`, `Minutes`, `Hours`, `Days`, `Weeks`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-ttlduration.html#cfn-sagemaker-featuregroup-ttlduration-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<Unit>,
    /// `Value`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-featuregroup-ttlduration.html#cfn-sagemaker-featuregroup-ttlduration-value)
    #[formwork(name = "Value", min = 1)]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::SageMaker::FeatureGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Unit {
    /// `Seconds`
    #[formwork(name = "Seconds")]
    Seconds,
    /// `Minutes`
    #[formwork(name = "Minutes")]
    Minutes,
    /// `Hours`
    #[formwork(name = "Hours")]
    Hours,
    /// `Days`
    #[formwork(name = "Days")]
    Days,
    /// `Weeks`
    #[formwork(name = "Weeks")]
    Weeks,
}
