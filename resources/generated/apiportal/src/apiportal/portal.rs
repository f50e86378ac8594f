// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APIPortal::Portal` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::discovery_configuration::Tag;
pub use super::discovery_configuration::TagBuilder;

/// `AWS::APIPortal::Portal`.
///
/// `Ref` gives its `PortalArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-portal.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APIPortal::Portal", reference = kinds::ApiPortalPortalArn)]
#[formwork(attributes(
    endpoint_configuration_certificate_arn: String = "EndpointConfiguration.CertificateArn",
    endpoint_configuration_domain_name: String = "EndpointConfiguration.DomainName",
    endpoint_configuration_portal_default_domain_name: String = "EndpointConfiguration.PortalDefaultDomainName",
    endpoint_configuration_portal_domain_hosted_zone_id: kinds::HostedZoneId = "EndpointConfiguration.PortalDomainHostedZoneId",
    portal_arn: kinds::ApiPortalPortalArn = "PortalArn",
    portal_content_theme_logo_uploaded_at: String = "PortalContent.Theme.LogoUploadedAt",
    portal_id: kinds::OtherId = "PortalId",
    publish_description: String = "PublishDescription",
    publish_status: String = "PublishStatus",
    published_at: String = "PublishedAt",
    status_exception_exception: String = "StatusException.Exception",
    status_exception_message: String = "StatusException.Message",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ApiPortalPortalArn = Ref,
    accepts::ApiPortalPortalArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("PortalArn"),
    write_only("EndpointConfiguration/ACMManaged", "EndpointConfiguration/None", "LogoUri"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("apiportal:GetPortal"),
)]
#[non_exhaustive]
pub struct Portal {
    /// `Authorization`, required: `Authorization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-portal.html#cfn-apiportal-portal-authorization)
    #[formwork(name = "Authorization", required)]
    pub authorization: Prop<Authorization>,
    /// `EndpointConfiguration`, required: `EndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-portal.html#cfn-apiportal-portal-endpointconfiguration)
    #[formwork(name = "EndpointConfiguration", required)]
    pub endpoint_configuration: Prop<EndpointConfiguration>,
    /// `IncludedProductArns`: a list, at most 200 items; each `ApiPortalProductArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:apiportal:[a-z0-9\-]+:[0-9]{12}:products/[a-z0-9]{10,30}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-portal.html#cfn-apiportal-portal-includedproductarns)
    #[formwork(
        name = "IncludedProductArns", max_items = 200,
        items(min_length = 20, max_length = 2048, pattern = r"^arn:aws[a-z\-]*:apiportal:[a-z0-9\-]+:[0-9]{12}:products/[a-z0-9]{10,30}$"),
    )]
    pub included_product_arns: Prop<Vec<accepts::ApiPortalProductArn>>,
    /// `LogoUri`: text, at most 1092 characters, matching `^(s3://[a-z0-9.\-]+/[^/].*)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-portal.html#cfn-apiportal-portal-logouri)
    #[formwork(name = "LogoUri", max_length = 1092, pattern = r"^(s3://[a-z0-9.\-]+/[^/].*)?$")]
    pub logo_uri: Prop<String>,
    /// `PortalContent`, required: `PortalContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-portal.html#cfn-apiportal-portal-portalcontent)
    #[formwork(name = "PortalContent", required)]
    pub portal_content: Prop<PortalContent>,
    /// `RumAppMonitorName`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-portal.html#cfn-apiportal-portal-rumappmonitorname)
    #[formwork(name = "RumAppMonitorName", max_length = 255)]
    pub rum_app_monitor_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-portal.html#cfn-apiportal-portal-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::APIPortal::Portal`.
#[derive(Property)]
#[non_exhaustive]
pub struct AcmManaged {
    /// `CertificateArn`, required: `CertificateArn`, 10 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-acmmanaged.html#cfn-apiportal-portal-acmmanaged-certificatearn)
    #[formwork(name = "CertificateArn", required, min_length = 10, max_length = 2048)]
    pub certificate_arn: Prop<accepts::CertificateArn>,
    /// `DomainName`, required: text, 3 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-acmmanaged.html#cfn-apiportal-portal-acmmanaged-domainname)
    #[formwork(name = "DomainName", required, min_length = 3, max_length = 256)]
    pub domain_name: Prop<String>,
}

/// An object within `AWS::APIPortal::Portal`.
#[derive(Property)]
#[non_exhaustive]
pub struct Authorization {
    /// `AuthorizationConfig`, required: `AuthorizationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-authorization.html#cfn-apiportal-portal-authorization-authorizationconfig)
    #[formwork(name = "AuthorizationConfig", required)]
    pub authorization_config: Prop<AuthorizationConfig>,
    /// `FineGrainedAccessControl`, required: `FineGrainedAccessControl`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-authorization.html#cfn-apiportal-portal-authorization-finegrainedaccesscontrol)
    #[formwork(name = "FineGrainedAccessControl", required)]
    pub fine_grained_access_control: Prop<FineGrainedAccessControl>,
}

