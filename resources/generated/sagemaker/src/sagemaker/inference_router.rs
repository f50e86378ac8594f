// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::InferenceRouter` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::InferenceRouter`.
///
/// `Ref` gives its `InferenceRouterArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencerouter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::InferenceRouter", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    inference_router_arn: kinds::OtherArn = "InferenceRouterArn",
    last_modified_time: String = "LastModifiedTime",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("InferenceRouterArn"), physical_name("InferenceRouterName"),
    create_only("InferenceRouterName"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("sagemaker:DescribeInferenceRouter", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct InferenceRouter {
    /// `InferenceRouterName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencerouter.html#cfn-sagemaker-inferencerouter-inferenceroutername)
    #[formwork(
        name = "InferenceRouterName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub inference_router_name: Prop<String>,
    /// `RoutingTargets`, required: a list, 1 to 20 items; each `RoutingTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencerouter.html#cfn-sagemaker-inferencerouter-routingtargets)
    #[formwork(name = "RoutingTargets", required, min_items = 1, max_items = 20)]
    pub routing_targets: Prop<Vec<RoutingTarget>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-inferencerouter.html#cfn-sagemaker-inferencerouter-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::InferenceRouter`.
#[derive(Property)]
#[non_exhaustive]
pub struct AsyncInferenceClientConfig {
    /// `MaxTimeInBacklogSeconds`: an integer, 60 to 21600, in seconds. Default: `900`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-asyncinferenceclientconfig.html#cfn-sagemaker-inferencerouter-asyncinferenceclientconfig-maxtimeinbacklogseconds)
    #[formwork(name = "MaxTimeInBacklogSeconds", min = 60, max = 21600)]
    pub max_time_in_backlog_seconds: Prop<i64>,
}

/// An object within `AWS::SageMaker::InferenceRouter`.
#[derive(Property)]
#[non_exhaustive]
pub struct AsyncInferenceConfig {
    /// `ClientConfig`: `AsyncInferenceClientConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-asyncinferenceconfig.html#cfn-sagemaker-inferencerouter-asyncinferenceconfig-clientconfig)
    #[formwork(name = "ClientConfig")]
    pub client_config: Prop<AsyncInferenceClientConfig>,
    /// `OutputConfig`, required: `AsyncInferenceOutputConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-asyncinferenceconfig.html#cfn-sagemaker-inferencerouter-asyncinferenceconfig-outputconfig)
    #[formwork(name = "OutputConfig", required)]
    pub output_config: Prop<AsyncInferenceOutputConfig>,
}

/// An object within `AWS::SageMaker::InferenceRouter`.
#[derive(Property)]
#[non_exhaustive]
pub struct AsyncInferenceNotificationConfig {
    /// `ErrorTopic`: an ARN, 20 to 2048 characters, matching `^arn:aws[a-z-]*:sns:[a-z0-9-]*:[0-9]{12}:[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-asyncinferencenotificationconfig.html#cfn-sagemaker-inferencerouter-asyncinferencenotificationconfig-errortopic)
    #[formwork(
        name = "ErrorTopic", min_length = 20, max_length = 2048,
        pattern = "^arn:aws[a-z-]*:sns:[a-z0-9-]*:[0-9]{12}:[a-zA-Z0-9_.-]+$",
    )]
    pub error_topic: Prop<AnyArn>,
    /// `SuccessTopic`: an ARN, 20 to 2048 characters, matching `^arn:aws[a-z-]*:sns:[a-z0-9-]*:[0-9]{12}:[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-asyncinferencenotificationconfig.html#cfn-sagemaker-inferencerouter-asyncinferencenotificationconfig-successtopic)
    #[formwork(
        name = "SuccessTopic", min_length = 20, max_length = 2048,
        pattern = "^arn:aws[a-z-]*:sns:[a-z0-9-]*:[0-9]{12}:[a-zA-Z0-9_.-]+$",
    )]
    pub success_topic: Prop<AnyArn>,
}

