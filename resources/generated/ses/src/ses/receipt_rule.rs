// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::ReceiptRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::SES::ReceiptRule`.
///
/// `Ref` gives its `RuleName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-receiptrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::ReceiptRule")]
#[formwork(attributes(
    rule_name: kinds::OtherId = "RuleName",
))]
#[formwork(
    identifier("RuleName", "RuleSetName"), create_only("Rule/Name", "RuleSetName"),
    write_only("After"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    ref_properties("RuleName"), read_permissions("ses:DescribeReceiptRule"),
)]
#[non_exhaustive]
pub struct ReceiptRule {
    /// `After`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-receiptrule.html#cfn-ses-receiptrule-after)
    #[formwork(name = "After")]
    pub after: Prop<String>,
    /// `Rule`, required: `Rule`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-receiptrule.html#cfn-ses-receiptrule-rule)
    #[formwork(name = "Rule", required)]
    pub rule: Prop<Rule>,
    /// `RuleSetName`, required: `SesMailManagerRuleSetId` or `SesMailManagerRuleSetArn` or `SesReceiptRuleSetName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-receiptrule.html#cfn-ses-receiptrule-rulesetname)
    #[formwork(name = "RuleSetName", required)]
    pub rule_set_name: Prop<accepts::SesMailManagerRuleSetIdOrArnOrSimilar>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `AddHeaderAction`: `AddHeaderAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-action.html#cfn-ses-receiptrule-action-addheaderaction)
    #[formwork(name = "AddHeaderAction")]
    pub add_header_action: Prop<AddHeaderAction>,
    /// `BounceAction`: `BounceAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-action.html#cfn-ses-receiptrule-action-bounceaction)
    #[formwork(name = "BounceAction")]
    pub bounce_action: Prop<BounceAction>,
    /// `ConnectAction`: `ConnectAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-action.html#cfn-ses-receiptrule-action-connectaction)
    #[formwork(name = "ConnectAction")]
    pub connect_action: Prop<ConnectAction>,
    /// `LambdaAction`: `LambdaAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-action.html#cfn-ses-receiptrule-action-lambdaaction)
    #[formwork(name = "LambdaAction")]
    pub lambda_action: Prop<LambdaAction>,
    /// `S3Action`: `S3Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-action.html#cfn-ses-receiptrule-action-s3action)
    #[formwork(name = "S3Action")]
    pub s3_action: Prop<S3Action>,
    /// `SNSAction`: `SnsAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-action.html#cfn-ses-receiptrule-action-snsaction)
    #[formwork(name = "SNSAction")]
    pub sns_action: Prop<SnsAction>,
    /// `StopAction`: `StopAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-action.html#cfn-ses-receiptrule-action-stopaction)
    #[formwork(name = "StopAction")]
    pub stop_action: Prop<StopAction>,
    /// `WorkmailAction`: `WorkmailAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-action.html#cfn-ses-receiptrule-action-workmailaction)
    #[formwork(name = "WorkmailAction")]
    pub workmail_action: Prop<WorkmailAction>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct AddHeaderAction {
    /// `HeaderName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-addheaderaction.html#cfn-ses-receiptrule-addheaderaction-headername)
    #[formwork(name = "HeaderName", required)]
    pub header_name: Prop<String>,
    /// `HeaderValue`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-addheaderaction.html#cfn-ses-receiptrule-addheaderaction-headervalue)
    #[formwork(name = "HeaderValue", required)]
    pub header_value: Prop<String>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct BounceAction {
    /// `Message`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-bounceaction.html#cfn-ses-receiptrule-bounceaction-message)
    #[formwork(name = "Message", required)]
    pub message: Prop<String>,
    /// `Sender`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-bounceaction.html#cfn-ses-receiptrule-bounceaction-sender)
    #[formwork(name = "Sender", required)]
    pub sender: Prop<String>,
    /// `SmtpReplyCode`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-bounceaction.html#cfn-ses-receiptrule-bounceaction-smtpreplycode)
    #[formwork(name = "SmtpReplyCode", required)]
    pub smtp_reply_code: Prop<String>,
    /// `StatusCode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-bounceaction.html#cfn-ses-receiptrule-bounceaction-statuscode)
    #[formwork(name = "StatusCode")]
    pub status_code: Prop<String>,
    /// `TopicArn`: `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-bounceaction.html#cfn-ses-receiptrule-bounceaction-topicarn)
    #[formwork(name = "TopicArn")]
    pub topic_arn: Prop<accepts::TopicArn>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectAction {
    /// `IAMRoleARN`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:[\w-]+:iam::[0-9]+:role(\u002F)([\u0021-\u007E]+\u002F)?([\w+=,.@-]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-connectaction.html#cfn-ses-receiptrule-connectaction-iamrolearn)
    #[formwork(
        name = "IAMRoleARN", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w-]+:iam::[0-9]+:role(\u002F)([\u0021-\u007E]+\u002F)?([\w+=,.@-]+)$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `InstanceARN`, required: `ConnectInstanceArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-connectaction.html#cfn-ses-receiptrule-connectaction-instancearn)
    #[formwork(
        name = "InstanceARN", required,
        pattern = r"^arn:(aws|aws-us-gov|aws[a-z\-]*):connect:[a-z]{2}-[a-z]+-[0-9-]{1}:[0-9]{1,20}:instance/[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub instance_arn: Prop<accepts::ConnectInstanceArn>,
}

/// The listed values of some text within `AWS::SES::ReceiptRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Encoding {
    /// `Base64`
    #[formwork(name = "Base64")]
    Base64,
    /// `UTF-8`
    #[formwork(name = "UTF-8")]
    Utf8,
}

/// The listed values of some text within `AWS::SES::ReceiptRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InvocationType {
    /// `Event`
    #[formwork(name = "Event")]
    Event,
    /// `RequestResponse`
    #[formwork(name = "RequestResponse")]
    RequestResponse,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct LambdaAction {
    /// `FunctionArn`, required: `FunctionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-lambdaaction.html#cfn-ses-receiptrule-lambdaaction-functionarn)
    #[formwork(name = "FunctionArn", required)]
    pub function_arn: Prop<accepts::FunctionArn>,
    /// `InvocationType`: `InvocationType`. Variants: `Event`, `RequestResponse`. Default: `Event`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-lambdaaction.html#cfn-ses-receiptrule-lambdaaction-invocationtype)
    #[formwork(name = "InvocationType")]
    pub invocation_type: Prop<InvocationType>,
    /// `TopicArn`: `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-lambdaaction.html#cfn-ses-receiptrule-lambdaaction-topicarn)
    #[formwork(name = "TopicArn")]
    pub topic_arn: Prop<accepts::TopicArn>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `Actions`: a list; each `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-rule.html#cfn-ses-receiptrule-rule-actions)
    #[formwork(name = "Actions")]
    pub actions: Prop<Vec<Action>>,
    /// `Enabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-rule.html#cfn-ses-receiptrule-rule-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Name`: text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-rule.html#cfn-ses-receiptrule-rule-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Recipients`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-rule.html#cfn-ses-receiptrule-rule-recipients)
    #[formwork(name = "Recipients")]
    pub recipients: Prop<Vec<String>>,
    /// `ScanEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-rule.html#cfn-ses-receiptrule-rule-scanenabled)
    #[formwork(name = "ScanEnabled")]
    pub scan_enabled: Prop<bool>,
    /// `TlsPolicy`: `TlsPolicy`. Variants: `Optional`, `Require`. Default: `Optional`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-rule.html#cfn-ses-receiptrule-rule-tlspolicy)
    #[formwork(name = "TlsPolicy")]
    pub tls_policy: Prop<TlsPolicy>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Action {
    /// `BucketName`, required: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-s3action.html#cfn-ses-receiptrule-s3action-bucketname)
    #[formwork(name = "BucketName", required)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `IamRoleArn`: `RoleArn`, 20 to 2048 characters, matching `^arn:[\w-]+:iam::[0-9]+:role(\u002F)([\u0021-\u007E]+\u002F)?([\w+=,.@-]+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-s3action.html#cfn-ses-receiptrule-s3action-iamrolearn)
    #[formwork(
        name = "IamRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w-]+:iam::[0-9]+:role(\u002F)([\u0021-\u007E]+\u002F)?([\w+=,.@-]+)$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `KmsKeyArn`: `KeyArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-s3action.html#cfn-ses-receiptrule-s3action-kmskeyarn)
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `ObjectKeyPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-s3action.html#cfn-ses-receiptrule-s3action-objectkeyprefix)
    #[formwork(name = "ObjectKeyPrefix")]
    pub object_key_prefix: Prop<String>,
    /// `TopicArn`: `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-s3action.html#cfn-ses-receiptrule-s3action-topicarn)
    #[formwork(name = "TopicArn")]
    pub topic_arn: Prop<accepts::TopicArn>,
}

/// The listed values of some text within `AWS::SES::ReceiptRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Scope {
    /// `RuleSet`
    #[formwork(name = "RuleSet")]
    RuleSet,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SnsAction {
    /// `Encoding`: `Encoding`. Variants: `Base64`, `Utf8`. Default: `UTF-8`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-snsaction.html#cfn-ses-receiptrule-snsaction-encoding)
    #[formwork(name = "Encoding")]
    pub encoding: Prop<Encoding>,
    /// `TopicArn`: `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-snsaction.html#cfn-ses-receiptrule-snsaction-topicarn)
    #[formwork(name = "TopicArn")]
    pub topic_arn: Prop<accepts::TopicArn>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct StopAction {
    /// `Scope`, required: `Scope`. Variants: `RuleSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-stopaction.html#cfn-ses-receiptrule-stopaction-scope)
    #[formwork(name = "Scope", required)]
    pub scope: Prop<Scope>,
    /// `TopicArn`: `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-stopaction.html#cfn-ses-receiptrule-stopaction-topicarn)
    #[formwork(name = "TopicArn")]
    pub topic_arn: Prop<accepts::TopicArn>,
}

/// The listed values of some text within `AWS::SES::ReceiptRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TlsPolicy {
    /// `Optional`
    #[formwork(name = "Optional")]
    Optional,
    /// `Require`
    #[formwork(name = "Require")]
    Require,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkmailAction {
    /// `OrganizationArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-workmailaction.html#cfn-ses-receiptrule-workmailaction-organizationarn)
    #[formwork(name = "OrganizationArn", required)]
    pub organization_arn: Prop<AnyArn>,
    /// `TopicArn`: `TopicArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-receiptrule-workmailaction.html#cfn-ses-receiptrule-workmailaction-topicarn)
    #[formwork(name = "TopicArn")]
    pub topic_arn: Prop<accepts::TopicArn>,
}
