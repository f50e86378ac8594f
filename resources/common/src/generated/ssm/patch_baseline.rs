// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::PatchBaseline` and its property types.

use crate::kinds;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::SSM::PatchBaseline`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::PatchBaseline", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("OperatingSystem"),
    read_permissions(
        "ssm:GetDefaultPatchBaseline", "ssm:GetPatchBaseline", "ssm:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct PatchBaseline {
    /// `ApprovalRules`: `RuleGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-approvalrules)
    #[formwork(name = "ApprovalRules")]
    pub approval_rules: Prop<RuleGroup>,
    /// `ApprovedPatches`: a list, at most 50 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-approvedpatches)
    #[formwork(name = "ApprovedPatches", max_items = 50, items(min_length = 1, max_length = 100))]
    pub approved_patches: Prop<Vec<String>>,
    /// `ApprovedPatchesComplianceLevel`: `ApprovedPatchesComplianceLevel`. Variants: `Critical`, `High`, `Medium`, `Low`, `Informational`, `Unspecified`. Default: `UNSPECIFIED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-approvedpatchescompliancelevel)
    #[formwork(name = "ApprovedPatchesComplianceLevel")]
    pub approved_patches_compliance_level: Prop<ApprovedPatchesComplianceLevel>,
    /// `ApprovedPatchesEnableNonSecurity`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-approvedpatchesenablenonsecurity)
    #[formwork(name = "ApprovedPatchesEnableNonSecurity")]
    pub approved_patches_enable_non_security: Prop<bool>,
    /// `AvailableSecurityUpdatesComplianceStatus`: `AvailableSecurityUpdatesComplianceStatus`. Variants: `NonCompliant`, `Compliant`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-availablesecurityupdatescompliancestatus)
    #[formwork(name = "AvailableSecurityUpdatesComplianceStatus")]
    pub available_security_updates_compliance_status: Prop<AvailableSecurityUpdatesComplianceStatus>,
    /// `DefaultBaseline`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-defaultbaseline)
    #[formwork(name = "DefaultBaseline")]
    pub default_baseline: Prop<bool>,
    /// `Description`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1024)]
    pub description: Prop<String>,
    /// `GlobalFilters`: `PatchFilterGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-globalfilters)
    #[formwork(name = "GlobalFilters")]
    pub global_filters: Prop<PatchFilterGroup>,
    /// `Name`, required: text, 3 to 128 characters, matching `^[a-zA-Z0-9_\-.]{3,128}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-name)
    #[formwork(
        name = "Name", required, min_length = 3, max_length = 128,
        pattern = r"^[a-zA-Z0-9_\-.]{3,128}$",
    )]
    pub name: Prop<String>,
    /// `OperatingSystem`: `OperatingSystem`. Variants: `Windows`, `AmazonLinux`, `AmazonLinux2`, `AmazonLinux2022`, `AmazonLinux2023`, `Ubuntu`, `RedhatEnterpriseLinux`, `Suse`, `Centos`, `OracleLinux`, `Debian`, `Macos` and 3 more. Default: `WINDOWS`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-operatingsystem)
    #[formwork(name = "OperatingSystem")]
    pub operating_system: Prop<OperatingSystem>,
    /// `PatchGroups`: a list; each text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-patchgroups)
    #[formwork(name = "PatchGroups", items(min_length = 1, max_length = 256))]
    pub patch_groups: Prop<Vec<String>>,
    /// `RejectedPatches`: a list, at most 50 items; each text, 1 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-rejectedpatches)
    #[formwork(name = "RejectedPatches", max_items = 50, items(min_length = 1, max_length = 100))]
    pub rejected_patches: Prop<Vec<String>>,
    /// `RejectedPatchesAction`: `RejectedPatchesAction`. Variants: `AllowAsDependency`, `Block`. Default: `ALLOW_AS_DEPENDENCY`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-rejectedpatchesaction)
    #[formwork(name = "RejectedPatchesAction")]
    pub rejected_patches_action: Prop<RejectedPatchesAction>,
    /// `Sources`: a list, at most 20 items; each `PatchSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-sources)
    #[formwork(name = "Sources", max_items = 20)]
    pub sources: Prop<Vec<PatchSource>>,
    /// `Tags`: a list, at most 1000 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-patchbaseline.html#cfn-ssm-patchbaseline-tags)
    #[formwork(name = "Tags", max_items = 1000)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::SSM::PatchBaseline`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ApprovedPatchesComplianceLevel {
    /// `CRITICAL`
    #[formwork(name = "CRITICAL")]
    Critical,
    /// `HIGH`
    #[formwork(name = "HIGH")]
    High,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
    /// `INFORMATIONAL`
    #[formwork(name = "INFORMATIONAL")]
    Informational,
    /// `UNSPECIFIED`
    #[formwork(name = "UNSPECIFIED")]
    Unspecified,
}

