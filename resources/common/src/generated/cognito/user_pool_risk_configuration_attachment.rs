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
    /// `AccountTakeoverRiskConfiguration`: `AccountTakeoverRiskConfigurationType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolriskconfigurationattachment.html#cfn-cognito-userpoolriskconfigurationattachment-accounttakeoverriskconfiguration)
    #[formwork(name = "AccountTakeoverRiskConfiguration")]
    pub account_takeover_risk_configuration: Prop<AccountTakeoverRiskConfigurationType>,
    /// `ClientId`, required: `CognitoUserPoolClientId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolriskconfigurationattachment.html#cfn-cognito-userpoolriskconfigurationattachment-clientid)
    #[formwork(name = "ClientId", required)]
    pub client_id: Prop<accepts::CognitoUserPoolClientId>,
    /// `CompromisedCredentialsRiskConfiguration`: `CompromisedCredentialsRiskConfigurationType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolriskconfigurationattachment.html#cfn-cognito-userpoolriskconfigurationattachment-compromisedcredentialsriskconfiguration)
    #[formwork(name = "CompromisedCredentialsRiskConfiguration")]
    pub compromised_credentials_risk_configuration: Prop<CompromisedCredentialsRiskConfigurationType>,
    /// `RiskExceptionConfiguration`: `RiskExceptionConfigurationType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolriskconfigurationattachment.html#cfn-cognito-userpoolriskconfigurationattachment-riskexceptionconfiguration)
    #[formwork(name = "RiskExceptionConfiguration")]
    pub risk_exception_configuration: Prop<RiskExceptionConfigurationType>,
    /// `UserPoolId`, required: `UserPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolriskconfigurationattachment.html#cfn-cognito-userpoolriskconfigurationattachment-userpoolid)
    #[formwork(name = "UserPoolId", required)]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccountTakeoverActionType {
    /// `EventAction`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-accounttakeoveractiontype.html#cfn-cognito-userpoolriskconfigurationattachment-accounttakeoveractiontype-eventaction)
    #[formwork(name = "EventAction", required)]
    pub event_action: Prop<String>,
    /// `Notify`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-accounttakeoveractiontype.html#cfn-cognito-userpoolriskconfigurationattachment-accounttakeoveractiontype-notify)
    #[formwork(name = "Notify", required)]
    pub notify: Prop<bool>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccountTakeoverActionsType {
    /// `HighAction`: `AccountTakeoverActionType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-accounttakeoveractionstype.html#cfn-cognito-userpoolriskconfigurationattachment-accounttakeoveractionstype-highaction)
    #[formwork(name = "HighAction")]
    pub high_action: Prop<AccountTakeoverActionType>,
    /// `LowAction`: `AccountTakeoverActionType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-accounttakeoveractionstype.html#cfn-cognito-userpoolriskconfigurationattachment-accounttakeoveractionstype-lowaction)
    #[formwork(name = "LowAction")]
    pub low_action: Prop<AccountTakeoverActionType>,
    /// `MediumAction`: `AccountTakeoverActionType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-accounttakeoveractionstype.html#cfn-cognito-userpoolriskconfigurationattachment-accounttakeoveractionstype-mediumaction)
    #[formwork(name = "MediumAction")]
    pub medium_action: Prop<AccountTakeoverActionType>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccountTakeoverRiskConfigurationType {
    /// `Actions`, required: `AccountTakeoverActionsType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-accounttakeoverriskconfigurationtype.html#cfn-cognito-userpoolriskconfigurationattachment-accounttakeoverriskconfigurationtype-actions)
    #[formwork(name = "Actions", required)]
    pub actions: Prop<AccountTakeoverActionsType>,
    /// `NotifyConfiguration`: `NotifyConfigurationType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-accounttakeoverriskconfigurationtype.html#cfn-cognito-userpoolriskconfigurationattachment-accounttakeoverriskconfigurationtype-notifyconfiguration)
    #[formwork(name = "NotifyConfiguration")]
    pub notify_configuration: Prop<NotifyConfigurationType>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct CompromisedCredentialsActionsType {
    /// `EventAction`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-compromisedcredentialsactionstype.html#cfn-cognito-userpoolriskconfigurationattachment-compromisedcredentialsactionstype-eventaction)
    #[formwork(name = "EventAction", required)]
    pub event_action: Prop<String>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct CompromisedCredentialsRiskConfigurationType {
    /// `Actions`, required: `CompromisedCredentialsActionsType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-compromisedcredentialsriskconfigurationtype.html#cfn-cognito-userpoolriskconfigurationattachment-compromisedcredentialsriskconfigurationtype-actions)
    #[formwork(name = "Actions", required)]
    pub actions: Prop<CompromisedCredentialsActionsType>,
    /// `EventFilter`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-compromisedcredentialsriskconfigurationtype.html#cfn-cognito-userpoolriskconfigurationattachment-compromisedcredentialsriskconfigurationtype-eventfilter)
    #[formwork(name = "EventFilter", unique_items)]
    pub event_filter: Prop<Vec<String>>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotifyConfigurationType {
    /// `BlockEmail`: `NotifyEmailType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype.html#cfn-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype-blockemail)
    #[formwork(name = "BlockEmail")]
    pub block_email: Prop<NotifyEmailType>,
    /// `From`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype.html#cfn-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype-from)
    #[formwork(name = "From")]
    pub from: Prop<String>,
    /// `MfaEmail`: `NotifyEmailType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype.html#cfn-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype-mfaemail)
    #[formwork(name = "MfaEmail")]
    pub mfa_email: Prop<NotifyEmailType>,
    /// `NoActionEmail`: `NotifyEmailType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype.html#cfn-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype-noactionemail)
    #[formwork(name = "NoActionEmail")]
    pub no_action_email: Prop<NotifyEmailType>,
    /// `ReplyTo`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype.html#cfn-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype-replyto)
    #[formwork(name = "ReplyTo")]
    pub reply_to: Prop<String>,
    /// `SourceArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype.html#cfn-cognito-userpoolriskconfigurationattachment-notifyconfigurationtype-sourcearn)
    #[formwork(name = "SourceArn", required)]
    pub source_arn: Prop<AnyArn>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotifyEmailType {
    /// `HtmlBody`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-notifyemailtype.html#cfn-cognito-userpoolriskconfigurationattachment-notifyemailtype-htmlbody)
    #[formwork(name = "HtmlBody")]
    pub html_body: Prop<String>,
    /// `Subject`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-notifyemailtype.html#cfn-cognito-userpoolriskconfigurationattachment-notifyemailtype-subject)
    #[formwork(name = "Subject", required)]
    pub subject: Prop<String>,
    /// `TextBody`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-notifyemailtype.html#cfn-cognito-userpoolriskconfigurationattachment-notifyemailtype-textbody)
    #[formwork(name = "TextBody")]
    pub text_body: Prop<String>,
}

/// An object within `AWS::Cognito::UserPoolRiskConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct RiskExceptionConfigurationType {
    /// `BlockedIPRangeList`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-riskexceptionconfigurationtype.html#cfn-cognito-userpoolriskconfigurationattachment-riskexceptionconfigurationtype-blockediprangelist)
    #[formwork(name = "BlockedIPRangeList", unique_items)]
    pub blocked_ip_range_list: Prop<Vec<String>>,
    /// `SkippedIPRangeList`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolriskconfigurationattachment-riskexceptionconfigurationtype.html#cfn-cognito-userpoolriskconfigurationattachment-riskexceptionconfigurationtype-skippediprangelist)
    #[formwork(name = "SkippedIPRangeList", unique_items)]
    pub skipped_ip_range_list: Prop<Vec<String>>,
}
