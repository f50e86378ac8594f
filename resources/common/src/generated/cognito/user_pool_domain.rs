// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolDomain` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Cognito::UserPoolDomain`.
///
/// `Ref` gives its `Domain`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooldomain.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::UserPoolDomain")]
#[formwork(attributes(
    cloud_front_distribution: String = "CloudFrontDistribution",
    domain: String = Ref,
))]
#[formwork(
    identifier("UserPoolId", "Domain"), physical_name("UserPoolId", "Domain"),
    create_only("Domain", "UserPoolId"), write_only("ManagedLoginVersion"),
    absent_from("cn-north-1", "cn-northwest-1"), ref_properties("Domain"),
    read_permissions(
        "cognito-idp:DescribeUserPoolDomain", "kms:CreateGrant", "kms:Decrypt", "kms:DescribeKey",
        "kms:Encrypt", "kms:GenerateDataKeyWithoutPlaintext", "kms:ReEncryptFrom", "kms:ReEncryptTo",
    ),
)]
#[non_exhaustive]
pub struct UserPoolDomain {
    /// `CustomDomainConfig`: `CustomDomainConfigType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooldomain.html#cfn-cognito-userpooldomain-customdomainconfig)
    #[formwork(name = "CustomDomainConfig")]
    pub custom_domain_config: Prop<CustomDomainConfigType>,
    /// `Domain`, required: text, 1 to 63 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooldomain.html#cfn-cognito-userpooldomain-domain)
    #[formwork(name = "Domain", required, min_length = 1, max_length = 63)]
    pub domain: Prop<String>,
    /// `ManagedLoginVersion`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooldomain.html#cfn-cognito-userpooldomain-managedloginversion)
    #[formwork(name = "ManagedLoginVersion")]
    pub managed_login_version: Prop<i64>,
    /// `Routing`: `RoutingType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooldomain.html#cfn-cognito-userpooldomain-routing)
    #[formwork(name = "Routing")]
    pub routing: Prop<RoutingType>,
    /// `UserPoolId`, required: `UserPoolId`, 1 to 55 characters, matching `^[\w-]+_[0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpooldomain.html#cfn-cognito-userpooldomain-userpoolid)
    #[formwork(
        name = "UserPoolId", required, min_length = 1, max_length = 55,
        pattern = r"^[\w-]+_[0-9a-zA-Z]+$",
    )]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// An object within `AWS::Cognito::UserPoolDomain`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomDomainConfigType {
    /// `CertificateArn`: `CertificateArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpooldomain-customdomainconfigtype.html#cfn-cognito-userpooldomain-customdomainconfigtype-certificatearn)
    #[formwork(
        name = "CertificateArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=/,.@-]+:[\w+=/,.@-]+:([\w+=/,.@-]*)?:[0-9]+:[\w+=/,.@-]+(:[\w+=/,.@-]+)?(:[\w+=/,.@-]+)?$",
    )]
    pub certificate_arn: Prop<accepts::CertificateArn>,
    /// `SecurityPolicy`: `SecurityPolicy`. Variants: `TlsV1`, `TlsV1_2_2021`, `TlsV1_3_2025`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpooldomain-customdomainconfigtype.html#cfn-cognito-userpooldomain-customdomainconfigtype-securitypolicy)
    #[formwork(name = "SecurityPolicy")]
    pub security_policy: Prop<SecurityPolicy>,
}

/// An object within `AWS::Cognito::UserPoolDomain`.
#[derive(Property)]
#[non_exhaustive]
pub struct FailoverType {
    /// `PrimaryRoute53HealthCheckId`, required: text, at most 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpooldomain-failovertype.html#cfn-cognito-userpooldomain-failovertype-primaryroute53healthcheckid)
    #[formwork(name = "PrimaryRoute53HealthCheckId", required, max_length = 64)]
    pub primary_route53_health_check_id: Prop<String>,
    /// `SecondaryRegion`, required: text, 5 to 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpooldomain-failovertype.html#cfn-cognito-userpooldomain-failovertype-secondaryregion)
    #[formwork(name = "SecondaryRegion", required, min_length = 5, max_length = 32)]
    pub secondary_region: Prop<String>,
}

/// An object within `AWS::Cognito::UserPoolDomain`.
#[derive(Property)]
#[non_exhaustive]
pub struct RoutingType {
    /// `Failover`: `FailoverType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpooldomain-routingtype.html#cfn-cognito-userpooldomain-routingtype-failover)
    #[formwork(name = "Failover")]
    pub failover: Prop<FailoverType>,
}

/// The listed values of some text within `AWS::Cognito::UserPoolDomain`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SecurityPolicy {
    /// `TLS_V1`
    #[formwork(name = "TLS_V1")]
    TlsV1,
    /// `TLS_V1_2_2021`
    #[formwork(name = "TLS_V1_2_2021")]
    TlsV1_2_2021,
    /// `TLS_V1_3_2025`
    #[formwork(name = "TLS_V1_3_2025")]
    TlsV1_3_2025,
}
