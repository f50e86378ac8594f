// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ElasticLoadBalancingV2::ListenerRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::listener::ActionType;
pub use super::listener::ContentType;
pub use super::listener::FixedResponseConfig;
pub use super::listener::FixedResponseConfigBuilder;
pub use super::listener::Format;
pub use super::listener::ForwardConfig;
pub use super::listener::JwtValidationActionAdditionalClaim;
pub use super::listener::JwtValidationActionAdditionalClaimBuilder;
pub use super::listener::JwtValidationConfig;
pub use super::listener::JwtValidationConfigBuilder;
pub use super::listener::OnUnauthenticatedRequest;
pub use super::listener::RedirectConfig;
pub use super::listener::RedirectConfigBuilder;
pub use super::listener::StatusCode;
pub use super::listener::Tag;
pub use super::listener::TagBuilder;
pub use super::listener::TargetGroupStickinessConfig;
pub use super::listener::TargetGroupTuple;

/// `AWS::ElasticLoadBalancingV2::ListenerRule`.
///
/// `Ref` gives its `RuleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-listenerrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ElasticLoadBalancingV2::ListenerRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    is_default: bool = "IsDefault",
    rule_arn: kinds::OtherArn = "RuleArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RuleArn"), create_only("ListenerArn"),
    write_only("Actions/*/AuthenticateOidcConfig/ClientSecret", "ListenerArn"),
    read_permissions("elasticloadbalancing:DescribeRules", "elasticloadbalancing:DescribeTags"),
)]
#[non_exhaustive]
pub struct ListenerRule {
    /// `Actions`, required: a list without repeats; each `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-listenerrule.html#cfn-elasticloadbalancingv2-listenerrule-actions)
    #[formwork(name = "Actions", required, unique_items)]
    pub actions: Prop<Vec<Action>>,
    /// `Conditions`, required: a list without repeats, at least 1 item; each `RuleCondition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-listenerrule.html#cfn-elasticloadbalancingv2-listenerrule-conditions)
    #[formwork(name = "Conditions", required, min_items = 1, unique_items)]
    pub conditions: Prop<Vec<RuleCondition>>,
    /// `ListenerArn`: `ListenerArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-listenerrule.html#cfn-elasticloadbalancingv2-listenerrule-listenerarn)
    #[formwork(name = "ListenerArn")]
    pub listener_arn: Prop<accepts::ListenerArn>,
    /// `Priority`, required: an integer, 1 to 50000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-listenerrule.html#cfn-elasticloadbalancingv2-listenerrule-priority)
    #[formwork(name = "Priority", required, min = 1, max = 50000)]
    pub priority: Prop<i64>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-listenerrule.html#cfn-elasticloadbalancingv2-listenerrule-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `Transforms`: a list without repeats; each `Transform`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-elasticloadbalancingv2-listenerrule.html#cfn-elasticloadbalancingv2-listenerrule-transforms)
    #[formwork(name = "Transforms", unique_items)]
    pub transforms: Prop<Vec<Transform>>,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `AuthenticateCognitoConfig`: `AuthenticateCognitoConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-action.html#cfn-elasticloadbalancingv2-listenerrule-action-authenticatecognitoconfig)
    #[formwork(name = "AuthenticateCognitoConfig")]
    pub authenticate_cognito_config: Prop<AuthenticateCognitoConfig>,
    /// `AuthenticateOidcConfig`: `AuthenticateOidcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-action.html#cfn-elasticloadbalancingv2-listenerrule-action-authenticateoidcconfig)
    #[formwork(name = "AuthenticateOidcConfig")]
    pub authenticate_oidc_config: Prop<AuthenticateOidcConfig>,
    /// `FixedResponseConfig`: `FixedResponseConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-action.html#cfn-elasticloadbalancingv2-listenerrule-action-fixedresponseconfig)
    #[formwork(name = "FixedResponseConfig")]
    pub fixed_response_config: Prop<FixedResponseConfig>,
    /// `ForwardConfig`: `ForwardConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-action.html#cfn-elasticloadbalancingv2-listenerrule-action-forwardconfig)
    #[formwork(name = "ForwardConfig")]
    pub forward_config: Prop<ForwardConfig>,
    /// `JwtValidationConfig`: `JwtValidationConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-action.html#cfn-elasticloadbalancingv2-listenerrule-action-jwtvalidationconfig)
    #[formwork(name = "JwtValidationConfig")]
    pub jwt_validation_config: Prop<JwtValidationConfig>,
    /// `Order`: an integer, 1 to 50000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-action.html#cfn-elasticloadbalancingv2-listenerrule-action-order)
    #[formwork(name = "Order", min = 1, max = 50000)]
    pub order: Prop<i64>,
    /// `RedirectConfig`: `RedirectConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-action.html#cfn-elasticloadbalancingv2-listenerrule-action-redirectconfig)
    #[formwork(name = "RedirectConfig")]
    pub redirect_config: Prop<RedirectConfig>,
    /// `TargetGroupArn`: `TargetGroupArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-action.html#cfn-elasticloadbalancingv2-listenerrule-action-targetgrouparn)
    #[formwork(name = "TargetGroupArn")]
    pub target_group_arn: Prop<accepts::TargetGroupArn>,
    /// `Type`, required: `ActionType`. Variants: `AuthenticateCognito`, `AuthenticateOidc`, `FixedResponse`, `Forward`, `JwtValidation`, `Redirect`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-action.html#cfn-elasticloadbalancingv2-listenerrule-action-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ActionType>,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthenticateCognitoConfig {
    /// `AuthenticationRequestExtraParams`: a map, at most 10 items, keys matching `[a-zA-Z0-9]+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig-authenticationrequestextraparams)
    #[formwork(name = "AuthenticationRequestExtraParams", max_items = 10, key_pattern = "[a-zA-Z0-9]+")]
    pub authentication_request_extra_params: Prop<Map<String>>,
    /// `OnUnauthenticatedRequest`: `OnUnauthenticatedRequest`. Variants: `Allow`, `Authenticate`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig-onunauthenticatedrequest)
    #[formwork(name = "OnUnauthenticatedRequest")]
    pub on_unauthenticated_request: Prop<OnUnauthenticatedRequest>,
    /// `Scope`: text. Default: `openid`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<String>,
    /// `SessionCookieName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig-sessioncookiename)
    #[formwork(name = "SessionCookieName")]
    pub session_cookie_name: Prop<String>,
    /// `SessionTimeout`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig-sessiontimeout)
    #[formwork(name = "SessionTimeout")]
    pub session_timeout: Prop<i64>,
    /// `UserPoolArn`, required: `UserPoolArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig-userpoolarn)
    #[formwork(name = "UserPoolArn", required)]
    pub user_pool_arn: Prop<accepts::UserPoolArn>,
    /// `UserPoolClientId`, required: `CognitoUserPoolClientId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig-userpoolclientid)
    #[formwork(name = "UserPoolClientId", required)]
    pub user_pool_client_id: Prop<accepts::CognitoUserPoolClientId>,
    /// `UserPoolDomain`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticatecognitoconfig-userpooldomain)
    #[formwork(name = "UserPoolDomain", required)]
    pub user_pool_domain: Prop<String>,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
///
/// Set at least one of `ClientSecret`, `UseExistingClientSecret`.
#[derive(Property)]
#[formwork(at_least_one_of("ClientSecret", "UseExistingClientSecret"))]
#[non_exhaustive]
pub struct AuthenticateOidcConfig {
    /// `AuthenticationRequestExtraParams`: a map, at most 10 items, keys matching `[a-zA-Z0-9]+`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticateoidcconfig-authenticationrequestextraparams)
    #[formwork(name = "AuthenticationRequestExtraParams", max_items = 10, key_pattern = "[a-zA-Z0-9]+")]
    pub authentication_request_extra_params: Prop<Map<String>>,
    /// `AuthorizationEndpoint`, required: text, matching `^[Hh][Tt][Tt][Pp][Ss]://\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticateoidcconfig-authorizationendpoint)
    #[formwork(name = "AuthorizationEndpoint", required, pattern = r"^[Hh][Tt][Tt][Pp][Ss]://\S+$")]
    pub authorization_endpoint: Prop<String>,
    /// `ClientId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticateoidcconfig-clientid)
    #[formwork(name = "ClientId", required)]
    pub client_id: Prop<String>,
    /// `ClientSecret`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticateoidcconfig-clientsecret)
    #[formwork(name = "ClientSecret")]
    pub client_secret: Prop<String>,
    /// `Issuer`, required: text, matching `^[Hh][Tt][Tt][Pp][Ss]://\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticateoidcconfig-issuer)
    #[formwork(name = "Issuer", required, pattern = r"^[Hh][Tt][Tt][Pp][Ss]://\S+$")]
    pub issuer: Prop<String>,
    /// `OnUnauthenticatedRequest`: `OnUnauthenticatedRequest`. Variants: `Allow`, `Authenticate`, `Deny`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticateoidcconfig-onunauthenticatedrequest)
    #[formwork(name = "OnUnauthenticatedRequest")]
    pub on_unauthenticated_request: Prop<OnUnauthenticatedRequest>,
    /// `Scope`: text. Default: `openid`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticateoidcconfig-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<String>,
    /// `SessionCookieName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticateoidcconfig-sessioncookiename)
    #[formwork(name = "SessionCookieName")]
    pub session_cookie_name: Prop<String>,
    /// `SessionTimeout`: an integer, in seconds. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticateoidcconfig-sessiontimeout)
    #[formwork(name = "SessionTimeout")]
    pub session_timeout: Prop<i64>,
    /// `TokenEndpoint`, required: text, matching `^[Hh][Tt][Tt][Pp][Ss]://\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticateoidcconfig-tokenendpoint)
    #[formwork(name = "TokenEndpoint", required, pattern = r"^[Hh][Tt][Tt][Pp][Ss]://\S+$")]
    pub token_endpoint: Prop<String>,
    /// `UseExistingClientSecret`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticateoidcconfig-useexistingclientsecret)
    #[formwork(name = "UseExistingClientSecret")]
    pub use_existing_client_secret: Prop<bool>,
    /// `UserInfoEndpoint`, required: text, matching `^[Hh][Tt][Tt][Pp][Ss]://\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-authenticateoidcconfig.html#cfn-elasticloadbalancingv2-listenerrule-authenticateoidcconfig-userinfoendpoint)
    #[formwork(name = "UserInfoEndpoint", required, pattern = r"^[Hh][Tt][Tt][Pp][Ss]://\S+$")]
    pub user_info_endpoint: Prop<String>,
}

/// The listed values of some text within `AWS::ElasticLoadBalancingV2::ListenerRule`.
#[derive(Enum)]
#[formwork(ignore_case)]
#[non_exhaustive]
pub enum Field {
    /// `host-header`
    #[formwork(name = "host-header")]
    HostHeader,
    /// `path-pattern`
    #[formwork(name = "path-pattern")]
    PathPattern,
    /// `http-header`
    #[formwork(name = "http-header")]
    HttpHeader,
    /// `http-request-method`
    #[formwork(name = "http-request-method")]
    HttpRequestMethod,
    /// `query-string`
    #[formwork(name = "query-string")]
    QueryString,
    /// `source-ip`
    #[formwork(name = "source-ip")]
    SourceIp,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
///
/// Set at least one of `RegexValues`, `Values`.
#[derive(Property)]
#[formwork(at_least_one_of("RegexValues", "Values"))]
#[non_exhaustive]
pub struct HostHeaderConfig {
    /// `RegexValues`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-hostheaderconfig.html#cfn-elasticloadbalancingv2-listenerrule-hostheaderconfig-regexvalues)
    #[formwork(name = "RegexValues", unique_items)]
    pub regex_values: Prop<Vec<String>>,
    /// `Values`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-hostheaderconfig.html#cfn-elasticloadbalancingv2-listenerrule-hostheaderconfig-values)
    #[formwork(name = "Values", unique_items)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
///
/// Set at least one of `RegexValues`, `Values`.
#[derive(Property)]
#[formwork(at_least_one_of("RegexValues", "Values"))]
#[non_exhaustive]
pub struct HttpHeaderConfig {
    /// `HttpHeaderName`: text, at most 40 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-httpheaderconfig.html#cfn-elasticloadbalancingv2-listenerrule-httpheaderconfig-httpheadername)
    #[formwork(name = "HttpHeaderName", max_length = 40)]
    pub http_header_name: Prop<String>,
    /// `RegexValues`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-httpheaderconfig.html#cfn-elasticloadbalancingv2-listenerrule-httpheaderconfig-regexvalues)
    #[formwork(name = "RegexValues", unique_items)]
    pub regex_values: Prop<Vec<String>>,
    /// `Values`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-httpheaderconfig.html#cfn-elasticloadbalancingv2-listenerrule-httpheaderconfig-values)
    #[formwork(name = "Values", unique_items)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpRequestMethodConfig {
    /// `Values`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-httprequestmethodconfig.html#cfn-elasticloadbalancingv2-listenerrule-httprequestmethodconfig-values)
    #[formwork(name = "Values", unique_items)]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::ElasticLoadBalancingV2::ListenerRule` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum IpAddressType {
    /// `ipv4`
    #[formwork(name = "ipv4")]
    Ipv4,
    /// `ipv6`
    #[formwork(name = "ipv6")]
    Ipv6,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
///
/// Set at least one of `RegexValues`, `Values`.
#[derive(Property)]
#[formwork(at_least_one_of("RegexValues", "Values"))]
#[non_exhaustive]
pub struct PathPatternConfig {
    /// `RegexValues`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-pathpatternconfig.html#cfn-elasticloadbalancingv2-listenerrule-pathpatternconfig-regexvalues)
    #[formwork(name = "RegexValues", unique_items)]
    pub regex_values: Prop<Vec<String>>,
    /// `Values`: a list without repeats, at most 5 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-pathpatternconfig.html#cfn-elasticloadbalancingv2-listenerrule-pathpatternconfig-values)
    #[formwork(name = "Values", max_items = 5, unique_items)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryStringConfig {
    /// `Values`: a list without repeats; each `QueryStringKeyValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-querystringconfig.html#cfn-elasticloadbalancingv2-listenerrule-querystringconfig-values)
    #[formwork(name = "Values", unique_items)]
    pub values: Prop<Vec<QueryStringKeyValue>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct QueryStringKeyValue {
    /// `Key`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-querystringkeyvalue.html#cfn-elasticloadbalancingv2-listenerrule-querystringkeyvalue-key)
    #[formwork(name = "Key")]
    pub key: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-querystringkeyvalue.html#cfn-elasticloadbalancingv2-listenerrule-querystringkeyvalue-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RewriteConfig {
    /// `Regex`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-rewriteconfig.html#cfn-elasticloadbalancingv2-listenerrule-rewriteconfig-regex)
    #[formwork(name = "Regex", required)]
    pub regex: Prop<String>,
    /// `Replace`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-rewriteconfig.html#cfn-elasticloadbalancingv2-listenerrule-rewriteconfig-replace)
    #[formwork(name = "Replace", required)]
    pub replace: Prop<String>,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RewriteConfigObject {
    /// `Rewrites`, required: a list without repeats; each `RewriteConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-rewriteconfigobject.html#cfn-elasticloadbalancingv2-listenerrule-rewriteconfigobject-rewrites)
    #[formwork(name = "Rewrites", required, unique_items)]
    pub rewrites: Prop<Vec<RewriteConfig>>,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleCondition {
    /// `Field`: `Field`. Variants: `HostHeader`, `PathPattern`, `HttpHeader`, `HttpRequestMethod`, `QueryString`, `SourceIp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-rulecondition.html#cfn-elasticloadbalancingv2-listenerrule-rulecondition-field)
    #[formwork(name = "Field")]
    pub field: Prop<Field>,
    /// `HostHeaderConfig`: `HostHeaderConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-rulecondition.html#cfn-elasticloadbalancingv2-listenerrule-rulecondition-hostheaderconfig)
    #[formwork(name = "HostHeaderConfig")]
    pub host_header_config: Prop<HostHeaderConfig>,
    /// `HttpHeaderConfig`: `HttpHeaderConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-rulecondition.html#cfn-elasticloadbalancingv2-listenerrule-rulecondition-httpheaderconfig)
    #[formwork(name = "HttpHeaderConfig")]
    pub http_header_config: Prop<HttpHeaderConfig>,
    /// `HttpRequestMethodConfig`: `HttpRequestMethodConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-rulecondition.html#cfn-elasticloadbalancingv2-listenerrule-rulecondition-httprequestmethodconfig)
    #[formwork(name = "HttpRequestMethodConfig")]
    pub http_request_method_config: Prop<HttpRequestMethodConfig>,
    /// `PathPatternConfig`: `PathPatternConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-rulecondition.html#cfn-elasticloadbalancingv2-listenerrule-rulecondition-pathpatternconfig)
    #[formwork(name = "PathPatternConfig")]
    pub path_pattern_config: Prop<PathPatternConfig>,
    /// `QueryStringConfig`: `QueryStringConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-rulecondition.html#cfn-elasticloadbalancingv2-listenerrule-rulecondition-querystringconfig)
    #[formwork(name = "QueryStringConfig")]
    pub query_string_config: Prop<QueryStringConfig>,
    /// `RegexValues`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-rulecondition.html#cfn-elasticloadbalancingv2-listenerrule-rulecondition-regexvalues)
    #[formwork(name = "RegexValues", unique_items)]
    pub regex_values: Prop<Vec<String>>,
    /// `SourceIpConfig`: `SourceIpConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-rulecondition.html#cfn-elasticloadbalancingv2-listenerrule-rulecondition-sourceipconfig)
    #[formwork(name = "SourceIpConfig")]
    pub source_ip_config: Prop<SourceIpConfig>,
    /// `Values`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-rulecondition.html#cfn-elasticloadbalancingv2-listenerrule-rulecondition-values)
    #[formwork(name = "Values", unique_items)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceIpConfig {
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Ipv6`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-sourceipconfig.html#cfn-elasticloadbalancingv2-listenerrule-sourceipconfig-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `Values`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-sourceipconfig.html#cfn-elasticloadbalancingv2-listenerrule-sourceipconfig-values)
    #[formwork(name = "Values", unique_items)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::ElasticLoadBalancingV2::ListenerRule`.
///
/// Set exactly one of `HostHeaderRewriteConfig`, `UrlRewriteConfig`.
#[derive(Property)]
#[formwork(exactly_one_of("HostHeaderRewriteConfig", "UrlRewriteConfig"))]
#[non_exhaustive]
pub struct Transform {
    /// `HostHeaderRewriteConfig`: `RewriteConfigObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-transform.html#cfn-elasticloadbalancingv2-listenerrule-transform-hostheaderrewriteconfig)
    #[formwork(name = "HostHeaderRewriteConfig")]
    pub host_header_rewrite_config: Prop<RewriteConfigObject>,
    /// `Type`, required: `TransformType`. Variants: `HostHeaderRewrite`, `UrlRewrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-transform.html#cfn-elasticloadbalancingv2-listenerrule-transform-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<TransformType>,
    /// `UrlRewriteConfig`: `RewriteConfigObject`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-elasticloadbalancingv2-listenerrule-transform.html#cfn-elasticloadbalancingv2-listenerrule-transform-urlrewriteconfig)
    #[formwork(name = "UrlRewriteConfig")]
    pub url_rewrite_config: Prop<RewriteConfigObject>,
}

/// The listed values of some text within `AWS::ElasticLoadBalancingV2::ListenerRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TransformType {
    /// `host-header-rewrite`
    #[formwork(name = "host-header-rewrite")]
    HostHeaderRewrite,
    /// `url-rewrite`
    #[formwork(name = "url-rewrite")]
    UrlRewrite,
}
