// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::PortfolioProductAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::ServiceCatalog::PortfolioProductAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioproductassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalog::PortfolioProductAssociation")]
#[formwork(
    identifier("PortfolioId", "ProductId"), physical_name("PortfolioId", "ProductId"),
    create_only("AcceptLanguage", "PortfolioId", "ProductId", "SourcePortfolioId"),
    write_only("AcceptLanguage", "SourcePortfolioId"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"), ref_properties(),
    read_permissions("servicecatalog:ListPortfoliosForProduct"),
)]
#[non_exhaustive]
pub struct PortfolioProductAssociation {
    /// `AcceptLanguage`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioproductassociation.html#cfn-servicecatalog-portfolioproductassociation-acceptlanguage)
    #[formwork(name = "AcceptLanguage")]
    pub accept_language: Prop<String>,
    /// `PortfolioId`: `ServiceCatalogPortfolioId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioproductassociation.html#cfn-servicecatalog-portfolioproductassociation-portfolioid)
    #[formwork(name = "PortfolioId")]
    pub portfolio_id: Prop<accepts::ServiceCatalogPortfolioId>,
    /// `ProductId`: `ServiceCatalogCloudFormationProductId` or `ServiceCatalogCloudFormationProvisionedProductId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioproductassociation.html#cfn-servicecatalog-portfolioproductassociation-productid)
    #[formwork(name = "ProductId")]
    pub product_id: Prop<accepts::ServiceCatalogCloudFormationProductIdOrSimilar>,
    /// `SourcePortfolioId`: `ServiceCatalogPortfolioId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioproductassociation.html#cfn-servicecatalog-portfolioproductassociation-sourceportfolioid)
    #[formwork(name = "SourcePortfolioId")]
    pub source_portfolio_id: Prop<accepts::ServiceCatalogPortfolioId>,
}
