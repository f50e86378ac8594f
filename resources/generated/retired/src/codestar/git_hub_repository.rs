// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeStar::GitHubRepository` and its property types.

use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::CodeStar::GitHubRepository`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestar-githubrepository.html>
#[deprecated = "AWS has shut this service down (2024-07-25)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeStar::GitHubRepository")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    stateful, identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
)]
#[non_exhaustive]
pub struct GitHubRepository {
    /// `Code`: `Code`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestar-githubrepository.html#cfn-codestar-githubrepository-code)
    #[formwork(name = "Code")]
    pub code: Prop<Code>,
    /// `ConnectionArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestar-githubrepository.html#cfn-codestar-githubrepository-connectionarn)
    #[formwork(name = "ConnectionArn")]
    pub connection_arn: Prop<AnyArn>,
    /// `EnableIssues`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestar-githubrepository.html#cfn-codestar-githubrepository-enableissues)
    #[formwork(name = "EnableIssues")]
    pub enable_issues: Prop<bool>,
    /// `IsPrivate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestar-githubrepository.html#cfn-codestar-githubrepository-isprivate)
    #[formwork(name = "IsPrivate")]
    pub is_private: Prop<bool>,
    /// `RepositoryAccessToken`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestar-githubrepository.html#cfn-codestar-githubrepository-repositoryaccesstoken)
    #[formwork(name = "RepositoryAccessToken")]
    pub repository_access_token: Prop<String>,
    /// `RepositoryDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestar-githubrepository.html#cfn-codestar-githubrepository-repositorydescription)
    #[formwork(name = "RepositoryDescription")]
    pub repository_description: Prop<String>,
    /// `RepositoryName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestar-githubrepository.html#cfn-codestar-githubrepository-repositoryname)
    #[formwork(name = "RepositoryName", required)]
    pub repository_name: Prop<String>,
    /// `RepositoryOwner`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codestar-githubrepository.html#cfn-codestar-githubrepository-repositoryowner)
    #[formwork(name = "RepositoryOwner", required)]
    pub repository_owner: Prop<String>,
}

/// An object within `AWS::CodeStar::GitHubRepository`.
#[derive(Property)]
#[non_exhaustive]
pub struct Code {
    /// `S3`, required: `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codestar-githubrepository-code.html#cfn-codestar-githubrepository-code-s3)
    #[formwork(name = "S3", required)]
    pub s3: Prop<S3>,
}

/// An object within `AWS::CodeStar::GitHubRepository`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3 {
    /// `Bucket`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codestar-githubrepository-s3.html#cfn-codestar-githubrepository-s3-bucket)
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codestar-githubrepository-s3.html#cfn-codestar-githubrepository-s3-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `ObjectVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codestar-githubrepository-s3.html#cfn-codestar-githubrepository-s3-objectversion)
    #[formwork(name = "ObjectVersion")]
    pub object_version: Prop<String>,
}
