// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GuardDuty::Detector` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::custom_detection_rule_association::TagItem;
pub use super::custom_detection_rule_association::TagItemBuilder;

/// `AWS::GuardDuty::Detector`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-detector.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GuardDuty::Detector", reference = kinds::GuardDutyDetectorId)]
#[formwork(attributes(
    id: kinds::GuardDutyDetectorId = "Id",
))]
#[formwork(stands_for(
    kinds::GuardDutyDetectorId = Ref,
    accepts::GuardDutyDetectorId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"),
    read_permissions("guardduty:GetDetector", "guardduty:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Detector {
    /// `DataSources`: `CfnDataSourceConfigurations`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-detector.html#cfn-guardduty-detector-datasources)
    #[formwork(name = "DataSources")]
    pub data_sources: Prop<CfnDataSourceConfigurations>,
    /// `Enable`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-detector.html#cfn-guardduty-detector-enable)
    #[formwork(name = "Enable", required)]
    pub enable: Prop<bool>,
    /// `Features`: a list; each `CfnFeatureConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-detector.html#cfn-guardduty-detector-features)
    #[formwork(name = "Features")]
    pub features: Prop<Vec<CfnFeatureConfiguration>>,
    /// `FindingPublishingFrequency`: `FindingPublishingFrequency`. Variants: `FifteenMinutes`, `OneHour`, `SixHours`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-detector.html#cfn-guardduty-detector-findingpublishingfrequency)
    #[formwork(name = "FindingPublishingFrequency")]
    pub finding_publishing_frequency: Prop<FindingPublishingFrequency>,
    /// `Tags`: a list; each `TagItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-guardduty-detector.html#cfn-guardduty-detector-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagItem>>,
}

/// An object within `AWS::GuardDuty::Detector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CfnDataSourceConfigurations {
    /// `Kubernetes`: `CfnKubernetesConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfndatasourceconfigurations.html#cfn-guardduty-detector-cfndatasourceconfigurations-kubernetes)
    #[formwork(name = "Kubernetes")]
    pub kubernetes: Prop<CfnKubernetesConfiguration>,
    /// `MalwareProtection`: `CfnMalwareProtectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfndatasourceconfigurations.html#cfn-guardduty-detector-cfndatasourceconfigurations-malwareprotection)
    #[formwork(name = "MalwareProtection")]
    pub malware_protection: Prop<CfnMalwareProtectionConfiguration>,
    /// `S3Logs`: `Cfns3LogsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfndatasourceconfigurations.html#cfn-guardduty-detector-cfndatasourceconfigurations-s3logs)
    #[formwork(name = "S3Logs")]
    pub s3_logs: Prop<Cfns3LogsConfiguration>,
}

/// An object within `AWS::GuardDuty::Detector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CfnFeatureAdditionalConfiguration {
    /// `Name`: `CfnFeatureAdditionalConfigurationName`. Variants: `Ec2AgentManagement`, `EcsFargateAgentManagement`, `EksAddonManagement`, `RdsDataRisk`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfnfeatureadditionalconfiguration.html#cfn-guardduty-detector-cfnfeatureadditionalconfiguration-name)
    #[formwork(name = "Name")]
    pub name: Prop<CfnFeatureAdditionalConfigurationName>,
    /// `Status`: `CfnFeatureAdditionalConfigurationStatus`. Variants: `Disabled`, `Enabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfnfeatureadditionalconfiguration.html#cfn-guardduty-detector-cfnfeatureadditionalconfiguration-status)
    #[formwork(name = "Status")]
    pub status: Prop<CfnFeatureAdditionalConfigurationStatus>,
}

/// The listed values of some text within `AWS::GuardDuty::Detector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CfnFeatureAdditionalConfigurationName {
    /// `EC2_AGENT_MANAGEMENT`
    #[formwork(name = "EC2_AGENT_MANAGEMENT")]
    Ec2AgentManagement,
    /// `ECS_FARGATE_AGENT_MANAGEMENT`
    #[formwork(name = "ECS_FARGATE_AGENT_MANAGEMENT")]
    EcsFargateAgentManagement,
    /// `EKS_ADDON_MANAGEMENT`
    #[formwork(name = "EKS_ADDON_MANAGEMENT")]
    EksAddonManagement,
    /// `RDS_DATA_RISK`
    #[formwork(name = "RDS_DATA_RISK")]
    RdsDataRisk,
}

/// The listed values of some text within `AWS::GuardDuty::Detector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CfnFeatureAdditionalConfigurationStatus {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}

