// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VpcLattice::ResourceGateway` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::resource_configuration::IpAddressType;
pub use super::domain_verification::Tag;
pub use super::domain_verification::TagBuilder;

/// `AWS::VpcLattice::ResourceGateway`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourcegateway.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::VpcLattice::ResourceGateway", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::VpcLatticeResourceGatewayId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::VpcLatticeResourceGatewayId = "Id",
    accepts::VpcLatticeResourceGatewayId = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("IpAddressType", "Name", "SubnetIds", "VpcIdentifier"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "il-central-1",
        "me-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("vpc-lattice:GetResourceGateway", "vpc-lattice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ResourceGateway {
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Ipv6`, `Dualstack`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourcegateway.html#cfn-vpclattice-resourcegateway-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `Ipv4AddressesPerEni`: an integer, 1 to 62. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourcegateway.html#cfn-vpclattice-resourcegateway-ipv4addressespereni)
    #[formwork(name = "Ipv4AddressesPerEni", min = 1, max = 62)]
    pub ipv4_addresses_per_eni: Prop<i64>,
    /// `Name`, required: text, 3 to 40 characters, matching `^(?!rgw-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourcegateway.html#cfn-vpclattice-resourcegateway-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 40,
        pattern = "^(?!rgw-)(?![-])(?!.*[-]$)(?!.*[-]{2})[a-z0-9-]+$",
    )]
    pub name: Prop<String>,
    /// `ResourceConfigDnsResolution`: `ResourceConfigDnsResolution`. Variants: `InVpc`, `Public`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourcegateway.html#cfn-vpclattice-resourcegateway-resourceconfigdnsresolution)
    #[formwork(name = "ResourceConfigDnsResolution")]
    pub resource_config_dns_resolution: Prop<ResourceConfigDnsResolution>,
    /// `SecurityGroupIds`: a list without repeats; each `SecurityGroupId`, 5 to 200 characters, matching `^sg-(([0-9a-z]{8})|([0-9a-z]{17}))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourcegateway.html#cfn-vpclattice-resourcegateway-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", unique_items,
        items(min_length = 5, max_length = 200, pattern = "^sg-(([0-9a-z]{8})|([0-9a-z]{17}))$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list without repeats; each `SubnetId`, 5 to 200 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourcegateway.html#cfn-vpclattice-resourcegateway-subnetids)
    #[formwork(name = "SubnetIds", required, unique_items, items(min_length = 5, max_length = 200))]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourcegateway.html#cfn-vpclattice-resourcegateway-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcIdentifier`, required: text, 5 to 50 characters, matching `^vpc-(([0-9a-z]{8})|([0-9a-z]{17}))$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-vpclattice-resourcegateway.html#cfn-vpclattice-resourcegateway-vpcidentifier)
    #[formwork(
        name = "VpcIdentifier", required, min_length = 5, max_length = 50,
        pattern = "^vpc-(([0-9a-z]{8})|([0-9a-z]{17}))$",
    )]
    pub vpc_identifier: Prop<String>,
}

/// The listed values of some text within `AWS::VpcLattice::ResourceGateway`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceConfigDnsResolution {
    /// `IN_VPC`
    #[formwork(name = "IN_VPC")]
    InVpc,
    /// `PUBLIC`
    #[formwork(name = "PUBLIC")]
    Public,
}
