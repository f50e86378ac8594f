// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Outposts::Outpost` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Outposts::Outpost`.
///
/// Set at least one of `AvailabilityZone`, `AvailabilityZoneId`.
///
/// `Ref` gives its `OutpostArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-outpost.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Outposts::Outpost", reference = kinds::OutpostsOutpostArn)]
#[formwork(attributes(
    life_cycle_status: String = "LifeCycleStatus",
    outpost_arn: kinds::OutpostsOutpostArn = "OutpostArn",
    outpost_id: kinds::OtherId = "OutpostId",
    owner_id: String = "OwnerId",
    site_arn: String = "SiteArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::OutpostsOutpostArn = Ref,
    accepts::OutpostsOutpostArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("OutpostArn"),
    create_only("AvailabilityZone", "AvailabilityZoneId", "SiteId"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "me-central-1",
    ),
    read_permissions("outposts:GetOutpost"),
)]
#[formwork(at_least_one_of("AvailabilityZone", "AvailabilityZoneId"))]
#[non_exhaustive]
pub struct Outpost {
    /// `AvailabilityZone`: `AvailabilityZoneName`, 1 to 1000 characters, matching `^([a-zA-Z]+-){1,3}([a-zA-Z]+)?(\d+[a-zA-Z]?)?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-outpost.html#cfn-outposts-outpost-availabilityzone)
    #[formwork(
        name = "AvailabilityZone", min_length = 1, max_length = 1000,
        pattern = r"^([a-zA-Z]+-){1,3}([a-zA-Z]+)?(\d+[a-zA-Z]?)?$",
    )]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text, 1 to 255 characters, matching `^[a-zA-Z]+\d-[a-zA-Z]+\d$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-outpost.html#cfn-outposts-outpost-availabilityzoneid)
    #[formwork(
        name = "AvailabilityZoneId", min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z]+\d-[a-zA-Z]+\d$",
    )]
    pub availability_zone_id: Prop<String>,
    /// `Description`: text, 1 to 1000 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-outpost.html#cfn-outposts-outpost-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000, pattern = r"^[\S ]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-outpost.html#cfn-outposts-outpost-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = r"^[\S ]+$")]
    pub name: Prop<String>,
    /// `SiteId`, required: `OutpostsSiteId`, 1 to 255 characters, matching `^os-[a-f0-9]{17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-outpost.html#cfn-outposts-outpost-siteid)
    #[formwork(name = "SiteId", required, min_length = 1, max_length = 255, pattern = "^os-[a-f0-9]{17}$")]
    pub site_id: Prop<accepts::OutpostsSiteId>,
    /// `SupportedHardwareType`: `SupportedHardwareType`. Variants: `Rack`, `Server`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-outpost.html#cfn-outposts-outpost-supportedhardwaretype)
    #[formwork(name = "SupportedHardwareType")]
    pub supported_hardware_type: Prop<SupportedHardwareType>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-outposts-outpost.html#cfn-outposts-outpost-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Outposts::Outpost`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SupportedHardwareType {
    /// `RACK`
    #[formwork(name = "RACK")]
    Rack,
    /// `SERVER`
    #[formwork(name = "SERVER")]
    Server,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?![aA][wW][sS]:)[\p{L}\p{Z}\p{N}_.:/=+\-@]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(?![aA][wW][sS]:)[\p{L}\p{Z}\p{N}_.:/=+\-@]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching a pattern.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\S \n]+$")]
    pub value: Prop<String>,
}
