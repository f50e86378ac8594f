// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MSK::VpcConnection` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::MSK::VpcConnection`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-vpcconnection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MSK::VpcConnection", reference = kinds::MskVpcConnectionArn)]
#[formwork(attributes(
    arn: kinds::MskVpcConnectionArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::MskVpcConnectionArn = Ref,
    accepts::EventSourceArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("Authentication", "ClientSubnets", "SecurityGroups", "TargetClusterArn", "VpcId"),
    read_permissions("kafka:DescribeVpcConnection", "kms:CreateGrant", "kms:DescribeKey"),
)]
#[non_exhaustive]
pub struct VpcConnection {
    /// `Authentication`, required: `Authentication`. Variants: `SaslIam`, `SaslScram`, `Tls`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-vpcconnection.html#cfn-msk-vpcconnection-authentication)
    #[formwork(name = "Authentication", required)]
    pub authentication: Prop<Authentication>,
    /// `ClientSubnets`, required: a list; each text, matching `^(subnet-)([a-z0-9]+)\Z`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-vpcconnection.html#cfn-msk-vpcconnection-clientsubnets)
    #[formwork(name = "ClientSubnets", required, items(pattern = r"^(subnet-)([a-z0-9]+)\Z"))]
    pub client_subnets: Prop<Vec<String>>,
    /// `SecurityGroups`, required: a list; each `SecurityGroupId`, matching `^(sg-)([a-z0-9]+)\Z`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-vpcconnection.html#cfn-msk-vpcconnection-securitygroups)
    #[formwork(name = "SecurityGroups", required, items(pattern = r"^(sg-)([a-z0-9]+)\Z"))]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `Tags`: a map, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-vpcconnection.html#cfn-msk-vpcconnection-tags)
    #[formwork(name = "Tags", key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub tags: Prop<Map<String>>,
    /// `TargetClusterArn`, required: `MskClusterArn` or `MskServerlessClusterArn`, matching `^arn:[\w-]+:kafka:[\w-]+:\d+:cluster.*\Z`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-vpcconnection.html#cfn-msk-vpcconnection-targetclusterarn)
    #[formwork(name = "TargetClusterArn", required, pattern = r"^arn:[\w-]+:kafka:[\w-]+:\d+:cluster.*\Z")]
    pub target_cluster_arn: Prop<accepts::MskClusterArnOrMskServerlessClusterArn>,
    /// `VpcId`, required: `VpcId`, matching `^(vpc-)([a-z0-9]+)\Z`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-msk-vpcconnection.html#cfn-msk-vpcconnection-vpcid)
    #[formwork(name = "VpcId", required, pattern = r"^(vpc-)([a-z0-9]+)\Z")]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// The listed values of some text within `AWS::MSK::VpcConnection`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Authentication {
    /// `SASL_IAM`
    #[formwork(name = "SASL_IAM")]
    SaslIam,
    /// `SASL_SCRAM`
    #[formwork(name = "SASL_SCRAM")]
    SaslScram,
    /// `TLS`
    #[formwork(name = "TLS")]
    Tls,
}
