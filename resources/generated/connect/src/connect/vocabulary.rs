// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::Vocabulary` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::use_case::Tag;
pub use super::use_case::TagBuilder;

/// `AWS::Connect::Vocabulary`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-vocabulary.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::Vocabulary", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    last_modified_time: String = "LastModifiedTime",
    state: String = "State",
    vocabulary_id: kinds::OtherId = "VocabularyId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("Content", "InstanceId", "LanguageCode", "VocabularyName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("connect:DescribeVocabulary"),
)]
#[non_exhaustive]
pub struct Vocabulary {
    /// `Content`, required: text, 1 to 60000 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-vocabulary.html#cfn-connect-vocabulary-content)
    #[formwork(name = "Content", required, min_length = 1, max_length = 60000)]
    pub content: Prop<String>,
    /// `InstanceId`, required: `ConnectInstanceId`, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-vocabulary.html#cfn-connect-vocabulary-instanceid)
    #[formwork(name = "InstanceId", required, min_length = 1, max_length = 100)]
    pub instance_id: Prop<accepts::ConnectInstanceId>,
    /// `LanguageCode`, required: `LanguageCode`. Variants: `ArAe`, `DeCh`, `DeDe`, `EnAb`, `EnAu`, `EnGb`, `EnIe`, `EnIn`, `EnUs`, `EnWl`, `EsEs`, `EsUs` and 21 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-vocabulary.html#cfn-connect-vocabulary-languagecode)
    #[formwork(name = "LanguageCode", required)]
    pub language_code: Prop<LanguageCode>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-vocabulary.html#cfn-connect-vocabulary-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `VocabularyName`, required: text, 1 to 140 characters, matching `^[0-9a-zA-Z._-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-vocabulary.html#cfn-connect-vocabulary-vocabularyname)
    #[formwork(
        name = "VocabularyName", required, min_length = 1, max_length = 140,
        pattern = "^[0-9a-zA-Z._-]+$",
    )]
    pub vocabulary_name: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::Vocabulary`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LanguageCode {
    /// `ar-AE`
    #[formwork(name = "ar-AE")]
    ArAe,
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
    /// `fr-CA`
    #[formwork(name = "fr-CA")]
    FrCa,
    /// `fr-FR`
    #[formwork(name = "fr-FR")]
    FrFr,
    /// `hi-IN`
    #[formwork(name = "hi-IN")]
    HiIn,
    /// `it-IT`
    #[formwork(name = "it-IT")]
    ItIt,
    /// `ja-JP`
    #[formwork(name = "ja-JP")]
    JaJp,
    /// `ko-KR`
    #[formwork(name = "ko-KR")]
    KoKr,
    /// `pt-BR`
    #[formwork(name = "pt-BR")]
    PtBr,
    /// `pt-PT`
    #[formwork(name = "pt-PT")]
    PtPt,
    /// `zh-CN`
    #[formwork(name = "zh-CN")]
    ZhCn,
    /// `en-NZ`
    #[formwork(name = "en-NZ")]
    EnNz,
    /// `en-ZA`
    #[formwork(name = "en-ZA")]
    EnZa,
    /// `ca-ES`
    #[formwork(name = "ca-ES")]
    CaEs,
    /// `da-DK`
    #[formwork(name = "da-DK")]
    DaDk,
    /// `fi-FI`
    #[formwork(name = "fi-FI")]
    FiFi,
    /// `id-ID`
    #[formwork(name = "id-ID")]
    IdId,
    /// `ms-MY`
    #[formwork(name = "ms-MY")]
    MsMy,
    /// `nl-NL`
    #[formwork(name = "nl-NL")]
    NlNl,
    /// `no-NO`
    #[formwork(name = "no-NO")]
    NoNo,
    /// `pl-PL`
    #[formwork(name = "pl-PL")]
    PlPl,
    /// `sv-SE`
    #[formwork(name = "sv-SE")]
    SvSe,
    /// `tl-PH`
    #[formwork(name = "tl-PH")]
    TlPh,
}
