// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::ContactFlowModule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Connect::ContactFlowModule`.
///
/// `Ref` gives its `ContactFlowModuleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::ContactFlowModule", reference = kinds::ConnectContactFlowModuleArn)]
#[formwork(attributes(
    contact_flow_module_arn: kinds::ConnectContactFlowModuleArn = "ContactFlowModuleArn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectContactFlowModuleArn = Ref,
    accepts::ConnectContactFlowModuleArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ContactFlowModuleArn"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeContactFlowModule"),
)]
#[non_exhaustive]
pub struct ContactFlowModule {
    /// `Content`, required: text, 1 to 256000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodule.html#cfn-connect-contactflowmodule-content)
    #[formwork(name = "Content", required, min_length = 1, max_length = 256000)]
    pub content: Prop<String>,
    /// `Description`: text, at most 500 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodule.html#cfn-connect-contactflowmodule-description)
    #[formwork(name = "Description", max_length = 500, pattern = r".*\S.*")]
    pub description: Prop<String>,
    /// `ExternalInvocationConfiguration`: `ExternalInvocationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodule.html#cfn-connect-contactflowmodule-externalinvocationconfiguration)
    #[formwork(name = "ExternalInvocationConfiguration")]
    pub external_invocation_configuration: Prop<ExternalInvocationConfiguration>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, 1 to 256 characters, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodule.html#cfn-connect-contactflowmodule-instancearn)
    #[formwork(
        name = "InstanceArn", required, min_length = 1, max_length = 256,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, 1 to 127 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodule.html#cfn-connect-contactflowmodule-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 127, pattern = r".*\S.*")]
    pub name: Prop<String>,
    /// `Settings`: text, at most 256000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodule.html#cfn-connect-contactflowmodule-settings)
    #[formwork(name = "Settings", max_length = 256000)]
    pub settings: Prop<String>,
    /// `State`: text, at most 500 characters. Known values: `ACTIVE`, `ARCHIVED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodule.html#cfn-connect-contactflowmodule-state)
    #[formwork(name = "State", max_length = 500)]
    pub state: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodule.html#cfn-connect-contactflowmodule-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Connect::ContactFlowModule`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExternalInvocationConfiguration {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-contactflowmodule-externalinvocationconfiguration.html#cfn-connect-contactflowmodule-externalinvocationconfiguration-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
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
