// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GlobalAccelerator::EndpointGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::GlobalAccelerator::EndpointGroup`.
///
/// `Ref` gives its `EndpointGroupArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-endpointgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GlobalAccelerator::EndpointGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    endpoint_group_arn: kinds::OtherArn = "EndpointGroupArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("EndpointGroupArn"), create_only("EndpointGroupRegion", "ListenerArn"),
    write_only("EndpointConfigurations/*/AttachmentArn"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("globalaccelerator:DescribeEndpointGroup"),
)]
#[non_exhaustive]
pub struct EndpointGroup {
    /// `EndpointConfigurations`: a list, at most 10 items; each `EndpointConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-endpointgroup.html#cfn-globalaccelerator-endpointgroup-endpointconfigurations)
    #[formwork(name = "EndpointConfigurations", max_items = 10)]
    pub endpoint_configurations: Prop<Vec<EndpointConfiguration>>,
    /// `EndpointGroupRegion`, required: text, at most 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-endpointgroup.html#cfn-globalaccelerator-endpointgroup-endpointgroupregion)
    #[formwork(name = "EndpointGroupRegion", required, max_length = 255)]
    pub endpoint_group_region: Prop<String>,
    /// `HealthCheckIntervalSeconds`: an integer, 10 to 30, in seconds. Default: `30`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-endpointgroup.html#cfn-globalaccelerator-endpointgroup-healthcheckintervalseconds)
    #[formwork(name = "HealthCheckIntervalSeconds", min = 10, max = 30)]
    pub health_check_interval_seconds: Prop<i64>,
    /// `HealthCheckPath`: text, at most 255 characters, matching `^/[-a-zA-Z0-9@:%_\\+.~#?&/=]*$`. Default: `/`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-endpointgroup.html#cfn-globalaccelerator-endpointgroup-healthcheckpath)
    #[formwork(name = "HealthCheckPath", max_length = 255, pattern = r"^/[-a-zA-Z0-9@:%_\\+.~#?&/=]*$")]
    pub health_check_path: Prop<String>,
    /// `HealthCheckPort`: an integer, -1 to 65535. Default: `-1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-endpointgroup.html#cfn-globalaccelerator-endpointgroup-healthcheckport)
    #[formwork(name = "HealthCheckPort", min = -1, max = 65535)]
    pub health_check_port: Prop<i64>,
    /// `HealthCheckProtocol`: `HealthCheckProtocol`. Variants: `Tcp`, `Http`, `Https`. Default: `TCP`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-endpointgroup.html#cfn-globalaccelerator-endpointgroup-healthcheckprotocol)
    #[formwork(name = "HealthCheckProtocol")]
    pub health_check_protocol: Prop<HealthCheckProtocol>,
    /// `ListenerArn`, required: `GlobalAcceleratorListenerArn`, at most 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-endpointgroup.html#cfn-globalaccelerator-endpointgroup-listenerarn)
    #[formwork(name = "ListenerArn", required, max_length = 255)]
    pub listener_arn: Prop<accepts::GlobalAcceleratorListenerArn>,
    /// `PortOverrides`: a list, at most 10 items; each `PortOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-endpointgroup.html#cfn-globalaccelerator-endpointgroup-portoverrides)
    #[formwork(name = "PortOverrides", max_items = 10)]
    pub port_overrides: Prop<Vec<PortOverride>>,
    /// `ThresholdCount`: an integer, 1 to 10. Default: `3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-endpointgroup.html#cfn-globalaccelerator-endpointgroup-thresholdcount)
    #[formwork(name = "ThresholdCount", min = 1, max = 10)]
    pub threshold_count: Prop<i64>,
    /// `TrafficDialPercentage`: a number, 0 to 100. Default: `100`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-globalaccelerator-endpointgroup.html#cfn-globalaccelerator-endpointgroup-trafficdialpercentage)
    #[formwork(name = "TrafficDialPercentage", min = 0, max = 100)]
    pub traffic_dial_percentage: Prop<f64>,
}

/// An object within `AWS::GlobalAccelerator::EndpointGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointConfiguration {
    /// `AttachmentArn`: an ARN, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-globalaccelerator-endpointgroup-endpointconfiguration.html#cfn-globalaccelerator-endpointgroup-endpointconfiguration-attachmentarn)
    #[formwork(name = "AttachmentArn", max_length = 255)]
    pub attachment_arn: Prop<AnyArn>,
    /// `ClientIPPreservationEnabled`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-globalaccelerator-endpointgroup-endpointconfiguration.html#cfn-globalaccelerator-endpointgroup-endpointconfiguration-clientippreservationenabled)
    #[formwork(name = "ClientIPPreservationEnabled")]
    pub client_ip_preservation_enabled: Prop<bool>,
    /// `EndpointId`, required: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-globalaccelerator-endpointgroup-endpointconfiguration.html#cfn-globalaccelerator-endpointgroup-endpointconfiguration-endpointid)
    #[formwork(name = "EndpointId", required, max_length = 255)]
    pub endpoint_id: Prop<String>,
    /// `Weight`: an integer, 0 to 255. Default: `100`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-globalaccelerator-endpointgroup-endpointconfiguration.html#cfn-globalaccelerator-endpointgroup-endpointconfiguration-weight)
    #[formwork(name = "Weight", min = 0, max = 255)]
    pub weight: Prop<i64>,
}

/// The listed values of some text within `AWS::GlobalAccelerator::EndpointGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HealthCheckProtocol {
    /// `TCP`
    #[formwork(name = "TCP")]
    Tcp,
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
    /// `HTTPS`
    #[formwork(name = "HTTPS")]
    Https,
}

/// An object within `AWS::GlobalAccelerator::EndpointGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct PortOverride {
    /// `EndpointPort`, required: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-globalaccelerator-endpointgroup-portoverride.html#cfn-globalaccelerator-endpointgroup-portoverride-endpointport)
    #[formwork(name = "EndpointPort", required, min = 0, max = 65535)]
    pub endpoint_port: Prop<i64>,
    /// `ListenerPort`, required: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-globalaccelerator-endpointgroup-portoverride.html#cfn-globalaccelerator-endpointgroup-portoverride-listenerport)
    #[formwork(name = "ListenerPort", required, min = 0, max = 65535)]
    pub listener_port: Prop<i64>,
}
