// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QBusiness::Application` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::QBusiness::Application`.
///
/// `Ref` gives its `ApplicationId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QBusiness::Application", reference = kinds::QBusinessApplicationId)]
#[formwork(attributes(
    application_arn: kinds::OtherArn = "ApplicationArn",
    application_id: kinds::QBusinessApplicationId = "ApplicationId",
    created_at: String = "CreatedAt",
    identity_center_application_arn: String = "IdentityCenterApplicationArn",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "ApplicationArn",
    kinds::QBusinessApplicationId = Ref,
    accepts::QBusinessApplicationId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ApplicationId"),
    create_only(
        "ClientIdsForOIDC", "EncryptionConfiguration", "IamIdentityProviderArn", "IdentityType",
        "QuickSightConfiguration",
    ),
    write_only("IdentityCenterInstanceArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("qbusiness:GetApplication", "qbusiness:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Application {
    /// `AttachmentsConfiguration`: `AttachmentsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-attachmentsconfiguration)
    #[formwork(name = "AttachmentsConfiguration")]
    pub attachments_configuration: Prop<AttachmentsConfiguration>,
    /// `AutoSubscriptionConfiguration`: `AutoSubscriptionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-autosubscriptionconfiguration)
    #[formwork(name = "AutoSubscriptionConfiguration")]
    pub auto_subscription_configuration: Prop<AutoSubscriptionConfiguration>,
    /// `ClientIdsForOIDC`: a list; each text, 1 to 255 characters, matching `^[a-zA-Z0-9_.:/()*?=-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-clientidsforoidc)
    #[formwork(
        name = "ClientIdsForOIDC",
        items(min_length = 1, max_length = 255, pattern = "^[a-zA-Z0-9_.:/()*?=-]*$"),
    )]
    pub client_ids_for_oidc: Prop<Vec<String>>,
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 1000 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-displayname)
    #[formwork(
        name = "DisplayName", required, min_length = 1, max_length = 1000,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `EncryptionConfiguration`: `EncryptionConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-encryptionconfiguration)
    #[formwork(name = "EncryptionConfiguration")]
    pub encryption_configuration: Prop<EncryptionConfiguration>,
    /// `IamIdentityProviderArn`: an ARN, 20 to 2048 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-iamidentityproviderarn)
    #[formwork(
        name = "IamIdentityProviderArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b|aws[a-z\-]*):iam::\d{12}:(oidc-provider|saml-provider)/[a-zA-Z0-9_\.\/@\-]+$",
    )]
    pub iam_identity_provider_arn: Prop<AnyArn>,
    /// `IdentityCenterInstanceArn`: `SsoInstanceArn`, 10 to 1224 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-identitycenterinstancearn)
    #[formwork(
        name = "IdentityCenterInstanceArn", min_length = 10, max_length = 1224,
        pattern = r"^arn:(aws|aws-us-gov|aws-cn|aws-iso|aws-iso-b|aws[a-z\-]*):sso:::instance/(sso)?ins-[a-zA-Z0-9-.]{16}$",
    )]
    pub identity_center_instance_arn: Prop<accepts::SsoInstanceArn>,
    /// `IdentityType`: `IdentityType`. Variants: `AwsIamIdpSaml`, `AwsIamIdpOidc`, `AwsIamIdc`, `AwsQuicksightIdp`, `Anonymous`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-identitytype)
    #[formwork(name = "IdentityType")]
    pub identity_type: Prop<IdentityType>,
    /// `PersonalizationConfiguration`: `PersonalizationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-personalizationconfiguration)
    #[formwork(name = "PersonalizationConfiguration")]
    pub personalization_configuration: Prop<PersonalizationConfiguration>,
    /// `QAppsConfiguration`: `QAppsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-qappsconfiguration)
    #[formwork(name = "QAppsConfiguration")]
    pub q_apps_configuration: Prop<QAppsConfiguration>,
    /// `QuickSightConfiguration`: `QuickSightConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-quicksightconfiguration)
    #[formwork(name = "QuickSightConfiguration")]
    pub quick_sight_configuration: Prop<QuickSightConfiguration>,
    /// `RoleArn`: `RoleArn`, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-rolearn)
    #[formwork(
        name = "RoleArn", max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-application.html#cfn-qbusiness-application-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::QBusiness::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct AttachmentsConfiguration {
    /// `AttachmentsControlMode`, required: `AttachmentsControlMode`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-application-attachmentsconfiguration.html#cfn-qbusiness-application-attachmentsconfiguration-attachmentscontrolmode)
    #[formwork(name = "AttachmentsControlMode", required)]
    pub attachments_control_mode: Prop<AttachmentsControlMode>,
}

