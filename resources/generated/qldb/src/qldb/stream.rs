// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QLDB::Stream` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::QLDB::Stream`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qldb-stream.html>
#[deprecated = "AWS has shut this service down (2025-07-31)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::QLDB::Stream")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("LedgerName", "Id"),
    create_only(
        "ExclusiveEndTime", "InclusiveStartTime", "KinesisConfiguration", "LedgerName", "RoleArn",
        "StreamName",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    ref_properties(),
    read_permissions("qldb:DescribeJournalKinesisStream", "qldb:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Stream {
    /// `ExclusiveEndTime`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qldb-stream.html#cfn-qldb-stream-exclusiveendtime)
    #[formwork(name = "ExclusiveEndTime")]
    pub exclusive_end_time: Prop<String>,
    /// `InclusiveStartTime`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qldb-stream.html#cfn-qldb-stream-inclusivestarttime)
    #[formwork(name = "InclusiveStartTime", required)]
    pub inclusive_start_time: Prop<String>,
    /// `KinesisConfiguration`, required: `KinesisConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qldb-stream.html#cfn-qldb-stream-kinesisconfiguration)
    #[formwork(name = "KinesisConfiguration", required)]
    pub kinesis_configuration: Prop<KinesisConfiguration>,
    /// `LedgerName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qldb-stream.html#cfn-qldb-stream-ledgername)
    #[formwork(name = "LedgerName", required)]
    pub ledger_name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, matching `arn:[\w+=/,.@-]+:[\w+=/,.@-]+:[\w+=/,.@-]*:[0-9]*:[\w+=,.@-]+(/[\w+=,.@-]+)*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qldb-stream.html#cfn-qldb-stream-rolearn)
    #[formwork(
        name = "RoleArn", required,
        pattern = r"arn:[\w+=/,.@-]+:[\w+=/,.@-]+:[\w+=/,.@-]*:[0-9]*:[\w+=,.@-]+(/[\w+=,.@-]+)*",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `StreamName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qldb-stream.html#cfn-qldb-stream-streamname)
    #[formwork(name = "StreamName", required)]
    pub stream_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qldb-stream.html#cfn-qldb-stream-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::QLDB::Stream`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisConfiguration {
    /// `AggregationEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qldb-stream-kinesisconfiguration.html#cfn-qldb-stream-kinesisconfiguration-aggregationenabled)
    #[formwork(name = "AggregationEnabled")]
    pub aggregation_enabled: Prop<bool>,
    /// `StreamArn`: `KinesisStreamArn`, matching `arn:[\w+=/,.@-]+:[\w+=/,.@-]+:[\w+=/,.@-]*:[0-9]*:[\w+=,.@-]+(/[\w+=,.@-]+)*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qldb-stream-kinesisconfiguration.html#cfn-qldb-stream-kinesisconfiguration-streamarn)
    #[formwork(
        name = "StreamArn",
        pattern = r"arn:[\w+=/,.@-]+:[\w+=/,.@-]+:[\w+=/,.@-]*:[0-9]*:[\w+=,.@-]+(/[\w+=,.@-]+)*",
    )]
    pub stream_arn: Prop<accepts::KinesisStreamArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}
