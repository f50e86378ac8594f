// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPCPeeringConnection` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

pub use super::transit_gateway_peering_attachment::MultipathResilienceMode;
pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::VPCPeeringConnection`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcpeeringconnection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPCPeeringConnection", reference = kinds::Ec2VpcPeeringConnectionId)]
#[formwork(attributes(
    id: kinds::Ec2VpcPeeringConnectionId = "Id",
    multipath_resilience_status: String = "MultipathResilienceStatus",
))]
#[formwork(stands_for(
    kinds::Ec2VpcPeeringConnectionId = Ref,
    accepts::Ec2VpcPeeringConnectionId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("PeerOwnerId", "PeerRegion", "PeerVpcId", "VpcId"),
    write_only("AssumeRoleRegion", "PeerRoleArn"),
    read_permissions("ec2:DescribeVpcPeeringConnections", "sts:AssumeRole"),
)]
#[non_exhaustive]
pub struct VpcPeeringConnection {
    /// `AssumeRoleRegion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcpeeringconnection.html#cfn-ec2-vpcpeeringconnection-assumeroleregion)
    #[formwork(name = "AssumeRoleRegion")]
    pub assume_role_region: Prop<String>,
    /// `PeerOwnerId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcpeeringconnection.html#cfn-ec2-vpcpeeringconnection-peerownerid)
    #[formwork(name = "PeerOwnerId")]
    pub peer_owner_id: Prop<String>,
    /// `PeerRegion`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcpeeringconnection.html#cfn-ec2-vpcpeeringconnection-peerregion)
    #[formwork(name = "PeerRegion")]
    pub peer_region: Prop<String>,
    /// `PeerRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcpeeringconnection.html#cfn-ec2-vpcpeeringconnection-peerrolearn)
    #[formwork(name = "PeerRoleArn")]
    pub peer_role_arn: Prop<accepts::RoleArn>,
    /// `PeerVpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcpeeringconnection.html#cfn-ec2-vpcpeeringconnection-peervpcid)
    #[formwork(name = "PeerVpcId", required)]
    pub peer_vpc_id: Prop<accepts::VpcId>,
    /// `PeerVpcPeeringConnectionOptions`: `VpcPeeringConnectionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcpeeringconnection.html#cfn-ec2-vpcpeeringconnection-peervpcpeeringconnectionoptions)
    #[formwork(name = "PeerVpcPeeringConnectionOptions")]
    pub peer_vpc_peering_connection_options: Prop<VpcPeeringConnectionOptions>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcpeeringconnection.html#cfn-ec2-vpcpeeringconnection-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcpeeringconnection.html#cfn-ec2-vpcpeeringconnection-vpcid)
    #[formwork(name = "VpcId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
    /// `VpcPeeringConnectionOptions`: `VpcPeeringConnectionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcpeeringconnection.html#cfn-ec2-vpcpeeringconnection-vpcpeeringconnectionoptions)
    #[formwork(name = "VpcPeeringConnectionOptions")]
    pub vpc_peering_connection_options: Prop<VpcPeeringConnectionOptions>,
}

/// An object within `AWS::EC2::VPCPeeringConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcPeeringConnectionOptions {
    /// `AllowDnsResolutionFromRemoteVpc`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpcpeeringconnection-vpcpeeringconnectionoptions.html#cfn-ec2-vpcpeeringconnection-vpcpeeringconnectionoptions-allowdnsresolutionfromremotevpc)
    #[formwork(name = "AllowDnsResolutionFromRemoteVpc")]
    pub allow_dns_resolution_from_remote_vpc: Prop<bool>,
    /// `AllowMultipathResilience`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpcpeeringconnection-vpcpeeringconnectionoptions.html#cfn-ec2-vpcpeeringconnection-vpcpeeringconnectionoptions-allowmultipathresilience)
    #[formwork(name = "AllowMultipathResilience")]
    pub allow_multipath_resilience: Prop<bool>,
    /// `MultipathResilienceMode`: `MultipathResilienceMode`. Variants: `AlwaysOn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-vpcpeeringconnection-vpcpeeringconnectionoptions.html#cfn-ec2-vpcpeeringconnection-vpcpeeringconnectionoptions-multipathresiliencemode)
    #[formwork(name = "MultipathResilienceMode")]
    pub multipath_resilience_mode: Prop<MultipathResilienceMode>,
}
