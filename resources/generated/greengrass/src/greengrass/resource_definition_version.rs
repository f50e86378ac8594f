// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Greengrass::ResourceDefinitionVersion` and its property types.

use formwork::{Prop, Resource};

pub use super::resource_definition::GroupOwnerSetting;
pub use super::resource_definition::GroupOwnerSettingBuilder;
pub use super::resource_definition::LocalDeviceResourceData;
pub use super::resource_definition::LocalDeviceResourceDataBuilder;
pub use super::resource_definition::LocalVolumeResourceData;
pub use super::resource_definition::LocalVolumeResourceDataBuilder;
pub use super::resource_definition::ResourceDataContainer;
pub use super::resource_definition::ResourceDownloadOwnerSetting;
pub use super::resource_definition::ResourceDownloadOwnerSettingBuilder;
pub use super::resource_definition::ResourceInstance;
pub use super::resource_definition::ResourceInstanceBuilder;
pub use super::resource_definition::S3MachineLearningModelResourceData;
pub use super::resource_definition::S3MachineLearningModelResourceDataBuilder;
pub use super::resource_definition::SageMakerMachineLearningModelResourceData;
pub use super::resource_definition::SageMakerMachineLearningModelResourceDataBuilder;
pub use super::resource_definition::SecretsManagerSecretResourceData;
pub use super::resource_definition::SecretsManagerSecretResourceDataBuilder;

/// `AWS::Greengrass::ResourceDefinitionVersion`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-resourcedefinitionversion.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Greengrass::ResourceDefinitionVersion")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("ResourceDefinitionId", "Resources"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
)]
#[non_exhaustive]
pub struct ResourceDefinitionVersion {
    /// `ResourceDefinitionId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-resourcedefinitionversion.html#cfn-greengrass-resourcedefinitionversion-resourcedefinitionid)
    #[formwork(name = "ResourceDefinitionId", required)]
    pub resource_definition_id: Prop<String>,
    /// `Resources`, required: a list; each `ResourceInstance`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-resourcedefinitionversion.html#cfn-greengrass-resourcedefinitionversion-resources)
    #[formwork(name = "Resources", required)]
    pub resources: Prop<Vec<ResourceInstance>>,
}
