// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApplicationInsights::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ApplicationInsights::Application`.
///
/// `Ref` gives its `ApplicationARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApplicationInsights::Application", reference = kinds::OtherArn)]
#[formwork(attributes(
    application_arn: kinds::OtherArn = "ApplicationARN",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ApplicationARN"), create_only("GroupingType", "ResourceGroupName"),
    write_only(
        "AttachMissingPermission", "ComponentMonitoringSettings", "CustomComponents", "GroupingType",
        "LogPatternSets", "OpsItemSNSTopicArn", "SNSNotificationArn",
    ),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "mx-central-1",
    ),
    read_permissions(
        "applicationinsights:DescribeApplication", "applicationinsights:ListTagsForResource",
        "applicationinsights:DescribeComponent", "applicationinsights:ListComponents",
        "applicationinsights:DescribeLogPattern", "applicationinsights:ListLogPatterns",
        "applicationinsights:ListLogPatternSets",
    ),
)]
#[non_exhaustive]
pub struct Application {
    /// `AttachMissingPermission`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html#cfn-applicationinsights-application-attachmissingpermission)
    #[formwork(name = "AttachMissingPermission")]
    pub attach_missing_permission: Prop<bool>,
    /// `AutoConfigurationEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html#cfn-applicationinsights-application-autoconfigurationenabled)
    #[formwork(name = "AutoConfigurationEnabled")]
    pub auto_configuration_enabled: Prop<bool>,
    /// `CWEMonitorEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html#cfn-applicationinsights-application-cwemonitorenabled)
    #[formwork(name = "CWEMonitorEnabled")]
    pub cwe_monitor_enabled: Prop<bool>,
    /// `ComponentMonitoringSettings`: a list, at least 1 item; each `ComponentMonitoringSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html#cfn-applicationinsights-application-componentmonitoringsettings)
    #[formwork(name = "ComponentMonitoringSettings", min_items = 1)]
    pub component_monitoring_settings: Prop<Vec<ComponentMonitoringSetting>>,
    /// `CustomComponents`: a list, at least 1 item; each `CustomComponent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html#cfn-applicationinsights-application-customcomponents)
    #[formwork(name = "CustomComponents", min_items = 1)]
    pub custom_components: Prop<Vec<CustomComponent>>,
    /// `GroupingType`: `GroupingType`. Variants: `AccountBased`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html#cfn-applicationinsights-application-groupingtype)
    #[formwork(name = "GroupingType")]
    pub grouping_type: Prop<GroupingType>,
    /// `LogPatternSets`: a list, at least 1 item; each `LogPatternSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html#cfn-applicationinsights-application-logpatternsets)
    #[formwork(name = "LogPatternSets", min_items = 1)]
    pub log_pattern_sets: Prop<Vec<LogPatternSet>>,
    /// `OpsCenterEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html#cfn-applicationinsights-application-opscenterenabled)
    #[formwork(name = "OpsCenterEnabled")]
    pub ops_center_enabled: Prop<bool>,
    /// `OpsItemSNSTopicArn`: `TopicArn`, 20 to 300 characters, matching `^arn:aws(-[\w]+)*:[\w\d-]+:([\w\d-]*)?:[\w\d_-]*([:/].+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html#cfn-applicationinsights-application-opsitemsnstopicarn)
    #[formwork(
        name = "OpsItemSNSTopicArn", min_length = 20, max_length = 300,
        pattern = r"^arn:aws(-[\w]+)*:[\w\d-]+:([\w\d-]*)?:[\w\d_-]*([:/].+)*$",
    )]
    pub ops_item_sns_topic_arn: Prop<accepts::TopicArn>,
    /// `ResourceGroupName`, required: text, 1 to 256 characters, matching `[a-zA-Z0-9.-_]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html#cfn-applicationinsights-application-resourcegroupname)
    #[formwork(
        name = "ResourceGroupName", required, min_length = 1, max_length = 256,
        pattern = "[a-zA-Z0-9.-_]*",
    )]
    pub resource_group_name: Prop<String>,
    /// `SNSNotificationArn`: an ARN, 20 to 300 characters, matching `^arn:aws(-[\w]+)*:[\w\d-]+:([\w\d-]*)?:[\w\d_-]*([:/].+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html#cfn-applicationinsights-application-snsnotificationarn)
    #[formwork(
        name = "SNSNotificationArn", min_length = 20, max_length = 300,
        pattern = r"^arn:aws(-[\w]+)*:[\w\d-]+:([\w\d-]*)?:[\w\d_-]*([:/].+)*$",
    )]
    pub sns_notification_arn: Prop<AnyArn>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationinsights-application.html#cfn-applicationinsights-application-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct Alarm {
    /// `AlarmName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-alarm.html#cfn-applicationinsights-application-alarm-alarmname)
    #[formwork(name = "AlarmName", required, min_length = 1, max_length = 255)]
    pub alarm_name: Prop<String>,
    /// `Severity`: `Severity`. Variants: `High`, `Medium`, `Low`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-alarm.html#cfn-applicationinsights-application-alarm-severity)
    #[formwork(name = "Severity")]
    pub severity: Prop<Severity>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct AlarmMetric {
    /// `AlarmMetricName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-alarmmetric.html#cfn-applicationinsights-application-alarmmetric-alarmmetricname)
    #[formwork(name = "AlarmMetricName", required)]
    pub alarm_metric_name: Prop<String>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentConfiguration {
    /// `ConfigurationDetails`: `ConfigurationDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-componentconfiguration.html#cfn-applicationinsights-application-componentconfiguration-configurationdetails)
    #[formwork(name = "ConfigurationDetails")]
    pub configuration_details: Prop<ConfigurationDetails>,
    /// `SubComponentTypeConfigurations`: a list, at least 1 item; each `SubComponentTypeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-componentconfiguration.html#cfn-applicationinsights-application-componentconfiguration-subcomponenttypeconfigurations)
    #[formwork(name = "SubComponentTypeConfigurations", min_items = 1)]
    pub sub_component_type_configurations: Prop<Vec<SubComponentTypeConfiguration>>,
}

/// The listed values of some text within `AWS::ApplicationInsights::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComponentConfigurationMode {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `DEFAULT_WITH_OVERWRITE`
    #[formwork(name = "DEFAULT_WITH_OVERWRITE")]
    DefaultWithOverwrite,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object within `AWS::ApplicationInsights::Application`.
///
/// Set exactly one of `ComponentARN`, `ComponentName`.
#[derive(Property)]
#[formwork(exactly_one_of("ComponentARN", "ComponentName"))]
#[non_exhaustive]
pub struct ComponentMonitoringSetting {
    /// `ComponentARN`: an ARN, 20 to 300 characters, matching `^arn:aws(-[\w]+)*:[\w\d-]+:([\w\d-]*)?:[\w\d_-]*([:/].+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-componentmonitoringsetting.html#cfn-applicationinsights-application-componentmonitoringsetting-componentarn)
    #[formwork(
        name = "ComponentARN", min_length = 20, max_length = 300,
        pattern = r"^arn:aws(-[\w]+)*:[\w\d-]+:([\w\d-]*)?:[\w\d_-]*([:/].+)*$",
    )]
    pub component_arn: Prop<AnyArn>,
    /// `ComponentConfigurationMode`, required: `ComponentConfigurationMode`. Variants: `Default`, `DefaultWithOverwrite`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-componentmonitoringsetting.html#cfn-applicationinsights-application-componentmonitoringsetting-componentconfigurationmode)
    #[formwork(name = "ComponentConfigurationMode", required)]
    pub component_configuration_mode: Prop<ComponentConfigurationMode>,
    /// `ComponentName`: text, 1 to 128 characters, matching `^[\d\w\-_.+]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-componentmonitoringsetting.html#cfn-applicationinsights-application-componentmonitoringsetting-componentname)
    #[formwork(name = "ComponentName", min_length = 1, max_length = 128, pattern = r"^[\d\w\-_.+]*$")]
    pub component_name: Prop<String>,
    /// `CustomComponentConfiguration`: `ComponentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-componentmonitoringsetting.html#cfn-applicationinsights-application-componentmonitoringsetting-customcomponentconfiguration)
    #[formwork(name = "CustomComponentConfiguration")]
    pub custom_component_configuration: Prop<ComponentConfiguration>,
    /// `DefaultOverwriteComponentConfiguration`: `ComponentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-componentmonitoringsetting.html#cfn-applicationinsights-application-componentmonitoringsetting-defaultoverwritecomponentconfiguration)
    #[formwork(name = "DefaultOverwriteComponentConfiguration")]
    pub default_overwrite_component_configuration: Prop<ComponentConfiguration>,
    /// `Tier`, required: text, matching `^[A-Z][A-Z_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-componentmonitoringsetting.html#cfn-applicationinsights-application-componentmonitoringsetting-tier)
    #[formwork(name = "Tier", required, pattern = "^[A-Z][A-Z_]*$")]
    pub tier: Prop<String>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationDetails {
    /// `AlarmMetrics`: a list; each `AlarmMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-configurationdetails.html#cfn-applicationinsights-application-configurationdetails-alarmmetrics)
    #[formwork(name = "AlarmMetrics")]
    pub alarm_metrics: Prop<Vec<AlarmMetric>>,
    /// `Alarms`: a list; each `Alarm`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-configurationdetails.html#cfn-applicationinsights-application-configurationdetails-alarms)
    #[formwork(name = "Alarms")]
    pub alarms: Prop<Vec<Alarm>>,
    /// `HAClusterPrometheusExporter`: `HaClusterPrometheusExporter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-configurationdetails.html#cfn-applicationinsights-application-configurationdetails-haclusterprometheusexporter)
    #[formwork(name = "HAClusterPrometheusExporter")]
    pub ha_cluster_prometheus_exporter: Prop<HaClusterPrometheusExporter>,
    /// `HANAPrometheusExporter`: `HanaPrometheusExporter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-configurationdetails.html#cfn-applicationinsights-application-configurationdetails-hanaprometheusexporter)
    #[formwork(name = "HANAPrometheusExporter")]
    pub hana_prometheus_exporter: Prop<HanaPrometheusExporter>,
    /// `JMXPrometheusExporter`: `JmxPrometheusExporter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-configurationdetails.html#cfn-applicationinsights-application-configurationdetails-jmxprometheusexporter)
    #[formwork(name = "JMXPrometheusExporter")]
    pub jmx_prometheus_exporter: Prop<JmxPrometheusExporter>,
    /// `Logs`: a list; each `Log`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-configurationdetails.html#cfn-applicationinsights-application-configurationdetails-logs)
    #[formwork(name = "Logs")]
    pub logs: Prop<Vec<Log>>,
    /// `NetWeaverPrometheusExporter`: `NetWeaverPrometheusExporter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-configurationdetails.html#cfn-applicationinsights-application-configurationdetails-netweaverprometheusexporter)
    #[formwork(name = "NetWeaverPrometheusExporter")]
    pub net_weaver_prometheus_exporter: Prop<NetWeaverPrometheusExporter>,
    /// `Processes`: a list; each `Process`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-configurationdetails.html#cfn-applicationinsights-application-configurationdetails-processes)
    #[formwork(name = "Processes")]
    pub processes: Prop<Vec<Process>>,
    /// `SQLServerPrometheusExporter`: `SqlServerPrometheusExporter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-configurationdetails.html#cfn-applicationinsights-application-configurationdetails-sqlserverprometheusexporter)
    #[formwork(name = "SQLServerPrometheusExporter")]
    pub sql_server_prometheus_exporter: Prop<SqlServerPrometheusExporter>,
    /// `WindowsEvents`: a list; each `WindowsEvent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-configurationdetails.html#cfn-applicationinsights-application-configurationdetails-windowsevents)
    #[formwork(name = "WindowsEvents")]
    pub windows_events: Prop<Vec<WindowsEvent>>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomComponent {
    /// `ComponentName`, required: text, 1 to 128 characters, matching `^[\d\w\-_.+]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-customcomponent.html#cfn-applicationinsights-application-customcomponent-componentname)
    #[formwork(
        name = "ComponentName", required, min_length = 1, max_length = 128,
        pattern = r"^[\d\w\-_.+]*$",
    )]
    pub component_name: Prop<String>,
    /// `ResourceList`, required: a list, at least 1 item; each an ARN, 20 to 300 characters, matching `^arn:aws(-[\w]+)*:[\w\d-]+:([\w\d-]*)?:[\w\d_-]*([:/].+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-customcomponent.html#cfn-applicationinsights-application-customcomponent-resourcelist)
    #[formwork(
        name = "ResourceList", required, min_items = 1,
        items(min_length = 20, max_length = 300, pattern = r"^arn:aws(-[\w]+)*:[\w\d-]+:([\w\d-]*)?:[\w\d_-]*([:/].+)*$"),
    )]
    pub resource_list: Prop<Vec<AnyArn>>,
}

