// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECR::RegistryScanningConfiguration` and its property types.

use formwork::{Enum, Prop, Property, Resource};

/// `AWS::ECR::RegistryScanningConfiguration`.
///
/// `Ref` gives its `RegistryId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-registryscanningconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECR::RegistryScanningConfiguration")]
#[formwork(attributes(
    registry_id: String = "RegistryId",
))]
#[formwork(identifier("RegistryId"), read_permissions("ecr:GetRegistryScanningConfiguration"))]
#[non_exhaustive]
pub struct RegistryScanningConfiguration {
    /// `Rules`, required: a list, at most 2 items; each `ScanningRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-registryscanningconfiguration.html#cfn-ecr-registryscanningconfiguration-rules)
    #[formwork(name = "Rules", required, max_items = 2)]
    pub rules: Prop<Vec<ScanningRule>>,
    /// `ScanType`, required: `ScanType`. Variants: `Basic`, `Enhanced`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-registryscanningconfiguration.html#cfn-ecr-registryscanningconfiguration-scantype)
    #[formwork(name = "ScanType", required)]
    pub scan_type: Prop<ScanType>,
}

/// The listed values of some text within `AWS::ECR::RegistryScanningConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterType {
    /// `WILDCARD`
    #[formwork(name = "WILDCARD")]
    Wildcard,
}

/// An object within `AWS::ECR::RegistryScanningConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct RepositoryFilter {
    /// `Filter`, required: text, 1 to 255 characters, matching `^[a-z0-9*](?:[._\-/a-z0-9*]?[a-z0-9*]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-registryscanningconfiguration-repositoryfilter.html#cfn-ecr-registryscanningconfiguration-repositoryfilter-filter)
    #[formwork(
        name = "Filter", required, min_length = 1, max_length = 255,
        pattern = r"^[a-z0-9*](?:[._\-/a-z0-9*]?[a-z0-9*]+)*$",
    )]
    pub filter: Prop<String>,
    /// `FilterType`, required: `FilterType`. Variants: `Wildcard`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-registryscanningconfiguration-repositoryfilter.html#cfn-ecr-registryscanningconfiguration-repositoryfilter-filtertype)
    #[formwork(name = "FilterType", required)]
    pub filter_type: Prop<FilterType>,
}

/// The listed values of some text within `AWS::ECR::RegistryScanningConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScanFrequency {
    /// `SCAN_ON_PUSH`
    #[formwork(name = "SCAN_ON_PUSH")]
    ScanOnPush,
    /// `CONTINUOUS_SCAN`
    #[formwork(name = "CONTINUOUS_SCAN")]
    ContinuousScan,
}

/// The listed values of some text within `AWS::ECR::RegistryScanningConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ScanType {
    /// `BASIC`
    #[formwork(name = "BASIC")]
    Basic,
    /// `ENHANCED`
    #[formwork(name = "ENHANCED")]
    Enhanced,
}

/// An object within `AWS::ECR::RegistryScanningConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct ScanningRule {
    /// `RepositoryFilters`, required: a list, at most 100 items; each `RepositoryFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-registryscanningconfiguration-scanningrule.html#cfn-ecr-registryscanningconfiguration-scanningrule-repositoryfilters)
    #[formwork(name = "RepositoryFilters", required, max_items = 100)]
    pub repository_filters: Prop<Vec<RepositoryFilter>>,
    /// `ScanFrequency`, required: `ScanFrequency`. Variants: `ScanOnPush`, `ContinuousScan`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-registryscanningconfiguration-scanningrule.html#cfn-ecr-registryscanningconfiguration-scanningrule-scanfrequency)
    #[formwork(name = "ScanFrequency", required)]
    pub scan_frequency: Prop<ScanFrequency>,
}
