// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::MitigationAction` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::billing_group::Tag;
pub use super::billing_group::TagBuilder;

/// `AWS::IoT::MitigationAction`.
///
/// `Ref` gives its `ActionName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-mitigationaction.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::MitigationAction", reference = kinds::OtherId)]
#[formwork(attributes(
    action_name: kinds::OtherId = Ref,
    mitigation_action_arn: kinds::OtherArn = "MitigationActionArn",
    mitigation_action_id: kinds::OtherId = "MitigationActionId",
))]
#[formwork(stands_for(
    AnyArn = "MitigationActionArn",
))]
#[formwork(
    tags = "Tags", identifier("ActionName"), physical_name("ActionName"), create_only("ActionName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1", "il-central-1",
        "mx-central-1", "sa-east-1",
    ),
    read_permissions("iot:DescribeMitigationAction", "iot:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct MitigationAction {
    /// `ActionName`: text, 1 to 128 characters, matching `[a-zA-Z0-9:_-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-mitigationaction.html#cfn-iot-mitigationaction-actionname)
    #[formwork(name = "ActionName", min_length = 1, max_length = 128, pattern = "[a-zA-Z0-9:_-]+")]
    pub action_name: Prop<String>,
    /// `ActionParams`, required: `ActionParams`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-mitigationaction.html#cfn-iot-mitigationaction-actionparams)
    #[formwork(name = "ActionParams", required)]
    pub action_params: Prop<ActionParams>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-mitigationaction.html#cfn-iot-mitigationaction-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-mitigationaction.html#cfn-iot-mitigationaction-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::IoT::MitigationAction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Action {
    /// `DEACTIVATE`
    #[formwork(name = "DEACTIVATE")]
    Deactivate,
    /// `UNSET_VALUE`
    #[formwork(name = "UNSET_VALUE")]
    UnsetValue,
}

/// An object within `AWS::IoT::MitigationAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActionParams {
    /// `AddThingsToThingGroupParams`: `AddThingsToThingGroupParams`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-actionparams.html#cfn-iot-mitigationaction-actionparams-addthingstothinggroupparams)
    #[formwork(name = "AddThingsToThingGroupParams")]
    pub add_things_to_thing_group_params: Prop<AddThingsToThingGroupParams>,
    /// `EnableIoTLoggingParams`: `EnableIotLoggingParams`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-actionparams.html#cfn-iot-mitigationaction-actionparams-enableiotloggingparams)
    #[formwork(name = "EnableIoTLoggingParams")]
    pub enable_iot_logging_params: Prop<EnableIotLoggingParams>,
    /// `PublishFindingToSnsParams`: `PublishFindingToSnsParams`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-actionparams.html#cfn-iot-mitigationaction-actionparams-publishfindingtosnsparams)
    #[formwork(name = "PublishFindingToSnsParams")]
    pub publish_finding_to_sns_params: Prop<PublishFindingToSnsParams>,
    /// `ReplaceDefaultPolicyVersionParams`: `ReplaceDefaultPolicyVersionParams`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-actionparams.html#cfn-iot-mitigationaction-actionparams-replacedefaultpolicyversionparams)
    #[formwork(name = "ReplaceDefaultPolicyVersionParams")]
    pub replace_default_policy_version_params: Prop<ReplaceDefaultPolicyVersionParams>,
    /// `UpdateCACertificateParams`: `UpdateCaCertificateParams`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-actionparams.html#cfn-iot-mitigationaction-actionparams-updatecacertificateparams)
    #[formwork(name = "UpdateCACertificateParams")]
    pub update_ca_certificate_params: Prop<UpdateCaCertificateParams>,
    /// `UpdateDeviceCertificateParams`: `UpdateDeviceCertificateParams`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-actionparams.html#cfn-iot-mitigationaction-actionparams-updatedevicecertificateparams)
    #[formwork(name = "UpdateDeviceCertificateParams")]
    pub update_device_certificate_params: Prop<UpdateDeviceCertificateParams>,
}

