// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Logs::LogGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Resource};

pub use super::delivery::Tag;
pub use super::delivery::TagBuilder;

/// `AWS::Logs::LogGroup`.
///
/// `Ref` gives its `LogGroupName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loggroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Logs::LogGroup", reference = kinds::LogGroupName)]
#[formwork(attributes(
    arn: kinds::LogGroupArn = "Arn",
    log_group_arn: kinds::LogGroupArn = "LogGroupArn",
    log_group_name: kinds::LogGroupName = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::LogGroupArn = "Arn",
    kinds::LogGroupName = Ref,
    accepts::LogGroupArn = "Arn",
    accepts::LogGroupName = Ref,
    accepts::LogGroupNameOrArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("LogGroupName"), physical_name("LogGroupName"),
    create_only("LogGroupName"),
    read_permissions(
        "logs:DescribeLogGroups", "logs:ListTagsForResource", "logs:GetDataProtectionPolicy",
        "logs:DescribeIndexPolicies", "logs:DescribeResourcePolicies",
    ),
)]
#[non_exhaustive]
pub struct LogGroup {
    /// `BearerTokenAuthenticationEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loggroup.html#cfn-logs-loggroup-bearertokenauthenticationenabled)
    #[formwork(name = "BearerTokenAuthenticationEnabled")]
    pub bearer_token_authentication_enabled: Prop<bool>,
    /// `DataProtectionPolicy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loggroup.html#cfn-logs-loggroup-dataprotectionpolicy)
    #[formwork(name = "DataProtectionPolicy")]
    pub data_protection_policy: Prop<Json>,
    /// `DeletionProtectionEnabled`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loggroup.html#cfn-logs-loggroup-deletionprotectionenabled)
    #[formwork(name = "DeletionProtectionEnabled")]
    pub deletion_protection_enabled: Prop<bool>,
    /// `FieldIndexPolicies`: a list without repeats; each JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loggroup.html#cfn-logs-loggroup-fieldindexpolicies)
    #[formwork(name = "FieldIndexPolicies", unique_items)]
    pub field_index_policies: Prop<Vec<Json>>,
    /// `KmsKeyId`: `KeyArn`, at most 256 characters, matching `^arn:[a-z0-9-]+:kms:[a-z0-9-]+:\d{12}:(key|alias)/.+\Z`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loggroup.html#cfn-logs-loggroup-kmskeyid)
    #[formwork(
        name = "KmsKeyId", max_length = 256,
        pattern = r"^arn:[a-z0-9-]+:kms:[a-z0-9-]+:\d{12}:(key|alias)/.+\Z",
    )]
    pub kms_key_id: Prop<accepts::KeyArn>,
    /// `LogGroupClass`: `LogGroupClass`. Variants: `Standard`, `InfrequentAccess`, `Delivery`, `Essentials`. Default: `STANDARD`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loggroup.html#cfn-logs-loggroup-loggroupclass)
    #[formwork(name = "LogGroupClass")]
    pub log_group_class: Prop<LogGroupClass>,
    /// `LogGroupName`: text, 1 to 512 characters, matching `^[.\-_/#A-Za-z0-9]{1,512}\Z`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loggroup.html#cfn-logs-loggroup-loggroupname)
    #[formwork(
        name = "LogGroupName", min_length = 1, max_length = 512,
        pattern = r"^[.\-_/#A-Za-z0-9]{1,512}\Z",
    )]
    pub log_group_name: Prop<String>,
    /// `ResourcePolicyDocument`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loggroup.html#cfn-logs-loggroup-resourcepolicydocument)
    #[formwork(name = "ResourcePolicyDocument")]
    pub resource_policy_document: Prop<Json>,
    /// `RetentionInDays`: an integer, one of 1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loggroup.html#cfn-logs-loggroup-retentionindays)
    #[formwork(
        name = "RetentionInDays",
        one_of(1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653),
    )]
    pub retention_in_days: Prop<i64>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-logs-loggroup.html#cfn-logs-loggroup-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Logs::LogGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum LogGroupClass {
    /// `STANDARD`
    #[formwork(name = "STANDARD")]
    Standard,
    /// `INFREQUENT_ACCESS`
    #[formwork(name = "INFREQUENT_ACCESS")]
    InfrequentAccess,
    /// `DELIVERY`
    #[formwork(name = "DELIVERY")]
    Delivery,
    /// `ESSENTIALS`
    #[formwork(name = "ESSENTIALS")]
    Essentials,
}
