// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APIPortal::ProductSharingPolicy` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

pub use super::discovery_configuration::Tag;
pub use super::discovery_configuration::TagBuilder;

/// `AWS::APIPortal::ProductSharingPolicy`.
///
/// `Ref` gives its `ProductId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productsharingpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APIPortal::ProductSharingPolicy")]
#[formwork(attributes(
    product_id: String = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ProductId"), physical_name("ProductId"), create_only("ProductId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("apiportal:GetProductSharingPolicy"),
)]
#[non_exhaustive]
pub struct ProductSharingPolicy {
    /// `PolicyDocument`, required: text, 1 to 409600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productsharingpolicy.html#cfn-apiportal-productsharingpolicy-policydocument)
    #[formwork(name = "PolicyDocument", required, min_length = 1, max_length = 409600)]
    pub policy_document: Prop<String>,
    /// `ProductId`, required: `ApiPortalProductId`, 10 to 30 characters, matching `^[a-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productsharingpolicy.html#cfn-apiportal-productsharingpolicy-productid)
    #[formwork(name = "ProductId", required, min_length = 10, max_length = 30, pattern = "^[a-z0-9]+$")]
    pub product_id: Prop<accepts::ApiPortalProductId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productsharingpolicy.html#cfn-apiportal-productsharingpolicy-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
