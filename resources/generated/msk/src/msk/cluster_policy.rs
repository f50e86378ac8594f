// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MSK::ClusterPolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::MSK::ClusterPolicy`.
///
/// `Ref` gives its `ClusterArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-clusterpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MSK::ClusterPolicy")]
#[formwork(attributes(
    cluster_arn: String = Ref,
    current_version: String = "CurrentVersion",
))]
#[formwork(
    identifier("ClusterArn"), physical_name("ClusterArn"), create_only("ClusterArn"),
    volatile("CurrentVersion"), read_permissions("kafka:GetClusterPolicy"),
)]
#[non_exhaustive]
pub struct ClusterPolicy {
    /// `ClusterArn`, required: `MskClusterArn` or `MskServerlessClusterArn`, matching `^arn:[\w-]+:kafka:[\w-]+:\d+:cluster.*\Z`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-clusterpolicy.html#cfn-msk-clusterpolicy-clusterarn)
    #[formwork(name = "ClusterArn", required, pattern = r"^arn:[\w-]+:kafka:[\w-]+:\d+:cluster.*\Z")]
    pub cluster_arn: Prop<accepts::MskClusterArnOrMskServerlessClusterArn>,
    /// `Policy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-clusterpolicy.html#cfn-msk-clusterpolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Json>,
}
