// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::InternetMonitor::Monitor` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::InternetMonitor::Monitor`.
///
/// `Ref` gives its `MonitorName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::InternetMonitor::Monitor", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    modified_at: String = "ModifiedAt",
    monitor_arn: kinds::OtherArn = "MonitorArn",
    monitor_name: kinds::OtherId = Ref,
    processing_status: String = "ProcessingStatus",
    processing_status_info: String = "ProcessingStatusInfo",
))]
#[formwork(stands_for(
    AnyArn = "MonitorArn",
))]
#[formwork(
    tags = "Tags", identifier("MonitorName"), physical_name("MonitorName"),
    create_only("MonitorName"),
    write_only("IncludeLinkedAccounts", "LinkedAccountId", "ResourcesToAdd", "ResourcesToRemove"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "il-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "internetmonitor:GetMonitor", "internetmonitor:ListTagsForResource", "logs:GetLogDelivery",
    ),
)]
#[non_exhaustive]
pub struct Monitor {
    /// `HealthEventsConfig`: `HealthEventsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html#cfn-internetmonitor-monitor-healtheventsconfig)
    #[formwork(name = "HealthEventsConfig")]
    pub health_events_config: Prop<HealthEventsConfig>,
    /// `IncludeLinkedAccounts`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html#cfn-internetmonitor-monitor-includelinkedaccounts)
    #[formwork(name = "IncludeLinkedAccounts")]
    pub include_linked_accounts: Prop<bool>,
    /// `InternetMeasurementsLogDelivery`: `InternetMeasurementsLogDelivery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html#cfn-internetmonitor-monitor-internetmeasurementslogdelivery)
    #[formwork(name = "InternetMeasurementsLogDelivery")]
    pub internet_measurements_log_delivery: Prop<InternetMeasurementsLogDelivery>,
    /// `LinkedAccountId`: `AccountId`, exactly 12 characters, matching `^(\d{12})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html#cfn-internetmonitor-monitor-linkedaccountid)
    #[formwork(name = "LinkedAccountId", min_length = 12, max_length = 12, pattern = r"^(\d{12})$")]
    pub linked_account_id: Prop<accepts::AccountId>,
    /// `MaxCityNetworksToMonitor`: an integer, 1 to 500000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html#cfn-internetmonitor-monitor-maxcitynetworkstomonitor)
    #[formwork(name = "MaxCityNetworksToMonitor", min = 1, max = 500000)]
    pub max_city_networks_to_monitor: Prop<i64>,
    /// `MonitorName`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9_.-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html#cfn-internetmonitor-monitor-monitorname)
    #[formwork(
        name = "MonitorName", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z0-9_.-]+$",
    )]
    pub monitor_name: Prop<String>,
    /// `Resources`: a list; each an ARN, 20 to 2048 characters, matching `^arn:.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html#cfn-internetmonitor-monitor-resources)
    #[formwork(name = "Resources", items(min_length = 20, max_length = 2048, pattern = "^arn:.*"))]
    pub resources: Prop<Vec<AnyArn>>,
    /// `ResourcesToAdd`: a list; each text, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html#cfn-internetmonitor-monitor-resourcestoadd)
    #[formwork(name = "ResourcesToAdd", items(min_length = 20, max_length = 2048))]
    pub resources_to_add: Prop<Vec<String>>,
    /// `ResourcesToRemove`: a list; each text, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html#cfn-internetmonitor-monitor-resourcestoremove)
    #[formwork(name = "ResourcesToRemove", items(min_length = 20, max_length = 2048))]
    pub resources_to_remove: Prop<Vec<String>>,
    /// `Status`: `MonitorConfigState`. Variants: `Pending`, `Active`, `Inactive`, `Error`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html#cfn-internetmonitor-monitor-status)
    #[formwork(name = "Status")]
    pub status: Prop<MonitorConfigState>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html#cfn-internetmonitor-monitor-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TrafficPercentageToMonitor`: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-internetmonitor-monitor.html#cfn-internetmonitor-monitor-trafficpercentagetomonitor)
    #[formwork(name = "TrafficPercentageToMonitor", min = 1, max = 100)]
    pub traffic_percentage_to_monitor: Prop<i64>,
}

