// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cases::Template` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::case_rule::Tag;
pub use super::case_rule::TagBuilder;

/// `AWS::Cases::Template`.
///
/// `Ref` gives its `TemplateArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-template.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cases::Template", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_time: String = "CreatedTime",
    last_modified_time: String = "LastModifiedTime",
    template_arn: kinds::OtherArn = "TemplateArn",
    template_id: kinds::CasesTemplateId = "TemplateId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CasesTemplateId = "TemplateId",
    accepts::CasesTemplateId = "TemplateId",
))]
#[formwork(
    tags = "Tags", identifier("TemplateArn"), create_only("DomainId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("cases:GetTemplate"),
)]
#[non_exhaustive]
pub struct Template {
    /// `Description`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-template.html#cfn-cases-template-description)
    #[formwork(name = "Description", max_length = 255)]
    pub description: Prop<String>,
    /// `DomainId`: text, 1 to 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-template.html#cfn-cases-template-domainid)
    #[formwork(name = "DomainId", min_length = 1, max_length = 500)]
    pub domain_id: Prop<String>,
    /// `LayoutConfiguration`: `LayoutConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-template.html#cfn-cases-template-layoutconfiguration)
    #[formwork(name = "LayoutConfiguration")]
    pub layout_configuration: Prop<LayoutConfiguration>,
    /// `Name`, required: text, 1 to 100 characters, matching `^.*[\S]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-template.html#cfn-cases-template-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 100, pattern = r"^.*[\S]$")]
    pub name: Prop<String>,
    /// `RequiredFields`: a list, at most 100 items; each `RequiredField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-template.html#cfn-cases-template-requiredfields)
    #[formwork(name = "RequiredFields", max_items = 100)]
    pub required_fields: Prop<Vec<RequiredField>>,
    /// `Rules`: a list, at most 50 items; each `TemplateRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-template.html#cfn-cases-template-rules)
    #[formwork(name = "Rules", max_items = 50)]
    pub rules: Prop<Vec<TemplateRule>>,
    /// `Status`: `TemplateStatus`. Variants: `Active`, `Inactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-template.html#cfn-cases-template-status)
    #[formwork(name = "Status")]
    pub status: Prop<TemplateStatus>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cases-template.html#cfn-cases-template-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Cases::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct LayoutConfiguration {
    /// `DefaultLayout`: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-template-layoutconfiguration.html#cfn-cases-template-layoutconfiguration-defaultlayout)
    #[formwork(name = "DefaultLayout", min_length = 1, max_length = 500)]
    pub default_layout: Prop<String>,
}

/// An object within `AWS::Cases::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct RequiredField {
    /// `FieldId`, required: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-template-requiredfield.html#cfn-cases-template-requiredfield-fieldid)
    #[formwork(name = "FieldId", required, min_length = 1, max_length = 500)]
    pub field_id: Prop<String>,
}

/// An object within `AWS::Cases::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateRule {
    /// `CaseRuleId`, required: `CasesCaseRuleId`, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-template-templaterule.html#cfn-cases-template-templaterule-caseruleid)
    #[formwork(name = "CaseRuleId", required, min_length = 1, max_length = 500)]
    pub case_rule_id: Prop<accepts::CasesCaseRuleId>,
    /// `FieldId`: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cases-template-templaterule.html#cfn-cases-template-templaterule-fieldid)
    #[formwork(name = "FieldId", min_length = 1, max_length = 500)]
    pub field_id: Prop<String>,
}

/// The listed values of some text within `AWS::Cases::Template`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TemplateStatus {
    /// `Active`
    #[formwork(name = "Active")]
    Active,
    /// `Inactive`
    #[formwork(name = "Inactive")]
    Inactive,
}
