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
    /// `AnalysisId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. A change replaces the
    /// resource.
    #[formwork(name = "AnalysisId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub analysis_id: Prop<String>,
    /// `AwsAccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change
    /// replaces the resource.
    #[formwork(name = "AwsAccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `Definition`: `AnalysisDefinition`.
    #[formwork(name = "Definition")]
    pub definition: Prop<AnalysisDefinition>,
    /// `Errors`: a list, at least 1 item; each `AnalysisError`.
    #[formwork(name = "Errors", min_items = 1)]
    pub errors: Prop<Vec<AnalysisError>>,
    /// `FolderArns`: a list, at most 10 items; each `QuickSightFolderArn`.
    #[formwork(name = "FolderArns", max_items = 10)]
    pub folder_arns: Prop<Vec<accepts::QuickSightFolderArn>>,
    /// `Name`, required: text, 1 to 2048 characters.
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `Parameters`: `Parameters`.
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Parameters>,
    /// `Permissions`: a list, 1 to 64 items; each `ResourcePermission`.
    #[formwork(name = "Permissions", min_items = 1, max_items = 64)]
    pub permissions: Prop<Vec<ResourcePermission>>,
    /// `Sheets`: a list, at most 20 items; each `Sheet`.
    #[formwork(name = "Sheets", max_items = 20)]
    pub sheets: Prop<Vec<Sheet>>,
    /// `SourceEntity`: `AnalysisSourceEntity`.
    #[formwork(name = "SourceEntity")]
    pub source_entity: Prop<AnalysisSourceEntity>,
    /// `Status`: `ResourceStatus`.
    #[formwork(name = "Status")]
    pub status: Prop<ResourceStatus>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`.
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThemeArn`: `QuickSightThemeArn`.
    #[formwork(name = "ThemeArn")]
    pub theme_arn: Prop<accepts::QuickSightThemeArn>,
    /// `ValidationStrategy`: `ValidationStrategy`.
    #[formwork(name = "ValidationStrategy")]
    pub validation_strategy: Prop<ValidationStrategy>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregationFunction {
    /// `AttributeAggregationFunction`: `AttributeAggregationFunction`.
    #[formwork(name = "AttributeAggregationFunction")]
    pub attribute_aggregation_function: Prop<AttributeAggregationFunction>,
    /// `CategoricalAggregationFunction`: `CategoricalAggregationFunction`.
    #[formwork(name = "CategoricalAggregationFunction")]
    pub categorical_aggregation_function: Prop<CategoricalAggregationFunction>,
    /// `DateAggregationFunction`: `DateAggregationFunction`.
    #[formwork(name = "DateAggregationFunction")]
    pub date_aggregation_function: Prop<DateAggregationFunction>,
    /// `NumericalAggregationFunction`: `NumericalAggregationFunction`.
    #[formwork(name = "NumericalAggregationFunction")]
    pub numerical_aggregation_function: Prop<NumericalAggregationFunction>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregationSortConfiguration {
    /// `AggregationFunction`: `AggregationFunction`.
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<AggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `SortDirection`, required: `SortDirection`.
    #[formwork(name = "SortDirection", required)]
    pub sort_direction: Prop<SortDirection>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisDefaults {
    /// `DefaultNewSheetConfiguration`, required: `DefaultNewSheetConfiguration`.
    #[formwork(name = "DefaultNewSheetConfiguration", required)]
    pub default_new_sheet_configuration: Prop<DefaultNewSheetConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisDefinition {
    /// `AnalysisDefaults`: `AnalysisDefaults`.
    #[formwork(name = "AnalysisDefaults")]
    pub analysis_defaults: Prop<AnalysisDefaults>,
    /// `CalculatedFields`: a list, at most 500 items; each `CalculatedField`.
    #[formwork(name = "CalculatedFields", max_items = 500)]
    pub calculated_fields: Prop<Vec<CalculatedField>>,
    /// `ColumnConfigurations`: a list, at most 2000 items; each `ColumnConfiguration`.
    #[formwork(name = "ColumnConfigurations", max_items = 2000)]
    pub column_configurations: Prop<Vec<ColumnConfiguration>>,
    /// `DataSetIdentifierDeclarations`, required: a list, at most 50 items; each
    /// `DataSetIdentifierDeclaration`.
    #[formwork(name = "DataSetIdentifierDeclarations", required, max_items = 50)]
    pub data_set_identifier_declarations: Prop<Vec<DataSetIdentifierDeclaration>>,
    /// `FilterGroups`: a list, at most 2000 items; each `FilterGroup`.
    #[formwork(name = "FilterGroups", max_items = 2000)]
    pub filter_groups: Prop<Vec<FilterGroup>>,
    /// `Options`: `AssetOptions`.
    #[formwork(name = "Options")]
    pub options: Prop<AssetOptions>,
    /// `ParameterDeclarations`: a list, at most 400 items; each `ParameterDeclaration`.
    #[formwork(name = "ParameterDeclarations", max_items = 400)]
    pub parameter_declarations: Prop<Vec<ParameterDeclaration>>,
    /// `QueryExecutionOptions`: `QueryExecutionOptions`.
    #[formwork(name = "QueryExecutionOptions")]
    pub query_execution_options: Prop<QueryExecutionOptions>,
    /// `Sheets`: a list, at most 20 items; each `SheetDefinition`.
    #[formwork(name = "Sheets", max_items = 20)]
    pub sheets: Prop<Vec<SheetDefinition>>,
    /// `StaticFiles`: a list, at most 200 items; each `StaticFile`.
    #[formwork(name = "StaticFiles", max_items = 200)]
    pub static_files: Prop<Vec<StaticFile>>,
    /// `TopicIdentifierDeclarations`: a list, at most 50 items; each `TopicIdentifierDeclaration`.
    #[formwork(name = "TopicIdentifierDeclarations", max_items = 50)]
    pub topic_identifier_declarations: Prop<Vec<TopicIdentifierDeclaration>>,
}

/// An object within `AWS::QuickSight::Analysis`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisError {
    /// `Message`: text, matching `\S`.
    #[formwork(name = "Message", pattern = r"\S")]
    pub message: Prop<String>,
    /// `Type`: `AnalysisErrorType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<AnalysisErrorType>,
    /// `ViolatedEntities`: a list, at most 200 items; each `Entity`.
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
    /// `SourceTemplate`: `AnalysisSourceTemplate`.
    #[formwork(name = "SourceTemplate")]
    pub source_template: Prop<AnalysisSourceTemplate>,
}

/// An object within `AWS::QuickSight::Analysis`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisSourceTemplate {
    /// `Arn`, required: an ARN.
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
    /// `DataSetReferences`, required: a list; each `DataSetReference`.
    #[formwork(name = "DataSetReferences", required)]
    pub data_set_references: Prop<Vec<DataSetReference>>,
    /// `TopicReferences`: a list, at least 1 item; each `TopicReference`.
    #[formwork(name = "TopicReferences", min_items = 1)]
    pub topic_references: Prop<Vec<TopicReference>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AnchorDateConfiguration {
    /// `AnchorOption`: `AnchorOption`.
    #[formwork(name = "AnchorOption")]
    pub anchor_option: Prop<AnchorOption>,
    /// `ParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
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
    /// `Range`: `ArcAxisDisplayRange`.
    #[formwork(name = "Range")]
    pub range: Prop<ArcAxisDisplayRange>,
    /// `ReserveRange`: a number.
    #[formwork(name = "ReserveRange")]
    pub reserve_range: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ArcAxisDisplayRange {
    /// `Max`: a number.
    #[formwork(name = "Max")]
    pub max: Prop<f64>,
    /// `Min`: a number.
    #[formwork(name = "Min")]
    pub min: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ArcConfiguration {
    /// `ArcAngle`: a number.
    #[formwork(name = "ArcAngle")]
    pub arc_angle: Prop<f64>,
    /// `ArcThickness`: `ArcThicknessOptions`.
    #[formwork(name = "ArcThickness")]
    pub arc_thickness: Prop<ArcThicknessOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ArcOptions {
    /// `ArcThickness`: `ArcThickness`.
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
    /// `CustomActionDefaults`: `VisualCustomActionDefaults`.
    #[formwork(name = "CustomActionDefaults")]
    pub custom_action_defaults: Prop<VisualCustomActionDefaults>,
    /// `Timezone`: text.
    #[formwork(name = "Timezone")]
    pub timezone: Prop<String>,
    /// `VisualMessages`: `VisualMessages`.
    #[formwork(name = "VisualMessages")]
    pub visual_messages: Prop<VisualMessages>,
    /// `WeekStart`: `DayOfTheWeek`.
    #[formwork(name = "WeekStart")]
    pub week_start: Prop<DayOfTheWeek>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributeAggregationFunction {
    /// `SimpleAttributeAggregation`: `SimpleAttributeAggregationFunction`.
    #[formwork(name = "SimpleAttributeAggregation")]
    pub simple_attribute_aggregation: Prop<SimpleAttributeAggregationFunction>,
    /// `ValueForMultipleValues`: text.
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
    /// `DateAxisOptions`: `DateAxisOptions`.
    #[formwork(name = "DateAxisOptions")]
    pub date_axis_options: Prop<DateAxisOptions>,
    /// `NumericAxisOptions`: `NumericAxisOptions`.
    #[formwork(name = "NumericAxisOptions")]
    pub numeric_axis_options: Prop<NumericAxisOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisDisplayMinMaxRange {
    /// `Maximum`: a number.
    #[formwork(name = "Maximum")]
    pub maximum: Prop<f64>,
    /// `Minimum`: a number.
    #[formwork(name = "Minimum")]
    pub minimum: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisDisplayOptions {
    /// `AxisLineVisibility`: `Visibility`.
    #[formwork(name = "AxisLineVisibility")]
    pub axis_line_visibility: Prop<Visibility>,
    /// `AxisOffset`: text.
    #[formwork(name = "AxisOffset")]
    pub axis_offset: Prop<String>,
    /// `DataOptions`: `AxisDataOptions`.
    #[formwork(name = "DataOptions")]
    pub data_options: Prop<AxisDataOptions>,
    /// `GridLineVisibility`: `Visibility`.
    #[formwork(name = "GridLineVisibility")]
    pub grid_line_visibility: Prop<Visibility>,
    /// `ScrollbarOptions`: `ScrollBarOptions`.
    #[formwork(name = "ScrollbarOptions")]
    pub scrollbar_options: Prop<ScrollBarOptions>,
    /// `TickLabelOptions`: `AxisTickLabelOptions`.
    #[formwork(name = "TickLabelOptions")]
    pub tick_label_options: Prop<AxisTickLabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisDisplayRange {
    /// `DataDriven`: JSON.
    #[formwork(name = "DataDriven")]
    pub data_driven: Prop<Json>,
    /// `MinMax`: `AxisDisplayMinMaxRange`.
    #[formwork(name = "MinMax")]
    pub min_max: Prop<AxisDisplayMinMaxRange>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisLabelOptions {
    /// `ApplyTo`: `AxisLabelReferenceOptions`.
    #[formwork(name = "ApplyTo")]
    pub apply_to: Prop<AxisLabelReferenceOptions>,
    /// `CustomLabel`: text.
    #[formwork(name = "CustomLabel")]
    pub custom_label: Prop<String>,
    /// `FontConfiguration`: `FontConfiguration`.
    #[formwork(name = "FontConfiguration")]
    pub font_configuration: Prop<FontConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisLabelReferenceOptions {
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisLinearScale {
    /// `StepCount`: a number.
    #[formwork(name = "StepCount")]
    pub step_count: Prop<f64>,
    /// `StepSize`: a number.
    #[formwork(name = "StepSize")]
    pub step_size: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisLogarithmicScale {
    /// `Base`: a number.
    #[formwork(name = "Base")]
    pub base: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisScale {
    /// `Linear`: `AxisLinearScale`.
    #[formwork(name = "Linear")]
    pub linear: Prop<AxisLinearScale>,
    /// `Logarithmic`: `AxisLogarithmicScale`.
    #[formwork(name = "Logarithmic")]
    pub logarithmic: Prop<AxisLogarithmicScale>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AxisTickLabelOptions {
    /// `LabelOptions`: `LabelOptions`.
    #[formwork(name = "LabelOptions")]
    pub label_options: Prop<LabelOptions>,
    /// `RotationAngle`: a number.
    #[formwork(name = "RotationAngle")]
    pub rotation_angle: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartAggregatedFieldWells {
    /// `Category`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Category", max_items = 200)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Colors`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Colors", max_items = 200)]
    pub colors: Prop<Vec<DimensionField>>,
    /// `SmallMultiples`: a list, at most 1 item; each `DimensionField`.
    #[formwork(name = "SmallMultiples", max_items = 1)]
    pub small_multiples: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartConfiguration {
    /// `BarsArrangement`: `BarsArrangement`.
    #[formwork(name = "BarsArrangement")]
    pub bars_arrangement: Prop<BarsArrangement>,
    /// `CategoryAxis`: `AxisDisplayOptions`.
    #[formwork(name = "CategoryAxis")]
    pub category_axis: Prop<AxisDisplayOptions>,
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "ColorLabelOptions")]
    pub color_label_options: Prop<ChartAxisLabelOptions>,
    /// `ContributionAnalysisDefaults`: a list, 1 to 200 items; each `ContributionAnalysisDefault`.
    #[formwork(name = "ContributionAnalysisDefaults", min_items = 1, max_items = 200)]
    pub contribution_analysis_defaults: Prop<Vec<ContributionAnalysisDefault>>,
    /// `DataLabels`: `DataLabelOptions`.
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `DefaultSeriesSettings`: `BarChartDefaultSeriesSettings`.
    #[formwork(name = "DefaultSeriesSettings")]
    pub default_series_settings: Prop<BarChartDefaultSeriesSettings>,
    /// `FieldWells`: `BarChartFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<BarChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `Orientation`: `BarChartOrientation`.
    #[formwork(name = "Orientation")]
    pub orientation: Prop<BarChartOrientation>,
    /// `ReferenceLines`: a list, at most 20 items; each `ReferenceLine`.
    #[formwork(name = "ReferenceLines", max_items = 20)]
    pub reference_lines: Prop<Vec<ReferenceLine>>,
    /// `Series`: a list, at most 2000 items; each `BarSeriesItem`.
    #[formwork(name = "Series", max_items = 2000)]
    pub series: Prop<Vec<BarSeriesItem>>,
    /// `SmallMultiplesOptions`: `SmallMultiplesOptions`.
    #[formwork(name = "SmallMultiplesOptions")]
    pub small_multiples_options: Prop<SmallMultiplesOptions>,
    /// `SortConfiguration`: `BarChartSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<BarChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `ValueAxis`: `AxisDisplayOptions`.
    #[formwork(name = "ValueAxis")]
    pub value_axis: Prop<AxisDisplayOptions>,
    /// `ValueLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "ValueLabelOptions")]
    pub value_label_options: Prop<ChartAxisLabelOptions>,
    /// `VisualPalette`: `VisualPalette`.
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartDefaultSeriesSettings {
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
pub struct BarChartFieldWells {
    /// `BarChartAggregatedFieldWells`: `BarChartAggregatedFieldWells`.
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
    /// `CategoryItemsLimit`: `ItemsLimitConfiguration`.
    #[formwork(name = "CategoryItemsLimit")]
    pub category_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
    /// `ColorItemsLimit`: `ItemsLimitConfiguration`.
    #[formwork(name = "ColorItemsLimit")]
    pub color_items_limit: Prop<ItemsLimitConfiguration>,
    /// `ColorSort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "ColorSort", max_items = 100)]
    pub color_sort: Prop<Vec<FieldSortOptions>>,
    /// `SmallMultiplesLimitConfiguration`: `ItemsLimitConfiguration`.
    #[formwork(name = "SmallMultiplesLimitConfiguration")]
    pub small_multiples_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `SmallMultiplesSort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "SmallMultiplesSort", max_items = 100)]
    pub small_multiples_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `BarChartConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<BarChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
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
    /// `Value`: a number, at least 0.
    #[formwork(name = "Value", min = 0)]
    pub value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BinWidthOptions {
    /// `BinCountLimit`: a number, 0 to 1000.
    #[formwork(name = "BinCountLimit", min = 0, max = 1000)]
    pub bin_count_limit: Prop<f64>,
    /// `Value`: a number, at least 0.
    #[formwork(name = "Value", min = 0)]
    pub value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionConfiguration {
    /// `Content`, required: `BodySectionContent`.
    #[formwork(name = "Content", required)]
    pub content: Prop<BodySectionContent>,
    /// `PageBreakConfiguration`: `SectionPageBreakConfiguration`.
    #[formwork(name = "PageBreakConfiguration")]
    pub page_break_configuration: Prop<SectionPageBreakConfiguration>,
    /// `RepeatConfiguration`: `BodySectionRepeatConfiguration`.
    #[formwork(name = "RepeatConfiguration")]
    pub repeat_configuration: Prop<BodySectionRepeatConfiguration>,
    /// `SectionId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SectionId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub section_id: Prop<String>,
    /// `Style`: `SectionStyle`.
    #[formwork(name = "Style")]
    pub style: Prop<SectionStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionContent {
    /// `Layout`: `SectionLayoutConfiguration`.
    #[formwork(name = "Layout")]
    pub layout: Prop<SectionLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionDynamicCategoryDimensionConfiguration {
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `Limit`: a number, 1 to 1000.
    #[formwork(name = "Limit", min = 1, max = 1000)]
    pub limit: Prop<f64>,
    /// `SortByMetrics`: a list, at most 100 items; each `ColumnSort`.
    #[formwork(name = "SortByMetrics", max_items = 100)]
    pub sort_by_metrics: Prop<Vec<ColumnSort>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionDynamicNumericDimensionConfiguration {
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `Limit`: a number, 1 to 1000.
    #[formwork(name = "Limit", min = 1, max = 1000)]
    pub limit: Prop<f64>,
    /// `SortByMetrics`: a list, at most 100 items; each `ColumnSort`.
    #[formwork(name = "SortByMetrics", max_items = 100)]
    pub sort_by_metrics: Prop<Vec<ColumnSort>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionRepeatConfiguration {
    /// `DimensionConfigurations`: a list, at most 3 items; each `BodySectionRepeatDimensionConfiguration`.
    #[formwork(name = "DimensionConfigurations", max_items = 3)]
    pub dimension_configurations: Prop<Vec<BodySectionRepeatDimensionConfiguration>>,
    /// `NonRepeatingVisuals`: a list, at most 20 items; each text, 1 to 512 characters, matching
    /// `^[\w\-]+$`.
    #[formwork(
        name = "NonRepeatingVisuals", max_items = 20,
        items(min_length = 1, max_length = 512, pattern = r"^[\w\-]+$"),
    )]
    pub non_repeating_visuals: Prop<Vec<String>>,
    /// `PageBreakConfiguration`: `BodySectionRepeatPageBreakConfiguration`.
    #[formwork(name = "PageBreakConfiguration")]
    pub page_break_configuration: Prop<BodySectionRepeatPageBreakConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionRepeatDimensionConfiguration {
    /// `DynamicCategoryDimensionConfiguration`: `BodySectionDynamicCategoryDimensionConfiguration`.
    #[formwork(name = "DynamicCategoryDimensionConfiguration")]
    pub dynamic_category_dimension_configuration: Prop<BodySectionDynamicCategoryDimensionConfiguration>,
    /// `DynamicNumericDimensionConfiguration`: `BodySectionDynamicNumericDimensionConfiguration`.
    #[formwork(name = "DynamicNumericDimensionConfiguration")]
    pub dynamic_numeric_dimension_configuration: Prop<BodySectionDynamicNumericDimensionConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionRepeatPageBreakConfiguration {
    /// `After`: `SectionAfterPageBreak`.
    #[formwork(name = "After")]
    pub after: Prop<SectionAfterPageBreak>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BorderSettings {
    /// `BorderColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "BorderColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub border_color: Prop<String>,
    /// `BorderVisibility`: `Visibility`.
    #[formwork(name = "BorderVisibility")]
    pub border_visibility: Prop<Visibility>,
    /// `BorderWidth`: text.
    #[formwork(name = "BorderWidth")]
    pub border_width: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotAggregatedFieldWells {
    /// `GroupBy`: a list, at most 1 item; each `DimensionField`.
    #[formwork(name = "GroupBy", max_items = 1)]
    pub group_by: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 5 items; each `MeasureField`.
    #[formwork(name = "Values", max_items = 5)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotChartConfiguration {
    /// `BoxPlotOptions`: `BoxPlotOptions`.
    #[formwork(name = "BoxPlotOptions")]
    pub box_plot_options: Prop<BoxPlotOptions>,
    /// `CategoryAxis`: `AxisDisplayOptions`.
    #[formwork(name = "CategoryAxis")]
    pub category_axis: Prop<AxisDisplayOptions>,
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `FieldWells`: `BoxPlotFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<BoxPlotFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `PrimaryYAxisDisplayOptions`: `AxisDisplayOptions`.
    #[formwork(name = "PrimaryYAxisDisplayOptions")]
    pub primary_y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `PrimaryYAxisLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "PrimaryYAxisLabelOptions")]
    pub primary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `ReferenceLines`: a list, at most 20 items; each `ReferenceLine`.
    #[formwork(name = "ReferenceLines", max_items = 20)]
    pub reference_lines: Prop<Vec<ReferenceLine>>,
    /// `SortConfiguration`: `BoxPlotSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<BoxPlotSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`.
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotFieldWells {
    /// `BoxPlotAggregatedFieldWells`: `BoxPlotAggregatedFieldWells`.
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
    /// `AllDataPointsVisibility`: `Visibility`.
    #[formwork(name = "AllDataPointsVisibility")]
    pub all_data_points_visibility: Prop<Visibility>,
    /// `OutlierVisibility`: `Visibility`.
    #[formwork(name = "OutlierVisibility")]
    pub outlier_visibility: Prop<Visibility>,
    /// `StyleOptions`: `BoxPlotStyleOptions`.
    #[formwork(name = "StyleOptions")]
    pub style_options: Prop<BoxPlotStyleOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotSortConfiguration {
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
    /// `PaginationConfiguration`: `PaginationConfiguration`.
    #[formwork(name = "PaginationConfiguration")]
    pub pagination_configuration: Prop<PaginationConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotStyleOptions {
    /// `FillStyle`: `BoxPlotFillStyle`.
    #[formwork(name = "FillStyle")]
    pub fill_style: Prop<BoxPlotFillStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `BoxPlotChartConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<BoxPlotChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CalculatedField {
    /// `DataSetIdentifier`: text, at most 2048 characters.
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `Expression`, required: text, 1 to 32000 characters.
    #[formwork(name = "Expression", required, min_length = 1, max_length = 32000)]
    pub expression: Prop<String>,
    /// `Name`, required: text, 1 to 127 characters.
    #[formwork(name = "Name", required, min_length = 1, max_length = 127)]
    pub name: Prop<String>,
    /// `TopicIdentifier`: text, 1 to 2048 characters.
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CalculatedMeasureField {
    /// `Expression`, required: text, 1 to 4096 characters.
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CascadingControlConfiguration {
    /// `SourceControls`: a list, at most 200 items; each `CascadingControlSource`.
    #[formwork(name = "SourceControls", max_items = 200)]
    pub source_controls: Prop<Vec<CascadingControlSource>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CascadingControlSource {
    /// `ColumnToMatch`: `ColumnIdentifier`.
    #[formwork(name = "ColumnToMatch")]
    pub column_to_match: Prop<ColumnIdentifier>,
    /// `SourceSheetControlId`: text.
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
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `StringFormatConfiguration`.
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<StringFormatConfiguration>,
    /// `HierarchyId`: text, 1 to 512 characters.
    #[formwork(name = "HierarchyId", min_length = 1, max_length = 512)]
    pub hierarchy_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoricalMeasureField {
    /// `AggregationFunction`: `CategoricalAggregationFunction`.
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<CategoricalAggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `StringFormatConfiguration`.
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<StringFormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoryDrillDownFilter {
    /// `CategoryValues`, required: a list, at most 100000 items; each text, at most 512 characters.
    #[formwork(name = "CategoryValues", required, max_items = 100000, items(max_length = 512))]
    pub category_values: Prop<Vec<String>>,
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoryFilter {
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `Configuration`, required: `CategoryFilterConfiguration`.
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<CategoryFilterConfiguration>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`.
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CategoryFilterConfiguration {
    /// `CustomFilterConfiguration`: `CustomFilterConfiguration`.
    #[formwork(name = "CustomFilterConfiguration")]
    pub custom_filter_configuration: Prop<CustomFilterConfiguration>,
    /// `CustomFilterListConfiguration`: `CustomFilterListConfiguration`.
    #[formwork(name = "CustomFilterListConfiguration")]
    pub custom_filter_list_configuration: Prop<CustomFilterListConfiguration>,
    /// `FilterListConfiguration`: `FilterListConfiguration`.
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
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `Configuration`, required: `CategoryFilterConfiguration`.
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<CategoryFilterConfiguration>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`.
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ChartAxisLabelOptions {
    /// `AxisLabelOptions`: a list, at most 100 items; each `AxisLabelOptions`.
    #[formwork(name = "AxisLabelOptions", max_items = 100)]
    pub axis_label_options: Prop<Vec<AxisLabelOptions>>,
    /// `SortIconVisibility`: `Visibility`.
    #[formwork(name = "SortIconVisibility")]
    pub sort_icon_visibility: Prop<Visibility>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterMarker {
    /// `SimpleClusterMarker`: `SimpleClusterMarker`.
    #[formwork(name = "SimpleClusterMarker")]
    pub simple_cluster_marker: Prop<SimpleClusterMarker>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusterMarkerConfiguration {
    /// `ClusterMarker`: `ClusterMarker`.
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
    /// `ColorFillType`, required: `ColorFillType`.
    #[formwork(name = "ColorFillType", required)]
    pub color_fill_type: Prop<ColorFillType>,
    /// `Colors`, required: a list, 2 to 3 items; each `DataColor`.
    #[formwork(name = "Colors", required, min_items = 2, max_items = 3)]
    pub colors: Prop<Vec<DataColor>>,
    /// `NullValueColor`: `DataColor`.
    #[formwork(name = "NullValueColor")]
    pub null_value_color: Prop<DataColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColorsConfiguration {
    /// `CustomColors`: a list, at most 50 items; each `CustomColor`.
    #[formwork(name = "CustomColors", max_items = 50)]
    pub custom_colors: Prop<Vec<CustomColor>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnConfiguration {
    /// `ColorsConfiguration`: `ColorsConfiguration`.
    #[formwork(name = "ColorsConfiguration")]
    pub colors_configuration: Prop<ColorsConfiguration>,
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DecalSettingsConfiguration`: `DecalSettingsConfiguration`.
    #[formwork(name = "DecalSettingsConfiguration")]
    pub decal_settings_configuration: Prop<DecalSettingsConfiguration>,
    /// `FormatConfiguration`: `FormatConfiguration`.
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<FormatConfiguration>,
    /// `Role`: `ColumnRole`.
    #[formwork(name = "Role")]
    pub role: Prop<ColumnRole>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnHierarchy {
    /// `DateTimeHierarchy`: `DateTimeHierarchy`.
    #[formwork(name = "DateTimeHierarchy")]
    pub date_time_hierarchy: Prop<DateTimeHierarchy>,
    /// `ExplicitHierarchy`: `ExplicitHierarchy`.
    #[formwork(name = "ExplicitHierarchy")]
    pub explicit_hierarchy: Prop<ExplicitHierarchy>,
    /// `PredefinedHierarchy`: `PredefinedHierarchy`.
    #[formwork(name = "PredefinedHierarchy")]
    pub predefined_hierarchy: Prop<PredefinedHierarchy>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnIdentifier {
    /// `ColumnName`, required: text, 1 to 127 characters.
    #[formwork(name = "ColumnName", required, min_length = 1, max_length = 127)]
    pub column_name: Prop<String>,
    /// `DataSetIdentifier`: text, at most 2048 characters.
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `TopicIdentifier`: text, 1 to 2048 characters.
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
    /// `AggregationFunction`: `AggregationFunction`.
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<AggregationFunction>,
    /// `Direction`, required: `SortDirection`.
    #[formwork(name = "Direction", required)]
    pub direction: Prop<SortDirection>,
    /// `SortBy`, required: `ColumnIdentifier`.
    #[formwork(name = "SortBy", required)]
    pub sort_by: Prop<ColumnIdentifier>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnTooltipItem {
    /// `Aggregation`: `AggregationFunction`.
    #[formwork(name = "Aggregation")]
    pub aggregation: Prop<AggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `Label`: text.
    #[formwork(name = "Label")]
    pub label: Prop<String>,
    /// `TooltipTarget`: `TooltipTarget`.
    #[formwork(name = "TooltipTarget")]
    pub tooltip_target: Prop<TooltipTarget>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartAggregatedFieldWells {
    /// `BarValues`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "BarValues", max_items = 200)]
    pub bar_values: Prop<Vec<MeasureField>>,
    /// `Category`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Category", max_items = 200)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Colors`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Colors", max_items = 200)]
    pub colors: Prop<Vec<DimensionField>>,
    /// `LineValues`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "LineValues", max_items = 200)]
    pub line_values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartConfiguration {
    /// `BarDataLabels`: `DataLabelOptions`.
    #[formwork(name = "BarDataLabels")]
    pub bar_data_labels: Prop<DataLabelOptions>,
    /// `BarsArrangement`: `BarsArrangement`.
    #[formwork(name = "BarsArrangement")]
    pub bars_arrangement: Prop<BarsArrangement>,
    /// `CategoryAxis`: `AxisDisplayOptions`.
    #[formwork(name = "CategoryAxis")]
    pub category_axis: Prop<AxisDisplayOptions>,
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "ColorLabelOptions")]
    pub color_label_options: Prop<ChartAxisLabelOptions>,
    /// `DefaultSeriesSettings`: `ComboChartDefaultSeriesSettings`.
    #[formwork(name = "DefaultSeriesSettings")]
    pub default_series_settings: Prop<ComboChartDefaultSeriesSettings>,
    /// `FieldWells`: `ComboChartFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<ComboChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `LineDataLabels`: `DataLabelOptions`.
    #[formwork(name = "LineDataLabels")]
    pub line_data_labels: Prop<DataLabelOptions>,
    /// `PrimaryYAxisDisplayOptions`: `AxisDisplayOptions`.
    #[formwork(name = "PrimaryYAxisDisplayOptions")]
    pub primary_y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `PrimaryYAxisLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "PrimaryYAxisLabelOptions")]
    pub primary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `ReferenceLines`: a list, at most 20 items; each `ReferenceLine`.
    #[formwork(name = "ReferenceLines", max_items = 20)]
    pub reference_lines: Prop<Vec<ReferenceLine>>,
    /// `SecondaryYAxisDisplayOptions`: `AxisDisplayOptions`.
    #[formwork(name = "SecondaryYAxisDisplayOptions")]
    pub secondary_y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `SecondaryYAxisLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "SecondaryYAxisLabelOptions")]
    pub secondary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `Series`: a list, at most 2000 items; each `ComboSeriesItem`.
    #[formwork(name = "Series", max_items = 2000)]
    pub series: Prop<Vec<ComboSeriesItem>>,
    /// `SingleAxisOptions`: `SingleAxisOptions`.
    #[formwork(name = "SingleAxisOptions")]
    pub single_axis_options: Prop<SingleAxisOptions>,
    /// `SortConfiguration`: `ComboChartSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<ComboChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`.
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartDefaultSeriesSettings {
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
pub struct ComboChartFieldWells {
    /// `ComboChartAggregatedFieldWells`: `ComboChartAggregatedFieldWells`.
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
    /// `CategoryItemsLimit`: `ItemsLimitConfiguration`.
    #[formwork(name = "CategoryItemsLimit")]
    pub category_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
    /// `ColorItemsLimit`: `ItemsLimitConfiguration`.
    #[formwork(name = "ColorItemsLimit")]
    pub color_items_limit: Prop<ItemsLimitConfiguration>,
    /// `ColorSort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "ColorSort", max_items = 100)]
    pub color_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `ComboChartConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<ComboChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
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
    /// `ComparisonFormat`: `ComparisonFormatConfiguration`.
    #[formwork(name = "ComparisonFormat")]
    pub comparison_format: Prop<ComparisonFormatConfiguration>,
    /// `ComparisonMethod`: `ComparisonMethod`.
    #[formwork(name = "ComparisonMethod")]
    pub comparison_method: Prop<ComparisonMethod>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComparisonFormatConfiguration {
    /// `NumberDisplayFormatConfiguration`: `NumberDisplayFormatConfiguration`.
    #[formwork(name = "NumberDisplayFormatConfiguration")]
    pub number_display_format_configuration: Prop<NumberDisplayFormatConfiguration>,
    /// `PercentageDisplayFormatConfiguration`: `PercentageDisplayFormatConfiguration`.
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
    /// `Forecast`: `ForecastComputation`.
    #[formwork(name = "Forecast")]
    pub forecast: Prop<ForecastComputation>,
    /// `GrowthRate`: `GrowthRateComputation`.
    #[formwork(name = "GrowthRate")]
    pub growth_rate: Prop<GrowthRateComputation>,
    /// `MaximumMinimum`: `MaximumMinimumComputation`.
    #[formwork(name = "MaximumMinimum")]
    pub maximum_minimum: Prop<MaximumMinimumComputation>,
    /// `MetricComparison`: `MetricComparisonComputation`.
    #[formwork(name = "MetricComparison")]
    pub metric_comparison: Prop<MetricComparisonComputation>,
    /// `PeriodOverPeriod`: `PeriodOverPeriodComputation`.
    #[formwork(name = "PeriodOverPeriod")]
    pub period_over_period: Prop<PeriodOverPeriodComputation>,
    /// `PeriodToDate`: `PeriodToDateComputation`.
    #[formwork(name = "PeriodToDate")]
    pub period_to_date: Prop<PeriodToDateComputation>,
    /// `TopBottomMovers`: `TopBottomMoversComputation`.
    #[formwork(name = "TopBottomMovers")]
    pub top_bottom_movers: Prop<TopBottomMoversComputation>,
    /// `TopBottomRanked`: `TopBottomRankedComputation`.
    #[formwork(name = "TopBottomRanked")]
    pub top_bottom_ranked: Prop<TopBottomRankedComputation>,
    /// `TotalAggregation`: `TotalAggregationComputation`.
    #[formwork(name = "TotalAggregation")]
    pub total_aggregation: Prop<TotalAggregationComputation>,
    /// `UniqueValues`: `UniqueValuesComputation`.
    #[formwork(name = "UniqueValues")]
    pub unique_values: Prop<UniqueValuesComputation>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingColor {
    /// `Gradient`: `ConditionalFormattingGradientColor`.
    #[formwork(name = "Gradient")]
    pub gradient: Prop<ConditionalFormattingGradientColor>,
    /// `Solid`: `ConditionalFormattingSolidColor`.
    #[formwork(name = "Solid")]
    pub solid: Prop<ConditionalFormattingSolidColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingCustomIconCondition {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `DisplayConfiguration`: `ConditionalFormattingIconDisplayConfiguration`.
    #[formwork(name = "DisplayConfiguration")]
    pub display_configuration: Prop<ConditionalFormattingIconDisplayConfiguration>,
    /// `Expression`, required: text, 1 to 4096 characters.
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
    /// `IconOptions`, required: `ConditionalFormattingCustomIconOptions`.
    #[formwork(name = "IconOptions", required)]
    pub icon_options: Prop<ConditionalFormattingCustomIconOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingCustomIconOptions {
    /// `Icon`: `Icon`.
    #[formwork(name = "Icon")]
    pub icon: Prop<Icon>,
    /// `UnicodeIcon`: text, 1 to 16 characters, matching `^[^\u0000-\u00FF]$`.
    #[formwork(name = "UnicodeIcon", min_length = 1, max_length = 16, pattern = r"^[^\u0000-\u00FF]$")]
    pub unicode_icon: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingGradientColor {
    /// `Color`, required: `GradientColor`.
    #[formwork(name = "Color", required)]
    pub color: Prop<GradientColor>,
    /// `Expression`, required: text, 1 to 4096 characters.
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingIcon {
    /// `CustomCondition`: `ConditionalFormattingCustomIconCondition`.
    #[formwork(name = "CustomCondition")]
    pub custom_condition: Prop<ConditionalFormattingCustomIconCondition>,
    /// `IconSet`: `ConditionalFormattingIconSet`.
    #[formwork(name = "IconSet")]
    pub icon_set: Prop<ConditionalFormattingIconSet>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionalFormattingIconDisplayConfiguration {
    /// `IconDisplayOption`: `ConditionalFormattingIconDisplayOption`.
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
    /// `Expression`, required: text, 1 to 4096 characters.
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
    /// `IconSetType`: `ConditionalFormattingIconSetType`.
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
    /// `Color`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `Expression`, required: text, 1 to 4096 characters.
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ContributionAnalysisDefault {
    /// `ContributorDimensions`, required: a list, 1 to 4 items; each `ColumnIdentifier`.
    #[formwork(name = "ContributorDimensions", required, min_items = 1, max_items = 4)]
    pub contributor_dimensions: Prop<Vec<ColumnIdentifier>>,
    /// `MeasureFieldId`, required: text, 1 to 512 characters.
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
    /// `DecimalPlacesConfiguration`: `DecimalPlacesConfiguration`.
    #[formwork(name = "DecimalPlacesConfiguration")]
    pub decimal_places_configuration: Prop<DecimalPlacesConfiguration>,
    /// `NegativeValueConfiguration`: `NegativeValueConfiguration`.
    #[formwork(name = "NegativeValueConfiguration")]
    pub negative_value_configuration: Prop<NegativeValueConfiguration>,
    /// `NullValueFormatConfiguration`: `NullValueFormatConfiguration`.
    #[formwork(name = "NullValueFormatConfiguration")]
    pub null_value_format_configuration: Prop<NullValueFormatConfiguration>,
    /// `NumberScale`: `NumberScale`.
    #[formwork(name = "NumberScale")]
    pub number_scale: Prop<NumberScale>,
    /// `Prefix`: text, 1 to 128 characters.
    #[formwork(name = "Prefix", min_length = 1, max_length = 128)]
    pub prefix: Prop<String>,
    /// `SeparatorConfiguration`: `NumericSeparatorConfiguration`.
    #[formwork(name = "SeparatorConfiguration")]
    pub separator_configuration: Prop<NumericSeparatorConfiguration>,
    /// `Suffix`: text, 1 to 128 characters.
    #[formwork(name = "Suffix", min_length = 1, max_length = 128)]
    pub suffix: Prop<String>,
    /// `Symbol`: text, matching `^[A-Z]{3}$`.
    #[formwork(name = "Symbol", pattern = "^[A-Z]{3}$")]
    pub symbol: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomActionFilterOperation {
    /// `SelectedFieldsConfiguration`, required: `FilterOperationSelectedFieldsConfiguration`.
    #[formwork(name = "SelectedFieldsConfiguration", required)]
    pub selected_fields_configuration: Prop<FilterOperationSelectedFieldsConfiguration>,
    /// `TargetVisualsConfiguration`, required: `FilterOperationTargetVisualsConfiguration`.
    #[formwork(name = "TargetVisualsConfiguration", required)]
    pub target_visuals_configuration: Prop<FilterOperationTargetVisualsConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomActionNavigationOperation {
    /// `LocalNavigationConfiguration`: `LocalNavigationConfiguration`.
    #[formwork(name = "LocalNavigationConfiguration")]
    pub local_navigation_configuration: Prop<LocalNavigationConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomActionSetParametersOperation {
    /// `ParameterValueConfigurations`, required: a list, 1 to 200 items; each
    /// `SetParameterValueConfiguration`.
    #[formwork(name = "ParameterValueConfigurations", required, min_items = 1, max_items = 200)]
    pub parameter_value_configurations: Prop<Vec<SetParameterValueConfiguration>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomActionUrlOperation {
    /// `URLTarget`, required: `UrlTargetConfiguration`.
    #[formwork(name = "URLTarget", required)]
    pub url_target: Prop<UrlTargetConfiguration>,
    /// `URLTemplate`, required: text, 1 to 2048 characters.
    #[formwork(name = "URLTemplate", required, min_length = 1, max_length = 2048)]
    pub url_template: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomColor {
    /// `Color`, required: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "Color", required, pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `FieldValue`: text, at most 2048 characters.
    #[formwork(name = "FieldValue", max_length = 2048)]
    pub field_value: Prop<String>,
    /// `SpecialValue`: `SpecialValue`.
    #[formwork(name = "SpecialValue")]
    pub special_value: Prop<SpecialValue>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomContentConfiguration {
    /// `ContentType`: `CustomContentType`.
    #[formwork(name = "ContentType")]
    pub content_type: Prop<CustomContentType>,
    /// `ContentUrl`: text, 1 to 2048 characters.
    #[formwork(name = "ContentUrl", min_length = 1, max_length = 2048)]
    pub content_url: Prop<String>,
    /// `ImageScaling`: `CustomContentImageScalingConfiguration`.
    #[formwork(name = "ImageScaling")]
    pub image_scaling: Prop<CustomContentImageScalingConfiguration>,
    /// `Interactions`: `VisualInteractionOptions`.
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
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `CustomContentConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<CustomContentConfiguration>,
    /// `DataSetIdentifier`: text, at most 2048 characters.
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `TopicIdentifier`: text, 1 to 2048 characters.
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomFilterConfiguration {
    /// `CategoryValue`: text, at most 512 characters.
    #[formwork(name = "CategoryValue", max_length = 512)]
    pub category_value: Prop<String>,
    /// `MatchOperator`, required: `CategoryFilterMatchOperator`.
    #[formwork(name = "MatchOperator", required)]
    pub match_operator: Prop<CategoryFilterMatchOperator>,
    /// `NullOption`, required: `FilterNullOption`.
    #[formwork(name = "NullOption", required)]
    pub null_option: Prop<FilterNullOption>,
    /// `ParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(name = "ParameterName", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter_name: Prop<String>,
    /// `SelectAllOptions`: `CategoryFilterSelectAllOptions`.
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<CategoryFilterSelectAllOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomFilterListConfiguration {
    /// `CategoryValues`: a list, at most 100000 items; each text, at most 512 characters.
    #[formwork(name = "CategoryValues", max_items = 100000, items(max_length = 512))]
    pub category_values: Prop<Vec<String>>,
    /// `MatchOperator`, required: `CategoryFilterMatchOperator`.
    #[formwork(name = "MatchOperator", required)]
    pub match_operator: Prop<CategoryFilterMatchOperator>,
    /// `NullOption`, required: `FilterNullOption`.
    #[formwork(name = "NullOption", required)]
    pub null_option: Prop<FilterNullOption>,
    /// `SelectAllOptions`: `CategoryFilterSelectAllOptions`.
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<CategoryFilterSelectAllOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomNarrativeOptions {
    /// `Narrative`, required: text, at most 150000 characters.
    #[formwork(name = "Narrative", required, max_length = 150000)]
    pub narrative: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomParameterValues {
    /// `DateTimeValues`: a list, at most 50000 items; each text.
    #[formwork(name = "DateTimeValues", max_items = 50000)]
    pub date_time_values: Prop<Vec<String>>,
    /// `DecimalValues`: a list, at most 50000 items; each a number.
    #[formwork(name = "DecimalValues", max_items = 50000)]
    pub decimal_values: Prop<Vec<f64>>,
    /// `IntegerValues`: a list, at most 50000 items; each a number.
    #[formwork(name = "IntegerValues", max_items = 50000)]
    pub integer_values: Prop<Vec<f64>>,
    /// `StringValues`: a list, at most 50000 items; each text.
    #[formwork(name = "StringValues", max_items = 50000)]
    pub string_values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomValuesConfiguration {
    /// `CustomValues`, required: `CustomParameterValues`.
    #[formwork(name = "CustomValues", required)]
    pub custom_values: Prop<CustomParameterValues>,
    /// `IncludeNullValue`: a boolean.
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
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `NegativeColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "NegativeColor", pattern = "^#[A-F0-9]{6}$")]
    pub negative_color: Prop<String>,
    /// `PositiveColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "PositiveColor", pattern = "^#[A-F0-9]{6}$")]
    pub positive_color: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataColor {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `DataValue`: a number.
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
    /// `AxisBinding`, required: `AxisBinding`.
    #[formwork(name = "AxisBinding", required)]
    pub axis_binding: Prop<AxisBinding>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FieldValue`: text.
    #[formwork(name = "FieldValue")]
    pub field_value: Prop<String>,
    /// `Settings`: `LineChartSeriesSettings`.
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
    /// `CategoryLabelVisibility`: `Visibility`.
    #[formwork(name = "CategoryLabelVisibility")]
    pub category_label_visibility: Prop<Visibility>,
    /// `DataLabelTypes`: a list, at most 100 items; each `DataLabelType`.
    #[formwork(name = "DataLabelTypes", max_items = 100)]
    pub data_label_types: Prop<Vec<DataLabelType>>,
    /// `LabelColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "LabelColor", pattern = "^#[A-F0-9]{6}$")]
    pub label_color: Prop<String>,
    /// `LabelContent`: `DataLabelContent`.
    #[formwork(name = "LabelContent")]
    pub label_content: Prop<DataLabelContent>,
    /// `LabelFontConfiguration`: `FontConfiguration`.
    #[formwork(name = "LabelFontConfiguration")]
    pub label_font_configuration: Prop<FontConfiguration>,
    /// `MeasureLabelVisibility`: `Visibility`.
    #[formwork(name = "MeasureLabelVisibility")]
    pub measure_label_visibility: Prop<Visibility>,
    /// `Overlap`: `DataLabelOverlap`.
    #[formwork(name = "Overlap")]
    pub overlap: Prop<DataLabelOverlap>,
    /// `Position`: `DataLabelPosition`.
    #[formwork(name = "Position")]
    pub position: Prop<DataLabelPosition>,
    /// `TotalsVisibility`: `Visibility`.
    #[formwork(name = "TotalsVisibility")]
    pub totals_visibility: Prop<Visibility>,
    /// `Visibility`: `Visibility`.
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
    /// `DataPathLabelType`: `DataPathLabelType`.
    #[formwork(name = "DataPathLabelType")]
    pub data_path_label_type: Prop<DataPathLabelType>,
    /// `FieldLabelType`: `FieldLabelType`.
    #[formwork(name = "FieldLabelType")]
    pub field_label_type: Prop<FieldLabelType>,
    /// `MaximumLabelType`: `MaximumLabelType`.
    #[formwork(name = "MaximumLabelType")]
    pub maximum_label_type: Prop<MaximumLabelType>,
    /// `MinimumLabelType`: `MinimumLabelType`.
    #[formwork(name = "MinimumLabelType")]
    pub minimum_label_type: Prop<MinimumLabelType>,
    /// `RangeEndsLabelType`: `RangeEndsLabelType`.
    #[formwork(name = "RangeEndsLabelType")]
    pub range_ends_label_type: Prop<RangeEndsLabelType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPathColor {
    /// `Color`, required: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "Color", required, pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `Element`, required: `DataPathValue`.
    #[formwork(name = "Element", required)]
    pub element: Prop<DataPathValue>,
    /// `TimeGranularity`: `TimeGranularity`.
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TimeGranularity>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPathLabelType {
    /// `FieldId`: text, 1 to 512 characters.
    #[formwork(name = "FieldId", min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FieldValue`: text, at most 2048 characters.
    #[formwork(name = "FieldValue", max_length = 2048)]
    pub field_value: Prop<String>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPathSort {
    /// `Direction`, required: `SortDirection`.
    #[formwork(name = "Direction", required)]
    pub direction: Prop<SortDirection>,
    /// `SortPaths`, required: a list, at most 20 items; each `DataPathValue`.
    #[formwork(name = "SortPaths", required, max_items = 20)]
    pub sort_paths: Prop<Vec<DataPathValue>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPathType {
    /// `PivotTableDataPathType`: `PivotTableDataPathType`.
    #[formwork(name = "PivotTableDataPathType")]
    pub pivot_table_data_path_type: Prop<PivotTableDataPathType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPathValue {
    /// `DataPathType`: `DataPathType`.
    #[formwork(name = "DataPathType")]
    pub data_path_type: Prop<DataPathType>,
    /// `FieldId`: text, 1 to 512 characters.
    #[formwork(name = "FieldId", min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FieldValue`: text, at most 2048 characters.
    #[formwork(name = "FieldValue", max_length = 2048)]
    pub field_value: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetIdentifierDeclaration {
    /// `DataSetArn`, required: `QuickSightDataSetArn`.
    #[formwork(name = "DataSetArn", required)]
    pub data_set_arn: Prop<accepts::QuickSightDataSetArn>,
    /// `Identifier`, required: text, at most 2048 characters.
    #[formwork(name = "Identifier", required, max_length = 2048)]
    pub identifier: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetReference {
    /// `DataSetArn`, required: `QuickSightDataSetArn`.
    #[formwork(name = "DataSetArn", required)]
    pub data_set_arn: Prop<accepts::QuickSightDataSetArn>,
    /// `DataSetPlaceholder`, required: text, matching `\S`.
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
    /// `MissingDateVisibility`: `Visibility`.
    #[formwork(name = "MissingDateVisibility")]
    pub missing_date_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateDimensionField {
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DateGranularity`: `TimeGranularity`.
    #[formwork(name = "DateGranularity")]
    pub date_granularity: Prop<TimeGranularity>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `DateTimeFormatConfiguration`.
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<DateTimeFormatConfiguration>,
    /// `HierarchyId`: text, 1 to 512 characters.
    #[formwork(name = "HierarchyId", min_length = 1, max_length = 512)]
    pub hierarchy_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateMeasureField {
    /// `AggregationFunction`: `DateAggregationFunction`.
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<DateAggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `DateTimeFormatConfiguration`.
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<DateTimeFormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeDefaultValues {
    /// `DynamicValue`: `DynamicDefaultValue`.
    #[formwork(name = "DynamicValue")]
    pub dynamic_value: Prop<DynamicDefaultValue>,
    /// `RollingDate`: `RollingDateConfiguration`.
    #[formwork(name = "RollingDate")]
    pub rolling_date: Prop<RollingDateConfiguration>,
    /// `StaticValues`: a list, at most 50000 items; each text.
    #[formwork(name = "StaticValues", max_items = 50000)]
    pub static_values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeFormatConfiguration {
    /// `DateTimeFormat`: text, 1 to 128 characters.
    #[formwork(name = "DateTimeFormat", min_length = 1, max_length = 128)]
    pub date_time_format: Prop<String>,
    /// `NullValueFormatConfiguration`: `NullValueFormatConfiguration`.
    #[formwork(name = "NullValueFormatConfiguration")]
    pub null_value_format_configuration: Prop<NullValueFormatConfiguration>,
    /// `NumericFormatConfiguration`: `NumericFormatConfiguration`.
    #[formwork(name = "NumericFormatConfiguration")]
    pub numeric_format_configuration: Prop<NumericFormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeHierarchy {
    /// `DrillDownFilters`: a list, at most 10 items; each `DrillDownFilter`.
    #[formwork(name = "DrillDownFilters", max_items = 10)]
    pub drill_down_filters: Prop<Vec<DrillDownFilter>>,
    /// `HierarchyId`, required: text, 1 to 512 characters.
    #[formwork(name = "HierarchyId", required, min_length = 1, max_length = 512)]
    pub hierarchy_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeParameter {
    /// `Name`, required: text, matching `\S`.
    #[formwork(name = "Name", required, pattern = r"\S")]
    pub name: Prop<String>,
    /// `Values`, required: a list; each text.
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeParameterDeclaration {
    /// `DefaultValues`: `DateTimeDefaultValues`.
    #[formwork(name = "DefaultValues")]
    pub default_values: Prop<DateTimeDefaultValues>,
    /// `MappedDataSetParameters`: a list, at most 150 items; each `MappedDataSetParameter`.
    #[formwork(name = "MappedDataSetParameters", max_items = 150)]
    pub mapped_data_set_parameters: Prop<Vec<MappedDataSetParameter>>,
    /// `Name`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `TimeGranularity`: `TimeGranularity`.
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TimeGranularity>,
    /// `ValueWhenUnset`: `DateTimeValueWhenUnsetConfiguration`.
    #[formwork(name = "ValueWhenUnset")]
    pub value_when_unset: Prop<DateTimeValueWhenUnsetConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimePickerControlDisplayOptions {
    /// `DateIconVisibility`: `Visibility`.
    #[formwork(name = "DateIconVisibility")]
    pub date_icon_visibility: Prop<Visibility>,
    /// `DateTimeFormat`: text, 1 to 128 characters.
    #[formwork(name = "DateTimeFormat", min_length = 1, max_length = 128)]
    pub date_time_format: Prop<String>,
    /// `HelperTextVisibility`: `Visibility`.
    #[formwork(name = "HelperTextVisibility")]
    pub helper_text_visibility: Prop<Visibility>,
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`.
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `TitleOptions`: `LabelOptions`.
    #[formwork(name = "TitleOptions")]
    pub title_options: Prop<LabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateTimeValueWhenUnsetConfiguration {
    /// `CustomValue`: text.
    #[formwork(name = "CustomValue")]
    pub custom_value: Prop<String>,
    /// `ValueWhenUnsetOption`: `ValueWhenUnsetOption`.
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
    /// `DecalColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "DecalColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub decal_color: Prop<String>,
    /// `DecalPatternType`: `DecalPatternType`.
    #[formwork(name = "DecalPatternType")]
    pub decal_pattern_type: Prop<DecalPatternType>,
    /// `DecalStyleType`: `DecalStyleType`.
    #[formwork(name = "DecalStyleType")]
    pub decal_style_type: Prop<DecalStyleType>,
    /// `DecalVisibility`: `Visibility`.
    #[formwork(name = "DecalVisibility")]
    pub decal_visibility: Prop<Visibility>,
    /// `ElementValue`: text, at most 1024 characters.
    #[formwork(name = "ElementValue", max_length = 1024)]
    pub element_value: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DecalSettingsConfiguration {
    /// `CustomDecalSettings`: a list, at most 50 items; each `DecalSettings`.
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
    /// `DynamicValue`: `DynamicDefaultValue`.
    #[formwork(name = "DynamicValue")]
    pub dynamic_value: Prop<DynamicDefaultValue>,
    /// `StaticValues`: a list, at most 50000 items; each a number.
    #[formwork(name = "StaticValues", max_items = 50000)]
    pub static_values: Prop<Vec<f64>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DecimalParameter {
    /// `Name`, required: text, matching `\S`.
    #[formwork(name = "Name", required, pattern = r"\S")]
    pub name: Prop<String>,
    /// `Values`, required: a list; each a number.
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<f64>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DecimalParameterDeclaration {
    /// `DefaultValues`: `DecimalDefaultValues`.
    #[formwork(name = "DefaultValues")]
    pub default_values: Prop<DecimalDefaultValues>,
    /// `MappedDataSetParameters`: a list, at most 150 items; each `MappedDataSetParameter`.
    #[formwork(name = "MappedDataSetParameters", max_items = 150)]
    pub mapped_data_set_parameters: Prop<Vec<MappedDataSetParameter>>,
    /// `Name`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `ParameterValueType`, required: `ParameterValueType`.
    #[formwork(name = "ParameterValueType", required)]
    pub parameter_value_type: Prop<ParameterValueType>,
    /// `ValueWhenUnset`: `DecimalValueWhenUnsetConfiguration`.
    #[formwork(name = "ValueWhenUnset")]
    pub value_when_unset: Prop<DecimalValueWhenUnsetConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DecimalPlacesConfiguration {
    /// `DecimalPlaces`, required: a number, 0 to 20.
    #[formwork(name = "DecimalPlaces", required, min = 0, max = 20)]
    pub decimal_places: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DecimalValueWhenUnsetConfiguration {
    /// `CustomValue`: a number.
    #[formwork(name = "CustomValue")]
    pub custom_value: Prop<f64>,
    /// `ValueWhenUnsetOption`: `ValueWhenUnsetOption`.
    #[formwork(name = "ValueWhenUnsetOption")]
    pub value_when_unset_option: Prop<ValueWhenUnsetOption>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultDateTimePickerControlOptions {
    /// `CommitMode`: `CommitMode`.
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `DateTimePickerControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<DateTimePickerControlDisplayOptions>,
    /// `Type`: `SheetControlDateTimePickerType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlDateTimePickerType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultFilterControlConfiguration {
    /// `ControlOptions`, required: `DefaultFilterControlOptions`.
    #[formwork(name = "ControlOptions", required)]
    pub control_options: Prop<DefaultFilterControlOptions>,
    /// `Title`, required: text, 1 to 2048 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultFilterControlOptions {
    /// `DefaultDateTimePickerOptions`: `DefaultDateTimePickerControlOptions`.
    #[formwork(name = "DefaultDateTimePickerOptions")]
    pub default_date_time_picker_options: Prop<DefaultDateTimePickerControlOptions>,
    /// `DefaultDropdownOptions`: `DefaultFilterDropDownControlOptions`.
    #[formwork(name = "DefaultDropdownOptions")]
    pub default_dropdown_options: Prop<DefaultFilterDropDownControlOptions>,
    /// `DefaultListOptions`: `DefaultFilterListControlOptions`.
    #[formwork(name = "DefaultListOptions")]
    pub default_list_options: Prop<DefaultFilterListControlOptions>,
    /// `DefaultRelativeDateTimeOptions`: `DefaultRelativeDateTimeControlOptions`.
    #[formwork(name = "DefaultRelativeDateTimeOptions")]
    pub default_relative_date_time_options: Prop<DefaultRelativeDateTimeControlOptions>,
    /// `DefaultSliderOptions`: `DefaultSliderControlOptions`.
    #[formwork(name = "DefaultSliderOptions")]
    pub default_slider_options: Prop<DefaultSliderControlOptions>,
    /// `DefaultTextAreaOptions`: `DefaultTextAreaControlOptions`.
    #[formwork(name = "DefaultTextAreaOptions")]
    pub default_text_area_options: Prop<DefaultTextAreaControlOptions>,
    /// `DefaultTextFieldOptions`: `DefaultTextFieldControlOptions`.
    #[formwork(name = "DefaultTextFieldOptions")]
    pub default_text_field_options: Prop<DefaultTextFieldControlOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultFilterDropDownControlOptions {
    /// `CommitMode`: `CommitMode`.
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `DropDownControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<DropDownControlDisplayOptions>,
    /// `SelectableValues`: `FilterSelectableValues`.
    #[formwork(name = "SelectableValues")]
    pub selectable_values: Prop<FilterSelectableValues>,
    /// `Type`: `SheetControlListType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlListType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultFilterListControlOptions {
    /// `DisplayOptions`: `ListControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<ListControlDisplayOptions>,
    /// `SelectableValues`: `FilterSelectableValues`.
    #[formwork(name = "SelectableValues")]
    pub selectable_values: Prop<FilterSelectableValues>,
    /// `Type`: `SheetControlListType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlListType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultFreeFormLayoutConfiguration {
    /// `CanvasSizeOptions`, required: `FreeFormLayoutCanvasSizeOptions`.
    #[formwork(name = "CanvasSizeOptions", required)]
    pub canvas_size_options: Prop<FreeFormLayoutCanvasSizeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultGridLayoutConfiguration {
    /// `CanvasSizeOptions`, required: `GridLayoutCanvasSizeOptions`.
    #[formwork(name = "CanvasSizeOptions", required)]
    pub canvas_size_options: Prop<GridLayoutCanvasSizeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultInteractiveLayoutConfiguration {
    /// `FreeForm`: `DefaultFreeFormLayoutConfiguration`.
    #[formwork(name = "FreeForm")]
    pub free_form: Prop<DefaultFreeFormLayoutConfiguration>,
    /// `Grid`: `DefaultGridLayoutConfiguration`.
    #[formwork(name = "Grid")]
    pub grid: Prop<DefaultGridLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultNewSheetConfiguration {
    /// `InteractiveLayoutConfiguration`: `DefaultInteractiveLayoutConfiguration`.
    #[formwork(name = "InteractiveLayoutConfiguration")]
    pub interactive_layout_configuration: Prop<DefaultInteractiveLayoutConfiguration>,
    /// `PaginatedLayoutConfiguration`: `DefaultPaginatedLayoutConfiguration`.
    #[formwork(name = "PaginatedLayoutConfiguration")]
    pub paginated_layout_configuration: Prop<DefaultPaginatedLayoutConfiguration>,
    /// `SheetContentType`: `SheetContentType`.
    #[formwork(name = "SheetContentType")]
    pub sheet_content_type: Prop<SheetContentType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultPaginatedLayoutConfiguration {
    /// `SectionBased`: `DefaultSectionBasedLayoutConfiguration`.
    #[formwork(name = "SectionBased")]
    pub section_based: Prop<DefaultSectionBasedLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultRelativeDateTimeControlOptions {
    /// `CommitMode`: `CommitMode`.
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `RelativeDateTimeControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<RelativeDateTimeControlDisplayOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultSectionBasedLayoutConfiguration {
    /// `CanvasSizeOptions`, required: `SectionBasedLayoutCanvasSizeOptions`.
    #[formwork(name = "CanvasSizeOptions", required)]
    pub canvas_size_options: Prop<SectionBasedLayoutCanvasSizeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultSliderControlOptions {
    /// `DisplayOptions`: `SliderControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<SliderControlDisplayOptions>,
    /// `MaximumValue`, required: a number.
    #[formwork(name = "MaximumValue", required)]
    pub maximum_value: Prop<f64>,
    /// `MinimumValue`, required: a number.
    #[formwork(name = "MinimumValue", required)]
    pub minimum_value: Prop<f64>,
    /// `StepSize`, required: a number.
    #[formwork(name = "StepSize", required)]
    pub step_size: Prop<f64>,
    /// `Type`: `SheetControlSliderType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlSliderType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultTextAreaControlOptions {
    /// `Delimiter`: text, 1 to 2048 characters.
    #[formwork(name = "Delimiter", min_length = 1, max_length = 2048)]
    pub delimiter: Prop<String>,
    /// `DisplayOptions`: `TextAreaControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<TextAreaControlDisplayOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultTextFieldControlOptions {
    /// `DisplayOptions`: `TextFieldControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<TextFieldControlDisplayOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationParameterValueConfiguration {
    /// `CustomValuesConfiguration`: `CustomValuesConfiguration`.
    #[formwork(name = "CustomValuesConfiguration")]
    pub custom_values_configuration: Prop<CustomValuesConfiguration>,
    /// `SelectAllValueOptions`: `SelectAllValueOptions`.
    #[formwork(name = "SelectAllValueOptions")]
    pub select_all_value_options: Prop<SelectAllValueOptions>,
    /// `SourceColumn`: `ColumnIdentifier`.
    #[formwork(name = "SourceColumn")]
    pub source_column: Prop<ColumnIdentifier>,
    /// `SourceField`: text, 1 to 512 characters.
    #[formwork(name = "SourceField", min_length = 1, max_length = 512)]
    pub source_field: Prop<String>,
    /// `SourceParameterName`: text.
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
    /// `CategoricalDimensionField`: `CategoricalDimensionField`.
    #[formwork(name = "CategoricalDimensionField")]
    pub categorical_dimension_field: Prop<CategoricalDimensionField>,
    /// `DateDimensionField`: `DateDimensionField`.
    #[formwork(name = "DateDimensionField")]
    pub date_dimension_field: Prop<DateDimensionField>,
    /// `NumericalDimensionField`: `NumericalDimensionField`.
    #[formwork(name = "NumericalDimensionField")]
    pub numerical_dimension_field: Prop<NumericalDimensionField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DonutCenterOptions {
    /// `LabelVisibility`: `Visibility`.
    #[formwork(name = "LabelVisibility")]
    pub label_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DonutOptions {
    /// `ArcOptions`: `ArcOptions`.
    #[formwork(name = "ArcOptions")]
    pub arc_options: Prop<ArcOptions>,
    /// `DonutCenterOptions`: `DonutCenterOptions`.
    #[formwork(name = "DonutCenterOptions")]
    pub donut_center_options: Prop<DonutCenterOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DrillDownFilter {
    /// `CategoryFilter`: `CategoryDrillDownFilter`.
    #[formwork(name = "CategoryFilter")]
    pub category_filter: Prop<CategoryDrillDownFilter>,
    /// `NumericEqualityFilter`: `NumericEqualityDrillDownFilter`.
    #[formwork(name = "NumericEqualityFilter")]
    pub numeric_equality_filter: Prop<NumericEqualityDrillDownFilter>,
    /// `TimeRangeFilter`: `TimeRangeDrillDownFilter`.
    #[formwork(name = "TimeRangeFilter")]
    pub time_range_filter: Prop<TimeRangeDrillDownFilter>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DropDownControlDisplayOptions {
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`.
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `SelectAllOptions`: `ListControlSelectAllOptions`.
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<ListControlSelectAllOptions>,
    /// `TitleOptions`: `LabelOptions`.
    #[formwork(name = "TitleOptions")]
    pub title_options: Prop<LabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamicDefaultValue {
    /// `DefaultValueColumn`, required: `ColumnIdentifier`.
    #[formwork(name = "DefaultValueColumn", required)]
    pub default_value_column: Prop<ColumnIdentifier>,
    /// `GroupNameColumn`: `ColumnIdentifier`.
    #[formwork(name = "GroupNameColumn")]
    pub group_name_column: Prop<ColumnIdentifier>,
    /// `UserNameColumn`: `ColumnIdentifier`.
    #[formwork(name = "UserNameColumn")]
    pub user_name_column: Prop<ColumnIdentifier>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EmptyVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `DataSetIdentifier`: text, at most 2048 characters.
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `TopicIdentifier`: text, 1 to 2048 characters.
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis`.
#[derive(Property)]
#[non_exhaustive]
pub struct Entity {
    /// `Path`: text, matching `\S`.
    #[formwork(name = "Path", pattern = r"\S")]
    pub path: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ExcludePeriodConfiguration {
    /// `Amount`, required: a number.
    #[formwork(name = "Amount", required)]
    pub amount: Prop<f64>,
    /// `Granularity`, required: `TimeGranularity`.
    #[formwork(name = "Granularity", required)]
    pub granularity: Prop<TimeGranularity>,
    /// `Status`: `WidgetStatus`.
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ExplicitHierarchy {
    /// `Columns`, required: a list, 2 to 10 items; each `ColumnIdentifier`.
    #[formwork(name = "Columns", required, min_items = 2, max_items = 10)]
    pub columns: Prop<Vec<ColumnIdentifier>>,
    /// `DrillDownFilters`: a list, at most 10 items; each `DrillDownFilter`.
    #[formwork(name = "DrillDownFilters", max_items = 10)]
    pub drill_down_filters: Prop<Vec<DrillDownFilter>>,
    /// `HierarchyId`, required: text, 1 to 512 characters.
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
    /// `AggregationVisibility`: `Visibility`.
    #[formwork(name = "AggregationVisibility")]
    pub aggregation_visibility: Prop<Visibility>,
    /// `TooltipFields`: a list, at most 100 items; each `TooltipItem`.
    #[formwork(name = "TooltipFields", max_items = 100)]
    pub tooltip_fields: Prop<Vec<TooltipItem>>,
    /// `TooltipTitleType`: `TooltipTitleType`.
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
    /// `FieldId`: text, 1 to 512 characters.
    #[formwork(name = "FieldId", min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldSeriesItem {
    /// `AxisBinding`, required: `AxisBinding`.
    #[formwork(name = "AxisBinding", required)]
    pub axis_binding: Prop<AxisBinding>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Settings`: `LineChartSeriesSettings`.
    #[formwork(name = "Settings")]
    pub settings: Prop<LineChartSeriesSettings>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldSort {
    /// `Direction`, required: `SortDirection`.
    #[formwork(name = "Direction", required)]
    pub direction: Prop<SortDirection>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldSortOptions {
    /// `ColumnSort`: `ColumnSort`.
    #[formwork(name = "ColumnSort")]
    pub column_sort: Prop<ColumnSort>,
    /// `FieldSort`: `FieldSort`.
    #[formwork(name = "FieldSort")]
    pub field_sort: Prop<FieldSort>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldTooltipItem {
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Label`: text.
    #[formwork(name = "Label")]
    pub label: Prop<String>,
    /// `TooltipTarget`: `TooltipTarget`.
    #[formwork(name = "TooltipTarget")]
    pub tooltip_target: Prop<TooltipTarget>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapAggregatedFieldWells {
    /// `Geospatial`: a list, at most 1 item; each `DimensionField`.
    #[formwork(name = "Geospatial", max_items = 1)]
    pub geospatial: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 1 item; each `MeasureField`.
    #[formwork(name = "Values", max_items = 1)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapConditionalFormatting {
    /// `ConditionalFormattingOptions`, required: a list, at most 200 items; each
    /// `FilledMapConditionalFormattingOption`.
    #[formwork(name = "ConditionalFormattingOptions", required, max_items = 200)]
    pub conditional_formatting_options: Prop<Vec<FilledMapConditionalFormattingOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapConditionalFormattingOption {
    /// `Shape`, required: `FilledMapShapeConditionalFormatting`.
    #[formwork(name = "Shape", required)]
    pub shape: Prop<FilledMapShapeConditionalFormatting>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapConfiguration {
    /// `FieldWells`: `FilledMapFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<FilledMapFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `MapStyleOptions`: `GeospatialMapStyleOptions`.
    #[formwork(name = "MapStyleOptions")]
    pub map_style_options: Prop<GeospatialMapStyleOptions>,
    /// `SortConfiguration`: `FilledMapSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<FilledMapSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `WindowOptions`: `GeospatialWindowOptions`.
    #[formwork(name = "WindowOptions")]
    pub window_options: Prop<GeospatialWindowOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapFieldWells {
    /// `FilledMapAggregatedFieldWells`: `FilledMapAggregatedFieldWells`.
    #[formwork(name = "FilledMapAggregatedFieldWells")]
    pub filled_map_aggregated_field_wells: Prop<FilledMapAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapShapeConditionalFormatting {
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Format`: `ShapeConditionalFormat`.
    #[formwork(name = "Format")]
    pub format: Prop<ShapeConditionalFormat>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapSortConfiguration {
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `FilledMapConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<FilledMapConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `ConditionalFormatting`: `FilledMapConditionalFormatting`.
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<FilledMapConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `CategoryFilter`: `CategoryFilter`.
    #[formwork(name = "CategoryFilter")]
    pub category_filter: Prop<CategoryFilter>,
    /// `NestedFilter`: `NestedFilter`.
    #[formwork(name = "NestedFilter")]
    pub nested_filter: Prop<NestedFilter>,
    /// `NumericEqualityFilter`: `NumericEqualityFilter`.
    #[formwork(name = "NumericEqualityFilter")]
    pub numeric_equality_filter: Prop<NumericEqualityFilter>,
    /// `NumericRangeFilter`: `NumericRangeFilter`.
    #[formwork(name = "NumericRangeFilter")]
    pub numeric_range_filter: Prop<NumericRangeFilter>,
    /// `RelativeDatesFilter`: `RelativeDatesFilter`.
    #[formwork(name = "RelativeDatesFilter")]
    pub relative_dates_filter: Prop<RelativeDatesFilter>,
    /// `TimeEqualityFilter`: `TimeEqualityFilter`.
    #[formwork(name = "TimeEqualityFilter")]
    pub time_equality_filter: Prop<TimeEqualityFilter>,
    /// `TimeRangeFilter`: `TimeRangeFilter`.
    #[formwork(name = "TimeRangeFilter")]
    pub time_range_filter: Prop<TimeRangeFilter>,
    /// `TopBottomFilter`: `TopBottomFilter`.
    #[formwork(name = "TopBottomFilter")]
    pub top_bottom_filter: Prop<TopBottomFilter>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterControl {
    /// `CrossSheet`: `FilterCrossSheetControl`.
    #[formwork(name = "CrossSheet")]
    pub cross_sheet: Prop<FilterCrossSheetControl>,
    /// `DateTimePicker`: `FilterDateTimePickerControl`.
    #[formwork(name = "DateTimePicker")]
    pub date_time_picker: Prop<FilterDateTimePickerControl>,
    /// `Dropdown`: `FilterDropDownControl`.
    #[formwork(name = "Dropdown")]
    pub dropdown: Prop<FilterDropDownControl>,
    /// `List`: `FilterListControl`.
    #[formwork(name = "List")]
    pub list: Prop<FilterListControl>,
    /// `RelativeDateTime`: `FilterRelativeDateTimeControl`.
    #[formwork(name = "RelativeDateTime")]
    pub relative_date_time: Prop<FilterRelativeDateTimeControl>,
    /// `Slider`: `FilterSliderControl`.
    #[formwork(name = "Slider")]
    pub slider: Prop<FilterSliderControl>,
    /// `TextArea`: `FilterTextAreaControl`.
    #[formwork(name = "TextArea")]
    pub text_area: Prop<FilterTextAreaControl>,
    /// `TextField`: `FilterTextFieldControl`.
    #[formwork(name = "TextField")]
    pub text_field: Prop<FilterTextFieldControl>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterCrossSheetControl {
    /// `CascadingControlConfiguration`: `CascadingControlConfiguration`.
    #[formwork(name = "CascadingControlConfiguration")]
    pub cascading_control_configuration: Prop<CascadingControlConfiguration>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterDateTimePickerControl {
    /// `CommitMode`: `CommitMode`.
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `DateTimePickerControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<DateTimePickerControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
    /// `Type`: `SheetControlDateTimePickerType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlDateTimePickerType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterDropDownControl {
    /// `CascadingControlConfiguration`: `CascadingControlConfiguration`.
    #[formwork(name = "CascadingControlConfiguration")]
    pub cascading_control_configuration: Prop<CascadingControlConfiguration>,
    /// `CommitMode`: `CommitMode`.
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `DropDownControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<DropDownControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SelectableValues`: `FilterSelectableValues`.
    #[formwork(name = "SelectableValues")]
    pub selectable_values: Prop<FilterSelectableValues>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
    /// `Type`: `SheetControlListType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlListType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterGroup {
    /// `CrossDataset`, required: `CrossDatasetTypes`.
    #[formwork(name = "CrossDataset", required)]
    pub cross_dataset: Prop<CrossDatasetTypes>,
    /// `FilterGroupId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "FilterGroupId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_group_id: Prop<String>,
    /// `Filters`, required: a list, at most 20 items; each `Filter`.
    #[formwork(name = "Filters", required, max_items = 20)]
    pub filters: Prop<Vec<Filter>>,
    /// `ScopeConfiguration`, required: `FilterScopeConfiguration`.
    #[formwork(name = "ScopeConfiguration", required)]
    pub scope_configuration: Prop<FilterScopeConfiguration>,
    /// `Status`: `WidgetStatus`.
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterListConfiguration {
    /// `CategoryValues`: a list, at most 100000 items; each text, at most 512 characters.
    #[formwork(name = "CategoryValues", max_items = 100000, items(max_length = 512))]
    pub category_values: Prop<Vec<String>>,
    /// `MatchOperator`, required: `CategoryFilterMatchOperator`.
    #[formwork(name = "MatchOperator", required)]
    pub match_operator: Prop<CategoryFilterMatchOperator>,
    /// `NullOption`: `FilterNullOption`.
    #[formwork(name = "NullOption")]
    pub null_option: Prop<FilterNullOption>,
    /// `SelectAllOptions`: `CategoryFilterSelectAllOptions`.
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<CategoryFilterSelectAllOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterListControl {
    /// `CascadingControlConfiguration`: `CascadingControlConfiguration`.
    #[formwork(name = "CascadingControlConfiguration")]
    pub cascading_control_configuration: Prop<CascadingControlConfiguration>,
    /// `DisplayOptions`: `ListControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<ListControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SelectableValues`: `FilterSelectableValues`.
    #[formwork(name = "SelectableValues")]
    pub selectable_values: Prop<FilterSelectableValues>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
    /// `Type`: `SheetControlListType`.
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
    /// `SelectedColumns`: a list, at most 10 items; each `ColumnIdentifier`.
    #[formwork(name = "SelectedColumns", max_items = 10)]
    pub selected_columns: Prop<Vec<ColumnIdentifier>>,
    /// `SelectedFieldOptions`: `SelectedFieldOptions`.
    #[formwork(name = "SelectedFieldOptions")]
    pub selected_field_options: Prop<SelectedFieldOptions>,
    /// `SelectedFields`: a list, 1 to 20 items; each text, 1 to 512 characters.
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
    /// `SameSheetTargetVisualConfiguration`: `SameSheetTargetVisualConfiguration`.
    #[formwork(name = "SameSheetTargetVisualConfiguration")]
    pub same_sheet_target_visual_configuration: Prop<SameSheetTargetVisualConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterRelativeDateTimeControl {
    /// `CommitMode`: `CommitMode`.
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `RelativeDateTimeControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<RelativeDateTimeControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterScopeConfiguration {
    /// `AllSheets`: JSON.
    #[formwork(name = "AllSheets")]
    pub all_sheets: Prop<Json>,
    /// `SelectedSheets`: `SelectedSheetsFilterScopeConfiguration`.
    #[formwork(name = "SelectedSheets")]
    pub selected_sheets: Prop<SelectedSheetsFilterScopeConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterSelectableValues {
    /// `Values`: a list, at most 50000 items; each text.
    #[formwork(name = "Values", max_items = 50000)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterSliderControl {
    /// `DisplayOptions`: `SliderControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<SliderControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `MaximumValue`, required: a number.
    #[formwork(name = "MaximumValue", required)]
    pub maximum_value: Prop<f64>,
    /// `MinimumValue`, required: a number.
    #[formwork(name = "MinimumValue", required)]
    pub minimum_value: Prop<f64>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `StepSize`, required: a number.
    #[formwork(name = "StepSize", required)]
    pub step_size: Prop<f64>,
    /// `Title`, required: text, 1 to 2048 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
    /// `Type`: `SheetControlSliderType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlSliderType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterTextAreaControl {
    /// `Delimiter`: text, 1 to 2048 characters.
    #[formwork(name = "Delimiter", min_length = 1, max_length = 2048)]
    pub delimiter: Prop<String>,
    /// `DisplayOptions`: `TextAreaControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<TextAreaControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterTextFieldControl {
    /// `DisplayOptions`: `TextFieldControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<TextFieldControlDisplayOptions>,
    /// `FilterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "FilterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub filter_control_id: Prop<String>,
    /// `SourceFilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SourceFilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub source_filter_id: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters.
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
    /// `FontColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "FontColor", pattern = "^#[A-F0-9]{6}$")]
    pub font_color: Prop<String>,
    /// `FontDecoration`: `FontDecoration`.
    #[formwork(name = "FontDecoration")]
    pub font_decoration: Prop<FontDecoration>,
    /// `FontFamily`: text, at most 256 characters.
    #[formwork(name = "FontFamily", max_length = 256)]
    pub font_family: Prop<String>,
    /// `FontSize`: `FontSize`.
    #[formwork(name = "FontSize")]
    pub font_size: Prop<FontSize>,
    /// `FontStyle`: `FontStyle`.
    #[formwork(name = "FontStyle")]
    pub font_style: Prop<FontStyle>,
    /// `FontWeight`: `FontWeight`.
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
    /// `Absolute`: text.
    #[formwork(name = "Absolute")]
    pub absolute: Prop<String>,
    /// `Relative`: `RelativeFontSize`.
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
    /// `Name`: `FontWeightName`.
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
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `CustomSeasonalityValue`: a number, 1 to 180.
    #[formwork(name = "CustomSeasonalityValue", min = 1, max = 180)]
    pub custom_seasonality_value: Prop<f64>,
    /// `LowerBoundary`: a number.
    #[formwork(name = "LowerBoundary")]
    pub lower_boundary: Prop<f64>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `PeriodsBackward`: a number, 0 to 1000.
    #[formwork(name = "PeriodsBackward", min = 0, max = 1000)]
    pub periods_backward: Prop<f64>,
    /// `PeriodsForward`: a number, 1 to 1000.
    #[formwork(name = "PeriodsForward", min = 1, max = 1000)]
    pub periods_forward: Prop<f64>,
    /// `PredictionInterval`: a number, 50 to 95.
    #[formwork(name = "PredictionInterval", min = 50, max = 95)]
    pub prediction_interval: Prop<f64>,
    /// `Seasonality`: `ForecastComputationSeasonality`.
    #[formwork(name = "Seasonality")]
    pub seasonality: Prop<ForecastComputationSeasonality>,
    /// `Time`: `DimensionField`.
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
    /// `UpperBoundary`: a number.
    #[formwork(name = "UpperBoundary")]
    pub upper_boundary: Prop<f64>,
    /// `Value`: `MeasureField`.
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
    /// `ForecastProperties`: `TimeBasedForecastProperties`.
    #[formwork(name = "ForecastProperties")]
    pub forecast_properties: Prop<TimeBasedForecastProperties>,
    /// `Scenario`: `ForecastScenario`.
    #[formwork(name = "Scenario")]
    pub scenario: Prop<ForecastScenario>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ForecastScenario {
    /// `WhatIfPointScenario`: `WhatIfPointScenario`.
    #[formwork(name = "WhatIfPointScenario")]
    pub what_if_point_scenario: Prop<WhatIfPointScenario>,
    /// `WhatIfRangeScenario`: `WhatIfRangeScenario`.
    #[formwork(name = "WhatIfRangeScenario")]
    pub what_if_range_scenario: Prop<WhatIfRangeScenario>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FormatConfiguration {
    /// `DateTimeFormatConfiguration`: `DateTimeFormatConfiguration`.
    #[formwork(name = "DateTimeFormatConfiguration")]
    pub date_time_format_configuration: Prop<DateTimeFormatConfiguration>,
    /// `NumberFormatConfiguration`: `NumberFormatConfiguration`.
    #[formwork(name = "NumberFormatConfiguration")]
    pub number_format_configuration: Prop<NumberFormatConfiguration>,
    /// `StringFormatConfiguration`: `StringFormatConfiguration`.
    #[formwork(name = "StringFormatConfiguration")]
    pub string_format_configuration: Prop<StringFormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutCanvasSizeOptions {
    /// `ScreenCanvasSizeOptions`: `FreeFormLayoutScreenCanvasSizeOptions`.
    #[formwork(name = "ScreenCanvasSizeOptions")]
    pub screen_canvas_size_options: Prop<FreeFormLayoutScreenCanvasSizeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutConfiguration {
    /// `CanvasSizeOptions`: `FreeFormLayoutCanvasSizeOptions`.
    #[formwork(name = "CanvasSizeOptions")]
    pub canvas_size_options: Prop<FreeFormLayoutCanvasSizeOptions>,
    /// `Elements`, required: a list, at most 430 items; each `FreeFormLayoutElement`.
    #[formwork(name = "Elements", required, max_items = 430)]
    pub elements: Prop<Vec<FreeFormLayoutElement>>,
    /// `Groups`: a list, at most 215 items; each `SheetLayoutGroup`.
    #[formwork(name = "Groups", max_items = 215)]
    pub groups: Prop<Vec<SheetLayoutGroup>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutElement {
    /// `BackgroundStyle`: `FreeFormLayoutElementBackgroundStyle`.
    #[formwork(name = "BackgroundStyle")]
    pub background_style: Prop<FreeFormLayoutElementBackgroundStyle>,
    /// `BorderRadius`: text, at most 50 characters.
    #[formwork(name = "BorderRadius", max_length = 50)]
    pub border_radius: Prop<String>,
    /// `BorderStyle`: `FreeFormLayoutElementBorderStyle`.
    #[formwork(name = "BorderStyle")]
    pub border_style: Prop<FreeFormLayoutElementBorderStyle>,
    /// `ElementId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "ElementId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub element_id: Prop<String>,
    /// `ElementType`, required: `LayoutElementType`.
    #[formwork(name = "ElementType", required)]
    pub element_type: Prop<LayoutElementType>,
    /// `Height`, required: text.
    #[formwork(name = "Height", required)]
    pub height: Prop<String>,
    /// `LoadingAnimation`: `LoadingAnimation`.
    #[formwork(name = "LoadingAnimation")]
    pub loading_animation: Prop<LoadingAnimation>,
    /// `Padding`: text, at most 200 characters.
    #[formwork(name = "Padding", max_length = 200)]
    pub padding: Prop<String>,
    /// `RenderingRules`: a list, at most 10000 items; each `SheetElementRenderingRule`.
    #[formwork(name = "RenderingRules", max_items = 10000)]
    pub rendering_rules: Prop<Vec<SheetElementRenderingRule>>,
    /// `SelectedBorderStyle`: `FreeFormLayoutElementBorderStyle`.
    #[formwork(name = "SelectedBorderStyle")]
    pub selected_border_style: Prop<FreeFormLayoutElementBorderStyle>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `Width`, required: text.
    #[formwork(name = "Width", required)]
    pub width: Prop<String>,
    /// `XAxisLocation`, required: text.
    #[formwork(name = "XAxisLocation", required)]
    pub x_axis_location: Prop<String>,
    /// `YAxisLocation`, required: text.
    #[formwork(name = "YAxisLocation", required)]
    pub y_axis_location: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutElementBackgroundStyle {
    /// `Color`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutElementBorderStyle {
    /// `Color`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `Width`: text, at most 50 characters.
    #[formwork(name = "Width", max_length = 50)]
    pub width: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutScreenCanvasSizeOptions {
    /// `OptimizedViewPortWidth`, required: text.
    #[formwork(name = "OptimizedViewPortWidth", required)]
    pub optimized_view_port_width: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormSectionLayoutConfiguration {
    /// `Elements`, required: a list, at most 430 items; each `FreeFormLayoutElement`.
    #[formwork(name = "Elements", required, max_items = 430)]
    pub elements: Prop<Vec<FreeFormLayoutElement>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartAggregatedFieldWells {
    /// `Category`: a list, at most 1 item; each `DimensionField`.
    #[formwork(name = "Category", max_items = 1)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 1 item; each `MeasureField`.
    #[formwork(name = "Values", max_items = 1)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartConfiguration {
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `DataLabelOptions`: `FunnelChartDataLabelOptions`.
    #[formwork(name = "DataLabelOptions")]
    pub data_label_options: Prop<FunnelChartDataLabelOptions>,
    /// `FieldWells`: `FunnelChartFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<FunnelChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `SortConfiguration`: `FunnelChartSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<FunnelChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `ValueLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "ValueLabelOptions")]
    pub value_label_options: Prop<ChartAxisLabelOptions>,
    /// `VisualPalette`: `VisualPalette`.
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartDataLabelOptions {
    /// `CategoryLabelVisibility`: `Visibility`.
    #[formwork(name = "CategoryLabelVisibility")]
    pub category_label_visibility: Prop<Visibility>,
    /// `LabelColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "LabelColor", pattern = "^#[A-F0-9]{6}$")]
    pub label_color: Prop<String>,
    /// `LabelFontConfiguration`: `FontConfiguration`.
    #[formwork(name = "LabelFontConfiguration")]
    pub label_font_configuration: Prop<FontConfiguration>,
    /// `MeasureDataLabelStyle`: `FunnelChartMeasureDataLabelStyle`.
    #[formwork(name = "MeasureDataLabelStyle")]
    pub measure_data_label_style: Prop<FunnelChartMeasureDataLabelStyle>,
    /// `MeasureLabelVisibility`: `Visibility`.
    #[formwork(name = "MeasureLabelVisibility")]
    pub measure_label_visibility: Prop<Visibility>,
    /// `Position`: `DataLabelPosition`.
    #[formwork(name = "Position")]
    pub position: Prop<DataLabelPosition>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartFieldWells {
    /// `FunnelChartAggregatedFieldWells`: `FunnelChartAggregatedFieldWells`.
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
    /// `CategoryItemsLimit`: `ItemsLimitConfiguration`.
    #[formwork(name = "CategoryItemsLimit")]
    pub category_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `FunnelChartConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<FunnelChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartArcConditionalFormatting {
    /// `ForegroundColor`: `ConditionalFormattingColor`.
    #[formwork(name = "ForegroundColor")]
    pub foreground_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartColorConfiguration {
    /// `BackgroundColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "BackgroundColor", pattern = "^#[A-F0-9]{6}$")]
    pub background_color: Prop<String>,
    /// `ForegroundColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "ForegroundColor", pattern = "^#[A-F0-9]{6}$")]
    pub foreground_color: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartConditionalFormatting {
    /// `ConditionalFormattingOptions`: a list, at most 100 items; each
    /// `GaugeChartConditionalFormattingOption`.
    #[formwork(name = "ConditionalFormattingOptions", max_items = 100)]
    pub conditional_formatting_options: Prop<Vec<GaugeChartConditionalFormattingOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartConditionalFormattingOption {
    /// `Arc`: `GaugeChartArcConditionalFormatting`.
    #[formwork(name = "Arc")]
    pub arc: Prop<GaugeChartArcConditionalFormatting>,
    /// `PrimaryValue`: `GaugeChartPrimaryValueConditionalFormatting`.
    #[formwork(name = "PrimaryValue")]
    pub primary_value: Prop<GaugeChartPrimaryValueConditionalFormatting>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartConfiguration {
    /// `ColorConfiguration`: `GaugeChartColorConfiguration`.
    #[formwork(name = "ColorConfiguration")]
    pub color_configuration: Prop<GaugeChartColorConfiguration>,
    /// `DataLabels`: `DataLabelOptions`.
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `GaugeChartFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<GaugeChartFieldWells>,
    /// `GaugeChartOptions`: `GaugeChartOptions`.
    #[formwork(name = "GaugeChartOptions")]
    pub gauge_chart_options: Prop<GaugeChartOptions>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `TooltipOptions`: `TooltipOptions`.
    #[formwork(name = "TooltipOptions")]
    pub tooltip_options: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`.
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartFieldWells {
    /// `TargetValues`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "TargetValues", max_items = 200)]
    pub target_values: Prop<Vec<MeasureField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartOptions {
    /// `Arc`: `ArcConfiguration`.
    #[formwork(name = "Arc")]
    pub arc: Prop<ArcConfiguration>,
    /// `ArcAxis`: `ArcAxisConfiguration`.
    #[formwork(name = "ArcAxis")]
    pub arc_axis: Prop<ArcAxisConfiguration>,
    /// `Comparison`: `ComparisonConfiguration`.
    #[formwork(name = "Comparison")]
    pub comparison: Prop<ComparisonConfiguration>,
    /// `PrimaryValueDisplayType`: `PrimaryValueDisplayType`.
    #[formwork(name = "PrimaryValueDisplayType")]
    pub primary_value_display_type: Prop<PrimaryValueDisplayType>,
    /// `PrimaryValueFontConfiguration`: `FontConfiguration`.
    #[formwork(name = "PrimaryValueFontConfiguration")]
    pub primary_value_font_configuration: Prop<FontConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartPrimaryValueConditionalFormatting {
    /// `Icon`: `ConditionalFormattingIcon`.
    #[formwork(name = "Icon")]
    pub icon: Prop<ConditionalFormattingIcon>,
    /// `TextColor`: `ConditionalFormattingColor`.
    #[formwork(name = "TextColor")]
    pub text_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `GaugeChartConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<GaugeChartConfiguration>,
    /// `ConditionalFormatting`: `GaugeChartConditionalFormatting`.
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<GaugeChartConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialCategoricalColor {
    /// `CategoryDataColors`, required: a list; each `GeospatialCategoricalDataColor`.
    #[formwork(name = "CategoryDataColors", required)]
    pub category_data_colors: Prop<Vec<GeospatialCategoricalDataColor>>,
    /// `DefaultOpacity`: a number, 0 to 1.
    #[formwork(name = "DefaultOpacity", min = 0, max = 1)]
    pub default_opacity: Prop<f64>,
    /// `NullDataSettings`: `GeospatialNullDataSettings`.
    #[formwork(name = "NullDataSettings")]
    pub null_data_settings: Prop<GeospatialNullDataSettings>,
    /// `NullDataVisibility`: `Visibility`.
    #[formwork(name = "NullDataVisibility")]
    pub null_data_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialCategoricalDataColor {
    /// `Color`, required: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "Color", required, pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `DataValue`, required: text.
    #[formwork(name = "DataValue", required)]
    pub data_value: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialCircleRadius {
    /// `Radius`: a number, at least 0.
    #[formwork(name = "Radius", min = 0)]
    pub radius: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialCircleSymbolStyle {
    /// `CircleRadius`: `GeospatialCircleRadius`.
    #[formwork(name = "CircleRadius")]
    pub circle_radius: Prop<GeospatialCircleRadius>,
    /// `FillColor`: `GeospatialColor`.
    #[formwork(name = "FillColor")]
    pub fill_color: Prop<GeospatialColor>,
    /// `StrokeColor`: `GeospatialColor`.
    #[formwork(name = "StrokeColor")]
    pub stroke_color: Prop<GeospatialColor>,
    /// `StrokeWidth`: `GeospatialLineWidth`.
    #[formwork(name = "StrokeWidth")]
    pub stroke_width: Prop<GeospatialLineWidth>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialColor {
    /// `Categorical`: `GeospatialCategoricalColor`.
    #[formwork(name = "Categorical")]
    pub categorical: Prop<GeospatialCategoricalColor>,
    /// `Gradient`: `GeospatialGradientColor`.
    #[formwork(name = "Gradient")]
    pub gradient: Prop<GeospatialGradientColor>,
    /// `Solid`: `GeospatialSolidColor`.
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
    /// `East`, required: a number, -1800 to 1800.
    #[formwork(name = "East", required, min = -1800, max = 1800)]
    pub east: Prop<f64>,
    /// `North`, required: a number, -90 to 90.
    #[formwork(name = "North", required, min = -90, max = 90)]
    pub north: Prop<f64>,
    /// `South`, required: a number, -90 to 90.
    #[formwork(name = "South", required, min = -90, max = 90)]
    pub south: Prop<f64>,
    /// `West`, required: a number, -1800 to 1800.
    #[formwork(name = "West", required, min = -1800, max = 1800)]
    pub west: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialDataSourceItem {
    /// `StaticFileDataSource`: `GeospatialStaticFileSource`.
    #[formwork(name = "StaticFileDataSource")]
    pub static_file_data_source: Prop<GeospatialStaticFileSource>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialGradientColor {
    /// `DefaultOpacity`: a number, 0 to 1.
    #[formwork(name = "DefaultOpacity", min = 0, max = 1)]
    pub default_opacity: Prop<f64>,
    /// `NullDataSettings`: `GeospatialNullDataSettings`.
    #[formwork(name = "NullDataSettings")]
    pub null_data_settings: Prop<GeospatialNullDataSettings>,
    /// `NullDataVisibility`: `Visibility`.
    #[formwork(name = "NullDataVisibility")]
    pub null_data_visibility: Prop<Visibility>,
    /// `StepColors`, required: a list, 2 to 3 items; each `GeospatialGradientStepColor`.
    #[formwork(name = "StepColors", required, min_items = 2, max_items = 3)]
    pub step_colors: Prop<Vec<GeospatialGradientStepColor>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialGradientStepColor {
    /// `Color`, required: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "Color", required, pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `DataValue`, required: a number.
    #[formwork(name = "DataValue", required)]
    pub data_value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialHeatmapColorScale {
    /// `Colors`: a list, exactly 2 items; each `GeospatialHeatmapDataColor`.
    #[formwork(name = "Colors", min_items = 2, max_items = 2)]
    pub colors: Prop<Vec<GeospatialHeatmapDataColor>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialHeatmapConfiguration {
    /// `HeatmapColor`: `GeospatialHeatmapColorScale`.
    #[formwork(name = "HeatmapColor")]
    pub heatmap_color: Prop<GeospatialHeatmapColorScale>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialHeatmapDataColor {
    /// `Color`, required: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "Color", required, pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLayerColorField {
    /// `ColorDimensionsFields`: a list, at most 1 item; each `DimensionField`.
    #[formwork(name = "ColorDimensionsFields", max_items = 1)]
    pub color_dimensions_fields: Prop<Vec<DimensionField>>,
    /// `ColorValuesFields`: a list, at most 1 item; each `MeasureField`.
    #[formwork(name = "ColorValuesFields", max_items = 1)]
    pub color_values_fields: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLayerDefinition {
    /// `LineLayer`: `GeospatialLineLayer`.
    #[formwork(name = "LineLayer")]
    pub line_layer: Prop<GeospatialLineLayer>,
    /// `PointLayer`: `GeospatialPointLayer`.
    #[formwork(name = "PointLayer")]
    pub point_layer: Prop<GeospatialPointLayer>,
    /// `PolygonLayer`: `GeospatialPolygonLayer`.
    #[formwork(name = "PolygonLayer")]
    pub polygon_layer: Prop<GeospatialPolygonLayer>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLayerItem {
    /// `Actions`: a list, at most 10 items; each `LayerCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<LayerCustomAction>>,
    /// `DataSource`: `GeospatialDataSourceItem`.
    #[formwork(name = "DataSource")]
    pub data_source: Prop<GeospatialDataSourceItem>,
    /// `JoinDefinition`: `GeospatialLayerJoinDefinition`.
    #[formwork(name = "JoinDefinition")]
    pub join_definition: Prop<GeospatialLayerJoinDefinition>,
    /// `Label`: text.
    #[formwork(name = "Label")]
    pub label: Prop<String>,
    /// `LayerDefinition`: `GeospatialLayerDefinition`.
    #[formwork(name = "LayerDefinition")]
    pub layer_definition: Prop<GeospatialLayerDefinition>,
    /// `LayerId`, required: text.
    #[formwork(name = "LayerId", required)]
    pub layer_id: Prop<String>,
    /// `LayerType`: `GeospatialLayerType`.
    #[formwork(name = "LayerType")]
    pub layer_type: Prop<GeospatialLayerType>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLayerJoinDefinition {
    /// `ColorField`: `GeospatialLayerColorField`.
    #[formwork(name = "ColorField")]
    pub color_field: Prop<GeospatialLayerColorField>,
    /// `DatasetKeyField`: `UnaggregatedField`.
    #[formwork(name = "DatasetKeyField")]
    pub dataset_key_field: Prop<UnaggregatedField>,
    /// `ShapeKeyField`: text.
    #[formwork(name = "ShapeKeyField")]
    pub shape_key_field: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLayerMapConfiguration {
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `MapLayers`: a list; each `GeospatialLayerItem`.
    #[formwork(name = "MapLayers")]
    pub map_layers: Prop<Vec<GeospatialLayerItem>>,
    /// `MapState`: `GeospatialMapState`.
    #[formwork(name = "MapState")]
    pub map_state: Prop<GeospatialMapState>,
    /// `MapStyle`: `GeospatialMapStyle`.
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
    /// `Style`, required: `GeospatialLineStyle`.
    #[formwork(name = "Style", required)]
    pub style: Prop<GeospatialLineStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLineStyle {
    /// `LineSymbolStyle`: `GeospatialLineSymbolStyle`.
    #[formwork(name = "LineSymbolStyle")]
    pub line_symbol_style: Prop<GeospatialLineSymbolStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLineSymbolStyle {
    /// `FillColor`: `GeospatialColor`.
    #[formwork(name = "FillColor")]
    pub fill_color: Prop<GeospatialColor>,
    /// `LineWidth`: `GeospatialLineWidth`.
    #[formwork(name = "LineWidth")]
    pub line_width: Prop<GeospatialLineWidth>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLineWidth {
    /// `LineWidth`: a number, at least 0.
    #[formwork(name = "LineWidth", min = 0)]
    pub line_width: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapAggregatedFieldWells {
    /// `Colors`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Colors", max_items = 200)]
    pub colors: Prop<Vec<DimensionField>>,
    /// `Geospatial`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Geospatial", max_items = 200)]
    pub geospatial: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapConfiguration {
    /// `FieldWells`: `GeospatialMapFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<GeospatialMapFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `MapStyleOptions`: `GeospatialMapStyleOptions`.
    #[formwork(name = "MapStyleOptions")]
    pub map_style_options: Prop<GeospatialMapStyleOptions>,
    /// `PointStyleOptions`: `GeospatialPointStyleOptions`.
    #[formwork(name = "PointStyleOptions")]
    pub point_style_options: Prop<GeospatialPointStyleOptions>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`.
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `WindowOptions`: `GeospatialWindowOptions`.
    #[formwork(name = "WindowOptions")]
    pub window_options: Prop<GeospatialWindowOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapFieldWells {
    /// `GeospatialMapAggregatedFieldWells`: `GeospatialMapAggregatedFieldWells`.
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
    /// `Bounds`: `GeospatialCoordinateBounds`.
    #[formwork(name = "Bounds")]
    pub bounds: Prop<GeospatialCoordinateBounds>,
    /// `MapNavigation`: `GeospatialMapNavigation`.
    #[formwork(name = "MapNavigation")]
    pub map_navigation: Prop<GeospatialMapNavigation>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapStyle {
    /// `BackgroundColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "BackgroundColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub background_color: Prop<String>,
    /// `BaseMapStyle`: `BaseMapStyleType`.
    #[formwork(name = "BaseMapStyle")]
    pub base_map_style: Prop<BaseMapStyleType>,
    /// `BaseMapVisibility`: `Visibility`.
    #[formwork(name = "BaseMapVisibility")]
    pub base_map_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapStyleOptions {
    /// `BaseMapStyle`: `BaseMapStyleType`.
    #[formwork(name = "BaseMapStyle")]
    pub base_map_style: Prop<BaseMapStyleType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `GeospatialMapConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<GeospatialMapConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialNullDataSettings {
    /// `SymbolStyle`, required: `GeospatialNullSymbolStyle`.
    #[formwork(name = "SymbolStyle", required)]
    pub symbol_style: Prop<GeospatialNullSymbolStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialNullSymbolStyle {
    /// `FillColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "FillColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub fill_color: Prop<String>,
    /// `StrokeColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "StrokeColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub stroke_color: Prop<String>,
    /// `StrokeWidth`: a number, at least 0.
    #[formwork(name = "StrokeWidth", min = 0)]
    pub stroke_width: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialPointLayer {
    /// `Style`, required: `GeospatialPointStyle`.
    #[formwork(name = "Style", required)]
    pub style: Prop<GeospatialPointStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialPointStyle {
    /// `CircleSymbolStyle`: `GeospatialCircleSymbolStyle`.
    #[formwork(name = "CircleSymbolStyle")]
    pub circle_symbol_style: Prop<GeospatialCircleSymbolStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialPointStyleOptions {
    /// `ClusterMarkerConfiguration`: `ClusterMarkerConfiguration`.
    #[formwork(name = "ClusterMarkerConfiguration")]
    pub cluster_marker_configuration: Prop<ClusterMarkerConfiguration>,
    /// `HeatmapConfiguration`: `GeospatialHeatmapConfiguration`.
    #[formwork(name = "HeatmapConfiguration")]
    pub heatmap_configuration: Prop<GeospatialHeatmapConfiguration>,
    /// `SelectedPointStyle`: `GeospatialSelectedPointStyle`.
    #[formwork(name = "SelectedPointStyle")]
    pub selected_point_style: Prop<GeospatialSelectedPointStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialPolygonLayer {
    /// `Style`, required: `GeospatialPolygonStyle`.
    #[formwork(name = "Style", required)]
    pub style: Prop<GeospatialPolygonStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialPolygonStyle {
    /// `PolygonSymbolStyle`: `GeospatialPolygonSymbolStyle`.
    #[formwork(name = "PolygonSymbolStyle")]
    pub polygon_symbol_style: Prop<GeospatialPolygonSymbolStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialPolygonSymbolStyle {
    /// `FillColor`: `GeospatialColor`.
    #[formwork(name = "FillColor")]
    pub fill_color: Prop<GeospatialColor>,
    /// `StrokeColor`: `GeospatialColor`.
    #[formwork(name = "StrokeColor")]
    pub stroke_color: Prop<GeospatialColor>,
    /// `StrokeWidth`: `GeospatialLineWidth`.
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
    /// `Color`, required: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "Color", required, pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `State`: `GeospatialColorState`.
    #[formwork(name = "State")]
    pub state: Prop<GeospatialColorState>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialStaticFileSource {
    /// `StaticFileId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "StaticFileId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub static_file_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialWindowOptions {
    /// `Bounds`: `GeospatialCoordinateBounds`.
    #[formwork(name = "Bounds")]
    pub bounds: Prop<GeospatialCoordinateBounds>,
    /// `MapZoomMode`: `MapZoomMode`.
    #[formwork(name = "MapZoomMode")]
    pub map_zoom_mode: Prop<MapZoomMode>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GlobalTableBorderOptions {
    /// `SideSpecificBorder`: `TableSideBorderOptions`.
    #[formwork(name = "SideSpecificBorder")]
    pub side_specific_border: Prop<TableSideBorderOptions>,
    /// `UniformBorder`: `TableBorderOptions`.
    #[formwork(name = "UniformBorder")]
    pub uniform_border: Prop<TableBorderOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GradientColor {
    /// `Stops`: a list, at most 100 items; each `GradientStop`.
    #[formwork(name = "Stops", max_items = 100)]
    pub stops: Prop<Vec<GradientStop>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GradientStop {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `DataValue`: a number.
    #[formwork(name = "DataValue")]
    pub data_value: Prop<f64>,
    /// `GradientOffset`, required: a number.
    #[formwork(name = "GradientOffset", required)]
    pub gradient_offset: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GridLayoutCanvasSizeOptions {
    /// `ScreenCanvasSizeOptions`: `GridLayoutScreenCanvasSizeOptions`.
    #[formwork(name = "ScreenCanvasSizeOptions")]
    pub screen_canvas_size_options: Prop<GridLayoutScreenCanvasSizeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GridLayoutConfiguration {
    /// `CanvasSizeOptions`: `GridLayoutCanvasSizeOptions`.
    #[formwork(name = "CanvasSizeOptions")]
    pub canvas_size_options: Prop<GridLayoutCanvasSizeOptions>,
    /// `Elements`, required: a list, at most 430 items; each `GridLayoutElement`.
    #[formwork(name = "Elements", required, max_items = 430)]
    pub elements: Prop<Vec<GridLayoutElement>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GridLayoutElement {
    /// `BackgroundStyle`: `GridLayoutElementBackgroundStyle`.
    #[formwork(name = "BackgroundStyle")]
    pub background_style: Prop<GridLayoutElementBackgroundStyle>,
    /// `BorderRadius`: text, at most 50 characters.
    #[formwork(name = "BorderRadius", max_length = 50)]
    pub border_radius: Prop<String>,
    /// `BorderStyle`: `GridLayoutElementBorderStyle`.
    #[formwork(name = "BorderStyle")]
    pub border_style: Prop<GridLayoutElementBorderStyle>,
    /// `ColumnIndex`: a number, 0 to 35.
    #[formwork(name = "ColumnIndex", min = 0, max = 35)]
    pub column_index: Prop<f64>,
    /// `ColumnSpan`, required: a number, 1 to 36.
    #[formwork(name = "ColumnSpan", required, min = 1, max = 36)]
    pub column_span: Prop<f64>,
    /// `ElementId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "ElementId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub element_id: Prop<String>,
    /// `ElementType`, required: `LayoutElementType`.
    #[formwork(name = "ElementType", required)]
    pub element_type: Prop<LayoutElementType>,
    /// `LoadingAnimation`: `LoadingAnimation`.
    #[formwork(name = "LoadingAnimation")]
    pub loading_animation: Prop<LoadingAnimation>,
    /// `Padding`: text, at most 200 characters.
    #[formwork(name = "Padding", max_length = 200)]
    pub padding: Prop<String>,
    /// `RowIndex`: a number, 0 to 9009.
    #[formwork(name = "RowIndex", min = 0, max = 9009)]
    pub row_index: Prop<f64>,
    /// `RowSpan`, required: a number, 1 to 21.
    #[formwork(name = "RowSpan", required, min = 1, max = 21)]
    pub row_span: Prop<f64>,
    /// `SelectedBorderStyle`: `GridLayoutElementBorderStyle`.
    #[formwork(name = "SelectedBorderStyle")]
    pub selected_border_style: Prop<GridLayoutElementBorderStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GridLayoutElementBackgroundStyle {
    /// `Color`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GridLayoutElementBorderStyle {
    /// `Color`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `Width`: text, at most 50 characters.
    #[formwork(name = "Width", max_length = 50)]
    pub width: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GridLayoutScreenCanvasSizeOptions {
    /// `OptimizedViewPortWidth`: text.
    #[formwork(name = "OptimizedViewPortWidth")]
    pub optimized_view_port_width: Prop<String>,
    /// `ResizeOption`, required: `ResizeOption`.
    #[formwork(name = "ResizeOption", required)]
    pub resize_option: Prop<ResizeOption>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GrowthRateComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `PeriodSize`: a number, 2 to 52.
    #[formwork(name = "PeriodSize", min = 2, max = 52)]
    pub period_size: Prop<f64>,
    /// `Time`: `DimensionField`.
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
    /// `Value`: `MeasureField`.
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HeaderFooterSectionConfiguration {
    /// `Layout`, required: `SectionLayoutConfiguration`.
    #[formwork(name = "Layout", required)]
    pub layout: Prop<SectionLayoutConfiguration>,
    /// `SectionId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SectionId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub section_id: Prop<String>,
    /// `Style`: `SectionStyle`.
    #[formwork(name = "Style")]
    pub style: Prop<SectionStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HeatMapAggregatedFieldWells {
    /// `Columns`: a list, at most 1 item; each `DimensionField`.
    #[formwork(name = "Columns", max_items = 1)]
    pub columns: Prop<Vec<DimensionField>>,
    /// `Rows`: a list, at most 1 item; each `DimensionField`.
    #[formwork(name = "Rows", max_items = 1)]
    pub rows: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 1 item; each `MeasureField`.
    #[formwork(name = "Values", max_items = 1)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HeatMapConfiguration {
    /// `ColorScale`: `ColorScale`.
    #[formwork(name = "ColorScale")]
    pub color_scale: Prop<ColorScale>,
    /// `ColumnLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "ColumnLabelOptions")]
    pub column_label_options: Prop<ChartAxisLabelOptions>,
    /// `DataLabels`: `DataLabelOptions`.
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `HeatMapFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<HeatMapFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `RowLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "RowLabelOptions")]
    pub row_label_options: Prop<ChartAxisLabelOptions>,
    /// `SortConfiguration`: `HeatMapSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<HeatMapSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HeatMapFieldWells {
    /// `HeatMapAggregatedFieldWells`: `HeatMapAggregatedFieldWells`.
    #[formwork(name = "HeatMapAggregatedFieldWells")]
    pub heat_map_aggregated_field_wells: Prop<HeatMapAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HeatMapSortConfiguration {
    /// `HeatMapColumnItemsLimitConfiguration`: `ItemsLimitConfiguration`.
    #[formwork(name = "HeatMapColumnItemsLimitConfiguration")]
    pub heat_map_column_items_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `HeatMapColumnSort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "HeatMapColumnSort", max_items = 100)]
    pub heat_map_column_sort: Prop<Vec<FieldSortOptions>>,
    /// `HeatMapRowItemsLimitConfiguration`: `ItemsLimitConfiguration`.
    #[formwork(name = "HeatMapRowItemsLimitConfiguration")]
    pub heat_map_row_items_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `HeatMapRowSort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "HeatMapRowSort", max_items = 100)]
    pub heat_map_row_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HeatMapVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `HeatMapConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<HeatMapConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HistogramAggregatedFieldWells {
    /// `Values`: a list, at most 1 item; each `MeasureField`.
    #[formwork(name = "Values", max_items = 1)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HistogramBinOptions {
    /// `BinCount`: `BinCountOptions`.
    #[formwork(name = "BinCount")]
    pub bin_count: Prop<BinCountOptions>,
    /// `BinWidth`: `BinWidthOptions`.
    #[formwork(name = "BinWidth")]
    pub bin_width: Prop<BinWidthOptions>,
    /// `SelectedBinType`: `HistogramBinType`.
    #[formwork(name = "SelectedBinType")]
    pub selected_bin_type: Prop<HistogramBinType>,
    /// `StartValue`: a number.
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
    /// `BinOptions`: `HistogramBinOptions`.
    #[formwork(name = "BinOptions")]
    pub bin_options: Prop<HistogramBinOptions>,
    /// `DataLabels`: `DataLabelOptions`.
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `HistogramFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<HistogramFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`.
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `XAxisDisplayOptions`: `AxisDisplayOptions`.
    #[formwork(name = "XAxisDisplayOptions")]
    pub x_axis_display_options: Prop<AxisDisplayOptions>,
    /// `XAxisLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "XAxisLabelOptions")]
    pub x_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `YAxisDisplayOptions`: `AxisDisplayOptions`.
    #[formwork(name = "YAxisDisplayOptions")]
    pub y_axis_display_options: Prop<AxisDisplayOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HistogramFieldWells {
    /// `HistogramAggregatedFieldWells`: `HistogramAggregatedFieldWells`.
    #[formwork(name = "HistogramAggregatedFieldWells")]
    pub histogram_aggregated_field_wells: Prop<HistogramAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HistogramVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `HistogramConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<HistogramConfiguration>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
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
    /// `ActionOperations`, required: a list, 1 to 2 items; each `ImageCustomActionOperation`.
    #[formwork(name = "ActionOperations", required, min_items = 1, max_items = 2)]
    pub action_operations: Prop<Vec<ImageCustomActionOperation>>,
    /// `CustomActionId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "CustomActionId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub custom_action_id: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters.
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Status`: `WidgetStatus`.
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
    /// `Trigger`, required: `ImageCustomActionTrigger`.
    #[formwork(name = "Trigger", required)]
    pub trigger: Prop<ImageCustomActionTrigger>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageCustomActionOperation {
    /// `NavigationOperation`: `CustomActionNavigationOperation`.
    #[formwork(name = "NavigationOperation")]
    pub navigation_operation: Prop<CustomActionNavigationOperation>,
    /// `SetParametersOperation`: `CustomActionSetParametersOperation`.
    #[formwork(name = "SetParametersOperation")]
    pub set_parameters_operation: Prop<CustomActionSetParametersOperation>,
    /// `URLOperation`: `CustomActionUrlOperation`.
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
    /// `ImageMenuOption`: `ImageMenuOption`.
    #[formwork(name = "ImageMenuOption")]
    pub image_menu_option: Prop<ImageMenuOption>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageMenuOption {
    /// `AvailabilityStatus`: `DashboardBehavior`.
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageStaticFile {
    /// `Source`: `StaticFileSource`.
    #[formwork(name = "Source")]
    pub source: Prop<StaticFileSource>,
    /// `StaticFileId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "StaticFileId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub static_file_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct InnerFilter {
    /// `CategoryInnerFilter`: `CategoryInnerFilter`.
    #[formwork(name = "CategoryInnerFilter")]
    pub category_inner_filter: Prop<CategoryInnerFilter>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct InsightConfiguration {
    /// `Computations`: a list, at most 100 items; each `Computation`.
    #[formwork(name = "Computations", max_items = 100)]
    pub computations: Prop<Vec<Computation>>,
    /// `CustomNarrative`: `CustomNarrativeOptions`.
    #[formwork(name = "CustomNarrative")]
    pub custom_narrative: Prop<CustomNarrativeOptions>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct InsightVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `DataSetIdentifier`: text, at most 2048 characters.
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `InsightConfiguration`: `InsightConfiguration`.
    #[formwork(name = "InsightConfiguration")]
    pub insight_configuration: Prop<InsightConfiguration>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `TopicIdentifier`: text, 1 to 2048 characters.
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerDefaultValues {
    /// `DynamicValue`: `DynamicDefaultValue`.
    #[formwork(name = "DynamicValue")]
    pub dynamic_value: Prop<DynamicDefaultValue>,
    /// `StaticValues`: a list, at most 50000 items; each a number.
    #[formwork(name = "StaticValues", max_items = 50000)]
    pub static_values: Prop<Vec<f64>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerParameter {
    /// `Name`, required: text, matching `\S`.
    #[formwork(name = "Name", required, pattern = r"\S")]
    pub name: Prop<String>,
    /// `Values`, required: a list; each a number.
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<f64>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerParameterDeclaration {
    /// `DefaultValues`: `IntegerDefaultValues`.
    #[formwork(name = "DefaultValues")]
    pub default_values: Prop<IntegerDefaultValues>,
    /// `MappedDataSetParameters`: a list, at most 150 items; each `MappedDataSetParameter`.
    #[formwork(name = "MappedDataSetParameters", max_items = 150)]
    pub mapped_data_set_parameters: Prop<Vec<MappedDataSetParameter>>,
    /// `Name`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `ParameterValueType`, required: `ParameterValueType`.
    #[formwork(name = "ParameterValueType", required)]
    pub parameter_value_type: Prop<ParameterValueType>,
    /// `ValueWhenUnset`: `IntegerValueWhenUnsetConfiguration`.
    #[formwork(name = "ValueWhenUnset")]
    pub value_when_unset: Prop<IntegerValueWhenUnsetConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct IntegerValueWhenUnsetConfiguration {
    /// `CustomValue`: a number.
    #[formwork(name = "CustomValue")]
    pub custom_value: Prop<f64>,
    /// `ValueWhenUnsetOption`: `ValueWhenUnsetOption`.
    #[formwork(name = "ValueWhenUnsetOption")]
    pub value_when_unset_option: Prop<ValueWhenUnsetOption>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ItemsLimitConfiguration {
    /// `ItemsLimit`: a number.
    #[formwork(name = "ItemsLimit")]
    pub items_limit: Prop<f64>,
    /// `OtherCategories`: `OtherCategories`.
    #[formwork(name = "OtherCategories")]
    pub other_categories: Prop<OtherCategories>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiActualValueConditionalFormatting {
    /// `Icon`: `ConditionalFormattingIcon`.
    #[formwork(name = "Icon")]
    pub icon: Prop<ConditionalFormattingIcon>,
    /// `TextColor`: `ConditionalFormattingColor`.
    #[formwork(name = "TextColor")]
    pub text_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiComparisonValueConditionalFormatting {
    /// `Icon`: `ConditionalFormattingIcon`.
    #[formwork(name = "Icon")]
    pub icon: Prop<ConditionalFormattingIcon>,
    /// `TextColor`: `ConditionalFormattingColor`.
    #[formwork(name = "TextColor")]
    pub text_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiConditionalFormatting {
    /// `ConditionalFormattingOptions`: a list, at most 100 items; each `KpiConditionalFormattingOption`.
    #[formwork(name = "ConditionalFormattingOptions", max_items = 100)]
    pub conditional_formatting_options: Prop<Vec<KpiConditionalFormattingOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiConditionalFormattingOption {
    /// `ActualValue`: `KpiActualValueConditionalFormatting`.
    #[formwork(name = "ActualValue")]
    pub actual_value: Prop<KpiActualValueConditionalFormatting>,
    /// `ComparisonValue`: `KpiComparisonValueConditionalFormatting`.
    #[formwork(name = "ComparisonValue")]
    pub comparison_value: Prop<KpiComparisonValueConditionalFormatting>,
    /// `PrimaryValue`: `KpiPrimaryValueConditionalFormatting`.
    #[formwork(name = "PrimaryValue")]
    pub primary_value: Prop<KpiPrimaryValueConditionalFormatting>,
    /// `ProgressBar`: `KpiProgressBarConditionalFormatting`.
    #[formwork(name = "ProgressBar")]
    pub progress_bar: Prop<KpiProgressBarConditionalFormatting>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiConfiguration {
    /// `FieldWells`: `KpiFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<KpiFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `KPIOptions`: `KpiOptions`.
    #[formwork(name = "KPIOptions")]
    pub kpi_options: Prop<KpiOptions>,
    /// `SortConfiguration`: `KpiSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<KpiSortConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiFieldWells {
    /// `TargetValues`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "TargetValues", max_items = 200)]
    pub target_values: Prop<Vec<MeasureField>>,
    /// `TrendGroups`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "TrendGroups", max_items = 200)]
    pub trend_groups: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiOptions {
    /// `Comparison`: `ComparisonConfiguration`.
    #[formwork(name = "Comparison")]
    pub comparison: Prop<ComparisonConfiguration>,
    /// `PrimaryValueDisplayType`: `PrimaryValueDisplayType`.
    #[formwork(name = "PrimaryValueDisplayType")]
    pub primary_value_display_type: Prop<PrimaryValueDisplayType>,
    /// `PrimaryValueFontConfiguration`: `FontConfiguration`.
    #[formwork(name = "PrimaryValueFontConfiguration")]
    pub primary_value_font_configuration: Prop<FontConfiguration>,
    /// `ProgressBar`: `ProgressBarOptions`.
    #[formwork(name = "ProgressBar")]
    pub progress_bar: Prop<ProgressBarOptions>,
    /// `SecondaryValue`: `SecondaryValueOptions`.
    #[formwork(name = "SecondaryValue")]
    pub secondary_value: Prop<SecondaryValueOptions>,
    /// `SecondaryValueFontConfiguration`: `FontConfiguration`.
    #[formwork(name = "SecondaryValueFontConfiguration")]
    pub secondary_value_font_configuration: Prop<FontConfiguration>,
    /// `Sparkline`: `KpiSparklineOptions`.
    #[formwork(name = "Sparkline")]
    pub sparkline: Prop<KpiSparklineOptions>,
    /// `TrendArrows`: `TrendArrowOptions`.
    #[formwork(name = "TrendArrows")]
    pub trend_arrows: Prop<TrendArrowOptions>,
    /// `VisualLayoutOptions`: `KpiVisualLayoutOptions`.
    #[formwork(name = "VisualLayoutOptions")]
    pub visual_layout_options: Prop<KpiVisualLayoutOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiPrimaryValueConditionalFormatting {
    /// `Icon`: `ConditionalFormattingIcon`.
    #[formwork(name = "Icon")]
    pub icon: Prop<ConditionalFormattingIcon>,
    /// `TextColor`: `ConditionalFormattingColor`.
    #[formwork(name = "TextColor")]
    pub text_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiProgressBarConditionalFormatting {
    /// `ForegroundColor`: `ConditionalFormattingColor`.
    #[formwork(name = "ForegroundColor")]
    pub foreground_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiSortConfiguration {
    /// `TrendGroupSort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "TrendGroupSort", max_items = 100)]
    pub trend_group_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiSparklineOptions {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `TooltipVisibility`: `Visibility`.
    #[formwork(name = "TooltipVisibility")]
    pub tooltip_visibility: Prop<Visibility>,
    /// `Type`, required: `KpiSparklineType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<KpiSparklineType>,
    /// `Visibility`: `Visibility`.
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
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `KpiConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<KpiConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `ConditionalFormatting`: `KpiConditionalFormatting`.
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<KpiConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiVisualLayoutOptions {
    /// `StandardLayout`: `KpiVisualStandardLayout`.
    #[formwork(name = "StandardLayout")]
    pub standard_layout: Prop<KpiVisualStandardLayout>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiVisualStandardLayout {
    /// `Type`, required: `KpiVisualStandardLayoutType`.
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
    /// `CustomLabel`: text.
    #[formwork(name = "CustomLabel")]
    pub custom_label: Prop<String>,
    /// `FontConfiguration`: `FontConfiguration`.
    #[formwork(name = "FontConfiguration")]
    pub font_configuration: Prop<FontConfiguration>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LayerCustomAction {
    /// `ActionOperations`, required: a list, 1 to 2 items; each `LayerCustomActionOperation`.
    #[formwork(name = "ActionOperations", required, min_items = 1, max_items = 2)]
    pub action_operations: Prop<Vec<LayerCustomActionOperation>>,
    /// `CustomActionId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "CustomActionId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub custom_action_id: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters.
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Status`: `WidgetStatus`.
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
    /// `Trigger`, required: `LayerCustomActionTrigger`.
    #[formwork(name = "Trigger", required)]
    pub trigger: Prop<LayerCustomActionTrigger>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LayerCustomActionOperation {
    /// `FilterOperation`: `CustomActionFilterOperation`.
    #[formwork(name = "FilterOperation")]
    pub filter_operation: Prop<CustomActionFilterOperation>,
    /// `NavigationOperation`: `CustomActionNavigationOperation`.
    #[formwork(name = "NavigationOperation")]
    pub navigation_operation: Prop<CustomActionNavigationOperation>,
    /// `SetParametersOperation`: `CustomActionSetParametersOperation`.
    #[formwork(name = "SetParametersOperation")]
    pub set_parameters_operation: Prop<CustomActionSetParametersOperation>,
    /// `URLOperation`: `CustomActionUrlOperation`.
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
    /// `ChartConfiguration`: `GeospatialLayerMapConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<GeospatialLayerMapConfiguration>,
    /// `DataSetIdentifier`: text, at most 2048 characters.
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `TopicIdentifier`: text, 1 to 2048 characters.
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Layout {
    /// `Configuration`, required: `LayoutConfiguration`.
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<LayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LayoutConfiguration {
    /// `FreeFormLayout`: `FreeFormLayoutConfiguration`.
    #[formwork(name = "FreeFormLayout")]
    pub free_form_layout: Prop<FreeFormLayoutConfiguration>,
    /// `GridLayout`: `GridLayoutConfiguration`.
    #[formwork(name = "GridLayout")]
    pub grid_layout: Prop<GridLayoutConfiguration>,
    /// `SectionBasedLayout`: `SectionBasedLayoutConfiguration`.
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
    /// `Height`: text.
    #[formwork(name = "Height")]
    pub height: Prop<String>,
    /// `Position`: `LegendPosition`.
    #[formwork(name = "Position")]
    pub position: Prop<LegendPosition>,
    /// `Title`: `LabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<LabelOptions>,
    /// `ValueFontConfiguration`: `FontConfiguration`.
    #[formwork(name = "ValueFontConfiguration")]
    pub value_font_configuration: Prop<FontConfiguration>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `Width`: text.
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
    /// `Category`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Category", max_items = 200)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Colors`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Colors", max_items = 200)]
    pub colors: Prop<Vec<DimensionField>>,
    /// `SmallMultiples`: a list, at most 1 item; each `DimensionField`.
    #[formwork(name = "SmallMultiples", max_items = 1)]
    pub small_multiples: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartConfiguration {
    /// `ContributionAnalysisDefaults`: a list, 1 to 200 items; each `ContributionAnalysisDefault`.
    #[formwork(name = "ContributionAnalysisDefaults", min_items = 1, max_items = 200)]
    pub contribution_analysis_defaults: Prop<Vec<ContributionAnalysisDefault>>,
    /// `DataLabels`: `DataLabelOptions`.
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `DefaultSeriesSettings`: `LineChartDefaultSeriesSettings`.
    #[formwork(name = "DefaultSeriesSettings")]
    pub default_series_settings: Prop<LineChartDefaultSeriesSettings>,
    /// `FieldWells`: `LineChartFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<LineChartFieldWells>,
    /// `ForecastConfigurations`: a list, at most 10 items; each `ForecastConfiguration`.
    #[formwork(name = "ForecastConfigurations", max_items = 10)]
    pub forecast_configurations: Prop<Vec<ForecastConfiguration>>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `PrimaryYAxisDisplayOptions`: `LineSeriesAxisDisplayOptions`.
    #[formwork(name = "PrimaryYAxisDisplayOptions")]
    pub primary_y_axis_display_options: Prop<LineSeriesAxisDisplayOptions>,
    /// `PrimaryYAxisLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "PrimaryYAxisLabelOptions")]
    pub primary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `ReferenceLines`: a list, at most 20 items; each `ReferenceLine`.
    #[formwork(name = "ReferenceLines", max_items = 20)]
    pub reference_lines: Prop<Vec<ReferenceLine>>,
    /// `SecondaryYAxisDisplayOptions`: `LineSeriesAxisDisplayOptions`.
    #[formwork(name = "SecondaryYAxisDisplayOptions")]
    pub secondary_y_axis_display_options: Prop<LineSeriesAxisDisplayOptions>,
    /// `SecondaryYAxisLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "SecondaryYAxisLabelOptions")]
    pub secondary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `Series`: a list, at most 2000 items; each `SeriesItem`.
    #[formwork(name = "Series", max_items = 2000)]
    pub series: Prop<Vec<SeriesItem>>,
    /// `SingleAxisOptions`: `SingleAxisOptions`.
    #[formwork(name = "SingleAxisOptions")]
    pub single_axis_options: Prop<SingleAxisOptions>,
    /// `SmallMultiplesOptions`: `SmallMultiplesOptions`.
    #[formwork(name = "SmallMultiplesOptions")]
    pub small_multiples_options: Prop<SmallMultiplesOptions>,
    /// `SortConfiguration`: `LineChartSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<LineChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `Type`: `LineChartType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<LineChartType>,
    /// `VisualPalette`: `VisualPalette`.
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `XAxisDisplayOptions`: `AxisDisplayOptions`.
    #[formwork(name = "XAxisDisplayOptions")]
    pub x_axis_display_options: Prop<AxisDisplayOptions>,
    /// `XAxisLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "XAxisLabelOptions")]
    pub x_axis_label_options: Prop<ChartAxisLabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartDefaultSeriesSettings {
    /// `AxisBinding`: `AxisBinding`.
    #[formwork(name = "AxisBinding")]
    pub axis_binding: Prop<AxisBinding>,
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
pub struct LineChartFieldWells {
    /// `LineChartAggregatedFieldWells`: `LineChartAggregatedFieldWells`.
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
    /// `LineInterpolation`: `LineInterpolation`.
    #[formwork(name = "LineInterpolation")]
    pub line_interpolation: Prop<LineInterpolation>,
    /// `LineStyle`: `LineChartLineStyle`.
    #[formwork(name = "LineStyle")]
    pub line_style: Prop<LineChartLineStyle>,
    /// `LineVisibility`: `Visibility`.
    #[formwork(name = "LineVisibility")]
    pub line_visibility: Prop<Visibility>,
    /// `LineWidth`: text.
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
    /// `MarkerColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "MarkerColor", pattern = "^#[A-F0-9]{6}$")]
    pub marker_color: Prop<String>,
    /// `MarkerShape`: `LineChartMarkerShape`.
    #[formwork(name = "MarkerShape")]
    pub marker_shape: Prop<LineChartMarkerShape>,
    /// `MarkerSize`: text.
    #[formwork(name = "MarkerSize")]
    pub marker_size: Prop<String>,
    /// `MarkerVisibility`: `Visibility`.
    #[formwork(name = "MarkerVisibility")]
    pub marker_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartSeriesSettings {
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
pub struct LineChartSortConfiguration {
    /// `CategoryItemsLimitConfiguration`: `ItemsLimitConfiguration`.
    #[formwork(name = "CategoryItemsLimitConfiguration")]
    pub category_items_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
    /// `ColorItemsLimitConfiguration`: `ItemsLimitConfiguration`.
    #[formwork(name = "ColorItemsLimitConfiguration")]
    pub color_items_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `SmallMultiplesLimitConfiguration`: `ItemsLimitConfiguration`.
    #[formwork(name = "SmallMultiplesLimitConfiguration")]
    pub small_multiples_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `SmallMultiplesSort`: a list, at most 100 items; each `FieldSortOptions`.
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
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `LineChartConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<LineChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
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
    /// `AxisOptions`: `AxisDisplayOptions`.
    #[formwork(name = "AxisOptions")]
    pub axis_options: Prop<AxisDisplayOptions>,
    /// `MissingDataConfigurations`: a list, at most 100 items; each `MissingDataConfiguration`.
    #[formwork(name = "MissingDataConfigurations", max_items = 100)]
    pub missing_data_configurations: Prop<Vec<MissingDataConfiguration>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ListControlDisplayOptions {
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`.
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `SearchOptions`: `ListControlSearchOptions`.
    #[formwork(name = "SearchOptions")]
    pub search_options: Prop<ListControlSearchOptions>,
    /// `SelectAllOptions`: `ListControlSelectAllOptions`.
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<ListControlSelectAllOptions>,
    /// `TitleOptions`: `LabelOptions`.
    #[formwork(name = "TitleOptions")]
    pub title_options: Prop<LabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ListControlSearchOptions {
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ListControlSelectAllOptions {
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LoadingAnimation {
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LocalNavigationConfiguration {
    /// `TargetSheetId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "TargetSheetId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub target_sheet_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LongFormatText {
    /// `PlainText`: text, 1 to 1024 characters.
    #[formwork(name = "PlainText", min_length = 1, max_length = 1024)]
    pub plain_text: Prop<String>,
    /// `RichText`: text, 1 to 2048 characters.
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
    /// `DataSetIdentifier`, required: text, at most 2048 characters.
    #[formwork(name = "DataSetIdentifier", required, max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `DataSetParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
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
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MaximumMinimumComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Time`: `DimensionField`.
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
    /// `Type`, required: `MaximumMinimumComputationType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MaximumMinimumComputationType>,
    /// `Value`: `MeasureField`.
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
    /// `CalculatedMeasureField`: `CalculatedMeasureField`.
    #[formwork(name = "CalculatedMeasureField")]
    pub calculated_measure_field: Prop<CalculatedMeasureField>,
    /// `CategoricalMeasureField`: `CategoricalMeasureField`.
    #[formwork(name = "CategoricalMeasureField")]
    pub categorical_measure_field: Prop<CategoricalMeasureField>,
    /// `DateMeasureField`: `DateMeasureField`.
    #[formwork(name = "DateMeasureField")]
    pub date_measure_field: Prop<DateMeasureField>,
    /// `NumericalMeasureField`: `NumericalMeasureField`.
    #[formwork(name = "NumericalMeasureField")]
    pub numerical_measure_field: Prop<NumericalMeasureField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricComparisonComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `FromValue`: `MeasureField`.
    #[formwork(name = "FromValue")]
    pub from_value: Prop<MeasureField>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `TargetValue`: `MeasureField`.
    #[formwork(name = "TargetValue")]
    pub target_value: Prop<MeasureField>,
    /// `Time`: `DimensionField`.
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MinimumLabelType {
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MissingDataConfiguration {
    /// `TreatmentOption`: `MissingDataTreatmentOption`.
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
    /// `DisplayMode`, required: `NegativeValueDisplayMode`.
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
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `IncludeInnerSet`, required: a boolean.
    #[formwork(name = "IncludeInnerSet", required)]
    pub include_inner_set: Prop<bool>,
    /// `InnerFilter`, required: `InnerFilter`.
    #[formwork(name = "InnerFilter", required)]
    pub inner_filter: Prop<InnerFilter>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NullValueFormatConfiguration {
    /// `NullString`, required: text, 1 to 128 characters.
    #[formwork(name = "NullString", required, min_length = 1, max_length = 128)]
    pub null_string: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumberDisplayFormatConfiguration {
    /// `DecimalPlacesConfiguration`: `DecimalPlacesConfiguration`.
    #[formwork(name = "DecimalPlacesConfiguration")]
    pub decimal_places_configuration: Prop<DecimalPlacesConfiguration>,
    /// `NegativeValueConfiguration`: `NegativeValueConfiguration`.
    #[formwork(name = "NegativeValueConfiguration")]
    pub negative_value_configuration: Prop<NegativeValueConfiguration>,
    /// `NullValueFormatConfiguration`: `NullValueFormatConfiguration`.
    #[formwork(name = "NullValueFormatConfiguration")]
    pub null_value_format_configuration: Prop<NullValueFormatConfiguration>,
    /// `NumberScale`: `NumberScale`.
    #[formwork(name = "NumberScale")]
    pub number_scale: Prop<NumberScale>,
    /// `Prefix`: text, 1 to 128 characters.
    #[formwork(name = "Prefix", min_length = 1, max_length = 128)]
    pub prefix: Prop<String>,
    /// `SeparatorConfiguration`: `NumericSeparatorConfiguration`.
    #[formwork(name = "SeparatorConfiguration")]
    pub separator_configuration: Prop<NumericSeparatorConfiguration>,
    /// `Suffix`: text, 1 to 128 characters.
    #[formwork(name = "Suffix", min_length = 1, max_length = 128)]
    pub suffix: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumberFormatConfiguration {
    /// `FormatConfiguration`: `NumericFormatConfiguration`.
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
    /// `Range`: `AxisDisplayRange`.
    #[formwork(name = "Range")]
    pub range: Prop<AxisDisplayRange>,
    /// `Scale`: `AxisScale`.
    #[formwork(name = "Scale")]
    pub scale: Prop<AxisScale>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericEqualityDrillDownFilter {
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `Value`, required: a number.
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericEqualityFilter {
    /// `AggregationFunction`: `AggregationFunction`.
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<AggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`.
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `MatchOperator`, required: `NumericEqualityMatchOperator`.
    #[formwork(name = "MatchOperator", required)]
    pub match_operator: Prop<NumericEqualityMatchOperator>,
    /// `NullOption`, required: `FilterNullOption`.
    #[formwork(name = "NullOption", required)]
    pub null_option: Prop<FilterNullOption>,
    /// `ParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(name = "ParameterName", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter_name: Prop<String>,
    /// `SelectAllOptions`: `NumericFilterSelectAllOptions`.
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<NumericFilterSelectAllOptions>,
    /// `Value`: a number.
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
    /// `CurrencyDisplayFormatConfiguration`: `CurrencyDisplayFormatConfiguration`.
    #[formwork(name = "CurrencyDisplayFormatConfiguration")]
    pub currency_display_format_configuration: Prop<CurrencyDisplayFormatConfiguration>,
    /// `NumberDisplayFormatConfiguration`: `NumberDisplayFormatConfiguration`.
    #[formwork(name = "NumberDisplayFormatConfiguration")]
    pub number_display_format_configuration: Prop<NumberDisplayFormatConfiguration>,
    /// `PercentageDisplayFormatConfiguration`: `PercentageDisplayFormatConfiguration`.
    #[formwork(name = "PercentageDisplayFormatConfiguration")]
    pub percentage_display_format_configuration: Prop<PercentageDisplayFormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericRangeFilter {
    /// `AggregationFunction`: `AggregationFunction`.
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<AggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`.
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `IncludeMaximum`: a boolean.
    #[formwork(name = "IncludeMaximum")]
    pub include_maximum: Prop<bool>,
    /// `IncludeMinimum`: a boolean.
    #[formwork(name = "IncludeMinimum")]
    pub include_minimum: Prop<bool>,
    /// `NullOption`, required: `FilterNullOption`.
    #[formwork(name = "NullOption", required)]
    pub null_option: Prop<FilterNullOption>,
    /// `RangeMaximum`: `NumericRangeFilterValue`.
    #[formwork(name = "RangeMaximum")]
    pub range_maximum: Prop<NumericRangeFilterValue>,
    /// `RangeMinimum`: `NumericRangeFilterValue`.
    #[formwork(name = "RangeMinimum")]
    pub range_minimum: Prop<NumericRangeFilterValue>,
    /// `SelectAllOptions`: `NumericFilterSelectAllOptions`.
    #[formwork(name = "SelectAllOptions")]
    pub select_all_options: Prop<NumericFilterSelectAllOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericRangeFilterValue {
    /// `Parameter`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(name = "Parameter", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter: Prop<String>,
    /// `StaticValue`: a number.
    #[formwork(name = "StaticValue")]
    pub static_value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericSeparatorConfiguration {
    /// `DecimalSeparator`: `NumericSeparatorSymbol`.
    #[formwork(name = "DecimalSeparator")]
    pub decimal_separator: Prop<NumericSeparatorSymbol>,
    /// `ThousandsSeparator`: `ThousandSeparatorOptions`.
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
    /// `PercentileAggregation`: `PercentileAggregation`.
    #[formwork(name = "PercentileAggregation")]
    pub percentile_aggregation: Prop<PercentileAggregation>,
    /// `SimpleNumericalAggregation`: `SimpleNumericalAggregationFunction`.
    #[formwork(name = "SimpleNumericalAggregation")]
    pub simple_numerical_aggregation: Prop<SimpleNumericalAggregationFunction>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericalDimensionField {
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `NumberFormatConfiguration`.
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<NumberFormatConfiguration>,
    /// `HierarchyId`: text, 1 to 512 characters.
    #[formwork(name = "HierarchyId", min_length = 1, max_length = 512)]
    pub hierarchy_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumericalMeasureField {
    /// `AggregationFunction`: `NumericalAggregationFunction`.
    #[formwork(name = "AggregationFunction")]
    pub aggregation_function: Prop<NumericalAggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `NumberFormatConfiguration`.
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
    /// `PageNumber`, required: a number, at least 0.
    #[formwork(name = "PageNumber", required, min = 0)]
    pub page_number: Prop<f64>,
    /// `PageSize`, required: a number.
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
    /// `BackgroundColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "BackgroundColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub background_color: Prop<String>,
    /// `BackgroundVisibility`: `Visibility`.
    #[formwork(name = "BackgroundVisibility")]
    pub background_visibility: Prop<Visibility>,
    /// `BorderColor`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`.
    #[formwork(name = "BorderColor", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub border_color: Prop<String>,
    /// `BorderStyle`: `PanelBorderStyle`.
    #[formwork(name = "BorderStyle")]
    pub border_style: Prop<PanelBorderStyle>,
    /// `BorderThickness`: text.
    #[formwork(name = "BorderThickness")]
    pub border_thickness: Prop<String>,
    /// `BorderVisibility`: `Visibility`.
    #[formwork(name = "BorderVisibility")]
    pub border_visibility: Prop<Visibility>,
    /// `GutterSpacing`: text.
    #[formwork(name = "GutterSpacing")]
    pub gutter_spacing: Prop<String>,
    /// `GutterVisibility`: `Visibility`.
    #[formwork(name = "GutterVisibility")]
    pub gutter_visibility: Prop<Visibility>,
    /// `Title`: `PanelTitleOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<PanelTitleOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PanelTitleOptions {
    /// `FontConfiguration`: `FontConfiguration`.
    #[formwork(name = "FontConfiguration")]
    pub font_configuration: Prop<FontConfiguration>,
    /// `HorizontalTextAlignment`: `HorizontalTextAlignment`.
    #[formwork(name = "HorizontalTextAlignment")]
    pub horizontal_text_alignment: Prop<HorizontalTextAlignment>,
    /// `Visibility`: `Visibility`.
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
    /// `DateTimePicker`: `ParameterDateTimePickerControl`.
    #[formwork(name = "DateTimePicker")]
    pub date_time_picker: Prop<ParameterDateTimePickerControl>,
    /// `Dropdown`: `ParameterDropDownControl`.
    #[formwork(name = "Dropdown")]
    pub dropdown: Prop<ParameterDropDownControl>,
    /// `List`: `ParameterListControl`.
    #[formwork(name = "List")]
    pub list: Prop<ParameterListControl>,
    /// `Slider`: `ParameterSliderControl`.
    #[formwork(name = "Slider")]
    pub slider: Prop<ParameterSliderControl>,
    /// `TextArea`: `ParameterTextAreaControl`.
    #[formwork(name = "TextArea")]
    pub text_area: Prop<ParameterTextAreaControl>,
    /// `TextField`: `ParameterTextFieldControl`.
    #[formwork(name = "TextField")]
    pub text_field: Prop<ParameterTextFieldControl>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterDateTimePickerControl {
    /// `DisplayOptions`: `DateTimePickerControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<DateTimePickerControlDisplayOptions>,
    /// `ParameterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "ParameterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub parameter_control_id: Prop<String>,
    /// `SourceParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(
        name = "SourceParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub source_parameter_name: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterDeclaration {
    /// `DateTimeParameterDeclaration`: `DateTimeParameterDeclaration`.
    #[formwork(name = "DateTimeParameterDeclaration")]
    pub date_time_parameter_declaration: Prop<DateTimeParameterDeclaration>,
    /// `DecimalParameterDeclaration`: `DecimalParameterDeclaration`.
    #[formwork(name = "DecimalParameterDeclaration")]
    pub decimal_parameter_declaration: Prop<DecimalParameterDeclaration>,
    /// `IntegerParameterDeclaration`: `IntegerParameterDeclaration`.
    #[formwork(name = "IntegerParameterDeclaration")]
    pub integer_parameter_declaration: Prop<IntegerParameterDeclaration>,
    /// `StringParameterDeclaration`: `StringParameterDeclaration`.
    #[formwork(name = "StringParameterDeclaration")]
    pub string_parameter_declaration: Prop<StringParameterDeclaration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterDropDownControl {
    /// `CascadingControlConfiguration`: `CascadingControlConfiguration`.
    #[formwork(name = "CascadingControlConfiguration")]
    pub cascading_control_configuration: Prop<CascadingControlConfiguration>,
    /// `CommitMode`: `CommitMode`.
    #[formwork(name = "CommitMode")]
    pub commit_mode: Prop<CommitMode>,
    /// `DisplayOptions`: `DropDownControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<DropDownControlDisplayOptions>,
    /// `ParameterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "ParameterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub parameter_control_id: Prop<String>,
    /// `SelectableValues`: `ParameterSelectableValues`.
    #[formwork(name = "SelectableValues")]
    pub selectable_values: Prop<ParameterSelectableValues>,
    /// `SourceParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(
        name = "SourceParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub source_parameter_name: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
    /// `Type`: `SheetControlListType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlListType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterListControl {
    /// `CascadingControlConfiguration`: `CascadingControlConfiguration`.
    #[formwork(name = "CascadingControlConfiguration")]
    pub cascading_control_configuration: Prop<CascadingControlConfiguration>,
    /// `DisplayOptions`: `ListControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<ListControlDisplayOptions>,
    /// `ParameterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "ParameterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub parameter_control_id: Prop<String>,
    /// `SelectableValues`: `ParameterSelectableValues`.
    #[formwork(name = "SelectableValues")]
    pub selectable_values: Prop<ParameterSelectableValues>,
    /// `SourceParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(
        name = "SourceParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub source_parameter_name: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
    /// `Type`: `SheetControlListType`.
    #[formwork(name = "Type")]
    pub r#type: Prop<SheetControlListType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterSelectableValues {
    /// `LinkToDataSetColumn`: `ColumnIdentifier`.
    #[formwork(name = "LinkToDataSetColumn")]
    pub link_to_data_set_column: Prop<ColumnIdentifier>,
    /// `Values`: a list, at most 50000 items; each text.
    #[formwork(name = "Values", max_items = 50000)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterSliderControl {
    /// `DisplayOptions`: `SliderControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<SliderControlDisplayOptions>,
    /// `MaximumValue`, required: a number.
    #[formwork(name = "MaximumValue", required)]
    pub maximum_value: Prop<f64>,
    /// `MinimumValue`, required: a number.
    #[formwork(name = "MinimumValue", required)]
    pub minimum_value: Prop<f64>,
    /// `ParameterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "ParameterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub parameter_control_id: Prop<String>,
    /// `SourceParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(
        name = "SourceParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub source_parameter_name: Prop<String>,
    /// `StepSize`, required: a number.
    #[formwork(name = "StepSize", required)]
    pub step_size: Prop<f64>,
    /// `Title`, required: text, 1 to 2048 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterTextAreaControl {
    /// `Delimiter`: text, 1 to 2048 characters.
    #[formwork(name = "Delimiter", min_length = 1, max_length = 2048)]
    pub delimiter: Prop<String>,
    /// `DisplayOptions`: `TextAreaControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<TextAreaControlDisplayOptions>,
    /// `ParameterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "ParameterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub parameter_control_id: Prop<String>,
    /// `SourceParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(
        name = "SourceParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub source_parameter_name: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters.
    #[formwork(name = "Title", required, min_length = 1, max_length = 2048)]
    pub title: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterTextFieldControl {
    /// `DisplayOptions`: `TextFieldControlDisplayOptions`.
    #[formwork(name = "DisplayOptions")]
    pub display_options: Prop<TextFieldControlDisplayOptions>,
    /// `ParameterControlId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(
        name = "ParameterControlId", required, min_length = 1, max_length = 512,
        pattern = r"^[\w\-]+$",
    )]
    pub parameter_control_id: Prop<String>,
    /// `SourceParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(
        name = "SourceParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub source_parameter_name: Prop<String>,
    /// `Title`, required: text, 1 to 2048 characters.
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
    /// `DateTimeParameters`: a list, at most 100 items; each `DateTimeParameter`.
    #[formwork(name = "DateTimeParameters", max_items = 100)]
    pub date_time_parameters: Prop<Vec<DateTimeParameter>>,
    /// `DecimalParameters`: a list, at most 100 items; each `DecimalParameter`.
    #[formwork(name = "DecimalParameters", max_items = 100)]
    pub decimal_parameters: Prop<Vec<DecimalParameter>>,
    /// `IntegerParameters`: a list, at most 100 items; each `IntegerParameter`.
    #[formwork(name = "IntegerParameters", max_items = 100)]
    pub integer_parameters: Prop<Vec<IntegerParameter>>,
    /// `StringParameters`: a list, at most 100 items; each `StringParameter`.
    #[formwork(name = "StringParameters", max_items = 100)]
    pub string_parameters: Prop<Vec<StringParameter>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PercentVisibleRange {
    /// `From`: a number, 0 to 100.
    #[formwork(name = "From", min = 0, max = 100)]
    pub from: Prop<f64>,
    /// `To`: a number, 0 to 100.
    #[formwork(name = "To", min = 0, max = 100)]
    pub to: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PercentageDisplayFormatConfiguration {
    /// `DecimalPlacesConfiguration`: `DecimalPlacesConfiguration`.
    #[formwork(name = "DecimalPlacesConfiguration")]
    pub decimal_places_configuration: Prop<DecimalPlacesConfiguration>,
    /// `NegativeValueConfiguration`: `NegativeValueConfiguration`.
    #[formwork(name = "NegativeValueConfiguration")]
    pub negative_value_configuration: Prop<NegativeValueConfiguration>,
    /// `NullValueFormatConfiguration`: `NullValueFormatConfiguration`.
    #[formwork(name = "NullValueFormatConfiguration")]
    pub null_value_format_configuration: Prop<NullValueFormatConfiguration>,
    /// `Prefix`: text, 1 to 128 characters.
    #[formwork(name = "Prefix", min_length = 1, max_length = 128)]
    pub prefix: Prop<String>,
    /// `SeparatorConfiguration`: `NumericSeparatorConfiguration`.
    #[formwork(name = "SeparatorConfiguration")]
    pub separator_configuration: Prop<NumericSeparatorConfiguration>,
    /// `Suffix`: text, 1 to 128 characters.
    #[formwork(name = "Suffix", min_length = 1, max_length = 128)]
    pub suffix: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PercentileAggregation {
    /// `PercentileValue`: a number, 0 to 100.
    #[formwork(name = "PercentileValue", min = 0, max = 100)]
    pub percentile_value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PeriodOverPeriodComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Time`: `DimensionField`.
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
    /// `Value`: `MeasureField`.
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PeriodToDateComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `PeriodTimeGranularity`: `TimeGranularity`.
    #[formwork(name = "PeriodTimeGranularity")]
    pub period_time_granularity: Prop<TimeGranularity>,
    /// `Time`: `DimensionField`.
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
    /// `Value`: `MeasureField`.
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PieChartAggregatedFieldWells {
    /// `Category`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Category", max_items = 200)]
    pub category: Prop<Vec<DimensionField>>,
    /// `SmallMultiples`: a list, at most 1 item; each `DimensionField`.
    #[formwork(name = "SmallMultiples", max_items = 1)]
    pub small_multiples: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PieChartConfiguration {
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `ContributionAnalysisDefaults`: a list, 1 to 200 items; each `ContributionAnalysisDefault`.
    #[formwork(name = "ContributionAnalysisDefaults", min_items = 1, max_items = 200)]
    pub contribution_analysis_defaults: Prop<Vec<ContributionAnalysisDefault>>,
    /// `DataLabels`: `DataLabelOptions`.
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `DonutOptions`: `DonutOptions`.
    #[formwork(name = "DonutOptions")]
    pub donut_options: Prop<DonutOptions>,
    /// `FieldWells`: `PieChartFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<PieChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `SmallMultiplesOptions`: `SmallMultiplesOptions`.
    #[formwork(name = "SmallMultiplesOptions")]
    pub small_multiples_options: Prop<SmallMultiplesOptions>,
    /// `SortConfiguration`: `PieChartSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<PieChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `ValueLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "ValueLabelOptions")]
    pub value_label_options: Prop<ChartAxisLabelOptions>,
    /// `VisualPalette`: `VisualPalette`.
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PieChartFieldWells {
    /// `PieChartAggregatedFieldWells`: `PieChartAggregatedFieldWells`.
    #[formwork(name = "PieChartAggregatedFieldWells")]
    pub pie_chart_aggregated_field_wells: Prop<PieChartAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PieChartSortConfiguration {
    /// `CategoryItemsLimit`: `ItemsLimitConfiguration`.
    #[formwork(name = "CategoryItemsLimit")]
    pub category_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
    /// `SmallMultiplesLimitConfiguration`: `ItemsLimitConfiguration`.
    #[formwork(name = "SmallMultiplesLimitConfiguration")]
    pub small_multiples_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `SmallMultiplesSort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "SmallMultiplesSort", max_items = 100)]
    pub small_multiples_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PieChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `PieChartConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<PieChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotFieldSortOptions {
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `SortBy`, required: `PivotTableSortBy`.
    #[formwork(name = "SortBy", required)]
    pub sort_by: Prop<PivotTableSortBy>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableAggregatedFieldWells {
    /// `Columns`: a list, at most 40 items; each `DimensionField`.
    #[formwork(name = "Columns", max_items = 40)]
    pub columns: Prop<Vec<DimensionField>>,
    /// `Rows`: a list, at most 40 items; each `DimensionField`.
    #[formwork(name = "Rows", max_items = 40)]
    pub rows: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 40 items; each `MeasureField`.
    #[formwork(name = "Values", max_items = 40)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableCellConditionalFormatting {
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Scope`: `PivotTableConditionalFormattingScope`.
    #[formwork(name = "Scope")]
    pub scope: Prop<PivotTableConditionalFormattingScope>,
    /// `Scopes`: a list, at most 3 items; each `PivotTableConditionalFormattingScope`.
    #[formwork(name = "Scopes", max_items = 3)]
    pub scopes: Prop<Vec<PivotTableConditionalFormattingScope>>,
    /// `TextFormat`: `TextConditionalFormat`.
    #[formwork(name = "TextFormat")]
    pub text_format: Prop<TextConditionalFormat>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableConditionalFormatting {
    /// `ConditionalFormattingOptions`: a list, at most 500 items; each
    /// `PivotTableConditionalFormattingOption`.
    #[formwork(name = "ConditionalFormattingOptions", max_items = 500)]
    pub conditional_formatting_options: Prop<Vec<PivotTableConditionalFormattingOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableConditionalFormattingOption {
    /// `Cell`: `PivotTableCellConditionalFormatting`.
    #[formwork(name = "Cell")]
    pub cell: Prop<PivotTableCellConditionalFormatting>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableConditionalFormattingScope {
    /// `Role`: `PivotTableConditionalFormattingScopeRole`.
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
    /// `FieldOptions`: `PivotTableFieldOptions`.
    #[formwork(name = "FieldOptions")]
    pub field_options: Prop<PivotTableFieldOptions>,
    /// `FieldWells`: `PivotTableFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<PivotTableFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `PaginatedReportOptions`: `PivotTablePaginatedReportOptions`.
    #[formwork(name = "PaginatedReportOptions")]
    pub paginated_report_options: Prop<PivotTablePaginatedReportOptions>,
    /// `SortConfiguration`: `PivotTableSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<PivotTableSortConfiguration>,
    /// `TableOptions`: `PivotTableOptions`.
    #[formwork(name = "TableOptions")]
    pub table_options: Prop<PivotTableOptions>,
    /// `TotalOptions`: `PivotTableTotalOptions`.
    #[formwork(name = "TotalOptions")]
    pub total_options: Prop<PivotTableTotalOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableDataPathOption {
    /// `DataPathList`, required: a list, at most 20 items; each `DataPathValue`.
    #[formwork(name = "DataPathList", required, max_items = 20)]
    pub data_path_list: Prop<Vec<DataPathValue>>,
    /// `Width`: text.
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
    /// `State`: `PivotTableFieldCollapseState`.
    #[formwork(name = "State")]
    pub state: Prop<PivotTableFieldCollapseState>,
    /// `Target`, required: `PivotTableFieldCollapseStateTarget`.
    #[formwork(name = "Target", required)]
    pub target: Prop<PivotTableFieldCollapseStateTarget>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableFieldCollapseStateTarget {
    /// `FieldDataPathValues`: a list, at most 20 items; each `DataPathValue`.
    #[formwork(name = "FieldDataPathValues", max_items = 20)]
    pub field_data_path_values: Prop<Vec<DataPathValue>>,
    /// `FieldId`: text.
    #[formwork(name = "FieldId")]
    pub field_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableFieldOption {
    /// `CustomLabel`: text, 1 to 2048 characters.
    #[formwork(name = "CustomLabel", min_length = 1, max_length = 2048)]
    pub custom_label: Prop<String>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableFieldOptions {
    /// `CollapseStateOptions`: a list; each `PivotTableFieldCollapseStateOption`.
    #[formwork(name = "CollapseStateOptions")]
    pub collapse_state_options: Prop<Vec<PivotTableFieldCollapseStateOption>>,
    /// `DataPathOptions`: a list, at most 100 items; each `PivotTableDataPathOption`.
    #[formwork(name = "DataPathOptions", max_items = 100)]
    pub data_path_options: Prop<Vec<PivotTableDataPathOption>>,
    /// `SelectedFieldOptions`: a list, at most 100 items; each `PivotTableFieldOption`.
    #[formwork(name = "SelectedFieldOptions", max_items = 100)]
    pub selected_field_options: Prop<Vec<PivotTableFieldOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableFieldSubtotalOptions {
    /// `FieldId`: text, 1 to 512 characters.
    #[formwork(name = "FieldId", min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableFieldWells {
    /// `PivotTableAggregatedFieldWells`: `PivotTableAggregatedFieldWells`.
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
    /// `CellStyle`: `TableCellStyle`.
    #[formwork(name = "CellStyle")]
    pub cell_style: Prop<TableCellStyle>,
    /// `CollapsedRowDimensionsVisibility`: `Visibility`.
    #[formwork(name = "CollapsedRowDimensionsVisibility")]
    pub collapsed_row_dimensions_visibility: Prop<Visibility>,
    /// `ColumnHeaderStyle`: `TableCellStyle`.
    #[formwork(name = "ColumnHeaderStyle")]
    pub column_header_style: Prop<TableCellStyle>,
    /// `ColumnNamesVisibility`: `Visibility`.
    #[formwork(name = "ColumnNamesVisibility")]
    pub column_names_visibility: Prop<Visibility>,
    /// `DefaultCellWidth`: text.
    #[formwork(name = "DefaultCellWidth")]
    pub default_cell_width: Prop<String>,
    /// `MetricPlacement`: `PivotTableMetricPlacement`.
    #[formwork(name = "MetricPlacement")]
    pub metric_placement: Prop<PivotTableMetricPlacement>,
    /// `RowAlternateColorOptions`: `RowAlternateColorOptions`.
    #[formwork(name = "RowAlternateColorOptions")]
    pub row_alternate_color_options: Prop<RowAlternateColorOptions>,
    /// `RowFieldNamesStyle`: `TableCellStyle`.
    #[formwork(name = "RowFieldNamesStyle")]
    pub row_field_names_style: Prop<TableCellStyle>,
    /// `RowHeaderStyle`: `TableCellStyle`.
    #[formwork(name = "RowHeaderStyle")]
    pub row_header_style: Prop<TableCellStyle>,
    /// `RowsLabelOptions`: `PivotTableRowsLabelOptions`.
    #[formwork(name = "RowsLabelOptions")]
    pub rows_label_options: Prop<PivotTableRowsLabelOptions>,
    /// `RowsLayout`: `PivotTableRowsLayout`.
    #[formwork(name = "RowsLayout")]
    pub rows_layout: Prop<PivotTableRowsLayout>,
    /// `SingleMetricVisibility`: `Visibility`.
    #[formwork(name = "SingleMetricVisibility")]
    pub single_metric_visibility: Prop<Visibility>,
    /// `ToggleButtonsVisibility`: `Visibility`.
    #[formwork(name = "ToggleButtonsVisibility")]
    pub toggle_buttons_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTablePaginatedReportOptions {
    /// `OverflowColumnHeaderVisibility`: `Visibility`.
    #[formwork(name = "OverflowColumnHeaderVisibility")]
    pub overflow_column_header_visibility: Prop<Visibility>,
    /// `VerticalOverflowVisibility`: `Visibility`.
    #[formwork(name = "VerticalOverflowVisibility")]
    pub vertical_overflow_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableRowsLabelOptions {
    /// `CustomLabel`: text, 1 to 1024 characters.
    #[formwork(name = "CustomLabel", min_length = 1, max_length = 1024)]
    pub custom_label: Prop<String>,
    /// `Visibility`: `Visibility`.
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
    /// `Column`: `ColumnSort`.
    #[formwork(name = "Column")]
    pub column: Prop<ColumnSort>,
    /// `DataPath`: `DataPathSort`.
    #[formwork(name = "DataPath")]
    pub data_path: Prop<DataPathSort>,
    /// `Field`: `FieldSort`.
    #[formwork(name = "Field")]
    pub field: Prop<FieldSort>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableSortConfiguration {
    /// `FieldSortOptions`: a list, at most 200 items; each `PivotFieldSortOptions`.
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
    /// `ColumnSubtotalOptions`: `SubtotalOptions`.
    #[formwork(name = "ColumnSubtotalOptions")]
    pub column_subtotal_options: Prop<SubtotalOptions>,
    /// `ColumnTotalOptions`: `PivotTotalOptions`.
    #[formwork(name = "ColumnTotalOptions")]
    pub column_total_options: Prop<PivotTotalOptions>,
    /// `RowSubtotalOptions`: `SubtotalOptions`.
    #[formwork(name = "RowSubtotalOptions")]
    pub row_subtotal_options: Prop<SubtotalOptions>,
    /// `RowTotalOptions`: `PivotTotalOptions`.
    #[formwork(name = "RowTotalOptions")]
    pub row_total_options: Prop<PivotTotalOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `PivotTableConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<PivotTableConfiguration>,
    /// `ConditionalFormatting`: `PivotTableConditionalFormatting`.
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<PivotTableConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTotalOptions {
    /// `CustomLabel`: text.
    #[formwork(name = "CustomLabel")]
    pub custom_label: Prop<String>,
    /// `MetricHeaderCellStyle`: `TableCellStyle`.
    #[formwork(name = "MetricHeaderCellStyle")]
    pub metric_header_cell_style: Prop<TableCellStyle>,
    /// `Placement`: `TableTotalsPlacement`.
    #[formwork(name = "Placement")]
    pub placement: Prop<TableTotalsPlacement>,
    /// `ScrollStatus`: `TableTotalsScrollStatus`.
    #[formwork(name = "ScrollStatus")]
    pub scroll_status: Prop<TableTotalsScrollStatus>,
    /// `TotalAggregationOptions`: a list, at most 200 items; each `TotalAggregationOption`.
    #[formwork(name = "TotalAggregationOptions", max_items = 200)]
    pub total_aggregation_options: Prop<Vec<TotalAggregationOption>>,
    /// `TotalCellStyle`: `TableCellStyle`.
    #[formwork(name = "TotalCellStyle")]
    pub total_cell_style: Prop<TableCellStyle>,
    /// `TotalsVisibility`: `Visibility`.
    #[formwork(name = "TotalsVisibility")]
    pub totals_visibility: Prop<Visibility>,
    /// `ValueCellStyle`: `TableCellStyle`.
    #[formwork(name = "ValueCellStyle")]
    pub value_cell_style: Prop<TableCellStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisual {
    /// `ChartConfiguration`: `PluginVisualConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<PluginVisualConfiguration>,
    /// `PluginArn`, required: an ARN.
    #[formwork(name = "PluginArn", required)]
    pub plugin_arn: Prop<AnyArn>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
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
    /// `FieldWells`: a list, at most 10 items; each `PluginVisualFieldWell`.
    #[formwork(name = "FieldWells", max_items = 10)]
    pub field_wells: Prop<Vec<PluginVisualFieldWell>>,
    /// `SortConfiguration`: `PluginVisualSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<PluginVisualSortConfiguration>,
    /// `VisualOptions`: `PluginVisualOptions`.
    #[formwork(name = "VisualOptions")]
    pub visual_options: Prop<PluginVisualOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualFieldWell {
    /// `AxisName`: `PluginVisualAxisName`.
    #[formwork(name = "AxisName")]
    pub axis_name: Prop<PluginVisualAxisName>,
    /// `Dimensions`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Dimensions", max_items = 200)]
    pub dimensions: Prop<Vec<DimensionField>>,
    /// `Measures`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "Measures", max_items = 200)]
    pub measures: Prop<Vec<MeasureField>>,
    /// `Unaggregated`: a list, at most 200 items; each `UnaggregatedField`.
    #[formwork(name = "Unaggregated", max_items = 200)]
    pub unaggregated: Prop<Vec<UnaggregatedField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualItemsLimitConfiguration {
    /// `ItemsLimit`: a number.
    #[formwork(name = "ItemsLimit")]
    pub items_limit: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualOptions {
    /// `VisualProperties`: a list; each `PluginVisualProperty`.
    #[formwork(name = "VisualProperties")]
    pub visual_properties: Prop<Vec<PluginVisualProperty>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualProperty {
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualSortConfiguration {
    /// `PluginVisualTableQuerySort`: `PluginVisualTableQuerySort`.
    #[formwork(name = "PluginVisualTableQuerySort")]
    pub plugin_visual_table_query_sort: Prop<PluginVisualTableQuerySort>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PluginVisualTableQuerySort {
    /// `ItemsLimitConfiguration`: `PluginVisualItemsLimitConfiguration`.
    #[formwork(name = "ItemsLimitConfiguration")]
    pub items_limit_configuration: Prop<PluginVisualItemsLimitConfiguration>,
    /// `RowSort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "RowSort", max_items = 100)]
    pub row_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PredefinedHierarchy {
    /// `Columns`, required: a list, 1 to 10 items; each `ColumnIdentifier`.
    #[formwork(name = "Columns", required, min_items = 1, max_items = 10)]
    pub columns: Prop<Vec<ColumnIdentifier>>,
    /// `DrillDownFilters`: a list, at most 10 items; each `DrillDownFilter`.
    #[formwork(name = "DrillDownFilters", max_items = 10)]
    pub drill_down_filters: Prop<Vec<DrillDownFilter>>,
    /// `HierarchyId`, required: text, 1 to 512 characters.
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
    /// `Visibility`: `Visibility`.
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
    /// `QueryExecutionMode`: `QueryExecutionMode`.
    #[formwork(name = "QueryExecutionMode")]
    pub query_execution_mode: Prop<QueryExecutionMode>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartAggregatedFieldWells {
    /// `Category`: a list, at most 1 item; each `DimensionField`.
    #[formwork(name = "Category", max_items = 1)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Color`: a list, at most 1 item; each `DimensionField`.
    #[formwork(name = "Color", max_items = 1)]
    pub color: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 20 items; each `MeasureField`.
    #[formwork(name = "Values", max_items = 20)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartAreaStyleSettings {
    /// `Visibility`: `Visibility`.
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
    /// `AlternateBandColorsVisibility`: `Visibility`.
    #[formwork(name = "AlternateBandColorsVisibility")]
    pub alternate_band_colors_visibility: Prop<Visibility>,
    /// `AlternateBandEvenColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "AlternateBandEvenColor", pattern = "^#[A-F0-9]{6}$")]
    pub alternate_band_even_color: Prop<String>,
    /// `AlternateBandOddColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "AlternateBandOddColor", pattern = "^#[A-F0-9]{6}$")]
    pub alternate_band_odd_color: Prop<String>,
    /// `AxesRangeScale`: `RadarChartAxesRangeScale`.
    #[formwork(name = "AxesRangeScale")]
    pub axes_range_scale: Prop<RadarChartAxesRangeScale>,
    /// `BaseSeriesSettings`: `RadarChartSeriesSettings`.
    #[formwork(name = "BaseSeriesSettings")]
    pub base_series_settings: Prop<RadarChartSeriesSettings>,
    /// `CategoryAxis`: `AxisDisplayOptions`.
    #[formwork(name = "CategoryAxis")]
    pub category_axis: Prop<AxisDisplayOptions>,
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorAxis`: `AxisDisplayOptions`.
    #[formwork(name = "ColorAxis")]
    pub color_axis: Prop<AxisDisplayOptions>,
    /// `ColorLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "ColorLabelOptions")]
    pub color_label_options: Prop<ChartAxisLabelOptions>,
    /// `FieldWells`: `RadarChartFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<RadarChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `Shape`: `RadarChartShape`.
    #[formwork(name = "Shape")]
    pub shape: Prop<RadarChartShape>,
    /// `SortConfiguration`: `RadarChartSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<RadarChartSortConfiguration>,
    /// `StartAngle`: a number, -360 to 360.
    #[formwork(name = "StartAngle", min = -360, max = 360)]
    pub start_angle: Prop<f64>,
    /// `VisualPalette`: `VisualPalette`.
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartFieldWells {
    /// `RadarChartAggregatedFieldWells`: `RadarChartAggregatedFieldWells`.
    #[formwork(name = "RadarChartAggregatedFieldWells")]
    pub radar_chart_aggregated_field_wells: Prop<RadarChartAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartSeriesSettings {
    /// `AreaStyleSettings`: `RadarChartAreaStyleSettings`.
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
    /// `CategoryItemsLimit`: `ItemsLimitConfiguration`.
    #[formwork(name = "CategoryItemsLimit")]
    pub category_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
    /// `ColorItemsLimit`: `ItemsLimitConfiguration`.
    #[formwork(name = "ColorItemsLimit")]
    pub color_items_limit: Prop<ItemsLimitConfiguration>,
    /// `ColorSort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "ColorSort", max_items = 100)]
    pub color_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `RadarChartConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<RadarChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RangeEndsLabelType {
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLine {
    /// `DataConfiguration`, required: `ReferenceLineDataConfiguration`.
    #[formwork(name = "DataConfiguration", required)]
    pub data_configuration: Prop<ReferenceLineDataConfiguration>,
    /// `LabelConfiguration`: `ReferenceLineLabelConfiguration`.
    #[formwork(name = "LabelConfiguration")]
    pub label_configuration: Prop<ReferenceLineLabelConfiguration>,
    /// `Status`: `WidgetStatus`.
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
    /// `StyleConfiguration`: `ReferenceLineStyleConfiguration`.
    #[formwork(name = "StyleConfiguration")]
    pub style_configuration: Prop<ReferenceLineStyleConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineCustomLabelConfiguration {
    /// `CustomLabel`, required: text, matching `\S`.
    #[formwork(name = "CustomLabel", required, pattern = r"\S")]
    pub custom_label: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineDataConfiguration {
    /// `AxisBinding`: `AxisBinding`.
    #[formwork(name = "AxisBinding")]
    pub axis_binding: Prop<AxisBinding>,
    /// `DynamicConfiguration`: `ReferenceLineDynamicDataConfiguration`.
    #[formwork(name = "DynamicConfiguration")]
    pub dynamic_configuration: Prop<ReferenceLineDynamicDataConfiguration>,
    /// `SeriesType`: `ReferenceLineSeriesType`.
    #[formwork(name = "SeriesType")]
    pub series_type: Prop<ReferenceLineSeriesType>,
    /// `StaticConfiguration`: `ReferenceLineStaticDataConfiguration`.
    #[formwork(name = "StaticConfiguration")]
    pub static_configuration: Prop<ReferenceLineStaticDataConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineDynamicDataConfiguration {
    /// `Calculation`, required: `NumericalAggregationFunction`.
    #[formwork(name = "Calculation", required)]
    pub calculation: Prop<NumericalAggregationFunction>,
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `MeasureAggregationFunction`: `AggregationFunction`.
    #[formwork(name = "MeasureAggregationFunction")]
    pub measure_aggregation_function: Prop<AggregationFunction>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineLabelConfiguration {
    /// `CustomLabelConfiguration`: `ReferenceLineCustomLabelConfiguration`.
    #[formwork(name = "CustomLabelConfiguration")]
    pub custom_label_configuration: Prop<ReferenceLineCustomLabelConfiguration>,
    /// `FontColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "FontColor", pattern = "^#[A-F0-9]{6}$")]
    pub font_color: Prop<String>,
    /// `FontConfiguration`: `FontConfiguration`.
    #[formwork(name = "FontConfiguration")]
    pub font_configuration: Prop<FontConfiguration>,
    /// `HorizontalPosition`: `ReferenceLineLabelHorizontalPosition`.
    #[formwork(name = "HorizontalPosition")]
    pub horizontal_position: Prop<ReferenceLineLabelHorizontalPosition>,
    /// `ValueLabelConfiguration`: `ReferenceLineValueLabelConfiguration`.
    #[formwork(name = "ValueLabelConfiguration")]
    pub value_label_configuration: Prop<ReferenceLineValueLabelConfiguration>,
    /// `VerticalPosition`: `ReferenceLineLabelVerticalPosition`.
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
    /// `Value`, required: a number.
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineStyleConfiguration {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `Pattern`: `ReferenceLinePatternType`.
    #[formwork(name = "Pattern")]
    pub pattern: Prop<ReferenceLinePatternType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ReferenceLineValueLabelConfiguration {
    /// `FormatConfiguration`: `NumericFormatConfiguration`.
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<NumericFormatConfiguration>,
    /// `RelativePosition`: `ReferenceLineValueLabelRelativePosition`.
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
    /// `DateTimeFormat`: text, 1 to 128 characters.
    #[formwork(name = "DateTimeFormat", min_length = 1, max_length = 128)]
    pub date_time_format: Prop<String>,
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`.
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `TitleOptions`: `LabelOptions`.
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
    /// `AnchorDateConfiguration`, required: `AnchorDateConfiguration`.
    #[formwork(name = "AnchorDateConfiguration", required)]
    pub anchor_date_configuration: Prop<AnchorDateConfiguration>,
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`.
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `ExcludePeriodConfiguration`: `ExcludePeriodConfiguration`.
    #[formwork(name = "ExcludePeriodConfiguration")]
    pub exclude_period_configuration: Prop<ExcludePeriodConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `MinimumGranularity`: `TimeGranularity`.
    #[formwork(name = "MinimumGranularity")]
    pub minimum_granularity: Prop<TimeGranularity>,
    /// `NullOption`, required: `FilterNullOption`.
    #[formwork(name = "NullOption", required)]
    pub null_option: Prop<FilterNullOption>,
    /// `ParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(name = "ParameterName", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter_name: Prop<String>,
    /// `RelativeDateType`, required: `RelativeDateType`.
    #[formwork(name = "RelativeDateType", required)]
    pub relative_date_type: Prop<RelativeDateType>,
    /// `RelativeDateValue`: a number.
    #[formwork(name = "RelativeDateValue")]
    pub relative_date_value: Prop<f64>,
    /// `TimeGranularity`, required: `TimeGranularity`.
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
    /// `DataSetIdentifier`: text, at most 2048 characters.
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `Expression`, required: text, 1 to 4096 characters.
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct RowAlternateColorOptions {
    /// `RowAlternateColors`: a list, at most 1 item; each text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "RowAlternateColors", max_items = 1, items(pattern = "^#[A-F0-9]{6}$"))]
    pub row_alternate_colors: Prop<Vec<String>>,
    /// `Status`: `WidgetStatus`.
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
    /// `UsePrimaryBackgroundColor`: `WidgetStatus`.
    #[formwork(name = "UsePrimaryBackgroundColor")]
    pub use_primary_background_color: Prop<WidgetStatus>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SameSheetTargetVisualConfiguration {
    /// `TargetVisualOptions`: `TargetVisualOptions`.
    #[formwork(name = "TargetVisualOptions")]
    pub target_visual_options: Prop<TargetVisualOptions>,
    /// `TargetVisuals`: a list, 1 to 50 items; each text, 1 to 512 characters, matching `^[\w\-]+$`.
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
    /// `Destination`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Destination", max_items = 200)]
    pub destination: Prop<Vec<DimensionField>>,
    /// `Source`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Source", max_items = 200)]
    pub source: Prop<Vec<DimensionField>>,
    /// `Weight`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "Weight", max_items = 200)]
    pub weight: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SankeyDiagramChartConfiguration {
    /// `DataLabels`: `DataLabelOptions`.
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `SankeyDiagramFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<SankeyDiagramFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `SortConfiguration`: `SankeyDiagramSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<SankeyDiagramSortConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SankeyDiagramFieldWells {
    /// `SankeyDiagramAggregatedFieldWells`: `SankeyDiagramAggregatedFieldWells`.
    #[formwork(name = "SankeyDiagramAggregatedFieldWells")]
    pub sankey_diagram_aggregated_field_wells: Prop<SankeyDiagramAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SankeyDiagramSortConfiguration {
    /// `DestinationItemsLimit`: `ItemsLimitConfiguration`.
    #[formwork(name = "DestinationItemsLimit")]
    pub destination_items_limit: Prop<ItemsLimitConfiguration>,
    /// `SourceItemsLimit`: `ItemsLimitConfiguration`.
    #[formwork(name = "SourceItemsLimit")]
    pub source_items_limit: Prop<ItemsLimitConfiguration>,
    /// `WeightSort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "WeightSort", max_items = 100)]
    pub weight_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SankeyDiagramVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `SankeyDiagramChartConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<SankeyDiagramChartConfiguration>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotCategoricallyAggregatedFieldWells {
    /// `Category`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Category", max_items = 200)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Label`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Label", max_items = 200)]
    pub label: Prop<Vec<DimensionField>>,
    /// `Size`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "Size", max_items = 200)]
    pub size: Prop<Vec<MeasureField>>,
    /// `XAxis`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "XAxis", max_items = 200)]
    pub x_axis: Prop<Vec<MeasureField>>,
    /// `YAxis`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "YAxis", max_items = 200)]
    pub y_axis: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotConfiguration {
    /// `DataLabels`: `DataLabelOptions`.
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `ScatterPlotFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<ScatterPlotFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `SortConfiguration`: `ScatterPlotSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<ScatterPlotSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`.
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `XAxisDisplayOptions`: `AxisDisplayOptions`.
    #[formwork(name = "XAxisDisplayOptions")]
    pub x_axis_display_options: Prop<AxisDisplayOptions>,
    /// `XAxisLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "XAxisLabelOptions")]
    pub x_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `YAxisDisplayOptions`: `AxisDisplayOptions`.
    #[formwork(name = "YAxisDisplayOptions")]
    pub y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `YAxisLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "YAxisLabelOptions")]
    pub y_axis_label_options: Prop<ChartAxisLabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotFieldWells {
    /// `ScatterPlotCategoricallyAggregatedFieldWells`: `ScatterPlotCategoricallyAggregatedFieldWells`.
    #[formwork(name = "ScatterPlotCategoricallyAggregatedFieldWells")]
    pub scatter_plot_categorically_aggregated_field_wells: Prop<ScatterPlotCategoricallyAggregatedFieldWells>,
    /// `ScatterPlotUnaggregatedFieldWells`: `ScatterPlotUnaggregatedFieldWells`.
    #[formwork(name = "ScatterPlotUnaggregatedFieldWells")]
    pub scatter_plot_unaggregated_field_wells: Prop<ScatterPlotUnaggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotSortConfiguration {
    /// `ScatterPlotLimitConfiguration`: `ItemsLimitConfiguration`.
    #[formwork(name = "ScatterPlotLimitConfiguration")]
    pub scatter_plot_limit_configuration: Prop<ItemsLimitConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotUnaggregatedFieldWells {
    /// `Category`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Category", max_items = 200)]
    pub category: Prop<Vec<DimensionField>>,
    /// `Label`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Label", max_items = 200)]
    pub label: Prop<Vec<DimensionField>>,
    /// `Size`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "Size", max_items = 200)]
    pub size: Prop<Vec<MeasureField>>,
    /// `XAxis`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "XAxis", max_items = 200)]
    pub x_axis: Prop<Vec<DimensionField>>,
    /// `YAxis`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "YAxis", max_items = 200)]
    pub y_axis: Prop<Vec<DimensionField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `ScatterPlotConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<ScatterPlotConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ScrollBarOptions {
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `VisibleRange`: `VisibleRangeOptions`.
    #[formwork(name = "VisibleRange")]
    pub visible_range: Prop<VisibleRangeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SecondaryValueOptions {
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionAfterPageBreak {
    /// `Status`: `SectionPageBreakStatus`.
    #[formwork(name = "Status")]
    pub status: Prop<SectionPageBreakStatus>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionBasedLayoutCanvasSizeOptions {
    /// `PaperCanvasSizeOptions`: `SectionBasedLayoutPaperCanvasSizeOptions`.
    #[formwork(name = "PaperCanvasSizeOptions")]
    pub paper_canvas_size_options: Prop<SectionBasedLayoutPaperCanvasSizeOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionBasedLayoutConfiguration {
    /// `BodySections`, required: a list, at most 28 items; each `BodySectionConfiguration`.
    #[formwork(name = "BodySections", required, max_items = 28)]
    pub body_sections: Prop<Vec<BodySectionConfiguration>>,
    /// `CanvasSizeOptions`, required: `SectionBasedLayoutCanvasSizeOptions`.
    #[formwork(name = "CanvasSizeOptions", required)]
    pub canvas_size_options: Prop<SectionBasedLayoutCanvasSizeOptions>,
    /// `FooterSections`, required: a list, at most 1 item; each `HeaderFooterSectionConfiguration`.
    #[formwork(name = "FooterSections", required, max_items = 1)]
    pub footer_sections: Prop<Vec<HeaderFooterSectionConfiguration>>,
    /// `HeaderSections`, required: a list, at most 1 item; each `HeaderFooterSectionConfiguration`.
    #[formwork(name = "HeaderSections", required, max_items = 1)]
    pub header_sections: Prop<Vec<HeaderFooterSectionConfiguration>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionBasedLayoutPaperCanvasSizeOptions {
    /// `PaperMargin`: `Spacing`.
    #[formwork(name = "PaperMargin")]
    pub paper_margin: Prop<Spacing>,
    /// `PaperOrientation`: `PaperOrientation`.
    #[formwork(name = "PaperOrientation")]
    pub paper_orientation: Prop<PaperOrientation>,
    /// `PaperSize`: `PaperSize`.
    #[formwork(name = "PaperSize")]
    pub paper_size: Prop<PaperSize>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionLayoutConfiguration {
    /// `FreeFormLayout`, required: `FreeFormSectionLayoutConfiguration`.
    #[formwork(name = "FreeFormLayout", required)]
    pub free_form_layout: Prop<FreeFormSectionLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionPageBreakConfiguration {
    /// `After`: `SectionAfterPageBreak`.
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
    /// `Height`: text.
    #[formwork(name = "Height")]
    pub height: Prop<String>,
    /// `Padding`: `Spacing`.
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
    /// `SheetVisualScopingConfigurations`: a list, 1 to 50 items; each `SheetVisualScopingConfiguration`.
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
    /// `DataFieldSeriesItem`: `DataFieldSeriesItem`.
    #[formwork(name = "DataFieldSeriesItem")]
    pub data_field_series_item: Prop<DataFieldSeriesItem>,
    /// `FieldSeriesItem`: `FieldSeriesItem`.
    #[formwork(name = "FieldSeriesItem")]
    pub field_series_item: Prop<FieldSeriesItem>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SetParameterValueConfiguration {
    /// `DestinationParameterName`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(
        name = "DestinationParameterName", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9]+$",
    )]
    pub destination_parameter_name: Prop<String>,
    /// `Value`, required: `DestinationParameterValueConfiguration`.
    #[formwork(name = "Value", required)]
    pub value: Prop<DestinationParameterValueConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ShapeConditionalFormat {
    /// `BackgroundColor`, required: `ConditionalFormattingColor`.
    #[formwork(name = "BackgroundColor", required)]
    pub background_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis`.
#[derive(Property)]
#[non_exhaustive]
pub struct Sheet {
    /// `Name`: text, 1 to 2048 characters.
    #[formwork(name = "Name", min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `SheetId`: text, 1 to 512 characters, matching `^[\w\-]+$`.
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
    /// `InfoIconText`: text, 1 to 100 characters.
    #[formwork(name = "InfoIconText", min_length = 1, max_length = 100)]
    pub info_icon_text: Prop<String>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetControlLayout {
    /// `Configuration`, required: `SheetControlLayoutConfiguration`.
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<SheetControlLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetControlLayoutConfiguration {
    /// `GridLayout`: `GridLayoutConfiguration`.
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
    /// `ContentType`: `SheetContentType`.
    #[formwork(name = "ContentType")]
    pub content_type: Prop<SheetContentType>,
    /// `CustomActionDefaults`: `VisualCustomActionDefaults`.
    #[formwork(name = "CustomActionDefaults")]
    pub custom_action_defaults: Prop<VisualCustomActionDefaults>,
    /// `Description`: text, 1 to 1024 characters.
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `FilterControls`: a list, at most 200 items; each `FilterControl`.
    #[formwork(name = "FilterControls", max_items = 200)]
    pub filter_controls: Prop<Vec<FilterControl>>,
    /// `Images`: a list, at most 10 items; each `SheetImage`.
    #[formwork(name = "Images", max_items = 10)]
    pub images: Prop<Vec<SheetImage>>,
    /// `Layouts`: a list, exactly 1 item; each `Layout`.
    #[formwork(name = "Layouts", min_items = 1, max_items = 1)]
    pub layouts: Prop<Vec<Layout>>,
    /// `Name`: text, 1 to 2048 characters.
    #[formwork(name = "Name", min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `ParameterControls`: a list, at most 200 items; each `ParameterControl`.
    #[formwork(name = "ParameterControls", max_items = 200)]
    pub parameter_controls: Prop<Vec<ParameterControl>>,
    /// `SheetControlLayouts`: a list, at most 1 item; each `SheetControlLayout`.
    #[formwork(name = "SheetControlLayouts", max_items = 1)]
    pub sheet_control_layouts: Prop<Vec<SheetControlLayout>>,
    /// `SheetId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SheetId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub sheet_id: Prop<String>,
    /// `TextBoxes`: a list, at most 100 items; each `SheetTextBox`.
    #[formwork(name = "TextBoxes", max_items = 100)]
    pub text_boxes: Prop<Vec<SheetTextBox>>,
    /// `Title`: text, 1 to 1024 characters.
    #[formwork(name = "Title", min_length = 1, max_length = 1024)]
    pub title: Prop<String>,
    /// `Visuals`: a list, at most 50 items; each `Visual`.
    #[formwork(name = "Visuals", max_items = 50)]
    pub visuals: Prop<Vec<Visual>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetElementConfigurationOverrides {
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetElementRenderingRule {
    /// `ConfigurationOverrides`, required: `SheetElementConfigurationOverrides`.
    #[formwork(name = "ConfigurationOverrides", required)]
    pub configuration_overrides: Prop<SheetElementConfigurationOverrides>,
    /// `Expression`, required: text, 1 to 4096 characters.
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetImage {
    /// `Actions`: a list, at most 10 items; each `ImageCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<ImageCustomAction>>,
    /// `ImageContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "ImageContentAltText", min_length = 1, max_length = 1024)]
    pub image_content_alt_text: Prop<String>,
    /// `Interactions`: `ImageInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<ImageInteractionOptions>,
    /// `Scaling`: `SheetImageScalingConfiguration`.
    #[formwork(name = "Scaling")]
    pub scaling: Prop<SheetImageScalingConfiguration>,
    /// `SheetImageId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SheetImageId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub sheet_image_id: Prop<String>,
    /// `Source`, required: `SheetImageSource`.
    #[formwork(name = "Source", required)]
    pub source: Prop<SheetImageSource>,
    /// `Tooltip`: `SheetImageTooltipConfiguration`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<SheetImageTooltipConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetImageScalingConfiguration {
    /// `ScalingType`: `SheetImageScalingType`.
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
    /// `SheetImageStaticFileSource`: `SheetImageStaticFileSource`.
    #[formwork(name = "SheetImageStaticFileSource")]
    pub sheet_image_static_file_source: Prop<SheetImageStaticFileSource>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetImageStaticFileSource {
    /// `StaticFileId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "StaticFileId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub static_file_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetImageTooltipConfiguration {
    /// `TooltipText`: `SheetImageTooltipText`.
    #[formwork(name = "TooltipText")]
    pub tooltip_text: Prop<SheetImageTooltipText>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetImageTooltipText {
    /// `PlainText`: text, 1 to 1024 characters.
    #[formwork(name = "PlainText", min_length = 1, max_length = 1024)]
    pub plain_text: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetLayoutGroup {
    /// `Id`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "Id", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub id: Prop<String>,
    /// `Members`, required: a list, 2 to 430 items; each `SheetLayoutGroupMember`.
    #[formwork(name = "Members", required, min_items = 2, max_items = 430)]
    pub members: Prop<Vec<SheetLayoutGroupMember>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetLayoutGroupMember {
    /// `Id`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "Id", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub id: Prop<String>,
    /// `Type`, required: `SheetLayoutGroupMemberType`.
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
    /// `Content`: text, at most 150000 characters.
    #[formwork(name = "Content", max_length = 150000)]
    pub content: Prop<String>,
    /// `SheetTextBoxId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SheetTextBoxId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub sheet_text_box_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetVisualScopingConfiguration {
    /// `Scope`, required: `FilterVisualScope`.
    #[formwork(name = "Scope", required)]
    pub scope: Prop<FilterVisualScope>,
    /// `SheetId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "SheetId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub sheet_id: Prop<String>,
    /// `VisualIds`: a list, at most 50 items; each text, 1 to 512 characters, matching `^[\w\-]+$`.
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
    /// `PlainText`: text, 1 to 512 characters.
    #[formwork(name = "PlainText", min_length = 1, max_length = 512)]
    pub plain_text: Prop<String>,
    /// `RichText`: text, 1 to 1024 characters.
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
    /// `Color`: text, matching `^#[A-F0-9]{6}$`.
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
    /// `YAxisOptions`: `SingleAxisOptionsYAxisOptions`.
    #[formwork(name = "YAxisOptions")]
    pub y_axis_options: Prop<SingleAxisOptionsYAxisOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SingleAxisOptionsYAxisOptions {
    /// `YAxis`: `SingleYAxisOption`.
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
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`.
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `TitleOptions`: `LabelOptions`.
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
    /// `Placement`: `SmallMultiplesAxisPlacement`.
    #[formwork(name = "Placement")]
    pub placement: Prop<SmallMultiplesAxisPlacement>,
    /// `Scale`: `SmallMultiplesAxisScale`.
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
    /// `MaxVisibleColumns`: a number, 1 to 10.
    #[formwork(name = "MaxVisibleColumns", min = 1, max = 10)]
    pub max_visible_columns: Prop<f64>,
    /// `MaxVisibleRows`: a number, 1 to 10.
    #[formwork(name = "MaxVisibleRows", min = 1, max = 10)]
    pub max_visible_rows: Prop<f64>,
    /// `PanelConfiguration`: `PanelConfiguration`.
    #[formwork(name = "PanelConfiguration")]
    pub panel_configuration: Prop<PanelConfiguration>,
    /// `XAxis`: `SmallMultiplesAxisProperties`.
    #[formwork(name = "XAxis")]
    pub x_axis: Prop<SmallMultiplesAxisProperties>,
    /// `YAxis`: `SmallMultiplesAxisProperties`.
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
    /// `Bottom`: text.
    #[formwork(name = "Bottom")]
    pub bottom: Prop<String>,
    /// `Left`: text.
    #[formwork(name = "Left")]
    pub left: Prop<String>,
    /// `Right`: text.
    #[formwork(name = "Right")]
    pub right: Prop<String>,
    /// `Top`: text.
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
    /// `AllPointsMarker`: `LineChartMarkerStyleSettings`.
    #[formwork(name = "AllPointsMarker")]
    pub all_points_marker: Prop<LineChartMarkerStyleSettings>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `LineColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "LineColor", pattern = "^#[A-F0-9]{6}$")]
    pub line_color: Prop<String>,
    /// `LineInterpolation`: `LineInterpolation`.
    #[formwork(name = "LineInterpolation")]
    pub line_interpolation: Prop<LineInterpolation>,
    /// `MaxValueMarker`: `LineChartMarkerStyleSettings`.
    #[formwork(name = "MaxValueMarker")]
    pub max_value_marker: Prop<LineChartMarkerStyleSettings>,
    /// `MinValueMarker`: `LineChartMarkerStyleSettings`.
    #[formwork(name = "MinValueMarker")]
    pub min_value_marker: Prop<LineChartMarkerStyleSettings>,
    /// `VisualType`: `SparklineVisualType`.
    #[formwork(name = "VisualType")]
    pub visual_type: Prop<SparklineVisualType>,
    /// `XAxisField`, required: `DimensionField`.
    #[formwork(name = "XAxisField", required)]
    pub x_axis_field: Prop<DimensionField>,
    /// `YAxisBehavior`: `SparklineAxisBehavior`.
    #[formwork(name = "YAxisBehavior")]
    pub y_axis_behavior: Prop<SparklineAxisBehavior>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SpatialStaticFile {
    /// `Source`: `StaticFileSource`.
    #[formwork(name = "Source")]
    pub source: Prop<StaticFileSource>,
    /// `StaticFileId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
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
    /// `ImageStaticFile`: `ImageStaticFile`.
    #[formwork(name = "ImageStaticFile")]
    pub image_static_file: Prop<ImageStaticFile>,
    /// `SpatialStaticFile`: `SpatialStaticFile`.
    #[formwork(name = "SpatialStaticFile")]
    pub spatial_static_file: Prop<SpatialStaticFile>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StaticFileS3SourceOptions {
    /// `BucketName`, required: `BucketName`.
    #[formwork(name = "BucketName", required)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `ObjectKey`, required: text.
    #[formwork(name = "ObjectKey", required)]
    pub object_key: Prop<String>,
    /// `Region`, required: text.
    #[formwork(name = "Region", required)]
    pub region: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StaticFileSource {
    /// `S3Options`: `StaticFileS3SourceOptions`.
    #[formwork(name = "S3Options")]
    pub s3_options: Prop<StaticFileS3SourceOptions>,
    /// `UrlOptions`: `StaticFileUrlSourceOptions`.
    #[formwork(name = "UrlOptions")]
    pub url_options: Prop<StaticFileUrlSourceOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StaticFileUrlSourceOptions {
    /// `Url`, required: text.
    #[formwork(name = "Url", required)]
    pub url: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StringDefaultValues {
    /// `DynamicValue`: `DynamicDefaultValue`.
    #[formwork(name = "DynamicValue")]
    pub dynamic_value: Prop<DynamicDefaultValue>,
    /// `StaticValues`: a list, at most 50000 items; each text.
    #[formwork(name = "StaticValues", max_items = 50000)]
    pub static_values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StringFormatConfiguration {
    /// `NullValueFormatConfiguration`: `NullValueFormatConfiguration`.
    #[formwork(name = "NullValueFormatConfiguration")]
    pub null_value_format_configuration: Prop<NullValueFormatConfiguration>,
    /// `NumericFormatConfiguration`: `NumericFormatConfiguration`.
    #[formwork(name = "NumericFormatConfiguration")]
    pub numeric_format_configuration: Prop<NumericFormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StringParameter {
    /// `Name`, required: text, matching `\S`.
    #[formwork(name = "Name", required, pattern = r"\S")]
    pub name: Prop<String>,
    /// `Values`, required: a list; each text.
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StringParameterDeclaration {
    /// `DefaultValues`: `StringDefaultValues`.
    #[formwork(name = "DefaultValues")]
    pub default_values: Prop<StringDefaultValues>,
    /// `MappedDataSetParameters`: a list, at most 150 items; each `MappedDataSetParameter`.
    #[formwork(name = "MappedDataSetParameters", max_items = 150)]
    pub mapped_data_set_parameters: Prop<Vec<MappedDataSetParameter>>,
    /// `Name`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub name: Prop<String>,
    /// `ParameterValueType`, required: `ParameterValueType`.
    #[formwork(name = "ParameterValueType", required)]
    pub parameter_value_type: Prop<ParameterValueType>,
    /// `ValueWhenUnset`: `StringValueWhenUnsetConfiguration`.
    #[formwork(name = "ValueWhenUnset")]
    pub value_when_unset: Prop<StringValueWhenUnsetConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct StringValueWhenUnsetConfiguration {
    /// `CustomValue`: text.
    #[formwork(name = "CustomValue")]
    pub custom_value: Prop<String>,
    /// `ValueWhenUnsetOption`: `ValueWhenUnsetOption`.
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
    /// `CustomLabel`: text.
    #[formwork(name = "CustomLabel")]
    pub custom_label: Prop<String>,
    /// `FieldLevel`: `PivotTableSubtotalLevel`.
    #[formwork(name = "FieldLevel")]
    pub field_level: Prop<PivotTableSubtotalLevel>,
    /// `FieldLevelOptions`: a list, at most 100 items; each `PivotTableFieldSubtotalOptions`.
    #[formwork(name = "FieldLevelOptions", max_items = 100)]
    pub field_level_options: Prop<Vec<PivotTableFieldSubtotalOptions>>,
    /// `MetricHeaderCellStyle`: `TableCellStyle`.
    #[formwork(name = "MetricHeaderCellStyle")]
    pub metric_header_cell_style: Prop<TableCellStyle>,
    /// `StyleTargets`: a list, at most 3 items; each `TableStyleTarget`.
    #[formwork(name = "StyleTargets", max_items = 3)]
    pub style_targets: Prop<Vec<TableStyleTarget>>,
    /// `TotalCellStyle`: `TableCellStyle`.
    #[formwork(name = "TotalCellStyle")]
    pub total_cell_style: Prop<TableCellStyle>,
    /// `TotalsVisibility`: `Visibility`.
    #[formwork(name = "TotalsVisibility")]
    pub totals_visibility: Prop<Visibility>,
    /// `ValueCellStyle`: `TableCellStyle`.
    #[formwork(name = "ValueCellStyle")]
    pub value_cell_style: Prop<TableCellStyle>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableAggregatedFieldWells {
    /// `GroupBy`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "GroupBy", max_items = 200)]
    pub group_by: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableBorderOptions {
    /// `Color`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}$")]
    pub color: Prop<String>,
    /// `Style`: `TableBorderStyle`.
    #[formwork(name = "Style")]
    pub style: Prop<TableBorderStyle>,
    /// `Thickness`: a number, 1 to 4.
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
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `TextFormat`: `TextConditionalFormat`.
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
    /// `TableCellImageScalingConfiguration`: `TableCellImageScalingConfiguration`.
    #[formwork(name = "TableCellImageScalingConfiguration")]
    pub table_cell_image_scaling_configuration: Prop<TableCellImageScalingConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableCellStyle {
    /// `BackgroundColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "BackgroundColor", pattern = "^#[A-F0-9]{6}$")]
    pub background_color: Prop<String>,
    /// `Border`: `GlobalTableBorderOptions`.
    #[formwork(name = "Border")]
    pub border: Prop<GlobalTableBorderOptions>,
    /// `FontConfiguration`: `FontConfiguration`.
    #[formwork(name = "FontConfiguration")]
    pub font_configuration: Prop<FontConfiguration>,
    /// `Height`: a number, 8 to 500.
    #[formwork(name = "Height", min = 8, max = 500)]
    pub height: Prop<f64>,
    /// `HorizontalTextAlignment`: `HorizontalTextAlignment`.
    #[formwork(name = "HorizontalTextAlignment")]
    pub horizontal_text_alignment: Prop<HorizontalTextAlignment>,
    /// `TextWrap`: `TextWrap`.
    #[formwork(name = "TextWrap")]
    pub text_wrap: Prop<TextWrap>,
    /// `VerticalTextAlignment`: `VerticalTextAlignment`.
    #[formwork(name = "VerticalTextAlignment")]
    pub vertical_text_alignment: Prop<VerticalTextAlignment>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableConditionalFormatting {
    /// `ConditionalFormattingOptions`: a list, at most 500 items; each `TableConditionalFormattingOption`.
    #[formwork(name = "ConditionalFormattingOptions", max_items = 500)]
    pub conditional_formatting_options: Prop<Vec<TableConditionalFormattingOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableConditionalFormattingOption {
    /// `Cell`: `TableCellConditionalFormatting`.
    #[formwork(name = "Cell")]
    pub cell: Prop<TableCellConditionalFormatting>,
    /// `Row`: `TableRowConditionalFormatting`.
    #[formwork(name = "Row")]
    pub row: Prop<TableRowConditionalFormatting>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableConfiguration {
    /// `FieldOptions`: `TableFieldOptions`.
    #[formwork(name = "FieldOptions")]
    pub field_options: Prop<TableFieldOptions>,
    /// `FieldWells`: `TableFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<TableFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `PaginatedReportOptions`: `TablePaginatedReportOptions`.
    #[formwork(name = "PaginatedReportOptions")]
    pub paginated_report_options: Prop<TablePaginatedReportOptions>,
    /// `SortConfiguration`: `TableSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<TableSortConfiguration>,
    /// `TableInlineVisualizations`: a list, at most 200 items; each `TableInlineVisualization`.
    #[formwork(name = "TableInlineVisualizations", max_items = 200)]
    pub table_inline_visualizations: Prop<Vec<TableInlineVisualization>>,
    /// `TableOptions`: `TableOptions`.
    #[formwork(name = "TableOptions")]
    pub table_options: Prop<TableOptions>,
    /// `TotalOptions`: `TotalOptions`.
    #[formwork(name = "TotalOptions")]
    pub total_options: Prop<TotalOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldCustomIconContent {
    /// `Icon`: `TableFieldIconSetType`.
    #[formwork(name = "Icon")]
    pub icon: Prop<TableFieldIconSetType>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldCustomTextContent {
    /// `FontConfiguration`, required: `FontConfiguration`.
    #[formwork(name = "FontConfiguration", required)]
    pub font_configuration: Prop<FontConfiguration>,
    /// `Value`: text.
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
    /// `SizingOptions`: `TableCellImageSizingConfiguration`.
    #[formwork(name = "SizingOptions")]
    pub sizing_options: Prop<TableCellImageSizingConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldLinkConfiguration {
    /// `Content`, required: `TableFieldLinkContentConfiguration`.
    #[formwork(name = "Content", required)]
    pub content: Prop<TableFieldLinkContentConfiguration>,
    /// `Target`, required: `UrlTargetConfiguration`.
    #[formwork(name = "Target", required)]
    pub target: Prop<UrlTargetConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldLinkContentConfiguration {
    /// `CustomIconContent`: `TableFieldCustomIconContent`.
    #[formwork(name = "CustomIconContent")]
    pub custom_icon_content: Prop<TableFieldCustomIconContent>,
    /// `CustomTextContent`: `TableFieldCustomTextContent`.
    #[formwork(name = "CustomTextContent")]
    pub custom_text_content: Prop<TableFieldCustomTextContent>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldOption {
    /// `CustomLabel`: text, 1 to 2048 characters.
    #[formwork(name = "CustomLabel", min_length = 1, max_length = 2048)]
    pub custom_label: Prop<String>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `URLStyling`: `TableFieldUrlConfiguration`.
    #[formwork(name = "URLStyling")]
    pub url_styling: Prop<TableFieldUrlConfiguration>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `Width`: text.
    #[formwork(name = "Width")]
    pub width: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldOptions {
    /// `Order`: a list, at most 200 items; each text, 1 to 512 characters.
    #[formwork(name = "Order", max_items = 200, items(min_length = 1, max_length = 512))]
    pub order: Prop<Vec<String>>,
    /// `PinnedFieldOptions`: `TablePinnedFieldOptions`.
    #[formwork(name = "PinnedFieldOptions")]
    pub pinned_field_options: Prop<TablePinnedFieldOptions>,
    /// `SelectedFieldOptions`: a list, at most 100 items; each `TableFieldOption`.
    #[formwork(name = "SelectedFieldOptions", max_items = 100)]
    pub selected_field_options: Prop<Vec<TableFieldOption>>,
    /// `TransposedTableOptions`: a list, at most 10001 items; each `TransposedTableOption`.
    #[formwork(name = "TransposedTableOptions", max_items = 10001)]
    pub transposed_table_options: Prop<Vec<TransposedTableOption>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldUrlConfiguration {
    /// `ImageConfiguration`: `TableFieldImageConfiguration`.
    #[formwork(name = "ImageConfiguration")]
    pub image_configuration: Prop<TableFieldImageConfiguration>,
    /// `LinkConfiguration`: `TableFieldLinkConfiguration`.
    #[formwork(name = "LinkConfiguration")]
    pub link_configuration: Prop<TableFieldLinkConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableFieldWells {
    /// `TableAggregatedFieldWells`: `TableAggregatedFieldWells`.
    #[formwork(name = "TableAggregatedFieldWells")]
    pub table_aggregated_field_wells: Prop<TableAggregatedFieldWells>,
    /// `TableUnaggregatedFieldWells`: `TableUnaggregatedFieldWells`.
    #[formwork(name = "TableUnaggregatedFieldWells")]
    pub table_unaggregated_field_wells: Prop<TableUnaggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableInlineVisualization {
    /// `DataBars`: `DataBarsOptions`.
    #[formwork(name = "DataBars")]
    pub data_bars: Prop<DataBarsOptions>,
    /// `Sparklines`: `SparklinesOptions`.
    #[formwork(name = "Sparklines")]
    pub sparklines: Prop<SparklinesOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableOptions {
    /// `CellStyle`: `TableCellStyle`.
    #[formwork(name = "CellStyle")]
    pub cell_style: Prop<TableCellStyle>,
    /// `HeaderStyle`: `TableCellStyle`.
    #[formwork(name = "HeaderStyle")]
    pub header_style: Prop<TableCellStyle>,
    /// `Orientation`: `TableOrientation`.
    #[formwork(name = "Orientation")]
    pub orientation: Prop<TableOrientation>,
    /// `RowAlternateColorOptions`: `RowAlternateColorOptions`.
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
    /// `OverflowColumnHeaderVisibility`: `Visibility`.
    #[formwork(name = "OverflowColumnHeaderVisibility")]
    pub overflow_column_header_visibility: Prop<Visibility>,
    /// `VerticalOverflowVisibility`: `Visibility`.
    #[formwork(name = "VerticalOverflowVisibility")]
    pub vertical_overflow_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TablePinnedFieldOptions {
    /// `PinnedLeftFields`: a list, at most 201 items; each text, 1 to 512 characters.
    #[formwork(name = "PinnedLeftFields", max_items = 201, items(min_length = 1, max_length = 512))]
    pub pinned_left_fields: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableRowConditionalFormatting {
    /// `BackgroundColor`: `ConditionalFormattingColor`.
    #[formwork(name = "BackgroundColor")]
    pub background_color: Prop<ConditionalFormattingColor>,
    /// `TextColor`: `ConditionalFormattingColor`.
    #[formwork(name = "TextColor")]
    pub text_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableSideBorderOptions {
    /// `Bottom`: `TableBorderOptions`.
    #[formwork(name = "Bottom")]
    pub bottom: Prop<TableBorderOptions>,
    /// `InnerHorizontal`: `TableBorderOptions`.
    #[formwork(name = "InnerHorizontal")]
    pub inner_horizontal: Prop<TableBorderOptions>,
    /// `InnerVertical`: `TableBorderOptions`.
    #[formwork(name = "InnerVertical")]
    pub inner_vertical: Prop<TableBorderOptions>,
    /// `Left`: `TableBorderOptions`.
    #[formwork(name = "Left")]
    pub left: Prop<TableBorderOptions>,
    /// `Right`: `TableBorderOptions`.
    #[formwork(name = "Right")]
    pub right: Prop<TableBorderOptions>,
    /// `Top`: `TableBorderOptions`.
    #[formwork(name = "Top")]
    pub top: Prop<TableBorderOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableSortConfiguration {
    /// `PaginationConfiguration`: `PaginationConfiguration`.
    #[formwork(name = "PaginationConfiguration")]
    pub pagination_configuration: Prop<PaginationConfiguration>,
    /// `RowSort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "RowSort", max_items = 100)]
    pub row_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableStyleTarget {
    /// `CellType`, required: `StyledCellType`.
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
    /// `Values`: a list, at most 200 items; each `UnaggregatedField`.
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<UnaggregatedField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TableVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `TableConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<TableConfiguration>,
    /// `ConditionalFormatting`: `TableConditionalFormatting`.
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<TableConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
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
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`.
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `PlaceholderOptions`: `TextControlPlaceholderOptions`.
    #[formwork(name = "PlaceholderOptions")]
    pub placeholder_options: Prop<TextControlPlaceholderOptions>,
    /// `TitleOptions`: `LabelOptions`.
    #[formwork(name = "TitleOptions")]
    pub title_options: Prop<LabelOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TextConditionalFormat {
    /// `BackgroundColor`: `ConditionalFormattingColor`.
    #[formwork(name = "BackgroundColor")]
    pub background_color: Prop<ConditionalFormattingColor>,
    /// `Icon`: `ConditionalFormattingIcon`.
    #[formwork(name = "Icon")]
    pub icon: Prop<ConditionalFormattingIcon>,
    /// `TextColor`: `ConditionalFormattingColor`.
    #[formwork(name = "TextColor")]
    pub text_color: Prop<ConditionalFormattingColor>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TextControlPlaceholderOptions {
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TextFieldControlDisplayOptions {
    /// `InfoIconLabelOptions`: `SheetControlInfoIconLabelOptions`.
    #[formwork(name = "InfoIconLabelOptions")]
    pub info_icon_label_options: Prop<SheetControlInfoIconLabelOptions>,
    /// `PlaceholderOptions`: `TextControlPlaceholderOptions`.
    #[formwork(name = "PlaceholderOptions")]
    pub placeholder_options: Prop<TextControlPlaceholderOptions>,
    /// `TitleOptions`: `LabelOptions`.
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
    /// `GroupingStyle`: `DigitGroupingStyle`.
    #[formwork(name = "GroupingStyle")]
    pub grouping_style: Prop<DigitGroupingStyle>,
    /// `Symbol`: `NumericSeparatorSymbol`.
    #[formwork(name = "Symbol")]
    pub symbol: Prop<NumericSeparatorSymbol>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeBasedForecastProperties {
    /// `LowerBoundary`: a number.
    #[formwork(name = "LowerBoundary")]
    pub lower_boundary: Prop<f64>,
    /// `PeriodsBackward`: a number, 0 to 1000.
    #[formwork(name = "PeriodsBackward", min = 0, max = 1000)]
    pub periods_backward: Prop<f64>,
    /// `PeriodsForward`: a number, 1 to 1000.
    #[formwork(name = "PeriodsForward", min = 1, max = 1000)]
    pub periods_forward: Prop<f64>,
    /// `PredictionInterval`: a number, 50 to 95.
    #[formwork(name = "PredictionInterval", min = 50, max = 95)]
    pub prediction_interval: Prop<f64>,
    /// `Seasonality`: a number, 1 to 180.
    #[formwork(name = "Seasonality", min = 1, max = 180)]
    pub seasonality: Prop<f64>,
    /// `UpperBoundary`: a number.
    #[formwork(name = "UpperBoundary")]
    pub upper_boundary: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeEqualityFilter {
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`.
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `ParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(name = "ParameterName", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter_name: Prop<String>,
    /// `RollingDate`: `RollingDateConfiguration`.
    #[formwork(name = "RollingDate")]
    pub rolling_date: Prop<RollingDateConfiguration>,
    /// `TimeGranularity`: `TimeGranularity`.
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TimeGranularity>,
    /// `Value`: text.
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
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `RangeMaximum`, required: text.
    #[formwork(name = "RangeMaximum", required)]
    pub range_maximum: Prop<String>,
    /// `RangeMinimum`, required: text.
    #[formwork(name = "RangeMinimum", required)]
    pub range_minimum: Prop<String>,
    /// `TimeGranularity`, required: `TimeGranularity`.
    #[formwork(name = "TimeGranularity", required)]
    pub time_granularity: Prop<TimeGranularity>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeRangeFilter {
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`.
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `ExcludePeriodConfiguration`: `ExcludePeriodConfiguration`.
    #[formwork(name = "ExcludePeriodConfiguration")]
    pub exclude_period_configuration: Prop<ExcludePeriodConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `IncludeMaximum`: a boolean.
    #[formwork(name = "IncludeMaximum")]
    pub include_maximum: Prop<bool>,
    /// `IncludeMinimum`: a boolean.
    #[formwork(name = "IncludeMinimum")]
    pub include_minimum: Prop<bool>,
    /// `NullOption`, required: `FilterNullOption`.
    #[formwork(name = "NullOption", required)]
    pub null_option: Prop<FilterNullOption>,
    /// `RangeMaximumValue`: `TimeRangeFilterValue`.
    #[formwork(name = "RangeMaximumValue")]
    pub range_maximum_value: Prop<TimeRangeFilterValue>,
    /// `RangeMinimumValue`: `TimeRangeFilterValue`.
    #[formwork(name = "RangeMinimumValue")]
    pub range_minimum_value: Prop<TimeRangeFilterValue>,
    /// `TimeGranularity`: `TimeGranularity`.
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TimeGranularity>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TimeRangeFilterValue {
    /// `Parameter`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(name = "Parameter", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter: Prop<String>,
    /// `RollingDate`: `RollingDateConfiguration`.
    #[formwork(name = "RollingDate")]
    pub rolling_date: Prop<RollingDateConfiguration>,
    /// `StaticValue`: text.
    #[formwork(name = "StaticValue")]
    pub static_value: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TooltipItem {
    /// `ColumnTooltipItem`: `ColumnTooltipItem`.
    #[formwork(name = "ColumnTooltipItem")]
    pub column_tooltip_item: Prop<ColumnTooltipItem>,
    /// `FieldTooltipItem`: `FieldTooltipItem`.
    #[formwork(name = "FieldTooltipItem")]
    pub field_tooltip_item: Prop<FieldTooltipItem>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TooltipOptions {
    /// `FieldBasedTooltip`: `FieldBasedTooltip`.
    #[formwork(name = "FieldBasedTooltip")]
    pub field_based_tooltip: Prop<FieldBasedTooltip>,
    /// `SelectedTooltipType`: `SelectedTooltipType`.
    #[formwork(name = "SelectedTooltipType")]
    pub selected_tooltip_type: Prop<SelectedTooltipType>,
    /// `TooltipVisibility`: `Visibility`.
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
    /// `AggregationSortConfigurations`, required: a list, at most 100 items; each
    /// `AggregationSortConfiguration`.
    #[formwork(name = "AggregationSortConfigurations", required, max_items = 100)]
    pub aggregation_sort_configurations: Prop<Vec<AggregationSortConfiguration>>,
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `DefaultFilterControlConfiguration`: `DefaultFilterControlConfiguration`.
    #[formwork(name = "DefaultFilterControlConfiguration")]
    pub default_filter_control_configuration: Prop<DefaultFilterControlConfiguration>,
    /// `FilterId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "FilterId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub filter_id: Prop<String>,
    /// `Limit`: a number.
    #[formwork(name = "Limit")]
    pub limit: Prop<f64>,
    /// `ParameterName`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9]+$`.
    #[formwork(name = "ParameterName", min_length = 1, max_length = 2048, pattern = "^[a-zA-Z0-9]+$")]
    pub parameter_name: Prop<String>,
    /// `TimeGranularity`: `TimeGranularity`.
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TimeGranularity>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TopBottomMoversComputation {
    /// `Category`: `DimensionField`.
    #[formwork(name = "Category")]
    pub category: Prop<DimensionField>,
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `MoverSize`: a number, 1 to 20.
    #[formwork(name = "MoverSize", min = 1, max = 20)]
    pub mover_size: Prop<f64>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `SortOrder`: `TopBottomSortOrder`.
    #[formwork(name = "SortOrder")]
    pub sort_order: Prop<TopBottomSortOrder>,
    /// `Time`: `DimensionField`.
    #[formwork(name = "Time")]
    pub time: Prop<DimensionField>,
    /// `Type`, required: `TopBottomComputationType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TopBottomComputationType>,
    /// `Value`: `MeasureField`.
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TopBottomRankedComputation {
    /// `Category`: `DimensionField`.
    #[formwork(name = "Category")]
    pub category: Prop<DimensionField>,
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `ResultSize`: a number, 1 to 20.
    #[formwork(name = "ResultSize", min = 1, max = 20)]
    pub result_size: Prop<f64>,
    /// `Type`, required: `TopBottomComputationType`.
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TopBottomComputationType>,
    /// `Value`: `MeasureField`.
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
    /// `Identifier`, required: text, 1 to 2048 characters.
    #[formwork(name = "Identifier", required, min_length = 1, max_length = 2048)]
    pub identifier: Prop<String>,
    /// `TopicArn`, required: `TopicArn` or `QuickSightTopicArn` or `QuickSightTopicV2Arn`.
    #[formwork(name = "TopicArn", required)]
    pub topic_arn: Prop<accepts::TopicArnOrSimilar>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicReference {
    /// `TopicArn`, required: `TopicArn` or `QuickSightTopicArn` or `QuickSightTopicV2Arn`.
    #[formwork(name = "TopicArn", required)]
    pub topic_arn: Prop<accepts::TopicArnOrSimilar>,
    /// `TopicPlaceholder`, required: text, 1 to 2048 characters.
    #[formwork(name = "TopicPlaceholder", required, min_length = 1, max_length = 2048)]
    pub topic_placeholder: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TotalAggregationComputation {
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Value`: `MeasureField`.
    #[formwork(name = "Value")]
    pub value: Prop<MeasureField>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TotalAggregationFunction {
    /// `SimpleTotalAggregationFunction`: `SimpleTotalAggregationFunction`.
    #[formwork(name = "SimpleTotalAggregationFunction")]
    pub simple_total_aggregation_function: Prop<SimpleTotalAggregationFunction>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TotalAggregationOption {
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `TotalAggregationFunction`, required: `TotalAggregationFunction`.
    #[formwork(name = "TotalAggregationFunction", required)]
    pub total_aggregation_function: Prop<TotalAggregationFunction>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TotalOptions {
    /// `CustomLabel`: text.
    #[formwork(name = "CustomLabel")]
    pub custom_label: Prop<String>,
    /// `Placement`: `TableTotalsPlacement`.
    #[formwork(name = "Placement")]
    pub placement: Prop<TableTotalsPlacement>,
    /// `ScrollStatus`: `TableTotalsScrollStatus`.
    #[formwork(name = "ScrollStatus")]
    pub scroll_status: Prop<TableTotalsScrollStatus>,
    /// `TotalAggregationOptions`: a list, at most 200 items; each `TotalAggregationOption`.
    #[formwork(name = "TotalAggregationOptions", max_items = 200)]
    pub total_aggregation_options: Prop<Vec<TotalAggregationOption>>,
    /// `TotalCellStyle`: `TableCellStyle`.
    #[formwork(name = "TotalCellStyle")]
    pub total_cell_style: Prop<TableCellStyle>,
    /// `TotalsVisibility`: `Visibility`.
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
    /// `ColumnIndex`: a number, 0 to 9999.
    #[formwork(name = "ColumnIndex", min = 0, max = 9999)]
    pub column_index: Prop<f64>,
    /// `ColumnType`, required: `TransposedColumnType`.
    #[formwork(name = "ColumnType", required)]
    pub column_type: Prop<TransposedColumnType>,
    /// `ColumnWidth`: text.
    #[formwork(name = "ColumnWidth")]
    pub column_width: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TreeMapAggregatedFieldWells {
    /// `Colors`: a list, at most 1 item; each `MeasureField`.
    #[formwork(name = "Colors", max_items = 1)]
    pub colors: Prop<Vec<MeasureField>>,
    /// `Groups`: a list, at most 1 item; each `DimensionField`.
    #[formwork(name = "Groups", max_items = 1)]
    pub groups: Prop<Vec<DimensionField>>,
    /// `Sizes`: a list, at most 1 item; each `MeasureField`.
    #[formwork(name = "Sizes", max_items = 1)]
    pub sizes: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TreeMapConfiguration {
    /// `ColorLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "ColorLabelOptions")]
    pub color_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorScale`: `ColorScale`.
    #[formwork(name = "ColorScale")]
    pub color_scale: Prop<ColorScale>,
    /// `DataLabels`: `DataLabelOptions`.
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `TreeMapFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<TreeMapFieldWells>,
    /// `GroupLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "GroupLabelOptions")]
    pub group_label_options: Prop<ChartAxisLabelOptions>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `SizeLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "SizeLabelOptions")]
    pub size_label_options: Prop<ChartAxisLabelOptions>,
    /// `SortConfiguration`: `TreeMapSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<TreeMapSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`.
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TreeMapFieldWells {
    /// `TreeMapAggregatedFieldWells`: `TreeMapAggregatedFieldWells`.
    #[formwork(name = "TreeMapAggregatedFieldWells")]
    pub tree_map_aggregated_field_wells: Prop<TreeMapAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TreeMapSortConfiguration {
    /// `TreeMapGroupItemsLimitConfiguration`: `ItemsLimitConfiguration`.
    #[formwork(name = "TreeMapGroupItemsLimitConfiguration")]
    pub tree_map_group_items_limit_configuration: Prop<ItemsLimitConfiguration>,
    /// `TreeMapSort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "TreeMapSort", max_items = 100)]
    pub tree_map_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TreeMapVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `TreeMapConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<TreeMapConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TrendArrowOptions {
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct UnaggregatedField {
    /// `Column`, required: `ColumnIdentifier`.
    #[formwork(name = "Column", required)]
    pub column: Prop<ColumnIdentifier>,
    /// `FieldId`, required: text, 1 to 512 characters.
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 512)]
    pub field_id: Prop<String>,
    /// `FormatConfiguration`: `FormatConfiguration`.
    #[formwork(name = "FormatConfiguration")]
    pub format_configuration: Prop<FormatConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct UniqueValuesComputation {
    /// `Category`: `DimensionField`.
    #[formwork(name = "Category")]
    pub category: Prop<DimensionField>,
    /// `ComputationId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "ComputationId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub computation_id: Prop<String>,
    /// `Name`: text.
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
    /// `Mode`, required: `ValidationStrategyMode`.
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
    /// `PercentRange`: `PercentVisibleRange`.
    #[formwork(name = "PercentRange")]
    pub percent_range: Prop<PercentVisibleRange>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Visual {
    /// `BarChartVisual`: `BarChartVisual`.
    #[formwork(name = "BarChartVisual")]
    pub bar_chart_visual: Prop<BarChartVisual>,
    /// `BoxPlotVisual`: `BoxPlotVisual`.
    #[formwork(name = "BoxPlotVisual")]
    pub box_plot_visual: Prop<BoxPlotVisual>,
    /// `ComboChartVisual`: `ComboChartVisual`.
    #[formwork(name = "ComboChartVisual")]
    pub combo_chart_visual: Prop<ComboChartVisual>,
    /// `CustomContentVisual`: `CustomContentVisual`.
    #[formwork(name = "CustomContentVisual")]
    pub custom_content_visual: Prop<CustomContentVisual>,
    /// `EmptyVisual`: `EmptyVisual`.
    #[formwork(name = "EmptyVisual")]
    pub empty_visual: Prop<EmptyVisual>,
    /// `FilledMapVisual`: `FilledMapVisual`.
    #[formwork(name = "FilledMapVisual")]
    pub filled_map_visual: Prop<FilledMapVisual>,
    /// `FunnelChartVisual`: `FunnelChartVisual`.
    #[formwork(name = "FunnelChartVisual")]
    pub funnel_chart_visual: Prop<FunnelChartVisual>,
    /// `GaugeChartVisual`: `GaugeChartVisual`.
    #[formwork(name = "GaugeChartVisual")]
    pub gauge_chart_visual: Prop<GaugeChartVisual>,
    /// `GeospatialMapVisual`: `GeospatialMapVisual`.
    #[formwork(name = "GeospatialMapVisual")]
    pub geospatial_map_visual: Prop<GeospatialMapVisual>,
    /// `HeatMapVisual`: `HeatMapVisual`.
    #[formwork(name = "HeatMapVisual")]
    pub heat_map_visual: Prop<HeatMapVisual>,
    /// `HistogramVisual`: `HistogramVisual`.
    #[formwork(name = "HistogramVisual")]
    pub histogram_visual: Prop<HistogramVisual>,
    /// `InsightVisual`: `InsightVisual`.
    #[formwork(name = "InsightVisual")]
    pub insight_visual: Prop<InsightVisual>,
    /// `KPIVisual`: `KpiVisual`.
    #[formwork(name = "KPIVisual")]
    pub kpi_visual: Prop<KpiVisual>,
    /// `LayerMapVisual`: `LayerMapVisual`.
    #[formwork(name = "LayerMapVisual")]
    pub layer_map_visual: Prop<LayerMapVisual>,
    /// `LineChartVisual`: `LineChartVisual`.
    #[formwork(name = "LineChartVisual")]
    pub line_chart_visual: Prop<LineChartVisual>,
    /// `PieChartVisual`: `PieChartVisual`.
    #[formwork(name = "PieChartVisual")]
    pub pie_chart_visual: Prop<PieChartVisual>,
    /// `PivotTableVisual`: `PivotTableVisual`.
    #[formwork(name = "PivotTableVisual")]
    pub pivot_table_visual: Prop<PivotTableVisual>,
    /// `PluginVisual`: `PluginVisual`.
    #[formwork(name = "PluginVisual")]
    pub plugin_visual: Prop<PluginVisual>,
    /// `RadarChartVisual`: `RadarChartVisual`.
    #[formwork(name = "RadarChartVisual")]
    pub radar_chart_visual: Prop<RadarChartVisual>,
    /// `SankeyDiagramVisual`: `SankeyDiagramVisual`.
    #[formwork(name = "SankeyDiagramVisual")]
    pub sankey_diagram_visual: Prop<SankeyDiagramVisual>,
    /// `ScatterPlotVisual`: `ScatterPlotVisual`.
    #[formwork(name = "ScatterPlotVisual")]
    pub scatter_plot_visual: Prop<ScatterPlotVisual>,
    /// `TableVisual`: `TableVisual`.
    #[formwork(name = "TableVisual")]
    pub table_visual: Prop<TableVisual>,
    /// `TreeMapVisual`: `TreeMapVisual`.
    #[formwork(name = "TreeMapVisual")]
    pub tree_map_visual: Prop<TreeMapVisual>,
    /// `WaterfallVisual`: `WaterfallVisual`.
    #[formwork(name = "WaterfallVisual")]
    pub waterfall_visual: Prop<WaterfallVisual>,
    /// `WordCloudVisual`: `WordCloudVisual`.
    #[formwork(name = "WordCloudVisual")]
    pub word_cloud_visual: Prop<WordCloudVisual>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualCustomAction {
    /// `ActionOperations`, required: a list, 1 to 2 items; each `VisualCustomActionOperation`.
    #[formwork(name = "ActionOperations", required, min_items = 1, max_items = 2)]
    pub action_operations: Prop<Vec<VisualCustomActionOperation>>,
    /// `CustomActionId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "CustomActionId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub custom_action_id: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters.
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Status`: `WidgetStatus`.
    #[formwork(name = "Status")]
    pub status: Prop<WidgetStatus>,
    /// `Trigger`, required: `VisualCustomActionTrigger`.
    #[formwork(name = "Trigger", required)]
    pub trigger: Prop<VisualCustomActionTrigger>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualCustomActionDefaults {
    /// `HighlightOperation`: `VisualHighlightOperation`.
    #[formwork(name = "HighlightOperation")]
    pub highlight_operation: Prop<VisualHighlightOperation>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualCustomActionOperation {
    /// `FilterOperation`: `CustomActionFilterOperation`.
    #[formwork(name = "FilterOperation")]
    pub filter_operation: Prop<CustomActionFilterOperation>,
    /// `NavigationOperation`: `CustomActionNavigationOperation`.
    #[formwork(name = "NavigationOperation")]
    pub navigation_operation: Prop<CustomActionNavigationOperation>,
    /// `SetParametersOperation`: `CustomActionSetParametersOperation`.
    #[formwork(name = "SetParametersOperation")]
    pub set_parameters_operation: Prop<CustomActionSetParametersOperation>,
    /// `URLOperation`: `CustomActionUrlOperation`.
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
    /// `Trigger`, required: `VisualHighlightTrigger`.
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
    /// `ContextMenuOption`: `VisualInteractionOptionsContextMenuOption`.
    #[formwork(name = "ContextMenuOption")]
    pub context_menu_option: Prop<VisualInteractionOptionsContextMenuOption>,
    /// `VisualMenuOption`: `VisualInteractionOptionsVisualMenuOption`.
    #[formwork(name = "VisualMenuOption")]
    pub visual_menu_option: Prop<VisualInteractionOptionsVisualMenuOption>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualInteractionOptionsContextMenuOption {
    /// `AvailabilityStatus`: `DashboardBehavior`.
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualInteractionOptionsVisualMenuOption {
    /// `AvailabilityStatus`: `DashboardBehavior`.
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualMessageConfiguration {
    /// `Description`: text, at most 120 characters, matching a pattern.
    #[formwork(name = "Description", max_length = 120, pattern = r"^[^*;=`{}~\x00-\x08\x0E-\x1F\x7F]*$")]
    pub description: Prop<String>,
    /// `DescriptionVisibility`: `Visibility`.
    #[formwork(name = "DescriptionVisibility")]
    pub description_visibility: Prop<Visibility>,
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `LinkText`: text, at most 120 characters, matching a pattern.
    #[formwork(name = "LinkText", max_length = 120, pattern = r"^[^*;=`{}~\x00-\x08\x0E-\x1F\x7F]*$")]
    pub link_text: Prop<String>,
    /// `LinkUrl`: text, at most 120 characters, matching a pattern.
    #[formwork(
        name = "LinkUrl", max_length = 120,
        pattern = r"^(?:(?:[hH][tT][tT][pP][sS]?://|[mM][aA][iI][lL][tT][oO]:)\S*<<\$.+?>>\S*|[hH][tT][tT][pP][sS]?://[a-zA-Z\d.-]+\.[a-zA-Z]{2,63}(?::\d+)?(?:[/?#][^\s]*)?|[mM][aA][iI][lL][tT][oO]:[^\s@]+@[a-zA-Z\d.-]+\.[a-zA-Z]{2,63})$(?![\s\S])",
    )]
    pub link_url: Prop<String>,
    /// `LinkVisibility`: `Visibility`.
    #[formwork(name = "LinkVisibility")]
    pub link_visibility: Prop<Visibility>,
    /// `Title`: text, at most 120 characters, matching a pattern.
    #[formwork(name = "Title", max_length = 120, pattern = r"^[^*;=`{}~\x00-\x08\x0E-\x1F\x7F]*$")]
    pub title: Prop<String>,
    /// `TitleVisibility`: `Visibility`.
    #[formwork(name = "TitleVisibility")]
    pub title_visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualMessages {
    /// `NoDataMessage`: `VisualMessageConfiguration`.
    #[formwork(name = "NoDataMessage")]
    pub no_data_message: Prop<VisualMessageConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualPalette {
    /// `ChartColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "ChartColor", pattern = "^#[A-F0-9]{6}$")]
    pub chart_color: Prop<String>,
    /// `ColorMap`: a list, at most 5000 items; each `DataPathColor`.
    #[formwork(name = "ColorMap", max_items = 5000)]
    pub color_map: Prop<Vec<DataPathColor>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualSubtitleLabelOptions {
    /// `FormatText`: `LongFormatText`.
    #[formwork(name = "FormatText")]
    pub format_text: Prop<LongFormatText>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualTitleLabelOptions {
    /// `FormatText`: `ShortFormatText`.
    #[formwork(name = "FormatText")]
    pub format_text: Prop<ShortFormatText>,
    /// `Visibility`: `Visibility`.
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartAggregatedFieldWells {
    /// `Breakdowns`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Breakdowns", max_items = 200)]
    pub breakdowns: Prop<Vec<DimensionField>>,
    /// `Categories`: a list, at most 200 items; each `DimensionField`.
    #[formwork(name = "Categories", max_items = 200)]
    pub categories: Prop<Vec<DimensionField>>,
    /// `Values`: a list, at most 200 items; each `MeasureField`.
    #[formwork(name = "Values", max_items = 200)]
    pub values: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartColorConfiguration {
    /// `GroupColorConfiguration`: `WaterfallChartGroupColorConfiguration`.
    #[formwork(name = "GroupColorConfiguration")]
    pub group_color_configuration: Prop<WaterfallChartGroupColorConfiguration>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartConfiguration {
    /// `CategoryAxisDisplayOptions`: `AxisDisplayOptions`.
    #[formwork(name = "CategoryAxisDisplayOptions")]
    pub category_axis_display_options: Prop<AxisDisplayOptions>,
    /// `CategoryAxisLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "CategoryAxisLabelOptions")]
    pub category_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorConfiguration`: `WaterfallChartColorConfiguration`.
    #[formwork(name = "ColorConfiguration")]
    pub color_configuration: Prop<WaterfallChartColorConfiguration>,
    /// `DataLabels`: `DataLabelOptions`.
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `WaterfallChartFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<WaterfallChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`.
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `PrimaryYAxisDisplayOptions`: `AxisDisplayOptions`.
    #[formwork(name = "PrimaryYAxisDisplayOptions")]
    pub primary_y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `PrimaryYAxisLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "PrimaryYAxisLabelOptions")]
    pub primary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `SortConfiguration`: `WaterfallChartSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<WaterfallChartSortConfiguration>,
    /// `VisualPalette`: `VisualPalette`.
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `WaterfallChartOptions`: `WaterfallChartOptions`.
    #[formwork(name = "WaterfallChartOptions")]
    pub waterfall_chart_options: Prop<WaterfallChartOptions>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartFieldWells {
    /// `WaterfallChartAggregatedFieldWells`: `WaterfallChartAggregatedFieldWells`.
    #[formwork(name = "WaterfallChartAggregatedFieldWells")]
    pub waterfall_chart_aggregated_field_wells: Prop<WaterfallChartAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartGroupColorConfiguration {
    /// `NegativeBarColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "NegativeBarColor", pattern = "^#[A-F0-9]{6}$")]
    pub negative_bar_color: Prop<String>,
    /// `PositiveBarColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "PositiveBarColor", pattern = "^#[A-F0-9]{6}$")]
    pub positive_bar_color: Prop<String>,
    /// `TotalBarColor`: text, matching `^#[A-F0-9]{6}$`.
    #[formwork(name = "TotalBarColor", pattern = "^#[A-F0-9]{6}$")]
    pub total_bar_color: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartOptions {
    /// `TotalBarLabel`: text.
    #[formwork(name = "TotalBarLabel")]
    pub total_bar_label: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartSortConfiguration {
    /// `BreakdownItemsLimit`: `ItemsLimitConfiguration`.
    #[formwork(name = "BreakdownItemsLimit")]
    pub breakdown_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `WaterfallChartConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<WaterfallChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WhatIfPointScenario {
    /// `Date`, required: text.
    #[formwork(name = "Date", required)]
    pub date: Prop<String>,
    /// `Value`, required: a number.
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WhatIfRangeScenario {
    /// `EndDate`, required: text.
    #[formwork(name = "EndDate", required)]
    pub end_date: Prop<String>,
    /// `StartDate`, required: text.
    #[formwork(name = "StartDate", required)]
    pub start_date: Prop<String>,
    /// `Value`, required: a number.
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
    /// `GroupBy`: a list, at most 10 items; each `DimensionField`.
    #[formwork(name = "GroupBy", max_items = 10)]
    pub group_by: Prop<Vec<DimensionField>>,
    /// `Size`: a list, at most 1 item; each `MeasureField`.
    #[formwork(name = "Size", max_items = 1)]
    pub size: Prop<Vec<MeasureField>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WordCloudChartConfiguration {
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`.
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `FieldWells`: `WordCloudFieldWells`.
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<WordCloudFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`.
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `SortConfiguration`: `WordCloudSortConfiguration`.
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<WordCloudSortConfiguration>,
    /// `WordCloudOptions`: `WordCloudOptions`.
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
    /// `WordCloudAggregatedFieldWells`: `WordCloudAggregatedFieldWells`.
    #[formwork(name = "WordCloudAggregatedFieldWells")]
    pub word_cloud_aggregated_field_wells: Prop<WordCloudAggregatedFieldWells>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WordCloudOptions {
    /// `CloudLayout`: `WordCloudCloudLayout`.
    #[formwork(name = "CloudLayout")]
    pub cloud_layout: Prop<WordCloudCloudLayout>,
    /// `MaximumStringLength`: a number, 1 to 100.
    #[formwork(name = "MaximumStringLength", min = 1, max = 100)]
    pub maximum_string_length: Prop<f64>,
    /// `WordCasing`: `WordCloudWordCasing`.
    #[formwork(name = "WordCasing")]
    pub word_casing: Prop<WordCloudWordCasing>,
    /// `WordOrientation`: `WordCloudWordOrientation`.
    #[formwork(name = "WordOrientation")]
    pub word_orientation: Prop<WordCloudWordOrientation>,
    /// `WordPadding`: `WordCloudWordPadding`.
    #[formwork(name = "WordPadding")]
    pub word_padding: Prop<WordCloudWordPadding>,
    /// `WordScaling`: `WordCloudWordScaling`.
    #[formwork(name = "WordScaling")]
    pub word_scaling: Prop<WordCloudWordScaling>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WordCloudSortConfiguration {
    /// `CategoryItemsLimit`: `ItemsLimitConfiguration`.
    #[formwork(name = "CategoryItemsLimit")]
    pub category_items_limit: Prop<ItemsLimitConfiguration>,
    /// `CategorySort`: a list, at most 100 items; each `FieldSortOptions`.
    #[formwork(name = "CategorySort", max_items = 100)]
    pub category_sort: Prop<Vec<FieldSortOptions>>,
}

/// An object within `AWS::QuickSight::Analysis` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WordCloudVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`.
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `WordCloudChartConfiguration`.
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<WordCloudChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`.
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`.
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`.
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters.
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`.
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
