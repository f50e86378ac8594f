// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KafkaConnect::WorkerConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::connector::Tag;
pub use super::connector::TagBuilder;

/// `AWS::KafkaConnect::WorkerConfiguration`.
///
/// `Ref` gives its `WorkerConfigurationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-workerconfiguration.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::KafkaConnect::WorkerConfiguration",
    reference = kinds::KafkaConnectWorkerConfigurationArn,
)]
#[formwork(attributes(
    revision: i64 = "Revision",
    worker_configuration_arn: kinds::KafkaConnectWorkerConfigurationArn = "WorkerConfigurationArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::KafkaConnectWorkerConfigurationArn = Ref,
    accepts::KafkaConnectWorkerConfigurationArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("WorkerConfigurationArn"), physical_name("Name"),
    create_only("Description", "Name", "PropertiesFileContent"),
    read_permissions(
        "kafkaconnect:DescribeWorkerConfiguration", "kafkaconnect:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct WorkerConfiguration {
    /// `Description`: text, at most 1024 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-workerconfiguration.html#cfn-kafkaconnect-workerconfiguration-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-workerconfiguration.html#cfn-kafkaconnect-workerconfiguration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `PropertiesFileContent`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-workerconfiguration.html#cfn-kafkaconnect-workerconfiguration-propertiesfilecontent)
    #[formwork(name = "PropertiesFileContent", required)]
    pub properties_file_content: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kafkaconnect-workerconfiguration.html#cfn-kafkaconnect-workerconfiguration-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
