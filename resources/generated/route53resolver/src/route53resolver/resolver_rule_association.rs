// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Resolver::ResolverRuleAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Route53Resolver::ResolverRuleAssociation`.
///
/// `Ref` gives its `ResolverRuleAssociationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverruleassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53Resolver::ResolverRuleAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = "Name",
    resolver_rule_association_id: kinds::OtherId = "ResolverRuleAssociationId",
    resolver_rule_id: String = "ResolverRuleId",
    vpc_id: kinds::VpcId = "VPCId",
))]
#[formwork(
    identifier("ResolverRuleAssociationId"), create_only("Name", "ResolverRuleId", "VPCId"),
    read_permissions("route53resolver:GetResolverRuleAssociation"),
)]
#[non_exhaustive]
pub struct ResolverRuleAssociation {
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverruleassociation.html#cfn-route53resolver-resolverruleassociation-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `ResolverRuleId`, required: `Route53ResolverResolverRuleId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverruleassociation.html#cfn-route53resolver-resolverruleassociation-resolverruleid)
    #[formwork(name = "ResolverRuleId", required)]
    pub resolver_rule_id: Prop<accepts::Route53ResolverResolverRuleId>,
    /// `VPCId`, required: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-resolverruleassociation.html#cfn-route53resolver-resolverruleassociation-vpcid)
    #[formwork(name = "VPCId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
}
