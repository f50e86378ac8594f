// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudWatch::OmniDashboard` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::access_grant::Tag;
pub use super::access_grant::TagBuilder;

/// `AWS::CloudWatch::OmniDashboard`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-omnidashboard.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudWatch::OmniDashboard")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    dashboard_id: kinds::OtherId = "DashboardId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("SpaceId", "DashboardId"), create_only("SpaceId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("cloudwatch:GetOmniDashboard", "cloudwatch:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct OmniDashboard {
    /// `Body`, required: text, 1 to 1048576 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-omnidashboard.html#cfn-cloudwatch-omnidashboard-body)
    #[formwork(name = "Body", required, min_length = 1, max_length = 1048576)]
    pub body: Prop<String>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-omnidashboard.html#cfn-cloudwatch-omnidashboard-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_.@~()-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-omnidashboard.html#cfn-cloudwatch-omnidashboard-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_.@~()-]+$",
    )]
    pub name: Prop<String>,
    /// `SpaceId`, required: `CloudWatchSpaceId`, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-omnidashboard.html#cfn-cloudwatch-omnidashboard-spaceid)
    #[formwork(
        name = "SpaceId", required,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub space_id: Prop<accepts::CloudWatchSpaceId>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudwatch-omnidashboard.html#cfn-cloudwatch-omnidashboard-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
