// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGateway::DocumentationVersion` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::ApiGateway::DocumentationVersion`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-documentationversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGateway::DocumentationVersion")]
#[formwork(
    identifier("DocumentationVersion", "RestApiId"),
    physical_name("DocumentationVersion", "RestApiId"),
    create_only("DocumentationVersion", "RestApiId"), ref_properties(),
    read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct DocumentationVersion {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-documentationversion.html#cfn-apigateway-documentationversion-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DocumentationVersion`, required: text, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-documentationversion.html#cfn-apigateway-documentationversion-documentationversion)
    #[formwork(name = "DocumentationVersion", required, min_length = 1)]
    pub documentation_version: Prop<String>,
    /// `RestApiId`, required: `RestApiId`, at least 1 character. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-documentationversion.html#cfn-apigateway-documentationversion-restapiid)
    #[formwork(name = "RestApiId", required, min_length = 1)]
    pub rest_api_id: Prop<accepts::RestApiId>,
}
