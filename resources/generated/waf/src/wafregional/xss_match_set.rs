// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAFRegional::XssMatchSet` and its property types.

use formwork::{Prop, Property, Resource};

pub use super::byte_match_set::FieldToMatch;
pub use super::byte_match_set::FieldToMatchBuilder;

/// `AWS::WAFRegional::XssMatchSet`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-xssmatchset.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAFRegional::XssMatchSet")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("Name"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
)]
#[non_exhaustive]
pub struct XssMatchSet {
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-xssmatchset.html#cfn-wafregional-xssmatchset-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `XssMatchTuples`: a list; each `XssMatchTuple`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-xssmatchset.html#cfn-wafregional-xssmatchset-xssmatchtuples)
    #[formwork(name = "XssMatchTuples")]
    pub xss_match_tuples: Prop<Vec<XssMatchTuple>>,
}

/// An object within `AWS::WAFRegional::XssMatchSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct XssMatchTuple {
    /// `FieldToMatch`, required: `FieldToMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-xssmatchset-xssmatchtuple.html#cfn-wafregional-xssmatchset-xssmatchtuple-fieldtomatch)
    #[formwork(name = "FieldToMatch", required)]
    pub field_to_match: Prop<FieldToMatch>,
    /// `TextTransformation`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-xssmatchset-xssmatchtuple.html#cfn-wafregional-xssmatchset-xssmatchtuple-texttransformation)
    #[formwork(name = "TextTransformation", required)]
    pub text_transformation: Prop<String>,
}
