// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Chime::MediaInsightsPipelineConfiguration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::app_instance_user::Tag;
pub use super::app_instance_user::TagBuilder;

/// `AWS::Chime::MediaInsightsPipelineConfiguration`.
///
/// `Ref` gives its `MediaInsightsPipelineConfigurationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-mediainsightspipelineconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Chime::MediaInsightsPipelineConfiguration", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_timestamp: String = "CreatedTimestamp",
    media_insights_pipeline_configuration_arn: kinds::OtherArn = "MediaInsightsPipelineConfigurationArn",
    media_insights_pipeline_configuration_id: kinds::OtherId = "MediaInsightsPipelineConfigurationId",
    updated_timestamp: String = "UpdatedTimestamp",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("MediaInsightsPipelineConfigurationArn"),
    physical_name("MediaInsightsPipelineConfigurationName"),
    create_only("MediaInsightsPipelineConfigurationName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("chime:GetMediaInsightsPipelineConfiguration", "chime:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct MediaInsightsPipelineConfiguration {
    /// `Elements`, required: a list; each `MediaInsightsPipelineConfigurationElement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-mediainsightspipelineconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-elements)
    #[formwork(name = "Elements", required)]
    pub elements: Prop<Vec<MediaInsightsPipelineConfigurationElement>>,
    /// `MediaInsightsPipelineConfigurationName`, required: text, 2 to 64 characters, matching `^[0-9a-zA-Z._-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-mediainsightspipelineconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationname)
    #[formwork(
        name = "MediaInsightsPipelineConfigurationName", required, min_length = 2, max_length = 64,
        pattern = "^[0-9a-zA-Z._-]+$",
    )]
    pub media_insights_pipeline_configuration_name: Prop<String>,
    /// `RealTimeAlertConfiguration`: `RealTimeAlertConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-mediainsightspipelineconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-realtimealertconfiguration)
    #[formwork(name = "RealTimeAlertConfiguration")]
    pub real_time_alert_configuration: Prop<RealTimeAlertConfiguration>,
    /// `ResourceAccessRoleArn`, required: `RoleArn`, 1 to 1024 characters, matching `^arn[\/\:\-\_\.a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-mediainsightspipelineconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-resourceaccessrolearn)
    #[formwork(
        name = "ResourceAccessRoleArn", required, min_length = 1, max_length = 1024,
        pattern = r"^arn[\/\:\-\_\.a-zA-Z0-9]+$",
    )]
    pub resource_access_role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-chime-mediainsightspipelineconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmazonTranscribeCallAnalyticsProcessorConfiguration {
    /// `CallAnalyticsStreamCategories`: a list, 1 to 20 items; each text, 1 to 200 characters, matching `^[0-9a-zA-Z._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-callanalyticsstreamcategories)
    #[formwork(
        name = "CallAnalyticsStreamCategories", min_items = 1, max_items = 20,
        items(min_length = 1, max_length = 200, pattern = "^[0-9a-zA-Z._-]+$"),
    )]
    pub call_analytics_stream_categories: Prop<Vec<String>>,
    /// `ContentIdentificationType`: `ContentIdentificationType`. Variants: `Pii`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-contentidentificationtype)
    #[formwork(name = "ContentIdentificationType")]
    pub content_identification_type: Prop<ContentIdentificationType>,
    /// `ContentRedactionType`: `ContentRedactionType`. Variants: `Pii`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-contentredactiontype)
    #[formwork(name = "ContentRedactionType")]
    pub content_redaction_type: Prop<ContentRedactionType>,
    /// `EnablePartialResultsStabilization`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-enablepartialresultsstabilization)
    #[formwork(name = "EnablePartialResultsStabilization")]
    pub enable_partial_results_stabilization: Prop<bool>,
    /// `FilterPartialResults`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-filterpartialresults)
    #[formwork(name = "FilterPartialResults")]
    pub filter_partial_results: Prop<bool>,
    /// `LanguageCode`, required: `LanguageCode`. Variants: `EnUs`, `EnGb`, `EsUs`, `FrCa`, `FrFr`, `EnAu`, `ItIt`, `DeDe`, `PtBr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-languagecode)
    #[formwork(name = "LanguageCode", required)]
    pub language_code: Prop<LanguageCode>,
    /// `LanguageModelName`: text, 1 to 200 characters, matching `^[0-9a-zA-Z._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-languagemodelname)
    #[formwork(name = "LanguageModelName", min_length = 1, max_length = 200, pattern = "^[0-9a-zA-Z._-]+$")]
    pub language_model_name: Prop<String>,
    /// `PartialResultsStability`: `PartialResultsStability`. Variants: `High`, `Medium`, `Low`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-partialresultsstability)
    #[formwork(name = "PartialResultsStability")]
    pub partial_results_stability: Prop<PartialResultsStability>,
    /// `PiiEntityTypes`: text, 1 to 300 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-piientitytypes)
    #[formwork(name = "PiiEntityTypes", min_length = 1, max_length = 300, pattern = "^[A-Z_, ]+$")]
    pub pii_entity_types: Prop<String>,
    /// `PostCallAnalyticsSettings`: `PostCallAnalyticsSettings`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-postcallanalyticssettings)
    #[formwork(name = "PostCallAnalyticsSettings")]
    pub post_call_analytics_settings: Prop<PostCallAnalyticsSettings>,
    /// `VocabularyFilterMethod`: `VocabularyFilterMethod`. Variants: `Remove`, `Mask`, `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-vocabularyfiltermethod)
    #[formwork(name = "VocabularyFilterMethod")]
    pub vocabulary_filter_method: Prop<VocabularyFilterMethod>,
    /// `VocabularyFilterName`: text, 1 to 200 characters, matching `^[0-9a-zA-Z._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-vocabularyfiltername)
    #[formwork(
        name = "VocabularyFilterName", min_length = 1, max_length = 200,
        pattern = "^[0-9a-zA-Z._-]+$",
    )]
    pub vocabulary_filter_name: Prop<String>,
    /// `VocabularyName`: text, 1 to 200 characters, matching `^[0-9a-zA-Z._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribecallanalyticsprocessorconfiguration-vocabularyname)
    #[formwork(name = "VocabularyName", min_length = 1, max_length = 200, pattern = "^[0-9a-zA-Z._-]+$")]
    pub vocabulary_name: Prop<String>,
}

