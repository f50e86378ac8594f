// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Space` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::domain::CodeRepository;
pub use super::domain::CodeRepositoryBuilder;
pub use super::domain::CustomImage;
pub use super::domain::CustomImageBuilder;
pub use super::app::Tag;
pub use super::app::TagBuilder;

/// `AWS::SageMaker::Space`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-space.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Space")]
#[formwork(attributes(
    space_arn: kinds::OtherArn = "SpaceArn",
    url: String = "Url",
))]
#[formwork(stands_for(
    AnyArn = "SpaceArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DomainId", "SpaceName"),
    physical_name("DomainId", "SpaceName"),
    create_only("DomainId", "OwnershipSettings", "SpaceName", "SpaceSharingSettings"),
    write_only("SpaceSettings"),
    absent_from(
        "ap-south-2", "ap-southeast-4", "ca-west-1", "cn-north-1", "cn-northwest-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("sagemaker:DescribeSpace", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Space {
    /// `DomainId`, required: `SageMakerDomainId`, 1 to 63 characters, matching `^d-(-*[a-z0-9]){1,61}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-space.html#cfn-sagemaker-space-domainid)
    #[formwork(
        name = "DomainId", required, min_length = 1, max_length = 63,
        pattern = "^d-(-*[a-z0-9]){1,61}$",
    )]
    pub domain_id: Prop<accepts::SageMakerDomainId>,
    /// `OwnershipSettings`: `OwnershipSettings`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-space.html#cfn-sagemaker-space-ownershipsettings)
    #[formwork(name = "OwnershipSettings")]
    pub ownership_settings: Prop<OwnershipSettings>,
    /// `SpaceDisplayName`: text, at most 64 characters, matching `^(?!\s*$).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-space.html#cfn-sagemaker-space-spacedisplayname)
    #[formwork(name = "SpaceDisplayName", max_length = 64, pattern = r"^(?!\s*$).+")]
    pub space_display_name: Prop<String>,
    /// `SpaceName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-space.html#cfn-sagemaker-space-spacename)
    #[formwork(
        name = "SpaceName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub space_name: Prop<String>,
    /// `SpaceSettings`: `SpaceSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-space.html#cfn-sagemaker-space-spacesettings)
    #[formwork(name = "SpaceSettings")]
    pub space_settings: Prop<SpaceSettings>,
    /// `SpaceSharingSettings`: `SpaceSharingSettings`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-space.html#cfn-sagemaker-space-spacesharingsettings)
    #[formwork(name = "SpaceSharingSettings")]
    pub space_sharing_settings: Prop<SpaceSharingSettings>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-space.html#cfn-sagemaker-space-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::SageMaker::Space`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AppType {
    /// `JupyterServer`
    #[formwork(name = "JupyterServer")]
    JupyterServer,
    /// `KernelGateway`
    #[formwork(name = "KernelGateway")]
    KernelGateway,
    /// `TensorBoard`
    #[formwork(name = "TensorBoard")]
    TensorBoard,
    /// `RStudioServerPro`
    #[formwork(name = "RStudioServerPro")]
    RStudioServerPro,
    /// `RSessionGateway`
    #[formwork(name = "RSessionGateway")]
    RSessionGateway,
    /// `JupyterLab`
    #[formwork(name = "JupyterLab")]
    JupyterLab,
    /// `CodeEditor`
    #[formwork(name = "CodeEditor")]
    CodeEditor,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomFileSystem {
    /// `EFSFileSystem`: `EfsFileSystem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-customfilesystem.html#cfn-sagemaker-space-customfilesystem-efsfilesystem)
    #[formwork(name = "EFSFileSystem")]
    pub efs_file_system: Prop<EfsFileSystem>,
    /// `FSxLustreFileSystem`: `FsxLustreFileSystem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-customfilesystem.html#cfn-sagemaker-space-customfilesystem-fsxlustrefilesystem)
    #[formwork(name = "FSxLustreFileSystem")]
    pub fsx_lustre_file_system: Prop<FsxLustreFileSystem>,
    /// `S3FileSystem`: `S3FileSystem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-customfilesystem.html#cfn-sagemaker-space-customfilesystem-s3filesystem)
    #[formwork(name = "S3FileSystem")]
    pub s3_file_system: Prop<S3FileSystem>,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct EbsStorageSettings {
    /// `EbsVolumeSizeInGb`, required: an integer, 5 to 16384, in GB. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-ebsstoragesettings.html#cfn-sagemaker-space-ebsstoragesettings-ebsvolumesizeingb)
    #[formwork(name = "EbsVolumeSizeInGb", required, min = 5, max = 16384)]
    pub ebs_volume_size_in_gb: Prop<i64>,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct EfsFileSystem {
    /// `FileSystemId`, required: text, 11 to 21 characters, matching `^(fs-[0-9a-f]{8,})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-efsfilesystem.html#cfn-sagemaker-space-efsfilesystem-filesystemid)
    #[formwork(
        name = "FileSystemId", required, min_length = 11, max_length = 21,
        pattern = "^(fs-[0-9a-f]{8,})$",
    )]
    pub file_system_id: Prop<String>,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct FsxLustreFileSystem {
    /// `FileSystemId`, required: text, 11 to 21 characters, matching `^(fs-[0-9a-f]{8,})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-fsxlustrefilesystem.html#cfn-sagemaker-space-fsxlustrefilesystem-filesystemid)
    #[formwork(
        name = "FileSystemId", required, min_length = 11, max_length = 21,
        pattern = "^(fs-[0-9a-f]{8,})$",
    )]
    pub file_system_id: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::Space`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceType {
    /// `system`
    #[formwork(name = "system")]
    System,
    /// `ml.t3.micro`
    #[formwork(name = "ml.t3.micro")]
    MlT3Micro,
    /// `ml.t3.small`
    #[formwork(name = "ml.t3.small")]
    MlT3Small,
    /// `ml.t3.medium`
    #[formwork(name = "ml.t3.medium")]
    MlT3Medium,
    /// `ml.t3.large`
    #[formwork(name = "ml.t3.large")]
    MlT3Large,
    /// `ml.t3.xlarge`
    #[formwork(name = "ml.t3.xlarge")]
    MlT3Xlarge,
    /// `ml.t3.2xlarge`
    #[formwork(name = "ml.t3.2xlarge")]
    MlT3_2xlarge,
    /// `ml.m5.large`
    #[formwork(name = "ml.m5.large")]
    MlM5Large,
    /// `ml.m5.xlarge`
    #[formwork(name = "ml.m5.xlarge")]
    MlM5Xlarge,
    /// `ml.m5.2xlarge`
    #[formwork(name = "ml.m5.2xlarge")]
    MlM5_2xlarge,
    /// `ml.m5.4xlarge`
    #[formwork(name = "ml.m5.4xlarge")]
    MlM5_4xlarge,
    /// `ml.m5.8xlarge`
    #[formwork(name = "ml.m5.8xlarge")]
    MlM5_8xlarge,
    /// `ml.m5.12xlarge`
    #[formwork(name = "ml.m5.12xlarge")]
    MlM5_12xlarge,
    /// `ml.m5.16xlarge`
    #[formwork(name = "ml.m5.16xlarge")]
    MlM5_16xlarge,
    /// `ml.m5.24xlarge`
    #[formwork(name = "ml.m5.24xlarge")]
    MlM5_24xlarge,
    /// `ml.c5.large`
    #[formwork(name = "ml.c5.large")]
    MlC5Large,
    /// `ml.c5.xlarge`
    #[formwork(name = "ml.c5.xlarge")]
    MlC5Xlarge,
    /// `ml.c5.2xlarge`
    #[formwork(name = "ml.c5.2xlarge")]
    MlC5_2xlarge,
    /// `ml.c5.4xlarge`
    #[formwork(name = "ml.c5.4xlarge")]
    MlC5_4xlarge,
    /// `ml.c5.9xlarge`
    #[formwork(name = "ml.c5.9xlarge")]
    MlC5_9xlarge,
    /// `ml.c5.12xlarge`
    #[formwork(name = "ml.c5.12xlarge")]
    MlC5_12xlarge,
    /// `ml.c5.18xlarge`
    #[formwork(name = "ml.c5.18xlarge")]
    MlC5_18xlarge,
    /// `ml.c5.24xlarge`
    #[formwork(name = "ml.c5.24xlarge")]
    MlC5_24xlarge,
    /// `ml.p3.2xlarge`
    #[formwork(name = "ml.p3.2xlarge")]
    MlP3_2xlarge,
    /// `ml.p3.8xlarge`
    #[formwork(name = "ml.p3.8xlarge")]
    MlP3_8xlarge,
    /// `ml.p3.16xlarge`
    #[formwork(name = "ml.p3.16xlarge")]
    MlP3_16xlarge,
    /// `ml.g4dn.xlarge`
    #[formwork(name = "ml.g4dn.xlarge")]
    MlG4dnXlarge,
    /// `ml.g4dn.2xlarge`
    #[formwork(name = "ml.g4dn.2xlarge")]
    MlG4dn2xlarge,
    /// `ml.g4dn.4xlarge`
    #[formwork(name = "ml.g4dn.4xlarge")]
    MlG4dn4xlarge,
    /// `ml.g4dn.8xlarge`
    #[formwork(name = "ml.g4dn.8xlarge")]
    MlG4dn8xlarge,
    /// `ml.g4dn.12xlarge`
    #[formwork(name = "ml.g4dn.12xlarge")]
    MlG4dn12xlarge,
    /// `ml.g4dn.16xlarge`
    #[formwork(name = "ml.g4dn.16xlarge")]
    MlG4dn16xlarge,
    /// `ml.r5.large`
    #[formwork(name = "ml.r5.large")]
    MlR5Large,
    /// `ml.r5.xlarge`
    #[formwork(name = "ml.r5.xlarge")]
    MlR5Xlarge,
    /// `ml.r5.2xlarge`
    #[formwork(name = "ml.r5.2xlarge")]
    MlR5_2xlarge,
    /// `ml.r5.4xlarge`
    #[formwork(name = "ml.r5.4xlarge")]
    MlR5_4xlarge,
    /// `ml.r5.8xlarge`
    #[formwork(name = "ml.r5.8xlarge")]
    MlR5_8xlarge,
    /// `ml.r5.12xlarge`
    #[formwork(name = "ml.r5.12xlarge")]
    MlR5_12xlarge,
    /// `ml.r5.16xlarge`
    #[formwork(name = "ml.r5.16xlarge")]
    MlR5_16xlarge,
    /// `ml.r5.24xlarge`
    #[formwork(name = "ml.r5.24xlarge")]
    MlR5_24xlarge,
    /// `ml.p3dn.24xlarge`
    #[formwork(name = "ml.p3dn.24xlarge")]
    MlP3dn24xlarge,
    /// `ml.m5d.large`
    #[formwork(name = "ml.m5d.large")]
    MlM5dLarge,
    /// `ml.m5d.xlarge`
    #[formwork(name = "ml.m5d.xlarge")]
    MlM5dXlarge,
    /// `ml.m5d.2xlarge`
    #[formwork(name = "ml.m5d.2xlarge")]
    MlM5d2xlarge,
    /// `ml.m5d.4xlarge`
    #[formwork(name = "ml.m5d.4xlarge")]
    MlM5d4xlarge,
    /// `ml.m5d.8xlarge`
    #[formwork(name = "ml.m5d.8xlarge")]
    MlM5d8xlarge,
    /// `ml.m5d.12xlarge`
    #[formwork(name = "ml.m5d.12xlarge")]
    MlM5d12xlarge,
    /// `ml.m5d.16xlarge`
    #[formwork(name = "ml.m5d.16xlarge")]
    MlM5d16xlarge,
    /// `ml.m5d.24xlarge`
    #[formwork(name = "ml.m5d.24xlarge")]
    MlM5d24xlarge,
    /// `ml.g5.xlarge`
    #[formwork(name = "ml.g5.xlarge")]
    MlG5Xlarge,
    /// `ml.g5.2xlarge`
    #[formwork(name = "ml.g5.2xlarge")]
    MlG5_2xlarge,
    /// `ml.g5.4xlarge`
    #[formwork(name = "ml.g5.4xlarge")]
    MlG5_4xlarge,
    /// `ml.g5.8xlarge`
    #[formwork(name = "ml.g5.8xlarge")]
    MlG5_8xlarge,
    /// `ml.g5.12xlarge`
    #[formwork(name = "ml.g5.12xlarge")]
    MlG5_12xlarge,
    /// `ml.g5.16xlarge`
    #[formwork(name = "ml.g5.16xlarge")]
    MlG5_16xlarge,
    /// `ml.g5.24xlarge`
    #[formwork(name = "ml.g5.24xlarge")]
    MlG5_24xlarge,
    /// `ml.g5.48xlarge`
    #[formwork(name = "ml.g5.48xlarge")]
    MlG5_48xlarge,
    /// `ml.p4d.24xlarge`
    #[formwork(name = "ml.p4d.24xlarge")]
    MlP4d24xlarge,
    /// `ml.p4de.24xlarge`
    #[formwork(name = "ml.p4de.24xlarge")]
    MlP4de24xlarge,
    /// `ml.geospatial.interactive`
    #[formwork(name = "ml.geospatial.interactive")]
    MlGeospatialInteractive,
    /// `ml.trn1.2xlarge`
    #[formwork(name = "ml.trn1.2xlarge")]
    MlTrn1_2xlarge,
    /// `ml.trn1.32xlarge`
    #[formwork(name = "ml.trn1.32xlarge")]
    MlTrn1_32xlarge,
    /// `ml.trn1n.32xlarge`
    #[formwork(name = "ml.trn1n.32xlarge")]
    MlTrn1n32xlarge,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct JupyterServerAppSettings {
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-jupyterserverappsettings.html#cfn-sagemaker-space-jupyterserverappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
    /// `LifecycleConfigArns`: a list, at most 30 items; each `SageMakerStudioLifecycleConfigArn`, at most 256 characters, matching `arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-jupyterserverappsettings.html#cfn-sagemaker-space-jupyterserverappsettings-lifecycleconfigarns)
    #[formwork(
        name = "LifecycleConfigArns", max_items = 30,
        items(max_length = 256, pattern = r"arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*"),
    )]
    pub lifecycle_config_arns: Prop<Vec<accepts::SageMakerStudioLifecycleConfigArn>>,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct KernelGatewayAppSettings {
    /// `CustomImages`: a list, at most 30 items; each `CustomImage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-kernelgatewayappsettings.html#cfn-sagemaker-space-kernelgatewayappsettings-customimages)
    #[formwork(name = "CustomImages", max_items = 30)]
    pub custom_images: Prop<Vec<CustomImage>>,
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-kernelgatewayappsettings.html#cfn-sagemaker-space-kernelgatewayappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
    /// `LifecycleConfigArns`: a list, at most 30 items; each `SageMakerStudioLifecycleConfigArn`, at most 256 characters, matching `arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-kernelgatewayappsettings.html#cfn-sagemaker-space-kernelgatewayappsettings-lifecycleconfigarns)
    #[formwork(
        name = "LifecycleConfigArns", max_items = 30,
        items(max_length = 256, pattern = r"arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*"),
    )]
    pub lifecycle_config_arns: Prop<Vec<accepts::SageMakerStudioLifecycleConfigArn>>,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct OwnershipSettings {
    /// `OwnerUserProfileName`, required: text, at most 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-ownershipsettings.html#cfn-sagemaker-space-ownershipsettings-owneruserprofilename)
    #[formwork(
        name = "OwnerUserProfileName", required, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}",
    )]
    pub owner_user_profile_name: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::Space`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RemoteAccess {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceSpec {
    /// `InstanceType`: `InstanceType`. Variants: `System`, `MlT3Micro`, `MlT3Small`, `MlT3Medium`, `MlT3Large`, `MlT3Xlarge`, `MlT3_2xlarge`, `MlM5Large`, `MlM5Xlarge`, `MlM5_2xlarge`, `MlM5_4xlarge`, `MlM5_8xlarge` and 51 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-resourcespec.html#cfn-sagemaker-space-resourcespec-instancetype)
    #[formwork(name = "InstanceType")]
    pub instance_type: Prop<InstanceType>,
    /// `LifecycleConfigArn`: `SageMakerStudioLifecycleConfigArn`, at most 256 characters, matching `arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-resourcespec.html#cfn-sagemaker-space-resourcespec-lifecycleconfigarn)
    #[formwork(
        name = "LifecycleConfigArn", max_length = 256,
        pattern = r"arn:aws[a-z\-]*:sagemaker:[a-z0-9\-]*:[0-9]{12}:studio-lifecycle-config/.*",
    )]
    pub lifecycle_config_arn: Prop<accepts::SageMakerStudioLifecycleConfigArn>,
    /// `SageMakerImageArn`: `SageMakerImageArn` or `SageMakerImageVersionArn`, at most 256 characters, matching `^arn:aws(-[\w]+)*:sagemaker:.+:[0-9]{12}:image/[a-z0-9]([-.]?[a-z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-resourcespec.html#cfn-sagemaker-space-resourcespec-sagemakerimagearn)
    #[formwork(
        name = "SageMakerImageArn", max_length = 256,
        pattern = r"^arn:aws(-[\w]+)*:sagemaker:.+:[0-9]{12}:image/[a-z0-9]([-.]?[a-z0-9])*$",
    )]
    pub sage_maker_image_arn: Prop<accepts::SageMakerImageArnOrSageMakerImageVersionArn>,
    /// `SageMakerImageVersionArn`: `SageMakerImageVersionArn`, at most 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-resourcespec.html#cfn-sagemaker-space-resourcespec-sagemakerimageversionarn)
    #[formwork(
        name = "SageMakerImageVersionArn", max_length = 256,
        pattern = r"^arn:aws(-[\w]+)*:sagemaker:.+:[0-9]{12}:image-version/[a-z0-9]([-.]?[a-z0-9])*/[0-9]+$",
    )]
    pub sage_maker_image_version_arn: Prop<accepts::SageMakerImageVersionArn>,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3FileSystem {
    /// `S3Uri`: text, at most 1024 characters, matching `(s3)://([^/]+)/?(.*)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-s3filesystem.html#cfn-sagemaker-space-s3filesystem-s3uri)
    #[formwork(name = "S3Uri", max_length = 1024, pattern = "(s3)://([^/]+)/?(.*)")]
    pub s3_uri: Prop<String>,
}

