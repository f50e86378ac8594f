// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ObservabilityAdmin::TelemetryRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::organization_telemetry_rule::Action;
pub use super::organization_telemetry_rule::ActionCondition;
pub use super::organization_telemetry_rule::AdvancedEventSelector;
pub use super::organization_telemetry_rule::AdvancedEventSelectorBuilder;
pub use super::organization_telemetry_rule::AdvancedFieldSelector;
pub use super::organization_telemetry_rule::CloudtrailParameters;
pub use super::organization_telemetry_rule::CloudtrailParametersBuilder;
pub use super::organization_telemetry_rule::Condition;
pub use super::organization_telemetry_rule::DestinationType;
pub use super::organization_telemetry_rule::ElbLoadBalancerLoggingParameters;
pub use super::organization_telemetry_rule::EnhancedMonitoring;
pub use super::organization_telemetry_rule::FieldToMatch;
pub use super::organization_telemetry_rule::Filter;
pub use super::organization_telemetry_rule::FilterBehavior;
pub use super::organization_telemetry_rule::FilterRequirement;
pub use super::organization_telemetry_rule::LabelNameCondition;
pub use super::organization_telemetry_rule::LoggingFilter;
pub use super::organization_telemetry_rule::MskMonitoringParameters;
pub use super::organization_telemetry_rule::OutputFormat;
pub use super::organization_telemetry_rule::SingleHeader;
pub use super::organization_telemetry_rule::SingleHeaderBuilder;
pub use super::connector::Tag;
pub use super::connector::TagBuilder;
pub use super::organization_telemetry_rule::TelemetrySourceType;
pub use super::organization_telemetry_rule::TelemetryType;
pub use super::organization_telemetry_rule::VpcFlowLogParameters;
pub use super::organization_telemetry_rule::WafLogType;
pub use super::organization_telemetry_rule::WafLoggingParameters;

