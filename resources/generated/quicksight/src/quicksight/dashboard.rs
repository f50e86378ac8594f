// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Dashboard` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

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
pub use super::analysis::BarChartConfiguration;
pub use super::analysis::BarChartDefaultSeriesSettings;
pub use super::analysis::BarChartFieldWells;
pub use super::analysis::BarChartOrientation;
pub use super::analysis::BarChartSeriesSettings;
pub use super::analysis::BarChartSortConfiguration;
pub use super::analysis::BarChartVisual;
pub use super::analysis::BarChartVisualBuilder;
pub use super::analysis::BarSeriesItem;
pub use super::analysis::BarsArrangement;
pub use super::analysis::BaseMapStyleType;
pub use super::analysis::BinCountOptions;
pub use super::analysis::BinWidthOptions;
pub use super::analysis::BodySectionConfiguration;
pub use super::analysis::BodySectionConfigurationBuilder;
pub use super::analysis::BodySectionContent;
pub use super::analysis::BodySectionDynamicCategoryDimensionConfiguration;
pub use super::analysis::BodySectionDynamicCategoryDimensionConfigurationBuilder;
pub use super::analysis::BodySectionDynamicNumericDimensionConfiguration;
pub use super::analysis::BodySectionDynamicNumericDimensionConfigurationBuilder;
pub use super::analysis::BodySectionRepeatConfiguration;
pub use super::analysis::BodySectionRepeatDimensionConfiguration;
pub use super::analysis::BodySectionRepeatPageBreakConfiguration;
pub use super::analysis::BorderSettings;
pub use super::analysis::BoxPlotAggregatedFieldWells;
pub use super::analysis::BoxPlotChartConfiguration;
pub use super::analysis::BoxPlotFieldWells;
pub use super::analysis::BoxPlotFillStyle;
pub use super::analysis::BoxPlotOptions;
pub use super::analysis::BoxPlotSortConfiguration;
pub use super::analysis::BoxPlotStyleOptions;
pub use super::analysis::BoxPlotVisual;
pub use super::analysis::BoxPlotVisualBuilder;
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
pub use super::analysis::ComboChartConfiguration;
pub use super::analysis::ComboChartDefaultSeriesSettings;
pub use super::analysis::ComboChartFieldWells;
pub use super::analysis::ComboChartSeriesSettings;
pub use super::analysis::ComboChartSortConfiguration;
pub use super::analysis::ComboChartVisual;
pub use super::analysis::ComboChartVisualBuilder;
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
pub use super::analysis::CustomContentConfiguration;
pub use super::analysis::CustomContentImageScalingConfiguration;
pub use super::analysis::CustomContentType;
pub use super::analysis::CustomContentVisual;
pub use super::analysis::CustomContentVisualBuilder;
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
pub use super::analysis::DataSetIdentifierDeclaration;
pub use super::analysis::DataSetIdentifierDeclarationBuilder;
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
pub use super::analysis::DateTimeParameter;
pub use super::analysis::DateTimeParameterBuilder;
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
pub use super::analysis::DecimalParameter;
pub use super::analysis::DecimalParameterBuilder;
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
pub use super::analysis::FilledMapConfiguration;
pub use super::analysis::FilledMapFieldWells;
pub use super::analysis::FilledMapShapeConditionalFormatting;
pub use super::analysis::FilledMapShapeConditionalFormattingBuilder;
pub use super::analysis::FilledMapSortConfiguration;
pub use super::analysis::FilledMapVisual;
pub use super::analysis::FilledMapVisualBuilder;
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
pub use super::analysis::FreeFormLayoutConfiguration;
pub use super::analysis::FreeFormLayoutConfigurationBuilder;
pub use super::analysis::FreeFormLayoutElement;
pub use super::analysis::FreeFormLayoutElementBuilder;
pub use super::analysis::FreeFormLayoutElementBackgroundStyle;
pub use super::analysis::FreeFormLayoutElementBorderStyle;
pub use super::analysis::FreeFormLayoutScreenCanvasSizeOptions;
pub use super::analysis::FreeFormLayoutScreenCanvasSizeOptionsBuilder;
pub use super::analysis::FreeFormSectionLayoutConfiguration;
pub use super::analysis::FreeFormSectionLayoutConfigurationBuilder;
pub use super::analysis::FunnelChartAggregatedFieldWells;
pub use super::analysis::FunnelChartConfiguration;
pub use super::analysis::FunnelChartDataLabelOptions;
pub use super::analysis::FunnelChartFieldWells;
pub use super::analysis::FunnelChartMeasureDataLabelStyle;
pub use super::analysis::FunnelChartSortConfiguration;
pub use super::analysis::FunnelChartVisual;
pub use super::analysis::FunnelChartVisualBuilder;
pub use super::analysis::GaugeChartArcConditionalFormatting;
pub use super::analysis::GaugeChartColorConfiguration;
pub use super::analysis::GaugeChartConditionalFormatting;
pub use super::analysis::GaugeChartConditionalFormattingOption;
pub use super::analysis::GaugeChartConfiguration;
pub use super::analysis::GaugeChartFieldWells;
pub use super::analysis::GaugeChartOptions;
pub use super::analysis::GaugeChartPrimaryValueConditionalFormatting;
pub use super::analysis::GaugeChartVisual;
pub use super::analysis::GaugeChartVisualBuilder;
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
pub use super::analysis::GeospatialLayerMapConfiguration;
pub use super::analysis::GeospatialLayerType;
pub use super::analysis::GeospatialLineLayer;
pub use super::analysis::GeospatialLineLayerBuilder;
pub use super::analysis::GeospatialLineStyle;
pub use super::analysis::GeospatialLineSymbolStyle;
pub use super::analysis::GeospatialLineWidth;
pub use super::analysis::GeospatialMapAggregatedFieldWells;
pub use super::analysis::GeospatialMapConfiguration;
pub use super::analysis::GeospatialMapFieldWells;
pub use super::analysis::GeospatialMapNavigation;
pub use super::analysis::GeospatialMapState;
pub use super::analysis::GeospatialMapStyle;
pub use super::analysis::GeospatialMapStyleOptions;
pub use super::analysis::GeospatialMapVisual;
pub use super::analysis::GeospatialMapVisualBuilder;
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
pub use super::analysis::HeaderFooterSectionConfiguration;
pub use super::analysis::HeaderFooterSectionConfigurationBuilder;
pub use super::analysis::HeatMapAggregatedFieldWells;
pub use super::analysis::HeatMapConfiguration;
pub use super::analysis::HeatMapFieldWells;
pub use super::analysis::HeatMapSortConfiguration;
pub use super::analysis::HeatMapVisual;
pub use super::analysis::HeatMapVisualBuilder;
pub use super::analysis::HistogramAggregatedFieldWells;
pub use super::analysis::HistogramBinOptions;
pub use super::analysis::HistogramBinType;
pub use super::analysis::HistogramConfiguration;
pub use super::analysis::HistogramFieldWells;
pub use super::analysis::HistogramVisual;
pub use super::analysis::HistogramVisualBuilder;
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
pub use super::analysis::InsightConfiguration;
pub use super::analysis::InsightVisual;
pub use super::analysis::InsightVisualBuilder;
pub use super::analysis::IntegerDefaultValues;
pub use super::analysis::IntegerParameter;
pub use super::analysis::IntegerParameterBuilder;
pub use super::analysis::IntegerParameterDeclaration;
pub use super::analysis::IntegerParameterDeclarationBuilder;
pub use super::analysis::IntegerValueWhenUnsetConfiguration;
pub use super::analysis::ItemsLimitConfiguration;
pub use super::analysis::KpiActualValueConditionalFormatting;
pub use super::analysis::KpiComparisonValueConditionalFormatting;
pub use super::analysis::KpiConditionalFormatting;
pub use super::analysis::KpiConditionalFormattingOption;
pub use super::analysis::KpiConfiguration;
pub use super::analysis::KpiFieldWells;
pub use super::analysis::KpiOptions;
pub use super::analysis::KpiPrimaryValueConditionalFormatting;
pub use super::analysis::KpiProgressBarConditionalFormatting;
pub use super::analysis::KpiSortConfiguration;
pub use super::analysis::KpiSparklineOptions;
pub use super::analysis::KpiSparklineOptionsBuilder;
pub use super::analysis::KpiSparklineType;
pub use super::analysis::KpiVisual;
pub use super::analysis::KpiVisualBuilder;
pub use super::analysis::KpiVisualLayoutOptions;
pub use super::analysis::KpiVisualStandardLayout;
pub use super::analysis::KpiVisualStandardLayoutBuilder;
pub use super::analysis::KpiVisualStandardLayoutType;
pub use super::analysis::LabelOptions;
pub use super::analysis::LayerCustomAction;
pub use super::analysis::LayerCustomActionBuilder;
pub use super::analysis::LayerCustomActionOperation;
pub use super::analysis::LayerCustomActionTrigger;
pub use super::analysis::LayerMapVisual;
pub use super::analysis::LayerMapVisualBuilder;
pub use super::analysis::Layout;
pub use super::analysis::LayoutBuilder;
pub use super::analysis::LayoutConfiguration;
pub use super::analysis::LayoutElementType;
pub use super::analysis::LegendOptions;
pub use super::analysis::LegendPosition;
pub use super::analysis::LineChartAggregatedFieldWells;
pub use super::analysis::LineChartConfiguration;
pub use super::analysis::LineChartDefaultSeriesSettings;
pub use super::analysis::LineChartFieldWells;
pub use super::analysis::LineChartLineStyle;
pub use super::analysis::LineChartLineStyleSettings;
pub use super::analysis::LineChartMarkerShape;
pub use super::analysis::LineChartMarkerStyleSettings;
pub use super::analysis::LineChartSeriesSettings;
pub use super::analysis::LineChartSortConfiguration;
pub use super::analysis::LineChartType;
pub use super::analysis::LineChartVisual;
pub use super::analysis::LineChartVisualBuilder;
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
pub use super::analysis::Parameters;
pub use super::analysis::PercentVisibleRange;
pub use super::analysis::PercentageDisplayFormatConfiguration;
pub use super::analysis::PercentileAggregation;
pub use super::analysis::PeriodOverPeriodComputation;
pub use super::analysis::PeriodOverPeriodComputationBuilder;
pub use super::analysis::PeriodToDateComputation;
pub use super::analysis::PeriodToDateComputationBuilder;
pub use super::analysis::PieChartAggregatedFieldWells;
pub use super::analysis::PieChartConfiguration;
pub use super::analysis::PieChartFieldWells;
pub use super::analysis::PieChartSortConfiguration;
pub use super::analysis::PieChartVisual;
pub use super::analysis::PieChartVisualBuilder;
pub use super::analysis::PivotFieldSortOptions;
pub use super::analysis::PivotFieldSortOptionsBuilder;
pub use super::analysis::PivotTableAggregatedFieldWells;
pub use super::analysis::PivotTableCellConditionalFormatting;
pub use super::analysis::PivotTableCellConditionalFormattingBuilder;
pub use super::analysis::PivotTableConditionalFormatting;
pub use super::analysis::PivotTableConditionalFormattingOption;
pub use super::analysis::PivotTableConditionalFormattingScope;
pub use super::analysis::PivotTableConditionalFormattingScopeRole;
pub use super::analysis::PivotTableConfiguration;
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
pub use super::analysis::PivotTableVisual;
pub use super::analysis::PivotTableVisualBuilder;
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
pub use super::analysis::RadarChartAggregatedFieldWells;
pub use super::analysis::RadarChartAreaStyleSettings;
pub use super::analysis::RadarChartAxesRangeScale;
pub use super::analysis::RadarChartConfiguration;
pub use super::analysis::RadarChartFieldWells;
pub use super::analysis::RadarChartSeriesSettings;
pub use super::analysis::RadarChartShape;
pub use super::analysis::RadarChartSortConfiguration;
pub use super::analysis::RadarChartVisual;
pub use super::analysis::RadarChartVisualBuilder;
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
pub use super::analysis::SankeyDiagramChartConfiguration;
pub use super::analysis::SankeyDiagramFieldWells;
pub use super::analysis::SankeyDiagramSortConfiguration;
pub use super::analysis::SankeyDiagramVisual;
pub use super::analysis::SankeyDiagramVisualBuilder;
pub use super::analysis::ScatterPlotCategoricallyAggregatedFieldWells;
pub use super::analysis::ScatterPlotConfiguration;
pub use super::analysis::ScatterPlotFieldWells;
pub use super::analysis::ScatterPlotSortConfiguration;
pub use super::analysis::ScatterPlotUnaggregatedFieldWells;
pub use super::analysis::ScatterPlotVisual;
pub use super::analysis::ScatterPlotVisualBuilder;
pub use super::analysis::ScrollBarOptions;
pub use super::analysis::SecondaryValueOptions;
pub use super::analysis::SectionAfterPageBreak;
pub use super::analysis::SectionBasedLayoutCanvasSizeOptions;
pub use super::analysis::SectionBasedLayoutConfiguration;
pub use super::analysis::SectionBasedLayoutConfigurationBuilder;
pub use super::analysis::SectionBasedLayoutPaperCanvasSizeOptions;
pub use super::analysis::SectionLayoutConfiguration;
pub use super::analysis::SectionLayoutConfigurationBuilder;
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
pub use super::analysis::SheetDefinition;
pub use super::analysis::SheetDefinitionBuilder;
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
pub use super::analysis::StringParameter;
pub use super::analysis::StringParameterBuilder;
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
pub use super::analysis::TableConfiguration;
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
pub use super::analysis::TableVisual;
pub use super::analysis::TableVisualBuilder;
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
pub use super::analysis::TopicIdentifierDeclaration;
pub use super::analysis::TopicIdentifierDeclarationBuilder;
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
pub use super::analysis::TreeMapConfiguration;
pub use super::analysis::TreeMapFieldWells;
pub use super::analysis::TreeMapSortConfiguration;
pub use super::analysis::TreeMapVisual;
pub use super::analysis::TreeMapVisualBuilder;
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
pub use super::analysis::Visual;
pub use super::analysis::VisualCustomAction;
pub use super::analysis::VisualCustomActionBuilder;
pub use super::analysis::VisualCustomActionDefaults;
pub use super::analysis::VisualCustomActionOperation;
pub use super::analysis::VisualCustomActionTrigger;
pub use super::analysis::VisualHighlightOperation;
pub use super::analysis::VisualHighlightOperationBuilder;
pub use super::analysis::VisualHighlightTrigger;
pub use super::analysis::VisualInteractionOptions;
pub use super::analysis::VisualInteractionOptionsContextMenuOption;
pub use super::analysis::VisualInteractionOptionsVisualMenuOption;
pub use super::analysis::VisualMessageConfiguration;
pub use super::analysis::VisualMessages;
pub use super::analysis::VisualPalette;
pub use super::analysis::VisualSubtitleLabelOptions;
pub use super::analysis::VisualTitleLabelOptions;
pub use super::analysis::WaterfallChartAggregatedFieldWells;
pub use super::analysis::WaterfallChartColorConfiguration;
pub use super::analysis::WaterfallChartConfiguration;
pub use super::analysis::WaterfallChartFieldWells;
pub use super::analysis::WaterfallChartGroupColorConfiguration;
pub use super::analysis::WaterfallChartOptions;
pub use super::analysis::WaterfallChartSortConfiguration;
pub use super::analysis::WaterfallVisual;
pub use super::analysis::WaterfallVisualBuilder;
pub use super::analysis::WhatIfPointScenario;
pub use super::analysis::WhatIfPointScenarioBuilder;
pub use super::analysis::WhatIfRangeScenario;
pub use super::analysis::WhatIfRangeScenarioBuilder;
pub use super::analysis::WidgetStatus;
pub use super::analysis::WordCloudAggregatedFieldWells;
pub use super::analysis::WordCloudChartConfiguration;
pub use super::analysis::WordCloudCloudLayout;
pub use super::analysis::WordCloudFieldWells;
pub use super::analysis::WordCloudOptions;
pub use super::analysis::WordCloudSortConfiguration;
pub use super::analysis::WordCloudVisual;
pub use super::analysis::WordCloudVisualBuilder;
pub use super::analysis::WordCloudWordCasing;
pub use super::analysis::WordCloudWordOrientation;
pub use super::analysis::WordCloudWordPadding;
pub use super::analysis::WordCloudWordScaling;

