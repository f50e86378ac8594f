// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkspacesInstances::Volume` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::WorkspacesInstances::Volume`.
///
/// `Ref` gives its `VolumeId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volume.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WorkspacesInstances::Volume", reference = kinds::WorkspacesInstancesVolumeId)]
#[formwork(attributes(
    volume_id: kinds::WorkspacesInstancesVolumeId = "VolumeId",
))]
#[formwork(stands_for(
    kinds::WorkspacesInstancesVolumeId = Ref,
    accepts::WorkspacesInstancesVolumeId = Ref,
))]
#[formwork(
    stateful, identifier("VolumeId"),
    create_only(
        "AvailabilityZone", "Encrypted", "Iops", "KmsKeyId", "SizeInGB", "SnapshotId", "TagSpecifications",
        "Throughput", "VolumeType",
    ),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ec2:DescribeVolumes"),
)]
#[non_exhaustive]
pub struct Volume {
    /// `AvailabilityZone`, required: `AvailabilityZoneName`, at most 64 characters, matching `^[a-z]{2}-[a-z]+-\d[a-z](-[a-z0-9]+)?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volume.html#cfn-workspacesinstances-volume-availabilityzone)
    #[formwork(
        name = "AvailabilityZone", required, max_length = 64,
        pattern = r"^[a-z]{2}-[a-z]+-\d[a-z](-[a-z0-9]+)?$",
    )]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `Encrypted`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volume.html#cfn-workspacesinstances-volume-encrypted)
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `Iops`: an integer, at least 0. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volume.html#cfn-workspacesinstances-volume-iops)
    #[formwork(name = "Iops", min = 0)]
    pub iops: Prop<i64>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volume.html#cfn-workspacesinstances-volume-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 128)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `SizeInGB`: an integer, 0 to 16384, in GB. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volume.html#cfn-workspacesinstances-volume-sizeingb)
    #[formwork(name = "SizeInGB", min = 0, max = 16384)]
    pub size_in_gb: Prop<i64>,
    /// `SnapshotId`: text, matching `^snap-[0-9a-zA-Z]{1,63}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volume.html#cfn-workspacesinstances-volume-snapshotid)
    #[formwork(name = "SnapshotId", pattern = "^snap-[0-9a-zA-Z]{1,63}$")]
    pub snapshot_id: Prop<String>,
    /// `TagSpecifications`: a list, at most 30 items; each `TagSpecification`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volume.html#cfn-workspacesinstances-volume-tagspecifications)
    #[formwork(name = "TagSpecifications", max_items = 30)]
    pub tag_specifications: Prop<Vec<TagSpecification>>,
    /// `Throughput`: an integer, at least 0. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volume.html#cfn-workspacesinstances-volume-throughput)
    #[formwork(name = "Throughput", min = 0)]
    pub throughput: Prop<i64>,
    /// `VolumeType`: `VolumeType`. Variants: `Standard`, `Io1`, `Io2`, `Gp2`, `Sc1`, `St1`, `Gp3`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volume.html#cfn-workspacesinstances-volume-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<VolumeType>,
}

/// The listed values of some text within `AWS::WorkspacesInstances::Volume` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `instance`
    #[formwork(name = "instance")]
    Instance,
    /// `volume`
    #[formwork(name = "volume")]
    Volume,
    /// `spot-instances-request`
    #[formwork(name = "spot-instances-request")]
    SpotInstancesRequest,
    /// `network-interface`
    #[formwork(name = "network-interface")]
    NetworkInterface,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]+)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]+)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::WorkspacesInstances::Volume`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagSpecification {
    /// `ResourceType`: `ResourceType`. Variants: `Instance`, `Volume`, `SpotInstancesRequest`, `NetworkInterface`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-volume-tagspecification.html#cfn-workspacesinstances-volume-tagspecification-resourcetype)
    #[formwork(name = "ResourceType")]
    pub resource_type: Prop<ResourceType>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspacesinstances-volume-tagspecification.html#cfn-workspacesinstances-volume-tagspecification-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::WorkspacesInstances::Volume` and others.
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
