// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lambda::CodeSigningConfig` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::capacity_provider::Tag;
pub use super::capacity_provider::TagBuilder;

/// `AWS::Lambda::CodeSigningConfig`.
///
/// `Ref` gives its `CodeSigningConfigArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-codesigningconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lambda::CodeSigningConfig", reference = kinds::LambdaCodeSigningConfigArn)]
#[formwork(attributes(
    code_signing_config_arn: kinds::LambdaCodeSigningConfigArn = "CodeSigningConfigArn",
    code_signing_config_id: kinds::OtherId = "CodeSigningConfigId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::LambdaCodeSigningConfigArn = Ref,
    accepts::LambdaCodeSigningConfigArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("CodeSigningConfigArn"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("lambda:GetCodeSigningConfig", "lambda:ListTags"),
)]
#[non_exhaustive]
pub struct CodeSigningConfig {
    /// `AllowedPublishers`, required: `AllowedPublishers`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-codesigningconfig.html#cfn-lambda-codesigningconfig-allowedpublishers)
    #[formwork(name = "AllowedPublishers", required)]
    pub allowed_publishers: Prop<AllowedPublishers>,
    /// `CodeSigningPolicies`: `CodeSigningPolicies`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-codesigningconfig.html#cfn-lambda-codesigningconfig-codesigningpolicies)
    #[formwork(name = "CodeSigningPolicies")]
    pub code_signing_policies: Prop<CodeSigningPolicies>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-codesigningconfig.html#cfn-lambda-codesigningconfig-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-codesigningconfig.html#cfn-lambda-codesigningconfig-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Lambda::CodeSigningConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct AllowedPublishers {
    /// `SigningProfileVersionArns`, required: a list, 1 to 20 items; each an ARN, 12 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-codesigningconfig-allowedpublishers.html#cfn-lambda-codesigningconfig-allowedpublishers-signingprofileversionarns)
    #[formwork(
        name = "SigningProfileVersionArns", required, min_items = 1, max_items = 20,
        items(min_length = 12, max_length = 1024, pattern = r"arn:(aws[a-zA-Z0-9-]*):([a-zA-Z0-9\-])+:((eusc-)?[a-z]{2}((-gov)|(-iso([a-z]?)))?-[a-z]+-\d{1})?:(\d{12})?:(.*)"),
    )]
    pub signing_profile_version_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::Lambda::CodeSigningConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeSigningPolicies {
    /// `UntrustedArtifactOnDeployment`, required: `UntrustedArtifactOnDeployment`. Variants: `Warn`, `Enforce`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-codesigningconfig-codesigningpolicies.html#cfn-lambda-codesigningconfig-codesigningpolicies-untrustedartifactondeployment)
    #[formwork(name = "UntrustedArtifactOnDeployment", required)]
    pub untrusted_artifact_on_deployment: Prop<UntrustedArtifactOnDeployment>,
}

/// The listed values of some text within `AWS::Lambda::CodeSigningConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UntrustedArtifactOnDeployment {
    /// `Warn`
    #[formwork(name = "Warn")]
    Warn,
    /// `Enforce`
    #[formwork(name = "Enforce")]
    Enforce,
}
