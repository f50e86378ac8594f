// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::DirectoryConfig` and its property types.

use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::AppStream::DirectoryConfig`.
///
/// `Ref` gives its `DirectoryName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-directoryconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::DirectoryConfig")]
#[formwork(attributes(
    directory_name: String = Ref,
))]
#[formwork(
    identifier("DirectoryName"), physical_name("DirectoryName"), create_only("DirectoryName"),
    write_only("ServiceAccountCredentials/AccountPassword"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "eu-north-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("appstream:DescribeDirectoryConfigs"),
)]
#[non_exhaustive]
pub struct DirectoryConfig {
    /// `CertificateBasedAuthProperties`: `CertificateBasedAuthProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-directoryconfig.html#cfn-appstream-directoryconfig-certificatebasedauthproperties)
    #[formwork(name = "CertificateBasedAuthProperties")]
    pub certificate_based_auth_properties: Prop<CertificateBasedAuthProperties>,
    /// `DirectoryName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-directoryconfig.html#cfn-appstream-directoryconfig-directoryname)
    #[formwork(name = "DirectoryName", required)]
    pub directory_name: Prop<String>,
    /// `OrganizationalUnitDistinguishedNames`, required: a list; each text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-directoryconfig.html#cfn-appstream-directoryconfig-organizationalunitdistinguishednames)
    #[formwork(name = "OrganizationalUnitDistinguishedNames", required, items(max_length = 2000))]
    pub organizational_unit_distinguished_names: Prop<Vec<String>>,
    /// `ServiceAccountCredentials`, required: `ServiceAccountCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-directoryconfig.html#cfn-appstream-directoryconfig-serviceaccountcredentials)
    #[formwork(name = "ServiceAccountCredentials", required)]
    pub service_account_credentials: Prop<ServiceAccountCredentials>,
}

/// An object within `AWS::AppStream::DirectoryConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct CertificateBasedAuthProperties {
    /// `CertificateAuthorityArn`: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-directoryconfig-certificatebasedauthproperties.html#cfn-appstream-directoryconfig-certificatebasedauthproperties-certificateauthorityarn)
    #[formwork(
        name = "CertificateAuthorityArn",
        pattern = r"^arn:(?:aws(?:\-cn|\-iso\-b|\-iso|\-us\-gov)?|aws[a-z\-]*):[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.\\-]{0,1023}$",
    )]
    pub certificate_authority_arn: Prop<AnyArn>,
    /// `Status`: `CertificateBasedAuthPropertiesStatus`. Variants: `Disabled`, `Enabled`, `EnabledNoDirectoryLoginFallback`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-directoryconfig-certificatebasedauthproperties.html#cfn-appstream-directoryconfig-certificatebasedauthproperties-status)
    #[formwork(name = "Status")]
    pub status: Prop<CertificateBasedAuthPropertiesStatus>,
}

/// The listed values of some text within `AWS::AppStream::DirectoryConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CertificateBasedAuthPropertiesStatus {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `ENABLED_NO_DIRECTORY_LOGIN_FALLBACK`
    #[formwork(name = "ENABLED_NO_DIRECTORY_LOGIN_FALLBACK")]
    EnabledNoDirectoryLoginFallback,
}

/// An object within `AWS::AppStream::DirectoryConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceAccountCredentials {
    /// `AccountName`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-directoryconfig-serviceaccountcredentials.html#cfn-appstream-directoryconfig-serviceaccountcredentials-accountname)
    #[formwork(name = "AccountName", required, min_length = 1)]
    pub account_name: Prop<String>,
    /// `AccountPassword`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-directoryconfig-serviceaccountcredentials.html#cfn-appstream-directoryconfig-serviceaccountcredentials-accountpassword)
    #[formwork(name = "AccountPassword", required, min_length = 1, max_length = 127)]
    pub account_password: Prop<String>,
}
