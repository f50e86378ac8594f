// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::AppImageConfig` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::app::Tag;
pub use super::app::TagBuilder;

/// `AWS::SageMaker::AppImageConfig`.
///
/// `Ref` gives its `AppImageConfigName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-appimageconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::AppImageConfig", reference = kinds::OtherId)]
#[formwork(attributes(
    app_image_config_arn: kinds::OtherArn = "AppImageConfigArn",
    app_image_config_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "AppImageConfigArn",
))]
#[formwork(
    tags = "Tags", identifier("AppImageConfigName"), physical_name("AppImageConfigName"),
    create_only("AppImageConfigName"),
    absent_from("ap-south-2", "ap-southeast-4", "ca-west-1", "mx-central-1"),
    read_permissions("sagemaker:DescribeAppImageConfig", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct AppImageConfig {
    /// `AppImageConfigName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-appimageconfig.html#cfn-sagemaker-appimageconfig-appimageconfigname)
    #[formwork(
        name = "AppImageConfigName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}",
    )]
    pub app_image_config_name: Prop<String>,
    /// `CodeEditorAppImageConfig`: `CodeEditorAppImageConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-appimageconfig.html#cfn-sagemaker-appimageconfig-codeeditorappimageconfig)
    #[formwork(name = "CodeEditorAppImageConfig")]
    pub code_editor_app_image_config: Prop<CodeEditorAppImageConfig>,
    /// `JupyterLabAppImageConfig`: `JupyterLabAppImageConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-appimageconfig.html#cfn-sagemaker-appimageconfig-jupyterlabappimageconfig)
    #[formwork(name = "JupyterLabAppImageConfig")]
    pub jupyter_lab_app_image_config: Prop<JupyterLabAppImageConfig>,
    /// `KernelGatewayImageConfig`: `KernelGatewayImageConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-appimageconfig.html#cfn-sagemaker-appimageconfig-kernelgatewayimageconfig)
    #[formwork(name = "KernelGatewayImageConfig")]
    pub kernel_gateway_image_config: Prop<KernelGatewayImageConfig>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-appimageconfig.html#cfn-sagemaker-appimageconfig-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SageMaker::AppImageConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct CodeEditorAppImageConfig {
    /// `ContainerConfig`: `ContainerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-codeeditorappimageconfig.html#cfn-sagemaker-appimageconfig-codeeditorappimageconfig-containerconfig)
    #[formwork(name = "ContainerConfig")]
    pub container_config: Prop<ContainerConfig>,
}

/// An object within `AWS::SageMaker::AppImageConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContainerConfig {
    /// `ContainerArguments`: a list, at most 50 items; each text, 1 to 64 characters, matching `^(?!\s*$).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-containerconfig.html#cfn-sagemaker-appimageconfig-containerconfig-containerarguments)
    #[formwork(
        name = "ContainerArguments", max_items = 50,
        items(min_length = 1, max_length = 64, pattern = r"^(?!\s*$).+"),
    )]
    pub container_arguments: Prop<Vec<String>>,
    /// `ContainerEntrypoint`: a list, at most 1 item; each text, 1 to 256 characters, matching `^(?!\s*$).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-containerconfig.html#cfn-sagemaker-appimageconfig-containerconfig-containerentrypoint)
    #[formwork(
        name = "ContainerEntrypoint", max_items = 1,
        items(min_length = 1, max_length = 256, pattern = r"^(?!\s*$).+"),
    )]
    pub container_entrypoint: Prop<Vec<String>>,
    /// `ContainerEnvironmentVariables`: a list, at most 25 items; each `CustomImageContainerEnvironmentVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-containerconfig.html#cfn-sagemaker-appimageconfig-containerconfig-containerenvironmentvariables)
    #[formwork(name = "ContainerEnvironmentVariables", max_items = 25)]
    pub container_environment_variables: Prop<Vec<CustomImageContainerEnvironmentVariable>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct CustomImageContainerEnvironmentVariable {
    /// `Key`, required: text, 1 to 256 characters, matching `^(?!\s*$).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-customimagecontainerenvironmentvariable.html#cfn-sagemaker-appimageconfig-customimagecontainerenvironmentvariable-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 256, pattern = r"^(?!\s*$).+")]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters, matching `^(?!\s*$).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-customimagecontainerenvironmentvariable.html#cfn-sagemaker-appimageconfig-customimagecontainerenvironmentvariable-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 256, pattern = r"^(?!\s*$).+")]
    pub value: Prop<String>,
}

/// An object within `AWS::SageMaker::AppImageConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct FileSystemConfig {
    /// `DefaultGid`: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-filesystemconfig.html#cfn-sagemaker-appimageconfig-filesystemconfig-defaultgid)
    #[formwork(name = "DefaultGid", min = 0, max = 65535)]
    pub default_gid: Prop<i64>,
    /// `DefaultUid`: an integer, 0 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-filesystemconfig.html#cfn-sagemaker-appimageconfig-filesystemconfig-defaultuid)
    #[formwork(name = "DefaultUid", min = 0, max = 65535)]
    pub default_uid: Prop<i64>,
    /// `MountPath`: text, 1 to 1024 characters, matching `^/.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-filesystemconfig.html#cfn-sagemaker-appimageconfig-filesystemconfig-mountpath)
    #[formwork(name = "MountPath", min_length = 1, max_length = 1024, pattern = "^/.*")]
    pub mount_path: Prop<String>,
}

/// An object within `AWS::SageMaker::AppImageConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct JupyterLabAppImageConfig {
    /// `ContainerConfig`: `ContainerConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-jupyterlabappimageconfig.html#cfn-sagemaker-appimageconfig-jupyterlabappimageconfig-containerconfig)
    #[formwork(name = "ContainerConfig")]
    pub container_config: Prop<ContainerConfig>,
}

/// An object within `AWS::SageMaker::AppImageConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct KernelGatewayImageConfig {
    /// `FileSystemConfig`: `FileSystemConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-kernelgatewayimageconfig.html#cfn-sagemaker-appimageconfig-kernelgatewayimageconfig-filesystemconfig)
    #[formwork(name = "FileSystemConfig")]
    pub file_system_config: Prop<FileSystemConfig>,
    /// `KernelSpecs`, required: a list, exactly 1 item; each `KernelSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-kernelgatewayimageconfig.html#cfn-sagemaker-appimageconfig-kernelgatewayimageconfig-kernelspecs)
    #[formwork(name = "KernelSpecs", required, min_items = 1, max_items = 1)]
    pub kernel_specs: Prop<Vec<KernelSpec>>,
}

/// An object within `AWS::SageMaker::AppImageConfig`.
#[derive(Property)]
#[non_exhaustive]
pub struct KernelSpec {
    /// `DisplayName`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-kernelspec.html#cfn-sagemaker-appimageconfig-kernelspec-displayname)
    #[formwork(name = "DisplayName", min_length = 1, max_length = 1024)]
    pub display_name: Prop<String>,
    /// `Name`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-appimageconfig-kernelspec.html#cfn-sagemaker-appimageconfig-kernelspec-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 1024)]
    pub name: Prop<String>,
}
