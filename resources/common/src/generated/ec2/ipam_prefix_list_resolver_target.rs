// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::IPAMPrefixListResolverTarget` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::IPAMPrefixListResolverTarget`.
///
/// `Ref` gives its `IpamPrefixListResolverTargetId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolvertarget.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::IPAMPrefixListResolverTarget", reference = kinds::OtherId)]
#[formwork(attributes(
    ipam_prefix_list_resolver_target_arn: kinds::OtherArn = "IpamPrefixListResolverTargetArn",
    ipam_prefix_list_resolver_target_id: kinds::OtherId = "IpamPrefixListResolverTargetId",
))]
#[formwork(stands_for(
    AnyArn = "IpamPrefixListResolverTargetArn",
))]
#[formwork(
    tags = "Tags", identifier("IpamPrefixListResolverTargetId"),
    create_only("IpamPrefixListResolverId", "PrefixListId", "PrefixListRegion"),
    absent_from("me-central-1"), read_permissions("ec2:DescribeIpamPrefixListResolverTargets"),
)]
#[non_exhaustive]
pub struct IpamPrefixListResolverTarget {
    /// `DesiredVersion`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolvertarget.html#cfn-ec2-ipamprefixlistresolvertarget-desiredversion)
    #[formwork(name = "DesiredVersion")]
    pub desired_version: Prop<i64>,
    /// `IpamPrefixListResolverId`, required: `Ec2IpamPrefixListResolverId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolvertarget.html#cfn-ec2-ipamprefixlistresolvertarget-ipamprefixlistresolverid)
    #[formwork(name = "IpamPrefixListResolverId", required)]
    pub ipam_prefix_list_resolver_id: Prop<accepts::Ec2IpamPrefixListResolverId>,
    /// `PrefixListId`, required: `PrefixListId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolvertarget.html#cfn-ec2-ipamprefixlistresolvertarget-prefixlistid)
    #[formwork(name = "PrefixListId", required)]
    pub prefix_list_id: Prop<accepts::PrefixListId>,
    /// `PrefixListRegion`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolvertarget.html#cfn-ec2-ipamprefixlistresolvertarget-prefixlistregion)
    #[formwork(name = "PrefixListRegion", required)]
    pub prefix_list_region: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolvertarget.html#cfn-ec2-ipamprefixlistresolvertarget-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrackLatestVersion`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-ipamprefixlistresolvertarget.html#cfn-ec2-ipamprefixlistresolvertarget-tracklatestversion)
    #[formwork(name = "TrackLatestVersion", required)]
    pub track_latest_version: Prop<bool>,
}
