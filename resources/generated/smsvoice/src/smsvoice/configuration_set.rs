// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SMSVOICE::ConfigurationSet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::SMSVOICE::ConfigurationSet`.
///
/// `Ref` gives its `ConfigurationSetName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-configurationset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SMSVOICE::ConfigurationSet", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    configuration_set_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("ConfigurationSetName"), physical_name("ConfigurationSetName"),
    create_only("ConfigurationSetName"),
    absent_from("ap-east-1", "ap-southeast-5", "ap-southeast-7", "cn-north-1", "cn-northwest-1"),
    read_permissions("sms-voice:DescribeConfigurationSets", "sms-voice:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ConfigurationSet {
    /// `ConfigurationSetName`: text, 1 to 64 characters, matching `^[A-Za-z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-configurationset.html#cfn-smsvoice-configurationset-configurationsetname)
    #[formwork(
        name = "ConfigurationSetName", min_length = 1, max_length = 64,
        pattern = "^[A-Za-z0-9_-]+$",
    )]
    pub configuration_set_name: Prop<String>,
    /// `DefaultSenderId`: text, matching `^[A-Za-z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-configurationset.html#cfn-smsvoice-configurationset-defaultsenderid)
    #[formwork(name = "DefaultSenderId", pattern = "^[A-Za-z0-9_-]+$")]
    pub default_sender_id: Prop<String>,
    /// `EventDestinations`: a list, at most 5 items; each `EventDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-configurationset.html#cfn-smsvoice-configurationset-eventdestinations)
    #[formwork(name = "EventDestinations", max_items = 5)]
    pub event_destinations: Prop<Vec<EventDestination>>,
    /// `MessageFeedbackEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-configurationset.html#cfn-smsvoice-configurationset-messagefeedbackenabled)
    #[formwork(name = "MessageFeedbackEnabled")]
    pub message_feedback_enabled: Prop<bool>,
    /// `ProtectConfigurationId`: `SmsvoiceProtectConfigurationId`, 1 to 256 characters, matching `^[A-Za-z0-9_:/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-configurationset.html#cfn-smsvoice-configurationset-protectconfigurationid)
    #[formwork(
        name = "ProtectConfigurationId", min_length = 1, max_length = 256,
        pattern = "^[A-Za-z0-9_:/-]+$",
    )]
    pub protect_configuration_id: Prop<accepts::SmsvoiceProtectConfigurationId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-smsvoice-configurationset.html#cfn-smsvoice-configurationset-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SMSVOICE::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogsDestination {
    /// `IamRoleArn`, required: `RoleArn`, matching `^arn:\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-configurationset-cloudwatchlogsdestination.html#cfn-smsvoice-configurationset-cloudwatchlogsdestination-iamrolearn)
    #[formwork(name = "IamRoleArn", required, pattern = r"^arn:\S+$")]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `LogGroupArn`, required: `LogGroupArn`, matching `^arn:\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-configurationset-cloudwatchlogsdestination.html#cfn-smsvoice-configurationset-cloudwatchlogsdestination-loggrouparn)
    #[formwork(name = "LogGroupArn", required, pattern = r"^arn:\S+$")]
    pub log_group_arn: Prop<accepts::LogGroupArn>,
}

/// An object within `AWS::SMSVOICE::ConfigurationSet`.
///
/// Set exactly one of `CloudWatchLogsDestination`, `KinesisFirehoseDestination`, `SnsDestination`.
#[derive(Property)]
#[formwork(exactly_one_of("CloudWatchLogsDestination", "KinesisFirehoseDestination", "SnsDestination"))]
#[non_exhaustive]
pub struct EventDestination {
    /// `CloudWatchLogsDestination`: `CloudWatchLogsDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-configurationset-eventdestination.html#cfn-smsvoice-configurationset-eventdestination-cloudwatchlogsdestination)
    #[formwork(name = "CloudWatchLogsDestination")]
    pub cloud_watch_logs_destination: Prop<CloudWatchLogsDestination>,
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-configurationset-eventdestination.html#cfn-smsvoice-configurationset-eventdestination-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
    /// `EventDestinationName`, required: text, 1 to 64 characters, matching `^[A-Za-z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-configurationset-eventdestination.html#cfn-smsvoice-configurationset-eventdestination-eventdestinationname)
    #[formwork(
        name = "EventDestinationName", required, min_length = 1, max_length = 64,
        pattern = "^[A-Za-z0-9_-]+$",
    )]
    pub event_destination_name: Prop<String>,
    /// `KinesisFirehoseDestination`: `KinesisFirehoseDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-configurationset-eventdestination.html#cfn-smsvoice-configurationset-eventdestination-kinesisfirehosedestination)
    #[formwork(name = "KinesisFirehoseDestination")]
    pub kinesis_firehose_destination: Prop<KinesisFirehoseDestination>,
    /// `MatchingEventTypes`, required: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-configurationset-eventdestination.html#cfn-smsvoice-configurationset-eventdestination-matchingeventtypes)
    #[formwork(name = "MatchingEventTypes", required, unique_items)]
    pub matching_event_types: Prop<Vec<String>>,
    /// `SnsDestination`: `SnsDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-configurationset-eventdestination.html#cfn-smsvoice-configurationset-eventdestination-snsdestination)
    #[formwork(name = "SnsDestination")]
    pub sns_destination: Prop<SnsDestination>,
}

/// An object within `AWS::SMSVOICE::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisFirehoseDestination {
    /// `DeliveryStreamArn`, required: `DeliveryStreamArn`, matching `^arn:\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-configurationset-kinesisfirehosedestination.html#cfn-smsvoice-configurationset-kinesisfirehosedestination-deliverystreamarn)
    #[formwork(name = "DeliveryStreamArn", required, pattern = r"^arn:\S+$")]
    pub delivery_stream_arn: Prop<accepts::DeliveryStreamArn>,
    /// `IamRoleArn`, required: `RoleArn`, matching `^arn:\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-configurationset-kinesisfirehosedestination.html#cfn-smsvoice-configurationset-kinesisfirehosedestination-iamrolearn)
    #[formwork(name = "IamRoleArn", required, pattern = r"^arn:\S+$")]
    pub iam_role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::SMSVOICE::ConfigurationSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnsDestination {
    /// `TopicArn`, required: `TopicArn`, matching `^arn:\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-smsvoice-configurationset-snsdestination.html#cfn-smsvoice-configurationset-snsdestination-topicarn)
    #[formwork(name = "TopicArn", required, pattern = r"^arn:\S+$")]
    pub topic_arn: Prop<accepts::TopicArn>,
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
