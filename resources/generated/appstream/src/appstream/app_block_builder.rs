// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::AppBlockBuilder` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::app_block::Tag;
pub use super::app_block::TagBuilder;

/// `AWS::AppStream::AppBlockBuilder`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::AppBlockBuilder", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    write_only("AppBlockArns"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "eu-north-1", "me-central-1",
        "mx-central-1", "us-west-1",
    ),
    read_permissions("appstream:DescribeAppBlockBuilders", "appstream:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AppBlockBuilder {
    /// `AccessEndpoints`: a list without repeats, 1 to 4 items; each `AccessEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html#cfn-appstream-appblockbuilder-accessendpoints)
    #[formwork(name = "AccessEndpoints", min_items = 1, max_items = 4, unique_items)]
    pub access_endpoints: Prop<Vec<AccessEndpoint>>,
    /// `AppBlockArns`: a list without repeats; each `AppStreamAppBlockArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html#cfn-appstream-appblockbuilder-appblockarns)
    #[formwork(name = "AppBlockArns", unique_items)]
    pub app_block_arns: Prop<Vec<accepts::AppStreamAppBlockArn>>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html#cfn-appstream-appblockbuilder-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `DisableIMDSV1`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html#cfn-appstream-appblockbuilder-disableimdsv1)
    #[formwork(name = "DisableIMDSV1")]
    pub disable_imdsv1: Prop<bool>,
    /// `DisplayName`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html#cfn-appstream-appblockbuilder-displayname)
    #[formwork(name = "DisplayName", max_length = 100)]
    pub display_name: Prop<String>,
    /// `EnableDefaultInternetAccess`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html#cfn-appstream-appblockbuilder-enabledefaultinternetaccess)
    #[formwork(name = "EnableDefaultInternetAccess")]
    pub enable_default_internet_access: Prop<bool>,
    /// `IamRoleArn`: `RoleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html#cfn-appstream-appblockbuilder-iamrolearn)
    #[formwork(
        name = "IamRoleArn",
        pattern = r"^arn:(?:aws(?:\-cn|\-iso\-b|\-iso|\-us\-gov)?|aws[a-z\-]*):[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.\\-]{0,1023}$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `InstanceType`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html#cfn-appstream-appblockbuilder-instancetype)
    #[formwork(name = "InstanceType", required, min_length = 1)]
    pub instance_type: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html#cfn-appstream-appblockbuilder-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$")]
    pub name: Prop<String>,
    /// `Platform`, required: `PlatformType`. Variants: `WindowsServer2019`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html#cfn-appstream-appblockbuilder-platform)
    #[formwork(name = "Platform", required)]
    pub platform: Prop<PlatformType>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html#cfn-appstream-appblockbuilder-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcConfig`, required: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblockbuilder.html#cfn-appstream-appblockbuilder-vpcconfig)
    #[formwork(name = "VpcConfig", required)]
    pub vpc_config: Prop<VpcConfig>,
}

/// An object within `AWS::AppStream::AppBlockBuilder` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessEndpoint {
    /// `EndpointType`, required: `EndpointType`. Variants: `Streaming`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-appblockbuilder-accessendpoint.html#cfn-appstream-appblockbuilder-accessendpoint-endpointtype)
    #[formwork(name = "EndpointType", required)]
    pub endpoint_type: Prop<EndpointType>,
    /// `VpceId`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-appblockbuilder-accessendpoint.html#cfn-appstream-appblockbuilder-accessendpoint-vpceid)
    #[formwork(name = "VpceId", required, min_length = 1)]
    pub vpce_id: Prop<String>,
}

/// The listed values of some text within `AWS::AppStream::AppBlockBuilder` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndpointType {
    /// `STREAMING`
    #[formwork(name = "STREAMING")]
    Streaming,
}

/// The listed values of some text within `AWS::AppStream::AppBlockBuilder`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PlatformType {
    /// `WINDOWS_SERVER_2019`
    #[formwork(name = "WINDOWS_SERVER_2019")]
    WindowsServer2019,
}

/// An object within `AWS::AppStream::AppBlockBuilder` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `SecurityGroupIds`: a list, at most 5 items; each `SecurityGroupId`, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-appblockbuilder-vpcconfig.html#cfn-appstream-appblockbuilder-vpcconfig-securitygroupids)
    #[formwork(name = "SecurityGroupIds", max_items = 5, items(min_length = 1))]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list; each `SubnetId`, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-appblockbuilder-vpcconfig.html#cfn-appstream-appblockbuilder-vpcconfig-subnetids)
    #[formwork(name = "SubnetIds", items(min_length = 1))]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}
