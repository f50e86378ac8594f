// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WellArchitected::Workload` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::agent_organizational_profile::Tag;
pub use super::agent_organizational_profile::TagBuilder;

/// `AWS::WellArchitected::Workload`.
///
/// `Ref` gives its `WorkloadArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WellArchitected::Workload", reference = kinds::OtherArn)]
#[formwork(attributes(
    improvement_status: String = "ImprovementStatus",
    workload_arn: kinds::OtherArn = "WorkloadArn",
    workload_id: kinds::OtherId = "WorkloadId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("WorkloadArn"), create_only("Lenses", "ProfileArns"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("wellarchitected:GetWorkload", "wellarchitected:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Workload {
    /// `AccountIds`: a list, at most 100 items; each `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-accountids)
    #[formwork(
        name = "AccountIds", max_items = 100,
        items(min_length = 12, max_length = 12, pattern = "^[0-9]{12}$"),
    )]
    pub account_ids: Prop<Vec<accepts::AccountId>>,
    /// `ArchitecturalDesign`: text, at most 2048 characters, matching `^(|(https?|ftp):\/\/[^\s/$.?#].[^\s]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-architecturaldesign)
    #[formwork(
        name = "ArchitecturalDesign", max_length = 2048,
        pattern = r"^(|(https?|ftp):\/\/[^\s/$.?#].[^\s]*)$",
    )]
    pub architectural_design: Prop<String>,
    /// `AwsRegions`: a list, at most 50 items; each text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-awsregions)
    #[formwork(name = "AwsRegions", max_items = 50, items(max_length = 100))]
    pub aws_regions: Prop<Vec<String>>,
    /// `Description`, required: text, 3 to 250 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-description)
    #[formwork(name = "Description", required, min_length = 3, max_length = 250)]
    pub description: Prop<String>,
    /// `DiscoveryConfig`: `DiscoveryConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-discoveryconfig)
    #[formwork(name = "DiscoveryConfig")]
    pub discovery_config: Prop<DiscoveryConfig>,
    /// `Environment`, required: `Environment`. Variants: `Production`, `Preproduction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-environment)
    #[formwork(name = "Environment", required)]
    pub environment: Prop<Environment>,
    /// `Industry`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-industry)
    #[formwork(name = "Industry", max_length = 100)]
    pub industry: Prop<String>,
    /// `IndustryType`: text, at most 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-industrytype)
    #[formwork(name = "IndustryType", max_length = 100)]
    pub industry_type: Prop<String>,
    /// `Lenses`, required: a list; each text, 1 to 128 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-lenses)
    #[formwork(name = "Lenses", required, items(min_length = 1, max_length = 128))]
    pub lenses: Prop<Vec<String>>,
    /// `NonAwsRegions`: a list, at most 5 items; each text, 3 to 25 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-nonawsregions)
    #[formwork(name = "NonAwsRegions", max_items = 5, items(min_length = 3, max_length = 25))]
    pub non_aws_regions: Prop<Vec<String>>,
    /// `Notes`: text, at most 2084 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-notes)
    #[formwork(name = "Notes", max_length = 2084)]
    pub notes: Prop<String>,
    /// `PillarPriorities`: a list; each text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-pillarpriorities)
    #[formwork(name = "PillarPriorities", items(min_length = 1, max_length = 64))]
    pub pillar_priorities: Prop<Vec<String>>,
    /// `ProfileArns`: a list, at most 1 item; each `WellArchitectedProfileArn` or `WellArchitectedAgentOrganizationalProfileArn` or `WellArchitectedAgentProfileArn`, at most 2084 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-profilearns)
    #[formwork(
        name = "ProfileArns", max_items = 1,
        items(max_length = 2084, pattern = r"^arn:aws[-a-z]*:wellarchitected:[a-z]{2}(-gov)?-[a-z]+-\d:\d{12}:profile/[a-z0-9]+$"),
    )]
    pub profile_arns: Prop<Vec<accepts::WellArchitectedProfileArnOrSimilar>>,
    /// `ReviewOwner`: text, 3 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-reviewowner)
    #[formwork(name = "ReviewOwner", min_length = 3, max_length = 255)]
    pub review_owner: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkloadName`, required: text, 3 to 100 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-wellarchitected-workload.html#cfn-wellarchitected-workload-workloadname)
    #[formwork(name = "WorkloadName", required, min_length = 3, max_length = 100)]
    pub workload_name: Prop<String>,
}

/// An object within `AWS::WellArchitected::Workload`.
#[derive(Property)]
#[non_exhaustive]
pub struct DiscoveryConfig {
    /// `TrustedAdvisorIntegrationStatus`: `TrustedAdvisorIntegrationStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wellarchitected-workload-discoveryconfig.html#cfn-wellarchitected-workload-discoveryconfig-trustedadvisorintegrationstatus)
    #[formwork(name = "TrustedAdvisorIntegrationStatus")]
    pub trusted_advisor_integration_status: Prop<TrustedAdvisorIntegrationStatus>,
    /// `WorkloadResourceDefinition`: a list; each `WorkloadResourceDefinition`. Variants: `WorkloadMetadata`, `AppRegistry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-wellarchitected-workload-discoveryconfig.html#cfn-wellarchitected-workload-discoveryconfig-workloadresourcedefinition)
    #[formwork(name = "WorkloadResourceDefinition")]
    pub workload_resource_definition: Prop<Vec<WorkloadResourceDefinition>>,
}

/// The listed values of some text within `AWS::WellArchitected::Workload`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Environment {
    /// `PRODUCTION`
    #[formwork(name = "PRODUCTION")]
    Production,
    /// `PREPRODUCTION`
    #[formwork(name = "PREPRODUCTION")]
    Preproduction,
}

/// The listed values of some text within `AWS::WellArchitected::Workload`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TrustedAdvisorIntegrationStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::WellArchitected::Workload`.
#[derive(Enum)]
#[non_exhaustive]
pub enum WorkloadResourceDefinition {
    /// `WORKLOAD_METADATA`
    #[formwork(name = "WORKLOAD_METADATA")]
    WorkloadMetadata,
    /// `APP_REGISTRY`
    #[formwork(name = "APP_REGISTRY")]
    AppRegistry,
}
