// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGatewayV2::Model` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Resource};

/// `AWS::ApiGatewayV2::Model`.
///
/// `Ref` gives its `ModelId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-model.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGatewayV2::Model", reference = kinds::OtherId)]
#[formwork(attributes(
    model_id: kinds::OtherId = "ModelId",
))]
#[formwork(
    identifier("ApiId", "ModelId"), create_only("ApiId"), ref_properties("ModelId"),
    read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct Model {
    /// `ApiId`, required: `ApiGatewayV2ApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-model.html#cfn-apigatewayv2-model-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::ApiGatewayV2ApiId>,
    /// `ContentType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-model.html#cfn-apigatewayv2-model-contenttype)
    #[formwork(name = "ContentType")]
    pub content_type: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-model.html#cfn-apigatewayv2-model-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-model.html#cfn-apigatewayv2-model-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Schema`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-model.html#cfn-apigatewayv2-model-schema)
    #[formwork(name = "Schema", required)]
    pub schema: Prop<Json>,
}
