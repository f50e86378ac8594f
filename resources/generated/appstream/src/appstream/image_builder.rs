// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::ImageBuilder` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::app_block_builder::AccessEndpoint;
pub use super::app_block_builder::AccessEndpointBuilder;
pub use super::fleet::DomainJoinInfo;
pub use super::app_block_builder::EndpointType;
pub use super::app_block::Tag;
pub use super::app_block::TagBuilder;
pub use super::fleet::VolumeConfig;
pub use super::app_block_builder::VpcConfig;

/// `AWS::AppStream::ImageBuilder`.
///
/// Set at least one of `ImageArn`, `ImageName`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::ImageBuilder", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
    streaming_url: String = "StreamingUrl",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only(
        "AccessEndpoints", "AppstreamAgentVersion", "DisableIMDSV1", "DomainJoinInfo",
        "EnableDefaultInternetAccess", "IamRoleArn", "ImageArn", "ImageName", "InstanceType", "Name",
        "RootVolumeConfig", "SoftwaresToInstall", "SoftwaresToUninstall", "VpcConfig",
    ),
    write_only("ImageName", "SoftwaresToInstall", "SoftwaresToUninstall"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "eu-north-1", "me-central-1", "mx-central-1",
    ),
    read_permissions(
        "appstream:CreateImageBuilderStreamingURL", "appstream:DescribeImageBuilders",
        "appstream:ListTagsForResource", "iam:CreateServiceLinkedRole", "iam:DeleteServiceLinkedRole",
        "iam:GetServiceLinkedRoleDeletionStatus",
    ),
)]
#[formwork(at_least_one_of("ImageArn", "ImageName"))]
#[non_exhaustive]
pub struct ImageBuilder {
    /// `AccessEndpoints`: a list, 1 to 4 items; each `AccessEndpoint`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-accessendpoints)
    #[formwork(name = "AccessEndpoints", min_items = 1, max_items = 4)]
    pub access_endpoints: Prop<Vec<AccessEndpoint>>,
    /// `AgentAccessConfig`: `AgentAccessConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-agentaccessconfig)
    #[formwork(name = "AgentAccessConfig")]
    pub agent_access_config: Prop<AgentAccessConfig>,
    /// `AppstreamAgentVersion`: text, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-appstreamagentversion)
    #[formwork(name = "AppstreamAgentVersion", min_length = 1, max_length = 100)]
    pub appstream_agent_version: Prop<String>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `DisableIMDSV1`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-disableimdsv1)
    #[formwork(name = "DisableIMDSV1")]
    pub disable_imdsv1: Prop<bool>,
    /// `DisplayName`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-displayname)
    #[formwork(name = "DisplayName", max_length = 100)]
    pub display_name: Prop<String>,
    /// `DomainJoinInfo`: `DomainJoinInfo`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-domainjoininfo)
    #[formwork(name = "DomainJoinInfo")]
    pub domain_join_info: Prop<DomainJoinInfo>,
    /// `EnableDefaultInternetAccess`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-enabledefaultinternetaccess)
    #[formwork(name = "EnableDefaultInternetAccess")]
    pub enable_default_internet_access: Prop<bool>,
    /// `IamRoleArn`: `RoleArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-iamrolearn)
    #[formwork(
        name = "IamRoleArn",
        pattern = r"^arn:(?:aws(?:\-cn|\-iso\-b|\-iso|\-us\-gov)?|aws[a-z\-]*):[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.\\-]{0,1023}$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `ImageArn`: an ARN, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-imagearn)
    #[formwork(
        name = "ImageArn",
        pattern = r"^arn:(?:aws(?:\-cn|\-iso\-b|\-iso|\-us\-gov)?|aws[a-z\-]*):[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.\\-]{0,1023}$",
    )]
    pub image_arn: Prop<AnyArn>,
    /// `ImageName`: text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-imagename)
    #[formwork(name = "ImageName", min_length = 1)]
    pub image_name: Prop<String>,
    /// `InstanceType`, required: text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-instancetype)
    #[formwork(name = "InstanceType", required, min_length = 1)]
    pub instance_type: Prop<String>,
    /// `Name`, required: text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-name)
    #[formwork(name = "Name", required, min_length = 1)]
    pub name: Prop<String>,
    /// `RootVolumeConfig`: `VolumeConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-rootvolumeconfig)
    #[formwork(name = "RootVolumeConfig")]
    pub root_volume_config: Prop<VolumeConfig>,
    /// `SoftwaresToInstall`: a list; each text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-softwarestoinstall)
    #[formwork(name = "SoftwaresToInstall", items(min_length = 1))]
    pub softwares_to_install: Prop<Vec<String>>,
    /// `SoftwaresToUninstall`: a list; each text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-softwarestouninstall)
    #[formwork(name = "SoftwaresToUninstall", items(min_length = 1))]
    pub softwares_to_uninstall: Prop<Vec<String>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcConfig`: `VpcConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-imagebuilder.html#cfn-appstream-imagebuilder-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// An object within `AWS::AppStream::ImageBuilder`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentAccessConfig {
    /// `S3BucketArn`: `BucketArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-imagebuilder-agentaccessconfig.html#cfn-appstream-imagebuilder-agentaccessconfig-s3bucketarn)
    #[formwork(
        name = "S3BucketArn",
        pattern = r"^arn:(?:aws(?:\-cn|\-iso\-b|\-iso|\-us\-gov)?|aws[a-z\-]*):s3:::[a-z0-9][a-z0-9.\-]{1,61}[a-z0-9]$",
    )]
    pub s3_bucket_arn: Prop<accepts::BucketArn>,
    /// `ScreenImageFormat`, required: `ScreenImageFormat`. Variants: `Jpeg`, `Png`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-imagebuilder-agentaccessconfig.html#cfn-appstream-imagebuilder-agentaccessconfig-screenimageformat)
    #[formwork(name = "ScreenImageFormat", required)]
    pub screen_image_format: Prop<ScreenImageFormat>,
    /// `ScreenResolution`, required: `ScreenResolution`. Variants: `W1280xH720`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-imagebuilder-agentaccessconfig.html#cfn-appstream-imagebuilder-agentaccessconfig-screenresolution)
    #[formwork(name = "ScreenResolution", required)]
    pub screen_resolution: Prop<ScreenResolution>,
    /// `ScreenshotsUploadEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-imagebuilder-agentaccessconfig.html#cfn-appstream-imagebuilder-agentaccessconfig-screenshotsuploadenabled)
    #[formwork(name = "ScreenshotsUploadEnabled")]
    pub screenshots_upload_enabled: Prop<bool>,
    /// `Settings`, required: a list, at least 1 item; each `AgentAccessSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-imagebuilder-agentaccessconfig.html#cfn-appstream-imagebuilder-agentaccessconfig-settings)
    #[formwork(name = "Settings", required, min_items = 1)]
    pub settings: Prop<Vec<AgentAccessSetting>>,
    /// `UserControlMode`: `UserControlMode`. Variants: `Disabled`, `ViewOnly`, `ViewStop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-imagebuilder-agentaccessconfig.html#cfn-appstream-imagebuilder-agentaccessconfig-usercontrolmode)
    #[formwork(name = "UserControlMode")]
    pub user_control_mode: Prop<UserControlMode>,
}

