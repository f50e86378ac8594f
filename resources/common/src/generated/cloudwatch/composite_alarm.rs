// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::CompositeAlarm` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::alarm::ActionConfiguration;
pub use super::alarm::AlarmTagsPropagation;
pub use super::alarm::AlarmTagsPropagationBuilder;
pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::CloudWatch::CompositeAlarm`.
///
/// `Ref` gives its `AlarmName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::CompositeAlarm", reference = kinds::CloudWatchCompositeAlarmName)]
#[formwork(attributes(
    alarm_name: kinds::CloudWatchCompositeAlarmName = Ref,
    arn: kinds::CloudWatchCompositeAlarmArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::CloudWatchCompositeAlarmArn = "Arn",
    kinds::CloudWatchCompositeAlarmName = Ref,
    accepts::CloudWatchAlarmArnOrSimilar = "Arn",
    accepts::CloudWatchAlarmNameOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AlarmName"), physical_name("AlarmName"), create_only("AlarmName"),
    read_permissions("cloudwatch:DescribeAlarms", "cloudwatch:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct CompositeAlarm {
    /// `ActionConfiguration`: `ActionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html#cfn-cloudwatch-compositealarm-actionconfiguration)
    #[formwork(name = "ActionConfiguration")]
    pub action_configuration: Prop<ActionConfiguration>,
    /// `ActionsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html#cfn-cloudwatch-compositealarm-actionsenabled)
    #[formwork(name = "ActionsEnabled")]
    pub actions_enabled: Prop<bool>,
    /// `ActionsSuppressor`: text, 1 to 1600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html#cfn-cloudwatch-compositealarm-actionssuppressor)
    #[formwork(name = "ActionsSuppressor", min_length = 1, max_length = 1600)]
    pub actions_suppressor: Prop<String>,
    /// `ActionsSuppressorExtensionPeriod`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html#cfn-cloudwatch-compositealarm-actionssuppressorextensionperiod)
    #[formwork(name = "ActionsSuppressorExtensionPeriod", min = 0)]
    pub actions_suppressor_extension_period: Prop<i64>,
    /// `ActionsSuppressorWaitPeriod`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html#cfn-cloudwatch-compositealarm-actionssuppressorwaitperiod)
    #[formwork(name = "ActionsSuppressorWaitPeriod", min = 0)]
    pub actions_suppressor_wait_period: Prop<i64>,
    /// `AlarmActions`: a list, at most 5 items; each an ARN, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html#cfn-cloudwatch-compositealarm-alarmactions)
    #[formwork(name = "AlarmActions", max_items = 5, items(min_length = 1, max_length = 1024))]
    pub alarm_actions: Prop<Vec<AnyArn>>,
    /// `AlarmDescription`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html#cfn-cloudwatch-compositealarm-alarmdescription)
    #[formwork(name = "AlarmDescription", max_length = 1024)]
    pub alarm_description: Prop<String>,
    /// `AlarmName`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html#cfn-cloudwatch-compositealarm-alarmname)
    #[formwork(name = "AlarmName", min_length = 1, max_length = 255)]
    pub alarm_name: Prop<String>,
    /// `AlarmRule`, required: text, 1 to 10240 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html#cfn-cloudwatch-compositealarm-alarmrule)
    #[formwork(name = "AlarmRule", required, min_length = 1, max_length = 10240)]
    pub alarm_rule: Prop<String>,
    /// `InsufficientDataActions`: a list, at most 5 items; each an ARN, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html#cfn-cloudwatch-compositealarm-insufficientdataactions)
    #[formwork(name = "InsufficientDataActions", max_items = 5, items(min_length = 1, max_length = 1024))]
    pub insufficient_data_actions: Prop<Vec<AnyArn>>,
    /// `OKActions`: a list, at most 5 items; each an ARN, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html#cfn-cloudwatch-compositealarm-okactions)
    #[formwork(name = "OKActions", max_items = 5, items(min_length = 1, max_length = 1024))]
    pub ok_actions: Prop<Vec<AnyArn>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-compositealarm.html#cfn-cloudwatch-compositealarm-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
