// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APIPortal::ProductPage` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::discovery_configuration::Tag;
pub use super::discovery_configuration::TagBuilder;

/// `AWS::APIPortal::ProductPage`.
///
/// `Ref` gives its `ProductPageArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productpage.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APIPortal::ProductPage", reference = kinds::ApiPortalProductPageArn)]
#[formwork(attributes(
    product_page_arn: kinds::ApiPortalProductPageArn = "ProductPageArn",
    product_page_id: kinds::OtherId = "ProductPageId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ApiPortalProductPageArn = Ref,
    accepts::ApiPortalProductPageArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("ProductPageArn"), create_only("ProductId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("apiportal:GetProductPage"),
)]
#[non_exhaustive]
pub struct ProductPage {
    /// `DisplayContent`, required: `DisplayContent`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productpage.html#cfn-apiportal-productpage-displaycontent)
    #[formwork(name = "DisplayContent", required)]
    pub display_content: Prop<DisplayContent>,
    /// `ProductId`, required: `ApiPortalProductId`, 10 to 30 characters, matching `^[a-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productpage.html#cfn-apiportal-productpage-productid)
    #[formwork(name = "ProductId", required, min_length = 10, max_length = 30, pattern = "^[a-z0-9]+$")]
    pub product_id: Prop<accepts::ApiPortalProductId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productpage.html#cfn-apiportal-productpage-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::APIPortal::ProductPage`.
#[derive(Property)]
#[non_exhaustive]
pub struct DisplayContent {
    /// `Body`, required: text, 1 to 32768 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-productpage-displaycontent.html#cfn-apiportal-productpage-displaycontent-body)
    #[formwork(name = "Body", required, min_length = 1, max_length = 32768)]
    pub body: Prop<String>,
    /// `Title`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-productpage-displaycontent.html#cfn-apiportal-productpage-displaycontent-title)
    #[formwork(name = "Title", required, min_length = 1, max_length = 255)]
    pub title: Prop<String>,
}
