// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElasticLoadBalancingV2::ListenerCertificate` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

pub use super::listener::Certificate;

/// `AWS::ElasticLoadBalancingV2::ListenerCertificate`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-listenercertificate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElasticLoadBalancingV2::ListenerCertificate")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"), create_only("ListenerArn"))]
#[non_exhaustive]
pub struct ListenerCertificate {
    /// `Certificates`, required: a list without repeats; each `Certificate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-listenercertificate.html#cfn-elasticloadbalancingv2-listenercertificate-certificates)
    #[formwork(name = "Certificates", required, unique_items)]
    pub certificates: Prop<Vec<Certificate>>,
    /// `ListenerArn`, required: `ListenerArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-listenercertificate.html#cfn-elasticloadbalancingv2-listenercertificate-listenerarn)
    #[formwork(name = "ListenerArn", required)]
    pub listener_arn: Prop<accepts::ListenerArn>,
}
