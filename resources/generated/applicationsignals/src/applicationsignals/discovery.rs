// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ApplicationSignals::Discovery` and its property types.

use crate::kinds;
use formwork::Resource;

/// `AWS::ApplicationSignals::Discovery`.
///
/// `Ref` gives its `AccountId`.
///
/// It outlives its deletion: discovery stays enabled for the account.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-applicationsignals-discovery.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ApplicationSignals::Discovery", reference = kinds::AccountId)]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
))]
#[formwork(
    survives_deletion = "discovery stays enabled for the account", identifier("AccountId"),
    read_permissions("application-signals:ListServices"),
)]
#[non_exhaustive]
pub struct Discovery {}
