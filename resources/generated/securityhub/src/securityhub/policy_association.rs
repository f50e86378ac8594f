// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::PolicyAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Resource};

/// `AWS::SecurityHub::PolicyAssociation`.
///
/// `Ref` gives its `AssociationIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-policyassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::PolicyAssociation", reference = kinds::OtherId)]
#[formwork(attributes(
    association_identifier: kinds::OtherId = "AssociationIdentifier",
    association_status: String = "AssociationStatus",
    association_status_message: String = "AssociationStatusMessage",
    association_type: String = "AssociationType",
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    identifier("AssociationIdentifier"), create_only("TargetId", "TargetType"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions(
        "securityhub:GetConfigurationPolicyAssociation", "securityhub:GetConfigurationPolicyAssociation",
    ),
)]
#[non_exhaustive]
pub struct PolicyAssociation {
    /// `ConfigurationPolicyId`, required: `SecurityHubConfigurationPolicyId`, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-policyassociation.html#cfn-securityhub-policyassociation-configurationpolicyid)
    #[formwork(
        name = "ConfigurationPolicyId", required,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$|^SELF_MANAGED_SECURITY_HUB$",
    )]
    pub configuration_policy_id: Prop<accepts::SecurityHubConfigurationPolicyId>,
    /// `TargetId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-policyassociation.html#cfn-securityhub-policyassociation-targetid)
    #[formwork(name = "TargetId", required)]
    pub target_id: Prop<String>,
    /// `TargetType`, required: `TargetType`. Variants: `Account`, `OrganizationalUnit`, `Root`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-policyassociation.html#cfn-securityhub-policyassociation-targettype)
    #[formwork(name = "TargetType", required)]
    pub target_type: Prop<TargetType>,
}

/// The listed values of some text within `AWS::SecurityHub::PolicyAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetType {
    /// `ACCOUNT`
    #[formwork(name = "ACCOUNT")]
    Account,
    /// `ORGANIZATIONAL_UNIT`
    #[formwork(name = "ORGANIZATIONAL_UNIT")]
    OrganizationalUnit,
    /// `ROOT`
    #[formwork(name = "ROOT")]
    Root,
}
