// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityAgent::Integration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent_space::Tag;
pub use super::agent_space::TagBuilder;

/// `AWS::SecurityAgent::Integration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-integration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityAgent::Integration", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    installation_id: String = "InstallationId",
    integration_id: kinds::OtherId = "IntegrationId",
    provider_type: String = "ProviderType",
    target_url: String = "TargetUrl",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("DisplayName", "KmsKeyId", "PrivateConnectionName", "Provider", "ProviderInput"),
    write_only("KmsKeyId", "ProviderInput"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("securityagent:GetIntegration", "securityagent:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Integration {
    /// `DisplayName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-integration.html#cfn-securityagent-integration-displayname)
    #[formwork(name = "DisplayName", required)]
    pub display_name: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-integration.html#cfn-securityagent-integration-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `PrivateConnectionName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-integration.html#cfn-securityagent-integration-privateconnectionname)
    #[formwork(name = "PrivateConnectionName")]
    pub private_connection_name: Prop<String>,
    /// `Provider`, required: `Provider`. Variants: `Github`, `Gitlab`, `Bitbucket`, `Confluence`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-integration.html#cfn-securityagent-integration-provider)
    #[formwork(name = "Provider", required)]
    pub provider: Prop<Provider>,
    /// `ProviderInput`: `ProviderInput`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-integration.html#cfn-securityagent-integration-providerinput)
    #[formwork(name = "ProviderInput")]
    pub provider_input: Prop<ProviderInput>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-integration.html#cfn-securityagent-integration-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SecurityAgent::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct BitbucketInput {
    /// `Code`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-bitbucketinput.html#cfn-securityagent-integration-bitbucketinput-code)
    #[formwork(name = "Code", required)]
    pub code: Prop<String>,
    /// `InstallationId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-bitbucketinput.html#cfn-securityagent-integration-bitbucketinput-installationid)
    #[formwork(name = "InstallationId", required)]
    pub installation_id: Prop<String>,
    /// `State`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-bitbucketinput.html#cfn-securityagent-integration-bitbucketinput-state)
    #[formwork(name = "State", required)]
    pub state: Prop<String>,
    /// `Workspace`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-bitbucketinput.html#cfn-securityagent-integration-bitbucketinput-workspace)
    #[formwork(name = "Workspace", required)]
    pub workspace: Prop<String>,
}

/// An object within `AWS::SecurityAgent::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfluenceInput {
    /// `Code`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-confluenceinput.html#cfn-securityagent-integration-confluenceinput-code)
    #[formwork(name = "Code", required)]
    pub code: Prop<String>,
    /// `InstallationId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-confluenceinput.html#cfn-securityagent-integration-confluenceinput-installationid)
    #[formwork(name = "InstallationId", required)]
    pub installation_id: Prop<String>,
    /// `SiteUrl`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-confluenceinput.html#cfn-securityagent-integration-confluenceinput-siteurl)
    #[formwork(name = "SiteUrl", required)]
    pub site_url: Prop<String>,
    /// `State`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-confluenceinput.html#cfn-securityagent-integration-confluenceinput-state)
    #[formwork(name = "State", required)]
    pub state: Prop<String>,
}

/// An object within `AWS::SecurityAgent::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitHubInput {
    /// `Code`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-githubinput.html#cfn-securityagent-integration-githubinput-code)
    #[formwork(name = "Code", required)]
    pub code: Prop<String>,
    /// `InstallationId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-githubinput.html#cfn-securityagent-integration-githubinput-installationid)
    #[formwork(name = "InstallationId")]
    pub installation_id: Prop<String>,
    /// `OrganizationName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-githubinput.html#cfn-securityagent-integration-githubinput-organizationname)
    #[formwork(name = "OrganizationName")]
    pub organization_name: Prop<String>,
    /// `State`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-githubinput.html#cfn-securityagent-integration-githubinput-state)
    #[formwork(name = "State", required)]
    pub state: Prop<String>,
    /// `TargetUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-githubinput.html#cfn-securityagent-integration-githubinput-targeturl)
    #[formwork(name = "TargetUrl")]
    pub target_url: Prop<String>,
}

/// An object within `AWS::SecurityAgent::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitLabInput {
    /// `AccessToken`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-gitlabinput.html#cfn-securityagent-integration-gitlabinput-accesstoken)
    #[formwork(name = "AccessToken", required)]
    pub access_token: Prop<String>,
    /// `GroupId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-gitlabinput.html#cfn-securityagent-integration-gitlabinput-groupid)
    #[formwork(name = "GroupId")]
    pub group_id: Prop<String>,
    /// `TargetUrl`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-gitlabinput.html#cfn-securityagent-integration-gitlabinput-targeturl)
    #[formwork(name = "TargetUrl")]
    pub target_url: Prop<String>,
    /// `TokenType`, required: `TokenType`. Variants: `Personal`, `Group`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-gitlabinput.html#cfn-securityagent-integration-gitlabinput-tokentype)
    #[formwork(name = "TokenType", required)]
    pub token_type: Prop<TokenType>,
}

/// The listed values of some text within `AWS::SecurityAgent::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Provider {
    /// `GITHUB`
    #[formwork(name = "GITHUB")]
    Github,
    /// `GITLAB`
    #[formwork(name = "GITLAB")]
    Gitlab,
    /// `BITBUCKET`
    #[formwork(name = "BITBUCKET")]
    Bitbucket,
    /// `CONFLUENCE`
    #[formwork(name = "CONFLUENCE")]
    Confluence,
}

/// An object within `AWS::SecurityAgent::Integration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProviderInput {
    /// `Bitbucket`: `BitbucketInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-providerinput.html#cfn-securityagent-integration-providerinput-bitbucket)
    #[formwork(name = "Bitbucket")]
    pub bitbucket: Prop<BitbucketInput>,
    /// `Confluence`: `ConfluenceInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-providerinput.html#cfn-securityagent-integration-providerinput-confluence)
    #[formwork(name = "Confluence")]
    pub confluence: Prop<ConfluenceInput>,
    /// `Github`: `GitHubInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-providerinput.html#cfn-securityagent-integration-providerinput-github)
    #[formwork(name = "Github")]
    pub github: Prop<GitHubInput>,
    /// `Gitlab`: `GitLabInput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-integration-providerinput.html#cfn-securityagent-integration-providerinput-gitlab)
    #[formwork(name = "Gitlab")]
    pub gitlab: Prop<GitLabInput>,
}

/// The listed values of some text within `AWS::SecurityAgent::Integration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TokenType {
    /// `PERSONAL`
    #[formwork(name = "PERSONAL")]
    Personal,
    /// `GROUP`
    #[formwork(name = "GROUP")]
    Group,
}
