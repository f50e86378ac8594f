// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElasticBeanstalk::ApplicationVersion` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::ElasticBeanstalk::ApplicationVersion`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-applicationversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElasticBeanstalk::ApplicationVersion")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("ApplicationName", "Id"),
    create_only(
        "ApplicationName", "BuildConfiguration", "ImageConfiguration", "Process", "SourceBundle",
    ),
    write_only("BuildConfiguration", "ImageConfiguration", "Process"), ref_properties("Id"),
    read_permissions("elasticbeanstalk:DescribeApplicationVersions"),
)]
#[non_exhaustive]
pub struct ApplicationVersion {
    /// `ApplicationName`, required: `ElasticBeanstalkApplicationName`, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-applicationversion.html#cfn-elasticbeanstalk-applicationversion-applicationname)
    #[formwork(name = "ApplicationName", required, min_length = 1, max_length = 100)]
    pub application_name: Prop<accepts::ElasticBeanstalkApplicationName>,
    /// `BuildConfiguration`: `BuildConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-applicationversion.html#cfn-elasticbeanstalk-applicationversion-buildconfiguration)
    #[formwork(name = "BuildConfiguration")]
    pub build_configuration: Prop<BuildConfiguration>,
    /// `Description`: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-applicationversion.html#cfn-elasticbeanstalk-applicationversion-description)
    #[formwork(name = "Description", max_length = 200)]
    pub description: Prop<String>,
    /// `ImageConfiguration`: `ImageConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-applicationversion.html#cfn-elasticbeanstalk-applicationversion-imageconfiguration)
    #[formwork(name = "ImageConfiguration")]
    pub image_configuration: Prop<ImageConfiguration>,
    /// `Process`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-applicationversion.html#cfn-elasticbeanstalk-applicationversion-process)
    #[formwork(name = "Process")]
    pub process: Prop<bool>,
    /// `SourceBundle`: `SourceBundle`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticbeanstalk-applicationversion.html#cfn-elasticbeanstalk-applicationversion-sourcebundle)
    #[formwork(name = "SourceBundle")]
    pub source_bundle: Prop<SourceBundle>,
}

/// The listed values of some text within `AWS::ElasticBeanstalk::ApplicationVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Architecture {
    /// `amd64`
    #[formwork(name = "amd64")]
    Amd64,
    /// `arm64`
    #[formwork(name = "arm64")]
    Arm64,
}

/// An object within `AWS::ElasticBeanstalk::ApplicationVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct BuildConfiguration {
    /// `ArtifactName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-buildconfiguration.html#cfn-elasticbeanstalk-applicationversion-buildconfiguration-artifactname)
    #[formwork(name = "ArtifactName")]
    pub artifact_name: Prop<String>,
    /// `CodeBuildServiceRole`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-buildconfiguration.html#cfn-elasticbeanstalk-applicationversion-buildconfiguration-codebuildservicerole)
    #[formwork(name = "CodeBuildServiceRole", required, pattern = r"\S")]
    pub code_build_service_role: Prop<String>,
    /// `ComputeType`: `ComputeType`. Variants: `BuildGeneral1Small`, `BuildGeneral1Medium`, `BuildGeneral1Large`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-buildconfiguration.html#cfn-elasticbeanstalk-applicationversion-buildconfiguration-computetype)
    #[formwork(name = "ComputeType")]
    pub compute_type: Prop<ComputeType>,
    /// `Image`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-buildconfiguration.html#cfn-elasticbeanstalk-applicationversion-buildconfiguration-image)
    #[formwork(name = "Image", required, pattern = r"\S")]
    pub image: Prop<String>,
    /// `TimeoutInMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-buildconfiguration.html#cfn-elasticbeanstalk-applicationversion-buildconfiguration-timeoutinminutes)
    #[formwork(name = "TimeoutInMinutes")]
    pub timeout_in_minutes: Prop<i64>,
}

/// The listed values of some text within `AWS::ElasticBeanstalk::ApplicationVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComputeType {
    /// `BUILD_GENERAL1_SMALL`
    #[formwork(name = "BUILD_GENERAL1_SMALL")]
    BuildGeneral1Small,
    /// `BUILD_GENERAL1_MEDIUM`
    #[formwork(name = "BUILD_GENERAL1_MEDIUM")]
    BuildGeneral1Medium,
    /// `BUILD_GENERAL1_LARGE`
    #[formwork(name = "BUILD_GENERAL1_LARGE")]
    BuildGeneral1Large,
}

