// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ImageBuilder::DistributionConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::container_recipe::Service;

/// `AWS::ImageBuilder::DistributionConfiguration`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-distributionconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ImageBuilder::DistributionConfiguration",
    reference = kinds::ImageBuilderDistributionConfigurationArn,
)]
#[formwork(attributes(
    arn: kinds::ImageBuilderDistributionConfigurationArn = "Arn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ImageBuilderDistributionConfigurationArn = Ref,
    accepts::ImageBuilderDistributionConfigurationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Name"), create_only("Name"),
    read_permissions("imagebuilder:GetDistributionConfiguration"),
)]
#[non_exhaustive]
pub struct DistributionConfiguration {
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-distributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `Distributions`, required: a list; each `Distribution`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-distributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-distributions)
    #[formwork(name = "Distributions", required)]
    pub distributions: Prop<Vec<Distribution>>,
    /// `Name`, required: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-distributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-name)
    #[formwork(name = "Name", required, pattern = "^[-_A-Za-z-0-9][-_A-Za-z0-9 ]{1,126}[-_A-Za-z-0-9]$")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-distributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-tags)
    #[formwork(name = "Tags", key_pattern = ".{1,}")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::ImageBuilder::DistributionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmiDistributionConfiguration {
    /// `AmiTags`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-amidistributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-amidistributionconfiguration-amitags)
    #[formwork(name = "AmiTags", key_pattern = ".{1,}")]
    pub ami_tags: Prop<Map<String>>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-amidistributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-amidistributionconfiguration-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-amidistributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-amidistributionconfiguration-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 1024)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `LaunchPermissionConfiguration`: `LaunchPermissionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-amidistributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-amidistributionconfiguration-launchpermissionconfiguration)
    #[formwork(name = "LaunchPermissionConfiguration")]
    pub launch_permission_configuration: Prop<LaunchPermissionConfiguration>,
    /// `Name`: text, 1 to 127 characters, matching `^[-_A-Za-z0-9{][-_A-Za-z0-9\s:{}\.]+[-_A-Za-z0-9}]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-amidistributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-amidistributionconfiguration-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 127,
        pattern = r"^[-_A-Za-z0-9{][-_A-Za-z0-9\s:{}\.]+[-_A-Za-z0-9}]$",
    )]
    pub name: Prop<String>,
    /// `TargetAccountIds`: a list, 1 to 1536 items; each `AccountId`, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-amidistributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-amidistributionconfiguration-targetaccountids)
    #[formwork(name = "TargetAccountIds", min_items = 1, max_items = 1536, items(pattern = "^[0-9]{12}$"))]
    pub target_account_ids: Prop<Vec<accepts::AccountId>>,
}

/// An object within `AWS::ImageBuilder::DistributionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerDistributionConfiguration {
    /// `ContainerTags`: a list; each text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-containerdistributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-containerdistributionconfiguration-containertags)
    #[formwork(name = "ContainerTags", items(min_length = 1, max_length = 1024))]
    pub container_tags: Prop<Vec<String>>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-containerdistributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-containerdistributionconfiguration-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `TargetRepository`: `TargetContainerRepository`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-containerdistributionconfiguration.html#cfn-imagebuilder-distributionconfiguration-containerdistributionconfiguration-targetrepository)
    #[formwork(name = "TargetRepository")]
    pub target_repository: Prop<TargetContainerRepository>,
}

/// The listed values of some text within `AWS::ImageBuilder::DistributionConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DataType {
    /// `text`
    #[formwork(name = "text")]
    Text,
    /// `aws:ec2:image`
    #[formwork(name = "aws:ec2:image")]
    AwsEc2Image,
}

