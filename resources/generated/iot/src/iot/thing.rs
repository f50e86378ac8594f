// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::Thing` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::IoT::Thing`.
///
/// `Ref` gives its `ThingName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thing.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::Thing", reference = kinds::IotThingName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    thing_name: kinds::IotThingName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::IotThingName = Ref,
    accepts::IotThingName = Ref,
))]
#[formwork(
    stateful, identifier("ThingName"), physical_name("ThingName"), create_only("ThingName"),
    read_permissions("iot:DescribeThing"),
)]
#[non_exhaustive]
pub struct Thing {
    /// `AttributePayload`: `AttributePayload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thing.html#cfn-iot-thing-attributepayload)
    #[formwork(name = "AttributePayload")]
    pub attribute_payload: Prop<AttributePayload>,
    /// `ThingName`: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thing.html#cfn-iot-thing-thingname)
    #[formwork(name = "ThingName", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub thing_name: Prop<String>,
}

/// An object within `AWS::IoT::Thing` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributePayload {
    /// `Attributes`: a map, keys matching `[a-zA-Z0-9_.,@/:#-]+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-thing-attributepayload.html#cfn-iot-thing-attributepayload-attributes)
    #[formwork(name = "Attributes", key_pattern = "[a-zA-Z0-9_.,@/:#-]+")]
    pub attributes: Prop<Map<String>>,
}
