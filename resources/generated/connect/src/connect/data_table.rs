// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::DataTable` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Resource};

pub use super::agent_status::Tag;
pub use super::agent_status::TagBuilder;

/// `AWS::Connect::DataTable`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatable.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::DataTable")]
#[formwork(attributes(
    arn: kinds::ConnectDataTableArn = "Arn",
    created_time: f64 = "CreatedTime",
    last_modified_region: String = "LastModifiedRegion",
    last_modified_time: f64 = "LastModifiedTime",
    lock_version: Json = "LockVersion",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::ConnectDataTableArn = "Arn",
    accepts::ConnectDataTableArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("InstanceArn", "Arn"), create_only("InstanceArn", "Status"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeDataTable"),
)]
#[non_exhaustive]
pub struct DataTable {
    /// `Description`: text, at most 250 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatable.html#cfn-connect-datatable-description)
    #[formwork(name = "Description", max_length = 250, pattern = "^[\\P{C}\r\n\t]+$")]
    pub description: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, 1 to 100 characters, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatable.html#cfn-connect-datatable-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 1, max_length = 100,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[\p{L}\p{Z}\p{N}\-_.:=@'|]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatable.html#cfn-connect-datatable-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"^[\p{L}\p{Z}\p{N}\-_.:=@'|]+$",
    )]
    pub name: Prop<String>,
    /// `Status`, required: `DataTableStatus`. Variants: `Published`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatable.html#cfn-connect-datatable-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<DataTableStatus>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatable.html#cfn-connect-datatable-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TimeZone`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatable.html#cfn-connect-datatable-timezone)
    #[formwork(name = "TimeZone", required)]
    pub time_zone: Prop<String>,
    /// `ValueLockLevel`, required: `ValueLockLevel`. Variants: `None`, `DataTable`, `PrimaryValue`, `Attribute`, `Value`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-datatable.html#cfn-connect-datatable-valuelocklevel)
    #[formwork(name = "ValueLockLevel", required)]
    pub value_lock_level: Prop<ValueLockLevel>,
}

/// The listed values of some text within `AWS::Connect::DataTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataTableStatus {
    /// `PUBLISHED`
    #[formwork(name = "PUBLISHED")]
    Published,
}

/// The listed values of some text within `AWS::Connect::DataTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ValueLockLevel {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `DATA_TABLE`
    #[formwork(name = "DATA_TABLE")]
    DataTable,
    /// `PRIMARY_VALUE`
    #[formwork(name = "PRIMARY_VALUE")]
    PrimaryValue,
    /// `ATTRIBUTE`
    #[formwork(name = "ATTRIBUTE")]
    Attribute,
    /// `VALUE`
    #[formwork(name = "VALUE")]
    Value,
}
