// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AccessAnalyzer::Analyzer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::AccessAnalyzer::Analyzer`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accessanalyzer-analyzer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AccessAnalyzer::Analyzer", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("AnalyzerName"),
    create_only("AnalyzerName", "Type"), maybe_create_only("AnalyzerConfiguration"),
    read_permissions(
        "access-analyzer:ListAnalyzers", "access-analyzer:GetAnalyzer", "access-analyzer:ListArchiveRules",
    ),
)]
#[non_exhaustive]
pub struct Analyzer {
    /// `AnalyzerConfiguration`: `AnalyzerConfiguration`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accessanalyzer-analyzer.html#cfn-accessanalyzer-analyzer-analyzerconfiguration)
    #[formwork(name = "AnalyzerConfiguration")]
    pub analyzer_configuration: Prop<AnalyzerConfiguration>,
    /// `AnalyzerName`: text, 1 to 1024 characters, matching `^[A-Za-z_][A-Za-z0-9_.-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accessanalyzer-analyzer.html#cfn-accessanalyzer-analyzer-analyzername)
    #[formwork(
        name = "AnalyzerName", min_length = 1, max_length = 1024,
        pattern = "^[A-Za-z_][A-Za-z0-9_.-]*$",
    )]
    pub analyzer_name: Prop<String>,
    /// `ArchiveRules`: a list; each `ArchiveRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accessanalyzer-analyzer.html#cfn-accessanalyzer-analyzer-archiverules)
    #[formwork(name = "ArchiveRules")]
    pub archive_rules: Prop<Vec<ArchiveRule>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accessanalyzer-analyzer.html#cfn-accessanalyzer-analyzer-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: text, at most 1024 characters. Known values: `ACCOUNT`, `ACCOUNT_INTERNAL_ACCESS`, `ACCOUNT_UNUSED_ACCESS`, `ORGANIZATION`, `ORGANIZATION_INTERNAL_ACCESS`, `ORGANIZATION_UNUSED_ACCESS`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accessanalyzer-analyzer.html#cfn-accessanalyzer-analyzer-type)
    #[formwork(name = "Type", required, max_length = 1024)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::AccessAnalyzer::Analyzer`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisRule {
    /// `Exclusions`: a list; each `AnalysisRuleCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-analysisrule.html#cfn-accessanalyzer-analyzer-analysisrule-exclusions)
    #[formwork(name = "Exclusions")]
    pub exclusions: Prop<Vec<AnalysisRuleCriteria>>,
}

/// An object within `AWS::AccessAnalyzer::Analyzer`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalysisRuleCriteria {
    /// `AccountIds`: a list; each `AccountId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-analysisrulecriteria.html#cfn-accessanalyzer-analyzer-analysisrulecriteria-accountids)
    #[formwork(name = "AccountIds")]
    pub account_ids: Prop<Vec<accepts::AccountId>>,
    /// `ResourceTags`: a list; each a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-analysisrulecriteria.html#cfn-accessanalyzer-analyzer-analysisrulecriteria-resourcetags)
    #[formwork(name = "ResourceTags", items(unique_items))]
    pub resource_tags: Prop<Vec<Vec<Tag>>>,
}

/// An object within `AWS::AccessAnalyzer::Analyzer`.
#[derive(Property)]
#[non_exhaustive]
pub struct AnalyzerConfiguration {
    /// `InternalAccessConfiguration`: `InternalAccessConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-analyzerconfiguration.html#cfn-accessanalyzer-analyzer-analyzerconfiguration-internalaccessconfiguration)
    #[formwork(name = "InternalAccessConfiguration")]
    pub internal_access_configuration: Prop<InternalAccessConfiguration>,
    /// `UnusedAccessConfiguration`: `UnusedAccessConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-analyzerconfiguration.html#cfn-accessanalyzer-analyzer-analyzerconfiguration-unusedaccessconfiguration)
    #[formwork(name = "UnusedAccessConfiguration")]
    pub unused_access_configuration: Prop<UnusedAccessConfiguration>,
}

/// An object within `AWS::AccessAnalyzer::Analyzer`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArchiveRule {
    /// `Filter`, required: a list, at least 1 item; each `Filter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-archiverule.html#cfn-accessanalyzer-analyzer-archiverule-filter)
    #[formwork(name = "Filter", required, min_items = 1)]
    pub filter: Prop<Vec<Filter>>,
    /// `RuleName`, required: text, 1 to 255 characters, matching `^[A-Za-z][A-Za-z0-9_.-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-archiverule.html#cfn-accessanalyzer-analyzer-archiverule-rulename)
    #[formwork(
        name = "RuleName", required, min_length = 1, max_length = 255,
        pattern = "^[A-Za-z][A-Za-z0-9_.-]*$",
    )]
    pub rule_name: Prop<String>,
}

