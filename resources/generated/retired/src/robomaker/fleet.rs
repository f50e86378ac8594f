// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RoboMaker::Fleet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

/// `AWS::RoboMaker::Fleet`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-fleet.html>
#[deprecated = "AWS has shut this service down (2025-09-10)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::RoboMaker::Fleet", reference = kinds::RoboMakerFleetArn)]
#[formwork(attributes(
    arn: kinds::RoboMakerFleetArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RoboMakerFleetArn = Ref,
    accepts::RoboMakerFleetArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("robomaker:DescribeFleet"),
)]
#[non_exhaustive]
pub struct Fleet {
    /// `Name`: text, 1 to 255 characters, matching `[a-zA-Z0-9_\-]{1,255}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-fleet.html#cfn-robomaker-fleet-name)
    #[formwork(name = "Name", min_length = 1, max_length = 255, pattern = r"[a-zA-Z0-9_\-]{1,255}$")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9-]{1,128}$`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-robomaker-fleet.html#cfn-robomaker-fleet-tags)
    #[formwork(
        name = "Tags", key_pattern = "^[a-zA-Z0-9-]{1,128}$",
        items(min_length = 1, max_length = 256),
    )]
    pub tags: Prop<Map<String>>,
}
