// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::NetworkInsightsAnalysis` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::network_insights_access_scope::Tag;
pub use super::network_insights_access_scope::TagBuilder;

/// `AWS::EC2::NetworkInsightsAnalysis`.
///
/// `Ref` gives its `NetworkInsightsAnalysisId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsanalysis.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::NetworkInsightsAnalysis", reference = kinds::OtherId)]
#[formwork(attributes(
    alternate_path_hints: Json = "AlternatePathHints",
    explanations: Json = "Explanations",
    forward_path_components: Json = "ForwardPathComponents",
    network_insights_analysis_arn: kinds::OtherArn = "NetworkInsightsAnalysisArn",
    network_insights_analysis_id: kinds::OtherId = "NetworkInsightsAnalysisId",
    network_path_found: bool = "NetworkPathFound",
    return_path_components: Json = "ReturnPathComponents",
    start_date: String = "StartDate",
    status: String = "Status",
    status_message: String = "StatusMessage",
    suggested_accounts: Vec<String> = "SuggestedAccounts",
))]
#[formwork(stands_for(
    AnyArn = "NetworkInsightsAnalysisArn",
))]
#[formwork(
    tags = "Tags", identifier("NetworkInsightsAnalysisId"),
    create_only("FilterInArns", "FilterOutArns", "NetworkInsightsPathId"),
    absent_from("cn-north-1", "cn-northwest-1"), read_permissions("ec2:Describe*"),
)]
#[non_exhaustive]
pub struct NetworkInsightsAnalysis {
    /// `AdditionalAccounts`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsanalysis.html#cfn-ec2-networkinsightsanalysis-additionalaccounts)
    #[formwork(name = "AdditionalAccounts", unique_items)]
    pub additional_accounts: Prop<Vec<String>>,
    /// `FilterInArns`: a list; each an ARN, 1 to 1283 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsanalysis.html#cfn-ec2-networkinsightsanalysis-filterinarns)
    #[formwork(name = "FilterInArns", items(min_length = 1, max_length = 1283))]
    pub filter_in_arns: Prop<Vec<AnyArn>>,
    /// `FilterOutArns`: a list; each an ARN, 1 to 1283 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsanalysis.html#cfn-ec2-networkinsightsanalysis-filteroutarns)
    #[formwork(name = "FilterOutArns", items(min_length = 1, max_length = 1283))]
    pub filter_out_arns: Prop<Vec<AnyArn>>,
    /// `NetworkInsightsPathId`, required: `Ec2NetworkInsightsPathId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsanalysis.html#cfn-ec2-networkinsightsanalysis-networkinsightspathid)
    #[formwork(name = "NetworkInsightsPathId", required)]
    pub network_insights_path_id: Prop<accepts::Ec2NetworkInsightsPathId>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-networkinsightsanalysis.html#cfn-ec2-networkinsightsanalysis-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
