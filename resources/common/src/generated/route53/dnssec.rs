// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53::DNSSEC` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Route53::DNSSEC`.
///
/// `Ref` gives its `HostedZoneId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-dnssec.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53::DNSSEC", reference = kinds::HostedZoneId)]
#[formwork(attributes(
    hosted_zone_id: kinds::HostedZoneId = Ref,
))]
#[formwork(
    identifier("HostedZoneId"), physical_name("HostedZoneId"), create_only("HostedZoneId"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "mx-central-1",
    ),
    read_permissions("route53:GetDNSSEC"),
)]
#[non_exhaustive]
pub struct Dnssec {
    /// `HostedZoneId`, required: `HostedZoneId`, matching `^[A-Z0-9]{1,32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-dnssec.html#cfn-route53-dnssec-hostedzoneid)
    #[formwork(name = "HostedZoneId", required, pattern = "^[A-Z0-9]{1,32}$")]
    pub hosted_zone_id: Prop<accepts::HostedZoneId>,
}
