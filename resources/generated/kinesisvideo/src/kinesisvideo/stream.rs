// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KinesisVideo::Stream` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::KinesisVideo::Stream`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-stream.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::KinesisVideo::Stream", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions(
        "kinesisvideo:DescribeStream", "kinesisvideo:ListTagsForStream",
        "kinesisvideo:DescribeStreamStorageConfiguration",
    ),
)]
#[non_exhaustive]
pub struct Stream {
    /// `DataRetentionInHours`: an integer, 0 to 87600, in hours. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-stream.html#cfn-kinesisvideo-stream-dataretentioninhours)
    #[formwork(name = "DataRetentionInHours", min = 0, max = 87600)]
    pub data_retention_in_hours: Prop<i64>,
    /// `DeviceName`: text, 1 to 128 characters, matching `[a-zA-Z0-9_.-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-stream.html#cfn-kinesisvideo-stream-devicename)
    #[formwork(name = "DeviceName", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9_.-]+")]
    pub device_name: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching `.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-stream.html#cfn-kinesisvideo-stream-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048, pattern = ".+")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MediaType`: text, 1 to 128 characters, matching `[\w\-\.\+]+/[\w\-\.\+]+(,[\w\-\.\+]+/[\w\-\.\+]+)*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-stream.html#cfn-kinesisvideo-stream-mediatype)
    #[formwork(
        name = "MediaType", min_length = 1, max_length = 128,
        pattern = r"[\w\-\.\+]+/[\w\-\.\+]+(,[\w\-\.\+]+/[\w\-\.\+]+)*",
    )]
    pub media_type: Prop<String>,
    /// `Name`: text, 1 to 256 characters, matching `[a-zA-Z0-9_.-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-stream.html#cfn-kinesisvideo-stream-name)
    #[formwork(name = "Name", min_length = 1, max_length = 256, pattern = "[a-zA-Z0-9_.-]+")]
    pub name: Prop<String>,
    /// `StreamStorageConfiguration`: `StreamStorageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-stream.html#cfn-kinesisvideo-stream-streamstorageconfiguration)
    #[formwork(name = "StreamStorageConfiguration")]
    pub stream_storage_configuration: Prop<StreamStorageConfiguration>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kinesisvideo-stream.html#cfn-kinesisvideo-stream-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::KinesisVideo::Stream`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultStorageTier {
    /// `HOT`
    #[formwork(name = "HOT")]
    Hot,
    /// `WARM`
    #[formwork(name = "WARM")]
    Warm,
}

/// An object within `AWS::KinesisVideo::Stream`.
#[derive(Property)]
#[non_exhaustive]
pub struct StreamStorageConfiguration {
    /// `DefaultStorageTier`: `DefaultStorageTier`. Variants: `Hot`, `Warm`. Default: `HOT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kinesisvideo-stream-streamstorageconfiguration.html#cfn-kinesisvideo-stream-streamstorageconfiguration-defaultstoragetier)
    #[formwork(name = "DefaultStorageTier")]
    pub default_storage_tier: Prop<DefaultStorageTier>,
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
