// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::AutomationRule` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::SecurityHub::AutomationRule`.
///
/// `Ref` gives its `RuleArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrule.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::AutomationRule", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    rule_arn: kinds::OtherArn = "RuleArn",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RuleArn"),
    read_permissions(
        "securityhub:ListAutomationRules", "securityhub:BatchGetAutomationRules",
        "securityhub:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct AutomationRule {
    /// `Actions`, required: a list, exactly 1 item; each `AutomationRulesAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrule.html#cfn-securityhub-automationrule-actions)
    #[formwork(name = "Actions", required, min_items = 1, max_items = 1)]
    pub actions: Prop<Vec<AutomationRulesAction>>,
    /// `Criteria`, required: `AutomationRulesFindingFilters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrule.html#cfn-securityhub-automationrule-criteria)
    #[formwork(name = "Criteria", required)]
    pub criteria: Prop<AutomationRulesFindingFilters>,
    /// `Description`, required: text, 1 to 1024 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrule.html#cfn-securityhub-automationrule-description)
    #[formwork(name = "Description", required, min_length = 1, max_length = 1024, pattern = r"\S")]
    pub description: Prop<String>,
    /// `IsTerminal`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrule.html#cfn-securityhub-automationrule-isterminal)
    #[formwork(name = "IsTerminal")]
    pub is_terminal: Prop<bool>,
    /// `RuleName`, required: text, 1 to 256 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrule.html#cfn-securityhub-automationrule-rulename)
    #[formwork(name = "RuleName", required, min_length = 1, max_length = 256, pattern = r"\S")]
    pub rule_name: Prop<String>,
    /// `RuleOrder`, required: an integer, 1 to 1000. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrule.html#cfn-securityhub-automationrule-ruleorder)
    #[formwork(name = "RuleOrder", required, min = 1, max = 1000)]
    pub rule_order: Prop<i64>,
    /// `RuleStatus`: `RuleStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrule.html#cfn-securityhub-automationrule-rulestatus)
    #[formwork(name = "RuleStatus")]
    pub rule_status: Prop<RuleStatus>,
    /// `Tags`: a map, keys matching `^[a-zA-Z0-9]{1,128}$`; each text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-automationrule.html#cfn-securityhub-automationrule-tags)
    #[formwork(name = "Tags", key_pattern = "^[a-zA-Z0-9]{1,128}$", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::SecurityHub::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutomationRulesAction {
    /// `FindingFieldsUpdate`, required: `AutomationRulesFindingFieldsUpdate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesaction.html#cfn-securityhub-automationrule-automationrulesaction-findingfieldsupdate)
    #[formwork(name = "FindingFieldsUpdate", required)]
    pub finding_fields_update: Prop<AutomationRulesFindingFieldsUpdate>,
    /// `Type`, required: `AutomationRulesActionType`. Variants: `FindingFieldsUpdate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesaction.html#cfn-securityhub-automationrule-automationrulesaction-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<AutomationRulesActionType>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AutomationRulesActionType {
    /// `FINDING_FIELDS_UPDATE`
    #[formwork(name = "FINDING_FIELDS_UPDATE")]
    FindingFieldsUpdate,
}

