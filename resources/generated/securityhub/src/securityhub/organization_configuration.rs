// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::OrganizationConfiguration` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Resource};

/// `AWS::SecurityHub::OrganizationConfiguration`.
///
/// `Ref` gives its `OrganizationConfigurationIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-organizationconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::OrganizationConfiguration", reference = kinds::OtherId)]
#[formwork(attributes(
    member_account_limit_reached: bool = "MemberAccountLimitReached",
    organization_configuration_identifier: kinds::OtherId = "OrganizationConfigurationIdentifier",
    status: String = "Status",
    status_message: String = "StatusMessage",
))]
#[formwork(
    identifier("OrganizationConfigurationIdentifier"), absent_from("ap-southeast-6"),
    read_permissions("securityhub:DescribeOrganizationConfiguration"),
)]
#[non_exhaustive]
pub struct OrganizationConfiguration {
    /// `AutoEnable`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-organizationconfiguration.html#cfn-securityhub-organizationconfiguration-autoenable)
    #[formwork(name = "AutoEnable", required)]
    pub auto_enable: Prop<bool>,
    /// `AutoEnableStandards`: `AutoEnableStandards`. Variants: `Default`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-organizationconfiguration.html#cfn-securityhub-organizationconfiguration-autoenablestandards)
    #[formwork(name = "AutoEnableStandards")]
    pub auto_enable_standards: Prop<AutoEnableStandards>,
    /// `ConfigurationType`: `ConfigurationType`. Variants: `Central`, `Local`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-organizationconfiguration.html#cfn-securityhub-organizationconfiguration-configurationtype)
    #[formwork(name = "ConfigurationType")]
    pub configuration_type: Prop<ConfigurationType>,
}

/// The listed values of some text within `AWS::SecurityHub::OrganizationConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoEnableStandards {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::SecurityHub::OrganizationConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfigurationType {
    /// `CENTRAL`
    #[formwork(name = "CENTRAL")]
    Central,
    /// `LOCAL`
    #[formwork(name = "LOCAL")]
    Local,
}
