// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::ThingType` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::IoT::ThingType`.
///
/// `Ref` gives its `ThingTypeName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thingtype.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::ThingType", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    thing_type_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("ThingTypeName"), physical_name("ThingTypeName"),
    create_only("ThingTypeName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:DescribeThingType", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ThingType {
    /// `DeprecateThingType`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thingtype.html#cfn-iot-thingtype-deprecatethingtype)
    #[formwork(name = "DeprecateThingType")]
    pub deprecate_thing_type: Prop<bool>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thingtype.html#cfn-iot-thingtype-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThingTypeName`: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thingtype.html#cfn-iot-thingtype-thingtypename)
    #[formwork(name = "ThingTypeName", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub thing_type_name: Prop<String>,
    /// `ThingTypeProperties`: `ThingTypeProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thingtype.html#cfn-iot-thingtype-thingtypeproperties)
    #[formwork(name = "ThingTypeProperties")]
    pub thing_type_properties: Prop<ThingTypeProperties>,
}

/// The listed values of some text within `AWS::IoT::ThingType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConnectionAttribute {
    /// `iot:ClientId`
    #[formwork(name = "iot:ClientId")]
    IotClientId,
    /// `iot:Thing.ThingName`
    #[formwork(name = "iot:Thing.ThingName")]
    IotThingThingName,
}

/// An object within `AWS::IoT::ThingType`.
#[derive(Property)]
#[non_exhaustive]
pub struct Mqtt5Configuration {
    /// `PropagatingAttributes`: a list without repeats; each `PropagatingAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-thingtype-mqtt5configuration.html#cfn-iot-thingtype-mqtt5configuration-propagatingattributes)
    #[formwork(name = "PropagatingAttributes", unique_items)]
    pub propagating_attributes: Prop<Vec<PropagatingAttribute>>,
}

/// An object within `AWS::IoT::ThingType`.
#[derive(Property)]
#[non_exhaustive]
pub struct PropagatingAttribute {
    /// `ConnectionAttribute`: `ConnectionAttribute`. Variants: `IotClientId`, `IotThingThingName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-thingtype-propagatingattribute.html#cfn-iot-thingtype-propagatingattribute-connectionattribute)
    #[formwork(name = "ConnectionAttribute")]
    pub connection_attribute: Prop<ConnectionAttribute>,
    /// `ThingAttribute`: text, at most 128 characters, matching `[a-zA-Z0-9_.,@/:#-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-thingtype-propagatingattribute.html#cfn-iot-thingtype-propagatingattribute-thingattribute)
    #[formwork(name = "ThingAttribute", max_length = 128, pattern = "[a-zA-Z0-9_.,@/:#-]+")]
    pub thing_attribute: Prop<String>,
    /// `UserPropertyKey`, required: text, at most 128 characters, matching `[a-zA-Z0-9:$.]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-thingtype-propagatingattribute.html#cfn-iot-thingtype-propagatingattribute-userpropertykey)
    #[formwork(name = "UserPropertyKey", required, max_length = 128, pattern = "[a-zA-Z0-9:$.]+")]
    pub user_property_key: Prop<String>,
}

/// An object within `AWS::IoT::ThingType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ThingTypeProperties {
    /// `Mqtt5Configuration`: `Mqtt5Configuration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-thingtype-thingtypeproperties.html#cfn-iot-thingtype-thingtypeproperties-mqtt5configuration)
    #[formwork(name = "Mqtt5Configuration")]
    pub mqtt5_configuration: Prop<Mqtt5Configuration>,
    /// `SearchableAttributes`: a list without repeats, at most 3 items; each text, at most 128 characters, matching `[a-zA-Z0-9_.,@/:#-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-thingtype-thingtypeproperties.html#cfn-iot-thingtype-thingtypeproperties-searchableattributes)
    #[formwork(
        name = "SearchableAttributes", max_items = 3, unique_items,
        items(max_length = 128, pattern = "[a-zA-Z0-9_.,@/:#-]+"),
    )]
    pub searchable_attributes: Prop<Vec<String>>,
    /// `ThingTypeDescription`: text, at most 2028 characters, matching `[\p{Graph}\x20]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-thingtype-thingtypeproperties.html#cfn-iot-thingtype-thingtypeproperties-thingtypedescription)
    #[formwork(name = "ThingTypeDescription", max_length = 2028, pattern = r"[\p{Graph}\x20]*")]
    pub thing_type_description: Prop<String>,
}
