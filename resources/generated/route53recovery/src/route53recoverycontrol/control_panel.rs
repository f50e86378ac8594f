// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53RecoveryControl::ControlPanel` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::cluster::Tag;
pub use super::cluster::TagBuilder;

/// `AWS::Route53RecoveryControl::ControlPanel`.
///
/// `Ref` gives its `ControlPanelArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-controlpanel.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Route53RecoveryControl::ControlPanel",
    reference = kinds::Route53RecoveryControlControlPanelArn,
)]
#[formwork(attributes(
    control_panel_arn: kinds::Route53RecoveryControlControlPanelArn = "ControlPanelArn",
    default_control_panel: bool = "DefaultControlPanel",
    routing_control_count: i64 = "RoutingControlCount",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::Route53RecoveryControlControlPanelArn = Ref,
    accepts::Route53RecoveryControlControlPanelArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ControlPanelArn"), create_only("ClusterArn", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "route53-recovery-control-config:DescribeControlPanel",
        "route53-recovery-control-config:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ControlPanel {
    /// `ClusterArn`: `Route53RecoveryControlClusterArn`, matching `^[A-Za-z0-9:\/_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-controlpanel.html#cfn-route53recoverycontrol-controlpanel-clusterarn)
    #[formwork(name = "ClusterArn", pattern = r"^[A-Za-z0-9:\/_-]*$")]
    pub cluster_arn: Prop<accepts::Route53RecoveryControlClusterArn>,
    /// `Name`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-controlpanel.html#cfn-route53recoverycontrol-controlpanel-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53recoverycontrol-controlpanel.html#cfn-route53recoverycontrol-controlpanel-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
