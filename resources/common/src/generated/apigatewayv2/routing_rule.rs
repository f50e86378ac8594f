// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGatewayV2::RoutingRule` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::ApiGatewayV2::RoutingRule`.
///
/// `Ref` gives its `RoutingRuleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-routingrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGatewayV2::RoutingRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    routing_rule_arn: kinds::OtherArn = "RoutingRuleArn",
    routing_rule_id: kinds::OtherId = "RoutingRuleId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("RoutingRuleArn"), create_only("DomainNameArn"),
    read_permissions("apigateway:GetRoutingRule"),
)]
#[non_exhaustive]
pub struct RoutingRule {
    /// `Actions`, required: a list; each `Action`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-routingrule.html#cfn-apigatewayv2-routingrule-actions)
    #[formwork(name = "Actions", required)]
    pub actions: Prop<Vec<Action>>,
    /// `Conditions`, required: a list; each `Condition`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-routingrule.html#cfn-apigatewayv2-routingrule-conditions)
    #[formwork(name = "Conditions", required)]
    pub conditions: Prop<Vec<Condition>>,
    /// `DomainNameArn`, required: `ApiGatewayV2DomainNameArn` or `ApiGatewayDomainNameArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-routingrule.html#cfn-apigatewayv2-routingrule-domainnamearn)
    #[formwork(name = "DomainNameArn", required)]
    pub domain_name_arn: Prop<accepts::ApiGatewayV2DomainNameArnOrSimilar>,
    /// `Priority`, required: an integer, 1 to 1000000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-routingrule.html#cfn-apigatewayv2-routingrule-priority)
    #[formwork(name = "Priority", required, min = 1, max = 1000000)]
    pub priority: Prop<i64>,
}

/// An object within `AWS::ApiGatewayV2::RoutingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Action {
    /// `InvokeApi`, required: `ActionInvokeApi`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-routingrule-action.html#cfn-apigatewayv2-routingrule-action-invokeapi)
    #[formwork(name = "InvokeApi", required)]
    pub invoke_api: Prop<ActionInvokeApi>,
}

/// An object within `AWS::ApiGatewayV2::RoutingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct ActionInvokeApi {
    /// `ApiId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-routingrule-actioninvokeapi.html#cfn-apigatewayv2-routingrule-actioninvokeapi-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<String>,
    /// `Stage`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-routingrule-actioninvokeapi.html#cfn-apigatewayv2-routingrule-actioninvokeapi-stage)
    #[formwork(name = "Stage", required)]
    pub stage: Prop<String>,
    /// `StripBasePath`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-routingrule-actioninvokeapi.html#cfn-apigatewayv2-routingrule-actioninvokeapi-stripbasepath)
    #[formwork(name = "StripBasePath")]
    pub strip_base_path: Prop<bool>,
}

/// An object within `AWS::ApiGatewayV2::RoutingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct Condition {
    /// `MatchBasePaths`: `MatchBasePaths`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-routingrule-condition.html#cfn-apigatewayv2-routingrule-condition-matchbasepaths)
    #[formwork(name = "MatchBasePaths")]
    pub match_base_paths: Prop<MatchBasePaths>,
    /// `MatchHeaders`: `MatchHeaders`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-routingrule-condition.html#cfn-apigatewayv2-routingrule-condition-matchheaders)
    #[formwork(name = "MatchHeaders")]
    pub match_headers: Prop<MatchHeaders>,
}

/// An object within `AWS::ApiGatewayV2::RoutingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchBasePaths {
    /// `AnyOf`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-routingrule-matchbasepaths.html#cfn-apigatewayv2-routingrule-matchbasepaths-anyof)
    #[formwork(name = "AnyOf", required)]
    pub any_of: Prop<Vec<String>>,
}

/// An object within `AWS::ApiGatewayV2::RoutingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchHeaderValue {
    /// `Header`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-routingrule-matchheadervalue.html#cfn-apigatewayv2-routingrule-matchheadervalue-header)
    #[formwork(name = "Header", required)]
    pub header: Prop<String>,
    /// `ValueGlob`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-routingrule-matchheadervalue.html#cfn-apigatewayv2-routingrule-matchheadervalue-valueglob)
    #[formwork(name = "ValueGlob", required)]
    pub value_glob: Prop<String>,
}

/// An object within `AWS::ApiGatewayV2::RoutingRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchHeaders {
    /// `AnyOf`, required: a list; each `MatchHeaderValue`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-routingrule-matchheaders.html#cfn-apigatewayv2-routingrule-matchheaders-anyof)
    #[formwork(name = "AnyOf", required)]
    pub any_of: Prop<Vec<MatchHeaderValue>>,
}
