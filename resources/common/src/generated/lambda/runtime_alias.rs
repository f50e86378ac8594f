// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lambda::RuntimeAlias` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::runtime_resource::ReleaseLifecycle;
pub use super::runtime_resource::ReleaseState;

/// `AWS::Lambda::RuntimeAlias`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtimealias.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lambda::RuntimeAlias", reference = kinds::LambdaRuntimeAliasArn)]
#[formwork(attributes(
    arn: kinds::LambdaRuntimeAliasArn = "Arn",
    compatibility: Json = "Compatibility",
    created: String = "Created",
    last_modified: String = "LastModified",
    runtime_version_arn: String = "RuntimeVersionArn",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::LambdaRuntimeAliasArn = Ref,
    accepts::LambdaRuntimeArnOrSimilar = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("RuntimeName", "Name"), create_only("Name", "RuntimeName"),
    absent_from(
        "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("lambda:GetRuntimeAlias"),
)]
#[non_exhaustive]
pub struct RuntimeAlias {
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtimealias.html#cfn-lambda-runtimealias-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[A-Za-z0-9_]([A-Za-z0-9_.-]{0,126}[A-Za-z0-9_])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtimealias.html#cfn-lambda-runtimealias-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = "^[A-Za-z0-9_]([A-Za-z0-9_.-]{0,126}[A-Za-z0-9_])?$",
    )]
    pub name: Prop<String>,
    /// `ReleaseLifecycle`: `ReleaseLifecycle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtimealias.html#cfn-lambda-runtimealias-releaselifecycle)
    #[formwork(name = "ReleaseLifecycle")]
    pub release_lifecycle: Prop<ReleaseLifecycle>,
    /// `RuntimeName`, required: text, 2 to 128 characters, matching `^[a-z0-9]([a-z0-9_.-]{0,126})?[a-z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtimealias.html#cfn-lambda-runtimealias-runtimename)
    #[formwork(
        name = "RuntimeName", required, min_length = 2, max_length = 128,
        pattern = "^[a-z0-9]([a-z0-9_.-]{0,126})?[a-z0-9]$",
    )]
    pub runtime_name: Prop<String>,
    /// `RuntimeVersion`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtimealias.html#cfn-lambda-runtimealias-runtimeversion)
    #[formwork(name = "RuntimeVersion", required)]
    pub runtime_version: Prop<String>,
}
