// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::M2::Environment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

pub use super::application::EngineType;

/// `AWS::M2::Environment`.
///
/// `Ref` gives its `EnvironmentArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::M2::Environment", reference = kinds::OtherArn)]
#[formwork(attributes(
    environment_arn: kinds::OtherArn = "EnvironmentArn",
    environment_id: kinds::M2EnvironmentId = "EnvironmentId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::M2EnvironmentId = "EnvironmentId",
    accepts::M2EnvironmentId = "EnvironmentId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("EnvironmentArn"),
    create_only(
        "Description", "EngineType", "KmsKeyId", "Name", "NetworkType", "PubliclyAccessible",
        "SecurityGroupIds", "StorageConfigurations", "SubnetIds",
    ),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "me-central-1", "mx-central-1",
    ),
    read_permissions("m2:ListTagsForResource", "m2:GetEnvironment"),
)]
#[non_exhaustive]
pub struct Environment {
    /// `Description`: text, at most 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `EngineType`, required: `EngineType`. Variants: `Microfocus`, `Bluage`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-enginetype)
    #[formwork(name = "EngineType", required)]
    pub engine_type: Prop<EngineType>,
    /// `EngineVersion`: text, matching `^\S{1,10}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-engineversion)
    #[formwork(name = "EngineVersion", pattern = r"^\S{1,10}$")]
    pub engine_version: Prop<String>,
    /// `HighAvailabilityConfig`: `HighAvailabilityConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-highavailabilityconfig)
    #[formwork(name = "HighAvailabilityConfig")]
    pub high_availability_config: Prop<HighAvailabilityConfig>,
    /// `InstanceType`, required: text, matching `^\S{1,20}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-instancetype)
    #[formwork(name = "InstanceType", required, pattern = r"^\S{1,20}$")]
    pub instance_type: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Name`, required: text, matching `^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-name)
    #[formwork(name = "Name", required, pattern = r"^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$")]
    pub name: Prop<String>,
    /// `NetworkType`: `NetworkType`. Variants: `Ipv4`, `Dual`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-networktype)
    #[formwork(name = "NetworkType")]
    pub network_type: Prop<NetworkType>,
    /// `PreferredMaintenanceWindow`: text, matching `^\S{1,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow", pattern = r"^\S{1,50}$")]
    pub preferred_maintenance_window: Prop<String>,
    /// `PubliclyAccessible`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-publiclyaccessible)
    #[formwork(name = "PubliclyAccessible")]
    pub publicly_accessible: Prop<bool>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`, matching `^\S{1,50}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-securitygroupids)
    #[formwork(name = "SecurityGroupIds", items(pattern = r"^\S{1,50}$"))]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `StorageConfigurations`: a list; each `StorageConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-storageconfigurations)
    #[formwork(name = "StorageConfigurations")]
    pub storage_configurations: Prop<Vec<StorageConfiguration>>,
    /// `SubnetIds`: a list; each `SubnetId`, matching `^\S{1,50}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-subnetids)
    #[formwork(name = "SubnetIds", items(pattern = r"^\S{1,50}$"))]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a map, at most 200 items, keys matching `^(?!aws:).+$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-m2-environment.html#cfn-m2-environment-tags)
    #[formwork(name = "Tags", max_items = 200, key_pattern = "^(?!aws:).+$", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::M2::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct EfsStorageConfiguration {
    /// `FileSystemId`, required: text, matching `^\S{1,200}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-m2-environment-efsstorageconfiguration.html#cfn-m2-environment-efsstorageconfiguration-filesystemid)
    #[formwork(name = "FileSystemId", required, pattern = r"^\S{1,200}$")]
    pub file_system_id: Prop<String>,
    /// `MountPoint`, required: text, matching `^\S{1,200}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-m2-environment-efsstorageconfiguration.html#cfn-m2-environment-efsstorageconfiguration-mountpoint)
    #[formwork(name = "MountPoint", required, pattern = r"^\S{1,200}$")]
    pub mount_point: Prop<String>,
}

/// An object within `AWS::M2::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct FsxStorageConfiguration {
    /// `FileSystemId`, required: text, matching `^\S{1,200}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-m2-environment-fsxstorageconfiguration.html#cfn-m2-environment-fsxstorageconfiguration-filesystemid)
    #[formwork(name = "FileSystemId", required, pattern = r"^\S{1,200}$")]
    pub file_system_id: Prop<String>,
    /// `MountPoint`, required: text, matching `^\S{1,200}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-m2-environment-fsxstorageconfiguration.html#cfn-m2-environment-fsxstorageconfiguration-mountpoint)
    #[formwork(name = "MountPoint", required, pattern = r"^\S{1,200}$")]
    pub mount_point: Prop<String>,
}

/// An object within `AWS::M2::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct HighAvailabilityConfig {
    /// `DesiredCapacity`, required: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-m2-environment-highavailabilityconfig.html#cfn-m2-environment-highavailabilityconfig-desiredcapacity)
    #[formwork(name = "DesiredCapacity", required, min = 1, max = 100)]
    pub desired_capacity: Prop<i64>,
}

/// The listed values of some text within `AWS::M2::Environment`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkType {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `dual`
    #[formwork(name = "dual")]
    Dual,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum StorageConfiguration {
    /// `Efs`: `EfsStorageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-m2-environment-storageconfiguration.html#cfn-m2-environment-storageconfiguration-efs)
    #[formwork(name = "Efs")]
    Efs(Token<EfsStorageConfiguration>),
    /// `Fsx`: `FsxStorageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-m2-environment-storageconfiguration.html#cfn-m2-environment-storageconfiguration-fsx)
    #[formwork(name = "Fsx")]
    Fsx(Token<FsxStorageConfiguration>),
}
