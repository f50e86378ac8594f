// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::Tenant` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::configuration_set::Tag;
pub use super::configuration_set::TagBuilder;

/// `AWS::SES::Tenant`.
///
/// `Ref` gives its `TenantName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-tenant.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::Tenant", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    tenant_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("TenantName"), physical_name("TenantName"),
    create_only("TenantName"), absent_from("ap-east-1", "cn-north-1", "cn-northwest-1"),
    read_permissions("ses:GetTenant", "ses:GetReputationEntity", "ses:ListTenantResources"),
)]
#[non_exhaustive]
pub struct Tenant {
    /// `ReputationEntity`: `ReputationEntity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-tenant.html#cfn-ses-tenant-reputationentity)
    #[formwork(name = "ReputationEntity")]
    pub reputation_entity: Prop<ReputationEntity>,
    /// `ResourceAssociations`: a list; each `ResourceAssociation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-tenant.html#cfn-ses-tenant-resourceassociations)
    #[formwork(name = "ResourceAssociations")]
    pub resource_associations: Prop<Vec<ResourceAssociation>>,
    /// `SuppressionAttributes`: `TenantSuppressionAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-tenant.html#cfn-ses-tenant-suppressionattributes)
    #[formwork(name = "SuppressionAttributes")]
    pub suppression_attributes: Prop<TenantSuppressionAttributes>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-tenant.html#cfn-ses-tenant-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TenantName`, required: text, 1 to 64 characters, matching `^[\w\-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-tenant.html#cfn-ses-tenant-tenantname)
    #[formwork(name = "TenantName", required, min_length = 1, max_length = 64, pattern = r"^[\w\-_]+$")]
    pub tenant_name: Prop<String>,
}

/// An object within `AWS::SES::Tenant`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReputationEntity {
    /// `Policy`, required: `ReputationPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-tenant-reputationentity.html#cfn-ses-tenant-reputationentity-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<ReputationPolicy>,
}

/// An object within `AWS::SES::Tenant`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReputationPolicy {
    /// `ReputationEntityPolicy`, required: an ARN, matching `^arn:[a-z0-9-]+:ses:[a-z0-9-]+:aws:reputation-policy/(none|standard|strict)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-tenant-reputationpolicy.html#cfn-ses-tenant-reputationpolicy-reputationentitypolicy)
    #[formwork(
        name = "ReputationEntityPolicy", required,
        pattern = "^arn:[a-z0-9-]+:ses:[a-z0-9-]+:aws:reputation-policy/(none|standard|strict)$",
    )]
    pub reputation_entity_policy: Prop<AnyArn>,
}

/// An object within `AWS::SES::Tenant`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourceAssociation {
    /// `ResourceArn`, required: an ARN, at least 1 character. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-tenant-resourceassociation.html#cfn-ses-tenant-resourceassociation-resourcearn)
    #[formwork(name = "ResourceArn", required, min_length = 1)]
    pub resource_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::SES::Tenant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SuppressedReason {
    /// `BOUNCE`
    #[formwork(name = "BOUNCE")]
    Bounce,
    /// `COMPLAINT`
    #[formwork(name = "COMPLAINT")]
    Complaint,
}

/// The listed values of some text within `AWS::SES::Tenant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SuppressionScope {
    /// `ACCOUNT`
    #[formwork(name = "ACCOUNT")]
    Account,
    /// `TENANT`
    #[formwork(name = "TENANT")]
    Tenant,
}

/// An object within `AWS::SES::Tenant`.
#[derive(Property)]
#[non_exhaustive]
pub struct TenantSuppressionAttributes {
    /// `SuppressedReasons`, required: a list without repeats; each `SuppressedReason`. Variants: `Bounce`, `Complaint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-tenant-tenantsuppressionattributes.html#cfn-ses-tenant-tenantsuppressionattributes-suppressedreasons)
    #[formwork(name = "SuppressedReasons", required, unique_items)]
    pub suppressed_reasons: Prop<Vec<SuppressedReason>>,
    /// `SuppressionScope`, required: `SuppressionScope`. Variants: `Account`, `Tenant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ses-tenant-tenantsuppressionattributes.html#cfn-ses-tenant-tenantsuppressionattributes-suppressionscope)
    #[formwork(name = "SuppressionScope", required)]
    pub suppression_scope: Prop<SuppressionScope>,
}