/// An object within `AWS::GuardDuty::Detector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CfnFeatureConfiguration {
    /// `AdditionalConfiguration`: a list; each `CfnFeatureAdditionalConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfnfeatureconfiguration.html#cfn-guardduty-detector-cfnfeatureconfiguration-additionalconfiguration)
    #[formwork(name = "AdditionalConfiguration")]
    pub additional_configuration: Prop<Vec<CfnFeatureAdditionalConfiguration>>,
    /// `Name`, required: `CfnFeatureConfigurationName`. Variants: `AiAnalyst`, `AiProtection`, `EbsMalwareProtection`, `EksAuditLogs`, `EksRuntimeMonitoring`, `LambdaNetworkLogs`, `RdsLoginEvents`, `RuntimeMonitoring`, `S3DataEvents`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfnfeatureconfiguration.html#cfn-guardduty-detector-cfnfeatureconfiguration-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<CfnFeatureConfigurationName>,
    /// `Status`, required: `CfnFeatureConfigurationStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfnfeatureconfiguration.html#cfn-guardduty-detector-cfnfeatureconfiguration-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<CfnFeatureConfigurationStatus>,
}

/// The listed values of some text within `AWS::GuardDuty::Detector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CfnFeatureConfigurationName {
    /// `AI_ANALYST`
    #[formwork(name = "AI_ANALYST")]
    AiAnalyst,
    /// `AI_PROTECTION`
    #[formwork(name = "AI_PROTECTION")]
    AiProtection,
    /// `EBS_MALWARE_PROTECTION`
    #[formwork(name = "EBS_MALWARE_PROTECTION")]
    EbsMalwareProtection,
    /// `EKS_AUDIT_LOGS`
    #[formwork(name = "EKS_AUDIT_LOGS")]
    EksAuditLogs,
    /// `EKS_RUNTIME_MONITORING`
    #[formwork(name = "EKS_RUNTIME_MONITORING")]
    EksRuntimeMonitoring,
    /// `LAMBDA_NETWORK_LOGS`
    #[formwork(name = "LAMBDA_NETWORK_LOGS")]
    LambdaNetworkLogs,
    /// `RDS_LOGIN_EVENTS`
    #[formwork(name = "RDS_LOGIN_EVENTS")]
    RdsLoginEvents,
    /// `RUNTIME_MONITORING`
    #[formwork(name = "RUNTIME_MONITORING")]
    RuntimeMonitoring,
    /// `S3_DATA_EVENTS`
    #[formwork(name = "S3_DATA_EVENTS")]
    S3DataEvents,
}

/// The listed values of some text within `AWS::GuardDuty::Detector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CfnFeatureConfigurationStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::GuardDuty::Detector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CfnKubernetesAuditLogsConfiguration {
    /// `Enable`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfnkubernetesauditlogsconfiguration.html#cfn-guardduty-detector-cfnkubernetesauditlogsconfiguration-enable)
    #[formwork(name = "Enable", required)]
    pub enable: Prop<bool>,
}

/// An object within `AWS::GuardDuty::Detector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CfnKubernetesConfiguration {
    /// `AuditLogs`, required: `CfnKubernetesAuditLogsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfnkubernetesconfiguration.html#cfn-guardduty-detector-cfnkubernetesconfiguration-auditlogs)
    #[formwork(name = "AuditLogs", required)]
    pub audit_logs: Prop<CfnKubernetesAuditLogsConfiguration>,
}

/// An object within `AWS::GuardDuty::Detector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CfnMalwareProtectionConfiguration {
    /// `ScanEc2InstanceWithFindings`: `CfnScanEc2InstanceWithFindingsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfnmalwareprotectionconfiguration.html#cfn-guardduty-detector-cfnmalwareprotectionconfiguration-scanec2instancewithfindings)
    #[formwork(name = "ScanEc2InstanceWithFindings")]
    pub scan_ec2_instance_with_findings: Prop<CfnScanEc2InstanceWithFindingsConfiguration>,
}

/// An object within `AWS::GuardDuty::Detector`.
#[derive(Property)]
#[non_exhaustive]
pub struct CfnScanEc2InstanceWithFindingsConfiguration {
    /// `EbsVolumes`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfnscanec2instancewithfindingsconfiguration.html#cfn-guardduty-detector-cfnscanec2instancewithfindingsconfiguration-ebsvolumes)
    #[formwork(name = "EbsVolumes")]
    pub ebs_volumes: Prop<bool>,
}

/// An object within `AWS::GuardDuty::Detector`.
#[derive(Property)]
#[non_exhaustive]
pub struct Cfns3LogsConfiguration {
    /// `Enable`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-guardduty-detector-cfns3logsconfiguration.html#cfn-guardduty-detector-cfns3logsconfiguration-enable)
    #[formwork(name = "Enable", required)]
    pub enable: Prop<bool>,
}

/// The listed values of some text within `AWS::GuardDuty::Detector`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FindingPublishingFrequency {
    /// `FIFTEEN_MINUTES`
    #[formwork(name = "FIFTEEN_MINUTES")]
    FifteenMinutes,
    /// `ONE_HOUR`
    #[formwork(name = "ONE_HOUR")]
    OneHour,
    /// `SIX_HOURS`
    #[formwork(name = "SIX_HOURS")]
    SixHours,
}