/// An object within `AWS::APIPortal::Portal`.
///
/// Set exactly one of `CognitoConfig`, `None`.
#[derive(Property)]
#[formwork(exactly_one_of("CognitoConfig", "None"))]
#[non_exhaustive]
pub struct AuthorizationConfig {
    /// `CognitoConfig`: `CognitoConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-authorizationconfig.html#cfn-apiportal-portal-authorizationconfig-cognitoconfig)
    #[formwork(name = "CognitoConfig")]
    pub cognito_config: Prop<CognitoConfig>,
    /// `None`: `NoneValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-authorizationconfig.html#cfn-apiportal-portal-authorizationconfig-none)
    #[formwork(name = "None")]
    pub none: Prop<NoneValue>,
}

/// An object within `AWS::APIPortal::Portal`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoConfig {
    /// `AppClientId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-cognitoconfig.html#cfn-apiportal-portal-cognitoconfig-appclientid)
    #[formwork(name = "AppClientId", required, min_length = 1, max_length = 256)]
    pub app_client_id: Prop<String>,
    /// `UserPoolArn`, required: `UserPoolArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-cognitoconfig.html#cfn-apiportal-portal-cognitoconfig-userpoolarn)
    #[formwork(name = "UserPoolArn", required, min_length = 20, max_length = 2048)]
    pub user_pool_arn: Prop<accepts::UserPoolArn>,
    /// `UserPoolDomain`, required: text, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-cognitoconfig.html#cfn-apiportal-portal-cognitoconfig-userpooldomain)
    #[formwork(name = "UserPoolDomain", required, min_length = 20, max_length = 2048)]
    pub user_pool_domain: Prop<String>,
}

/// An object within `AWS::APIPortal::Portal`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomColors {
    /// `AccentColor`, required: text, 1 to 16 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-customcolors.html#cfn-apiportal-portal-customcolors-accentcolor)
    #[formwork(name = "AccentColor", required, min_length = 1, max_length = 16)]
    pub accent_color: Prop<String>,
    /// `BackgroundColor`, required: text, 1 to 16 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-customcolors.html#cfn-apiportal-portal-customcolors-backgroundcolor)
    #[formwork(name = "BackgroundColor", required, min_length = 1, max_length = 16)]
    pub background_color: Prop<String>,
    /// `ErrorValidationColor`, required: text, 1 to 16 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-customcolors.html#cfn-apiportal-portal-customcolors-errorvalidationcolor)
    #[formwork(name = "ErrorValidationColor", required, min_length = 1, max_length = 16)]
    pub error_validation_color: Prop<String>,
    /// `HeaderColor`, required: text, 1 to 16 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-customcolors.html#cfn-apiportal-portal-customcolors-headercolor)
    #[formwork(name = "HeaderColor", required, min_length = 1, max_length = 16)]
    pub header_color: Prop<String>,
    /// `NavigationColor`, required: text, 1 to 16 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-customcolors.html#cfn-apiportal-portal-customcolors-navigationcolor)
    #[formwork(name = "NavigationColor", required, min_length = 1, max_length = 16)]
    pub navigation_color: Prop<String>,
    /// `TextColor`, required: text, 1 to 16 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-customcolors.html#cfn-apiportal-portal-customcolors-textcolor)
    #[formwork(name = "TextColor", required, min_length = 1, max_length = 16)]
    pub text_color: Prop<String>,
}

/// An object within `AWS::APIPortal::Portal`.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointConfiguration {
    /// `ACMManaged`: `AcmManaged`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-endpointconfiguration.html#cfn-apiportal-portal-endpointconfiguration-acmmanaged)
    #[formwork(name = "ACMManaged")]
    pub acm_managed: Prop<AcmManaged>,
    /// `None`: `NoneValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-endpointconfiguration.html#cfn-apiportal-portal-endpointconfiguration-none)
    #[formwork(name = "None")]
    pub none: Prop<NoneValue>,
}

/// The listed values of some text within `AWS::APIPortal::Portal`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FineGrainedAccessControl {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::APIPortal::Portal` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NoneValue {}

/// An object within `AWS::APIPortal::Portal`.
#[derive(Property)]
#[non_exhaustive]
pub struct PortalContent {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-portalcontent.html#cfn-apiportal-portal-portalcontent-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 3 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-portalcontent.html#cfn-apiportal-portal-portalcontent-displayname)
    #[formwork(name = "DisplayName", required, min_length = 3, max_length = 255)]
    pub display_name: Prop<String>,
    /// `Theme`, required: `PortalTheme`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-portalcontent.html#cfn-apiportal-portal-portalcontent-theme)
    #[formwork(name = "Theme", required)]
    pub theme: Prop<PortalTheme>,
}

/// An object within `AWS::APIPortal::Portal`.
#[derive(Property)]
#[non_exhaustive]
pub struct PortalTheme {
    /// `CustomColors`, required: `CustomColors`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-portal-portaltheme.html#cfn-apiportal-portal-portaltheme-customcolors)
    #[formwork(name = "CustomColors", required)]
    pub custom_colors: Prop<CustomColors>,
}
