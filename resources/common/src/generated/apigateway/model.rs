// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGateway::Model` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Prop, Resource};

/// `AWS::ApiGateway::Model`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-model.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGateway::Model", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("RestApiId", "Name"), physical_name("RestApiId", "Name"),
    create_only("ContentType", "Name", "RestApiId"), ref_properties("Name"),
    read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct Model {
    /// `ContentType`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-model.html#cfn-apigateway-model-contenttype)
    #[formwork(name = "ContentType")]
    pub content_type: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-model.html#cfn-apigateway-model-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-model.html#cfn-apigateway-model-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `RestApiId`, required: `RestApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-model.html#cfn-apigateway-model-restapiid)
    #[formwork(name = "RestApiId", required)]
    pub rest_api_id: Prop<accepts::RestApiId>,
    /// `Schema`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-model.html#cfn-apigateway-model-schema)
    #[formwork(name = "Schema")]
    pub schema: Prop<Json>,
}
