// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Template` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

pub use super::analysis::AggregationFunction;
pub use super::analysis::AggregationSortConfiguration;
pub use super::analysis::AggregationSortConfigurationBuilder;
pub use super::analysis::AnalysisDefaults;
pub use super::analysis::AnalysisDefaultsBuilder;
pub use super::analysis::AnchorDateConfiguration;
pub use super::analysis::AnchorOption;
pub use super::analysis::ArcAxisConfiguration;
pub use super::analysis::ArcAxisDisplayRange;
pub use super::analysis::ArcConfiguration;
pub use super::analysis::ArcOptions;
pub use super::analysis::ArcThickness;
pub use super::analysis::ArcThicknessOptions;
pub use super::analysis::AssetOptions;
pub use super::analysis::AttributeAggregationFunction;
pub use super::analysis::AxisBinding;
pub use super::analysis::AxisDataOptions;
pub use super::analysis::AxisDisplayMinMaxRange;
pub use super::analysis::AxisDisplayOptions;
pub use super::analysis::AxisDisplayRange;
pub use super::analysis::AxisLabelOptions;
pub use super::analysis::AxisLabelReferenceOptions;
pub use super::analysis::AxisLabelReferenceOptionsBuilder;
pub use super::analysis::AxisLinearScale;
pub use super::analysis::AxisLogarithmicScale;
pub use super::analysis::AxisScale;
pub use super::analysis::AxisTickLabelOptions;
pub use super::analysis::BarChartAggregatedFieldWells;
pub use super::analysis::BarChartDefaultSeriesSettings;
pub use super::analysis::BarChartFieldWells;
pub use super::analysis::BarChartOrientation;
pub use super::analysis::BarChartSeriesSettings;
pub use super::analysis::BarChartSortConfiguration;
pub use super::analysis::BarSeriesItem;
pub use super::analysis::BarsArrangement;
pub use super::analysis::BaseMapStyleType;
pub use super::analysis::BinCountOptions;
pub use super::analysis::BinWidthOptions;
pub use super::analysis::BodySectionDynamicCategoryDimensionConfiguration;
pub use super::analysis::BodySectionDynamicCategoryDimensionConfigurationBuilder;
pub use super::analysis::BodySectionDynamicNumericDimensionConfiguration;
pub use super::analysis::BodySectionDynamicNumericDimensionConfigurationBuilder;
pub use super::analysis::BodySectionRepeatConfiguration;
pub use super::analysis::BodySectionRepeatDimensionConfiguration;
pub use super::analysis::BodySectionRepeatPageBreakConfiguration;
pub use super::analysis::BorderSettings;
pub use super::analysis::BoxPlotAggregatedFieldWells;
pub use super::analysis::BoxPlotFieldWells;
pub use super::analysis::BoxPlotFillStyle;
pub use super::analysis::BoxPlotOptions;
pub use super::analysis::BoxPlotSortConfiguration;
pub use super::analysis::BoxPlotStyleOptions;
pub use super::analysis::CalculatedField;
pub use super::analysis::CalculatedFieldBuilder;
pub use super::analysis::CalculatedMeasureField;
pub use super::analysis::CalculatedMeasureFieldBuilder;
pub use super::analysis::CascadingControlConfiguration;
pub use super::analysis::CascadingControlSource;
pub use super::analysis::CategoricalAggregationFunction;
pub use super::analysis::CategoricalDimensionField;
pub use super::analysis::CategoricalDimensionFieldBuilder;
pub use super::analysis::CategoricalMeasureField;
pub use super::analysis::CategoricalMeasureFieldBuilder;
pub use super::analysis::CategoryDrillDownFilter;
pub use super::analysis::CategoryDrillDownFilterBuilder;
pub use super::analysis::CategoryFilter;
pub use super::analysis::CategoryFilterBuilder;
pub use super::analysis::CategoryFilterConfiguration;
pub use super::analysis::CategoryFilterMatchOperator;
pub use super::analysis::CategoryFilterSelectAllOptions;
pub use super::analysis::CategoryInnerFilter;
pub use super::analysis::CategoryInnerFilterBuilder;
pub use super::analysis::ChartAxisLabelOptions;
pub use super::analysis::ClusterMarker;
pub use super::analysis::ClusterMarkerConfiguration;
pub use super::analysis::ColorFillType;
pub use super::analysis::ColorScale;
pub use super::analysis::ColorScaleBuilder;
pub use super::analysis::ColorsConfiguration;
pub use super::analysis::ColumnConfiguration;
pub use super::analysis::ColumnConfigurationBuilder;
pub use super::analysis::ColumnHierarchy;
pub use super::analysis::ColumnIdentifier;
pub use super::analysis::ColumnIdentifierBuilder;
pub use super::analysis::ColumnRole;
pub use super::analysis::ColumnSort;
pub use super::analysis::ColumnSortBuilder;
pub use super::analysis::ColumnTooltipItem;
pub use super::analysis::ColumnTooltipItemBuilder;
pub use super::analysis::ComboChartAggregatedFieldWells;
pub use super::analysis::ComboChartDefaultSeriesSettings;
pub use super::analysis::ComboChartFieldWells;
pub use super::analysis::ComboChartSeriesSettings;
pub use super::analysis::ComboChartSortConfiguration;
pub use super::analysis::ComboSeriesItem;
pub use super::analysis::CommitMode;
pub use super::analysis::ComparisonConfiguration;
pub use super::analysis::ComparisonFormatConfiguration;
pub use super::analysis::ComparisonMethod;
pub use super::analysis::Computation;
pub use super::analysis::ConditionalFormattingColor;
pub use super::analysis::ConditionalFormattingCustomIconCondition;
pub use super::analysis::ConditionalFormattingCustomIconConditionBuilder;
pub use super::analysis::ConditionalFormattingCustomIconOptions;
pub use super::analysis::ConditionalFormattingGradientColor;
pub use super::analysis::ConditionalFormattingGradientColorBuilder;
pub use super::analysis::ConditionalFormattingIcon;
pub use super::analysis::ConditionalFormattingIconDisplayConfiguration;
pub use super::analysis::ConditionalFormattingIconDisplayOption;
pub use super::analysis::ConditionalFormattingIconSet;
pub use super::analysis::ConditionalFormattingIconSetBuilder;
pub use super::analysis::ConditionalFormattingIconSetType;
pub use super::analysis::ConditionalFormattingSolidColor;
pub use super::analysis::ConditionalFormattingSolidColorBuilder;
pub use super::analysis::ContributionAnalysisDefault;
pub use super::analysis::ContributionAnalysisDefaultBuilder;
pub use super::analysis::CrossDatasetTypes;
pub use super::analysis::CurrencyDisplayFormatConfiguration;
pub use super::analysis::CustomActionFilterOperation;
pub use super::analysis::CustomActionFilterOperationBuilder;
pub use super::analysis::CustomActionNavigationOperation;
pub use super::analysis::CustomActionSetParametersOperation;
pub use super::analysis::CustomActionSetParametersOperationBuilder;
pub use super::analysis::CustomActionUrlOperation;
pub use super::analysis::CustomActionUrlOperationBuilder;
pub use super::analysis::CustomColor;
pub use super::analysis::CustomColorBuilder;
pub use super::analysis::CustomContentImageScalingConfiguration;
pub use super::analysis::CustomContentType;
pub use super::analysis::CustomFilterConfiguration;
pub use super::analysis::CustomFilterConfigurationBuilder;
pub use super::analysis::CustomFilterListConfiguration;
pub use super::analysis::CustomFilterListConfigurationBuilder;
pub use super::analysis::CustomNarrativeOptions;
pub use super::analysis::CustomNarrativeOptionsBuilder;
pub use super::analysis::CustomParameterValues;
pub use super::analysis::CustomValuesConfiguration;
pub use super::analysis::CustomValuesConfigurationBuilder;
pub use super::analysis::DashboardBehavior;
pub use super::analysis::DataBarsOptions;
pub use super::analysis::DataBarsOptionsBuilder;
pub use super::analysis::DataColor;
pub use super::analysis::DataFieldBarSeriesItem;
pub use super::analysis::DataFieldBarSeriesItemBuilder;
pub use super::analysis::DataFieldComboSeriesItem;
pub use super::analysis::DataFieldComboSeriesItemBuilder;
pub use super::analysis::DataFieldSeriesItem;
pub use super::analysis::DataFieldSeriesItemBuilder;
pub use super::analysis::DataLabelContent;
pub use super::analysis::DataLabelOptions;
pub use super::analysis::DataLabelOverlap;
pub use super::analysis::DataLabelPosition;
pub use super::analysis::DataLabelType;
pub use super::analysis::DataPathColor;
pub use super::analysis::DataPathColorBuilder;
pub use super::analysis::DataPathLabelType;
pub use super::analysis::DataPathSort;
pub use super::analysis::DataPathSortBuilder;
pub use super::analysis::DataPathType;
pub use super::analysis::DataPathValue;
pub use super::analysis::DataSetReference;
pub use super::analysis::DataSetReferenceBuilder;
pub use super::analysis::DateAggregationFunction;
pub use super::analysis::DateAxisOptions;
pub use super::analysis::DateDimensionField;
pub use super::analysis::DateDimensionFieldBuilder;
pub use super::analysis::DateMeasureField;
pub use super::analysis::DateMeasureFieldBuilder;
pub use super::analysis::DateTimeDefaultValues;
pub use super::analysis::DateTimeFormatConfiguration;
pub use super::analysis::DateTimeHierarchy;
pub use super::analysis::DateTimeHierarchyBuilder;
pub use super::analysis::DateTimeParameterDeclaration;
pub use super::analysis::DateTimeParameterDeclarationBuilder;
pub use super::analysis::DateTimePickerControlDisplayOptions;
pub use super::analysis::DateTimeValueWhenUnsetConfiguration;
pub use super::analysis::DayOfTheWeek;
pub use super::analysis::DecalPatternType;
pub use super::analysis::DecalSettings;
pub use super::analysis::DecalSettingsConfiguration;
pub use super::analysis::DecalStyleType;
pub use super::analysis::DecimalDefaultValues;
pub use super::analysis::DecimalParameterDeclaration;
pub use super::analysis::DecimalParameterDeclarationBuilder;
pub use super::analysis::DecimalPlacesConfiguration;
pub use super::analysis::DecimalPlacesConfigurationBuilder;
pub use super::analysis::DecimalValueWhenUnsetConfiguration;
pub use super::analysis::DefaultDateTimePickerControlOptions;
pub use super::analysis::DefaultFilterControlConfiguration;
pub use super::analysis::DefaultFilterControlConfigurationBuilder;
pub use super::analysis::DefaultFilterControlOptions;
pub use super::analysis::DefaultFilterDropDownControlOptions;
pub use super::analysis::DefaultFilterListControlOptions;
pub use super::analysis::DefaultFreeFormLayoutConfiguration;
pub use super::analysis::DefaultFreeFormLayoutConfigurationBuilder;
pub use super::analysis::DefaultGridLayoutConfiguration;
pub use super::analysis::DefaultGridLayoutConfigurationBuilder;
pub use super::analysis::DefaultInteractiveLayoutConfiguration;
pub use super::analysis::DefaultNewSheetConfiguration;
pub use super::analysis::DefaultPaginatedLayoutConfiguration;
pub use super::analysis::DefaultRelativeDateTimeControlOptions;
pub use super::analysis::DefaultSectionBasedLayoutConfiguration;
pub use super::analysis::DefaultSectionBasedLayoutConfigurationBuilder;
pub use super::analysis::DefaultSliderControlOptions;
pub use super::analysis::DefaultSliderControlOptionsBuilder;
pub use super::analysis::DefaultTextAreaControlOptions;
pub use super::analysis::DefaultTextFieldControlOptions;
pub use super::analysis::DestinationParameterValueConfiguration;
pub use super::analysis::DigitGroupingStyle;
pub use super::analysis::DimensionField;
pub use super::analysis::DonutCenterOptions;
pub use super::analysis::DonutOptions;
pub use super::analysis::DrillDownFilter;
pub use super::analysis::DropDownControlDisplayOptions;
pub use super::analysis::DynamicDefaultValue;
pub use super::analysis::DynamicDefaultValueBuilder;
pub use super::analysis::EmptyVisual;
pub use super::analysis::EmptyVisualBuilder;
pub use super::analysis::ExcludePeriodConfiguration;
pub use super::analysis::ExcludePeriodConfigurationBuilder;
pub use super::analysis::ExplicitHierarchy;
pub use super::analysis::ExplicitHierarchyBuilder;
pub use super::analysis::FieldBarSeriesItem;
pub use super::analysis::FieldBarSeriesItemBuilder;
pub use super::analysis::FieldBasedTooltip;
pub use super::analysis::FieldComboSeriesItem;
pub use super::analysis::FieldComboSeriesItemBuilder;
pub use super::analysis::FieldLabelType;
pub use super::analysis::FieldSeriesItem;
pub use super::analysis::FieldSeriesItemBuilder;
pub use super::analysis::FieldSort;
pub use super::analysis::FieldSortBuilder;
pub use super::analysis::FieldSortOptions;
pub use super::analysis::FieldTooltipItem;
pub use super::analysis::FieldTooltipItemBuilder;
pub use super::analysis::FilledMapAggregatedFieldWells;
pub use super::analysis::FilledMapConditionalFormatting;
pub use super::analysis::FilledMapConditionalFormattingBuilder;
pub use super::analysis::FilledMapConditionalFormattingOption;
pub use super::analysis::FilledMapConditionalFormattingOptionBuilder;
pub use super::analysis::FilledMapFieldWells;
pub use super::analysis::FilledMapShapeConditionalFormatting;
pub use super::analysis::FilledMapShapeConditionalFormattingBuilder;
pub use super::analysis::FilledMapSortConfiguration;
pub use super::analysis::Filter;
pub use super::analysis::FilterControl;
pub use super::analysis::FilterCrossSheetControl;
pub use super::analysis::FilterCrossSheetControlBuilder;
pub use super::analysis::FilterDateTimePickerControl;
pub use super::analysis::FilterDateTimePickerControlBuilder;
pub use super::analysis::FilterDropDownControl;
pub use super::analysis::FilterDropDownControlBuilder;
pub use super::analysis::FilterGroup;
pub use super::analysis::FilterGroupBuilder;
pub use super::analysis::FilterListConfiguration;
pub use super::analysis::FilterListConfigurationBuilder;
pub use super::analysis::FilterListControl;
pub use super::analysis::FilterListControlBuilder;
pub use super::analysis::FilterNullOption;
pub use super::analysis::FilterOperationSelectedFieldsConfiguration;
pub use super::analysis::FilterOperationTargetVisualsConfiguration;
pub use super::analysis::FilterRelativeDateTimeControl;
pub use super::analysis::FilterRelativeDateTimeControlBuilder;
pub use super::analysis::FilterScopeConfiguration;
pub use super::analysis::FilterSelectableValues;
pub use super::analysis::FilterSliderControl;
pub use super::analysis::FilterSliderControlBuilder;
pub use super::analysis::FilterTextAreaControl;
pub use super::analysis::FilterTextAreaControlBuilder;
pub use super::analysis::FilterTextFieldControl;
pub use super::analysis::FilterTextFieldControlBuilder;
pub use super::analysis::FilterVisualScope;
pub use super::analysis::FontConfiguration;
pub use super::analysis::FontDecoration;
pub use super::analysis::FontSize;
pub use super::analysis::FontStyle;
pub use super::analysis::FontWeight;
pub use super::analysis::FontWeightName;
pub use super::analysis::ForecastComputation;
pub use super::analysis::ForecastComputationBuilder;
pub use super::analysis::ForecastComputationSeasonality;
pub use super::analysis::ForecastConfiguration;
pub use super::analysis::ForecastScenario;
pub use super::analysis::FormatConfiguration;
pub use super::analysis::FreeFormLayoutCanvasSizeOptions;
pub use super::analysis::FreeFormLayoutElementBackgroundStyle;
pub use super::analysis::FreeFormLayoutScreenCanvasSizeOptions;
pub use super::analysis::FreeFormLayoutScreenCanvasSizeOptionsBuilder;
pub use super::analysis::FunnelChartAggregatedFieldWells;
pub use super::analysis::FunnelChartDataLabelOptions;
pub use super::analysis::FunnelChartFieldWells;
pub use super::analysis::FunnelChartMeasureDataLabelStyle;
pub use super::analysis::FunnelChartSortConfiguration;
pub use super::analysis::GaugeChartArcConditionalFormatting;
pub use super::analysis::GaugeChartColorConfiguration;
pub use super::analysis::GaugeChartConditionalFormatting;
pub use super::analysis::GaugeChartConditionalFormattingOption;
pub use super::analysis::GaugeChartFieldWells;
pub use super::analysis::GaugeChartOptions;
pub use super::analysis::GaugeChartPrimaryValueConditionalFormatting;
pub use super::analysis::GeospatialCategoricalColor;
pub use super::analysis::GeospatialCategoricalColorBuilder;
pub use super::analysis::GeospatialCategoricalDataColor;
pub use super::analysis::GeospatialCategoricalDataColorBuilder;
pub use super::analysis::GeospatialCircleRadius;
pub use super::analysis::GeospatialCircleSymbolStyle;
pub use super::analysis::GeospatialColor;
pub use super::analysis::GeospatialColorState;
pub use super::analysis::GeospatialCoordinateBounds;
pub use super::analysis::GeospatialCoordinateBoundsBuilder;
pub use super::analysis::GeospatialDataSourceItem;
pub use super::analysis::GeospatialGradientColor;
pub use super::analysis::GeospatialGradientColorBuilder;
pub use super::analysis::GeospatialGradientStepColor;
pub use super::analysis::GeospatialGradientStepColorBuilder;
pub use super::analysis::GeospatialHeatmapColorScale;
pub use super::analysis::GeospatialHeatmapConfiguration;
pub use super::analysis::GeospatialHeatmapDataColor;
pub use super::analysis::GeospatialHeatmapDataColorBuilder;
pub use super::analysis::GeospatialLayerColorField;
pub use super::analysis::GeospatialLayerDefinition;
pub use super::analysis::GeospatialLayerItem;
pub use super::analysis::GeospatialLayerItemBuilder;
pub use super::analysis::GeospatialLayerJoinDefinition;
pub use super::analysis::GeospatialLayerType;
pub use super::analysis::GeospatialLineLayer;
pub use super::analysis::GeospatialLineLayerBuilder;
pub use super::analysis::GeospatialLineStyle;
pub use super::analysis::GeospatialLineSymbolStyle;
pub use super::analysis::GeospatialLineWidth;
pub use super::analysis::GeospatialMapAggregatedFieldWells;
pub use super::analysis::GeospatialMapFieldWells;
pub use super::analysis::GeospatialMapNavigation;
pub use super::analysis::GeospatialMapState;
pub use super::analysis::GeospatialMapStyle;
pub use super::analysis::GeospatialMapStyleOptions;
pub use super::analysis::GeospatialNullDataSettings;
pub use super::analysis::GeospatialNullDataSettingsBuilder;
pub use super::analysis::GeospatialNullSymbolStyle;
pub use super::analysis::GeospatialPointLayer;
pub use super::analysis::GeospatialPointLayerBuilder;
pub use super::analysis::GeospatialPointStyle;
pub use super::analysis::GeospatialPointStyleOptions;
pub use super::analysis::GeospatialPolygonLayer;
pub use super::analysis::GeospatialPolygonLayerBuilder;
pub use super::analysis::GeospatialPolygonStyle;
pub use super::analysis::GeospatialPolygonSymbolStyle;
pub use super::analysis::GeospatialSelectedPointStyle;
pub use super::analysis::GeospatialSolidColor;
pub use super::analysis::GeospatialSolidColorBuilder;
pub use super::analysis::GeospatialStaticFileSource;
pub use super::analysis::GeospatialStaticFileSourceBuilder;
pub use super::analysis::GeospatialWindowOptions;
pub use super::analysis::GlobalTableBorderOptions;
pub use super::analysis::GradientColor;
pub use super::analysis::GradientStop;
pub use super::analysis::GradientStopBuilder;
pub use super::analysis::GridLayoutCanvasSizeOptions;
pub use super::analysis::GridLayoutConfiguration;
pub use super::analysis::GridLayoutConfigurationBuilder;
pub use super::analysis::GridLayoutElement;
pub use super::analysis::GridLayoutElementBuilder;
pub use super::analysis::GridLayoutElementBackgroundStyle;
pub use super::analysis::GridLayoutElementBorderStyle;
pub use super::analysis::GridLayoutScreenCanvasSizeOptions;
pub use super::analysis::GridLayoutScreenCanvasSizeOptionsBuilder;
pub use super::analysis::GrowthRateComputation;
pub use super::analysis::GrowthRateComputationBuilder;
pub use super::analysis::HeatMapAggregatedFieldWells;
pub use super::analysis::HeatMapFieldWells;
pub use super::analysis::HeatMapSortConfiguration;
pub use super::analysis::HistogramAggregatedFieldWells;
pub use super::analysis::HistogramBinOptions;
pub use super::analysis::HistogramBinType;
pub use super::analysis::HistogramFieldWells;
pub use super::analysis::HorizontalTextAlignment;
pub use super::analysis::Icon;
pub use super::analysis::ImageCustomAction;
pub use super::analysis::ImageCustomActionBuilder;
pub use super::analysis::ImageCustomActionOperation;
pub use super::analysis::ImageCustomActionTrigger;
pub use super::analysis::ImageInteractionOptions;
pub use super::analysis::ImageMenuOption;
pub use super::analysis::ImageStaticFile;
pub use super::analysis::ImageStaticFileBuilder;
pub use super::analysis::InnerFilter;
pub use super::analysis::IntegerDefaultValues;
pub use super::analysis::IntegerParameterDeclaration;
pub use super::analysis::IntegerParameterDeclarationBuilder;
pub use super::analysis::IntegerValueWhenUnsetConfiguration;
pub use super::analysis::ItemsLimitConfiguration;
pub use super::analysis::KpiActualValueConditionalFormatting;
pub use super::analysis::KpiComparisonValueConditionalFormatting;
pub use super::analysis::KpiConditionalFormatting;
pub use super::analysis::KpiConditionalFormattingOption;
pub use super::analysis::KpiFieldWells;
pub use super::analysis::KpiOptions;
pub use super::analysis::KpiPrimaryValueConditionalFormatting;
pub use super::analysis::KpiProgressBarConditionalFormatting;
pub use super::analysis::KpiSortConfiguration;
pub use super::analysis::KpiSparklineOptions;
pub use super::analysis::KpiSparklineOptionsBuilder;
pub use super::analysis::KpiSparklineType;
pub use super::analysis::KpiVisualLayoutOptions;
pub use super::analysis::KpiVisualStandardLayout;
pub use super::analysis::KpiVisualStandardLayoutBuilder;
pub use super::analysis::KpiVisualStandardLayoutType;
pub use super::analysis::LabelOptions;
pub use super::analysis::LayerCustomAction;
pub use super::analysis::LayerCustomActionBuilder;
pub use super::analysis::LayerCustomActionOperation;
pub use super::analysis::LayerCustomActionTrigger;
pub use super::analysis::LayoutElementType;
pub use super::analysis::LegendOptions;
pub use super::analysis::LegendPosition;
pub use super::analysis::LineChartAggregatedFieldWells;
pub use super::analysis::LineChartDefaultSeriesSettings;
pub use super::analysis::LineChartFieldWells;
pub use super::analysis::LineChartLineStyle;
pub use super::analysis::LineChartLineStyleSettings;
pub use super::analysis::LineChartMarkerShape;
pub use super::analysis::LineChartMarkerStyleSettings;
pub use super::analysis::LineChartSeriesSettings;
pub use super::analysis::LineChartSortConfiguration;
pub use super::analysis::LineChartType;
pub use super::analysis::LineInterpolation;
pub use super::analysis::LineSeriesAxisDisplayOptions;
pub use super::analysis::ListControlDisplayOptions;
pub use super::analysis::ListControlSearchOptions;
pub use super::analysis::ListControlSelectAllOptions;
pub use super::analysis::LoadingAnimation;
pub use super::analysis::LocalNavigationConfiguration;
pub use super::analysis::LocalNavigationConfigurationBuilder;
pub use super::analysis::LongFormatText;
pub use super::analysis::MapZoomMode;
pub use super::analysis::MappedDataSetParameter;
pub use super::analysis::MappedDataSetParameterBuilder;
pub use super::analysis::MaximumLabelType;
pub use super::analysis::MaximumMinimumComputation;
pub use super::analysis::MaximumMinimumComputationBuilder;
pub use super::analysis::MaximumMinimumComputationType;
pub use super::analysis::MeasureField;
pub use super::analysis::MetricComparisonComputation;
pub use super::analysis::MetricComparisonComputationBuilder;
pub use super::analysis::MinimumLabelType;
pub use super::analysis::MissingDataConfiguration;
pub use super::analysis::MissingDataTreatmentOption;
pub use super::analysis::NegativeValueConfiguration;
pub use super::analysis::NegativeValueConfigurationBuilder;
pub use super::analysis::NegativeValueDisplayMode;
pub use super::analysis::NestedFilter;
pub use super::analysis::NestedFilterBuilder;
pub use super::analysis::NullValueFormatConfiguration;
pub use super::analysis::NullValueFormatConfigurationBuilder;
pub use super::analysis::NumberDisplayFormatConfiguration;
pub use super::analysis::NumberFormatConfiguration;
pub use super::analysis::NumberScale;
pub use super::analysis::NumericAxisOptions;
pub use super::analysis::NumericEqualityDrillDownFilter;
pub use super::analysis::NumericEqualityDrillDownFilterBuilder;
pub use super::analysis::NumericEqualityFilter;
pub use super::analysis::NumericEqualityFilterBuilder;
pub use super::analysis::NumericEqualityMatchOperator;
pub use super::analysis::NumericFilterSelectAllOptions;
pub use super::analysis::NumericFormatConfiguration;
pub use super::analysis::NumericRangeFilter;
pub use super::analysis::NumericRangeFilterBuilder;
pub use super::analysis::NumericRangeFilterValue;
pub use super::analysis::NumericSeparatorConfiguration;
pub use super::analysis::NumericSeparatorSymbol;
pub use super::analysis::NumericalAggregationFunction;
pub use super::analysis::NumericalDimensionField;
pub use super::analysis::NumericalDimensionFieldBuilder;
pub use super::analysis::NumericalMeasureField;
pub use super::analysis::NumericalMeasureFieldBuilder;
pub use super::analysis::OtherCategories;
pub use super::analysis::PaginationConfiguration;
pub use super::analysis::PaginationConfigurationBuilder;
pub use super::analysis::PanelBorderStyle;
pub use super::analysis::PanelConfiguration;
pub use super::analysis::PanelTitleOptions;
pub use super::analysis::PaperOrientation;
pub use super::analysis::PaperSize;
pub use super::analysis::ParameterControl;
pub use super::analysis::ParameterDateTimePickerControl;
pub use super::analysis::ParameterDateTimePickerControlBuilder;
pub use super::analysis::ParameterDeclaration;
pub use super::analysis::ParameterDropDownControl;
pub use super::analysis::ParameterDropDownControlBuilder;
pub use super::analysis::ParameterListControl;
pub use super::analysis::ParameterListControlBuilder;
pub use super::analysis::ParameterSelectableValues;
pub use super::analysis::ParameterSliderControl;
pub use super::analysis::ParameterSliderControlBuilder;
pub use super::analysis::ParameterTextAreaControl;
pub use super::analysis::ParameterTextAreaControlBuilder;
pub use super::analysis::ParameterTextFieldControl;
pub use super::analysis::ParameterTextFieldControlBuilder;
pub use super::analysis::ParameterValueType;
pub use super::analysis::PercentVisibleRange;
pub use super::analysis::PercentageDisplayFormatConfiguration;
pub use super::analysis::PercentileAggregation;
pub use super::analysis::PeriodOverPeriodComputation;
pub use super::analysis::PeriodOverPeriodComputationBuilder;
pub use super::analysis::PeriodToDateComputation;
pub use super::analysis::PeriodToDateComputationBuilder;
pub use super::analysis::PieChartAggregatedFieldWells;
pub use super::analysis::PieChartFieldWells;
pub use super::analysis::PieChartSortConfiguration;
pub use super::analysis::PivotFieldSortOptions;
pub use super::analysis::PivotFieldSortOptionsBuilder;
pub use super::analysis::PivotTableAggregatedFieldWells;
pub use super::analysis::PivotTableCellConditionalFormatting;
pub use super::analysis::PivotTableCellConditionalFormattingBuilder;
pub use super::analysis::PivotTableConditionalFormatting;
pub use super::analysis::PivotTableConditionalFormattingOption;
pub use super::analysis::PivotTableConditionalFormattingScope;
pub use super::analysis::PivotTableConditionalFormattingScopeRole;
pub use super::analysis::PivotTableDataPathOption;
pub use super::analysis::PivotTableDataPathOptionBuilder;
pub use super::analysis::PivotTableDataPathType;
pub use super::analysis::PivotTableFieldCollapseState;
pub use super::analysis::PivotTableFieldCollapseStateOption;
pub use super::analysis::PivotTableFieldCollapseStateOptionBuilder;
pub use super::analysis::PivotTableFieldCollapseStateTarget;
pub use super::analysis::PivotTableFieldOption;
pub use super::analysis::PivotTableFieldOptionBuilder;
pub use super::analysis::PivotTableFieldOptions;
pub use super::analysis::PivotTableFieldSubtotalOptions;
pub use super::analysis::PivotTableFieldWells;
pub use super::analysis::PivotTableMetricPlacement;
pub use super::analysis::PivotTableOptions;
pub use super::analysis::PivotTablePaginatedReportOptions;
pub use super::analysis::PivotTableRowsLabelOptions;
pub use super::analysis::PivotTableRowsLayout;
pub use super::analysis::PivotTableSortBy;
pub use super::analysis::PivotTableSortConfiguration;
pub use super::analysis::PivotTableSubtotalLevel;
pub use super::analysis::PivotTableTotalOptions;
pub use super::analysis::PivotTotalOptions;
pub use super::analysis::PluginVisual;
pub use super::analysis::PluginVisualBuilder;
pub use super::analysis::PluginVisualAxisName;
pub use super::analysis::PluginVisualConfiguration;
pub use super::analysis::PluginVisualFieldWell;
pub use super::analysis::PluginVisualItemsLimitConfiguration;
pub use super::analysis::PluginVisualOptions;
pub use super::analysis::PluginVisualProperty;
pub use super::analysis::PluginVisualSortConfiguration;
pub use super::analysis::PluginVisualTableQuerySort;
pub use super::analysis::PredefinedHierarchy;
pub use super::analysis::PredefinedHierarchyBuilder;
pub use super::analysis::PrimaryValueDisplayType;
pub use super::analysis::ProgressBarOptions;
pub use super::analysis::QueryExecutionMode;
pub use super::analysis::QueryExecutionOptions;
pub use super::analysis::RadarChartAggregatedFieldWells;
pub use super::analysis::RadarChartAreaStyleSettings;
pub use super::analysis::RadarChartAxesRangeScale;
pub use super::analysis::RadarChartFieldWells;
pub use super::analysis::RadarChartSeriesSettings;
pub use super::analysis::RadarChartShape;
pub use super::analysis::RadarChartSortConfiguration;
pub use super::analysis::RangeEndsLabelType;
pub use super::analysis::ReferenceLine;
pub use super::analysis::ReferenceLineBuilder;
pub use super::analysis::ReferenceLineCustomLabelConfiguration;
pub use super::analysis::ReferenceLineCustomLabelConfigurationBuilder;
pub use super::analysis::ReferenceLineDataConfiguration;
pub use super::analysis::ReferenceLineDynamicDataConfiguration;
pub use super::analysis::ReferenceLineDynamicDataConfigurationBuilder;
pub use super::analysis::ReferenceLineLabelConfiguration;
pub use super::analysis::ReferenceLineLabelHorizontalPosition;
pub use super::analysis::ReferenceLineLabelVerticalPosition;
pub use super::analysis::ReferenceLinePatternType;
pub use super::analysis::ReferenceLineSeriesType;
pub use super::analysis::ReferenceLineStaticDataConfiguration;
pub use super::analysis::ReferenceLineStaticDataConfigurationBuilder;
pub use super::analysis::ReferenceLineStyleConfiguration;
pub use super::analysis::ReferenceLineValueLabelConfiguration;
pub use super::analysis::ReferenceLineValueLabelRelativePosition;
pub use super::analysis::RelativeDateTimeControlDisplayOptions;
pub use super::analysis::RelativeDateType;
pub use super::analysis::RelativeDatesFilter;
pub use super::analysis::RelativeDatesFilterBuilder;
pub use super::analysis::RelativeFontSize;
pub use super::analysis::ResizeOption;
pub use super::action_connector::ResourcePermission;
pub use super::action_connector::ResourcePermissionBuilder;
pub use super::analysis::RollingDateConfiguration;
pub use super::analysis::RollingDateConfigurationBuilder;
pub use super::analysis::RowAlternateColorOptions;
pub use super::analysis::SameSheetTargetVisualConfiguration;
pub use super::analysis::SankeyDiagramAggregatedFieldWells;
pub use super::analysis::SankeyDiagramFieldWells;
pub use super::analysis::SankeyDiagramSortConfiguration;
pub use super::analysis::ScatterPlotCategoricallyAggregatedFieldWells;
pub use super::analysis::ScatterPlotFieldWells;
pub use super::analysis::ScatterPlotSortConfiguration;
pub use super::analysis::ScatterPlotUnaggregatedFieldWells;
pub use super::analysis::ScrollBarOptions;
pub use super::analysis::SecondaryValueOptions;
pub use super::analysis::SectionAfterPageBreak;
pub use super::analysis::SectionBasedLayoutCanvasSizeOptions;
pub use super::analysis::SectionBasedLayoutPaperCanvasSizeOptions;
pub use super::analysis::SectionPageBreakConfiguration;
pub use super::analysis::SectionPageBreakStatus;
pub use super::analysis::SectionStyle;
pub use super::analysis::SelectAllValueOptions;
pub use super::analysis::SelectedFieldOptions;
pub use super::analysis::SelectedSheetsFilterScopeConfiguration;
pub use super::analysis::SelectedTooltipType;
pub use super::analysis::SeriesItem;
pub use super::analysis::SetParameterValueConfiguration;
pub use super::analysis::SetParameterValueConfigurationBuilder;
pub use super::analysis::ShapeConditionalFormat;
pub use super::analysis::ShapeConditionalFormatBuilder;
pub use super::analysis::SheetContentType;
pub use super::analysis::SheetControlDateTimePickerType;
pub use super::analysis::SheetControlInfoIconLabelOptions;
pub use super::analysis::SheetControlLayout;
pub use super::analysis::SheetControlLayoutBuilder;
pub use super::analysis::SheetControlLayoutConfiguration;
pub use super::analysis::SheetControlListType;
pub use super::analysis::SheetControlSliderType;
pub use super::analysis::SheetElementConfigurationOverrides;
pub use super::analysis::SheetElementRenderingRule;
pub use super::analysis::SheetElementRenderingRuleBuilder;
pub use super::analysis::SheetImage;
pub use super::analysis::SheetImageBuilder;
pub use super::analysis::SheetImageScalingConfiguration;
pub use super::analysis::SheetImageScalingType;
pub use super::analysis::SheetImageSource;
pub use super::analysis::SheetImageStaticFileSource;
pub use super::analysis::SheetImageStaticFileSourceBuilder;
pub use super::analysis::SheetImageTooltipConfiguration;
pub use super::analysis::SheetImageTooltipText;
pub use super::analysis::SheetLayoutGroup;
pub use super::analysis::SheetLayoutGroupBuilder;
pub use super::analysis::SheetLayoutGroupMember;
pub use super::analysis::SheetLayoutGroupMemberBuilder;
pub use super::analysis::SheetLayoutGroupMemberType;
pub use super::analysis::SheetTextBox;
pub use super::analysis::SheetTextBoxBuilder;
pub use super::analysis::SheetVisualScopingConfiguration;
pub use super::analysis::SheetVisualScopingConfigurationBuilder;
pub use super::analysis::ShortFormatText;
pub use super::analysis::SimpleAttributeAggregationFunction;
pub use super::analysis::SimpleClusterMarker;
pub use super::analysis::SimpleNumericalAggregationFunction;
pub use super::analysis::SimpleTotalAggregationFunction;
pub use super::analysis::SingleAxisOptions;
pub use super::analysis::SingleAxisOptionsYAxisOptions;
pub use super::analysis::SingleYAxisOption;
pub use super::analysis::SliderControlDisplayOptions;
pub use super::analysis::SmallMultiplesAxisPlacement;
pub use super::analysis::SmallMultiplesAxisProperties;
pub use super::analysis::SmallMultiplesAxisScale;
pub use super::analysis::SmallMultiplesOptions;
pub use super::analysis::SortDirection;
pub use super::analysis::Spacing;
pub use super::analysis::SparklineAxisBehavior;
pub use super::analysis::SparklineVisualType;
pub use super::analysis::SparklinesOptions;
pub use super::analysis::SparklinesOptionsBuilder;
pub use super::analysis::SpatialStaticFile;
pub use super::analysis::SpatialStaticFileBuilder;
pub use super::analysis::SpecialValue;
pub use super::analysis::StaticFile;
pub use super::analysis::StaticFileS3SourceOptions;
pub use super::analysis::StaticFileS3SourceOptionsBuilder;
pub use super::analysis::StaticFileSource;
pub use super::analysis::StaticFileUrlSourceOptions;
pub use super::analysis::StaticFileUrlSourceOptionsBuilder;
pub use super::analysis::StringDefaultValues;
pub use super::analysis::StringFormatConfiguration;
pub use super::analysis::StringParameterDeclaration;
pub use super::analysis::StringParameterDeclarationBuilder;
pub use super::analysis::StringValueWhenUnsetConfiguration;
pub use super::analysis::StyledCellType;
pub use super::analysis::SubtotalOptions;
pub use super::analysis::TableAggregatedFieldWells;
pub use super::analysis::TableBorderOptions;
pub use super::analysis::TableBorderStyle;
pub use super::analysis::TableCellConditionalFormatting;
pub use super::analysis::TableCellConditionalFormattingBuilder;
pub use super::analysis::TableCellImageScalingConfiguration;
pub use super::analysis::TableCellImageSizingConfiguration;
pub use super::analysis::TableCellStyle;
pub use super::analysis::TableConditionalFormatting;
pub use super::analysis::TableConditionalFormattingOption;
pub use super::analysis::TableFieldCustomIconContent;
pub use super::analysis::TableFieldCustomTextContent;
pub use super::analysis::TableFieldCustomTextContentBuilder;
pub use super::analysis::TableFieldIconSetType;
pub use super::analysis::TableFieldImageConfiguration;
pub use super::analysis::TableFieldLinkConfiguration;
pub use super::analysis::TableFieldLinkConfigurationBuilder;
pub use super::analysis::TableFieldLinkContentConfiguration;
pub use super::analysis::TableFieldOption;
pub use super::analysis::TableFieldOptionBuilder;
pub use super::analysis::TableFieldOptions;
pub use super::analysis::TableFieldUrlConfiguration;
pub use super::analysis::TableFieldWells;
pub use super::analysis::TableInlineVisualization;
pub use super::analysis::TableOptions;
pub use super::analysis::TableOrientation;
pub use super::analysis::TablePaginatedReportOptions;
pub use super::analysis::TablePinnedFieldOptions;
pub use super::analysis::TableRowConditionalFormatting;
pub use super::analysis::TableSideBorderOptions;
pub use super::analysis::TableSortConfiguration;
pub use super::analysis::TableStyleTarget;
pub use super::analysis::TableStyleTargetBuilder;
pub use super::analysis::TableTotalsPlacement;
pub use super::analysis::TableTotalsScrollStatus;
pub use super::analysis::TableUnaggregatedFieldWells;
pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;
pub use super::analysis::TargetVisualOptions;
pub use super::analysis::TextAreaControlDisplayOptions;
pub use super::analysis::TextConditionalFormat;
pub use super::analysis::TextControlPlaceholderOptions;
pub use super::analysis::TextFieldControlDisplayOptions;
pub use super::analysis::TextWrap;
pub use super::analysis::ThousandSeparatorOptions;
pub use super::analysis::TimeBasedForecastProperties;
pub use super::analysis::TimeEqualityFilter;
pub use super::analysis::TimeEqualityFilterBuilder;
pub use super::analysis::TimeGranularity;
pub use super::analysis::TimeRangeDrillDownFilter;
pub use super::analysis::TimeRangeDrillDownFilterBuilder;
pub use super::analysis::TimeRangeFilter;
pub use super::analysis::TimeRangeFilterBuilder;
pub use super::analysis::TimeRangeFilterValue;
pub use super::analysis::TooltipItem;
pub use super::analysis::TooltipOptions;
pub use super::analysis::TooltipTarget;
pub use super::analysis::TooltipTitleType;
pub use super::analysis::TopBottomComputationType;
pub use super::analysis::TopBottomFilter;
pub use super::analysis::TopBottomFilterBuilder;
pub use super::analysis::TopBottomMoversComputation;
pub use super::analysis::TopBottomMoversComputationBuilder;
pub use super::analysis::TopBottomRankedComputation;
pub use super::analysis::TopBottomRankedComputationBuilder;
pub use super::analysis::TopBottomSortOrder;
pub use super::analysis::TopicReference;
pub use super::analysis::TopicReferenceBuilder;
pub use super::analysis::TotalAggregationComputation;
pub use super::analysis::TotalAggregationComputationBuilder;
pub use super::analysis::TotalAggregationFunction;
pub use super::analysis::TotalAggregationOption;
pub use super::analysis::TotalAggregationOptionBuilder;
pub use super::analysis::TotalOptions;
pub use super::analysis::TransposedColumnType;
pub use super::analysis::TransposedTableOption;
pub use super::analysis::TransposedTableOptionBuilder;
pub use super::analysis::TreeMapAggregatedFieldWells;
pub use super::analysis::TreeMapFieldWells;
pub use super::analysis::TreeMapSortConfiguration;
pub use super::analysis::TrendArrowOptions;
pub use super::analysis::UnaggregatedField;
pub use super::analysis::UnaggregatedFieldBuilder;
pub use super::analysis::UniqueValuesComputation;
pub use super::analysis::UniqueValuesComputationBuilder;
pub use super::analysis::UrlTargetConfiguration;
pub use super::analysis::ValidationStrategy;
pub use super::analysis::ValidationStrategyBuilder;
pub use super::analysis::ValidationStrategyMode;
pub use super::analysis::ValueWhenUnsetOption;
pub use super::analysis::VerticalTextAlignment;
pub use super::analysis::Visibility;
pub use super::analysis::VisibleRangeOptions;
pub use super::analysis::VisualCustomAction;
pub use super::analysis::VisualCustomActionBuilder;
pub use super::analysis::VisualCustomActionDefaults;
pub use super::analysis::VisualCustomActionOperation;
pub use super::analysis::VisualCustomActionTrigger;
pub use super::analysis::VisualHighlightOperation;
pub use super::analysis::VisualHighlightOperationBuilder;
pub use super::analysis::VisualHighlightTrigger;
pub use super::dashboard::VisualMenuOption;
pub use super::analysis::VisualMessageConfiguration;
pub use super::analysis::VisualMessages;
pub use super::analysis::VisualPalette;
pub use super::analysis::VisualSubtitleLabelOptions;
pub use super::analysis::VisualTitleLabelOptions;
pub use super::analysis::WaterfallChartAggregatedFieldWells;
pub use super::analysis::WaterfallChartColorConfiguration;
pub use super::analysis::WaterfallChartFieldWells;
pub use super::analysis::WaterfallChartGroupColorConfiguration;
pub use super::analysis::WaterfallChartOptions;
pub use super::analysis::WaterfallChartSortConfiguration;
pub use super::analysis::WhatIfPointScenario;
pub use super::analysis::WhatIfPointScenarioBuilder;
pub use super::analysis::WhatIfRangeScenario;
pub use super::analysis::WhatIfRangeScenarioBuilder;
pub use super::analysis::WidgetStatus;
pub use super::analysis::WordCloudAggregatedFieldWells;
pub use super::analysis::WordCloudCloudLayout;
pub use super::analysis::WordCloudFieldWells;
pub use super::analysis::WordCloudOptions;
pub use super::analysis::WordCloudSortConfiguration;
pub use super::analysis::WordCloudWordCasing;
pub use super::analysis::WordCloudWordOrientation;
pub use super::analysis::WordCloudWordPadding;
pub use super::analysis::WordCloudWordScaling;