/// An object within `AWS::InternetMonitor::Monitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct HealthEventsConfig {
    /// `AvailabilityLocalHealthEventsConfig`: `LocalHealthEventsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-internetmonitor-monitor-healtheventsconfig.html#cfn-internetmonitor-monitor-healtheventsconfig-availabilitylocalhealtheventsconfig)
    #[formwork(name = "AvailabilityLocalHealthEventsConfig")]
    pub availability_local_health_events_config: Prop<LocalHealthEventsConfig>,
    /// `AvailabilityScoreThreshold`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-internetmonitor-monitor-healtheventsconfig.html#cfn-internetmonitor-monitor-healtheventsconfig-availabilityscorethreshold)
    #[formwork(name = "AvailabilityScoreThreshold", min = 0, max = 100)]
    pub availability_score_threshold: Prop<f64>,
    /// `PerformanceLocalHealthEventsConfig`: `LocalHealthEventsConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-internetmonitor-monitor-healtheventsconfig.html#cfn-internetmonitor-monitor-healtheventsconfig-performancelocalhealtheventsconfig)
    #[formwork(name = "PerformanceLocalHealthEventsConfig")]
    pub performance_local_health_events_config: Prop<LocalHealthEventsConfig>,
    /// `PerformanceScoreThreshold`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-internetmonitor-monitor-healtheventsconfig.html#cfn-internetmonitor-monitor-healtheventsconfig-performancescorethreshold)
    #[formwork(name = "PerformanceScoreThreshold", min = 0, max = 100)]
    pub performance_score_threshold: Prop<f64>,
}

/// An object within `AWS::InternetMonitor::Monitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct InternetMeasurementsLogDelivery {
    /// `S3Config`: `S3Config`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-internetmonitor-monitor-internetmeasurementslogdelivery.html#cfn-internetmonitor-monitor-internetmeasurementslogdelivery-s3config)
    #[formwork(name = "S3Config")]
    pub s3_config: Prop<S3Config>,
}

/// An object within `AWS::InternetMonitor::Monitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct LocalHealthEventsConfig {
    /// `HealthScoreThreshold`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-internetmonitor-monitor-localhealtheventsconfig.html#cfn-internetmonitor-monitor-localhealtheventsconfig-healthscorethreshold)
    #[formwork(name = "HealthScoreThreshold", min = 0, max = 100)]
    pub health_score_threshold: Prop<f64>,
    /// `MinTrafficImpact`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-internetmonitor-monitor-localhealtheventsconfig.html#cfn-internetmonitor-monitor-localhealtheventsconfig-mintrafficimpact)
    #[formwork(name = "MinTrafficImpact", min = 0, max = 100)]
    pub min_traffic_impact: Prop<f64>,
    /// `Status`: `LocalHealthEventsConfigStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-internetmonitor-monitor-localhealtheventsconfig.html#cfn-internetmonitor-monitor-localhealtheventsconfig-status)
    #[formwork(name = "Status")]
    pub status: Prop<LocalHealthEventsConfigStatus>,
}

/// The listed values of some text within `AWS::InternetMonitor::Monitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LocalHealthEventsConfigStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::InternetMonitor::Monitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogDeliveryStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::InternetMonitor::Monitor`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MonitorConfigState {
    /// `PENDING`
    #[formwork(name = "PENDING")]
    Pending,
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `INACTIVE`
    #[formwork(name = "INACTIVE")]
    Inactive,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
}

/// An object within `AWS::InternetMonitor::Monitor`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Config {
    /// `BucketName`: `BucketName`, at least 3 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-internetmonitor-monitor-s3config.html#cfn-internetmonitor-monitor-s3config-bucketname)
    #[formwork(name = "BucketName", min_length = 3)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-internetmonitor-monitor-s3config.html#cfn-internetmonitor-monitor-s3config-bucketprefix)
    #[formwork(name = "BucketPrefix")]
    pub bucket_prefix: Prop<String>,
    /// `LogDeliveryStatus`: `LogDeliveryStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-internetmonitor-monitor-s3config.html#cfn-internetmonitor-monitor-s3config-logdeliverystatus)
    #[formwork(name = "LogDeliveryStatus")]
    pub log_delivery_status: Prop<LogDeliveryStatus>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text.
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: text.
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}
