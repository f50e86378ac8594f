// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGateway::DomainName` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ApiGateway::DomainName`.
///
/// `Ref` gives its `DomainName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainname.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGateway::DomainName")]
#[formwork(attributes(
    distribution_domain_name: String = "DistributionDomainName",
    distribution_hosted_zone_id: kinds::HostedZoneId = "DistributionHostedZoneId",
    domain_name: String = Ref,
    domain_name_arn: kinds::ApiGatewayDomainNameArn = "DomainNameArn",
    regional_domain_name: String = "RegionalDomainName",
    regional_hosted_zone_id: kinds::HostedZoneId = "RegionalHostedZoneId",
))]
#[formwork(stands_for(
    AnyArn = "DomainNameArn",
    kinds::ApiGatewayDomainNameArn = "DomainNameArn",
    accepts::ApiGatewayDomainNameArnOrSimilar = "DomainNameArn",
    accepts::ApiGatewayV2DomainNameArnOrSimilar = "DomainNameArn",
))]
#[formwork(
    tags = "Tags", identifier("DomainName"), physical_name("DomainName"), create_only("DomainName"),
    read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct DomainName {
    /// `CertificateArn`: `CertificateArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainname.html#cfn-apigateway-domainname-certificatearn)
    #[formwork(name = "CertificateArn")]
    pub certificate_arn: Prop<accepts::CertificateArn>,
    /// `DomainName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainname.html#cfn-apigateway-domainname-domainname)
    #[formwork(name = "DomainName")]
    pub domain_name: Prop<String>,
    /// `EndpointAccessMode`: text. Known values: `BASIC`, `STRICT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainname.html#cfn-apigateway-domainname-endpointaccessmode)
    #[formwork(name = "EndpointAccessMode")]
    pub endpoint_access_mode: Prop<String>,
    /// `EndpointConfiguration`: `EndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainname.html#cfn-apigateway-domainname-endpointconfiguration)
    #[formwork(name = "EndpointConfiguration")]
    pub endpoint_configuration: Prop<EndpointConfiguration>,
    /// `MutualTlsAuthentication`: `MutualTlsAuthentication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainname.html#cfn-apigateway-domainname-mutualtlsauthentication)
    #[formwork(name = "MutualTlsAuthentication")]
    pub mutual_tls_authentication: Prop<MutualTlsAuthentication>,
    /// `OwnershipVerificationCertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainname.html#cfn-apigateway-domainname-ownershipverificationcertificatearn)
    #[formwork(name = "OwnershipVerificationCertificateArn")]
    pub ownership_verification_certificate_arn: Prop<AnyArn>,
    /// `RegionalCertificateArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainname.html#cfn-apigateway-domainname-regionalcertificatearn)
    #[formwork(name = "RegionalCertificateArn")]
    pub regional_certificate_arn: Prop<AnyArn>,
    /// `RoutingMode`: `RoutingMode`. Variants: `BasePathMappingOnly`, `RoutingRuleThenBasePathMapping`, `RoutingRuleOnly`. Default: `BASE_PATH_MAPPING_ONLY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainname.html#cfn-apigateway-domainname-routingmode)
    #[formwork(name = "RoutingMode")]
    pub routing_mode: Prop<RoutingMode>,
    /// `SecurityPolicy`: text. Known values: `SecurityPolicy_TLS12_2018_EDGE`, `SecurityPolicy_TLS12_PFS_2025_EDGE`, `SecurityPolicy_TLS13_1_2_2021_06`, `SecurityPolicy_TLS13_1_2_Ext2_FIPS_PQ_2025_09`, `SecurityPolicy_TLS13_1_2_Ext2_PQ_2025_09`, `SecurityPolicy_TLS13_1_2_FIPS_PFS_PQ_2025_09`, `SecurityPolicy_TLS13_1_2_FIPS_PQ_2025_09`, `SecurityPolicy_TLS13_1_2_PFS_PQ_2025_09`, `SecurityPolicy_TLS13_1_2_PQ_2025_09`, `SecurityPolicy_TLS13_1_3_2025_09`, `SecurityPolicy_TLS13_1_3_FIPS_2025_09`, `SecurityPolicy_TLS13_2025_EDGE` and 2 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainname.html#cfn-apigateway-domainname-securitypolicy)
    #[formwork(name = "SecurityPolicy")]
    pub security_policy: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainname.html#cfn-apigateway-domainname-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ApiGateway::DomainName` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointConfiguration {
    /// `IpAddressType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-domainname-endpointconfiguration.html#cfn-apigateway-domainname-endpointconfiguration-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<String>,
    /// `Types`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-domainname-endpointconfiguration.html#cfn-apigateway-domainname-endpointconfiguration-types)
    #[formwork(name = "Types")]
    pub types: Prop<Vec<String>>,
}

/// An object within `AWS::ApiGateway::DomainName`.
#[derive(Property)]
#[non_exhaustive]
pub struct MutualTlsAuthentication {
    /// `TruststoreUri`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-domainname-mutualtlsauthentication.html#cfn-apigateway-domainname-mutualtlsauthentication-truststoreuri)
    #[formwork(name = "TruststoreUri")]
    pub truststore_uri: Prop<String>,
    /// `TruststoreVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-domainname-mutualtlsauthentication.html#cfn-apigateway-domainname-mutualtlsauthentication-truststoreversion)
    #[formwork(name = "TruststoreVersion")]
    pub truststore_version: Prop<String>,
}

/// The listed values of some text within `AWS::ApiGateway::DomainName` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RoutingMode {
    /// `BASE_PATH_MAPPING_ONLY`
    #[formwork(name = "BASE_PATH_MAPPING_ONLY")]
    BasePathMappingOnly,
    /// `ROUTING_RULE_THEN_BASE_PATH_MAPPING`
    #[formwork(name = "ROUTING_RULE_THEN_BASE_PATH_MAPPING")]
    RoutingRuleThenBasePathMapping,
    /// `ROUTING_RULE_ONLY`
    #[formwork(name = "ROUTING_RULE_ONLY")]
    RoutingRuleOnly,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text.
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}
