// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CleanRooms::ConfiguredTable` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::analysis_template::Tag;
pub use super::analysis_template::TagBuilder;

/// `AWS::CleanRooms::ConfiguredTable`.
///
/// `Ref` gives its `ConfiguredTableIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtable.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CleanRooms::ConfiguredTable", reference = kinds::CleanRoomsConfiguredTableId)]
#[formwork(attributes(
    arn: kinds::CleanRoomsConfiguredTableArn = "Arn",
    configured_table_identifier: kinds::CleanRoomsConfiguredTableId = "ConfiguredTableIdentifier",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::CleanRoomsConfiguredTableArn = "Arn",
    kinds::CleanRoomsConfiguredTableId = Ref,
    accepts::CleanRoomsConfiguredTableIdOrArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ConfiguredTableIdentifier"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "cleanrooms:GetConfiguredTable", "cleanrooms:GetConfiguredTableAnalysisRule",
        "cleanrooms:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ConfiguredTable {
    /// `AllowedColumns`, required: a list, 1 to 100 items; each text, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtable.html#cfn-cleanrooms-configuredtable-allowedcolumns)
    #[formwork(
        name = "AllowedColumns", required, min_items = 1, max_items = 100,
        items(max_length = 128, pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$"),
    )]
    pub allowed_columns: Prop<Vec<String>>,
    /// `AnalysisMethod`, required: `AnalysisMethod`. Variants: `DirectQuery`, `DirectJob`, `Multiple`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtable.html#cfn-cleanrooms-configuredtable-analysismethod)
    #[formwork(name = "AnalysisMethod", required)]
    pub analysis_method: Prop<AnalysisMethod>,
    /// `AnalysisRules`: a list, exactly 1 item; each `AnalysisRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtable.html#cfn-cleanrooms-configuredtable-analysisrules)
    #[formwork(name = "AnalysisRules", min_items = 1, max_items = 1)]
    pub analysis_rules: Prop<Vec<AnalysisRule>>,
    /// `Description`: text, at most 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtable.html#cfn-cleanrooms-configuredtable-description)
    #[formwork(
        name = "Description", max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$",
    )]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 100 characters, matching `^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtable.html#cfn-cleanrooms-configuredtable-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = r"^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$",
    )]
    pub name: Prop<String>,
    /// `SelectedAnalysisMethods`: a list; each `SelectedAnalysisMethod`. Variants: `DirectQuery`, `DirectJob`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtable.html#cfn-cleanrooms-configuredtable-selectedanalysismethods)
    #[formwork(name = "SelectedAnalysisMethods")]
    pub selected_analysis_methods: Prop<Vec<SelectedAnalysisMethod>>,
    /// `TableReference`, required: `TableReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtable.html#cfn-cleanrooms-configuredtable-tablereference)
    #[formwork(name = "TableReference", required)]
    pub table_reference: Prop<TableReference>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtable.html#cfn-cleanrooms-configuredtable-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AdditionalAnalyses {
    /// `ALLOWED`
    #[formwork(name = "ALLOWED")]
    Allowed,
    /// `REQUIRED`
    #[formwork(name = "REQUIRED")]
    Required,
    /// `NOT_ALLOWED`
    #[formwork(name = "NOT_ALLOWED")]
    NotAllowed,
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregateColumn {
    /// `ColumnNames`, required: a list, at least 1 item; each text, 1 to 127 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-aggregatecolumn.html#cfn-cleanrooms-configuredtable-aggregatecolumn-columnnames)
    #[formwork(
        name = "ColumnNames", required, min_items = 1,
        items(min_length = 1, max_length = 127, pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$"),
    )]
    pub column_names: Prop<Vec<String>>,
    /// `Function`, required: `AggregateFunctionName`. Variants: `Sum`, `SumDistinct`, `Count`, `CountDistinct`, `Avg`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-aggregatecolumn.html#cfn-cleanrooms-configuredtable-aggregatecolumn-function)
    #[formwork(name = "Function", required)]
    pub function: Prop<AggregateFunctionName>,
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AggregateFunctionName {
    /// `SUM`
    #[formwork(name = "SUM")]
    Sum,
    /// `SUM_DISTINCT`
    #[formwork(name = "SUM_DISTINCT")]
    SumDistinct,
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
    /// `COUNT_DISTINCT`
    #[formwork(name = "COUNT_DISTINCT")]
    CountDistinct,
    /// `AVG`
    #[formwork(name = "AVG")]
    Avg,
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregationConstraint {
    /// `ColumnName`, required: text, 1 to 127 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-aggregationconstraint.html#cfn-cleanrooms-configuredtable-aggregationconstraint-columnname)
    #[formwork(
        name = "ColumnName", required, min_length = 1, max_length = 127,
        pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$",
    )]
    pub column_name: Prop<String>,
    /// `Minimum`, required: a number, 2 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-aggregationconstraint.html#cfn-cleanrooms-configuredtable-aggregationconstraint-minimum)
    #[formwork(name = "Minimum", required, min = 2, max = 100000)]
    pub minimum: Prop<f64>,
    /// `Type`, required: `AggregationType`. Variants: `CountDistinct`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-aggregationconstraint.html#cfn-cleanrooms-configuredtable-aggregationconstraint-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AggregationType>,
}

