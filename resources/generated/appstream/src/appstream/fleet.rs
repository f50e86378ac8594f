// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::Fleet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::application::S3Location;
pub use super::application::S3LocationBuilder;
pub use super::app_block_builder::VpcConfig;

/// `AWS::AppStream::Fleet`.
///
/// `Ref` gives its `Name`. Its update policy is [`UpdatePolicy`]. Its creation policy is
/// [`CreationPolicy`].
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::Fleet", reference = kinds::AppStreamFleetName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::AppStreamFleetName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::AppStreamFleetName = Ref,
    accepts::AppStreamFleetName = Ref,
))]
#[formwork(
    update_policy = UpdatePolicy, creation_policy = CreationPolicy, tags = "Tags",
    identifier("Name"), physical_name("Name"), create_only("FleetType", "Name"),
    write_only("AttributesToDelete"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "eu-north-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("appstream:DescribeFleets", "appstream:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Fleet {
    /// `AttributesToDelete`: a list without repeats; each `AttributesToDelete`. Variants: `VpcConfiguration`, `VpcConfigurationSecurityGroupIds`, `DomainJoinInfo`, `IamRoleArn`, `UsbDeviceFilterStrings`, `SessionScriptS3Location`, `MaxSessionsPerInstance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-attributestodelete)
    #[formwork(name = "AttributesToDelete", unique_items)]
    pub attributes_to_delete: Prop<Vec<AttributesToDelete>>,
    /// `ComputeCapacity`: `ComputeCapacity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-computecapacity)
    #[formwork(name = "ComputeCapacity")]
    pub compute_capacity: Prop<ComputeCapacity>,
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `DisableIMDSV1`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-disableimdsv1)
    #[formwork(name = "DisableIMDSV1")]
    pub disable_imdsv1: Prop<bool>,
    /// `DisconnectTimeoutInSeconds`: an integer, 60 to 360000, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-disconnecttimeoutinseconds)
    #[formwork(name = "DisconnectTimeoutInSeconds", min = 60, max = 360000)]
    pub disconnect_timeout_in_seconds: Prop<i64>,
    /// `DisplayName`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-displayname)
    #[formwork(name = "DisplayName", min_length = 1, max_length = 100)]
    pub display_name: Prop<String>,
    /// `DomainJoinInfo`: `DomainJoinInfo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-domainjoininfo)
    #[formwork(name = "DomainJoinInfo")]
    pub domain_join_info: Prop<DomainJoinInfo>,
    /// `EnableDefaultInternetAccess`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-enabledefaultinternetaccess)
    #[formwork(name = "EnableDefaultInternetAccess")]
    pub enable_default_internet_access: Prop<bool>,
    /// `FleetType`: text, matching `^ALWAYS_ON$|^ON_DEMAND$|^ELASTIC$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-fleettype)
    #[formwork(name = "FleetType", pattern = "^ALWAYS_ON$|^ON_DEMAND$|^ELASTIC$")]
    pub fleet_type: Prop<String>,
    /// `IamRoleArn`: `RoleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-iamrolearn)
    #[formwork(
        name = "IamRoleArn",
        pattern = r"^arn:(?:aws(?:\-cn|\-iso\-b|\-iso|\-us\-gov)?|aws[a-z\-]*):[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,1023}$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `IdleDisconnectTimeoutInSeconds`: an integer, 0 to 36000, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-idledisconnecttimeoutinseconds)
    #[formwork(name = "IdleDisconnectTimeoutInSeconds", min = 0, max = 36000)]
    pub idle_disconnect_timeout_in_seconds: Prop<i64>,
    /// `ImageArn`: an ARN, at most 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-imagearn)
    #[formwork(
        name = "ImageArn", max_length = 1024,
        pattern = r"^arn:(?:aws(?:\-cn|\-iso\-b|\-iso|\-us\-gov)?|aws[a-z\-]*):[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.\\-]{0,1023}$",
    )]
    pub image_arn: Prop<AnyArn>,
    /// `ImageName`: text, 1 to 100 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-imagename)
    #[formwork(
        name = "ImageName", min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$",
    )]
    pub image_name: Prop<String>,
    /// `InstanceType`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-instancetype)
    #[formwork(name = "InstanceType", required, min_length = 1)]
    pub instance_type: Prop<String>,
    /// `MaxConcurrentSessions`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-maxconcurrentsessions)
    #[formwork(name = "MaxConcurrentSessions")]
    pub max_concurrent_sessions: Prop<i64>,
    /// `MaxSessionsPerInstance`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-maxsessionsperinstance)
    #[formwork(name = "MaxSessionsPerInstance")]
    pub max_sessions_per_instance: Prop<i64>,
    /// `MaxUserDurationInSeconds`: an integer, 600 to 432000, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-maxuserdurationinseconds)
    #[formwork(name = "MaxUserDurationInSeconds", min = 600, max = 432000)]
    pub max_user_duration_in_seconds: Prop<i64>,
    /// `Name`, required: text, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100)]
    pub name: Prop<String>,
    /// `Platform`: `Platform`. Variants: `AmazonLinux2`, `Rhel8`, `RockyLinux8`, `UbuntuPro2404`, `Windows`, `Windows11`, `WindowsServer2016`, `WindowsServer2019`, `WindowsServer2022`, `WindowsServer2025`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-platform)
    #[formwork(name = "Platform")]
    pub platform: Prop<Platform>,
    /// `RootVolumeConfig`: `VolumeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-rootvolumeconfig)
    #[formwork(name = "RootVolumeConfig")]
    pub root_volume_config: Prop<VolumeConfig>,
    /// `SessionScriptS3Location`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-sessionscripts3location)
    #[formwork(name = "SessionScriptS3Location")]
    pub session_script_s3_location: Prop<S3Location>,
    /// `StreamView`: `StreamView`. Variants: `App`, `Desktop`. Default: `APP`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-streamview)
    #[formwork(name = "StreamView")]
    pub stream_view: Prop<StreamView>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `UsbDeviceFilterStrings`: a list; each text, at most 100 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-usbdevicefilterstrings)
    #[formwork(
        name = "UsbDeviceFilterStrings",
        items(max_length = 100, pattern = r"^((\w*)\s*(\w*)\s*\,\s*(\w*)\s*\,\s*\*?(\w*)\s*\,\s*\*?(\w*)\s*\,\s*\*?\d*\s*\,\s*\*?\d*\s*\,\s*[0-1]\s*\,\s*[0-1]\s*)$"),
    )]
    pub usb_device_filter_strings: Prop<Vec<String>>,
    /// `VpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-fleet.html#cfn-appstream-fleet-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// The listed values of some text within `AWS::AppStream::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AttributesToDelete {
    /// `VPC_CONFIGURATION`
    #[formwork(name = "VPC_CONFIGURATION")]
    VpcConfiguration,
    /// `VPC_CONFIGURATION_SECURITY_GROUP_IDS`
    #[formwork(name = "VPC_CONFIGURATION_SECURITY_GROUP_IDS")]
    VpcConfigurationSecurityGroupIds,
    /// `DOMAIN_JOIN_INFO`
    #[formwork(name = "DOMAIN_JOIN_INFO")]
    DomainJoinInfo,
    /// `IAM_ROLE_ARN`
    #[formwork(name = "IAM_ROLE_ARN")]
    IamRoleArn,
    /// `USB_DEVICE_FILTER_STRINGS`
    #[formwork(name = "USB_DEVICE_FILTER_STRINGS")]
    UsbDeviceFilterStrings,
    /// `SESSION_SCRIPT_S3_LOCATION`
    #[formwork(name = "SESSION_SCRIPT_S3_LOCATION")]
    SessionScriptS3Location,
    /// `MAX_SESSIONS_PER_INSTANCE`
    #[formwork(name = "MAX_SESSIONS_PER_INSTANCE")]
    MaxSessionsPerInstance,
}

