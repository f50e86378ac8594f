// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayNetworkFunctionAttachment` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

pub use super::transit_gateway_connect::Tag;

/// `AWS::EC2::TransitGatewayNetworkFunctionAttachment`.
///
/// Set at least one of `AvailabilityZoneIds`, `AvailabilityZones`.
///
/// `Ref` gives its `TransitGatewayAttachmentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaynetworkfunctionattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayNetworkFunctionAttachment")]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    resource_id: String = "ResourceId",
    state: String = "State",
    transit_gateway_attachment_id: String = "TransitGatewayAttachmentId",
))]
#[formwork(
    tags = "Tags", identifier("TransitGatewayAttachmentId"),
    create_only("ServiceName", "TransitGatewayId"), write_only("ServiceName"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions("ec2:DescribeTransitGatewayNetworkFunctionAttachments", "ec2:DescribeTags"),
)]
#[formwork(at_least_one_of("AvailabilityZoneIds", "AvailabilityZones"))]
#[non_exhaustive]
pub struct TransitGatewayNetworkFunctionAttachment {
    /// `AvailabilityZoneIds`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaynetworkfunctionattachment.html#cfn-ec2-transitgatewaynetworkfunctionattachment-availabilityzoneids)
    #[formwork(name = "AvailabilityZoneIds")]
    pub availability_zone_ids: Prop<Vec<String>>,
    /// `AvailabilityZones`: a list; each `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaynetworkfunctionattachment.html#cfn-ec2-transitgatewaynetworkfunctionattachment-availabilityzones)
    #[formwork(name = "AvailabilityZones")]
    pub availability_zones: Prop<Vec<accepts::AvailabilityZoneName>>,
    /// `ServiceName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaynetworkfunctionattachment.html#cfn-ec2-transitgatewaynetworkfunctionattachment-servicename)
    #[formwork(name = "ServiceName")]
    pub service_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaynetworkfunctionattachment.html#cfn-ec2-transitgatewaynetworkfunctionattachment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayId`, required: `TransitGatewayId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaynetworkfunctionattachment.html#cfn-ec2-transitgatewaynetworkfunctionattachment-transitgatewayid)
    #[formwork(name = "TransitGatewayId", required)]
    pub transit_gateway_id: Prop<accepts::TransitGatewayId>,
}
