// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::PolicyEngine` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

pub use super::capacity_provider::Tag;
pub use super::capacity_provider::TagBuilder;

/// `AWS::BedrockAgentCore::PolicyEngine`.
///
/// `Ref` gives its `PolicyEngineArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-policyengine.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::PolicyEngine", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    policy_engine_arn: kinds::OtherArn = "PolicyEngineArn",
    policy_engine_id: kinds::BedrockAgentCorePolicyEngineId = "PolicyEngineId",
    status: String = "Status",
    status_reasons: Vec<String> = "StatusReasons",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::BedrockAgentCorePolicyEngineId = "PolicyEngineId",
    accepts::BedrockAgentCorePolicyEngineId = "PolicyEngineId",
))]
#[formwork(
    tags = "Tags", identifier("PolicyEngineArn"), create_only("EncryptionKeyArn", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetPolicyEngine", "bedrock-agentcore:ListTagsForResource", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct PolicyEngine {
    /// `Description`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-policyengine.html#cfn-bedrockagentcore-policyengine-description)
    #[formwork(name = "Description", min_length = 1, max_length = 4096)]
    pub description: Prop<String>,
    /// `EncryptionKeyArn`: `KeyArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-policyengine.html#cfn-bedrockagentcore-policyengine-encryptionkeyarn)
    #[formwork(
        name = "EncryptionKeyArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:(?:aws(|-cn|-us-gov)|aws[a-z\-]*):kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub encryption_key_arn: Prop<accepts::KeyArn>,
    /// `Name`, required: text, 1 to 48 characters, matching `^[A-Za-z][A-Za-z0-9_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-policyengine.html#cfn-bedrockagentcore-policyengine-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 48,
        pattern = "^[A-Za-z][A-Za-z0-9_]*$",
    )]
    pub name: Prop<String>,
    /// `PolicyInformationProviderConfiguration`: a map, at most 7 items, keys matching `^[A-Za-z][A-Za-z0-9_]{0,47}$`; each `PolicyInformationProviderConfiguration`.
    #[formwork(
        name = "PolicyInformationProviderConfiguration", max_items = 7,
        key_pattern = "^[A-Za-z][A-Za-z0-9_]{0,47}$",
    )]
    pub policy_information_provider_configuration: Prop<Map<PolicyInformationProviderConfiguration>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-policyengine.html#cfn-bedrockagentcore-policyengine-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::BedrockAgentCore::PolicyEngine`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiKeyCredentialProvider {
    /// `Arn`, required: an ARN, matching `^arn:([^:]*):([^:]*):([^:]*):([0-9]{12})?:(.+)$`.
    #[formwork(name = "Arn", required, pattern = "^arn:([^:]*):([^:]*):([^:]*):([0-9]{12})?:(.+)$")]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::BedrockAgentCore::PolicyEngine`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamCredentials {}

/// An object within `AWS::BedrockAgentCore::PolicyEngine`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyInformationProviderConfiguration {
    /// `CredentialProvider`, required: `PolicyInformationProviderCredentialProvider`.
    #[formwork(name = "CredentialProvider", required)]
    pub credential_provider: Prop<PolicyInformationProviderCredentialProvider>,
    /// `Settings`: a map, at most 10 items, keys matching `^(?!windowSize$)[a-z][A-Za-z0-9]{0,63}$`; each JSON.
    #[formwork(name = "Settings", max_items = 10, key_pattern = "^(?!windowSize$)[a-z][A-Za-z0-9]{0,63}$")]
    pub settings: Prop<Map<Json>>,
    /// `Url`: text, 1 to 2048 characters, matching `^https://(?:[A-Za-z0-9.-]+|\[[0-9A-Fa-f:.]+\])(?::[0-9]+)?(?:[/?#]\S*)?$`.
    #[formwork(
        name = "Url", min_length = 1, max_length = 2048,
        pattern = r"^https://(?:[A-Za-z0-9.-]+|\[[0-9A-Fa-f:.]+\])(?::[0-9]+)?(?:[/?#]\S*)?$",
    )]
    pub url: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::PolicyEngine`.
///
/// Set exactly one of `ApiKey`, `Iam`.
#[derive(Property)]
#[formwork(exactly_one_of("ApiKey", "Iam"))]
#[non_exhaustive]
pub struct PolicyInformationProviderCredentialProvider {
    /// `ApiKey`: `ApiKeyCredentialProvider`.
    #[formwork(name = "ApiKey")]
    pub api_key: Prop<ApiKeyCredentialProvider>,
    /// `Iam`: `IamCredentials`.
    #[formwork(name = "Iam")]
    pub iam: Prop<IamCredentials>,
}
