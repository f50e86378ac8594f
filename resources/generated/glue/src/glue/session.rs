// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::Session` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::job::ConnectionsList;
pub use super::blueprint::Tag;
pub use super::blueprint::TagBuilder;

/// `AWS::Glue::Session`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::Session", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_on: String = "CreatedOn",
    progress: f64 = "Progress",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("Id"),
    create_only(
        "Command", "Connections", "DefaultArguments", "Description", "GlueVersion", "Id", "IdleTimeout",
        "MaxCapacity", "NumberOfWorkers", "RequestOrigin", "Role", "SecurityConfiguration", "Timeout",
        "WorkerType",
    ),
    write_only("RequestOrigin", "Timeout"), absent_from("me-central-1", "us-gov-east-1"),
    read_permissions("glue:GetSession", "glue:GetTags"),
)]
#[non_exhaustive]
pub struct Session {
    /// `Command`, required: `SessionCommand`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-command)
    #[formwork(name = "Command", required)]
    pub command: Prop<SessionCommand>,
    /// `Connections`: `ConnectionsList`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-connections)
    #[formwork(name = "Connections")]
    pub connections: Prop<ConnectionsList>,
    /// `DefaultArguments`: a map, at most 75 items, keys matching `^[.\-_A-Za-z0-9]+$`; each text, at most 4096 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\r\n\t]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-defaultarguments)
    #[formwork(
        name = "DefaultArguments", max_items = 75, key_pattern = r"^[.\-_A-Za-z0-9]+$",
        items(max_length = 4096, pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\r\n\t]*$"),
    )]
    pub default_arguments: Prop<Map<String>>,
    /// `Description`: text, at most 2048 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\r\n\t]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-description)
    #[formwork(
        name = "Description", max_length = 2048,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\r\n\t]*$",
    )]
    pub description: Prop<String>,
    /// `GlueVersion`: text, 1 to 255 characters, matching `^(\w+\.)+\w+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-glueversion)
    #[formwork(name = "GlueVersion", min_length = 1, max_length = 255, pattern = r"^(\w+\.)+\w+$")]
    pub glue_version: Prop<String>,
    /// `Id`, required: text, 1 to 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-id)
    #[formwork(
        name = "Id", required, min_length = 1, max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$",
    )]
    pub id: Prop<String>,
    /// `IdleTimeout`: an integer, at least 1, in minutes. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-idletimeout)
    #[formwork(name = "IdleTimeout", min = 1)]
    pub idle_timeout: Prop<i64>,
    /// `MaxCapacity`: a number. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-maxcapacity)
    #[formwork(name = "MaxCapacity")]
    pub max_capacity: Prop<f64>,
    /// `NumberOfWorkers`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-numberofworkers)
    #[formwork(name = "NumberOfWorkers")]
    pub number_of_workers: Prop<i64>,
    /// `RequestOrigin`: text, 1 to 128 characters, matching `^[.\-_A-Za-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-requestorigin)
    #[formwork(name = "RequestOrigin", min_length = 1, max_length = 128, pattern = r"^[.\-_A-Za-z0-9]+$")]
    pub request_origin: Prop<String>,
    /// `Role`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[^:]*:iam::[0-9]*:role/.+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-role)
    #[formwork(
        name = "Role", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws[^:]*:iam::[0-9]*:role/.+$",
    )]
    pub role: Prop<accepts::RoleArn>,
    /// `SecurityConfiguration`: text, 1 to 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-securityconfiguration)
    #[formwork(
        name = "SecurityConfiguration", min_length = 1, max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$",
    )]
    pub security_configuration: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Timeout`: an integer, at least 1, in minutes. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-timeout)
    #[formwork(name = "Timeout", min = 1)]
    pub timeout: Prop<i64>,
    /// `WorkerType`: `WorkerType`. Variants: `Standard`, `G1X`, `G2X`, `G025X`, `G4X`, `G8X`, `Z2X`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-session.html#cfn-glue-session-workertype)
    #[formwork(name = "WorkerType")]
    pub worker_type: Prop<WorkerType>,
}

/// An object within `AWS::Glue::Session`.
#[derive(Property)]
#[non_exhaustive]
pub struct SessionCommand {
    /// `Name`: text, 1 to 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-session-sessioncommand.html#cfn-glue-session-sessioncommand-name)
    #[formwork(
        name = "Name", min_length = 1, max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDC00-\uDBFF\uDFFF\t]*$",
    )]
    pub name: Prop<String>,
    /// `PythonVersion`: text, matching `^([2-3]|3[.]9)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-glue-session-sessioncommand.html#cfn-glue-session-sessioncommand-pythonversion)
    #[formwork(name = "PythonVersion", pattern = "^([2-3]|3[.]9)$")]
    pub python_version: Prop<String>,
}

/// The listed values of some text within `AWS::Glue::Session`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkerType {
    /// `Standard`
    #[formwork(name = "Standard")]
    Standard,
    /// `G.1X`
    #[formwork(name = "G.1X")]
    G1X,
    /// `G.2X`
    #[formwork(name = "G.2X")]
    G2X,
    /// `G.025X`
    #[formwork(name = "G.025X")]
    G025X,
    /// `G.4X`
    #[formwork(name = "G.4X")]
    G4X,
    /// `G.8X`
    #[formwork(name = "G.8X")]
    G8X,
    /// `Z.2X`
    #[formwork(name = "Z.2X")]
    Z2X,
}
