// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VPCEndpointConnectionNotification` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::EC2::VPCEndpointConnectionNotification`.
///
/// `Ref` gives its `VPCEndpointConnectionNotificationId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointconnectionnotification.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VPCEndpointConnectionNotification", reference = kinds::OtherId)]
#[formwork(attributes(
    vpc_endpoint_connection_notification_id: kinds::OtherId = "VPCEndpointConnectionNotificationId",
))]
#[formwork(
    identifier("VPCEndpointConnectionNotificationId"), create_only("ServiceId", "VPCEndpointId"),
    read_permissions("ec2:DescribeVpcEndpointConnectionNotifications"),
)]
#[non_exhaustive]
pub struct VpcEndpointConnectionNotification {
    /// `ConnectionEvents`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointconnectionnotification.html#cfn-ec2-vpcendpointconnectionnotification-connectionevents)
    #[formwork(name = "ConnectionEvents", required)]
    pub connection_events: Prop<Vec<String>>,
    /// `ConnectionNotificationArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointconnectionnotification.html#cfn-ec2-vpcendpointconnectionnotification-connectionnotificationarn)
    #[formwork(name = "ConnectionNotificationArn", required)]
    pub connection_notification_arn: Prop<AnyArn>,
    /// `ServiceId`: `Ec2VpcEndpointServiceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointconnectionnotification.html#cfn-ec2-vpcendpointconnectionnotification-serviceid)
    #[formwork(name = "ServiceId")]
    pub service_id: Prop<accepts::Ec2VpcEndpointServiceId>,
    /// `VPCEndpointId`: `VpcEndpointId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-vpcendpointconnectionnotification.html#cfn-ec2-vpcendpointconnectionnotification-vpcendpointid)
    #[formwork(name = "VPCEndpointId")]
    pub vpc_endpoint_id: Prop<accepts::VpcEndpointId>,
}
