// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RoboMaker::SimulationApplication` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::robot::Architecture;
pub use super::robot_application::RobotSoftwareSuiteName;

/// `AWS::RoboMaker::SimulationApplication`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-simulationapplication.html>
#[deprecated = "AWS has shut this service down (2025-09-10)"]
#[derive(Resource)]
#[formwork(
    type_name = "AWS::RoboMaker::SimulationApplication",
    reference = kinds::RoboMakerSimulationApplicationArn,
)]
#[formwork(attributes(
    arn: kinds::RoboMakerSimulationApplicationArn = "Arn",
    current_revision_id: String = "CurrentRevisionId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RoboMakerSimulationApplicationArn = Ref,
    accepts::RoboMakerSimulationApplicationArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name"),
    write_only(
        "RenderingEngine", "RobotSoftwareSuite/Version", "SimulationSoftwareSuite/Version", "Sources",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("robomaker:DescribeSimulationApplication"),
)]
#[non_exhaustive]
pub struct SimulationApplication {
    /// `CurrentRevisionId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-simulationapplication.html#cfn-robomaker-simulationapplication-currentrevisionid)
    #[formwork(name = "CurrentRevisionId")]
    pub current_revision_id: Prop<String>,
    /// `Environment`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-simulationapplication.html#cfn-robomaker-simulationapplication-environment)
    #[formwork(name = "Environment")]
    pub environment: Prop<String>,
    /// `Name`: text, 1 to 255 characters, matching `[a-zA-Z0-9_\-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-simulationapplication.html#cfn-robomaker-simulationapplication-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255, pattern = r"[a-zA-Z0-9_\-]*")]
    pub name: Prop<String>,
    /// `RenderingEngine`: `RenderingEngine`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-simulationapplication.html#cfn-robomaker-simulationapplication-renderingengine)
    #[formwork(name = "RenderingEngine")]
    pub rendering_engine: Prop<RenderingEngine>,
    /// `RobotSoftwareSuite`, required: `RobotSoftwareSuite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-simulationapplication.html#cfn-robomaker-simulationapplication-robotsoftwaresuite)
    #[formwork(name = "RobotSoftwareSuite", required)]
    pub robot_software_suite: Prop<RobotSoftwareSuite>,
    /// `SimulationSoftwareSuite`, required: `SimulationSoftwareSuite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-simulationapplication.html#cfn-robomaker-simulationapplication-simulationsoftwaresuite)
    #[formwork(name = "SimulationSoftwareSuite", required)]
    pub simulation_software_suite: Prop<SimulationSoftwareSuite>,
    /// `Sources`: a list; each `SourceConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-simulationapplication.html#cfn-robomaker-simulationapplication-sources)
    #[formwork(name = "Sources")]
    pub sources: Prop<Vec<SourceConfig>>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9-]{1,128}$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-simulationapplication.html#cfn-robomaker-simulationapplication-tags)
    #[formwork(
        name = "Tags", key_pattern = "^[a-zA-Z0-9-]{1,128}$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::RoboMaker::SimulationApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct RenderingEngine {
    /// `Name`, required: `RenderingEngineName`. Variants: `Ogre`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-simulationapplication-renderingengine.html#cfn-robomaker-simulationapplication-renderingengine-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<RenderingEngineName>,
    /// `Version`, required: text, matching `1.x`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-simulationapplication-renderingengine.html#cfn-robomaker-simulationapplication-renderingengine-version)
    #[formwork(name = "Version", required, pattern = "1.x")]
    pub version: Prop<String>,
}

/// The listed values of some text within `AWS::RoboMaker::SimulationApplication`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RenderingEngineName {
    /// `OGRE`
    #[formwork(name = "OGRE")]
    Ogre,
}

/// An object within `AWS::RoboMaker::SimulationApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct RobotSoftwareSuite {
    /// `Name`, required: `RobotSoftwareSuiteName`. Variants: `Ros`, `Ros2`, `General`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-simulationapplication-robotsoftwaresuite.html#cfn-robomaker-simulationapplication-robotsoftwaresuite-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<RobotSoftwareSuiteName>,
    /// `Version`: `Version`. Variants: `Kinetic`, `Melodic`, `Dashing`, `Foxy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-simulationapplication-robotsoftwaresuite.html#cfn-robomaker-simulationapplication-robotsoftwaresuite-version)
    #[formwork(name = "Version")]
    pub version: Prop<Version>,
}

/// An object within `AWS::RoboMaker::SimulationApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct SimulationSoftwareSuite {
    /// `Name`, required: `SimulationSoftwareSuiteName`. Variants: `Gazebo`, `RosbagPlay`, `SimulationRuntime`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-simulationapplication-simulationsoftwaresuite.html#cfn-robomaker-simulationapplication-simulationsoftwaresuite-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<SimulationSoftwareSuiteName>,
    /// `Version`: `SimulationSoftwareSuiteVersion`. Variants: `V7`, `V9`, `V11`, `Kinetic`, `Melodic`, `Dashing`, `Foxy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-simulationapplication-simulationsoftwaresuite.html#cfn-robomaker-simulationapplication-simulationsoftwaresuite-version)
    #[formwork(name = "Version")]
    pub version: Prop<SimulationSoftwareSuiteVersion>,
}

/// The listed values of some text within `AWS::RoboMaker::SimulationApplication`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SimulationSoftwareSuiteName {
    /// `Gazebo`
    #[formwork(name = "Gazebo")]
    Gazebo,
    /// `RosbagPlay`
    #[formwork(name = "RosbagPlay")]
    RosbagPlay,
    /// `SimulationRuntime`
    #[formwork(name = "SimulationRuntime")]
    SimulationRuntime,
}

/// The listed values of some text within `AWS::RoboMaker::SimulationApplication`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SimulationSoftwareSuiteVersion {
    /// `7`
    #[formwork(name = "7")]
    V7,
    /// `9`
    #[formwork(name = "9")]
    V9,
    /// `11`
    #[formwork(name = "11")]
    V11,
    /// `Kinetic`
    #[formwork(name = "Kinetic")]
    Kinetic,
    /// `Melodic`
    #[formwork(name = "Melodic")]
    Melodic,
    /// `Dashing`
    #[formwork(name = "Dashing")]
    Dashing,
    /// `Foxy`
    #[formwork(name = "Foxy")]
    Foxy,
}

/// An object within `AWS::RoboMaker::SimulationApplication`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceConfig {
    /// `Architecture`, required: `Architecture`. Variants: `X86_64`, `Arm64`, `Armhf`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-simulationapplication-sourceconfig.html#cfn-robomaker-simulationapplication-sourceconfig-architecture)
    #[formwork(name = "Architecture", required)]
    pub architecture: Prop<Architecture>,
    /// `S3Bucket`, required: `BucketName`, matching `[a-z0-9][a-z0-9.\-]*[a-z0-9]`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-simulationapplication-sourceconfig.html#cfn-robomaker-simulationapplication-sourceconfig-s3bucket)
    #[formwork(name = "S3Bucket", required, pattern = r"[a-z0-9][a-z0-9.\-]*[a-z0-9]")]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-robomaker-simulationapplication-sourceconfig.html#cfn-robomaker-simulationapplication-sourceconfig-s3key)
    #[formwork(name = "S3Key", required, min_length = 1, max_length = 1024)]
    pub s3_key: Prop<String>,
}

/// The listed values of some text within `AWS::RoboMaker::SimulationApplication`.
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
    /// `Foxy`
    #[formwork(name = "Foxy")]
    Foxy,
}
