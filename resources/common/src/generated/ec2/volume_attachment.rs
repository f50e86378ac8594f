// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VolumeAttachment` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::VolumeAttachment`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volumeattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VolumeAttachment")]
#[formwork(
    identifier("VolumeId", "InstanceId"), physical_name("VolumeId", "InstanceId"),
    create_only("Device", "EbsCardIndex", "InstanceId", "VolumeId"),
    read_permissions("ec2:DescribeVolumes"),
)]
#[non_exhaustive]
pub struct VolumeAttachment {
    /// `Device`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volumeattachment.html#cfn-ec2-volumeattachment-device)
    #[formwork(name = "Device")]
    pub device: Prop<String>,
    /// `EbsCardIndex`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volumeattachment.html#cfn-ec2-volumeattachment-ebscardindex)
    #[formwork(name = "EbsCardIndex")]
    pub ebs_card_index: Prop<i64>,
    /// `InstanceId`, required: `InstanceId` or `Ec2SqlHaStandbyDetectedInstanceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volumeattachment.html#cfn-ec2-volumeattachment-instanceid)
    #[formwork(name = "InstanceId", required)]
    pub instance_id: Prop<accepts::InstanceIdOrEc2SqlHaStandbyDetectedInstanceId>,
    /// `VolumeId`, required: `VolumeId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-volumeattachment.html#cfn-ec2-volumeattachment-volumeid)
    #[formwork(name = "VolumeId", required)]
    pub volume_id: Prop<accepts::VolumeId>,
}
