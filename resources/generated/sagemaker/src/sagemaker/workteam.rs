// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SageMaker::Workteam` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::ai_workload_config::Tag;
pub use super::ai_workload_config::TagBuilder;

/// `AWS::SageMaker::Workteam`.
///
/// `Ref` gives its `WorkteamArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workteam.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SageMaker::Workteam", reference = kinds::OtherArn)]
#[formwork(attributes(
    workteam_arn: kinds::OtherArn = "WorkteamArn",
    workteam_name: kinds::OtherId = "WorkteamName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("WorkteamArn"), physical_name("WorkteamName"),
    create_only("WorkforceName", "WorkteamName"), write_only("WorkforceName"),
    absent_from("me-central-1", "us-gov-east-1"),
    read_permissions("sagemaker:DescribeWorkteam", "sagemaker:ListTags"),
)]
#[non_exhaustive]
pub struct Workteam {
    /// `Description`, required: text, 1 to 200 characters, matching `^.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workteam.html#cfn-sagemaker-workteam-description)
    #[formwork(name = "Description", required, min_length = 1, max_length = 200, pattern = "^.+$")]
    pub description: Prop<String>,
    /// `MemberDefinitions`, required: a list, 1 to 10 items; each `MemberDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workteam.html#cfn-sagemaker-workteam-memberdefinitions)
    #[formwork(name = "MemberDefinitions", required, min_items = 1, max_items = 10)]
    pub member_definitions: Prop<Vec<MemberDefinition>>,
    /// `NotificationConfiguration`: `NotificationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workteam.html#cfn-sagemaker-workteam-notificationconfiguration)
    #[formwork(name = "NotificationConfiguration")]
    pub notification_configuration: Prop<NotificationConfiguration>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workteam.html#cfn-sagemaker-workteam-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkforceName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9]([a-zA-Z0-9\-]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workteam.html#cfn-sagemaker-workteam-workforcename)
    #[formwork(
        name = "WorkforceName", min_length = 1, max_length = 63,
        pattern = r"^[a-zA-Z0-9]([a-zA-Z0-9\-]){0,62}$",
    )]
    pub workforce_name: Prop<String>,
    /// `WorkteamName`: text, 1 to 63 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sagemaker-workteam.html#cfn-sagemaker-workteam-workteamname)
    #[formwork(
        name = "WorkteamName", min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9]){0,62}$",
    )]
    pub workteam_name: Prop<String>,
}

/// An object within `AWS::SageMaker::Workteam`.
#[derive(Property)]
#[non_exhaustive]
pub struct CognitoMemberDefinition {
    /// `CognitoClientId`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workteam-cognitomemberdefinition.html#cfn-sagemaker-workteam-cognitomemberdefinition-cognitoclientid)
    #[formwork(name = "CognitoClientId", required, min_length = 1, max_length = 128)]
    pub cognito_client_id: Prop<String>,
    /// `CognitoUserGroup`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workteam-cognitomemberdefinition.html#cfn-sagemaker-workteam-cognitomemberdefinition-cognitousergroup)
    #[formwork(name = "CognitoUserGroup", required, min_length = 1, max_length = 128)]
    pub cognito_user_group: Prop<String>,
    /// `CognitoUserPool`, required: text, 1 to 55 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workteam-cognitomemberdefinition.html#cfn-sagemaker-workteam-cognitomemberdefinition-cognitouserpool)
    #[formwork(name = "CognitoUserPool", required, min_length = 1, max_length = 55)]
    pub cognito_user_pool: Prop<String>,
}

/// An object within `AWS::SageMaker::Workteam`.
#[derive(Property)]
#[non_exhaustive]
pub struct MemberDefinition {
    /// `CognitoMemberDefinition`: `CognitoMemberDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workteam-memberdefinition.html#cfn-sagemaker-workteam-memberdefinition-cognitomemberdefinition)
    #[formwork(name = "CognitoMemberDefinition")]
    pub cognito_member_definition: Prop<CognitoMemberDefinition>,
    /// `OidcMemberDefinition`: `OidcMemberDefinition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workteam-memberdefinition.html#cfn-sagemaker-workteam-memberdefinition-oidcmemberdefinition)
    #[formwork(name = "OidcMemberDefinition")]
    pub oidc_member_definition: Prop<OidcMemberDefinition>,
}

/// An object within `AWS::SageMaker::Workteam`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationConfiguration {
    /// `NotificationTopicArn`, required: an ARN, matching `^arn:aws[a-z\-]*:sns:[a-z0-9\-]*:[0-9]{12}:[a-zA-Z0-9_.-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workteam-notificationconfiguration.html#cfn-sagemaker-workteam-notificationconfiguration-notificationtopicarn)
    #[formwork(
        name = "NotificationTopicArn", required,
        pattern = r"^arn:aws[a-z\-]*:sns:[a-z0-9\-]*:[0-9]{12}:[a-zA-Z0-9_.-]*$",
    )]
    pub notification_topic_arn: Prop<AnyArn>,
}

/// An object within `AWS::SageMaker::Workteam`.
#[derive(Property)]
#[non_exhaustive]
pub struct OidcMemberDefinition {
    /// `OidcGroups`, required: a list, 1 to 10 items; each text, 1 to 63 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-sagemaker-workteam-oidcmemberdefinition.html#cfn-sagemaker-workteam-oidcmemberdefinition-oidcgroups)
    #[formwork(
        name = "OidcGroups", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 63),
    )]
    pub oidc_groups: Prop<Vec<String>>,
}
