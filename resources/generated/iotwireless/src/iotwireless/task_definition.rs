// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTWireless::TaskDefinition` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::destination::Tag;

/// `AWS::IoTWireless::TaskDefinition`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-taskdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTWireless::TaskDefinition", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "iotwireless:GetWirelessGatewayTaskDefinition", "iotwireless:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct TaskDefinition {
    /// `AutoCreateTasks`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-taskdefinition.html#cfn-iotwireless-taskdefinition-autocreatetasks)
    #[formwork(name = "AutoCreateTasks", required)]
    pub auto_create_tasks: Prop<bool>,
    /// `LoRaWANUpdateGatewayTaskEntry`: `LorawanUpdateGatewayTaskEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-taskdefinition.html#cfn-iotwireless-taskdefinition-lorawanupdategatewaytaskentry)
    #[formwork(name = "LoRaWANUpdateGatewayTaskEntry")]
    pub lorawan_update_gateway_task_entry: Prop<LorawanUpdateGatewayTaskEntry>,
    /// `Name`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-taskdefinition.html#cfn-iotwireless-taskdefinition-name)
    #[formwork(name = "Name", min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-taskdefinition.html#cfn-iotwireless-taskdefinition-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TaskDefinitionType`: `TaskDefinitionType`. Variants: `Update`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-taskdefinition.html#cfn-iotwireless-taskdefinition-taskdefinitiontype)
    #[formwork(name = "TaskDefinitionType")]
    pub task_definition_type: Prop<TaskDefinitionType>,
    /// `Update`: `UpdateWirelessGatewayTaskCreate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotwireless-taskdefinition.html#cfn-iotwireless-taskdefinition-update)
    #[formwork(name = "Update")]
    pub update: Prop<UpdateWirelessGatewayTaskCreate>,
}

/// An object within `AWS::IoTWireless::TaskDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct LorawanGatewayVersion {
    /// `Model`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-taskdefinition-lorawangatewayversion.html#cfn-iotwireless-taskdefinition-lorawangatewayversion-model)
    #[formwork(name = "Model", min_length = 1, max_length = 4096)]
    pub model: Prop<String>,
    /// `PackageVersion`: text, 1 to 32 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-taskdefinition-lorawangatewayversion.html#cfn-iotwireless-taskdefinition-lorawangatewayversion-packageversion)
    #[formwork(name = "PackageVersion", min_length = 1, max_length = 32)]
    pub package_version: Prop<String>,
    /// `Station`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-taskdefinition-lorawangatewayversion.html#cfn-iotwireless-taskdefinition-lorawangatewayversion-station)
    #[formwork(name = "Station", min_length = 1, max_length = 4096)]
    pub station: Prop<String>,
}

/// An object within `AWS::IoTWireless::TaskDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct LorawanUpdateGatewayTaskCreate {
    /// `CurrentVersion`: `LorawanGatewayVersion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-taskdefinition-lorawanupdategatewaytaskcreate.html#cfn-iotwireless-taskdefinition-lorawanupdategatewaytaskcreate-currentversion)
    #[formwork(name = "CurrentVersion")]
    pub current_version: Prop<LorawanGatewayVersion>,
    /// `SigKeyCrc`: an integer, 1 to 4294967295. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-taskdefinition-lorawanupdategatewaytaskcreate.html#cfn-iotwireless-taskdefinition-lorawanupdategatewaytaskcreate-sigkeycrc)
    #[formwork(name = "SigKeyCrc", min = 1, max = 4294967295)]
    pub sig_key_crc: Prop<i64>,
    /// `UpdateSignature`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-taskdefinition-lorawanupdategatewaytaskcreate.html#cfn-iotwireless-taskdefinition-lorawanupdategatewaytaskcreate-updatesignature)
    #[formwork(name = "UpdateSignature", min_length = 1, max_length = 4096)]
    pub update_signature: Prop<String>,
    /// `UpdateVersion`: `LorawanGatewayVersion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-taskdefinition-lorawanupdategatewaytaskcreate.html#cfn-iotwireless-taskdefinition-lorawanupdategatewaytaskcreate-updateversion)
    #[formwork(name = "UpdateVersion")]
    pub update_version: Prop<LorawanGatewayVersion>,
}

/// An object within `AWS::IoTWireless::TaskDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct LorawanUpdateGatewayTaskEntry {
    /// `CurrentVersion`: `LorawanGatewayVersion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-taskdefinition-lorawanupdategatewaytaskentry.html#cfn-iotwireless-taskdefinition-lorawanupdategatewaytaskentry-currentversion)
    #[formwork(name = "CurrentVersion")]
    pub current_version: Prop<LorawanGatewayVersion>,
    /// `UpdateVersion`: `LorawanGatewayVersion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-taskdefinition-lorawanupdategatewaytaskentry.html#cfn-iotwireless-taskdefinition-lorawanupdategatewaytaskentry-updateversion)
    #[formwork(name = "UpdateVersion")]
    pub update_version: Prop<LorawanGatewayVersion>,
}

/// The listed values of some text within `AWS::IoTWireless::TaskDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TaskDefinitionType {
    /// `UPDATE`
    #[formwork(name = "UPDATE")]
    Update,
}

/// An object within `AWS::IoTWireless::TaskDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpdateWirelessGatewayTaskCreate {
    /// `LoRaWAN`: `LorawanUpdateGatewayTaskCreate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-taskdefinition-updatewirelessgatewaytaskcreate.html#cfn-iotwireless-taskdefinition-updatewirelessgatewaytaskcreate-lorawan)
    #[formwork(name = "LoRaWAN")]
    pub lorawan: Prop<LorawanUpdateGatewayTaskCreate>,
    /// `UpdateDataRole`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-taskdefinition-updatewirelessgatewaytaskcreate.html#cfn-iotwireless-taskdefinition-updatewirelessgatewaytaskcreate-updatedatarole)
    #[formwork(name = "UpdateDataRole", min_length = 1, max_length = 2048)]
    pub update_data_role: Prop<String>,
    /// `UpdateDataSource`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotwireless-taskdefinition-updatewirelessgatewaytaskcreate.html#cfn-iotwireless-taskdefinition-updatewirelessgatewaytaskcreate-updatedatasource)
    #[formwork(name = "UpdateDataSource", min_length = 1, max_length = 4096)]
    pub update_data_source: Prop<String>,
}
