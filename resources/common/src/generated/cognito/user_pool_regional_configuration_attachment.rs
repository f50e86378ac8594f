// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolRegionalConfigurationAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::Cognito::UserPoolRegionalConfigurationAttachment`.
///
/// `Ref` gives its `UserPoolId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolregionalconfigurationattachment.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Cognito::UserPoolRegionalConfigurationAttachment",
    reference = kinds::UserPoolId,
)]
#[formwork(attributes(
    user_pool_id: kinds::UserPoolId = Ref,
))]
#[formwork(
    tags = "UserPoolTags", identifier("UserPoolId"), physical_name("UserPoolId"),
    create_only("UserPoolId"), absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions(
        "cognito-idp:DescribeUserPool", "cognito-idp:ListTagsForResource",
        "cognito-idp:ListUserPoolReplicas", "kms:CreateGrant", "kms:DescribeKey", "kms:Decrypt",
        "kms:Encrypt", "kms:GenerateDataKeyWithoutPlaintext", "kms:ReEncryptFrom", "kms:ReEncryptTo",
    ),
)]
#[non_exhaustive]
pub struct UserPoolRegionalConfigurationAttachment {
    /// `EmailConfiguration`: `EmailConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolregionalconfigurationattachment.html#cfn-cognito-userpoolregionalconfigurationattachment-emailconfiguration)
    #[formwork(name = "EmailConfiguration")]
    pub email_configuration: Prop<EmailConfiguration>,
    /// `LambdaConfig`: `LambdaConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolregionalconfigurationattachment.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig)
    #[formwork(name = "LambdaConfig")]
    pub lambda_config: Prop<LambdaConfig>,
    /// `SmsConfiguration`: `SmsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolregionalconfigurationattachment.html#cfn-cognito-userpoolregionalconfigurationattachment-smsconfiguration)
    #[formwork(name = "SmsConfiguration")]
    pub sms_configuration: Prop<SmsConfiguration>,
    /// `Status`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolregionalconfigurationattachment.html#cfn-cognito-userpoolregionalconfigurationattachment-status)
    #[formwork(name = "Status")]
    pub status: Prop<String>,
    /// `UserPoolId`, required: `UserPoolId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolregionalconfigurationattachment.html#cfn-cognito-userpoolregionalconfigurationattachment-userpoolid)
    #[formwork(name = "UserPoolId", required)]
    pub user_pool_id: Prop<accepts::UserPoolId>,
    /// `UserPoolTags`: a map, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolregionalconfigurationattachment.html#cfn-cognito-userpoolregionalconfigurationattachment-userpooltags)
    #[formwork(name = "UserPoolTags", key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub user_pool_tags: Prop<Map<String>>,
}

/// An object within `AWS::Cognito::UserPoolRegionalConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomEmailSender {
    /// `LambdaArn`: `FunctionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-customemailsender.html#cfn-cognito-userpoolregionalconfigurationattachment-customemailsender-lambdaarn)
    #[formwork(name = "LambdaArn")]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `LambdaVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-customemailsender.html#cfn-cognito-userpoolregionalconfigurationattachment-customemailsender-lambdaversion)
    #[formwork(name = "LambdaVersion")]
    pub lambda_version: Prop<String>,
}

/// An object within `AWS::Cognito::UserPoolRegionalConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomSmsSender {
    /// `LambdaArn`: `FunctionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-customsmssender.html#cfn-cognito-userpoolregionalconfigurationattachment-customsmssender-lambdaarn)
    #[formwork(name = "LambdaArn")]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `LambdaVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-customsmssender.html#cfn-cognito-userpoolregionalconfigurationattachment-customsmssender-lambdaversion)
    #[formwork(name = "LambdaVersion")]
    pub lambda_version: Prop<String>,
}

/// An object within `AWS::Cognito::UserPoolRegionalConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct EmailConfiguration {
    /// `ConfigurationSet`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-emailconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-emailconfiguration-configurationset)
    #[formwork(name = "ConfigurationSet")]
    pub configuration_set: Prop<String>,
    /// `EmailSendingAccount`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-emailconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-emailconfiguration-emailsendingaccount)
    #[formwork(name = "EmailSendingAccount")]
    pub email_sending_account: Prop<String>,
    /// `From`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-emailconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-emailconfiguration-from)
    #[formwork(name = "From")]
    pub from: Prop<String>,
    /// `ReplyToEmailAddress`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-emailconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-emailconfiguration-replytoemailaddress)
    #[formwork(name = "ReplyToEmailAddress")]
    pub reply_to_email_address: Prop<String>,
    /// `SourceArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-emailconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-emailconfiguration-sourcearn)
    #[formwork(name = "SourceArn")]
    pub source_arn: Prop<AnyArn>,
}

/// An object within `AWS::Cognito::UserPoolRegionalConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct EumsSmsConfiguration {
    /// `CallerArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration-callerarn)
    #[formwork(name = "CallerArn", required)]
    pub caller_arn: Prop<AnyArn>,
    /// `ConfigurationSetName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration-configurationsetname)
    #[formwork(name = "ConfigurationSetName")]
    pub configuration_set_name: Prop<String>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `InEntityId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration-inentityid)
    #[formwork(name = "InEntityId")]
    pub in_entity_id: Prop<String>,
    /// `InTemplateId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration-intemplateid)
    #[formwork(name = "InTemplateId")]
    pub in_template_id: Prop<String>,
    /// `OriginationIdentity`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration-originationidentity)
    #[formwork(name = "OriginationIdentity")]
    pub origination_identity: Prop<String>,
    /// `Region`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-eumssmsconfiguration-region)
    #[formwork(name = "Region")]
    pub region: Prop<String>,
}

