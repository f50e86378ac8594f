// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Location::TrackerConsumer` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Location::TrackerConsumer`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-trackerconsumer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Location::TrackerConsumer")]
#[formwork(
    identifier("TrackerName", "ConsumerArn"), physical_name("TrackerName", "ConsumerArn"),
    create_only("ConsumerArn", "TrackerName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-west-1",
    ),
    ref_properties(), read_permissions("geo:ListTrackerConsumers"),
)]
#[non_exhaustive]
pub struct TrackerConsumer {
    /// `ConsumerArn`, required: an ARN, at most 1600 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-trackerconsumer.html#cfn-location-trackerconsumer-consumerarn)
    #[formwork(
        name = "ConsumerArn", required, max_length = 1600,
        pattern = "^arn(:[a-z0-9]+([.-][a-z0-9]+)*){2}(:([a-z0-9]+([.-][a-z0-9]+)*)?){2}:([^/].*)?$",
    )]
    pub consumer_arn: Prop<AnyArn>,
    /// `TrackerName`, required: `LocationTrackerName`, 1 to 100 characters, matching `^[-._\w]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-location-trackerconsumer.html#cfn-location-trackerconsumer-trackername)
    #[formwork(name = "TrackerName", required, min_length = 1, max_length = 100, pattern = r"^[-._\w]+$")]
    pub tracker_name: Prop<accepts::LocationTrackerName>,
}
