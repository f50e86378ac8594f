// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::DataSet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

pub use super::action_connector::ResourcePermission;
pub use super::action_connector::ResourcePermissionBuilder;
pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;
pub use super::analysis::TimeGranularity;

/// `AWS::QuickSight::DataSet`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::DataSet")]
#[formwork(attributes(
    arn: kinds::QuickSightDataSetArn = "Arn",
    consumed_spice_capacity_in_bytes: f64 = "ConsumedSpiceCapacityInBytes",
    created_time: String = "CreatedTime",
    last_updated_time: String = "LastUpdatedTime",
    output_columns: Json = "OutputColumns",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::QuickSightDataSetArn = "Arn",
    accepts::QuickSightDataSetArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("AwsAccountId", "DataSetId"),
    physical_name("AwsAccountId", "DataSetId"), create_only("AwsAccountId", "DataSetId"),
    write_only("FieldFolders", "FolderArns", "IngestionWaitPolicy"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-northwest-1", "mx-central-1", "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeDataSet", "quicksight:DescribeDataSetPermissions",
        "quicksight:ListTagsForResource", "quicksight:DescribeDataSetRefreshProperties",
    ),
)]
#[non_exhaustive]
pub struct DataSet {
    /// `AwsAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-awsaccountid)
    #[formwork(name = "AwsAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `ColumnGroups`: a list, 1 to 8 items; each `ColumnGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-columngroups)
    #[formwork(name = "ColumnGroups", min_items = 1, max_items = 8)]
    pub column_groups: Prop<Vec<ColumnGroup>>,
    /// `ColumnLevelPermissionRules`: a list, at least 1 item; each `ColumnLevelPermissionRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-columnlevelpermissionrules)
    #[formwork(name = "ColumnLevelPermissionRules", min_items = 1)]
    pub column_level_permission_rules: Prop<Vec<ColumnLevelPermissionRule>>,
    /// `DataPrepConfiguration`: `DataPrepConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-dataprepconfiguration)
    #[formwork(name = "DataPrepConfiguration")]
    pub data_prep_configuration: Prop<DataPrepConfiguration>,
    /// `DataSetId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-datasetid)
    #[formwork(name = "DataSetId")]
    pub data_set_id: Prop<String>,
    /// `DataSetRefreshProperties`: `DataSetRefreshProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-datasetrefreshproperties)
    #[formwork(name = "DataSetRefreshProperties")]
    pub data_set_refresh_properties: Prop<DataSetRefreshProperties>,
    /// `DataSetUsageConfiguration`: `DataSetUsageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-datasetusageconfiguration)
    #[formwork(name = "DataSetUsageConfiguration")]
    pub data_set_usage_configuration: Prop<DataSetUsageConfiguration>,
    /// `DatasetParameters`: a list, at most 32 items; each `DatasetParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-datasetparameters)
    #[formwork(name = "DatasetParameters", max_items = 32)]
    pub dataset_parameters: Prop<Vec<DatasetParameter>>,
    /// `FieldFolders`: a map, keys matching `.+`; each `FieldFolder`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-fieldfolders)
    #[formwork(name = "FieldFolders", key_pattern = ".+")]
    pub field_folders: Prop<Map<FieldFolder>>,
    /// `FolderArns`: a list, at most 10 items; each `QuickSightFolderArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-folderarns)
    #[formwork(name = "FolderArns", max_items = 10)]
    pub folder_arns: Prop<Vec<accepts::QuickSightFolderArn>>,
    /// `ImportMode`: `DataSetImportMode`. Variants: `Spice`, `DirectQuery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-importmode)
    #[formwork(name = "ImportMode")]
    pub import_mode: Prop<DataSetImportMode>,
    /// `IngestionWaitPolicy`: `IngestionWaitPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-ingestionwaitpolicy)
    #[formwork(name = "IngestionWaitPolicy")]
    pub ingestion_wait_policy: Prop<IngestionWaitPolicy>,
    /// `LogicalTableMap`: a map, 1 to 256 items, keys matching `^[0-9a-zA-Z-]*$`; each `LogicalTable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-logicaltablemap)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "LogicalTableMap", min_items = 1, max_items = 256, key_pattern = "^[0-9a-zA-Z-]*$")]
    pub logical_table_map: Prop<Map<LogicalTable>>,
    /// `Name`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-name)
    #[formwork(name = "Name", min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `PerformanceConfiguration`: `PerformanceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-performanceconfiguration)
    #[formwork(name = "PerformanceConfiguration")]
    pub performance_configuration: Prop<PerformanceConfiguration>,
    /// `Permissions`: a list, 1 to 64 items; each `ResourcePermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-permissions)
    #[formwork(name = "Permissions", min_items = 1, max_items = 64)]
    pub permissions: Prop<Vec<ResourcePermission>>,
    /// `PhysicalTableMap`: a map, at most 32 items, keys matching `^[0-9a-zA-Z-]*$`; each `PhysicalTable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-physicaltablemap)
    #[formwork(name = "PhysicalTableMap", max_items = 32, key_pattern = "^[0-9a-zA-Z-]*$")]
    pub physical_table_map: Prop<Map<PhysicalTable>>,
    /// `RowLevelPermissionDataSet`: `RowLevelPermissionDataSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-rowlevelpermissiondataset)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "RowLevelPermissionDataSet")]
    pub row_level_permission_data_set: Prop<RowLevelPermissionDataSet>,
    /// `RowLevelPermissionTagConfiguration`: `RowLevelPermissionTagConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-rowlevelpermissiontagconfiguration)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "RowLevelPermissionTagConfiguration")]
    pub row_level_permission_tag_configuration: Prop<RowLevelPermissionTagConfiguration>,
    /// `SemanticModelConfiguration`: `SemanticModelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-semanticmodelconfiguration)
    #[formwork(name = "SemanticModelConfiguration")]
    pub semantic_model_configuration: Prop<SemanticModelConfiguration>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `UseAs`: `DataSetUseAs`. Variants: `RlsRules`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dataset.html#cfn-quicksight-dataset-useas)
    #[formwork(name = "UseAs")]
    pub use_as: Prop<DataSetUseAs>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdditionalNotes {
    /// `Text`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-additionalnotes.html#cfn-quicksight-dataset-additionalnotes-text)
    #[formwork(name = "Text", max_length = 2000)]
    pub text: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregateOperation {
    /// `Aggregations`, required: a list, at most 128 items; each `Aggregation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-aggregateoperation.html#cfn-quicksight-dataset-aggregateoperation-aggregations)
    #[formwork(name = "Aggregations", required, max_items = 128)]
    pub aggregations: Prop<Vec<Aggregation>>,
    /// `Alias`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-aggregateoperation.html#cfn-quicksight-dataset-aggregateoperation-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `GroupByColumnNames`: a list, at most 128 items; each text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-aggregateoperation.html#cfn-quicksight-dataset-aggregateoperation-groupbycolumnnames)
    #[formwork(name = "GroupByColumnNames", max_items = 128, items(min_length = 1, max_length = 127))]
    pub group_by_column_names: Prop<Vec<String>>,
    /// `Source`, required: `TransformOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-aggregateoperation.html#cfn-quicksight-dataset-aggregateoperation-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<TransformOperationSource>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct Aggregation {
    /// `AggregationFunction`, required: `DataPrepAggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-aggregation.html#cfn-quicksight-dataset-aggregation-aggregationfunction)
    #[formwork(name = "AggregationFunction", required)]
    pub aggregation_function: Prop<DataPrepAggregationFunction>,
    /// `NewColumnId`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-aggregation.html#cfn-quicksight-dataset-aggregation-newcolumnid)
    #[formwork(name = "NewColumnId", required, min_length = 1, max_length = 64)]
    pub new_column_id: Prop<String>,
    /// `NewColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-aggregation.html#cfn-quicksight-dataset-aggregation-newcolumnname)
    #[formwork(name = "NewColumnName", required, min_length = 1, max_length = 127)]
    pub new_column_name: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppendOperation {
    /// `Alias`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-appendoperation.html#cfn-quicksight-dataset-appendoperation-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `AppendedColumns`, required: a list, at most 2048 items; each `AppendedColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-appendoperation.html#cfn-quicksight-dataset-appendoperation-appendedcolumns)
    #[formwork(name = "AppendedColumns", required, max_items = 2048)]
    pub appended_columns: Prop<Vec<AppendedColumn>>,
    /// `FirstSource`: `TransformOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-appendoperation.html#cfn-quicksight-dataset-appendoperation-firstsource)
    #[formwork(name = "FirstSource")]
    pub first_source: Prop<TransformOperationSource>,
    /// `SecondSource`: `TransformOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-appendoperation.html#cfn-quicksight-dataset-appendoperation-secondsource)
    #[formwork(name = "SecondSource")]
    pub second_source: Prop<TransformOperationSource>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AppendedColumn {
    /// `ColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-appendedcolumn.html#cfn-quicksight-dataset-appendedcolumn-columnname)
    #[formwork(name = "ColumnName", required, min_length = 1, max_length = 127)]
    pub column_name: Prop<String>,
    /// `NewColumnId`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-appendedcolumn.html#cfn-quicksight-dataset-appendedcolumn-newcolumnid)
    #[formwork(name = "NewColumnId", required, min_length = 1, max_length = 64)]
    pub new_column_id: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CalculatedColumn {
    /// `ColumnId`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-calculatedcolumn.html#cfn-quicksight-dataset-calculatedcolumn-columnid)
    #[formwork(name = "ColumnId", required, min_length = 1, max_length = 64)]
    pub column_id: Prop<String>,
    /// `ColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-calculatedcolumn.html#cfn-quicksight-dataset-calculatedcolumn-columnname)
    #[formwork(name = "ColumnName", required, min_length = 1, max_length = 127)]
    pub column_name: Prop<String>,
    /// `Expression`, required: text, 1 to 250000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-calculatedcolumn.html#cfn-quicksight-dataset-calculatedcolumn-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 250000)]
    pub expression: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CastColumnTypeOperation {
    /// `ColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-castcolumntypeoperation.html#cfn-quicksight-dataset-castcolumntypeoperation-columnname)
    #[formwork(name = "ColumnName", required, min_length = 1, max_length = 127)]
    pub column_name: Prop<String>,
    /// `Format`: text, at most 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-castcolumntypeoperation.html#cfn-quicksight-dataset-castcolumntypeoperation-format)
    #[formwork(name = "Format", max_length = 32)]
    pub format: Prop<String>,
    /// `NewColumnType`, required: `ColumnDataType`. Variants: `String`, `Integer`, `Decimal`, `Datetime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-castcolumntypeoperation.html#cfn-quicksight-dataset-castcolumntypeoperation-newcolumntype)
    #[formwork(name = "NewColumnType", required)]
    pub new_column_type: Prop<ColumnDataType>,
    /// `SubType`: `ColumnDataSubType`. Variants: `Float`, `Fixed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-castcolumntypeoperation.html#cfn-quicksight-dataset-castcolumntypeoperation-subtype)
    #[formwork(name = "SubType")]
    pub sub_type: Prop<ColumnDataSubType>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CastColumnTypesOperation {
    /// `Alias`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-castcolumntypesoperation.html#cfn-quicksight-dataset-castcolumntypesoperation-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `CastColumnTypeOperations`, required: a list, at most 2048 items; each `CastColumnTypeOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-castcolumntypesoperation.html#cfn-quicksight-dataset-castcolumntypesoperation-castcolumntypeoperations)
    #[formwork(name = "CastColumnTypeOperations", required, max_items = 2048)]
    pub cast_column_type_operations: Prop<Vec<CastColumnTypeOperation>>,
    /// `Source`, required: `TransformOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-castcolumntypesoperation.html#cfn-quicksight-dataset-castcolumntypesoperation-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<TransformOperationSource>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ColumnDataSubType {
    /// `FLOAT`
    #[formwork(name = "FLOAT")]
    Float,
    /// `FIXED`
    #[formwork(name = "FIXED")]
    Fixed,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ColumnDataType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `INTEGER`
    #[formwork(name = "INTEGER")]
    Integer,
    /// `DECIMAL`
    #[formwork(name = "DECIMAL")]
    Decimal,
    /// `DATETIME`
    #[formwork(name = "DATETIME")]
    Datetime,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnDescription {
    /// `Text`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-columndescription.html#cfn-quicksight-dataset-columndescription-text)
    #[formwork(name = "Text", max_length = 500)]
    pub text: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnGroup {
    /// `GeoSpatialColumnGroup`: `GeoSpatialColumnGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-columngroup.html#cfn-quicksight-dataset-columngroup-geospatialcolumngroup)
    #[formwork(name = "GeoSpatialColumnGroup")]
    pub geo_spatial_column_group: Prop<GeoSpatialColumnGroup>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnLevelPermissionRule {
    /// `ColumnNames`: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-columnlevelpermissionrule.html#cfn-quicksight-dataset-columnlevelpermissionrule-columnnames)
    #[formwork(name = "ColumnNames", min_items = 1)]
    pub column_names: Prop<Vec<String>>,
    /// `Principals`: a list, 1 to 100 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-columnlevelpermissionrule.html#cfn-quicksight-dataset-columnlevelpermissionrule-principals)
    #[formwork(name = "Principals", min_items = 1, max_items = 100)]
    pub principals: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnSemanticProperty {
    /// `AdditionalNotes`: `AdditionalNotes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-columnsemanticproperty.html#cfn-quicksight-dataset-columnsemanticproperty-additionalnotes)
    #[formwork(name = "AdditionalNotes")]
    pub additional_notes: Prop<AdditionalNotes>,
    /// `Description`: `ColumnDescription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-columnsemanticproperty.html#cfn-quicksight-dataset-columnsemanticproperty-description)
    #[formwork(name = "Description")]
    pub description: Prop<ColumnDescription>,
    /// `SemanticType`: `ColumnSemanticType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-columnsemanticproperty.html#cfn-quicksight-dataset-columnsemanticproperty-semantictype)
    #[formwork(name = "SemanticType")]
    pub semantic_type: Prop<ColumnSemanticType>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnSemanticType {
    /// `GeographicalRole`: `GeoSpatialDataRole`. Variants: `Country`, `State`, `County`, `City`, `Postcode`, `Longitude`, `Latitude`, `Political1`, `CensusTract`, `CensusBlockGroup`, `CensusBlock`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-columnsemantictype.html#cfn-quicksight-dataset-columnsemantictype-geographicalrole)
    #[formwork(name = "GeographicalRole")]
    pub geographical_role: Prop<GeoSpatialDataRole>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnTag {
    /// `ColumnDescription`: `ColumnDescription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-columntag.html#cfn-quicksight-dataset-columntag-columndescription)
    #[formwork(name = "ColumnDescription")]
    pub column_description: Prop<ColumnDescription>,
    /// `ColumnGeographicRole`: `GeoSpatialDataRole`. Variants: `Country`, `State`, `County`, `City`, `Postcode`, `Longitude`, `Latitude`, `Political1`, `CensusTract`, `CensusBlockGroup`, `CensusBlock`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-columntag.html#cfn-quicksight-dataset-columntag-columngeographicrole)
    #[formwork(name = "ColumnGeographicRole")]
    pub column_geographic_role: Prop<GeoSpatialDataRole>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ColumnTagName {
    /// `COLUMN_GEOGRAPHIC_ROLE`
    #[formwork(name = "COLUMN_GEOGRAPHIC_ROLE")]
    ColumnGeographicRole,
    /// `COLUMN_DESCRIPTION`
    #[formwork(name = "COLUMN_DESCRIPTION")]
    ColumnDescription,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnToUnpivot {
    /// `ColumnName`: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-columntounpivot.html#cfn-quicksight-dataset-columntounpivot-columnname)
    #[formwork(name = "ColumnName", min_length = 1, max_length = 127)]
    pub column_name: Prop<String>,
    /// `NewValue`: text, at most 2047 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-columntounpivot.html#cfn-quicksight-dataset-columntounpivot-newvalue)
    #[formwork(name = "NewValue", max_length = 2047)]
    pub new_value: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreateColumnsOperation {
    /// `Alias`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-createcolumnsoperation.html#cfn-quicksight-dataset-createcolumnsoperation-alias)
    #[formwork(name = "Alias", min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `Columns`, required: a list, at most 256 items; each `CalculatedColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-createcolumnsoperation.html#cfn-quicksight-dataset-createcolumnsoperation-columns)
    #[formwork(name = "Columns", required, max_items = 256)]
    pub columns: Prop<Vec<CalculatedColumn>>,
    /// `Source`: `TransformOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-createcolumnsoperation.html#cfn-quicksight-dataset-createcolumnsoperation-source)
    #[formwork(name = "Source")]
    pub source: Prop<TransformOperationSource>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomInstruction {
    /// `InlineCustomInstruction`: `InlineCustomInstruction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-custominstruction.html#cfn-quicksight-dataset-custominstruction-inlinecustominstruction)
    #[formwork(name = "InlineCustomInstruction")]
    pub inline_custom_instruction: Prop<InlineCustomInstruction>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomSql {
    /// `Columns`, required: a list, at most 2048 items; each `InputColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-customsql.html#cfn-quicksight-dataset-customsql-columns)
    #[formwork(name = "Columns", required, max_items = 2048)]
    pub columns: Prop<Vec<InputColumn>>,
    /// `DataSourceArn`, required: `QuickSightDataSourceArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-customsql.html#cfn-quicksight-dataset-customsql-datasourcearn)
    #[formwork(name = "DataSourceArn", required)]
    pub data_source_arn: Prop<accepts::QuickSightDataSourceArn>,
    /// `Name`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-customsql.html#cfn-quicksight-dataset-customsql-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `SqlQuery`, required: text, 1 to 168000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-customsql.html#cfn-quicksight-dataset-customsql-sqlquery)
    #[formwork(name = "SqlQuery", required, min_length = 1, max_length = 168000)]
    pub sql_query: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPrepAggregationFunction {
    /// `ListAggregation`: `DataPrepListAggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-dataprepaggregationfunction.html#cfn-quicksight-dataset-dataprepaggregationfunction-listaggregation)
    #[formwork(name = "ListAggregation")]
    pub list_aggregation: Prop<DataPrepListAggregationFunction>,
    /// `PercentileAggregation`: `DataPrepPercentileAggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-dataprepaggregationfunction.html#cfn-quicksight-dataset-dataprepaggregationfunction-percentileaggregation)
    #[formwork(name = "PercentileAggregation")]
    pub percentile_aggregation: Prop<DataPrepPercentileAggregationFunction>,
    /// `SimpleAggregation`: `DataPrepSimpleAggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-dataprepaggregationfunction.html#cfn-quicksight-dataset-dataprepaggregationfunction-simpleaggregation)
    #[formwork(name = "SimpleAggregation")]
    pub simple_aggregation: Prop<DataPrepSimpleAggregationFunction>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPrepConfiguration {
    /// `DestinationTableMap`, required: a map, exactly 1 item, keys matching `^[0-9a-zA-Z-]*$`; each `DestinationTable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-dataprepconfiguration.html#cfn-quicksight-dataset-dataprepconfiguration-destinationtablemap)
    #[formwork(
        name = "DestinationTableMap", required, min_items = 1, max_items = 1,
        key_pattern = "^[0-9a-zA-Z-]*$",
    )]
    pub destination_table_map: Prop<Map<DestinationTable>>,
    /// `SourceTableMap`, required: a map, 1 to 32 items, keys matching `^[0-9a-zA-Z-]*$`; each `SourceTable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-dataprepconfiguration.html#cfn-quicksight-dataset-dataprepconfiguration-sourcetablemap)
    #[formwork(
        name = "SourceTableMap", required, min_items = 1, max_items = 32,
        key_pattern = "^[0-9a-zA-Z-]*$",
    )]
    pub source_table_map: Prop<Map<SourceTable>>,
    /// `TransformStepMap`, required: a map, 1 to 256 items, keys matching `^[0-9a-zA-Z-]*$`; each `TransformStep`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-dataprepconfiguration.html#cfn-quicksight-dataset-dataprepconfiguration-transformstepmap)
    #[formwork(
        name = "TransformStepMap", required, min_items = 1, max_items = 256,
        key_pattern = "^[0-9a-zA-Z-]*$",
    )]
    pub transform_step_map: Prop<Map<TransformStep>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPrepListAggregationFunction {
    /// `Distinct`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datapreplistaggregationfunction.html#cfn-quicksight-dataset-datapreplistaggregationfunction-distinct)
    #[formwork(name = "Distinct", required)]
    pub distinct: Prop<bool>,
    /// `InputColumnName`: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datapreplistaggregationfunction.html#cfn-quicksight-dataset-datapreplistaggregationfunction-inputcolumnname)
    #[formwork(name = "InputColumnName", min_length = 1, max_length = 127)]
    pub input_column_name: Prop<String>,
    /// `Separator`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datapreplistaggregationfunction.html#cfn-quicksight-dataset-datapreplistaggregationfunction-separator)
    #[formwork(name = "Separator", required)]
    pub separator: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPrepPercentileAggregationFunction {
    /// `InputColumnName`: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datapreppercentileaggregationfunction.html#cfn-quicksight-dataset-datapreppercentileaggregationfunction-inputcolumnname)
    #[formwork(name = "InputColumnName", min_length = 1, max_length = 127)]
    pub input_column_name: Prop<String>,
    /// `PercentileValue`, required: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datapreppercentileaggregationfunction.html#cfn-quicksight-dataset-datapreppercentileaggregationfunction-percentilevalue)
    #[formwork(name = "PercentileValue", required, min = 0, max = 100)]
    pub percentile_value: Prop<f64>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPrepSimpleAggregationFunction {
    /// `FunctionType`, required: `DataPrepSimpleAggregationFunctionType`. Variants: `Count`, `DistinctCount`, `Sum`, `Average`, `Median`, `Max`, `Min`, `Variance`, `StandardDeviation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-dataprepsimpleaggregationfunction.html#cfn-quicksight-dataset-dataprepsimpleaggregationfunction-functiontype)
    #[formwork(name = "FunctionType", required)]
    pub function_type: Prop<DataPrepSimpleAggregationFunctionType>,
    /// `InputColumnName`: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-dataprepsimpleaggregationfunction.html#cfn-quicksight-dataset-dataprepsimpleaggregationfunction-inputcolumnname)
    #[formwork(name = "InputColumnName", min_length = 1, max_length = 127)]
    pub input_column_name: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataPrepSimpleAggregationFunctionType {
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
    /// `DISTINCT_COUNT`
    #[formwork(name = "DISTINCT_COUNT")]
    DistinctCount,
    /// `SUM`
    #[formwork(name = "SUM")]
    Sum,
    /// `AVERAGE`
    #[formwork(name = "AVERAGE")]
    Average,
    /// `MEDIAN`
    #[formwork(name = "MEDIAN")]
    Median,
    /// `MAX`
    #[formwork(name = "MAX")]
    Max,
    /// `MIN`
    #[formwork(name = "MIN")]
    Min,
    /// `VARIANCE`
    #[formwork(name = "VARIANCE")]
    Variance,
    /// `STANDARD_DEVIATION`
    #[formwork(name = "STANDARD_DEVIATION")]
    StandardDeviation,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetColumnIdMapping {
    /// `SourceColumnId`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetcolumnidmapping.html#cfn-quicksight-dataset-datasetcolumnidmapping-sourcecolumnid)
    #[formwork(name = "SourceColumnId", required, min_length = 1, max_length = 256)]
    pub source_column_id: Prop<String>,
    /// `TargetColumnId`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetcolumnidmapping.html#cfn-quicksight-dataset-datasetcolumnidmapping-targetcolumnid)
    #[formwork(name = "TargetColumnId", required, min_length = 1, max_length = 64)]
    pub target_column_id: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetDateComparisonFilterCondition {
    /// `Operator`, required: `DataSetDateComparisonFilterOperator`. Variants: `Before`, `BeforeOrEqualsTo`, `After`, `AfterOrEqualsTo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetdatecomparisonfiltercondition.html#cfn-quicksight-dataset-datasetdatecomparisonfiltercondition-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<DataSetDateComparisonFilterOperator>,
    /// `Value`: `DataSetDateFilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetdatecomparisonfiltercondition.html#cfn-quicksight-dataset-datasetdatecomparisonfiltercondition-value)
    #[formwork(name = "Value")]
    pub value: Prop<DataSetDateFilterValue>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSetDateComparisonFilterOperator {
    /// `BEFORE`
    #[formwork(name = "BEFORE")]
    Before,
    /// `BEFORE_OR_EQUALS_TO`
    #[formwork(name = "BEFORE_OR_EQUALS_TO")]
    BeforeOrEqualsTo,
    /// `AFTER`
    #[formwork(name = "AFTER")]
    After,
    /// `AFTER_OR_EQUALS_TO`
    #[formwork(name = "AFTER_OR_EQUALS_TO")]
    AfterOrEqualsTo,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetDateFilterCondition {
    /// `ColumnName`: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetdatefiltercondition.html#cfn-quicksight-dataset-datasetdatefiltercondition-columnname)
    #[formwork(name = "ColumnName", min_length = 1, max_length = 127)]
    pub column_name: Prop<String>,
    /// `ComparisonFilterCondition`: `DataSetDateComparisonFilterCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetdatefiltercondition.html#cfn-quicksight-dataset-datasetdatefiltercondition-comparisonfiltercondition)
    #[formwork(name = "ComparisonFilterCondition")]
    pub comparison_filter_condition: Prop<DataSetDateComparisonFilterCondition>,
    /// `RangeFilterCondition`: `DataSetDateRangeFilterCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetdatefiltercondition.html#cfn-quicksight-dataset-datasetdatefiltercondition-rangefiltercondition)
    #[formwork(name = "RangeFilterCondition")]
    pub range_filter_condition: Prop<DataSetDateRangeFilterCondition>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetDateFilterValue {
    /// `StaticValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetdatefiltervalue.html#cfn-quicksight-dataset-datasetdatefiltervalue-staticvalue)
    #[formwork(name = "StaticValue")]
    pub static_value: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetDateRangeFilterCondition {
    /// `IncludeMaximum`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetdaterangefiltercondition.html#cfn-quicksight-dataset-datasetdaterangefiltercondition-includemaximum)
    #[formwork(name = "IncludeMaximum")]
    pub include_maximum: Prop<bool>,
    /// `IncludeMinimum`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetdaterangefiltercondition.html#cfn-quicksight-dataset-datasetdaterangefiltercondition-includeminimum)
    #[formwork(name = "IncludeMinimum")]
    pub include_minimum: Prop<bool>,
    /// `RangeMaximum`: `DataSetDateFilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetdaterangefiltercondition.html#cfn-quicksight-dataset-datasetdaterangefiltercondition-rangemaximum)
    #[formwork(name = "RangeMaximum")]
    pub range_maximum: Prop<DataSetDateFilterValue>,
    /// `RangeMinimum`: `DataSetDateFilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetdaterangefiltercondition.html#cfn-quicksight-dataset-datasetdaterangefiltercondition-rangeminimum)
    #[formwork(name = "RangeMinimum")]
    pub range_minimum: Prop<DataSetDateFilterValue>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSetImportMode {
    /// `SPICE`
    #[formwork(name = "SPICE")]
    Spice,
    /// `DIRECT_QUERY`
    #[formwork(name = "DIRECT_QUERY")]
    DirectQuery,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetNumericComparisonFilterCondition {
    /// `Operator`, required: `DataSetNumericComparisonFilterOperator`. Variants: `Equals`, `DoesNotEqual`, `GreaterThan`, `GreaterThanOrEqualsTo`, `LessThan`, `LessThanOrEqualsTo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetnumericcomparisonfiltercondition.html#cfn-quicksight-dataset-datasetnumericcomparisonfiltercondition-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<DataSetNumericComparisonFilterOperator>,
    /// `Value`: `DataSetNumericFilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetnumericcomparisonfiltercondition.html#cfn-quicksight-dataset-datasetnumericcomparisonfiltercondition-value)
    #[formwork(name = "Value")]
    pub value: Prop<DataSetNumericFilterValue>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSetNumericComparisonFilterOperator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `DOES_NOT_EQUAL`
    #[formwork(name = "DOES_NOT_EQUAL")]
    DoesNotEqual,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `GREATER_THAN_OR_EQUALS_TO`
    #[formwork(name = "GREATER_THAN_OR_EQUALS_TO")]
    GreaterThanOrEqualsTo,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `LESS_THAN_OR_EQUALS_TO`
    #[formwork(name = "LESS_THAN_OR_EQUALS_TO")]
    LessThanOrEqualsTo,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetNumericFilterCondition {
    /// `ColumnName`: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetnumericfiltercondition.html#cfn-quicksight-dataset-datasetnumericfiltercondition-columnname)
    #[formwork(name = "ColumnName", min_length = 1, max_length = 127)]
    pub column_name: Prop<String>,
    /// `ComparisonFilterCondition`: `DataSetNumericComparisonFilterCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetnumericfiltercondition.html#cfn-quicksight-dataset-datasetnumericfiltercondition-comparisonfiltercondition)
    #[formwork(name = "ComparisonFilterCondition")]
    pub comparison_filter_condition: Prop<DataSetNumericComparisonFilterCondition>,
    /// `RangeFilterCondition`: `DataSetNumericRangeFilterCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetnumericfiltercondition.html#cfn-quicksight-dataset-datasetnumericfiltercondition-rangefiltercondition)
    #[formwork(name = "RangeFilterCondition")]
    pub range_filter_condition: Prop<DataSetNumericRangeFilterCondition>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetNumericFilterValue {
    /// `StaticValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetnumericfiltervalue.html#cfn-quicksight-dataset-datasetnumericfiltervalue-staticvalue)
    #[formwork(name = "StaticValue")]
    pub static_value: Prop<f64>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetNumericRangeFilterCondition {
    /// `IncludeMaximum`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetnumericrangefiltercondition.html#cfn-quicksight-dataset-datasetnumericrangefiltercondition-includemaximum)
    #[formwork(name = "IncludeMaximum")]
    pub include_maximum: Prop<bool>,
    /// `IncludeMinimum`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetnumericrangefiltercondition.html#cfn-quicksight-dataset-datasetnumericrangefiltercondition-includeminimum)
    #[formwork(name = "IncludeMinimum")]
    pub include_minimum: Prop<bool>,
    /// `RangeMaximum`: `DataSetNumericFilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetnumericrangefiltercondition.html#cfn-quicksight-dataset-datasetnumericrangefiltercondition-rangemaximum)
    #[formwork(name = "RangeMaximum")]
    pub range_maximum: Prop<DataSetNumericFilterValue>,
    /// `RangeMinimum`: `DataSetNumericFilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetnumericrangefiltercondition.html#cfn-quicksight-dataset-datasetnumericrangefiltercondition-rangeminimum)
    #[formwork(name = "RangeMinimum")]
    pub range_minimum: Prop<DataSetNumericFilterValue>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetRefreshProperties {
    /// `FailureConfiguration`: `RefreshFailureConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetrefreshproperties.html#cfn-quicksight-dataset-datasetrefreshproperties-failureconfiguration)
    #[formwork(name = "FailureConfiguration")]
    pub failure_configuration: Prop<RefreshFailureConfiguration>,
    /// `RefreshConfiguration`: `RefreshConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetrefreshproperties.html#cfn-quicksight-dataset-datasetrefreshproperties-refreshconfiguration)
    #[formwork(name = "RefreshConfiguration")]
    pub refresh_configuration: Prop<RefreshConfiguration>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetSemanticDescription {
    /// `Text`, required: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetsemanticdescription.html#cfn-quicksight-dataset-datasetsemanticdescription-text)
    #[formwork(name = "Text", required, min_length = 1, max_length = 500)]
    pub text: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetSemanticMetadata {
    /// `CustomInstructions`: a list, 1 to 2 items; each `CustomInstruction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetsemanticmetadata.html#cfn-quicksight-dataset-datasetsemanticmetadata-custominstructions)
    #[formwork(name = "CustomInstructions", min_items = 1, max_items = 2)]
    pub custom_instructions: Prop<Vec<CustomInstruction>>,
    /// `Description`: `DataSetSemanticDescription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetsemanticmetadata.html#cfn-quicksight-dataset-datasetsemanticmetadata-description)
    #[formwork(name = "Description")]
    pub description: Prop<DataSetSemanticDescription>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetStringComparisonFilterCondition {
    /// `Operator`, required: `DataSetStringComparisonFilterOperator`. Variants: `Equals`, `DoesNotEqual`, `Contains`, `DoesNotContain`, `StartsWith`, `EndsWith`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetstringcomparisonfiltercondition.html#cfn-quicksight-dataset-datasetstringcomparisonfiltercondition-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<DataSetStringComparisonFilterOperator>,
    /// `Value`: `DataSetStringFilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetstringcomparisonfiltercondition.html#cfn-quicksight-dataset-datasetstringcomparisonfiltercondition-value)
    #[formwork(name = "Value")]
    pub value: Prop<DataSetStringFilterValue>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSetStringComparisonFilterOperator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `DOES_NOT_EQUAL`
    #[formwork(name = "DOES_NOT_EQUAL")]
    DoesNotEqual,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `DOES_NOT_CONTAIN`
    #[formwork(name = "DOES_NOT_CONTAIN")]
    DoesNotContain,
    /// `STARTS_WITH`
    #[formwork(name = "STARTS_WITH")]
    StartsWith,
    /// `ENDS_WITH`
    #[formwork(name = "ENDS_WITH")]
    EndsWith,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetStringFilterCondition {
    /// `ColumnName`: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetstringfiltercondition.html#cfn-quicksight-dataset-datasetstringfiltercondition-columnname)
    #[formwork(name = "ColumnName", min_length = 1, max_length = 127)]
    pub column_name: Prop<String>,
    /// `ComparisonFilterCondition`: `DataSetStringComparisonFilterCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetstringfiltercondition.html#cfn-quicksight-dataset-datasetstringfiltercondition-comparisonfiltercondition)
    #[formwork(name = "ComparisonFilterCondition")]
    pub comparison_filter_condition: Prop<DataSetStringComparisonFilterCondition>,
    /// `ListFilterCondition`: `DataSetStringListFilterCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetstringfiltercondition.html#cfn-quicksight-dataset-datasetstringfiltercondition-listfiltercondition)
    #[formwork(name = "ListFilterCondition")]
    pub list_filter_condition: Prop<DataSetStringListFilterCondition>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetStringFilterValue {
    /// `StaticValue`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetstringfiltervalue.html#cfn-quicksight-dataset-datasetstringfiltervalue-staticvalue)
    #[formwork(name = "StaticValue", max_length = 512)]
    pub static_value: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetStringListFilterCondition {
    /// `Operator`, required: `DataSetStringListFilterOperator`. Variants: `Include`, `Exclude`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetstringlistfiltercondition.html#cfn-quicksight-dataset-datasetstringlistfiltercondition-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<DataSetStringListFilterOperator>,
    /// `Values`: `DataSetStringListFilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetstringlistfiltercondition.html#cfn-quicksight-dataset-datasetstringlistfiltercondition-values)
    #[formwork(name = "Values")]
    pub values: Prop<DataSetStringListFilterValue>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSetStringListFilterOperator {
    /// `INCLUDE`
    #[formwork(name = "INCLUDE")]
    Include,
    /// `EXCLUDE`
    #[formwork(name = "EXCLUDE")]
    Exclude,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetStringListFilterValue {
    /// `StaticValues`: a list, at most 1000 items; each text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetstringlistfiltervalue.html#cfn-quicksight-dataset-datasetstringlistfiltervalue-staticvalues)
    #[formwork(name = "StaticValues", max_items = 1000, items(max_length = 512))]
    pub static_values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetUsageConfiguration {
    /// `DisableUseAsDirectQuerySource`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetusageconfiguration.html#cfn-quicksight-dataset-datasetusageconfiguration-disableuseasdirectquerysource)
    #[formwork(name = "DisableUseAsDirectQuerySource")]
    pub disable_use_as_direct_query_source: Prop<bool>,
    /// `DisableUseAsImportedSource`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetusageconfiguration.html#cfn-quicksight-dataset-datasetusageconfiguration-disableuseasimportedsource)
    #[formwork(name = "DisableUseAsImportedSource")]
    pub disable_use_as_imported_source: Prop<bool>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataSetUseAs {
    /// `RLS_RULES`
    #[formwork(name = "RLS_RULES")]
    RlsRules,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetParameter {
    /// `DateTimeDatasetParameter`: `DateTimeDatasetParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetparameter.html#cfn-quicksight-dataset-datasetparameter-datetimedatasetparameter)
    #[formwork(name = "DateTimeDatasetParameter")]
    pub date_time_dataset_parameter: Prop<DateTimeDatasetParameter>,
    /// `DecimalDatasetParameter`: `DecimalDatasetParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetparameter.html#cfn-quicksight-dataset-datasetparameter-decimaldatasetparameter)
    #[formwork(name = "DecimalDatasetParameter")]
    pub decimal_dataset_parameter: Prop<DecimalDatasetParameter>,
    /// `IntegerDatasetParameter`: `IntegerDatasetParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetparameter.html#cfn-quicksight-dataset-datasetparameter-integerdatasetparameter)
    #[formwork(name = "IntegerDatasetParameter")]
    pub integer_dataset_parameter: Prop<IntegerDatasetParameter>,
    /// `StringDatasetParameter`: `StringDatasetParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datasetparameter.html#cfn-quicksight-dataset-datasetparameter-stringdatasetparameter)
    #[formwork(name = "StringDatasetParameter")]
    pub string_dataset_parameter: Prop<StringDatasetParameter>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DatasetParameterValueType {
    /// `MULTI_VALUED`
    #[formwork(name = "MULTI_VALUED")]
    MultiValued,
    /// `SINGLE_VALUED`
    #[formwork(name = "SINGLE_VALUED")]
    SingleValued,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeDatasetParameter {
    /// `DefaultValues`: `DateTimeDatasetParameterDefaultValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datetimedatasetparameter.html#cfn-quicksight-dataset-datetimedatasetparameter-defaultvalues)
    #[formwork(name = "DefaultValues")]
    pub default_values: Prop<DateTimeDatasetParameterDefaultValues>,
    /// `Id`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datetimedatasetparameter.html#cfn-quicksight-dataset-datetimedatasetparameter-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9-]+$")]
    pub id: Prop<String>,
    /// `Name`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datetimedatasetparameter.html#cfn-quicksight-dataset-datetimedatasetparameter-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `TimeGranularity`: `TimeGranularity`. Variants: `Year`, `Quarter`, `Month`, `Week`, `Day`, `Hour`, `Minute`, `Second`, `Millisecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datetimedatasetparameter.html#cfn-quicksight-dataset-datetimedatasetparameter-timegranularity)
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TimeGranularity>,
    /// `ValueType`, required: `DatasetParameterValueType`. Variants: `MultiValued`, `SingleValued`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datetimedatasetparameter.html#cfn-quicksight-dataset-datetimedatasetparameter-valuetype)
    #[formwork(name = "ValueType", required)]
    pub value_type: Prop<DatasetParameterValueType>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeDatasetParameterDefaultValues {
    /// `StaticValues`: a list, at most 32 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-datetimedatasetparameterdefaultvalues.html#cfn-quicksight-dataset-datetimedatasetparameterdefaultvalues-staticvalues)
    #[formwork(name = "StaticValues", max_items = 32)]
    pub static_values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DecimalDatasetParameter {
    /// `DefaultValues`: `DecimalDatasetParameterDefaultValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-decimaldatasetparameter.html#cfn-quicksight-dataset-decimaldatasetparameter-defaultvalues)
    #[formwork(name = "DefaultValues")]
    pub default_values: Prop<DecimalDatasetParameterDefaultValues>,
    /// `Id`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-decimaldatasetparameter.html#cfn-quicksight-dataset-decimaldatasetparameter-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9-]+$")]
    pub id: Prop<String>,
    /// `Name`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-decimaldatasetparameter.html#cfn-quicksight-dataset-decimaldatasetparameter-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `ValueType`, required: `DatasetParameterValueType`. Variants: `MultiValued`, `SingleValued`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-decimaldatasetparameter.html#cfn-quicksight-dataset-decimaldatasetparameter-valuetype)
    #[formwork(name = "ValueType", required)]
    pub value_type: Prop<DatasetParameterValueType>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DecimalDatasetParameterDefaultValues {
    /// `StaticValues`: a list, at most 32 items; each a number. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-decimaldatasetparameterdefaultvalues.html#cfn-quicksight-dataset-decimaldatasetparameterdefaultvalues-staticvalues)
    #[formwork(name = "StaticValues", max_items = 32)]
    pub static_values: Prop<Vec<f64>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationTable {
    /// `Alias`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-destinationtable.html#cfn-quicksight-dataset-destinationtable-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `Source`, required: `DestinationTableSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-destinationtable.html#cfn-quicksight-dataset-destinationtable-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<DestinationTableSource>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationTableSource {
    /// `TransformOperationId`, required: text, 1 to 64 characters, matching `^[0-9a-zA-Z-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-destinationtablesource.html#cfn-quicksight-dataset-destinationtablesource-transformoperationid)
    #[formwork(
        name = "TransformOperationId", required, min_length = 1, max_length = 64,
        pattern = "^[0-9a-zA-Z-]*$",
    )]
    pub transform_operation_id: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldFolder {
    /// `Columns`: a list, at most 5000 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-fieldfolder.html#cfn-quicksight-dataset-fieldfolder-columns)
    #[formwork(name = "Columns", max_items = 5000)]
    pub columns: Prop<Vec<String>>,
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-fieldfolder.html#cfn-quicksight-dataset-fieldfolder-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FileFormat {
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
    /// `TSV`
    #[formwork(name = "TSV")]
    Tsv,
    /// `CLF`
    #[formwork(name = "CLF")]
    Clf,
    /// `ELF`
    #[formwork(name = "ELF")]
    Elf,
    /// `XLSX`
    #[formwork(name = "XLSX")]
    Xlsx,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterOperation {
    /// `ConditionExpression`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-filteroperation.html#cfn-quicksight-dataset-filteroperation-conditionexpression)
    #[formwork(name = "ConditionExpression", min_length = 1, max_length = 4096)]
    pub condition_expression: Prop<String>,
    /// `DateFilterCondition`: `DataSetDateFilterCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-filteroperation.html#cfn-quicksight-dataset-filteroperation-datefiltercondition)
    #[formwork(name = "DateFilterCondition")]
    pub date_filter_condition: Prop<DataSetDateFilterCondition>,
    /// `NumericFilterCondition`: `DataSetNumericFilterCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-filteroperation.html#cfn-quicksight-dataset-filteroperation-numericfiltercondition)
    #[formwork(name = "NumericFilterCondition")]
    pub numeric_filter_condition: Prop<DataSetNumericFilterCondition>,
    /// `StringFilterCondition`: `DataSetStringFilterCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-filteroperation.html#cfn-quicksight-dataset-filteroperation-stringfiltercondition)
    #[formwork(name = "StringFilterCondition")]
    pub string_filter_condition: Prop<DataSetStringFilterCondition>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct FiltersOperation {
    /// `Alias`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-filtersoperation.html#cfn-quicksight-dataset-filtersoperation-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `FilterOperations`, required: a list, at most 128 items; each `FilterOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-filtersoperation.html#cfn-quicksight-dataset-filtersoperation-filteroperations)
    #[formwork(name = "FilterOperations", required, max_items = 128)]
    pub filter_operations: Prop<Vec<FilterOperation>>,
    /// `Source`, required: `TransformOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-filtersoperation.html#cfn-quicksight-dataset-filtersoperation-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<TransformOperationSource>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeoSpatialColumnGroup {
    /// `Columns`, required: a list, 1 to 16 items; each text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-geospatialcolumngroup.html#cfn-quicksight-dataset-geospatialcolumngroup-columns)
    #[formwork(
        name = "Columns", required, min_items = 1, max_items = 16,
        items(min_length = 1, max_length = 127),
    )]
    pub columns: Prop<Vec<String>>,
    /// `CountryCode`: `GeoSpatialCountryCode`. Variants: `Us`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-geospatialcolumngroup.html#cfn-quicksight-dataset-geospatialcolumngroup-countrycode)
    #[formwork(name = "CountryCode")]
    pub country_code: Prop<GeoSpatialCountryCode>,
    /// `Name`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-geospatialcolumngroup.html#cfn-quicksight-dataset-geospatialcolumngroup-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GeoSpatialCountryCode {
    /// `US`
    #[formwork(name = "US")]
    Us,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GeoSpatialDataRole {
    /// `COUNTRY`
    #[formwork(name = "COUNTRY")]
    Country,
    /// `STATE`
    #[formwork(name = "STATE")]
    State,
    /// `COUNTY`
    #[formwork(name = "COUNTY")]
    County,
    /// `CITY`
    #[formwork(name = "CITY")]
    City,
    /// `POSTCODE`
    #[formwork(name = "POSTCODE")]
    Postcode,
    /// `LONGITUDE`
    #[formwork(name = "LONGITUDE")]
    Longitude,
    /// `LATITUDE`
    #[formwork(name = "LATITUDE")]
    Latitude,
    /// `POLITICAL1`
    #[formwork(name = "POLITICAL1")]
    Political1,
    /// `CENSUS_TRACT`
    #[formwork(name = "CENSUS_TRACT")]
    CensusTract,
    /// `CENSUS_BLOCK_GROUP`
    #[formwork(name = "CENSUS_BLOCK_GROUP")]
    CensusBlockGroup,
    /// `CENSUS_BLOCK`
    #[formwork(name = "CENSUS_BLOCK")]
    CensusBlock,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImportTableOperation {
    /// `Alias`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-importtableoperation.html#cfn-quicksight-dataset-importtableoperation-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `Source`, required: `ImportTableOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-importtableoperation.html#cfn-quicksight-dataset-importtableoperation-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<ImportTableOperationSource>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImportTableOperationSource {
    /// `ColumnIdMappings`: a list, 1 to 2048 items; each `DataSetColumnIdMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-importtableoperationsource.html#cfn-quicksight-dataset-importtableoperationsource-columnidmappings)
    #[formwork(name = "ColumnIdMappings", min_items = 1, max_items = 2048)]
    pub column_id_mappings: Prop<Vec<DataSetColumnIdMapping>>,
    /// `SourceTableId`, required: text, 1 to 64 characters, matching `^[0-9a-zA-Z-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-importtableoperationsource.html#cfn-quicksight-dataset-importtableoperationsource-sourcetableid)
    #[formwork(
        name = "SourceTableId", required, min_length = 1, max_length = 64,
        pattern = "^[0-9a-zA-Z-]*$",
    )]
    pub source_table_id: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct IncrementalRefresh {
    /// `LookbackWindow`, required: `LookbackWindow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-incrementalrefresh.html#cfn-quicksight-dataset-incrementalrefresh-lookbackwindow)
    #[formwork(name = "LookbackWindow", required)]
    pub lookback_window: Prop<LookbackWindow>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct IngestionWaitPolicy {
    /// `IngestionWaitTimeInHours`: a number, 1 to 36, in hours. Default: `36`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-ingestionwaitpolicy.html#cfn-quicksight-dataset-ingestionwaitpolicy-ingestionwaittimeinhours)
    #[formwork(name = "IngestionWaitTimeInHours", min = 1, max = 36)]
    pub ingestion_wait_time_in_hours: Prop<f64>,
    /// `WaitForSpiceIngestion`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-ingestionwaitpolicy.html#cfn-quicksight-dataset-ingestionwaitpolicy-waitforspiceingestion)
    #[formwork(name = "WaitForSpiceIngestion")]
    pub wait_for_spice_ingestion: Prop<bool>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct InlineCustomInstruction {
    /// `InstructionText`, required: text, at most 50000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-inlinecustominstruction.html#cfn-quicksight-dataset-inlinecustominstruction-instructiontext)
    #[formwork(name = "InstructionText", required, max_length = 50000)]
    pub instruction_text: Prop<String>,
    /// `UploadedDocumentMetadata`: `UploadedDocumentMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-inlinecustominstruction.html#cfn-quicksight-dataset-inlinecustominstruction-uploadeddocumentmetadata)
    #[formwork(name = "UploadedDocumentMetadata")]
    pub uploaded_document_metadata: Prop<UploadedDocumentMetadata>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputColumn {
    /// `Id`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-inputcolumn.html#cfn-quicksight-dataset-inputcolumn-id)
    #[formwork(name = "Id", min_length = 1, max_length = 256)]
    pub id: Prop<String>,
    /// `Name`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-inputcolumn.html#cfn-quicksight-dataset-inputcolumn-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127)]
    pub name: Prop<String>,
    /// `SubType`: `ColumnDataSubType`. Variants: `Float`, `Fixed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-inputcolumn.html#cfn-quicksight-dataset-inputcolumn-subtype)
    #[formwork(name = "SubType")]
    pub sub_type: Prop<ColumnDataSubType>,
    /// `Type`, required: `InputColumnDataType`. Variants: `String`, `Integer`, `Decimal`, `Datetime`, `Bit`, `Boolean`, `Json`, `Semistruct`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-inputcolumn.html#cfn-quicksight-dataset-inputcolumn-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<InputColumnDataType>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InputColumnDataType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `INTEGER`
    #[formwork(name = "INTEGER")]
    Integer,
    /// `DECIMAL`
    #[formwork(name = "DECIMAL")]
    Decimal,
    /// `DATETIME`
    #[formwork(name = "DATETIME")]
    Datetime,
    /// `BIT`
    #[formwork(name = "BIT")]
    Bit,
    /// `BOOLEAN`
    #[formwork(name = "BOOLEAN")]
    Boolean,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `SEMISTRUCT`
    #[formwork(name = "SEMISTRUCT")]
    Semistruct,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerDatasetParameter {
    /// `DefaultValues`: `IntegerDatasetParameterDefaultValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-integerdatasetparameter.html#cfn-quicksight-dataset-integerdatasetparameter-defaultvalues)
    #[formwork(name = "DefaultValues")]
    pub default_values: Prop<IntegerDatasetParameterDefaultValues>,
    /// `Id`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-integerdatasetparameter.html#cfn-quicksight-dataset-integerdatasetparameter-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9-]+$")]
    pub id: Prop<String>,
    /// `Name`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-integerdatasetparameter.html#cfn-quicksight-dataset-integerdatasetparameter-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `ValueType`, required: `DatasetParameterValueType`. Variants: `MultiValued`, `SingleValued`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-integerdatasetparameter.html#cfn-quicksight-dataset-integerdatasetparameter-valuetype)
    #[formwork(name = "ValueType", required)]
    pub value_type: Prop<DatasetParameterValueType>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerDatasetParameterDefaultValues {
    /// `StaticValues`: a list, at most 32 items; each an integer. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-integerdatasetparameterdefaultvalues.html#cfn-quicksight-dataset-integerdatasetparameterdefaultvalues-staticvalues)
    #[formwork(name = "StaticValues", max_items = 32)]
    pub static_values: Prop<Vec<i64>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct JoinInstruction {
    /// `LeftJoinKeyProperties`: `JoinKeyProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joininstruction.html#cfn-quicksight-dataset-joininstruction-leftjoinkeyproperties)
    #[formwork(name = "LeftJoinKeyProperties")]
    pub left_join_key_properties: Prop<JoinKeyProperties>,
    /// `LeftOperand`, required: text, 1 to 64 characters, matching `^[0-9a-zA-Z-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joininstruction.html#cfn-quicksight-dataset-joininstruction-leftoperand)
    #[formwork(
        name = "LeftOperand", required, min_length = 1, max_length = 64,
        pattern = "^[0-9a-zA-Z-]*$",
    )]
    pub left_operand: Prop<String>,
    /// `OnClause`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joininstruction.html#cfn-quicksight-dataset-joininstruction-onclause)
    #[formwork(name = "OnClause", required, min_length = 1, max_length = 512)]
    pub on_clause: Prop<String>,
    /// `RightJoinKeyProperties`: `JoinKeyProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joininstruction.html#cfn-quicksight-dataset-joininstruction-rightjoinkeyproperties)
    #[formwork(name = "RightJoinKeyProperties")]
    pub right_join_key_properties: Prop<JoinKeyProperties>,
    /// `RightOperand`, required: text, 1 to 64 characters, matching `^[0-9a-zA-Z-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joininstruction.html#cfn-quicksight-dataset-joininstruction-rightoperand)
    #[formwork(
        name = "RightOperand", required, min_length = 1, max_length = 64,
        pattern = "^[0-9a-zA-Z-]*$",
    )]
    pub right_operand: Prop<String>,
    /// `Type`, required: `JoinType`. Variants: `Inner`, `Outer`, `Left`, `Right`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joininstruction.html#cfn-quicksight-dataset-joininstruction-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<JoinType>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct JoinKeyProperties {
    /// `UniqueKey`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joinkeyproperties.html#cfn-quicksight-dataset-joinkeyproperties-uniquekey)
    #[formwork(name = "UniqueKey")]
    pub unique_key: Prop<bool>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct JoinOperandProperties {
    /// `OutputColumnNameOverrides`, required: a list, 1 to 2048 items; each `OutputColumnNameOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joinoperandproperties.html#cfn-quicksight-dataset-joinoperandproperties-outputcolumnnameoverrides)
    #[formwork(name = "OutputColumnNameOverrides", required, min_items = 1, max_items = 2048)]
    pub output_column_name_overrides: Prop<Vec<OutputColumnNameOverride>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct JoinOperation {
    /// `Alias`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joinoperation.html#cfn-quicksight-dataset-joinoperation-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `LeftOperand`, required: `TransformOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joinoperation.html#cfn-quicksight-dataset-joinoperation-leftoperand)
    #[formwork(name = "LeftOperand", required)]
    pub left_operand: Prop<TransformOperationSource>,
    /// `LeftOperandProperties`: `JoinOperandProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joinoperation.html#cfn-quicksight-dataset-joinoperation-leftoperandproperties)
    #[formwork(name = "LeftOperandProperties")]
    pub left_operand_properties: Prop<JoinOperandProperties>,
    /// `OnClause`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joinoperation.html#cfn-quicksight-dataset-joinoperation-onclause)
    #[formwork(name = "OnClause", required, min_length = 1, max_length = 512)]
    pub on_clause: Prop<String>,
    /// `RightOperand`, required: `TransformOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joinoperation.html#cfn-quicksight-dataset-joinoperation-rightoperand)
    #[formwork(name = "RightOperand", required)]
    pub right_operand: Prop<TransformOperationSource>,
    /// `RightOperandProperties`: `JoinOperandProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joinoperation.html#cfn-quicksight-dataset-joinoperation-rightoperandproperties)
    #[formwork(name = "RightOperandProperties")]
    pub right_operand_properties: Prop<JoinOperandProperties>,
    /// `Type`, required: `JoinOperationType`. Variants: `Inner`, `Outer`, `Left`, `Right`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-joinoperation.html#cfn-quicksight-dataset-joinoperation-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<JoinOperationType>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum JoinOperationType {
    /// `INNER`
    #[formwork(name = "INNER")]
    Inner,
    /// `OUTER`
    #[formwork(name = "OUTER")]
    Outer,
    /// `LEFT`
    #[formwork(name = "LEFT")]
    Left,
    /// `RIGHT`
    #[formwork(name = "RIGHT")]
    Right,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum JoinType {
    /// `INNER`
    #[formwork(name = "INNER")]
    Inner,
    /// `OUTER`
    #[formwork(name = "OUTER")]
    Outer,
    /// `LEFT`
    #[formwork(name = "LEFT")]
    Left,
    /// `RIGHT`
    #[formwork(name = "RIGHT")]
    Right,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogicalTable {
    /// `Alias`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-logicaltable.html#cfn-quicksight-dataset-logicaltable-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `DataTransforms`: a list, 1 to 2048 items; each `TransformOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-logicaltable.html#cfn-quicksight-dataset-logicaltable-datatransforms)
    #[formwork(name = "DataTransforms", min_items = 1, max_items = 2048)]
    pub data_transforms: Prop<Vec<TransformOperation>>,
    /// `Source`, required: `LogicalTableSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-logicaltable.html#cfn-quicksight-dataset-logicaltable-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<LogicalTableSource>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogicalTableSource {
    /// `DataSetArn`: `QuickSightDataSetArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-logicaltablesource.html#cfn-quicksight-dataset-logicaltablesource-datasetarn)
    #[formwork(name = "DataSetArn")]
    pub data_set_arn: Prop<accepts::QuickSightDataSetArn>,
    /// `JoinInstruction`: `JoinInstruction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-logicaltablesource.html#cfn-quicksight-dataset-logicaltablesource-joininstruction)
    #[formwork(name = "JoinInstruction")]
    pub join_instruction: Prop<JoinInstruction>,
    /// `PhysicalTableId`: text, 1 to 64 characters, matching `^[0-9a-zA-Z-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-logicaltablesource.html#cfn-quicksight-dataset-logicaltablesource-physicaltableid)
    #[formwork(name = "PhysicalTableId", min_length = 1, max_length = 64, pattern = "^[0-9a-zA-Z-]*$")]
    pub physical_table_id: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LookbackWindow {
    /// `ColumnName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-lookbackwindow.html#cfn-quicksight-dataset-lookbackwindow-columnname)
    #[formwork(name = "ColumnName", required)]
    pub column_name: Prop<String>,
    /// `Size`, required: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-lookbackwindow.html#cfn-quicksight-dataset-lookbackwindow-size)
    #[formwork(name = "Size", required, min = 1)]
    pub size: Prop<f64>,
    /// `SizeUnit`, required: `LookbackWindowSizeUnit`. Variants: `Hour`, `Day`, `Week`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-lookbackwindow.html#cfn-quicksight-dataset-lookbackwindow-sizeunit)
    #[formwork(name = "SizeUnit", required)]
    pub size_unit: Prop<LookbackWindowSizeUnit>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LookbackWindowSizeUnit {
    /// `HOUR`
    #[formwork(name = "HOUR")]
    Hour,
    /// `DAY`
    #[formwork(name = "DAY")]
    Day,
    /// `WEEK`
    #[formwork(name = "WEEK")]
    Week,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct NewDefaultValues {
    /// `DateTimeStaticValues`: a list, at most 32 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-newdefaultvalues.html#cfn-quicksight-dataset-newdefaultvalues-datetimestaticvalues)
    #[formwork(name = "DateTimeStaticValues", max_items = 32)]
    pub date_time_static_values: Prop<Vec<String>>,
    /// `DecimalStaticValues`: a list, at most 32 items; each a number. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-newdefaultvalues.html#cfn-quicksight-dataset-newdefaultvalues-decimalstaticvalues)
    #[formwork(name = "DecimalStaticValues", max_items = 32)]
    pub decimal_static_values: Prop<Vec<f64>>,
    /// `IntegerStaticValues`: a list, at most 32 items; each an integer. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-newdefaultvalues.html#cfn-quicksight-dataset-newdefaultvalues-integerstaticvalues)
    #[formwork(name = "IntegerStaticValues", max_items = 32)]
    pub integer_static_values: Prop<Vec<i64>>,
    /// `StringStaticValues`: a list, at most 32 items; each text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-newdefaultvalues.html#cfn-quicksight-dataset-newdefaultvalues-stringstaticvalues)
    #[formwork(name = "StringStaticValues", max_items = 32, items(max_length = 512))]
    pub string_static_values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputColumnNameOverride {
    /// `OutputColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-outputcolumnnameoverride.html#cfn-quicksight-dataset-outputcolumnnameoverride-outputcolumnname)
    #[formwork(name = "OutputColumnName", required, min_length = 1, max_length = 127)]
    pub output_column_name: Prop<String>,
    /// `SourceColumnName`: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-outputcolumnnameoverride.html#cfn-quicksight-dataset-outputcolumnnameoverride-sourcecolumnname)
    #[formwork(name = "SourceColumnName", min_length = 1, max_length = 127)]
    pub source_column_name: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct OverrideDatasetParameterOperation {
    /// `NewDefaultValues`: `NewDefaultValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-overridedatasetparameteroperation.html#cfn-quicksight-dataset-overridedatasetparameteroperation-newdefaultvalues)
    #[formwork(name = "NewDefaultValues")]
    pub new_default_values: Prop<NewDefaultValues>,
    /// `NewParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-overridedatasetparameteroperation.html#cfn-quicksight-dataset-overridedatasetparameteroperation-newparametername)
    #[formwork(name = "NewParameterName", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub new_parameter_name: Prop<String>,
    /// `ParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-overridedatasetparameteroperation.html#cfn-quicksight-dataset-overridedatasetparameteroperation-parametername)
    #[formwork(
        name = "ParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub parameter_name: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParentDataSet {
    /// `DataSetArn`, required: `QuickSightDataSetArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-parentdataset.html#cfn-quicksight-dataset-parentdataset-datasetarn)
    #[formwork(name = "DataSetArn", required)]
    pub data_set_arn: Prop<accepts::QuickSightDataSetArn>,
    /// `InputColumns`, required: a list, at most 2048 items; each `InputColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-parentdataset.html#cfn-quicksight-dataset-parentdataset-inputcolumns)
    #[formwork(name = "InputColumns", required, max_items = 2048)]
    pub input_columns: Prop<Vec<InputColumn>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct PerformanceConfiguration {
    /// `UniqueKeys`: a list, exactly 1 item; each `UniqueKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-performanceconfiguration.html#cfn-quicksight-dataset-performanceconfiguration-uniquekeys)
    #[formwork(name = "UniqueKeys", min_items = 1, max_items = 1)]
    pub unique_keys: Prop<Vec<UniqueKey>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct PhysicalTable {
    /// `CustomSql`: `CustomSql`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-physicaltable.html#cfn-quicksight-dataset-physicaltable-customsql)
    #[formwork(name = "CustomSql")]
    pub custom_sql: Prop<CustomSql>,
    /// `RelationalTable`: `RelationalTable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-physicaltable.html#cfn-quicksight-dataset-physicaltable-relationaltable)
    #[formwork(name = "RelationalTable")]
    pub relational_table: Prop<RelationalTable>,
    /// `S3Source`: `S3Source`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-physicaltable.html#cfn-quicksight-dataset-physicaltable-s3source)
    #[formwork(name = "S3Source")]
    pub s3_source: Prop<S3Source>,
    /// `SaaSTable`: `SaaSTable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-physicaltable.html#cfn-quicksight-dataset-physicaltable-saastable)
    #[formwork(name = "SaaSTable")]
    pub saa_s_table: Prop<SaaSTable>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotConfiguration {
    /// `LabelColumnName`: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-pivotconfiguration.html#cfn-quicksight-dataset-pivotconfiguration-labelcolumnname)
    #[formwork(name = "LabelColumnName", min_length = 1, max_length = 127)]
    pub label_column_name: Prop<String>,
    /// `PivotedLabels`, required: a list, at most 100 items; each `PivotedLabel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-pivotconfiguration.html#cfn-quicksight-dataset-pivotconfiguration-pivotedlabels)
    #[formwork(name = "PivotedLabels", required, max_items = 100)]
    pub pivoted_labels: Prop<Vec<PivotedLabel>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotOperation {
    /// `Alias`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-pivotoperation.html#cfn-quicksight-dataset-pivotoperation-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `GroupByColumnNames`: a list, at most 128 items; each text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-pivotoperation.html#cfn-quicksight-dataset-pivotoperation-groupbycolumnnames)
    #[formwork(name = "GroupByColumnNames", max_items = 128, items(min_length = 1, max_length = 127))]
    pub group_by_column_names: Prop<Vec<String>>,
    /// `PivotConfiguration`, required: `PivotConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-pivotoperation.html#cfn-quicksight-dataset-pivotoperation-pivotconfiguration)
    #[formwork(name = "PivotConfiguration", required)]
    pub pivot_configuration: Prop<PivotConfiguration>,
    /// `Source`, required: `TransformOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-pivotoperation.html#cfn-quicksight-dataset-pivotoperation-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<TransformOperationSource>,
    /// `ValueColumnConfiguration`, required: `ValueColumnConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-pivotoperation.html#cfn-quicksight-dataset-pivotoperation-valuecolumnconfiguration)
    #[formwork(name = "ValueColumnConfiguration", required)]
    pub value_column_configuration: Prop<ValueColumnConfiguration>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotedLabel {
    /// `LabelName`, required: text, at most 2047 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-pivotedlabel.html#cfn-quicksight-dataset-pivotedlabel-labelname)
    #[formwork(name = "LabelName", required, max_length = 2047)]
    pub label_name: Prop<String>,
    /// `NewColumnId`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-pivotedlabel.html#cfn-quicksight-dataset-pivotedlabel-newcolumnid)
    #[formwork(name = "NewColumnId", required, min_length = 1, max_length = 64)]
    pub new_column_id: Prop<String>,
    /// `NewColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-pivotedlabel.html#cfn-quicksight-dataset-pivotedlabel-newcolumnname)
    #[formwork(name = "NewColumnName", required, min_length = 1, max_length = 127)]
    pub new_column_name: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProjectOperation {
    /// `Alias`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-projectoperation.html#cfn-quicksight-dataset-projectoperation-alias)
    #[formwork(name = "Alias", min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `ProjectedColumns`: a list, at most 2048 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-projectoperation.html#cfn-quicksight-dataset-projectoperation-projectedcolumns)
    #[formwork(name = "ProjectedColumns", max_items = 2048)]
    pub projected_columns: Prop<Vec<String>>,
    /// `Source`: `TransformOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-projectoperation.html#cfn-quicksight-dataset-projectoperation-source)
    #[formwork(name = "Source")]
    pub source: Prop<TransformOperationSource>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RefreshConfiguration {
    /// `IncrementalRefresh`, required: `IncrementalRefresh`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-refreshconfiguration.html#cfn-quicksight-dataset-refreshconfiguration-incrementalrefresh)
    #[formwork(name = "IncrementalRefresh", required)]
    pub incremental_refresh: Prop<IncrementalRefresh>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RefreshFailureAlertStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RefreshFailureConfiguration {
    /// `EmailAlert`: `RefreshFailureEmailAlert`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-refreshfailureconfiguration.html#cfn-quicksight-dataset-refreshfailureconfiguration-emailalert)
    #[formwork(name = "EmailAlert")]
    pub email_alert: Prop<RefreshFailureEmailAlert>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RefreshFailureEmailAlert {
    /// `AlertStatus`: `RefreshFailureAlertStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-refreshfailureemailalert.html#cfn-quicksight-dataset-refreshfailureemailalert-alertstatus)
    #[formwork(name = "AlertStatus")]
    pub alert_status: Prop<RefreshFailureAlertStatus>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RelationalTable {
    /// `Catalog`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-relationaltable.html#cfn-quicksight-dataset-relationaltable-catalog)
    #[formwork(name = "Catalog", max_length = 256)]
    pub catalog: Prop<String>,
    /// `DataSourceArn`, required: `QuickSightDataSourceArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-relationaltable.html#cfn-quicksight-dataset-relationaltable-datasourcearn)
    #[formwork(name = "DataSourceArn", required)]
    pub data_source_arn: Prop<accepts::QuickSightDataSourceArn>,
    /// `InputColumns`, required: a list, at most 2048 items; each `InputColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-relationaltable.html#cfn-quicksight-dataset-relationaltable-inputcolumns)
    #[formwork(name = "InputColumns", required, max_items = 2048)]
    pub input_columns: Prop<Vec<InputColumn>>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-relationaltable.html#cfn-quicksight-dataset-relationaltable-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Schema`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-relationaltable.html#cfn-quicksight-dataset-relationaltable-schema)
    #[formwork(name = "Schema", max_length = 256)]
    pub schema: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RenameColumnOperation {
    /// `ColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-renamecolumnoperation.html#cfn-quicksight-dataset-renamecolumnoperation-columnname)
    #[formwork(name = "ColumnName", required, min_length = 1, max_length = 127)]
    pub column_name: Prop<String>,
    /// `NewColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-renamecolumnoperation.html#cfn-quicksight-dataset-renamecolumnoperation-newcolumnname)
    #[formwork(name = "NewColumnName", required, min_length = 1, max_length = 127)]
    pub new_column_name: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RenameColumnsOperation {
    /// `Alias`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-renamecolumnsoperation.html#cfn-quicksight-dataset-renamecolumnsoperation-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `RenameColumnOperations`, required: a list, at most 2048 items; each `RenameColumnOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-renamecolumnsoperation.html#cfn-quicksight-dataset-renamecolumnsoperation-renamecolumnoperations)
    #[formwork(name = "RenameColumnOperations", required, max_items = 2048)]
    pub rename_column_operations: Prop<Vec<RenameColumnOperation>>,
    /// `Source`, required: `TransformOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-renamecolumnsoperation.html#cfn-quicksight-dataset-renamecolumnsoperation-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<TransformOperationSource>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RowLevelPermissionConfiguration {
    /// `RowLevelPermissionDataSet`: `RowLevelPermissionDataSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissionconfiguration.html#cfn-quicksight-dataset-rowlevelpermissionconfiguration-rowlevelpermissiondataset)
    #[formwork(name = "RowLevelPermissionDataSet")]
    pub row_level_permission_data_set: Prop<RowLevelPermissionDataSet>,
    /// `TagConfiguration`: `RowLevelPermissionTagConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissionconfiguration.html#cfn-quicksight-dataset-rowlevelpermissionconfiguration-tagconfiguration)
    #[formwork(name = "TagConfiguration")]
    pub tag_configuration: Prop<RowLevelPermissionTagConfiguration>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RowLevelPermissionDataSet {
    /// `Arn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissiondataset.html#cfn-quicksight-dataset-rowlevelpermissiondataset-arn)
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
    /// `FormatVersion`: `RowLevelPermissionFormatVersion`. Variants: `Version1`, `Version2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissiondataset.html#cfn-quicksight-dataset-rowlevelpermissiondataset-formatversion)
    #[formwork(name = "FormatVersion")]
    pub format_version: Prop<RowLevelPermissionFormatVersion>,
    /// `Namespace`: text, at most 64 characters, matching `^[a-zA-Z0-9._-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissiondataset.html#cfn-quicksight-dataset-rowlevelpermissiondataset-namespace)
    #[formwork(name = "Namespace", max_length = 64, pattern = "^[a-zA-Z0-9._-]*$")]
    pub namespace: Prop<String>,
    /// `PermissionPolicy`, required: `RowLevelPermissionPolicy`. Variants: `GrantAccess`, `DenyAccess`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissiondataset.html#cfn-quicksight-dataset-rowlevelpermissiondataset-permissionpolicy)
    #[formwork(name = "PermissionPolicy", required)]
    pub permission_policy: Prop<RowLevelPermissionPolicy>,
    /// `Status`: `Status`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissiondataset.html#cfn-quicksight-dataset-rowlevelpermissiondataset-status)
    #[formwork(name = "Status")]
    pub status: Prop<Status>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RowLevelPermissionFormatVersion {
    /// `VERSION_1`
    #[formwork(name = "VERSION_1")]
    Version1,
    /// `VERSION_2`
    #[formwork(name = "VERSION_2")]
    Version2,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RowLevelPermissionPolicy {
    /// `GRANT_ACCESS`
    #[formwork(name = "GRANT_ACCESS")]
    GrantAccess,
    /// `DENY_ACCESS`
    #[formwork(name = "DENY_ACCESS")]
    DenyAccess,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RowLevelPermissionTagConfiguration {
    /// `Status`: `Status`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissiontagconfiguration.html#cfn-quicksight-dataset-rowlevelpermissiontagconfiguration-status)
    #[formwork(name = "Status")]
    pub status: Prop<Status>,
    /// `TagRuleConfigurations`: a list, 1 to 50 items; each a list, 1 to 50 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissiontagconfiguration.html#cfn-quicksight-dataset-rowlevelpermissiontagconfiguration-tagruleconfigurations)
    #[formwork(
        name = "TagRuleConfigurations", min_items = 1, max_items = 50,
        items(min_items = 1, max_items = 50, items(min_length = 1, max_length = 128)),
    )]
    pub tag_rule_configurations: Prop<Vec<Vec<String>>>,
    /// `TagRules`, required: a list, 1 to 50 items; each `RowLevelPermissionTagRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissiontagconfiguration.html#cfn-quicksight-dataset-rowlevelpermissiontagconfiguration-tagrules)
    #[formwork(name = "TagRules", required, min_items = 1, max_items = 50)]
    pub tag_rules: Prop<Vec<RowLevelPermissionTagRule>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RowLevelPermissionTagRule {
    /// `ColumnName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissiontagrule.html#cfn-quicksight-dataset-rowlevelpermissiontagrule-columnname)
    #[formwork(name = "ColumnName", required)]
    pub column_name: Prop<String>,
    /// `MatchAllValue`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissiontagrule.html#cfn-quicksight-dataset-rowlevelpermissiontagrule-matchallvalue)
    #[formwork(name = "MatchAllValue", min_length = 1, max_length = 256)]
    pub match_all_value: Prop<String>,
    /// `TagKey`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissiontagrule.html#cfn-quicksight-dataset-rowlevelpermissiontagrule-tagkey)
    #[formwork(name = "TagKey", required, min_length = 1, max_length = 128)]
    pub tag_key: Prop<String>,
    /// `TagMultiValueDelimiter`: text, at most 10 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-rowlevelpermissiontagrule.html#cfn-quicksight-dataset-rowlevelpermissiontagrule-tagmultivaluedelimiter)
    #[formwork(name = "TagMultiValueDelimiter", max_length = 10)]
    pub tag_multi_value_delimiter: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Source {
    /// `DataSourceArn`, required: `QuickSightDataSourceArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-s3source.html#cfn-quicksight-dataset-s3source-datasourcearn)
    #[formwork(name = "DataSourceArn", required)]
    pub data_source_arn: Prop<accepts::QuickSightDataSourceArn>,
    /// `InputColumns`, required: a list, at most 2048 items; each `InputColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-s3source.html#cfn-quicksight-dataset-s3source-inputcolumns)
    #[formwork(name = "InputColumns", required, max_items = 2048)]
    pub input_columns: Prop<Vec<InputColumn>>,
    /// `UploadSettings`: `UploadSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-s3source.html#cfn-quicksight-dataset-s3source-uploadsettings)
    #[formwork(name = "UploadSettings")]
    pub upload_settings: Prop<UploadSettings>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SaaSTable {
    /// `DataSourceArn`, required: `QuickSightDataSourceArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-saastable.html#cfn-quicksight-dataset-saastable-datasourcearn)
    #[formwork(name = "DataSourceArn", required)]
    pub data_source_arn: Prop<accepts::QuickSightDataSourceArn>,
    /// `InputColumns`, required: a list, at most 2048 items; each `InputColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-saastable.html#cfn-quicksight-dataset-saastable-inputcolumns)
    #[formwork(name = "InputColumns", required, max_items = 2048)]
    pub input_columns: Prop<Vec<InputColumn>>,
    /// `TablePath`, required: a list, 1 to 32 items; each `TablePathElement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-saastable.html#cfn-quicksight-dataset-saastable-tablepath)
    #[formwork(name = "TablePath", required, min_items = 1, max_items = 32)]
    pub table_path: Prop<Vec<TablePathElement>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticModelConfiguration {
    /// `SemanticMetadata`: a list, exactly 1 item; each `DataSetSemanticMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-semanticmodelconfiguration.html#cfn-quicksight-dataset-semanticmodelconfiguration-semanticmetadata)
    #[formwork(name = "SemanticMetadata", min_items = 1, max_items = 1)]
    pub semantic_metadata: Prop<Vec<DataSetSemanticMetadata>>,
    /// `TableMap`: a map, exactly 1 item, keys matching `^[0-9a-zA-Z-]*$`; each `SemanticTable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-semanticmodelconfiguration.html#cfn-quicksight-dataset-semanticmodelconfiguration-tablemap)
    #[formwork(name = "TableMap", min_items = 1, max_items = 1, key_pattern = "^[0-9a-zA-Z-]*$")]
    pub table_map: Prop<Map<SemanticTable>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticTable {
    /// `Alias`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-semantictable.html#cfn-quicksight-dataset-semantictable-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `DestinationTableId`, required: text, 1 to 64 characters, matching `^[0-9a-zA-Z-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-semantictable.html#cfn-quicksight-dataset-semantictable-destinationtableid)
    #[formwork(
        name = "DestinationTableId", required, min_length = 1, max_length = 64,
        pattern = "^[0-9a-zA-Z-]*$",
    )]
    pub destination_table_id: Prop<String>,
    /// `RowLevelPermissionConfiguration`: `RowLevelPermissionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-semantictable.html#cfn-quicksight-dataset-semantictable-rowlevelpermissionconfiguration)
    #[formwork(name = "RowLevelPermissionConfiguration")]
    pub row_level_permission_configuration: Prop<RowLevelPermissionConfiguration>,
    /// `SemanticMetadata`: `TableSemanticMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-semantictable.html#cfn-quicksight-dataset-semantictable-semanticmetadata)
    #[formwork(name = "SemanticMetadata")]
    pub semantic_metadata: Prop<TableSemanticMetadata>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SharedColumnSemanticMetadata {
    /// `ColumnNames`: a list, at least 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-sharedcolumnsemanticmetadata.html#cfn-quicksight-dataset-sharedcolumnsemanticmetadata-columnnames)
    #[formwork(name = "ColumnNames", min_items = 1)]
    pub column_names: Prop<Vec<String>>,
    /// `ColumnProperties`, required: a list, 1 to 3 items; each `ColumnSemanticProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-sharedcolumnsemanticmetadata.html#cfn-quicksight-dataset-sharedcolumnsemanticmetadata-columnproperties)
    #[formwork(name = "ColumnProperties", required, min_items = 1, max_items = 3)]
    pub column_properties: Prop<Vec<ColumnSemanticProperty>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceTable {
    /// `DataSet`: `ParentDataSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-sourcetable.html#cfn-quicksight-dataset-sourcetable-dataset)
    #[formwork(name = "DataSet")]
    pub data_set: Prop<ParentDataSet>,
    /// `PhysicalTableId`: text, 1 to 64 characters, matching `^[0-9a-zA-Z-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-sourcetable.html#cfn-quicksight-dataset-sourcetable-physicaltableid)
    #[formwork(name = "PhysicalTableId", min_length = 1, max_length = 64, pattern = "^[0-9a-zA-Z-]*$")]
    pub physical_table_id: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Status {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct StringDatasetParameter {
    /// `DefaultValues`: `StringDatasetParameterDefaultValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-stringdatasetparameter.html#cfn-quicksight-dataset-stringdatasetparameter-defaultvalues)
    #[formwork(name = "DefaultValues")]
    pub default_values: Prop<StringDatasetParameterDefaultValues>,
    /// `Id`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-stringdatasetparameter.html#cfn-quicksight-dataset-stringdatasetparameter-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9-]+$")]
    pub id: Prop<String>,
    /// `Name`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-stringdatasetparameter.html#cfn-quicksight-dataset-stringdatasetparameter-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `ValueType`, required: `DatasetParameterValueType`. Variants: `MultiValued`, `SingleValued`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-stringdatasetparameter.html#cfn-quicksight-dataset-stringdatasetparameter-valuetype)
    #[formwork(name = "ValueType", required)]
    pub value_type: Prop<DatasetParameterValueType>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct StringDatasetParameterDefaultValues {
    /// `StaticValues`: a list, at most 32 items; each text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-stringdatasetparameterdefaultvalues.html#cfn-quicksight-dataset-stringdatasetparameterdefaultvalues-staticvalues)
    #[formwork(name = "StaticValues", max_items = 32, items(max_length = 512))]
    pub static_values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TablePathElement {
    /// `Id`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-tablepathelement.html#cfn-quicksight-dataset-tablepathelement-id)
    #[formwork(name = "Id", min_length = 1, max_length = 256)]
    pub id: Prop<String>,
    /// `Name`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-tablepathelement.html#cfn-quicksight-dataset-tablepathelement-name)
    #[formwork(name = "Name", min_length = 1, max_length = 256)]
    pub name: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableSemanticMetadata {
    /// `ColumnMetadata`: a list, 1 to 2000 items; each `SharedColumnSemanticMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-tablesemanticmetadata.html#cfn-quicksight-dataset-tablesemanticmetadata-columnmetadata)
    #[formwork(name = "ColumnMetadata", min_items = 1, max_items = 2000)]
    pub column_metadata: Prop<Vec<SharedColumnSemanticMetadata>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagColumnOperation {
    /// `ColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-tagcolumnoperation.html#cfn-quicksight-dataset-tagcolumnoperation-columnname)
    #[formwork(name = "ColumnName", required, min_length = 1, max_length = 127)]
    pub column_name: Prop<String>,
    /// `Tags`, required: a list, 1 to 16 items; each `ColumnTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-tagcolumnoperation.html#cfn-quicksight-dataset-tagcolumnoperation-tags)
    #[formwork(name = "Tags", required, min_items = 1, max_items = 16)]
    pub tags: Prop<Vec<ColumnTag>>,
}

/// The listed values of some text within `AWS::QuickSight::DataSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TextQualifier {
    /// `DOUBLE_QUOTE`
    #[formwork(name = "DOUBLE_QUOTE")]
    DoubleQuote,
    /// `SINGLE_QUOTE`
    #[formwork(name = "SINGLE_QUOTE")]
    SingleQuote,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformOperation {
    /// `CastColumnTypeOperation`: `CastColumnTypeOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformoperation.html#cfn-quicksight-dataset-transformoperation-castcolumntypeoperation)
    #[formwork(name = "CastColumnTypeOperation")]
    pub cast_column_type_operation: Prop<CastColumnTypeOperation>,
    /// `CreateColumnsOperation`: `CreateColumnsOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformoperation.html#cfn-quicksight-dataset-transformoperation-createcolumnsoperation)
    #[formwork(name = "CreateColumnsOperation")]
    pub create_columns_operation: Prop<CreateColumnsOperation>,
    /// `FilterOperation`: `FilterOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformoperation.html#cfn-quicksight-dataset-transformoperation-filteroperation)
    #[formwork(name = "FilterOperation")]
    pub filter_operation: Prop<FilterOperation>,
    /// `OverrideDatasetParameterOperation`: `OverrideDatasetParameterOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformoperation.html#cfn-quicksight-dataset-transformoperation-overridedatasetparameteroperation)
    #[formwork(name = "OverrideDatasetParameterOperation")]
    pub override_dataset_parameter_operation: Prop<OverrideDatasetParameterOperation>,
    /// `ProjectOperation`: `ProjectOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformoperation.html#cfn-quicksight-dataset-transformoperation-projectoperation)
    #[formwork(name = "ProjectOperation")]
    pub project_operation: Prop<ProjectOperation>,
    /// `RenameColumnOperation`: `RenameColumnOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformoperation.html#cfn-quicksight-dataset-transformoperation-renamecolumnoperation)
    #[formwork(name = "RenameColumnOperation")]
    pub rename_column_operation: Prop<RenameColumnOperation>,
    /// `TagColumnOperation`: `TagColumnOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformoperation.html#cfn-quicksight-dataset-transformoperation-tagcolumnoperation)
    #[formwork(name = "TagColumnOperation")]
    pub tag_column_operation: Prop<TagColumnOperation>,
    /// `UntagColumnOperation`: `UntagColumnOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformoperation.html#cfn-quicksight-dataset-transformoperation-untagcolumnoperation)
    #[formwork(name = "UntagColumnOperation")]
    pub untag_column_operation: Prop<UntagColumnOperation>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformOperationSource {
    /// `ColumnIdMappings`: a list, 1 to 2048 items; each `DataSetColumnIdMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformoperationsource.html#cfn-quicksight-dataset-transformoperationsource-columnidmappings)
    #[formwork(name = "ColumnIdMappings", min_items = 1, max_items = 2048)]
    pub column_id_mappings: Prop<Vec<DataSetColumnIdMapping>>,
    /// `TransformOperationId`, required: text, 1 to 64 characters, matching `^[0-9a-zA-Z-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformoperationsource.html#cfn-quicksight-dataset-transformoperationsource-transformoperationid)
    #[formwork(
        name = "TransformOperationId", required, min_length = 1, max_length = 64,
        pattern = "^[0-9a-zA-Z-]*$",
    )]
    pub transform_operation_id: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct TransformStep {
    /// `AggregateStep`: `AggregateOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformstep.html#cfn-quicksight-dataset-transformstep-aggregatestep)
    #[formwork(name = "AggregateStep")]
    pub aggregate_step: Prop<AggregateOperation>,
    /// `AppendStep`: `AppendOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformstep.html#cfn-quicksight-dataset-transformstep-appendstep)
    #[formwork(name = "AppendStep")]
    pub append_step: Prop<AppendOperation>,
    /// `CastColumnTypesStep`: `CastColumnTypesOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformstep.html#cfn-quicksight-dataset-transformstep-castcolumntypesstep)
    #[formwork(name = "CastColumnTypesStep")]
    pub cast_column_types_step: Prop<CastColumnTypesOperation>,
    /// `CreateColumnsStep`: `CreateColumnsOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformstep.html#cfn-quicksight-dataset-transformstep-createcolumnsstep)
    #[formwork(name = "CreateColumnsStep")]
    pub create_columns_step: Prop<CreateColumnsOperation>,
    /// `FiltersStep`: `FiltersOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformstep.html#cfn-quicksight-dataset-transformstep-filtersstep)
    #[formwork(name = "FiltersStep")]
    pub filters_step: Prop<FiltersOperation>,
    /// `ImportTableStep`: `ImportTableOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformstep.html#cfn-quicksight-dataset-transformstep-importtablestep)
    #[formwork(name = "ImportTableStep")]
    pub import_table_step: Prop<ImportTableOperation>,
    /// `JoinStep`: `JoinOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformstep.html#cfn-quicksight-dataset-transformstep-joinstep)
    #[formwork(name = "JoinStep")]
    pub join_step: Prop<JoinOperation>,
    /// `PivotStep`: `PivotOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformstep.html#cfn-quicksight-dataset-transformstep-pivotstep)
    #[formwork(name = "PivotStep")]
    pub pivot_step: Prop<PivotOperation>,
    /// `ProjectStep`: `ProjectOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformstep.html#cfn-quicksight-dataset-transformstep-projectstep)
    #[formwork(name = "ProjectStep")]
    pub project_step: Prop<ProjectOperation>,
    /// `RenameColumnsStep`: `RenameColumnsOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformstep.html#cfn-quicksight-dataset-transformstep-renamecolumnsstep)
    #[formwork(name = "RenameColumnsStep")]
    pub rename_columns_step: Prop<RenameColumnsOperation>,
    /// `UnpivotStep`: `UnpivotOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-transformstep.html#cfn-quicksight-dataset-transformstep-unpivotstep)
    #[formwork(name = "UnpivotStep")]
    pub unpivot_step: Prop<UnpivotOperation>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct UniqueKey {
    /// `ColumnNames`, required: a list, exactly 1 item; each text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-uniquekey.html#cfn-quicksight-dataset-uniquekey-columnnames)
    #[formwork(
        name = "ColumnNames", required, min_items = 1, max_items = 1,
        items(min_length = 1, max_length = 127),
    )]
    pub column_names: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct UnpivotOperation {
    /// `Alias`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-unpivotoperation.html#cfn-quicksight-dataset-unpivotoperation-alias)
    #[formwork(name = "Alias", required, min_length = 1, max_length = 64)]
    pub alias: Prop<String>,
    /// `ColumnsToUnpivot`, required: a list, at most 100 items; each `ColumnToUnpivot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-unpivotoperation.html#cfn-quicksight-dataset-unpivotoperation-columnstounpivot)
    #[formwork(name = "ColumnsToUnpivot", required, max_items = 100)]
    pub columns_to_unpivot: Prop<Vec<ColumnToUnpivot>>,
    /// `Source`, required: `TransformOperationSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-unpivotoperation.html#cfn-quicksight-dataset-unpivotoperation-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<TransformOperationSource>,
    /// `UnpivotedLabelColumnId`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-unpivotoperation.html#cfn-quicksight-dataset-unpivotoperation-unpivotedlabelcolumnid)
    #[formwork(name = "UnpivotedLabelColumnId", required, min_length = 1, max_length = 64)]
    pub unpivoted_label_column_id: Prop<String>,
    /// `UnpivotedLabelColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-unpivotoperation.html#cfn-quicksight-dataset-unpivotoperation-unpivotedlabelcolumnname)
    #[formwork(name = "UnpivotedLabelColumnName", required, min_length = 1, max_length = 127)]
    pub unpivoted_label_column_name: Prop<String>,
    /// `UnpivotedValueColumnId`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-unpivotoperation.html#cfn-quicksight-dataset-unpivotoperation-unpivotedvaluecolumnid)
    #[formwork(name = "UnpivotedValueColumnId", required, min_length = 1, max_length = 64)]
    pub unpivoted_value_column_id: Prop<String>,
    /// `UnpivotedValueColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-unpivotoperation.html#cfn-quicksight-dataset-unpivotoperation-unpivotedvaluecolumnname)
    #[formwork(name = "UnpivotedValueColumnName", required, min_length = 1, max_length = 127)]
    pub unpivoted_value_column_name: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct UntagColumnOperation {
    /// `ColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-untagcolumnoperation.html#cfn-quicksight-dataset-untagcolumnoperation-columnname)
    #[formwork(name = "ColumnName", required, min_length = 1, max_length = 127)]
    pub column_name: Prop<String>,
    /// `TagNames`, required: a list; each `ColumnTagName`. Variants: `ColumnGeographicRole`, `ColumnDescription`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-untagcolumnoperation.html#cfn-quicksight-dataset-untagcolumnoperation-tagnames)
    #[formwork(name = "TagNames", required)]
    pub tag_names: Prop<Vec<ColumnTagName>>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct UploadSettings {
    /// `ContainsHeader`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-uploadsettings.html#cfn-quicksight-dataset-uploadsettings-containsheader)
    #[formwork(name = "ContainsHeader")]
    pub contains_header: Prop<bool>,
    /// `Delimiter`: text, exactly 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-uploadsettings.html#cfn-quicksight-dataset-uploadsettings-delimiter)
    #[formwork(name = "Delimiter", min_length = 1, max_length = 1)]
    pub delimiter: Prop<String>,
    /// `Format`: `FileFormat`. Variants: `Csv`, `Tsv`, `Clf`, `Elf`, `Xlsx`, `Json`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-uploadsettings.html#cfn-quicksight-dataset-uploadsettings-format)
    #[formwork(name = "Format")]
    pub format: Prop<FileFormat>,
    /// `StartFromRow`: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-uploadsettings.html#cfn-quicksight-dataset-uploadsettings-startfromrow)
    #[formwork(name = "StartFromRow", min = 1)]
    pub start_from_row: Prop<f64>,
    /// `TextQualifier`: `TextQualifier`. Variants: `DoubleQuote`, `SingleQuote`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-uploadsettings.html#cfn-quicksight-dataset-uploadsettings-textqualifier)
    #[formwork(name = "TextQualifier")]
    pub text_qualifier: Prop<TextQualifier>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct UploadedDocumentMetadata {
    /// `Name`: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-uploadeddocumentmetadata.html#cfn-quicksight-dataset-uploadeddocumentmetadata-name)
    #[formwork(name = "Name", min_length = 1, max_length = 127)]
    pub name: Prop<String>,
}

/// An object within `AWS::QuickSight::DataSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ValueColumnConfiguration {
    /// `AggregationFunction`: `DataPrepAggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dataset-valuecolumnconfiguration.html#cfn-quicksight-dataset-valuecolumnconfiguration-aggregationfunction)
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<DataPrepAggregationFunction>,
}
