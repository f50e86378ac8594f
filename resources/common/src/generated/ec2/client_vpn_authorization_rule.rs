// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::ClientVpnAuthorizationRule` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::EC2::ClientVpnAuthorizationRule`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnauthorizationrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::ClientVpnAuthorizationRule", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"),
    create_only(
        "AccessGroupId", "AuthorizeAllGroups", "ClientVpnEndpointId", "Description", "TargetNetworkCidr",
    ),
    absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("ec2:DescribeClientVpnAuthorizationRules"),
)]
#[non_exhaustive]
pub struct ClientVpnAuthorizationRule {
    /// `AccessGroupId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnauthorizationrule.html#cfn-ec2-clientvpnauthorizationrule-accessgroupid)
    #[formwork(name = "AccessGroupId")]
    pub access_group_id: Prop<String>,
    /// `AuthorizeAllGroups`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnauthorizationrule.html#cfn-ec2-clientvpnauthorizationrule-authorizeallgroups)
    #[formwork(name = "AuthorizeAllGroups")]
    pub authorize_all_groups: Prop<bool>,
    /// `ClientVpnEndpointId`, required: `Ec2ClientVpnEndpointId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnauthorizationrule.html#cfn-ec2-clientvpnauthorizationrule-clientvpnendpointid)
    #[formwork(name = "ClientVpnEndpointId", required)]
    pub client_vpn_endpoint_id: Prop<accepts::Ec2ClientVpnEndpointId>,
    /// `Description`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnauthorizationrule.html#cfn-ec2-clientvpnauthorizationrule-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `TargetNetworkCidr`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-clientvpnauthorizationrule.html#cfn-ec2-clientvpnauthorizationrule-targetnetworkcidr)
    #[formwork(name = "TargetNetworkCidr", required)]
    pub target_network_cidr: Prop<String>,
}
