// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Neptune::DBParameterGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Resource};

pub use super::db_cluster_parameter_group::Tag;
pub use super::db_cluster_parameter_group::TagBuilder;

/// `AWS::Neptune::DBParameterGroup`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbparametergroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Neptune::DBParameterGroup", reference = kinds::NeptuneDbParameterGroupName)]
#[formwork(attributes(
    name: kinds::NeptuneDbParameterGroupName = Ref,
))]
#[formwork(stands_for(
    kinds::NeptuneDbParameterGroupName = Ref,
    accepts::NeptuneDbParameterGroupNameOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("Description", "Family", "Name"),
    absent_from("ap-east-2", "ap-southeast-6", "ap-southeast-7", "eu-south-1", "mx-central-1"),
    read_permissions(
        "rds:DescribeDBParameterGroups", "rds:ListTagsForResource", "rds:DescribeDBParameters",
        "rds:DescribeEngineDefaultParameters",
    ),
)]
#[non_exhaustive]
pub struct DbParameterGroup {
    /// `Description`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbparametergroup.html#cfn-neptune-dbparametergroup-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `Family`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbparametergroup.html#cfn-neptune-dbparametergroup-family)
    #[formwork(name = "Family", required)]
    pub family: Prop<String>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbparametergroup.html#cfn-neptune-dbparametergroup-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Parameters`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbparametergroup.html#cfn-neptune-dbparametergroup-parameters)
    #[formwork(name = "Parameters", required)]
    pub parameters: Prop<Json>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-neptune-dbparametergroup.html#cfn-neptune-dbparametergroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
