// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::ImageVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::SageMaker::ImageVersion`.
///
/// `Ref` gives its `ImageVersionArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-imageversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::ImageVersion", reference = kinds::SageMakerImageVersionArn)]
#[formwork(attributes(
    container_image: String = "ContainerImage",
    image_arn: String = "ImageArn",
    image_version_arn: kinds::SageMakerImageVersionArn = "ImageVersionArn",
    version: i64 = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SageMakerImageVersionArn = Ref,
    accepts::SageMakerImageArnOrSageMakerImageVersionArn = Ref,
    accepts::SageMakerImageVersionArn = Ref,
))]
#[formwork(
    identifier("ImageVersionArn"), create_only("BaseImage", "ImageName"),
    write_only("Alias", "Aliases"), read_permissions("sagemaker:DescribeImageVersion"),
)]
#[non_exhaustive]
pub struct ImageVersion {
    /// `Alias`: text, 1 to 128 characters, matching `(?!^[.-])^([a-zA-Z0-9-_.]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-imageversion.html#cfn-sagemaker-imageversion-alias)
    #[formwork(name = "Alias", min_length = 1, max_length = 128, pattern = "(?!^[.-])^([a-zA-Z0-9-_.]+)$")]
    pub alias: Prop<String>,
    /// `Aliases`: a list; each text, 1 to 128 characters, matching `(?!^[.-])^([a-zA-Z0-9-_.]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-imageversion.html#cfn-sagemaker-imageversion-aliases)
    #[formwork(
        name = "Aliases",
        items(min_length = 1, max_length = 128, pattern = "(?!^[.-])^([a-zA-Z0-9-_.]+)$"),
    )]
    pub aliases: Prop<Vec<String>>,
    /// `BaseImage`, required: text, 1 to 255 characters, matching `.+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-imageversion.html#cfn-sagemaker-imageversion-baseimage)
    #[formwork(name = "BaseImage", required, min_length = 1, max_length = 255, pattern = ".+")]
    pub base_image: Prop<String>,
    /// `Horovod`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-imageversion.html#cfn-sagemaker-imageversion-horovod)
    #[formwork(name = "Horovod")]
    pub horovod: Prop<bool>,
    /// `ImageName`, required: text, 1 to 63 characters, matching `^[A-Za-z0-9]([-.]?[A-Za-z0-9])*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-imageversion.html#cfn-sagemaker-imageversion-imagename)
    #[formwork(
        name = "ImageName", required, min_length = 1, max_length = 63,
        pattern = "^[A-Za-z0-9]([-.]?[A-Za-z0-9])*$",
    )]
    pub image_name: Prop<String>,
    /// `JobType`: `JobType`. Variants: `Training`, `Inference`, `NotebookKernel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-imageversion.html#cfn-sagemaker-imageversion-jobtype)
    #[formwork(name = "JobType")]
    pub job_type: Prop<JobType>,
    /// `MLFramework`: text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-imageversion.html#cfn-sagemaker-imageversion-mlframework)
    #[formwork(
        name = "MLFramework", min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z]+ ?\d+\.\d+(\.\d+)?$",
    )]
    pub ml_framework: Prop<String>,
    /// `Processor`: `Processor`. Variants: `Cpu`, `Gpu`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-imageversion.html#cfn-sagemaker-imageversion-processor)
    #[formwork(name = "Processor")]
    pub processor: Prop<Processor>,
    /// `ProgrammingLang`: text, 1 to 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-imageversion.html#cfn-sagemaker-imageversion-programminglang)
    #[formwork(
        name = "ProgrammingLang", min_length = 1, max_length = 128,
        pattern = r"^[a-zA-Z]+ ?\d+\.\d+(\.\d+)?$",
    )]
    pub programming_lang: Prop<String>,
    /// `ReleaseNotes`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-imageversion.html#cfn-sagemaker-imageversion-releasenotes)
    #[formwork(name = "ReleaseNotes", min_length = 1, max_length = 255)]
    pub release_notes: Prop<String>,
    /// `VendorGuidance`: `VendorGuidance`. Variants: `NotProvided`, `Stable`, `ToBeArchived`, `Archived`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-imageversion.html#cfn-sagemaker-imageversion-vendorguidance)
    #[formwork(name = "VendorGuidance")]
    pub vendor_guidance: Prop<VendorGuidance>,
}

/// The listed values of some text within `AWS::SageMaker::ImageVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum JobType {
    /// `TRAINING`
    #[formwork(name = "TRAINING")]
    Training,
    /// `INFERENCE`
    #[formwork(name = "INFERENCE")]
    Inference,
    /// `NOTEBOOK_KERNEL`
    #[formwork(name = "NOTEBOOK_KERNEL")]
    NotebookKernel,
}

/// The listed values of some text within `AWS::SageMaker::ImageVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Processor {
    /// `CPU`
    #[formwork(name = "CPU")]
    Cpu,
    /// `GPU`
    #[formwork(name = "GPU")]
    Gpu,
}

/// The listed values of some text within `AWS::SageMaker::ImageVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VendorGuidance {
    /// `NOT_PROVIDED`
    #[formwork(name = "NOT_PROVIDED")]
    NotProvided,
    /// `STABLE`
    #[formwork(name = "STABLE")]
    Stable,
    /// `TO_BE_ARCHIVED`
    #[formwork(name = "TO_BE_ARCHIVED")]
    ToBeArchived,
    /// `ARCHIVED`
    #[formwork(name = "ARCHIVED")]
    Archived,
}
