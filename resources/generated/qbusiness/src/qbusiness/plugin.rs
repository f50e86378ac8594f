// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QBusiness::Plugin` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource, Token};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::QBusiness::Plugin`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-plugin.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QBusiness::Plugin")]
#[formwork(attributes(
    build_status: String = "BuildStatus",
    created_at: String = "CreatedAt",
    plugin_arn: kinds::OtherArn = "PluginArn",
    plugin_id: kinds::OtherId = "PluginId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "PluginArn",
))]
#[formwork(
    tags = "Tags", identifier("ApplicationId", "PluginId"), create_only("ApplicationId", "Type"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("qbusiness:GetPlugin", "qbusiness:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Plugin {
    /// `ApplicationId`: `QBusinessApplicationId`, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]{35}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-plugin.html#cfn-qbusiness-plugin-applicationid)
    #[formwork(
        name = "ApplicationId", min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]{35}$",
    )]
    pub application_id: Prop<accepts::QBusinessApplicationId>,
    /// `AuthConfiguration`, required: `PluginAuthConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-plugin.html#cfn-qbusiness-plugin-authconfiguration)
    #[formwork(name = "AuthConfiguration", required)]
    pub auth_configuration: Prop<PluginAuthConfiguration>,
    /// `CustomPluginConfiguration`: `CustomPluginConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-plugin.html#cfn-qbusiness-plugin-custompluginconfiguration)
    #[formwork(name = "CustomPluginConfiguration")]
    pub custom_plugin_configuration: Prop<CustomPluginConfiguration>,
    /// `DisplayName`, required: text, 1 to 100 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-plugin.html#cfn-qbusiness-plugin-displayname)
    #[formwork(
        name = "DisplayName", required, min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `ServerUrl`: text, 1 to 2048 characters, matching `^(https?|ftp|file)://([^\s]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-plugin.html#cfn-qbusiness-plugin-serverurl)
    #[formwork(
        name = "ServerUrl", min_length = 1, max_length = 2048,
        pattern = r"^(https?|ftp|file)://([^\s]*)$",
    )]
    pub server_url: Prop<String>,
    /// `State`: `PluginState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-plugin.html#cfn-qbusiness-plugin-state)
    #[formwork(name = "State")]
    pub state: Prop<PluginState>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-plugin.html#cfn-qbusiness-plugin-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `PluginType`. Variants: `ServiceNow`, `Salesforce`, `Jira`, `Zendesk`, `Custom`, `Quicksight`, `ServicenowNowPlatform`, `JiraCloud`, `SalesforceCrm`, `ZendeskSuite`, `AtlassianConfluence`, `GoogleCalendar` and 5 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-plugin.html#cfn-qbusiness-plugin-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PluginType>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ApiSchema {
    /// `Payload`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-apischema.html#cfn-qbusiness-plugin-apischema-payload)
    #[formwork(name = "Payload")]
    Payload(Token<String>),
    /// `S3`: `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-apischema.html#cfn-qbusiness-plugin-apischema-s3)
    #[formwork(name = "S3")]
    S3(Token<S3>),
}

/// The listed values of some text within `AWS::QBusiness::Plugin`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApiSchemaType {
    /// `OPEN_API_V3`
    #[formwork(name = "OPEN_API_V3")]
    OpenApiV3,
}

/// An object within `AWS::QBusiness::Plugin`.
#[derive(Property)]
#[non_exhaustive]
pub struct BasicAuthConfiguration {
    /// `RoleArn`, required: `RoleArn`, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-basicauthconfiguration.html#cfn-qbusiness-plugin-basicauthconfiguration-rolearn)
    #[formwork(
        name = "RoleArn", required, max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecretArn`, required: `SecretArn`, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-basicauthconfiguration.html#cfn-qbusiness-plugin-basicauthconfiguration-secretarn)
    #[formwork(
        name = "SecretArn", required, max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// An object within `AWS::QBusiness::Plugin`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomPluginConfiguration {
    /// `ApiSchema`, required: `ApiSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-custompluginconfiguration.html#cfn-qbusiness-plugin-custompluginconfiguration-apischema)
    #[formwork(name = "ApiSchema", required)]
    pub api_schema: Prop<ApiSchema>,
    /// `ApiSchemaType`, required: `ApiSchemaType`. Variants: `OpenApiV3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-custompluginconfiguration.html#cfn-qbusiness-plugin-custompluginconfiguration-apischematype)
    #[formwork(name = "ApiSchemaType", required)]
    pub api_schema_type: Prop<ApiSchemaType>,
    /// `Description`, required: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-custompluginconfiguration.html#cfn-qbusiness-plugin-custompluginconfiguration-description)
    #[formwork(name = "Description", required, min_length = 1, max_length = 200)]
    pub description: Prop<String>,
}

