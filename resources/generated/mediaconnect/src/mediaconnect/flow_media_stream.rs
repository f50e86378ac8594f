// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConnect::FlowMediaStream` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::flow::Colorimetry;
pub use super::flow::Fmtp;
pub use super::flow::MediaStreamAttributes;
pub use super::flow::MediaStreamType;
pub use super::flow::Range;
pub use super::flow::ScanMode;
pub use super::flow::Tcs;

/// `AWS::MediaConnect::FlowMediaStream`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowmediastream.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConnect::FlowMediaStream", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    fmt: i64 = "Fmt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"),
    create_only("FlowArn", "MediaStreamId", "MediaStreamName"),
    absent_from(
        "ap-east-2", "ap-southeast-3", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediaconnect:DescribeFlow", "mediaconnect:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct FlowMediaStream {
    /// `Attributes`: `MediaStreamAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowmediastream.html#cfn-mediaconnect-flowmediastream-attributes)
    #[formwork(name = "Attributes")]
    pub attributes: Prop<MediaStreamAttributes>,
    /// `ClockRate`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowmediastream.html#cfn-mediaconnect-flowmediastream-clockrate)
    #[formwork(name = "ClockRate")]
    pub clock_rate: Prop<i64>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowmediastream.html#cfn-mediaconnect-flowmediastream-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `FlowArn`, required: `MediaConnectFlowArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowmediastream.html#cfn-mediaconnect-flowmediastream-flowarn)
    #[formwork(
        name = "FlowArn", required,
        pattern = "^arn:(aws[a-zA-Z-]*):mediaconnect:[a-z0-9-]+:[0-9]{12}:flow:[a-zA-Z0-9-]+:[a-zA-Z0-9_-]+$",
    )]
    pub flow_arn: Prop<accepts::MediaConnectFlowArn>,
    /// `MediaStreamId`, required: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowmediastream.html#cfn-mediaconnect-flowmediastream-mediastreamid)
    #[formwork(name = "MediaStreamId", required)]
    pub media_stream_id: Prop<i64>,
    /// `MediaStreamName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowmediastream.html#cfn-mediaconnect-flowmediastream-mediastreamname)
    #[formwork(name = "MediaStreamName", required)]
    pub media_stream_name: Prop<String>,
    /// `MediaStreamType`, required: `MediaStreamType`. Variants: `Video`, `Audio`, `AncillaryData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowmediastream.html#cfn-mediaconnect-flowmediastream-mediastreamtype)
    #[formwork(name = "MediaStreamType", required)]
    pub media_stream_type: Prop<MediaStreamType>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowmediastream.html#cfn-mediaconnect-flowmediastream-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VideoFormat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconnect-flowmediastream.html#cfn-mediaconnect-flowmediastream-videoformat)
    #[formwork(name = "VideoFormat")]
    pub video_format: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
