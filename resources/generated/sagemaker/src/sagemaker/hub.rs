// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Hub` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Hub`.
///
/// `Ref` gives its `HubArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-hub.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Hub", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    hub_arn: kinds::OtherArn = "HubArn",
    hub_status: String = "HubStatus",
    last_modified_time: String = "LastModifiedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("HubArn"), physical_name("HubName"),
    create_only("HubName", "S3StorageConfig"), absent_from("me-central-1"),
    read_permissions("sagemaker:DescribeHub", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Hub {
    /// `HubDescription`, required: text, at most 1023 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-hub.html#cfn-sagemaker-hub-hubdescription)
    #[formwork(name = "HubDescription", required, max_length = 1023)]
    pub hub_description: Prop<String>,
    /// `HubDisplayName`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-hub.html#cfn-sagemaker-hub-hubdisplayname)
    #[formwork(name = "HubDisplayName", max_length = 255)]
    pub hub_display_name: Prop<String>,
    /// `HubName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-hub.html#cfn-sagemaker-hub-hubname)
    #[formwork(name = "HubName", required, max_length = 63, pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$")]
    pub hub_name: Prop<String>,
    /// `HubSearchKeywords`: a list, at most 50 items; each text, at most 255 characters, matching `^[^A-Z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-hub.html#cfn-sagemaker-hub-hubsearchkeywords)
    #[formwork(name = "HubSearchKeywords", max_items = 50, items(max_length = 255, pattern = "^[^A-Z]*$"))]
    pub hub_search_keywords: Prop<Vec<String>>,
    /// `S3StorageConfig`: `S3StorageConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-hub.html#cfn-sagemaker-hub-s3storageconfig)
    #[formwork(name = "S3StorageConfig")]
    pub s3_storage_config: Prop<S3StorageConfig>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-hub.html#cfn-sagemaker-hub-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::Hub`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3StorageConfig {
    /// `S3OutputPath`: text, at most 1024 characters, matching `^(https|s3)://([^/]+)/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-hub-s3storageconfig.html#cfn-sagemaker-hub-s3storageconfig-s3outputpath)
    #[formwork(name = "S3OutputPath", max_length = 1024, pattern = "^(https|s3)://([^/]+)/?(.*)$")]
    pub s3_output_path: Prop<String>,
}
