// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayPolicyTable` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::TransitGatewayPolicyTable`.
///
/// `Ref` gives its `TransitGatewayPolicyTableId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypolicytable.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::EC2::TransitGatewayPolicyTable",
    reference = kinds::Ec2TransitGatewayPolicyTableId,
)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    state: String = "State",
    transit_gateway_policy_table_id: kinds::Ec2TransitGatewayPolicyTableId = "TransitGatewayPolicyTableId",
))]
#[formwork(stands_for(
    kinds::Ec2TransitGatewayPolicyTableId = Ref,
    accepts::Ec2TransitGatewayPolicyTableId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TransitGatewayPolicyTableId"), create_only("TransitGatewayId"),
    absent_from("me-central-1"), read_permissions("ec2:DescribeTransitGatewayPolicyTables"),
)]
#[non_exhaustive]
pub struct TransitGatewayPolicyTable {
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypolicytable.html#cfn-ec2-transitgatewaypolicytable-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TransitGatewayId`, required: `TransitGatewayId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewaypolicytable.html#cfn-ec2-transitgatewaypolicytable-transitgatewayid)
    #[formwork(name = "TransitGatewayId", required)]
    pub transit_gateway_id: Prop<accepts::TransitGatewayId>,
}
