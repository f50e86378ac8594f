// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::DelegatedAdmin` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::SecurityHub::DelegatedAdmin`.
///
/// `Ref` gives its `DelegatedAdminIdentifier`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-delegatedadmin.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::DelegatedAdmin", reference = kinds::OtherId)]
#[formwork(attributes(
    delegated_admin_identifier: kinds::OtherId = "DelegatedAdminIdentifier",
    status: String = "Status",
))]
#[formwork(
    identifier("DelegatedAdminIdentifier"), create_only("AdminAccountId"),
    read_permissions(
        "securityhub:ListOrganizationAdminAccounts", "organizations:DescribeOrganization",
    ),
)]
#[non_exhaustive]
pub struct DelegatedAdmin {
    /// `AdminAccountId`, required: `AccountId`, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-delegatedadmin.html#cfn-securityhub-delegatedadmin-adminaccountid)
    #[formwork(name = "AdminAccountId", required, pattern = "^[0-9]{12}$")]
    pub admin_account_id: Prop<accepts::AccountId>,
}
