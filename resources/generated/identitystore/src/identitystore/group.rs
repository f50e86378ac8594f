// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IdentityStore::Group` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::IdentityStore::Group`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-group.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IdentityStore::Group")]
#[formwork(attributes(
    group_id: kinds::IdentityStoreGroupId = "GroupId",
))]
#[formwork(stands_for(
    kinds::IdentityStoreGroupId = "GroupId",
    accepts::IdentityStoreGroupId = "GroupId",
))]
#[formwork(
    stateful, identifier("GroupId", "IdentityStoreId"), create_only("IdentityStoreId"),
    read_permissions("identitystore:DescribeGroup"),
)]
#[non_exhaustive]
pub struct Group {
    /// `Description`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-group.html#cfn-identitystore-group-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r  \u{3000}]+$",
    )]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-group.html#cfn-identitystore-group-displayname)
    #[formwork(
        name = "DisplayName", required, min_length = 1, max_length = 1024,
        pattern = r"^[\p{L}\p{M}\p{S}\p{N}\p{P}\t\n\r  ]+$",
    )]
    pub display_name: Prop<String>,
    /// `IdentityStoreId`, required: text, 1 to 36 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-group.html#cfn-identitystore-group-identitystoreid)
    #[formwork(
        name = "IdentityStoreId", required, min_length = 1, max_length = 36,
        pattern = "^d-[0-9a-f]{10}$|^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub identity_store_id: Prop<String>,
}