/// An object within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct AmazonTranscribeProcessorConfiguration {
    /// `ContentIdentificationType`: `ContentIdentificationType`. Variants: `Pii`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-contentidentificationtype)
    #[formwork(name = "ContentIdentificationType")]
    pub content_identification_type: Prop<ContentIdentificationType>,
    /// `ContentRedactionType`: `ContentRedactionType`. Variants: `Pii`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-contentredactiontype)
    #[formwork(name = "ContentRedactionType")]
    pub content_redaction_type: Prop<ContentRedactionType>,
    /// `EnablePartialResultsStabilization`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-enablepartialresultsstabilization)
    #[formwork(name = "EnablePartialResultsStabilization")]
    pub enable_partial_results_stabilization: Prop<bool>,
    /// `FilterPartialResults`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-filterpartialresults)
    #[formwork(name = "FilterPartialResults")]
    pub filter_partial_results: Prop<bool>,
    /// `IdentifyLanguage`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-identifylanguage)
    #[formwork(name = "IdentifyLanguage")]
    pub identify_language: Prop<bool>,
    /// `IdentifyMultipleLanguages`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-identifymultiplelanguages)
    #[formwork(name = "IdentifyMultipleLanguages")]
    pub identify_multiple_languages: Prop<bool>,
    /// `LanguageCode`: `LanguageCode`. Variants: `EnUs`, `EnGb`, `EsUs`, `FrCa`, `FrFr`, `EnAu`, `ItIt`, `DeDe`, `PtBr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-languagecode)
    #[formwork(name = "LanguageCode")]
    pub language_code: Prop<LanguageCode>,
    /// `LanguageModelName`: text, 1 to 200 characters, matching `^[0-9a-zA-Z._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-languagemodelname)
    #[formwork(name = "LanguageModelName", min_length = 1, max_length = 200, pattern = "^[0-9a-zA-Z._-]+$")]
    pub language_model_name: Prop<String>,
    /// `LanguageOptions`: text, 1 to 200 characters, matching `^[a-zA-Z-,]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-languageoptions)
    #[formwork(name = "LanguageOptions", min_length = 1, max_length = 200, pattern = "^[a-zA-Z-,]+$")]
    pub language_options: Prop<String>,
    /// `PartialResultsStability`: `PartialResultsStability`. Variants: `High`, `Medium`, `Low`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-partialresultsstability)
    #[formwork(name = "PartialResultsStability")]
    pub partial_results_stability: Prop<PartialResultsStability>,
    /// `PiiEntityTypes`: text, 1 to 300 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-piientitytypes)
    #[formwork(name = "PiiEntityTypes", min_length = 1, max_length = 300, pattern = "^[A-Z_, ]+$")]
    pub pii_entity_types: Prop<String>,
    /// `PreferredLanguage`: `PreferredLanguage`. Variants: `EnUs`, `EnGb`, `EsUs`, `FrCa`, `FrFr`, `EnAu`, `ItIt`, `DeDe`, `PtBr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-preferredlanguage)
    #[formwork(name = "PreferredLanguage")]
    pub preferred_language: Prop<PreferredLanguage>,
    /// `ShowSpeakerLabel`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-showspeakerlabel)
    #[formwork(name = "ShowSpeakerLabel")]
    pub show_speaker_label: Prop<bool>,
    /// `VocabularyFilterMethod`: `VocabularyFilterMethod`. Variants: `Remove`, `Mask`, `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-vocabularyfiltermethod)
    #[formwork(name = "VocabularyFilterMethod")]
    pub vocabulary_filter_method: Prop<VocabularyFilterMethod>,
    /// `VocabularyFilterName`: text, 1 to 200 characters, matching `^[0-9a-zA-Z._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-vocabularyfiltername)
    #[formwork(
        name = "VocabularyFilterName", min_length = 1, max_length = 200,
        pattern = "^[0-9a-zA-Z._-]+$",
    )]
    pub vocabulary_filter_name: Prop<String>,
    /// `VocabularyFilterNames`: text, 1 to 3000 characters, matching `^[a-zA-Z0-9,-._]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-vocabularyfilternames)
    #[formwork(
        name = "VocabularyFilterNames", min_length = 1, max_length = 3000,
        pattern = "^[a-zA-Z0-9,-._]+$",
    )]
    pub vocabulary_filter_names: Prop<String>,
    /// `VocabularyName`: text, 1 to 200 characters, matching `^[0-9a-zA-Z._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-vocabularyname)
    #[formwork(name = "VocabularyName", min_length = 1, max_length = 200, pattern = "^[0-9a-zA-Z._-]+$")]
    pub vocabulary_name: Prop<String>,
    /// `VocabularyNames`: text, 1 to 3000 characters, matching `^[a-zA-Z0-9,-._]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-amazontranscribeprocessorconfiguration-vocabularynames)
    #[formwork(name = "VocabularyNames", min_length = 1, max_length = 3000, pattern = "^[a-zA-Z0-9,-._]+$")]
    pub vocabulary_names: Prop<String>,
}

