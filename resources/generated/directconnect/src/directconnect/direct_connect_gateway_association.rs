// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DirectConnect::DirectConnectGatewayAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::DirectConnect::DirectConnectGatewayAssociation`.
///
/// `Ref` gives its `AssociationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-directconnectgatewayassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DirectConnect::DirectConnectGatewayAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    association_id: kinds::OtherId = "AssociationId",
))]
#[formwork(
    identifier("AssociationId"),
    create_only(
        "AcceptDirectConnectGatewayAssociationProposalRoleArn", "AssociatedGatewayId",
        "DirectConnectGatewayId",
    ),
    write_only("AcceptDirectConnectGatewayAssociationProposalRoleArn"),
    read_permissions("directconnect:DescribeDirectConnectGatewayAssociations"),
)]
#[non_exhaustive]
pub struct DirectConnectGatewayAssociation {
    /// `AcceptDirectConnectGatewayAssociationProposalRoleArn`: `RoleArn`, matching `^arn:aws[a-z-]*:iam::[0-9]{12}:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-directconnectgatewayassociation.html#cfn-directconnect-directconnectgatewayassociation-acceptdirectconnectgatewayassociationproposalrolearn)
    #[formwork(
        name = "AcceptDirectConnectGatewayAssociationProposalRoleArn",
        pattern = "^arn:aws[a-z-]*:iam::[0-9]{12}:role/.+$",
    )]
    pub accept_direct_connect_gateway_association_proposal_role_arn: Prop<accepts::RoleArn>,
    /// `AllowedPrefixesToDirectConnectGateway`: a list without repeats, at least 1 item; each text, matching `^[0-9a-fA-F:.]+/[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-directconnectgatewayassociation.html#cfn-directconnect-directconnectgatewayassociation-allowedprefixestodirectconnectgateway)
    #[formwork(
        name = "AllowedPrefixesToDirectConnectGateway", min_items = 1, unique_items,
        items(pattern = "^[0-9a-fA-F:.]+/[0-9]+$"),
    )]
    pub allowed_prefixes_to_direct_connect_gateway: Prop<Vec<String>>,
    /// `AssociatedGatewayId`, required: `Ec2VpnGatewayId` or `TransitGatewayId` or `TransitGatewayArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-directconnectgatewayassociation.html#cfn-directconnect-directconnectgatewayassociation-associatedgatewayid)
    #[formwork(
        name = "AssociatedGatewayId", required,
        pattern = "^((arn:aws[a-z-]*:ec2:[a-z0-9-]+:[0-9]{12}:(vpn-gateway/vgw|transit-gateway/tgw))|(vgw|tgw))-[a-zA-Z0-9]{8,32}$",
    )]
    pub associated_gateway_id: Prop<accepts::Ec2VpnGatewayIdOrTransitGatewayIdOrArn>,
    /// `DirectConnectGatewayId`, required: `DirectConnectDirectConnectGatewayId` or `DirectConnectDirectConnectGatewayArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-directconnect-directconnectgatewayassociation.html#cfn-directconnect-directconnectgatewayassociation-directconnectgatewayid)
    #[formwork(
        name = "DirectConnectGatewayId", required,
        pattern = "^(arn:aws[a-z-]*:directconnect::[0-9]{12}:dx-gateway/)?[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub direct_connect_gateway_id: Prop<accepts::DirectConnectDirectConnectGatewayIdOrArn>,
}
