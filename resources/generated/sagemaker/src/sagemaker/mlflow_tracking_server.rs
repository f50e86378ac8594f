// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::MlflowTrackingServer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::MlflowTrackingServer`.
///
/// `Ref` gives its `TrackingServerName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowtrackingserver.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::MlflowTrackingServer", reference = kinds::OtherId)]
#[formwork(attributes(
    tracking_server_arn: kinds::OtherArn = "TrackingServerArn",
    tracking_server_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "TrackingServerArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("TrackingServerName"), physical_name("TrackingServerName"),
    create_only("TrackingServerName"), maybe_create_only("MlflowVersion", "RoleArn"),
    absent_from(
        "ap-southeast-6", "cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeMlflowTrackingServer", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct MlflowTrackingServer {
    /// `ArtifactStoreUri`, required: text, 1 to 2048 characters, matching `^s3:\/\/([^\/]+)\/?(.*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowtrackingserver.html#cfn-sagemaker-mlflowtrackingserver-artifactstoreuri)
    #[formwork(
        name = "ArtifactStoreUri", required, min_length = 1, max_length = 2048,
        pattern = r"^s3:\/\/([^\/]+)\/?(.*)$",
    )]
    pub artifact_store_uri: Prop<String>,
    /// `AutomaticModelRegistration`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowtrackingserver.html#cfn-sagemaker-mlflowtrackingserver-automaticmodelregistration)
    #[formwork(name = "AutomaticModelRegistration")]
    pub automatic_model_registration: Prop<bool>,
    /// `MlflowVersion`: text, 1 to 32 characters, matching `^\d+(\.\d+)+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowtrackingserver.html#cfn-sagemaker-mlflowtrackingserver-mlflowversion)
    #[formwork(name = "MlflowVersion", min_length = 1, max_length = 32, pattern = r"^\d+(\.\d+)+$")]
    pub mlflow_version: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role\/?[a-zA-Z_0-9+=,.@\-_\/]+$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowtrackingserver.html#cfn-sagemaker-mlflowtrackingserver-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role\/?[a-zA-Z_0-9+=,.@\-_\/]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowtrackingserver.html#cfn-sagemaker-mlflowtrackingserver-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrackingServerName`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,255}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowtrackingserver.html#cfn-sagemaker-mlflowtrackingserver-trackingservername)
    #[formwork(
        name = "TrackingServerName", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,255}$",
    )]
    pub tracking_server_name: Prop<String>,
    /// `TrackingServerSize`: `TrackingServerSize`. Variants: `Small`, `Medium`, `Large`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowtrackingserver.html#cfn-sagemaker-mlflowtrackingserver-trackingserversize)
    #[formwork(name = "TrackingServerSize")]
    pub tracking_server_size: Prop<TrackingServerSize>,
    /// `WeeklyMaintenanceWindowStart`: text, at most 9 characters, matching `^(Mon|Tue|Wed|Thu|Fri|Sat|Sun):([01]\d|2[0-3]):([0-5]\d)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowtrackingserver.html#cfn-sagemaker-mlflowtrackingserver-weeklymaintenancewindowstart)
    #[formwork(
        name = "WeeklyMaintenanceWindowStart", max_length = 9,
        pattern = r"^(Mon|Tue|Wed|Thu|Fri|Sat|Sun):([01]\d|2[0-3]):([0-5]\d)$",
    )]
    pub weekly_maintenance_window_start: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::MlflowTrackingServer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrackingServerSize {
    /// `Small`
    #[formwork(name = "Small")]
    Small,
    /// `Medium`
    #[formwork(name = "Medium")]
    Medium,
    /// `Large`
    #[formwork(name = "Large")]
    Large,
}
