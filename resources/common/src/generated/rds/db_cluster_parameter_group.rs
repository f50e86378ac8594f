// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::DBClusterParameterGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Resource};

pub use super::custom_db_engine_version::Tag;
pub use super::custom_db_engine_version::TagBuilder;

/// `AWS::RDS::DBClusterParameterGroup`.
///
/// `Ref` gives its `DBClusterParameterGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterparametergroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::RDS::DBClusterParameterGroup",
    reference = kinds::RdsDbClusterParameterGroupName,
)]
#[formwork(attributes(
    db_cluster_parameter_group_name: kinds::RdsDbClusterParameterGroupName = Ref,
))]
#[formwork(stands_for(
    kinds::RdsDbClusterParameterGroupName = Ref,
    accepts::DocDbDbClusterParameterGroupNameOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DBClusterParameterGroupName"),
    physical_name("DBClusterParameterGroupName"),
    create_only("DBClusterParameterGroupName", "Description", "Family"),
    read_permissions(
        "rds:DescribeDBClusterParameterGroups", "rds:DescribeDBClusterParameters",
        "rds:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DbClusterParameterGroup {
    /// `DBClusterParameterGroupName`: text, at least 1 character, matching `^[a-zA-Z]{1}(?:-?[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterparametergroup.html#cfn-rds-dbclusterparametergroup-dbclusterparametergroupname)
    #[formwork(
        name = "DBClusterParameterGroupName", min_length = 1,
        pattern = "^[a-zA-Z]{1}(?:-?[a-zA-Z0-9])*$",
    )]
    pub db_cluster_parameter_group_name: Prop<String>,
    /// `Description`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterparametergroup.html#cfn-rds-dbclusterparametergroup-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `Family`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterparametergroup.html#cfn-rds-dbclusterparametergroup-family)
    #[formwork(name = "Family", required)]
    pub family: Prop<String>,
    /// `Parameters`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterparametergroup.html#cfn-rds-dbclusterparametergroup-parameters)
    #[formwork(name = "Parameters", required)]
    pub parameters: Prop<Json>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterparametergroup.html#cfn-rds-dbclusterparametergroup-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
