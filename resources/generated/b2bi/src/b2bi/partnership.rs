// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::B2BI::Partnership` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::capability::Tag;
pub use super::capability::TagBuilder;

/// `AWS::B2BI::Partnership`.
///
/// `Ref` gives its `PartnershipId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-partnership.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::B2BI::Partnership", reference = kinds::OtherId)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    modified_at: String = "ModifiedAt",
    partnership_arn: kinds::OtherArn = "PartnershipArn",
    partnership_id: kinds::OtherId = "PartnershipId",
    trading_partner_id: String = "TradingPartnerId",
))]
#[formwork(stands_for(
    AnyArn = "PartnershipArn",
))]
#[formwork(
    tags = "Tags", identifier("PartnershipId"), create_only("Email", "Phone", "ProfileId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("b2bi:GetPartnership", "b2bi:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Partnership {
    /// `Capabilities`, required: a list; each text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-partnership.html#cfn-b2bi-partnership-capabilities)
    #[formwork(
        name = "Capabilities", required,
        items(min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$"),
    )]
    pub capabilities: Prop<Vec<String>>,
    /// `CapabilityOptions`: `CapabilityOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-partnership.html#cfn-b2bi-partnership-capabilityoptions)
    #[formwork(name = "CapabilityOptions")]
    pub capability_options: Prop<CapabilityOptions>,
    /// `Email`, required: text, 5 to 254 characters, matching `^[\w\.\-]+@[\w\.\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-partnership.html#cfn-b2bi-partnership-email)
    #[formwork(
        name = "Email", required, min_length = 5, max_length = 254,
        pattern = r"^[\w\.\-]+@[\w\.\-]+$",
    )]
    pub email: Prop<String>,
    /// `Name`, required: text, 1 to 254 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-partnership.html#cfn-b2bi-partnership-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 254)]
    pub name: Prop<String>,
    /// `Phone`: text, 7 to 22 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-partnership.html#cfn-b2bi-partnership-phone)
    #[formwork(
        name = "Phone", min_length = 7, max_length = 22,
        pattern = r"^\+?([0-9 \t\-()\/]{7,})(?:\s*(?:#|x\.?|ext\.?|extension) \t*(\d+))?$",
    )]
    pub phone: Prop<String>,
    /// `ProfileId`, required: `B2BiProfileId`, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-partnership.html#cfn-b2bi-partnership-profileid)
    #[formwork(name = "ProfileId", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub profile_id: Prop<accepts::B2BiProfileId>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-b2bi-partnership.html#cfn-b2bi-partnership-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::B2BI::Partnership`.
#[derive(Property)]
#[non_exhaustive]
pub struct CapabilityOptions {
    /// `InboundEdi`: `InboundEdiOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-capabilityoptions.html#cfn-b2bi-partnership-capabilityoptions-inboundedi)
    #[formwork(name = "InboundEdi")]
    pub inbound_edi: Prop<InboundEdiOptions>,
    /// `OutboundEdi`: `OutboundEdiOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-capabilityoptions.html#cfn-b2bi-partnership-capabilityoptions-outboundedi)
    #[formwork(name = "OutboundEdi")]
    pub outbound_edi: Prop<OutboundEdiOptions>,
}

/// An object within `AWS::B2BI::Partnership`.
#[derive(Property)]
#[non_exhaustive]
pub struct InboundEdiOptions {
    /// `X12`: `X12InboundEdiOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-inboundedioptions.html#cfn-b2bi-partnership-inboundedioptions-x12)
    #[formwork(name = "X12")]
    pub x12: Prop<X12InboundEdiOptions>,
}

/// The listed values of some text within `AWS::B2BI::Partnership`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LineTerminator {
    /// `CRLF`
    #[formwork(name = "CRLF")]
    Crlf,
    /// `LF`
    #[formwork(name = "LF")]
    Lf,
    /// `CR`
    #[formwork(name = "CR")]
    Cr,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum OutboundEdiOptions {
    /// `X12`: `X12Envelope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-outboundedioptions.html#cfn-b2bi-partnership-outboundedioptions-x12)
    #[formwork(name = "X12")]
    X12(Token<X12Envelope>),
}

/// The listed values of some text within `AWS::B2BI::Partnership`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WrapFormat {
    /// `SEGMENT`
    #[formwork(name = "SEGMENT")]
    Segment,
    /// `ONE_LINE`
    #[formwork(name = "ONE_LINE")]
    OneLine,
    /// `LINE_LENGTH`
    #[formwork(name = "LINE_LENGTH")]
    LineLength,
}

