// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Shield::ProactiveEngagement` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::Shield::ProactiveEngagement`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-proactiveengagement.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Shield::ProactiveEngagement", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
))]
#[formwork(
    identifier("AccountId"),
    absent_from("ap-east-2", "cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("shield:DescribeSubscription", "shield:DescribeEmergencyContactSettings"),
)]
#[non_exhaustive]
pub struct ProactiveEngagement {
    /// `EmergencyContactList`, required: a list, 1 to 10 items; each `EmergencyContact`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-proactiveengagement.html#cfn-shield-proactiveengagement-emergencycontactlist)
    #[formwork(name = "EmergencyContactList", required, min_items = 1, max_items = 10)]
    pub emergency_contact_list: Prop<Vec<EmergencyContact>>,
    /// `ProactiveEngagementStatus`, required: `ProactiveEngagementStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-shield-proactiveengagement.html#cfn-shield-proactiveengagement-proactiveengagementstatus)
    #[formwork(name = "ProactiveEngagementStatus", required)]
    pub proactive_engagement_status: Prop<ProactiveEngagementStatus>,
}

/// An object within `AWS::Shield::ProactiveEngagement`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmergencyContact {
    /// `ContactNotes`: text, 1 to 1024 characters, matching `^[\w\s\.\-,:/()+@]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-shield-proactiveengagement-emergencycontact.html#cfn-shield-proactiveengagement-emergencycontact-contactnotes)
    #[formwork(name = "ContactNotes", min_length = 1, max_length = 1024, pattern = r"^[\w\s\.\-,:/()+@]*$")]
    pub contact_notes: Prop<String>,
    /// `EmailAddress`, required: text, 1 to 150 characters, matching `^\S+@\S+\.\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-shield-proactiveengagement-emergencycontact.html#cfn-shield-proactiveengagement-emergencycontact-emailaddress)
    #[formwork(
        name = "EmailAddress", required, min_length = 1, max_length = 150,
        pattern = r"^\S+@\S+\.\S+$",
    )]
    pub email_address: Prop<String>,
    /// `PhoneNumber`: text, 1 to 16 characters, matching `^\+[1-9]\d{1,14}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-shield-proactiveengagement-emergencycontact.html#cfn-shield-proactiveengagement-emergencycontact-phonenumber)
    #[formwork(name = "PhoneNumber", min_length = 1, max_length = 16, pattern = r"^\+[1-9]\d{1,14}$")]
    pub phone_number: Prop<String>,
}

/// The listed values of some text within `AWS::Shield::ProactiveEngagement`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProactiveEngagementStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
