// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataBrew::Recipe` and its property types.

use crate::kinds;
use formwork::{Map, Prop, Property, Resource, Token};

pub use super::dataset::Tag;
pub use super::dataset::TagBuilder;

/// `AWS::DataBrew::Recipe`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-recipe.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataBrew::Recipe", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions("databrew:DescribeRecipe", "databrew:ListTagsForResource", "iam:ListRoles"),
)]
#[non_exhaustive]
pub struct Recipe {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-recipe.html#cfn-databrew-recipe-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-recipe.html#cfn-databrew-recipe-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Steps`, required: a list; each `RecipeStep`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-recipe.html#cfn-databrew-recipe-steps)
    #[formwork(name = "Steps", required)]
    pub steps: Prop<Vec<RecipeStep>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-databrew-recipe.html#cfn-databrew-recipe-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DataBrew::Recipe`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `Operation`, required: text, 1 to 128 characters, matching `^[A-Z\_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-recipe-action.html#cfn-databrew-recipe-action-operation)
    #[formwork(name = "Operation", required, min_length = 1, max_length = 128, pattern = r"^[A-Z\_]+$")]
    pub operation: Prop<String>,
    /// `Parameters`: `Parameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-recipe-action.html#cfn-databrew-recipe-action-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Parameters>,
}

/// An object within `AWS::DataBrew::Recipe`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionExpression {
    /// `Condition`, required: text, 1 to 128 characters, matching `^[A-Z\_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-recipe-conditionexpression.html#cfn-databrew-recipe-conditionexpression-condition)
    #[formwork(name = "Condition", required, min_length = 1, max_length = 128, pattern = r"^[A-Z\_]+$")]
    pub condition: Prop<String>,
    /// `TargetColumn`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-recipe-conditionexpression.html#cfn-databrew-recipe-conditionexpression-targetcolumn)
    #[formwork(name = "TargetColumn", required, min_length = 1, max_length = 1024)]
    pub target_column: Prop<String>,
    /// `Value`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-recipe-conditionexpression.html#cfn-databrew-recipe-conditionexpression-value)
    #[formwork(name = "Value", max_length = 1024)]
    pub value: Prop<String>,
}

/// An object within `AWS::DataBrew::Recipe`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataCatalogInputDefinition {
    /// `CatalogId`: text.
    #[formwork(name = "CatalogId")]
    pub catalog_id: Prop<String>,
    /// `DatabaseName`: text.
    #[formwork(name = "DatabaseName")]
    pub database_name: Prop<String>,
    /// `TableName`: text.
    #[formwork(name = "TableName")]
    pub table_name: Prop<String>,
    /// `TempDirectory`: `S3Location`.
    #[formwork(name = "TempDirectory")]
    pub temp_directory: Prop<S3Location>,
}

/// An object within `AWS::DataBrew::Recipe`.
///
/// Set exactly one of `DataCatalogInputDefinition`, `S3InputDefinition`.
#[derive(Property)]
#[formwork(exactly_one_of("DataCatalogInputDefinition", "S3InputDefinition"))]
#[non_exhaustive]
pub struct Input {
    /// `DataCatalogInputDefinition`: `DataCatalogInputDefinition`.
    #[formwork(name = "DataCatalogInputDefinition")]
    pub data_catalog_input_definition: Prop<DataCatalogInputDefinition>,
    /// `S3InputDefinition`: `S3Location`.
    #[formwork(name = "S3InputDefinition")]
    pub s3_input_definition: Prop<S3Location>,
}

/// A value in one shape of several.
#[derive(Property)]
#[formwork(untagged)]
#[non_exhaustive]
pub enum Parameters {
    /// `RecipeParameters`: `RecipeParameters`.
    RecipeParameters(Token<RecipeParameters>),
    /// `ParameterMap`: a map, keys matching `^[A-Za-z0-9]{1,128}$`; each text.
    #[formwork(key_pattern = "^[A-Za-z0-9]{1,128}$")]
    ParameterMap(Token<Map<String>>),
}