/// An object within `AWS::AppStream::ImageBuilder` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentAccessSetting {
    /// `AgentAction`, required: `AgentAction`. Variants: `ComputerInput`, `ComputerVision`, `ForwardMcpTools`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-imagebuilder-agentaccesssetting.html#cfn-appstream-imagebuilder-agentaccesssetting-agentaction)
    #[formwork(name = "AgentAction", required)]
    pub agent_action: Prop<AgentAction>,
    /// `Permission`, required: `Permission`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-imagebuilder-agentaccesssetting.html#cfn-appstream-imagebuilder-agentaccesssetting-permission)
    #[formwork(name = "Permission", required)]
    pub permission: Prop<Permission>,
}

/// The listed values of some text within `AWS::AppStream::ImageBuilder` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AgentAction {
    /// `COMPUTER_INPUT`
    #[formwork(name = "COMPUTER_INPUT")]
    ComputerInput,
    /// `COMPUTER_VISION`
    #[formwork(name = "COMPUTER_VISION")]
    ComputerVision,
    /// `FORWARD_MCP_TOOLS`
    #[formwork(name = "FORWARD_MCP_TOOLS")]
    ForwardMcpTools,
}

/// The listed values of some text within `AWS::AppStream::ImageBuilder` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Permission {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}

/// The listed values of some text within `AWS::AppStream::ImageBuilder` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScreenImageFormat {
    /// `JPEG`
    #[formwork(name = "JPEG")]
    Jpeg,
    /// `PNG`
    #[formwork(name = "PNG")]
    Png,
}

/// The listed values of some text within `AWS::AppStream::ImageBuilder` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScreenResolution {
    /// `W_1280xH_720`
    #[formwork(name = "W_1280xH_720")]
    W1280xH720,
}

/// The listed values of some text within `AWS::AppStream::ImageBuilder` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum UserControlMode {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `VIEW_ONLY`
    #[formwork(name = "VIEW_ONLY")]
    ViewOnly,
    /// `VIEW_STOP`
    #[formwork(name = "VIEW_STOP")]
    ViewStop,
}