/// `AWS::QuickSight::Dashboard`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Dashboard")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    last_published_time: String = "LastPublishedTime",
    last_updated_time: String = "LastUpdatedTime",
    version_arn: String = "Version.Arn",
    version_created_time: String = "Version.CreatedTime",
    version_data_set_arns: Vec<String> = "Version.DataSetArns",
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
    stateful, tags = "Tags", identifier("AwsAccountId", "DashboardId"),
    physical_name("AwsAccountId", "DashboardId"), create_only("AwsAccountId", "DashboardId"),
    write_only(
        "DashboardPublishOptions", "Definition", "FolderArns", "LinkSharingConfiguration", "Parameters",
        "SourceEntity", "ThemeArn", "ValidationStrategy", "VersionDescription",
    ),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-northwest-1", "me-central-1", "mx-central-1", "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeDashboard", "quicksight:DescribeDashboardPermissions",
        "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Dashboard {
    /// `AwsAccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-awsaccountid)
    #[formwork(name = "AwsAccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `DashboardId`, required: text, 1 to 512 characters, matching `^[\w\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-dashboardid)
    #[formwork(name = "DashboardId", required, min_length = 1, max_length = 512, pattern = r"^[\w\-]+$")]
    pub dashboard_id: Prop<String>,
    /// `DashboardPublishOptions`: `DashboardPublishOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-dashboardpublishoptions)
    #[formwork(name = "DashboardPublishOptions")]
    pub dashboard_publish_options: Prop<DashboardPublishOptions>,
    /// `Definition`: `DashboardVersionDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-definition)
    #[formwork(name = "Definition")]
    pub definition: Prop<DashboardVersionDefinition>,
    /// `FolderArns`: a list, at most 10 items; each `QuickSightFolderArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-folderarns)
    #[formwork(name = "FolderArns", max_items = 10)]
    pub folder_arns: Prop<Vec<accepts::QuickSightFolderArn>>,
    /// `LinkEntities`: a list, at most 5 items; each `QuickSightAnalysisArn`, 1 to 1024 characters, matching `^arn:aws[\w\-]*:quicksight:[\w\-]+:\d+:analysis/[\w\-]{1,512}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-linkentities)
    #[formwork(
        name = "LinkEntities", max_items = 5,
        items(min_length = 1, max_length = 1024, pattern = r"^arn:aws[\w\-]*:quicksight:[\w\-]+:\d+:analysis/[\w\-]{1,512}$"),
    )]
    pub link_entities: Prop<Vec<accepts::QuickSightAnalysisArn>>,
    /// `LinkSharingConfiguration`: `LinkSharingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-linksharingconfiguration)
    #[formwork(name = "LinkSharingConfiguration")]
    pub link_sharing_configuration: Prop<LinkSharingConfiguration>,
    /// `Name`, required: text, 1 to 2048 characters. Known values: `BOLD`, `NORMAL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 2048)]
    pub name: Prop<String>,
    /// `Parameters`: `Parameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Parameters>,
    /// `Permissions`: a list, 1 to 64 items; each `ResourcePermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-permissions)
    #[formwork(name = "Permissions", min_items = 1, max_items = 64)]
    pub permissions: Prop<Vec<ResourcePermission>>,
    /// `SourceEntity`: `DashboardSourceEntity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-sourceentity)
    #[formwork(name = "SourceEntity")]
    pub source_entity: Prop<DashboardSourceEntity>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `ThemeArn`: `QuickSightThemeArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-themearn)
    #[formwork(name = "ThemeArn")]
    pub theme_arn: Prop<accepts::QuickSightThemeArn>,
    /// `ValidationStrategy`: `ValidationStrategy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-validationstrategy)
    #[formwork(name = "ValidationStrategy")]
    pub validation_strategy: Prop<ValidationStrategy>,
    /// `VersionDescription`: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-dashboard.html#cfn-quicksight-dashboard-versiondescription)
    #[formwork(name = "VersionDescription", min_length = 1, max_length = 512)]
    pub version_description: Prop<String>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdHocFilteringOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-adhocfilteringoption.html#cfn-quicksight-dashboard-adhocfilteringoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssetOptions {
    /// `CustomActionDefaults`: `VisualCustomActionDefaults`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-assetoptions.html#cfn-quicksight-dashboard-assetoptions-customactiondefaults)
    #[formwork(name = "CustomActionDefaults")]
    pub custom_action_defaults: Prop<VisualCustomActionDefaults>,
    /// `ExcludedDataSetArns`: a list, at most 100 items; each `QuickSightDataSetArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-assetoptions.html#cfn-quicksight-dashboard-assetoptions-excludeddatasetarns)
    #[formwork(name = "ExcludedDataSetArns", max_items = 100)]
    pub excluded_data_set_arns: Prop<Vec<accepts::QuickSightDataSetArn>>,
    /// `QBusinessInsightsStatus`: `QBusinessInsightsStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-assetoptions.html#cfn-quicksight-dashboard-assetoptions-qbusinessinsightsstatus)
    #[formwork(name = "QBusinessInsightsStatus")]
    pub q_business_insights_status: Prop<QBusinessInsightsStatus>,
    /// `Timezone`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-assetoptions.html#cfn-quicksight-dashboard-assetoptions-timezone)
    #[formwork(name = "Timezone")]
    pub timezone: Prop<String>,
    /// `VisualMessages`: `VisualMessages`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-assetoptions.html#cfn-quicksight-dashboard-assetoptions-visualmessages)
    #[formwork(name = "VisualMessages")]
    pub visual_messages: Prop<VisualMessages>,
    /// `WeekStart`: `DayOfTheWeek`. Variants: `Sunday`, `Monday`, `Tuesday`, `Wednesday`, `Thursday`, `Friday`, `Saturday`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-assetoptions.html#cfn-quicksight-dashboard-assetoptions-weekstart)
    #[formwork(name = "WeekStart")]
    pub week_start: Prop<DayOfTheWeek>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashboardPublishOptions {
    /// `AdHocFilteringOption`: `AdHocFilteringOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-adhocfilteringoption)
    #[formwork(name = "AdHocFilteringOption")]
    pub ad_hoc_filtering_option: Prop<AdHocFilteringOption>,
    /// `DataPointDrillUpDownOption`: `DataPointDrillUpDownOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-datapointdrillupdownoption)
    #[formwork(name = "DataPointDrillUpDownOption")]
    pub data_point_drill_up_down_option: Prop<DataPointDrillUpDownOption>,
    /// `DataPointMenuLabelOption`: `DataPointMenuLabelOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-datapointmenulabeloption)
    #[formwork(name = "DataPointMenuLabelOption")]
    pub data_point_menu_label_option: Prop<DataPointMenuLabelOption>,
    /// `DataPointTooltipOption`: `DataPointTooltipOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-datapointtooltipoption)
    #[formwork(name = "DataPointTooltipOption")]
    pub data_point_tooltip_option: Prop<DataPointTooltipOption>,
    /// `DataQAEnabledOption`: `DataQaEnabledOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-dataqaenabledoption)
    #[formwork(name = "DataQAEnabledOption")]
    pub data_qa_enabled_option: Prop<DataQaEnabledOption>,
    /// `DataStoriesSharingOption`: `DataStoriesSharingOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-datastoriessharingoption)
    #[formwork(name = "DataStoriesSharingOption")]
    pub data_stories_sharing_option: Prop<DataStoriesSharingOption>,
    /// `ExecutiveSummaryOption`: `ExecutiveSummaryOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-executivesummaryoption)
    #[formwork(name = "ExecutiveSummaryOption")]
    pub executive_summary_option: Prop<ExecutiveSummaryOption>,
    /// `ExportToCSVOption`: `ExportToCsvOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-exporttocsvoption)
    #[formwork(name = "ExportToCSVOption")]
    pub export_to_csv_option: Prop<ExportToCsvOption>,
    /// `ExportWithHiddenFieldsOption`: `ExportWithHiddenFieldsOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-exportwithhiddenfieldsoption)
    #[formwork(name = "ExportWithHiddenFieldsOption")]
    pub export_with_hidden_fields_option: Prop<ExportWithHiddenFieldsOption>,
    /// `QuickSuiteActionsOption`: `QuickSuiteActionsOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-quicksuiteactionsoption)
    #[formwork(name = "QuickSuiteActionsOption")]
    pub quick_suite_actions_option: Prop<QuickSuiteActionsOption>,
    /// `SheetControlsOption`: `SheetControlsOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-sheetcontrolsoption)
    #[formwork(name = "SheetControlsOption")]
    pub sheet_controls_option: Prop<SheetControlsOption>,
    /// `SheetLayoutElementMaximizationOption`: `SheetLayoutElementMaximizationOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-sheetlayoutelementmaximizationoption)
    #[formwork(name = "SheetLayoutElementMaximizationOption")]
    pub sheet_layout_element_maximization_option: Prop<SheetLayoutElementMaximizationOption>,
    /// `VisualAxisSortOption`: `VisualAxisSortOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-visualaxissortoption)
    #[formwork(name = "VisualAxisSortOption")]
    pub visual_axis_sort_option: Prop<VisualAxisSortOption>,
    /// `VisualMenuOption`: `VisualMenuOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-visualmenuoption)
    #[formwork(name = "VisualMenuOption")]
    pub visual_menu_option: Prop<VisualMenuOption>,
    /// `VisualPublishOptions`: `DashboardVisualPublishOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardpublishoptions.html#cfn-quicksight-dashboard-dashboardpublishoptions-visualpublishoptions)
    #[formwork(name = "VisualPublishOptions")]
    pub visual_publish_options: Prop<DashboardVisualPublishOptions>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashboardSourceEntity {
    /// `SourceTemplate`: `DashboardSourceTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardsourceentity.html#cfn-quicksight-dashboard-dashboardsourceentity-sourcetemplate)
    #[formwork(name = "SourceTemplate")]
    pub source_template: Prop<DashboardSourceTemplate>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashboardSourceTemplate {
    /// `Arn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardsourcetemplate.html#cfn-quicksight-dashboard-dashboardsourcetemplate-arn)
    #[formwork(name = "Arn", required)]
    pub arn: Prop<AnyArn>,
    /// `DataSetReferences`, required: a list; each `DataSetReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardsourcetemplate.html#cfn-quicksight-dashboard-dashboardsourcetemplate-datasetreferences)
    #[formwork(name = "DataSetReferences", required)]
    pub data_set_references: Prop<Vec<DataSetReference>>,
    /// `TopicReferences`: a list, at least 1 item; each `TopicReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardsourcetemplate.html#cfn-quicksight-dashboard-dashboardsourcetemplate-topicreferences)
    #[formwork(name = "TopicReferences", min_items = 1)]
    pub topic_references: Prop<Vec<TopicReference>>,
}

/// The listed values of some text within `AWS::QuickSight::Dashboard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DashboardUiState {
    /// `EXPANDED`
    #[formwork(name = "EXPANDED")]
    Expanded,
    /// `COLLAPSED`
    #[formwork(name = "COLLAPSED")]
    Collapsed,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashboardVersionDefinition {
    /// `AnalysisDefaults`: `AnalysisDefaults`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardversiondefinition.html#cfn-quicksight-dashboard-dashboardversiondefinition-analysisdefaults)
    #[formwork(name = "AnalysisDefaults")]
    pub analysis_defaults: Prop<AnalysisDefaults>,
    /// `CalculatedFields`: a list, at most 500 items; each `CalculatedField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardversiondefinition.html#cfn-quicksight-dashboard-dashboardversiondefinition-calculatedfields)
    #[formwork(name = "CalculatedFields", max_items = 500)]
    pub calculated_fields: Prop<Vec<CalculatedField>>,
    /// `ColumnConfigurations`: a list, at most 2000 items; each `ColumnConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardversiondefinition.html#cfn-quicksight-dashboard-dashboardversiondefinition-columnconfigurations)
    #[formwork(name = "ColumnConfigurations", max_items = 2000)]
    pub column_configurations: Prop<Vec<ColumnConfiguration>>,
    /// `DataSetIdentifierDeclarations`, required: a list, at most 50 items; each `DataSetIdentifierDeclaration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardversiondefinition.html#cfn-quicksight-dashboard-dashboardversiondefinition-datasetidentifierdeclarations)
    #[formwork(name = "DataSetIdentifierDeclarations", required, max_items = 50)]
    pub data_set_identifier_declarations: Prop<Vec<DataSetIdentifierDeclaration>>,
    /// `FilterGroups`: a list, at most 2000 items; each `FilterGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardversiondefinition.html#cfn-quicksight-dashboard-dashboardversiondefinition-filtergroups)
    #[formwork(name = "FilterGroups", max_items = 2000)]
    pub filter_groups: Prop<Vec<FilterGroup>>,
    /// `Options`: `AssetOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardversiondefinition.html#cfn-quicksight-dashboard-dashboardversiondefinition-options)
    #[formwork(name = "Options")]
    pub options: Prop<AssetOptions>,
    /// `ParameterDeclarations`: a list, at most 400 items; each `ParameterDeclaration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardversiondefinition.html#cfn-quicksight-dashboard-dashboardversiondefinition-parameterdeclarations)
    #[formwork(name = "ParameterDeclarations", max_items = 400)]
    pub parameter_declarations: Prop<Vec<ParameterDeclaration>>,
    /// `Sheets`: a list, at most 20 items; each `SheetDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardversiondefinition.html#cfn-quicksight-dashboard-dashboardversiondefinition-sheets)
    #[formwork(name = "Sheets", max_items = 20)]
    pub sheets: Prop<Vec<SheetDefinition>>,
    /// `StaticFiles`: a list, at most 200 items; each `StaticFile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardversiondefinition.html#cfn-quicksight-dashboard-dashboardversiondefinition-staticfiles)
    #[formwork(name = "StaticFiles", max_items = 200)]
    pub static_files: Prop<Vec<StaticFile>>,
    /// `TopicIdentifierDeclarations`: a list, at most 50 items; each `TopicIdentifierDeclaration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardversiondefinition.html#cfn-quicksight-dashboard-dashboardversiondefinition-topicidentifierdeclarations)
    #[formwork(name = "TopicIdentifierDeclarations", max_items = 50)]
    pub topic_identifier_declarations: Prop<Vec<TopicIdentifierDeclaration>>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DashboardVisualPublishOptions {
    /// `ExportHiddenFieldsOption`: `ExportHiddenFieldsOption`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dashboardvisualpublishoptions.html#cfn-quicksight-dashboard-dashboardvisualpublishoptions-exporthiddenfieldsoption)
    #[formwork(name = "ExportHiddenFieldsOption")]
    pub export_hidden_fields_option: Prop<ExportHiddenFieldsOption>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPointDrillUpDownOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-datapointdrillupdownoption.html#cfn-quicksight-dashboard-datapointdrillupdownoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPointMenuLabelOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-datapointmenulabeloption.html#cfn-quicksight-dashboard-datapointmenulabeloption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataPointTooltipOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-datapointtooltipoption.html#cfn-quicksight-dashboard-datapointtooltipoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataQaEnabledOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-dataqaenabledoption.html#cfn-quicksight-dashboard-dataqaenabledoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataStoriesSharingOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-datastoriessharingoption.html#cfn-quicksight-dashboard-datastoriessharingoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExecutiveSummaryOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-executivesummaryoption.html#cfn-quicksight-dashboard-executivesummaryoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExportHiddenFieldsOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-exporthiddenfieldsoption.html#cfn-quicksight-dashboard-exporthiddenfieldsoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExportToCsvOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-exporttocsvoption.html#cfn-quicksight-dashboard-exporttocsvoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExportWithHiddenFieldsOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-exportwithhiddenfieldsoption.html#cfn-quicksight-dashboard-exportwithhiddenfieldsoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct LinkSharingConfiguration {
    /// `Permissions`: a list, 1 to 64 items; each `ResourcePermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-linksharingconfiguration.html#cfn-quicksight-dashboard-linksharingconfiguration-permissions)
    #[formwork(name = "Permissions", min_items = 1, max_items = 64)]
    pub permissions: Prop<Vec<ResourcePermission>>,
}

/// The listed values of some text within `AWS::QuickSight::Dashboard`.
#[derive(Enum)]
#[non_exhaustive]
pub enum QBusinessInsightsStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct QuickSuiteActionsOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-quicksuiteactionsoption.html#cfn-quicksight-dashboard-quicksuiteactionsoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetControlsOption {
    /// `VisibilityState`: `DashboardUiState`. Variants: `Expanded`, `Collapsed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-sheetcontrolsoption.html#cfn-quicksight-dashboard-sheetcontrolsoption-visibilitystate)
    #[formwork(name = "VisibilityState")]
    pub visibility_state: Prop<DashboardUiState>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct SheetLayoutElementMaximizationOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-sheetlayoutelementmaximizationoption.html#cfn-quicksight-dashboard-sheetlayoutelementmaximizationoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard`.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualAxisSortOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-visualaxissortoption.html#cfn-quicksight-dashboard-visualaxissortoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}

/// An object within `AWS::QuickSight::Dashboard` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VisualMenuOption {
    /// `AvailabilityStatus`: `DashboardBehavior`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-dashboard-visualmenuoption.html#cfn-quicksight-dashboard-visualmenuoption-availabilitystatus)
    #[formwork(name = "AvailabilityStatus")]
    pub availability_status: Prop<DashboardBehavior>,
}