/// An object within `AWS::SageMaker::InferenceRouter`.
#[derive(Property)]
#[non_exhaustive]
pub struct AsyncInferenceOutputConfig {
    /// `KmsKeyId`: `KeyArn` or `KeyId` or `KeyAliasName`, at most 2048 characters, matching `^[a-zA-Z0-9:/_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-asyncinferenceoutputconfig.html#cfn-sagemaker-inferencerouter-asyncinferenceoutputconfig-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048, pattern = "^[a-zA-Z0-9:/_-]*$")]
    pub kms_key_id: Prop<accepts::KeyArnOrIdOrKeyAliasName>,
    /// `NotificationConfig`: `AsyncInferenceNotificationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-asyncinferenceoutputconfig.html#cfn-sagemaker-inferencerouter-asyncinferenceoutputconfig-notificationconfig)
    #[formwork(name = "NotificationConfig")]
    pub notification_config: Prop<AsyncInferenceNotificationConfig>,
    /// `S3FailurePath`, required: text, 1 to 512 characters, matching `^(https|s3)://([^/])/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-asyncinferenceoutputconfig.html#cfn-sagemaker-inferencerouter-asyncinferenceoutputconfig-s3failurepath)
    #[formwork(
        name = "S3FailurePath", required, min_length = 1, max_length = 512,
        pattern = "^(https|s3)://([^/])/?(.*)$",
    )]
    pub s3_failure_path: Prop<String>,
    /// `S3OutputPath`, required: text, 1 to 512 characters, matching `^(https|s3)://([^/])/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-asyncinferenceoutputconfig.html#cfn-sagemaker-inferencerouter-asyncinferenceoutputconfig-s3outputpath)
    #[formwork(
        name = "S3OutputPath", required, min_length = 1, max_length = 512,
        pattern = "^(https|s3)://([^/])/?(.*)$",
    )]
    pub s3_output_path: Prop<String>,
}

/// An object within `AWS::SageMaker::InferenceRouter`.
#[derive(Property)]
#[non_exhaustive]
pub struct Destination {
    /// `ResourceArn`, required: an ARN, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-destination.html#cfn-sagemaker-inferencerouter-destination-resourcearn)
    #[formwork(
        name = "ResourceArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws[a-z-]*:sagemaker:[a-z0-9-]+:[0-9]{12}:(endpoint|inference-component)/[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub resource_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::SageMaker::InferenceRouter`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RoutingPreference {
    /// `LocalRegionFirst`
    #[formwork(name = "LocalRegionFirst")]
    LocalRegionFirst,
    /// `InstancePoolOrder`
    #[formwork(name = "InstancePoolOrder")]
    InstancePoolOrder,
}

/// An object within `AWS::SageMaker::InferenceRouter`.
#[derive(Property)]
#[non_exhaustive]
pub struct RoutingTarget {
    /// `AsyncInferenceConfig`: `AsyncInferenceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-routingtarget.html#cfn-sagemaker-inferencerouter-routingtarget-asyncinferenceconfig)
    #[formwork(name = "AsyncInferenceConfig")]
    pub async_inference_config: Prop<AsyncInferenceConfig>,
    /// `Destinations`, required: a list, 1 to 10 items; each `Destination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-routingtarget.html#cfn-sagemaker-inferencerouter-routingtarget-destinations)
    #[formwork(name = "Destinations", required, min_items = 1, max_items = 10)]
    pub destinations: Prop<Vec<Destination>>,
    /// `Name`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-routingtarget.html#cfn-sagemaker-inferencerouter-routingtarget-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub name: Prop<String>,
    /// `RoutingPreference`: `RoutingPreference`. Variants: `LocalRegionFirst`, `InstancePoolOrder`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-inferencerouter-routingtarget.html#cfn-sagemaker-inferencerouter-routingtarget-routingpreference)
    #[formwork(name = "RoutingPreference")]
    pub routing_preference: Prop<RoutingPreference>,
}
