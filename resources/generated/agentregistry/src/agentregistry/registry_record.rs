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
    /// `CustomMetadata`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registryrecord.html#cfn-agentregistry-registryrecord-custommetadata)
    #[formwork(name = "CustomMetadata")]
    pub custom_metadata: Prop<Json>,
    /// `Description`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registryrecord.html#cfn-agentregistry-registryrecord-description)
    #[formwork(name = "Description", min_length = 1, max_length = 4096)]
    pub description: Prop<String>,
    /// `Descriptors`, required: `Descriptors`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registryrecord.html#cfn-agentregistry-registryrecord-descriptors)
    #[formwork(name = "Descriptors", required)]
    pub descriptors: Prop<Descriptors>,
    /// `DisplayName`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registryrecord.html#cfn-agentregistry-registryrecord-displayname)
    #[formwork(name = "DisplayName", min_length = 1, max_length = 255)]
    pub display_name: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_\-\.\/]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registryrecord.html#cfn-agentregistry-registryrecord-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9_\-\.\/]*$",
    )]
    pub name: Prop<String>,
    /// `RecordType`, required: `RecordType`. Variants: `Mcp`, `Agent`, `Skill`, `Custom`, `Gateway`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registryrecord.html#cfn-agentregistry-registryrecord-recordtype)
    #[formwork(name = "RecordType", required)]
    pub record_type: Prop<RecordType>,
    /// `RecordVersion`: text, 1 to 255 characters, matching `^[a-zA-Z0-9.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registryrecord.html#cfn-agentregistry-registryrecord-recordversion)
    #[formwork(name = "RecordVersion", min_length = 1, max_length = 255, pattern = "^[a-zA-Z0-9.-]+$")]
    pub record_version: Prop<String>,
    /// `RegistryId`: `AgentRegistryRegistryId` or `AgentRegistryRegistryArn`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registryrecord.html#cfn-agentregistry-registryrecord-registryid)
    #[formwork(
        name = "RegistryId", min_length = 1, max_length = 2048,
        pattern = "^(arn:aws(-[^:]+)?:agent-registry:[a-z0-9-]+:[0-9]{12}:registry/)?[a-zA-Z0-9]{12,16}$",
    )]
    pub registry_id: Prop<accepts::AgentRegistryRegistryIdOrArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registryrecord.html#cfn-agentregistry-registryrecord-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct A2aAgentCardDescriptor {
    /// `Data`: text, 1 to 102400 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-a2aagentcarddescriptor.html#cfn-agentregistry-registryrecord-a2aagentcarddescriptor-data)
    #[formwork(name = "Data", min_length = 1, max_length = 102400)]
    pub data: Prop<String>,
    /// `DataSchemaVersion`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-a2aagentcarddescriptor.html#cfn-agentregistry-registryrecord-a2aagentcarddescriptor-dataschemaversion)
    #[formwork(name = "DataSchemaVersion", min_length = 1, max_length = 255)]
    pub data_schema_version: Prop<String>,
    /// `Source`: `DescriptorSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-a2aagentcarddescriptor.html#cfn-agentregistry-registryrecord-a2aagentcarddescriptor-source)
    #[formwork(name = "Source")]
    pub source: Prop<DescriptorSource>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgUiDescriptor {
    /// `Source`: `SourceOnlyDescriptorSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-aguidescriptor.html#cfn-agentregistry-registryrecord-aguidescriptor-source)
    #[formwork(name = "Source")]
    pub source: Prop<SourceOnlyDescriptorSource>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentSkillsAdditionalData {
    /// `SkillMd`: `AgentSkillsMdDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-agentskillsadditionaldata.html#cfn-agentregistry-registryrecord-agentskillsadditionaldata-skillmd)
    #[formwork(name = "SkillMd")]
    pub skill_md: Prop<AgentSkillsMdDescriptor>,
    /// `SkillPackage`: `AgentSkillsPackageDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-agentskillsadditionaldata.html#cfn-agentregistry-registryrecord-agentskillsadditionaldata-skillpackage)
    #[formwork(name = "SkillPackage")]
    pub skill_package: Prop<AgentSkillsPackageDescriptor>,
    /// `SourceConfiguration`: `AgentSkillsSourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-agentskillsadditionaldata.html#cfn-agentregistry-registryrecord-agentskillsadditionaldata-sourceconfiguration)
    #[formwork(name = "SourceConfiguration")]
    pub source_configuration: Prop<AgentSkillsSourceConfiguration>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentSkillsDefinitionDescriptor {
    /// `AdditionalData`: `AgentSkillsAdditionalData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-agentskillsdefinitiondescriptor.html#cfn-agentregistry-registryrecord-agentskillsdefinitiondescriptor-additionaldata)
    #[formwork(name = "AdditionalData")]
    pub additional_data: Prop<AgentSkillsAdditionalData>,
    /// `Data`: text, 1 to 102400 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-agentskillsdefinitiondescriptor.html#cfn-agentregistry-registryrecord-agentskillsdefinitiondescriptor-data)
    #[formwork(name = "Data", min_length = 1, max_length = 102400)]
    pub data: Prop<String>,
    /// `DataSchemaVersion`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-agentskillsdefinitiondescriptor.html#cfn-agentregistry-registryrecord-agentskillsdefinitiondescriptor-dataschemaversion)
    #[formwork(name = "DataSchemaVersion", min_length = 1, max_length = 255)]
    pub data_schema_version: Prop<String>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentSkillsMdDescriptor {
    /// `Data`: text, 1 to 102400 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-agentskillsmddescriptor.html#cfn-agentregistry-registryrecord-agentskillsmddescriptor-data)
    #[formwork(name = "Data", min_length = 1, max_length = 102400)]
    pub data: Prop<String>,
    /// `DataSchemaVersion`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-agentskillsmddescriptor.html#cfn-agentregistry-registryrecord-agentskillsmddescriptor-dataschemaversion)
    #[formwork(name = "DataSchemaVersion", min_length = 1, max_length = 255)]
    pub data_schema_version: Prop<String>,
    /// `Source`: `SkillMdSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-agentskillsmddescriptor.html#cfn-agentregistry-registryrecord-agentskillsmddescriptor-source)
    #[formwork(name = "Source")]
    pub source: Prop<SkillMdSource>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentSkillsPackageDescriptor {
    /// `Source`: `SkillMdSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-agentskillspackagedescriptor.html#cfn-agentregistry-registryrecord-agentskillspackagedescriptor-source)
    #[formwork(name = "Source")]
    pub source: Prop<SkillMdSource>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentSkillsSourceConfiguration {
    /// `S3`, required: `S3SourceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-agentskillssourceconfiguration.html#cfn-agentregistry-registryrecord-agentskillssourceconfiguration-s3)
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
    /// `Data`: text, 1 to 102400 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-customdescriptor.html#cfn-agentregistry-registryrecord-customdescriptor-data)
    #[formwork(name = "Data", min_length = 1, max_length = 102400)]
    pub data: Prop<String>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct DescriptorSource {
    /// `FromUrl`: `DescriptorSourceFromUrl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-descriptorsource.html#cfn-agentregistry-registryrecord-descriptorsource-fromurl)
    #[formwork(name = "FromUrl")]
    pub from_url: Prop<DescriptorSourceFromUrl>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct DescriptorSourceFromUrl {
    /// `CredentialProviderConfigurations`: a list, at most 1 item; each `RegistryRecordCredentialProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-descriptorsourcefromurl.html#cfn-agentregistry-registryrecord-descriptorsourcefromurl-credentialproviderconfigurations)
    #[formwork(name = "CredentialProviderConfigurations", max_items = 1)]
    pub credential_provider_configurations: Prop<Vec<RegistryRecordCredentialProviderConfiguration>>,
    /// `Url`, required: text, 1 to 2048 characters, matching `^https://.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-descriptorsourcefromurl.html#cfn-agentregistry-registryrecord-descriptorsourcefromurl-url)
    #[formwork(name = "Url", required, min_length = 1, max_length = 2048, pattern = "^https://.*$")]
    pub url: Prop<String>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct Descriptors {
    /// `A2aAgentCard`: `A2aAgentCardDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-descriptors.html#cfn-agentregistry-registryrecord-descriptors-a2aagentcard)
    #[formwork(name = "A2aAgentCard")]
    pub a2a_agent_card: Prop<A2aAgentCardDescriptor>,
    /// `AgentSkillsDefinition`: `AgentSkillsDefinitionDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-descriptors.html#cfn-agentregistry-registryrecord-descriptors-agentskillsdefinition)
    #[formwork(name = "AgentSkillsDefinition")]
    pub agent_skills_definition: Prop<AgentSkillsDefinitionDescriptor>,
    /// `Agui`: `AgUiDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-descriptors.html#cfn-agentregistry-registryrecord-descriptors-agui)
    #[formwork(name = "Agui")]
    pub agui: Prop<AgUiDescriptor>,
    /// `Custom`: `CustomDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-descriptors.html#cfn-agentregistry-registryrecord-descriptors-custom)
    #[formwork(name = "Custom")]
    pub custom: Prop<CustomDescriptor>,
    /// `Http`: `HttpDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-descriptors.html#cfn-agentregistry-registryrecord-descriptors-http)
    #[formwork(name = "Http")]
    pub http: Prop<HttpDescriptor>,
    /// `McpServer`: `McpServerDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-descriptors.html#cfn-agentregistry-registryrecord-descriptors-mcpserver)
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
    /// `Source`: `SourceOnlyDescriptorSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-httpdescriptor.html#cfn-agentregistry-registryrecord-httpdescriptor-source)
    #[formwork(name = "Source")]
    pub source: Prop<SourceOnlyDescriptorSource>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerAdditionalData {
    /// `Tools`: `McpToolsDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-mcpserveradditionaldata.html#cfn-agentregistry-registryrecord-mcpserveradditionaldata-tools)
    #[formwork(name = "Tools")]
    pub tools: Prop<McpToolsDescriptor>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpServerDescriptor {
    /// `AdditionalData`: `McpServerAdditionalData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-mcpserverdescriptor.html#cfn-agentregistry-registryrecord-mcpserverdescriptor-additionaldata)
    #[formwork(name = "AdditionalData")]
    pub additional_data: Prop<McpServerAdditionalData>,
    /// `Data`: text, 1 to 102400 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-mcpserverdescriptor.html#cfn-agentregistry-registryrecord-mcpserverdescriptor-data)
    #[formwork(name = "Data", min_length = 1, max_length = 102400)]
    pub data: Prop<String>,
    /// `DataSchemaVersion`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-mcpserverdescriptor.html#cfn-agentregistry-registryrecord-mcpserverdescriptor-dataschemaversion)
    #[formwork(name = "DataSchemaVersion", min_length = 1, max_length = 255)]
    pub data_schema_version: Prop<String>,
    /// `Source`: `DescriptorSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-mcpserverdescriptor.html#cfn-agentregistry-registryrecord-mcpserverdescriptor-source)
    #[formwork(name = "Source")]
    pub source: Prop<DescriptorSource>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct McpToolsDescriptor {
    /// `Data`: text, 1 to 102400 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-mcptoolsdescriptor.html#cfn-agentregistry-registryrecord-mcptoolsdescriptor-data)
    #[formwork(name = "Data", min_length = 1, max_length = 102400)]
    pub data: Prop<String>,
    /// `DataSchemaVersion`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-mcptoolsdescriptor.html#cfn-agentregistry-registryrecord-mcptoolsdescriptor-dataschemaversion)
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
    /// `CredentialProvider`, required: `RegistryRecordCredentialProviderUnion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-registryrecordcredentialproviderconfiguration.html#cfn-agentregistry-registryrecord-registryrecordcredentialproviderconfiguration-credentialprovider)
    #[formwork(name = "CredentialProvider", required)]
    pub credential_provider: Prop<RegistryRecordCredentialProviderUnion>,
    /// `CredentialProviderType`, required: `CredentialProviderType`. Variants: `Oauth`, `Iam`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-registryrecordcredentialproviderconfiguration.html#cfn-agentregistry-registryrecord-registryrecordcredentialproviderconfiguration-credentialprovidertype)
    #[formwork(name = "CredentialProviderType", required)]
    pub credential_provider_type: Prop<CredentialProviderType>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegistryRecordCredentialProviderUnion {
    /// `IamCredentialProvider`: `RegistryRecordIamCredentialProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-registryrecordcredentialproviderunion.html#cfn-agentregistry-registryrecord-registryrecordcredentialproviderunion-iamcredentialprovider)
    #[formwork(name = "IamCredentialProvider")]
    pub iam_credential_provider: Prop<RegistryRecordIamCredentialProvider>,
    /// `OauthCredentialProvider`: `RegistryRecordOauthCredentialProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-registryrecordcredentialproviderunion.html#cfn-agentregistry-registryrecord-registryrecordcredentialproviderunion-oauthcredentialprovider)
    #[formwork(name = "OauthCredentialProvider")]
    pub oauth_credential_provider: Prop<RegistryRecordOauthCredentialProvider>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegistryRecordIamCredentialProvider {
    /// `Region`: text, 1 to 64 characters, matching `^[a-z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-registryrecordiamcredentialprovider.html#cfn-agentregistry-registryrecord-registryrecordiamcredentialprovider-region)
    #[formwork(name = "Region", min_length = 1, max_length = 64, pattern = "^[a-z0-9-]+$")]
    pub region: Prop<String>,
    /// `RoleArn`: `RoleArn`, 20 to 2048 characters, matching `^arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-registryrecordiamcredentialprovider.html#cfn-agentregistry-registryrecord-registryrecordiamcredentialprovider-rolearn)
    #[formwork(
        name = "RoleArn", min_length = 20, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:iam::[0-9]{12}:role/.+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Service`: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-registryrecordiamcredentialprovider.html#cfn-agentregistry-registryrecord-registryrecordiamcredentialprovider-service)
    #[formwork(name = "Service", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub service: Prop<String>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegistryRecordOauthCredentialProvider {
    /// `CustomParameters`: a map, keys matching `^.*$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-registryrecordoauthcredentialprovider.html#cfn-agentregistry-registryrecord-registryrecordoauthcredentialprovider-customparameters)
    #[formwork(name = "CustomParameters", key_pattern = "^.*$")]
    pub custom_parameters: Prop<Map<String>>,
    /// `GrantType`: `GrantType`. Variants: `ClientCredentials`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-registryrecordoauthcredentialprovider.html#cfn-agentregistry-registryrecord-registryrecordoauthcredentialprovider-granttype)
    #[formwork(name = "GrantType")]
    pub grant_type: Prop<GrantType>,
    /// `ProviderArn`, required: an ARN, 1 to 2048 characters, matching `^arn:aws(-[^:]+)?:bedrock-agentcore:[a-z0-9-]+:[0-9]{12}:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-registryrecordoauthcredentialprovider.html#cfn-agentregistry-registryrecord-registryrecordoauthcredentialprovider-providerarn)
    #[formwork(
        name = "ProviderArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:bedrock-agentcore:[a-z0-9-]+:[0-9]{12}:.*$",
    )]
    pub provider_arn: Prop<AnyArn>,
    /// `Scopes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-registryrecordoauthcredentialprovider.html#cfn-agentregistry-registryrecord-registryrecordoauthcredentialprovider-scopes)
    #[formwork(name = "Scopes")]
    pub scopes: Prop<Vec<String>>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3SourceConfiguration {
    /// `BucketOwnerAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-s3sourceconfiguration.html#cfn-agentregistry-registryrecord-s3sourceconfiguration-bucketowneraccountid)
    #[formwork(name = "BucketOwnerAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub bucket_owner_account_id: Prop<accepts::AccountId>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct SkillMdSource {
    /// `FromUrl`: `SkillMdSourceFromUrl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-skillmdsource.html#cfn-agentregistry-registryrecord-skillmdsource-fromurl)
    #[formwork(name = "FromUrl")]
    pub from_url: Prop<SkillMdSourceFromUrl>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct SkillMdSourceFromUrl {
    /// `CredentialProviderConfigurations`: a list, at most 1 item; each `SkillSourceCredentialProviderConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-skillmdsourcefromurl.html#cfn-agentregistry-registryrecord-skillmdsourcefromurl-credentialproviderconfigurations)
    #[formwork(name = "CredentialProviderConfigurations", max_items = 1)]
    pub credential_provider_configurations: Prop<Vec<SkillSourceCredentialProviderConfiguration>>,
    /// `Url`, required: text, 1 to 2048 characters, matching `^(https|s3)://.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-skillmdsourcefromurl.html#cfn-agentregistry-registryrecord-skillmdsourcefromurl-url)
    #[formwork(name = "Url", required, min_length = 1, max_length = 2048, pattern = "^(https|s3)://.*$")]
    pub url: Prop<String>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct SkillSourceCredentialProviderConfiguration {
    /// `CredentialProvider`, required: `SkillSourceCredentialProviderUnion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-skillsourcecredentialproviderconfiguration.html#cfn-agentregistry-registryrecord-skillsourcecredentialproviderconfiguration-credentialprovider)
    #[formwork(name = "CredentialProvider", required)]
    pub credential_provider: Prop<SkillSourceCredentialProviderUnion>,
    /// `CredentialProviderType`, required: `SkillSourceCredentialProviderConfigurationCredentialProviderType`. Variants: `Iam`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-skillsourcecredentialproviderconfiguration.html#cfn-agentregistry-registryrecord-skillsourcecredentialproviderconfiguration-credentialprovidertype)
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
    /// `IamCredentialProvider`: `RegistryRecordIamCredentialProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-skillsourcecredentialproviderunion.html#cfn-agentregistry-registryrecord-skillsourcecredentialproviderunion-iamcredentialprovider)
    #[formwork(name = "IamCredentialProvider")]
    pub iam_credential_provider: Prop<RegistryRecordIamCredentialProvider>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceOnlyDescriptorSource {
    /// `FromUrl`: `SourceOnlyDescriptorSourceFromUrl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-sourceonlydescriptorsource.html#cfn-agentregistry-registryrecord-sourceonlydescriptorsource-fromurl)
    #[formwork(name = "FromUrl")]
    pub from_url: Prop<SourceOnlyDescriptorSourceFromUrl>,
}

/// An object within `AWS::AgentRegistry::RegistryRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceOnlyDescriptorSourceFromUrl {
    /// `Url`, required: text, 1 to 2048 characters, matching `^https://.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registryrecord-sourceonlydescriptorsourcefromurl.html#cfn-agentregistry-registryrecord-sourceonlydescriptorsourcefromurl-url)
    #[formwork(name = "Url", required, min_length = 1, max_length = 2048, pattern = "^https://.*$")]
    pub url: Prop<String>,
}
