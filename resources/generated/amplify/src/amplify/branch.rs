// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Amplify::Branch` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::app::EnvironmentVariable;
pub use super::app::EnvironmentVariableBuilder;
pub use super::app::Stage;

/// `AWS::Amplify::Branch`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Amplify::Branch", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    branch_name: kinds::AmplifyBranchName = "BranchName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AmplifyBranchName = "BranchName",
    accepts::AmplifyBranchName = "BranchName",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("AppId", "BranchName"),
    write_only("BasicAuthConfig"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "amplify:GetBranch", "amplify:ListTagsForResource", "codecommit:GetRepository",
        "codecommit:GetRepositoryTriggers", "s3:GetObject", "s3:GetObjectAcl", "iam:PassRole",
    ),
)]
#[non_exhaustive]
pub struct Branch {
    /// `AppId`, required: `AmplifyAppId`, 1 to 20 characters, matching `d[a-z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-appid)
    #[formwork(name = "AppId", required, min_length = 1, max_length = 20, pattern = "d[a-z0-9]+")]
    pub app_id: Prop<accepts::AmplifyAppId>,
    /// `Backend`: `Backend`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-backend)
    #[formwork(name = "Backend")]
    pub backend: Prop<Backend>,
    /// `BasicAuthConfig`: `BasicAuthConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-basicauthconfig)
    #[formwork(name = "BasicAuthConfig")]
    pub basic_auth_config: Prop<BasicAuthConfig>,
    /// `BranchName`, required: text, 1 to 255 characters, matching `(?s).+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-branchname)
    #[formwork(name = "BranchName", required, min_length = 1, max_length = 255, pattern = "(?s).+")]
    pub branch_name: Prop<String>,
    /// `BuildSpec`: text, 1 to 25000 characters, matching `(?s).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-buildspec)
    #[formwork(name = "BuildSpec", min_length = 1, max_length = 25000, pattern = "(?s).+")]
    pub build_spec: Prop<String>,
    /// `ComputeRoleArn`: `RoleArn`, at most 1000 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-computerolearn)
    #[formwork(name = "ComputeRoleArn", max_length = 1000, pattern = "(?s).*")]
    pub compute_role_arn: Prop<accepts::RoleArn>,
    /// `Description`: text, at most 1000 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-description)
    #[formwork(name = "Description", max_length = 1000, pattern = "(?s).*")]
    pub description: Prop<String>,
    /// `EnableAutoBuild`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-enableautobuild)
    #[formwork(name = "EnableAutoBuild")]
    pub enable_auto_build: Prop<bool>,
    /// `EnablePerformanceMode`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-enableperformancemode)
    #[formwork(name = "EnablePerformanceMode")]
    pub enable_performance_mode: Prop<bool>,
    /// `EnablePullRequestPreview`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-enablepullrequestpreview)
    #[formwork(name = "EnablePullRequestPreview")]
    pub enable_pull_request_preview: Prop<bool>,
    /// `EnableSkewProtection`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-enableskewprotection)
    #[formwork(name = "EnableSkewProtection")]
    pub enable_skew_protection: Prop<bool>,
    /// `EnvironmentVariables`: a list; each `EnvironmentVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-environmentvariables)
    #[formwork(name = "EnvironmentVariables")]
    pub environment_variables: Prop<Vec<EnvironmentVariable>>,
    /// `Framework`: text, at most 255 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-framework)
    #[formwork(name = "Framework", max_length = 255, pattern = "(?s).*")]
    pub framework: Prop<String>,
    /// `PullRequestEnvironmentName`: text, at most 20 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-pullrequestenvironmentname)
    #[formwork(name = "PullRequestEnvironmentName", max_length = 20, pattern = "(?s).*")]
    pub pull_request_environment_name: Prop<String>,
    /// `Stage`: `Stage`. Variants: `Experimental`, `Beta`, `PullRequest`, `Production`, `Development`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-stage)
    #[formwork(name = "Stage")]
    pub stage: Prop<Stage>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-branch.html#cfn-amplify-branch-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Amplify::Branch`.
#[derive(Property)]
#[non_exhaustive]
pub struct Backend {
    /// `StackArn`: an ARN, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:cloudformation:[a-z0-9-]+:\d{12}:stack/.+/.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-branch-backend.html#cfn-amplify-branch-backend-stackarn)
    #[formwork(
        name = "StackArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:cloudformation:[a-z0-9-]+:\d{12}:stack/.+/.+$",
    )]
    pub stack_arn: Prop<AnyArn>,
}

/// An object within `AWS::Amplify::Branch`.
#[derive(Property)]
#[non_exhaustive]
pub struct BasicAuthConfig {
    /// `EnableBasicAuth`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-branch-basicauthconfig.html#cfn-amplify-branch-basicauthconfig-enablebasicauth)
    #[formwork(name = "EnableBasicAuth")]
    pub enable_basic_auth: Prop<bool>,
    /// `Password`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-branch-basicauthconfig.html#cfn-amplify-branch-basicauthconfig-password)
    #[formwork(name = "Password", required, min_length = 1, max_length = 255)]
    pub password: Prop<String>,
    /// `Username`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-branch-basicauthconfig.html#cfn-amplify-branch-basicauthconfig-username)
    #[formwork(name = "Username", required, min_length = 1, max_length = 255)]
    pub username: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
