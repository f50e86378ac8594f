// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Greengrass::LoggerDefinitionVersion` and its property types.

use formwork::{Prop, Resource};

pub use super::logger_definition::Logger;
pub use super::logger_definition::LoggerBuilder;

/// `AWS::Greengrass::LoggerDefinitionVersion`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-loggerdefinitionversion.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Greengrass::LoggerDefinitionVersion")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"), create_only("LoggerDefinitionId", "Loggers"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
)]
#[non_exhaustive]
pub struct LoggerDefinitionVersion {
    /// `LoggerDefinitionId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-loggerdefinitionversion.html#cfn-greengrass-loggerdefinitionversion-loggerdefinitionid)
    #[formwork(name = "LoggerDefinitionId", required)]
    pub logger_definition_id: Prop<String>,
    /// `Loggers`, required: a list; each `Logger`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-loggerdefinitionversion.html#cfn-greengrass-loggerdefinitionversion-loggers)
    #[formwork(name = "Loggers", required)]
    pub loggers: Prop<Vec<Logger>>,
}
