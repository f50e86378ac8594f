// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::PinpointEmail::Identity` and its property types.

use formwork::{Prop, Property, Resource};

pub use super::configuration_set::Tags;

/// `AWS::PinpointEmail::Identity`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-identity.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::PinpointEmail::Identity")]
#[formwork(attributes(
    id: String = "Id",
    identity_dns_record_name1: String = "IdentityDNSRecordName1",
    identity_dns_record_name2: String = "IdentityDNSRecordName2",
    identity_dns_record_name3: String = "IdentityDNSRecordName3",
    identity_dns_record_value1: String = "IdentityDNSRecordValue1",
    identity_dns_record_value2: String = "IdentityDNSRecordValue2",
    identity_dns_record_value3: String = "IdentityDNSRecordValue3",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
)]
#[non_exhaustive]
pub struct Identity {
    /// `DkimSigningEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-identity.html#cfn-pinpointemail-identity-dkimsigningenabled)
    #[formwork(name = "DkimSigningEnabled")]
    pub dkim_signing_enabled: Prop<bool>,
    /// `FeedbackForwardingEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-identity.html#cfn-pinpointemail-identity-feedbackforwardingenabled)
    #[formwork(name = "FeedbackForwardingEnabled")]
    pub feedback_forwarding_enabled: Prop<bool>,
    /// `MailFromAttributes`: `MailFromAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-identity.html#cfn-pinpointemail-identity-mailfromattributes)
    #[formwork(name = "MailFromAttributes")]
    pub mail_from_attributes: Prop<MailFromAttributes>,
    /// `Name`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-identity.html#cfn-pinpointemail-identity-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-pinpointemail-identity.html#cfn-pinpointemail-identity-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tags>>,
}

/// An object within `AWS::PinpointEmail::Identity`.
#[derive(Property)]
#[non_exhaustive]
pub struct MailFromAttributes {
    /// `BehaviorOnMxFailure`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-identity-mailfromattributes.html#cfn-pinpointemail-identity-mailfromattributes-behavioronmxfailure)
    #[formwork(name = "BehaviorOnMxFailure")]
    pub behavior_on_mx_failure: Prop<String>,
    /// `MailFromDomain`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-pinpointemail-identity-mailfromattributes.html#cfn-pinpointemail-identity-mailfromattributes-mailfromdomain)
    #[formwork(name = "MailFromDomain")]
    pub mail_from_domain: Prop<String>,
}
