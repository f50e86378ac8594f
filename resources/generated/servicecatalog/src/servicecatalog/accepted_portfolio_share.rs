// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::AcceptedPortfolioShare` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::ServiceCatalog::AcceptedPortfolioShare`.
///
/// `Ref` gives its `PortfolioId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-acceptedportfolioshare.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalog::AcceptedPortfolioShare")]
#[formwork(attributes(
    portfolio_id: String = Ref,
))]
#[formwork(
    identifier("PortfolioId"), physical_name("PortfolioId"),
    create_only("AcceptLanguage", "PortfolioId"), write_only("AcceptLanguage"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"),
    read_permissions("servicecatalog:ListAcceptedPortfolioShares"),
)]
#[non_exhaustive]
pub struct AcceptedPortfolioShare {
    /// `AcceptLanguage`: text, matching `^(en|jp|zh)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-acceptedportfolioshare.html#cfn-servicecatalog-acceptedportfolioshare-acceptlanguage)
    #[formwork(name = "AcceptLanguage", pattern = "^(en|jp|zh)$")]
    pub accept_language: Prop<String>,
    /// `PortfolioId`, required: `ServiceCatalogPortfolioId`, 1 to 100 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-acceptedportfolioshare.html#cfn-servicecatalog-acceptedportfolioshare-portfolioid)
    #[formwork(name = "PortfolioId", required, min_length = 1, max_length = 100)]
    pub portfolio_id: Prop<accepts::ServiceCatalogPortfolioId>,
}
