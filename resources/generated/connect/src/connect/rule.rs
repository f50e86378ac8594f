// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::Rule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource};

pub use super::notification::Priority;

/// `AWS::Connect::Rule`.
///
/// `Ref` gives its `RuleArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-rule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::Rule", reference = kinds::OtherArn)]
#[formwork(attributes(
    rule_arn: kinds::OtherArn = "RuleArn",
    rule_capability_tiers: Vec<String> = "RuleCapabilityTiers",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("RuleArn"),
    create_only("InstanceArn", "TriggerEventSource"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeRule"),
)]
#[non_exhaustive]
pub struct Rule {
    /// `Actions`, required: `Actions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-rule.html#cfn-connect-rule-actions)
    #[formwork(name = "Actions", required)]
    pub actions: Prop<Actions>,
    /// `Function`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-rule.html#cfn-connect-rule-function)
    #[formwork(name = "Function", required)]
    pub function: Prop<String>,
    /// `InstanceArn`, required: `ConnectInstanceArn`, matching `^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-rule.html#cfn-connect-rule-instancearn)
    #[formwork(
        name = "InstanceArn", required,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
    /// `Name`, required: text, matching `^[a-zA-Z0-9._-]{1,200}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-rule.html#cfn-connect-rule-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9._-]{1,200}$")]
    pub name: Prop<String>,
    /// `PreEvaluationFilters`: `PreEvaluationFilters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-rule.html#cfn-connect-rule-preevaluationfilters)
    #[formwork(name = "PreEvaluationFilters")]
    pub pre_evaluation_filters: Prop<PreEvaluationFilters>,
    /// `PublishStatus`, required: `PublishStatus`. Variants: `Draft`, `Published`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-rule.html#cfn-connect-rule-publishstatus)
    #[formwork(name = "PublishStatus", required)]
    pub publish_status: Prop<PublishStatus>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-rule.html#cfn-connect-rule-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TriggerEventSource`, required: `RuleTriggerEventSource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-rule.html#cfn-connect-rule-triggereventsource)
    #[formwork(name = "TriggerEventSource", required)]
    pub trigger_event_source: Prop<RuleTriggerEventSource>,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Actions {
    /// `AssignContactCategoryActions`: a list without repeats, exactly 1 item; each JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-actions.html#cfn-connect-rule-actions-assigncontactcategoryactions)
    #[formwork(name = "AssignContactCategoryActions", min_items = 1, max_items = 1, unique_items)]
    pub assign_contact_category_actions: Prop<Vec<Json>>,
    /// `AssignSlaActions`: a list without repeats, exactly 1 item; each `AssignSlaAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-actions.html#cfn-connect-rule-actions-assignslaactions)
    #[formwork(name = "AssignSlaActions", min_items = 1, max_items = 1, unique_items)]
    pub assign_sla_actions: Prop<Vec<AssignSlaAction>>,
    /// `CreateCaseActions`: a list without repeats, exactly 1 item; each `CreateCaseAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-actions.html#cfn-connect-rule-actions-createcaseactions)
    #[formwork(name = "CreateCaseActions", min_items = 1, max_items = 1, unique_items)]
    pub create_case_actions: Prop<Vec<CreateCaseAction>>,
    /// `EndAssociatedTasksActions`: a list without repeats, exactly 1 item; each JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-actions.html#cfn-connect-rule-actions-endassociatedtasksactions)
    #[formwork(name = "EndAssociatedTasksActions", min_items = 1, max_items = 1, unique_items)]
    pub end_associated_tasks_actions: Prop<Vec<Json>>,
    /// `EventBridgeActions`: a list without repeats, exactly 1 item; each `EventBridgeAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-actions.html#cfn-connect-rule-actions-eventbridgeactions)
    #[formwork(name = "EventBridgeActions", min_items = 1, max_items = 1, unique_items)]
    pub event_bridge_actions: Prop<Vec<EventBridgeAction>>,
    /// `SendInAppNotificationActions`: a list without repeats, exactly 1 item; each `SendInAppNotificationAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-actions.html#cfn-connect-rule-actions-sendinappnotificationactions)
    #[formwork(name = "SendInAppNotificationActions", min_items = 1, max_items = 1, unique_items)]
    pub send_in_app_notification_actions: Prop<Vec<SendInAppNotificationAction>>,
    /// `SendNotificationActions`: a list without repeats, exactly 1 item; each `SendNotificationAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-actions.html#cfn-connect-rule-actions-sendnotificationactions)
    #[formwork(name = "SendNotificationActions", min_items = 1, max_items = 1, unique_items)]
    pub send_notification_actions: Prop<Vec<SendNotificationAction>>,
    /// `SubmitAutoEvaluationActions`: a list without repeats, exactly 1 item; each `SubmitAutoEvaluationAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-actions.html#cfn-connect-rule-actions-submitautoevaluationactions)
    #[formwork(name = "SubmitAutoEvaluationActions", min_items = 1, max_items = 1, unique_items)]
    pub submit_auto_evaluation_actions: Prop<Vec<SubmitAutoEvaluationAction>>,
    /// `TaskActions`: a list without repeats, exactly 1 item; each `TaskAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-actions.html#cfn-connect-rule-actions-taskactions)
    #[formwork(name = "TaskActions", min_items = 1, max_items = 1, unique_items)]
    pub task_actions: Prop<Vec<TaskAction>>,
    /// `UpdateCaseActions`: a list without repeats, exactly 1 item; each `UpdateCaseAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-actions.html#cfn-connect-rule-actions-updatecaseactions)
    #[formwork(name = "UpdateCaseActions", min_items = 1, max_items = 1, unique_items)]
    pub update_case_actions: Prop<Vec<UpdateCaseAction>>,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct AssignSlaAction {
    /// `CaseSlaConfiguration`, required: `CaseSlaConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-assignslaaction.html#cfn-connect-rule-assignslaaction-caseslaconfiguration)
    #[formwork(name = "CaseSlaConfiguration", required)]
    pub case_sla_configuration: Prop<CaseSlaConfiguration>,
    /// `SlaAssignmentType`, required: `SlaAssignmentType`. Variants: `Cases`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-assignslaaction.html#cfn-connect-rule-assignslaaction-slaassignmenttype)
    #[formwork(name = "SlaAssignmentType", required)]
    pub sla_assignment_type: Prop<SlaAssignmentType>,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutoEvaluationParticipantSelection {
    /// `ParticipantIdentifiers`: a list without repeats, 1 to 100 items; each text, 1 to 500 characters, matching `^[^:/]+$`.
    #[formwork(
        name = "ParticipantIdentifiers", min_items = 1, max_items = 100, unique_items,
        items(min_length = 1, max_length = 500, pattern = "^[^:/]+$"),
    )]
    pub participant_identifiers: Prop<Vec<String>>,
    /// `ParticipantType`, required: `ParticipantType`. Variants: `AiAgent`, `LexBot`.
    #[formwork(name = "ParticipantType", required)]
    pub participant_type: Prop<ParticipantType>,
    /// `SelectionMode`, required: `SelectionMode`. Variants: `All`, `Specific`.
    #[formwork(name = "SelectionMode", required)]
    pub selection_mode: Prop<SelectionMode>,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct CaseSlaConfiguration {
    /// `FieldId`: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-caseslaconfiguration.html#cfn-connect-rule-caseslaconfiguration-fieldid)
    #[formwork(name = "FieldId", min_length = 1, max_length = 500)]
    pub field_id: Prop<String>,
    /// `Name`, required: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-caseslaconfiguration.html#cfn-connect-rule-caseslaconfiguration-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 500)]
    pub name: Prop<String>,
    /// `TargetFieldValues`: a list, at most 1 item; each `SlaTargetFieldValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-caseslaconfiguration.html#cfn-connect-rule-caseslaconfiguration-targetfieldvalues)
    #[formwork(name = "TargetFieldValues", max_items = 1)]
    pub target_field_values: Prop<Vec<SlaTargetFieldValue>>,
    /// `TargetSlaMinutes`, required: a number, 1 to 1051200, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-caseslaconfiguration.html#cfn-connect-rule-caseslaconfiguration-targetslaminutes)
    #[formwork(name = "TargetSlaMinutes", required, min = 1, max = 1051200)]
    pub target_sla_minutes: Prop<f64>,
    /// `Type`, required: `CaseSlaConfigurationType`. Variants: `CaseField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-caseslaconfiguration.html#cfn-connect-rule-caseslaconfiguration-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<CaseSlaConfigurationType>,
}

/// The listed values of some text within `AWS::Connect::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CaseSlaConfigurationType {
    /// `CaseField`
    #[formwork(name = "CaseField")]
    CaseField,
}

/// The listed values of some text within `AWS::Connect::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentType {
    /// `PLAIN_TEXT`
    #[formwork(name = "PLAIN_TEXT")]
    PlainText,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct CreateCaseAction {
    /// `Fields`, required: a list without repeats, 1 to 100 items; each `Field`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-createcaseaction.html#cfn-connect-rule-createcaseaction-fields)
    #[formwork(name = "Fields", required, min_items = 1, max_items = 100, unique_items)]
    pub fields: Prop<Vec<Field>>,
    /// `TemplateId`, required: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-createcaseaction.html#cfn-connect-rule-createcaseaction-templateid)
    #[formwork(name = "TemplateId", required, min_length = 1, max_length = 500)]
    pub template_id: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DeliveryMethod {
    /// `EMAIL`
    #[formwork(name = "EMAIL")]
    Email,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct EventBridgeAction {
    /// `Name`, required: text, matching `^[a-zA-Z0-9._-]{1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-eventbridgeaction.html#cfn-connect-rule-eventbridgeaction-name)
    #[formwork(name = "Name", required, pattern = "^[a-zA-Z0-9._-]{1,100}$")]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EventSourceName {
    /// `OnEmailAnalysisAvailable`
    #[formwork(name = "OnEmailAnalysisAvailable")]
    OnEmailAnalysisAvailable,
    /// `OnContactEvaluationSubmit`
    #[formwork(name = "OnContactEvaluationSubmit")]
    OnContactEvaluationSubmit,
    /// `OnPostCallAnalysisAvailable`
    #[formwork(name = "OnPostCallAnalysisAvailable")]
    OnPostCallAnalysisAvailable,
    /// `OnRealTimeCallAnalysisAvailable`
    #[formwork(name = "OnRealTimeCallAnalysisAvailable")]
    OnRealTimeCallAnalysisAvailable,
    /// `OnRealTimeChatAnalysisAvailable`
    #[formwork(name = "OnRealTimeChatAnalysisAvailable")]
    OnRealTimeChatAnalysisAvailable,
    /// `OnPostChatAnalysisAvailable`
    #[formwork(name = "OnPostChatAnalysisAvailable")]
    OnPostChatAnalysisAvailable,
    /// `OnZendeskTicketCreate`
    #[formwork(name = "OnZendeskTicketCreate")]
    OnZendeskTicketCreate,
    /// `OnZendeskTicketStatusUpdate`
    #[formwork(name = "OnZendeskTicketStatusUpdate")]
    OnZendeskTicketStatusUpdate,
    /// `OnSalesforceCaseCreate`
    #[formwork(name = "OnSalesforceCaseCreate")]
    OnSalesforceCaseCreate,
    /// `OnMetricDataUpdate`
    #[formwork(name = "OnMetricDataUpdate")]
    OnMetricDataUpdate,
    /// `OnCaseCreate`
    #[formwork(name = "OnCaseCreate")]
    OnCaseCreate,
    /// `OnCaseUpdate`
    #[formwork(name = "OnCaseUpdate")]
    OnCaseUpdate,
    /// `OnSlaBreach`
    #[formwork(name = "OnSlaBreach")]
    OnSlaBreach,
    /// `OnSchedulePublish`
    #[formwork(name = "OnSchedulePublish")]
    OnSchedulePublish,
    /// `OnScheduleUpdate`
    #[formwork(name = "OnScheduleUpdate")]
    OnScheduleUpdate,
    /// `OnScheduleTimeOffRequestActivity`
    #[formwork(name = "OnScheduleTimeOffRequestActivity")]
    OnScheduleTimeOffRequestActivity,
    /// `OnAIAgentLogAvailable`
    #[formwork(name = "OnAIAgentLogAvailable")]
    OnAiAgentLogAvailable,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Field {
    /// `Id`, required: text, 1 to 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-field.html#cfn-connect-rule-field-id)
    #[formwork(name = "Id", required, min_length = 1, max_length = 500)]
    pub id: Prop<String>,
    /// `Value`, required: `FieldValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-field.html#cfn-connect-rule-field-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<FieldValue>,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldValue {
    /// `BooleanValue`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-fieldvalue.html#cfn-connect-rule-fieldvalue-booleanvalue)
    #[formwork(name = "BooleanValue")]
    pub boolean_value: Prop<bool>,
    /// `DoubleValue`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-fieldvalue.html#cfn-connect-rule-fieldvalue-doublevalue)
    #[formwork(name = "DoubleValue")]
    pub double_value: Prop<f64>,
    /// `EmptyValue`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-fieldvalue.html#cfn-connect-rule-fieldvalue-emptyvalue)
    #[formwork(name = "EmptyValue")]
    pub empty_value: Prop<Json>,
    /// `StringValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-fieldvalue.html#cfn-connect-rule-fieldvalue-stringvalue)
    #[formwork(name = "StringValue")]
    pub string_value: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterType {
    /// `TAG`
    #[formwork(name = "TAG")]
    Tag,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct InAppNotificationRecipientType {
    /// `UserArns`: a list without repeats, 1 to 100 items; each an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-inappnotificationrecipienttype.html#cfn-connect-rule-inappnotificationrecipienttype-userarns)
    #[formwork(
        name = "UserArns", min_items = 1, max_items = 100, unique_items,
        items(pattern = r"^$|arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/agent/[-a-zA-Z0-9]*$|^\$\..+$"),
    )]
    pub user_arns: Prop<Vec<AnyArn>>,
    /// `UserTags`: a map, keys matching `^.{1,128}$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-inappnotificationrecipienttype.html#cfn-connect-rule-inappnotificationrecipienttype-usertags)
    #[formwork(name = "UserTags", key_pattern = "^.{1,128}$")]
    pub user_tags: Prop<Map<String>>,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationContent {
    /// `DeDE`: text, at most 3000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationcontent.html#cfn-connect-rule-notificationcontent-dede)
    #[formwork(name = "DeDE", max_length = 3000)]
    pub de_de: Prop<String>,
    /// `EnUS`: text, at most 3000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationcontent.html#cfn-connect-rule-notificationcontent-enus)
    #[formwork(name = "EnUS", max_length = 3000)]
    pub en_us: Prop<String>,
    /// `EsES`: text, at most 3000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationcontent.html#cfn-connect-rule-notificationcontent-eses)
    #[formwork(name = "EsES", max_length = 3000)]
    pub es_es: Prop<String>,
    /// `FrFR`: text, at most 3000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationcontent.html#cfn-connect-rule-notificationcontent-frfr)
    #[formwork(name = "FrFR", max_length = 3000)]
    pub fr_fr: Prop<String>,
    /// `IdID`: text, at most 3000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationcontent.html#cfn-connect-rule-notificationcontent-idid)
    #[formwork(name = "IdID", max_length = 3000)]
    pub id_id: Prop<String>,
    /// `ItIT`: text, at most 3000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationcontent.html#cfn-connect-rule-notificationcontent-itit)
    #[formwork(name = "ItIT", max_length = 3000)]
    pub it_it: Prop<String>,
    /// `JaJP`: text, at most 3000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationcontent.html#cfn-connect-rule-notificationcontent-jajp)
    #[formwork(name = "JaJP", max_length = 3000)]
    pub ja_jp: Prop<String>,
    /// `KoKR`: text, at most 3000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationcontent.html#cfn-connect-rule-notificationcontent-kokr)
    #[formwork(name = "KoKR", max_length = 3000)]
    pub ko_kr: Prop<String>,
    /// `PtBR`: text, at most 3000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationcontent.html#cfn-connect-rule-notificationcontent-ptbr)
    #[formwork(name = "PtBR", max_length = 3000)]
    pub pt_br: Prop<String>,
    /// `ZhCN`: text, at most 3000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationcontent.html#cfn-connect-rule-notificationcontent-zhcn)
    #[formwork(name = "ZhCN", max_length = 3000)]
    pub zh_cn: Prop<String>,
    /// `ZhTW`: text, at most 3000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationcontent.html#cfn-connect-rule-notificationcontent-zhtw)
    #[formwork(name = "ZhTW", max_length = 3000)]
    pub zh_tw: Prop<String>,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct NotificationRecipientType {
    /// `UserArns`: a list without repeats, 1 to 5 items; each an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationrecipienttype.html#cfn-connect-rule-notificationrecipienttype-userarns)
    #[formwork(
        name = "UserArns", min_items = 1, max_items = 5, unique_items,
        items(pattern = r"^$|arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/agent/[-a-zA-Z0-9]*$|^\$\..+$"),
    )]
    pub user_arns: Prop<Vec<AnyArn>>,
    /// `UserTags`: a map, keys matching `^.{1,128}$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-notificationrecipienttype.html#cfn-connect-rule-notificationrecipienttype-usertags)
    #[formwork(name = "UserTags", key_pattern = "^.{1,128}$")]
    pub user_tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::Connect::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Operator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
}

/// The listed values of some text within `AWS::Connect::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ParticipantType {
    /// `AI_AGENT`
    #[formwork(name = "AI_AGENT")]
    AiAgent,
    /// `LEX_BOT`
    #[formwork(name = "LEX_BOT")]
    LexBot,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct PreEvaluationFilter {
    /// `FilterKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-preevaluationfilter.html#cfn-connect-rule-preevaluationfilter-filterkey)
    #[formwork(name = "FilterKey", required)]
    pub filter_key: Prop<String>,
    /// `FilterType`, required: `FilterType`. Variants: `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-preevaluationfilter.html#cfn-connect-rule-preevaluationfilter-filtertype)
    #[formwork(name = "FilterType", required)]
    pub filter_type: Prop<FilterType>,
    /// `FilterValue`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-preevaluationfilter.html#cfn-connect-rule-preevaluationfilter-filtervalue)
    #[formwork(name = "FilterValue", required)]
    pub filter_value: Prop<String>,
    /// `Operator`, required: `Operator`. Variants: `Equals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-preevaluationfilter.html#cfn-connect-rule-preevaluationfilter-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<Operator>,
    /// `ResourceType`, required: `ResourceType`. Variants: `Contact`, `ContactEvaluation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-preevaluationfilter.html#cfn-connect-rule-preevaluationfilter-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<ResourceType>,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct PreEvaluationFilters {
    /// `AndConditions`: a list; each `PreEvaluationFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-preevaluationfilters.html#cfn-connect-rule-preevaluationfilters-andconditions)
    #[formwork(name = "AndConditions")]
    pub and_conditions: Prop<Vec<PreEvaluationFilter>>,
}

/// The listed values of some text within `AWS::Connect::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PublishStatus {
    /// `DRAFT`
    #[formwork(name = "DRAFT")]
    Draft,
    /// `PUBLISHED`
    #[formwork(name = "PUBLISHED")]
    Published,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Reference {
    /// `Type`, required: `ReferenceType`. Variants: `Url`, `Attachment`, `Number`, `String`, `Date`, `Email`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-reference.html#cfn-connect-rule-reference-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ReferenceType>,
    /// `Value`, required: text, matching `^(/|https:)`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-reference.html#cfn-connect-rule-reference-value)
    #[formwork(name = "Value", required, pattern = "^(/|https:)")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ReferenceType {
    /// `URL`
    #[formwork(name = "URL")]
    Url,
    /// `ATTACHMENT`
    #[formwork(name = "ATTACHMENT")]
    Attachment,
    /// `NUMBER`
    #[formwork(name = "NUMBER")]
    Number,
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `DATE`
    #[formwork(name = "DATE")]
    Date,
    /// `EMAIL`
    #[formwork(name = "EMAIL")]
    Email,
}

/// The listed values of some text within `AWS::Connect::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `CONTACT`
    #[formwork(name = "CONTACT")]
    Contact,
    /// `CONTACT_EVALUATION`
    #[formwork(name = "CONTACT_EVALUATION")]
    ContactEvaluation,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleTriggerEventSource {
    /// `EventSourceName`, required: `EventSourceName`. Variants: `OnEmailAnalysisAvailable`, `OnContactEvaluationSubmit`, `OnPostCallAnalysisAvailable`, `OnRealTimeCallAnalysisAvailable`, `OnRealTimeChatAnalysisAvailable`, `OnPostChatAnalysisAvailable`, `OnZendeskTicketCreate`, `OnZendeskTicketStatusUpdate`, `OnSalesforceCaseCreate`, `OnMetricDataUpdate`, `OnCaseCreate`, `OnCaseUpdate` and 5 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-ruletriggereventsource.html#cfn-connect-rule-ruletriggereventsource-eventsourcename)
    #[formwork(name = "EventSourceName", required)]
    pub event_source_name: Prop<EventSourceName>,
    /// `IntegrationAssociationArn`: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-ruletriggereventsource.html#cfn-connect-rule-ruletriggereventsource-integrationassociationarn)
    #[formwork(
        name = "IntegrationAssociationArn",
        pattern = "^$|arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/integration-association/[-a-zA-Z0-9]*$",
    )]
    pub integration_association_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::Connect::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SelectionMode {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `SPECIFIC`
    #[formwork(name = "SPECIFIC")]
    Specific,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SendInAppNotificationAction {
    /// `Content`, required: `NotificationContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-sendinappnotificationaction.html#cfn-connect-rule-sendinappnotificationaction-content)
    #[formwork(name = "Content", required)]
    pub content: Prop<NotificationContent>,
    /// `Exclusion`: `InAppNotificationRecipientType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-sendinappnotificationaction.html#cfn-connect-rule-sendinappnotificationaction-exclusion)
    #[formwork(name = "Exclusion")]
    pub exclusion: Prop<InAppNotificationRecipientType>,
    /// `Priority`: `Priority`. Variants: `High`, `Low`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-sendinappnotificationaction.html#cfn-connect-rule-sendinappnotificationaction-priority)
    #[formwork(name = "Priority")]
    pub priority: Prop<Priority>,
    /// `Recipient`, required: `InAppNotificationRecipientType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-sendinappnotificationaction.html#cfn-connect-rule-sendinappnotificationaction-recipient)
    #[formwork(name = "Recipient", required)]
    pub recipient: Prop<InAppNotificationRecipientType>,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SendNotificationAction {
    /// `Content`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-sendnotificationaction.html#cfn-connect-rule-sendnotificationaction-content)
    #[formwork(name = "Content", required, min_length = 1, max_length = 1024)]
    pub content: Prop<String>,
    /// `ContentType`, required: `ContentType`. Variants: `PlainText`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-sendnotificationaction.html#cfn-connect-rule-sendnotificationaction-contenttype)
    #[formwork(name = "ContentType", required)]
    pub content_type: Prop<ContentType>,
    /// `DeliveryMethod`, required: `DeliveryMethod`. Variants: `Email`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-sendnotificationaction.html#cfn-connect-rule-sendnotificationaction-deliverymethod)
    #[formwork(name = "DeliveryMethod", required)]
    pub delivery_method: Prop<DeliveryMethod>,
    /// `Exclusion`: `NotificationRecipientType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-sendnotificationaction.html#cfn-connect-rule-sendnotificationaction-exclusion)
    #[formwork(name = "Exclusion")]
    pub exclusion: Prop<NotificationRecipientType>,
    /// `Recipient`, required: `NotificationRecipientType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-sendnotificationaction.html#cfn-connect-rule-sendnotificationaction-recipient)
    #[formwork(name = "Recipient", required)]
    pub recipient: Prop<NotificationRecipientType>,
    /// `Subject`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-sendnotificationaction.html#cfn-connect-rule-sendnotificationaction-subject)
    #[formwork(name = "Subject", min_length = 1, max_length = 200)]
    pub subject: Prop<String>,
}

/// The listed values of some text within `AWS::Connect::Rule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SlaAssignmentType {
    /// `CASES`
    #[formwork(name = "CASES")]
    Cases,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SlaTargetFieldValue {
    /// `StringValue`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-slatargetfieldvalue.html#cfn-connect-rule-slatargetfieldvalue-stringvalue)
    #[formwork(name = "StringValue")]
    pub string_value: Prop<String>,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubmitAutoEvaluationAction {
    /// `EvaluationFormArn`, required: `ConnectEvaluationFormArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-submitautoevaluationaction.html#cfn-connect-rule-submitautoevaluationaction-evaluationformarn)
    #[formwork(
        name = "EvaluationFormArn", required,
        pattern = "^$|arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/evaluation-form/[-a-zA-Z0-9]*$",
    )]
    pub evaluation_form_arn: Prop<accepts::ConnectEvaluationFormArn>,
    /// `ParticipantSelection`: `AutoEvaluationParticipantSelection`.
    #[formwork(name = "ParticipantSelection")]
    pub participant_selection: Prop<AutoEvaluationParticipantSelection>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^[a-zA-Z+-=._:/]+$`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = "^[a-zA-Z+-=._:/]+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct TaskAction {
    /// `ContactFlowArn`, required: `ConnectContactFlowArn` or `ConnectContactFlowVersionArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-taskaction.html#cfn-connect-rule-taskaction-contactflowarn)
    #[formwork(
        name = "ContactFlowArn", required,
        pattern = "^$|arn:aws[-a-z0-9]*:connect:[-a-z0-9]*:[0-9]{12}:instance/[-a-zA-Z0-9]*/contact-flow/[-a-zA-Z0-9]*$",
    )]
    pub contact_flow_arn: Prop<accepts::ConnectContactFlowArnOrSimilar>,
    /// `Description`: text, at most 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-taskaction.html#cfn-connect-rule-taskaction-description)
    #[formwork(name = "Description", max_length = 4096)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-taskaction.html#cfn-connect-rule-taskaction-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 512)]
    pub name: Prop<String>,
    /// `References`: a map, keys matching `^.+$`; each `Reference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-taskaction.html#cfn-connect-rule-taskaction-references)
    #[formwork(name = "References", key_pattern = "^.+$")]
    pub references: Prop<Map<Reference>>,
}

/// An object within `AWS::Connect::Rule`.
#[derive(Property)]
#[non_exhaustive]
pub struct UpdateCaseAction {
    /// `Fields`, required: a list without repeats, 1 to 100 items; each `Field`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-connect-rule-updatecaseaction.html#cfn-connect-rule-updatecaseaction-fields)
    #[formwork(name = "Fields", required, min_items = 1, max_items = 100, unique_items)]
    pub fields: Prop<Vec<Field>>,
}
