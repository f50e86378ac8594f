// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::ApiKeyCredentialProvider` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::BedrockAgentCore::ApiKeyCredentialProvider`.
///
/// `Ref` gives its `CredentialProviderArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-apikeycredentialprovider.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::BedrockAgentCore::ApiKeyCredentialProvider",
    reference = kinds::BedrockAgentCoreApiKeyCredentialProviderArn,
)]
#[formwork(attributes(
    api_key_secret_arn: Json = "ApiKeySecretArn",
    api_key_secret_json_key: String = "ApiKeySecretJsonKey",
    created_time: String = "CreatedTime",
    credential_provider_arn: kinds::BedrockAgentCoreApiKeyCredentialProviderArn = "CredentialProviderArn",
    last_updated_time: String = "LastUpdatedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockAgentCoreApiKeyCredentialProviderArn = Ref,
    accepts::BedrockAgentCoreApiKeyCredentialProviderArnOrSimilar = Ref,
    accepts::BedrockAgentCoreApiKeyCredentialProviderArnOrSimilar2 = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("CredentialProviderArn"), create_only("Name"),
    write_only("ApiKey", "ApiKeySecretConfig", "ApiKeySecretSource"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "eu-central-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetApiKeyCredentialProvider", "bedrock-agentcore:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ApiKeyCredentialProvider {
    /// `ApiKey`: text, 1 to 65536 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-apikeycredentialprovider.html#cfn-bedrockagentcore-apikeycredentialprovider-apikey)
    #[formwork(name = "ApiKey", min_length = 1, max_length = 65536)]
    pub api_key: Prop<String>,
    /// `ApiKeySecretConfig`: `SecretReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-apikeycredentialprovider.html#cfn-bedrockagentcore-apikeycredentialprovider-apikeysecretconfig)
    #[formwork(name = "ApiKeySecretConfig")]
    pub api_key_secret_config: Prop<SecretReference>,
    /// `ApiKeySecretSource`: `ApiKeySecretSource`. Variants: `Managed`, `External`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-apikeycredentialprovider.html#cfn-bedrockagentcore-apikeycredentialprovider-apikeysecretsource)
    #[formwork(name = "ApiKeySecretSource")]
    pub api_key_secret_source: Prop<ApiKeySecretSource>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-apikeycredentialprovider.html#cfn-bedrockagentcore-apikeycredentialprovider-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = r"^[a-zA-Z0-9\-_]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-apikeycredentialprovider.html#cfn-bedrockagentcore-apikeycredentialprovider-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::ApiKeyCredentialProvider`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApiKeySecretSource {
    /// `MANAGED`
    #[formwork(name = "MANAGED")]
    Managed,
    /// `EXTERNAL`
    #[formwork(name = "EXTERNAL")]
    External,
}

/// An object within `AWS::BedrockAgentCore::ApiKeyCredentialProvider` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SecretReference {
    /// `JsonKey`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-apikeycredentialprovider-secretreference.html#cfn-bedrockagentcore-apikeycredentialprovider-secretreference-jsonkey)
    #[formwork(name = "JsonKey", required, min_length = 1, max_length = 128)]
    pub json_key: Prop<String>,
    /// `SecretId`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-apikeycredentialprovider-secretreference.html#cfn-bedrockagentcore-apikeycredentialprovider-secretreference-secretid)
    #[formwork(name = "SecretId", required, min_length = 1, max_length = 2048)]
    pub secret_id: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^[a-zA-Z0-9\s._:/=+@-]*$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$")]
    pub value: Prop<String>,
}
