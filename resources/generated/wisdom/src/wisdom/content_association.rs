// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::ContentAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Wisdom::ContentAssociation`.
///
/// `Ref` gives its `ContentAssociationArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-contentassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::ContentAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    content_arn: String = "ContentArn",
    content_association_arn: kinds::OtherArn = "ContentAssociationArn",
    content_association_id: kinds::OtherId = "ContentAssociationId",
    knowledge_base_arn: String = "KnowledgeBaseArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("ContentAssociationArn"),
    create_only("Association", "AssociationType", "ContentId", "KnowledgeBaseId", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetContentAssociation"),
)]
#[non_exhaustive]
pub struct ContentAssociation {
    /// `Association`, required: `ContentAssociationContents`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-contentassociation.html#cfn-wisdom-contentassociation-association)
    #[formwork(name = "Association", required)]
    pub association: Prop<ContentAssociationContents>,
    /// `AssociationType`, required: `AssociationType`. Variants: `AmazonConnectGuide`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-contentassociation.html#cfn-wisdom-contentassociation-associationtype)
    #[formwork(name = "AssociationType", required)]
    pub association_type: Prop<AssociationType>,
    /// `ContentId`, required: `WisdomContentId`, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-contentassociation.html#cfn-wisdom-contentassociation-contentid)
    #[formwork(
        name = "ContentId", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub content_id: Prop<accepts::WisdomContentId>,
    /// `KnowledgeBaseId`, required: `WisdomKnowledgeBaseId`, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-contentassociation.html#cfn-wisdom-contentassociation-knowledgebaseid)
    #[formwork(
        name = "KnowledgeBaseId", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub knowledge_base_id: Prop<accepts::WisdomKnowledgeBaseId>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-contentassociation.html#cfn-wisdom-contentassociation-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Wisdom::ContentAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmazonConnectGuideAssociationData {
    /// `FlowId`: an ARN, 1 to 2048 characters, matching `^arn:[a-z-]+?:[a-z-]+?:[a-z0-9-]*?:([0-9]{12})?:[a-zA-Z0-9-:/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-contentassociation-amazonconnectguideassociationdata.html#cfn-wisdom-contentassociation-amazonconnectguideassociationdata-flowid)
    #[formwork(
        name = "FlowId", min_length = 1, max_length = 2048,
        pattern = "^arn:[a-z-]+?:[a-z-]+?:[a-z0-9-]*?:([0-9]{12})?:[a-zA-Z0-9-:/]+$",
    )]
    pub flow_id: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::Wisdom::ContentAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AssociationType {
    /// `AMAZON_CONNECT_GUIDE`
    #[formwork(name = "AMAZON_CONNECT_GUIDE")]
    AmazonConnectGuide,
}

/// An object within `AWS::Wisdom::ContentAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct ContentAssociationContents {
    /// `AmazonConnectGuideAssociation`, required: `AmazonConnectGuideAssociationData`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-contentassociation-contentassociationcontents.html#cfn-wisdom-contentassociation-contentassociationcontents-amazonconnectguideassociation)
    #[formwork(name = "AmazonConnectGuideAssociation", required)]
    pub amazon_connect_guide_association: Prop<AmazonConnectGuideAssociationData>,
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
