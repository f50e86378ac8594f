// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Connection` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Map, Prop, Property, Resource};

/// `AWS::Glue::Connection`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-connection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Connection")]
#[formwork(attributes(
    name: kinds::OtherId = "Name",
))]
#[formwork(
    tags = "Tags", identifier("CatalogId", "Name"),
    create_only("CatalogId", "ConnectionInput/Name"),
    write_only(
        "ConnectionInput/AuthenticationConfiguration",
        "ConnectionInput/AuthenticationConfiguration/AuthenticationType",
        "ConnectionInput/AuthenticationConfiguration/BasicAuthenticationCredentials",
        "ConnectionInput/AuthenticationConfiguration/CustomAuthenticationCredentials",
        "ConnectionInput/AuthenticationConfiguration/KmsKeyArn",
        "ConnectionInput/AuthenticationConfiguration/OAuth2Properties/AuthorizationCodeProperties",
        "ConnectionInput/AuthenticationConfiguration/OAuth2Properties/OAuth2Credentials",
        "ConnectionInput/ValidateCredentials", "ConnectionInput/ValidateForComputeEnvironments",
    ),
    ref_properties("Name"), read_permissions("glue:GetConnection", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct Connection {
    /// `CatalogId`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-connection.html#cfn-glue-connection-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 1, max_length = 255)]
    pub catalog_id: Prop<String>,
    /// `ConnectionInput`, required: `ConnectionInput`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-connection.html#cfn-glue-connection-connectioninput)
    #[formwork(name = "ConnectionInput", required)]
    pub connection_input: Prop<ConnectionInput>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-connection.html#cfn-glue-connection-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Glue::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthenticationConfiguration {
    /// `AuthenticationType`, required: `AuthenticationType`. Variants: `Basic`, `Custom`, `Iam`, `Oauth2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-authenticationconfiguration.html#cfn-glue-connection-authenticationconfiguration-authenticationtype)
    #[formwork(name = "AuthenticationType", required)]
    pub authentication_type: Prop<AuthenticationType>,
    /// `BasicAuthenticationCredentials`: `BasicAuthenticationCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-authenticationconfiguration.html#cfn-glue-connection-authenticationconfiguration-basicauthenticationcredentials)
    #[formwork(name = "BasicAuthenticationCredentials")]
    pub basic_authentication_credentials: Prop<BasicAuthenticationCredentials>,
    /// `CustomAuthenticationCredentials`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-authenticationconfiguration.html#cfn-glue-connection-authenticationconfiguration-customauthenticationcredentials)
    #[formwork(name = "CustomAuthenticationCredentials")]
    pub custom_authentication_credentials: Prop<Json>,
    /// `KmsKeyArn`: `KeyArn`, matching `^$|arn:aws[a-z0-9-]*:kms:`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-authenticationconfiguration.html#cfn-glue-connection-authenticationconfiguration-kmskeyarn)
    #[formwork(name = "KmsKeyArn", pattern = "^$|arn:aws[a-z0-9-]*:kms:")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `OAuth2Properties`: `Oauth2Properties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-authenticationconfiguration.html#cfn-glue-connection-authenticationconfiguration-oauth2properties)
    #[formwork(name = "OAuth2Properties")]
    pub oauth2_properties: Prop<Oauth2Properties>,
    /// `SecretArn`: `SecretArn`, matching `^arn:(?:aws(-(cn|us-gov|iso(-[bef])?))?|aws[a-z\-]*):secretsmanager:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-authenticationconfiguration.html#cfn-glue-connection-authenticationconfiguration-secretarn)
    #[formwork(
        name = "SecretArn",
        pattern = r"^arn:(?:aws(-(cn|us-gov|iso(-[bef])?))?|aws[a-z\-]*):secretsmanager:.*$",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
}

/// The listed values of some text within `AWS::Glue::Connection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationType {
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
    /// `OAUTH2`
    #[formwork(name = "OAUTH2")]
    Oauth2,
}

/// An object within `AWS::Glue::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizationCodeProperties {
    /// `AuthorizationCode`: text, 1 to 4096 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-authorizationcodeproperties.html#cfn-glue-connection-authorizationcodeproperties-authorizationcode)
    #[formwork(name = "AuthorizationCode", min_length = 1, max_length = 4096, pattern = r"^\S+$")]
    pub authorization_code: Prop<String>,
    /// `RedirectUri`: text, at most 512 characters, matching `^(https?):\/\/[^\s/$.?#].[^\s]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-authorizationcodeproperties.html#cfn-glue-connection-authorizationcodeproperties-redirecturi)
    #[formwork(name = "RedirectUri", max_length = 512, pattern = r"^(https?):\/\/[^\s/$.?#].[^\s]*$")]
    pub redirect_uri: Prop<String>,
}

