// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::PartnerApp` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::app::Tag;
pub use super::app::TagBuilder;

/// `AWS::SageMaker::PartnerApp`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::PartnerApp", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    base_url: String = "BaseUrl",
    current_version_eol_date: String = "CurrentVersionEolDate",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only("AuthType", "ExecutionRoleArn", "KmsKeyId", "Name", "Type"),
    write_only("ClientToken"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribePartnerApp", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct PartnerApp {
    /// `AppVersion`: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-appversion)
    #[formwork(name = "AppVersion", min_length = 1, max_length = 64)]
    pub app_version: Prop<String>,
    /// `ApplicationConfig`: `PartnerAppConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-applicationconfig)
    #[formwork(name = "ApplicationConfig")]
    pub application_config: Prop<PartnerAppConfig>,
    /// `AuthType`, required: `AuthType`. Variants: `Iam`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-authtype)
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<AuthType>,
    /// `ClientToken`: text, 1 to 36 characters, matching `^[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-clienttoken)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "ClientToken", min_length = 1, max_length = 36, pattern = "^[a-zA-Z0-9-]+$")]
    pub client_token: Prop<String>,
    /// `EnableAutoMinorVersionUpgrade`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-enableautominorversionupgrade)
    #[formwork(name = "EnableAutoMinorVersionUpgrade")]
    pub enable_auto_minor_version_upgrade: Prop<bool>,
    /// `EnableIamSessionBasedIdentity`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-enableiamsessionbasedidentity)
    #[formwork(name = "EnableIamSessionBasedIdentity")]
    pub enable_iam_session_based_identity: Prop<bool>,
    /// `ExecutionRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `MaintenanceConfig`: `PartnerAppMaintenanceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-maintenanceconfig)
    #[formwork(name = "MaintenanceConfig")]
    pub maintenance_config: Prop<PartnerAppMaintenanceConfig>,
    /// `Name`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256, pattern = "^[a-zA-Z0-9]+")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Tier`, required: text, 1 to 64 characters, matching `^(?!\s*$).+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-tier)
    #[formwork(name = "Tier", required, min_length = 1, max_length = 64, pattern = r"^(?!\s*$).+$")]
    pub tier: Prop<String>,
    /// `Type`, required: `PartnerAppType`. Variants: `LakeraGuard`, `Comet`, `DeepchecksLlmEvaluation`, `Fiddler`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-partnerapp.html#cfn-sagemaker-partnerapp-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<PartnerAppType>,
}

/// The listed values of some text within `AWS::SageMaker::PartnerApp`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthType {
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
}

/// An object within `AWS::SageMaker::PartnerApp`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartnerAppConfig {
    /// `AdminUsers`: a list without repeats, at most 5 items; each text, 1 to 256 characters, matching `^(?!\s*$).+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-partnerapp-partnerappconfig.html#cfn-sagemaker-partnerapp-partnerappconfig-adminusers)
    #[formwork(
        name = "AdminUsers", max_items = 5, unique_items,
        items(min_length = 1, max_length = 256, pattern = r"^(?!\s*$).+$"),
    )]
    pub admin_users: Prop<Vec<String>>,
    /// `Arguments`: a map, at most 5 items, keys matching `^(?!\s*$).{1,256}$`; each text, at most 1024 characters, matching `^.{0,1024}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-partnerapp-partnerappconfig.html#cfn-sagemaker-partnerapp-partnerappconfig-arguments)
    #[formwork(
        name = "Arguments", max_items = 5, key_pattern = r"^(?!\s*$).{1,256}$",
        items(max_length = 1024, pattern = "^.{0,1024}$"),
    )]
    pub arguments: Prop<Map<String>>,
}

/// An object within `AWS::SageMaker::PartnerApp`.
#[derive(Property)]
#[non_exhaustive]
pub struct PartnerAppMaintenanceConfig {
    /// `MaintenanceWindowStart`, required: text, at most 9 characters, matching `(Mon|Tue|Wed|Thu|Fri|Sat|Sun):([01]\d|2[0-3]):([0-5]\d)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-partnerapp-partnerappmaintenanceconfig.html#cfn-sagemaker-partnerapp-partnerappmaintenanceconfig-maintenancewindowstart)
    #[formwork(
        name = "MaintenanceWindowStart", required, max_length = 9,
        pattern = r"(Mon|Tue|Wed|Thu|Fri|Sat|Sun):([01]\d|2[0-3]):([0-5]\d)",
    )]
    pub maintenance_window_start: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::PartnerApp`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PartnerAppType {
    /// `lakera-guard`
    #[formwork(name = "lakera-guard")]
    LakeraGuard,
    /// `comet`
    #[formwork(name = "comet")]
    Comet,
    /// `deepchecks-llm-evaluation`
    #[formwork(name = "deepchecks-llm-evaluation")]
    DeepchecksLlmEvaluation,
    /// `fiddler`
    #[formwork(name = "fiddler")]
    Fiddler,
}
