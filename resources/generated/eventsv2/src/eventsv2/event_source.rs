// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EventsV2::EventSource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::event_bus::Tag;
pub use super::event_bus::TagBuilder;

/// `AWS::EventsV2::EventSource`.
///
/// `Ref` gives its `EventSourceArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-eventsource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EventsV2::EventSource", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    details_webhook_details_secret_arn: kinds::SecretArn = "Details.WebhookDetails.SecretArn",
    details_webhook_details_webhook_url: String = "Details.WebhookDetails.WebhookUrl",
    event_source_arn: kinds::OtherArn = "EventSourceArn",
    last_modified_time: String = "LastModifiedTime",
    revoked: bool = "Revoked",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("EventSourceArn"), physical_name("Name", "EventBusArn"),
    create_only(
        "Configuration/PartnerEventsConfiguration/PartnerEventSourceArn",
        "Configuration/WebhookEventsConfiguration/AuthConfiguration/BasicHttpAuthConfiguration/Username",
        "Configuration/WebhookEventsConfiguration/AuthConfiguration/HmacAuthConfiguration/SecretEncoding",
        "EventBusArn", "Name",
    ),
    write_only(
        "Configuration/WebhookEventsConfiguration/AuthConfiguration/BasicHttpAuthConfiguration/Password",
        "Configuration/WebhookEventsConfiguration/AuthConfiguration/BasicHttpAuthConfiguration/Username",
        "Configuration/WebhookEventsConfiguration/AuthConfiguration/HmacAuthConfiguration/SecretValue",
        "Configuration/WebhookEventsConfiguration/AuthConfiguration/StaticTokenAuthConfiguration/SecretValue",
    ),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ca-central-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("events:DescribeEventSource", "kms:Decrypt", "events:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EventSource {
    /// `Configuration`, required: `EventSourceConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-eventsource.html#cfn-eventsv2-eventsource-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<EventSourceConfiguration>,
    /// `Description`: text, at most 512 characters, matching `^[^\u0000-\u001F\u007F-\u009F\u2028\u2029]*(?![\s\S])`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-eventsource.html#cfn-eventsv2-eventsource-description)
    #[formwork(
        name = "Description", max_length = 512,
        pattern = r"^[^\u0000-\u001F\u007F-\u009F\u2028\u2029]*(?![\s\S])",
    )]
    pub description: Prop<String>,
    /// `EventBusArn`, required: `EventBusArn` or `EventsV2EventBusArn`, 1 to 1011 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-eventsource.html#cfn-eventsv2-eventsource-eventbusarn)
    #[formwork(
        name = "EventBusArn", required, min_length = 1, max_length = 1011,
        pattern = r"^arn:aws(-[a-z0-9]+)*:events:[a-z][a-z0-9]*(-[a-z0-9]+)*:([0-9]{12}):event-busv2\/[A-Za-z0-9][\.\-_A-Za-z0-9]{0,255}\/[a-z0-9]{25}$",
    )]
    pub event_bus_arn: Prop<accepts::EventBusArnOrEventsV2EventBusArn>,
    /// `Name`, required: text, 1 to 256 characters, matching `^(?!aws\.)[A-Za-z0-9][\.\-_A-Za-z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-eventsource.html#cfn-eventsv2-eventsource-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^(?!aws\.)[A-Za-z0-9][\.\-_A-Za-z0-9]*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-eventsource.html#cfn-eventsv2-eventsource-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EventsV2::EventSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Algorithm {
    /// `SHA256`
    #[formwork(name = "SHA256")]
    Sha256,
    /// `SHA1`
    #[formwork(name = "SHA1")]
    Sha1,
}

/// An object within `AWS::EventsV2::EventSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsServiceEventsConfiguration {
    /// `AwsService`, required: text, 1 to 256 characters, matching `^aws\.[a-z0-9\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-awsserviceeventsconfiguration.html#cfn-eventsv2-eventsource-awsserviceeventsconfiguration-awsservice)
    #[formwork(
        name = "AwsService", required, min_length = 1, max_length = 256,
        pattern = r"^aws\.[a-z0-9\-]+$",
    )]
    pub aws_service: Prop<String>,
    /// `OnFailureConfiguration`: `OnFailureConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-awsserviceeventsconfiguration.html#cfn-eventsv2-eventsource-awsserviceeventsconfiguration-onfailureconfiguration)
    #[formwork(name = "OnFailureConfiguration")]
    pub on_failure_configuration: Prop<OnFailureConfiguration>,
    /// `Pattern`: text, at most 3753 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-awsserviceeventsconfiguration.html#cfn-eventsv2-eventsource-awsserviceeventsconfiguration-pattern)
    #[formwork(name = "Pattern", max_length = 3753)]
    pub pattern: Prop<String>,
}

