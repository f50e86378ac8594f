// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Events::Connection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Events::Connection`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-connection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Events::Connection", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::EventsConnectionArn = "Arn",
    arn_for_policy: String = "ArnForPolicy",
    auth_parameters_connectivity_parameters_resource_parameters_resource_association_arn: String = "AuthParameters.ConnectivityParameters.ResourceParameters.ResourceAssociationArn",
    invocation_connectivity_parameters_resource_parameters_resource_association_arn: String = "InvocationConnectivityParameters.ResourceParameters.ResourceAssociationArn",
    name: kinds::OtherId = Ref,
    secret_arn: kinds::SecretArn = "SecretArn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::EventsConnectionArn = "Arn",
    accepts::EventsConnectionArn = "Arn",
))]
#[formwork(
    identifier("Name"), physical_name("Name"), create_only("Name"),
    write_only(
        "AuthParameters/ApiKeyAuthParameters/ApiKeyValue", "AuthParameters/BasicAuthParameters/Password",
        "AuthParameters/InvocationHttpParameters",
        "AuthParameters/OAuthParameters/ClientParameters/ClientSecret",
        "AuthParameters/OAuthParameters/OAuthHttpParameters/BodyParameters",
        "AuthParameters/OAuthParameters/OAuthHttpParameters/HeaderParameters",
        "AuthParameters/OAuthParameters/OAuthHttpParameters/QueryStringParameters",
    ),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "il-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("events:DescribeConnection", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct Connection {
    /// `AuthParameters`: `AuthParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-connection.html#cfn-events-connection-authparameters)
    #[formwork(name = "AuthParameters")]
    pub auth_parameters: Prop<AuthParameters>,
    /// `AuthorizationType`: `AuthorizationType`. Variants: `ApiKey`, `Basic`, `OauthClientCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-connection.html#cfn-events-connection-authorizationtype)
    #[formwork(name = "AuthorizationType")]
    pub authorization_type: Prop<AuthorizationType>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-connection.html#cfn-events-connection-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `InvocationConnectivityParameters`: `InvocationConnectivityParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-connection.html#cfn-events-connection-invocationconnectivityparameters)
    #[formwork(name = "InvocationConnectivityParameters")]
    pub invocation_connectivity_parameters: Prop<InvocationConnectivityParameters>,
    /// `KmsKeyIdentifier`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `^[a-zA-Z0-9_\-/:]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-connection.html#cfn-events-connection-kmskeyidentifier)
    #[formwork(name = "KmsKeyIdentifier", max_length = 2048, pattern = r"^[a-zA-Z0-9_\-/:]*$")]
    pub kms_key_identifier: Prop<accepts::KmsKey>,
    /// `Name`: text, 1 to 64 characters, matching `[\.\-_A-Za-z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-connection.html#cfn-events-connection-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = r"[\.\-_A-Za-z0-9]+")]
    pub name: Prop<String>,
}

/// An object within `AWS::Events::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiKeyAuthParameters {
    /// `ApiKeyName`, required: text, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-apikeyauthparameters.html#cfn-events-connection-apikeyauthparameters-apikeyname)
    #[formwork(
        name = "ApiKeyName", required, min_length = 1, max_length = 512,
        pattern = r"^[ \t]*[^\x00-\x1F\x7F]+([ \t]+[^\x00-\x1F\x7F]+)*[ \t]*$",
    )]
    pub api_key_name: Prop<String>,
    /// `ApiKeyValue`, required: text, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-apikeyauthparameters.html#cfn-events-connection-apikeyauthparameters-apikeyvalue)
    #[formwork(
        name = "ApiKeyValue", required, min_length = 1, max_length = 512,
        pattern = r"^[ \t]*[^\x00-\x1F\x7F]+([ \t]+[^\x00-\x1F\x7F]+)*[ \t]*$",
    )]
    pub api_key_value: Prop<String>,
}

