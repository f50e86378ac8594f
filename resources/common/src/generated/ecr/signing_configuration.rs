// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECR::SigningConfiguration` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::ECR::SigningConfiguration`.
///
/// `Ref` gives its `RegistryId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-signingconfiguration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECR::SigningConfiguration")]
#[formwork(attributes(
    registry_id: String = "RegistryId",
))]
#[formwork(
    identifier("RegistryId"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("ecr:GetSigningConfiguration"),
)]
#[non_exhaustive]
pub struct SigningConfiguration {
    /// `Rules`, required: a list, at most 50 items; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-signingconfiguration.html#cfn-ecr-signingconfiguration-rules)
    #[formwork(name = "Rules", required, max_items = 50)]
    pub rules: Prop<Vec<Rule>>,
}

/// The listed values of some text within `AWS::ECR::SigningConfiguration`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FilterType {
    /// `WILDCARD_MATCH`
    #[formwork(name = "WILDCARD_MATCH")]
    WildcardMatch,
}

/// An object within `AWS::ECR::SigningConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct RepositoryFilter {
    /// `Filter`, required: text, 1 to 256 characters, matching `^(?:[a-z0-9*]+(?:[._-][a-z0-9*]+)*/)*[a-z0-9*]+(?:[._-][a-z0-9*]+)*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-signingconfiguration-repositoryfilter.html#cfn-ecr-signingconfiguration-repositoryfilter-filter)
    #[formwork(
        name = "Filter", required, min_length = 1, max_length = 256,
        pattern = "^(?:[a-z0-9*]+(?:[._-][a-z0-9*]+)*/)*[a-z0-9*]+(?:[._-][a-z0-9*]+)*$",
    )]
    pub filter: Prop<String>,
    /// `FilterType`, required: `FilterType`. Variants: `WildcardMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-signingconfiguration-repositoryfilter.html#cfn-ecr-signingconfiguration-repositoryfilter-filtertype)
    #[formwork(name = "FilterType", required)]
    pub filter_type: Prop<FilterType>,
}

/// An object within `AWS::ECR::SigningConfiguration`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `RepositoryFilters`: a list, 1 to 100 items; each `RepositoryFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-signingconfiguration-rule.html#cfn-ecr-signingconfiguration-rule-repositoryfilters)
    #[formwork(name = "RepositoryFilters", min_items = 1, max_items = 100)]
    pub repository_filters: Prop<Vec<RepositoryFilter>>,
    /// `SigningProfileArn`, required: `SignerSigningProfileArn`, at most 200 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ecr-signingconfiguration-rule.html#cfn-ecr-signingconfiguration-rule-signingprofilearn)
    #[formwork(
        name = "SigningProfileArn", required, max_length = 200,
        pattern = r"^arn:aws(-[a-z]+)*:signer:[a-z0-9-]+:[0-9]{12}:\/signing-profiles\/[a-zA-Z0-9_]{2,}$",
    )]
    pub signing_profile_arn: Prop<accepts::SignerSigningProfileArn>,
}
