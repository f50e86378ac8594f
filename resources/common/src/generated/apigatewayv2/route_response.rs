// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGatewayV2::RouteResponse` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Map, Prop, Property, Resource};

/// `AWS::ApiGatewayV2::RouteResponse`.
///
/// `Ref` gives its `RouteResponseId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-routeresponse.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGatewayV2::RouteResponse", reference = kinds::OtherId)]
#[formwork(attributes(
    route_response_id: kinds::OtherId = "RouteResponseId",
))]
#[formwork(
    identifier("ApiId", "RouteId", "RouteResponseId"), create_only("ApiId", "RouteId"),
    ref_properties("RouteResponseId"), read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct RouteResponse {
    /// `ApiId`, required: `ApiGatewayV2ApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-routeresponse.html#cfn-apigatewayv2-routeresponse-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::ApiGatewayV2ApiId>,
    /// `ModelSelectionExpression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-routeresponse.html#cfn-apigatewayv2-routeresponse-modelselectionexpression)
    #[formwork(name = "ModelSelectionExpression")]
    pub model_selection_expression: Prop<String>,
    /// `ResponseModels`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-routeresponse.html#cfn-apigatewayv2-routeresponse-responsemodels)
    #[formwork(name = "ResponseModels")]
    pub response_models: Prop<Json>,
    /// `ResponseParameters`: a map, keys matching `^.+$`; each `ParameterConstraints`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-routeresponse.html#cfn-apigatewayv2-routeresponse-responseparameters)
    #[formwork(name = "ResponseParameters", key_pattern = "^.+$")]
    pub response_parameters: Prop<Map<ParameterConstraints>>,
    /// `RouteId`, required: `ApiGatewayV2RouteId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-routeresponse.html#cfn-apigatewayv2-routeresponse-routeid)
    #[formwork(name = "RouteId", required)]
    pub route_id: Prop<accepts::ApiGatewayV2RouteId>,
    /// `RouteResponseKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-routeresponse.html#cfn-apigatewayv2-routeresponse-routeresponsekey)
    #[formwork(name = "RouteResponseKey", required)]
    pub route_response_key: Prop<String>,
}

/// An object within `AWS::ApiGatewayV2::RouteResponse`.
#[derive(Property)]
#[non_exhaustive]
pub struct ParameterConstraints {
    /// `Required`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigatewayv2-routeresponse-parameterconstraints.html#cfn-apigatewayv2-routeresponse-parameterconstraints-required)
    #[formwork(name = "Required", required)]
    pub required: Prop<bool>,
}
