// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Wisdom::MessageTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::assistant::Tag;
pub use super::assistant::TagBuilder;

/// `AWS::Wisdom::MessageTemplate`.
///
/// `Ref` gives its `MessageTemplateArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplate.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Wisdom::MessageTemplate", reference = kinds::WisdomMessageTemplateArn)]
#[formwork(attributes(
    message_template_arn: kinds::WisdomMessageTemplateArn = "MessageTemplateArn",
    message_template_content_sha256: String = "MessageTemplateContentSha256",
    message_template_id: kinds::OtherId = "MessageTemplateId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WisdomMessageTemplateArn = Ref,
    accepts::WisdomMessageTemplateArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("MessageTemplateArn"),
    create_only("ChannelSubtype", "KnowledgeBaseArn"),
    write_only("MessageTemplateAttachments/*/S3PresignedUrl"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("wisdom:GetMessageTemplate"),
)]
#[non_exhaustive]
pub struct MessageTemplate {
    /// `ChannelSubtype`, required: `ChannelSubtype`. Variants: `Email`, `Sms`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplate.html#cfn-wisdom-messagetemplate-channelsubtype)
    #[formwork(name = "ChannelSubtype", required)]
    pub channel_subtype: Prop<ChannelSubtype>,
    /// `Content`, required: `Content`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplate.html#cfn-wisdom-messagetemplate-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<Content>,
    /// `DefaultAttributes`: `MessageTemplateAttributesProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplate.html#cfn-wisdom-messagetemplate-defaultattributes)
    #[formwork(name = "DefaultAttributes")]
    pub default_attributes: Prop<MessageTemplateAttributesProperty>,
    /// `Description`: text, 1 to 255 characters, matching `^[a-zA-Z0-9\\s_.,-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplate.html#cfn-wisdom-messagetemplate-description)
    #[formwork(name = "Description", min_length = 1, max_length = 255, pattern = r"^[a-zA-Z0-9\\s_.,-]+")]
    pub description: Prop<String>,
    /// `GroupingConfiguration`: `GroupingConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplate.html#cfn-wisdom-messagetemplate-groupingconfiguration)
    #[formwork(name = "GroupingConfiguration")]
    pub grouping_configuration: Prop<GroupingConfiguration>,
    /// `KnowledgeBaseArn`, required: `WisdomKnowledgeBaseArn`, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplate.html#cfn-wisdom-messagetemplate-knowledgebasearn)
    #[formwork(
        name = "KnowledgeBaseArn", required,
        pattern = "^arn:[a-z-]*?:wisdom:[a-z0-9-]*?:[0-9]{12}:[a-z-]*?/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}(?:/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12})?$",
    )]
    pub knowledge_base_arn: Prop<accepts::WisdomKnowledgeBaseArn>,
    /// `Language`: text, 2 to 5 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplate.html#cfn-wisdom-messagetemplate-language)
    #[formwork(name = "Language", min_length = 2, max_length = 5)]
    pub language: Prop<String>,
    /// `MessageTemplateAttachments`: a list; each `MessageTemplateAttachment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplate.html#cfn-wisdom-messagetemplate-messagetemplateattachments)
    #[formwork(name = "MessageTemplateAttachments")]
    pub message_template_attachments: Prop<Vec<MessageTemplateAttachment>>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9\\s_.,-]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplate.html#cfn-wisdom-messagetemplate-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 255,
        pattern = r"^[a-zA-Z0-9\\s_.,-]+",
    )]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wisdom-messagetemplate.html#cfn-wisdom-messagetemplate-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentAttributes {
    /// `FirstName`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-agentattributes.html#cfn-wisdom-messagetemplate-agentattributes-firstname)
    #[formwork(name = "FirstName", min_length = 1, max_length = 32767)]
    pub first_name: Prop<String>,
    /// `LastName`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-agentattributes.html#cfn-wisdom-messagetemplate-agentattributes-lastname)
    #[formwork(name = "LastName", min_length = 1, max_length = 32767)]
    pub last_name: Prop<String>,
}

/// The listed values of some text within `AWS::Wisdom::MessageTemplate`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ChannelSubtype {
    /// `EMAIL`
    #[formwork(name = "EMAIL")]
    Email,
    /// `SMS`
    #[formwork(name = "SMS")]
    Sms,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
