// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::Environment` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::DataZone::Environment`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::Environment")]
#[formwork(attributes(
    aws_account_id: kinds::AccountId = "AwsAccountId",
    aws_account_region: String = "AwsAccountRegion",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    domain_id: String = "DomainId",
    environment_blueprint_id: String = "EnvironmentBlueprintId",
    environment_profile_id: String = "EnvironmentProfileId",
    id: kinds::DataZoneEnvironmentId = "Id",
    project_id: String = "ProjectId",
    provider: String = "Provider",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    kinds::DataZoneEnvironmentId = "Id",
    accepts::DataZoneEnvironmentId = "Id",
))]
#[formwork(
    stateful, identifier("DomainId", "Id"), physical_name("DomainIdentifier"),
    create_only(
        "DeploymentOrder", "DomainIdentifier", "EnvironmentAccountIdentifier", "EnvironmentAccountRegion",
        "EnvironmentBlueprintIdentifier", "EnvironmentConfigurationId", "EnvironmentProfileIdentifier",
        "ProjectIdentifier", "UserParameters",
    ),
    write_only(
        "DeploymentOrder", "DomainIdentifier", "EnvironmentAccountIdentifier", "EnvironmentAccountRegion",
        "EnvironmentBlueprintIdentifier", "EnvironmentConfigurationId", "EnvironmentProfileIdentifier",
        "EnvironmentRoleArn", "ProjectIdentifier",
    ),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetEnvironment"),
)]
#[non_exhaustive]
pub struct Environment {
    /// `DeploymentOrder`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-deploymentorder)
    #[formwork(name = "DeploymentOrder")]
    pub deployment_order: Prop<i64>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `EnvironmentAccountIdentifier`: text, matching `^\d{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-environmentaccountidentifier)
    #[formwork(name = "EnvironmentAccountIdentifier", pattern = r"^\d{12}$")]
    pub environment_account_identifier: Prop<String>,
    /// `EnvironmentAccountRegion`: text, matching `^[a-z]{2}-[a-z]{4,10}-\d$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-environmentaccountregion)
    #[formwork(name = "EnvironmentAccountRegion", pattern = r"^[a-z]{2}-[a-z]{4,10}-\d$")]
    pub environment_account_region: Prop<String>,
    /// `EnvironmentBlueprintIdentifier`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-environmentblueprintidentifier)
    #[formwork(name = "EnvironmentBlueprintIdentifier")]
    pub environment_blueprint_identifier: Prop<String>,
    /// `EnvironmentConfigurationId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-environmentconfigurationid)
    #[formwork(name = "EnvironmentConfigurationId")]
    pub environment_configuration_id: Prop<String>,
    /// `EnvironmentProfileIdentifier`: `DataZoneEnvironmentProfileId`, matching `^[a-zA-Z0-9_-]{0,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-environmentprofileidentifier)
    #[formwork(name = "EnvironmentProfileIdentifier", pattern = "^[a-zA-Z0-9_-]{0,36}$")]
    pub environment_profile_identifier: Prop<accepts::DataZoneEnvironmentProfileId>,
    /// `EnvironmentRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-environmentrolearn)
    #[formwork(name = "EnvironmentRoleArn")]
    pub environment_role_arn: Prop<accepts::RoleArn>,
    /// `GlossaryTerms`: a list, at most 20 items; each text, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-glossaryterms)
    #[formwork(name = "GlossaryTerms", max_items = 20, items(pattern = "^[a-zA-Z0-9_-]{1,36}$"))]
    pub glossary_terms: Prop<Vec<String>>,
    /// `Name`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64)]
    pub name: Prop<String>,
    /// `ProjectIdentifier`, required: `DataZoneProjectId`, matching `^[a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-projectidentifier)
    #[formwork(name = "ProjectIdentifier", required, pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub project_identifier: Prop<accepts::DataZoneProjectId>,
    /// `UserParameters`: a list; each `EnvironmentParameter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environment.html#cfn-datazone-environment-userparameters)
    #[formwork(name = "UserParameters")]
    pub user_parameters: Prop<Vec<EnvironmentParameter>>,
}

/// An object within `AWS::DataZone::Environment` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentParameter {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-environment-environmentparameter.html#cfn-datazone-environment-environmentparameter-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-environment-environmentparameter.html#cfn-datazone-environment-environmentparameter-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}
