// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::AccountPolicy` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Resource};

/// `AWS::Logs::AccountPolicy`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-accountpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::AccountPolicy")]
#[formwork(attributes(
    account_id: kinds::AccountId = "AccountId",
))]
#[formwork(
    delete_then_create, identifier("AccountId", "PolicyType", "PolicyName"),
    create_only("PolicyName", "PolicyType"),
    read_permissions(
        "logs:DescribeAccountPolicies", "logs:GetTransformer", "logs:GetMetricExtractionPolicy",
    ),
)]
#[non_exhaustive]
pub struct AccountPolicy {
    /// `PolicyDocument`, required: text, 1 to 30720 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-accountpolicy.html#cfn-logs-accountpolicy-policydocument)
    #[formwork(name = "PolicyDocument", required, min_length = 1, max_length = 30720)]
    pub policy_document: Prop<String>,
    /// `PolicyName`, required: text, 1 to 256 characters, matching `^[^:*]{1,256}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-accountpolicy.html#cfn-logs-accountpolicy-policyname)
    #[formwork(name = "PolicyName", required, min_length = 1, max_length = 256, pattern = "^[^:*]{1,256}$")]
    pub policy_name: Prop<String>,
    /// `PolicyType`, required: `PolicyType`. Variants: `DataProtectionPolicy`, `SubscriptionFilterPolicy`, `FieldIndexPolicy`, `TransformerPolicy`, `MetricExtractionPolicy`, `RetentionPolicy`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-accountpolicy.html#cfn-logs-accountpolicy-policytype)
    #[formwork(name = "PolicyType", required)]
    pub policy_type: Prop<PolicyType>,
    /// `Scope`: `Scope`. Variants: `All`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-accountpolicy.html#cfn-logs-accountpolicy-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<Scope>,
    /// `SelectionCriteria`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-accountpolicy.html#cfn-logs-accountpolicy-selectioncriteria)
    #[formwork(name = "SelectionCriteria")]
    pub selection_criteria: Prop<String>,
}

/// The listed values of some text within `AWS::Logs::AccountPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PolicyType {
    /// `DATA_PROTECTION_POLICY`
    #[formwork(name = "DATA_PROTECTION_POLICY")]
    DataProtectionPolicy,
    /// `SUBSCRIPTION_FILTER_POLICY`
    #[formwork(name = "SUBSCRIPTION_FILTER_POLICY")]
    SubscriptionFilterPolicy,
    /// `FIELD_INDEX_POLICY`
    #[formwork(name = "FIELD_INDEX_POLICY")]
    FieldIndexPolicy,
    /// `TRANSFORMER_POLICY`
    #[formwork(name = "TRANSFORMER_POLICY")]
    TransformerPolicy,
    /// `METRIC_EXTRACTION_POLICY`
    #[formwork(name = "METRIC_EXTRACTION_POLICY")]
    MetricExtractionPolicy,
    /// `RETENTION_POLICY`
    #[formwork(name = "RETENTION_POLICY")]
    RetentionPolicy,
}

/// The listed values of some text within `AWS::Logs::AccountPolicy`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Scope {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
}
