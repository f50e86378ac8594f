// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::BedrockAgentCore::GatewayRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Map, Prop, Property, Resource, Token};

/// `AWS::BedrockAgentCore::GatewayRule`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewayrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::BedrockAgentCore::GatewayRule")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    gateway_arn: String = "GatewayArn",
    rule_id: kinds::OtherId = "RuleId",
    status: String = "Status",
    system: Json = "System",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("GatewayIdentifier", "RuleId"), create_only("GatewayIdentifier"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions("bedrock-agentcore:GetGatewayRule"),
)]
#[non_exhaustive]
pub struct GatewayRule {
    /// `Actions`, required: a list, 1 to 2 items; each `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewayrule.html#cfn-bedrockagentcore-gatewayrule-actions)
    #[formwork(name = "Actions", required, min_items = 1, max_items = 2)]
    pub actions: Prop<Vec<Action>>,
    /// `Conditions`: a list, at most 3 items; each `Condition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewayrule.html#cfn-bedrockagentcore-gatewayrule-conditions)
    #[formwork(name = "Conditions", max_items = 3)]
    pub conditions: Prop<Vec<Condition>>,
    /// `Description`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewayrule.html#cfn-bedrockagentcore-gatewayrule-description)
    #[formwork(name = "Description", min_length = 1, max_length = 256)]
    pub description: Prop<String>,
    /// `GatewayIdentifier`: `BedrockAgentCoreGatewayId` or `BedrockAgentCoreGatewayArn`, matching `^([0-9a-z][-]?){1,100}-[0-9a-z]{10}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewayrule.html#cfn-bedrockagentcore-gatewayrule-gatewayidentifier)
    #[formwork(name = "GatewayIdentifier", pattern = "^([0-9a-z][-]?){1,100}-[0-9a-z]{10}$")]
    pub gateway_identifier: Prop<accepts::BedrockAgentCoreGatewayIdOrArn>,
    /// `Priority`, required: a number, 1 to 1000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-bedrockagentcore-gatewayrule.html#cfn-bedrockagentcore-gatewayrule-priority)
    #[formwork(name = "Priority", required, min = 1, max = 1000000)]
    pub priority: Prop<f64>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Action {
    /// `ConfigurationBundle`: `ConfigurationBundleAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-action.html#cfn-bedrockagentcore-gatewayrule-action-configurationbundle)
    #[formwork(name = "ConfigurationBundle")]
    ConfigurationBundle(Token<ConfigurationBundleAction>),
    /// `RouteToTarget`: `RouteToTargetAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-action.html#cfn-bedrockagentcore-gatewayrule-action-routetotarget)
    #[formwork(name = "RouteToTarget")]
    RouteToTarget(Token<RouteToTargetAction>),
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct CircuitBreakerConfiguration {
    /// `Mode`: `CircuitBreakerMode`. Variants: `Enabled`, `Disabled`. Default: `ENABLED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-circuitbreakerconfiguration.html#cfn-bedrockagentcore-gatewayrule-circuitbreakerconfiguration-mode)
    #[formwork(name = "Mode")]
    pub mode: Prop<CircuitBreakerMode>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CircuitBreakerMode {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Condition {
    /// `MatchPrincipals`: `MatchPrincipals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-condition.html#cfn-bedrockagentcore-gatewayrule-condition-matchprincipals)
    #[formwork(name = "MatchPrincipals")]
    MatchPrincipals(Token<MatchPrincipals>),
    /// `MatchPaths`: `MatchPaths`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-condition.html#cfn-bedrockagentcore-gatewayrule-condition-matchpaths)
    #[formwork(name = "MatchPaths")]
    MatchPaths(Token<MatchPaths>),
    /// `MatchModels`: `MatchModels`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-condition.html#cfn-bedrockagentcore-gatewayrule-condition-matchmodels)
    #[formwork(name = "MatchModels")]
    MatchModels(Token<MatchModels>),
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ConfigurationBundleAction {
    /// `StaticOverride`: `StaticOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-configurationbundleaction.html#cfn-bedrockagentcore-gatewayrule-configurationbundleaction-staticoverride)
    #[formwork(name = "StaticOverride")]
    StaticOverride(Token<StaticOverride>),
    /// `WeightedOverride`: `WeightedOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-configurationbundleaction.html#cfn-bedrockagentcore-gatewayrule-configurationbundleaction-weightedoverride)
    #[formwork(name = "WeightedOverride")]
    WeightedOverride(Token<WeightedOverride>),
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfigurationBundleReference {
    /// `BundleArn`, required: `BedrockAgentCoreConfigurationBundleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-configurationbundlereference.html#cfn-bedrockagentcore-gatewayrule-configurationbundlereference-bundlearn)
    #[formwork(
        name = "BundleArn", required,
        pattern = "^arn:aws[a-zA-Z-]*:bedrock-agentcore:[a-z0-9-]+:[0-9]{12}:configuration-bundle/[a-zA-Z][a-zA-Z0-9-_]{0,99}-[a-zA-Z0-9]{10}$",
    )]
    pub bundle_arn: Prop<accepts::BedrockAgentCoreConfigurationBundleArn>,
    /// `BundleVersion`, required: text, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-configurationbundlereference.html#cfn-bedrockagentcore-gatewayrule-configurationbundlereference-bundleversion)
    #[formwork(
        name = "BundleVersion", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub bundle_version: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Fallback {
    /// `CircuitBreaker`: `CircuitBreakerConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-fallback.html#cfn-bedrockagentcore-gatewayrule-fallback-circuitbreaker)
    #[formwork(name = "CircuitBreaker")]
    pub circuit_breaker: Prop<CircuitBreakerConfiguration>,
    /// `FirstByteTimeoutMilliseconds`: an integer, 50 to 900000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-fallback.html#cfn-bedrockagentcore-gatewayrule-fallback-firstbytetimeoutmilliseconds)
    #[formwork(name = "FirstByteTimeoutMilliseconds", min = 50, max = 900000)]
    pub first_byte_timeout_milliseconds: Prop<i64>,
    /// `TargetFallback`, required: a list, 1 to 2 items; each `FallbackTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-fallback.html#cfn-bedrockagentcore-gatewayrule-fallback-targetfallback)
    #[formwork(name = "TargetFallback", required, min_items = 1, max_items = 2)]
    pub target_fallback: Prop<Vec<FallbackTarget>>,
    /// `TriggerOn`: `FallbackTriggers`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-fallback.html#cfn-bedrockagentcore-gatewayrule-fallback-triggeron)
    #[formwork(name = "TriggerOn")]
    pub trigger_on: Prop<FallbackTriggers>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FallbackError {
    /// `CONNECTION_ERROR`
    #[formwork(name = "CONNECTION_ERROR")]
    ConnectionError,
    /// `FIRST_BYTE_TIMEOUT`
    #[formwork(name = "FIRST_BYTE_TIMEOUT")]
    FirstByteTimeout,
    /// `UNROUTABLE`
    #[formwork(name = "UNROUTABLE")]
    Unroutable,
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct FallbackTarget {
    /// `FirstByteTimeoutMilliseconds`: an integer, 50 to 900000, in milliseconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-fallbacktarget.html#cfn-bedrockagentcore-gatewayrule-fallbacktarget-firstbytetimeoutmilliseconds)
    #[formwork(name = "FirstByteTimeoutMilliseconds", min = 50, max = 900000)]
    pub first_byte_timeout_milliseconds: Prop<i64>,
    /// `Model`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-._/@:]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-fallbacktarget.html#cfn-bedrockagentcore-gatewayrule-fallbacktarget-model)
    #[formwork(
        name = "Model", min_length = 1, max_length = 2048,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-._/@:]*$",
    )]
    pub model: Prop<String>,
    /// `TargetName`, required: text, matching `^([0-9a-zA-Z][-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-fallbacktarget.html#cfn-bedrockagentcore-gatewayrule-fallbacktarget-targetname)
    #[formwork(name = "TargetName", required, pattern = "^([0-9a-zA-Z][-]?){1,100}$")]
    pub target_name: Prop<String>,
    /// `TriggerOn`: `FallbackTriggers`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-fallbacktarget.html#cfn-bedrockagentcore-gatewayrule-fallbacktarget-triggeron)
    #[formwork(name = "TriggerOn")]
    pub trigger_on: Prop<FallbackTriggers>,
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct FallbackTriggers {
    /// `Errors`: a list, 1 to 3 items; each `FallbackError`. Variants: `ConnectionError`, `FirstByteTimeout`, `Unroutable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-fallbacktriggers.html#cfn-bedrockagentcore-gatewayrule-fallbacktriggers-errors)
    #[formwork(name = "Errors", min_items = 1, max_items = 3)]
    pub errors: Prop<Vec<FallbackError>>,
    /// `StatusCodes`: a list, 1 to 10 items; each text, matching `^[4-5]([0-9]{2}|XX)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-fallbacktriggers.html#cfn-bedrockagentcore-gatewayrule-fallbacktriggers-statuscodes)
    #[formwork(
        name = "StatusCodes", min_items = 1, max_items = 10,
        items(pattern = "^[4-5]([0-9]{2}|XX)$"),
    )]
    pub status_codes: Prop<Vec<String>>,
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct IamPrincipal {
    /// `Arn`, required: an ARN, at most 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-iamprincipal.html#cfn-bedrockagentcore-gatewayrule-iamprincipal-arn)
    #[formwork(
        name = "Arn", required, max_length = 2048,
        pattern = r"^(arn:aws[a-zA-Z-]*:iam::(\d{12}|\*):(user|role)/[\w+=,.@*?/-]+|arn:aws[a-zA-Z-]*:sts::(\d{12}|\*):assumed-role/[\w+=,.@*?/-]+)$",
    )]
    pub arn: Prop<AnyArn>,
    /// `Operator`: `PrincipalMatchOperator`. Variants: `StringEquals`, `StringLike`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-iamprincipal.html#cfn-bedrockagentcore-gatewayrule-iamprincipal-operator)
    #[formwork(name = "Operator")]
    pub operator: Prop<PrincipalMatchOperator>,
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchModelEntry {
    /// `Operator`: `MatchOperator`. Variants: `StringEquals`, `StringLike`. Default: `StringLike`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-matchmodelentry.html#cfn-bedrockagentcore-gatewayrule-matchmodelentry-operator)
    #[formwork(name = "Operator")]
    pub operator: Prop<MatchOperator>,
    /// `Value`, required: text, 1 to 2048 characters, matching `^[a-zA-Z0-9\-\._\*\?@:]+(/[a-zA-Z0-9\-\._\*\?@:]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-matchmodelentry.html#cfn-bedrockagentcore-gatewayrule-matchmodelentry-value)
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 2048,
        pattern = r"^[a-zA-Z0-9\-\._\*\?@:]+(/[a-zA-Z0-9\-\._\*\?@:]+)*$",
    )]
    pub value: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchModels {
    /// `AnyOf`, required: a list, 1 to 100 items; each `MatchModelEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-matchmodels.html#cfn-bedrockagentcore-gatewayrule-matchmodels-anyof)
    #[formwork(name = "AnyOf", required, min_items = 1, max_items = 100)]
    pub any_of: Prop<Vec<MatchModelEntry>>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum MatchOperator {
    /// `StringEquals`
    #[formwork(name = "StringEquals")]
    StringEquals,
    /// `StringLike`
    #[formwork(name = "StringLike")]
    StringLike,
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchPaths {
    /// `AnyOf`, required: a list, 1 to 10 items; each text, at most 512 characters, matching `^/[\w\-.]+/\*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-matchpaths.html#cfn-bedrockagentcore-gatewayrule-matchpaths-anyof)
    #[formwork(
        name = "AnyOf", required, min_items = 1, max_items = 10,
        items(max_length = 512, pattern = r"^/[\w\-.]+/\*$"),
    )]
    pub any_of: Prop<Vec<String>>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum MatchPrincipalEntry {
    /// `IamPrincipal`: `IamPrincipal`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-matchprincipalentry.html#cfn-bedrockagentcore-gatewayrule-matchprincipalentry-iamprincipal)
    #[formwork(name = "IamPrincipal")]
    IamPrincipal(Token<IamPrincipal>),
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchPrincipals {
    /// `AnyOf`, required: a list, 1 to 100 items; each `MatchPrincipalEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-matchprincipals.html#cfn-bedrockagentcore-gatewayrule-matchprincipals-anyof)
    #[formwork(name = "AnyOf", required, min_items = 1, max_items = 100)]
    pub any_of: Prop<Vec<MatchPrincipalEntry>>,
}

/// The listed values of some text within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PrincipalMatchOperator {
    /// `StringEquals`
    #[formwork(name = "StringEquals")]
    StringEquals,
    /// `StringLike`
    #[formwork(name = "StringLike")]
    StringLike,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RouteToTargetAction {
    /// `StaticRoute`: `StaticRoute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-routetotargetaction.html#cfn-bedrockagentcore-gatewayrule-routetotargetaction-staticroute)
    #[formwork(name = "StaticRoute")]
    StaticRoute(Token<StaticRoute>),
    /// `WeightedRoute`: `WeightedRoute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-routetotargetaction.html#cfn-bedrockagentcore-gatewayrule-routetotargetaction-weightedroute)
    #[formwork(name = "WeightedRoute")]
    WeightedRoute(Token<WeightedRoute>),
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct StaticOverride {
    /// `BundleArn`, required: `BedrockAgentCoreConfigurationBundleArn`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-staticoverride.html#cfn-bedrockagentcore-gatewayrule-staticoverride-bundlearn)
    #[formwork(
        name = "BundleArn", required,
        pattern = "^arn:aws[a-zA-Z-]*:bedrock-agentcore:[a-z0-9-]+:[0-9]{12}:configuration-bundle/[a-zA-Z][a-zA-Z0-9-_]{0,99}-[a-zA-Z0-9]{10}$",
    )]
    pub bundle_arn: Prop<accepts::BedrockAgentCoreConfigurationBundleArn>,
    /// `BundleVersion`, required: text, matching `^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-staticoverride.html#cfn-bedrockagentcore-gatewayrule-staticoverride-bundleversion)
    #[formwork(
        name = "BundleVersion", required,
        pattern = "^[a-f0-9]{8}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{4}-[a-f0-9]{12}$",
    )]
    pub bundle_version: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct StaticRoute {
    /// `Fallback`: `Fallback`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-staticroute.html#cfn-bedrockagentcore-gatewayrule-staticroute-fallback)
    #[formwork(name = "Fallback")]
    pub fallback: Prop<Fallback>,
    /// `Model`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-._/@:]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-staticroute.html#cfn-bedrockagentcore-gatewayrule-staticroute-model)
    #[formwork(
        name = "Model", min_length = 1, max_length = 2048,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-._/@:]*$",
    )]
    pub model: Prop<String>,
    /// `TargetName`, required: text, matching `^([0-9a-zA-Z][-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-staticroute.html#cfn-bedrockagentcore-gatewayrule-staticroute-targetname)
    #[formwork(name = "TargetName", required, pattern = "^([0-9a-zA-Z][-]?){1,100}$")]
    pub target_name: Prop<String>,
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetTrafficSplitEntry {
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-targettrafficsplitentry.html#cfn-bedrockagentcore-gatewayrule-targettrafficsplitentry-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `Fallback`: `Fallback`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-targettrafficsplitentry.html#cfn-bedrockagentcore-gatewayrule-targettrafficsplitentry-fallback)
    #[formwork(name = "Fallback")]
    pub fallback: Prop<Fallback>,
    /// `Metadata`: a map, at most 25 items, keys matching `.+`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-targettrafficsplitentry.html#cfn-bedrockagentcore-gatewayrule-targettrafficsplitentry-metadata)
    #[formwork(
        name = "Metadata", max_items = 25, key_pattern = ".+",
        items(min_length = 1, max_length = 256),
    )]
    pub metadata: Prop<Map<String>>,
    /// `Model`: text, 1 to 2048 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9\-._/@:]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-targettrafficsplitentry.html#cfn-bedrockagentcore-gatewayrule-targettrafficsplitentry-model)
    #[formwork(
        name = "Model", min_length = 1, max_length = 2048,
        pattern = r"^[a-zA-Z0-9][a-zA-Z0-9\-._/@:]*$",
    )]
    pub model: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9]([a-zA-Z0-9-]{0,62}[a-zA-Z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-targettrafficsplitentry.html#cfn-bedrockagentcore-gatewayrule-targettrafficsplitentry-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9]([a-zA-Z0-9-]{0,62}[a-zA-Z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `TargetName`, required: text, matching `^([0-9a-zA-Z][-]?){1,100}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-targettrafficsplitentry.html#cfn-bedrockagentcore-gatewayrule-targettrafficsplitentry-targetname)
    #[formwork(name = "TargetName", required, pattern = "^([0-9a-zA-Z][-]?){1,100}$")]
    pub target_name: Prop<String>,
    /// `Weight`, required: a number, 1 to 99. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-targettrafficsplitentry.html#cfn-bedrockagentcore-gatewayrule-targettrafficsplitentry-weight)
    #[formwork(name = "Weight", required, min = 1, max = 99)]
    pub weight: Prop<f64>,
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct TrafficSplitEntry {
    /// `ConfigurationBundle`, required: `ConfigurationBundleReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-trafficsplitentry.html#cfn-bedrockagentcore-gatewayrule-trafficsplitentry-configurationbundle)
    #[formwork(name = "ConfigurationBundle", required)]
    pub configuration_bundle: Prop<ConfigurationBundleReference>,
    /// `Description`: text, 1 to 200 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-trafficsplitentry.html#cfn-bedrockagentcore-gatewayrule-trafficsplitentry-description)
    #[formwork(name = "Description", min_length = 1, max_length = 200)]
    pub description: Prop<String>,
    /// `Metadata`: a map, at most 25 items, keys matching `.+`; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-trafficsplitentry.html#cfn-bedrockagentcore-gatewayrule-trafficsplitentry-metadata)
    #[formwork(
        name = "Metadata", max_items = 25, key_pattern = ".+",
        items(min_length = 1, max_length = 256),
    )]
    pub metadata: Prop<Map<String>>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9]([a-zA-Z0-9-]{0,62}[a-zA-Z0-9])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-trafficsplitentry.html#cfn-bedrockagentcore-gatewayrule-trafficsplitentry-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9]([a-zA-Z0-9-]{0,62}[a-zA-Z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `Weight`, required: a number, 1 to 99. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-trafficsplitentry.html#cfn-bedrockagentcore-gatewayrule-trafficsplitentry-weight)
    #[formwork(name = "Weight", required, min = 1, max = 99)]
    pub weight: Prop<f64>,
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct WeightedOverride {
    /// `TrafficSplit`, required: a list, exactly 2 items; each `TrafficSplitEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-weightedoverride.html#cfn-bedrockagentcore-gatewayrule-weightedoverride-trafficsplit)
    #[formwork(name = "TrafficSplit", required, min_items = 2, max_items = 2)]
    pub traffic_split: Prop<Vec<TrafficSplitEntry>>,
}

/// An object within `AWS::BedrockAgentCore::GatewayRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct WeightedRoute {
    /// `TrafficSplit`, required: a list, exactly 2 items; each `TargetTrafficSplitEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-bedrockagentcore-gatewayrule-weightedroute.html#cfn-bedrockagentcore-gatewayrule-weightedroute-trafficsplit)
    #[formwork(name = "TrafficSplit", required, min_items = 2, max_items = 2)]
    pub traffic_split: Prop<Vec<TargetTrafficSplitEntry>>,
}
