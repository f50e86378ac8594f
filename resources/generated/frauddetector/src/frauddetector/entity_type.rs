// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FraudDetector::EntityType` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::detector::Tag;
pub use super::detector::TagBuilder;

/// `AWS::FraudDetector::EntityType`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-entitytype.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FraudDetector::EntityType", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_time: String = "CreatedTime",
    last_updated_time: String = "LastUpdatedTime",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("frauddetector:GetEntityTypes", "frauddetector:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EntityType {
    /// `Description`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-entitytype.html#cfn-frauddetector-entitytype-description)
    #[formwork(name = "Description", min_length = 1, max_length = 128)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[0-9a-z_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-entitytype.html#cfn-frauddetector-entitytype-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[0-9a-z_-]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-frauddetector-entitytype.html#cfn-frauddetector-entitytype-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}
