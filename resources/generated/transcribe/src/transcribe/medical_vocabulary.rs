// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Transcribe::MedicalVocabulary` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::call_analytics_category::Tag;
pub use super::call_analytics_category::TagBuilder;

/// `AWS::Transcribe::MedicalVocabulary`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-medicalvocabulary.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Transcribe::MedicalVocabulary", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), physical_name("VocabularyName"),
    create_only("LanguageCode", "VocabularyName"), write_only("VocabularyFileUri"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1",
    ),
    read_permissions("transcribe:GetMedicalVocabulary", "transcribe:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct MedicalVocabulary {
    /// `LanguageCode`, required: `LanguageCode`. Variants: `AfZa`, `ArAe`, `ArSa`, `DaDk`, `DeCh`, `DeDe`, `EnAb`, `EnAu`, `EnGb`, `EnIe`, `EnIn`, `EnUs` and 27 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-medicalvocabulary.html#cfn-transcribe-medicalvocabulary-languagecode)
    #[formwork(name = "LanguageCode", required)]
    pub language_code: Prop<LanguageCode>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-medicalvocabulary.html#cfn-transcribe-medicalvocabulary-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `VocabularyFileUri`: text, 1 to 2000 characters, matching `(s3://|http(s*)://).+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-medicalvocabulary.html#cfn-transcribe-medicalvocabulary-vocabularyfileuri)
    #[formwork(
        name = "VocabularyFileUri", min_length = 1, max_length = 2000,
        pattern = "(s3://|http(s*)://).+",
    )]
    pub vocabulary_file_uri: Prop<String>,
    /// `VocabularyName`, required: text, 1 to 200 characters, matching `^[0-9a-zA-Z._-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-medicalvocabulary.html#cfn-transcribe-medicalvocabulary-vocabularyname)
    #[formwork(
        name = "VocabularyName", required, min_length = 1, max_length = 200,
        pattern = "^[0-9a-zA-Z._-]+$",
    )]
    pub vocabulary_name: Prop<String>,
}

/// The listed values of some text within `AWS::Transcribe::MedicalVocabulary`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LanguageCode {
    /// `af-ZA`
    #[formwork(name = "af-ZA")]
    AfZa,
    /// `ar-AE`
    #[formwork(name = "ar-AE")]
    ArAe,
    /// `ar-SA`
    #[formwork(name = "ar-SA")]
    ArSa,
    /// `da-DK`
    #[formwork(name = "da-DK")]
    DaDk,
    /// `de-CH`
    #[formwork(name = "de-CH")]
    DeCh,
    /// `de-DE`
    #[formwork(name = "de-DE")]
    DeDe,
    /// `en-AB`
    #[formwork(name = "en-AB")]
    EnAb,
    /// `en-AU`
    #[formwork(name = "en-AU")]
    EnAu,
    /// `en-GB`
    #[formwork(name = "en-GB")]
    EnGb,
    /// `en-IE`
    #[formwork(name = "en-IE")]
    EnIe,
    /// `en-IN`
    #[formwork(name = "en-IN")]
    EnIn,
    /// `en-US`
    #[formwork(name = "en-US")]
    EnUs,
    /// `en-WL`
    #[formwork(name = "en-WL")]
    EnWl,
    /// `es-ES`
    #[formwork(name = "es-ES")]
    EsEs,
    /// `es-US`
    #[formwork(name = "es-US")]
    EsUs,
    /// `fa-IR`
    #[formwork(name = "fa-IR")]
    FaIr,
    /// `fr-CA`
    #[formwork(name = "fr-CA")]
    FrCa,
    /// `fr-FR`
    #[formwork(name = "fr-FR")]
    FrFr,
    /// `he-IL`
    #[formwork(name = "he-IL")]
    HeIl,
    /// `hi-IN`
    #[formwork(name = "hi-IN")]
    HiIn,
    /// `id-ID`
    #[formwork(name = "id-ID")]
    IdId,
    /// `it-IT`
    #[formwork(name = "it-IT")]
    ItIt,
    /// `ja-JP`
    #[formwork(name = "ja-JP")]
    JaJp,
    /// `ko-KR`
    #[formwork(name = "ko-KR")]
    KoKr,
    /// `ms-MY`
    #[formwork(name = "ms-MY")]
    MsMy,
    /// `nl-NL`
    #[formwork(name = "nl-NL")]
    NlNl,
    /// `pt-BR`
    #[formwork(name = "pt-BR")]
    PtBr,
    /// `pt-PT`
    #[formwork(name = "pt-PT")]
    PtPt,
    /// `ru-RU`
    #[formwork(name = "ru-RU")]
    RuRu,
    /// `ta-IN`
    #[formwork(name = "ta-IN")]
    TaIn,
    /// `te-IN`
    #[formwork(name = "te-IN")]
    TeIn,
    /// `tr-TR`
    #[formwork(name = "tr-TR")]
    TrTr,
    /// `zh-CN`
    #[formwork(name = "zh-CN")]
    ZhCn,
    /// `zh-TW`
    #[formwork(name = "zh-TW")]
    ZhTw,
    /// `th-TH`
    #[formwork(name = "th-TH")]
    ThTh,
    /// `en-ZA`
    #[formwork(name = "en-ZA")]
    EnZa,
    /// `en-NZ`
    #[formwork(name = "en-NZ")]
    EnNz,
    /// `vi-VN`
    #[formwork(name = "vi-VN")]
    ViVn,
    /// `sv-SE`
    #[formwork(name = "sv-SE")]
    SvSe,
}
