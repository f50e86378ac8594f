// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::GameLiftStreams::Application` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::GameLiftStreams::Application`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::GameLiftStreams::Application", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("ApplicationSourceUri", "ExecutablePath", "RuntimeEnvironment"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("gameliftstreams:GetApplication", "gameliftstreams:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Application {
    /// `ApplicationLogOutputUri`: text, at most 1024 characters, matching `^$|^s3://([a-zA-Z0-9][a-zA-Z0-9._-]{1,61}[a-zA-Z0-9])(/[a-zA-Z0-9._-]+)*/?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-application.html#cfn-gameliftstreams-application-applicationlogoutputuri)
    #[formwork(
        name = "ApplicationLogOutputUri", max_length = 1024,
        pattern = "^$|^s3://([a-zA-Z0-9][a-zA-Z0-9._-]{1,61}[a-zA-Z0-9])(/[a-zA-Z0-9._-]+)*/?$",
    )]
    pub application_log_output_uri: Prop<String>,
    /// `ApplicationLogPaths`: a list, at most 10 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-application.html#cfn-gameliftstreams-application-applicationlogpaths)
    #[formwork(name = "ApplicationLogPaths", max_items = 10, items(max_length = 1024))]
    pub application_log_paths: Prop<Vec<String>>,
    /// `ApplicationSourceUri`, required: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-application.html#cfn-gameliftstreams-application-applicationsourceuri)
    #[formwork(name = "ApplicationSourceUri", required, min_length = 1, max_length = 1024)]
    pub application_source_uri: Prop<String>,
    /// `Description`, required: text, 1 to 80 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-application.html#cfn-gameliftstreams-application-description)
    #[formwork(
        name = "Description", required, min_length = 1, max_length = 80,
        pattern = "^[a-zA-Z0-9-_.!+@/][a-zA-Z0-9-_.!+@/ ]*$",
    )]
    pub description: Prop<String>,
    /// `ExecutablePath`, required: text, 1 to 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-application.html#cfn-gameliftstreams-application-executablepath)
    #[formwork(name = "ExecutablePath", required, min_length = 1, max_length = 1024)]
    pub executable_path: Prop<String>,
    /// `RuntimeEnvironment`, required: `RuntimeEnvironment`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-application.html#cfn-gameliftstreams-application-runtimeenvironment)
    #[formwork(name = "RuntimeEnvironment", required)]
    pub runtime_environment: Prop<RuntimeEnvironment>,
    /// `Tags`: a map, 1 to 50 items, keys matching `.+`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-gameliftstreams-application.html#cfn-gameliftstreams-application-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50, key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::GameLiftStreams::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuntimeEnvironment {
    /// `Type`, required: text, 1 to 256 characters. Known values: `PROTON`, `UBUNTU`, `WINDOWS`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gameliftstreams-application-runtimeenvironment.html#cfn-gameliftstreams-application-runtimeenvironment-type)
    #[formwork(name = "Type", required, min_length = 1, max_length = 256)]
    pub r#type: Prop<String>,
    /// `Version`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-gameliftstreams-application-runtimeenvironment.html#cfn-gameliftstreams-application-runtimeenvironment-version)
    #[formwork(name = "Version", required, min_length = 1, max_length = 256)]
    pub version: Prop<String>,
}
