// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGateway::BasePathMappingV2` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::ApiGateway::BasePathMappingV2`.
///
/// `Ref` gives its `BasePathMappingArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-basepathmappingv2.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGateway::BasePathMappingV2", reference = kinds::OtherArn)]
#[formwork(attributes(
    base_path_mapping_arn: kinds::OtherArn = "BasePathMappingArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("BasePathMappingArn"), create_only("BasePath", "DomainNameArn"),
    absent_from("ap-east-2", "ap-southeast-6"), read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct BasePathMappingV2 {
    /// `BasePath`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-basepathmappingv2.html#cfn-apigateway-basepathmappingv2-basepath)
    #[formwork(name = "BasePath")]
    pub base_path: Prop<String>,
    /// `DomainNameArn`, required: `ApiGatewayDomainNameArn` or `ApiGatewayDomainNameV2Arn` or `ApiGatewayV2DomainNameArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-basepathmappingv2.html#cfn-apigateway-basepathmappingv2-domainnamearn)
    #[formwork(name = "DomainNameArn", required)]
    pub domain_name_arn: Prop<accepts::ApiGatewayDomainNameArnOrSimilar>,
    /// `RestApiId`, required: `RestApiId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-basepathmappingv2.html#cfn-apigateway-basepathmappingv2-restapiid)
    #[formwork(name = "RestApiId", required)]
    pub rest_api_id: Prop<accepts::RestApiId>,
    /// `Stage`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-basepathmappingv2.html#cfn-apigateway-basepathmappingv2-stage)
    #[formwork(name = "Stage")]
    pub stage: Prop<String>,
}
