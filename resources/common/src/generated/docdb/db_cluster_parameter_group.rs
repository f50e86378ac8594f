// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DocDB::DBClusterParameterGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Resource};

pub use super::db_cluster::Tag;
pub use super::db_cluster::TagBuilder;

/// `AWS::DocDB::DBClusterParameterGroup`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbclusterparametergroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::DocDB::DBClusterParameterGroup",
    reference = kinds::DocDbDbClusterParameterGroupName,
)]
#[formwork(attributes(
    name: kinds::DocDbDbClusterParameterGroupName = Ref,
))]
#[formwork(stands_for(
    kinds::DocDbDbClusterParameterGroupName = Ref,
    accepts::DocDbDbClusterParameterGroupNameOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("Description", "Family", "Name"), absent_from("us-west-1"),
    read_permissions(
        "rds:DescribeDBClusterParameterGroups", "rds:DescribeDBClusterParameters",
        "rds:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DbClusterParameterGroup {
    /// `Description`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbclusterparametergroup.html#cfn-docdb-dbclusterparametergroup-description)
    #[formwork(name = "Description", required, min_length = 1, max_length = 255)]
    pub description: Prop<String>,
    /// `Family`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbclusterparametergroup.html#cfn-docdb-dbclusterparametergroup-family)
    #[formwork(name = "Family", required, min_length = 1, max_length = 255)]
    pub family: Prop<String>,
    /// `Name`: text, 1 to 255 characters, matching `[a-zA-Z0-9-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbclusterparametergroup.html#cfn-docdb-dbclusterparametergroup-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255, pattern = "[a-zA-Z0-9-]*")]
    pub name: Prop<String>,
    /// `Parameters`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbclusterparametergroup.html#cfn-docdb-dbclusterparametergroup-parameters)
    #[formwork(name = "Parameters", required)]
    pub parameters: Prop<Json>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdb-dbclusterparametergroup.html#cfn-docdb-dbclusterparametergroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
