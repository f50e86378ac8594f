// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FSx::StorageVirtualMachinePeer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::backup::Tag;
pub use super::backup::TagBuilder;

/// `AWS::FSx::StorageVirtualMachinePeer`.
///
/// `Ref` gives its `ResourceARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachinepeer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FSx::StorageVirtualMachinePeer", reference = kinds::OtherArn)]
#[formwork(attributes(
    file_system_id: String = "FileSystemId",
    lifecycle: String = "Lifecycle",
    resource_arn: kinds::OtherArn = "ResourceARN",
    state: String = "State",
    storage_virtual_machine_peer_id: kinds::OtherId = "StorageVirtualMachinePeerId",
    uuid: String = "UUID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ResourceARN"),
    create_only("PeerClusterName", "PeerSvmName", "StorageVirtualMachineId"),
    absent_from("me-central-1"),
    read_permissions("fsx:DescribeStorageVirtualMachinePeers", "fsx:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct StorageVirtualMachinePeer {
    /// `Applications`, required: a list without repeats, 1 to 4 items; each `Application`. Variants: `Snapmirror`, `FileCopy`, `LunCopy`, `Flexcache`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachinepeer.html#cfn-fsx-storagevirtualmachinepeer-applications)
    #[formwork(name = "Applications", required, min_items = 1, max_items = 4, unique_items)]
    pub applications: Prop<Vec<Application>>,
    /// `PeerClusterName`: text, 1 to 44 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,44}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachinepeer.html#cfn-fsx-storagevirtualmachinepeer-peerclustername)
    #[formwork(
        name = "PeerClusterName", min_length = 1, max_length = 44,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,44}$",
    )]
    pub peer_cluster_name: Prop<String>,
    /// `PeerSvmAlias`: text, 1 to 41 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,41}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachinepeer.html#cfn-fsx-storagevirtualmachinepeer-peersvmalias)
    #[formwork(
        name = "PeerSvmAlias", min_length = 1, max_length = 41,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,41}$",
    )]
    pub peer_svm_alias: Prop<String>,
    /// `PeerSvmName`, required: text, 1 to 47 characters, matching `^[^\u0000\u0085\u2028\u2029\r\n]{1,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachinepeer.html#cfn-fsx-storagevirtualmachinepeer-peersvmname)
    #[formwork(
        name = "PeerSvmName", required, min_length = 1, max_length = 47,
        pattern = r"^[^\u0000\u0085\u2028\u2029\r\n]{1,47}$",
    )]
    pub peer_svm_name: Prop<String>,
    /// `StorageVirtualMachineId`, required: `FsxStorageVirtualMachineId`, exactly 21 characters, matching `^(svm-[0-9a-f]{17,})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachinepeer.html#cfn-fsx-storagevirtualmachinepeer-storagevirtualmachineid)
    #[formwork(
        name = "StorageVirtualMachineId", required, min_length = 21, max_length = 21,
        pattern = "^(svm-[0-9a-f]{17,})$",
    )]
    pub storage_virtual_machine_id: Prop<accepts::FsxStorageVirtualMachineId>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fsx-storagevirtualmachinepeer.html#cfn-fsx-storagevirtualmachinepeer-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::FSx::StorageVirtualMachinePeer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Application {
    /// `SNAPMIRROR`
    #[formwork(name = "SNAPMIRROR")]
    Snapmirror,
    /// `FILE_COPY`
    #[formwork(name = "FILE_COPY")]
    FileCopy,
    /// `LUN_COPY`
    #[formwork(name = "LUN_COPY")]
    LunCopy,
    /// `FLEXCACHE`
    #[formwork(name = "FLEXCACHE")]
    Flexcache,
}
