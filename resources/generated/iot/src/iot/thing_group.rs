// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::ThingGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::thing::AttributePayload;
pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::IoT::ThingGroup`.
///
/// `Ref` gives its `ThingGroupName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thinggroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::ThingGroup", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::IotThingGroupArn = "Arn",
    id: kinds::OtherId = "Id",
    thing_group_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::IotThingGroupArn = "Arn",
    accepts::IotThingGroupArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ThingGroupName"), physical_name("ThingGroupName"),
    create_only("ParentGroupName", "ThingGroupName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:DescribeThingGroup", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ThingGroup {
    /// `ParentGroupName`: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thinggroup.html#cfn-iot-thinggroup-parentgroupname)
    #[formwork(name = "ParentGroupName", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub parent_group_name: Prop<String>,
    /// `QueryString`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thinggroup.html#cfn-iot-thinggroup-querystring)
    #[formwork(name = "QueryString", min_length = 1, max_length = 1000)]
    pub query_string: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thinggroup.html#cfn-iot-thinggroup-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThingGroupName`: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thinggroup.html#cfn-iot-thinggroup-thinggroupname)
    #[formwork(name = "ThingGroupName", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub thing_group_name: Prop<String>,
    /// `ThingGroupProperties`: `ThingGroupProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-thinggroup.html#cfn-iot-thinggroup-thinggroupproperties)
    #[formwork(name = "ThingGroupProperties")]
    pub thing_group_properties: Prop<ThingGroupProperties>,
}

/// An object within `AWS::IoT::ThingGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ThingGroupProperties {
    /// `AttributePayload`: `AttributePayload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-thinggroup-thinggroupproperties.html#cfn-iot-thinggroup-thinggroupproperties-attributepayload)
    #[formwork(name = "AttributePayload")]
    pub attribute_payload: Prop<AttributePayload>,
    /// `ThingGroupDescription`: text, at most 2028 characters, matching `[\p{Graph}\x20]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-thinggroup-thinggroupproperties.html#cfn-iot-thinggroup-thinggroupproperties-thinggroupdescription)
    #[formwork(name = "ThingGroupDescription", max_length = 2028, pattern = r"[\p{Graph}\x20]*")]
    pub thing_group_description: Prop<String>,
}
