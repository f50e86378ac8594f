// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AccessAnalyzer::ArchiveRule` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::AccessAnalyzer::ArchiveRule`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accessanalyzer-archiverule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AccessAnalyzer::ArchiveRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("AnalyzerName", "RuleName"),
    create_only("AnalyzerName", "RuleName"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("access-analyzer:GetArchiveRule"),
)]
#[non_exhaustive]
pub struct ArchiveRule {
    /// `AnalyzerName`, required: text, 1 to 255 characters, matching `^[A-Za-z][A-Za-z0-9_.-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accessanalyzer-archiverule.html#cfn-accessanalyzer-archiverule-analyzername)
    #[formwork(
        name = "AnalyzerName", required, min_length = 1, max_length = 255,
        pattern = "^[A-Za-z][A-Za-z0-9_.-]*$",
    )]
    pub analyzer_name: Prop<String>,
    /// `Filter`, required: a map, keys matching `^.+$`; each `Filter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accessanalyzer-archiverule.html#cfn-accessanalyzer-archiverule-filter)
    #[formwork(name = "Filter", required, key_pattern = "^.+$")]
    pub filter: Prop<Map<Filter>>,
    /// `RuleName`, required: text, 1 to 255 characters, matching `^[A-Za-z][A-Za-z0-9_.-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accessanalyzer-archiverule.html#cfn-accessanalyzer-archiverule-rulename)
    #[formwork(
        name = "RuleName", required, min_length = 1, max_length = 255,
        pattern = "^[A-Za-z][A-Za-z0-9_.-]*$",
    )]
    pub rule_name: Prop<String>,
}

/// An object within `AWS::AccessAnalyzer::ArchiveRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `Contains`: a list, 1 to 20 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-archiverule-filteritems.html#cfn-accessanalyzer-archiverule-filteritems-contains)
    #[formwork(name = "Contains", min_items = 1, max_items = 20)]
    pub contains: Prop<Vec<String>>,
    /// `Eq`: a list, 1 to 20 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-archiverule-filteritems.html#cfn-accessanalyzer-archiverule-filteritems-eq)
    #[formwork(name = "Eq", min_items = 1, max_items = 20)]
    pub eq: Prop<Vec<String>>,
    /// `Exists`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-archiverule-filteritems.html#cfn-accessanalyzer-archiverule-filteritems-exists)
    #[formwork(name = "Exists")]
    pub exists: Prop<bool>,
    /// `Neq`: a list, 1 to 20 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accessanalyzer-archiverule-filteritems.html#cfn-accessanalyzer-archiverule-filteritems-neq)
    #[formwork(name = "Neq", min_items = 1, max_items = 20)]
    pub neq: Prop<Vec<String>>,
}
