// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LakeFormation::DataCellsFilter` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::LakeFormation::DataCellsFilter`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datacellsfilter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::LakeFormation::DataCellsFilter")]
#[formwork(
    delete_then_create, identifier("TableCatalogId", "DatabaseName", "TableName", "Name"),
    physical_name("TableCatalogId", "DatabaseName", "TableName", "Name"),
    create_only(
        "ColumnNames", "ColumnWildcard", "DatabaseName", "Name", "RowFilter", "TableCatalogId",
        "TableName",
    ),
    read_permissions("lakeformation:ListDataCellsFilter"),
)]
#[non_exhaustive]
pub struct DataCellsFilter {
    /// `ColumnNames`: a list; each text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datacellsfilter.html#cfn-lakeformation-datacellsfilter-columnnames)
    #[formwork(name = "ColumnNames", items(min_length = 1, max_length = 255))]
    pub column_names: Prop<Vec<String>>,
    /// `ColumnWildcard`: `ColumnWildcard`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datacellsfilter.html#cfn-lakeformation-datacellsfilter-columnwildcard)
    #[formwork(name = "ColumnWildcard")]
    pub column_wildcard: Prop<ColumnWildcard>,
    /// `DatabaseName`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datacellsfilter.html#cfn-lakeformation-datacellsfilter-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 255)]
    pub database_name: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datacellsfilter.html#cfn-lakeformation-datacellsfilter-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `RowFilter`: `RowFilter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datacellsfilter.html#cfn-lakeformation-datacellsfilter-rowfilter)
    #[formwork(name = "RowFilter")]
    pub row_filter: Prop<RowFilter>,
    /// `TableCatalogId`, required: text, exactly 12 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datacellsfilter.html#cfn-lakeformation-datacellsfilter-tablecatalogid)
    #[formwork(name = "TableCatalogId", required, min_length = 12, max_length = 12)]
    pub table_catalog_id: Prop<String>,
    /// `TableName`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-datacellsfilter.html#cfn-lakeformation-datacellsfilter-tablename)
    #[formwork(name = "TableName", required, min_length = 1, max_length = 255)]
    pub table_name: Prop<String>,
}

/// An object within `AWS::LakeFormation::DataCellsFilter`.
#[derive(Property)]
#[non_exhaustive]
pub struct AllRowsWildcard {}

/// An object within `AWS::LakeFormation::DataCellsFilter` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnWildcard {
    /// `ExcludedColumnNames`: a list; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-datacellsfilter-columnwildcard.html#cfn-lakeformation-datacellsfilter-columnwildcard-excludedcolumnnames)
    #[formwork(name = "ExcludedColumnNames", items(min_length = 1, max_length = 255))]
    pub excluded_column_names: Prop<Vec<String>>,
}

/// An object within `AWS::LakeFormation::DataCellsFilter`.
#[derive(Property)]
#[non_exhaustive]
pub struct RowFilter {
    /// `AllRowsWildcard`: `AllRowsWildcard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-datacellsfilter-rowfilter.html#cfn-lakeformation-datacellsfilter-rowfilter-allrowswildcard)
    #[formwork(name = "AllRowsWildcard")]
    pub all_rows_wildcard: Prop<AllRowsWildcard>,
    /// `FilterExpression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-datacellsfilter-rowfilter.html#cfn-lakeformation-datacellsfilter-rowfilter-filterexpression)
    #[formwork(name = "FilterExpression")]
    pub filter_expression: Prop<String>,
}
