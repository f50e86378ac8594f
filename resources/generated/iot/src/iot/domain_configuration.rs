// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::DomainConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::authorizer::Tag;
pub use super::authorizer::TagBuilder;

/// `AWS::IoT::DomainConfiguration`.
///
/// `Ref` gives its `DomainConfigurationName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::DomainConfiguration", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    domain_configuration_name: kinds::OtherId = Ref,
    domain_type: String = "DomainType",
    server_certificates: Json = "ServerCertificates",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DomainConfigurationName"),
    physical_name("DomainConfigurationName"),
    create_only(
        "DomainConfigurationName", "DomainName", "ServerCertificateArns", "ServiceType",
        "ValidationCertificateArn",
    ),
    write_only("ServerCertificateArns", "ValidationCertificateArn"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:DescribeDomainConfiguration", "iot:ListTagsForResource", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct DomainConfiguration {
    /// `ApplicationProtocol`: `ApplicationProtocol`. Variants: `SecureMqtt`, `MqttWss`, `Https`, `Default`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-applicationprotocol)
    #[formwork(name = "ApplicationProtocol")]
    pub application_protocol: Prop<ApplicationProtocol>,
    /// `AuthenticationType`: `AuthenticationType`. Variants: `AwsX509`, `CustomAuth`, `AwsSigv4`, `CustomAuthX509`, `Default`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-authenticationtype)
    #[formwork(name = "AuthenticationType")]
    pub authentication_type: Prop<AuthenticationType>,
    /// `AuthorizerConfig`: `AuthorizerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-authorizerconfig)
    #[formwork(name = "AuthorizerConfig")]
    pub authorizer_config: Prop<AuthorizerConfig>,
    /// `ClientCertificateConfig`: `ClientCertificateConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-clientcertificateconfig)
    #[formwork(name = "ClientCertificateConfig")]
    pub client_certificate_config: Prop<ClientCertificateConfig>,
    /// `DomainConfigurationName`: text, 1 to 128 characters, matching `^[\w.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-domainconfigurationname)
    #[formwork(name = "DomainConfigurationName", min_length = 1, max_length = 128, pattern = r"^[\w.-]+$")]
    pub domain_configuration_name: Prop<String>,
    /// `DomainConfigurationStatus`: `DomainConfigurationStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-domainconfigurationstatus)
    #[formwork(name = "DomainConfigurationStatus")]
    pub domain_configuration_status: Prop<DomainConfigurationStatus>,
    /// `DomainName`: text, 1 to 253 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-domainname)
    #[formwork(name = "DomainName", min_length = 1, max_length = 253)]
    pub domain_name: Prop<String>,
    /// `ServerCertificateArns`: a list, at most 1 item; each `CertificateArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-servercertificatearns)
    #[formwork(
        name = "ServerCertificateArns", max_items = 1,
        items(min_length = 1, max_length = 2048, pattern = r"^arn:(?:aws(-cn|-us-gov|-iso-b|-iso)?|aws[a-z\-]*):acm:[a-z]{2}-(gov-|iso-|isob-)?[a-z]{4,9}-\d{1}:\d{12}:certificate/[a-zA-Z0-9/-]+$"),
    )]
    pub server_certificate_arns: Prop<Vec<accepts::CertificateArn>>,
    /// `ServerCertificateConfig`: `ServerCertificateConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-servercertificateconfig)
    #[formwork(name = "ServerCertificateConfig")]
    pub server_certificate_config: Prop<ServerCertificateConfig>,
    /// `ServiceType`: `ServiceType`. Variants: `Data`, `CredentialProvider`, `Jobs`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-servicetype)
    #[formwork(name = "ServiceType")]
    pub service_type: Prop<ServiceType>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TlsConfig`: `TlsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-tlsconfig)
    #[formwork(name = "TlsConfig")]
    pub tls_config: Prop<TlsConfig>,
    /// `ValidationCertificateArn`: `CertificateArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-domainconfiguration.html#cfn-iot-domainconfiguration-validationcertificatearn)
    #[formwork(
        name = "ValidationCertificateArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(?:aws(-cn|-us-gov|-iso-b|-iso)?|aws[a-z\-]*):acm:[a-z]{2}-(gov-|iso-|isob-)?[a-z]{4,9}-\d{1}:\d{12}:certificate/[a-zA-Z0-9/-]+$",
    )]
    pub validation_certificate_arn: Prop<accepts::CertificateArn>,
}

