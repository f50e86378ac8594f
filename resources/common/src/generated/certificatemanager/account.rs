// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CertificateManager::Account` and its property types.

use crate::kinds;
use formwork::{Prop, Property, Resource};

/// `AWS::CertificateManager::Account`.
///
/// `Ref` gives its `AccountId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-account.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CertificateManager::Account", reference = kinds::OtherId)]
#[formwork(attributes(
    account_id: kinds::OtherId = "AccountId",
))]
#[formwork(
    identifier("AccountId"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("acm:GetAccountConfiguration"),
)]
#[non_exhaustive]
pub struct Account {
    /// `ExpiryEventsConfiguration`, required: `ExpiryEventsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-certificatemanager-account.html#cfn-certificatemanager-account-expiryeventsconfiguration)
    #[formwork(name = "ExpiryEventsConfiguration", required)]
    pub expiry_events_configuration: Prop<ExpiryEventsConfiguration>,
}

/// An object within `AWS::CertificateManager::Account`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExpiryEventsConfiguration {
    /// `DaysBeforeExpiry`: an integer, 1 to 45, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-certificatemanager-account-expiryeventsconfiguration.html#cfn-certificatemanager-account-expiryeventsconfiguration-daysbeforeexpiry)
    #[formwork(name = "DaysBeforeExpiry", min = 1, max = 45)]
    pub days_before_expiry: Prop<i64>,
}
