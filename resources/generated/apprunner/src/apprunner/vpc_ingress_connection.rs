// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppRunner::VpcIngressConnection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::auto_scaling_configuration::Tag;

/// `AWS::AppRunner::VpcIngressConnection`.
///
/// `Ref` gives its `VpcIngressConnectionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-vpcingressconnection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppRunner::VpcIngressConnection", reference = kinds::OtherArn)]
#[formwork(attributes(
    domain_name: String = "DomainName",
    status: String = "Status",
    vpc_ingress_connection_arn: kinds::OtherArn = "VpcIngressConnectionArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("VpcIngressConnectionArn"),
    create_only("ServiceArn", "Tags", "VpcIngressConnectionName"), write_only("Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("apprunner:DescribeVpcIngressConnection"),
)]
#[non_exhaustive]
pub struct VpcIngressConnection {
    /// `IngressVpcConfiguration`, required: `IngressVpcConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-vpcingressconnection.html#cfn-apprunner-vpcingressconnection-ingressvpcconfiguration)
    #[formwork(name = "IngressVpcConfiguration", required)]
    pub ingress_vpc_configuration: Prop<IngressVpcConfiguration>,
    /// `ServiceArn`, required: `AppRunnerServiceArn`, 1 to 1011 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-vpcingressconnection.html#cfn-apprunner-vpcingressconnection-servicearn)
    #[formwork(
        name = "ServiceArn", required, min_length = 1, max_length = 1011,
        pattern = r"arn:aws(-[\w]+)*:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[0-9]{12}:(\w|/|-){1,1011}",
    )]
    pub service_arn: Prop<accepts::AppRunnerServiceArn>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-vpcingressconnection.html#cfn-apprunner-vpcingressconnection-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcIngressConnectionName`: text, 4 to 40 characters, matching `[A-Za-z0-9][A-Za-z0-9\-_]{3,39}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apprunner-vpcingressconnection.html#cfn-apprunner-vpcingressconnection-vpcingressconnectionname)
    #[formwork(
        name = "VpcIngressConnectionName", min_length = 4, max_length = 40,
        pattern = r"[A-Za-z0-9][A-Za-z0-9\-_]{3,39}",
    )]
    pub vpc_ingress_connection_name: Prop<String>,
}

/// An object within `AWS::AppRunner::VpcIngressConnection`.
#[derive(Property)]
#[non_exhaustive]
pub struct IngressVpcConfiguration {
    /// `VpcEndpointId`, required: `VpcEndpointId`, at most 51200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apprunner-vpcingressconnection-ingressvpcconfiguration.html#cfn-apprunner-vpcingressconnection-ingressvpcconfiguration-vpcendpointid)
    #[formwork(name = "VpcEndpointId", required, max_length = 51200)]
    pub vpc_endpoint_id: Prop<accepts::VpcEndpointId>,
    /// `VpcId`, required: `VpcId`, at most 51200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apprunner-vpcingressconnection-ingressvpcconfiguration.html#cfn-apprunner-vpcingressconnection-ingressvpcconfiguration-vpcid)
    #[formwork(name = "VpcId", required, max_length = 51200)]
    pub vpc_id: Prop<accepts::VpcId>,
}
