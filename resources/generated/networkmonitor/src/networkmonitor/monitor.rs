// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkMonitor::Monitor` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::NetworkMonitor::Monitor`.
///
/// `Ref` gives its `MonitorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmonitor-monitor.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkMonitor::Monitor", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    modified_at: String = "ModifiedAt",
    monitor_arn: kinds::OtherArn = "MonitorArn",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("MonitorArn"), physical_name("MonitorName"),
    create_only("MonitorName"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("networkmonitor:GetMonitor", "networkmonitor:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Monitor {
    /// `AggregationPeriod`: an integer, at least 30, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmonitor-monitor.html#cfn-networkmonitor-monitor-aggregationperiod)
    #[formwork(name = "AggregationPeriod", min = 30)]
    pub aggregation_period: Prop<i64>,
    /// `MonitorName`, required: text, 1 to 200 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmonitor-monitor.html#cfn-networkmonitor-monitor-monitorname)
    #[formwork(
        name = "MonitorName", required, min_length = 1, max_length = 200,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub monitor_name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkmonitor-monitor.html#cfn-networkmonitor-monitor-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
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
