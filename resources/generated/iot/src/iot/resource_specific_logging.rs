// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::ResourceSpecificLogging` and its property types.

use formwork::{Enum, Prop, Resource};

pub use super::logging::LogLevel;

/// `AWS::IoT::ResourceSpecificLogging`.
///
/// `Ref` gives its `TargetId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-resourcespecificlogging.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::ResourceSpecificLogging")]
#[formwork(attributes(
    target_id: String = "TargetId",
))]
#[formwork(
    identifier("TargetId"), create_only("TargetName", "TargetType"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:ListV2LoggingLevels"),
)]
#[non_exhaustive]
pub struct ResourceSpecificLogging {
    /// `LogLevel`, required: `LogLevel`. Variants: `Error`, `Warn`, `Info`, `Debug`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-resourcespecificlogging.html#cfn-iot-resourcespecificlogging-loglevel)
    #[formwork(name = "LogLevel", required)]
    pub log_level: Prop<LogLevel>,
    /// `TargetName`, required: text, 1 to 128 characters, matching `[a-zA-Z0-9.:\s_\-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-resourcespecificlogging.html#cfn-iot-resourcespecificlogging-targetname)
    #[formwork(
        name = "TargetName", required, min_length = 1, max_length = 128,
        pattern = r"[a-zA-Z0-9.:\s_\-]+",
    )]
    pub target_name: Prop<String>,
    /// `TargetType`, required: `TargetType`. Variants: `ThingGroup`, `ClientId`, `SourceIp`, `PrincipalId`, `EventType`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-resourcespecificlogging.html#cfn-iot-resourcespecificlogging-targettype)
    #[formwork(name = "TargetType", required)]
    pub target_type: Prop<TargetType>,
}

/// The listed values of some text within `AWS::IoT::ResourceSpecificLogging`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetType {
    /// `THING_GROUP`
    #[formwork(name = "THING_GROUP")]
    ThingGroup,
    /// `CLIENT_ID`
    #[formwork(name = "CLIENT_ID")]
    ClientId,
    /// `SOURCE_IP`
    #[formwork(name = "SOURCE_IP")]
    SourceIp,
    /// `PRINCIPAL_ID`
    #[formwork(name = "PRINCIPAL_ID")]
    PrincipalId,
    /// `EVENT_TYPE`
    #[formwork(name = "EVENT_TYPE")]
    EventType,
}
