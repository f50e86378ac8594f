// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AccountAccess::Entitlement` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::AccountAccess::Entitlement`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accountaccess-entitlement.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AccountAccess::Entitlement")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    entitlement_id: kinds::OtherId = "EntitlementId",
    entitlement_principal_role_account: String = "Entitlement.PrincipalRole.Account",
))]
#[formwork(
    identifier("ApplicationArn", "EntitlementId"), create_only("ApplicationArn", "Entitlement"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-1", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("account-access:GetEntitlement"),
)]
#[non_exhaustive]
pub struct Entitlement {
    /// `ApplicationArn`, required: `AccountAccessApplicationArn`, 49 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accountaccess-entitlement.html#cfn-accountaccess-entitlement-applicationarn)
    #[formwork(
        name = "ApplicationArn", required, min_length = 49, max_length = 2048,
        pattern = "^arn:[a-z0-9-]+:account-access:[a-z0-9]+(-[a-z0-9]+)*:[0-9]{12}:application/[a-zA-Z0-9-]+$",
    )]
    pub application_arn: Prop<accepts::AccountAccessApplicationArn>,
    /// `Entitlement`, required: `EntitlementProperty`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-accountaccess-entitlement.html#cfn-accountaccess-entitlement-entitlement)
    #[formwork(name = "Entitlement", required)]
    pub entitlement: Prop<EntitlementProperty>,
}

/// An object within `AWS::AccountAccess::Entitlement`.
#[derive(Property)]
#[non_exhaustive]
pub struct EntitlementProperty {
    /// `PrincipalRole`, required: `PrincipalRoleEntitlement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accountaccess-entitlement-entitlement.html#cfn-accountaccess-entitlement-entitlement-principalrole)
    #[formwork(name = "PrincipalRole", required)]
    pub principal_role: Prop<PrincipalRoleEntitlement>,
}

/// An object within `AWS::AccountAccess::Entitlement`.
///
/// Set exactly one of `GroupId`, `UserId`.
#[derive(Property)]
#[formwork(exactly_one_of("GroupId", "UserId"))]
#[non_exhaustive]
pub struct IdentityCenterPrincipal {
    /// `GroupId`: text, 1 to 47 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accountaccess-entitlement-identitycenterprincipal.html#cfn-accountaccess-entitlement-identitycenterprincipal-groupid)
    #[formwork(
        name = "GroupId", min_length = 1, max_length = 47,
        pattern = "^([0-9a-f]{10}-|)[A-Fa-f0-9]{8}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{12}$",
    )]
    pub group_id: Prop<String>,
    /// `UserId`: text, 1 to 47 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accountaccess-entitlement-identitycenterprincipal.html#cfn-accountaccess-entitlement-identitycenterprincipal-userid)
    #[formwork(
        name = "UserId", min_length = 1, max_length = 47,
        pattern = "^([0-9a-f]{10}-|)[A-Fa-f0-9]{8}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{12}$",
    )]
    pub user_id: Prop<String>,
}

/// An object within `AWS::AccountAccess::Entitlement`.
#[derive(Property)]
#[non_exhaustive]
pub struct Principal {
    /// `IdentityCenter`, required: `IdentityCenterPrincipal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accountaccess-entitlement-principal.html#cfn-accountaccess-entitlement-principal-identitycenter)
    #[formwork(name = "IdentityCenter", required)]
    pub identity_center: Prop<IdentityCenterPrincipal>,
}

/// An object within `AWS::AccountAccess::Entitlement`.
#[derive(Property)]
#[non_exhaustive]
pub struct PrincipalRoleEntitlement {
    /// `Principal`, required: `Principal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accountaccess-entitlement-principalroleentitlement.html#cfn-accountaccess-entitlement-principalroleentitlement-principal)
    #[formwork(name = "Principal", required)]
    pub principal: Prop<Principal>,
    /// `RoleArn`, required: `RoleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-accountaccess-entitlement-principalroleentitlement.html#cfn-accountaccess-entitlement-principalroleentitlement-rolearn)
    #[formwork(
        name = "RoleArn", required,
        pattern = r"^arn:[a-z0-9-]+:iam::[0-9]{12}:role\/([a-zA-Z0-9+=,.@_-]+\/)*[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}
