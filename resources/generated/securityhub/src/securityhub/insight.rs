// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityHub::Insight` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::automation_rule_v2::BooleanFilter;
pub use super::automation_rule_v2::BooleanFilterBuilder;
pub use super::automation_rule_v2::Comparison;
pub use super::automation_rule::DateRange;
pub use super::automation_rule::DateRangeBuilder;
pub use super::automation_rule::NumberFilter;
pub use super::automation_rule::Unit;

/// `AWS::SecurityHub::Insight`.
///
/// `Ref` gives its `InsightArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-insight.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityHub::Insight", reference = kinds::OtherArn)]
#[formwork(attributes(
    insight_arn: kinds::OtherArn = "InsightArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(identifier("InsightArn"), read_permissions("securityhub:GetInsights"))]
#[non_exhaustive]
pub struct Insight {
    /// `Filters`, required: `AwsSecurityFindingFilters`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-insight.html#cfn-securityhub-insight-filters)
    #[formwork(name = "Filters", required)]
    pub filters: Prop<AwsSecurityFindingFilters>,
    /// `GroupByAttribute`, required: text, at least 1 character, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-insight.html#cfn-securityhub-insight-groupbyattribute)
    #[formwork(name = "GroupByAttribute", required, min_length = 1, pattern = r"\S")]
    pub group_by_attribute: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityhub-insight.html#cfn-securityhub-insight-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 128, pattern = r"\S")]
    pub name: Prop<String>,
}

