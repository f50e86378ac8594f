// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::DataTableRecord` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::Connect::DataTableRecord`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatablerecord.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::DataTableRecord")]
#[formwork(attributes(
    record_id: kinds::OtherId = "RecordId",
))]
#[formwork(
    identifier("InstanceArn", "DataTableArn", "RecordId"),
    create_only("DataTableArn", "InstanceArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:ListDataTableAttributes", "connect:ListDataTableValues"),
)]
#[non_exhaustive]
pub struct DataTableRecord {
    /// `DataTableArn`, required: `ConnectDataTableArn`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatablerecord.html#cfn-connect-datatablerecord-datatablearn)
    #[formwork(name = "DataTableArn", required, min_length = 1, max_length = 2048)]
    pub data_table_arn: Prop<accepts::ConnectDataTableArn>,
    /// `DataTableRecord`, required: `DataTableRecordDataTableRecord`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatablerecord.html#cfn-connect-datatablerecord-datatablerecord)
    #[formwork(name = "DataTableRecord", required)]
    pub data_table_record: Prop<DataTableRecordDataTableRecord>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, 1 to 100 characters, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatablerecord.html#cfn-connect-datatablerecord-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 1, max_length = 100,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
}

/// An object within `AWS::Connect::DataTableRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataTableRecordDataTableRecord {
    /// `PrimaryValues`: a list; each `Value`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatablerecord-datatablerecord.html#cfn-connect-datatablerecord-datatablerecord-primaryvalues)
    #[formwork(name = "PrimaryValues")]
    pub primary_values: Prop<Vec<Value>>,
    /// `Values`, required: a list; each `Value`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatablerecord-datatablerecord.html#cfn-connect-datatablerecord-datatablerecord-values)
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<Value>>,
}

/// An object within `AWS::Connect::DataTableRecord`.
#[derive(Property)]
#[non_exhaustive]
pub struct Value {
    /// `AttributeId`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatablerecord-value.html#cfn-connect-datatablerecord-value-attributeid)
    #[formwork(name = "AttributeId", min_length = 1, max_length = 256)]
    pub attribute_id: Prop<String>,
    /// `AttributeValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-datatablerecord-value.html#cfn-connect-datatablerecord-value-attributevalue)
    #[formwork(name = "AttributeValue")]
    pub attribute_value: Prop<String>,
}
