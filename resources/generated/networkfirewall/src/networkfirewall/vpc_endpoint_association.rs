// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkFirewall::VpcEndpointAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::firewall::IpAddressType;
pub use super::firewall::SubnetMapping;
pub use super::firewall::SubnetMappingBuilder;
pub use super::firewall_policy::Tag;
pub use super::firewall_policy::TagBuilder;

/// `AWS::NetworkFirewall::VpcEndpointAssociation`.
///
/// `Ref` gives its `VpcEndpointAssociationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-vpcendpointassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkFirewall::VpcEndpointAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    endpoint_id: String = "EndpointId",
    vpc_endpoint_association_arn: kinds::OtherArn = "VpcEndpointAssociationArn",
    vpc_endpoint_association_id: kinds::OtherId = "VpcEndpointAssociationId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("VpcEndpointAssociationArn"),
    create_only("Description", "FirewallArn", "SubnetMapping", "VpcId"),
    read_permissions(
        "network-firewall:DescribeVpcEndpointAssociation", "network-firewall:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct VpcEndpointAssociation {
    /// `Description`: text, at most 512 characters, matching `^.*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-vpcendpointassociation.html#cfn-networkfirewall-vpcendpointassociation-description)
    #[formwork(name = "Description", max_length = 512, pattern = "^.*$")]
    pub description: Prop<String>,
    /// `FirewallArn`, required: `NetworkFirewallFirewallArn`, 1 to 256 characters, matching `^(arn:aws.*)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-vpcendpointassociation.html#cfn-networkfirewall-vpcendpointassociation-firewallarn)
    #[formwork(name = "FirewallArn", required, min_length = 1, max_length = 256, pattern = "^(arn:aws.*)$")]
    pub firewall_arn: Prop<accepts::NetworkFirewallFirewallArn>,
    /// `SubnetMapping`, required: `SubnetMapping`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-vpcendpointassociation.html#cfn-networkfirewall-vpcendpointassociation-subnetmapping)
    #[formwork(name = "SubnetMapping", required)]
    pub subnet_mapping: Prop<SubnetMapping>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-vpcendpointassociation.html#cfn-networkfirewall-vpcendpointassociation-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`, 1 to 128 characters, matching `^vpc-[0-9a-f]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-vpcendpointassociation.html#cfn-networkfirewall-vpcendpointassociation-vpcid)
    #[formwork(name = "VpcId", required, min_length = 1, max_length = 128, pattern = "^vpc-[0-9a-f]+$")]
    pub vpc_id: Prop<accepts::VpcId>,
}
