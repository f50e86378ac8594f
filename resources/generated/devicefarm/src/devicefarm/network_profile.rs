// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DeviceFarm::NetworkProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::device_pool::Tag;
pub use super::device_pool::TagBuilder;

/// `AWS::DeviceFarm::NetworkProfile`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DeviceFarm::NetworkProfile", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("ProjectArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("devicefarm:GetNetworkProfile", "devicefarm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct NetworkProfile {
    /// `Description`: text, 1 to 16384 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html#cfn-devicefarm-networkprofile-description)
    #[formwork(name = "Description", min_length = 1, max_length = 16384)]
    pub description: Prop<String>,
    /// `DownlinkBandwidthBits`: an integer, 0 to 104857600. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html#cfn-devicefarm-networkprofile-downlinkbandwidthbits)
    #[formwork(name = "DownlinkBandwidthBits", min = 0, max = 104857600)]
    pub downlink_bandwidth_bits: Prop<i64>,
    /// `DownlinkDelayMs`: an integer, 0 to 2000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html#cfn-devicefarm-networkprofile-downlinkdelayms)
    #[formwork(name = "DownlinkDelayMs", min = 0, max = 2000)]
    pub downlink_delay_ms: Prop<i64>,
    /// `DownlinkJitterMs`: an integer, 0 to 2000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html#cfn-devicefarm-networkprofile-downlinkjitterms)
    #[formwork(name = "DownlinkJitterMs", min = 0, max = 2000)]
    pub downlink_jitter_ms: Prop<i64>,
    /// `DownlinkLossPercent`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html#cfn-devicefarm-networkprofile-downlinklosspercent)
    #[formwork(name = "DownlinkLossPercent", min = 0, max = 100)]
    pub downlink_loss_percent: Prop<i64>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html#cfn-devicefarm-networkprofile-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `ProjectArn`, required: `DeviceFarmProjectArn` or `DeviceFarmTestGridProjectArn`, 32 to 1011 characters, matching `^arn:.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html#cfn-devicefarm-networkprofile-projectarn)
    #[formwork(name = "ProjectArn", required, min_length = 32, max_length = 1011, pattern = "^arn:.+")]
    pub project_arn: Prop<accepts::DeviceFarmProjectArnOrSimilar>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html#cfn-devicefarm-networkprofile-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UplinkBandwidthBits`: an integer, 0 to 104857600. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html#cfn-devicefarm-networkprofile-uplinkbandwidthbits)
    #[formwork(name = "UplinkBandwidthBits", min = 0, max = 104857600)]
    pub uplink_bandwidth_bits: Prop<i64>,
    /// `UplinkDelayMs`: an integer, 0 to 2000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html#cfn-devicefarm-networkprofile-uplinkdelayms)
    #[formwork(name = "UplinkDelayMs", min = 0, max = 2000)]
    pub uplink_delay_ms: Prop<i64>,
    /// `UplinkJitterMs`: an integer, 0 to 2000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html#cfn-devicefarm-networkprofile-uplinkjitterms)
    #[formwork(name = "UplinkJitterMs", min = 0, max = 2000)]
    pub uplink_jitter_ms: Prop<i64>,
    /// `UplinkLossPercent`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-networkprofile.html#cfn-devicefarm-networkprofile-uplinklosspercent)
    #[formwork(name = "UplinkLossPercent", min = 0, max = 100)]
    pub uplink_loss_percent: Prop<i64>,
}