/// The listed values of some text within `AWS::EventsV2::EventSource` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeduplicationType {
    /// `CONTENT_BASED`
    #[formwork(name = "CONTENT_BASED")]
    ContentBased,
}

/// The listed values of some text within `AWS::EventsV2::EventSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Encoding {
    /// `HEX`
    #[formwork(name = "HEX")]
    Hex,
    /// `BASE64`
    #[formwork(name = "BASE64")]
    Base64,
}

/// An object within `AWS::EventsV2::EventSource`.
///
/// Set exactly one of `AwsServiceEventsConfiguration`, `PartnerEventsConfiguration`,
/// `WebhookEventsConfiguration`.
#[derive(Property)]
#[formwork(exactly_one_of(
        "AwsServiceEventsConfiguration", "PartnerEventsConfiguration", "WebhookEventsConfiguration",
    ))]
#[non_exhaustive]
pub struct EventSourceConfiguration {
    /// `AwsServiceEventsConfiguration`: `AwsServiceEventsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-eventsourceconfiguration.html#cfn-eventsv2-eventsource-eventsourceconfiguration-awsserviceeventsconfiguration)
    #[formwork(name = "AwsServiceEventsConfiguration")]
    pub aws_service_events_configuration: Prop<AwsServiceEventsConfiguration>,
    /// `PartnerEventsConfiguration`: `PartnerEventsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-eventsourceconfiguration.html#cfn-eventsv2-eventsource-eventsourceconfiguration-partnereventsconfiguration)
    #[formwork(name = "PartnerEventsConfiguration")]
    pub partner_events_configuration: Prop<PartnerEventsConfiguration>,
    /// `WebhookEventsConfiguration`: `WebhookEventsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-eventsourceconfiguration.html#cfn-eventsv2-eventsource-eventsourceconfiguration-webhookeventsconfiguration)
    #[formwork(name = "WebhookEventsConfiguration")]
    pub webhook_events_configuration: Prop<WebhookEventsConfiguration>,
}

/// The listed values of some text within `AWS::EventsV2::EventSource` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum IncludePayload {
    /// `FULL`
    #[formwork(name = "FULL")]
    Full,
    /// `ON_ERROR_ONLY`
    #[formwork(name = "ON_ERROR_ONLY")]
    OnErrorOnly,
}

/// The listed values of some text within `AWS::EventsV2::EventSource` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Level {
    /// `OFF`
    #[formwork(name = "OFF")]
    Off,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
    /// `INFO`
    #[formwork(name = "INFO")]
    Info,
}

/// An object within `AWS::EventsV2::EventSource` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LogConfiguration {
    /// `IncludePayload`: `IncludePayload`. Variants: `Full`, `OnErrorOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-logconfiguration.html#cfn-eventsv2-eventsource-logconfiguration-includepayload)
    #[formwork(name = "IncludePayload")]
    pub include_payload: Prop<IncludePayload>,
    /// `Level`: `Level`. Variants: `Off`, `Error`, `Info`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-logconfiguration.html#cfn-eventsv2-eventsource-logconfiguration-level)
    #[formwork(name = "Level")]
    pub level: Prop<Level>,
}

