// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lambda::NetworkConnector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::capacity_provider::Tag;
pub use super::capacity_provider::TagBuilder;

/// `AWS::Lambda::NetworkConnector`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-networkconnector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lambda::NetworkConnector", reference = kinds::LambdaNetworkConnectorArn)]
#[formwork(attributes(
    arn: kinds::LambdaNetworkConnectorArn = "Arn",
    latest_version: i64 = "LatestVersion",
    latest_version_arn: String = "LatestVersionArn",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::LambdaNetworkConnectorArn = Ref,
    accepts::LambdaNetworkConnectorArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-6",
        "ca-west-1", "eu-central-2", "eu-south-1", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("lambda:GetNetworkConnector", "lambda:ListTags"),
)]
#[non_exhaustive]
pub struct NetworkConnector {
    /// `Configuration`, required: `Config`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-networkconnector.html#cfn-lambda-networkconnector-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<Config>,
    /// `Name`: text, 1 to 140 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-networkconnector.html#cfn-lambda-networkconnector-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 140,
        pattern = r"^(arn:aws[a-zA-Z-]*:lambda:(eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1}:\d{12}:network-connector:[a-zA-Z0-9-_]+(:[1-9][0-9]*)?)|[a-zA-Z0-9_-]{1,64}$",
    )]
    pub name: Prop<String>,
    /// `OperatorRole`: an ARN, at most 10000 characters, matching `^arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-networkconnector.html#cfn-lambda-networkconnector-operatorrole)
    #[formwork(
        name = "OperatorRole", max_length = 10000,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub operator_role: Prop<AnyArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-networkconnector.html#cfn-lambda-networkconnector-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Lambda::NetworkConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssociatedComputeResourceType {
    /// `MicroVm`
    #[formwork(name = "MicroVm")]
    MicroVm,
    /// `WebFunction`
    #[formwork(name = "WebFunction")]
    WebFunction,
}

/// An object within `AWS::Lambda::NetworkConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct Config {
    /// `VpcEgressConfiguration`, required: `VpcEgressConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-networkconnector-config.html#cfn-lambda-networkconnector-config-vpcegressconfiguration)
    #[formwork(name = "VpcEgressConfiguration", required)]
    pub vpc_egress_configuration: Prop<VpcEgressConfiguration>,
}

/// An object within `AWS::Lambda::NetworkConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct ElasticIpConfiguration {
    /// `Type`, required: `ElasticIpConfigurationType`. Variants: `None`, `ServiceManaged`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-networkconnector-elasticipconfiguration.html#cfn-lambda-networkconnector-elasticipconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ElasticIpConfigurationType>,
}

/// The listed values of some text within `AWS::Lambda::NetworkConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ElasticIpConfigurationType {
    /// `None`
    #[formwork(name = "None")]
    None,
    /// `ServiceManaged`
    #[formwork(name = "ServiceManaged")]
    ServiceManaged,
}

/// The listed values of some text within `AWS::Lambda::NetworkConnector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkProtocol {
    /// `IPv4`
    #[formwork(name = "IPv4")]
    Ipv4,
    /// `DualStack`
    #[formwork(name = "DualStack")]
    DualStack,
}

/// An object within `AWS::Lambda::NetworkConnector`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcEgressConfiguration {
    /// `AssociatedComputeResourceTypes`, required: a list, exactly 1 item; each `AssociatedComputeResourceType`. Variants: `MicroVm`, `WebFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-networkconnector-vpcegressconfiguration.html#cfn-lambda-networkconnector-vpcegressconfiguration-associatedcomputeresourcetypes)
    #[formwork(name = "AssociatedComputeResourceTypes", required, min_items = 1, max_items = 1)]
    pub associated_compute_resource_types: Prop<Vec<AssociatedComputeResourceType>>,
    /// `ElasticIpConfiguration`: `ElasticIpConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-networkconnector-vpcegressconfiguration.html#cfn-lambda-networkconnector-vpcegressconfiguration-elasticipconfiguration)
    #[formwork(name = "ElasticIpConfiguration")]
    pub elastic_ip_configuration: Prop<ElasticIpConfiguration>,
    /// `NetworkProtocol`, required: `NetworkProtocol`. Variants: `Ipv4`, `DualStack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-networkconnector-vpcegressconfiguration.html#cfn-lambda-networkconnector-vpcegressconfiguration-networkprotocol)
    #[formwork(name = "NetworkProtocol", required)]
    pub network_protocol: Prop<NetworkProtocol>,
    /// `SecurityGroupIds`, required: a list, at most 16 items; each `SecurityGroupId`, at most 1024 characters, matching `^sg-[0-9a-zA-Z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-networkconnector-vpcegressconfiguration.html#cfn-lambda-networkconnector-vpcegressconfiguration-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, max_items = 16,
        items(max_length = 1024, pattern = "^sg-[0-9a-zA-Z]*$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, 1 to 16 items; each `SubnetId`, at most 1024 characters, matching `^subnet-[0-9a-z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-networkconnector-vpcegressconfiguration.html#cfn-lambda-networkconnector-vpcegressconfiguration-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 1, max_items = 16,
        items(max_length = 1024, pattern = "^subnet-[0-9a-z]*$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}
