// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::StorageTierPolicy` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Resource};

/// `AWS::Logs::StorageTierPolicy`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-storagetierpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::StorageTierPolicy", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
    last_updated_time: f64 = "LastUpdatedTime",
))]
#[formwork(
    identifier("AccountId"),
    absent_from(
        "ap-southeast-5", "ap-southeast-7", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2",
        "me-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("logs:GetStorageTierPolicy"),
)]
#[non_exhaustive]
pub struct StorageTierPolicy {
    /// `StorageTier`, required: `StorageTier`. Variants: `IntelligentTiering`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-storagetierpolicy.html#cfn-logs-storagetierpolicy-storagetier)
    #[formwork(name = "StorageTier", required)]
    pub storage_tier: Prop<StorageTier>,
}

/// The listed values of some text within `AWS::Logs::StorageTierPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StorageTier {
    /// `INTELLIGENT_TIERING`
    #[formwork(name = "INTELLIGENT_TIERING")]
    IntelligentTiering,
}
