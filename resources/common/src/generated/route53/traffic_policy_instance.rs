// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53::TrafficPolicyInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Route53::TrafficPolicyInstance`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-trafficpolicyinstance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53::TrafficPolicyInstance", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    state: String = "State",
    traffic_policy_type: String = "TrafficPolicyType",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("HostedZoneId", "Name"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions("route53:GetTrafficPolicyInstance"),
)]
#[non_exhaustive]
pub struct TrafficPolicyInstance {
    /// `HostedZoneId`, required: `HostedZoneId`, at most 32 characters, matching `^[A-Z0-9]{1,32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-trafficpolicyinstance.html#cfn-route53-trafficpolicyinstance-hostedzoneid)
    #[formwork(name = "HostedZoneId", required, max_length = 32, pattern = "^[A-Z0-9]{1,32}$")]
    pub hosted_zone_id: Prop<accepts::HostedZoneId>,
    /// `Name`, required: text, at most 1024 characters, matching `^[^A-Z\s]+\.$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-trafficpolicyinstance.html#cfn-route53-trafficpolicyinstance-name)
    #[formwork(name = "Name", required, max_length = 1024, pattern = r"^[^A-Z\s]+\.$")]
    pub name: Prop<String>,
    /// `TTL`, required: an integer, 0 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-trafficpolicyinstance.html#cfn-route53-trafficpolicyinstance-ttl)
    #[formwork(name = "TTL", required, min = 0, max = 2147483647)]
    pub ttl: Prop<i64>,
    /// `TrafficPolicyId`, required: `Route53TrafficPolicyId`, 1 to 36 characters, matching `^[0-9a-f-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-trafficpolicyinstance.html#cfn-route53-trafficpolicyinstance-trafficpolicyid)
    #[formwork(
        name = "TrafficPolicyId", required, min_length = 1, max_length = 36,
        pattern = "^[0-9a-f-]{1,36}$",
    )]
    pub traffic_policy_id: Prop<accepts::Route53TrafficPolicyId>,
    /// `TrafficPolicyVersion`, required: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-trafficpolicyinstance.html#cfn-route53-trafficpolicyinstance-trafficpolicyversion)
    #[formwork(name = "TrafficPolicyVersion", required, min = 1, max = 1000)]
    pub traffic_policy_version: Prop<i64>,
}
