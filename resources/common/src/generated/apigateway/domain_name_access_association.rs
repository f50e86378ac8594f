// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApiGateway::DomainNameAccessAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::client_certificate::Tag;
pub use super::client_certificate::TagBuilder;

/// `AWS::ApiGateway::DomainNameAccessAssociation`.
///
/// `Ref` gives its `DomainNameAccessAssociationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnameaccessassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApiGateway::DomainNameAccessAssociation", reference = kinds::OtherArn)]
#[formwork(attributes(
    domain_name_access_association_arn: kinds::OtherArn = "DomainNameAccessAssociationArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DomainNameAccessAssociationArn"),
    create_only(
        "AccessAssociationSource", "AccessAssociationSourceType", "DomainNameArn", "Tags",
    ),
    absent_from("ap-east-2", "ap-southeast-6"), read_permissions("apigateway:GET"),
)]
#[non_exhaustive]
pub struct DomainNameAccessAssociation {
    /// `AccessAssociationSource`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnameaccessassociation.html#cfn-apigateway-domainnameaccessassociation-accessassociationsource)
    #[formwork(name = "AccessAssociationSource", required)]
    pub access_association_source: Prop<String>,
    /// `AccessAssociationSourceType`, required: `AccessAssociationSourceType`. Variants: `Vpce`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnameaccessassociation.html#cfn-apigateway-domainnameaccessassociation-accessassociationsourcetype)
    #[formwork(name = "AccessAssociationSourceType", required)]
    pub access_association_source_type: Prop<AccessAssociationSourceType>,
    /// `DomainNameArn`, required: `ApiGatewayDomainNameArn` or `ApiGatewayDomainNameV2Arn` or `ApiGatewayV2DomainNameArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnameaccessassociation.html#cfn-apigateway-domainnameaccessassociation-domainnamearn)
    #[formwork(name = "DomainNameArn", required)]
    pub domain_name_arn: Prop<accepts::ApiGatewayDomainNameArnOrSimilar>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apigateway-domainnameaccessassociation.html#cfn-apigateway-domainnameaccessassociation-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::ApiGateway::DomainNameAccessAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessAssociationSourceType {
    /// `VPCE`
    #[formwork(name = "VPCE")]
    Vpce,
}