/// `AWS::QuickSight::Template`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-template.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Template")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    last_updated_time: String = "LastUpdatedTime",
    version_created_time: String = "Version.CreatedTime",
    version_data_set_configurations: Json = "Version.DataSetConfigurations",
    version_description: String = "Version.Description",
    version_errors: Json = "Version.Errors",
    version_sheets: Json = "Version.Sheets",
    version_source_entity_arn: String = "Version.SourceEntityArn",
    version_status: String = "Version.Status",
    version_theme_arn: String = "Version.ThemeArn",
    version_version_number: f64 = "Version.VersionNumber",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("AwsAccountId", "TemplateId"),
    physical_name("AwsAccountId", "TemplateId"), create_only("AwsAccountId", "TemplateId"),
    write_only("Definition", "SourceEntity", "ValidationStrategy", "VersionDescription"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-northwest-1", "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeTemplate", "quicksight:DescribeTemplatePermissions",
        "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Template {
    /// `AwsAccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-template.html#cfn-quicksight-template-awsaccountid)
    #[formwork(name = "AwsAccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `Definition`: `TemplateVersionDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-template.html#cfn-quicksight-template-definition)
    #[formwork(name = "Definition")]
    pub definition: Prop<TemplateVersionDefinition>,
    /// `Name`: text, 1 to 2048 characters. Known values: `BOLD`, `NORMAL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-template.html#cfn-quicksight-template-name)
    #[formwork(name = "Name", min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `Permissions`: a list, 1 to 64 items; each `ResourcePermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-template.html#cfn-quicksight-template-permissions)
    #[formwork(name = "Permissions", min_items = 1, max_items = 64)]
    pub permissions: Prop<Vec<ResourcePermission>>,
    /// `SourceEntity`: `TemplateSourceEntity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-template.html#cfn-quicksight-template-sourceentity)
    #[formwork(name = "SourceEntity")]
    pub source_entity: Prop<TemplateSourceEntity>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-template.html#cfn-quicksight-template-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-template.html#cfn-quicksight-template-templateid)
    #[formwork(name = "TemplateId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub template_id: Prop<String>,
    /// `ValidationStrategy`: `ValidationStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-template.html#cfn-quicksight-template-validationstrategy)
    #[formwork(name = "ValidationStrategy")]
    pub validation_strategy: Prop<ValidationStrategy>,
    /// `VersionDescription`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-template.html#cfn-quicksight-template-versiondescription)
    #[formwork(name = "VersionDescription", min_length = 1, max_length = 512)]
    pub version_description: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartConfiguration {
    /// `BarsArrangement`: `BarsArrangement`. Variants: `Clustered`, `Stacked`, `StackedPercent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-barsarrangement)
    #[formwork(name = "BarsArrangement")]
    pub bars_arrangement: Prop<BarsArrangement>,
    /// `CategoryAxis`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-categoryaxis)
    #[formwork(name = "CategoryAxis")]
    pub category_axis: Prop<AxisDisplayOptions>,
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-colorlabeloptions)
    #[formwork(name = "ColorLabelOptions")]
    pub color_label_options: Prop<ChartAxisLabelOptions>,
    /// `ContributionAnalysisDefaults`: a list, 1 to 200 items; each `ContributionAnalysisDefault`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-contributionanalysisdefaults)
    #[formwork(name = "ContributionAnalysisDefaults", min_items = 1, max_items = 200)]
    pub contribution_analysis_defaults: Prop<Vec<ContributionAnalysisDefault>>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `DefaultSeriesSettings`: `BarChartDefaultSeriesSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-defaultseriessettings)
    #[formwork(name = "DefaultSeriesSettings")]
    pub default_series_settings: Prop<BarChartDefaultSeriesSettings>,
    /// `FieldWells`: `BarChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<BarChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `Orientation`: `BarChartOrientation`. Variants: `Horizontal`, `Vertical`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-orientation)
    #[formwork(name = "Orientation")]
    pub orientation: Prop<BarChartOrientation>,
    /// `ReferenceLines`: a list, at most 20 items; each `ReferenceLine`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-referencelines)
    #[formwork(name = "ReferenceLines", max_items = 20)]
    pub reference_lines: Prop<Vec<ReferenceLine>>,
    /// `Series`: a list, at most 2000 items; each `BarSeriesItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-series)
    #[formwork(name = "Series", max_items = 2000)]
    pub series: Prop<Vec<BarSeriesItem>>,
    /// `SmallMultiplesOptions`: `SmallMultiplesOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-smallmultiplesoptions)
    #[formwork(name = "SmallMultiplesOptions")]
    pub small_multiples_options: Prop<SmallMultiplesOptions>,
    /// `SortConfiguration`: `BarChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<BarChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `ValueAxis`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-valueaxis)
    #[formwork(name = "ValueAxis")]
    pub value_axis: Prop<AxisDisplayOptions>,
    /// `ValueLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-valuelabeloptions)
    #[formwork(name = "ValueLabelOptions")]
    pub value_label_options: Prop<ChartAxisLabelOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartconfiguration.html#cfn-quicksight-template-barchartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct BarChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartvisual.html#cfn-quicksight-template-barchartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `BarChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartvisual.html#cfn-quicksight-template-barchartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<BarChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartvisual.html#cfn-quicksight-template-barchartvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartvisual.html#cfn-quicksight-template-barchartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartvisual.html#cfn-quicksight-template-barchartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartvisual.html#cfn-quicksight-template-barchartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-barchartvisual.html#cfn-quicksight-template-barchartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionConfiguration {
    /// `Content`, required: `BodySectionContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-bodysectionconfiguration.html#cfn-quicksight-template-bodysectionconfiguration-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<BodySectionContent>,
    /// `PageBreakConfiguration`: `SectionPageBreakConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-bodysectionconfiguration.html#cfn-quicksight-template-bodysectionconfiguration-pagebreakconfiguration)
    #[formwork(name = "PageBreakConfiguration")]
    pub page_break_configuration: Prop<SectionPageBreakConfiguration>,
    /// `RepeatConfiguration`: `BodySectionRepeatConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-bodysectionconfiguration.html#cfn-quicksight-template-bodysectionconfiguration-repeatconfiguration)
    #[formwork(name = "RepeatConfiguration")]
    pub repeat_configuration: Prop<BodySectionRepeatConfiguration>,
    /// `SectionId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-bodysectionconfiguration.html#cfn-quicksight-template-bodysectionconfiguration-sectionid)
    #[formwork(name = "SectionId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub section_id: Prop<String>,
    /// `Style`: `SectionStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-bodysectionconfiguration.html#cfn-quicksight-template-bodysectionconfiguration-style)
    #[formwork(name = "Style")]
    pub style: Prop<SectionStyle>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct BodySectionContent {
    /// `Layout`: `SectionLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-bodysectioncontent.html#cfn-quicksight-template-bodysectioncontent-layout)
    #[formwork(name = "Layout")]
    pub layout: Prop<SectionLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotChartConfiguration {
    /// `BoxPlotOptions`: `BoxPlotOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotchartconfiguration.html#cfn-quicksight-template-boxplotchartconfiguration-boxplotoptions)
    #[formwork(name = "BoxPlotOptions")]
    pub box_plot_options: Prop<BoxPlotOptions>,
    /// `CategoryAxis`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotchartconfiguration.html#cfn-quicksight-template-boxplotchartconfiguration-categoryaxis)
    #[formwork(name = "CategoryAxis")]
    pub category_axis: Prop<AxisDisplayOptions>,
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotchartconfiguration.html#cfn-quicksight-template-boxplotchartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `FieldWells`: `BoxPlotFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotchartconfiguration.html#cfn-quicksight-template-boxplotchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<BoxPlotFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotchartconfiguration.html#cfn-quicksight-template-boxplotchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotchartconfiguration.html#cfn-quicksight-template-boxplotchartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `PrimaryYAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotchartconfiguration.html#cfn-quicksight-template-boxplotchartconfiguration-primaryyaxisdisplayoptions)
    #[formwork(name = "PrimaryYAxisDisplayOptions")]
    pub primary_y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `PrimaryYAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotchartconfiguration.html#cfn-quicksight-template-boxplotchartconfiguration-primaryyaxislabeloptions)
    #[formwork(name = "PrimaryYAxisLabelOptions")]
    pub primary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `ReferenceLines`: a list, at most 20 items; each `ReferenceLine`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotchartconfiguration.html#cfn-quicksight-template-boxplotchartconfiguration-referencelines)
    #[formwork(name = "ReferenceLines", max_items = 20)]
    pub reference_lines: Prop<Vec<ReferenceLine>>,
    /// `SortConfiguration`: `BoxPlotSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotchartconfiguration.html#cfn-quicksight-template-boxplotchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<BoxPlotSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotchartconfiguration.html#cfn-quicksight-template-boxplotchartconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotchartconfiguration.html#cfn-quicksight-template-boxplotchartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct BoxPlotVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotvisual.html#cfn-quicksight-template-boxplotvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `BoxPlotChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotvisual.html#cfn-quicksight-template-boxplotvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<BoxPlotChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotvisual.html#cfn-quicksight-template-boxplotvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotvisual.html#cfn-quicksight-template-boxplotvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotvisual.html#cfn-quicksight-template-boxplotvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotvisual.html#cfn-quicksight-template-boxplotvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-boxplotvisual.html#cfn-quicksight-template-boxplotvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnGroupColumnSchema {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-columngroupcolumnschema.html#cfn-quicksight-template-columngroupcolumnschema-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnGroupSchema {
    /// `ColumnGroupColumnSchemaList`: a list, at most 500 items; each `ColumnGroupColumnSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-columngroupschema.html#cfn-quicksight-template-columngroupschema-columngroupcolumnschemalist)
    #[formwork(name = "ColumnGroupColumnSchemaList", max_items = 500)]
    pub column_group_column_schema_list: Prop<Vec<ColumnGroupColumnSchema>>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-columngroupschema.html#cfn-quicksight-template-columngroupschema-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ColumnSchema {
    /// `DataType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-columnschema.html#cfn-quicksight-template-columnschema-datatype)
    #[formwork(name = "DataType")]
    pub data_type: Prop<String>,
    /// `GeographicRole`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-columnschema.html#cfn-quicksight-template-columnschema-geographicrole)
    #[formwork(name = "GeographicRole")]
    pub geographic_role: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-columnschema.html#cfn-quicksight-template-columnschema-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartConfiguration {
    /// `BarDataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-bardatalabels)
    #[formwork(name = "BarDataLabels")]
    pub bar_data_labels: Prop<DataLabelOptions>,
    /// `BarsArrangement`: `BarsArrangement`. Variants: `Clustered`, `Stacked`, `StackedPercent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-barsarrangement)
    #[formwork(name = "BarsArrangement")]
    pub bars_arrangement: Prop<BarsArrangement>,
    /// `CategoryAxis`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-categoryaxis)
    #[formwork(name = "CategoryAxis")]
    pub category_axis: Prop<AxisDisplayOptions>,
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-colorlabeloptions)
    #[formwork(name = "ColorLabelOptions")]
    pub color_label_options: Prop<ChartAxisLabelOptions>,
    /// `DefaultSeriesSettings`: `ComboChartDefaultSeriesSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-defaultseriessettings)
    #[formwork(name = "DefaultSeriesSettings")]
    pub default_series_settings: Prop<ComboChartDefaultSeriesSettings>,
    /// `FieldWells`: `ComboChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<ComboChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `LineDataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-linedatalabels)
    #[formwork(name = "LineDataLabels")]
    pub line_data_labels: Prop<DataLabelOptions>,
    /// `PrimaryYAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-primaryyaxisdisplayoptions)
    #[formwork(name = "PrimaryYAxisDisplayOptions")]
    pub primary_y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `PrimaryYAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-primaryyaxislabeloptions)
    #[formwork(name = "PrimaryYAxisLabelOptions")]
    pub primary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `ReferenceLines`: a list, at most 20 items; each `ReferenceLine`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-referencelines)
    #[formwork(name = "ReferenceLines", max_items = 20)]
    pub reference_lines: Prop<Vec<ReferenceLine>>,
    /// `SecondaryYAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-secondaryyaxisdisplayoptions)
    #[formwork(name = "SecondaryYAxisDisplayOptions")]
    pub secondary_y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `SecondaryYAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-secondaryyaxislabeloptions)
    #[formwork(name = "SecondaryYAxisLabelOptions")]
    pub secondary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `Series`: a list, at most 2000 items; each `ComboSeriesItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-series)
    #[formwork(name = "Series", max_items = 2000)]
    pub series: Prop<Vec<ComboSeriesItem>>,
    /// `SingleAxisOptions`: `SingleAxisOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-singleaxisoptions)
    #[formwork(name = "SingleAxisOptions")]
    pub single_axis_options: Prop<SingleAxisOptions>,
    /// `SortConfiguration`: `ComboChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<ComboChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartconfiguration.html#cfn-quicksight-template-combochartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComboChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartvisual.html#cfn-quicksight-template-combochartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `ComboChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartvisual.html#cfn-quicksight-template-combochartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<ComboChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartvisual.html#cfn-quicksight-template-combochartvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartvisual.html#cfn-quicksight-template-combochartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartvisual.html#cfn-quicksight-template-combochartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartvisual.html#cfn-quicksight-template-combochartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-combochartvisual.html#cfn-quicksight-template-combochartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContextMenuOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-contextmenuoption.html#cfn-quicksight-template-contextmenuoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomContentConfiguration {
    /// `ContentType`: `CustomContentType`. Variants: `Image`, `OtherEmbeddedContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-customcontentconfiguration.html#cfn-quicksight-template-customcontentconfiguration-contenttype)
    #[formwork(name = "ContentType")]
    pub content_type: Prop<CustomContentType>,
    /// `ContentUrl`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-customcontentconfiguration.html#cfn-quicksight-template-customcontentconfiguration-contenturl)
    #[formwork(name = "ContentUrl", min_length = 1, max_length = 2048)]
    pub content_url: Prop<String>,
    /// `ImageScaling`: `CustomContentImageScalingConfiguration`. Variants: `FitToHeight`, `FitToWidth`, `DoNotScale`, `ScaleToVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-customcontentconfiguration.html#cfn-quicksight-template-customcontentconfiguration-imagescaling)
    #[formwork(name = "ImageScaling")]
    pub image_scaling: Prop<CustomContentImageScalingConfiguration>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-customcontentconfiguration.html#cfn-quicksight-template-customcontentconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomContentVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-customcontentvisual.html#cfn-quicksight-template-customcontentvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `CustomContentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-customcontentvisual.html#cfn-quicksight-template-customcontentvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<CustomContentConfiguration>,
    /// `DataSetIdentifier`: text, at most 2048 characters. Default: the empty string. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-customcontentvisual.html#cfn-quicksight-template-customcontentvisual-datasetidentifier)
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-customcontentvisual.html#cfn-quicksight-template-customcontentvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-customcontentvisual.html#cfn-quicksight-template-customcontentvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `TopicIdentifier`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-customcontentvisual.html#cfn-quicksight-template-customcontentvisual-topicidentifier)
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-customcontentvisual.html#cfn-quicksight-template-customcontentvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-customcontentvisual.html#cfn-quicksight-template-customcontentvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetConfiguration {
    /// `ColumnGroupSchemaList`: a list, at most 500 items; each `ColumnGroupSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-datasetconfiguration.html#cfn-quicksight-template-datasetconfiguration-columngroupschemalist)
    #[formwork(name = "ColumnGroupSchemaList", max_items = 500)]
    pub column_group_schema_list: Prop<Vec<ColumnGroupSchema>>,
    /// `DataSetSchema`: `DataSetSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-datasetconfiguration.html#cfn-quicksight-template-datasetconfiguration-datasetschema)
    #[formwork(name = "DataSetSchema")]
    pub data_set_schema: Prop<DataSetSchema>,
    /// `Placeholder`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-datasetconfiguration.html#cfn-quicksight-template-datasetconfiguration-placeholder)
    #[formwork(name = "Placeholder")]
    pub placeholder: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetSchema {
    /// `ColumnSchemaList`: a list, at most 500 items; each `ColumnSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-datasetschema.html#cfn-quicksight-template-datasetschema-columnschemalist)
    #[formwork(name = "ColumnSchemaList", max_items = 500)]
    pub column_schema_list: Prop<Vec<ColumnSchema>>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapConfiguration {
    /// `FieldWells`: `FilledMapFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapconfiguration.html#cfn-quicksight-template-filledmapconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<FilledMapFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapconfiguration.html#cfn-quicksight-template-filledmapconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapconfiguration.html#cfn-quicksight-template-filledmapconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `MapStyleOptions`: `GeospatialMapStyleOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapconfiguration.html#cfn-quicksight-template-filledmapconfiguration-mapstyleoptions)
    #[formwork(name = "MapStyleOptions")]
    pub map_style_options: Prop<GeospatialMapStyleOptions>,
    /// `SortConfiguration`: `FilledMapSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapconfiguration.html#cfn-quicksight-template-filledmapconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<FilledMapSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapconfiguration.html#cfn-quicksight-template-filledmapconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `WindowOptions`: `GeospatialWindowOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapconfiguration.html#cfn-quicksight-template-filledmapconfiguration-windowoptions)
    #[formwork(name = "WindowOptions")]
    pub window_options: Prop<GeospatialWindowOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilledMapVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapvisual.html#cfn-quicksight-template-filledmapvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `FilledMapConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapvisual.html#cfn-quicksight-template-filledmapvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<FilledMapConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapvisual.html#cfn-quicksight-template-filledmapvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `ConditionalFormatting`: `FilledMapConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapvisual.html#cfn-quicksight-template-filledmapvisual-conditionalformatting)
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<FilledMapConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapvisual.html#cfn-quicksight-template-filledmapvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapvisual.html#cfn-quicksight-template-filledmapvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapvisual.html#cfn-quicksight-template-filledmapvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-filledmapvisual.html#cfn-quicksight-template-filledmapvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutConfiguration {
    /// `CanvasSizeOptions`: `FreeFormLayoutCanvasSizeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutconfiguration.html#cfn-quicksight-template-freeformlayoutconfiguration-canvassizeoptions)
    #[formwork(name = "CanvasSizeOptions")]
    pub canvas_size_options: Prop<FreeFormLayoutCanvasSizeOptions>,
    /// `Elements`, required: a list, at most 430 items; each `FreeFormLayoutElement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutconfiguration.html#cfn-quicksight-template-freeformlayoutconfiguration-elements)
    #[formwork(name = "Elements", required, max_items = 430)]
    pub elements: Prop<Vec<FreeFormLayoutElement>>,
    /// `Groups`: a list, at most 215 items; each `SheetLayoutGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutconfiguration.html#cfn-quicksight-template-freeformlayoutconfiguration-groups)
    #[formwork(name = "Groups", max_items = 215)]
    pub groups: Prop<Vec<SheetLayoutGroup>>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutElement {
    /// `BackgroundStyle`: `FreeFormLayoutElementBackgroundStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelement.html#cfn-quicksight-template-freeformlayoutelement-backgroundstyle)
    #[formwork(name = "BackgroundStyle")]
    pub background_style: Prop<FreeFormLayoutElementBackgroundStyle>,
    /// `BorderStyle`: `FreeFormLayoutElementBorderStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelement.html#cfn-quicksight-template-freeformlayoutelement-borderstyle)
    #[formwork(name = "BorderStyle")]
    pub border_style: Prop<FreeFormLayoutElementBorderStyle>,
    /// `ElementId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelement.html#cfn-quicksight-template-freeformlayoutelement-elementid)
    #[formwork(name = "ElementId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub element_id: Prop<String>,
    /// `ElementType`, required: `LayoutElementType`. Variants: `Visual`, `FilterControl`, `ParameterControl`, `TextBox`, `Image`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelement.html#cfn-quicksight-template-freeformlayoutelement-elementtype)
    #[formwork(name = "ElementType", required)]
    pub element_type: Prop<LayoutElementType>,
    /// `Height`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelement.html#cfn-quicksight-template-freeformlayoutelement-height)
    #[formwork(name = "Height", required)]
    pub height: Prop<String>,
    /// `LoadingAnimation`: `LoadingAnimation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelement.html#cfn-quicksight-template-freeformlayoutelement-loadinganimation)
    #[formwork(name = "LoadingAnimation")]
    pub loading_animation: Prop<LoadingAnimation>,
    /// `RenderingRules`: a list, at most 10000 items; each `SheetElementRenderingRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelement.html#cfn-quicksight-template-freeformlayoutelement-renderingrules)
    #[formwork(name = "RenderingRules", max_items = 10000)]
    pub rendering_rules: Prop<Vec<SheetElementRenderingRule>>,
    /// `SelectedBorderStyle`: `FreeFormLayoutElementBorderStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelement.html#cfn-quicksight-template-freeformlayoutelement-selectedborderstyle)
    #[formwork(name = "SelectedBorderStyle")]
    pub selected_border_style: Prop<FreeFormLayoutElementBorderStyle>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelement.html#cfn-quicksight-template-freeformlayoutelement-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
    /// `Width`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelement.html#cfn-quicksight-template-freeformlayoutelement-width)
    #[formwork(name = "Width", required)]
    pub width: Prop<String>,
    /// `XAxisLocation`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelement.html#cfn-quicksight-template-freeformlayoutelement-xaxislocation)
    #[formwork(name = "XAxisLocation", required)]
    pub x_axis_location: Prop<String>,
    /// `YAxisLocation`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelement.html#cfn-quicksight-template-freeformlayoutelement-yaxislocation)
    #[formwork(name = "YAxisLocation", required)]
    pub y_axis_location: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormLayoutElementBorderStyle {
    /// `Color`: text, matching `^#[A-F0-9]{6}(?:[A-F0-9]{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelementborderstyle.html#cfn-quicksight-template-freeformlayoutelementborderstyle-color)
    #[formwork(name = "Color", pattern = "^#[A-F0-9]{6}(?:[A-F0-9]{2})?$")]
    pub color: Prop<String>,
    /// `Visibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformlayoutelementborderstyle.html#cfn-quicksight-template-freeformlayoutelementborderstyle-visibility)
    #[formwork(name = "Visibility")]
    pub visibility: Prop<Visibility>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct FreeFormSectionLayoutConfiguration {
    /// `Elements`, required: a list, at most 430 items; each `FreeFormLayoutElement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-freeformsectionlayoutconfiguration.html#cfn-quicksight-template-freeformsectionlayoutconfiguration-elements)
    #[formwork(name = "Elements", required, max_items = 430)]
    pub elements: Prop<Vec<FreeFormLayoutElement>>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartConfiguration {
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartconfiguration.html#cfn-quicksight-template-funnelchartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `DataLabelOptions`: `FunnelChartDataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartconfiguration.html#cfn-quicksight-template-funnelchartconfiguration-datalabeloptions)
    #[formwork(name = "DataLabelOptions")]
    pub data_label_options: Prop<FunnelChartDataLabelOptions>,
    /// `FieldWells`: `FunnelChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartconfiguration.html#cfn-quicksight-template-funnelchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<FunnelChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartconfiguration.html#cfn-quicksight-template-funnelchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `SortConfiguration`: `FunnelChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartconfiguration.html#cfn-quicksight-template-funnelchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<FunnelChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartconfiguration.html#cfn-quicksight-template-funnelchartconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `ValueLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartconfiguration.html#cfn-quicksight-template-funnelchartconfiguration-valuelabeloptions)
    #[formwork(name = "ValueLabelOptions")]
    pub value_label_options: Prop<ChartAxisLabelOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartconfiguration.html#cfn-quicksight-template-funnelchartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct FunnelChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartvisual.html#cfn-quicksight-template-funnelchartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `FunnelChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartvisual.html#cfn-quicksight-template-funnelchartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<FunnelChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartvisual.html#cfn-quicksight-template-funnelchartvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartvisual.html#cfn-quicksight-template-funnelchartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartvisual.html#cfn-quicksight-template-funnelchartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartvisual.html#cfn-quicksight-template-funnelchartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-funnelchartvisual.html#cfn-quicksight-template-funnelchartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartConfiguration {
    /// `ColorConfiguration`: `GaugeChartColorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartconfiguration.html#cfn-quicksight-template-gaugechartconfiguration-colorconfiguration)
    #[formwork(name = "ColorConfiguration")]
    pub color_configuration: Prop<GaugeChartColorConfiguration>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartconfiguration.html#cfn-quicksight-template-gaugechartconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `GaugeChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartconfiguration.html#cfn-quicksight-template-gaugechartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<GaugeChartFieldWells>,
    /// `GaugeChartOptions`: `GaugeChartOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartconfiguration.html#cfn-quicksight-template-gaugechartconfiguration-gaugechartoptions)
    #[formwork(name = "GaugeChartOptions")]
    pub gauge_chart_options: Prop<GaugeChartOptions>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartconfiguration.html#cfn-quicksight-template-gaugechartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `TooltipOptions`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartconfiguration.html#cfn-quicksight-template-gaugechartconfiguration-tooltipoptions)
    #[formwork(name = "TooltipOptions")]
    pub tooltip_options: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartconfiguration.html#cfn-quicksight-template-gaugechartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct GaugeChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartvisual.html#cfn-quicksight-template-gaugechartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `GaugeChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartvisual.html#cfn-quicksight-template-gaugechartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<GaugeChartConfiguration>,
    /// `ConditionalFormatting`: `GaugeChartConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartvisual.html#cfn-quicksight-template-gaugechartvisual-conditionalformatting)
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<GaugeChartConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartvisual.html#cfn-quicksight-template-gaugechartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartvisual.html#cfn-quicksight-template-gaugechartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartvisual.html#cfn-quicksight-template-gaugechartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-gaugechartvisual.html#cfn-quicksight-template-gaugechartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialLayerMapConfiguration {
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatiallayermapconfiguration.html#cfn-quicksight-template-geospatiallayermapconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatiallayermapconfiguration.html#cfn-quicksight-template-geospatiallayermapconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `MapLayers`: a list; each `GeospatialLayerItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatiallayermapconfiguration.html#cfn-quicksight-template-geospatiallayermapconfiguration-maplayers)
    #[formwork(name = "MapLayers")]
    pub map_layers: Prop<Vec<GeospatialLayerItem>>,
    /// `MapState`: `GeospatialMapState`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatiallayermapconfiguration.html#cfn-quicksight-template-geospatiallayermapconfiguration-mapstate)
    #[formwork(name = "MapState")]
    pub map_state: Prop<GeospatialMapState>,
    /// `MapStyle`: `GeospatialMapStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatiallayermapconfiguration.html#cfn-quicksight-template-geospatiallayermapconfiguration-mapstyle)
    #[formwork(name = "MapStyle")]
    pub map_style: Prop<GeospatialMapStyle>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapConfiguration {
    /// `FieldWells`: `GeospatialMapFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapconfiguration.html#cfn-quicksight-template-geospatialmapconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<GeospatialMapFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapconfiguration.html#cfn-quicksight-template-geospatialmapconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapconfiguration.html#cfn-quicksight-template-geospatialmapconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `MapStyleOptions`: `GeospatialMapStyleOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapconfiguration.html#cfn-quicksight-template-geospatialmapconfiguration-mapstyleoptions)
    #[formwork(name = "MapStyleOptions")]
    pub map_style_options: Prop<GeospatialMapStyleOptions>,
    /// `PointStyleOptions`: `GeospatialPointStyleOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapconfiguration.html#cfn-quicksight-template-geospatialmapconfiguration-pointstyleoptions)
    #[formwork(name = "PointStyleOptions")]
    pub point_style_options: Prop<GeospatialPointStyleOptions>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapconfiguration.html#cfn-quicksight-template-geospatialmapconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapconfiguration.html#cfn-quicksight-template-geospatialmapconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `WindowOptions`: `GeospatialWindowOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapconfiguration.html#cfn-quicksight-template-geospatialmapconfiguration-windowoptions)
    #[formwork(name = "WindowOptions")]
    pub window_options: Prop<GeospatialWindowOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeospatialMapVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapvisual.html#cfn-quicksight-template-geospatialmapvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `GeospatialMapConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapvisual.html#cfn-quicksight-template-geospatialmapvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<GeospatialMapConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapvisual.html#cfn-quicksight-template-geospatialmapvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapvisual.html#cfn-quicksight-template-geospatialmapvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapvisual.html#cfn-quicksight-template-geospatialmapvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapvisual.html#cfn-quicksight-template-geospatialmapvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-geospatialmapvisual.html#cfn-quicksight-template-geospatialmapvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct HeaderFooterSectionConfiguration {
    /// `Layout`, required: `SectionLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-headerfootersectionconfiguration.html#cfn-quicksight-template-headerfootersectionconfiguration-layout)
    #[formwork(name = "Layout", required)]
    pub layout: Prop<SectionLayoutConfiguration>,
    /// `SectionId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-headerfootersectionconfiguration.html#cfn-quicksight-template-headerfootersectionconfiguration-sectionid)
    #[formwork(name = "SectionId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub section_id: Prop<String>,
    /// `Style`: `SectionStyle`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-headerfootersectionconfiguration.html#cfn-quicksight-template-headerfootersectionconfiguration-style)
    #[formwork(name = "Style")]
    pub style: Prop<SectionStyle>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct HeatMapConfiguration {
    /// `ColorScale`: `ColorScale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapconfiguration.html#cfn-quicksight-template-heatmapconfiguration-colorscale)
    #[formwork(name = "ColorScale")]
    pub color_scale: Prop<ColorScale>,
    /// `ColumnLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapconfiguration.html#cfn-quicksight-template-heatmapconfiguration-columnlabeloptions)
    #[formwork(name = "ColumnLabelOptions")]
    pub column_label_options: Prop<ChartAxisLabelOptions>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapconfiguration.html#cfn-quicksight-template-heatmapconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `HeatMapFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapconfiguration.html#cfn-quicksight-template-heatmapconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<HeatMapFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapconfiguration.html#cfn-quicksight-template-heatmapconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapconfiguration.html#cfn-quicksight-template-heatmapconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `RowLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapconfiguration.html#cfn-quicksight-template-heatmapconfiguration-rowlabeloptions)
    #[formwork(name = "RowLabelOptions")]
    pub row_label_options: Prop<ChartAxisLabelOptions>,
    /// `SortConfiguration`: `HeatMapSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapconfiguration.html#cfn-quicksight-template-heatmapconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<HeatMapSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapconfiguration.html#cfn-quicksight-template-heatmapconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct HeatMapVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapvisual.html#cfn-quicksight-template-heatmapvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `HeatMapConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapvisual.html#cfn-quicksight-template-heatmapvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<HeatMapConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapvisual.html#cfn-quicksight-template-heatmapvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapvisual.html#cfn-quicksight-template-heatmapvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapvisual.html#cfn-quicksight-template-heatmapvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapvisual.html#cfn-quicksight-template-heatmapvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-heatmapvisual.html#cfn-quicksight-template-heatmapvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct HistogramConfiguration {
    /// `BinOptions`: `HistogramBinOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramconfiguration.html#cfn-quicksight-template-histogramconfiguration-binoptions)
    #[formwork(name = "BinOptions")]
    pub bin_options: Prop<HistogramBinOptions>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramconfiguration.html#cfn-quicksight-template-histogramconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `HistogramFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramconfiguration.html#cfn-quicksight-template-histogramconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<HistogramFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramconfiguration.html#cfn-quicksight-template-histogramconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramconfiguration.html#cfn-quicksight-template-histogramconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramconfiguration.html#cfn-quicksight-template-histogramconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `XAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramconfiguration.html#cfn-quicksight-template-histogramconfiguration-xaxisdisplayoptions)
    #[formwork(name = "XAxisDisplayOptions")]
    pub x_axis_display_options: Prop<AxisDisplayOptions>,
    /// `XAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramconfiguration.html#cfn-quicksight-template-histogramconfiguration-xaxislabeloptions)
    #[formwork(name = "XAxisLabelOptions")]
    pub x_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `YAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramconfiguration.html#cfn-quicksight-template-histogramconfiguration-yaxisdisplayoptions)
    #[formwork(name = "YAxisDisplayOptions")]
    pub y_axis_display_options: Prop<AxisDisplayOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct HistogramVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramvisual.html#cfn-quicksight-template-histogramvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `HistogramConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramvisual.html#cfn-quicksight-template-histogramvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<HistogramConfiguration>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramvisual.html#cfn-quicksight-template-histogramvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramvisual.html#cfn-quicksight-template-histogramvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramvisual.html#cfn-quicksight-template-histogramvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-histogramvisual.html#cfn-quicksight-template-histogramvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct InsightConfiguration {
    /// `Computations`: a list, at most 100 items; each `Computation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-insightconfiguration.html#cfn-quicksight-template-insightconfiguration-computations)
    #[formwork(name = "Computations", max_items = 100)]
    pub computations: Prop<Vec<Computation>>,
    /// `CustomNarrative`: `CustomNarrativeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-insightconfiguration.html#cfn-quicksight-template-insightconfiguration-customnarrative)
    #[formwork(name = "CustomNarrative")]
    pub custom_narrative: Prop<CustomNarrativeOptions>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-insightconfiguration.html#cfn-quicksight-template-insightconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct InsightVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-insightvisual.html#cfn-quicksight-template-insightvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `DataSetIdentifier`: text, at most 2048 characters. Default: the empty string. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-insightvisual.html#cfn-quicksight-template-insightvisual-datasetidentifier)
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `InsightConfiguration`: `InsightConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-insightvisual.html#cfn-quicksight-template-insightvisual-insightconfiguration)
    #[formwork(name = "InsightConfiguration")]
    pub insight_configuration: Prop<InsightConfiguration>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-insightvisual.html#cfn-quicksight-template-insightvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-insightvisual.html#cfn-quicksight-template-insightvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `TopicIdentifier`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-insightvisual.html#cfn-quicksight-template-insightvisual-topicidentifier)
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-insightvisual.html#cfn-quicksight-template-insightvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-insightvisual.html#cfn-quicksight-template-insightvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiConfiguration {
    /// `FieldWells`: `KpiFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-kpiconfiguration.html#cfn-quicksight-template-kpiconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<KpiFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-kpiconfiguration.html#cfn-quicksight-template-kpiconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `KPIOptions`: `KpiOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-kpiconfiguration.html#cfn-quicksight-template-kpiconfiguration-kpioptions)
    #[formwork(name = "KPIOptions")]
    pub kpi_options: Prop<KpiOptions>,
    /// `SortConfiguration`: `KpiSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-kpiconfiguration.html#cfn-quicksight-template-kpiconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<KpiSortConfiguration>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct KpiVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-kpivisual.html#cfn-quicksight-template-kpivisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `KpiConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-kpivisual.html#cfn-quicksight-template-kpivisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<KpiConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-kpivisual.html#cfn-quicksight-template-kpivisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `ConditionalFormatting`: `KpiConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-kpivisual.html#cfn-quicksight-template-kpivisual-conditionalformatting)
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<KpiConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-kpivisual.html#cfn-quicksight-template-kpivisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-kpivisual.html#cfn-quicksight-template-kpivisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-kpivisual.html#cfn-quicksight-template-kpivisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-kpivisual.html#cfn-quicksight-template-kpivisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct LayerMapVisual {
    /// `ChartConfiguration`: `GeospatialLayerMapConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-layermapvisual.html#cfn-quicksight-template-layermapvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<GeospatialLayerMapConfiguration>,
    /// `DataSetIdentifier`: text, at most 2048 characters. Default: the empty string. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-layermapvisual.html#cfn-quicksight-template-layermapvisual-datasetidentifier)
    #[formwork(name = "DataSetIdentifier", max_length = 2048)]
    pub data_set_identifier: Prop<String>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-layermapvisual.html#cfn-quicksight-template-layermapvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-layermapvisual.html#cfn-quicksight-template-layermapvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `TopicIdentifier`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-layermapvisual.html#cfn-quicksight-template-layermapvisual-topicidentifier)
    #[formwork(name = "TopicIdentifier", min_length = 1, max_length = 2048)]
    pub topic_identifier: Prop<String>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-layermapvisual.html#cfn-quicksight-template-layermapvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-layermapvisual.html#cfn-quicksight-template-layermapvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct Layout {
    /// `Configuration`, required: `LayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-layout.html#cfn-quicksight-template-layout-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<LayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct LayoutConfiguration {
    /// `FreeFormLayout`: `FreeFormLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-layoutconfiguration.html#cfn-quicksight-template-layoutconfiguration-freeformlayout)
    #[formwork(name = "FreeFormLayout")]
    pub free_form_layout: Prop<FreeFormLayoutConfiguration>,
    /// `GridLayout`: `GridLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-layoutconfiguration.html#cfn-quicksight-template-layoutconfiguration-gridlayout)
    #[formwork(name = "GridLayout")]
    pub grid_layout: Prop<GridLayoutConfiguration>,
    /// `SectionBasedLayout`: `SectionBasedLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-layoutconfiguration.html#cfn-quicksight-template-layoutconfiguration-sectionbasedlayout)
    #[formwork(name = "SectionBasedLayout")]
    pub section_based_layout: Prop<SectionBasedLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartConfiguration {
    /// `ContributionAnalysisDefaults`: a list, 1 to 200 items; each `ContributionAnalysisDefault`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-contributionanalysisdefaults)
    #[formwork(name = "ContributionAnalysisDefaults", min_items = 1, max_items = 200)]
    pub contribution_analysis_defaults: Prop<Vec<ContributionAnalysisDefault>>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `DefaultSeriesSettings`: `LineChartDefaultSeriesSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-defaultseriessettings)
    #[formwork(name = "DefaultSeriesSettings")]
    pub default_series_settings: Prop<LineChartDefaultSeriesSettings>,
    /// `FieldWells`: `LineChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<LineChartFieldWells>,
    /// `ForecastConfigurations`: a list, at most 10 items; each `ForecastConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-forecastconfigurations)
    #[formwork(name = "ForecastConfigurations", max_items = 10)]
    pub forecast_configurations: Prop<Vec<ForecastConfiguration>>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `PrimaryYAxisDisplayOptions`: `LineSeriesAxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-primaryyaxisdisplayoptions)
    #[formwork(name = "PrimaryYAxisDisplayOptions")]
    pub primary_y_axis_display_options: Prop<LineSeriesAxisDisplayOptions>,
    /// `PrimaryYAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-primaryyaxislabeloptions)
    #[formwork(name = "PrimaryYAxisLabelOptions")]
    pub primary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `ReferenceLines`: a list, at most 20 items; each `ReferenceLine`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-referencelines)
    #[formwork(name = "ReferenceLines", max_items = 20)]
    pub reference_lines: Prop<Vec<ReferenceLine>>,
    /// `SecondaryYAxisDisplayOptions`: `LineSeriesAxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-secondaryyaxisdisplayoptions)
    #[formwork(name = "SecondaryYAxisDisplayOptions")]
    pub secondary_y_axis_display_options: Prop<LineSeriesAxisDisplayOptions>,
    /// `SecondaryYAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-secondaryyaxislabeloptions)
    #[formwork(name = "SecondaryYAxisLabelOptions")]
    pub secondary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `Series`: a list, at most 2000 items; each `SeriesItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-series)
    #[formwork(name = "Series", max_items = 2000)]
    pub series: Prop<Vec<SeriesItem>>,
    /// `SingleAxisOptions`: `SingleAxisOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-singleaxisoptions)
    #[formwork(name = "SingleAxisOptions")]
    pub single_axis_options: Prop<SingleAxisOptions>,
    /// `SmallMultiplesOptions`: `SmallMultiplesOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-smallmultiplesoptions)
    #[formwork(name = "SmallMultiplesOptions")]
    pub small_multiples_options: Prop<SmallMultiplesOptions>,
    /// `SortConfiguration`: `LineChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<LineChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `Type`: `LineChartType`. Variants: `Line`, `Area`, `StackedArea`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<LineChartType>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `XAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-xaxisdisplayoptions)
    #[formwork(name = "XAxisDisplayOptions")]
    pub x_axis_display_options: Prop<AxisDisplayOptions>,
    /// `XAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartconfiguration.html#cfn-quicksight-template-linechartconfiguration-xaxislabeloptions)
    #[formwork(name = "XAxisLabelOptions")]
    pub x_axis_label_options: Prop<ChartAxisLabelOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct LineChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartvisual.html#cfn-quicksight-template-linechartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `LineChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartvisual.html#cfn-quicksight-template-linechartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<LineChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartvisual.html#cfn-quicksight-template-linechartvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartvisual.html#cfn-quicksight-template-linechartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartvisual.html#cfn-quicksight-template-linechartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartvisual.html#cfn-quicksight-template-linechartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-linechartvisual.html#cfn-quicksight-template-linechartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct PieChartConfiguration {
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartconfiguration.html#cfn-quicksight-template-piechartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `ContributionAnalysisDefaults`: a list, 1 to 200 items; each `ContributionAnalysisDefault`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartconfiguration.html#cfn-quicksight-template-piechartconfiguration-contributionanalysisdefaults)
    #[formwork(name = "ContributionAnalysisDefaults", min_items = 1, max_items = 200)]
    pub contribution_analysis_defaults: Prop<Vec<ContributionAnalysisDefault>>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartconfiguration.html#cfn-quicksight-template-piechartconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `DonutOptions`: `DonutOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartconfiguration.html#cfn-quicksight-template-piechartconfiguration-donutoptions)
    #[formwork(name = "DonutOptions")]
    pub donut_options: Prop<DonutOptions>,
    /// `FieldWells`: `PieChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartconfiguration.html#cfn-quicksight-template-piechartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<PieChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartconfiguration.html#cfn-quicksight-template-piechartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartconfiguration.html#cfn-quicksight-template-piechartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `SmallMultiplesOptions`: `SmallMultiplesOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartconfiguration.html#cfn-quicksight-template-piechartconfiguration-smallmultiplesoptions)
    #[formwork(name = "SmallMultiplesOptions")]
    pub small_multiples_options: Prop<SmallMultiplesOptions>,
    /// `SortConfiguration`: `PieChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartconfiguration.html#cfn-quicksight-template-piechartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<PieChartSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartconfiguration.html#cfn-quicksight-template-piechartconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `ValueLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartconfiguration.html#cfn-quicksight-template-piechartconfiguration-valuelabeloptions)
    #[formwork(name = "ValueLabelOptions")]
    pub value_label_options: Prop<ChartAxisLabelOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartconfiguration.html#cfn-quicksight-template-piechartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct PieChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartvisual.html#cfn-quicksight-template-piechartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `PieChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartvisual.html#cfn-quicksight-template-piechartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<PieChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartvisual.html#cfn-quicksight-template-piechartvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartvisual.html#cfn-quicksight-template-piechartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartvisual.html#cfn-quicksight-template-piechartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartvisual.html#cfn-quicksight-template-piechartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-piechartvisual.html#cfn-quicksight-template-piechartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableConfiguration {
    /// `FieldOptions`: `PivotTableFieldOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottableconfiguration.html#cfn-quicksight-template-pivottableconfiguration-fieldoptions)
    #[formwork(name = "FieldOptions")]
    pub field_options: Prop<PivotTableFieldOptions>,
    /// `FieldWells`: `PivotTableFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottableconfiguration.html#cfn-quicksight-template-pivottableconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<PivotTableFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottableconfiguration.html#cfn-quicksight-template-pivottableconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `PaginatedReportOptions`: `PivotTablePaginatedReportOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottableconfiguration.html#cfn-quicksight-template-pivottableconfiguration-paginatedreportoptions)
    #[formwork(name = "PaginatedReportOptions")]
    pub paginated_report_options: Prop<PivotTablePaginatedReportOptions>,
    /// `SortConfiguration`: `PivotTableSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottableconfiguration.html#cfn-quicksight-template-pivottableconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<PivotTableSortConfiguration>,
    /// `TableOptions`: `PivotTableOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottableconfiguration.html#cfn-quicksight-template-pivottableconfiguration-tableoptions)
    #[formwork(name = "TableOptions")]
    pub table_options: Prop<PivotTableOptions>,
    /// `TotalOptions`: `PivotTableTotalOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottableconfiguration.html#cfn-quicksight-template-pivottableconfiguration-totaloptions)
    #[formwork(name = "TotalOptions")]
    pub total_options: Prop<PivotTableTotalOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct PivotTableVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottablevisual.html#cfn-quicksight-template-pivottablevisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `PivotTableConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottablevisual.html#cfn-quicksight-template-pivottablevisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<PivotTableConfiguration>,
    /// `ConditionalFormatting`: `PivotTableConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottablevisual.html#cfn-quicksight-template-pivottablevisual-conditionalformatting)
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<PivotTableConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottablevisual.html#cfn-quicksight-template-pivottablevisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottablevisual.html#cfn-quicksight-template-pivottablevisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottablevisual.html#cfn-quicksight-template-pivottablevisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-pivottablevisual.html#cfn-quicksight-template-pivottablevisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartConfiguration {
    /// `AlternateBandColorsVisibility`: `Visibility`. Variants: `Hidden`, `Visible`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-alternatebandcolorsvisibility)
    #[formwork(name = "AlternateBandColorsVisibility")]
    pub alternate_band_colors_visibility: Prop<Visibility>,
    /// `AlternateBandEvenColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-alternatebandevencolor)
    #[formwork(name = "AlternateBandEvenColor", pattern = "^#[A-F0-9]{6}$")]
    pub alternate_band_even_color: Prop<String>,
    /// `AlternateBandOddColor`: text, matching `^#[A-F0-9]{6}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-alternatebandoddcolor)
    #[formwork(name = "AlternateBandOddColor", pattern = "^#[A-F0-9]{6}$")]
    pub alternate_band_odd_color: Prop<String>,
    /// `AxesRangeScale`: `RadarChartAxesRangeScale`. Variants: `Auto`, `Independent`, `Shared`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-axesrangescale)
    #[formwork(name = "AxesRangeScale")]
    pub axes_range_scale: Prop<RadarChartAxesRangeScale>,
    /// `BaseSeriesSettings`: `RadarChartSeriesSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-baseseriessettings)
    #[formwork(name = "BaseSeriesSettings")]
    pub base_series_settings: Prop<RadarChartSeriesSettings>,
    /// `CategoryAxis`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-categoryaxis)
    #[formwork(name = "CategoryAxis")]
    pub category_axis: Prop<AxisDisplayOptions>,
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorAxis`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-coloraxis)
    #[formwork(name = "ColorAxis")]
    pub color_axis: Prop<AxisDisplayOptions>,
    /// `ColorLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-colorlabeloptions)
    #[formwork(name = "ColorLabelOptions")]
    pub color_label_options: Prop<ChartAxisLabelOptions>,
    /// `FieldWells`: `RadarChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<RadarChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `Shape`: `RadarChartShape`. Variants: `Circle`, `Polygon`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-shape)
    #[formwork(name = "Shape")]
    pub shape: Prop<RadarChartShape>,
    /// `SortConfiguration`: `RadarChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<RadarChartSortConfiguration>,
    /// `StartAngle`: a number, -360 to 360. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-startangle)
    #[formwork(name = "StartAngle", min = -360, max = 360)]
    pub start_angle: Prop<f64>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartconfiguration.html#cfn-quicksight-template-radarchartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct RadarChartVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartvisual.html#cfn-quicksight-template-radarchartvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `RadarChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartvisual.html#cfn-quicksight-template-radarchartvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<RadarChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartvisual.html#cfn-quicksight-template-radarchartvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartvisual.html#cfn-quicksight-template-radarchartvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartvisual.html#cfn-quicksight-template-radarchartvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartvisual.html#cfn-quicksight-template-radarchartvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-radarchartvisual.html#cfn-quicksight-template-radarchartvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct SankeyDiagramChartConfiguration {
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sankeydiagramchartconfiguration.html#cfn-quicksight-template-sankeydiagramchartconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `SankeyDiagramFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sankeydiagramchartconfiguration.html#cfn-quicksight-template-sankeydiagramchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<SankeyDiagramFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sankeydiagramchartconfiguration.html#cfn-quicksight-template-sankeydiagramchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `SortConfiguration`: `SankeyDiagramSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sankeydiagramchartconfiguration.html#cfn-quicksight-template-sankeydiagramchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<SankeyDiagramSortConfiguration>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct SankeyDiagramVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sankeydiagramvisual.html#cfn-quicksight-template-sankeydiagramvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `SankeyDiagramChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sankeydiagramvisual.html#cfn-quicksight-template-sankeydiagramvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<SankeyDiagramChartConfiguration>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sankeydiagramvisual.html#cfn-quicksight-template-sankeydiagramvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sankeydiagramvisual.html#cfn-quicksight-template-sankeydiagramvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sankeydiagramvisual.html#cfn-quicksight-template-sankeydiagramvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sankeydiagramvisual.html#cfn-quicksight-template-sankeydiagramvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotConfiguration {
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotconfiguration.html#cfn-quicksight-template-scatterplotconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `ScatterPlotFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotconfiguration.html#cfn-quicksight-template-scatterplotconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<ScatterPlotFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotconfiguration.html#cfn-quicksight-template-scatterplotconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotconfiguration.html#cfn-quicksight-template-scatterplotconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `SortConfiguration`: `ScatterPlotSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotconfiguration.html#cfn-quicksight-template-scatterplotconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<ScatterPlotSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotconfiguration.html#cfn-quicksight-template-scatterplotconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotconfiguration.html#cfn-quicksight-template-scatterplotconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `XAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotconfiguration.html#cfn-quicksight-template-scatterplotconfiguration-xaxisdisplayoptions)
    #[formwork(name = "XAxisDisplayOptions")]
    pub x_axis_display_options: Prop<AxisDisplayOptions>,
    /// `XAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotconfiguration.html#cfn-quicksight-template-scatterplotconfiguration-xaxislabeloptions)
    #[formwork(name = "XAxisLabelOptions")]
    pub x_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `YAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotconfiguration.html#cfn-quicksight-template-scatterplotconfiguration-yaxisdisplayoptions)
    #[formwork(name = "YAxisDisplayOptions")]
    pub y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `YAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotconfiguration.html#cfn-quicksight-template-scatterplotconfiguration-yaxislabeloptions)
    #[formwork(name = "YAxisLabelOptions")]
    pub y_axis_label_options: Prop<ChartAxisLabelOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScatterPlotVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotvisual.html#cfn-quicksight-template-scatterplotvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `ScatterPlotConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotvisual.html#cfn-quicksight-template-scatterplotvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<ScatterPlotConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotvisual.html#cfn-quicksight-template-scatterplotvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotvisual.html#cfn-quicksight-template-scatterplotvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotvisual.html#cfn-quicksight-template-scatterplotvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotvisual.html#cfn-quicksight-template-scatterplotvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-scatterplotvisual.html#cfn-quicksight-template-scatterplotvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionBasedLayoutConfiguration {
    /// `BodySections`, required: a list, at most 28 items; each `BodySectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sectionbasedlayoutconfiguration.html#cfn-quicksight-template-sectionbasedlayoutconfiguration-bodysections)
    #[formwork(name = "BodySections", required, max_items = 28)]
    pub body_sections: Prop<Vec<BodySectionConfiguration>>,
    /// `CanvasSizeOptions`, required: `SectionBasedLayoutCanvasSizeOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sectionbasedlayoutconfiguration.html#cfn-quicksight-template-sectionbasedlayoutconfiguration-canvassizeoptions)
    #[formwork(name = "CanvasSizeOptions", required)]
    pub canvas_size_options: Prop<SectionBasedLayoutCanvasSizeOptions>,
    /// `FooterSections`, required: a list, at most 1 item; each `HeaderFooterSectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sectionbasedlayoutconfiguration.html#cfn-quicksight-template-sectionbasedlayoutconfiguration-footersections)
    #[formwork(name = "FooterSections", required, max_items = 1)]
    pub footer_sections: Prop<Vec<HeaderFooterSectionConfiguration>>,
    /// `HeaderSections`, required: a list, at most 1 item; each `HeaderFooterSectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sectionbasedlayoutconfiguration.html#cfn-quicksight-template-sectionbasedlayoutconfiguration-headersections)
    #[formwork(name = "HeaderSections", required, max_items = 1)]
    pub header_sections: Prop<Vec<HeaderFooterSectionConfiguration>>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct SectionLayoutConfiguration {
    /// `FreeFormLayout`, required: `FreeFormSectionLayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sectionlayoutconfiguration.html#cfn-quicksight-template-sectionlayoutconfiguration-freeformlayout)
    #[formwork(name = "FreeFormLayout", required)]
    pub free_form_layout: Prop<FreeFormSectionLayoutConfiguration>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetDefinition {
    /// `ContentType`: `SheetContentType`. Variants: `Paginated`, `Interactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-contenttype)
    #[formwork(name = "ContentType")]
    pub content_type: Prop<SheetContentType>,
    /// `CustomActionDefaults`: `VisualCustomActionDefaults`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-customactiondefaults)
    #[formwork(name = "CustomActionDefaults")]
    pub custom_action_defaults: Prop<VisualCustomActionDefaults>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `FilterControls`: a list, at most 200 items; each `FilterControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-filtercontrols)
    #[formwork(name = "FilterControls", max_items = 200)]
    pub filter_controls: Prop<Vec<FilterControl>>,
    /// `Images`: a list, at most 10 items; each `SheetImage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-images)
    #[formwork(name = "Images", max_items = 10)]
    pub images: Prop<Vec<SheetImage>>,
    /// `Layouts`: a list, exactly 1 item; each `Layout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-layouts)
    #[formwork(name = "Layouts", min_items = 1, max_items = 1)]
    pub layouts: Prop<Vec<Layout>>,
    /// `Name`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-name)
    #[formwork(name = "Name", min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `ParameterControls`: a list, at most 200 items; each `ParameterControl`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-parametercontrols)
    #[formwork(name = "ParameterControls", max_items = 200)]
    pub parameter_controls: Prop<Vec<ParameterControl>>,
    /// `SheetControlLayouts`: a list, at most 1 item; each `SheetControlLayout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-sheetcontrollayouts)
    #[formwork(name = "SheetControlLayouts", max_items = 1)]
    pub sheet_control_layouts: Prop<Vec<SheetControlLayout>>,
    /// `SheetId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-sheetid)
    #[formwork(name = "SheetId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub sheet_id: Prop<String>,
    /// `TextBoxes`: a list, at most 100 items; each `SheetTextBox`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-textboxes)
    #[formwork(name = "TextBoxes", max_items = 100)]
    pub text_boxes: Prop<Vec<SheetTextBox>>,
    /// `Title`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-title)
    #[formwork(name = "Title", min_length = 1, max_length = 1024)]
    pub title: Prop<String>,
    /// `Visuals`: a list, at most 50 items; each `Visual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-sheetdefinition.html#cfn-quicksight-template-sheetdefinition-visuals)
    #[formwork(name = "Visuals", max_items = 50)]
    pub visuals: Prop<Vec<Visual>>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableConfiguration {
    /// `FieldOptions`: `TableFieldOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tableconfiguration.html#cfn-quicksight-template-tableconfiguration-fieldoptions)
    #[formwork(name = "FieldOptions")]
    pub field_options: Prop<TableFieldOptions>,
    /// `FieldWells`: `TableFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tableconfiguration.html#cfn-quicksight-template-tableconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<TableFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tableconfiguration.html#cfn-quicksight-template-tableconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `PaginatedReportOptions`: `TablePaginatedReportOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tableconfiguration.html#cfn-quicksight-template-tableconfiguration-paginatedreportoptions)
    #[formwork(name = "PaginatedReportOptions")]
    pub paginated_report_options: Prop<TablePaginatedReportOptions>,
    /// `SortConfiguration`: `TableSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tableconfiguration.html#cfn-quicksight-template-tableconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<TableSortConfiguration>,
    /// `TableInlineVisualizations`: a list, at most 200 items; each `TableInlineVisualization`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tableconfiguration.html#cfn-quicksight-template-tableconfiguration-tableinlinevisualizations)
    #[formwork(name = "TableInlineVisualizations", max_items = 200)]
    pub table_inline_visualizations: Prop<Vec<TableInlineVisualization>>,
    /// `TableOptions`: `TableOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tableconfiguration.html#cfn-quicksight-template-tableconfiguration-tableoptions)
    #[formwork(name = "TableOptions")]
    pub table_options: Prop<TableOptions>,
    /// `TotalOptions`: `TotalOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tableconfiguration.html#cfn-quicksight-template-tableconfiguration-totaloptions)
    #[formwork(name = "TotalOptions")]
    pub total_options: Prop<TotalOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TableVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tablevisual.html#cfn-quicksight-template-tablevisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `TableConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tablevisual.html#cfn-quicksight-template-tablevisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<TableConfiguration>,
    /// `ConditionalFormatting`: `TableConditionalFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tablevisual.html#cfn-quicksight-template-tablevisual-conditionalformatting)
    #[formwork(name = "ConditionalFormatting")]
    pub conditional_formatting: Prop<TableConditionalFormatting>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tablevisual.html#cfn-quicksight-template-tablevisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tablevisual.html#cfn-quicksight-template-tablevisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tablevisual.html#cfn-quicksight-template-tablevisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-tablevisual.html#cfn-quicksight-template-tablevisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateSourceAnalysis {
    /// `Arn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templatesourceanalysis.html#cfn-quicksight-template-templatesourceanalysis-arn)
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
    /// `DataSetReferences`, required: a list; each `DataSetReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templatesourceanalysis.html#cfn-quicksight-template-templatesourceanalysis-datasetreferences)
    #[formwork(name = "DataSetReferences", required)]
    pub data_set_references: Prop<Vec<DataSetReference>>,
    /// `TopicReferences`: a list, at least 1 item; each `TopicReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templatesourceanalysis.html#cfn-quicksight-template-templatesourceanalysis-topicreferences)
    #[formwork(name = "TopicReferences", min_items = 1)]
    pub topic_references: Prop<Vec<TopicReference>>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateSourceEntity {
    /// `SourceAnalysis`: `TemplateSourceAnalysis`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templatesourceentity.html#cfn-quicksight-template-templatesourceentity-sourceanalysis)
    #[formwork(name = "SourceAnalysis")]
    pub source_analysis: Prop<TemplateSourceAnalysis>,
    /// `SourceTemplate`: `TemplateSourceTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templatesourceentity.html#cfn-quicksight-template-templatesourceentity-sourcetemplate)
    #[formwork(name = "SourceTemplate")]
    pub source_template: Prop<TemplateSourceTemplate>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateSourceTemplate {
    /// `Arn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templatesourcetemplate.html#cfn-quicksight-template-templatesourcetemplate-arn)
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateVersionDefinition {
    /// `AnalysisDefaults`: `AnalysisDefaults`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templateversiondefinition.html#cfn-quicksight-template-templateversiondefinition-analysisdefaults)
    #[formwork(name = "AnalysisDefaults")]
    pub analysis_defaults: Prop<AnalysisDefaults>,
    /// `CalculatedFields`: a list, at most 500 items; each `CalculatedField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templateversiondefinition.html#cfn-quicksight-template-templateversiondefinition-calculatedfields)
    #[formwork(name = "CalculatedFields", max_items = 500)]
    pub calculated_fields: Prop<Vec<CalculatedField>>,
    /// `ColumnConfigurations`: a list, at most 2000 items; each `ColumnConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templateversiondefinition.html#cfn-quicksight-template-templateversiondefinition-columnconfigurations)
    #[formwork(name = "ColumnConfigurations", max_items = 2000)]
    pub column_configurations: Prop<Vec<ColumnConfiguration>>,
    /// `DataSetConfigurations`, required: a list, at most 30 items; each `DataSetConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templateversiondefinition.html#cfn-quicksight-template-templateversiondefinition-datasetconfigurations)
    #[formwork(name = "DataSetConfigurations", required, max_items = 30)]
    pub data_set_configurations: Prop<Vec<DataSetConfiguration>>,
    /// `FilterGroups`: a list, at most 2000 items; each `FilterGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templateversiondefinition.html#cfn-quicksight-template-templateversiondefinition-filtergroups)
    #[formwork(name = "FilterGroups", max_items = 2000)]
    pub filter_groups: Prop<Vec<FilterGroup>>,
    /// `Options`: `AssetOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templateversiondefinition.html#cfn-quicksight-template-templateversiondefinition-options)
    #[formwork(name = "Options")]
    pub options: Prop<AssetOptions>,
    /// `ParameterDeclarations`: a list, at most 400 items; each `ParameterDeclaration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templateversiondefinition.html#cfn-quicksight-template-templateversiondefinition-parameterdeclarations)
    #[formwork(name = "ParameterDeclarations", max_items = 400)]
    pub parameter_declarations: Prop<Vec<ParameterDeclaration>>,
    /// `QueryExecutionOptions`: `QueryExecutionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templateversiondefinition.html#cfn-quicksight-template-templateversiondefinition-queryexecutionoptions)
    #[formwork(name = "QueryExecutionOptions")]
    pub query_execution_options: Prop<QueryExecutionOptions>,
    /// `Sheets`: a list, at most 20 items; each `SheetDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templateversiondefinition.html#cfn-quicksight-template-templateversiondefinition-sheets)
    #[formwork(name = "Sheets", max_items = 20)]
    pub sheets: Prop<Vec<SheetDefinition>>,
    /// `StaticFiles`: a list, at most 200 items; each `StaticFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templateversiondefinition.html#cfn-quicksight-template-templateversiondefinition-staticfiles)
    #[formwork(name = "StaticFiles", max_items = 200)]
    pub static_files: Prop<Vec<StaticFile>>,
    /// `TopicConfigurations`: a list, at most 30 items; each `TopicConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-templateversiondefinition.html#cfn-quicksight-template-templateversiondefinition-topicconfigurations)
    #[formwork(name = "TopicConfigurations", max_items = 30)]
    pub topic_configurations: Prop<Vec<TopicConfiguration>>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicConfiguration {
    /// `ColumnGroupSchemaList`: a list, at most 500 items; each `ColumnGroupSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-topicconfiguration.html#cfn-quicksight-template-topicconfiguration-columngroupschemalist)
    #[formwork(name = "ColumnGroupSchemaList", max_items = 500)]
    pub column_group_schema_list: Prop<Vec<ColumnGroupSchema>>,
    /// `DataSetSchema`: `DataSetSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-topicconfiguration.html#cfn-quicksight-template-topicconfiguration-datasetschema)
    #[formwork(name = "DataSetSchema")]
    pub data_set_schema: Prop<DataSetSchema>,
    /// `Placeholder`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-topicconfiguration.html#cfn-quicksight-template-topicconfiguration-placeholder)
    #[formwork(name = "Placeholder")]
    pub placeholder: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TreeMapConfiguration {
    /// `ColorLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapconfiguration.html#cfn-quicksight-template-treemapconfiguration-colorlabeloptions)
    #[formwork(name = "ColorLabelOptions")]
    pub color_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorScale`: `ColorScale`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapconfiguration.html#cfn-quicksight-template-treemapconfiguration-colorscale)
    #[formwork(name = "ColorScale")]
    pub color_scale: Prop<ColorScale>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapconfiguration.html#cfn-quicksight-template-treemapconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `TreeMapFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapconfiguration.html#cfn-quicksight-template-treemapconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<TreeMapFieldWells>,
    /// `GroupLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapconfiguration.html#cfn-quicksight-template-treemapconfiguration-grouplabeloptions)
    #[formwork(name = "GroupLabelOptions")]
    pub group_label_options: Prop<ChartAxisLabelOptions>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapconfiguration.html#cfn-quicksight-template-treemapconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapconfiguration.html#cfn-quicksight-template-treemapconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `SizeLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapconfiguration.html#cfn-quicksight-template-treemapconfiguration-sizelabeloptions)
    #[formwork(name = "SizeLabelOptions")]
    pub size_label_options: Prop<ChartAxisLabelOptions>,
    /// `SortConfiguration`: `TreeMapSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapconfiguration.html#cfn-quicksight-template-treemapconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<TreeMapSortConfiguration>,
    /// `Tooltip`: `TooltipOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapconfiguration.html#cfn-quicksight-template-treemapconfiguration-tooltip)
    #[formwork(name = "Tooltip")]
    pub tooltip: Prop<TooltipOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TreeMapVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapvisual.html#cfn-quicksight-template-treemapvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `TreeMapConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapvisual.html#cfn-quicksight-template-treemapvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<TreeMapConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapvisual.html#cfn-quicksight-template-treemapvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapvisual.html#cfn-quicksight-template-treemapvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapvisual.html#cfn-quicksight-template-treemapvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapvisual.html#cfn-quicksight-template-treemapvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-treemapvisual.html#cfn-quicksight-template-treemapvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct Visual {
    /// `BarChartVisual`: `BarChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-barchartvisual)
    #[formwork(name = "BarChartVisual")]
    pub bar_chart_visual: Prop<BarChartVisual>,
    /// `BoxPlotVisual`: `BoxPlotVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-boxplotvisual)
    #[formwork(name = "BoxPlotVisual")]
    pub box_plot_visual: Prop<BoxPlotVisual>,
    /// `ComboChartVisual`: `ComboChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-combochartvisual)
    #[formwork(name = "ComboChartVisual")]
    pub combo_chart_visual: Prop<ComboChartVisual>,
    /// `CustomContentVisual`: `CustomContentVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-customcontentvisual)
    #[formwork(name = "CustomContentVisual")]
    pub custom_content_visual: Prop<CustomContentVisual>,
    /// `EmptyVisual`: `EmptyVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-emptyvisual)
    #[formwork(name = "EmptyVisual")]
    pub empty_visual: Prop<EmptyVisual>,
    /// `FilledMapVisual`: `FilledMapVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-filledmapvisual)
    #[formwork(name = "FilledMapVisual")]
    pub filled_map_visual: Prop<FilledMapVisual>,
    /// `FunnelChartVisual`: `FunnelChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-funnelchartvisual)
    #[formwork(name = "FunnelChartVisual")]
    pub funnel_chart_visual: Prop<FunnelChartVisual>,
    /// `GaugeChartVisual`: `GaugeChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-gaugechartvisual)
    #[formwork(name = "GaugeChartVisual")]
    pub gauge_chart_visual: Prop<GaugeChartVisual>,
    /// `GeospatialMapVisual`: `GeospatialMapVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-geospatialmapvisual)
    #[formwork(name = "GeospatialMapVisual")]
    pub geospatial_map_visual: Prop<GeospatialMapVisual>,
    /// `HeatMapVisual`: `HeatMapVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-heatmapvisual)
    #[formwork(name = "HeatMapVisual")]
    pub heat_map_visual: Prop<HeatMapVisual>,
    /// `HistogramVisual`: `HistogramVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-histogramvisual)
    #[formwork(name = "HistogramVisual")]
    pub histogram_visual: Prop<HistogramVisual>,
    /// `InsightVisual`: `InsightVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-insightvisual)
    #[formwork(name = "InsightVisual")]
    pub insight_visual: Prop<InsightVisual>,
    /// `KPIVisual`: `KpiVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-kpivisual)
    #[formwork(name = "KPIVisual")]
    pub kpi_visual: Prop<KpiVisual>,
    /// `LayerMapVisual`: `LayerMapVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-layermapvisual)
    #[formwork(name = "LayerMapVisual")]
    pub layer_map_visual: Prop<LayerMapVisual>,
    /// `LineChartVisual`: `LineChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-linechartvisual)
    #[formwork(name = "LineChartVisual")]
    pub line_chart_visual: Prop<LineChartVisual>,
    /// `PieChartVisual`: `PieChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-piechartvisual)
    #[formwork(name = "PieChartVisual")]
    pub pie_chart_visual: Prop<PieChartVisual>,
    /// `PivotTableVisual`: `PivotTableVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-pivottablevisual)
    #[formwork(name = "PivotTableVisual")]
    pub pivot_table_visual: Prop<PivotTableVisual>,
    /// `PluginVisual`: `PluginVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-pluginvisual)
    #[formwork(name = "PluginVisual")]
    pub plugin_visual: Prop<PluginVisual>,
    /// `RadarChartVisual`: `RadarChartVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-radarchartvisual)
    #[formwork(name = "RadarChartVisual")]
    pub radar_chart_visual: Prop<RadarChartVisual>,
    /// `SankeyDiagramVisual`: `SankeyDiagramVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-sankeydiagramvisual)
    #[formwork(name = "SankeyDiagramVisual")]
    pub sankey_diagram_visual: Prop<SankeyDiagramVisual>,
    /// `ScatterPlotVisual`: `ScatterPlotVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-scatterplotvisual)
    #[formwork(name = "ScatterPlotVisual")]
    pub scatter_plot_visual: Prop<ScatterPlotVisual>,
    /// `TableVisual`: `TableVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-tablevisual)
    #[formwork(name = "TableVisual")]
    pub table_visual: Prop<TableVisual>,
    /// `TreeMapVisual`: `TreeMapVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-treemapvisual)
    #[formwork(name = "TreeMapVisual")]
    pub tree_map_visual: Prop<TreeMapVisual>,
    /// `WaterfallVisual`: `WaterfallVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-waterfallvisual)
    #[formwork(name = "WaterfallVisual")]
    pub waterfall_visual: Prop<WaterfallVisual>,
    /// `WordCloudVisual`: `WordCloudVisual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visual.html#cfn-quicksight-template-visual-wordcloudvisual)
    #[formwork(name = "WordCloudVisual")]
    pub word_cloud_visual: Prop<WordCloudVisual>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualInteractionOptions {
    /// `ContextMenuOption`: `ContextMenuOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visualinteractionoptions.html#cfn-quicksight-template-visualinteractionoptions-contextmenuoption)
    #[formwork(name = "ContextMenuOption")]
    pub context_menu_option: Prop<ContextMenuOption>,
    /// `VisualMenuOption`: `VisualMenuOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-visualinteractionoptions.html#cfn-quicksight-template-visualinteractionoptions-visualmenuoption)
    #[formwork(name = "VisualMenuOption")]
    pub visual_menu_option: Prop<VisualMenuOption>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallChartConfiguration {
    /// `CategoryAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallchartconfiguration.html#cfn-quicksight-template-waterfallchartconfiguration-categoryaxisdisplayoptions)
    #[formwork(name = "CategoryAxisDisplayOptions")]
    pub category_axis_display_options: Prop<AxisDisplayOptions>,
    /// `CategoryAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallchartconfiguration.html#cfn-quicksight-template-waterfallchartconfiguration-categoryaxislabeloptions)
    #[formwork(name = "CategoryAxisLabelOptions")]
    pub category_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `ColorConfiguration`: `WaterfallChartColorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallchartconfiguration.html#cfn-quicksight-template-waterfallchartconfiguration-colorconfiguration)
    #[formwork(name = "ColorConfiguration")]
    pub color_configuration: Prop<WaterfallChartColorConfiguration>,
    /// `DataLabels`: `DataLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallchartconfiguration.html#cfn-quicksight-template-waterfallchartconfiguration-datalabels)
    #[formwork(name = "DataLabels")]
    pub data_labels: Prop<DataLabelOptions>,
    /// `FieldWells`: `WaterfallChartFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallchartconfiguration.html#cfn-quicksight-template-waterfallchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<WaterfallChartFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallchartconfiguration.html#cfn-quicksight-template-waterfallchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `Legend`: `LegendOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallchartconfiguration.html#cfn-quicksight-template-waterfallchartconfiguration-legend)
    #[formwork(name = "Legend")]
    pub legend: Prop<LegendOptions>,
    /// `PrimaryYAxisDisplayOptions`: `AxisDisplayOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallchartconfiguration.html#cfn-quicksight-template-waterfallchartconfiguration-primaryyaxisdisplayoptions)
    #[formwork(name = "PrimaryYAxisDisplayOptions")]
    pub primary_y_axis_display_options: Prop<AxisDisplayOptions>,
    /// `PrimaryYAxisLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallchartconfiguration.html#cfn-quicksight-template-waterfallchartconfiguration-primaryyaxislabeloptions)
    #[formwork(name = "PrimaryYAxisLabelOptions")]
    pub primary_y_axis_label_options: Prop<ChartAxisLabelOptions>,
    /// `SortConfiguration`: `WaterfallChartSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallchartconfiguration.html#cfn-quicksight-template-waterfallchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<WaterfallChartSortConfiguration>,
    /// `VisualPalette`: `VisualPalette`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallchartconfiguration.html#cfn-quicksight-template-waterfallchartconfiguration-visualpalette)
    #[formwork(name = "VisualPalette")]
    pub visual_palette: Prop<VisualPalette>,
    /// `WaterfallChartOptions`: `WaterfallChartOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallchartconfiguration.html#cfn-quicksight-template-waterfallchartconfiguration-waterfallchartoptions)
    #[formwork(name = "WaterfallChartOptions")]
    pub waterfall_chart_options: Prop<WaterfallChartOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct WaterfallVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallvisual.html#cfn-quicksight-template-waterfallvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `WaterfallChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallvisual.html#cfn-quicksight-template-waterfallvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<WaterfallChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallvisual.html#cfn-quicksight-template-waterfallvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallvisual.html#cfn-quicksight-template-waterfallvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallvisual.html#cfn-quicksight-template-waterfallvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallvisual.html#cfn-quicksight-template-waterfallvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-waterfallvisual.html#cfn-quicksight-template-waterfallvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct WordCloudChartConfiguration {
    /// `CategoryLabelOptions`: `ChartAxisLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-wordcloudchartconfiguration.html#cfn-quicksight-template-wordcloudchartconfiguration-categorylabeloptions)
    #[formwork(name = "CategoryLabelOptions")]
    pub category_label_options: Prop<ChartAxisLabelOptions>,
    /// `FieldWells`: `WordCloudFieldWells`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-wordcloudchartconfiguration.html#cfn-quicksight-template-wordcloudchartconfiguration-fieldwells)
    #[formwork(name = "FieldWells")]
    pub field_wells: Prop<WordCloudFieldWells>,
    /// `Interactions`: `VisualInteractionOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-wordcloudchartconfiguration.html#cfn-quicksight-template-wordcloudchartconfiguration-interactions)
    #[formwork(name = "Interactions")]
    pub interactions: Prop<VisualInteractionOptions>,
    /// `SortConfiguration`: `WordCloudSortConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-wordcloudchartconfiguration.html#cfn-quicksight-template-wordcloudchartconfiguration-sortconfiguration)
    #[formwork(name = "SortConfiguration")]
    pub sort_configuration: Prop<WordCloudSortConfiguration>,
    /// `WordCloudOptions`: `WordCloudOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-wordcloudchartconfiguration.html#cfn-quicksight-template-wordcloudchartconfiguration-wordcloudoptions)
    #[formwork(name = "WordCloudOptions")]
    pub word_cloud_options: Prop<WordCloudOptions>,
}

/// An object within `AWS::QuickSight::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct WordCloudVisual {
    /// `Actions`: a list, at most 10 items; each `VisualCustomAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-wordcloudvisual.html#cfn-quicksight-template-wordcloudvisual-actions)
    #[formwork(name = "Actions", max_items = 10)]
    pub actions: Prop<Vec<VisualCustomAction>>,
    /// `ChartConfiguration`: `WordCloudChartConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-wordcloudvisual.html#cfn-quicksight-template-wordcloudvisual-chartconfiguration)
    #[formwork(name = "ChartConfiguration")]
    pub chart_configuration: Prop<WordCloudChartConfiguration>,
    /// `ColumnHierarchies`: a list, at most 2 items; each `ColumnHierarchy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-wordcloudvisual.html#cfn-quicksight-template-wordcloudvisual-columnhierarchies)
    #[formwork(name = "ColumnHierarchies", max_items = 2)]
    pub column_hierarchies: Prop<Vec<ColumnHierarchy>>,
    /// `Subtitle`: `VisualSubtitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-wordcloudvisual.html#cfn-quicksight-template-wordcloudvisual-subtitle)
    #[formwork(name = "Subtitle")]
    pub subtitle: Prop<VisualSubtitleLabelOptions>,
    /// `Title`: `VisualTitleLabelOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-wordcloudvisual.html#cfn-quicksight-template-wordcloudvisual-title)
    #[formwork(name = "Title")]
    pub title: Prop<VisualTitleLabelOptions>,
    /// `VisualContentAltText`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-wordcloudvisual.html#cfn-quicksight-template-wordcloudvisual-visualcontentalttext)
    #[formwork(name = "VisualContentAltText", min_length = 1, max_length = 1024)]
    pub visual_content_alt_text: Prop<String>,
    /// `VisualId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-template-wordcloudvisual.html#cfn-quicksight-template-wordcloudvisual-visualid)
    #[formwork(name = "VisualId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub visual_id: Prop<String>,
}
