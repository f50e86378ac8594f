// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RoboMaker::Robot` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::RoboMaker::Robot`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robot.html>
#[deprecated = "AWS has shut this service down (2025-09-10)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::RoboMaker::Robot", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("Architecture", "Fleet", "GreengrassGroupId", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("robomaker:DescribeRobot"),
)]
#[non_exhaustive]
pub struct Robot {
    /// `Architecture`, required: `Architecture`. Variants: `X86_64`, `Arm64`, `Armhf`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robot.html#cfn-robomaker-robot-architecture)
    #[formwork(name = "Architecture", required)]
    pub architecture: Prop<Architecture>,
    /// `Fleet`: `RoboMakerFleetArn`, 1 to 1224 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robot.html#cfn-robomaker-robot-fleet)
    #[formwork(name = "Fleet", min_length = 1, max_length = 1224)]
    pub fleet: Prop<accepts::RoboMakerFleetArn>,
    /// `GreengrassGroupId`, required: text, 1 to 1224 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robot.html#cfn-robomaker-robot-greengrassgroupid)
    #[formwork(name = "GreengrassGroupId", required, min_length = 1, max_length = 1224)]
    pub greengrass_group_id: Prop<String>,
    /// `Name`: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robot.html#cfn-robomaker-robot-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255)]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9-]{1,128}$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robot.html#cfn-robomaker-robot-tags)
    #[formwork(
        name = "Tags", key_pattern = "^[a-zA-Z0-9-]{1,128}$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::RoboMaker::Robot` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Architecture {
    /// `X86_64`
    #[formwork(name = "X86_64")]
    X86_64,
    /// `ARM64`
    #[formwork(name = "ARM64")]
    Arm64,
    /// `ARMHF`
    #[formwork(name = "ARMHF")]
    Armhf,
}
