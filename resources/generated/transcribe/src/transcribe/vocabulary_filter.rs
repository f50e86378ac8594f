// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Transcribe::VocabularyFilter` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::vocabulary::LanguageCode;
pub use super::call_analytics_category::Tag;
pub use super::call_analytics_category::TagBuilder;

/// `AWS::Transcribe::VocabularyFilter`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabularyfilter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Transcribe::VocabularyFilter", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("VocabularyFilterName"),
    create_only("LanguageCode", "VocabularyFilterName"),
    write_only("DataAccessRoleArn", "VocabularyFilterFileUri", "Words"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-south-1", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1",
    ),
    read_permissions("transcribe:GetVocabularyFilter", "transcribe:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct VocabularyFilter {
    /// `DataAccessRoleArn`: `RoleArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabularyfilter.html#cfn-transcribe-vocabularyfilter-dataaccessrolearn)
    #[formwork(
        name = "DataAccessRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):iam::[0-9]{0,63}:role/[A-Za-z0-9:_/+=,@.-]{0,1024}$",
    )]
    pub data_access_role_arn: Prop<accepts::RoleArn>,
    /// `LanguageCode`, required: `LanguageCode`. Variants: `AbGe`, `AfZa`, `AmEt`, `ArAe`, `ArSa`, `AstEs`, `AzAz`, `BaRu`, `BeBy`, `BgBg`, `BnIn`, `BsBa` and 105 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabularyfilter.html#cfn-transcribe-vocabularyfilter-languagecode)
    #[formwork(name = "LanguageCode", required)]
    pub language_code: Prop<LanguageCode>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabularyfilter.html#cfn-transcribe-vocabularyfilter-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `VocabularyFilterFileUri`: text, 1 to 2000 characters, matching `^(s3://|http(s*)://).+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabularyfilter.html#cfn-transcribe-vocabularyfilter-vocabularyfilterfileuri)
    #[formwork(
        name = "VocabularyFilterFileUri", min_length = 1, max_length = 2000,
        pattern = "^(s3://|http(s*)://).+$",
    )]
    pub vocabulary_filter_file_uri: Prop<String>,
    /// `VocabularyFilterName`, required: text, 1 to 200 characters, matching `^[0-9a-zA-Z._-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabularyfilter.html#cfn-transcribe-vocabularyfilter-vocabularyfiltername)
    #[formwork(
        name = "VocabularyFilterName", required, min_length = 1, max_length = 200,
        pattern = "^[0-9a-zA-Z._-]+$",
    )]
    pub vocabulary_filter_name: Prop<String>,
    /// `Words`: a list, at least 1 item; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabularyfilter.html#cfn-transcribe-vocabularyfilter-words)
    #[formwork(name = "Words", min_items = 1, items(min_length = 1, max_length = 256))]
    pub words: Prop<Vec<String>>,
}
