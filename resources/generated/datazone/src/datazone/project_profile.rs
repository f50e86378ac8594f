// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::ProjectProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::DataZone::ProjectProfile`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::ProjectProfile")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    domain_id: String = "DomainId",
    domain_unit_id: String = "DomainUnitId",
    id: kinds::DataZoneProjectProfileId = "Id",
    identifier: kinds::DataZoneProjectProfileId = "Identifier",
    last_updated_at: String = "LastUpdatedAt",
))]
#[formwork(stands_for(
    kinds::DataZoneProjectProfileId = "Id",
    accepts::DataZoneProjectProfileId = "Id",
))]
#[formwork(
    identifier("DomainIdentifier", "Identifier"),
    create_only("DomainIdentifier", "UseDefaultConfigurations"),
    write_only("DomainUnitIdentifier", "UseDefaultConfigurations"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetProjectProfile", "ssm:GetParameter"),
)]
#[non_exhaustive]
pub struct ProjectProfile {
    /// `AllowCustomProjectResourceTags`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectprofile.html#cfn-datazone-projectprofile-allowcustomprojectresourcetags)
    #[formwork(name = "AllowCustomProjectResourceTags")]
    pub allow_custom_project_resource_tags: Prop<bool>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectprofile.html#cfn-datazone-projectprofile-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `DomainIdentifier`: text, matching `^dzd[_-][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectprofile.html#cfn-datazone-projectprofile-domainidentifier)
    #[formwork(name = "DomainIdentifier", pattern = "^dzd[_-][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<String>,
    /// `DomainUnitIdentifier`: `DataZoneDomainUnitId`, 1 to 256 characters, matching `^[a-z0-9_\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectprofile.html#cfn-datazone-projectprofile-domainunitidentifier)
    #[formwork(
        name = "DomainUnitIdentifier", min_length = 1, max_length = 256,
        pattern = r"^[a-z0-9_\-]+$",
    )]
    pub domain_unit_identifier: Prop<accepts::DataZoneDomainUnitId>,
    /// `EnvironmentConfigurations`: a list; each `EnvironmentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectprofile.html#cfn-datazone-projectprofile-environmentconfigurations)
    #[formwork(name = "EnvironmentConfigurations")]
    pub environment_configurations: Prop<Vec<EnvironmentConfiguration>>,
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectprofile.html#cfn-datazone-projectprofile-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"^[\w -]+$")]
    pub name: Prop<String>,
    /// `ProjectResourceTags`: a list, at most 25 items; each `ResourceTagParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectprofile.html#cfn-datazone-projectprofile-projectresourcetags)
    #[formwork(name = "ProjectResourceTags", max_items = 25)]
    pub project_resource_tags: Prop<Vec<ResourceTagParameter>>,
    /// `ProjectResourceTagsDescription`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectprofile.html#cfn-datazone-projectprofile-projectresourcetagsdescription)
    #[formwork(name = "ProjectResourceTagsDescription", max_length = 2048)]
    pub project_resource_tags_description: Prop<String>,
    /// `Status`: `Status`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectprofile.html#cfn-datazone-projectprofile-status)
    #[formwork(name = "Status")]
    pub status: Prop<Status>,
    /// `UseDefaultConfigurations`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-projectprofile.html#cfn-datazone-projectprofile-usedefaultconfigurations)
    #[formwork(name = "UseDefaultConfigurations")]
    pub use_default_configurations: Prop<bool>,
}

/// An object within `AWS::DataZone::ProjectProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsAccount {
    /// `AwsAccountId`, required: `AccountId`, matching `^\d{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-awsaccount.html#cfn-datazone-projectprofile-awsaccount-awsaccountid)
    #[formwork(name = "AwsAccountId", required, pattern = r"^\d{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
}

/// The listed values of some text within `AWS::DataZone::ProjectProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeploymentMode {
    /// `ON_CREATE`
    #[formwork(name = "ON_CREATE")]
    OnCreate,
    /// `ON_DEMAND`
    #[formwork(name = "ON_DEMAND")]
    OnDemand,
}

