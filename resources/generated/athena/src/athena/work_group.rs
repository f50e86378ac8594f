// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Athena::WorkGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Map, Prop, Property, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::Athena::WorkGroup`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-workgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Athena::WorkGroup", reference = kinds::AthenaWorkGroupName)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    name: kinds::AthenaWorkGroupName = Ref,
    work_group_configuration_engine_version_effective_engine_version: String = "WorkGroupConfiguration.EngineVersion.EffectiveEngineVersion",
    work_group_configuration_updates_engine_version_effective_engine_version: String = "WorkGroupConfigurationUpdates.EngineVersion.EffectiveEngineVersion",
))]
#[formwork(stands_for(
    kinds::AthenaWorkGroupName = Ref,
    accepts::AthenaWorkGroupName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    write_only(
        "RecursiveDeleteOption", "WorkGroupConfiguration/AdditionalConfiguration",
        "WorkGroupConfiguration/EngineConfiguration/AdditionalConfigs",
        "WorkGroupConfiguration/EngineConfiguration/CoordinatorDpuSize",
        "WorkGroupConfiguration/EngineConfiguration/DefaultExecutorDpuSize",
        "WorkGroupConfiguration/EngineConfiguration/MaxConcurrentDpus",
        "WorkGroupConfiguration/EngineConfiguration/SparkProperties", "WorkGroupConfigurationUpdates",
    ),
    read_permissions("athena:GetWorkGroup", "athena:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct WorkGroup {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-workgroup.html#cfn-athena-workgroup-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `[a-zA-Z0-9._-]{1,128}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-workgroup.html#cfn-athena-workgroup-name)
    #[formwork(name = "Name", required, pattern = "[a-zA-Z0-9._-]{1,128}")]
    pub name: Prop<String>,
    /// `RecursiveDeleteOption`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-workgroup.html#cfn-athena-workgroup-recursivedeleteoption)
    #[formwork(name = "RecursiveDeleteOption")]
    pub recursive_delete_option: Prop<bool>,
    /// `State`: `WorkGroupState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-workgroup.html#cfn-athena-workgroup-state)
    #[formwork(name = "State")]
    pub state: Prop<WorkGroupState>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-workgroup.html#cfn-athena-workgroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkGroupConfiguration`: `WorkGroupConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-workgroup.html#cfn-athena-workgroup-workgroupconfiguration)
    #[formwork(name = "WorkGroupConfiguration")]
    pub work_group_configuration: Prop<WorkGroupConfiguration>,
    /// `WorkGroupConfigurationUpdates`: `WorkGroupConfigurationUpdates`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-workgroup.html#cfn-athena-workgroup-workgroupconfigurationupdates)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "WorkGroupConfigurationUpdates")]
    pub work_group_configuration_updates: Prop<WorkGroupConfigurationUpdates>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct AclConfiguration {
    /// `S3AclOption`, required: `S3AclOption`. Variants: `BucketOwnerFullControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-aclconfiguration.html#cfn-athena-workgroup-aclconfiguration-s3acloption)
    #[formwork(name = "S3AclOption", required)]
    pub s3_acl_option: Prop<S3AclOption>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Classification {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-classification.html#cfn-athena-workgroup-classification-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Properties`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-classification.html#cfn-athena-workgroup-classification-properties)
    #[formwork(name = "Properties", key_pattern = "^.+$")]
    pub properties: Prop<Map<String>>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLoggingConfiguration {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-cloudwatchloggingconfiguration.html#cfn-athena-workgroup-cloudwatchloggingconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `LogGroup`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-cloudwatchloggingconfiguration.html#cfn-athena-workgroup-cloudwatchloggingconfiguration-loggroup)
    #[formwork(name = "LogGroup")]
    pub log_group: Prop<String>,
    /// `LogStreamNamePrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-cloudwatchloggingconfiguration.html#cfn-athena-workgroup-cloudwatchloggingconfiguration-logstreamnameprefix)
    #[formwork(name = "LogStreamNamePrefix")]
    pub log_stream_name_prefix: Prop<String>,
    /// `LogTypes`: a map, keys matching `^.+$`; each a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-cloudwatchloggingconfiguration.html#cfn-athena-workgroup-cloudwatchloggingconfiguration-logtypes)
    #[formwork(name = "LogTypes", key_pattern = "^.+$")]
    pub log_types: Prop<Map<Vec<String>>>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerContentEncryptionConfiguration {
    /// `KmsKey`, required: `KeyId` or `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-customercontentencryptionconfiguration.html#cfn-athena-workgroup-customercontentencryptionconfiguration-kmskey)
    #[formwork(name = "KmsKey", required)]
    pub kms_key: Prop<accepts::KeyIdOrArn>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `EncryptionOption`, required: `EncryptionOption`. Variants: `SseS3`, `SseKms`, `CseKms`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-encryptionconfiguration.html#cfn-athena-workgroup-encryptionconfiguration-encryptionoption)
    #[formwork(name = "EncryptionOption", required)]
    pub encryption_option: Prop<EncryptionOption>,
    /// `KmsKey`: `KeyId` or `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-encryptionconfiguration.html#cfn-athena-workgroup-encryptionconfiguration-kmskey)
    #[formwork(name = "KmsKey")]
    pub kms_key: Prop<accepts::KeyIdOrArn>,
}

/// The listed values of some text within `AWS::Athena::WorkGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionOption {
    /// `SSE_S3`
    #[formwork(name = "SSE_S3")]
    SseS3,
    /// `SSE_KMS`
    #[formwork(name = "SSE_KMS")]
    SseKms,
    /// `CSE_KMS`
    #[formwork(name = "CSE_KMS")]
    CseKms,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct EngineConfiguration {
    /// `AdditionalConfigs`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-engineconfiguration.html#cfn-athena-workgroup-engineconfiguration-additionalconfigs)
    #[formwork(name = "AdditionalConfigs", key_pattern = "^.+$")]
    pub additional_configs: Prop<Map<String>>,
    /// `Classifications`: a list; each `Classification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-engineconfiguration.html#cfn-athena-workgroup-engineconfiguration-classifications)
    #[formwork(name = "Classifications")]
    pub classifications: Prop<Vec<Classification>>,
    /// `CoordinatorDpuSize`: an integer. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-engineconfiguration.html#cfn-athena-workgroup-engineconfiguration-coordinatordpusize)
    #[formwork(name = "CoordinatorDpuSize")]
    pub coordinator_dpu_size: Prop<i64>,
    /// `DefaultExecutorDpuSize`: an integer. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-engineconfiguration.html#cfn-athena-workgroup-engineconfiguration-defaultexecutordpusize)
    #[formwork(name = "DefaultExecutorDpuSize")]
    pub default_executor_dpu_size: Prop<i64>,
    /// `MaxConcurrentDpus`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-engineconfiguration.html#cfn-athena-workgroup-engineconfiguration-maxconcurrentdpus)
    #[formwork(name = "MaxConcurrentDpus")]
    pub max_concurrent_dpus: Prop<i64>,
    /// `SparkProperties`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-engineconfiguration.html#cfn-athena-workgroup-engineconfiguration-sparkproperties)
    #[formwork(name = "SparkProperties", key_pattern = "^.+$")]
    pub spark_properties: Prop<Map<String>>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct EngineVersion {
    /// `EffectiveEngineVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-engineversion.html#cfn-athena-workgroup-engineversion-effectiveengineversion)
    #[formwork(name = "EffectiveEngineVersion")]
    pub effective_engine_version: Prop<String>,
    /// `SelectedEngineVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-engineversion.html#cfn-athena-workgroup-engineversion-selectedengineversion)
    #[formwork(name = "SelectedEngineVersion")]
    pub selected_engine_version: Prop<String>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedLoggingConfiguration {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-managedloggingconfiguration.html#cfn-athena-workgroup-managedloggingconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `KmsKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-managedloggingconfiguration.html#cfn-athena-workgroup-managedloggingconfiguration-kmskey)
    #[formwork(name = "KmsKey")]
    pub kms_key: Prop<String>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedQueryResultsConfiguration {
    /// `Enabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-managedqueryresultsconfiguration.html#cfn-athena-workgroup-managedqueryresultsconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `EncryptionConfiguration`: `ManagedStorageEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-managedqueryresultsconfiguration.html#cfn-athena-workgroup-managedqueryresultsconfiguration-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<ManagedStorageEncryptionConfiguration>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedStorageEncryptionConfiguration {
    /// `KmsKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-managedstorageencryptionconfiguration.html#cfn-athena-workgroup-managedstorageencryptionconfiguration-kmskey)
    #[formwork(name = "KmsKey")]
    pub kms_key: Prop<String>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringConfiguration {
    /// `CloudWatchLoggingConfiguration`: `CloudWatchLoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-monitoringconfiguration.html#cfn-athena-workgroup-monitoringconfiguration-cloudwatchloggingconfiguration)
    #[formwork(name = "CloudWatchLoggingConfiguration")]
    pub cloud_watch_logging_configuration: Prop<CloudWatchLoggingConfiguration>,
    /// `ManagedLoggingConfiguration`: `ManagedLoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-monitoringconfiguration.html#cfn-athena-workgroup-monitoringconfiguration-managedloggingconfiguration)
    #[formwork(name = "ManagedLoggingConfiguration")]
    pub managed_logging_configuration: Prop<ManagedLoggingConfiguration>,
    /// `S3LoggingConfiguration`: `S3LoggingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-monitoringconfiguration.html#cfn-athena-workgroup-monitoringconfiguration-s3loggingconfiguration)
    #[formwork(name = "S3LoggingConfiguration")]
    pub s3_logging_configuration: Prop<S3LoggingConfiguration>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResultConfiguration {
    /// `AclConfiguration`: `AclConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-resultconfiguration.html#cfn-athena-workgroup-resultconfiguration-aclconfiguration)
    #[formwork(name = "AclConfiguration")]
    pub acl_configuration: Prop<AclConfiguration>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-resultconfiguration.html#cfn-athena-workgroup-resultconfiguration-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `ExpectedBucketOwner`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-resultconfiguration.html#cfn-athena-workgroup-resultconfiguration-expectedbucketowner)
    #[formwork(name = "ExpectedBucketOwner")]
    pub expected_bucket_owner: Prop<String>,
    /// `OutputLocation`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-resultconfiguration.html#cfn-athena-workgroup-resultconfiguration-outputlocation)
    #[formwork(name = "OutputLocation")]
    pub output_location: Prop<String>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResultConfigurationUpdates {
    /// `AclConfiguration`: `AclConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-resultconfigurationupdates.html#cfn-athena-workgroup-resultconfigurationupdates-aclconfiguration)
    #[formwork(name = "AclConfiguration")]
    pub acl_configuration: Prop<AclConfiguration>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-resultconfigurationupdates.html#cfn-athena-workgroup-resultconfigurationupdates-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `ExpectedBucketOwner`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-resultconfigurationupdates.html#cfn-athena-workgroup-resultconfigurationupdates-expectedbucketowner)
    #[formwork(name = "ExpectedBucketOwner")]
    pub expected_bucket_owner: Prop<String>,
    /// `OutputLocation`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-resultconfigurationupdates.html#cfn-athena-workgroup-resultconfigurationupdates-outputlocation)
    #[formwork(name = "OutputLocation")]
    pub output_location: Prop<String>,
    /// `RemoveAclConfiguration`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-resultconfigurationupdates.html#cfn-athena-workgroup-resultconfigurationupdates-removeaclconfiguration)
    #[formwork(name = "RemoveAclConfiguration")]
    pub remove_acl_configuration: Prop<bool>,
    /// `RemoveEncryptionConfiguration`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-resultconfigurationupdates.html#cfn-athena-workgroup-resultconfigurationupdates-removeencryptionconfiguration)
    #[formwork(name = "RemoveEncryptionConfiguration")]
    pub remove_encryption_configuration: Prop<bool>,
    /// `RemoveExpectedBucketOwner`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-resultconfigurationupdates.html#cfn-athena-workgroup-resultconfigurationupdates-removeexpectedbucketowner)
    #[formwork(name = "RemoveExpectedBucketOwner")]
    pub remove_expected_bucket_owner: Prop<bool>,
    /// `RemoveOutputLocation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-resultconfigurationupdates.html#cfn-athena-workgroup-resultconfigurationupdates-removeoutputlocation)
    #[formwork(name = "RemoveOutputLocation")]
    pub remove_output_location: Prop<bool>,
}

/// The listed values of some text within `AWS::Athena::WorkGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3AclOption {
    /// `BUCKET_OWNER_FULL_CONTROL`
    #[formwork(name = "BUCKET_OWNER_FULL_CONTROL")]
    BucketOwnerFullControl,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3LoggingConfiguration {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-s3loggingconfiguration.html#cfn-athena-workgroup-s3loggingconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `KmsKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-s3loggingconfiguration.html#cfn-athena-workgroup-s3loggingconfiguration-kmskey)
    #[formwork(name = "KmsKey")]
    pub kms_key: Prop<String>,
    /// `LogLocation`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-s3loggingconfiguration.html#cfn-athena-workgroup-s3loggingconfiguration-loglocation)
    #[formwork(name = "LogLocation")]
    pub log_location: Prop<String>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkGroupConfiguration {
    /// `AdditionalConfiguration`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfiguration.html#cfn-athena-workgroup-workgroupconfiguration-additionalconfiguration)
    #[formwork(name = "AdditionalConfiguration")]
    pub additional_configuration: Prop<String>,
    /// `BytesScannedCutoffPerQuery`: an integer, at least 10000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfiguration.html#cfn-athena-workgroup-workgroupconfiguration-bytesscannedcutoffperquery)
    #[formwork(name = "BytesScannedCutoffPerQuery", min = 10000000)]
    pub bytes_scanned_cutoff_per_query: Prop<i64>,
    /// `CustomerContentEncryptionConfiguration`: `CustomerContentEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfiguration.html#cfn-athena-workgroup-workgroupconfiguration-customercontentencryptionconfiguration)
    #[formwork(name = "CustomerContentEncryptionConfiguration")]
    pub customer_content_encryption_configuration: Prop<CustomerContentEncryptionConfiguration>,
    /// `EnforceWorkGroupConfiguration`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfiguration.html#cfn-athena-workgroup-workgroupconfiguration-enforceworkgroupconfiguration)
    #[formwork(name = "EnforceWorkGroupConfiguration")]
    pub enforce_work_group_configuration: Prop<bool>,
    /// `EngineConfiguration`: `EngineConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfiguration.html#cfn-athena-workgroup-workgroupconfiguration-engineconfiguration)
    #[formwork(name = "EngineConfiguration")]
    pub engine_configuration: Prop<EngineConfiguration>,
    /// `EngineVersion`: `EngineVersion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfiguration.html#cfn-athena-workgroup-workgroupconfiguration-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<EngineVersion>,
    /// `ExecutionRole`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfiguration.html#cfn-athena-workgroup-workgroupconfiguration-executionrole)
    #[formwork(name = "ExecutionRole")]
    pub execution_role: Prop<accepts::RoleArn>,
    /// `ManagedQueryResultsConfiguration`: `ManagedQueryResultsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfiguration.html#cfn-athena-workgroup-workgroupconfiguration-managedqueryresultsconfiguration)
    #[formwork(name = "ManagedQueryResultsConfiguration")]
    pub managed_query_results_configuration: Prop<ManagedQueryResultsConfiguration>,
    /// `MonitoringConfiguration`: `MonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfiguration.html#cfn-athena-workgroup-workgroupconfiguration-monitoringconfiguration)
    #[formwork(name = "MonitoringConfiguration")]
    pub monitoring_configuration: Prop<MonitoringConfiguration>,
    /// `PublishCloudWatchMetricsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfiguration.html#cfn-athena-workgroup-workgroupconfiguration-publishcloudwatchmetricsenabled)
    #[formwork(name = "PublishCloudWatchMetricsEnabled")]
    pub publish_cloud_watch_metrics_enabled: Prop<bool>,
    /// `RequesterPaysEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfiguration.html#cfn-athena-workgroup-workgroupconfiguration-requesterpaysenabled)
    #[formwork(name = "RequesterPaysEnabled")]
    pub requester_pays_enabled: Prop<bool>,
    /// `ResultConfiguration`: `ResultConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfiguration.html#cfn-athena-workgroup-workgroupconfiguration-resultconfiguration)
    #[formwork(name = "ResultConfiguration")]
    pub result_configuration: Prop<ResultConfiguration>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkGroupConfigurationUpdates {
    /// `AdditionalConfiguration`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-additionalconfiguration)
    #[formwork(name = "AdditionalConfiguration")]
    pub additional_configuration: Prop<String>,
    /// `BytesScannedCutoffPerQuery`: an integer, at least 10000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-bytesscannedcutoffperquery)
    #[formwork(name = "BytesScannedCutoffPerQuery", min = 10000000)]
    pub bytes_scanned_cutoff_per_query: Prop<i64>,
    /// `CustomerContentEncryptionConfiguration`: `CustomerContentEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-customercontentencryptionconfiguration)
    #[formwork(name = "CustomerContentEncryptionConfiguration")]
    pub customer_content_encryption_configuration: Prop<CustomerContentEncryptionConfiguration>,
    /// `EnforceWorkGroupConfiguration`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-enforceworkgroupconfiguration)
    #[formwork(name = "EnforceWorkGroupConfiguration")]
    pub enforce_work_group_configuration: Prop<bool>,
    /// `EngineConfiguration`: `EngineConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-engineconfiguration)
    #[formwork(name = "EngineConfiguration")]
    pub engine_configuration: Prop<EngineConfiguration>,
    /// `EngineVersion`: `EngineVersion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-engineversion)
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<EngineVersion>,
    /// `ExecutionRole`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-executionrole)
    #[formwork(name = "ExecutionRole")]
    pub execution_role: Prop<accepts::RoleArn>,
    /// `ManagedQueryResultsConfiguration`: `ManagedQueryResultsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-managedqueryresultsconfiguration)
    #[formwork(name = "ManagedQueryResultsConfiguration")]
    pub managed_query_results_configuration: Prop<ManagedQueryResultsConfiguration>,
    /// `MonitoringConfiguration`: `MonitoringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-monitoringconfiguration)
    #[formwork(name = "MonitoringConfiguration")]
    pub monitoring_configuration: Prop<MonitoringConfiguration>,
    /// `PublishCloudWatchMetricsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-publishcloudwatchmetricsenabled)
    #[formwork(name = "PublishCloudWatchMetricsEnabled")]
    pub publish_cloud_watch_metrics_enabled: Prop<bool>,
    /// `RemoveBytesScannedCutoffPerQuery`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-removebytesscannedcutoffperquery)
    #[formwork(name = "RemoveBytesScannedCutoffPerQuery")]
    pub remove_bytes_scanned_cutoff_per_query: Prop<bool>,
    /// `RemoveCustomerContentEncryptionConfiguration`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-removecustomercontentencryptionconfiguration)
    #[formwork(name = "RemoveCustomerContentEncryptionConfiguration")]
    pub remove_customer_content_encryption_configuration: Prop<bool>,
    /// `RequesterPaysEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-requesterpaysenabled)
    #[formwork(name = "RequesterPaysEnabled")]
    pub requester_pays_enabled: Prop<bool>,
    /// `ResultConfigurationUpdates`: `ResultConfigurationUpdates`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-athena-workgroup-workgroupconfigurationupdates.html#cfn-athena-workgroup-workgroupconfigurationupdates-resultconfigurationupdates)
    #[formwork(name = "ResultConfigurationUpdates")]
    pub result_configuration_updates: Prop<ResultConfigurationUpdates>,
}

/// The listed values of some text within `AWS::Athena::WorkGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkGroupState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