/// The listed values of some text within `AWS::IoT::DomainConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApplicationProtocol {
    /// `SECURE_MQTT`
    #[formwork(name = "SECURE_MQTT")]
    SecureMqtt,
    /// `MQTT_WSS`
    #[formwork(name = "MQTT_WSS")]
    MqttWss,
    /// `HTTPS`
    #[formwork(name = "HTTPS")]
    Https,
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
}

/// The listed values of some text within `AWS::IoT::DomainConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationType {
    /// `AWS_X509`
    #[formwork(name = "AWS_X509")]
    AwsX509,
    /// `CUSTOM_AUTH`
    #[formwork(name = "CUSTOM_AUTH")]
    CustomAuth,
    /// `AWS_SIGV4`
    #[formwork(name = "AWS_SIGV4")]
    AwsSigv4,
    /// `CUSTOM_AUTH_X509`
    #[formwork(name = "CUSTOM_AUTH_X509")]
    CustomAuthX509,
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
}

/// An object within `AWS::IoT::DomainConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizerConfig {
    /// `AllowAuthorizerOverride`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-domainconfiguration-authorizerconfig.html#cfn-iot-domainconfiguration-authorizerconfig-allowauthorizeroverride)
    #[formwork(name = "AllowAuthorizerOverride")]
    pub allow_authorizer_override: Prop<bool>,
    /// `DefaultAuthorizerName`: text, 1 to 128 characters, matching `^[\w=,@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-domainconfiguration-authorizerconfig.html#cfn-iot-domainconfiguration-authorizerconfig-defaultauthorizername)
    #[formwork(name = "DefaultAuthorizerName", min_length = 1, max_length = 128, pattern = r"^[\w=,@-]+$")]
    pub default_authorizer_name: Prop<String>,
}

/// An object within `AWS::IoT::DomainConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClientCertificateConfig {
    /// `ClientCertificateCallbackArn`: an ARN, 1 to 170 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-domainconfiguration-clientcertificateconfig.html#cfn-iot-domainconfiguration-clientcertificateconfig-clientcertificatecallbackarn)
    #[formwork(name = "ClientCertificateCallbackArn", min_length = 1, max_length = 170)]
    pub client_certificate_callback_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::IoT::DomainConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DomainConfigurationStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::IoT::DomainConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ServerCertificateConfig {
    /// `EnableOCSPCheck`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-domainconfiguration-servercertificateconfig.html#cfn-iot-domainconfiguration-servercertificateconfig-enableocspcheck)
    #[formwork(name = "EnableOCSPCheck")]
    pub enable_ocsp_check: Prop<bool>,
    /// `OcspAuthorizedResponderArn`: `CertificateArn`, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-domainconfiguration-servercertificateconfig.html#cfn-iot-domainconfiguration-servercertificateconfig-ocspauthorizedresponderarn)
    #[formwork(
        name = "OcspAuthorizedResponderArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(?:aws(-cn|-us-gov|-iso-b|-iso)?|aws[a-z\-]*):acm:[a-z]{2}-(gov-|iso-|isob-)?[a-z]{4,9}-\d{1}:\d{12}:certificate/[a-zA-Z0-9/-]+$",
    )]
    pub ocsp_authorized_responder_arn: Prop<accepts::CertificateArn>,
    /// `OcspLambdaArn`: `FunctionArn`, 1 to 170 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-domainconfiguration-servercertificateconfig.html#cfn-iot-domainconfiguration-servercertificateconfig-ocsplambdaarn)
    #[formwork(name = "OcspLambdaArn", min_length = 1, max_length = 170)]
    pub ocsp_lambda_arn: Prop<accepts::FunctionArn>,
}

/// The listed values of some text within `AWS::IoT::DomainConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ServiceType {
    /// `DATA`
    #[formwork(name = "DATA")]
    Data,
    /// `CREDENTIAL_PROVIDER`
    #[formwork(name = "CREDENTIAL_PROVIDER")]
    CredentialProvider,
    /// `JOBS`
    #[formwork(name = "JOBS")]
    Jobs,
}

/// An object within `AWS::IoT::DomainConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct TlsConfig {
    /// `SecurityPolicy`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-domainconfiguration-tlsconfig.html#cfn-iot-domainconfiguration-tlsconfig-securitypolicy)
    #[formwork(name = "SecurityPolicy", max_length = 128)]
    pub security_policy: Prop<String>,
}
