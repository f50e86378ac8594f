// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::DBParameterGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::custom_db_engine_version::Tag;
pub use super::custom_db_engine_version::TagBuilder;

/// `AWS::RDS::DBParameterGroup`.
///
/// `Ref` gives its `DBParameterGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbparametergroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::DBParameterGroup", reference = kinds::RdsDbParameterGroupName)]
#[formwork(attributes(
    db_parameter_group_arn: kinds::OtherArn = "DBParameterGroupArn",
    db_parameter_group_name: kinds::RdsDbParameterGroupName = "DBParameterGroupName",
))]
#[formwork(stands_for(
    AnyArn = "DBParameterGroupArn",
    kinds::RdsDbParameterGroupName = Ref,
    accepts::NeptuneDbParameterGroupNameOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DBParameterGroupName"), physical_name("DBParameterGroupName"),
    create_only("DBParameterGroupName", "Description", "Family"),
    read_permissions(
        "rds:DescribeDBParameterGroups", "rds:DescribeDBParameters", "rds:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DbParameterGroup {
    /// `DBParameterGroupName`: text, matching `^[a-zA-Z]{1}(?:-?[a-zA-Z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbparametergroup.html#cfn-rds-dbparametergroup-dbparametergroupname)
    #[formwork(name = "DBParameterGroupName", pattern = "^[a-zA-Z]{1}(?:-?[a-zA-Z0-9])*$")]
    pub db_parameter_group_name: Prop<String>,
    /// `Description`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbparametergroup.html#cfn-rds-dbparametergroup-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `Family`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbparametergroup.html#cfn-rds-dbparametergroup-family)
    #[formwork(name = "Family", required)]
    pub family: Prop<String>,
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbparametergroup.html#cfn-rds-dbparametergroup-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbparametergroup.html#cfn-rds-dbparametergroup-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
