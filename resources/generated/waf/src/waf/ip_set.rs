// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WAF::IPSet` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::WAF::IPSet`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-ipset.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::WAF::IPSet")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"), create_only("Name"))]
#[non_exhaustive]
pub struct IpSet {
    /// `IPSetDescriptors`: a list without repeats; each `IpSetDescriptor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-ipset.html#cfn-waf-ipset-ipsetdescriptors)
    #[formwork(name = "IPSetDescriptors", unique_items)]
    pub ip_set_descriptors: Prop<Vec<IpSetDescriptor>>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-waf-ipset.html#cfn-waf-ipset-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::WAF::IPSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpSetDescriptor {
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-ipset-ipsetdescriptor.html#cfn-waf-ipset-ipsetdescriptor-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-waf-ipset-ipsetdescriptor.html#cfn-waf-ipset-ipsetdescriptor-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