/// An object within `AWS::SecurityHub::Insight`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsSecurityFindingFilters {
    /// `AwsAccountId`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-awsaccountid)
    #[formwork(name = "AwsAccountId", max_items = 20, unique_items)]
    pub aws_account_id: Prop<Vec<StringFilter>>,
    /// `AwsAccountName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-awsaccountname)
    #[formwork(name = "AwsAccountName", max_items = 20, unique_items)]
    pub aws_account_name: Prop<Vec<StringFilter>>,
    /// `CompanyName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-companyname)
    #[formwork(name = "CompanyName", max_items = 20, unique_items)]
    pub company_name: Prop<Vec<StringFilter>>,
    /// `ComplianceAssociatedStandardsId`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-complianceassociatedstandardsid)
    #[formwork(name = "ComplianceAssociatedStandardsId", max_items = 20, unique_items)]
    pub compliance_associated_standards_id: Prop<Vec<StringFilter>>,
    /// `ComplianceSecurityControlId`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-compliancesecuritycontrolid)
    #[formwork(name = "ComplianceSecurityControlId", max_items = 20, unique_items)]
    pub compliance_security_control_id: Prop<Vec<StringFilter>>,
    /// `ComplianceSecurityControlParametersName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-compliancesecuritycontrolparametersname)
    #[formwork(name = "ComplianceSecurityControlParametersName", max_items = 20, unique_items)]
    pub compliance_security_control_parameters_name: Prop<Vec<StringFilter>>,
    /// `ComplianceSecurityControlParametersValue`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-compliancesecuritycontrolparametersvalue)
    #[formwork(name = "ComplianceSecurityControlParametersValue", max_items = 20, unique_items)]
    pub compliance_security_control_parameters_value: Prop<Vec<StringFilter>>,
    /// `ComplianceStatus`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-compliancestatus)
    #[formwork(name = "ComplianceStatus", max_items = 20, unique_items)]
    pub compliance_status: Prop<Vec<StringFilter>>,
    /// `Confidence`: a list without repeats, at most 20 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-confidence)
    #[formwork(name = "Confidence", max_items = 20, unique_items)]
    pub confidence: Prop<Vec<NumberFilter>>,
    /// `CreatedAt`: a list without repeats, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-createdat)
    #[formwork(name = "CreatedAt", max_items = 20, unique_items)]
    pub created_at: Prop<Vec<DateFilter>>,
    /// `Criticality`: a list without repeats, at most 20 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-criticality)
    #[formwork(name = "Criticality", max_items = 20, unique_items)]
    pub criticality: Prop<Vec<NumberFilter>>,
    /// `Description`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-description)
    #[formwork(name = "Description", max_items = 20, unique_items)]
    pub description: Prop<Vec<StringFilter>>,
    /// `FindingProviderFieldsConfidence`: a list without repeats, at most 20 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-findingproviderfieldsconfidence)
    #[formwork(name = "FindingProviderFieldsConfidence", max_items = 20, unique_items)]
    pub finding_provider_fields_confidence: Prop<Vec<NumberFilter>>,
    /// `FindingProviderFieldsCriticality`: a list without repeats, at most 20 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-findingproviderfieldscriticality)
    #[formwork(name = "FindingProviderFieldsCriticality", max_items = 20, unique_items)]
    pub finding_provider_fields_criticality: Prop<Vec<NumberFilter>>,
    /// `FindingProviderFieldsRelatedFindingsId`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-findingproviderfieldsrelatedfindingsid)
    #[formwork(name = "FindingProviderFieldsRelatedFindingsId", max_items = 20, unique_items)]
    pub finding_provider_fields_related_findings_id: Prop<Vec<StringFilter>>,
    /// `FindingProviderFieldsRelatedFindingsProductArn`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-findingproviderfieldsrelatedfindingsproductarn)
    #[formwork(name = "FindingProviderFieldsRelatedFindingsProductArn", max_items = 20, unique_items)]
    pub finding_provider_fields_related_findings_product_arn: Prop<Vec<StringFilter>>,
    /// `FindingProviderFieldsSeverityLabel`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-findingproviderfieldsseveritylabel)
    #[formwork(name = "FindingProviderFieldsSeverityLabel", max_items = 20, unique_items)]
    pub finding_provider_fields_severity_label: Prop<Vec<StringFilter>>,
    /// `FindingProviderFieldsSeverityOriginal`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-findingproviderfieldsseverityoriginal)
    #[formwork(name = "FindingProviderFieldsSeverityOriginal", max_items = 20, unique_items)]
    pub finding_provider_fields_severity_original: Prop<Vec<StringFilter>>,
    /// `FindingProviderFieldsTypes`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-findingproviderfieldstypes)
    #[formwork(name = "FindingProviderFieldsTypes", max_items = 20, unique_items)]
    pub finding_provider_fields_types: Prop<Vec<StringFilter>>,
    /// `FirstObservedAt`: a list without repeats, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-firstobservedat)
    #[formwork(name = "FirstObservedAt", max_items = 20, unique_items)]
    pub first_observed_at: Prop<Vec<DateFilter>>,
    /// `GeneratorId`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-generatorid)
    #[formwork(name = "GeneratorId", max_items = 20, unique_items)]
    pub generator_id: Prop<Vec<StringFilter>>,
    /// `Id`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-id)
    #[formwork(name = "Id", max_items = 20, unique_items)]
    pub id: Prop<Vec<StringFilter>>,
    /// `Keyword`: a list without repeats, at most 20 items; each `KeywordFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-keyword)
    #[formwork(name = "Keyword", max_items = 20, unique_items)]
    pub keyword: Prop<Vec<KeywordFilter>>,
    /// `LastObservedAt`: a list without repeats, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-lastobservedat)
    #[formwork(name = "LastObservedAt", max_items = 20, unique_items)]
    pub last_observed_at: Prop<Vec<DateFilter>>,
    /// `MalwareName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-malwarename)
    #[formwork(name = "MalwareName", max_items = 20, unique_items)]
    pub malware_name: Prop<Vec<StringFilter>>,
    /// `MalwarePath`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-malwarepath)
    #[formwork(name = "MalwarePath", max_items = 20, unique_items)]
    pub malware_path: Prop<Vec<StringFilter>>,
    /// `MalwareState`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-malwarestate)
    #[formwork(name = "MalwareState", max_items = 20, unique_items)]
    pub malware_state: Prop<Vec<StringFilter>>,
    /// `MalwareType`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-malwaretype)
    #[formwork(name = "MalwareType", max_items = 20, unique_items)]
    pub malware_type: Prop<Vec<StringFilter>>,
    /// `NetworkDestinationDomain`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-networkdestinationdomain)
    #[formwork(name = "NetworkDestinationDomain", max_items = 20, unique_items)]
    pub network_destination_domain: Prop<Vec<StringFilter>>,
    /// `NetworkDestinationIpV4`: a list without repeats, at most 20 items; each `IpFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-networkdestinationipv4)
    #[formwork(name = "NetworkDestinationIpV4", max_items = 20, unique_items)]
    pub network_destination_ip_v4: Prop<Vec<IpFilter>>,
    /// `NetworkDestinationIpV6`: a list without repeats, at most 20 items; each `IpFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-networkdestinationipv6)
    #[formwork(name = "NetworkDestinationIpV6", max_items = 20, unique_items)]
    pub network_destination_ip_v6: Prop<Vec<IpFilter>>,
    /// `NetworkDestinationPort`: a list without repeats, at most 20 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-networkdestinationport)
    #[formwork(name = "NetworkDestinationPort", max_items = 20, unique_items)]
    pub network_destination_port: Prop<Vec<NumberFilter>>,
    /// `NetworkDirection`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-networkdirection)
    #[formwork(name = "NetworkDirection", max_items = 20, unique_items)]
    pub network_direction: Prop<Vec<StringFilter>>,
    /// `NetworkProtocol`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-networkprotocol)
    #[formwork(name = "NetworkProtocol", max_items = 20, unique_items)]
    pub network_protocol: Prop<Vec<StringFilter>>,
    /// `NetworkSourceDomain`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-networksourcedomain)
    #[formwork(name = "NetworkSourceDomain", max_items = 20, unique_items)]
    pub network_source_domain: Prop<Vec<StringFilter>>,
    /// `NetworkSourceIpV4`: a list without repeats, at most 20 items; each `IpFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-networksourceipv4)
    #[formwork(name = "NetworkSourceIpV4", max_items = 20, unique_items)]
    pub network_source_ip_v4: Prop<Vec<IpFilter>>,
    /// `NetworkSourceIpV6`: a list without repeats, at most 20 items; each `IpFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-networksourceipv6)
    #[formwork(name = "NetworkSourceIpV6", max_items = 20, unique_items)]
    pub network_source_ip_v6: Prop<Vec<IpFilter>>,
    /// `NetworkSourceMac`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-networksourcemac)
    #[formwork(name = "NetworkSourceMac", max_items = 20, unique_items)]
    pub network_source_mac: Prop<Vec<StringFilter>>,
    /// `NetworkSourcePort`: a list without repeats, at most 20 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-networksourceport)
    #[formwork(name = "NetworkSourcePort", max_items = 20, unique_items)]
    pub network_source_port: Prop<Vec<NumberFilter>>,
    /// `NoteText`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-notetext)
    #[formwork(name = "NoteText", max_items = 20, unique_items)]
    pub note_text: Prop<Vec<StringFilter>>,
    /// `NoteUpdatedAt`: a list without repeats, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-noteupdatedat)
    #[formwork(name = "NoteUpdatedAt", max_items = 20, unique_items)]
    pub note_updated_at: Prop<Vec<DateFilter>>,
    /// `NoteUpdatedBy`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-noteupdatedby)
    #[formwork(name = "NoteUpdatedBy", max_items = 20, unique_items)]
    pub note_updated_by: Prop<Vec<StringFilter>>,
    /// `ProcessLaunchedAt`: a list without repeats, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-processlaunchedat)
    #[formwork(name = "ProcessLaunchedAt", max_items = 20, unique_items)]
    pub process_launched_at: Prop<Vec<DateFilter>>,
    /// `ProcessName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-processname)
    #[formwork(name = "ProcessName", max_items = 20, unique_items)]
    pub process_name: Prop<Vec<StringFilter>>,
    /// `ProcessParentPid`: a list without repeats, at most 20 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-processparentpid)
    #[formwork(name = "ProcessParentPid", max_items = 20, unique_items)]
    pub process_parent_pid: Prop<Vec<NumberFilter>>,
    /// `ProcessPath`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-processpath)
    #[formwork(name = "ProcessPath", max_items = 20, unique_items)]
    pub process_path: Prop<Vec<StringFilter>>,
    /// `ProcessPid`: a list without repeats, at most 20 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-processpid)
    #[formwork(name = "ProcessPid", max_items = 20, unique_items)]
    pub process_pid: Prop<Vec<NumberFilter>>,
    /// `ProcessTerminatedAt`: a list without repeats, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-processterminatedat)
    #[formwork(name = "ProcessTerminatedAt", max_items = 20, unique_items)]
    pub process_terminated_at: Prop<Vec<DateFilter>>,
    /// `ProductArn`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-productarn)
    #[formwork(name = "ProductArn", max_items = 20, unique_items)]
    pub product_arn: Prop<Vec<StringFilter>>,
    /// `ProductFields`: a list without repeats, at most 20 items; each `MapFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-productfields)
    #[formwork(name = "ProductFields", max_items = 20, unique_items)]
    pub product_fields: Prop<Vec<MapFilter>>,
    /// `ProductName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-productname)
    #[formwork(name = "ProductName", max_items = 20, unique_items)]
    pub product_name: Prop<Vec<StringFilter>>,
    /// `RecommendationText`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-recommendationtext)
    #[formwork(name = "RecommendationText", max_items = 20, unique_items)]
    pub recommendation_text: Prop<Vec<StringFilter>>,
    /// `RecordState`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-recordstate)
    #[formwork(name = "RecordState", max_items = 20, unique_items)]
    pub record_state: Prop<Vec<StringFilter>>,
    /// `Region`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-region)
    #[formwork(name = "Region", max_items = 20, unique_items)]
    pub region: Prop<Vec<StringFilter>>,
    /// `RelatedFindingsId`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-relatedfindingsid)
    #[formwork(name = "RelatedFindingsId", max_items = 20, unique_items)]
    pub related_findings_id: Prop<Vec<StringFilter>>,
    /// `RelatedFindingsProductArn`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-relatedfindingsproductarn)
    #[formwork(name = "RelatedFindingsProductArn", max_items = 20, unique_items)]
    pub related_findings_product_arn: Prop<Vec<StringFilter>>,
    /// `ResourceApplicationArn`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceapplicationarn)
    #[formwork(name = "ResourceApplicationArn", max_items = 20, unique_items)]
    pub resource_application_arn: Prop<Vec<StringFilter>>,
    /// `ResourceApplicationName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceapplicationname)
    #[formwork(name = "ResourceApplicationName", max_items = 20, unique_items)]
    pub resource_application_name: Prop<Vec<StringFilter>>,
    /// `ResourceAwsEc2InstanceIamInstanceProfileArn`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsec2instanceiaminstanceprofilearn)
    #[formwork(name = "ResourceAwsEc2InstanceIamInstanceProfileArn", max_items = 20, unique_items)]
    pub resource_aws_ec2_instance_iam_instance_profile_arn: Prop<Vec<StringFilter>>,
    /// `ResourceAwsEc2InstanceImageId`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsec2instanceimageid)
    #[formwork(name = "ResourceAwsEc2InstanceImageId", max_items = 20, unique_items)]
    pub resource_aws_ec2_instance_image_id: Prop<Vec<StringFilter>>,
    /// `ResourceAwsEc2InstanceIpV4Addresses`: a list without repeats, at most 20 items; each `IpFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsec2instanceipv4addresses)
    #[formwork(name = "ResourceAwsEc2InstanceIpV4Addresses", max_items = 20, unique_items)]
    pub resource_aws_ec2_instance_ip_v4_addresses: Prop<Vec<IpFilter>>,
    /// `ResourceAwsEc2InstanceIpV6Addresses`: a list without repeats, at most 20 items; each `IpFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsec2instanceipv6addresses)
    #[formwork(name = "ResourceAwsEc2InstanceIpV6Addresses", max_items = 20, unique_items)]
    pub resource_aws_ec2_instance_ip_v6_addresses: Prop<Vec<IpFilter>>,
    /// `ResourceAwsEc2InstanceKeyName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsec2instancekeyname)
    #[formwork(name = "ResourceAwsEc2InstanceKeyName", max_items = 20, unique_items)]
    pub resource_aws_ec2_instance_key_name: Prop<Vec<StringFilter>>,
    /// `ResourceAwsEc2InstanceLaunchedAt`: a list without repeats, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsec2instancelaunchedat)
    #[formwork(name = "ResourceAwsEc2InstanceLaunchedAt", max_items = 20, unique_items)]
    pub resource_aws_ec2_instance_launched_at: Prop<Vec<DateFilter>>,
    /// `ResourceAwsEc2InstanceSubnetId`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsec2instancesubnetid)
    #[formwork(name = "ResourceAwsEc2InstanceSubnetId", max_items = 20, unique_items)]
    pub resource_aws_ec2_instance_subnet_id: Prop<Vec<StringFilter>>,
    /// `ResourceAwsEc2InstanceType`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsec2instancetype)
    #[formwork(name = "ResourceAwsEc2InstanceType", max_items = 20, unique_items)]
    pub resource_aws_ec2_instance_type: Prop<Vec<StringFilter>>,
    /// `ResourceAwsEc2InstanceVpcId`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsec2instancevpcid)
    #[formwork(name = "ResourceAwsEc2InstanceVpcId", max_items = 20, unique_items)]
    pub resource_aws_ec2_instance_vpc_id: Prop<Vec<StringFilter>>,
    /// `ResourceAwsIamAccessKeyCreatedAt`: a list without repeats, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsiamaccesskeycreatedat)
    #[formwork(name = "ResourceAwsIamAccessKeyCreatedAt", max_items = 20, unique_items)]
    pub resource_aws_iam_access_key_created_at: Prop<Vec<DateFilter>>,
    /// `ResourceAwsIamAccessKeyPrincipalName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsiamaccesskeyprincipalname)
    #[formwork(name = "ResourceAwsIamAccessKeyPrincipalName", max_items = 20, unique_items)]
    pub resource_aws_iam_access_key_principal_name: Prop<Vec<StringFilter>>,
    /// `ResourceAwsIamAccessKeyStatus`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsiamaccesskeystatus)
    #[formwork(name = "ResourceAwsIamAccessKeyStatus", max_items = 20, unique_items)]
    pub resource_aws_iam_access_key_status: Prop<Vec<StringFilter>>,
    /// `ResourceAwsIamAccessKeyUserName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsiamaccesskeyusername)
    #[formwork(name = "ResourceAwsIamAccessKeyUserName", max_items = 20, unique_items)]
    pub resource_aws_iam_access_key_user_name: Prop<Vec<StringFilter>>,
    /// `ResourceAwsIamUserUserName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawsiamuserusername)
    #[formwork(name = "ResourceAwsIamUserUserName", max_items = 20, unique_items)]
    pub resource_aws_iam_user_user_name: Prop<Vec<StringFilter>>,
    /// `ResourceAwsS3BucketOwnerId`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawss3bucketownerid)
    #[formwork(name = "ResourceAwsS3BucketOwnerId", max_items = 20, unique_items)]
    pub resource_aws_s3_bucket_owner_id: Prop<Vec<StringFilter>>,
    /// `ResourceAwsS3BucketOwnerName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceawss3bucketownername)
    #[formwork(name = "ResourceAwsS3BucketOwnerName", max_items = 20, unique_items)]
    pub resource_aws_s3_bucket_owner_name: Prop<Vec<StringFilter>>,
    /// `ResourceContainerImageId`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourcecontainerimageid)
    #[formwork(name = "ResourceContainerImageId", max_items = 20, unique_items)]
    pub resource_container_image_id: Prop<Vec<StringFilter>>,
    /// `ResourceContainerImageName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourcecontainerimagename)
    #[formwork(name = "ResourceContainerImageName", max_items = 20, unique_items)]
    pub resource_container_image_name: Prop<Vec<StringFilter>>,
    /// `ResourceContainerLaunchedAt`: a list without repeats, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourcecontainerlaunchedat)
    #[formwork(name = "ResourceContainerLaunchedAt", max_items = 20, unique_items)]
    pub resource_container_launched_at: Prop<Vec<DateFilter>>,
    /// `ResourceContainerName`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourcecontainername)
    #[formwork(name = "ResourceContainerName", max_items = 20, unique_items)]
    pub resource_container_name: Prop<Vec<StringFilter>>,
    /// `ResourceDetailsOther`: a list without repeats, at most 20 items; each `MapFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourcedetailsother)
    #[formwork(name = "ResourceDetailsOther", max_items = 20, unique_items)]
    pub resource_details_other: Prop<Vec<MapFilter>>,
    /// `ResourceId`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceid)
    #[formwork(name = "ResourceId", max_items = 20, unique_items)]
    pub resource_id: Prop<Vec<StringFilter>>,
    /// `ResourcePartition`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourcepartition)
    #[formwork(name = "ResourcePartition", max_items = 20, unique_items)]
    pub resource_partition: Prop<Vec<StringFilter>>,
    /// `ResourceRegion`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourceregion)
    #[formwork(name = "ResourceRegion", max_items = 20, unique_items)]
    pub resource_region: Prop<Vec<StringFilter>>,
    /// `ResourceTags`: a list without repeats, at most 20 items; each `MapFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourcetags)
    #[formwork(name = "ResourceTags", max_items = 20, unique_items)]
    pub resource_tags: Prop<Vec<MapFilter>>,
    /// `ResourceType`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-resourcetype)
    #[formwork(name = "ResourceType", max_items = 20, unique_items)]
    pub resource_type: Prop<Vec<StringFilter>>,
    /// `Sample`: a list without repeats, at most 20 items; each `BooleanFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-sample)
    #[formwork(name = "Sample", max_items = 20, unique_items)]
    pub sample: Prop<Vec<BooleanFilter>>,
    /// `SeverityLabel`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-severitylabel)
    #[formwork(name = "SeverityLabel", max_items = 20, unique_items)]
    pub severity_label: Prop<Vec<StringFilter>>,
    /// `SeverityNormalized`: a list without repeats, at most 20 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-severitynormalized)
    #[formwork(name = "SeverityNormalized", max_items = 20, unique_items)]
    pub severity_normalized: Prop<Vec<NumberFilter>>,
    /// `SeverityProduct`: a list without repeats, at most 20 items; each `NumberFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-severityproduct)
    #[formwork(name = "SeverityProduct", max_items = 20, unique_items)]
    pub severity_product: Prop<Vec<NumberFilter>>,
    /// `SourceUrl`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-sourceurl)
    #[formwork(name = "SourceUrl", max_items = 20, unique_items)]
    pub source_url: Prop<Vec<StringFilter>>,
    /// `ThreatIntelIndicatorCategory`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-threatintelindicatorcategory)
    #[formwork(name = "ThreatIntelIndicatorCategory", max_items = 20, unique_items)]
    pub threat_intel_indicator_category: Prop<Vec<StringFilter>>,
    /// `ThreatIntelIndicatorLastObservedAt`: a list without repeats, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-threatintelindicatorlastobservedat)
    #[formwork(name = "ThreatIntelIndicatorLastObservedAt", max_items = 20, unique_items)]
    pub threat_intel_indicator_last_observed_at: Prop<Vec<DateFilter>>,
    /// `ThreatIntelIndicatorSource`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-threatintelindicatorsource)
    #[formwork(name = "ThreatIntelIndicatorSource", max_items = 20, unique_items)]
    pub threat_intel_indicator_source: Prop<Vec<StringFilter>>,
    /// `ThreatIntelIndicatorSourceUrl`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-threatintelindicatorsourceurl)
    #[formwork(name = "ThreatIntelIndicatorSourceUrl", max_items = 20, unique_items)]
    pub threat_intel_indicator_source_url: Prop<Vec<StringFilter>>,
    /// `ThreatIntelIndicatorType`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-threatintelindicatortype)
    #[formwork(name = "ThreatIntelIndicatorType", max_items = 20, unique_items)]
    pub threat_intel_indicator_type: Prop<Vec<StringFilter>>,
    /// `ThreatIntelIndicatorValue`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-threatintelindicatorvalue)
    #[formwork(name = "ThreatIntelIndicatorValue", max_items = 20, unique_items)]
    pub threat_intel_indicator_value: Prop<Vec<StringFilter>>,
    /// `Title`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-title)
    #[formwork(name = "Title", max_items = 20, unique_items)]
    pub title: Prop<Vec<StringFilter>>,
    /// `Type`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-type)
    #[formwork(name = "Type", max_items = 20, unique_items)]
    pub r#type: Prop<Vec<StringFilter>>,
    /// `UpdatedAt`: a list without repeats, at most 20 items; each `DateFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-updatedat)
    #[formwork(name = "UpdatedAt", max_items = 20, unique_items)]
    pub updated_at: Prop<Vec<DateFilter>>,
    /// `UserDefinedFields`: a list without repeats, at most 20 items; each `MapFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-userdefinedfields)
    #[formwork(name = "UserDefinedFields", max_items = 20, unique_items)]
    pub user_defined_fields: Prop<Vec<MapFilter>>,
    /// `VerificationState`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-verificationstate)
    #[formwork(name = "VerificationState", max_items = 20, unique_items)]
    pub verification_state: Prop<Vec<StringFilter>>,
    /// `VulnerabilitiesExploitAvailable`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-vulnerabilitiesexploitavailable)
    #[formwork(name = "VulnerabilitiesExploitAvailable", max_items = 20, unique_items)]
    pub vulnerabilities_exploit_available: Prop<Vec<StringFilter>>,
    /// `VulnerabilitiesFixAvailable`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-vulnerabilitiesfixavailable)
    #[formwork(name = "VulnerabilitiesFixAvailable", max_items = 20, unique_items)]
    pub vulnerabilities_fix_available: Prop<Vec<StringFilter>>,
    /// `WorkflowState`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-workflowstate)
    #[formwork(name = "WorkflowState", max_items = 20, unique_items)]
    pub workflow_state: Prop<Vec<StringFilter>>,
    /// `WorkflowStatus`: a list without repeats, at most 20 items; each `StringFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-awssecurityfindingfilters.html#cfn-securityhub-insight-awssecurityfindingfilters-workflowstatus)
    #[formwork(name = "WorkflowStatus", max_items = 20, unique_items)]
    pub workflow_status: Prop<Vec<StringFilter>>,
}

