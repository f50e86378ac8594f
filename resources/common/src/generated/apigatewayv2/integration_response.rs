// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGatewayV2::IntegrationResponse` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Resource};

/// `AWS::ApiGatewayV2::IntegrationResponse`.
///
/// `Ref` gives its `IntegrationResponseId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-integrationresponse.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGatewayV2::IntegrationResponse", reference = kinds::OtherId)]
#[formwork(attributes(
    integration_response_id: kinds::OtherId = "IntegrationResponseId",
))]
#[formwork(
    identifier("ApiId", "IntegrationId", "IntegrationResponseId"),
    create_only("ApiId", "IntegrationId"), ref_properties("IntegrationResponseId"),
    read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct IntegrationResponse {
    /// `ApiId`, required: `ApiGatewayV2ApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-integrationresponse.html#cfn-apigatewayv2-integrationresponse-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::ApiGatewayV2ApiId>,
    /// `ContentHandlingStrategy`: text. Known values: `CONVERT_TO_BINARY`, `CONVERT_TO_TEXT`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-integrationresponse.html#cfn-apigatewayv2-integrationresponse-contenthandlingstrategy)
    #[formwork(name = "ContentHandlingStrategy")]
    pub content_handling_strategy: Prop<String>,
    /// `IntegrationId`, required: `ApiGatewayV2IntegrationId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-integrationresponse.html#cfn-apigatewayv2-integrationresponse-integrationid)
    #[formwork(name = "IntegrationId", required)]
    pub integration_id: Prop<accepts::ApiGatewayV2IntegrationId>,
    /// `IntegrationResponseKey`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-integrationresponse.html#cfn-apigatewayv2-integrationresponse-integrationresponsekey)
    #[formwork(name = "IntegrationResponseKey", required)]
    pub integration_response_key: Prop<String>,
    /// `ResponseParameters`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-integrationresponse.html#cfn-apigatewayv2-integrationresponse-responseparameters)
    #[formwork(name = "ResponseParameters")]
    pub response_parameters: Prop<Json>,
    /// `ResponseTemplates`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-integrationresponse.html#cfn-apigatewayv2-integrationresponse-responsetemplates)
    #[formwork(name = "ResponseTemplates")]
    pub response_templates: Prop<Json>,
    /// `TemplateSelectionExpression`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-integrationresponse.html#cfn-apigatewayv2-integrationresponse-templateselectionexpression)
    #[formwork(name = "TemplateSelectionExpression")]
    pub template_selection_expression: Prop<String>,
}
