// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Greengrass::ResourceDefinition` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::Greengrass::ResourceDefinition`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-resourcedefinition.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Greengrass::ResourceDefinition")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
    latest_version_arn: String = "LatestVersionArn",
    name: kinds::OtherId = "Name",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("InitialVersion"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
)]
#[non_exhaustive]
pub struct ResourceDefinition {
    /// `InitialVersion`: `ResourceDefinitionVersion`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-resourcedefinition.html#cfn-greengrass-resourcedefinition-initialversion)
    #[formwork(name = "InitialVersion")]
    pub initial_version: Prop<ResourceDefinitionVersion>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-resourcedefinition.html#cfn-greengrass-resourcedefinition-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-resourcedefinition.html#cfn-greengrass-resourcedefinition-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Greengrass::ResourceDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GroupOwnerSetting {
    /// `AutoAddGroupOwner`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-groupownersetting.html#cfn-greengrass-resourcedefinition-groupownersetting-autoaddgroupowner)
    #[formwork(name = "AutoAddGroupOwner", required)]
    pub auto_add_group_owner: Prop<bool>,
    /// `GroupOwner`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-groupownersetting.html#cfn-greengrass-resourcedefinition-groupownersetting-groupowner)
    #[formwork(name = "GroupOwner")]
    pub group_owner: Prop<String>,
}

/// An object within `AWS::Greengrass::ResourceDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LocalDeviceResourceData {
    /// `GroupOwnerSetting`: `GroupOwnerSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-localdeviceresourcedata.html#cfn-greengrass-resourcedefinition-localdeviceresourcedata-groupownersetting)
    #[formwork(name = "GroupOwnerSetting")]
    pub group_owner_setting: Prop<GroupOwnerSetting>,
    /// `SourcePath`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-localdeviceresourcedata.html#cfn-greengrass-resourcedefinition-localdeviceresourcedata-sourcepath)
    #[formwork(name = "SourcePath", required)]
    pub source_path: Prop<String>,
}

/// An object within `AWS::Greengrass::ResourceDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct LocalVolumeResourceData {
    /// `DestinationPath`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-localvolumeresourcedata.html#cfn-greengrass-resourcedefinition-localvolumeresourcedata-destinationpath)
    #[formwork(name = "DestinationPath", required)]
    pub destination_path: Prop<String>,
    /// `GroupOwnerSetting`: `GroupOwnerSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-localvolumeresourcedata.html#cfn-greengrass-resourcedefinition-localvolumeresourcedata-groupownersetting)
    #[formwork(name = "GroupOwnerSetting")]
    pub group_owner_setting: Prop<GroupOwnerSetting>,
    /// `SourcePath`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-localvolumeresourcedata.html#cfn-greengrass-resourcedefinition-localvolumeresourcedata-sourcepath)
    #[formwork(name = "SourcePath", required)]
    pub source_path: Prop<String>,
}

/// An object within `AWS::Greengrass::ResourceDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceDataContainer {
    /// `LocalDeviceResourceData`: `LocalDeviceResourceData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-resourcedatacontainer.html#cfn-greengrass-resourcedefinition-resourcedatacontainer-localdeviceresourcedata)
    #[formwork(name = "LocalDeviceResourceData")]
    pub local_device_resource_data: Prop<LocalDeviceResourceData>,
    /// `LocalVolumeResourceData`: `LocalVolumeResourceData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-resourcedatacontainer.html#cfn-greengrass-resourcedefinition-resourcedatacontainer-localvolumeresourcedata)
    #[formwork(name = "LocalVolumeResourceData")]
    pub local_volume_resource_data: Prop<LocalVolumeResourceData>,
    /// `S3MachineLearningModelResourceData`: `S3MachineLearningModelResourceData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-resourcedatacontainer.html#cfn-greengrass-resourcedefinition-resourcedatacontainer-s3machinelearningmodelresourcedata)
    #[formwork(name = "S3MachineLearningModelResourceData")]
    pub s3_machine_learning_model_resource_data: Prop<S3MachineLearningModelResourceData>,
    /// `SageMakerMachineLearningModelResourceData`: `SageMakerMachineLearningModelResourceData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-resourcedatacontainer.html#cfn-greengrass-resourcedefinition-resourcedatacontainer-sagemakermachinelearningmodelresourcedata)
    #[formwork(name = "SageMakerMachineLearningModelResourceData")]
    pub sage_maker_machine_learning_model_resource_data: Prop<SageMakerMachineLearningModelResourceData>,
    /// `SecretsManagerSecretResourceData`: `SecretsManagerSecretResourceData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-resourcedatacontainer.html#cfn-greengrass-resourcedefinition-resourcedatacontainer-secretsmanagersecretresourcedata)
    #[formwork(name = "SecretsManagerSecretResourceData")]
    pub secrets_manager_secret_resource_data: Prop<SecretsManagerSecretResourceData>,
}

