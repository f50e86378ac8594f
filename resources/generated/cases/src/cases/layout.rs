// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cases::Layout` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource, Token};

pub use super::case_rule::Tag;
pub use super::case_rule::TagBuilder;

/// `AWS::Cases::Layout`.
///
/// `Ref` gives its `LayoutArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-layout.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cases::Layout", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_time: String = "CreatedTime",
    last_modified_time: String = "LastModifiedTime",
    layout_arn: kinds::OtherArn = "LayoutArn",
    layout_id: kinds::OtherId = "LayoutId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LayoutArn"), create_only("DomainId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("cases:GetLayout"),
)]
#[non_exhaustive]
pub struct Layout {
    /// `Content`, required: `LayoutContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-layout.html#cfn-cases-layout-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<LayoutContent>,
    /// `DomainId`: text, 1 to 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-layout.html#cfn-cases-layout-domainid)
    #[formwork(name = "DomainId", min_length = 1, max_length = 500)]
    pub domain_id: Prop<String>,
    /// `Name`, required: text, 1 to 100 characters, matching `^.*[\S]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-layout.html#cfn-cases-layout-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = r"^.*[\S]$")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-layout.html#cfn-cases-layout-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Cases::Layout`.
#[derive(Property)]
#[non_exhaustive]
pub struct BasicLayout {
    /// `MoreInfo`: `LayoutSections`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-layout-basiclayout.html#cfn-cases-layout-basiclayout-moreinfo)
    #[formwork(name = "MoreInfo")]
    pub more_info: Prop<LayoutSections>,
    /// `TopPanel`: `LayoutSections`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-layout-basiclayout.html#cfn-cases-layout-basiclayout-toppanel)
    #[formwork(name = "TopPanel")]
    pub top_panel: Prop<LayoutSections>,
}

/// An object within `AWS::Cases::Layout`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldGroup {
    /// `Fields`, required: a list, at most 220 items; each `FieldItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-layout-fieldgroup.html#cfn-cases-layout-fieldgroup-fields)
    #[formwork(name = "Fields", required, max_items = 220)]
    pub fields: Prop<Vec<FieldItem>>,
    /// `Name`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-layout-fieldgroup.html#cfn-cases-layout-fieldgroup-name)
    #[formwork(name = "Name", max_length = 100)]
    pub name: Prop<String>,
}

/// An object within `AWS::Cases::Layout`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldItem {
    /// `Id`, required: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-layout-fielditem.html#cfn-cases-layout-fielditem-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 500)]
    pub id: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum LayoutContent {
    /// `Basic`: `BasicLayout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-layout-layoutcontent.html#cfn-cases-layout-layoutcontent-basic)
    #[formwork(name = "Basic")]
    Basic(Token<BasicLayout>),
}

/// An object within `AWS::Cases::Layout`.
#[derive(Property)]
#[non_exhaustive]
pub struct LayoutSections {
    /// `Sections`: a list, at most 1 item; each `Section`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-layout-layoutsections.html#cfn-cases-layout-layoutsections-sections)
    #[formwork(name = "Sections", max_items = 1)]
    pub sections: Prop<Vec<Section>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Section {
    /// `FieldGroup`: `FieldGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-layout-section.html#cfn-cases-layout-section-fieldgroup)
    #[formwork(name = "FieldGroup")]
    FieldGroup(Token<FieldGroup>),
}
