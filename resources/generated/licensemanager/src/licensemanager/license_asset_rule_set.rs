// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::LicenseManager::LicenseAssetRuleSet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::license_asset_group::Tag;
pub use super::license_asset_group::TagBuilder;

/// `AWS::LicenseManager::LicenseAssetRuleSet`.
///
/// `Ref` gives its `LicenseAssetRulesetArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseassetruleset.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::LicenseManager::LicenseAssetRuleSet",
    reference = kinds::LicenseManagerLicenseAssetRuleSetArn,
)]
#[formwork(attributes(
    license_asset_ruleset_arn: kinds::LicenseManagerLicenseAssetRuleSetArn = "LicenseAssetRulesetArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::LicenseManagerLicenseAssetRuleSetArn = Ref,
    accepts::LicenseManagerLicenseAssetRuleSetArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("LicenseAssetRulesetArn"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "license-manager:GetLicenseAssetRuleset", "license-manager:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct LicenseAssetRuleSet {
    /// `Description`: text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseassetruleset.html#cfn-licensemanager-licenseassetruleset-description)
    #[formwork(name = "Description", max_length = 1024)]
    pub description: Prop<String>,
    /// `Name`, required: text, at most 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseassetruleset.html#cfn-licensemanager-licenseassetruleset-name)
    #[formwork(name = "Name", required, max_length = 128)]
    pub name: Prop<String>,
    /// `Rules`, required: a list; each `LicenseAssetRule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseassetruleset.html#cfn-licensemanager-licenseassetruleset-rules)
    #[formwork(name = "Rules", required)]
    pub rules: Prop<Vec<LicenseAssetRule>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-licensemanager-licenseassetruleset.html#cfn-licensemanager-licenseassetruleset-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::LicenseManager::LicenseAssetRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct AndRuleStatement {
    /// `MatchingRuleStatements`: a list; each `MatchingRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-andrulestatement.html#cfn-licensemanager-licenseassetruleset-andrulestatement-matchingrulestatements)
    #[formwork(name = "MatchingRuleStatements")]
    pub matching_rule_statements: Prop<Vec<MatchingRuleStatement>>,
}

/// An object within `AWS::LicenseManager::LicenseAssetRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct InstanceRuleStatement {
    /// `AndRuleStatement`: `AndRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-instancerulestatement.html#cfn-licensemanager-licenseassetruleset-instancerulestatement-andrulestatement)
    #[formwork(name = "AndRuleStatement")]
    pub and_rule_statement: Prop<AndRuleStatement>,
    /// `MatchingRuleStatement`: `MatchingRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-instancerulestatement.html#cfn-licensemanager-licenseassetruleset-instancerulestatement-matchingrulestatement)
    #[formwork(name = "MatchingRuleStatement")]
    pub matching_rule_statement: Prop<MatchingRuleStatement>,
    /// `OrRuleStatement`: `OrRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-instancerulestatement.html#cfn-licensemanager-licenseassetruleset-instancerulestatement-orrulestatement)
    #[formwork(name = "OrRuleStatement")]
    pub or_rule_statement: Prop<OrRuleStatement>,
}

/// An object within `AWS::LicenseManager::LicenseAssetRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LicenseAssetRule {
    /// `RuleStatement`, required: `RuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-licenseassetrule.html#cfn-licensemanager-licenseassetruleset-licenseassetrule-rulestatement)
    #[formwork(name = "RuleStatement", required)]
    pub rule_statement: Prop<RuleStatement>,
}

