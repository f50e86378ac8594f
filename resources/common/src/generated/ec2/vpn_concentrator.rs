// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPNConcentrator` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::VPNConcentrator`.
///
/// `Ref` gives its `VpnConcentratorId`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconcentrator.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPNConcentrator", reference = kinds::Ec2VpnConcentratorId)]
#[formwork(attributes(
    transit_gateway_attachment_id: String = "TransitGatewayAttachmentId",
    vpn_concentrator_id: kinds::Ec2VpnConcentratorId = "VpnConcentratorId",
))]
#[formwork(stands_for(
    kinds::Ec2VpnConcentratorId = Ref,
    accepts::Ec2VpnConcentratorId = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("VpnConcentratorId"),
    create_only("TransitGatewayId", "Type"), absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("ec2:DescribeVpnConcentrators"),
)]
#[non_exhaustive]
pub struct VpnConcentrator {
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconcentrator.html#cfn-ec2-vpnconcentrator-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayId`: `TransitGatewayId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconcentrator.html#cfn-ec2-vpnconcentrator-transitgatewayid)
    #[formwork(name = "TransitGatewayId")]
    pub transit_gateway_id: Prop<accepts::TransitGatewayId>,
    /// `Type`, required: text. Known values: `ipsec.1`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpnconcentrator.html#cfn-ec2-vpnconcentrator-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}
