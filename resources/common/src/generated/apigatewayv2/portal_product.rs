// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGatewayV2::PortalProduct` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::ApiGatewayV2::PortalProduct`.
///
/// `Ref` gives its `PortalProductArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-portalproduct.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGatewayV2::PortalProduct", reference = kinds::OtherArn)]
#[formwork(attributes(
    last_modified: String = "LastModified",
    portal_product_arn: kinds::OtherArn = "PortalProductArn",
    portal_product_id: kinds::OtherId = "PortalProductId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("PortalProductArn"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("apigateway:GetPortalProduct", "apigateway:GetTags", "apigateway:GET"),
)]
#[non_exhaustive]
pub struct PortalProduct {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-portalproduct.html#cfn-apigatewayv2-portalproduct-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-portalproduct.html#cfn-apigatewayv2-portalproduct-displayname)
    #[formwork(name = "DisplayName", required, min_length = 1, max_length = 255)]
    pub display_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigatewayv2-portalproduct.html#cfn-apigatewayv2-portalproduct-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
