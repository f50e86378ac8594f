// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeArtifact::Repository` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::domain::Tag;
pub use super::domain::TagBuilder;

/// `AWS::CodeArtifact::Repository`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-repository.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeArtifact::Repository", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    domain_name: String = "DomainName",
    domain_owner: String = "DomainOwner",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("DomainName", "DomainOwner", "RepositoryName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "codeartifact:DescribeRepository", "codeartifact:GetRepositoryPermissionsPolicy",
        "codeartifact:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Repository {
    /// `Description`: text, at most 1000 characters, matching `^\P{C}*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-repository.html#cfn-codeartifact-repository-description)
    #[formwork(name = "Description", max_length = 1000, pattern = r"^\P{C}*$")]
    pub description: Prop<String>,
    /// `DomainName`, required: `CodeArtifactDomainName`, 2 to 50 characters, matching `^([a-z][a-z0-9\-]{0,48}[a-z0-9])$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-repository.html#cfn-codeartifact-repository-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 2, max_length = 50,
        pattern = r"^([a-z][a-z0-9\-]{0,48}[a-z0-9])$",
    )]
    pub domain_name: Prop<accepts::CodeArtifactDomainName>,
    /// `DomainOwner`: text, exactly 12 characters, matching `[0-9]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-repository.html#cfn-codeartifact-repository-domainowner)
    #[formwork(name = "DomainOwner", min_length = 12, max_length = 12, pattern = "[0-9]{12}")]
    pub domain_owner: Prop<String>,
    /// `ExternalConnections`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-repository.html#cfn-codeartifact-repository-externalconnections)
    #[formwork(name = "ExternalConnections")]
    pub external_connections: Prop<Vec<String>>,
    /// `PermissionsPolicyDocument`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-repository.html#cfn-codeartifact-repository-permissionspolicydocument)
    #[formwork(name = "PermissionsPolicyDocument")]
    pub permissions_policy_document: Prop<Json>,
    /// `RepositoryName`, required: text, 2 to 100 characters, matching `^([A-Za-z0-9][A-Za-z0-9._\-]{1,99})$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-repository.html#cfn-codeartifact-repository-repositoryname)
    #[formwork(
        name = "RepositoryName", required, min_length = 2, max_length = 100,
        pattern = r"^([A-Za-z0-9][A-Za-z0-9._\-]{1,99})$",
    )]
    pub repository_name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-repository.html#cfn-codeartifact-repository-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Upstreams`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codeartifact-repository.html#cfn-codeartifact-repository-upstreams)
    #[formwork(name = "Upstreams")]
    pub upstreams: Prop<Vec<String>>,
}