/// The listed values of some text within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentIdentificationType {
    /// `PII`
    #[formwork(name = "PII")]
    Pii,
}

/// The listed values of some text within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentRedactionOutput {
    /// `redacted`
    #[formwork(name = "redacted")]
    Redacted,
    /// `redacted_and_unredacted`
    #[formwork(name = "redacted_and_unredacted")]
    RedactedAndUnredacted,
}

/// The listed values of some text within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentRedactionType {
    /// `PII`
    #[formwork(name = "PII")]
    Pii,
}

/// An object within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct IssueDetectionConfiguration {
    /// `RuleName`, required: text, 2 to 64 characters, matching `^[0-9a-zA-Z._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-issuedetectionconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-issuedetectionconfiguration-rulename)
    #[formwork(name = "RuleName", required, min_length = 2, max_length = 64, pattern = "^[0-9a-zA-Z._-]+$")]
    pub rule_name: Prop<String>,
}

/// An object within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeywordMatchConfiguration {
    /// `Keywords`, required: a list, 1 to 10 items; each text, 1 to 100 characters, matching `^[\s0-9a-zA-Z'-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-keywordmatchconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-keywordmatchconfiguration-keywords)
    #[formwork(
        name = "Keywords", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 100, pattern = r"^[\s0-9a-zA-Z'-]+$"),
    )]
    pub keywords: Prop<Vec<String>>,
    /// `Negate`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-keywordmatchconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-keywordmatchconfiguration-negate)
    #[formwork(name = "Negate")]
    pub negate: Prop<bool>,
    /// `RuleName`, required: text, 2 to 64 characters, matching `^[0-9a-zA-Z._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-keywordmatchconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-keywordmatchconfiguration-rulename)
    #[formwork(name = "RuleName", required, min_length = 2, max_length = 64, pattern = "^[0-9a-zA-Z._-]+$")]
    pub rule_name: Prop<String>,
}

