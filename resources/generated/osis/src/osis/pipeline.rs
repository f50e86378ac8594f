// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OSIS::Pipeline` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::OSIS::Pipeline`.
///
/// `Ref` gives its `PipelineArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipeline.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OSIS::Pipeline", reference = kinds::OsisPipelineArn)]
#[formwork(attributes(
    ingest_endpoint_urls: Vec<String> = "IngestEndpointUrls",
    pipeline_arn: kinds::OsisPipelineArn = "PipelineArn",
    vpc_endpoint_service: String = "VpcEndpointService",
    vpc_endpoints: Json = "VpcEndpoints",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::OsisPipelineArn = Ref,
    accepts::OsisPipelineArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("PipelineArn"), physical_name("PipelineName"),
    create_only("PipelineName"), write_only("VpcOptions"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("osis:GetPipeline", "osis:ListTagsForResource", "osis:GetResourcePolicy"),
)]
#[non_exhaustive]
pub struct Pipeline {
    /// `BufferOptions`: `BufferOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipeline.html#cfn-osis-pipeline-bufferoptions)
    #[formwork(name = "BufferOptions")]
    pub buffer_options: Prop<BufferOptions>,
    /// `EncryptionAtRestOptions`: `EncryptionAtRestOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipeline.html#cfn-osis-pipeline-encryptionatrestoptions)
    #[formwork(name = "EncryptionAtRestOptions")]
    pub encryption_at_rest_options: Prop<EncryptionAtRestOptions>,
    /// `LogPublishingOptions`: `LogPublishingOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipeline.html#cfn-osis-pipeline-logpublishingoptions)
    #[formwork(name = "LogPublishingOptions")]
    pub log_publishing_options: Prop<LogPublishingOptions>,
    /// `MaxUnits`, required: an integer, 1 to 384. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipeline.html#cfn-osis-pipeline-maxunits)
    #[formwork(name = "MaxUnits", required, min = 1, max = 384)]
    pub max_units: Prop<i64>,
    /// `MinUnits`, required: an integer, 1 to 384. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipeline.html#cfn-osis-pipeline-minunits)
    #[formwork(name = "MinUnits", required, min = 1, max = 384)]
    pub min_units: Prop<i64>,
    /// `PipelineConfigurationBody`, required: text, 1 to 100000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipeline.html#cfn-osis-pipeline-pipelineconfigurationbody)
    #[formwork(name = "PipelineConfigurationBody", required, min_length = 1, max_length = 100000)]
    pub pipeline_configuration_body: Prop<String>,
    /// `PipelineName`, required: text, 3 to 28 characters, matching `[a-z][a-z0-9\-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipeline.html#cfn-osis-pipeline-pipelinename)
    #[formwork(
        name = "PipelineName", required, min_length = 3, max_length = 28,
        pattern = r"[a-z][a-z0-9\-]+",
    )]
    pub pipeline_name: Prop<String>,
    /// `PipelineRoleArn`: `RoleArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipeline.html#cfn-osis-pipeline-pipelinerolearn)
    #[formwork(
        name = "PipelineRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws|aws\-cn|aws\-us\-gov|aws\-iso|aws\-iso\-b|aws\-iso\-e|aws\-iso\-f|aws[a-z\-]*):iam::[0-9]+:role\/.*$",
    )]
    pub pipeline_role_arn: Prop<accepts::RoleArn>,
    /// `ResourcePolicy`: `ResourcePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipeline.html#cfn-osis-pipeline-resourcepolicy)
    #[formwork(name = "ResourcePolicy")]
    pub resource_policy: Prop<ResourcePolicy>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipeline.html#cfn-osis-pipeline-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcOptions`: `VpcOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipeline.html#cfn-osis-pipeline-vpcoptions)
    #[formwork(name = "VpcOptions")]
    pub vpc_options: Prop<VpcOptions>,
}

/// An object within `AWS::OSIS::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct BufferOptions {
    /// `PersistentBufferEnabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipeline-bufferoptions.html#cfn-osis-pipeline-bufferoptions-persistentbufferenabled)
    #[formwork(name = "PersistentBufferEnabled", required)]
    pub persistent_buffer_enabled: Prop<bool>,
}

