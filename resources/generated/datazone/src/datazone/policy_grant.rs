// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::PolicyGrant` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource, Token};

/// `AWS::DataZone::PolicyGrant`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-policygrant.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::PolicyGrant")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    grant_id: kinds::OtherId = "GrantId",
))]
#[formwork(
    identifier("DomainIdentifier", "GrantId", "EntityIdentifier", "EntityType", "PolicyType"),
    create_only(
        "Detail", "DomainIdentifier", "EntityIdentifier", "EntityType", "PolicyType", "Principal",
    ),
    write_only(
        "Principal/DomainUnit/DomainUnitGrantFilter",
        "Principal/DomainUnit/DomainUnitGrantFilter/AllDomainUnitsGrantFilter",
        "Principal/Project/ProjectGrantFilter", "Principal/Project/ProjectGrantFilter/DomainUnitFilter",
        "Principal/Project/ProjectGrantFilter/DomainUnitFilter/DomainUnit",
        "Principal/Project/ProjectGrantFilter/DomainUnitFilter/IncludeChildDomainUnits",
    ),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:ListPolicyGrants"),
)]
#[non_exhaustive]
pub struct PolicyGrant {
    /// `Detail`, required: `PolicyGrantDetail`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-policygrant.html#cfn-datazone-policygrant-detail)
    #[formwork(name = "Detail", required)]
    pub detail: Prop<PolicyGrantDetail>,
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-policygrant.html#cfn-datazone-policygrant-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `EntityIdentifier`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-policygrant.html#cfn-datazone-policygrant-entityidentifier)
    #[formwork(name = "EntityIdentifier", required)]
    pub entity_identifier: Prop<String>,
    /// `EntityType`, required: `TargetEntityType`. Variants: `DomainUnit`, `EnvironmentBlueprintConfiguration`, `EnvironmentProfile`, `AssetType`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-policygrant.html#cfn-datazone-policygrant-entitytype)
    #[formwork(name = "EntityType", required)]
    pub entity_type: Prop<TargetEntityType>,
    /// `PolicyType`, required: `ManagedPolicyType`. Variants: `CreateDomainUnit`, `OverrideDomainUnitOwners`, `AddToProjectMemberPool`, `OverrideProjectOwners`, `CreateGlossary`, `CreateFormType`, `CreateAssetType`, `CreateProject`, `CreateEnvironmentProfile`, `DelegateCreateEnvironmentProfile`, `CreateEnvironment`, `CreateEnvironmentFromBlueprint` and 1 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-policygrant.html#cfn-datazone-policygrant-policytype)
    #[formwork(name = "PolicyType", required)]
    pub policy_type: Prop<ManagedPolicyType>,
    /// `Principal`, required: `PolicyGrantPrincipal`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-policygrant.html#cfn-datazone-policygrant-principal)
    #[formwork(name = "Principal", required)]
    pub principal: Prop<PolicyGrantPrincipal>,
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct AddToProjectMemberPoolPolicyGrantDetail {
    /// `IncludeChildDomainUnits`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-addtoprojectmemberpoolpolicygrantdetail.html#cfn-datazone-policygrant-addtoprojectmemberpoolpolicygrantdetail-includechilddomainunits)
    #[formwork(name = "IncludeChildDomainUnits")]
    pub include_child_domain_units: Prop<bool>,
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct AllDomainUnitsGrantFilter {}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct AllUsersGrantFilter {}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreateAssetTypePolicyGrantDetail {
    /// `IncludeChildDomainUnits`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-createassettypepolicygrantdetail.html#cfn-datazone-policygrant-createassettypepolicygrantdetail-includechilddomainunits)
    #[formwork(name = "IncludeChildDomainUnits")]
    pub include_child_domain_units: Prop<bool>,
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreateDomainUnitPolicyGrantDetail {
    /// `IncludeChildDomainUnits`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-createdomainunitpolicygrantdetail.html#cfn-datazone-policygrant-createdomainunitpolicygrantdetail-includechilddomainunits)
    #[formwork(name = "IncludeChildDomainUnits")]
    pub include_child_domain_units: Prop<bool>,
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreateEnvironmentProfilePolicyGrantDetail {
    /// `DomainUnitId`: `DataZoneDomainUnitId`, 1 to 256 characters, matching `^[a-z0-9_\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-createenvironmentprofilepolicygrantdetail.html#cfn-datazone-policygrant-createenvironmentprofilepolicygrantdetail-domainunitid)
    #[formwork(name = "DomainUnitId", min_length = 1, max_length = 256, pattern = r"^[a-z0-9_\-]+$")]
    pub domain_unit_id: Prop<accepts::DataZoneDomainUnitId>,
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreateFormTypePolicyGrantDetail {
    /// `IncludeChildDomainUnits`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-createformtypepolicygrantdetail.html#cfn-datazone-policygrant-createformtypepolicygrantdetail-includechilddomainunits)
    #[formwork(name = "IncludeChildDomainUnits")]
    pub include_child_domain_units: Prop<bool>,
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreateGlossaryPolicyGrantDetail {
    /// `IncludeChildDomainUnits`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-createglossarypolicygrantdetail.html#cfn-datazone-policygrant-createglossarypolicygrantdetail-includechilddomainunits)
    #[formwork(name = "IncludeChildDomainUnits")]
    pub include_child_domain_units: Prop<bool>,
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreateProjectFromProjectProfilePolicyGrantDetail {
    /// `IncludeChildDomainUnits`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-createprojectfromprojectprofilepolicygrantdetail.html#cfn-datazone-policygrant-createprojectfromprojectprofilepolicygrantdetail-includechilddomainunits)
    #[formwork(name = "IncludeChildDomainUnits")]
    pub include_child_domain_units: Prop<bool>,
    /// `ProjectProfiles`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-createprojectfromprojectprofilepolicygrantdetail.html#cfn-datazone-policygrant-createprojectfromprojectprofilepolicygrantdetail-projectprofiles)
    #[formwork(name = "ProjectProfiles")]
    pub project_profiles: Prop<Vec<String>>,
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreateProjectPolicyGrantDetail {
    /// `IncludeChildDomainUnits`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-createprojectpolicygrantdetail.html#cfn-datazone-policygrant-createprojectpolicygrantdetail-includechilddomainunits)
    #[formwork(name = "IncludeChildDomainUnits")]
    pub include_child_domain_units: Prop<bool>,
}

/// The listed values of some text within `AWS::DataZone::PolicyGrant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DomainUnitDesignation {
    /// `OWNER`
    #[formwork(name = "OWNER")]
    Owner,
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct DomainUnitFilterForProject {
    /// `DomainUnit`, required: text, 1 to 256 characters, matching `^[a-z0-9_\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-domainunitfilterforproject.html#cfn-datazone-policygrant-domainunitfilterforproject-domainunit)
    #[formwork(
        name = "DomainUnit", required, min_length = 1, max_length = 256,
        pattern = r"^[a-z0-9_\-]+$",
    )]
    pub domain_unit: Prop<String>,
    /// `IncludeChildDomainUnits`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-domainunitfilterforproject.html#cfn-datazone-policygrant-domainunitfilterforproject-includechilddomainunits)
    #[formwork(name = "IncludeChildDomainUnits")]
    pub include_child_domain_units: Prop<bool>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum DomainUnitGrantFilter {
    /// `AllDomainUnitsGrantFilter`: `AllDomainUnitsGrantFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-domainunitgrantfilter.html#cfn-datazone-policygrant-domainunitgrantfilter-alldomainunitsgrantfilter)
    #[formwork(name = "AllDomainUnitsGrantFilter")]
    AllDomainUnitsGrantFilter(Token<AllDomainUnitsGrantFilter>),
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct DomainUnitPolicyGrantPrincipal {
    /// `DomainUnitDesignation`: `DomainUnitDesignation`. Variants: `Owner`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-domainunitpolicygrantprincipal.html#cfn-datazone-policygrant-domainunitpolicygrantprincipal-domainunitdesignation)
    #[formwork(name = "DomainUnitDesignation")]
    pub domain_unit_designation: Prop<DomainUnitDesignation>,
    /// `DomainUnitGrantFilter`: `DomainUnitGrantFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-domainunitpolicygrantprincipal.html#cfn-datazone-policygrant-domainunitpolicygrantprincipal-domainunitgrantfilter)
    #[formwork(name = "DomainUnitGrantFilter")]
    pub domain_unit_grant_filter: Prop<DomainUnitGrantFilter>,
    /// `DomainUnitIdentifier`: text, 1 to 256 characters, matching `^[a-z0-9_\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-domainunitpolicygrantprincipal.html#cfn-datazone-policygrant-domainunitpolicygrantprincipal-domainunitidentifier)
    #[formwork(
        name = "DomainUnitIdentifier", min_length = 1, max_length = 256,
        pattern = r"^[a-z0-9_\-]+$",
    )]
    pub domain_unit_identifier: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum GroupPolicyGrantPrincipal {
    /// `GroupIdentifier`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-grouppolicygrantprincipal.html#cfn-datazone-policygrant-grouppolicygrantprincipal-groupidentifier)
    #[formwork(
        name = "GroupIdentifier",
        pattern = r"(^([0-9a-f]{10}-|)[A-Fa-f0-9]{8}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{12}$|[\p{L}\p{M}\p{S}\p{N}\p{P}\t\n\r  ]+)",
    )]
    GroupIdentifier(Token<String>),
}

/// The listed values of some text within `AWS::DataZone::PolicyGrant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ManagedPolicyType {
    /// `CREATE_DOMAIN_UNIT`
    #[formwork(name = "CREATE_DOMAIN_UNIT")]
    CreateDomainUnit,
    /// `OVERRIDE_DOMAIN_UNIT_OWNERS`
    #[formwork(name = "OVERRIDE_DOMAIN_UNIT_OWNERS")]
    OverrideDomainUnitOwners,
    /// `ADD_TO_PROJECT_MEMBER_POOL`
    #[formwork(name = "ADD_TO_PROJECT_MEMBER_POOL")]
    AddToProjectMemberPool,
    /// `OVERRIDE_PROJECT_OWNERS`
    #[formwork(name = "OVERRIDE_PROJECT_OWNERS")]
    OverrideProjectOwners,
    /// `CREATE_GLOSSARY`
    #[formwork(name = "CREATE_GLOSSARY")]
    CreateGlossary,
    /// `CREATE_FORM_TYPE`
    #[formwork(name = "CREATE_FORM_TYPE")]
    CreateFormType,
    /// `CREATE_ASSET_TYPE`
    #[formwork(name = "CREATE_ASSET_TYPE")]
    CreateAssetType,
    /// `CREATE_PROJECT`
    #[formwork(name = "CREATE_PROJECT")]
    CreateProject,
    /// `CREATE_ENVIRONMENT_PROFILE`
    #[formwork(name = "CREATE_ENVIRONMENT_PROFILE")]
    CreateEnvironmentProfile,
    /// `DELEGATE_CREATE_ENVIRONMENT_PROFILE`
    #[formwork(name = "DELEGATE_CREATE_ENVIRONMENT_PROFILE")]
    DelegateCreateEnvironmentProfile,
    /// `CREATE_ENVIRONMENT`
    #[formwork(name = "CREATE_ENVIRONMENT")]
    CreateEnvironment,
    /// `CREATE_ENVIRONMENT_FROM_BLUEPRINT`
    #[formwork(name = "CREATE_ENVIRONMENT_FROM_BLUEPRINT")]
    CreateEnvironmentFromBlueprint,
    /// `CREATE_PROJECT_FROM_PROJECT_PROFILE`
    #[formwork(name = "CREATE_PROJECT_FROM_PROJECT_PROFILE")]
    CreateProjectFromProjectProfile,
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct OverrideDomainUnitOwnersPolicyGrantDetail {
    /// `IncludeChildDomainUnits`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-overridedomainunitownerspolicygrantdetail.html#cfn-datazone-policygrant-overridedomainunitownerspolicygrantdetail-includechilddomainunits)
    #[formwork(name = "IncludeChildDomainUnits")]
    pub include_child_domain_units: Prop<bool>,
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct OverrideProjectOwnersPolicyGrantDetail {
    /// `IncludeChildDomainUnits`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-overrideprojectownerspolicygrantdetail.html#cfn-datazone-policygrant-overrideprojectownerspolicygrantdetail-includechilddomainunits)
    #[formwork(name = "IncludeChildDomainUnits")]
    pub include_child_domain_units: Prop<bool>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PolicyGrantDetail {
    /// `CreateDomainUnit`: `CreateDomainUnitPolicyGrantDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-createdomainunit)
    #[formwork(name = "CreateDomainUnit")]
    CreateDomainUnit(Token<CreateDomainUnitPolicyGrantDetail>),
    /// `OverrideDomainUnitOwners`: `OverrideDomainUnitOwnersPolicyGrantDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-overridedomainunitowners)
    #[formwork(name = "OverrideDomainUnitOwners")]
    OverrideDomainUnitOwners(Token<OverrideDomainUnitOwnersPolicyGrantDetail>),
    /// `AddToProjectMemberPool`: `AddToProjectMemberPoolPolicyGrantDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-addtoprojectmemberpool)
    #[formwork(name = "AddToProjectMemberPool")]
    AddToProjectMemberPool(Token<AddToProjectMemberPoolPolicyGrantDetail>),
    /// `OverrideProjectOwners`: `OverrideProjectOwnersPolicyGrantDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-overrideprojectowners)
    #[formwork(name = "OverrideProjectOwners")]
    OverrideProjectOwners(Token<OverrideProjectOwnersPolicyGrantDetail>),
    /// `CreateGlossary`: `CreateGlossaryPolicyGrantDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-createglossary)
    #[formwork(name = "CreateGlossary")]
    CreateGlossary(Token<CreateGlossaryPolicyGrantDetail>),
    /// `CreateFormType`: `CreateFormTypePolicyGrantDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-createformtype)
    #[formwork(name = "CreateFormType")]
    CreateFormType(Token<CreateFormTypePolicyGrantDetail>),
    /// `CreateAssetType`: `CreateAssetTypePolicyGrantDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-createassettype)
    #[formwork(name = "CreateAssetType")]
    CreateAssetType(Token<CreateAssetTypePolicyGrantDetail>),
    /// `CreateProject`: `CreateProjectPolicyGrantDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-createproject)
    #[formwork(name = "CreateProject")]
    CreateProject(Token<CreateProjectPolicyGrantDetail>),
    /// `CreateEnvironmentProfile`: `CreateEnvironmentProfilePolicyGrantDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-createenvironmentprofile)
    #[formwork(name = "CreateEnvironmentProfile")]
    CreateEnvironmentProfile(Token<CreateEnvironmentProfilePolicyGrantDetail>),
    /// `DelegateCreateEnvironmentProfile`: `Unit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-delegatecreateenvironmentprofile)
    #[formwork(name = "DelegateCreateEnvironmentProfile")]
    DelegateCreateEnvironmentProfile(Token<Unit>),
    /// `CreateEnvironment`: `Unit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-createenvironment)
    #[formwork(name = "CreateEnvironment")]
    CreateEnvironment(Token<Unit>),
    /// `CreateEnvironmentFromBlueprint`: `Unit`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-createenvironmentfromblueprint)
    #[formwork(name = "CreateEnvironmentFromBlueprint")]
    CreateEnvironmentFromBlueprint(Token<Unit>),
    /// `CreateProjectFromProjectProfile`: `CreateProjectFromProjectProfilePolicyGrantDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantdetail.html#cfn-datazone-policygrant-policygrantdetail-createprojectfromprojectprofile)
    #[formwork(name = "CreateProjectFromProjectProfile")]
    CreateProjectFromProjectProfile(Token<CreateProjectFromProjectProfilePolicyGrantDetail>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PolicyGrantPrincipal {
    /// `User`: `UserPolicyGrantPrincipal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantprincipal.html#cfn-datazone-policygrant-policygrantprincipal-user)
    #[formwork(name = "User")]
    User(Token<UserPolicyGrantPrincipal>),
    /// `Group`: `GroupPolicyGrantPrincipal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantprincipal.html#cfn-datazone-policygrant-policygrantprincipal-group)
    #[formwork(name = "Group")]
    Group(Token<GroupPolicyGrantPrincipal>),
    /// `Project`: `ProjectPolicyGrantPrincipal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantprincipal.html#cfn-datazone-policygrant-policygrantprincipal-project)
    #[formwork(name = "Project")]
    Project(Token<ProjectPolicyGrantPrincipal>),
    /// `DomainUnit`: `DomainUnitPolicyGrantPrincipal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-policygrantprincipal.html#cfn-datazone-policygrant-policygrantprincipal-domainunit)
    #[formwork(name = "DomainUnit")]
    DomainUnit(Token<DomainUnitPolicyGrantPrincipal>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ProjectGrantFilter {
    /// `DomainUnitFilter`: `DomainUnitFilterForProject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-projectgrantfilter.html#cfn-datazone-policygrant-projectgrantfilter-domainunitfilter)
    #[formwork(name = "DomainUnitFilter")]
    DomainUnitFilter(Token<DomainUnitFilterForProject>),
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProjectPolicyGrantPrincipal {
    /// `ProjectDesignation`: text, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-projectpolicygrantprincipal.html#cfn-datazone-policygrant-projectpolicygrantprincipal-projectdesignation)
    #[formwork(name = "ProjectDesignation", pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub project_designation: Prop<String>,
    /// `ProjectGrantFilter`: `ProjectGrantFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-projectpolicygrantprincipal.html#cfn-datazone-policygrant-projectpolicygrantprincipal-projectgrantfilter)
    #[formwork(name = "ProjectGrantFilter")]
    pub project_grant_filter: Prop<ProjectGrantFilter>,
    /// `ProjectIdentifier`: text, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-projectpolicygrantprincipal.html#cfn-datazone-policygrant-projectpolicygrantprincipal-projectidentifier)
    #[formwork(name = "ProjectIdentifier", pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub project_identifier: Prop<String>,
    /// `UserCreatedDesignationId`: text, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-projectpolicygrantprincipal.html#cfn-datazone-policygrant-projectpolicygrantprincipal-usercreateddesignationid)
    #[formwork(name = "UserCreatedDesignationId", pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub user_created_designation_id: Prop<String>,
}

/// The listed values of some text within `AWS::DataZone::PolicyGrant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetEntityType {
    /// `DOMAIN_UNIT`
    #[formwork(name = "DOMAIN_UNIT")]
    DomainUnit,
    /// `ENVIRONMENT_BLUEPRINT_CONFIGURATION`
    #[formwork(name = "ENVIRONMENT_BLUEPRINT_CONFIGURATION")]
    EnvironmentBlueprintConfiguration,
    /// `ENVIRONMENT_PROFILE`
    #[formwork(name = "ENVIRONMENT_PROFILE")]
    EnvironmentProfile,
    /// `ASSET_TYPE`
    #[formwork(name = "ASSET_TYPE")]
    AssetType,
}

/// An object within `AWS::DataZone::PolicyGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct Unit {}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum UserPolicyGrantPrincipal {
    /// `UserIdentifier`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-userpolicygrantprincipal.html#cfn-datazone-policygrant-userpolicygrantprincipal-useridentifier)
    #[formwork(
        name = "UserIdentifier",
        pattern = r"(^([0-9a-f]{10}-|)[A-Fa-f0-9]{8}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{12}$|^[a-zA-Z_0-9+=,.@-]+$|^arn:aws[^:]*:iam::\d{12}:.+$)",
    )]
    UserIdentifier(Token<String>),
    /// `AllUsersGrantFilter`: `AllUsersGrantFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-policygrant-userpolicygrantprincipal.html#cfn-datazone-policygrant-userpolicygrantprincipal-allusersgrantfilter)
    #[formwork(name = "AllUsersGrantFilter")]
    AllUsersGrantFilter(Token<AllUsersGrantFilter>),
}
