// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGatewayV2::Deployment` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::ApiGatewayV2::Deployment`.
///
/// `Ref` gives its `DeploymentId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-deployment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGatewayV2::Deployment", reference = kinds::ApiGatewayV2DeploymentId)]
#[formwork(attributes(
    deployment_id: kinds::ApiGatewayV2DeploymentId = "DeploymentId",
))]
#[formwork(stands_for(
    kinds::ApiGatewayV2DeploymentId = Ref,
    accepts::ApiGatewayV2DeploymentId = Ref,
))]
#[formwork(
    identifier("ApiId", "DeploymentId"), create_only("ApiId"), write_only("StageName"),
    ref_properties("DeploymentId"), read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct Deployment {
    /// `ApiId`, required: `ApiGatewayV2ApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-deployment.html#cfn-apigatewayv2-deployment-apiid)
    #[formwork(name = "ApiId", required)]
    pub api_id: Prop<accepts::ApiGatewayV2ApiId>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-deployment.html#cfn-apigatewayv2-deployment-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `StageName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-deployment.html#cfn-apigatewayv2-deployment-stagename)
    #[formwork(name = "StageName")]
    pub stage_name: Prop<String>,
}
