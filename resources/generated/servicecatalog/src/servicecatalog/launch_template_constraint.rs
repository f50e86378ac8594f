// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::LaunchTemplateConstraint` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::ServiceCatalog::LaunchTemplateConstraint`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchtemplateconstraint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalog::LaunchTemplateConstraint", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"), create_only("PortfolioId", "ProductId"), write_only("AcceptLanguage"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"),
    read_permissions("servicecatalog:DescribeConstraint"),
)]
#[non_exhaustive]
pub struct LaunchTemplateConstraint {
    /// `AcceptLanguage`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchtemplateconstraint.html#cfn-servicecatalog-launchtemplateconstraint-acceptlanguage)
    #[formwork(name = "AcceptLanguage", max_length = 100)]
    pub accept_language: Prop<String>,
    /// `Description`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchtemplateconstraint.html#cfn-servicecatalog-launchtemplateconstraint-description)
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `PortfolioId`, required: `ServiceCatalogPortfolioId`, 1 to 100 characters, matching `^[a-zA-Z0-9_\-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchtemplateconstraint.html#cfn-servicecatalog-launchtemplateconstraint-portfolioid)
    #[formwork(
        name = "PortfolioId", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9_\-]*$",
    )]
    pub portfolio_id: Prop<accepts::ServiceCatalogPortfolioId>,
    /// `ProductId`, required: `ServiceCatalogCloudFormationProductId` or `ServiceCatalogCloudFormationProvisionedProductId`, 1 to 100 characters, matching `^[a-zA-Z0-9_\-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchtemplateconstraint.html#cfn-servicecatalog-launchtemplateconstraint-productid)
    #[formwork(
        name = "ProductId", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9_\-]*$",
    )]
    pub product_id: Prop<accepts::ServiceCatalogCloudFormationProductIdOrSimilar>,
    /// `Rules`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchtemplateconstraint.html#cfn-servicecatalog-launchtemplateconstraint-rules)
    #[formwork(name = "Rules", required)]
    pub rules: Prop<String>,
}
