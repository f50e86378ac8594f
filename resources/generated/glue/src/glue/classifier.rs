// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Classifier` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Glue::Classifier`.
///
/// Set at least one of `CsvClassifier`, `GrokClassifier`, `JsonClassifier`, `XMLClassifier`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-classifier.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Classifier", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = "Name",
))]
#[formwork(
    identifier("Name"),
    create_only(
        "CsvClassifier/Name", "GrokClassifier/Name", "JsonClassifier/Name", "XMLClassifier/Name",
    ),
    read_permissions("glue:GetClassifier"),
)]
#[formwork(at_least_one_of("CsvClassifier", "GrokClassifier", "JsonClassifier", "XMLClassifier"))]
#[non_exhaustive]
pub struct Classifier {
    /// `CsvClassifier`: `CsvClassifier`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-classifier.html#cfn-glue-classifier-csvclassifier)
    #[formwork(name = "CsvClassifier")]
    pub csv_classifier: Prop<CsvClassifier>,
    /// `GrokClassifier`: `GrokClassifier`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-classifier.html#cfn-glue-classifier-grokclassifier)
    #[formwork(name = "GrokClassifier")]
    pub grok_classifier: Prop<GrokClassifier>,
    /// `JsonClassifier`: `JsonClassifier`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-classifier.html#cfn-glue-classifier-jsonclassifier)
    #[formwork(name = "JsonClassifier")]
    pub json_classifier: Prop<JsonClassifier>,
    /// `XMLClassifier`: `XmlClassifier`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-classifier.html#cfn-glue-classifier-xmlclassifier)
    #[formwork(name = "XMLClassifier")]
    pub xml_classifier: Prop<XmlClassifier>,
}

/// The listed values of some text within `AWS::Glue::Classifier`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContainsHeader {
    /// `ABSENT`
    #[formwork(name = "ABSENT")]
    Absent,
    /// `PRESENT`
    #[formwork(name = "PRESENT")]
    Present,
    /// `UNKNOWN`
    #[formwork(name = "UNKNOWN")]
    Unknown,
}

/// An object within `AWS::Glue::Classifier`.
#[derive(Property)]
#[non_exhaustive]
pub struct CsvClassifier {
    /// `AllowSingleColumn`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-csvclassifier.html#cfn-glue-classifier-csvclassifier-allowsinglecolumn)
    #[formwork(name = "AllowSingleColumn")]
    pub allow_single_column: Prop<bool>,
    /// `ContainsCustomDatatype`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-csvclassifier.html#cfn-glue-classifier-csvclassifier-containscustomdatatype)
    #[formwork(name = "ContainsCustomDatatype")]
    pub contains_custom_datatype: Prop<Vec<String>>,
    /// `ContainsHeader`: `ContainsHeader`. Variants: `Absent`, `Present`, `Unknown`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-csvclassifier.html#cfn-glue-classifier-csvclassifier-containsheader)
    #[formwork(name = "ContainsHeader")]
    pub contains_header: Prop<ContainsHeader>,
    /// `CustomDatatypeConfigured`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-csvclassifier.html#cfn-glue-classifier-csvclassifier-customdatatypeconfigured)
    #[formwork(name = "CustomDatatypeConfigured")]
    pub custom_datatype_configured: Prop<bool>,
    /// `Delimiter`: text, exactly 1 character, matching `^[^\r\n]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-csvclassifier.html#cfn-glue-classifier-csvclassifier-delimiter)
    #[formwork(name = "Delimiter", min_length = 1, max_length = 1, pattern = r"^[^\r\n]$")]
    pub delimiter: Prop<String>,
    /// `DisableValueTrimming`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-csvclassifier.html#cfn-glue-classifier-csvclassifier-disablevaluetrimming)
    #[formwork(name = "DisableValueTrimming")]
    pub disable_value_trimming: Prop<bool>,
    /// `Header`: a list; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-csvclassifier.html#cfn-glue-classifier-csvclassifier-header)
    #[formwork(name = "Header", items(min_length = 1, max_length = 255))]
    pub header: Prop<Vec<String>>,
    /// `Name`: text, 1 to 255 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-csvclassifier.html#cfn-glue-classifier-csvclassifier-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `QuoteSymbol`: text, exactly 1 character, matching `^[^\r\n]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-csvclassifier.html#cfn-glue-classifier-csvclassifier-quotesymbol)
    #[formwork(name = "QuoteSymbol", min_length = 1, max_length = 1, pattern = r"^[^\r\n]$")]
    pub quote_symbol: Prop<String>,
}

/// An object within `AWS::Glue::Classifier`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrokClassifier {
    /// `Classification`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-grokclassifier.html#cfn-glue-classifier-grokclassifier-classification)
    #[formwork(name = "Classification", required)]
    pub classification: Prop<String>,
    /// `CustomPatterns`: text, at most 16000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-grokclassifier.html#cfn-glue-classifier-grokclassifier-custompatterns)
    #[formwork(name = "CustomPatterns", max_length = 16000)]
    pub custom_patterns: Prop<String>,
    /// `GrokPattern`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-grokclassifier.html#cfn-glue-classifier-grokclassifier-grokpattern)
    #[formwork(name = "GrokPattern", required, min_length = 1, max_length = 2048)]
    pub grok_pattern: Prop<String>,
    /// `Name`: text, 1 to 255 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-grokclassifier.html#cfn-glue-classifier-grokclassifier-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
}

/// An object within `AWS::Glue::Classifier`.
#[derive(Property)]
#[non_exhaustive]
pub struct JsonClassifier {
    /// `JsonPath`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-jsonclassifier.html#cfn-glue-classifier-jsonclassifier-jsonpath)
    #[formwork(name = "JsonPath", required)]
    pub json_path: Prop<String>,
    /// `Name`: text, 1 to 255 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-jsonclassifier.html#cfn-glue-classifier-jsonclassifier-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
}

/// An object within `AWS::Glue::Classifier`.
#[derive(Property)]
#[non_exhaustive]
pub struct XmlClassifier {
    /// `Classification`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-xmlclassifier.html#cfn-glue-classifier-xmlclassifier-classification)
    #[formwork(name = "Classification", required)]
    pub classification: Prop<String>,
    /// `Name`: text, 1 to 255 characters. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-xmlclassifier.html#cfn-glue-classifier-xmlclassifier-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `RowTag`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-classifier-xmlclassifier.html#cfn-glue-classifier-xmlclassifier-rowtag)
    #[formwork(name = "RowTag", required)]
    pub row_tag: Prop<String>,
}