/// An object within `AWS::Cognito::UserPoolRegionalConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct InboundFederation {
    /// `LambdaArn`: `FunctionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-inboundfederation.html#cfn-cognito-userpoolregionalconfigurationattachment-inboundfederation-lambdaarn)
    #[formwork(name = "LambdaArn")]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `LambdaVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-inboundfederation.html#cfn-cognito-userpoolregionalconfigurationattachment-inboundfederation-lambdaversion)
    #[formwork(name = "LambdaVersion")]
    pub lambda_version: Prop<String>,
}

/// An object within `AWS::Cognito::UserPoolRegionalConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaConfig {
    /// `CreateAuthChallenge`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-createauthchallenge)
    #[formwork(name = "CreateAuthChallenge")]
    pub create_auth_challenge: Prop<String>,
    /// `CustomEmailSender`: `CustomEmailSender`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-customemailsender)
    #[formwork(name = "CustomEmailSender")]
    pub custom_email_sender: Prop<CustomEmailSender>,
    /// `CustomMessage`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-custommessage)
    #[formwork(name = "CustomMessage")]
    pub custom_message: Prop<String>,
    /// `CustomSMSSender`: `CustomSmsSender`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-customsmssender)
    #[formwork(name = "CustomSMSSender")]
    pub custom_sms_sender: Prop<CustomSmsSender>,
    /// `DefineAuthChallenge`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-defineauthchallenge)
    #[formwork(name = "DefineAuthChallenge")]
    pub define_auth_challenge: Prop<String>,
    /// `InboundFederation`: `InboundFederation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-inboundfederation)
    #[formwork(name = "InboundFederation")]
    pub inbound_federation: Prop<InboundFederation>,
    /// `KMSKeyID`: `KeyId` or `KeyArn` or `KeyAliasName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-kmskeyid)
    #[formwork(name = "KMSKeyID")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `PostAuthentication`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-postauthentication)
    #[formwork(name = "PostAuthentication")]
    pub post_authentication: Prop<String>,
    /// `PostConfirmation`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-postconfirmation)
    #[formwork(name = "PostConfirmation")]
    pub post_confirmation: Prop<String>,
    /// `PreAuthentication`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-preauthentication)
    #[formwork(name = "PreAuthentication")]
    pub pre_authentication: Prop<String>,
    /// `PreSignUp`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-presignup)
    #[formwork(name = "PreSignUp")]
    pub pre_sign_up: Prop<String>,
    /// `PreTokenGeneration`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-pretokengeneration)
    #[formwork(name = "PreTokenGeneration")]
    pub pre_token_generation: Prop<String>,
    /// `PreTokenGenerationConfig`: `PreTokenGenerationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-pretokengenerationconfig)
    #[formwork(name = "PreTokenGenerationConfig")]
    pub pre_token_generation_config: Prop<PreTokenGenerationConfig>,
    /// `UserMigration`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-usermigration)
    #[formwork(name = "UserMigration")]
    pub user_migration: Prop<String>,
    /// `VerifyAuthChallengeResponse`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-lambdaconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-lambdaconfig-verifyauthchallengeresponse)
    #[formwork(name = "VerifyAuthChallengeResponse")]
    pub verify_auth_challenge_response: Prop<String>,
}

/// An object within `AWS::Cognito::UserPoolRegionalConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct PreTokenGenerationConfig {
    /// `LambdaArn`: `FunctionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-pretokengenerationconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-pretokengenerationconfig-lambdaarn)
    #[formwork(name = "LambdaArn")]
    pub lambda_arn: Prop<accepts::FunctionArn>,
    /// `LambdaVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-pretokengenerationconfig.html#cfn-cognito-userpoolregionalconfigurationattachment-pretokengenerationconfig-lambdaversion)
    #[formwork(name = "LambdaVersion")]
    pub lambda_version: Prop<String>,
}

/// An object within `AWS::Cognito::UserPoolRegionalConfigurationAttachment`.
#[derive(Property)]
#[non_exhaustive]
pub struct SmsConfiguration {
    /// `EumsSms`: `EumsSmsConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-smsconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-smsconfiguration-eumssms)
    #[formwork(name = "EumsSms")]
    pub eums_sms: Prop<EumsSmsConfiguration>,
    /// `ExternalId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-smsconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-smsconfiguration-externalid)
    #[formwork(name = "ExternalId")]
    pub external_id: Prop<String>,
    /// `SnsCallerArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-smsconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-smsconfiguration-snscallerarn)
    #[formwork(name = "SnsCallerArn")]
    pub sns_caller_arn: Prop<AnyArn>,
    /// `SnsRegion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cognito-userpoolregionalconfigurationattachment-smsconfiguration.html#cfn-cognito-userpoolregionalconfigurationattachment-smsconfiguration-snsregion)
    #[formwork(name = "SnsRegion")]
    pub sns_region: Prop<String>,
}
