// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLift::Build` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::alias::Tag;
pub use super::alias::TagBuilder;

/// `AWS::GameLift::Build`.
///
/// `Ref` gives its `BuildId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-build.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLift::Build", reference = kinds::GameLiftBuildId)]
#[formwork(attributes(
    build_arn: kinds::GameLiftBuildArn = "BuildArn",
    build_id: kinds::GameLiftBuildId = "BuildId",
))]
#[formwork(stands_for(
    AnyArn = "BuildArn",
    kinds::GameLiftBuildArn = "BuildArn",
    kinds::GameLiftBuildId = Ref,
    accepts::GameLiftBuildIdOrArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("BuildId"),
    create_only("OperatingSystem", "ServerSdkVersion", "StorageLocation"),
    write_only("StorageLocation"),
    read_permissions("gamelift:DescribeBuild", "gamelift:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Build {
    /// `Name`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-build.html#cfn-gamelift-build-name)
    #[formwork(name = "Name", min_length = 1, max_length = 1024)]
    pub name: Prop<String>,
    /// `OperatingSystem`: `OperatingSystem`. Variants: `AmazonLinux`, `AmazonLinux2`, `AmazonLinux2023`, `Windows2012`, `Windows2016`, `Windows2022`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-build.html#cfn-gamelift-build-operatingsystem)
    #[formwork(name = "OperatingSystem")]
    pub operating_system: Prop<OperatingSystem>,
    /// `ServerSdkVersion`: text, at most 128 characters, matching `^\d+\.\d+\.\d+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-build.html#cfn-gamelift-build-serversdkversion)
    #[formwork(name = "ServerSdkVersion", max_length = 128, pattern = r"^\d+\.\d+\.\d+$")]
    pub server_sdk_version: Prop<String>,
    /// `StorageLocation`: `StorageLocation`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-build.html#cfn-gamelift-build-storagelocation)
    #[formwork(name = "StorageLocation")]
    pub storage_location: Prop<StorageLocation>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-build.html#cfn-gamelift-build-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Version`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-build.html#cfn-gamelift-build-version)
    #[formwork(name = "Version", min_length = 1, max_length = 1024)]
    pub version: Prop<String>,
}

/// The listed values of some text within `AWS::GameLift::Build`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OperatingSystem {
    /// `AMAZON_LINUX`
    #[formwork(name = "AMAZON_LINUX")]
    AmazonLinux,
    /// `AMAZON_LINUX_2`
    #[formwork(name = "AMAZON_LINUX_2")]
    AmazonLinux2,
    /// `AMAZON_LINUX_2023`
    #[formwork(name = "AMAZON_LINUX_2023")]
    AmazonLinux2023,
    /// `WINDOWS_2012`
    #[formwork(name = "WINDOWS_2012")]
    Windows2012,
    /// `WINDOWS_2016`
    #[formwork(name = "WINDOWS_2016")]
    Windows2016,
    /// `WINDOWS_2022`
    #[formwork(name = "WINDOWS_2022")]
    Windows2022,
}

/// An object within `AWS::GameLift::Build`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageLocation {
    /// `Bucket`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-build-storagelocation.html#cfn-gamelift-build-storagelocation-bucket)
    #[formwork(name = "Bucket", required, min_length = 1)]
    pub bucket: Prop<String>,
    /// `Key`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-build-storagelocation.html#cfn-gamelift-build-storagelocation-key)
    #[formwork(name = "Key", required, min_length = 1)]
    pub key: Prop<String>,
    /// `ObjectVersion`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-build-storagelocation.html#cfn-gamelift-build-storagelocation-objectversion)
    #[formwork(name = "ObjectVersion", min_length = 1)]
    pub object_version: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-build-storagelocation.html#cfn-gamelift-build-storagelocation-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 1)]
    pub role_arn: Prop<accepts::RoleArn>,
}
