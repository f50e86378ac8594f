// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Signer::ProfilePermission` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::Signer::ProfilePermission`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-signer-profilepermission.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Signer::ProfilePermission")]
#[formwork(
    identifier("StatementId", "ProfileName"), physical_name("StatementId", "ProfileName"),
    create_only("Action", "Principal", "ProfileName", "ProfileVersion", "StatementId"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("signer:ListProfilePermissions"),
)]
#[non_exhaustive]
pub struct ProfilePermission {
    /// `Action`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-signer-profilepermission.html#cfn-signer-profilepermission-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<String>,
    /// `Principal`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-signer-profilepermission.html#cfn-signer-profilepermission-principal)
    #[formwork(name = "Principal", required)]
    pub principal: Prop<String>,
    /// `ProfileName`, required: `SignerSigningProfileName`, matching `^[0-9a-zA-Z_]{2,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-signer-profilepermission.html#cfn-signer-profilepermission-profilename)
    #[formwork(name = "ProfileName", required, pattern = "^[0-9a-zA-Z_]{2,64}$")]
    pub profile_name: Prop<accepts::SignerSigningProfileName>,
    /// `ProfileVersion`: text, exactly 10 characters, matching `^[0-9a-zA-Z]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-signer-profilepermission.html#cfn-signer-profilepermission-profileversion)
    #[formwork(name = "ProfileVersion", min_length = 10, max_length = 10, pattern = "^[0-9a-zA-Z]{10}$")]
    pub profile_version: Prop<String>,
    /// `StatementId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-signer-profilepermission.html#cfn-signer-profilepermission-statementid)
    #[formwork(name = "StatementId", required)]
    pub statement_id: Prop<String>,
}
