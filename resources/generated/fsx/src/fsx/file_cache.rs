// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::FileCache` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::backup::Tag;
pub use super::backup::TagBuilder;

/// `AWS::FSx::FileCache`.
///
/// `Ref` gives its `ResourceARN`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filecache.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::FileCache", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    data_repository_association_ids: Vec<String> = "DataRepositoryAssociationIds",
    dns_name: String = "DNSName",
    file_cache_id: kinds::OtherId = "FileCacheId",
    lifecycle: String = "Lifecycle",
    lustre_configuration_log_configuration: Json = "LustreConfiguration.LogConfiguration",
    lustre_configuration_mount_name: String = "LustreConfiguration.MountName",
    network_interface_ids: Vec<kinds::NetworkInterfaceId> = "NetworkInterfaceIds",
    owner_id: String = "OwnerId",
    resource_arn: kinds::OtherArn = "ResourceARN",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ResourceARN"),
    create_only(
        "CopyTagsToDataRepositoryAssociations", "DataRepositoryAssociations", "FileCacheType",
        "FileCacheTypeVersion", "KmsKeyId", "LustreConfiguration/DeploymentType",
        "LustreConfiguration/MetadataConfiguration", "LustreConfiguration/PerUnitStorageThroughput",
        "SecurityGroupIds", "StorageCapacity", "SubnetIds",
    ),
    write_only(
        "CopyTagsToDataRepositoryAssociations", "DataRepositoryAssociations", "SecurityGroupIds",
    ),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("fsx:DescribeFileCaches", "fsx:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct FileCache {
    /// `CopyTagsToDataRepositoryAssociations`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filecache.html#cfn-fsx-filecache-copytagstodatarepositoryassociations)
    #[formwork(name = "CopyTagsToDataRepositoryAssociations")]
    pub copy_tags_to_data_repository_associations: Prop<bool>,
    /// `DataRepositoryAssociations`: a list, at most 8 items; each `DataRepositoryAssociation`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filecache.html#cfn-fsx-filecache-datarepositoryassociations)
    #[formwork(name = "DataRepositoryAssociations", max_items = 8)]
    pub data_repository_associations: Prop<Vec<DataRepositoryAssociation>>,
    /// `FileCacheType`, required: `FileCacheType`. Variants: `Lustre`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filecache.html#cfn-fsx-filecache-filecachetype)
    #[formwork(name = "FileCacheType", required)]
    pub file_cache_type: Prop<FileCacheType>,
    /// `FileCacheTypeVersion`, required: text, 1 to 20 characters, matching `^[0-9](\.[0-9]*)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filecache.html#cfn-fsx-filecache-filecachetypeversion)
    #[formwork(
        name = "FileCacheTypeVersion", required, min_length = 1, max_length = 20,
        pattern = r"^[0-9](\.[0-9]*)*$",
    )]
    pub file_cache_type_version: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `^.{1,2048}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filecache.html#cfn-fsx-filecache-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048, pattern = "^.{1,2048}$")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `LustreConfiguration`: `LustreConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filecache.html#cfn-fsx-filecache-lustreconfiguration)
    #[formwork(name = "LustreConfiguration")]
    pub lustre_configuration: Prop<LustreConfiguration>,
    /// `SecurityGroupIds`: a list, at most 50 items; each `SecurityGroupId`, 11 to 20 characters, matching `^(sg-[0-9a-f]{8,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filecache.html#cfn-fsx-filecache-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", max_items = 50,
        items(min_length = 11, max_length = 20, pattern = "^(sg-[0-9a-f]{8,})$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `StorageCapacity`, required: an integer, 0 to 2147483647, in GiB. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filecache.html#cfn-fsx-filecache-storagecapacity)
    #[formwork(name = "StorageCapacity", required, min = 0, max = 2147483647)]
    pub storage_capacity: Prop<i64>,
    /// `SubnetIds`, required: a list, at most 50 items; each `SubnetId`, 15 to 24 characters, matching `^(subnet-[0-9a-f]{8,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filecache.html#cfn-fsx-filecache-subnetids)
    #[formwork(
        name = "SubnetIds", required, max_items = 50,
        items(min_length = 15, max_length = 24, pattern = "^(subnet-[0-9a-f]{8,})$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-filecache.html#cfn-fsx-filecache-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::FSx::FileCache`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataRepositoryAssociation {
    /// `DataRepositoryPath`, required: text, 3 to 4357 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{3,4357}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filecache-datarepositoryassociation.html#cfn-fsx-filecache-datarepositoryassociation-datarepositorypath)
    #[formwork(
        name = "DataRepositoryPath", required, min_length = 3, max_length = 4357,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{3,4357}$",
    )]
    pub data_repository_path: Prop<String>,
    /// `FileCachePath`, required: text, 1 to 4096 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,4096}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filecache-datarepositoryassociation.html#cfn-fsx-filecache-datarepositoryassociation-filecachepath)
    #[formwork(
        name = "FileCachePath", required, min_length = 1, max_length = 4096,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,4096}$",
    )]
    pub file_cache_path: Prop<String>,
}

/// The listed values of some text within `AWS::FSx::FileCache`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeploymentType {
    /// `CACHE_1`
    #[formwork(name = "CACHE_1")]
    Cache1,
}

/// The listed values of some text within `AWS::FSx::FileCache`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FileCacheType {
    /// `LUSTRE`
    #[formwork(name = "LUSTRE")]
    Lustre,
}

/// An object within `AWS::FSx::FileCache`.
#[derive(Property)]
#[non_exhaustive]
pub struct LustreConfiguration {
    /// `DeploymentType`, required: `DeploymentType`. Variants: `Cache1`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filecache-lustreconfiguration.html#cfn-fsx-filecache-lustreconfiguration-deploymenttype)
    #[formwork(name = "DeploymentType", required)]
    pub deployment_type: Prop<DeploymentType>,
    /// `MetadataConfiguration`, required: `MetadataConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filecache-lustreconfiguration.html#cfn-fsx-filecache-lustreconfiguration-metadataconfiguration)
    #[formwork(name = "MetadataConfiguration", required)]
    pub metadata_configuration: Prop<MetadataConfiguration>,
    /// `PerUnitStorageThroughput`, required: an integer, 12 to 1000. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filecache-lustreconfiguration.html#cfn-fsx-filecache-lustreconfiguration-perunitstoragethroughput)
    #[formwork(name = "PerUnitStorageThroughput", required, min = 12, max = 1000)]
    pub per_unit_storage_throughput: Prop<i64>,
    /// `WeeklyMaintenanceStartTime`: text, exactly 7 characters, matching `^[1-7]:([01]\d|2[0-3]):?([0-5]\d)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filecache-lustreconfiguration.html#cfn-fsx-filecache-lustreconfiguration-weeklymaintenancestarttime)
    #[formwork(
        name = "WeeklyMaintenanceStartTime", min_length = 7, max_length = 7,
        pattern = r"^[1-7]:([01]\d|2[0-3]):?([0-5]\d)$",
    )]
    pub weekly_maintenance_start_time: Prop<String>,
}

/// An object within `AWS::FSx::FileCache`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetadataConfiguration {
    /// `StorageCapacity`, required: an integer, 0 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-fsx-filecache-metadataconfiguration.html#cfn-fsx-filecache-metadataconfiguration-storagecapacity)
    #[formwork(name = "StorageCapacity", required, min = 0, max = 2147483647)]
    pub storage_capacity: Prop<i64>,
}
