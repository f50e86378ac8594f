// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TrafficMirrorTarget` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::TrafficMirrorTarget`.
///
/// Set exactly one of `GatewayLoadBalancerEndpointId`, `NetworkInterfaceId`, `NetworkLoadBalancerArn`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrortarget.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TrafficMirrorTarget", reference = kinds::Ec2TrafficMirrorTargetId)]
#[formwork(attributes(
    id: kinds::Ec2TrafficMirrorTargetId = "Id",
))]
#[formwork(stands_for(
    kinds::Ec2TrafficMirrorTargetId = Ref,
    accepts::Ec2TrafficMirrorTargetId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only(
        "Description", "GatewayLoadBalancerEndpointId", "NetworkInterfaceId", "NetworkLoadBalancerArn",
    ),
    read_permissions("ec2:DescribeTrafficMirrorTargets", "ec2:DescribeTags"),
)]
#[formwork(exactly_one_of(
        "GatewayLoadBalancerEndpointId", "NetworkInterfaceId", "NetworkLoadBalancerArn",
    ))]
#[non_exhaustive]
pub struct TrafficMirrorTarget {
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrortarget.html#cfn-ec2-trafficmirrortarget-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `GatewayLoadBalancerEndpointId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrortarget.html#cfn-ec2-trafficmirrortarget-gatewayloadbalancerendpointid)
    #[formwork(name = "GatewayLoadBalancerEndpointId")]
    pub gateway_load_balancer_endpoint_id: Prop<String>,
    /// `NetworkInterfaceId`: `NetworkInterfaceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrortarget.html#cfn-ec2-trafficmirrortarget-networkinterfaceid)
    #[formwork(name = "NetworkInterfaceId")]
    pub network_interface_id: Prop<accepts::NetworkInterfaceId>,
    /// `NetworkLoadBalancerArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrortarget.html#cfn-ec2-trafficmirrortarget-networkloadbalancerarn)
    #[formwork(name = "NetworkLoadBalancerArn")]
    pub network_load_balancer_arn: Prop<AnyArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-trafficmirrortarget.html#cfn-ec2-trafficmirrortarget-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