/// The listed values of some text within `AWS::ApplicationInsights::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Encoding {
    /// `utf-8`
    #[formwork(name = "utf-8")]
    Utf8,
    /// `utf-16`
    #[formwork(name = "utf-16")]
    Utf16,
    /// `ascii`
    #[formwork(name = "ascii")]
    Ascii,
}

/// The listed values of some text within `AWS::ApplicationInsights::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventLevel {
    /// `INFORMATION`
    #[formwork(name = "INFORMATION")]
    Information,
    /// `WARNING`
    #[formwork(name = "WARNING")]
    Warning,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
    /// `CRITICAL`
    #[formwork(name = "CRITICAL")]
    Critical,
    /// `VERBOSE`
    #[formwork(name = "VERBOSE")]
    Verbose,
}

/// The listed values of some text within `AWS::ApplicationInsights::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GroupingType {
    /// `ACCOUNT_BASED`
    #[formwork(name = "ACCOUNT_BASED")]
    AccountBased,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct HaClusterPrometheusExporter {
    /// `PrometheusPort`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-haclusterprometheusexporter.html#cfn-applicationinsights-application-haclusterprometheusexporter-prometheusport)
    #[formwork(name = "PrometheusPort")]
    pub prometheus_port: Prop<String>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct HanaPrometheusExporter {
    /// `AgreeToInstallHANADBClient`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-hanaprometheusexporter.html#cfn-applicationinsights-application-hanaprometheusexporter-agreetoinstallhanadbclient)
    #[formwork(name = "AgreeToInstallHANADBClient", required)]
    pub agree_to_install_hanadb_client: Prop<bool>,
    /// `HANAPort`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-hanaprometheusexporter.html#cfn-applicationinsights-application-hanaprometheusexporter-hanaport)
    #[formwork(name = "HANAPort", required)]
    pub hana_port: Prop<String>,
    /// `HANASID`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-hanaprometheusexporter.html#cfn-applicationinsights-application-hanaprometheusexporter-hanasid)
    #[formwork(name = "HANASID", required)]
    pub hanasid: Prop<String>,
    /// `HANASecretName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-hanaprometheusexporter.html#cfn-applicationinsights-application-hanaprometheusexporter-hanasecretname)
    #[formwork(name = "HANASecretName", required)]
    pub hana_secret_name: Prop<String>,
    /// `PrometheusPort`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-hanaprometheusexporter.html#cfn-applicationinsights-application-hanaprometheusexporter-prometheusport)
    #[formwork(name = "PrometheusPort")]
    pub prometheus_port: Prop<String>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct JmxPrometheusExporter {
    /// `HostPort`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-jmxprometheusexporter.html#cfn-applicationinsights-application-jmxprometheusexporter-hostport)
    #[formwork(name = "HostPort")]
    pub host_port: Prop<String>,
    /// `JMXURL`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-jmxprometheusexporter.html#cfn-applicationinsights-application-jmxprometheusexporter-jmxurl)
    #[formwork(name = "JMXURL")]
    pub jmxurl: Prop<String>,
    /// `PrometheusPort`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-jmxprometheusexporter.html#cfn-applicationinsights-application-jmxprometheusexporter-prometheusport)
    #[formwork(name = "PrometheusPort")]
    pub prometheus_port: Prop<String>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct Log {
    /// `Encoding`: `Encoding`. Variants: `Utf8`, `Utf16`, `Ascii`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-log.html#cfn-applicationinsights-application-log-encoding)
    #[formwork(name = "Encoding")]
    pub encoding: Prop<Encoding>,
    /// `LogGroupName`: `LogGroupName`, 1 to 512 characters, matching `[\.\-_/#A-Za-z0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-log.html#cfn-applicationinsights-application-log-loggroupname)
    #[formwork(name = "LogGroupName", min_length = 1, max_length = 512, pattern = r"[\.\-_/#A-Za-z0-9]+")]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `LogPath`: text, 1 to 260 characters, matching `^([a-zA-Z]:\\[\\\S|*\S]?.*|/[^"']*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-log.html#cfn-applicationinsights-application-log-logpath)
    #[formwork(
        name = "LogPath", min_length = 1, max_length = 260,
        pattern = "^([a-zA-Z]:\\\\[\\\\\\S|*\\S]?.*|/[^\"']*)$",
    )]
    pub log_path: Prop<String>,
    /// `LogType`, required: text, matching `^[A-Z][A-Z_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-log.html#cfn-applicationinsights-application-log-logtype)
    #[formwork(name = "LogType", required, pattern = "^[A-Z][A-Z_]*$")]
    pub log_type: Prop<String>,
    /// `PatternSet`: text, 1 to 30 characters, matching `[a-zA-Z0-9.-_]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-log.html#cfn-applicationinsights-application-log-patternset)
    #[formwork(name = "PatternSet", min_length = 1, max_length = 30, pattern = "[a-zA-Z0-9.-_]*")]
    pub pattern_set: Prop<String>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogPattern {
    /// `Pattern`, required: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-logpattern.html#cfn-applicationinsights-application-logpattern-pattern)
    #[formwork(name = "Pattern", required, min_length = 1, max_length = 50)]
    pub pattern: Prop<String>,
    /// `PatternName`, required: text, 1 to 50 characters, matching `[a-zA-Z0-9.-_]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-logpattern.html#cfn-applicationinsights-application-logpattern-patternname)
    #[formwork(
        name = "PatternName", required, min_length = 1, max_length = 50,
        pattern = "[a-zA-Z0-9.-_]*",
    )]
    pub pattern_name: Prop<String>,
    /// `Rank`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-logpattern.html#cfn-applicationinsights-application-logpattern-rank)
    #[formwork(name = "Rank", required)]
    pub rank: Prop<i64>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogPatternSet {
    /// `LogPatterns`, required: a list, at least 1 item; each `LogPattern`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-logpatternset.html#cfn-applicationinsights-application-logpatternset-logpatterns)
    #[formwork(name = "LogPatterns", required, min_items = 1)]
    pub log_patterns: Prop<Vec<LogPattern>>,
    /// `PatternSetName`, required: text, 1 to 30 characters, matching `[a-zA-Z0-9.-_]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-logpatternset.html#cfn-applicationinsights-application-logpatternset-patternsetname)
    #[formwork(
        name = "PatternSetName", required, min_length = 1, max_length = 30,
        pattern = "[a-zA-Z0-9.-_]*",
    )]
    pub pattern_set_name: Prop<String>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct NetWeaverPrometheusExporter {
    /// `InstanceNumbers`, required: a list; each text, 1 to 2 characters, matching `\b([0-9]|[0-9][0-9])\b`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-netweaverprometheusexporter.html#cfn-applicationinsights-application-netweaverprometheusexporter-instancenumbers)
    #[formwork(
        name = "InstanceNumbers", required,
        items(min_length = 1, max_length = 2, pattern = r"\b([0-9]|[0-9][0-9])\b"),
    )]
    pub instance_numbers: Prop<Vec<String>>,
    /// `PrometheusPort`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-netweaverprometheusexporter.html#cfn-applicationinsights-application-netweaverprometheusexporter-prometheusport)
    #[formwork(name = "PrometheusPort")]
    pub prometheus_port: Prop<String>,
    /// `SAPSID`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-netweaverprometheusexporter.html#cfn-applicationinsights-application-netweaverprometheusexporter-sapsid)
    #[formwork(name = "SAPSID", required)]
    pub sapsid: Prop<String>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct Process {
    /// `AlarmMetrics`, required: a list; each `AlarmMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-process.html#cfn-applicationinsights-application-process-alarmmetrics)
    #[formwork(name = "AlarmMetrics", required)]
    pub alarm_metrics: Prop<Vec<AlarmMetric>>,
    /// `ProcessName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9_,-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-process.html#cfn-applicationinsights-application-process-processname)
    #[formwork(
        name = "ProcessName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9_,-]+$",
    )]
    pub process_name: Prop<String>,
}

