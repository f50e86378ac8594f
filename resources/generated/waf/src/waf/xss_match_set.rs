// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAF::XssMatchSet` and its property types.

use formwork::{Prop, Property, Resource};

pub use super::byte_match_set::FieldToMatch;
pub use super::byte_match_set::FieldToMatchBuilder;

/// `AWS::WAF::XssMatchSet`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-xssmatchset.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAF::XssMatchSet")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"), create_only("Name"))]
#[non_exhaustive]
pub struct XssMatchSet {
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-xssmatchset.html#cfn-waf-xssmatchset-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `XssMatchTuples`, required: a list without repeats; each `XssMatchTuple`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-xssmatchset.html#cfn-waf-xssmatchset-xssmatchtuples)
    #[formwork(name = "XssMatchTuples", required, unique_items)]
    pub xss_match_tuples: Prop<Vec<XssMatchTuple>>,
}

/// An object within `AWS::WAF::XssMatchSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct XssMatchTuple {
    /// `FieldToMatch`, required: `FieldToMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-xssmatchset-xssmatchtuple.html#cfn-waf-xssmatchset-xssmatchtuple-fieldtomatch)
    #[formwork(name = "FieldToMatch", required)]
    pub field_to_match: Prop<FieldToMatch>,
    /// `TextTransformation`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-xssmatchset-xssmatchtuple.html#cfn-waf-xssmatchset-xssmatchtuple-texttransformation)
    #[formwork(name = "TextTransformation", required)]
    pub text_transformation: Prop<String>,
}
