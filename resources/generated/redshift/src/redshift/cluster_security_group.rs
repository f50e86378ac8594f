// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::ClusterSecurityGroup` and its property types.

use formwork::{Prop, Property, Resource};

/// `AWS::Redshift::ClusterSecurityGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clustersecuritygroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::ClusterSecurityGroup")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(tags = "Tags", identifier("Id"), create_only("Description"))]
#[non_exhaustive]
pub struct ClusterSecurityGroup {
    /// `Description`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clustersecuritygroup.html#cfn-redshift-clustersecuritygroup-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clustersecuritygroup.html#cfn-redshift-clustersecuritygroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
