// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CleanRooms::IntermediateTable` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::configured_table::AdditionalAnalyses;
pub use super::configured_table::AggregationThreshold;
pub use super::configured_table::AggregationThresholdBuilder;
pub use super::configured_table::AggregationThresholdType;
pub use super::configured_table::AllowedAggregateExpressionType;
pub use super::configured_table::ComparisonControls;
pub use super::configured_table::ComparisonControlsBuilder;
pub use super::configured_table::DifferentialPrivacy;
pub use super::configured_table::DifferentialPrivacyBuilder;
pub use super::configured_table::DifferentialPrivacyColumn;
pub use super::configured_table::DifferentialPrivacyColumnBuilder;
pub use super::configured_table::OutputColumnThreshold;
pub use super::configured_table::OutputColumnThresholdBuilder;
pub use super::analysis_template::Tag;
pub use super::analysis_template::TagBuilder;

/// `AWS::CleanRooms::IntermediateTable`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-intermediatetable.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CleanRooms::IntermediateTable")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    collaboration_arn: String = "CollaborationArn",
    collaboration_identifier: String = "CollaborationIdentifier",
    intermediate_table_identifier: kinds::OtherId = "IntermediateTableIdentifier",
    membership_arn: String = "MembershipArn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("IntermediateTableIdentifier", "MembershipIdentifier"),
    create_only("MembershipIdentifier", "Name", "PopulationAnalysisConfiguration"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "cleanrooms:GetIntermediateTable", "cleanrooms:GetIntermediateTableAnalysisRule",
        "cleanrooms:ListTagsForResource", "cleanrooms:GetMembership", "cleanrooms:GetCollaboration",
    ),
)]
#[non_exhaustive]
pub struct IntermediateTable {
    /// `AnalysisRules`: a list, exactly 1 item; each `IntermediateTableAnalysisRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-intermediatetable.html#cfn-cleanrooms-intermediatetable-analysisrules)
    #[formwork(name = "AnalysisRules", min_items = 1, max_items = 1)]
    pub analysis_rules: Prop<Vec<IntermediateTableAnalysisRule>>,
    /// `Description`: text, at most 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-intermediatetable.html#cfn-cleanrooms-intermediatetable-description)
    #[formwork(
        name = "Description", max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$",
    )]
    pub description: Prop<String>,
    /// `KmsKeyArn`: `KeyArn`, 4 to 2048 characters, matching `^arn:aws[a-z\-]*:kms:[\w]{2}-[\w]{4,9}-[\d]:[\d]{12}:key/[a-zA-Z0-9-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-intermediatetable.html#cfn-cleanrooms-intermediatetable-kmskeyarn)
    #[formwork(
        name = "KmsKeyArn", min_length = 4, max_length = 2048,
        pattern = r"^arn:aws[a-z\-]*:kms:[\w]{2}-[\w]{4,9}-[\d]:[\d]{12}:key/[a-zA-Z0-9-]+$",
    )]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `MembershipIdentifier`, required: `CleanRoomsMembershipId` or `CleanRoomsMembershipArn`, exactly 36 characters, matching `^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-intermediatetable.html#cfn-cleanrooms-intermediatetable-membershipidentifier)
    #[formwork(
        name = "MembershipIdentifier", required, min_length = 36, max_length = 36,
        pattern = "^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub membership_identifier: Prop<accepts::CleanRoomsMembershipIdOrArn>,
    /// `Name`, required: text, 1 to 100 characters, matching `^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-intermediatetable.html#cfn-cleanrooms-intermediatetable-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = r"^(?!\s*$)[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t]*$",
    )]
    pub name: Prop<String>,
    /// `PopulationAnalysisConfiguration`, required: `PopulationAnalysisConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-intermediatetable.html#cfn-cleanrooms-intermediatetable-populationanalysisconfiguration)
    #[formwork(name = "PopulationAnalysisConfiguration", required)]
    pub population_analysis_configuration: Prop<PopulationAnalysisConfiguration>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-intermediatetable.html#cfn-cleanrooms-intermediatetable-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CleanRooms::IntermediateTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntermediateTableAnalysisRule {
    /// `Policy`, required: `IntermediateTableAnalysisRulePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrule.html#cfn-cleanrooms-intermediatetable-intermediatetableanalysisrule-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<IntermediateTableAnalysisRulePolicy>,
    /// `Type`, required: `IntermediateTableAnalysisRuleType`. Variants: `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrule.html#cfn-cleanrooms-intermediatetable-intermediatetableanalysisrule-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<IntermediateTableAnalysisRuleType>,
}

