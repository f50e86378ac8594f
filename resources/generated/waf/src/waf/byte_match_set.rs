// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAF::ByteMatchSet` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::WAF::ByteMatchSet`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-bytematchset.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAF::ByteMatchSet")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"), create_only("Name"))]
#[non_exhaustive]
pub struct ByteMatchSet {
    /// `ByteMatchTuples`: a list without repeats; each `ByteMatchTuple`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-bytematchset.html#cfn-waf-bytematchset-bytematchtuples)
    #[formwork(name = "ByteMatchTuples", unique_items)]
    pub byte_match_tuples: Prop<Vec<ByteMatchTuple>>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-bytematchset.html#cfn-waf-bytematchset-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::WAF::ByteMatchSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ByteMatchTuple {
    /// `FieldToMatch`, required: `FieldToMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-bytematchset-bytematchtuple.html#cfn-waf-bytematchset-bytematchtuple-fieldtomatch)
    #[formwork(name = "FieldToMatch", required)]
    pub field_to_match: Prop<FieldToMatch>,
    /// `PositionalConstraint`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-bytematchset-bytematchtuple.html#cfn-waf-bytematchset-bytematchtuple-positionalconstraint)
    #[formwork(name = "PositionalConstraint", required)]
    pub positional_constraint: Prop<String>,
    /// `TargetString`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-bytematchset-bytematchtuple.html#cfn-waf-bytematchset-bytematchtuple-targetstring)
    #[formwork(name = "TargetString")]
    pub target_string: Prop<String>,
    /// `TargetStringBase64`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-bytematchset-bytematchtuple.html#cfn-waf-bytematchset-bytematchtuple-targetstringbase64)
    #[formwork(name = "TargetStringBase64")]
    pub target_string_base64: Prop<String>,
    /// `TextTransformation`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-bytematchset-bytematchtuple.html#cfn-waf-bytematchset-bytematchtuple-texttransformation)
    #[formwork(name = "TextTransformation", required)]
    pub text_transformation: Prop<String>,
}

/// An object within `AWS::WAF::ByteMatchSet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldToMatch {
    /// `Data`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-bytematchset-fieldtomatch.html#cfn-waf-bytematchset-fieldtomatch-data)
    #[formwork(name = "Data")]
    pub data: Prop<String>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-bytematchset-fieldtomatch.html#cfn-waf-bytematchset-fieldtomatch-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}
