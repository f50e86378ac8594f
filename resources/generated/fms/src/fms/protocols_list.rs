// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::FMS::ProtocolsList` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::applications_list::Tag;
pub use super::applications_list::TagBuilder;

/// `AWS::FMS::ProtocolsList`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-protocolslist.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::FMS::ProtocolsList", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    create_time: String = "CreateTime",
    last_update_time: String = "LastUpdateTime",
    list_id: kinds::OtherId = "ListId",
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
    read_permissions("fms:GetProtocolsList", "fms:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ProtocolsList {
    /// `ListName`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-protocolslist.html#cfn-fms-protocolslist-listname)
    #[formwork(
        name = "ListName", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub list_name: Prop<String>,
    /// `ProtocolsList`, required: a list; each text, 1 to 20 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-protocolslist.html#cfn-fms-protocolslist-protocolslist)
    #[formwork(
        name = "ProtocolsList", required,
        items(min_length = 1, max_length = 20, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$"),
    )]
    pub protocols_list: Prop<Vec<String>>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-fms-protocolslist.html#cfn-fms-protocolslist-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
