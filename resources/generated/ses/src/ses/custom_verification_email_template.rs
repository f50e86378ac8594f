// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::CustomVerificationEmailTemplate` and its property types.

use crate::kinds;
use formwork::{Prop, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::CustomVerificationEmailTemplate`.
///
/// `Ref` gives its `TemplateName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-customverificationemailtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::CustomVerificationEmailTemplate", reference = kinds::OtherId)]
#[formwork(attributes(
    template_name: kinds::OtherId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TemplateName"), physical_name("TemplateName"),
    create_only("TemplateName"), absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:GetCustomVerificationEmailTemplate"),
)]
#[non_exhaustive]
pub struct CustomVerificationEmailTemplate {
    /// `FailureRedirectionURL`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-customverificationemailtemplate.html#cfn-ses-customverificationemailtemplate-failureredirectionurl)
    #[formwork(name = "FailureRedirectionURL", required)]
    pub failure_redirection_url: Prop<String>,
    /// `FromEmailAddress`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-customverificationemailtemplate.html#cfn-ses-customverificationemailtemplate-fromemailaddress)
    #[formwork(name = "FromEmailAddress", required)]
    pub from_email_address: Prop<String>,
    /// `SuccessRedirectionURL`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-customverificationemailtemplate.html#cfn-ses-customverificationemailtemplate-successredirectionurl)
    #[formwork(name = "SuccessRedirectionURL", required)]
    pub success_redirection_url: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-customverificationemailtemplate.html#cfn-ses-customverificationemailtemplate-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateContent`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-customverificationemailtemplate.html#cfn-ses-customverificationemailtemplate-templatecontent)
    #[formwork(name = "TemplateContent", required)]
    pub template_content: Prop<String>,
    /// `TemplateName`, required: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-customverificationemailtemplate.html#cfn-ses-customverificationemailtemplate-templatename)
    #[formwork(name = "TemplateName", required, min_length = 1, max_length = 64)]
    pub template_name: Prop<String>,
    /// `TemplateSubject`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-customverificationemailtemplate.html#cfn-ses-customverificationemailtemplate-templatesubject)
    #[formwork(name = "TemplateSubject", required)]
    pub template_subject: Prop<String>,
}