/// An object within `AWS::SecurityHub::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutomationRulesFindingFieldsUpdate {
    /// `Confidence`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfieldsupdate.html#cfn-securityhub-automationrule-automationrulesfindingfieldsupdate-confidence)
    #[formwork(name = "Confidence", min = 0, max = 100)]
    pub confidence: Prop<i64>,
    /// `Criticality`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfieldsupdate.html#cfn-securityhub-automationrule-automationrulesfindingfieldsupdate-criticality)
    #[formwork(name = "Criticality", min = 0, max = 100)]
    pub criticality: Prop<i64>,
    /// `Note`: `NoteUpdate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfieldsupdate.html#cfn-securityhub-automationrule-automationrulesfindingfieldsupdate-note)
    #[formwork(name = "Note")]
    pub note: Prop<NoteUpdate>,
    /// `RelatedFindings`: a list, 1 to 10 items; each `RelatedFinding`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfieldsupdate.html#cfn-securityhub-automationrule-automationrulesfindingfieldsupdate-relatedfindings)
    #[formwork(name = "RelatedFindings", min_items = 1, max_items = 10)]
    pub related_findings: Prop<Vec<RelatedFinding>>,
    /// `Severity`: `SeverityUpdate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfieldsupdate.html#cfn-securityhub-automationrule-automationrulesfindingfieldsupdate-severity)
    #[formwork(name = "Severity")]
    pub severity: Prop<SeverityUpdate>,
    /// `Types`: a list without repeats, at most 50 items; each text, matching `^([^/]+)(/[^/]+){0,2}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfieldsupdate.html#cfn-securityhub-automationrule-automationrulesfindingfieldsupdate-types)
    #[formwork(name = "Types", max_items = 50, unique_items, items(pattern = "^([^/]+)(/[^/]+){0,2}$"))]
    pub types: Prop<Vec<String>>,
    /// `UserDefinedFields`: a map, 1 to 50 items, keys matching `^[-_+=.:/@\w\s]{1,128}$`; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfieldsupdate.html#cfn-securityhub-automationrule-automationrulesfindingfieldsupdate-userdefinedfields)
    #[formwork(
        name = "UserDefinedFields", min_items = 1, max_items = 50,
        key_pattern = r"^[-_+=.:/@\w\s]{1,128}$", items(max_length = 1024),
    )]
    pub user_defined_fields: Prop<Map<String>>,
    /// `VerificationState`: `VerificationState`. Variants: `Unknown`, `TruePositive`, `FalsePositive`, `BenignPositive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfieldsupdate.html#cfn-securityhub-automationrule-automationrulesfindingfieldsupdate-verificationstate)
    #[formwork(name = "VerificationState")]
    pub verification_state: Prop<VerificationState>,
    /// `Workflow`: `WorkflowUpdate`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfieldsupdate.html#cfn-securityhub-automationrule-automationrulesfindingfieldsupdate-workflow)
    #[formwork(name = "Workflow")]
    pub workflow: Prop<WorkflowUpdate>,
}

