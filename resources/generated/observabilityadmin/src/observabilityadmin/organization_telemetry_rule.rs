// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::connector::Tag;
pub use super::connector::TagBuilder;

/// `AWS::ObservabilityAdmin::OrganizationTelemetryRule`.
///
/// `Ref` gives its `RuleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-organizationtelemetryrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ObservabilityAdmin::OrganizationTelemetryRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    region_statuses: Json = "RegionStatuses",
    rule_arn: kinds::OtherArn = "RuleArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RuleArn"), physical_name("RuleName"),
    create_only("Rule/AllRegions", "RuleName"), write_only("Rule/Regions"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions(
        "observabilityadmin:GetTelemetryRuleForOrganization", "observabilityadmin:ListTagsForResource",
        "observabilityadmin:GetTelemetryEvaluationStatusForOrganization",
        "organizations:ListDelegatedAdministrators",
    ),
)]
#[non_exhaustive]
pub struct OrganizationTelemetryRule {
    /// `Rule`, required: `TelemetryRule`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-organizationtelemetryrule.html#cfn-observabilityadmin-organizationtelemetryrule-rule)
    #[formwork(name = "Rule", required)]
    pub rule: Prop<TelemetryRule>,
    /// `RuleName`, required: text, 1 to 100 characters, matching `^[0-9A-Za-z-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-organizationtelemetryrule.html#cfn-observabilityadmin-organizationtelemetryrule-rulename)
    #[formwork(name = "RuleName", required, min_length = 1, max_length = 100, pattern = "^[0-9A-Za-z-]+$")]
    pub rule_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-organizationtelemetryrule.html#cfn-observabilityadmin-organizationtelemetryrule-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
    /// `COUNT`
    #[formwork(name = "COUNT")]
    Count,
    /// `CAPTCHA`
    #[formwork(name = "CAPTCHA")]
    Captcha,
    /// `CHALLENGE`
    #[formwork(name = "CHALLENGE")]
    Challenge,
    /// `EXCLUDED_AS_COUNT`
    #[formwork(name = "EXCLUDED_AS_COUNT")]
    ExcludedAsCount,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ActionCondition {
    /// `Action`: `Action`. Variants: `Allow`, `Block`, `Count`, `Captcha`, `Challenge`, `ExcludedAsCount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-actioncondition.html#cfn-observabilityadmin-organizationtelemetryrule-actioncondition-action)
    #[formwork(name = "Action")]
    pub action: Prop<Action>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AdvancedEventSelector {
    /// `FieldSelectors`, required: a list without repeats; each `AdvancedFieldSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-advancedeventselector.html#cfn-observabilityadmin-organizationtelemetryrule-advancedeventselector-fieldselectors)
    #[formwork(name = "FieldSelectors", required, unique_items)]
    pub field_selectors: Prop<Vec<AdvancedFieldSelector>>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-advancedeventselector.html#cfn-observabilityadmin-organizationtelemetryrule-advancedeventselector-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct AdvancedFieldSelector {
    /// `EndsWith`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-advancedfieldselector.html#cfn-observabilityadmin-organizationtelemetryrule-advancedfieldselector-endswith)
    #[formwork(name = "EndsWith", unique_items)]
    pub ends_with: Prop<Vec<String>>,
    /// `Equals`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-advancedfieldselector.html#cfn-observabilityadmin-organizationtelemetryrule-advancedfieldselector-equals)
    #[formwork(name = "Equals", unique_items)]
    pub equals: Prop<Vec<String>>,
    /// `Field`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-advancedfieldselector.html#cfn-observabilityadmin-organizationtelemetryrule-advancedfieldselector-field)
    #[formwork(name = "Field", min_length = 1, max_length = 1000)]
    pub field: Prop<String>,
    /// `NotEndsWith`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-advancedfieldselector.html#cfn-observabilityadmin-organizationtelemetryrule-advancedfieldselector-notendswith)
    #[formwork(name = "NotEndsWith", unique_items)]
    pub not_ends_with: Prop<Vec<String>>,
    /// `NotEquals`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-advancedfieldselector.html#cfn-observabilityadmin-organizationtelemetryrule-advancedfieldselector-notequals)
    #[formwork(name = "NotEquals", unique_items)]
    pub not_equals: Prop<Vec<String>>,
    /// `NotStartsWith`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-advancedfieldselector.html#cfn-observabilityadmin-organizationtelemetryrule-advancedfieldselector-notstartswith)
    #[formwork(name = "NotStartsWith", unique_items)]
    pub not_starts_with: Prop<Vec<String>>,
    /// `StartsWith`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-advancedfieldselector.html#cfn-observabilityadmin-organizationtelemetryrule-advancedfieldselector-startswith)
    #[formwork(name = "StartsWith", unique_items)]
    pub starts_with: Prop<Vec<String>>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudtrailParameters {
    /// `AdvancedEventSelectors`, required: a list without repeats; each `AdvancedEventSelector`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-cloudtrailparameters.html#cfn-observabilityadmin-organizationtelemetryrule-cloudtrailparameters-advancedeventselectors)
    #[formwork(name = "AdvancedEventSelectors", required, unique_items)]
    pub advanced_event_selectors: Prop<Vec<AdvancedEventSelector>>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Condition {
    /// `ActionCondition`: `ActionCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-condition.html#cfn-observabilityadmin-organizationtelemetryrule-condition-actioncondition)
    #[formwork(name = "ActionCondition")]
    pub action_condition: Prop<ActionCondition>,
    /// `LabelNameCondition`: `LabelNameCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-condition.html#cfn-observabilityadmin-organizationtelemetryrule-condition-labelnamecondition)
    #[formwork(name = "LabelNameCondition")]
    pub label_name_condition: Prop<LabelNameCondition>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum DestinationType {
    /// `cloud-watch-logs`
    #[formwork(name = "cloud-watch-logs")]
    CloudWatchLogs,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ElbLoadBalancerLoggingParameters {
    /// `FieldDelimiter`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-elbloadbalancerloggingparameters.html#cfn-observabilityadmin-organizationtelemetryrule-elbloadbalancerloggingparameters-fielddelimiter)
    #[formwork(name = "FieldDelimiter")]
    pub field_delimiter: Prop<String>,
    /// `OutputFormat`: `OutputFormat`. Variants: `Plain`, `Json`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-elbloadbalancerloggingparameters.html#cfn-observabilityadmin-organizationtelemetryrule-elbloadbalancerloggingparameters-outputformat)
    #[formwork(name = "OutputFormat")]
    pub output_format: Prop<OutputFormat>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum EnhancedMonitoring {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `PER_BROKER`
    #[formwork(name = "PER_BROKER")]
    PerBroker,
    /// `PER_TOPIC_PER_BROKER`
    #[formwork(name = "PER_TOPIC_PER_BROKER")]
    PerTopicPerBroker,
    /// `PER_TOPIC_PER_PARTITION`
    #[formwork(name = "PER_TOPIC_PER_PARTITION")]
    PerTopicPerPartition,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldToMatch {
    /// `Method`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-fieldtomatch.html#cfn-observabilityadmin-organizationtelemetryrule-fieldtomatch-method)
    #[formwork(name = "Method")]
    pub method: Prop<String>,
    /// `QueryString`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-fieldtomatch.html#cfn-observabilityadmin-organizationtelemetryrule-fieldtomatch-querystring)
    #[formwork(name = "QueryString")]
    pub query_string: Prop<String>,
    /// `SingleHeader`: `SingleHeader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-fieldtomatch.html#cfn-observabilityadmin-organizationtelemetryrule-fieldtomatch-singleheader)
    #[formwork(name = "SingleHeader")]
    pub single_header: Prop<SingleHeader>,
    /// `UriPath`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-fieldtomatch.html#cfn-observabilityadmin-organizationtelemetryrule-fieldtomatch-uripath)
    #[formwork(name = "UriPath")]
    pub uri_path: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `Behavior`: `FilterBehavior`. Variants: `Keep`, `Drop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-filter.html#cfn-observabilityadmin-organizationtelemetryrule-filter-behavior)
    #[formwork(name = "Behavior")]
    pub behavior: Prop<FilterBehavior>,
    /// `Conditions`: a list without repeats, at least 1 item; each `Condition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-filter.html#cfn-observabilityadmin-organizationtelemetryrule-filter-conditions)
    #[formwork(name = "Conditions", min_items = 1, unique_items)]
    pub conditions: Prop<Vec<Condition>>,
    /// `Requirement`: `FilterRequirement`. Variants: `MeetsAll`, `MeetsAny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-filter.html#cfn-observabilityadmin-organizationtelemetryrule-filter-requirement)
    #[formwork(name = "Requirement")]
    pub requirement: Prop<FilterRequirement>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterBehavior {
    /// `KEEP`
    #[formwork(name = "KEEP")]
    Keep,
    /// `DROP`
    #[formwork(name = "DROP")]
    Drop,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterRequirement {
    /// `MEETS_ALL`
    #[formwork(name = "MEETS_ALL")]
    MeetsAll,
    /// `MEETS_ANY`
    #[formwork(name = "MEETS_ANY")]
    MeetsAny,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LabelNameCondition {
    /// `LabelName`: text, 1 to 1024 characters, matching `^[0-9A-Za-z_\-:.]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-labelnamecondition.html#cfn-observabilityadmin-organizationtelemetryrule-labelnamecondition-labelname)
    #[formwork(name = "LabelName", min_length = 1, max_length = 1024, pattern = r"^[0-9A-Za-z_\-:.]+$")]
    pub label_name: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogDeliveryParameters {
    /// `LogTypes`: a list without repeats, at least 1 item; each `LogType`. Variants: `SecurityFindingLogs`, `S3ServerAccessLogs`, `AccessLogs`, `ConnectionLogs`, `AlbAccessLogs`, `AlbConnectionLogs`, `AlbHealthCheckLogs`, `AwsConfigConfigurationItemLogs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-logdeliveryparameters.html#cfn-observabilityadmin-organizationtelemetryrule-logdeliveryparameters-logtypes)
    #[formwork(name = "LogTypes", min_items = 1, unique_items)]
    pub log_types: Prop<Vec<LogType>>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationTelemetryRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogType {
    /// `SECURITY_FINDING_LOGS`
    #[formwork(name = "SECURITY_FINDING_LOGS")]
    SecurityFindingLogs,
    /// `S3_SERVER_ACCESS_LOGS`
    #[formwork(name = "S3_SERVER_ACCESS_LOGS")]
    S3ServerAccessLogs,
    /// `ACCESS_LOGS`
    #[formwork(name = "ACCESS_LOGS")]
    AccessLogs,
    /// `CONNECTION_LOGS`
    #[formwork(name = "CONNECTION_LOGS")]
    ConnectionLogs,
    /// `ALB_ACCESS_LOGS`
    #[formwork(name = "ALB_ACCESS_LOGS")]
    AlbAccessLogs,
    /// `ALB_CONNECTION_LOGS`
    #[formwork(name = "ALB_CONNECTION_LOGS")]
    AlbConnectionLogs,
    /// `ALB_HEALTH_CHECK_LOGS`
    #[formwork(name = "ALB_HEALTH_CHECK_LOGS")]
    AlbHealthCheckLogs,
    /// `AWS_CONFIG_CONFIGURATION_ITEM_LOGS`
    #[formwork(name = "AWS_CONFIG_CONFIGURATION_ITEM_LOGS")]
    AwsConfigConfigurationItemLogs,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingFilter {
    /// `DefaultBehavior`: `FilterBehavior`. Variants: `Keep`, `Drop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-loggingfilter.html#cfn-observabilityadmin-organizationtelemetryrule-loggingfilter-defaultbehavior)
    #[formwork(name = "DefaultBehavior")]
    pub default_behavior: Prop<FilterBehavior>,
    /// `Filters`: a list without repeats, at least 1 item; each `Filter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-loggingfilter.html#cfn-observabilityadmin-organizationtelemetryrule-loggingfilter-filters)
    #[formwork(name = "Filters", min_items = 1, unique_items)]
    pub filters: Prop<Vec<Filter>>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct MskMonitoringParameters {
    /// `EnhancedMonitoring`: `EnhancedMonitoring`. Variants: `Default`, `PerBroker`, `PerTopicPerBroker`, `PerTopicPerPartition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-mskmonitoringparameters.html#cfn-observabilityadmin-organizationtelemetryrule-mskmonitoringparameters-enhancedmonitoring)
    #[formwork(name = "EnhancedMonitoring")]
    pub enhanced_monitoring: Prop<EnhancedMonitoring>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum OutputFormat {
    /// `plain`
    #[formwork(name = "plain")]
    Plain,
    /// `json`
    #[formwork(name = "json")]
    Json,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationTelemetryRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `AWS::EC2::VPC`
    #[formwork(name = "AWS::EC2::VPC")]
    AwsEc2Vpc,
    /// `AWS::WAFv2::WebACL`
    #[formwork(name = "AWS::WAFv2::WebACL")]
    AwsWafv2WebAcl,
    /// `AWS::CloudTrail`
    #[formwork(name = "AWS::CloudTrail")]
    AwsCloudTrail,
    /// `AWS::EKS::Cluster`
    #[formwork(name = "AWS::EKS::Cluster")]
    AwsEksCluster,
    /// `AWS::ElasticLoadBalancingV2::LoadBalancer`
    #[formwork(name = "AWS::ElasticLoadBalancingV2::LoadBalancer")]
    AwsElasticLoadBalancingV2LoadBalancer,
    /// `AWS::EC2::Instance`
    #[formwork(name = "AWS::EC2::Instance")]
    AwsEc2Instance,
    /// `AWS::SecurityHub::Hub`
    #[formwork(name = "AWS::SecurityHub::Hub")]
    AwsSecurityHubHub,
    /// `AWS::SecurityHub::HubV2`
    #[formwork(name = "AWS::SecurityHub::HubV2")]
    AwsSecurityHubHubV2,
    /// `AWS::S3::Bucket`
    #[formwork(name = "AWS::S3::Bucket")]
    AwsS3Bucket,
    /// `AWS::MSK::Cluster`
    #[formwork(name = "AWS::MSK::Cluster")]
    AwsMskCluster,
    /// `AWS::CloudFront::Distribution`
    #[formwork(name = "AWS::CloudFront::Distribution")]
    AwsCloudFrontDistribution,
    /// `AWS::CloudWatch::OTelEnrichment`
    #[formwork(name = "AWS::CloudWatch::OTelEnrichment")]
    AwsCloudWatchOTelEnrichment,
    /// `AWS::XRay::TransactionSearchConfig`
    #[formwork(name = "AWS::XRay::TransactionSearchConfig")]
    AwsXRayTransactionSearchConfig,
    /// `AWS::CloudWatchOmni`
    #[formwork(name = "AWS::CloudWatchOmni")]
    AwsCloudWatchOmni,
    /// `AWS::Config::ConfigurationRecorder`
    #[formwork(name = "AWS::Config::ConfigurationRecorder")]
    AwsConfigConfigurationRecorder,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SingleHeader {
    /// `Name`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-singleheader.html#cfn-observabilityadmin-organizationtelemetryrule-singleheader-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelemetryDestinationConfiguration {
    /// `CloudtrailParameters`: `CloudtrailParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration-cloudtrailparameters)
    #[formwork(name = "CloudtrailParameters")]
    pub cloudtrail_parameters: Prop<CloudtrailParameters>,
    /// `DestinationPattern`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration-destinationpattern)
    #[formwork(name = "DestinationPattern")]
    pub destination_pattern: Prop<String>,
    /// `DestinationType`: `DestinationType`. Variants: `CloudWatchLogs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration-destinationtype)
    #[formwork(name = "DestinationType")]
    pub destination_type: Prop<DestinationType>,
    /// `ELBLoadBalancerLoggingParameters`: `ElbLoadBalancerLoggingParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration-elbloadbalancerloggingparameters)
    #[formwork(name = "ELBLoadBalancerLoggingParameters")]
    pub elb_load_balancer_logging_parameters: Prop<ElbLoadBalancerLoggingParameters>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching `^arn:aws[a-zA-Z-]*:kms:[a-z0-9-]+:\d{12}:key/(mrk-)?[a-f0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:aws[a-zA-Z-]*:kms:[a-z0-9-]+:\d{12}:key/(mrk-)?[a-f0-9-]+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `LogDeliveryParameters`: `LogDeliveryParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration-logdeliveryparameters)
    #[formwork(name = "LogDeliveryParameters")]
    pub log_delivery_parameters: Prop<LogDeliveryParameters>,
    /// `MskMonitoringParameters`: `MskMonitoringParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration-mskmonitoringparameters)
    #[formwork(name = "MskMonitoringParameters")]
    pub msk_monitoring_parameters: Prop<MskMonitoringParameters>,
    /// `RetentionInDays`: an integer, 1 to 3653, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration-retentionindays)
    #[formwork(name = "RetentionInDays", min = 1, max = 3653)]
    pub retention_in_days: Prop<i64>,
    /// `VPCFlowLogParameters`: `VpcFlowLogParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration-vpcflowlogparameters)
    #[formwork(name = "VPCFlowLogParameters")]
    pub vpc_flow_log_parameters: Prop<VpcFlowLogParameters>,
    /// `WAFLoggingParameters`: `WafLoggingParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-organizationtelemetryrule-telemetrydestinationconfiguration-wafloggingparameters)
    #[formwork(name = "WAFLoggingParameters")]
    pub waf_logging_parameters: Prop<WafLoggingParameters>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelemetryRule {
    /// `AllRegions`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule.html#cfn-observabilityadmin-organizationtelemetryrule-telemetryrule-allregions)
    #[formwork(name = "AllRegions")]
    pub all_regions: Prop<bool>,
    /// `AllowFieldUpdates`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule.html#cfn-observabilityadmin-organizationtelemetryrule-telemetryrule-allowfieldupdates)
    #[formwork(name = "AllowFieldUpdates")]
    pub allow_field_updates: Prop<bool>,
    /// `DestinationConfiguration`: `TelemetryDestinationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule.html#cfn-observabilityadmin-organizationtelemetryrule-telemetryrule-destinationconfiguration)
    #[formwork(name = "DestinationConfiguration")]
    pub destination_configuration: Prop<TelemetryDestinationConfiguration>,
    /// `Regions`: a list without repeats, at least 1 item; each text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule.html#cfn-observabilityadmin-organizationtelemetryrule-telemetryrule-regions)
    #[formwork(name = "Regions", min_items = 1, unique_items, items(min_length = 1))]
    pub regions: Prop<Vec<String>>,
    /// `ResourceType`, required: `ResourceType`. Variants: `AwsEc2Vpc`, `AwsWafv2WebAcl`, `AwsCloudTrail`, `AwsEksCluster`, `AwsElasticLoadBalancingV2LoadBalancer`, `AwsEc2Instance`, `AwsSecurityHubHub`, `AwsSecurityHubHubV2`, `AwsS3Bucket`, `AwsMskCluster`, `AwsCloudFrontDistribution`, `AwsCloudWatchOTelEnrichment` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule.html#cfn-observabilityadmin-organizationtelemetryrule-telemetryrule-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<ResourceType>,
    /// `Scope`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule.html#cfn-observabilityadmin-organizationtelemetryrule-telemetryrule-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<String>,
    /// `SelectionCriteria`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule.html#cfn-observabilityadmin-organizationtelemetryrule-telemetryrule-selectioncriteria)
    #[formwork(name = "SelectionCriteria")]
    pub selection_criteria: Prop<String>,
    /// `TelemetrySourceTypes`: a list without repeats; each `TelemetrySourceType`. Variants: `VpcFlowLogs`, `Route53ResolverQueryLogs`, `EksAuditLogs`, `EksAuthenticatorLogs`, `EksControllerManagerLogs`, `EksSchedulerLogs`, `EksApiLogs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule.html#cfn-observabilityadmin-organizationtelemetryrule-telemetryrule-telemetrysourcetypes)
    #[formwork(name = "TelemetrySourceTypes", unique_items)]
    pub telemetry_source_types: Prop<Vec<TelemetrySourceType>>,
    /// `TelemetryType`, required: `TelemetryType`. Variants: `Logs`, `Traces`, `Metrics`, `Insights`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-telemetryrule.html#cfn-observabilityadmin-organizationtelemetryrule-telemetryrule-telemetrytype)
    #[formwork(name = "TelemetryType", required)]
    pub telemetry_type: Prop<TelemetryType>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TelemetrySourceType {
    /// `VPC_FLOW_LOGS`
    #[formwork(name = "VPC_FLOW_LOGS")]
    VpcFlowLogs,
    /// `ROUTE53_RESOLVER_QUERY_LOGS`
    #[formwork(name = "ROUTE53_RESOLVER_QUERY_LOGS")]
    Route53ResolverQueryLogs,
    /// `EKS_AUDIT_LOGS`
    #[formwork(name = "EKS_AUDIT_LOGS")]
    EksAuditLogs,
    /// `EKS_AUTHENTICATOR_LOGS`
    #[formwork(name = "EKS_AUTHENTICATOR_LOGS")]
    EksAuthenticatorLogs,
    /// `EKS_CONTROLLER_MANAGER_LOGS`
    #[formwork(name = "EKS_CONTROLLER_MANAGER_LOGS")]
    EksControllerManagerLogs,
    /// `EKS_SCHEDULER_LOGS`
    #[formwork(name = "EKS_SCHEDULER_LOGS")]
    EksSchedulerLogs,
    /// `EKS_API_LOGS`
    #[formwork(name = "EKS_API_LOGS")]
    EksApiLogs,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum TelemetryType {
    /// `Logs`
    #[formwork(name = "Logs")]
    Logs,
    /// `Traces`
    #[formwork(name = "Traces")]
    Traces,
    /// `Metrics`
    #[formwork(name = "Metrics")]
    Metrics,
    /// `Insights`
    #[formwork(name = "Insights")]
    Insights,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcFlowLogParameters {
    /// `LogFormat`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-vpcflowlogparameters.html#cfn-observabilityadmin-organizationtelemetryrule-vpcflowlogparameters-logformat)
    #[formwork(name = "LogFormat")]
    pub log_format: Prop<String>,
    /// `MaxAggregationInterval`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-vpcflowlogparameters.html#cfn-observabilityadmin-organizationtelemetryrule-vpcflowlogparameters-maxaggregationinterval)
    #[formwork(name = "MaxAggregationInterval")]
    pub max_aggregation_interval: Prop<i64>,
    /// `TrafficType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-vpcflowlogparameters.html#cfn-observabilityadmin-organizationtelemetryrule-vpcflowlogparameters-traffictype)
    #[formwork(name = "TrafficType")]
    pub traffic_type: Prop<String>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum WafLogType {
    /// `WAF_LOGS`
    #[formwork(name = "WAF_LOGS")]
    WafLogs,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationTelemetryRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct WafLoggingParameters {
    /// `LogType`: `WafLogType`. Variants: `WafLogs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-wafloggingparameters.html#cfn-observabilityadmin-organizationtelemetryrule-wafloggingparameters-logtype)
    #[formwork(name = "LogType")]
    pub log_type: Prop<WafLogType>,
    /// `LoggingFilter`: `LoggingFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-wafloggingparameters.html#cfn-observabilityadmin-organizationtelemetryrule-wafloggingparameters-loggingfilter)
    #[formwork(name = "LoggingFilter")]
    pub logging_filter: Prop<LoggingFilter>,
    /// `RedactedFields`: a list without repeats, at most 100 items; each `FieldToMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationtelemetryrule-wafloggingparameters.html#cfn-observabilityadmin-organizationtelemetryrule-wafloggingparameters-redactedfields)
    #[formwork(name = "RedactedFields", max_items = 100, unique_items)]
    pub redacted_fields: Prop<Vec<FieldToMatch>>,
}
