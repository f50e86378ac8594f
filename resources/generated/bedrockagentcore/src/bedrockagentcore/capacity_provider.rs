// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::CapacityProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::BedrockAgentCore::CapacityProvider`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-capacityprovider.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::BedrockAgentCore::CapacityProvider",
    reference = kinds::BedrockAgentCoreCapacityProviderArn,
)]
#[formwork(attributes(
    arn: kinds::BedrockAgentCoreCapacityProviderArn = "Arn",
    capacity_provider_id: kinds::OtherId = "CapacityProviderId",
    created_at: String = "CreatedAt",
    last_updated_at: String = "LastUpdatedAt",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockAgentCoreCapacityProviderArn = Ref,
    accepts::BedrockAgentCoreCapacityProviderArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("ComputeConfiguration", "Name", "PermissionsConfiguration"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetCapacityProvider", "bedrock-agentcore:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct CapacityProvider {
    /// `ComputeConfiguration`, required: `ComputeConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-capacityprovider.html#cfn-bedrockagentcore-capacityprovider-computeconfiguration)
    #[formwork(name = "ComputeConfiguration", required)]
    pub compute_configuration: Prop<ComputeConfiguration>,
    /// `Description`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-capacityprovider.html#cfn-bedrockagentcore-capacityprovider-description)
    #[formwork(name = "Description", min_length = 1, max_length = 4096)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 48 characters, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-capacityprovider.html#cfn-bedrockagentcore-capacityprovider-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 48,
        pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$",
    )]
    pub name: Prop<String>,
    /// `PermissionsConfiguration`, required: `PermissionsConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-capacityprovider.html#cfn-bedrockagentcore-capacityprovider-permissionsconfiguration)
    #[formwork(name = "PermissionsConfiguration", required)]
    pub permissions_configuration: Prop<PermissionsConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-capacityprovider.html#cfn-bedrockagentcore-capacityprovider-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CapacityReservationPreference {
    /// `capacity-reservations-only`
    #[formwork(name = "capacity-reservations-only")]
    CapacityReservationsOnly,
    /// `open`
    #[formwork(name = "open")]
    Open,
    /// `none`
    #[formwork(name = "none")]
    None,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityReservationSpecification {
    /// `CapacityReservationPreference`: `CapacityReservationPreference`. Variants: `CapacityReservationsOnly`, `Open`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-capacityreservationspecification.html#cfn-bedrockagentcore-capacityprovider-capacityreservationspecification-capacityreservationpreference)
    #[formwork(name = "CapacityReservationPreference")]
    pub capacity_reservation_preference: Prop<CapacityReservationPreference>,
    /// `CapacityReservationTarget`: `CapacityReservationTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-capacityreservationspecification.html#cfn-bedrockagentcore-capacityprovider-capacityreservationspecification-capacityreservationtarget)
    #[formwork(name = "CapacityReservationTarget")]
    pub capacity_reservation_target: Prop<CapacityReservationTarget>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapacityReservationTarget {
    /// `CapacityReservationId`: text, 1 to 255 characters, matching `^cr-[0-9a-z]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-capacityreservationtarget.html#cfn-bedrockagentcore-capacityprovider-capacityreservationtarget-capacityreservationid)
    #[formwork(
        name = "CapacityReservationId", min_length = 1, max_length = 255,
        pattern = "^cr-[0-9a-z]+$",
    )]
    pub capacity_reservation_id: Prop<String>,
    /// `CapacityReservationResourceGroupArn`: `ResourceGroupsGroupArn`, 1 to 2048 characters, matching `^arn:aws(-[^:]+)?:resource-groups:[a-z0-9-]+:[0-9]{12}:group/[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-capacityreservationtarget.html#cfn-bedrockagentcore-capacityprovider-capacityreservationtarget-capacityreservationresourcegrouparn)
    #[formwork(
        name = "CapacityReservationResourceGroupArn", min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:resource-groups:[a-z0-9-]+:[0-9]{12}:group/[a-zA-Z0-9_-]+$",
    )]
    pub capacity_reservation_resource_group_arn: Prop<accepts::ResourceGroupsGroupArn>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeConfiguration {
    /// `Ec2Configuration`, required: `Ec2Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-computeconfiguration.html#cfn-bedrockagentcore-capacityprovider-computeconfiguration-ec2configuration)
    #[formwork(name = "Ec2Configuration", required)]
    pub ec2_configuration: Prop<Ec2Configuration>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct CpuOptions {
    /// `NestedVirtualization`: `NestedVirtualization`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-cpuoptions.html#cfn-bedrockagentcore-capacityprovider-cpuoptions-nestedvirtualization)
    #[formwork(name = "NestedVirtualization")]
    pub nested_virtualization: Prop<NestedVirtualization>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct EbsVolumeConfiguration {
    /// `Encrypted`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ebsvolumeconfiguration-encrypted)
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `Iops`: an integer, 100 to 256000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ebsvolumeconfiguration-iops)
    #[formwork(name = "Iops", min = 100, max = 256000)]
    pub iops: Prop<i64>,
    /// `KmsKeyId`: `KeyArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ebsvolumeconfiguration-kmskeyid)
    #[formwork(
        name = "KmsKeyId", min_length = 20, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:kms:[a-z0-9-]+:[0-9]{12}:key/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub kms_key_id: Prop<accepts::KeyArn>,
    /// `Name`, required: text, 1 to 48 characters, matching `^[a-zA-Z][a-zA-Z0-9_-]{0,47}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ebsvolumeconfiguration-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 48,
        pattern = "^[a-zA-Z][a-zA-Z0-9_-]{0,47}$",
    )]
    pub name: Prop<String>,
    /// `SizeGiB`, required: an integer, 1 to 65536, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ebsvolumeconfiguration-sizegib)
    #[formwork(name = "SizeGiB", required, min = 1, max = 65536)]
    pub size_gib: Prop<i64>,
    /// `SnapshotId`: text, 13 to 64 characters, matching `^snap-[a-f0-9]{8,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ebsvolumeconfiguration-snapshotid)
    #[formwork(name = "SnapshotId", min_length = 13, max_length = 64, pattern = "^snap-[a-f0-9]{8,17}$")]
    pub snapshot_id: Prop<String>,
    /// `Throughput`: an integer, 125 to 2000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ebsvolumeconfiguration-throughput)
    #[formwork(name = "Throughput", min = 125, max = 2000)]
    pub throughput: Prop<i64>,
    /// `VolumeType`: `VolumeType`. Variants: `Standard`, `Io1`, `Io2`, `Gp2`, `Sc1`, `St1`, `Gp3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ebsvolumeconfiguration-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<VolumeType>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ec2Configuration {
    /// `LaunchTemplateSource`, required: `LaunchTemplateSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ec2configuration.html#cfn-bedrockagentcore-capacityprovider-ec2configuration-launchtemplatesource)
    #[formwork(name = "LaunchTemplateSource", required)]
    pub launch_template_source: Prop<LaunchTemplateSource>,
    /// `LifecycleConfiguration`: `InstanceLifecycleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ec2configuration.html#cfn-bedrockagentcore-capacityprovider-ec2configuration-lifecycleconfiguration)
    #[formwork(name = "LifecycleConfiguration")]
    pub lifecycle_configuration: Prop<InstanceLifecycleConfiguration>,
    /// `RootVolume`: `RootVolumeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ec2configuration.html#cfn-bedrockagentcore-capacityprovider-ec2configuration-rootvolume)
    #[formwork(name = "RootVolume")]
    pub root_volume: Prop<RootVolumeConfiguration>,
    /// `Volumes`: a list, at most 5 items; each `VolumeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ec2configuration.html#cfn-bedrockagentcore-capacityprovider-ec2configuration-volumes)
    #[formwork(name = "Volumes", max_items = 5)]
    pub volumes: Prop<Vec<VolumeConfiguration>>,
    /// `VpcConfiguration`, required: `VpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ec2configuration.html#cfn-bedrockagentcore-capacityprovider-ec2configuration-vpcconfiguration)
    #[formwork(name = "VpcConfiguration", required)]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct EphemeralBlockDeviceMapping {
    /// `DeviceName`: text, 1 to 255 characters, matching `^[a-zA-Z0-9/._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ephemeralblockdevicemapping.html#cfn-bedrockagentcore-capacityprovider-ephemeralblockdevicemapping-devicename)
    #[formwork(name = "DeviceName", min_length = 1, max_length = 255, pattern = "^[a-zA-Z0-9/._-]+$")]
    pub device_name: Prop<String>,
    /// `Ebs`: `EphemeralEbsVolumeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ephemeralblockdevicemapping.html#cfn-bedrockagentcore-capacityprovider-ephemeralblockdevicemapping-ebs)
    #[formwork(name = "Ebs")]
    pub ebs: Prop<EphemeralEbsVolumeConfiguration>,
    /// `VirtualName`: text, 1 to 255 characters, matching `^ephemeral[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ephemeralblockdevicemapping.html#cfn-bedrockagentcore-capacityprovider-ephemeralblockdevicemapping-virtualname)
    #[formwork(name = "VirtualName", min_length = 1, max_length = 255, pattern = "^ephemeral[0-9]+$")]
    pub virtual_name: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct EphemeralEbsVolumeConfiguration {
    /// `EbsCardIndex`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration-ebscardindex)
    #[formwork(name = "EbsCardIndex", min = 0)]
    pub ebs_card_index: Prop<i64>,
    /// `Encrypted`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration-encrypted)
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `Iops`: an integer, 100 to 256000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration-iops)
    #[formwork(name = "Iops", min = 100, max = 256000)]
    pub iops: Prop<i64>,
    /// `KmsKeyId`: `KeyArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration-kmskeyid)
    #[formwork(
        name = "KmsKeyId", min_length = 20, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:kms:[a-z0-9-]+:[0-9]{12}:key/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub kms_key_id: Prop<accepts::KeyArn>,
    /// `SnapshotId`: text, 13 to 64 characters, matching `^snap-[a-f0-9]{8,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration-snapshotid)
    #[formwork(name = "SnapshotId", min_length = 13, max_length = 64, pattern = "^snap-[a-f0-9]{8,17}$")]
    pub snapshot_id: Prop<String>,
    /// `Throughput`: an integer, 125 to 2000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration-throughput)
    #[formwork(name = "Throughput", min = 125, max = 2000)]
    pub throughput: Prop<i64>,
    /// `VolumeInitializationRate`: an integer, 100 to 300. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration-volumeinitializationrate)
    #[formwork(name = "VolumeInitializationRate", min = 100, max = 300)]
    pub volume_initialization_rate: Prop<i64>,
    /// `VolumeSize`: an integer, 1 to 65536, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration-volumesize)
    #[formwork(name = "VolumeSize", min = 1, max = 65536)]
    pub volume_size: Prop<i64>,
    /// `VolumeType`: `VolumeType`. Variants: `Standard`, `Io1`, `Io2`, `Gp2`, `Sc1`, `St1`, `Gp3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-ephemeralebsvolumeconfiguration-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<VolumeType>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceLifecycleConfiguration {
    /// `IdleInstanceTimeout`: an integer, 60 to 1209600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-instancelifecycleconfiguration.html#cfn-bedrockagentcore-capacityprovider-instancelifecycleconfiguration-idleinstancetimeout)
    #[formwork(name = "IdleInstanceTimeout", min = 60, max = 1209600)]
    pub idle_instance_timeout: Prop<i64>,
    /// `MaxLifetime`: an integer, 60 to 1209600, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-instancelifecycleconfiguration.html#cfn-bedrockagentcore-capacityprovider-instancelifecycleconfiguration-maxlifetime)
    #[formwork(name = "MaxLifetime", min = 60, max = 1209600)]
    pub max_lifetime: Prop<i64>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceRequirements {
    /// `AllowedInstanceTypes`, required: a list, 1 to 30 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-instancerequirements.html#cfn-bedrockagentcore-capacityprovider-instancerequirements-allowedinstancetypes)
    #[formwork(
        name = "AllowedInstanceTypes", required, min_items = 1, max_items = 30,
        items(min_length = 1, max_length = 255),
    )]
    pub allowed_instance_types: Prop<Vec<String>>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchParameters {
    /// `CapacityReservationSpecification`: `CapacityReservationSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-launchparameters.html#cfn-bedrockagentcore-capacityprovider-launchparameters-capacityreservationspecification)
    #[formwork(name = "CapacityReservationSpecification")]
    pub capacity_reservation_specification: Prop<CapacityReservationSpecification>,
    /// `CpuOptions`: `CpuOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-launchparameters.html#cfn-bedrockagentcore-capacityprovider-launchparameters-cpuoptions)
    #[formwork(name = "CpuOptions")]
    pub cpu_options: Prop<CpuOptions>,
    /// `EphemeralVolumes`: a list, at most 5 items; each `EphemeralBlockDeviceMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-launchparameters.html#cfn-bedrockagentcore-capacityprovider-launchparameters-ephemeralvolumes)
    #[formwork(name = "EphemeralVolumes", max_items = 5)]
    pub ephemeral_volumes: Prop<Vec<EphemeralBlockDeviceMapping>>,
    /// `InstanceProfileArn`: `InstanceProfileArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-launchparameters.html#cfn-bedrockagentcore-capacityprovider-launchparameters-instanceprofilearn)
    #[formwork(
        name = "InstanceProfileArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:aws(-[^:]+)?:iam::[0-9]{12}:instance-profile/([!-~]{1,510}/)?([\w+=,.@-]{1,128})$",
    )]
    pub instance_profile_arn: Prop<accepts::InstanceProfileArn>,
    /// `InstanceRequirements`, required: `InstanceRequirements`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-launchparameters.html#cfn-bedrockagentcore-capacityprovider-launchparameters-instancerequirements)
    #[formwork(name = "InstanceRequirements", required)]
    pub instance_requirements: Prop<InstanceRequirements>,
    /// `LicenseSpecifications`: a list, at most 5 items; each `LicenseSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-launchparameters.html#cfn-bedrockagentcore-capacityprovider-launchparameters-licensespecifications)
    #[formwork(name = "LicenseSpecifications", max_items = 5)]
    pub license_specifications: Prop<Vec<LicenseSpecification>>,
    /// `Monitoring`: `Monitoring`. Variants: `Basic`, `Detailed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-launchparameters.html#cfn-bedrockagentcore-capacityprovider-launchparameters-monitoring)
    #[formwork(name = "Monitoring")]
    pub monitoring: Prop<Monitoring>,
    /// `OperatingSystem`, required: `OperatingSystem`. Variants: `LinuxX86_64`, `LinuxArm64`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-launchparameters.html#cfn-bedrockagentcore-capacityprovider-launchparameters-operatingsystem)
    #[formwork(name = "OperatingSystem", required)]
    pub operating_system: Prop<OperatingSystem>,
    /// `PropagatedTags`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-launchparameters.html#cfn-bedrockagentcore-capacityprovider-launchparameters-propagatedtags)
    #[formwork(name = "PropagatedTags", key_pattern = "^.+$")]
    pub propagated_tags: Prop<Map<String>>,
    /// `SshKeyName`: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-launchparameters.html#cfn-bedrockagentcore-capacityprovider-launchparameters-sshkeyname)
    #[formwork(
        name = "SshKeyName", min_length = 1, max_length = 255,
        pattern = "^[!-~][ -~]*[!-~]$|^[!-~]$",
    )]
    pub ssh_key_name: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchTemplateSource {
    /// `LaunchParameters`, required: `LaunchParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-launchtemplatesource.html#cfn-bedrockagentcore-capacityprovider-launchtemplatesource-launchparameters)
    #[formwork(name = "LaunchParameters", required)]
    pub launch_parameters: Prop<LaunchParameters>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct LicenseSpecification {
    /// `LicenseConfigurationArn`, required: `LicenseManagerLicenseConfigurationArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-licensespecification.html#cfn-bedrockagentcore-capacityprovider-licensespecification-licenseconfigurationarn)
    #[formwork(
        name = "LicenseConfigurationArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:license-manager:[a-z0-9-]+:[0-9]{12}:license-configuration:[a-zA-Z0-9_-]+$",
    )]
    pub license_configuration_arn: Prop<accepts::LicenseManagerLicenseConfigurationArn>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Monitoring {
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `DETAILED`
    #[formwork(name = "DETAILED")]
    Detailed,
}

