// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::B2BI::Transformer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::capability::EdiType;
pub use super::capability::Tag;
pub use super::capability::TagBuilder;
pub use super::capability::X12Details;
pub use super::capability::X12TransactionSet;
pub use super::capability::X12Version;

/// `AWS::B2BI::Transformer`.
///
/// `Ref` gives its `TransformerId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-transformer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::B2BI::Transformer", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    modified_at: String = "ModifiedAt",
    transformer_arn: kinds::OtherArn = "TransformerArn",
    transformer_id: kinds::OtherId = "TransformerId",
))]
#[formwork(stands_for(
    AnyArn = "TransformerArn",
))]
#[formwork(
    tags = "Tags", identifier("TransformerId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("b2bi:GetTransformer", "b2bi:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Transformer {
    /// `EdiType`: `EdiType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-transformer.html#cfn-b2bi-transformer-editype)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "EdiType")]
    pub edi_type: Prop<EdiType>,
    /// `FileFormat`: `FileFormat`. Variants: `Xml`, `Json`, `NotUsed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-transformer.html#cfn-b2bi-transformer-fileformat)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "FileFormat")]
    pub file_format: Prop<FileFormat>,
    /// `InputConversion`: `InputConversion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-transformer.html#cfn-b2bi-transformer-inputconversion)
    #[formwork(name = "InputConversion")]
    pub input_conversion: Prop<InputConversion>,
    /// `Mapping`: `Mapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-transformer.html#cfn-b2bi-transformer-mapping)
    #[formwork(name = "Mapping")]
    pub mapping: Prop<Mapping>,
    /// `MappingTemplate`: text, at most 350000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-transformer.html#cfn-b2bi-transformer-mappingtemplate)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "MappingTemplate", max_length = 350000)]
    pub mapping_template: Prop<String>,
    /// `Name`, required: text, 1 to 254 characters, matching `^[a-zA-Z0-9_-]{1,512}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-transformer.html#cfn-b2bi-transformer-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 254,
        pattern = "^[a-zA-Z0-9_-]{1,512}$",
    )]
    pub name: Prop<String>,
    /// `OutputConversion`: `OutputConversion`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-transformer.html#cfn-b2bi-transformer-outputconversion)
    #[formwork(name = "OutputConversion")]
    pub output_conversion: Prop<OutputConversion>,
    /// `SampleDocument`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-transformer.html#cfn-b2bi-transformer-sampledocument)
    #[deprecated = "its schema marks this property as deprecated"]
    #[formwork(name = "SampleDocument", max_length = 1024)]
    pub sample_document: Prop<String>,
    /// `SampleDocuments`: `SampleDocuments`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-transformer.html#cfn-b2bi-transformer-sampledocuments)
    #[formwork(name = "SampleDocuments")]
    pub sample_documents: Prop<SampleDocuments>,
    /// `Status`, required: `TransformerStatus`. Variants: `Active`, `Inactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-transformer.html#cfn-b2bi-transformer-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<TransformerStatus>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-transformer.html#cfn-b2bi-transformer-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::B2BI::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct AdvancedOptions {
    /// `X12`: `X12AdvancedOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-advancedoptions.html#cfn-b2bi-transformer-advancedoptions-x12)
    #[formwork(name = "X12")]
    pub x12: Prop<X12AdvancedOptions>,
}

/// The listed values of some text within `AWS::B2BI::Transformer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ElementRequirement {
    /// `OPTIONAL`
    #[formwork(name = "OPTIONAL")]
    Optional,
    /// `MANDATORY`
    #[formwork(name = "MANDATORY")]
    Mandatory,
}

/// The listed values of some text within `AWS::B2BI::Transformer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FileFormat {
    /// `XML`
    #[formwork(name = "XML")]
    Xml,
    /// `JSON`
    #[formwork(name = "JSON")]
    Json,
    /// `NOT_USED`
    #[formwork(name = "NOT_USED")]
    NotUsed,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum FormatOptions {
    /// `X12`: `X12Details`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-formatoptions.html#cfn-b2bi-transformer-formatoptions-x12)
    #[formwork(name = "X12")]
    X12(Token<X12Details>),
}

/// The listed values of some text within `AWS::B2BI::Transformer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FromFormat {
    /// `X12`
    #[formwork(name = "X12")]
    X12,
}

