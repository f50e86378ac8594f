// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Analysis` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::action_connector::ResourcePermission;
pub use super::action_connector::ResourcePermissionBuilder;
pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;

/// `AWS::QuickSight::Analysis`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Analysis")]
#[formwork(attributes(
    arn: kinds::QuickSightAnalysisArn = "Arn",
    created_time: String = "CreatedTime",
    data_set_arns: Vec<String> = "DataSetArns",
    errors: Json = "Errors",
    last_updated_time: String = "LastUpdatedTime",
    sheets: Json = "Sheets",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::QuickSightAnalysisArn = "Arn",
    accepts::QuickSightAnalysisArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("AnalysisId", "AwsAccountId"),
    physical_name("AnalysisId", "AwsAccountId"), create_only("AnalysisId", "AwsAccountId"),
    write_only(
        "Definition", "FolderArns", "Parameters", "SourceEntity", "Status", "ValidationStrategy",
    ),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-northwest-1", "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeAccountSubscription", "quicksight:DescribeAnalysis",
        "quicksight:DescribeAnalysisPermissions", "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Analysis {
    /// `AnalysisId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-analysisid)
    #[formwork(name = "AnalysisId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub analysis_id: Prop<String>,
    /// `AwsAccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-awsaccountid)
    #[formwork(name = "AwsAccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `Definition`: `AnalysisDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-definition)
    #[formwork(name = "Definition")]
    pub definition: Prop<AnalysisDefinition>,
    /// `Errors`: a list, at least 1 item; each `AnalysisError`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-errors)
    #[formwork(name = "Errors", min_items = 1)]
    pub errors: Prop<Vec<AnalysisError>>,
    /// `FolderArns`: a list, at most 10 items; each `QuickSightFolderArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-folderarns)
    #[formwork(name = "FolderArns", max_items = 10)]
    pub folder_arns: Prop<Vec<accepts::QuickSightFolderArn>>,
    /// `Name`, required: text, 1 to 2048 characters. Known values: `BOLD`, `NORMAL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `Parameters`: `Parameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Parameters>,
    /// `Permissions`: a list, 1 to 64 items; each `ResourcePermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-permissions)
    #[formwork(name = "Permissions", min_items = 1, max_items = 64)]
    pub permissions: Prop<Vec<ResourcePermission>>,
    /// `Sheets`: a list, at most 20 items; each `Sheet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-sheets)
    #[formwork(name = "Sheets", max_items = 20)]
    pub sheets: Prop<Vec<Sheet>>,
    /// `SourceEntity`: `AnalysisSourceEntity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-sourceentity)
    #[formwork(name = "SourceEntity")]
    pub source_entity: Prop<AnalysisSourceEntity>,
    /// `Status`: `ResourceStatus`. Variants: `CreationInProgress`, `CreationSuccessful`, `CreationFailed`, `UpdateInProgress`, `UpdateSuccessful`, `UpdateFailed`, `PendingUpdate`, `Deleted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-status)
    #[formwork(name = "Status")]
    pub status: Prop<ResourceStatus>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThemeArn`: `QuickSightThemeArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-themearn)
    #[formwork(name = "ThemeArn")]
    pub theme_arn: Prop<accepts::QuickSightThemeArn>,
    /// `ValidationStrategy`: `ValidationStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-analysis.html#cfn-quicksight-analysis-validationstrategy)
    #[formwork(name = "ValidationStrategy")]
    pub validation_strategy: Prop<ValidationStrategy>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregationFunction {
    /// `AttributeAggregationFunction`: `AttributeAggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-aggregationfunction.html#cfn-quicksight-analysis-aggregationfunction-attributeaggregationfunction)
    #[formwork(name = "AttributeAggregationFunction")]
    pub attribute_aggregation_function: Prop<AttributeAggregationFunction>,
    /// `CategoricalAggregationFunction`: `CategoricalAggregationFunction`. Variants: `Count`, `DistinctCount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-aggregationfunction.html#cfn-quicksight-analysis-aggregationfunction-categoricalaggregationfunction)
    #[formwork(name = "CategoricalAggregationFunction")]
    pub categorical_aggregation_function: Prop<CategoricalAggregationFunction>,
    /// `DateAggregationFunction`: `DateAggregationFunction`. Variants: `Count`, `DistinctCount`, `Min`, `Max`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-aggregationfunction.html#cfn-quicksight-analysis-aggregationfunction-dateaggregationfunction)
    #[formwork(name = "DateAggregationFunction")]
    pub date_aggregation_function: Prop<DateAggregationFunction>,
    /// `NumericalAggregationFunction`: `NumericalAggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-aggregationfunction.html#cfn-quicksight-analysis-aggregationfunction-numericalaggregationfunction)
    #[formwork(name = "NumericalAggregationFunction")]
    pub numerical_aggregation_function: Prop<NumericalAggregationFunction>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregationSortConfiguration {
    /// `AggregationFunction`: `AggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-aggregationsortconfiguration.html#cfn-quicksight-analysis-aggregationsortconfiguration-aggregationfunction)
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<AggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-aggregationsortconfiguration.html#cfn-quicksight-analysis-aggregationsortconfiguration-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `SortDirection`, required: `SortDirection`. Variants: `Asc`, `Desc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-aggregationsortconfiguration.html#cfn-quicksight-analysis-aggregationsortconfiguration-sortdirection)
    #[formwork(name = "SortDirection", required)]
    pub sort_direction: Prop<SortDirection>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisDefaults {
    /// `DefaultNewSheetConfiguration`, required: `DefaultNewSheetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysisdefaults.html#cfn-quicksight-analysis-analysisdefaults-defaultnewsheetconfiguration)
    #[formwork(name = "DefaultNewSheetConfiguration", required)]
    pub default_new_sheet_configuration: Prop<DefaultNewSheetConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisDefinition {
    /// `AnalysisDefaults`: `AnalysisDefaults`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysisdefinition.html#cfn-quicksight-analysis-analysisdefinition-analysisdefaults)
    #[formwork(name = "AnalysisDefaults")]
    pub analysis_defaults: Prop<AnalysisDefaults>,
    /// `CalculatedFields`: a list, at most 500 items; each `CalculatedField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysisdefinition.html#cfn-quicksight-analysis-analysisdefinition-calculatedfields)
    #[formwork(name = "CalculatedFields", max_items = 500)]
    pub calculated_fields: Prop<Vec<CalculatedField>>,
    /// `ColumnConfigurations`: a list, at most 2000 items; each `ColumnConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysisdefinition.html#cfn-quicksight-analysis-analysisdefinition-columnconfigurations)
    #[formwork(name = "ColumnConfigurations", max_items = 2000)]
    pub column_configurations: Prop<Vec<ColumnConfiguration>>,
    /// `DataSetIdentifierDeclarations`, required: a list, at most 50 items; each `DataSetIdentifierDeclaration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysisdefinition.html#cfn-quicksight-analysis-analysisdefinition-datasetidentifierdeclarations)
    #[formwork(name = "DataSetIdentifierDeclarations", required, max_items = 50)]
    pub data_set_identifier_declarations: Prop<Vec<DataSetIdentifierDeclaration>>,
    /// `FilterGroups`: a list, at most 2000 items; each `FilterGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysisdefinition.html#cfn-quicksight-analysis-analysisdefinition-filtergroups)
    #[formwork(name = "FilterGroups", max_items = 2000)]
    pub filter_groups: Prop<Vec<FilterGroup>>,
    /// `Options`: `AssetOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysisdefinition.html#cfn-quicksight-analysis-analysisdefinition-options)
    #[formwork(name = "Options")]
    pub options: Prop<AssetOptions>,
    /// `ParameterDeclarations`: a list, at most 400 items; each `ParameterDeclaration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysisdefinition.html#cfn-quicksight-analysis-analysisdefinition-parameterdeclarations)
    #[formwork(name = "ParameterDeclarations", max_items = 400)]
    pub parameter_declarations: Prop<Vec<ParameterDeclaration>>,
    /// `QueryExecutionOptions`: `QueryExecutionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysisdefinition.html#cfn-quicksight-analysis-analysisdefinition-queryexecutionoptions)
    #[formwork(name = "QueryExecutionOptions")]
    pub query_execution_options: Prop<QueryExecutionOptions>,
    /// `Sheets`: a list, at most 20 items; each `SheetDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysisdefinition.html#cfn-quicksight-analysis-analysisdefinition-sheets)
    #[formwork(name = "Sheets", max_items = 20)]
    pub sheets: Prop<Vec<SheetDefinition>>,
    /// `StaticFiles`: a list, at most 200 items; each `StaticFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysisdefinition.html#cfn-quicksight-analysis-analysisdefinition-staticfiles)
    #[formwork(name = "StaticFiles", max_items = 200)]
    pub static_files: Prop<Vec<StaticFile>>,
    /// `TopicIdentifierDeclarations`: a list, at most 50 items; each `TopicIdentifierDeclaration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysisdefinition.html#cfn-quicksight-analysis-analysisdefinition-topicidentifierdeclarations)
    #[formwork(name = "TopicIdentifierDeclarations", max_items = 50)]
    pub topic_identifier_declarations: Prop<Vec<TopicIdentifierDeclaration>>,
}

/// An object within `AWS::QuickSight::Analysis`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisError {
    /// `Message`: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysiserror.html#cfn-quicksight-analysis-analysiserror-message)
    #[formwork(name = "Message", pattern = r"\S")]
    pub message: Prop<String>,
    /// `Type`: `AnalysisErrorType`. Variants: `AccessDenied`, `SourceNotFound`, `DataSetNotFound`, `InternalFailure`, `ParameterValueIncompatible`, `ParameterTypeInvalid`, `ParameterNotFound`, `ColumnTypeMismatch`, `ColumnGeographicRoleMismatch`, `ColumnReplacementMissing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysiserror.html#cfn-quicksight-analysis-analysiserror-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<AnalysisErrorType>,
    /// `ViolatedEntities`: a list, at most 200 items; each `Entity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysiserror.html#cfn-quicksight-analysis-analysiserror-violatedentities)
    #[formwork(name = "ViolatedEntities", max_items = 200)]
    pub violated_entities: Prop<Vec<Entity>>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AnalysisErrorType {
    /// `ACCESS_DENIED`
    #[formwork(name = "ACCESS_DENIED")]
    AccessDenied,
    /// `SOURCE_NOT_FOUND`
    #[formwork(name = "SOURCE_NOT_FOUND")]
    SourceNotFound,
    /// `DATA_SET_NOT_FOUND`
    #[formwork(name = "DATA_SET_NOT_FOUND")]
    DataSetNotFound,
    /// `INTERNAL_FAILURE`
    #[formwork(name = "INTERNAL_FAILURE")]
    InternalFailure,
    /// `PARAMETER_VALUE_INCOMPATIBLE`
    #[formwork(name = "PARAMETER_VALUE_INCOMPATIBLE")]
    ParameterValueIncompatible,
    /// `PARAMETER_TYPE_INVALID`
    #[formwork(name = "PARAMETER_TYPE_INVALID")]
    ParameterTypeInvalid,
    /// `PARAMETER_NOT_FOUND`
    #[formwork(name = "PARAMETER_NOT_FOUND")]
    ParameterNotFound,
    /// `COLUMN_TYPE_MISMATCH`
    #[formwork(name = "COLUMN_TYPE_MISMATCH")]
    ColumnTypeMismatch,
    /// `COLUMN_GEOGRAPHIC_ROLE_MISMATCH`
    #[formwork(name = "COLUMN_GEOGRAPHIC_ROLE_MISMATCH")]
    ColumnGeographicRoleMismatch,
    /// `COLUMN_REPLACEMENT_MISSING`
    #[formwork(name = "COLUMN_REPLACEMENT_MISSING")]
    ColumnReplacementMissing,
}

/// An object within `AWS::QuickSight::Analysis`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisSourceEntity {
    /// `SourceTemplate`: `AnalysisSourceTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysissourceentity.html#cfn-quicksight-analysis-analysissourceentity-sourcetemplate)
    #[formwork(name = "SourceTemplate")]
    pub source_template: Prop<AnalysisSourceTemplate>,
}

/// An object within `AWS::QuickSight::Analysis`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisSourceTemplate {
    /// `Arn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysissourcetemplate.html#cfn-quicksight-analysis-analysissourcetemplate-arn)
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
    /// `DataSetReferences`, required: a list; each `DataSetReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysissourcetemplate.html#cfn-quicksight-analysis-analysissourcetemplate-datasetreferences)
    #[formwork(name = "DataSetReferences", required)]
    pub data_set_references: Prop<Vec<DataSetReference>>,
    /// `TopicReferences`: a list, at least 1 item; each `TopicReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-analysissourcetemplate.html#cfn-quicksight-analysis-analysissourcetemplate-topicreferences)
    #[formwork(name = "TopicReferences", min_items = 1)]
    pub topic_references: Prop<Vec<TopicReference>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AnchorDateConfiguration {
    /// `AnchorOption`: `AnchorOption`. Variants: `Now`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-anchordateconfiguration.html#cfn-quicksight-analysis-anchordateconfiguration-anchoroption)
    #[formwork(name = "AnchorOption")]
    pub anchor_option: Prop<AnchorOption>,
    /// `ParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-anchordateconfiguration.html#cfn-quicksight-analysis-anchordateconfiguration-parametername)
    #[formwork(name = "ParameterName", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter_name: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AnchorOption {
    /// `NOW`
    #[formwork(name = "NOW")]
    Now,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ArcAxisConfiguration {
    /// `Range`: `ArcAxisDisplayRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-arcaxisconfiguration.html#cfn-quicksight-analysis-arcaxisconfiguration-range)
    #[formwork(name = "Range")]
    pub range: Prop<ArcAxisDisplayRange>,
    /// `ReserveRange`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-arcaxisconfiguration.html#cfn-quicksight-analysis-arcaxisconfiguration-reserverange)
    #[formwork(name = "ReserveRange")]
    pub reserve_range: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ArcAxisDisplayRange {
    /// `Max`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-arcaxisdisplayrange.html#cfn-quicksight-analysis-arcaxisdisplayrange-max)
    #[formwork(name = "Max")]
    pub max: Prop<f64>,
    /// `Min`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-arcaxisdisplayrange.html#cfn-quicksight-analysis-arcaxisdisplayrange-min)
    #[formwork(name = "Min")]
    pub min: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ArcConfiguration {
    /// `ArcAngle`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-arcconfiguration.html#cfn-quicksight-analysis-arcconfiguration-arcangle)
    #[formwork(name = "ArcAngle")]
    pub arc_angle: Prop<f64>,
    /// `ArcThickness`: `ArcThicknessOptions`. Variants: `Small`, `Medium`, `Large`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-arcconfiguration.html#cfn-quicksight-analysis-arcconfiguration-arcthickness)
    #[formwork(name = "ArcThickness")]
    pub arc_thickness: Prop<ArcThicknessOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ArcOptions {
    /// `ArcThickness`: `ArcThickness`. Variants: `Small`, `Medium`, `Large`, `Whole`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-arcoptions.html#cfn-quicksight-analysis-arcoptions-arcthickness)
    #[formwork(name = "ArcThickness")]
    pub arc_thickness: Prop<ArcThickness>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ArcThickness {
    /// `SMALL`
    #[formwork(name = "SMALL")]
    Small,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `LARGE`
    #[formwork(name = "LARGE")]
    Large,
    /// `WHOLE`
    #[formwork(name = "WHOLE")]
    Whole,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ArcThicknessOptions {
    /// `SMALL`
    #[formwork(name = "SMALL")]
    Small,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `LARGE`
    #[formwork(name = "LARGE")]
    Large,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetOptions {
    /// `CustomActionDefaults`: `VisualCustomActionDefaults`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-assetoptions.html#cfn-quicksight-analysis-assetoptions-customactiondefaults)
    #[formwork(name = "CustomActionDefaults")]
    pub custom_action_defaults: Prop<VisualCustomActionDefaults>,
    /// `Timezone`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-assetoptions.html#cfn-quicksight-analysis-assetoptions-timezone)
    #[formwork(name = "Timezone")]
    pub timezone: Prop<String>,
    /// `VisualMessages`: `VisualMessages`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-assetoptions.html#cfn-quicksight-analysis-assetoptions-visualmessages)
    #[formwork(name = "VisualMessages")]
    pub visual_messages: Prop<VisualMessages>,
    /// `WeekStart`: `DayOfTheWeek`. Variants: `Sunday`, `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-assetoptions.html#cfn-quicksight-analysis-assetoptions-weekstart)
    #[formwork(name = "WeekStart")]
    pub week_start: Prop<DayOfTheWeek>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributeAggregationFunction {
    /// `SimpleAttributeAggregation`: `SimpleAttributeAggregationFunction`. Variants: `UniqueValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-attributeaggregationfunction.html#cfn-quicksight-analysis-attributeaggregationfunction-simpleattributeaggregation)
    #[formwork(name = "SimpleAttributeAggregation")]
    pub simple_attribute_aggregation: Prop<SimpleAttributeAggregationFunction>,
    /// `ValueForMultipleValues`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-attributeaggregationfunction.html#cfn-quicksight-analysis-attributeaggregationfunction-valueformultiplevalues)
    #[formwork(name = "ValueForMultipleValues")]
    pub value_for_multiple_values: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AxisBinding {
    /// `PRIMARY_YAXIS`
    #[formwork(name = "PRIMARY_YAXIS")]
    PrimaryYaxis,
    /// `SECONDARY_YAXIS`
    #[formwork(name = "SECONDARY_YAXIS")]
    SecondaryYaxis,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisDataOptions {
    /// `DateAxisOptions`: `DateAxisOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisdataoptions.html#cfn-quicksight-analysis-axisdataoptions-dateaxisoptions)
    #[formwork(name = "DateAxisOptions")]
    pub date_axis_options: Prop<DateAxisOptions>,
    /// `NumericAxisOptions`: `NumericAxisOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisdataoptions.html#cfn-quicksight-analysis-axisdataoptions-numericaxisoptions)
    #[formwork(name = "NumericAxisOptions")]
    pub numeric_axis_options: Prop<NumericAxisOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisDisplayMinMaxRange {
    /// `Maximum`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisdisplayminmaxrange.html#cfn-quicksight-analysis-axisdisplayminmaxrange-maximum)
    #[formwork(name = "Maximum")]
    pub maximum: Prop<f64>,
    /// `Minimum`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisdisplayminmaxrange.html#cfn-quicksight-analysis-axisdisplayminmaxrange-minimum)
    #[formwork(name = "Minimum")]
    pub minimum: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisDisplayOptions {
    /// `AxisLineVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisdisplayoptions.html#cfn-quicksight-analysis-axisdisplayoptions-axislinevisibility)
    #[formwork(name = "AxisLineVisibility")]
    pub axis_line_visibility: Prop<Visibility>,
    /// `AxisOffset`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisdisplayoptions.html#cfn-quicksight-analysis-axisdisplayoptions-axisoffset)
    #[formwork(name = "AxisOffset")]
    pub axis_offset: Prop<String>,
    /// `DataOptions`: `AxisDataOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisdisplayoptions.html#cfn-quicksight-analysis-axisdisplayoptions-dataoptions)
    #[formwork(name = "DataOptions")]
    pub data_options: Prop<AxisDataOptions>,
    /// `GridLineVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisdisplayoptions.html#cfn-quicksight-analysis-axisdisplayoptions-gridlinevisibility)
    #[formwork(name = "GridLineVisibility")]
    pub grid_line_visibility: Prop<Visibility>,
    /// `ScrollbarOptions`: `ScrollBarOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisdisplayoptions.html#cfn-quicksight-analysis-axisdisplayoptions-scrollbaroptions)
    #[formwork(name = "ScrollbarOptions")]
    pub scrollbar_options: Prop<ScrollBarOptions>,
    /// `TickLabelOptions`: `AxisTickLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisdisplayoptions.html#cfn-quicksight-analysis-axisdisplayoptions-ticklabeloptions)
    #[formwork(name = "TickLabelOptions")]
    pub tick_label_options: Prop<AxisTickLabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisDisplayRange {
    /// `DataDriven`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisdisplayrange.html#cfn-quicksight-analysis-axisdisplayrange-datadriven)
    #[formwork(name = "DataDriven")]
    pub data_driven: Prop<Json>,
    /// `MinMax`: `AxisDisplayMinMaxRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisdisplayrange.html#cfn-quicksight-analysis-axisdisplayrange-minmax)
    #[formwork(name = "MinMax")]
    pub min_max: Prop<AxisDisplayMinMaxRange>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisLabelOptions {
    /// `ApplyTo`: `AxisLabelReferenceOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axislabeloptions.html#cfn-quicksight-analysis-axislabeloptions-applyto)
    #[formwork(name = "ApplyTo")]
    pub apply_to: Prop<AxisLabelReferenceOptions>,
    /// `CustomLabel`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axislabeloptions.html#cfn-quicksight-analysis-axislabeloptions-customlabel)
    #[formwork(name = "CustomLabel")]
    pub custom_label: Prop<String>,
    /// `FontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axislabeloptions.html#cfn-quicksight-analysis-axislabeloptions-fontconfiguration)
    #[formwork(name = "FontConfiguration")]
    pub font_configuration: Prop<FontConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisLabelReferenceOptions {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axislabelreferenceoptions.html#cfn-quicksight-analysis-axislabelreferenceoptions-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axislabelreferenceoptions.html#cfn-quicksight-analysis-axislabelreferenceoptions-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisLinearScale {
    /// `StepCount`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axislinearscale.html#cfn-quicksight-analysis-axislinearscale-stepcount)
    #[formwork(name = "StepCount")]
    pub step_count: Prop<f64>,
    /// `StepSize`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axislinearscale.html#cfn-quicksight-analysis-axislinearscale-stepsize)
    #[formwork(name = "StepSize")]
    pub step_size: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisLogarithmicScale {
    /// `Base`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axislogarithmicscale.html#cfn-quicksight-analysis-axislogarithmicscale-base)
    #[formwork(name = "Base")]
    pub base: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisScale {
    /// `Linear`: `AxisLinearScale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisscale.html#cfn-quicksight-analysis-axisscale-linear)
    #[formwork(name = "Linear")]
    pub linear: Prop<AxisLinearScale>,
    /// `Logarithmic`: `AxisLogarithmicScale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisscale.html#cfn-quicksight-analysis-axisscale-logarithmic)
    #[formwork(name = "Logarithmic")]
    pub logarithmic: Prop<AxisLogarithmicScale>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisTickLabelOptions {
    /// `LabelOptions`: `LabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisticklabeloptions.html#cfn-quicksight-analysis-axisticklabeloptions-labeloptions)
    #[formwork(name = "LabelOptions")]
    pub label_options: Prop<LabelOptions>,
    /// `RotationAngle`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-axisticklabeloptions.html#cfn-quicksight-analysis-axisticklabeloptions-rotationangle)
    #[formwork(name = "RotationAngle")]
    pub rotation_angle: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartAggregatedFieldWells {
    /// `Category`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartaggregatedfieldwells.html#cfn-quicksight-analysis-barchartaggregatedfieldwells-category)
    #[formwork(name = "Category", max_items = 200)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Colors`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartaggregatedfieldwells.html#cfn-quicksight-analysis-barchartaggregatedfieldwells-colors)
    #[formwork(name = "Colors", max_items = 200)]
    pub colors: Prop<Vec<DimensionField>>,
    /// `SmallMultiples`: a list, at most 1 item; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartaggregatedfieldwells.html#cfn-quicksight-analysis-barchartaggregatedfieldwells-smallmultiples)
    #[formwork(name = "SmallMultiples", max_items = 1)]
    pub small_multiples: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartaggregatedfieldwells.html#cfn-quicksight-analysis-barchartaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartConfiguration {
    /// `BarsArrangement`: `BarsArrangement`. Variants: `Clustered`, `Stacked`, `StackedPercent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-barsarrangement)
    #[formwork(name = "BarsArrangement")]
    pub bars_arrangement: Prop<BarsArrangement>,
    /// `CategoryAxis`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-categoryaxis)
    #[formwork(name = "CategoryAxis")]
    pub category_axis: Prop<AxisDisplayOptions>,
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-colorlabeloptions)
    #[formwork(name = "ColorLabelOptions")]
    pub color_label_options: Prop<ChartAxisLabelOptions>,
    /// `ContributionAnalysisDefaults`: a list, 1 to 200 items; each `ContributionAnalysisDefault`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-contributionanalysisdefaults)
    #[formwork(name = "ContributionAnalysisDefaults", min_items = 1, max_items = 200)]
    pub contribution_analysis_defaults: Prop<Vec<ContributionAnalysisDefault>>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `DefaultSeriesSettings`: `BarChartDefaultSeriesSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-defaultseriessettings)
    #[formwork(name = "DefaultSeriesSettings")]
    pub default_series_settings: Prop<BarChartDefaultSeriesSettings>,
    /// `FieldWells`: `BarChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<BarChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `Orientation`: `BarChartOrientation`. Variants: `Horizontal`, `Vertical`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-orientation)
    #[formwork(name = "Orientation")]
    pub orientation: Prop<BarChartOrientation>,
    /// `ReferenceLines`: a list, at most 20 items; each `ReferenceLine`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-referencelines)
    #[formwork(name = "ReferenceLines", max_items = 20)]
    pub reference_lines: Prop<Vec<ReferenceLine>>,
    /// `Series`: a list, at most 2000 items; each `BarSeriesItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-series)
    #[formwork(name = "Series", max_items = 2000)]
    pub series: Prop<Vec<BarSeriesItem>>,
    /// `SmallMultiplesOptions`: `SmallMultiplesOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-smallmultiplesoptions)
    #[formwork(name = "SmallMultiplesOptions")]
    pub small_multiples_options: Prop<SmallMultiplesOptions>,
    /// `SortConfiguration`: `BarChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<BarChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `ValueAxis`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-valueaxis)
    #[formwork(name = "ValueAxis")]
    pub value_axis: Prop<AxisDisplayOptions>,
    /// `ValueLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-valuelabeloptions)
    #[formwork(name = "ValueLabelOptions")]
    pub value_label_options: Prop<ChartAxisLabelOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartconfiguration.html#cfn-quicksight-analysis-barchartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartDefaultSeriesSettings {
    /// `BorderSettings`: `BorderSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartdefaultseriessettings.html#cfn-quicksight-analysis-barchartdefaultseriessettings-bordersettings)
    #[formwork(name = "BorderSettings")]
    pub border_settings: Prop<BorderSettings>,
    /// `DecalSettings`: `DecalSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartdefaultseriessettings.html#cfn-quicksight-analysis-barchartdefaultseriessettings-decalsettings)
    #[formwork(name = "DecalSettings")]
    pub decal_settings: Prop<DecalSettings>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartFieldWells {
    /// `BarChartAggregatedFieldWells`: `BarChartAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartfieldwells.html#cfn-quicksight-analysis-barchartfieldwells-barchartaggregatedfieldwells)
    #[formwork(name = "BarChartAggregatedFieldWells")]
    pub bar_chart_aggregated_field_wells: Prop<BarChartAggregatedFieldWells>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum BarChartOrientation {
    /// `HORIZONTAL`
    #[formwork(name = "HORIZONTAL")]
    Horizontal,
    /// `VERTICAL`
    #[formwork(name = "VERTICAL")]
    Vertical,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartSeriesSettings {
    /// `BorderSettings`: `BorderSettings`.
    #[formwork(name = "BorderSettings")]
    pub border_settings: Prop<BorderSettings>,
    /// `DecalSettings`: `DecalSettings`.
    #[formwork(name = "DecalSettings")]
    pub decal_settings: Prop<DecalSettings>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartSortConfiguration {
    /// `CategoryItemsLimit`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartsortconfiguration.html#cfn-quicksight-analysis-barchartsortconfiguration-categoryitemslimit)
    #[formwork(name = "CategoryItemsLimit")]
    pub category_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartsortconfiguration.html#cfn-quicksight-analysis-barchartsortconfiguration-categorysort)
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
    /// `ColorItemsLimit`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartsortconfiguration.html#cfn-quicksight-analysis-barchartsortconfiguration-coloritemslimit)
    #[formwork(name = "ColorItemsLimit")]
    pub color_items_limit: Prop<ItemsLimitConfiguration>,
    /// `ColorSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartsortconfiguration.html#cfn-quicksight-analysis-barchartsortconfiguration-colorsort)
    #[formwork(name = "ColorSort", max_items = 100)]
    pub color_sort: Prop<Vec<FieldSortOptions>>,
    /// `SmallMultiplesLimitConfiguration`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartsortconfiguration.html#cfn-quicksight-analysis-barchartsortconfiguration-smallmultipleslimitconfiguration)
    #[formwork(name = "SmallMultiplesLimitConfiguration")]
    pub small_multiples_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `SmallMultiplesSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartsortconfiguration.html#cfn-quicksight-analysis-barchartsortconfiguration-smallmultiplessort)
    #[formwork(name = "SmallMultiplesSort", max_items = 100)]
    pub small_multiples_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartvisual.html#cfn-quicksight-analysis-barchartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `BarChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartvisual.html#cfn-quicksight-analysis-barchartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<BarChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartvisual.html#cfn-quicksight-analysis-barchartvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartvisual.html#cfn-quicksight-analysis-barchartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartvisual.html#cfn-quicksight-analysis-barchartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartvisual.html#cfn-quicksight-analysis-barchartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-barchartvisual.html#cfn-quicksight-analysis-barchartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BarSeriesItem {
    /// `DataFieldBarSeriesItem`: `DataFieldBarSeriesItem`.
    #[formwork(name = "DataFieldBarSeriesItem")]
    pub data_field_bar_series_item: Prop<DataFieldBarSeriesItem>,
    /// `FieldBarSeriesItem`: `FieldBarSeriesItem`.
    #[formwork(name = "FieldBarSeriesItem")]
    pub field_bar_series_item: Prop<FieldBarSeriesItem>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum BarsArrangement {
    /// `CLUSTERED`
    #[formwork(name = "CLUSTERED")]
    Clustered,
    /// `STACKED`
    #[formwork(name = "STACKED")]
    Stacked,
    /// `STACKED_PERCENT`
    #[formwork(name = "STACKED_PERCENT")]
    StackedPercent,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum BaseMapStyleType {
    /// `LIGHT_GRAY`
    #[formwork(name = "LIGHT_GRAY")]
    LightGray,
    /// `DARK_GRAY`
    #[formwork(name = "DARK_GRAY")]
    DarkGray,
    /// `STREET`
    #[formwork(name = "STREET")]
    Street,
    /// `IMAGERY`
    #[formwork(name = "IMAGERY")]
    Imagery,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BinCountOptions {
    /// `Value`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bincountoptions.html#cfn-quicksight-analysis-bincountoptions-value)
    #[formwork(name = "Value", min = 0)]
    pub value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BinWidthOptions {
    /// `BinCountLimit`: a number, 0 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-binwidthoptions.html#cfn-quicksight-analysis-binwidthoptions-bincountlimit)
    #[formwork(name = "BinCountLimit", min = 0, max = 1000)]
    pub bin_count_limit: Prop<f64>,
    /// `Value`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-binwidthoptions.html#cfn-quicksight-analysis-binwidthoptions-value)
    #[formwork(name = "Value", min = 0)]
    pub value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionConfiguration {
    /// `Content`, required: `BodySectionContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectionconfiguration.html#cfn-quicksight-analysis-bodysectionconfiguration-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<BodySectionContent>,
    /// `PageBreakConfiguration`: `SectionPageBreakConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectionconfiguration.html#cfn-quicksight-analysis-bodysectionconfiguration-pagebreakconfiguration)
    #[formwork(name = "PageBreakConfiguration")]
    pub page_break_configuration: Prop<SectionPageBreakConfiguration>,
    /// `RepeatConfiguration`: `BodySectionRepeatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectionconfiguration.html#cfn-quicksight-analysis-bodysectionconfiguration-repeatconfiguration)
    #[formwork(name = "RepeatConfiguration")]
    pub repeat_configuration: Prop<BodySectionRepeatConfiguration>,
    /// `SectionId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectionconfiguration.html#cfn-quicksight-analysis-bodysectionconfiguration-sectionid)
    #[formwork(name = "SectionId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub section_id: Prop<String>,
    /// `Style`: `SectionStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectionconfiguration.html#cfn-quicksight-analysis-bodysectionconfiguration-style)
    #[formwork(name = "Style")]
    pub style: Prop<SectionStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionContent {
    /// `Layout`: `SectionLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectioncontent.html#cfn-quicksight-analysis-bodysectioncontent-layout)
    #[formwork(name = "Layout")]
    pub layout: Prop<SectionLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionDynamicCategoryDimensionConfiguration {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectiondynamiccategorydimensionconfiguration.html#cfn-quicksight-analysis-bodysectiondynamiccategorydimensionconfiguration-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `Limit`: a number, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectiondynamiccategorydimensionconfiguration.html#cfn-quicksight-analysis-bodysectiondynamiccategorydimensionconfiguration-limit)
    #[formwork(name = "Limit", min = 1, max = 1000)]
    pub limit: Prop<f64>,
    /// `SortByMetrics`: a list, at most 100 items; each `ColumnSort`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectiondynamiccategorydimensionconfiguration.html#cfn-quicksight-analysis-bodysectiondynamiccategorydimensionconfiguration-sortbymetrics)
    #[formwork(name = "SortByMetrics", max_items = 100)]
    pub sort_by_metrics: Prop<Vec<ColumnSort>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionDynamicNumericDimensionConfiguration {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectiondynamicnumericdimensionconfiguration.html#cfn-quicksight-analysis-bodysectiondynamicnumericdimensionconfiguration-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `Limit`: a number, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectiondynamicnumericdimensionconfiguration.html#cfn-quicksight-analysis-bodysectiondynamicnumericdimensionconfiguration-limit)
    #[formwork(name = "Limit", min = 1, max = 1000)]
    pub limit: Prop<f64>,
    /// `SortByMetrics`: a list, at most 100 items; each `ColumnSort`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectiondynamicnumericdimensionconfiguration.html#cfn-quicksight-analysis-bodysectiondynamicnumericdimensionconfiguration-sortbymetrics)
    #[formwork(name = "SortByMetrics", max_items = 100)]
    pub sort_by_metrics: Prop<Vec<ColumnSort>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionRepeatConfiguration {
    /// `DimensionConfigurations`: a list, at most 3 items; each `BodySectionRepeatDimensionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectionrepeatconfiguration.html#cfn-quicksight-analysis-bodysectionrepeatconfiguration-dimensionconfigurations)
    #[formwork(name = "DimensionConfigurations", max_items = 3)]
    pub dimension_configurations: Prop<Vec<BodySectionRepeatDimensionConfiguration>>,
    /// `NonRepeatingVisuals`: a list, at most 20 items; each text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectionrepeatconfiguration.html#cfn-quicksight-analysis-bodysectionrepeatconfiguration-nonrepeatingvisuals)
    #[formwork(
        name = "NonRepeatingVisuals", max_items = 20,
        items(min_length = 1, max_length = 512, pattern = r"^[\w\-]+$"),
    )]
    pub non_repeating_visuals: Prop<Vec<String>>,
    /// `PageBreakConfiguration`: `BodySectionRepeatPageBreakConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectionrepeatconfiguration.html#cfn-quicksight-analysis-bodysectionrepeatconfiguration-pagebreakconfiguration)
    #[formwork(name = "PageBreakConfiguration")]
    pub page_break_configuration: Prop<BodySectionRepeatPageBreakConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionRepeatDimensionConfiguration {
    /// `DynamicCategoryDimensionConfiguration`: `BodySectionDynamicCategoryDimensionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectionrepeatdimensionconfiguration.html#cfn-quicksight-analysis-bodysectionrepeatdimensionconfiguration-dynamiccategorydimensionconfiguration)
    #[formwork(name = "DynamicCategoryDimensionConfiguration")]
    pub dynamic_category_dimension_configuration: Prop<BodySectionDynamicCategoryDimensionConfiguration>,
    /// `DynamicNumericDimensionConfiguration`: `BodySectionDynamicNumericDimensionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectionrepeatdimensionconfiguration.html#cfn-quicksight-analysis-bodysectionrepeatdimensionconfiguration-dynamicnumericdimensionconfiguration)
    #[formwork(name = "DynamicNumericDimensionConfiguration")]
    pub dynamic_numeric_dimension_configuration: Prop<BodySectionDynamicNumericDimensionConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionRepeatPageBreakConfiguration {
    /// `After`: `SectionAfterPageBreak`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bodysectionrepeatpagebreakconfiguration.html#cfn-quicksight-analysis-bodysectionrepeatpagebreakconfiguration-after)
    #[formwork(name = "After")]
    pub after: Prop<SectionAfterPageBreak>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BorderSettings {
    /// `BorderColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bordersettings.html#cfn-quicksight-analysis-bordersettings-bordercolor)
    #[formwork(name = "BorderColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub border_color: Prop<String>,
    /// `BorderVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bordersettings.html#cfn-quicksight-analysis-bordersettings-bordervisibility)
    #[formwork(name = "BorderVisibility")]
    pub border_visibility: Prop<Visibility>,
    /// `BorderWidth`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-bordersettings.html#cfn-quicksight-analysis-bordersettings-borderwidth)
    #[formwork(name = "BorderWidth")]
    pub border_width: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotAggregatedFieldWells {
    /// `GroupBy`: a list, at most 1 item; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotaggregatedfieldwells.html#cfn-quicksight-analysis-boxplotaggregatedfieldwells-groupby)
    #[formwork(name = "GroupBy", max_items = 1)]
    pub group_by: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 5 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotaggregatedfieldwells.html#cfn-quicksight-analysis-boxplotaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 5)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotChartConfiguration {
    /// `BoxPlotOptions`: `BoxPlotOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotchartconfiguration.html#cfn-quicksight-analysis-boxplotchartconfiguration-boxplotoptions)
    #[formwork(name = "BoxPlotOptions")]
    pub box_plot_options: Prop<BoxPlotOptions>,
    /// `CategoryAxis`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotchartconfiguration.html#cfn-quicksight-analysis-boxplotchartconfiguration-categoryaxis)
    #[formwork(name = "CategoryAxis")]
    pub category_axis: Prop<AxisDisplayOptions>,
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotchartconfiguration.html#cfn-quicksight-analysis-boxplotchartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `FieldWells`: `BoxPlotFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotchartconfiguration.html#cfn-quicksight-analysis-boxplotchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<BoxPlotFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotchartconfiguration.html#cfn-quicksight-analysis-boxplotchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotchartconfiguration.html#cfn-quicksight-analysis-boxplotchartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `PrimaryYAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotchartconfiguration.html#cfn-quicksight-analysis-boxplotchartconfiguration-primaryyaxisdisplayoptions)
    #[formwork(name = "PrimaryYAxisDisplayOptions")]
    pub primary_y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `PrimaryYAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotchartconfiguration.html#cfn-quicksight-analysis-boxplotchartconfiguration-primaryyaxislabeloptions)
    #[formwork(name = "PrimaryYAxisLabelOptions")]
    pub primary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `ReferenceLines`: a list, at most 20 items; each `ReferenceLine`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotchartconfiguration.html#cfn-quicksight-analysis-boxplotchartconfiguration-referencelines)
    #[formwork(name = "ReferenceLines", max_items = 20)]
    pub reference_lines: Prop<Vec<ReferenceLine>>,
    /// `SortConfiguration`: `BoxPlotSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotchartconfiguration.html#cfn-quicksight-analysis-boxplotchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<BoxPlotSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotchartconfiguration.html#cfn-quicksight-analysis-boxplotchartconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotchartconfiguration.html#cfn-quicksight-analysis-boxplotchartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotFieldWells {
    /// `BoxPlotAggregatedFieldWells`: `BoxPlotAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotfieldwells.html#cfn-quicksight-analysis-boxplotfieldwells-boxplotaggregatedfieldwells)
    #[formwork(name = "BoxPlotAggregatedFieldWells")]
    pub box_plot_aggregated_field_wells: Prop<BoxPlotAggregatedFieldWells>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum BoxPlotFillStyle {
    /// `SOLID`
    #[formwork(name = "SOLID")]
    Solid,
    /// `TRANSPARENT`
    #[formwork(name = "TRANSPARENT")]
    Transparent,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotOptions {
    /// `AllDataPointsVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotoptions.html#cfn-quicksight-analysis-boxplotoptions-alldatapointsvisibility)
    #[formwork(name = "AllDataPointsVisibility")]
    pub all_data_points_visibility: Prop<Visibility>,
    /// `OutlierVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotoptions.html#cfn-quicksight-analysis-boxplotoptions-outliervisibility)
    #[formwork(name = "OutlierVisibility")]
    pub outlier_visibility: Prop<Visibility>,
    /// `StyleOptions`: `BoxPlotStyleOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotoptions.html#cfn-quicksight-analysis-boxplotoptions-styleoptions)
    #[formwork(name = "StyleOptions")]
    pub style_options: Prop<BoxPlotStyleOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotSortConfiguration {
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotsortconfiguration.html#cfn-quicksight-analysis-boxplotsortconfiguration-categorysort)
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
    /// `PaginationConfiguration`: `PaginationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotsortconfiguration.html#cfn-quicksight-analysis-boxplotsortconfiguration-paginationconfiguration)
    #[formwork(name = "PaginationConfiguration")]
    pub pagination_configuration: Prop<PaginationConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotStyleOptions {
    /// `FillStyle`: `BoxPlotFillStyle`. Variants: `Solid`, `Transparent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotstyleoptions.html#cfn-quicksight-analysis-boxplotstyleoptions-fillstyle)
    #[formwork(name = "FillStyle")]
    pub fill_style: Prop<BoxPlotFillStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotvisual.html#cfn-quicksight-analysis-boxplotvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `BoxPlotChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotvisual.html#cfn-quicksight-analysis-boxplotvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<BoxPlotChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotvisual.html#cfn-quicksight-analysis-boxplotvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotvisual.html#cfn-quicksight-analysis-boxplotvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotvisual.html#cfn-quicksight-analysis-boxplotvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotvisual.html#cfn-quicksight-analysis-boxplotvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-boxplotvisual.html#cfn-quicksight-analysis-boxplotvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CalculatedField {
    /// `DataSetIdentifier`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-calculatedfield.html#cfn-quicksight-analysis-calculatedfield-datasetidentifier)
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `Expression`, required: text, 1 to 32000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-calculatedfield.html#cfn-quicksight-analysis-calculatedfield-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 32000)]
    pub expression: Prop<String>,
    /// `Name`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-calculatedfield.html#cfn-quicksight-analysis-calculatedfield-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127)]
    pub name: Prop<String>,
    /// `TopicIdentifier`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-calculatedfield.html#cfn-quicksight-analysis-calculatedfield-topicidentifier)
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CalculatedMeasureField {
    /// `Expression`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-calculatedmeasurefield.html#cfn-quicksight-analysis-calculatedmeasurefield-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-calculatedmeasurefield.html#cfn-quicksight-analysis-calculatedmeasurefield-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CascadingControlConfiguration {
    /// `SourceControls`: a list, at most 200 items; each `CascadingControlSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-cascadingcontrolconfiguration.html#cfn-quicksight-analysis-cascadingcontrolconfiguration-sourcecontrols)
    #[formwork(name = "SourceControls", max_items = 200)]
    pub source_controls: Prop<Vec<CascadingControlSource>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CascadingControlSource {
    /// `ColumnToMatch`: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-cascadingcontrolsource.html#cfn-quicksight-analysis-cascadingcontrolsource-columntomatch)
    #[formwork(name = "ColumnToMatch")]
    pub column_to_match: Prop<ColumnIdentifier>,
    /// `SourceSheetControlId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-cascadingcontrolsource.html#cfn-quicksight-analysis-cascadingcontrolsource-sourcesheetcontrolid)
    #[formwork(name = "SourceSheetControlId")]
    pub source_sheet_control_id: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum CategoricalAggregationFunction {
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
    /// `DISTINCT_COUNT`
    #[formwork(name = "DISTINCT_COUNT")]
    DistinctCount,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoricalDimensionField {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoricaldimensionfield.html#cfn-quicksight-analysis-categoricaldimensionfield-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoricaldimensionfield.html#cfn-quicksight-analysis-categoricaldimensionfield-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `StringFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoricaldimensionfield.html#cfn-quicksight-analysis-categoricaldimensionfield-formatconfiguration)
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<StringFormatConfiguration>,
    /// `HierarchyId`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoricaldimensionfield.html#cfn-quicksight-analysis-categoricaldimensionfield-hierarchyid)
    #[formwork(name = "HierarchyId", min_length = 1, max_length = 512)]
    pub hierarchy_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoricalMeasureField {
    /// `AggregationFunction`: `CategoricalAggregationFunction`. Variants: `Count`, `DistinctCount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoricalmeasurefield.html#cfn-quicksight-analysis-categoricalmeasurefield-aggregationfunction)
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<CategoricalAggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoricalmeasurefield.html#cfn-quicksight-analysis-categoricalmeasurefield-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoricalmeasurefield.html#cfn-quicksight-analysis-categoricalmeasurefield-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `StringFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoricalmeasurefield.html#cfn-quicksight-analysis-categoricalmeasurefield-formatconfiguration)
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<StringFormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoryDrillDownFilter {
    /// `CategoryValues`, required: a list, at most 100000 items; each text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categorydrilldownfilter.html#cfn-quicksight-analysis-categorydrilldownfilter-categoryvalues)
    #[formwork(name = "CategoryValues", required, max_items = 100000, items(max_length = 512))]
    pub category_values: Prop<Vec<String>>,
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categorydrilldownfilter.html#cfn-quicksight-analysis-categorydrilldownfilter-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoryFilter {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoryfilter.html#cfn-quicksight-analysis-categoryfilter-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `Configuration`, required: `CategoryFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoryfilter.html#cfn-quicksight-analysis-categoryfilter-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<CategoryFilterConfiguration>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoryfilter.html#cfn-quicksight-analysis-categoryfilter-defaultfiltercontrolconfiguration)
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoryfilter.html#cfn-quicksight-analysis-categoryfilter-filterid)
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoryFilterConfiguration {
    /// `CustomFilterConfiguration`: `CustomFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoryfilterconfiguration.html#cfn-quicksight-analysis-categoryfilterconfiguration-customfilterconfiguration)
    #[formwork(name = "CustomFilterConfiguration")]
    pub custom_filter_configuration: Prop<CustomFilterConfiguration>,
    /// `CustomFilterListConfiguration`: `CustomFilterListConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoryfilterconfiguration.html#cfn-quicksight-analysis-categoryfilterconfiguration-customfilterlistconfiguration)
    #[formwork(name = "CustomFilterListConfiguration")]
    pub custom_filter_list_configuration: Prop<CustomFilterListConfiguration>,
    /// `FilterListConfiguration`: `FilterListConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoryfilterconfiguration.html#cfn-quicksight-analysis-categoryfilterconfiguration-filterlistconfiguration)
    #[formwork(name = "FilterListConfiguration")]
    pub filter_list_configuration: Prop<FilterListConfiguration>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum CategoryFilterMatchOperator {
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

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum CategoryFilterSelectAllOptions {
    /// `FILTER_ALL_VALUES`
    #[formwork(name = "FILTER_ALL_VALUES")]
    FilterAllValues,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoryInnerFilter {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoryinnerfilter.html#cfn-quicksight-analysis-categoryinnerfilter-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `Configuration`, required: `CategoryFilterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoryinnerfilter.html#cfn-quicksight-analysis-categoryinnerfilter-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<CategoryFilterConfiguration>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-categoryinnerfilter.html#cfn-quicksight-analysis-categoryinnerfilter-defaultfiltercontrolconfiguration)
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ChartAxisLabelOptions {
    /// `AxisLabelOptions`: a list, at most 100 items; each `AxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-chartaxislabeloptions.html#cfn-quicksight-analysis-chartaxislabeloptions-axislabeloptions)
    #[formwork(name = "AxisLabelOptions", max_items = 100)]
    pub axis_label_options: Prop<Vec<AxisLabelOptions>>,
    /// `SortIconVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-chartaxislabeloptions.html#cfn-quicksight-analysis-chartaxislabeloptions-sorticonvisibility)
    #[formwork(name = "SortIconVisibility")]
    pub sort_icon_visibility: Prop<Visibility>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-chartaxislabeloptions.html#cfn-quicksight-analysis-chartaxislabeloptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterMarker {
    /// `SimpleClusterMarker`: `SimpleClusterMarker`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-clustermarker.html#cfn-quicksight-analysis-clustermarker-simpleclustermarker)
    #[formwork(name = "SimpleClusterMarker")]
    pub simple_cluster_marker: Prop<SimpleClusterMarker>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterMarkerConfiguration {
    /// `ClusterMarker`: `ClusterMarker`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-clustermarkerconfiguration.html#cfn-quicksight-analysis-clustermarkerconfiguration-clustermarker)
    #[formwork(name = "ClusterMarker")]
    pub cluster_marker: Prop<ClusterMarker>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ColorFillType {
    /// `DISCRETE`
    #[formwork(name = "DISCRETE")]
    Discrete,
    /// `GRADIENT`
    #[formwork(name = "GRADIENT")]
    Gradient,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColorScale {
    /// `ColorFillType`, required: `ColorFillType`. Variants: `Discrete`, `Gradient`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-colorscale.html#cfn-quicksight-analysis-colorscale-colorfilltype)
    #[formwork(name = "ColorFillType", required)]
    pub color_fill_type: Prop<ColorFillType>,
    /// `Colors`, required: a list, 2 to 3 items; each `DataColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-colorscale.html#cfn-quicksight-analysis-colorscale-colors)
    #[formwork(name = "Colors", required, min_items = 2, max_items = 3)]
    pub colors: Prop<Vec<DataColor>>,
    /// `NullValueColor`: `DataColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-colorscale.html#cfn-quicksight-analysis-colorscale-nullvaluecolor)
    #[formwork(name = "NullValueColor")]
    pub null_value_color: Prop<DataColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColorsConfiguration {
    /// `CustomColors`: a list, at most 50 items; each `CustomColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-colorsconfiguration.html#cfn-quicksight-analysis-colorsconfiguration-customcolors)
    #[formwork(name = "CustomColors", max_items = 50)]
    pub custom_colors: Prop<Vec<CustomColor>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnConfiguration {
    /// `ColorsConfiguration`: `ColorsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnconfiguration.html#cfn-quicksight-analysis-columnconfiguration-colorsconfiguration)
    #[formwork(name = "ColorsConfiguration")]
    pub colors_configuration: Prop<ColorsConfiguration>,
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnconfiguration.html#cfn-quicksight-analysis-columnconfiguration-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DecalSettingsConfiguration`: `DecalSettingsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnconfiguration.html#cfn-quicksight-analysis-columnconfiguration-decalsettingsconfiguration)
    #[formwork(name = "DecalSettingsConfiguration")]
    pub decal_settings_configuration: Prop<DecalSettingsConfiguration>,
    /// `FormatConfiguration`: `FormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnconfiguration.html#cfn-quicksight-analysis-columnconfiguration-formatconfiguration)
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<FormatConfiguration>,
    /// `Role`: `ColumnRole`. Variants: `Dimension`, `Measure`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnconfiguration.html#cfn-quicksight-analysis-columnconfiguration-role)
    #[formwork(name = "Role")]
    pub role: Prop<ColumnRole>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnHierarchy {
    /// `DateTimeHierarchy`: `DateTimeHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnhierarchy.html#cfn-quicksight-analysis-columnhierarchy-datetimehierarchy)
    #[formwork(name = "DateTimeHierarchy")]
    pub date_time_hierarchy: Prop<DateTimeHierarchy>,
    /// `ExplicitHierarchy`: `ExplicitHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnhierarchy.html#cfn-quicksight-analysis-columnhierarchy-explicithierarchy)
    #[formwork(name = "ExplicitHierarchy")]
    pub explicit_hierarchy: Prop<ExplicitHierarchy>,
    /// `PredefinedHierarchy`: `PredefinedHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnhierarchy.html#cfn-quicksight-analysis-columnhierarchy-predefinedhierarchy)
    #[formwork(name = "PredefinedHierarchy")]
    pub predefined_hierarchy: Prop<PredefinedHierarchy>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnIdentifier {
    /// `ColumnName`, required: text, 1 to 127 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnidentifier.html#cfn-quicksight-analysis-columnidentifier-columnname)
    #[formwork(name = "ColumnName", required, min_length = 1, max_length = 127)]
    pub column_name: Prop<String>,
    /// `DataSetIdentifier`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnidentifier.html#cfn-quicksight-analysis-columnidentifier-datasetidentifier)
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `TopicIdentifier`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnidentifier.html#cfn-quicksight-analysis-columnidentifier-topicidentifier)
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ColumnRole {
    /// `DIMENSION`
    #[formwork(name = "DIMENSION")]
    Dimension,
    /// `MEASURE`
    #[formwork(name = "MEASURE")]
    Measure,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnSort {
    /// `AggregationFunction`: `AggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnsort.html#cfn-quicksight-analysis-columnsort-aggregationfunction)
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<AggregationFunction>,
    /// `Direction`, required: `SortDirection`. Variants: `Asc`, `Desc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnsort.html#cfn-quicksight-analysis-columnsort-direction)
    #[formwork(name = "Direction", required)]
    pub direction: Prop<SortDirection>,
    /// `SortBy`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columnsort.html#cfn-quicksight-analysis-columnsort-sortby)
    #[formwork(name = "SortBy", required)]
    pub sort_by: Prop<ColumnIdentifier>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnTooltipItem {
    /// `Aggregation`: `AggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columntooltipitem.html#cfn-quicksight-analysis-columntooltipitem-aggregation)
    #[formwork(name = "Aggregation")]
    pub aggregation: Prop<AggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columntooltipitem.html#cfn-quicksight-analysis-columntooltipitem-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `Label`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columntooltipitem.html#cfn-quicksight-analysis-columntooltipitem-label)
    #[formwork(name = "Label")]
    pub label: Prop<String>,
    /// `TooltipTarget`: `TooltipTarget`. Variants: `Both`, `Bar`, `Line`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columntooltipitem.html#cfn-quicksight-analysis-columntooltipitem-tooltiptarget)
    #[formwork(name = "TooltipTarget")]
    pub tooltip_target: Prop<TooltipTarget>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-columntooltipitem.html#cfn-quicksight-analysis-columntooltipitem-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartAggregatedFieldWells {
    /// `BarValues`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartaggregatedfieldwells.html#cfn-quicksight-analysis-combochartaggregatedfieldwells-barvalues)
    #[formwork(name = "BarValues", max_items = 200)]
    pub bar_values: Prop<Vec<MeasureField>>,
    /// `Category`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartaggregatedfieldwells.html#cfn-quicksight-analysis-combochartaggregatedfieldwells-category)
    #[formwork(name = "Category", max_items = 200)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Colors`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartaggregatedfieldwells.html#cfn-quicksight-analysis-combochartaggregatedfieldwells-colors)
    #[formwork(name = "Colors", max_items = 200)]
    pub colors: Prop<Vec<DimensionField>>,
    /// `LineValues`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartaggregatedfieldwells.html#cfn-quicksight-analysis-combochartaggregatedfieldwells-linevalues)
    #[formwork(name = "LineValues", max_items = 200)]
    pub line_values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartConfiguration {
    /// `BarDataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-bardatalabels)
    #[formwork(name = "BarDataLabels")]
    pub bar_data_labels: Prop<DataLabelOptions>,
    /// `BarsArrangement`: `BarsArrangement`. Variants: `Clustered`, `Stacked`, `StackedPercent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-barsarrangement)
    #[formwork(name = "BarsArrangement")]
    pub bars_arrangement: Prop<BarsArrangement>,
    /// `CategoryAxis`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-categoryaxis)
    #[formwork(name = "CategoryAxis")]
    pub category_axis: Prop<AxisDisplayOptions>,
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-colorlabeloptions)
    #[formwork(name = "ColorLabelOptions")]
    pub color_label_options: Prop<ChartAxisLabelOptions>,
    /// `DefaultSeriesSettings`: `ComboChartDefaultSeriesSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-defaultseriessettings)
    #[formwork(name = "DefaultSeriesSettings")]
    pub default_series_settings: Prop<ComboChartDefaultSeriesSettings>,
    /// `FieldWells`: `ComboChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<ComboChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `LineDataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-linedatalabels)
    #[formwork(name = "LineDataLabels")]
    pub line_data_labels: Prop<DataLabelOptions>,
    /// `PrimaryYAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-primaryyaxisdisplayoptions)
    #[formwork(name = "PrimaryYAxisDisplayOptions")]
    pub primary_y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `PrimaryYAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-primaryyaxislabeloptions)
    #[formwork(name = "PrimaryYAxisLabelOptions")]
    pub primary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `ReferenceLines`: a list, at most 20 items; each `ReferenceLine`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-referencelines)
    #[formwork(name = "ReferenceLines", max_items = 20)]
    pub reference_lines: Prop<Vec<ReferenceLine>>,
    /// `SecondaryYAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-secondaryyaxisdisplayoptions)
    #[formwork(name = "SecondaryYAxisDisplayOptions")]
    pub secondary_y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `SecondaryYAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-secondaryyaxislabeloptions)
    #[formwork(name = "SecondaryYAxisLabelOptions")]
    pub secondary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `Series`: a list, at most 2000 items; each `ComboSeriesItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-series)
    #[formwork(name = "Series", max_items = 2000)]
    pub series: Prop<Vec<ComboSeriesItem>>,
    /// `SingleAxisOptions`: `SingleAxisOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-singleaxisoptions)
    #[formwork(name = "SingleAxisOptions")]
    pub single_axis_options: Prop<SingleAxisOptions>,
    /// `SortConfiguration`: `ComboChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<ComboChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartconfiguration.html#cfn-quicksight-analysis-combochartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartDefaultSeriesSettings {
    /// `BorderSettings`: `BorderSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartdefaultseriessettings.html#cfn-quicksight-analysis-combochartdefaultseriessettings-bordersettings)
    #[formwork(name = "BorderSettings")]
    pub border_settings: Prop<BorderSettings>,
    /// `DecalSettings`: `DecalSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartdefaultseriessettings.html#cfn-quicksight-analysis-combochartdefaultseriessettings-decalsettings)
    #[formwork(name = "DecalSettings")]
    pub decal_settings: Prop<DecalSettings>,
    /// `LineStyleSettings`: `LineChartLineStyleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartdefaultseriessettings.html#cfn-quicksight-analysis-combochartdefaultseriessettings-linestylesettings)
    #[formwork(name = "LineStyleSettings")]
    pub line_style_settings: Prop<LineChartLineStyleSettings>,
    /// `MarkerStyleSettings`: `LineChartMarkerStyleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartdefaultseriessettings.html#cfn-quicksight-analysis-combochartdefaultseriessettings-markerstylesettings)
    #[formwork(name = "MarkerStyleSettings")]
    pub marker_style_settings: Prop<LineChartMarkerStyleSettings>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartFieldWells {
    /// `ComboChartAggregatedFieldWells`: `ComboChartAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartfieldwells.html#cfn-quicksight-analysis-combochartfieldwells-combochartaggregatedfieldwells)
    #[formwork(name = "ComboChartAggregatedFieldWells")]
    pub combo_chart_aggregated_field_wells: Prop<ComboChartAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartSeriesSettings {
    /// `BorderSettings`: `BorderSettings`.
    #[formwork(name = "BorderSettings")]
    pub border_settings: Prop<BorderSettings>,
    /// `DecalSettings`: `DecalSettings`.
    #[formwork(name = "DecalSettings")]
    pub decal_settings: Prop<DecalSettings>,
    /// `LineStyleSettings`: `LineChartLineStyleSettings`.
    #[formwork(name = "LineStyleSettings")]
    pub line_style_settings: Prop<LineChartLineStyleSettings>,
    /// `MarkerStyleSettings`: `LineChartMarkerStyleSettings`.
    #[formwork(name = "MarkerStyleSettings")]
    pub marker_style_settings: Prop<LineChartMarkerStyleSettings>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartSortConfiguration {
    /// `CategoryItemsLimit`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartsortconfiguration.html#cfn-quicksight-analysis-combochartsortconfiguration-categoryitemslimit)
    #[formwork(name = "CategoryItemsLimit")]
    pub category_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartsortconfiguration.html#cfn-quicksight-analysis-combochartsortconfiguration-categorysort)
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
    /// `ColorItemsLimit`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartsortconfiguration.html#cfn-quicksight-analysis-combochartsortconfiguration-coloritemslimit)
    #[formwork(name = "ColorItemsLimit")]
    pub color_items_limit: Prop<ItemsLimitConfiguration>,
    /// `ColorSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartsortconfiguration.html#cfn-quicksight-analysis-combochartsortconfiguration-colorsort)
    #[formwork(name = "ColorSort", max_items = 100)]
    pub color_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartvisual.html#cfn-quicksight-analysis-combochartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `ComboChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartvisual.html#cfn-quicksight-analysis-combochartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<ComboChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartvisual.html#cfn-quicksight-analysis-combochartvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartvisual.html#cfn-quicksight-analysis-combochartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartvisual.html#cfn-quicksight-analysis-combochartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartvisual.html#cfn-quicksight-analysis-combochartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-combochartvisual.html#cfn-quicksight-analysis-combochartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboSeriesItem {
    /// `DataFieldComboSeriesItem`: `DataFieldComboSeriesItem`.
    #[formwork(name = "DataFieldComboSeriesItem")]
    pub data_field_combo_series_item: Prop<DataFieldComboSeriesItem>,
    /// `FieldComboSeriesItem`: `FieldComboSeriesItem`.
    #[formwork(name = "FieldComboSeriesItem")]
    pub field_combo_series_item: Prop<FieldComboSeriesItem>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum CommitMode {
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComparisonConfiguration {
    /// `ComparisonFormat`: `ComparisonFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-comparisonconfiguration.html#cfn-quicksight-analysis-comparisonconfiguration-comparisonformat)
    #[formwork(name = "ComparisonFormat")]
    pub comparison_format: Prop<ComparisonFormatConfiguration>,
    /// `ComparisonMethod`: `ComparisonMethod`. Variants: `Difference`, `PercentDifference`, `Percent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-comparisonconfiguration.html#cfn-quicksight-analysis-comparisonconfiguration-comparisonmethod)
    #[formwork(name = "ComparisonMethod")]
    pub comparison_method: Prop<ComparisonMethod>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComparisonFormatConfiguration {
    /// `NumberDisplayFormatConfiguration`: `NumberDisplayFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-comparisonformatconfiguration.html#cfn-quicksight-analysis-comparisonformatconfiguration-numberdisplayformatconfiguration)
    #[formwork(name = "NumberDisplayFormatConfiguration")]
    pub number_display_format_configuration: Prop<NumberDisplayFormatConfiguration>,
    /// `PercentageDisplayFormatConfiguration`: `PercentageDisplayFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-comparisonformatconfiguration.html#cfn-quicksight-analysis-comparisonformatconfiguration-percentagedisplayformatconfiguration)
    #[formwork(name = "PercentageDisplayFormatConfiguration")]
    pub percentage_display_format_configuration: Prop<PercentageDisplayFormatConfiguration>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComparisonMethod {
    /// `DIFFERENCE`
    #[formwork(name = "DIFFERENCE")]
    Difference,
    /// `PERCENT_DIFFERENCE`
    #[formwork(name = "PERCENT_DIFFERENCE")]
    PercentDifference,
    /// `PERCENT`
    #[formwork(name = "PERCENT")]
    Percent,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Computation {
    /// `Forecast`: `ForecastComputation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-computation.html#cfn-quicksight-analysis-computation-forecast)
    #[formwork(name = "Forecast")]
    pub forecast: Prop<ForecastComputation>,
    /// `GrowthRate`: `GrowthRateComputation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-computation.html#cfn-quicksight-analysis-computation-growthrate)
    #[formwork(name = "GrowthRate")]
    pub growth_rate: Prop<GrowthRateComputation>,
    /// `MaximumMinimum`: `MaximumMinimumComputation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-computation.html#cfn-quicksight-analysis-computation-maximumminimum)
    #[formwork(name = "MaximumMinimum")]
    pub maximum_minimum: Prop<MaximumMinimumComputation>,
    /// `MetricComparison`: `MetricComparisonComputation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-computation.html#cfn-quicksight-analysis-computation-metriccomparison)
    #[formwork(name = "MetricComparison")]
    pub metric_comparison: Prop<MetricComparisonComputation>,
    /// `PeriodOverPeriod`: `PeriodOverPeriodComputation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-computation.html#cfn-quicksight-analysis-computation-periodoverperiod)
    #[formwork(name = "PeriodOverPeriod")]
    pub period_over_period: Prop<PeriodOverPeriodComputation>,
    /// `PeriodToDate`: `PeriodToDateComputation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-computation.html#cfn-quicksight-analysis-computation-periodtodate)
    #[formwork(name = "PeriodToDate")]
    pub period_to_date: Prop<PeriodToDateComputation>,
    /// `TopBottomMovers`: `TopBottomMoversComputation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-computation.html#cfn-quicksight-analysis-computation-topbottommovers)
    #[formwork(name = "TopBottomMovers")]
    pub top_bottom_movers: Prop<TopBottomMoversComputation>,
    /// `TopBottomRanked`: `TopBottomRankedComputation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-computation.html#cfn-quicksight-analysis-computation-topbottomranked)
    #[formwork(name = "TopBottomRanked")]
    pub top_bottom_ranked: Prop<TopBottomRankedComputation>,
    /// `TotalAggregation`: `TotalAggregationComputation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-computation.html#cfn-quicksight-analysis-computation-totalaggregation)
    #[formwork(name = "TotalAggregation")]
    pub total_aggregation: Prop<TotalAggregationComputation>,
    /// `UniqueValues`: `UniqueValuesComputation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-computation.html#cfn-quicksight-analysis-computation-uniquevalues)
    #[formwork(name = "UniqueValues")]
    pub unique_values: Prop<UniqueValuesComputation>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingColor {
    /// `Gradient`: `ConditionalFormattingGradientColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingcolor.html#cfn-quicksight-analysis-conditionalformattingcolor-gradient)
    #[formwork(name = "Gradient")]
    pub gradient: Prop<ConditionalFormattingGradientColor>,
    /// `Solid`: `ConditionalFormattingSolidColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingcolor.html#cfn-quicksight-analysis-conditionalformattingcolor-solid)
    #[formwork(name = "Solid")]
    pub solid: Prop<ConditionalFormattingSolidColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingCustomIconCondition {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingcustomiconcondition.html#cfn-quicksight-analysis-conditionalformattingcustomiconcondition-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `DisplayConfiguration`: `ConditionalFormattingIconDisplayConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingcustomiconcondition.html#cfn-quicksight-analysis-conditionalformattingcustomiconcondition-displayconfiguration)
    #[formwork(name = "DisplayConfiguration")]
    pub display_configuration: Prop<ConditionalFormattingIconDisplayConfiguration>,
    /// `Expression`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingcustomiconcondition.html#cfn-quicksight-analysis-conditionalformattingcustomiconcondition-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
    /// `IconOptions`, required: `ConditionalFormattingCustomIconOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingcustomiconcondition.html#cfn-quicksight-analysis-conditionalformattingcustomiconcondition-iconoptions)
    #[formwork(name = "IconOptions", required)]
    pub icon_options: Prop<ConditionalFormattingCustomIconOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingCustomIconOptions {
    /// `Icon`: `Icon`. Variants: `CaretUp`, `CaretDown`, `Plus`, `Minus`, `ArrowUp`, `ArrowDown`, `ArrowLeft`, `ArrowUpLeft`, `ArrowDownLeft`, `ArrowRight`, `ArrowUpRight`, `ArrowDownRight` and 14 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingcustomiconoptions.html#cfn-quicksight-analysis-conditionalformattingcustomiconoptions-icon)
    #[formwork(name = "Icon")]
    pub icon: Prop<Icon>,
    /// `UnicodeIcon`: text, 1 to 16 characters, matching `^[^\u0000-\u00FF]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingcustomiconoptions.html#cfn-quicksight-analysis-conditionalformattingcustomiconoptions-unicodeicon)
    #[formwork(name = "UnicodeIcon", min_length = 1, max_length = 16, pattern = r"^[^\u0000-\u00FF]$")]
    pub unicode_icon: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingGradientColor {
    /// `Color`, required: `GradientColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattinggradientcolor.html#cfn-quicksight-analysis-conditionalformattinggradientcolor-color)
    #[formwork(name = "Color", required)]
    pub color: Prop<GradientColor>,
    /// `Expression`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattinggradientcolor.html#cfn-quicksight-analysis-conditionalformattinggradientcolor-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingIcon {
    /// `CustomCondition`: `ConditionalFormattingCustomIconCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingicon.html#cfn-quicksight-analysis-conditionalformattingicon-customcondition)
    #[formwork(name = "CustomCondition")]
    pub custom_condition: Prop<ConditionalFormattingCustomIconCondition>,
    /// `IconSet`: `ConditionalFormattingIconSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingicon.html#cfn-quicksight-analysis-conditionalformattingicon-iconset)
    #[formwork(name = "IconSet")]
    pub icon_set: Prop<ConditionalFormattingIconSet>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingIconDisplayConfiguration {
    /// `IconDisplayOption`: `ConditionalFormattingIconDisplayOption`. Variants: `IconOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingicondisplayconfiguration.html#cfn-quicksight-analysis-conditionalformattingicondisplayconfiguration-icondisplayoption)
    #[formwork(name = "IconDisplayOption")]
    pub icon_display_option: Prop<ConditionalFormattingIconDisplayOption>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConditionalFormattingIconDisplayOption {
    /// `ICON_ONLY`
    #[formwork(name = "ICON_ONLY")]
    IconOnly,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingIconSet {
    /// `Expression`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingiconset.html#cfn-quicksight-analysis-conditionalformattingiconset-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
    /// `IconSetType`: `ConditionalFormattingIconSetType`. Variants: `PlusMinus`, `CheckX`, `ThreeColorArrow`, `ThreeGrayArrow`, `CaretUpMinusDown`, `ThreeShape`, `ThreeCircle`, `Flags`, `Bars`, `FourColorArrow`, `FourGrayArrow`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingiconset.html#cfn-quicksight-analysis-conditionalformattingiconset-iconsettype)
    #[formwork(name = "IconSetType")]
    pub icon_set_type: Prop<ConditionalFormattingIconSetType>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConditionalFormattingIconSetType {
    /// `PLUS_MINUS`
    #[formwork(name = "PLUS_MINUS")]
    PlusMinus,
    /// `CHECK_X`
    #[formwork(name = "CHECK_X")]
    CheckX,
    /// `THREE_COLOR_ARROW`
    #[formwork(name = "THREE_COLOR_ARROW")]
    ThreeColorArrow,
    /// `THREE_GRAY_ARROW`
    #[formwork(name = "THREE_GRAY_ARROW")]
    ThreeGrayArrow,
    /// `CARET_UP_MINUS_DOWN`
    #[formwork(name = "CARET_UP_MINUS_DOWN")]
    CaretUpMinusDown,
    /// `THREE_SHAPE`
    #[formwork(name = "THREE_SHAPE")]
    ThreeShape,
    /// `THREE_CIRCLE`
    #[formwork(name = "THREE_CIRCLE")]
    ThreeCircle,
    /// `FLAGS`
    #[formwork(name = "FLAGS")]
    Flags,
    /// `BARS`
    #[formwork(name = "BARS")]
    Bars,
    /// `FOUR_COLOR_ARROW`
    #[formwork(name = "FOUR_COLOR_ARROW")]
    FourColorArrow,
    /// `FOUR_GRAY_ARROW`
    #[formwork(name = "FOUR_GRAY_ARROW")]
    FourGrayArrow,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingSolidColor {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingsolidcolor.html#cfn-quicksight-analysis-conditionalformattingsolidcolor-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `Expression`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-conditionalformattingsolidcolor.html#cfn-quicksight-analysis-conditionalformattingsolidcolor-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ContributionAnalysisDefault {
    /// `ContributorDimensions`, required: a list, 1 to 4 items; each `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-contributionanalysisdefault.html#cfn-quicksight-analysis-contributionanalysisdefault-contributordimensions)
    #[formwork(name = "ContributorDimensions", required, min_items = 1, max_items = 4)]
    pub contributor_dimensions: Prop<Vec<ColumnIdentifier>>,
    /// `MeasureFieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-contributionanalysisdefault.html#cfn-quicksight-analysis-contributionanalysisdefault-measurefieldid)
    #[formwork(name = "MeasureFieldId", required, min_length = 1, max_length = 512)]
    pub measure_field_id: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum CrossDatasetTypes {
    /// `ALL_DATASETS`
    #[formwork(name = "ALL_DATASETS")]
    AllDatasets,
    /// `SINGLE_DATASET`
    #[formwork(name = "SINGLE_DATASET")]
    SingleDataset,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CurrencyDisplayFormatConfiguration {
    /// `DecimalPlacesConfiguration`: `DecimalPlacesConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-currencydisplayformatconfiguration.html#cfn-quicksight-analysis-currencydisplayformatconfiguration-decimalplacesconfiguration)
    #[formwork(name = "DecimalPlacesConfiguration")]
    pub decimal_places_configuration: Prop<DecimalPlacesConfiguration>,
    /// `NegativeValueConfiguration`: `NegativeValueConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-currencydisplayformatconfiguration.html#cfn-quicksight-analysis-currencydisplayformatconfiguration-negativevalueconfiguration)
    #[formwork(name = "NegativeValueConfiguration")]
    pub negative_value_configuration: Prop<NegativeValueConfiguration>,
    /// `NullValueFormatConfiguration`: `NullValueFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-currencydisplayformatconfiguration.html#cfn-quicksight-analysis-currencydisplayformatconfiguration-nullvalueformatconfiguration)
    #[formwork(name = "NullValueFormatConfiguration")]
    pub null_value_format_configuration: Prop<NullValueFormatConfiguration>,
    /// `NumberScale`: `NumberScale`. Variants: `None`, `Auto`, `Thousands`, `Millions`, `Billions`, `Trillions`, `Lakhs`, `Crores`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-currencydisplayformatconfiguration.html#cfn-quicksight-analysis-currencydisplayformatconfiguration-numberscale)
    #[formwork(name = "NumberScale")]
    pub number_scale: Prop<NumberScale>,
    /// `Prefix`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-currencydisplayformatconfiguration.html#cfn-quicksight-analysis-currencydisplayformatconfiguration-prefix)
    #[formwork(name = "Prefix", min_length = 1, max_length = 128)]
    pub prefix: Prop<String>,
    /// `SeparatorConfiguration`: `NumericSeparatorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-currencydisplayformatconfiguration.html#cfn-quicksight-analysis-currencydisplayformatconfiguration-separatorconfiguration)
    #[formwork(name = "SeparatorConfiguration")]
    pub separator_configuration: Prop<NumericSeparatorConfiguration>,
    /// `Suffix`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-currencydisplayformatconfiguration.html#cfn-quicksight-analysis-currencydisplayformatconfiguration-suffix)
    #[formwork(name = "Suffix", min_length = 1, max_length = 128)]
    pub suffix: Prop<String>,
    /// `Symbol`: text, matching `^[A-Z]{3}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-currencydisplayformatconfiguration.html#cfn-quicksight-analysis-currencydisplayformatconfiguration-symbol)
    #[formwork(name = "Symbol", pattern = "^[A-Z]{3}$")]
    pub symbol: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomActionFilterOperation {
    /// `SelectedFieldsConfiguration`, required: `FilterOperationSelectedFieldsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customactionfilteroperation.html#cfn-quicksight-analysis-customactionfilteroperation-selectedfieldsconfiguration)
    #[formwork(name = "SelectedFieldsConfiguration", required)]
    pub selected_fields_configuration: Prop<FilterOperationSelectedFieldsConfiguration>,
    /// `TargetVisualsConfiguration`, required: `FilterOperationTargetVisualsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customactionfilteroperation.html#cfn-quicksight-analysis-customactionfilteroperation-targetvisualsconfiguration)
    #[formwork(name = "TargetVisualsConfiguration", required)]
    pub target_visuals_configuration: Prop<FilterOperationTargetVisualsConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomActionNavigationOperation {
    /// `LocalNavigationConfiguration`: `LocalNavigationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customactionnavigationoperation.html#cfn-quicksight-analysis-customactionnavigationoperation-localnavigationconfiguration)
    #[formwork(name = "LocalNavigationConfiguration")]
    pub local_navigation_configuration: Prop<LocalNavigationConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomActionSetParametersOperation {
    /// `ParameterValueConfigurations`, required: a list, 1 to 200 items; each `SetParameterValueConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customactionsetparametersoperation.html#cfn-quicksight-analysis-customactionsetparametersoperation-parametervalueconfigurations)
    #[formwork(name = "ParameterValueConfigurations", required, min_items = 1, max_items = 200)]
    pub parameter_value_configurations: Prop<Vec<SetParameterValueConfiguration>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomActionUrlOperation {
    /// `URLTarget`, required: `UrlTargetConfiguration`. Variants: `NewTab`, `NewWindow`, `SameTab`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customactionurloperation.html#cfn-quicksight-analysis-customactionurloperation-urltarget)
    #[formwork(name = "URLTarget", required)]
    pub url_target: Prop<UrlTargetConfiguration>,
    /// `URLTemplate`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customactionurloperation.html#cfn-quicksight-analysis-customactionurloperation-urltemplate)
    #[formwork(name = "URLTemplate", required, min_length = 1, max_length = 2048)]
    pub url_template: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomColor {
    /// `Color`, required: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcolor.html#cfn-quicksight-analysis-customcolor-color)
    #[formwork(name = "Color", required, pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `FieldValue`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcolor.html#cfn-quicksight-analysis-customcolor-fieldvalue)
    #[formwork(name = "FieldValue", max_length = 2048)]
    pub field_value: Prop<String>,
    /// `SpecialValue`: `SpecialValue`. Variants: `Empty`, `Null`, `Other`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcolor.html#cfn-quicksight-analysis-customcolor-specialvalue)
    #[formwork(name = "SpecialValue")]
    pub special_value: Prop<SpecialValue>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomContentConfiguration {
    /// `ContentType`: `CustomContentType`. Variants: `Image`, `OtherEmbeddedContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcontentconfiguration.html#cfn-quicksight-analysis-customcontentconfiguration-contenttype)
    #[formwork(name = "ContentType")]
    pub content_type: Prop<CustomContentType>,
    /// `ContentUrl`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcontentconfiguration.html#cfn-quicksight-analysis-customcontentconfiguration-contenturl)
    #[formwork(name = "ContentUrl", min_length = 1, max_length = 2048)]
    pub content_url: Prop<String>,
    /// `ImageScaling`: `CustomContentImageScalingConfiguration`. Variants: `FitToHeight`, `FitToWidth`, `DoNotScale`, `ScaleToVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcontentconfiguration.html#cfn-quicksight-analysis-customcontentconfiguration-imagescaling)
    #[formwork(name = "ImageScaling")]
    pub image_scaling: Prop<CustomContentImageScalingConfiguration>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcontentconfiguration.html#cfn-quicksight-analysis-customcontentconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomContentImageScalingConfiguration {
    /// `FIT_TO_HEIGHT`
    #[formwork(name = "FIT_TO_HEIGHT")]
    FitToHeight,
    /// `FIT_TO_WIDTH`
    #[formwork(name = "FIT_TO_WIDTH")]
    FitToWidth,
    /// `DO_NOT_SCALE`
    #[formwork(name = "DO_NOT_SCALE")]
    DoNotScale,
    /// `SCALE_TO_VISUAL`
    #[formwork(name = "SCALE_TO_VISUAL")]
    ScaleToVisual,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomContentType {
    /// `IMAGE`
    #[formwork(name = "IMAGE")]
    Image,
    /// `OTHER_EMBEDDED_CONTENT`
    #[formwork(name = "OTHER_EMBEDDED_CONTENT")]
    OtherEmbeddedContent,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomContentVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcontentvisual.html#cfn-quicksight-analysis-customcontentvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `CustomContentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcontentvisual.html#cfn-quicksight-analysis-customcontentvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<CustomContentConfiguration>,
    /// `DataSetIdentifier`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcontentvisual.html#cfn-quicksight-analysis-customcontentvisual-datasetidentifier)
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcontentvisual.html#cfn-quicksight-analysis-customcontentvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcontentvisual.html#cfn-quicksight-analysis-customcontentvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `TopicIdentifier`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcontentvisual.html#cfn-quicksight-analysis-customcontentvisual-topicidentifier)
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcontentvisual.html#cfn-quicksight-analysis-customcontentvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customcontentvisual.html#cfn-quicksight-analysis-customcontentvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomFilterConfiguration {
    /// `CategoryValue`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customfilterconfiguration.html#cfn-quicksight-analysis-customfilterconfiguration-categoryvalue)
    #[formwork(name = "CategoryValue", max_length = 512)]
    pub category_value: Prop<String>,
    /// `MatchOperator`, required: `CategoryFilterMatchOperator`. Variants: `Equals`, `DoesNotEqual`, `Contains`, `DoesNotContain`, `StartsWith`, `EndsWith`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customfilterconfiguration.html#cfn-quicksight-analysis-customfilterconfiguration-matchoperator)
    #[formwork(name = "MatchOperator", required)]
    pub match_operator: Prop<CategoryFilterMatchOperator>,
    /// `NullOption`, required: `FilterNullOption`. Variants: `AllValues`, `NullsOnly`, `NonNullsOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customfilterconfiguration.html#cfn-quicksight-analysis-customfilterconfiguration-nulloption)
    #[formwork(name = "NullOption", required)]
    pub null_option: Prop<FilterNullOption>,
    /// `ParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customfilterconfiguration.html#cfn-quicksight-analysis-customfilterconfiguration-parametername)
    #[formwork(name = "ParameterName", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter_name: Prop<String>,
    /// `SelectAllOptions`: `CategoryFilterSelectAllOptions`. Variants: `FilterAllValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customfilterconfiguration.html#cfn-quicksight-analysis-customfilterconfiguration-selectalloptions)
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<CategoryFilterSelectAllOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomFilterListConfiguration {
    /// `CategoryValues`: a list, at most 100000 items; each text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customfilterlistconfiguration.html#cfn-quicksight-analysis-customfilterlistconfiguration-categoryvalues)
    #[formwork(name = "CategoryValues", max_items = 100000, items(max_length = 512))]
    pub category_values: Prop<Vec<String>>,
    /// `MatchOperator`, required: `CategoryFilterMatchOperator`. Variants: `Equals`, `DoesNotEqual`, `Contains`, `DoesNotContain`, `StartsWith`, `EndsWith`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customfilterlistconfiguration.html#cfn-quicksight-analysis-customfilterlistconfiguration-matchoperator)
    #[formwork(name = "MatchOperator", required)]
    pub match_operator: Prop<CategoryFilterMatchOperator>,
    /// `NullOption`, required: `FilterNullOption`. Variants: `AllValues`, `NullsOnly`, `NonNullsOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customfilterlistconfiguration.html#cfn-quicksight-analysis-customfilterlistconfiguration-nulloption)
    #[formwork(name = "NullOption", required)]
    pub null_option: Prop<FilterNullOption>,
    /// `SelectAllOptions`: `CategoryFilterSelectAllOptions`. Variants: `FilterAllValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customfilterlistconfiguration.html#cfn-quicksight-analysis-customfilterlistconfiguration-selectalloptions)
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<CategoryFilterSelectAllOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomNarrativeOptions {
    /// `Narrative`, required: text, at most 150000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customnarrativeoptions.html#cfn-quicksight-analysis-customnarrativeoptions-narrative)
    #[formwork(name = "Narrative", required, max_length = 150000)]
    pub narrative: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomParameterValues {
    /// `DateTimeValues`: a list, at most 50000 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customparametervalues.html#cfn-quicksight-analysis-customparametervalues-datetimevalues)
    #[formwork(name = "DateTimeValues", max_items = 50000)]
    pub date_time_values: Prop<Vec<String>>,
    /// `DecimalValues`: a list, at most 50000 items; each a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customparametervalues.html#cfn-quicksight-analysis-customparametervalues-decimalvalues)
    #[formwork(name = "DecimalValues", max_items = 50000)]
    pub decimal_values: Prop<Vec<f64>>,
    /// `IntegerValues`: a list, at most 50000 items; each a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customparametervalues.html#cfn-quicksight-analysis-customparametervalues-integervalues)
    #[formwork(name = "IntegerValues", max_items = 50000)]
    pub integer_values: Prop<Vec<f64>>,
    /// `StringValues`: a list, at most 50000 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customparametervalues.html#cfn-quicksight-analysis-customparametervalues-stringvalues)
    #[formwork(name = "StringValues", max_items = 50000)]
    pub string_values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomValuesConfiguration {
    /// `CustomValues`, required: `CustomParameterValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customvaluesconfiguration.html#cfn-quicksight-analysis-customvaluesconfiguration-customvalues)
    #[formwork(name = "CustomValues", required)]
    pub custom_values: Prop<CustomParameterValues>,
    /// `IncludeNullValue`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-customvaluesconfiguration.html#cfn-quicksight-analysis-customvaluesconfiguration-includenullvalue)
    #[formwork(name = "IncludeNullValue")]
    pub include_null_value: Prop<bool>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DashboardBehavior {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataBarsOptions {
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-databarsoptions.html#cfn-quicksight-analysis-databarsoptions-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `NegativeColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-databarsoptions.html#cfn-quicksight-analysis-databarsoptions-negativecolor)
    #[formwork(name = "NegativeColor", pattern = "^#[A-F0-9]{6}$")]
    pub negative_color: Prop<String>,
    /// `PositiveColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-databarsoptions.html#cfn-quicksight-analysis-databarsoptions-positivecolor)
    #[formwork(name = "PositiveColor", pattern = "^#[A-F0-9]{6}$")]
    pub positive_color: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataColor {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datacolor.html#cfn-quicksight-analysis-datacolor-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `DataValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datacolor.html#cfn-quicksight-analysis-datacolor-datavalue)
    #[formwork(name = "DataValue")]
    pub data_value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataFieldBarSeriesItem {
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FieldValue`: text.
    #[formwork(name = "FieldValue")]
    pub field_value: Prop<String>,
    /// `Settings`: `BarChartSeriesSettings`.
    #[formwork(name = "Settings")]
    pub settings: Prop<BarChartSeriesSettings>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataFieldComboSeriesItem {
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FieldValue`: text.
    #[formwork(name = "FieldValue")]
    pub field_value: Prop<String>,
    /// `Settings`: `ComboChartSeriesSettings`.
    #[formwork(name = "Settings")]
    pub settings: Prop<ComboChartSeriesSettings>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataFieldSeriesItem {
    /// `AxisBinding`, required: `AxisBinding`. Variants: `PrimaryYaxis`, `SecondaryYaxis`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datafieldseriesitem.html#cfn-quicksight-analysis-datafieldseriesitem-axisbinding)
    #[formwork(name = "AxisBinding", required)]
    pub axis_binding: Prop<AxisBinding>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datafieldseriesitem.html#cfn-quicksight-analysis-datafieldseriesitem-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FieldValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datafieldseriesitem.html#cfn-quicksight-analysis-datafieldseriesitem-fieldvalue)
    #[formwork(name = "FieldValue")]
    pub field_value: Prop<String>,
    /// `Settings`: `LineChartSeriesSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datafieldseriesitem.html#cfn-quicksight-analysis-datafieldseriesitem-settings)
    #[formwork(name = "Settings")]
    pub settings: Prop<LineChartSeriesSettings>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataLabelContent {
    /// `VALUE`
    #[formwork(name = "VALUE")]
    Value,
    /// `PERCENT`
    #[formwork(name = "PERCENT")]
    Percent,
    /// `VALUE_AND_PERCENT`
    #[formwork(name = "VALUE_AND_PERCENT")]
    ValueAndPercent,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLabelOptions {
    /// `CategoryLabelVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeloptions.html#cfn-quicksight-analysis-datalabeloptions-categorylabelvisibility)
    #[formwork(name = "CategoryLabelVisibility")]
    pub category_label_visibility: Prop<Visibility>,
    /// `DataLabelTypes`: a list, at most 100 items; each `DataLabelType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeloptions.html#cfn-quicksight-analysis-datalabeloptions-datalabeltypes)
    #[formwork(name = "DataLabelTypes", max_items = 100)]
    pub data_label_types: Prop<Vec<DataLabelType>>,
    /// `LabelColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeloptions.html#cfn-quicksight-analysis-datalabeloptions-labelcolor)
    #[formwork(name = "LabelColor", pattern = "^#[A-F0-9]{6}$")]
    pub label_color: Prop<String>,
    /// `LabelContent`: `DataLabelContent`. Variants: `Value`, `Percent`, `ValueAndPercent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeloptions.html#cfn-quicksight-analysis-datalabeloptions-labelcontent)
    #[formwork(name = "LabelContent")]
    pub label_content: Prop<DataLabelContent>,
    /// `LabelFontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeloptions.html#cfn-quicksight-analysis-datalabeloptions-labelfontconfiguration)
    #[formwork(name = "LabelFontConfiguration")]
    pub label_font_configuration: Prop<FontConfiguration>,
    /// `MeasureLabelVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeloptions.html#cfn-quicksight-analysis-datalabeloptions-measurelabelvisibility)
    #[formwork(name = "MeasureLabelVisibility")]
    pub measure_label_visibility: Prop<Visibility>,
    /// `Overlap`: `DataLabelOverlap`. Variants: `DisableOverlap`, `EnableOverlap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeloptions.html#cfn-quicksight-analysis-datalabeloptions-overlap)
    #[formwork(name = "Overlap")]
    pub overlap: Prop<DataLabelOverlap>,
    /// `Position`: `DataLabelPosition`. Variants: `Inside`, `Outside`, `Left`, `Top`, `Bottom`, `Right`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeloptions.html#cfn-quicksight-analysis-datalabeloptions-position)
    #[formwork(name = "Position")]
    pub position: Prop<DataLabelPosition>,
    /// `TotalsVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeloptions.html#cfn-quicksight-analysis-datalabeloptions-totalsvisibility)
    #[formwork(name = "TotalsVisibility")]
    pub totals_visibility: Prop<Visibility>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeloptions.html#cfn-quicksight-analysis-datalabeloptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataLabelOverlap {
    /// `DISABLE_OVERLAP`
    #[formwork(name = "DISABLE_OVERLAP")]
    DisableOverlap,
    /// `ENABLE_OVERLAP`
    #[formwork(name = "ENABLE_OVERLAP")]
    EnableOverlap,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataLabelPosition {
    /// `INSIDE`
    #[formwork(name = "INSIDE")]
    Inside,
    /// `OUTSIDE`
    #[formwork(name = "OUTSIDE")]
    Outside,
    /// `LEFT`
    #[formwork(name = "LEFT")]
    Left,
    /// `TOP`
    #[formwork(name = "TOP")]
    Top,
    /// `BOTTOM`
    #[formwork(name = "BOTTOM")]
    Bottom,
    /// `RIGHT`
    #[formwork(name = "RIGHT")]
    Right,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataLabelType {
    /// `DataPathLabelType`: `DataPathLabelType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeltype.html#cfn-quicksight-analysis-datalabeltype-datapathlabeltype)
    #[formwork(name = "DataPathLabelType")]
    pub data_path_label_type: Prop<DataPathLabelType>,
    /// `FieldLabelType`: `FieldLabelType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeltype.html#cfn-quicksight-analysis-datalabeltype-fieldlabeltype)
    #[formwork(name = "FieldLabelType")]
    pub field_label_type: Prop<FieldLabelType>,
    /// `MaximumLabelType`: `MaximumLabelType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeltype.html#cfn-quicksight-analysis-datalabeltype-maximumlabeltype)
    #[formwork(name = "MaximumLabelType")]
    pub maximum_label_type: Prop<MaximumLabelType>,
    /// `MinimumLabelType`: `MinimumLabelType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeltype.html#cfn-quicksight-analysis-datalabeltype-minimumlabeltype)
    #[formwork(name = "MinimumLabelType")]
    pub minimum_label_type: Prop<MinimumLabelType>,
    /// `RangeEndsLabelType`: `RangeEndsLabelType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datalabeltype.html#cfn-quicksight-analysis-datalabeltype-rangeendslabeltype)
    #[formwork(name = "RangeEndsLabelType")]
    pub range_ends_label_type: Prop<RangeEndsLabelType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPathColor {
    /// `Color`, required: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datapathcolor.html#cfn-quicksight-analysis-datapathcolor-color)
    #[formwork(name = "Color", required, pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `Element`, required: `DataPathValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datapathcolor.html#cfn-quicksight-analysis-datapathcolor-element)
    #[formwork(name = "Element", required)]
    pub element: Prop<DataPathValue>,
    /// `TimeGranularity`: `TimeGranularity`. Variants: `Year`, `Quarter`, `Month`, `Week`, `Day`, `Hour`, `Minute`, `Second`, `Millisecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datapathcolor.html#cfn-quicksight-analysis-datapathcolor-timegranularity)
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TimeGranularity>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPathLabelType {
    /// `FieldId`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datapathlabeltype.html#cfn-quicksight-analysis-datapathlabeltype-fieldid)
    #[formwork(name = "FieldId", min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FieldValue`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datapathlabeltype.html#cfn-quicksight-analysis-datapathlabeltype-fieldvalue)
    #[formwork(name = "FieldValue", max_length = 2048)]
    pub field_value: Prop<String>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datapathlabeltype.html#cfn-quicksight-analysis-datapathlabeltype-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPathSort {
    /// `Direction`, required: `SortDirection`. Variants: `Asc`, `Desc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datapathsort.html#cfn-quicksight-analysis-datapathsort-direction)
    #[formwork(name = "Direction", required)]
    pub direction: Prop<SortDirection>,
    /// `SortPaths`, required: a list, at most 20 items; each `DataPathValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datapathsort.html#cfn-quicksight-analysis-datapathsort-sortpaths)
    #[formwork(name = "SortPaths", required, max_items = 20)]
    pub sort_paths: Prop<Vec<DataPathValue>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPathType {
    /// `PivotTableDataPathType`: `PivotTableDataPathType`. Variants: `HierarchyRowsLayoutColumn`, `MultipleRowMetricsColumn`, `EmptyColumnHeader`, `CountMetricColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datapathtype.html#cfn-quicksight-analysis-datapathtype-pivottabledatapathtype)
    #[formwork(name = "PivotTableDataPathType")]
    pub pivot_table_data_path_type: Prop<PivotTableDataPathType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPathValue {
    /// `DataPathType`: `DataPathType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datapathvalue.html#cfn-quicksight-analysis-datapathvalue-datapathtype)
    #[formwork(name = "DataPathType")]
    pub data_path_type: Prop<DataPathType>,
    /// `FieldId`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datapathvalue.html#cfn-quicksight-analysis-datapathvalue-fieldid)
    #[formwork(name = "FieldId", min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FieldValue`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datapathvalue.html#cfn-quicksight-analysis-datapathvalue-fieldvalue)
    #[formwork(name = "FieldValue", max_length = 2048)]
    pub field_value: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetIdentifierDeclaration {
    /// `DataSetArn`, required: `QuickSightDataSetArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datasetidentifierdeclaration.html#cfn-quicksight-analysis-datasetidentifierdeclaration-datasetarn)
    #[formwork(name = "DataSetArn", required)]
    pub data_set_arn: Prop<accepts::QuickSightDataSetArn>,
    /// `Identifier`, required: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datasetidentifierdeclaration.html#cfn-quicksight-analysis-datasetidentifierdeclaration-identifier)
    #[formwork(name = "Identifier", required, max_length = 2048)]
    pub identifier: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetReference {
    /// `DataSetArn`, required: `QuickSightDataSetArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datasetreference.html#cfn-quicksight-analysis-datasetreference-datasetarn)
    #[formwork(name = "DataSetArn", required)]
    pub data_set_arn: Prop<accepts::QuickSightDataSetArn>,
    /// `DataSetPlaceholder`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datasetreference.html#cfn-quicksight-analysis-datasetreference-datasetplaceholder)
    #[formwork(name = "DataSetPlaceholder", required, pattern = r"\S")]
    pub data_set_placeholder: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DateAggregationFunction {
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
    /// `DISTINCT_COUNT`
    #[formwork(name = "DISTINCT_COUNT")]
    DistinctCount,
    /// `MIN`
    #[formwork(name = "MIN")]
    Min,
    /// `MAX`
    #[formwork(name = "MAX")]
    Max,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateAxisOptions {
    /// `MissingDateVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-dateaxisoptions.html#cfn-quicksight-analysis-dateaxisoptions-missingdatevisibility)
    #[formwork(name = "MissingDateVisibility")]
    pub missing_date_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateDimensionField {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datedimensionfield.html#cfn-quicksight-analysis-datedimensionfield-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DateGranularity`: `TimeGranularity`. Variants: `Year`, `Quarter`, `Month`, `Week`, `Day`, `Hour`, `Minute`, `Second`, `Millisecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datedimensionfield.html#cfn-quicksight-analysis-datedimensionfield-dategranularity)
    #[formwork(name = "DateGranularity")]
    pub date_granularity: Prop<TimeGranularity>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datedimensionfield.html#cfn-quicksight-analysis-datedimensionfield-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `DateTimeFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datedimensionfield.html#cfn-quicksight-analysis-datedimensionfield-formatconfiguration)
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<DateTimeFormatConfiguration>,
    /// `HierarchyId`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datedimensionfield.html#cfn-quicksight-analysis-datedimensionfield-hierarchyid)
    #[formwork(name = "HierarchyId", min_length = 1, max_length = 512)]
    pub hierarchy_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateMeasureField {
    /// `AggregationFunction`: `DateAggregationFunction`. Variants: `Count`, `DistinctCount`, `Min`, `Max`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datemeasurefield.html#cfn-quicksight-analysis-datemeasurefield-aggregationfunction)
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<DateAggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datemeasurefield.html#cfn-quicksight-analysis-datemeasurefield-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datemeasurefield.html#cfn-quicksight-analysis-datemeasurefield-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `DateTimeFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datemeasurefield.html#cfn-quicksight-analysis-datemeasurefield-formatconfiguration)
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<DateTimeFormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeDefaultValues {
    /// `DynamicValue`: `DynamicDefaultValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimedefaultvalues.html#cfn-quicksight-analysis-datetimedefaultvalues-dynamicvalue)
    #[formwork(name = "DynamicValue")]
    pub dynamic_value: Prop<DynamicDefaultValue>,
    /// `RollingDate`: `RollingDateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimedefaultvalues.html#cfn-quicksight-analysis-datetimedefaultvalues-rollingdate)
    #[formwork(name = "RollingDate")]
    pub rolling_date: Prop<RollingDateConfiguration>,
    /// `StaticValues`: a list, at most 50000 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimedefaultvalues.html#cfn-quicksight-analysis-datetimedefaultvalues-staticvalues)
    #[formwork(name = "StaticValues", max_items = 50000)]
    pub static_values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeFormatConfiguration {
    /// `DateTimeFormat`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimeformatconfiguration.html#cfn-quicksight-analysis-datetimeformatconfiguration-datetimeformat)
    #[formwork(name = "DateTimeFormat", min_length = 1, max_length = 128)]
    pub date_time_format: Prop<String>,
    /// `NullValueFormatConfiguration`: `NullValueFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimeformatconfiguration.html#cfn-quicksight-analysis-datetimeformatconfiguration-nullvalueformatconfiguration)
    #[formwork(name = "NullValueFormatConfiguration")]
    pub null_value_format_configuration: Prop<NullValueFormatConfiguration>,
    /// `NumericFormatConfiguration`: `NumericFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimeformatconfiguration.html#cfn-quicksight-analysis-datetimeformatconfiguration-numericformatconfiguration)
    #[formwork(name = "NumericFormatConfiguration")]
    pub numeric_format_configuration: Prop<NumericFormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeHierarchy {
    /// `DrillDownFilters`: a list, at most 10 items; each `DrillDownFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimehierarchy.html#cfn-quicksight-analysis-datetimehierarchy-drilldownfilters)
    #[formwork(name = "DrillDownFilters", max_items = 10)]
    pub drill_down_filters: Prop<Vec<DrillDownFilter>>,
    /// `HierarchyId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimehierarchy.html#cfn-quicksight-analysis-datetimehierarchy-hierarchyid)
    #[formwork(name = "HierarchyId", required, min_length = 1, max_length = 512)]
    pub hierarchy_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeParameter {
    /// `Name`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimeparameter.html#cfn-quicksight-analysis-datetimeparameter-name)
    #[formwork(name = "Name", required, pattern = r"\S")]
    pub name: Prop<String>,
    /// `Values`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimeparameter.html#cfn-quicksight-analysis-datetimeparameter-values)
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeParameterDeclaration {
    /// `DefaultValues`: `DateTimeDefaultValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimeparameterdeclaration.html#cfn-quicksight-analysis-datetimeparameterdeclaration-defaultvalues)
    #[formwork(name = "DefaultValues")]
    pub default_values: Prop<DateTimeDefaultValues>,
    /// `MappedDataSetParameters`: a list, at most 150 items; each `MappedDataSetParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimeparameterdeclaration.html#cfn-quicksight-analysis-datetimeparameterdeclaration-mappeddatasetparameters)
    #[formwork(name = "MappedDataSetParameters", max_items = 150)]
    pub mapped_data_set_parameters: Prop<Vec<MappedDataSetParameter>>,
    /// `Name`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimeparameterdeclaration.html#cfn-quicksight-analysis-datetimeparameterdeclaration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `TimeGranularity`: `TimeGranularity`. Variants: `Year`, `Quarter`, `Month`, `Week`, `Day`, `Hour`, `Minute`, `Second`, `Millisecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimeparameterdeclaration.html#cfn-quicksight-analysis-datetimeparameterdeclaration-timegranularity)
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TimeGranularity>,
    /// `ValueWhenUnset`: `DateTimeValueWhenUnsetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimeparameterdeclaration.html#cfn-quicksight-analysis-datetimeparameterdeclaration-valuewhenunset)
    #[formwork(name = "ValueWhenUnset")]
    pub value_when_unset: Prop<DateTimeValueWhenUnsetConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimePickerControlDisplayOptions {
    /// `DateIconVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimepickercontroldisplayoptions.html#cfn-quicksight-analysis-datetimepickercontroldisplayoptions-dateiconvisibility)
    #[formwork(name = "DateIconVisibility")]
    pub date_icon_visibility: Prop<Visibility>,
    /// `DateTimeFormat`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimepickercontroldisplayoptions.html#cfn-quicksight-analysis-datetimepickercontroldisplayoptions-datetimeformat)
    #[formwork(name = "DateTimeFormat", min_length = 1, max_length = 128)]
    pub date_time_format: Prop<String>,
    /// `HelperTextVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimepickercontroldisplayoptions.html#cfn-quicksight-analysis-datetimepickercontroldisplayoptions-helpertextvisibility)
    #[formwork(name = "HelperTextVisibility")]
    pub helper_text_visibility: Prop<Visibility>,
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimepickercontroldisplayoptions.html#cfn-quicksight-analysis-datetimepickercontroldisplayoptions-infoiconlabeloptions)
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `TitleOptions`: `LabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimepickercontroldisplayoptions.html#cfn-quicksight-analysis-datetimepickercontroldisplayoptions-titleoptions)
    #[formwork(name = "TitleOptions")]
    pub title_options: Prop<LabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeValueWhenUnsetConfiguration {
    /// `CustomValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimevaluewhenunsetconfiguration.html#cfn-quicksight-analysis-datetimevaluewhenunsetconfiguration-customvalue)
    #[formwork(name = "CustomValue")]
    pub custom_value: Prop<String>,
    /// `ValueWhenUnsetOption`: `ValueWhenUnsetOption`. Variants: `RecommendedValue`, `Null`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-datetimevaluewhenunsetconfiguration.html#cfn-quicksight-analysis-datetimevaluewhenunsetconfiguration-valuewhenunsetoption)
    #[formwork(name = "ValueWhenUnsetOption")]
    pub value_when_unset_option: Prop<ValueWhenUnsetOption>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DayOfTheWeek {
    /// `SUNDAY`
    #[formwork(name = "SUNDAY")]
    Sunday,
    /// `MONDAY`
    #[formwork(name = "MONDAY")]
    Monday,
    /// `TUESDAY`
    #[formwork(name = "TUESDAY")]
    Tuesday,
    /// `WEDNESDAY`
    #[formwork(name = "WEDNESDAY")]
    Wednesday,
    /// `THURSDAY`
    #[formwork(name = "THURSDAY")]
    Thursday,
    /// `FRIDAY`
    #[formwork(name = "FRIDAY")]
    Friday,
    /// `SATURDAY`
    #[formwork(name = "SATURDAY")]
    Saturday,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DecalPatternType {
    /// `SOLID`
    #[formwork(name = "SOLID")]
    Solid,
    /// `DIAGONAL_MEDIUM`
    #[formwork(name = "DIAGONAL_MEDIUM")]
    DiagonalMedium,
    /// `CIRCLE_MEDIUM`
    #[formwork(name = "CIRCLE_MEDIUM")]
    CircleMedium,
    /// `DIAMOND_GRID_MEDIUM`
    #[formwork(name = "DIAMOND_GRID_MEDIUM")]
    DiamondGridMedium,
    /// `CHECKERBOARD_MEDIUM`
    #[formwork(name = "CHECKERBOARD_MEDIUM")]
    CheckerboardMedium,
    /// `TRIANGLE_MEDIUM`
    #[formwork(name = "TRIANGLE_MEDIUM")]
    TriangleMedium,
    /// `DIAGONAL_OPPOSITE_MEDIUM`
    #[formwork(name = "DIAGONAL_OPPOSITE_MEDIUM")]
    DiagonalOppositeMedium,
    /// `DIAMOND_MEDIUM`
    #[formwork(name = "DIAMOND_MEDIUM")]
    DiamondMedium,
    /// `DIAGONAL_LARGE`
    #[formwork(name = "DIAGONAL_LARGE")]
    DiagonalLarge,
    /// `CIRCLE_LARGE`
    #[formwork(name = "CIRCLE_LARGE")]
    CircleLarge,
    /// `DIAMOND_GRID_LARGE`
    #[formwork(name = "DIAMOND_GRID_LARGE")]
    DiamondGridLarge,
    /// `CHECKERBOARD_LARGE`
    #[formwork(name = "CHECKERBOARD_LARGE")]
    CheckerboardLarge,
    /// `TRIANGLE_LARGE`
    #[formwork(name = "TRIANGLE_LARGE")]
    TriangleLarge,
    /// `DIAGONAL_OPPOSITE_LARGE`
    #[formwork(name = "DIAGONAL_OPPOSITE_LARGE")]
    DiagonalOppositeLarge,
    /// `DIAMOND_LARGE`
    #[formwork(name = "DIAMOND_LARGE")]
    DiamondLarge,
    /// `DIAGONAL_SMALL`
    #[formwork(name = "DIAGONAL_SMALL")]
    DiagonalSmall,
    /// `CIRCLE_SMALL`
    #[formwork(name = "CIRCLE_SMALL")]
    CircleSmall,
    /// `DIAMOND_GRID_SMALL`
    #[formwork(name = "DIAMOND_GRID_SMALL")]
    DiamondGridSmall,
    /// `CHECKERBOARD_SMALL`
    #[formwork(name = "CHECKERBOARD_SMALL")]
    CheckerboardSmall,
    /// `TRIANGLE_SMALL`
    #[formwork(name = "TRIANGLE_SMALL")]
    TriangleSmall,
    /// `DIAGONAL_OPPOSITE_SMALL`
    #[formwork(name = "DIAGONAL_OPPOSITE_SMALL")]
    DiagonalOppositeSmall,
    /// `DIAMOND_SMALL`
    #[formwork(name = "DIAMOND_SMALL")]
    DiamondSmall,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DecalSettings {
    /// `DecalColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decalsettings.html#cfn-quicksight-analysis-decalsettings-decalcolor)
    #[formwork(name = "DecalColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub decal_color: Prop<String>,
    /// `DecalPatternType`: `DecalPatternType`. Variants: `Solid`, `DiagonalMedium`, `CircleMedium`, `DiamondGridMedium`, `CheckerboardMedium`, `TriangleMedium`, `DiagonalOppositeMedium`, `DiamondMedium`, `DiagonalLarge`, `CircleLarge`, `DiamondGridLarge`, `CheckerboardLarge` and 10 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decalsettings.html#cfn-quicksight-analysis-decalsettings-decalpatterntype)
    #[formwork(name = "DecalPatternType")]
    pub decal_pattern_type: Prop<DecalPatternType>,
    /// `DecalStyleType`: `DecalStyleType`. Variants: `Manual`, `Auto`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decalsettings.html#cfn-quicksight-analysis-decalsettings-decalstyletype)
    #[formwork(name = "DecalStyleType")]
    pub decal_style_type: Prop<DecalStyleType>,
    /// `DecalVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decalsettings.html#cfn-quicksight-analysis-decalsettings-decalvisibility)
    #[formwork(name = "DecalVisibility")]
    pub decal_visibility: Prop<Visibility>,
    /// `ElementValue`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decalsettings.html#cfn-quicksight-analysis-decalsettings-elementvalue)
    #[formwork(name = "ElementValue", max_length = 1024)]
    pub element_value: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DecalSettingsConfiguration {
    /// `CustomDecalSettings`: a list, at most 50 items; each `DecalSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decalsettingsconfiguration.html#cfn-quicksight-analysis-decalsettingsconfiguration-customdecalsettings)
    #[formwork(name = "CustomDecalSettings", max_items = 50)]
    pub custom_decal_settings: Prop<Vec<DecalSettings>>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DecalStyleType {
    /// `Manual`
    #[formwork(name = "Manual")]
    Manual,
    /// `Auto`
    #[formwork(name = "Auto")]
    Auto,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DecimalDefaultValues {
    /// `DynamicValue`: `DynamicDefaultValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decimaldefaultvalues.html#cfn-quicksight-analysis-decimaldefaultvalues-dynamicvalue)
    #[formwork(name = "DynamicValue")]
    pub dynamic_value: Prop<DynamicDefaultValue>,
    /// `StaticValues`: a list, at most 50000 items; each a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decimaldefaultvalues.html#cfn-quicksight-analysis-decimaldefaultvalues-staticvalues)
    #[formwork(name = "StaticValues", max_items = 50000)]
    pub static_values: Prop<Vec<f64>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DecimalParameter {
    /// `Name`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decimalparameter.html#cfn-quicksight-analysis-decimalparameter-name)
    #[formwork(name = "Name", required, pattern = r"\S")]
    pub name: Prop<String>,
    /// `Values`, required: a list; each a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decimalparameter.html#cfn-quicksight-analysis-decimalparameter-values)
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<f64>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DecimalParameterDeclaration {
    /// `DefaultValues`: `DecimalDefaultValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decimalparameterdeclaration.html#cfn-quicksight-analysis-decimalparameterdeclaration-defaultvalues)
    #[formwork(name = "DefaultValues")]
    pub default_values: Prop<DecimalDefaultValues>,
    /// `MappedDataSetParameters`: a list, at most 150 items; each `MappedDataSetParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decimalparameterdeclaration.html#cfn-quicksight-analysis-decimalparameterdeclaration-mappeddatasetparameters)
    #[formwork(name = "MappedDataSetParameters", max_items = 150)]
    pub mapped_data_set_parameters: Prop<Vec<MappedDataSetParameter>>,
    /// `Name`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decimalparameterdeclaration.html#cfn-quicksight-analysis-decimalparameterdeclaration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `ParameterValueType`, required: `ParameterValueType`. Variants: `MultiValued`, `SingleValued`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decimalparameterdeclaration.html#cfn-quicksight-analysis-decimalparameterdeclaration-parametervaluetype)
    #[formwork(name = "ParameterValueType", required)]
    pub parameter_value_type: Prop<ParameterValueType>,
    /// `ValueWhenUnset`: `DecimalValueWhenUnsetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decimalparameterdeclaration.html#cfn-quicksight-analysis-decimalparameterdeclaration-valuewhenunset)
    #[formwork(name = "ValueWhenUnset")]
    pub value_when_unset: Prop<DecimalValueWhenUnsetConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DecimalPlacesConfiguration {
    /// `DecimalPlaces`, required: a number, 0 to 20. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decimalplacesconfiguration.html#cfn-quicksight-analysis-decimalplacesconfiguration-decimalplaces)
    #[formwork(name = "DecimalPlaces", required, min = 0, max = 20)]
    pub decimal_places: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DecimalValueWhenUnsetConfiguration {
    /// `CustomValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decimalvaluewhenunsetconfiguration.html#cfn-quicksight-analysis-decimalvaluewhenunsetconfiguration-customvalue)
    #[formwork(name = "CustomValue")]
    pub custom_value: Prop<f64>,
    /// `ValueWhenUnsetOption`: `ValueWhenUnsetOption`. Variants: `RecommendedValue`, `Null`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-decimalvaluewhenunsetconfiguration.html#cfn-quicksight-analysis-decimalvaluewhenunsetconfiguration-valuewhenunsetoption)
    #[formwork(name = "ValueWhenUnsetOption")]
    pub value_when_unset_option: Prop<ValueWhenUnsetOption>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultDateTimePickerControlOptions {
    /// `CommitMode`: `CommitMode`. Variants: `Auto`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultdatetimepickercontroloptions.html#cfn-quicksight-analysis-defaultdatetimepickercontroloptions-commitmode)
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `DateTimePickerControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultdatetimepickercontroloptions.html#cfn-quicksight-analysis-defaultdatetimepickercontroloptions-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<DateTimePickerControlDisplayOptions>,
    /// `Type`: `SheetControlDateTimePickerType`. Variants: `SingleValued`, `DateRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultdatetimepickercontroloptions.html#cfn-quicksight-analysis-defaultdatetimepickercontroloptions-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlDateTimePickerType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultFilterControlConfiguration {
    /// `ControlOptions`, required: `DefaultFilterControlOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfiltercontrolconfiguration.html#cfn-quicksight-analysis-defaultfiltercontrolconfiguration-controloptions)
    #[formwork(name = "ControlOptions", required)]
    pub control_options: Prop<DefaultFilterControlOptions>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfiltercontrolconfiguration.html#cfn-quicksight-analysis-defaultfiltercontrolconfiguration-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultFilterControlOptions {
    /// `DefaultDateTimePickerOptions`: `DefaultDateTimePickerControlOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfiltercontroloptions.html#cfn-quicksight-analysis-defaultfiltercontroloptions-defaultdatetimepickeroptions)
    #[formwork(name = "DefaultDateTimePickerOptions")]
    pub default_date_time_picker_options: Prop<DefaultDateTimePickerControlOptions>,
    /// `DefaultDropdownOptions`: `DefaultFilterDropDownControlOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfiltercontroloptions.html#cfn-quicksight-analysis-defaultfiltercontroloptions-defaultdropdownoptions)
    #[formwork(name = "DefaultDropdownOptions")]
    pub default_dropdown_options: Prop<DefaultFilterDropDownControlOptions>,
    /// `DefaultListOptions`: `DefaultFilterListControlOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfiltercontroloptions.html#cfn-quicksight-analysis-defaultfiltercontroloptions-defaultlistoptions)
    #[formwork(name = "DefaultListOptions")]
    pub default_list_options: Prop<DefaultFilterListControlOptions>,
    /// `DefaultRelativeDateTimeOptions`: `DefaultRelativeDateTimeControlOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfiltercontroloptions.html#cfn-quicksight-analysis-defaultfiltercontroloptions-defaultrelativedatetimeoptions)
    #[formwork(name = "DefaultRelativeDateTimeOptions")]
    pub default_relative_date_time_options: Prop<DefaultRelativeDateTimeControlOptions>,
    /// `DefaultSliderOptions`: `DefaultSliderControlOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfiltercontroloptions.html#cfn-quicksight-analysis-defaultfiltercontroloptions-defaultslideroptions)
    #[formwork(name = "DefaultSliderOptions")]
    pub default_slider_options: Prop<DefaultSliderControlOptions>,
    /// `DefaultTextAreaOptions`: `DefaultTextAreaControlOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfiltercontroloptions.html#cfn-quicksight-analysis-defaultfiltercontroloptions-defaulttextareaoptions)
    #[formwork(name = "DefaultTextAreaOptions")]
    pub default_text_area_options: Prop<DefaultTextAreaControlOptions>,
    /// `DefaultTextFieldOptions`: `DefaultTextFieldControlOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfiltercontroloptions.html#cfn-quicksight-analysis-defaultfiltercontroloptions-defaulttextfieldoptions)
    #[formwork(name = "DefaultTextFieldOptions")]
    pub default_text_field_options: Prop<DefaultTextFieldControlOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultFilterDropDownControlOptions {
    /// `CommitMode`: `CommitMode`. Variants: `Auto`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfilterdropdowncontroloptions.html#cfn-quicksight-analysis-defaultfilterdropdowncontroloptions-commitmode)
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `DropDownControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfilterdropdowncontroloptions.html#cfn-quicksight-analysis-defaultfilterdropdowncontroloptions-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<DropDownControlDisplayOptions>,
    /// `SelectableValues`: `FilterSelectableValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfilterdropdowncontroloptions.html#cfn-quicksight-analysis-defaultfilterdropdowncontroloptions-selectablevalues)
    #[formwork(name = "SelectableValues")]
    pub selectable_values: Prop<FilterSelectableValues>,
    /// `Type`: `SheetControlListType`. Variants: `MultiSelect`, `SingleSelect`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfilterdropdowncontroloptions.html#cfn-quicksight-analysis-defaultfilterdropdowncontroloptions-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlListType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultFilterListControlOptions {
    /// `DisplayOptions`: `ListControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfilterlistcontroloptions.html#cfn-quicksight-analysis-defaultfilterlistcontroloptions-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<ListControlDisplayOptions>,
    /// `SelectableValues`: `FilterSelectableValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfilterlistcontroloptions.html#cfn-quicksight-analysis-defaultfilterlistcontroloptions-selectablevalues)
    #[formwork(name = "SelectableValues")]
    pub selectable_values: Prop<FilterSelectableValues>,
    /// `Type`: `SheetControlListType`. Variants: `MultiSelect`, `SingleSelect`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfilterlistcontroloptions.html#cfn-quicksight-analysis-defaultfilterlistcontroloptions-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlListType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultFreeFormLayoutConfiguration {
    /// `CanvasSizeOptions`, required: `FreeFormLayoutCanvasSizeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultfreeformlayoutconfiguration.html#cfn-quicksight-analysis-defaultfreeformlayoutconfiguration-canvassizeoptions)
    #[formwork(name = "CanvasSizeOptions", required)]
    pub canvas_size_options: Prop<FreeFormLayoutCanvasSizeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultGridLayoutConfiguration {
    /// `CanvasSizeOptions`, required: `GridLayoutCanvasSizeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultgridlayoutconfiguration.html#cfn-quicksight-analysis-defaultgridlayoutconfiguration-canvassizeoptions)
    #[formwork(name = "CanvasSizeOptions", required)]
    pub canvas_size_options: Prop<GridLayoutCanvasSizeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultInteractiveLayoutConfiguration {
    /// `FreeForm`: `DefaultFreeFormLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultinteractivelayoutconfiguration.html#cfn-quicksight-analysis-defaultinteractivelayoutconfiguration-freeform)
    #[formwork(name = "FreeForm")]
    pub free_form: Prop<DefaultFreeFormLayoutConfiguration>,
    /// `Grid`: `DefaultGridLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultinteractivelayoutconfiguration.html#cfn-quicksight-analysis-defaultinteractivelayoutconfiguration-grid)
    #[formwork(name = "Grid")]
    pub grid: Prop<DefaultGridLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultNewSheetConfiguration {
    /// `InteractiveLayoutConfiguration`: `DefaultInteractiveLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultnewsheetconfiguration.html#cfn-quicksight-analysis-defaultnewsheetconfiguration-interactivelayoutconfiguration)
    #[formwork(name = "InteractiveLayoutConfiguration")]
    pub interactive_layout_configuration: Prop<DefaultInteractiveLayoutConfiguration>,
    /// `PaginatedLayoutConfiguration`: `DefaultPaginatedLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultnewsheetconfiguration.html#cfn-quicksight-analysis-defaultnewsheetconfiguration-paginatedlayoutconfiguration)
    #[formwork(name = "PaginatedLayoutConfiguration")]
    pub paginated_layout_configuration: Prop<DefaultPaginatedLayoutConfiguration>,
    /// `SheetContentType`: `SheetContentType`. Variants: `Paginated`, `Interactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultnewsheetconfiguration.html#cfn-quicksight-analysis-defaultnewsheetconfiguration-sheetcontenttype)
    #[formwork(name = "SheetContentType")]
    pub sheet_content_type: Prop<SheetContentType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultPaginatedLayoutConfiguration {
    /// `SectionBased`: `DefaultSectionBasedLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultpaginatedlayoutconfiguration.html#cfn-quicksight-analysis-defaultpaginatedlayoutconfiguration-sectionbased)
    #[formwork(name = "SectionBased")]
    pub section_based: Prop<DefaultSectionBasedLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultRelativeDateTimeControlOptions {
    /// `CommitMode`: `CommitMode`. Variants: `Auto`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultrelativedatetimecontroloptions.html#cfn-quicksight-analysis-defaultrelativedatetimecontroloptions-commitmode)
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `RelativeDateTimeControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultrelativedatetimecontroloptions.html#cfn-quicksight-analysis-defaultrelativedatetimecontroloptions-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<RelativeDateTimeControlDisplayOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultSectionBasedLayoutConfiguration {
    /// `CanvasSizeOptions`, required: `SectionBasedLayoutCanvasSizeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultsectionbasedlayoutconfiguration.html#cfn-quicksight-analysis-defaultsectionbasedlayoutconfiguration-canvassizeoptions)
    #[formwork(name = "CanvasSizeOptions", required)]
    pub canvas_size_options: Prop<SectionBasedLayoutCanvasSizeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultSliderControlOptions {
    /// `DisplayOptions`: `SliderControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultslidercontroloptions.html#cfn-quicksight-analysis-defaultslidercontroloptions-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<SliderControlDisplayOptions>,
    /// `MaximumValue`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultslidercontroloptions.html#cfn-quicksight-analysis-defaultslidercontroloptions-maximumvalue)
    #[formwork(name = "MaximumValue", required)]
    pub maximum_value: Prop<f64>,
    /// `MinimumValue`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultslidercontroloptions.html#cfn-quicksight-analysis-defaultslidercontroloptions-minimumvalue)
    #[formwork(name = "MinimumValue", required)]
    pub minimum_value: Prop<f64>,
    /// `StepSize`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultslidercontroloptions.html#cfn-quicksight-analysis-defaultslidercontroloptions-stepsize)
    #[formwork(name = "StepSize", required)]
    pub step_size: Prop<f64>,
    /// `Type`: `SheetControlSliderType`. Variants: `SinglePoint`, `Range`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaultslidercontroloptions.html#cfn-quicksight-analysis-defaultslidercontroloptions-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlSliderType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultTextAreaControlOptions {
    /// `Delimiter`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaulttextareacontroloptions.html#cfn-quicksight-analysis-defaulttextareacontroloptions-delimiter)
    #[formwork(name = "Delimiter", min_length = 1, max_length = 2048)]
    pub delimiter: Prop<String>,
    /// `DisplayOptions`: `TextAreaControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaulttextareacontroloptions.html#cfn-quicksight-analysis-defaulttextareacontroloptions-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<TextAreaControlDisplayOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultTextFieldControlOptions {
    /// `DisplayOptions`: `TextFieldControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-defaulttextfieldcontroloptions.html#cfn-quicksight-analysis-defaulttextfieldcontroloptions-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<TextFieldControlDisplayOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationParameterValueConfiguration {
    /// `CustomValuesConfiguration`: `CustomValuesConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-destinationparametervalueconfiguration.html#cfn-quicksight-analysis-destinationparametervalueconfiguration-customvaluesconfiguration)
    #[formwork(name = "CustomValuesConfiguration")]
    pub custom_values_configuration: Prop<CustomValuesConfiguration>,
    /// `SelectAllValueOptions`: `SelectAllValueOptions`. Variants: `AllValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-destinationparametervalueconfiguration.html#cfn-quicksight-analysis-destinationparametervalueconfiguration-selectallvalueoptions)
    #[formwork(name = "SelectAllValueOptions")]
    pub select_all_value_options: Prop<SelectAllValueOptions>,
    /// `SourceColumn`: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-destinationparametervalueconfiguration.html#cfn-quicksight-analysis-destinationparametervalueconfiguration-sourcecolumn)
    #[formwork(name = "SourceColumn")]
    pub source_column: Prop<ColumnIdentifier>,
    /// `SourceField`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-destinationparametervalueconfiguration.html#cfn-quicksight-analysis-destinationparametervalueconfiguration-sourcefield)
    #[formwork(name = "SourceField", min_length = 1, max_length = 512)]
    pub source_field: Prop<String>,
    /// `SourceParameterName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-destinationparametervalueconfiguration.html#cfn-quicksight-analysis-destinationparametervalueconfiguration-sourceparametername)
    #[formwork(name = "SourceParameterName")]
    pub source_parameter_name: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DigitGroupingStyle {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `LAKHS`
    #[formwork(name = "LAKHS")]
    Lakhs,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DimensionField {
    /// `CategoricalDimensionField`: `CategoricalDimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-dimensionfield.html#cfn-quicksight-analysis-dimensionfield-categoricaldimensionfield)
    #[formwork(name = "CategoricalDimensionField")]
    pub categorical_dimension_field: Prop<CategoricalDimensionField>,
    /// `DateDimensionField`: `DateDimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-dimensionfield.html#cfn-quicksight-analysis-dimensionfield-datedimensionfield)
    #[formwork(name = "DateDimensionField")]
    pub date_dimension_field: Prop<DateDimensionField>,
    /// `NumericalDimensionField`: `NumericalDimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-dimensionfield.html#cfn-quicksight-analysis-dimensionfield-numericaldimensionfield)
    #[formwork(name = "NumericalDimensionField")]
    pub numerical_dimension_field: Prop<NumericalDimensionField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DonutCenterOptions {
    /// `LabelVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-donutcenteroptions.html#cfn-quicksight-analysis-donutcenteroptions-labelvisibility)
    #[formwork(name = "LabelVisibility")]
    pub label_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DonutOptions {
    /// `ArcOptions`: `ArcOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-donutoptions.html#cfn-quicksight-analysis-donutoptions-arcoptions)
    #[formwork(name = "ArcOptions")]
    pub arc_options: Prop<ArcOptions>,
    /// `DonutCenterOptions`: `DonutCenterOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-donutoptions.html#cfn-quicksight-analysis-donutoptions-donutcenteroptions)
    #[formwork(name = "DonutCenterOptions")]
    pub donut_center_options: Prop<DonutCenterOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DrillDownFilter {
    /// `CategoryFilter`: `CategoryDrillDownFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-drilldownfilter.html#cfn-quicksight-analysis-drilldownfilter-categoryfilter)
    #[formwork(name = "CategoryFilter")]
    pub category_filter: Prop<CategoryDrillDownFilter>,
    /// `NumericEqualityFilter`: `NumericEqualityDrillDownFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-drilldownfilter.html#cfn-quicksight-analysis-drilldownfilter-numericequalityfilter)
    #[formwork(name = "NumericEqualityFilter")]
    pub numeric_equality_filter: Prop<NumericEqualityDrillDownFilter>,
    /// `TimeRangeFilter`: `TimeRangeDrillDownFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-drilldownfilter.html#cfn-quicksight-analysis-drilldownfilter-timerangefilter)
    #[formwork(name = "TimeRangeFilter")]
    pub time_range_filter: Prop<TimeRangeDrillDownFilter>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DropDownControlDisplayOptions {
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-dropdowncontroldisplayoptions.html#cfn-quicksight-analysis-dropdowncontroldisplayoptions-infoiconlabeloptions)
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `SelectAllOptions`: `ListControlSelectAllOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-dropdowncontroldisplayoptions.html#cfn-quicksight-analysis-dropdowncontroldisplayoptions-selectalloptions)
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<ListControlSelectAllOptions>,
    /// `TitleOptions`: `LabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-dropdowncontroldisplayoptions.html#cfn-quicksight-analysis-dropdowncontroldisplayoptions-titleoptions)
    #[formwork(name = "TitleOptions")]
    pub title_options: Prop<LabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamicDefaultValue {
    /// `DefaultValueColumn`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-dynamicdefaultvalue.html#cfn-quicksight-analysis-dynamicdefaultvalue-defaultvaluecolumn)
    #[formwork(name = "DefaultValueColumn", required)]
    pub default_value_column: Prop<ColumnIdentifier>,
    /// `GroupNameColumn`: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-dynamicdefaultvalue.html#cfn-quicksight-analysis-dynamicdefaultvalue-groupnamecolumn)
    #[formwork(name = "GroupNameColumn")]
    pub group_name_column: Prop<ColumnIdentifier>,
    /// `UserNameColumn`: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-dynamicdefaultvalue.html#cfn-quicksight-analysis-dynamicdefaultvalue-usernamecolumn)
    #[formwork(name = "UserNameColumn")]
    pub user_name_column: Prop<ColumnIdentifier>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EmptyVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-emptyvisual.html#cfn-quicksight-analysis-emptyvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `DataSetIdentifier`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-emptyvisual.html#cfn-quicksight-analysis-emptyvisual-datasetidentifier)
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `TopicIdentifier`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-emptyvisual.html#cfn-quicksight-analysis-emptyvisual-topicidentifier)
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-emptyvisual.html#cfn-quicksight-analysis-emptyvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis`.
#[derive(Property)]
#[non_exhaustive]
pub struct Entity {
    /// `Path`: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-entity.html#cfn-quicksight-analysis-entity-path)
    #[formwork(name = "Path", pattern = r"\S")]
    pub path: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ExcludePeriodConfiguration {
    /// `Amount`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-excludeperiodconfiguration.html#cfn-quicksight-analysis-excludeperiodconfiguration-amount)
    #[formwork(name = "Amount", required)]
    pub amount: Prop<f64>,
    /// `Granularity`, required: `TimeGranularity`. Variants: `Year`, `Quarter`, `Month`, `Week`, `Day`, `Hour`, `Minute`, `Second`, `Millisecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-excludeperiodconfiguration.html#cfn-quicksight-analysis-excludeperiodconfiguration-granularity)
    #[formwork(name = "Granularity", required)]
    pub granularity: Prop<TimeGranularity>,
    /// `Status`: `WidgetStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-excludeperiodconfiguration.html#cfn-quicksight-analysis-excludeperiodconfiguration-status)
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ExplicitHierarchy {
    /// `Columns`, required: a list, 2 to 10 items; each `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-explicithierarchy.html#cfn-quicksight-analysis-explicithierarchy-columns)
    #[formwork(name = "Columns", required, min_items = 2, max_items = 10)]
    pub columns: Prop<Vec<ColumnIdentifier>>,
    /// `DrillDownFilters`: a list, at most 10 items; each `DrillDownFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-explicithierarchy.html#cfn-quicksight-analysis-explicithierarchy-drilldownfilters)
    #[formwork(name = "DrillDownFilters", max_items = 10)]
    pub drill_down_filters: Prop<Vec<DrillDownFilter>>,
    /// `HierarchyId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-explicithierarchy.html#cfn-quicksight-analysis-explicithierarchy-hierarchyid)
    #[formwork(name = "HierarchyId", required, min_length = 1, max_length = 512)]
    pub hierarchy_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldBarSeriesItem {
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Settings`: `BarChartSeriesSettings`.
    #[formwork(name = "Settings")]
    pub settings: Prop<BarChartSeriesSettings>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldBasedTooltip {
    /// `AggregationVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldbasedtooltip.html#cfn-quicksight-analysis-fieldbasedtooltip-aggregationvisibility)
    #[formwork(name = "AggregationVisibility")]
    pub aggregation_visibility: Prop<Visibility>,
    /// `TooltipFields`: a list, at most 100 items; each `TooltipItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldbasedtooltip.html#cfn-quicksight-analysis-fieldbasedtooltip-tooltipfields)
    #[formwork(name = "TooltipFields", max_items = 100)]
    pub tooltip_fields: Prop<Vec<TooltipItem>>,
    /// `TooltipTitleType`: `TooltipTitleType`. Variants: `None`, `PrimaryValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldbasedtooltip.html#cfn-quicksight-analysis-fieldbasedtooltip-tooltiptitletype)
    #[formwork(name = "TooltipTitleType")]
    pub tooltip_title_type: Prop<TooltipTitleType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldComboSeriesItem {
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Settings`: `ComboChartSeriesSettings`.
    #[formwork(name = "Settings")]
    pub settings: Prop<ComboChartSeriesSettings>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldLabelType {
    /// `FieldId`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldlabeltype.html#cfn-quicksight-analysis-fieldlabeltype-fieldid)
    #[formwork(name = "FieldId", min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldlabeltype.html#cfn-quicksight-analysis-fieldlabeltype-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldSeriesItem {
    /// `AxisBinding`, required: `AxisBinding`. Variants: `PrimaryYaxis`, `SecondaryYaxis`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldseriesitem.html#cfn-quicksight-analysis-fieldseriesitem-axisbinding)
    #[formwork(name = "AxisBinding", required)]
    pub axis_binding: Prop<AxisBinding>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldseriesitem.html#cfn-quicksight-analysis-fieldseriesitem-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Settings`: `LineChartSeriesSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldseriesitem.html#cfn-quicksight-analysis-fieldseriesitem-settings)
    #[formwork(name = "Settings")]
    pub settings: Prop<LineChartSeriesSettings>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldSort {
    /// `Direction`, required: `SortDirection`. Variants: `Asc`, `Desc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldsort.html#cfn-quicksight-analysis-fieldsort-direction)
    #[formwork(name = "Direction", required)]
    pub direction: Prop<SortDirection>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldsort.html#cfn-quicksight-analysis-fieldsort-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldSortOptions {
    /// `ColumnSort`: `ColumnSort`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldsortoptions.html#cfn-quicksight-analysis-fieldsortoptions-columnsort)
    #[formwork(name = "ColumnSort")]
    pub column_sort: Prop<ColumnSort>,
    /// `FieldSort`: `FieldSort`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldsortoptions.html#cfn-quicksight-analysis-fieldsortoptions-fieldsort)
    #[formwork(name = "FieldSort")]
    pub field_sort: Prop<FieldSort>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldTooltipItem {
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldtooltipitem.html#cfn-quicksight-analysis-fieldtooltipitem-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Label`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldtooltipitem.html#cfn-quicksight-analysis-fieldtooltipitem-label)
    #[formwork(name = "Label")]
    pub label: Prop<String>,
    /// `TooltipTarget`: `TooltipTarget`. Variants: `Both`, `Bar`, `Line`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldtooltipitem.html#cfn-quicksight-analysis-fieldtooltipitem-tooltiptarget)
    #[formwork(name = "TooltipTarget")]
    pub tooltip_target: Prop<TooltipTarget>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fieldtooltipitem.html#cfn-quicksight-analysis-fieldtooltipitem-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapAggregatedFieldWells {
    /// `Geospatial`: a list, at most 1 item; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapaggregatedfieldwells.html#cfn-quicksight-analysis-filledmapaggregatedfieldwells-geospatial)
    #[formwork(name = "Geospatial", max_items = 1)]
    pub geospatial: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 1 item; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapaggregatedfieldwells.html#cfn-quicksight-analysis-filledmapaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 1)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapConditionalFormatting {
    /// `ConditionalFormattingOptions`, required: a list, at most 200 items; each `FilledMapConditionalFormattingOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapconditionalformatting.html#cfn-quicksight-analysis-filledmapconditionalformatting-conditionalformattingoptions)
    #[formwork(name = "ConditionalFormattingOptions", required, max_items = 200)]
    pub conditional_formatting_options: Prop<Vec<FilledMapConditionalFormattingOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapConditionalFormattingOption {
    /// `Shape`, required: `FilledMapShapeConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapconditionalformattingoption.html#cfn-quicksight-analysis-filledmapconditionalformattingoption-shape)
    #[formwork(name = "Shape", required)]
    pub shape: Prop<FilledMapShapeConditionalFormatting>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapConfiguration {
    /// `FieldWells`: `FilledMapFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapconfiguration.html#cfn-quicksight-analysis-filledmapconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<FilledMapFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapconfiguration.html#cfn-quicksight-analysis-filledmapconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapconfiguration.html#cfn-quicksight-analysis-filledmapconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `MapStyleOptions`: `GeospatialMapStyleOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapconfiguration.html#cfn-quicksight-analysis-filledmapconfiguration-mapstyleoptions)
    #[formwork(name = "MapStyleOptions")]
    pub map_style_options: Prop<GeospatialMapStyleOptions>,
    /// `SortConfiguration`: `FilledMapSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapconfiguration.html#cfn-quicksight-analysis-filledmapconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<FilledMapSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapconfiguration.html#cfn-quicksight-analysis-filledmapconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `WindowOptions`: `GeospatialWindowOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapconfiguration.html#cfn-quicksight-analysis-filledmapconfiguration-windowoptions)
    #[formwork(name = "WindowOptions")]
    pub window_options: Prop<GeospatialWindowOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapFieldWells {
    /// `FilledMapAggregatedFieldWells`: `FilledMapAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapfieldwells.html#cfn-quicksight-analysis-filledmapfieldwells-filledmapaggregatedfieldwells)
    #[formwork(name = "FilledMapAggregatedFieldWells")]
    pub filled_map_aggregated_field_wells: Prop<FilledMapAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapShapeConditionalFormatting {
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapshapeconditionalformatting.html#cfn-quicksight-analysis-filledmapshapeconditionalformatting-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Format`: `ShapeConditionalFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapshapeconditionalformatting.html#cfn-quicksight-analysis-filledmapshapeconditionalformatting-format)
    #[formwork(name = "Format")]
    pub format: Prop<ShapeConditionalFormat>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapSortConfiguration {
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapsortconfiguration.html#cfn-quicksight-analysis-filledmapsortconfiguration-categorysort)
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapvisual.html#cfn-quicksight-analysis-filledmapvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `FilledMapConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapvisual.html#cfn-quicksight-analysis-filledmapvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<FilledMapConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapvisual.html#cfn-quicksight-analysis-filledmapvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `ConditionalFormatting`: `FilledMapConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapvisual.html#cfn-quicksight-analysis-filledmapvisual-conditionalformatting)
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<FilledMapConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapvisual.html#cfn-quicksight-analysis-filledmapvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapvisual.html#cfn-quicksight-analysis-filledmapvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapvisual.html#cfn-quicksight-analysis-filledmapvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filledmapvisual.html#cfn-quicksight-analysis-filledmapvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `CategoryFilter`: `CategoryFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filter.html#cfn-quicksight-analysis-filter-categoryfilter)
    #[formwork(name = "CategoryFilter")]
    pub category_filter: Prop<CategoryFilter>,
    /// `NestedFilter`: `NestedFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filter.html#cfn-quicksight-analysis-filter-nestedfilter)
    #[formwork(name = "NestedFilter")]
    pub nested_filter: Prop<NestedFilter>,
    /// `NumericEqualityFilter`: `NumericEqualityFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filter.html#cfn-quicksight-analysis-filter-numericequalityfilter)
    #[formwork(name = "NumericEqualityFilter")]
    pub numeric_equality_filter: Prop<NumericEqualityFilter>,
    /// `NumericRangeFilter`: `NumericRangeFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filter.html#cfn-quicksight-analysis-filter-numericrangefilter)
    #[formwork(name = "NumericRangeFilter")]
    pub numeric_range_filter: Prop<NumericRangeFilter>,
    /// `RelativeDatesFilter`: `RelativeDatesFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filter.html#cfn-quicksight-analysis-filter-relativedatesfilter)
    #[formwork(name = "RelativeDatesFilter")]
    pub relative_dates_filter: Prop<RelativeDatesFilter>,
    /// `TimeEqualityFilter`: `TimeEqualityFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filter.html#cfn-quicksight-analysis-filter-timeequalityfilter)
    #[formwork(name = "TimeEqualityFilter")]
    pub time_equality_filter: Prop<TimeEqualityFilter>,
    /// `TimeRangeFilter`: `TimeRangeFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filter.html#cfn-quicksight-analysis-filter-timerangefilter)
    #[formwork(name = "TimeRangeFilter")]
    pub time_range_filter: Prop<TimeRangeFilter>,
    /// `TopBottomFilter`: `TopBottomFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filter.html#cfn-quicksight-analysis-filter-topbottomfilter)
    #[formwork(name = "TopBottomFilter")]
    pub top_bottom_filter: Prop<TopBottomFilter>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterControl {
    /// `CrossSheet`: `FilterCrossSheetControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtercontrol.html#cfn-quicksight-analysis-filtercontrol-crosssheet)
    #[formwork(name = "CrossSheet")]
    pub cross_sheet: Prop<FilterCrossSheetControl>,
    /// `DateTimePicker`: `FilterDateTimePickerControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtercontrol.html#cfn-quicksight-analysis-filtercontrol-datetimepicker)
    #[formwork(name = "DateTimePicker")]
    pub date_time_picker: Prop<FilterDateTimePickerControl>,
    /// `Dropdown`: `FilterDropDownControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtercontrol.html#cfn-quicksight-analysis-filtercontrol-dropdown)
    #[formwork(name = "Dropdown")]
    pub dropdown: Prop<FilterDropDownControl>,
    /// `List`: `FilterListControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtercontrol.html#cfn-quicksight-analysis-filtercontrol-list)
    #[formwork(name = "List")]
    pub list: Prop<FilterListControl>,
    /// `RelativeDateTime`: `FilterRelativeDateTimeControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtercontrol.html#cfn-quicksight-analysis-filtercontrol-relativedatetime)
    #[formwork(name = "RelativeDateTime")]
    pub relative_date_time: Prop<FilterRelativeDateTimeControl>,
    /// `Slider`: `FilterSliderControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtercontrol.html#cfn-quicksight-analysis-filtercontrol-slider)
    #[formwork(name = "Slider")]
    pub slider: Prop<FilterSliderControl>,
    /// `TextArea`: `FilterTextAreaControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtercontrol.html#cfn-quicksight-analysis-filtercontrol-textarea)
    #[formwork(name = "TextArea")]
    pub text_area: Prop<FilterTextAreaControl>,
    /// `TextField`: `FilterTextFieldControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtercontrol.html#cfn-quicksight-analysis-filtercontrol-textfield)
    #[formwork(name = "TextField")]
    pub text_field: Prop<FilterTextFieldControl>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterCrossSheetControl {
    /// `CascadingControlConfiguration`: `CascadingControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtercrosssheetcontrol.html#cfn-quicksight-analysis-filtercrosssheetcontrol-cascadingcontrolconfiguration)
    #[formwork(name = "CascadingControlConfiguration")]
    pub cascading_control_configuration: Prop<CascadingControlConfiguration>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtercrosssheetcontrol.html#cfn-quicksight-analysis-filtercrosssheetcontrol-filtercontrolid)
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtercrosssheetcontrol.html#cfn-quicksight-analysis-filtercrosssheetcontrol-sourcefilterid)
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterDateTimePickerControl {
    /// `CommitMode`: `CommitMode`. Variants: `Auto`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdatetimepickercontrol.html#cfn-quicksight-analysis-filterdatetimepickercontrol-commitmode)
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `DateTimePickerControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdatetimepickercontrol.html#cfn-quicksight-analysis-filterdatetimepickercontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<DateTimePickerControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdatetimepickercontrol.html#cfn-quicksight-analysis-filterdatetimepickercontrol-filtercontrolid)
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdatetimepickercontrol.html#cfn-quicksight-analysis-filterdatetimepickercontrol-sourcefilterid)
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdatetimepickercontrol.html#cfn-quicksight-analysis-filterdatetimepickercontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
    /// `Type`: `SheetControlDateTimePickerType`. Variants: `SingleValued`, `DateRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdatetimepickercontrol.html#cfn-quicksight-analysis-filterdatetimepickercontrol-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlDateTimePickerType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterDropDownControl {
    /// `CascadingControlConfiguration`: `CascadingControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdropdowncontrol.html#cfn-quicksight-analysis-filterdropdowncontrol-cascadingcontrolconfiguration)
    #[formwork(name = "CascadingControlConfiguration")]
    pub cascading_control_configuration: Prop<CascadingControlConfiguration>,
    /// `CommitMode`: `CommitMode`. Variants: `Auto`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdropdowncontrol.html#cfn-quicksight-analysis-filterdropdowncontrol-commitmode)
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `DropDownControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdropdowncontrol.html#cfn-quicksight-analysis-filterdropdowncontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<DropDownControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdropdowncontrol.html#cfn-quicksight-analysis-filterdropdowncontrol-filtercontrolid)
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SelectableValues`: `FilterSelectableValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdropdowncontrol.html#cfn-quicksight-analysis-filterdropdowncontrol-selectablevalues)
    #[formwork(name = "SelectableValues")]
    pub selectable_values: Prop<FilterSelectableValues>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdropdowncontrol.html#cfn-quicksight-analysis-filterdropdowncontrol-sourcefilterid)
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdropdowncontrol.html#cfn-quicksight-analysis-filterdropdowncontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
    /// `Type`: `SheetControlListType`. Variants: `MultiSelect`, `SingleSelect`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterdropdowncontrol.html#cfn-quicksight-analysis-filterdropdowncontrol-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlListType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterGroup {
    /// `CrossDataset`, required: `CrossDatasetTypes`. Variants: `AllDatasets`, `SingleDataset`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtergroup.html#cfn-quicksight-analysis-filtergroup-crossdataset)
    #[formwork(name = "CrossDataset", required)]
    pub cross_dataset: Prop<CrossDatasetTypes>,
    /// `FilterGroupId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtergroup.html#cfn-quicksight-analysis-filtergroup-filtergroupid)
    #[formwork(name = "FilterGroupId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_group_id: Prop<String>,
    /// `Filters`, required: a list, at most 20 items; each `Filter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtergroup.html#cfn-quicksight-analysis-filtergroup-filters)
    #[formwork(name = "Filters", required, max_items = 20)]
    pub filters: Prop<Vec<Filter>>,
    /// `ScopeConfiguration`, required: `FilterScopeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtergroup.html#cfn-quicksight-analysis-filtergroup-scopeconfiguration)
    #[formwork(name = "ScopeConfiguration", required)]
    pub scope_configuration: Prop<FilterScopeConfiguration>,
    /// `Status`: `WidgetStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtergroup.html#cfn-quicksight-analysis-filtergroup-status)
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterListConfiguration {
    /// `CategoryValues`: a list, at most 100000 items; each text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterlistconfiguration.html#cfn-quicksight-analysis-filterlistconfiguration-categoryvalues)
    #[formwork(name = "CategoryValues", max_items = 100000, items(max_length = 512))]
    pub category_values: Prop<Vec<String>>,
    /// `MatchOperator`, required: `CategoryFilterMatchOperator`. Variants: `Equals`, `DoesNotEqual`, `Contains`, `DoesNotContain`, `StartsWith`, `EndsWith`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterlistconfiguration.html#cfn-quicksight-analysis-filterlistconfiguration-matchoperator)
    #[formwork(name = "MatchOperator", required)]
    pub match_operator: Prop<CategoryFilterMatchOperator>,
    /// `NullOption`: `FilterNullOption`. Variants: `AllValues`, `NullsOnly`, `NonNullsOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterlistconfiguration.html#cfn-quicksight-analysis-filterlistconfiguration-nulloption)
    #[formwork(name = "NullOption")]
    pub null_option: Prop<FilterNullOption>,
    /// `SelectAllOptions`: `CategoryFilterSelectAllOptions`. Variants: `FilterAllValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterlistconfiguration.html#cfn-quicksight-analysis-filterlistconfiguration-selectalloptions)
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<CategoryFilterSelectAllOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterListControl {
    /// `CascadingControlConfiguration`: `CascadingControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterlistcontrol.html#cfn-quicksight-analysis-filterlistcontrol-cascadingcontrolconfiguration)
    #[formwork(name = "CascadingControlConfiguration")]
    pub cascading_control_configuration: Prop<CascadingControlConfiguration>,
    /// `DisplayOptions`: `ListControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterlistcontrol.html#cfn-quicksight-analysis-filterlistcontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<ListControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterlistcontrol.html#cfn-quicksight-analysis-filterlistcontrol-filtercontrolid)
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SelectableValues`: `FilterSelectableValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterlistcontrol.html#cfn-quicksight-analysis-filterlistcontrol-selectablevalues)
    #[formwork(name = "SelectableValues")]
    pub selectable_values: Prop<FilterSelectableValues>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterlistcontrol.html#cfn-quicksight-analysis-filterlistcontrol-sourcefilterid)
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterlistcontrol.html#cfn-quicksight-analysis-filterlistcontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
    /// `Type`: `SheetControlListType`. Variants: `MultiSelect`, `SingleSelect`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterlistcontrol.html#cfn-quicksight-analysis-filterlistcontrol-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlListType>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterNullOption {
    /// `ALL_VALUES`
    #[formwork(name = "ALL_VALUES")]
    AllValues,
    /// `NULLS_ONLY`
    #[formwork(name = "NULLS_ONLY")]
    NullsOnly,
    /// `NON_NULLS_ONLY`
    #[formwork(name = "NON_NULLS_ONLY")]
    NonNullsOnly,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterOperationSelectedFieldsConfiguration {
    /// `SelectedColumns`: a list, at most 10 items; each `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filteroperationselectedfieldsconfiguration.html#cfn-quicksight-analysis-filteroperationselectedfieldsconfiguration-selectedcolumns)
    #[formwork(name = "SelectedColumns", max_items = 10)]
    pub selected_columns: Prop<Vec<ColumnIdentifier>>,
    /// `SelectedFieldOptions`: `SelectedFieldOptions`. Variants: `AllFields`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filteroperationselectedfieldsconfiguration.html#cfn-quicksight-analysis-filteroperationselectedfieldsconfiguration-selectedfieldoptions)
    #[formwork(name = "SelectedFieldOptions")]
    pub selected_field_options: Prop<SelectedFieldOptions>,
    /// `SelectedFields`: a list, 1 to 20 items; each text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filteroperationselectedfieldsconfiguration.html#cfn-quicksight-analysis-filteroperationselectedfieldsconfiguration-selectedfields)
    #[formwork(
        name = "SelectedFields", min_items = 1, max_items = 20,
        items(min_length = 1, max_length = 512),
    )]
    pub selected_fields: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterOperationTargetVisualsConfiguration {
    /// `SameSheetTargetVisualConfiguration`: `SameSheetTargetVisualConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filteroperationtargetvisualsconfiguration.html#cfn-quicksight-analysis-filteroperationtargetvisualsconfiguration-samesheettargetvisualconfiguration)
    #[formwork(name = "SameSheetTargetVisualConfiguration")]
    pub same_sheet_target_visual_configuration: Prop<SameSheetTargetVisualConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterRelativeDateTimeControl {
    /// `CommitMode`: `CommitMode`. Variants: `Auto`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterrelativedatetimecontrol.html#cfn-quicksight-analysis-filterrelativedatetimecontrol-commitmode)
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `RelativeDateTimeControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterrelativedatetimecontrol.html#cfn-quicksight-analysis-filterrelativedatetimecontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<RelativeDateTimeControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterrelativedatetimecontrol.html#cfn-quicksight-analysis-filterrelativedatetimecontrol-filtercontrolid)
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterrelativedatetimecontrol.html#cfn-quicksight-analysis-filterrelativedatetimecontrol-sourcefilterid)
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterrelativedatetimecontrol.html#cfn-quicksight-analysis-filterrelativedatetimecontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterScopeConfiguration {
    /// `AllSheets`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterscopeconfiguration.html#cfn-quicksight-analysis-filterscopeconfiguration-allsheets)
    #[formwork(name = "AllSheets")]
    pub all_sheets: Prop<Json>,
    /// `SelectedSheets`: `SelectedSheetsFilterScopeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterscopeconfiguration.html#cfn-quicksight-analysis-filterscopeconfiguration-selectedsheets)
    #[formwork(name = "SelectedSheets")]
    pub selected_sheets: Prop<SelectedSheetsFilterScopeConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterSelectableValues {
    /// `Values`: a list, at most 50000 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterselectablevalues.html#cfn-quicksight-analysis-filterselectablevalues-values)
    #[formwork(name = "Values", max_items = 50000)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterSliderControl {
    /// `DisplayOptions`: `SliderControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterslidercontrol.html#cfn-quicksight-analysis-filterslidercontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<SliderControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterslidercontrol.html#cfn-quicksight-analysis-filterslidercontrol-filtercontrolid)
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `MaximumValue`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterslidercontrol.html#cfn-quicksight-analysis-filterslidercontrol-maximumvalue)
    #[formwork(name = "MaximumValue", required)]
    pub maximum_value: Prop<f64>,
    /// `MinimumValue`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterslidercontrol.html#cfn-quicksight-analysis-filterslidercontrol-minimumvalue)
    #[formwork(name = "MinimumValue", required)]
    pub minimum_value: Prop<f64>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterslidercontrol.html#cfn-quicksight-analysis-filterslidercontrol-sourcefilterid)
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `StepSize`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterslidercontrol.html#cfn-quicksight-analysis-filterslidercontrol-stepsize)
    #[formwork(name = "StepSize", required)]
    pub step_size: Prop<f64>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterslidercontrol.html#cfn-quicksight-analysis-filterslidercontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
    /// `Type`: `SheetControlSliderType`. Variants: `SinglePoint`, `Range`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filterslidercontrol.html#cfn-quicksight-analysis-filterslidercontrol-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlSliderType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterTextAreaControl {
    /// `Delimiter`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtertextareacontrol.html#cfn-quicksight-analysis-filtertextareacontrol-delimiter)
    #[formwork(name = "Delimiter", min_length = 1, max_length = 2048)]
    pub delimiter: Prop<String>,
    /// `DisplayOptions`: `TextAreaControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtertextareacontrol.html#cfn-quicksight-analysis-filtertextareacontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<TextAreaControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtertextareacontrol.html#cfn-quicksight-analysis-filtertextareacontrol-filtercontrolid)
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtertextareacontrol.html#cfn-quicksight-analysis-filtertextareacontrol-sourcefilterid)
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtertextareacontrol.html#cfn-quicksight-analysis-filtertextareacontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterTextFieldControl {
    /// `DisplayOptions`: `TextFieldControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtertextfieldcontrol.html#cfn-quicksight-analysis-filtertextfieldcontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<TextFieldControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtertextfieldcontrol.html#cfn-quicksight-analysis-filtertextfieldcontrol-filtercontrolid)
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtertextfieldcontrol.html#cfn-quicksight-analysis-filtertextfieldcontrol-sourcefilterid)
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-filtertextfieldcontrol.html#cfn-quicksight-analysis-filtertextfieldcontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterVisualScope {
    /// `ALL_VISUALS`
    #[formwork(name = "ALL_VISUALS")]
    AllVisuals,
    /// `SELECTED_VISUALS`
    #[formwork(name = "SELECTED_VISUALS")]
    SelectedVisuals,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FontConfiguration {
    /// `FontColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fontconfiguration.html#cfn-quicksight-analysis-fontconfiguration-fontcolor)
    #[formwork(name = "FontColor", pattern = "^#[A-F0-9]{6}$")]
    pub font_color: Prop<String>,
    /// `FontDecoration`: `FontDecoration`. Variants: `Underline`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fontconfiguration.html#cfn-quicksight-analysis-fontconfiguration-fontdecoration)
    #[formwork(name = "FontDecoration")]
    pub font_decoration: Prop<FontDecoration>,
    /// `FontFamily`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fontconfiguration.html#cfn-quicksight-analysis-fontconfiguration-fontfamily)
    #[formwork(name = "FontFamily", max_length = 256)]
    pub font_family: Prop<String>,
    /// `FontSize`: `FontSize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fontconfiguration.html#cfn-quicksight-analysis-fontconfiguration-fontsize)
    #[formwork(name = "FontSize")]
    pub font_size: Prop<FontSize>,
    /// `FontStyle`: `FontStyle`. Variants: `Normal`, `Italic`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fontconfiguration.html#cfn-quicksight-analysis-fontconfiguration-fontstyle)
    #[formwork(name = "FontStyle")]
    pub font_style: Prop<FontStyle>,
    /// `FontWeight`: `FontWeight`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fontconfiguration.html#cfn-quicksight-analysis-fontconfiguration-fontweight)
    #[formwork(name = "FontWeight")]
    pub font_weight: Prop<FontWeight>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum FontDecoration {
    /// `UNDERLINE`
    #[formwork(name = "UNDERLINE")]
    Underline,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FontSize {
    /// `Absolute`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fontsize.html#cfn-quicksight-analysis-fontsize-absolute)
    #[formwork(name = "Absolute")]
    pub absolute: Prop<String>,
    /// `Relative`: `RelativeFontSize`. Variants: `ExtraSmall`, `Small`, `Medium`, `Large`, `ExtraLarge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fontsize.html#cfn-quicksight-analysis-fontsize-relative)
    #[formwork(name = "Relative")]
    pub relative: Prop<RelativeFontSize>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum FontStyle {
    /// `NORMAL`
    #[formwork(name = "NORMAL")]
    Normal,
    /// `ITALIC`
    #[formwork(name = "ITALIC")]
    Italic,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FontWeight {
    /// `Name`: `FontWeightName`. Variants: `Normal`, `Bold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-fontweight.html#cfn-quicksight-analysis-fontweight-name)
    #[formwork(name = "Name")]
    pub name: Prop<FontWeightName>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum FontWeightName {
    /// `NORMAL`
    #[formwork(name = "NORMAL")]
    Normal,
    /// `BOLD`
    #[formwork(name = "BOLD")]
    Bold,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ForecastComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastcomputation.html#cfn-quicksight-analysis-forecastcomputation-computationid)
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `CustomSeasonalityValue`: a number, 1 to 180. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastcomputation.html#cfn-quicksight-analysis-forecastcomputation-customseasonalityvalue)
    #[formwork(name = "CustomSeasonalityValue", min = 1, max = 180)]
    pub custom_seasonality_value: Prop<f64>,
    /// `LowerBoundary`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastcomputation.html#cfn-quicksight-analysis-forecastcomputation-lowerboundary)
    #[formwork(name = "LowerBoundary")]
    pub lower_boundary: Prop<f64>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastcomputation.html#cfn-quicksight-analysis-forecastcomputation-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `PeriodsBackward`: a number, 0 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastcomputation.html#cfn-quicksight-analysis-forecastcomputation-periodsbackward)
    #[formwork(name = "PeriodsBackward", min = 0, max = 1000)]
    pub periods_backward: Prop<f64>,
    /// `PeriodsForward`: a number, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastcomputation.html#cfn-quicksight-analysis-forecastcomputation-periodsforward)
    #[formwork(name = "PeriodsForward", min = 1, max = 1000)]
    pub periods_forward: Prop<f64>,
    /// `PredictionInterval`: a number, 50 to 95. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastcomputation.html#cfn-quicksight-analysis-forecastcomputation-predictioninterval)
    #[formwork(name = "PredictionInterval", min = 50, max = 95)]
    pub prediction_interval: Prop<f64>,
    /// `Seasonality`: `ForecastComputationSeasonality`. Variants: `Automatic`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastcomputation.html#cfn-quicksight-analysis-forecastcomputation-seasonality)
    #[formwork(name = "Seasonality")]
    pub seasonality: Prop<ForecastComputationSeasonality>,
    /// `Time`: `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastcomputation.html#cfn-quicksight-analysis-forecastcomputation-time)
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
    /// `UpperBoundary`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastcomputation.html#cfn-quicksight-analysis-forecastcomputation-upperboundary)
    #[formwork(name = "UpperBoundary")]
    pub upper_boundary: Prop<f64>,
    /// `Value`: `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastcomputation.html#cfn-quicksight-analysis-forecastcomputation-value)
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ForecastComputationSeasonality {
    /// `AUTOMATIC`
    #[formwork(name = "AUTOMATIC")]
    Automatic,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ForecastConfiguration {
    /// `ForecastProperties`: `TimeBasedForecastProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastconfiguration.html#cfn-quicksight-analysis-forecastconfiguration-forecastproperties)
    #[formwork(name = "ForecastProperties")]
    pub forecast_properties: Prop<TimeBasedForecastProperties>,
    /// `Scenario`: `ForecastScenario`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastconfiguration.html#cfn-quicksight-analysis-forecastconfiguration-scenario)
    #[formwork(name = "Scenario")]
    pub scenario: Prop<ForecastScenario>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ForecastScenario {
    /// `WhatIfPointScenario`: `WhatIfPointScenario`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastscenario.html#cfn-quicksight-analysis-forecastscenario-whatifpointscenario)
    #[formwork(name = "WhatIfPointScenario")]
    pub what_if_point_scenario: Prop<WhatIfPointScenario>,
    /// `WhatIfRangeScenario`: `WhatIfRangeScenario`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-forecastscenario.html#cfn-quicksight-analysis-forecastscenario-whatifrangescenario)
    #[formwork(name = "WhatIfRangeScenario")]
    pub what_if_range_scenario: Prop<WhatIfRangeScenario>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FormatConfiguration {
    /// `DateTimeFormatConfiguration`: `DateTimeFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-formatconfiguration.html#cfn-quicksight-analysis-formatconfiguration-datetimeformatconfiguration)
    #[formwork(name = "DateTimeFormatConfiguration")]
    pub date_time_format_configuration: Prop<DateTimeFormatConfiguration>,
    /// `NumberFormatConfiguration`: `NumberFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-formatconfiguration.html#cfn-quicksight-analysis-formatconfiguration-numberformatconfiguration)
    #[formwork(name = "NumberFormatConfiguration")]
    pub number_format_configuration: Prop<NumberFormatConfiguration>,
    /// `StringFormatConfiguration`: `StringFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-formatconfiguration.html#cfn-quicksight-analysis-formatconfiguration-stringformatconfiguration)
    #[formwork(name = "StringFormatConfiguration")]
    pub string_format_configuration: Prop<StringFormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutCanvasSizeOptions {
    /// `ScreenCanvasSizeOptions`: `FreeFormLayoutScreenCanvasSizeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutcanvassizeoptions.html#cfn-quicksight-analysis-freeformlayoutcanvassizeoptions-screencanvassizeoptions)
    #[formwork(name = "ScreenCanvasSizeOptions")]
    pub screen_canvas_size_options: Prop<FreeFormLayoutScreenCanvasSizeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutConfiguration {
    /// `CanvasSizeOptions`: `FreeFormLayoutCanvasSizeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutconfiguration.html#cfn-quicksight-analysis-freeformlayoutconfiguration-canvassizeoptions)
    #[formwork(name = "CanvasSizeOptions")]
    pub canvas_size_options: Prop<FreeFormLayoutCanvasSizeOptions>,
    /// `Elements`, required: a list, at most 430 items; each `FreeFormLayoutElement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutconfiguration.html#cfn-quicksight-analysis-freeformlayoutconfiguration-elements)
    #[formwork(name = "Elements", required, max_items = 430)]
    pub elements: Prop<Vec<FreeFormLayoutElement>>,
    /// `Groups`: a list, at most 215 items; each `SheetLayoutGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutconfiguration.html#cfn-quicksight-analysis-freeformlayoutconfiguration-groups)
    #[formwork(name = "Groups", max_items = 215)]
    pub groups: Prop<Vec<SheetLayoutGroup>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutElement {
    /// `BackgroundStyle`: `FreeFormLayoutElementBackgroundStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-backgroundstyle)
    #[formwork(name = "BackgroundStyle")]
    pub background_style: Prop<FreeFormLayoutElementBackgroundStyle>,
    /// `BorderRadius`: text, at most 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-borderradius)
    #[formwork(name = "BorderRadius", max_length = 50)]
    pub border_radius: Prop<String>,
    /// `BorderStyle`: `FreeFormLayoutElementBorderStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-borderstyle)
    #[formwork(name = "BorderStyle")]
    pub border_style: Prop<FreeFormLayoutElementBorderStyle>,
    /// `ElementId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-elementid)
    #[formwork(name = "ElementId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub element_id: Prop<String>,
    /// `ElementType`, required: `LayoutElementType`. Variants: `Visual`, `FilterControl`, `ParameterControl`, `TextBox`, `Image`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-elementtype)
    #[formwork(name = "ElementType", required)]
    pub element_type: Prop<LayoutElementType>,
    /// `Height`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-height)
    #[formwork(name = "Height", required)]
    pub height: Prop<String>,
    /// `LoadingAnimation`: `LoadingAnimation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-loadinganimation)
    #[formwork(name = "LoadingAnimation")]
    pub loading_animation: Prop<LoadingAnimation>,
    /// `Padding`: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-padding)
    #[formwork(name = "Padding", max_length = 200)]
    pub padding: Prop<String>,
    /// `RenderingRules`: a list, at most 10000 items; each `SheetElementRenderingRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-renderingrules)
    #[formwork(name = "RenderingRules", max_items = 10000)]
    pub rendering_rules: Prop<Vec<SheetElementRenderingRule>>,
    /// `SelectedBorderStyle`: `FreeFormLayoutElementBorderStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-selectedborderstyle)
    #[formwork(name = "SelectedBorderStyle")]
    pub selected_border_style: Prop<FreeFormLayoutElementBorderStyle>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `Width`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-width)
    #[formwork(name = "Width", required)]
    pub width: Prop<String>,
    /// `XAxisLocation`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-xaxislocation)
    #[formwork(name = "XAxisLocation", required)]
    pub x_axis_location: Prop<String>,
    /// `YAxisLocation`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelement.html#cfn-quicksight-analysis-freeformlayoutelement-yaxislocation)
    #[formwork(name = "YAxisLocation", required)]
    pub y_axis_location: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutElementBackgroundStyle {
    /// `Color`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelementbackgroundstyle.html#cfn-quicksight-analysis-freeformlayoutelementbackgroundstyle-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelementbackgroundstyle.html#cfn-quicksight-analysis-freeformlayoutelementbackgroundstyle-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutElementBorderStyle {
    /// `Color`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelementborderstyle.html#cfn-quicksight-analysis-freeformlayoutelementborderstyle-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelementborderstyle.html#cfn-quicksight-analysis-freeformlayoutelementborderstyle-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `Width`: text, at most 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutelementborderstyle.html#cfn-quicksight-analysis-freeformlayoutelementborderstyle-width)
    #[formwork(name = "Width", max_length = 50)]
    pub width: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutScreenCanvasSizeOptions {
    /// `OptimizedViewPortWidth`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformlayoutscreencanvassizeoptions.html#cfn-quicksight-analysis-freeformlayoutscreencanvassizeoptions-optimizedviewportwidth)
    #[formwork(name = "OptimizedViewPortWidth", required)]
    pub optimized_view_port_width: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormSectionLayoutConfiguration {
    /// `Elements`, required: a list, at most 430 items; each `FreeFormLayoutElement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-freeformsectionlayoutconfiguration.html#cfn-quicksight-analysis-freeformsectionlayoutconfiguration-elements)
    #[formwork(name = "Elements", required, max_items = 430)]
    pub elements: Prop<Vec<FreeFormLayoutElement>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartAggregatedFieldWells {
    /// `Category`: a list, at most 1 item; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartaggregatedfieldwells.html#cfn-quicksight-analysis-funnelchartaggregatedfieldwells-category)
    #[formwork(name = "Category", max_items = 1)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 1 item; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartaggregatedfieldwells.html#cfn-quicksight-analysis-funnelchartaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 1)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartConfiguration {
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartconfiguration.html#cfn-quicksight-analysis-funnelchartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `DataLabelOptions`: `FunnelChartDataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartconfiguration.html#cfn-quicksight-analysis-funnelchartconfiguration-datalabeloptions)
    #[formwork(name = "DataLabelOptions")]
    pub data_label_options: Prop<FunnelChartDataLabelOptions>,
    /// `FieldWells`: `FunnelChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartconfiguration.html#cfn-quicksight-analysis-funnelchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<FunnelChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartconfiguration.html#cfn-quicksight-analysis-funnelchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `SortConfiguration`: `FunnelChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartconfiguration.html#cfn-quicksight-analysis-funnelchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<FunnelChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartconfiguration.html#cfn-quicksight-analysis-funnelchartconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `ValueLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartconfiguration.html#cfn-quicksight-analysis-funnelchartconfiguration-valuelabeloptions)
    #[formwork(name = "ValueLabelOptions")]
    pub value_label_options: Prop<ChartAxisLabelOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartconfiguration.html#cfn-quicksight-analysis-funnelchartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartDataLabelOptions {
    /// `CategoryLabelVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartdatalabeloptions.html#cfn-quicksight-analysis-funnelchartdatalabeloptions-categorylabelvisibility)
    #[formwork(name = "CategoryLabelVisibility")]
    pub category_label_visibility: Prop<Visibility>,
    /// `LabelColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartdatalabeloptions.html#cfn-quicksight-analysis-funnelchartdatalabeloptions-labelcolor)
    #[formwork(name = "LabelColor", pattern = "^#[A-F0-9]{6}$")]
    pub label_color: Prop<String>,
    /// `LabelFontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartdatalabeloptions.html#cfn-quicksight-analysis-funnelchartdatalabeloptions-labelfontconfiguration)
    #[formwork(name = "LabelFontConfiguration")]
    pub label_font_configuration: Prop<FontConfiguration>,
    /// `MeasureDataLabelStyle`: `FunnelChartMeasureDataLabelStyle`. Variants: `ValueOnly`, `PercentageByFirstStage`, `PercentageByPreviousStage`, `ValueAndPercentageByFirstStage`, `ValueAndPercentageByPreviousStage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartdatalabeloptions.html#cfn-quicksight-analysis-funnelchartdatalabeloptions-measuredatalabelstyle)
    #[formwork(name = "MeasureDataLabelStyle")]
    pub measure_data_label_style: Prop<FunnelChartMeasureDataLabelStyle>,
    /// `MeasureLabelVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartdatalabeloptions.html#cfn-quicksight-analysis-funnelchartdatalabeloptions-measurelabelvisibility)
    #[formwork(name = "MeasureLabelVisibility")]
    pub measure_label_visibility: Prop<Visibility>,
    /// `Position`: `DataLabelPosition`. Variants: `Inside`, `Outside`, `Left`, `Top`, `Bottom`, `Right`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartdatalabeloptions.html#cfn-quicksight-analysis-funnelchartdatalabeloptions-position)
    #[formwork(name = "Position")]
    pub position: Prop<DataLabelPosition>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartdatalabeloptions.html#cfn-quicksight-analysis-funnelchartdatalabeloptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartFieldWells {
    /// `FunnelChartAggregatedFieldWells`: `FunnelChartAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartfieldwells.html#cfn-quicksight-analysis-funnelchartfieldwells-funnelchartaggregatedfieldwells)
    #[formwork(name = "FunnelChartAggregatedFieldWells")]
    pub funnel_chart_aggregated_field_wells: Prop<FunnelChartAggregatedFieldWells>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum FunnelChartMeasureDataLabelStyle {
    /// `VALUE_ONLY`
    #[formwork(name = "VALUE_ONLY")]
    ValueOnly,
    /// `PERCENTAGE_BY_FIRST_STAGE`
    #[formwork(name = "PERCENTAGE_BY_FIRST_STAGE")]
    PercentageByFirstStage,
    /// `PERCENTAGE_BY_PREVIOUS_STAGE`
    #[formwork(name = "PERCENTAGE_BY_PREVIOUS_STAGE")]
    PercentageByPreviousStage,
    /// `VALUE_AND_PERCENTAGE_BY_FIRST_STAGE`
    #[formwork(name = "VALUE_AND_PERCENTAGE_BY_FIRST_STAGE")]
    ValueAndPercentageByFirstStage,
    /// `VALUE_AND_PERCENTAGE_BY_PREVIOUS_STAGE`
    #[formwork(name = "VALUE_AND_PERCENTAGE_BY_PREVIOUS_STAGE")]
    ValueAndPercentageByPreviousStage,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartSortConfiguration {
    /// `CategoryItemsLimit`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartsortconfiguration.html#cfn-quicksight-analysis-funnelchartsortconfiguration-categoryitemslimit)
    #[formwork(name = "CategoryItemsLimit")]
    pub category_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartsortconfiguration.html#cfn-quicksight-analysis-funnelchartsortconfiguration-categorysort)
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartvisual.html#cfn-quicksight-analysis-funnelchartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `FunnelChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartvisual.html#cfn-quicksight-analysis-funnelchartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<FunnelChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartvisual.html#cfn-quicksight-analysis-funnelchartvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartvisual.html#cfn-quicksight-analysis-funnelchartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartvisual.html#cfn-quicksight-analysis-funnelchartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartvisual.html#cfn-quicksight-analysis-funnelchartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-funnelchartvisual.html#cfn-quicksight-analysis-funnelchartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartArcConditionalFormatting {
    /// `ForegroundColor`: `ConditionalFormattingColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartarcconditionalformatting.html#cfn-quicksight-analysis-gaugechartarcconditionalformatting-foregroundcolor)
    #[formwork(name = "ForegroundColor")]
    pub foreground_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartColorConfiguration {
    /// `BackgroundColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartcolorconfiguration.html#cfn-quicksight-analysis-gaugechartcolorconfiguration-backgroundcolor)
    #[formwork(name = "BackgroundColor", pattern = "^#[A-F0-9]{6}$")]
    pub background_color: Prop<String>,
    /// `ForegroundColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartcolorconfiguration.html#cfn-quicksight-analysis-gaugechartcolorconfiguration-foregroundcolor)
    #[formwork(name = "ForegroundColor", pattern = "^#[A-F0-9]{6}$")]
    pub foreground_color: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartConditionalFormatting {
    /// `ConditionalFormattingOptions`: a list, at most 100 items; each `GaugeChartConditionalFormattingOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartconditionalformatting.html#cfn-quicksight-analysis-gaugechartconditionalformatting-conditionalformattingoptions)
    #[formwork(name = "ConditionalFormattingOptions", max_items = 100)]
    pub conditional_formatting_options: Prop<Vec<GaugeChartConditionalFormattingOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartConditionalFormattingOption {
    /// `Arc`: `GaugeChartArcConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartconditionalformattingoption.html#cfn-quicksight-analysis-gaugechartconditionalformattingoption-arc)
    #[formwork(name = "Arc")]
    pub arc: Prop<GaugeChartArcConditionalFormatting>,
    /// `PrimaryValue`: `GaugeChartPrimaryValueConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartconditionalformattingoption.html#cfn-quicksight-analysis-gaugechartconditionalformattingoption-primaryvalue)
    #[formwork(name = "PrimaryValue")]
    pub primary_value: Prop<GaugeChartPrimaryValueConditionalFormatting>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartConfiguration {
    /// `ColorConfiguration`: `GaugeChartColorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartconfiguration.html#cfn-quicksight-analysis-gaugechartconfiguration-colorconfiguration)
    #[formwork(name = "ColorConfiguration")]
    pub color_configuration: Prop<GaugeChartColorConfiguration>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartconfiguration.html#cfn-quicksight-analysis-gaugechartconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `GaugeChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartconfiguration.html#cfn-quicksight-analysis-gaugechartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<GaugeChartFieldWells>,
    /// `GaugeChartOptions`: `GaugeChartOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartconfiguration.html#cfn-quicksight-analysis-gaugechartconfiguration-gaugechartoptions)
    #[formwork(name = "GaugeChartOptions")]
    pub gauge_chart_options: Prop<GaugeChartOptions>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartconfiguration.html#cfn-quicksight-analysis-gaugechartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `TooltipOptions`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartconfiguration.html#cfn-quicksight-analysis-gaugechartconfiguration-tooltipoptions)
    #[formwork(name = "TooltipOptions")]
    pub tooltip_options: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartconfiguration.html#cfn-quicksight-analysis-gaugechartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartFieldWells {
    /// `TargetValues`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartfieldwells.html#cfn-quicksight-analysis-gaugechartfieldwells-targetvalues)
    #[formwork(name = "TargetValues", max_items = 200)]
    pub target_values: Prop<Vec<MeasureField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartfieldwells.html#cfn-quicksight-analysis-gaugechartfieldwells-values)
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartOptions {
    /// `Arc`: `ArcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartoptions.html#cfn-quicksight-analysis-gaugechartoptions-arc)
    #[formwork(name = "Arc")]
    pub arc: Prop<ArcConfiguration>,
    /// `ArcAxis`: `ArcAxisConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartoptions.html#cfn-quicksight-analysis-gaugechartoptions-arcaxis)
    #[formwork(name = "ArcAxis")]
    pub arc_axis: Prop<ArcAxisConfiguration>,
    /// `Comparison`: `ComparisonConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartoptions.html#cfn-quicksight-analysis-gaugechartoptions-comparison)
    #[formwork(name = "Comparison")]
    pub comparison: Prop<ComparisonConfiguration>,
    /// `PrimaryValueDisplayType`: `PrimaryValueDisplayType`. Variants: `Hidden`, `Comparison`, `Actual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartoptions.html#cfn-quicksight-analysis-gaugechartoptions-primaryvaluedisplaytype)
    #[formwork(name = "PrimaryValueDisplayType")]
    pub primary_value_display_type: Prop<PrimaryValueDisplayType>,
    /// `PrimaryValueFontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartoptions.html#cfn-quicksight-analysis-gaugechartoptions-primaryvaluefontconfiguration)
    #[formwork(name = "PrimaryValueFontConfiguration")]
    pub primary_value_font_configuration: Prop<FontConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartPrimaryValueConditionalFormatting {
    /// `Icon`: `ConditionalFormattingIcon`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartprimaryvalueconditionalformatting.html#cfn-quicksight-analysis-gaugechartprimaryvalueconditionalformatting-icon)
    #[formwork(name = "Icon")]
    pub icon: Prop<ConditionalFormattingIcon>,
    /// `TextColor`: `ConditionalFormattingColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartprimaryvalueconditionalformatting.html#cfn-quicksight-analysis-gaugechartprimaryvalueconditionalformatting-textcolor)
    #[formwork(name = "TextColor")]
    pub text_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartvisual.html#cfn-quicksight-analysis-gaugechartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `GaugeChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartvisual.html#cfn-quicksight-analysis-gaugechartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<GaugeChartConfiguration>,
    /// `ConditionalFormatting`: `GaugeChartConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartvisual.html#cfn-quicksight-analysis-gaugechartvisual-conditionalformatting)
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<GaugeChartConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartvisual.html#cfn-quicksight-analysis-gaugechartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartvisual.html#cfn-quicksight-analysis-gaugechartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartvisual.html#cfn-quicksight-analysis-gaugechartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gaugechartvisual.html#cfn-quicksight-analysis-gaugechartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialCategoricalColor {
    /// `CategoryDataColors`, required: a list; each `GeospatialCategoricalDataColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcategoricalcolor.html#cfn-quicksight-analysis-geospatialcategoricalcolor-categorydatacolors)
    #[formwork(name = "CategoryDataColors", required)]
    pub category_data_colors: Prop<Vec<GeospatialCategoricalDataColor>>,
    /// `DefaultOpacity`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcategoricalcolor.html#cfn-quicksight-analysis-geospatialcategoricalcolor-defaultopacity)
    #[formwork(name = "DefaultOpacity", min = 0, max = 1)]
    pub default_opacity: Prop<f64>,
    /// `NullDataSettings`: `GeospatialNullDataSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcategoricalcolor.html#cfn-quicksight-analysis-geospatialcategoricalcolor-nulldatasettings)
    #[formwork(name = "NullDataSettings")]
    pub null_data_settings: Prop<GeospatialNullDataSettings>,
    /// `NullDataVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcategoricalcolor.html#cfn-quicksight-analysis-geospatialcategoricalcolor-nulldatavisibility)
    #[formwork(name = "NullDataVisibility")]
    pub null_data_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialCategoricalDataColor {
    /// `Color`, required: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcategoricaldatacolor.html#cfn-quicksight-analysis-geospatialcategoricaldatacolor-color)
    #[formwork(name = "Color", required, pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `DataValue`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcategoricaldatacolor.html#cfn-quicksight-analysis-geospatialcategoricaldatacolor-datavalue)
    #[formwork(name = "DataValue", required)]
    pub data_value: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialCircleRadius {
    /// `Radius`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcircleradius.html#cfn-quicksight-analysis-geospatialcircleradius-radius)
    #[formwork(name = "Radius", min = 0)]
    pub radius: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialCircleSymbolStyle {
    /// `CircleRadius`: `GeospatialCircleRadius`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcirclesymbolstyle.html#cfn-quicksight-analysis-geospatialcirclesymbolstyle-circleradius)
    #[formwork(name = "CircleRadius")]
    pub circle_radius: Prop<GeospatialCircleRadius>,
    /// `FillColor`: `GeospatialColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcirclesymbolstyle.html#cfn-quicksight-analysis-geospatialcirclesymbolstyle-fillcolor)
    #[formwork(name = "FillColor")]
    pub fill_color: Prop<GeospatialColor>,
    /// `StrokeColor`: `GeospatialColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcirclesymbolstyle.html#cfn-quicksight-analysis-geospatialcirclesymbolstyle-strokecolor)
    #[formwork(name = "StrokeColor")]
    pub stroke_color: Prop<GeospatialColor>,
    /// `StrokeWidth`: `GeospatialLineWidth`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcirclesymbolstyle.html#cfn-quicksight-analysis-geospatialcirclesymbolstyle-strokewidth)
    #[formwork(name = "StrokeWidth")]
    pub stroke_width: Prop<GeospatialLineWidth>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialColor {
    /// `Categorical`: `GeospatialCategoricalColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcolor.html#cfn-quicksight-analysis-geospatialcolor-categorical)
    #[formwork(name = "Categorical")]
    pub categorical: Prop<GeospatialCategoricalColor>,
    /// `Gradient`: `GeospatialGradientColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcolor.html#cfn-quicksight-analysis-geospatialcolor-gradient)
    #[formwork(name = "Gradient")]
    pub gradient: Prop<GeospatialGradientColor>,
    /// `Solid`: `GeospatialSolidColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcolor.html#cfn-quicksight-analysis-geospatialcolor-solid)
    #[formwork(name = "Solid")]
    pub solid: Prop<GeospatialSolidColor>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum GeospatialColorState {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialCoordinateBounds {
    /// `East`, required: a number, -1800 to 1800. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcoordinatebounds.html#cfn-quicksight-analysis-geospatialcoordinatebounds-east)
    #[formwork(name = "East", required, min = -1800, max = 1800)]
    pub east: Prop<f64>,
    /// `North`, required: a number, -90 to 90. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcoordinatebounds.html#cfn-quicksight-analysis-geospatialcoordinatebounds-north)
    #[formwork(name = "North", required, min = -90, max = 90)]
    pub north: Prop<f64>,
    /// `South`, required: a number, -90 to 90. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcoordinatebounds.html#cfn-quicksight-analysis-geospatialcoordinatebounds-south)
    #[formwork(name = "South", required, min = -90, max = 90)]
    pub south: Prop<f64>,
    /// `West`, required: a number, -1800 to 1800. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialcoordinatebounds.html#cfn-quicksight-analysis-geospatialcoordinatebounds-west)
    #[formwork(name = "West", required, min = -1800, max = 1800)]
    pub west: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialDataSourceItem {
    /// `StaticFileDataSource`: `GeospatialStaticFileSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialdatasourceitem.html#cfn-quicksight-analysis-geospatialdatasourceitem-staticfiledatasource)
    #[formwork(name = "StaticFileDataSource")]
    pub static_file_data_source: Prop<GeospatialStaticFileSource>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialGradientColor {
    /// `DefaultOpacity`: a number, 0 to 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialgradientcolor.html#cfn-quicksight-analysis-geospatialgradientcolor-defaultopacity)
    #[formwork(name = "DefaultOpacity", min = 0, max = 1)]
    pub default_opacity: Prop<f64>,
    /// `NullDataSettings`: `GeospatialNullDataSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialgradientcolor.html#cfn-quicksight-analysis-geospatialgradientcolor-nulldatasettings)
    #[formwork(name = "NullDataSettings")]
    pub null_data_settings: Prop<GeospatialNullDataSettings>,
    /// `NullDataVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialgradientcolor.html#cfn-quicksight-analysis-geospatialgradientcolor-nulldatavisibility)
    #[formwork(name = "NullDataVisibility")]
    pub null_data_visibility: Prop<Visibility>,
    /// `StepColors`, required: a list, 2 to 3 items; each `GeospatialGradientStepColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialgradientcolor.html#cfn-quicksight-analysis-geospatialgradientcolor-stepcolors)
    #[formwork(name = "StepColors", required, min_items = 2, max_items = 3)]
    pub step_colors: Prop<Vec<GeospatialGradientStepColor>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialGradientStepColor {
    /// `Color`, required: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialgradientstepcolor.html#cfn-quicksight-analysis-geospatialgradientstepcolor-color)
    #[formwork(name = "Color", required, pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `DataValue`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialgradientstepcolor.html#cfn-quicksight-analysis-geospatialgradientstepcolor-datavalue)
    #[formwork(name = "DataValue", required)]
    pub data_value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialHeatmapColorScale {
    /// `Colors`: a list, exactly 2 items; each `GeospatialHeatmapDataColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialheatmapcolorscale.html#cfn-quicksight-analysis-geospatialheatmapcolorscale-colors)
    #[formwork(name = "Colors", min_items = 2, max_items = 2)]
    pub colors: Prop<Vec<GeospatialHeatmapDataColor>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialHeatmapConfiguration {
    /// `HeatmapColor`: `GeospatialHeatmapColorScale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialheatmapconfiguration.html#cfn-quicksight-analysis-geospatialheatmapconfiguration-heatmapcolor)
    #[formwork(name = "HeatmapColor")]
    pub heatmap_color: Prop<GeospatialHeatmapColorScale>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialHeatmapDataColor {
    /// `Color`, required: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialheatmapdatacolor.html#cfn-quicksight-analysis-geospatialheatmapdatacolor-color)
    #[formwork(name = "Color", required, pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLayerColorField {
    /// `ColorDimensionsFields`: a list, at most 1 item; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayercolorfield.html#cfn-quicksight-analysis-geospatiallayercolorfield-colordimensionsfields)
    #[formwork(name = "ColorDimensionsFields", max_items = 1)]
    pub color_dimensions_fields: Prop<Vec<DimensionField>>,
    /// `ColorValuesFields`: a list, at most 1 item; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayercolorfield.html#cfn-quicksight-analysis-geospatiallayercolorfield-colorvaluesfields)
    #[formwork(name = "ColorValuesFields", max_items = 1)]
    pub color_values_fields: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLayerDefinition {
    /// `LineLayer`: `GeospatialLineLayer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayerdefinition.html#cfn-quicksight-analysis-geospatiallayerdefinition-linelayer)
    #[formwork(name = "LineLayer")]
    pub line_layer: Prop<GeospatialLineLayer>,
    /// `PointLayer`: `GeospatialPointLayer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayerdefinition.html#cfn-quicksight-analysis-geospatiallayerdefinition-pointlayer)
    #[formwork(name = "PointLayer")]
    pub point_layer: Prop<GeospatialPointLayer>,
    /// `PolygonLayer`: `GeospatialPolygonLayer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayerdefinition.html#cfn-quicksight-analysis-geospatiallayerdefinition-polygonlayer)
    #[formwork(name = "PolygonLayer")]
    pub polygon_layer: Prop<GeospatialPolygonLayer>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLayerItem {
    /// `Actions`: a list, at most 10 items; each `LayerCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayeritem.html#cfn-quicksight-analysis-geospatiallayeritem-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<LayerCustomAction>>,
    /// `DataSource`: `GeospatialDataSourceItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayeritem.html#cfn-quicksight-analysis-geospatiallayeritem-datasource)
    #[formwork(name = "DataSource")]
    pub data_source: Prop<GeospatialDataSourceItem>,
    /// `JoinDefinition`: `GeospatialLayerJoinDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayeritem.html#cfn-quicksight-analysis-geospatiallayeritem-joindefinition)
    #[formwork(name = "JoinDefinition")]
    pub join_definition: Prop<GeospatialLayerJoinDefinition>,
    /// `Label`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayeritem.html#cfn-quicksight-analysis-geospatiallayeritem-label)
    #[formwork(name = "Label")]
    pub label: Prop<String>,
    /// `LayerDefinition`: `GeospatialLayerDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayeritem.html#cfn-quicksight-analysis-geospatiallayeritem-layerdefinition)
    #[formwork(name = "LayerDefinition")]
    pub layer_definition: Prop<GeospatialLayerDefinition>,
    /// `LayerId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayeritem.html#cfn-quicksight-analysis-geospatiallayeritem-layerid)
    #[formwork(name = "LayerId", required)]
    pub layer_id: Prop<String>,
    /// `LayerType`: `GeospatialLayerType`. Variants: `Point`, `Line`, `Polygon`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayeritem.html#cfn-quicksight-analysis-geospatiallayeritem-layertype)
    #[formwork(name = "LayerType")]
    pub layer_type: Prop<GeospatialLayerType>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayeritem.html#cfn-quicksight-analysis-geospatiallayeritem-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayeritem.html#cfn-quicksight-analysis-geospatiallayeritem-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLayerJoinDefinition {
    /// `ColorField`: `GeospatialLayerColorField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayerjoindefinition.html#cfn-quicksight-analysis-geospatiallayerjoindefinition-colorfield)
    #[formwork(name = "ColorField")]
    pub color_field: Prop<GeospatialLayerColorField>,
    /// `DatasetKeyField`: `UnaggregatedField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayerjoindefinition.html#cfn-quicksight-analysis-geospatiallayerjoindefinition-datasetkeyfield)
    #[formwork(name = "DatasetKeyField")]
    pub dataset_key_field: Prop<UnaggregatedField>,
    /// `ShapeKeyField`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayerjoindefinition.html#cfn-quicksight-analysis-geospatiallayerjoindefinition-shapekeyfield)
    #[formwork(name = "ShapeKeyField")]
    pub shape_key_field: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLayerMapConfiguration {
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayermapconfiguration.html#cfn-quicksight-analysis-geospatiallayermapconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayermapconfiguration.html#cfn-quicksight-analysis-geospatiallayermapconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `MapLayers`: a list; each `GeospatialLayerItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayermapconfiguration.html#cfn-quicksight-analysis-geospatiallayermapconfiguration-maplayers)
    #[formwork(name = "MapLayers")]
    pub map_layers: Prop<Vec<GeospatialLayerItem>>,
    /// `MapState`: `GeospatialMapState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayermapconfiguration.html#cfn-quicksight-analysis-geospatiallayermapconfiguration-mapstate)
    #[formwork(name = "MapState")]
    pub map_state: Prop<GeospatialMapState>,
    /// `MapStyle`: `GeospatialMapStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallayermapconfiguration.html#cfn-quicksight-analysis-geospatiallayermapconfiguration-mapstyle)
    #[formwork(name = "MapStyle")]
    pub map_style: Prop<GeospatialMapStyle>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum GeospatialLayerType {
    /// `POINT`
    #[formwork(name = "POINT")]
    Point,
    /// `LINE`
    #[formwork(name = "LINE")]
    Line,
    /// `POLYGON`
    #[formwork(name = "POLYGON")]
    Polygon,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLineLayer {
    /// `Style`, required: `GeospatialLineStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallinelayer.html#cfn-quicksight-analysis-geospatiallinelayer-style)
    #[formwork(name = "Style", required)]
    pub style: Prop<GeospatialLineStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLineStyle {
    /// `LineSymbolStyle`: `GeospatialLineSymbolStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallinestyle.html#cfn-quicksight-analysis-geospatiallinestyle-linesymbolstyle)
    #[formwork(name = "LineSymbolStyle")]
    pub line_symbol_style: Prop<GeospatialLineSymbolStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLineSymbolStyle {
    /// `FillColor`: `GeospatialColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallinesymbolstyle.html#cfn-quicksight-analysis-geospatiallinesymbolstyle-fillcolor)
    #[formwork(name = "FillColor")]
    pub fill_color: Prop<GeospatialColor>,
    /// `LineWidth`: `GeospatialLineWidth`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallinesymbolstyle.html#cfn-quicksight-analysis-geospatiallinesymbolstyle-linewidth)
    #[formwork(name = "LineWidth")]
    pub line_width: Prop<GeospatialLineWidth>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLineWidth {
    /// `LineWidth`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatiallinewidth.html#cfn-quicksight-analysis-geospatiallinewidth-linewidth)
    #[formwork(name = "LineWidth", min = 0)]
    pub line_width: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapAggregatedFieldWells {
    /// `Colors`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapaggregatedfieldwells.html#cfn-quicksight-analysis-geospatialmapaggregatedfieldwells-colors)
    #[formwork(name = "Colors", max_items = 200)]
    pub colors: Prop<Vec<DimensionField>>,
    /// `Geospatial`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapaggregatedfieldwells.html#cfn-quicksight-analysis-geospatialmapaggregatedfieldwells-geospatial)
    #[formwork(name = "Geospatial", max_items = 200)]
    pub geospatial: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapaggregatedfieldwells.html#cfn-quicksight-analysis-geospatialmapaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapConfiguration {
    /// `FieldWells`: `GeospatialMapFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapconfiguration.html#cfn-quicksight-analysis-geospatialmapconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<GeospatialMapFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapconfiguration.html#cfn-quicksight-analysis-geospatialmapconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapconfiguration.html#cfn-quicksight-analysis-geospatialmapconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `MapStyleOptions`: `GeospatialMapStyleOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapconfiguration.html#cfn-quicksight-analysis-geospatialmapconfiguration-mapstyleoptions)
    #[formwork(name = "MapStyleOptions")]
    pub map_style_options: Prop<GeospatialMapStyleOptions>,
    /// `PointStyleOptions`: `GeospatialPointStyleOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapconfiguration.html#cfn-quicksight-analysis-geospatialmapconfiguration-pointstyleoptions)
    #[formwork(name = "PointStyleOptions")]
    pub point_style_options: Prop<GeospatialPointStyleOptions>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapconfiguration.html#cfn-quicksight-analysis-geospatialmapconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapconfiguration.html#cfn-quicksight-analysis-geospatialmapconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `WindowOptions`: `GeospatialWindowOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapconfiguration.html#cfn-quicksight-analysis-geospatialmapconfiguration-windowoptions)
    #[formwork(name = "WindowOptions")]
    pub window_options: Prop<GeospatialWindowOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapFieldWells {
    /// `GeospatialMapAggregatedFieldWells`: `GeospatialMapAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapfieldwells.html#cfn-quicksight-analysis-geospatialmapfieldwells-geospatialmapaggregatedfieldwells)
    #[formwork(name = "GeospatialMapAggregatedFieldWells")]
    pub geospatial_map_aggregated_field_wells: Prop<GeospatialMapAggregatedFieldWells>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum GeospatialMapNavigation {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapState {
    /// `Bounds`: `GeospatialCoordinateBounds`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapstate.html#cfn-quicksight-analysis-geospatialmapstate-bounds)
    #[formwork(name = "Bounds")]
    pub bounds: Prop<GeospatialCoordinateBounds>,
    /// `MapNavigation`: `GeospatialMapNavigation`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapstate.html#cfn-quicksight-analysis-geospatialmapstate-mapnavigation)
    #[formwork(name = "MapNavigation")]
    pub map_navigation: Prop<GeospatialMapNavigation>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapStyle {
    /// `BackgroundColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapstyle.html#cfn-quicksight-analysis-geospatialmapstyle-backgroundcolor)
    #[formwork(name = "BackgroundColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub background_color: Prop<String>,
    /// `BaseMapStyle`: `BaseMapStyleType`. Variants: `LightGray`, `DarkGray`, `Street`, `Imagery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapstyle.html#cfn-quicksight-analysis-geospatialmapstyle-basemapstyle)
    #[formwork(name = "BaseMapStyle")]
    pub base_map_style: Prop<BaseMapStyleType>,
    /// `BaseMapVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapstyle.html#cfn-quicksight-analysis-geospatialmapstyle-basemapvisibility)
    #[formwork(name = "BaseMapVisibility")]
    pub base_map_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapStyleOptions {
    /// `BaseMapStyle`: `BaseMapStyleType`. Variants: `LightGray`, `DarkGray`, `Street`, `Imagery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapstyleoptions.html#cfn-quicksight-analysis-geospatialmapstyleoptions-basemapstyle)
    #[formwork(name = "BaseMapStyle")]
    pub base_map_style: Prop<BaseMapStyleType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapvisual.html#cfn-quicksight-analysis-geospatialmapvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `GeospatialMapConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapvisual.html#cfn-quicksight-analysis-geospatialmapvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<GeospatialMapConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapvisual.html#cfn-quicksight-analysis-geospatialmapvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapvisual.html#cfn-quicksight-analysis-geospatialmapvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapvisual.html#cfn-quicksight-analysis-geospatialmapvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapvisual.html#cfn-quicksight-analysis-geospatialmapvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialmapvisual.html#cfn-quicksight-analysis-geospatialmapvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialNullDataSettings {
    /// `SymbolStyle`, required: `GeospatialNullSymbolStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialnulldatasettings.html#cfn-quicksight-analysis-geospatialnulldatasettings-symbolstyle)
    #[formwork(name = "SymbolStyle", required)]
    pub symbol_style: Prop<GeospatialNullSymbolStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialNullSymbolStyle {
    /// `FillColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialnullsymbolstyle.html#cfn-quicksight-analysis-geospatialnullsymbolstyle-fillcolor)
    #[formwork(name = "FillColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub fill_color: Prop<String>,
    /// `StrokeColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialnullsymbolstyle.html#cfn-quicksight-analysis-geospatialnullsymbolstyle-strokecolor)
    #[formwork(name = "StrokeColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub stroke_color: Prop<String>,
    /// `StrokeWidth`: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialnullsymbolstyle.html#cfn-quicksight-analysis-geospatialnullsymbolstyle-strokewidth)
    #[formwork(name = "StrokeWidth", min = 0)]
    pub stroke_width: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialPointLayer {
    /// `Style`, required: `GeospatialPointStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialpointlayer.html#cfn-quicksight-analysis-geospatialpointlayer-style)
    #[formwork(name = "Style", required)]
    pub style: Prop<GeospatialPointStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialPointStyle {
    /// `CircleSymbolStyle`: `GeospatialCircleSymbolStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialpointstyle.html#cfn-quicksight-analysis-geospatialpointstyle-circlesymbolstyle)
    #[formwork(name = "CircleSymbolStyle")]
    pub circle_symbol_style: Prop<GeospatialCircleSymbolStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialPointStyleOptions {
    /// `ClusterMarkerConfiguration`: `ClusterMarkerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialpointstyleoptions.html#cfn-quicksight-analysis-geospatialpointstyleoptions-clustermarkerconfiguration)
    #[formwork(name = "ClusterMarkerConfiguration")]
    pub cluster_marker_configuration: Prop<ClusterMarkerConfiguration>,
    /// `HeatmapConfiguration`: `GeospatialHeatmapConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialpointstyleoptions.html#cfn-quicksight-analysis-geospatialpointstyleoptions-heatmapconfiguration)
    #[formwork(name = "HeatmapConfiguration")]
    pub heatmap_configuration: Prop<GeospatialHeatmapConfiguration>,
    /// `SelectedPointStyle`: `GeospatialSelectedPointStyle`. Variants: `Point`, `Cluster`, `Heatmap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialpointstyleoptions.html#cfn-quicksight-analysis-geospatialpointstyleoptions-selectedpointstyle)
    #[formwork(name = "SelectedPointStyle")]
    pub selected_point_style: Prop<GeospatialSelectedPointStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialPolygonLayer {
    /// `Style`, required: `GeospatialPolygonStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialpolygonlayer.html#cfn-quicksight-analysis-geospatialpolygonlayer-style)
    #[formwork(name = "Style", required)]
    pub style: Prop<GeospatialPolygonStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialPolygonStyle {
    /// `PolygonSymbolStyle`: `GeospatialPolygonSymbolStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialpolygonstyle.html#cfn-quicksight-analysis-geospatialpolygonstyle-polygonsymbolstyle)
    #[formwork(name = "PolygonSymbolStyle")]
    pub polygon_symbol_style: Prop<GeospatialPolygonSymbolStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialPolygonSymbolStyle {
    /// `FillColor`: `GeospatialColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialpolygonsymbolstyle.html#cfn-quicksight-analysis-geospatialpolygonsymbolstyle-fillcolor)
    #[formwork(name = "FillColor")]
    pub fill_color: Prop<GeospatialColor>,
    /// `StrokeColor`: `GeospatialColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialpolygonsymbolstyle.html#cfn-quicksight-analysis-geospatialpolygonsymbolstyle-strokecolor)
    #[formwork(name = "StrokeColor")]
    pub stroke_color: Prop<GeospatialColor>,
    /// `StrokeWidth`: `GeospatialLineWidth`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialpolygonsymbolstyle.html#cfn-quicksight-analysis-geospatialpolygonsymbolstyle-strokewidth)
    #[formwork(name = "StrokeWidth")]
    pub stroke_width: Prop<GeospatialLineWidth>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum GeospatialSelectedPointStyle {
    /// `POINT`
    #[formwork(name = "POINT")]
    Point,
    /// `CLUSTER`
    #[formwork(name = "CLUSTER")]
    Cluster,
    /// `HEATMAP`
    #[formwork(name = "HEATMAP")]
    Heatmap,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialSolidColor {
    /// `Color`, required: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialsolidcolor.html#cfn-quicksight-analysis-geospatialsolidcolor-color)
    #[formwork(name = "Color", required, pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `State`: `GeospatialColorState`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialsolidcolor.html#cfn-quicksight-analysis-geospatialsolidcolor-state)
    #[formwork(name = "State")]
    pub state: Prop<GeospatialColorState>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialStaticFileSource {
    /// `StaticFileId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialstaticfilesource.html#cfn-quicksight-analysis-geospatialstaticfilesource-staticfileid)
    #[formwork(name = "StaticFileId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub static_file_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialWindowOptions {
    /// `Bounds`: `GeospatialCoordinateBounds`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialwindowoptions.html#cfn-quicksight-analysis-geospatialwindowoptions-bounds)
    #[formwork(name = "Bounds")]
    pub bounds: Prop<GeospatialCoordinateBounds>,
    /// `MapZoomMode`: `MapZoomMode`. Variants: `Auto`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-geospatialwindowoptions.html#cfn-quicksight-analysis-geospatialwindowoptions-mapzoommode)
    #[formwork(name = "MapZoomMode")]
    pub map_zoom_mode: Prop<MapZoomMode>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalTableBorderOptions {
    /// `SideSpecificBorder`: `TableSideBorderOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-globaltableborderoptions.html#cfn-quicksight-analysis-globaltableborderoptions-sidespecificborder)
    #[formwork(name = "SideSpecificBorder")]
    pub side_specific_border: Prop<TableSideBorderOptions>,
    /// `UniformBorder`: `TableBorderOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-globaltableborderoptions.html#cfn-quicksight-analysis-globaltableborderoptions-uniformborder)
    #[formwork(name = "UniformBorder")]
    pub uniform_border: Prop<TableBorderOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GradientColor {
    /// `Stops`: a list, at most 100 items; each `GradientStop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gradientcolor.html#cfn-quicksight-analysis-gradientcolor-stops)
    #[formwork(name = "Stops", max_items = 100)]
    pub stops: Prop<Vec<GradientStop>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GradientStop {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gradientstop.html#cfn-quicksight-analysis-gradientstop-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `DataValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gradientstop.html#cfn-quicksight-analysis-gradientstop-datavalue)
    #[formwork(name = "DataValue")]
    pub data_value: Prop<f64>,
    /// `GradientOffset`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gradientstop.html#cfn-quicksight-analysis-gradientstop-gradientoffset)
    #[formwork(name = "GradientOffset", required)]
    pub gradient_offset: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GridLayoutCanvasSizeOptions {
    /// `ScreenCanvasSizeOptions`: `GridLayoutScreenCanvasSizeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutcanvassizeoptions.html#cfn-quicksight-analysis-gridlayoutcanvassizeoptions-screencanvassizeoptions)
    #[formwork(name = "ScreenCanvasSizeOptions")]
    pub screen_canvas_size_options: Prop<GridLayoutScreenCanvasSizeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GridLayoutConfiguration {
    /// `CanvasSizeOptions`: `GridLayoutCanvasSizeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutconfiguration.html#cfn-quicksight-analysis-gridlayoutconfiguration-canvassizeoptions)
    #[formwork(name = "CanvasSizeOptions")]
    pub canvas_size_options: Prop<GridLayoutCanvasSizeOptions>,
    /// `Elements`, required: a list, at most 430 items; each `GridLayoutElement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutconfiguration.html#cfn-quicksight-analysis-gridlayoutconfiguration-elements)
    #[formwork(name = "Elements", required, max_items = 430)]
    pub elements: Prop<Vec<GridLayoutElement>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GridLayoutElement {
    /// `BackgroundStyle`: `GridLayoutElementBackgroundStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelement.html#cfn-quicksight-analysis-gridlayoutelement-backgroundstyle)
    #[formwork(name = "BackgroundStyle")]
    pub background_style: Prop<GridLayoutElementBackgroundStyle>,
    /// `BorderRadius`: text, at most 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelement.html#cfn-quicksight-analysis-gridlayoutelement-borderradius)
    #[formwork(name = "BorderRadius", max_length = 50)]
    pub border_radius: Prop<String>,
    /// `BorderStyle`: `GridLayoutElementBorderStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelement.html#cfn-quicksight-analysis-gridlayoutelement-borderstyle)
    #[formwork(name = "BorderStyle")]
    pub border_style: Prop<GridLayoutElementBorderStyle>,
    /// `ColumnIndex`: a number, 0 to 35. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelement.html#cfn-quicksight-analysis-gridlayoutelement-columnindex)
    #[formwork(name = "ColumnIndex", min = 0, max = 35)]
    pub column_index: Prop<f64>,
    /// `ColumnSpan`, required: a number, 1 to 36. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelement.html#cfn-quicksight-analysis-gridlayoutelement-columnspan)
    #[formwork(name = "ColumnSpan", required, min = 1, max = 36)]
    pub column_span: Prop<f64>,
    /// `ElementId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelement.html#cfn-quicksight-analysis-gridlayoutelement-elementid)
    #[formwork(name = "ElementId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub element_id: Prop<String>,
    /// `ElementType`, required: `LayoutElementType`. Variants: `Visual`, `FilterControl`, `ParameterControl`, `TextBox`, `Image`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelement.html#cfn-quicksight-analysis-gridlayoutelement-elementtype)
    #[formwork(name = "ElementType", required)]
    pub element_type: Prop<LayoutElementType>,
    /// `LoadingAnimation`: `LoadingAnimation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelement.html#cfn-quicksight-analysis-gridlayoutelement-loadinganimation)
    #[formwork(name = "LoadingAnimation")]
    pub loading_animation: Prop<LoadingAnimation>,
    /// `Padding`: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelement.html#cfn-quicksight-analysis-gridlayoutelement-padding)
    #[formwork(name = "Padding", max_length = 200)]
    pub padding: Prop<String>,
    /// `RowIndex`: a number, 0 to 9009. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelement.html#cfn-quicksight-analysis-gridlayoutelement-rowindex)
    #[formwork(name = "RowIndex", min = 0, max = 9009)]
    pub row_index: Prop<f64>,
    /// `RowSpan`, required: a number, 1 to 21. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelement.html#cfn-quicksight-analysis-gridlayoutelement-rowspan)
    #[formwork(name = "RowSpan", required, min = 1, max = 21)]
    pub row_span: Prop<f64>,
    /// `SelectedBorderStyle`: `GridLayoutElementBorderStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelement.html#cfn-quicksight-analysis-gridlayoutelement-selectedborderstyle)
    #[formwork(name = "SelectedBorderStyle")]
    pub selected_border_style: Prop<GridLayoutElementBorderStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GridLayoutElementBackgroundStyle {
    /// `Color`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelementbackgroundstyle.html#cfn-quicksight-analysis-gridlayoutelementbackgroundstyle-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelementbackgroundstyle.html#cfn-quicksight-analysis-gridlayoutelementbackgroundstyle-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GridLayoutElementBorderStyle {
    /// `Color`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelementborderstyle.html#cfn-quicksight-analysis-gridlayoutelementborderstyle-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelementborderstyle.html#cfn-quicksight-analysis-gridlayoutelementborderstyle-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `Width`: text, at most 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutelementborderstyle.html#cfn-quicksight-analysis-gridlayoutelementborderstyle-width)
    #[formwork(name = "Width", max_length = 50)]
    pub width: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GridLayoutScreenCanvasSizeOptions {
    /// `OptimizedViewPortWidth`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutscreencanvassizeoptions.html#cfn-quicksight-analysis-gridlayoutscreencanvassizeoptions-optimizedviewportwidth)
    #[formwork(name = "OptimizedViewPortWidth")]
    pub optimized_view_port_width: Prop<String>,
    /// `ResizeOption`, required: `ResizeOption`. Variants: `Fixed`, `Responsive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-gridlayoutscreencanvassizeoptions.html#cfn-quicksight-analysis-gridlayoutscreencanvassizeoptions-resizeoption)
    #[formwork(name = "ResizeOption", required)]
    pub resize_option: Prop<ResizeOption>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GrowthRateComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-growthratecomputation.html#cfn-quicksight-analysis-growthratecomputation-computationid)
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-growthratecomputation.html#cfn-quicksight-analysis-growthratecomputation-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `PeriodSize`: a number, 2 to 52. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-growthratecomputation.html#cfn-quicksight-analysis-growthratecomputation-periodsize)
    #[formwork(name = "PeriodSize", min = 2, max = 52)]
    pub period_size: Prop<f64>,
    /// `Time`: `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-growthratecomputation.html#cfn-quicksight-analysis-growthratecomputation-time)
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
    /// `Value`: `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-growthratecomputation.html#cfn-quicksight-analysis-growthratecomputation-value)
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HeaderFooterSectionConfiguration {
    /// `Layout`, required: `SectionLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-headerfootersectionconfiguration.html#cfn-quicksight-analysis-headerfootersectionconfiguration-layout)
    #[formwork(name = "Layout", required)]
    pub layout: Prop<SectionLayoutConfiguration>,
    /// `SectionId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-headerfootersectionconfiguration.html#cfn-quicksight-analysis-headerfootersectionconfiguration-sectionid)
    #[formwork(name = "SectionId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub section_id: Prop<String>,
    /// `Style`: `SectionStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-headerfootersectionconfiguration.html#cfn-quicksight-analysis-headerfootersectionconfiguration-style)
    #[formwork(name = "Style")]
    pub style: Prop<SectionStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HeatMapAggregatedFieldWells {
    /// `Columns`: a list, at most 1 item; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapaggregatedfieldwells.html#cfn-quicksight-analysis-heatmapaggregatedfieldwells-columns)
    #[formwork(name = "Columns", max_items = 1)]
    pub columns: Prop<Vec<DimensionField>>,
    /// `Rows`: a list, at most 1 item; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapaggregatedfieldwells.html#cfn-quicksight-analysis-heatmapaggregatedfieldwells-rows)
    #[formwork(name = "Rows", max_items = 1)]
    pub rows: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 1 item; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapaggregatedfieldwells.html#cfn-quicksight-analysis-heatmapaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 1)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HeatMapConfiguration {
    /// `ColorScale`: `ColorScale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapconfiguration.html#cfn-quicksight-analysis-heatmapconfiguration-colorscale)
    #[formwork(name = "ColorScale")]
    pub color_scale: Prop<ColorScale>,
    /// `ColumnLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapconfiguration.html#cfn-quicksight-analysis-heatmapconfiguration-columnlabeloptions)
    #[formwork(name = "ColumnLabelOptions")]
    pub column_label_options: Prop<ChartAxisLabelOptions>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapconfiguration.html#cfn-quicksight-analysis-heatmapconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `HeatMapFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapconfiguration.html#cfn-quicksight-analysis-heatmapconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<HeatMapFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapconfiguration.html#cfn-quicksight-analysis-heatmapconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapconfiguration.html#cfn-quicksight-analysis-heatmapconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `RowLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapconfiguration.html#cfn-quicksight-analysis-heatmapconfiguration-rowlabeloptions)
    #[formwork(name = "RowLabelOptions")]
    pub row_label_options: Prop<ChartAxisLabelOptions>,
    /// `SortConfiguration`: `HeatMapSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapconfiguration.html#cfn-quicksight-analysis-heatmapconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<HeatMapSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapconfiguration.html#cfn-quicksight-analysis-heatmapconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HeatMapFieldWells {
    /// `HeatMapAggregatedFieldWells`: `HeatMapAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapfieldwells.html#cfn-quicksight-analysis-heatmapfieldwells-heatmapaggregatedfieldwells)
    #[formwork(name = "HeatMapAggregatedFieldWells")]
    pub heat_map_aggregated_field_wells: Prop<HeatMapAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HeatMapSortConfiguration {
    /// `HeatMapColumnItemsLimitConfiguration`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapsortconfiguration.html#cfn-quicksight-analysis-heatmapsortconfiguration-heatmapcolumnitemslimitconfiguration)
    #[formwork(name = "HeatMapColumnItemsLimitConfiguration")]
    pub heat_map_column_items_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `HeatMapColumnSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapsortconfiguration.html#cfn-quicksight-analysis-heatmapsortconfiguration-heatmapcolumnsort)
    #[formwork(name = "HeatMapColumnSort", max_items = 100)]
    pub heat_map_column_sort: Prop<Vec<FieldSortOptions>>,
    /// `HeatMapRowItemsLimitConfiguration`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapsortconfiguration.html#cfn-quicksight-analysis-heatmapsortconfiguration-heatmaprowitemslimitconfiguration)
    #[formwork(name = "HeatMapRowItemsLimitConfiguration")]
    pub heat_map_row_items_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `HeatMapRowSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapsortconfiguration.html#cfn-quicksight-analysis-heatmapsortconfiguration-heatmaprowsort)
    #[formwork(name = "HeatMapRowSort", max_items = 100)]
    pub heat_map_row_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HeatMapVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapvisual.html#cfn-quicksight-analysis-heatmapvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `HeatMapConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapvisual.html#cfn-quicksight-analysis-heatmapvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<HeatMapConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapvisual.html#cfn-quicksight-analysis-heatmapvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapvisual.html#cfn-quicksight-analysis-heatmapvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapvisual.html#cfn-quicksight-analysis-heatmapvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapvisual.html#cfn-quicksight-analysis-heatmapvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-heatmapvisual.html#cfn-quicksight-analysis-heatmapvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HistogramAggregatedFieldWells {
    /// `Values`: a list, at most 1 item; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramaggregatedfieldwells.html#cfn-quicksight-analysis-histogramaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 1)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HistogramBinOptions {
    /// `BinCount`: `BinCountOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogrambinoptions.html#cfn-quicksight-analysis-histogrambinoptions-bincount)
    #[formwork(name = "BinCount")]
    pub bin_count: Prop<BinCountOptions>,
    /// `BinWidth`: `BinWidthOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogrambinoptions.html#cfn-quicksight-analysis-histogrambinoptions-binwidth)
    #[formwork(name = "BinWidth")]
    pub bin_width: Prop<BinWidthOptions>,
    /// `SelectedBinType`: `HistogramBinType`. Variants: `BinCount`, `BinWidth`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogrambinoptions.html#cfn-quicksight-analysis-histogrambinoptions-selectedbintype)
    #[formwork(name = "SelectedBinType")]
    pub selected_bin_type: Prop<HistogramBinType>,
    /// `StartValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogrambinoptions.html#cfn-quicksight-analysis-histogrambinoptions-startvalue)
    #[formwork(name = "StartValue")]
    pub start_value: Prop<f64>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum HistogramBinType {
    /// `BIN_COUNT`
    #[formwork(name = "BIN_COUNT")]
    BinCount,
    /// `BIN_WIDTH`
    #[formwork(name = "BIN_WIDTH")]
    BinWidth,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HistogramConfiguration {
    /// `BinOptions`: `HistogramBinOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramconfiguration.html#cfn-quicksight-analysis-histogramconfiguration-binoptions)
    #[formwork(name = "BinOptions")]
    pub bin_options: Prop<HistogramBinOptions>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramconfiguration.html#cfn-quicksight-analysis-histogramconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `HistogramFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramconfiguration.html#cfn-quicksight-analysis-histogramconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<HistogramFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramconfiguration.html#cfn-quicksight-analysis-histogramconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramconfiguration.html#cfn-quicksight-analysis-histogramconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramconfiguration.html#cfn-quicksight-analysis-histogramconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `XAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramconfiguration.html#cfn-quicksight-analysis-histogramconfiguration-xaxisdisplayoptions)
    #[formwork(name = "XAxisDisplayOptions")]
    pub x_axis_display_options: Prop<AxisDisplayOptions>,
    /// `XAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramconfiguration.html#cfn-quicksight-analysis-histogramconfiguration-xaxislabeloptions)
    #[formwork(name = "XAxisLabelOptions")]
    pub x_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `YAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramconfiguration.html#cfn-quicksight-analysis-histogramconfiguration-yaxisdisplayoptions)
    #[formwork(name = "YAxisDisplayOptions")]
    pub y_axis_display_options: Prop<AxisDisplayOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HistogramFieldWells {
    /// `HistogramAggregatedFieldWells`: `HistogramAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramfieldwells.html#cfn-quicksight-analysis-histogramfieldwells-histogramaggregatedfieldwells)
    #[formwork(name = "HistogramAggregatedFieldWells")]
    pub histogram_aggregated_field_wells: Prop<HistogramAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HistogramVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramvisual.html#cfn-quicksight-analysis-histogramvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `HistogramConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramvisual.html#cfn-quicksight-analysis-histogramvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<HistogramConfiguration>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramvisual.html#cfn-quicksight-analysis-histogramvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramvisual.html#cfn-quicksight-analysis-histogramvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramvisual.html#cfn-quicksight-analysis-histogramvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-histogramvisual.html#cfn-quicksight-analysis-histogramvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum HorizontalTextAlignment {
    /// `LEFT`
    #[formwork(name = "LEFT")]
    Left,
    /// `CENTER`
    #[formwork(name = "CENTER")]
    Center,
    /// `RIGHT`
    #[formwork(name = "RIGHT")]
    Right,
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Icon {
    /// `CARET_UP`
    #[formwork(name = "CARET_UP")]
    CaretUp,
    /// `CARET_DOWN`
    #[formwork(name = "CARET_DOWN")]
    CaretDown,
    /// `PLUS`
    #[formwork(name = "PLUS")]
    Plus,
    /// `MINUS`
    #[formwork(name = "MINUS")]
    Minus,
    /// `ARROW_UP`
    #[formwork(name = "ARROW_UP")]
    ArrowUp,
    /// `ARROW_DOWN`
    #[formwork(name = "ARROW_DOWN")]
    ArrowDown,
    /// `ARROW_LEFT`
    #[formwork(name = "ARROW_LEFT")]
    ArrowLeft,
    /// `ARROW_UP_LEFT`
    #[formwork(name = "ARROW_UP_LEFT")]
    ArrowUpLeft,
    /// `ARROW_DOWN_LEFT`
    #[formwork(name = "ARROW_DOWN_LEFT")]
    ArrowDownLeft,
    /// `ARROW_RIGHT`
    #[formwork(name = "ARROW_RIGHT")]
    ArrowRight,
    /// `ARROW_UP_RIGHT`
    #[formwork(name = "ARROW_UP_RIGHT")]
    ArrowUpRight,
    /// `ARROW_DOWN_RIGHT`
    #[formwork(name = "ARROW_DOWN_RIGHT")]
    ArrowDownRight,
    /// `FACE_UP`
    #[formwork(name = "FACE_UP")]
    FaceUp,
    /// `FACE_DOWN`
    #[formwork(name = "FACE_DOWN")]
    FaceDown,
    /// `FACE_FLAT`
    #[formwork(name = "FACE_FLAT")]
    FaceFlat,
    /// `ONE_BAR`
    #[formwork(name = "ONE_BAR")]
    OneBar,
    /// `TWO_BAR`
    #[formwork(name = "TWO_BAR")]
    TwoBar,
    /// `THREE_BAR`
    #[formwork(name = "THREE_BAR")]
    ThreeBar,
    /// `CIRCLE`
    #[formwork(name = "CIRCLE")]
    Circle,
    /// `TRIANGLE`
    #[formwork(name = "TRIANGLE")]
    Triangle,
    /// `SQUARE`
    #[formwork(name = "SQUARE")]
    Square,
    /// `FLAG`
    #[formwork(name = "FLAG")]
    Flag,
    /// `THUMBS_UP`
    #[formwork(name = "THUMBS_UP")]
    ThumbsUp,
    /// `THUMBS_DOWN`
    #[formwork(name = "THUMBS_DOWN")]
    ThumbsDown,
    /// `CHECKMARK`
    #[formwork(name = "CHECKMARK")]
    Checkmark,
    /// `X`
    #[formwork(name = "X")]
    X,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageCustomAction {
    /// `ActionOperations`, required: a list, 1 to 2 items; each `ImageCustomActionOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-imagecustomaction.html#cfn-quicksight-analysis-imagecustomaction-actionoperations)
    #[formwork(name = "ActionOperations", required, min_items = 1, max_items = 2)]
    pub action_operations: Prop<Vec<ImageCustomActionOperation>>,
    /// `CustomActionId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-imagecustomaction.html#cfn-quicksight-analysis-imagecustomaction-customactionid)
    #[formwork(name = "CustomActionId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub custom_action_id: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-imagecustomaction.html#cfn-quicksight-analysis-imagecustomaction-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Status`: `WidgetStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-imagecustomaction.html#cfn-quicksight-analysis-imagecustomaction-status)
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
    /// `Trigger`, required: `ImageCustomActionTrigger`. Variants: `Click`, `Menu`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-imagecustomaction.html#cfn-quicksight-analysis-imagecustomaction-trigger)
    #[formwork(name = "Trigger", required)]
    pub trigger: Prop<ImageCustomActionTrigger>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageCustomActionOperation {
    /// `NavigationOperation`: `CustomActionNavigationOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-imagecustomactionoperation.html#cfn-quicksight-analysis-imagecustomactionoperation-navigationoperation)
    #[formwork(name = "NavigationOperation")]
    pub navigation_operation: Prop<CustomActionNavigationOperation>,
    /// `SetParametersOperation`: `CustomActionSetParametersOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-imagecustomactionoperation.html#cfn-quicksight-analysis-imagecustomactionoperation-setparametersoperation)
    #[formwork(name = "SetParametersOperation")]
    pub set_parameters_operation: Prop<CustomActionSetParametersOperation>,
    /// `URLOperation`: `CustomActionUrlOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-imagecustomactionoperation.html#cfn-quicksight-analysis-imagecustomactionoperation-urloperation)
    #[formwork(name = "URLOperation")]
    pub url_operation: Prop<CustomActionUrlOperation>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ImageCustomActionTrigger {
    /// `CLICK`
    #[formwork(name = "CLICK")]
    Click,
    /// `MENU`
    #[formwork(name = "MENU")]
    Menu,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageInteractionOptions {
    /// `ImageMenuOption`: `ImageMenuOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-imageinteractionoptions.html#cfn-quicksight-analysis-imageinteractionoptions-imagemenuoption)
    #[formwork(name = "ImageMenuOption")]
    pub image_menu_option: Prop<ImageMenuOption>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageMenuOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-imagemenuoption.html#cfn-quicksight-analysis-imagemenuoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageStaticFile {
    /// `Source`: `StaticFileSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-imagestaticfile.html#cfn-quicksight-analysis-imagestaticfile-source)
    #[formwork(name = "Source")]
    pub source: Prop<StaticFileSource>,
    /// `StaticFileId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-imagestaticfile.html#cfn-quicksight-analysis-imagestaticfile-staticfileid)
    #[formwork(name = "StaticFileId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub static_file_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct InnerFilter {
    /// `CategoryInnerFilter`: `CategoryInnerFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-innerfilter.html#cfn-quicksight-analysis-innerfilter-categoryinnerfilter)
    #[formwork(name = "CategoryInnerFilter")]
    pub category_inner_filter: Prop<CategoryInnerFilter>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct InsightConfiguration {
    /// `Computations`: a list, at most 100 items; each `Computation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-insightconfiguration.html#cfn-quicksight-analysis-insightconfiguration-computations)
    #[formwork(name = "Computations", max_items = 100)]
    pub computations: Prop<Vec<Computation>>,
    /// `CustomNarrative`: `CustomNarrativeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-insightconfiguration.html#cfn-quicksight-analysis-insightconfiguration-customnarrative)
    #[formwork(name = "CustomNarrative")]
    pub custom_narrative: Prop<CustomNarrativeOptions>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-insightconfiguration.html#cfn-quicksight-analysis-insightconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct InsightVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-insightvisual.html#cfn-quicksight-analysis-insightvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `DataSetIdentifier`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-insightvisual.html#cfn-quicksight-analysis-insightvisual-datasetidentifier)
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `InsightConfiguration`: `InsightConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-insightvisual.html#cfn-quicksight-analysis-insightvisual-insightconfiguration)
    #[formwork(name = "InsightConfiguration")]
    pub insight_configuration: Prop<InsightConfiguration>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-insightvisual.html#cfn-quicksight-analysis-insightvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-insightvisual.html#cfn-quicksight-analysis-insightvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `TopicIdentifier`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-insightvisual.html#cfn-quicksight-analysis-insightvisual-topicidentifier)
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-insightvisual.html#cfn-quicksight-analysis-insightvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-insightvisual.html#cfn-quicksight-analysis-insightvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerDefaultValues {
    /// `DynamicValue`: `DynamicDefaultValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-integerdefaultvalues.html#cfn-quicksight-analysis-integerdefaultvalues-dynamicvalue)
    #[formwork(name = "DynamicValue")]
    pub dynamic_value: Prop<DynamicDefaultValue>,
    /// `StaticValues`: a list, at most 50000 items; each a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-integerdefaultvalues.html#cfn-quicksight-analysis-integerdefaultvalues-staticvalues)
    #[formwork(name = "StaticValues", max_items = 50000)]
    pub static_values: Prop<Vec<f64>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerParameter {
    /// `Name`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-integerparameter.html#cfn-quicksight-analysis-integerparameter-name)
    #[formwork(name = "Name", required, pattern = r"\S")]
    pub name: Prop<String>,
    /// `Values`, required: a list; each a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-integerparameter.html#cfn-quicksight-analysis-integerparameter-values)
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<f64>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerParameterDeclaration {
    /// `DefaultValues`: `IntegerDefaultValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-integerparameterdeclaration.html#cfn-quicksight-analysis-integerparameterdeclaration-defaultvalues)
    #[formwork(name = "DefaultValues")]
    pub default_values: Prop<IntegerDefaultValues>,
    /// `MappedDataSetParameters`: a list, at most 150 items; each `MappedDataSetParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-integerparameterdeclaration.html#cfn-quicksight-analysis-integerparameterdeclaration-mappeddatasetparameters)
    #[formwork(name = "MappedDataSetParameters", max_items = 150)]
    pub mapped_data_set_parameters: Prop<Vec<MappedDataSetParameter>>,
    /// `Name`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-integerparameterdeclaration.html#cfn-quicksight-analysis-integerparameterdeclaration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `ParameterValueType`, required: `ParameterValueType`. Variants: `MultiValued`, `SingleValued`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-integerparameterdeclaration.html#cfn-quicksight-analysis-integerparameterdeclaration-parametervaluetype)
    #[formwork(name = "ParameterValueType", required)]
    pub parameter_value_type: Prop<ParameterValueType>,
    /// `ValueWhenUnset`: `IntegerValueWhenUnsetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-integerparameterdeclaration.html#cfn-quicksight-analysis-integerparameterdeclaration-valuewhenunset)
    #[formwork(name = "ValueWhenUnset")]
    pub value_when_unset: Prop<IntegerValueWhenUnsetConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerValueWhenUnsetConfiguration {
    /// `CustomValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-integervaluewhenunsetconfiguration.html#cfn-quicksight-analysis-integervaluewhenunsetconfiguration-customvalue)
    #[formwork(name = "CustomValue")]
    pub custom_value: Prop<f64>,
    /// `ValueWhenUnsetOption`: `ValueWhenUnsetOption`. Variants: `RecommendedValue`, `Null`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-integervaluewhenunsetconfiguration.html#cfn-quicksight-analysis-integervaluewhenunsetconfiguration-valuewhenunsetoption)
    #[formwork(name = "ValueWhenUnsetOption")]
    pub value_when_unset_option: Prop<ValueWhenUnsetOption>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ItemsLimitConfiguration {
    /// `ItemsLimit`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-itemslimitconfiguration.html#cfn-quicksight-analysis-itemslimitconfiguration-itemslimit)
    #[formwork(name = "ItemsLimit")]
    pub items_limit: Prop<f64>,
    /// `OtherCategories`: `OtherCategories`. Variants: `Include`, `Exclude`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-itemslimitconfiguration.html#cfn-quicksight-analysis-itemslimitconfiguration-othercategories)
    #[formwork(name = "OtherCategories")]
    pub other_categories: Prop<OtherCategories>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiActualValueConditionalFormatting {
    /// `Icon`: `ConditionalFormattingIcon`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiactualvalueconditionalformatting.html#cfn-quicksight-analysis-kpiactualvalueconditionalformatting-icon)
    #[formwork(name = "Icon")]
    pub icon: Prop<ConditionalFormattingIcon>,
    /// `TextColor`: `ConditionalFormattingColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiactualvalueconditionalformatting.html#cfn-quicksight-analysis-kpiactualvalueconditionalformatting-textcolor)
    #[formwork(name = "TextColor")]
    pub text_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiComparisonValueConditionalFormatting {
    /// `Icon`: `ConditionalFormattingIcon`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpicomparisonvalueconditionalformatting.html#cfn-quicksight-analysis-kpicomparisonvalueconditionalformatting-icon)
    #[formwork(name = "Icon")]
    pub icon: Prop<ConditionalFormattingIcon>,
    /// `TextColor`: `ConditionalFormattingColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpicomparisonvalueconditionalformatting.html#cfn-quicksight-analysis-kpicomparisonvalueconditionalformatting-textcolor)
    #[formwork(name = "TextColor")]
    pub text_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiConditionalFormatting {
    /// `ConditionalFormattingOptions`: a list, at most 100 items; each `KpiConditionalFormattingOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiconditionalformatting.html#cfn-quicksight-analysis-kpiconditionalformatting-conditionalformattingoptions)
    #[formwork(name = "ConditionalFormattingOptions", max_items = 100)]
    pub conditional_formatting_options: Prop<Vec<KpiConditionalFormattingOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiConditionalFormattingOption {
    /// `ActualValue`: `KpiActualValueConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiconditionalformattingoption.html#cfn-quicksight-analysis-kpiconditionalformattingoption-actualvalue)
    #[formwork(name = "ActualValue")]
    pub actual_value: Prop<KpiActualValueConditionalFormatting>,
    /// `ComparisonValue`: `KpiComparisonValueConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiconditionalformattingoption.html#cfn-quicksight-analysis-kpiconditionalformattingoption-comparisonvalue)
    #[formwork(name = "ComparisonValue")]
    pub comparison_value: Prop<KpiComparisonValueConditionalFormatting>,
    /// `PrimaryValue`: `KpiPrimaryValueConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiconditionalformattingoption.html#cfn-quicksight-analysis-kpiconditionalformattingoption-primaryvalue)
    #[formwork(name = "PrimaryValue")]
    pub primary_value: Prop<KpiPrimaryValueConditionalFormatting>,
    /// `ProgressBar`: `KpiProgressBarConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiconditionalformattingoption.html#cfn-quicksight-analysis-kpiconditionalformattingoption-progressbar)
    #[formwork(name = "ProgressBar")]
    pub progress_bar: Prop<KpiProgressBarConditionalFormatting>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiConfiguration {
    /// `FieldWells`: `KpiFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiconfiguration.html#cfn-quicksight-analysis-kpiconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<KpiFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiconfiguration.html#cfn-quicksight-analysis-kpiconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `KPIOptions`: `KpiOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiconfiguration.html#cfn-quicksight-analysis-kpiconfiguration-kpioptions)
    #[formwork(name = "KPIOptions")]
    pub kpi_options: Prop<KpiOptions>,
    /// `SortConfiguration`: `KpiSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiconfiguration.html#cfn-quicksight-analysis-kpiconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<KpiSortConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiFieldWells {
    /// `TargetValues`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpifieldwells.html#cfn-quicksight-analysis-kpifieldwells-targetvalues)
    #[formwork(name = "TargetValues", max_items = 200)]
    pub target_values: Prop<Vec<MeasureField>>,
    /// `TrendGroups`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpifieldwells.html#cfn-quicksight-analysis-kpifieldwells-trendgroups)
    #[formwork(name = "TrendGroups", max_items = 200)]
    pub trend_groups: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpifieldwells.html#cfn-quicksight-analysis-kpifieldwells-values)
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiOptions {
    /// `Comparison`: `ComparisonConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpioptions.html#cfn-quicksight-analysis-kpioptions-comparison)
    #[formwork(name = "Comparison")]
    pub comparison: Prop<ComparisonConfiguration>,
    /// `PrimaryValueDisplayType`: `PrimaryValueDisplayType`. Variants: `Hidden`, `Comparison`, `Actual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpioptions.html#cfn-quicksight-analysis-kpioptions-primaryvaluedisplaytype)
    #[formwork(name = "PrimaryValueDisplayType")]
    pub primary_value_display_type: Prop<PrimaryValueDisplayType>,
    /// `PrimaryValueFontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpioptions.html#cfn-quicksight-analysis-kpioptions-primaryvaluefontconfiguration)
    #[formwork(name = "PrimaryValueFontConfiguration")]
    pub primary_value_font_configuration: Prop<FontConfiguration>,
    /// `ProgressBar`: `ProgressBarOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpioptions.html#cfn-quicksight-analysis-kpioptions-progressbar)
    #[formwork(name = "ProgressBar")]
    pub progress_bar: Prop<ProgressBarOptions>,
    /// `SecondaryValue`: `SecondaryValueOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpioptions.html#cfn-quicksight-analysis-kpioptions-secondaryvalue)
    #[formwork(name = "SecondaryValue")]
    pub secondary_value: Prop<SecondaryValueOptions>,
    /// `SecondaryValueFontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpioptions.html#cfn-quicksight-analysis-kpioptions-secondaryvaluefontconfiguration)
    #[formwork(name = "SecondaryValueFontConfiguration")]
    pub secondary_value_font_configuration: Prop<FontConfiguration>,
    /// `Sparkline`: `KpiSparklineOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpioptions.html#cfn-quicksight-analysis-kpioptions-sparkline)
    #[formwork(name = "Sparkline")]
    pub sparkline: Prop<KpiSparklineOptions>,
    /// `TrendArrows`: `TrendArrowOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpioptions.html#cfn-quicksight-analysis-kpioptions-trendarrows)
    #[formwork(name = "TrendArrows")]
    pub trend_arrows: Prop<TrendArrowOptions>,
    /// `VisualLayoutOptions`: `KpiVisualLayoutOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpioptions.html#cfn-quicksight-analysis-kpioptions-visuallayoutoptions)
    #[formwork(name = "VisualLayoutOptions")]
    pub visual_layout_options: Prop<KpiVisualLayoutOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiPrimaryValueConditionalFormatting {
    /// `Icon`: `ConditionalFormattingIcon`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiprimaryvalueconditionalformatting.html#cfn-quicksight-analysis-kpiprimaryvalueconditionalformatting-icon)
    #[formwork(name = "Icon")]
    pub icon: Prop<ConditionalFormattingIcon>,
    /// `TextColor`: `ConditionalFormattingColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiprimaryvalueconditionalformatting.html#cfn-quicksight-analysis-kpiprimaryvalueconditionalformatting-textcolor)
    #[formwork(name = "TextColor")]
    pub text_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiProgressBarConditionalFormatting {
    /// `ForegroundColor`: `ConditionalFormattingColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpiprogressbarconditionalformatting.html#cfn-quicksight-analysis-kpiprogressbarconditionalformatting-foregroundcolor)
    #[formwork(name = "ForegroundColor")]
    pub foreground_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiSortConfiguration {
    /// `TrendGroupSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpisortconfiguration.html#cfn-quicksight-analysis-kpisortconfiguration-trendgroupsort)
    #[formwork(name = "TrendGroupSort", max_items = 100)]
    pub trend_group_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiSparklineOptions {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpisparklineoptions.html#cfn-quicksight-analysis-kpisparklineoptions-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `TooltipVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpisparklineoptions.html#cfn-quicksight-analysis-kpisparklineoptions-tooltipvisibility)
    #[formwork(name = "TooltipVisibility")]
    pub tooltip_visibility: Prop<Visibility>,
    /// `Type`, required: `KpiSparklineType`. Variants: `Line`, `Area`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpisparklineoptions.html#cfn-quicksight-analysis-kpisparklineoptions-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<KpiSparklineType>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpisparklineoptions.html#cfn-quicksight-analysis-kpisparklineoptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum KpiSparklineType {
    /// `LINE`
    #[formwork(name = "LINE")]
    Line,
    /// `AREA`
    #[formwork(name = "AREA")]
    Area,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpivisual.html#cfn-quicksight-analysis-kpivisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `KpiConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpivisual.html#cfn-quicksight-analysis-kpivisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<KpiConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpivisual.html#cfn-quicksight-analysis-kpivisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `ConditionalFormatting`: `KpiConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpivisual.html#cfn-quicksight-analysis-kpivisual-conditionalformatting)
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<KpiConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpivisual.html#cfn-quicksight-analysis-kpivisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpivisual.html#cfn-quicksight-analysis-kpivisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpivisual.html#cfn-quicksight-analysis-kpivisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpivisual.html#cfn-quicksight-analysis-kpivisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiVisualLayoutOptions {
    /// `StandardLayout`: `KpiVisualStandardLayout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpivisuallayoutoptions.html#cfn-quicksight-analysis-kpivisuallayoutoptions-standardlayout)
    #[formwork(name = "StandardLayout")]
    pub standard_layout: Prop<KpiVisualStandardLayout>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiVisualStandardLayout {
    /// `Type`, required: `KpiVisualStandardLayoutType`. Variants: `Classic`, `Vertical`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-kpivisualstandardlayout.html#cfn-quicksight-analysis-kpivisualstandardlayout-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<KpiVisualStandardLayoutType>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum KpiVisualStandardLayoutType {
    /// `CLASSIC`
    #[formwork(name = "CLASSIC")]
    Classic,
    /// `VERTICAL`
    #[formwork(name = "VERTICAL")]
    Vertical,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LabelOptions {
    /// `CustomLabel`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-labeloptions.html#cfn-quicksight-analysis-labeloptions-customlabel)
    #[formwork(name = "CustomLabel")]
    pub custom_label: Prop<String>,
    /// `FontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-labeloptions.html#cfn-quicksight-analysis-labeloptions-fontconfiguration)
    #[formwork(name = "FontConfiguration")]
    pub font_configuration: Prop<FontConfiguration>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-labeloptions.html#cfn-quicksight-analysis-labeloptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LayerCustomAction {
    /// `ActionOperations`, required: a list, 1 to 2 items; each `LayerCustomActionOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layercustomaction.html#cfn-quicksight-analysis-layercustomaction-actionoperations)
    #[formwork(name = "ActionOperations", required, min_items = 1, max_items = 2)]
    pub action_operations: Prop<Vec<LayerCustomActionOperation>>,
    /// `CustomActionId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layercustomaction.html#cfn-quicksight-analysis-layercustomaction-customactionid)
    #[formwork(name = "CustomActionId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub custom_action_id: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layercustomaction.html#cfn-quicksight-analysis-layercustomaction-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Status`: `WidgetStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layercustomaction.html#cfn-quicksight-analysis-layercustomaction-status)
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
    /// `Trigger`, required: `LayerCustomActionTrigger`. Variants: `DataPointClick`, `DataPointMenu`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layercustomaction.html#cfn-quicksight-analysis-layercustomaction-trigger)
    #[formwork(name = "Trigger", required)]
    pub trigger: Prop<LayerCustomActionTrigger>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LayerCustomActionOperation {
    /// `FilterOperation`: `CustomActionFilterOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layercustomactionoperation.html#cfn-quicksight-analysis-layercustomactionoperation-filteroperation)
    #[formwork(name = "FilterOperation")]
    pub filter_operation: Prop<CustomActionFilterOperation>,
    /// `NavigationOperation`: `CustomActionNavigationOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layercustomactionoperation.html#cfn-quicksight-analysis-layercustomactionoperation-navigationoperation)
    #[formwork(name = "NavigationOperation")]
    pub navigation_operation: Prop<CustomActionNavigationOperation>,
    /// `SetParametersOperation`: `CustomActionSetParametersOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layercustomactionoperation.html#cfn-quicksight-analysis-layercustomactionoperation-setparametersoperation)
    #[formwork(name = "SetParametersOperation")]
    pub set_parameters_operation: Prop<CustomActionSetParametersOperation>,
    /// `URLOperation`: `CustomActionUrlOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layercustomactionoperation.html#cfn-quicksight-analysis-layercustomactionoperation-urloperation)
    #[formwork(name = "URLOperation")]
    pub url_operation: Prop<CustomActionUrlOperation>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum LayerCustomActionTrigger {
    /// `DATA_POINT_CLICK`
    #[formwork(name = "DATA_POINT_CLICK")]
    DataPointClick,
    /// `DATA_POINT_MENU`
    #[formwork(name = "DATA_POINT_MENU")]
    DataPointMenu,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LayerMapVisual {
    /// `ChartConfiguration`: `GeospatialLayerMapConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layermapvisual.html#cfn-quicksight-analysis-layermapvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<GeospatialLayerMapConfiguration>,
    /// `DataSetIdentifier`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layermapvisual.html#cfn-quicksight-analysis-layermapvisual-datasetidentifier)
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layermapvisual.html#cfn-quicksight-analysis-layermapvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layermapvisual.html#cfn-quicksight-analysis-layermapvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `TopicIdentifier`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layermapvisual.html#cfn-quicksight-analysis-layermapvisual-topicidentifier)
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layermapvisual.html#cfn-quicksight-analysis-layermapvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layermapvisual.html#cfn-quicksight-analysis-layermapvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Layout {
    /// `Configuration`, required: `LayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layout.html#cfn-quicksight-analysis-layout-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<LayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LayoutConfiguration {
    /// `FreeFormLayout`: `FreeFormLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layoutconfiguration.html#cfn-quicksight-analysis-layoutconfiguration-freeformlayout)
    #[formwork(name = "FreeFormLayout")]
    pub free_form_layout: Prop<FreeFormLayoutConfiguration>,
    /// `GridLayout`: `GridLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layoutconfiguration.html#cfn-quicksight-analysis-layoutconfiguration-gridlayout)
    #[formwork(name = "GridLayout")]
    pub grid_layout: Prop<GridLayoutConfiguration>,
    /// `SectionBasedLayout`: `SectionBasedLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-layoutconfiguration.html#cfn-quicksight-analysis-layoutconfiguration-sectionbasedlayout)
    #[formwork(name = "SectionBasedLayout")]
    pub section_based_layout: Prop<SectionBasedLayoutConfiguration>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum LayoutElementType {
    /// `VISUAL`
    #[formwork(name = "VISUAL")]
    Visual,
    /// `FILTER_CONTROL`
    #[formwork(name = "FILTER_CONTROL")]
    FilterControl,
    /// `PARAMETER_CONTROL`
    #[formwork(name = "PARAMETER_CONTROL")]
    ParameterControl,
    /// `TEXT_BOX`
    #[formwork(name = "TEXT_BOX")]
    TextBox,
    /// `IMAGE`
    #[formwork(name = "IMAGE")]
    Image,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LegendOptions {
    /// `Height`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-legendoptions.html#cfn-quicksight-analysis-legendoptions-height)
    #[formwork(name = "Height")]
    pub height: Prop<String>,
    /// `Position`: `LegendPosition`. Variants: `Auto`, `Right`, `Bottom`, `Top`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-legendoptions.html#cfn-quicksight-analysis-legendoptions-position)
    #[formwork(name = "Position")]
    pub position: Prop<LegendPosition>,
    /// `Title`: `LabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-legendoptions.html#cfn-quicksight-analysis-legendoptions-title)
    #[formwork(name = "Title")]
    pub title: Prop<LabelOptions>,
    /// `ValueFontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-legendoptions.html#cfn-quicksight-analysis-legendoptions-valuefontconfiguration)
    #[formwork(name = "ValueFontConfiguration")]
    pub value_font_configuration: Prop<FontConfiguration>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-legendoptions.html#cfn-quicksight-analysis-legendoptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `Width`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-legendoptions.html#cfn-quicksight-analysis-legendoptions-width)
    #[formwork(name = "Width")]
    pub width: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum LegendPosition {
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
    /// `RIGHT`
    #[formwork(name = "RIGHT")]
    Right,
    /// `BOTTOM`
    #[formwork(name = "BOTTOM")]
    Bottom,
    /// `TOP`
    #[formwork(name = "TOP")]
    Top,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartAggregatedFieldWells {
    /// `Category`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartaggregatedfieldwells.html#cfn-quicksight-analysis-linechartaggregatedfieldwells-category)
    #[formwork(name = "Category", max_items = 200)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Colors`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartaggregatedfieldwells.html#cfn-quicksight-analysis-linechartaggregatedfieldwells-colors)
    #[formwork(name = "Colors", max_items = 200)]
    pub colors: Prop<Vec<DimensionField>>,
    /// `SmallMultiples`: a list, at most 1 item; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartaggregatedfieldwells.html#cfn-quicksight-analysis-linechartaggregatedfieldwells-smallmultiples)
    #[formwork(name = "SmallMultiples", max_items = 1)]
    pub small_multiples: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartaggregatedfieldwells.html#cfn-quicksight-analysis-linechartaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartConfiguration {
    /// `ContributionAnalysisDefaults`: a list, 1 to 200 items; each `ContributionAnalysisDefault`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-contributionanalysisdefaults)
    #[formwork(name = "ContributionAnalysisDefaults", min_items = 1, max_items = 200)]
    pub contribution_analysis_defaults: Prop<Vec<ContributionAnalysisDefault>>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `DefaultSeriesSettings`: `LineChartDefaultSeriesSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-defaultseriessettings)
    #[formwork(name = "DefaultSeriesSettings")]
    pub default_series_settings: Prop<LineChartDefaultSeriesSettings>,
    /// `FieldWells`: `LineChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<LineChartFieldWells>,
    /// `ForecastConfigurations`: a list, at most 10 items; each `ForecastConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-forecastconfigurations)
    #[formwork(name = "ForecastConfigurations", max_items = 10)]
    pub forecast_configurations: Prop<Vec<ForecastConfiguration>>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `PrimaryYAxisDisplayOptions`: `LineSeriesAxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-primaryyaxisdisplayoptions)
    #[formwork(name = "PrimaryYAxisDisplayOptions")]
    pub primary_y_axis_display_options: Prop<LineSeriesAxisDisplayOptions>,
    /// `PrimaryYAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-primaryyaxislabeloptions)
    #[formwork(name = "PrimaryYAxisLabelOptions")]
    pub primary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `ReferenceLines`: a list, at most 20 items; each `ReferenceLine`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-referencelines)
    #[formwork(name = "ReferenceLines", max_items = 20)]
    pub reference_lines: Prop<Vec<ReferenceLine>>,
    /// `SecondaryYAxisDisplayOptions`: `LineSeriesAxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-secondaryyaxisdisplayoptions)
    #[formwork(name = "SecondaryYAxisDisplayOptions")]
    pub secondary_y_axis_display_options: Prop<LineSeriesAxisDisplayOptions>,
    /// `SecondaryYAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-secondaryyaxislabeloptions)
    #[formwork(name = "SecondaryYAxisLabelOptions")]
    pub secondary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `Series`: a list, at most 2000 items; each `SeriesItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-series)
    #[formwork(name = "Series", max_items = 2000)]
    pub series: Prop<Vec<SeriesItem>>,
    /// `SingleAxisOptions`: `SingleAxisOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-singleaxisoptions)
    #[formwork(name = "SingleAxisOptions")]
    pub single_axis_options: Prop<SingleAxisOptions>,
    /// `SmallMultiplesOptions`: `SmallMultiplesOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-smallmultiplesoptions)
    #[formwork(name = "SmallMultiplesOptions")]
    pub small_multiples_options: Prop<SmallMultiplesOptions>,
    /// `SortConfiguration`: `LineChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<LineChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `Type`: `LineChartType`. Variants: `Line`, `Area`, `StackedArea`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<LineChartType>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `XAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-xaxisdisplayoptions)
    #[formwork(name = "XAxisDisplayOptions")]
    pub x_axis_display_options: Prop<AxisDisplayOptions>,
    /// `XAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartconfiguration.html#cfn-quicksight-analysis-linechartconfiguration-xaxislabeloptions)
    #[formwork(name = "XAxisLabelOptions")]
    pub x_axis_label_options: Prop<ChartAxisLabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartDefaultSeriesSettings {
    /// `AxisBinding`: `AxisBinding`. Variants: `PrimaryYaxis`, `SecondaryYaxis`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartdefaultseriessettings.html#cfn-quicksight-analysis-linechartdefaultseriessettings-axisbinding)
    #[formwork(name = "AxisBinding")]
    pub axis_binding: Prop<AxisBinding>,
    /// `DecalSettings`: `DecalSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartdefaultseriessettings.html#cfn-quicksight-analysis-linechartdefaultseriessettings-decalsettings)
    #[formwork(name = "DecalSettings")]
    pub decal_settings: Prop<DecalSettings>,
    /// `LineStyleSettings`: `LineChartLineStyleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartdefaultseriessettings.html#cfn-quicksight-analysis-linechartdefaultseriessettings-linestylesettings)
    #[formwork(name = "LineStyleSettings")]
    pub line_style_settings: Prop<LineChartLineStyleSettings>,
    /// `MarkerStyleSettings`: `LineChartMarkerStyleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartdefaultseriessettings.html#cfn-quicksight-analysis-linechartdefaultseriessettings-markerstylesettings)
    #[formwork(name = "MarkerStyleSettings")]
    pub marker_style_settings: Prop<LineChartMarkerStyleSettings>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartFieldWells {
    /// `LineChartAggregatedFieldWells`: `LineChartAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartfieldwells.html#cfn-quicksight-analysis-linechartfieldwells-linechartaggregatedfieldwells)
    #[formwork(name = "LineChartAggregatedFieldWells")]
    pub line_chart_aggregated_field_wells: Prop<LineChartAggregatedFieldWells>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum LineChartLineStyle {
    /// `SOLID`
    #[formwork(name = "SOLID")]
    Solid,
    /// `DOTTED`
    #[formwork(name = "DOTTED")]
    Dotted,
    /// `DASHED`
    #[formwork(name = "DASHED")]
    Dashed,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartLineStyleSettings {
    /// `LineInterpolation`: `LineInterpolation`. Variants: `Linear`, `Smooth`, `Stepped`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartlinestylesettings.html#cfn-quicksight-analysis-linechartlinestylesettings-lineinterpolation)
    #[formwork(name = "LineInterpolation")]
    pub line_interpolation: Prop<LineInterpolation>,
    /// `LineStyle`: `LineChartLineStyle`. Variants: `Solid`, `Dotted`, `Dashed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartlinestylesettings.html#cfn-quicksight-analysis-linechartlinestylesettings-linestyle)
    #[formwork(name = "LineStyle")]
    pub line_style: Prop<LineChartLineStyle>,
    /// `LineVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartlinestylesettings.html#cfn-quicksight-analysis-linechartlinestylesettings-linevisibility)
    #[formwork(name = "LineVisibility")]
    pub line_visibility: Prop<Visibility>,
    /// `LineWidth`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartlinestylesettings.html#cfn-quicksight-analysis-linechartlinestylesettings-linewidth)
    #[formwork(name = "LineWidth")]
    pub line_width: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum LineChartMarkerShape {
    /// `CIRCLE`
    #[formwork(name = "CIRCLE")]
    Circle,
    /// `TRIANGLE`
    #[formwork(name = "TRIANGLE")]
    Triangle,
    /// `SQUARE`
    #[formwork(name = "SQUARE")]
    Square,
    /// `DIAMOND`
    #[formwork(name = "DIAMOND")]
    Diamond,
    /// `ROUNDED_SQUARE`
    #[formwork(name = "ROUNDED_SQUARE")]
    RoundedSquare,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartMarkerStyleSettings {
    /// `MarkerColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartmarkerstylesettings.html#cfn-quicksight-analysis-linechartmarkerstylesettings-markercolor)
    #[formwork(name = "MarkerColor", pattern = "^#[A-F0-9]{6}$")]
    pub marker_color: Prop<String>,
    /// `MarkerShape`: `LineChartMarkerShape`. Variants: `Circle`, `Triangle`, `Square`, `Diamond`, `RoundedSquare`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartmarkerstylesettings.html#cfn-quicksight-analysis-linechartmarkerstylesettings-markershape)
    #[formwork(name = "MarkerShape")]
    pub marker_shape: Prop<LineChartMarkerShape>,
    /// `MarkerSize`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartmarkerstylesettings.html#cfn-quicksight-analysis-linechartmarkerstylesettings-markersize)
    #[formwork(name = "MarkerSize")]
    pub marker_size: Prop<String>,
    /// `MarkerVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartmarkerstylesettings.html#cfn-quicksight-analysis-linechartmarkerstylesettings-markervisibility)
    #[formwork(name = "MarkerVisibility")]
    pub marker_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartSeriesSettings {
    /// `DecalSettings`: `DecalSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartseriessettings.html#cfn-quicksight-analysis-linechartseriessettings-decalsettings)
    #[formwork(name = "DecalSettings")]
    pub decal_settings: Prop<DecalSettings>,
    /// `LineStyleSettings`: `LineChartLineStyleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartseriessettings.html#cfn-quicksight-analysis-linechartseriessettings-linestylesettings)
    #[formwork(name = "LineStyleSettings")]
    pub line_style_settings: Prop<LineChartLineStyleSettings>,
    /// `MarkerStyleSettings`: `LineChartMarkerStyleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartseriessettings.html#cfn-quicksight-analysis-linechartseriessettings-markerstylesettings)
    #[formwork(name = "MarkerStyleSettings")]
    pub marker_style_settings: Prop<LineChartMarkerStyleSettings>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartSortConfiguration {
    /// `CategoryItemsLimitConfiguration`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartsortconfiguration.html#cfn-quicksight-analysis-linechartsortconfiguration-categoryitemslimitconfiguration)
    #[formwork(name = "CategoryItemsLimitConfiguration")]
    pub category_items_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartsortconfiguration.html#cfn-quicksight-analysis-linechartsortconfiguration-categorysort)
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
    /// `ColorItemsLimitConfiguration`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartsortconfiguration.html#cfn-quicksight-analysis-linechartsortconfiguration-coloritemslimitconfiguration)
    #[formwork(name = "ColorItemsLimitConfiguration")]
    pub color_items_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `SmallMultiplesLimitConfiguration`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartsortconfiguration.html#cfn-quicksight-analysis-linechartsortconfiguration-smallmultipleslimitconfiguration)
    #[formwork(name = "SmallMultiplesLimitConfiguration")]
    pub small_multiples_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `SmallMultiplesSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartsortconfiguration.html#cfn-quicksight-analysis-linechartsortconfiguration-smallmultiplessort)
    #[formwork(name = "SmallMultiplesSort", max_items = 100)]
    pub small_multiples_sort: Prop<Vec<FieldSortOptions>>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum LineChartType {
    /// `LINE`
    #[formwork(name = "LINE")]
    Line,
    /// `AREA`
    #[formwork(name = "AREA")]
    Area,
    /// `STACKED_AREA`
    #[formwork(name = "STACKED_AREA")]
    StackedArea,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartvisual.html#cfn-quicksight-analysis-linechartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `LineChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartvisual.html#cfn-quicksight-analysis-linechartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<LineChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartvisual.html#cfn-quicksight-analysis-linechartvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartvisual.html#cfn-quicksight-analysis-linechartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartvisual.html#cfn-quicksight-analysis-linechartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartvisual.html#cfn-quicksight-analysis-linechartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-linechartvisual.html#cfn-quicksight-analysis-linechartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum LineInterpolation {
    /// `LINEAR`
    #[formwork(name = "LINEAR")]
    Linear,
    /// `SMOOTH`
    #[formwork(name = "SMOOTH")]
    Smooth,
    /// `STEPPED`
    #[formwork(name = "STEPPED")]
    Stepped,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineSeriesAxisDisplayOptions {
    /// `AxisOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-lineseriesaxisdisplayoptions.html#cfn-quicksight-analysis-lineseriesaxisdisplayoptions-axisoptions)
    #[formwork(name = "AxisOptions")]
    pub axis_options: Prop<AxisDisplayOptions>,
    /// `MissingDataConfigurations`: a list, at most 100 items; each `MissingDataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-lineseriesaxisdisplayoptions.html#cfn-quicksight-analysis-lineseriesaxisdisplayoptions-missingdataconfigurations)
    #[formwork(name = "MissingDataConfigurations", max_items = 100)]
    pub missing_data_configurations: Prop<Vec<MissingDataConfiguration>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ListControlDisplayOptions {
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-listcontroldisplayoptions.html#cfn-quicksight-analysis-listcontroldisplayoptions-infoiconlabeloptions)
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `SearchOptions`: `ListControlSearchOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-listcontroldisplayoptions.html#cfn-quicksight-analysis-listcontroldisplayoptions-searchoptions)
    #[formwork(name = "SearchOptions")]
    pub search_options: Prop<ListControlSearchOptions>,
    /// `SelectAllOptions`: `ListControlSelectAllOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-listcontroldisplayoptions.html#cfn-quicksight-analysis-listcontroldisplayoptions-selectalloptions)
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<ListControlSelectAllOptions>,
    /// `TitleOptions`: `LabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-listcontroldisplayoptions.html#cfn-quicksight-analysis-listcontroldisplayoptions-titleoptions)
    #[formwork(name = "TitleOptions")]
    pub title_options: Prop<LabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ListControlSearchOptions {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-listcontrolsearchoptions.html#cfn-quicksight-analysis-listcontrolsearchoptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ListControlSelectAllOptions {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-listcontrolselectalloptions.html#cfn-quicksight-analysis-listcontrolselectalloptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LoadingAnimation {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-loadinganimation.html#cfn-quicksight-analysis-loadinganimation-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LocalNavigationConfiguration {
    /// `TargetSheetId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-localnavigationconfiguration.html#cfn-quicksight-analysis-localnavigationconfiguration-targetsheetid)
    #[formwork(name = "TargetSheetId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub target_sheet_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LongFormatText {
    /// `PlainText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-longformattext.html#cfn-quicksight-analysis-longformattext-plaintext)
    #[formwork(name = "PlainText", min_length = 1, max_length = 1024)]
    pub plain_text: Prop<String>,
    /// `RichText`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-longformattext.html#cfn-quicksight-analysis-longformattext-richtext)
    #[formwork(name = "RichText", min_length = 1, max_length = 2048)]
    pub rich_text: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum MapZoomMode {
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MappedDataSetParameter {
    /// `DataSetIdentifier`, required: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-mappeddatasetparameter.html#cfn-quicksight-analysis-mappeddatasetparameter-datasetidentifier)
    #[formwork(name = "DataSetIdentifier", required, max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `DataSetParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-mappeddatasetparameter.html#cfn-quicksight-analysis-mappeddatasetparameter-datasetparametername)
    #[formwork(
        name = "DataSetParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub data_set_parameter_name: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MaximumLabelType {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-maximumlabeltype.html#cfn-quicksight-analysis-maximumlabeltype-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MaximumMinimumComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-maximumminimumcomputation.html#cfn-quicksight-analysis-maximumminimumcomputation-computationid)
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-maximumminimumcomputation.html#cfn-quicksight-analysis-maximumminimumcomputation-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Time`: `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-maximumminimumcomputation.html#cfn-quicksight-analysis-maximumminimumcomputation-time)
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
    /// `Type`, required: `MaximumMinimumComputationType`. Variants: `Maximum`, `Minimum`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-maximumminimumcomputation.html#cfn-quicksight-analysis-maximumminimumcomputation-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MaximumMinimumComputationType>,
    /// `Value`: `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-maximumminimumcomputation.html#cfn-quicksight-analysis-maximumminimumcomputation-value)
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum MaximumMinimumComputationType {
    /// `MAXIMUM`
    #[formwork(name = "MAXIMUM")]
    Maximum,
    /// `MINIMUM`
    #[formwork(name = "MINIMUM")]
    Minimum,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MeasureField {
    /// `CalculatedMeasureField`: `CalculatedMeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-measurefield.html#cfn-quicksight-analysis-measurefield-calculatedmeasurefield)
    #[formwork(name = "CalculatedMeasureField")]
    pub calculated_measure_field: Prop<CalculatedMeasureField>,
    /// `CategoricalMeasureField`: `CategoricalMeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-measurefield.html#cfn-quicksight-analysis-measurefield-categoricalmeasurefield)
    #[formwork(name = "CategoricalMeasureField")]
    pub categorical_measure_field: Prop<CategoricalMeasureField>,
    /// `DateMeasureField`: `DateMeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-measurefield.html#cfn-quicksight-analysis-measurefield-datemeasurefield)
    #[formwork(name = "DateMeasureField")]
    pub date_measure_field: Prop<DateMeasureField>,
    /// `NumericalMeasureField`: `NumericalMeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-measurefield.html#cfn-quicksight-analysis-measurefield-numericalmeasurefield)
    #[formwork(name = "NumericalMeasureField")]
    pub numerical_measure_field: Prop<NumericalMeasureField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricComparisonComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-metriccomparisoncomputation.html#cfn-quicksight-analysis-metriccomparisoncomputation-computationid)
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `FromValue`: `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-metriccomparisoncomputation.html#cfn-quicksight-analysis-metriccomparisoncomputation-fromvalue)
    #[formwork(name = "FromValue")]
    pub from_value: Prop<MeasureField>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-metriccomparisoncomputation.html#cfn-quicksight-analysis-metriccomparisoncomputation-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `TargetValue`: `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-metriccomparisoncomputation.html#cfn-quicksight-analysis-metriccomparisoncomputation-targetvalue)
    #[formwork(name = "TargetValue")]
    pub target_value: Prop<MeasureField>,
    /// `Time`: `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-metriccomparisoncomputation.html#cfn-quicksight-analysis-metriccomparisoncomputation-time)
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MinimumLabelType {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-minimumlabeltype.html#cfn-quicksight-analysis-minimumlabeltype-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MissingDataConfiguration {
    /// `TreatmentOption`: `MissingDataTreatmentOption`. Variants: `Interpolate`, `ShowAsZero`, `ShowAsBlank`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-missingdataconfiguration.html#cfn-quicksight-analysis-missingdataconfiguration-treatmentoption)
    #[formwork(name = "TreatmentOption")]
    pub treatment_option: Prop<MissingDataTreatmentOption>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum MissingDataTreatmentOption {
    /// `INTERPOLATE`
    #[formwork(name = "INTERPOLATE")]
    Interpolate,
    /// `SHOW_AS_ZERO`
    #[formwork(name = "SHOW_AS_ZERO")]
    ShowAsZero,
    /// `SHOW_AS_BLANK`
    #[formwork(name = "SHOW_AS_BLANK")]
    ShowAsBlank,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NegativeValueConfiguration {
    /// `DisplayMode`, required: `NegativeValueDisplayMode`. Variants: `Positive`, `Negative`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-negativevalueconfiguration.html#cfn-quicksight-analysis-negativevalueconfiguration-displaymode)
    #[formwork(name = "DisplayMode", required)]
    pub display_mode: Prop<NegativeValueDisplayMode>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum NegativeValueDisplayMode {
    /// `POSITIVE`
    #[formwork(name = "POSITIVE")]
    Positive,
    /// `NEGATIVE`
    #[formwork(name = "NEGATIVE")]
    Negative,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NestedFilter {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-nestedfilter.html#cfn-quicksight-analysis-nestedfilter-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-nestedfilter.html#cfn-quicksight-analysis-nestedfilter-filterid)
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `IncludeInnerSet`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-nestedfilter.html#cfn-quicksight-analysis-nestedfilter-includeinnerset)
    #[formwork(name = "IncludeInnerSet", required)]
    pub include_inner_set: Prop<bool>,
    /// `InnerFilter`, required: `InnerFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-nestedfilter.html#cfn-quicksight-analysis-nestedfilter-innerfilter)
    #[formwork(name = "InnerFilter", required)]
    pub inner_filter: Prop<InnerFilter>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NullValueFormatConfiguration {
    /// `NullString`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-nullvalueformatconfiguration.html#cfn-quicksight-analysis-nullvalueformatconfiguration-nullstring)
    #[formwork(name = "NullString", required, min_length = 1, max_length = 128)]
    pub null_string: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumberDisplayFormatConfiguration {
    /// `DecimalPlacesConfiguration`: `DecimalPlacesConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numberdisplayformatconfiguration.html#cfn-quicksight-analysis-numberdisplayformatconfiguration-decimalplacesconfiguration)
    #[formwork(name = "DecimalPlacesConfiguration")]
    pub decimal_places_configuration: Prop<DecimalPlacesConfiguration>,
    /// `NegativeValueConfiguration`: `NegativeValueConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numberdisplayformatconfiguration.html#cfn-quicksight-analysis-numberdisplayformatconfiguration-negativevalueconfiguration)
    #[formwork(name = "NegativeValueConfiguration")]
    pub negative_value_configuration: Prop<NegativeValueConfiguration>,
    /// `NullValueFormatConfiguration`: `NullValueFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numberdisplayformatconfiguration.html#cfn-quicksight-analysis-numberdisplayformatconfiguration-nullvalueformatconfiguration)
    #[formwork(name = "NullValueFormatConfiguration")]
    pub null_value_format_configuration: Prop<NullValueFormatConfiguration>,
    /// `NumberScale`: `NumberScale`. Variants: `None`, `Auto`, `Thousands`, `Millions`, `Billions`, `Trillions`, `Lakhs`, `Crores`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numberdisplayformatconfiguration.html#cfn-quicksight-analysis-numberdisplayformatconfiguration-numberscale)
    #[formwork(name = "NumberScale")]
    pub number_scale: Prop<NumberScale>,
    /// `Prefix`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numberdisplayformatconfiguration.html#cfn-quicksight-analysis-numberdisplayformatconfiguration-prefix)
    #[formwork(name = "Prefix", min_length = 1, max_length = 128)]
    pub prefix: Prop<String>,
    /// `SeparatorConfiguration`: `NumericSeparatorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numberdisplayformatconfiguration.html#cfn-quicksight-analysis-numberdisplayformatconfiguration-separatorconfiguration)
    #[formwork(name = "SeparatorConfiguration")]
    pub separator_configuration: Prop<NumericSeparatorConfiguration>,
    /// `Suffix`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numberdisplayformatconfiguration.html#cfn-quicksight-analysis-numberdisplayformatconfiguration-suffix)
    #[formwork(name = "Suffix", min_length = 1, max_length = 128)]
    pub suffix: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumberFormatConfiguration {
    /// `FormatConfiguration`: `NumericFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numberformatconfiguration.html#cfn-quicksight-analysis-numberformatconfiguration-formatconfiguration)
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<NumericFormatConfiguration>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum NumberScale {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
    /// `THOUSANDS`
    #[formwork(name = "THOUSANDS")]
    Thousands,
    /// `MILLIONS`
    #[formwork(name = "MILLIONS")]
    Millions,
    /// `BILLIONS`
    #[formwork(name = "BILLIONS")]
    Billions,
    /// `TRILLIONS`
    #[formwork(name = "TRILLIONS")]
    Trillions,
    /// `LAKHS`
    #[formwork(name = "LAKHS")]
    Lakhs,
    /// `CRORES`
    #[formwork(name = "CRORES")]
    Crores,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericAxisOptions {
    /// `Range`: `AxisDisplayRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericaxisoptions.html#cfn-quicksight-analysis-numericaxisoptions-range)
    #[formwork(name = "Range")]
    pub range: Prop<AxisDisplayRange>,
    /// `Scale`: `AxisScale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericaxisoptions.html#cfn-quicksight-analysis-numericaxisoptions-scale)
    #[formwork(name = "Scale")]
    pub scale: Prop<AxisScale>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericEqualityDrillDownFilter {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericequalitydrilldownfilter.html#cfn-quicksight-analysis-numericequalitydrilldownfilter-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `Value`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericequalitydrilldownfilter.html#cfn-quicksight-analysis-numericequalitydrilldownfilter-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericEqualityFilter {
    /// `AggregationFunction`: `AggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericequalityfilter.html#cfn-quicksight-analysis-numericequalityfilter-aggregationfunction)
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<AggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericequalityfilter.html#cfn-quicksight-analysis-numericequalityfilter-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericequalityfilter.html#cfn-quicksight-analysis-numericequalityfilter-defaultfiltercontrolconfiguration)
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericequalityfilter.html#cfn-quicksight-analysis-numericequalityfilter-filterid)
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `MatchOperator`, required: `NumericEqualityMatchOperator`. Variants: `Equals`, `DoesNotEqual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericequalityfilter.html#cfn-quicksight-analysis-numericequalityfilter-matchoperator)
    #[formwork(name = "MatchOperator", required)]
    pub match_operator: Prop<NumericEqualityMatchOperator>,
    /// `NullOption`, required: `FilterNullOption`. Variants: `AllValues`, `NullsOnly`, `NonNullsOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericequalityfilter.html#cfn-quicksight-analysis-numericequalityfilter-nulloption)
    #[formwork(name = "NullOption", required)]
    pub null_option: Prop<FilterNullOption>,
    /// `ParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericequalityfilter.html#cfn-quicksight-analysis-numericequalityfilter-parametername)
    #[formwork(name = "ParameterName", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter_name: Prop<String>,
    /// `SelectAllOptions`: `NumericFilterSelectAllOptions`. Variants: `FilterAllValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericequalityfilter.html#cfn-quicksight-analysis-numericequalityfilter-selectalloptions)
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<NumericFilterSelectAllOptions>,
    /// `Value`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericequalityfilter.html#cfn-quicksight-analysis-numericequalityfilter-value)
    #[formwork(name = "Value")]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum NumericEqualityMatchOperator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `DOES_NOT_EQUAL`
    #[formwork(name = "DOES_NOT_EQUAL")]
    DoesNotEqual,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum NumericFilterSelectAllOptions {
    /// `FILTER_ALL_VALUES`
    #[formwork(name = "FILTER_ALL_VALUES")]
    FilterAllValues,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericFormatConfiguration {
    /// `CurrencyDisplayFormatConfiguration`: `CurrencyDisplayFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericformatconfiguration.html#cfn-quicksight-analysis-numericformatconfiguration-currencydisplayformatconfiguration)
    #[formwork(name = "CurrencyDisplayFormatConfiguration")]
    pub currency_display_format_configuration: Prop<CurrencyDisplayFormatConfiguration>,
    /// `NumberDisplayFormatConfiguration`: `NumberDisplayFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericformatconfiguration.html#cfn-quicksight-analysis-numericformatconfiguration-numberdisplayformatconfiguration)
    #[formwork(name = "NumberDisplayFormatConfiguration")]
    pub number_display_format_configuration: Prop<NumberDisplayFormatConfiguration>,
    /// `PercentageDisplayFormatConfiguration`: `PercentageDisplayFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericformatconfiguration.html#cfn-quicksight-analysis-numericformatconfiguration-percentagedisplayformatconfiguration)
    #[formwork(name = "PercentageDisplayFormatConfiguration")]
    pub percentage_display_format_configuration: Prop<PercentageDisplayFormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericRangeFilter {
    /// `AggregationFunction`: `AggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericrangefilter.html#cfn-quicksight-analysis-numericrangefilter-aggregationfunction)
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<AggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericrangefilter.html#cfn-quicksight-analysis-numericrangefilter-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericrangefilter.html#cfn-quicksight-analysis-numericrangefilter-defaultfiltercontrolconfiguration)
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericrangefilter.html#cfn-quicksight-analysis-numericrangefilter-filterid)
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `IncludeMaximum`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericrangefilter.html#cfn-quicksight-analysis-numericrangefilter-includemaximum)
    #[formwork(name = "IncludeMaximum")]
    pub include_maximum: Prop<bool>,
    /// `IncludeMinimum`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericrangefilter.html#cfn-quicksight-analysis-numericrangefilter-includeminimum)
    #[formwork(name = "IncludeMinimum")]
    pub include_minimum: Prop<bool>,
    /// `NullOption`, required: `FilterNullOption`. Variants: `AllValues`, `NullsOnly`, `NonNullsOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericrangefilter.html#cfn-quicksight-analysis-numericrangefilter-nulloption)
    #[formwork(name = "NullOption", required)]
    pub null_option: Prop<FilterNullOption>,
    /// `RangeMaximum`: `NumericRangeFilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericrangefilter.html#cfn-quicksight-analysis-numericrangefilter-rangemaximum)
    #[formwork(name = "RangeMaximum")]
    pub range_maximum: Prop<NumericRangeFilterValue>,
    /// `RangeMinimum`: `NumericRangeFilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericrangefilter.html#cfn-quicksight-analysis-numericrangefilter-rangeminimum)
    #[formwork(name = "RangeMinimum")]
    pub range_minimum: Prop<NumericRangeFilterValue>,
    /// `SelectAllOptions`: `NumericFilterSelectAllOptions`. Variants: `FilterAllValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericrangefilter.html#cfn-quicksight-analysis-numericrangefilter-selectalloptions)
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<NumericFilterSelectAllOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericRangeFilterValue {
    /// `Parameter`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericrangefiltervalue.html#cfn-quicksight-analysis-numericrangefiltervalue-parameter)
    #[formwork(name = "Parameter", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter: Prop<String>,
    /// `StaticValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericrangefiltervalue.html#cfn-quicksight-analysis-numericrangefiltervalue-staticvalue)
    #[formwork(name = "StaticValue")]
    pub static_value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericSeparatorConfiguration {
    /// `DecimalSeparator`: `NumericSeparatorSymbol`. Variants: `Comma`, `Dot`, `Space`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericseparatorconfiguration.html#cfn-quicksight-analysis-numericseparatorconfiguration-decimalseparator)
    #[formwork(name = "DecimalSeparator")]
    pub decimal_separator: Prop<NumericSeparatorSymbol>,
    /// `ThousandsSeparator`: `ThousandSeparatorOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericseparatorconfiguration.html#cfn-quicksight-analysis-numericseparatorconfiguration-thousandsseparator)
    #[formwork(name = "ThousandsSeparator")]
    pub thousands_separator: Prop<ThousandSeparatorOptions>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum NumericSeparatorSymbol {
    /// `COMMA`
    #[formwork(name = "COMMA")]
    Comma,
    /// `DOT`
    #[formwork(name = "DOT")]
    Dot,
    /// `SPACE`
    #[formwork(name = "SPACE")]
    Space,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericalAggregationFunction {
    /// `PercentileAggregation`: `PercentileAggregation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericalaggregationfunction.html#cfn-quicksight-analysis-numericalaggregationfunction-percentileaggregation)
    #[formwork(name = "PercentileAggregation")]
    pub percentile_aggregation: Prop<PercentileAggregation>,
    /// `SimpleNumericalAggregation`: `SimpleNumericalAggregationFunction`. Variants: `Sum`, `Average`, `Min`, `Max`, `Count`, `DistinctCount`, `Var`, `Varp`, `Stdev`, `Stdevp`, `Median`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericalaggregationfunction.html#cfn-quicksight-analysis-numericalaggregationfunction-simplenumericalaggregation)
    #[formwork(name = "SimpleNumericalAggregation")]
    pub simple_numerical_aggregation: Prop<SimpleNumericalAggregationFunction>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericalDimensionField {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericaldimensionfield.html#cfn-quicksight-analysis-numericaldimensionfield-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericaldimensionfield.html#cfn-quicksight-analysis-numericaldimensionfield-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `NumberFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericaldimensionfield.html#cfn-quicksight-analysis-numericaldimensionfield-formatconfiguration)
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<NumberFormatConfiguration>,
    /// `HierarchyId`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericaldimensionfield.html#cfn-quicksight-analysis-numericaldimensionfield-hierarchyid)
    #[formwork(name = "HierarchyId", min_length = 1, max_length = 512)]
    pub hierarchy_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericalMeasureField {
    /// `AggregationFunction`: `NumericalAggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericalmeasurefield.html#cfn-quicksight-analysis-numericalmeasurefield-aggregationfunction)
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<NumericalAggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericalmeasurefield.html#cfn-quicksight-analysis-numericalmeasurefield-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericalmeasurefield.html#cfn-quicksight-analysis-numericalmeasurefield-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `NumberFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-numericalmeasurefield.html#cfn-quicksight-analysis-numericalmeasurefield-formatconfiguration)
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<NumberFormatConfiguration>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum OtherCategories {
    /// `INCLUDE`
    #[formwork(name = "INCLUDE")]
    Include,
    /// `EXCLUDE`
    #[formwork(name = "EXCLUDE")]
    Exclude,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PaginationConfiguration {
    /// `PageNumber`, required: a number, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-paginationconfiguration.html#cfn-quicksight-analysis-paginationconfiguration-pagenumber)
    #[formwork(name = "PageNumber", required, min = 0)]
    pub page_number: Prop<f64>,
    /// `PageSize`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-paginationconfiguration.html#cfn-quicksight-analysis-paginationconfiguration-pagesize)
    #[formwork(name = "PageSize", required)]
    pub page_size: Prop<f64>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PanelBorderStyle {
    /// `SOLID`
    #[formwork(name = "SOLID")]
    Solid,
    /// `DASHED`
    #[formwork(name = "DASHED")]
    Dashed,
    /// `DOTTED`
    #[formwork(name = "DOTTED")]
    Dotted,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PanelConfiguration {
    /// `BackgroundColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-panelconfiguration.html#cfn-quicksight-analysis-panelconfiguration-backgroundcolor)
    #[formwork(name = "BackgroundColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub background_color: Prop<String>,
    /// `BackgroundVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-panelconfiguration.html#cfn-quicksight-analysis-panelconfiguration-backgroundvisibility)
    #[formwork(name = "BackgroundVisibility")]
    pub background_visibility: Prop<Visibility>,
    /// `BorderColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-panelconfiguration.html#cfn-quicksight-analysis-panelconfiguration-bordercolor)
    #[formwork(name = "BorderColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub border_color: Prop<String>,
    /// `BorderStyle`: `PanelBorderStyle`. Variants: `Solid`, `Dashed`, `Dotted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-panelconfiguration.html#cfn-quicksight-analysis-panelconfiguration-borderstyle)
    #[formwork(name = "BorderStyle")]
    pub border_style: Prop<PanelBorderStyle>,
    /// `BorderThickness`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-panelconfiguration.html#cfn-quicksight-analysis-panelconfiguration-borderthickness)
    #[formwork(name = "BorderThickness")]
    pub border_thickness: Prop<String>,
    /// `BorderVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-panelconfiguration.html#cfn-quicksight-analysis-panelconfiguration-bordervisibility)
    #[formwork(name = "BorderVisibility")]
    pub border_visibility: Prop<Visibility>,
    /// `GutterSpacing`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-panelconfiguration.html#cfn-quicksight-analysis-panelconfiguration-gutterspacing)
    #[formwork(name = "GutterSpacing")]
    pub gutter_spacing: Prop<String>,
    /// `GutterVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-panelconfiguration.html#cfn-quicksight-analysis-panelconfiguration-guttervisibility)
    #[formwork(name = "GutterVisibility")]
    pub gutter_visibility: Prop<Visibility>,
    /// `Title`: `PanelTitleOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-panelconfiguration.html#cfn-quicksight-analysis-panelconfiguration-title)
    #[formwork(name = "Title")]
    pub title: Prop<PanelTitleOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PanelTitleOptions {
    /// `FontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-paneltitleoptions.html#cfn-quicksight-analysis-paneltitleoptions-fontconfiguration)
    #[formwork(name = "FontConfiguration")]
    pub font_configuration: Prop<FontConfiguration>,
    /// `HorizontalTextAlignment`: `HorizontalTextAlignment`. Variants: `Left`, `Center`, `Right`, `Auto`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-paneltitleoptions.html#cfn-quicksight-analysis-paneltitleoptions-horizontaltextalignment)
    #[formwork(name = "HorizontalTextAlignment")]
    pub horizontal_text_alignment: Prop<HorizontalTextAlignment>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-paneltitleoptions.html#cfn-quicksight-analysis-paneltitleoptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PaperOrientation {
    /// `PORTRAIT`
    #[formwork(name = "PORTRAIT")]
    Portrait,
    /// `LANDSCAPE`
    #[formwork(name = "LANDSCAPE")]
    Landscape,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PaperSize {
    /// `US_LETTER`
    #[formwork(name = "US_LETTER")]
    UsLetter,
    /// `US_LEGAL`
    #[formwork(name = "US_LEGAL")]
    UsLegal,
    /// `US_TABLOID_LEDGER`
    #[formwork(name = "US_TABLOID_LEDGER")]
    UsTabloidLedger,
    /// `A0`
    #[formwork(name = "A0")]
    A0,
    /// `A1`
    #[formwork(name = "A1")]
    A1,
    /// `A2`
    #[formwork(name = "A2")]
    A2,
    /// `A3`
    #[formwork(name = "A3")]
    A3,
    /// `A4`
    #[formwork(name = "A4")]
    A4,
    /// `A5`
    #[formwork(name = "A5")]
    A5,
    /// `JIS_B4`
    #[formwork(name = "JIS_B4")]
    JisB4,
    /// `JIS_B5`
    #[formwork(name = "JIS_B5")]
    JisB5,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterControl {
    /// `DateTimePicker`: `ParameterDateTimePickerControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametercontrol.html#cfn-quicksight-analysis-parametercontrol-datetimepicker)
    #[formwork(name = "DateTimePicker")]
    pub date_time_picker: Prop<ParameterDateTimePickerControl>,
    /// `Dropdown`: `ParameterDropDownControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametercontrol.html#cfn-quicksight-analysis-parametercontrol-dropdown)
    #[formwork(name = "Dropdown")]
    pub dropdown: Prop<ParameterDropDownControl>,
    /// `List`: `ParameterListControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametercontrol.html#cfn-quicksight-analysis-parametercontrol-list)
    #[formwork(name = "List")]
    pub list: Prop<ParameterListControl>,
    /// `Slider`: `ParameterSliderControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametercontrol.html#cfn-quicksight-analysis-parametercontrol-slider)
    #[formwork(name = "Slider")]
    pub slider: Prop<ParameterSliderControl>,
    /// `TextArea`: `ParameterTextAreaControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametercontrol.html#cfn-quicksight-analysis-parametercontrol-textarea)
    #[formwork(name = "TextArea")]
    pub text_area: Prop<ParameterTextAreaControl>,
    /// `TextField`: `ParameterTextFieldControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametercontrol.html#cfn-quicksight-analysis-parametercontrol-textfield)
    #[formwork(name = "TextField")]
    pub text_field: Prop<ParameterTextFieldControl>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterDateTimePickerControl {
    /// `DisplayOptions`: `DateTimePickerControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdatetimepickercontrol.html#cfn-quicksight-analysis-parameterdatetimepickercontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<DateTimePickerControlDisplayOptions>,
    /// `ParameterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdatetimepickercontrol.html#cfn-quicksight-analysis-parameterdatetimepickercontrol-parametercontrolid)
    #[formwork(
        name = "ParameterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub parameter_control_id: Prop<String>,
    /// `SourceParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdatetimepickercontrol.html#cfn-quicksight-analysis-parameterdatetimepickercontrol-sourceparametername)
    #[formwork(
        name = "SourceParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub source_parameter_name: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdatetimepickercontrol.html#cfn-quicksight-analysis-parameterdatetimepickercontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterDeclaration {
    /// `DateTimeParameterDeclaration`: `DateTimeParameterDeclaration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdeclaration.html#cfn-quicksight-analysis-parameterdeclaration-datetimeparameterdeclaration)
    #[formwork(name = "DateTimeParameterDeclaration")]
    pub date_time_parameter_declaration: Prop<DateTimeParameterDeclaration>,
    /// `DecimalParameterDeclaration`: `DecimalParameterDeclaration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdeclaration.html#cfn-quicksight-analysis-parameterdeclaration-decimalparameterdeclaration)
    #[formwork(name = "DecimalParameterDeclaration")]
    pub decimal_parameter_declaration: Prop<DecimalParameterDeclaration>,
    /// `IntegerParameterDeclaration`: `IntegerParameterDeclaration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdeclaration.html#cfn-quicksight-analysis-parameterdeclaration-integerparameterdeclaration)
    #[formwork(name = "IntegerParameterDeclaration")]
    pub integer_parameter_declaration: Prop<IntegerParameterDeclaration>,
    /// `StringParameterDeclaration`: `StringParameterDeclaration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdeclaration.html#cfn-quicksight-analysis-parameterdeclaration-stringparameterdeclaration)
    #[formwork(name = "StringParameterDeclaration")]
    pub string_parameter_declaration: Prop<StringParameterDeclaration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterDropDownControl {
    /// `CascadingControlConfiguration`: `CascadingControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdropdowncontrol.html#cfn-quicksight-analysis-parameterdropdowncontrol-cascadingcontrolconfiguration)
    #[formwork(name = "CascadingControlConfiguration")]
    pub cascading_control_configuration: Prop<CascadingControlConfiguration>,
    /// `CommitMode`: `CommitMode`. Variants: `Auto`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdropdowncontrol.html#cfn-quicksight-analysis-parameterdropdowncontrol-commitmode)
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `DropDownControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdropdowncontrol.html#cfn-quicksight-analysis-parameterdropdowncontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<DropDownControlDisplayOptions>,
    /// `ParameterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdropdowncontrol.html#cfn-quicksight-analysis-parameterdropdowncontrol-parametercontrolid)
    #[formwork(
        name = "ParameterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub parameter_control_id: Prop<String>,
    /// `SelectableValues`: `ParameterSelectableValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdropdowncontrol.html#cfn-quicksight-analysis-parameterdropdowncontrol-selectablevalues)
    #[formwork(name = "SelectableValues")]
    pub selectable_values: Prop<ParameterSelectableValues>,
    /// `SourceParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdropdowncontrol.html#cfn-quicksight-analysis-parameterdropdowncontrol-sourceparametername)
    #[formwork(
        name = "SourceParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub source_parameter_name: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdropdowncontrol.html#cfn-quicksight-analysis-parameterdropdowncontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
    /// `Type`: `SheetControlListType`. Variants: `MultiSelect`, `SingleSelect`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterdropdowncontrol.html#cfn-quicksight-analysis-parameterdropdowncontrol-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlListType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterListControl {
    /// `CascadingControlConfiguration`: `CascadingControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterlistcontrol.html#cfn-quicksight-analysis-parameterlistcontrol-cascadingcontrolconfiguration)
    #[formwork(name = "CascadingControlConfiguration")]
    pub cascading_control_configuration: Prop<CascadingControlConfiguration>,
    /// `DisplayOptions`: `ListControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterlistcontrol.html#cfn-quicksight-analysis-parameterlistcontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<ListControlDisplayOptions>,
    /// `ParameterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterlistcontrol.html#cfn-quicksight-analysis-parameterlistcontrol-parametercontrolid)
    #[formwork(
        name = "ParameterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub parameter_control_id: Prop<String>,
    /// `SelectableValues`: `ParameterSelectableValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterlistcontrol.html#cfn-quicksight-analysis-parameterlistcontrol-selectablevalues)
    #[formwork(name = "SelectableValues")]
    pub selectable_values: Prop<ParameterSelectableValues>,
    /// `SourceParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterlistcontrol.html#cfn-quicksight-analysis-parameterlistcontrol-sourceparametername)
    #[formwork(
        name = "SourceParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub source_parameter_name: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterlistcontrol.html#cfn-quicksight-analysis-parameterlistcontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
    /// `Type`: `SheetControlListType`. Variants: `MultiSelect`, `SingleSelect`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterlistcontrol.html#cfn-quicksight-analysis-parameterlistcontrol-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlListType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterSelectableValues {
    /// `LinkToDataSetColumn`: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterselectablevalues.html#cfn-quicksight-analysis-parameterselectablevalues-linktodatasetcolumn)
    #[formwork(name = "LinkToDataSetColumn")]
    pub link_to_data_set_column: Prop<ColumnIdentifier>,
    /// `Values`: a list, at most 50000 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterselectablevalues.html#cfn-quicksight-analysis-parameterselectablevalues-values)
    #[formwork(name = "Values", max_items = 50000)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterSliderControl {
    /// `DisplayOptions`: `SliderControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterslidercontrol.html#cfn-quicksight-analysis-parameterslidercontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<SliderControlDisplayOptions>,
    /// `MaximumValue`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterslidercontrol.html#cfn-quicksight-analysis-parameterslidercontrol-maximumvalue)
    #[formwork(name = "MaximumValue", required)]
    pub maximum_value: Prop<f64>,
    /// `MinimumValue`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterslidercontrol.html#cfn-quicksight-analysis-parameterslidercontrol-minimumvalue)
    #[formwork(name = "MinimumValue", required)]
    pub minimum_value: Prop<f64>,
    /// `ParameterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterslidercontrol.html#cfn-quicksight-analysis-parameterslidercontrol-parametercontrolid)
    #[formwork(
        name = "ParameterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub parameter_control_id: Prop<String>,
    /// `SourceParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterslidercontrol.html#cfn-quicksight-analysis-parameterslidercontrol-sourceparametername)
    #[formwork(
        name = "SourceParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub source_parameter_name: Prop<String>,
    /// `StepSize`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterslidercontrol.html#cfn-quicksight-analysis-parameterslidercontrol-stepsize)
    #[formwork(name = "StepSize", required)]
    pub step_size: Prop<f64>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameterslidercontrol.html#cfn-quicksight-analysis-parameterslidercontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterTextAreaControl {
    /// `Delimiter`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametertextareacontrol.html#cfn-quicksight-analysis-parametertextareacontrol-delimiter)
    #[formwork(name = "Delimiter", min_length = 1, max_length = 2048)]
    pub delimiter: Prop<String>,
    /// `DisplayOptions`: `TextAreaControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametertextareacontrol.html#cfn-quicksight-analysis-parametertextareacontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<TextAreaControlDisplayOptions>,
    /// `ParameterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametertextareacontrol.html#cfn-quicksight-analysis-parametertextareacontrol-parametercontrolid)
    #[formwork(
        name = "ParameterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub parameter_control_id: Prop<String>,
    /// `SourceParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametertextareacontrol.html#cfn-quicksight-analysis-parametertextareacontrol-sourceparametername)
    #[formwork(
        name = "SourceParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub source_parameter_name: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametertextareacontrol.html#cfn-quicksight-analysis-parametertextareacontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterTextFieldControl {
    /// `DisplayOptions`: `TextFieldControlDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametertextfieldcontrol.html#cfn-quicksight-analysis-parametertextfieldcontrol-displayoptions)
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<TextFieldControlDisplayOptions>,
    /// `ParameterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametertextfieldcontrol.html#cfn-quicksight-analysis-parametertextfieldcontrol-parametercontrolid)
    #[formwork(
        name = "ParameterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub parameter_control_id: Prop<String>,
    /// `SourceParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametertextfieldcontrol.html#cfn-quicksight-analysis-parametertextfieldcontrol-sourceparametername)
    #[formwork(
        name = "SourceParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub source_parameter_name: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parametertextfieldcontrol.html#cfn-quicksight-analysis-parametertextfieldcontrol-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ParameterValueType {
    /// `MULTI_VALUED`
    #[formwork(name = "MULTI_VALUED")]
    MultiValued,
    /// `SINGLE_VALUED`
    #[formwork(name = "SINGLE_VALUED")]
    SingleValued,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Parameters {
    /// `DateTimeParameters`: a list, at most 100 items; each `DateTimeParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameters.html#cfn-quicksight-analysis-parameters-datetimeparameters)
    #[formwork(name = "DateTimeParameters", max_items = 100)]
    pub date_time_parameters: Prop<Vec<DateTimeParameter>>,
    /// `DecimalParameters`: a list, at most 100 items; each `DecimalParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameters.html#cfn-quicksight-analysis-parameters-decimalparameters)
    #[formwork(name = "DecimalParameters", max_items = 100)]
    pub decimal_parameters: Prop<Vec<DecimalParameter>>,
    /// `IntegerParameters`: a list, at most 100 items; each `IntegerParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameters.html#cfn-quicksight-analysis-parameters-integerparameters)
    #[formwork(name = "IntegerParameters", max_items = 100)]
    pub integer_parameters: Prop<Vec<IntegerParameter>>,
    /// `StringParameters`: a list, at most 100 items; each `StringParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-parameters.html#cfn-quicksight-analysis-parameters-stringparameters)
    #[formwork(name = "StringParameters", max_items = 100)]
    pub string_parameters: Prop<Vec<StringParameter>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PercentVisibleRange {
    /// `From`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-percentvisiblerange.html#cfn-quicksight-analysis-percentvisiblerange-from)
    #[formwork(name = "From", min = 0, max = 100)]
    pub from: Prop<f64>,
    /// `To`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-percentvisiblerange.html#cfn-quicksight-analysis-percentvisiblerange-to)
    #[formwork(name = "To", min = 0, max = 100)]
    pub to: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PercentageDisplayFormatConfiguration {
    /// `DecimalPlacesConfiguration`: `DecimalPlacesConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-percentagedisplayformatconfiguration.html#cfn-quicksight-analysis-percentagedisplayformatconfiguration-decimalplacesconfiguration)
    #[formwork(name = "DecimalPlacesConfiguration")]
    pub decimal_places_configuration: Prop<DecimalPlacesConfiguration>,
    /// `NegativeValueConfiguration`: `NegativeValueConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-percentagedisplayformatconfiguration.html#cfn-quicksight-analysis-percentagedisplayformatconfiguration-negativevalueconfiguration)
    #[formwork(name = "NegativeValueConfiguration")]
    pub negative_value_configuration: Prop<NegativeValueConfiguration>,
    /// `NullValueFormatConfiguration`: `NullValueFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-percentagedisplayformatconfiguration.html#cfn-quicksight-analysis-percentagedisplayformatconfiguration-nullvalueformatconfiguration)
    #[formwork(name = "NullValueFormatConfiguration")]
    pub null_value_format_configuration: Prop<NullValueFormatConfiguration>,
    /// `Prefix`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-percentagedisplayformatconfiguration.html#cfn-quicksight-analysis-percentagedisplayformatconfiguration-prefix)
    #[formwork(name = "Prefix", min_length = 1, max_length = 128)]
    pub prefix: Prop<String>,
    /// `SeparatorConfiguration`: `NumericSeparatorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-percentagedisplayformatconfiguration.html#cfn-quicksight-analysis-percentagedisplayformatconfiguration-separatorconfiguration)
    #[formwork(name = "SeparatorConfiguration")]
    pub separator_configuration: Prop<NumericSeparatorConfiguration>,
    /// `Suffix`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-percentagedisplayformatconfiguration.html#cfn-quicksight-analysis-percentagedisplayformatconfiguration-suffix)
    #[formwork(name = "Suffix", min_length = 1, max_length = 128)]
    pub suffix: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PercentileAggregation {
    /// `PercentileValue`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-percentileaggregation.html#cfn-quicksight-analysis-percentileaggregation-percentilevalue)
    #[formwork(name = "PercentileValue", min = 0, max = 100)]
    pub percentile_value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PeriodOverPeriodComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-periodoverperiodcomputation.html#cfn-quicksight-analysis-periodoverperiodcomputation-computationid)
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-periodoverperiodcomputation.html#cfn-quicksight-analysis-periodoverperiodcomputation-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Time`: `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-periodoverperiodcomputation.html#cfn-quicksight-analysis-periodoverperiodcomputation-time)
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
    /// `Value`: `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-periodoverperiodcomputation.html#cfn-quicksight-analysis-periodoverperiodcomputation-value)
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PeriodToDateComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-periodtodatecomputation.html#cfn-quicksight-analysis-periodtodatecomputation-computationid)
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-periodtodatecomputation.html#cfn-quicksight-analysis-periodtodatecomputation-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `PeriodTimeGranularity`: `TimeGranularity`. Variants: `Year`, `Quarter`, `Month`, `Week`, `Day`, `Hour`, `Minute`, `Second`, `Millisecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-periodtodatecomputation.html#cfn-quicksight-analysis-periodtodatecomputation-periodtimegranularity)
    #[formwork(name = "PeriodTimeGranularity")]
    pub period_time_granularity: Prop<TimeGranularity>,
    /// `Time`: `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-periodtodatecomputation.html#cfn-quicksight-analysis-periodtodatecomputation-time)
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
    /// `Value`: `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-periodtodatecomputation.html#cfn-quicksight-analysis-periodtodatecomputation-value)
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PieChartAggregatedFieldWells {
    /// `Category`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartaggregatedfieldwells.html#cfn-quicksight-analysis-piechartaggregatedfieldwells-category)
    #[formwork(name = "Category", max_items = 200)]
    pub category: Prop<Vec<DimensionField>>,
    /// `SmallMultiples`: a list, at most 1 item; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartaggregatedfieldwells.html#cfn-quicksight-analysis-piechartaggregatedfieldwells-smallmultiples)
    #[formwork(name = "SmallMultiples", max_items = 1)]
    pub small_multiples: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartaggregatedfieldwells.html#cfn-quicksight-analysis-piechartaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PieChartConfiguration {
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartconfiguration.html#cfn-quicksight-analysis-piechartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `ContributionAnalysisDefaults`: a list, 1 to 200 items; each `ContributionAnalysisDefault`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartconfiguration.html#cfn-quicksight-analysis-piechartconfiguration-contributionanalysisdefaults)
    #[formwork(name = "ContributionAnalysisDefaults", min_items = 1, max_items = 200)]
    pub contribution_analysis_defaults: Prop<Vec<ContributionAnalysisDefault>>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartconfiguration.html#cfn-quicksight-analysis-piechartconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `DonutOptions`: `DonutOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartconfiguration.html#cfn-quicksight-analysis-piechartconfiguration-donutoptions)
    #[formwork(name = "DonutOptions")]
    pub donut_options: Prop<DonutOptions>,
    /// `FieldWells`: `PieChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartconfiguration.html#cfn-quicksight-analysis-piechartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<PieChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartconfiguration.html#cfn-quicksight-analysis-piechartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartconfiguration.html#cfn-quicksight-analysis-piechartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `SmallMultiplesOptions`: `SmallMultiplesOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartconfiguration.html#cfn-quicksight-analysis-piechartconfiguration-smallmultiplesoptions)
    #[formwork(name = "SmallMultiplesOptions")]
    pub small_multiples_options: Prop<SmallMultiplesOptions>,
    /// `SortConfiguration`: `PieChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartconfiguration.html#cfn-quicksight-analysis-piechartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<PieChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartconfiguration.html#cfn-quicksight-analysis-piechartconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `ValueLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartconfiguration.html#cfn-quicksight-analysis-piechartconfiguration-valuelabeloptions)
    #[formwork(name = "ValueLabelOptions")]
    pub value_label_options: Prop<ChartAxisLabelOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartconfiguration.html#cfn-quicksight-analysis-piechartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PieChartFieldWells {
    /// `PieChartAggregatedFieldWells`: `PieChartAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartfieldwells.html#cfn-quicksight-analysis-piechartfieldwells-piechartaggregatedfieldwells)
    #[formwork(name = "PieChartAggregatedFieldWells")]
    pub pie_chart_aggregated_field_wells: Prop<PieChartAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PieChartSortConfiguration {
    /// `CategoryItemsLimit`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartsortconfiguration.html#cfn-quicksight-analysis-piechartsortconfiguration-categoryitemslimit)
    #[formwork(name = "CategoryItemsLimit")]
    pub category_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartsortconfiguration.html#cfn-quicksight-analysis-piechartsortconfiguration-categorysort)
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
    /// `SmallMultiplesLimitConfiguration`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartsortconfiguration.html#cfn-quicksight-analysis-piechartsortconfiguration-smallmultipleslimitconfiguration)
    #[formwork(name = "SmallMultiplesLimitConfiguration")]
    pub small_multiples_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `SmallMultiplesSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartsortconfiguration.html#cfn-quicksight-analysis-piechartsortconfiguration-smallmultiplessort)
    #[formwork(name = "SmallMultiplesSort", max_items = 100)]
    pub small_multiples_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PieChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartvisual.html#cfn-quicksight-analysis-piechartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `PieChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartvisual.html#cfn-quicksight-analysis-piechartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<PieChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartvisual.html#cfn-quicksight-analysis-piechartvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartvisual.html#cfn-quicksight-analysis-piechartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartvisual.html#cfn-quicksight-analysis-piechartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartvisual.html#cfn-quicksight-analysis-piechartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-piechartvisual.html#cfn-quicksight-analysis-piechartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotFieldSortOptions {
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivotfieldsortoptions.html#cfn-quicksight-analysis-pivotfieldsortoptions-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `SortBy`, required: `PivotTableSortBy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivotfieldsortoptions.html#cfn-quicksight-analysis-pivotfieldsortoptions-sortby)
    #[formwork(name = "SortBy", required)]
    pub sort_by: Prop<PivotTableSortBy>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableAggregatedFieldWells {
    /// `Columns`: a list, at most 40 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableaggregatedfieldwells.html#cfn-quicksight-analysis-pivottableaggregatedfieldwells-columns)
    #[formwork(name = "Columns", max_items = 40)]
    pub columns: Prop<Vec<DimensionField>>,
    /// `Rows`: a list, at most 40 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableaggregatedfieldwells.html#cfn-quicksight-analysis-pivottableaggregatedfieldwells-rows)
    #[formwork(name = "Rows", max_items = 40)]
    pub rows: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 40 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableaggregatedfieldwells.html#cfn-quicksight-analysis-pivottableaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 40)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableCellConditionalFormatting {
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablecellconditionalformatting.html#cfn-quicksight-analysis-pivottablecellconditionalformatting-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Scope`: `PivotTableConditionalFormattingScope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablecellconditionalformatting.html#cfn-quicksight-analysis-pivottablecellconditionalformatting-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<PivotTableConditionalFormattingScope>,
    /// `Scopes`: a list, at most 3 items; each `PivotTableConditionalFormattingScope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablecellconditionalformatting.html#cfn-quicksight-analysis-pivottablecellconditionalformatting-scopes)
    #[formwork(name = "Scopes", max_items = 3)]
    pub scopes: Prop<Vec<PivotTableConditionalFormattingScope>>,
    /// `TextFormat`: `TextConditionalFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablecellconditionalformatting.html#cfn-quicksight-analysis-pivottablecellconditionalformatting-textformat)
    #[formwork(name = "TextFormat")]
    pub text_format: Prop<TextConditionalFormat>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableConditionalFormatting {
    /// `ConditionalFormattingOptions`: a list, at most 500 items; each `PivotTableConditionalFormattingOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableconditionalformatting.html#cfn-quicksight-analysis-pivottableconditionalformatting-conditionalformattingoptions)
    #[formwork(name = "ConditionalFormattingOptions", max_items = 500)]
    pub conditional_formatting_options: Prop<Vec<PivotTableConditionalFormattingOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableConditionalFormattingOption {
    /// `Cell`: `PivotTableCellConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableconditionalformattingoption.html#cfn-quicksight-analysis-pivottableconditionalformattingoption-cell)
    #[formwork(name = "Cell")]
    pub cell: Prop<PivotTableCellConditionalFormatting>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableConditionalFormattingScope {
    /// `Role`: `PivotTableConditionalFormattingScopeRole`. Variants: `Field`, `FieldTotal`, `GrandTotal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableconditionalformattingscope.html#cfn-quicksight-analysis-pivottableconditionalformattingscope-role)
    #[formwork(name = "Role")]
    pub role: Prop<PivotTableConditionalFormattingScopeRole>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PivotTableConditionalFormattingScopeRole {
    /// `FIELD`
    #[formwork(name = "FIELD")]
    Field,
    /// `FIELD_TOTAL`
    #[formwork(name = "FIELD_TOTAL")]
    FieldTotal,
    /// `GRAND_TOTAL`
    #[formwork(name = "GRAND_TOTAL")]
    GrandTotal,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableConfiguration {
    /// `FieldOptions`: `PivotTableFieldOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableconfiguration.html#cfn-quicksight-analysis-pivottableconfiguration-fieldoptions)
    #[formwork(name = "FieldOptions")]
    pub field_options: Prop<PivotTableFieldOptions>,
    /// `FieldWells`: `PivotTableFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableconfiguration.html#cfn-quicksight-analysis-pivottableconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<PivotTableFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableconfiguration.html#cfn-quicksight-analysis-pivottableconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `PaginatedReportOptions`: `PivotTablePaginatedReportOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableconfiguration.html#cfn-quicksight-analysis-pivottableconfiguration-paginatedreportoptions)
    #[formwork(name = "PaginatedReportOptions")]
    pub paginated_report_options: Prop<PivotTablePaginatedReportOptions>,
    /// `SortConfiguration`: `PivotTableSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableconfiguration.html#cfn-quicksight-analysis-pivottableconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<PivotTableSortConfiguration>,
    /// `TableOptions`: `PivotTableOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableconfiguration.html#cfn-quicksight-analysis-pivottableconfiguration-tableoptions)
    #[formwork(name = "TableOptions")]
    pub table_options: Prop<PivotTableOptions>,
    /// `TotalOptions`: `PivotTableTotalOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableconfiguration.html#cfn-quicksight-analysis-pivottableconfiguration-totaloptions)
    #[formwork(name = "TotalOptions")]
    pub total_options: Prop<PivotTableTotalOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableDataPathOption {
    /// `DataPathList`, required: a list, at most 20 items; each `DataPathValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottabledatapathoption.html#cfn-quicksight-analysis-pivottabledatapathoption-datapathlist)
    #[formwork(name = "DataPathList", required, max_items = 20)]
    pub data_path_list: Prop<Vec<DataPathValue>>,
    /// `Width`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottabledatapathoption.html#cfn-quicksight-analysis-pivottabledatapathoption-width)
    #[formwork(name = "Width")]
    pub width: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PivotTableDataPathType {
    /// `HIERARCHY_ROWS_LAYOUT_COLUMN`
    #[formwork(name = "HIERARCHY_ROWS_LAYOUT_COLUMN")]
    HierarchyRowsLayoutColumn,
    /// `MULTIPLE_ROW_METRICS_COLUMN`
    #[formwork(name = "MULTIPLE_ROW_METRICS_COLUMN")]
    MultipleRowMetricsColumn,
    /// `EMPTY_COLUMN_HEADER`
    #[formwork(name = "EMPTY_COLUMN_HEADER")]
    EmptyColumnHeader,
    /// `COUNT_METRIC_COLUMN`
    #[formwork(name = "COUNT_METRIC_COLUMN")]
    CountMetricColumn,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PivotTableFieldCollapseState {
    /// `COLLAPSED`
    #[formwork(name = "COLLAPSED")]
    Collapsed,
    /// `EXPANDED`
    #[formwork(name = "EXPANDED")]
    Expanded,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableFieldCollapseStateOption {
    /// `State`: `PivotTableFieldCollapseState`. Variants: `Collapsed`, `Expanded`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablefieldcollapsestateoption.html#cfn-quicksight-analysis-pivottablefieldcollapsestateoption-state)
    #[formwork(name = "State")]
    pub state: Prop<PivotTableFieldCollapseState>,
    /// `Target`, required: `PivotTableFieldCollapseStateTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablefieldcollapsestateoption.html#cfn-quicksight-analysis-pivottablefieldcollapsestateoption-target)
    #[formwork(name = "Target", required)]
    pub target: Prop<PivotTableFieldCollapseStateTarget>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableFieldCollapseStateTarget {
    /// `FieldDataPathValues`: a list, at most 20 items; each `DataPathValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablefieldcollapsestatetarget.html#cfn-quicksight-analysis-pivottablefieldcollapsestatetarget-fielddatapathvalues)
    #[formwork(name = "FieldDataPathValues", max_items = 20)]
    pub field_data_path_values: Prop<Vec<DataPathValue>>,
    /// `FieldId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablefieldcollapsestatetarget.html#cfn-quicksight-analysis-pivottablefieldcollapsestatetarget-fieldid)
    #[formwork(name = "FieldId")]
    pub field_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableFieldOption {
    /// `CustomLabel`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablefieldoption.html#cfn-quicksight-analysis-pivottablefieldoption-customlabel)
    #[formwork(name = "CustomLabel", min_length = 1, max_length = 2048)]
    pub custom_label: Prop<String>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablefieldoption.html#cfn-quicksight-analysis-pivottablefieldoption-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablefieldoption.html#cfn-quicksight-analysis-pivottablefieldoption-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableFieldOptions {
    /// `CollapseStateOptions`: a list; each `PivotTableFieldCollapseStateOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablefieldoptions.html#cfn-quicksight-analysis-pivottablefieldoptions-collapsestateoptions)
    #[formwork(name = "CollapseStateOptions")]
    pub collapse_state_options: Prop<Vec<PivotTableFieldCollapseStateOption>>,
    /// `DataPathOptions`: a list, at most 100 items; each `PivotTableDataPathOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablefieldoptions.html#cfn-quicksight-analysis-pivottablefieldoptions-datapathoptions)
    #[formwork(name = "DataPathOptions", max_items = 100)]
    pub data_path_options: Prop<Vec<PivotTableDataPathOption>>,
    /// `SelectedFieldOptions`: a list, at most 100 items; each `PivotTableFieldOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablefieldoptions.html#cfn-quicksight-analysis-pivottablefieldoptions-selectedfieldoptions)
    #[formwork(name = "SelectedFieldOptions", max_items = 100)]
    pub selected_field_options: Prop<Vec<PivotTableFieldOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableFieldSubtotalOptions {
    /// `FieldId`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablefieldsubtotaloptions.html#cfn-quicksight-analysis-pivottablefieldsubtotaloptions-fieldid)
    #[formwork(name = "FieldId", min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableFieldWells {
    /// `PivotTableAggregatedFieldWells`: `PivotTableAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablefieldwells.html#cfn-quicksight-analysis-pivottablefieldwells-pivottableaggregatedfieldwells)
    #[formwork(name = "PivotTableAggregatedFieldWells")]
    pub pivot_table_aggregated_field_wells: Prop<PivotTableAggregatedFieldWells>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PivotTableMetricPlacement {
    /// `ROW`
    #[formwork(name = "ROW")]
    Row,
    /// `COLUMN`
    #[formwork(name = "COLUMN")]
    Column,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableOptions {
    /// `CellStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-cellstyle)
    #[formwork(name = "CellStyle")]
    pub cell_style: Prop<TableCellStyle>,
    /// `CollapsedRowDimensionsVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-collapsedrowdimensionsvisibility)
    #[formwork(name = "CollapsedRowDimensionsVisibility")]
    pub collapsed_row_dimensions_visibility: Prop<Visibility>,
    /// `ColumnHeaderStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-columnheaderstyle)
    #[formwork(name = "ColumnHeaderStyle")]
    pub column_header_style: Prop<TableCellStyle>,
    /// `ColumnNamesVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-columnnamesvisibility)
    #[formwork(name = "ColumnNamesVisibility")]
    pub column_names_visibility: Prop<Visibility>,
    /// `DefaultCellWidth`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-defaultcellwidth)
    #[formwork(name = "DefaultCellWidth")]
    pub default_cell_width: Prop<String>,
    /// `MetricPlacement`: `PivotTableMetricPlacement`. Variants: `Row`, `Column`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-metricplacement)
    #[formwork(name = "MetricPlacement")]
    pub metric_placement: Prop<PivotTableMetricPlacement>,
    /// `RowAlternateColorOptions`: `RowAlternateColorOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-rowalternatecoloroptions)
    #[formwork(name = "RowAlternateColorOptions")]
    pub row_alternate_color_options: Prop<RowAlternateColorOptions>,
    /// `RowFieldNamesStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-rowfieldnamesstyle)
    #[formwork(name = "RowFieldNamesStyle")]
    pub row_field_names_style: Prop<TableCellStyle>,
    /// `RowHeaderStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-rowheaderstyle)
    #[formwork(name = "RowHeaderStyle")]
    pub row_header_style: Prop<TableCellStyle>,
    /// `RowsLabelOptions`: `PivotTableRowsLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-rowslabeloptions)
    #[formwork(name = "RowsLabelOptions")]
    pub rows_label_options: Prop<PivotTableRowsLabelOptions>,
    /// `RowsLayout`: `PivotTableRowsLayout`. Variants: `Tabular`, `Hierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-rowslayout)
    #[formwork(name = "RowsLayout")]
    pub rows_layout: Prop<PivotTableRowsLayout>,
    /// `SingleMetricVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-singlemetricvisibility)
    #[formwork(name = "SingleMetricVisibility")]
    pub single_metric_visibility: Prop<Visibility>,
    /// `ToggleButtonsVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottableoptions.html#cfn-quicksight-analysis-pivottableoptions-togglebuttonsvisibility)
    #[formwork(name = "ToggleButtonsVisibility")]
    pub toggle_buttons_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTablePaginatedReportOptions {
    /// `OverflowColumnHeaderVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablepaginatedreportoptions.html#cfn-quicksight-analysis-pivottablepaginatedreportoptions-overflowcolumnheadervisibility)
    #[formwork(name = "OverflowColumnHeaderVisibility")]
    pub overflow_column_header_visibility: Prop<Visibility>,
    /// `VerticalOverflowVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablepaginatedreportoptions.html#cfn-quicksight-analysis-pivottablepaginatedreportoptions-verticaloverflowvisibility)
    #[formwork(name = "VerticalOverflowVisibility")]
    pub vertical_overflow_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableRowsLabelOptions {
    /// `CustomLabel`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablerowslabeloptions.html#cfn-quicksight-analysis-pivottablerowslabeloptions-customlabel)
    #[formwork(name = "CustomLabel", min_length = 1, max_length = 1024)]
    pub custom_label: Prop<String>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablerowslabeloptions.html#cfn-quicksight-analysis-pivottablerowslabeloptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PivotTableRowsLayout {
    /// `TABULAR`
    #[formwork(name = "TABULAR")]
    Tabular,
    /// `HIERARCHY`
    #[formwork(name = "HIERARCHY")]
    Hierarchy,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableSortBy {
    /// `Column`: `ColumnSort`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablesortby.html#cfn-quicksight-analysis-pivottablesortby-column)
    #[formwork(name = "Column")]
    pub column: Prop<ColumnSort>,
    /// `DataPath`: `DataPathSort`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablesortby.html#cfn-quicksight-analysis-pivottablesortby-datapath)
    #[formwork(name = "DataPath")]
    pub data_path: Prop<DataPathSort>,
    /// `Field`: `FieldSort`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablesortby.html#cfn-quicksight-analysis-pivottablesortby-field)
    #[formwork(name = "Field")]
    pub field: Prop<FieldSort>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableSortConfiguration {
    /// `FieldSortOptions`: a list, at most 200 items; each `PivotFieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablesortconfiguration.html#cfn-quicksight-analysis-pivottablesortconfiguration-fieldsortoptions)
    #[formwork(name = "FieldSortOptions", max_items = 200)]
    pub field_sort_options: Prop<Vec<PivotFieldSortOptions>>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PivotTableSubtotalLevel {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
    /// `LAST`
    #[formwork(name = "LAST")]
    Last,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableTotalOptions {
    /// `ColumnSubtotalOptions`: `SubtotalOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottabletotaloptions.html#cfn-quicksight-analysis-pivottabletotaloptions-columnsubtotaloptions)
    #[formwork(name = "ColumnSubtotalOptions")]
    pub column_subtotal_options: Prop<SubtotalOptions>,
    /// `ColumnTotalOptions`: `PivotTotalOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottabletotaloptions.html#cfn-quicksight-analysis-pivottabletotaloptions-columntotaloptions)
    #[formwork(name = "ColumnTotalOptions")]
    pub column_total_options: Prop<PivotTotalOptions>,
    /// `RowSubtotalOptions`: `SubtotalOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottabletotaloptions.html#cfn-quicksight-analysis-pivottabletotaloptions-rowsubtotaloptions)
    #[formwork(name = "RowSubtotalOptions")]
    pub row_subtotal_options: Prop<SubtotalOptions>,
    /// `RowTotalOptions`: `PivotTotalOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottabletotaloptions.html#cfn-quicksight-analysis-pivottabletotaloptions-rowtotaloptions)
    #[formwork(name = "RowTotalOptions")]
    pub row_total_options: Prop<PivotTotalOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablevisual.html#cfn-quicksight-analysis-pivottablevisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `PivotTableConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablevisual.html#cfn-quicksight-analysis-pivottablevisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<PivotTableConfiguration>,
    /// `ConditionalFormatting`: `PivotTableConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablevisual.html#cfn-quicksight-analysis-pivottablevisual-conditionalformatting)
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<PivotTableConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablevisual.html#cfn-quicksight-analysis-pivottablevisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablevisual.html#cfn-quicksight-analysis-pivottablevisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablevisual.html#cfn-quicksight-analysis-pivottablevisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottablevisual.html#cfn-quicksight-analysis-pivottablevisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTotalOptions {
    /// `CustomLabel`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottotaloptions.html#cfn-quicksight-analysis-pivottotaloptions-customlabel)
    #[formwork(name = "CustomLabel")]
    pub custom_label: Prop<String>,
    /// `MetricHeaderCellStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottotaloptions.html#cfn-quicksight-analysis-pivottotaloptions-metricheadercellstyle)
    #[formwork(name = "MetricHeaderCellStyle")]
    pub metric_header_cell_style: Prop<TableCellStyle>,
    /// `Placement`: `TableTotalsPlacement`. Variants: `Start`, `End`, `Auto`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottotaloptions.html#cfn-quicksight-analysis-pivottotaloptions-placement)
    #[formwork(name = "Placement")]
    pub placement: Prop<TableTotalsPlacement>,
    /// `ScrollStatus`: `TableTotalsScrollStatus`. Variants: `Pinned`, `Scrolled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottotaloptions.html#cfn-quicksight-analysis-pivottotaloptions-scrollstatus)
    #[formwork(name = "ScrollStatus")]
    pub scroll_status: Prop<TableTotalsScrollStatus>,
    /// `TotalAggregationOptions`: a list, at most 200 items; each `TotalAggregationOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottotaloptions.html#cfn-quicksight-analysis-pivottotaloptions-totalaggregationoptions)
    #[formwork(name = "TotalAggregationOptions", max_items = 200)]
    pub total_aggregation_options: Prop<Vec<TotalAggregationOption>>,
    /// `TotalCellStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottotaloptions.html#cfn-quicksight-analysis-pivottotaloptions-totalcellstyle)
    #[formwork(name = "TotalCellStyle")]
    pub total_cell_style: Prop<TableCellStyle>,
    /// `TotalsVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottotaloptions.html#cfn-quicksight-analysis-pivottotaloptions-totalsvisibility)
    #[formwork(name = "TotalsVisibility")]
    pub totals_visibility: Prop<Visibility>,
    /// `ValueCellStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pivottotaloptions.html#cfn-quicksight-analysis-pivottotaloptions-valuecellstyle)
    #[formwork(name = "ValueCellStyle")]
    pub value_cell_style: Prop<TableCellStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisual {
    /// `ChartConfiguration`: `PluginVisualConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisual.html#cfn-quicksight-analysis-pluginvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<PluginVisualConfiguration>,
    /// `PluginArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisual.html#cfn-quicksight-analysis-pluginvisual-pluginarn)
    #[formwork(name = "PluginArn", required)]
    pub plugin_arn: Prop<AnyArn>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisual.html#cfn-quicksight-analysis-pluginvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisual.html#cfn-quicksight-analysis-pluginvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisual.html#cfn-quicksight-analysis-pluginvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisual.html#cfn-quicksight-analysis-pluginvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PluginVisualAxisName {
    /// `GROUP_BY`
    #[formwork(name = "GROUP_BY")]
    GroupBy,
    /// `VALUE`
    #[formwork(name = "VALUE")]
    Value,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualConfiguration {
    /// `FieldWells`: a list, at most 10 items; each `PluginVisualFieldWell`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualconfiguration.html#cfn-quicksight-analysis-pluginvisualconfiguration-fieldwells)
    #[formwork(name = "FieldWells", max_items = 10)]
    pub field_wells: Prop<Vec<PluginVisualFieldWell>>,
    /// `SortConfiguration`: `PluginVisualSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualconfiguration.html#cfn-quicksight-analysis-pluginvisualconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<PluginVisualSortConfiguration>,
    /// `VisualOptions`: `PluginVisualOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualconfiguration.html#cfn-quicksight-analysis-pluginvisualconfiguration-visualoptions)
    #[formwork(name = "VisualOptions")]
    pub visual_options: Prop<PluginVisualOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualFieldWell {
    /// `AxisName`: `PluginVisualAxisName`. Variants: `GroupBy`, `Value`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualfieldwell.html#cfn-quicksight-analysis-pluginvisualfieldwell-axisname)
    #[formwork(name = "AxisName")]
    pub axis_name: Prop<PluginVisualAxisName>,
    /// `Dimensions`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualfieldwell.html#cfn-quicksight-analysis-pluginvisualfieldwell-dimensions)
    #[formwork(name = "Dimensions", max_items = 200)]
    pub dimensions: Prop<Vec<DimensionField>>,
    /// `Measures`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualfieldwell.html#cfn-quicksight-analysis-pluginvisualfieldwell-measures)
    #[formwork(name = "Measures", max_items = 200)]
    pub measures: Prop<Vec<MeasureField>>,
    /// `Unaggregated`: a list, at most 200 items; each `UnaggregatedField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualfieldwell.html#cfn-quicksight-analysis-pluginvisualfieldwell-unaggregated)
    #[formwork(name = "Unaggregated", max_items = 200)]
    pub unaggregated: Prop<Vec<UnaggregatedField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualItemsLimitConfiguration {
    /// `ItemsLimit`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualitemslimitconfiguration.html#cfn-quicksight-analysis-pluginvisualitemslimitconfiguration-itemslimit)
    #[formwork(name = "ItemsLimit")]
    pub items_limit: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualOptions {
    /// `VisualProperties`: a list; each `PluginVisualProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualoptions.html#cfn-quicksight-analysis-pluginvisualoptions-visualproperties)
    #[formwork(name = "VisualProperties")]
    pub visual_properties: Prop<Vec<PluginVisualProperty>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualProperty {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualproperty.html#cfn-quicksight-analysis-pluginvisualproperty-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualproperty.html#cfn-quicksight-analysis-pluginvisualproperty-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualSortConfiguration {
    /// `PluginVisualTableQuerySort`: `PluginVisualTableQuerySort`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualsortconfiguration.html#cfn-quicksight-analysis-pluginvisualsortconfiguration-pluginvisualtablequerysort)
    #[formwork(name = "PluginVisualTableQuerySort")]
    pub plugin_visual_table_query_sort: Prop<PluginVisualTableQuerySort>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualTableQuerySort {
    /// `ItemsLimitConfiguration`: `PluginVisualItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualtablequerysort.html#cfn-quicksight-analysis-pluginvisualtablequerysort-itemslimitconfiguration)
    #[formwork(name = "ItemsLimitConfiguration")]
    pub items_limit_configuration: Prop<PluginVisualItemsLimitConfiguration>,
    /// `RowSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-pluginvisualtablequerysort.html#cfn-quicksight-analysis-pluginvisualtablequerysort-rowsort)
    #[formwork(name = "RowSort", max_items = 100)]
    pub row_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PredefinedHierarchy {
    /// `Columns`, required: a list, 1 to 10 items; each `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-predefinedhierarchy.html#cfn-quicksight-analysis-predefinedhierarchy-columns)
    #[formwork(name = "Columns", required, min_items = 1, max_items = 10)]
    pub columns: Prop<Vec<ColumnIdentifier>>,
    /// `DrillDownFilters`: a list, at most 10 items; each `DrillDownFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-predefinedhierarchy.html#cfn-quicksight-analysis-predefinedhierarchy-drilldownfilters)
    #[formwork(name = "DrillDownFilters", max_items = 10)]
    pub drill_down_filters: Prop<Vec<DrillDownFilter>>,
    /// `HierarchyId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-predefinedhierarchy.html#cfn-quicksight-analysis-predefinedhierarchy-hierarchyid)
    #[formwork(name = "HierarchyId", required, min_length = 1, max_length = 512)]
    pub hierarchy_id: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrimaryValueDisplayType {
    /// `HIDDEN`
    #[formwork(name = "HIDDEN")]
    Hidden,
    /// `COMPARISON`
    #[formwork(name = "COMPARISON")]
    Comparison,
    /// `ACTUAL`
    #[formwork(name = "ACTUAL")]
    Actual,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ProgressBarOptions {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-progressbaroptions.html#cfn-quicksight-analysis-progressbaroptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum QueryExecutionMode {
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
    /// `MANUAL`
    #[formwork(name = "MANUAL")]
    Manual,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryExecutionOptions {
    /// `QueryExecutionMode`: `QueryExecutionMode`. Variants: `Auto`, `Manual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-queryexecutionoptions.html#cfn-quicksight-analysis-queryexecutionoptions-queryexecutionmode)
    #[formwork(name = "QueryExecutionMode")]
    pub query_execution_mode: Prop<QueryExecutionMode>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartAggregatedFieldWells {
    /// `Category`: a list, at most 1 item; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartaggregatedfieldwells.html#cfn-quicksight-analysis-radarchartaggregatedfieldwells-category)
    #[formwork(name = "Category", max_items = 1)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Color`: a list, at most 1 item; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartaggregatedfieldwells.html#cfn-quicksight-analysis-radarchartaggregatedfieldwells-color)
    #[formwork(name = "Color", max_items = 1)]
    pub color: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 20 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartaggregatedfieldwells.html#cfn-quicksight-analysis-radarchartaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 20)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartAreaStyleSettings {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartareastylesettings.html#cfn-quicksight-analysis-radarchartareastylesettings-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RadarChartAxesRangeScale {
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
    /// `INDEPENDENT`
    #[formwork(name = "INDEPENDENT")]
    Independent,
    /// `SHARED`
    #[formwork(name = "SHARED")]
    Shared,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartConfiguration {
    /// `AlternateBandColorsVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-alternatebandcolorsvisibility)
    #[formwork(name = "AlternateBandColorsVisibility")]
    pub alternate_band_colors_visibility: Prop<Visibility>,
    /// `AlternateBandEvenColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-alternatebandevencolor)
    #[formwork(name = "AlternateBandEvenColor", pattern = "^#[A-F0-9]{6}$")]
    pub alternate_band_even_color: Prop<String>,
    /// `AlternateBandOddColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-alternatebandoddcolor)
    #[formwork(name = "AlternateBandOddColor", pattern = "^#[A-F0-9]{6}$")]
    pub alternate_band_odd_color: Prop<String>,
    /// `AxesRangeScale`: `RadarChartAxesRangeScale`. Variants: `Auto`, `Independent`, `Shared`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-axesrangescale)
    #[formwork(name = "AxesRangeScale")]
    pub axes_range_scale: Prop<RadarChartAxesRangeScale>,
    /// `BaseSeriesSettings`: `RadarChartSeriesSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-baseseriessettings)
    #[formwork(name = "BaseSeriesSettings")]
    pub base_series_settings: Prop<RadarChartSeriesSettings>,
    /// `CategoryAxis`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-categoryaxis)
    #[formwork(name = "CategoryAxis")]
    pub category_axis: Prop<AxisDisplayOptions>,
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorAxis`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-coloraxis)
    #[formwork(name = "ColorAxis")]
    pub color_axis: Prop<AxisDisplayOptions>,
    /// `ColorLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-colorlabeloptions)
    #[formwork(name = "ColorLabelOptions")]
    pub color_label_options: Prop<ChartAxisLabelOptions>,
    /// `FieldWells`: `RadarChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<RadarChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `Shape`: `RadarChartShape`. Variants: `Circle`, `Polygon`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-shape)
    #[formwork(name = "Shape")]
    pub shape: Prop<RadarChartShape>,
    /// `SortConfiguration`: `RadarChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<RadarChartSortConfiguration>,
    /// `StartAngle`: a number, -360 to 360. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-startangle)
    #[formwork(name = "StartAngle", min = -360, max = 360)]
    pub start_angle: Prop<f64>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartconfiguration.html#cfn-quicksight-analysis-radarchartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartFieldWells {
    /// `RadarChartAggregatedFieldWells`: `RadarChartAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartfieldwells.html#cfn-quicksight-analysis-radarchartfieldwells-radarchartaggregatedfieldwells)
    #[formwork(name = "RadarChartAggregatedFieldWells")]
    pub radar_chart_aggregated_field_wells: Prop<RadarChartAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartSeriesSettings {
    /// `AreaStyleSettings`: `RadarChartAreaStyleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartseriessettings.html#cfn-quicksight-analysis-radarchartseriessettings-areastylesettings)
    #[formwork(name = "AreaStyleSettings")]
    pub area_style_settings: Prop<RadarChartAreaStyleSettings>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RadarChartShape {
    /// `CIRCLE`
    #[formwork(name = "CIRCLE")]
    Circle,
    /// `POLYGON`
    #[formwork(name = "POLYGON")]
    Polygon,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartSortConfiguration {
    /// `CategoryItemsLimit`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartsortconfiguration.html#cfn-quicksight-analysis-radarchartsortconfiguration-categoryitemslimit)
    #[formwork(name = "CategoryItemsLimit")]
    pub category_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartsortconfiguration.html#cfn-quicksight-analysis-radarchartsortconfiguration-categorysort)
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
    /// `ColorItemsLimit`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartsortconfiguration.html#cfn-quicksight-analysis-radarchartsortconfiguration-coloritemslimit)
    #[formwork(name = "ColorItemsLimit")]
    pub color_items_limit: Prop<ItemsLimitConfiguration>,
    /// `ColorSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartsortconfiguration.html#cfn-quicksight-analysis-radarchartsortconfiguration-colorsort)
    #[formwork(name = "ColorSort", max_items = 100)]
    pub color_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartvisual.html#cfn-quicksight-analysis-radarchartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `RadarChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartvisual.html#cfn-quicksight-analysis-radarchartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<RadarChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartvisual.html#cfn-quicksight-analysis-radarchartvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartvisual.html#cfn-quicksight-analysis-radarchartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartvisual.html#cfn-quicksight-analysis-radarchartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartvisual.html#cfn-quicksight-analysis-radarchartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-radarchartvisual.html#cfn-quicksight-analysis-radarchartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RangeEndsLabelType {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-rangeendslabeltype.html#cfn-quicksight-analysis-rangeendslabeltype-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLine {
    /// `DataConfiguration`, required: `ReferenceLineDataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referenceline.html#cfn-quicksight-analysis-referenceline-dataconfiguration)
    #[formwork(name = "DataConfiguration", required)]
    pub data_configuration: Prop<ReferenceLineDataConfiguration>,
    /// `LabelConfiguration`: `ReferenceLineLabelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referenceline.html#cfn-quicksight-analysis-referenceline-labelconfiguration)
    #[formwork(name = "LabelConfiguration")]
    pub label_configuration: Prop<ReferenceLineLabelConfiguration>,
    /// `Status`: `WidgetStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referenceline.html#cfn-quicksight-analysis-referenceline-status)
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
    /// `StyleConfiguration`: `ReferenceLineStyleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referenceline.html#cfn-quicksight-analysis-referenceline-styleconfiguration)
    #[formwork(name = "StyleConfiguration")]
    pub style_configuration: Prop<ReferenceLineStyleConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineCustomLabelConfiguration {
    /// `CustomLabel`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinecustomlabelconfiguration.html#cfn-quicksight-analysis-referencelinecustomlabelconfiguration-customlabel)
    #[formwork(name = "CustomLabel", required, pattern = r"\S")]
    pub custom_label: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineDataConfiguration {
    /// `AxisBinding`: `AxisBinding`. Variants: `PrimaryYaxis`, `SecondaryYaxis`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinedataconfiguration.html#cfn-quicksight-analysis-referencelinedataconfiguration-axisbinding)
    #[formwork(name = "AxisBinding")]
    pub axis_binding: Prop<AxisBinding>,
    /// `DynamicConfiguration`: `ReferenceLineDynamicDataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinedataconfiguration.html#cfn-quicksight-analysis-referencelinedataconfiguration-dynamicconfiguration)
    #[formwork(name = "DynamicConfiguration")]
    pub dynamic_configuration: Prop<ReferenceLineDynamicDataConfiguration>,
    /// `SeriesType`: `ReferenceLineSeriesType`. Variants: `Bar`, `Line`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinedataconfiguration.html#cfn-quicksight-analysis-referencelinedataconfiguration-seriestype)
    #[formwork(name = "SeriesType")]
    pub series_type: Prop<ReferenceLineSeriesType>,
    /// `StaticConfiguration`: `ReferenceLineStaticDataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinedataconfiguration.html#cfn-quicksight-analysis-referencelinedataconfiguration-staticconfiguration)
    #[formwork(name = "StaticConfiguration")]
    pub static_configuration: Prop<ReferenceLineStaticDataConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineDynamicDataConfiguration {
    /// `Calculation`, required: `NumericalAggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinedynamicdataconfiguration.html#cfn-quicksight-analysis-referencelinedynamicdataconfiguration-calculation)
    #[formwork(name = "Calculation", required)]
    pub calculation: Prop<NumericalAggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinedynamicdataconfiguration.html#cfn-quicksight-analysis-referencelinedynamicdataconfiguration-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `MeasureAggregationFunction`: `AggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinedynamicdataconfiguration.html#cfn-quicksight-analysis-referencelinedynamicdataconfiguration-measureaggregationfunction)
    #[formwork(name = "MeasureAggregationFunction")]
    pub measure_aggregation_function: Prop<AggregationFunction>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineLabelConfiguration {
    /// `CustomLabelConfiguration`: `ReferenceLineCustomLabelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinelabelconfiguration.html#cfn-quicksight-analysis-referencelinelabelconfiguration-customlabelconfiguration)
    #[formwork(name = "CustomLabelConfiguration")]
    pub custom_label_configuration: Prop<ReferenceLineCustomLabelConfiguration>,
    /// `FontColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinelabelconfiguration.html#cfn-quicksight-analysis-referencelinelabelconfiguration-fontcolor)
    #[formwork(name = "FontColor", pattern = "^#[A-F0-9]{6}$")]
    pub font_color: Prop<String>,
    /// `FontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinelabelconfiguration.html#cfn-quicksight-analysis-referencelinelabelconfiguration-fontconfiguration)
    #[formwork(name = "FontConfiguration")]
    pub font_configuration: Prop<FontConfiguration>,
    /// `HorizontalPosition`: `ReferenceLineLabelHorizontalPosition`. Variants: `Left`, `Center`, `Right`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinelabelconfiguration.html#cfn-quicksight-analysis-referencelinelabelconfiguration-horizontalposition)
    #[formwork(name = "HorizontalPosition")]
    pub horizontal_position: Prop<ReferenceLineLabelHorizontalPosition>,
    /// `ValueLabelConfiguration`: `ReferenceLineValueLabelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinelabelconfiguration.html#cfn-quicksight-analysis-referencelinelabelconfiguration-valuelabelconfiguration)
    #[formwork(name = "ValueLabelConfiguration")]
    pub value_label_configuration: Prop<ReferenceLineValueLabelConfiguration>,
    /// `VerticalPosition`: `ReferenceLineLabelVerticalPosition`. Variants: `Above`, `Below`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinelabelconfiguration.html#cfn-quicksight-analysis-referencelinelabelconfiguration-verticalposition)
    #[formwork(name = "VerticalPosition")]
    pub vertical_position: Prop<ReferenceLineLabelVerticalPosition>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReferenceLineLabelHorizontalPosition {
    /// `LEFT`
    #[formwork(name = "LEFT")]
    Left,
    /// `CENTER`
    #[formwork(name = "CENTER")]
    Center,
    /// `RIGHT`
    #[formwork(name = "RIGHT")]
    Right,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReferenceLineLabelVerticalPosition {
    /// `ABOVE`
    #[formwork(name = "ABOVE")]
    Above,
    /// `BELOW`
    #[formwork(name = "BELOW")]
    Below,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReferenceLinePatternType {
    /// `SOLID`
    #[formwork(name = "SOLID")]
    Solid,
    /// `DASHED`
    #[formwork(name = "DASHED")]
    Dashed,
    /// `DOTTED`
    #[formwork(name = "DOTTED")]
    Dotted,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReferenceLineSeriesType {
    /// `BAR`
    #[formwork(name = "BAR")]
    Bar,
    /// `LINE`
    #[formwork(name = "LINE")]
    Line,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineStaticDataConfiguration {
    /// `Value`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinestaticdataconfiguration.html#cfn-quicksight-analysis-referencelinestaticdataconfiguration-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineStyleConfiguration {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinestyleconfiguration.html#cfn-quicksight-analysis-referencelinestyleconfiguration-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `Pattern`: `ReferenceLinePatternType`. Variants: `Solid`, `Dashed`, `Dotted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinestyleconfiguration.html#cfn-quicksight-analysis-referencelinestyleconfiguration-pattern)
    #[formwork(name = "Pattern")]
    pub pattern: Prop<ReferenceLinePatternType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineValueLabelConfiguration {
    /// `FormatConfiguration`: `NumericFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinevaluelabelconfiguration.html#cfn-quicksight-analysis-referencelinevaluelabelconfiguration-formatconfiguration)
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<NumericFormatConfiguration>,
    /// `RelativePosition`: `ReferenceLineValueLabelRelativePosition`. Variants: `BeforeCustomLabel`, `AfterCustomLabel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-referencelinevaluelabelconfiguration.html#cfn-quicksight-analysis-referencelinevaluelabelconfiguration-relativeposition)
    #[formwork(name = "RelativePosition")]
    pub relative_position: Prop<ReferenceLineValueLabelRelativePosition>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReferenceLineValueLabelRelativePosition {
    /// `BEFORE_CUSTOM_LABEL`
    #[formwork(name = "BEFORE_CUSTOM_LABEL")]
    BeforeCustomLabel,
    /// `AFTER_CUSTOM_LABEL`
    #[formwork(name = "AFTER_CUSTOM_LABEL")]
    AfterCustomLabel,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RelativeDateTimeControlDisplayOptions {
    /// `DateTimeFormat`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatetimecontroldisplayoptions.html#cfn-quicksight-analysis-relativedatetimecontroldisplayoptions-datetimeformat)
    #[formwork(name = "DateTimeFormat", min_length = 1, max_length = 128)]
    pub date_time_format: Prop<String>,
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatetimecontroldisplayoptions.html#cfn-quicksight-analysis-relativedatetimecontroldisplayoptions-infoiconlabeloptions)
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `TitleOptions`: `LabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatetimecontroldisplayoptions.html#cfn-quicksight-analysis-relativedatetimecontroldisplayoptions-titleoptions)
    #[formwork(name = "TitleOptions")]
    pub title_options: Prop<LabelOptions>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RelativeDateType {
    /// `PREVIOUS`
    #[formwork(name = "PREVIOUS")]
    Previous,
    /// `THIS`
    #[formwork(name = "THIS")]
    This,
    /// `LAST`
    #[formwork(name = "LAST")]
    Last,
    /// `NOW`
    #[formwork(name = "NOW")]
    Now,
    /// `NEXT`
    #[formwork(name = "NEXT")]
    Next,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RelativeDatesFilter {
    /// `AnchorDateConfiguration`, required: `AnchorDateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatesfilter.html#cfn-quicksight-analysis-relativedatesfilter-anchordateconfiguration)
    #[formwork(name = "AnchorDateConfiguration", required)]
    pub anchor_date_configuration: Prop<AnchorDateConfiguration>,
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatesfilter.html#cfn-quicksight-analysis-relativedatesfilter-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatesfilter.html#cfn-quicksight-analysis-relativedatesfilter-defaultfiltercontrolconfiguration)
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `ExcludePeriodConfiguration`: `ExcludePeriodConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatesfilter.html#cfn-quicksight-analysis-relativedatesfilter-excludeperiodconfiguration)
    #[formwork(name = "ExcludePeriodConfiguration")]
    pub exclude_period_configuration: Prop<ExcludePeriodConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatesfilter.html#cfn-quicksight-analysis-relativedatesfilter-filterid)
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `MinimumGranularity`: `TimeGranularity`. Variants: `Year`, `Quarter`, `Month`, `Week`, `Day`, `Hour`, `Minute`, `Second`, `Millisecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatesfilter.html#cfn-quicksight-analysis-relativedatesfilter-minimumgranularity)
    #[formwork(name = "MinimumGranularity")]
    pub minimum_granularity: Prop<TimeGranularity>,
    /// `NullOption`, required: `FilterNullOption`. Variants: `AllValues`, `NullsOnly`, `NonNullsOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatesfilter.html#cfn-quicksight-analysis-relativedatesfilter-nulloption)
    #[formwork(name = "NullOption", required)]
    pub null_option: Prop<FilterNullOption>,
    /// `ParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatesfilter.html#cfn-quicksight-analysis-relativedatesfilter-parametername)
    #[formwork(name = "ParameterName", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter_name: Prop<String>,
    /// `RelativeDateType`, required: `RelativeDateType`. Variants: `Previous`, `This`, `Last`, `Now`, `Next`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatesfilter.html#cfn-quicksight-analysis-relativedatesfilter-relativedatetype)
    #[formwork(name = "RelativeDateType", required)]
    pub relative_date_type: Prop<RelativeDateType>,
    /// `RelativeDateValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatesfilter.html#cfn-quicksight-analysis-relativedatesfilter-relativedatevalue)
    #[formwork(name = "RelativeDateValue")]
    pub relative_date_value: Prop<f64>,
    /// `TimeGranularity`, required: `TimeGranularity`. Variants: `Year`, `Quarter`, `Month`, `Week`, `Day`, `Hour`, `Minute`, `Second`, `Millisecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-relativedatesfilter.html#cfn-quicksight-analysis-relativedatesfilter-timegranularity)
    #[formwork(name = "TimeGranularity", required)]
    pub time_granularity: Prop<TimeGranularity>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RelativeFontSize {
    /// `EXTRA_SMALL`
    #[formwork(name = "EXTRA_SMALL")]
    ExtraSmall,
    /// `SMALL`
    #[formwork(name = "SMALL")]
    Small,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `LARGE`
    #[formwork(name = "LARGE")]
    Large,
    /// `EXTRA_LARGE`
    #[formwork(name = "EXTRA_LARGE")]
    ExtraLarge,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResizeOption {
    /// `FIXED`
    #[formwork(name = "FIXED")]
    Fixed,
    /// `RESPONSIVE`
    #[formwork(name = "RESPONSIVE")]
    Responsive,
}

/// The listed values of some text within `AWS::QuickSight::Analysis`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceStatus {
    /// `CREATION_IN_PROGRESS`
    #[formwork(name = "CREATION_IN_PROGRESS")]
    CreationInProgress,
    /// `CREATION_SUCCESSFUL`
    #[formwork(name = "CREATION_SUCCESSFUL")]
    CreationSuccessful,
    /// `CREATION_FAILED`
    #[formwork(name = "CREATION_FAILED")]
    CreationFailed,
    /// `UPDATE_IN_PROGRESS`
    #[formwork(name = "UPDATE_IN_PROGRESS")]
    UpdateInProgress,
    /// `UPDATE_SUCCESSFUL`
    #[formwork(name = "UPDATE_SUCCESSFUL")]
    UpdateSuccessful,
    /// `UPDATE_FAILED`
    #[formwork(name = "UPDATE_FAILED")]
    UpdateFailed,
    /// `PENDING_UPDATE`
    #[formwork(name = "PENDING_UPDATE")]
    PendingUpdate,
    /// `DELETED`
    #[formwork(name = "DELETED")]
    Deleted,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RollingDateConfiguration {
    /// `DataSetIdentifier`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-rollingdateconfiguration.html#cfn-quicksight-analysis-rollingdateconfiguration-datasetidentifier)
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `Expression`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-rollingdateconfiguration.html#cfn-quicksight-analysis-rollingdateconfiguration-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RowAlternateColorOptions {
    /// `RowAlternateColors`: a list, at most 1 item; each text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-rowalternatecoloroptions.html#cfn-quicksight-analysis-rowalternatecoloroptions-rowalternatecolors)
    #[formwork(name = "RowAlternateColors", max_items = 1, items(pattern = "^#[A-F0-9]{6}$"))]
    pub row_alternate_colors: Prop<Vec<String>>,
    /// `Status`: `WidgetStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-rowalternatecoloroptions.html#cfn-quicksight-analysis-rowalternatecoloroptions-status)
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
    /// `UsePrimaryBackgroundColor`: `WidgetStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-rowalternatecoloroptions.html#cfn-quicksight-analysis-rowalternatecoloroptions-useprimarybackgroundcolor)
    #[formwork(name = "UsePrimaryBackgroundColor")]
    pub use_primary_background_color: Prop<WidgetStatus>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SameSheetTargetVisualConfiguration {
    /// `TargetVisualOptions`: `TargetVisualOptions`. Variants: `AllVisuals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-samesheettargetvisualconfiguration.html#cfn-quicksight-analysis-samesheettargetvisualconfiguration-targetvisualoptions)
    #[formwork(name = "TargetVisualOptions")]
    pub target_visual_options: Prop<TargetVisualOptions>,
    /// `TargetVisuals`: a list, 1 to 50 items; each text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-samesheettargetvisualconfiguration.html#cfn-quicksight-analysis-samesheettargetvisualconfiguration-targetvisuals)
    #[formwork(
        name = "TargetVisuals", min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 512, pattern = r"^[\w\-]+$"),
    )]
    pub target_visuals: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SankeyDiagramAggregatedFieldWells {
    /// `Destination`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramaggregatedfieldwells.html#cfn-quicksight-analysis-sankeydiagramaggregatedfieldwells-destination)
    #[formwork(name = "Destination", max_items = 200)]
    pub destination: Prop<Vec<DimensionField>>,
    /// `Source`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramaggregatedfieldwells.html#cfn-quicksight-analysis-sankeydiagramaggregatedfieldwells-source)
    #[formwork(name = "Source", max_items = 200)]
    pub source: Prop<Vec<DimensionField>>,
    /// `Weight`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramaggregatedfieldwells.html#cfn-quicksight-analysis-sankeydiagramaggregatedfieldwells-weight)
    #[formwork(name = "Weight", max_items = 200)]
    pub weight: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SankeyDiagramChartConfiguration {
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramchartconfiguration.html#cfn-quicksight-analysis-sankeydiagramchartconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `SankeyDiagramFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramchartconfiguration.html#cfn-quicksight-analysis-sankeydiagramchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<SankeyDiagramFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramchartconfiguration.html#cfn-quicksight-analysis-sankeydiagramchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `SortConfiguration`: `SankeyDiagramSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramchartconfiguration.html#cfn-quicksight-analysis-sankeydiagramchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<SankeyDiagramSortConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SankeyDiagramFieldWells {
    /// `SankeyDiagramAggregatedFieldWells`: `SankeyDiagramAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramfieldwells.html#cfn-quicksight-analysis-sankeydiagramfieldwells-sankeydiagramaggregatedfieldwells)
    #[formwork(name = "SankeyDiagramAggregatedFieldWells")]
    pub sankey_diagram_aggregated_field_wells: Prop<SankeyDiagramAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SankeyDiagramSortConfiguration {
    /// `DestinationItemsLimit`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramsortconfiguration.html#cfn-quicksight-analysis-sankeydiagramsortconfiguration-destinationitemslimit)
    #[formwork(name = "DestinationItemsLimit")]
    pub destination_items_limit: Prop<ItemsLimitConfiguration>,
    /// `SourceItemsLimit`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramsortconfiguration.html#cfn-quicksight-analysis-sankeydiagramsortconfiguration-sourceitemslimit)
    #[formwork(name = "SourceItemsLimit")]
    pub source_items_limit: Prop<ItemsLimitConfiguration>,
    /// `WeightSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramsortconfiguration.html#cfn-quicksight-analysis-sankeydiagramsortconfiguration-weightsort)
    #[formwork(name = "WeightSort", max_items = 100)]
    pub weight_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SankeyDiagramVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramvisual.html#cfn-quicksight-analysis-sankeydiagramvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `SankeyDiagramChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramvisual.html#cfn-quicksight-analysis-sankeydiagramvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<SankeyDiagramChartConfiguration>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramvisual.html#cfn-quicksight-analysis-sankeydiagramvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramvisual.html#cfn-quicksight-analysis-sankeydiagramvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramvisual.html#cfn-quicksight-analysis-sankeydiagramvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sankeydiagramvisual.html#cfn-quicksight-analysis-sankeydiagramvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotCategoricallyAggregatedFieldWells {
    /// `Category`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotcategoricallyaggregatedfieldwells.html#cfn-quicksight-analysis-scatterplotcategoricallyaggregatedfieldwells-category)
    #[formwork(name = "Category", max_items = 200)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Label`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotcategoricallyaggregatedfieldwells.html#cfn-quicksight-analysis-scatterplotcategoricallyaggregatedfieldwells-label)
    #[formwork(name = "Label", max_items = 200)]
    pub label: Prop<Vec<DimensionField>>,
    /// `Size`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotcategoricallyaggregatedfieldwells.html#cfn-quicksight-analysis-scatterplotcategoricallyaggregatedfieldwells-size)
    #[formwork(name = "Size", max_items = 200)]
    pub size: Prop<Vec<MeasureField>>,
    /// `XAxis`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotcategoricallyaggregatedfieldwells.html#cfn-quicksight-analysis-scatterplotcategoricallyaggregatedfieldwells-xaxis)
    #[formwork(name = "XAxis", max_items = 200)]
    pub x_axis: Prop<Vec<MeasureField>>,
    /// `YAxis`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotcategoricallyaggregatedfieldwells.html#cfn-quicksight-analysis-scatterplotcategoricallyaggregatedfieldwells-yaxis)
    #[formwork(name = "YAxis", max_items = 200)]
    pub y_axis: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotConfiguration {
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotconfiguration.html#cfn-quicksight-analysis-scatterplotconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `ScatterPlotFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotconfiguration.html#cfn-quicksight-analysis-scatterplotconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<ScatterPlotFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotconfiguration.html#cfn-quicksight-analysis-scatterplotconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotconfiguration.html#cfn-quicksight-analysis-scatterplotconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `SortConfiguration`: `ScatterPlotSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotconfiguration.html#cfn-quicksight-analysis-scatterplotconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<ScatterPlotSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotconfiguration.html#cfn-quicksight-analysis-scatterplotconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotconfiguration.html#cfn-quicksight-analysis-scatterplotconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `XAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotconfiguration.html#cfn-quicksight-analysis-scatterplotconfiguration-xaxisdisplayoptions)
    #[formwork(name = "XAxisDisplayOptions")]
    pub x_axis_display_options: Prop<AxisDisplayOptions>,
    /// `XAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotconfiguration.html#cfn-quicksight-analysis-scatterplotconfiguration-xaxislabeloptions)
    #[formwork(name = "XAxisLabelOptions")]
    pub x_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `YAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotconfiguration.html#cfn-quicksight-analysis-scatterplotconfiguration-yaxisdisplayoptions)
    #[formwork(name = "YAxisDisplayOptions")]
    pub y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `YAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotconfiguration.html#cfn-quicksight-analysis-scatterplotconfiguration-yaxislabeloptions)
    #[formwork(name = "YAxisLabelOptions")]
    pub y_axis_label_options: Prop<ChartAxisLabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotFieldWells {
    /// `ScatterPlotCategoricallyAggregatedFieldWells`: `ScatterPlotCategoricallyAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotfieldwells.html#cfn-quicksight-analysis-scatterplotfieldwells-scatterplotcategoricallyaggregatedfieldwells)
    #[formwork(name = "ScatterPlotCategoricallyAggregatedFieldWells")]
    pub scatter_plot_categorically_aggregated_field_wells: Prop<ScatterPlotCategoricallyAggregatedFieldWells>,
    /// `ScatterPlotUnaggregatedFieldWells`: `ScatterPlotUnaggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotfieldwells.html#cfn-quicksight-analysis-scatterplotfieldwells-scatterplotunaggregatedfieldwells)
    #[formwork(name = "ScatterPlotUnaggregatedFieldWells")]
    pub scatter_plot_unaggregated_field_wells: Prop<ScatterPlotUnaggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotSortConfiguration {
    /// `ScatterPlotLimitConfiguration`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotsortconfiguration.html#cfn-quicksight-analysis-scatterplotsortconfiguration-scatterplotlimitconfiguration)
    #[formwork(name = "ScatterPlotLimitConfiguration")]
    pub scatter_plot_limit_configuration: Prop<ItemsLimitConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotUnaggregatedFieldWells {
    /// `Category`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotunaggregatedfieldwells.html#cfn-quicksight-analysis-scatterplotunaggregatedfieldwells-category)
    #[formwork(name = "Category", max_items = 200)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Label`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotunaggregatedfieldwells.html#cfn-quicksight-analysis-scatterplotunaggregatedfieldwells-label)
    #[formwork(name = "Label", max_items = 200)]
    pub label: Prop<Vec<DimensionField>>,
    /// `Size`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotunaggregatedfieldwells.html#cfn-quicksight-analysis-scatterplotunaggregatedfieldwells-size)
    #[formwork(name = "Size", max_items = 200)]
    pub size: Prop<Vec<MeasureField>>,
    /// `XAxis`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotunaggregatedfieldwells.html#cfn-quicksight-analysis-scatterplotunaggregatedfieldwells-xaxis)
    #[formwork(name = "XAxis", max_items = 200)]
    pub x_axis: Prop<Vec<DimensionField>>,
    /// `YAxis`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotunaggregatedfieldwells.html#cfn-quicksight-analysis-scatterplotunaggregatedfieldwells-yaxis)
    #[formwork(name = "YAxis", max_items = 200)]
    pub y_axis: Prop<Vec<DimensionField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotvisual.html#cfn-quicksight-analysis-scatterplotvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `ScatterPlotConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotvisual.html#cfn-quicksight-analysis-scatterplotvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<ScatterPlotConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotvisual.html#cfn-quicksight-analysis-scatterplotvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotvisual.html#cfn-quicksight-analysis-scatterplotvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotvisual.html#cfn-quicksight-analysis-scatterplotvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotvisual.html#cfn-quicksight-analysis-scatterplotvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scatterplotvisual.html#cfn-quicksight-analysis-scatterplotvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScrollBarOptions {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scrollbaroptions.html#cfn-quicksight-analysis-scrollbaroptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `VisibleRange`: `VisibleRangeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-scrollbaroptions.html#cfn-quicksight-analysis-scrollbaroptions-visiblerange)
    #[formwork(name = "VisibleRange")]
    pub visible_range: Prop<VisibleRangeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SecondaryValueOptions {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-secondaryvalueoptions.html#cfn-quicksight-analysis-secondaryvalueoptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionAfterPageBreak {
    /// `Status`: `SectionPageBreakStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionafterpagebreak.html#cfn-quicksight-analysis-sectionafterpagebreak-status)
    #[formwork(name = "Status")]
    pub status: Prop<SectionPageBreakStatus>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionBasedLayoutCanvasSizeOptions {
    /// `PaperCanvasSizeOptions`: `SectionBasedLayoutPaperCanvasSizeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionbasedlayoutcanvassizeoptions.html#cfn-quicksight-analysis-sectionbasedlayoutcanvassizeoptions-papercanvassizeoptions)
    #[formwork(name = "PaperCanvasSizeOptions")]
    pub paper_canvas_size_options: Prop<SectionBasedLayoutPaperCanvasSizeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionBasedLayoutConfiguration {
    /// `BodySections`, required: a list, at most 28 items; each `BodySectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionbasedlayoutconfiguration.html#cfn-quicksight-analysis-sectionbasedlayoutconfiguration-bodysections)
    #[formwork(name = "BodySections", required, max_items = 28)]
    pub body_sections: Prop<Vec<BodySectionConfiguration>>,
    /// `CanvasSizeOptions`, required: `SectionBasedLayoutCanvasSizeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionbasedlayoutconfiguration.html#cfn-quicksight-analysis-sectionbasedlayoutconfiguration-canvassizeoptions)
    #[formwork(name = "CanvasSizeOptions", required)]
    pub canvas_size_options: Prop<SectionBasedLayoutCanvasSizeOptions>,
    /// `FooterSections`, required: a list, at most 1 item; each `HeaderFooterSectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionbasedlayoutconfiguration.html#cfn-quicksight-analysis-sectionbasedlayoutconfiguration-footersections)
    #[formwork(name = "FooterSections", required, max_items = 1)]
    pub footer_sections: Prop<Vec<HeaderFooterSectionConfiguration>>,
    /// `HeaderSections`, required: a list, at most 1 item; each `HeaderFooterSectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionbasedlayoutconfiguration.html#cfn-quicksight-analysis-sectionbasedlayoutconfiguration-headersections)
    #[formwork(name = "HeaderSections", required, max_items = 1)]
    pub header_sections: Prop<Vec<HeaderFooterSectionConfiguration>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionBasedLayoutPaperCanvasSizeOptions {
    /// `PaperMargin`: `Spacing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionbasedlayoutpapercanvassizeoptions.html#cfn-quicksight-analysis-sectionbasedlayoutpapercanvassizeoptions-papermargin)
    #[formwork(name = "PaperMargin")]
    pub paper_margin: Prop<Spacing>,
    /// `PaperOrientation`: `PaperOrientation`. Variants: `Portrait`, `Landscape`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionbasedlayoutpapercanvassizeoptions.html#cfn-quicksight-analysis-sectionbasedlayoutpapercanvassizeoptions-paperorientation)
    #[formwork(name = "PaperOrientation")]
    pub paper_orientation: Prop<PaperOrientation>,
    /// `PaperSize`: `PaperSize`. Variants: `UsLetter`, `UsLegal`, `UsTabloidLedger`, `A0`, `A1`, `A2`, `A3`, `A4`, `A5`, `JisB4`, `JisB5`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionbasedlayoutpapercanvassizeoptions.html#cfn-quicksight-analysis-sectionbasedlayoutpapercanvassizeoptions-papersize)
    #[formwork(name = "PaperSize")]
    pub paper_size: Prop<PaperSize>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionLayoutConfiguration {
    /// `FreeFormLayout`, required: `FreeFormSectionLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionlayoutconfiguration.html#cfn-quicksight-analysis-sectionlayoutconfiguration-freeformlayout)
    #[formwork(name = "FreeFormLayout", required)]
    pub free_form_layout: Prop<FreeFormSectionLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionPageBreakConfiguration {
    /// `After`: `SectionAfterPageBreak`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionpagebreakconfiguration.html#cfn-quicksight-analysis-sectionpagebreakconfiguration-after)
    #[formwork(name = "After")]
    pub after: Prop<SectionAfterPageBreak>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SectionPageBreakStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionStyle {
    /// `Height`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionstyle.html#cfn-quicksight-analysis-sectionstyle-height)
    #[formwork(name = "Height")]
    pub height: Prop<String>,
    /// `Padding`: `Spacing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sectionstyle.html#cfn-quicksight-analysis-sectionstyle-padding)
    #[formwork(name = "Padding")]
    pub padding: Prop<Spacing>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SelectAllValueOptions {
    /// `ALL_VALUES`
    #[formwork(name = "ALL_VALUES")]
    AllValues,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SelectedFieldOptions {
    /// `ALL_FIELDS`
    #[formwork(name = "ALL_FIELDS")]
    AllFields,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SelectedSheetsFilterScopeConfiguration {
    /// `SheetVisualScopingConfigurations`: a list, 1 to 50 items; each `SheetVisualScopingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-selectedsheetsfilterscopeconfiguration.html#cfn-quicksight-analysis-selectedsheetsfilterscopeconfiguration-sheetvisualscopingconfigurations)
    #[formwork(name = "SheetVisualScopingConfigurations", min_items = 1, max_items = 50)]
    pub sheet_visual_scoping_configurations: Prop<Vec<SheetVisualScopingConfiguration>>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SelectedTooltipType {
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `DETAILED`
    #[formwork(name = "DETAILED")]
    Detailed,
    /// `SHEET`
    #[formwork(name = "SHEET")]
    Sheet,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SeriesItem {
    /// `DataFieldSeriesItem`: `DataFieldSeriesItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-seriesitem.html#cfn-quicksight-analysis-seriesitem-datafieldseriesitem)
    #[formwork(name = "DataFieldSeriesItem")]
    pub data_field_series_item: Prop<DataFieldSeriesItem>,
    /// `FieldSeriesItem`: `FieldSeriesItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-seriesitem.html#cfn-quicksight-analysis-seriesitem-fieldseriesitem)
    #[formwork(name = "FieldSeriesItem")]
    pub field_series_item: Prop<FieldSeriesItem>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SetParameterValueConfiguration {
    /// `DestinationParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-setparametervalueconfiguration.html#cfn-quicksight-analysis-setparametervalueconfiguration-destinationparametername)
    #[formwork(
        name = "DestinationParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub destination_parameter_name: Prop<String>,
    /// `Value`, required: `DestinationParameterValueConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-setparametervalueconfiguration.html#cfn-quicksight-analysis-setparametervalueconfiguration-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<DestinationParameterValueConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ShapeConditionalFormat {
    /// `BackgroundColor`, required: `ConditionalFormattingColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-shapeconditionalformat.html#cfn-quicksight-analysis-shapeconditionalformat-backgroundcolor)
    #[formwork(name = "BackgroundColor", required)]
    pub background_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis`.
#[derive(Property)]
#[non_exhaustive]
pub struct Sheet {
    /// `Name`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheet.html#cfn-quicksight-analysis-sheet-name)
    #[formwork(name = "Name", min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `SheetId`: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheet.html#cfn-quicksight-analysis-sheet-sheetid)
    #[formwork(name = "SheetId", min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub sheet_id: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SheetContentType {
    /// `PAGINATED`
    #[formwork(name = "PAGINATED")]
    Paginated,
    /// `INTERACTIVE`
    #[formwork(name = "INTERACTIVE")]
    Interactive,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SheetControlDateTimePickerType {
    /// `SINGLE_VALUED`
    #[formwork(name = "SINGLE_VALUED")]
    SingleValued,
    /// `DATE_RANGE`
    #[formwork(name = "DATE_RANGE")]
    DateRange,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetControlInfoIconLabelOptions {
    /// `InfoIconText`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetcontrolinfoiconlabeloptions.html#cfn-quicksight-analysis-sheetcontrolinfoiconlabeloptions-infoicontext)
    #[formwork(name = "InfoIconText", min_length = 1, max_length = 100)]
    pub info_icon_text: Prop<String>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetcontrolinfoiconlabeloptions.html#cfn-quicksight-analysis-sheetcontrolinfoiconlabeloptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetControlLayout {
    /// `Configuration`, required: `SheetControlLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetcontrollayout.html#cfn-quicksight-analysis-sheetcontrollayout-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<SheetControlLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetControlLayoutConfiguration {
    /// `GridLayout`: `GridLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetcontrollayoutconfiguration.html#cfn-quicksight-analysis-sheetcontrollayoutconfiguration-gridlayout)
    #[formwork(name = "GridLayout")]
    pub grid_layout: Prop<GridLayoutConfiguration>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SheetControlListType {
    /// `MULTI_SELECT`
    #[formwork(name = "MULTI_SELECT")]
    MultiSelect,
    /// `SINGLE_SELECT`
    #[formwork(name = "SINGLE_SELECT")]
    SingleSelect,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SheetControlSliderType {
    /// `SINGLE_POINT`
    #[formwork(name = "SINGLE_POINT")]
    SinglePoint,
    /// `RANGE`
    #[formwork(name = "RANGE")]
    Range,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetDefinition {
    /// `ContentType`: `SheetContentType`. Variants: `Paginated`, `Interactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-contenttype)
    #[formwork(name = "ContentType")]
    pub content_type: Prop<SheetContentType>,
    /// `CustomActionDefaults`: `VisualCustomActionDefaults`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-customactiondefaults)
    #[formwork(name = "CustomActionDefaults")]
    pub custom_action_defaults: Prop<VisualCustomActionDefaults>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `FilterControls`: a list, at most 200 items; each `FilterControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-filtercontrols)
    #[formwork(name = "FilterControls", max_items = 200)]
    pub filter_controls: Prop<Vec<FilterControl>>,
    /// `Images`: a list, at most 10 items; each `SheetImage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-images)
    #[formwork(name = "Images", max_items = 10)]
    pub images: Prop<Vec<SheetImage>>,
    /// `Layouts`: a list, exactly 1 item; each `Layout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-layouts)
    #[formwork(name = "Layouts", min_items = 1, max_items = 1)]
    pub layouts: Prop<Vec<Layout>>,
    /// `Name`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-name)
    #[formwork(name = "Name", min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `ParameterControls`: a list, at most 200 items; each `ParameterControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-parametercontrols)
    #[formwork(name = "ParameterControls", max_items = 200)]
    pub parameter_controls: Prop<Vec<ParameterControl>>,
    /// `SheetControlLayouts`: a list, at most 1 item; each `SheetControlLayout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-sheetcontrollayouts)
    #[formwork(name = "SheetControlLayouts", max_items = 1)]
    pub sheet_control_layouts: Prop<Vec<SheetControlLayout>>,
    /// `SheetId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-sheetid)
    #[formwork(name = "SheetId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub sheet_id: Prop<String>,
    /// `TextBoxes`: a list, at most 100 items; each `SheetTextBox`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-textboxes)
    #[formwork(name = "TextBoxes", max_items = 100)]
    pub text_boxes: Prop<Vec<SheetTextBox>>,
    /// `Title`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-title)
    #[formwork(name = "Title", min_length = 1, max_length = 1024)]
    pub title: Prop<String>,
    /// `Visuals`: a list, at most 50 items; each `Visual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetdefinition.html#cfn-quicksight-analysis-sheetdefinition-visuals)
    #[formwork(name = "Visuals", max_items = 50)]
    pub visuals: Prop<Vec<Visual>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetElementConfigurationOverrides {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetelementconfigurationoverrides.html#cfn-quicksight-analysis-sheetelementconfigurationoverrides-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetElementRenderingRule {
    /// `ConfigurationOverrides`, required: `SheetElementConfigurationOverrides`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetelementrenderingrule.html#cfn-quicksight-analysis-sheetelementrenderingrule-configurationoverrides)
    #[formwork(name = "ConfigurationOverrides", required)]
    pub configuration_overrides: Prop<SheetElementConfigurationOverrides>,
    /// `Expression`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetelementrenderingrule.html#cfn-quicksight-analysis-sheetelementrenderingrule-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetImage {
    /// `Actions`: a list, at most 10 items; each `ImageCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimage.html#cfn-quicksight-analysis-sheetimage-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<ImageCustomAction>>,
    /// `ImageContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimage.html#cfn-quicksight-analysis-sheetimage-imagecontentalttext)
    #[formwork(name = "ImageContentAltText", min_length = 1, max_length = 1024)]
    pub image_content_alt_text: Prop<String>,
    /// `Interactions`: `ImageInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimage.html#cfn-quicksight-analysis-sheetimage-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<ImageInteractionOptions>,
    /// `Scaling`: `SheetImageScalingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimage.html#cfn-quicksight-analysis-sheetimage-scaling)
    #[formwork(name = "Scaling")]
    pub scaling: Prop<SheetImageScalingConfiguration>,
    /// `SheetImageId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimage.html#cfn-quicksight-analysis-sheetimage-sheetimageid)
    #[formwork(name = "SheetImageId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub sheet_image_id: Prop<String>,
    /// `Source`, required: `SheetImageSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimage.html#cfn-quicksight-analysis-sheetimage-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<SheetImageSource>,
    /// `Tooltip`: `SheetImageTooltipConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimage.html#cfn-quicksight-analysis-sheetimage-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<SheetImageTooltipConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetImageScalingConfiguration {
    /// `ScalingType`: `SheetImageScalingType`. Variants: `ScaleToWidth`, `ScaleToHeight`, `ScaleToContainer`, `ScaleNone`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimagescalingconfiguration.html#cfn-quicksight-analysis-sheetimagescalingconfiguration-scalingtype)
    #[formwork(name = "ScalingType")]
    pub scaling_type: Prop<SheetImageScalingType>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SheetImageScalingType {
    /// `SCALE_TO_WIDTH`
    #[formwork(name = "SCALE_TO_WIDTH")]
    ScaleToWidth,
    /// `SCALE_TO_HEIGHT`
    #[formwork(name = "SCALE_TO_HEIGHT")]
    ScaleToHeight,
    /// `SCALE_TO_CONTAINER`
    #[formwork(name = "SCALE_TO_CONTAINER")]
    ScaleToContainer,
    /// `SCALE_NONE`
    #[formwork(name = "SCALE_NONE")]
    ScaleNone,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetImageSource {
    /// `SheetImageStaticFileSource`: `SheetImageStaticFileSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimagesource.html#cfn-quicksight-analysis-sheetimagesource-sheetimagestaticfilesource)
    #[formwork(name = "SheetImageStaticFileSource")]
    pub sheet_image_static_file_source: Prop<SheetImageStaticFileSource>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetImageStaticFileSource {
    /// `StaticFileId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimagestaticfilesource.html#cfn-quicksight-analysis-sheetimagestaticfilesource-staticfileid)
    #[formwork(name = "StaticFileId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub static_file_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetImageTooltipConfiguration {
    /// `TooltipText`: `SheetImageTooltipText`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimagetooltipconfiguration.html#cfn-quicksight-analysis-sheetimagetooltipconfiguration-tooltiptext)
    #[formwork(name = "TooltipText")]
    pub tooltip_text: Prop<SheetImageTooltipText>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimagetooltipconfiguration.html#cfn-quicksight-analysis-sheetimagetooltipconfiguration-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetImageTooltipText {
    /// `PlainText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetimagetooltiptext.html#cfn-quicksight-analysis-sheetimagetooltiptext-plaintext)
    #[formwork(name = "PlainText", min_length = 1, max_length = 1024)]
    pub plain_text: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetLayoutGroup {
    /// `Id`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetlayoutgroup.html#cfn-quicksight-analysis-sheetlayoutgroup-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub id: Prop<String>,
    /// `Members`, required: a list, 2 to 430 items; each `SheetLayoutGroupMember`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetlayoutgroup.html#cfn-quicksight-analysis-sheetlayoutgroup-members)
    #[formwork(name = "Members", required, min_items = 2, max_items = 430)]
    pub members: Prop<Vec<SheetLayoutGroupMember>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetLayoutGroupMember {
    /// `Id`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetlayoutgroupmember.html#cfn-quicksight-analysis-sheetlayoutgroupmember-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub id: Prop<String>,
    /// `Type`, required: `SheetLayoutGroupMemberType`. Variants: `Element`, `Group`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetlayoutgroupmember.html#cfn-quicksight-analysis-sheetlayoutgroupmember-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SheetLayoutGroupMemberType>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SheetLayoutGroupMemberType {
    /// `ELEMENT`
    #[formwork(name = "ELEMENT")]
    Element,
    /// `GROUP`
    #[formwork(name = "GROUP")]
    Group,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetTextBox {
    /// `Content`: text, at most 150000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheettextbox.html#cfn-quicksight-analysis-sheettextbox-content)
    #[formwork(name = "Content", max_length = 150000)]
    pub content: Prop<String>,
    /// `SheetTextBoxId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheettextbox.html#cfn-quicksight-analysis-sheettextbox-sheettextboxid)
    #[formwork(name = "SheetTextBoxId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub sheet_text_box_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetVisualScopingConfiguration {
    /// `Scope`, required: `FilterVisualScope`. Variants: `AllVisuals`, `SelectedVisuals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetvisualscopingconfiguration.html#cfn-quicksight-analysis-sheetvisualscopingconfiguration-scope)
    #[formwork(name = "Scope", required)]
    pub scope: Prop<FilterVisualScope>,
    /// `SheetId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetvisualscopingconfiguration.html#cfn-quicksight-analysis-sheetvisualscopingconfiguration-sheetid)
    #[formwork(name = "SheetId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub sheet_id: Prop<String>,
    /// `VisualIds`: a list, at most 50 items; each text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sheetvisualscopingconfiguration.html#cfn-quicksight-analysis-sheetvisualscopingconfiguration-visualids)
    #[formwork(
        name = "VisualIds", max_items = 50,
        items(min_length = 1, max_length = 512, pattern = r"^[\w\-]+$"),
    )]
    pub visual_ids: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ShortFormatText {
    /// `PlainText`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-shortformattext.html#cfn-quicksight-analysis-shortformattext-plaintext)
    #[formwork(name = "PlainText", min_length = 1, max_length = 512)]
    pub plain_text: Prop<String>,
    /// `RichText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-shortformattext.html#cfn-quicksight-analysis-shortformattext-richtext)
    #[formwork(name = "RichText", min_length = 1, max_length = 1024)]
    pub rich_text: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SimpleAttributeAggregationFunction {
    /// `UNIQUE_VALUE`
    #[formwork(name = "UNIQUE_VALUE")]
    UniqueValue,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SimpleClusterMarker {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-simpleclustermarker.html#cfn-quicksight-analysis-simpleclustermarker-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SimpleNumericalAggregationFunction {
    /// `SUM`
    #[formwork(name = "SUM")]
    Sum,
    /// `AVERAGE`
    #[formwork(name = "AVERAGE")]
    Average,
    /// `MIN`
    #[formwork(name = "MIN")]
    Min,
    /// `MAX`
    #[formwork(name = "MAX")]
    Max,
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
    /// `DISTINCT_COUNT`
    #[formwork(name = "DISTINCT_COUNT")]
    DistinctCount,
    /// `VAR`
    #[formwork(name = "VAR")]
    Var,
    /// `VARP`
    #[formwork(name = "VARP")]
    Varp,
    /// `STDEV`
    #[formwork(name = "STDEV")]
    Stdev,
    /// `STDEVP`
    #[formwork(name = "STDEVP")]
    Stdevp,
    /// `MEDIAN`
    #[formwork(name = "MEDIAN")]
    Median,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SimpleTotalAggregationFunction {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `SUM`
    #[formwork(name = "SUM")]
    Sum,
    /// `AVERAGE`
    #[formwork(name = "AVERAGE")]
    Average,
    /// `MIN`
    #[formwork(name = "MIN")]
    Min,
    /// `MAX`
    #[formwork(name = "MAX")]
    Max,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SingleAxisOptions {
    /// `YAxisOptions`: `SingleAxisOptionsYAxisOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-singleaxisoptions.html#cfn-quicksight-analysis-singleaxisoptions-yaxisoptions)
    #[formwork(name = "YAxisOptions")]
    pub y_axis_options: Prop<SingleAxisOptionsYAxisOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SingleAxisOptionsYAxisOptions {
    /// `YAxis`: `SingleYAxisOption`. Variants: `PrimaryYAxis`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-yaxisoptions.html#cfn-quicksight-analysis-yaxisoptions-yaxis)
    #[formwork(name = "YAxis")]
    pub y_axis: Prop<SingleYAxisOption>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SingleYAxisOption {
    /// `PRIMARY_Y_AXIS`
    #[formwork(name = "PRIMARY_Y_AXIS")]
    PrimaryYAxis,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SliderControlDisplayOptions {
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-slidercontroldisplayoptions.html#cfn-quicksight-analysis-slidercontroldisplayoptions-infoiconlabeloptions)
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `TitleOptions`: `LabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-slidercontroldisplayoptions.html#cfn-quicksight-analysis-slidercontroldisplayoptions-titleoptions)
    #[formwork(name = "TitleOptions")]
    pub title_options: Prop<LabelOptions>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SmallMultiplesAxisPlacement {
    /// `OUTSIDE`
    #[formwork(name = "OUTSIDE")]
    Outside,
    /// `INSIDE`
    #[formwork(name = "INSIDE")]
    Inside,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SmallMultiplesAxisProperties {
    /// `Placement`: `SmallMultiplesAxisPlacement`. Variants: `Outside`, `Inside`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-smallmultiplesaxisproperties.html#cfn-quicksight-analysis-smallmultiplesaxisproperties-placement)
    #[formwork(name = "Placement")]
    pub placement: Prop<SmallMultiplesAxisPlacement>,
    /// `Scale`: `SmallMultiplesAxisScale`. Variants: `Shared`, `Independent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-smallmultiplesaxisproperties.html#cfn-quicksight-analysis-smallmultiplesaxisproperties-scale)
    #[formwork(name = "Scale")]
    pub scale: Prop<SmallMultiplesAxisScale>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SmallMultiplesAxisScale {
    /// `SHARED`
    #[formwork(name = "SHARED")]
    Shared,
    /// `INDEPENDENT`
    #[formwork(name = "INDEPENDENT")]
    Independent,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SmallMultiplesOptions {
    /// `MaxVisibleColumns`: a number, 1 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-smallmultiplesoptions.html#cfn-quicksight-analysis-smallmultiplesoptions-maxvisiblecolumns)
    #[formwork(name = "MaxVisibleColumns", min = 1, max = 10)]
    pub max_visible_columns: Prop<f64>,
    /// `MaxVisibleRows`: a number, 1 to 10. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-smallmultiplesoptions.html#cfn-quicksight-analysis-smallmultiplesoptions-maxvisiblerows)
    #[formwork(name = "MaxVisibleRows", min = 1, max = 10)]
    pub max_visible_rows: Prop<f64>,
    /// `PanelConfiguration`: `PanelConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-smallmultiplesoptions.html#cfn-quicksight-analysis-smallmultiplesoptions-panelconfiguration)
    #[formwork(name = "PanelConfiguration")]
    pub panel_configuration: Prop<PanelConfiguration>,
    /// `XAxis`: `SmallMultiplesAxisProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-smallmultiplesoptions.html#cfn-quicksight-analysis-smallmultiplesoptions-xaxis)
    #[formwork(name = "XAxis")]
    pub x_axis: Prop<SmallMultiplesAxisProperties>,
    /// `YAxis`: `SmallMultiplesAxisProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-smallmultiplesoptions.html#cfn-quicksight-analysis-smallmultiplesoptions-yaxis)
    #[formwork(name = "YAxis")]
    pub y_axis: Prop<SmallMultiplesAxisProperties>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SortDirection {
    /// `ASC`
    #[formwork(name = "ASC")]
    Asc,
    /// `DESC`
    #[formwork(name = "DESC")]
    Desc,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Spacing {
    /// `Bottom`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-spacing.html#cfn-quicksight-analysis-spacing-bottom)
    #[formwork(name = "Bottom")]
    pub bottom: Prop<String>,
    /// `Left`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-spacing.html#cfn-quicksight-analysis-spacing-left)
    #[formwork(name = "Left")]
    pub left: Prop<String>,
    /// `Right`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-spacing.html#cfn-quicksight-analysis-spacing-right)
    #[formwork(name = "Right")]
    pub right: Prop<String>,
    /// `Top`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-spacing.html#cfn-quicksight-analysis-spacing-top)
    #[formwork(name = "Top")]
    pub top: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SparklineAxisBehavior {
    /// `SHARED`
    #[formwork(name = "SHARED")]
    Shared,
    /// `INDEPENDENT`
    #[formwork(name = "INDEPENDENT")]
    Independent,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SparklineVisualType {
    /// `LINE`
    #[formwork(name = "LINE")]
    Line,
    /// `AREA_LINE`
    #[formwork(name = "AREA_LINE")]
    AreaLine,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SparklinesOptions {
    /// `AllPointsMarker`: `LineChartMarkerStyleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sparklinesoptions.html#cfn-quicksight-analysis-sparklinesoptions-allpointsmarker)
    #[formwork(name = "AllPointsMarker")]
    pub all_points_marker: Prop<LineChartMarkerStyleSettings>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sparklinesoptions.html#cfn-quicksight-analysis-sparklinesoptions-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `LineColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sparklinesoptions.html#cfn-quicksight-analysis-sparklinesoptions-linecolor)
    #[formwork(name = "LineColor", pattern = "^#[A-F0-9]{6}$")]
    pub line_color: Prop<String>,
    /// `LineInterpolation`: `LineInterpolation`. Variants: `Linear`, `Smooth`, `Stepped`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sparklinesoptions.html#cfn-quicksight-analysis-sparklinesoptions-lineinterpolation)
    #[formwork(name = "LineInterpolation")]
    pub line_interpolation: Prop<LineInterpolation>,
    /// `MaxValueMarker`: `LineChartMarkerStyleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sparklinesoptions.html#cfn-quicksight-analysis-sparklinesoptions-maxvaluemarker)
    #[formwork(name = "MaxValueMarker")]
    pub max_value_marker: Prop<LineChartMarkerStyleSettings>,
    /// `MinValueMarker`: `LineChartMarkerStyleSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sparklinesoptions.html#cfn-quicksight-analysis-sparklinesoptions-minvaluemarker)
    #[formwork(name = "MinValueMarker")]
    pub min_value_marker: Prop<LineChartMarkerStyleSettings>,
    /// `VisualType`: `SparklineVisualType`. Variants: `Line`, `AreaLine`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sparklinesoptions.html#cfn-quicksight-analysis-sparklinesoptions-visualtype)
    #[formwork(name = "VisualType")]
    pub visual_type: Prop<SparklineVisualType>,
    /// `XAxisField`, required: `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sparklinesoptions.html#cfn-quicksight-analysis-sparklinesoptions-xaxisfield)
    #[formwork(name = "XAxisField", required)]
    pub x_axis_field: Prop<DimensionField>,
    /// `YAxisBehavior`: `SparklineAxisBehavior`. Variants: `Shared`, `Independent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-sparklinesoptions.html#cfn-quicksight-analysis-sparklinesoptions-yaxisbehavior)
    #[formwork(name = "YAxisBehavior")]
    pub y_axis_behavior: Prop<SparklineAxisBehavior>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SpatialStaticFile {
    /// `Source`: `StaticFileSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-spatialstaticfile.html#cfn-quicksight-analysis-spatialstaticfile-source)
    #[formwork(name = "Source")]
    pub source: Prop<StaticFileSource>,
    /// `StaticFileId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-spatialstaticfile.html#cfn-quicksight-analysis-spatialstaticfile-staticfileid)
    #[formwork(name = "StaticFileId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub static_file_id: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum SpecialValue {
    /// `EMPTY`
    #[formwork(name = "EMPTY")]
    Empty,
    /// `NULL`
    #[formwork(name = "NULL")]
    Null,
    /// `OTHER`
    #[formwork(name = "OTHER")]
    Other,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StaticFile {
    /// `ImageStaticFile`: `ImageStaticFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-staticfile.html#cfn-quicksight-analysis-staticfile-imagestaticfile)
    #[formwork(name = "ImageStaticFile")]
    pub image_static_file: Prop<ImageStaticFile>,
    /// `SpatialStaticFile`: `SpatialStaticFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-staticfile.html#cfn-quicksight-analysis-staticfile-spatialstaticfile)
    #[formwork(name = "SpatialStaticFile")]
    pub spatial_static_file: Prop<SpatialStaticFile>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StaticFileS3SourceOptions {
    /// `BucketName`, required: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-staticfiles3sourceoptions.html#cfn-quicksight-analysis-staticfiles3sourceoptions-bucketname)
    #[formwork(name = "BucketName", required)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `ObjectKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-staticfiles3sourceoptions.html#cfn-quicksight-analysis-staticfiles3sourceoptions-objectkey)
    #[formwork(name = "ObjectKey", required)]
    pub object_key: Prop<String>,
    /// `Region`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-staticfiles3sourceoptions.html#cfn-quicksight-analysis-staticfiles3sourceoptions-region)
    #[formwork(name = "Region", required)]
    pub region: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StaticFileSource {
    /// `S3Options`: `StaticFileS3SourceOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-staticfilesource.html#cfn-quicksight-analysis-staticfilesource-s3options)
    #[formwork(name = "S3Options")]
    pub s3_options: Prop<StaticFileS3SourceOptions>,
    /// `UrlOptions`: `StaticFileUrlSourceOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-staticfilesource.html#cfn-quicksight-analysis-staticfilesource-urloptions)
    #[formwork(name = "UrlOptions")]
    pub url_options: Prop<StaticFileUrlSourceOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StaticFileUrlSourceOptions {
    /// `Url`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-staticfileurlsourceoptions.html#cfn-quicksight-analysis-staticfileurlsourceoptions-url)
    #[formwork(name = "Url", required)]
    pub url: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StringDefaultValues {
    /// `DynamicValue`: `DynamicDefaultValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringdefaultvalues.html#cfn-quicksight-analysis-stringdefaultvalues-dynamicvalue)
    #[formwork(name = "DynamicValue")]
    pub dynamic_value: Prop<DynamicDefaultValue>,
    /// `StaticValues`: a list, at most 50000 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringdefaultvalues.html#cfn-quicksight-analysis-stringdefaultvalues-staticvalues)
    #[formwork(name = "StaticValues", max_items = 50000)]
    pub static_values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StringFormatConfiguration {
    /// `NullValueFormatConfiguration`: `NullValueFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringformatconfiguration.html#cfn-quicksight-analysis-stringformatconfiguration-nullvalueformatconfiguration)
    #[formwork(name = "NullValueFormatConfiguration")]
    pub null_value_format_configuration: Prop<NullValueFormatConfiguration>,
    /// `NumericFormatConfiguration`: `NumericFormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringformatconfiguration.html#cfn-quicksight-analysis-stringformatconfiguration-numericformatconfiguration)
    #[formwork(name = "NumericFormatConfiguration")]
    pub numeric_format_configuration: Prop<NumericFormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StringParameter {
    /// `Name`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringparameter.html#cfn-quicksight-analysis-stringparameter-name)
    #[formwork(name = "Name", required, pattern = r"\S")]
    pub name: Prop<String>,
    /// `Values`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringparameter.html#cfn-quicksight-analysis-stringparameter-values)
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StringParameterDeclaration {
    /// `DefaultValues`: `StringDefaultValues`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringparameterdeclaration.html#cfn-quicksight-analysis-stringparameterdeclaration-defaultvalues)
    #[formwork(name = "DefaultValues")]
    pub default_values: Prop<StringDefaultValues>,
    /// `MappedDataSetParameters`: a list, at most 150 items; each `MappedDataSetParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringparameterdeclaration.html#cfn-quicksight-analysis-stringparameterdeclaration-mappeddatasetparameters)
    #[formwork(name = "MappedDataSetParameters", max_items = 150)]
    pub mapped_data_set_parameters: Prop<Vec<MappedDataSetParameter>>,
    /// `Name`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringparameterdeclaration.html#cfn-quicksight-analysis-stringparameterdeclaration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `ParameterValueType`, required: `ParameterValueType`. Variants: `MultiValued`, `SingleValued`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringparameterdeclaration.html#cfn-quicksight-analysis-stringparameterdeclaration-parametervaluetype)
    #[formwork(name = "ParameterValueType", required)]
    pub parameter_value_type: Prop<ParameterValueType>,
    /// `ValueWhenUnset`: `StringValueWhenUnsetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringparameterdeclaration.html#cfn-quicksight-analysis-stringparameterdeclaration-valuewhenunset)
    #[formwork(name = "ValueWhenUnset")]
    pub value_when_unset: Prop<StringValueWhenUnsetConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StringValueWhenUnsetConfiguration {
    /// `CustomValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringvaluewhenunsetconfiguration.html#cfn-quicksight-analysis-stringvaluewhenunsetconfiguration-customvalue)
    #[formwork(name = "CustomValue")]
    pub custom_value: Prop<String>,
    /// `ValueWhenUnsetOption`: `ValueWhenUnsetOption`. Variants: `RecommendedValue`, `Null`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-stringvaluewhenunsetconfiguration.html#cfn-quicksight-analysis-stringvaluewhenunsetconfiguration-valuewhenunsetoption)
    #[formwork(name = "ValueWhenUnsetOption")]
    pub value_when_unset_option: Prop<ValueWhenUnsetOption>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum StyledCellType {
    /// `TOTAL`
    #[formwork(name = "TOTAL")]
    Total,
    /// `METRIC_HEADER`
    #[formwork(name = "METRIC_HEADER")]
    MetricHeader,
    /// `VALUE`
    #[formwork(name = "VALUE")]
    Value,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SubtotalOptions {
    /// `CustomLabel`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-subtotaloptions.html#cfn-quicksight-analysis-subtotaloptions-customlabel)
    #[formwork(name = "CustomLabel")]
    pub custom_label: Prop<String>,
    /// `FieldLevel`: `PivotTableSubtotalLevel`. Variants: `All`, `Custom`, `Last`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-subtotaloptions.html#cfn-quicksight-analysis-subtotaloptions-fieldlevel)
    #[formwork(name = "FieldLevel")]
    pub field_level: Prop<PivotTableSubtotalLevel>,
    /// `FieldLevelOptions`: a list, at most 100 items; each `PivotTableFieldSubtotalOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-subtotaloptions.html#cfn-quicksight-analysis-subtotaloptions-fieldleveloptions)
    #[formwork(name = "FieldLevelOptions", max_items = 100)]
    pub field_level_options: Prop<Vec<PivotTableFieldSubtotalOptions>>,
    /// `MetricHeaderCellStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-subtotaloptions.html#cfn-quicksight-analysis-subtotaloptions-metricheadercellstyle)
    #[formwork(name = "MetricHeaderCellStyle")]
    pub metric_header_cell_style: Prop<TableCellStyle>,
    /// `StyleTargets`: a list, at most 3 items; each `TableStyleTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-subtotaloptions.html#cfn-quicksight-analysis-subtotaloptions-styletargets)
    #[formwork(name = "StyleTargets", max_items = 3)]
    pub style_targets: Prop<Vec<TableStyleTarget>>,
    /// `TotalCellStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-subtotaloptions.html#cfn-quicksight-analysis-subtotaloptions-totalcellstyle)
    #[formwork(name = "TotalCellStyle")]
    pub total_cell_style: Prop<TableCellStyle>,
    /// `TotalsVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-subtotaloptions.html#cfn-quicksight-analysis-subtotaloptions-totalsvisibility)
    #[formwork(name = "TotalsVisibility")]
    pub totals_visibility: Prop<Visibility>,
    /// `ValueCellStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-subtotaloptions.html#cfn-quicksight-analysis-subtotaloptions-valuecellstyle)
    #[formwork(name = "ValueCellStyle")]
    pub value_cell_style: Prop<TableCellStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableAggregatedFieldWells {
    /// `GroupBy`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableaggregatedfieldwells.html#cfn-quicksight-analysis-tableaggregatedfieldwells-groupby)
    #[formwork(name = "GroupBy", max_items = 200)]
    pub group_by: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableaggregatedfieldwells.html#cfn-quicksight-analysis-tableaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableBorderOptions {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableborderoptions.html#cfn-quicksight-analysis-tableborderoptions-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `Style`: `TableBorderStyle`. Variants: `None`, `Solid`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableborderoptions.html#cfn-quicksight-analysis-tableborderoptions-style)
    #[formwork(name = "Style")]
    pub style: Prop<TableBorderStyle>,
    /// `Thickness`: a number, 1 to 4. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableborderoptions.html#cfn-quicksight-analysis-tableborderoptions-thickness)
    #[formwork(name = "Thickness", min = 1, max = 4)]
    pub thickness: Prop<f64>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TableBorderStyle {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `SOLID`
    #[formwork(name = "SOLID")]
    Solid,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableCellConditionalFormatting {
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablecellconditionalformatting.html#cfn-quicksight-analysis-tablecellconditionalformatting-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `TextFormat`: `TextConditionalFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablecellconditionalformatting.html#cfn-quicksight-analysis-tablecellconditionalformatting-textformat)
    #[formwork(name = "TextFormat")]
    pub text_format: Prop<TextConditionalFormat>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TableCellImageScalingConfiguration {
    /// `FIT_TO_CELL_HEIGHT`
    #[formwork(name = "FIT_TO_CELL_HEIGHT")]
    FitToCellHeight,
    /// `FIT_TO_CELL_WIDTH`
    #[formwork(name = "FIT_TO_CELL_WIDTH")]
    FitToCellWidth,
    /// `DO_NOT_SCALE`
    #[formwork(name = "DO_NOT_SCALE")]
    DoNotScale,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableCellImageSizingConfiguration {
    /// `TableCellImageScalingConfiguration`: `TableCellImageScalingConfiguration`. Variants: `FitToCellHeight`, `FitToCellWidth`, `DoNotScale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablecellimagesizingconfiguration.html#cfn-quicksight-analysis-tablecellimagesizingconfiguration-tablecellimagescalingconfiguration)
    #[formwork(name = "TableCellImageScalingConfiguration")]
    pub table_cell_image_scaling_configuration: Prop<TableCellImageScalingConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableCellStyle {
    /// `BackgroundColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablecellstyle.html#cfn-quicksight-analysis-tablecellstyle-backgroundcolor)
    #[formwork(name = "BackgroundColor", pattern = "^#[A-F0-9]{6}$")]
    pub background_color: Prop<String>,
    /// `Border`: `GlobalTableBorderOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablecellstyle.html#cfn-quicksight-analysis-tablecellstyle-border)
    #[formwork(name = "Border")]
    pub border: Prop<GlobalTableBorderOptions>,
    /// `FontConfiguration`: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablecellstyle.html#cfn-quicksight-analysis-tablecellstyle-fontconfiguration)
    #[formwork(name = "FontConfiguration")]
    pub font_configuration: Prop<FontConfiguration>,
    /// `Height`: a number, 8 to 500. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablecellstyle.html#cfn-quicksight-analysis-tablecellstyle-height)
    #[formwork(name = "Height", min = 8, max = 500)]
    pub height: Prop<f64>,
    /// `HorizontalTextAlignment`: `HorizontalTextAlignment`. Variants: `Left`, `Center`, `Right`, `Auto`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablecellstyle.html#cfn-quicksight-analysis-tablecellstyle-horizontaltextalignment)
    #[formwork(name = "HorizontalTextAlignment")]
    pub horizontal_text_alignment: Prop<HorizontalTextAlignment>,
    /// `TextWrap`: `TextWrap`. Variants: `None`, `Wrap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablecellstyle.html#cfn-quicksight-analysis-tablecellstyle-textwrap)
    #[formwork(name = "TextWrap")]
    pub text_wrap: Prop<TextWrap>,
    /// `VerticalTextAlignment`: `VerticalTextAlignment`. Variants: `Top`, `Middle`, `Bottom`, `Auto`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablecellstyle.html#cfn-quicksight-analysis-tablecellstyle-verticaltextalignment)
    #[formwork(name = "VerticalTextAlignment")]
    pub vertical_text_alignment: Prop<VerticalTextAlignment>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablecellstyle.html#cfn-quicksight-analysis-tablecellstyle-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableConditionalFormatting {
    /// `ConditionalFormattingOptions`: a list, at most 500 items; each `TableConditionalFormattingOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableconditionalformatting.html#cfn-quicksight-analysis-tableconditionalformatting-conditionalformattingoptions)
    #[formwork(name = "ConditionalFormattingOptions", max_items = 500)]
    pub conditional_formatting_options: Prop<Vec<TableConditionalFormattingOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableConditionalFormattingOption {
    /// `Cell`: `TableCellConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableconditionalformattingoption.html#cfn-quicksight-analysis-tableconditionalformattingoption-cell)
    #[formwork(name = "Cell")]
    pub cell: Prop<TableCellConditionalFormatting>,
    /// `Row`: `TableRowConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableconditionalformattingoption.html#cfn-quicksight-analysis-tableconditionalformattingoption-row)
    #[formwork(name = "Row")]
    pub row: Prop<TableRowConditionalFormatting>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableConfiguration {
    /// `FieldOptions`: `TableFieldOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableconfiguration.html#cfn-quicksight-analysis-tableconfiguration-fieldoptions)
    #[formwork(name = "FieldOptions")]
    pub field_options: Prop<TableFieldOptions>,
    /// `FieldWells`: `TableFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableconfiguration.html#cfn-quicksight-analysis-tableconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<TableFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableconfiguration.html#cfn-quicksight-analysis-tableconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `PaginatedReportOptions`: `TablePaginatedReportOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableconfiguration.html#cfn-quicksight-analysis-tableconfiguration-paginatedreportoptions)
    #[formwork(name = "PaginatedReportOptions")]
    pub paginated_report_options: Prop<TablePaginatedReportOptions>,
    /// `SortConfiguration`: `TableSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableconfiguration.html#cfn-quicksight-analysis-tableconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<TableSortConfiguration>,
    /// `TableInlineVisualizations`: a list, at most 200 items; each `TableInlineVisualization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableconfiguration.html#cfn-quicksight-analysis-tableconfiguration-tableinlinevisualizations)
    #[formwork(name = "TableInlineVisualizations", max_items = 200)]
    pub table_inline_visualizations: Prop<Vec<TableInlineVisualization>>,
    /// `TableOptions`: `TableOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableconfiguration.html#cfn-quicksight-analysis-tableconfiguration-tableoptions)
    #[formwork(name = "TableOptions")]
    pub table_options: Prop<TableOptions>,
    /// `TotalOptions`: `TotalOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableconfiguration.html#cfn-quicksight-analysis-tableconfiguration-totaloptions)
    #[formwork(name = "TotalOptions")]
    pub total_options: Prop<TotalOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldCustomIconContent {
    /// `Icon`: `TableFieldIconSetType`. Variants: `Link`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldcustomiconcontent.html#cfn-quicksight-analysis-tablefieldcustomiconcontent-icon)
    #[formwork(name = "Icon")]
    pub icon: Prop<TableFieldIconSetType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldCustomTextContent {
    /// `FontConfiguration`, required: `FontConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldcustomtextcontent.html#cfn-quicksight-analysis-tablefieldcustomtextcontent-fontconfiguration)
    #[formwork(name = "FontConfiguration", required)]
    pub font_configuration: Prop<FontConfiguration>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldcustomtextcontent.html#cfn-quicksight-analysis-tablefieldcustomtextcontent-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TableFieldIconSetType {
    /// `LINK`
    #[formwork(name = "LINK")]
    Link,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldImageConfiguration {
    /// `SizingOptions`: `TableCellImageSizingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldimageconfiguration.html#cfn-quicksight-analysis-tablefieldimageconfiguration-sizingoptions)
    #[formwork(name = "SizingOptions")]
    pub sizing_options: Prop<TableCellImageSizingConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldLinkConfiguration {
    /// `Content`, required: `TableFieldLinkContentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldlinkconfiguration.html#cfn-quicksight-analysis-tablefieldlinkconfiguration-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<TableFieldLinkContentConfiguration>,
    /// `Target`, required: `UrlTargetConfiguration`. Variants: `NewTab`, `NewWindow`, `SameTab`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldlinkconfiguration.html#cfn-quicksight-analysis-tablefieldlinkconfiguration-target)
    #[formwork(name = "Target", required)]
    pub target: Prop<UrlTargetConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldLinkContentConfiguration {
    /// `CustomIconContent`: `TableFieldCustomIconContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldlinkcontentconfiguration.html#cfn-quicksight-analysis-tablefieldlinkcontentconfiguration-customiconcontent)
    #[formwork(name = "CustomIconContent")]
    pub custom_icon_content: Prop<TableFieldCustomIconContent>,
    /// `CustomTextContent`: `TableFieldCustomTextContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldlinkcontentconfiguration.html#cfn-quicksight-analysis-tablefieldlinkcontentconfiguration-customtextcontent)
    #[formwork(name = "CustomTextContent")]
    pub custom_text_content: Prop<TableFieldCustomTextContent>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldOption {
    /// `CustomLabel`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldoption.html#cfn-quicksight-analysis-tablefieldoption-customlabel)
    #[formwork(name = "CustomLabel", min_length = 1, max_length = 2048)]
    pub custom_label: Prop<String>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldoption.html#cfn-quicksight-analysis-tablefieldoption-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `URLStyling`: `TableFieldUrlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldoption.html#cfn-quicksight-analysis-tablefieldoption-urlstyling)
    #[formwork(name = "URLStyling")]
    pub url_styling: Prop<TableFieldUrlConfiguration>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldoption.html#cfn-quicksight-analysis-tablefieldoption-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `Width`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldoption.html#cfn-quicksight-analysis-tablefieldoption-width)
    #[formwork(name = "Width")]
    pub width: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldOptions {
    /// `Order`: a list, at most 200 items; each text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldoptions.html#cfn-quicksight-analysis-tablefieldoptions-order)
    #[formwork(name = "Order", max_items = 200, items(min_length = 1, max_length = 512))]
    pub order: Prop<Vec<String>>,
    /// `PinnedFieldOptions`: `TablePinnedFieldOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldoptions.html#cfn-quicksight-analysis-tablefieldoptions-pinnedfieldoptions)
    #[formwork(name = "PinnedFieldOptions")]
    pub pinned_field_options: Prop<TablePinnedFieldOptions>,
    /// `SelectedFieldOptions`: a list, at most 100 items; each `TableFieldOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldoptions.html#cfn-quicksight-analysis-tablefieldoptions-selectedfieldoptions)
    #[formwork(name = "SelectedFieldOptions", max_items = 100)]
    pub selected_field_options: Prop<Vec<TableFieldOption>>,
    /// `TransposedTableOptions`: a list, at most 10001 items; each `TransposedTableOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldoptions.html#cfn-quicksight-analysis-tablefieldoptions-transposedtableoptions)
    #[formwork(name = "TransposedTableOptions", max_items = 10001)]
    pub transposed_table_options: Prop<Vec<TransposedTableOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldUrlConfiguration {
    /// `ImageConfiguration`: `TableFieldImageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldurlconfiguration.html#cfn-quicksight-analysis-tablefieldurlconfiguration-imageconfiguration)
    #[formwork(name = "ImageConfiguration")]
    pub image_configuration: Prop<TableFieldImageConfiguration>,
    /// `LinkConfiguration`: `TableFieldLinkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldurlconfiguration.html#cfn-quicksight-analysis-tablefieldurlconfiguration-linkconfiguration)
    #[formwork(name = "LinkConfiguration")]
    pub link_configuration: Prop<TableFieldLinkConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldWells {
    /// `TableAggregatedFieldWells`: `TableAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldwells.html#cfn-quicksight-analysis-tablefieldwells-tableaggregatedfieldwells)
    #[formwork(name = "TableAggregatedFieldWells")]
    pub table_aggregated_field_wells: Prop<TableAggregatedFieldWells>,
    /// `TableUnaggregatedFieldWells`: `TableUnaggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablefieldwells.html#cfn-quicksight-analysis-tablefieldwells-tableunaggregatedfieldwells)
    #[formwork(name = "TableUnaggregatedFieldWells")]
    pub table_unaggregated_field_wells: Prop<TableUnaggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableInlineVisualization {
    /// `DataBars`: `DataBarsOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableinlinevisualization.html#cfn-quicksight-analysis-tableinlinevisualization-databars)
    #[formwork(name = "DataBars")]
    pub data_bars: Prop<DataBarsOptions>,
    /// `Sparklines`: `SparklinesOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableinlinevisualization.html#cfn-quicksight-analysis-tableinlinevisualization-sparklines)
    #[formwork(name = "Sparklines")]
    pub sparklines: Prop<SparklinesOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableOptions {
    /// `CellStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableoptions.html#cfn-quicksight-analysis-tableoptions-cellstyle)
    #[formwork(name = "CellStyle")]
    pub cell_style: Prop<TableCellStyle>,
    /// `HeaderStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableoptions.html#cfn-quicksight-analysis-tableoptions-headerstyle)
    #[formwork(name = "HeaderStyle")]
    pub header_style: Prop<TableCellStyle>,
    /// `Orientation`: `TableOrientation`. Variants: `Vertical`, `Horizontal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableoptions.html#cfn-quicksight-analysis-tableoptions-orientation)
    #[formwork(name = "Orientation")]
    pub orientation: Prop<TableOrientation>,
    /// `RowAlternateColorOptions`: `RowAlternateColorOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableoptions.html#cfn-quicksight-analysis-tableoptions-rowalternatecoloroptions)
    #[formwork(name = "RowAlternateColorOptions")]
    pub row_alternate_color_options: Prop<RowAlternateColorOptions>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TableOrientation {
    /// `VERTICAL`
    #[formwork(name = "VERTICAL")]
    Vertical,
    /// `HORIZONTAL`
    #[formwork(name = "HORIZONTAL")]
    Horizontal,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TablePaginatedReportOptions {
    /// `OverflowColumnHeaderVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablepaginatedreportoptions.html#cfn-quicksight-analysis-tablepaginatedreportoptions-overflowcolumnheadervisibility)
    #[formwork(name = "OverflowColumnHeaderVisibility")]
    pub overflow_column_header_visibility: Prop<Visibility>,
    /// `VerticalOverflowVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablepaginatedreportoptions.html#cfn-quicksight-analysis-tablepaginatedreportoptions-verticaloverflowvisibility)
    #[formwork(name = "VerticalOverflowVisibility")]
    pub vertical_overflow_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TablePinnedFieldOptions {
    /// `PinnedLeftFields`: a list, at most 201 items; each text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablepinnedfieldoptions.html#cfn-quicksight-analysis-tablepinnedfieldoptions-pinnedleftfields)
    #[formwork(name = "PinnedLeftFields", max_items = 201, items(min_length = 1, max_length = 512))]
    pub pinned_left_fields: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableRowConditionalFormatting {
    /// `BackgroundColor`: `ConditionalFormattingColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablerowconditionalformatting.html#cfn-quicksight-analysis-tablerowconditionalformatting-backgroundcolor)
    #[formwork(name = "BackgroundColor")]
    pub background_color: Prop<ConditionalFormattingColor>,
    /// `TextColor`: `ConditionalFormattingColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablerowconditionalformatting.html#cfn-quicksight-analysis-tablerowconditionalformatting-textcolor)
    #[formwork(name = "TextColor")]
    pub text_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableSideBorderOptions {
    /// `Bottom`: `TableBorderOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablesideborderoptions.html#cfn-quicksight-analysis-tablesideborderoptions-bottom)
    #[formwork(name = "Bottom")]
    pub bottom: Prop<TableBorderOptions>,
    /// `InnerHorizontal`: `TableBorderOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablesideborderoptions.html#cfn-quicksight-analysis-tablesideborderoptions-innerhorizontal)
    #[formwork(name = "InnerHorizontal")]
    pub inner_horizontal: Prop<TableBorderOptions>,
    /// `InnerVertical`: `TableBorderOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablesideborderoptions.html#cfn-quicksight-analysis-tablesideborderoptions-innervertical)
    #[formwork(name = "InnerVertical")]
    pub inner_vertical: Prop<TableBorderOptions>,
    /// `Left`: `TableBorderOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablesideborderoptions.html#cfn-quicksight-analysis-tablesideborderoptions-left)
    #[formwork(name = "Left")]
    pub left: Prop<TableBorderOptions>,
    /// `Right`: `TableBorderOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablesideborderoptions.html#cfn-quicksight-analysis-tablesideborderoptions-right)
    #[formwork(name = "Right")]
    pub right: Prop<TableBorderOptions>,
    /// `Top`: `TableBorderOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablesideborderoptions.html#cfn-quicksight-analysis-tablesideborderoptions-top)
    #[formwork(name = "Top")]
    pub top: Prop<TableBorderOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableSortConfiguration {
    /// `PaginationConfiguration`: `PaginationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablesortconfiguration.html#cfn-quicksight-analysis-tablesortconfiguration-paginationconfiguration)
    #[formwork(name = "PaginationConfiguration")]
    pub pagination_configuration: Prop<PaginationConfiguration>,
    /// `RowSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablesortconfiguration.html#cfn-quicksight-analysis-tablesortconfiguration-rowsort)
    #[formwork(name = "RowSort", max_items = 100)]
    pub row_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableStyleTarget {
    /// `CellType`, required: `StyledCellType`. Variants: `Total`, `MetricHeader`, `Value`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablestyletarget.html#cfn-quicksight-analysis-tablestyletarget-celltype)
    #[formwork(name = "CellType", required)]
    pub cell_type: Prop<StyledCellType>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TableTotalsPlacement {
    /// `START`
    #[formwork(name = "START")]
    Start,
    /// `END`
    #[formwork(name = "END")]
    End,
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TableTotalsScrollStatus {
    /// `PINNED`
    #[formwork(name = "PINNED")]
    Pinned,
    /// `SCROLLED`
    #[formwork(name = "SCROLLED")]
    Scrolled,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableUnaggregatedFieldWells {
    /// `Values`: a list, at most 200 items; each `UnaggregatedField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tableunaggregatedfieldwells.html#cfn-quicksight-analysis-tableunaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<UnaggregatedField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablevisual.html#cfn-quicksight-analysis-tablevisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `TableConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablevisual.html#cfn-quicksight-analysis-tablevisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<TableConfiguration>,
    /// `ConditionalFormatting`: `TableConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablevisual.html#cfn-quicksight-analysis-tablevisual-conditionalformatting)
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<TableConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablevisual.html#cfn-quicksight-analysis-tablevisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablevisual.html#cfn-quicksight-analysis-tablevisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablevisual.html#cfn-quicksight-analysis-tablevisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tablevisual.html#cfn-quicksight-analysis-tablevisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetVisualOptions {
    /// `ALL_VISUALS`
    #[formwork(name = "ALL_VISUALS")]
    AllVisuals,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TextAreaControlDisplayOptions {
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-textareacontroldisplayoptions.html#cfn-quicksight-analysis-textareacontroldisplayoptions-infoiconlabeloptions)
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `PlaceholderOptions`: `TextControlPlaceholderOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-textareacontroldisplayoptions.html#cfn-quicksight-analysis-textareacontroldisplayoptions-placeholderoptions)
    #[formwork(name = "PlaceholderOptions")]
    pub placeholder_options: Prop<TextControlPlaceholderOptions>,
    /// `TitleOptions`: `LabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-textareacontroldisplayoptions.html#cfn-quicksight-analysis-textareacontroldisplayoptions-titleoptions)
    #[formwork(name = "TitleOptions")]
    pub title_options: Prop<LabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TextConditionalFormat {
    /// `BackgroundColor`: `ConditionalFormattingColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-textconditionalformat.html#cfn-quicksight-analysis-textconditionalformat-backgroundcolor)
    #[formwork(name = "BackgroundColor")]
    pub background_color: Prop<ConditionalFormattingColor>,
    /// `Icon`: `ConditionalFormattingIcon`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-textconditionalformat.html#cfn-quicksight-analysis-textconditionalformat-icon)
    #[formwork(name = "Icon")]
    pub icon: Prop<ConditionalFormattingIcon>,
    /// `TextColor`: `ConditionalFormattingColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-textconditionalformat.html#cfn-quicksight-analysis-textconditionalformat-textcolor)
    #[formwork(name = "TextColor")]
    pub text_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TextControlPlaceholderOptions {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-textcontrolplaceholderoptions.html#cfn-quicksight-analysis-textcontrolplaceholderoptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TextFieldControlDisplayOptions {
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-textfieldcontroldisplayoptions.html#cfn-quicksight-analysis-textfieldcontroldisplayoptions-infoiconlabeloptions)
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `PlaceholderOptions`: `TextControlPlaceholderOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-textfieldcontroldisplayoptions.html#cfn-quicksight-analysis-textfieldcontroldisplayoptions-placeholderoptions)
    #[formwork(name = "PlaceholderOptions")]
    pub placeholder_options: Prop<TextControlPlaceholderOptions>,
    /// `TitleOptions`: `LabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-textfieldcontroldisplayoptions.html#cfn-quicksight-analysis-textfieldcontroldisplayoptions-titleoptions)
    #[formwork(name = "TitleOptions")]
    pub title_options: Prop<LabelOptions>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TextWrap {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `WRAP`
    #[formwork(name = "WRAP")]
    Wrap,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ThousandSeparatorOptions {
    /// `GroupingStyle`: `DigitGroupingStyle`. Variants: `Default`, `Lakhs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-thousandseparatoroptions.html#cfn-quicksight-analysis-thousandseparatoroptions-groupingstyle)
    #[formwork(name = "GroupingStyle")]
    pub grouping_style: Prop<DigitGroupingStyle>,
    /// `Symbol`: `NumericSeparatorSymbol`. Variants: `Comma`, `Dot`, `Space`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-thousandseparatoroptions.html#cfn-quicksight-analysis-thousandseparatoroptions-symbol)
    #[formwork(name = "Symbol")]
    pub symbol: Prop<NumericSeparatorSymbol>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-thousandseparatoroptions.html#cfn-quicksight-analysis-thousandseparatoroptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeBasedForecastProperties {
    /// `LowerBoundary`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timebasedforecastproperties.html#cfn-quicksight-analysis-timebasedforecastproperties-lowerboundary)
    #[formwork(name = "LowerBoundary")]
    pub lower_boundary: Prop<f64>,
    /// `PeriodsBackward`: a number, 0 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timebasedforecastproperties.html#cfn-quicksight-analysis-timebasedforecastproperties-periodsbackward)
    #[formwork(name = "PeriodsBackward", min = 0, max = 1000)]
    pub periods_backward: Prop<f64>,
    /// `PeriodsForward`: a number, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timebasedforecastproperties.html#cfn-quicksight-analysis-timebasedforecastproperties-periodsforward)
    #[formwork(name = "PeriodsForward", min = 1, max = 1000)]
    pub periods_forward: Prop<f64>,
    /// `PredictionInterval`: a number, 50 to 95. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timebasedforecastproperties.html#cfn-quicksight-analysis-timebasedforecastproperties-predictioninterval)
    #[formwork(name = "PredictionInterval", min = 50, max = 95)]
    pub prediction_interval: Prop<f64>,
    /// `Seasonality`: a number, 1 to 180. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timebasedforecastproperties.html#cfn-quicksight-analysis-timebasedforecastproperties-seasonality)
    #[formwork(name = "Seasonality", min = 1, max = 180)]
    pub seasonality: Prop<f64>,
    /// `UpperBoundary`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timebasedforecastproperties.html#cfn-quicksight-analysis-timebasedforecastproperties-upperboundary)
    #[formwork(name = "UpperBoundary")]
    pub upper_boundary: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeEqualityFilter {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timeequalityfilter.html#cfn-quicksight-analysis-timeequalityfilter-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timeequalityfilter.html#cfn-quicksight-analysis-timeequalityfilter-defaultfiltercontrolconfiguration)
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timeequalityfilter.html#cfn-quicksight-analysis-timeequalityfilter-filterid)
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `ParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timeequalityfilter.html#cfn-quicksight-analysis-timeequalityfilter-parametername)
    #[formwork(name = "ParameterName", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter_name: Prop<String>,
    /// `RollingDate`: `RollingDateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timeequalityfilter.html#cfn-quicksight-analysis-timeequalityfilter-rollingdate)
    #[formwork(name = "RollingDate")]
    pub rolling_date: Prop<RollingDateConfiguration>,
    /// `TimeGranularity`: `TimeGranularity`. Variants: `Year`, `Quarter`, `Month`, `Week`, `Day`, `Hour`, `Minute`, `Second`, `Millisecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timeequalityfilter.html#cfn-quicksight-analysis-timeequalityfilter-timegranularity)
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TimeGranularity>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timeequalityfilter.html#cfn-quicksight-analysis-timeequalityfilter-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TimeGranularity {
    /// `YEAR`
    #[formwork(name = "YEAR")]
    Year,
    /// `QUARTER`
    #[formwork(name = "QUARTER")]
    Quarter,
    /// `MONTH`
    #[formwork(name = "MONTH")]
    Month,
    /// `WEEK`
    #[formwork(name = "WEEK")]
    Week,
    /// `DAY`
    #[formwork(name = "DAY")]
    Day,
    /// `HOUR`
    #[formwork(name = "HOUR")]
    Hour,
    /// `MINUTE`
    #[formwork(name = "MINUTE")]
    Minute,
    /// `SECOND`
    #[formwork(name = "SECOND")]
    Second,
    /// `MILLISECOND`
    #[formwork(name = "MILLISECOND")]
    Millisecond,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeRangeDrillDownFilter {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangedrilldownfilter.html#cfn-quicksight-analysis-timerangedrilldownfilter-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `RangeMaximum`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangedrilldownfilter.html#cfn-quicksight-analysis-timerangedrilldownfilter-rangemaximum)
    #[formwork(name = "RangeMaximum", required)]
    pub range_maximum: Prop<String>,
    /// `RangeMinimum`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangedrilldownfilter.html#cfn-quicksight-analysis-timerangedrilldownfilter-rangeminimum)
    #[formwork(name = "RangeMinimum", required)]
    pub range_minimum: Prop<String>,
    /// `TimeGranularity`, required: `TimeGranularity`. Variants: `Year`, `Quarter`, `Month`, `Week`, `Day`, `Hour`, `Minute`, `Second`, `Millisecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangedrilldownfilter.html#cfn-quicksight-analysis-timerangedrilldownfilter-timegranularity)
    #[formwork(name = "TimeGranularity", required)]
    pub time_granularity: Prop<TimeGranularity>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeRangeFilter {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefilter.html#cfn-quicksight-analysis-timerangefilter-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefilter.html#cfn-quicksight-analysis-timerangefilter-defaultfiltercontrolconfiguration)
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `ExcludePeriodConfiguration`: `ExcludePeriodConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefilter.html#cfn-quicksight-analysis-timerangefilter-excludeperiodconfiguration)
    #[formwork(name = "ExcludePeriodConfiguration")]
    pub exclude_period_configuration: Prop<ExcludePeriodConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefilter.html#cfn-quicksight-analysis-timerangefilter-filterid)
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `IncludeMaximum`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefilter.html#cfn-quicksight-analysis-timerangefilter-includemaximum)
    #[formwork(name = "IncludeMaximum")]
    pub include_maximum: Prop<bool>,
    /// `IncludeMinimum`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefilter.html#cfn-quicksight-analysis-timerangefilter-includeminimum)
    #[formwork(name = "IncludeMinimum")]
    pub include_minimum: Prop<bool>,
    /// `NullOption`, required: `FilterNullOption`. Variants: `AllValues`, `NullsOnly`, `NonNullsOnly`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefilter.html#cfn-quicksight-analysis-timerangefilter-nulloption)
    #[formwork(name = "NullOption", required)]
    pub null_option: Prop<FilterNullOption>,
    /// `RangeMaximumValue`: `TimeRangeFilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefilter.html#cfn-quicksight-analysis-timerangefilter-rangemaximumvalue)
    #[formwork(name = "RangeMaximumValue")]
    pub range_maximum_value: Prop<TimeRangeFilterValue>,
    /// `RangeMinimumValue`: `TimeRangeFilterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefilter.html#cfn-quicksight-analysis-timerangefilter-rangeminimumvalue)
    #[formwork(name = "RangeMinimumValue")]
    pub range_minimum_value: Prop<TimeRangeFilterValue>,
    /// `TimeGranularity`: `TimeGranularity`. Variants: `Year`, `Quarter`, `Month`, `Week`, `Day`, `Hour`, `Minute`, `Second`, `Millisecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefilter.html#cfn-quicksight-analysis-timerangefilter-timegranularity)
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TimeGranularity>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeRangeFilterValue {
    /// `Parameter`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefiltervalue.html#cfn-quicksight-analysis-timerangefiltervalue-parameter)
    #[formwork(name = "Parameter", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter: Prop<String>,
    /// `RollingDate`: `RollingDateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefiltervalue.html#cfn-quicksight-analysis-timerangefiltervalue-rollingdate)
    #[formwork(name = "RollingDate")]
    pub rolling_date: Prop<RollingDateConfiguration>,
    /// `StaticValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-timerangefiltervalue.html#cfn-quicksight-analysis-timerangefiltervalue-staticvalue)
    #[formwork(name = "StaticValue")]
    pub static_value: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TooltipItem {
    /// `ColumnTooltipItem`: `ColumnTooltipItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tooltipitem.html#cfn-quicksight-analysis-tooltipitem-columntooltipitem)
    #[formwork(name = "ColumnTooltipItem")]
    pub column_tooltip_item: Prop<ColumnTooltipItem>,
    /// `FieldTooltipItem`: `FieldTooltipItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tooltipitem.html#cfn-quicksight-analysis-tooltipitem-fieldtooltipitem)
    #[formwork(name = "FieldTooltipItem")]
    pub field_tooltip_item: Prop<FieldTooltipItem>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TooltipOptions {
    /// `FieldBasedTooltip`: `FieldBasedTooltip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tooltipoptions.html#cfn-quicksight-analysis-tooltipoptions-fieldbasedtooltip)
    #[formwork(name = "FieldBasedTooltip")]
    pub field_based_tooltip: Prop<FieldBasedTooltip>,
    /// `SelectedTooltipType`: `SelectedTooltipType`. Variants: `Basic`, `Detailed`, `Sheet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tooltipoptions.html#cfn-quicksight-analysis-tooltipoptions-selectedtooltiptype)
    #[formwork(name = "SelectedTooltipType")]
    pub selected_tooltip_type: Prop<SelectedTooltipType>,
    /// `TooltipVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-tooltipoptions.html#cfn-quicksight-analysis-tooltipoptions-tooltipvisibility)
    #[formwork(name = "TooltipVisibility")]
    pub tooltip_visibility: Prop<Visibility>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TooltipTarget {
    /// `BOTH`
    #[formwork(name = "BOTH")]
    Both,
    /// `BAR`
    #[formwork(name = "BAR")]
    Bar,
    /// `LINE`
    #[formwork(name = "LINE")]
    Line,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TooltipTitleType {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `PRIMARY_VALUE`
    #[formwork(name = "PRIMARY_VALUE")]
    PrimaryValue,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TopBottomComputationType {
    /// `TOP`
    #[formwork(name = "TOP")]
    Top,
    /// `BOTTOM`
    #[formwork(name = "BOTTOM")]
    Bottom,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TopBottomFilter {
    /// `AggregationSortConfigurations`, required: a list, at most 100 items; each `AggregationSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomfilter.html#cfn-quicksight-analysis-topbottomfilter-aggregationsortconfigurations)
    #[formwork(name = "AggregationSortConfigurations", required, max_items = 100)]
    pub aggregation_sort_configurations: Prop<Vec<AggregationSortConfiguration>>,
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomfilter.html#cfn-quicksight-analysis-topbottomfilter-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomfilter.html#cfn-quicksight-analysis-topbottomfilter-defaultfiltercontrolconfiguration)
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomfilter.html#cfn-quicksight-analysis-topbottomfilter-filterid)
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `Limit`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomfilter.html#cfn-quicksight-analysis-topbottomfilter-limit)
    #[formwork(name = "Limit")]
    pub limit: Prop<f64>,
    /// `ParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomfilter.html#cfn-quicksight-analysis-topbottomfilter-parametername)
    #[formwork(name = "ParameterName", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter_name: Prop<String>,
    /// `TimeGranularity`: `TimeGranularity`. Variants: `Year`, `Quarter`, `Month`, `Week`, `Day`, `Hour`, `Minute`, `Second`, `Millisecond`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomfilter.html#cfn-quicksight-analysis-topbottomfilter-timegranularity)
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TimeGranularity>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TopBottomMoversComputation {
    /// `Category`: `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottommoverscomputation.html#cfn-quicksight-analysis-topbottommoverscomputation-category)
    #[formwork(name = "Category")]
    pub category: Prop<DimensionField>,
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottommoverscomputation.html#cfn-quicksight-analysis-topbottommoverscomputation-computationid)
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `MoverSize`: a number, 1 to 20. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottommoverscomputation.html#cfn-quicksight-analysis-topbottommoverscomputation-moversize)
    #[formwork(name = "MoverSize", min = 1, max = 20)]
    pub mover_size: Prop<f64>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottommoverscomputation.html#cfn-quicksight-analysis-topbottommoverscomputation-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `SortOrder`: `TopBottomSortOrder`. Variants: `PercentDifference`, `AbsoluteDifference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottommoverscomputation.html#cfn-quicksight-analysis-topbottommoverscomputation-sortorder)
    #[formwork(name = "SortOrder")]
    pub sort_order: Prop<TopBottomSortOrder>,
    /// `Time`: `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottommoverscomputation.html#cfn-quicksight-analysis-topbottommoverscomputation-time)
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
    /// `Type`, required: `TopBottomComputationType`. Variants: `Top`, `Bottom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottommoverscomputation.html#cfn-quicksight-analysis-topbottommoverscomputation-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TopBottomComputationType>,
    /// `Value`: `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottommoverscomputation.html#cfn-quicksight-analysis-topbottommoverscomputation-value)
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TopBottomRankedComputation {
    /// `Category`: `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomrankedcomputation.html#cfn-quicksight-analysis-topbottomrankedcomputation-category)
    #[formwork(name = "Category")]
    pub category: Prop<DimensionField>,
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomrankedcomputation.html#cfn-quicksight-analysis-topbottomrankedcomputation-computationid)
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomrankedcomputation.html#cfn-quicksight-analysis-topbottomrankedcomputation-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `ResultSize`: a number, 1 to 20. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomrankedcomputation.html#cfn-quicksight-analysis-topbottomrankedcomputation-resultsize)
    #[formwork(name = "ResultSize", min = 1, max = 20)]
    pub result_size: Prop<f64>,
    /// `Type`, required: `TopBottomComputationType`. Variants: `Top`, `Bottom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomrankedcomputation.html#cfn-quicksight-analysis-topbottomrankedcomputation-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TopBottomComputationType>,
    /// `Value`: `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topbottomrankedcomputation.html#cfn-quicksight-analysis-topbottomrankedcomputation-value)
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TopBottomSortOrder {
    /// `PERCENT_DIFFERENCE`
    #[formwork(name = "PERCENT_DIFFERENCE")]
    PercentDifference,
    /// `ABSOLUTE_DIFFERENCE`
    #[formwork(name = "ABSOLUTE_DIFFERENCE")]
    AbsoluteDifference,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicIdentifierDeclaration {
    /// `Identifier`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topicidentifierdeclaration.html#cfn-quicksight-analysis-topicidentifierdeclaration-identifier)
    #[formwork(name = "Identifier", required, min_length = 1, max_length = 2048)]
    pub identifier: Prop<String>,
    /// `TopicArn`, required: `TopicArn` or `QuickSightTopicArn` or `QuickSightTopicV2Arn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topicidentifierdeclaration.html#cfn-quicksight-analysis-topicidentifierdeclaration-topicarn)
    #[formwork(name = "TopicArn", required)]
    pub topic_arn: Prop<accepts::TopicArnOrSimilar>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicReference {
    /// `TopicArn`, required: `TopicArn` or `QuickSightTopicArn` or `QuickSightTopicV2Arn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topicreference.html#cfn-quicksight-analysis-topicreference-topicarn)
    #[formwork(name = "TopicArn", required)]
    pub topic_arn: Prop<accepts::TopicArnOrSimilar>,
    /// `TopicPlaceholder`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-topicreference.html#cfn-quicksight-analysis-topicreference-topicplaceholder)
    #[formwork(name = "TopicPlaceholder", required, min_length = 1, max_length = 2048)]
    pub topic_placeholder: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TotalAggregationComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-totalaggregationcomputation.html#cfn-quicksight-analysis-totalaggregationcomputation-computationid)
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-totalaggregationcomputation.html#cfn-quicksight-analysis-totalaggregationcomputation-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Value`: `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-totalaggregationcomputation.html#cfn-quicksight-analysis-totalaggregationcomputation-value)
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TotalAggregationFunction {
    /// `SimpleTotalAggregationFunction`: `SimpleTotalAggregationFunction`. Variants: `Default`, `Sum`, `Average`, `Min`, `Max`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-totalaggregationfunction.html#cfn-quicksight-analysis-totalaggregationfunction-simpletotalaggregationfunction)
    #[formwork(name = "SimpleTotalAggregationFunction")]
    pub simple_total_aggregation_function: Prop<SimpleTotalAggregationFunction>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TotalAggregationOption {
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-totalaggregationoption.html#cfn-quicksight-analysis-totalaggregationoption-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `TotalAggregationFunction`, required: `TotalAggregationFunction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-totalaggregationoption.html#cfn-quicksight-analysis-totalaggregationoption-totalaggregationfunction)
    #[formwork(name = "TotalAggregationFunction", required)]
    pub total_aggregation_function: Prop<TotalAggregationFunction>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TotalOptions {
    /// `CustomLabel`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-totaloptions.html#cfn-quicksight-analysis-totaloptions-customlabel)
    #[formwork(name = "CustomLabel")]
    pub custom_label: Prop<String>,
    /// `Placement`: `TableTotalsPlacement`. Variants: `Start`, `End`, `Auto`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-totaloptions.html#cfn-quicksight-analysis-totaloptions-placement)
    #[formwork(name = "Placement")]
    pub placement: Prop<TableTotalsPlacement>,
    /// `ScrollStatus`: `TableTotalsScrollStatus`. Variants: `Pinned`, `Scrolled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-totaloptions.html#cfn-quicksight-analysis-totaloptions-scrollstatus)
    #[formwork(name = "ScrollStatus")]
    pub scroll_status: Prop<TableTotalsScrollStatus>,
    /// `TotalAggregationOptions`: a list, at most 200 items; each `TotalAggregationOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-totaloptions.html#cfn-quicksight-analysis-totaloptions-totalaggregationoptions)
    #[formwork(name = "TotalAggregationOptions", max_items = 200)]
    pub total_aggregation_options: Prop<Vec<TotalAggregationOption>>,
    /// `TotalCellStyle`: `TableCellStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-totaloptions.html#cfn-quicksight-analysis-totaloptions-totalcellstyle)
    #[formwork(name = "TotalCellStyle")]
    pub total_cell_style: Prop<TableCellStyle>,
    /// `TotalsVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-totaloptions.html#cfn-quicksight-analysis-totaloptions-totalsvisibility)
    #[formwork(name = "TotalsVisibility")]
    pub totals_visibility: Prop<Visibility>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TransposedColumnType {
    /// `ROW_HEADER_COLUMN`
    #[formwork(name = "ROW_HEADER_COLUMN")]
    RowHeaderColumn,
    /// `VALUE_COLUMN`
    #[formwork(name = "VALUE_COLUMN")]
    ValueColumn,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TransposedTableOption {
    /// `ColumnIndex`: a number, 0 to 9999. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-transposedtableoption.html#cfn-quicksight-analysis-transposedtableoption-columnindex)
    #[formwork(name = "ColumnIndex", min = 0, max = 9999)]
    pub column_index: Prop<f64>,
    /// `ColumnType`, required: `TransposedColumnType`. Variants: `RowHeaderColumn`, `ValueColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-transposedtableoption.html#cfn-quicksight-analysis-transposedtableoption-columntype)
    #[formwork(name = "ColumnType", required)]
    pub column_type: Prop<TransposedColumnType>,
    /// `ColumnWidth`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-transposedtableoption.html#cfn-quicksight-analysis-transposedtableoption-columnwidth)
    #[formwork(name = "ColumnWidth")]
    pub column_width: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TreeMapAggregatedFieldWells {
    /// `Colors`: a list, at most 1 item; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapaggregatedfieldwells.html#cfn-quicksight-analysis-treemapaggregatedfieldwells-colors)
    #[formwork(name = "Colors", max_items = 1)]
    pub colors: Prop<Vec<MeasureField>>,
    /// `Groups`: a list, at most 1 item; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapaggregatedfieldwells.html#cfn-quicksight-analysis-treemapaggregatedfieldwells-groups)
    #[formwork(name = "Groups", max_items = 1)]
    pub groups: Prop<Vec<DimensionField>>,
    /// `Sizes`: a list, at most 1 item; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapaggregatedfieldwells.html#cfn-quicksight-analysis-treemapaggregatedfieldwells-sizes)
    #[formwork(name = "Sizes", max_items = 1)]
    pub sizes: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TreeMapConfiguration {
    /// `ColorLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapconfiguration.html#cfn-quicksight-analysis-treemapconfiguration-colorlabeloptions)
    #[formwork(name = "ColorLabelOptions")]
    pub color_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorScale`: `ColorScale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapconfiguration.html#cfn-quicksight-analysis-treemapconfiguration-colorscale)
    #[formwork(name = "ColorScale")]
    pub color_scale: Prop<ColorScale>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapconfiguration.html#cfn-quicksight-analysis-treemapconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `TreeMapFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapconfiguration.html#cfn-quicksight-analysis-treemapconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<TreeMapFieldWells>,
    /// `GroupLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapconfiguration.html#cfn-quicksight-analysis-treemapconfiguration-grouplabeloptions)
    #[formwork(name = "GroupLabelOptions")]
    pub group_label_options: Prop<ChartAxisLabelOptions>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapconfiguration.html#cfn-quicksight-analysis-treemapconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapconfiguration.html#cfn-quicksight-analysis-treemapconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `SizeLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapconfiguration.html#cfn-quicksight-analysis-treemapconfiguration-sizelabeloptions)
    #[formwork(name = "SizeLabelOptions")]
    pub size_label_options: Prop<ChartAxisLabelOptions>,
    /// `SortConfiguration`: `TreeMapSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapconfiguration.html#cfn-quicksight-analysis-treemapconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<TreeMapSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapconfiguration.html#cfn-quicksight-analysis-treemapconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TreeMapFieldWells {
    /// `TreeMapAggregatedFieldWells`: `TreeMapAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapfieldwells.html#cfn-quicksight-analysis-treemapfieldwells-treemapaggregatedfieldwells)
    #[formwork(name = "TreeMapAggregatedFieldWells")]
    pub tree_map_aggregated_field_wells: Prop<TreeMapAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TreeMapSortConfiguration {
    /// `TreeMapGroupItemsLimitConfiguration`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapsortconfiguration.html#cfn-quicksight-analysis-treemapsortconfiguration-treemapgroupitemslimitconfiguration)
    #[formwork(name = "TreeMapGroupItemsLimitConfiguration")]
    pub tree_map_group_items_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `TreeMapSort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapsortconfiguration.html#cfn-quicksight-analysis-treemapsortconfiguration-treemapsort)
    #[formwork(name = "TreeMapSort", max_items = 100)]
    pub tree_map_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TreeMapVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapvisual.html#cfn-quicksight-analysis-treemapvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `TreeMapConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapvisual.html#cfn-quicksight-analysis-treemapvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<TreeMapConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapvisual.html#cfn-quicksight-analysis-treemapvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapvisual.html#cfn-quicksight-analysis-treemapvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapvisual.html#cfn-quicksight-analysis-treemapvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapvisual.html#cfn-quicksight-analysis-treemapvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-treemapvisual.html#cfn-quicksight-analysis-treemapvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TrendArrowOptions {
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-trendarrowoptions.html#cfn-quicksight-analysis-trendarrowoptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct UnaggregatedField {
    /// `Column`, required: `ColumnIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-unaggregatedfield.html#cfn-quicksight-analysis-unaggregatedfield-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-unaggregatedfield.html#cfn-quicksight-analysis-unaggregatedfield-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `FormatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-unaggregatedfield.html#cfn-quicksight-analysis-unaggregatedfield-formatconfiguration)
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<FormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct UniqueValuesComputation {
    /// `Category`: `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-uniquevaluescomputation.html#cfn-quicksight-analysis-uniquevaluescomputation-category)
    #[formwork(name = "Category")]
    pub category: Prop<DimensionField>,
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-uniquevaluescomputation.html#cfn-quicksight-analysis-uniquevaluescomputation-computationid)
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-uniquevaluescomputation.html#cfn-quicksight-analysis-uniquevaluescomputation-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum UrlTargetConfiguration {
    /// `NEW_TAB`
    #[formwork(name = "NEW_TAB")]
    NewTab,
    /// `NEW_WINDOW`
    #[formwork(name = "NEW_WINDOW")]
    NewWindow,
    /// `SAME_TAB`
    #[formwork(name = "SAME_TAB")]
    SameTab,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ValidationStrategy {
    /// `Mode`, required: `ValidationStrategyMode`. Variants: `Strict`, `Lenient`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-validationstrategy.html#cfn-quicksight-analysis-validationstrategy-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<ValidationStrategyMode>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ValidationStrategyMode {
    /// `STRICT`
    #[formwork(name = "STRICT")]
    Strict,
    /// `LENIENT`
    #[formwork(name = "LENIENT")]
    Lenient,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ValueWhenUnsetOption {
    /// `RECOMMENDED_VALUE`
    #[formwork(name = "RECOMMENDED_VALUE")]
    RecommendedValue,
    /// `NULL`
    #[formwork(name = "NULL")]
    Null,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum VerticalTextAlignment {
    /// `TOP`
    #[formwork(name = "TOP")]
    Top,
    /// `MIDDLE`
    #[formwork(name = "MIDDLE")]
    Middle,
    /// `BOTTOM`
    #[formwork(name = "BOTTOM")]
    Bottom,
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Visibility {
    /// `HIDDEN`
    #[formwork(name = "HIDDEN")]
    Hidden,
    /// `VISIBLE`
    #[formwork(name = "VISIBLE")]
    Visible,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisibleRangeOptions {
    /// `PercentRange`: `PercentVisibleRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visiblerangeoptions.html#cfn-quicksight-analysis-visiblerangeoptions-percentrange)
    #[formwork(name = "PercentRange")]
    pub percent_range: Prop<PercentVisibleRange>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Visual {
    /// `BarChartVisual`: `BarChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-barchartvisual)
    #[formwork(name = "BarChartVisual")]
    pub bar_chart_visual: Prop<BarChartVisual>,
    /// `BoxPlotVisual`: `BoxPlotVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-boxplotvisual)
    #[formwork(name = "BoxPlotVisual")]
    pub box_plot_visual: Prop<BoxPlotVisual>,
    /// `ComboChartVisual`: `ComboChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-combochartvisual)
    #[formwork(name = "ComboChartVisual")]
    pub combo_chart_visual: Prop<ComboChartVisual>,
    /// `CustomContentVisual`: `CustomContentVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-customcontentvisual)
    #[formwork(name = "CustomContentVisual")]
    pub custom_content_visual: Prop<CustomContentVisual>,
    /// `EmptyVisual`: `EmptyVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-emptyvisual)
    #[formwork(name = "EmptyVisual")]
    pub empty_visual: Prop<EmptyVisual>,
    /// `FilledMapVisual`: `FilledMapVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-filledmapvisual)
    #[formwork(name = "FilledMapVisual")]
    pub filled_map_visual: Prop<FilledMapVisual>,
    /// `FunnelChartVisual`: `FunnelChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-funnelchartvisual)
    #[formwork(name = "FunnelChartVisual")]
    pub funnel_chart_visual: Prop<FunnelChartVisual>,
    /// `GaugeChartVisual`: `GaugeChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-gaugechartvisual)
    #[formwork(name = "GaugeChartVisual")]
    pub gauge_chart_visual: Prop<GaugeChartVisual>,
    /// `GeospatialMapVisual`: `GeospatialMapVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-geospatialmapvisual)
    #[formwork(name = "GeospatialMapVisual")]
    pub geospatial_map_visual: Prop<GeospatialMapVisual>,
    /// `HeatMapVisual`: `HeatMapVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-heatmapvisual)
    #[formwork(name = "HeatMapVisual")]
    pub heat_map_visual: Prop<HeatMapVisual>,
    /// `HistogramVisual`: `HistogramVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-histogramvisual)
    #[formwork(name = "HistogramVisual")]
    pub histogram_visual: Prop<HistogramVisual>,
    /// `InsightVisual`: `InsightVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-insightvisual)
    #[formwork(name = "InsightVisual")]
    pub insight_visual: Prop<InsightVisual>,
    /// `KPIVisual`: `KpiVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-kpivisual)
    #[formwork(name = "KPIVisual")]
    pub kpi_visual: Prop<KpiVisual>,
    /// `LayerMapVisual`: `LayerMapVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-layermapvisual)
    #[formwork(name = "LayerMapVisual")]
    pub layer_map_visual: Prop<LayerMapVisual>,
    /// `LineChartVisual`: `LineChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-linechartvisual)
    #[formwork(name = "LineChartVisual")]
    pub line_chart_visual: Prop<LineChartVisual>,
    /// `PieChartVisual`: `PieChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-piechartvisual)
    #[formwork(name = "PieChartVisual")]
    pub pie_chart_visual: Prop<PieChartVisual>,
    /// `PivotTableVisual`: `PivotTableVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-pivottablevisual)
    #[formwork(name = "PivotTableVisual")]
    pub pivot_table_visual: Prop<PivotTableVisual>,
    /// `PluginVisual`: `PluginVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-pluginvisual)
    #[formwork(name = "PluginVisual")]
    pub plugin_visual: Prop<PluginVisual>,
    /// `RadarChartVisual`: `RadarChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-radarchartvisual)
    #[formwork(name = "RadarChartVisual")]
    pub radar_chart_visual: Prop<RadarChartVisual>,
    /// `SankeyDiagramVisual`: `SankeyDiagramVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-sankeydiagramvisual)
    #[formwork(name = "SankeyDiagramVisual")]
    pub sankey_diagram_visual: Prop<SankeyDiagramVisual>,
    /// `ScatterPlotVisual`: `ScatterPlotVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-scatterplotvisual)
    #[formwork(name = "ScatterPlotVisual")]
    pub scatter_plot_visual: Prop<ScatterPlotVisual>,
    /// `TableVisual`: `TableVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-tablevisual)
    #[formwork(name = "TableVisual")]
    pub table_visual: Prop<TableVisual>,
    /// `TreeMapVisual`: `TreeMapVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-treemapvisual)
    #[formwork(name = "TreeMapVisual")]
    pub tree_map_visual: Prop<TreeMapVisual>,
    /// `WaterfallVisual`: `WaterfallVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-waterfallvisual)
    #[formwork(name = "WaterfallVisual")]
    pub waterfall_visual: Prop<WaterfallVisual>,
    /// `WordCloudVisual`: `WordCloudVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visual.html#cfn-quicksight-analysis-visual-wordcloudvisual)
    #[formwork(name = "WordCloudVisual")]
    pub word_cloud_visual: Prop<WordCloudVisual>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualCustomAction {
    /// `ActionOperations`, required: a list, 1 to 2 items; each `VisualCustomActionOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualcustomaction.html#cfn-quicksight-analysis-visualcustomaction-actionoperations)
    #[formwork(name = "ActionOperations", required, min_items = 1, max_items = 2)]
    pub action_operations: Prop<Vec<VisualCustomActionOperation>>,
    /// `CustomActionId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualcustomaction.html#cfn-quicksight-analysis-visualcustomaction-customactionid)
    #[formwork(name = "CustomActionId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub custom_action_id: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualcustomaction.html#cfn-quicksight-analysis-visualcustomaction-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Status`: `WidgetStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualcustomaction.html#cfn-quicksight-analysis-visualcustomaction-status)
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
    /// `Trigger`, required: `VisualCustomActionTrigger`. Variants: `DataPointClick`, `DataPointMenu`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualcustomaction.html#cfn-quicksight-analysis-visualcustomaction-trigger)
    #[formwork(name = "Trigger", required)]
    pub trigger: Prop<VisualCustomActionTrigger>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualCustomActionDefaults {
    /// `HighlightOperation`: `VisualHighlightOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualcustomactiondefaults.html#cfn-quicksight-analysis-visualcustomactiondefaults-highlightoperation)
    #[formwork(name = "HighlightOperation")]
    pub highlight_operation: Prop<VisualHighlightOperation>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualCustomActionOperation {
    /// `FilterOperation`: `CustomActionFilterOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualcustomactionoperation.html#cfn-quicksight-analysis-visualcustomactionoperation-filteroperation)
    #[formwork(name = "FilterOperation")]
    pub filter_operation: Prop<CustomActionFilterOperation>,
    /// `NavigationOperation`: `CustomActionNavigationOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualcustomactionoperation.html#cfn-quicksight-analysis-visualcustomactionoperation-navigationoperation)
    #[formwork(name = "NavigationOperation")]
    pub navigation_operation: Prop<CustomActionNavigationOperation>,
    /// `SetParametersOperation`: `CustomActionSetParametersOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualcustomactionoperation.html#cfn-quicksight-analysis-visualcustomactionoperation-setparametersoperation)
    #[formwork(name = "SetParametersOperation")]
    pub set_parameters_operation: Prop<CustomActionSetParametersOperation>,
    /// `URLOperation`: `CustomActionUrlOperation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualcustomactionoperation.html#cfn-quicksight-analysis-visualcustomactionoperation-urloperation)
    #[formwork(name = "URLOperation")]
    pub url_operation: Prop<CustomActionUrlOperation>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum VisualCustomActionTrigger {
    /// `DATA_POINT_CLICK`
    #[formwork(name = "DATA_POINT_CLICK")]
    DataPointClick,
    /// `DATA_POINT_MENU`
    #[formwork(name = "DATA_POINT_MENU")]
    DataPointMenu,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualHighlightOperation {
    /// `Trigger`, required: `VisualHighlightTrigger`. Variants: `DataPointClick`, `DataPointHover`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualhighlightoperation.html#cfn-quicksight-analysis-visualhighlightoperation-trigger)
    #[formwork(name = "Trigger", required)]
    pub trigger: Prop<VisualHighlightTrigger>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum VisualHighlightTrigger {
    /// `DATA_POINT_CLICK`
    #[formwork(name = "DATA_POINT_CLICK")]
    DataPointClick,
    /// `DATA_POINT_HOVER`
    #[formwork(name = "DATA_POINT_HOVER")]
    DataPointHover,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualInteractionOptions {
    /// `ContextMenuOption`: `VisualInteractionOptionsContextMenuOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualinteractionoptions.html#cfn-quicksight-analysis-visualinteractionoptions-contextmenuoption)
    #[formwork(name = "ContextMenuOption")]
    pub context_menu_option: Prop<VisualInteractionOptionsContextMenuOption>,
    /// `VisualMenuOption`: `VisualInteractionOptionsVisualMenuOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualinteractionoptions.html#cfn-quicksight-analysis-visualinteractionoptions-visualmenuoption)
    #[formwork(name = "VisualMenuOption")]
    pub visual_menu_option: Prop<VisualInteractionOptionsVisualMenuOption>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualInteractionOptionsContextMenuOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-contextmenuoption.html#cfn-quicksight-analysis-contextmenuoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualInteractionOptionsVisualMenuOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualmenuoption.html#cfn-quicksight-analysis-visualmenuoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualMessageConfiguration {
    /// `Description`: text, at most 120 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualmessageconfiguration.html#cfn-quicksight-analysis-visualmessageconfiguration-description)
    #[formwork(name = "Description", max_length = 120, pattern = r"^[^*;=`{}~\x00-\x08\x0E-\x1F\x7F]*$")]
    pub description: Prop<String>,
    /// `DescriptionVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualmessageconfiguration.html#cfn-quicksight-analysis-visualmessageconfiguration-descriptionvisibility)
    #[formwork(name = "DescriptionVisibility")]
    pub description_visibility: Prop<Visibility>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualmessageconfiguration.html#cfn-quicksight-analysis-visualmessageconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `LinkText`: text, at most 120 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualmessageconfiguration.html#cfn-quicksight-analysis-visualmessageconfiguration-linktext)
    #[formwork(name = "LinkText", max_length = 120, pattern = r"^[^*;=`{}~\x00-\x08\x0E-\x1F\x7F]*$")]
    pub link_text: Prop<String>,
    /// `LinkUrl`: text, at most 120 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualmessageconfiguration.html#cfn-quicksight-analysis-visualmessageconfiguration-linkurl)
    #[formwork(
        name = "LinkUrl", max_length = 120,
        pattern = r"^(?:(?:[hH][tT][tT][pP][sS]?://|[mM][aA][iI][lL][tT][oO]:)\S*<<\$.+?>>\S*|[hH][tT][tT][pP][sS]?://[a-zA-Z\d.-]+\.[a-zA-Z]{2,63}(?::\d+)?(?:[/?#][^\s]*)?|[mM][aA][iI][lL][tT][oO]:[^\s@]+@[a-zA-Z\d.-]+\.[a-zA-Z]{2,63})$(?![\s\S])",
    )]
    pub link_url: Prop<String>,
    /// `LinkVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualmessageconfiguration.html#cfn-quicksight-analysis-visualmessageconfiguration-linkvisibility)
    #[formwork(name = "LinkVisibility")]
    pub link_visibility: Prop<Visibility>,
    /// `Title`: text, at most 120 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualmessageconfiguration.html#cfn-quicksight-analysis-visualmessageconfiguration-title)
    #[formwork(name = "Title", max_length = 120, pattern = r"^[^*;=`{}~\x00-\x08\x0E-\x1F\x7F]*$")]
    pub title: Prop<String>,
    /// `TitleVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualmessageconfiguration.html#cfn-quicksight-analysis-visualmessageconfiguration-titlevisibility)
    #[formwork(name = "TitleVisibility")]
    pub title_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualMessages {
    /// `NoDataMessage`: `VisualMessageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualmessages.html#cfn-quicksight-analysis-visualmessages-nodatamessage)
    #[formwork(name = "NoDataMessage")]
    pub no_data_message: Prop<VisualMessageConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualPalette {
    /// `ChartColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualpalette.html#cfn-quicksight-analysis-visualpalette-chartcolor)
    #[formwork(name = "ChartColor", pattern = "^#[A-F0-9]{6}$")]
    pub chart_color: Prop<String>,
    /// `ColorMap`: a list, at most 5000 items; each `DataPathColor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualpalette.html#cfn-quicksight-analysis-visualpalette-colormap)
    #[formwork(name = "ColorMap", max_items = 5000)]
    pub color_map: Prop<Vec<DataPathColor>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualSubtitleLabelOptions {
    /// `FormatText`: `LongFormatText`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualsubtitlelabeloptions.html#cfn-quicksight-analysis-visualsubtitlelabeloptions-formattext)
    #[formwork(name = "FormatText")]
    pub format_text: Prop<LongFormatText>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualsubtitlelabeloptions.html#cfn-quicksight-analysis-visualsubtitlelabeloptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualTitleLabelOptions {
    /// `FormatText`: `ShortFormatText`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualtitlelabeloptions.html#cfn-quicksight-analysis-visualtitlelabeloptions-formattext)
    #[formwork(name = "FormatText")]
    pub format_text: Prop<ShortFormatText>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-visualtitlelabeloptions.html#cfn-quicksight-analysis-visualtitlelabeloptions-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartAggregatedFieldWells {
    /// `Breakdowns`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartaggregatedfieldwells.html#cfn-quicksight-analysis-waterfallchartaggregatedfieldwells-breakdowns)
    #[formwork(name = "Breakdowns", max_items = 200)]
    pub breakdowns: Prop<Vec<DimensionField>>,
    /// `Categories`: a list, at most 200 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartaggregatedfieldwells.html#cfn-quicksight-analysis-waterfallchartaggregatedfieldwells-categories)
    #[formwork(name = "Categories", max_items = 200)]
    pub categories: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartaggregatedfieldwells.html#cfn-quicksight-analysis-waterfallchartaggregatedfieldwells-values)
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartColorConfiguration {
    /// `GroupColorConfiguration`: `WaterfallChartGroupColorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartcolorconfiguration.html#cfn-quicksight-analysis-waterfallchartcolorconfiguration-groupcolorconfiguration)
    #[formwork(name = "GroupColorConfiguration")]
    pub group_color_configuration: Prop<WaterfallChartGroupColorConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartConfiguration {
    /// `CategoryAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartconfiguration.html#cfn-quicksight-analysis-waterfallchartconfiguration-categoryaxisdisplayoptions)
    #[formwork(name = "CategoryAxisDisplayOptions")]
    pub category_axis_display_options: Prop<AxisDisplayOptions>,
    /// `CategoryAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartconfiguration.html#cfn-quicksight-analysis-waterfallchartconfiguration-categoryaxislabeloptions)
    #[formwork(name = "CategoryAxisLabelOptions")]
    pub category_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorConfiguration`: `WaterfallChartColorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartconfiguration.html#cfn-quicksight-analysis-waterfallchartconfiguration-colorconfiguration)
    #[formwork(name = "ColorConfiguration")]
    pub color_configuration: Prop<WaterfallChartColorConfiguration>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartconfiguration.html#cfn-quicksight-analysis-waterfallchartconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `WaterfallChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartconfiguration.html#cfn-quicksight-analysis-waterfallchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<WaterfallChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartconfiguration.html#cfn-quicksight-analysis-waterfallchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartconfiguration.html#cfn-quicksight-analysis-waterfallchartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `PrimaryYAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartconfiguration.html#cfn-quicksight-analysis-waterfallchartconfiguration-primaryyaxisdisplayoptions)
    #[formwork(name = "PrimaryYAxisDisplayOptions")]
    pub primary_y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `PrimaryYAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartconfiguration.html#cfn-quicksight-analysis-waterfallchartconfiguration-primaryyaxislabeloptions)
    #[formwork(name = "PrimaryYAxisLabelOptions")]
    pub primary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `SortConfiguration`: `WaterfallChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartconfiguration.html#cfn-quicksight-analysis-waterfallchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<WaterfallChartSortConfiguration>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartconfiguration.html#cfn-quicksight-analysis-waterfallchartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `WaterfallChartOptions`: `WaterfallChartOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartconfiguration.html#cfn-quicksight-analysis-waterfallchartconfiguration-waterfallchartoptions)
    #[formwork(name = "WaterfallChartOptions")]
    pub waterfall_chart_options: Prop<WaterfallChartOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartFieldWells {
    /// `WaterfallChartAggregatedFieldWells`: `WaterfallChartAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartfieldwells.html#cfn-quicksight-analysis-waterfallchartfieldwells-waterfallchartaggregatedfieldwells)
    #[formwork(name = "WaterfallChartAggregatedFieldWells")]
    pub waterfall_chart_aggregated_field_wells: Prop<WaterfallChartAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartGroupColorConfiguration {
    /// `NegativeBarColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartgroupcolorconfiguration.html#cfn-quicksight-analysis-waterfallchartgroupcolorconfiguration-negativebarcolor)
    #[formwork(name = "NegativeBarColor", pattern = "^#[A-F0-9]{6}$")]
    pub negative_bar_color: Prop<String>,
    /// `PositiveBarColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartgroupcolorconfiguration.html#cfn-quicksight-analysis-waterfallchartgroupcolorconfiguration-positivebarcolor)
    #[formwork(name = "PositiveBarColor", pattern = "^#[A-F0-9]{6}$")]
    pub positive_bar_color: Prop<String>,
    /// `TotalBarColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartgroupcolorconfiguration.html#cfn-quicksight-analysis-waterfallchartgroupcolorconfiguration-totalbarcolor)
    #[formwork(name = "TotalBarColor", pattern = "^#[A-F0-9]{6}$")]
    pub total_bar_color: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartOptions {
    /// `TotalBarLabel`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartoptions.html#cfn-quicksight-analysis-waterfallchartoptions-totalbarlabel)
    #[formwork(name = "TotalBarLabel")]
    pub total_bar_label: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartSortConfiguration {
    /// `BreakdownItemsLimit`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartsortconfiguration.html#cfn-quicksight-analysis-waterfallchartsortconfiguration-breakdownitemslimit)
    #[formwork(name = "BreakdownItemsLimit")]
    pub breakdown_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallchartsortconfiguration.html#cfn-quicksight-analysis-waterfallchartsortconfiguration-categorysort)
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallvisual.html#cfn-quicksight-analysis-waterfallvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `WaterfallChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallvisual.html#cfn-quicksight-analysis-waterfallvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<WaterfallChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallvisual.html#cfn-quicksight-analysis-waterfallvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallvisual.html#cfn-quicksight-analysis-waterfallvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallvisual.html#cfn-quicksight-analysis-waterfallvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallvisual.html#cfn-quicksight-analysis-waterfallvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-waterfallvisual.html#cfn-quicksight-analysis-waterfallvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WhatIfPointScenario {
    /// `Date`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-whatifpointscenario.html#cfn-quicksight-analysis-whatifpointscenario-date)
    #[formwork(name = "Date", required)]
    pub date: Prop<String>,
    /// `Value`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-whatifpointscenario.html#cfn-quicksight-analysis-whatifpointscenario-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WhatIfRangeScenario {
    /// `EndDate`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-whatifrangescenario.html#cfn-quicksight-analysis-whatifrangescenario-enddate)
    #[formwork(name = "EndDate", required)]
    pub end_date: Prop<String>,
    /// `StartDate`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-whatifrangescenario.html#cfn-quicksight-analysis-whatifrangescenario-startdate)
    #[formwork(name = "StartDate", required)]
    pub start_date: Prop<String>,
    /// `Value`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-whatifrangescenario.html#cfn-quicksight-analysis-whatifrangescenario-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum WidgetStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WordCloudAggregatedFieldWells {
    /// `GroupBy`: a list, at most 10 items; each `DimensionField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudaggregatedfieldwells.html#cfn-quicksight-analysis-wordcloudaggregatedfieldwells-groupby)
    #[formwork(name = "GroupBy", max_items = 10)]
    pub group_by: Prop<Vec<DimensionField>>,
    /// `Size`: a list, at most 1 item; each `MeasureField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudaggregatedfieldwells.html#cfn-quicksight-analysis-wordcloudaggregatedfieldwells-size)
    #[formwork(name = "Size", max_items = 1)]
    pub size: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WordCloudChartConfiguration {
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudchartconfiguration.html#cfn-quicksight-analysis-wordcloudchartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `FieldWells`: `WordCloudFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudchartconfiguration.html#cfn-quicksight-analysis-wordcloudchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<WordCloudFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudchartconfiguration.html#cfn-quicksight-analysis-wordcloudchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `SortConfiguration`: `WordCloudSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudchartconfiguration.html#cfn-quicksight-analysis-wordcloudchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<WordCloudSortConfiguration>,
    /// `WordCloudOptions`: `WordCloudOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudchartconfiguration.html#cfn-quicksight-analysis-wordcloudchartconfiguration-wordcloudoptions)
    #[formwork(name = "WordCloudOptions")]
    pub word_cloud_options: Prop<WordCloudOptions>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum WordCloudCloudLayout {
    /// `FLUID`
    #[formwork(name = "FLUID")]
    Fluid,
    /// `NORMAL`
    #[formwork(name = "NORMAL")]
    Normal,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WordCloudFieldWells {
    /// `WordCloudAggregatedFieldWells`: `WordCloudAggregatedFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudfieldwells.html#cfn-quicksight-analysis-wordcloudfieldwells-wordcloudaggregatedfieldwells)
    #[formwork(name = "WordCloudAggregatedFieldWells")]
    pub word_cloud_aggregated_field_wells: Prop<WordCloudAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WordCloudOptions {
    /// `CloudLayout`: `WordCloudCloudLayout`. Variants: `Fluid`, `Normal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudoptions.html#cfn-quicksight-analysis-wordcloudoptions-cloudlayout)
    #[formwork(name = "CloudLayout")]
    pub cloud_layout: Prop<WordCloudCloudLayout>,
    /// `MaximumStringLength`: a number, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudoptions.html#cfn-quicksight-analysis-wordcloudoptions-maximumstringlength)
    #[formwork(name = "MaximumStringLength", min = 1, max = 100)]
    pub maximum_string_length: Prop<f64>,
    /// `WordCasing`: `WordCloudWordCasing`. Variants: `LowerCase`, `ExistingCase`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudoptions.html#cfn-quicksight-analysis-wordcloudoptions-wordcasing)
    #[formwork(name = "WordCasing")]
    pub word_casing: Prop<WordCloudWordCasing>,
    /// `WordOrientation`: `WordCloudWordOrientation`. Variants: `Horizontal`, `HorizontalAndVertical`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudoptions.html#cfn-quicksight-analysis-wordcloudoptions-wordorientation)
    #[formwork(name = "WordOrientation")]
    pub word_orientation: Prop<WordCloudWordOrientation>,
    /// `WordPadding`: `WordCloudWordPadding`. Variants: `None`, `Small`, `Medium`, `Large`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudoptions.html#cfn-quicksight-analysis-wordcloudoptions-wordpadding)
    #[formwork(name = "WordPadding")]
    pub word_padding: Prop<WordCloudWordPadding>,
    /// `WordScaling`: `WordCloudWordScaling`. Variants: `Emphasize`, `Normal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudoptions.html#cfn-quicksight-analysis-wordcloudoptions-wordscaling)
    #[formwork(name = "WordScaling")]
    pub word_scaling: Prop<WordCloudWordScaling>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WordCloudSortConfiguration {
    /// `CategoryItemsLimit`: `ItemsLimitConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudsortconfiguration.html#cfn-quicksight-analysis-wordcloudsortconfiguration-categoryitemslimit)
    #[formwork(name = "CategoryItemsLimit")]
    pub category_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudsortconfiguration.html#cfn-quicksight-analysis-wordcloudsortconfiguration-categorysort)
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WordCloudVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudvisual.html#cfn-quicksight-analysis-wordcloudvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `WordCloudChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudvisual.html#cfn-quicksight-analysis-wordcloudvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<WordCloudChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudvisual.html#cfn-quicksight-analysis-wordcloudvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudvisual.html#cfn-quicksight-analysis-wordcloudvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudvisual.html#cfn-quicksight-analysis-wordcloudvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudvisual.html#cfn-quicksight-analysis-wordcloudvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-analysis-wordcloudvisual.html#cfn-quicksight-analysis-wordcloudvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum WordCloudWordCasing {
    /// `LOWER_CASE`
    #[formwork(name = "LOWER_CASE")]
    LowerCase,
    /// `EXISTING_CASE`
    #[formwork(name = "EXISTING_CASE")]
    ExistingCase,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum WordCloudWordOrientation {
    /// `HORIZONTAL`
    #[formwork(name = "HORIZONTAL")]
    Horizontal,
    /// `HORIZONTAL_AND_VERTICAL`
    #[formwork(name = "HORIZONTAL_AND_VERTICAL")]
    HorizontalAndVertical,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum WordCloudWordPadding {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `SMALL`
    #[formwork(name = "SMALL")]
    Small,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `LARGE`
    #[formwork(name = "LARGE")]
    Large,
}

/// The listed values of some text within `AWS::QuickSight::Analysis` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum WordCloudWordScaling {
    /// `EMPHASIZE`
    #[formwork(name = "EMPHASIZE")]
    Emphasize,
    /// `NORMAL`
    #[formwork(name = "NORMAL")]
    Normal,
}
