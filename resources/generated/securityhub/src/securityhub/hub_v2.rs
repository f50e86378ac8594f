// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::HubV2` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::SecurityHub::HubV2`.
///
/// `Ref` gives its `HubV2Arn`. Deleting it loses data or an identity. A replacement deletes the old
/// resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-hubv2.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::HubV2", reference = kinds::OtherArn)]
#[formwork(attributes(
    hub_v2_arn: kinds::OtherArn = "HubV2Arn",
    subscribed_at: String = "SubscribedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, delete_then_create, tags = "Tags", identifier("HubV2Arn"),
    absent_from("ap-east-2", "ap-southeast-6"),
    read_permissions("securityhub:DescribeSecurityHubV2", "securityhub:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct HubV2 {
    /// `NetworkScanning`: `NetworkScanning`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-hubv2.html#cfn-securityhub-hubv2-networkscanning)
    #[formwork(name = "NetworkScanning")]
    pub network_scanning: Prop<NetworkScanning>,
    /// `SecurityHubPlan`: `SecurityHubPlan`. Variants: `Securityhub`, `SecurityhubEssentials`.
    #[formwork(name = "SecurityHubPlan")]
    pub security_hub_plan: Prop<SecurityHubPlan>,
    /// `Tags`: a map, at most 50 items, keys matching `^(?!aws:)[a-zA-Z+-=._:/]{1,128}$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-hubv2.html#cfn-securityhub-hubv2-tags)
    #[formwork(
        name = "Tags", max_items = 50, key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]{1,128}$",
        items(max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::SecurityHub::HubV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetworkScanning {
    /// `Status`, required: `NetworkScanningStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-hubv2-networkscanning.html#cfn-securityhub-hubv2-networkscanning-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<NetworkScanningStatus>,
}

/// The listed values of some text within `AWS::SecurityHub::HubV2`.
#[derive(Enum)]
#[non_exhaustive]
pub enum NetworkScanningStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::SecurityHub::HubV2`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SecurityHubPlan {
    /// `SECURITYHUB`
    #[formwork(name = "SECURITYHUB")]
    Securityhub,
    /// `SECURITYHUB_ESSENTIALS`
    #[formwork(name = "SECURITYHUB_ESSENTIALS")]
    SecurityhubEssentials,
}
