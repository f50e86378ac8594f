// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::LaunchRoleConstraint` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::ServiceCatalog::LaunchRoleConstraint`.
///
/// Set exactly one of `LocalRoleName`, `RoleArn`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchroleconstraint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalog::LaunchRoleConstraint", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"), create_only("PortfolioId", "ProductId"), write_only("AcceptLanguage"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"),
    read_permissions("servicecatalog:DescribeConstraint"),
)]
#[formwork(exactly_one_of("LocalRoleName", "RoleArn"))]
#[non_exhaustive]
pub struct LaunchRoleConstraint {
    /// `AcceptLanguage`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchroleconstraint.html#cfn-servicecatalog-launchroleconstraint-acceptlanguage)
    #[formwork(name = "AcceptLanguage", max_length = 100)]
    pub accept_language: Prop<String>,
    /// `Description`: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchroleconstraint.html#cfn-servicecatalog-launchroleconstraint-description)
    #[formwork(name = "Description", max_length = 2000)]
    pub description: Prop<String>,
    /// `LocalRoleName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchroleconstraint.html#cfn-servicecatalog-launchroleconstraint-localrolename)
    #[formwork(name = "LocalRoleName")]
    pub local_role_name: Prop<String>,
    /// `PortfolioId`, required: `ServiceCatalogPortfolioId`, 1 to 100 characters, matching `^[a-zA-Z0-9_\-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchroleconstraint.html#cfn-servicecatalog-launchroleconstraint-portfolioid)
    #[formwork(
        name = "PortfolioId", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9_\-]*$",
    )]
    pub portfolio_id: Prop<accepts::ServiceCatalogPortfolioId>,
    /// `ProductId`, required: `ServiceCatalogCloudFormationProductId` or `ServiceCatalogCloudFormationProvisionedProductId`, 1 to 100 characters, matching `^[a-zA-Z0-9_\-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchroleconstraint.html#cfn-servicecatalog-launchroleconstraint-productid)
    #[formwork(
        name = "ProductId", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9_\-]*$",
    )]
    pub product_id: Prop<accepts::ServiceCatalogCloudFormationProductIdOrSimilar>,
    /// `RoleArn`: `RoleArn`, matching `arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::[0-9]*:(role)\/.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-launchroleconstraint.html#cfn-servicecatalog-launchroleconstraint-rolearn)
    #[formwork(
        name = "RoleArn",
        pattern = r"arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::[0-9]*:(role)\/.*",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
}
