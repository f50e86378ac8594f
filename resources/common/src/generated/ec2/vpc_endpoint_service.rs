// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPCEndpointService` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::capacity_reservation::Tag;
pub use super::capacity_reservation::TagBuilder;

/// `AWS::EC2::VPCEndpointService`.
///
/// `Ref` gives its `ServiceId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservice.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPCEndpointService", reference = kinds::Ec2VpcEndpointServiceId)]
#[formwork(attributes(
    private_dns_name_configuration_name: String = "PrivateDnsNameConfiguration.Name",
    private_dns_name_configuration_state: String = "PrivateDnsNameConfiguration.State",
    private_dns_name_configuration_type: String = "PrivateDnsNameConfiguration.Type",
    private_dns_name_configuration_value: String = "PrivateDnsNameConfiguration.Value",
    service_id: kinds::Ec2VpcEndpointServiceId = "ServiceId",
))]
#[formwork(stands_for(
    kinds::Ec2VpcEndpointServiceId = Ref,
    accepts::Ec2VpcEndpointServiceId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ServiceId"), write_only("ContributorInsightsEnabled"),
    read_permissions(
        "ec2:DescribeVpcEndpointServiceConfigurations", "cloudwatch:ListManagedInsightRules",
    ),
)]
#[non_exhaustive]
pub struct VpcEndpointService {
    /// `AcceptanceRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservice.html#cfn-ec2-vpcendpointservice-acceptancerequired)
    #[formwork(name = "AcceptanceRequired")]
    pub acceptance_required: Prop<bool>,
    /// `ContributorInsightsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservice.html#cfn-ec2-vpcendpointservice-contributorinsightsenabled)
    #[formwork(name = "ContributorInsightsEnabled")]
    pub contributor_insights_enabled: Prop<bool>,
    /// `GatewayLoadBalancerArns`: a list; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservice.html#cfn-ec2-vpcendpointservice-gatewayloadbalancerarns)
    #[formwork(name = "GatewayLoadBalancerArns")]
    pub gateway_load_balancer_arns: Prop<Vec<AnyArn>>,
    /// `NetworkLoadBalancerArns`: a list; each `LoadBalancerArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservice.html#cfn-ec2-vpcendpointservice-networkloadbalancerarns)
    #[formwork(name = "NetworkLoadBalancerArns")]
    pub network_load_balancer_arns: Prop<Vec<accepts::LoadBalancerArn>>,
    /// `PayerResponsibility`: text. Known values: `ServiceOwner`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservice.html#cfn-ec2-vpcendpointservice-payerresponsibility)
    #[formwork(name = "PayerResponsibility")]
    pub payer_responsibility: Prop<String>,
    /// `PrivateDnsName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservice.html#cfn-ec2-vpcendpointservice-privatednsname)
    #[formwork(name = "PrivateDnsName")]
    pub private_dns_name: Prop<String>,
    /// `SupportedIpAddressTypes`: a list; each `IpAddressType`. Variants: `Ipv4`, `Ipv6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservice.html#cfn-ec2-vpcendpointservice-supportedipaddresstypes)
    #[formwork(name = "SupportedIpAddressTypes")]
    pub supported_ip_address_types: Prop<Vec<IpAddressType>>,
    /// `SupportedRegions`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservice.html#cfn-ec2-vpcendpointservice-supportedregions)
    #[formwork(name = "SupportedRegions", unique_items)]
    pub supported_regions: Prop<Vec<String>>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointservice.html#cfn-ec2-vpcendpointservice-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::VPCEndpointService`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
}
