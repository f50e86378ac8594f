// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Redshift::ScheduledAction` and its property types.

use crate::kinds;
use formwork::{Prop, Property, Resource, Token};

/// `AWS::Redshift::ScheduledAction`.
///
/// `Ref` gives its `ScheduledActionName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-scheduledaction.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Redshift::ScheduledAction", reference = kinds::OtherId)]
#[formwork(attributes(
    next_invocations: Vec<String> = "NextInvocations",
    scheduled_action_name: kinds::OtherId = Ref,
    state: String = "State",
))]
#[formwork(
    identifier("ScheduledActionName"), physical_name("ScheduledActionName"),
    create_only("ScheduledActionName"),
    read_permissions("redshift:DescribeScheduledActions", "redshift:DescribeTags"),
)]
#[non_exhaustive]
pub struct ScheduledAction {
    /// `Enable`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-scheduledaction.html#cfn-redshift-scheduledaction-enable)
    #[formwork(name = "Enable")]
    pub enable: Prop<bool>,
    /// `EndTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-scheduledaction.html#cfn-redshift-scheduledaction-endtime)
    #[formwork(name = "EndTime")]
    pub end_time: Prop<String>,
    /// `IamRole`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-scheduledaction.html#cfn-redshift-scheduledaction-iamrole)
    #[formwork(name = "IamRole")]
    pub iam_role: Prop<String>,
    /// `Schedule`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-scheduledaction.html#cfn-redshift-scheduledaction-schedule)
    #[formwork(name = "Schedule")]
    pub schedule: Prop<String>,
    /// `ScheduledActionDescription`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-scheduledaction.html#cfn-redshift-scheduledaction-scheduledactiondescription)
    #[formwork(name = "ScheduledActionDescription")]
    pub scheduled_action_description: Prop<String>,
    /// `ScheduledActionName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-scheduledaction.html#cfn-redshift-scheduledaction-scheduledactionname)
    #[formwork(name = "ScheduledActionName", required)]
    pub scheduled_action_name: Prop<String>,
    /// `StartTime`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-scheduledaction.html#cfn-redshift-scheduledaction-starttime)
    #[formwork(name = "StartTime")]
    pub start_time: Prop<String>,
    /// `TargetAction`: `ScheduledActionType`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-redshift-scheduledaction.html#cfn-redshift-scheduledaction-targetaction)
    #[formwork(name = "TargetAction")]
    pub target_action: Prop<ScheduledActionType>,
}

/// An object within `AWS::Redshift::ScheduledAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct PauseClusterMessage {
    /// `ClusterIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-scheduledaction-pauseclustermessage.html#cfn-redshift-scheduledaction-pauseclustermessage-clusteridentifier)
    #[formwork(name = "ClusterIdentifier", required)]
    pub cluster_identifier: Prop<String>,
}

/// An object within `AWS::Redshift::ScheduledAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResizeClusterMessage {
    /// `Classic`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-scheduledaction-resizeclustermessage.html#cfn-redshift-scheduledaction-resizeclustermessage-classic)
    #[formwork(name = "Classic")]
    pub classic: Prop<bool>,
    /// `ClusterIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-scheduledaction-resizeclustermessage.html#cfn-redshift-scheduledaction-resizeclustermessage-clusteridentifier)
    #[formwork(name = "ClusterIdentifier", required)]
    pub cluster_identifier: Prop<String>,
    /// `ClusterType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-scheduledaction-resizeclustermessage.html#cfn-redshift-scheduledaction-resizeclustermessage-clustertype)
    #[formwork(name = "ClusterType")]
    pub cluster_type: Prop<String>,
    /// `NodeType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-scheduledaction-resizeclustermessage.html#cfn-redshift-scheduledaction-resizeclustermessage-nodetype)
    #[formwork(name = "NodeType")]
    pub node_type: Prop<String>,
    /// `NumberOfNodes`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-scheduledaction-resizeclustermessage.html#cfn-redshift-scheduledaction-resizeclustermessage-numberofnodes)
    #[formwork(name = "NumberOfNodes")]
    pub number_of_nodes: Prop<i64>,
}

/// An object within `AWS::Redshift::ScheduledAction`.
#[derive(Property)]
#[non_exhaustive]
pub struct ResumeClusterMessage {
    /// `ClusterIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-scheduledaction-resumeclustermessage.html#cfn-redshift-scheduledaction-resumeclustermessage-clusteridentifier)
    #[formwork(name = "ClusterIdentifier", required)]
    pub cluster_identifier: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ScheduledActionType {
    /// `ResizeCluster`: `ResizeClusterMessage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-scheduledaction-scheduledactiontype.html#cfn-redshift-scheduledaction-scheduledactiontype-resizecluster)
    #[formwork(name = "ResizeCluster")]
    ResizeCluster(Token<ResizeClusterMessage>),
    /// `PauseCluster`: `PauseClusterMessage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-scheduledaction-scheduledactiontype.html#cfn-redshift-scheduledaction-scheduledactiontype-pausecluster)
    #[formwork(name = "PauseCluster")]
    PauseCluster(Token<PauseClusterMessage>),
    /// `ResumeCluster`: `ResumeClusterMessage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-redshift-scheduledaction-scheduledactiontype.html#cfn-redshift-scheduledaction-scheduledactiontype-resumecluster)
    #[formwork(name = "ResumeCluster")]
    ResumeCluster(Token<ResumeClusterMessage>),
}
