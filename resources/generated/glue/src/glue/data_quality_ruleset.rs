// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::DataQualityRuleset` and its property types.

use crate::kinds;
use formwork::{Map, Prop, Property, Resource};

/// `AWS::Glue::DataQualityRuleset`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-dataqualityruleset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::DataQualityRuleset", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    write_only("ClientToken"), read_permissions("glue:GetDataQualityRuleset", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct DataQualityRuleset {
    /// `ClientToken`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-dataqualityruleset.html#cfn-glue-dataqualityruleset-clienttoken)
    #[formwork(name = "ClientToken", min_length = 1, max_length = 255)]
    pub client_token: Prop<String>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-dataqualityruleset.html#cfn-glue-dataqualityruleset-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-dataqualityruleset.html#cfn-glue-dataqualityruleset-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Ruleset`: text, 1 to 65536 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-dataqualityruleset.html#cfn-glue-dataqualityruleset-ruleset)
    #[formwork(name = "Ruleset", min_length = 1, max_length = 65536)]
    pub ruleset: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-dataqualityruleset.html#cfn-glue-dataqualityruleset-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `TargetTable`: `DataQualityTargetTable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-dataqualityruleset.html#cfn-glue-dataqualityruleset-targettable)
    #[formwork(name = "TargetTable")]
    pub target_table: Prop<DataQualityTargetTable>,
}

/// An object within `AWS::Glue::DataQualityRuleset`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataQualityTargetTable {
    /// `DatabaseName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-dataqualityruleset-dataqualitytargettable.html#cfn-glue-dataqualityruleset-dataqualitytargettable-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 255)]
    pub database_name: Prop<String>,
    /// `TableName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-dataqualityruleset-dataqualitytargettable.html#cfn-glue-dataqualityruleset-dataqualitytargettable-tablename)
    #[formwork(name = "TableName", required, min_length = 1, max_length = 255)]
    pub table_name: Prop<String>,
}
