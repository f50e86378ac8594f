// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lambda::Runtime` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::layer::Tag;
pub use super::layer::TagBuilder;

/// `AWS::Lambda::Runtime`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtime.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lambda::Runtime", reference = kinds::LambdaRuntimeArn)]
#[formwork(attributes(
    arn: kinds::LambdaRuntimeArn = "Arn",
    created: String = "Created",
    last_modified: String = "LastModified",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::LambdaRuntimeArn = Ref,
    accepts::LambdaRuntimeArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("lambda:GetRuntime", "lambda:ListTags"),
)]
#[non_exhaustive]
pub struct RuntimeResource {
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtime.html#cfn-lambda-runtime-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `LicenseInfo`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtime.html#cfn-lambda-runtime-licenseinfo)
    #[formwork(name = "LicenseInfo", min_length = 1, max_length = 1024)]
    pub license_info: Prop<String>,
    /// `Name`, required: text, 2 to 128 characters, matching `^[a-z0-9]([a-z0-9_.-]{0,126})?[a-z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtime.html#cfn-lambda-runtime-name)
    #[formwork(
        name = "Name", required, min_length = 2, max_length = 128,
        pattern = "^[a-z0-9]([a-z0-9_.-]{0,126})?[a-z0-9]$",
    )]
    pub name: Prop<String>,
    /// `ReleaseLifecycle`: `ReleaseLifecycle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtime.html#cfn-lambda-runtime-releaselifecycle)
    #[formwork(name = "ReleaseLifecycle")]
    pub release_lifecycle: Prop<ReleaseLifecycle>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtime.html#cfn-lambda-runtime-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Lambda::Runtime` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReleaseLifecycle {
    /// `DeprecationDate`: text, exactly 10 characters, matching `^\d{4}-\d{2}-\d{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-runtime-releaselifecycle.html#cfn-lambda-runtime-releaselifecycle-deprecationdate)
    #[formwork(
        name = "DeprecationDate", min_length = 10, max_length = 10,
        pattern = r"^\d{4}-\d{2}-\d{2}$",
    )]
    pub deprecation_date: Prop<String>,
    /// `FunctionCreateBlockDate`: text, exactly 10 characters, matching `^\d{4}-\d{2}-\d{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-runtime-releaselifecycle.html#cfn-lambda-runtime-releaselifecycle-functioncreateblockdate)
    #[formwork(
        name = "FunctionCreateBlockDate", min_length = 10, max_length = 10,
        pattern = r"^\d{4}-\d{2}-\d{2}$",
    )]
    pub function_create_block_date: Prop<String>,
    /// `FunctionUpdateBlockDate`: text, exactly 10 characters, matching `^\d{4}-\d{2}-\d{2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-runtime-releaselifecycle.html#cfn-lambda-runtime-releaselifecycle-functionupdateblockdate)
    #[formwork(
        name = "FunctionUpdateBlockDate", min_length = 10, max_length = 10,
        pattern = r"^\d{4}-\d{2}-\d{2}$",
    )]
    pub function_update_block_date: Prop<String>,
    /// `ReleaseState`: `ReleaseState`. Variants: `Preview`, `Ga`, `Deprecated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lambda-runtime-releaselifecycle.html#cfn-lambda-runtime-releaselifecycle-releasestate)
    #[formwork(name = "ReleaseState")]
    pub release_state: Prop<ReleaseState>,
}

/// The listed values of some text within `AWS::Lambda::Runtime` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReleaseState {
    /// `PREVIEW`
    #[formwork(name = "PREVIEW")]
    Preview,
    /// `GA`
    #[formwork(name = "GA")]
    Ga,
    /// `DEPRECATED`
    #[formwork(name = "DEPRECATED")]
    Deprecated,
}
