// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::GroupProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::DataZone::GroupProfile`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-groupprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::GroupProfile")]
#[formwork(attributes(
    domain_id: String = "DomainId",
    group_name: String = "GroupName",
    id: kinds::OtherId = "Id",
    role_principal_id: String = "RolePrincipalId",
))]
#[formwork(
    identifier("DomainId", "Id"),
    create_only("DomainIdentifier", "GroupIdentifier", "RolePrincipalArn"),
    write_only("DomainIdentifier", "GroupIdentifier", "GroupType", "RolePrincipalArn"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetGroupProfile", "iam:GetRole"),
)]
#[non_exhaustive]
pub struct GroupProfile {
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-groupprofile.html#cfn-datazone-groupprofile-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `GroupIdentifier`: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-groupprofile.html#cfn-datazone-groupprofile-groupidentifier)
    #[formwork(
        name = "GroupIdentifier",
        pattern = r"(^([0-9a-f]{10}-|)[A-Fa-f0-9]{8}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{12}$|[\p{L}\p{M}\p{S}\p{N}\p{P}\t\n\r  ]+)",
    )]
    pub group_identifier: Prop<String>,
    /// `GroupType`: `GroupType`. Variants: `DatazoneSsoGroup`, `IamRoleSessionGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-groupprofile.html#cfn-datazone-groupprofile-grouptype)
    #[formwork(name = "GroupType")]
    pub group_type: Prop<GroupType>,
    /// `RolePrincipalArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-groupprofile.html#cfn-datazone-groupprofile-roleprincipalarn)
    #[formwork(name = "RolePrincipalArn")]
    pub role_principal_arn: Prop<AnyArn>,
    /// `Status`: `GroupProfileStatus`. Variants: `Assigned`, `NotAssigned`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-groupprofile.html#cfn-datazone-groupprofile-status)
    #[formwork(name = "Status")]
    pub status: Prop<GroupProfileStatus>,
}

/// The listed values of some text within `AWS::DataZone::GroupProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GroupProfileStatus {
    /// `ASSIGNED`
    #[formwork(name = "ASSIGNED")]
    Assigned,
    /// `NOT_ASSIGNED`
    #[formwork(name = "NOT_ASSIGNED")]
    NotAssigned,
}

/// The listed values of some text within `AWS::DataZone::GroupProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GroupType {
    /// `DATAZONE_SSO_GROUP`
    #[formwork(name = "DATAZONE_SSO_GROUP")]
    DatazoneSsoGroup,
    /// `IAM_ROLE_SESSION_GROUP`
    #[formwork(name = "IAM_ROLE_SESSION_GROUP")]
    IamRoleSessionGroup,
}
