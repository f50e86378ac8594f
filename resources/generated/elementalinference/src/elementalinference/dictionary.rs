// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElementalInference::Dictionary` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Resource};

/// `AWS::ElementalInference::Dictionary`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elementalinference-dictionary.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElementalInference::Dictionary", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), write_only("Entries"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "elemental-inference:GetDictionary", "elemental-inference:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Dictionary {
    /// `Entries`: text, at most 40960 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elementalinference-dictionary.html#cfn-elementalinference-dictionary-entries)
    #[formwork(name = "Entries", max_length = 40960)]
    pub entries: Prop<String>,
    /// `Language`, required: `DictionaryLanguage`. Variants: `Eng`, `Fra`, `Ita`, `Deu`, `Spa`, `Por`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elementalinference-dictionary.html#cfn-elementalinference-dictionary-language)
    #[formwork(name = "Language", required)]
    pub language: Prop<DictionaryLanguage>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9]([a-zA-Z0-9-_]{0,126}[a-zA-Z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elementalinference-dictionary.html#cfn-elementalinference-dictionary-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9]([a-zA-Z0-9-_]{0,126}[a-zA-Z0-9])?$")]
    pub name: Prop<String>,
    /// `Tags`: a map, keys matching `.+`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elementalinference-dictionary.html#cfn-elementalinference-dictionary-tags)
    #[formwork(name = "Tags", key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::ElementalInference::Dictionary`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DictionaryLanguage {
    /// `eng`
    #[formwork(name = "eng")]
    Eng,
    /// `fra`
    #[formwork(name = "fra")]
    Fra,
    /// `ita`
    #[formwork(name = "ita")]
    Ita,
    /// `deu`
    #[formwork(name = "deu")]
    Deu,
    /// `spa`
    #[formwork(name = "spa")]
    Spa,
    /// `por`
    #[formwork(name = "por")]
    Por,
}
