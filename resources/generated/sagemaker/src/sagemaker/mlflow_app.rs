// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::MlflowApp` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::MlflowApp`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowapp.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::MlflowApp", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    last_modified_time: String = "LastModifiedTime",
    mlflow_app_id: kinds::OtherId = "MlflowAppId",
    mlflow_version: String = "MlflowVersion",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("Name", "RoleArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeMlflowApp", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct MlflowApp {
    /// `ArtifactStoreUri`, required: text, at most 1024 characters, matching `(https|s3)://([^/]+)/?(.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowapp.html#cfn-sagemaker-mlflowapp-artifactstoreuri)
    #[formwork(
        name = "ArtifactStoreUri", required, max_length = 1024,
        pattern = "(https|s3)://([^/]+)/?(.*)",
    )]
    pub artifact_store_uri: Prop<String>,
    /// `ModelRegistrationMode`: `ModelRegistrationMode`. Variants: `AutoModelRegistrationEnabled`, `AutoModelRegistrationDisabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowapp.html#cfn-sagemaker-mlflowapp-modelregistrationmode)
    #[formwork(name = "ModelRegistrationMode")]
    pub model_registration_mode: Prop<ModelRegistrationMode>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,255}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowapp.html#cfn-sagemaker-mlflowapp-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,255}$",
    )]
    pub name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowapp.html#cfn-sagemaker-mlflowapp-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowapp.html#cfn-sagemaker-mlflowapp-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `WeeklyMaintenanceWindowStart`: text, at most 9 characters, matching `(Mon|Tue|Wed|Thu|Fri|Sat|Sun):([01]\d|2[0-3]):([0-5]\d)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-mlflowapp.html#cfn-sagemaker-mlflowapp-weeklymaintenancewindowstart)
    #[formwork(
        name = "WeeklyMaintenanceWindowStart", max_length = 9,
        pattern = r"(Mon|Tue|Wed|Thu|Fri|Sat|Sun):([01]\d|2[0-3]):([0-5]\d)",
    )]
    pub weekly_maintenance_window_start: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::MlflowApp`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ModelRegistrationMode {
    /// `AutoModelRegistrationEnabled`
    #[formwork(name = "AutoModelRegistrationEnabled")]
    AutoModelRegistrationEnabled,
    /// `AutoModelRegistrationDisabled`
    #[formwork(name = "AutoModelRegistrationDisabled")]
    AutoModelRegistrationDisabled,
}