/// An object within `AWS::B2BI::Partnership`.
#[derive(Property)]
#[non_exhaustive]
pub struct WrapOptions {
    /// `LineLength`: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-wrapoptions.html#cfn-b2bi-partnership-wrapoptions-linelength)
    #[formwork(name = "LineLength", min = 1)]
    pub line_length: Prop<f64>,
    /// `LineTerminator`: `LineTerminator`. Variants: `Crlf`, `Lf`, `Cr`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-wrapoptions.html#cfn-b2bi-partnership-wrapoptions-lineterminator)
    #[formwork(name = "LineTerminator")]
    pub line_terminator: Prop<LineTerminator>,
    /// `WrapBy`: `WrapFormat`. Variants: `Segment`, `OneLine`, `LineLength`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-wrapoptions.html#cfn-b2bi-partnership-wrapoptions-wrapby)
    #[formwork(name = "WrapBy")]
    pub wrap_by: Prop<WrapFormat>,
}

/// An object within `AWS::B2BI::Partnership`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12AcknowledgmentOptions {
    /// `FunctionalAcknowledgment`, required: `X12FunctionalAcknowledgment`. Variants: `DoNotGenerate`, `GenerateAllSegments`, `GenerateWithoutTransactionSetResponseLoop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12acknowledgmentoptions.html#cfn-b2bi-partnership-x12acknowledgmentoptions-functionalacknowledgment)
    #[formwork(name = "FunctionalAcknowledgment", required)]
    pub functional_acknowledgment: Prop<X12FunctionalAcknowledgment>,
    /// `TechnicalAcknowledgment`, required: `X12TechnicalAcknowledgment`. Variants: `DoNotGenerate`, `GenerateAllSegments`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12acknowledgmentoptions.html#cfn-b2bi-partnership-x12acknowledgmentoptions-technicalacknowledgment)
    #[formwork(name = "TechnicalAcknowledgment", required)]
    pub technical_acknowledgment: Prop<X12TechnicalAcknowledgment>,
}

/// An object within `AWS::B2BI::Partnership`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12ControlNumbers {
    /// `StartingFunctionalGroupControlNumber`: a number, 1 to 999999999. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12controlnumbers.html#cfn-b2bi-partnership-x12controlnumbers-startingfunctionalgroupcontrolnumber)
    #[formwork(name = "StartingFunctionalGroupControlNumber", min = 1, max = 999999999)]
    pub starting_functional_group_control_number: Prop<f64>,
    /// `StartingInterchangeControlNumber`: a number, 1 to 999999999. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12controlnumbers.html#cfn-b2bi-partnership-x12controlnumbers-startinginterchangecontrolnumber)
    #[formwork(name = "StartingInterchangeControlNumber", min = 1, max = 999999999)]
    pub starting_interchange_control_number: Prop<f64>,
    /// `StartingTransactionSetControlNumber`: a number, 1 to 999999999. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12controlnumbers.html#cfn-b2bi-partnership-x12controlnumbers-startingtransactionsetcontrolnumber)
    #[formwork(name = "StartingTransactionSetControlNumber", min = 1, max = 999999999)]
    pub starting_transaction_set_control_number: Prop<f64>,
}

/// An object within `AWS::B2BI::Partnership`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12Delimiters {
    /// `ComponentSeparator`: text, exactly 1 character, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12delimiters.html#cfn-b2bi-partnership-x12delimiters-componentseparator)
    #[formwork(
        name = "ComponentSeparator", min_length = 1, max_length = 1,
        pattern = "^[!&'()*+,\\-./:;?=%@\\[\\]_{}|<>~^`\"]$",
    )]
    pub component_separator: Prop<String>,
    /// `DataElementSeparator`: text, exactly 1 character, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12delimiters.html#cfn-b2bi-partnership-x12delimiters-dataelementseparator)
    #[formwork(
        name = "DataElementSeparator", min_length = 1, max_length = 1,
        pattern = "^[!&'()*+,\\-./:;?=%@\\[\\]_{}|<>~^`\"]$",
    )]
    pub data_element_separator: Prop<String>,
    /// `SegmentTerminator`: text, exactly 1 character, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12delimiters.html#cfn-b2bi-partnership-x12delimiters-segmentterminator)
    #[formwork(
        name = "SegmentTerminator", min_length = 1, max_length = 1,
        pattern = "^[!&'()*+,\\-./:;?=%@\\[\\]_{}|<>~^`\"]$",
    )]
    pub segment_terminator: Prop<String>,
}

