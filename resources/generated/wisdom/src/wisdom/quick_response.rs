// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::QuickResponse` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::message_template::GroupingConfiguration;
pub use super::message_template::GroupingConfigurationBuilder;
pub use super::assistant::Tag;
pub use super::assistant::TagBuilder;

/// `AWS::Wisdom::QuickResponse`.
///
/// `Ref` gives its `QuickResponseArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-quickresponse.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::QuickResponse", reference = kinds::OtherArn)]
#[formwork(attributes(
    contents: Json = "Contents",
    quick_response_arn: kinds::OtherArn = "QuickResponseArn",
    quick_response_id: kinds::OtherId = "QuickResponseId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("QuickResponseArn"), create_only("KnowledgeBaseArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetQuickResponse"),
)]
#[non_exhaustive]
pub struct QuickResponse {
    /// `Channels`: a list; each `ChannelType`. Variants: `Chat`, `Email`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-quickresponse.html#cfn-wisdom-quickresponse-channels)
    #[formwork(name = "Channels")]
    pub channels: Prop<Vec<ChannelType>>,
    /// `Content`, required: `QuickResponseContentProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-quickresponse.html#cfn-wisdom-quickresponse-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<QuickResponseContentProvider>,
    /// `ContentType`: text, matching `^(application/x\.quickresponse;format=(plain|markdown))$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-quickresponse.html#cfn-wisdom-quickresponse-contenttype)
    #[formwork(name = "ContentType", pattern = r"^(application/x\.quickresponse;format=(plain|markdown))$")]
    pub content_type: Prop<String>,
    /// `Description`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-quickresponse.html#cfn-wisdom-quickresponse-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255)]
    pub description: Prop<String>,
    /// `GroupingConfiguration`: `GroupingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-quickresponse.html#cfn-wisdom-quickresponse-groupingconfiguration)
    #[formwork(name = "GroupingConfiguration")]
    pub grouping_configuration: Prop<GroupingConfiguration>,
    /// `IsActive`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-quickresponse.html#cfn-wisdom-quickresponse-isactive)
    #[formwork(name = "IsActive")]
    pub is_active: Prop<bool>,
    /// `KnowledgeBaseArn`, required: `WisdomKnowledgeBaseArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-quickresponse.html#cfn-wisdom-quickresponse-knowledgebasearn)
    #[formwork(
        name = "KnowledgeBaseArn", required,
        pattern = "^arn:[a-z-]*?:wisdom:[a-z0-9-]*?:[0-9]{12}:[a-z-]*?/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(?:/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}){0,2}$",
    )]
    pub knowledge_base_arn: Prop<accepts::WisdomKnowledgeBaseArn>,
    /// `Language`: text, 2 to 5 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-quickresponse.html#cfn-wisdom-quickresponse-language)
    #[formwork(name = "Language", min_length = 2, max_length = 5)]
    pub language: Prop<String>,
    /// `Name`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-quickresponse.html#cfn-wisdom-quickresponse-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100)]
    pub name: Prop<String>,
    /// `ShortcutKey`: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-quickresponse.html#cfn-wisdom-quickresponse-shortcutkey)
    #[formwork(name = "ShortcutKey", min_length = 1, max_length = 100)]
    pub shortcut_key: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-quickresponse.html#cfn-wisdom-quickresponse-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Wisdom::QuickResponse`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ChannelType {
    /// `Chat`
    #[formwork(name = "Chat")]
    Chat,
    /// `Email`
    #[formwork(name = "Email")]
    Email,
}

/// An object within `AWS::Wisdom::QuickResponse`.
#[derive(Property)]
#[non_exhaustive]
pub struct QuickResponseContentProvider {
    /// `Content`: text, 1 to 4000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-quickresponse-quickresponsecontentprovider.html#cfn-wisdom-quickresponse-quickresponsecontentprovider-content)
    #[formwork(name = "Content", min_length = 1, max_length = 4000)]
    pub content: Prop<String>,
}
