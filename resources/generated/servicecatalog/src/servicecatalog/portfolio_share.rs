// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::PortfolioShare` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::ServiceCatalog::PortfolioShare`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioshare.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalog::PortfolioShare")]
#[formwork(
    identifier("PortfolioId", "AccountId"), physical_name("PortfolioId", "AccountId"),
    create_only("AccountId", "PortfolioId"), write_only("AcceptLanguage"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"), ref_properties(),
    read_permissions("servicecatalog:DescribePortfolioShares"),
)]
#[non_exhaustive]
pub struct PortfolioShare {
    /// `AcceptLanguage`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioshare.html#cfn-servicecatalog-portfolioshare-acceptlanguage)
    #[formwork(name = "AcceptLanguage", max_length = 100)]
    pub accept_language: Prop<String>,
    /// `AccountId`, required: `AccountId`, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioshare.html#cfn-servicecatalog-portfolioshare-accountid)
    #[formwork(name = "AccountId", required, pattern = "^[0-9]{12}$")]
    pub account_id: Prop<accepts::AccountId>,
    /// `PortfolioId`, required: `ServiceCatalogPortfolioId`, 1 to 100 characters, matching `^[a-zA-Z0-9_\-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioshare.html#cfn-servicecatalog-portfolioshare-portfolioid)
    #[formwork(
        name = "PortfolioId", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9_\-]*$",
    )]
    pub portfolio_id: Prop<accepts::ServiceCatalogPortfolioId>,
    /// `ShareTagOptions`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioshare.html#cfn-servicecatalog-portfolioshare-sharetagoptions)
    #[formwork(name = "ShareTagOptions")]
    pub share_tag_options: Prop<bool>,
}
