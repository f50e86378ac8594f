// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppIntegrations::Application` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::AppIntegrations::Application`.
///
/// `Ref` gives its `ApplicationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppIntegrations::Application", reference = kinds::OtherArn)]
#[formwork(attributes(
    application_arn: kinds::OtherArn = "ApplicationArn",
    id: kinds::OtherId = "Id",
    last_modified_region: String = "LastModifiedRegion",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ApplicationArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("app-integrations:GetApplication"),
)]
#[non_exhaustive]
pub struct Application {
    /// `ApplicationConfig`: `ApplicationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html#cfn-appintegrations-application-applicationconfig)
    #[formwork(name = "ApplicationConfig")]
    pub application_config: Prop<ApplicationConfig>,
    /// `ApplicationSourceConfig`, required: `ApplicationSourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html#cfn-appintegrations-application-applicationsourceconfig)
    #[formwork(name = "ApplicationSourceConfig", required)]
    pub application_source_config: Prop<ApplicationSourceConfig>,
    /// `ApplicationType`: `ApplicationType`. Variants: `Standard`, `Service`, `McpServer`, `A2AServer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html#cfn-appintegrations-application-applicationtype)
    #[formwork(name = "ApplicationType")]
    pub application_type: Prop<ApplicationType>,
    /// `AuthConfig`: `AuthConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html#cfn-appintegrations-application-authconfig)
    #[formwork(name = "AuthConfig")]
    pub auth_config: Prop<AuthConfig>,
    /// `Description`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html#cfn-appintegrations-application-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000)]
    pub description: Prop<String>,
    /// `IframeConfig`: `IframeConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html#cfn-appintegrations-application-iframeconfig)
    #[formwork(name = "IframeConfig")]
    pub iframe_config: Prop<IframeConfig>,
    /// `InitializationTimeout`: an integer, 1 to 600000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html#cfn-appintegrations-application-initializationtimeout)
    #[formwork(name = "InitializationTimeout", min = 1, max = 600000)]
    pub initialization_timeout: Prop<i64>,
    /// `IsService`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html#cfn-appintegrations-application-isservice)
    #[formwork(name = "IsService")]
    pub is_service: Prop<bool>,
    /// `Name`, required: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html#cfn-appintegrations-application-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9\/\._ \-]+$",
    )]
    pub name: Prop<String>,
    /// `Namespace`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9/\._\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html#cfn-appintegrations-application-namespace)
    #[formwork(
        name = "Namespace", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9/\._\-]+$",
    )]
    pub namespace: Prop<String>,
    /// `Permissions`: a list, at most 150 items; each text, 1 to 255 characters, matching `^[a-zA-Z0-9\/\._\-\*]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html#cfn-appintegrations-application-permissions)
    #[formwork(
        name = "Permissions", max_items = 150,
        items(min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\/\._\-\*]+$"),
    )]
    pub permissions: Prop<Vec<String>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-application.html#cfn-appintegrations-application-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AppIntegrations::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationConfig {
    /// `ContactHandling`: `ContactHandling`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-application-applicationconfig.html#cfn-appintegrations-application-applicationconfig-contacthandling)
    #[formwork(name = "ContactHandling")]
    pub contact_handling: Prop<ContactHandling>,
}

/// An object within `AWS::AppIntegrations::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApplicationSourceConfig {
    /// `ExternalUrlConfig`: `ExternalUrlConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-application-applicationsourceconfig.html#cfn-appintegrations-application-applicationsourceconfig-externalurlconfig)
    #[formwork(name = "ExternalUrlConfig")]
    pub external_url_config: Prop<ExternalUrlConfig>,
}

/// The listed values of some text within `AWS::AppIntegrations::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicationType {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `SERVICE`
    #[formwork(name = "SERVICE")]
    Service,
    /// `MCP_SERVER`
    #[formwork(name = "MCP_SERVER")]
    McpServer,
    /// `A2A_SERVER`
    #[formwork(name = "A2A_SERVER")]
    A2AServer,
}

/// An object within `AWS::AppIntegrations::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthConfig {
    /// `AudienceOverride`: text, 1 to 255 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-application-authconfig.html#cfn-appintegrations-application-authconfig-audienceoverride)
    #[formwork(name = "AudienceOverride", min_length = 1, max_length = 255, pattern = r"\S")]
    pub audience_override: Prop<String>,
    /// `AuthType`, required: `AuthType`. Variants: `ApiKey`, `ConnectJwt`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-application-authconfig.html#cfn-appintegrations-application-authconfig-authtype)
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<AuthType>,
    /// `CredentialProviderIdentifier`: an ARN, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-application-authconfig.html#cfn-appintegrations-application-authconfig-credentialprovideridentifier)
    #[formwork(
        name = "CredentialProviderIdentifier", min_length = 1, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,1023}$",
    )]
    pub credential_provider_identifier: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::AppIntegrations::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthType {
    /// `API_KEY`
    #[formwork(name = "API_KEY")]
    ApiKey,
    /// `CONNECT_JWT`
    #[formwork(name = "CONNECT_JWT")]
    ConnectJwt,
}

/// An object within `AWS::AppIntegrations::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContactHandling {
    /// `Scope`: `Scope`. Variants: `CrossContacts`, `PerContact`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-application-contacthandling.html#cfn-appintegrations-application-contacthandling-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<Scope>,
}

/// An object within `AWS::AppIntegrations::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExternalUrlConfig {
    /// `AccessUrl`, required: text, 1 to 1000 characters, matching `^\w+\:\/\/.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-application-externalurlconfig.html#cfn-appintegrations-application-externalurlconfig-accessurl)
    #[formwork(name = "AccessUrl", required, min_length = 1, max_length = 1000, pattern = r"^\w+\:\/\/.*$")]
    pub access_url: Prop<String>,
    /// `ApprovedOrigins`: a list, at most 50 items; each text, 1 to 1000 characters, matching `^\w+\:\/\/.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-application-externalurlconfig.html#cfn-appintegrations-application-externalurlconfig-approvedorigins)
    #[formwork(
        name = "ApprovedOrigins", max_items = 50,
        items(min_length = 1, max_length = 1000, pattern = r"^\w+\:\/\/.*$"),
    )]
    pub approved_origins: Prop<Vec<String>>,
}

/// An object within `AWS::AppIntegrations::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct IframeConfig {
    /// `Allow`: a list, at most 25 items; each text, 1 to 100 characters, matching `^[a-z-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-application-iframeconfig.html#cfn-appintegrations-application-iframeconfig-allow)
    #[formwork(
        name = "Allow", max_items = 25,
        items(min_length = 1, max_length = 100, pattern = "^[a-z-]+$"),
    )]
    pub allow: Prop<Vec<String>>,
    /// `Sandbox`: a list, at most 25 items; each text, 1 to 100 characters, matching `^[a-z-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-application-iframeconfig.html#cfn-appintegrations-application-iframeconfig-sandbox)
    #[formwork(
        name = "Sandbox", max_items = 25,
        items(min_length = 1, max_length = 100, pattern = "^[a-z-]+$"),
    )]
    pub sandbox: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::AppIntegrations::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Scope {
    /// `CROSS_CONTACTS`
    #[formwork(name = "CROSS_CONTACTS")]
    CrossContacts,
    /// `PER_CONTACT`
    #[formwork(name = "PER_CONTACT")]
    PerContact,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
