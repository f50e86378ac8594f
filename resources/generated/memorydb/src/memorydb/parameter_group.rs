// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MemoryDB::ParameterGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::cluster::Tag;
pub use super::cluster::TagBuilder;

/// `AWS::MemoryDB::ParameterGroup`.
///
/// `Ref` gives its `ParameterGroupName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-parametergroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MemoryDB::ParameterGroup", reference = kinds::MemoryDbParameterGroupName)]
#[formwork(attributes(
    arn: kinds::OtherArn = "ARN",
    parameter_group_name: kinds::MemoryDbParameterGroupName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "ARN",
    kinds::MemoryDbParameterGroupName = Ref,
    accepts::MemoryDbParameterGroupName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ParameterGroupName"), physical_name("ParameterGroupName"),
    create_only("Description", "Family", "ParameterGroupName"), write_only("Parameters"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1",
    ),
    read_permissions("memorydb:DescribeParameterGroups", "memorydb:ListTags"),
)]
#[non_exhaustive]
pub struct ParameterGroup {
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-parametergroup.html#cfn-memorydb-parametergroup-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Family`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-parametergroup.html#cfn-memorydb-parametergroup-family)
    #[formwork(name = "Family", required)]
    pub family: Prop<String>,
    /// `ParameterGroupName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-parametergroup.html#cfn-memorydb-parametergroup-parametergroupname)
    #[formwork(name = "ParameterGroupName", required)]
    pub parameter_group_name: Prop<String>,
    /// `Parameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-parametergroup.html#cfn-memorydb-parametergroup-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Json>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-memorydb-parametergroup.html#cfn-memorydb-parametergroup-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
