// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ResilienceHubV2::Policy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::ResilienceHubV2::Policy`.
///
/// `Ref` gives its `PolicyArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-policy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ResilienceHubV2::Policy", reference = kinds::ResilienceHubV2PolicyArn)]
#[formwork(attributes(
    associated_service_count: i64 = "AssociatedServiceCount",
    created_at: String = "CreatedAt",
    policy_arn: kinds::ResilienceHubV2PolicyArn = "PolicyArn",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ResilienceHubV2PolicyArn = Ref,
    accepts::ResilienceHubV2PolicyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("PolicyArn"), create_only("KmsKeyId", "Name"), write_only("KmsKeyId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "resiliencehub:GetPolicy", "resiliencehub:ListTagsForResource", "kms:Decrypt", "kms:DescribeKey",
    ),
)]
#[non_exhaustive]
pub struct Policy {
    /// `AvailabilitySlo`: `AvailabilitySlo`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-policy.html#cfn-resiliencehubv2-policy-availabilityslo)
    #[formwork(name = "AvailabilitySlo")]
    pub availability_slo: Prop<AvailabilitySlo>,
    /// `DataRecovery`: `DataRecoveryTargets`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-policy.html#cfn-resiliencehubv2-policy-datarecovery)
    #[formwork(name = "DataRecovery")]
    pub data_recovery: Prop<DataRecoveryTargets>,
    /// `Description`: text, at most 615 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-policy.html#cfn-resiliencehubv2-policy-description)
    #[formwork(name = "Description", max_length = 615)]
    pub description: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-policy.html#cfn-resiliencehubv2-policy-kmskeyid)
    #[formwork(
        name = "KmsKeyId", min_length = 1, max_length = 2048,
        pattern = "^((arn:aws(-[^:]+)?:kms:[a-zA-Z0-9-]*:[0-9]{12}:((key/[a-zA-Z0-9-]{36})|(alias/[a-zA-Z0-9-_/]+)))|([a-zA-Z0-9-]{36})|(alias/[a-zA-Z0-9-_/]+))$",
    )]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MultiAz`: `MultiAzTargets`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-policy.html#cfn-resiliencehubv2-policy-multiaz)
    #[formwork(name = "MultiAz")]
    pub multi_az: Prop<MultiAzTargets>,
    /// `MultiRegion`: `MultiRegionTargets`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-policy.html#cfn-resiliencehubv2-policy-multiregion)
    #[formwork(name = "MultiRegion")]
    pub multi_region: Prop<MultiRegionTargets>,
    /// `Name`, required: text, matching `^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-policy.html#cfn-resiliencehubv2-policy-name)
    #[formwork(name = "Name", required, pattern = r"^[A-Za-z0-9][A-Za-z0-9_\-]{1,59}$")]
    pub name: Prop<String>,
    /// `SharingEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-policy.html#cfn-resiliencehubv2-policy-sharingenabled)
    #[formwork(name = "SharingEnabled")]
    pub sharing_enabled: Prop<bool>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resiliencehubv2-policy.html#cfn-resiliencehubv2-policy-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::ResilienceHubV2::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct AvailabilitySlo {
    /// `Target`: a number, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehubv2-policy-availabilityslo.html#cfn-resiliencehubv2-policy-availabilityslo-target)
    #[formwork(name = "Target", min = 0, max = 100)]
    pub target: Prop<f64>,
}

/// An object within `AWS::ResilienceHubV2::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataRecoveryTargets {
    /// `TimeBetweenBackupsInMinutes`: an integer, at least 0, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehubv2-policy-datarecoverytargets.html#cfn-resiliencehubv2-policy-datarecoverytargets-timebetweenbackupsinminutes)
    #[formwork(name = "TimeBetweenBackupsInMinutes", min = 0)]
    pub time_between_backups_in_minutes: Prop<i64>,
}

/// The listed values of some text within `AWS::ResilienceHubV2::Policy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DisasterRecoveryApproach {
    /// `ACTIVE_ACTIVE`
    #[formwork(name = "ACTIVE_ACTIVE")]
    ActiveActive,
    /// `HOT_STANDBY`
    #[formwork(name = "HOT_STANDBY")]
    HotStandby,
    /// `WARM_STANDBY`
    #[formwork(name = "WARM_STANDBY")]
    WarmStandby,
    /// `PILOT_LIGHT`
    #[formwork(name = "PILOT_LIGHT")]
    PilotLight,
    /// `BACKUP_AND_RESTORE`
    #[formwork(name = "BACKUP_AND_RESTORE")]
    BackupAndRestore,
}

/// An object within `AWS::ResilienceHubV2::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiAzTargets {
    /// `DisasterRecoveryApproach`: `DisasterRecoveryApproach`. Variants: `ActiveActive`, `HotStandby`, `WarmStandby`, `PilotLight`, `BackupAndRestore`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehubv2-policy-multiaztargets.html#cfn-resiliencehubv2-policy-multiaztargets-disasterrecoveryapproach)
    #[formwork(name = "DisasterRecoveryApproach")]
    pub disaster_recovery_approach: Prop<DisasterRecoveryApproach>,
    /// `RpoInMinutes`: an integer, 0 to 2147483647, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehubv2-policy-multiaztargets.html#cfn-resiliencehubv2-policy-multiaztargets-rpoinminutes)
    #[formwork(name = "RpoInMinutes", min = 0, max = 2147483647)]
    pub rpo_in_minutes: Prop<i64>,
    /// `RtoInMinutes`: an integer, 0 to 2147483647, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehubv2-policy-multiaztargets.html#cfn-resiliencehubv2-policy-multiaztargets-rtoinminutes)
    #[formwork(name = "RtoInMinutes", min = 0, max = 2147483647)]
    pub rto_in_minutes: Prop<i64>,
}

/// An object within `AWS::ResilienceHubV2::Policy`.
#[derive(Property)]
#[non_exhaustive]
pub struct MultiRegionTargets {
    /// `DisasterRecoveryApproach`: `DisasterRecoveryApproach`. Variants: `ActiveActive`, `HotStandby`, `WarmStandby`, `PilotLight`, `BackupAndRestore`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehubv2-policy-multiregiontargets.html#cfn-resiliencehubv2-policy-multiregiontargets-disasterrecoveryapproach)
    #[formwork(name = "DisasterRecoveryApproach")]
    pub disaster_recovery_approach: Prop<DisasterRecoveryApproach>,
    /// `RpoInMinutes`: an integer, 0 to 2147483647, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehubv2-policy-multiregiontargets.html#cfn-resiliencehubv2-policy-multiregiontargets-rpoinminutes)
    #[formwork(name = "RpoInMinutes", min = 0, max = 2147483647)]
    pub rpo_in_minutes: Prop<i64>,
    /// `RtoInMinutes`: an integer, 0 to 2147483647, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-resiliencehubv2-policy-multiregiontargets.html#cfn-resiliencehubv2-policy-multiregiontargets-rtoinminutes)
    #[formwork(name = "RtoInMinutes", min = 0, max = 2147483647)]
    pub rto_in_minutes: Prop<i64>,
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
