// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EventsV2::ResourcePolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::EventsV2::ResourcePolicy`.
///
/// `Ref` gives its `EventBusArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EventsV2::ResourcePolicy")]
#[formwork(attributes(
    event_bus_arn: String = Ref,
    revision_id: String = "RevisionId",
))]
#[formwork(
    identifier("EventBusArn"), physical_name("EventBusArn"), create_only("EventBusArn"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ca-central-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("events:GetResourcePolicy"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `EventBusArn`, required: `EventBusArn` or `EventsV2EventBusArn`, 1 to 1011 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-resourcepolicy.html#cfn-eventsv2-resourcepolicy-eventbusarn)
    #[formwork(
        name = "EventBusArn", required, min_length = 1, max_length = 1011,
        pattern = r"^arn:aws(-[a-z0-9]+)*:events:[a-z][a-z0-9]*(-[a-z0-9]+)*:([0-9]{12}):event-busv2\/[A-Za-z0-9][\.\-_A-Za-z0-9]{0,255}\/[a-z0-9]{25}$",
    )]
    pub event_bus_arn: Prop<accepts::EventBusArnOrEventsV2EventBusArn>,
    /// `PolicyDocument`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventsv2-resourcepolicy.html#cfn-eventsv2-resourcepolicy-policydocument)
    #[formwork(name = "PolicyDocument", required)]
    pub policy_document: Prop<Json>,
}
