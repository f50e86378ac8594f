// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::LoadBalancerTlsCertificate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Lightsail::LoadBalancerTlsCertificate`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancertlscertificate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::LoadBalancerTlsCertificate")]
#[formwork(attributes(
    load_balancer_tls_certificate_arn: kinds::OtherArn = "LoadBalancerTlsCertificateArn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "LoadBalancerTlsCertificateArn",
))]
#[formwork(
    identifier("CertificateName", "LoadBalancerName"),
    physical_name("CertificateName", "LoadBalancerName"),
    create_only(
        "CertificateAlternativeNames", "CertificateDomainName", "CertificateName", "LoadBalancerName",
    ),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    ref_properties(),
    read_permissions("lightsail:GetLoadBalancerTlsCertificates", "lightsail:GetLoadBalancer"),
)]
#[non_exhaustive]
pub struct LoadBalancerTlsCertificate {
    /// `CertificateAlternativeNames`: a list without repeats; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancertlscertificate.html#cfn-lightsail-loadbalancertlscertificate-certificatealternativenames)
    #[formwork(name = "CertificateAlternativeNames", unique_items)]
    pub certificate_alternative_names: Prop<Vec<String>>,
    /// `CertificateDomainName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancertlscertificate.html#cfn-lightsail-loadbalancertlscertificate-certificatedomainname)
    #[formwork(name = "CertificateDomainName", required)]
    pub certificate_domain_name: Prop<String>,
    /// `CertificateName`, required: text, matching `^\w[\w\-]*\w$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancertlscertificate.html#cfn-lightsail-loadbalancertlscertificate-certificatename)
    #[formwork(name = "CertificateName", required, pattern = r"^\w[\w\-]*\w$")]
    pub certificate_name: Prop<String>,
    /// `HttpsRedirectionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancertlscertificate.html#cfn-lightsail-loadbalancertlscertificate-httpsredirectionenabled)
    #[formwork(name = "HttpsRedirectionEnabled")]
    pub https_redirection_enabled: Prop<bool>,
    /// `IsAttached`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancertlscertificate.html#cfn-lightsail-loadbalancertlscertificate-isattached)
    #[formwork(name = "IsAttached")]
    pub is_attached: Prop<bool>,
    /// `LoadBalancerName`, required: `LightsailLoadBalancerName`, matching `\w[\w\-]*\w`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancertlscertificate.html#cfn-lightsail-loadbalancertlscertificate-loadbalancername)
    #[formwork(name = "LoadBalancerName", required, pattern = r"\w[\w\-]*\w")]
    pub load_balancer_name: Prop<accepts::LightsailLoadBalancerName>,
}
