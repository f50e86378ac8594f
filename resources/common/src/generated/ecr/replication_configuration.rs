// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECR::ReplicationConfiguration` and its property types.

use formwork::{Enum, Prop, Property, Resource};

/// `AWS::ECR::ReplicationConfiguration`.
///
/// `Ref` gives its `RegistryId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-replicationconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECR::ReplicationConfiguration")]
#[formwork(attributes(
    registry_id: String = "RegistryId",
))]
#[formwork(identifier("RegistryId"), read_permissions("ecr:DescribeRegistry"))]
#[non_exhaustive]
pub struct ReplicationConfiguration {
    /// `ReplicationConfiguration`, required: `ReplicationConfigurationProperty`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-replicationconfiguration.html#cfn-ecr-replicationconfiguration-replicationconfiguration)
    #[formwork(name = "ReplicationConfiguration", required)]
    pub replication_configuration: Prop<ReplicationConfigurationProperty>,
}

/// An object within `AWS::ECR::ReplicationConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct DeleteReplication {
    /// `Enabled`, required: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-replicationconfiguration-deletereplication.html#cfn-ecr-replicationconfiguration-deletereplication-enabled)
    #[formwork(name = "Enabled", required)]
    pub enabled: Prop<bool>,
}

/// The listed values of some text within `AWS::ECR::ReplicationConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterType {
    /// `PREFIX_MATCH`
    #[formwork(name = "PREFIX_MATCH")]
    PrefixMatch,
}

/// An object within `AWS::ECR::ReplicationConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationConfigurationProperty {
    /// `Rules`, required: a list, at most 25 items; each `ReplicationRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-replicationconfiguration-replicationconfiguration.html#cfn-ecr-replicationconfiguration-replicationconfiguration-rules)
    #[formwork(name = "Rules", required, max_items = 25)]
    pub rules: Prop<Vec<ReplicationRule>>,
}

/// An object within `AWS::ECR::ReplicationConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationDestination {
    /// `Region`, required: text, matching `[0-9a-z-]{2,25}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-replicationconfiguration-replicationdestination.html#cfn-ecr-replicationconfiguration-replicationdestination-region)
    #[formwork(name = "Region", required, pattern = "[0-9a-z-]{2,25}")]
    pub region: Prop<String>,
    /// `RegistryId`, required: text, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-replicationconfiguration-replicationdestination.html#cfn-ecr-replicationconfiguration-replicationdestination-registryid)
    #[formwork(name = "RegistryId", required, pattern = "^[0-9]{12}$")]
    pub registry_id: Prop<String>,
}

/// An object within `AWS::ECR::ReplicationConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplicationRule {
    /// `DeleteReplication`: `DeleteReplication`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-replicationconfiguration-replicationrule.html#cfn-ecr-replicationconfiguration-replicationrule-deletereplication)
    #[formwork(name = "DeleteReplication")]
    pub delete_replication: Prop<DeleteReplication>,
    /// `Destinations`, required: a list, 1 to 100 items; each `ReplicationDestination`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-replicationconfiguration-replicationrule.html#cfn-ecr-replicationconfiguration-replicationrule-destinations)
    #[formwork(name = "Destinations", required, min_items = 1, max_items = 100)]
    pub destinations: Prop<Vec<ReplicationDestination>>,
    /// `RepositoryFilters`: a list, at most 100 items; each `RepositoryFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-replicationconfiguration-replicationrule.html#cfn-ecr-replicationconfiguration-replicationrule-repositoryfilters)
    #[formwork(name = "RepositoryFilters", max_items = 100)]
    pub repository_filters: Prop<Vec<RepositoryFilter>>,
}

/// An object within `AWS::ECR::ReplicationConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct RepositoryFilter {
    /// `Filter`, required: text, 2 to 256 characters, matching `^(?:[a-z0-9]+(?:[._-][a-z0-9]*)*/)*[a-z0-9]*(?:[._-][a-z0-9]*)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-replicationconfiguration-repositoryfilter.html#cfn-ecr-replicationconfiguration-repositoryfilter-filter)
    #[formwork(
        name = "Filter", required, min_length = 2, max_length = 256,
        pattern = "^(?:[a-z0-9]+(?:[._-][a-z0-9]*)*/)*[a-z0-9]*(?:[._-][a-z0-9]*)*$",
    )]
    pub filter: Prop<String>,
    /// `FilterType`, required: `FilterType`. Variants: `PrefixMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-replicationconfiguration-repositoryfilter.html#cfn-ecr-replicationconfiguration-repositoryfilter-filtertype)
    #[formwork(name = "FilterType", required)]
    pub filter_type: Prop<FilterType>,
}
