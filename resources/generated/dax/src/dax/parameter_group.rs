// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DAX::ParameterGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Resource};

/// `AWS::DAX::ParameterGroup`.
///
/// `Ref` gives its `ParameterGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-parametergroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DAX::ParameterGroup", reference = kinds::DaxParameterGroupName)]
#[formwork(attributes(
    parameter_group_name: kinds::DaxParameterGroupName = Ref,
))]
#[formwork(stands_for(
    kinds::DaxParameterGroupName = Ref,
    accepts::DaxParameterGroupName = Ref,
))]
#[formwork(
    identifier("ParameterGroupName"), physical_name("ParameterGroupName"),
    create_only("Description", "ParameterGroupName"), absent_from("me-central-1"),
    read_permissions("dax:DescribeParameterGroups", "dax:DescribeParameters"),
)]
#[non_exhaustive]
pub struct ParameterGroup {
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-parametergroup.html#cfn-dax-parametergroup-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `ParameterGroupName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-parametergroup.html#cfn-dax-parametergroup-parametergroupname)
    #[formwork(name = "ParameterGroupName")]
    pub parameter_group_name: Prop<String>,
    /// `ParameterNameValues`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dax-parametergroup.html#cfn-dax-parametergroup-parameternamevalues)
    #[formwork(name = "ParameterNameValues")]
    pub parameter_name_values: Prop<Json>,
}
