// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::MailManagerTrafficPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::MailManagerTrafficPolicy`.
///
/// `Ref` gives its `TrafficPolicyId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagertrafficpolicy.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::SES::MailManagerTrafficPolicy",
    reference = kinds::SesMailManagerTrafficPolicyId,
)]
#[formwork(attributes(
    traffic_policy_arn: kinds::OtherArn = "TrafficPolicyArn",
    traffic_policy_id: kinds::SesMailManagerTrafficPolicyId = "TrafficPolicyId",
))]
#[formwork(stands_for(
    AnyArn = "TrafficPolicyArn",
    kinds::SesMailManagerTrafficPolicyId = Ref,
    accepts::SesMailManagerTrafficPolicyId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TrafficPolicyId"),
    absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:ListTagsForResource", "ses:GetTrafficPolicy"),
)]
#[non_exhaustive]
pub struct MailManagerTrafficPolicy {
    /// `DefaultAction`, required: `AcceptAction`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagertrafficpolicy.html#cfn-ses-mailmanagertrafficpolicy-defaultaction)
    #[formwork(name = "DefaultAction", required)]
    pub default_action: Prop<AcceptAction>,
    /// `MaxMessageSizeBytes`: a number, at least 1, in bytes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagertrafficpolicy.html#cfn-ses-mailmanagertrafficpolicy-maxmessagesizebytes)
    #[formwork(name = "MaxMessageSizeBytes", min = 1)]
    pub max_message_size_bytes: Prop<f64>,
    /// `PolicyStatements`, required: a list; each `PolicyStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagertrafficpolicy.html#cfn-ses-mailmanagertrafficpolicy-policystatements)
    #[formwork(name = "PolicyStatements", required)]
    pub policy_statements: Prop<Vec<PolicyStatement>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagertrafficpolicy.html#cfn-ses-mailmanagertrafficpolicy-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TrafficPolicyName`: text, 3 to 63 characters, matching `^[A-Za-z0-9_\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-mailmanagertrafficpolicy.html#cfn-ses-mailmanagertrafficpolicy-trafficpolicyname)
    #[formwork(name = "TrafficPolicyName", min_length = 3, max_length = 63, pattern = r"^[A-Za-z0-9_\-]+$")]
    pub traffic_policy_name: Prop<String>,
}

/// The listed values of some text within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AcceptAction {
    /// `ALLOW`
    #[formwork(name = "ALLOW")]
    Allow,
    /// `DENY`
    #[formwork(name = "DENY")]
    Deny,
}

/// The listed values of some text within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngressAddressListEmailAttribute {
    /// `RECIPIENT`
    #[formwork(name = "RECIPIENT")]
    Recipient,
}

/// An object within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IngressAnalysis {
    /// `Analyzer`, required: text, matching `^[a-zA-Z0-9:_/+=,@.#-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressanalysis.html#cfn-ses-mailmanagertrafficpolicy-ingressanalysis-analyzer)
    #[formwork(name = "Analyzer", required, pattern = "^[a-zA-Z0-9:_/+=,@.#-]+$")]
    pub analyzer: Prop<String>,
    /// `ResultField`, required: text, 1 to 256 characters, matching `^(addon\.)?[\sa-zA-Z0-9_]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressanalysis.html#cfn-ses-mailmanagertrafficpolicy-ingressanalysis-resultfield)
    #[formwork(
        name = "ResultField", required, min_length = 1, max_length = 256,
        pattern = r"^(addon\.)?[\sa-zA-Z0-9_]+$",
    )]
    pub result_field: Prop<String>,
}

/// An object within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IngressBooleanExpression {
    /// `Evaluate`, required: `IngressBooleanToEvaluate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressbooleanexpression.html#cfn-ses-mailmanagertrafficpolicy-ingressbooleanexpression-evaluate)
    #[formwork(name = "Evaluate", required)]
    pub evaluate: Prop<IngressBooleanToEvaluate>,
    /// `Operator`, required: `IngressBooleanOperator`. Variants: `IsTrue`, `IsFalse`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressbooleanexpression.html#cfn-ses-mailmanagertrafficpolicy-ingressbooleanexpression-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<IngressBooleanOperator>,
}

/// The listed values of some text within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngressBooleanOperator {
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
pub enum IngressBooleanToEvaluate {
    /// `Analysis`: `IngressAnalysis`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressbooleantoevaluate.html#cfn-ses-mailmanagertrafficpolicy-ingressbooleantoevaluate-analysis)
    #[formwork(name = "Analysis")]
    Analysis(Token<IngressAnalysis>),
    /// `IsInAddressList`: `IngressIsInAddressList`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressbooleantoevaluate.html#cfn-ses-mailmanagertrafficpolicy-ingressbooleantoevaluate-isinaddresslist)
    #[formwork(name = "IsInAddressList")]
    IsInAddressList(Token<IngressIsInAddressList>),
}