/// An object within `AWS::SecurityHub::Insight`.
#[derive(Property)]
#[non_exhaustive]
pub struct DateFilter {
    /// `DateRange`: `DateRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-datefilter.html#cfn-securityhub-insight-datefilter-daterange)
    #[formwork(name = "DateRange")]
    pub date_range: Prop<DateRange>,
    /// `End`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-datefilter.html#cfn-securityhub-insight-datefilter-end)
    #[formwork(
        name = "End",
        pattern = r"^([\+-]?\d{4}(?!\d{2}))((-?)((0[1-9]|1[0-2])(\3([12]\d|0[1-9]|3[01]))?|W([0-4]\d|5[0-2])(-?[1-7])?|(00[1-9]|0[1-9]\d|[12]\d{2}|3([0-5]\d|6[1-6])))([tT]((([01]\d|2[0-3])((:?)[0-5]\d)?|24\:?00)([\.,]\d+(?!:))?)?(\17[0-5]\d([\.,]\d+)?)?([zZ]|([\+-])([01]\d|2[0-3]):?([0-5]\d)?)?)?)?$",
    )]
    pub end: Prop<String>,
    /// `Start`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-datefilter.html#cfn-securityhub-insight-datefilter-start)
    #[formwork(
        name = "Start",
        pattern = r"^([\+-]?\d{4}(?!\d{2}))((-?)((0[1-9]|1[0-2])(\3([12]\d|0[1-9]|3[01]))?|W([0-4]\d|5[0-2])(-?[1-7])?|(00[1-9]|0[1-9]\d|[12]\d{2}|3([0-5]\d|6[1-6])))([tT]((([01]\d|2[0-3])((:?)[0-5]\d)?|24\:?00)([\.,]\d+(?!:))?)?(\17[0-5]\d([\.,]\d+)?)?([zZ]|([\+-])([01]\d|2[0-3]):?([0-5]\d)?)?)?)?$",
    )]
    pub start: Prop<String>,
}

