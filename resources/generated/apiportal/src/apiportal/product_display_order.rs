// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APIPortal::ProductDisplayOrder` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::APIPortal::ProductDisplayOrder`.
///
/// `Ref` gives its `ProductId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productdisplayorder.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APIPortal::ProductDisplayOrder")]
#[formwork(attributes(
    product_id: String = Ref,
))]
#[formwork(
    identifier("ProductId"), physical_name("ProductId"), create_only("ProductId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("apiportal:GetProduct"),
)]
#[non_exhaustive]
pub struct ProductDisplayOrder {
    /// `Contents`: a list; each `Section`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productdisplayorder.html#cfn-apiportal-productdisplayorder-contents)
    #[formwork(name = "Contents")]
    pub contents: Prop<Vec<Section>>,
    /// `OverviewPageArn`: an ARN, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productdisplayorder.html#cfn-apiportal-productdisplayorder-overviewpagearn)
    #[formwork(name = "OverviewPageArn", min_length = 20, max_length = 2048)]
    pub overview_page_arn: Prop<AnyArn>,
    /// `ProductId`, required: `ApiPortalProductId`, 10 to 30 characters, matching `^[a-z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productdisplayorder.html#cfn-apiportal-productdisplayorder-productid)
    #[formwork(name = "ProductId", required, min_length = 10, max_length = 30, pattern = "^[a-z0-9]+$")]
    pub product_id: Prop<accepts::ApiPortalProductId>,
    /// `ProductPageArns`: a list without repeats; each `ApiPortalProductPageArn` or `ApiPortalProductApiPageArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-productdisplayorder.html#cfn-apiportal-productdisplayorder-productpagearns)
    #[formwork(name = "ProductPageArns", unique_items, items(min_length = 20, max_length = 2048))]
    pub product_page_arns: Prop<Vec<accepts::ApiPortalProductPageArnOrSimilar>>,
}

/// An object within `AWS::APIPortal::ProductDisplayOrder`.
#[derive(Property)]
#[non_exhaustive]
pub struct Section {
    /// `ProductApiPageArns`, required: a list without repeats; each `ApiPortalProductApiPageArn`, 20 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-productdisplayorder-section.html#cfn-apiportal-productdisplayorder-section-productapipagearns)
    #[formwork(
        name = "ProductApiPageArns", required, unique_items,
        items(min_length = 20, max_length = 2048),
    )]
    pub product_api_page_arns: Prop<Vec<accepts::ApiPortalProductApiPageArn>>,
    /// `SectionName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-productdisplayorder-section.html#cfn-apiportal-productdisplayorder-section-sectionname)
    #[formwork(name = "SectionName", required, min_length = 1, max_length = 255)]
    pub section_name: Prop<String>,
}
