// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RAM::ResourceShare` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::permission_association::PermissionTemplateParameter;
pub use super::permission_association::PermissionTemplateParameterBuilder;

/// `AWS::RAM::ResourceShare`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-resourceshare.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RAM::ResourceShare", reference = kinds::RamResourceShareArn)]
#[formwork(attributes(
    arn: kinds::RamResourceShareArn = "Arn",
    creation_time: String = "CreationTime",
    feature_set: String = "FeatureSet",
    last_updated_time: String = "LastUpdatedTime",
    owning_account_id: kinds::AccountId = "OwningAccountId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::RamResourceShareArn = Ref,
    accepts::RamResourceShareArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("ResourceShareConfiguration/RetainSharingOnAccountLeaveOrganization"),
    write_only(
        "PermissionArns", "PermissionTemplateParameters", "Principals", "ResourceArns", "Sources",
    ),
    read_permissions("ram:GetResourceShares"),
)]
#[non_exhaustive]
pub struct ResourceShare {
    /// `AllowExternalPrincipals`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-resourceshare.html#cfn-ram-resourceshare-allowexternalprincipals)
    #[formwork(name = "AllowExternalPrincipals")]
    pub allow_external_principals: Prop<bool>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-resourceshare.html#cfn-ram-resourceshare-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `PermissionArns`: a list; each `RamPermissionArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-resourceshare.html#cfn-ram-resourceshare-permissionarns)
    #[formwork(name = "PermissionArns")]
    pub permission_arns: Prop<Vec<accepts::RamPermissionArn>>,
    /// `PermissionTemplateParameters`: a list; each `PermissionArnTemplateParameters`.
    #[formwork(name = "PermissionTemplateParameters")]
    pub permission_template_parameters: Prop<Vec<PermissionArnTemplateParameters>>,
    /// `Principals`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-resourceshare.html#cfn-ram-resourceshare-principals)
    #[formwork(name = "Principals")]
    pub principals: Prop<Vec<String>>,
    /// `ResourceArns`: a list; each an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-resourceshare.html#cfn-ram-resourceshare-resourcearns)
    #[formwork(name = "ResourceArns")]
    pub resource_arns: Prop<Vec<AnyArn>>,
    /// `ResourceShareConfiguration`: `ResourceShareConfiguration`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-resourceshare.html#cfn-ram-resourceshare-resourceshareconfiguration)
    #[formwork(name = "ResourceShareConfiguration")]
    pub resource_share_configuration: Prop<ResourceShareConfiguration>,
    /// `Sources`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-resourceshare.html#cfn-ram-resourceshare-sources)
    #[formwork(name = "Sources")]
    pub sources: Prop<Vec<String>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ram-resourceshare.html#cfn-ram-resourceshare-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::RAM::ResourceShare`.
#[derive(Property)]
#[non_exhaustive]
pub struct PermissionArnTemplateParameters {
    /// `PermissionArn`, required: an ARN.
    #[formwork(name = "PermissionArn", required)]
    pub permission_arn: Prop<AnyArn>,
    /// `PermissionTemplateParameters`: a list; each `PermissionTemplateParameter`.
    #[formwork(name = "PermissionTemplateParameters")]
    pub permission_template_parameters: Prop<Vec<PermissionTemplateParameter>>,
}

/// An object within `AWS::RAM::ResourceShare`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceShareConfiguration {
    /// `ExclusiveAccountAccess`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ram-resourceshare-resourceshareconfiguration.html#cfn-ram-resourceshare-resourceshareconfiguration-exclusiveaccountaccess)
    #[formwork(name = "ExclusiveAccountAccess")]
    pub exclusive_account_access: Prop<bool>,
    /// `RetainSharingOnAccountLeaveOrganization`: a boolean. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ram-resourceshare-resourceshareconfiguration.html#cfn-ram-resourceshare-resourceshareconfiguration-retainsharingonaccountleaveorganization)
    #[formwork(name = "RetainSharingOnAccountLeaveOrganization")]
    pub retain_sharing_on_account_leave_organization: Prop<bool>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
