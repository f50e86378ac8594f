// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::ConnectionType` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::blueprint::Tag;
pub use super::blueprint::TagBuilder;

/// `AWS::Glue::ConnectionType`.
///
/// `Ref` gives its `ConnectionTypeArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-connectiontype.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::ConnectionType", reference = kinds::OtherArn)]
#[formwork(attributes(
    connection_type_arn: kinds::OtherArn = "ConnectionTypeArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ConnectionTypeArn"), physical_name("ConnectionType"),
    create_only(
        "ConnectionProperties", "ConnectionType", "ConnectorAuthenticationConfiguration", "Description",
        "IntegrationType", "RestConfiguration",
    ),
    write_only("ConnectionProperties", "ConnectorAuthenticationConfiguration", "IntegrationType"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("glue:DescribeConnectionType", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct ConnectionType {
    /// `ConnectionProperties`: `ConnectionPropertiesConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-connectiontype.html#cfn-glue-connectiontype-connectionproperties)
    #[formwork(name = "ConnectionProperties")]
    pub connection_properties: Prop<ConnectionPropertiesConfiguration>,
    /// `ConnectionType`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-connectiontype.html#cfn-glue-connectiontype-connectiontype)
    #[formwork(name = "ConnectionType", required, min_length = 1, max_length = 255)]
    pub connection_type: Prop<String>,
    /// `ConnectorAuthenticationConfiguration`: `ConnectorAuthenticationConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-connectiontype.html#cfn-glue-connectiontype-connectorauthenticationconfiguration)
    #[formwork(name = "ConnectorAuthenticationConfiguration")]
    pub connector_authentication_configuration: Prop<ConnectorAuthenticationConfiguration>,
    /// `Description`: text, at most 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-connectiontype.html#cfn-glue-connectiontype-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `IntegrationType`: `IntegrationType`. Variants: `Rest`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-connectiontype.html#cfn-glue-connectiontype-integrationtype)
    #[formwork(name = "IntegrationType")]
    pub integration_type: Prop<IntegrationType>,
    /// `RestConfiguration`, required: `RestConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-connectiontype.html#cfn-glue-connectiontype-restconfiguration)
    #[formwork(name = "RestConfiguration", required)]
    pub rest_configuration: Prop<RestConfiguration>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-connectiontype.html#cfn-glue-connectiontype-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Glue::ConnectionType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationType {
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `OAUTH2`
    #[formwork(name = "OAUTH2")]
    Oauth2,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct BasicAuthenticationProperties {
    /// `Password`: `SecretConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-basicauthenticationproperties.html#cfn-glue-connectiontype-basicauthenticationproperties-password)
    #[formwork(name = "Password")]
    pub password: Prop<SecretConnectorProperty>,
    /// `Username`: `SecretConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-basicauthenticationproperties.html#cfn-glue-connectiontype-basicauthenticationproperties-username)
    #[formwork(name = "Username")]
    pub username: Prop<SecretConnectorProperty>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct BetweenConfiguration {
    /// `HighBoundKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-betweenconfiguration.html#cfn-glue-connectiontype-betweenconfiguration-highboundkey)
    #[formwork(name = "HighBoundKey")]
    pub high_bound_key: Prop<String>,
    /// `LowBoundKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-betweenconfiguration.html#cfn-glue-connectiontype-betweenconfiguration-lowboundkey)
    #[formwork(name = "LowBoundKey")]
    pub low_bound_key: Prop<String>,
    /// `Template`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-betweenconfiguration.html#cfn-glue-connectiontype-betweenconfiguration-template)
    #[formwork(name = "Template")]
    pub template: Prop<String>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientCredentialsProperties {
    /// `ClientId`: `SecretConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-clientcredentialsproperties.html#cfn-glue-connectiontype-clientcredentialsproperties-clientid)
    #[formwork(name = "ClientId")]
    pub client_id: Prop<SecretConnectorProperty>,
    /// `ClientSecret`: `SecretConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-clientcredentialsproperties.html#cfn-glue-connectiontype-clientcredentialsproperties-clientsecret)
    #[formwork(name = "ClientSecret")]
    pub client_secret: Prop<SecretConnectorProperty>,
    /// `ContentType`: `ContentType`. Variants: `ApplicationJson`, `UrlEncoded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-clientcredentialsproperties.html#cfn-glue-connectiontype-clientcredentialsproperties-contenttype)
    #[formwork(name = "ContentType")]
    pub content_type: Prop<ContentType>,
    /// `RequestMethod`: `RequestMethod`. Variants: `Get`, `Post`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-clientcredentialsproperties.html#cfn-glue-connectiontype-clientcredentialsproperties-requestmethod)
    #[formwork(name = "RequestMethod")]
    pub request_method: Prop<RequestMethod>,
    /// `Scope`: `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-clientcredentialsproperties.html#cfn-glue-connectiontype-clientcredentialsproperties-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<ConnectorProperty>,
    /// `TokenUrl`: `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-clientcredentialsproperties.html#cfn-glue-connectiontype-clientcredentialsproperties-tokenurl)
    #[formwork(name = "TokenUrl")]
    pub token_url: Prop<ConnectorProperty>,
    /// `TokenUrlParameters`: a list; each `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-clientcredentialsproperties.html#cfn-glue-connectiontype-clientcredentialsproperties-tokenurlparameters)
    #[formwork(name = "TokenUrlParameters")]
    pub token_url_parameters: Prop<Vec<ConnectorProperty>>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionPropertiesConfiguration {
    /// `AdditionalRequestParameters`: a list; each `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectionpropertiesconfiguration.html#cfn-glue-connectiontype-connectionpropertiesconfiguration-additionalrequestparameters)
    #[formwork(name = "AdditionalRequestParameters")]
    pub additional_request_parameters: Prop<Vec<ConnectorProperty>>,
    /// `Url`: `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectionpropertiesconfiguration.html#cfn-glue-connectiontype-connectionpropertiesconfiguration-url)
    #[formwork(name = "Url")]
    pub url: Prop<ConnectorProperty>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorAuthenticationConfiguration {
    /// `AuthenticationTypes`, required: a list; each `AuthenticationType`. Variants: `Basic`, `Oauth2`, `Custom`, `Iam`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthenticationconfiguration.html#cfn-glue-connectiontype-connectorauthenticationconfiguration-authenticationtypes)
    #[formwork(name = "AuthenticationTypes", required)]
    pub authentication_types: Prop<Vec<AuthenticationType>>,
    /// `BasicAuthenticationProperties`: `BasicAuthenticationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthenticationconfiguration.html#cfn-glue-connectiontype-connectorauthenticationconfiguration-basicauthenticationproperties)
    #[formwork(name = "BasicAuthenticationProperties")]
    pub basic_authentication_properties: Prop<BasicAuthenticationProperties>,
    /// `CustomAuthenticationProperties`: `CustomAuthenticationProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthenticationconfiguration.html#cfn-glue-connectiontype-connectorauthenticationconfiguration-customauthenticationproperties)
    #[formwork(name = "CustomAuthenticationProperties")]
    pub custom_authentication_properties: Prop<CustomAuthenticationProperties>,
    /// `OAuth2Properties`: `ConnectorOauth2Properties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthenticationconfiguration.html#cfn-glue-connectiontype-connectorauthenticationconfiguration-oauth2properties)
    #[formwork(name = "OAuth2Properties")]
    pub oauth2_properties: Prop<ConnectorOauth2Properties>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorAuthorizationCodeProperties {
    /// `AuthorizationCode`: `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthorizationcodeproperties.html#cfn-glue-connectiontype-connectorauthorizationcodeproperties-authorizationcode)
    #[formwork(name = "AuthorizationCode")]
    pub authorization_code: Prop<ConnectorProperty>,
    /// `AuthorizationCodeUrl`: `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthorizationcodeproperties.html#cfn-glue-connectiontype-connectorauthorizationcodeproperties-authorizationcodeurl)
    #[formwork(name = "AuthorizationCodeUrl")]
    pub authorization_code_url: Prop<ConnectorProperty>,
    /// `ClientId`: `SecretConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthorizationcodeproperties.html#cfn-glue-connectiontype-connectorauthorizationcodeproperties-clientid)
    #[formwork(name = "ClientId")]
    pub client_id: Prop<SecretConnectorProperty>,
    /// `ClientSecret`: `SecretConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthorizationcodeproperties.html#cfn-glue-connectiontype-connectorauthorizationcodeproperties-clientsecret)
    #[formwork(name = "ClientSecret")]
    pub client_secret: Prop<SecretConnectorProperty>,
    /// `ContentType`: `ContentType`. Variants: `ApplicationJson`, `UrlEncoded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthorizationcodeproperties.html#cfn-glue-connectiontype-connectorauthorizationcodeproperties-contenttype)
    #[formwork(name = "ContentType")]
    pub content_type: Prop<ContentType>,
    /// `Prompt`: `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthorizationcodeproperties.html#cfn-glue-connectiontype-connectorauthorizationcodeproperties-prompt)
    #[formwork(name = "Prompt")]
    pub prompt: Prop<ConnectorProperty>,
    /// `RedirectUri`: `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthorizationcodeproperties.html#cfn-glue-connectiontype-connectorauthorizationcodeproperties-redirecturi)
    #[formwork(name = "RedirectUri")]
    pub redirect_uri: Prop<ConnectorProperty>,
    /// `RequestMethod`: `RequestMethod`. Variants: `Get`, `Post`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthorizationcodeproperties.html#cfn-glue-connectiontype-connectorauthorizationcodeproperties-requestmethod)
    #[formwork(name = "RequestMethod")]
    pub request_method: Prop<RequestMethod>,
    /// `Scope`: `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthorizationcodeproperties.html#cfn-glue-connectiontype-connectorauthorizationcodeproperties-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<ConnectorProperty>,
    /// `TokenUrl`: `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthorizationcodeproperties.html#cfn-glue-connectiontype-connectorauthorizationcodeproperties-tokenurl)
    #[formwork(name = "TokenUrl")]
    pub token_url: Prop<ConnectorProperty>,
    /// `TokenUrlParameters`: a list; each `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorauthorizationcodeproperties.html#cfn-glue-connectiontype-connectorauthorizationcodeproperties-tokenurlparameters)
    #[formwork(name = "TokenUrlParameters")]
    pub token_url_parameters: Prop<Vec<ConnectorProperty>>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorOauth2Properties {
    /// `AuthorizationCodeProperties`: `ConnectorAuthorizationCodeProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectoroauth2properties.html#cfn-glue-connectiontype-connectoroauth2properties-authorizationcodeproperties)
    #[formwork(name = "AuthorizationCodeProperties")]
    pub authorization_code_properties: Prop<ConnectorAuthorizationCodeProperties>,
    /// `ClientCredentialsProperties`: `ClientCredentialsProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectoroauth2properties.html#cfn-glue-connectiontype-connectoroauth2properties-clientcredentialsproperties)
    #[formwork(name = "ClientCredentialsProperties")]
    pub client_credentials_properties: Prop<ClientCredentialsProperties>,
    /// `JWTBearerProperties`: `JwtBearerProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectoroauth2properties.html#cfn-glue-connectiontype-connectoroauth2properties-jwtbearerproperties)
    #[formwork(name = "JWTBearerProperties")]
    pub jwt_bearer_properties: Prop<JwtBearerProperties>,
    /// `OAuth2GrantType`, required: `Oauth2GrantType`. Variants: `ClientCredentials`, `JwtBearer`, `AuthorizationCode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectoroauth2properties.html#cfn-glue-connectiontype-connectoroauth2properties-oauth2granttype)
    #[formwork(name = "OAuth2GrantType", required)]
    pub oauth2_grant_type: Prop<Oauth2GrantType>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectorProperty {
    /// `AllowedValues`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorproperty.html#cfn-glue-connectiontype-connectorproperty-allowedvalues)
    #[formwork(name = "AllowedValues")]
    pub allowed_values: Prop<Vec<String>>,
    /// `DefaultValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorproperty.html#cfn-glue-connectiontype-connectorproperty-defaultvalue)
    #[formwork(name = "DefaultValue")]
    pub default_value: Prop<String>,
    /// `KeyOverride`: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorproperty.html#cfn-glue-connectiontype-connectorproperty-keyoverride)
    #[formwork(name = "KeyOverride", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub key_override: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorproperty.html#cfn-glue-connectiontype-connectorproperty-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `PropertyLocation`: `PropertyLocation`. Variants: `Header`, `Body`, `QueryParam`, `Path`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorproperty.html#cfn-glue-connectiontype-connectorproperty-propertylocation)
    #[formwork(name = "PropertyLocation")]
    pub property_location: Prop<PropertyLocation>,
    /// `PropertyType`, required: `PropertyType`. Variants: `UserInput`, `Secret`, `ReadOnly`, `Unused`, `SecretOrUserInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorproperty.html#cfn-glue-connectiontype-connectorproperty-propertytype)
    #[formwork(name = "PropertyType", required)]
    pub property_type: Prop<PropertyType>,
    /// `Required`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-connectorproperty.html#cfn-glue-connectiontype-connectorproperty-required)
    #[formwork(name = "Required", required)]
    pub required: Prop<bool>,
}

/// The listed values of some text within `AWS::Glue::ConnectionType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentType {
    /// `APPLICATION_JSON`
    #[formwork(name = "APPLICATION_JSON")]
    ApplicationJson,
    /// `URL_ENCODED`
    #[formwork(name = "URL_ENCODED")]
    UrlEncoded,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct CursorConfiguration {
    /// `LimitParameter`: `ExtractedParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-cursorconfiguration.html#cfn-glue-connectiontype-cursorconfiguration-limitparameter)
    #[formwork(name = "LimitParameter")]
    pub limit_parameter: Prop<ExtractedParameter>,
    /// `NextPage`, required: `ExtractedParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-cursorconfiguration.html#cfn-glue-connectiontype-cursorconfiguration-nextpage)
    #[formwork(name = "NextPage", required)]
    pub next_page: Prop<ExtractedParameter>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomAuthenticationProperties {
    /// `AuthenticationParameters`, required: a list; each `SecretConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-customauthenticationproperties.html#cfn-glue-connectiontype-customauthenticationproperties-authenticationparameters)
    #[formwork(name = "AuthenticationParameters", required)]
    pub authentication_parameters: Prop<Vec<SecretConnectorProperty>>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntityConfiguration {
    /// `Schema`: a map, keys matching a pattern; each `FieldDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-entityconfiguration.html#cfn-glue-connectiontype-entityconfiguration-schema)
    #[formwork(name = "Schema", key_pattern = "^[a-zA-Z0-9_ -]+$")]
    pub schema: Prop<Map<FieldDefinition>>,
    /// `SourceConfiguration`: `SourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-entityconfiguration.html#cfn-glue-connectiontype-entityconfiguration-sourceconfiguration)
    #[formwork(name = "SourceConfiguration")]
    pub source_configuration: Prop<SourceConfiguration>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExtractedParameter {
    /// `DefaultValue`: text, 1 to 1024 characters, matching `[^<>&'"]`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-extractedparameter.html#cfn-glue-connectiontype-extractedparameter-defaultvalue)
    #[formwork(name = "DefaultValue", min_length = 1, max_length = 1024, pattern = "[^<>&'\"]")]
    pub default_value: Prop<String>,
    /// `Key`: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-extractedparameter.html#cfn-glue-connectiontype-extractedparameter-key)
    #[formwork(name = "Key", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub key: Prop<String>,
    /// `PropertyLocation`: `PropertyLocation`. Variants: `Header`, `Body`, `QueryParam`, `Path`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-extractedparameter.html#cfn-glue-connectiontype-extractedparameter-propertylocation)
    #[formwork(name = "PropertyLocation")]
    pub property_location: Prop<PropertyLocation>,
    /// `Value`: `ResponseExtractionMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-extractedparameter.html#cfn-glue-connectiontype-extractedparameter-value)
    #[formwork(name = "Value")]
    pub value: Prop<ResponseExtractionMapping>,
}

/// The listed values of some text within `AWS::Glue::ConnectionType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FieldDataType {
    /// `INT`
    #[formwork(name = "INT")]
    Int,
    /// `SMALLINT`
    #[formwork(name = "SMALLINT")]
    Smallint,
    /// `BIGINT`
    #[formwork(name = "BIGINT")]
    Bigint,
    /// `FLOAT`
    #[formwork(name = "FLOAT")]
    Float,
    /// `LONG`
    #[formwork(name = "LONG")]
    Long,
    /// `DATE`
    #[formwork(name = "DATE")]
    Date,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
    /// `MAP`
    #[formwork(name = "MAP")]
    Map,
    /// `ARRAY`
    #[formwork(name = "ARRAY")]
    Array,
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `TIMESTAMP`
    #[formwork(name = "TIMESTAMP")]
    Timestamp,
    /// `DECIMAL`
    #[formwork(name = "DECIMAL")]
    Decimal,
    /// `BYTE`
    #[formwork(name = "BYTE")]
    Byte,
    /// `SHORT`
    #[formwork(name = "SHORT")]
    Short,
    /// `DOUBLE`
    #[formwork(name = "DOUBLE")]
    Double,
    /// `STRUCT`
    #[formwork(name = "STRUCT")]
    Struct,
    /// `BINARY`
    #[formwork(name = "BINARY")]
    Binary,
    /// `UNION`
    #[formwork(name = "UNION")]
    Union,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldDefinition {
    /// `FieldDataType`, required: `FieldDataType`. Variants: `Int`, `Smallint`, `Bigint`, `Float`, `Long`, `Date`, `Boolean`, `Map`, `Array`, `String`, `Timestamp`, `Decimal` and 6 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-fielddefinition.html#cfn-glue-connectiontype-fielddefinition-fielddatatype)
    #[formwork(name = "FieldDataType", required)]
    pub field_data_type: Prop<FieldDataType>,
    /// `FilterOverrides`: `FilterOverrides`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-fielddefinition.html#cfn-glue-connectiontype-fielddefinition-filteroverrides)
    #[formwork(name = "FilterOverrides")]
    pub filter_overrides: Prop<FilterOverrides>,
    /// `IsNullable`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-fielddefinition.html#cfn-glue-connectiontype-fielddefinition-isnullable)
    #[formwork(name = "IsNullable")]
    pub is_nullable: Prop<bool>,
    /// `IsOrderable`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-fielddefinition.html#cfn-glue-connectiontype-fielddefinition-isorderable)
    #[formwork(name = "IsOrderable")]
    pub is_orderable: Prop<bool>,
    /// `IsPartitionable`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-fielddefinition.html#cfn-glue-connectiontype-fielddefinition-ispartitionable)
    #[formwork(name = "IsPartitionable")]
    pub is_partitionable: Prop<bool>,
    /// `IsQueryable`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-fielddefinition.html#cfn-glue-connectiontype-fielddefinition-isqueryable)
    #[formwork(name = "IsQueryable")]
    pub is_queryable: Prop<bool>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-fielddefinition.html#cfn-glue-connectiontype-fielddefinition-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `ResponseDateFormat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-fielddefinition.html#cfn-glue-connectiontype-fielddefinition-responsedateformat)
    #[formwork(name = "ResponseDateFormat")]
    pub response_date_format: Prop<String>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterConfiguration {
    /// `BetweenConfiguration`: `BetweenConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filterconfiguration.html#cfn-glue-connectiontype-filterconfiguration-betweenconfiguration)
    #[formwork(name = "BetweenConfiguration")]
    pub between_configuration: Prop<BetweenConfiguration>,
    /// `DateTimeFormat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filterconfiguration.html#cfn-glue-connectiontype-filterconfiguration-datetimeformat)
    #[formwork(name = "DateTimeFormat")]
    pub date_time_format: Prop<String>,
    /// `FilterMode`, required: `FilterMode`. Variants: `QueryParams`, `FilterString`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filterconfiguration.html#cfn-glue-connectiontype-filterconfiguration-filtermode)
    #[formwork(name = "FilterMode", required)]
    pub filter_mode: Prop<FilterMode>,
    /// `FilterStringConfiguration`: `FilterStringConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filterconfiguration.html#cfn-glue-connectiontype-filterconfiguration-filterstringconfiguration)
    #[formwork(name = "FilterStringConfiguration")]
    pub filter_string_configuration: Prop<FilterStringConfiguration>,
    /// `OperatorMappings`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filterconfiguration.html#cfn-glue-connectiontype-filterconfiguration-operatormappings)
    #[formwork(name = "OperatorMappings", key_pattern = "^.+$")]
    pub operator_mappings: Prop<Map<String>>,
    /// `StripQuotes`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filterconfiguration.html#cfn-glue-connectiontype-filterconfiguration-stripquotes)
    #[formwork(name = "StripQuotes")]
    pub strip_quotes: Prop<bool>,
}

/// The listed values of some text within `AWS::Glue::ConnectionType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterMode {
    /// `QUERY_PARAMS`
    #[formwork(name = "QUERY_PARAMS")]
    QueryParams,
    /// `FILTER_STRING`
    #[formwork(name = "FILTER_STRING")]
    FilterString,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterOverrides {
    /// `BetweenConfiguration`: `BetweenConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filteroverrides.html#cfn-glue-connectiontype-filteroverrides-betweenconfiguration)
    #[formwork(name = "BetweenConfiguration")]
    pub between_configuration: Prop<BetweenConfiguration>,
    /// `DateTimeFormat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filteroverrides.html#cfn-glue-connectiontype-filteroverrides-datetimeformat)
    #[formwork(name = "DateTimeFormat")]
    pub date_time_format: Prop<String>,
    /// `FieldName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filteroverrides.html#cfn-glue-connectiontype-filteroverrides-fieldname)
    #[formwork(name = "FieldName")]
    pub field_name: Prop<String>,
    /// `OperatorMappings`: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filteroverrides.html#cfn-glue-connectiontype-filteroverrides-operatormappings)
    #[formwork(name = "OperatorMappings", key_pattern = "^.+$")]
    pub operator_mappings: Prop<Map<String>>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterStringConfiguration {
    /// `QueryParameterName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filterstringconfiguration.html#cfn-glue-connectiontype-filterstringconfiguration-queryparametername)
    #[formwork(name = "QueryParameterName", required)]
    pub query_parameter_name: Prop<String>,
    /// `QuoteCharacter`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filterstringconfiguration.html#cfn-glue-connectiontype-filterstringconfiguration-quotecharacter)
    #[formwork(name = "QuoteCharacter")]
    pub quote_character: Prop<String>,
    /// `QuoteStringValues`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-filterstringconfiguration.html#cfn-glue-connectiontype-filterstringconfiguration-quotestringvalues)
    #[formwork(name = "QuoteStringValues")]
    pub quote_string_values: Prop<bool>,
}

/// The listed values of some text within `AWS::Glue::ConnectionType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntegrationType {
    /// `REST`
    #[formwork(name = "REST")]
    Rest,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct JwtBearerProperties {
    /// `ContentType`: `ContentType`. Variants: `ApplicationJson`, `UrlEncoded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-jwtbearerproperties.html#cfn-glue-connectiontype-jwtbearerproperties-contenttype)
    #[formwork(name = "ContentType")]
    pub content_type: Prop<ContentType>,
    /// `JwtToken`: `SecretConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-jwtbearerproperties.html#cfn-glue-connectiontype-jwtbearerproperties-jwttoken)
    #[formwork(name = "JwtToken")]
    pub jwt_token: Prop<SecretConnectorProperty>,
    /// `RequestMethod`: `RequestMethod`. Variants: `Get`, `Post`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-jwtbearerproperties.html#cfn-glue-connectiontype-jwtbearerproperties-requestmethod)
    #[formwork(name = "RequestMethod")]
    pub request_method: Prop<RequestMethod>,
    /// `TokenUrl`: `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-jwtbearerproperties.html#cfn-glue-connectiontype-jwtbearerproperties-tokenurl)
    #[formwork(name = "TokenUrl")]
    pub token_url: Prop<ConnectorProperty>,
    /// `TokenUrlParameters`: a list; each `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-jwtbearerproperties.html#cfn-glue-connectiontype-jwtbearerproperties-tokenurlparameters)
    #[formwork(name = "TokenUrlParameters")]
    pub token_url_parameters: Prop<Vec<ConnectorProperty>>,
}

/// The listed values of some text within `AWS::Glue::ConnectionType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Oauth2GrantType {
    /// `CLIENT_CREDENTIALS`
    #[formwork(name = "CLIENT_CREDENTIALS")]
    ClientCredentials,
    /// `JWT_BEARER`
    #[formwork(name = "JWT_BEARER")]
    JwtBearer,
    /// `AUTHORIZATION_CODE`
    #[formwork(name = "AUTHORIZATION_CODE")]
    AuthorizationCode,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct OffsetConfiguration {
    /// `LimitParameter`, required: `ExtractedParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-offsetconfiguration.html#cfn-glue-connectiontype-offsetconfiguration-limitparameter)
    #[formwork(name = "LimitParameter", required)]
    pub limit_parameter: Prop<ExtractedParameter>,
    /// `OffsetParameter`, required: `ExtractedParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-offsetconfiguration.html#cfn-glue-connectiontype-offsetconfiguration-offsetparameter)
    #[formwork(name = "OffsetParameter", required)]
    pub offset_parameter: Prop<ExtractedParameter>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct PaginationConfiguration {
    /// `CursorConfiguration`: `CursorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-paginationconfiguration.html#cfn-glue-connectiontype-paginationconfiguration-cursorconfiguration)
    #[formwork(name = "CursorConfiguration")]
    pub cursor_configuration: Prop<CursorConfiguration>,
    /// `OffsetConfiguration`: `OffsetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-paginationconfiguration.html#cfn-glue-connectiontype-paginationconfiguration-offsetconfiguration)
    #[formwork(name = "OffsetConfiguration")]
    pub offset_configuration: Prop<OffsetConfiguration>,
}

/// The listed values of some text within `AWS::Glue::ConnectionType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PropertyLocation {
    /// `HEADER`
    #[formwork(name = "HEADER")]
    Header,
    /// `BODY`
    #[formwork(name = "BODY")]
    Body,
    /// `QUERY_PARAM`
    #[formwork(name = "QUERY_PARAM")]
    QueryParam,
    /// `PATH`
    #[formwork(name = "PATH")]
    Path,
}

/// The listed values of some text within `AWS::Glue::ConnectionType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PropertyType {
    /// `USER_INPUT`
    #[formwork(name = "USER_INPUT")]
    UserInput,
    /// `SECRET`
    #[formwork(name = "SECRET")]
    Secret,
    /// `READ_ONLY`
    #[formwork(name = "READ_ONLY")]
    ReadOnly,
    /// `UNUSED`
    #[formwork(name = "UNUSED")]
    Unused,
    /// `SECRET_OR_USER_INPUT`
    #[formwork(name = "SECRET_OR_USER_INPUT")]
    SecretOrUserInput,
}

/// The listed values of some text within `AWS::Glue::ConnectionType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RequestMethod {
    /// `GET`
    #[formwork(name = "GET")]
    Get,
    /// `POST`
    #[formwork(name = "POST")]
    Post,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResponseConfiguration {
    /// `ErrorPath`: text, 1 to 512 characters, matching `^\$(\.[a-zA-Z0-9_.@\[\]\(\)-]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-responseconfiguration.html#cfn-glue-connectiontype-responseconfiguration-errorpath)
    #[formwork(
        name = "ErrorPath", min_length = 1, max_length = 512,
        pattern = r"^\$(\.[a-zA-Z0-9_.@\[\]\(\)-]+)*$",
    )]
    pub error_path: Prop<String>,
    /// `ResultPath`, required: text, 1 to 512 characters, matching `^\$(\.[a-zA-Z0-9_.@\[\]\(\)-]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-responseconfiguration.html#cfn-glue-connectiontype-responseconfiguration-resultpath)
    #[formwork(
        name = "ResultPath", required, min_length = 1, max_length = 512,
        pattern = r"^\$(\.[a-zA-Z0-9_.@\[\]\(\)-]+)*$",
    )]
    pub result_path: Prop<String>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResponseExtractionMapping {
    /// `ContentPath`: text, 1 to 512 characters, matching `^\$(\.[a-zA-Z0-9_.@\[\]\(\)-]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-responseextractionmapping.html#cfn-glue-connectiontype-responseextractionmapping-contentpath)
    #[formwork(
        name = "ContentPath", min_length = 1, max_length = 512,
        pattern = r"^\$(\.[a-zA-Z0-9_.@\[\]\(\)-]+)*$",
    )]
    pub content_path: Prop<String>,
    /// `HeaderKey`: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-responseextractionmapping.html#cfn-glue-connectiontype-responseextractionmapping-headerkey)
    #[formwork(name = "HeaderKey", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub header_key: Prop<String>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct RestConfiguration {
    /// `EntityConfigurations`: a map, keys matching a pattern; each `EntityConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-restconfiguration.html#cfn-glue-connectiontype-restconfiguration-entityconfigurations)
    #[formwork(name = "EntityConfigurations", key_pattern = "^[a-zA-Z0-9_ -]+$")]
    pub entity_configurations: Prop<Map<EntityConfiguration>>,
    /// `GlobalSourceConfiguration`: `SourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-restconfiguration.html#cfn-glue-connectiontype-restconfiguration-globalsourceconfiguration)
    #[formwork(name = "GlobalSourceConfiguration")]
    pub global_source_configuration: Prop<SourceConfiguration>,
    /// `ValidationEndpointConfiguration`: `ValidationEndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-restconfiguration.html#cfn-glue-connectiontype-restconfiguration-validationendpointconfiguration)
    #[formwork(name = "ValidationEndpointConfiguration")]
    pub validation_endpoint_configuration: Prop<ValidationEndpointConfiguration>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecretConnectorProperty {
    /// `KeyOverride`: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-secretconnectorproperty.html#cfn-glue-connectiontype-secretconnectorproperty-keyoverride)
    #[formwork(name = "KeyOverride", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub key_override: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-secretconnectorproperty.html#cfn-glue-connectiontype-secretconnectorproperty-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `PropertyLocation`: `PropertyLocation`. Variants: `Header`, `Body`, `QueryParam`, `Path`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-secretconnectorproperty.html#cfn-glue-connectiontype-secretconnectorproperty-propertylocation)
    #[formwork(name = "PropertyLocation")]
    pub property_location: Prop<PropertyLocation>,
    /// `PropertyType`, required: `SecretConnectorPropertyPropertyType`. Variants: `Secret`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-secretconnectorproperty.html#cfn-glue-connectiontype-secretconnectorproperty-propertytype)
    #[formwork(name = "PropertyType", required)]
    pub property_type: Prop<SecretConnectorPropertyPropertyType>,
    /// `Required`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-secretconnectorproperty.html#cfn-glue-connectiontype-secretconnectorproperty-required)
    #[formwork(name = "Required", required)]
    pub required: Prop<bool>,
}

/// The listed values of some text within `AWS::Glue::ConnectionType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SecretConnectorPropertyPropertyType {
    /// `SECRET`
    #[formwork(name = "SECRET")]
    Secret,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceConfiguration {
    /// `FilterConfiguration`: `FilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-sourceconfiguration.html#cfn-glue-connectiontype-sourceconfiguration-filterconfiguration)
    #[formwork(name = "FilterConfiguration")]
    pub filter_configuration: Prop<FilterConfiguration>,
    /// `PaginationConfiguration`: `PaginationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-sourceconfiguration.html#cfn-glue-connectiontype-sourceconfiguration-paginationconfiguration)
    #[formwork(name = "PaginationConfiguration")]
    pub pagination_configuration: Prop<PaginationConfiguration>,
    /// `RequestMethod`: `RequestMethod`. Variants: `Get`, `Post`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-sourceconfiguration.html#cfn-glue-connectiontype-sourceconfiguration-requestmethod)
    #[formwork(name = "RequestMethod")]
    pub request_method: Prop<RequestMethod>,
    /// `RequestParameters`: a list; each `ConnectorProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-sourceconfiguration.html#cfn-glue-connectiontype-sourceconfiguration-requestparameters)
    #[formwork(name = "RequestParameters")]
    pub request_parameters: Prop<Vec<ConnectorProperty>>,
    /// `RequestPath`: text, 1 to 512 characters, matching `^/[a-zA-Z0-9._~:/?#\[\]@!$&'()*+,;={}-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-sourceconfiguration.html#cfn-glue-connectiontype-sourceconfiguration-requestpath)
    #[formwork(
        name = "RequestPath", min_length = 1, max_length = 512,
        pattern = r"^/[a-zA-Z0-9._~:/?#\[\]@!$&'()*+,;={}-]*$",
    )]
    pub request_path: Prop<String>,
    /// `ResponseConfiguration`: `ResponseConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-sourceconfiguration.html#cfn-glue-connectiontype-sourceconfiguration-responseconfiguration)
    #[formwork(name = "ResponseConfiguration")]
    pub response_configuration: Prop<ResponseConfiguration>,
}

/// An object within `AWS::Glue::ConnectionType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ValidationEndpointConfiguration {
    /// `RequestMethod`: `RequestMethod`. Variants: `Get`, `Post`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-validationendpointconfiguration.html#cfn-glue-connectiontype-validationendpointconfiguration-requestmethod)
    #[formwork(name = "RequestMethod")]
    pub request_method: Prop<RequestMethod>,
    /// `RequestPath`: text, 1 to 512 characters, matching `^/[a-zA-Z0-9._~:/?#\[\]@!$&'()*+,;={}-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connectiontype-validationendpointconfiguration.html#cfn-glue-connectiontype-validationendpointconfiguration-requestpath)
    #[formwork(
        name = "RequestPath", min_length = 1, max_length = 512,
        pattern = r"^/[a-zA-Z0-9._~:/?#\[\]@!$&'()*+,;={}-]*$",
    )]
    pub request_path: Prop<String>,
}