/// An object within `AWS::B2BI::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct InputConversion {
    /// `AdvancedOptions`: `AdvancedOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-inputconversion.html#cfn-b2bi-transformer-inputconversion-advancedoptions)
    #[formwork(name = "AdvancedOptions")]
    pub advanced_options: Prop<AdvancedOptions>,
    /// `FormatOptions`: `FormatOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-inputconversion.html#cfn-b2bi-transformer-inputconversion-formatoptions)
    #[formwork(name = "FormatOptions")]
    pub format_options: Prop<FormatOptions>,
    /// `FromFormat`, required: `FromFormat`. Variants: `X12`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-inputconversion.html#cfn-b2bi-transformer-inputconversion-fromformat)
    #[formwork(name = "FromFormat", required)]
    pub from_format: Prop<FromFormat>,
}

/// An object within `AWS::B2BI::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct Mapping {
    /// `Template`: text, at most 350000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-mapping.html#cfn-b2bi-transformer-mapping-template)
    #[formwork(name = "Template", max_length = 350000)]
    pub template: Prop<String>,
    /// `TemplateLanguage`, required: `MappingTemplateLanguage`. Variants: `Xslt`, `Jsonata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-mapping.html#cfn-b2bi-transformer-mapping-templatelanguage)
    #[formwork(name = "TemplateLanguage", required)]
    pub template_language: Prop<MappingTemplateLanguage>,
}

/// The listed values of some text within `AWS::B2BI::Transformer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MappingTemplateLanguage {
    /// `XSLT`
    #[formwork(name = "XSLT")]
    Xslt,
    /// `JSONATA`
    #[formwork(name = "JSONATA")]
    Jsonata,
}

/// An object within `AWS::B2BI::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct OutputConversion {
    /// `AdvancedOptions`: `AdvancedOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-outputconversion.html#cfn-b2bi-transformer-outputconversion-advancedoptions)
    #[formwork(name = "AdvancedOptions")]
    pub advanced_options: Prop<AdvancedOptions>,
    /// `FormatOptions`: `FormatOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-outputconversion.html#cfn-b2bi-transformer-outputconversion-formatoptions)
    #[formwork(name = "FormatOptions")]
    pub format_options: Prop<FormatOptions>,
    /// `ToFormat`, required: `ToFormat`. Variants: `X12`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-outputconversion.html#cfn-b2bi-transformer-outputconversion-toformat)
    #[formwork(name = "ToFormat", required)]
    pub to_format: Prop<ToFormat>,
}

/// An object within `AWS::B2BI::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct SampleDocumentKeys {
    /// `Input`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-sampledocumentkeys.html#cfn-b2bi-transformer-sampledocumentkeys-input)
    #[formwork(name = "Input", max_length = 1024)]
    pub input: Prop<String>,
    /// `Output`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-sampledocumentkeys.html#cfn-b2bi-transformer-sampledocumentkeys-output)
    #[formwork(name = "Output", max_length = 1024)]
    pub output: Prop<String>,
}

/// An object within `AWS::B2BI::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct SampleDocuments {
    /// `BucketName`, required: `BucketName`, 3 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-sampledocuments.html#cfn-b2bi-transformer-sampledocuments-bucketname)
    #[formwork(name = "BucketName", required, min_length = 3, max_length = 63)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `Keys`, required: a list; each `SampleDocumentKeys`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-sampledocuments.html#cfn-b2bi-transformer-sampledocuments-keys)
    #[formwork(name = "Keys", required)]
    pub keys: Prop<Vec<SampleDocumentKeys>>,
}

/// The listed values of some text within `AWS::B2BI::Transformer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ToFormat {
    /// `X12`
    #[formwork(name = "X12")]
    X12,
}

/// The listed values of some text within `AWS::B2BI::Transformer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TransformerStatus {
    /// `active`
    #[formwork(name = "active")]
    Active,
    /// `inactive`
    #[formwork(name = "inactive")]
    Inactive,
}

/// An object within `AWS::B2BI::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12AdvancedOptions {
    /// `SplitOptions`: `X12SplitOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12advancedoptions.html#cfn-b2bi-transformer-x12advancedoptions-splitoptions)
    #[formwork(name = "SplitOptions")]
    pub split_options: Prop<X12SplitOptions>,
    /// `ValidationOptions`: `X12ValidationOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12advancedoptions.html#cfn-b2bi-transformer-x12advancedoptions-validationoptions)
    #[formwork(name = "ValidationOptions")]
    pub validation_options: Prop<X12ValidationOptions>,
}

