// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EventsV2::EventBus` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::EventsV2::EventBus`.
///
/// `Ref` gives its `EventBusArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-eventbus.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EventsV2::EventBus", reference = kinds::EventsV2EventBusArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    event_bus_arn: kinds::EventsV2EventBusArn = "EventBusArn",
    last_modified_time: String = "LastModifiedTime",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::EventsV2EventBusArn = Ref,
    accepts::EventBusArnOrEventsV2EventBusArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("EventBusArn"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ca-central-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("events:DescribeEventBus", "events:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EventBus {
    /// `Description`: text, at most 512 characters, matching `^[^\u0000-\u001F\u007F-\u009F\u2028\u2029]*(?![\s\S])`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-eventbus.html#cfn-eventsv2-eventbus-description)
    #[formwork(
        name = "Description", max_length = 512,
        pattern = r"^[^\u0000-\u001F\u007F-\u009F\u2028\u2029]*(?![\s\S])",
    )]
    pub description: Prop<String>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-eventbus.html#cfn-eventsv2-eventbus-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[A-Za-z0-9][\.\-_A-Za-z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-eventbus.html#cfn-eventsv2-eventbus-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^[A-Za-z0-9][\.\-_A-Za-z0-9]*$",
    )]
    pub name: Prop<String>,
    /// `StorageConfiguration`: `StorageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-eventbus.html#cfn-eventsv2-eventbus-storageconfiguration)
    #[formwork(name = "StorageConfiguration")]
    pub storage_configuration: Prop<StorageConfiguration>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-eventbus.html#cfn-eventsv2-eventbus-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::EventsV2::EventBus`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `KmsKeyIdentifier`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters, matching `^[a-zA-Z0-9_\-/:]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventbus-encryptionconfiguration.html#cfn-eventsv2-eventbus-encryptionconfiguration-kmskeyidentifier)
    #[formwork(name = "KmsKeyIdentifier", max_length = 2048, pattern = r"^[a-zA-Z0-9_\-/:]*$")]
    pub kms_key_identifier: Prop<accepts::KmsKey>,
}

/// An object within `AWS::EventsV2::EventBus`.
#[derive(Property)]
#[non_exhaustive]
pub struct StorageConfiguration {
    /// `RetentionPeriodInDays`: an integer, 1 to 365, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventsv2-eventbus-storageconfiguration.html#cfn-eventsv2-eventbus-storageconfiguration-retentionperiodindays)
    #[formwork(name = "RetentionPeriodInDays", min = 1, max = 365)]
    pub retention_period_in_days: Prop<i64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^\S([\s\S]*\S)?(?![\s\S])`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^\S([\s\S]*\S)?(?![\s\S])",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^(\S([\s\S]*\S)?)?(?![\s\S])`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^(\S([\s\S]*\S)?)?(?![\s\S])")]
    pub value: Prop<String>,
}
