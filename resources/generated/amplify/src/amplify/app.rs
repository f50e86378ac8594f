// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Amplify::App` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Amplify::App`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Amplify::App", reference = kinds::OtherArn)]
#[formwork(attributes(
    app_id: kinds::AmplifyAppId = "AppId",
    app_name: kinds::OtherId = "AppName",
    arn: kinds::OtherArn = "Arn",
    default_domain: String = "DefaultDomain",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AmplifyAppId = "AppId",
    accepts::AmplifyAppId = "AppId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    write_only("AccessToken", "AutoBranchCreationConfig", "BasicAuthConfig", "OauthToken"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "amplify:GetApp", "amplify:ListTagsForResource", "codecommit:GetRepository",
        "codecommit:GetRepositoryTriggers", "iam:PassRole",
    ),
)]
#[non_exhaustive]
pub struct App {
    /// `AccessToken`: text, 1 to 4096 characters, matching `^(?s).+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-accesstoken)
    #[formwork(name = "AccessToken", min_length = 1, max_length = 4096, pattern = "^(?s).+$")]
    pub access_token: Prop<String>,
    /// `AutoBranchCreationConfig`: `AutoBranchCreationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-autobranchcreationconfig)
    #[formwork(name = "AutoBranchCreationConfig")]
    pub auto_branch_creation_config: Prop<AutoBranchCreationConfig>,
    /// `BasicAuthConfig`: `BasicAuthConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-basicauthconfig)
    #[formwork(name = "BasicAuthConfig")]
    pub basic_auth_config: Prop<BasicAuthConfig>,
    /// `BuildSpec`: text, 1 to 25000 characters, matching `(?s).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-buildspec)
    #[formwork(name = "BuildSpec", min_length = 1, max_length = 25000, pattern = "(?s).+")]
    pub build_spec: Prop<String>,
    /// `CacheConfig`: `CacheConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-cacheconfig)
    #[formwork(name = "CacheConfig")]
    pub cache_config: Prop<CacheConfig>,
    /// `ComputeRoleArn`: `RoleArn`, at most 1000 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-computerolearn)
    #[formwork(name = "ComputeRoleArn", max_length = 1000, pattern = "(?s).*")]
    pub compute_role_arn: Prop<accepts::RoleArn>,
    /// `CustomHeaders`: text, at most 25000 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-customheaders)
    #[formwork(name = "CustomHeaders", max_length = 25000, pattern = "(?s).*")]
    pub custom_headers: Prop<String>,
    /// `CustomRules`: a list; each `CustomRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-customrules)
    #[formwork(name = "CustomRules")]
    pub custom_rules: Prop<Vec<CustomRule>>,
    /// `Description`: text, at most 1000 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-description)
    #[formwork(name = "Description", max_length = 1000, pattern = "(?s).*")]
    pub description: Prop<String>,
    /// `EnableBranchAutoDeletion`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-enablebranchautodeletion)
    #[formwork(name = "EnableBranchAutoDeletion")]
    pub enable_branch_auto_deletion: Prop<bool>,
    /// `EnvironmentVariables`: a list; each `EnvironmentVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-environmentvariables)
    #[formwork(name = "EnvironmentVariables")]
    pub environment_variables: Prop<Vec<EnvironmentVariable>>,
    /// `IAMServiceRole`: `RoleArn`, 1 to 1000 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-iamservicerole)
    #[formwork(name = "IAMServiceRole", min_length = 1, max_length = 1000, pattern = "(?s).*")]
    pub iam_service_role: Prop<accepts::RoleArn>,
    /// `JobConfig`: `JobConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-jobconfig)
    #[formwork(name = "JobConfig")]
    pub job_config: Prop<JobConfig>,
    /// `Name`, required: text, 1 to 255 characters, matching `(?s).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = "(?s).+")]
    pub name: Prop<String>,
    /// `OauthToken`: text, at most 4096 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-oauthtoken)
    #[formwork(name = "OauthToken", max_length = 4096, pattern = "(?s).*")]
    pub oauth_token: Prop<String>,
    /// `Platform`: `Platform`. Variants: `Web`, `WebDynamic`, `WebCompute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-platform)
    #[formwork(name = "Platform")]
    pub platform: Prop<Platform>,
    /// `Repository`: text, at most 1000 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-repository)
    #[formwork(name = "Repository", max_length = 1000, pattern = "(?s).*")]
    pub repository: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplify-app.html#cfn-amplify-app-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Amplify::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoBranchCreationConfig {
    /// `AutoBranchCreationPatterns`: a list; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-autobranchcreationconfig.html#cfn-amplify-app-autobranchcreationconfig-autobranchcreationpatterns)
    #[formwork(name = "AutoBranchCreationPatterns", items(min_length = 1, max_length = 2048))]
    pub auto_branch_creation_patterns: Prop<Vec<String>>,
    /// `BasicAuthConfig`: `BasicAuthConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-autobranchcreationconfig.html#cfn-amplify-app-autobranchcreationconfig-basicauthconfig)
    #[formwork(name = "BasicAuthConfig")]
    pub basic_auth_config: Prop<BasicAuthConfig>,
    /// `BuildSpec`: text, 1 to 25000 characters, matching `^(?s).+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-autobranchcreationconfig.html#cfn-amplify-app-autobranchcreationconfig-buildspec)
    #[formwork(name = "BuildSpec", min_length = 1, max_length = 25000, pattern = "^(?s).+$")]
    pub build_spec: Prop<String>,
    /// `EnableAutoBranchCreation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-autobranchcreationconfig.html#cfn-amplify-app-autobranchcreationconfig-enableautobranchcreation)
    #[formwork(name = "EnableAutoBranchCreation")]
    pub enable_auto_branch_creation: Prop<bool>,
    /// `EnableAutoBuild`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-autobranchcreationconfig.html#cfn-amplify-app-autobranchcreationconfig-enableautobuild)
    #[formwork(name = "EnableAutoBuild")]
    pub enable_auto_build: Prop<bool>,
    /// `EnablePerformanceMode`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-autobranchcreationconfig.html#cfn-amplify-app-autobranchcreationconfig-enableperformancemode)
    #[formwork(name = "EnablePerformanceMode")]
    pub enable_performance_mode: Prop<bool>,
    /// `EnablePullRequestPreview`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-autobranchcreationconfig.html#cfn-amplify-app-autobranchcreationconfig-enablepullrequestpreview)
    #[formwork(name = "EnablePullRequestPreview")]
    pub enable_pull_request_preview: Prop<bool>,
    /// `EnvironmentVariables`: a list; each `EnvironmentVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-autobranchcreationconfig.html#cfn-amplify-app-autobranchcreationconfig-environmentvariables)
    #[formwork(name = "EnvironmentVariables")]
    pub environment_variables: Prop<Vec<EnvironmentVariable>>,
    /// `Framework`: text, at most 255 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-autobranchcreationconfig.html#cfn-amplify-app-autobranchcreationconfig-framework)
    #[formwork(name = "Framework", max_length = 255, pattern = "(?s).*")]
    pub framework: Prop<String>,
    /// `PullRequestEnvironmentName`: text, at most 20 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-autobranchcreationconfig.html#cfn-amplify-app-autobranchcreationconfig-pullrequestenvironmentname)
    #[formwork(name = "PullRequestEnvironmentName", max_length = 20, pattern = "(?s).*")]
    pub pull_request_environment_name: Prop<String>,
    /// `Stage`: `Stage`. Variants: `Experimental`, `Beta`, `PullRequest`, `Production`, `Development`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-autobranchcreationconfig.html#cfn-amplify-app-autobranchcreationconfig-stage)
    #[formwork(name = "Stage")]
    pub stage: Prop<Stage>,
}

