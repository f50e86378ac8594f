// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::Delivery` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Logs::Delivery`.
///
/// `Ref` gives its `DeliveryId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-delivery.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::Delivery", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    delivery_destination_type: String = "DeliveryDestinationType",
    delivery_id: kinds::OtherId = "DeliveryId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("DeliveryId"),
    create_only("DeliveryDestinationArn", "DeliverySourceName"),
    read_permissions("logs:GetDelivery", "logs:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Delivery {
    /// `DeliveryDestinationArn`, required: `LogsDeliveryDestinationArn`, 16 to 2048 characters, matching `[\w#+=/:,.@-]*\*?`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-delivery.html#cfn-logs-delivery-deliverydestinationarn)
    #[formwork(
        name = "DeliveryDestinationArn", required, min_length = 16, max_length = 2048,
        pattern = r"[\w#+=/:,.@-]*\*?",
    )]
    pub delivery_destination_arn: Prop<accepts::LogsDeliveryDestinationArn>,
    /// `DeliverySourceName`, required: `LogsDeliverySourceName`, 1 to 60 characters, matching `[\w-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-delivery.html#cfn-logs-delivery-deliverysourcename)
    #[formwork(
        name = "DeliverySourceName", required, min_length = 1, max_length = 60,
        pattern = r"[\w-]*$",
    )]
    pub delivery_source_name: Prop<accepts::LogsDeliverySourceName>,
    /// `FieldDelimiter`: text, 1 to 5 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-delivery.html#cfn-logs-delivery-fielddelimiter)
    #[formwork(name = "FieldDelimiter", min_length = 1, max_length = 5)]
    pub field_delimiter: Prop<String>,
    /// `RecordFields`: a list, at most 128 items; each text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-delivery.html#cfn-logs-delivery-recordfields)
    #[formwork(name = "RecordFields", max_items = 128, items(min_length = 1, max_length = 50))]
    pub record_fields: Prop<Vec<String>>,
    /// `S3EnableHiveCompatiblePath`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-delivery.html#cfn-logs-delivery-s3enablehivecompatiblepath)
    #[formwork(name = "S3EnableHiveCompatiblePath")]
    pub s3_enable_hive_compatible_path: Prop<bool>,
    /// `S3SuffixPath`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-delivery.html#cfn-logs-delivery-s3suffixpath)
    #[formwork(name = "S3SuffixPath", max_length = 256)]
    pub s3_suffix_path: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-delivery.html#cfn-logs-delivery-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
