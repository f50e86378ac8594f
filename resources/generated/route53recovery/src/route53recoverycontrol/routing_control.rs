// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53RecoveryControl::RoutingControl` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Route53RecoveryControl::RoutingControl`.
///
/// `Ref` gives its `RoutingControlArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-routingcontrol.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Route53RecoveryControl::RoutingControl",
    reference = kinds::Route53RecoveryControlRoutingControlArn,
)]
#[formwork(attributes(
    routing_control_arn: kinds::Route53RecoveryControlRoutingControlArn = "RoutingControlArn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::Route53RecoveryControlRoutingControlArn = Ref,
    accepts::Route53RecoveryControlRoutingControlArn = Ref,
))]
#[formwork(
    stateful, identifier("RoutingControlArn"), create_only("ClusterArn", "ControlPanelArn"),
    write_only("ClusterArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("route53-recovery-control-config:DescribeRoutingControl"),
)]
#[non_exhaustive]
pub struct RoutingControl {
    /// `ClusterArn`: `Route53RecoveryControlClusterArn`, matching `^[A-Za-z0-9:\/_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-routingcontrol.html#cfn-route53recoverycontrol-routingcontrol-clusterarn)
    #[formwork(name = "ClusterArn", pattern = r"^[A-Za-z0-9:\/_-]*$")]
    pub cluster_arn: Prop<accepts::Route53RecoveryControlClusterArn>,
    /// `ControlPanelArn`: `Route53RecoveryControlControlPanelArn`, matching `^[A-Za-z0-9:\/_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-routingcontrol.html#cfn-route53recoverycontrol-routingcontrol-controlpanelarn)
    #[formwork(name = "ControlPanelArn", pattern = r"^[A-Za-z0-9:\/_-]*$")]
    pub control_panel_arn: Prop<accepts::Route53RecoveryControlControlPanelArn>,
    /// `Name`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-routingcontrol.html#cfn-route53recoverycontrol-routingcontrol-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
}
