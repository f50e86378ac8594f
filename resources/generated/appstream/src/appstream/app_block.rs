// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppStream::AppBlock` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::AppStream::AppBlock`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblock.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppStream::AppBlock", reference = kinds::AppStreamAppBlockArn)]
#[formwork(attributes(
    arn: kinds::AppStreamAppBlockArn = "Arn",
    created_time: String = "CreatedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AppStreamAppBlockArn = Ref,
    accepts::AppStreamAppBlockArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"),
    create_only(
        "Description", "DisplayName", "Name", "PackagingType", "PostSetupScriptDetails",
        "SetupScriptDetails", "SourceS3Location",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "eu-north-1", "me-central-1",
        "mx-central-1", "us-west-1",
    ),
    read_permissions("appstream:DescribeAppBlocks", "appstream:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AppBlock {
    /// `Description`: text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblock.html#cfn-appstream-appblock-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `DisplayName`: text, at most 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblock.html#cfn-appstream-appblock-displayname)
    #[formwork(name = "DisplayName", max_length = 100)]
    pub display_name: Prop<String>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblock.html#cfn-appstream-appblock-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$")]
    pub name: Prop<String>,
    /// `PackagingType`: `PackagingType`. Variants: `Appstream2`, `Custom`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblock.html#cfn-appstream-appblock-packagingtype)
    #[formwork(name = "PackagingType")]
    pub packaging_type: Prop<PackagingType>,
    /// `PostSetupScriptDetails`: `ScriptDetails`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblock.html#cfn-appstream-appblock-postsetupscriptdetails)
    #[formwork(name = "PostSetupScriptDetails")]
    pub post_setup_script_details: Prop<ScriptDetails>,
    /// `SetupScriptDetails`: `ScriptDetails`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblock.html#cfn-appstream-appblock-setupscriptdetails)
    #[formwork(name = "SetupScriptDetails")]
    pub setup_script_details: Prop<ScriptDetails>,
    /// `SourceS3Location`, required: `S3Location`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblock.html#cfn-appstream-appblock-sources3location)
    #[formwork(name = "SourceS3Location", required)]
    pub source_s3_location: Prop<S3Location>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appstream-appblock.html#cfn-appstream-appblock-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::AppStream::AppBlock`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PackagingType {
    /// `APPSTREAM2`
    #[formwork(name = "APPSTREAM2")]
    Appstream2,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object within `AWS::AppStream::AppBlock`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `S3Bucket`, required: `BucketName`, 3 to 63 characters, matching `^[0-9a-z\.\-]*(?<!\.)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-appblock-s3location.html#cfn-appstream-appblock-s3location-s3bucket)
    #[formwork(
        name = "S3Bucket", required, min_length = 3, max_length = 63,
        pattern = r"^[0-9a-z\.\-]*(?<!\.)$",
    )]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Key`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-appblock-s3location.html#cfn-appstream-appblock-s3location-s3key)
    #[formwork(name = "S3Key", min_length = 1, max_length = 1024)]
    pub s3_key: Prop<String>,
}

/// An object within `AWS::AppStream::AppBlock`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScriptDetails {
    /// `ExecutableParameters`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-appblock-scriptdetails.html#cfn-appstream-appblock-scriptdetails-executableparameters)
    #[formwork(name = "ExecutableParameters", min_length = 1)]
    pub executable_parameters: Prop<String>,
    /// `ExecutablePath`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-appblock-scriptdetails.html#cfn-appstream-appblock-scriptdetails-executablepath)
    #[formwork(name = "ExecutablePath", required, min_length = 1)]
    pub executable_path: Prop<String>,
    /// `ScriptS3Location`, required: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-appblock-scriptdetails.html#cfn-appstream-appblock-scriptdetails-scripts3location)
    #[formwork(name = "ScriptS3Location", required)]
    pub script_s3_location: Prop<S3Location>,
    /// `TimeoutInSeconds`, required: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-appblock-scriptdetails.html#cfn-appstream-appblock-scriptdetails-timeoutinseconds)
    #[formwork(name = "TimeoutInSeconds", required)]
    pub timeout_in_seconds: Prop<i64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-appblock-tag.html#cfn-appstream-appblock-tag-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appstream-appblock-tag.html#cfn-appstream-appblock-tag-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
