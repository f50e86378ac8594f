// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElastiCache::SecurityGroupIngress` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::ElastiCache::SecurityGroupIngress`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-securitygroupingress.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElastiCache::SecurityGroupIngress")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(identifier("Id"))]
#[non_exhaustive]
pub struct SecurityGroupIngress {
    /// `CacheSecurityGroupName`, required: `SecurityGroupId` or `SecurityGroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-securitygroupingress.html#cfn-elasticache-securitygroupingress-cachesecuritygroupname)
    #[formwork(name = "CacheSecurityGroupName", required)]
    pub cache_security_group_name: Prop<accepts::SecurityGroupIdOrName>,
    /// `EC2SecurityGroupName`, required: `SecurityGroupId` or `SecurityGroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-securitygroupingress.html#cfn-elasticache-securitygroupingress-ec2securitygroupname)
    #[formwork(name = "EC2SecurityGroupName", required)]
    pub ec2_security_group_name: Prop<accepts::SecurityGroupIdOrName>,
    /// `EC2SecurityGroupOwnerId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticache-securitygroupingress.html#cfn-elasticache-securitygroupingress-ec2securitygroupownerid)
    #[formwork(name = "EC2SecurityGroupOwnerId")]
    pub ec2_security_group_owner_id: Prop<String>,
}