/// `AWS::ObservabilityAdmin::TelemetryRule`.
///
/// `Ref` gives its `RuleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-telemetryrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ObservabilityAdmin::TelemetryRule", reference = kinds::OtherArn)]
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
        "observabilityadmin:GetTelemetryRule", "observabilityadmin:ListTagsForResource",
        "observabilityadmin:GetTelemetryEvaluationStatus",
    ),
)]
#[non_exhaustive]
pub struct TelemetryRule {
    /// `Rule`, required: `TelemetryRuleProperty`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-telemetryrule.html#cfn-observabilityadmin-telemetryrule-rule)
    #[formwork(name = "Rule", required)]
    pub rule: Prop<TelemetryRuleProperty>,
    /// `RuleName`, required: text, 1 to 100 characters, matching `^[0-9A-Za-z-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-telemetryrule.html#cfn-observabilityadmin-telemetryrule-rulename)
    #[formwork(name = "RuleName", required, min_length = 1, max_length = 100, pattern = "^[0-9A-Za-z-]+$")]
    pub rule_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-telemetryrule.html#cfn-observabilityadmin-telemetryrule-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ObservabilityAdmin::TelemetryRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogDeliveryParameters {
    /// `LogTypes`: a list without repeats, at least 1 item; each `LogType`. Variants: `ApplicationLogs`, `UsageLogs`, `SecurityFindingLogs`, `S3ServerAccessLogs`, `AccessLogs`, `ConnectionLogs`, `AlbAccessLogs`, `AlbConnectionLogs`, `AlbHealthCheckLogs`, `AwsConfigConfigurationItemLogs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-logdeliveryparameters.html#cfn-observabilityadmin-telemetryrule-logdeliveryparameters-logtypes)
    #[formwork(name = "LogTypes", min_items = 1, unique_items)]
    pub log_types: Prop<Vec<LogType>>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::TelemetryRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogType {
    /// `APPLICATION_LOGS`
    #[formwork(name = "APPLICATION_LOGS")]
    ApplicationLogs,
    /// `USAGE_LOGS`
    #[formwork(name = "USAGE_LOGS")]
    UsageLogs,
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

/// The listed values of some text within `AWS::ObservabilityAdmin::TelemetryRule`.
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
    /// `AWS::BedrockAgentCore::Runtime`
    #[formwork(name = "AWS::BedrockAgentCore::Runtime")]
    AwsBedrockAgentCoreRuntime,
    /// `AWS::BedrockAgentCore::Browser`
    #[formwork(name = "AWS::BedrockAgentCore::Browser")]
    AwsBedrockAgentCoreBrowser,
    /// `AWS::BedrockAgentCore::CodeInterpreter`
    #[formwork(name = "AWS::BedrockAgentCore::CodeInterpreter")]
    AwsBedrockAgentCoreCodeInterpreter,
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
    /// `AWS::Bedrock::KnowledgeBase`
    #[formwork(name = "AWS::Bedrock::KnowledgeBase")]
    AwsBedrockKnowledgeBase,
    /// `AWS::BedrockAgentCore::Memory`
    #[formwork(name = "AWS::BedrockAgentCore::Memory")]
    AwsBedrockAgentCoreMemory,
    /// `AWS::BedrockAgentCore::Gateway`
    #[formwork(name = "AWS::BedrockAgentCore::Gateway")]
    AwsBedrockAgentCoreGateway,
    /// `AWS::BedrockAgentCore::WorkloadIdentity`
    #[formwork(name = "AWS::BedrockAgentCore::WorkloadIdentity")]
    AwsBedrockAgentCoreWorkloadIdentity,
    /// `AWS::BedrockAgentCore::PaymentManager`
    #[formwork(name = "AWS::BedrockAgentCore::PaymentManager")]
    AwsBedrockAgentCorePaymentManager,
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

/// An object within `AWS::ObservabilityAdmin::TelemetryRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelemetryDestinationConfiguration {
    /// `CloudtrailParameters`: `CloudtrailParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-telemetryrule-telemetrydestinationconfiguration-cloudtrailparameters)
    #[formwork(name = "CloudtrailParameters")]
    pub cloudtrail_parameters: Prop<CloudtrailParameters>,
    /// `DestinationPattern`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-telemetryrule-telemetrydestinationconfiguration-destinationpattern)
    #[formwork(name = "DestinationPattern")]
    pub destination_pattern: Prop<String>,
    /// `DestinationType`: `DestinationType`. Variants: `CloudWatchLogs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-telemetryrule-telemetrydestinationconfiguration-destinationtype)
    #[formwork(name = "DestinationType")]
    pub destination_type: Prop<DestinationType>,
    /// `ELBLoadBalancerLoggingParameters`: `ElbLoadBalancerLoggingParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-telemetryrule-telemetrydestinationconfiguration-elbloadbalancerloggingparameters)
    #[formwork(name = "ELBLoadBalancerLoggingParameters")]
    pub elb_load_balancer_logging_parameters: Prop<ElbLoadBalancerLoggingParameters>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 2048 characters, matching `^arn:aws[a-zA-Z-]*:kms:[a-z0-9-]+:\d{12}:key/(mrk-)?[a-f0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-telemetryrule-telemetrydestinationconfiguration-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 2048,
        pattern = r"^arn:aws[a-zA-Z-]*:kms:[a-z0-9-]+:\d{12}:key/(mrk-)?[a-f0-9-]+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `LogDeliveryParameters`: `LogDeliveryParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-telemetryrule-telemetrydestinationconfiguration-logdeliveryparameters)
    #[formwork(name = "LogDeliveryParameters")]
    pub log_delivery_parameters: Prop<LogDeliveryParameters>,
    /// `MskMonitoringParameters`: `MskMonitoringParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-telemetryrule-telemetrydestinationconfiguration-mskmonitoringparameters)
    #[formwork(name = "MskMonitoringParameters")]
    pub msk_monitoring_parameters: Prop<MskMonitoringParameters>,
    /// `RetentionInDays`: an integer, 1 to 3653, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-telemetryrule-telemetrydestinationconfiguration-retentionindays)
    #[formwork(name = "RetentionInDays", min = 1, max = 3653)]
    pub retention_in_days: Prop<i64>,
    /// `VPCFlowLogParameters`: `VpcFlowLogParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-telemetryrule-telemetrydestinationconfiguration-vpcflowlogparameters)
    #[formwork(name = "VPCFlowLogParameters")]
    pub vpc_flow_log_parameters: Prop<VpcFlowLogParameters>,
    /// `WAFLoggingParameters`: `WafLoggingParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetrydestinationconfiguration.html#cfn-observabilityadmin-telemetryrule-telemetrydestinationconfiguration-wafloggingparameters)
    #[formwork(name = "WAFLoggingParameters")]
    pub waf_logging_parameters: Prop<WafLoggingParameters>,
}

