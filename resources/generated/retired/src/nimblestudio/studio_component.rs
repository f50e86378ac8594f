// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NimbleStudio::StudioComponent` and its property types.

use crate::{accepts, kinds};
use formwork::{Map, Prop, Property, Resource};

/// `AWS::NimbleStudio::StudioComponent`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studiocomponent.html>
#[deprecated = "no region offers this type any more"]
#[derive(Resource)]
#[formwork(type_name = "AWS::NimbleStudio::StudioComponent")]
#[formwork(attributes(
    studio_component_id: kinds::NimbleStudioStudioComponentId = "StudioComponentId",
))]
#[formwork(stands_for(
    kinds::NimbleStudioStudioComponentId = "StudioComponentId",
    accepts::NimbleStudioStudioComponentId = "StudioComponentId",
))]
#[formwork(tags = "Tags", create_only("StudioId", "Subtype", "Tags"))]
#[non_exhaustive]
pub struct StudioComponent {
    /// `Configuration`: `StudioComponentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studiocomponent.html#cfn-nimblestudio-studiocomponent-configuration)
    #[formwork(name = "Configuration")]
    pub configuration: Prop<StudioComponentConfiguration>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studiocomponent.html#cfn-nimblestudio-studiocomponent-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Ec2SecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studiocomponent.html#cfn-nimblestudio-studiocomponent-ec2securitygroupids)
    #[formwork(name = "Ec2SecurityGroupIds")]
    pub ec2_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `InitializationScripts`: a list; each `StudioComponentInitializationScript`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studiocomponent.html#cfn-nimblestudio-studiocomponent-initializationscripts)
    #[formwork(name = "InitializationScripts")]
    pub initialization_scripts: Prop<Vec<StudioComponentInitializationScript>>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studiocomponent.html#cfn-nimblestudio-studiocomponent-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `ScriptParameters`: a list; each `ScriptParameterKeyValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studiocomponent.html#cfn-nimblestudio-studiocomponent-scriptparameters)
    #[formwork(name = "ScriptParameters")]
    pub script_parameters: Prop<Vec<ScriptParameterKeyValue>>,
    /// `StudioId`, required: `NimbleStudioStudioId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studiocomponent.html#cfn-nimblestudio-studiocomponent-studioid)
    #[formwork(name = "StudioId", required)]
    pub studio_id: Prop<accepts::NimbleStudioStudioId>,
    /// `Subtype`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studiocomponent.html#cfn-nimblestudio-studiocomponent-subtype)
    #[formwork(name = "Subtype")]
    pub subtype: Prop<String>,
    /// `Tags`: a map; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studiocomponent.html#cfn-nimblestudio-studiocomponent-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `Type`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-nimblestudio-studiocomponent.html#cfn-nimblestudio-studiocomponent-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::NimbleStudio::StudioComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActiveDirectoryComputerAttribute {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-activedirectorycomputerattribute.html#cfn-nimblestudio-studiocomponent-activedirectorycomputerattribute-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-activedirectorycomputerattribute.html#cfn-nimblestudio-studiocomponent-activedirectorycomputerattribute-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::NimbleStudio::StudioComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActiveDirectoryConfiguration {
    /// `ComputerAttributes`: a list; each `ActiveDirectoryComputerAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-activedirectoryconfiguration.html#cfn-nimblestudio-studiocomponent-activedirectoryconfiguration-computerattributes)
    #[formwork(name = "ComputerAttributes")]
    pub computer_attributes: Prop<Vec<ActiveDirectoryComputerAttribute>>,
    /// `DirectoryId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-activedirectoryconfiguration.html#cfn-nimblestudio-studiocomponent-activedirectoryconfiguration-directoryid)
    #[formwork(name = "DirectoryId")]
    pub directory_id: Prop<String>,
    /// `OrganizationalUnitDistinguishedName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-activedirectoryconfiguration.html#cfn-nimblestudio-studiocomponent-activedirectoryconfiguration-organizationalunitdistinguishedname)
    #[formwork(name = "OrganizationalUnitDistinguishedName")]
    pub organizational_unit_distinguished_name: Prop<String>,
}

/// An object within `AWS::NimbleStudio::StudioComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct ComputeFarmConfiguration {
    /// `ActiveDirectoryUser`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-computefarmconfiguration.html#cfn-nimblestudio-studiocomponent-computefarmconfiguration-activedirectoryuser)
    #[formwork(name = "ActiveDirectoryUser")]
    pub active_directory_user: Prop<String>,
    /// `Endpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-computefarmconfiguration.html#cfn-nimblestudio-studiocomponent-computefarmconfiguration-endpoint)
    #[formwork(name = "Endpoint")]
    pub endpoint: Prop<String>,
}

