// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ImageBuilder::ImageRecipe` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

pub use super::container_recipe::ComponentConfiguration;
pub use super::container_recipe::ComponentParameter;
pub use super::container_recipe::ComponentParameterBuilder;
pub use super::container_recipe::EbsInstanceBlockDeviceSpecification;
pub use super::container_recipe::InstanceBlockDeviceMapping;
pub use super::container_recipe::VolumeType;

/// `AWS::ImageBuilder::ImageRecipe`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagerecipe.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ImageBuilder::ImageRecipe", reference = kinds::ImageBuilderImageRecipeArn)]
#[formwork(attributes(
    arn: kinds::ImageBuilderImageRecipeArn = "Arn",
    latest_version_arn: String = "LatestVersion.Arn",
    latest_version_major: String = "LatestVersion.Major",
    latest_version_minor: String = "LatestVersion.Minor",
    latest_version_patch: String = "LatestVersion.Patch",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ImageBuilderImageRecipeArn = Ref,
    accepts::ImageBuilderImageRecipeArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "AdditionalInstanceConfiguration", "AmiTags", "AmiWatermarks", "BlockDeviceMappings", "Components",
        "Description", "Name", "ParentImage", "Version", "WorkingDirectory",
    ),
    read_permissions("imagebuilder:GetImageRecipe"),
)]
#[non_exhaustive]
pub struct ImageRecipe {
    /// `AdditionalInstanceConfiguration`: `AdditionalInstanceConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagerecipe.html#cfn-imagebuilder-imagerecipe-additionalinstanceconfiguration)
    #[formwork(name = "AdditionalInstanceConfiguration")]
    pub additional_instance_configuration: Prop<AdditionalInstanceConfiguration>,
    /// `AmiTags`: a map, keys matching `.{1,}`; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagerecipe.html#cfn-imagebuilder-imagerecipe-amitags)
    #[formwork(name = "AmiTags", key_pattern = ".{1,}")]
    pub ami_tags: Prop<Map<String>>,
    /// `AmiWatermarks`: a list, 1 to 5 items; each text, 3 to 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagerecipe.html#cfn-imagebuilder-imagerecipe-amiwatermarks)
    #[formwork(
        name = "AmiWatermarks", min_items = 1, max_items = 5,
        items(min_length = 3, max_length = 128, pattern = r"^[A-Za-z0-9()\[\]./'@_\-][A-Za-z0-9 ()\[\]./'@_\-]{1,126}[A-Za-z0-9()\[\]./'@_\-]$"),
    )]
    pub ami_watermarks: Prop<Vec<String>>,
    /// `BlockDeviceMappings`: a list; each `InstanceBlockDeviceMapping`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagerecipe.html#cfn-imagebuilder-imagerecipe-blockdevicemappings)
    #[formwork(name = "BlockDeviceMappings")]
    pub block_device_mappings: Prop<Vec<InstanceBlockDeviceMapping>>,
    /// `Components`: a list, at least 1 item; each `ComponentConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagerecipe.html#cfn-imagebuilder-imagerecipe-components)
    #[formwork(name = "Components", min_items = 1)]
    pub components: Prop<Vec<ComponentConfiguration>>,
    /// `Description`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagerecipe.html#cfn-imagebuilder-imagerecipe-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagerecipe.html#cfn-imagebuilder-imagerecipe-name)
    #[formwork(name = "Name", required, pattern = "^[-_A-Za-z-0-9][-_A-Za-z0-9 ]{1,126}[-_A-Za-z-0-9]$")]
    pub name: Prop<String>,
    /// `ParentImage`, required: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagerecipe.html#cfn-imagebuilder-imagerecipe-parentimage)
    #[formwork(name = "ParentImage", required, min_length = 1, max_length = 1024)]
    pub parent_image: Prop<String>,
    /// `Tags`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagerecipe.html#cfn-imagebuilder-imagerecipe-tags)
    #[formwork(name = "Tags", key_pattern = ".{1,}")]
    pub tags: Prop<Map<String>>,
    /// `Version`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagerecipe.html#cfn-imagebuilder-imagerecipe-version)
    #[formwork(name = "Version", required)]
    pub version: Prop<String>,
    /// `WorkingDirectory`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-imagerecipe.html#cfn-imagebuilder-imagerecipe-workingdirectory)
    #[formwork(name = "WorkingDirectory", min_length = 1, max_length = 1024)]
    pub working_directory: Prop<String>,
}

/// An object within `AWS::ImageBuilder::ImageRecipe`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdditionalInstanceConfiguration {
    /// `SystemsManagerAgent`: `SystemsManagerAgent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-imagerecipe-additionalinstanceconfiguration.html#cfn-imagebuilder-imagerecipe-additionalinstanceconfiguration-systemsmanageragent)
    #[formwork(name = "SystemsManagerAgent")]
    pub systems_manager_agent: Prop<SystemsManagerAgent>,
    /// `UserDataOverride`: text, 1 to 21847 characters, matching `^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-imagerecipe-additionalinstanceconfiguration.html#cfn-imagebuilder-imagerecipe-additionalinstanceconfiguration-userdataoverride)
    #[formwork(
        name = "UserDataOverride", min_length = 1, max_length = 21847,
        pattern = "^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$",
    )]
    pub user_data_override: Prop<String>,
}

/// An object within `AWS::ImageBuilder::ImageRecipe`.
#[derive(Property)]
#[non_exhaustive]
pub struct SystemsManagerAgent {
    /// `UninstallAfterBuild`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-imagerecipe-systemsmanageragent.html#cfn-imagebuilder-imagerecipe-systemsmanageragent-uninstallafterbuild)
    #[formwork(name = "UninstallAfterBuild")]
    pub uninstall_after_build: Prop<bool>,
}
