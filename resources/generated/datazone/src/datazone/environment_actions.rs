// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::EnvironmentActions` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::DataZone::EnvironmentActions`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentactions.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::EnvironmentActions")]
#[formwork(attributes(
    domain_id: String = "DomainId",
    environment_id: String = "EnvironmentId",
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("DomainId", "EnvironmentId", "Id"), physical_name("EnvironmentIdentifier"),
    create_only("DomainIdentifier", "EnvironmentIdentifier"),
    write_only("DomainIdentifier", "EnvironmentIdentifier", "Identifier"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:GetEnvironmentAction"),
)]
#[non_exhaustive]
pub struct EnvironmentActions {
    /// `Description`: text, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentactions.html#cfn-datazone-environmentactions-description)
    #[formwork(name = "Description", max_length = 2048)]
    pub description: Prop<String>,
    /// `DomainIdentifier`: text, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentactions.html#cfn-datazone-environmentactions-domainidentifier)
    #[formwork(name = "DomainIdentifier", pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<String>,
    /// `EnvironmentIdentifier`: `DataZoneEnvironmentId`, 1 to 36 characters, matching `[a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentactions.html#cfn-datazone-environmentactions-environmentidentifier)
    #[formwork(
        name = "EnvironmentIdentifier", min_length = 1, max_length = 36,
        pattern = "[a-zA-Z0-9_-]{1,36}$",
    )]
    pub environment_identifier: Prop<accepts::DataZoneEnvironmentId>,
    /// `Identifier`: text, 1 to 36 characters, matching `^[a-zA-Z0-9_-]{1,36}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentactions.html#cfn-datazone-environmentactions-identifier)
    #[formwork(name = "Identifier", min_length = 1, max_length = 36, pattern = "^[a-zA-Z0-9_-]{1,36}$")]
    pub identifier: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentactions.html#cfn-datazone-environmentactions-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"^[\w -]+$")]
    pub name: Prop<String>,
    /// `Parameters`: `AwsConsoleLinkParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-environmentactions.html#cfn-datazone-environmentactions-parameters)
    #[formwork(name = "Parameters")]
    pub parameters: Prop<AwsConsoleLinkParameters>,
}

/// An object within `AWS::DataZone::EnvironmentActions`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsConsoleLinkParameters {
    /// `Uri`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-environmentactions-awsconsolelinkparameters.html#cfn-datazone-environmentactions-awsconsolelinkparameters-uri)
    #[formwork(name = "Uri", min_length = 1, max_length = 2048)]
    pub uri: Prop<String>,
}
