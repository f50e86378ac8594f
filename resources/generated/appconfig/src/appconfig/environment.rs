// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppConfig::Environment` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

pub use super::configuration_profile::DeletionProtectionCheck;

/// `AWS::AppConfig::Environment`.
///
/// `Ref` gives its `EnvironmentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-environment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppConfig::Environment", reference = kinds::AppConfigEnvironmentId)]
#[formwork(attributes(
    environment_id: kinds::AppConfigEnvironmentId = "EnvironmentId",
))]
#[formwork(stands_for(
    kinds::AppConfigEnvironmentId = Ref,
    accepts::AppConfigEnvironmentId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ApplicationId", "EnvironmentId"),
    physical_name("ApplicationId", "Name"), create_only("ApplicationId"),
    write_only("DeletionProtectionCheck"), ref_properties("EnvironmentId"),
    read_permissions("appconfig:GetEnvironment", "appconfig:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Environment {
    /// `ApplicationId`, required: `AppConfigApplicationId`, matching `[a-z0-9]{4,7}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-environment.html#cfn-appconfig-environment-applicationid)
    #[formwork(name = "ApplicationId", required, pattern = "[a-z0-9]{4,7}")]
    pub application_id: Prop<accepts::AppConfigApplicationId>,
    /// `DeletionProtectionCheck`: `DeletionProtectionCheck`. Variants: `AccountDefault`, `Apply`, `Bypass`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-environment.html#cfn-appconfig-environment-deletionprotectioncheck)
    #[formwork(name = "DeletionProtectionCheck")]
    pub deletion_protection_check: Prop<DeletionProtectionCheck>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-environment.html#cfn-appconfig-environment-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Monitors`: a list, at most 5 items; each `Monitor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-environment.html#cfn-appconfig-environment-monitors)
    #[formwork(name = "Monitors", max_items = 5)]
    pub monitors: Prop<Vec<Monitor>>,
    /// `Name`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-environment.html#cfn-appconfig-environment-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appconfig-environment.html#cfn-appconfig-environment-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AppConfig::Environment`.
#[derive(Property)]
#[non_exhaustive]
pub struct Monitor {
    /// `AlarmArn`, required: `CloudWatchAlarmArn` or `CloudWatchCompositeAlarmArn` or `CloudWatchLogAlarmArn`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-environment-monitor.html#cfn-appconfig-environment-monitor-alarmarn)
    #[formwork(name = "AlarmArn", required, min_length = 1, max_length = 2048)]
    pub alarm_arn: Prop<accepts::CloudWatchAlarmArnOrSimilar>,
    /// `AlarmRoleArn`: `RoleArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appconfig-environment-monitor.html#cfn-appconfig-environment-monitor-alarmrolearn)
    #[formwork(
        name = "AlarmRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^((arn):(aws|aws-cn|aws-iso|aws-iso-[a-z]{1}|aws-us-gov|aws-eusc):(iam)::\d{12}:role[/].*)$",
    )]
    pub alarm_role_arn: Prop<accepts::RoleArn>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
