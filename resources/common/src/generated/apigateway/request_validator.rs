// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGateway::RequestValidator` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::ApiGateway::RequestValidator`.
///
/// `Ref` gives its `RequestValidatorId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-requestvalidator.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ApiGateway::RequestValidator",
    reference = kinds::ApiGatewayRequestValidatorId,
)]
#[formwork(attributes(
    request_validator_id: kinds::ApiGatewayRequestValidatorId = "RequestValidatorId",
))]
#[formwork(stands_for(
    kinds::ApiGatewayRequestValidatorId = Ref,
    accepts::ApiGatewayRequestValidatorId = Ref,
))]
#[formwork(
    identifier("RestApiId", "RequestValidatorId"), create_only("Name", "RestApiId"),
    ref_properties("RequestValidatorId"), read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct RequestValidator {
    /// `Name`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-requestvalidator.html#cfn-apigateway-requestvalidator-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `RestApiId`, required: `RestApiId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-requestvalidator.html#cfn-apigateway-requestvalidator-restapiid)
    #[formwork(name = "RestApiId", required)]
    pub rest_api_id: Prop<accepts::RestApiId>,
    /// `ValidateRequestBody`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-requestvalidator.html#cfn-apigateway-requestvalidator-validaterequestbody)
    #[formwork(name = "ValidateRequestBody")]
    pub validate_request_body: Prop<bool>,
    /// `ValidateRequestParameters`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-requestvalidator.html#cfn-apigateway-requestvalidator-validaterequestparameters)
    #[formwork(name = "ValidateRequestParameters")]
    pub validate_request_parameters: Prop<bool>,
}
