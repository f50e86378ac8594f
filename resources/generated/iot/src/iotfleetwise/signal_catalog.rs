// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTFleetWise::SignalCatalog` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::campaign::Tag;
pub use super::campaign::TagBuilder;

/// `AWS::IoTFleetWise::SignalCatalog`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-signalcatalog.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTFleetWise::SignalCatalog", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::IotFleetWiseSignalCatalogArn = "Arn",
    creation_time: String = "CreationTime",
    last_modification_time: String = "LastModificationTime",
    name: kinds::OtherId = Ref,
    node_counts_total_actuators: f64 = "NodeCounts.TotalActuators",
    node_counts_total_attributes: f64 = "NodeCounts.TotalAttributes",
    node_counts_total_branches: f64 = "NodeCounts.TotalBranches",
    node_counts_total_nodes: f64 = "NodeCounts.TotalNodes",
    node_counts_total_sensors: f64 = "NodeCounts.TotalSensors",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::IotFleetWiseSignalCatalogArn = "Arn",
    accepts::IotFleetWiseSignalCatalogArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "iotfleetwise:GetSignalCatalog", "iotfleetwise:ListSignalCatalogNodes",
        "iotfleetwise:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct SignalCatalog {
    /// `Description`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-signalcatalog.html#cfn-iotfleetwise-signalcatalog-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub description: Prop<String>,
    /// `Name`: text, 1 to 100 characters, matching `^[a-zA-Z\d\-_:]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-signalcatalog.html#cfn-iotfleetwise-signalcatalog-name)
    #[formwork(name = "Name", min_length = 1, max_length = 100, pattern = r"^[a-zA-Z\d\-_:]+$")]
    pub name: Prop<String>,
    /// `Nodes`: a list without repeats, 1 to 5000 items; each `Node`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-signalcatalog.html#cfn-iotfleetwise-signalcatalog-nodes)
    #[formwork(name = "Nodes", min_items = 1, max_items = 5000, unique_items)]
    pub nodes: Prop<Vec<Node>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotfleetwise-signalcatalog.html#cfn-iotfleetwise-signalcatalog-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTFleetWise::SignalCatalog`.
#[derive(Property)]
#[non_exhaustive]
pub struct Actuator {
    /// `AllowedValues`: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-actuator.html#cfn-iotfleetwise-signalcatalog-actuator-allowedvalues)
    #[formwork(name = "AllowedValues", min_items = 1)]
    pub allowed_values: Prop<Vec<String>>,
    /// `AssignedValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-actuator.html#cfn-iotfleetwise-signalcatalog-actuator-assignedvalue)
    #[formwork(name = "AssignedValue")]
    pub assigned_value: Prop<String>,
    /// `DataType`, required: `NodeDataType`. Variants: `Int8`, `Uint8`, `Int16`, `Uint16`, `Int32`, `Uint32`, `Int64`, `Uint64`, `Boolean`, `Float`, `Double`, `String` and 15 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-actuator.html#cfn-iotfleetwise-signalcatalog-actuator-datatype)
    #[formwork(name = "DataType", required)]
    pub data_type: Prop<NodeDataType>,
    /// `Description`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-actuator.html#cfn-iotfleetwise-signalcatalog-actuator-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub description: Prop<String>,
    /// `FullyQualifiedName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-actuator.html#cfn-iotfleetwise-signalcatalog-actuator-fullyqualifiedname)
    #[formwork(name = "FullyQualifiedName", required)]
    pub fully_qualified_name: Prop<String>,
    /// `Max`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-actuator.html#cfn-iotfleetwise-signalcatalog-actuator-max)
    #[formwork(name = "Max")]
    pub max: Prop<f64>,
    /// `Min`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-actuator.html#cfn-iotfleetwise-signalcatalog-actuator-min)
    #[formwork(name = "Min")]
    pub min: Prop<f64>,
    /// `Unit`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-actuator.html#cfn-iotfleetwise-signalcatalog-actuator-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<String>,
}

