// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::ProvisioningTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::authorizer::Tag;
pub use super::authorizer::TagBuilder;

/// `AWS::IoT::ProvisioningTemplate`.
///
/// `Ref` gives its `TemplateName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-provisioningtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::ProvisioningTemplate", reference = kinds::OtherId)]
#[formwork(attributes(
    template_arn: kinds::OtherArn = "TemplateArn",
    template_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "TemplateArn",
))]
#[formwork(
    tags = "Tags", identifier("TemplateName"), physical_name("TemplateName"),
    create_only("TemplateName", "TemplateType"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions(
        "iot:DescribeProvisioningTemplate", "iot:ListTagsForResource", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct ProvisioningTemplate {
    /// `Description`: text, at most 500 characters, matching `^[^\p{C}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-provisioningtemplate.html#cfn-iot-provisioningtemplate-description)
    #[formwork(name = "Description", max_length = 500, pattern = r"^[^\p{C}]*$")]
    pub description: Prop<String>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-provisioningtemplate.html#cfn-iot-provisioningtemplate-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `PreProvisioningHook`: `ProvisioningHook`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-provisioningtemplate.html#cfn-iot-provisioningtemplate-preprovisioninghook)
    #[formwork(name = "PreProvisioningHook")]
    pub pre_provisioning_hook: Prop<ProvisioningHook>,
    /// `ProvisioningRoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-provisioningtemplate.html#cfn-iot-provisioningtemplate-provisioningrolearn)
    #[formwork(name = "ProvisioningRoleArn", required, min_length = 20, max_length = 2048)]
    pub provisioning_role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-provisioningtemplate.html#cfn-iot-provisioningtemplate-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateBody`, required: text, at most 10240 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-provisioningtemplate.html#cfn-iot-provisioningtemplate-templatebody)
    #[formwork(name = "TemplateBody", required, max_length = 10240)]
    pub template_body: Prop<String>,
    /// `TemplateName`: text, 1 to 36 characters, matching `^[0-9A-Za-z_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-provisioningtemplate.html#cfn-iot-provisioningtemplate-templatename)
    #[formwork(name = "TemplateName", min_length = 1, max_length = 36, pattern = "^[0-9A-Za-z_-]+$")]
    pub template_name: Prop<String>,
    /// `TemplateType`: `TemplateType`. Variants: `FleetProvisioning`, `Jitp`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-provisioningtemplate.html#cfn-iot-provisioningtemplate-templatetype)
    #[formwork(name = "TemplateType")]
    pub template_type: Prop<TemplateType>,
}

/// An object within `AWS::IoT::ProvisioningTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProvisioningHook {
    /// `PayloadVersion`: text, 10 to 32 characters, matching `^[0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-provisioningtemplate-provisioninghook.html#cfn-iot-provisioningtemplate-provisioninghook-payloadversion)
    #[formwork(name = "PayloadVersion", min_length = 10, max_length = 32, pattern = "^[0-9-]+$")]
    pub payload_version: Prop<String>,
    /// `TargetArn`: an ARN, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-provisioningtemplate-provisioninghook.html#cfn-iot-provisioningtemplate-provisioninghook-targetarn)
    #[formwork(name = "TargetArn", max_length = 2048)]
    pub target_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::IoT::ProvisioningTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TemplateType {
    /// `FLEET_PROVISIONING`
    #[formwork(name = "FLEET_PROVISIONING")]
    FleetProvisioning,
    /// `JITP`
    #[formwork(name = "JITP")]
    Jitp,
}