/// An object within `AWS::Amplify::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct BasicAuthConfig {
    /// `EnableBasicAuth`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-basicauthconfig.html#cfn-amplify-app-basicauthconfig-enablebasicauth)
    #[formwork(name = "EnableBasicAuth")]
    pub enable_basic_auth: Prop<bool>,
    /// `Password`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-basicauthconfig.html#cfn-amplify-app-basicauthconfig-password)
    #[formwork(name = "Password", min_length = 1, max_length = 255)]
    pub password: Prop<String>,
    /// `Username`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-basicauthconfig.html#cfn-amplify-app-basicauthconfig-username)
    #[formwork(name = "Username", min_length = 1, max_length = 255)]
    pub username: Prop<String>,
}

/// The listed values of some text within `AWS::Amplify::App`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BuildComputeType {
    /// `STANDARD_8GB`
    #[formwork(name = "STANDARD_8GB")]
    Standard8Gb,
    /// `LARGE_16GB`
    #[formwork(name = "LARGE_16GB")]
    Large16Gb,
    /// `XLARGE_72GB`
    #[formwork(name = "XLARGE_72GB")]
    Xlarge72Gb,
}

/// An object within `AWS::Amplify::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct CacheConfig {
    /// `Type`: `CacheConfigType`. Variants: `AmplifyManaged`, `AmplifyManagedNoCookies`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-cacheconfig.html#cfn-amplify-app-cacheconfig-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<CacheConfigType>,
}

