// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSMIncidents::ResponsePlan` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::replication_set::Tag;
pub use super::replication_set::TagBuilder;

/// `AWS::SSMIncidents::ResponsePlan`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-responseplan.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSMIncidents::ResponsePlan", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ssm-incidents:GetResponsePlan", "ssm-incidents:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct ResponsePlan {
    /// `Actions`: a list without repeats, at most 1 item; each `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-responseplan.html#cfn-ssmincidents-responseplan-actions)
    #[formwork(name = "Actions", max_items = 1, unique_items)]
    pub actions: Prop<Vec<Action>>,
    /// `ChatChannel`: `ChatChannel`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-responseplan.html#cfn-ssmincidents-responseplan-chatchannel)
    #[formwork(name = "ChatChannel")]
    pub chat_channel: Prop<ChatChannel>,
    /// `DisplayName`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-responseplan.html#cfn-ssmincidents-responseplan-displayname)
    #[formwork(name = "DisplayName", min_length = 1, max_length = 200)]
    pub display_name: Prop<String>,
    /// `Engagements`: a list without repeats, at most 5 items; each an ARN, at most 1000 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-responseplan.html#cfn-ssmincidents-responseplan-engagements)
    #[formwork(
        name = "Engagements", max_items = 5, unique_items,
        items(max_length = 1000, pattern = r"^arn:(?:aws(-(cn|us-gov))?|aws[a-z\-]*):ssm-contacts:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$"),
    )]
    pub engagements: Prop<Vec<AnyArn>>,
    /// `IncidentTemplate`, required: `IncidentTemplate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-responseplan.html#cfn-ssmincidents-responseplan-incidenttemplate)
    #[formwork(name = "IncidentTemplate", required)]
    pub incident_template: Prop<IncidentTemplate>,
    /// `Integrations`: a list without repeats, at most 1 item; each `Integration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-responseplan.html#cfn-ssmincidents-responseplan-integrations)
    #[formwork(name = "Integrations", max_items = 1, unique_items)]
    pub integrations: Prop<Vec<Integration>>,
    /// `Name`, required: text, 1 to 200 characters, matching `^[a-zA-Z0-9_-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-responseplan.html#cfn-ssmincidents-responseplan-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 200, pattern = "^[a-zA-Z0-9_-]*$")]
    pub name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssmincidents-responseplan.html#cfn-ssmincidents-responseplan-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `SsmAutomation`: `SsmAutomation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-action.html#cfn-ssmincidents-responseplan-action-ssmautomation)
    #[formwork(name = "SsmAutomation")]
    pub ssm_automation: Prop<SsmAutomation>,
}

/// An object within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChatChannel {
    /// `ChatbotSns`: a list without repeats; each `TopicArn`, at most 1000 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-chatchannel.html#cfn-ssmincidents-responseplan-chatchannel-chatbotsns)
    #[formwork(
        name = "ChatbotSns", unique_items,
        items(max_length = 1000, pattern = r"^arn:(?:aws(-(cn|us-gov))?|aws[a-z\-]*):sns:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$"),
    )]
    pub chatbot_sns: Prop<Vec<accepts::TopicArn>>,
}

/// An object within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamicSsmParameter {
    /// `Key`, required: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-dynamicssmparameter.html#cfn-ssmincidents-responseplan-dynamicssmparameter-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 50)]
    pub key: Prop<String>,
    /// `Value`, required: `DynamicSsmParameterValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-dynamicssmparameter.html#cfn-ssmincidents-responseplan-dynamicssmparameter-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<DynamicSsmParameterValue>,
}

/// An object within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct DynamicSsmParameterValue {
    /// `Variable`: `VariableType`. Variants: `IncidentRecordArn`, `InvolvedResources`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-dynamicssmparametervalue.html#cfn-ssmincidents-responseplan-dynamicssmparametervalue-variable)
    #[formwork(name = "Variable")]
    pub variable: Prop<VariableType>,
}

/// An object within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct IncidentTemplate {
    /// `DedupeString`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-incidenttemplate.html#cfn-ssmincidents-responseplan-incidenttemplate-dedupestring)
    #[formwork(name = "DedupeString", min_length = 1, max_length = 1000)]
    pub dedupe_string: Prop<String>,
    /// `Impact`, required: an integer, 1 to 5. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-incidenttemplate.html#cfn-ssmincidents-responseplan-incidenttemplate-impact)
    #[formwork(name = "Impact", required, min = 1, max = 5)]
    pub impact: Prop<i64>,
    /// `IncidentTags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-incidenttemplate.html#cfn-ssmincidents-responseplan-incidenttemplate-incidenttags)
    #[formwork(name = "IncidentTags", max_items = 50, unique_items)]
    pub incident_tags: Prop<Vec<Tag>>,
    /// `NotificationTargets`: a list, at most 10 items; each `NotificationTargetItem`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-incidenttemplate.html#cfn-ssmincidents-responseplan-incidenttemplate-notificationtargets)
    #[formwork(name = "NotificationTargets", max_items = 10)]
    pub notification_targets: Prop<Vec<NotificationTargetItem>>,
    /// `Summary`: text, 1 to 4000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-incidenttemplate.html#cfn-ssmincidents-responseplan-incidenttemplate-summary)
    #[formwork(name = "Summary", min_length = 1, max_length = 4000)]
    pub summary: Prop<String>,
    /// `Title`, required: text, at most 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-incidenttemplate.html#cfn-ssmincidents-responseplan-incidenttemplate-title)
    #[formwork(name = "Title", required, max_length = 200)]
    pub title: Prop<String>,
}

