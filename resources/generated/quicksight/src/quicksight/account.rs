// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Account` and its property types.

use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::QuickSight::Account`.
///
/// `Ref` gives its `AwsAccountId`. Deleting it loses data or an identity. A replacement deletes the old
/// resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-account.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Account")]
#[formwork(attributes(
    account_subscription_status: String = "AccountSubscriptionStatus",
    aws_account_id: String = "AwsAccountId",
))]
#[formwork(
    stateful, delete_then_create, identifier("AwsAccountId"),
    create_only(
        "AccountName", "ActiveDirectoryName", "AdminGroup", "AdminProGroup", "AuthenticationMethod",
        "AuthorGroup", "AuthorProGroup", "ContactNumber", "DirectoryId", "Edition", "EmailAddress",
        "FirstName", "IAMIdentityCenterInstanceArn", "LastName", "ReaderGroup", "ReaderProGroup", "Realm",
    ),
    write_only(
        "ActiveDirectoryName", "AdminGroup", "AdminProGroup", "AuthenticationMethod", "AuthorGroup",
        "AuthorProGroup", "ContactNumber", "DirectoryId", "EmailAddress", "FirstName",
        "IAMIdentityCenterInstanceArn", "LastName", "ReaderGroup", "ReaderProGroup", "Realm",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions(
        "quicksight:DescribeAccountSubscription", "quicksight:DescribeAccountSettings",
    ),
)]
#[non_exhaustive]
pub struct Account {
    /// `AccountName`, required: text, 1 to 62 characters, matching `^(?!D-|d-)([\da-zA-Z]+)([-]*[\da-zA-Z])*$`. A change replaces the resource.
    #[formwork(
        name = "AccountName", required, min_length = 1, max_length = 62,
        pattern = r"^(?!D-|d-)([\da-zA-Z]+)([-]*[\da-zA-Z])*$",
    )]
    pub account_name: Prop<String>,
    /// `ActiveDirectoryName`: text. A change replaces the resource.
    #[formwork(name = "ActiveDirectoryName")]
    pub active_directory_name: Prop<String>,
    /// `AdminGroup`: a list; each text. A change replaces the resource.
    #[formwork(name = "AdminGroup")]
    pub admin_group: Prop<Vec<String>>,
    /// `AdminProGroup`: a list; each text. A change replaces the resource.
    #[formwork(name = "AdminProGroup")]
    pub admin_pro_group: Prop<Vec<String>>,
    /// `AuthenticationMethod`: `AuthenticationMethod`. Variants: `IamAndQuicksight`, `IamOnly`, `ActiveDirectory`, `IamIdentityCenter`. A change replaces the resource.
    #[formwork(name = "AuthenticationMethod")]
    pub authentication_method: Prop<AuthenticationMethod>,
    /// `AuthorGroup`: a list; each text. A change replaces the resource.
    #[formwork(name = "AuthorGroup")]
    pub author_group: Prop<Vec<String>>,
    /// `AuthorProGroup`: a list; each text. A change replaces the resource.
    #[formwork(name = "AuthorProGroup")]
    pub author_pro_group: Prop<Vec<String>>,
    /// `ContactNumber`: text. A change replaces the resource.
    #[formwork(name = "ContactNumber")]
    pub contact_number: Prop<String>,
    /// `DirectoryId`: text. A change replaces the resource.
    #[formwork(name = "DirectoryId")]
    pub directory_id: Prop<String>,
    /// `Edition`, required: `Edition`. Variants: `Standard`, `Enterprise`, `EnterpriseAndQ`. A change replaces the resource.
    #[formwork(name = "Edition", required)]
    pub edition: Prop<Edition>,
    /// `EmailAddress`: text. A change replaces the resource.
    #[formwork(name = "EmailAddress")]
    pub email_address: Prop<String>,
    /// `FirstName`: text. A change replaces the resource.
    #[formwork(name = "FirstName")]
    pub first_name: Prop<String>,
    /// `IAMIdentityCenterInstanceArn`: an ARN. A change replaces the resource.
    #[formwork(name = "IAMIdentityCenterInstanceArn")]
    pub iam_identity_center_instance_arn: Prop<AnyArn>,
    /// `LastName`: text. A change replaces the resource.
    #[formwork(name = "LastName")]
    pub last_name: Prop<String>,
    /// `NotificationEmail`, required: text.
    #[formwork(name = "NotificationEmail", required)]
    pub notification_email: Prop<String>,
    /// `ReaderGroup`: a list; each text. A change replaces the resource.
    #[formwork(name = "ReaderGroup")]
    pub reader_group: Prop<Vec<String>>,
    /// `ReaderProGroup`: a list; each text. A change replaces the resource.
    #[formwork(name = "ReaderProGroup")]
    pub reader_pro_group: Prop<Vec<String>>,
    /// `Realm`: text. A change replaces the resource.
    #[formwork(name = "Realm")]
    pub realm: Prop<String>,
    /// `TerminationProtectionEnabled`: a boolean.
    #[formwork(name = "TerminationProtectionEnabled")]
    pub termination_protection_enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::QuickSight::Account`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthenticationMethod {
    /// `IAM_AND_QUICKSIGHT`
    #[formwork(name = "IAM_AND_QUICKSIGHT")]
    IamAndQuicksight,
    /// `IAM_ONLY`
    #[formwork(name = "IAM_ONLY")]
    IamOnly,
    /// `ACTIVE_DIRECTORY`
    #[formwork(name = "ACTIVE_DIRECTORY")]
    ActiveDirectory,
    /// `IAM_IDENTITY_CENTER`
    #[formwork(name = "IAM_IDENTITY_CENTER")]
    IamIdentityCenter,
}

/// The listed values of some text within `AWS::QuickSight::Account`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Edition {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `ENTERPRISE`
    #[formwork(name = "ENTERPRISE")]
    Enterprise,
    /// `ENTERPRISE_AND_Q`
    #[formwork(name = "ENTERPRISE_AND_Q")]
    EnterpriseAndQ,
}