/// The listed values of some text within `AWS::ApplicationInsights::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Severity {
    /// `HIGH`
    #[formwork(name = "HIGH")]
    High,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct SqlServerPrometheusExporter {
    /// `PrometheusPort`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-sqlserverprometheusexporter.html#cfn-applicationinsights-application-sqlserverprometheusexporter-prometheusport)
    #[formwork(name = "PrometheusPort", required)]
    pub prometheus_port: Prop<String>,
    /// `SQLSecretName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-sqlserverprometheusexporter.html#cfn-applicationinsights-application-sqlserverprometheusexporter-sqlsecretname)
    #[formwork(name = "SQLSecretName", required)]
    pub sql_secret_name: Prop<String>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubComponentConfigurationDetails {
    /// `AlarmMetrics`: a list; each `AlarmMetric`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-subcomponentconfigurationdetails.html#cfn-applicationinsights-application-subcomponentconfigurationdetails-alarmmetrics)
    #[formwork(name = "AlarmMetrics")]
    pub alarm_metrics: Prop<Vec<AlarmMetric>>,
    /// `Logs`: a list; each `Log`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-subcomponentconfigurationdetails.html#cfn-applicationinsights-application-subcomponentconfigurationdetails-logs)
    #[formwork(name = "Logs")]
    pub logs: Prop<Vec<Log>>,
    /// `Processes`: a list; each `Process`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-subcomponentconfigurationdetails.html#cfn-applicationinsights-application-subcomponentconfigurationdetails-processes)
    #[formwork(name = "Processes")]
    pub processes: Prop<Vec<Process>>,
    /// `WindowsEvents`: a list; each `WindowsEvent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-subcomponentconfigurationdetails.html#cfn-applicationinsights-application-subcomponentconfigurationdetails-windowsevents)
    #[formwork(name = "WindowsEvents")]
    pub windows_events: Prop<Vec<WindowsEvent>>,
}

/// The listed values of some text within `AWS::ApplicationInsights::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SubComponentType {
    /// `AWS::EC2::Instance`
    #[formwork(name = "AWS::EC2::Instance")]
    AwsEc2Instance,
    /// `AWS::EC2::Volume`
    #[formwork(name = "AWS::EC2::Volume")]
    AwsEc2Volume,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubComponentTypeConfiguration {
    /// `SubComponentConfigurationDetails`, required: `SubComponentConfigurationDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-subcomponenttypeconfiguration.html#cfn-applicationinsights-application-subcomponenttypeconfiguration-subcomponentconfigurationdetails)
    #[formwork(name = "SubComponentConfigurationDetails", required)]
    pub sub_component_configuration_details: Prop<SubComponentConfigurationDetails>,
    /// `SubComponentType`, required: `SubComponentType`. Variants: `AwsEc2Instance`, `AwsEc2Volume`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-subcomponenttypeconfiguration.html#cfn-applicationinsights-application-subcomponenttypeconfiguration-subcomponenttype)
    #[formwork(name = "SubComponentType", required)]
    pub sub_component_type: Prop<SubComponentType>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::ApplicationInsights::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct WindowsEvent {
    /// `EventLevels`, required: a list, at least 1 item; each `EventLevel`. Variants: `Information`, `Warning`, `Error`, `Critical`, `Verbose`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-windowsevent.html#cfn-applicationinsights-application-windowsevent-eventlevels)
    #[formwork(name = "EventLevels", required, min_items = 1)]
    pub event_levels: Prop<Vec<EventLevel>>,
    /// `EventName`, required: text, 1 to 260 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-windowsevent.html#cfn-applicationinsights-application-windowsevent-eventname)
    #[formwork(
        name = "EventName", required, min_length = 1, max_length = 260,
        pattern = r"^[a-zA-Z0-9_ \\/-]+$",
    )]
    pub event_name: Prop<String>,
    /// `LogGroupName`, required: `LogGroupName`, 1 to 512 characters, matching `[\.\-_/#A-Za-z0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-windowsevent.html#cfn-applicationinsights-application-windowsevent-loggroupname)
    #[formwork(
        name = "LogGroupName", required, min_length = 1, max_length = 512,
        pattern = r"[\.\-_/#A-Za-z0-9]+",
    )]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `PatternSet`: text, 1 to 30 characters, matching `[a-zA-Z0-9.-_]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-applicationinsights-application-windowsevent.html#cfn-applicationinsights-application-windowsevent-patternset)
    #[formwork(name = "PatternSet", min_length = 1, max_length = 30, pattern = "[a-zA-Z0-9.-_]*")]
    pub pattern_set: Prop<String>,
}