/// An object within `AWS::OSIS::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogDestination {
    /// `LogGroup`, required: text, 1 to 512 characters, matching `\/aws\/vendedlogs\/[\.\-_/#A-Za-z0-9]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipeline-cloudwatchlogdestination.html#cfn-osis-pipeline-cloudwatchlogdestination-loggroup)
    #[formwork(
        name = "LogGroup", required, min_length = 1, max_length = 512,
        pattern = r"\/aws\/vendedlogs\/[\.\-_/#A-Za-z0-9]+",
    )]
    pub log_group: Prop<String>,
}

/// An object within `AWS::OSIS::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionAtRestOptions {
    /// `KmsKeyArn`, required: `KeyArn`, 7 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipeline-encryptionatrestoptions.html#cfn-osis-pipeline-encryptionatrestoptions-kmskeyarn)
    #[formwork(name = "KmsKeyArn", required, min_length = 7, max_length = 2048)]
    pub kms_key_arn: Prop<accepts::KeyArn>,
}

/// An object within `AWS::OSIS::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct LogPublishingOptions {
    /// `CloudWatchLogDestination`: `CloudWatchLogDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipeline-logpublishingoptions.html#cfn-osis-pipeline-logpublishingoptions-cloudwatchlogdestination)
    #[formwork(name = "CloudWatchLogDestination")]
    pub cloud_watch_log_destination: Prop<CloudWatchLogDestination>,
    /// `IsLoggingEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipeline-logpublishingoptions.html#cfn-osis-pipeline-logpublishingoptions-isloggingenabled)
    #[formwork(name = "IsLoggingEnabled")]
    pub is_logging_enabled: Prop<bool>,
}

/// An object within `AWS::OSIS::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `Policy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipeline-resourcepolicy.html#cfn-osis-pipeline-resourcepolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Json>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::OSIS::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcAttachmentOptions {
    /// `AttachToVpc`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipeline-vpcattachmentoptions.html#cfn-osis-pipeline-vpcattachmentoptions-attachtovpc)
    #[formwork(name = "AttachToVpc", required)]
    pub attach_to_vpc: Prop<bool>,
    /// `CidrBlock`, required: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipeline-vpcattachmentoptions.html#cfn-osis-pipeline-vpcattachmentoptions-cidrblock)
    #[formwork(
        name = "CidrBlock", required,
        pattern = r"^((25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)\.){3}(25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)/(3[0-2]|[12]?[0-9])$",
    )]
    pub cidr_block: Prop<String>,
}

/// The listed values of some text within `AWS::OSIS::Pipeline`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VpcEndpointManagement {
    /// `CUSTOMER`
    #[formwork(name = "CUSTOMER")]
    Customer,
    /// `SERVICE`
    #[formwork(name = "SERVICE")]
    Service,
}

/// An object within `AWS::OSIS::Pipeline`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcOptions {
    /// `SecurityGroupIds`: a list, 1 to 12 items; each `SecurityGroupId`, 11 to 20 characters, matching `sg-\w{8}(\w{9})?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipeline-vpcoptions.html#cfn-osis-pipeline-vpcoptions-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", min_items = 1, max_items = 12,
        items(min_length = 11, max_length = 20, pattern = r"sg-\w{8}(\w{9})?"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, 1 to 12 items; each `SubnetId`, 15 to 24 characters, matching `subnet-\w{8}(\w{9})?`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipeline-vpcoptions.html#cfn-osis-pipeline-vpcoptions-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 1, max_items = 12,
        items(min_length = 15, max_length = 24, pattern = r"subnet-\w{8}(\w{9})?"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcAttachmentOptions`: `VpcAttachmentOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipeline-vpcoptions.html#cfn-osis-pipeline-vpcoptions-vpcattachmentoptions)
    #[formwork(name = "VpcAttachmentOptions")]
    pub vpc_attachment_options: Prop<VpcAttachmentOptions>,
    /// `VpcEndpointManagement`: `VpcEndpointManagement`. Variants: `Customer`, `Service`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipeline-vpcoptions.html#cfn-osis-pipeline-vpcoptions-vpcendpointmanagement)
    #[formwork(name = "VpcEndpointManagement")]
    pub vpc_endpoint_management: Prop<VpcEndpointManagement>,
}
