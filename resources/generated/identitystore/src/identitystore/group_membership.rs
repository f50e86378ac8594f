// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IdentityStore::GroupMembership` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::IdentityStore::GroupMembership`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-groupmembership.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IdentityStore::GroupMembership")]
#[formwork(attributes(
    membership_id: kinds::OtherId = "MembershipId",
))]
#[formwork(
    identifier("MembershipId", "IdentityStoreId"),
    create_only("GroupId", "IdentityStoreId", "MemberId"),
    read_permissions("identitystore:DescribeGroupMembership"),
)]
#[non_exhaustive]
pub struct GroupMembership {
    /// `GroupId`, required: `IdentityStoreGroupId`, 1 to 47 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-groupmembership.html#cfn-identitystore-groupmembership-groupid)
    #[formwork(
        name = "GroupId", required, min_length = 1, max_length = 47,
        pattern = "^([0-9a-f]{10}-|)[A-Fa-f0-9]{8}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{12}$",
    )]
    pub group_id: Prop<accepts::IdentityStoreGroupId>,
    /// `IdentityStoreId`, required: text, 1 to 36 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-groupmembership.html#cfn-identitystore-groupmembership-identitystoreid)
    #[formwork(
        name = "IdentityStoreId", required, min_length = 1, max_length = 36,
        pattern = "^d-[0-9a-f]{10}$|^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub identity_store_id: Prop<String>,
    /// `MemberId`, required: `MemberId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-groupmembership.html#cfn-identitystore-groupmembership-memberid)
    #[formwork(name = "MemberId", required)]
    pub member_id: Prop<MemberId>,
}

/// An object within `AWS::IdentityStore::GroupMembership`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemberId {
    /// `UserId`, required: text, 1 to 47 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-groupmembership-memberid.html#cfn-identitystore-groupmembership-memberid-userid)
    #[formwork(
        name = "UserId", required, min_length = 1, max_length = 47,
        pattern = "^([0-9a-f]{10}-|)[A-Fa-f0-9]{8}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{12}$",
    )]
    pub user_id: Prop<String>,
}
