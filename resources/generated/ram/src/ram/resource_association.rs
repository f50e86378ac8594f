// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RAM::ResourceAssociation` and its property types.

use crate::accepts;
use formwork::{AnyArn, Prop, Resource};

/// `AWS::RAM::ResourceAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-resourceassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RAM::ResourceAssociation")]
#[formwork(attributes(
    association_type: String = "AssociationType",
    creation_time: String = "CreationTime",
    external: bool = "External",
    last_updated_time: String = "LastUpdatedTime",
    status: String = "Status",
))]
#[formwork(
    identifier("ResourceShareArn", "ResourceArn"), physical_name("ResourceShareArn", "ResourceArn"),
    create_only("ResourceArn", "ResourceShareArn"), absent_from("me-central-1"),
    read_permissions("ram:GetResourceShareAssociations"),
)]
#[non_exhaustive]
pub struct ResourceAssociation {
    /// `ResourceArn`, required: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-resourceassociation.html#cfn-ram-resourceassociation-resourcearn)
    #[formwork(name = "ResourceArn", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `ResourceShareArn`, required: `RamResourceShareArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-resourceassociation.html#cfn-ram-resourceassociation-resourcesharearn)
    #[formwork(name = "ResourceShareArn", required)]
    pub resource_share_arn: Prop<accepts::RamResourceShareArn>,
}