/// An object within `AWS::B2BI::Partnership`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12Envelope {
    /// `Common`: `X12OutboundEdiHeaders`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12envelope.html#cfn-b2bi-partnership-x12envelope-common)
    #[formwork(name = "Common")]
    pub common: Prop<X12OutboundEdiHeaders>,
    /// `WrapOptions`: `WrapOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12envelope.html#cfn-b2bi-partnership-x12envelope-wrapoptions)
    #[formwork(name = "WrapOptions")]
    pub wrap_options: Prop<WrapOptions>,
}

/// The listed values of some text within `AWS::B2BI::Partnership`.
#[derive(Enum)]
#[non_exhaustive]
pub enum X12FunctionalAcknowledgment {
    /// `DO_NOT_GENERATE`
    #[formwork(name = "DO_NOT_GENERATE")]
    DoNotGenerate,
    /// `GENERATE_ALL_SEGMENTS`
    #[formwork(name = "GENERATE_ALL_SEGMENTS")]
    GenerateAllSegments,
    /// `GENERATE_WITHOUT_TRANSACTION_SET_RESPONSE_LOOP`
    #[formwork(name = "GENERATE_WITHOUT_TRANSACTION_SET_RESPONSE_LOOP")]
    GenerateWithoutTransactionSetResponseLoop,
}

/// An object within `AWS::B2BI::Partnership`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12FunctionalGroupHeaders {
    /// `ApplicationReceiverCode`: text, 2 to 15 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12functionalgroupheaders.html#cfn-b2bi-partnership-x12functionalgroupheaders-applicationreceivercode)
    #[formwork(
        name = "ApplicationReceiverCode", min_length = 2, max_length = 15,
        pattern = "^[a-zA-Z0-9 ]*$",
    )]
    pub application_receiver_code: Prop<String>,
    /// `ApplicationSenderCode`: text, 2 to 15 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12functionalgroupheaders.html#cfn-b2bi-partnership-x12functionalgroupheaders-applicationsendercode)
    #[formwork(
        name = "ApplicationSenderCode", min_length = 2, max_length = 15,
        pattern = "^[a-zA-Z0-9 ]*$",
    )]
    pub application_sender_code: Prop<String>,
    /// `ResponsibleAgencyCode`: text, 1 to 2 characters, matching `^[a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12functionalgroupheaders.html#cfn-b2bi-partnership-x12functionalgroupheaders-responsibleagencycode)
    #[formwork(name = "ResponsibleAgencyCode", min_length = 1, max_length = 2, pattern = "^[a-zA-Z0-9]*$")]
    pub responsible_agency_code: Prop<String>,
}

/// The listed values of some text within `AWS::B2BI::Partnership`.
#[derive(Enum)]
#[non_exhaustive]
pub enum X12Gs05TimeFormat {
    /// `HHMM`
    #[formwork(name = "HHMM")]
    Hhmm,
    /// `HHMMSS`
    #[formwork(name = "HHMMSS")]
    Hhmmss,
    /// `HHMMSSDD`
    #[formwork(name = "HHMMSSDD")]
    Hhmmssdd,
}

/// An object within `AWS::B2BI::Partnership`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12InboundEdiOptions {
    /// `AcknowledgmentOptions`: `X12AcknowledgmentOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12inboundedioptions.html#cfn-b2bi-partnership-x12inboundedioptions-acknowledgmentoptions)
    #[formwork(name = "AcknowledgmentOptions")]
    pub acknowledgment_options: Prop<X12AcknowledgmentOptions>,
}

