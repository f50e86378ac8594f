// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Chime::ChannelFlow` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::app_instance::Tag;
pub use super::app_instance::TagBuilder;

/// `AWS::Chime::ChannelFlow`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channelflow.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Chime::ChannelFlow", reference = kinds::OtherArn)]
#[formwork(attributes(
    app_instance_id: String = "AppInstanceId",
    arn: kinds::OtherArn = "Arn",
    channel_flow_id: kinds::OtherId = "ChannelFlowId",
    created_timestamp: String = "CreatedTimestamp",
    last_updated_timestamp: String = "LastUpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("AppInstanceArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("chime:DescribeChannelFlow", "chime:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ChannelFlow {
    /// `AppInstanceArn`, required: `ChimeAppInstanceArn`, 5 to 1600 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channelflow.html#cfn-chime-channelflow-appinstancearn)
    #[formwork(
        name = "AppInstanceArn", required, min_length = 5, max_length = 1600,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub app_instance_arn: Prop<accepts::ChimeAppInstanceArn>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channelflow.html#cfn-chime-channelflow-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Processors`, required: a list, 1 to 3 items; each `Processor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channelflow.html#cfn-chime-channelflow-processors)
    #[formwork(name = "Processors", required, min_items = 1, max_items = 3)]
    pub processors: Prop<Vec<Processor>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-channelflow.html#cfn-chime-channelflow-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Chime::ChannelFlow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FallbackAction {
    /// `CONTINUE`
    #[formwork(name = "CONTINUE")]
    Continue,
    /// `ABORT`
    #[formwork(name = "ABORT")]
    Abort,
}

/// The listed values of some text within `AWS::Chime::ChannelFlow`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InvocationType {
    /// `ASYNC`
    #[formwork(name = "ASYNC")]
    Async,
}

/// An object within `AWS::Chime::ChannelFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaConfiguration {
    /// `InvocationType`, required: `InvocationType`. Variants: `Async`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-channelflow-lambdaconfiguration.html#cfn-chime-channelflow-lambdaconfiguration-invocationtype)
    #[formwork(name = "InvocationType", required)]
    pub invocation_type: Prop<InvocationType>,
    /// `ResourceArn`, required: `FunctionArn`, 15 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-channelflow-lambdaconfiguration.html#cfn-chime-channelflow-lambdaconfiguration-resourcearn)
    #[formwork(
        name = "ResourceArn", required, min_length = 15, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:lambda:[a-z]{2}-[a-z]+-\d{1}:\d{12}:function:[a-zA-Z0-9\-_\.]+(:(\$LATEST|[a-zA-Z0-9\-_]+))?$",
    )]
    pub resource_arn: Prop<accepts::FunctionArn>,
}

/// An object within `AWS::Chime::ChannelFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct Processor {
    /// `Configuration`, required: `ProcessorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-channelflow-processor.html#cfn-chime-channelflow-processor-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<ProcessorConfiguration>,
    /// `ExecutionOrder`, required: an integer, 1 to 3. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-channelflow-processor.html#cfn-chime-channelflow-processor-executionorder)
    #[formwork(name = "ExecutionOrder", required, min = 1, max = 3)]
    pub execution_order: Prop<i64>,
    /// `FallbackAction`, required: `FallbackAction`. Variants: `Continue`, `Abort`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-channelflow-processor.html#cfn-chime-channelflow-processor-fallbackaction)
    #[formwork(name = "FallbackAction", required)]
    pub fallback_action: Prop<FallbackAction>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-channelflow-processor.html#cfn-chime-channelflow-processor-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
}

/// An object within `AWS::Chime::ChannelFlow`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProcessorConfiguration {
    /// `Lambda`, required: `LambdaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-channelflow-processorconfiguration.html#cfn-chime-channelflow-processorconfiguration-lambda)
    #[formwork(name = "Lambda", required)]
    pub lambda: Prop<LambdaConfiguration>,
}
