// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RAM::PermissionAssociation` and its property types.

use crate::accepts;
use formwork::{Prop, Property, Resource};

/// `AWS::RAM::PermissionAssociation`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-permissionassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RAM::PermissionAssociation")]
#[formwork(attributes(
    association_status: String = "AssociationStatus",
    feature_set: String = "FeatureSet",
    is_default: bool = "IsDefault",
    last_updated_time: String = "LastUpdatedTime",
    permission_version: String = "PermissionVersion",
    resource_type: String = "ResourceType",
))]
#[formwork(
    identifier("ResourceShareArn", "PermissionArn"),
    physical_name("ResourceShareArn", "PermissionArn"),
    create_only("PermissionArn", "ResourceShareArn"),
    write_only("PermissionTemplateParameters", "Replace"), absent_from("me-central-1"),
    read_permissions("ram:ListPermissionAssociations"),
)]
#[non_exhaustive]
pub struct PermissionAssociation {
    /// `PermissionArn`, required: `RamPermissionArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-permissionassociation.html#cfn-ram-permissionassociation-permissionarn)
    #[formwork(name = "PermissionArn", required)]
    pub permission_arn: Prop<accepts::RamPermissionArn>,
    /// `PermissionTemplateParameters`: a list; each `PermissionTemplateParameter`.
    #[formwork(name = "PermissionTemplateParameters")]
    pub permission_template_parameters: Prop<Vec<PermissionTemplateParameter>>,
    /// `Replace`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-permissionassociation.html#cfn-ram-permissionassociation-replace)
    #[formwork(name = "Replace")]
    pub replace: Prop<bool>,
    /// `ResourceShareArn`, required: `RamResourceShareArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-permissionassociation.html#cfn-ram-permissionassociation-resourcesharearn)
    #[formwork(name = "ResourceShareArn", required)]
    pub resource_share_arn: Prop<accepts::RamResourceShareArn>,
}

/// An object within `AWS::RAM::PermissionAssociation` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PermissionTemplateParameter {
    /// `Name`, required: text.
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `Values`, required: a list; each text.
    #[formwork(name = "Values", required)]
    pub values: Prop<Vec<String>>,
}