/// An object within `AWS::Greengrass::ResourceDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceDefinitionVersion {
    /// `Resources`, required: a list; each `ResourceInstance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-resourcedefinitionversion.html#cfn-greengrass-resourcedefinition-resourcedefinitionversion-resources)
    #[formwork(name = "Resources", required)]
    pub resources: Prop<Vec<ResourceInstance>>,
}

/// An object within `AWS::Greengrass::ResourceDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceDownloadOwnerSetting {
    /// `GroupOwner`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-resourcedownloadownersetting.html#cfn-greengrass-resourcedefinition-resourcedownloadownersetting-groupowner)
    #[formwork(name = "GroupOwner", required)]
    pub group_owner: Prop<String>,
    /// `GroupPermission`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-resourcedownloadownersetting.html#cfn-greengrass-resourcedefinition-resourcedownloadownersetting-grouppermission)
    #[formwork(name = "GroupPermission", required)]
    pub group_permission: Prop<String>,
}

/// An object within `AWS::Greengrass::ResourceDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceInstance {
    /// `Id`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-resourceinstance.html#cfn-greengrass-resourcedefinition-resourceinstance-id)
    #[formwork(name = "Id", required)]
    pub id: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-resourceinstance.html#cfn-greengrass-resourcedefinition-resourceinstance-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `ResourceDataContainer`, required: `ResourceDataContainer`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-resourceinstance.html#cfn-greengrass-resourcedefinition-resourceinstance-resourcedatacontainer)
    #[formwork(name = "ResourceDataContainer", required)]
    pub resource_data_container: Prop<ResourceDataContainer>,
}

/// An object within `AWS::Greengrass::ResourceDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct S3MachineLearningModelResourceData {
    /// `DestinationPath`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-s3machinelearningmodelresourcedata.html#cfn-greengrass-resourcedefinition-s3machinelearningmodelresourcedata-destinationpath)
    #[formwork(name = "DestinationPath", required)]
    pub destination_path: Prop<String>,
    /// `OwnerSetting`: `ResourceDownloadOwnerSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-s3machinelearningmodelresourcedata.html#cfn-greengrass-resourcedefinition-s3machinelearningmodelresourcedata-ownersetting)
    #[formwork(name = "OwnerSetting")]
    pub owner_setting: Prop<ResourceDownloadOwnerSetting>,
    /// `S3Uri`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-s3machinelearningmodelresourcedata.html#cfn-greengrass-resourcedefinition-s3machinelearningmodelresourcedata-s3uri)
    #[formwork(name = "S3Uri", required)]
    pub s3_uri: Prop<String>,
}

/// An object within `AWS::Greengrass::ResourceDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SageMakerMachineLearningModelResourceData {
    /// `DestinationPath`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-sagemakermachinelearningmodelresourcedata.html#cfn-greengrass-resourcedefinition-sagemakermachinelearningmodelresourcedata-destinationpath)
    #[formwork(name = "DestinationPath", required)]
    pub destination_path: Prop<String>,
    /// `OwnerSetting`: `ResourceDownloadOwnerSetting`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-sagemakermachinelearningmodelresourcedata.html#cfn-greengrass-resourcedefinition-sagemakermachinelearningmodelresourcedata-ownersetting)
    #[formwork(name = "OwnerSetting")]
    pub owner_setting: Prop<ResourceDownloadOwnerSetting>,
    /// `SageMakerJobArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-sagemakermachinelearningmodelresourcedata.html#cfn-greengrass-resourcedefinition-sagemakermachinelearningmodelresourcedata-sagemakerjobarn)
    #[formwork(name = "SageMakerJobArn", required)]
    pub sage_maker_job_arn: Prop<AnyArn>,
}

/// An object within `AWS::Greengrass::ResourceDefinition` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct SecretsManagerSecretResourceData {
    /// `ARN`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-secretsmanagersecretresourcedata.html#cfn-greengrass-resourcedefinition-secretsmanagersecretresourcedata-arn)
    #[formwork(name = "ARN", required)]
    pub arn: Prop<AnyArn>,
    /// `AdditionalStagingLabelsToDownload`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-resourcedefinition-secretsmanagersecretresourcedata.html#cfn-greengrass-resourcedefinition-secretsmanagersecretresourcedata-additionalstaginglabelstodownload)
    #[formwork(name = "AdditionalStagingLabelsToDownload")]
    pub additional_staging_labels_to_download: Prop<Vec<String>>,
}