/// An object within `AWS::DataBrew::Recipe`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecipeParameters {
    /// `AggregateFunction`: text.
    #[formwork(name = "AggregateFunction")]
    pub aggregate_function: Prop<String>,
    /// `Base`: text.
    #[formwork(name = "Base")]
    pub base: Prop<String>,
    /// `CaseStatement`: text.
    #[formwork(name = "CaseStatement")]
    pub case_statement: Prop<String>,
    /// `CategoryMap`: text.
    #[formwork(name = "CategoryMap")]
    pub category_map: Prop<String>,
    /// `CharsToRemove`: text.
    #[formwork(name = "CharsToRemove")]
    pub chars_to_remove: Prop<String>,
    /// `CollapseConsecutiveWhitespace`: text.
    #[formwork(name = "CollapseConsecutiveWhitespace")]
    pub collapse_consecutive_whitespace: Prop<String>,
    /// `ColumnDataType`: text.
    #[formwork(name = "ColumnDataType")]
    pub column_data_type: Prop<String>,
    /// `ColumnRange`: text.
    #[formwork(name = "ColumnRange")]
    pub column_range: Prop<String>,
    /// `Count`: text.
    #[formwork(name = "Count")]
    pub count: Prop<String>,
    /// `CustomCharacters`: text.
    #[formwork(name = "CustomCharacters")]
    pub custom_characters: Prop<String>,
    /// `CustomStopWords`: text.
    #[formwork(name = "CustomStopWords")]
    pub custom_stop_words: Prop<String>,
    /// `CustomValue`: text.
    #[formwork(name = "CustomValue")]
    pub custom_value: Prop<String>,
    /// `DatasetsColumns`: text.
    #[formwork(name = "DatasetsColumns")]
    pub datasets_columns: Prop<String>,
    /// `DateAddValue`: text.
    #[formwork(name = "DateAddValue")]
    pub date_add_value: Prop<String>,
    /// `DateTimeFormat`: text.
    #[formwork(name = "DateTimeFormat")]
    pub date_time_format: Prop<String>,
    /// `DateTimeParameters`: text.
    #[formwork(name = "DateTimeParameters")]
    pub date_time_parameters: Prop<String>,
    /// `DeleteOtherRows`: text.
    #[formwork(name = "DeleteOtherRows")]
    pub delete_other_rows: Prop<String>,
    /// `Delimiter`: text.
    #[formwork(name = "Delimiter")]
    pub delimiter: Prop<String>,
    /// `EndPattern`: text.
    #[formwork(name = "EndPattern")]
    pub end_pattern: Prop<String>,
    /// `EndPosition`: text.
    #[formwork(name = "EndPosition")]
    pub end_position: Prop<String>,
    /// `EndValue`: text.
    #[formwork(name = "EndValue")]
    pub end_value: Prop<String>,
    /// `ExpandContractions`: text.
    #[formwork(name = "ExpandContractions")]
    pub expand_contractions: Prop<String>,
    /// `Exponent`: text.
    #[formwork(name = "Exponent")]
    pub exponent: Prop<String>,
    /// `FalseString`: text.
    #[formwork(name = "FalseString")]
    pub false_string: Prop<String>,
    /// `GroupByAggFunctionOptions`: text.
    #[formwork(name = "GroupByAggFunctionOptions")]
    pub group_by_agg_function_options: Prop<String>,
    /// `GroupByColumns`: text.
    #[formwork(name = "GroupByColumns")]
    pub group_by_columns: Prop<String>,
    /// `HiddenColumns`: text.
    #[formwork(name = "HiddenColumns")]
    pub hidden_columns: Prop<String>,
    /// `IgnoreCase`: text.
    #[formwork(name = "IgnoreCase")]
    pub ignore_case: Prop<String>,
    /// `IncludeInSplit`: text.
    #[formwork(name = "IncludeInSplit")]
    pub include_in_split: Prop<String>,
    /// `Input`: `Input`.
    #[formwork(name = "Input")]
    pub input: Prop<Input>,
    /// `Interval`: text.
    #[formwork(name = "Interval")]
    pub interval: Prop<String>,
    /// `IsText`: text.
    #[formwork(name = "IsText")]
    pub is_text: Prop<String>,
    /// `JoinKeys`: text.
    #[formwork(name = "JoinKeys")]
    pub join_keys: Prop<String>,
    /// `JoinType`: text.
    #[formwork(name = "JoinType")]
    pub join_type: Prop<String>,
    /// `LeftColumns`: text.
    #[formwork(name = "LeftColumns")]
    pub left_columns: Prop<String>,
    /// `Limit`: text.
    #[formwork(name = "Limit")]
    pub limit: Prop<String>,
    /// `LowerBound`: text.
    #[formwork(name = "LowerBound")]
    pub lower_bound: Prop<String>,
    /// `MapType`: text.
    #[formwork(name = "MapType")]
    pub map_type: Prop<String>,
    /// `ModeType`: text.
    #[formwork(name = "ModeType")]
    pub mode_type: Prop<String>,
    /// `MultiLine`: a boolean.
    #[formwork(name = "MultiLine")]
    pub multi_line: Prop<bool>,
    /// `NumRows`: text.
    #[formwork(name = "NumRows")]
    pub num_rows: Prop<String>,
    /// `NumRowsAfter`: text.
    #[formwork(name = "NumRowsAfter")]
    pub num_rows_after: Prop<String>,
    /// `NumRowsBefore`: text.
    #[formwork(name = "NumRowsBefore")]
    pub num_rows_before: Prop<String>,
    /// `OrderByColumn`: text.
    #[formwork(name = "OrderByColumn")]
    pub order_by_column: Prop<String>,
    /// `OrderByColumns`: text.
    #[formwork(name = "OrderByColumns")]
    pub order_by_columns: Prop<String>,
    /// `Other`: text.
    #[formwork(name = "Other")]
    pub other: Prop<String>,
    /// `Pattern`: text.
    #[formwork(name = "Pattern")]
    pub pattern: Prop<String>,
    /// `PatternOption1`: text.
    #[formwork(name = "PatternOption1")]
    pub pattern_option1: Prop<String>,
    /// `PatternOption2`: text.
    #[formwork(name = "PatternOption2")]
    pub pattern_option2: Prop<String>,
    /// `PatternOptions`: text.
    #[formwork(name = "PatternOptions")]
    pub pattern_options: Prop<String>,
    /// `Period`: text.
    #[formwork(name = "Period")]
    pub period: Prop<String>,
    /// `Position`: text.
    #[formwork(name = "Position")]
    pub position: Prop<String>,
    /// `RemoveAllPunctuation`: text.
    #[formwork(name = "RemoveAllPunctuation")]
    pub remove_all_punctuation: Prop<String>,
    /// `RemoveAllQuotes`: text.
    #[formwork(name = "RemoveAllQuotes")]
    pub remove_all_quotes: Prop<String>,
    /// `RemoveAllWhitespace`: text.
    #[formwork(name = "RemoveAllWhitespace")]
    pub remove_all_whitespace: Prop<String>,
    /// `RemoveCustomCharacters`: text.
    #[formwork(name = "RemoveCustomCharacters")]
    pub remove_custom_characters: Prop<String>,
    /// `RemoveCustomValue`: text.
    #[formwork(name = "RemoveCustomValue")]
    pub remove_custom_value: Prop<String>,
    /// `RemoveLeadingAndTrailingPunctuation`: text.
    #[formwork(name = "RemoveLeadingAndTrailingPunctuation")]
    pub remove_leading_and_trailing_punctuation: Prop<String>,
    /// `RemoveLeadingAndTrailingQuotes`: text.
    #[formwork(name = "RemoveLeadingAndTrailingQuotes")]
    pub remove_leading_and_trailing_quotes: Prop<String>,
    /// `RemoveLeadingAndTrailingWhitespace`: text.
    #[formwork(name = "RemoveLeadingAndTrailingWhitespace")]
    pub remove_leading_and_trailing_whitespace: Prop<String>,
    /// `RemoveLetters`: text.
    #[formwork(name = "RemoveLetters")]
    pub remove_letters: Prop<String>,
    /// `RemoveNumbers`: text.
    #[formwork(name = "RemoveNumbers")]
    pub remove_numbers: Prop<String>,
    /// `RemoveSourceColumn`: text.
    #[formwork(name = "RemoveSourceColumn")]
    pub remove_source_column: Prop<String>,
    /// `RemoveSpecialCharacters`: text.
    #[formwork(name = "RemoveSpecialCharacters")]
    pub remove_special_characters: Prop<String>,
    /// `RightColumns`: text.
    #[formwork(name = "RightColumns")]
    pub right_columns: Prop<String>,
    /// `SampleSize`: text.
    #[formwork(name = "SampleSize")]
    pub sample_size: Prop<String>,
    /// `SampleType`: text.
    #[formwork(name = "SampleType")]
    pub sample_type: Prop<String>,
    /// `SecondInput`: text.
    #[formwork(name = "SecondInput")]
    pub second_input: Prop<String>,
    /// `SecondaryInputs`: a list; each `SecondaryInput`.
    #[formwork(name = "SecondaryInputs")]
    pub secondary_inputs: Prop<Vec<SecondaryInput>>,
    /// `SheetIndexes`: a list, exactly 1 item; each an integer.
    #[formwork(name = "SheetIndexes", min_items = 1, max_items = 1)]
    pub sheet_indexes: Prop<Vec<i64>>,
    /// `SheetNames`: a list, exactly 1 item; each text.
    #[formwork(name = "SheetNames", min_items = 1, max_items = 1)]
    pub sheet_names: Prop<Vec<String>>,
    /// `SourceColumn`: text.
    #[formwork(name = "SourceColumn")]
    pub source_column: Prop<String>,
    /// `SourceColumn1`: text.
    #[formwork(name = "SourceColumn1")]
    pub source_column1: Prop<String>,
    /// `SourceColumn2`: text.
    #[formwork(name = "SourceColumn2")]
    pub source_column2: Prop<String>,
    /// `SourceColumns`: text.
    #[formwork(name = "SourceColumns")]
    pub source_columns: Prop<String>,
    /// `StartColumnIndex`: text.
    #[formwork(name = "StartColumnIndex")]
    pub start_column_index: Prop<String>,
    /// `StartPattern`: text.
    #[formwork(name = "StartPattern")]
    pub start_pattern: Prop<String>,
    /// `StartPosition`: text.
    #[formwork(name = "StartPosition")]
    pub start_position: Prop<String>,
    /// `StartValue`: text.
    #[formwork(name = "StartValue")]
    pub start_value: Prop<String>,
    /// `StemmingMode`: text.
    #[formwork(name = "StemmingMode")]
    pub stemming_mode: Prop<String>,
    /// `StepCount`: text.
    #[formwork(name = "StepCount")]
    pub step_count: Prop<String>,
    /// `StepIndex`: text.
    #[formwork(name = "StepIndex")]
    pub step_index: Prop<String>,
    /// `StopWordsMode`: text.
    #[formwork(name = "StopWordsMode")]
    pub stop_words_mode: Prop<String>,
    /// `Strategy`: text.
    #[formwork(name = "Strategy")]
    pub strategy: Prop<String>,
    /// `TargetColumn`: text.
    #[formwork(name = "TargetColumn")]
    pub target_column: Prop<String>,
    /// `TargetColumnNames`: text.
    #[formwork(name = "TargetColumnNames")]
    pub target_column_names: Prop<String>,
    /// `TargetDateFormat`: text.
    #[formwork(name = "TargetDateFormat")]
    pub target_date_format: Prop<String>,
    /// `TargetIndex`: text.
    #[formwork(name = "TargetIndex")]
    pub target_index: Prop<String>,
    /// `TimeZone`: text.
    #[formwork(name = "TimeZone")]
    pub time_zone: Prop<String>,
    /// `TokenizerPattern`: text.
    #[formwork(name = "TokenizerPattern")]
    pub tokenizer_pattern: Prop<String>,
    /// `TrueString`: text.
    #[formwork(name = "TrueString")]
    pub true_string: Prop<String>,
    /// `UdfLang`: text.
    #[formwork(name = "UdfLang")]
    pub udf_lang: Prop<String>,
    /// `Units`: text.
    #[formwork(name = "Units")]
    pub units: Prop<String>,
    /// `UnpivotColumn`: text.
    #[formwork(name = "UnpivotColumn")]
    pub unpivot_column: Prop<String>,
    /// `UpperBound`: text.
    #[formwork(name = "UpperBound")]
    pub upper_bound: Prop<String>,
    /// `UseNewDataFrame`: text.
    #[formwork(name = "UseNewDataFrame")]
    pub use_new_data_frame: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
    /// `Value1`: text.
    #[formwork(name = "Value1")]
    pub value1: Prop<String>,
    /// `Value2`: text.
    #[formwork(name = "Value2")]
    pub value2: Prop<String>,
    /// `ValueColumn`: text.
    #[formwork(name = "ValueColumn")]
    pub value_column: Prop<String>,
    /// `ViewFrame`: text.
    #[formwork(name = "ViewFrame")]
    pub view_frame: Prop<String>,
}

