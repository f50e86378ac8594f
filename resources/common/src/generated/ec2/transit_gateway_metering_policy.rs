// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayMeteringPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::TransitGatewayMeteringPolicy`.
///
/// `Ref` gives its `TransitGatewayMeteringPolicyId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicy.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EC2::TransitGatewayMeteringPolicy",
    reference = kinds::Ec2TransitGatewayMeteringPolicyId,
)]
#[formwork(attributes(
    state: String = "State",
    transit_gateway_metering_policy_id: kinds::Ec2TransitGatewayMeteringPolicyId = "TransitGatewayMeteringPolicyId",
    update_effective_at: String = "UpdateEffectiveAt",
))]
#[formwork(stands_for(
    kinds::Ec2TransitGatewayMeteringPolicyId = Ref,
    accepts::Ec2TransitGatewayMeteringPolicyId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TransitGatewayMeteringPolicyId"), create_only("TransitGatewayId"),
    read_permissions("ec2:DescribeTransitGatewayMeteringPolicies", "ec2:DescribeTags"),
)]
#[non_exhaustive]
pub struct TransitGatewayMeteringPolicy {
    /// `MiddleboxAttachmentIds`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicy.html#cfn-ec2-transitgatewaymeteringpolicy-middleboxattachmentids)
    #[formwork(name = "MiddleboxAttachmentIds")]
    pub middlebox_attachment_ids: Prop<Vec<String>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicy.html#cfn-ec2-transitgatewaymeteringpolicy-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayId`, required: `TransitGatewayId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaymeteringpolicy.html#cfn-ec2-transitgatewaymeteringpolicy-transitgatewayid)
    #[formwork(name = "TransitGatewayId", required)]
    pub transit_gateway_id: Prop<accepts::TransitGatewayId>,
}
