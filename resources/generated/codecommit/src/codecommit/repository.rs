// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CodeCommit::Repository` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CodeCommit::Repository`.
///
/// `Ref` gives its `RepositoryId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codecommit-repository.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CodeCommit::Repository", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    clone_url_http: String = "CloneUrlHttp",
    clone_url_ssh: String = "CloneUrlSsh",
    name: kinds::OtherId = "Name",
    repository_id: kinds::OtherId = "RepositoryId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("RepositoryId"), write_only("Code"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1",
    ),
    read_permissions(
        "codecommit:ListRepositories", "codecommit:GetRepository", "codecommit:GetRepositoryTriggers",
        "codecommit:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Repository {
    /// `Code`: `Code`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codecommit-repository.html#cfn-codecommit-repository-code)
    #[formwork(name = "Code")]
    pub code: Prop<Code>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 100 characters, matching `^[a-zA-Z0-9:/_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codecommit-repository.html#cfn-codecommit-repository-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 100, pattern = "^[a-zA-Z0-9:/_-]+$")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `RepositoryDescription`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codecommit-repository.html#cfn-codecommit-repository-repositorydescription)
    #[formwork(name = "RepositoryDescription", min_length = 1, max_length = 1000)]
    pub repository_description: Prop<String>,
    /// `RepositoryName`, required: text, 1 to 100 characters, matching `^[a-zA-Z0-9._\-]+(?<!\.git)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codecommit-repository.html#cfn-codecommit-repository-repositoryname)
    #[formwork(
        name = "RepositoryName", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9._\-]+(?<!\.git)$",
    )]
    pub repository_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codecommit-repository.html#cfn-codecommit-repository-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Triggers`: a list; each `RepositoryTrigger`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-codecommit-repository.html#cfn-codecommit-repository-triggers)
    #[formwork(name = "Triggers")]
    pub triggers: Prop<Vec<RepositoryTrigger>>,
}

/// An object within `AWS::CodeCommit::Repository`.
#[derive(Property)]
#[non_exhaustive]
pub struct Code {
    /// `BranchName`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codecommit-repository-code.html#cfn-codecommit-repository-code-branchname)
    #[formwork(name = "BranchName", min_length = 1, max_length = 256)]
    pub branch_name: Prop<String>,
    /// `S3`, required: `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codecommit-repository-code.html#cfn-codecommit-repository-code-s3)
    #[formwork(name = "S3", required)]
    pub s3: Prop<S3>,
}

/// The listed values of some text within `AWS::CodeCommit::Repository`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Event {
    /// `all`
    #[formwork(name = "all")]
    All,
    /// `createReference`
    #[formwork(name = "createReference")]
    CreateReference,
    /// `deleteReference`
    #[formwork(name = "deleteReference")]
    DeleteReference,
    /// `updateReference`
    #[formwork(name = "updateReference")]
    UpdateReference,
}

/// An object within `AWS::CodeCommit::Repository`.
#[derive(Property)]
#[non_exhaustive]
pub struct RepositoryTrigger {
    /// `Branches`: a list; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codecommit-repository-repositorytrigger.html#cfn-codecommit-repository-repositorytrigger-branches)
    #[formwork(name = "Branches", items(min_length = 1, max_length = 256))]
    pub branches: Prop<Vec<String>>,
    /// `CustomData`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codecommit-repository-repositorytrigger.html#cfn-codecommit-repository-repositorytrigger-customdata)
    #[formwork(name = "CustomData")]
    pub custom_data: Prop<String>,
    /// `DestinationArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codecommit-repository-repositorytrigger.html#cfn-codecommit-repository-repositorytrigger-destinationarn)
    #[formwork(name = "DestinationArn", required)]
    pub destination_arn: Prop<AnyArn>,
    /// `Events`, required: a list; each `Event`. Variants: `All`, `CreateReference`, `DeleteReference`, `UpdateReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codecommit-repository-repositorytrigger.html#cfn-codecommit-repository-repositorytrigger-events)
    #[formwork(name = "Events", required)]
    pub events: Prop<Vec<Event>>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codecommit-repository-repositorytrigger.html#cfn-codecommit-repository-repositorytrigger-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::CodeCommit::Repository`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3 {
    /// `Bucket`, required: text, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codecommit-repository-s3.html#cfn-codecommit-repository-s3-bucket)
    #[formwork(name = "Bucket", required, min_length = 3, max_length = 63)]
    pub bucket: Prop<String>,
    /// `Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codecommit-repository-s3.html#cfn-codecommit-repository-s3-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
    /// `ObjectVersion`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-codecommit-repository-s3.html#cfn-codecommit-repository-s3-objectversion)
    #[formwork(name = "ObjectVersion", min_length = 1, max_length = 1024)]
    pub object_version: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