/// An object within `AWS::DataZone::ProjectProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentConfiguration {
    /// `AwsAccount`: `AwsAccount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfiguration.html#cfn-datazone-projectprofile-environmentconfiguration-awsaccount)
    #[formwork(name = "AwsAccount")]
    pub aws_account: Prop<AwsAccount>,
    /// `AwsRegion`, required: `Region`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfiguration.html#cfn-datazone-projectprofile-environmentconfiguration-awsregion)
    #[formwork(name = "AwsRegion", required)]
    pub aws_region: Prop<Region>,
    /// `ConfigurationParameters`: `EnvironmentConfigurationParametersDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfiguration.html#cfn-datazone-projectprofile-environmentconfiguration-configurationparameters)
    #[formwork(name = "ConfigurationParameters")]
    pub configuration_parameters: Prop<EnvironmentConfigurationParametersDetails>,
    /// `DeploymentMode`: `DeploymentMode`. Variants: `OnCreate`, `OnDemand`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfiguration.html#cfn-datazone-projectprofile-environmentconfiguration-deploymentmode)
    #[formwork(name = "DeploymentMode")]
    pub deployment_mode: Prop<DeploymentMode>,
    /// `DeploymentOrder`: a number, 0 to 16. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfiguration.html#cfn-datazone-projectprofile-environmentconfiguration-deploymentorder)
    #[formwork(name = "DeploymentOrder", min = 0, max = 16)]
    pub deployment_order: Prop<f64>,
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfiguration.html#cfn-datazone-projectprofile-environmentconfiguration-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `EnvironmentBlueprintId`, required: text, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfiguration.html#cfn-datazone-projectprofile-environmentconfiguration-environmentblueprintid)
    #[formwork(name = "EnvironmentBlueprintId", required, pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub environment_blueprint_id: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfiguration.html#cfn-datazone-projectprofile-environmentconfiguration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"^[\w -]+$")]
    pub name: Prop<String>,
}

/// An object within `AWS::DataZone::ProjectProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentConfigurationParameter {
    /// `IsEditable`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfigurationparameter.html#cfn-datazone-projectprofile-environmentconfigurationparameter-iseditable)
    #[formwork(name = "IsEditable")]
    pub is_editable: Prop<bool>,
    /// `Name`: text, matching `^[a-zA-Z_][a-zA-Z0-9_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfigurationparameter.html#cfn-datazone-projectprofile-environmentconfigurationparameter-name)
    #[formwork(name = "Name", pattern = "^[a-zA-Z_][a-zA-Z0-9_]*$")]
    pub name: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfigurationparameter.html#cfn-datazone-projectprofile-environmentconfigurationparameter-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::DataZone::ProjectProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentConfigurationParametersDetails {
    /// `ParameterOverrides`: a list; each `EnvironmentConfigurationParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfigurationparametersdetails.html#cfn-datazone-projectprofile-environmentconfigurationparametersdetails-parameteroverrides)
    #[formwork(name = "ParameterOverrides")]
    pub parameter_overrides: Prop<Vec<EnvironmentConfigurationParameter>>,
    /// `SsmPath`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-environmentconfigurationparametersdetails.html#cfn-datazone-projectprofile-environmentconfigurationparametersdetails-ssmpath)
    #[formwork(name = "SsmPath", min_length = 1, max_length = 2048)]
    pub ssm_path: Prop<String>,
}

/// An object within `AWS::DataZone::ProjectProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct Region {
    /// `RegionName`, required: text, 4 to 16 characters, matching `^[a-z]{2}-?(iso|gov)?-{1}[a-z]*-{1}[0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-region.html#cfn-datazone-projectprofile-region-regionname)
    #[formwork(
        name = "RegionName", required, min_length = 4, max_length = 16,
        pattern = "^[a-z]{2}-?(iso|gov)?-{1}[a-z]*-{1}[0-9]$",
    )]
    pub region_name: Prop<String>,
}

/// An object within `AWS::DataZone::ProjectProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceTagParameter {
    /// `IsValueEditable`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-resourcetagparameter.html#cfn-datazone-projectprofile-resourcetagparameter-isvalueeditable)
    #[formwork(name = "IsValueEditable", required)]
    pub is_value_editable: Prop<bool>,
    /// `Key`, required: text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-resourcetagparameter.html#cfn-datazone-projectprofile-resourcetagparameter-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = r"^[\w \.:/=+@-]+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-projectprofile-resourcetagparameter.html#cfn-datazone-projectprofile-resourcetagparameter-value)
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^[\w \.:/=+@-]*$")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::DataZone::ProjectProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Status {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
