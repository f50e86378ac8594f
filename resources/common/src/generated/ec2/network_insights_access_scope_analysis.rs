// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::NetworkInsightsAccessScopeAnalysis` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::network_insights_access_scope::Tag;
pub use super::network_insights_access_scope::TagBuilder;

/// `AWS::EC2::NetworkInsightsAccessScopeAnalysis`.
///
/// `Ref` gives its `NetworkInsightsAccessScopeAnalysisId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsaccessscopeanalysis.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::NetworkInsightsAccessScopeAnalysis", reference = kinds::OtherId)]
#[formwork(attributes(
    analyzed_eni_count: i64 = "AnalyzedEniCount",
    end_date: String = "EndDate",
    findings_found: String = "FindingsFound",
    network_insights_access_scope_analysis_arn: kinds::OtherArn = "NetworkInsightsAccessScopeAnalysisArn",
    network_insights_access_scope_analysis_id: kinds::OtherId = "NetworkInsightsAccessScopeAnalysisId",
    start_date: String = "StartDate",
    status: String = "Status",
    status_message: String = "StatusMessage",
))]
#[formwork(stands_for(
    AnyArn = "NetworkInsightsAccessScopeAnalysisArn",
))]
#[formwork(
    tags = "Tags", identifier("NetworkInsightsAccessScopeAnalysisId"),
    create_only("NetworkInsightsAccessScopeId"), absent_from("cn-north-1", "cn-northwest-1"),
    read_permissions("ec2:DescribeNetworkInsightsAccessScopeAnalyses"),
)]
#[non_exhaustive]
pub struct NetworkInsightsAccessScopeAnalysis {
    /// `NetworkInsightsAccessScopeId`, required: `Ec2NetworkInsightsAccessScopeId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsaccessscopeanalysis.html#cfn-ec2-networkinsightsaccessscopeanalysis-networkinsightsaccessscopeid)
    #[formwork(name = "NetworkInsightsAccessScopeId", required)]
    pub network_insights_access_scope_id: Prop<accepts::Ec2NetworkInsightsAccessScopeId>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsaccessscopeanalysis.html#cfn-ec2-networkinsightsaccessscopeanalysis-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}
