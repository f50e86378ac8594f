// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppRunner::AutoScalingConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::AppRunner::AutoScalingConfiguration`.
///
/// `Ref` gives its `AutoScalingConfigurationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-autoscalingconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::AppRunner::AutoScalingConfiguration",
    reference = kinds::AppRunnerAutoScalingConfigurationArn,
)]
#[formwork(attributes(
    auto_scaling_configuration_arn: kinds::AppRunnerAutoScalingConfigurationArn = "AutoScalingConfigurationArn",
    auto_scaling_configuration_revision: i64 = "AutoScalingConfigurationRevision",
    latest: bool = "Latest",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AppRunnerAutoScalingConfigurationArn = Ref,
    accepts::AppRunnerAutoScalingConfigurationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("AutoScalingConfigurationArn"),
    create_only("AutoScalingConfigurationName", "MaxConcurrency", "MaxSize", "MinSize", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "apprunner:DescribeAutoScalingConfiguration", "apprunner:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct AutoScalingConfiguration {
    /// `AutoScalingConfigurationName`: text, 4 to 32 characters, matching `[A-Za-z0-9][A-Za-z0-9\-_]{3,31}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-autoscalingconfiguration.html#cfn-apprunner-autoscalingconfiguration-autoscalingconfigurationname)
    #[formwork(
        name = "AutoScalingConfigurationName", min_length = 4, max_length = 32,
        pattern = r"[A-Za-z0-9][A-Za-z0-9\-_]{3,31}",
    )]
    pub auto_scaling_configuration_name: Prop<String>,
    /// `MaxConcurrency`: an integer, 1 to 200. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-autoscalingconfiguration.html#cfn-apprunner-autoscalingconfiguration-maxconcurrency)
    #[formwork(name = "MaxConcurrency", min = 1, max = 200)]
    pub max_concurrency: Prop<i64>,
    /// `MaxSize`: an integer, at least 1. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-autoscalingconfiguration.html#cfn-apprunner-autoscalingconfiguration-maxsize)
    #[formwork(name = "MaxSize", min = 1)]
    pub max_size: Prop<i64>,
    /// `MinSize`: an integer, 1 to 25. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-autoscalingconfiguration.html#cfn-apprunner-autoscalingconfiguration-minsize)
    #[formwork(name = "MinSize", min = 1, max = 25)]
    pub min_size: Prop<i64>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-autoscalingconfiguration.html#cfn-apprunner-autoscalingconfiguration-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 128 characters, matching `^(?!aws:).+$`.
    #[formwork(name = "Key", min_length = 1, max_length = 128, pattern = "^(?!aws:).+$")]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
