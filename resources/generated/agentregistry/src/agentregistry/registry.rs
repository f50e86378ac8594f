// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AgentRegistry::Registry` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::publisher::Tag;
pub use super::publisher::TagBuilder;

/// `AWS::AgentRegistry::Registry`.
///
/// `Ref` gives its `RegistryArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registry.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AgentRegistry::Registry", reference = kinds::AgentRegistryRegistryArn)]
#[formwork(attributes(
    auto_detection_status: String = "AutoDetectionStatus",
    created_at: String = "CreatedAt",
    registry_arn: kinds::AgentRegistryRegistryArn = "RegistryArn",
    registry_id: kinds::AgentRegistryRegistryId = "RegistryId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AgentRegistryRegistryArn = Ref,
    kinds::AgentRegistryRegistryId = "RegistryId",
    accepts::AgentRegistryRegistryIdOrArn = "RegistryId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("RegistryArn"),
    create_only("AuthorizerType", "EncryptionConfiguration"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions(
        "agent-registry:GetRegistry", "agent-registry:ListTagsForResource", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct Registry {
    /// `ApprovalConfiguration`: `ApprovalConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registry.html#cfn-agentregistry-registry-approvalconfiguration)
    #[formwork(name = "ApprovalConfiguration")]
    pub approval_configuration: Prop<ApprovalConfiguration>,
    /// `AuthorizerType`: `RegistryAuthorizerType`. Variants: `CustomJwt`, `AwsIam`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registry.html#cfn-agentregistry-registry-authorizertype)
    #[formwork(name = "AuthorizerType")]
    pub authorizer_type: Prop<RegistryAuthorizerType>,
    /// `AutoDetectionEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registry.html#cfn-agentregistry-registry-autodetectionenabled)
    #[formwork(name = "AutoDetectionEnabled")]
    pub auto_detection_enabled: Prop<bool>,
    /// `AutoDetectionScope`: `AutoDetectionScope`. Variants: `Organization`, `Account`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registry.html#cfn-agentregistry-registry-autodetectionscope)
    #[formwork(name = "AutoDetectionScope")]
    pub auto_detection_scope: Prop<AutoDetectionScope>,
    /// `CustomMetadataSchemaConfiguration`: `CustomMetadataSchemaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registry.html#cfn-agentregistry-registry-custommetadataschemaconfiguration)
    #[formwork(name = "CustomMetadataSchemaConfiguration")]
    pub custom_metadata_schema_configuration: Prop<CustomMetadataSchemaConfiguration>,
    /// `Description`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registry.html#cfn-agentregistry-registry-description)
    #[formwork(name = "Description", min_length = 1, max_length = 4096)]
    pub description: Prop<String>,
    /// `DiscoveryConfiguration`: `DiscoveryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registry.html#cfn-agentregistry-registry-discoveryconfiguration)
    #[formwork(name = "DiscoveryConfiguration")]
    pub discovery_configuration: Prop<DiscoveryConfiguration>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registry.html#cfn-agentregistry-registry-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_\-\.\/]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registry.html#cfn-agentregistry-registry-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9_\-\.\/]*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-agentregistry-registry.html#cfn-agentregistry-registry-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AgentRegistry::Registry`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApprovalConfiguration {
    /// `AutoApprovalRules`: a list, at most 10 items; each `AutoApprovalRule`. Variants: `ApproveAll`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-approvalconfiguration.html#cfn-agentregistry-registry-approvalconfiguration-autoapprovalrules)
    #[formwork(name = "AutoApprovalRules", max_items = 10)]
    pub auto_approval_rules: Prop<Vec<AutoApprovalRule>>,
}

/// An object within `AWS::AgentRegistry::Registry`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizerConfiguration {
    /// `CustomJWTAuthorizer`, required: `CustomJwtAuthorizerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-authorizerconfiguration.html#cfn-agentregistry-registry-authorizerconfiguration-customjwtauthorizer)
    #[formwork(name = "CustomJWTAuthorizer", required)]
    pub custom_jwt_authorizer: Prop<CustomJwtAuthorizerConfiguration>,
}

/// An object within `AWS::AgentRegistry::Registry`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthorizingClaimMatchValueType {
    /// `ClaimMatchOperator`, required: `ClaimMatchOperator`. Variants: `Equals`, `Contains`, `ContainsAny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-authorizingclaimmatchvaluetype.html#cfn-agentregistry-registry-authorizingclaimmatchvaluetype-claimmatchoperator)
    #[formwork(name = "ClaimMatchOperator", required)]
    pub claim_match_operator: Prop<ClaimMatchOperator>,
    /// `ClaimMatchValue`, required: `ClaimMatchValueType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-authorizingclaimmatchvaluetype.html#cfn-agentregistry-registry-authorizingclaimmatchvaluetype-claimmatchvalue)
    #[formwork(name = "ClaimMatchValue", required)]
    pub claim_match_value: Prop<ClaimMatchValueType>,
}

