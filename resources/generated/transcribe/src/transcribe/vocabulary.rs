// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Transcribe::Vocabulary` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::call_analytics_category::Tag;
pub use super::call_analytics_category::TagBuilder;

/// `AWS::Transcribe::Vocabulary`.
///
/// `Ref` gives its `Arn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabulary.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Transcribe::Vocabulary", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    last_modified_time: String = "LastModifiedTime",
    vocabulary_state: String = "VocabularyState",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("Arn"), physical_name("VocabularyName"),
    create_only("LanguageCode", "VocabularyName"),
    write_only("DataAccessRoleArn", "Phrases", "VocabularyFileUri"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-6",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("transcribe:GetVocabulary", "transcribe:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Vocabulary {
    /// `DataAccessRoleArn`: `RoleArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabulary.html#cfn-transcribe-vocabulary-dataaccessrolearn)
    #[formwork(
        name = "DataAccessRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-iso-{0,1}[a-z]{0,1}|aws[a-z\-]*):iam::[0-9]{0,63}:role/[A-Za-z0-9:_/+=,@.-]{0,1024}$",
    )]
    pub data_access_role_arn: Prop<accepts::RoleArn>,
    /// `LanguageCode`, required: `LanguageCode`. Variants: `AbGe`, `AfZa`, `AmEt`, `ArAe`, `ArSa`, `AstEs`, `AzAz`, `BaRu`, `BeBy`, `BgBg`, `BnIn`, `BsBa` and 105 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabulary.html#cfn-transcribe-vocabulary-languagecode)
    #[formwork(name = "LanguageCode", required)]
    pub language_code: Prop<LanguageCode>,
    /// `Phrases`: a list; each text, at most 256 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabulary.html#cfn-transcribe-vocabulary-phrases)
    #[formwork(name = "Phrases", items(max_length = 256, pattern = "^.+$"))]
    pub phrases: Prop<Vec<String>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabulary.html#cfn-transcribe-vocabulary-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `VocabularyFileUri`: text, 1 to 2000 characters, matching `^(s3://|http(s*)://).+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabulary.html#cfn-transcribe-vocabulary-vocabularyfileuri)
    #[formwork(
        name = "VocabularyFileUri", min_length = 1, max_length = 2000,
        pattern = "^(s3://|http(s*)://).+$",
    )]
    pub vocabulary_file_uri: Prop<String>,
    /// `VocabularyName`, required: text, 1 to 200 characters, matching `^[0-9a-zA-Z._-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transcribe-vocabulary.html#cfn-transcribe-vocabulary-vocabularyname)
    #[formwork(
        name = "VocabularyName", required, min_length = 1, max_length = 200,
        pattern = "^[0-9a-zA-Z._-]+$",
    )]
    pub vocabulary_name: Prop<String>,
}

