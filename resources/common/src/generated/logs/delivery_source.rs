// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::DeliverySource` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

pub use super::delivery::Tag;
pub use super::delivery::TagBuilder;

/// `AWS::Logs::DeliverySource`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverysource.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::DeliverySource", reference = kinds::LogsDeliverySourceName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    name: kinds::LogsDeliverySourceName = Ref,
    resource_arns: Vec<String> = "ResourceArns",
    service: String = "Service",
    status: String = "Status",
    status_reason: String = "StatusReason",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::LogsDeliverySourceName = Ref,
    accepts::LogsDeliverySourceName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    write_only("ResourceArn"),
    read_permissions("logs:GetDeliverySource", "logs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DeliverySource {
    /// `DeliverySourceConfiguration`: a map, keys matching `^.{1,255}$`; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverysource.html#cfn-logs-deliverysource-deliverysourceconfiguration)
    #[formwork(
        name = "DeliverySourceConfiguration", key_pattern = "^.{1,255}$",
        items(min_length = 1, max_length = 255),
    )]
    pub delivery_source_configuration: Prop<Map<String>>,
    /// `LogType`: text, 1 to 255 characters, matching `[\w-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverysource.html#cfn-logs-deliverysource-logtype)
    #[formwork(name = "LogType", min_length = 1, max_length = 255, pattern = r"[\w-]*$")]
    pub log_type: Prop<String>,
    /// `Name`, required: text, 1 to 60 characters, matching `[\w-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverysource.html#cfn-logs-deliverysource-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 60, pattern = r"[\w-]*$")]
    pub name: Prop<String>,
    /// `ResourceArn`: an ARN, 16 to 2048 characters, matching `[\w#+=/:,.@-]*\*?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverysource.html#cfn-logs-deliverysource-resourcearn)
    #[formwork(name = "ResourceArn", min_length = 16, max_length = 2048, pattern = r"[\w#+=/:,.@-]*\*?")]
    pub resource_arn: Prop<AnyArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-deliverysource.html#cfn-logs-deliverysource-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
