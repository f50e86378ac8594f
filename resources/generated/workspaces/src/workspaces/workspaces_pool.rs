// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpaces::WorkspacesPool` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::connection_alias::Tag;
pub use super::connection_alias::TagBuilder;

/// `AWS::WorkSpaces::WorkspacesPool`.
///
/// `Ref` gives its `PoolId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspacespool.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WorkSpaces::WorkspacesPool", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    pool_arn: kinds::OtherArn = "PoolArn",
    pool_id: kinds::OtherId = "PoolId",
))]
#[formwork(stands_for(
    AnyArn = "PoolArn",
))]
#[formwork(
    tags = "Tags", identifier("PoolId"), create_only("PoolName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-east-2", "us-west-1",
    ),
    read_permissions("workspaces:DescribeWorkspacesPools", "workspaces:DescribeTags"),
)]
#[non_exhaustive]
pub struct WorkspacesPool {
    /// `ApplicationSettings`: `ApplicationSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspacespool.html#cfn-workspaces-workspacespool-applicationsettings)
    #[formwork(name = "ApplicationSettings")]
    pub application_settings: Prop<ApplicationSettings>,
    /// `BundleId`, required: text, matching `^wsb-[0-9a-z]{8,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspacespool.html#cfn-workspaces-workspacespool-bundleid)
    #[formwork(name = "BundleId", required, pattern = "^wsb-[0-9a-z]{8,63}$")]
    pub bundle_id: Prop<String>,
    /// `Capacity`, required: `Capacity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspacespool.html#cfn-workspaces-workspacespool-capacity)
    #[formwork(name = "Capacity", required)]
    pub capacity: Prop<Capacity>,
    /// `Description`: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspacespool.html#cfn-workspaces-workspacespool-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255, pattern = "^[a-zA-Z0-9_./() -]+$")]
    pub description: Prop<String>,
    /// `DirectoryId`, required: `WorkSpacesDirectoryId`, 10 to 65 characters, matching `^wsd-[0-9a-z]{8,63}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspacespool.html#cfn-workspaces-workspacespool-directoryid)
    #[formwork(
        name = "DirectoryId", required, min_length = 10, max_length = 65,
        pattern = "^wsd-[0-9a-z]{8,63}$",
    )]
    pub directory_id: Prop<accepts::WorkSpacesDirectoryId>,
    /// `PoolName`, required: text, matching `^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspacespool.html#cfn-workspaces-workspacespool-poolname)
    #[formwork(name = "PoolName", required, pattern = "^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$")]
    pub pool_name: Prop<String>,
    /// `RunningMode`: `RunningMode`. Variants: `AlwaysOn`, `AutoStop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspacespool.html#cfn-workspaces-workspacespool-runningmode)
    #[formwork(name = "RunningMode")]
    pub running_mode: Prop<RunningMode>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspacespool.html#cfn-workspaces-workspacespool-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TimeoutSettings`: `TimeoutSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-workspacespool.html#cfn-workspaces-workspacespool-timeoutsettings)
    #[formwork(name = "TimeoutSettings")]
    pub timeout_settings: Prop<TimeoutSettings>,
}

/// An object within `AWS::WorkSpaces::WorkspacesPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationSettings {
    /// `SettingsGroup`: text, at most 100 characters, matching `^[A-Za-z0-9_./()!*'-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspacespool-applicationsettings.html#cfn-workspaces-workspacespool-applicationsettings-settingsgroup)
    #[formwork(name = "SettingsGroup", max_length = 100, pattern = "^[A-Za-z0-9_./()!*'-]+$")]
    pub settings_group: Prop<String>,
    /// `Status`, required: `ApplicationSettingsStatus`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspacespool-applicationsettings.html#cfn-workspaces-workspacespool-applicationsettings-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<ApplicationSettingsStatus>,
}

/// The listed values of some text within `AWS::WorkSpaces::WorkspacesPool`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicationSettingsStatus {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}

/// An object within `AWS::WorkSpaces::WorkspacesPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct Capacity {
    /// `DesiredUserSessions`, required: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspacespool-capacity.html#cfn-workspaces-workspacespool-capacity-desiredusersessions)
    #[formwork(name = "DesiredUserSessions", required, min = 0)]
    pub desired_user_sessions: Prop<i64>,
}

/// The listed values of some text within `AWS::WorkSpaces::WorkspacesPool`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RunningMode {
    /// `ALWAYS_ON`
    #[formwork(name = "ALWAYS_ON")]
    AlwaysOn,
    /// `AUTO_STOP`
    #[formwork(name = "AUTO_STOP")]
    AutoStop,
}

/// An object within `AWS::WorkSpaces::WorkspacesPool`.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeoutSettings {
    /// `DisconnectTimeoutInSeconds`: an integer, 60 to 36000, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspacespool-timeoutsettings.html#cfn-workspaces-workspacespool-timeoutsettings-disconnecttimeoutinseconds)
    #[formwork(name = "DisconnectTimeoutInSeconds", min = 60, max = 36000)]
    pub disconnect_timeout_in_seconds: Prop<i64>,
    /// `IdleDisconnectTimeoutInSeconds`: an integer, 0 to 36000, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspacespool-timeoutsettings.html#cfn-workspaces-workspacespool-timeoutsettings-idledisconnecttimeoutinseconds)
    #[formwork(name = "IdleDisconnectTimeoutInSeconds", min = 0, max = 36000)]
    pub idle_disconnect_timeout_in_seconds: Prop<i64>,
    /// `MaxUserDurationInSeconds`: an integer, 600 to 432000, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-workspaces-workspacespool-timeoutsettings.html#cfn-workspaces-workspacespool-timeoutsettings-maxuserdurationinseconds)
    #[formwork(name = "MaxUserDurationInSeconds", min = 600, max = 432000)]
    pub max_user_duration_in_seconds: Prop<i64>,
}