/// The listed values of some text within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NestedVirtualization {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OperatingSystem {
    /// `LINUX_X86_64`
    #[formwork(name = "LINUX_X86_64")]
    LinuxX86_64,
    /// `LINUX_ARM64`
    #[formwork(name = "LINUX_ARM64")]
    LinuxArm64,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct PermissionsConfiguration {
    /// `CapacityProviderOperatorRoleArn`, required: `RoleArn`, 1 to 2048 characters, matching `^arn:aws(-[^:]+)?:iam::([0-9]{12})?:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-permissionsconfiguration.html#cfn-bedrockagentcore-capacityprovider-permissionsconfiguration-capacityprovideroperatorrolearn)
    #[formwork(
        name = "CapacityProviderOperatorRoleArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:iam::([0-9]{12})?:role/.+$",
    )]
    pub capacity_provider_operator_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct RootVolumeConfiguration {
    /// `Encrypted`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-rootvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-rootvolumeconfiguration-encrypted)
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `FreeSpaceGiB`: an integer, 2 to 65000, in GiB. Default: `8`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-rootvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-rootvolumeconfiguration-freespacegib)
    #[formwork(name = "FreeSpaceGiB", min = 2, max = 65000)]
    pub free_space_gib: Prop<i64>,
    /// `Iops`: an integer, 100 to 256000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-rootvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-rootvolumeconfiguration-iops)
    #[formwork(name = "Iops", min = 100, max = 256000)]
    pub iops: Prop<i64>,
    /// `KmsKeyId`: `KeyArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-rootvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-rootvolumeconfiguration-kmskeyid)
    #[formwork(
        name = "KmsKeyId", min_length = 20, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:kms:[a-z0-9-]+:[0-9]{12}:key/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub kms_key_id: Prop<accepts::KeyArn>,
    /// `Throughput`: an integer, 125 to 2000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-rootvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-rootvolumeconfiguration-throughput)
    #[formwork(name = "Throughput", min = 125, max = 2000)]
    pub throughput: Prop<i64>,
    /// `VolumeType`: `VolumeType`. Variants: `Standard`, `Io1`, `Io2`, `Gp2`, `Sc1`, `St1`, `Gp3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-rootvolumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-rootvolumeconfiguration-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<VolumeType>,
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

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct VolumeConfiguration {
    /// `EbsConfiguration`, required: `EbsVolumeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-volumeconfiguration.html#cfn-bedrockagentcore-capacityprovider-volumeconfiguration-ebsconfiguration)
    #[formwork(name = "EbsConfiguration", required)]
    pub ebs_configuration: Prop<EbsVolumeConfiguration>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VolumeType {
    /// `standard`
    #[formwork(name = "standard")]
    Standard,
    /// `io1`
    #[formwork(name = "io1")]
    Io1,
    /// `io2`
    #[formwork(name = "io2")]
    Io2,
    /// `gp2`
    #[formwork(name = "gp2")]
    Gp2,
    /// `sc1`
    #[formwork(name = "sc1")]
    Sc1,
    /// `st1`
    #[formwork(name = "st1")]
    St1,
    /// `gp3`
    #[formwork(name = "gp3")]
    Gp3,
}

/// An object within `AWS::BedrockAgentCore::CapacityProvider`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfiguration {
    /// `SecurityGroups`, required: a list, 1 to 16 items; each `SecurityGroupId`, matching `^sg-[0-9a-zA-Z]{8,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-vpcconfiguration.html#cfn-bedrockagentcore-capacityprovider-vpcconfiguration-securitygroups)
    #[formwork(
        name = "SecurityGroups", required, min_items = 1, max_items = 16,
        items(pattern = "^sg-[0-9a-zA-Z]{8,17}$"),
    )]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Subnets`, required: a list, 1 to 16 items; each `SubnetId`, matching `^subnet-[0-9a-zA-Z]{8,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-capacityprovider-vpcconfiguration.html#cfn-bedrockagentcore-capacityprovider-vpcconfiguration-subnets)
    #[formwork(
        name = "Subnets", required, min_items = 1, max_items = 16,
        items(pattern = "^subnet-[0-9a-zA-Z]{8,17}$"),
    )]
    pub subnets: Prop<Vec<accepts::SubnetId>>,
}