/// An object within `AWS::CleanRooms::IntermediateTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntermediateTableAnalysisRuleCustom {
    /// `AdditionalAnalyses`: `AdditionalAnalyses`. Variants: `Allowed`, `Required`, `NotAllowed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom.html#cfn-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom-additionalanalyses)
    #[formwork(name = "AdditionalAnalyses")]
    pub additional_analyses: Prop<AdditionalAnalyses>,
    /// `AggregationThresholds`: a list, exactly 1 item; each `AggregationThreshold`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom.html#cfn-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom-aggregationthresholds)
    #[formwork(name = "AggregationThresholds", min_items = 1, max_items = 1)]
    pub aggregation_thresholds: Prop<Vec<AggregationThreshold>>,
    /// `AllowedAnalyses`, required: a list; each text, at most 200 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom.html#cfn-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom-allowedanalyses)
    #[formwork(
        name = "AllowedAnalyses", required,
        items(max_length = 200, pattern = r"(ANY_QUERY|ANY_JOB|arn:(?:[\w]{3}|aws[a-z\-]*):cleanrooms:[\w]{2}-[\w]{4,9}-[\d]:[\d]{12}:membership/[\d\w-]+/analysistemplate/[\d\w-]+)"),
    )]
    pub allowed_analyses: Prop<Vec<String>>,
    /// `AllowedAnalysisProviders`: a list; each text, exactly 12 characters, matching `\d+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom.html#cfn-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom-allowedanalysisproviders)
    #[formwork(
        name = "AllowedAnalysisProviders",
        items(min_length = 12, max_length = 12, pattern = r"\d+"),
    )]
    pub allowed_analysis_providers: Prop<Vec<String>>,
    /// `AllowedResultReceivers`: a list; each text, exactly 12 characters, matching `\d+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom.html#cfn-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom-allowedresultreceivers)
    #[formwork(name = "AllowedResultReceivers", items(min_length = 12, max_length = 12, pattern = r"\d+"))]
    pub allowed_result_receivers: Prop<Vec<String>>,
    /// `ComparisonControls`: `ComparisonControls`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom.html#cfn-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom-comparisoncontrols)
    #[formwork(name = "ComparisonControls")]
    pub comparison_controls: Prop<ComparisonControls>,
    /// `DifferentialPrivacy`: `DifferentialPrivacy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom.html#cfn-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom-differentialprivacy)
    #[formwork(name = "DifferentialPrivacy")]
    pub differential_privacy: Prop<DifferentialPrivacy>,
    /// `DisallowedOutputColumns`: a list; each text, 1 to 127 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom.html#cfn-cleanrooms-intermediatetable-intermediatetableanalysisrulecustom-disallowedoutputcolumns)
    #[formwork(
        name = "DisallowedOutputColumns",
        items(min_length = 1, max_length = 127, pattern = "^[a-z0-9_](([a-z0-9_ ]+-)*([a-z0-9_ ]+))?$"),
    )]
    pub disallowed_output_columns: Prop<Vec<String>>,
}

/// An object within `AWS::CleanRooms::IntermediateTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct IntermediateTableAnalysisRulePolicy {
    /// `V1`, required: `IntermediateTableAnalysisRulePolicyV1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulepolicy.html#cfn-cleanrooms-intermediatetable-intermediatetableanalysisrulepolicy-v1)
    #[formwork(name = "V1", required)]
    pub v1: Prop<IntermediateTableAnalysisRulePolicyV1>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum IntermediateTableAnalysisRulePolicyV1 {
    /// `Custom`: `IntermediateTableAnalysisRuleCustom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-intermediatetableanalysisrulepolicyv1.html#cfn-cleanrooms-intermediatetable-intermediatetableanalysisrulepolicyv1-custom)
    #[formwork(name = "Custom")]
    Custom(Token<IntermediateTableAnalysisRuleCustom>),
}

/// The listed values of some text within `AWS::CleanRooms::IntermediateTable`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IntermediateTableAnalysisRuleType {
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum PopulationAnalysisConfiguration {
    /// `SqlParameters`: `PopulationAnalysisSqlParameters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-populationanalysisconfiguration.html#cfn-cleanrooms-intermediatetable-populationanalysisconfiguration-sqlparameters)
    #[formwork(name = "SqlParameters")]
    SqlParameters(Token<PopulationAnalysisSqlParameters>),
    /// `JobParameters`: `PopulationAnalysisJobParameters`.
    #[formwork(name = "JobParameters")]
    JobParameters(Token<PopulationAnalysisJobParameters>),
}

/// An object within `AWS::CleanRooms::IntermediateTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct PopulationAnalysisJobParameters {
    /// `AnalysisTemplateArn`, required: `CleanRoomsAnalysisTemplateArn`, at most 200 characters, matching a pattern.
    #[formwork(
        name = "AnalysisTemplateArn", required, max_length = 200,
        pattern = r"arn:aws[-a-z]*:cleanrooms:[\w]{2}-[\w]{4,9}-[\d]:[\d]{12}:membership/[\d\w-]+/analysistemplate/[\d\w-]+",
    )]
    pub analysis_template_arn: Prop<accepts::CleanRoomsAnalysisTemplateArn>,
}

/// An object within `AWS::CleanRooms::IntermediateTable`.
#[derive(Property)]
#[non_exhaustive]
pub struct PopulationAnalysisSqlParameters {
    /// `AnalysisTemplateArn`: `CleanRoomsAnalysisTemplateArn`, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-populationanalysissqlparameters.html#cfn-cleanrooms-intermediatetable-populationanalysissqlparameters-analysistemplatearn)
    #[formwork(name = "AnalysisTemplateArn", max_length = 256)]
    pub analysis_template_arn: Prop<accepts::CleanRoomsAnalysisTemplateArn>,
    /// `QueryString`: text, at most 500000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-intermediatetable-populationanalysissqlparameters.html#cfn-cleanrooms-intermediatetable-populationanalysissqlparameters-querystring)
    #[formwork(name = "QueryString", max_length = 500000)]
    pub query_string: Prop<String>,
}
