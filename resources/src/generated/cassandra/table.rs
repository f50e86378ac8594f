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
    /// `AutoScalingSpecifications`: `AutoScalingSpecification`.
    #[formwork(name = "AutoScalingSpecifications")]
    pub auto_scaling_specifications: Prop<AutoScalingSpecification>,
    /// `BillingMode`: `BillingMode`.
    #[formwork(name = "BillingMode")]
    pub billing_mode: Prop<BillingMode>,
    /// `CdcSpecification`: `CdcSpecification`.
    #[formwork(name = "CdcSpecification")]
    pub cdc_specification: Prop<CdcSpecification>,
    /// `ClientSideTimestampsEnabled`: a boolean. A change replaces the resource.
    #[formwork(name = "ClientSideTimestampsEnabled")]
    pub client_side_timestamps_enabled: Prop<bool>,
    /// `ClusteringKeyColumns`: a list without repeats; each `ClusteringKeyColumn`. A change replaces the
    /// resource.
    #[formwork(name = "ClusteringKeyColumns", unique_items)]
    pub clustering_key_columns: Prop<Vec<ClusteringKeyColumn>>,
    /// `DefaultTimeToLive`: an integer, at least 0.
    #[formwork(name = "DefaultTimeToLive", min = 0)]
    pub default_time_to_live: Prop<i64>,
    /// `EncryptionSpecification`: `EncryptionSpecification`.
    #[formwork(name = "EncryptionSpecification")]
    pub encryption_specification: Prop<EncryptionSpecification>,
    /// `KeyspaceName`, required: `CassandraKeyspaceName`, matching `^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$`. A
    /// change replaces the resource.
    #[formwork(name = "KeyspaceName", required, pattern = "^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$")]
    pub keyspace_name: Prop<accepts::CassandraKeyspaceName>,
    /// `PartitionKeyColumns`, required: a list without repeats, at least 1 item; each `Column`. A change
    /// replaces the resource.
    #[formwork(name = "PartitionKeyColumns", required, min_items = 1, unique_items)]
    pub partition_key_columns: Prop<Vec<Column>>,
    /// `PointInTimeRecoveryEnabled`: a boolean.
    #[formwork(name = "PointInTimeRecoveryEnabled")]
    pub point_in_time_recovery_enabled: Prop<bool>,
    /// `RegularColumns`: a list without repeats; each `Column`.
    #[formwork(name = "RegularColumns", unique_items)]
    pub regular_columns: Prop<Vec<Column>>,
    /// `ReplicaSpecifications`: a list without repeats, at least 1 item; each `ReplicaSpecification`.
    #[formwork(name = "ReplicaSpecifications", min_items = 1, unique_items)]
    pub replica_specifications: Prop<Vec<ReplicaSpecification>>,
    /// `TableName`: text, matching `^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$`. A change replaces the resource.
    #[formwork(name = "TableName", pattern = "^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$")]
    pub table_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WarmThroughput`: `WarmThroughput`.
    #[formwork(name = "WarmThroughput")]
    pub warm_throughput: Prop<WarmThroughput>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScalingSetting {
    /// `AutoScalingDisabled`: a boolean.
    #[formwork(name = "AutoScalingDisabled")]
    pub auto_scaling_disabled: Prop<bool>,
    /// `MaximumUnits`: an integer, at least 1.
    #[formwork(name = "MaximumUnits", min = 1)]
    pub maximum_units: Prop<i64>,
    /// `MinimumUnits`: an integer, at least 1.
    #[formwork(name = "MinimumUnits", min = 1)]
    pub minimum_units: Prop<i64>,
    /// `ScalingPolicy`: `ScalingPolicy`.
    #[formwork(name = "ScalingPolicy")]
    pub scaling_policy: Prop<ScalingPolicy>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoScalingSpecification {
    /// `ReadCapacityAutoScaling`: `AutoScalingSetting`.
    #[formwork(name = "ReadCapacityAutoScaling")]
    pub read_capacity_auto_scaling: Prop<AutoScalingSetting>,
    /// `WriteCapacityAutoScaling`: `AutoScalingSetting`.
    #[formwork(name = "WriteCapacityAutoScaling")]
    pub write_capacity_auto_scaling: Prop<AutoScalingSetting>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct BillingMode {
    /// `Mode`, required: `Mode`.
    #[formwork(name = "Mode", required)]
    pub mode: Prop<Mode>,
    /// `ProvisionedThroughput`: `ProvisionedThroughput`.
    #[formwork(name = "ProvisionedThroughput")]
    pub provisioned_throughput: Prop<ProvisionedThroughput>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct CdcSpecification {
    /// `Status`, required: `CdcStatus`.
    #[formwork(name = "Status", required)]
    pub status: Prop<CdcStatus>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `ViewType`: `CdcViewType`.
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
    /// `Column`, required: `Column`.
    #[formwork(name = "Column", required)]
    pub column: Prop<Column>,
    /// `OrderBy`: `OrderBy`.
    #[formwork(name = "OrderBy")]
    pub order_by: Prop<OrderBy>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct Column {
    /// `ColumnName`, required: text, matching `^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$`.
    #[formwork(name = "ColumnName", required, pattern = "^[a-zA-Z0-9][a-zA-Z0-9_]{1,47}$")]
    pub column_name: Prop<String>,
    /// `ColumnType`, required: text.
    #[formwork(name = "ColumnType", required)]
    pub column_type: Prop<String>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionSpecification {
    /// `EncryptionType`, required: `EncryptionType`.
    #[formwork(name = "EncryptionType", required)]
    pub encryption_type: Prop<EncryptionType>,
    /// `KmsKeyIdentifier`: `KeyId` or `KeyArn` or `KeyAliasName`.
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
    /// `ReadCapacityUnits`, required: an integer, at least 1.
    #[formwork(name = "ReadCapacityUnits", required, min = 1)]
    pub read_capacity_units: Prop<i64>,
    /// `WriteCapacityUnits`, required: an integer, at least 1.
    #[formwork(name = "WriteCapacityUnits", required, min = 1)]
    pub write_capacity_units: Prop<i64>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicaSpecification {
    /// `ReadCapacityAutoScaling`: `AutoScalingSetting`.
    #[formwork(name = "ReadCapacityAutoScaling")]
    pub read_capacity_auto_scaling: Prop<AutoScalingSetting>,
    /// `ReadCapacityUnits`: an integer.
    #[formwork(name = "ReadCapacityUnits")]
    pub read_capacity_units: Prop<i64>,
    /// `Region`, required: text, 2 to 25 characters.
    #[formwork(name = "Region", required, min_length = 2, max_length = 25)]
    pub region: Prop<String>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScalingPolicy {
    /// `TargetTrackingScalingPolicyConfiguration`: `TargetTrackingScalingPolicyConfiguration`.
    #[formwork(name = "TargetTrackingScalingPolicyConfiguration")]
    pub target_tracking_scaling_policy_configuration: Prop<TargetTrackingScalingPolicyConfiguration>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrackingScalingPolicyConfiguration {
    /// `DisableScaleIn`: a boolean.
    #[formwork(name = "DisableScaleIn")]
    pub disable_scale_in: Prop<bool>,
    /// `ScaleInCooldown`: an integer.
    #[formwork(name = "ScaleInCooldown")]
    pub scale_in_cooldown: Prop<i64>,
    /// `ScaleOutCooldown`: an integer.
    #[formwork(name = "ScaleOutCooldown")]
    pub scale_out_cooldown: Prop<i64>,
    /// `TargetValue`, required: an integer.
    #[formwork(name = "TargetValue", required)]
    pub target_value: Prop<i64>,
}

/// An object within `AWS::Cassandra::Table`.
#[derive(Property)]
#[non_exhaustive]
pub struct WarmThroughput {
    /// `ReadUnitsPerSecond`: an integer, at least 1.
    #[formwork(name = "ReadUnitsPerSecond", min = 1)]
    pub read_units_per_second: Prop<i64>,
    /// `WriteUnitsPerSecond`: an integer, at least 1.
    #[formwork(name = "WriteUnitsPerSecond", min = 1)]
    pub write_units_per_second: Prop<i64>,
}
