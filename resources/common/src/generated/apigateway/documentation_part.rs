// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGateway::DocumentationPart` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::ApiGateway::DocumentationPart`.
///
/// `Ref` gives its `DocumentationPartId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-documentationpart.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGateway::DocumentationPart", reference = kinds::OtherId)]
#[formwork(attributes(
    documentation_part_id: kinds::OtherId = "DocumentationPartId",
))]
#[formwork(
    identifier("DocumentationPartId", "RestApiId"), create_only("Location", "RestApiId"),
    ref_properties("DocumentationPartId"), read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct DocumentationPart {
    /// `Location`, required: `Location`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-documentationpart.html#cfn-apigateway-documentationpart-location)
    #[formwork(name = "Location", required)]
    pub location: Prop<Location>,
    /// `Properties`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-documentationpart.html#cfn-apigateway-documentationpart-properties)
    #[formwork(name = "Properties", required)]
    pub properties: Prop<String>,
    /// `RestApiId`, required: `RestApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-documentationpart.html#cfn-apigateway-documentationpart-restapiid)
    #[formwork(name = "RestApiId", required)]
    pub rest_api_id: Prop<accepts::RestApiId>,
}

/// An object within `AWS::ApiGateway::DocumentationPart`.
#[derive(Property)]
#[non_exhaustive]
pub struct Location {
    /// `Method`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-documentationpart-location.html#cfn-apigateway-documentationpart-location-method)
    #[formwork(name = "Method")]
    pub method: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-documentationpart-location.html#cfn-apigateway-documentationpart-location-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Path`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-documentationpart-location.html#cfn-apigateway-documentationpart-location-path)
    #[formwork(name = "Path")]
    pub path: Prop<String>,
    /// `StatusCode`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-documentationpart-location.html#cfn-apigateway-documentationpart-location-statuscode)
    #[formwork(name = "StatusCode")]
    pub status_code: Prop<String>,
    /// `Type`: `LocationType`. Variants: `Api`, `Authorizer`, `Model`, `Resource`, `Method`, `PathParameter`, `QueryParameter`, `RequestHeader`, `RequestBody`, `Response`, `ResponseHeader`, `ResponseBody`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apigateway-documentationpart-location.html#cfn-apigateway-documentationpart-location-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<LocationType>,
}

/// The listed values of some text within `AWS::ApiGateway::DocumentationPart`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LocationType {
    /// `API`
    #[formwork(name = "API")]
    Api,
    /// `AUTHORIZER`
    #[formwork(name = "AUTHORIZER")]
    Authorizer,
    /// `MODEL`
    #[formwork(name = "MODEL")]
    Model,
    /// `RESOURCE`
    #[formwork(name = "RESOURCE")]
    Resource,
    /// `METHOD`
    #[formwork(name = "METHOD")]
    Method,
    /// `PATH_PARAMETER`
    #[formwork(name = "PATH_PARAMETER")]
    PathParameter,
    /// `QUERY_PARAMETER`
    #[formwork(name = "QUERY_PARAMETER")]
    QueryParameter,
    /// `REQUEST_HEADER`
    #[formwork(name = "REQUEST_HEADER")]
    RequestHeader,
    /// `REQUEST_BODY`
    #[formwork(name = "REQUEST_BODY")]
    RequestBody,
    /// `RESPONSE`
    #[formwork(name = "RESPONSE")]
    Response,
    /// `RESPONSE_HEADER`
    #[formwork(name = "RESPONSE_HEADER")]
    ResponseHeader,
    /// `RESPONSE_BODY`
    #[formwork(name = "RESPONSE_BODY")]
    ResponseBody,
}
