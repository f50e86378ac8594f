// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ObservabilityAdmin::OrganizationCentralizationRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::connector::Tag;
pub use super::connector::TagBuilder;

/// `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
///
/// `Ref` gives its `RuleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-organizationcentralizationrule.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ObservabilityAdmin::OrganizationCentralizationRule",
    reference = kinds::OtherArn,
)]
#[formwork(attributes(
    rule_arn: kinds::OtherArn = "RuleArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RuleArn"), physical_name("RuleName"), create_only("RuleName"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions(
        "observabilityadmin:GetCentralizationRuleForOrganization",
        "observabilityadmin:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct OrganizationCentralizationRule {
    /// `Rule`, required: `CentralizationRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-organizationcentralizationrule.html#cfn-observabilityadmin-organizationcentralizationrule-rule)
    #[formwork(name = "Rule", required)]
    pub rule: Prop<CentralizationRule>,
    /// `RuleName`, required: text, 1 to 100 characters, matching `^[0-9A-Za-z-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-organizationcentralizationrule.html#cfn-observabilityadmin-organizationcentralizationrule-rulename)
    #[formwork(name = "RuleName", required, min_length = 1, max_length = 100, pattern = "^[0-9A-Za-z-]+$")]
    pub rule_name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-observabilityadmin-organizationcentralizationrule.html#cfn-observabilityadmin-organizationcentralizationrule-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct CentralizationRule {
    /// `Destination`, required: `CentralizationRuleDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-centralizationrule.html#cfn-observabilityadmin-organizationcentralizationrule-centralizationrule-destination)
    #[formwork(name = "Destination", required)]
    pub destination: Prop<CentralizationRuleDestination>,
    /// `Source`, required: `CentralizationRuleSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-centralizationrule.html#cfn-observabilityadmin-organizationcentralizationrule-centralizationrule-source)
    #[formwork(name = "Source", required)]
    pub source: Prop<CentralizationRuleSource>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct CentralizationRuleDestination {
    /// `Account`: text, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-centralizationruledestination.html#cfn-observabilityadmin-organizationcentralizationrule-centralizationruledestination-account)
    #[formwork(name = "Account", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub account: Prop<String>,
    /// `DestinationLogsConfiguration`: `DestinationLogsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-centralizationruledestination.html#cfn-observabilityadmin-organizationcentralizationrule-centralizationruledestination-destinationlogsconfiguration)
    #[formwork(name = "DestinationLogsConfiguration")]
    pub destination_logs_configuration: Prop<DestinationLogsConfiguration>,
    /// `DestinationMetricsConfiguration`: `DestinationMetricsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-centralizationruledestination.html#cfn-observabilityadmin-organizationcentralizationrule-centralizationruledestination-destinationmetricsconfiguration)
    #[formwork(name = "DestinationMetricsConfiguration")]
    pub destination_metrics_configuration: Prop<DestinationMetricsConfiguration>,
    /// `DestinationProfilesConfiguration`: `DestinationProfilesConfiguration`.
    #[formwork(name = "DestinationProfilesConfiguration")]
    pub destination_profiles_configuration: Prop<DestinationProfilesConfiguration>,
    /// `Region`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-centralizationruledestination.html#cfn-observabilityadmin-organizationcentralizationrule-centralizationruledestination-region)
    #[formwork(name = "Region", required, min_length = 1)]
    pub region: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct CentralizationRuleSource {
    /// `Regions`, required: a list without repeats, at least 1 item; each text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-centralizationrulesource.html#cfn-observabilityadmin-organizationcentralizationrule-centralizationrulesource-regions)
    #[formwork(name = "Regions", required, min_items = 1, unique_items, items(min_length = 1))]
    pub regions: Prop<Vec<String>>,
    /// `Scope`: text, 1 to 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-centralizationrulesource.html#cfn-observabilityadmin-organizationcentralizationrule-centralizationrulesource-scope)
    #[formwork(name = "Scope", min_length = 1, max_length = 2000)]
    pub scope: Prop<String>,
    /// `SourceLogsConfiguration`: `SourceLogsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-centralizationrulesource.html#cfn-observabilityadmin-organizationcentralizationrule-centralizationrulesource-sourcelogsconfiguration)
    #[formwork(name = "SourceLogsConfiguration")]
    pub source_logs_configuration: Prop<SourceLogsConfiguration>,
    /// `SourceMetricsConfiguration`: `SourceMetricsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-centralizationrulesource.html#cfn-observabilityadmin-organizationcentralizationrule-centralizationrulesource-sourcemetricsconfiguration)
    #[formwork(name = "SourceMetricsConfiguration")]
    pub source_metrics_configuration: Prop<SourceMetricsConfiguration>,
    /// `SourceProfilesConfiguration`: `SourceProfilesConfiguration`.
    #[formwork(name = "SourceProfilesConfiguration")]
    pub source_profiles_configuration: Prop<SourceProfilesConfiguration>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CentralizeWithDataProtection {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationLogsConfiguration {
    /// `BackupConfiguration`: `LogsBackupConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-destinationlogsconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-destinationlogsconfiguration-backupconfiguration)
    #[formwork(name = "BackupConfiguration")]
    pub backup_configuration: Prop<LogsBackupConfiguration>,
    /// `LogGroupDeletionProtection`: `LogGroupDeletionProtection`. Variants: `Enabled`.
    #[formwork(name = "LogGroupDeletionProtection")]
    pub log_group_deletion_protection: Prop<LogGroupDeletionProtection>,
    /// `LogGroupNameConfiguration`: `LogGroupNameConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-destinationlogsconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-destinationlogsconfiguration-loggroupnameconfiguration)
    #[formwork(name = "LogGroupNameConfiguration")]
    pub log_group_name_configuration: Prop<LogGroupNameConfiguration>,
    /// `LogsEncryptionConfiguration`: `LogsEncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-destinationlogsconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-destinationlogsconfiguration-logsencryptionconfiguration)
    #[formwork(name = "LogsEncryptionConfiguration")]
    pub logs_encryption_configuration: Prop<LogsEncryptionConfiguration>,
    /// `TagPropagationConfiguration`: `TagPropagationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-destinationlogsconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-destinationlogsconfiguration-tagpropagationconfiguration)
    #[formwork(name = "TagPropagationConfiguration")]
    pub tag_propagation_configuration: Prop<TagPropagationConfiguration>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationMetricsConfiguration {
    /// `BackupConfiguration`: `MetricsBackupConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-destinationmetricsconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-destinationmetricsconfiguration-backupconfiguration)
    #[formwork(name = "BackupConfiguration")]
    pub backup_configuration: Prop<MetricsBackupConfiguration>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct DestinationProfilesConfiguration {
    /// `BackupConfiguration`: `ProfilesBackupConfiguration`.
    #[formwork(name = "BackupConfiguration")]
    pub backup_configuration: Prop<ProfilesBackupConfiguration>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptedLogGroupStrategy {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `SKIP`
    #[formwork(name = "SKIP")]
    Skip,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionConflictResolutionStrategy {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `SKIP`
    #[formwork(name = "SKIP")]
    Skip,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionScope {
    /// `ENCRYPTED_SOURCE_ONLY`
    #[formwork(name = "ENCRYPTED_SOURCE_ONLY")]
    EncryptedSourceOnly,
    /// `NEW_DESTINATION_LOG_GROUPS`
    #[formwork(name = "NEW_DESTINATION_LOG_GROUPS")]
    NewDestinationLogGroups,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionStrategy {
    /// `CUSTOMER_MANAGED`
    #[formwork(name = "CUSTOMER_MANAGED")]
    CustomerManaged,
    /// `AWS_OWNED`
    #[formwork(name = "AWS_OWNED")]
    AwsOwned,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogGroupDeletionProtection {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogGroupNameConfiguration {
    /// `LogGroupNamePattern`, required: text, 1 to 512 characters, matching `^(?:[\._\-/#A-Za-z0-9]+|\$\{[A-Za-z]+(?:\.[A-Za-z]+){1,2}\})+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-loggroupnameconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-loggroupnameconfiguration-loggroupnamepattern)
    #[formwork(
        name = "LogGroupNamePattern", required, min_length = 1, max_length = 512,
        pattern = r"^(?:[\._\-/#A-Za-z0-9]+|\$\{[A-Za-z]+(?:\.[A-Za-z]+){1,2}\})+$",
    )]
    pub log_group_name_pattern: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogsBackupConfiguration {
    /// `KmsKeyArn`: `KeyArn`, 1 to 1011 characters, matching `^arn:aws([a-z0-9\-]+)?:([a-zA-Z0-9\-]+):([a-z0-9\-]+)?:([0-9]{12})?:(.+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-logsbackupconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-logsbackupconfiguration-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 1011,
        pattern = r"^arn:aws([a-z0-9\-]+)?:([a-zA-Z0-9\-]+):([a-z0-9\-]+)?:([0-9]{12})?:(.+)$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `Region`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-logsbackupconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-logsbackupconfiguration-region)
    #[formwork(name = "Region", required, min_length = 1)]
    pub region: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogsEncryptionConfiguration {
    /// `EncryptionConflictResolutionStrategy`: `EncryptionConflictResolutionStrategy`. Variants: `Allow`, `Skip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-logsencryptionconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-logsencryptionconfiguration-encryptionconflictresolutionstrategy)
    #[formwork(name = "EncryptionConflictResolutionStrategy")]
    pub encryption_conflict_resolution_strategy: Prop<EncryptionConflictResolutionStrategy>,
    /// `EncryptionScope`: `EncryptionScope`. Variants: `EncryptedSourceOnly`, `NewDestinationLogGroups`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-logsencryptionconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-logsencryptionconfiguration-encryptionscope)
    #[formwork(name = "EncryptionScope")]
    pub encryption_scope: Prop<EncryptionScope>,
    /// `EncryptionStrategy`, required: `EncryptionStrategy`. Variants: `CustomerManaged`, `AwsOwned`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-logsencryptionconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-logsencryptionconfiguration-encryptionstrategy)
    #[formwork(name = "EncryptionStrategy", required)]
    pub encryption_strategy: Prop<EncryptionStrategy>,
    /// `KmsKeyArn`: `KeyArn`, 1 to 1011 characters, matching `^arn:aws([a-z0-9\-]+)?:([a-zA-Z0-9\-]+):([a-z0-9\-]+)?:([0-9]{12})?:(.+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-logsencryptionconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-logsencryptionconfiguration-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 1, max_length = 1011,
        pattern = r"^arn:aws([a-z0-9\-]+)?:([a-zA-Z0-9\-]+):([a-z0-9\-]+)?:([0-9]{12})?:(.+)$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MetricsBackupConfiguration {
    /// `Region`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-metricsbackupconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-metricsbackupconfiguration-region)
    #[formwork(name = "Region", required, min_length = 1)]
    pub region: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProfilesBackupConfiguration {
    /// `Region`, required: text, at least 1 character.
    #[formwork(name = "Region", required, min_length = 1)]
    pub region: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceLogsConfiguration {
    /// `CentralizeWithDataProtection`: `CentralizeWithDataProtection`. Variants: `Enabled`, `Disabled`.
    #[formwork(name = "CentralizeWithDataProtection")]
    pub centralize_with_data_protection: Prop<CentralizeWithDataProtection>,
    /// `DataSourceSelectionCriteria`: text, 1 to 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-sourcelogsconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-sourcelogsconfiguration-datasourceselectioncriteria)
    #[formwork(name = "DataSourceSelectionCriteria", min_length = 1, max_length = 2000)]
    pub data_source_selection_criteria: Prop<String>,
    /// `EncryptedLogGroupStrategy`, required: `EncryptedLogGroupStrategy`. Variants: `Allow`, `Skip`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-sourcelogsconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-sourcelogsconfiguration-encryptedloggroupstrategy)
    #[formwork(name = "EncryptedLogGroupStrategy", required)]
    pub encrypted_log_group_strategy: Prop<EncryptedLogGroupStrategy>,
    /// `LogGroupSelectionCriteria`: text, 1 to 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-sourcelogsconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-sourcelogsconfiguration-loggroupselectioncriteria)
    #[formwork(name = "LogGroupSelectionCriteria", min_length = 1, max_length = 2000)]
    pub log_group_selection_criteria: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceMetricsConfiguration {
    /// `MetricsSelectionCriteria`: text, 1 to 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-sourcemetricsconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-sourcemetricsconfiguration-metricsselectioncriteria)
    #[formwork(name = "MetricsSelectionCriteria", min_length = 1, max_length = 2000)]
    pub metrics_selection_criteria: Prop<String>,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceProfilesConfiguration {
    /// `ProfilesSelectionCriteria`: text, 1 to 2000 characters.
    #[formwork(name = "ProfilesSelectionCriteria", min_length = 1, max_length = 2000)]
    pub profiles_selection_criteria: Prop<String>,
}

/// The listed values of some text within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TagConflictResolutionStrategy {
    /// `IN_SYNC`
    #[formwork(name = "IN_SYNC")]
    InSync,
    /// `ADD_ONLY`
    #[formwork(name = "ADD_ONLY")]
    AddOnly,
    /// `UPDATE_SYNC`
    #[formwork(name = "UPDATE_SYNC")]
    UpdateSync,
}

/// An object within `AWS::ObservabilityAdmin::OrganizationCentralizationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct TagPropagationConfiguration {
    /// `DestinationRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-zA-Z-]*:iam::\d{12}:role/[\w+=,.@/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-tagpropagationconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-tagpropagationconfiguration-destinationrolearn)
    #[formwork(
        name = "DestinationRoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-zA-Z-]*:iam::\d{12}:role/[\w+=,.@/-]+$",
    )]
    pub destination_role_arn: Prop<accepts::RoleArn>,
    /// `TagConflictResolutionStrategy`: `TagConflictResolutionStrategy`. Variants: `InSync`, `AddOnly`, `UpdateSync`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-observabilityadmin-organizationcentralizationrule-tagpropagationconfiguration.html#cfn-observabilityadmin-organizationcentralizationrule-tagpropagationconfiguration-tagconflictresolutionstrategy)
    #[formwork(name = "TagConflictResolutionStrategy")]
    pub tag_conflict_resolution_strategy: Prop<TagConflictResolutionStrategy>,
}
