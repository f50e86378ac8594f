// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Route53::HostedZone` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Property, Resource};

/// `AWS::Route53::HostedZone`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Left behind by its deletion: the zone, if it holds records from outside the stack: the deletion then
/// fails.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-hostedzone.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Route53::HostedZone", reference = kinds::HostedZoneId)]
#[formwork(attributes(
    hosted_zone_features_change_history: Json = "HostedZoneFeatures.ChangeHistory",
    id: kinds::HostedZoneId = "Id",
    name_servers: Vec<String> = "NameServers",
))]
#[formwork(stands_for(
    kinds::HostedZoneId = Ref,
    accepts::HostedZoneId = Ref,
))]
#[formwork(
    stateful, tags = "HostedZoneTags",
    leaves_behind = "the zone, if it holds records from outside the stack: the deletion then fails",
    identifier("Id"), create_only("DelegationSetId", "Name"),
    read_permissions(
        "route53:GetHostedZone", "route53:ListTagsForResource", "route53:ListQueryLoggingConfigs",
    ),
)]
#[non_exhaustive]
pub struct HostedZone {
    /// `DelegationSetId`: `Route53DelegationSetId`, at most 32 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-hostedzone.html#cfn-route53-hostedzone-delegationsetid)
    #[formwork(name = "DelegationSetId", max_length = 32)]
    pub delegation_set_id: Prop<accepts::Route53DelegationSetId>,
    /// `HostedZoneConfig`: `HostedZoneConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-hostedzone.html#cfn-route53-hostedzone-hostedzoneconfig)
    #[formwork(name = "HostedZoneConfig")]
    pub hosted_zone_config: Prop<HostedZoneConfig>,
    /// `HostedZoneFeatures`: `HostedZoneFeatures`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-hostedzone.html#cfn-route53-hostedzone-hostedzonefeatures)
    #[formwork(name = "HostedZoneFeatures")]
    pub hosted_zone_features: Prop<HostedZoneFeatures>,
    /// `HostedZoneTags`: a list without repeats; each `HostedZoneTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-hostedzone.html#cfn-route53-hostedzone-hostedzonetags)
    #[formwork(name = "HostedZoneTags", unique_items)]
    pub hosted_zone_tags: Prop<Vec<HostedZoneTag>>,
    /// `Name`: text, at most 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-hostedzone.html#cfn-route53-hostedzone-name)
    #[formwork(name = "Name", max_length = 1024)]
    pub name: Prop<String>,
    /// `QueryLoggingConfig`: `QueryLoggingConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-hostedzone.html#cfn-route53-hostedzone-queryloggingconfig)
    #[formwork(name = "QueryLoggingConfig")]
    pub query_logging_config: Prop<QueryLoggingConfig>,
    /// `VPCs`: a list without repeats; each `Vpc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-route53-hostedzone.html#cfn-route53-hostedzone-vpcs)
    #[formwork(name = "VPCs", unique_items)]
    pub vpcs: Prop<Vec<Vpc>>,
}

/// An object within `AWS::Route53::HostedZone`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChangeGuardrail {
    /// `Name`, required: `ChangeGuardrailName`. Variants: `NsOcclusionCheck`, `AliasTargetCheck`, `ActiveRecordCheck`, `ActiveDelegationCheck`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-hostedzone-changeguardrail.html#cfn-route53-hostedzone-changeguardrail-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<ChangeGuardrailName>,
    /// `Status`, required: `ChangeGuardrailStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-hostedzone-changeguardrail.html#cfn-route53-hostedzone-changeguardrail-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<ChangeGuardrailStatus>,
}

