// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::DataTableAttribute` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Property, Resource};

/// `AWS::Connect::DataTableAttribute`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatableattribute.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::DataTableAttribute")]
#[formwork(attributes(
    attribute_id: kinds::OtherId = "AttributeId",
    last_modified_region: String = "LastModifiedRegion",
    last_modified_time: f64 = "LastModifiedTime",
    lock_version: Json = "LockVersion",
))]
#[formwork(
    stateful, identifier("InstanceArn", "DataTableArn", "AttributeId"),
    physical_name("InstanceArn", "DataTableArn", "Name"),
    create_only("DataTableArn", "InstanceArn"), maybe_create_only("Name"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:ListDataTableAttributes"),
)]
#[non_exhaustive]
pub struct DataTableAttribute {
    /// `DataTableArn`, required: `ConnectDataTableArn`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatableattribute.html#cfn-connect-datatableattribute-datatablearn)
    #[formwork(name = "DataTableArn", required, min_length = 1, max_length = 2048)]
    pub data_table_arn: Prop<accepts::ConnectDataTableArn>,
    /// `Description`: text, at most 250 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatableattribute.html#cfn-connect-datatableattribute-description)
    #[formwork(name = "Description", max_length = 250, pattern = "^[\\P{C}\r\n\t]+$")]
    pub description: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, 1 to 100 characters, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatableattribute.html#cfn-connect-datatableattribute-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 1, max_length = 100,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[\p{L}\p{Z}\p{N}\-_.:=@'|]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatableattribute.html#cfn-connect-datatableattribute-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"^[\p{L}\p{Z}\p{N}\-_.:=@'|]+$",
    )]
    pub name: Prop<String>,
    /// `Primary`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatableattribute.html#cfn-connect-datatableattribute-primary)
    #[formwork(name = "Primary")]
    pub primary: Prop<bool>,
    /// `Validation`: `Validation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatableattribute.html#cfn-connect-datatableattribute-validation)
    #[formwork(name = "Validation")]
    pub validation: Prop<Validation>,
    /// `ValueType`, required: `ValueType`. Variants: `Text`, `Number`, `Boolean`, `TextList`, `NumberList`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatableattribute.html#cfn-connect-datatableattribute-valuetype)
    #[formwork(name = "ValueType", required)]
    pub value_type: Prop<ValueType>,
}

/// An object within `AWS::Connect::DataTableAttribute`.
#[derive(Property)]
#[non_exhaustive]
pub struct Enum {
    /// `Strict`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatableattribute-enum.html#cfn-connect-datatableattribute-enum-strict)
    #[formwork(name = "Strict")]
    pub strict: Prop<bool>,
    /// `Values`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatableattribute-enum.html#cfn-connect-datatableattribute-enum-values)
    #[formwork(name = "Values")]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::Connect::DataTableAttribute`.
#[derive(Property)]
#[non_exhaustive]
pub struct Validation {
    /// `Enum`: `Enum`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatableattribute-validation.html#cfn-connect-datatableattribute-validation-enum)
    #[formwork(name = "Enum")]
    pub r#enum: Prop<Enum>,
    /// `ExclusiveMaximum`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatableattribute-validation.html#cfn-connect-datatableattribute-validation-exclusivemaximum)
    #[formwork(name = "ExclusiveMaximum")]
    pub exclusive_maximum: Prop<f64>,
    /// `ExclusiveMinimum`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatableattribute-validation.html#cfn-connect-datatableattribute-validation-exclusiveminimum)
    #[formwork(name = "ExclusiveMinimum")]
    pub exclusive_minimum: Prop<f64>,
    /// `MaxLength`: an integer, 0 to 1000, below 1001. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatableattribute-validation.html#cfn-connect-datatableattribute-validation-maxlength)
    #[formwork(name = "MaxLength", min = 0, max = 1000, exclusive_max = 1001)]
    pub max_length: Prop<i64>,
    /// `MaxValues`: an integer, 0 to 100, below 101. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatableattribute-validation.html#cfn-connect-datatableattribute-validation-maxvalues)
    #[formwork(name = "MaxValues", min = 0, max = 100, exclusive_max = 101)]
    pub max_values: Prop<i64>,
    /// `Maximum`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatableattribute-validation.html#cfn-connect-datatableattribute-validation-maximum)
    #[formwork(name = "Maximum")]
    pub maximum: Prop<f64>,
    /// `MinLength`: an integer, 0 to 1000, below 1001. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatableattribute-validation.html#cfn-connect-datatableattribute-validation-minlength)
    #[formwork(name = "MinLength", min = 0, max = 1000, exclusive_max = 1001)]
    pub min_length: Prop<i64>,
    /// `MinValues`: an integer, 0 to 100, below 101. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatableattribute-validation.html#cfn-connect-datatableattribute-validation-minvalues)
    #[formwork(name = "MinValues", min = 0, max = 100, exclusive_max = 101)]
    pub min_values: Prop<i64>,
    /// `Minimum`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatableattribute-validation.html#cfn-connect-datatableattribute-validation-minimum)
    #[formwork(name = "Minimum")]
    pub minimum: Prop<f64>,
    /// `MultipleOf`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatableattribute-validation.html#cfn-connect-datatableattribute-validation-multipleof)
    #[formwork(name = "MultipleOf", min = 0)]
    pub multiple_of: Prop<f64>,
}

/// The listed values of some text within `AWS::Connect::DataTableAttribute`.
#[derive(formwork::Enum)]
#[non_exhaustive]
pub enum ValueType {
    /// `TEXT`
    #[formwork(name = "TEXT")]
    Text,
    /// `NUMBER`
    #[formwork(name = "NUMBER")]
    Number,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
    /// `TEXT_LIST`
    #[formwork(name = "TEXT_LIST")]
    TextList,
    /// `NUMBER_LIST`
    #[formwork(name = "NUMBER_LIST")]
    NumberList,
}
