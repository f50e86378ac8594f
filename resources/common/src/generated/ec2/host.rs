// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::Host` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::Host`.
///
/// `Ref` gives its `HostId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-host.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::Host", reference = kinds::Ec2HostId)]
#[formwork(attributes(
    host_id: kinds::Ec2HostId = "HostId",
))]
#[formwork(stands_for(
    kinds::Ec2HostId = Ref,
    accepts::Ec2HostId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("HostId"),
    create_only("AssetId", "AvailabilityZone", "InstanceFamily", "InstanceType", "OutpostArn"),
    read_permissions("ec2:DescribeHosts"),
)]
#[non_exhaustive]
pub struct Host {
    /// `AssetId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-host.html#cfn-ec2-host-assetid)
    #[formwork(name = "AssetId")]
    pub asset_id: Prop<String>,
    /// `AutoPlacement`: `AutoPlacement`. Variants: `On`, `Off`. Default: `on`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-host.html#cfn-ec2-host-autoplacement)
    #[formwork(name = "AutoPlacement")]
    pub auto_placement: Prop<AutoPlacement>,
    /// `AvailabilityZone`, required: `AvailabilityZoneName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-host.html#cfn-ec2-host-availabilityzone)
    #[formwork(name = "AvailabilityZone", required)]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `HostMaintenance`: `HostMaintenance`. Variants: `On`, `Off`. Default: `off`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-host.html#cfn-ec2-host-hostmaintenance)
    #[formwork(name = "HostMaintenance")]
    pub host_maintenance: Prop<HostMaintenance>,
    /// `HostRecovery`: `HostRecovery`. Variants: `On`, `Off`. Default: `off`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-host.html#cfn-ec2-host-hostrecovery)
    #[formwork(name = "HostRecovery")]
    pub host_recovery: Prop<HostRecovery>,
    /// `InstanceFamily`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-host.html#cfn-ec2-host-instancefamily)
    #[formwork(name = "InstanceFamily")]
    pub instance_family: Prop<String>,
    /// `InstanceType`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-host.html#cfn-ec2-host-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<String>,
    /// `OutpostArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-host.html#cfn-ec2-host-outpostarn)
    #[formwork(name = "OutpostArn")]
    pub outpost_arn: Prop<AnyArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-host.html#cfn-ec2-host-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::Host`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoPlacement {
    /// `on`
    #[formwork(name = "on")]
    On,
    /// `off`
    #[formwork(name = "off")]
    Off,
}

/// The listed values of some text within `AWS::EC2::Host`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HostMaintenance {
    /// `on`
    #[formwork(name = "on")]
    On,
    /// `off`
    #[formwork(name = "off")]
    Off,
}

/// The listed values of some text within `AWS::EC2::Host`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HostRecovery {
    /// `on`
    #[formwork(name = "on")]
    On,
    /// `off`
    #[formwork(name = "off")]
    Off,
}
