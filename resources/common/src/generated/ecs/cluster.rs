// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECS::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ECS::Cluster`.
///
/// `Ref` gives its `ClusterName`.
///
/// Left behind by its deletion: the log group of Container Insights, if that was on.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-cluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECS::Cluster", reference = kinds::EcsClusterName)]
#[formwork(attributes(
    arn: kinds::EcsClusterArn = "Arn",
    cluster_name: kinds::EcsClusterName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::EcsClusterArn = "Arn",
    kinds::EcsClusterName = Ref,
    accepts::EcsClusterArn = "Arn",
    accepts::EcsClusterNameOrArn = Ref,
))]
#[formwork(
    tags = "Tags", leaves_behind = "the log group of Container Insights, if that was on",
    identifier("ClusterName"), physical_name("ClusterName"), create_only("ClusterName"),
    write_only("ServiceConnectDefaults"),
    read_permissions("ecs:DescribeClusters", "kms:DescribeKey"),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `CapacityProviders`: a list; each `EcsCapacityProviderName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-cluster.html#cfn-ecs-cluster-capacityproviders)
    #[formwork(name = "CapacityProviders")]
    pub capacity_providers: Prop<Vec<accepts::EcsCapacityProviderName>>,
    /// `ClusterName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-cluster.html#cfn-ecs-cluster-clustername)
    #[formwork(name = "ClusterName")]
    pub cluster_name: Prop<String>,
    /// `ClusterSettings`: a list; each `ClusterSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-cluster.html#cfn-ecs-cluster-clustersettings)
    #[formwork(name = "ClusterSettings")]
    pub cluster_settings: Prop<Vec<ClusterSettings>>,
    /// `Configuration`: `ClusterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-cluster.html#cfn-ecs-cluster-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<ClusterConfiguration>,
    /// `DefaultCapacityProviderStrategy`: a list; each `CapacityProviderStrategyItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-cluster.html#cfn-ecs-cluster-defaultcapacityproviderstrategy)
    #[formwork(name = "DefaultCapacityProviderStrategy")]
    pub default_capacity_provider_strategy: Prop<Vec<CapacityProviderStrategyItem>>,
    /// `ServiceConnectDefaults`: `ServiceConnectDefaults`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-cluster.html#cfn-ecs-cluster-serviceconnectdefaults)
    #[formwork(name = "ServiceConnectDefaults")]
    pub service_connect_defaults: Prop<ServiceConnectDefaults>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-cluster.html#cfn-ecs-cluster-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ECS::Cluster` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityProviderStrategyItem {
    /// `Base`: an integer, 0 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-capacityproviderstrategyitem.html#cfn-ecs-cluster-capacityproviderstrategyitem-base)
    #[formwork(name = "Base", min = 0, max = 100000)]
    pub base: Prop<i64>,
    /// `CapacityProvider`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-capacityproviderstrategyitem.html#cfn-ecs-cluster-capacityproviderstrategyitem-capacityprovider)
    #[formwork(name = "CapacityProvider")]
    pub capacity_provider: Prop<String>,
    /// `Weight`: an integer, 0 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-capacityproviderstrategyitem.html#cfn-ecs-cluster-capacityproviderstrategyitem-weight)
    #[formwork(name = "Weight", min = 0, max = 1000)]
    pub weight: Prop<i64>,
}

/// An object within `AWS::ECS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterConfiguration {
    /// `ExecuteCommandConfiguration`: `ExecuteCommandConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-clusterconfiguration.html#cfn-ecs-cluster-clusterconfiguration-executecommandconfiguration)
    #[formwork(name = "ExecuteCommandConfiguration")]
    pub execute_command_configuration: Prop<ExecuteCommandConfiguration>,
    /// `ManagedStorageConfiguration`: `ManagedStorageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-clusterconfiguration.html#cfn-ecs-cluster-clusterconfiguration-managedstorageconfiguration)
    #[formwork(name = "ManagedStorageConfiguration")]
    pub managed_storage_configuration: Prop<ManagedStorageConfiguration>,
}

/// An object within `AWS::ECS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterSettings {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-clustersettings.html#cfn-ecs-cluster-clustersettings-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-clustersettings.html#cfn-ecs-cluster-clustersettings-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::ECS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExecuteCommandConfiguration {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-executecommandconfiguration.html#cfn-ecs-cluster-executecommandconfiguration-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `LogConfiguration`: `ExecuteCommandLogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-executecommandconfiguration.html#cfn-ecs-cluster-executecommandconfiguration-logconfiguration)
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<ExecuteCommandLogConfiguration>,
    /// `Logging`: `Logging`. Variants: `Default`, `None`, `Override`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-executecommandconfiguration.html#cfn-ecs-cluster-executecommandconfiguration-logging)
    #[formwork(name = "Logging")]
    pub logging: Prop<Logging>,
}

/// An object within `AWS::ECS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExecuteCommandLogConfiguration {
    /// `CloudWatchEncryptionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-executecommandlogconfiguration.html#cfn-ecs-cluster-executecommandlogconfiguration-cloudwatchencryptionenabled)
    #[formwork(name = "CloudWatchEncryptionEnabled")]
    pub cloud_watch_encryption_enabled: Prop<bool>,
    /// `CloudWatchLogGroupName`: `LogGroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-executecommandlogconfiguration.html#cfn-ecs-cluster-executecommandlogconfiguration-cloudwatchloggroupname)
    #[formwork(name = "CloudWatchLogGroupName")]
    pub cloud_watch_log_group_name: Prop<accepts::LogGroupName>,
    /// `S3BucketName`: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-executecommandlogconfiguration.html#cfn-ecs-cluster-executecommandlogconfiguration-s3bucketname)
    #[formwork(name = "S3BucketName")]
    pub s3_bucket_name: Prop<accepts::BucketName>,
    /// `S3EncryptionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-executecommandlogconfiguration.html#cfn-ecs-cluster-executecommandlogconfiguration-s3encryptionenabled)
    #[formwork(name = "S3EncryptionEnabled")]
    pub s3_encryption_enabled: Prop<bool>,
    /// `S3KeyPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-executecommandlogconfiguration.html#cfn-ecs-cluster-executecommandlogconfiguration-s3keyprefix)
    #[formwork(name = "S3KeyPrefix")]
    pub s3_key_prefix: Prop<String>,
}

/// The listed values of some text within `AWS::ECS::Cluster`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Logging {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `OVERRIDE`
    #[formwork(name = "OVERRIDE")]
    Override,
}

/// An object within `AWS::ECS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ManagedStorageConfiguration {
    /// `FargateEphemeralStorageKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-managedstorageconfiguration.html#cfn-ecs-cluster-managedstorageconfiguration-fargateephemeralstoragekmskeyid)
    #[formwork(name = "FargateEphemeralStorageKmsKeyId")]
    pub fargate_ephemeral_storage_kms_key_id: Prop<accepts::KmsKey>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-managedstorageconfiguration.html#cfn-ecs-cluster-managedstorageconfiguration-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
}

/// An object within `AWS::ECS::Cluster`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceConnectDefaults {
    /// `Namespace`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecs-cluster-serviceconnectdefaults.html#cfn-ecs-cluster-serviceconnectdefaults-namespace)
    #[formwork(name = "Namespace")]
    pub namespace: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
