// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGateway::ClientCertificate` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

/// `AWS::ApiGateway::ClientCertificate`.
///
/// `Ref` gives its `ClientCertificateId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-clientcertificate.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::ApiGateway::ClientCertificate",
    reference = kinds::ApiGatewayClientCertificateId,
)]
#[formwork(attributes(
    client_certificate_id: kinds::ApiGatewayClientCertificateId = "ClientCertificateId",
))]
#[formwork(stands_for(
    kinds::ApiGatewayClientCertificateId = Ref,
    accepts::ApiGatewayClientCertificateId = Ref,
))]
#[formwork(stateful, tags = "Tags", identifier("ClientCertificateId"), read_permissions("apigateway:GET"))]
#[non_exhaustive]
pub struct ClientCertificate {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-clientcertificate.html#cfn-apigateway-clientcertificate-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-clientcertificate.html#cfn-apigateway-clientcertificate-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
