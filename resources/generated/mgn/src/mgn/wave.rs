// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::MGN::Wave` and its property types.

use crate::kinds;
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::MGN::Wave`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-wave.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::MGN::Wave", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_date_time: String = "CreationDateTime",
    is_archived: bool = "IsArchived",
    last_modified_date_time: String = "LastModifiedDateTime",
    wave_aggregated_status: Json = "WaveAggregatedStatus",
    wave_id: kinds::OtherId = "WaveID",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    absent_from(
        "ap-east-2", "ca-west-1", "cn-north-1", "cn-northwest-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("mgn:ListWaves", "mgn:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Wave {
    /// `Description`: text, at most 600 characters, matching `^[^\x00]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-wave.html#cfn-mgn-wave-description)
    #[formwork(name = "Description", max_length = 600, pattern = r"^[^\x00]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 256 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-wave.html#cfn-mgn-wave-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = r"^[^\s\x00]( *[^\s\x00])*$",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-mgn-wave.html#cfn-mgn-wave-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
