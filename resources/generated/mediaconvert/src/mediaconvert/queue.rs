// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MediaConvert::Queue` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::MediaConvert::Queue`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-queue.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MediaConvert::Queue", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mediaconvert:GetQueue", "mediaconvert:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Queue {
    /// `ConcurrentJobs`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-queue.html#cfn-mediaconvert-queue-concurrentjobs)
    #[formwork(name = "ConcurrentJobs")]
    pub concurrent_jobs: Prop<i64>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-queue.html#cfn-mediaconvert-queue-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `MaximumConcurrentFeeds`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-queue.html#cfn-mediaconvert-queue-maximumconcurrentfeeds)
    #[formwork(name = "MaximumConcurrentFeeds", min = 0)]
    pub maximum_concurrent_feeds: Prop<i64>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-queue.html#cfn-mediaconvert-queue-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `PricingPlan`: `PricingPlan`. Variants: `OnDemand`, `Reserved`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-queue.html#cfn-mediaconvert-queue-pricingplan)
    #[formwork(name = "PricingPlan")]
    pub pricing_plan: Prop<PricingPlan>,
    /// `Status`: `QueueStatus`. Variants: `Active`, `Paused`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-queue.html#cfn-mediaconvert-queue-status)
    #[formwork(name = "Status")]
    pub status: Prop<QueueStatus>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mediaconvert-queue.html#cfn-mediaconvert-queue-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::MediaConvert::Queue`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PricingPlan {
    /// `ON_DEMAND`
    #[formwork(name = "ON_DEMAND")]
    OnDemand,
    /// `RESERVED`
    #[formwork(name = "RESERVED")]
    Reserved,
}

/// The listed values of some text within `AWS::MediaConvert::Queue`.
#[derive(Enum)]
#[non_exhaustive]
pub enum QueueStatus {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `PAUSED`
    #[formwork(name = "PAUSED")]
    Paused,
}
