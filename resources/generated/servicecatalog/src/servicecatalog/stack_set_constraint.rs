// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::StackSetConstraint` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::ServiceCatalog::StackSetConstraint`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-stacksetconstraint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalog::StackSetConstraint", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"), create_only("PortfolioId", "ProductId"), write_only("AcceptLanguage"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"),
    read_permissions("servicecatalog:DescribeConstraint"),
)]
#[non_exhaustive]
pub struct StackSetConstraint {
    /// `AcceptLanguage`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-stacksetconstraint.html#cfn-servicecatalog-stacksetconstraint-acceptlanguage)
    #[formwork(name = "AcceptLanguage", max_length = 100)]
    pub accept_language: Prop<String>,
    /// `AccountList`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-stacksetconstraint.html#cfn-servicecatalog-stacksetconstraint-accountlist)
    #[formwork(name = "AccountList", required)]
    pub account_list: Prop<Vec<String>>,
    /// `AdminRole`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-stacksetconstraint.html#cfn-servicecatalog-stacksetconstraint-adminrole)
    #[formwork(name = "AdminRole", required)]
    pub admin_role: Prop<String>,
    /// `Description`, required: text, at most 2000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-stacksetconstraint.html#cfn-servicecatalog-stacksetconstraint-description)
    #[formwork(name = "Description", required, max_length = 2000)]
    pub description: Prop<String>,
    /// `ExecutionRole`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-stacksetconstraint.html#cfn-servicecatalog-stacksetconstraint-executionrole)
    #[formwork(name = "ExecutionRole", required)]
    pub execution_role: Prop<String>,
    /// `PortfolioId`, required: `ServiceCatalogPortfolioId`, 1 to 100 characters, matching `^[a-zA-Z0-9_\-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-stacksetconstraint.html#cfn-servicecatalog-stacksetconstraint-portfolioid)
    #[formwork(
        name = "PortfolioId", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9_\-]*$",
    )]
    pub portfolio_id: Prop<accepts::ServiceCatalogPortfolioId>,
    /// `ProductId`, required: `ServiceCatalogCloudFormationProductId` or `ServiceCatalogCloudFormationProvisionedProductId`, 1 to 100 characters, matching `^[a-zA-Z0-9_\-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-stacksetconstraint.html#cfn-servicecatalog-stacksetconstraint-productid)
    #[formwork(
        name = "ProductId", required, min_length = 1, max_length = 100,
        pattern = r"^[a-zA-Z0-9_\-]*$",
    )]
    pub product_id: Prop<accepts::ServiceCatalogCloudFormationProductIdOrSimilar>,
    /// `RegionList`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-stacksetconstraint.html#cfn-servicecatalog-stacksetconstraint-regionlist)
    #[formwork(name = "RegionList", required)]
    pub region_list: Prop<Vec<String>>,
    /// `StackInstanceControl`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-stacksetconstraint.html#cfn-servicecatalog-stacksetconstraint-stackinstancecontrol)
    #[formwork(name = "StackInstanceControl", required)]
    pub stack_instance_control: Prop<String>,
}
