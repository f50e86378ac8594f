// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lambda::RuntimeVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

/// `AWS::Lambda::RuntimeVersion`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtimeversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lambda::RuntimeVersion", reference = kinds::LambdaRuntimeVersionArn)]
#[formwork(attributes(
    arn: kinds::LambdaRuntimeVersionArn = "Arn",
    compatibility: Json = "Compatibility",
    created: String = "Created",
    last_modified: String = "LastModified",
    platforms: Json = "Platforms",
    resolved_uri: String = "ResolvedUri",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::LambdaRuntimeVersionArn = Ref,
    accepts::FunctionNameOrArnOrSimilar = Ref,
    accepts::LambdaRuntimeArnOrSimilar = Ref,
    accepts::LambdaRuntimeVersionArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("RuntimeName", "Name"),
    create_only("ImageUri", "Name", "RuntimeName"), write_only("ImageUri"),
    absent_from(
        "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("lambda:GetRuntimeVersion"),
)]
#[non_exhaustive]
pub struct RuntimeVersion {
    /// `ImageUri`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtimeversion.html#cfn-lambda-runtimeversion-imageuri)
    #[formwork(name = "ImageUri")]
    pub image_uri: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[A-Za-z0-9_]([A-Za-z0-9_.-]{0,126}[A-Za-z0-9_])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtimeversion.html#cfn-lambda-runtimeversion-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = "^[A-Za-z0-9_]([A-Za-z0-9_.-]{0,126}[A-Za-z0-9_])?$",
    )]
    pub name: Prop<String>,
    /// `ReleaseNotes`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtimeversion.html#cfn-lambda-runtimeversion-releasenotes)
    #[formwork(name = "ReleaseNotes")]
    pub release_notes: Prop<String>,
    /// `RuntimeName`, required: text, 2 to 128 characters, matching `^[a-z0-9]([a-z0-9_.-]{0,126})?[a-z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-runtimeversion.html#cfn-lambda-runtimeversion-runtimename)
    #[formwork(
        name = "RuntimeName", required, min_length = 2, max_length = 128,
        pattern = "^[a-z0-9]([a-z0-9_.-]{0,126})?[a-z0-9]$",
    )]
    pub runtime_name: Prop<String>,
}
