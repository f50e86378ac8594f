// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::Stream` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::ota_update::S3Location;
pub use super::authorizer::Tag;
pub use super::authorizer::TagBuilder;

/// `AWS::IoT::Stream`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-stream.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::Stream", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    last_updated_at: String = "LastUpdatedAt",
    stream_version: i64 = "StreamVersion",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("StreamId"), create_only("StreamId"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("iot:DescribeStream", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Stream {
    /// `Description`: text, at most 2028 characters, matching `^[^\p{C}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-stream.html#cfn-iot-stream-description)
    #[formwork(name = "Description", max_length = 2028, pattern = r"^[^\p{C}]+$")]
    pub description: Prop<String>,
    /// `Files`, required: a list, 1 to 50 items; each `StreamFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-stream.html#cfn-iot-stream-files)
    #[formwork(name = "Files", required, min_items = 1, max_items = 50)]
    pub files: Prop<Vec<StreamFile>>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-stream.html#cfn-iot-stream-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StreamId`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-stream.html#cfn-iot-stream-streamid)
    #[formwork(name = "StreamId", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub stream_id: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-stream.html#cfn-iot-stream-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoT::Stream`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamFile {
    /// `FileId`: an integer, 0 to 255. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-stream-streamfile.html#cfn-iot-stream-streamfile-fileid)
    #[formwork(name = "FileId", min = 0, max = 255)]
    pub file_id: Prop<i64>,
    /// `S3Location`: `S3Location`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-stream-streamfile.html#cfn-iot-stream-streamfile-s3location)
    #[formwork(name = "S3Location")]
    pub s3_location: Prop<S3Location>,
}