/// The listed values of some text within `AWS::Amplify::App`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CacheConfigType {
    /// `AMPLIFY_MANAGED`
    #[formwork(name = "AMPLIFY_MANAGED")]
    AmplifyManaged,
    /// `AMPLIFY_MANAGED_NO_COOKIES`
    #[formwork(name = "AMPLIFY_MANAGED_NO_COOKIES")]
    AmplifyManagedNoCookies,
}

/// An object within `AWS::Amplify::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomRule {
    /// `Condition`: text, at most 2048 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-customrule.html#cfn-amplify-app-customrule-condition)
    #[formwork(name = "Condition", max_length = 2048, pattern = "(?s).*")]
    pub condition: Prop<String>,
    /// `Source`, required: text, 1 to 2048 characters, matching `(?s).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-customrule.html#cfn-amplify-app-customrule-source)
    #[formwork(name = "Source", required, min_length = 1, max_length = 2048, pattern = "(?s).+")]
    pub source: Prop<String>,
    /// `Status`: text, 3 to 7 characters, matching `.{3,7}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-customrule.html#cfn-amplify-app-customrule-status)
    #[formwork(name = "Status", min_length = 3, max_length = 7, pattern = ".{3,7}")]
    pub status: Prop<String>,
    /// `Target`, required: text, 1 to 2048 characters, matching `(?s).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-customrule.html#cfn-amplify-app-customrule-target)
    #[formwork(name = "Target", required, min_length = 1, max_length = 2048, pattern = "(?s).+")]
    pub target: Prop<String>,
}

/// An object within `AWS::Amplify::App` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentVariable {
    /// `Name`, required: text, at most 255 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-environmentvariable.html#cfn-amplify-app-environmentvariable-name)
    #[formwork(name = "Name", required, max_length = 255, pattern = "(?s).*")]
    pub name: Prop<String>,
    /// `Value`, required: text, at most 5500 characters, matching `(?s).*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-environmentvariable.html#cfn-amplify-app-environmentvariable-value)
    #[formwork(name = "Value", required, max_length = 5500, pattern = "(?s).*")]
    pub value: Prop<String>,
}

/// An object within `AWS::Amplify::App`.
#[derive(Property)]
#[non_exhaustive]
pub struct JobConfig {
    /// `BuildComputeType`, required: `BuildComputeType`. Variants: `Standard8Gb`, `Large16Gb`, `Xlarge72Gb`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-amplify-app-jobconfig.html#cfn-amplify-app-jobconfig-buildcomputetype)
    #[formwork(name = "BuildComputeType", required)]
    pub build_compute_type: Prop<BuildComputeType>,
}

/// The listed values of some text within `AWS::Amplify::App`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Platform {
    /// `WEB`
    #[formwork(name = "WEB")]
    Web,
    /// `WEB_DYNAMIC`
    #[formwork(name = "WEB_DYNAMIC")]
    WebDynamic,
    /// `WEB_COMPUTE`
    #[formwork(name = "WEB_COMPUTE")]
    WebCompute,
}

/// The listed values of some text within `AWS::Amplify::App` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Stage {
    /// `EXPERIMENTAL`
    #[formwork(name = "EXPERIMENTAL")]
    Experimental,
    /// `BETA`
    #[formwork(name = "BETA")]
    Beta,
    /// `PULL_REQUEST`
    #[formwork(name = "PULL_REQUEST")]
    PullRequest,
    /// `PRODUCTION`
    #[formwork(name = "PRODUCTION")]
    Production,
    /// `DEVELOPMENT`
    #[formwork(name = "DEVELOPMENT")]
    Development,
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
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
