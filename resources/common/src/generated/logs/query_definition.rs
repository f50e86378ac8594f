// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::QueryDefinition` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Logs::QueryDefinition`.
///
/// `Ref` gives its `QueryDefinitionId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-querydefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::QueryDefinition", reference = kinds::OtherId)]
#[formwork(attributes(
    query_definition_id: kinds::OtherId = "QueryDefinitionId",
))]
#[formwork(identifier("QueryDefinitionId"), read_permissions("logs:DescribeQueryDefinitions"))]
#[non_exhaustive]
pub struct QueryDefinition {
    /// `LogGroupNames`: a list; each `LogGroupName`, 1 to 512 characters, matching `[\.\-_/#A-Za-z0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-querydefinition.html#cfn-logs-querydefinition-loggroupnames)
    #[formwork(
        name = "LogGroupNames",
        items(min_length = 1, max_length = 512, pattern = r"[\.\-_/#A-Za-z0-9]+"),
    )]
    pub log_group_names: Prop<Vec<accepts::LogGroupName>>,
    /// `Name`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-querydefinition.html#cfn-logs-querydefinition-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Parameters`: a list, at most 20 items; each `QueryParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-querydefinition.html#cfn-logs-querydefinition-parameters)
    #[formwork(name = "Parameters", max_items = 20)]
    pub parameters: Prop<Vec<QueryParameter>>,
    /// `QueryLanguage`: `QueryLanguage`. Variants: `Cwli`, `Sql`, `Ppl`. Default: `CWLI`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-querydefinition.html#cfn-logs-querydefinition-querylanguage)
    #[formwork(name = "QueryLanguage")]
    pub query_language: Prop<QueryLanguage>,
    /// `QueryString`, required: text, 1 to 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-querydefinition.html#cfn-logs-querydefinition-querystring)
    #[formwork(name = "QueryString", required, min_length = 1, max_length = 10000)]
    pub query_string: Prop<String>,
}

/// The listed values of some text within `AWS::Logs::QueryDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum QueryLanguage {
    /// `CWLI`
    #[formwork(name = "CWLI")]
    Cwli,
    /// `SQL`
    #[formwork(name = "SQL")]
    Sql,
    /// `PPL`
    #[formwork(name = "PPL")]
    Ppl,
}

/// An object within `AWS::Logs::QueryDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryParameter {
    /// `DefaultValue`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-querydefinition-queryparameter.html#cfn-logs-querydefinition-queryparameter-defaultvalue)
    #[formwork(name = "DefaultValue", max_length = 1024)]
    pub default_value: Prop<String>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-querydefinition-queryparameter.html#cfn-logs-querydefinition-queryparameter-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[a-zA-Z_][a-zA-Z0-9_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-logs-querydefinition-queryparameter.html#cfn-logs-querydefinition-queryparameter-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z_][a-zA-Z0-9_]*$",
    )]
    pub name: Prop<String>,
}
