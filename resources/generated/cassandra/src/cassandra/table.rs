// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cassandra::Table` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

pub use super::keyspace::Tag;
pub use super::keyspace::TagBuilder;

/// `AWS::Cassandra::Table`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cassandra::Table")]
#[formwork(
    stateful, tags = "Tags", identifier("KeyspaceName", "TableName"),
    physical_name("KeyspaceName", "TableName"),
    create_only(
        "ClientSideTimestampsEnabled", "ClusteringKeyColumns", "KeyspaceName", "PartitionKeyColumns",
        "TableName",
    ),
    write_only("AutoScalingSpecifications", "ReplicaSpecifications"),
    read_permissions(
        "cassandra:Select", "cassandra:SelectMultiRegionResource",
        "application-autoscaling:DescribeScalableTargets",
        "application-autoscaling:DescribeScalingPolicies",
        "application-autoscaling:DeregisterScalableTarget",
        "application-autoscaling:RegisterScalableTarget", "application-autoscaling:PutScalingPolicy",
        "cloudwatch:DeleteAlarms", "cloudwatch:DescribeAlarms", "cloudwatch:GetMetricData",
        "cloudwatch:PutMetricAlarm",
    ),
)]
#[non_exhaustive]
pub struct Table {
    /// `AutoScalingSpecifications`: `AutoScalingSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-autoscalingspecifications)
    #[formwork(name = "AutoScalingSpecifications")]
    pub auto_scaling_specifications: Prop<AutoScalingSpecification>,
    /// `BillingMode`: `BillingMode`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-billingmode)
    #[formwork(name = "BillingMode")]
    pub billing_mode: Prop<BillingMode>,
    /// `CdcSpecification`: `CdcSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-cdcspecification)
    #[formwork(name = "CdcSpecification")]
    pub cdc_specification: Prop<CdcSpecification>,
    /// `ClientSideTimestampsEnabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-clientsidetimestampsenabled)
    #[formwork(name = "ClientSideTimestampsEnabled")]
    pub client_side_timestamps_enabled: Prop<bool>,
    /// `ClusteringKeyColumns`: a list without repeats; each `ClusteringKeyColumn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-clusteringkeycolumns)
    #[formwork(name = "ClusteringKeyColumns", unique_items)]
    pub clustering_key_columns: Prop<Vec<ClusteringKeyColumn>>,
    /// `DefaultTimeToLive`: an integer, at least 0, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-defaulttimetolive)
    #[formwork(name = "DefaultTimeToLive", min = 0)]
    pub default_time_to_live: Prop<i64>,
    /// `EncryptionSpecification`: `EncryptionSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-encryptionspecification)
    #[formwork(name = "EncryptionSpecification")]
    pub encryption_specification: Prop<EncryptionSpecification>,
    /// `KeyspaceName`, required: `CassandraKeyspaceName`, matching `^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-keyspacename)
    #[formwork(name = "KeyspaceName", required, pattern = "^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$")]
    pub keyspace_name: Prop<accepts::CassandraKeyspaceName>,
    /// `PartitionKeyColumns`, required: a list without repeats, at least 1 item; each `Column`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-partitionkeycolumns)
    #[formwork(name = "PartitionKeyColumns", required, min_items = 1, unique_items)]
    pub partition_key_columns: Prop<Vec<Column>>,
    /// `PointInTimeRecoveryEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-pointintimerecoveryenabled)
    #[formwork(name = "PointInTimeRecoveryEnabled")]
    pub point_in_time_recovery_enabled: Prop<bool>,
    /// `RegularColumns`: a list without repeats; each `Column`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-regularcolumns)
    #[formwork(name = "RegularColumns", unique_items)]
    pub regular_columns: Prop<Vec<Column>>,
    /// `ReplicaSpecifications`: a list without repeats, at least 1 item; each `ReplicaSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-replicaspecifications)
    #[formwork(name = "ReplicaSpecifications", min_items = 1, unique_items)]
    pub replica_specifications: Prop<Vec<ReplicaSpecification>>,
    /// `TableName`: text, matching `^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-tablename)
    #[formwork(name = "TableName", pattern = "^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$")]
    pub table_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WarmThroughput`: `WarmThroughput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cassandra-table.html#cfn-cassandra-table-warmthroughput)
    #[formwork(name = "WarmThroughput")]
    pub warm_throughput: Prop<WarmThroughput>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScalingSetting {
    /// `AutoScalingDisabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-autoscalingsetting.html#cfn-cassandra-table-autoscalingsetting-autoscalingdisabled)
    #[formwork(name = "AutoScalingDisabled")]
    pub auto_scaling_disabled: Prop<bool>,
    /// `MaximumUnits`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-autoscalingsetting.html#cfn-cassandra-table-autoscalingsetting-maximumunits)
    #[formwork(name = "MaximumUnits", min = 1)]
    pub maximum_units: Prop<i64>,
    /// `MinimumUnits`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-autoscalingsetting.html#cfn-cassandra-table-autoscalingsetting-minimumunits)
    #[formwork(name = "MinimumUnits", min = 1)]
    pub minimum_units: Prop<i64>,
    /// `ScalingPolicy`: `ScalingPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-autoscalingsetting.html#cfn-cassandra-table-autoscalingsetting-scalingpolicy)
    #[formwork(name = "ScalingPolicy")]
    pub scaling_policy: Prop<ScalingPolicy>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScalingSpecification {
    /// `ReadCapacityAutoScaling`: `AutoScalingSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-autoscalingspecification.html#cfn-cassandra-table-autoscalingspecification-readcapacityautoscaling)
    #[formwork(name = "ReadCapacityAutoScaling")]
    pub read_capacity_auto_scaling: Prop<AutoScalingSetting>,
    /// `WriteCapacityAutoScaling`: `AutoScalingSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-autoscalingspecification.html#cfn-cassandra-table-autoscalingspecification-writecapacityautoscaling)
    #[formwork(name = "WriteCapacityAutoScaling")]
    pub write_capacity_auto_scaling: Prop<AutoScalingSetting>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct BillingMode {
    /// `Mode`, required: `Mode`. Variants: `Provisioned`, `OnDemand`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-billingmode.html#cfn-cassandra-table-billingmode-mode)
    #[formwork(name = "Mode", required)]
    pub mode: Prop<Mode>,
    /// `ProvisionedThroughput`: `ProvisionedThroughput`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-billingmode.html#cfn-cassandra-table-billingmode-provisionedthroughput)
    #[formwork(name = "ProvisionedThroughput")]
    pub provisioned_throughput: Prop<ProvisionedThroughput>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct CdcSpecification {
    /// `Status`, required: `CdcStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-cdcspecification.html#cfn-cassandra-table-cdcspecification-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<CdcStatus>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-cdcspecification.html#cfn-cassandra-table-cdcspecification-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `ViewType`: `CdcViewType`. Variants: `NewImage`, `OldImage`, `KeysOnly`, `NewAndOldImages`. Default: `NEW_AND_OLD_IMAGES`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-cdcspecification.html#cfn-cassandra-table-cdcspecification-viewtype)
    #[formwork(name = "ViewType")]
    pub view_type: Prop<CdcViewType>,
}

/// The listed values of some text within `AWS::Cassandra::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CdcStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Cassandra::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CdcViewType {
    /// `NEW_IMAGE`
    #[formwork(name = "NEW_IMAGE")]
    NewImage,
    /// `OLD_IMAGE`
    #[formwork(name = "OLD_IMAGE")]
    OldImage,
    /// `KEYS_ONLY`
    #[formwork(name = "KEYS_ONLY")]
    KeysOnly,
    /// `NEW_AND_OLD_IMAGES`
    #[formwork(name = "NEW_AND_OLD_IMAGES")]
    NewAndOldImages,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct ClusteringKeyColumn {
    /// `Column`, required: `Column`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-clusteringkeycolumn.html#cfn-cassandra-table-clusteringkeycolumn-column)
    #[formwork(name = "Column", required)]
    pub column: Prop<Column>,
    /// `OrderBy`: `OrderBy`. Variants: `Asc`, `Desc`. Default: `ASC`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-clusteringkeycolumn.html#cfn-cassandra-table-clusteringkeycolumn-orderby)
    #[formwork(name = "OrderBy")]
    pub order_by: Prop<OrderBy>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct Column {
    /// `ColumnName`, required: text, matching `^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-column.html#cfn-cassandra-table-column-columnname)
    #[formwork(name = "ColumnName", required, pattern = "^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$")]
    pub column_name: Prop<String>,
    /// `ColumnType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-column.html#cfn-cassandra-table-column-columntype)
    #[formwork(name = "ColumnType", required)]
    pub column_type: Prop<String>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionSpecification {
    /// `EncryptionType`, required: `EncryptionType`. Variants: `AwsOwnedKmsKey`, `CustomerManagedKmsKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-encryptionspecification.html#cfn-cassandra-table-encryptionspecification-encryptiontype)
    #[formwork(name = "EncryptionType", required)]
    pub encryption_type: Prop<EncryptionType>,
    /// `KmsKeyIdentifier`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-encryptionspecification.html#cfn-cassandra-table-encryptionspecification-kmskeyidentifier)
    #[formwork(name = "KmsKeyIdentifier")]
    pub kms_key_identifier: Prop<accepts::KmsKey>,
}

/// The listed values of some text within `AWS::Cassandra::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EncryptionType {
    /// `AWS_OWNED_KMS_KEY`
    #[formwork(name = "AWS_OWNED_KMS_KEY")]
    AwsOwnedKmsKey,
    /// `CUSTOMER_MANAGED_KMS_KEY`
    #[formwork(name = "CUSTOMER_MANAGED_KMS_KEY")]
    CustomerManagedKmsKey,
}

/// The listed values of some text within `AWS::Cassandra::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Mode {
    /// `PROVISIONED`
    #[formwork(name = "PROVISIONED")]
    Provisioned,
    /// `ON_DEMAND`
    #[formwork(name = "ON_DEMAND")]
    OnDemand,
}

/// The listed values of some text within `AWS::Cassandra::Table`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OrderBy {
    /// `ASC`
    #[formwork(name = "ASC")]
    Asc,
    /// `DESC`
    #[formwork(name = "DESC")]
    Desc,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProvisionedThroughput {
    /// `ReadCapacityUnits`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-provisionedthroughput.html#cfn-cassandra-table-provisionedthroughput-readcapacityunits)
    #[formwork(name = "ReadCapacityUnits", required, min = 1)]
    pub read_capacity_units: Prop<i64>,
    /// `WriteCapacityUnits`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-provisionedthroughput.html#cfn-cassandra-table-provisionedthroughput-writecapacityunits)
    #[formwork(name = "WriteCapacityUnits", required, min = 1)]
    pub write_capacity_units: Prop<i64>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicaSpecification {
    /// `ReadCapacityAutoScaling`: `AutoScalingSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-replicaspecification.html#cfn-cassandra-table-replicaspecification-readcapacityautoscaling)
    #[formwork(name = "ReadCapacityAutoScaling")]
    pub read_capacity_auto_scaling: Prop<AutoScalingSetting>,
    /// `ReadCapacityUnits`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-replicaspecification.html#cfn-cassandra-table-replicaspecification-readcapacityunits)
    #[formwork(name = "ReadCapacityUnits")]
    pub read_capacity_units: Prop<i64>,
    /// `Region`, required: text, 2 to 25 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-replicaspecification.html#cfn-cassandra-table-replicaspecification-region)
    #[formwork(name = "Region", required, min_length = 2, max_length = 25)]
    pub region: Prop<String>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingPolicy {
    /// `TargetTrackingScalingPolicyConfiguration`: `TargetTrackingScalingPolicyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-scalingpolicy.html#cfn-cassandra-table-scalingpolicy-targettrackingscalingpolicyconfiguration)
    #[formwork(name = "TargetTrackingScalingPolicyConfiguration")]
    pub target_tracking_scaling_policy_configuration: Prop<TargetTrackingScalingPolicyConfiguration>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingScalingPolicyConfiguration {
    /// `DisableScaleIn`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-targettrackingscalingpolicyconfiguration.html#cfn-cassandra-table-targettrackingscalingpolicyconfiguration-disablescalein)
    #[formwork(name = "DisableScaleIn")]
    pub disable_scale_in: Prop<bool>,
    /// `ScaleInCooldown`: an integer, in seconds. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-targettrackingscalingpolicyconfiguration.html#cfn-cassandra-table-targettrackingscalingpolicyconfiguration-scaleincooldown)
    #[formwork(name = "ScaleInCooldown")]
    pub scale_in_cooldown: Prop<i64>,
    /// `ScaleOutCooldown`: an integer, in seconds. Default: `0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-targettrackingscalingpolicyconfiguration.html#cfn-cassandra-table-targettrackingscalingpolicyconfiguration-scaleoutcooldown)
    #[formwork(name = "ScaleOutCooldown")]
    pub scale_out_cooldown: Prop<i64>,
    /// `TargetValue`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-targettrackingscalingpolicyconfiguration.html#cfn-cassandra-table-targettrackingscalingpolicyconfiguration-targetvalue)
    #[formwork(name = "TargetValue", required)]
    pub target_value: Prop<i64>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct WarmThroughput {
    /// `ReadUnitsPerSecond`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-warmthroughput.html#cfn-cassandra-table-warmthroughput-readunitspersecond)
    #[formwork(name = "ReadUnitsPerSecond", min = 1)]
    pub read_units_per_second: Prop<i64>,
    /// `WriteUnitsPerSecond`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cassandra-table-warmthroughput.html#cfn-cassandra-table-warmthroughput-writeunitspersecond)
    #[formwork(name = "WriteUnitsPerSecond", min = 1)]
    pub write_units_per_second: Prop<i64>,
}
