// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::Volume` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::Volume`.
///
/// Set at least one of `AvailabilityZone`, `AvailabilityZoneId`, `SourceVolumeId`.
///
/// `Ref` gives its `VolumeId`. Deleting it loses data or an identity. It takes the `Snapshot` policy.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::Volume", reference = kinds::VolumeId)]
#[formwork(attributes(
    volume_id: kinds::VolumeId = "VolumeId",
))]
#[formwork(stands_for(
    kinds::VolumeId = Ref,
    accepts::VolumeId = Ref,
))]
#[formwork(
    stateful, snapshot, tags = "Tags", identifier("VolumeId"),
    write_only("MultiAvailabilityZoneConfiguration/ForceDetachStandby", "OutpostArn"),
    read_permissions("ec2:DescribeVolumes", "ec2:DescribeVolumeAttribute", "ec2:DescribeTags"),
)]
#[formwork(at_least_one_of("AvailabilityZone", "AvailabilityZoneId", "SourceVolumeId"))]
#[non_exhaustive]
pub struct Volume {
    /// `AutoEnableIO`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-autoenableio)
    #[formwork(name = "AutoEnableIO")]
    pub auto_enable_io: Prop<bool>,
    /// `AvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-availabilityzoneid)
    #[formwork(name = "AvailabilityZoneId")]
    pub availability_zone_id: Prop<String>,
    /// `Encrypted`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-encrypted)
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `Iops`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-iops)
    #[formwork(name = "Iops")]
    pub iops: Prop<i64>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MultiAttachEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-multiattachenabled)
    #[formwork(name = "MultiAttachEnabled")]
    pub multi_attach_enabled: Prop<bool>,
    /// `MultiAvailabilityZoneConfiguration`: `MultiAvailabilityZoneConfiguration`.
    #[formwork(name = "MultiAvailabilityZoneConfiguration")]
    pub multi_availability_zone_configuration: Prop<MultiAvailabilityZoneConfiguration>,
    /// `OutpostArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-outpostarn)
    #[formwork(name = "OutpostArn")]
    pub outpost_arn: Prop<AnyArn>,
    /// `Size`: an integer, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-size)
    #[formwork(name = "Size")]
    pub size: Prop<i64>,
    /// `SnapshotId`: `Ec2SnapshotId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-snapshotid)
    #[formwork(name = "SnapshotId")]
    pub snapshot_id: Prop<accepts::Ec2SnapshotId>,
    /// `SourceVolumeId`: `VolumeId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-sourcevolumeid)
    #[formwork(name = "SourceVolumeId")]
    pub source_volume_id: Prop<accepts::VolumeId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Throughput`: an integer. Default: `125`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-throughput)
    #[formwork(name = "Throughput")]
    pub throughput: Prop<i64>,
    /// `TrimOnAttach`: `TrimOnAttach`. Variants: `Disabled`, `Enabled`.
    #[formwork(name = "TrimOnAttach")]
    pub trim_on_attach: Prop<TrimOnAttach>,
    /// `VolumeInitializationRate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-volumeinitializationrate)
    #[formwork(name = "VolumeInitializationRate")]
    pub volume_initialization_rate: Prop<i64>,
    /// `VolumeType`: `VolumeType`. Variants: `Gp2`, `Gp3`, `Gp3a`, `Io1`, `Io2`, `Io2a`, `Sc1`, `St1`, `Standard`. Default: `gp2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volume.html#cfn-ec2-volume-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<VolumeType>,
}

/// The listed values of some text within `AWS::EC2::Volume`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum ConfigurationType {
    /// `multi-az-1`
    #[formwork(name = "multi-az-1")]
    MultiAz1,
}

/// An object within `AWS::EC2::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiAvailabilityZoneConfiguration {
    /// `ConfigurationType`: `ConfigurationType`. Variants: `MultiAz1`.
    #[formwork(name = "ConfigurationType")]
    pub configuration_type: Prop<ConfigurationType>,
    /// `ForceDetachStandby`: a boolean.
    #[formwork(name = "ForceDetachStandby")]
    pub force_detach_standby: Prop<bool>,
    /// `StandbyAvailabilityZones`: a list, exactly 1 item; each `StandbyAvailabilityZone`.
    #[formwork(name = "StandbyAvailabilityZones", min_items = 1, max_items = 1)]
    pub standby_availability_zones: Prop<Vec<StandbyAvailabilityZone>>,
}

/// An object within `AWS::EC2::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct StandbyAvailabilityZone {
    /// `AvailabilityZone`: `AvailabilityZoneName`, at least 1 character.
    #[formwork(name = "AvailabilityZone", min_length = 1)]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text, at least 1 character.
    #[formwork(name = "AvailabilityZoneId", min_length = 1)]
    pub availability_zone_id: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::Volume`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum TrimOnAttach {
    /// `disabled`
    #[formwork(name = "disabled")]
    Disabled,
    /// `enabled`
    #[formwork(name = "enabled")]
    Enabled,
}

/// The listed values of some text within `AWS::EC2::Volume`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum VolumeType {
    /// `gp2`
    #[formwork(name = "gp2")]
    Gp2,
    /// `gp3`
    #[formwork(name = "gp3")]
    Gp3,
    /// `gp3a`
    #[formwork(name = "gp3a")]
    Gp3a,
    /// `io1`
    #[formwork(name = "io1")]
    Io1,
    /// `io2`
    #[formwork(name = "io2")]
    Io2,
    /// `io2a`
    #[formwork(name = "io2a")]
    Io2a,
    /// `sc1`
    #[formwork(name = "sc1")]
    Sc1,
    /// `st1`
    #[formwork(name = "st1")]
    St1,
    /// `standard`
    #[formwork(name = "standard")]
    Standard,
}