/// The listed values of some text within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngressIpOperator {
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
pub enum IngressIpToEvaluate {
    /// `Attribute`: `IngressIpv4Attribute`. Variants: `SenderIp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressiptoevaluate.html#cfn-ses-mailmanagertrafficpolicy-ingressiptoevaluate-attribute)
    #[formwork(name = "Attribute")]
    Attribute(Token<IngressIpv4Attribute>),
}

/// The listed values of some text within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngressIpv4Attribute {
    /// `SENDER_IP`
    #[formwork(name = "SENDER_IP")]
    SenderIp,
}

/// An object within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IngressIpv4Expression {
    /// `Evaluate`, required: `IngressIpToEvaluate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressipv4expression.html#cfn-ses-mailmanagertrafficpolicy-ingressipv4expression-evaluate)
    #[formwork(name = "Evaluate", required)]
    pub evaluate: Prop<IngressIpToEvaluate>,
    /// `Operator`, required: `IngressIpOperator`. Variants: `CidrMatches`, `NotCidrMatches`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressipv4expression.html#cfn-ses-mailmanagertrafficpolicy-ingressipv4expression-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<IngressIpOperator>,
    /// `Values`, required: a list; each text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressipv4expression.html#cfn-ses-mailmanagertrafficpolicy-ingressipv4expression-values)
    #[formwork(
        name = "Values", required,
        items(pattern = r"^((25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)\.){3}(25[0-5]|2[0-4][0-9]|[01]?[0-9][0-9]?)/([0-9]|[12][0-9]|3[0-2])$"),
    )]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngressIpv6Attribute {
    /// `SENDER_IPV6`
    #[formwork(name = "SENDER_IPV6")]
    SenderIpv6,
}

/// An object within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IngressIpv6Expression {
    /// `Evaluate`, required: `IngressIpv6ToEvaluate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressipv6expression.html#cfn-ses-mailmanagertrafficpolicy-ingressipv6expression-evaluate)
    #[formwork(name = "Evaluate", required)]
    pub evaluate: Prop<IngressIpv6ToEvaluate>,
    /// `Operator`, required: `IngressIpOperator`. Variants: `CidrMatches`, `NotCidrMatches`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressipv6expression.html#cfn-ses-mailmanagertrafficpolicy-ingressipv6expression-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<IngressIpOperator>,
    /// `Values`, required: a list; each text, at most 49 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressipv6expression.html#cfn-ses-mailmanagertrafficpolicy-ingressipv6expression-values)
    #[formwork(
        name = "Values", required,
        items(max_length = 49, pattern = r"^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[0-1][0-9]|[1-9][0-9]|[0-9])$"),
    )]
    pub values: Prop<Vec<String>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum IngressIpv6ToEvaluate {
    /// `Attribute`: `IngressIpv6Attribute`. Variants: `SenderIpv6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressipv6toevaluate.html#cfn-ses-mailmanagertrafficpolicy-ingressipv6toevaluate-attribute)
    #[formwork(name = "Attribute")]
    Attribute(Token<IngressIpv6Attribute>),
}

/// An object within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IngressIsInAddressList {
    /// `AddressLists`, required: a list without repeats, exactly 1 item; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressisinaddresslist.html#cfn-ses-mailmanagertrafficpolicy-ingressisinaddresslist-addresslists)
    #[formwork(name = "AddressLists", required, min_items = 1, max_items = 1, unique_items)]
    pub address_lists: Prop<Vec<String>>,
    /// `Attribute`, required: `IngressAddressListEmailAttribute`. Variants: `Recipient`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressisinaddresslist.html#cfn-ses-mailmanagertrafficpolicy-ingressisinaddresslist-attribute)
    #[formwork(name = "Attribute", required)]
    pub attribute: Prop<IngressAddressListEmailAttribute>,
}

/// The listed values of some text within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngressStringEmailAttribute {
    /// `RECIPIENT`
    #[formwork(name = "RECIPIENT")]
    Recipient,
}

/// An object within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IngressStringExpression {
    /// `Evaluate`, required: `IngressStringToEvaluate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressstringexpression.html#cfn-ses-mailmanagertrafficpolicy-ingressstringexpression-evaluate)
    #[formwork(name = "Evaluate", required)]
    pub evaluate: Prop<IngressStringToEvaluate>,
    /// `Operator`, required: `IngressStringOperator`. Variants: `Equals`, `NotEquals`, `StartsWith`, `EndsWith`, `Contains`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressstringexpression.html#cfn-ses-mailmanagertrafficpolicy-ingressstringexpression-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<IngressStringOperator>,
    /// `Values`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressstringexpression.html#cfn-ses-mailmanagertrafficpolicy-ingressstringexpression-values)
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngressStringOperator {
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
pub enum IngressStringToEvaluate {
    /// `Attribute`: `IngressStringEmailAttribute`. Variants: `Recipient`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressstringtoevaluate.html#cfn-ses-mailmanagertrafficpolicy-ingressstringtoevaluate-attribute)
    #[formwork(name = "Attribute")]
    Attribute(Token<IngressStringEmailAttribute>),
    /// `Analysis`: `IngressAnalysis`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingressstringtoevaluate.html#cfn-ses-mailmanagertrafficpolicy-ingressstringtoevaluate-analysis)
    #[formwork(name = "Analysis")]
    Analysis(Token<IngressAnalysis>),
}

/// The listed values of some text within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngressTlsAttribute {
    /// `TLS_PROTOCOL`
    #[formwork(name = "TLS_PROTOCOL")]
    TlsProtocol,
}

