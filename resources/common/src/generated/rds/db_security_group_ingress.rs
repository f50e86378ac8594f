// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::DBSecurityGroupIngress` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::RDS::DBSecurityGroupIngress`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsecuritygroupingress.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::DBSecurityGroupIngress")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"))]
#[non_exhaustive]
pub struct DbSecurityGroupIngress {
    /// `CIDRIP`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsecuritygroupingress.html#cfn-rds-dbsecuritygroupingress-cidrip)
    #[formwork(name = "CIDRIP")]
    pub cidrip: Prop<String>,
    /// `DBSecurityGroupName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsecuritygroupingress.html#cfn-rds-dbsecuritygroupingress-dbsecuritygroupname)
    #[formwork(name = "DBSecurityGroupName", required)]
    pub db_security_group_name: Prop<String>,
    /// `EC2SecurityGroupId`: `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsecuritygroupingress.html#cfn-rds-dbsecuritygroupingress-ec2securitygroupid)
    #[formwork(name = "EC2SecurityGroupId")]
    pub ec2_security_group_id: Prop<accepts::SecurityGroupId>,
    /// `EC2SecurityGroupName`: `SecurityGroupId` or `SecurityGroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsecuritygroupingress.html#cfn-rds-dbsecuritygroupingress-ec2securitygroupname)
    #[formwork(name = "EC2SecurityGroupName")]
    pub ec2_security_group_name: Prop<accepts::SecurityGroupIdOrName>,
    /// `EC2SecurityGroupOwnerId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsecuritygroupingress.html#cfn-rds-dbsecuritygroupingress-ec2securitygroupownerid)
    #[formwork(name = "EC2SecurityGroupOwnerId")]
    pub ec2_security_group_owner_id: Prop<String>,
}