/// An object within `AWS::EventsV2::EventSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct OnFailureConfiguration {
    /// `Arn`: an ARN, 1 to 1600 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-onfailureconfiguration.html#cfn-eventsv2-eventsource-onfailureconfiguration-arn)
    #[formwork(
        name = "Arn", min_length = 1, max_length = 1600,
        pattern = "^arn:aws(-[a-z0-9]+)*:sqs:[a-z][a-z0-9]*(-[a-z0-9]+)*:[0-9]{12}:[A-Za-z0-9_-]{1,80}$",
    )]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::EventsV2::EventSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartnerEventsConfiguration {
    /// `OnFailureConfiguration`: `OnFailureConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-partnereventsconfiguration.html#cfn-eventsv2-eventsource-partnereventsconfiguration-onfailureconfiguration)
    #[formwork(name = "OnFailureConfiguration")]
    pub on_failure_configuration: Prop<OnFailureConfiguration>,
    /// `PartnerBusKmsKeyIdentifier`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `^[a-zA-Z0-9_\-/:]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-partnereventsconfiguration.html#cfn-eventsv2-eventsource-partnereventsconfiguration-partnerbuskmskeyidentifier)
    #[formwork(name = "PartnerBusKmsKeyIdentifier", max_length = 2048, pattern = r"^[a-zA-Z0-9_\-/:]*$")]
    pub partner_bus_kms_key_identifier: Prop<accepts::KmsKey>,
    /// `PartnerEventSourceArn`, required: an ARN, 1 to 1600 characters, matching a pattern. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-partnereventsconfiguration.html#cfn-eventsv2-eventsource-partnereventsconfiguration-partnereventsourcearn)
    #[formwork(
        name = "PartnerEventSourceArn", required, min_length = 1, max_length = 1600,
        pattern = r"^arn:aws(-[a-z0-9]+)*:events:[a-z][a-z0-9]*(-[a-z0-9]+)*:([0-9]{12})?:event-source\/aws\.partner(\/[\.\-_A-Za-z0-9]+){2,}$",
    )]
    pub partner_event_source_arn: Prop<AnyArn>,
    /// `Pattern`: text, at most 3753 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-partnereventsconfiguration.html#cfn-eventsv2-eventsource-partnereventsconfiguration-pattern)
    #[formwork(name = "Pattern", max_length = 3753)]
    pub pattern: Prop<String>,
}

/// The listed values of some text within `AWS::EventsV2::EventSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SecretEncoding {
    /// `RAW`
    #[formwork(name = "RAW")]
    Raw,
    /// `BASE64`
    #[formwork(name = "BASE64")]
    Base64,
}

/// The listed values of some text within `AWS::EventsV2::EventSource`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SignedMessageComposition {
    /// `BODY`
    #[formwork(name = "BODY")]
    Body,
    /// `TIMESTAMP_DOT_BODY`
    #[formwork(name = "TIMESTAMP_DOT_BODY")]
    TimestampDotBody,
    /// `MESSAGE_ID_DOT_TIMESTAMP_DOT_BODY`
    #[formwork(name = "MESSAGE_ID_DOT_TIMESTAMP_DOT_BODY")]
    MessageIdDotTimestampDotBody,
}

/// An object within `AWS::EventsV2::EventSource`.
///
/// Set exactly one of `BasicHttpAuthConfiguration`, `HmacAuthConfiguration`,
/// `StaticTokenAuthConfiguration`.
#[derive(Property)]
#[formwork(exactly_one_of(
        "BasicHttpAuthConfiguration", "HmacAuthConfiguration", "StaticTokenAuthConfiguration",
    ))]
#[non_exhaustive]
pub struct WebhookAuthConfiguration {
    /// `BasicHttpAuthConfiguration`: `WebhookBasicHttpAuthConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookauthconfiguration.html#cfn-eventsv2-eventsource-webhookauthconfiguration-basichttpauthconfiguration)
    #[formwork(name = "BasicHttpAuthConfiguration")]
    pub basic_http_auth_configuration: Prop<WebhookBasicHttpAuthConfiguration>,
    /// `HmacAuthConfiguration`: `WebhookHmacAuthConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookauthconfiguration.html#cfn-eventsv2-eventsource-webhookauthconfiguration-hmacauthconfiguration)
    #[formwork(name = "HmacAuthConfiguration")]
    pub hmac_auth_configuration: Prop<WebhookHmacAuthConfiguration>,
    /// `StaticTokenAuthConfiguration`: `WebhookStaticTokenAuthConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookauthconfiguration.html#cfn-eventsv2-eventsource-webhookauthconfiguration-statictokenauthconfiguration)
    #[formwork(name = "StaticTokenAuthConfiguration")]
    pub static_token_auth_configuration: Prop<WebhookStaticTokenAuthConfiguration>,
}

