// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AgentRegistry::RegistryRecord` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

pub use super::publisher::Tag;
pub use super::publisher::TagBuilder;

/// `AWS::AgentRegistry::RegistryRecord`.
///
/// `Ref` gives its `RecordArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registryrecord.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AgentRegistry::RegistryRecord", reference = kinds::OtherArn)]
#[formwork(attributes(
    artifact: Json = "Artifact",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    quarantine_status: String = "QuarantineStatus",
    quarantined_at: String = "QuarantinedAt",
    quarantined_by: String = "QuarantinedBy",
    record_arn: kinds::OtherArn = "RecordArn",
    record_id: kinds::OtherId = "RecordId",
    registry_arn: String = "RegistryArn",
    status: String = "Status",
    synchronized_source: Json = "SynchronizedSource",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RecordArn"), create_only("RecordType", "RegistryId"),
    write_only("RegistryId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "agent-registry:GetRegistryRecord", "agent-registry:ListTagsForResource", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct RegistryRecord {
    /// `CustomMetadata`: JSON.
    #[formwork(name = "CustomMetadata")]
    pub custom_metadata: Prop<Json>,
    /// `Description`: text, 1 to 4096 characters.
    #[formwork(name = "Description", min_length = 1, max_length = 4096)]
    pub description: Prop<String>,
    /// `Descriptors`, required: `Descriptors`.
    #[formwork(name = "Descriptors", required)]
    pub descriptors: Prop<Descriptors>,
    /// `DisplayName`: text, 1 to 255 characters.
    #[formwork(name = "DisplayName", min_length = 1, max_length = 255)]
    pub display_name: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_\-\.\/]*$`.
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9_\-\.\/]*$",
    )]
    pub name: Prop<String>,
    /// `RecordType`, required: `RecordType`. A change replaces the resource.
    #[formwork(name = "RecordType", required)]
    pub record_type: Prop<RecordType>,
    /// `RecordVersion`: text, 1 to 255 characters, matching `^[a-zA-Z0-9.-]+$`.
    #[formwork(name = "RecordVersion", min_length = 1, max_length = 255, pattern = "^[a-zA-Z0-9.-]+$")]
    pub record_version: Prop<String>,
    /// `RegistryId`: `AgentRegistryRegistryId` or `AgentRegistryRegistryArn`, 1 to 2048 characters,
    /// matching a pattern. A change replaces the resource.
    #[formwork(
        name = "RegistryId", min_length = 1, max_length = 2048,
        pattern = "^(arn:aws(-[^:]+)?:agent-registry:[a-z0-9-]+:[0-9]{12}:registry/)?[a-zA-Z0-9]{12,16}$",
    )]
    pub registry_id: Prop<accepts::AgentRegistryRegistryIdOrArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct A2aAgentCardDescriptor {
    /// `Data`: text, 1 to 102400 characters.
    #[formwork(name = "Data", min_length = 1, max_length = 102400)]
    pub data: Prop<String>,
    /// `DataSchemaVersion`: text, 1 to 255 characters.
    #[formwork(name = "DataSchemaVersion", min_length = 1, max_length = 255)]
    pub data_schema_version: Prop<String>,
    /// `Source`: `DescriptorSource`.
    #[formwork(name = "Source")]
    pub source: Prop<DescriptorSource>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgUiDescriptor {
    /// `Source`: `SourceOnlyDescriptorSource`.
    #[formwork(name = "Source")]
    pub source: Prop<SourceOnlyDescriptorSource>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentSkillsAdditionalData {
    /// `SkillMd`: `AgentSkillsMdDescriptor`.
    #[formwork(name = "SkillMd")]
    pub skill_md: Prop<AgentSkillsMdDescriptor>,
    /// `SkillPackage`: `AgentSkillsPackageDescriptor`.
    #[formwork(name = "SkillPackage")]
    pub skill_package: Prop<AgentSkillsPackageDescriptor>,
    /// `SourceConfiguration`: `AgentSkillsSourceConfiguration`.
    #[formwork(name = "SourceConfiguration")]
    pub source_configuration: Prop<AgentSkillsSourceConfiguration>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentSkillsDefinitionDescriptor {
    /// `AdditionalData`: `AgentSkillsAdditionalData`.
    #[formwork(name = "AdditionalData")]
    pub additional_data: Prop<AgentSkillsAdditionalData>,
    /// `Data`: text, 1 to 102400 characters.
    #[formwork(name = "Data", min_length = 1, max_length = 102400)]
    pub data: Prop<String>,
    /// `DataSchemaVersion`: text, 1 to 255 characters.
    #[formwork(name = "DataSchemaVersion", min_length = 1, max_length = 255)]
    pub data_schema_version: Prop<String>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentSkillsMdDescriptor {
    /// `Data`: text, 1 to 102400 characters.
    #[formwork(name = "Data", min_length = 1, max_length = 102400)]
    pub data: Prop<String>,
    /// `DataSchemaVersion`: text, 1 to 255 characters.
    #[formwork(name = "DataSchemaVersion", min_length = 1, max_length = 255)]
    pub data_schema_version: Prop<String>,
    /// `Source`: `SkillMdSource`.
    #[formwork(name = "Source")]
    pub source: Prop<SkillMdSource>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentSkillsPackageDescriptor {
    /// `Source`: `SkillMdSource`.
    #[formwork(name = "Source")]
    pub source: Prop<SkillMdSource>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentSkillsSourceConfiguration {
    /// `S3`, required: `S3SourceConfiguration`.
    #[formwork(name = "S3", required)]
    pub s3: Prop<S3SourceConfiguration>,
}

/// The listed values of some text within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CredentialProviderType {
    /// `OAUTH`
    #[formwork(name = "OAUTH")]
    Oauth,
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomDescriptor {
    /// `Data`: text, 1 to 102400 characters.
    #[formwork(name = "Data", min_length = 1, max_length = 102400)]
    pub data: Prop<String>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct DescriptorSource {
    /// `FromUrl`: `DescriptorSourceFromUrl`.
    #[formwork(name = "FromUrl")]
    pub from_url: Prop<DescriptorSourceFromUrl>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct DescriptorSourceFromUrl {
    /// `CredentialProviderConfigurations`: a list, at most 1 item; each
    /// `RegistryRecordCredentialProviderConfiguration`.
    #[formwork(name = "CredentialProviderConfigurations", max_items = 1)]
    pub credential_provider_configurations: Prop<Vec<RegistryRecordCredentialProviderConfiguration>>,
    /// `Url`, required: text, 1 to 2048 characters, matching `^https://.*$`.
    #[formwork(name = "Url", required, min_length = 1, max_length = 2048, pattern = "^https://.*$")]
    pub url: Prop<String>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct Descriptors {
    /// `A2aAgentCard`: `A2aAgentCardDescriptor`.
    #[formwork(name = "A2aAgentCard")]
    pub a2a_agent_card: Prop<A2aAgentCardDescriptor>,
    /// `AgentSkillsDefinition`: `AgentSkillsDefinitionDescriptor`.
    #[formwork(name = "AgentSkillsDefinition")]
    pub agent_skills_definition: Prop<AgentSkillsDefinitionDescriptor>,
    /// `Agui`: `AgUiDescriptor`.
    #[formwork(name = "Agui")]
    pub agui: Prop<AgUiDescriptor>,
    /// `Custom`: `CustomDescriptor`.
    #[formwork(name = "Custom")]
    pub custom: Prop<CustomDescriptor>,
    /// `Http`: `HttpDescriptor`.
    #[formwork(name = "Http")]
    pub http: Prop<HttpDescriptor>,
    /// `McpServer`: `McpServerDescriptor`.
    #[formwork(name = "McpServer")]
    pub mcp_server: Prop<McpServerDescriptor>,
}

