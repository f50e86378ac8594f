// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECS::GatewayClusterAssociations` and its property types.

use formwork::{Prop, Resource};

/// `AWS::ECS::GatewayClusterAssociations`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-gatewayclusterassociations.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECS::GatewayClusterAssociations")]
#[formwork(attributes(
    cluster_arn: String = "ClusterArn",
    gateway_arn: String = "GatewayArn",
    status: String = "Status",
))]
#[formwork(
    identifier("Gateway", "Cluster"), physical_name("Gateway", "Cluster"),
    create_only("Cluster", "Gateway"),
    absent_from("me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("ecs:ListGatewayClusterAssociations"),
)]
#[non_exhaustive]
pub struct GatewayClusterAssociations {
    /// `Cluster`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-gatewayclusterassociations.html#cfn-ecs-gatewayclusterassociations-cluster)
    #[formwork(name = "Cluster", required)]
    pub cluster: Prop<String>,
    /// `Gateway`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecs-gatewayclusterassociations.html#cfn-ecs-gatewayclusterassociations-gateway)
    #[formwork(name = "Gateway", required)]
    pub gateway: Prop<String>,
}