/// An object within `AWS::SecurityHub::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct AutomationRulesFindingFilters {
    /// `AwsAccountId`: a list, at most 100 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-awsaccountid)
    #[formwork(name = "AwsAccountId", max_items = 100)]
    pub aws_account_id: Prop<Vec<StringFilter>>,
    /// `CompanyName`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-companyname)
    #[formwork(name = "CompanyName", max_items = 20)]
    pub company_name: Prop<Vec<StringFilter>>,
    /// `ComplianceAssociatedStandardsId`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-complianceassociatedstandardsid)
    #[formwork(name = "ComplianceAssociatedStandardsId", max_items = 20)]
    pub compliance_associated_standards_id: Prop<Vec<StringFilter>>,
    /// `ComplianceSecurityControlId`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-compliancesecuritycontrolid)
    #[formwork(name = "ComplianceSecurityControlId", max_items = 20)]
    pub compliance_security_control_id: Prop<Vec<StringFilter>>,
    /// `ComplianceStatus`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-compliancestatus)
    #[formwork(name = "ComplianceStatus", max_items = 20)]
    pub compliance_status: Prop<Vec<StringFilter>>,
    /// `Confidence`: a list, at most 20 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-confidence)
    #[formwork(name = "Confidence", max_items = 20)]
    pub confidence: Prop<Vec<NumberFilter>>,
    /// `CreatedAt`: a list, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-createdat)
    #[formwork(name = "CreatedAt", max_items = 20)]
    pub created_at: Prop<Vec<DateFilter>>,
    /// `Criticality`: a list, at most 20 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-criticality)
    #[formwork(name = "Criticality", max_items = 20)]
    pub criticality: Prop<Vec<NumberFilter>>,
    /// `Description`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-description)
    #[formwork(name = "Description", max_items = 20)]
    pub description: Prop<Vec<StringFilter>>,
    /// `FirstObservedAt`: a list, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-firstobservedat)
    #[formwork(name = "FirstObservedAt", max_items = 20)]
    pub first_observed_at: Prop<Vec<DateFilter>>,
    /// `GeneratorId`: a list, at most 100 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-generatorid)
    #[formwork(name = "GeneratorId", max_items = 100)]
    pub generator_id: Prop<Vec<StringFilter>>,
    /// `Id`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-id)
    #[formwork(name = "Id", max_items = 20)]
    pub id: Prop<Vec<StringFilter>>,
    /// `LastObservedAt`: a list, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-lastobservedat)
    #[formwork(name = "LastObservedAt", max_items = 20)]
    pub last_observed_at: Prop<Vec<DateFilter>>,
    /// `NoteText`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-notetext)
    #[formwork(name = "NoteText", max_items = 20)]
    pub note_text: Prop<Vec<StringFilter>>,
    /// `NoteUpdatedAt`: a list, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-noteupdatedat)
    #[formwork(name = "NoteUpdatedAt", max_items = 20)]
    pub note_updated_at: Prop<Vec<DateFilter>>,
    /// `NoteUpdatedBy`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-noteupdatedby)
    #[formwork(name = "NoteUpdatedBy", max_items = 20)]
    pub note_updated_by: Prop<Vec<StringFilter>>,
    /// `ProductArn`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-productarn)
    #[formwork(name = "ProductArn", max_items = 20)]
    pub product_arn: Prop<Vec<StringFilter>>,
    /// `ProductName`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-productname)
    #[formwork(name = "ProductName", max_items = 20)]
    pub product_name: Prop<Vec<StringFilter>>,
    /// `RecordState`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-recordstate)
    #[formwork(name = "RecordState", max_items = 20)]
    pub record_state: Prop<Vec<StringFilter>>,
    /// `RelatedFindingsId`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-relatedfindingsid)
    #[formwork(name = "RelatedFindingsId", max_items = 20)]
    pub related_findings_id: Prop<Vec<StringFilter>>,
    /// `RelatedFindingsProductArn`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-relatedfindingsproductarn)
    #[formwork(name = "RelatedFindingsProductArn", max_items = 20)]
    pub related_findings_product_arn: Prop<Vec<StringFilter>>,
    /// `ResourceDetailsOther`: a list, at most 20 items; each `MapFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-resourcedetailsother)
    #[formwork(name = "ResourceDetailsOther", max_items = 20)]
    pub resource_details_other: Prop<Vec<MapFilter>>,
    /// `ResourceId`: a list, at most 100 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-resourceid)
    #[formwork(name = "ResourceId", max_items = 100)]
    pub resource_id: Prop<Vec<StringFilter>>,
    /// `ResourcePartition`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-resourcepartition)
    #[formwork(name = "ResourcePartition", max_items = 20)]
    pub resource_partition: Prop<Vec<StringFilter>>,
    /// `ResourceRegion`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-resourceregion)
    #[formwork(name = "ResourceRegion", max_items = 20)]
    pub resource_region: Prop<Vec<StringFilter>>,
    /// `ResourceTags`: a list, at most 20 items; each `MapFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-resourcetags)
    #[formwork(name = "ResourceTags", max_items = 20)]
    pub resource_tags: Prop<Vec<MapFilter>>,
    /// `ResourceType`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-resourcetype)
    #[formwork(name = "ResourceType", max_items = 20)]
    pub resource_type: Prop<Vec<StringFilter>>,
    /// `SeverityLabel`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-severitylabel)
    #[formwork(name = "SeverityLabel", max_items = 20)]
    pub severity_label: Prop<Vec<StringFilter>>,
    /// `SourceUrl`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-sourceurl)
    #[formwork(name = "SourceUrl", max_items = 20)]
    pub source_url: Prop<Vec<StringFilter>>,
    /// `Title`: a list, at most 100 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-title)
    #[formwork(name = "Title", max_items = 100)]
    pub title: Prop<Vec<StringFilter>>,
    /// `Type`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-type)
    #[formwork(name = "Type", max_items = 20)]
    pub r#type: Prop<Vec<StringFilter>>,
    /// `UpdatedAt`: a list, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-updatedat)
    #[formwork(name = "UpdatedAt", max_items = 20)]
    pub updated_at: Prop<Vec<DateFilter>>,
    /// `UserDefinedFields`: a list, at most 20 items; each `MapFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-userdefinedfields)
    #[formwork(name = "UserDefinedFields", max_items = 20)]
    pub user_defined_fields: Prop<Vec<MapFilter>>,
    /// `VerificationState`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-verificationstate)
    #[formwork(name = "VerificationState", max_items = 20)]
    pub verification_state: Prop<Vec<StringFilter>>,
    /// `WorkflowStatus`: a list, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-automationrulesfindingfilters.html#cfn-securityhub-automationrule-automationrulesfindingfilters-workflowstatus)
    #[formwork(name = "WorkflowStatus", max_items = 20)]
    pub workflow_status: Prop<Vec<StringFilter>>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Comparison {
    /// `EQUALS`
    #[formwork(name = "EQUALS")]
    Equals,
    /// `NOT_EQUALS`
    #[formwork(name = "NOT_EQUALS")]
    NotEquals,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `NOT_CONTAINS`
    #[formwork(name = "NOT_CONTAINS")]
    NotContains,
}

