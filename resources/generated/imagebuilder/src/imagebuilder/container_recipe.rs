// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ImageBuilder::ContainerRecipe` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::ImageBuilder::ContainerRecipe`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ImageBuilder::ContainerRecipe",
    reference = kinds::ImageBuilderContainerRecipeArn,
)]
#[formwork(attributes(
    arn: kinds::ImageBuilderContainerRecipeArn = "Arn",
    latest_version_arn: String = "LatestVersion.Arn",
    latest_version_major: String = "LatestVersion.Major",
    latest_version_minor: String = "LatestVersion.Minor",
    latest_version_patch: String = "LatestVersion.Patch",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ImageBuilderContainerRecipeArn = Ref,
    accepts::ImageBuilderContainerRecipeArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "Components", "ContainerType", "Description", "DockerfileTemplateData", "DockerfileTemplateUri",
        "ImageOsVersionOverride", "InstanceConfiguration", "KmsKeyId", "Name", "ParentImage",
        "PlatformOverride", "TargetRepository", "Version", "WorkingDirectory",
    ),
    write_only(
        "DockerfileTemplateData", "DockerfileTemplateUri", "ImageOsVersionOverride", "PlatformOverride",
    ),
    read_permissions("imagebuilder:GetContainerRecipe", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct ContainerRecipe {
    /// `Components`: a list, at least 1 item; each `ComponentConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-components)
    #[formwork(name = "Components", min_items = 1)]
    pub components: Prop<Vec<ComponentConfiguration>>,
    /// `ContainerType`: `ContainerType`. Variants: `Docker`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-containertype)
    #[formwork(name = "ContainerType")]
    pub container_type: Prop<ContainerType>,
    /// `Description`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `DockerfileTemplateData`: text, 1 to 16000 characters, matching `^[^\x00]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-dockerfiletemplatedata)
    #[formwork(
        name = "DockerfileTemplateData", min_length = 1, max_length = 16000,
        pattern = r"^[^\x00]+$",
    )]
    pub dockerfile_template_data: Prop<String>,
    /// `DockerfileTemplateUri`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-dockerfiletemplateuri)
    #[formwork(name = "DockerfileTemplateUri")]
    pub dockerfile_template_uri: Prop<String>,
    /// `ImageOsVersionOverride`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-imageosversionoverride)
    #[formwork(name = "ImageOsVersionOverride", min_length = 1, max_length = 1024)]
    pub image_os_version_override: Prop<String>,
    /// `InstanceConfiguration`: `InstanceConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-instanceconfiguration)
    #[formwork(name = "InstanceConfiguration")]
    pub instance_configuration: Prop<InstanceConfiguration>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 1024)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Name`, required: text, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-name)
    #[formwork(name = "Name", required, pattern = "^[-_A-Za-z-0-9][-_A-Za-z0-9 ]{1,126}[-_A-Za-z-0-9]$")]
    pub name: Prop<String>,
    /// `ParentImage`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-parentimage)
    #[formwork(name = "ParentImage", min_length = 1, max_length = 1024)]
    pub parent_image: Prop<String>,
    /// `PlatformOverride`: `PlatformOverride`. Variants: `Windows`, `Linux`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-platformoverride)
    #[formwork(name = "PlatformOverride")]
    pub platform_override: Prop<PlatformOverride>,
    /// `Tags`: a map, keys matching `.{1,}`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-tags)
    #[formwork(name = "Tags", key_pattern = ".{1,}")]
    pub tags: Prop<Map<String>>,
    /// `TargetRepository`: `TargetContainerRepository`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-targetrepository)
    #[formwork(name = "TargetRepository")]
    pub target_repository: Prop<TargetContainerRepository>,
    /// `Version`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
    /// `WorkingDirectory`: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-imagebuilder-containerrecipe.html#cfn-imagebuilder-containerrecipe-workingdirectory)
    #[formwork(name = "WorkingDirectory", min_length = 1, max_length = 1024)]
    pub working_directory: Prop<String>,
}

/// An object within `AWS::ImageBuilder::ContainerRecipe` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentConfiguration {
    /// `ComponentArn`: `ImageBuilderComponentArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-componentconfiguration.html#cfn-imagebuilder-containerrecipe-componentconfiguration-componentarn)
    #[formwork(
        name = "ComponentArn",
        pattern = r"^arn:aws[^:]*:imagebuilder:[^:]+:(?:[0-9]{12}|aws(?:-[a-z-]+)?|third-party):component/[a-z0-9-_]+/(?:(?:([0-9]+|x)\.([0-9]+|x)\.([0-9]+|x))|(?:[0-9]+\.[0-9]+\.[0-9]+/[0-9]+))$",
    )]
    pub component_arn: Prop<accepts::ImageBuilderComponentArn>,
    /// `Parameters`: a list, at least 1 item; each `ComponentParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-componentconfiguration.html#cfn-imagebuilder-containerrecipe-componentconfiguration-parameters)
    #[formwork(name = "Parameters", min_items = 1)]
    pub parameters: Prop<Vec<ComponentParameter>>,
}

