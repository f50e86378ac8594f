// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::DedicatedIpPool` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::DedicatedIpPool`.
///
/// `Ref` gives its `PoolName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-dedicatedippool.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::DedicatedIpPool", reference = kinds::SesDedicatedIpPoolName)]
#[formwork(attributes(
    pool_name: kinds::SesDedicatedIpPoolName = Ref,
))]
#[formwork(stands_for(
    kinds::SesDedicatedIpPoolName = Ref,
    accepts::SesDedicatedIpPoolName = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("PoolName"), physical_name("PoolName"),
    create_only("PoolName"), maybe_create_only("ScalingMode"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:GetDedicatedIpPool", "ses:GetDedicatedIps", "ses:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DedicatedIpPool {
    /// `PoolName`: text, matching `^[a-z0-9_-]{0,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-dedicatedippool.html#cfn-ses-dedicatedippool-poolname)
    #[formwork(name = "PoolName", pattern = "^[a-z0-9_-]{0,64}$")]
    pub pool_name: Prop<String>,
    /// `ScalingMode`: text, matching `^(STANDARD|MANAGED)$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-dedicatedippool.html#cfn-ses-dedicatedippool-scalingmode)
    #[formwork(name = "ScalingMode", pattern = "^(STANDARD|MANAGED)$")]
    pub scaling_mode: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-dedicatedippool.html#cfn-ses-dedicatedippool-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
