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
    /// `Description`: text, at most 1024 characters.
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching `[a-zA-Z0-9._-]{1,128}`. A change replaces the resource.
    #[formwork(name = "Name", required, pattern = "[a-zA-Z0-9._-]{1,128}")]
    pub name: Prop<String>,
    /// `RecursiveDeleteOption`: a boolean.
    #[formwork(name = "RecursiveDeleteOption")]
    pub recursive_delete_option: Prop<bool>,
    /// `State`: `WorkGroupState`.
    #[formwork(name = "State")]
    pub state: Prop<WorkGroupState>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkGroupConfiguration`: `WorkGroupConfiguration`.
    #[formwork(name = "WorkGroupConfiguration")]
    pub work_group_configuration: Prop<WorkGroupConfiguration>,
    /// `WorkGroupConfigurationUpdates`: `WorkGroupConfigurationUpdates`.
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "WorkGroupConfigurationUpdates")]
    pub work_group_configuration_updates: Prop<WorkGroupConfigurationUpdates>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct AclConfiguration {
    /// `S3AclOption`, required: `S3AclOption`.
    #[formwork(name = "S3AclOption", required)]
    pub s3_acl_option: Prop<S3AclOption>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Classification {
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Properties`: a map, keys matching `^.+$`; each text.
    #[formwork(name = "Properties", key_pattern = "^.+$")]
    pub properties: Prop<Map<String>>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLoggingConfiguration {
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `LogGroup`: text.
    #[formwork(name = "LogGroup")]
    pub log_group: Prop<String>,
    /// `LogStreamNamePrefix`: text.
    #[formwork(name = "LogStreamNamePrefix")]
    pub log_stream_name_prefix: Prop<String>,
    /// `LogTypes`: a map, keys matching `^.+$`; each a list; each text.
    #[formwork(name = "LogTypes", key_pattern = "^.+$")]
    pub log_types: Prop<Map<Vec<String>>>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerContentEncryptionConfiguration {
    /// `KmsKey`, required: `KeyId` or `KeyArn`.
    #[formwork(name = "KmsKey", required)]
    pub kms_key: Prop<accepts::KeyIdOrArn>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `EncryptionOption`, required: `EncryptionOption`.
    #[formwork(name = "EncryptionOption", required)]
    pub encryption_option: Prop<EncryptionOption>,
    /// `KmsKey`: `KeyId` or `KeyArn`.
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
    /// `AdditionalConfigs`: a map, keys matching `^.+$`; each text.
    #[formwork(name = "AdditionalConfigs", key_pattern = "^.+$")]
    pub additional_configs: Prop<Map<String>>,
    /// `Classifications`: a list; each `Classification`.
    #[formwork(name = "Classifications")]
    pub classifications: Prop<Vec<Classification>>,
    /// `CoordinatorDpuSize`: an integer.
    #[formwork(name = "CoordinatorDpuSize")]
    pub coordinator_dpu_size: Prop<i64>,
    /// `DefaultExecutorDpuSize`: an integer.
    #[formwork(name = "DefaultExecutorDpuSize")]
    pub default_executor_dpu_size: Prop<i64>,
    /// `MaxConcurrentDpus`: an integer.
    #[formwork(name = "MaxConcurrentDpus")]
    pub max_concurrent_dpus: Prop<i64>,
    /// `SparkProperties`: a map, keys matching `^.+$`; each text.
    #[formwork(name = "SparkProperties", key_pattern = "^.+$")]
    pub spark_properties: Prop<Map<String>>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct EngineVersion {
    /// `EffectiveEngineVersion`: text.
    #[formwork(name = "EffectiveEngineVersion")]
    pub effective_engine_version: Prop<String>,
    /// `SelectedEngineVersion`: text.
    #[formwork(name = "SelectedEngineVersion")]
    pub selected_engine_version: Prop<String>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedLoggingConfiguration {
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `KmsKey`: text.
    #[formwork(name = "KmsKey")]
    pub kms_key: Prop<String>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedQueryResultsConfiguration {
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `EncryptionConfiguration`: `ManagedStorageEncryptionConfiguration`.
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<ManagedStorageEncryptionConfiguration>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedStorageEncryptionConfiguration {
    /// `KmsKey`: text.
    #[formwork(name = "KmsKey")]
    pub kms_key: Prop<String>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitoringConfiguration {
    /// `CloudWatchLoggingConfiguration`: `CloudWatchLoggingConfiguration`.
    #[formwork(name = "CloudWatchLoggingConfiguration")]
    pub cloud_watch_logging_configuration: Prop<CloudWatchLoggingConfiguration>,
    /// `ManagedLoggingConfiguration`: `ManagedLoggingConfiguration`.
    #[formwork(name = "ManagedLoggingConfiguration")]
    pub managed_logging_configuration: Prop<ManagedLoggingConfiguration>,
    /// `S3LoggingConfiguration`: `S3LoggingConfiguration`.
    #[formwork(name = "S3LoggingConfiguration")]
    pub s3_logging_configuration: Prop<S3LoggingConfiguration>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResultConfiguration {
    /// `AclConfiguration`: `AclConfiguration`.
    #[formwork(name = "AclConfiguration")]
    pub acl_configuration: Prop<AclConfiguration>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`.
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `ExpectedBucketOwner`: text.
    #[formwork(name = "ExpectedBucketOwner")]
    pub expected_bucket_owner: Prop<String>,
    /// `OutputLocation`: text.
    #[formwork(name = "OutputLocation")]
    pub output_location: Prop<String>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResultConfigurationUpdates {
    /// `AclConfiguration`: `AclConfiguration`.
    #[formwork(name = "AclConfiguration")]
    pub acl_configuration: Prop<AclConfiguration>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`.
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `ExpectedBucketOwner`: text.
    #[formwork(name = "ExpectedBucketOwner")]
    pub expected_bucket_owner: Prop<String>,
    /// `OutputLocation`: text.
    #[formwork(name = "OutputLocation")]
    pub output_location: Prop<String>,
    /// `RemoveAclConfiguration`: a boolean.
    #[formwork(name = "RemoveAclConfiguration")]
    pub remove_acl_configuration: Prop<bool>,
    /// `RemoveEncryptionConfiguration`: a boolean.
    #[formwork(name = "RemoveEncryptionConfiguration")]
    pub remove_encryption_configuration: Prop<bool>,
    /// `RemoveExpectedBucketOwner`: a boolean.
    #[formwork(name = "RemoveExpectedBucketOwner")]
    pub remove_expected_bucket_owner: Prop<bool>,
    /// `RemoveOutputLocation`: a boolean.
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
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `KmsKey`: text.
    #[formwork(name = "KmsKey")]
    pub kms_key: Prop<String>,
    /// `LogLocation`: text.
    #[formwork(name = "LogLocation")]
    pub log_location: Prop<String>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkGroupConfiguration {
    /// `AdditionalConfiguration`: text.
    #[formwork(name = "AdditionalConfiguration")]
    pub additional_configuration: Prop<String>,
    /// `BytesScannedCutoffPerQuery`: an integer, at least 10000000.
    #[formwork(name = "BytesScannedCutoffPerQuery", min = 10000000)]
    pub bytes_scanned_cutoff_per_query: Prop<i64>,
    /// `CustomerContentEncryptionConfiguration`: `CustomerContentEncryptionConfiguration`.
    #[formwork(name = "CustomerContentEncryptionConfiguration")]
    pub customer_content_encryption_configuration: Prop<CustomerContentEncryptionConfiguration>,
    /// `EnforceWorkGroupConfiguration`: a boolean.
    #[formwork(name = "EnforceWorkGroupConfiguration")]
    pub enforce_work_group_configuration: Prop<bool>,
    /// `EngineConfiguration`: `EngineConfiguration`.
    #[formwork(name = "EngineConfiguration")]
    pub engine_configuration: Prop<EngineConfiguration>,
    /// `EngineVersion`: `EngineVersion`.
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<EngineVersion>,
    /// `ExecutionRole`: `RoleArn`.
    #[formwork(name = "ExecutionRole")]
    pub execution_role: Prop<accepts::RoleArn>,
    /// `ManagedQueryResultsConfiguration`: `ManagedQueryResultsConfiguration`.
    #[formwork(name = "ManagedQueryResultsConfiguration")]
    pub managed_query_results_configuration: Prop<ManagedQueryResultsConfiguration>,
    /// `MonitoringConfiguration`: `MonitoringConfiguration`.
    #[formwork(name = "MonitoringConfiguration")]
    pub monitoring_configuration: Prop<MonitoringConfiguration>,
    /// `PublishCloudWatchMetricsEnabled`: a boolean.
    #[formwork(name = "PublishCloudWatchMetricsEnabled")]
    pub publish_cloud_watch_metrics_enabled: Prop<bool>,
    /// `RequesterPaysEnabled`: a boolean.
    #[formwork(name = "RequesterPaysEnabled")]
    pub requester_pays_enabled: Prop<bool>,
    /// `ResultConfiguration`: `ResultConfiguration`.
    #[formwork(name = "ResultConfiguration")]
    pub result_configuration: Prop<ResultConfiguration>,
}

/// An object within `AWS::Athena::WorkGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkGroupConfigurationUpdates {
    /// `AdditionalConfiguration`: text.
    #[formwork(name = "AdditionalConfiguration")]
    pub additional_configuration: Prop<String>,
    /// `BytesScannedCutoffPerQuery`: an integer, at least 10000000.
    #[formwork(name = "BytesScannedCutoffPerQuery", min = 10000000)]
    pub bytes_scanned_cutoff_per_query: Prop<i64>,
    /// `CustomerContentEncryptionConfiguration`: `CustomerContentEncryptionConfiguration`.
    #[formwork(name = "CustomerContentEncryptionConfiguration")]
    pub customer_content_encryption_configuration: Prop<CustomerContentEncryptionConfiguration>,
    /// `EnforceWorkGroupConfiguration`: a boolean.
    #[formwork(name = "EnforceWorkGroupConfiguration")]
    pub enforce_work_group_configuration: Prop<bool>,
    /// `EngineConfiguration`: `EngineConfiguration`.
    #[formwork(name = "EngineConfiguration")]
    pub engine_configuration: Prop<EngineConfiguration>,
    /// `EngineVersion`: `EngineVersion`.
    #[formwork(name = "EngineVersion")]
    pub engine_version: Prop<EngineVersion>,
    /// `ExecutionRole`: `RoleArn`.
    #[formwork(name = "ExecutionRole")]
    pub execution_role: Prop<accepts::RoleArn>,
    /// `ManagedQueryResultsConfiguration`: `ManagedQueryResultsConfiguration`.
    #[formwork(name = "ManagedQueryResultsConfiguration")]
    pub managed_query_results_configuration: Prop<ManagedQueryResultsConfiguration>,
    /// `MonitoringConfiguration`: `MonitoringConfiguration`.
    #[formwork(name = "MonitoringConfiguration")]
    pub monitoring_configuration: Prop<MonitoringConfiguration>,
    /// `PublishCloudWatchMetricsEnabled`: a boolean.
    #[formwork(name = "PublishCloudWatchMetricsEnabled")]
    pub publish_cloud_watch_metrics_enabled: Prop<bool>,
    /// `RemoveBytesScannedCutoffPerQuery`: a boolean.
    #[formwork(name = "RemoveBytesScannedCutoffPerQuery")]
    pub remove_bytes_scanned_cutoff_per_query: Prop<bool>,
    /// `RemoveCustomerContentEncryptionConfiguration`: a boolean.
    #[formwork(name = "RemoveCustomerContentEncryptionConfiguration")]
    pub remove_customer_content_encryption_configuration: Prop<bool>,
    /// `RequesterPaysEnabled`: a boolean.
    #[formwork(name = "RequesterPaysEnabled")]
    pub requester_pays_enabled: Prop<bool>,
    /// `ResultConfigurationUpdates`: `ResultConfigurationUpdates`.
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