/// An object within `AWS::ImageBuilder::DistributionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct Distribution {
    /// `AmiDistributionConfiguration`: `AmiDistributionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-distribution.html#cfn-imagebuilder-distributionconfiguration-distribution-amidistributionconfiguration)
    #[formwork(name = "AmiDistributionConfiguration")]
    pub ami_distribution_configuration: Prop<AmiDistributionConfiguration>,
    /// `ContainerDistributionConfiguration`: `ContainerDistributionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-distribution.html#cfn-imagebuilder-distributionconfiguration-distribution-containerdistributionconfiguration)
    #[formwork(name = "ContainerDistributionConfiguration")]
    pub container_distribution_configuration: Prop<ContainerDistributionConfiguration>,
    /// `FastLaunchConfigurations`: a list, 1 to 1000 items; each `FastLaunchConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-distribution.html#cfn-imagebuilder-distributionconfiguration-distribution-fastlaunchconfigurations)
    #[formwork(name = "FastLaunchConfigurations", min_items = 1, max_items = 1000)]
    pub fast_launch_configurations: Prop<Vec<FastLaunchConfiguration>>,
    /// `LaunchTemplateConfigurations`: a list, 1 to 100 items; each `LaunchTemplateConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-distribution.html#cfn-imagebuilder-distributionconfiguration-distribution-launchtemplateconfigurations)
    #[formwork(name = "LaunchTemplateConfigurations", min_items = 1, max_items = 100)]
    pub launch_template_configurations: Prop<Vec<LaunchTemplateConfiguration>>,
    /// `LicenseConfigurationArns`: a list, 1 to 50 items; each `LicenseManagerLicenseConfigurationArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-distribution.html#cfn-imagebuilder-distributionconfiguration-distribution-licenseconfigurationarns)
    #[formwork(
        name = "LicenseConfigurationArns", min_items = 1, max_items = 50,
        items(pattern = "^arn:aws[^:]*:license-manager:[^:]+:[0-9]{12}:license-configuration:lic-[a-z0-9-_]{32}$"),
    )]
    pub license_configuration_arns: Prop<Vec<accepts::LicenseManagerLicenseConfigurationArn>>,
    /// `Region`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-distribution.html#cfn-imagebuilder-distributionconfiguration-distribution-region)
    #[formwork(name = "Region", required, min_length = 1, max_length = 1024)]
    pub region: Prop<String>,
    /// `SsmParameterConfigurations`: a list; each `SsmParameterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-distribution.html#cfn-imagebuilder-distributionconfiguration-distribution-ssmparameterconfigurations)
    #[formwork(name = "SsmParameterConfigurations")]
    pub ssm_parameter_configurations: Prop<Vec<SsmParameterConfiguration>>,
}

/// An object within `AWS::ImageBuilder::DistributionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct FastLaunchConfiguration {
    /// `AccountId`: `AccountId`, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-fastlaunchconfiguration.html#cfn-imagebuilder-distributionconfiguration-fastlaunchconfiguration-accountid)
    #[formwork(name = "AccountId", pattern = "^[0-9]{12}$")]
    pub account_id: Prop<accepts::AccountId>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-fastlaunchconfiguration.html#cfn-imagebuilder-distributionconfiguration-fastlaunchconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `LaunchTemplate`: `FastLaunchLaunchTemplateSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-fastlaunchconfiguration.html#cfn-imagebuilder-distributionconfiguration-fastlaunchconfiguration-launchtemplate)
    #[formwork(name = "LaunchTemplate")]
    pub launch_template: Prop<FastLaunchLaunchTemplateSpecification>,
    /// `MaxParallelLaunches`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-fastlaunchconfiguration.html#cfn-imagebuilder-distributionconfiguration-fastlaunchconfiguration-maxparallellaunches)
    #[formwork(name = "MaxParallelLaunches", min = 1)]
    pub max_parallel_launches: Prop<i64>,
    /// `SnapshotConfiguration`: `FastLaunchSnapshotConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-fastlaunchconfiguration.html#cfn-imagebuilder-distributionconfiguration-fastlaunchconfiguration-snapshotconfiguration)
    #[formwork(name = "SnapshotConfiguration")]
    pub snapshot_configuration: Prop<FastLaunchSnapshotConfiguration>,
}

/// An object within `AWS::ImageBuilder::DistributionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct FastLaunchLaunchTemplateSpecification {
    /// `LaunchTemplateId`: `LaunchTemplateId`, matching `^lt-[a-z0-9-_]{17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-fastlaunchlaunchtemplatespecification.html#cfn-imagebuilder-distributionconfiguration-fastlaunchlaunchtemplatespecification-launchtemplateid)
    #[formwork(name = "LaunchTemplateId", pattern = "^lt-[a-z0-9-_]{17}$")]
    pub launch_template_id: Prop<accepts::LaunchTemplateId>,
    /// `LaunchTemplateName`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-fastlaunchlaunchtemplatespecification.html#cfn-imagebuilder-distributionconfiguration-fastlaunchlaunchtemplatespecification-launchtemplatename)
    #[formwork(name = "LaunchTemplateName", min_length = 1, max_length = 1024)]
    pub launch_template_name: Prop<String>,
    /// `LaunchTemplateVersion`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-fastlaunchlaunchtemplatespecification.html#cfn-imagebuilder-distributionconfiguration-fastlaunchlaunchtemplatespecification-launchtemplateversion)
    #[formwork(name = "LaunchTemplateVersion", min_length = 1, max_length = 1024)]
    pub launch_template_version: Prop<String>,
}

