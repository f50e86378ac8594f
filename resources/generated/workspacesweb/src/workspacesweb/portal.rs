// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpacesWeb::Portal` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Resource};

pub use super::browser_settings::Tag;
pub use super::browser_settings::TagBuilder;

/// `AWS::WorkSpacesWeb::Portal`.
///
/// `Ref` gives its `PortalArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WorkSpacesWeb::Portal", reference = kinds::WorkSpacesWebPortalArn)]
#[formwork(attributes(
    browser_type: String = "BrowserType",
    creation_date: String = "CreationDate",
    portal_arn: kinds::WorkSpacesWebPortalArn = "PortalArn",
    portal_endpoint: String = "PortalEndpoint",
    portal_status: String = "PortalStatus",
    renderer_type: String = "RendererType",
    service_provider_saml_metadata: String = "ServiceProviderSamlMetadata",
    status_reason: String = "StatusReason",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WorkSpacesWebPortalArn = Ref,
    accepts::WorkSpacesWebPortalArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("PortalArn"),
    create_only("AdditionalEncryptionContext", "CustomerManagedKey"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "workspaces-web:GetPortal*", "workspaces-web:List*", "kms:Decrypt", "kms:DescribeKey",
    ),
)]
#[non_exhaustive]
pub struct Portal {
    /// `AdditionalEncryptionContext`: a map; each text, at most 131072 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-additionalencryptioncontext)
    #[formwork(name = "AdditionalEncryptionContext", items(max_length = 131072))]
    pub additional_encryption_context: Prop<Map<String>>,
    /// `AuthenticationType`: `AuthenticationType`. Variants: `Standard`, `IamIdentityCenter`. Default: `Standard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-authenticationtype)
    #[formwork(name = "AuthenticationType")]
    pub authentication_type: Prop<AuthenticationType>,
    /// `BrowserSettingsArn`: `WorkSpacesWebBrowserSettingsArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-browsersettingsarn)
    #[formwork(
        name = "BrowserSettingsArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:[a-zA-Z0-9\-]+:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:[a-zA-Z]+(\/[a-fA-F0-9\-]{36})+$",
    )]
    pub browser_settings_arn: Prop<accepts::WorkSpacesWebBrowserSettingsArn>,
    /// `CustomerManagedKey`: `KeyArn`, 20 to 2048 characters, matching `^arn:[\w+=\/,.@-]+:kms:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:key\/[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-customermanagedkey)
    #[formwork(
        name = "CustomerManagedKey", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:kms:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:key\/[a-zA-Z0-9-]+$",
    )]
    pub customer_managed_key: Prop<accepts::KeyArn>,
    /// `DataProtectionSettingsArn`: `WorkSpacesWebDataProtectionSettingsArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-dataprotectionsettingsarn)
    #[formwork(
        name = "DataProtectionSettingsArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:[a-zA-Z0-9\-]+:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:[a-zA-Z]+(\/[a-fA-F0-9\-]{36})+$",
    )]
    pub data_protection_settings_arn: Prop<accepts::WorkSpacesWebDataProtectionSettingsArn>,
    /// `DisplayName`: text, 1 to 64 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-displayname)
    #[formwork(name = "DisplayName", min_length = 1, max_length = 64, pattern = "^.+$")]
    pub display_name: Prop<String>,
    /// `InstanceType`: `InstanceType`. Variants: `StandardRegular`, `StandardLarge`, `StandardXlarge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<InstanceType>,
    /// `IpAccessSettingsArn`: `WorkSpacesWebIpAccessSettingsArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-ipaccesssettingsarn)
    #[formwork(
        name = "IpAccessSettingsArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:[a-zA-Z0-9\-]+:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:[a-zA-Z]+(\/[a-fA-F0-9\-]{36})+$",
    )]
    pub ip_access_settings_arn: Prop<accepts::WorkSpacesWebIpAccessSettingsArn>,
    /// `MaxConcurrentSessions`: a number, 1 to 5000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-maxconcurrentsessions)
    #[formwork(name = "MaxConcurrentSessions", min = 1, max = 5000)]
    pub max_concurrent_sessions: Prop<f64>,
    /// `NetworkSettingsArn`: `WorkSpacesWebNetworkSettingsArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-networksettingsarn)
    #[formwork(
        name = "NetworkSettingsArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:[a-zA-Z0-9\-]+:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:[a-zA-Z]+(\/[a-fA-F0-9\-]{36})+$",
    )]
    pub network_settings_arn: Prop<accepts::WorkSpacesWebNetworkSettingsArn>,
    /// `PortalCustomDomain`: text, at most 128 characters, matching `^[a-zA-Z0-9]?((?!-)([A-Za-z0-9-]*[A-Za-z0-9])\.)+[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-portalcustomdomain)
    #[formwork(
        name = "PortalCustomDomain", max_length = 128,
        pattern = r"^[a-zA-Z0-9]?((?!-)([A-Za-z0-9-]*[A-Za-z0-9])\.)+[a-zA-Z0-9]+$",
    )]
    pub portal_custom_domain: Prop<String>,
    /// `SessionLoggerArn`: `WorkSpacesWebSessionLoggerArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-sessionloggerarn)
    #[formwork(
        name = "SessionLoggerArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:[a-zA-Z0-9\-]+:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:[a-zA-Z]+(\/[a-fA-F0-9\-]{36})+$",
    )]
    pub session_logger_arn: Prop<accepts::WorkSpacesWebSessionLoggerArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrustStoreArn`: `WorkSpacesWebTrustStoreArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-truststorearn)
    #[formwork(
        name = "TrustStoreArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:[a-zA-Z0-9\-]+:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:[a-zA-Z]+(\/[a-fA-F0-9\-]{36})+$",
    )]
    pub trust_store_arn: Prop<accepts::WorkSpacesWebTrustStoreArn>,
    /// `UserAccessLoggingSettingsArn`: `WorkSpacesWebUserAccessLoggingSettingsArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-useraccessloggingsettingsarn)
    #[formwork(
        name = "UserAccessLoggingSettingsArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:[a-zA-Z0-9\-]+:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:[a-zA-Z]+(\/[a-fA-F0-9\-]{36})+$",
    )]
    pub user_access_logging_settings_arn: Prop<accepts::WorkSpacesWebUserAccessLoggingSettingsArn>,
    /// `UserSettingsArn`: `WorkSpacesWebUserSettingsArn` or `WorkSpacesWebUserAccessLoggingSettingsArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-portal.html#cfn-workspacesweb-portal-usersettingsarn)
    #[formwork(
        name = "UserSettingsArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w+=\/,.@-]+:[a-zA-Z0-9\-]+:[a-zA-Z0-9\-]*:[a-zA-Z0-9]{1,12}:[a-zA-Z]+(\/[a-fA-F0-9\-]{36})+$",
    )]
    pub user_settings_arn: Prop<accepts::WorkSpacesWebUserSettingsArnOrSimilar>,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::Portal`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationType {
    /// `Standard`
    #[formwork(name = "Standard")]
    Standard,
    /// `IAM_Identity_Center`
    #[formwork(name = "IAM_Identity_Center")]
    IamIdentityCenter,
}

/// The listed values of some text within `AWS::WorkSpacesWeb::Portal`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceType {
    /// `standard.regular`
    #[formwork(name = "standard.regular")]
    StandardRegular,
    /// `standard.large`
    #[formwork(name = "standard.large")]
    StandardLarge,
    /// `standard.xlarge`
    #[formwork(name = "standard.xlarge")]
    StandardXlarge,
}
