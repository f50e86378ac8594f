// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Topic` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::analysis::NumberScale;
pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;

/// `AWS::QuickSight::Topic`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topic.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Topic")]
#[formwork(attributes(
    arn: kinds::QuickSightTopicArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::QuickSightTopicArn = "Arn",
    accepts::TopicArnOrSimilar = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("AwsAccountId", "TopicId"),
    physical_name("AwsAccountId", "TopicId"),
    create_only("AwsAccountId", "FolderArns", "Tags", "TopicId"), write_only("FolderArns"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("quicksight:DescribeTopic", "quicksight:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Topic {
    /// `AwsAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topic.html#cfn-quicksight-topic-awsaccountid)
    #[formwork(name = "AwsAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `ConfigOptions`: `TopicConfigOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topic.html#cfn-quicksight-topic-configoptions)
    #[formwork(name = "ConfigOptions")]
    pub config_options: Prop<TopicConfigOptions>,
    /// `CustomInstructions`: `CustomInstructions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topic.html#cfn-quicksight-topic-custominstructions)
    #[formwork(name = "CustomInstructions")]
    pub custom_instructions: Prop<CustomInstructions>,
    /// `DataSets`: a list; each `DatasetMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topic.html#cfn-quicksight-topic-datasets)
    #[formwork(name = "DataSets")]
    pub data_sets: Prop<Vec<DatasetMetadata>>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topic.html#cfn-quicksight-topic-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `FolderArns`: a list, at most 20 items; each `QuickSightFolderArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topic.html#cfn-quicksight-topic-folderarns)
    #[formwork(name = "FolderArns", max_items = 20)]
    pub folder_arns: Prop<Vec<accepts::QuickSightFolderArn>>,
    /// `Name`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topic.html#cfn-quicksight-topic-name)
    #[formwork(name = "Name", min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topic.html#cfn-quicksight-topic-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TopicId`: text, at most 256 characters, matching `^[A-Za-z0-9-_.\\+]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topic.html#cfn-quicksight-topic-topicid)
    #[formwork(name = "TopicId", max_length = 256, pattern = r"^[A-Za-z0-9-_.\\+]*$")]
    pub topic_id: Prop<String>,
    /// `UserExperienceVersion`: `TopicUserExperienceVersion`. Variants: `Legacy`, `NewReaderExperience`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topic.html#cfn-quicksight-topic-userexperienceversion)
    #[formwork(name = "UserExperienceVersion")]
    pub user_experience_version: Prop<TopicUserExperienceVersion>,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthorSpecifiedAggregation {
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
    /// `MEDIAN`
    #[formwork(name = "MEDIAN")]
    Median,
    /// `SUM`
    #[formwork(name = "SUM")]
    Sum,
    /// `AVERAGE`
    #[formwork(name = "AVERAGE")]
    Average,
    /// `STDEV`
    #[formwork(name = "STDEV")]
    Stdev,
    /// `STDEVP`
    #[formwork(name = "STDEVP")]
    Stdevp,
    /// `VAR`
    #[formwork(name = "VAR")]
    Var,
    /// `VARP`
    #[formwork(name = "VARP")]
    Varp,
    /// `PERCENTILE`
    #[formwork(name = "PERCENTILE")]
    Percentile,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CategoryFilterFunction {
    /// `EXACT`
    #[formwork(name = "EXACT")]
    Exact,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CategoryFilterType {
    /// `CUSTOM_FILTER`
    #[formwork(name = "CUSTOM_FILTER")]
    CustomFilter,
    /// `CUSTOM_FILTER_LIST`
    #[formwork(name = "CUSTOM_FILTER_LIST")]
    CustomFilterList,
    /// `FILTER_LIST`
    #[formwork(name = "FILTER_LIST")]
    FilterList,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct CellValueSynonym {
    /// `CellValue`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-cellvaluesynonym.html#cfn-quicksight-topic-cellvaluesynonym-cellvalue)
    #[formwork(name = "CellValue", max_length = 256)]
    pub cell_value: Prop<String>,
    /// `Synonyms`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-cellvaluesynonym.html#cfn-quicksight-topic-cellvaluesynonym-synonyms)
    #[formwork(name = "Synonyms")]
    pub synonyms: Prop<Vec<String>>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct CollectiveConstant {
    /// `ValueList`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-collectiveconstant.html#cfn-quicksight-topic-collectiveconstant-valuelist)
    #[formwork(name = "ValueList")]
    pub value_list: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ColumnDataRole {
    /// `DIMENSION`
    #[formwork(name = "DIMENSION")]
    Dimension,
    /// `MEASURE`
    #[formwork(name = "MEASURE")]
    Measure,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ColumnOrderingType {
    /// `GREATER_IS_BETTER`
    #[formwork(name = "GREATER_IS_BETTER")]
    GreaterIsBetter,
    /// `LESSER_IS_BETTER`
    #[formwork(name = "LESSER_IS_BETTER")]
    LesserIsBetter,
    /// `SPECIFIED`
    #[formwork(name = "SPECIFIED")]
    Specified,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComparativeOrder {
    /// `SpecifedOrder`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-comparativeorder.html#cfn-quicksight-topic-comparativeorder-specifedorder)
    #[formwork(name = "SpecifedOrder")]
    pub specifed_order: Prop<Vec<String>>,
    /// `TreatUndefinedSpecifiedValues`: `UndefinedSpecifiedValueType`. Variants: `Least`, `Most`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-comparativeorder.html#cfn-quicksight-topic-comparativeorder-treatundefinedspecifiedvalues)
    #[formwork(name = "TreatUndefinedSpecifiedValues")]
    pub treat_undefined_specified_values: Prop<UndefinedSpecifiedValueType>,
    /// `UseOrdering`: `ColumnOrderingType`. Variants: `GreaterIsBetter`, `LesserIsBetter`, `Specified`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-comparativeorder.html#cfn-quicksight-topic-comparativeorder-useordering)
    #[formwork(name = "UseOrdering")]
    pub use_ordering: Prop<ColumnOrderingType>,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConstantType {
    /// `SINGULAR`
    #[formwork(name = "SINGULAR")]
    Singular,
    /// `RANGE`
    #[formwork(name = "RANGE")]
    Range,
    /// `COLLECTIVE`
    #[formwork(name = "COLLECTIVE")]
    Collective,
}

/// An object within `AWS::QuickSight::Topic` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomInstructions {
    /// `CustomInstructionsString`, required: text, at most 50000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-custominstructions.html#cfn-quicksight-topic-custominstructions-custominstructionsstring)
    #[formwork(name = "CustomInstructionsString", required, max_length = 50000)]
    pub custom_instructions_string: Prop<String>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataAggregation {
    /// `DatasetRowDateGranularity`: `TopicTimeGranularity`. Variants: `Second`, `Minute`, `Hour`, `Day`, `Week`, `Month`, `Quarter`, `Year`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-dataaggregation.html#cfn-quicksight-topic-dataaggregation-datasetrowdategranularity)
    #[formwork(name = "DatasetRowDateGranularity")]
    pub dataset_row_date_granularity: Prop<TopicTimeGranularity>,
    /// `DefaultDateColumnName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-dataaggregation.html#cfn-quicksight-topic-dataaggregation-defaultdatecolumnname)
    #[formwork(name = "DefaultDateColumnName", max_length = 256)]
    pub default_date_column_name: Prop<String>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatasetMetadata {
    /// `CalculatedFields`: a list; each `TopicCalculatedField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-datasetmetadata.html#cfn-quicksight-topic-datasetmetadata-calculatedfields)
    #[formwork(name = "CalculatedFields")]
    pub calculated_fields: Prop<Vec<TopicCalculatedField>>,
    /// `Columns`: a list; each `TopicColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-datasetmetadata.html#cfn-quicksight-topic-datasetmetadata-columns)
    #[formwork(name = "Columns")]
    pub columns: Prop<Vec<TopicColumn>>,
    /// `DataAggregation`: `DataAggregation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-datasetmetadata.html#cfn-quicksight-topic-datasetmetadata-dataaggregation)
    #[formwork(name = "DataAggregation")]
    pub data_aggregation: Prop<DataAggregation>,
    /// `DatasetArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-datasetmetadata.html#cfn-quicksight-topic-datasetmetadata-datasetarn)
    #[formwork(name = "DatasetArn", required)]
    pub dataset_arn: Prop<AnyArn>,
    /// `DatasetDescription`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-datasetmetadata.html#cfn-quicksight-topic-datasetmetadata-datasetdescription)
    #[formwork(name = "DatasetDescription", max_length = 256)]
    pub dataset_description: Prop<String>,
    /// `DatasetName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-datasetmetadata.html#cfn-quicksight-topic-datasetmetadata-datasetname)
    #[formwork(name = "DatasetName", max_length = 256)]
    pub dataset_name: Prop<String>,
    /// `Filters`: a list; each `TopicFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-datasetmetadata.html#cfn-quicksight-topic-datasetmetadata-filters)
    #[formwork(name = "Filters")]
    pub filters: Prop<Vec<TopicFilter>>,
    /// `NamedEntities`: a list; each `TopicNamedEntity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-datasetmetadata.html#cfn-quicksight-topic-datasetmetadata-namedentities)
    #[formwork(name = "NamedEntities")]
    pub named_entities: Prop<Vec<TopicNamedEntity>>,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultAggregation {
    /// `SUM`
    #[formwork(name = "SUM")]
    Sum,
    /// `MAX`
    #[formwork(name = "MAX")]
    Max,
    /// `MIN`
    #[formwork(name = "MIN")]
    Min,
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
    /// `DISTINCT_COUNT`
    #[formwork(name = "DISTINCT_COUNT")]
    DistinctCount,
    /// `AVERAGE`
    #[formwork(name = "AVERAGE")]
    Average,
    /// `MEDIAN`
    #[formwork(name = "MEDIAN")]
    Median,
    /// `STDEV`
    #[formwork(name = "STDEV")]
    Stdev,
    /// `STDEVP`
    #[formwork(name = "STDEVP")]
    Stdevp,
    /// `VAR`
    #[formwork(name = "VAR")]
    Var,
    /// `VARP`
    #[formwork(name = "VARP")]
    Varp,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct DefaultFormatting {
    /// `DisplayFormat`: `DisplayFormat`. Variants: `Auto`, `Percent`, `Currency`, `Number`, `Date`, `String`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-defaultformatting.html#cfn-quicksight-topic-defaultformatting-displayformat)
    #[formwork(name = "DisplayFormat")]
    pub display_format: Prop<DisplayFormat>,
    /// `DisplayFormatOptions`: `DisplayFormatOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-defaultformatting.html#cfn-quicksight-topic-defaultformatting-displayformatoptions)
    #[formwork(name = "DisplayFormatOptions")]
    pub display_format_options: Prop<DisplayFormatOptions>,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DisplayFormat {
    /// `AUTO`
    #[formwork(name = "AUTO")]
    Auto,
    /// `PERCENT`
    #[formwork(name = "PERCENT")]
    Percent,
    /// `CURRENCY`
    #[formwork(name = "CURRENCY")]
    Currency,
    /// `NUMBER`
    #[formwork(name = "NUMBER")]
    Number,
    /// `DATE`
    #[formwork(name = "DATE")]
    Date,
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct DisplayFormatOptions {
    /// `BlankCellFormat`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-displayformatoptions.html#cfn-quicksight-topic-displayformatoptions-blankcellformat)
    #[formwork(name = "BlankCellFormat", max_length = 256)]
    pub blank_cell_format: Prop<String>,
    /// `CurrencySymbol`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-displayformatoptions.html#cfn-quicksight-topic-displayformatoptions-currencysymbol)
    #[formwork(name = "CurrencySymbol", max_length = 256)]
    pub currency_symbol: Prop<String>,
    /// `DateFormat`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-displayformatoptions.html#cfn-quicksight-topic-displayformatoptions-dateformat)
    #[formwork(name = "DateFormat", max_length = 256)]
    pub date_format: Prop<String>,
    /// `DecimalSeparator`: `TopicNumericSeparatorSymbol`. Variants: `Comma`, `Dot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-displayformatoptions.html#cfn-quicksight-topic-displayformatoptions-decimalseparator)
    #[formwork(name = "DecimalSeparator")]
    pub decimal_separator: Prop<TopicNumericSeparatorSymbol>,
    /// `FractionDigits`: a number. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-displayformatoptions.html#cfn-quicksight-topic-displayformatoptions-fractiondigits)
    #[formwork(name = "FractionDigits")]
    pub fraction_digits: Prop<f64>,
    /// `GroupingSeparator`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-displayformatoptions.html#cfn-quicksight-topic-displayformatoptions-groupingseparator)
    #[formwork(name = "GroupingSeparator", max_length = 256)]
    pub grouping_separator: Prop<String>,
    /// `NegativeFormat`: `NegativeFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-displayformatoptions.html#cfn-quicksight-topic-displayformatoptions-negativeformat)
    #[formwork(name = "NegativeFormat")]
    pub negative_format: Prop<NegativeFormat>,
    /// `Prefix`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-displayformatoptions.html#cfn-quicksight-topic-displayformatoptions-prefix)
    #[formwork(name = "Prefix", max_length = 256)]
    pub prefix: Prop<String>,
    /// `Suffix`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-displayformatoptions.html#cfn-quicksight-topic-displayformatoptions-suffix)
    #[formwork(name = "Suffix", max_length = 256)]
    pub suffix: Prop<String>,
    /// `UnitScaler`: `NumberScale`. Variants: `None`, `Auto`, `Thousands`, `Millions`, `Billions`, `Trillions`, `Lakhs`, `Crores`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-displayformatoptions.html#cfn-quicksight-topic-displayformatoptions-unitscaler)
    #[formwork(name = "UnitScaler")]
    pub unit_scaler: Prop<NumberScale>,
    /// `UseBlankCellFormat`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-displayformatoptions.html#cfn-quicksight-topic-displayformatoptions-useblankcellformat)
    #[formwork(name = "UseBlankCellFormat")]
    pub use_blank_cell_format: Prop<bool>,
    /// `UseGrouping`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-displayformatoptions.html#cfn-quicksight-topic-displayformatoptions-usegrouping)
    #[formwork(name = "UseGrouping")]
    pub use_grouping: Prop<bool>,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterClass {
    /// `ENFORCED_VALUE_FILTER`
    #[formwork(name = "ENFORCED_VALUE_FILTER")]
    EnforcedValueFilter,
    /// `CONDITIONAL_VALUE_FILTER`
    #[formwork(name = "CONDITIONAL_VALUE_FILTER")]
    ConditionalValueFilter,
    /// `NAMED_VALUE_FILTER`
    #[formwork(name = "NAMED_VALUE_FILTER")]
    NamedValueFilter,
    /// `DASHBOARD_DEFAULT_FILTER`
    #[formwork(name = "DASHBOARD_DEFAULT_FILTER")]
    DashboardDefaultFilter,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NamedEntityAggType {
    /// `SUM`
    #[formwork(name = "SUM")]
    Sum,
    /// `MIN`
    #[formwork(name = "MIN")]
    Min,
    /// `MAX`
    #[formwork(name = "MAX")]
    Max,
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
    /// `AVERAGE`
    #[formwork(name = "AVERAGE")]
    Average,
    /// `DISTINCT_COUNT`
    #[formwork(name = "DISTINCT_COUNT")]
    DistinctCount,
    /// `STDEV`
    #[formwork(name = "STDEV")]
    Stdev,
    /// `STDEVP`
    #[formwork(name = "STDEVP")]
    Stdevp,
    /// `VAR`
    #[formwork(name = "VAR")]
    Var,
    /// `VARP`
    #[formwork(name = "VARP")]
    Varp,
    /// `PERCENTILE`
    #[formwork(name = "PERCENTILE")]
    Percentile,
    /// `MEDIAN`
    #[formwork(name = "MEDIAN")]
    Median,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct NamedEntityDefinition {
    /// `FieldName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-namedentitydefinition.html#cfn-quicksight-topic-namedentitydefinition-fieldname)
    #[formwork(name = "FieldName", max_length = 256)]
    pub field_name: Prop<String>,
    /// `Metric`: `NamedEntityDefinitionMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-namedentitydefinition.html#cfn-quicksight-topic-namedentitydefinition-metric)
    #[formwork(name = "Metric")]
    pub metric: Prop<NamedEntityDefinitionMetric>,
    /// `PropertyName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-namedentitydefinition.html#cfn-quicksight-topic-namedentitydefinition-propertyname)
    #[formwork(name = "PropertyName", max_length = 256)]
    pub property_name: Prop<String>,
    /// `PropertyRole`: `PropertyRole`. Variants: `Primary`, `Id`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-namedentitydefinition.html#cfn-quicksight-topic-namedentitydefinition-propertyrole)
    #[formwork(name = "PropertyRole")]
    pub property_role: Prop<PropertyRole>,
    /// `PropertyUsage`: `PropertyUsage`. Variants: `Inherit`, `Dimension`, `Measure`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-namedentitydefinition.html#cfn-quicksight-topic-namedentitydefinition-propertyusage)
    #[formwork(name = "PropertyUsage")]
    pub property_usage: Prop<PropertyUsage>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct NamedEntityDefinitionMetric {
    /// `Aggregation`: `NamedEntityAggType`. Variants: `Sum`, `Min`, `Max`, `Count`, `Average`, `DistinctCount`, `Stdev`, `Stdevp`, `Var`, `Varp`, `Percentile`, `Median` and 1 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-namedentitydefinitionmetric.html#cfn-quicksight-topic-namedentitydefinitionmetric-aggregation)
    #[formwork(name = "Aggregation")]
    pub aggregation: Prop<NamedEntityAggType>,
    /// `AggregationFunctionParameters`: a map, keys matching `.+`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-namedentitydefinitionmetric.html#cfn-quicksight-topic-namedentitydefinitionmetric-aggregationfunctionparameters)
    #[formwork(name = "AggregationFunctionParameters", key_pattern = ".+", items(max_length = 256))]
    pub aggregation_function_parameters: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NamedFilterAggType {
    /// `NO_AGGREGATION`
    #[formwork(name = "NO_AGGREGATION")]
    NoAggregation,
    /// `SUM`
    #[formwork(name = "SUM")]
    Sum,
    /// `AVERAGE`
    #[formwork(name = "AVERAGE")]
    Average,
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
    /// `DISTINCT_COUNT`
    #[formwork(name = "DISTINCT_COUNT")]
    DistinctCount,
    /// `MAX`
    #[formwork(name = "MAX")]
    Max,
    /// `MEDIAN`
    #[formwork(name = "MEDIAN")]
    Median,
    /// `MIN`
    #[formwork(name = "MIN")]
    Min,
    /// `STDEV`
    #[formwork(name = "STDEV")]
    Stdev,
    /// `STDEVP`
    #[formwork(name = "STDEVP")]
    Stdevp,
    /// `VAR`
    #[formwork(name = "VAR")]
    Var,
    /// `VARP`
    #[formwork(name = "VARP")]
    Varp,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NamedFilterType {
    /// `CATEGORY_FILTER`
    #[formwork(name = "CATEGORY_FILTER")]
    CategoryFilter,
    /// `NUMERIC_EQUALITY_FILTER`
    #[formwork(name = "NUMERIC_EQUALITY_FILTER")]
    NumericEqualityFilter,
    /// `NUMERIC_RANGE_FILTER`
    #[formwork(name = "NUMERIC_RANGE_FILTER")]
    NumericRangeFilter,
    /// `DATE_RANGE_FILTER`
    #[formwork(name = "DATE_RANGE_FILTER")]
    DateRangeFilter,
    /// `RELATIVE_DATE_FILTER`
    #[formwork(name = "RELATIVE_DATE_FILTER")]
    RelativeDateFilter,
    /// `NULL_FILTER`
    #[formwork(name = "NULL_FILTER")]
    NullFilter,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct NegativeFormat {
    /// `Prefix`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-negativeformat.html#cfn-quicksight-topic-negativeformat-prefix)
    #[formwork(name = "Prefix", max_length = 256)]
    pub prefix: Prop<String>,
    /// `Suffix`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-negativeformat.html#cfn-quicksight-topic-negativeformat-suffix)
    #[formwork(name = "Suffix", max_length = 256)]
    pub suffix: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PropertyRole {
    /// `PRIMARY`
    #[formwork(name = "PRIMARY")]
    Primary,
    /// `ID`
    #[formwork(name = "ID")]
    Id,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PropertyUsage {
    /// `INHERIT`
    #[formwork(name = "INHERIT")]
    Inherit,
    /// `DIMENSION`
    #[formwork(name = "DIMENSION")]
    Dimension,
    /// `MEASURE`
    #[formwork(name = "MEASURE")]
    Measure,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct RangeConstant {
    /// `Maximum`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-rangeconstant.html#cfn-quicksight-topic-rangeconstant-maximum)
    #[formwork(name = "Maximum", max_length = 256)]
    pub maximum: Prop<String>,
    /// `Minimum`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-rangeconstant.html#cfn-quicksight-topic-rangeconstant-minimum)
    #[formwork(name = "Minimum", max_length = 256)]
    pub minimum: Prop<String>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticEntityType {
    /// `SubTypeName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-semanticentitytype.html#cfn-quicksight-topic-semanticentitytype-subtypename)
    #[formwork(name = "SubTypeName", max_length = 256)]
    pub sub_type_name: Prop<String>,
    /// `TypeName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-semanticentitytype.html#cfn-quicksight-topic-semanticentitytype-typename)
    #[formwork(name = "TypeName", max_length = 256)]
    pub type_name: Prop<String>,
    /// `TypeParameters`: a map, keys matching `.+`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-semanticentitytype.html#cfn-quicksight-topic-semanticentitytype-typeparameters)
    #[formwork(name = "TypeParameters", key_pattern = ".+", items(max_length = 256))]
    pub type_parameters: Prop<Map<String>>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct SemanticType {
    /// `FalseyCellValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-semantictype.html#cfn-quicksight-topic-semantictype-falseycellvalue)
    #[formwork(name = "FalseyCellValue")]
    pub falsey_cell_value: Prop<String>,
    /// `FalseyCellValueSynonyms`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-semantictype.html#cfn-quicksight-topic-semantictype-falseycellvaluesynonyms)
    #[formwork(name = "FalseyCellValueSynonyms")]
    pub falsey_cell_value_synonyms: Prop<Vec<String>>,
    /// `SubTypeName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-semantictype.html#cfn-quicksight-topic-semantictype-subtypename)
    #[formwork(name = "SubTypeName", max_length = 256)]
    pub sub_type_name: Prop<String>,
    /// `TruthyCellValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-semantictype.html#cfn-quicksight-topic-semantictype-truthycellvalue)
    #[formwork(name = "TruthyCellValue")]
    pub truthy_cell_value: Prop<String>,
    /// `TruthyCellValueSynonyms`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-semantictype.html#cfn-quicksight-topic-semantictype-truthycellvaluesynonyms)
    #[formwork(name = "TruthyCellValueSynonyms")]
    pub truthy_cell_value_synonyms: Prop<Vec<String>>,
    /// `TypeName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-semantictype.html#cfn-quicksight-topic-semantictype-typename)
    #[formwork(name = "TypeName", max_length = 256)]
    pub type_name: Prop<String>,
    /// `TypeParameters`: a map, keys matching `.+`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-semantictype.html#cfn-quicksight-topic-semantictype-typeparameters)
    #[formwork(name = "TypeParameters", key_pattern = ".+", items(max_length = 256))]
    pub type_parameters: Prop<Map<String>>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicCalculatedField {
    /// `Aggregation`: `DefaultAggregation`. Variants: `Sum`, `Max`, `Min`, `Count`, `DistinctCount`, `Average`, `Median`, `Stdev`, `Stdevp`, `Var`, `Varp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-aggregation)
    #[formwork(name = "Aggregation")]
    pub aggregation: Prop<DefaultAggregation>,
    /// `AllowedAggregations`: a list; each `AuthorSpecifiedAggregation`. Variants: `Count`, `DistinctCount`, `Min`, `Max`, `Median`, `Sum`, `Average`, `Stdev`, `Stdevp`, `Var`, `Varp`, `Percentile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-allowedaggregations)
    #[formwork(name = "AllowedAggregations")]
    pub allowed_aggregations: Prop<Vec<AuthorSpecifiedAggregation>>,
    /// `CalculatedFieldDescription`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-calculatedfielddescription)
    #[formwork(name = "CalculatedFieldDescription", max_length = 500)]
    pub calculated_field_description: Prop<String>,
    /// `CalculatedFieldName`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-calculatedfieldname)
    #[formwork(name = "CalculatedFieldName", required, max_length = 256)]
    pub calculated_field_name: Prop<String>,
    /// `CalculatedFieldSynonyms`: a list; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-calculatedfieldsynonyms)
    #[formwork(name = "CalculatedFieldSynonyms", items(max_length = 256))]
    pub calculated_field_synonyms: Prop<Vec<String>>,
    /// `CellValueSynonyms`: a list; each `CellValueSynonym`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-cellvaluesynonyms)
    #[formwork(name = "CellValueSynonyms")]
    pub cell_value_synonyms: Prop<Vec<CellValueSynonym>>,
    /// `ColumnDataRole`: `ColumnDataRole`. Variants: `Dimension`, `Measure`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-columndatarole)
    #[formwork(name = "ColumnDataRole")]
    pub column_data_role: Prop<ColumnDataRole>,
    /// `ComparativeOrder`: `ComparativeOrder`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-comparativeorder)
    #[formwork(name = "ComparativeOrder")]
    pub comparative_order: Prop<ComparativeOrder>,
    /// `DefaultFormatting`: `DefaultFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-defaultformatting)
    #[formwork(name = "DefaultFormatting")]
    pub default_formatting: Prop<DefaultFormatting>,
    /// `DisableIndexing`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-disableindexing)
    #[formwork(name = "DisableIndexing")]
    pub disable_indexing: Prop<bool>,
    /// `Expression`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-expression)
    #[formwork(name = "Expression", required, min_length = 1, max_length = 4096)]
    pub expression: Prop<String>,
    /// `IsIncludedInTopic`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-isincludedintopic)
    #[formwork(name = "IsIncludedInTopic")]
    pub is_included_in_topic: Prop<bool>,
    /// `NeverAggregateInFilter`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-neveraggregateinfilter)
    #[formwork(name = "NeverAggregateInFilter")]
    pub never_aggregate_in_filter: Prop<bool>,
    /// `NonAdditive`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-nonadditive)
    #[formwork(name = "NonAdditive")]
    pub non_additive: Prop<bool>,
    /// `NotAllowedAggregations`: a list; each `AuthorSpecifiedAggregation`. Variants: `Count`, `DistinctCount`, `Min`, `Max`, `Median`, `Sum`, `Average`, `Stdev`, `Stdevp`, `Var`, `Varp`, `Percentile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-notallowedaggregations)
    #[formwork(name = "NotAllowedAggregations")]
    pub not_allowed_aggregations: Prop<Vec<AuthorSpecifiedAggregation>>,
    /// `SemanticType`: `SemanticType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-semantictype)
    #[formwork(name = "SemanticType")]
    pub semantic_type: Prop<SemanticType>,
    /// `TimeGranularity`: `TopicTimeGranularity`. Variants: `Second`, `Minute`, `Hour`, `Day`, `Week`, `Month`, `Quarter`, `Year`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccalculatedfield.html#cfn-quicksight-topic-topiccalculatedfield-timegranularity)
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TopicTimeGranularity>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicCategoryFilter {
    /// `CategoryFilterFunction`: `CategoryFilterFunction`. Variants: `Exact`, `Contains`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccategoryfilter.html#cfn-quicksight-topic-topiccategoryfilter-categoryfilterfunction)
    #[formwork(name = "CategoryFilterFunction")]
    pub category_filter_function: Prop<CategoryFilterFunction>,
    /// `CategoryFilterType`: `CategoryFilterType`. Variants: `CustomFilter`, `CustomFilterList`, `FilterList`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccategoryfilter.html#cfn-quicksight-topic-topiccategoryfilter-categoryfiltertype)
    #[formwork(name = "CategoryFilterType")]
    pub category_filter_type: Prop<CategoryFilterType>,
    /// `Constant`: `TopicCategoryFilterConstant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccategoryfilter.html#cfn-quicksight-topic-topiccategoryfilter-constant)
    #[formwork(name = "Constant")]
    pub constant: Prop<TopicCategoryFilterConstant>,
    /// `Inverse`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccategoryfilter.html#cfn-quicksight-topic-topiccategoryfilter-inverse)
    #[formwork(name = "Inverse")]
    pub inverse: Prop<bool>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicCategoryFilterConstant {
    /// `CollectiveConstant`: `CollectiveConstant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccategoryfilterconstant.html#cfn-quicksight-topic-topiccategoryfilterconstant-collectiveconstant)
    #[formwork(name = "CollectiveConstant")]
    pub collective_constant: Prop<CollectiveConstant>,
    /// `ConstantType`: `ConstantType`. Variants: `Singular`, `Range`, `Collective`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccategoryfilterconstant.html#cfn-quicksight-topic-topiccategoryfilterconstant-constanttype)
    #[formwork(name = "ConstantType")]
    pub constant_type: Prop<ConstantType>,
    /// `SingularConstant`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccategoryfilterconstant.html#cfn-quicksight-topic-topiccategoryfilterconstant-singularconstant)
    #[formwork(name = "SingularConstant", max_length = 256)]
    pub singular_constant: Prop<String>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicColumn {
    /// `Aggregation`: `DefaultAggregation`. Variants: `Sum`, `Max`, `Min`, `Count`, `DistinctCount`, `Average`, `Median`, `Stdev`, `Stdevp`, `Var`, `Varp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-aggregation)
    #[formwork(name = "Aggregation")]
    pub aggregation: Prop<DefaultAggregation>,
    /// `AllowedAggregations`: a list; each `AuthorSpecifiedAggregation`. Variants: `Count`, `DistinctCount`, `Min`, `Max`, `Median`, `Sum`, `Average`, `Stdev`, `Stdevp`, `Var`, `Varp`, `Percentile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-allowedaggregations)
    #[formwork(name = "AllowedAggregations")]
    pub allowed_aggregations: Prop<Vec<AuthorSpecifiedAggregation>>,
    /// `CellValueSynonyms`: a list; each `CellValueSynonym`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-cellvaluesynonyms)
    #[formwork(name = "CellValueSynonyms")]
    pub cell_value_synonyms: Prop<Vec<CellValueSynonym>>,
    /// `ColumnDataRole`: `ColumnDataRole`. Variants: `Dimension`, `Measure`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-columndatarole)
    #[formwork(name = "ColumnDataRole")]
    pub column_data_role: Prop<ColumnDataRole>,
    /// `ColumnDescription`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-columndescription)
    #[formwork(name = "ColumnDescription", max_length = 500)]
    pub column_description: Prop<String>,
    /// `ColumnFriendlyName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-columnfriendlyname)
    #[formwork(name = "ColumnFriendlyName", max_length = 256)]
    pub column_friendly_name: Prop<String>,
    /// `ColumnName`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-columnname)
    #[formwork(name = "ColumnName", required, max_length = 256)]
    pub column_name: Prop<String>,
    /// `ColumnSynonyms`: a list; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-columnsynonyms)
    #[formwork(name = "ColumnSynonyms", items(max_length = 256))]
    pub column_synonyms: Prop<Vec<String>>,
    /// `ComparativeOrder`: `ComparativeOrder`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-comparativeorder)
    #[formwork(name = "ComparativeOrder")]
    pub comparative_order: Prop<ComparativeOrder>,
    /// `DefaultFormatting`: `DefaultFormatting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-defaultformatting)
    #[formwork(name = "DefaultFormatting")]
    pub default_formatting: Prop<DefaultFormatting>,
    /// `DisableIndexing`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-disableindexing)
    #[formwork(name = "DisableIndexing")]
    pub disable_indexing: Prop<bool>,
    /// `IsIncludedInTopic`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-isincludedintopic)
    #[formwork(name = "IsIncludedInTopic")]
    pub is_included_in_topic: Prop<bool>,
    /// `NeverAggregateInFilter`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-neveraggregateinfilter)
    #[formwork(name = "NeverAggregateInFilter")]
    pub never_aggregate_in_filter: Prop<bool>,
    /// `NonAdditive`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-nonadditive)
    #[formwork(name = "NonAdditive")]
    pub non_additive: Prop<bool>,
    /// `NotAllowedAggregations`: a list; each `AuthorSpecifiedAggregation`. Variants: `Count`, `DistinctCount`, `Min`, `Max`, `Median`, `Sum`, `Average`, `Stdev`, `Stdevp`, `Var`, `Varp`, `Percentile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-notallowedaggregations)
    #[formwork(name = "NotAllowedAggregations")]
    pub not_allowed_aggregations: Prop<Vec<AuthorSpecifiedAggregation>>,
    /// `SemanticType`: `SemanticType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-semantictype)
    #[formwork(name = "SemanticType")]
    pub semantic_type: Prop<SemanticType>,
    /// `TimeGranularity`: `TopicTimeGranularity`. Variants: `Second`, `Minute`, `Hour`, `Day`, `Week`, `Month`, `Quarter`, `Year`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topiccolumn.html#cfn-quicksight-topic-topiccolumn-timegranularity)
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TopicTimeGranularity>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicConfigOptions {
    /// `QBusinessInsightsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicconfigoptions.html#cfn-quicksight-topic-topicconfigoptions-qbusinessinsightsenabled)
    #[formwork(name = "QBusinessInsightsEnabled")]
    pub q_business_insights_enabled: Prop<bool>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicDateRangeFilter {
    /// `Constant`: `TopicRangeFilterConstant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicdaterangefilter.html#cfn-quicksight-topic-topicdaterangefilter-constant)
    #[formwork(name = "Constant")]
    pub constant: Prop<TopicRangeFilterConstant>,
    /// `Inclusive`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicdaterangefilter.html#cfn-quicksight-topic-topicdaterangefilter-inclusive)
    #[formwork(name = "Inclusive")]
    pub inclusive: Prop<bool>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicFilter {
    /// `CategoryFilter`: `TopicCategoryFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicfilter.html#cfn-quicksight-topic-topicfilter-categoryfilter)
    #[formwork(name = "CategoryFilter")]
    pub category_filter: Prop<TopicCategoryFilter>,
    /// `DateRangeFilter`: `TopicDateRangeFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicfilter.html#cfn-quicksight-topic-topicfilter-daterangefilter)
    #[formwork(name = "DateRangeFilter")]
    pub date_range_filter: Prop<TopicDateRangeFilter>,
    /// `FilterClass`: `FilterClass`. Variants: `EnforcedValueFilter`, `ConditionalValueFilter`, `NamedValueFilter`, `DashboardDefaultFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicfilter.html#cfn-quicksight-topic-topicfilter-filterclass)
    #[formwork(name = "FilterClass")]
    pub filter_class: Prop<FilterClass>,
    /// `FilterDescription`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicfilter.html#cfn-quicksight-topic-topicfilter-filterdescription)
    #[formwork(name = "FilterDescription", max_length = 500)]
    pub filter_description: Prop<String>,
    /// `FilterName`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicfilter.html#cfn-quicksight-topic-topicfilter-filtername)
    #[formwork(name = "FilterName", required, max_length = 256)]
    pub filter_name: Prop<String>,
    /// `FilterSynonyms`: a list; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicfilter.html#cfn-quicksight-topic-topicfilter-filtersynonyms)
    #[formwork(name = "FilterSynonyms", items(max_length = 256))]
    pub filter_synonyms: Prop<Vec<String>>,
    /// `FilterType`: `NamedFilterType`. Variants: `CategoryFilter`, `NumericEqualityFilter`, `NumericRangeFilter`, `DateRangeFilter`, `RelativeDateFilter`, `NullFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicfilter.html#cfn-quicksight-topic-topicfilter-filtertype)
    #[formwork(name = "FilterType")]
    pub filter_type: Prop<NamedFilterType>,
    /// `NumericEqualityFilter`: `TopicNumericEqualityFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicfilter.html#cfn-quicksight-topic-topicfilter-numericequalityfilter)
    #[formwork(name = "NumericEqualityFilter")]
    pub numeric_equality_filter: Prop<TopicNumericEqualityFilter>,
    /// `NumericRangeFilter`: `TopicNumericRangeFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicfilter.html#cfn-quicksight-topic-topicfilter-numericrangefilter)
    #[formwork(name = "NumericRangeFilter")]
    pub numeric_range_filter: Prop<TopicNumericRangeFilter>,
    /// `OperandFieldName`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicfilter.html#cfn-quicksight-topic-topicfilter-operandfieldname)
    #[formwork(name = "OperandFieldName", required, max_length = 256)]
    pub operand_field_name: Prop<String>,
    /// `RelativeDateFilter`: `TopicRelativeDateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicfilter.html#cfn-quicksight-topic-topicfilter-relativedatefilter)
    #[formwork(name = "RelativeDateFilter")]
    pub relative_date_filter: Prop<TopicRelativeDateFilter>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicNamedEntity {
    /// `Definition`: a list; each `NamedEntityDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicnamedentity.html#cfn-quicksight-topic-topicnamedentity-definition)
    #[formwork(name = "Definition")]
    pub definition: Prop<Vec<NamedEntityDefinition>>,
    /// `EntityDescription`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicnamedentity.html#cfn-quicksight-topic-topicnamedentity-entitydescription)
    #[formwork(name = "EntityDescription", max_length = 500)]
    pub entity_description: Prop<String>,
    /// `EntityName`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicnamedentity.html#cfn-quicksight-topic-topicnamedentity-entityname)
    #[formwork(name = "EntityName", required, max_length = 256)]
    pub entity_name: Prop<String>,
    /// `EntitySynonyms`: a list; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicnamedentity.html#cfn-quicksight-topic-topicnamedentity-entitysynonyms)
    #[formwork(name = "EntitySynonyms", items(max_length = 256))]
    pub entity_synonyms: Prop<Vec<String>>,
    /// `SemanticEntityType`: `SemanticEntityType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicnamedentity.html#cfn-quicksight-topic-topicnamedentity-semanticentitytype)
    #[formwork(name = "SemanticEntityType")]
    pub semantic_entity_type: Prop<SemanticEntityType>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicNumericEqualityFilter {
    /// `Aggregation`: `NamedFilterAggType`. Variants: `NoAggregation`, `Sum`, `Average`, `Count`, `DistinctCount`, `Max`, `Median`, `Min`, `Stdev`, `Stdevp`, `Var`, `Varp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicnumericequalityfilter.html#cfn-quicksight-topic-topicnumericequalityfilter-aggregation)
    #[formwork(name = "Aggregation")]
    pub aggregation: Prop<NamedFilterAggType>,
    /// `Constant`: `TopicSingularFilterConstant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicnumericequalityfilter.html#cfn-quicksight-topic-topicnumericequalityfilter-constant)
    #[formwork(name = "Constant")]
    pub constant: Prop<TopicSingularFilterConstant>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicNumericRangeFilter {
    /// `Aggregation`: `NamedFilterAggType`. Variants: `NoAggregation`, `Sum`, `Average`, `Count`, `DistinctCount`, `Max`, `Median`, `Min`, `Stdev`, `Stdevp`, `Var`, `Varp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicnumericrangefilter.html#cfn-quicksight-topic-topicnumericrangefilter-aggregation)
    #[formwork(name = "Aggregation")]
    pub aggregation: Prop<NamedFilterAggType>,
    /// `Constant`: `TopicRangeFilterConstant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicnumericrangefilter.html#cfn-quicksight-topic-topicnumericrangefilter-constant)
    #[formwork(name = "Constant")]
    pub constant: Prop<TopicRangeFilterConstant>,
    /// `Inclusive`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicnumericrangefilter.html#cfn-quicksight-topic-topicnumericrangefilter-inclusive)
    #[formwork(name = "Inclusive")]
    pub inclusive: Prop<bool>,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TopicNumericSeparatorSymbol {
    /// `COMMA`
    #[formwork(name = "COMMA")]
    Comma,
    /// `DOT`
    #[formwork(name = "DOT")]
    Dot,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicRangeFilterConstant {
    /// `ConstantType`: `ConstantType`. Variants: `Singular`, `Range`, `Collective`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicrangefilterconstant.html#cfn-quicksight-topic-topicrangefilterconstant-constanttype)
    #[formwork(name = "ConstantType")]
    pub constant_type: Prop<ConstantType>,
    /// `RangeConstant`: `RangeConstant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicrangefilterconstant.html#cfn-quicksight-topic-topicrangefilterconstant-rangeconstant)
    #[formwork(name = "RangeConstant")]
    pub range_constant: Prop<RangeConstant>,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicRelativeDateFilter {
    /// `Constant`: `TopicSingularFilterConstant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicrelativedatefilter.html#cfn-quicksight-topic-topicrelativedatefilter-constant)
    #[formwork(name = "Constant")]
    pub constant: Prop<TopicSingularFilterConstant>,
    /// `RelativeDateFilterFunction`: `TopicRelativeDateFilterFunction`. Variants: `Previous`, `This`, `Last`, `Next`, `Now`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicrelativedatefilter.html#cfn-quicksight-topic-topicrelativedatefilter-relativedatefilterfunction)
    #[formwork(name = "RelativeDateFilterFunction")]
    pub relative_date_filter_function: Prop<TopicRelativeDateFilterFunction>,
    /// `TimeGranularity`: `TopicTimeGranularity`. Variants: `Second`, `Minute`, `Hour`, `Day`, `Week`, `Month`, `Quarter`, `Year`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicrelativedatefilter.html#cfn-quicksight-topic-topicrelativedatefilter-timegranularity)
    #[formwork(name = "TimeGranularity")]
    pub time_granularity: Prop<TopicTimeGranularity>,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TopicRelativeDateFilterFunction {
    /// `PREVIOUS`
    #[formwork(name = "PREVIOUS")]
    Previous,
    /// `THIS`
    #[formwork(name = "THIS")]
    This,
    /// `LAST`
    #[formwork(name = "LAST")]
    Last,
    /// `NEXT`
    #[formwork(name = "NEXT")]
    Next,
    /// `NOW`
    #[formwork(name = "NOW")]
    Now,
}

/// An object within `AWS::QuickSight::Topic`.
#[derive(Property)]
#[non_exhaustive]
pub struct TopicSingularFilterConstant {
    /// `ConstantType`: `ConstantType`. Variants: `Singular`, `Range`, `Collective`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicsingularfilterconstant.html#cfn-quicksight-topic-topicsingularfilterconstant-constanttype)
    #[formwork(name = "ConstantType")]
    pub constant_type: Prop<ConstantType>,
    /// `SingularConstant`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topic-topicsingularfilterconstant.html#cfn-quicksight-topic-topicsingularfilterconstant-singularconstant)
    #[formwork(name = "SingularConstant", max_length = 256)]
    pub singular_constant: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TopicTimeGranularity {
    /// `SECOND`
    #[formwork(name = "SECOND")]
    Second,
    /// `MINUTE`
    #[formwork(name = "MINUTE")]
    Minute,
    /// `HOUR`
    #[formwork(name = "HOUR")]
    Hour,
    /// `DAY`
    #[formwork(name = "DAY")]
    Day,
    /// `WEEK`
    #[formwork(name = "WEEK")]
    Week,
    /// `MONTH`
    #[formwork(name = "MONTH")]
    Month,
    /// `QUARTER`
    #[formwork(name = "QUARTER")]
    Quarter,
    /// `YEAR`
    #[formwork(name = "YEAR")]
    Year,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TopicUserExperienceVersion {
    /// `LEGACY`
    #[formwork(name = "LEGACY")]
    Legacy,
    /// `NEW_READER_EXPERIENCE`
    #[formwork(name = "NEW_READER_EXPERIENCE")]
    NewReaderExperience,
}

/// The listed values of some text within `AWS::QuickSight::Topic`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UndefinedSpecifiedValueType {
    /// `LEAST`
    #[formwork(name = "LEAST")]
    Least,
    /// `MOST`
    #[formwork(name = "MOST")]
    Most,
}