/// An object within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisDataStreamSinkConfiguration {
    /// `InsightsTarget`: text, 1 to 1024 characters, matching `^arn[\/\:\-\_\.a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-kinesisdatastreamsinkconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-kinesisdatastreamsinkconfiguration-insightstarget)
    #[formwork(
        name = "InsightsTarget", min_length = 1, max_length = 1024,
        pattern = r"^arn[\/\:\-\_\.a-zA-Z0-9]+$",
    )]
    pub insights_target: Prop<String>,
}

/// The listed values of some text within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LanguageCode {
    /// `en-US`
    #[formwork(name = "en-US")]
    EnUs,
    /// `en-GB`
    #[formwork(name = "en-GB")]
    EnGb,
    /// `es-US`
    #[formwork(name = "es-US")]
    EsUs,
    /// `fr-CA`
    #[formwork(name = "fr-CA")]
    FrCa,
    /// `fr-FR`
    #[formwork(name = "fr-FR")]
    FrFr,
    /// `en-AU`
    #[formwork(name = "en-AU")]
    EnAu,
    /// `it-IT`
    #[formwork(name = "it-IT")]
    ItIt,
    /// `de-DE`
    #[formwork(name = "de-DE")]
    DeDe,
    /// `pt-BR`
    #[formwork(name = "pt-BR")]
    PtBr,
}

/// An object within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct MediaInsightsPipelineConfigurationElement {
    /// `AmazonTranscribeCallAnalyticsProcessorConfiguration`: `AmazonTranscribeCallAnalyticsProcessorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationelement.html#cfn-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationelement-amazontranscribecallanalyticsprocessorconfiguration)
    #[formwork(name = "AmazonTranscribeCallAnalyticsProcessorConfiguration")]
    pub amazon_transcribe_call_analytics_processor_configuration: Prop<AmazonTranscribeCallAnalyticsProcessorConfiguration>,
    /// `AmazonTranscribeProcessorConfiguration`: `AmazonTranscribeProcessorConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationelement.html#cfn-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationelement-amazontranscribeprocessorconfiguration)
    #[formwork(name = "AmazonTranscribeProcessorConfiguration")]
    pub amazon_transcribe_processor_configuration: Prop<AmazonTranscribeProcessorConfiguration>,
    /// `KinesisDataStreamSinkConfiguration`: `KinesisDataStreamSinkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationelement.html#cfn-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationelement-kinesisdatastreamsinkconfiguration)
    #[formwork(name = "KinesisDataStreamSinkConfiguration")]
    pub kinesis_data_stream_sink_configuration: Prop<KinesisDataStreamSinkConfiguration>,
    /// `S3RecordingSinkConfiguration`: `S3RecordingSinkConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationelement.html#cfn-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationelement-s3recordingsinkconfiguration)
    #[formwork(name = "S3RecordingSinkConfiguration")]
    pub s3_recording_sink_configuration: Prop<S3RecordingSinkConfiguration>,
    /// `Type`, required: `MediaInsightsPipelineConfigurationElementType`. Variants: `AmazonTranscribeCallAnalyticsProcessor`, `AmazonTranscribeProcessor`, `KinesisDataStreamSink`, `S3RecordingSink`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationelement.html#cfn-chime-mediainsightspipelineconfiguration-mediainsightspipelineconfigurationelement-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<MediaInsightsPipelineConfigurationElementType>,
}

