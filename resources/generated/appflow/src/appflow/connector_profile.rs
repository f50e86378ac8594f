// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppFlow::ConnectorProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::AppFlow::ConnectorProfile`.
///
/// `Ref` gives its `ConnectorProfileName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-connectorprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppFlow::ConnectorProfile", reference = kinds::OtherId)]
#[formwork(attributes(
    connector_profile_arn: kinds::OtherArn = "ConnectorProfileArn",
    connector_profile_name: kinds::OtherId = Ref,
    credentials_arn: String = "CredentialsArn",
))]
#[formwork(stands_for(
    AnyArn = "ConnectorProfileArn",
))]
#[formwork(
    identifier("ConnectorProfileName"), physical_name("ConnectorProfileName"),
    create_only("ConnectorLabel", "ConnectorProfileName", "ConnectorType"),
    write_only("ConnectorProfileConfig", "KMSArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("appflow:DescribeConnectorProfiles"),
)]
#[non_exhaustive]
pub struct ConnectorProfile {
    /// `ConnectionMode`, required: `ConnectionMode`. Variants: `Public`, `Private`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-connectorprofile.html#cfn-appflow-connectorprofile-connectionmode)
    #[formwork(name = "ConnectionMode", required)]
    pub connection_mode: Prop<ConnectionMode>,
    /// `ConnectorLabel`: text, at most 256 characters, matching `[\w!@#.-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-connectorprofile.html#cfn-appflow-connectorprofile-connectorlabel)
    #[formwork(name = "ConnectorLabel", max_length = 256, pattern = r"[\w!@#.-]+")]
    pub connector_label: Prop<String>,
    /// `ConnectorProfileConfig`: `ConnectorProfileConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-connectorprofile.html#cfn-appflow-connectorprofile-connectorprofileconfig)
    #[formwork(name = "ConnectorProfileConfig")]
    pub connector_profile_config: Prop<ConnectorProfileConfig>,
    /// `ConnectorProfileName`, required: text, at most 256 characters, matching `[\w/!@#+=.-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-connectorprofile.html#cfn-appflow-connectorprofile-connectorprofilename)
    #[formwork(name = "ConnectorProfileName", required, max_length = 256, pattern = r"[\w/!@#+=.-]+")]
    pub connector_profile_name: Prop<String>,
    /// `ConnectorType`, required: `ConnectorType`. Variants: `Salesforce`, `Pardot`, `Singular`, `Slack`, `Redshift`, `Marketo`, `Googleanalytics`, `Zendesk`, `Servicenow`, `SapoData`, `Datadog`, `Trendmicro` and 6 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-connectorprofile.html#cfn-appflow-connectorprofile-connectortype)
    #[formwork(name = "ConnectorType", required)]
    pub connector_type: Prop<ConnectorType>,
    /// `KMSArn`: `KeyArn`, 20 to 2048 characters, matching `arn:aws[a-z\-]*:kms:.*:[0-9]+:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appflow-connectorprofile.html#cfn-appflow-connectorprofile-kmsarn)
    #[formwork(
        name = "KMSArn", min_length = 20, max_length = 2048,
        pattern = r"arn:aws[a-z\-]*:kms:.*:[0-9]+:.*",
    )]
    pub kms_arn: Prop<accepts::KeyArn>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmplitudeConnectorProfileCredentials {
    /// `ApiKey`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-amplitudeconnectorprofilecredentials.html#cfn-appflow-connectorprofile-amplitudeconnectorprofilecredentials-apikey)
    #[formwork(name = "ApiKey", required, max_length = 256, pattern = r"\S+")]
    pub api_key: Prop<String>,
    /// `SecretKey`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-amplitudeconnectorprofilecredentials.html#cfn-appflow-connectorprofile-amplitudeconnectorprofilecredentials-secretkey)
    #[formwork(name = "SecretKey", required, max_length = 256, pattern = r"\S+")]
    pub secret_key: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiKeyCredentials {
    /// `ApiKey`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-apikeycredentials.html#cfn-appflow-connectorprofile-apikeycredentials-apikey)
    #[formwork(name = "ApiKey", required, max_length = 256, pattern = r"\S+")]
    pub api_key: Prop<String>,
    /// `ApiSecretKey`: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-apikeycredentials.html#cfn-appflow-connectorprofile-apikeycredentials-apisecretkey)
    #[formwork(name = "ApiSecretKey", max_length = 256, pattern = r"\S+")]
    pub api_secret_key: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::ConnectorProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationType {
    /// `OAUTH2`
    #[formwork(name = "OAUTH2")]
    Oauth2,
    /// `APIKEY`
    #[formwork(name = "APIKEY")]
    Apikey,
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct BasicAuthCredentials {
    /// `Password`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-basicauthcredentials.html#cfn-appflow-connectorprofile-basicauthcredentials-password)
    #[formwork(name = "Password", required, max_length = 512, pattern = r"\S+")]
    pub password: Prop<String>,
    /// `Username`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-basicauthcredentials.html#cfn-appflow-connectorprofile-basicauthcredentials-username)
    #[formwork(name = "Username", required, max_length = 512, pattern = r"\S+")]
    pub username: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::ConnectorProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConnectionMode {
    /// `Public`
    #[formwork(name = "Public")]
    Public,
    /// `Private`
    #[formwork(name = "Private")]
    Private,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorOauthRequest {
    /// `AuthCode`: text, at most 4096 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectoroauthrequest.html#cfn-appflow-connectorprofile-connectoroauthrequest-authcode)
    #[formwork(name = "AuthCode", max_length = 4096, pattern = r"^\S+$")]
    pub auth_code: Prop<String>,
    /// `RedirectUri`: text, at most 512 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectoroauthrequest.html#cfn-appflow-connectorprofile-connectoroauthrequest-redirecturi)
    #[formwork(name = "RedirectUri", max_length = 512, pattern = r"^\S+$")]
    pub redirect_uri: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorProfileConfig {
    /// `ConnectorProfileCredentials`: `ConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileconfig.html#cfn-appflow-connectorprofile-connectorprofileconfig-connectorprofilecredentials)
    #[formwork(name = "ConnectorProfileCredentials")]
    pub connector_profile_credentials: Prop<ConnectorProfileCredentials>,
    /// `ConnectorProfileProperties`: `ConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileconfig.html#cfn-appflow-connectorprofile-connectorprofileconfig-connectorprofileproperties)
    #[formwork(name = "ConnectorProfileProperties")]
    pub connector_profile_properties: Prop<ConnectorProfileProperties>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorProfileCredentials {
    /// `Amplitude`: `AmplitudeConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-amplitude)
    #[formwork(name = "Amplitude")]
    pub amplitude: Prop<AmplitudeConnectorProfileCredentials>,
    /// `CustomConnector`: `CustomConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-customconnector)
    #[formwork(name = "CustomConnector")]
    pub custom_connector: Prop<CustomConnectorProfileCredentials>,
    /// `Datadog`: `DatadogConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-datadog)
    #[formwork(name = "Datadog")]
    pub datadog: Prop<DatadogConnectorProfileCredentials>,
    /// `Dynatrace`: `DynatraceConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-dynatrace)
    #[formwork(name = "Dynatrace")]
    pub dynatrace: Prop<DynatraceConnectorProfileCredentials>,
    /// `GoogleAnalytics`: `GoogleAnalyticsConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-googleanalytics)
    #[formwork(name = "GoogleAnalytics")]
    pub google_analytics: Prop<GoogleAnalyticsConnectorProfileCredentials>,
    /// `InforNexus`: `InforNexusConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-infornexus)
    #[formwork(name = "InforNexus")]
    pub infor_nexus: Prop<InforNexusConnectorProfileCredentials>,
    /// `Marketo`: `MarketoConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-marketo)
    #[formwork(name = "Marketo")]
    pub marketo: Prop<MarketoConnectorProfileCredentials>,
    /// `Pardot`: `PardotConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-pardot)
    #[formwork(name = "Pardot")]
    pub pardot: Prop<PardotConnectorProfileCredentials>,
    /// `Redshift`: `RedshiftConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-redshift)
    #[formwork(name = "Redshift")]
    pub redshift: Prop<RedshiftConnectorProfileCredentials>,
    /// `SAPOData`: `SapoDataConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-sapodata)
    #[formwork(name = "SAPOData")]
    pub sapo_data: Prop<SapoDataConnectorProfileCredentials>,
    /// `Salesforce`: `SalesforceConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-salesforce)
    #[formwork(name = "Salesforce")]
    pub salesforce: Prop<SalesforceConnectorProfileCredentials>,
    /// `ServiceNow`: `ServiceNowConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-servicenow)
    #[formwork(name = "ServiceNow")]
    pub service_now: Prop<ServiceNowConnectorProfileCredentials>,
    /// `Singular`: `SingularConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-singular)
    #[formwork(name = "Singular")]
    pub singular: Prop<SingularConnectorProfileCredentials>,
    /// `Slack`: `SlackConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-slack)
    #[formwork(name = "Slack")]
    pub slack: Prop<SlackConnectorProfileCredentials>,
    /// `Snowflake`: `SnowflakeConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-snowflake)
    #[formwork(name = "Snowflake")]
    pub snowflake: Prop<SnowflakeConnectorProfileCredentials>,
    /// `Trendmicro`: `TrendmicroConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-trendmicro)
    #[formwork(name = "Trendmicro")]
    pub trendmicro: Prop<TrendmicroConnectorProfileCredentials>,
    /// `Veeva`: `VeevaConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-veeva)
    #[formwork(name = "Veeva")]
    pub veeva: Prop<VeevaConnectorProfileCredentials>,
    /// `Zendesk`: `ZendeskConnectorProfileCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofilecredentials.html#cfn-appflow-connectorprofile-connectorprofilecredentials-zendesk)
    #[formwork(name = "Zendesk")]
    pub zendesk: Prop<ZendeskConnectorProfileCredentials>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorProfileProperties {
    /// `CustomConnector`: `CustomConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-customconnector)
    #[formwork(name = "CustomConnector")]
    pub custom_connector: Prop<CustomConnectorProfileProperties>,
    /// `Datadog`: `DatadogConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-datadog)
    #[formwork(name = "Datadog")]
    pub datadog: Prop<DatadogConnectorProfileProperties>,
    /// `Dynatrace`: `DynatraceConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-dynatrace)
    #[formwork(name = "Dynatrace")]
    pub dynatrace: Prop<DynatraceConnectorProfileProperties>,
    /// `InforNexus`: `InforNexusConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-infornexus)
    #[formwork(name = "InforNexus")]
    pub infor_nexus: Prop<InforNexusConnectorProfileProperties>,
    /// `Marketo`: `MarketoConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-marketo)
    #[formwork(name = "Marketo")]
    pub marketo: Prop<MarketoConnectorProfileProperties>,
    /// `Pardot`: `PardotConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-pardot)
    #[formwork(name = "Pardot")]
    pub pardot: Prop<PardotConnectorProfileProperties>,
    /// `Redshift`: `RedshiftConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-redshift)
    #[formwork(name = "Redshift")]
    pub redshift: Prop<RedshiftConnectorProfileProperties>,
    /// `SAPOData`: `SapoDataConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-sapodata)
    #[formwork(name = "SAPOData")]
    pub sapo_data: Prop<SapoDataConnectorProfileProperties>,
    /// `Salesforce`: `SalesforceConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-salesforce)
    #[formwork(name = "Salesforce")]
    pub salesforce: Prop<SalesforceConnectorProfileProperties>,
    /// `ServiceNow`: `ServiceNowConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-servicenow)
    #[formwork(name = "ServiceNow")]
    pub service_now: Prop<ServiceNowConnectorProfileProperties>,
    /// `Slack`: `SlackConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-slack)
    #[formwork(name = "Slack")]
    pub slack: Prop<SlackConnectorProfileProperties>,
    /// `Snowflake`: `SnowflakeConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-snowflake)
    #[formwork(name = "Snowflake")]
    pub snowflake: Prop<SnowflakeConnectorProfileProperties>,
    /// `Veeva`: `VeevaConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-veeva)
    #[formwork(name = "Veeva")]
    pub veeva: Prop<VeevaConnectorProfileProperties>,
    /// `Zendesk`: `ZendeskConnectorProfileProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-connectorprofileproperties.html#cfn-appflow-connectorprofile-connectorprofileproperties-zendesk)
    #[formwork(name = "Zendesk")]
    pub zendesk: Prop<ZendeskConnectorProfileProperties>,
}

/// The listed values of some text within `AWS::AppFlow::ConnectorProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConnectorType {
    /// `Salesforce`
    #[formwork(name = "Salesforce")]
    Salesforce,
    /// `Pardot`
    #[formwork(name = "Pardot")]
    Pardot,
    /// `Singular`
    #[formwork(name = "Singular")]
    Singular,
    /// `Slack`
    #[formwork(name = "Slack")]
    Slack,
    /// `Redshift`
    #[formwork(name = "Redshift")]
    Redshift,
    /// `Marketo`
    #[formwork(name = "Marketo")]
    Marketo,
    /// `Googleanalytics`
    #[formwork(name = "Googleanalytics")]
    Googleanalytics,
    /// `Zendesk`
    #[formwork(name = "Zendesk")]
    Zendesk,
    /// `Servicenow`
    #[formwork(name = "Servicenow")]
    Servicenow,
    /// `SAPOData`
    #[formwork(name = "SAPOData")]
    SapoData,
    /// `Datadog`
    #[formwork(name = "Datadog")]
    Datadog,
    /// `Trendmicro`
    #[formwork(name = "Trendmicro")]
    Trendmicro,
    /// `Snowflake`
    #[formwork(name = "Snowflake")]
    Snowflake,
    /// `Dynatrace`
    #[formwork(name = "Dynatrace")]
    Dynatrace,
    /// `Infornexus`
    #[formwork(name = "Infornexus")]
    Infornexus,
    /// `Amplitude`
    #[formwork(name = "Amplitude")]
    Amplitude,
    /// `Veeva`
    #[formwork(name = "Veeva")]
    Veeva,
    /// `CustomConnector`
    #[formwork(name = "CustomConnector")]
    CustomConnector,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomAuthCredentials {
    /// `CredentialsMap`: a map, keys matching `^[\w]{1,128}$`; each text, 1 to 2048 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-customauthcredentials.html#cfn-appflow-connectorprofile-customauthcredentials-credentialsmap)
    #[formwork(
        name = "CredentialsMap", key_pattern = r"^[\w]{1,128}$",
        items(min_length = 1, max_length = 2048, pattern = r"\S+"),
    )]
    pub credentials_map: Prop<Map<String>>,
    /// `CustomAuthenticationType`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-customauthcredentials.html#cfn-appflow-connectorprofile-customauthcredentials-customauthenticationtype)
    #[formwork(name = "CustomAuthenticationType", required, max_length = 256, pattern = r"\S+")]
    pub custom_authentication_type: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomConnectorProfileCredentials {
    /// `ApiKey`: `ApiKeyCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-customconnectorprofilecredentials.html#cfn-appflow-connectorprofile-customconnectorprofilecredentials-apikey)
    #[formwork(name = "ApiKey")]
    pub api_key: Prop<ApiKeyCredentials>,
    /// `AuthenticationType`, required: `AuthenticationType`. Variants: `Oauth2`, `Apikey`, `Basic`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-customconnectorprofilecredentials.html#cfn-appflow-connectorprofile-customconnectorprofilecredentials-authenticationtype)
    #[formwork(name = "AuthenticationType", required)]
    pub authentication_type: Prop<AuthenticationType>,
    /// `Basic`: `BasicAuthCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-customconnectorprofilecredentials.html#cfn-appflow-connectorprofile-customconnectorprofilecredentials-basic)
    #[formwork(name = "Basic")]
    pub basic: Prop<BasicAuthCredentials>,
    /// `Custom`: `CustomAuthCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-customconnectorprofilecredentials.html#cfn-appflow-connectorprofile-customconnectorprofilecredentials-custom)
    #[formwork(name = "Custom")]
    pub custom: Prop<CustomAuthCredentials>,
    /// `Oauth2`: `Oauth2Credentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-customconnectorprofilecredentials.html#cfn-appflow-connectorprofile-customconnectorprofilecredentials-oauth2)
    #[formwork(name = "Oauth2")]
    pub oauth2: Prop<Oauth2Credentials>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomConnectorProfileProperties {
    /// `OAuth2Properties`: `Oauth2Properties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-customconnectorprofileproperties.html#cfn-appflow-connectorprofile-customconnectorprofileproperties-oauth2properties)
    #[formwork(name = "OAuth2Properties")]
    pub oauth2_properties: Prop<Oauth2Properties>,
    /// `ProfileProperties`: a map, keys matching `^[\w]{1,256}$`; each text, 1 to 2048 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-customconnectorprofileproperties.html#cfn-appflow-connectorprofile-customconnectorprofileproperties-profileproperties)
    #[formwork(
        name = "ProfileProperties", key_pattern = r"^[\w]{1,256}$",
        items(min_length = 1, max_length = 2048, pattern = r"\S+"),
    )]
    pub profile_properties: Prop<Map<String>>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatadogConnectorProfileCredentials {
    /// `ApiKey`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-datadogconnectorprofilecredentials.html#cfn-appflow-connectorprofile-datadogconnectorprofilecredentials-apikey)
    #[formwork(name = "ApiKey", required, max_length = 256, pattern = r"\S+")]
    pub api_key: Prop<String>,
    /// `ApplicationKey`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-datadogconnectorprofilecredentials.html#cfn-appflow-connectorprofile-datadogconnectorprofilecredentials-applicationkey)
    #[formwork(name = "ApplicationKey", required, max_length = 512, pattern = r"\S+")]
    pub application_key: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatadogConnectorProfileProperties {
    /// `InstanceUrl`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-datadogconnectorprofileproperties.html#cfn-appflow-connectorprofile-datadogconnectorprofileproperties-instanceurl)
    #[formwork(name = "InstanceUrl", required, max_length = 256, pattern = r"\S+")]
    pub instance_url: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynatraceConnectorProfileCredentials {
    /// `ApiToken`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-dynatraceconnectorprofilecredentials.html#cfn-appflow-connectorprofile-dynatraceconnectorprofilecredentials-apitoken)
    #[formwork(name = "ApiToken", required, max_length = 256, pattern = r"\S+")]
    pub api_token: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynatraceConnectorProfileProperties {
    /// `InstanceUrl`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-dynatraceconnectorprofileproperties.html#cfn-appflow-connectorprofile-dynatraceconnectorprofileproperties-instanceurl)
    #[formwork(name = "InstanceUrl", required, max_length = 256, pattern = r"\S+")]
    pub instance_url: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct GoogleAnalyticsConnectorProfileCredentials {
    /// `AccessToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-googleanalyticsconnectorprofilecredentials.html#cfn-appflow-connectorprofile-googleanalyticsconnectorprofilecredentials-accesstoken)
    #[formwork(name = "AccessToken", max_length = 4096, pattern = r"\S+")]
    pub access_token: Prop<String>,
    /// `ClientId`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-googleanalyticsconnectorprofilecredentials.html#cfn-appflow-connectorprofile-googleanalyticsconnectorprofilecredentials-clientid)
    #[formwork(name = "ClientId", required, max_length = 512, pattern = r"\S+")]
    pub client_id: Prop<String>,
    /// `ClientSecret`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-googleanalyticsconnectorprofilecredentials.html#cfn-appflow-connectorprofile-googleanalyticsconnectorprofilecredentials-clientsecret)
    #[formwork(name = "ClientSecret", required, max_length = 512, pattern = r"\S+")]
    pub client_secret: Prop<String>,
    /// `ConnectorOAuthRequest`: `ConnectorOauthRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-googleanalyticsconnectorprofilecredentials.html#cfn-appflow-connectorprofile-googleanalyticsconnectorprofilecredentials-connectoroauthrequest)
    #[formwork(name = "ConnectorOAuthRequest")]
    pub connector_oauth_request: Prop<ConnectorOauthRequest>,
    /// `RefreshToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-googleanalyticsconnectorprofilecredentials.html#cfn-appflow-connectorprofile-googleanalyticsconnectorprofilecredentials-refreshtoken)
    #[formwork(name = "RefreshToken", max_length = 4096, pattern = r"\S+")]
    pub refresh_token: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct InforNexusConnectorProfileCredentials {
    /// `AccessKeyId`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-infornexusconnectorprofilecredentials.html#cfn-appflow-connectorprofile-infornexusconnectorprofilecredentials-accesskeyid)
    #[formwork(name = "AccessKeyId", required, max_length = 256, pattern = r"\S+")]
    pub access_key_id: Prop<String>,
    /// `Datakey`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-infornexusconnectorprofilecredentials.html#cfn-appflow-connectorprofile-infornexusconnectorprofilecredentials-datakey)
    #[formwork(name = "Datakey", required, max_length = 512, pattern = r"\S+")]
    pub datakey: Prop<String>,
    /// `SecretAccessKey`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-infornexusconnectorprofilecredentials.html#cfn-appflow-connectorprofile-infornexusconnectorprofilecredentials-secretaccesskey)
    #[formwork(name = "SecretAccessKey", required, max_length = 512, pattern = r"\S+")]
    pub secret_access_key: Prop<String>,
    /// `UserId`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-infornexusconnectorprofilecredentials.html#cfn-appflow-connectorprofile-infornexusconnectorprofilecredentials-userid)
    #[formwork(name = "UserId", required, max_length = 512, pattern = r"\S+")]
    pub user_id: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct InforNexusConnectorProfileProperties {
    /// `InstanceUrl`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-infornexusconnectorprofileproperties.html#cfn-appflow-connectorprofile-infornexusconnectorprofileproperties-instanceurl)
    #[formwork(name = "InstanceUrl", required, max_length = 256, pattern = r"\S+")]
    pub instance_url: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct MarketoConnectorProfileCredentials {
    /// `AccessToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-marketoconnectorprofilecredentials.html#cfn-appflow-connectorprofile-marketoconnectorprofilecredentials-accesstoken)
    #[formwork(name = "AccessToken", max_length = 4096, pattern = r"\S+")]
    pub access_token: Prop<String>,
    /// `ClientId`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-marketoconnectorprofilecredentials.html#cfn-appflow-connectorprofile-marketoconnectorprofilecredentials-clientid)
    #[formwork(name = "ClientId", required, max_length = 512, pattern = r"\S+")]
    pub client_id: Prop<String>,
    /// `ClientSecret`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-marketoconnectorprofilecredentials.html#cfn-appflow-connectorprofile-marketoconnectorprofilecredentials-clientsecret)
    #[formwork(name = "ClientSecret", required, max_length = 512, pattern = r"\S+")]
    pub client_secret: Prop<String>,
    /// `ConnectorOAuthRequest`: `ConnectorOauthRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-marketoconnectorprofilecredentials.html#cfn-appflow-connectorprofile-marketoconnectorprofilecredentials-connectoroauthrequest)
    #[formwork(name = "ConnectorOAuthRequest")]
    pub connector_oauth_request: Prop<ConnectorOauthRequest>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct MarketoConnectorProfileProperties {
    /// `InstanceUrl`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-marketoconnectorprofileproperties.html#cfn-appflow-connectorprofile-marketoconnectorprofileproperties-instanceurl)
    #[formwork(name = "InstanceUrl", required, max_length = 256, pattern = r"\S+")]
    pub instance_url: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2Credentials {
    /// `AccessToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauth2credentials.html#cfn-appflow-connectorprofile-oauth2credentials-accesstoken)
    #[formwork(name = "AccessToken", max_length = 4096, pattern = r"\S+")]
    pub access_token: Prop<String>,
    /// `ClientId`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauth2credentials.html#cfn-appflow-connectorprofile-oauth2credentials-clientid)
    #[formwork(name = "ClientId", max_length = 512, pattern = r"\S+")]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauth2credentials.html#cfn-appflow-connectorprofile-oauth2credentials-clientsecret)
    #[formwork(name = "ClientSecret", max_length = 512, pattern = r"\S+")]
    pub client_secret: Prop<String>,
    /// `OAuthRequest`: `ConnectorOauthRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauth2credentials.html#cfn-appflow-connectorprofile-oauth2credentials-oauthrequest)
    #[formwork(name = "OAuthRequest")]
    pub oauth_request: Prop<ConnectorOauthRequest>,
    /// `RefreshToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauth2credentials.html#cfn-appflow-connectorprofile-oauth2credentials-refreshtoken)
    #[formwork(name = "RefreshToken", max_length = 4096, pattern = r"\S+")]
    pub refresh_token: Prop<String>,
}

/// The listed values of some text within `AWS::AppFlow::ConnectorProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Oauth2GrantType {
    /// `CLIENT_CREDENTIALS`
    #[formwork(name = "CLIENT_CREDENTIALS")]
    ClientCredentials,
    /// `AUTHORIZATION_CODE`
    #[formwork(name = "AUTHORIZATION_CODE")]
    AuthorizationCode,
    /// `JWT_BEARER`
    #[formwork(name = "JWT_BEARER")]
    JwtBearer,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2Properties {
    /// `OAuth2GrantType`: `Oauth2GrantType`. Variants: `ClientCredentials`, `AuthorizationCode`, `JwtBearer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauth2properties.html#cfn-appflow-connectorprofile-oauth2properties-oauth2granttype)
    #[formwork(name = "OAuth2GrantType")]
    pub oauth2_grant_type: Prop<Oauth2GrantType>,
    /// `TokenUrl`: text, at most 256 characters, matching `^(https?)://[-a-zA-Z0-9+&amp;@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&amp;@#/%=~_|]`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauth2properties.html#cfn-appflow-connectorprofile-oauth2properties-tokenurl)
    #[formwork(
        name = "TokenUrl", max_length = 256,
        pattern = "^(https?)://[-a-zA-Z0-9+&amp;@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&amp;@#/%=~_|]",
    )]
    pub token_url: Prop<String>,
    /// `TokenUrlCustomProperties`: a map, keys matching `^[\w]{1,128}$`; each text, 1 to 2048 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauth2properties.html#cfn-appflow-connectorprofile-oauth2properties-tokenurlcustomproperties)
    #[formwork(
        name = "TokenUrlCustomProperties", key_pattern = r"^[\w]{1,128}$",
        items(min_length = 1, max_length = 2048, pattern = r"\S+"),
    )]
    pub token_url_custom_properties: Prop<Map<String>>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct OauthCredentials {
    /// `AccessToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauthcredentials.html#cfn-appflow-connectorprofile-oauthcredentials-accesstoken)
    #[formwork(name = "AccessToken", max_length = 4096, pattern = r"\S+")]
    pub access_token: Prop<String>,
    /// `ClientId`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauthcredentials.html#cfn-appflow-connectorprofile-oauthcredentials-clientid)
    #[formwork(name = "ClientId", max_length = 512, pattern = r"\S+")]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauthcredentials.html#cfn-appflow-connectorprofile-oauthcredentials-clientsecret)
    #[formwork(name = "ClientSecret", max_length = 512, pattern = r"\S+")]
    pub client_secret: Prop<String>,
    /// `ConnectorOAuthRequest`: `ConnectorOauthRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauthcredentials.html#cfn-appflow-connectorprofile-oauthcredentials-connectoroauthrequest)
    #[formwork(name = "ConnectorOAuthRequest")]
    pub connector_oauth_request: Prop<ConnectorOauthRequest>,
    /// `RefreshToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauthcredentials.html#cfn-appflow-connectorprofile-oauthcredentials-refreshtoken)
    #[formwork(name = "RefreshToken", max_length = 4096, pattern = r"\S+")]
    pub refresh_token: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct OauthProperties {
    /// `AuthCodeUrl`: text, at most 256 characters, matching `^(https?)://[-a-zA-Z0-9+&amp;@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&amp;@#/%=~_|]`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauthproperties.html#cfn-appflow-connectorprofile-oauthproperties-authcodeurl)
    #[formwork(
        name = "AuthCodeUrl", max_length = 256,
        pattern = "^(https?)://[-a-zA-Z0-9+&amp;@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&amp;@#/%=~_|]",
    )]
    pub auth_code_url: Prop<String>,
    /// `OAuthScopes`: a list without repeats; each text, at most 128 characters, matching `[/\w]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauthproperties.html#cfn-appflow-connectorprofile-oauthproperties-oauthscopes)
    #[formwork(name = "OAuthScopes", unique_items, items(max_length = 128, pattern = r"[/\w]*"))]
    pub oauth_scopes: Prop<Vec<String>>,
    /// `TokenUrl`: text, at most 256 characters, matching `^(https?)://[-a-zA-Z0-9+&amp;@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&amp;@#/%=~_|]`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-oauthproperties.html#cfn-appflow-connectorprofile-oauthproperties-tokenurl)
    #[formwork(
        name = "TokenUrl", max_length = 256,
        pattern = "^(https?)://[-a-zA-Z0-9+&amp;@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&amp;@#/%=~_|]",
    )]
    pub token_url: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct PardotConnectorProfileCredentials {
    /// `AccessToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-pardotconnectorprofilecredentials.html#cfn-appflow-connectorprofile-pardotconnectorprofilecredentials-accesstoken)
    #[formwork(name = "AccessToken", max_length = 4096, pattern = r"\S+")]
    pub access_token: Prop<String>,
    /// `ClientCredentialsArn`: an ARN, 20 to 2048 characters, matching `arn:aws[a-z\-]*:secretsmanager:.*:[0-9]+:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-pardotconnectorprofilecredentials.html#cfn-appflow-connectorprofile-pardotconnectorprofilecredentials-clientcredentialsarn)
    #[formwork(
        name = "ClientCredentialsArn", min_length = 20, max_length = 2048,
        pattern = r"arn:aws[a-z\-]*:secretsmanager:.*:[0-9]+:.*",
    )]
    pub client_credentials_arn: Prop<AnyArn>,
    /// `ConnectorOAuthRequest`: `ConnectorOauthRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-pardotconnectorprofilecredentials.html#cfn-appflow-connectorprofile-pardotconnectorprofilecredentials-connectoroauthrequest)
    #[formwork(name = "ConnectorOAuthRequest")]
    pub connector_oauth_request: Prop<ConnectorOauthRequest>,
    /// `RefreshToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-pardotconnectorprofilecredentials.html#cfn-appflow-connectorprofile-pardotconnectorprofilecredentials-refreshtoken)
    #[formwork(name = "RefreshToken", max_length = 4096, pattern = r"\S+")]
    pub refresh_token: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct PardotConnectorProfileProperties {
    /// `BusinessUnitId`, required: text, at most 18 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-pardotconnectorprofileproperties.html#cfn-appflow-connectorprofile-pardotconnectorprofileproperties-businessunitid)
    #[formwork(name = "BusinessUnitId", required, max_length = 18, pattern = r"\S+")]
    pub business_unit_id: Prop<String>,
    /// `InstanceUrl`: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-pardotconnectorprofileproperties.html#cfn-appflow-connectorprofile-pardotconnectorprofileproperties-instanceurl)
    #[formwork(name = "InstanceUrl", max_length = 256, pattern = r"\S+")]
    pub instance_url: Prop<String>,
    /// `IsSandboxEnvironment`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-pardotconnectorprofileproperties.html#cfn-appflow-connectorprofile-pardotconnectorprofileproperties-issandboxenvironment)
    #[formwork(name = "IsSandboxEnvironment")]
    pub is_sandbox_environment: Prop<bool>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftConnectorProfileCredentials {
    /// `Password`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-redshiftconnectorprofilecredentials.html#cfn-appflow-connectorprofile-redshiftconnectorprofilecredentials-password)
    #[formwork(name = "Password", max_length = 512, pattern = r"\S+")]
    pub password: Prop<String>,
    /// `Username`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-redshiftconnectorprofilecredentials.html#cfn-appflow-connectorprofile-redshiftconnectorprofilecredentials-username)
    #[formwork(name = "Username", max_length = 512, pattern = r"\S+")]
    pub username: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct RedshiftConnectorProfileProperties {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-redshiftconnectorprofileproperties.html#cfn-appflow-connectorprofile-redshiftconnectorprofileproperties-bucketname)
    #[formwork(name = "BucketName", required, min_length = 3, max_length = 63, pattern = r"\S+")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketPrefix`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-redshiftconnectorprofileproperties.html#cfn-appflow-connectorprofile-redshiftconnectorprofileproperties-bucketprefix)
    #[formwork(name = "BucketPrefix", max_length = 128)]
    pub bucket_prefix: Prop<String>,
    /// `ClusterIdentifier`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-redshiftconnectorprofileproperties.html#cfn-appflow-connectorprofile-redshiftconnectorprofileproperties-clusteridentifier)
    #[formwork(name = "ClusterIdentifier", max_length = 512, pattern = r"\S+")]
    pub cluster_identifier: Prop<String>,
    /// `DataApiRoleArn`: `RoleArn`, at most 512 characters, matching `arn:aws[a-z\-]*:iam:.*:[0-9]+:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-redshiftconnectorprofileproperties.html#cfn-appflow-connectorprofile-redshiftconnectorprofileproperties-dataapirolearn)
    #[formwork(name = "DataApiRoleArn", max_length = 512, pattern = r"arn:aws[a-z\-]*:iam:.*:[0-9]+:.*")]
    pub data_api_role_arn: Prop<accepts::RoleArn>,
    /// `DatabaseName`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-redshiftconnectorprofileproperties.html#cfn-appflow-connectorprofile-redshiftconnectorprofileproperties-databasename)
    #[formwork(name = "DatabaseName", max_length = 512, pattern = r"\S+")]
    pub database_name: Prop<String>,
    /// `DatabaseUrl`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-redshiftconnectorprofileproperties.html#cfn-appflow-connectorprofile-redshiftconnectorprofileproperties-databaseurl)
    #[formwork(name = "DatabaseUrl", max_length = 512, pattern = r"\S+")]
    pub database_url: Prop<String>,
    /// `IsRedshiftServerless`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-redshiftconnectorprofileproperties.html#cfn-appflow-connectorprofile-redshiftconnectorprofileproperties-isredshiftserverless)
    #[formwork(name = "IsRedshiftServerless")]
    pub is_redshift_serverless: Prop<bool>,
    /// `RoleArn`, required: `RoleArn`, at most 512 characters, matching `arn:aws[a-z\-]*:iam:.*:[0-9]+:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-redshiftconnectorprofileproperties.html#cfn-appflow-connectorprofile-redshiftconnectorprofileproperties-rolearn)
    #[formwork(name = "RoleArn", required, max_length = 512, pattern = r"arn:aws[a-z\-]*:iam:.*:[0-9]+:.*")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `WorkgroupName`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-redshiftconnectorprofileproperties.html#cfn-appflow-connectorprofile-redshiftconnectorprofileproperties-workgroupname)
    #[formwork(name = "WorkgroupName", max_length = 512, pattern = r"\S+")]
    pub workgroup_name: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceConnectorProfileCredentials {
    /// `AccessToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-salesforceconnectorprofilecredentials.html#cfn-appflow-connectorprofile-salesforceconnectorprofilecredentials-accesstoken)
    #[formwork(name = "AccessToken", max_length = 4096, pattern = r"\S+")]
    pub access_token: Prop<String>,
    /// `ClientCredentialsArn`: an ARN, 20 to 2048 characters, matching `arn:aws[a-z\-]*:secretsmanager:.*:[0-9]+:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-salesforceconnectorprofilecredentials.html#cfn-appflow-connectorprofile-salesforceconnectorprofilecredentials-clientcredentialsarn)
    #[formwork(
        name = "ClientCredentialsArn", min_length = 20, max_length = 2048,
        pattern = r"arn:aws[a-z\-]*:secretsmanager:.*:[0-9]+:.*",
    )]
    pub client_credentials_arn: Prop<AnyArn>,
    /// `ConnectorOAuthRequest`: `ConnectorOauthRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-salesforceconnectorprofilecredentials.html#cfn-appflow-connectorprofile-salesforceconnectorprofilecredentials-connectoroauthrequest)
    #[formwork(name = "ConnectorOAuthRequest")]
    pub connector_oauth_request: Prop<ConnectorOauthRequest>,
    /// `JwtToken`: text, at most 8000 characters, matching `^[A-Za-z0-9-_=]+\.[A-Za-z0-9-_=]+\.[A-Za-z0-9-_.+/=]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-salesforceconnectorprofilecredentials.html#cfn-appflow-connectorprofile-salesforceconnectorprofilecredentials-jwttoken)
    #[formwork(
        name = "JwtToken", max_length = 8000,
        pattern = r"^[A-Za-z0-9-_=]+\.[A-Za-z0-9-_=]+\.[A-Za-z0-9-_.+/=]*$",
    )]
    pub jwt_token: Prop<String>,
    /// `OAuth2GrantType`: `Oauth2GrantType`. Variants: `ClientCredentials`, `AuthorizationCode`, `JwtBearer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-salesforceconnectorprofilecredentials.html#cfn-appflow-connectorprofile-salesforceconnectorprofilecredentials-oauth2granttype)
    #[formwork(name = "OAuth2GrantType")]
    pub oauth2_grant_type: Prop<Oauth2GrantType>,
    /// `RefreshToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-salesforceconnectorprofilecredentials.html#cfn-appflow-connectorprofile-salesforceconnectorprofilecredentials-refreshtoken)
    #[formwork(name = "RefreshToken", max_length = 4096, pattern = r"\S+")]
    pub refresh_token: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct SalesforceConnectorProfileProperties {
    /// `InstanceUrl`: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-salesforceconnectorprofileproperties.html#cfn-appflow-connectorprofile-salesforceconnectorprofileproperties-instanceurl)
    #[formwork(name = "InstanceUrl", max_length = 256, pattern = r"\S+")]
    pub instance_url: Prop<String>,
    /// `isSandboxEnvironment`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-salesforceconnectorprofileproperties.html#cfn-appflow-connectorprofile-salesforceconnectorprofileproperties-issandboxenvironment)
    #[formwork(name = "isSandboxEnvironment")]
    pub is_sandbox_environment: Prop<bool>,
    /// `usePrivateLinkForMetadataAndAuthorization`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-salesforceconnectorprofileproperties.html#cfn-appflow-connectorprofile-salesforceconnectorprofileproperties-useprivatelinkformetadataandauthorization)
    #[formwork(name = "usePrivateLinkForMetadataAndAuthorization")]
    pub use_private_link_for_metadata_and_authorization: Prop<bool>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct SapoDataConnectorProfileCredentials {
    /// `BasicAuthCredentials`: `BasicAuthCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-sapodataconnectorprofilecredentials.html#cfn-appflow-connectorprofile-sapodataconnectorprofilecredentials-basicauthcredentials)
    #[formwork(name = "BasicAuthCredentials")]
    pub basic_auth_credentials: Prop<BasicAuthCredentials>,
    /// `OAuthCredentials`: `OauthCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-sapodataconnectorprofilecredentials.html#cfn-appflow-connectorprofile-sapodataconnectorprofilecredentials-oauthcredentials)
    #[formwork(name = "OAuthCredentials")]
    pub oauth_credentials: Prop<OauthCredentials>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct SapoDataConnectorProfileProperties {
    /// `ApplicationHostUrl`: text, at most 256 characters, matching `^(https?)://[-a-zA-Z0-9+&amp;@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&amp;@#/%=~_|]`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-sapodataconnectorprofileproperties.html#cfn-appflow-connectorprofile-sapodataconnectorprofileproperties-applicationhosturl)
    #[formwork(
        name = "ApplicationHostUrl", max_length = 256,
        pattern = "^(https?)://[-a-zA-Z0-9+&amp;@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&amp;@#/%=~_|]",
    )]
    pub application_host_url: Prop<String>,
    /// `ApplicationServicePath`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-sapodataconnectorprofileproperties.html#cfn-appflow-connectorprofile-sapodataconnectorprofileproperties-applicationservicepath)
    #[formwork(name = "ApplicationServicePath", max_length = 512, pattern = r"\S+")]
    pub application_service_path: Prop<String>,
    /// `ClientNumber`: text, exactly 3 characters, matching `^\d{3}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-sapodataconnectorprofileproperties.html#cfn-appflow-connectorprofile-sapodataconnectorprofileproperties-clientnumber)
    #[formwork(name = "ClientNumber", min_length = 3, max_length = 3, pattern = r"^\d{3}$")]
    pub client_number: Prop<String>,
    /// `DisableSSO`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-sapodataconnectorprofileproperties.html#cfn-appflow-connectorprofile-sapodataconnectorprofileproperties-disablesso)
    #[formwork(name = "DisableSSO")]
    pub disable_sso: Prop<bool>,
    /// `LogonLanguage`: text, at most 2 characters, matching `^[a-zA-Z0-9_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-sapodataconnectorprofileproperties.html#cfn-appflow-connectorprofile-sapodataconnectorprofileproperties-logonlanguage)
    #[formwork(name = "LogonLanguage", max_length = 2, pattern = "^[a-zA-Z0-9_]*$")]
    pub logon_language: Prop<String>,
    /// `OAuthProperties`: `OauthProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-sapodataconnectorprofileproperties.html#cfn-appflow-connectorprofile-sapodataconnectorprofileproperties-oauthproperties)
    #[formwork(name = "OAuthProperties")]
    pub oauth_properties: Prop<OauthProperties>,
    /// `PortNumber`: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-sapodataconnectorprofileproperties.html#cfn-appflow-connectorprofile-sapodataconnectorprofileproperties-portnumber)
    #[formwork(name = "PortNumber", min = 1, max = 65535)]
    pub port_number: Prop<i64>,
    /// `PrivateLinkServiceName`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-sapodataconnectorprofileproperties.html#cfn-appflow-connectorprofile-sapodataconnectorprofileproperties-privatelinkservicename)
    #[formwork(name = "PrivateLinkServiceName", max_length = 512, pattern = r"\S+")]
    pub private_link_service_name: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceNowConnectorProfileCredentials {
    /// `OAuth2Credentials`: `Oauth2Credentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-servicenowconnectorprofilecredentials.html#cfn-appflow-connectorprofile-servicenowconnectorprofilecredentials-oauth2credentials)
    #[formwork(name = "OAuth2Credentials")]
    pub oauth2_credentials: Prop<Oauth2Credentials>,
    /// `Password`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-servicenowconnectorprofilecredentials.html#cfn-appflow-connectorprofile-servicenowconnectorprofilecredentials-password)
    #[formwork(name = "Password", max_length = 512, pattern = r"\S+")]
    pub password: Prop<String>,
    /// `Username`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-servicenowconnectorprofilecredentials.html#cfn-appflow-connectorprofile-servicenowconnectorprofilecredentials-username)
    #[formwork(name = "Username", max_length = 512, pattern = r"\S+")]
    pub username: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServiceNowConnectorProfileProperties {
    /// `InstanceUrl`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-servicenowconnectorprofileproperties.html#cfn-appflow-connectorprofile-servicenowconnectorprofileproperties-instanceurl)
    #[formwork(name = "InstanceUrl", required, max_length = 256, pattern = r"\S+")]
    pub instance_url: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct SingularConnectorProfileCredentials {
    /// `ApiKey`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-singularconnectorprofilecredentials.html#cfn-appflow-connectorprofile-singularconnectorprofilecredentials-apikey)
    #[formwork(name = "ApiKey", required, max_length = 256, pattern = r"\S+")]
    pub api_key: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlackConnectorProfileCredentials {
    /// `AccessToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-slackconnectorprofilecredentials.html#cfn-appflow-connectorprofile-slackconnectorprofilecredentials-accesstoken)
    #[formwork(name = "AccessToken", max_length = 4096, pattern = r"\S+")]
    pub access_token: Prop<String>,
    /// `ClientId`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-slackconnectorprofilecredentials.html#cfn-appflow-connectorprofile-slackconnectorprofilecredentials-clientid)
    #[formwork(name = "ClientId", required, max_length = 512, pattern = r"\S+")]
    pub client_id: Prop<String>,
    /// `ClientSecret`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-slackconnectorprofilecredentials.html#cfn-appflow-connectorprofile-slackconnectorprofilecredentials-clientsecret)
    #[formwork(name = "ClientSecret", required, max_length = 512, pattern = r"\S+")]
    pub client_secret: Prop<String>,
    /// `ConnectorOAuthRequest`: `ConnectorOauthRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-slackconnectorprofilecredentials.html#cfn-appflow-connectorprofile-slackconnectorprofilecredentials-connectoroauthrequest)
    #[formwork(name = "ConnectorOAuthRequest")]
    pub connector_oauth_request: Prop<ConnectorOauthRequest>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlackConnectorProfileProperties {
    /// `InstanceUrl`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-slackconnectorprofileproperties.html#cfn-appflow-connectorprofile-slackconnectorprofileproperties-instanceurl)
    #[formwork(name = "InstanceUrl", required, max_length = 256, pattern = r"\S+")]
    pub instance_url: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnowflakeConnectorProfileCredentials {
    /// `Password`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-snowflakeconnectorprofilecredentials.html#cfn-appflow-connectorprofile-snowflakeconnectorprofilecredentials-password)
    #[formwork(name = "Password", required, max_length = 512, pattern = r"\S+")]
    pub password: Prop<String>,
    /// `Username`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-snowflakeconnectorprofilecredentials.html#cfn-appflow-connectorprofile-snowflakeconnectorprofilecredentials-username)
    #[formwork(name = "Username", required, max_length = 512, pattern = r"\S+")]
    pub username: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnowflakeConnectorProfileProperties {
    /// `AccountName`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-snowflakeconnectorprofileproperties.html#cfn-appflow-connectorprofile-snowflakeconnectorprofileproperties-accountname)
    #[formwork(name = "AccountName", max_length = 512, pattern = r"\S+")]
    pub account_name: Prop<String>,
    /// `BucketName`, required: `BucketName`, 3 to 63 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-snowflakeconnectorprofileproperties.html#cfn-appflow-connectorprofile-snowflakeconnectorprofileproperties-bucketname)
    #[formwork(name = "BucketName", required, min_length = 3, max_length = 63, pattern = r"\S+")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketPrefix`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-snowflakeconnectorprofileproperties.html#cfn-appflow-connectorprofile-snowflakeconnectorprofileproperties-bucketprefix)
    #[formwork(name = "BucketPrefix", max_length = 128)]
    pub bucket_prefix: Prop<String>,
    /// `PrivateLinkServiceName`: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-snowflakeconnectorprofileproperties.html#cfn-appflow-connectorprofile-snowflakeconnectorprofileproperties-privatelinkservicename)
    #[formwork(name = "PrivateLinkServiceName", max_length = 512, pattern = r"\S+")]
    pub private_link_service_name: Prop<String>,
    /// `Region`: text, at most 64 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-snowflakeconnectorprofileproperties.html#cfn-appflow-connectorprofile-snowflakeconnectorprofileproperties-region)
    #[formwork(name = "Region", max_length = 64, pattern = r"\S+")]
    pub region: Prop<String>,
    /// `Stage`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-snowflakeconnectorprofileproperties.html#cfn-appflow-connectorprofile-snowflakeconnectorprofileproperties-stage)
    #[formwork(name = "Stage", required, max_length = 512, pattern = r"\S+")]
    pub stage: Prop<String>,
    /// `Warehouse`, required: text, at most 512 characters, matching `[\s\w/!@#+=.-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-snowflakeconnectorprofileproperties.html#cfn-appflow-connectorprofile-snowflakeconnectorprofileproperties-warehouse)
    #[formwork(name = "Warehouse", required, max_length = 512, pattern = r"[\s\w/!@#+=.-]*")]
    pub warehouse: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrendmicroConnectorProfileCredentials {
    /// `ApiSecretKey`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-trendmicroconnectorprofilecredentials.html#cfn-appflow-connectorprofile-trendmicroconnectorprofilecredentials-apisecretkey)
    #[formwork(name = "ApiSecretKey", required, max_length = 256, pattern = r"\S+")]
    pub api_secret_key: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct VeevaConnectorProfileCredentials {
    /// `Password`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-veevaconnectorprofilecredentials.html#cfn-appflow-connectorprofile-veevaconnectorprofilecredentials-password)
    #[formwork(name = "Password", required, max_length = 512, pattern = r"\S+")]
    pub password: Prop<String>,
    /// `Username`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-veevaconnectorprofilecredentials.html#cfn-appflow-connectorprofile-veevaconnectorprofilecredentials-username)
    #[formwork(name = "Username", required, max_length = 512, pattern = r"\S+")]
    pub username: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct VeevaConnectorProfileProperties {
    /// `InstanceUrl`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-veevaconnectorprofileproperties.html#cfn-appflow-connectorprofile-veevaconnectorprofileproperties-instanceurl)
    #[formwork(name = "InstanceUrl", required, max_length = 256, pattern = r"\S+")]
    pub instance_url: Prop<String>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ZendeskConnectorProfileCredentials {
    /// `AccessToken`: text, at most 4096 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-zendeskconnectorprofilecredentials.html#cfn-appflow-connectorprofile-zendeskconnectorprofilecredentials-accesstoken)
    #[formwork(name = "AccessToken", max_length = 4096, pattern = r"\S+")]
    pub access_token: Prop<String>,
    /// `ClientId`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-zendeskconnectorprofilecredentials.html#cfn-appflow-connectorprofile-zendeskconnectorprofilecredentials-clientid)
    #[formwork(name = "ClientId", required, max_length = 512, pattern = r"\S+")]
    pub client_id: Prop<String>,
    /// `ClientSecret`, required: text, at most 512 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-zendeskconnectorprofilecredentials.html#cfn-appflow-connectorprofile-zendeskconnectorprofilecredentials-clientsecret)
    #[formwork(name = "ClientSecret", required, max_length = 512, pattern = r"\S+")]
    pub client_secret: Prop<String>,
    /// `ConnectorOAuthRequest`: `ConnectorOauthRequest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-zendeskconnectorprofilecredentials.html#cfn-appflow-connectorprofile-zendeskconnectorprofilecredentials-connectoroauthrequest)
    #[formwork(name = "ConnectorOAuthRequest")]
    pub connector_oauth_request: Prop<ConnectorOauthRequest>,
}

/// An object within `AWS::AppFlow::ConnectorProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ZendeskConnectorProfileProperties {
    /// `InstanceUrl`, required: text, at most 256 characters, matching `\S+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appflow-connectorprofile-zendeskconnectorprofileproperties.html#cfn-appflow-connectorprofile-zendeskconnectorprofileproperties-instanceurl)
    #[formwork(name = "InstanceUrl", required, max_length = 256, pattern = r"\S+")]
    pub instance_url: Prop<String>,
}