/// An object within `AWS::AppStream::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeCapacity {
    /// `DesiredInstances`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-fleet-computecapacity.html#cfn-appstream-fleet-computecapacity-desiredinstances)
    #[formwork(name = "DesiredInstances")]
    pub desired_instances: Prop<i64>,
    /// `DesiredSessions`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-fleet-computecapacity.html#cfn-appstream-fleet-computecapacity-desiredsessions)
    #[formwork(name = "DesiredSessions")]
    pub desired_sessions: Prop<i64>,
}

/// An object within `AWS::AppStream::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreationPolicy {
    /// `StartFleet`: a boolean.
    #[formwork(name = "StartFleet")]
    pub start_fleet: Prop<bool>,
}

/// An object within `AWS::AppStream::Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DomainJoinInfo {
    /// `DirectoryName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-fleet-domainjoininfo.html#cfn-appstream-fleet-domainjoininfo-directoryname)
    #[formwork(name = "DirectoryName")]
    pub directory_name: Prop<String>,
    /// `OrganizationalUnitDistinguishedName`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-fleet-domainjoininfo.html#cfn-appstream-fleet-domainjoininfo-organizationalunitdistinguishedname)
    #[formwork(name = "OrganizationalUnitDistinguishedName", max_length = 2000)]
    pub organizational_unit_distinguished_name: Prop<String>,
}

