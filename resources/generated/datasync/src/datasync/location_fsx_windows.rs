// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::LocationFSxWindows` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::location_azure_blob::CmkSecretConfig;
pub use super::location_azure_blob::CustomSecretConfig;
pub use super::location_azure_blob::CustomSecretConfigBuilder;
pub use super::agent::Tag;
pub use super::agent::TagBuilder;

/// `AWS::DataSync::LocationFSxWindows`.
///
/// `Ref` gives its `LocationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxwindows.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::DataSync::LocationFSxWindows",
    reference = kinds::DataSyncLocationFsxWindowsArn,
)]
#[formwork(attributes(
    cmk_secret_config_secret_arn: kinds::SecretArn = "CmkSecretConfig.SecretArn",
    location_arn: kinds::DataSyncLocationFsxWindowsArn = "LocationArn",
    location_uri: String = "LocationUri",
    managed_secret_config: Json = "ManagedSecretConfig",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataSyncLocationFsxWindowsArn = Ref,
    accepts::DataSyncLocationEfsArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LocationArn"), create_only("FsxFilesystemArn", "SecurityGroupArns"),
    write_only("FsxFilesystemArn", "Password", "Subdirectory"),
    read_permissions("datasync:DescribeLocationFsxWindows", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct LocationFsxWindows {
    /// `CmkSecretConfig`: `CmkSecretConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxwindows.html#cfn-datasync-locationfsxwindows-cmksecretconfig)
    #[formwork(name = "CmkSecretConfig")]
    pub cmk_secret_config: Prop<CmkSecretConfig>,
    /// `CustomSecretConfig`: `CustomSecretConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxwindows.html#cfn-datasync-locationfsxwindows-customsecretconfig)
    #[formwork(name = "CustomSecretConfig")]
    pub custom_secret_config: Prop<CustomSecretConfig>,
    /// `Domain`: text, at most 253 characters, matching `^([A-Za-z0-9]+[A-Za-z0-9-.]*)*[A-Za-z0-9-]*[A-Za-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxwindows.html#cfn-datasync-locationfsxwindows-domain)
    #[formwork(
        name = "Domain", max_length = 253,
        pattern = "^([A-Za-z0-9]+[A-Za-z0-9-.]*)*[A-Za-z0-9-]*[A-Za-z0-9]$",
    )]
    pub domain: Prop<String>,
    /// `FsxFilesystemArn`: an ARN, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxwindows.html#cfn-datasync-locationfsxwindows-fsxfilesystemarn)
    #[formwork(
        name = "FsxFilesystemArn", max_length = 128,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):fsx:[a-z\-0-9]*:[0-9]{12}:file-system/fs-.*$",
    )]
    pub fsx_filesystem_arn: Prop<AnyArn>,
    /// `Password`: text, at most 104 characters, matching `^.{0,104}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxwindows.html#cfn-datasync-locationfsxwindows-password)
    #[formwork(name = "Password", max_length = 104, pattern = "^.{0,104}$")]
    pub password: Prop<String>,
    /// `SecurityGroupArns`, required: a list, 1 to 5 items; each an ARN, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxwindows.html#cfn-datasync-locationfsxwindows-securitygrouparns)
    #[formwork(
        name = "SecurityGroupArns", required, min_items = 1, max_items = 5,
        items(max_length = 128, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):ec2:[a-z\-0-9]*:[0-9]{12}:security-group/.*$"),
    )]
    pub security_group_arns: Prop<Vec<AnyArn>>,
    /// `Subdirectory`: text, at most 4096 characters, matching `^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxwindows.html#cfn-datasync-locationfsxwindows-subdirectory)
    #[formwork(name = "Subdirectory", max_length = 4096, pattern = r"^[a-zA-Z0-9_\-\+\./\(\)\$\p{Zs}]+$")]
    pub subdirectory: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxwindows.html#cfn-datasync-locationfsxwindows-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `User`, required: text, at most 104 characters, matching `^[^\x5B\x5D\\/:;|=,+*?]{1,104}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-locationfsxwindows.html#cfn-datasync-locationfsxwindows-user)
    #[formwork(name = "User", required, max_length = 104, pattern = r"^[^\x5B\x5D\\/:;|=,+*?]{1,104}$")]
    pub user: Prop<String>,
}
