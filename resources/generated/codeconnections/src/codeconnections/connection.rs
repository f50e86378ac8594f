// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeConnections::Connection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CodeConnections::Connection`.
///
/// `Ref` gives its `ConnectionArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeconnections-connection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeConnections::Connection", reference = kinds::OtherArn)]
#[formwork(attributes(
    connection_arn: kinds::OtherArn = "ConnectionArn",
    connection_status: String = "ConnectionStatus",
    owner_account_id: kinds::AccountId = "OwnerAccountId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ConnectionArn"),
    create_only("ConnectionName", "HostArn", "ProviderEndpoint", "ProviderType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("codeconnections:GetConnection", "codeconnections:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Connection {
    /// `ConnectionName`, required: text, 1 to 32 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeconnections-connection.html#cfn-codeconnections-connection-connectionname)
    #[formwork(name = "ConnectionName", required, min_length = 1, max_length = 32)]
    pub connection_name: Prop<String>,
    /// `HostArn`: `CodeConnectionsHostArn`, at most 256 characters, matching `arn:aws(-[\w]+)*:.+:.+:[0-9]{12}:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeconnections-connection.html#cfn-codeconnections-connection-hostarn)
    #[formwork(name = "HostArn", max_length = 256, pattern = r"arn:aws(-[\w]+)*:.+:.+:[0-9]{12}:.+")]
    pub host_arn: Prop<accepts::CodeConnectionsHostArn>,
    /// `ProviderEndpoint`: text, 1 to 512 characters. A change replaces the resource.
    #[formwork(name = "ProviderEndpoint", min_length = 1, max_length = 512)]
    pub provider_endpoint: Prop<String>,
    /// `ProviderType`: `ProviderType`. Variants: `AzureDevOps`, `Bitbucket`, `GitHub`, `GitHubEnterpriseCloudDataResidency`, `GitHubEnterpriseServer`, `GitLab`, `GitLabSelfManaged`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeconnections-connection.html#cfn-codeconnections-connection-providertype)
    #[formwork(name = "ProviderType")]
    pub provider_type: Prop<ProviderType>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeconnections-connection.html#cfn-codeconnections-connection-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::CodeConnections::Connection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProviderType {
    /// `AzureDevOps`
    #[formwork(name = "AzureDevOps")]
    AzureDevOps,
    /// `Bitbucket`
    #[formwork(name = "Bitbucket")]
    Bitbucket,
    /// `GitHub`
    #[formwork(name = "GitHub")]
    GitHub,
    /// `GitHubEnterpriseCloudDataResidency`
    #[formwork(name = "GitHubEnterpriseCloudDataResidency")]
    GitHubEnterpriseCloudDataResidency,
    /// `GitHubEnterpriseServer`
    #[formwork(name = "GitHubEnterpriseServer")]
    GitHubEnterpriseServer,
    /// `GitLab`
    #[formwork(name = "GitLab")]
    GitLab,
    /// `GitLabSelfManaged`
    #[formwork(name = "GitLabSelfManaged")]
    GitLabSelfManaged,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