/// An object within `AWS::DataBrew::Recipe`.
#[derive(Property)]
#[non_exhaustive]
pub struct RecipeStep {
    /// `Action`, required: `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-recipe-recipestep.html#cfn-databrew-recipe-recipestep-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
    /// `ConditionExpressions`: a list; each `ConditionExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-databrew-recipe-recipestep.html#cfn-databrew-recipe-recipestep-conditionexpressions)
    #[formwork(name = "ConditionExpressions")]
    pub condition_expressions: Prop<Vec<ConditionExpression>>,
}

/// An object within `AWS::DataBrew::Recipe`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Location {
    /// `Bucket`, required: text.
    #[formwork(name = "Bucket", required)]
    pub bucket: Prop<String>,
    /// `Key`: text.
    #[formwork(name = "Key")]
    pub key: Prop<String>,
}

/// An object within `AWS::DataBrew::Recipe`.
///
/// Set exactly one of `DataCatalogInputDefinition`, `S3InputDefinition`.
#[derive(Property)]
#[formwork(exactly_one_of("DataCatalogInputDefinition", "S3InputDefinition"))]
#[non_exhaustive]
pub struct SecondaryInput {
    /// `DataCatalogInputDefinition`: `DataCatalogInputDefinition`.
    #[formwork(name = "DataCatalogInputDefinition")]
    pub data_catalog_input_definition: Prop<DataCatalogInputDefinition>,
    /// `S3InputDefinition`: `S3Location`.
    #[formwork(name = "S3InputDefinition")]
    pub s3_input_definition: Prop<S3Location>,
}