/// The listed values of some text within `AWS::SSM::PatchBaseline`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AvailableSecurityUpdatesComplianceStatus {
    /// `NON_COMPLIANT`
    #[formwork(name = "NON_COMPLIANT")]
    NonCompliant,
    /// `COMPLIANT`
    #[formwork(name = "COMPLIANT")]
    Compliant,
}

/// The listed values of some text within `AWS::SSM::PatchBaseline`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ComplianceLevel {
    /// `CRITICAL`
    #[formwork(name = "CRITICAL")]
    Critical,
    /// `HIGH`
    #[formwork(name = "HIGH")]
    High,
    /// `INFORMATIONAL`
    #[formwork(name = "INFORMATIONAL")]
    Informational,
    /// `LOW`
    #[formwork(name = "LOW")]
    Low,
    /// `MEDIUM`
    #[formwork(name = "MEDIUM")]
    Medium,
    /// `UNSPECIFIED`
    #[formwork(name = "UNSPECIFIED")]
    Unspecified,
}

/// The listed values of some text within `AWS::SSM::PatchBaseline`.
#[derive(Enum)]
#[non_exhaustive]
pub enum OperatingSystem {
    /// `WINDOWS`
    #[formwork(name = "WINDOWS")]
    Windows,
    /// `AMAZON_LINUX`
    #[formwork(name = "AMAZON_LINUX")]
    AmazonLinux,
    /// `AMAZON_LINUX_2`
    #[formwork(name = "AMAZON_LINUX_2")]
    AmazonLinux2,
    /// `AMAZON_LINUX_2022`
    #[formwork(name = "AMAZON_LINUX_2022")]
    AmazonLinux2022,
    /// `AMAZON_LINUX_2023`
    #[formwork(name = "AMAZON_LINUX_2023")]
    AmazonLinux2023,
    /// `UBUNTU`
    #[formwork(name = "UBUNTU")]
    Ubuntu,
    /// `REDHAT_ENTERPRISE_LINUX`
    #[formwork(name = "REDHAT_ENTERPRISE_LINUX")]
    RedhatEnterpriseLinux,
    /// `SUSE`
    #[formwork(name = "SUSE")]
    Suse,
    /// `CENTOS`
    #[formwork(name = "CENTOS")]
    Centos,
    /// `ORACLE_LINUX`
    #[formwork(name = "ORACLE_LINUX")]
    OracleLinux,
    /// `DEBIAN`
    #[formwork(name = "DEBIAN")]
    Debian,
    /// `MACOS`
    #[formwork(name = "MACOS")]
    Macos,
    /// `RASPBIAN`
    #[formwork(name = "RASPBIAN")]
    Raspbian,
    /// `ROCKY_LINUX`
    #[formwork(name = "ROCKY_LINUX")]
    RockyLinux,
    /// `ALMA_LINUX`
    #[formwork(name = "ALMA_LINUX")]
    AlmaLinux,
}

/// An object within `AWS::SSM::PatchBaseline`.
#[derive(Property)]
#[non_exhaustive]
pub struct PatchFilter {
    /// `Key`: `PatchFilterKey`. Variants: `AdvisoryId`, `Arch`, `BugzillaId`, `Classification`, `CveId`, `Epoch`, `MsrcSeverity`, `Name`, `PatchId`, `PatchSet`, `Priority`, `Product` and 7 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-patchbaseline-patchfilter.html#cfn-ssm-patchbaseline-patchfilter-key)
    #[formwork(name = "Key")]
    pub key: Prop<PatchFilterKey>,
    /// `Values`: a list, at most 20 items; each text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-patchbaseline-patchfilter.html#cfn-ssm-patchbaseline-patchfilter-values)
    #[formwork(name = "Values", max_items = 20, items(min_length = 1, max_length = 64))]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::SSM::PatchBaseline`.
#[derive(Property)]
#[non_exhaustive]
pub struct PatchFilterGroup {
    /// `PatchFilters`: a list, at most 5 items; each `PatchFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-patchbaseline-patchfiltergroup.html#cfn-ssm-patchbaseline-patchfiltergroup-patchfilters)
    #[formwork(name = "PatchFilters", max_items = 5)]
    pub patch_filters: Prop<Vec<PatchFilter>>,
}

/// The listed values of some text within `AWS::SSM::PatchBaseline`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PatchFilterKey {
    /// `ADVISORY_ID`
    #[formwork(name = "ADVISORY_ID")]
    AdvisoryId,
    /// `ARCH`
    #[formwork(name = "ARCH")]
    Arch,
    /// `BUGZILLA_ID`
    #[formwork(name = "BUGZILLA_ID")]
    BugzillaId,
    /// `CLASSIFICATION`
    #[formwork(name = "CLASSIFICATION")]
    Classification,
    /// `CVE_ID`
    #[formwork(name = "CVE_ID")]
    CveId,
    /// `EPOCH`
    #[formwork(name = "EPOCH")]
    Epoch,
    /// `MSRC_SEVERITY`
    #[formwork(name = "MSRC_SEVERITY")]
    MsrcSeverity,
    /// `NAME`
    #[formwork(name = "NAME")]
    Name,
    /// `PATCH_ID`
    #[formwork(name = "PATCH_ID")]
    PatchId,
    /// `PATCH_SET`
    #[formwork(name = "PATCH_SET")]
    PatchSet,
    /// `PRIORITY`
    #[formwork(name = "PRIORITY")]
    Priority,
    /// `PRODUCT`
    #[formwork(name = "PRODUCT")]
    Product,
    /// `PRODUCT_FAMILY`
    #[formwork(name = "PRODUCT_FAMILY")]
    ProductFamily,
    /// `RELEASE`
    #[formwork(name = "RELEASE")]
    Release,
    /// `REPOSITORY`
    #[formwork(name = "REPOSITORY")]
    Repository,
    /// `SECTION`
    #[formwork(name = "SECTION")]
    Section,
    /// `SECURITY`
    #[formwork(name = "SECURITY")]
    Security,
    /// `SEVERITY`
    #[formwork(name = "SEVERITY")]
    Severity,
    /// `VERSION`
    #[formwork(name = "VERSION")]
    Version,
}

