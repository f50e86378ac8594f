// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::UserProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::domain::AccessStatus;
pub use super::domain::AppInstanceType;
pub use super::domain::AppType;
pub use super::domain::AutoMountHomeEfs;
pub use super::domain::CodeRepository;
pub use super::domain::CodeRepositoryBuilder;
pub use super::domain::CustomFileSystemConfig;
pub use super::domain::CustomImage;
pub use super::domain::CustomImageBuilder;
pub use super::domain::CustomPosixUserConfig;
pub use super::domain::CustomPosixUserConfigBuilder;
pub use super::domain::DefaultEbsStorageSettings;
pub use super::domain::DefaultEbsStorageSettingsBuilder;
pub use super::domain::DefaultSpaceStorageSettings;
pub use super::domain::EfsFileSystemConfig;
pub use super::domain::EfsFileSystemConfigBuilder;
pub use super::domain::FsxLustreFileSystemConfig;
pub use super::domain::FsxLustreFileSystemConfigBuilder;
pub use super::domain::HiddenSageMakerImage;
pub use super::domain::MlTools;
pub use super::domain::NotebookOutputOption;
pub use super::domain::S3FileSystemConfig;
pub use super::domain::SageMakerImageName;
pub use super::domain::SharingSettings;
pub use super::domain::StudioWebPortal;
pub use super::domain::StudioWebPortalSettings;
pub use super::app::Tag;
pub use super::app::TagBuilder;
pub use super::domain::UserGroup;

/// `AWS::SageMaker::UserProfile`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-userprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::UserProfile")]
#[formwork(attributes(
    user_profile_arn: kinds::SageMakerUserProfileArn = "UserProfileArn",
))]
#[formwork(stands_for(
    AnyArn = "UserProfileArn",
    kinds::SageMakerUserProfileArn = "UserProfileArn",
    accepts::SageMakerUserProfileArn = "UserProfileArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("UserProfileName", "DomainId"),
    physical_name("UserProfileName", "DomainId"),
    create_only(
        "DomainId", "SingleSignOnUserIdentifier", "SingleSignOnUserValue", "UserProfileName",
        "UserSettings/RStudioServerProAppSettings/AccessStatus",
        "UserSettings/RStudioServerProAppSettings/UserGroup",
    ),
    absent_from("ap-south-2", "ap-southeast-4", "ca-west-1", "mx-central-1"),
    read_permissions(
        "sagemaker:DescribeUserProfile", "sagemaker:ListTags", "sso:DescribeInstance", "sso:ListInstances",
        "identitystore:DescribeUser", "identitystore:ListUsers",
    ),
)]
#[non_exhaustive]
pub struct UserProfile {
    /// `DomainId`, required: `SageMakerDomainId`, 1 to 63 characters, matching `^d-(-*[a-z0-9]){1,61}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-userprofile.html#cfn-sagemaker-userprofile-domainid)
    #[formwork(
        name = "DomainId", required, min_length = 1, max_length = 63,
        pattern = "^d-(-*[a-z0-9]){1,61}$",
    )]
    pub domain_id: Prop<accepts::SageMakerDomainId>,
    /// `SingleSignOnUserIdentifier`: text, matching `UserName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-userprofile.html#cfn-sagemaker-userprofile-singlesignonuseridentifier)
    #[formwork(name = "SingleSignOnUserIdentifier", pattern = "UserName")]
    pub single_sign_on_user_identifier: Prop<String>,
    /// `SingleSignOnUserValue`: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-userprofile.html#cfn-sagemaker-userprofile-singlesignonuservalue)
    #[formwork(name = "SingleSignOnUserValue", min_length = 1, max_length = 256)]
    pub single_sign_on_user_value: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-userprofile.html#cfn-sagemaker-userprofile-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `UserProfileName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-userprofile.html#cfn-sagemaker-userprofile-userprofilename)
    #[formwork(
        name = "UserProfileName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub user_profile_name: Prop<String>,
    /// `UserSettings`: `UserSettings`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-userprofile.html#cfn-sagemaker-userprofile-usersettings)
    #[formwork(name = "UserSettings")]
    pub user_settings: Prop<UserSettings>,
}