/// The listed values of some text within `AWS::Transcribe::Vocabulary` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum LanguageCode {
    /// `ab-GE`
    #[formwork(name = "ab-GE")]
    AbGe,
    /// `af-ZA`
    #[formwork(name = "af-ZA")]
    AfZa,
    /// `am-ET`
    #[formwork(name = "am-ET")]
    AmEt,
    /// `ar-AE`
    #[formwork(name = "ar-AE")]
    ArAe,
    /// `ar-SA`
    #[formwork(name = "ar-SA")]
    ArSa,
    /// `ast-ES`
    #[formwork(name = "ast-ES")]
    AstEs,
    /// `az-AZ`
    #[formwork(name = "az-AZ")]
    AzAz,
    /// `ba-RU`
    #[formwork(name = "ba-RU")]
    BaRu,
    /// `be-BY`
    #[formwork(name = "be-BY")]
    BeBy,
    /// `bg-BG`
    #[formwork(name = "bg-BG")]
    BgBg,
    /// `bn-IN`
    #[formwork(name = "bn-IN")]
    BnIn,
    /// `bs-BA`
    #[formwork(name = "bs-BA")]
    BsBa,
    /// `ca-ES`
    #[formwork(name = "ca-ES")]
    CaEs,
    /// `ckb-IQ`
    #[formwork(name = "ckb-IQ")]
    CkbIq,
    /// `ckb-IR`
    #[formwork(name = "ckb-IR")]
    CkbIr,
    /// `cs-CZ`
    #[formwork(name = "cs-CZ")]
    CsCz,
    /// `cy-GB`
    #[formwork(name = "cy-GB")]
    CyGb,
    /// `cy-WL`
    #[formwork(name = "cy-WL")]
    CyWl,
    /// `da-DK`
    #[formwork(name = "da-DK")]
    DaDk,
    /// `de-CH`
    #[formwork(name = "de-CH")]
    DeCh,
    /// `de-DE`
    #[formwork(name = "de-DE")]
    DeDe,
    /// `el-GR`
    #[formwork(name = "el-GR")]
    ElGr,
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
    /// `en-NZ`
    #[formwork(name = "en-NZ")]
    EnNz,
    /// `en-US`
    #[formwork(name = "en-US")]
    EnUs,
    /// `en-WL`
    #[formwork(name = "en-WL")]
    EnWl,
    /// `en-ZA`
    #[formwork(name = "en-ZA")]
    EnZa,
    /// `es-ES`
    #[formwork(name = "es-ES")]
    EsEs,
    /// `es-MX`
    #[formwork(name = "es-MX")]
    EsMx,
    /// `es-US`
    #[formwork(name = "es-US")]
    EsUs,
    /// `et-EE`
    #[formwork(name = "et-EE")]
    EtEe,
    /// `et-ET`
    #[formwork(name = "et-ET")]
    EtEt,
    /// `eu-ES`
    #[formwork(name = "eu-ES")]
    EuEs,
    /// `fa-AF`
    #[formwork(name = "fa-AF")]
    FaAf,
    /// `fa-IR`
    #[formwork(name = "fa-IR")]
    FaIr,
    /// `fi-FI`
    #[formwork(name = "fi-FI")]
    FiFi,
    /// `fr-CA`
    #[formwork(name = "fr-CA")]
    FrCa,
    /// `fr-FR`
    #[formwork(name = "fr-FR")]
    FrFr,
    /// `ga-IE`
    #[formwork(name = "ga-IE")]
    GaIe,
    /// `gd-GB`
    #[formwork(name = "gd-GB")]
    GdGb,
    /// `gl-ES`
    #[formwork(name = "gl-ES")]
    GlEs,
    /// `gu-IN`
    #[formwork(name = "gu-IN")]
    GuIn,
    /// `ha-NG`
    #[formwork(name = "ha-NG")]
    HaNg,
    /// `he-IL`
    #[formwork(name = "he-IL")]
    HeIl,
    /// `hi-IN`
    #[formwork(name = "hi-IN")]
    HiIn,
    /// `hr-HR`
    #[formwork(name = "hr-HR")]
    HrHr,
    /// `ht-HT`
    #[formwork(name = "ht-HT")]
    HtHt,
    /// `hu-HU`
    #[formwork(name = "hu-HU")]
    HuHu,
    /// `hy-AM`
    #[formwork(name = "hy-AM")]
    HyAm,
    /// `id-ID`
    #[formwork(name = "id-ID")]
    IdId,
    /// `is-IS`
    #[formwork(name = "is-IS")]
    IsIs,
    /// `it-IT`
    #[formwork(name = "it-IT")]
    ItIt,
    /// `ja-JP`
    #[formwork(name = "ja-JP")]
    JaJp,
    /// `jv-ID`
    #[formwork(name = "jv-ID")]
    JvId,
    /// `ka-GE`
    #[formwork(name = "ka-GE")]
    KaGe,
    /// `kab-DZ`
    #[formwork(name = "kab-DZ")]
    KabDz,
    /// `kk-KZ`
    #[formwork(name = "kk-KZ")]
    KkKz,
    /// `km-KH`
    #[formwork(name = "km-KH")]
    KmKh,
    /// `kn-IN`
    #[formwork(name = "kn-IN")]
    KnIn,
    /// `ko-KR`
    #[formwork(name = "ko-KR")]
    KoKr,
    /// `ky-KG`
    #[formwork(name = "ky-KG")]
    KyKg,
    /// `lg-IN`
    #[formwork(name = "lg-IN")]
    LgIn,
    /// `lt-LT`
    #[formwork(name = "lt-LT")]
    LtLt,
    /// `lv-LV`
    #[formwork(name = "lv-LV")]
    LvLv,
    /// `mhr-RU`
    #[formwork(name = "mhr-RU")]
    MhrRu,
    /// `mi-NZ`
    #[formwork(name = "mi-NZ")]
    MiNz,
    /// `mk-MK`
    #[formwork(name = "mk-MK")]
    MkMk,
    /// `ml-IN`
    #[formwork(name = "ml-IN")]
    MlIn,
    /// `mn-MN`
    #[formwork(name = "mn-MN")]
    MnMn,
    /// `mr-IN`
    #[formwork(name = "mr-IN")]
    MrIn,
    /// `ms-MY`
    #[formwork(name = "ms-MY")]
    MsMy,
    /// `mt-MT`
    #[formwork(name = "mt-MT")]
    MtMt,
    /// `my-MM`
    #[formwork(name = "my-MM")]
    MyMm,
    /// `ne-NP`
    #[formwork(name = "ne-NP")]
    NeNp,
    /// `nl-NL`
    #[formwork(name = "nl-NL")]
    NlNl,
    /// `no-NO`
    #[formwork(name = "no-NO")]
    NoNo,
    /// `or-IN`
    #[formwork(name = "or-IN")]
    OrIn,
    /// `pa-IN`
    #[formwork(name = "pa-IN")]
    PaIn,
    /// `pl-PL`
    #[formwork(name = "pl-PL")]
    PlPl,
    /// `ps-AF`
    #[formwork(name = "ps-AF")]
    PsAf,
    /// `pt-BR`
    #[formwork(name = "pt-BR")]
    PtBr,
    /// `pt-PT`
    #[formwork(name = "pt-PT")]
    PtPt,
    /// `ro-RO`
    #[formwork(name = "ro-RO")]
    RoRo,
    /// `ru-RU`
    #[formwork(name = "ru-RU")]
    RuRu,
    /// `rw-RW`
    #[formwork(name = "rw-RW")]
    RwRw,
    /// `si-LK`
    #[formwork(name = "si-LK")]
    SiLk,
    /// `sk-SK`
    #[formwork(name = "sk-SK")]
    SkSk,
    /// `sl-SI`
    #[formwork(name = "sl-SI")]
    SlSi,
    /// `so-SO`
    #[formwork(name = "so-SO")]
    SoSo,
    /// `sq-AL`
    #[formwork(name = "sq-AL")]
    SqAl,
    /// `sr-RS`
    #[formwork(name = "sr-RS")]
    SrRs,
    /// `su-ID`
    #[formwork(name = "su-ID")]
    SuId,
    /// `sv-SE`
    #[formwork(name = "sv-SE")]
    SvSe,
    /// `sw-BI`
    #[formwork(name = "sw-BI")]
    SwBi,
    /// `sw-KE`
    #[formwork(name = "sw-KE")]
    SwKe,
    /// `sw-RW`
    #[formwork(name = "sw-RW")]
    SwRw,
    /// `sw-TZ`
    #[formwork(name = "sw-TZ")]
    SwTz,
    /// `sw-UG`
    #[formwork(name = "sw-UG")]
    SwUg,
    /// `ta-IN`
    #[formwork(name = "ta-IN")]
    TaIn,
    /// `te-IN`
    #[formwork(name = "te-IN")]
    TeIn,
    /// `th-TH`
    #[formwork(name = "th-TH")]
    ThTh,
    /// `tl-PH`
    #[formwork(name = "tl-PH")]
    TlPh,
    /// `tr-TR`
    #[formwork(name = "tr-TR")]
    TrTr,
    /// `tt-RU`
    #[formwork(name = "tt-RU")]
    TtRu,
    /// `ug-CN`
    #[formwork(name = "ug-CN")]
    UgCn,
    /// `uk-UA`
    #[formwork(name = "uk-UA")]
    UkUa,
    /// `uz-UZ`
    #[formwork(name = "uz-UZ")]
    UzUz,
    /// `vi-VN`
    #[formwork(name = "vi-VN")]
    ViVn,
    /// `wo-SN`
    #[formwork(name = "wo-SN")]
    WoSn,
    /// `zh-CN`
    #[formwork(name = "zh-CN")]
    ZhCn,
    /// `zh-HK`
    #[formwork(name = "zh-HK")]
    ZhHk,
    /// `zh-TW`
    #[formwork(name = "zh-TW")]
    ZhTw,
    /// `zu-ZA`
    #[formwork(name = "zu-ZA")]
    ZuZa,
}
