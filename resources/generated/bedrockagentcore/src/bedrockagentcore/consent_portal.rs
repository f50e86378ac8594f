// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::ConsentPortal` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::api_key_credential_provider::Tag;
pub use super::api_key_credential_provider::TagBuilder;

/// `AWS::BedrockAgentCore::ConsentPortal`.
///
/// `Ref` gives its `ConsentPortalArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-consentportal.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::ConsentPortal", reference = kinds::OtherArn)]
#[formwork(attributes(
    consent_portal_arn: kinds::OtherArn = "ConsentPortalArn",
    consent_portal_id: kinds::OtherId = "ConsentPortalId",
    created_at: String = "CreatedAt",
    portal_url: String = "PortalUrl",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ConsentPortalArn"), create_only("Name", "Sources"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "eu-central-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1",
    ),
    read_permissions(
        "bedrock-agentcore:GetConsentPortal", "bedrock-agentcore:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ConsentPortal {
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-consentportal.html#cfn-bedrockagentcore-consentportal-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `ExecutionRoleArn`, required: `RoleArn`, matching `^arn:aws(-[a-z-]+)?:iam::[0-9]{12}:role/[a-zA-Z0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-consentportal.html#cfn-bedrockagentcore-consentportal-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", required,
        pattern = r"^arn:aws(-[a-z-]+)?:iam::[0-9]{12}:role/[a-zA-Z0-9+=,.@\-_/]+$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `IdpConfig`, required: `IdpConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-consentportal.html#cfn-bedrockagentcore-consentportal-idpconfig)
    #[formwork(name = "IdpConfig", required)]
    pub idp_config: Prop<IdpConfig>,
    /// `Name`, required: text, 1 to 50 characters, matching `^[a-zA-Z0-9_-]{1,50}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-consentportal.html#cfn-bedrockagentcore-consentportal-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 50, pattern = "^[a-zA-Z0-9_-]{1,50}$")]
    pub name: Prop<String>,
    /// `Sources`, required: a list, exactly 1 item; each `ConsentPortalSource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-consentportal.html#cfn-bedrockagentcore-consentportal-sources)
    #[formwork(name = "Sources", required, min_items = 1, max_items = 1)]
    pub sources: Prop<Vec<ConsentPortalSource>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-consentportal.html#cfn-bedrockagentcore-consentportal-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::BedrockAgentCore::ConsentPortal`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConsentPortalSource {
    /// `Identifier`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-consentportal-consentportalsource.html#cfn-bedrockagentcore-consentportal-consentportalsource-identifier)
    #[formwork(
        name = "Identifier", required,
        pattern = "^([0-9a-z][-]?){1,100}-[0-9a-z]{10}$|^arn:aws(-[a-z-]+)?:bedrock-agentcore:[a-z0-9-]{1,20}:[0-9]{12}:gateway/([0-9a-z][-]?){1,48}-[a-z0-9]{10}$",
    )]
    pub identifier: Prop<String>,
    /// `Type`, required: `ConsentPortalSourceType`. Variants: `AgentcoreGateway`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-consentportal-consentportalsource.html#cfn-bedrockagentcore-consentportal-consentportalsource-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ConsentPortalSourceType>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::ConsentPortal`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConsentPortalSourceType {
    /// `agentcore-gateway`
    #[formwork(name = "agentcore-gateway")]
    AgentcoreGateway,
}

/// An object within `AWS::BedrockAgentCore::ConsentPortal`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdpConfig {
    /// `Audience`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-consentportal-idpconfig.html#cfn-bedrockagentcore-consentportal-idpconfig-audience)
    #[formwork(name = "Audience")]
    pub audience: Prop<String>,
    /// `CredentialProviderArn`, required: `BedrockAgentCoreApiKeyCredentialProviderArn` or `BedrockAgentCoreOauth2CredentialProviderArn` or `BedrockAgentCorePaymentCredentialProviderArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-consentportal-idpconfig.html#cfn-bedrockagentcore-consentportal-idpconfig-credentialproviderarn)
    #[formwork(
        name = "CredentialProviderArn", required,
        pattern = "^arn:(aws|aws-cn|aws-us-gov|aws-iso|aws-iso-b|aws-iso-e|aws-iso-f|aws-eusc):bedrock-agentcore:[a-z0-9-]{1,32}:[0-9]{12}:token-vault/[a-zA-Z0-9_-]{1,64}/oauth2credentialprovider/[a-zA-Z0-9_-]{1,128}$",
    )]
    pub credential_provider_arn: Prop<accepts::BedrockAgentCoreApiKeyCredentialProviderArnOrSimilar>,
    /// `Scopes`, required: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-consentportal-idpconfig.html#cfn-bedrockagentcore-consentportal-idpconfig-scopes)
    #[formwork(name = "Scopes", required, min_items = 1)]
    pub scopes: Prop<Vec<String>>,
}
