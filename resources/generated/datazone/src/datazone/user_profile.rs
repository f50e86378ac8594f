// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::UserProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Json, Prop, Resource};

/// `AWS::DataZone::UserProfile`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-userprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::UserProfile")]
#[formwork(attributes(
    details: Json = "Details",
    domain_id: String = "DomainId",
    id: kinds::OtherId = "Id",
    r#type: String = "Type",
))]
#[formwork(
    identifier("DomainId", "Id"), create_only("DomainIdentifier", "UserIdentifier", "UserType"),
    write_only("DomainIdentifier", "SessionName", "UserIdentifier", "UserType"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetUserProfile"),
)]
#[non_exhaustive]
pub struct UserProfile {
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-userprofile.html#cfn-datazone-userprofile-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `SessionName`: text, 2 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-userprofile.html#cfn-datazone-userprofile-sessionname)
    #[formwork(name = "SessionName", min_length = 2, max_length = 64)]
    pub session_name: Prop<String>,
    /// `Status`: `UserProfileStatus`. Variants: `Assigned`, `NotAssigned`, `Activated`, `Deactivated`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-userprofile.html#cfn-datazone-userprofile-status)
    #[formwork(name = "Status")]
    pub status: Prop<UserProfileStatus>,
    /// `UserIdentifier`, required: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-userprofile.html#cfn-datazone-userprofile-useridentifier)
    #[formwork(
        name = "UserIdentifier", required,
        pattern = r"(^([0-9a-f]{10}-|)[A-Fa-f0-9]{8}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{12}$|^[a-zA-Z_0-9+=,.@-]+$|^arn:aws[a-z\-]*:iam::\d{12}:.+$)",
    )]
    pub user_identifier: Prop<String>,
    /// `UserType`: `UserType`. Variants: `IamUser`, `IamRole`, `SsoUser`, `IamRoleSession`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-userprofile.html#cfn-datazone-userprofile-usertype)
    #[formwork(name = "UserType")]
    pub user_type: Prop<UserType>,
}

/// The listed values of some text within `AWS::DataZone::UserProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UserProfileStatus {
    /// `ASSIGNED`
    #[formwork(name = "ASSIGNED")]
    Assigned,
    /// `NOT_ASSIGNED`
    #[formwork(name = "NOT_ASSIGNED")]
    NotAssigned,
    /// `ACTIVATED`
    #[formwork(name = "ACTIVATED")]
    Activated,
    /// `DEACTIVATED`
    #[formwork(name = "DEACTIVATED")]
    Deactivated,
}

/// The listed values of some text within `AWS::DataZone::UserProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum UserType {
    /// `IAM_USER`
    #[formwork(name = "IAM_USER")]
    IamUser,
    /// `IAM_ROLE`
    #[formwork(name = "IAM_ROLE")]
    IamRole,
    /// `SSO_USER`
    #[formwork(name = "SSO_USER")]
    SsoUser,
    /// `IAM_ROLE_SESSION`
    #[formwork(name = "IAM_ROLE_SESSION")]
    IamRoleSession,
}