/// An object within `AWS::SageMaker::UserProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeEditorAppSettings {
    /// `BuiltInLifecycleConfigArn`: an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-codeeditorappsettings.html#cfn-sagemaker-userprofile-codeeditorappsettings-builtinlifecycleconfigarn)
    #[formwork(
        name = "BuiltInLifecycleConfigArn", max_length = 256,
        pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$",
    )]
    pub built_in_lifecycle_config_arn: Prop<AnyArn>,
    /// `CustomImages`: a list, at most 200 items; each `CustomImage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-codeeditorappsettings.html#cfn-sagemaker-userprofile-codeeditorappsettings-customimages)
    #[formwork(name = "CustomImages", max_items = 200)]
    pub custom_images: Prop<Vec<CustomImage>>,
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-codeeditorappsettings.html#cfn-sagemaker-userprofile-codeeditorappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
    /// `LifecycleConfigArns`: a list, at most 30 items; each an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-codeeditorappsettings.html#cfn-sagemaker-userprofile-codeeditorappsettings-lifecycleconfigarns)
    #[formwork(
        name = "LifecycleConfigArns", max_items = 30,
        items(max_length = 256, pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$"),
    )]
    pub lifecycle_config_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::SageMaker::UserProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmrSettings {
    /// `AssumableRoleArns`: a list, at most 5 items; each `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-emrsettings.html#cfn-sagemaker-userprofile-emrsettings-assumablerolearns)
    #[formwork(
        name = "AssumableRoleArns", max_items = 5,
        items(min_length = 20, max_length = 2048, pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$"),
    )]
    pub assumable_role_arns: Prop<Vec<accepts::RoleArn>>,
    /// `ExecutionRoleArns`: a list, at most 5 items; each `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-emrsettings.html#cfn-sagemaker-userprofile-emrsettings-executionrolearns)
    #[formwork(
        name = "ExecutionRoleArns", max_items = 5,
        items(min_length = 20, max_length = 2048, pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$"),
    )]
    pub execution_role_arns: Prop<Vec<accepts::RoleArn>>,
}

/// An object within `AWS::SageMaker::UserProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct JupyterLabAppSettings {
    /// `BuiltInLifecycleConfigArn`: an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-jupyterlabappsettings.html#cfn-sagemaker-userprofile-jupyterlabappsettings-builtinlifecycleconfigarn)
    #[formwork(
        name = "BuiltInLifecycleConfigArn", max_length = 256,
        pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$",
    )]
    pub built_in_lifecycle_config_arn: Prop<AnyArn>,
    /// `CodeRepositories`: a list, at most 30 items; each `CodeRepository`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-jupyterlabappsettings.html#cfn-sagemaker-userprofile-jupyterlabappsettings-coderepositories)
    #[formwork(name = "CodeRepositories", max_items = 30)]
    pub code_repositories: Prop<Vec<CodeRepository>>,
    /// `CustomImages`: a list, at most 200 items; each `CustomImage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-jupyterlabappsettings.html#cfn-sagemaker-userprofile-jupyterlabappsettings-customimages)
    #[formwork(name = "CustomImages", max_items = 200)]
    pub custom_images: Prop<Vec<CustomImage>>,
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-jupyterlabappsettings.html#cfn-sagemaker-userprofile-jupyterlabappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
    /// `EmrSettings`: `EmrSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-jupyterlabappsettings.html#cfn-sagemaker-userprofile-jupyterlabappsettings-emrsettings)
    #[formwork(name = "EmrSettings")]
    pub emr_settings: Prop<EmrSettings>,
    /// `LifecycleConfigArns`: a list, at most 30 items; each an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-jupyterlabappsettings.html#cfn-sagemaker-userprofile-jupyterlabappsettings-lifecycleconfigarns)
    #[formwork(
        name = "LifecycleConfigArns", max_items = 30,
        items(max_length = 256, pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$"),
    )]
    pub lifecycle_config_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::SageMaker::UserProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct JupyterServerAppSettings {
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-jupyterserverappsettings.html#cfn-sagemaker-userprofile-jupyterserverappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
    /// `LifecycleConfigArns`: a list, at most 30 items; each an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-jupyterserverappsettings.html#cfn-sagemaker-userprofile-jupyterserverappsettings-lifecycleconfigarns)
    #[formwork(
        name = "LifecycleConfigArns", max_items = 30,
        items(max_length = 256, pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$"),
    )]
    pub lifecycle_config_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::SageMaker::UserProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct KernelGatewayAppSettings {
    /// `CustomImages`: a list, at most 30 items; each `CustomImage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-kernelgatewayappsettings.html#cfn-sagemaker-userprofile-kernelgatewayappsettings-customimages)
    #[formwork(name = "CustomImages", max_items = 30)]
    pub custom_images: Prop<Vec<CustomImage>>,
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-kernelgatewayappsettings.html#cfn-sagemaker-userprofile-kernelgatewayappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
    /// `LifecycleConfigArns`: a list, at most 30 items; each an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-kernelgatewayappsettings.html#cfn-sagemaker-userprofile-kernelgatewayappsettings-lifecycleconfigarns)
    #[formwork(
        name = "LifecycleConfigArns", max_items = 30,
        items(max_length = 256, pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$"),
    )]
    pub lifecycle_config_arns: Prop<Vec<AnyArn>>,
}

