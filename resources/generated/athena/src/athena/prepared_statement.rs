// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Athena::PreparedStatement` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Athena::PreparedStatement`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-preparedstatement.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Athena::PreparedStatement")]
#[formwork(
    identifier("StatementName", "WorkGroup"), physical_name("StatementName", "WorkGroup"),
    create_only("StatementName", "WorkGroup"), ref_properties(),
    read_permissions("athena:GetPreparedStatement"),
)]
#[non_exhaustive]
pub struct PreparedStatement {
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-preparedstatement.html#cfn-athena-preparedstatement-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `QueryStatement`, required: text, 1 to 262144 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-preparedstatement.html#cfn-athena-preparedstatement-querystatement)
    #[formwork(name = "QueryStatement", required, min_length = 1, max_length = 262144)]
    pub query_statement: Prop<String>,
    /// `StatementName`, required: text, 1 to 256 characters, matching `^[a-zA-Z_][a-zA-Z0-9_@:]{1,256}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-preparedstatement.html#cfn-athena-preparedstatement-statementname)
    #[formwork(
        name = "StatementName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z_][a-zA-Z0-9_@:]{1,256}$",
    )]
    pub statement_name: Prop<String>,
    /// `WorkGroup`, required: `AthenaWorkGroupName`, 1 to 128 characters, matching `^[a-zA-Z0-9._-]{1,128}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-athena-preparedstatement.html#cfn-athena-preparedstatement-workgroup)
    #[formwork(
        name = "WorkGroup", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9._-]{1,128}$",
    )]
    pub work_group: Prop<accepts::AthenaWorkGroupName>,
}