/// The listed values of some text within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MediaInsightsPipelineConfigurationElementType {
    /// `AmazonTranscribeCallAnalyticsProcessor`
    #[formwork(name = "AmazonTranscribeCallAnalyticsProcessor")]
    AmazonTranscribeCallAnalyticsProcessor,
    /// `AmazonTranscribeProcessor`
    #[formwork(name = "AmazonTranscribeProcessor")]
    AmazonTranscribeProcessor,
    /// `KinesisDataStreamSink`
    #[formwork(name = "KinesisDataStreamSink")]
    KinesisDataStreamSink,
    /// `S3RecordingSink`
    #[formwork(name = "S3RecordingSink")]
    S3RecordingSink,
}

/// The listed values of some text within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PartialResultsStability {
    /// `high`
    #[formwork(name = "high")]
    High,
    /// `medium`
    #[formwork(name = "medium")]
    Medium,
    /// `low`
    #[formwork(name = "low")]
    Low,
}

/// An object within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct PostCallAnalyticsSettings {
    /// `ContentRedactionOutput`: `ContentRedactionOutput`. Variants: `Redacted`, `RedactedAndUnredacted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-postcallanalyticssettings.html#cfn-chime-mediainsightspipelineconfiguration-postcallanalyticssettings-contentredactionoutput)
    #[formwork(name = "ContentRedactionOutput")]
    pub content_redaction_output: Prop<ContentRedactionOutput>,
    /// `DataAccessRoleArn`, required: `RoleArn`, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-postcallanalyticssettings.html#cfn-chime-mediainsightspipelineconfiguration-postcallanalyticssettings-dataaccessrolearn)
    #[formwork(name = "DataAccessRoleArn", required, max_length = 4096)]
    pub data_access_role_arn: Prop<accepts::RoleArn>,
    /// `OutputEncryptionKMSKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-postcallanalyticssettings.html#cfn-chime-mediainsightspipelineconfiguration-postcallanalyticssettings-outputencryptionkmskeyid)
    #[formwork(name = "OutputEncryptionKMSKeyId", max_length = 4096)]
    pub output_encryption_kms_key_id: Prop<accepts::KmsKey>,
    /// `OutputLocation`, required: text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-postcallanalyticssettings.html#cfn-chime-mediainsightspipelineconfiguration-postcallanalyticssettings-outputlocation)
    #[formwork(name = "OutputLocation", required, max_length = 4096)]
    pub output_location: Prop<String>,
}

/// The listed values of some text within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PreferredLanguage {
    /// `en-US`
    #[formwork(name = "en-US")]
    EnUs,
    /// `en-GB`
    #[formwork(name = "en-GB")]
    EnGb,
    /// `es-US`
    #[formwork(name = "es-US")]
    EsUs,
    /// `fr-CA`
    #[formwork(name = "fr-CA")]
    FrCa,
    /// `fr-FR`
    #[formwork(name = "fr-FR")]
    FrFr,
    /// `en-AU`
    #[formwork(name = "en-AU")]
    EnAu,
    /// `it-IT`
    #[formwork(name = "it-IT")]
    ItIt,
    /// `de-DE`
    #[formwork(name = "de-DE")]
    DeDe,
    /// `pt-BR`
    #[formwork(name = "pt-BR")]
    PtBr,
}

/// An object within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct RealTimeAlertConfiguration {
    /// `Disabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-realtimealertconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-realtimealertconfiguration-disabled)
    #[formwork(name = "Disabled")]
    pub disabled: Prop<bool>,
    /// `Rules`: a list, 1 to 3 items; each `RealTimeAlertRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-realtimealertconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-realtimealertconfiguration-rules)
    #[formwork(name = "Rules", min_items = 1, max_items = 3)]
    pub rules: Prop<Vec<RealTimeAlertRule>>,
}

