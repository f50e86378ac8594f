// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Rekognition::Project` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::collection::Tag;
pub use super::collection::TagBuilder;

/// `AWS::Rekognition::Project`.
///
/// `Ref` gives its `ProjectName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-project.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Rekognition::Project", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::RekognitionProjectArn = "Arn",
    project_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::RekognitionProjectArn = "Arn",
    accepts::RekognitionProjectArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ProjectName"), physical_name("ProjectName"),
    create_only("ProjectName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("rekognition:DescribeProjects", "rekognition:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Project {
    /// `ProjectName`, required: text, 1 to 255 characters, matching `[a-zA-Z0-9][a-zA-Z0-9_\-]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-project.html#cfn-rekognition-project-projectname)
    #[formwork(
        name = "ProjectName", required, min_length = 1, max_length = 255,
        pattern = r"[a-zA-Z0-9][a-zA-Z0-9_\-]*",
    )]
    pub project_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-project.html#cfn-rekognition-project-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
