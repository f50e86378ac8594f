// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WellArchitected::ReviewTemplate` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::agent_organizational_profile::Tag;
pub use super::agent_organizational_profile::TagBuilder;

/// `AWS::WellArchitected::ReviewTemplate`.
///
/// `Ref` gives its `TemplateArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-reviewtemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WellArchitected::ReviewTemplate", reference = kinds::OtherArn)]
#[formwork(attributes(
    owner: String = "Owner",
    template_arn: kinds::OtherArn = "TemplateArn",
    update_status: String = "UpdateStatus",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TemplateArn"), create_only("Lenses"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("wellarchitected:GetReviewTemplate"),
)]
#[non_exhaustive]
pub struct ReviewTemplate {
    /// `Description`, required: text, 3 to 250 characters, matching `^[A-Za-z0-9-_.,:/()@!&?#+''\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-reviewtemplate.html#cfn-wellarchitected-reviewtemplate-description)
    #[formwork(
        name = "Description", required, min_length = 3, max_length = 250,
        pattern = r"^[A-Za-z0-9-_.,:/()@!&?#+''\s]+$",
    )]
    pub description: Prop<String>,
    /// `Lenses`, required: a list; each text, 1 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-reviewtemplate.html#cfn-wellarchitected-reviewtemplate-lenses)
    #[formwork(name = "Lenses", required, items(min_length = 1, max_length = 128))]
    pub lenses: Prop<Vec<String>>,
    /// `Notes`: text, at most 2084 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-reviewtemplate.html#cfn-wellarchitected-reviewtemplate-notes)
    #[formwork(name = "Notes", max_length = 2084)]
    pub notes: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-reviewtemplate.html#cfn-wellarchitected-reviewtemplate-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateName`, required: text, 3 to 100 characters, matching `^[A-Za-z0-9-_.,:/()@!&?#+''\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-reviewtemplate.html#cfn-wellarchitected-reviewtemplate-templatename)
    #[formwork(
        name = "TemplateName", required, min_length = 3, max_length = 100,
        pattern = r"^[A-Za-z0-9-_.,:/()@!&?#+''\s]+$",
    )]
    pub template_name: Prop<String>,
}
