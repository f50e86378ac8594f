// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::APIPortal::Product` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::discovery_configuration::Tag;
pub use super::discovery_configuration::TagBuilder;

/// `AWS::APIPortal::Product`.
///
/// `Ref` gives its `ProductArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-product.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::APIPortal::Product", reference = kinds::ApiPortalProductArn)]
#[formwork(attributes(
    product_arn: kinds::ApiPortalProductArn = "ProductArn",
    product_id: kinds::ApiPortalProductId = "ProductId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ApiPortalProductArn = Ref,
    kinds::ApiPortalProductId = "ProductId",
    accepts::ApiPortalProductArn = Ref,
    accepts::ApiPortalProductId = "ProductId",
))]
#[formwork(
    tags = "Tags", identifier("ProductArn"),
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
pub struct Product {
    /// `ApiSelectionConfiguration`: `ApiSelectionConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-product.html#cfn-apiportal-product-apiselectionconfiguration)
    #[formwork(name = "ApiSelectionConfiguration")]
    pub api_selection_configuration: Prop<ApiSelectionConfiguration>,
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-product.html#cfn-apiportal-product-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-product.html#cfn-apiportal-product-displayname)
    #[formwork(name = "DisplayName", required, min_length = 1, max_length = 255)]
    pub display_name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-apiportal-product.html#cfn-apiportal-product-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::APIPortal::Product`.
#[derive(Property)]
#[non_exhaustive]
pub struct ApiSelectionConfiguration {
    /// `ApiSelectionMode`, required: `ApiSelectionMode`. Variants: `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-apiportal-product-apiselectionconfiguration.html#cfn-apiportal-product-apiselectionconfiguration-apiselectionmode)
    #[formwork(name = "ApiSelectionMode", required)]
    pub api_selection_mode: Prop<ApiSelectionMode>,
}

/// The listed values of some text within `AWS::APIPortal::Product`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApiSelectionMode {
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}