/// The listed values of some text within `AWS::Route53::HostedZone`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ChangeGuardrailName {
    /// `NS_OCCLUSION_CHECK`
    #[formwork(name = "NS_OCCLUSION_CHECK")]
    NsOcclusionCheck,
    /// `ALIAS_TARGET_CHECK`
    #[formwork(name = "ALIAS_TARGET_CHECK")]
    AliasTargetCheck,
    /// `ACTIVE_RECORD_CHECK`
    #[formwork(name = "ACTIVE_RECORD_CHECK")]
    ActiveRecordCheck,
    /// `ACTIVE_DELEGATION_CHECK`
    #[formwork(name = "ACTIVE_DELEGATION_CHECK")]
    ActiveDelegationCheck,
}

/// The listed values of some text within `AWS::Route53::HostedZone`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ChangeGuardrailStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Route53::HostedZone`.
#[derive(Property)]
#[non_exhaustive]
pub struct HostedZoneConfig {
    /// `Comment`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-hostedzone-hostedzoneconfig.html#cfn-route53-hostedzone-hostedzoneconfig-comment)
    #[formwork(name = "Comment", max_length = 256)]
    pub comment: Prop<String>,
    /// `HostedZoneTier`: `HostedZoneTier`. Variants: `Standard`, `Advanced`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-hostedzone-hostedzoneconfig.html#cfn-route53-hostedzone-hostedzoneconfig-hostedzonetier)
    #[formwork(name = "HostedZoneTier")]
    pub hosted_zone_tier: Prop<HostedZoneTier>,
}

/// An object within `AWS::Route53::HostedZone`.
#[derive(Property)]
#[non_exhaustive]
pub struct HostedZoneFeatures {
    /// `ChangeGuardrails`: a list without repeats; each `ChangeGuardrail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-hostedzone-hostedzonefeatures.html#cfn-route53-hostedzone-hostedzonefeatures-changeguardrails)
    #[formwork(name = "ChangeGuardrails", unique_items)]
    pub change_guardrails: Prop<Vec<ChangeGuardrail>>,
    /// `EnableAcceleratedRecovery`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-hostedzone-hostedzonefeatures.html#cfn-route53-hostedzone-hostedzonefeatures-enableacceleratedrecovery)
    #[formwork(name = "EnableAcceleratedRecovery")]
    pub enable_accelerated_recovery: Prop<bool>,
    /// `EnablePublicDNSFallback`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-hostedzone-hostedzonefeatures.html#cfn-route53-hostedzone-hostedzonefeatures-enablepublicdnsfallback)
    #[formwork(name = "EnablePublicDNSFallback")]
    pub enable_public_dns_fallback: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct HostedZoneTag {
    /// `Key`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-hostedzone-hostedzonetag.html#cfn-route53-hostedzone-hostedzonetag-key)
    #[formwork(name = "Key", required, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-hostedzone-hostedzonetag.html#cfn-route53-hostedzone-hostedzonetag-value)
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::Route53::HostedZone`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HostedZoneTier {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `ADVANCED`
    #[formwork(name = "ADVANCED")]
    Advanced,
}

/// An object within `AWS::Route53::HostedZone`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryLoggingConfig {
    /// `CloudWatchLogsLogGroupArn`, required: `LogGroupArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-hostedzone-queryloggingconfig.html#cfn-route53-hostedzone-queryloggingconfig-cloudwatchlogsloggrouparn)
    #[formwork(name = "CloudWatchLogsLogGroupArn", required)]
    pub cloud_watch_logs_log_group_arn: Prop<accepts::LogGroupArn>,
}

/// An object within `AWS::Route53::HostedZone`.
#[derive(Property)]
#[non_exhaustive]
pub struct Vpc {
    /// `VPCId`, required: `VpcId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-hostedzone-vpc.html#cfn-route53-hostedzone-vpc-vpcid)
    #[formwork(name = "VPCId", required)]
    pub vpc_id: Prop<accepts::VpcId>,
    /// `VPCRegion`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-route53-hostedzone-vpc.html#cfn-route53-hostedzone-vpc-vpcregion)
    #[formwork(name = "VPCRegion", required)]
    pub vpc_region: Prop<String>,
}
