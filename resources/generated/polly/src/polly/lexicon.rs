// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Polly::Lexicon` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Polly::Lexicon`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-polly-lexicon.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Polly::Lexicon", reference = kinds::OtherArn)]
#[formwork(attributes(
    alphabet: String = "Alphabet",
    arn: kinds::OtherArn = "Arn",
    language_code: String = "LanguageCode",
    last_modified: String = "LastModified",
    lexemes_count: i64 = "LexemesCount",
    size: i64 = "Size",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-6", "ca-west-1",
        "cn-north-1", "cn-northwest-1", "eu-south-1", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("polly:GetLexicon"),
)]
#[non_exhaustive]
pub struct Lexicon {
    /// `Content`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-polly-lexicon.html#cfn-polly-lexicon-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<String>,
    /// `Name`, required: text, matching `^[0-9A-Za-z]{1,20}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-polly-lexicon.html#cfn-polly-lexicon-name)
    #[formwork(name = "Name", required, pattern = "^[0-9A-Za-z]{1,20}$")]
    pub name: Prop<String>,
}
