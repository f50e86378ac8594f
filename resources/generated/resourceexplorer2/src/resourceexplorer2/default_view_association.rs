// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ResourceExplorer2::DefaultViewAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::ResourceExplorer2::DefaultViewAssociation`.
///
/// `Ref` gives its `AssociatedAwsPrincipal`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourceexplorer2-defaultviewassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ResourceExplorer2::DefaultViewAssociation")]
#[formwork(attributes(
    associated_aws_principal: String = "AssociatedAwsPrincipal",
))]
#[formwork(identifier("AssociatedAwsPrincipal"), read_permissions("resource-explorer-2:GetDefaultView"))]
#[non_exhaustive]
pub struct DefaultViewAssociation {
    /// `ViewArn`, required: `ResourceExplorer2ViewArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-resourceexplorer2-defaultviewassociation.html#cfn-resourceexplorer2-defaultviewassociation-viewarn)
    #[formwork(name = "ViewArn", required)]
    pub view_arn: Prop<accepts::ResourceExplorer2ViewArn>,
}
