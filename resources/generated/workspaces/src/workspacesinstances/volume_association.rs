// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkspacesInstances::VolumeAssociation` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Resource};

/// `AWS::WorkspacesInstances::VolumeAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volumeassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WorkspacesInstances::VolumeAssociation")]
#[formwork(
    identifier("WorkspaceInstanceId", "VolumeId", "Device"),
    physical_name("WorkspaceInstanceId", "VolumeId", "Device"),
    create_only("Device", "DisassociateMode", "VolumeId", "WorkspaceInstanceId"),
    write_only("DisassociateMode"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ec2:DescribeVolumes", "workspaces-instances:GetWorkspaceInstance"),
)]
#[non_exhaustive]
pub struct VolumeAssociation {
    /// `Device`, required: text, at most 32 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volumeassociation.html#cfn-workspacesinstances-volumeassociation-device)
    #[formwork(name = "Device", required, max_length = 32)]
    pub device: Prop<String>,
    /// `DisassociateMode`: `DisassociateMode`. Variants: `Force`, `NoForce`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volumeassociation.html#cfn-workspacesinstances-volumeassociation-disassociatemode)
    #[formwork(name = "DisassociateMode")]
    pub disassociate_mode: Prop<DisassociateMode>,
    /// `VolumeId`, required: `WorkspacesInstancesVolumeId`, matching `^vol-[0-9a-zA-Z]{1,63}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volumeassociation.html#cfn-workspacesinstances-volumeassociation-volumeid)
    #[formwork(name = "VolumeId", required, pattern = "^vol-[0-9a-zA-Z]{1,63}$")]
    pub volume_id: Prop<accepts::WorkspacesInstancesVolumeId>,
    /// `WorkspaceInstanceId`, required: `WorkspacesInstancesWorkspaceInstanceId`, matching `^wsinst-[0-9a-zA-Z]{8,63}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesinstances-volumeassociation.html#cfn-workspacesinstances-volumeassociation-workspaceinstanceid)
    #[formwork(name = "WorkspaceInstanceId", required, pattern = "^wsinst-[0-9a-zA-Z]{8,63}$")]
    pub workspace_instance_id: Prop<accepts::WorkspacesInstancesWorkspaceInstanceId>,
}

/// The listed values of some text within `AWS::WorkspacesInstances::VolumeAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DisassociateMode {
    /// `FORCE`
    #[formwork(name = "FORCE")]
    Force,
    /// `NO_FORCE`
    #[formwork(name = "NO_FORCE")]
    NoForce,
}