/// An object within `AWS::Events::Connection`.
///
/// Set exactly one of `ApiKeyAuthParameters`, `BasicAuthParameters`, `OAuthParameters`.
#[derive(Property)]
#[formwork(exactly_one_of("ApiKeyAuthParameters", "BasicAuthParameters", "OAuthParameters"))]
#[non_exhaustive]
pub struct AuthParameters {
    /// `ApiKeyAuthParameters`: `ApiKeyAuthParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-authparameters.html#cfn-events-connection-authparameters-apikeyauthparameters)
    #[formwork(name = "ApiKeyAuthParameters")]
    pub api_key_auth_parameters: Prop<ApiKeyAuthParameters>,
    /// `BasicAuthParameters`: `BasicAuthParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-authparameters.html#cfn-events-connection-authparameters-basicauthparameters)
    #[formwork(name = "BasicAuthParameters")]
    pub basic_auth_parameters: Prop<BasicAuthParameters>,
    /// `ConnectivityParameters`: `ConnectivityParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-authparameters.html#cfn-events-connection-authparameters-connectivityparameters)
    #[formwork(name = "ConnectivityParameters")]
    pub connectivity_parameters: Prop<ConnectivityParameters>,
    /// `InvocationHttpParameters`: `ConnectionHttpParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-authparameters.html#cfn-events-connection-authparameters-invocationhttpparameters)
    #[formwork(name = "InvocationHttpParameters")]
    pub invocation_http_parameters: Prop<ConnectionHttpParameters>,
    /// `OAuthParameters`: `OauthParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-authparameters.html#cfn-events-connection-authparameters-oauthparameters)
    #[formwork(name = "OAuthParameters")]
    pub oauth_parameters: Prop<OauthParameters>,
}

/// The listed values of some text within `AWS::Events::Connection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthorizationType {
    /// `API_KEY`
    #[formwork(name = "API_KEY")]
    ApiKey,
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `OAUTH_CLIENT_CREDENTIALS`
    #[formwork(name = "OAUTH_CLIENT_CREDENTIALS")]
    OauthClientCredentials,
}

/// An object within `AWS::Events::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct BasicAuthParameters {
    /// `Password`, required: text, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-basicauthparameters.html#cfn-events-connection-basicauthparameters-password)
    #[formwork(
        name = "Password", required, min_length = 1, max_length = 512,
        pattern = r"^[ \t]*[^\x00-\x1F\x7F]+([ \t]+[^\x00-\x1F\x7F]+)*[ \t]*$",
    )]
    pub password: Prop<String>,
    /// `Username`, required: text, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-basicauthparameters.html#cfn-events-connection-basicauthparameters-username)
    #[formwork(
        name = "Username", required, min_length = 1, max_length = 512,
        pattern = r"^[ \t]*[^\x00-\x1F\x7F]+([ \t]+[^\x00-\x1F\x7F]+)*[ \t]*$",
    )]
    pub username: Prop<String>,
}

/// An object within `AWS::Events::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientParameters {
    /// `ClientID`, required: text, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-clientparameters.html#cfn-events-connection-clientparameters-clientid)
    #[formwork(
        name = "ClientID", required, min_length = 1, max_length = 512,
        pattern = r"^[ \t]*[^\x00-\x1F\x7F]+([ \t]+[^\x00-\x1F\x7F]+)*[ \t]*$",
    )]
    pub client_id: Prop<String>,
    /// `ClientSecret`, required: text, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-clientparameters.html#cfn-events-connection-clientparameters-clientsecret)
    #[formwork(
        name = "ClientSecret", required, min_length = 1, max_length = 512,
        pattern = r"^[ \t]*[^\x00-\x1F\x7F]+([ \t]+[^\x00-\x1F\x7F]+)*[ \t]*$",
    )]
    pub client_secret: Prop<String>,
}

/// An object within `AWS::Events::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionHttpParameters {
    /// `BodyParameters`: a list, at most 100 items; each `Parameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-connectionhttpparameters.html#cfn-events-connection-connectionhttpparameters-bodyparameters)
    #[formwork(name = "BodyParameters", max_items = 100)]
    pub body_parameters: Prop<Vec<Parameter>>,
    /// `HeaderParameters`: a list, at most 100 items; each `Parameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-connectionhttpparameters.html#cfn-events-connection-connectionhttpparameters-headerparameters)
    #[formwork(name = "HeaderParameters", max_items = 100)]
    pub header_parameters: Prop<Vec<Parameter>>,
    /// `QueryStringParameters`: a list, at most 100 items; each `Parameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-connectionhttpparameters.html#cfn-events-connection-connectionhttpparameters-querystringparameters)
    #[formwork(name = "QueryStringParameters", max_items = 100)]
    pub query_string_parameters: Prop<Vec<Parameter>>,
}

