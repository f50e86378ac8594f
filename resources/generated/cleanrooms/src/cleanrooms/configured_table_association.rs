// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CleanRooms::ConfiguredTableAssociation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::analysis_template::Tag;
pub use super::analysis_template::TagBuilder;

/// `AWS::CleanRooms::ConfiguredTableAssociation`.
///
/// A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtableassociation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CleanRooms::ConfiguredTableAssociation")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    configured_table_association_identifier: kinds::OtherId = "ConfiguredTableAssociationIdentifier",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    delete_then_create, tags = "Tags",
    identifier("ConfiguredTableAssociationIdentifier", "MembershipIdentifier"),
    create_only("ConfiguredTableIdentifier", "MembershipIdentifier", "Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "cleanrooms:GetConfiguredTableAssociation", "cleanrooms:ListTagsForResource",
        "cleanrooms:GetConfiguredTableAssociationAnalysisRule",
    ),
)]
#[non_exhaustive]
pub struct ConfiguredTableAssociation {
    /// `ConfiguredTableAssociationAnalysisRules`: a list, exactly 1 item; each `ConfiguredTableAssociationAnalysisRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtableassociation.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrules)
    #[formwork(name = "ConfiguredTableAssociationAnalysisRules", min_items = 1, max_items = 1)]
    pub configured_table_association_analysis_rules: Prop<Vec<ConfiguredTableAssociationAnalysisRule>>,
    /// `ConfiguredTableIdentifier`, required: `CleanRoomsConfiguredTableId` or `CleanRoomsConfiguredTableArn`, exactly 36 characters, matching `[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtableassociation.html#cfn-cleanrooms-configuredtableassociation-configuredtableidentifier)
    #[formwork(
        name = "ConfiguredTableIdentifier", required, min_length = 36, max_length = 36,
        pattern = "[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}",
    )]
    pub configured_table_identifier: Prop<accepts::CleanRoomsConfiguredTableIdOrArn>,
    /// `Description`: text, at most 255 characters, matching `^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtableassociation.html#cfn-cleanrooms-configuredtableassociation-description)
    #[formwork(
        name = "Description", max_length = 255,
        pattern = r"^[\u0020-\uD7FF\uE000-\uFFFD\uD800\uDBFF-\uDC00\uDFFF\t\r\n]*$",
    )]
    pub description: Prop<String>,
    /// `MembershipIdentifier`, required: `CleanRoomsMembershipId` or `CleanRoomsMembershipArn`, exactly 36 characters, matching `[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtableassociation.html#cfn-cleanrooms-configuredtableassociation-membershipidentifier)
    #[formwork(
        name = "MembershipIdentifier", required, min_length = 36, max_length = 36,
        pattern = "[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}",
    )]
    pub membership_identifier: Prop<accepts::CleanRoomsMembershipIdOrArn>,
    /// `Name`, required: text, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtableassociation.html#cfn-cleanrooms-configuredtableassociation-name)
    #[formwork(
        name = "Name", required, max_length = 128,
        pattern = "^[a-zA-Z0-9_](([a-zA-Z0-9_ ]+-)*([a-zA-Z0-9_ ]+))?$",
    )]
    pub name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 32 to 512 characters, matching `^arn:aws[a-z\-]*:iam::[\w]+:role/[\w+=./@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtableassociation.html#cfn-cleanrooms-configuredtableassociation-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 32, max_length = 512,
        pattern = r"^arn:aws[a-z\-]*:iam::[\w]+:role/[\w+=./@-]+$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cleanrooms-configuredtableassociation.html#cfn-cleanrooms-configuredtableassociation-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CleanRooms::ConfiguredTableAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfiguredTableAssociationAnalysisRule {
    /// `Policy`, required: `ConfiguredTableAssociationAnalysisRulePolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrule.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrule-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<ConfiguredTableAssociationAnalysisRulePolicy>,
    /// `Type`, required: `ConfiguredTableAssociationAnalysisRuleType`. Variants: `Aggregation`, `List`, `Custom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrule.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrule-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<ConfiguredTableAssociationAnalysisRuleType>,
}