/// An object within `AWS::IoTFleetWise::SignalCatalog`.
#[derive(Property)]
#[non_exhaustive]
pub struct Attribute {
    /// `AllowedValues`: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-attribute.html#cfn-iotfleetwise-signalcatalog-attribute-allowedvalues)
    #[formwork(name = "AllowedValues", min_items = 1)]
    pub allowed_values: Prop<Vec<String>>,
    /// `AssignedValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-attribute.html#cfn-iotfleetwise-signalcatalog-attribute-assignedvalue)
    #[formwork(name = "AssignedValue")]
    pub assigned_value: Prop<String>,
    /// `DataType`, required: `NodeDataType`. Variants: `Int8`, `Uint8`, `Int16`, `Uint16`, `Int32`, `Uint32`, `Int64`, `Uint64`, `Boolean`, `Float`, `Double`, `String` and 15 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-attribute.html#cfn-iotfleetwise-signalcatalog-attribute-datatype)
    #[formwork(name = "DataType", required)]
    pub data_type: Prop<NodeDataType>,
    /// `DefaultValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-attribute.html#cfn-iotfleetwise-signalcatalog-attribute-defaultvalue)
    #[formwork(name = "DefaultValue")]
    pub default_value: Prop<String>,
    /// `Description`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-attribute.html#cfn-iotfleetwise-signalcatalog-attribute-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub description: Prop<String>,
    /// `FullyQualifiedName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-attribute.html#cfn-iotfleetwise-signalcatalog-attribute-fullyqualifiedname)
    #[formwork(name = "FullyQualifiedName", required)]
    pub fully_qualified_name: Prop<String>,
    /// `Max`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-attribute.html#cfn-iotfleetwise-signalcatalog-attribute-max)
    #[formwork(name = "Max")]
    pub max: Prop<f64>,
    /// `Min`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-attribute.html#cfn-iotfleetwise-signalcatalog-attribute-min)
    #[formwork(name = "Min")]
    pub min: Prop<f64>,
    /// `Unit`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-attribute.html#cfn-iotfleetwise-signalcatalog-attribute-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<String>,
}