/// An object within `AWS::SageMaker::UserProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct RStudioServerProAppSettings {
    /// `AccessStatus`: `AccessStatus`. Variants: `Enabled`, `Disabled`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-rstudioserverproappsettings.html#cfn-sagemaker-userprofile-rstudioserverproappsettings-accessstatus)
    #[formwork(name = "AccessStatus")]
    pub access_status: Prop<AccessStatus>,
    /// `UserGroup`: `UserGroup`. Variants: `RStudioAdmin`, `RStudioUser`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-rstudioserverproappsettings.html#cfn-sagemaker-userprofile-rstudioserverproappsettings-usergroup)
    #[formwork(name = "UserGroup")]
    pub user_group: Prop<UserGroup>,
}

/// An object within `AWS::SageMaker::UserProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceSpec {
    /// `InstanceType`: `AppInstanceType`. Variants: `System`, `MlT3Micro`, `MlT3Small`, `MlT3Medium`, `MlT3Large`, `MlT3Xlarge`, `MlT3_2xlarge`, `MlM5Large`, `MlM5Xlarge`, `MlM5_2xlarge`, `MlM5_4xlarge`, `MlM5_8xlarge` and 165 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-resourcespec.html#cfn-sagemaker-userprofile-resourcespec-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<AppInstanceType>,
    /// `LifecycleConfigArn`: an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-resourcespec.html#cfn-sagemaker-userprofile-resourcespec-lifecycleconfigarn)
    #[formwork(
        name = "LifecycleConfigArn", max_length = 256,
        pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*|None)$",
    )]
    pub lifecycle_config_arn: Prop<AnyArn>,
    /// `SageMakerImageArn`: `SageMakerImageArn` or `SageMakerImageVersionArn`, at most 256 characters, matching `^arn:aws(-[\w]+)*:sagemaker:.+:[0-9]{12}:image/[a-z0-9]([-.]?[a-z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-resourcespec.html#cfn-sagemaker-userprofile-resourcespec-sagemakerimagearn)
    #[formwork(
        name = "SageMakerImageArn", max_length = 256,
        pattern = r"^arn:aws(-[\w]+)*:sagemaker:.+:[0-9]{12}:image/[a-z0-9]([-.]?[a-z0-9])*$",
    )]
    pub sage_maker_image_arn: Prop<accepts::SageMakerImageArnOrSageMakerImageVersionArn>,
    /// `SageMakerImageVersionArn`: an ARN, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-resourcespec.html#cfn-sagemaker-userprofile-resourcespec-sagemakerimageversionarn)
    #[formwork(
        name = "SageMakerImageVersionArn", max_length = 256,
        pattern = r"^(arn:aws(-[\w]+)*:sagemaker:.+:[0-9]{12}:image-version/[a-z0-9]([-.]?[a-z0-9])*/[0-9]+|None)",
    )]
    pub sage_maker_image_version_arn: Prop<AnyArn>,
    /// `TrainingPlanArn`: an ARN, at most 2048 characters, matching `^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:training-plan/.*|None)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-resourcespec.html#cfn-sagemaker-userprofile-resourcespec-trainingplanarn)
    #[formwork(
        name = "TrainingPlanArn", max_length = 2048,
        pattern = r"^(arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:training-plan/.*|None)$",
    )]
    pub training_plan_arn: Prop<AnyArn>,
}