/// An object within `AWS::CleanRooms::ConfiguredTable` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AggregationThreshold {
    /// `AllowedAggregateExpressionType`, required: `AllowedAggregateExpressionType`. Variants: `ColumnsOnly`, `AnyExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-aggregationthreshold.html#cfn-cleanrooms-configuredtable-aggregationthreshold-allowedaggregateexpressiontype)
    #[formwork(name = "AllowedAggregateExpressionType", required)]
    pub allowed_aggregate_expression_type: Prop<AllowedAggregateExpressionType>,
    /// `IdentityColumns`, required: a list, exactly 1 item; each text, 1 to 127 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-aggregationthreshold.html#cfn-cleanrooms-configuredtable-aggregationthreshold-identitycolumns)
    #[formwork(
        name = "IdentityColumns", required, min_items = 1, max_items = 1,
        items(min_length = 1, max_length = 127, pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$"),
    )]
    pub identity_columns: Prop<Vec<String>>,
    /// `MinimumIdentityCount`, required: an integer, 2 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-aggregationthreshold.html#cfn-cleanrooms-configuredtable-aggregationthreshold-minimumidentitycount)
    #[formwork(name = "MinimumIdentityCount", required, min = 2, max = 100000)]
    pub minimum_identity_count: Prop<i64>,
    /// `OutputColumnThresholds`: a list; each `OutputColumnThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-aggregationthreshold.html#cfn-cleanrooms-configuredtable-aggregationthreshold-outputcolumnthresholds)
    #[formwork(name = "OutputColumnThresholds")]
    pub output_column_thresholds: Prop<Vec<OutputColumnThreshold>>,
    /// `Type`, required: `AggregationThresholdType`. Variants: `CountDistinct`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-aggregationthreshold.html#cfn-cleanrooms-configuredtable-aggregationthreshold-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AggregationThresholdType>,
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AggregationThresholdType {
    /// `COUNT_DISTINCT`
    #[formwork(name = "COUNT_DISTINCT")]
    CountDistinct,
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AggregationType {
    /// `COUNT_DISTINCT`
    #[formwork(name = "COUNT_DISTINCT")]
    CountDistinct,
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTable` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum AllowedAggregateExpressionType {
    /// `COLUMNS_ONLY`
    #[formwork(name = "COLUMNS_ONLY")]
    ColumnsOnly,
    /// `ANY_EXPRESSION`
    #[formwork(name = "ANY_EXPRESSION")]
    AnyExpression,
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AnalysisMethod {
    /// `DIRECT_QUERY`
    #[formwork(name = "DIRECT_QUERY")]
    DirectQuery,
    /// `DIRECT_JOB`
    #[formwork(name = "DIRECT_JOB")]
    DirectJob,
    /// `MULTIPLE`
    #[formwork(name = "MULTIPLE")]
    Multiple,
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisRule {
    /// `Policy`, required: `ConfiguredTableAnalysisRulePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrule.html#cfn-cleanrooms-configuredtable-analysisrule-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<ConfiguredTableAnalysisRulePolicy>,
    /// `Type`, required: `ConfiguredTableAnalysisRuleType`. Variants: `Aggregation`, `List`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrule.html#cfn-cleanrooms-configuredtable-analysisrule-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ConfiguredTableAnalysisRuleType>,
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisRuleAggregation {
    /// `AdditionalAnalyses`: `AdditionalAnalyses`. Variants: `Allowed`, `Required`, `NotAllowed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisruleaggregation.html#cfn-cleanrooms-configuredtable-analysisruleaggregation-additionalanalyses)
    #[formwork(name = "AdditionalAnalyses")]
    pub additional_analyses: Prop<AdditionalAnalyses>,
    /// `AggregateColumns`, required: a list, at least 1 item; each `AggregateColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisruleaggregation.html#cfn-cleanrooms-configuredtable-analysisruleaggregation-aggregatecolumns)
    #[formwork(name = "AggregateColumns", required, min_items = 1)]
    pub aggregate_columns: Prop<Vec<AggregateColumn>>,
    /// `AllowedJoinOperators`: a list, at most 2 items; each `JoinOperator`. Variants: `Or`, `And`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisruleaggregation.html#cfn-cleanrooms-configuredtable-analysisruleaggregation-allowedjoinoperators)
    #[formwork(name = "AllowedJoinOperators", max_items = 2)]
    pub allowed_join_operators: Prop<Vec<JoinOperator>>,
    /// `DimensionColumns`, required: a list; each text, 1 to 127 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisruleaggregation.html#cfn-cleanrooms-configuredtable-analysisruleaggregation-dimensioncolumns)
    #[formwork(
        name = "DimensionColumns", required,
        items(min_length = 1, max_length = 127, pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$"),
    )]
    pub dimension_columns: Prop<Vec<String>>,
    /// `JoinColumns`, required: a list; each text, 1 to 127 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisruleaggregation.html#cfn-cleanrooms-configuredtable-analysisruleaggregation-joincolumns)
    #[formwork(
        name = "JoinColumns", required,
        items(min_length = 1, max_length = 127, pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$"),
    )]
    pub join_columns: Prop<Vec<String>>,
    /// `JoinRequired`: `JoinRequiredOption`. Variants: `QueryRunner`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisruleaggregation.html#cfn-cleanrooms-configuredtable-analysisruleaggregation-joinrequired)
    #[formwork(name = "JoinRequired")]
    pub join_required: Prop<JoinRequiredOption>,
    /// `OutputConstraints`, required: a list, at least 1 item; each `AggregationConstraint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisruleaggregation.html#cfn-cleanrooms-configuredtable-analysisruleaggregation-outputconstraints)
    #[formwork(name = "OutputConstraints", required, min_items = 1)]
    pub output_constraints: Prop<Vec<AggregationConstraint>>,
    /// `ScalarFunctions`, required: a list; each `ScalarFunctions`. Variants: `Trunc`, `Abs`, `Ceiling`, `Floor`, `Ln`, `Log`, `Round`, `Sqrt`, `Cast`, `Lower`, `Rtrim`, `Upper` and 12 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisruleaggregation.html#cfn-cleanrooms-configuredtable-analysisruleaggregation-scalarfunctions)
    #[formwork(name = "ScalarFunctions", required)]
    pub scalar_functions: Prop<Vec<ScalarFunctions>>,
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisRuleCustom {
    /// `AdditionalAnalyses`: `AdditionalAnalyses`. Variants: `Allowed`, `Required`, `NotAllowed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrulecustom.html#cfn-cleanrooms-configuredtable-analysisrulecustom-additionalanalyses)
    #[formwork(name = "AdditionalAnalyses")]
    pub additional_analyses: Prop<AdditionalAnalyses>,
    /// `AggregationThresholds`: a list, exactly 1 item; each `AggregationThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrulecustom.html#cfn-cleanrooms-configuredtable-analysisrulecustom-aggregationthresholds)
    #[formwork(name = "AggregationThresholds", min_items = 1, max_items = 1)]
    pub aggregation_thresholds: Prop<Vec<AggregationThreshold>>,
    /// `AllowedAnalyses`, required: a list; each text, at most 200 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrulecustom.html#cfn-cleanrooms-configuredtable-analysisrulecustom-allowedanalyses)
    #[formwork(
        name = "AllowedAnalyses", required,
        items(max_length = 200, pattern = r"(ANY_QUERY|ANY_JOB|arn:(?:[\w]{3}|aws[a-z\-]*):cleanrooms:[\w]{2}-[\w]{4,9}-[\d]:[\d]{12}:membership/[\d\w-]+/analysistemplate/[\d\w-]+)"),
    )]
    pub allowed_analyses: Prop<Vec<String>>,
    /// `AllowedAnalysisProviders`: a list; each text, exactly 12 characters, matching `\d+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrulecustom.html#cfn-cleanrooms-configuredtable-analysisrulecustom-allowedanalysisproviders)
    #[formwork(
        name = "AllowedAnalysisProviders",
        items(min_length = 12, max_length = 12, pattern = r"\d+"),
    )]
    pub allowed_analysis_providers: Prop<Vec<String>>,
    /// `ComparisonControls`: `ComparisonControls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrulecustom.html#cfn-cleanrooms-configuredtable-analysisrulecustom-comparisoncontrols)
    #[formwork(name = "ComparisonControls")]
    pub comparison_controls: Prop<ComparisonControls>,
    /// `DifferentialPrivacy`: `DifferentialPrivacy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrulecustom.html#cfn-cleanrooms-configuredtable-analysisrulecustom-differentialprivacy)
    #[formwork(name = "DifferentialPrivacy")]
    pub differential_privacy: Prop<DifferentialPrivacy>,
    /// `DisallowedOutputColumns`: a list; each text, 1 to 127 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrulecustom.html#cfn-cleanrooms-configuredtable-analysisrulecustom-disallowedoutputcolumns)
    #[formwork(
        name = "DisallowedOutputColumns",
        items(min_length = 1, max_length = 127, pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$"),
    )]
    pub disallowed_output_columns: Prop<Vec<String>>,
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisRuleList {
    /// `AdditionalAnalyses`: `AdditionalAnalyses`. Variants: `Allowed`, `Required`, `NotAllowed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrulelist.html#cfn-cleanrooms-configuredtable-analysisrulelist-additionalanalyses)
    #[formwork(name = "AdditionalAnalyses")]
    pub additional_analyses: Prop<AdditionalAnalyses>,
    /// `AllowedJoinOperators`: a list, at most 2 items; each `JoinOperator`. Variants: `Or`, `And`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrulelist.html#cfn-cleanrooms-configuredtable-analysisrulelist-allowedjoinoperators)
    #[formwork(name = "AllowedJoinOperators", max_items = 2)]
    pub allowed_join_operators: Prop<Vec<JoinOperator>>,
    /// `JoinColumns`, required: a list, at least 1 item; each text, 1 to 127 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrulelist.html#cfn-cleanrooms-configuredtable-analysisrulelist-joincolumns)
    #[formwork(
        name = "JoinColumns", required, min_items = 1,
        items(min_length = 1, max_length = 127, pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$"),
    )]
    pub join_columns: Prop<Vec<String>>,
    /// `ListColumns`, required: a list; each text, 1 to 127 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-analysisrulelist.html#cfn-cleanrooms-configuredtable-analysisrulelist-listcolumns)
    #[formwork(
        name = "ListColumns", required,
        items(min_length = 1, max_length = 127, pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$"),
    )]
    pub list_columns: Prop<Vec<String>>,
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct AthenaTableReference {
    /// `CatalogName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-athenatablereference.html#cfn-cleanrooms-configuredtable-athenatablereference-catalogname)
    #[formwork(name = "CatalogName", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub catalog_name: Prop<String>,
    /// `DatabaseName`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-athenatablereference.html#cfn-cleanrooms-configuredtable-athenatablereference-databasename)
    #[formwork(name = "DatabaseName", required, max_length = 128)]
    pub database_name: Prop<String>,
    /// `OutputLocation`: text, 8 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-athenatablereference.html#cfn-cleanrooms-configuredtable-athenatablereference-outputlocation)
    #[formwork(name = "OutputLocation", min_length = 8, max_length = 1024)]
    pub output_location: Prop<String>,
    /// `Region`: `CommercialRegion`. Variants: `UsWest1`, `UsWest2`, `UsEast1`, `UsEast2`, `AfSouth1`, `ApEast1`, `ApSouth2`, `ApSoutheast1`, `ApSoutheast2`, `ApSoutheast5`, `ApSoutheast4`, `ApSoutheast7` and 20 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-athenatablereference.html#cfn-cleanrooms-configuredtable-athenatablereference-region)
    #[formwork(name = "Region")]
    pub region: Prop<CommercialRegion>,
    /// `TableName`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-athenatablereference.html#cfn-cleanrooms-configuredtable-athenatablereference-tablename)
    #[formwork(name = "TableName", required, max_length = 128)]
    pub table_name: Prop<String>,
    /// `WorkGroup`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-athenatablereference.html#cfn-cleanrooms-configuredtable-athenatablereference-workgroup)
    #[formwork(name = "WorkGroup", required, min_length = 1, max_length = 128)]
    pub work_group: Prop<String>,
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CommercialRegion {
    /// `us-west-1`
    #[formwork(name = "us-west-1")]
    UsWest1,
    /// `us-west-2`
    #[formwork(name = "us-west-2")]
    UsWest2,
    /// `us-east-1`
    #[formwork(name = "us-east-1")]
    UsEast1,
    /// `us-east-2`
    #[formwork(name = "us-east-2")]
    UsEast2,
    /// `af-south-1`
    #[formwork(name = "af-south-1")]
    AfSouth1,
    /// `ap-east-1`
    #[formwork(name = "ap-east-1")]
    ApEast1,
    /// `ap-south-2`
    #[formwork(name = "ap-south-2")]
    ApSouth2,
    /// `ap-southeast-1`
    #[formwork(name = "ap-southeast-1")]
    ApSoutheast1,
    /// `ap-southeast-2`
    #[formwork(name = "ap-southeast-2")]
    ApSoutheast2,
    /// `ap-southeast-5`
    #[formwork(name = "ap-southeast-5")]
    ApSoutheast5,
    /// `ap-southeast-4`
    #[formwork(name = "ap-southeast-4")]
    ApSoutheast4,
    /// `ap-southeast-7`
    #[formwork(name = "ap-southeast-7")]
    ApSoutheast7,
    /// `ap-south-1`
    #[formwork(name = "ap-south-1")]
    ApSouth1,
    /// `ap-northeast-3`
    #[formwork(name = "ap-northeast-3")]
    ApNortheast3,
    /// `ap-northeast-1`
    #[formwork(name = "ap-northeast-1")]
    ApNortheast1,
    /// `ap-northeast-2`
    #[formwork(name = "ap-northeast-2")]
    ApNortheast2,
    /// `ca-central-1`
    #[formwork(name = "ca-central-1")]
    CaCentral1,
    /// `ca-west-1`
    #[formwork(name = "ca-west-1")]
    CaWest1,
    /// `eu-south-1`
    #[formwork(name = "eu-south-1")]
    EuSouth1,
    /// `eu-west-3`
    #[formwork(name = "eu-west-3")]
    EuWest3,
    /// `eu-south-2`
    #[formwork(name = "eu-south-2")]
    EuSouth2,
    /// `eu-central-2`
    #[formwork(name = "eu-central-2")]
    EuCentral2,
    /// `eu-central-1`
    #[formwork(name = "eu-central-1")]
    EuCentral1,
    /// `eu-north-1`
    #[formwork(name = "eu-north-1")]
    EuNorth1,
    /// `eu-west-1`
    #[formwork(name = "eu-west-1")]
    EuWest1,
    /// `eu-west-2`
    #[formwork(name = "eu-west-2")]
    EuWest2,
    /// `me-south-1`
    #[formwork(name = "me-south-1")]
    MeSouth1,
    /// `me-central-1`
    #[formwork(name = "me-central-1")]
    MeCentral1,
    /// `il-central-1`
    #[formwork(name = "il-central-1")]
    IlCentral1,
    /// `sa-east-1`
    #[formwork(name = "sa-east-1")]
    SaEast1,
    /// `mx-central-1`
    #[formwork(name = "mx-central-1")]
    MxCentral1,
    /// `ap-east-2`
    #[formwork(name = "ap-east-2")]
    ApEast2,
}

/// An object within `AWS::CleanRooms::ConfiguredTable` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComparisonControls {
    /// `AllowedColumnComparisonColumns`, required: a list; each text, 1 to 127 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-comparisoncontrols.html#cfn-cleanrooms-configuredtable-comparisoncontrols-allowedcolumncomparisoncolumns)
    #[formwork(
        name = "AllowedColumnComparisonColumns", required,
        items(min_length = 1, max_length = 127, pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$"),
    )]
    pub allowed_column_comparison_columns: Prop<Vec<String>>,
    /// `AllowedLiteralComparisonColumns`, required: a list; each text, 1 to 127 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-comparisoncontrols.html#cfn-cleanrooms-configuredtable-comparisoncontrols-allowedliteralcomparisoncolumns)
    #[formwork(
        name = "AllowedLiteralComparisonColumns", required,
        items(min_length = 1, max_length = 127, pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$"),
    )]
    pub allowed_literal_comparison_columns: Prop<Vec<String>>,
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfiguredTableAnalysisRulePolicy {
    /// `V1`, required: `ConfiguredTableAnalysisRulePolicyV1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-configuredtableanalysisrulepolicy.html#cfn-cleanrooms-configuredtable-configuredtableanalysisrulepolicy-v1)
    #[formwork(name = "V1", required)]
    pub v1: Prop<ConfiguredTableAnalysisRulePolicyV1>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ConfiguredTableAnalysisRulePolicyV1 {
    /// `List`: `AnalysisRuleList`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-configuredtableanalysisrulepolicyv1.html#cfn-cleanrooms-configuredtable-configuredtableanalysisrulepolicyv1-list)
    #[formwork(name = "List")]
    List(Token<AnalysisRuleList>),
    /// `Aggregation`: `AnalysisRuleAggregation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-configuredtableanalysisrulepolicyv1.html#cfn-cleanrooms-configuredtable-configuredtableanalysisrulepolicyv1-aggregation)
    #[formwork(name = "Aggregation")]
    Aggregation(Token<AnalysisRuleAggregation>),
    /// `Custom`: `AnalysisRuleCustom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-configuredtableanalysisrulepolicyv1.html#cfn-cleanrooms-configuredtable-configuredtableanalysisrulepolicyv1-custom)
    #[formwork(name = "Custom")]
    Custom(Token<AnalysisRuleCustom>),
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfiguredTableAnalysisRuleType {
    /// `AGGREGATION`
    #[formwork(name = "AGGREGATION")]
    Aggregation,
    /// `LIST`
    #[formwork(name = "LIST")]
    List,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum DatabricksConnectionType {
    /// `DeltaSharing`: `DatabricksDeltaSharingConnection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-databricksconnectiontype.html#cfn-cleanrooms-configuredtable-databricksconnectiontype-deltasharing)
    #[formwork(name = "DeltaSharing")]
    DeltaSharing(Token<DatabricksDeltaSharingConnection>),
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabricksDeltaSharingConnection {
    /// `DeltaShareEndpoint`, required: text, 10 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-databricksdeltasharingconnection.html#cfn-cleanrooms-configuredtable-databricksdeltasharingconnection-deltashareendpoint)
    #[formwork(
        name = "DeltaShareEndpoint", required, min_length = 10, max_length = 1024,
        pattern = r"^https://(?:[a-zA-Z0-9.-]+\.cloud\.databricks\.com/api/2\.0/delta-sharing|[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}\.opensharing\.[a-z0-9-]+\.cloud\.databricks\.com/api/2\.0/opensharing)/metastores/[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}/recipients/[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub delta_share_endpoint: Prop<String>,
    /// `ShareName`, required: text, 1 to 255 characters, matching `^[\p{L}\p{M}\p{N}\p{Pc}\p{Pd}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-databricksdeltasharingconnection.html#cfn-cleanrooms-configuredtable-databricksdeltasharingconnection-sharename)
    #[formwork(
        name = "ShareName", required, min_length = 1, max_length = 255,
        pattern = r"^[\p{L}\p{M}\p{N}\p{Pc}\p{Pd}]+$",
    )]
    pub share_name: Prop<String>,
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct DatabricksTableReference {
    /// `ConnectionType`, required: `DatabricksConnectionType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-databrickstablereference.html#cfn-cleanrooms-configuredtable-databrickstablereference-connectiontype)
    #[formwork(name = "ConnectionType", required)]
    pub connection_type: Prop<DatabricksConnectionType>,
    /// `SchemaName`, required: text, 1 to 255 characters, matching `^[\p{L}\p{M}\p{N}\p{Pc}\p{Pd}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-databrickstablereference.html#cfn-cleanrooms-configuredtable-databrickstablereference-schemaname)
    #[formwork(
        name = "SchemaName", required, min_length = 1, max_length = 255,
        pattern = r"^[\p{L}\p{M}\p{N}\p{Pc}\p{Pd}]+$",
    )]
    pub schema_name: Prop<String>,
    /// `TableName`, required: text, 1 to 255 characters, matching `^[\p{L}\p{M}\p{N}\p{Pc}\p{Pd}]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-databrickstablereference.html#cfn-cleanrooms-configuredtable-databrickstablereference-tablename)
    #[formwork(
        name = "TableName", required, min_length = 1, max_length = 255,
        pattern = r"^[\p{L}\p{M}\p{N}\p{Pc}\p{Pd}]+$",
    )]
    pub table_name: Prop<String>,
    /// `WorkspaceUrl`, required: text, 10 to 256 characters, matching `^https://[a-zA-Z0-9.-]+\.cloud\.databricks\.com/?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-databrickstablereference.html#cfn-cleanrooms-configuredtable-databrickstablereference-workspaceurl)
    #[formwork(
        name = "WorkspaceUrl", required, min_length = 10, max_length = 256,
        pattern = r"^https://[a-zA-Z0-9.-]+\.cloud\.databricks\.com/?$",
    )]
    pub workspace_url: Prop<String>,
}

