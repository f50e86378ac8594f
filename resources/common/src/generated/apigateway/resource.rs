// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGateway::Resource` and its property types.

use crate::{accepts, kinds};
use formwork::Prop;

/// `AWS::ApiGateway::Resource`.
///
/// `Ref` gives its `ResourceId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-resource.html>
#[derive(formwork::Resource)]
#[formwork(type_name = "AWS::ApiGateway::Resource", reference = kinds::ApiGatewayResourceId)]
#[formwork(attributes(
    resource_id: kinds::ApiGatewayResourceId = "ResourceId",
))]
#[formwork(stands_for(
    kinds::ApiGatewayResourceId = Ref,
    accepts::ApiGatewayResourceId = Ref,
))]
#[formwork(
    identifier("RestApiId", "ResourceId"), create_only("ParentId", "PathPart", "RestApiId"),
    ref_properties("ResourceId"), read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct Resource {
    /// `ParentId`, required: `ApiGatewayResourceId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-resource.html#cfn-apigateway-resource-parentid)
    #[formwork(name = "ParentId", required)]
    pub parent_id: Prop<accepts::ApiGatewayResourceId>,
    /// `PathPart`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-resource.html#cfn-apigateway-resource-pathpart)
    #[formwork(name = "PathPart", required)]
    pub path_part: Prop<String>,
    /// `RestApiId`, required: `RestApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-resource.html#cfn-apigateway-resource-restapiid)
    #[formwork(name = "RestApiId", required)]
    pub rest_api_id: Prop<accepts::RestApiId>,
}
