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
    /// `ApplicationName`, required: `ElasticBeanstalkApplicationName`, 1 to 100 characters. A change
    /// replaces the resource.
    #[formwork(name = "ApplicationName", required, min_length = 1, max_length = 100)]
    pub application_name: Prop<accepts::ElasticBeanstalkApplicationName>,
    /// `BuildConfiguration`: `BuildConfiguration`. A change replaces the resource.
    #[formwork(name = "BuildConfiguration")]
    pub build_configuration: Prop<BuildConfiguration>,
    /// `Description`: text, at most 200 characters.
    #[formwork(name = "Description", max_length = 200)]
    pub description: Prop<String>,
    /// `ImageConfiguration`: `ImageConfiguration`. A change replaces the resource.
    #[formwork(name = "ImageConfiguration")]
    pub image_configuration: Prop<ImageConfiguration>,
    /// `Process`: a boolean. A change replaces the resource.
    #[formwork(name = "Process")]
    pub process: Prop<bool>,
    /// `SourceBundle`: `SourceBundle`. A change replaces the resource.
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
    /// `ArtifactName`: text.
    #[formwork(name = "ArtifactName")]
    pub artifact_name: Prop<String>,
    /// `CodeBuildServiceRole`, required: text, matching `\S`.
    #[formwork(name = "CodeBuildServiceRole", required, pattern = r"\S")]
    pub code_build_service_role: Prop<String>,
    /// `ComputeType`: `ComputeType`.
    #[formwork(name = "ComputeType")]
    pub compute_type: Prop<ComputeType>,
    /// `Image`, required: text, matching `\S`.
    #[formwork(name = "Image", required, pattern = r"\S")]
    pub image: Prop<String>,
    /// `TimeoutInMinutes`: an integer.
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
    /// `Architecture`: `Architecture`.
    #[formwork(name = "Architecture")]
    pub architecture: Prop<Architecture>,
    /// `Buildpack`: text.
    #[formwork(name = "Buildpack")]
    pub buildpack: Prop<String>,
    /// `CodeBuildServiceRole`, required: text, matching `\S`.
    #[formwork(name = "CodeBuildServiceRole", required, pattern = r"\S")]
    pub code_build_service_role: Prop<String>,
    /// `ComputeType`: `ComputeType`.
    #[formwork(name = "ComputeType")]
    pub compute_type: Prop<ComputeType>,
    /// `DockerfileLocation`: text.
    #[formwork(name = "DockerfileLocation")]
    pub dockerfile_location: Prop<String>,
    /// `TimeoutInMinutes`: an integer.
    #[formwork(name = "TimeoutInMinutes")]
    pub timeout_in_minutes: Prop<i64>,
    /// `Type`, required: `ImageBuildConfigurationType`.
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
    /// `Build`: `ImageBuildConfiguration`.
    #[formwork(name = "Build")]
    pub build: Prop<ImageBuildConfiguration>,
    /// `Source`: `ImageSource`.
    #[formwork(name = "Source")]
    pub source: Prop<ImageSource>,
}

/// An object within `AWS::ElasticBeanstalk::ApplicationVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageSource {
    /// `Uri`: text.
    #[formwork(name = "Uri")]
    pub uri: Prop<String>,
}

/// An object within `AWS::ElasticBeanstalk::ApplicationVersion`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceBundle {
    /// `S3Bucket`, required: `BucketName`, at most 255 characters.
    #[formwork(name = "S3Bucket", required, max_length = 255)]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Key`, required: text, at most 1024 characters.
    #[formwork(name = "S3Key", required, max_length = 1024)]
    pub s3_key: Prop<String>,
}
