// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::ClusterSecurityGroupIngress` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Redshift::ClusterSecurityGroupIngress`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clustersecuritygroupingress.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::ClusterSecurityGroupIngress")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"),
    create_only(
        "CIDRIP", "ClusterSecurityGroupName", "EC2SecurityGroupName", "EC2SecurityGroupOwnerId",
    ),
)]
#[non_exhaustive]
pub struct ClusterSecurityGroupIngress {
    /// `CIDRIP`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clustersecuritygroupingress.html#cfn-redshift-clustersecuritygroupingress-cidrip)
    #[formwork(name = "CIDRIP")]
    pub cidrip: Prop<String>,
    /// `ClusterSecurityGroupName`, required: `SecurityGroupId` or `SecurityGroupName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clustersecuritygroupingress.html#cfn-redshift-clustersecuritygroupingress-clustersecuritygroupname)
    #[formwork(name = "ClusterSecurityGroupName", required)]
    pub cluster_security_group_name: Prop<accepts::SecurityGroupIdOrName>,
    /// `EC2SecurityGroupName`: `SecurityGroupId` or `SecurityGroupName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clustersecuritygroupingress.html#cfn-redshift-clustersecuritygroupingress-ec2securitygroupname)
    #[formwork(name = "EC2SecurityGroupName")]
    pub ec2_security_group_name: Prop<accepts::SecurityGroupIdOrName>,
    /// `EC2SecurityGroupOwnerId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-clustersecuritygroupingress.html#cfn-redshift-clustersecuritygroupingress-ec2securitygroupownerid)
    #[formwork(name = "EC2SecurityGroupOwnerId")]
    pub ec2_security_group_owner_id: Prop<String>,
}