/// An object within `AWS::Glue::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct BasicAuthenticationCredentials {
    /// `Password`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-basicauthenticationcredentials.html#cfn-glue-connection-basicauthenticationcredentials-password)
    #[formwork(name = "Password", max_length = 512)]
    pub password: Prop<String>,
    /// `Username`: text, at most 512 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-basicauthenticationcredentials.html#cfn-glue-connection-basicauthenticationcredentials-username)
    #[formwork(name = "Username", max_length = 512, pattern = r"^\S+$")]
    pub username: Prop<String>,
}

/// An object within `AWS::Glue::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionInput {
    /// `AthenaProperties`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-connectioninput.html#cfn-glue-connection-connectioninput-athenaproperties)
    #[formwork(name = "AthenaProperties")]
    pub athena_properties: Prop<Json>,
    /// `AuthenticationConfiguration`: `AuthenticationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-connectioninput.html#cfn-glue-connection-connectioninput-authenticationconfiguration)
    #[formwork(name = "AuthenticationConfiguration")]
    pub authentication_configuration: Prop<AuthenticationConfiguration>,
    /// `ConnectionProperties`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-connectioninput.html#cfn-glue-connection-connectioninput-connectionproperties)
    #[formwork(name = "ConnectionProperties")]
    pub connection_properties: Prop<Json>,
    /// `ConnectionType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-connectioninput.html#cfn-glue-connection-connectioninput-connectiontype)
    #[formwork(name = "ConnectionType", required)]
    pub connection_type: Prop<String>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-connectioninput.html#cfn-glue-connection-connectioninput-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `MatchCriteria`: a list, at most 10 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-connectioninput.html#cfn-glue-connection-connectioninput-matchcriteria)
    #[formwork(name = "MatchCriteria", max_items = 10, items(min_length = 1, max_length = 255))]
    pub match_criteria: Prop<Vec<String>>,
    /// `Name`: text, 1 to 255 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-connectioninput.html#cfn-glue-connection-connectioninput-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `PhysicalConnectionRequirements`: `PhysicalConnectionRequirements`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-connectioninput.html#cfn-glue-connection-connectioninput-physicalconnectionrequirements)
    #[formwork(name = "PhysicalConnectionRequirements")]
    pub physical_connection_requirements: Prop<PhysicalConnectionRequirements>,
    /// `PythonProperties`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-connectioninput.html#cfn-glue-connection-connectioninput-pythonproperties)
    #[formwork(name = "PythonProperties")]
    pub python_properties: Prop<Json>,
    /// `SparkProperties`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-connectioninput.html#cfn-glue-connection-connectioninput-sparkproperties)
    #[formwork(name = "SparkProperties")]
    pub spark_properties: Prop<Json>,
    /// `ValidateCredentials`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-connectioninput.html#cfn-glue-connection-connectioninput-validatecredentials)
    #[formwork(name = "ValidateCredentials")]
    pub validate_credentials: Prop<bool>,
    /// `ValidateForComputeEnvironments`: a list; each `ValidateForComputeEnvironment`. Variants: `Athena`, `Python`, `Spark`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-connectioninput.html#cfn-glue-connection-connectioninput-validateforcomputeenvironments)
    #[formwork(name = "ValidateForComputeEnvironments")]
    pub validate_for_compute_environments: Prop<Vec<ValidateForComputeEnvironment>>,
}

/// An object within `AWS::Glue::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2ClientApplication {
    /// `AWSManagedClientApplicationReference`: text, at most 2048 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-oauth2clientapplication.html#cfn-glue-connection-oauth2clientapplication-awsmanagedclientapplicationreference)
    #[formwork(name = "AWSManagedClientApplicationReference", max_length = 2048, pattern = r"^\S+$")]
    pub aws_managed_client_application_reference: Prop<String>,
    /// `UserManagedClientApplicationClientId`: text, at most 2048 characters, matching `^\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-oauth2clientapplication.html#cfn-glue-connection-oauth2clientapplication-usermanagedclientapplicationclientid)
    #[formwork(name = "UserManagedClientApplicationClientId", max_length = 2048, pattern = r"^\S+$")]
    pub user_managed_client_application_client_id: Prop<String>,
}

/// An object within `AWS::Glue::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2Credentials {
    /// `AccessToken`: text, at most 4096 characters, matching `^[\x20-\x7E]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-oauth2credentials.html#cfn-glue-connection-oauth2credentials-accesstoken)
    #[formwork(name = "AccessToken", max_length = 4096, pattern = r"^[\x20-\x7E]*$")]
    pub access_token: Prop<String>,
    /// `JwtToken`: text, at most 8000 characters, matching `^([a-zA-Z0-9_=]+)\.([a-zA-Z0-9_=]+)\.([a-zA-Z0-9_\-\+\/=]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-oauth2credentials.html#cfn-glue-connection-oauth2credentials-jwttoken)
    #[formwork(
        name = "JwtToken", max_length = 8000,
        pattern = r"^([a-zA-Z0-9_=]+)\.([a-zA-Z0-9_=]+)\.([a-zA-Z0-9_\-\+\/=]*)$",
    )]
    pub jwt_token: Prop<String>,
    /// `RefreshToken`: text, at most 4096 characters, matching `^[\x20-\x7E]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-oauth2credentials.html#cfn-glue-connection-oauth2credentials-refreshtoken)
    #[formwork(name = "RefreshToken", max_length = 4096, pattern = r"^[\x20-\x7E]*$")]
    pub refresh_token: Prop<String>,
    /// `UserManagedClientApplicationClientSecret`: text, at most 512 characters, matching `^[\x20-\x7E]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-oauth2credentials.html#cfn-glue-connection-oauth2credentials-usermanagedclientapplicationclientsecret)
    #[formwork(
        name = "UserManagedClientApplicationClientSecret", max_length = 512,
        pattern = r"^[\x20-\x7E]*$",
    )]
    pub user_managed_client_application_client_secret: Prop<String>,
}

