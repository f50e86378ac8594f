// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::TransitGatewayAttachmentNatConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::EC2::TransitGatewayAttachmentNatConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayattachmentnatconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::TransitGatewayAttachmentNatConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("TransitGatewayAttachmentId"),
    create_only("TransitGatewayAttachmentId"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ec2:GetTransitGatewayAttachmentNatConfiguration"),
)]
#[non_exhaustive]
pub struct TransitGatewayAttachmentNatConfiguration {
    /// `NatGatewayRules`, required: a list without repeats, 1 to 50 items; each `NatRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayattachmentnatconfiguration.html#cfn-ec2-transitgatewayattachmentnatconfiguration-natgatewayrules)
    #[formwork(name = "NatGatewayRules", required, min_items = 1, max_items = 50, unique_items)]
    pub nat_gateway_rules: Prop<Vec<NatRule>>,
    /// `NatGatewaySupport`, required: `NatGatewaySupport`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayattachmentnatconfiguration.html#cfn-ec2-transitgatewayattachmentnatconfiguration-natgatewaysupport)
    #[formwork(name = "NatGatewaySupport", required)]
    pub nat_gateway_support: Prop<NatGatewaySupport>,
    /// `NatSystemRouteSupport`: `NatSystemRouteSupport`. Variants: `Enable`, `Disable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayattachmentnatconfiguration.html#cfn-ec2-transitgatewayattachmentnatconfiguration-natsystemroutesupport)
    #[formwork(name = "NatSystemRouteSupport")]
    pub nat_system_route_support: Prop<NatSystemRouteSupport>,
    /// `TransitGatewayAttachmentId`, required: `Ec2TransitGatewayAttachmentId` or `Ec2TransitGatewayVpcAttachmentId`, matching `^tgw-attach-[0-9a-f]{8,34}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-transitgatewayattachmentnatconfiguration.html#cfn-ec2-transitgatewayattachmentnatconfiguration-transitgatewayattachmentid)
    #[formwork(name = "TransitGatewayAttachmentId", required, pattern = "^tgw-attach-[0-9a-f]{8,34}$")]
    pub transit_gateway_attachment_id: Prop<accepts::Ec2TransitGatewayAttachmentIdOrSimilar>,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayAttachmentNatConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NatGatewaySupport {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}

/// An object within `AWS::EC2::TransitGatewayAttachmentNatConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct NatRule {
    /// `MatchSourceCidr`, required: text, 1 to 18 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewayattachmentnatconfiguration-natrule.html#cfn-ec2-transitgatewayattachmentnatconfiguration-natrule-matchsourcecidr)
    #[formwork(name = "MatchSourceCidr", required, min_length = 1, max_length = 18)]
    pub match_source_cidr: Prop<String>,
    /// `NatCidr`, required: text, 1 to 18 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewayattachmentnatconfiguration-natrule.html#cfn-ec2-transitgatewayattachmentnatconfiguration-natrule-natcidr)
    #[formwork(name = "NatCidr", required, min_length = 1, max_length = 18)]
    pub nat_cidr: Prop<String>,
    /// `RuleNumber`, required: an integer, 1 to 32766. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-transitgatewayattachmentnatconfiguration-natrule.html#cfn-ec2-transitgatewayattachmentnatconfiguration-natrule-rulenumber)
    #[formwork(name = "RuleNumber", required, min = 1, max = 32766)]
    pub rule_number: Prop<i64>,
}

/// The listed values of some text within `AWS::EC2::TransitGatewayAttachmentNatConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NatSystemRouteSupport {
    /// `enable`
    #[formwork(name = "enable")]
    Enable,
    /// `disable`
    #[formwork(name = "disable")]
    Disable,
}
