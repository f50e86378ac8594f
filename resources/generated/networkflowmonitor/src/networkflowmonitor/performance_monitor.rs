// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkFlowMonitor::PerformanceMonitor` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::monitor::Tag;
pub use super::monitor::TagBuilder;

/// `AWS::NetworkFlowMonitor::PerformanceMonitor`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-performancemonitor.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkFlowMonitor::PerformanceMonitor", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    modified_at: String = "ModifiedAt",
    monitor_status: String = "MonitorStatus",
    monitor_type: String = "MonitorType",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("MonitorName"),
    create_only("MonitorName", "ScopeArn"), write_only("ScopeArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "networkflowmonitor:GetPerformanceMonitor", "networkflowmonitor:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct PerformanceMonitor {
    /// `MonitorName`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9_.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-performancemonitor.html#cfn-networkflowmonitor-performancemonitor-monitorname)
    #[formwork(
        name = "MonitorName", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z0-9_.-]+$",
    )]
    pub monitor_name: Prop<String>,
    /// `ScopeArn`: `NetworkFlowMonitorScopeArn`, 20 to 2048 characters, matching `^arn:.*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-performancemonitor.html#cfn-networkflowmonitor-performancemonitor-scopearn)
    #[formwork(name = "ScopeArn", min_length = 20, max_length = 2048, pattern = "^arn:.*$")]
    pub scope_arn: Prop<accepts::NetworkFlowMonitorScopeArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-performancemonitor.html#cfn-networkflowmonitor-performancemonitor-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Targets`, required: a list, 1 to 100 items; each `PerformanceMonitorTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-performancemonitor.html#cfn-networkflowmonitor-performancemonitor-targets)
    #[formwork(name = "Targets", required, min_items = 1, max_items = 100)]
    pub targets: Prop<Vec<PerformanceMonitorTarget>>,
}

/// An object within `AWS::NetworkFlowMonitor::PerformanceMonitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct PerformanceMonitorTarget {
    /// `Identifier`, required: an ARN, 20 to 128 characters, matching `^arn:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkflowmonitor-performancemonitor-performancemonitortarget.html#cfn-networkflowmonitor-performancemonitor-performancemonitortarget-identifier)
    #[formwork(name = "Identifier", required, min_length = 20, max_length = 128, pattern = "^arn:.*$")]
    pub identifier: Prop<AnyArn>,
    /// `Type`, required: `PerformanceMonitorTargetType`. Variants: `AwsEc2Vpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkflowmonitor-performancemonitor-performancemonitortarget.html#cfn-networkflowmonitor-performancemonitor-performancemonitortarget-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PerformanceMonitorTargetType>,
}

/// The listed values of some text within `AWS::NetworkFlowMonitor::PerformanceMonitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PerformanceMonitorTargetType {
    /// `AWS::EC2::VPC`
    #[formwork(name = "AWS::EC2::VPC")]
    AwsEc2Vpc,
}
