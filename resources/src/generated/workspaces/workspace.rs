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
    /// `BundleId`, required: text. A change may replace the resource.
    #[formwork(name = "BundleId", required)]
    pub bundle_id: Prop<String>,
    /// `DirectoryId`, required: `WorkSpacesDirectoryId`. A change replaces the resource.
    #[formwork(name = "DirectoryId", required)]
    pub directory_id: Prop<accepts::WorkSpacesDirectoryId>,
    /// `RootVolumeEncryptionEnabled`: a boolean. A change may replace the resource.
    #[formwork(name = "RootVolumeEncryptionEnabled")]
    pub root_volume_encryption_enabled: Prop<bool>,
    /// `Tags`: a list; each `Tag`.
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UserName`, required: text. A change replaces the resource.
    #[formwork(name = "UserName", required)]
    pub user_name: Prop<String>,
    /// `UserVolumeEncryptionEnabled`: a boolean. A change may replace the resource.
    #[formwork(name = "UserVolumeEncryptionEnabled")]
    pub user_volume_encryption_enabled: Prop<bool>,
    /// `VolumeEncryptionKey`: text. A change may replace the resource.
    #[formwork(name = "VolumeEncryptionKey")]
    pub volume_encryption_key: Prop<String>,
    /// `WorkspaceProperties`: `WorkspaceProperties`.
    #[formwork(name = "WorkspaceProperties")]
    pub workspace_properties: Prop<WorkspaceProperties>,
}

/// An object within `AWS::WorkSpaces::Workspace`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkspaceProperties {
    /// `ComputeTypeName`: text.
    #[formwork(name = "ComputeTypeName")]
    pub compute_type_name: Prop<String>,
    /// `RootVolumeSizeGib`: an integer.
    #[formwork(name = "RootVolumeSizeGib")]
    pub root_volume_size_gib: Prop<i64>,
    /// `RunningMode`: text.
    #[formwork(name = "RunningMode")]
    pub running_mode: Prop<String>,
    /// `RunningModeAutoStopTimeoutInMinutes`: an integer.
    #[formwork(name = "RunningModeAutoStopTimeoutInMinutes")]
    pub running_mode_auto_stop_timeout_in_minutes: Prop<i64>,
    /// `UserVolumeSizeGib`: an integer.
    #[formwork(name = "UserVolumeSizeGib")]
    pub user_volume_size_gib: Prop<i64>,
}
