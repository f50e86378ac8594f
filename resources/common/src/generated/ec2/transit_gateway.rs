// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGateway` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::TransitGateway`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGateway", reference = kinds::TransitGatewayId)]
#[formwork(attributes(
    encryption_support_state: String = "EncryptionSupportState",
    id: kinds::TransitGatewayId = "Id",
    transit_gateway_arn: kinds::TransitGatewayArn = "TransitGatewayArn",
))]
#[formwork(stands_for(
    AnyArn = "TransitGatewayArn",
    kinds::TransitGatewayArn = "TransitGatewayArn",
    kinds::TransitGatewayId = Ref,
    accepts::Ec2VpnGatewayIdOrTransitGatewayIdOrArn = Ref,
    accepts::TransitGatewayId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("AmazonSideAsn", "MulticastSupport"),
    write_only("EncryptionSupport"),
    read_permissions("ec2:DescribeTransitGateways", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct TransitGateway {
    /// `AmazonSideAsn`: an integer. Default: `64512`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-amazonsideasn)
    #[formwork(name = "AmazonSideAsn")]
    pub amazon_side_asn: Prop<i64>,
    /// `AssociationDefaultRouteTableId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-associationdefaultroutetableid)
    #[formwork(name = "AssociationDefaultRouteTableId")]
    pub association_default_route_table_id: Prop<String>,
    /// `AutoAcceptSharedAttachments`: text. Known values: `disable`, `enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-autoacceptsharedattachments)
    #[formwork(name = "AutoAcceptSharedAttachments")]
    pub auto_accept_shared_attachments: Prop<String>,
    /// `DefaultRouteTableAssociation`: text. Known values: `disable`, `enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-defaultroutetableassociation)
    #[formwork(name = "DefaultRouteTableAssociation")]
    pub default_route_table_association: Prop<String>,
    /// `DefaultRouteTablePropagation`: text. Known values: `disable`, `enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-defaultroutetablepropagation)
    #[formwork(name = "DefaultRouteTablePropagation")]
    pub default_route_table_propagation: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DnsSupport`: text. Known values: `disable`, `enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-dnssupport)
    #[formwork(name = "DnsSupport")]
    pub dns_support: Prop<String>,
    /// `EncryptionSupport`: `EncryptionSupport`. Variants: `Disable`, `Enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-encryptionsupport)
    #[formwork(name = "EncryptionSupport")]
    pub encryption_support: Prop<EncryptionSupport>,
    /// `MulticastSupport`: text. Known values: `disable`, `enable`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-multicastsupport)
    #[formwork(name = "MulticastSupport")]
    pub multicast_support: Prop<String>,
    /// `PropagationDefaultRouteTableId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-propagationdefaultroutetableid)
    #[formwork(name = "PropagationDefaultRouteTableId")]
    pub propagation_default_route_table_id: Prop<String>,
    /// `SecurityGroupReferencingSupport`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-securitygroupreferencingsupport)
    #[formwork(name = "SecurityGroupReferencingSupport")]
    pub security_group_referencing_support: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayCidrBlocks`: a list; each text, matching `^([0-9]{1,3}(\.[0-9]{1,3}){3}/([0-9]|1[0-9]|2[0-4])|.*:.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-transitgatewaycidrblocks)
    #[formwork(
        name = "TransitGatewayCidrBlocks",
        items(pattern = r"^([0-9]{1,3}(\.[0-9]{1,3}){3}/([0-9]|1[0-9]|2[0-4])|.*:.*)$"),
    )]
    pub transit_gateway_cidr_blocks: Prop<Vec<String>>,
    /// `VpnEcmpSupport`: text. Known values: `disable`, `enable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgateway.html#cfn-ec2-transitgateway-vpnecmpsupport)
    #[formwork(name = "VpnEcmpSupport")]
    pub vpn_ecmp_support: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::TransitGateway`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionSupport {
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
}
