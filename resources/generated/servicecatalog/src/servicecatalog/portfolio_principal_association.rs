// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ServiceCatalog::PortfolioPrincipalAssociation` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::ServiceCatalog::PortfolioPrincipalAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioprincipalassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ServiceCatalog::PortfolioPrincipalAssociation")]
#[formwork(
    identifier("PortfolioId", "PrincipalARN"), physical_name("PortfolioId", "PrincipalARN"),
    create_only("AcceptLanguage", "PortfolioId", "PrincipalARN", "PrincipalType"),
    write_only("AcceptLanguage"),
    absent_from("ap-east-2", "ap-southeast-5", "ap-southeast-7", "mx-central-1"), ref_properties(),
    read_permissions("servicecatalog:ListPrincipalsForPortfolio"),
)]
#[non_exhaustive]
pub struct PortfolioPrincipalAssociation {
    /// `AcceptLanguage`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioprincipalassociation.html#cfn-servicecatalog-portfolioprincipalassociation-acceptlanguage)
    #[formwork(name = "AcceptLanguage")]
    pub accept_language: Prop<String>,
    /// `PortfolioId`: `ServiceCatalogPortfolioId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioprincipalassociation.html#cfn-servicecatalog-portfolioprincipalassociation-portfolioid)
    #[formwork(name = "PortfolioId")]
    pub portfolio_id: Prop<accepts::ServiceCatalogPortfolioId>,
    /// `PrincipalARN`: an ARN, matching `arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::[0-9]*:(role|user|group)\/.*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioprincipalassociation.html#cfn-servicecatalog-portfolioprincipalassociation-principalarn)
    #[formwork(
        name = "PrincipalARN",
        pattern = r"arn:(aws|aws-cn|aws-us-gov|aws[a-z\-]*):iam::[0-9]*:(role|user|group)\/.*",
    )]
    pub principal_arn: Prop<AnyArn>,
    /// `PrincipalType`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-servicecatalog-portfolioprincipalassociation.html#cfn-servicecatalog-portfolioprincipalassociation-principaltype)
    #[formwork(name = "PrincipalType", required)]
    pub principal_type: Prop<String>,
}