/// An object within `AWS::NimbleStudio::StudioComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct LicenseServiceConfiguration {
    /// `Endpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-licenseserviceconfiguration.html#cfn-nimblestudio-studiocomponent-licenseserviceconfiguration-endpoint)
    #[formwork(name = "Endpoint")]
    pub endpoint: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct ScriptParameterKeyValue {
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-scriptparameterkeyvalue.html#cfn-nimblestudio-studiocomponent-scriptparameterkeyvalue-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-scriptparameterkeyvalue.html#cfn-nimblestudio-studiocomponent-scriptparameterkeyvalue-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::NimbleStudio::StudioComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct SharedFileSystemConfiguration {
    /// `Endpoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-sharedfilesystemconfiguration.html#cfn-nimblestudio-studiocomponent-sharedfilesystemconfiguration-endpoint)
    #[formwork(name = "Endpoint")]
    pub endpoint: Prop<String>,
    /// `FileSystemId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-sharedfilesystemconfiguration.html#cfn-nimblestudio-studiocomponent-sharedfilesystemconfiguration-filesystemid)
    #[formwork(name = "FileSystemId")]
    pub file_system_id: Prop<String>,
    /// `LinuxMountPoint`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-sharedfilesystemconfiguration.html#cfn-nimblestudio-studiocomponent-sharedfilesystemconfiguration-linuxmountpoint)
    #[formwork(name = "LinuxMountPoint")]
    pub linux_mount_point: Prop<String>,
    /// `ShareName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-sharedfilesystemconfiguration.html#cfn-nimblestudio-studiocomponent-sharedfilesystemconfiguration-sharename)
    #[formwork(name = "ShareName")]
    pub share_name: Prop<String>,
    /// `WindowsMountDrive`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-sharedfilesystemconfiguration.html#cfn-nimblestudio-studiocomponent-sharedfilesystemconfiguration-windowsmountdrive)
    #[formwork(name = "WindowsMountDrive")]
    pub windows_mount_drive: Prop<String>,
}

/// An object within `AWS::NimbleStudio::StudioComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct StudioComponentConfiguration {
    /// `ActiveDirectoryConfiguration`: `ActiveDirectoryConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-studiocomponentconfiguration.html#cfn-nimblestudio-studiocomponent-studiocomponentconfiguration-activedirectoryconfiguration)
    #[formwork(name = "ActiveDirectoryConfiguration")]
    pub active_directory_configuration: Prop<ActiveDirectoryConfiguration>,
    /// `ComputeFarmConfiguration`: `ComputeFarmConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-studiocomponentconfiguration.html#cfn-nimblestudio-studiocomponent-studiocomponentconfiguration-computefarmconfiguration)
    #[formwork(name = "ComputeFarmConfiguration")]
    pub compute_farm_configuration: Prop<ComputeFarmConfiguration>,
    /// `LicenseServiceConfiguration`: `LicenseServiceConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-studiocomponentconfiguration.html#cfn-nimblestudio-studiocomponent-studiocomponentconfiguration-licenseserviceconfiguration)
    #[formwork(name = "LicenseServiceConfiguration")]
    pub license_service_configuration: Prop<LicenseServiceConfiguration>,
    /// `SharedFileSystemConfiguration`: `SharedFileSystemConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-studiocomponentconfiguration.html#cfn-nimblestudio-studiocomponent-studiocomponentconfiguration-sharedfilesystemconfiguration)
    #[formwork(name = "SharedFileSystemConfiguration")]
    pub shared_file_system_configuration: Prop<SharedFileSystemConfiguration>,
}

/// An object within `AWS::NimbleStudio::StudioComponent`.
#[derive(Property)]
#[non_exhaustive]
pub struct StudioComponentInitializationScript {
    /// `LaunchProfileProtocolVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-studiocomponentinitializationscript.html#cfn-nimblestudio-studiocomponent-studiocomponentinitializationscript-launchprofileprotocolversion)
    #[formwork(name = "LaunchProfileProtocolVersion")]
    pub launch_profile_protocol_version: Prop<String>,
    /// `Platform`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-studiocomponentinitializationscript.html#cfn-nimblestudio-studiocomponent-studiocomponentinitializationscript-platform)
    #[formwork(name = "Platform")]
    pub platform: Prop<String>,
    /// `RunContext`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-studiocomponentinitializationscript.html#cfn-nimblestudio-studiocomponent-studiocomponentinitializationscript-runcontext)
    #[formwork(name = "RunContext")]
    pub run_context: Prop<String>,
    /// `Script`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-nimblestudio-studiocomponent-studiocomponentinitializationscript.html#cfn-nimblestudio-studiocomponent-studiocomponentinitializationscript-script)
    #[formwork(name = "Script")]
    pub script: Prop<String>,
}
