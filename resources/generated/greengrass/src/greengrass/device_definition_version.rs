// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Greengrass::DeviceDefinitionVersion` and its property types.

use formwork::{Prop, Resource};

pub use super::device_definition::Device;
pub use super::device_definition::DeviceBuilder;

/// `AWS::Greengrass::DeviceDefinitionVersion`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-devicedefinitionversion.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Greengrass::DeviceDefinitionVersion")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("DeviceDefinitionId", "Devices"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
)]
#[non_exhaustive]
pub struct DeviceDefinitionVersion {
    /// `DeviceDefinitionId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-devicedefinitionversion.html#cfn-greengrass-devicedefinitionversion-devicedefinitionid)
    #[formwork(name = "DeviceDefinitionId", required)]
    pub device_definition_id: Prop<String>,
    /// `Devices`, required: a list; each `Device`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-devicedefinitionversion.html#cfn-greengrass-devicedefinitionversion-devices)
    #[formwork(name = "Devices", required)]
    pub devices: Prop<Vec<Device>>,
}