/// An object within `AWS::ElasticBeanstalk::ApplicationVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageBuildConfiguration {
    /// `Architecture`: `Architecture`. Variants: `Amd64`, `Arm64`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-imagebuildconfiguration.html#cfn-elasticbeanstalk-applicationversion-imagebuildconfiguration-architecture)
    #[formwork(name = "Architecture")]
    pub architecture: Prop<Architecture>,
    /// `Buildpack`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-imagebuildconfiguration.html#cfn-elasticbeanstalk-applicationversion-imagebuildconfiguration-buildpack)
    #[formwork(name = "Buildpack")]
    pub buildpack: Prop<String>,
    /// `CodeBuildServiceRole`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-imagebuildconfiguration.html#cfn-elasticbeanstalk-applicationversion-imagebuildconfiguration-codebuildservicerole)
    #[formwork(name = "CodeBuildServiceRole", required, pattern = r"\S")]
    pub code_build_service_role: Prop<String>,
    /// `ComputeType`: `ComputeType`. Variants: `BuildGeneral1Small`, `BuildGeneral1Medium`, `BuildGeneral1Large`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-imagebuildconfiguration.html#cfn-elasticbeanstalk-applicationversion-imagebuildconfiguration-computetype)
    #[formwork(name = "ComputeType")]
    pub compute_type: Prop<ComputeType>,
    /// `DockerfileLocation`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-imagebuildconfiguration.html#cfn-elasticbeanstalk-applicationversion-imagebuildconfiguration-dockerfilelocation)
    #[formwork(name = "DockerfileLocation")]
    pub dockerfile_location: Prop<String>,
    /// `TimeoutInMinutes`: an integer, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-imagebuildconfiguration.html#cfn-elasticbeanstalk-applicationversion-imagebuildconfiguration-timeoutinminutes)
    #[formwork(name = "TimeoutInMinutes")]
    pub timeout_in_minutes: Prop<i64>,
    /// `Type`, required: `ImageBuildConfigurationType`. Variants: `Docker`, `Buildpack`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-imagebuildconfiguration.html#cfn-elasticbeanstalk-applicationversion-imagebuildconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ImageBuildConfigurationType>,
}

/// The listed values of some text within `AWS::ElasticBeanstalk::ApplicationVersion`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ImageBuildConfigurationType {
    /// `docker`
    #[formwork(name = "docker")]
    Docker,
    /// `buildpack`
    #[formwork(name = "buildpack")]
    Buildpack,
}

/// An object within `AWS::ElasticBeanstalk::ApplicationVersion`.
///
/// Set exactly one of `Build`, `Source`.
#[derive(Property)]
#[formwork(exactly_one_of("Build", "Source"))]
#[non_exhaustive]
pub struct ImageConfiguration {
    /// `Build`: `ImageBuildConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-imageconfiguration.html#cfn-elasticbeanstalk-applicationversion-imageconfiguration-build)
    #[formwork(name = "Build")]
    pub build: Prop<ImageBuildConfiguration>,
    /// `Source`: `ImageSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-imageconfiguration.html#cfn-elasticbeanstalk-applicationversion-imageconfiguration-source)
    #[formwork(name = "Source")]
    pub source: Prop<ImageSource>,
}

/// An object within `AWS::ElasticBeanstalk::ApplicationVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageSource {
    /// `Uri`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-imagesource.html#cfn-elasticbeanstalk-applicationversion-imagesource-uri)
    #[formwork(name = "Uri")]
    pub uri: Prop<String>,
}

/// An object within `AWS::ElasticBeanstalk::ApplicationVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceBundle {
    /// `S3Bucket`, required: `BucketName`, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-sourcebundle.html#cfn-elasticbeanstalk-applicationversion-sourcebundle-s3bucket)
    #[formwork(name = "S3Bucket", required, max_length = 255)]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Key`, required: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticbeanstalk-applicationversion-sourcebundle.html#cfn-elasticbeanstalk-applicationversion-sourcebundle-s3key)
    #[formwork(name = "S3Key", required, max_length = 1024)]
    pub s3_key: Prop<String>,
}
