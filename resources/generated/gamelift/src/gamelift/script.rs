// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLift::Script` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::alias::Tag;
pub use super::alias::TagBuilder;

/// `AWS::GameLift::Script`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-script.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLift::Script", reference = kinds::GameLiftScriptId)]
#[formwork(attributes(
    arn: kinds::GameLiftScriptArn = "Arn",
    creation_time: String = "CreationTime",
    id: kinds::GameLiftScriptId = "Id",
    size_on_disk: i64 = "SizeOnDisk",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::GameLiftScriptArn = "Arn",
    kinds::GameLiftScriptId = Ref,
    accepts::GameLiftScriptIdOrArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), create_only("NodeJsVersion"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "gamelift:DescribeScript", "gamelift:ListScripts", "gamelift:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Script {
    /// `Name`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-script.html#cfn-gamelift-script-name)
    #[formwork(name = "Name", min_length = 1, max_length = 1024)]
    pub name: Prop<String>,
    /// `NodeJsVersion`: text, at most 16 characters, matching `^\d+\.[x0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-script.html#cfn-gamelift-script-nodejsversion)
    #[formwork(name = "NodeJsVersion", max_length = 16, pattern = r"^\d+\.[x0-9]+$")]
    pub node_js_version: Prop<String>,
    /// `StorageLocation`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-script.html#cfn-gamelift-script-storagelocation)
    #[formwork(name = "StorageLocation", required)]
    pub storage_location: Prop<S3Location>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-script.html#cfn-gamelift-script-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Version`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-script.html#cfn-gamelift-script-version)
    #[formwork(name = "Version", min_length = 1, max_length = 1024)]
    pub version: Prop<String>,
}

/// An object within `AWS::GameLift::Script`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Bucket`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-script-s3location.html#cfn-gamelift-script-s3location-bucket)
    #[formwork(name = "Bucket", required, min_length = 1)]
    pub bucket: Prop<String>,
    /// `Key`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-script-s3location.html#cfn-gamelift-script-s3location-key)
    #[formwork(name = "Key", required, min_length = 1)]
    pub key: Prop<String>,
    /// `ObjectVersion`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-script-s3location.html#cfn-gamelift-script-s3location-objectversion)
    #[formwork(name = "ObjectVersion", min_length = 1)]
    pub object_version: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gamelift-script-s3location.html#cfn-gamelift-script-s3location-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 1)]
    pub role_arn: Prop<accepts::RoleArn>,
}