/// An object within `AWS::SecurityHub::Insight`.
#[derive(Property)]
#[non_exhaustive]
pub struct IpFilter {
    /// `Cidr`, required: text, at least 1 character, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-ipfilter.html#cfn-securityhub-insight-ipfilter-cidr)
    #[formwork(name = "Cidr", required, min_length = 1, pattern = r"\S")]
    pub cidr: Prop<String>,
}

/// An object within `AWS::SecurityHub::Insight`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeywordFilter {
    /// `Value`, required: text, at least 1 character, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-keywordfilter.html#cfn-securityhub-insight-keywordfilter-value)
    #[formwork(name = "Value", required, min_length = 1, pattern = r"\S")]
    pub value: Prop<String>,
}

/// An object within `AWS::SecurityHub::Insight`.
#[derive(Property)]
#[non_exhaustive]
pub struct MapFilter {
    /// `Comparison`, required: `Comparison`. Variants: `Equals`, `NotEquals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-mapfilter.html#cfn-securityhub-insight-mapfilter-comparison)
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<Comparison>,
    /// `Key`, required: text, at least 1 character, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-mapfilter.html#cfn-securityhub-insight-mapfilter-key)
    #[formwork(name = "Key", required, min_length = 1, pattern = r"\S")]
    pub key: Prop<String>,
    /// `Value`, required: text, at least 1 character, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-mapfilter.html#cfn-securityhub-insight-mapfilter-value)
    #[formwork(name = "Value", required, min_length = 1, pattern = r"\S")]
    pub value: Prop<String>,
}

/// An object within `AWS::SecurityHub::Insight`.
#[derive(Property)]
#[non_exhaustive]
pub struct StringFilter {
    /// `Comparison`, required: `StringFilterComparison`. Variants: `Equals`, `Prefix`, `NotEquals`, `PrefixNotEquals`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-stringfilter.html#cfn-securityhub-insight-stringfilter-comparison)
    #[formwork(name = "Comparison", required)]
    pub comparison: Prop<StringFilterComparison>,
    /// `Value`, required: text, at least 1 character, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityhub-insight-stringfilter.html#cfn-securityhub-insight-stringfilter-value)
    #[formwork(name = "Value", required, min_length = 1, pattern = r"\S")]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::SecurityHub::Insight`.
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
}