/// An object within `AWS::CleanRooms::ConfiguredTableAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfiguredTableAssociationAnalysisRuleAggregation {
    /// `AllowedAdditionalAnalyses`: a list, at most 25 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisruleaggregation.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisruleaggregation-allowedadditionalanalyses)
    #[formwork(name = "AllowedAdditionalAnalyses", max_items = 25, items(max_length = 256))]
    pub allowed_additional_analyses: Prop<Vec<String>>,
    /// `AllowedResultReceivers`: a list; each text, exactly 12 characters, matching `\d+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisruleaggregation.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisruleaggregation-allowedresultreceivers)
    #[formwork(name = "AllowedResultReceivers", items(min_length = 12, max_length = 12, pattern = r"\d+"))]
    pub allowed_result_receivers: Prop<Vec<String>>,
}

/// An object within `AWS::CleanRooms::ConfiguredTableAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfiguredTableAssociationAnalysisRuleCustom {
    /// `AllowedAdditionalAnalyses`: a list, at most 25 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulecustom.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulecustom-allowedadditionalanalyses)
    #[formwork(name = "AllowedAdditionalAnalyses", max_items = 25, items(max_length = 256))]
    pub allowed_additional_analyses: Prop<Vec<String>>,
    /// `AllowedResultReceivers`: a list; each text, exactly 12 characters, matching `\d+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulecustom.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulecustom-allowedresultreceivers)
    #[formwork(name = "AllowedResultReceivers", items(min_length = 12, max_length = 12, pattern = r"\d+"))]
    pub allowed_result_receivers: Prop<Vec<String>>,
}

/// An object within `AWS::CleanRooms::ConfiguredTableAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfiguredTableAssociationAnalysisRuleList {
    /// `AllowedAdditionalAnalyses`: a list, at most 25 items; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulelist.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulelist-allowedadditionalanalyses)
    #[formwork(name = "AllowedAdditionalAnalyses", max_items = 25, items(max_length = 256))]
    pub allowed_additional_analyses: Prop<Vec<String>>,
    /// `AllowedResultReceivers`: a list; each text, exactly 12 characters, matching `\d+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulelist.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulelist-allowedresultreceivers)
    #[formwork(name = "AllowedResultReceivers", items(min_length = 12, max_length = 12, pattern = r"\d+"))]
    pub allowed_result_receivers: Prop<Vec<String>>,
}

/// An object within `AWS::CleanRooms::ConfiguredTableAssociation`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConfiguredTableAssociationAnalysisRulePolicy {
    /// `V1`, required: `ConfiguredTableAssociationAnalysisRulePolicyV1`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulepolicy.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulepolicy-v1)
    #[formwork(name = "V1", required)]
    pub v1: Prop<ConfiguredTableAssociationAnalysisRulePolicyV1>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum ConfiguredTableAssociationAnalysisRulePolicyV1 {
    /// `List`: `ConfiguredTableAssociationAnalysisRuleList`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulepolicyv1.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulepolicyv1-list)
    #[formwork(name = "List")]
    List(Token<ConfiguredTableAssociationAnalysisRuleList>),
    /// `Aggregation`: `ConfiguredTableAssociationAnalysisRuleAggregation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulepolicyv1.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulepolicyv1-aggregation)
    #[formwork(name = "Aggregation")]
    Aggregation(Token<ConfiguredTableAssociationAnalysisRuleAggregation>),
    /// `Custom`: `ConfiguredTableAssociationAnalysisRuleCustom`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulepolicyv1.html#cfn-cleanrooms-configuredtableassociation-configuredtableassociationanalysisrulepolicyv1-custom)
    #[formwork(name = "Custom")]
    Custom(Token<ConfiguredTableAssociationAnalysisRuleCustom>),
}

/// The listed values of some text within `AWS::CleanRooms::ConfiguredTableAssociation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfiguredTableAssociationAnalysisRuleType {
    /// `AGGREGATION`
    #[formwork(name = "AGGREGATION")]
    Aggregation,
    /// `LIST`
    #[formwork(name = "LIST")]
    List,
    /// `CUSTOM`
    #[formwork(name = "CUSTOM")]
    Custom,
}