/// An object within `AWS::SecurityHub::AutomationRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateFilter {
    /// `DateRange`: `DateRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-datefilter.html#cfn-securityhub-automationrule-datefilter-daterange)
    #[formwork(name = "DateRange")]
    pub date_range: Prop<DateRange>,
    /// `End`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-datefilter.html#cfn-securityhub-automationrule-datefilter-end)
    #[formwork(
        name = "End",
        pattern = r"^(\d\d\d\d)-([0][1-9]|[1][0-2])-([0][1-9]|[1-2](\d)|[3][0-1])[T](?:([0-1](\d)|[2][0-3]):[0-5](\d):[0-5](\d)|23:59:60)(?:\.(\d)+)?([Z]|[+-](\d\d)(:?(\d\d))?)$",
    )]
    pub end: Prop<String>,
    /// `Start`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-datefilter.html#cfn-securityhub-automationrule-datefilter-start)
    #[formwork(
        name = "Start",
        pattern = r"^(\d\d\d\d)-([0][1-9]|[1][0-2])-([0][1-9]|[1-2](\d)|[3][0-1])[T](?:([0-1](\d)|[2][0-3]):[0-5](\d):[0-5](\d)|23:59:60)(?:\.(\d)+)?([Z]|[+-](\d\d)(:?(\d\d))?)$",
    )]
    pub start: Prop<String>,
}

/// An object within `AWS::SecurityHub::AutomationRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct DateRange {
    /// `Unit`, required: `Unit`. Variants: `Days`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-daterange.html#cfn-securityhub-automationrule-daterange-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<Unit>,
    /// `Value`, required: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-daterange.html#cfn-securityhub-automationrule-daterange-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<f64>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Label {
    /// `INFORMATIONAL`
    #[formwork(name = "INFORMATIONAL")]
    Informational,
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `HIGH`
    #[formwork(name = "HIGH")]
    High,
    /// `CRITICAL`
    #[formwork(name = "CRITICAL")]
    Critical,
}

/// An object within `AWS::SecurityHub::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct MapFilter {
    /// `Comparison`, required: `Comparison`. Variants: `Equals`, `NotEquals`, `Contains`, `NotContains`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-mapfilter.html#cfn-securityhub-automationrule-mapfilter-comparison)
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<Comparison>,
    /// `Key`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-mapfilter.html#cfn-securityhub-automationrule-mapfilter-key)
    #[formwork(name = "Key", required, pattern = r"\S")]
    pub key: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-mapfilter.html#cfn-securityhub-automationrule-mapfilter-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::SecurityHub::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct NoteUpdate {
    /// `Text`, required: text, 1 to 512 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-noteupdate.html#cfn-securityhub-automationrule-noteupdate-text)
    #[formwork(name = "Text", required, min_length = 1, max_length = 512, pattern = r"\S")]
    pub text: Prop<String>,
    /// `UpdatedBy`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-noteupdate.html#cfn-securityhub-automationrule-noteupdate-updatedby)
    #[formwork(name = "UpdatedBy", required, pattern = r"\S")]
    pub updated_by: Prop<String>,
}