/// The listed values of some text within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngressTlsProtocolAttribute {
    /// `TLS1_2`
    #[formwork(name = "TLS1_2")]
    Tls1_2,
    /// `TLS1_3`
    #[formwork(name = "TLS1_3")]
    Tls1_3,
}

/// An object within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct IngressTlsProtocolExpression {
    /// `Evaluate`, required: `IngressTlsProtocolToEvaluate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingresstlsprotocolexpression.html#cfn-ses-mailmanagertrafficpolicy-ingresstlsprotocolexpression-evaluate)
    #[formwork(name = "Evaluate", required)]
    pub evaluate: Prop<IngressTlsProtocolToEvaluate>,
    /// `Operator`, required: `IngressTlsProtocolOperator`. Variants: `MinimumTlsVersion`, `Is`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingresstlsprotocolexpression.html#cfn-ses-mailmanagertrafficpolicy-ingresstlsprotocolexpression-operator)
    #[formwork(name = "Operator", required)]
    pub operator: Prop<IngressTlsProtocolOperator>,
    /// `Value`, required: `IngressTlsProtocolAttribute`. Variants: `Tls1_2`, `Tls1_3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingresstlsprotocolexpression.html#cfn-ses-mailmanagertrafficpolicy-ingresstlsprotocolexpression-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<IngressTlsProtocolAttribute>,
}

/// The listed values of some text within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IngressTlsProtocolOperator {
    /// `MINIMUM_TLS_VERSION`
    #[formwork(name = "MINIMUM_TLS_VERSION")]
    MinimumTlsVersion,
    /// `IS`
    #[formwork(name = "IS")]
    Is,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum IngressTlsProtocolToEvaluate {
    /// `Attribute`: `IngressTlsAttribute`. Variants: `TlsProtocol`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-ingresstlsprotocoltoevaluate.html#cfn-ses-mailmanagertrafficpolicy-ingresstlsprotocoltoevaluate-attribute)
    #[formwork(name = "Attribute")]
    Attribute(Token<IngressTlsAttribute>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PolicyCondition {
    /// `StringExpression`: `IngressStringExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-policycondition.html#cfn-ses-mailmanagertrafficpolicy-policycondition-stringexpression)
    #[formwork(name = "StringExpression")]
    StringExpression(Token<IngressStringExpression>),
    /// `IpExpression`: `IngressIpv4Expression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-policycondition.html#cfn-ses-mailmanagertrafficpolicy-policycondition-ipexpression)
    #[formwork(name = "IpExpression")]
    IpExpression(Token<IngressIpv4Expression>),
    /// `Ipv6Expression`: `IngressIpv6Expression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-policycondition.html#cfn-ses-mailmanagertrafficpolicy-policycondition-ipv6expression)
    #[formwork(name = "Ipv6Expression")]
    Ipv6Expression(Token<IngressIpv6Expression>),
    /// `TlsExpression`: `IngressTlsProtocolExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-policycondition.html#cfn-ses-mailmanagertrafficpolicy-policycondition-tlsexpression)
    #[formwork(name = "TlsExpression")]
    TlsExpression(Token<IngressTlsProtocolExpression>),
    /// `BooleanExpression`: `IngressBooleanExpression`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-policycondition.html#cfn-ses-mailmanagertrafficpolicy-policycondition-booleanexpression)
    #[formwork(name = "BooleanExpression")]
    BooleanExpression(Token<IngressBooleanExpression>),
}

/// An object within `AWS::SES::MailManagerTrafficPolicy`.
#[derive(Property)]
#[non_exhaustive]
pub struct PolicyStatement {
    /// `Action`, required: `AcceptAction`. Variants: `Allow`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-policystatement.html#cfn-ses-mailmanagertrafficpolicy-policystatement-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<AcceptAction>,
    /// `Conditions`, required: a list, at least 1 item; each `PolicyCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-mailmanagertrafficpolicy-policystatement.html#cfn-ses-mailmanagertrafficpolicy-policystatement-conditions)
    #[formwork(name = "Conditions", required, min_items = 1)]
    pub conditions: Prop<Vec<PolicyCondition>>,
}
