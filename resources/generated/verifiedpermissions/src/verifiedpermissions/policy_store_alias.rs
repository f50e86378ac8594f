// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::VerifiedPermissions::PolicyStoreAlias` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::VerifiedPermissions::PolicyStoreAlias`.
///
/// `Ref` gives its `AliasName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policystorealias.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::VerifiedPermissions::PolicyStoreAlias",
    reference = kinds::VerifiedPermissionsPolicyStoreAliasName,
)]
#[formwork(attributes(
    alias_name: kinds::VerifiedPermissionsPolicyStoreAliasName = Ref,
))]
#[formwork(stands_for(
    kinds::VerifiedPermissionsPolicyStoreAliasName = Ref,
    accepts::VerifiedPermissionsPolicyStoreIdOrSimilar = Ref,
))]
#[formwork(
    identifier("AliasName"), physical_name("AliasName"), create_only("AliasName", "PolicyStoreId"),
    absent_from("me-central-1"), read_permissions("verifiedpermissions:GetPolicyStoreAlias"),
)]
#[non_exhaustive]
pub struct PolicyStoreAlias {
    /// `AliasName`, required: text, 1 to 150 characters, matching `^[a-zA-Z0-9-_/]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policystorealias.html#cfn-verifiedpermissions-policystorealias-aliasname)
    #[formwork(
        name = "AliasName", required, min_length = 1, max_length = 150,
        pattern = "^[a-zA-Z0-9-_/]*$",
    )]
    pub alias_name: Prop<String>,
    /// `PolicyStoreId`, required: `VerifiedPermissionsPolicyStoreId` or `VerifiedPermissionsPolicyStoreAliasName`, 1 to 200 characters, matching `^[a-zA-Z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-verifiedpermissions-policystorealias.html#cfn-verifiedpermissions-policystorealias-policystoreid)
    #[formwork(
        name = "PolicyStoreId", required, min_length = 1, max_length = 200,
        pattern = "^[a-zA-Z0-9-]*$",
    )]
    pub policy_store_id: Prop<accepts::VerifiedPermissionsPolicyStoreIdOrSimilar>,
}
