// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RoboMaker::RobotApplicationVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::RoboMaker::RobotApplicationVersion`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robotapplicationversion.html>
#[deprecated = "AWS has shut this service down (2025-09-10)"]
#[derive(Resource)]
#[formwork(
    type_name = "AWS::RoboMaker::RobotApplicationVersion",
    reference = kinds::RoboMakerRobotApplicationVersionArn,
)]
#[formwork(attributes(
    application_version: String = "ApplicationVersion",
    arn: kinds::RoboMakerRobotApplicationVersionArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RoboMakerRobotApplicationVersionArn = Ref,
    accepts::RoboMakerRobotApplicationArnOrSimilar = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("Application", "CurrentRevisionId"),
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
pub struct RobotApplicationVersion {
    /// `Application`, required: `RoboMakerRobotApplicationArn` or `RoboMakerRobotApplicationVersionArn`, matching `arn:[\w+=/,.@-]+:[\w+=/,.@-]+:[\w+=/,.@-]*:[0-9]*:[\w+=,.@-]+(/[\w+=,.@-]+)*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robotapplicationversion.html#cfn-robomaker-robotapplicationversion-application)
    #[formwork(
        name = "Application", required,
        pattern = r"arn:[\w+=/,.@-]+:[\w+=/,.@-]+:[\w+=/,.@-]*:[0-9]*:[\w+=,.@-]+(/[\w+=,.@-]+)*",
    )]
    pub application: Prop<accepts::RoboMakerRobotApplicationArnOrSimilar>,
    /// `CurrentRevisionId`: text, 1 to 40 characters, matching `[a-zA-Z0-9_.\-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-robotapplicationversion.html#cfn-robomaker-robotapplicationversion-currentrevisionid)
    #[formwork(name = "CurrentRevisionId", min_length = 1, max_length = 40, pattern = r"[a-zA-Z0-9_.\-]*")]
    pub current_revision_id: Prop<String>,
}
