// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Neptune::DBClusterParameterGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Property, Resource};

/// `AWS::Neptune::DBClusterParameterGroup`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbclusterparametergroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Neptune::DBClusterParameterGroup",
    reference = kinds::NeptuneDbClusterParameterGroupName,
)]
#[formwork(attributes(
    name: kinds::NeptuneDbClusterParameterGroupName = Ref,
))]
#[formwork(stands_for(
    kinds::NeptuneDbClusterParameterGroupName = Ref,
    accepts::NeptuneDbClusterParameterGroupName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("Description", "Family", "Name"),
    absent_from("ap-east-2", "ap-southeast-6", "ap-southeast-7", "eu-south-1", "mx-central-1"),
    read_permissions(
        "rds:DescribeDBClusterParameterGroups", "rds:ListTagsForResource",
        "rds:DescribeDBClusterParameters",
    ),
)]
#[non_exhaustive]
pub struct DbClusterParameterGroup {
    /// `Description`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbclusterparametergroup.html#cfn-neptune-dbclusterparametergroup-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `Family`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbclusterparametergroup.html#cfn-neptune-dbclusterparametergroup-family)
    #[formwork(name = "Family", required)]
    pub family: Prop<String>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbclusterparametergroup.html#cfn-neptune-dbclusterparametergroup-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Parameters`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbclusterparametergroup.html#cfn-neptune-dbclusterparametergroup-parameters)
    #[formwork(name = "Parameters", required)]
    pub parameters: Prop<Json>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbclusterparametergroup.html#cfn-neptune-dbclusterparametergroup-tags)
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
