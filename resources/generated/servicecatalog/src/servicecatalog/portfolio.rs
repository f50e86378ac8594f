// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::Portfolio` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

pub use super::cloud_formation_product::Tag;
pub use super::cloud_formation_product::TagBuilder;

/// `AWS::ServiceCatalog::Portfolio`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolio.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalog::Portfolio", reference = kinds::ServiceCatalogPortfolioId)]
#[formwork(attributes(
    id: kinds::ServiceCatalogPortfolioId = "Id",
    portfolio_name: kinds::OtherId = "PortfolioName",
))]
#[formwork(stands_for(
    kinds::ServiceCatalogPortfolioId = Ref,
    accepts::ServiceCatalogPortfolioId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), write_only("AcceptLanguage"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"),
    read_permissions("servicecatalog:DescribePortfolio", "servicecatalog:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Portfolio {
    /// `AcceptLanguage`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolio.html#cfn-servicecatalog-portfolio-acceptlanguage)
    #[formwork(name = "AcceptLanguage", max_length = 100)]
    pub accept_language: Prop<String>,
    /// `Description`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolio.html#cfn-servicecatalog-portfolio-description)
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolio.html#cfn-servicecatalog-portfolio-displayname)
    #[formwork(name = "DisplayName", required, min_length = 1, max_length = 100)]
    pub display_name: Prop<String>,
    /// `ProviderName`, required: text, 1 to 50 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolio.html#cfn-servicecatalog-portfolio-providername)
    #[formwork(name = "ProviderName", required, min_length = 1, max_length = 50)]
    pub provider_name: Prop<String>,
    /// `Tags`: a list, at most 20 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolio.html#cfn-servicecatalog-portfolio-tags)
    #[formwork(name = "Tags", max_items = 20)]
    pub tags: Prop<Vec<Tag>>,
}
