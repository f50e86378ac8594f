// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceDiscovery::Instance` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Resource};

/// `AWS::ServiceDiscovery::Instance`.
///
/// `Ref` gives its `InstanceId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-instance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceDiscovery::Instance")]
#[formwork(attributes(
    instance_id: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("ServiceId", "InstanceId"), physical_name("ServiceId", "InstanceId"),
    create_only("InstanceId", "ServiceId"), ref_properties("InstanceId"),
    read_permissions("servicediscovery:GetInstance"),
)]
#[non_exhaustive]
pub struct Instance {
    /// `InstanceAttributes`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-instance.html#cfn-servicediscovery-instance-instanceattributes)
    #[formwork(name = "InstanceAttributes", required)]
    pub instance_attributes: Prop<Json>,
    /// `InstanceId`: text, 1 to 64 characters, matching `^[0-9a-zA-Z_/:.@-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-instance.html#cfn-servicediscovery-instance-instanceid)
    #[formwork(name = "InstanceId", min_length = 1, max_length = 64, pattern = "^[0-9a-zA-Z_/:.@-]+$")]
    pub instance_id: Prop<String>,
    /// `ServiceId`, required: `ServiceDiscoveryServiceId` or `ServiceDiscoveryServiceArn`, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicediscovery-instance.html#cfn-servicediscovery-instance-serviceid)
    #[formwork(name = "ServiceId", required, min_length = 1, max_length = 255)]
    pub service_id: Prop<accepts::ServiceDiscoveryServiceIdOrArn>,
}
