// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPCEndpointServicePermissions` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::EC2::VPCEndpointServicePermissions`.
///
/// `Ref` gives its `ServiceId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservicepermissions.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPCEndpointServicePermissions")]
#[formwork(attributes(
    service_id: String = Ref,
))]
#[formwork(
    identifier("ServiceId"), physical_name("ServiceId"), create_only("ServiceId"),
    read_permissions(
        "ec2:CreateVpcEndpointServicePermissions", "ec2:ModifyVpcEndpointServicePermissions",
        "ec2:DeleteVpcEndpointServicePermissions", "ec2:DescribeVpcEndpointServicePermissions",
    ),
)]
#[non_exhaustive]
pub struct VpcEndpointServicePermissions {
    /// `AllowedPrincipals`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservicepermissions.html#cfn-ec2-vpcendpointservicepermissions-allowedprincipals)
    #[formwork(name = "AllowedPrincipals")]
    pub allowed_principals: Prop<Vec<String>>,
    /// `ServiceId`, required: `Ec2VpcEndpointServiceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservicepermissions.html#cfn-ec2-vpcendpointservicepermissions-serviceid)
    #[formwork(name = "ServiceId", required)]
    pub service_id: Prop<accepts::Ec2VpcEndpointServiceId>,
    /// `TransitGatewayAttachmentAllowedPrincipals`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservicepermissions.html#cfn-ec2-vpcendpointservicepermissions-transitgatewayattachmentallowedprincipals)
    #[formwork(name = "TransitGatewayAttachmentAllowedPrincipals")]
    pub transit_gateway_attachment_allowed_principals: Prop<Vec<String>>,
}
