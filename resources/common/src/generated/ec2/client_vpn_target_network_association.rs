// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::ClientVpnTargetNetworkAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::ClientVpnTargetNetworkAssociation`.
///
/// `Ref` gives its `AssociationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpntargetnetworkassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::ClientVpnTargetNetworkAssociation")]
#[formwork(attributes(
    association_id: kinds::OtherId = "AssociationId",
))]
#[formwork(
    identifier("ClientVpnEndpointId", "AssociationId"),
    create_only("AvailabilityZone", "AvailabilityZoneId", "ClientVpnEndpointId", "SubnetId"),
    write_only("AvailabilityZone", "AvailabilityZoneId"),
    absent_from("cn-north-1", "cn-northwest-1"), ref_properties("AssociationId"),
    read_permissions("ec2:DescribeClientVpnTargetNetworks"),
)]
#[non_exhaustive]
pub struct ClientVpnTargetNetworkAssociation {
    /// `AvailabilityZone`: `AvailabilityZoneName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpntargetnetworkassociation.html#cfn-ec2-clientvpntargetnetworkassociation-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpntargetnetworkassociation.html#cfn-ec2-clientvpntargetnetworkassociation-availabilityzoneid)
    #[formwork(name = "AvailabilityZoneId")]
    pub availability_zone_id: Prop<String>,
    /// `ClientVpnEndpointId`, required: `Ec2ClientVpnEndpointId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpntargetnetworkassociation.html#cfn-ec2-clientvpntargetnetworkassociation-clientvpnendpointid)
    #[formwork(name = "ClientVpnEndpointId", required)]
    pub client_vpn_endpoint_id: Prop<accepts::Ec2ClientVpnEndpointId>,
    /// `SubnetId`: `SubnetId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpntargetnetworkassociation.html#cfn-ec2-clientvpntargetnetworkassociation-subnetid)
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
}
