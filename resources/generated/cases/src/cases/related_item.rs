// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cases::RelatedItem` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Cases::RelatedItem`.
///
/// `Ref` gives its `RelatedItemArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-relateditem.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cases::RelatedItem", reference = kinds::OtherArn)]
#[formwork(attributes(
    related_item_arn: kinds::OtherArn = "RelatedItemArn",
    related_item_id: kinds::OtherId = "RelatedItemId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("RelatedItemArn"),
    create_only("CaseId", "Content", "DomainId", "Type"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("cases:SearchRelatedItems", "cases:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct RelatedItem {
    /// `CaseId`, required: `CasesCaseId`, 1 to 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-relateditem.html#cfn-cases-relateditem-caseid)
    #[formwork(name = "CaseId", required, min_length = 1, max_length = 500)]
    pub case_id: Prop<accepts::CasesCaseId>,
    /// `Content`, required: `RelatedItemContent`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-relateditem.html#cfn-cases-relateditem-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<RelatedItemContent>,
    /// `DomainId`, required: `CasesDomainId`, 1 to 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-relateditem.html#cfn-cases-relateditem-domainid)
    #[formwork(name = "DomainId", required, min_length = 1, max_length = 500)]
    pub domain_id: Prop<accepts::CasesDomainId>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-relateditem.html#cfn-cases-relateditem-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `RelatedItemType`. Variants: `Contact`, `Comment`, `File`, `Sla`, `ConnectCase`, `Custom`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-relateditem.html#cfn-cases-relateditem-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RelatedItemType>,
}

/// An object within `AWS::Cases::RelatedItem`.
#[derive(Property)]
#[non_exhaustive]
pub struct CommentContent {
    /// `Body`, required: text, 1 to 15000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-relateditem-commentcontent.html#cfn-cases-relateditem-commentcontent-body)
    #[formwork(name = "Body", required, min_length = 1, max_length = 15000)]
    pub body: Prop<String>,
    /// `ContentType`, required: `ContentType`. Variants: `TextPlain`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-relateditem-commentcontent.html#cfn-cases-relateditem-commentcontent-contenttype)
    #[formwork(name = "ContentType", required)]
    pub content_type: Prop<ContentType>,
}

/// The listed values of some text within `AWS::Cases::RelatedItem`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentType {
    /// `Text/Plain`
    #[formwork(name = "Text/Plain")]
    TextPlain,
}

/// An object within `AWS::Cases::RelatedItem`.
#[derive(Property)]
#[non_exhaustive]
pub struct RelatedItemContent {
    /// `Comment`: `CommentContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-relateditem-relateditemcontent.html#cfn-cases-relateditem-relateditemcontent-comment)
    #[formwork(name = "Comment")]
    pub comment: Prop<CommentContent>,
}

/// The listed values of some text within `AWS::Cases::RelatedItem`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RelatedItemType {
    /// `Contact`
    #[formwork(name = "Contact")]
    Contact,
    /// `Comment`
    #[formwork(name = "Comment")]
    Comment,
    /// `File`
    #[formwork(name = "File")]
    File,
    /// `Sla`
    #[formwork(name = "Sla")]
    Sla,
    /// `ConnectCase`
    #[formwork(name = "ConnectCase")]
    ConnectCase,
    /// `Custom`
    #[formwork(name = "Custom")]
    Custom,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