/// An object within `AWS::IoTFleetWise::SignalCatalog`.
#[derive(Property)]
#[non_exhaustive]
pub struct Branch {
    /// `Description`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-branch.html#cfn-iotfleetwise-signalcatalog-branch-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub description: Prop<String>,
    /// `FullyQualifiedName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-branch.html#cfn-iotfleetwise-signalcatalog-branch-fullyqualifiedname)
    #[formwork(name = "FullyQualifiedName", required)]
    pub fully_qualified_name: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Node {
    /// `Branch`: `Branch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-node.html#cfn-iotfleetwise-signalcatalog-node-branch)
    #[formwork(name = "Branch")]
    Branch(Token<Branch>),
    /// `Sensor`: `Sensor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-node.html#cfn-iotfleetwise-signalcatalog-node-sensor)
    #[formwork(name = "Sensor")]
    Sensor(Token<Sensor>),
    /// `Actuator`: `Actuator`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-node.html#cfn-iotfleetwise-signalcatalog-node-actuator)
    #[formwork(name = "Actuator")]
    Actuator(Token<Actuator>),
    /// `Attribute`: `Attribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-node.html#cfn-iotfleetwise-signalcatalog-node-attribute)
    #[formwork(name = "Attribute")]
    Attribute(Token<Attribute>),
}

/// The listed values of some text within `AWS::IoTFleetWise::SignalCatalog`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NodeDataType {
    /// `INT8`
    #[formwork(name = "INT8")]
    Int8,
    /// `UINT8`
    #[formwork(name = "UINT8")]
    Uint8,
    /// `INT16`
    #[formwork(name = "INT16")]
    Int16,
    /// `UINT16`
    #[formwork(name = "UINT16")]
    Uint16,
    /// `INT32`
    #[formwork(name = "INT32")]
    Int32,
    /// `UINT32`
    #[formwork(name = "UINT32")]
    Uint32,
    /// `INT64`
    #[formwork(name = "INT64")]
    Int64,
    /// `UINT64`
    #[formwork(name = "UINT64")]
    Uint64,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
    /// `FLOAT`
    #[formwork(name = "FLOAT")]
    Float,
    /// `DOUBLE`
    #[formwork(name = "DOUBLE")]
    Double,
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `UNIX_TIMESTAMP`
    #[formwork(name = "UNIX_TIMESTAMP")]
    UnixTimestamp,
    /// `INT8_ARRAY`
    #[formwork(name = "INT8_ARRAY")]
    Int8Array,
    /// `UINT8_ARRAY`
    #[formwork(name = "UINT8_ARRAY")]
    Uint8Array,
    /// `INT16_ARRAY`
    #[formwork(name = "INT16_ARRAY")]
    Int16Array,
    /// `UINT16_ARRAY`
    #[formwork(name = "UINT16_ARRAY")]
    Uint16Array,
    /// `INT32_ARRAY`
    #[formwork(name = "INT32_ARRAY")]
    Int32Array,
    /// `UINT32_ARRAY`
    #[formwork(name = "UINT32_ARRAY")]
    Uint32Array,
    /// `INT64_ARRAY`
    #[formwork(name = "INT64_ARRAY")]
    Int64Array,
    /// `UINT64_ARRAY`
    #[formwork(name = "UINT64_ARRAY")]
    Uint64Array,
    /// `BOOLEAN_ARRAY`
    #[formwork(name = "BOOLEAN_ARRAY")]
    BooleanArray,
    /// `FLOAT_ARRAY`
    #[formwork(name = "FLOAT_ARRAY")]
    FloatArray,
    /// `DOUBLE_ARRAY`
    #[formwork(name = "DOUBLE_ARRAY")]
    DoubleArray,
    /// `STRING_ARRAY`
    #[formwork(name = "STRING_ARRAY")]
    StringArray,
    /// `UNIX_TIMESTAMP_ARRAY`
    #[formwork(name = "UNIX_TIMESTAMP_ARRAY")]
    UnixTimestampArray,
    /// `UNKNOWN`
    #[formwork(name = "UNKNOWN")]
    Unknown,
}

/// An object within `AWS::IoTFleetWise::SignalCatalog`.
#[derive(Property)]
#[non_exhaustive]
pub struct Sensor {
    /// `AllowedValues`: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-sensor.html#cfn-iotfleetwise-signalcatalog-sensor-allowedvalues)
    #[formwork(name = "AllowedValues", min_items = 1)]
    pub allowed_values: Prop<Vec<String>>,
    /// `DataType`, required: `NodeDataType`. Variants: `Int8`, `Uint8`, `Int16`, `Uint16`, `Int32`, `Uint32`, `Int64`, `Uint64`, `Boolean`, `Float`, `Double`, `String` and 15 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-sensor.html#cfn-iotfleetwise-signalcatalog-sensor-datatype)
    #[formwork(name = "DataType", required)]
    pub data_type: Prop<NodeDataType>,
    /// `Description`: text, 1 to 2048 characters, matching `^[^\u0000-\u001F\u007F]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-sensor.html#cfn-iotfleetwise-signalcatalog-sensor-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 2048,
        pattern = r"^[^\u0000-\u001F\u007F]+$",
    )]
    pub description: Prop<String>,
    /// `FullyQualifiedName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-sensor.html#cfn-iotfleetwise-signalcatalog-sensor-fullyqualifiedname)
    #[formwork(name = "FullyQualifiedName", required)]
    pub fully_qualified_name: Prop<String>,
    /// `Max`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-sensor.html#cfn-iotfleetwise-signalcatalog-sensor-max)
    #[formwork(name = "Max")]
    pub max: Prop<f64>,
    /// `Min`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-sensor.html#cfn-iotfleetwise-signalcatalog-sensor-min)
    #[formwork(name = "Min")]
    pub min: Prop<f64>,
    /// `Unit`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotfleetwise-signalcatalog-sensor.html#cfn-iotfleetwise-signalcatalog-sensor-unit)
    #[formwork(name = "Unit")]
    pub unit: Prop<String>,
}
