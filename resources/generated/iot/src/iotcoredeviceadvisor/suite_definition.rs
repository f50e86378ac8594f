// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoTCoreDeviceAdvisor::SuiteDefinition` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IoTCoreDeviceAdvisor::SuiteDefinition`.
///
/// `Ref` gives its `SuiteDefinitionId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotcoredeviceadvisor-suitedefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoTCoreDeviceAdvisor::SuiteDefinition", reference = kinds::OtherId)]
#[formwork(attributes(
    suite_definition_arn: kinds::OtherArn = "SuiteDefinitionArn",
    suite_definition_id: kinds::OtherId = "SuiteDefinitionId",
    suite_definition_version: String = "SuiteDefinitionVersion",
))]
#[formwork(stands_for(
    AnyArn = "SuiteDefinitionArn",
))]
#[formwork(
    tags = "Tags", identifier("SuiteDefinitionId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("iotdeviceadvisor:GetSuiteDefinition", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SuiteDefinition {
    /// `SuiteDefinitionConfiguration`, required: `SuiteDefinitionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotcoredeviceadvisor-suitedefinition.html#cfn-iotcoredeviceadvisor-suitedefinition-suitedefinitionconfiguration)
    #[formwork(name = "SuiteDefinitionConfiguration", required)]
    pub suite_definition_configuration: Prop<SuiteDefinitionConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iotcoredeviceadvisor-suitedefinition.html#cfn-iotcoredeviceadvisor-suitedefinition-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::IoTCoreDeviceAdvisor::SuiteDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeviceUnderTest {
    /// `CertificateArn`: an ARN, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotcoredeviceadvisor-suitedefinition-deviceundertest.html#cfn-iotcoredeviceadvisor-suitedefinition-deviceundertest-certificatearn)
    #[formwork(name = "CertificateArn", min_length = 20, max_length = 2048)]
    pub certificate_arn: Prop<AnyArn>,
    /// `ThingArn`: an ARN, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotcoredeviceadvisor-suitedefinition-deviceundertest.html#cfn-iotcoredeviceadvisor-suitedefinition-deviceundertest-thingarn)
    #[formwork(name = "ThingArn", min_length = 20, max_length = 2048)]
    pub thing_arn: Prop<AnyArn>,
}

/// An object within `AWS::IoTCoreDeviceAdvisor::SuiteDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct SuiteDefinitionConfiguration {
    /// `DevicePermissionRoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotcoredeviceadvisor-suitedefinition-suitedefinitionconfiguration.html#cfn-iotcoredeviceadvisor-suitedefinition-suitedefinitionconfiguration-devicepermissionrolearn)
    #[formwork(name = "DevicePermissionRoleArn", required, min_length = 20, max_length = 2048)]
    pub device_permission_role_arn: Prop<accepts::RoleArn>,
    /// `Devices`: a list, at most 2 items; each `DeviceUnderTest`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotcoredeviceadvisor-suitedefinition-suitedefinitionconfiguration.html#cfn-iotcoredeviceadvisor-suitedefinition-suitedefinitionconfiguration-devices)
    #[formwork(name = "Devices", max_items = 2)]
    pub devices: Prop<Vec<DeviceUnderTest>>,
    /// `IntendedForQualification`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotcoredeviceadvisor-suitedefinition-suitedefinitionconfiguration.html#cfn-iotcoredeviceadvisor-suitedefinition-suitedefinitionconfiguration-intendedforqualification)
    #[formwork(name = "IntendedForQualification")]
    pub intended_for_qualification: Prop<bool>,
    /// `RootGroup`, required: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotcoredeviceadvisor-suitedefinition-suitedefinitionconfiguration.html#cfn-iotcoredeviceadvisor-suitedefinition-suitedefinitionconfiguration-rootgroup)
    #[formwork(name = "RootGroup", required, min_length = 1, max_length = 2048)]
    pub root_group: Prop<String>,
    /// `SuiteDefinitionName`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iotcoredeviceadvisor-suitedefinition-suitedefinitionconfiguration.html#cfn-iotcoredeviceadvisor-suitedefinition-suitedefinitionconfiguration-suitedefinitionname)
    #[formwork(name = "SuiteDefinitionName", min_length = 1, max_length = 256)]
    pub suite_definition_name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
