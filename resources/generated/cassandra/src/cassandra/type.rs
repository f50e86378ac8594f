// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cassandra::Type` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::Cassandra::Type`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-type.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cassandra::Type")]
#[formwork(attributes(
    direct_parent_types: Vec<String> = "DirectParentTypes",
    direct_referring_tables: Vec<String> = "DirectReferringTables",
    keyspace_arn: String = "KeyspaceArn",
    last_modified_timestamp: f64 = "LastModifiedTimestamp",
    max_nesting_depth: i64 = "MaxNestingDepth",
))]
#[formwork(
    identifier("KeyspaceName", "TypeName"), physical_name("KeyspaceName", "TypeName"),
    create_only("Fields", "KeyspaceName", "TypeName"), read_permissions("cassandra:Select"),
)]
#[non_exhaustive]
pub struct Type {
    /// `Fields`, required: a list without repeats; each `Field`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-type.html#cfn-cassandra-type-fields)
    #[formwork(name = "Fields", required, unique_items)]
    pub fields: Prop<Vec<Field>>,
    /// `KeyspaceName`, required: `CassandraKeyspaceName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-type.html#cfn-cassandra-type-keyspacename)
    #[formwork(name = "KeyspaceName", required)]
    pub keyspace_name: Prop<accepts::CassandraKeyspaceName>,
    /// `TypeName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-type.html#cfn-cassandra-type-typename)
    #[formwork(name = "TypeName", required)]
    pub type_name: Prop<String>,
}

/// An object within `AWS::Cassandra::Type`.
#[derive(Property)]
#[non_exhaustive]
pub struct Field {
    /// `FieldName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-type-field.html#cfn-cassandra-type-field-fieldname)
    #[formwork(name = "FieldName", required)]
    pub field_name: Prop<String>,
    /// `FieldType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-type-field.html#cfn-cassandra-type-field-fieldtype)
    #[formwork(name = "FieldType", required)]
    pub field_type: Prop<String>,
}