/// An object within `AWS::B2BI::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12CodeListValidationRule {
    /// `CodesToAdd`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12codelistvalidationrule.html#cfn-b2bi-transformer-x12codelistvalidationrule-codestoadd)
    #[formwork(name = "CodesToAdd")]
    pub codes_to_add: Prop<Vec<String>>,
    /// `CodesToRemove`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12codelistvalidationrule.html#cfn-b2bi-transformer-x12codelistvalidationrule-codestoremove)
    #[formwork(name = "CodesToRemove")]
    pub codes_to_remove: Prop<Vec<String>>,
    /// `ElementId`, required: text, exactly 4 characters, matching `^[0-9]{4}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12codelistvalidationrule.html#cfn-b2bi-transformer-x12codelistvalidationrule-elementid)
    #[formwork(name = "ElementId", required, min_length = 4, max_length = 4, pattern = "^[0-9]{4}$")]
    pub element_id: Prop<String>,
}

/// An object within `AWS::B2BI::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12ElementLengthValidationRule {
    /// `ElementId`, required: text, exactly 4 characters, matching `^[0-9]{4}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12elementlengthvalidationrule.html#cfn-b2bi-transformer-x12elementlengthvalidationrule-elementid)
    #[formwork(name = "ElementId", required, min_length = 4, max_length = 4, pattern = "^[0-9]{4}$")]
    pub element_id: Prop<String>,
    /// `MaxLength`, required: a number, 1 to 1000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12elementlengthvalidationrule.html#cfn-b2bi-transformer-x12elementlengthvalidationrule-maxlength)
    #[formwork(name = "MaxLength", required, min = 1, max = 1000000)]
    pub max_length: Prop<f64>,
    /// `MinLength`, required: a number, 1 to 1000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12elementlengthvalidationrule.html#cfn-b2bi-transformer-x12elementlengthvalidationrule-minlength)
    #[formwork(name = "MinLength", required, min = 1, max = 1000000)]
    pub min_length: Prop<f64>,
}

/// An object within `AWS::B2BI::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12ElementRequirementValidationRule {
    /// `ElementPosition`, required: text, matching `^[a-zA-Z0-9]+(?:-\d{2})(?:-\d{2})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12elementrequirementvalidationrule.html#cfn-b2bi-transformer-x12elementrequirementvalidationrule-elementposition)
    #[formwork(name = "ElementPosition", required, pattern = r"^[a-zA-Z0-9]+(?:-\d{2})(?:-\d{2})?$")]
    pub element_position: Prop<String>,
    /// `Requirement`, required: `ElementRequirement`. Variants: `Optional`, `Mandatory`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12elementrequirementvalidationrule.html#cfn-b2bi-transformer-x12elementrequirementvalidationrule-requirement)
    #[formwork(name = "Requirement", required)]
    pub requirement: Prop<ElementRequirement>,
}

/// The listed values of some text within `AWS::B2BI::Transformer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum X12SplitBy {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `TRANSACTION`
    #[formwork(name = "TRANSACTION")]
    Transaction,
}

/// An object within `AWS::B2BI::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12SplitOptions {
    /// `SplitBy`: `X12SplitBy`. Variants: `None`, `Transaction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12splitoptions.html#cfn-b2bi-transformer-x12splitoptions-splitby)
    #[formwork(name = "SplitBy")]
    pub split_by: Prop<X12SplitBy>,
}

/// An object within `AWS::B2BI::Transformer`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12ValidationOptions {
    /// `ValidationRules`: a list; each `X12ValidationRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12validationoptions.html#cfn-b2bi-transformer-x12validationoptions-validationrules)
    #[formwork(name = "ValidationRules")]
    pub validation_rules: Prop<Vec<X12ValidationRule>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum X12ValidationRule {
    /// `CodeListValidationRule`: `X12CodeListValidationRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12validationrule.html#cfn-b2bi-transformer-x12validationrule-codelistvalidationrule)
    #[formwork(name = "CodeListValidationRule")]
    CodeListValidationRule(Token<X12CodeListValidationRule>),
    /// `ElementLengthValidationRule`: `X12ElementLengthValidationRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12validationrule.html#cfn-b2bi-transformer-x12validationrule-elementlengthvalidationrule)
    #[formwork(name = "ElementLengthValidationRule")]
    ElementLengthValidationRule(Token<X12ElementLengthValidationRule>),
    /// `ElementRequirementValidationRule`: `X12ElementRequirementValidationRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-transformer-x12validationrule.html#cfn-b2bi-transformer-x12validationrule-elementrequirementvalidationrule)
    #[formwork(name = "ElementRequirementValidationRule")]
    ElementRequirementValidationRule(Token<X12ElementRequirementValidationRule>),
}
