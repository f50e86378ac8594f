// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::app_block::Tag;
pub use super::app_block::TagBuilder;

/// `AWS::AppStream::Application`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::Application", reference = kinds::AppStreamApplicationArn)]
#[formwork(attributes(
    arn: kinds::AppStreamApplicationArn = "Arn",
    created_time: String = "CreatedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AppStreamApplicationArn = Ref,
    accepts::AppStreamApplicationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"),
    create_only("InstanceFamilies", "Name", "Platforms"), write_only("AttributesToDelete"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "eu-north-1", "me-central-1",
        "mx-central-1", "us-west-1",
    ),
    read_permissions("appstream:DescribeApplications", "appstream:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Application {
    /// `AppBlockArn`, required: `AppStreamAppBlockArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html#cfn-appstream-application-appblockarn)
    #[formwork(
        name = "AppBlockArn", required,
        pattern = r"^arn:(?:aws(?:\-cn|\-iso\-b|\-iso|\-us\-gov)?|aws[a-z\-]*):[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:app-block/[A-Za-z0-9][A-Za-z0-9_.-]{0,100}$",
    )]
    pub app_block_arn: Prop<accepts::AppStreamAppBlockArn>,
    /// `AttributesToDelete`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html#cfn-appstream-application-attributestodelete)
    #[formwork(name = "AttributesToDelete", unique_items)]
    pub attributes_to_delete: Prop<Vec<String>>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html#cfn-appstream-application-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `DisplayName`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html#cfn-appstream-application-displayname)
    #[formwork(name = "DisplayName", max_length = 100)]
    pub display_name: Prop<String>,
    /// `IconS3Location`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html#cfn-appstream-application-icons3location)
    #[formwork(name = "IconS3Location", required)]
    pub icon_s3_location: Prop<S3Location>,
    /// `InstanceFamilies`, required: a list without repeats; each text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html#cfn-appstream-application-instancefamilies)
    #[formwork(name = "InstanceFamilies", required, unique_items, items(min_length = 1))]
    pub instance_families: Prop<Vec<String>>,
    /// `LaunchParameters`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html#cfn-appstream-application-launchparameters)
    #[formwork(name = "LaunchParameters", min_length = 1)]
    pub launch_parameters: Prop<String>,
    /// `LaunchPath`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html#cfn-appstream-application-launchpath)
    #[formwork(name = "LaunchPath", required, min_length = 1)]
    pub launch_path: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html#cfn-appstream-application-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$")]
    pub name: Prop<String>,
    /// `Platforms`, required: a list without repeats, at most 4 items; each `PlatformType`. Variants: `AmazonLinux2`, `Rhel8`, `RockyLinux8`, `UbuntuPro2404`, `Windows`, `Windows11`, `WindowsServer2016`, `WindowsServer2019`, `WindowsServer2022`, `WindowsServer2025`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html#cfn-appstream-application-platforms)
    #[formwork(name = "Platforms", required, max_items = 4, unique_items)]
    pub platforms: Prop<Vec<PlatformType>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html#cfn-appstream-application-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkingDirectory`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-application.html#cfn-appstream-application-workingdirectory)
    #[formwork(name = "WorkingDirectory", min_length = 1)]
    pub working_directory: Prop<String>,
}

/// The listed values of some text within `AWS::AppStream::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PlatformType {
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

/// An object within `AWS::AppStream::Application` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `S3Bucket`, required: `BucketName`, 3 to 63 characters, matching `^[0-9a-z\.\-]*(?<!\.)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-application-s3location.html#cfn-appstream-application-s3location-s3bucket)
    #[formwork(
        name = "S3Bucket", required, min_length = 3, max_length = 63,
        pattern = r"^[0-9a-z\.\-]*(?<!\.)$",
    )]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-application-s3location.html#cfn-appstream-application-s3location-s3key)
    #[formwork(name = "S3Key", required, min_length = 1, max_length = 1024)]
    pub s3_key: Prop<String>,
}
