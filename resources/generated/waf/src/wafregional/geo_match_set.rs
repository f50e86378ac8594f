// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAFRegional::GeoMatchSet` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::WAFRegional::GeoMatchSet`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-geomatchset.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAFRegional::GeoMatchSet")]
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
pub struct GeoMatchSet {
    /// `GeoMatchConstraints`: a list; each `GeoMatchConstraint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-geomatchset.html#cfn-wafregional-geomatchset-geomatchconstraints)
    #[formwork(name = "GeoMatchConstraints")]
    pub geo_match_constraints: Prop<Vec<GeoMatchConstraint>>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wafregional-geomatchset.html#cfn-wafregional-geomatchset-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::WAFRegional::GeoMatchSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct GeoMatchConstraint {
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-geomatchset-geomatchconstraint.html#cfn-wafregional-geomatchset-geomatchconstraint-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wafregional-geomatchset-geomatchconstraint.html#cfn-wafregional-geomatchset-geomatchconstraint-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