/// An object within `AWS::CleanRooms::ConfiguredTable` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DifferentialPrivacy {
    /// `Columns`, required: a list, at least 1 item; each `DifferentialPrivacyColumn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-differentialprivacy.html#cfn-cleanrooms-configuredtable-differentialprivacy-columns)
    #[formwork(name = "Columns", required, min_items = 1)]
    pub columns: Prop<Vec<DifferentialPrivacyColumn>>,
}

/// An object within `AWS::CleanRooms::ConfiguredTable` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DifferentialPrivacyColumn {
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-differentialprivacycolumn.html#cfn-cleanrooms-configuredtable-differentialprivacycolumn-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct GlueTableReference {
    /// `DatabaseName`, required: text, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-gluetablereference.html#cfn-cleanrooms-configuredtable-gluetablereference-databasename)
    #[formwork(
        name = "DatabaseName", required, max_length = 128,
        pattern = "^[a-zA-Z0-9_](([a-zA-Z0-9_ ]+-)*([a-zA-Z0-9_ ]+))?$",
    )]
    pub database_name: Prop<String>,
    /// `Region`: `CommercialRegion`. Variants: `UsWest1`, `UsWest2`, `UsEast1`, `UsEast2`, `AfSouth1`, `ApEast1`, `ApSouth2`, `ApSoutheast1`, `ApSoutheast2`, `ApSoutheast5`, `ApSoutheast4`, `ApSoutheast7` and 20 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-gluetablereference.html#cfn-cleanrooms-configuredtable-gluetablereference-region)
    #[formwork(name = "Region")]
    pub region: Prop<CommercialRegion>,
    /// `TableName`, required: text, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-gluetablereference.html#cfn-cleanrooms-configuredtable-gluetablereference-tablename)
    #[formwork(
        name = "TableName", required, max_length = 128,
        pattern = "^[a-zA-Z0-9_](([a-zA-Z0-9_ ]+-)*([a-zA-Z0-9_ ]+))?$",
    )]
    pub table_name: Prop<String>,
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum JoinOperator {
    /// `OR`
    #[formwork(name = "OR")]
    Or,
    /// `AND`
    #[formwork(name = "AND")]
    And,
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum JoinRequiredOption {
    /// `QUERY_RUNNER`
    #[formwork(name = "QUERY_RUNNER")]
    QueryRunner,
}

/// An object within `AWS::CleanRooms::ConfiguredTable` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputColumnThreshold {
    /// `MinimumIdentityCount`, required: an integer, 0 to 100000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-outputcolumnthreshold.html#cfn-cleanrooms-configuredtable-outputcolumnthreshold-minimumidentitycount)
    #[formwork(name = "MinimumIdentityCount", required, min = 0, max = 100000)]
    pub minimum_identity_count: Prop<i64>,
    /// `OutputColumnName`, required: text, 1 to 127 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-outputcolumnthreshold.html#cfn-cleanrooms-configuredtable-outputcolumnthreshold-outputcolumnname)
    #[formwork(
        name = "OutputColumnName", required, min_length = 1, max_length = 127,
        pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$",
    )]
    pub output_column_name: Prop<String>,
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScalarFunctions {
    /// `TRUNC`
    #[formwork(name = "TRUNC")]
    Trunc,
    /// `ABS`
    #[formwork(name = "ABS")]
    Abs,
    /// `CEILING`
    #[formwork(name = "CEILING")]
    Ceiling,
    /// `FLOOR`
    #[formwork(name = "FLOOR")]
    Floor,
    /// `LN`
    #[formwork(name = "LN")]
    Ln,
    /// `LOG`
    #[formwork(name = "LOG")]
    Log,
    /// `ROUND`
    #[formwork(name = "ROUND")]
    Round,
    /// `SQRT`
    #[formwork(name = "SQRT")]
    Sqrt,
    /// `CAST`
    #[formwork(name = "CAST")]
    Cast,
    /// `LOWER`
    #[formwork(name = "LOWER")]
    Lower,
    /// `RTRIM`
    #[formwork(name = "RTRIM")]
    Rtrim,
    /// `UPPER`
    #[formwork(name = "UPPER")]
    Upper,
    /// `COALESCE`
    #[formwork(name = "COALESCE")]
    Coalesce,
    /// `CONVERT`
    #[formwork(name = "CONVERT")]
    Convert,
    /// `CURRENT_DATE`
    #[formwork(name = "CURRENT_DATE")]
    CurrentDate,
    /// `DATEADD`
    #[formwork(name = "DATEADD")]
    Dateadd,
    /// `EXTRACT`
    #[formwork(name = "EXTRACT")]
    Extract,
    /// `GETDATE`
    #[formwork(name = "GETDATE")]
    Getdate,
    /// `SUBSTRING`
    #[formwork(name = "SUBSTRING")]
    Substring,
    /// `TO_CHAR`
    #[formwork(name = "TO_CHAR")]
    ToChar,
    /// `TO_DATE`
    #[formwork(name = "TO_DATE")]
    ToDate,
    /// `TO_NUMBER`
    #[formwork(name = "TO_NUMBER")]
    ToNumber,
    /// `TO_TIMESTAMP`
    #[formwork(name = "TO_TIMESTAMP")]
    ToTimestamp,
    /// `TRIM`
    #[formwork(name = "TRIM")]
    Trim,
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SelectedAnalysisMethod {
    /// `DIRECT_QUERY`
    #[formwork(name = "DIRECT_QUERY")]
    DirectQuery,
    /// `DIRECT_JOB`
    #[formwork(name = "DIRECT_JOB")]
    DirectJob,
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnowflakeTableReference {
    /// `AccountIdentifier`, required: text, 3 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-snowflaketablereference.html#cfn-cleanrooms-configuredtable-snowflaketablereference-accountidentifier)
    #[formwork(name = "AccountIdentifier", required, min_length = 3, max_length = 256)]
    pub account_identifier: Prop<String>,
    /// `DatabaseName`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-snowflaketablereference.html#cfn-cleanrooms-configuredtable-snowflaketablereference-databasename)
    #[formwork(name = "DatabaseName", required, min_length = 1, max_length = 256)]
    pub database_name: Prop<String>,
    /// `SchemaName`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-snowflaketablereference.html#cfn-cleanrooms-configuredtable-snowflaketablereference-schemaname)
    #[formwork(name = "SchemaName", required, min_length = 1, max_length = 256)]
    pub schema_name: Prop<String>,
    /// `SecretArn`, required: `SecretArn`, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-snowflaketablereference.html#cfn-cleanrooms-configuredtable-snowflaketablereference-secretarn)
    #[formwork(name = "SecretArn", required, max_length = 256)]
    pub secret_arn: Prop<accepts::SecretArn>,
    /// `TableName`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-snowflaketablereference.html#cfn-cleanrooms-configuredtable-snowflaketablereference-tablename)
    #[formwork(name = "TableName", required, min_length = 1, max_length = 256)]
    pub table_name: Prop<String>,
    /// `TableSchema`, required: `SnowflakeTableSchema`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-snowflaketablereference.html#cfn-cleanrooms-configuredtable-snowflaketablereference-tableschema)
    #[formwork(name = "TableSchema", required)]
    pub table_schema: Prop<SnowflakeTableSchema>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum SnowflakeTableSchema {
    /// `V1`: a list, 1 to 250 items; each `SnowflakeTableSchemaV1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-snowflaketableschema.html#cfn-cleanrooms-configuredtable-snowflaketableschema-v1)
    #[formwork(name = "V1", min_items = 1, max_items = 250)]
    V1(Token<Vec<SnowflakeTableSchemaV1>>),
}

/// An object within `AWS::CleanRooms::ConfiguredTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnowflakeTableSchemaV1 {
    /// `ColumnName`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-snowflaketableschemav1.html#cfn-cleanrooms-configuredtable-snowflaketableschemav1-columnname)
    #[formwork(name = "ColumnName", required, max_length = 128)]
    pub column_name: Prop<String>,
    /// `ColumnType`, required: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-snowflaketableschemav1.html#cfn-cleanrooms-configuredtable-snowflaketableschemav1-columntype)
    #[formwork(name = "ColumnType", required, max_length = 255)]
    pub column_type: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum TableReference {
    /// `Glue`: `GlueTableReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-tablereference.html#cfn-cleanrooms-configuredtable-tablereference-glue)
    #[formwork(name = "Glue")]
    Glue(Token<GlueTableReference>),
    /// `Snowflake`: `SnowflakeTableReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-tablereference.html#cfn-cleanrooms-configuredtable-tablereference-snowflake)
    #[formwork(name = "Snowflake")]
    Snowflake(Token<SnowflakeTableReference>),
    /// `Athena`: `AthenaTableReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-tablereference.html#cfn-cleanrooms-configuredtable-tablereference-athena)
    #[formwork(name = "Athena")]
    Athena(Token<AthenaTableReference>),
    /// `Databricks`: `DatabricksTableReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtable-tablereference.html#cfn-cleanrooms-configuredtable-tablereference-databricks)
    #[formwork(name = "Databricks")]
    Databricks(Token<DatabricksTableReference>),
}