/// An object within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct RealTimeAlertRule {
    /// `IssueDetectionConfiguration`: `IssueDetectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-realtimealertrule.html#cfn-chime-mediainsightspipelineconfiguration-realtimealertrule-issuedetectionconfiguration)
    #[formwork(name = "IssueDetectionConfiguration")]
    pub issue_detection_configuration: Prop<IssueDetectionConfiguration>,
    /// `KeywordMatchConfiguration`: `KeywordMatchConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-realtimealertrule.html#cfn-chime-mediainsightspipelineconfiguration-realtimealertrule-keywordmatchconfiguration)
    #[formwork(name = "KeywordMatchConfiguration")]
    pub keyword_match_configuration: Prop<KeywordMatchConfiguration>,
    /// `SentimentConfiguration`: `SentimentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-realtimealertrule.html#cfn-chime-mediainsightspipelineconfiguration-realtimealertrule-sentimentconfiguration)
    #[formwork(name = "SentimentConfiguration")]
    pub sentiment_configuration: Prop<SentimentConfiguration>,
    /// `Type`, required: `RealTimeAlertRuleType`. Variants: `KeywordMatch`, `Sentiment`, `IssueDetection`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-realtimealertrule.html#cfn-chime-mediainsightspipelineconfiguration-realtimealertrule-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RealTimeAlertRuleType>,
}

/// The listed values of some text within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RealTimeAlertRuleType {
    /// `KeywordMatch`
    #[formwork(name = "KeywordMatch")]
    KeywordMatch,
    /// `Sentiment`
    #[formwork(name = "Sentiment")]
    Sentiment,
    /// `IssueDetection`
    #[formwork(name = "IssueDetection")]
    IssueDetection,
}

/// The listed values of some text within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RecordingFileFormat {
    /// `Wav`
    #[formwork(name = "Wav")]
    Wav,
    /// `Opus`
    #[formwork(name = "Opus")]
    Opus,
}

/// An object within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3RecordingSinkConfiguration {
    /// `Destination`: text, 1 to 1024 characters, matching `^arn[\/\:\-\_\.a-zA-Z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-s3recordingsinkconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-s3recordingsinkconfiguration-destination)
    #[formwork(
        name = "Destination", min_length = 1, max_length = 1024,
        pattern = r"^arn[\/\:\-\_\.a-zA-Z0-9]+$",
    )]
    pub destination: Prop<String>,
    /// `RecordingFileFormat`: `RecordingFileFormat`. Variants: `Wav`, `Opus`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-s3recordingsinkconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-s3recordingsinkconfiguration-recordingfileformat)
    #[formwork(name = "RecordingFileFormat")]
    pub recording_file_format: Prop<RecordingFileFormat>,
}

/// An object within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct SentimentConfiguration {
    /// `RuleName`, required: text, 2 to 64 characters, matching `^[0-9a-zA-Z._-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-sentimentconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-sentimentconfiguration-rulename)
    #[formwork(name = "RuleName", required, min_length = 2, max_length = 64, pattern = "^[0-9a-zA-Z._-]+$")]
    pub rule_name: Prop<String>,
    /// `SentimentType`, required: `SentimentType`. Variants: `Negative`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-sentimentconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-sentimentconfiguration-sentimenttype)
    #[formwork(name = "SentimentType", required)]
    pub sentiment_type: Prop<SentimentType>,
    /// `TimePeriod`, required: an integer, 60 to 1800, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-chime-mediainsightspipelineconfiguration-sentimentconfiguration.html#cfn-chime-mediainsightspipelineconfiguration-sentimentconfiguration-timeperiod)
    #[formwork(name = "TimePeriod", required, min = 60, max = 1800)]
    pub time_period: Prop<i64>,
}

/// The listed values of some text within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SentimentType {
    /// `NEGATIVE`
    #[formwork(name = "NEGATIVE")]
    Negative,
}

/// The listed values of some text within `AWS::Chime::MediaInsightsPipelineConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VocabularyFilterMethod {
    /// `remove`
    #[formwork(name = "remove")]
    Remove,
    /// `mask`
    #[formwork(name = "mask")]
    Mask,
    /// `tag`
    #[formwork(name = "tag")]
    Tag,
}
