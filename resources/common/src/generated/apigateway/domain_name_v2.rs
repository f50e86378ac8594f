// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGateway::DomainNameV2` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::domain_name::EndpointConfiguration;
pub use super::domain_name::RoutingMode;
pub use super::domain_name::Tag;

/// `AWS::ApiGateway::DomainNameV2`.
///
/// `Ref` gives its `DomainNameArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnamev2.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGateway::DomainNameV2", reference = kinds::ApiGatewayDomainNameV2Arn)]
#[formwork(attributes(
    domain_name_arn: kinds::ApiGatewayDomainNameV2Arn = "DomainNameArn",
    domain_name_id: String = "DomainNameId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ApiGatewayDomainNameV2Arn = Ref,
    accepts::ApiGatewayDomainNameArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DomainNameArn"),
    create_only("DomainName", "EndpointConfiguration", "SecurityPolicy"),
    absent_from("ap-east-2", "ap-southeast-6"), read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct DomainNameV2 {
    /// `CertificateArn`: `CertificateArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnamev2.html#cfn-apigateway-domainnamev2-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<accepts::CertificateArn>,
    /// `DomainName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnamev2.html#cfn-apigateway-domainnamev2-domainname)
    #[formwork(name = "DomainName")]
    pub domain_name: Prop<String>,
    /// `EndpointAccessMode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnamev2.html#cfn-apigateway-domainnamev2-endpointaccessmode)
    #[formwork(name = "EndpointAccessMode")]
    pub endpoint_access_mode: Prop<String>,
    /// `EndpointConfiguration`: `EndpointConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnamev2.html#cfn-apigateway-domainnamev2-endpointconfiguration)
    #[formwork(name = "EndpointConfiguration")]
    pub endpoint_configuration: Prop<EndpointConfiguration>,
    /// `Policy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnamev2.html#cfn-apigateway-domainnamev2-policy)
    #[formwork(name = "Policy")]
    pub policy: Prop<Json>,
    /// `RoutingMode`: `RoutingMode`. Variants: `BasePathMappingOnly`, `RoutingRuleThenBasePathMapping`, `RoutingRuleOnly`. Default: `BASE_PATH_MAPPING_ONLY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnamev2.html#cfn-apigateway-domainnamev2-routingmode)
    #[formwork(name = "RoutingMode")]
    pub routing_mode: Prop<RoutingMode>,
    /// `SecurityPolicy`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnamev2.html#cfn-apigateway-domainnamev2-securitypolicy)
    #[formwork(name = "SecurityPolicy")]
    pub security_policy: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnamev2.html#cfn-apigateway-domainnamev2-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