/// The listed values of some text within `AWS::QBusiness::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AttachmentsControlMode {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QBusiness::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoSubscriptionConfiguration {
    /// `AutoSubscribe`, required: `AutoSubscriptionStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-application-autosubscriptionconfiguration.html#cfn-qbusiness-application-autosubscriptionconfiguration-autosubscribe)
    #[formwork(name = "AutoSubscribe", required)]
    pub auto_subscribe: Prop<AutoSubscriptionStatus>,
    /// `DefaultSubscriptionType`: `SubscriptionType`. Variants: `QLite`, `QBusiness`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-application-autosubscriptionconfiguration.html#cfn-qbusiness-application-autosubscriptionconfiguration-defaultsubscriptiontype)
    #[formwork(name = "DefaultSubscriptionType")]
    pub default_subscription_type: Prop<SubscriptionType>,
}

/// The listed values of some text within `AWS::QBusiness::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutoSubscriptionStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QBusiness::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct EncryptionConfiguration {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-application-encryptionconfiguration.html#cfn-qbusiness-application-encryptionconfiguration-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
}

/// The listed values of some text within `AWS::QBusiness::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdentityType {
    /// `AWS_IAM_IDP_SAML`
    #[formwork(name = "AWS_IAM_IDP_SAML")]
    AwsIamIdpSaml,
    /// `AWS_IAM_IDP_OIDC`
    #[formwork(name = "AWS_IAM_IDP_OIDC")]
    AwsIamIdpOidc,
    /// `AWS_IAM_IDC`
    #[formwork(name = "AWS_IAM_IDC")]
    AwsIamIdc,
    /// `AWS_QUICKSIGHT_IDP`
    #[formwork(name = "AWS_QUICKSIGHT_IDP")]
    AwsQuicksightIdp,
    /// `ANONYMOUS`
    #[formwork(name = "ANONYMOUS")]
    Anonymous,
}

/// An object within `AWS::QBusiness::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct PersonalizationConfiguration {
    /// `PersonalizationControlMode`, required: `PersonalizationControlMode`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-application-personalizationconfiguration.html#cfn-qbusiness-application-personalizationconfiguration-personalizationcontrolmode)
    #[formwork(name = "PersonalizationControlMode", required)]
    pub personalization_control_mode: Prop<PersonalizationControlMode>,
}

/// The listed values of some text within `AWS::QBusiness::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PersonalizationControlMode {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QBusiness::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct QAppsConfiguration {
    /// `QAppsControlMode`, required: `QAppsControlMode`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-application-qappsconfiguration.html#cfn-qbusiness-application-qappsconfiguration-qappscontrolmode)
    #[formwork(name = "QAppsControlMode", required)]
    pub q_apps_control_mode: Prop<QAppsControlMode>,
}

/// The listed values of some text within `AWS::QBusiness::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum QAppsControlMode {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::QBusiness::Application`.
#[derive(Property)]
#[non_exhaustive]
pub struct QuickSightConfiguration {
    /// `ClientNamespace`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9._-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-application-quicksightconfiguration.html#cfn-qbusiness-application-quicksightconfiguration-clientnamespace)
    #[formwork(
        name = "ClientNamespace", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9._-]*$",
    )]
    pub client_namespace: Prop<String>,
}

/// The listed values of some text within `AWS::QBusiness::Application`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SubscriptionType {
    /// `Q_LITE`
    #[formwork(name = "Q_LITE")]
    QLite,
    /// `Q_BUSINESS`
    #[formwork(name = "Q_BUSINESS")]
    QBusiness,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
