// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RAM::PrincipalAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::RAM::PrincipalAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-principalassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RAM::PrincipalAssociation")]
#[formwork(attributes(
    association_type: String = "AssociationType",
    creation_time: String = "CreationTime",
    external: bool = "External",
    last_updated_time: String = "LastUpdatedTime",
    status: String = "Status",
))]
#[formwork(
    identifier("ResourceShareArn", "Principal"), physical_name("ResourceShareArn", "Principal"),
    create_only("Principal", "ResourceShareArn"), absent_from("me-central-1"),
    read_permissions("ram:GetResourceShareAssociations"),
)]
#[non_exhaustive]
pub struct PrincipalAssociation {
    /// `Principal`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-principalassociation.html#cfn-ram-principalassociation-principal)
    #[formwork(name = "Principal", required)]
    pub principal: Prop<String>,
    /// `ResourceShareArn`, required: `RamResourceShareArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-principalassociation.html#cfn-ram-principalassociation-resourcesharearn)
    #[formwork(name = "ResourceShareArn", required)]
    pub resource_share_arn: Prop<accepts::RamResourceShareArn>,
}