///
/// Set exactly one of `EmailMessageTemplateContent`, `SmsMessageTemplateContent`.
#[derive(Property)]
#[formwork(exactly_one_of("EmailMessageTemplateContent", "SmsMessageTemplateContent"))]
#[non_exhaustive]
pub struct Content {
    /// `EmailMessageTemplateContent`: `EmailMessageTemplateContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-content.html#cfn-wisdom-messagetemplate-content-emailmessagetemplatecontent)
    #[formwork(name = "EmailMessageTemplateContent")]
    pub email_message_template_content: Prop<EmailMessageTemplateContent>,
    /// `SmsMessageTemplateContent`: `SmsMessageTemplateContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-content.html#cfn-wisdom-messagetemplate-content-smsmessagetemplatecontent)
    #[formwork(name = "SmsMessageTemplateContent")]
    pub sms_message_template_content: Prop<SmsMessageTemplateContent>,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomerProfileAttributes {
    /// `AccountNumber`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-accountnumber)
    #[formwork(name = "AccountNumber", min_length = 1, max_length = 32767)]
    pub account_number: Prop<String>,
    /// `AdditionalInformation`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-additionalinformation)
    #[formwork(name = "AdditionalInformation", min_length = 1, max_length = 32767)]
    pub additional_information: Prop<String>,
    /// `Address1`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-address1)
    #[formwork(name = "Address1", min_length = 1, max_length = 32767)]
    pub address1: Prop<String>,
    /// `Address2`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-address2)
    #[formwork(name = "Address2", min_length = 1, max_length = 32767)]
    pub address2: Prop<String>,
    /// `Address3`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-address3)
    #[formwork(name = "Address3", min_length = 1, max_length = 32767)]
    pub address3: Prop<String>,
    /// `Address4`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-address4)
    #[formwork(name = "Address4", min_length = 1, max_length = 32767)]
    pub address4: Prop<String>,
    /// `BillingAddress1`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-billingaddress1)
    #[formwork(name = "BillingAddress1", min_length = 1, max_length = 32767)]
    pub billing_address1: Prop<String>,
    /// `BillingAddress2`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-billingaddress2)
    #[formwork(name = "BillingAddress2", min_length = 1, max_length = 32767)]
    pub billing_address2: Prop<String>,
    /// `BillingAddress3`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-billingaddress3)
    #[formwork(name = "BillingAddress3", min_length = 1, max_length = 32767)]
    pub billing_address3: Prop<String>,
    /// `BillingAddress4`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-billingaddress4)
    #[formwork(name = "BillingAddress4", min_length = 1, max_length = 32767)]
    pub billing_address4: Prop<String>,
    /// `BillingCity`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-billingcity)
    #[formwork(name = "BillingCity", min_length = 1, max_length = 32767)]
    pub billing_city: Prop<String>,
    /// `BillingCountry`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-billingcountry)
    #[formwork(name = "BillingCountry", min_length = 1, max_length = 32767)]
    pub billing_country: Prop<String>,
    /// `BillingCounty`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-billingcounty)
    #[formwork(name = "BillingCounty", min_length = 1, max_length = 32767)]
    pub billing_county: Prop<String>,
    /// `BillingPostalCode`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-billingpostalcode)
    #[formwork(name = "BillingPostalCode", min_length = 1, max_length = 32767)]
    pub billing_postal_code: Prop<String>,
    /// `BillingProvince`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-billingprovince)
    #[formwork(name = "BillingProvince", min_length = 1, max_length = 32767)]
    pub billing_province: Prop<String>,
    /// `BillingState`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-billingstate)
    #[formwork(name = "BillingState", min_length = 1, max_length = 32767)]
    pub billing_state: Prop<String>,
    /// `BirthDate`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-birthdate)
    #[formwork(name = "BirthDate", min_length = 1, max_length = 32767)]
    pub birth_date: Prop<String>,
    /// `BusinessEmailAddress`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-businessemailaddress)
    #[formwork(name = "BusinessEmailAddress", min_length = 1, max_length = 32767)]
    pub business_email_address: Prop<String>,
    /// `BusinessName`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-businessname)
    #[formwork(name = "BusinessName", min_length = 1, max_length = 32767)]
    pub business_name: Prop<String>,
    /// `BusinessPhoneNumber`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-businessphonenumber)
    #[formwork(name = "BusinessPhoneNumber", min_length = 1, max_length = 32767)]
    pub business_phone_number: Prop<String>,
    /// `City`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-city)
    #[formwork(name = "City", min_length = 1, max_length = 32767)]
    pub city: Prop<String>,
    /// `Country`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-country)
    #[formwork(name = "Country", min_length = 1, max_length = 32767)]
    pub country: Prop<String>,
    /// `County`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-county)
    #[formwork(name = "County", min_length = 1, max_length = 32767)]
    pub county: Prop<String>,
    /// `Custom`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-custom)
    #[formwork(
        name = "Custom", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(min_length = 1, max_length = 32767),
    )]
    pub custom: Prop<Map<String>>,
    /// `EmailAddress`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-emailaddress)
    #[formwork(name = "EmailAddress", min_length = 1, max_length = 32767)]
    pub email_address: Prop<String>,
    /// `FirstName`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-firstname)
    #[formwork(name = "FirstName", min_length = 1, max_length = 32767)]
    pub first_name: Prop<String>,
    /// `Gender`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-gender)
    #[formwork(name = "Gender", min_length = 1, max_length = 32767)]
    pub gender: Prop<String>,
    /// `HomePhoneNumber`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-homephonenumber)
    #[formwork(name = "HomePhoneNumber", min_length = 1, max_length = 32767)]
    pub home_phone_number: Prop<String>,
    /// `LastName`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-lastname)
    #[formwork(name = "LastName", min_length = 1, max_length = 32767)]
    pub last_name: Prop<String>,
    /// `MailingAddress1`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-mailingaddress1)
    #[formwork(name = "MailingAddress1", min_length = 1, max_length = 32767)]
    pub mailing_address1: Prop<String>,
    /// `MailingAddress2`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-mailingaddress2)
    #[formwork(name = "MailingAddress2", min_length = 1, max_length = 32767)]
    pub mailing_address2: Prop<String>,
    /// `MailingAddress3`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-mailingaddress3)
    #[formwork(name = "MailingAddress3", min_length = 1, max_length = 32767)]
    pub mailing_address3: Prop<String>,
    /// `MailingAddress4`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-mailingaddress4)
    #[formwork(name = "MailingAddress4", min_length = 1, max_length = 32767)]
    pub mailing_address4: Prop<String>,
    /// `MailingCity`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-mailingcity)
    #[formwork(name = "MailingCity", min_length = 1, max_length = 32767)]
    pub mailing_city: Prop<String>,
    /// `MailingCountry`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-mailingcountry)
    #[formwork(name = "MailingCountry", min_length = 1, max_length = 32767)]
    pub mailing_country: Prop<String>,
    /// `MailingCounty`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-mailingcounty)
    #[formwork(name = "MailingCounty", min_length = 1, max_length = 32767)]
    pub mailing_county: Prop<String>,
    /// `MailingPostalCode`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-mailingpostalcode)
    #[formwork(name = "MailingPostalCode", min_length = 1, max_length = 32767)]
    pub mailing_postal_code: Prop<String>,
    /// `MailingProvince`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-mailingprovince)
    #[formwork(name = "MailingProvince", min_length = 1, max_length = 32767)]
    pub mailing_province: Prop<String>,
    /// `MailingState`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-mailingstate)
    #[formwork(name = "MailingState", min_length = 1, max_length = 32767)]
    pub mailing_state: Prop<String>,
    /// `MiddleName`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-middlename)
    #[formwork(name = "MiddleName", min_length = 1, max_length = 32767)]
    pub middle_name: Prop<String>,
    /// `MobilePhoneNumber`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-mobilephonenumber)
    #[formwork(name = "MobilePhoneNumber", min_length = 1, max_length = 32767)]
    pub mobile_phone_number: Prop<String>,
    /// `PartyType`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-partytype)
    #[formwork(name = "PartyType", min_length = 1, max_length = 32767)]
    pub party_type: Prop<String>,
    /// `PhoneNumber`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-phonenumber)
    #[formwork(name = "PhoneNumber", min_length = 1, max_length = 32767)]
    pub phone_number: Prop<String>,
    /// `PostalCode`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-postalcode)
    #[formwork(name = "PostalCode", min_length = 1, max_length = 32767)]
    pub postal_code: Prop<String>,
    /// `ProfileARN`: an ARN, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-profilearn)
    #[formwork(name = "ProfileARN", min_length = 1, max_length = 32767)]
    pub profile_arn: Prop<AnyArn>,
    /// `ProfileId`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-profileid)
    #[formwork(name = "ProfileId", min_length = 1, max_length = 32767)]
    pub profile_id: Prop<String>,
    /// `Province`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-province)
    #[formwork(name = "Province", min_length = 1, max_length = 32767)]
    pub province: Prop<String>,
    /// `ShippingAddress1`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-shippingaddress1)
    #[formwork(name = "ShippingAddress1", min_length = 1, max_length = 32767)]
    pub shipping_address1: Prop<String>,
    /// `ShippingAddress2`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-shippingaddress2)
    #[formwork(name = "ShippingAddress2", min_length = 1, max_length = 32767)]
    pub shipping_address2: Prop<String>,
    /// `ShippingAddress3`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-shippingaddress3)
    #[formwork(name = "ShippingAddress3", min_length = 1, max_length = 32767)]
    pub shipping_address3: Prop<String>,
    /// `ShippingAddress4`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-shippingaddress4)
    #[formwork(name = "ShippingAddress4", min_length = 1, max_length = 32767)]
    pub shipping_address4: Prop<String>,
    /// `ShippingCity`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-shippingcity)
    #[formwork(name = "ShippingCity", min_length = 1, max_length = 32767)]
    pub shipping_city: Prop<String>,
    /// `ShippingCountry`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-shippingcountry)
    #[formwork(name = "ShippingCountry", min_length = 1, max_length = 32767)]
    pub shipping_country: Prop<String>,
    /// `ShippingCounty`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-shippingcounty)
    #[formwork(name = "ShippingCounty", min_length = 1, max_length = 32767)]
    pub shipping_county: Prop<String>,
    /// `ShippingPostalCode`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-shippingpostalcode)
    #[formwork(name = "ShippingPostalCode", min_length = 1, max_length = 32767)]
    pub shipping_postal_code: Prop<String>,
    /// `ShippingProvince`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-shippingprovince)
    #[formwork(name = "ShippingProvince", min_length = 1, max_length = 32767)]
    pub shipping_province: Prop<String>,
    /// `ShippingState`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-shippingstate)
    #[formwork(name = "ShippingState", min_length = 1, max_length = 32767)]
    pub shipping_state: Prop<String>,
    /// `State`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-customerprofileattributes.html#cfn-wisdom-messagetemplate-customerprofileattributes-state)
    #[formwork(name = "State", min_length = 1, max_length = 32767)]
    pub state: Prop<String>,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmailMessageTemplateContent {
    /// `Body`, required: `EmailMessageTemplateContentBody`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-emailmessagetemplatecontent.html#cfn-wisdom-messagetemplate-emailmessagetemplatecontent-body)
    #[formwork(name = "Body", required)]
    pub body: Prop<EmailMessageTemplateContentBody>,
    /// `Headers`, required: a list without repeats, at most 15 items; each `EmailMessageTemplateHeader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-emailmessagetemplatecontent.html#cfn-wisdom-messagetemplate-emailmessagetemplatecontent-headers)
    #[formwork(name = "Headers", required, max_items = 15, unique_items)]
    pub headers: Prop<Vec<EmailMessageTemplateHeader>>,
    /// `Subject`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-emailmessagetemplatecontent.html#cfn-wisdom-messagetemplate-emailmessagetemplatecontent-subject)
    #[formwork(name = "Subject", required, min_length = 1)]
    pub subject: Prop<String>,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmailMessageTemplateContentBody {
    /// `Html`: `MessageTemplateBodyContentProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-emailmessagetemplatecontentbody.html#cfn-wisdom-messagetemplate-emailmessagetemplatecontentbody-html)
    #[formwork(name = "Html")]
    pub html: Prop<MessageTemplateBodyContentProvider>,
    /// `PlainText`: `MessageTemplateBodyContentProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-emailmessagetemplatecontentbody.html#cfn-wisdom-messagetemplate-emailmessagetemplatecontentbody-plaintext)
    #[formwork(name = "PlainText")]
    pub plain_text: Prop<MessageTemplateBodyContentProvider>,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmailMessageTemplateHeader {
    /// `Name`: text, 1 to 126 characters, matching `^[!-9;-@A-~]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-emailmessagetemplateheader.html#cfn-wisdom-messagetemplate-emailmessagetemplateheader-name)
    #[formwork(name = "Name", min_length = 1, max_length = 126, pattern = "^[!-9;-@A-~]+$")]
    pub name: Prop<String>,
    /// `Value`: text, 1 to 870 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-emailmessagetemplateheader.html#cfn-wisdom-messagetemplate-emailmessagetemplateheader-value)
    #[formwork(name = "Value", min_length = 1, max_length = 870, pattern = "[ -~]*")]
    pub value: Prop<String>,
}

/// An object within `AWS::Wisdom::MessageTemplate` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GroupingConfiguration {
    /// `Criteria`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-groupingconfiguration.html#cfn-wisdom-messagetemplate-groupingconfiguration-criteria)
    #[formwork(name = "Criteria", required, min_length = 1, max_length = 100)]
    pub criteria: Prop<String>,
    /// `Values`, required: a list without repeats; each text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-groupingconfiguration.html#cfn-wisdom-messagetemplate-groupingconfiguration-values)
    #[formwork(name = "Values", required, unique_items, items(min_length = 1, max_length = 2048))]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct MessageTemplateAttachment {
    /// `AttachmentName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-messagetemplateattachment.html#cfn-wisdom-messagetemplate-messagetemplateattachment-attachmentname)
    #[formwork(name = "AttachmentName", required, min_length = 1, max_length = 255)]
    pub attachment_name: Prop<String>,
    /// `S3PresignedUrl`, required: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-messagetemplateattachment.html#cfn-wisdom-messagetemplate-messagetemplateattachment-s3presignedurl)
    #[formwork(name = "S3PresignedUrl", required, min_length = 1)]
    pub s3_presigned_url: Prop<String>,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct MessageTemplateAttributesProperty {
    /// `AgentAttributes`: `AgentAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-messagetemplateattributes.html#cfn-wisdom-messagetemplate-messagetemplateattributes-agentattributes)
    #[formwork(name = "AgentAttributes")]
    pub agent_attributes: Prop<AgentAttributes>,
    /// `CustomAttributes`: a map, keys matching `^[a-zA-Z0-9\s._:/=+@-]*$`; each text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-messagetemplateattributes.html#cfn-wisdom-messagetemplate-messagetemplateattributes-customattributes)
    #[formwork(
        name = "CustomAttributes", key_pattern = r"^[a-zA-Z0-9\s._:/=+@-]*$",
        items(min_length = 1, max_length = 32767),
    )]
    pub custom_attributes: Prop<Map<String>>,
    /// `CustomerProfileAttributes`: `CustomerProfileAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-messagetemplateattributes.html#cfn-wisdom-messagetemplate-messagetemplateattributes-customerprofileattributes)
    #[formwork(name = "CustomerProfileAttributes")]
    pub customer_profile_attributes: Prop<CustomerProfileAttributes>,
    /// `SystemAttributes`: `SystemAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-messagetemplateattributes.html#cfn-wisdom-messagetemplate-messagetemplateattributes-systemattributes)
    #[formwork(name = "SystemAttributes")]
    pub system_attributes: Prop<SystemAttributes>,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct MessageTemplateBodyContentProvider {
    /// `Content`: text, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-messagetemplatebodycontentprovider.html#cfn-wisdom-messagetemplate-messagetemplatebodycontentprovider-content)
    #[formwork(name = "Content", min_length = 1)]
    pub content: Prop<String>,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct SmsMessageTemplateContent {
    /// `Body`, required: `SmsMessageTemplateContentBody`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-smsmessagetemplatecontent.html#cfn-wisdom-messagetemplate-smsmessagetemplatecontent-body)
    #[formwork(name = "Body", required)]
    pub body: Prop<SmsMessageTemplateContentBody>,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct SmsMessageTemplateContentBody {
    /// `PlainText`: `MessageTemplateBodyContentProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-smsmessagetemplatecontentbody.html#cfn-wisdom-messagetemplate-smsmessagetemplatecontentbody-plaintext)
    #[formwork(name = "PlainText")]
    pub plain_text: Prop<MessageTemplateBodyContentProvider>,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct SystemAttributes {
    /// `CustomerEndpoint`: `SystemEndpointAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-systemattributes.html#cfn-wisdom-messagetemplate-systemattributes-customerendpoint)
    #[formwork(name = "CustomerEndpoint")]
    pub customer_endpoint: Prop<SystemEndpointAttributes>,
    /// `Name`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-systemattributes.html#cfn-wisdom-messagetemplate-systemattributes-name)
    #[formwork(name = "Name", min_length = 1, max_length = 32767)]
    pub name: Prop<String>,
    /// `SystemEndpoint`: `SystemEndpointAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-systemattributes.html#cfn-wisdom-messagetemplate-systemattributes-systemendpoint)
    #[formwork(name = "SystemEndpoint")]
    pub system_endpoint: Prop<SystemEndpointAttributes>,
}

/// An object within `AWS::Wisdom::MessageTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct SystemEndpointAttributes {
    /// `Address`: text, 1 to 32767 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wisdom-messagetemplate-systemendpointattributes.html#cfn-wisdom-messagetemplate-systemendpointattributes-address)
    #[formwork(name = "Address", min_length = 1, max_length = 32767)]
    pub address: Prop<String>,
}
