// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTEvents::Input` and its property types.

use formwork::{Prop, Property, Resource};

pub use super::alarm_model::Tag;
pub use super::alarm_model::TagBuilder;

/// `AWS::IoTEvents::Input`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-input.html>
#[deprecated = "no region offers this type any more"]
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTEvents::Input")]
#[formwork(tags = "Tags", create_only("InputName"))]
#[non_exhaustive]
pub struct Input {
    /// `InputDefinition`, required: `InputDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-input.html#cfn-iotevents-input-inputdefinition)
    #[formwork(name = "InputDefinition", required)]
    pub input_definition: Prop<InputDefinition>,
    /// `InputDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-input.html#cfn-iotevents-input-inputdescription)
    #[formwork(name = "InputDescription")]
    pub input_description: Prop<String>,
    /// `InputName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-input.html#cfn-iotevents-input-inputname)
    #[formwork(name = "InputName")]
    pub input_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotevents-input.html#cfn-iotevents-input-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTEvents::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct Attribute {
    /// `JsonPath`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-input-attribute.html#cfn-iotevents-input-attribute-jsonpath)
    #[formwork(name = "JsonPath", required)]
    pub json_path: Prop<String>,
}

/// An object within `AWS::IoTEvents::Input`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputDefinition {
    /// `Attributes`, required: a list; each `Attribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotevents-input-inputdefinition.html#cfn-iotevents-input-inputdefinition-attributes)
    #[formwork(name = "Attributes", required)]
    pub attributes: Prop<Vec<Attribute>>,
}
