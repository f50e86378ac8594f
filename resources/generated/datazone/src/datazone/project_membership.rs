// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::ProjectMembership` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource, Token};

/// `AWS::DataZone::ProjectMembership`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectmembership.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::ProjectMembership")]
#[formwork(attributes(
    member_identifier: String = "MemberIdentifier",
    member_identifier_type: String = "MemberIdentifierType",
))]
#[formwork(
    identifier(
        "DomainIdentifier", "MemberIdentifier", "MemberIdentifierType", "ProjectIdentifier",
    ),
    create_only("DomainIdentifier", "Member", "ProjectIdentifier"),
    write_only("Designation", "Member", "UserCreatedDesignationId"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:ListProjectMemberships"),
)]
#[non_exhaustive]
pub struct ProjectMembership {
    /// `Designation`, required: text, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectmembership.html#cfn-datazone-projectmembership-designation)
    #[formwork(name = "Designation", required, pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub designation: Prop<String>,
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectmembership.html#cfn-datazone-projectmembership-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `Member`, required: `Member`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectmembership.html#cfn-datazone-projectmembership-member)
    #[formwork(name = "Member", required)]
    pub member: Prop<Member>,
    /// `ProjectIdentifier`, required: `DataZoneProjectId`, matching `^[a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectmembership.html#cfn-datazone-projectmembership-projectidentifier)
    #[formwork(name = "ProjectIdentifier", required, pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub project_identifier: Prop<accepts::DataZoneProjectId>,
    /// `UserCreatedDesignationId`: text, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectmembership.html#cfn-datazone-projectmembership-usercreateddesignationid)
    #[formwork(name = "UserCreatedDesignationId", pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub user_created_designation_id: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Member {
    /// `UserIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectmembership-member.html#cfn-datazone-projectmembership-member-useridentifier)
    #[formwork(name = "UserIdentifier")]
    UserIdentifier(Token<String>),
    /// `GroupIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectmembership-member.html#cfn-datazone-projectmembership-member-groupidentifier)
    #[formwork(name = "GroupIdentifier")]
    GroupIdentifier(Token<String>),
}
