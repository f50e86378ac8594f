// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Athena::NamedQuery` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Athena::NamedQuery`.
///
/// `Ref` gives its `NamedQueryId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-namedquery.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Athena::NamedQuery", reference = kinds::OtherId)]
#[formwork(attributes(
    named_query_id: kinds::OtherId = "NamedQueryId",
))]
#[formwork(
    identifier("NamedQueryId"),
    create_only("Database", "Description", "Name", "QueryString", "WorkGroup"),
    read_permissions("athena:GetNamedQuery"),
)]
#[non_exhaustive]
pub struct NamedQuery {
    /// `Database`, required: `GlueDatabaseName`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-namedquery.html#cfn-athena-namedquery-database)
    #[formwork(name = "Database", required, min_length = 1, max_length = 255)]
    pub database: Prop<accepts::GlueDatabaseName>,
    /// `Description`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-namedquery.html#cfn-athena-namedquery-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`: text, 1 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-namedquery.html#cfn-athena-namedquery-name)
    #[formwork(name = "Name", min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `QueryString`, required: text, 1 to 262144 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-namedquery.html#cfn-athena-namedquery-querystring)
    #[formwork(name = "QueryString", required, min_length = 1, max_length = 262144)]
    pub query_string: Prop<String>,
    /// `WorkGroup`: `AthenaWorkGroupName`, 1 to 128 characters, matching `^[a-zA-Z0-9._-]{1,128}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-namedquery.html#cfn-athena-namedquery-workgroup)
    #[formwork(name = "WorkGroup", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9._-]{1,128}$")]
    pub work_group: Prop<accepts::AthenaWorkGroupName>,
}
