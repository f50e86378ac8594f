// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::Content` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Resource};

pub use super::assistant::Tag;
pub use super::assistant::TagBuilder;

/// `AWS::Wisdom::Content`.
///
/// `Ref` gives its `ContentArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-content.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::Content", reference = kinds::OtherArn)]
#[formwork(attributes(
    content_arn: kinds::OtherArn = "ContentArn",
    content_id: kinds::WisdomContentId = "ContentId",
    content_type: String = "ContentType",
    knowledge_base_arn: String = "KnowledgeBaseArn",
    link_out_uri: String = "LinkOutUri",
    revision_id: String = "RevisionId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WisdomContentId = "ContentId",
    accepts::WisdomContentId = "ContentId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ContentArn"), create_only("KnowledgeBaseId", "Name"),
    write_only("UploadId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetContent", "wisdom:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Content {
    /// `KnowledgeBaseId`, required: `WisdomKnowledgeBaseId`, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-content.html#cfn-wisdom-content-knowledgebaseid)
    #[formwork(
        name = "KnowledgeBaseId", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub knowledge_base_id: Prop<accepts::WisdomKnowledgeBaseId>,
    /// `Metadata`: a map, at most 10 items, keys matching `^.+$`; each text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-content.html#cfn-wisdom-content-metadata)
    #[formwork(
        name = "Metadata", max_items = 10, key_pattern = "^.+$",
        items(min_length = 1, max_length = 4096),
    )]
    pub metadata: Prop<Map<String>>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9\s_.,-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-content.html#cfn-wisdom-content-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\s_.,-]+")]
    pub name: Prop<String>,
    /// `OverrideLinkOutUri`: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-content.html#cfn-wisdom-content-overridelinkouturi)
    #[formwork(name = "OverrideLinkOutUri", min_length = 1, max_length = 4096)]
    pub override_link_out_uri: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-content.html#cfn-wisdom-content-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Title`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-content.html#cfn-wisdom-content-title)
    #[formwork(name = "Title", min_length = 1, max_length = 255)]
    pub title: Prop<String>,
    /// `UploadId`: text, 1 to 1200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-content.html#cfn-wisdom-content-uploadid)
    #[formwork(name = "UploadId", min_length = 1, max_length = 1200)]
    pub upload_id: Prop<String>,
}
