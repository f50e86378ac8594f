// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpaces::Workspace` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

pub use super::connection_alias::Tag;
pub use super::connection_alias::TagBuilder;

/// `AWS::WorkSpaces::Workspace`.
///
/// `Ref` gives its `WorkspaceId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WorkSpaces::Workspace", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
    workspace_id: kinds::OtherId = "WorkspaceId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("WorkspaceId"), create_only("DirectoryId", "UserName"),
    maybe_create_only(
        "BundleId", "RootVolumeEncryptionEnabled", "UserVolumeEncryptionEnabled", "VolumeEncryptionKey",
    ),
    read_permissions("workspaces:DescribeWorkspaces", "workspaces:DescribeTags"),
)]
#[non_exhaustive]
pub struct Workspace {
    /// `BundleId`, required: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspace.html#cfn-workspaces-workspace-bundleid)
    #[formwork(name = "BundleId", required)]
    pub bundle_id: Prop<String>,
    /// `DirectoryId`, required: `WorkSpacesDirectoryId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspace.html#cfn-workspaces-workspace-directoryid)
    #[formwork(name = "DirectoryId", required)]
    pub directory_id: Prop<accepts::WorkSpacesDirectoryId>,
    /// `RootVolumeEncryptionEnabled`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspace.html#cfn-workspaces-workspace-rootvolumeencryptionenabled)
    #[formwork(name = "RootVolumeEncryptionEnabled")]
    pub root_volume_encryption_enabled: Prop<bool>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspace.html#cfn-workspaces-workspace-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UserName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspace.html#cfn-workspaces-workspace-username)
    #[formwork(name = "UserName", required)]
    pub user_name: Prop<String>,
    /// `UserVolumeEncryptionEnabled`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspace.html#cfn-workspaces-workspace-uservolumeencryptionenabled)
    #[formwork(name = "UserVolumeEncryptionEnabled")]
    pub user_volume_encryption_enabled: Prop<bool>,
    /// `VolumeEncryptionKey`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspace.html#cfn-workspaces-workspace-volumeencryptionkey)
    #[formwork(name = "VolumeEncryptionKey")]
    pub volume_encryption_key: Prop<String>,
    /// `WorkspaceProperties`: `WorkspaceProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspace.html#cfn-workspaces-workspace-workspaceproperties)
    #[formwork(name = "WorkspaceProperties")]
    pub workspace_properties: Prop<WorkspaceProperties>,
}

/// An object within `AWS::WorkSpaces::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkspaceProperties {
    /// `ComputeTypeName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspace-workspaceproperties.html#cfn-workspaces-workspace-workspaceproperties-computetypename)
    #[formwork(name = "ComputeTypeName")]
    pub compute_type_name: Prop<String>,
    /// `RootVolumeSizeGib`: an integer, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspace-workspaceproperties.html#cfn-workspaces-workspace-workspaceproperties-rootvolumesizegib)
    #[formwork(name = "RootVolumeSizeGib")]
    pub root_volume_size_gib: Prop<i64>,
    /// `RunningMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspace-workspaceproperties.html#cfn-workspaces-workspace-workspaceproperties-runningmode)
    #[formwork(name = "RunningMode")]
    pub running_mode: Prop<String>,
    /// `RunningModeAutoStopTimeoutInMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspace-workspaceproperties.html#cfn-workspaces-workspace-workspaceproperties-runningmodeautostoptimeoutinminutes)
    #[formwork(name = "RunningModeAutoStopTimeoutInMinutes")]
    pub running_mode_auto_stop_timeout_in_minutes: Prop<i64>,
    /// `UserVolumeSizeGib`: an integer, in GiB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspace-workspaceproperties.html#cfn-workspaces-workspace-workspaceproperties-uservolumesizegib)
    #[formwork(name = "UserVolumeSizeGib")]
    pub user_volume_size_gib: Prop<i64>,
}
