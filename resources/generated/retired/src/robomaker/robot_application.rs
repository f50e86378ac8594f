// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RoboMaker::RobotApplication` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::robot::Architecture;

/// `AWS::RoboMaker::RobotApplication`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robotapplication.html>
#[deprecated = "AWS has shut this service down (2025-09-10)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::RoboMaker::RobotApplication", reference = kinds::RoboMakerRobotApplicationArn)]
#[formwork(attributes(
    arn: kinds::RoboMakerRobotApplicationArn = "Arn",
    current_revision_id: String = "CurrentRevisionId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RoboMakerRobotApplicationArn = Ref,
    accepts::RoboMakerRobotApplicationArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name"),
    write_only("RobotSoftwareSuite/Version", "Sources"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("robomaker:DescribeRobotApplication"),
)]
#[non_exhaustive]
pub struct RobotApplication {
    /// `CurrentRevisionId`: text, 1 to 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robotapplication.html#cfn-robomaker-robotapplication-currentrevisionid)
    #[formwork(name = "CurrentRevisionId", min_length = 1, max_length = 40)]
    pub current_revision_id: Prop<String>,
    /// `Environment`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robotapplication.html#cfn-robomaker-robotapplication-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<String>,
    /// `Name`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robotapplication.html#cfn-robomaker-robotapplication-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `RobotSoftwareSuite`, required: `RobotSoftwareSuite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robotapplication.html#cfn-robomaker-robotapplication-robotsoftwaresuite)
    #[formwork(name = "RobotSoftwareSuite", required)]
    pub robot_software_suite: Prop<RobotSoftwareSuite>,
    /// `Sources`: a list; each `SourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robotapplication.html#cfn-robomaker-robotapplication-sources)
    #[formwork(name = "Sources")]
    pub sources: Prop<Vec<SourceConfig>>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9-]{1,128}$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robotapplication.html#cfn-robomaker-robotapplication-tags)
    #[formwork(
        name = "Tags", key_pattern = "^[a-zA-Z0-9-]{1,128}$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::RoboMaker::RobotApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct RobotSoftwareSuite {
    /// `Name`, required: `RobotSoftwareSuiteName`. Variants: `Ros`, `Ros2`, `General`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-robotapplication-robotsoftwaresuite.html#cfn-robomaker-robotapplication-robotsoftwaresuite-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<RobotSoftwareSuiteName>,
    /// `Version`: `Version`. Variants: `Kinetic`, `Melodic`, `Dashing`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-robotapplication-robotsoftwaresuite.html#cfn-robomaker-robotapplication-robotsoftwaresuite-version)
    #[formwork(name = "Version")]
    pub version: Prop<Version>,
}

/// The listed values of some text within `AWS::RoboMaker::RobotApplication` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RobotSoftwareSuiteName {
    /// `ROS`
    #[formwork(name = "ROS")]
    Ros,
    /// `ROS2`
    #[formwork(name = "ROS2")]
    Ros2,
    /// `General`
    #[formwork(name = "General")]
    General,
}

/// An object within `AWS::RoboMaker::RobotApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceConfig {
    /// `Architecture`, required: `Architecture`. Variants: `X86_64`, `Arm64`, `Armhf`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-robotapplication-sourceconfig.html#cfn-robomaker-robotapplication-sourceconfig-architecture)
    #[formwork(name = "Architecture", required)]
    pub architecture: Prop<Architecture>,
    /// `S3Bucket`, required: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-robotapplication-sourceconfig.html#cfn-robomaker-robotapplication-sourceconfig-s3bucket)
    #[formwork(name = "S3Bucket", required)]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-robotapplication-sourceconfig.html#cfn-robomaker-robotapplication-sourceconfig-s3key)
    #[formwork(name = "S3Key", required)]
    pub s3_key: Prop<String>,
}

/// The listed values of some text within `AWS::RoboMaker::RobotApplication`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Version {
    /// `Kinetic`
    #[formwork(name = "Kinetic")]
    Kinetic,
    /// `Melodic`
    #[formwork(name = "Melodic")]
    Melodic,
    /// `Dashing`
    #[formwork(name = "Dashing")]
    Dashing,
}
