// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppIntegrations::EventIntegration` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::AppIntegrations::EventIntegration`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-eventintegration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppIntegrations::EventIntegration", reference = kinds::OtherId)]
#[formwork(attributes(
    event_integration_arn: kinds::OtherArn = "EventIntegrationArn",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "EventIntegrationArn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("EventBridgeBus", "EventFilter", "Name"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "app-integrations:GetEventIntegration", "app-integrations:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct EventIntegration {
    /// `Description`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-eventintegration.html#cfn-appintegrations-eventintegration-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000)]
    pub description: Prop<String>,
    /// `EventBridgeBus`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9/\._\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-eventintegration.html#cfn-appintegrations-eventintegration-eventbridgebus)
    #[formwork(
        name = "EventBridgeBus", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9/\._\-]+$",
    )]
    pub event_bridge_bus: Prop<String>,
    /// `EventFilter`, required: `EventFilter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-eventintegration.html#cfn-appintegrations-eventintegration-eventfilter)
    #[formwork(name = "EventFilter", required)]
    pub event_filter: Prop<EventFilter>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9/\._\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-eventintegration.html#cfn-appintegrations-eventintegration-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9/\._\-]+$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-eventintegration.html#cfn-appintegrations-eventintegration-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AppIntegrations::EventIntegration`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventFilter {
    /// `Source`, required: text, 1 to 256 characters, matching `^aws\.(partner\/.*|cases)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-eventintegration-eventfilter.html#cfn-appintegrations-eventintegration-eventfilter-source)
    #[formwork(
        name = "Source", required, min_length = 1, max_length = 256,
        pattern = r"^aws\.(partner\/.*|cases)$",
    )]
    pub source: Prop<String>,
}
