// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::MailManagerRuleSet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::MailManagerRuleSet`.
///
/// `Ref` gives its `RuleSetId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerruleset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::MailManagerRuleSet", reference = kinds::SesMailManagerRuleSetId)]
#[formwork(attributes(
    rule_set_arn: kinds::SesMailManagerRuleSetArn = "RuleSetArn",
    rule_set_id: kinds::SesMailManagerRuleSetId = "RuleSetId",
))]
#[formwork(stands_for(
    AnyArn = "RuleSetArn",
    kinds::SesMailManagerRuleSetArn = "RuleSetArn",
    kinds::SesMailManagerRuleSetId = Ref,
    accepts::SesMailManagerRuleSetArn = "RuleSetArn",
    accepts::SesMailManagerRuleSetIdOrArnOrSimilar = Ref,
    accepts::SesMailManagerRuleSetIdOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RuleSetId"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:ListTagsForResource", "ses:GetRuleSet"),
)]
#[non_exhaustive]
pub struct MailManagerRuleSet {
    /// `RuleSetName`: text, 1 to 100 characters, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerruleset.html#cfn-ses-mailmanagerruleset-rulesetname)
    #[formwork(name = "RuleSetName", min_length = 1, max_length = 100, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub rule_set_name: Prop<String>,
    /// `Rules`, required: a list, at most 40 items; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerruleset.html#cfn-ses-mailmanagerruleset-rules)
    #[formwork(name = "Rules", required, max_items = 40)]
    pub rules: Prop<Vec<Rule>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagerruleset.html#cfn-ses-mailmanagerruleset-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ActionFailurePolicy {
    /// `CONTINUE`
    #[formwork(name = "CONTINUE")]
    Continue,
    /// `DROP`
    #[formwork(name = "DROP")]
    Drop,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AddHeaderAction {
    /// `HeaderName`, required: text, 1 to 64 characters, matching `^[xX]\-[a-zA-Z0-9\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-addheaderaction.html#cfn-ses-mailmanagerruleset-addheaderaction-headername)
    #[formwork(
        name = "HeaderName", required, min_length = 1, max_length = 64,
        pattern = r"^[xX]\-[a-zA-Z0-9\-]+$",
    )]
    pub header_name: Prop<String>,
    /// `HeaderValue`, required: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-addheaderaction.html#cfn-ses-mailmanagerruleset-addheaderaction-headervalue)
    #[formwork(name = "HeaderValue", required, min_length = 1, max_length = 128)]
    pub header_value: Prop<String>,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentCoreHarnessReplyEngine {
    /// `AgentHarnessArn`, required: `BedrockAgentCoreHarnessArn`, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "AgentHarnessArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:bedrock-agentcore:[a-z0-9-]+:[0-9]{12}:harness/[a-zA-Z][a-zA-Z0-9_]{0,39}-[a-zA-Z0-9]{10}$",
    )]
    pub agent_harness_arn: Prop<accepts::BedrockAgentCoreHarnessArn>,
    /// `HarnessQualifier`: text, 1 to 48 characters, matching `^[a-zA-Z][a-zA-Z0-9_]{0,47}$`.
    #[formwork(
        name = "HarnessQualifier", min_length = 1, max_length = 48,
        pattern = "^[a-zA-Z][a-zA-Z0-9_]{0,47}$",
    )]
    pub harness_qualifier: Prop<String>,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AgentCoreRuntimeReplyEngine {
    /// `AgentRuntimeArn`, required: an ARN, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "AgentRuntimeArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws[a-zA-Z-]*:bedrock-agentcore:[a-z0-9-]+:[0-9]{12}:runtime/[a-zA-Z0-9_-]+$",
    )]
    pub agent_runtime_arn: Prop<AnyArn>,
    /// `RuntimeQualifier`: text, 1 to 100 characters, matching `^[a-zA-Z0-9_-]+$`.
    #[formwork(name = "RuntimeQualifier", min_length = 1, max_length = 100, pattern = "^[a-zA-Z0-9_-]+$")]
    pub runtime_qualifier: Prop<String>,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct Analysis {
    /// `Analyzer`, required: text, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-analysis.html#cfn-ses-mailmanagerruleset-analysis-analyzer)
    #[formwork(name = "Analyzer", required, pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$")]
    pub analyzer: Prop<String>,
    /// `ResultField`, required: text, 1 to 256 characters, matching `^(addon\.)?[\sa-zA-Z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-analysis.html#cfn-ses-mailmanagerruleset-analysis-resultfield)
    #[formwork(
        name = "ResultField", required, min_length = 1, max_length = 256,
        pattern = r"^(addon\.)?[\sa-zA-Z0-9_]+$",
    )]
    pub result_field: Prop<String>,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ArchiveAction {
    /// `ActionFailurePolicy`: `ActionFailurePolicy`. Variants: `Continue`, `Drop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-archiveaction.html#cfn-ses-mailmanagerruleset-archiveaction-actionfailurepolicy)
    #[formwork(name = "ActionFailurePolicy")]
    pub action_failure_policy: Prop<ActionFailurePolicy>,
    /// `TargetArchive`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-archiveaction.html#cfn-ses-mailmanagerruleset-archiveaction-targetarchive)
    #[formwork(
        name = "TargetArchive", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub target_archive: Prop<String>,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct BounceAction {
    /// `ActionFailurePolicy`: `ActionFailurePolicy`. Variants: `Continue`, `Drop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-bounceaction.html#cfn-ses-mailmanagerruleset-bounceaction-actionfailurepolicy)
    #[formwork(name = "ActionFailurePolicy")]
    pub action_failure_policy: Prop<ActionFailurePolicy>,
    /// `DiagnosticMessage`, required: text, 1 to 256 characters, matching `^[\x20-\x7e]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-bounceaction.html#cfn-ses-mailmanagerruleset-bounceaction-diagnosticmessage)
    #[formwork(
        name = "DiagnosticMessage", required, min_length = 1, max_length = 256,
        pattern = r"^[\x20-\x7e]+$",
    )]
    pub diagnostic_message: Prop<String>,
    /// `Message`: text, 1 to 500 characters, matching `^[\r\n\x20-\x7e]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-bounceaction.html#cfn-ses-mailmanagerruleset-bounceaction-message)
    #[formwork(name = "Message", min_length = 1, max_length = 500, pattern = r"^[\r\n\x20-\x7e]+$")]
    pub message: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-bounceaction.html#cfn-ses-mailmanagerruleset-bounceaction-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Sender`, required: text, at most 254 characters, matching `^[0-9A-Za-z@+.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-bounceaction.html#cfn-ses-mailmanagerruleset-bounceaction-sender)
    #[formwork(name = "Sender", required, max_length = 254, pattern = "^[0-9A-Za-z@+.-]+$")]
    pub sender: Prop<String>,
    /// `SmtpReplyCode`, required: text, exactly 3 characters, matching `^[45][0-9][0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-bounceaction.html#cfn-ses-mailmanagerruleset-bounceaction-smtpreplycode)
    #[formwork(
        name = "SmtpReplyCode", required, min_length = 3, max_length = 3,
        pattern = "^[45][0-9][0-9]$",
    )]
    pub smtp_reply_code: Prop<String>,
    /// `StatusCode`, required: text, 5 to 9 characters, matching `^[45]\.[0-9]{1,3}\.[0-9]{1,3}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-bounceaction.html#cfn-ses-mailmanagerruleset-bounceaction-statuscode)
    #[formwork(
        name = "StatusCode", required, min_length = 5, max_length = 9,
        pattern = r"^[45]\.[0-9]{1,3}\.[0-9]{1,3}$",
    )]
    pub status_code: Prop<String>,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeliverToMailboxAction {
    /// `ActionFailurePolicy`: `ActionFailurePolicy`. Variants: `Continue`, `Drop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-delivertomailboxaction.html#cfn-ses-mailmanagerruleset-delivertomailboxaction-actionfailurepolicy)
    #[formwork(name = "ActionFailurePolicy")]
    pub action_failure_policy: Prop<ActionFailurePolicy>,
    /// `MailboxArn`, required: an ARN, 1 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-delivertomailboxaction.html#cfn-ses-mailmanagerruleset-delivertomailboxaction-mailboxarn)
    #[formwork(
        name = "MailboxArn", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub mailbox_arn: Prop<AnyArn>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-delivertomailboxaction.html#cfn-ses-mailmanagerruleset-delivertomailboxaction-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeliverToQBusinessAction {
    /// `ActionFailurePolicy`: `ActionFailurePolicy`. Variants: `Continue`, `Drop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-delivertoqbusinessaction.html#cfn-ses-mailmanagerruleset-delivertoqbusinessaction-actionfailurepolicy)
    #[formwork(name = "ActionFailurePolicy")]
    pub action_failure_policy: Prop<ActionFailurePolicy>,
    /// `ApplicationId`, required: text, exactly 36 characters, matching `^[a-z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-delivertoqbusinessaction.html#cfn-ses-mailmanagerruleset-delivertoqbusinessaction-applicationid)
    #[formwork(
        name = "ApplicationId", required, min_length = 36, max_length = 36,
        pattern = "^[a-z0-9-]+$",
    )]
    pub application_id: Prop<String>,
    /// `IndexId`, required: text, exactly 36 characters, matching `^[a-z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-delivertoqbusinessaction.html#cfn-ses-mailmanagerruleset-delivertoqbusinessaction-indexid)
    #[formwork(name = "IndexId", required, min_length = 36, max_length = 36, pattern = "^[a-z0-9-]+$")]
    pub index_id: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-delivertoqbusinessaction.html#cfn-ses-mailmanagerruleset-delivertoqbusinessaction-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct DropAction {}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct InvokeLambdaAction {
    /// `ActionFailurePolicy`: `ActionFailurePolicy`. Variants: `Continue`, `Drop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-invokelambdaaction.html#cfn-ses-mailmanagerruleset-invokelambdaaction-actionfailurepolicy)
    #[formwork(name = "ActionFailurePolicy")]
    pub action_failure_policy: Prop<ActionFailurePolicy>,
    /// `FunctionArn`, required: `FunctionArn`, 20 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-invokelambdaaction.html#cfn-ses-mailmanagerruleset-invokelambdaaction-functionarn)
    #[formwork(
        name = "FunctionArn", required, min_length = 20, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub function_arn: Prop<accepts::FunctionArn>,
    /// `InvocationType`, required: `LambdaInvocationType`. Variants: `Event`, `RequestResponse`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-invokelambdaaction.html#cfn-ses-mailmanagerruleset-invokelambdaaction-invocationtype)
    #[formwork(name = "InvocationType", required)]
    pub invocation_type: Prop<LambdaInvocationType>,
    /// `RetryTimeMinutes`: an integer, 0 to 2160, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-invokelambdaaction.html#cfn-ses-mailmanagerruleset-invokelambdaaction-retrytimeminutes)
    #[formwork(name = "RetryTimeMinutes", min = 0, max = 2160)]
    pub retry_time_minutes: Prop<i64>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-invokelambdaaction.html#cfn-ses-mailmanagerruleset-invokelambdaaction-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LambdaInvocationType {
    /// `EVENT`
    #[formwork(name = "EVENT")]
    Event,
    /// `REQUEST_RESPONSE`
    #[formwork(name = "REQUEST_RESPONSE")]
    RequestResponse,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaReplyEngine {
    /// `FunctionArn`, required: `FunctionArn`, 20 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`.
    #[formwork(
        name = "FunctionArn", required, min_length = 20, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub function_arn: Prop<accepts::FunctionArn>,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MailFrom {
    /// `REPLACE`
    #[formwork(name = "REPLACE")]
    Replace,
    /// `PRESERVE`
    #[formwork(name = "PRESERVE")]
    Preserve,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RelayAction {
    /// `ActionFailurePolicy`: `ActionFailurePolicy`. Variants: `Continue`, `Drop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-relayaction.html#cfn-ses-mailmanagerruleset-relayaction-actionfailurepolicy)
    #[formwork(name = "ActionFailurePolicy")]
    pub action_failure_policy: Prop<ActionFailurePolicy>,
    /// `MailFrom`: `MailFrom`. Variants: `Replace`, `Preserve`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-relayaction.html#cfn-ses-mailmanagerruleset-relayaction-mailfrom)
    #[formwork(name = "MailFrom")]
    pub mail_from: Prop<MailFrom>,
    /// `Relay`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-relayaction.html#cfn-ses-mailmanagerruleset-relayaction-relay)
    #[formwork(
        name = "Relay", required, min_length = 1, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub relay: Prop<String>,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplaceRecipientAction {
    /// `ReplaceWith`: a list without repeats, 1 to 100 items; each text, at most 254 characters, matching `^[0-9A-Za-z@+.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-replacerecipientaction.html#cfn-ses-mailmanagerruleset-replacerecipientaction-replacewith)
    #[formwork(
        name = "ReplaceWith", min_items = 1, max_items = 100, unique_items,
        items(max_length = 254, pattern = "^[0-9A-Za-z@+.-]+$"),
    )]
    pub replace_with: Prop<Vec<String>>,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplyAction {
    /// `ActionFailurePolicy`: `ActionFailurePolicy`. Variants: `Continue`, `Drop`.
    #[formwork(name = "ActionFailurePolicy")]
    pub action_failure_policy: Prop<ActionFailurePolicy>,
    /// `ConfigurationSetName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`.
    #[formwork(
        name = "ConfigurationSetName", min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub configuration_set_name: Prop<String>,
    /// `Engine`, required: `ReplyEngine`.
    #[formwork(name = "Engine", required)]
    pub engine: Prop<ReplyEngine>,
    /// `FromEmailAddress`, required: text, 1 to 998 characters, matching `^[^\r\n]*$`.
    #[formwork(
        name = "FromEmailAddress", required, min_length = 1, max_length = 998,
        pattern = r"^[^\r\n]*$",
    )]
    pub from_email_address: Prop<String>,
    /// `RetryTimeMinutes`: an integer, 0 to 2160, in minutes.
    #[formwork(name = "RetryTimeMinutes", min = 0, max = 2160)]
    pub retry_time_minutes: Prop<i64>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`.
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ReplyEngine {
    /// `Lambda`: `LambdaReplyEngine`.
    #[formwork(name = "Lambda")]
    Lambda(Token<LambdaReplyEngine>),
    /// `AgentCoreRuntime`: `AgentCoreRuntimeReplyEngine`.
    #[formwork(name = "AgentCoreRuntime")]
    AgentCoreRuntime(Token<AgentCoreRuntimeReplyEngine>),
    /// `AgentCoreHarness`: `AgentCoreHarnessReplyEngine`.
    #[formwork(name = "AgentCoreHarness")]
    AgentCoreHarness(Token<AgentCoreHarnessReplyEngine>),
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `Actions`, required: a list, 1 to 10 items; each `RuleAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rule.html#cfn-ses-mailmanagerruleset-rule-actions)
    #[formwork(name = "Actions", required, min_items = 1, max_items = 10)]
    pub actions: Prop<Vec<RuleAction>>,
    /// `Conditions`: a list, at most 10 items; each `RuleCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rule.html#cfn-ses-mailmanagerruleset-rule-conditions)
    #[formwork(name = "Conditions", max_items = 10)]
    pub conditions: Prop<Vec<RuleCondition>>,
    /// `Name`: text, 1 to 32 characters, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rule.html#cfn-ses-mailmanagerruleset-rule-name)
    #[formwork(name = "Name", min_length = 1, max_length = 32, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub name: Prop<String>,
    /// `Unless`: a list, at most 10 items; each `RuleCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rule.html#cfn-ses-mailmanagerruleset-rule-unless)
    #[formwork(name = "Unless", max_items = 10)]
    pub unless: Prop<Vec<RuleCondition>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RuleAction {
    /// `Drop`: `DropAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleaction.html#cfn-ses-mailmanagerruleset-ruleaction-drop)
    #[formwork(name = "Drop")]
    Drop(Token<DropAction>),
    /// `Relay`: `RelayAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleaction.html#cfn-ses-mailmanagerruleset-ruleaction-relay)
    #[formwork(name = "Relay")]
    Relay(Token<RelayAction>),
    /// `Archive`: `ArchiveAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleaction.html#cfn-ses-mailmanagerruleset-ruleaction-archive)
    #[formwork(name = "Archive")]
    Archive(Token<ArchiveAction>),
    /// `WriteToS3`: `S3Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleaction.html#cfn-ses-mailmanagerruleset-ruleaction-writetos3)
    #[formwork(name = "WriteToS3")]
    WriteToS3(Token<S3Action>),
    /// `Send`: `SendAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleaction.html#cfn-ses-mailmanagerruleset-ruleaction-send)
    #[formwork(name = "Send")]
    Send(Token<SendAction>),
    /// `AddHeader`: `AddHeaderAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleaction.html#cfn-ses-mailmanagerruleset-ruleaction-addheader)
    #[formwork(name = "AddHeader")]
    AddHeader(Token<AddHeaderAction>),
    /// `ReplaceRecipient`: `ReplaceRecipientAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleaction.html#cfn-ses-mailmanagerruleset-ruleaction-replacerecipient)
    #[formwork(name = "ReplaceRecipient")]
    ReplaceRecipient(Token<ReplaceRecipientAction>),
    /// `DeliverToMailbox`: `DeliverToMailboxAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleaction.html#cfn-ses-mailmanagerruleset-ruleaction-delivertomailbox)
    #[formwork(name = "DeliverToMailbox")]
    DeliverToMailbox(Token<DeliverToMailboxAction>),
    /// `DeliverToQBusiness`: `DeliverToQBusinessAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleaction.html#cfn-ses-mailmanagerruleset-ruleaction-delivertoqbusiness)
    #[formwork(name = "DeliverToQBusiness")]
    DeliverToQBusiness(Token<DeliverToQBusinessAction>),
    /// `PublishToSns`: `SnsAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleaction.html#cfn-ses-mailmanagerruleset-ruleaction-publishtosns)
    #[formwork(name = "PublishToSns")]
    PublishToSns(Token<SnsAction>),
    /// `Bounce`: `BounceAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleaction.html#cfn-ses-mailmanagerruleset-ruleaction-bounce)
    #[formwork(name = "Bounce")]
    Bounce(Token<BounceAction>),
    /// `InvokeLambda`: `InvokeLambdaAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleaction.html#cfn-ses-mailmanagerruleset-ruleaction-invokelambda)
    #[formwork(name = "InvokeLambda")]
    InvokeLambda(Token<InvokeLambdaAction>),
    /// `Reply`: `ReplyAction`.
    #[formwork(name = "Reply")]
    Reply(Token<ReplyAction>),
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleAddressListEmailAttribute {
    /// `RECIPIENT`
    #[formwork(name = "RECIPIENT")]
    Recipient,
    /// `MAIL_FROM`
    #[formwork(name = "MAIL_FROM")]
    MailFrom,
    /// `SENDER`
    #[formwork(name = "SENDER")]
    Sender,
    /// `FROM`
    #[formwork(name = "FROM")]
    From,
    /// `TO`
    #[formwork(name = "TO")]
    To,
    /// `CC`
    #[formwork(name = "CC")]
    Cc,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleBooleanEmailAttribute {
    /// `READ_RECEIPT_REQUESTED`
    #[formwork(name = "READ_RECEIPT_REQUESTED")]
    ReadReceiptRequested,
    /// `TLS`
    #[formwork(name = "TLS")]
    Tls,
    /// `TLS_WRAPPED`
    #[formwork(name = "TLS_WRAPPED")]
    TlsWrapped,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleBooleanExpression {
    /// `Evaluate`, required: `RuleBooleanToEvaluate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulebooleanexpression.html#cfn-ses-mailmanagerruleset-rulebooleanexpression-evaluate)
    #[formwork(name = "Evaluate", required)]
    pub evaluate: Prop<RuleBooleanToEvaluate>,
    /// `Operator`, required: `RuleBooleanOperator`. Variants: `IsTrue`, `IsFalse`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulebooleanexpression.html#cfn-ses-mailmanagerruleset-rulebooleanexpression-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<RuleBooleanOperator>,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleBooleanOperator {
    /// `IS_TRUE`
    #[formwork(name = "IS_TRUE")]
    IsTrue,
    /// `IS_FALSE`
    #[formwork(name = "IS_FALSE")]
    IsFalse,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RuleBooleanToEvaluate {
    /// `Attribute`: `RuleBooleanEmailAttribute`. Variants: `ReadReceiptRequested`, `Tls`, `TlsWrapped`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulebooleantoevaluate.html#cfn-ses-mailmanagerruleset-rulebooleantoevaluate-attribute)
    #[formwork(name = "Attribute")]
    Attribute(Token<RuleBooleanEmailAttribute>),
    /// `Analysis`: `Analysis`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulebooleantoevaluate.html#cfn-ses-mailmanagerruleset-rulebooleantoevaluate-analysis)
    #[formwork(name = "Analysis")]
    Analysis(Token<Analysis>),
    /// `IsInAddressList`: `RuleIsInAddressList`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulebooleantoevaluate.html#cfn-ses-mailmanagerruleset-rulebooleantoevaluate-isinaddresslist)
    #[formwork(name = "IsInAddressList")]
    IsInAddressList(Token<RuleIsInAddressList>),
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleClientCertificateAttribute {
    /// `CN`
    #[formwork(name = "CN")]
    Cn,
    /// `SAN_RFC822_NAME`
    #[formwork(name = "SAN_RFC822_NAME")]
    SanRfc822Name,
    /// `SAN_DNS_NAME`
    #[formwork(name = "SAN_DNS_NAME")]
    SanDnsName,
    /// `SAN_DIRECTORY_NAME`
    #[formwork(name = "SAN_DIRECTORY_NAME")]
    SanDirectoryName,
    /// `SAN_UNIFORM_RESOURCE_IDENTIFIER`
    #[formwork(name = "SAN_UNIFORM_RESOURCE_IDENTIFIER")]
    SanUniformResourceIdentifier,
    /// `SAN_IP_ADDRESS`
    #[formwork(name = "SAN_IP_ADDRESS")]
    SanIpAddress,
    /// `SAN_REGISTERED_ID`
    #[formwork(name = "SAN_REGISTERED_ID")]
    SanRegisteredId,
    /// `SERIAL_NUMBER`
    #[formwork(name = "SERIAL_NUMBER")]
    SerialNumber,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RuleCondition {
    /// `BooleanExpression`: `RuleBooleanExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulecondition.html#cfn-ses-mailmanagerruleset-rulecondition-booleanexpression)
    #[formwork(name = "BooleanExpression")]
    BooleanExpression(Token<RuleBooleanExpression>),
    /// `StringExpression`: `RuleStringExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulecondition.html#cfn-ses-mailmanagerruleset-rulecondition-stringexpression)
    #[formwork(name = "StringExpression")]
    StringExpression(Token<RuleStringExpression>),
    /// `NumberExpression`: `RuleNumberExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulecondition.html#cfn-ses-mailmanagerruleset-rulecondition-numberexpression)
    #[formwork(name = "NumberExpression")]
    NumberExpression(Token<RuleNumberExpression>),
    /// `IpExpression`: `RuleIpExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulecondition.html#cfn-ses-mailmanagerruleset-rulecondition-ipexpression)
    #[formwork(name = "IpExpression")]
    IpExpression(Token<RuleIpExpression>),
    /// `VerdictExpression`: `RuleVerdictExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulecondition.html#cfn-ses-mailmanagerruleset-rulecondition-verdictexpression)
    #[formwork(name = "VerdictExpression")]
    VerdictExpression(Token<RuleVerdictExpression>),
    /// `DmarcExpression`: `RuleDmarcExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulecondition.html#cfn-ses-mailmanagerruleset-rulecondition-dmarcexpression)
    #[formwork(name = "DmarcExpression")]
    DmarcExpression(Token<RuleDmarcExpression>),
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleDmarcExpression {
    /// `Operator`, required: `RuleDmarcOperator`. Variants: `Equals`, `NotEquals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruledmarcexpression.html#cfn-ses-mailmanagerruleset-ruledmarcexpression-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<RuleDmarcOperator>,
    /// `Values`, required: a list, 1 to 10 items; each `RuleDmarcPolicy`. Variants: `None`, `Quarantine`, `Reject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruledmarcexpression.html#cfn-ses-mailmanagerruleset-ruledmarcexpression-values)
    #[formwork(name = "Values", required, min_items = 1, max_items = 10)]
    pub values: Prop<Vec<RuleDmarcPolicy>>,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleDmarcOperator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `NOT_EQUALS`
    #[formwork(name = "NOT_EQUALS")]
    NotEquals,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleDmarcPolicy {
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
    /// `QUARANTINE`
    #[formwork(name = "QUARANTINE")]
    Quarantine,
    /// `REJECT`
    #[formwork(name = "REJECT")]
    Reject,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleIpEmailAttribute {
    /// `SOURCE_IP`
    #[formwork(name = "SOURCE_IP")]
    SourceIp,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleIpExpression {
    /// `Evaluate`, required: `RuleIpToEvaluate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleipexpression.html#cfn-ses-mailmanagerruleset-ruleipexpression-evaluate)
    #[formwork(name = "Evaluate", required)]
    pub evaluate: Prop<RuleIpToEvaluate>,
    /// `Operator`, required: `RuleIpOperator`. Variants: `CidrMatches`, `NotCidrMatches`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleipexpression.html#cfn-ses-mailmanagerruleset-ruleipexpression-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<RuleIpOperator>,
    /// `Values`, required: a list, 1 to 10 items; each text, 1 to 43 characters, matching `^(([0-9]|.|:|/)*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleipexpression.html#cfn-ses-mailmanagerruleset-ruleipexpression-values)
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 43, pattern = "^(([0-9]|.|:|/)*)$"),
    )]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleIpOperator {
    /// `CIDR_MATCHES`
    #[formwork(name = "CIDR_MATCHES")]
    CidrMatches,
    /// `NOT_CIDR_MATCHES`
    #[formwork(name = "NOT_CIDR_MATCHES")]
    NotCidrMatches,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RuleIpToEvaluate {
    /// `Attribute`: `RuleIpEmailAttribute`. Variants: `SourceIp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleiptoevaluate.html#cfn-ses-mailmanagerruleset-ruleiptoevaluate-attribute)
    #[formwork(name = "Attribute")]
    Attribute(Token<RuleIpEmailAttribute>),
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleIsInAddressList {
    /// `AddressLists`, required: a list without repeats, exactly 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleisinaddresslist.html#cfn-ses-mailmanagerruleset-ruleisinaddresslist-addresslists)
    #[formwork(name = "AddressLists", required, min_items = 1, max_items = 1, unique_items)]
    pub address_lists: Prop<Vec<String>>,
    /// `Attribute`, required: `RuleAddressListEmailAttribute`. Variants: `Recipient`, `MailFrom`, `Sender`, `From`, `To`, `Cc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleisinaddresslist.html#cfn-ses-mailmanagerruleset-ruleisinaddresslist-attribute)
    #[formwork(name = "Attribute", required)]
    pub attribute: Prop<RuleAddressListEmailAttribute>,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleNumberEmailAttribute {
    /// `MESSAGE_SIZE`
    #[formwork(name = "MESSAGE_SIZE")]
    MessageSize,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleNumberExpression {
    /// `Evaluate`, required: `RuleNumberToEvaluate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulenumberexpression.html#cfn-ses-mailmanagerruleset-rulenumberexpression-evaluate)
    #[formwork(name = "Evaluate", required)]
    pub evaluate: Prop<RuleNumberToEvaluate>,
    /// `Operator`, required: `RuleNumberOperator`. Variants: `Equals`, `NotEquals`, `LessThan`, `GreaterThan`, `LessThanOrEqual`, `GreaterThanOrEqual`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulenumberexpression.html#cfn-ses-mailmanagerruleset-rulenumberexpression-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<RuleNumberOperator>,
    /// `Value`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulenumberexpression.html#cfn-ses-mailmanagerruleset-rulenumberexpression-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleNumberOperator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `NOT_EQUALS`
    #[formwork(name = "NOT_EQUALS")]
    NotEquals,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `LESS_THAN_OR_EQUAL`
    #[formwork(name = "LESS_THAN_OR_EQUAL")]
    LessThanOrEqual,
    /// `GREATER_THAN_OR_EQUAL`
    #[formwork(name = "GREATER_THAN_OR_EQUAL")]
    GreaterThanOrEqual,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RuleNumberToEvaluate {
    /// `Attribute`: `RuleNumberEmailAttribute`. Variants: `MessageSize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulenumbertoevaluate.html#cfn-ses-mailmanagerruleset-rulenumbertoevaluate-attribute)
    #[formwork(name = "Attribute")]
    Attribute(Token<RuleNumberEmailAttribute>),
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleStringEmailAttribute {
    /// `MAIL_FROM`
    #[formwork(name = "MAIL_FROM")]
    MailFrom,
    /// `HELO`
    #[formwork(name = "HELO")]
    Helo,
    /// `RECIPIENT`
    #[formwork(name = "RECIPIENT")]
    Recipient,
    /// `SENDER`
    #[formwork(name = "SENDER")]
    Sender,
    /// `FROM`
    #[formwork(name = "FROM")]
    From,
    /// `SUBJECT`
    #[formwork(name = "SUBJECT")]
    Subject,
    /// `TO`
    #[formwork(name = "TO")]
    To,
    /// `CC`
    #[formwork(name = "CC")]
    Cc,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleStringExpression {
    /// `Evaluate`, required: `RuleStringToEvaluate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulestringexpression.html#cfn-ses-mailmanagerruleset-rulestringexpression-evaluate)
    #[formwork(name = "Evaluate", required)]
    pub evaluate: Prop<RuleStringToEvaluate>,
    /// `Operator`, required: `RuleStringOperator`. Variants: `Equals`, `NotEquals`, `StartsWith`, `EndsWith`, `Contains`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulestringexpression.html#cfn-ses-mailmanagerruleset-rulestringexpression-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<RuleStringOperator>,
    /// `Values`, required: a list, 1 to 10 items; each text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulestringexpression.html#cfn-ses-mailmanagerruleset-rulestringexpression-values)
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 10,
        items(min_length = 1, max_length = 4096),
    )]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleStringOperator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `NOT_EQUALS`
    #[formwork(name = "NOT_EQUALS")]
    NotEquals,
    /// `STARTS_WITH`
    #[formwork(name = "STARTS_WITH")]
    StartsWith,
    /// `ENDS_WITH`
    #[formwork(name = "ENDS_WITH")]
    EndsWith,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RuleStringToEvaluate {
    /// `Attribute`: `RuleStringEmailAttribute`. Variants: `MailFrom`, `Helo`, `Recipient`, `Sender`, `From`, `Subject`, `To`, `Cc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulestringtoevaluate.html#cfn-ses-mailmanagerruleset-rulestringtoevaluate-attribute)
    #[formwork(name = "Attribute")]
    Attribute(Token<RuleStringEmailAttribute>),
    /// `MimeHeaderAttribute`: text, matching `^X-[a-zA-Z0-9-]{1,256}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulestringtoevaluate.html#cfn-ses-mailmanagerruleset-rulestringtoevaluate-mimeheaderattribute)
    #[formwork(name = "MimeHeaderAttribute", pattern = "^X-[a-zA-Z0-9-]{1,256}$")]
    MimeHeaderAttribute(Token<String>),
    /// `Analysis`: `Analysis`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulestringtoevaluate.html#cfn-ses-mailmanagerruleset-rulestringtoevaluate-analysis)
    #[formwork(name = "Analysis")]
    Analysis(Token<Analysis>),
    /// `ClientCertificateAttribute`: `RuleClientCertificateAttribute`. Variants: `Cn`, `SanRfc822Name`, `SanDnsName`, `SanDirectoryName`, `SanUniformResourceIdentifier`, `SanIpAddress`, `SanRegisteredId`, `SerialNumber`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-rulestringtoevaluate.html#cfn-ses-mailmanagerruleset-rulestringtoevaluate-clientcertificateattribute)
    #[formwork(name = "ClientCertificateAttribute")]
    ClientCertificateAttribute(Token<RuleClientCertificateAttribute>),
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleVerdict {
    /// `PASS`
    #[formwork(name = "PASS")]
    Pass,
    /// `FAIL`
    #[formwork(name = "FAIL")]
    Fail,
    /// `GRAY`
    #[formwork(name = "GRAY")]
    Gray,
    /// `PROCESSING_FAILED`
    #[formwork(name = "PROCESSING_FAILED")]
    ProcessingFailed,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleVerdictAttribute {
    /// `SPF`
    #[formwork(name = "SPF")]
    Spf,
    /// `DKIM`
    #[formwork(name = "DKIM")]
    Dkim,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleVerdictExpression {
    /// `Evaluate`, required: `RuleVerdictToEvaluate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleverdictexpression.html#cfn-ses-mailmanagerruleset-ruleverdictexpression-evaluate)
    #[formwork(name = "Evaluate", required)]
    pub evaluate: Prop<RuleVerdictToEvaluate>,
    /// `Operator`, required: `RuleVerdictOperator`. Variants: `Equals`, `NotEquals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleverdictexpression.html#cfn-ses-mailmanagerruleset-ruleverdictexpression-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<RuleVerdictOperator>,
    /// `Values`, required: a list, 1 to 10 items; each `RuleVerdict`. Variants: `Pass`, `Fail`, `Gray`, `ProcessingFailed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleverdictexpression.html#cfn-ses-mailmanagerruleset-ruleverdictexpression-values)
    #[formwork(name = "Values", required, min_items = 1, max_items = 10)]
    pub values: Prop<Vec<RuleVerdict>>,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleVerdictOperator {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `NOT_EQUALS`
    #[formwork(name = "NOT_EQUALS")]
    NotEquals,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RuleVerdictToEvaluate {
    /// `Attribute`: `RuleVerdictAttribute`. Variants: `Spf`, `Dkim`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleverdicttoevaluate.html#cfn-ses-mailmanagerruleset-ruleverdicttoevaluate-attribute)
    #[formwork(name = "Attribute")]
    Attribute(Token<RuleVerdictAttribute>),
    /// `Analysis`: `Analysis`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-ruleverdicttoevaluate.html#cfn-ses-mailmanagerruleset-ruleverdicttoevaluate-analysis)
    #[formwork(name = "Analysis")]
    Analysis(Token<Analysis>),
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Action {
    /// `ActionFailurePolicy`: `ActionFailurePolicy`. Variants: `Continue`, `Drop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-s3action.html#cfn-ses-mailmanagerruleset-s3action-actionfailurepolicy)
    #[formwork(name = "ActionFailurePolicy")]
    pub action_failure_policy: Prop<ActionFailurePolicy>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-s3action.html#cfn-ses-mailmanagerruleset-s3action-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `S3Bucket`, required: `BucketName`, 1 to 63 characters, matching `^[a-zA-Z0-9.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-s3action.html#cfn-ses-mailmanagerruleset-s3action-s3bucket)
    #[formwork(name = "S3Bucket", required, min_length = 1, max_length = 63, pattern = "^[a-zA-Z0-9.-]+$")]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3Prefix`: text, 1 to 62 characters, matching `^[a-zA-Z0-9!_.*'()/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-s3action.html#cfn-ses-mailmanagerruleset-s3action-s3prefix)
    #[formwork(name = "S3Prefix", min_length = 1, max_length = 62, pattern = "^[a-zA-Z0-9!_.*'()/-]+$")]
    pub s3_prefix: Prop<String>,
    /// `S3SseKmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 20 to 2048 characters, matching `^[a-zA-Z0-9-:/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-s3action.html#cfn-ses-mailmanagerruleset-s3action-s3ssekmskeyid)
    #[formwork(name = "S3SseKmsKeyId", min_length = 20, max_length = 2048, pattern = "^[a-zA-Z0-9-:/]+$")]
    pub s3_sse_kms_key_id: Prop<accepts::KmsKey>,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SendAction {
    /// `ActionFailurePolicy`: `ActionFailurePolicy`. Variants: `Continue`, `Drop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-sendaction.html#cfn-ses-mailmanagerruleset-sendaction-actionfailurepolicy)
    #[formwork(name = "ActionFailurePolicy")]
    pub action_failure_policy: Prop<ActionFailurePolicy>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-sendaction.html#cfn-ses-mailmanagerruleset-sendaction-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}

/// An object within `AWS::SES::MailManagerRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnsAction {
    /// `ActionFailurePolicy`: `ActionFailurePolicy`. Variants: `Continue`, `Drop`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-snsaction.html#cfn-ses-mailmanagerruleset-snsaction-actionfailurepolicy)
    #[formwork(name = "ActionFailurePolicy")]
    pub action_failure_policy: Prop<ActionFailurePolicy>,
    /// `Encoding`: `SnsNotificationEncoding`. Variants: `Utf8`, `Base64`. Default: `UTF-8`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-snsaction.html#cfn-ses-mailmanagerruleset-snsaction-encoding)
    #[formwork(name = "Encoding")]
    pub encoding: Prop<SnsNotificationEncoding>,
    /// `PayloadType`: `SnsNotificationPayloadType`. Variants: `Content`, `Headers`. Default: `CONTENT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-snsaction.html#cfn-ses-mailmanagerruleset-snsaction-payloadtype)
    #[formwork(name = "PayloadType")]
    pub payload_type: Prop<SnsNotificationPayloadType>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-snsaction.html#cfn-ses-mailmanagerruleset-snsaction-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `TopicArn`, required: `TopicArn`, 20 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagerruleset-snsaction.html#cfn-ses-mailmanagerruleset-snsaction-topicarn)
    #[formwork(
        name = "TopicArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws[a-z\-]*):sns:[a-z]{2}-([a-z]+-)+\d{1}:\d{12}:[\w\-]{1,256}$",
    )]
    pub topic_arn: Prop<accepts::TopicArn>,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SnsNotificationEncoding {
    /// `UTF-8`
    #[formwork(name = "UTF-8")]
    Utf8,
    /// `BASE64`
    #[formwork(name = "BASE64")]
    Base64,
}

/// The listed values of some text within `AWS::SES::MailManagerRuleSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SnsNotificationPayloadType {
    /// `CONTENT`
    #[formwork(name = "CONTENT")]
    Content,
    /// `HEADERS`
    #[formwork(name = "HEADERS")]
    Headers,
}
