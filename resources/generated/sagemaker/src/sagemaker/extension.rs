// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Extension` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Extension`.
///
/// `Ref` gives its `ExtensionArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-extension.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Extension", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    extension_arn: kinds::OtherArn = "ExtensionArn",
    last_modified_time: String = "LastModifiedTime",
    node_summary: Json = "NodeSummary",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("ExtensionArn"),
    create_only("ClusterArn", "ExtensionName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeClusterExtension", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Extension {
    /// `ClusterArn`, required: `SageMakerClusterArn`, at most 256 characters, matching `^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:cluster/[a-z0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-extension.html#cfn-sagemaker-extension-clusterarn)
    #[formwork(
        name = "ClusterArn", required, max_length = 256,
        pattern = r"^arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:cluster/[a-z0-9]{12}$",
    )]
    pub cluster_arn: Prop<accepts::SageMakerClusterArn>,
    /// `ConfigurationValues`: text, 1 to 10240 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-extension.html#cfn-sagemaker-extension-configurationvalues)
    #[formwork(name = "ConfigurationValues", min_length = 1, max_length = 10240)]
    pub configuration_values: Prop<String>,
    /// `ExtensionName`, required: text, 1 to 128 characters, matching `^[a-z][a-z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-extension.html#cfn-sagemaker-extension-extensionname)
    #[formwork(
        name = "ExtensionName", required, min_length = 1, max_length = 128,
        pattern = "^[a-z][a-z0-9-]*$",
    )]
    pub extension_name: Prop<String>,
    /// `ExtensionVersion`: text, 1 to 64 characters, matching `^[0-9]+\.[0-9]+\.[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-extension.html#cfn-sagemaker-extension-extensionversion)
    #[formwork(
        name = "ExtensionVersion", min_length = 1, max_length = 64,
        pattern = r"^[0-9]+\.[0-9]+\.[0-9]+$",
    )]
    pub extension_version: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-extension.html#cfn-sagemaker-extension-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
