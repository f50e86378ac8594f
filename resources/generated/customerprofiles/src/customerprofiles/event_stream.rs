// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CustomerProfiles::EventStream` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::domain::Tag;
pub use super::domain::TagBuilder;

/// `AWS::CustomerProfiles::EventStream`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventstream.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CustomerProfiles::EventStream")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    destination_details_status: String = "DestinationDetails.Status",
    destination_details_uri: String = "DestinationDetails.Uri",
    event_stream_arn: kinds::OtherArn = "EventStreamArn",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = "EventStreamArn",
))]
#[formwork(
    tags = "Tags", identifier("DomainName", "EventStreamName"),
    physical_name("DomainName", "EventStreamName"),
    create_only("DomainName", "EventStreamName", "Uri"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "profile:GetEventStream", "profile:ListTagsForResource", "kinesis:DescribeStreamSummary",
    ),
)]
#[non_exhaustive]
pub struct EventStream {
    /// `DomainName`, required: `CustomerProfilesDomainName`, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventstream.html#cfn-customerprofiles-eventstream-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub domain_name: Prop<accepts::CustomerProfilesDomainName>,
    /// `EventStreamName`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventstream.html#cfn-customerprofiles-eventstream-eventstreamname)
    #[formwork(
        name = "EventStreamName", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub event_stream_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventstream.html#cfn-customerprofiles-eventstream-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Uri`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-eventstream.html#cfn-customerprofiles-eventstream-uri)
    #[formwork(name = "Uri", required, min_length = 1, max_length = 255)]
    pub uri: Prop<String>,
}
