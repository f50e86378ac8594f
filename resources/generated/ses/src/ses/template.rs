// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::Template` and its property types.

use formwork::{Prop, Property, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::Template`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-template.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::Template")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("Template/TemplateName"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:GetEmailTemplate", "ses:GetTemplate", "ses:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Template {
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-template.html#cfn-ses-template-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `Template`: `TemplateProperty`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-template.html#cfn-ses-template-template)
    #[formwork(name = "Template")]
    pub template: Prop<TemplateProperty>,
}

/// An object within `AWS::SES::Template`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateProperty {
    /// `HtmlPart`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-template-template.html#cfn-ses-template-template-htmlpart)
    #[formwork(name = "HtmlPart")]
    pub html_part: Prop<String>,
    /// `SubjectPart`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-template-template.html#cfn-ses-template-template-subjectpart)
    #[formwork(name = "SubjectPart", required)]
    pub subject_part: Prop<String>,
    /// `TemplateName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]{1,64}$`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-template-template.html#cfn-ses-template-template-templatename)
    #[formwork(name = "TemplateName", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]{1,64}$")]
    pub template_name: Prop<String>,
    /// `TextPart`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-template-template.html#cfn-ses-template-template-textpart)
    #[formwork(name = "TextPart")]
    pub text_part: Prop<String>,
}
