// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayPeeringAttachment` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

pub use super::transit_gateway_connect::Tag;

/// `AWS::EC2::TransitGatewayPeeringAttachment`.
///
/// `Ref` gives its `TransitGatewayAttachmentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypeeringattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayPeeringAttachment")]
#[formwork(attributes(
    accepter_allow_multipath_resilience: bool = "AccepterAllowMultipathResilience",
    creation_time: String = "CreationTime",
    multipath_resilience_status: String = "MultipathResilienceStatus",
    requester_allow_multipath_resilience: bool = "RequesterAllowMultipathResilience",
    requester_multipath_resilience_mode: String = "RequesterMultipathResilienceMode",
    state: String = "State",
    status_code: String = "Status.Code",
    status_message: String = "Status.Message",
    transit_gateway_attachment_id: String = "TransitGatewayAttachmentId",
))]
#[formwork(
    tags = "Tags", identifier("TransitGatewayAttachmentId"),
    create_only("PeerAccountId", "PeerRegion", "PeerTransitGatewayId", "TransitGatewayId"),
    write_only("Options"),
    read_permissions("ec2:DescribeTransitGatewayPeeringAttachments", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct TransitGatewayPeeringAttachment {
    /// `Options`: `TransitGatewayPeeringAttachmentOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypeeringattachment.html#cfn-ec2-transitgatewaypeeringattachment-options)
    #[formwork(name = "Options")]
    pub options: Prop<TransitGatewayPeeringAttachmentOptions>,
    /// `PeerAccountId`, required: `AccountId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypeeringattachment.html#cfn-ec2-transitgatewaypeeringattachment-peeraccountid)
    #[formwork(name = "PeerAccountId", required)]
    pub peer_account_id: Prop<accepts::AccountId>,
    /// `PeerRegion`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypeeringattachment.html#cfn-ec2-transitgatewaypeeringattachment-peerregion)
    #[formwork(name = "PeerRegion", required)]
    pub peer_region: Prop<String>,
    /// `PeerTransitGatewayId`, required: `TransitGatewayId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypeeringattachment.html#cfn-ec2-transitgatewaypeeringattachment-peertransitgatewayid)
    #[formwork(name = "PeerTransitGatewayId", required)]
    pub peer_transit_gateway_id: Prop<accepts::TransitGatewayId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypeeringattachment.html#cfn-ec2-transitgatewaypeeringattachment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayId`, required: `TransitGatewayId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypeeringattachment.html#cfn-ec2-transitgatewaypeeringattachment-transitgatewayid)
    #[formwork(name = "TransitGatewayId", required)]
    pub transit_gateway_id: Prop<accepts::TransitGatewayId>,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayPeeringAttachment` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum MultipathResilienceMode {
    /// `always-on`
    #[formwork(name = "always-on")]
    AlwaysOn,
}

/// An object within `AWS::EC2::TransitGatewayPeeringAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransitGatewayPeeringAttachmentOptions {
    /// `AllowMultipathResilience`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewaypeeringattachment-transitgatewaypeeringattachmentoptions.html#cfn-ec2-transitgatewaypeeringattachment-transitgatewaypeeringattachmentoptions-allowmultipathresilience)
    #[formwork(name = "AllowMultipathResilience")]
    pub allow_multipath_resilience: Prop<bool>,
    /// `MultipathResilienceMode`: `MultipathResilienceMode`. Variants: `AlwaysOn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewaypeeringattachment-transitgatewaypeeringattachmentoptions.html#cfn-ec2-transitgatewaypeeringattachment-transitgatewaypeeringattachmentoptions-multipathresiliencemode)
    #[formwork(name = "MultipathResilienceMode")]
    pub multipath_resilience_mode: Prop<MultipathResilienceMode>,
}
