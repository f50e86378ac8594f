// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::NetworkFlowMonitor::Scope` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::monitor::Tag;
pub use super::monitor::TagBuilder;

/// `AWS::NetworkFlowMonitor::Scope`.
///
/// `Ref` gives its `ScopeArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-scope.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::NetworkFlowMonitor::Scope", reference = kinds::NetworkFlowMonitorScopeArn)]
#[formwork(attributes(
    scope_arn: kinds::NetworkFlowMonitorScopeArn = "ScopeArn",
    scope_id: kinds::OtherId = "ScopeId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::NetworkFlowMonitorScopeArn = Ref,
    accepts::NetworkFlowMonitorScopeArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("ScopeArn"), create_only("Targets"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("networkflowmonitor:GetScope", "networkflowmonitor:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Scope {
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-scope.html#cfn-networkflowmonitor-scope-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Targets`, required: a list, 1 to 100 items; each `TargetResource`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-networkflowmonitor-scope.html#cfn-networkflowmonitor-scope-targets)
    #[formwork(name = "Targets", required, min_items = 1, max_items = 100)]
    pub targets: Prop<Vec<TargetResource>>,
}

/// An object within `AWS::NetworkFlowMonitor::Scope`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetId {
    /// `AccountId`, required: `AccountId`, 1 to 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkflowmonitor-scope-targetid.html#cfn-networkflowmonitor-scope-targetid-accountid)
    #[formwork(name = "AccountId", required, min_length = 1, max_length = 12, pattern = "^[0-9]{12}$")]
    pub account_id: Prop<accepts::AccountId>,
}

/// An object within `AWS::NetworkFlowMonitor::Scope`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetIdentifier {
    /// `TargetId`, required: `TargetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkflowmonitor-scope-targetidentifier.html#cfn-networkflowmonitor-scope-targetidentifier-targetid)
    #[formwork(name = "TargetId", required)]
    pub target_id: Prop<TargetId>,
    /// `TargetType`, required: `TargetType`. Variants: `Account`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkflowmonitor-scope-targetidentifier.html#cfn-networkflowmonitor-scope-targetidentifier-targettype)
    #[formwork(name = "TargetType", required)]
    pub target_type: Prop<TargetType>,
}

/// An object within `AWS::NetworkFlowMonitor::Scope`.
#[derive(Property)]
#[non_exhaustive]
pub struct TargetResource {
    /// `Region`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkflowmonitor-scope-targetresource.html#cfn-networkflowmonitor-scope-targetresource-region)
    #[formwork(name = "Region", required)]
    pub region: Prop<String>,
    /// `TargetIdentifier`, required: `TargetIdentifier`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-networkflowmonitor-scope-targetresource.html#cfn-networkflowmonitor-scope-targetresource-targetidentifier)
    #[formwork(name = "TargetIdentifier", required)]
    pub target_identifier: Prop<TargetIdentifier>,
}

/// The listed values of some text within `AWS::NetworkFlowMonitor::Scope`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetType {
    /// `ACCOUNT`
    #[formwork(name = "ACCOUNT")]
    Account,
}
