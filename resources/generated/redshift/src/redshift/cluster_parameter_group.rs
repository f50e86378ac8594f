// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::ClusterParameterGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::Redshift::ClusterParameterGroup`.
///
/// `Ref` gives its `ParameterGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clusterparametergroup.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Redshift::ClusterParameterGroup",
    reference = kinds::RedshiftClusterParameterGroupName,
)]
#[formwork(attributes(
    parameter_group_name: kinds::RedshiftClusterParameterGroupName = Ref,
))]
#[formwork(stands_for(
    kinds::RedshiftClusterParameterGroupName = Ref,
    accepts::RedshiftClusterParameterGroupName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ParameterGroupName"), physical_name("ParameterGroupName"),
    create_only("Description", "ParameterGroupFamily", "ParameterGroupName"),
    read_permissions(
        "redshift:DescribeClusterParameterGroups", "initech:DescribeReport",
        "redshift:DescribeClusterParameters", "redshift:DescribeTags",
    ),
)]
#[non_exhaustive]
pub struct ClusterParameterGroup {
    /// `Description`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clusterparametergroup.html#cfn-redshift-clusterparametergroup-description)
    #[formwork(name = "Description", required)]
    pub description: Prop<String>,
    /// `ParameterGroupFamily`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clusterparametergroup.html#cfn-redshift-clusterparametergroup-parametergroupfamily)
    #[formwork(name = "ParameterGroupFamily", required)]
    pub parameter_group_family: Prop<String>,
    /// `ParameterGroupName`: text, at most 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clusterparametergroup.html#cfn-redshift-clusterparametergroup-parametergroupname)
    #[formwork(name = "ParameterGroupName", max_length = 255)]
    pub parameter_group_name: Prop<String>,
    /// `Parameters`: a list; each `Parameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clusterparametergroup.html#cfn-redshift-clusterparametergroup-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Vec<Parameter>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clusterparametergroup.html#cfn-redshift-clusterparametergroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Redshift::ClusterParameterGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Parameter {
    /// `ParameterName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-clusterparametergroup-parameter.html#cfn-redshift-clusterparametergroup-parameter-parametername)
    #[formwork(name = "ParameterName", required)]
    pub parameter_name: Prop<String>,
    /// `ParameterValue`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-clusterparametergroup-parameter.html#cfn-redshift-clusterparametergroup-parameter-parametervalue)
    #[formwork(name = "ParameterValue", required)]
    pub parameter_value: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
