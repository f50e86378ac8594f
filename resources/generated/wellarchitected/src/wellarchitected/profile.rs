// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WellArchitected::Profile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::agent_organizational_profile::Tag;
pub use super::agent_organizational_profile::TagBuilder;

/// `AWS::WellArchitected::Profile`.
///
/// `Ref` gives its `ProfileArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-profile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WellArchitected::Profile", reference = kinds::WellArchitectedProfileArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    owner: String = "Owner",
    profile_arn: kinds::WellArchitectedProfileArn = "ProfileArn",
    profile_version: String = "ProfileVersion",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WellArchitectedProfileArn = Ref,
    accepts::WellArchitectedProfileArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ProfileArn"), create_only("ProfileName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("wellarchitected:GetProfile", "wellarchitected:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Profile {
    /// `ProfileDescription`, required: text, 3 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-profile.html#cfn-wellarchitected-profile-profiledescription)
    #[formwork(name = "ProfileDescription", required, min_length = 3, max_length = 100)]
    pub profile_description: Prop<String>,
    /// `ProfileName`, required: text, 3 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-profile.html#cfn-wellarchitected-profile-profilename)
    #[formwork(name = "ProfileName", required, min_length = 3, max_length = 100)]
    pub profile_name: Prop<String>,
    /// `ProfileQuestions`, required: a list; each `ProfileQuestionUpdate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-profile.html#cfn-wellarchitected-profile-profilequestions)
    #[formwork(name = "ProfileQuestions", required)]
    pub profile_questions: Prop<Vec<ProfileQuestionUpdate>>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-profile.html#cfn-wellarchitected-profile-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::WellArchitected::Profile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProfileQuestionUpdate {
    /// `QuestionId`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wellarchitected-profile-profilequestionupdate.html#cfn-wellarchitected-profile-profilequestionupdate-questionid)
    #[formwork(name = "QuestionId", min_length = 1, max_length = 128)]
    pub question_id: Prop<String>,
    /// `SelectedChoiceIds`: a list; each text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wellarchitected-profile-profilequestionupdate.html#cfn-wellarchitected-profile-profilequestionupdate-selectedchoiceids)
    #[formwork(name = "SelectedChoiceIds", items(min_length = 1, max_length = 64))]
    pub selected_choice_ids: Prop<Vec<String>>,
}
