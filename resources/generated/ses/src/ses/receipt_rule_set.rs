// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SES::ReceiptRuleSet` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::SES::ReceiptRuleSet`.
///
/// `Ref` gives its `RuleSetName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-receiptruleset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SES::ReceiptRuleSet", reference = kinds::SesReceiptRuleSetName)]
#[formwork(attributes(
    rule_set_name: kinds::SesReceiptRuleSetName = Ref,
))]
#[formwork(stands_for(
    kinds::SesReceiptRuleSetName = Ref,
    accepts::SesMailManagerRuleSetIdOrArnOrSimilar = Ref,
    accepts::SesMailManagerRuleSetIdOrSimilar = Ref,
))]
#[formwork(
    identifier("RuleSetName"), physical_name("RuleSetName"), create_only("RuleSetName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("ses:DescribeReceiptRuleSet"),
)]
#[non_exhaustive]
pub struct ReceiptRuleSet {
    /// `RuleSetName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ses-receiptruleset.html#cfn-ses-receiptruleset-rulesetname)
    #[formwork(name = "RuleSetName")]
    pub rule_set_name: Prop<String>,
}
