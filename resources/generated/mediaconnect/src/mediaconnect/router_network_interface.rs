// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConnect::RouterNetworkInterface` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource, Token};

pub use super::destination_endpoint::Tag;
pub use super::destination_endpoint::TagBuilder;

/// `AWS::MediaConnect::RouterNetworkInterface`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-routernetworkinterface.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::MediaConnect::RouterNetworkInterface",
    reference = kinds::MediaConnectRouterNetworkInterfaceArn,
)]
#[formwork(attributes(
    arn: kinds::MediaConnectRouterNetworkInterfaceArn = "Arn",
    associated_input_count: i64 = "AssociatedInputCount",
    associated_output_count: i64 = "AssociatedOutputCount",
    created_at: String = "CreatedAt",
    id: kinds::MediaConnectRouterNetworkInterfaceId = "Id",
    network_interface_type: String = "NetworkInterfaceType",
    state: String = "State",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::MediaConnectRouterNetworkInterfaceArn = Ref,
    kinds::MediaConnectRouterNetworkInterfaceId = "Id",
    accepts::MediaConnectRouterNetworkInterfaceArn = Ref,
    accepts::NetworkInterfaceIdOrSimilar = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("RegionName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediaconnect:GetRouterNetworkInterface"),
)]
#[non_exhaustive]
pub struct RouterNetworkInterface {
    /// `Configuration`, required: `RouterNetworkInterfaceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-routernetworkinterface.html#cfn-mediaconnect-routernetworkinterface-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<RouterNetworkInterfaceConfiguration>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9]([a-zA-Z0-9\-_]*[a-zA-Z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-routernetworkinterface.html#cfn-mediaconnect-routernetworkinterface-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9]([a-zA-Z0-9\-_]*[a-zA-Z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `RegionName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-routernetworkinterface.html#cfn-mediaconnect-routernetworkinterface-regionname)
    #[formwork(name = "RegionName")]
    pub region_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-routernetworkinterface.html#cfn-mediaconnect-routernetworkinterface-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::MediaConnect::RouterNetworkInterface`.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicRouterNetworkInterfaceConfiguration {
    /// `AllowRules`, required: a list, at most 10 items; each `PublicRouterNetworkInterfaceRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-routernetworkinterface-publicrouternetworkinterfaceconfiguration.html#cfn-mediaconnect-routernetworkinterface-publicrouternetworkinterfaceconfiguration-allowrules)
    #[formwork(name = "AllowRules", required, max_items = 10)]
    pub allow_rules: Prop<Vec<PublicRouterNetworkInterfaceRule>>,
}

/// An object within `AWS::MediaConnect::RouterNetworkInterface`.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicRouterNetworkInterfaceRule {
    /// `Cidr`, required: text, matching `^(?:[0-9]{1,3}\.){3}[0-9]{1,3}/([0-9]|[12][0-9]|3[0-2])$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-routernetworkinterface-publicrouternetworkinterfacerule.html#cfn-mediaconnect-routernetworkinterface-publicrouternetworkinterfacerule-cidr)
    #[formwork(
        name = "Cidr", required,
        pattern = r"^(?:[0-9]{1,3}\.){3}[0-9]{1,3}/([0-9]|[12][0-9]|3[0-2])$",
    )]
    pub cidr: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RouterNetworkInterfaceConfiguration {
    /// `Public`: `PublicRouterNetworkInterfaceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-routernetworkinterface-routernetworkinterfaceconfiguration.html#cfn-mediaconnect-routernetworkinterface-routernetworkinterfaceconfiguration-public)
    #[formwork(name = "Public")]
    Public(Token<PublicRouterNetworkInterfaceConfiguration>),
    /// `Vpc`: `VpcRouterNetworkInterfaceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-routernetworkinterface-routernetworkinterfaceconfiguration.html#cfn-mediaconnect-routernetworkinterface-routernetworkinterfaceconfiguration-vpc)
    #[formwork(name = "Vpc")]
    Vpc(Token<VpcRouterNetworkInterfaceConfiguration>),
}

/// An object within `AWS::MediaConnect::RouterNetworkInterface`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcRouterNetworkInterfaceConfiguration {
    /// `SecurityGroupIds`, required: a list, 1 to 5 items; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-routernetworkinterface-vpcrouternetworkinterfaceconfiguration.html#cfn-mediaconnect-routernetworkinterface-vpcrouternetworkinterfaceconfiguration-securitygroupids)
    #[formwork(name = "SecurityGroupIds", required, min_items = 1, max_items = 5)]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`, required: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-mediaconnect-routernetworkinterface-vpcrouternetworkinterfaceconfiguration.html#cfn-mediaconnect-routernetworkinterface-vpcrouternetworkinterfaceconfiguration-subnetid)
    #[formwork(name = "SubnetId", required)]
    pub subnet_id: Prop<accepts::SubnetId>,
}