/// An object within `AWS::ObservabilityAdmin::TelemetryRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct TelemetryRuleProperty {
    /// `AllRegions`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetryrule.html#cfn-observabilityadmin-telemetryrule-telemetryrule-allregions)
    #[formwork(name = "AllRegions")]
    pub all_regions: Prop<bool>,
    /// `AllowFieldUpdates`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetryrule.html#cfn-observabilityadmin-telemetryrule-telemetryrule-allowfieldupdates)
    #[formwork(name = "AllowFieldUpdates")]
    pub allow_field_updates: Prop<bool>,
    /// `DestinationConfiguration`: `TelemetryDestinationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetryrule.html#cfn-observabilityadmin-telemetryrule-telemetryrule-destinationconfiguration)
    #[formwork(name = "DestinationConfiguration")]
    pub destination_configuration: Prop<TelemetryDestinationConfiguration>,
    /// `Regions`: a list without repeats, at least 1 item; each text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetryrule.html#cfn-observabilityadmin-telemetryrule-telemetryrule-regions)
    #[formwork(name = "Regions", min_items = 1, unique_items, items(min_length = 1))]
    pub regions: Prop<Vec<String>>,
    /// `ResourceType`, required: `ResourceType`. Variants: `AwsEc2Vpc`, `AwsWafv2WebAcl`, `AwsCloudTrail`, `AwsEksCluster`, `AwsElasticLoadBalancingV2LoadBalancer`, `AwsEc2Instance`, `AwsBedrockAgentCoreRuntime`, `AwsBedrockAgentCoreBrowser`, `AwsBedrockAgentCoreCodeInterpreter`, `AwsSecurityHubHub`, `AwsSecurityHubHubV2`, `AwsS3Bucket` and 11 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetryrule.html#cfn-observabilityadmin-telemetryrule-telemetryrule-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<ResourceType>,
    /// `SelectionCriteria`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetryrule.html#cfn-observabilityadmin-telemetryrule-telemetryrule-selectioncriteria)
    #[formwork(name = "SelectionCriteria")]
    pub selection_criteria: Prop<String>,
    /// `TelemetrySourceTypes`: a list without repeats; each `TelemetrySourceType`. Variants: `VpcFlowLogs`, `Route53ResolverQueryLogs`, `EksAuditLogs`, `EksAuthenticatorLogs`, `EksControllerManagerLogs`, `EksSchedulerLogs`, `EksApiLogs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetryrule.html#cfn-observabilityadmin-telemetryrule-telemetryrule-telemetrysourcetypes)
    #[formwork(name = "TelemetrySourceTypes", unique_items)]
    pub telemetry_source_types: Prop<Vec<TelemetrySourceType>>,
    /// `TelemetryType`, required: `TelemetryType`. Variants: `Logs`, `Traces`, `Metrics`, `Insights`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-telemetryrule-telemetryrule.html#cfn-observabilityadmin-telemetryrule-telemetryrule-telemetrytype)
    #[formwork(name = "TelemetryType", required)]
    pub telemetry_type: Prop<TelemetryType>,
}
