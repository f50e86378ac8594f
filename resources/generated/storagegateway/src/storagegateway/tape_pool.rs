// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::StorageGateway::TapePool` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::nfs_file_share::Tag;
pub use super::nfs_file_share::TagBuilder;

/// `AWS::StorageGateway::TapePool`.
///
/// `Ref` gives its `PoolARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tapepool.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::StorageGateway::TapePool", reference = kinds::OtherArn)]
#[formwork(attributes(
    pool_arn: kinds::OtherArn = "PoolARN",
    pool_id: kinds::StorageGatewayTapePoolId = "PoolId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::StorageGatewayTapePoolId = "PoolId",
    accepts::StorageGatewayTapePoolId = "PoolId",
))]
#[formwork(
    tags = "Tags", identifier("PoolARN"),
    create_only("PoolName", "RetentionLockTimeInDays", "RetentionLockType", "StorageClass"),
    absent_from("me-central-1"),
    read_permissions("storagegateway:ListTapePools", "storagegateway:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct TapePool {
    /// `PoolName`, required: text, 1 to 100 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tapepool.html#cfn-storagegateway-tapepool-poolname)
    #[formwork(
        name = "PoolName", required, min_length = 1, max_length = 100,
        pattern = r"^[ -\.0-\[\]-~]*[!-\.0-\[\]-~][ -\.0-\[\]-~]*$",
    )]
    pub pool_name: Prop<String>,
    /// `RetentionLockTimeInDays`: an integer, 0 to 36500, in days. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tapepool.html#cfn-storagegateway-tapepool-retentionlocktimeindays)
    #[formwork(name = "RetentionLockTimeInDays", min = 0, max = 36500)]
    pub retention_lock_time_in_days: Prop<i64>,
    /// `RetentionLockType`: `RetentionLockType`. Variants: `Compliance`, `Governance`, `None`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tapepool.html#cfn-storagegateway-tapepool-retentionlocktype)
    #[formwork(name = "RetentionLockType")]
    pub retention_lock_type: Prop<RetentionLockType>,
    /// `StorageClass`, required: `StorageClass`. Variants: `DeepArchive`, `Glacier`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tapepool.html#cfn-storagegateway-tapepool-storageclass)
    #[formwork(name = "StorageClass", required)]
    pub storage_class: Prop<StorageClass>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-storagegateway-tapepool.html#cfn-storagegateway-tapepool-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::StorageGateway::TapePool`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RetentionLockType {
    /// `COMPLIANCE`
    #[formwork(name = "COMPLIANCE")]
    Compliance,
    /// `GOVERNANCE`
    #[formwork(name = "GOVERNANCE")]
    Governance,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// The listed values of some text within `AWS::StorageGateway::TapePool`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageClass {
    /// `DEEP_ARCHIVE`
    #[formwork(name = "DEEP_ARCHIVE")]
    DeepArchive,
    /// `GLACIER`
    #[formwork(name = "GLACIER")]
    Glacier,
}
