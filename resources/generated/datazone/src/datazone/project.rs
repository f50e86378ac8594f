// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::Project` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

pub use super::environment::EnvironmentParameter;

/// `AWS::DataZone::Project`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::Project")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    domain_id: String = "DomainId",
    id: kinds::DataZoneProjectId = "Id",
    last_updated_at: String = "LastUpdatedAt",
    project_status: String = "ProjectStatus",
))]
#[formwork(stands_for(
    kinds::DataZoneProjectId = "Id",
    accepts::DataZoneProjectId = "Id",
))]
#[formwork(
    stateful, identifier("DomainId", "Id"), physical_name("DomainIdentifier"),
    create_only(
        "DomainIdentifier", "MembershipAssignments", "ProjectCategory", "ProjectExecutionRole",
        "ProjectProfileId",
    ),
    write_only(
        "DomainIdentifier", "MembershipAssignments", "ProjectExecutionRole", "ProjectProfileId",
        "ProjectProfileVersion", "UserParameters",
    ),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetProject"),
)]
#[non_exhaustive]
pub struct Project {
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html#cfn-datazone-project-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html#cfn-datazone-project-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `DomainUnitId`: `DataZoneDomainUnitId`, 1 to 256 characters, matching `^[a-z0-9_\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html#cfn-datazone-project-domainunitid)
    #[formwork(name = "DomainUnitId", min_length = 1, max_length = 256, pattern = r"^[a-z0-9_\-]+$")]
    pub domain_unit_id: Prop<accepts::DataZoneDomainUnitId>,
    /// `GlossaryTerms`: a list, at most 20 items; each text, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html#cfn-datazone-project-glossaryterms)
    #[formwork(name = "GlossaryTerms", max_items = 20, items(pattern = "^[a-zA-Z0-9_-]{1,36}$"))]
    pub glossary_terms: Prop<Vec<String>>,
    /// `MembershipAssignments`: a list; each `ProjectMembershipAssignment`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html#cfn-datazone-project-membershipassignments)
    #[formwork(name = "MembershipAssignments")]
    pub membership_assignments: Prop<Vec<ProjectMembershipAssignment>>,
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html#cfn-datazone-project-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"^[\w -]+$")]
    pub name: Prop<String>,
    /// `ProjectCategory`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html#cfn-datazone-project-projectcategory)
    #[formwork(name = "ProjectCategory")]
    pub project_category: Prop<String>,
    /// `ProjectExecutionRole`: `RoleArn`, matching `^arn:aws[^:]*:iam::\d{12}:role/[\w+=,.@/-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html#cfn-datazone-project-projectexecutionrole)
    #[formwork(name = "ProjectExecutionRole", pattern = r"^arn:aws[^:]*:iam::\d{12}:role/[\w+=,.@/-]+$")]
    pub project_execution_role: Prop<accepts::RoleArn>,
    /// `ProjectProfileId`: `DataZoneProjectProfileId`, matching `^[a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html#cfn-datazone-project-projectprofileid)
    #[formwork(name = "ProjectProfileId", pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub project_profile_id: Prop<accepts::DataZoneProjectProfileId>,
    /// `ProjectProfileVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html#cfn-datazone-project-projectprofileversion)
    #[formwork(name = "ProjectProfileVersion")]
    pub project_profile_version: Prop<String>,
    /// `ResourceTags`: a list; each `ResourceTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html#cfn-datazone-project-resourcetags)
    #[formwork(name = "ResourceTags")]
    pub resource_tags: Prop<Vec<ResourceTag>>,
    /// `UserParameters`: a list; each `EnvironmentConfigurationUserParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-project.html#cfn-datazone-project-userparameters)
    #[formwork(name = "UserParameters")]
    pub user_parameters: Prop<Vec<EnvironmentConfigurationUserParameter>>,
}

/// An object within `AWS::DataZone::Project`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentConfigurationUserParameter {
    /// `EnvironmentConfigurationName`: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-project-environmentconfigurationuserparameter.html#cfn-datazone-project-environmentconfigurationuserparameter-environmentconfigurationname)
    #[formwork(
        name = "EnvironmentConfigurationName", min_length = 1, max_length = 64,
        pattern = r"^[\w -]+$",
    )]
    pub environment_configuration_name: Prop<String>,
    /// `EnvironmentId`: text, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-project-environmentconfigurationuserparameter.html#cfn-datazone-project-environmentconfigurationuserparameter-environmentid)
    #[formwork(name = "EnvironmentId", pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub environment_id: Prop<String>,
    /// `EnvironmentParameters`: a list; each `EnvironmentParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-project-environmentconfigurationuserparameter.html#cfn-datazone-project-environmentconfigurationuserparameter-environmentparameters)
    #[formwork(name = "EnvironmentParameters")]
    pub environment_parameters: Prop<Vec<EnvironmentParameter>>,
}

/// An object within `AWS::DataZone::Project`.
#[derive(Property)]
#[non_exhaustive]
pub struct Member {
    /// `GroupIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-project-member.html#cfn-datazone-project-member-groupidentifier)
    #[formwork(name = "GroupIdentifier")]
    pub group_identifier: Prop<String>,
    /// `UserIdentifier`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-project-member.html#cfn-datazone-project-member-useridentifier)
    #[formwork(name = "UserIdentifier")]
    pub user_identifier: Prop<String>,
}

/// An object within `AWS::DataZone::Project`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProjectMembershipAssignment {
    /// `Designation`, required: text, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-project-projectmembershipassignment.html#cfn-datazone-project-projectmembershipassignment-designation)
    #[formwork(name = "Designation", required, pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub designation: Prop<String>,
    /// `Member`, required: `Member`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-project-projectmembershipassignment.html#cfn-datazone-project-projectmembershipassignment-member)
    #[formwork(name = "Member", required)]
    pub member: Prop<Member>,
    /// `UserCreatedDesignationId`: text, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-project-projectmembershipassignment.html#cfn-datazone-project-projectmembershipassignment-usercreateddesignationid)
    #[formwork(name = "UserCreatedDesignationId", pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub user_created_designation_id: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ResourceTag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-project-resourcetag.html#cfn-datazone-project-resourcetag-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = r"^[\w \.:/=+@-]+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-project-resourcetag.html#cfn-datazone-project-resourcetag-value)
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\w \.:/=+@-]*$")]
    pub value: Prop<String>,
}