/// An object within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct Integration {
    /// `PagerDutyConfiguration`, required: `PagerDutyConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-integration.html#cfn-ssmincidents-responseplan-integration-pagerdutyconfiguration)
    #[formwork(name = "PagerDutyConfiguration", required)]
    pub pager_duty_configuration: Prop<PagerDutyConfiguration>,
}

/// An object within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationTargetItem {
    /// `SnsTopicArn`: `TopicArn`, at most 1000 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-notificationtargetitem.html#cfn-ssmincidents-responseplan-notificationtargetitem-snstopicarn)
    #[formwork(
        name = "SnsTopicArn", max_length = 1000,
        pattern = r"^arn:(?:aws(-(cn|us-gov))?|aws[a-z\-]*):sns:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$",
    )]
    pub sns_topic_arn: Prop<accepts::TopicArn>,
}

/// An object within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct PagerDutyConfiguration {
    /// `Name`, required: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-pagerdutyconfiguration.html#cfn-ssmincidents-responseplan-pagerdutyconfiguration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 200)]
    pub name: Prop<String>,
    /// `PagerDutyIncidentConfiguration`, required: `PagerDutyIncidentConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-pagerdutyconfiguration.html#cfn-ssmincidents-responseplan-pagerdutyconfiguration-pagerdutyincidentconfiguration)
    #[formwork(name = "PagerDutyIncidentConfiguration", required)]
    pub pager_duty_incident_configuration: Prop<PagerDutyIncidentConfiguration>,
    /// `SecretId`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-pagerdutyconfiguration.html#cfn-ssmincidents-responseplan-pagerdutyconfiguration-secretid)
    #[formwork(name = "SecretId", required, min_length = 1, max_length = 512)]
    pub secret_id: Prop<String>,
}

/// An object within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct PagerDutyIncidentConfiguration {
    /// `ServiceId`, required: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-pagerdutyincidentconfiguration.html#cfn-ssmincidents-responseplan-pagerdutyincidentconfiguration-serviceid)
    #[formwork(name = "ServiceId", required, min_length = 1, max_length = 200)]
    pub service_id: Prop<String>,
}

/// An object within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmAutomation {
    /// `DocumentName`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-ssmautomation.html#cfn-ssmincidents-responseplan-ssmautomation-documentname)
    #[formwork(name = "DocumentName", required, max_length = 128)]
    pub document_name: Prop<String>,
    /// `DocumentVersion`: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-ssmautomation.html#cfn-ssmincidents-responseplan-ssmautomation-documentversion)
    #[formwork(name = "DocumentVersion", max_length = 128)]
    pub document_version: Prop<String>,
    /// `DynamicParameters`: a list without repeats, at most 200 items; each `DynamicSsmParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-ssmautomation.html#cfn-ssmincidents-responseplan-ssmautomation-dynamicparameters)
    #[formwork(name = "DynamicParameters", max_items = 200, unique_items)]
    pub dynamic_parameters: Prop<Vec<DynamicSsmParameter>>,
    /// `Parameters`: a list without repeats, 1 to 200 items; each `SsmParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-ssmautomation.html#cfn-ssmincidents-responseplan-ssmautomation-parameters)
    #[formwork(name = "Parameters", min_items = 1, max_items = 200, unique_items)]
    pub parameters: Prop<Vec<SsmParameter>>,
    /// `RoleArn`, required: `RoleArn`, at most 1000 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-ssmautomation.html#cfn-ssmincidents-responseplan-ssmautomation-rolearn)
    #[formwork(
        name = "RoleArn", required, max_length = 1000,
        pattern = r"^arn:(?:aws(-(cn|us-gov))?|aws[a-z\-]*):[a-z-]+:(([a-z]+-)+[0-9])?:([0-9]{12})?:[^.]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `TargetAccount`: `TargetAccount`. Variants: `ImpactedAccount`, `ResponsePlanOwnerAccount`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-ssmautomation.html#cfn-ssmincidents-responseplan-ssmautomation-targetaccount)
    #[formwork(name = "TargetAccount")]
    pub target_account: Prop<TargetAccount>,
}

/// An object within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Property)]
#[non_exhaustive]
pub struct SsmParameter {
    /// `Key`, required: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-ssmparameter.html#cfn-ssmincidents-responseplan-ssmparameter-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 50)]
    pub key: Prop<String>,
    /// `Values`, required: a list without repeats, at most 10 items; each text, at most 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssmincidents-responseplan-ssmparameter.html#cfn-ssmincidents-responseplan-ssmparameter-values)
    #[formwork(name = "Values", required, max_items = 10, unique_items, items(max_length = 10000))]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetAccount {
    /// `IMPACTED_ACCOUNT`
    #[formwork(name = "IMPACTED_ACCOUNT")]
    ImpactedAccount,
    /// `RESPONSE_PLAN_OWNER_ACCOUNT`
    #[formwork(name = "RESPONSE_PLAN_OWNER_ACCOUNT")]
    ResponsePlanOwnerAccount,
}

/// The listed values of some text within `AWS::SSMIncidents::ResponsePlan`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VariableType {
    /// `INCIDENT_RECORD_ARN`
    #[formwork(name = "INCIDENT_RECORD_ARN")]
    IncidentRecordArn,
    /// `INVOLVED_RESOURCES`
    #[formwork(name = "INVOLVED_RESOURCES")]
    InvolvedResources,
}