/// An object within `AWS::AccessAnalyzer::Analyzer`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `Contains`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-filter.html#cfn-accessanalyzer-analyzer-filter-contains)
    #[formwork(name = "Contains")]
    pub contains: Prop<Vec<String>>,
    /// `Eq`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-filter.html#cfn-accessanalyzer-analyzer-filter-eq)
    #[formwork(name = "Eq")]
    pub eq: Prop<Vec<String>>,
    /// `Exists`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-filter.html#cfn-accessanalyzer-analyzer-filter-exists)
    #[formwork(name = "Exists")]
    pub exists: Prop<bool>,
    /// `Neq`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-filter.html#cfn-accessanalyzer-analyzer-filter-neq)
    #[formwork(name = "Neq")]
    pub neq: Prop<Vec<String>>,
    /// `Property`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-filter.html#cfn-accessanalyzer-analyzer-filter-property)
    #[formwork(name = "Property", required)]
    pub property: Prop<String>,
}

/// An object within `AWS::AccessAnalyzer::Analyzer`.
#[derive(Property)]
#[non_exhaustive]
pub struct InternalAccessAnalysisRule {
    /// `Inclusions`: a list; each `InternalAccessAnalysisRuleCriteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-internalaccessanalysisrule.html#cfn-accessanalyzer-analyzer-internalaccessanalysisrule-inclusions)
    #[formwork(name = "Inclusions")]
    pub inclusions: Prop<Vec<InternalAccessAnalysisRuleCriteria>>,
}

/// An object within `AWS::AccessAnalyzer::Analyzer`.
#[derive(Property)]
#[non_exhaustive]
pub struct InternalAccessAnalysisRuleCriteria {
    /// `AccountIds`: a list; each `AccountId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-internalaccessanalysisrulecriteria.html#cfn-accessanalyzer-analyzer-internalaccessanalysisrulecriteria-accountids)
    #[formwork(name = "AccountIds")]
    pub account_ids: Prop<Vec<accepts::AccountId>>,
    /// `ResourceArns`: a list; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-internalaccessanalysisrulecriteria.html#cfn-accessanalyzer-analyzer-internalaccessanalysisrulecriteria-resourcearns)
    #[formwork(name = "ResourceArns")]
    pub resource_arns: Prop<Vec<AnyArn>>,
    /// `ResourceTypes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-internalaccessanalysisrulecriteria.html#cfn-accessanalyzer-analyzer-internalaccessanalysisrulecriteria-resourcetypes)
    #[formwork(name = "ResourceTypes")]
    pub resource_types: Prop<Vec<String>>,
}

/// An object within `AWS::AccessAnalyzer::Analyzer`.
#[derive(Property)]
#[non_exhaustive]
pub struct InternalAccessConfiguration {
    /// `InternalAccessAnalysisRule`: `InternalAccessAnalysisRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-internalaccessconfiguration.html#cfn-accessanalyzer-analyzer-internalaccessconfiguration-internalaccessanalysisrule)
    #[formwork(name = "InternalAccessAnalysisRule")]
    pub internal_access_analysis_rule: Prop<InternalAccessAnalysisRule>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`: text, at most 255 characters.
    #[formwork(name = "Value", max_length = 255)]
    pub value: Prop<String>,
}

/// An object within `AWS::AccessAnalyzer::Analyzer`.
#[derive(Property)]
#[non_exhaustive]
pub struct UnusedAccessConfiguration {
    /// `AnalysisRule`: `AnalysisRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-unusedaccessconfiguration.html#cfn-accessanalyzer-analyzer-unusedaccessconfiguration-analysisrule)
    #[formwork(name = "AnalysisRule")]
    pub analysis_rule: Prop<AnalysisRule>,
    /// `UnusedAccessAge`: an integer, 1 to 365, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-analyzer-unusedaccessconfiguration.html#cfn-accessanalyzer-analyzer-unusedaccessconfiguration-unusedaccessage)
    #[formwork(name = "UnusedAccessAge", min = 1, max = 365)]
    pub unused_access_age: Prop<i64>,
}
