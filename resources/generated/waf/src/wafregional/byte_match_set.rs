// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAFRegional::ByteMatchSet` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::WAFRegional::ByteMatchSet`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-bytematchset.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAFRegional::ByteMatchSet")]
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
pub struct ByteMatchSet {
    /// `ByteMatchTuples`: a list; each `ByteMatchTuple`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-bytematchset.html#cfn-wafregional-bytematchset-bytematchtuples)
    #[formwork(name = "ByteMatchTuples")]
    pub byte_match_tuples: Prop<Vec<ByteMatchTuple>>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-bytematchset.html#cfn-wafregional-bytematchset-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::WAFRegional::ByteMatchSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ByteMatchTuple {
    /// `FieldToMatch`, required: `FieldToMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-bytematchset-bytematchtuple.html#cfn-wafregional-bytematchset-bytematchtuple-fieldtomatch)
    #[formwork(name = "FieldToMatch", required)]
    pub field_to_match: Prop<FieldToMatch>,
    /// `PositionalConstraint`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-bytematchset-bytematchtuple.html#cfn-wafregional-bytematchset-bytematchtuple-positionalconstraint)
    #[formwork(name = "PositionalConstraint", required)]
    pub positional_constraint: Prop<String>,
    /// `TargetString`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-bytematchset-bytematchtuple.html#cfn-wafregional-bytematchset-bytematchtuple-targetstring)
    #[formwork(name = "TargetString")]
    pub target_string: Prop<String>,
    /// `TargetStringBase64`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-bytematchset-bytematchtuple.html#cfn-wafregional-bytematchset-bytematchtuple-targetstringbase64)
    #[formwork(name = "TargetStringBase64")]
    pub target_string_base64: Prop<String>,
    /// `TextTransformation`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-bytematchset-bytematchtuple.html#cfn-wafregional-bytematchset-bytematchtuple-texttransformation)
    #[formwork(name = "TextTransformation", required)]
    pub text_transformation: Prop<String>,
}

/// An object within `AWS::WAFRegional::ByteMatchSet` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldToMatch {
    /// `Data`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-bytematchset-fieldtomatch.html#cfn-wafregional-bytematchset-fieldtomatch-data)
    #[formwork(name = "Data")]
    pub data: Prop<String>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-bytematchset-fieldtomatch.html#cfn-wafregional-bytematchset-fieldtomatch-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}