/// The listed values of some text within `AWS::AgentRegistry::Registry`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoApprovalRule {
    /// `APPROVE_ALL`
    #[formwork(name = "APPROVE_ALL")]
    ApproveAll,
}

/// The listed values of some text within `AWS::AgentRegistry::Registry`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoDetectionScope {
    /// `ORGANIZATION`
    #[formwork(name = "ORGANIZATION")]
    Organization,
    /// `ACCOUNT`
    #[formwork(name = "ACCOUNT")]
    Account,
}

/// The listed values of some text within `AWS::AgentRegistry::Registry`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ClaimMatchOperator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `CONTAINS_ANY`
    #[formwork(name = "CONTAINS_ANY")]
    ContainsAny,
}

/// An object within `AWS::AgentRegistry::Registry`.
///
/// Set exactly one of `MatchValueString`, `MatchValueStringList`.
#[derive(Property)]
#[formwork(exactly_one_of("MatchValueString", "MatchValueStringList"))]
#[non_exhaustive]
pub struct ClaimMatchValueType {
    /// `MatchValueString`: text, 1 to 255 characters, matching `^[A-Za-z0-9_.:/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-claimmatchvaluetype.html#cfn-agentregistry-registry-claimmatchvaluetype-matchvaluestring)
    #[formwork(
        name = "MatchValueString", min_length = 1, max_length = 255,
        pattern = "^[A-Za-z0-9_.:/-]+$",
    )]
    pub match_value_string: Prop<String>,
    /// `MatchValueStringList`: a list, at least 1 item; each text, 1 to 255 characters, matching `^[A-Za-z0-9_.:/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-claimmatchvaluetype.html#cfn-agentregistry-registry-claimmatchvaluetype-matchvaluestringlist)
    #[formwork(
        name = "MatchValueStringList", min_items = 1,
        items(min_length = 1, max_length = 255, pattern = "^[A-Za-z0-9_.:/-]+$"),
    )]
    pub match_value_string_list: Prop<Vec<String>>,
}

/// An object within `AWS::AgentRegistry::Registry`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomClaimValidationType {
    /// `AuthorizingClaimMatchValue`, required: `AuthorizingClaimMatchValueType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-customclaimvalidationtype.html#cfn-agentregistry-registry-customclaimvalidationtype-authorizingclaimmatchvalue)
    #[formwork(name = "AuthorizingClaimMatchValue", required)]
    pub authorizing_claim_match_value: Prop<AuthorizingClaimMatchValueType>,
    /// `InboundTokenClaimName`, required: text, 1 to 255 characters, matching `^[A-Za-z0-9_.-:]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-customclaimvalidationtype.html#cfn-agentregistry-registry-customclaimvalidationtype-inboundtokenclaimname)
    #[formwork(
        name = "InboundTokenClaimName", required, min_length = 1, max_length = 255,
        pattern = "^[A-Za-z0-9_.-:]+$",
    )]
    pub inbound_token_claim_name: Prop<String>,
    /// `InboundTokenClaimValueType`, required: `InboundTokenClaimValueType`. Variants: `String`, `StringArray`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-customclaimvalidationtype.html#cfn-agentregistry-registry-customclaimvalidationtype-inboundtokenclaimvaluetype)
    #[formwork(name = "InboundTokenClaimValueType", required)]
    pub inbound_token_claim_value_type: Prop<InboundTokenClaimValueType>,
}