/// An object within `AWS::SecurityHub::AutomationRule` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct NumberFilter {
    /// `Eq`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-numberfilter.html#cfn-securityhub-automationrule-numberfilter-eq)
    #[formwork(name = "Eq")]
    pub eq: Prop<f64>,
    /// `Gte`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-numberfilter.html#cfn-securityhub-automationrule-numberfilter-gte)
    #[formwork(name = "Gte")]
    pub gte: Prop<f64>,
    /// `Lte`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-numberfilter.html#cfn-securityhub-automationrule-numberfilter-lte)
    #[formwork(name = "Lte")]
    pub lte: Prop<f64>,
}

/// An object within `AWS::SecurityHub::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct RelatedFinding {
    /// `Id`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-relatedfinding.html#cfn-securityhub-automationrule-relatedfinding-id)
    #[formwork(name = "Id", required, pattern = r"\S")]
    pub id: Prop<String>,
    /// `ProductArn`, required: an ARN, 12 to 2048 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-relatedfinding.html#cfn-securityhub-automationrule-relatedfinding-productarn)
    #[formwork(
        name = "ProductArn", required, min_length = 12, max_length = 2048,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-iso-?[a-z]{0,2}|aws[a-z\-]*):[A-Za-z0-9]{1,63}:[a-z]+-([a-z]{1,10}-)?[a-z]+-[0-9]+:([0-9]{12})?:.+$",
    )]
    pub product_arn: Prop<AnyArn>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRule` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// An object within `AWS::SecurityHub::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct SeverityUpdate {
    /// `Label`: `Label`. Variants: `Informational`, `Low`, `Medium`, `High`, `Critical`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-severityupdate.html#cfn-securityhub-automationrule-severityupdate-label)
    #[formwork(name = "Label")]
    pub label: Prop<Label>,
    /// `Normalized`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-severityupdate.html#cfn-securityhub-automationrule-severityupdate-normalized)
    #[formwork(name = "Normalized", min = 0, max = 100)]
    pub normalized: Prop<i64>,
    /// `Product`: a number. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-severityupdate.html#cfn-securityhub-automationrule-severityupdate-product)
    #[formwork(name = "Product")]
    pub product: Prop<f64>,
}

/// An object within `AWS::SecurityHub::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct StringFilter {
    /// `Comparison`, required: `StringFilterComparison`. Variants: `Equals`, `Prefix`, `NotEquals`, `PrefixNotEquals`, `Contains`, `NotContains`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-stringfilter.html#cfn-securityhub-automationrule-stringfilter-comparison)
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<StringFilterComparison>,
    /// `Value`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-stringfilter.html#cfn-securityhub-automationrule-stringfilter-value)
    #[formwork(name = "Value", required, pattern = r"\S")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRule`.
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
    /// `NOT_CONTAINS`
    #[formwork(name = "NOT_CONTAINS")]
    NotContains,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRule` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum Unit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VerificationState {
    /// `UNKNOWN`
    #[formwork(name = "UNKNOWN")]
    Unknown,
    /// `TRUE_POSITIVE`
    #[formwork(name = "TRUE_POSITIVE")]
    TruePositive,
    /// `FALSE_POSITIVE`
    #[formwork(name = "FALSE_POSITIVE")]
    FalsePositive,
    /// `BENIGN_POSITIVE`
    #[formwork(name = "BENIGN_POSITIVE")]
    BenignPositive,
}

/// An object within `AWS::SecurityHub::AutomationRule`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkflowUpdate {
    /// `Status`, required: `WorkflowUpdateStatus`. Variants: `New`, `Notified`, `Resolved`, `Suppressed`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-automationrule-workflowupdate.html#cfn-securityhub-automationrule-workflowupdate-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<WorkflowUpdateStatus>,
}

/// The listed values of some text within `AWS::SecurityHub::AutomationRule`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkflowUpdateStatus {
    /// `NEW`
    #[formwork(name = "NEW")]
    New,
    /// `NOTIFIED`
    #[formwork(name = "NOTIFIED")]
    Notified,
    /// `RESOLVED`
    #[formwork(name = "RESOLVED")]
    Resolved,
    /// `SUPPRESSED`
    #[formwork(name = "SUPPRESSED")]
    Suppressed,
}
