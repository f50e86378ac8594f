// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LicenseManager::Grant` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::LicenseManager::Grant`.
///
/// `Ref` gives its `GrantArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-grant.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::LicenseManager::Grant", reference = kinds::OtherArn)]
#[formwork(attributes(
    grant_arn: kinds::OtherArn = "GrantArn",
    version: String = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("GrantArn"),
    write_only("AllowedOperations", "Principals", "Status"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1",
    ),
    read_permissions("license-manager:GetGrant", "license-manager:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Grant {
    /// `AllowedOperations`: a list without repeats, 1 to 8 items; each `AllowedOperation`. Variants: `CheckInLicense`, `CheckoutBorrowLicense`, `CheckoutLicense`, `CreateGrant`, `CreateToken`, `ExtendConsumptionLicense`, `ListPurchasedLicenses`, `ListReceivedLicenses`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-grant.html#cfn-licensemanager-grant-allowedoperations)
    #[formwork(name = "AllowedOperations", min_items = 1, max_items = 8, unique_items)]
    pub allowed_operations: Prop<Vec<AllowedOperation>>,
    /// `GrantName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-grant.html#cfn-licensemanager-grant-grantname)
    #[formwork(name = "GrantName")]
    pub grant_name: Prop<String>,
    /// `HomeRegion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-grant.html#cfn-licensemanager-grant-homeregion)
    #[formwork(name = "HomeRegion")]
    pub home_region: Prop<String>,
    /// `LicenseArn`: `LicenseManagerLicenseArn`, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-grant.html#cfn-licensemanager-grant-licensearn)
    #[formwork(
        name = "LicenseArn", max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,1023}$",
    )]
    pub license_arn: Prop<accepts::LicenseManagerLicenseArn>,
    /// `Principals`: a list without repeats, exactly 1 item; each an ARN, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-grant.html#cfn-licensemanager-grant-principals)
    #[formwork(
        name = "Principals", min_items = 1, max_items = 1, unique_items,
        items(max_length = 2048, pattern = "^arn:aws[a-zA-Z-]*:[A-Za-z0-9][A-Za-z0-9_/.-]{0,62}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9_/.-]{0,63}:[A-Za-z0-9][A-Za-z0-9:_/+=,@.-]{0,1023}$"),
    )]
    pub principals: Prop<Vec<AnyArn>>,
    /// `Status`: `GrantStatus`. Variants: `Active`, `Deleted`, `Disabled`, `FailedWorkflow`, `PendingAccept`, `PendingDelete`, `PendingWorkflow`, `Rejected`, `WorkflowCompleted`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-grant.html#cfn-licensemanager-grant-status)
    #[formwork(name = "Status")]
    pub status: Prop<GrantStatus>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-grant.html#cfn-licensemanager-grant-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::LicenseManager::Grant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AllowedOperation {
    /// `CheckInLicense`
    #[formwork(name = "CheckInLicense")]
    CheckInLicense,
    /// `CheckoutBorrowLicense`
    #[formwork(name = "CheckoutBorrowLicense")]
    CheckoutBorrowLicense,
    /// `CheckoutLicense`
    #[formwork(name = "CheckoutLicense")]
    CheckoutLicense,
    /// `CreateGrant`
    #[formwork(name = "CreateGrant")]
    CreateGrant,
    /// `CreateToken`
    #[formwork(name = "CreateToken")]
    CreateToken,
    /// `ExtendConsumptionLicense`
    #[formwork(name = "ExtendConsumptionLicense")]
    ExtendConsumptionLicense,
    /// `ListPurchasedLicenses`
    #[formwork(name = "ListPurchasedLicenses")]
    ListPurchasedLicenses,
    /// `ListReceivedLicenses`
    #[formwork(name = "ListReceivedLicenses")]
    ListReceivedLicenses,
}

/// The listed values of some text within `AWS::LicenseManager::Grant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GrantStatus {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `DELETED`
    #[formwork(name = "DELETED")]
    Deleted,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `FAILED_WORKFLOW`
    #[formwork(name = "FAILED_WORKFLOW")]
    FailedWorkflow,
    /// `PENDING_ACCEPT`
    #[formwork(name = "PENDING_ACCEPT")]
    PendingAccept,
    /// `PENDING_DELETE`
    #[formwork(name = "PENDING_DELETE")]
    PendingDelete,
    /// `PENDING_WORKFLOW`
    #[formwork(name = "PENDING_WORKFLOW")]
    PendingWorkflow,
    /// `REJECTED`
    #[formwork(name = "REJECTED")]
    Rejected,
    /// `WORKFLOW_COMPLETED`
    #[formwork(name = "WORKFLOW_COMPLETED")]
    WorkflowCompleted,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
