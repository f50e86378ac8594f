// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGatewayV2::Route` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Resource};

/// `AWS::ApiGatewayV2::Route`.
///
/// `Ref` gives its `RouteId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGatewayV2::Route", reference = kinds::ApiGatewayV2RouteId)]
#[formwork(attributes(
    route_id: kinds::ApiGatewayV2RouteId = "RouteId",
))]
#[formwork(stands_for(
    kinds::ApiGatewayV2RouteId = Ref,
    accepts::ApiGatewayV2RouteId = Ref,
))]
#[formwork(
    identifier("ApiId", "RouteId"), create_only("ApiId"),
    write_only("AuthorizerId", "RequestParameters"), ref_properties("RouteId"),
    read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct Route {
    /// `ApiId`, required: `ApiGatewayV2ApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html#cfn-apigatewayv2-route-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::ApiGatewayV2ApiId>,
    /// `ApiKeyRequired`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html#cfn-apigatewayv2-route-apikeyrequired)
    #[formwork(name = "ApiKeyRequired")]
    pub api_key_required: Prop<bool>,
    /// `AuthorizationScopes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html#cfn-apigatewayv2-route-authorizationscopes)
    #[formwork(name = "AuthorizationScopes")]
    pub authorization_scopes: Prop<Vec<String>>,
    /// `AuthorizationType`: text. Known values: `AWS_IAM`, `CUSTOM`, `JWT`, `NONE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html#cfn-apigatewayv2-route-authorizationtype)
    #[formwork(name = "AuthorizationType")]
    pub authorization_type: Prop<String>,
    /// `AuthorizerId`: `ApiGatewayV2AuthorizerId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html#cfn-apigatewayv2-route-authorizerid)
    #[formwork(name = "AuthorizerId")]
    pub authorizer_id: Prop<accepts::ApiGatewayV2AuthorizerId>,
    /// `ModelSelectionExpression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html#cfn-apigatewayv2-route-modelselectionexpression)
    #[formwork(name = "ModelSelectionExpression")]
    pub model_selection_expression: Prop<String>,
    /// `OperationName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html#cfn-apigatewayv2-route-operationname)
    #[formwork(name = "OperationName")]
    pub operation_name: Prop<String>,
    /// `RequestModels`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html#cfn-apigatewayv2-route-requestmodels)
    #[formwork(name = "RequestModels")]
    pub request_models: Prop<Json>,
    /// `RequestParameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html#cfn-apigatewayv2-route-requestparameters)
    #[formwork(name = "RequestParameters")]
    pub request_parameters: Prop<Json>,
    /// `RouteKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html#cfn-apigatewayv2-route-routekey)
    #[formwork(name = "RouteKey", required)]
    pub route_key: Prop<String>,
    /// `RouteResponseSelectionExpression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html#cfn-apigatewayv2-route-routeresponseselectionexpression)
    #[formwork(name = "RouteResponseSelectionExpression")]
    pub route_response_selection_expression: Prop<String>,
    /// `Target`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-route.html#cfn-apigatewayv2-route-target)
    #[formwork(name = "Target")]
    pub target: Prop<String>,
}