/// The listed values of some text within `AWS::SageMaker::Space`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SharingType {
    /// `Private`
    #[formwork(name = "Private")]
    Private,
    /// `Shared`
    #[formwork(name = "Shared")]
    Shared,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpaceCodeEditorAppSettings {
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacecodeeditorappsettings.html#cfn-sagemaker-space-spacecodeeditorappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpaceJupyterLabAppSettings {
    /// `CodeRepositories`: a list, at most 30 items; each `CodeRepository`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacejupyterlabappsettings.html#cfn-sagemaker-space-spacejupyterlabappsettings-coderepositories)
    #[formwork(name = "CodeRepositories", max_items = 30)]
    pub code_repositories: Prop<Vec<CodeRepository>>,
    /// `DefaultResourceSpec`: `ResourceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacejupyterlabappsettings.html#cfn-sagemaker-space-spacejupyterlabappsettings-defaultresourcespec)
    #[formwork(name = "DefaultResourceSpec")]
    pub default_resource_spec: Prop<ResourceSpec>,
}

/// The listed values of some text within `AWS::SageMaker::Space`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SpaceManagedResources {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpaceSettings {
    /// `AppType`: `AppType`. Variants: `JupyterServer`, `KernelGateway`, `TensorBoard`, `RStudioServerPro`, `RSessionGateway`, `JupyterLab`, `CodeEditor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacesettings.html#cfn-sagemaker-space-spacesettings-apptype)
    #[formwork(name = "AppType")]
    pub app_type: Prop<AppType>,
    /// `CodeEditorAppSettings`: `SpaceCodeEditorAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacesettings.html#cfn-sagemaker-space-spacesettings-codeeditorappsettings)
    #[formwork(name = "CodeEditorAppSettings")]
    pub code_editor_app_settings: Prop<SpaceCodeEditorAppSettings>,
    /// `CustomFileSystems`: a list without repeats, at most 1 item; each `CustomFileSystem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacesettings.html#cfn-sagemaker-space-spacesettings-customfilesystems)
    #[formwork(name = "CustomFileSystems", max_items = 1, unique_items)]
    pub custom_file_systems: Prop<Vec<CustomFileSystem>>,
    /// `JupyterLabAppSettings`: `SpaceJupyterLabAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacesettings.html#cfn-sagemaker-space-spacesettings-jupyterlabappsettings)
    #[formwork(name = "JupyterLabAppSettings")]
    pub jupyter_lab_app_settings: Prop<SpaceJupyterLabAppSettings>,
    /// `JupyterServerAppSettings`: `JupyterServerAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacesettings.html#cfn-sagemaker-space-spacesettings-jupyterserverappsettings)
    #[formwork(name = "JupyterServerAppSettings")]
    pub jupyter_server_app_settings: Prop<JupyterServerAppSettings>,
    /// `KernelGatewayAppSettings`: `KernelGatewayAppSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacesettings.html#cfn-sagemaker-space-spacesettings-kernelgatewayappsettings)
    #[formwork(name = "KernelGatewayAppSettings")]
    pub kernel_gateway_app_settings: Prop<KernelGatewayAppSettings>,
    /// `RemoteAccess`: `RemoteAccess`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacesettings.html#cfn-sagemaker-space-spacesettings-remoteaccess)
    #[formwork(name = "RemoteAccess")]
    pub remote_access: Prop<RemoteAccess>,
    /// `SpaceManagedResources`: `SpaceManagedResources`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacesettings.html#cfn-sagemaker-space-spacesettings-spacemanagedresources)
    #[formwork(name = "SpaceManagedResources")]
    pub space_managed_resources: Prop<SpaceManagedResources>,
    /// `SpaceStorageSettings`: `SpaceStorageSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacesettings.html#cfn-sagemaker-space-spacesettings-spacestoragesettings)
    #[formwork(name = "SpaceStorageSettings")]
    pub space_storage_settings: Prop<SpaceStorageSettings>,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpaceSharingSettings {
    /// `SharingType`, required: `SharingType`. Variants: `Private`, `Shared`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacesharingsettings.html#cfn-sagemaker-space-spacesharingsettings-sharingtype)
    #[formwork(name = "SharingType", required)]
    pub sharing_type: Prop<SharingType>,
}

/// An object within `AWS::SageMaker::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpaceStorageSettings {
    /// `EbsStorageSettings`: `EbsStorageSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-space-spacestoragesettings.html#cfn-sagemaker-space-spacestoragesettings-ebsstoragesettings)
    #[formwork(name = "EbsStorageSettings")]
    pub ebs_storage_settings: Prop<EbsStorageSettings>,
}