/// An object within `AWS::SSM::PatchBaseline`.
#[derive(Property)]
#[non_exhaustive]
pub struct PatchSource {
    /// `Configuration`: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-patchbaseline-patchsource.html#cfn-ssm-patchbaseline-patchsource-configuration)
    #[formwork(name = "Configuration", min_length = 1, max_length = 1024)]
    pub configuration: Prop<String>,
    /// `Name`: text, matching `^[a-zA-Z0-9_\-.]{3,50}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-patchbaseline-patchsource.html#cfn-ssm-patchbaseline-patchsource-name)
    #[formwork(name = "Name", pattern = r"^[a-zA-Z0-9_\-.]{3,50}$")]
    pub name: Prop<String>,
    /// `Products`: a list, at most 20 items; each text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-patchbaseline-patchsource.html#cfn-ssm-patchbaseline-patchsource-products)
    #[formwork(name = "Products", max_items = 20, items(min_length = 1, max_length = 128))]
    pub products: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::SSM::PatchBaseline`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RejectedPatchesAction {
    /// `ALLOW_AS_DEPENDENCY`
    #[formwork(name = "ALLOW_AS_DEPENDENCY")]
    AllowAsDependency,
    /// `BLOCK`
    #[formwork(name = "BLOCK")]
    Block,
}

/// An object within `AWS::SSM::PatchBaseline`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `ApproveAfterDays`: an integer, 0 to 360, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-patchbaseline-rule.html#cfn-ssm-patchbaseline-rule-approveafterdays)
    #[formwork(name = "ApproveAfterDays", min = 0, max = 360)]
    pub approve_after_days: Prop<i64>,
    /// `ApproveUntilDate`: text, at most 10 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-patchbaseline-rule.html#cfn-ssm-patchbaseline-rule-approveuntildate)
    #[formwork(name = "ApproveUntilDate", max_length = 10)]
    pub approve_until_date: Prop<String>,
    /// `ComplianceLevel`: `ComplianceLevel`. Variants: `Critical`, `High`, `Informational`, `Low`, `Medium`, `Unspecified`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-patchbaseline-rule.html#cfn-ssm-patchbaseline-rule-compliancelevel)
    #[formwork(name = "ComplianceLevel")]
    pub compliance_level: Prop<ComplianceLevel>,
    /// `EnableNonSecurity`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-patchbaseline-rule.html#cfn-ssm-patchbaseline-rule-enablenonsecurity)
    #[formwork(name = "EnableNonSecurity")]
    pub enable_non_security: Prop<bool>,
    /// `PatchFilterGroup`: `PatchFilterGroup`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-patchbaseline-rule.html#cfn-ssm-patchbaseline-rule-patchfiltergroup)
    #[formwork(name = "PatchFilterGroup")]
    pub patch_filter_group: Prop<PatchFilterGroup>,
}

/// An object within `AWS::SSM::PatchBaseline`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleGroup {
    /// `PatchRules`: a list, at most 10 items; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-patchbaseline-rulegroup.html#cfn-ssm-patchbaseline-rulegroup-patchrules)
    #[formwork(name = "PatchRules", max_items = 10)]
    pub patch_rules: Prop<Vec<Rule>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 256,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub value: Prop<String>,
}
