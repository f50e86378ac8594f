// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IVSChat::Room` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::IVSChat::Room`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivschat-room.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IVSChat::Room", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-1",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("ivschat:GetRoom", "ivschat:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Room {
    /// `LoggingConfigurationIdentifiers`: a list without repeats, at most 50 items; each `IvsChatLoggingConfigurationArn`, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivschat-room.html#cfn-ivschat-room-loggingconfigurationidentifiers)
    #[formwork(
        name = "LoggingConfigurationIdentifiers", max_items = 50, unique_items,
        items(min_length = 1, max_length = 128, pattern = r"^arn:aws[a-z\-]*:ivschat:[a-z0-9-]+:[0-9]+:logging-configuration/[a-zA-Z0-9-]+$"),
    )]
    pub logging_configuration_identifiers: Prop<Vec<accepts::IvsChatLoggingConfigurationArn>>,
    /// `MaximumMessageLength`: an integer, 1 to 500. Default: `500`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivschat-room.html#cfn-ivschat-room-maximummessagelength)
    #[formwork(name = "MaximumMessageLength", min = 1, max = 500)]
    pub maximum_message_length: Prop<i64>,
    /// `MaximumMessageRatePerSecond`: an integer, 1 to 10. Default: `10`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivschat-room.html#cfn-ivschat-room-maximummessageratepersecond)
    #[formwork(name = "MaximumMessageRatePerSecond", min = 1, max = 10)]
    pub maximum_message_rate_per_second: Prop<i64>,
    /// `MessageReviewHandler`: `MessageReviewHandler`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivschat-room.html#cfn-ivschat-room-messagereviewhandler)
    #[formwork(name = "MessageReviewHandler")]
    pub message_review_handler: Prop<MessageReviewHandler>,
    /// `Name`: text, at most 128 characters, matching `^[a-zA-Z0-9-_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivschat-room.html#cfn-ivschat-room-name)
    #[formwork(name = "Name", max_length = 128, pattern = "^[a-zA-Z0-9-_]*$")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ivschat-room.html#cfn-ivschat-room-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::IVSChat::Room`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FallbackResult {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// An object within `AWS::IVSChat::Room`.
#[derive(Property)]
#[non_exhaustive]
pub struct MessageReviewHandler {
    /// `FallbackResult`: `FallbackResult`. Variants: `Allow`, `Deny`. Default: `ALLOW`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivschat-room-messagereviewhandler.html#cfn-ivschat-room-messagereviewhandler-fallbackresult)
    #[formwork(name = "FallbackResult")]
    pub fallback_result: Prop<FallbackResult>,
    /// `Uri`: an ARN, at most 170 characters, matching `^$|^arn:aws[a-z\-]*:lambda:[a-z0-9-]+:[0-9]{12}:function:.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ivschat-room-messagereviewhandler.html#cfn-ivschat-room-messagereviewhandler-uri)
    #[formwork(
        name = "Uri", max_length = 170,
        pattern = r"^$|^arn:aws[a-z\-]*:lambda:[a-z0-9-]+:[0-9]{12}:function:.+",
    )]
    pub uri: Prop<AnyArn>,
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