/// An object within `AWS::ImageBuilder::DistributionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct FastLaunchSnapshotConfiguration {
    /// `TargetResourceCount`: an integer, 1 to 10000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-fastlaunchsnapshotconfiguration.html#cfn-imagebuilder-distributionconfiguration-fastlaunchsnapshotconfiguration-targetresourcecount)
    #[formwork(name = "TargetResourceCount", min = 1, max = 10000)]
    pub target_resource_count: Prop<i64>,
}

/// An object within `AWS::ImageBuilder::DistributionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchPermissionConfiguration {
    /// `OrganizationArns`: a list; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-launchpermissionconfiguration.html#cfn-imagebuilder-distributionconfiguration-launchpermissionconfiguration-organizationarns)
    #[formwork(name = "OrganizationArns")]
    pub organization_arns: Prop<Vec<AnyArn>>,
    /// `OrganizationalUnitArns`: a list; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-launchpermissionconfiguration.html#cfn-imagebuilder-distributionconfiguration-launchpermissionconfiguration-organizationalunitarns)
    #[formwork(name = "OrganizationalUnitArns")]
    pub organizational_unit_arns: Prop<Vec<AnyArn>>,
    /// `UserGroups`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-launchpermissionconfiguration.html#cfn-imagebuilder-distributionconfiguration-launchpermissionconfiguration-usergroups)
    #[formwork(name = "UserGroups")]
    pub user_groups: Prop<Vec<String>>,
    /// `UserIds`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-launchpermissionconfiguration.html#cfn-imagebuilder-distributionconfiguration-launchpermissionconfiguration-userids)
    #[formwork(name = "UserIds")]
    pub user_ids: Prop<Vec<String>>,
}

/// An object within `AWS::ImageBuilder::DistributionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct LaunchTemplateConfiguration {
    /// `AccountId`: `AccountId`, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-launchtemplateconfiguration.html#cfn-imagebuilder-distributionconfiguration-launchtemplateconfiguration-accountid)
    #[formwork(name = "AccountId", pattern = "^[0-9]{12}$")]
    pub account_id: Prop<accepts::AccountId>,
    /// `LaunchTemplateId`: `LaunchTemplateId`, matching `^lt-[a-z0-9-_]{17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-launchtemplateconfiguration.html#cfn-imagebuilder-distributionconfiguration-launchtemplateconfiguration-launchtemplateid)
    #[formwork(name = "LaunchTemplateId", pattern = "^lt-[a-z0-9-_]{17}$")]
    pub launch_template_id: Prop<accepts::LaunchTemplateId>,
    /// `SetDefaultVersion`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-launchtemplateconfiguration.html#cfn-imagebuilder-distributionconfiguration-launchtemplateconfiguration-setdefaultversion)
    #[formwork(name = "SetDefaultVersion")]
    pub set_default_version: Prop<bool>,
}

/// An object within `AWS::ImageBuilder::DistributionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmParameterConfiguration {
    /// `AmiAccountId`: `AccountId`, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-ssmparameterconfiguration.html#cfn-imagebuilder-distributionconfiguration-ssmparameterconfiguration-amiaccountid)
    #[formwork(name = "AmiAccountId", pattern = "^[0-9]{12}$")]
    pub ami_account_id: Prop<accepts::AccountId>,
    /// `DataType`: `DataType`. Variants: `Text`, `AwsEc2Image`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-ssmparameterconfiguration.html#cfn-imagebuilder-distributionconfiguration-ssmparameterconfiguration-datatype)
    #[formwork(name = "DataType")]
    pub data_type: Prop<DataType>,
    /// `ParameterName`, required: text, 1 to 1011 characters, matching `^[a-zA-Z0-9_.\-\/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-ssmparameterconfiguration.html#cfn-imagebuilder-distributionconfiguration-ssmparameterconfiguration-parametername)
    #[formwork(
        name = "ParameterName", required, min_length = 1, max_length = 1011,
        pattern = r"^[a-zA-Z0-9_.\-\/]+$",
    )]
    pub parameter_name: Prop<String>,
}

/// An object within `AWS::ImageBuilder::DistributionConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetContainerRepository {
    /// `RepositoryName`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-targetcontainerrepository.html#cfn-imagebuilder-distributionconfiguration-targetcontainerrepository-repositoryname)
    #[formwork(name = "RepositoryName", min_length = 1, max_length = 1024)]
    pub repository_name: Prop<String>,
    /// `Service`: `Service`. Variants: `Ecr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-distributionconfiguration-targetcontainerrepository.html#cfn-imagebuilder-distributionconfiguration-targetcontainerrepository-service)
    #[formwork(name = "Service")]
    pub service: Prop<Service>,
}