/// An object within `AWS::Events::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectivityParameters {
    /// `ResourceParameters`, required: `ResourceParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-connectivityparameters.html#cfn-events-connection-connectivityparameters-resourceparameters)
    #[formwork(name = "ResourceParameters", required)]
    pub resource_parameters: Prop<ResourceParameters>,
}

/// The listed values of some text within `AWS::Events::Connection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HttpMethod {
    /// `GET`
    #[formwork(name = "GET")]
    Get,
    /// `POST`
    #[formwork(name = "POST")]
    Post,
    /// `PUT`
    #[formwork(name = "PUT")]
    Put,
}

/// An object within `AWS::Events::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct InvocationConnectivityParameters {
    /// `ResourceParameters`, required: `ResourceParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-invocationconnectivityparameters.html#cfn-events-connection-invocationconnectivityparameters-resourceparameters)
    #[formwork(name = "ResourceParameters", required)]
    pub resource_parameters: Prop<ResourceParameters>,
}

/// An object within `AWS::Events::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct OauthParameters {
    /// `AuthorizationEndpoint`, required: text, 1 to 2048 characters, matching `^((%[0-9A-Fa-f]{2}|[-()_.!~*';/?:@\x26=+$,A-Za-z0-9])+)([).!';/?:,])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-oauthparameters.html#cfn-events-connection-oauthparameters-authorizationendpoint)
    #[formwork(
        name = "AuthorizationEndpoint", required, min_length = 1, max_length = 2048,
        pattern = r"^((%[0-9A-Fa-f]{2}|[-()_.!~*';/?:@\x26=+$,A-Za-z0-9])+)([).!';/?:,])?$",
    )]
    pub authorization_endpoint: Prop<String>,
    /// `ClientParameters`, required: `ClientParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-oauthparameters.html#cfn-events-connection-oauthparameters-clientparameters)
    #[formwork(name = "ClientParameters", required)]
    pub client_parameters: Prop<ClientParameters>,
    /// `HttpMethod`, required: `HttpMethod`. Variants: `Get`, `Post`, `Put`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-oauthparameters.html#cfn-events-connection-oauthparameters-httpmethod)
    #[formwork(name = "HttpMethod", required)]
    pub http_method: Prop<HttpMethod>,
    /// `OAuthHttpParameters`: `ConnectionHttpParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-oauthparameters.html#cfn-events-connection-oauthparameters-oauthhttpparameters)
    #[formwork(name = "OAuthHttpParameters")]
    pub oauth_http_parameters: Prop<ConnectionHttpParameters>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Parameter {
    /// `IsValueSecret`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-parameter.html#cfn-events-connection-parameter-isvaluesecret)
    #[formwork(name = "IsValueSecret")]
    pub is_value_secret: Prop<bool>,
    /// `Key`, required: text, at most 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-parameter.html#cfn-events-connection-parameter-key)
    #[formwork(name = "Key", required, max_length = 512, pattern = "^[!#$%&'*+-.^_`|~0-9a-zA-Z]+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-parameter.html#cfn-events-connection-parameter-value)
    #[formwork(name = "Value", required, pattern = r"^[ \t]*[\x20-\x7E]+([ \t]+[\x20-\x7E]+)*[ \t]*$")]
    pub value: Prop<String>,
}

/// An object within `AWS::Events::Connection`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceParameters {
    /// `ResourceAssociationArn`: `VpcLatticeServiceNetworkResourceAssociationArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-resourceparameters.html#cfn-events-connection-resourceparameters-resourceassociationarn)
    #[formwork(
        name = "ResourceAssociationArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[a-z0-9\-]+:vpc-lattice:[a-zA-Z0-9\-]+:\d{12}:servicenetworkresourceassociation/snra-[0-9a-z]{17}$",
    )]
    pub resource_association_arn: Prop<accepts::VpcLatticeServiceNetworkResourceAssociationArn>,
    /// `ResourceConfigurationArn`, required: `VpcLatticeResourceConfigurationArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-events-connection-resourceparameters.html#cfn-events-connection-resourceparameters-resourceconfigurationarn)
    #[formwork(
        name = "ResourceConfigurationArn", required, max_length = 2048,
        pattern = r"^arn:[a-z0-9f\-]+:vpc-lattice:[a-zA-Z0-9\-]+:\d{12}:resourceconfiguration/rcfg-[0-9a-z]{17}$",
    )]
    pub resource_configuration_arn: Prop<accepts::VpcLatticeResourceConfigurationArn>,
}
