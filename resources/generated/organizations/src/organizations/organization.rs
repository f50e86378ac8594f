// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Organizations::Organization` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::Organizations::Organization`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-organization.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Organizations::Organization", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OrganizationsOrganizationArn = "Arn",
    id: kinds::OtherId = "Id",
    management_account_arn: String = "ManagementAccountArn",
    management_account_email: String = "ManagementAccountEmail",
    management_account_id: String = "ManagementAccountId",
    root_id: String = "RootId",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::OrganizationsOrganizationArn = "Arn",
    accepts::OrganizationsOrganizationArn = "Arn",
))]
#[formwork(
    stateful, identifier("Id"),
    read_permissions("organizations:DescribeOrganization", "organizations:ListRoots"),
)]
#[non_exhaustive]
pub struct Organization {
    /// `FeatureSet`: `FeatureSet`. Variants: `All`, `ConsolidatedBilling`. Default: `ALL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-organizations-organization.html#cfn-organizations-organization-featureset)
    #[formwork(name = "FeatureSet")]
    pub feature_set: Prop<FeatureSet>,
}

/// The listed values of some text within `AWS::Organizations::Organization`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FeatureSet {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `CONSOLIDATED_BILLING`
    #[formwork(name = "CONSOLIDATED_BILLING")]
    ConsolidatedBilling,
}