/// An object within `AWS::IoT::MitigationAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct AddThingsToThingGroupParams {
    /// `OverrideDynamicGroups`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-addthingstothinggroupparams.html#cfn-iot-mitigationaction-addthingstothinggroupparams-overridedynamicgroups)
    #[formwork(name = "OverrideDynamicGroups")]
    pub override_dynamic_groups: Prop<bool>,
    /// `ThingGroupNames`, required: a list without repeats, 1 to 10 items; each text, 1 to 128 characters, matching `^[a-zA-Z0-9:_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-addthingstothinggroupparams.html#cfn-iot-mitigationaction-addthingstothinggroupparams-thinggroupnames)
    #[formwork(
        name = "ThingGroupNames", required, min_items = 1, max_items = 10, unique_items,
        items(min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9:_-]+$"),
    )]
    pub thing_group_names: Prop<Vec<String>>,
}

/// An object within `AWS::IoT::MitigationAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnableIotLoggingParams {
    /// `LogLevel`, required: `LogLevel`. Variants: `Debug`, `Info`, `Error`, `Warn`, `UnsetValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-enableiotloggingparams.html#cfn-iot-mitigationaction-enableiotloggingparams-loglevel)
    #[formwork(name = "LogLevel", required)]
    pub log_level: Prop<LogLevel>,
    /// `RoleArnForLogging`, required: text, 11 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-enableiotloggingparams.html#cfn-iot-mitigationaction-enableiotloggingparams-rolearnforlogging)
    #[formwork(name = "RoleArnForLogging", required, min_length = 11, max_length = 2048)]
    pub role_arn_for_logging: Prop<String>,
}

/// The listed values of some text within `AWS::IoT::MitigationAction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogLevel {
    /// `DEBUG`
    #[formwork(name = "DEBUG")]
    Debug,
    /// `INFO`
    #[formwork(name = "INFO")]
    Info,
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
    /// `WARN`
    #[formwork(name = "WARN")]
    Warn,
    /// `UNSET_VALUE`
    #[formwork(name = "UNSET_VALUE")]
    UnsetValue,
}

/// An object within `AWS::IoT::MitigationAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct PublishFindingToSnsParams {
    /// `TopicArn`, required: `TopicArn`, 11 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-publishfindingtosnsparams.html#cfn-iot-mitigationaction-publishfindingtosnsparams-topicarn)
    #[formwork(name = "TopicArn", required, min_length = 11, max_length = 2048)]
    pub topic_arn: Prop<accepts::TopicArn>,
}

/// An object within `AWS::IoT::MitigationAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplaceDefaultPolicyVersionParams {
    /// `TemplateName`, required: `TemplateName`. Variants: `BlankPolicy`, `UnsetValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-replacedefaultpolicyversionparams.html#cfn-iot-mitigationaction-replacedefaultpolicyversionparams-templatename)
    #[formwork(name = "TemplateName", required)]
    pub template_name: Prop<TemplateName>,
}

/// The listed values of some text within `AWS::IoT::MitigationAction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TemplateName {
    /// `BLANK_POLICY`
    #[formwork(name = "BLANK_POLICY")]
    BlankPolicy,
    /// `UNSET_VALUE`
    #[formwork(name = "UNSET_VALUE")]
    UnsetValue,
}

/// An object within `AWS::IoT::MitigationAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpdateCaCertificateParams {
    /// `Action`, required: `Action`. Variants: `Deactivate`, `UnsetValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-updatecacertificateparams.html#cfn-iot-mitigationaction-updatecacertificateparams-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
}

/// An object within `AWS::IoT::MitigationAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpdateDeviceCertificateParams {
    /// `Action`, required: `Action`. Variants: `Deactivate`, `UnsetValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-mitigationaction-updatedevicecertificateparams.html#cfn-iot-mitigationaction-updatedevicecertificateparams-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<Action>,
}
