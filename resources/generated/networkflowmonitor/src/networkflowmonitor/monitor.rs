// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkFlowMonitor::Monitor` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::NetworkFlowMonitor::Monitor`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-monitor.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkFlowMonitor::Monitor", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    modified_at: String = "ModifiedAt",
    monitor_status: String = "MonitorStatus",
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
    read_permissions("networkflowmonitor:GetMonitor", "networkflowmonitor:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Monitor {
    /// `LocalResources`, required: a list, at least 1 item; each `MonitorLocalResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-monitor.html#cfn-networkflowmonitor-monitor-localresources)
    #[formwork(name = "LocalResources", required, min_items = 1)]
    pub local_resources: Prop<Vec<MonitorLocalResource>>,
    /// `MonitorName`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9_.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-monitor.html#cfn-networkflowmonitor-monitor-monitorname)
    #[formwork(
        name = "MonitorName", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z0-9_.-]+$",
    )]
    pub monitor_name: Prop<String>,
    /// `RemoteResources`: a list; each `MonitorRemoteResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-monitor.html#cfn-networkflowmonitor-monitor-remoteresources)
    #[formwork(name = "RemoteResources")]
    pub remote_resources: Prop<Vec<MonitorRemoteResource>>,
    /// `ScopeArn`: `NetworkFlowMonitorScopeArn`, 20 to 2048 characters, matching `^arn:.*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-monitor.html#cfn-networkflowmonitor-monitor-scopearn)
    #[formwork(name = "ScopeArn", min_length = 20, max_length = 2048, pattern = "^arn:.*$")]
    pub scope_arn: Prop<accepts::NetworkFlowMonitorScopeArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-monitor.html#cfn-networkflowmonitor-monitor-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::NetworkFlowMonitor::Monitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitorLocalResource {
    /// `Identifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkflowmonitor-monitor-monitorlocalresource.html#cfn-networkflowmonitor-monitor-monitorlocalresource-identifier)
    #[formwork(name = "Identifier", required)]
    pub identifier: Prop<String>,
    /// `Type`, required: `MonitorLocalResourceType`. Variants: `AwsEc2Vpc`, `AwsAvailabilityZone`, `AwsEc2Subnet`, `AwsRegion`, `AwsEksCluster`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkflowmonitor-monitor-monitorlocalresource.html#cfn-networkflowmonitor-monitor-monitorlocalresource-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MonitorLocalResourceType>,
}

/// The listed values of some text within `AWS::NetworkFlowMonitor::Monitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MonitorLocalResourceType {
    /// `AWS::EC2::VPC`
    #[formwork(name = "AWS::EC2::VPC")]
    AwsEc2Vpc,
    /// `AWS::AvailabilityZone`
    #[formwork(name = "AWS::AvailabilityZone")]
    AwsAvailabilityZone,
    /// `AWS::EC2::Subnet`
    #[formwork(name = "AWS::EC2::Subnet")]
    AwsEc2Subnet,
    /// `AWS::Region`
    #[formwork(name = "AWS::Region")]
    AwsRegion,
    /// `AWS::EKS::Cluster`
    #[formwork(name = "AWS::EKS::Cluster")]
    AwsEksCluster,
}

/// An object within `AWS::NetworkFlowMonitor::Monitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct MonitorRemoteResource {
    /// `Identifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkflowmonitor-monitor-monitorremoteresource.html#cfn-networkflowmonitor-monitor-monitorremoteresource-identifier)
    #[formwork(name = "Identifier", required)]
    pub identifier: Prop<String>,
    /// `Type`, required: `MonitorRemoteResourceType`. Variants: `AwsEc2Vpc`, `AwsAvailabilityZone`, `AwsEc2Subnet`, `AwsAwsService`, `AwsRegion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkflowmonitor-monitor-monitorremoteresource.html#cfn-networkflowmonitor-monitor-monitorremoteresource-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MonitorRemoteResourceType>,
}

/// The listed values of some text within `AWS::NetworkFlowMonitor::Monitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MonitorRemoteResourceType {
    /// `AWS::EC2::VPC`
    #[formwork(name = "AWS::EC2::VPC")]
    AwsEc2Vpc,
    /// `AWS::AvailabilityZone`
    #[formwork(name = "AWS::AvailabilityZone")]
    AwsAvailabilityZone,
    /// `AWS::EC2::Subnet`
    #[formwork(name = "AWS::EC2::Subnet")]
    AwsEc2Subnet,
    /// `AWS::AWSService`
    #[formwork(name = "AWS::AWSService")]
    AwsAwsService,
    /// `AWS::Region`
    #[formwork(name = "AWS::Region")]
    AwsRegion,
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
