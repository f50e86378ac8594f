// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::DBSecurityGroup` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::RDS::DBSecurityGroup`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsecuritygroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::DBSecurityGroup")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(tags = "Tags", identifier("Id"), create_only("EC2VpcId", "GroupDescription"))]
#[non_exhaustive]
pub struct DbSecurityGroup {
    /// `DBSecurityGroupIngress`, required: a list without repeats; each `Ingress`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsecuritygroup.html#cfn-rds-dbsecuritygroup-dbsecuritygroupingress)
    #[formwork(name = "DBSecurityGroupIngress", required, unique_items)]
    pub db_security_group_ingress: Prop<Vec<Ingress>>,
    /// `EC2VpcId`: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsecuritygroup.html#cfn-rds-dbsecuritygroup-ec2vpcid)
    #[formwork(name = "EC2VpcId")]
    pub ec2_vpc_id: Prop<accepts::VpcId>,
    /// `GroupDescription`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsecuritygroup.html#cfn-rds-dbsecuritygroup-groupdescription)
    #[formwork(name = "GroupDescription", required)]
    pub group_description: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbsecuritygroup.html#cfn-rds-dbsecuritygroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::RDS::DBSecurityGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Ingress {
    /// `CIDRIP`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbsecuritygroup-ingress.html#cfn-rds-dbsecuritygroup-ingress-cidrip)
    #[formwork(name = "CIDRIP")]
    pub cidrip: Prop<String>,
    /// `EC2SecurityGroupId`: `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbsecuritygroup-ingress.html#cfn-rds-dbsecuritygroup-ingress-ec2securitygroupid)
    #[formwork(name = "EC2SecurityGroupId")]
    pub ec2_security_group_id: Prop<accepts::SecurityGroupId>,
    /// `EC2SecurityGroupName`: `SecurityGroupId` or `SecurityGroupName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbsecuritygroup-ingress.html#cfn-rds-dbsecuritygroup-ingress-ec2securitygroupname)
    #[formwork(name = "EC2SecurityGroupName")]
    pub ec2_security_group_name: Prop<accepts::SecurityGroupIdOrName>,
    /// `EC2SecurityGroupOwnerId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbsecuritygroup-ingress.html#cfn-rds-dbsecuritygroup-ingress-ec2securitygroupownerid)
    #[formwork(name = "EC2SecurityGroupOwnerId")]
    pub ec2_security_group_owner_id: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
