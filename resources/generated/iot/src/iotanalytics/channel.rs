// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTAnalytics::Channel` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Property, Resource};

/// `AWS::IoTAnalytics::Channel`.
///
/// `Ref` gives its `ChannelName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-channel.html>
#[deprecated = "AWS has shut this service down (2025-12-15)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTAnalytics::Channel", reference = kinds::OtherId)]
#[formwork(attributes(
    channel_name: kinds::OtherId = Ref,
    id: String = "Id",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ChannelName"), physical_name("ChannelName"),
    create_only("ChannelName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("iotanalytics:DescribeChannel", "iotanalytics:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Channel {
    /// `ChannelName`: text, 1 to 128 characters, matching `(^(?!_{2}))(^[a-zA-Z0-9_]+$)`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-channel.html#cfn-iotanalytics-channel-channelname)
    #[formwork(
        name = "ChannelName", min_length = 1, max_length = 128,
        pattern = "(^(?!_{2}))(^[a-zA-Z0-9_]+$)",
    )]
    pub channel_name: Prop<String>,
    /// `ChannelStorage`: `ChannelStorage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-channel.html#cfn-iotanalytics-channel-channelstorage)
    #[formwork(name = "ChannelStorage")]
    pub channel_storage: Prop<ChannelStorage>,
    /// `RetentionPeriod`: `RetentionPeriod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-channel.html#cfn-iotanalytics-channel-retentionperiod)
    #[formwork(name = "RetentionPeriod")]
    pub retention_period: Prop<RetentionPeriod>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotanalytics-channel.html#cfn-iotanalytics-channel-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTAnalytics::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChannelStorage {
    /// `CustomerManagedS3`: `CustomerManagedS3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-channel-channelstorage.html#cfn-iotanalytics-channel-channelstorage-customermanageds3)
    #[formwork(name = "CustomerManagedS3")]
    pub customer_managed_s3: Prop<CustomerManagedS3>,
    /// `ServiceManagedS3`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-channel-channelstorage.html#cfn-iotanalytics-channel-channelstorage-servicemanageds3)
    #[formwork(name = "ServiceManagedS3")]
    pub service_managed_s3: Prop<Json>,
}

/// An object within `AWS::IoTAnalytics::Channel`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerManagedS3 {
    /// `Bucket`, required: text, 3 to 255 characters, matching `^[a-zA-Z0-9.\-_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-channel-customermanageds3.html#cfn-iotanalytics-channel-customermanageds3-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 3, max_length = 255,
        pattern = r"^[a-zA-Z0-9.\-_]*$",
    )]
    pub bucket: Prop<String>,
    /// `KeyPrefix`: text, 1 to 255 characters, matching `^[a-zA-Z0-9!_.*'()/{}:-]*/$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-channel-customermanageds3.html#cfn-iotanalytics-channel-customermanageds3-keyprefix)
    #[formwork(
        name = "KeyPrefix", min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z0-9!_.*'()/{}:-]*/$",
    )]
    pub key_prefix: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-channel-customermanageds3.html#cfn-iotanalytics-channel-customermanageds3-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::IoTAnalytics::Channel` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RetentionPeriod {
    /// `NumberOfDays`: an integer, 1 to 2147483647, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-channel-retentionperiod.html#cfn-iotanalytics-channel-retentionperiod-numberofdays)
    #[formwork(name = "NumberOfDays", min = 1, max = 2147483647)]
    pub number_of_days: Prop<i64>,
    /// `Unlimited`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotanalytics-channel-retentionperiod.html#cfn-iotanalytics-channel-retentionperiod-unlimited)
    #[formwork(name = "Unlimited")]
    pub unlimited: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters.
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}
