// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::Logging` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::IoT::Logging`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-logging.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::Logging", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = Ref,
))]
#[formwork(
    identifier("AccountId"), physical_name("AccountId"), create_only("AccountId"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:GetV2LoggingOptions"),
)]
#[non_exhaustive]
pub struct Logging {
    /// `AccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-logging.html#cfn-iot-logging-accountid)
    #[formwork(name = "AccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub account_id: Prop<accepts::AccountId>,
    /// `DefaultLogLevel`, required: `DefaultLogLevel`. Variants: `Error`, `Warn`, `Info`, `Debug`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-logging.html#cfn-iot-logging-defaultloglevel)
    #[formwork(name = "DefaultLogLevel", required)]
    pub default_log_level: Prop<DefaultLogLevel>,
    /// `EventConfigurations`: a list; each `EventConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-logging.html#cfn-iot-logging-eventconfigurations)
    #[formwork(name = "EventConfigurations")]
    pub event_configurations: Prop<Vec<EventConfiguration>>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-logging.html#cfn-iot-logging-rolearn)
    #[formwork(name = "RoleArn", required, min_length = 20, max_length = 2048)]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::IoT::Logging`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DefaultLogLevel {
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
    /// `WARN`
    #[formwork(name = "WARN")]
    Warn,
    /// `INFO`
    #[formwork(name = "INFO")]
    Info,
    /// `DEBUG`
    #[formwork(name = "DEBUG")]
    Debug,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::IoT::Logging`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventConfiguration {
    /// `EventType`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-logging-eventconfiguration.html#cfn-iot-logging-eventconfiguration-eventtype)
    #[formwork(name = "EventType", required, min_length = 1, max_length = 512)]
    pub event_type: Prop<String>,
    /// `LogDestination`: text, 1 to 512 characters, matching `^(?!aws/)[a-zA-Z0-9_\-/.#]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-logging-eventconfiguration.html#cfn-iot-logging-eventconfiguration-logdestination)
    #[formwork(
        name = "LogDestination", min_length = 1, max_length = 512,
        pattern = r"^(?!aws/)[a-zA-Z0-9_\-/.#]+$",
    )]
    pub log_destination: Prop<String>,
    /// `LogLevel`: `LogLevel`. Variants: `Error`, `Warn`, `Info`, `Debug`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-iot-logging-eventconfiguration.html#cfn-iot-logging-eventconfiguration-loglevel)
    #[formwork(name = "LogLevel")]
    pub log_level: Prop<LogLevel>,
}

/// The listed values of some text within `AWS::IoT::Logging` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogLevel {
    /// `ERROR`
    #[formwork(name = "ERROR")]
    Error,
    /// `WARN`
    #[formwork(name = "WARN")]
    Warn,
    /// `INFO`
    #[formwork(name = "INFO")]
    Info,
    /// `DEBUG`
    #[formwork(name = "DEBUG")]
    Debug,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
