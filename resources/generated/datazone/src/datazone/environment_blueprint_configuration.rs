// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::EnvironmentBlueprintConfiguration` and its property types.

use crate::accepts;
use formwork::{AnyArn, Map, Prop, Property, Resource, Token};

/// `AWS::DataZone::EnvironmentBlueprintConfiguration`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentblueprintconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::EnvironmentBlueprintConfiguration")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    domain_id: String = "DomainId",
    environment_blueprint_id: String = "EnvironmentBlueprintId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("DomainId", "EnvironmentBlueprintId"),
    physical_name("DomainIdentifier", "EnvironmentBlueprintIdentifier"),
    create_only("DomainIdentifier", "EnvironmentBlueprintIdentifier"),
    write_only(
        "DomainIdentifier", "EnvironmentBlueprintIdentifier", "EnvironmentRolePermissionBoundary",
        "GlobalParameters", "ProvisioningConfigurations",
    ),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetEnvironmentBlueprintConfiguration"),
)]
#[non_exhaustive]
pub struct EnvironmentBlueprintConfiguration {
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentblueprintconfiguration.html#cfn-datazone-environmentblueprintconfiguration-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `EnabledRegions`, required: a list; each text, 4 to 16 characters, matching `^[a-z]{2}-?(iso|gov)?-{1}[a-z]*-{1}[0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentblueprintconfiguration.html#cfn-datazone-environmentblueprintconfiguration-enabledregions)
    #[formwork(
        name = "EnabledRegions", required,
        items(min_length = 4, max_length = 16, pattern = "^[a-z]{2}-?(iso|gov)?-{1}[a-z]*-{1}[0-9]$"),
    )]
    pub enabled_regions: Prop<Vec<String>>,
    /// `EnvironmentBlueprintIdentifier`, required: text, matching `^[a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentblueprintconfiguration.html#cfn-datazone-environmentblueprintconfiguration-environmentblueprintidentifier)
    #[formwork(name = "EnvironmentBlueprintIdentifier", required, pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub environment_blueprint_identifier: Prop<String>,
    /// `EnvironmentRolePermissionBoundary`: an ARN, matching `^arn:aws[^:]*:iam::(aws|\d{12}):policy/[\w+=,.@-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentblueprintconfiguration.html#cfn-datazone-environmentblueprintconfiguration-environmentrolepermissionboundary)
    #[formwork(
        name = "EnvironmentRolePermissionBoundary",
        pattern = r"^arn:aws[^:]*:iam::(aws|\d{12}):policy/[\w+=,.@-]*$",
    )]
    pub environment_role_permission_boundary: Prop<AnyArn>,
    /// `GlobalParameters`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentblueprintconfiguration.html#cfn-datazone-environmentblueprintconfiguration-globalparameters)
    #[formwork(name = "GlobalParameters", key_pattern = ".+")]
    pub global_parameters: Prop<Map<String>>,
    /// `ManageAccessRoleArn`: `RoleArn`, matching `^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentblueprintconfiguration.html#cfn-datazone-environmentblueprintconfiguration-manageaccessrolearn)
    #[formwork(
        name = "ManageAccessRoleArn",
        pattern = r"^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub manage_access_role_arn: Prop<accepts::RoleArn>,
    /// `ProvisioningConfigurations`: a list; each `ProvisioningConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentblueprintconfiguration.html#cfn-datazone-environmentblueprintconfiguration-provisioningconfigurations)
    #[formwork(name = "ProvisioningConfigurations")]
    pub provisioning_configurations: Prop<Vec<ProvisioningConfiguration>>,
    /// `ProvisioningRoleArn`: `RoleArn`, matching `^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentblueprintconfiguration.html#cfn-datazone-environmentblueprintconfiguration-provisioningrolearn)
    #[formwork(
        name = "ProvisioningRoleArn",
        pattern = r"^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub provisioning_role_arn: Prop<accepts::RoleArn>,
    /// `RegionalParameters`: a list without repeats; each `RegionalParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentblueprintconfiguration.html#cfn-datazone-environmentblueprintconfiguration-regionalparameters)
    #[formwork(name = "RegionalParameters", unique_items)]
    pub regional_parameters: Prop<Vec<RegionalParameter>>,
}

/// An object within `AWS::DataZone::EnvironmentBlueprintConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct LakeFormationConfiguration {
    /// `LocationRegistrationExcludeS3Locations`: a list, at most 20 items; each text, 1 to 1024 characters, matching `^s3://.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-environmentblueprintconfiguration-lakeformationconfiguration.html#cfn-datazone-environmentblueprintconfiguration-lakeformationconfiguration-locationregistrationexcludes3locations)
    #[formwork(
        name = "LocationRegistrationExcludeS3Locations", max_items = 20,
        items(min_length = 1, max_length = 1024, pattern = "^s3://.+$"),
    )]
    pub location_registration_exclude_s3_locations: Prop<Vec<String>>,
    /// `LocationRegistrationRole`: an ARN, matching `^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-environmentblueprintconfiguration-lakeformationconfiguration.html#cfn-datazone-environmentblueprintconfiguration-lakeformationconfiguration-locationregistrationrole)
    #[formwork(
        name = "LocationRegistrationRole",
        pattern = r"^arn:aws[^:]*:iam::\d{12}:role(/[a-zA-Z0-9+=,.@_-]+)*/[a-zA-Z0-9+=,.@_-]+$",
    )]
    pub location_registration_role: Prop<AnyArn>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ProvisioningConfiguration {
    /// `LakeFormationConfiguration`: `LakeFormationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-environmentblueprintconfiguration-provisioningconfiguration.html#cfn-datazone-environmentblueprintconfiguration-provisioningconfiguration-lakeformationconfiguration)
    #[formwork(name = "LakeFormationConfiguration")]
    LakeFormationConfiguration(Token<LakeFormationConfiguration>),
}

/// An object within `AWS::DataZone::EnvironmentBlueprintConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct RegionalParameter {
    /// `Parameters`: a map, keys matching `.+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-environmentblueprintconfiguration-regionalparameter.html#cfn-datazone-environmentblueprintconfiguration-regionalparameter-parameters)
    #[formwork(name = "Parameters", key_pattern = ".+")]
    pub parameters: Prop<Map<String>>,
    /// `Region`: text, matching `^[a-z]{2}-?(iso|gov)?-{1}[a-z]*-{1}[0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-environmentblueprintconfiguration-regionalparameter.html#cfn-datazone-environmentblueprintconfiguration-regionalparameter-region)
    #[formwork(name = "Region", pattern = "^[a-z]{2}-?(iso|gov)?-{1}[a-z]*-{1}[0-9]$")]
    pub region: Prop<String>,
}
