// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkFirewall::LoggingConfiguration` and its property types.

use crate::accepts;
use formwork::{Enum, Map, Prop, Property, Resource};

/// `AWS::NetworkFirewall::LoggingConfiguration`.
///
/// `Ref` gives its `FirewallArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-loggingconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkFirewall::LoggingConfiguration")]
#[formwork(attributes(
    firewall_arn: String = Ref,
))]
#[formwork(
    identifier("FirewallArn"), physical_name("FirewallArn"),
    create_only("FirewallArn", "FirewallName"),
    read_permissions(
        "logs:GetLogDelivery", "logs:ListLogDeliveries", "network-firewall:DescribeLoggingConfiguration",
    ),
)]
#[non_exhaustive]
pub struct LoggingConfiguration {
    /// `EnableMonitoringDashboard`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-loggingconfiguration.html#cfn-networkfirewall-loggingconfiguration-enablemonitoringdashboard)
    #[formwork(name = "EnableMonitoringDashboard")]
    pub enable_monitoring_dashboard: Prop<bool>,
    /// `FirewallArn`, required: `NetworkFirewallFirewallArn`, 1 to 256 characters, matching `^arn:aws.*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-loggingconfiguration.html#cfn-networkfirewall-loggingconfiguration-firewallarn)
    #[formwork(name = "FirewallArn", required, min_length = 1, max_length = 256, pattern = "^arn:aws.*$")]
    pub firewall_arn: Prop<accepts::NetworkFirewallFirewallArn>,
    /// `FirewallName`: text, 1 to 128 characters, matching `^[a-zA-Z0-9-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-loggingconfiguration.html#cfn-networkfirewall-loggingconfiguration-firewallname)
    #[formwork(name = "FirewallName", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9-]+$")]
    pub firewall_name: Prop<String>,
    /// `LoggingConfiguration`, required: `LoggingConfigurationProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkfirewall-loggingconfiguration.html#cfn-networkfirewall-loggingconfiguration-loggingconfiguration)
    #[formwork(name = "LoggingConfiguration", required)]
    pub logging_configuration: Prop<LoggingConfigurationProperty>,
}

/// An object within `AWS::NetworkFirewall::LoggingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogDestinationConfig {
    /// `LogDestination`, required: a map, at least 1 item, keys matching `^[0-9A-Za-z.\-_@\/]+$`; each text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-loggingconfiguration-logdestinationconfig.html#cfn-networkfirewall-loggingconfiguration-logdestinationconfig-logdestination)
    #[formwork(
        name = "LogDestination", required, min_items = 1, key_pattern = r"^[0-9A-Za-z.\-_@\/]+$",
        items(min_length = 1, max_length = 1024),
    )]
    pub log_destination: Prop<Map<String>>,
    /// `LogDestinationType`, required: `LogDestinationType`. Variants: `S3`, `CloudWatchLogs`, `KinesisDataFirehose`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-loggingconfiguration-logdestinationconfig.html#cfn-networkfirewall-loggingconfiguration-logdestinationconfig-logdestinationtype)
    #[formwork(name = "LogDestinationType", required)]
    pub log_destination_type: Prop<LogDestinationType>,
    /// `LogType`, required: `LogType`. Variants: `Alert`, `Flow`, `Tls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-loggingconfiguration-logdestinationconfig.html#cfn-networkfirewall-loggingconfiguration-logdestinationconfig-logtype)
    #[formwork(name = "LogType", required)]
    pub log_type: Prop<LogType>,
}

/// The listed values of some text within `AWS::NetworkFirewall::LoggingConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogDestinationType {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
    /// `CloudWatchLogs`
    #[formwork(name = "CloudWatchLogs")]
    CloudWatchLogs,
    /// `KinesisDataFirehose`
    #[formwork(name = "KinesisDataFirehose")]
    KinesisDataFirehose,
}

/// The listed values of some text within `AWS::NetworkFirewall::LoggingConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogType {
    /// `ALERT`
    #[formwork(name = "ALERT")]
    Alert,
    /// `FLOW`
    #[formwork(name = "FLOW")]
    Flow,
    /// `TLS`
    #[formwork(name = "TLS")]
    Tls,
}

/// An object within `AWS::NetworkFirewall::LoggingConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfigurationProperty {
    /// `LogDestinationConfigs`, required: a list, at least 1 item; each `LogDestinationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkfirewall-loggingconfiguration-loggingconfiguration.html#cfn-networkfirewall-loggingconfiguration-loggingconfiguration-logdestinationconfigs)
    #[formwork(name = "LogDestinationConfigs", required, min_items = 1)]
    pub log_destination_configs: Prop<Vec<LogDestinationConfig>>,
}
