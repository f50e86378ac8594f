// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Shield::ProtectionGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::protection::Tag;
pub use super::protection::TagBuilder;

/// `AWS::Shield::ProtectionGroup`.
///
/// `Ref` gives its `ProtectionGroupArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protectiongroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Shield::ProtectionGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    protection_group_arn: kinds::OtherArn = "ProtectionGroupArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("ProtectionGroupArn"),
    create_only("ProtectionGroupId"),
    absent_from("ap-east-2", "cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("shield:DescribeProtectionGroup", "shield:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ProtectionGroup {
    /// `Aggregation`, required: `Aggregation`. Variants: `Sum`, `Mean`, `Max`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protectiongroup.html#cfn-shield-protectiongroup-aggregation)
    #[formwork(name = "Aggregation", required)]
    pub aggregation: Prop<Aggregation>,
    /// `Members`: a list, at most 10000 items; each an ARN, 1 to 2048 characters, matching `^arn:aws[a-z\-]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protectiongroup.html#cfn-shield-protectiongroup-members)
    #[formwork(
        name = "Members", max_items = 10000,
        items(min_length = 1, max_length = 2048, pattern = r"^arn:aws[a-z\-]*"),
    )]
    pub members: Prop<Vec<AnyArn>>,
    /// `Pattern`, required: `Pattern`. Variants: `All`, `Arbitrary`, `ByResourceType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protectiongroup.html#cfn-shield-protectiongroup-pattern)
    #[formwork(name = "Pattern", required)]
    pub pattern: Prop<Pattern>,
    /// `ProtectionGroupId`, required: text, 1 to 36 characters, matching `[a-zA-Z0-9\-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protectiongroup.html#cfn-shield-protectiongroup-protectiongroupid)
    #[formwork(
        name = "ProtectionGroupId", required, min_length = 1, max_length = 36,
        pattern = r"[a-zA-Z0-9\-]*",
    )]
    pub protection_group_id: Prop<String>,
    /// `ResourceType`: `ResourceType`. Variants: `CloudfrontDistribution`, `Route53HostedZone`, `ElasticIpAllocation`, `ClassicLoadBalancer`, `ApplicationLoadBalancer`, `GlobalAccelerator`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protectiongroup.html#cfn-shield-protectiongroup-resourcetype)
    #[formwork(name = "ResourceType")]
    pub resource_type: Prop<ResourceType>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-protectiongroup.html#cfn-shield-protectiongroup-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Shield::ProtectionGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Aggregation {
    /// `SUM`
    #[formwork(name = "SUM")]
    Sum,
    /// `MEAN`
    #[formwork(name = "MEAN")]
    Mean,
    /// `MAX`
    #[formwork(name = "MAX")]
    Max,
}

/// The listed values of some text within `AWS::Shield::ProtectionGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Pattern {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `ARBITRARY`
    #[formwork(name = "ARBITRARY")]
    Arbitrary,
    /// `BY_RESOURCE_TYPE`
    #[formwork(name = "BY_RESOURCE_TYPE")]
    ByResourceType,
}

/// The listed values of some text within `AWS::Shield::ProtectionGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `CLOUDFRONT_DISTRIBUTION`
    #[formwork(name = "CLOUDFRONT_DISTRIBUTION")]
    CloudfrontDistribution,
    /// `ROUTE_53_HOSTED_ZONE`
    #[formwork(name = "ROUTE_53_HOSTED_ZONE")]
    Route53HostedZone,
    /// `ELASTIC_IP_ALLOCATION`
    #[formwork(name = "ELASTIC_IP_ALLOCATION")]
    ElasticIpAllocation,
    /// `CLASSIC_LOAD_BALANCER`
    #[formwork(name = "CLASSIC_LOAD_BALANCER")]
    ClassicLoadBalancer,
    /// `APPLICATION_LOAD_BALANCER`
    #[formwork(name = "APPLICATION_LOAD_BALANCER")]
    ApplicationLoadBalancer,
    /// `GLOBAL_ACCELERATOR`
    #[formwork(name = "GLOBAL_ACCELERATOR")]
    GlobalAccelerator,
}