/// An object within `AWS::AgentRegistry::Registry`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomJwtAuthorizerConfiguration {
    /// `AllowedAudience`: a list, at least 1 item; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-customjwtauthorizerconfiguration.html#cfn-agentregistry-registry-customjwtauthorizerconfiguration-allowedaudience)
    #[formwork(name = "AllowedAudience", min_items = 1, items(min_length = 1, max_length = 255))]
    pub allowed_audience: Prop<Vec<String>>,
    /// `AllowedClients`: a list, at least 1 item; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-customjwtauthorizerconfiguration.html#cfn-agentregistry-registry-customjwtauthorizerconfiguration-allowedclients)
    #[formwork(name = "AllowedClients", min_items = 1, items(min_length = 1, max_length = 255))]
    pub allowed_clients: Prop<Vec<String>>,
    /// `AllowedScopes`: a list, at least 1 item; each text, 1 to 255 characters, matching `^[\x21\x23-\x5B\x5D-\x7E]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-customjwtauthorizerconfiguration.html#cfn-agentregistry-registry-customjwtauthorizerconfiguration-allowedscopes)
    #[formwork(
        name = "AllowedScopes", min_items = 1,
        items(min_length = 1, max_length = 255, pattern = r"^[\x21\x23-\x5B\x5D-\x7E]+$"),
    )]
    pub allowed_scopes: Prop<Vec<String>>,
    /// `CustomClaims`: a list, at least 1 item; each `CustomClaimValidationType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-customjwtauthorizerconfiguration.html#cfn-agentregistry-registry-customjwtauthorizerconfiguration-customclaims)
    #[formwork(name = "CustomClaims", min_items = 1)]
    pub custom_claims: Prop<Vec<CustomClaimValidationType>>,
    /// `DiscoveryUrl`, required: text, 1 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-customjwtauthorizerconfiguration.html#cfn-agentregistry-registry-customjwtauthorizerconfiguration-discoveryurl)
    #[formwork(
        name = "DiscoveryUrl", required, min_length = 1, max_length = 2048,
        pattern = r"^[^\s?#]+/\.well-known/(openid-configuration|oauth-authorization-server)(/[^\s?#]+)?$",
    )]
    pub discovery_url: Prop<String>,
}

/// An object within `AWS::AgentRegistry::Registry`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomMetadataSchemaConfiguration {
    /// `DefaultSchema`: text, 1 to 10240 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-custommetadataschemaconfiguration.html#cfn-agentregistry-registry-custommetadataschemaconfiguration-defaultschema)
    #[formwork(name = "DefaultSchema", min_length = 1, max_length = 10240)]
    pub default_schema: Prop<String>,
    /// `RecordTypeSchemaOverrides`: a list, at most 5 items; each `RecordTypeSchemaOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-custommetadataschemaconfiguration.html#cfn-agentregistry-registry-custommetadataschemaconfiguration-recordtypeschemaoverrides)
    #[formwork(name = "RecordTypeSchemaOverrides", max_items = 5)]
    pub record_type_schema_overrides: Prop<Vec<RecordTypeSchemaOverride>>,
}

/// An object within `AWS::AgentRegistry::Registry`.
#[derive(Property)]
#[non_exhaustive]
pub struct DiscoveryConfiguration {
    /// `AuthorizerConfiguration`: `AuthorizerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-discoveryconfiguration.html#cfn-agentregistry-registry-discoveryconfiguration-authorizerconfiguration)
    #[formwork(name = "AuthorizerConfiguration")]
    pub authorizer_configuration: Prop<AuthorizerConfiguration>,
}

/// An object within `AWS::AgentRegistry::Registry`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `KmsKeyArn`, required: `KeyArn`, 1 to 2048 characters, matching `^arn:aws(-[^:]+)?:kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-encryptionconfiguration.html#cfn-agentregistry-registry-encryptionconfiguration-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", required, min_length = 1, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:kms:[a-zA-Z0-9-]*:[0-9]{12}:key/[a-zA-Z0-9-]{36}$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// The listed values of some text within `AWS::AgentRegistry::Registry`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InboundTokenClaimValueType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `STRING_ARRAY`
    #[formwork(name = "STRING_ARRAY")]
    StringArray,
}

/// The listed values of some text within `AWS::AgentRegistry::Registry`.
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
    /// `GATEWAY`
    #[formwork(name = "GATEWAY")]
    Gateway,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object within `AWS::AgentRegistry::Registry`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecordTypeSchemaOverride {
    /// `RecordType`, required: `RecordType`. Variants: `Mcp`, `Agent`, `Skill`, `Gateway`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-recordtypeschemaoverride.html#cfn-agentregistry-registry-recordtypeschemaoverride-recordtype)
    #[formwork(name = "RecordType", required)]
    pub record_type: Prop<RecordType>,
    /// `Schema`, required: text, 1 to 10240 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-agentregistry-registry-recordtypeschemaoverride.html#cfn-agentregistry-registry-recordtypeschemaoverride-schema)
    #[formwork(name = "Schema", required, min_length = 1, max_length = 10240)]
    pub schema: Prop<String>,
}

/// The listed values of some text within `AWS::AgentRegistry::Registry`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RegistryAuthorizerType {
    /// `CUSTOM_JWT`
    #[formwork(name = "CUSTOM_JWT")]
    CustomJwt,
    /// `AWS_IAM`
    #[formwork(name = "AWS_IAM")]
    AwsIam,
}
