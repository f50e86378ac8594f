// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLift::Location` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::alias::Tag;
pub use super::alias::TagBuilder;

/// `AWS::GameLift::Location`.
///
/// `Ref` gives its `LocationName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-location.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLift::Location", reference = kinds::OtherId)]
#[formwork(attributes(
    location_arn: kinds::OtherArn = "LocationArn",
    location_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "LocationArn",
))]
#[formwork(
    tags = "Tags", identifier("LocationName"), physical_name("LocationName"),
    create_only("LocationName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("gamelift:ListLocations", "gamelift:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Location {
    /// `LocationName`, required: text, 8 to 64 characters, matching `^custom-[A-Za-z0-9\-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-location.html#cfn-gamelift-location-locationname)
    #[formwork(
        name = "LocationName", required, min_length = 8, max_length = 64,
        pattern = r"^custom-[A-Za-z0-9\-]+",
    )]
    pub location_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gamelift-location.html#cfn-gamelift-location-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
