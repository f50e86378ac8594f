// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LakeFormation::TagAssociation` and its property types.

use formwork::{Json, Prop, Property};

/// `AWS::LakeFormation::TagAssociation`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-tagassociation.html>
#[derive(formwork::Resource)]
#[formwork(type_name = "AWS::LakeFormation::TagAssociation")]
#[formwork(attributes(
    resource_identifier: String = "ResourceIdentifier",
    tags_identifier: String = "TagsIdentifier",
))]
#[formwork(
    delete_then_create, identifier("ResourceIdentifier", "TagsIdentifier"),
    create_only("LFTags", "Resource"),
    read_permissions("lakeformation:GetResourceLFTags", "glue:GetDatabase", "glue:GetTable"),
)]
#[non_exhaustive]
pub struct TagAssociation {
    /// `LFTags`, required: a list, 1 to 50 items; each `LfTagPair`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-tagassociation.html#cfn-lakeformation-tagassociation-lftags)
    #[formwork(name = "LFTags", required, min_items = 1, max_items = 50)]
    pub lf_tags: Prop<Vec<LfTagPair>>,
    /// `Resource`, required: `Resource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lakeformation-tagassociation.html#cfn-lakeformation-tagassociation-resource)
    #[formwork(name = "Resource", required)]
    pub resource: Prop<Resource>,
}

/// An object within `AWS::LakeFormation::TagAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabaseResource {
    /// `CatalogId`, required: text, exactly 12 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-databaseresource.html#cfn-lakeformation-tagassociation-databaseresource-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 12, max_length = 12)]
    pub catalog_id: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-databaseresource.html#cfn-lakeformation-tagassociation-databaseresource-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
}

/// An object within `AWS::LakeFormation::TagAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct LfTagPair {
    /// `CatalogId`, required: text, exactly 12 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-lftagpair.html#cfn-lakeformation-tagassociation-lftagpair-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 12, max_length = 12)]
    pub catalog_id: Prop<String>,
    /// `TagKey`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:\/=+\-@%]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-lftagpair.html#cfn-lakeformation-tagassociation-lftagpair-tagkey)
    #[formwork(
        name = "TagKey", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:\/=+\-@%]*)$",
    )]
    pub tag_key: Prop<String>,
    /// `TagValues`, required: a list, 1 to 50 items; each text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:\*\/=+\-@%]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-lftagpair.html#cfn-lakeformation-tagassociation-lftagpair-tagvalues)
    #[formwork(
        name = "TagValues", required, min_items = 1, max_items = 50,
        items(max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:\*\/=+\-@%]*)$"),
    )]
    pub tag_values: Prop<Vec<String>>,
}

/// An object within `AWS::LakeFormation::TagAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct Resource {
    /// `Catalog`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-resource.html#cfn-lakeformation-tagassociation-resource-catalog)
    #[formwork(name = "Catalog")]
    pub catalog: Prop<String>,
    /// `Database`: `DatabaseResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-resource.html#cfn-lakeformation-tagassociation-resource-database)
    #[formwork(name = "Database")]
    pub database: Prop<DatabaseResource>,
    /// `Table`: `TableResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-resource.html#cfn-lakeformation-tagassociation-resource-table)
    #[formwork(name = "Table")]
    pub table: Prop<TableResource>,
    /// `TableWithColumns`: `TableWithColumnsResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-resource.html#cfn-lakeformation-tagassociation-resource-tablewithcolumns)
    #[formwork(name = "TableWithColumns")]
    pub table_with_columns: Prop<TableWithColumnsResource>,
}

/// An object within `AWS::LakeFormation::TagAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableResource {
    /// `CatalogId`, required: text, exactly 12 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-tableresource.html#cfn-lakeformation-tagassociation-tableresource-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 12, max_length = 12)]
    pub catalog_id: Prop<String>,
    /// `DatabaseName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-tableresource.html#cfn-lakeformation-tagassociation-tableresource-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 255)]
    pub database_name: Prop<String>,
    /// `Name`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-tableresource.html#cfn-lakeformation-tagassociation-tableresource-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `TableWildcard`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-tableresource.html#cfn-lakeformation-tagassociation-tableresource-tablewildcard)
    #[formwork(name = "TableWildcard")]
    pub table_wildcard: Prop<Json>,
}

/// An object within `AWS::LakeFormation::TagAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableWithColumnsResource {
    /// `CatalogId`, required: text, exactly 12 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-tablewithcolumnsresource.html#cfn-lakeformation-tagassociation-tablewithcolumnsresource-catalogid)
    #[formwork(name = "CatalogId", required, min_length = 12, max_length = 12)]
    pub catalog_id: Prop<String>,
    /// `ColumnNames`, required: a list; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-tablewithcolumnsresource.html#cfn-lakeformation-tagassociation-tablewithcolumnsresource-columnnames)
    #[formwork(name = "ColumnNames", required, items(min_length = 1, max_length = 255))]
    pub column_names: Prop<Vec<String>>,
    /// `DatabaseName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-tablewithcolumnsresource.html#cfn-lakeformation-tagassociation-tablewithcolumnsresource-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 255)]
    pub database_name: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lakeformation-tagassociation-tablewithcolumnsresource.html#cfn-lakeformation-tagassociation-tablewithcolumnsresource-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
}
