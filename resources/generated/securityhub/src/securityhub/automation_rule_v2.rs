// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::AutomationRuleV2` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

pub use super::automation_rule::DateFilter;
pub use super::automation_rule::DateRange;
pub use super::automation_rule::DateRangeBuilder;
pub use super::automation_rule::NumberFilter;
pub use super::automation_rule::RuleStatus;
pub use super::automation_rule::Unit;

/// `AWS::SecurityHub::AutomationRuleV2`.
///
/// `Ref` gives its `RuleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrulev2.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::AutomationRuleV2", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    rule_arn: kinds::OtherArn = "RuleArn",
    rule_id: String = "RuleId",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RuleArn"), absent_from("ap-east-2", "ap-southeast-6"),
    read_permissions("securityhub:GetAutomationRuleV2", "securityhub:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AutomationRuleV2 {
    /// `Actions`, required: a list without repeats, exactly 1 item; each `AutomationRulesActionV2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrulev2.html#cfn-securityhub-automationrulev2-actions)
    #[formwork(name = "Actions", required, min_items = 1, max_items = 1, unique_items)]
    pub actions: Prop<Vec<AutomationRulesActionV2>>,
    /// `Criteria`, required: `Criteria`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrulev2.html#cfn-securityhub-automationrulev2-criteria)
    #[formwork(name = "Criteria", required)]
    pub criteria: Prop<Criteria>,
    /// `Description`, required: text, 1 to 256 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrulev2.html#cfn-securityhub-automationrulev2-description)
    #[formwork(name = "Description", required, min_length = 1, max_length = 256, pattern = r".*\S.*")]
    pub description: Prop<String>,
    /// `RuleName`, required: text, 1 to 256 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrulev2.html#cfn-securityhub-automationrulev2-rulename)
    #[formwork(name = "RuleName", required, min_length = 1, max_length = 256, pattern = r".*\S.*")]
    pub rule_name: Prop<String>,
    /// `RuleOrder`, required: a number, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrulev2.html#cfn-securityhub-automationrulev2-ruleorder)
    #[formwork(name = "RuleOrder", required, min = 1, max = 1000)]
    pub rule_order: Prop<f64>,
    /// `RuleStatus`: `RuleStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrulev2.html#cfn-securityhub-automationrulev2-rulestatus)
    #[formwork(name = "RuleStatus")]
    pub rule_status: Prop<RuleStatus>,
    /// `Tags`: a map, keys matching `^(?!aws:)[a-zA-Z+-=._:/]{1,128}$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrulev2.html#cfn-securityhub-automationrulev2-tags)
    #[formwork(name = "Tags", key_pattern = "^(?!aws:)[a-zA-Z+-=._:/]{1,128}$", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AllowedOperators {
    /// `AND`
    #[formwork(name = "AND")]
    And,
    /// `OR`
    #[formwork(name = "OR")]
    Or,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutomationRulesActionV2 {
    /// `ExternalIntegrationConfiguration`: `ExternalIntegrationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-automationrulesactionv2.html#cfn-securityhub-automationrulev2-automationrulesactionv2-externalintegrationconfiguration)
    #[formwork(name = "ExternalIntegrationConfiguration")]
    pub external_integration_configuration: Prop<ExternalIntegrationConfiguration>,
    /// `FindingFieldsUpdate`: `AutomationRulesFindingFieldsUpdateV2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-automationrulesactionv2.html#cfn-securityhub-automationrulev2-automationrulesactionv2-findingfieldsupdate)
    #[formwork(name = "FindingFieldsUpdate")]
    pub finding_fields_update: Prop<AutomationRulesFindingFieldsUpdateV2>,
    /// `Type`, required: `AutomationRulesActionV2Type`. Variants: `FindingFieldsUpdate`, `ExternalIntegration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-automationrulesactionv2.html#cfn-securityhub-automationrulev2-automationrulesactionv2-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AutomationRulesActionV2Type>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutomationRulesActionV2Type {
    /// `FINDING_FIELDS_UPDATE`
    #[formwork(name = "FINDING_FIELDS_UPDATE")]
    FindingFieldsUpdate,
    /// `EXTERNAL_INTEGRATION`
    #[formwork(name = "EXTERNAL_INTEGRATION")]
    ExternalIntegration,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutomationRulesFindingFieldsUpdateV2 {
    /// `Comment`: text, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-automationrulesfindingfieldsupdatev2.html#cfn-securityhub-automationrulev2-automationrulesfindingfieldsupdatev2-comment)
    #[formwork(name = "Comment", pattern = r".*\S.*")]
    pub comment: Prop<String>,
    /// `SeverityId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-automationrulesfindingfieldsupdatev2.html#cfn-securityhub-automationrulev2-automationrulesfindingfieldsupdatev2-severityid)
    #[formwork(name = "SeverityId")]
    pub severity_id: Prop<i64>,
    /// `StatusId`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-automationrulesfindingfieldsupdatev2.html#cfn-securityhub-automationrulev2-automationrulesfindingfieldsupdatev2-statusid)
    #[formwork(name = "StatusId")]
    pub status_id: Prop<i64>,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct BooleanFilter {
    /// `Value`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-booleanfilter.html#cfn-securityhub-automationrulev2-booleanfilter-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<bool>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRuleV2` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Comparison {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `NOT_EQUALS`
    #[formwork(name = "NOT_EQUALS")]
    NotEquals,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct CompositeFilter {
    /// `BooleanFilters`: a list without repeats, 1 to 20 items; each `OcsfBooleanFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-compositefilter.html#cfn-securityhub-automationrulev2-compositefilter-booleanfilters)
    #[formwork(name = "BooleanFilters", min_items = 1, max_items = 20, unique_items)]
    pub boolean_filters: Prop<Vec<OcsfBooleanFilter>>,
    /// `DateFilters`: a list without repeats, 1 to 20 items; each `OcsfDateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-compositefilter.html#cfn-securityhub-automationrulev2-compositefilter-datefilters)
    #[formwork(name = "DateFilters", min_items = 1, max_items = 20, unique_items)]
    pub date_filters: Prop<Vec<OcsfDateFilter>>,
    /// `MapFilters`: a list, 1 to 20 items; each `OcsfMapFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-compositefilter.html#cfn-securityhub-automationrulev2-compositefilter-mapfilters)
    #[formwork(name = "MapFilters", min_items = 1, max_items = 20)]
    pub map_filters: Prop<Vec<OcsfMapFilter>>,
    /// `NumberFilters`: a list without repeats, 1 to 20 items; each `OcsfNumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-compositefilter.html#cfn-securityhub-automationrulev2-compositefilter-numberfilters)
    #[formwork(name = "NumberFilters", min_items = 1, max_items = 20, unique_items)]
    pub number_filters: Prop<Vec<OcsfNumberFilter>>,
    /// `Operator`: `AllowedOperators`. Variants: `And`, `Or`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-compositefilter.html#cfn-securityhub-automationrulev2-compositefilter-operator)
    #[formwork(name = "Operator")]
    pub operator: Prop<AllowedOperators>,
    /// `StringFilters`: a list without repeats, 1 to 20 items; each `OcsfStringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-compositefilter.html#cfn-securityhub-automationrulev2-compositefilter-stringfilters)
    #[formwork(name = "StringFilters", min_items = 1, max_items = 20, unique_items)]
    pub string_filters: Prop<Vec<OcsfStringFilter>>,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct Criteria {
    /// `OcsfFindingCriteria`: `OcsfFindingFilters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-criteria.html#cfn-securityhub-automationrulev2-criteria-ocsffindingcriteria)
    #[formwork(name = "OcsfFindingCriteria")]
    pub ocsf_finding_criteria: Prop<OcsfFindingFilters>,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExternalIntegrationConfiguration {
    /// `ConnectorArn`: an ARN, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-externalintegrationconfiguration.html#cfn-securityhub-automationrulev2-externalintegrationconfiguration-connectorarn)
    #[formwork(name = "ConnectorArn", pattern = r".*\S.*")]
    pub connector_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FieldName {
    /// `compliance.assessments.meets_criteria`
    #[formwork(name = "compliance.assessments.meets_criteria")]
    ComplianceAssessmentsMeetsCriteria,
    /// `vulnerabilities.is_exploit_available`
    #[formwork(name = "vulnerabilities.is_exploit_available")]
    VulnerabilitiesIsExploitAvailable,
    /// `vulnerabilities.is_fix_available`
    #[formwork(name = "vulnerabilities.is_fix_available")]
    VulnerabilitiesIsFixAvailable,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct MapFilter {
    /// `Comparison`, required: `Comparison`. Variants: `Equals`, `NotEquals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-mapfilter.html#cfn-securityhub-automationrulev2-mapfilter-comparison)
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<Comparison>,
    /// `Key`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-mapfilter.html#cfn-securityhub-automationrulev2-mapfilter-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 4096)]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-mapfilter.html#cfn-securityhub-automationrulev2-mapfilter-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 4096)]
    pub value: Prop<String>,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct OcsfBooleanFilter {
    /// `FieldName`, required: `FieldName`. Variants: `ComplianceAssessmentsMeetsCriteria`, `VulnerabilitiesIsExploitAvailable`, `VulnerabilitiesIsFixAvailable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-ocsfbooleanfilter.html#cfn-securityhub-automationrulev2-ocsfbooleanfilter-fieldname)
    #[formwork(name = "FieldName", required)]
    pub field_name: Prop<FieldName>,
    /// `Filter`, required: `BooleanFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-ocsfbooleanfilter.html#cfn-securityhub-automationrulev2-ocsfbooleanfilter-filter)
    #[formwork(name = "Filter", required)]
    pub filter: Prop<BooleanFilter>,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct OcsfDateFilter {
    /// `FieldName`, required: `OcsfDateFilterFieldName`. Variants: `FindingInfoCreatedTimeDt`, `FindingInfoFirstSeenTimeDt`, `FindingInfoLastSeenTimeDt`, `FindingInfoModifiedTimeDt`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-ocsfdatefilter.html#cfn-securityhub-automationrulev2-ocsfdatefilter-fieldname)
    #[formwork(name = "FieldName", required)]
    pub field_name: Prop<OcsfDateFilterFieldName>,
    /// `Filter`, required: `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-ocsfdatefilter.html#cfn-securityhub-automationrulev2-ocsfdatefilter-filter)
    #[formwork(name = "Filter", required)]
    pub filter: Prop<DateFilter>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OcsfDateFilterFieldName {
    /// `finding_info.created_time_dt`
    #[formwork(name = "finding_info.created_time_dt")]
    FindingInfoCreatedTimeDt,
    /// `finding_info.first_seen_time_dt`
    #[formwork(name = "finding_info.first_seen_time_dt")]
    FindingInfoFirstSeenTimeDt,
    /// `finding_info.last_seen_time_dt`
    #[formwork(name = "finding_info.last_seen_time_dt")]
    FindingInfoLastSeenTimeDt,
    /// `finding_info.modified_time_dt`
    #[formwork(name = "finding_info.modified_time_dt")]
    FindingInfoModifiedTimeDt,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct OcsfFindingFilters {
    /// `CompositeFilters`: a list without repeats; each `CompositeFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-ocsffindingfilters.html#cfn-securityhub-automationrulev2-ocsffindingfilters-compositefilters)
    #[formwork(name = "CompositeFilters", unique_items)]
    pub composite_filters: Prop<Vec<CompositeFilter>>,
    /// `CompositeOperator`: `AllowedOperators`. Variants: `And`, `Or`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-ocsffindingfilters.html#cfn-securityhub-automationrulev2-ocsffindingfilters-compositeoperator)
    #[formwork(name = "CompositeOperator")]
    pub composite_operator: Prop<AllowedOperators>,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct OcsfMapFilter {
    /// `FieldName`, required: `OcsfMapFilterFieldName`. Variants: `ResourcesTags`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-ocsfmapfilter.html#cfn-securityhub-automationrulev2-ocsfmapfilter-fieldname)
    #[formwork(name = "FieldName", required)]
    pub field_name: Prop<OcsfMapFilterFieldName>,
    /// `Filter`, required: `MapFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-ocsfmapfilter.html#cfn-securityhub-automationrulev2-ocsfmapfilter-filter)
    #[formwork(name = "Filter", required)]
    pub filter: Prop<MapFilter>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OcsfMapFilterFieldName {
    /// `resources.tags`
    #[formwork(name = "resources.tags")]
    ResourcesTags,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct OcsfNumberFilter {
    /// `FieldName`, required: `OcsfNumberFilterFieldName`. Variants: `ActivityId`, `ComplianceStatusId`, `ConfidenceScore`, `FindingInfoRelatedEventsCount`, `VendorAttributesSeverityId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-ocsfnumberfilter.html#cfn-securityhub-automationrulev2-ocsfnumberfilter-fieldname)
    #[formwork(name = "FieldName", required)]
    pub field_name: Prop<OcsfNumberFilterFieldName>,
    /// `Filter`, required: `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-ocsfnumberfilter.html#cfn-securityhub-automationrulev2-ocsfnumberfilter-filter)
    #[formwork(name = "Filter", required)]
    pub filter: Prop<NumberFilter>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OcsfNumberFilterFieldName {
    /// `activity_id`
    #[formwork(name = "activity_id")]
    ActivityId,
    /// `compliance.status_id`
    #[formwork(name = "compliance.status_id")]
    ComplianceStatusId,
    /// `confidence_score`
    #[formwork(name = "confidence_score")]
    ConfidenceScore,
    /// `finding_info.related_events_count`
    #[formwork(name = "finding_info.related_events_count")]
    FindingInfoRelatedEventsCount,
    /// `vendor_attributes.severity_id`
    #[formwork(name = "vendor_attributes.severity_id")]
    VendorAttributesSeverityId,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OcsfStringField {
    /// `activity_name`
    #[formwork(name = "activity_name")]
    ActivityName,
    /// `cloud.account.name`
    #[formwork(name = "cloud.account.name")]
    CloudAccountName,
    /// `cloud.account.uid`
    #[formwork(name = "cloud.account.uid")]
    CloudAccountUid,
    /// `cloud.provider`
    #[formwork(name = "cloud.provider")]
    CloudProvider,
    /// `cloud.region`
    #[formwork(name = "cloud.region")]
    CloudRegion,
    /// `compliance.assessments.category`
    #[formwork(name = "compliance.assessments.category")]
    ComplianceAssessmentsCategory,
    /// `compliance.assessments.name`
    #[formwork(name = "compliance.assessments.name")]
    ComplianceAssessmentsName,
    /// `compliance.control`
    #[formwork(name = "compliance.control")]
    ComplianceControl,
    /// `compliance.status`
    #[formwork(name = "compliance.status")]
    ComplianceStatus,
    /// `compliance.standards`
    #[formwork(name = "compliance.standards")]
    ComplianceStandards,
    /// `finding_info.desc`
    #[formwork(name = "finding_info.desc")]
    FindingInfoDesc,
    /// `finding_info.src_url`
    #[formwork(name = "finding_info.src_url")]
    FindingInfoSrcUrl,
    /// `finding_info.title`
    #[formwork(name = "finding_info.title")]
    FindingInfoTitle,
    /// `finding_info.types`
    #[formwork(name = "finding_info.types")]
    FindingInfoTypes,
    /// `finding_info.uid`
    #[formwork(name = "finding_info.uid")]
    FindingInfoUid,
    /// `finding_info.related_events.uid`
    #[formwork(name = "finding_info.related_events.uid")]
    FindingInfoRelatedEventsUid,
    /// `finding_info.related_events.product.uid`
    #[formwork(name = "finding_info.related_events.product.uid")]
    FindingInfoRelatedEventsProductUid,
    /// `finding_info.related_events.title`
    #[formwork(name = "finding_info.related_events.title")]
    FindingInfoRelatedEventsTitle,
    /// `metadata.product.feature.uid`
    #[formwork(name = "metadata.product.feature.uid")]
    MetadataProductFeatureUid,
    /// `metadata.product.name`
    #[formwork(name = "metadata.product.name")]
    MetadataProductName,
    /// `metadata.product.uid`
    #[formwork(name = "metadata.product.uid")]
    MetadataProductUid,
    /// `metadata.product.vendor_name`
    #[formwork(name = "metadata.product.vendor_name")]
    MetadataProductVendorName,
    /// `remediation.desc`
    #[formwork(name = "remediation.desc")]
    RemediationDesc,
    /// `remediation.references`
    #[formwork(name = "remediation.references")]
    RemediationReferences,
    /// `resources.cloud_partition`
    #[formwork(name = "resources.cloud_partition")]
    ResourcesCloudPartition,
    /// `resources.name`
    #[formwork(name = "resources.name")]
    ResourcesName,
    /// `resources.region`
    #[formwork(name = "resources.region")]
    ResourcesRegion,
    /// `resources.type`
    #[formwork(name = "resources.type")]
    ResourcesType,
    /// `resources.uid`
    #[formwork(name = "resources.uid")]
    ResourcesUid,
    /// `vulnerabilities.fix_coverage`
    #[formwork(name = "vulnerabilities.fix_coverage")]
    VulnerabilitiesFixCoverage,
    /// `class_name`
    #[formwork(name = "class_name")]
    ClassName,
    /// `vendor_attributes.severity`
    #[formwork(name = "vendor_attributes.severity")]
    VendorAttributesSeverity,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct OcsfStringFilter {
    /// `FieldName`, required: `OcsfStringField`. Variants: `ActivityName`, `CloudAccountName`, `CloudAccountUid`, `CloudProvider`, `CloudRegion`, `ComplianceAssessmentsCategory`, `ComplianceAssessmentsName`, `ComplianceControl`, `ComplianceStatus`, `ComplianceStandards`, `FindingInfoDesc`, `FindingInfoSrcUrl` and 20 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-ocsfstringfilter.html#cfn-securityhub-automationrulev2-ocsfstringfilter-fieldname)
    #[formwork(name = "FieldName", required)]
    pub field_name: Prop<OcsfStringField>,
    /// `Filter`, required: `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-ocsfstringfilter.html#cfn-securityhub-automationrulev2-ocsfstringfilter-filter)
    #[formwork(name = "Filter", required)]
    pub filter: Prop<StringFilter>,
}

/// An object within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct StringFilter {
    /// `Comparison`, required: `StringFilterComparison`. Variants: `Equals`, `Prefix`, `NotEquals`, `PrefixNotEquals`, `Contains`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-stringfilter.html#cfn-securityhub-automationrulev2-stringfilter-comparison)
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<StringFilterComparison>,
    /// `Value`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrulev2-stringfilter.html#cfn-securityhub-automationrulev2-stringfilter-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 4096)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRuleV2`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StringFilterComparison {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `PREFIX`
    #[formwork(name = "PREFIX")]
    Prefix,
    /// `NOT_EQUALS`
    #[formwork(name = "NOT_EQUALS")]
    NotEquals,
    /// `PREFIX_NOT_EQUALS`
    #[formwork(name = "PREFIX_NOT_EQUALS")]
    PrefixNotEquals,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
}
