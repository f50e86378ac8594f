// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::StorageGateway::Volume` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::nfs_file_share::Tag;
pub use super::nfs_file_share::TagBuilder;

/// `AWS::StorageGateway::Volume`.
///
/// `Ref` gives its `VolumeARN`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-volume.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::StorageGateway::Volume", reference = kinds::StorageGatewayVolumeArn)]
#[formwork(attributes(
    created_date: String = "CreatedDate",
    target_arn: String = "TargetARN",
    volume_arn: kinds::StorageGatewayVolumeArn = "VolumeARN",
    volume_attachment_status: String = "VolumeAttachmentStatus",
    volume_id: kinds::OtherId = "VolumeId",
    volume_status: String = "VolumeStatus",
    volume_type: String = "VolumeType",
    volume_used_in_bytes: f64 = "VolumeUsedInBytes",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::StorageGatewayVolumeArn = Ref,
    accepts::StorageGatewayVolumeArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("VolumeARN"),
    create_only(
        "GatewayARN", "KMSEncrypted", "KMSKey", "NetworkInterfaceId", "SnapshotId", "SourceVolumeARN",
        "TargetName", "VolumeSizeInBytes",
    ),
    write_only("KMSEncrypted", "SnapshotId", "SourceVolumeARN"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions(
        "storagegateway:DescribeCachediSCSIVolumes", "storagegateway:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Volume {
    /// `GatewayARN`, required: an ARN, 50 to 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-volume.html#cfn-storagegateway-volume-gatewayarn)
    #[formwork(name = "GatewayARN", required, min_length = 50, max_length = 500)]
    pub gateway_arn: Prop<AnyArn>,
    /// `KMSEncrypted`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-volume.html#cfn-storagegateway-volume-kmsencrypted)
    #[formwork(name = "KMSEncrypted")]
    pub kms_encrypted: Prop<bool>,
    /// `KMSKey`: text, 7 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-volume.html#cfn-storagegateway-volume-kmskey)
    #[formwork(
        name = "KMSKey", min_length = 7, max_length = 2048,
        pattern = r"^(^arn:(aws(|-cn|-us-gov|-iso[A-Za-z0-9_-]*|-eusc)):kms:([a-zA-Z0-9-]+):([0-9]+):(key|alias)/(\S+)$)|(^alias/(\S+)$)$",
    )]
    pub kms_key: Prop<String>,
    /// `NetworkInterfaceId`, required: `NetworkInterfaceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-volume.html#cfn-storagegateway-volume-networkinterfaceid)
    #[formwork(name = "NetworkInterfaceId", required)]
    pub network_interface_id: Prop<accepts::NetworkInterfaceId>,
    /// `SnapshotId`: text, matching `^snap-([0-9A-Fa-f]{8}|[0-9A-Fa-f]{17})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-volume.html#cfn-storagegateway-volume-snapshotid)
    #[formwork(name = "SnapshotId", pattern = "^snap-([0-9A-Fa-f]{8}|[0-9A-Fa-f]{17})$")]
    pub snapshot_id: Prop<String>,
    /// `SourceVolumeARN`: `StorageGatewayVolumeArn`, 50 to 500 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-volume.html#cfn-storagegateway-volume-sourcevolumearn)
    #[formwork(
        name = "SourceVolumeARN", min_length = 50, max_length = 500,
        pattern = r"^arn:(aws(|-cn|-us-gov|-iso[A-Za-z0-9_-]*|-eusc)):storagegateway:[a-z\-0-9]+:[0-9]+:gateway\/(.+)\/volume\/vol-(\S+)$",
    )]
    pub source_volume_arn: Prop<accepts::StorageGatewayVolumeArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-volume.html#cfn-storagegateway-volume-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetName`, required: text, 1 to 200 characters, matching `^[-\.;a-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-volume.html#cfn-storagegateway-volume-targetname)
    #[formwork(
        name = "TargetName", required, min_length = 1, max_length = 200,
        pattern = r"^[-\.;a-z0-9]+$",
    )]
    pub target_name: Prop<String>,
    /// `VolumeSizeInBytes`, required: a number, in bytes. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-volume.html#cfn-storagegateway-volume-volumesizeinbytes)
    #[formwork(name = "VolumeSizeInBytes", required)]
    pub volume_size_in_bytes: Prop<f64>,
}