/// The listed values of some text within `AWS::AppStream::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Platform {
    /// `AMAZON_LINUX2`
    #[formwork(name = "AMAZON_LINUX2")]
    AmazonLinux2,
    /// `RHEL8`
    #[formwork(name = "RHEL8")]
    Rhel8,
    /// `ROCKY_LINUX8`
    #[formwork(name = "ROCKY_LINUX8")]
    RockyLinux8,
    /// `UBUNTU_PRO_2404`
    #[formwork(name = "UBUNTU_PRO_2404")]
    UbuntuPro2404,
    /// `WINDOWS`
    #[formwork(name = "WINDOWS")]
    Windows,
    /// `WINDOWS_11`
    #[formwork(name = "WINDOWS_11")]
    Windows11,
    /// `WINDOWS_SERVER_2016`
    #[formwork(name = "WINDOWS_SERVER_2016")]
    WindowsServer2016,
    /// `WINDOWS_SERVER_2019`
    #[formwork(name = "WINDOWS_SERVER_2019")]
    WindowsServer2019,
    /// `WINDOWS_SERVER_2022`
    #[formwork(name = "WINDOWS_SERVER_2022")]
    WindowsServer2022,
    /// `WINDOWS_SERVER_2025`
    #[formwork(name = "WINDOWS_SERVER_2025")]
    WindowsServer2025,
}

/// The listed values of some text within `AWS::AppStream::Fleet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StreamView {
    /// `APP`
    #[formwork(name = "APP")]
    App,
    /// `DESKTOP`
    #[formwork(name = "DESKTOP")]
    Desktop,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[\S\s]+$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = r"^(?!aws:)[\S\s]+$")]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters, matching `^[\S\s]*$`.
    #[formwork(name = "Value", max_length = 256, pattern = r"^[\S\s]*$")]
    pub value: Prop<String>,
}

/// An object within `AWS::AppStream::Fleet`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpdatePolicy {
    /// `StartAfterUpdate`: a boolean.
    #[formwork(name = "StartAfterUpdate")]
    pub start_after_update: Prop<bool>,
    /// `StopBeforeUpdate`: a boolean.
    #[formwork(name = "StopBeforeUpdate")]
    pub stop_before_update: Prop<bool>,
}

/// An object within `AWS::AppStream::Fleet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VolumeConfig {
    /// `VolumeSizeInGb`: an integer, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-fleet-volumeconfig.html#cfn-appstream-fleet-volumeconfig-volumesizeingb)
    #[formwork(name = "VolumeSizeInGb")]
    pub volume_size_in_gb: Prop<i64>,
}