/// An object within `AWS::EventsV2::EventSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebhookBasicHttpAuthConfiguration {
    /// `Password`: text, 6 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookbasichttpauthconfiguration.html#cfn-eventsv2-eventsource-webhookbasichttpauthconfiguration-password)
    #[formwork(name = "Password", min_length = 6, max_length = 512)]
    pub password: Prop<String>,
    /// `Username`: text, 1 to 512 characters, matching `^[^:\s]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookbasichttpauthconfiguration.html#cfn-eventsv2-eventsource-webhookbasichttpauthconfiguration-username)
    #[formwork(name = "Username", min_length = 1, max_length = 512, pattern = r"^[^:\s]+$")]
    pub username: Prop<String>,
}

/// An object within `AWS::EventsV2::EventSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebhookDeduplicationConfiguration {
    /// `DeduplicationType`, required: `DeduplicationType`. Variants: `ContentBased`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookdeduplicationconfiguration.html#cfn-eventsv2-eventsource-webhookdeduplicationconfiguration-deduplicationtype)
    #[formwork(name = "DeduplicationType", required)]
    pub deduplication_type: Prop<DeduplicationType>,
}

/// An object within `AWS::EventsV2::EventSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebhookEventsConfiguration {
    /// `AuthConfiguration`, required: `WebhookAuthConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookeventsconfiguration.html#cfn-eventsv2-eventsource-webhookeventsconfiguration-authconfiguration)
    #[formwork(name = "AuthConfiguration", required)]
    pub auth_configuration: Prop<WebhookAuthConfiguration>,
    /// `DeduplicationConfiguration`: `WebhookDeduplicationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookeventsconfiguration.html#cfn-eventsv2-eventsource-webhookeventsconfiguration-deduplicationconfiguration)
    #[formwork(name = "DeduplicationConfiguration")]
    pub deduplication_configuration: Prop<WebhookDeduplicationConfiguration>,
    /// `KmsKeyIdentifier`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `^[a-zA-Z0-9_\-/:]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookeventsconfiguration.html#cfn-eventsv2-eventsource-webhookeventsconfiguration-kmskeyidentifier)
    #[formwork(name = "KmsKeyIdentifier", max_length = 2048, pattern = r"^[a-zA-Z0-9_\-/:]*$")]
    pub kms_key_identifier: Prop<accepts::KmsKey>,
    /// `LogConfiguration`: `LogConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookeventsconfiguration.html#cfn-eventsv2-eventsource-webhookeventsconfiguration-logconfiguration)
    #[formwork(name = "LogConfiguration")]
    pub log_configuration: Prop<LogConfiguration>,
    /// `MetadataHttpHeaders`: a list, at most 20 items; each text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookeventsconfiguration.html#cfn-eventsv2-eventsource-webhookeventsconfiguration-metadatahttpheaders)
    #[formwork(
        name = "MetadataHttpHeaders", max_items = 20,
        items(min_length = 1, max_length = 128, pattern = r"^[!#$%&'*+\-.^_`|~0-9A-Za-z]+$"),
    )]
    pub metadata_http_headers: Prop<Vec<String>>,
    /// `RoleArn`, required: `RoleArn`, 1 to 1600 characters, matching `^arn:aws(-[a-z0-9]+)*:iam::\d{12}:role\/[\w+=,.@/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookeventsconfiguration.html#cfn-eventsv2-eventsource-webhookeventsconfiguration-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 1, max_length = 1600,
        pattern = r"^arn:aws(-[a-z0-9]+)*:iam::\d{12}:role\/[\w+=,.@/-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::EventsV2::EventSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebhookHmacAuthConfiguration {
    /// `Algorithm`, required: `Algorithm`. Variants: `Sha256`, `Sha1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration.html#cfn-eventsv2-eventsource-webhookhmacauthconfiguration-algorithm)
    #[formwork(name = "Algorithm", required)]
    pub algorithm: Prop<Algorithm>,
    /// `Delimiter`: text, 1 to 64 characters, matching `^[\u0020-\u007E]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration.html#cfn-eventsv2-eventsource-webhookhmacauthconfiguration-delimiter)
    #[formwork(name = "Delimiter", min_length = 1, max_length = 64, pattern = r"^[\u0020-\u007E]+$")]
    pub delimiter: Prop<String>,
    /// `Encoding`, required: `Encoding`. Variants: `Hex`, `Base64`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration.html#cfn-eventsv2-eventsource-webhookhmacauthconfiguration-encoding)
    #[formwork(name = "Encoding", required)]
    pub encoding: Prop<Encoding>,
    /// `MessageIdHttpHeader`: text, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration.html#cfn-eventsv2-eventsource-webhookhmacauthconfiguration-messageidhttpheader)
    #[formwork(
        name = "MessageIdHttpHeader", min_length = 1, max_length = 512,
        pattern = r"^[!#$%&'*+\-.^_`|~0-9A-Za-z]+$",
    )]
    pub message_id_http_header: Prop<String>,
    /// `SecretEncoding`: `SecretEncoding`. Variants: `Raw`, `Base64`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration.html#cfn-eventsv2-eventsource-webhookhmacauthconfiguration-secretencoding)
    #[formwork(name = "SecretEncoding")]
    pub secret_encoding: Prop<SecretEncoding>,
    /// `SecretValue`: text, 6 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration.html#cfn-eventsv2-eventsource-webhookhmacauthconfiguration-secretvalue)
    #[formwork(name = "SecretValue", min_length = 6, max_length = 512)]
    pub secret_value: Prop<String>,
    /// `SignatureHttpHeader`, required: text, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration.html#cfn-eventsv2-eventsource-webhookhmacauthconfiguration-signaturehttpheader)
    #[formwork(
        name = "SignatureHttpHeader", required, min_length = 1, max_length = 512,
        pattern = r"^[!#$%&'*+\-.^_`|~0-9A-Za-z]+$",
    )]
    pub signature_http_header: Prop<String>,
    /// `SignaturePrefix`: text, 1 to 64 characters, matching `^[\u0020-\u007E]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration.html#cfn-eventsv2-eventsource-webhookhmacauthconfiguration-signatureprefix)
    #[formwork(name = "SignaturePrefix", min_length = 1, max_length = 64, pattern = r"^[\u0020-\u007E]+$")]
    pub signature_prefix: Prop<String>,
    /// `SignedMessageComposition`, required: `SignedMessageComposition`. Variants: `Body`, `TimestampDotBody`, `MessageIdDotTimestampDotBody`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration.html#cfn-eventsv2-eventsource-webhookhmacauthconfiguration-signedmessagecomposition)
    #[formwork(name = "SignedMessageComposition", required)]
    pub signed_message_composition: Prop<SignedMessageComposition>,
    /// `TimestampHttpHeader`: text, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration.html#cfn-eventsv2-eventsource-webhookhmacauthconfiguration-timestamphttpheader)
    #[formwork(
        name = "TimestampHttpHeader", min_length = 1, max_length = 512,
        pattern = r"^[!#$%&'*+\-.^_`|~0-9A-Za-z]+$",
    )]
    pub timestamp_http_header: Prop<String>,
    /// `TimestampPrefix`: text, 1 to 64 characters, matching `^[\u0020-\u007E]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration.html#cfn-eventsv2-eventsource-webhookhmacauthconfiguration-timestampprefix)
    #[formwork(name = "TimestampPrefix", min_length = 1, max_length = 64, pattern = r"^[\u0020-\u007E]+$")]
    pub timestamp_prefix: Prop<String>,
    /// `TimestampToleranceInSeconds`: an integer, 1 to 900, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookhmacauthconfiguration.html#cfn-eventsv2-eventsource-webhookhmacauthconfiguration-timestamptoleranceinseconds)
    #[formwork(name = "TimestampToleranceInSeconds", min = 1, max = 900)]
    pub timestamp_tolerance_in_seconds: Prop<i64>,
}

/// An object within `AWS::EventsV2::EventSource`.
#[derive(Property)]
#[non_exhaustive]
pub struct WebhookStaticTokenAuthConfiguration {
    /// `SecretValue`: text, 6 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookstatictokenauthconfiguration.html#cfn-eventsv2-eventsource-webhookstatictokenauthconfiguration-secretvalue)
    #[formwork(name = "SecretValue", min_length = 6, max_length = 512)]
    pub secret_value: Prop<String>,
    /// `TokenHttpHeader`, required: text, 1 to 512 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventsource-webhookstatictokenauthconfiguration.html#cfn-eventsv2-eventsource-webhookstatictokenauthconfiguration-tokenhttpheader)
    #[formwork(
        name = "TokenHttpHeader", required, min_length = 1, max_length = 512,
        pattern = r"^[!#$%&'*+\-.^_`|~0-9A-Za-z]+$",
    )]
    pub token_http_header: Prop<String>,
}
