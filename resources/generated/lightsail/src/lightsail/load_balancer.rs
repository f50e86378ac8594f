// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::LoadBalancer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::distribution::IpAddressType;
pub use super::bucket::Tag;
pub use super::bucket::TagBuilder;

/// `AWS::Lightsail::LoadBalancer`.
///
/// `Ref` gives its `LoadBalancerName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::LoadBalancer", reference = kinds::LightsailLoadBalancerName)]
#[formwork(attributes(
    load_balancer_arn: kinds::OtherArn = "LoadBalancerArn",
    load_balancer_name: kinds::LightsailLoadBalancerName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "LoadBalancerArn",
    kinds::LightsailLoadBalancerName = Ref,
    accepts::LightsailLoadBalancerName = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LoadBalancerName"), physical_name("LoadBalancerName"),
    create_only("InstancePort", "IpAddressType", "LoadBalancerName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetLoadBalancer", "lightsail:GetLoadBalancers"),
)]
#[non_exhaustive]
pub struct LoadBalancer {
    /// `AttachedInstances`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancer.html#cfn-lightsail-loadbalancer-attachedinstances)
    #[formwork(name = "AttachedInstances", unique_items)]
    pub attached_instances: Prop<Vec<String>>,
    /// `HealthCheckPath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancer.html#cfn-lightsail-loadbalancer-healthcheckpath)
    #[formwork(name = "HealthCheckPath")]
    pub health_check_path: Prop<String>,
    /// `InstancePort`, required: an integer, -1 to 65535. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancer.html#cfn-lightsail-loadbalancer-instanceport)
    #[formwork(name = "InstancePort", required, min = -1, max = 65535)]
    pub instance_port: Prop<i64>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Dualstack`, `Ipv4`, `Ipv6`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancer.html#cfn-lightsail-loadbalancer-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `LoadBalancerName`, required: text, matching `\w[\w\-]*\w`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancer.html#cfn-lightsail-loadbalancer-loadbalancername)
    #[formwork(name = "LoadBalancerName", required, pattern = r"\w[\w\-]*\w")]
    pub load_balancer_name: Prop<String>,
    /// `SessionStickinessEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancer.html#cfn-lightsail-loadbalancer-sessionstickinessenabled)
    #[formwork(name = "SessionStickinessEnabled")]
    pub session_stickiness_enabled: Prop<bool>,
    /// `SessionStickinessLBCookieDurationSeconds`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancer.html#cfn-lightsail-loadbalancer-sessionstickinesslbcookiedurationseconds)
    #[formwork(name = "SessionStickinessLBCookieDurationSeconds")]
    pub session_stickiness_lb_cookie_duration_seconds: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancer.html#cfn-lightsail-loadbalancer-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TlsPolicyName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-loadbalancer.html#cfn-lightsail-loadbalancer-tlspolicyname)
    #[formwork(name = "TlsPolicyName")]
    pub tls_policy_name: Prop<String>,
}
