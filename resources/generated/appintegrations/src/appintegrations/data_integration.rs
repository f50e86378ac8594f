// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppIntegrations::DataIntegration` and its property types.

use crate::kinds;
use formwork::{AnyArn, Map, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::AppIntegrations::DataIntegration`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-dataintegration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::AppIntegrations::DataIntegration", reference = kinds::OtherId)]
#[formwork(attributes(
    data_integration_arn: kinds::OtherArn = "DataIntegrationArn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "DataIntegrationArn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("KmsKey", "ScheduleConfig", "SourceURI"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "app-integrations:GetDataIntegration", "app-integrations:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DataIntegration {
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-dataintegration.html#cfn-appintegrations-dataintegration-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `FileConfiguration`: `FileConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-dataintegration.html#cfn-appintegrations-dataintegration-fileconfiguration)
    #[formwork(name = "FileConfiguration")]
    pub file_configuration: Prop<FileConfiguration>,
    /// `KmsKey`, required: text, 1 to 255 characters, matching `.*\S.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-dataintegration.html#cfn-appintegrations-dataintegration-kmskey)
    #[formwork(name = "KmsKey", required, min_length = 1, max_length = 255, pattern = r".*\S.*")]
    pub kms_key: Prop<String>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9/\._\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-dataintegration.html#cfn-appintegrations-dataintegration-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9/\._\-]+$",
    )]
    pub name: Prop<String>,
    /// `ObjectConfiguration`: a map, keys matching `^.+$`; each a map, keys matching `^[A-Za-z]`; each a list, 1 to 2048 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-dataintegration.html#cfn-appintegrations-dataintegration-objectconfiguration)
    #[formwork(
        name = "ObjectConfiguration", key_pattern = "^.+$",
        items(key_pattern = "^[A-Za-z]", items(min_items = 1, max_items = 2048, items(min_length = 1, max_length = 255))),
    )]
    pub object_configuration: Prop<Map<Map<Vec<String>>>>,
    /// `ScheduleConfig`: `ScheduleConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-dataintegration.html#cfn-appintegrations-dataintegration-scheduleconfig)
    #[formwork(name = "ScheduleConfig")]
    pub schedule_config: Prop<ScheduleConfig>,
    /// `SourceURI`, required: text, 1 to 1000 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-dataintegration.html#cfn-appintegrations-dataintegration-sourceuri)
    #[formwork(
        name = "SourceURI", required, min_length = 1, max_length = 1000,
        pattern = r"^(\w+\:\/\/[\w.-]+[\w/!@#+=.-]+$)|(\w+\:\/\/[\w.-]+[\w/!@#+=.-]+[\w/!@#+=.-]+[\w/!@#+=.,-]+$)",
    )]
    pub source_uri: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appintegrations-dataintegration.html#cfn-appintegrations-dataintegration-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AppIntegrations::DataIntegration`.
#[derive(Property)]
#[non_exhaustive]
pub struct FileConfiguration {
    /// `Filters`: a map, keys matching `^[A-Za-z]`; each a list, 1 to 2048 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-dataintegration-fileconfiguration.html#cfn-appintegrations-dataintegration-fileconfiguration-filters)
    #[formwork(
        name = "Filters", key_pattern = "^[A-Za-z]",
        items(min_items = 1, max_items = 2048, items(min_length = 1, max_length = 255)),
    )]
    pub filters: Prop<Map<Vec<String>>>,
    /// `Folders`, required: a list, 1 to 10 items; each text, 1 to 200 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-dataintegration-fileconfiguration.html#cfn-appintegrations-dataintegration-fileconfiguration-folders)
    #[formwork(
        name = "Folders", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 200, pattern = r".*\S.*"),
    )]
    pub folders: Prop<Vec<String>>,
}

/// An object within `AWS::AppIntegrations::DataIntegration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScheduleConfig {
    /// `FirstExecutionFrom`: text, 1 to 255 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-dataintegration-scheduleconfig.html#cfn-appintegrations-dataintegration-scheduleconfig-firstexecutionfrom)
    #[formwork(name = "FirstExecutionFrom", min_length = 1, max_length = 255, pattern = r".*\S.*")]
    pub first_execution_from: Prop<String>,
    /// `Object`: text, 1 to 255 characters, matching `^[a-zA-Z0-9/\._\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-dataintegration-scheduleconfig.html#cfn-appintegrations-dataintegration-scheduleconfig-object)
    #[formwork(name = "Object", min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9/\._\-]+$")]
    pub object: Prop<String>,
    /// `ScheduleExpression`, required: text, 1 to 255 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appintegrations-dataintegration-scheduleconfig.html#cfn-appintegrations-dataintegration-scheduleconfig-scheduleexpression)
    #[formwork(
        name = "ScheduleExpression", required, min_length = 1, max_length = 255,
        pattern = r".*\S.*",
    )]
    pub schedule_expression: Prop<String>,
}
