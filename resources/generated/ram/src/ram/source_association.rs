// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RAM::SourceAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Resource};

/// `AWS::RAM::SourceAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-sourceassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RAM::SourceAssociation")]
#[formwork(attributes(
    creation_time: String = "CreationTime",
    last_updated_time: String = "LastUpdatedTime",
    source_type: String = "SourceType",
    status: String = "Status",
))]
#[formwork(
    identifier("ResourceShareArn", "SourceId"), physical_name("ResourceShareArn", "SourceId"),
    create_only("ResourceShareArn", "SourceId"), absent_from("me-central-1"),
    read_permissions("ram:ListSourceAssociations"),
)]
#[non_exhaustive]
pub struct SourceAssociation {
    /// `ResourceShareArn`, required: `RamResourceShareArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-sourceassociation.html#cfn-ram-sourceassociation-resourcesharearn)
    #[formwork(name = "ResourceShareArn", required)]
    pub resource_share_arn: Prop<accepts::RamResourceShareArn>,
    /// `SourceId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-sourceassociation.html#cfn-ram-sourceassociation-sourceid)
    #[formwork(name = "SourceId", required)]
    pub source_id: Prop<String>,
}
