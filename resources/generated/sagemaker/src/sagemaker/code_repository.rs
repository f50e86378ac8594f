// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::CodeRepository` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::CodeRepository`.
///
/// `Ref` gives its `CodeRepositoryArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-coderepository.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::CodeRepository", reference = kinds::OtherArn)]
#[formwork(attributes(
    code_repository_arn: kinds::OtherArn = "CodeRepositoryArn",
    code_repository_name: kinds::OtherId = "CodeRepositoryName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("CodeRepositoryArn"), physical_name("CodeRepositoryName"),
    create_only("CodeRepositoryName", "GitConfig/Branch", "GitConfig/RepositoryUrl"),
    absent_from("me-central-1", "us-gov-east-1"),
    read_permissions("sagemaker:DescribeCodeRepository", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct CodeRepository {
    /// `CodeRepositoryName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-coderepository.html#cfn-sagemaker-coderepository-coderepositoryname)
    #[formwork(
        name = "CodeRepositoryName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub code_repository_name: Prop<String>,
    /// `GitConfig`, required: `GitConfig`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-coderepository.html#cfn-sagemaker-coderepository-gitconfig)
    #[formwork(name = "GitConfig", required)]
    pub git_config: Prop<GitConfig>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-coderepository.html#cfn-sagemaker-coderepository-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::CodeRepository`.
#[derive(Property)]
#[non_exhaustive]
pub struct GitConfig {
    /// `Branch`: text, 1 to 1024 characters, matching a pattern. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-coderepository-gitconfig.html#cfn-sagemaker-coderepository-gitconfig-branch)
    #[formwork(name = "Branch", min_length = 1, max_length = 1024, pattern = r"^[^ ~^:?*\[]+$")]
    pub branch: Prop<String>,
    /// `RepositoryUrl`, required: text, 11 to 1024 characters, matching `^https://([^/]+)/?.{3,1016}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-coderepository-gitconfig.html#cfn-sagemaker-coderepository-gitconfig-repositoryurl)
    #[formwork(
        name = "RepositoryUrl", required, min_length = 11, max_length = 1024,
        pattern = "^https://([^/]+)/?.{3,1016}$",
    )]
    pub repository_url: Prop<String>,
    /// `SecretArn`: `SecretArn`, 1 to 2048 characters, matching `^arn:aws[a-z\-]*:secretsmanager:[a-z0-9\-]*:[0-9]{12}:secret:`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-coderepository-gitconfig.html#cfn-sagemaker-coderepository-gitconfig-secretarn)
    #[formwork(
        name = "SecretArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:secretsmanager:[a-z0-9\-]*:[0-9]{12}:secret:",
    )]
    pub secret_arn: Prop<accepts::SecretArn>,
}
