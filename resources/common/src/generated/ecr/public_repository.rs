// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECR::PublicRepository` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::public_premium_repository::Tag;
pub use super::public_premium_repository::TagBuilder;

/// `AWS::ECR::PublicRepository`.
///
/// `Ref` gives its `RepositoryName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-publicrepository.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECR::PublicRepository", reference = kinds::EcrPublicRepositoryName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    repository_name: kinds::EcrPublicRepositoryName = Ref,
    repository_uri: String = "RepositoryUri",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::EcrPublicRepositoryName = Ref,
    accepts::EcrRepositoryNameOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("RepositoryName"), physical_name("RepositoryName"),
    create_only("RepositoryName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "ecr-public:DescribeRepositories", "ecr-public:GetRepositoryPolicy",
        "ecr-public:GetRepositoryCatalogData", "ecr-public:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct PublicRepository {
    /// `RepositoryCatalogData`: `RepositoryCatalogData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-publicrepository.html#cfn-ecr-publicrepository-repositorycatalogdata)
    #[formwork(name = "RepositoryCatalogData")]
    pub repository_catalog_data: Prop<RepositoryCatalogData>,
    /// `RepositoryName`: text, 2 to 256 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-publicrepository.html#cfn-ecr-publicrepository-repositoryname)
    #[formwork(
        name = "RepositoryName", min_length = 2, max_length = 256,
        pattern = "^(?=.{2,256}$)((?:[a-z0-9]+(?:[._-][a-z0-9]+)*/)*[a-z0-9]+(?:[._-][a-z0-9]+)*)$",
    )]
    pub repository_name: Prop<String>,
    /// `RepositoryPolicyText`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-publicrepository.html#cfn-ecr-publicrepository-repositorypolicytext)
    #[formwork(name = "RepositoryPolicyText")]
    pub repository_policy_text: Prop<Json>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-publicrepository.html#cfn-ecr-publicrepository-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ECR::PublicRepository`.
#[derive(Property)]
#[non_exhaustive]
pub struct RepositoryCatalogData {
    /// `AboutText`: text, at most 10240 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-publicrepository-repositorycatalogdata.html#cfn-ecr-publicrepository-repositorycatalogdata-abouttext)
    #[formwork(name = "AboutText", max_length = 10240)]
    pub about_text: Prop<String>,
    /// `Architectures`: a list without repeats, at most 50 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-publicrepository-repositorycatalogdata.html#cfn-ecr-publicrepository-repositorycatalogdata-architectures)
    #[formwork(
        name = "Architectures", max_items = 50, unique_items,
        items(min_length = 1, max_length = 50),
    )]
    pub architectures: Prop<Vec<String>>,
    /// `OperatingSystems`: a list without repeats, at most 50 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-publicrepository-repositorycatalogdata.html#cfn-ecr-publicrepository-repositorycatalogdata-operatingsystems)
    #[formwork(
        name = "OperatingSystems", max_items = 50, unique_items,
        items(min_length = 1, max_length = 50),
    )]
    pub operating_systems: Prop<Vec<String>>,
    /// `RepositoryDescription`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-publicrepository-repositorycatalogdata.html#cfn-ecr-publicrepository-repositorycatalogdata-repositorydescription)
    #[formwork(name = "RepositoryDescription", max_length = 1024)]
    pub repository_description: Prop<String>,
    /// `UsageText`: text, at most 10240 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-publicrepository-repositorycatalogdata.html#cfn-ecr-publicrepository-repositorycatalogdata-usagetext)
    #[formwork(name = "UsageText", max_length = 10240)]
    pub usage_text: Prop<String>,
}
