// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DSQL::Stream` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::DSQL::Stream`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dsql-stream.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DSQL::Stream", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    status: String = "Status",
    stream_identifier: kinds::OtherId = "StreamIdentifier",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("ClusterIdentifier", "Format", "Ordering", "TargetDefinition"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("dsql:GetStream", "dsql:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Stream {
    /// `ClusterIdentifier`, required: `DsqlClusterId`, matching `^[a-z0-9]{26}$`. A change replaces the resource.
    #[formwork(name = "ClusterIdentifier", required, pattern = "^[a-z0-9]{26}$")]
    pub cluster_identifier: Prop<accepts::DsqlClusterId>,
    /// `Format`, required: `Format`. Variants: `Json`. A change replaces the resource.
    #[formwork(name = "Format", required)]
    pub format: Prop<Format>,
    /// `Ordering`, required: `Ordering`. Variants: `Unordered`. A change replaces the resource.
    #[formwork(name = "Ordering", required)]
    pub ordering: Prop<Ordering>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetDefinition`, required: `TargetDefinition`. A change replaces the resource.
    #[formwork(name = "TargetDefinition", required)]
    pub target_definition: Prop<TargetDefinition>,
}

/// The listed values of some text within `AWS::DSQL::Stream`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Format {
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
}

/// An object within `AWS::DSQL::Stream`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisTargetDefinition {
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws(-[^:]+)?:iam::[0-9]{12}:role(/[a-zA-Z0-9+=,.@_-]+)+$`.
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws(-[^:]+)?:iam::[0-9]{12}:role(/[a-zA-Z0-9+=,.@_-]+)+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StreamArn`, required: `KinesisStreamArn`, 1 to 2048 characters, matching `^arn:aws[a-zA-Z-]*:kinesis:[a-z0-9-]*:[0-9]{12}:stream/[a-zA-Z0-9+=,.@_/\-]+$`.
    #[formwork(
        name = "StreamArn", required, min_length = 1, max_length = 2048,
        pattern = r"^arn:aws[a-zA-Z-]*:kinesis:[a-z0-9-]*:[0-9]{12}:stream/[a-zA-Z0-9+=,.@_/\-]+$",
    )]
    pub stream_arn: Prop<accepts::KinesisStreamArn>,
}

/// The listed values of some text within `AWS::DSQL::Stream`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Ordering {
    /// `UNORDERED`
    #[formwork(name = "UNORDERED")]
    Unordered,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z0-9_.:/=+\-@ ]*$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching a pattern.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[a-zA-Z0-9_.:/=+\-@ ]*$")]
    pub value: Prop<String>,
}

/// An object within `AWS::DSQL::Stream`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetDefinition {
    /// `Kinesis`, required: `KinesisTargetDefinition`.
    #[formwork(name = "Kinesis", required)]
    pub kinesis: Prop<KinesisTargetDefinition>,
}