/// An object within `AWS::QBusiness::Plugin`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2ClientCredentialConfiguration {
    /// `AuthorizationUrl`: text, 1 to 2048 characters, matching `^(https?|ftp|file)://([^\s]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-oauth2clientcredentialconfiguration.html#cfn-qbusiness-plugin-oauth2clientcredentialconfiguration-authorizationurl)
    #[formwork(
        name = "AuthorizationUrl", min_length = 1, max_length = 2048,
        pattern = r"^(https?|ftp|file)://([^\s]*)$",
    )]
    pub authorization_url: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-oauth2clientcredentialconfiguration.html#cfn-qbusiness-plugin-oauth2clientcredentialconfiguration-rolearn)
    #[formwork(
        name = "RoleArn", required, max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecretArn`, required: `SecretArn`, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-oauth2clientcredentialconfiguration.html#cfn-qbusiness-plugin-oauth2clientcredentialconfiguration-secretarn)
    #[formwork(
        name = "SecretArn", required, max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `TokenUrl`: text, 1 to 2048 characters, matching `^(https?|ftp|file)://([^\s]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-oauth2clientcredentialconfiguration.html#cfn-qbusiness-plugin-oauth2clientcredentialconfiguration-tokenurl)
    #[formwork(
        name = "TokenUrl", min_length = 1, max_length = 2048,
        pattern = r"^(https?|ftp|file)://([^\s]*)$",
    )]
    pub token_url: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PluginAuthConfiguration {
    /// `BasicAuthConfiguration`: `BasicAuthConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-pluginauthconfiguration.html#cfn-qbusiness-plugin-pluginauthconfiguration-basicauthconfiguration)
    #[formwork(name = "BasicAuthConfiguration")]
    BasicAuthConfiguration(Token<BasicAuthConfiguration>),
    /// `OAuth2ClientCredentialConfiguration`: `Oauth2ClientCredentialConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-pluginauthconfiguration.html#cfn-qbusiness-plugin-pluginauthconfiguration-oauth2clientcredentialconfiguration)
    #[formwork(name = "OAuth2ClientCredentialConfiguration")]
    Oauth2ClientCredentialConfiguration(Token<Oauth2ClientCredentialConfiguration>),
    /// `NoAuthConfiguration`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-pluginauthconfiguration.html#cfn-qbusiness-plugin-pluginauthconfiguration-noauthconfiguration)
    #[formwork(name = "NoAuthConfiguration")]
    NoAuthConfiguration(Token<Json>),
}

/// The listed values of some text within `AWS::QBusiness::Plugin`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PluginState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::QBusiness::Plugin`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PluginType {
    /// `SERVICE_NOW`
    #[formwork(name = "SERVICE_NOW")]
    ServiceNow,
    /// `SALESFORCE`
    #[formwork(name = "SALESFORCE")]
    Salesforce,
    /// `JIRA`
    #[formwork(name = "JIRA")]
    Jira,
    /// `ZENDESK`
    #[formwork(name = "ZENDESK")]
    Zendesk,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `QUICKSIGHT`
    #[formwork(name = "QUICKSIGHT")]
    Quicksight,
    /// `SERVICENOW_NOW_PLATFORM`
    #[formwork(name = "SERVICENOW_NOW_PLATFORM")]
    ServicenowNowPlatform,
    /// `JIRA_CLOUD`
    #[formwork(name = "JIRA_CLOUD")]
    JiraCloud,
    /// `SALESFORCE_CRM`
    #[formwork(name = "SALESFORCE_CRM")]
    SalesforceCrm,
    /// `ZENDESK_SUITE`
    #[formwork(name = "ZENDESK_SUITE")]
    ZendeskSuite,
    /// `ATLASSIAN_CONFLUENCE`
    #[formwork(name = "ATLASSIAN_CONFLUENCE")]
    AtlassianConfluence,
    /// `GOOGLE_CALENDAR`
    #[formwork(name = "GOOGLE_CALENDAR")]
    GoogleCalendar,
    /// `MICROSOFT_TEAMS`
    #[formwork(name = "MICROSOFT_TEAMS")]
    MicrosoftTeams,
    /// `MICROSOFT_EXCHANGE`
    #[formwork(name = "MICROSOFT_EXCHANGE")]
    MicrosoftExchange,
    /// `PAGERDUTY_ADVANCE`
    #[formwork(name = "PAGERDUTY_ADVANCE")]
    PagerdutyAdvance,
    /// `SMARTSHEET`
    #[formwork(name = "SMARTSHEET")]
    Smartsheet,
    /// `ASANA`
    #[formwork(name = "ASANA")]
    Asana,
}

/// An object within `AWS::QBusiness::Plugin`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3 {
    /// `Bucket`, required: text, 1 to 63 characters, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-s3.html#cfn-qbusiness-plugin-s3-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 1, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub bucket: Prop<String>,
    /// `Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-plugin-s3.html#cfn-qbusiness-plugin-s3-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
}