/// The listed values of some text within `AWS::Glue::Connection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Oauth2GrantType {
    /// `AUTHORIZATION_CODE`
    #[formwork(name = "AUTHORIZATION_CODE")]
    AuthorizationCode,
    /// `CLIENT_CREDENTIALS`
    #[formwork(name = "CLIENT_CREDENTIALS")]
    ClientCredentials,
    /// `JWT_BEARER`
    #[formwork(name = "JWT_BEARER")]
    JwtBearer,
    /// `REFRESH_TOKEN`
    #[formwork(name = "REFRESH_TOKEN")]
    RefreshToken,
    /// `TOKEN_EXCHANGE`
    #[formwork(name = "TOKEN_EXCHANGE")]
    TokenExchange,
}

/// An object within `AWS::Glue::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct Oauth2Properties {
    /// `AuthorizationCodeProperties`: `AuthorizationCodeProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-oauth2properties.html#cfn-glue-connection-oauth2properties-authorizationcodeproperties)
    #[formwork(name = "AuthorizationCodeProperties")]
    pub authorization_code_properties: Prop<AuthorizationCodeProperties>,
    /// `OAuth2ClientApplication`: `Oauth2ClientApplication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-oauth2properties.html#cfn-glue-connection-oauth2properties-oauth2clientapplication)
    #[formwork(name = "OAuth2ClientApplication")]
    pub oauth2_client_application: Prop<Oauth2ClientApplication>,
    /// `OAuth2Credentials`: `Oauth2Credentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-oauth2properties.html#cfn-glue-connection-oauth2properties-oauth2credentials)
    #[formwork(name = "OAuth2Credentials")]
    pub oauth2_credentials: Prop<Oauth2Credentials>,
    /// `OAuth2GrantType`: `Oauth2GrantType`. Variants: `AuthorizationCode`, `ClientCredentials`, `JwtBearer`, `RefreshToken`, `TokenExchange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-oauth2properties.html#cfn-glue-connection-oauth2properties-oauth2granttype)
    #[formwork(name = "OAuth2GrantType")]
    pub oauth2_grant_type: Prop<Oauth2GrantType>,
    /// `TokenUrl`: text, at most 256 characters, matching `^(https?)://[-a-zA-Z0-9+&@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&@#/%=~_|]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-oauth2properties.html#cfn-glue-connection-oauth2properties-tokenurl)
    #[formwork(
        name = "TokenUrl", max_length = 256,
        pattern = "^(https?)://[-a-zA-Z0-9+&@#/%?=~_|!:,.;]*[-a-zA-Z0-9+&@#/%=~_|]$",
    )]
    pub token_url: Prop<String>,
    /// `TokenUrlParametersMap`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-oauth2properties.html#cfn-glue-connection-oauth2properties-tokenurlparametersmap)
    #[formwork(name = "TokenUrlParametersMap")]
    pub token_url_parameters_map: Prop<Json>,
}

/// An object within `AWS::Glue::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct PhysicalConnectionRequirements {
    /// `AvailabilityZone`: `AvailabilityZoneName`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-physicalconnectionrequirements.html#cfn-glue-connection-physicalconnectionrequirements-availabilityzone)
    #[formwork(name = "AvailabilityZone", min_length = 1, max_length = 255)]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `SecurityGroupIdList`: a list, at most 50 items; each `SecurityGroupId`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-physicalconnectionrequirements.html#cfn-glue-connection-physicalconnectionrequirements-securitygroupidlist)
    #[formwork(name = "SecurityGroupIdList", max_items = 50, items(min_length = 1, max_length = 255))]
    pub security_group_id_list: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`: `SubnetId`, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-connection-physicalconnectionrequirements.html#cfn-glue-connection-physicalconnectionrequirements-subnetid)
    #[formwork(name = "SubnetId", min_length = 1, max_length = 255)]
    pub subnet_id: Prop<accepts::SubnetId>,
}

/// The listed values of some text within `AWS::Glue::Connection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ValidateForComputeEnvironment {
    /// `ATHENA`
    #[formwork(name = "ATHENA")]
    Athena,
    /// `PYTHON`
    #[formwork(name = "PYTHON")]
    Python,
    /// `SPARK`
    #[formwork(name = "SPARK")]
    Spark,
}
