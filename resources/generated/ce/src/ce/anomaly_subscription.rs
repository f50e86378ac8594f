// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CE::AnomalySubscription` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::anomaly_monitor::ResourceTag;
pub use super::anomaly_monitor::ResourceTagBuilder;

/// `AWS::CE::AnomalySubscription`.
///
/// `Ref` gives its `SubscriptionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalysubscription.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CE::AnomalySubscription", reference = kinds::OtherArn)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    subscription_arn: kinds::OtherArn = "SubscriptionArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "ResourceTags", identifier("SubscriptionArn"), create_only("ResourceTags"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("ce:GetAnomalySubscriptions", "ce:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AnomalySubscription {
    /// `Frequency`, required: `Frequency`. Variants: `Daily`, `Immediate`, `Weekly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalysubscription.html#cfn-ce-anomalysubscription-frequency)
    #[formwork(name = "Frequency", required)]
    pub frequency: Prop<Frequency>,
    /// `MonitorArnList`, required: a list; each `CeAnomalyMonitorArn`, matching `^arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:[-a-zA-Z0-9/:_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalysubscription.html#cfn-ce-anomalysubscription-monitorarnlist)
    #[formwork(
        name = "MonitorArnList", required,
        items(pattern = "^arn:aws[-a-z0-9]*:[a-z0-9]+:[-a-z0-9]*:[0-9]{12}:[-a-zA-Z0-9/:_]+$"),
    )]
    pub monitor_arn_list: Prop<Vec<accepts::CeAnomalyMonitorArn>>,
    /// `ResourceTags`: a list, at most 200 items; each `ResourceTag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalysubscription.html#cfn-ce-anomalysubscription-resourcetags)
    #[formwork(name = "ResourceTags", max_items = 200)]
    pub resource_tags: Prop<Vec<ResourceTag>>,
    /// `Subscribers`, required: a list; each `Subscriber`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalysubscription.html#cfn-ce-anomalysubscription-subscribers)
    #[formwork(name = "Subscribers", required)]
    pub subscribers: Prop<Vec<Subscriber>>,
    /// `SubscriptionName`, required: text, at most 1024 characters, matching `[\S\s]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalysubscription.html#cfn-ce-anomalysubscription-subscriptionname)
    #[formwork(name = "SubscriptionName", required, max_length = 1024, pattern = r"[\S\s]*")]
    pub subscription_name: Prop<String>,
    /// `Threshold`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalysubscription.html#cfn-ce-anomalysubscription-threshold)
    #[formwork(name = "Threshold", min = 0)]
    pub threshold: Prop<f64>,
    /// `ThresholdExpression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ce-anomalysubscription.html#cfn-ce-anomalysubscription-thresholdexpression)
    #[formwork(name = "ThresholdExpression")]
    pub threshold_expression: Prop<String>,
}

/// The listed values of some text within `AWS::CE::AnomalySubscription`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Frequency {
    /// `DAILY`
    #[formwork(name = "DAILY")]
    Daily,
    /// `IMMEDIATE`
    #[formwork(name = "IMMEDIATE")]
    Immediate,
    /// `WEEKLY`
    #[formwork(name = "WEEKLY")]
    Weekly,
}

/// An object within `AWS::CE::AnomalySubscription`.
#[derive(Property)]
#[non_exhaustive]
pub struct Subscriber {
    /// `Address`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ce-anomalysubscription-subscriber.html#cfn-ce-anomalysubscription-subscriber-address)
    #[formwork(
        name = "Address", required,
        pattern = "(^[a-zA-Z0-9.!#$%&'*+=?^_‘{|}~-]+@[a-zA-Z0-9_-]+(\\.[a-zA-Z0-9_-]+)+$)|(^arn:(aws[a-zA-Z-]*):sns:[a-zA-Z0-9-]+:[0-9]{12}:[a-zA-Z0-9_-]+(\\.fifo)?$)",
    )]
    pub address: Prop<String>,
    /// `Type`, required: `SubscriberType`. Variants: `Email`, `Sns`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ce-anomalysubscription-subscriber.html#cfn-ce-anomalysubscription-subscriber-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SubscriberType>,
}

/// The listed values of some text within `AWS::CE::AnomalySubscription`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SubscriberType {
    /// `EMAIL`
    #[formwork(name = "EMAIL")]
    Email,
    /// `SNS`
    #[formwork(name = "SNS")]
    Sns,
}
