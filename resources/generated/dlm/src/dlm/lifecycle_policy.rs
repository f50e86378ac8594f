// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DLM::LifecyclePolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::DLM::LifecyclePolicy`.
///
/// `Ref` gives its `PolicyId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DLM::LifecyclePolicy", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    policy_details_cross_region_copy_configuration_copy_interval_interval: i64 = "PolicyDetails.CrossRegionCopyConfiguration.CopyInterval.Interval",
    policy_details_cross_region_copy_configuration_copy_interval_interval_unit: String = "PolicyDetails.CrossRegionCopyConfiguration.CopyInterval.IntervalUnit",
    policy_details_cross_region_copy_configuration_destinations: Json = "PolicyDetails.CrossRegionCopyConfiguration.Destinations",
    policy_id: kinds::OtherId = "PolicyId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("PolicyId"), create_only("PolicyClass"),
    read_permissions("dlm:GetLifecyclePolicy"),
)]
#[non_exhaustive]
pub struct LifecyclePolicy {
    /// `CopyTags`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html#cfn-dlm-lifecyclepolicy-copytags)
    #[formwork(name = "CopyTags")]
    pub copy_tags: Prop<bool>,
    /// `CreateInterval`: an integer, at least 1. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html#cfn-dlm-lifecyclepolicy-createinterval)
    #[formwork(name = "CreateInterval", min = 1)]
    pub create_interval: Prop<i64>,
    /// `CrossRegionCopyConfiguration`: `CrossRegionCopyConfiguration`.
    #[formwork(name = "CrossRegionCopyConfiguration")]
    pub cross_region_copy_configuration: Prop<CrossRegionCopyConfiguration>,
    /// `CrossRegionCopyTargets`: a list, at most 3 items; each `CrossRegionCopyTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html#cfn-dlm-lifecyclepolicy-crossregioncopytargets)
    #[formwork(name = "CrossRegionCopyTargets", max_items = 3)]
    pub cross_region_copy_targets: Prop<Vec<CrossRegionCopyTarget>>,
    /// `DefaultPolicy`: `DefaultPolicy`. Variants: `Instance`, `Volume`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html#cfn-dlm-lifecyclepolicy-defaultpolicy)
    #[formwork(name = "DefaultPolicy")]
    pub default_policy: Prop<DefaultPolicy>,
    /// `Description`: text, at most 500 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html#cfn-dlm-lifecyclepolicy-description)
    #[formwork(name = "Description", max_length = 500, pattern = "^[0-9A-Za-z _-]+$")]
    pub description: Prop<String>,
    /// `Exclusions`: `Exclusions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html#cfn-dlm-lifecyclepolicy-exclusions)
    #[formwork(name = "Exclusions")]
    pub exclusions: Prop<Exclusions>,
    /// `ExecutionRoleArn`: `RoleArn`, at most 2048 characters, matching `^arn:aws(-[a-z]{1,4}){0,2}:iam::\d+:role/`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html#cfn-dlm-lifecyclepolicy-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", max_length = 2048,
        pattern = r"^arn:aws(-[a-z]{1,4}){0,2}:iam::\d+:role/",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `ExtendDeletion`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html#cfn-dlm-lifecyclepolicy-extenddeletion)
    #[formwork(name = "ExtendDeletion")]
    pub extend_deletion: Prop<bool>,
    /// `PolicyClass`: `PolicyClass`. Variants: `MultiAvailabilityZonePolicy`. A change replaces the resource.
    #[formwork(name = "PolicyClass")]
    pub policy_class: Prop<PolicyClass>,
    /// `PolicyDetails`: `PolicyDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html#cfn-dlm-lifecyclepolicy-policydetails)
    #[formwork(name = "PolicyDetails")]
    pub policy_details: Prop<PolicyDetails>,
    /// `RetainInterval`: an integer, at least 1. Default: `7`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html#cfn-dlm-lifecyclepolicy-retaininterval)
    #[formwork(name = "RetainInterval", min = 1)]
    pub retain_interval: Prop<i64>,
    /// `State`: text. Known values: `DISABLED`, `ENABLED`, `ERROR`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html#cfn-dlm-lifecyclepolicy-state)
    #[formwork(name = "State")]
    pub state: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-dlm-lifecyclepolicy.html#cfn-dlm-lifecyclepolicy-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `CrossRegionCopy`, required: a list, at most 3 items; each `CrossRegionCopyAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-action.html#cfn-dlm-lifecyclepolicy-action-crossregioncopy)
    #[formwork(name = "CrossRegionCopy", required, max_items = 3)]
    pub cross_region_copy: Prop<Vec<CrossRegionCopyAction>>,
    /// `Name`, required: text, at most 120 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-action.html#cfn-dlm-lifecyclepolicy-action-name)
    #[formwork(name = "Name", required, max_length = 120, pattern = "^[0-9A-Za-z _-]+$")]
    pub name: Prop<String>,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArchiveRetainRule {
    /// `RetentionArchiveTier`, required: `RetentionArchiveTier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-archiveretainrule.html#cfn-dlm-lifecyclepolicy-archiveretainrule-retentionarchivetier)
    #[formwork(name = "RetentionArchiveTier", required)]
    pub retention_archive_tier: Prop<RetentionArchiveTier>,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArchiveRule {
    /// `RetainRule`, required: `ArchiveRetainRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-archiverule.html#cfn-dlm-lifecyclepolicy-archiverule-retainrule)
    #[formwork(name = "RetainRule", required)]
    pub retain_rule: Prop<ArchiveRetainRule>,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CopyInterval {
    /// `Interval`, required: an integer, at least 1.
    #[formwork(name = "Interval", required, min = 1)]
    pub interval: Prop<i64>,
    /// `IntervalUnit`, required: `IntervalUnit`. Variants: `Days`, `Hours`.
    #[formwork(name = "IntervalUnit", required)]
    pub interval_unit: Prop<IntervalUnit>,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreateRule {
    /// `CronExpression`: text, 17 to 106 characters, matching `^cron\([^\n]{11,100}\)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-createrule.html#cfn-dlm-lifecyclepolicy-createrule-cronexpression)
    #[formwork(
        name = "CronExpression", min_length = 17, max_length = 106,
        pattern = r"^cron\([^\n]{11,100}\)$",
    )]
    pub cron_expression: Prop<String>,
    /// `Interval`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-createrule.html#cfn-dlm-lifecyclepolicy-createrule-interval)
    #[formwork(name = "Interval")]
    pub interval: Prop<i64>,
    /// `IntervalUnit`: `CreateRuleIntervalUnit`. Variants: `Hours`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-createrule.html#cfn-dlm-lifecyclepolicy-createrule-intervalunit)
    #[formwork(name = "IntervalUnit")]
    pub interval_unit: Prop<CreateRuleIntervalUnit>,
    /// `Location`: `Location`. Variants: `Cloud`, `LocalZone`, `OutpostLocal`. Default: `CLOUD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-createrule.html#cfn-dlm-lifecyclepolicy-createrule-location)
    #[formwork(name = "Location")]
    pub location: Prop<Location>,
    /// `Scripts`: a list, at most 1 item; each `Script`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-createrule.html#cfn-dlm-lifecyclepolicy-createrule-scripts)
    #[formwork(name = "Scripts", max_items = 1)]
    pub scripts: Prop<Vec<Script>>,
    /// `Times`: a list, at most 1 item; each text, exactly 5 characters, matching `^(0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-createrule.html#cfn-dlm-lifecyclepolicy-createrule-times)
    #[formwork(
        name = "Times", max_items = 1,
        items(min_length = 5, max_length = 5, pattern = "^(0[0-9]|1[0-9]|2[0-3]):[0-5][0-9]$"),
    )]
    pub times: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CreateRuleIntervalUnit {
    /// `HOURS`
    #[formwork(name = "HOURS")]
    Hours,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrossRegionCopyAction {
    /// `EncryptionConfiguration`, required: `EncryptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopyaction.html#cfn-dlm-lifecyclepolicy-crossregioncopyaction-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration", required)]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `RetainRule`: `CrossRegionCopyRetainRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopyaction.html#cfn-dlm-lifecyclepolicy-crossregioncopyaction-retainrule)
    #[formwork(name = "RetainRule")]
    pub retain_rule: Prop<CrossRegionCopyRetainRule>,
    /// `Target`, required: text, at most 2048 characters, matching `^[\w:\-\/\*]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopyaction.html#cfn-dlm-lifecyclepolicy-crossregioncopyaction-target)
    #[formwork(name = "Target", required, max_length = 2048, pattern = r"^[\w:\-\/\*]+$")]
    pub target: Prop<String>,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrossRegionCopyConfiguration {
    /// `CopyInterval`: `CopyInterval`.
    #[formwork(name = "CopyInterval")]
    pub copy_interval: Prop<CopyInterval>,
    /// `Destinations`: a list without repeats, 1 to 3 items; each `CrossRegionCopyTarget`.
    #[formwork(name = "Destinations", min_items = 1, max_items = 3, unique_items)]
    pub destinations: Prop<Vec<CrossRegionCopyTarget>>,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrossRegionCopyDeprecateRule {
    /// `Interval`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopydeprecaterule.html#cfn-dlm-lifecyclepolicy-crossregioncopydeprecaterule-interval)
    #[formwork(name = "Interval", required, min = 1)]
    pub interval: Prop<i64>,
    /// `IntervalUnit`, required: `CrossRegionCopyDeprecateRuleIntervalUnit`. Variants: `Days`, `Months`, `Weeks`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopydeprecaterule.html#cfn-dlm-lifecyclepolicy-crossregioncopydeprecaterule-intervalunit)
    #[formwork(name = "IntervalUnit", required)]
    pub interval_unit: Prop<CrossRegionCopyDeprecateRuleIntervalUnit>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CrossRegionCopyDeprecateRuleIntervalUnit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `WEEKS`
    #[formwork(name = "WEEKS")]
    Weeks,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrossRegionCopyRetainRule {
    /// `Interval`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopyretainrule.html#cfn-dlm-lifecyclepolicy-crossregioncopyretainrule-interval)
    #[formwork(name = "Interval", required, min = 1)]
    pub interval: Prop<i64>,
    /// `IntervalUnit`, required: `CrossRegionCopyRetainRuleIntervalUnit`. Variants: `Days`, `Months`, `Weeks`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopyretainrule.html#cfn-dlm-lifecyclepolicy-crossregioncopyretainrule-intervalunit)
    #[formwork(name = "IntervalUnit", required)]
    pub interval_unit: Prop<CrossRegionCopyRetainRuleIntervalUnit>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CrossRegionCopyRetainRuleIntervalUnit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `WEEKS`
    #[formwork(name = "WEEKS")]
    Weeks,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrossRegionCopyRule {
    /// `CmkArn`: `KeyArn`, at most 2048 characters, matching `^arn:aws(-[a-z]{1,4}){0,2}:kms:([a-z]+-){2,3}\d:\d+:key/`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopyrule.html#cfn-dlm-lifecyclepolicy-crossregioncopyrule-cmkarn)
    #[formwork(
        name = "CmkArn", max_length = 2048,
        pattern = r"^arn:aws(-[a-z]{1,4}){0,2}:kms:([a-z]+-){2,3}\d:\d+:key/",
    )]
    pub cmk_arn: Prop<accepts::KeyArn>,
    /// `CopyTags`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopyrule.html#cfn-dlm-lifecyclepolicy-crossregioncopyrule-copytags)
    #[formwork(name = "CopyTags")]
    pub copy_tags: Prop<bool>,
    /// `DeprecateRule`: `CrossRegionCopyDeprecateRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopyrule.html#cfn-dlm-lifecyclepolicy-crossregioncopyrule-deprecaterule)
    #[formwork(name = "DeprecateRule")]
    pub deprecate_rule: Prop<CrossRegionCopyDeprecateRule>,
    /// `Encrypted`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopyrule.html#cfn-dlm-lifecyclepolicy-crossregioncopyrule-encrypted)
    #[formwork(name = "Encrypted", required)]
    pub encrypted: Prop<bool>,
    /// `RetainRule`: `CrossRegionCopyRetainRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopyrule.html#cfn-dlm-lifecyclepolicy-crossregioncopyrule-retainrule)
    #[formwork(name = "RetainRule")]
    pub retain_rule: Prop<CrossRegionCopyRetainRule>,
    /// `Target`: text, at most 2048 characters, matching `^[\w:\-\/\*]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopyrule.html#cfn-dlm-lifecyclepolicy-crossregioncopyrule-target)
    #[formwork(name = "Target", max_length = 2048, pattern = r"^[\w:\-\/\*]+$")]
    pub target: Prop<String>,
    /// `TargetRegion`: text, at most 16 characters, matching `^([a-z]+-){2,3}\d$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopyrule.html#cfn-dlm-lifecyclepolicy-crossregioncopyrule-targetregion)
    #[formwork(name = "TargetRegion", max_length = 16, pattern = r"^([a-z]+-){2,3}\d$")]
    pub target_region: Prop<String>,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct CrossRegionCopyTarget {
    /// `TargetRegion`: text, at most 16 characters, matching `^([a-z]+-){2,3}\d$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-crossregioncopytarget.html#cfn-dlm-lifecyclepolicy-crossregioncopytarget-targetregion)
    #[formwork(name = "TargetRegion", max_length = 16, pattern = r"^([a-z]+-){2,3}\d$")]
    pub target_region: Prop<String>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultPolicy {
    /// `INSTANCE`
    #[formwork(name = "INSTANCE")]
    Instance,
    /// `VOLUME`
    #[formwork(name = "VOLUME")]
    Volume,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeprecateRule {
    /// `Count`: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-deprecaterule.html#cfn-dlm-lifecyclepolicy-deprecaterule-count)
    #[formwork(name = "Count", min = 1, max = 1000)]
    pub count: Prop<i64>,
    /// `Interval`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-deprecaterule.html#cfn-dlm-lifecyclepolicy-deprecaterule-interval)
    #[formwork(name = "Interval", min = 1)]
    pub interval: Prop<i64>,
    /// `IntervalUnit`: `DeprecateRuleIntervalUnit`. Variants: `Days`, `Months`, `Weeks`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-deprecaterule.html#cfn-dlm-lifecyclepolicy-deprecaterule-intervalunit)
    #[formwork(name = "IntervalUnit")]
    pub interval_unit: Prop<DeprecateRuleIntervalUnit>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeprecateRuleIntervalUnit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `WEEKS`
    #[formwork(name = "WEEKS")]
    Weeks,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `CmkArn`: `KeyArn`, at most 2048 characters, matching `^arn:aws(-[a-z]{1,4}){0,2}:kms:([a-z]+-){2,3}\d:\d+:key/`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-encryptionconfiguration.html#cfn-dlm-lifecyclepolicy-encryptionconfiguration-cmkarn)
    #[formwork(
        name = "CmkArn", max_length = 2048,
        pattern = r"^arn:aws(-[a-z]{1,4}){0,2}:kms:([a-z]+-){2,3}\d:\d+:key/",
    )]
    pub cmk_arn: Prop<accepts::KeyArn>,
    /// `Encrypted`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-encryptionconfiguration.html#cfn-dlm-lifecyclepolicy-encryptionconfiguration-encrypted)
    #[formwork(name = "Encrypted", required)]
    pub encrypted: Prop<bool>,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventParameters {
    /// `DescriptionRegex`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-eventparameters.html#cfn-dlm-lifecyclepolicy-eventparameters-descriptionregex)
    #[formwork(name = "DescriptionRegex", max_length = 1000)]
    pub description_regex: Prop<String>,
    /// `EventType`, required: `EventType`. Variants: `ShareSnapshot`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-eventparameters.html#cfn-dlm-lifecyclepolicy-eventparameters-eventtype)
    #[formwork(name = "EventType", required)]
    pub event_type: Prop<EventType>,
    /// `SnapshotOwner`, required: a list, at most 50 items; each text, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-eventparameters.html#cfn-dlm-lifecyclepolicy-eventparameters-snapshotowner)
    #[formwork(
        name = "SnapshotOwner", required, max_items = 50,
        items(min_length = 12, max_length = 12, pattern = "^[0-9]{12}$"),
    )]
    pub snapshot_owner: Prop<Vec<String>>,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventSource {
    /// `Parameters`: `EventParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-eventsource.html#cfn-dlm-lifecyclepolicy-eventsource-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<EventParameters>,
    /// `Type`, required: `EventSourceType`. Variants: `ManagedCwe`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-eventsource.html#cfn-dlm-lifecyclepolicy-eventsource-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<EventSourceType>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventSourceType {
    /// `MANAGED_CWE`
    #[formwork(name = "MANAGED_CWE")]
    ManagedCwe,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventType {
    /// `shareSnapshot`
    #[formwork(name = "shareSnapshot")]
    ShareSnapshot,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct Exclusions {
    /// `ExcludeBootVolumes`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-exclusions.html#cfn-dlm-lifecyclepolicy-exclusions-excludebootvolumes)
    #[formwork(name = "ExcludeBootVolumes")]
    pub exclude_boot_volumes: Prop<bool>,
    /// `ExcludeTags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-exclusions.html#cfn-dlm-lifecyclepolicy-exclusions-excludetags)
    #[formwork(name = "ExcludeTags", max_items = 50)]
    pub exclude_tags: Prop<Vec<Tag>>,
    /// `ExcludeVolumeTypes`: a list, at most 6 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-exclusions.html#cfn-dlm-lifecyclepolicy-exclusions-excludevolumetypes)
    #[formwork(name = "ExcludeVolumeTypes", max_items = 6)]
    pub exclude_volume_types: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ExecutionHandlerService {
    /// `AWS_SYSTEMS_MANAGER`
    #[formwork(name = "AWS_SYSTEMS_MANAGER")]
    AwsSystemsManager,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct FastRestoreRule {
    /// `AvailabilityZoneIds`: a list, 1 to 10 items; each text, at most 16 characters, matching `^[a-z]{3,4}\d-az\d+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-fastrestorerule.html#cfn-dlm-lifecyclepolicy-fastrestorerule-availabilityzoneids)
    #[formwork(
        name = "AvailabilityZoneIds", min_items = 1, max_items = 10,
        items(max_length = 16, pattern = r"^[a-z]{3,4}\d-az\d+$"),
    )]
    pub availability_zone_ids: Prop<Vec<String>>,
    /// `AvailabilityZones`: a list, 1 to 10 items; each `AvailabilityZoneName`, at most 16 characters, matching `^([a-z]+-){2,3}\d[a-z]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-fastrestorerule.html#cfn-dlm-lifecyclepolicy-fastrestorerule-availabilityzones)
    #[formwork(
        name = "AvailabilityZones", min_items = 1, max_items = 10,
        items(max_length = 16, pattern = r"^([a-z]+-){2,3}\d[a-z]$"),
    )]
    pub availability_zones: Prop<Vec<accepts::AvailabilityZoneName>>,
    /// `Count`: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-fastrestorerule.html#cfn-dlm-lifecyclepolicy-fastrestorerule-count)
    #[formwork(name = "Count", min = 1, max = 1000)]
    pub count: Prop<i64>,
    /// `Interval`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-fastrestorerule.html#cfn-dlm-lifecyclepolicy-fastrestorerule-interval)
    #[formwork(name = "Interval", min = 1)]
    pub interval: Prop<i64>,
    /// `IntervalUnit`: `FastRestoreRuleIntervalUnit`. Variants: `Days`, `Months`, `Weeks`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-fastrestorerule.html#cfn-dlm-lifecyclepolicy-fastrestorerule-intervalunit)
    #[formwork(name = "IntervalUnit")]
    pub interval_unit: Prop<FastRestoreRuleIntervalUnit>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FastRestoreRuleIntervalUnit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `WEEKS`
    #[formwork(name = "WEEKS")]
    Weeks,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntervalUnit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `HOURS`
    #[formwork(name = "HOURS")]
    Hours,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Location {
    /// `CLOUD`
    #[formwork(name = "CLOUD")]
    Cloud,
    /// `LOCAL_ZONE`
    #[formwork(name = "LOCAL_ZONE")]
    LocalZone,
    /// `OUTPOST_LOCAL`
    #[formwork(name = "OUTPOST_LOCAL")]
    OutpostLocal,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct Parameters {
    /// `ExcludeBootVolume`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-parameters.html#cfn-dlm-lifecyclepolicy-parameters-excludebootvolume)
    #[formwork(name = "ExcludeBootVolume")]
    pub exclude_boot_volume: Prop<bool>,
    /// `ExcludeDataVolumeTags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-parameters.html#cfn-dlm-lifecyclepolicy-parameters-excludedatavolumetags)
    #[formwork(name = "ExcludeDataVolumeTags", max_items = 50)]
    pub exclude_data_volume_tags: Prop<Vec<Tag>>,
    /// `NoReboot`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-parameters.html#cfn-dlm-lifecyclepolicy-parameters-noreboot)
    #[formwork(name = "NoReboot")]
    pub no_reboot: Prop<bool>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PolicyClass {
    /// `MULTI_AVAILABILITY_ZONE_POLICY`
    #[formwork(name = "MULTI_AVAILABILITY_ZONE_POLICY")]
    MultiAvailabilityZonePolicy,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyDetails {
    /// `Actions`: a list, exactly 1 item; each `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-actions)
    #[formwork(name = "Actions", min_items = 1, max_items = 1)]
    pub actions: Prop<Vec<Action>>,
    /// `CopyTags`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-copytags)
    #[formwork(name = "CopyTags")]
    pub copy_tags: Prop<bool>,
    /// `CreateInterval`: an integer, at least 1. Default: `1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-createinterval)
    #[formwork(name = "CreateInterval", min = 1)]
    pub create_interval: Prop<i64>,
    /// `CrossRegionCopyTargets`: a list, at most 3 items; each `CrossRegionCopyTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-crossregioncopytargets)
    #[formwork(name = "CrossRegionCopyTargets", max_items = 3)]
    pub cross_region_copy_targets: Prop<Vec<CrossRegionCopyTarget>>,
    /// `EventSource`: `EventSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-eventsource)
    #[formwork(name = "EventSource")]
    pub event_source: Prop<EventSource>,
    /// `Exclusions`: `Exclusions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-exclusions)
    #[formwork(name = "Exclusions")]
    pub exclusions: Prop<Exclusions>,
    /// `ExtendDeletion`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-extenddeletion)
    #[formwork(name = "ExtendDeletion")]
    pub extend_deletion: Prop<bool>,
    /// `Parameters`: `Parameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<Parameters>,
    /// `PolicyLanguage`: `PolicyLanguage`. Variants: `Simplified`, `Standard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-policylanguage)
    #[formwork(name = "PolicyLanguage")]
    pub policy_language: Prop<PolicyLanguage>,
    /// `PolicyType`: `PolicyType`. Variants: `EbsSnapshotManagement`, `EventBasedPolicy`, `ImageManagement`. Default: `EBS_SNAPSHOT_MANAGEMENT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-policytype)
    #[formwork(name = "PolicyType")]
    pub policy_type: Prop<PolicyType>,
    /// `ResourceLocations`: a list, exactly 1 item; each `ResourceLocation`. Variants: `Cloud`, `LocalZone`, `Outpost`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-resourcelocations)
    #[formwork(name = "ResourceLocations", min_items = 1, max_items = 1)]
    pub resource_locations: Prop<Vec<ResourceLocation>>,
    /// `ResourceType`: `ResourceType`. Variants: `Instance`, `Volume`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-resourcetype)
    #[formwork(name = "ResourceType")]
    pub resource_type: Prop<ResourceType>,
    /// `ResourceTypes`: a list, exactly 1 item; each `ResourceType`. Variants: `Instance`, `Volume`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-resourcetypes)
    #[formwork(name = "ResourceTypes", min_items = 1, max_items = 1)]
    pub resource_types: Prop<Vec<ResourceType>>,
    /// `RetainInterval`: an integer, at least 1. Default: `7`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-retaininterval)
    #[formwork(name = "RetainInterval", min = 1)]
    pub retain_interval: Prop<i64>,
    /// `Schedules`: a list, 1 to 4 items; each `Schedule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-schedules)
    #[formwork(name = "Schedules", min_items = 1, max_items = 4)]
    pub schedules: Prop<Vec<Schedule>>,
    /// `TargetTags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-policydetails.html#cfn-dlm-lifecyclepolicy-policydetails-targettags)
    #[formwork(name = "TargetTags", min_items = 1, max_items = 50)]
    pub target_tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PolicyLanguage {
    /// `SIMPLIFIED`
    #[formwork(name = "SIMPLIFIED")]
    Simplified,
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PolicyType {
    /// `EBS_SNAPSHOT_MANAGEMENT`
    #[formwork(name = "EBS_SNAPSHOT_MANAGEMENT")]
    EbsSnapshotManagement,
    /// `EVENT_BASED_POLICY`
    #[formwork(name = "EVENT_BASED_POLICY")]
    EventBasedPolicy,
    /// `IMAGE_MANAGEMENT`
    #[formwork(name = "IMAGE_MANAGEMENT")]
    ImageManagement,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceLocation {
    /// `CLOUD`
    #[formwork(name = "CLOUD")]
    Cloud,
    /// `LOCAL_ZONE`
    #[formwork(name = "LOCAL_ZONE")]
    LocalZone,
    /// `OUTPOST`
    #[formwork(name = "OUTPOST")]
    Outpost,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `INSTANCE`
    #[formwork(name = "INSTANCE")]
    Instance,
    /// `VOLUME`
    #[formwork(name = "VOLUME")]
    Volume,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetainRule {
    /// `Count`: an integer, 0 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-retainrule.html#cfn-dlm-lifecyclepolicy-retainrule-count)
    #[formwork(name = "Count", min = 0, max = 1000)]
    pub count: Prop<i64>,
    /// `Interval`: an integer, at least 0. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-retainrule.html#cfn-dlm-lifecyclepolicy-retainrule-interval)
    #[formwork(name = "Interval", min = 0)]
    pub interval: Prop<i64>,
    /// `IntervalUnit`: `RetainRuleIntervalUnit`. Variants: `Days`, `Months`, `Weeks`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-retainrule.html#cfn-dlm-lifecyclepolicy-retainrule-intervalunit)
    #[formwork(name = "IntervalUnit")]
    pub interval_unit: Prop<RetainRuleIntervalUnit>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RetainRuleIntervalUnit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `WEEKS`
    #[formwork(name = "WEEKS")]
    Weeks,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct RetentionArchiveTier {
    /// `Count`: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-retentionarchivetier.html#cfn-dlm-lifecyclepolicy-retentionarchivetier-count)
    #[formwork(name = "Count", min = 1, max = 1000)]
    pub count: Prop<i64>,
    /// `Interval`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-retentionarchivetier.html#cfn-dlm-lifecyclepolicy-retentionarchivetier-interval)
    #[formwork(name = "Interval", min = 1)]
    pub interval: Prop<i64>,
    /// `IntervalUnit`: `RetentionArchiveTierIntervalUnit`. Variants: `Days`, `Months`, `Weeks`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-retentionarchivetier.html#cfn-dlm-lifecyclepolicy-retentionarchivetier-intervalunit)
    #[formwork(name = "IntervalUnit")]
    pub interval_unit: Prop<RetentionArchiveTierIntervalUnit>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RetentionArchiveTierIntervalUnit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `WEEKS`
    #[formwork(name = "WEEKS")]
    Weeks,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct Schedule {
    /// `ArchiveRule`: `ArchiveRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-schedule.html#cfn-dlm-lifecyclepolicy-schedule-archiverule)
    #[formwork(name = "ArchiveRule")]
    pub archive_rule: Prop<ArchiveRule>,
    /// `CopyTags`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-schedule.html#cfn-dlm-lifecyclepolicy-schedule-copytags)
    #[formwork(name = "CopyTags")]
    pub copy_tags: Prop<bool>,
    /// `CreateRule`: `CreateRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-schedule.html#cfn-dlm-lifecyclepolicy-schedule-createrule)
    #[formwork(name = "CreateRule")]
    pub create_rule: Prop<CreateRule>,
    /// `CrossRegionCopyRules`: a list, at most 3 items; each `CrossRegionCopyRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-schedule.html#cfn-dlm-lifecyclepolicy-schedule-crossregioncopyrules)
    #[formwork(name = "CrossRegionCopyRules", max_items = 3)]
    pub cross_region_copy_rules: Prop<Vec<CrossRegionCopyRule>>,
    /// `DeprecateRule`: `DeprecateRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-schedule.html#cfn-dlm-lifecyclepolicy-schedule-deprecaterule)
    #[formwork(name = "DeprecateRule")]
    pub deprecate_rule: Prop<DeprecateRule>,
    /// `FastRestoreRule`: `FastRestoreRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-schedule.html#cfn-dlm-lifecyclepolicy-schedule-fastrestorerule)
    #[formwork(name = "FastRestoreRule")]
    pub fast_restore_rule: Prop<FastRestoreRule>,
    /// `Name`: text, at most 120 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-schedule.html#cfn-dlm-lifecyclepolicy-schedule-name)
    #[formwork(name = "Name", max_length = 120, pattern = "^[0-9A-Za-z _-]+$")]
    pub name: Prop<String>,
    /// `RetainRule`: `RetainRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-schedule.html#cfn-dlm-lifecyclepolicy-schedule-retainrule)
    #[formwork(name = "RetainRule")]
    pub retain_rule: Prop<RetainRule>,
    /// `ShareRules`: a list, at most 1 item; each `ShareRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-schedule.html#cfn-dlm-lifecyclepolicy-schedule-sharerules)
    #[formwork(name = "ShareRules", max_items = 1)]
    pub share_rules: Prop<Vec<ShareRule>>,
    /// `TagsToAdd`: a list, at most 45 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-schedule.html#cfn-dlm-lifecyclepolicy-schedule-tagstoadd)
    #[formwork(name = "TagsToAdd", max_items = 45)]
    pub tags_to_add: Prop<Vec<Tag>>,
    /// `VariableTags`: a list, at most 45 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-schedule.html#cfn-dlm-lifecyclepolicy-schedule-variabletags)
    #[formwork(name = "VariableTags", max_items = 45)]
    pub variable_tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct Script {
    /// `ExecuteOperationOnScriptFailure`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-script.html#cfn-dlm-lifecyclepolicy-script-executeoperationonscriptfailure)
    #[formwork(name = "ExecuteOperationOnScriptFailure")]
    pub execute_operation_on_script_failure: Prop<bool>,
    /// `ExecutionHandler`: text, at most 200 characters, matching `^([a-zA-Z0-9_\-.]{3,128}|[a-zA-Z0-9_\-.:/]{3,200}|[A-Z0-9_]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-script.html#cfn-dlm-lifecyclepolicy-script-executionhandler)
    #[formwork(
        name = "ExecutionHandler", max_length = 200,
        pattern = r"^([a-zA-Z0-9_\-.]{3,128}|[a-zA-Z0-9_\-.:/]{3,200}|[A-Z0-9_]+)$",
    )]
    pub execution_handler: Prop<String>,
    /// `ExecutionHandlerService`: `ExecutionHandlerService`. Variants: `AwsSystemsManager`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-script.html#cfn-dlm-lifecyclepolicy-script-executionhandlerservice)
    #[formwork(name = "ExecutionHandlerService")]
    pub execution_handler_service: Prop<ExecutionHandlerService>,
    /// `ExecutionTimeout`: an integer, 10 to 300, in seconds. Default: `10`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-script.html#cfn-dlm-lifecyclepolicy-script-executiontimeout)
    #[formwork(name = "ExecutionTimeout", min = 10, max = 300)]
    pub execution_timeout: Prop<i64>,
    /// `MaximumRetryCount`: an integer, 0 to 3. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-script.html#cfn-dlm-lifecyclepolicy-script-maximumretrycount)
    #[formwork(name = "MaximumRetryCount", min = 0, max = 3)]
    pub maximum_retry_count: Prop<i64>,
    /// `Stages`: a list, 1 to 2 items; each `Stage`. Variants: `Post`, `Pre`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-script.html#cfn-dlm-lifecyclepolicy-script-stages)
    #[formwork(name = "Stages", min_items = 1, max_items = 2)]
    pub stages: Prop<Vec<Stage>>,
}

/// An object within `AWS::DLM::LifecyclePolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct ShareRule {
    /// `TargetAccounts`: a list, at least 1 item; each text, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-sharerule.html#cfn-dlm-lifecyclepolicy-sharerule-targetaccounts)
    #[formwork(
        name = "TargetAccounts", min_items = 1,
        items(min_length = 12, max_length = 12, pattern = "^[0-9]{12}$"),
    )]
    pub target_accounts: Prop<Vec<String>>,
    /// `UnshareInterval`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-sharerule.html#cfn-dlm-lifecyclepolicy-sharerule-unshareinterval)
    #[formwork(name = "UnshareInterval", min = 1)]
    pub unshare_interval: Prop<i64>,
    /// `UnshareIntervalUnit`: `UnshareIntervalUnit`. Variants: `Days`, `Months`, `Weeks`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-dlm-lifecyclepolicy-sharerule.html#cfn-dlm-lifecyclepolicy-sharerule-unshareintervalunit)
    #[formwork(name = "UnshareIntervalUnit")]
    pub unshare_interval_unit: Prop<UnshareIntervalUnit>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Stage {
    /// `POST`
    #[formwork(name = "POST")]
    Post,
    /// `PRE`
    #[formwork(name = "PRE")]
    Pre,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, at most 500 characters.
    #[formwork(name = "Key", required, max_length = 500)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 500 characters.
    #[formwork(name = "Value", required, max_length = 500)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::DLM::LifecyclePolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UnshareIntervalUnit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `WEEKS`
    #[formwork(name = "WEEKS")]
    Weeks,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
}
