// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeStarConnections::RepositoryLink` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::connection::Tag;
pub use super::connection::TagBuilder;

/// `AWS::CodeStarConnections::RepositoryLink`.
///
/// `Ref` gives its `RepositoryLinkArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-repositorylink.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeStarConnections::RepositoryLink", reference = kinds::OtherArn)]
#[formwork(attributes(
    provider_type: String = "ProviderType",
    repository_link_arn: kinds::OtherArn = "RepositoryLinkArn",
    repository_link_id: kinds::CodeStarConnectionsRepositoryLinkId = "RepositoryLinkId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CodeStarConnectionsRepositoryLinkId = "RepositoryLinkId",
    accepts::CodeStarConnectionsRepositoryLinkId = "RepositoryLinkId",
))]
#[formwork(
    tags = "Tags", identifier("RepositoryLinkArn"), create_only("OwnerId", "RepositoryName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "codestar-connections:GetRepositoryLink", "codestar-connections:ListTagsForResource",
        "codestar-connections:GetConnection",
    ),
)]
#[non_exhaustive]
pub struct RepositoryLink {
    /// `ConnectionArn`, required: `CodeStarConnectionsConnectionArn`, at most 256 characters, matching `arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):.+:.+:[0-9]{12}:.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-repositorylink.html#cfn-codestarconnections-repositorylink-connectionarn)
    #[formwork(
        name = "ConnectionArn", required, max_length = 256,
        pattern = r"arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):.+:.+:[0-9]{12}:.+",
    )]
    pub connection_arn: Prop<accepts::CodeStarConnectionsConnectionArn>,
    /// `EncryptionKeyArn`: `KeyArn`, 1 to 1024 characters, matching `arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):.+:.+:[0-9]{12}:.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-repositorylink.html#cfn-codestarconnections-repositorylink-encryptionkeyarn)
    #[formwork(
        name = "EncryptionKeyArn", min_length = 1, max_length = 1024,
        pattern = r"arn:(aws|aws-us-gov|aws-cn|aws[a-z\-]*):.+:.+:[0-9]{12}:.+",
    )]
    pub encryption_key_arn: Prop<accepts::KeyArn>,
    /// `OwnerId`, required: text, 1 to 255 characters, matching `[a-za-z0-9_\.-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-repositorylink.html#cfn-codestarconnections-repositorylink-ownerid)
    #[formwork(name = "OwnerId", required, min_length = 1, max_length = 255, pattern = r"[a-za-z0-9_\.-]+")]
    pub owner_id: Prop<String>,
    /// `RepositoryName`, required: text, 1 to 128 characters, matching `[a-za-z0-9_\.-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-repositorylink.html#cfn-codestarconnections-repositorylink-repositoryname)
    #[formwork(
        name = "RepositoryName", required, min_length = 1, max_length = 128,
        pattern = r"[a-za-z0-9_\.-]+",
    )]
    pub repository_name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestarconnections-repositorylink.html#cfn-codestarconnections-repositorylink-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
