// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolRiskConfigurationAttachment` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolriskconfigurationattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::UserPoolRiskConfigurationAttachment")]
#[formwork(
    identifier("UserPoolId", "ClientId"), physical_name("UserPoolId", "ClientId"),
    create_only("ClientId", "UserPoolId"), absent_from("cn-north-1", "cn-northwest-1"),
    ref_properties(), read_permissions("cognito-idp:DescribeRiskConfiguration"),
)]
#[non_exhaustive]
pub struct UserPoolRiskConfigurationAttachment {
    /// `AccountTakeoverRiskConfiguration`: `AccountTakeoverRiskConfigurationType`.
    #[formwork(name = "AccountTakeoverRiskConfiguration")]
    pub account_takeover_risk_configuration: Prop<AccountTakeoverRiskConfigurationType>,
    /// `ClientId`, required: `CognitoUserPoolClientId`. A change replaces the resource.
    #[formwork(name = "ClientId", required)]
    pub client_id: Prop<accepts::CognitoUserPoolClientId>,
    /// `CompromisedCredentialsRiskConfiguration`: `CompromisedCredentialsRiskConfigurationType`.
    #[formwork(name = "CompromisedCredentialsRiskConfiguration")]
    pub compromised_credentials_risk_configuration: Prop<CompromisedCredentialsRiskConfigurationType>,
    /// `RiskExceptionConfiguration`: `RiskExceptionConfigurationType`.
    #[formwork(name = "RiskExceptionConfiguration")]
    pub risk_exception_configuration: Prop<RiskExceptionConfigurationType>,
    /// `UserPoolId`, required: `UserPoolId`. A change replaces the resource.
    #[formwork(name = "UserPoolId", required)]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccountTakeoverActionType {
    /// `EventAction`, required: text.
    #[formwork(name = "EventAction", required)]
    pub event_action: Prop<String>,
    /// `Notify`, required: a boolean.
    #[formwork(name = "Notify", required)]
    pub notify: Prop<bool>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccountTakeoverActionsType {
    /// `HighAction`: `AccountTakeoverActionType`.
    #[formwork(name = "HighAction")]
    pub high_action: Prop<AccountTakeoverActionType>,
    /// `LowAction`: `AccountTakeoverActionType`.
    #[formwork(name = "LowAction")]
    pub low_action: Prop<AccountTakeoverActionType>,
    /// `MediumAction`: `AccountTakeoverActionType`.
    #[formwork(name = "MediumAction")]
    pub medium_action: Prop<AccountTakeoverActionType>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccountTakeoverRiskConfigurationType {
    /// `Actions`, required: `AccountTakeoverActionsType`.
    #[formwork(name = "Actions", required)]
    pub actions: Prop<AccountTakeoverActionsType>,
    /// `NotifyConfiguration`: `NotifyConfigurationType`.
    #[formwork(name = "NotifyConfiguration")]
    pub notify_configuration: Prop<NotifyConfigurationType>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct CompromisedCredentialsActionsType {
    /// `EventAction`, required: text.
    #[formwork(name = "EventAction", required)]
    pub event_action: Prop<String>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct CompromisedCredentialsRiskConfigurationType {
    /// `Actions`, required: `CompromisedCredentialsActionsType`.
    #[formwork(name = "Actions", required)]
    pub actions: Prop<CompromisedCredentialsActionsType>,
    /// `EventFilter`: a list without repeats; each text.
    #[formwork(name = "EventFilter", unique_items)]
    pub event_filter: Prop<Vec<String>>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotifyConfigurationType {
    /// `BlockEmail`: `NotifyEmailType`.
    #[formwork(name = "BlockEmail")]
    pub block_email: Prop<NotifyEmailType>,
    /// `From`: text.
    #[formwork(name = "From")]
    pub from: Prop<String>,
    /// `MfaEmail`: `NotifyEmailType`.
    #[formwork(name = "MfaEmail")]
    pub mfa_email: Prop<NotifyEmailType>,
    /// `NoActionEmail`: `NotifyEmailType`.
    #[formwork(name = "NoActionEmail")]
    pub no_action_email: Prop<NotifyEmailType>,
    /// `ReplyTo`: text.
    #[formwork(name = "ReplyTo")]
    pub reply_to: Prop<String>,
    /// `SourceArn`, required: an ARN.
    #[formwork(name = "SourceArn", required)]
    pub source_arn: Prop<AnyArn>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotifyEmailType {
    /// `HtmlBody`: text.
    #[formwork(name = "HtmlBody")]
    pub html_body: Prop<String>,
    /// `Subject`, required: text.
    #[formwork(name = "Subject", required)]
    pub subject: Prop<String>,
    /// `TextBody`: text.
    #[formwork(name = "TextBody")]
    pub text_body: Prop<String>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct RiskExceptionConfigurationType {
    /// `BlockedIPRangeList`: a list without repeats; each text.
    #[formwork(name = "BlockedIPRangeList", unique_items)]
    pub blocked_ip_range_list: Prop<Vec<String>>,
    /// `SkippedIPRangeList`: a list without repeats; each text.
    #[formwork(name = "SkippedIPRangeList", unique_items)]
    pub skipped_ip_range_list: Prop<Vec<String>>,
}
