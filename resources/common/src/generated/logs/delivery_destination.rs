// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::DeliveryDestination` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::delivery::Tag;
pub use super::delivery::TagBuilder;

/// `AWS::Logs::DeliveryDestination`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverydestination.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::DeliveryDestination", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::LogsDeliveryDestinationArn = "Arn",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::LogsDeliveryDestinationArn = "Arn",
    accepts::LogsDeliveryDestinationArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("DeliveryDestinationType", "DestinationResourceArn", "Name", "OutputFormat"),
    write_only("DeliveryDestinationPolicy"),
    read_permissions(
        "logs:GetDeliveryDestination", "logs:ListTagsForResource", "logs:GetDeliveryDestinationPolicy",
    ),
)]
#[non_exhaustive]
pub struct DeliveryDestination {
    /// `DeliveryDestinationPolicy`: `DestinationPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverydestination.html#cfn-logs-deliverydestination-deliverydestinationpolicy)
    #[formwork(name = "DeliveryDestinationPolicy")]
    pub delivery_destination_policy: Prop<DestinationPolicy>,
    /// `DeliveryDestinationType`: text, 1 to 12 characters, matching `^[0-9A-Za-z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverydestination.html#cfn-logs-deliverydestination-deliverydestinationtype)
    #[formwork(
        name = "DeliveryDestinationType", min_length = 1, max_length = 12,
        pattern = "^[0-9A-Za-z]+$",
    )]
    pub delivery_destination_type: Prop<String>,
    /// `DestinationResourceArn`: an ARN, 16 to 2048 characters, matching `[\w#+=/:,.@-]*\*?`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverydestination.html#cfn-logs-deliverydestination-destinationresourcearn)
    #[formwork(
        name = "DestinationResourceArn", min_length = 16, max_length = 2048,
        pattern = r"[\w#+=/:,.@-]*\*?",
    )]
    pub destination_resource_arn: Prop<AnyArn>,
    /// `Name`, required: text, 1 to 60 characters, matching `[\w-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverydestination.html#cfn-logs-deliverydestination-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 60, pattern = r"[\w-]*$")]
    pub name: Prop<String>,
    /// `OutputFormat`: text, 1 to 12 characters, matching `^[0-9A-Za-z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverydestination.html#cfn-logs-deliverydestination-outputformat)
    #[formwork(name = "OutputFormat", min_length = 1, max_length = 12, pattern = "^[0-9A-Za-z]+$")]
    pub output_format: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverydestination.html#cfn-logs-deliverydestination-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Logs::DeliveryDestination`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationPolicy {
    /// `DeliveryDestinationName`: text, 1 to 60 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-deliverydestination-destinationpolicy.html#cfn-logs-deliverydestination-destinationpolicy-deliverydestinationname)
    #[formwork(name = "DeliveryDestinationName", min_length = 1, max_length = 60)]
    pub delivery_destination_name: Prop<String>,
    /// `DeliveryDestinationPolicy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-deliverydestination-destinationpolicy.html#cfn-logs-deliverydestination-destinationpolicy-deliverydestinationpolicy)
    #[formwork(name = "DeliveryDestinationPolicy")]
    pub delivery_destination_policy: Prop<Json>,
}