/// The listed values of some text within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GrantType {
    /// `CLIENT_CREDENTIALS`
    #[formwork(name = "CLIENT_CREDENTIALS")]
    ClientCredentials,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpDescriptor {
    /// `Source`: `SourceOnlyDescriptorSource`.
    #[formwork(name = "Source")]
    pub source: Prop<SourceOnlyDescriptorSource>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerAdditionalData {
    /// `Tools`: `McpToolsDescriptor`.
    #[formwork(name = "Tools")]
    pub tools: Prop<McpToolsDescriptor>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerDescriptor {
    /// `AdditionalData`: `McpServerAdditionalData`.
    #[formwork(name = "AdditionalData")]
    pub additional_data: Prop<McpServerAdditionalData>,
    /// `Data`: text, 1 to 102400 characters.
    #[formwork(name = "Data", min_length = 1, max_length = 102400)]
    pub data: Prop<String>,
    /// `DataSchemaVersion`: text, 1 to 255 characters.
    #[formwork(name = "DataSchemaVersion", min_length = 1, max_length = 255)]
    pub data_schema_version: Prop<String>,
    /// `Source`: `DescriptorSource`.
    #[formwork(name = "Source")]
    pub source: Prop<DescriptorSource>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpToolsDescriptor {
    /// `Data`: text, 1 to 102400 characters.
    #[formwork(name = "Data", min_length = 1, max_length = 102400)]
    pub data: Prop<String>,
    /// `DataSchemaVersion`: text, 1 to 255 characters.
    #[formwork(name = "DataSchemaVersion", min_length = 1, max_length = 255)]
    pub data_schema_version: Prop<String>,
}

/// The listed values of some text within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RecordType {
    /// `MCP`
    #[formwork(name = "MCP")]
    Mcp,
    /// `AGENT`
    #[formwork(name = "AGENT")]
    Agent,
    /// `SKILL`
    #[formwork(name = "SKILL")]
    Skill,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `GATEWAY`
    #[formwork(name = "GATEWAY")]
    Gateway,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegistryRecordCredentialProviderConfiguration {
    /// `CredentialProvider`, required: `RegistryRecordCredentialProviderUnion`.
    #[formwork(name = "CredentialProvider", required)]
    pub credential_provider: Prop<RegistryRecordCredentialProviderUnion>,
    /// `CredentialProviderType`, required: `CredentialProviderType`.
    #[formwork(name = "CredentialProviderType", required)]
    pub credential_provider_type: Prop<CredentialProviderType>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegistryRecordCredentialProviderUnion {
    /// `IamCredentialProvider`: `RegistryRecordIamCredentialProvider`.
    #[formwork(name = "IamCredentialProvider")]
    pub iam_credential_provider: Prop<RegistryRecordIamCredentialProvider>,
    /// `OauthCredentialProvider`: `RegistryRecordOauthCredentialProvider`.
    #[formwork(name = "OauthCredentialProvider")]
    pub oauth_credential_provider: Prop<RegistryRecordOauthCredentialProvider>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegistryRecordIamCredentialProvider {
    /// `Region`: text, 1 to 64 characters, matching `^[a-z0-9-]+$`.
    #[formwork(name = "Region", min_length = 1, max_length = 64, pattern = "^[a-z0-9-]+$")]
    pub region: Prop<String>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters, matching `^arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+$`.
    #[formwork(
        name = "RoleArn", min_length = 20, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Service`: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`.
    #[formwork(name = "Service", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub service: Prop<String>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegistryRecordOauthCredentialProvider {
    /// `CustomParameters`: a map, keys matching `^.*$`; each text.
    #[formwork(name = "CustomParameters", key_pattern = "^.*$")]
    pub custom_parameters: Prop<Map<String>>,
    /// `GrantType`: `GrantType`.
    #[formwork(name = "GrantType")]
    pub grant_type: Prop<GrantType>,
    /// `ProviderArn`, required: an ARN, 1 to 2048 characters, matching
    /// `^arn:aws(-[^:]+)?:bedrock-agentcore:[a-z0-9-]+:[0-9]{12}:.*$`.
    #[formwork(
        name = "ProviderArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:bedrock-agentcore:[a-z0-9-]+:[0-9]{12}:.*$",
    )]
    pub provider_arn: Prop<AnyArn>,
    /// `Scopes`: a list; each text.
    #[formwork(name = "Scopes")]
    pub scopes: Prop<Vec<String>>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3SourceConfiguration {
    /// `BucketOwnerAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`.
    #[formwork(name = "BucketOwnerAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub bucket_owner_account_id: Prop<accepts::AccountId>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct SkillMdSource {
    /// `FromUrl`: `SkillMdSourceFromUrl`.
    #[formwork(name = "FromUrl")]
    pub from_url: Prop<SkillMdSourceFromUrl>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct SkillMdSourceFromUrl {
    /// `CredentialProviderConfigurations`: a list, at most 1 item; each
    /// `SkillSourceCredentialProviderConfiguration`.
    #[formwork(name = "CredentialProviderConfigurations", max_items = 1)]
    pub credential_provider_configurations: Prop<Vec<SkillSourceCredentialProviderConfiguration>>,
    /// `Url`, required: text, 1 to 2048 characters, matching `^(https|s3)://.*$`.
    #[formwork(name = "Url", required, min_length = 1, max_length = 2048, pattern = "^(https|s3)://.*$")]
    pub url: Prop<String>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct SkillSourceCredentialProviderConfiguration {
    /// `CredentialProvider`, required: `SkillSourceCredentialProviderUnion`.
    #[formwork(name = "CredentialProvider", required)]
    pub credential_provider: Prop<SkillSourceCredentialProviderUnion>,
    /// `CredentialProviderType`, required:
    /// `SkillSourceCredentialProviderConfigurationCredentialProviderType`.
    #[formwork(name = "CredentialProviderType", required)]
    pub credential_provider_type: Prop<SkillSourceCredentialProviderConfigurationCredentialProviderType>,
}

/// The listed values of some text within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SkillSourceCredentialProviderConfigurationCredentialProviderType {
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct SkillSourceCredentialProviderUnion {
    /// `IamCredentialProvider`: `RegistryRecordIamCredentialProvider`.
    #[formwork(name = "IamCredentialProvider")]
    pub iam_credential_provider: Prop<RegistryRecordIamCredentialProvider>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceOnlyDescriptorSource {
    /// `FromUrl`: `SourceOnlyDescriptorSourceFromUrl`.
    #[formwork(name = "FromUrl")]
    pub from_url: Prop<SourceOnlyDescriptorSourceFromUrl>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceOnlyDescriptorSourceFromUrl {
    /// `Url`, required: text, 1 to 2048 characters, matching `^https://.*$`.
    #[formwork(name = "Url", required, min_length = 1, max_length = 2048, pattern = "^https://.*$")]
    pub url: Prop<String>,
}
