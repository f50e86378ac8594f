// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::SnapshotBlockPublicAccess` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Resource};

/// `AWS::EC2::SnapshotBlockPublicAccess`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-snapshotblockpublicaccess.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::SnapshotBlockPublicAccess", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
))]
#[formwork(
    identifier("AccountId"), absent_from("ap-east-2"),
    read_permissions("ec2:GetSnapshotBlockPublicAccessState"),
)]
#[non_exhaustive]
pub struct SnapshotBlockPublicAccess {
    /// `State`, required: `SnapshotBlockPublicAccessState`. Variants: `BlockAllSharing`, `BlockNewSharing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-snapshotblockpublicaccess.html#cfn-ec2-snapshotblockpublicaccess-state)
    #[formwork(name = "State", required)]
    pub state: Prop<SnapshotBlockPublicAccessState>,
}

/// The listed values of some text within `AWS::EC2::SnapshotBlockPublicAccess`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SnapshotBlockPublicAccessState {
    /// `block-all-sharing`
    #[formwork(name = "block-all-sharing")]
    BlockAllSharing,
    /// `block-new-sharing`
    #[formwork(name = "block-new-sharing")]
    BlockNewSharing,
}
