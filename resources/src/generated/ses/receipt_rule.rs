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
    /// `After`: text.
    #[formwork(name = "After")]
    pub after: Prop<String>,
    /// `Rule`, required: `Rule`. Some changes replace the resource.
    #[formwork(name = "Rule", required)]
    pub rule: Prop<Rule>,
    /// `RuleSetName`, required: `SesMailManagerRuleSetId` or `SesMailManagerRuleSetArn` or
    /// `SesReceiptRuleSetName`. A change replaces the resource.
    #[formwork(name = "RuleSetName", required)]
    pub rule_set_name: Prop<accepts::SesMailManagerRuleSetIdOrArnOrSimilar>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `AddHeaderAction`: `AddHeaderAction`.
    #[formwork(name = "AddHeaderAction")]
    pub add_header_action: Prop<AddHeaderAction>,
    /// `BounceAction`: `BounceAction`.
    #[formwork(name = "BounceAction")]
    pub bounce_action: Prop<BounceAction>,
    /// `ConnectAction`: `ConnectAction`.
    #[formwork(name = "ConnectAction")]
    pub connect_action: Prop<ConnectAction>,
    /// `LambdaAction`: `LambdaAction`.
    #[formwork(name = "LambdaAction")]
    pub lambda_action: Prop<LambdaAction>,
    /// `S3Action`: `S3Action`.
    #[formwork(name = "S3Action")]
    pub s3_action: Prop<S3Action>,
    /// `SNSAction`: `SnsAction`.
    #[formwork(name = "SNSAction")]
    pub sns_action: Prop<SnsAction>,
    /// `StopAction`: `StopAction`.
    #[formwork(name = "StopAction")]
    pub stop_action: Prop<StopAction>,
    /// `WorkmailAction`: `WorkmailAction`.
    #[formwork(name = "WorkmailAction")]
    pub workmail_action: Prop<WorkmailAction>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct AddHeaderAction {
    /// `HeaderName`, required: text.
    #[formwork(name = "HeaderName", required)]
    pub header_name: Prop<String>,
    /// `HeaderValue`, required: text.
    #[formwork(name = "HeaderValue", required)]
    pub header_value: Prop<String>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct BounceAction {
    /// `Message`, required: text.
    #[formwork(name = "Message", required)]
    pub message: Prop<String>,
    /// `Sender`, required: text.
    #[formwork(name = "Sender", required)]
    pub sender: Prop<String>,
    /// `SmtpReplyCode`, required: text.
    #[formwork(name = "SmtpReplyCode", required)]
    pub smtp_reply_code: Prop<String>,
    /// `StatusCode`: text.
    #[formwork(name = "StatusCode")]
    pub status_code: Prop<String>,
    /// `TopicArn`: `TopicArn`.
    #[formwork(name = "TopicArn")]
    pub topic_arn: Prop<accepts::TopicArn>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectAction {
    /// `IAMRoleARN`, required: `RoleArn`, 20 to 2048 characters, matching
    /// `^arn:[\w-]+:iam::[0-9]+:role(\u002F)([\u0021-\u007E]+\u002F)?([\w+=,.@-]+)$`.
    #[formwork(
        name = "IAMRoleARN", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w-]+:iam::[0-9]+:role(\u002F)([\u0021-\u007E]+\u002F)?([\w+=,.@-]+)$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `InstanceARN`, required: `ConnectInstanceArn`, matching a pattern.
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
    /// `FunctionArn`, required: `FunctionArn`.
    #[formwork(name = "FunctionArn", required)]
    pub function_arn: Prop<accepts::FunctionArn>,
    /// `InvocationType`: `InvocationType`.
    #[formwork(name = "InvocationType")]
    pub invocation_type: Prop<InvocationType>,
    /// `TopicArn`: `TopicArn`.
    #[formwork(name = "TopicArn")]
    pub topic_arn: Prop<accepts::TopicArn>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `Actions`: a list; each `Action`.
    #[formwork(name = "Actions")]
    pub actions: Prop<Vec<Action>>,
    /// `Enabled`: a boolean.
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Name`: text. A change may replace the resource.
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Recipients`: a list; each text.
    #[formwork(name = "Recipients")]
    pub recipients: Prop<Vec<String>>,
    /// `ScanEnabled`: a boolean.
    #[formwork(name = "ScanEnabled")]
    pub scan_enabled: Prop<bool>,
    /// `TlsPolicy`: `TlsPolicy`.
    #[formwork(name = "TlsPolicy")]
    pub tls_policy: Prop<TlsPolicy>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Action {
    /// `BucketName`, required: `BucketName`.
    #[formwork(name = "BucketName", required)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `IamRoleArn`: `RoleArn`, 20 to 2048 characters, matching
    /// `^arn:[\w-]+:iam::[0-9]+:role(\u002F)([\u0021-\u007E]+\u002F)?([\w+=,.@-]+)$`.
    #[formwork(
        name = "IamRoleArn", min_length = 20, max_length = 2048,
        pattern = r"^arn:[\w-]+:iam::[0-9]+:role(\u002F)([\u0021-\u007E]+\u002F)?([\w+=,.@-]+)$",
    )]
    pub iam_role_arn: Prop<accepts::RoleArn>,
    /// `KmsKeyArn`: `KeyArn`.
    #[formwork(name = "KmsKeyArn")]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `ObjectKeyPrefix`: text.
    #[formwork(name = "ObjectKeyPrefix")]
    pub object_key_prefix: Prop<String>,
    /// `TopicArn`: `TopicArn`.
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
    /// `Encoding`: `Encoding`.
    #[formwork(name = "Encoding")]
    pub encoding: Prop<Encoding>,
    /// `TopicArn`: `TopicArn`.
    #[formwork(name = "TopicArn")]
    pub topic_arn: Prop<accepts::TopicArn>,
}

/// An object within `AWS::SES::ReceiptRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct StopAction {
    /// `Scope`, required: `Scope`.
    #[formwork(name = "Scope", required)]
    pub scope: Prop<Scope>,
    /// `TopicArn`: `TopicArn`.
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
    /// `OrganizationArn`, required: an ARN.
    #[formwork(name = "OrganizationArn", required)]
    pub organization_arn: Prop<AnyArn>,
    /// `TopicArn`: `TopicArn`.
    #[formwork(name = "TopicArn")]
    pub topic_arn: Prop<accepts::TopicArn>,
}
