// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Personalize::EventTracker` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::campaign::Tag;
pub use super::campaign::TagBuilder;

/// `AWS::Personalize::EventTracker`.
///
/// `Ref` gives its `EventTrackerArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-eventtracker.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Personalize::EventTracker", reference = kinds::OtherArn)]
#[formwork(attributes(
    event_tracker_arn: kinds::OtherArn = "EventTrackerArn",
    tracking_id: String = "TrackingId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("EventTrackerArn"), create_only("DatasetGroupArn", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("personalize:DescribeEventTracker", "personalize:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EventTracker {
    /// `DatasetGroupArn`, required: `PersonalizeDatasetGroupArn`, at most 256 characters, matching `^arn:([a-z\d-]+):personalize:.*:.*:.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-eventtracker.html#cfn-personalize-eventtracker-datasetgrouparn)
    #[formwork(
        name = "DatasetGroupArn", required, max_length = 256,
        pattern = r"^arn:([a-z\d-]+):personalize:.*:.*:.+$",
    )]
    pub dataset_group_arn: Prop<accepts::PersonalizeDatasetGroupArn>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-_]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-eventtracker.html#cfn-personalize-eventtracker-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-_]*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-personalize-eventtracker.html#cfn-personalize-eventtracker-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
