// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::EmailIdentity` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::EmailIdentity`.
///
/// `Ref` gives its `EmailIdentity`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-emailidentity.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::EmailIdentity")]
#[formwork(attributes(
    dkim_dns_token_name1: String = "DkimDNSTokenName1",
    dkim_dns_token_name2: String = "DkimDNSTokenName2",
    dkim_dns_token_name3: String = "DkimDNSTokenName3",
    dkim_dns_token_value1: String = "DkimDNSTokenValue1",
    dkim_dns_token_value2: String = "DkimDNSTokenValue2",
    dkim_dns_token_value3: String = "DkimDNSTokenValue3",
    email_identity: String = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("EmailIdentity"), physical_name("EmailIdentity"),
    create_only("EmailIdentity"),
    write_only(
        "DkimSigningAttributes/DomainSigningPrivateKey", "DkimSigningAttributes/DomainSigningSelector",
    ),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:GetEmailIdentity", "ses:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct EmailIdentity {
    /// `ConfigurationSetAttributes`: `ConfigurationSetAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-emailidentity.html#cfn-ses-emailidentity-configurationsetattributes)
    #[formwork(name = "ConfigurationSetAttributes")]
    pub configuration_set_attributes: Prop<ConfigurationSetAttributes>,
    /// `DkimAttributes`: `DkimAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-emailidentity.html#cfn-ses-emailidentity-dkimattributes)
    #[formwork(name = "DkimAttributes")]
    pub dkim_attributes: Prop<DkimAttributes>,
    /// `DkimSigningAttributes`: `DkimSigningAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-emailidentity.html#cfn-ses-emailidentity-dkimsigningattributes)
    #[formwork(name = "DkimSigningAttributes")]
    pub dkim_signing_attributes: Prop<DkimSigningAttributes>,
    /// `EmailIdentity`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-emailidentity.html#cfn-ses-emailidentity-emailidentity)
    #[formwork(name = "EmailIdentity", required)]
    pub email_identity: Prop<String>,
    /// `FeedbackAttributes`: `FeedbackAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-emailidentity.html#cfn-ses-emailidentity-feedbackattributes)
    #[formwork(name = "FeedbackAttributes")]
    pub feedback_attributes: Prop<FeedbackAttributes>,
    /// `MailFromAttributes`: `MailFromAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-emailidentity.html#cfn-ses-emailidentity-mailfromattributes)
    #[formwork(name = "MailFromAttributes")]
    pub mail_from_attributes: Prop<MailFromAttributes>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-emailidentity.html#cfn-ses-emailidentity-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SES::EmailIdentity`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationSetAttributes {
    /// `ConfigurationSetName`: `SesConfigurationSetName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-emailidentity-configurationsetattributes.html#cfn-ses-emailidentity-configurationsetattributes-configurationsetname)
    #[formwork(name = "ConfigurationSetName")]
    pub configuration_set_name: Prop<accepts::SesConfigurationSetName>,
}

/// An object within `AWS::SES::EmailIdentity`.
#[derive(Property)]
#[non_exhaustive]
pub struct DkimAttributes {
    /// `SigningEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-emailidentity-dkimattributes.html#cfn-ses-emailidentity-dkimattributes-signingenabled)
    #[formwork(name = "SigningEnabled")]
    pub signing_enabled: Prop<bool>,
}

/// An object within `AWS::SES::EmailIdentity`.
#[derive(Property)]
#[non_exhaustive]
pub struct DkimSigningAttributes {
    /// `DomainSigningPrivateKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-emailidentity-dkimsigningattributes.html#cfn-ses-emailidentity-dkimsigningattributes-domainsigningprivatekey)
    #[formwork(name = "DomainSigningPrivateKey")]
    pub domain_signing_private_key: Prop<String>,
    /// `DomainSigningSelector`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-emailidentity-dkimsigningattributes.html#cfn-ses-emailidentity-dkimsigningattributes-domainsigningselector)
    #[formwork(name = "DomainSigningSelector")]
    pub domain_signing_selector: Prop<String>,
    /// `NextSigningKeyLength`: text, matching `RSA_1024_BIT|RSA_2048_BIT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-emailidentity-dkimsigningattributes.html#cfn-ses-emailidentity-dkimsigningattributes-nextsigningkeylength)
    #[formwork(name = "NextSigningKeyLength", pattern = "RSA_1024_BIT|RSA_2048_BIT")]
    pub next_signing_key_length: Prop<String>,
}

/// An object within `AWS::SES::EmailIdentity`.
#[derive(Property)]
#[non_exhaustive]
pub struct FeedbackAttributes {
    /// `EmailForwardingEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-emailidentity-feedbackattributes.html#cfn-ses-emailidentity-feedbackattributes-emailforwardingenabled)
    #[formwork(name = "EmailForwardingEnabled")]
    pub email_forwarding_enabled: Prop<bool>,
}

/// An object within `AWS::SES::EmailIdentity`.
#[derive(Property)]
#[non_exhaustive]
pub struct MailFromAttributes {
    /// `BehaviorOnMxFailure`: text, matching `USE_DEFAULT_VALUE|REJECT_MESSAGE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-emailidentity-mailfromattributes.html#cfn-ses-emailidentity-mailfromattributes-behavioronmxfailure)
    #[formwork(name = "BehaviorOnMxFailure", pattern = "USE_DEFAULT_VALUE|REJECT_MESSAGE")]
    pub behavior_on_mx_failure: Prop<String>,
    /// `MailFromDomain`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-emailidentity-mailfromattributes.html#cfn-ses-emailidentity-mailfromattributes-mailfromdomain)
    #[formwork(name = "MailFromDomain")]
    pub mail_from_domain: Prop<String>,
}