/// An object within `AWS::SageMaker::UserProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserSettings {
    /// `AutoMountHomeEFS`: `AutoMountHomeEfs`. Variants: `Enabled`, `Disabled`, `DefaultAsDomain`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-automounthomeefs)
    #[formwork(name = "AutoMountHomeEFS")]
    pub auto_mount_home_efs: Prop<AutoMountHomeEfs>,
    /// `CodeEditorAppSettings`: `CodeEditorAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-codeeditorappsettings)
    #[formwork(name = "CodeEditorAppSettings")]
    pub code_editor_app_settings: Prop<CodeEditorAppSettings>,
    /// `CustomFileSystemConfigs`: a list without repeats, at most 10 items; each `CustomFileSystemConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-customfilesystemconfigs)
    #[formwork(name = "CustomFileSystemConfigs", max_items = 10, unique_items)]
    pub custom_file_system_configs: Prop<Vec<CustomFileSystemConfig>>,
    /// `CustomPosixUserConfig`: `CustomPosixUserConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-customposixuserconfig)
    #[formwork(name = "CustomPosixUserConfig")]
    pub custom_posix_user_config: Prop<CustomPosixUserConfig>,
    /// `DefaultLandingUri`: text, at most 1023 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-defaultlandinguri)
    #[formwork(name = "DefaultLandingUri", max_length = 1023)]
    pub default_landing_uri: Prop<String>,
    /// `ExecutionRole`: `RoleArn`, 20 to 2048 characters, matching `^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-executionrole)
    #[formwork(
        name = "ExecutionRole", min_length = 20, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub execution_role: Prop<accepts::RoleArn>,
    /// `JupyterLabAppSettings`: `JupyterLabAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-jupyterlabappsettings)
    #[formwork(name = "JupyterLabAppSettings")]
    pub jupyter_lab_app_settings: Prop<JupyterLabAppSettings>,
    /// `JupyterServerAppSettings`: `JupyterServerAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-jupyterserverappsettings)
    #[formwork(name = "JupyterServerAppSettings")]
    pub jupyter_server_app_settings: Prop<JupyterServerAppSettings>,
    /// `KernelGatewayAppSettings`: `KernelGatewayAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-kernelgatewayappsettings)
    #[formwork(name = "KernelGatewayAppSettings")]
    pub kernel_gateway_app_settings: Prop<KernelGatewayAppSettings>,
    /// `RStudioServerProAppSettings`: `RStudioServerProAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-rstudioserverproappsettings)
    #[formwork(name = "RStudioServerProAppSettings")]
    pub r_studio_server_pro_app_settings: Prop<RStudioServerProAppSettings>,
    /// `SecurityGroups`: a list, at most 5 items; each `SecurityGroupId`, at most 32 characters, matching `[-0-9a-zA-Z]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-securitygroups)
    #[formwork(name = "SecurityGroups", max_items = 5, items(max_length = 32, pattern = "[-0-9a-zA-Z]+"))]
    pub security_groups: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SharingSettings`: `SharingSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-sharingsettings)
    #[formwork(name = "SharingSettings")]
    pub sharing_settings: Prop<SharingSettings>,
    /// `SpaceStorageSettings`: `DefaultSpaceStorageSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-spacestoragesettings)
    #[formwork(name = "SpaceStorageSettings")]
    pub space_storage_settings: Prop<DefaultSpaceStorageSettings>,
    /// `StudioWebPortal`: `StudioWebPortal`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-studiowebportal)
    #[formwork(name = "StudioWebPortal")]
    pub studio_web_portal: Prop<StudioWebPortal>,
    /// `StudioWebPortalSettings`: `StudioWebPortalSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-userprofile-usersettings.html#cfn-sagemaker-userprofile-usersettings-studiowebportalsettings)
    #[formwork(name = "StudioWebPortalSettings")]
    pub studio_web_portal_settings: Prop<StudioWebPortalSettings>,
}
