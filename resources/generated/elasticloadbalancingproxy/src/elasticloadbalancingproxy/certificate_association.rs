// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElasticLoadBalancingProxy::CertificateAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::ElasticLoadBalancingProxy::CertificateAssociation`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-certificateassociation.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ElasticLoadBalancingProxy::CertificateAssociation",
    reference = kinds::OtherArn,
)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    certificate_id: String = "CertificateId",
    created_at: String = "CreatedAt",
    proxy_id: String = "ProxyId",
    proxy_name: String = "ProxyName",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("ProxyArn", "CertificateArn"),
    create_only("CertificateArn", "ProxyArn"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-6", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("elasticloadbalancing:ListCertificateAssociations"),
)]
#[non_exhaustive]
pub struct CertificateAssociation {
    /// `CertificateArn`, required: `CertificateArn`, 1 to 512 characters, matching `^arn:[a-z0-9\-]+:acm:[a-z0-9\-]+:[0-9]{12}:certificate/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-certificateassociation.html#cfn-elasticloadbalancingproxy-certificateassociation-certificatearn)
    #[formwork(
        name = "CertificateArn", required, min_length = 1, max_length = 512,
        pattern = r"^arn:[a-z0-9\-]+:acm:[a-z0-9\-]+:[0-9]{12}:certificate/.+$",
    )]
    pub certificate_arn: Prop<accepts::CertificateArn>,
    /// `ProxyArn`, required: `ElasticLoadBalancingProxyProxyArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingproxy-certificateassociation.html#cfn-elasticloadbalancingproxy-certificateassociation-proxyarn)
    #[formwork(
        name = "ProxyArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:[a-z-]+:elasticloadbalancing:[a-z0-9-]+:[0-9]{12}:proxy/[a-zA-Z0-9-]+:[a-zA-Z0-9]+$",
    )]
    pub proxy_arn: Prop<accepts::ElasticLoadBalancingProxyProxyArn>,
}
