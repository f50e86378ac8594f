// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Bedrock::DataAutomationProject` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::application_inference_profile::Tag;
pub use super::application_inference_profile::TagBuilder;

/// `AWS::Bedrock::DataAutomationProject`.
///
/// `Ref` gives its `ProjectArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationproject.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Bedrock::DataAutomationProject", reference = kinds::OtherArn)]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    last_modified_time: String = "LastModifiedTime",
    project_arn: kinds::OtherArn = "ProjectArn",
    project_stage: String = "ProjectStage",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ProjectArn"), create_only("ProjectName", "ProjectType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1",
        "us-west-1",
    ),
    read_permissions(
        "bedrock:GetDataAutomationProject", "bedrock:ListTagsForResource", "kms:DescribeKey",
        "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct DataAutomationProject {
    /// `CustomOutputConfiguration`: `CustomOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationproject.html#cfn-bedrock-dataautomationproject-customoutputconfiguration)
    #[formwork(name = "CustomOutputConfiguration")]
    pub custom_output_configuration: Prop<CustomOutputConfiguration>,
    /// `KmsEncryptionContext`: a map, keys matching `^.*$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationproject.html#cfn-bedrock-dataautomationproject-kmsencryptioncontext)
    #[formwork(name = "KmsEncryptionContext", key_pattern = "^.*$")]
    pub kms_encryption_context: Prop<Map<String>>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationproject.html#cfn-bedrock-dataautomationproject-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `OverrideConfiguration`: `OverrideConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationproject.html#cfn-bedrock-dataautomationproject-overrideconfiguration)
    #[formwork(name = "OverrideConfiguration")]
    pub override_configuration: Prop<OverrideConfiguration>,
    /// `ProjectDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationproject.html#cfn-bedrock-dataautomationproject-projectdescription)
    #[formwork(name = "ProjectDescription")]
    pub project_description: Prop<String>,
    /// `ProjectName`, required: text, 1 to 128 characters, matching `^[a-zA-Z0-9-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationproject.html#cfn-bedrock-dataautomationproject-projectname)
    #[formwork(
        name = "ProjectName", required, min_length = 1, max_length = 128,
        pattern = "^[a-zA-Z0-9-_]+$",
    )]
    pub project_name: Prop<String>,
    /// `ProjectType`: `ProjectType`. Variants: `Async`, `Sync`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationproject.html#cfn-bedrock-dataautomationproject-projecttype)
    #[formwork(name = "ProjectType")]
    pub project_type: Prop<ProjectType>,
    /// `StandardOutputConfiguration`: `StandardOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationproject.html#cfn-bedrock-dataautomationproject-standardoutputconfiguration)
    #[formwork(name = "StandardOutputConfiguration")]
    pub standard_output_configuration: Prop<StandardOutputConfiguration>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrock-dataautomationproject.html#cfn-bedrock-dataautomationproject-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioExtractionCategory {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audioextractioncategory.html#cfn-bedrock-dataautomationproject-audioextractioncategory-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
    /// `TypeConfiguration`: `AudioExtractionCategoryTypeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audioextractioncategory.html#cfn-bedrock-dataautomationproject-audioextractioncategory-typeconfiguration)
    #[formwork(name = "TypeConfiguration")]
    pub type_configuration: Prop<AudioExtractionCategoryTypeConfiguration>,
    /// `Types`: a list without repeats; each `AudioExtractionCategoryType`. Variants: `AudioContentModeration`, `Transcript`, `TopicContentModeration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audioextractioncategory.html#cfn-bedrock-dataautomationproject-audioextractioncategory-types)
    #[formwork(name = "Types", unique_items)]
    pub types: Prop<Vec<AudioExtractionCategoryType>>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AudioExtractionCategoryType {
    /// `AUDIO_CONTENT_MODERATION`
    #[formwork(name = "AUDIO_CONTENT_MODERATION")]
    AudioContentModeration,
    /// `TRANSCRIPT`
    #[formwork(name = "TRANSCRIPT")]
    Transcript,
    /// `TOPIC_CONTENT_MODERATION`
    #[formwork(name = "TOPIC_CONTENT_MODERATION")]
    TopicContentModeration,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioExtractionCategoryTypeConfiguration {
    /// `Transcript`: `TranscriptConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audioextractioncategorytypeconfiguration.html#cfn-bedrock-dataautomationproject-audioextractioncategorytypeconfiguration-transcript)
    #[formwork(name = "Transcript")]
    pub transcript: Prop<TranscriptConfiguration>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AudioGenerativeOutputLanguage {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `EN`
    #[formwork(name = "EN")]
    En,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioLanguageConfiguration {
    /// `GenerativeOutputLanguage`: `AudioGenerativeOutputLanguage`. Variants: `Default`, `En`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audiolanguageconfiguration.html#cfn-bedrock-dataautomationproject-audiolanguageconfiguration-generativeoutputlanguage)
    #[formwork(name = "GenerativeOutputLanguage")]
    pub generative_output_language: Prop<AudioGenerativeOutputLanguage>,
    /// `IdentifyMultipleLanguages`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audiolanguageconfiguration.html#cfn-bedrock-dataautomationproject-audiolanguageconfiguration-identifymultiplelanguages)
    #[formwork(name = "IdentifyMultipleLanguages")]
    pub identify_multiple_languages: Prop<bool>,
    /// `InputLanguages`: a list; each `Language`. Variants: `En`, `De`, `Es`, `Fr`, `It`, `Pt`, `Ja`, `Ko`, `Cn`, `Tw`, `Hk`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audiolanguageconfiguration.html#cfn-bedrock-dataautomationproject-audiolanguageconfiguration-inputlanguages)
    #[formwork(name = "InputLanguages")]
    pub input_languages: Prop<Vec<Language>>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioOverrideConfiguration {
    /// `LanguageConfiguration`: `AudioLanguageConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audiooverrideconfiguration.html#cfn-bedrock-dataautomationproject-audiooverrideconfiguration-languageconfiguration)
    #[formwork(name = "LanguageConfiguration")]
    pub language_configuration: Prop<AudioLanguageConfiguration>,
    /// `ModalityProcessing`: `ModalityProcessingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audiooverrideconfiguration.html#cfn-bedrock-dataautomationproject-audiooverrideconfiguration-modalityprocessing)
    #[formwork(name = "ModalityProcessing")]
    pub modality_processing: Prop<ModalityProcessingConfiguration>,
    /// `SensitiveDataConfiguration`: `SensitiveDataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audiooverrideconfiguration.html#cfn-bedrock-dataautomationproject-audiooverrideconfiguration-sensitivedataconfiguration)
    #[formwork(name = "SensitiveDataConfiguration")]
    pub sensitive_data_configuration: Prop<SensitiveDataConfiguration>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioStandardExtraction {
    /// `Category`, required: `AudioExtractionCategory`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audiostandardextraction.html#cfn-bedrock-dataautomationproject-audiostandardextraction-category)
    #[formwork(name = "Category", required)]
    pub category: Prop<AudioExtractionCategory>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioStandardGenerativeField {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audiostandardgenerativefield.html#cfn-bedrock-dataautomationproject-audiostandardgenerativefield-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
    /// `Types`: a list without repeats; each `AudioStandardGenerativeFieldType`. Variants: `AudioSummary`, `Iab`, `TopicSummary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audiostandardgenerativefield.html#cfn-bedrock-dataautomationproject-audiostandardgenerativefield-types)
    #[formwork(name = "Types", unique_items)]
    pub types: Prop<Vec<AudioStandardGenerativeFieldType>>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AudioStandardGenerativeFieldType {
    /// `AUDIO_SUMMARY`
    #[formwork(name = "AUDIO_SUMMARY")]
    AudioSummary,
    /// `IAB`
    #[formwork(name = "IAB")]
    Iab,
    /// `TOPIC_SUMMARY`
    #[formwork(name = "TOPIC_SUMMARY")]
    TopicSummary,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct AudioStandardOutputConfiguration {
    /// `Extraction`: `AudioStandardExtraction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audiostandardoutputconfiguration.html#cfn-bedrock-dataautomationproject-audiostandardoutputconfiguration-extraction)
    #[formwork(name = "Extraction")]
    pub extraction: Prop<AudioStandardExtraction>,
    /// `GenerativeField`: `AudioStandardGenerativeField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-audiostandardoutputconfiguration.html#cfn-bedrock-dataautomationproject-audiostandardoutputconfiguration-generativefield)
    #[formwork(name = "GenerativeField")]
    pub generative_field: Prop<AudioStandardGenerativeField>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct BlueprintItem {
    /// `BlueprintArn`, required: `BedrockBlueprintArn`, at most 128 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-blueprintitem.html#cfn-bedrock-dataautomationproject-blueprintitem-blueprintarn)
    #[formwork(
        name = "BlueprintArn", required, max_length = 128,
        pattern = r"^arn:(?:aws(|-cn|-us-gov|-iso|-iso-[a-z])|aws[a-z\-]*):bedrock:[a-zA-Z0-9-]*:(aws|[0-9]{12}):blueprint/(bedrock-data-automation-public-[a-zA-Z0-9-_]{1,30}|[a-zA-Z0-9-]{12,36})$",
    )]
    pub blueprint_arn: Prop<accepts::BedrockBlueprintArn>,
    /// `BlueprintStage`: `BlueprintStage`. Variants: `Development`, `Live`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-blueprintitem.html#cfn-bedrock-dataautomationproject-blueprintitem-blueprintstage)
    #[formwork(name = "BlueprintStage")]
    pub blueprint_stage: Prop<BlueprintStage>,
    /// `BlueprintVersion`: text, 1 to 128 characters, matching `^[0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-blueprintitem.html#cfn-bedrock-dataautomationproject-blueprintitem-blueprintversion)
    #[formwork(name = "BlueprintVersion", min_length = 1, max_length = 128, pattern = "^[0-9]*$")]
    pub blueprint_version: Prop<String>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum BlueprintStage {
    /// `DEVELOPMENT`
    #[formwork(name = "DEVELOPMENT")]
    Development,
    /// `LIVE`
    #[formwork(name = "LIVE")]
    Live,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChannelLabelingConfiguration {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-channellabelingconfiguration.html#cfn-bedrock-dataautomationproject-channellabelingconfiguration-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomOutputConfiguration {
    /// `Blueprints`: a list; each `BlueprintItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-customoutputconfiguration.html#cfn-bedrock-dataautomationproject-customoutputconfiguration-blueprints)
    #[formwork(name = "Blueprints")]
    pub blueprints: Prop<Vec<BlueprintItem>>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DesiredModality {
    /// `DOCUMENT`
    #[formwork(name = "DOCUMENT")]
    Document,
    /// `IMAGE`
    #[formwork(name = "IMAGE")]
    Image,
    /// `VIDEO`
    #[formwork(name = "VIDEO")]
    Video,
    /// `AUDIO`
    #[formwork(name = "AUDIO")]
    Audio,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentBoundingBox {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentboundingbox.html#cfn-bedrock-dataautomationproject-documentboundingbox-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentExtractionGranularity {
    /// `Types`: a list without repeats; each `DocumentExtractionGranularityType`. Variants: `Document`, `Page`, `Element`, `Word`, `Line`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentextractiongranularity.html#cfn-bedrock-dataautomationproject-documentextractiongranularity-types)
    #[formwork(name = "Types", unique_items)]
    pub types: Prop<Vec<DocumentExtractionGranularityType>>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentExtractionGranularityType {
    /// `DOCUMENT`
    #[formwork(name = "DOCUMENT")]
    Document,
    /// `PAGE`
    #[formwork(name = "PAGE")]
    Page,
    /// `ELEMENT`
    #[formwork(name = "ELEMENT")]
    Element,
    /// `WORD`
    #[formwork(name = "WORD")]
    Word,
    /// `LINE`
    #[formwork(name = "LINE")]
    Line,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentOutputAdditionalFileFormat {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentoutputadditionalfileformat.html#cfn-bedrock-dataautomationproject-documentoutputadditionalfileformat-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentOutputFormat {
    /// `AdditionalFileFormat`, required: `DocumentOutputAdditionalFileFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentoutputformat.html#cfn-bedrock-dataautomationproject-documentoutputformat-additionalfileformat)
    #[formwork(name = "AdditionalFileFormat", required)]
    pub additional_file_format: Prop<DocumentOutputAdditionalFileFormat>,
    /// `TextFormat`, required: `DocumentOutputTextFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentoutputformat.html#cfn-bedrock-dataautomationproject-documentoutputformat-textformat)
    #[formwork(name = "TextFormat", required)]
    pub text_format: Prop<DocumentOutputTextFormat>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentOutputTextFormat {
    /// `Types`: a list without repeats; each `DocumentOutputTextFormatType`. Variants: `PlainText`, `Markdown`, `Html`, `Csv`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentoutputtextformat.html#cfn-bedrock-dataautomationproject-documentoutputtextformat-types)
    #[formwork(name = "Types", unique_items)]
    pub types: Prop<Vec<DocumentOutputTextFormatType>>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DocumentOutputTextFormatType {
    /// `PLAIN_TEXT`
    #[formwork(name = "PLAIN_TEXT")]
    PlainText,
    /// `MARKDOWN`
    #[formwork(name = "MARKDOWN")]
    Markdown,
    /// `HTML`
    #[formwork(name = "HTML")]
    Html,
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentOverrideConfiguration {
    /// `ModalityProcessing`: `ModalityProcessingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentoverrideconfiguration.html#cfn-bedrock-dataautomationproject-documentoverrideconfiguration-modalityprocessing)
    #[formwork(name = "ModalityProcessing")]
    pub modality_processing: Prop<ModalityProcessingConfiguration>,
    /// `SensitiveDataConfiguration`: `SensitiveDataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentoverrideconfiguration.html#cfn-bedrock-dataautomationproject-documentoverrideconfiguration-sensitivedataconfiguration)
    #[formwork(name = "SensitiveDataConfiguration")]
    pub sensitive_data_configuration: Prop<SensitiveDataConfiguration>,
    /// `Splitter`: `SplitterConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentoverrideconfiguration.html#cfn-bedrock-dataautomationproject-documentoverrideconfiguration-splitter)
    #[formwork(name = "Splitter")]
    pub splitter: Prop<SplitterConfiguration>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentStandardExtraction {
    /// `BoundingBox`, required: `DocumentBoundingBox`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentstandardextraction.html#cfn-bedrock-dataautomationproject-documentstandardextraction-boundingbox)
    #[formwork(name = "BoundingBox", required)]
    pub bounding_box: Prop<DocumentBoundingBox>,
    /// `Granularity`, required: `DocumentExtractionGranularity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentstandardextraction.html#cfn-bedrock-dataautomationproject-documentstandardextraction-granularity)
    #[formwork(name = "Granularity", required)]
    pub granularity: Prop<DocumentExtractionGranularity>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentStandardGenerativeField {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentstandardgenerativefield.html#cfn-bedrock-dataautomationproject-documentstandardgenerativefield-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentStandardOutputConfiguration {
    /// `Extraction`: `DocumentStandardExtraction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentstandardoutputconfiguration.html#cfn-bedrock-dataautomationproject-documentstandardoutputconfiguration-extraction)
    #[formwork(name = "Extraction")]
    pub extraction: Prop<DocumentStandardExtraction>,
    /// `GenerativeField`: `DocumentStandardGenerativeField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentstandardoutputconfiguration.html#cfn-bedrock-dataautomationproject-documentstandardoutputconfiguration-generativefield)
    #[formwork(name = "GenerativeField")]
    pub generative_field: Prop<DocumentStandardGenerativeField>,
    /// `OutputFormat`: `DocumentOutputFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-documentstandardoutputconfiguration.html#cfn-bedrock-dataautomationproject-documentstandardoutputconfiguration-outputformat)
    #[formwork(name = "OutputFormat")]
    pub output_format: Prop<DocumentOutputFormat>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageBoundingBox {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-imageboundingbox.html#cfn-bedrock-dataautomationproject-imageboundingbox-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageExtractionCategory {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-imageextractioncategory.html#cfn-bedrock-dataautomationproject-imageextractioncategory-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
    /// `Types`: a list without repeats; each `ImageExtractionCategoryType`. Variants: `ContentModeration`, `TextDetection`, `Logos`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-imageextractioncategory.html#cfn-bedrock-dataautomationproject-imageextractioncategory-types)
    #[formwork(name = "Types", unique_items)]
    pub types: Prop<Vec<ImageExtractionCategoryType>>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ImageExtractionCategoryType {
    /// `CONTENT_MODERATION`
    #[formwork(name = "CONTENT_MODERATION")]
    ContentModeration,
    /// `TEXT_DETECTION`
    #[formwork(name = "TEXT_DETECTION")]
    TextDetection,
    /// `LOGOS`
    #[formwork(name = "LOGOS")]
    Logos,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageOverrideConfiguration {
    /// `ModalityProcessing`: `ModalityProcessingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-imageoverrideconfiguration.html#cfn-bedrock-dataautomationproject-imageoverrideconfiguration-modalityprocessing)
    #[formwork(name = "ModalityProcessing")]
    pub modality_processing: Prop<ModalityProcessingConfiguration>,
    /// `SensitiveDataConfiguration`: `SensitiveDataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-imageoverrideconfiguration.html#cfn-bedrock-dataautomationproject-imageoverrideconfiguration-sensitivedataconfiguration)
    #[formwork(name = "SensitiveDataConfiguration")]
    pub sensitive_data_configuration: Prop<SensitiveDataConfiguration>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageStandardExtraction {
    /// `BoundingBox`, required: `ImageBoundingBox`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-imagestandardextraction.html#cfn-bedrock-dataautomationproject-imagestandardextraction-boundingbox)
    #[formwork(name = "BoundingBox", required)]
    pub bounding_box: Prop<ImageBoundingBox>,
    /// `Category`, required: `ImageExtractionCategory`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-imagestandardextraction.html#cfn-bedrock-dataautomationproject-imagestandardextraction-category)
    #[formwork(name = "Category", required)]
    pub category: Prop<ImageExtractionCategory>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageStandardGenerativeField {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-imagestandardgenerativefield.html#cfn-bedrock-dataautomationproject-imagestandardgenerativefield-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
    /// `Types`: a list without repeats; each `ImageStandardGenerativeFieldType`. Variants: `ImageSummary`, `Iab`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-imagestandardgenerativefield.html#cfn-bedrock-dataautomationproject-imagestandardgenerativefield-types)
    #[formwork(name = "Types", unique_items)]
    pub types: Prop<Vec<ImageStandardGenerativeFieldType>>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ImageStandardGenerativeFieldType {
    /// `IMAGE_SUMMARY`
    #[formwork(name = "IMAGE_SUMMARY")]
    ImageSummary,
    /// `IAB`
    #[formwork(name = "IAB")]
    Iab,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct ImageStandardOutputConfiguration {
    /// `Extraction`: `ImageStandardExtraction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-imagestandardoutputconfiguration.html#cfn-bedrock-dataautomationproject-imagestandardoutputconfiguration-extraction)
    #[formwork(name = "Extraction")]
    pub extraction: Prop<ImageStandardExtraction>,
    /// `GenerativeField`: `ImageStandardGenerativeField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-imagestandardoutputconfiguration.html#cfn-bedrock-dataautomationproject-imagestandardoutputconfiguration-generativefield)
    #[formwork(name = "GenerativeField")]
    pub generative_field: Prop<ImageStandardGenerativeField>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Language {
    /// `EN`
    #[formwork(name = "EN")]
    En,
    /// `DE`
    #[formwork(name = "DE")]
    De,
    /// `ES`
    #[formwork(name = "ES")]
    Es,
    /// `FR`
    #[formwork(name = "FR")]
    Fr,
    /// `IT`
    #[formwork(name = "IT")]
    It,
    /// `PT`
    #[formwork(name = "PT")]
    Pt,
    /// `JA`
    #[formwork(name = "JA")]
    Ja,
    /// `KO`
    #[formwork(name = "KO")]
    Ko,
    /// `CN`
    #[formwork(name = "CN")]
    Cn,
    /// `TW`
    #[formwork(name = "TW")]
    Tw,
    /// `HK`
    #[formwork(name = "HK")]
    Hk,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModalityProcessingConfiguration {
    /// `State`: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-modalityprocessingconfiguration.html#cfn-bedrock-dataautomationproject-modalityprocessingconfiguration-state)
    #[formwork(name = "State")]
    pub state: Prop<State>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct ModalityRoutingConfiguration {
    /// `jpeg`: `DesiredModality`. Variants: `Document`, `Image`, `Video`, `Audio`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-modalityroutingconfiguration.html#cfn-bedrock-dataautomationproject-modalityroutingconfiguration-jpeg)
    #[formwork(name = "jpeg")]
    pub jpeg: Prop<DesiredModality>,
    /// `mov`: `DesiredModality`. Variants: `Document`, `Image`, `Video`, `Audio`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-modalityroutingconfiguration.html#cfn-bedrock-dataautomationproject-modalityroutingconfiguration-mov)
    #[formwork(name = "mov")]
    pub mov: Prop<DesiredModality>,
    /// `mp4`: `DesiredModality`. Variants: `Document`, `Image`, `Video`, `Audio`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-modalityroutingconfiguration.html#cfn-bedrock-dataautomationproject-modalityroutingconfiguration-mp4)
    #[formwork(name = "mp4")]
    pub mp4: Prop<DesiredModality>,
    /// `png`: `DesiredModality`. Variants: `Document`, `Image`, `Video`, `Audio`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-modalityroutingconfiguration.html#cfn-bedrock-dataautomationproject-modalityroutingconfiguration-png)
    #[formwork(name = "png")]
    pub png: Prop<DesiredModality>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct OverrideConfiguration {
    /// `Audio`: `AudioOverrideConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-overrideconfiguration.html#cfn-bedrock-dataautomationproject-overrideconfiguration-audio)
    #[formwork(name = "Audio")]
    pub audio: Prop<AudioOverrideConfiguration>,
    /// `Document`: `DocumentOverrideConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-overrideconfiguration.html#cfn-bedrock-dataautomationproject-overrideconfiguration-document)
    #[formwork(name = "Document")]
    pub document: Prop<DocumentOverrideConfiguration>,
    /// `Image`: `ImageOverrideConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-overrideconfiguration.html#cfn-bedrock-dataautomationproject-overrideconfiguration-image)
    #[formwork(name = "Image")]
    pub image: Prop<ImageOverrideConfiguration>,
    /// `ModalityRouting`: `ModalityRoutingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-overrideconfiguration.html#cfn-bedrock-dataautomationproject-overrideconfiguration-modalityrouting)
    #[formwork(name = "ModalityRouting")]
    pub modality_routing: Prop<ModalityRoutingConfiguration>,
    /// `Video`: `VideoOverrideConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-overrideconfiguration.html#cfn-bedrock-dataautomationproject-overrideconfiguration-video)
    #[formwork(name = "Video")]
    pub video: Prop<VideoOverrideConfiguration>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct PiiEntitiesConfiguration {
    /// `PiiEntityTypes`: a list; each `PiiEntityTypes`. Variants: `All`, `Address`, `Age`, `Name`, `Email`, `Phone`, `Username`, `Password`, `DriverId`, `LicensePlate`, `VehicleIdentificationNumber`, `CreditDebitCardCvv` and 20 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-piientitiesconfiguration.html#cfn-bedrock-dataautomationproject-piientitiesconfiguration-piientitytypes)
    #[formwork(name = "PiiEntityTypes")]
    pub pii_entity_types: Prop<Vec<PiiEntityTypes>>,
    /// `RedactionMaskMode`: `PiiRedactionMaskMode`. Variants: `Pii`, `EntityType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-piientitiesconfiguration.html#cfn-bedrock-dataautomationproject-piientitiesconfiguration-redactionmaskmode)
    #[formwork(name = "RedactionMaskMode")]
    pub redaction_mask_mode: Prop<PiiRedactionMaskMode>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PiiEntityTypes {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `ADDRESS`
    #[formwork(name = "ADDRESS")]
    Address,
    /// `AGE`
    #[formwork(name = "AGE")]
    Age,
    /// `NAME`
    #[formwork(name = "NAME")]
    Name,
    /// `EMAIL`
    #[formwork(name = "EMAIL")]
    Email,
    /// `PHONE`
    #[formwork(name = "PHONE")]
    Phone,
    /// `USERNAME`
    #[formwork(name = "USERNAME")]
    Username,
    /// `PASSWORD`
    #[formwork(name = "PASSWORD")]
    Password,
    /// `DRIVER_ID`
    #[formwork(name = "DRIVER_ID")]
    DriverId,
    /// `LICENSE_PLATE`
    #[formwork(name = "LICENSE_PLATE")]
    LicensePlate,
    /// `VEHICLE_IDENTIFICATION_NUMBER`
    #[formwork(name = "VEHICLE_IDENTIFICATION_NUMBER")]
    VehicleIdentificationNumber,
    /// `CREDIT_DEBIT_CARD_CVV`
    #[formwork(name = "CREDIT_DEBIT_CARD_CVV")]
    CreditDebitCardCvv,
    /// `CREDIT_DEBIT_CARD_EXPIRY`
    #[formwork(name = "CREDIT_DEBIT_CARD_EXPIRY")]
    CreditDebitCardExpiry,
    /// `CREDIT_DEBIT_CARD_NUMBER`
    #[formwork(name = "CREDIT_DEBIT_CARD_NUMBER")]
    CreditDebitCardNumber,
    /// `PIN`
    #[formwork(name = "PIN")]
    Pin,
    /// `INTERNATIONAL_BANK_ACCOUNT_NUMBER`
    #[formwork(name = "INTERNATIONAL_BANK_ACCOUNT_NUMBER")]
    InternationalBankAccountNumber,
    /// `SWIFT_CODE`
    #[formwork(name = "SWIFT_CODE")]
    SwiftCode,
    /// `IP_ADDRESS`
    #[formwork(name = "IP_ADDRESS")]
    IpAddress,
    /// `MAC_ADDRESS`
    #[formwork(name = "MAC_ADDRESS")]
    MacAddress,
    /// `URL`
    #[formwork(name = "URL")]
    Url,
    /// `AWS_ACCESS_KEY`
    #[formwork(name = "AWS_ACCESS_KEY")]
    AwsAccessKey,
    /// `AWS_SECRET_KEY`
    #[formwork(name = "AWS_SECRET_KEY")]
    AwsSecretKey,
    /// `US_BANK_ACCOUNT_NUMBER`
    #[formwork(name = "US_BANK_ACCOUNT_NUMBER")]
    UsBankAccountNumber,
    /// `US_BANK_ROUTING_NUMBER`
    #[formwork(name = "US_BANK_ROUTING_NUMBER")]
    UsBankRoutingNumber,
    /// `US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER`
    #[formwork(name = "US_INDIVIDUAL_TAX_IDENTIFICATION_NUMBER")]
    UsIndividualTaxIdentificationNumber,
    /// `US_PASSPORT_NUMBER`
    #[formwork(name = "US_PASSPORT_NUMBER")]
    UsPassportNumber,
    /// `US_SOCIAL_SECURITY_NUMBER`
    #[formwork(name = "US_SOCIAL_SECURITY_NUMBER")]
    UsSocialSecurityNumber,
    /// `CA_HEALTH_NUMBER`
    #[formwork(name = "CA_HEALTH_NUMBER")]
    CaHealthNumber,
    /// `CA_SOCIAL_INSURANCE_NUMBER`
    #[formwork(name = "CA_SOCIAL_INSURANCE_NUMBER")]
    CaSocialInsuranceNumber,
    /// `UK_NATIONAL_HEALTH_SERVICE_NUMBER`
    #[formwork(name = "UK_NATIONAL_HEALTH_SERVICE_NUMBER")]
    UkNationalHealthServiceNumber,
    /// `UK_NATIONAL_INSURANCE_NUMBER`
    #[formwork(name = "UK_NATIONAL_INSURANCE_NUMBER")]
    UkNationalInsuranceNumber,
    /// `UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER`
    #[formwork(name = "UK_UNIQUE_TAXPAYER_REFERENCE_NUMBER")]
    UkUniqueTaxpayerReferenceNumber,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PiiRedactionMaskMode {
    /// `PII`
    #[formwork(name = "PII")]
    Pii,
    /// `ENTITY_TYPE`
    #[formwork(name = "ENTITY_TYPE")]
    EntityType,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProjectType {
    /// `ASYNC`
    #[formwork(name = "ASYNC")]
    Async,
    /// `SYNC`
    #[formwork(name = "SYNC")]
    Sync,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct SensitiveDataConfiguration {
    /// `DetectionMode`: `SensitiveDataDetectionMode`. Variants: `Detection`, `DetectionAndRedaction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-sensitivedataconfiguration.html#cfn-bedrock-dataautomationproject-sensitivedataconfiguration-detectionmode)
    #[formwork(name = "DetectionMode")]
    pub detection_mode: Prop<SensitiveDataDetectionMode>,
    /// `DetectionScope`: a list; each `SensitiveDataDetectionScope`. Variants: `Standard`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-sensitivedataconfiguration.html#cfn-bedrock-dataautomationproject-sensitivedataconfiguration-detectionscope)
    #[formwork(name = "DetectionScope")]
    pub detection_scope: Prop<Vec<SensitiveDataDetectionScope>>,
    /// `PiiEntitiesConfiguration`: `PiiEntitiesConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-sensitivedataconfiguration.html#cfn-bedrock-dataautomationproject-sensitivedataconfiguration-piientitiesconfiguration)
    #[formwork(name = "PiiEntitiesConfiguration")]
    pub pii_entities_configuration: Prop<PiiEntitiesConfiguration>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SensitiveDataDetectionMode {
    /// `DETECTION`
    #[formwork(name = "DETECTION")]
    Detection,
    /// `DETECTION_AND_REDACTION`
    #[formwork(name = "DETECTION_AND_REDACTION")]
    DetectionAndRedaction,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SensitiveDataDetectionScope {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpeakerLabelingConfiguration {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-speakerlabelingconfiguration.html#cfn-bedrock-dataautomationproject-speakerlabelingconfiguration-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct SplitterConfiguration {
    /// `State`: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-splitterconfiguration.html#cfn-bedrock-dataautomationproject-splitterconfiguration-state)
    #[formwork(name = "State")]
    pub state: Prop<State>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct StandardOutputConfiguration {
    /// `Audio`: `AudioStandardOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-standardoutputconfiguration.html#cfn-bedrock-dataautomationproject-standardoutputconfiguration-audio)
    #[formwork(name = "Audio")]
    pub audio: Prop<AudioStandardOutputConfiguration>,
    /// `Document`: `DocumentStandardOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-standardoutputconfiguration.html#cfn-bedrock-dataautomationproject-standardoutputconfiguration-document)
    #[formwork(name = "Document")]
    pub document: Prop<DocumentStandardOutputConfiguration>,
    /// `Image`: `ImageStandardOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-standardoutputconfiguration.html#cfn-bedrock-dataautomationproject-standardoutputconfiguration-image)
    #[formwork(name = "Image")]
    pub image: Prop<ImageStandardOutputConfiguration>,
    /// `Video`: `VideoStandardOutputConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-standardoutputconfiguration.html#cfn-bedrock-dataautomationproject-standardoutputconfiguration-video)
    #[formwork(name = "Video")]
    pub video: Prop<VideoStandardOutputConfiguration>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum State {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct TranscriptConfiguration {
    /// `ChannelLabeling`: `ChannelLabelingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-transcriptconfiguration.html#cfn-bedrock-dataautomationproject-transcriptconfiguration-channellabeling)
    #[formwork(name = "ChannelLabeling")]
    pub channel_labeling: Prop<ChannelLabelingConfiguration>,
    /// `SpeakerLabeling`: `SpeakerLabelingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-transcriptconfiguration.html#cfn-bedrock-dataautomationproject-transcriptconfiguration-speakerlabeling)
    #[formwork(name = "SpeakerLabeling")]
    pub speaker_labeling: Prop<SpeakerLabelingConfiguration>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoBoundingBox {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-videoboundingbox.html#cfn-bedrock-dataautomationproject-videoboundingbox-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoExtractionCategory {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-videoextractioncategory.html#cfn-bedrock-dataautomationproject-videoextractioncategory-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
    /// `Types`: a list without repeats; each `VideoExtractionCategoryType`. Variants: `ContentModeration`, `TextDetection`, `Transcript`, `Logos`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-videoextractioncategory.html#cfn-bedrock-dataautomationproject-videoextractioncategory-types)
    #[formwork(name = "Types", unique_items)]
    pub types: Prop<Vec<VideoExtractionCategoryType>>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VideoExtractionCategoryType {
    /// `CONTENT_MODERATION`
    #[formwork(name = "CONTENT_MODERATION")]
    ContentModeration,
    /// `TEXT_DETECTION`
    #[formwork(name = "TEXT_DETECTION")]
    TextDetection,
    /// `TRANSCRIPT`
    #[formwork(name = "TRANSCRIPT")]
    Transcript,
    /// `LOGOS`
    #[formwork(name = "LOGOS")]
    Logos,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoOverrideConfiguration {
    /// `ModalityProcessing`: `ModalityProcessingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-videooverrideconfiguration.html#cfn-bedrock-dataautomationproject-videooverrideconfiguration-modalityprocessing)
    #[formwork(name = "ModalityProcessing")]
    pub modality_processing: Prop<ModalityProcessingConfiguration>,
    /// `SensitiveDataConfiguration`: `SensitiveDataConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-videooverrideconfiguration.html#cfn-bedrock-dataautomationproject-videooverrideconfiguration-sensitivedataconfiguration)
    #[formwork(name = "SensitiveDataConfiguration")]
    pub sensitive_data_configuration: Prop<SensitiveDataConfiguration>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoStandardExtraction {
    /// `BoundingBox`, required: `VideoBoundingBox`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-videostandardextraction.html#cfn-bedrock-dataautomationproject-videostandardextraction-boundingbox)
    #[formwork(name = "BoundingBox", required)]
    pub bounding_box: Prop<VideoBoundingBox>,
    /// `Category`, required: `VideoExtractionCategory`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-videostandardextraction.html#cfn-bedrock-dataautomationproject-videostandardextraction-category)
    #[formwork(name = "Category", required)]
    pub category: Prop<VideoExtractionCategory>,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoStandardGenerativeField {
    /// `State`, required: `State`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-videostandardgenerativefield.html#cfn-bedrock-dataautomationproject-videostandardgenerativefield-state)
    #[formwork(name = "State", required)]
    pub state: Prop<State>,
    /// `Types`: a list without repeats; each `VideoStandardGenerativeFieldType`. Variants: `VideoSummary`, `Iab`, `ChapterSummary`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-videostandardgenerativefield.html#cfn-bedrock-dataautomationproject-videostandardgenerativefield-types)
    #[formwork(name = "Types", unique_items)]
    pub types: Prop<Vec<VideoStandardGenerativeFieldType>>,
}

/// The listed values of some text within `AWS::Bedrock::DataAutomationProject`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VideoStandardGenerativeFieldType {
    /// `VIDEO_SUMMARY`
    #[formwork(name = "VIDEO_SUMMARY")]
    VideoSummary,
    /// `IAB`
    #[formwork(name = "IAB")]
    Iab,
    /// `CHAPTER_SUMMARY`
    #[formwork(name = "CHAPTER_SUMMARY")]
    ChapterSummary,
}

/// An object within `AWS::Bedrock::DataAutomationProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct VideoStandardOutputConfiguration {
    /// `Extraction`: `VideoStandardExtraction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-videostandardoutputconfiguration.html#cfn-bedrock-dataautomationproject-videostandardoutputconfiguration-extraction)
    #[formwork(name = "Extraction")]
    pub extraction: Prop<VideoStandardExtraction>,
    /// `GenerativeField`: `VideoStandardGenerativeField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrock-dataautomationproject-videostandardoutputconfiguration.html#cfn-bedrock-dataautomationproject-videostandardoutputconfiguration-generativefield)
    #[formwork(name = "GenerativeField")]
    pub generative_field: Prop<VideoStandardGenerativeField>,
}