/// An object within `AWS::ImageBuilder::ContainerRecipe` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ComponentParameter {
    /// `Name`, required: text, 1 to 256 characters, matching `^[^\x00]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-componentparameter.html#cfn-imagebuilder-containerrecipe-componentparameter-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = r"^[^\x00]+$")]
    pub name: Prop<String>,
    /// `Value`, required: a list; each text, matching `^[^\x00]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-componentparameter.html#cfn-imagebuilder-containerrecipe-componentparameter-value)
    #[formwork(name = "Value", required, items(pattern = r"^[^\x00]*$"))]
    pub value: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::ImageBuilder::ContainerRecipe`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContainerType {
    /// `DOCKER`
    #[formwork(name = "DOCKER")]
    Docker,
}

/// An object within `AWS::ImageBuilder::ContainerRecipe` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct EbsInstanceBlockDeviceSpecification {
    /// `DeleteOnTermination`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification.html#cfn-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification-deleteontermination)
    #[formwork(name = "DeleteOnTermination")]
    pub delete_on_termination: Prop<bool>,
    /// `Encrypted`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification.html#cfn-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification-encrypted)
    #[formwork(name = "Encrypted")]
    pub encrypted: Prop<bool>,
    /// `Iops`: an integer, 100 to 64000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification.html#cfn-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification-iops)
    #[formwork(name = "Iops", min = 100, max = 64000)]
    pub iops: Prop<i64>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification.html#cfn-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 1024)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `SnapshotId`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification.html#cfn-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification-snapshotid)
    #[formwork(name = "SnapshotId", min_length = 1, max_length = 1024)]
    pub snapshot_id: Prop<String>,
    /// `Throughput`: an integer, 125 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification.html#cfn-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification-throughput)
    #[formwork(name = "Throughput", min = 125, max = 1000)]
    pub throughput: Prop<i64>,
    /// `VolumeSize`: an integer, 1 to 16000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification.html#cfn-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification-volumesize)
    #[formwork(name = "VolumeSize", min = 1, max = 16000)]
    pub volume_size: Prop<i64>,
    /// `VolumeType`: `VolumeType`. Variants: `Standard`, `Io1`, `Io2`, `Io2a`, `Gp2`, `Gp3`, `Gp3a`, `Sc1`, `St1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification.html#cfn-imagebuilder-containerrecipe-ebsinstanceblockdevicespecification-volumetype)
    #[formwork(name = "VolumeType")]
    pub volume_type: Prop<VolumeType>,
}

/// An object within `AWS::ImageBuilder::ContainerRecipe` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceBlockDeviceMapping {
    /// `DeviceName`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-instanceblockdevicemapping.html#cfn-imagebuilder-containerrecipe-instanceblockdevicemapping-devicename)
    #[formwork(name = "DeviceName", min_length = 1, max_length = 1024)]
    pub device_name: Prop<String>,
    /// `Ebs`: `EbsInstanceBlockDeviceSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-instanceblockdevicemapping.html#cfn-imagebuilder-containerrecipe-instanceblockdevicemapping-ebs)
    #[formwork(name = "Ebs")]
    pub ebs: Prop<EbsInstanceBlockDeviceSpecification>,
    /// `NoDevice`: text, at most 0 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-instanceblockdevicemapping.html#cfn-imagebuilder-containerrecipe-instanceblockdevicemapping-nodevice)
    #[formwork(name = "NoDevice", max_length = 0)]
    pub no_device: Prop<String>,
    /// `VirtualName`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-instanceblockdevicemapping.html#cfn-imagebuilder-containerrecipe-instanceblockdevicemapping-virtualname)
    #[formwork(name = "VirtualName", min_length = 1, max_length = 1024)]
    pub virtual_name: Prop<String>,
}

/// An object within `AWS::ImageBuilder::ContainerRecipe`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceConfiguration {
    /// `BlockDeviceMappings`: a list; each `InstanceBlockDeviceMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-instanceconfiguration.html#cfn-imagebuilder-containerrecipe-instanceconfiguration-blockdevicemappings)
    #[formwork(name = "BlockDeviceMappings")]
    pub block_device_mappings: Prop<Vec<InstanceBlockDeviceMapping>>,
    /// `Image`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-instanceconfiguration.html#cfn-imagebuilder-containerrecipe-instanceconfiguration-image)
    #[formwork(name = "Image", min_length = 1, max_length = 1024)]
    pub image: Prop<String>,
}

/// The listed values of some text within `AWS::ImageBuilder::ContainerRecipe`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PlatformOverride {
    /// `Windows`
    #[formwork(name = "Windows")]
    Windows,
    /// `Linux`
    #[formwork(name = "Linux")]
    Linux,
}

/// The listed values of some text within `AWS::ImageBuilder::ContainerRecipe` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Service {
    /// `ECR`
    #[formwork(name = "ECR")]
    Ecr,
}

/// An object within `AWS::ImageBuilder::ContainerRecipe`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetContainerRepository {
    /// `RepositoryName`: `EcrRepositoryName` or `EcrPublicPremiumRepositoryName` or `EcrPublicRepositoryName`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-targetcontainerrepository.html#cfn-imagebuilder-containerrecipe-targetcontainerrepository-repositoryname)
    #[formwork(name = "RepositoryName", min_length = 1, max_length = 1024)]
    pub repository_name: Prop<accepts::EcrRepositoryNameOrSimilar>,
    /// `Service`: `Service`. Variants: `Ecr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-imagebuilder-containerrecipe-targetcontainerrepository.html#cfn-imagebuilder-containerrecipe-targetcontainerrepository-service)
    #[formwork(name = "Service")]
    pub service: Prop<Service>,
}

/// The listed values of some text within `AWS::ImageBuilder::ContainerRecipe` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum VolumeType {
    /// `standard`
    #[formwork(name = "standard")]
    Standard,
    /// `io1`
    #[formwork(name = "io1")]
    Io1,
    /// `io2`
    #[formwork(name = "io2")]
    Io2,
    /// `io2a`
    #[formwork(name = "io2a")]
    Io2a,
    /// `gp2`
    #[formwork(name = "gp2")]
    Gp2,
    /// `gp3`
    #[formwork(name = "gp3")]
    Gp3,
    /// `gp3a`
    #[formwork(name = "gp3a")]
    Gp3a,
    /// `sc1`
    #[formwork(name = "sc1")]
    Sc1,
    /// `st1`
    #[formwork(name = "st1")]
    St1,
}