/// An object within `AWS::LicenseManager::LicenseAssetRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LicenseConfigurationRuleStatement {
    /// `AndRuleStatement`: `AndRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-licenseconfigurationrulestatement.html#cfn-licensemanager-licenseassetruleset-licenseconfigurationrulestatement-andrulestatement)
    #[formwork(name = "AndRuleStatement")]
    pub and_rule_statement: Prop<AndRuleStatement>,
    /// `MatchingRuleStatement`: `MatchingRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-licenseconfigurationrulestatement.html#cfn-licensemanager-licenseassetruleset-licenseconfigurationrulestatement-matchingrulestatement)
    #[formwork(name = "MatchingRuleStatement")]
    pub matching_rule_statement: Prop<MatchingRuleStatement>,
    /// `OrRuleStatement`: `OrRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-licenseconfigurationrulestatement.html#cfn-licensemanager-licenseassetruleset-licenseconfigurationrulestatement-orrulestatement)
    #[formwork(name = "OrRuleStatement")]
    pub or_rule_statement: Prop<OrRuleStatement>,
}

/// An object within `AWS::LicenseManager::LicenseAssetRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct LicenseRuleStatement {
    /// `AndRuleStatement`: `AndRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-licenserulestatement.html#cfn-licensemanager-licenseassetruleset-licenserulestatement-andrulestatement)
    #[formwork(name = "AndRuleStatement")]
    pub and_rule_statement: Prop<AndRuleStatement>,
    /// `MatchingRuleStatement`: `MatchingRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-licenserulestatement.html#cfn-licensemanager-licenseassetruleset-licenserulestatement-matchingrulestatement)
    #[formwork(name = "MatchingRuleStatement")]
    pub matching_rule_statement: Prop<MatchingRuleStatement>,
    /// `OrRuleStatement`: `OrRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-licenserulestatement.html#cfn-licensemanager-licenseassetruleset-licenserulestatement-orrulestatement)
    #[formwork(name = "OrRuleStatement")]
    pub or_rule_statement: Prop<OrRuleStatement>,
}

/// An object within `AWS::LicenseManager::LicenseAssetRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchingRuleStatement {
    /// `Constraint`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-matchingrulestatement.html#cfn-licensemanager-licenseassetruleset-matchingrulestatement-constraint)
    #[formwork(name = "Constraint", required)]
    pub constraint: Prop<String>,
    /// `KeyToMatch`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-matchingrulestatement.html#cfn-licensemanager-licenseassetruleset-matchingrulestatement-keytomatch)
    #[formwork(name = "KeyToMatch", required)]
    pub key_to_match: Prop<String>,
    /// `ValueToMatch`, required: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-matchingrulestatement.html#cfn-licensemanager-licenseassetruleset-matchingrulestatement-valuetomatch)
    #[formwork(name = "ValueToMatch", required)]
    pub value_to_match: Prop<Vec<String>>,
}

/// An object within `AWS::LicenseManager::LicenseAssetRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct OrRuleStatement {
    /// `MatchingRuleStatements`: a list; each `MatchingRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-orrulestatement.html#cfn-licensemanager-licenseassetruleset-orrulestatement-matchingrulestatements)
    #[formwork(name = "MatchingRuleStatements")]
    pub matching_rule_statements: Prop<Vec<MatchingRuleStatement>>,
}

/// An object within `AWS::LicenseManager::LicenseAssetRuleSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct RuleStatement {
    /// `InstanceRuleStatement`: `InstanceRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-rulestatement.html#cfn-licensemanager-licenseassetruleset-rulestatement-instancerulestatement)
    #[formwork(name = "InstanceRuleStatement")]
    pub instance_rule_statement: Prop<InstanceRuleStatement>,
    /// `LicenseConfigurationRuleStatement`: `LicenseConfigurationRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-rulestatement.html#cfn-licensemanager-licenseassetruleset-rulestatement-licenseconfigurationrulestatement)
    #[formwork(name = "LicenseConfigurationRuleStatement")]
    pub license_configuration_rule_statement: Prop<LicenseConfigurationRuleStatement>,
    /// `LicenseRuleStatement`: `LicenseRuleStatement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-licensemanager-licenseassetruleset-rulestatement.html#cfn-licensemanager-licenseassetruleset-rulestatement-licenserulestatement)
    #[formwork(name = "LicenseRuleStatement")]
    pub license_rule_statement: Prop<LicenseRuleStatement>,
}
