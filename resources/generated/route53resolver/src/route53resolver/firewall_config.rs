// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53Resolver::FirewallConfig` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::Route53Resolver::FirewallConfig`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53Resolver::FirewallConfig", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
    owner_id: String = "OwnerId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("ResourceId"), create_only("ResourceId"),
    absent_from("me-central-1"),
    read_permissions("route53resolver:GetFirewallConfig", "ec2:DescribeVpcs"),
)]
#[non_exhaustive]
pub struct FirewallConfig {
    /// `FirewallFailOpen`, required: `FirewallFailOpen`. Variants: `Enabled`, `Disabled`, `UseLocalResourceSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallconfig.html#cfn-route53resolver-firewallconfig-firewallfailopen)
    #[formwork(name = "FirewallFailOpen", required)]
    pub firewall_fail_open: Prop<FirewallFailOpen>,
    /// `ResourceId`, required: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53resolver-firewallconfig.html#cfn-route53resolver-firewallconfig-resourceid)
    #[formwork(name = "ResourceId", required, min_length = 1, max_length = 64)]
    pub resource_id: Prop<String>,
}

/// The listed values of some text within `AWS::Route53Resolver::FirewallConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FirewallFailOpen {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `USE_LOCAL_RESOURCE_SETTING`
    #[formwork(name = "USE_LOCAL_RESOURCE_SETTING")]
    UseLocalResourceSetting,
}
