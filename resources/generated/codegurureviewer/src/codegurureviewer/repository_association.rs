// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeGuruReviewer::RepositoryAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CodeGuruReviewer::RepositoryAssociation`.
///
/// `Ref` gives its `AssociationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codegurureviewer-repositoryassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeGuruReviewer::RepositoryAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    association_arn: kinds::OtherArn = "AssociationArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AssociationArn"),
    create_only("BucketName", "ConnectionArn", "Name", "Owner", "Tags", "Type"),
    write_only("ConnectionArn", "Owner"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "codeguru-reviewer:DescribeRepositoryAssociation", "codeguru-reviewer:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct RepositoryAssociation {
    /// `BucketName`: `BucketName`, 3 to 63 characters, matching `^\S(.*\S)?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codegurureviewer-repositoryassociation.html#cfn-codegurureviewer-repositoryassociation-bucketname)
    #[formwork(name = "BucketName", min_length = 3, max_length = 63, pattern = r"^\S(.*\S)?$")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `ConnectionArn`: an ARN, at most 256 characters, matching `arn:aws(-[\w]+)*:.+:.+:[0-9]{12}:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codegurureviewer-repositoryassociation.html#cfn-codegurureviewer-repositoryassociation-connectionarn)
    #[formwork(name = "ConnectionArn", max_length = 256, pattern = r"arn:aws(-[\w]+)*:.+:.+:[0-9]{12}:.+")]
    pub connection_arn: Prop<AnyArn>,
    /// `Name`, required: text, 1 to 100 characters, matching `^\S[\w.-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codegurureviewer-repositoryassociation.html#cfn-codegurureviewer-repositoryassociation-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = r"^\S[\w.-]*$")]
    pub name: Prop<String>,
    /// `Owner`: text, 1 to 100 characters, matching `^\S(.*\S)?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codegurureviewer-repositoryassociation.html#cfn-codegurureviewer-repositoryassociation-owner)
    #[formwork(name = "Owner", min_length = 1, max_length = 100, pattern = r"^\S(.*\S)?$")]
    pub owner: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codegurureviewer-repositoryassociation.html#cfn-codegurureviewer-repositoryassociation-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `RepositoryAssociationType`. Variants: `CodeCommit`, `Bitbucket`, `GitHubEnterpriseServer`, `S3Bucket`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codegurureviewer-repositoryassociation.html#cfn-codegurureviewer-repositoryassociation-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RepositoryAssociationType>,
}

/// The listed values of some text within `AWS::CodeGuruReviewer::RepositoryAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RepositoryAssociationType {
    /// `CodeCommit`
    #[formwork(name = "CodeCommit")]
    CodeCommit,
    /// `Bitbucket`
    #[formwork(name = "Bitbucket")]
    Bitbucket,
    /// `GitHubEnterpriseServer`
    #[formwork(name = "GitHubEnterpriseServer")]
    GitHubEnterpriseServer,
    /// `S3Bucket`
    #[formwork(name = "S3Bucket")]
    S3Bucket,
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