/// An object within `AWS::B2BI::Partnership`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12InterchangeControlHeaders {
    /// `AcknowledgmentRequestedCode`: text, exactly 1 character, matching `^[a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12interchangecontrolheaders.html#cfn-b2bi-partnership-x12interchangecontrolheaders-acknowledgmentrequestedcode)
    #[formwork(
        name = "AcknowledgmentRequestedCode", min_length = 1, max_length = 1,
        pattern = "^[a-zA-Z0-9]*$",
    )]
    pub acknowledgment_requested_code: Prop<String>,
    /// `ReceiverId`: text, exactly 15 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12interchangecontrolheaders.html#cfn-b2bi-partnership-x12interchangecontrolheaders-receiverid)
    #[formwork(name = "ReceiverId", min_length = 15, max_length = 15, pattern = "^[a-zA-Z0-9 ]*$")]
    pub receiver_id: Prop<String>,
    /// `ReceiverIdQualifier`: text, exactly 2 characters, matching `^[a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12interchangecontrolheaders.html#cfn-b2bi-partnership-x12interchangecontrolheaders-receiveridqualifier)
    #[formwork(name = "ReceiverIdQualifier", min_length = 2, max_length = 2, pattern = "^[a-zA-Z0-9]*$")]
    pub receiver_id_qualifier: Prop<String>,
    /// `RepetitionSeparator`: text, exactly 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12interchangecontrolheaders.html#cfn-b2bi-partnership-x12interchangecontrolheaders-repetitionseparator)
    #[formwork(name = "RepetitionSeparator", min_length = 1, max_length = 1)]
    pub repetition_separator: Prop<String>,
    /// `SenderId`: text, exactly 15 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12interchangecontrolheaders.html#cfn-b2bi-partnership-x12interchangecontrolheaders-senderid)
    #[formwork(name = "SenderId", min_length = 15, max_length = 15, pattern = "^[a-zA-Z0-9 ]*$")]
    pub sender_id: Prop<String>,
    /// `SenderIdQualifier`: text, exactly 2 characters, matching `^[a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12interchangecontrolheaders.html#cfn-b2bi-partnership-x12interchangecontrolheaders-senderidqualifier)
    #[formwork(name = "SenderIdQualifier", min_length = 2, max_length = 2, pattern = "^[a-zA-Z0-9]*$")]
    pub sender_id_qualifier: Prop<String>,
    /// `UsageIndicatorCode`: text, exactly 1 character, matching `^[a-zA-Z0-9]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12interchangecontrolheaders.html#cfn-b2bi-partnership-x12interchangecontrolheaders-usageindicatorcode)
    #[formwork(name = "UsageIndicatorCode", min_length = 1, max_length = 1, pattern = "^[a-zA-Z0-9]*$")]
    pub usage_indicator_code: Prop<String>,
}

/// An object within `AWS::B2BI::Partnership`.
#[derive(Property)]
#[non_exhaustive]
pub struct X12OutboundEdiHeaders {
    /// `ControlNumbers`: `X12ControlNumbers`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12outboundediheaders.html#cfn-b2bi-partnership-x12outboundediheaders-controlnumbers)
    #[formwork(name = "ControlNumbers")]
    pub control_numbers: Prop<X12ControlNumbers>,
    /// `Delimiters`: `X12Delimiters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12outboundediheaders.html#cfn-b2bi-partnership-x12outboundediheaders-delimiters)
    #[formwork(name = "Delimiters")]
    pub delimiters: Prop<X12Delimiters>,
    /// `FunctionalGroupHeaders`: `X12FunctionalGroupHeaders`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12outboundediheaders.html#cfn-b2bi-partnership-x12outboundediheaders-functionalgroupheaders)
    #[formwork(name = "FunctionalGroupHeaders")]
    pub functional_group_headers: Prop<X12FunctionalGroupHeaders>,
    /// `Gs05TimeFormat`: `X12Gs05TimeFormat`. Variants: `Hhmm`, `Hhmmss`, `Hhmmssdd`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12outboundediheaders.html#cfn-b2bi-partnership-x12outboundediheaders-gs05timeformat)
    #[formwork(name = "Gs05TimeFormat")]
    pub gs05_time_format: Prop<X12Gs05TimeFormat>,
    /// `InterchangeControlHeaders`: `X12InterchangeControlHeaders`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12outboundediheaders.html#cfn-b2bi-partnership-x12outboundediheaders-interchangecontrolheaders)
    #[formwork(name = "InterchangeControlHeaders")]
    pub interchange_control_headers: Prop<X12InterchangeControlHeaders>,
    /// `ValidateEdi`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-b2bi-partnership-x12outboundediheaders.html#cfn-b2bi-partnership-x12outboundediheaders-validateedi)
    #[formwork(name = "ValidateEdi")]
    pub validate_edi: Prop<bool>,
}

/// The listed values of some text within `AWS::B2BI::Partnership`.
#[derive(Enum)]
#[non_exhaustive]
pub enum X12TechnicalAcknowledgment {
    /// `DO_NOT_GENERATE`
    #[formwork(name = "DO_NOT_GENERATE")]
    DoNotGenerate,
    /// `GENERATE_ALL_SEGMENTS`
    #[formwork(name = "GENERATE_ALL_SEGMENTS")]
    GenerateAllSegments,
}
