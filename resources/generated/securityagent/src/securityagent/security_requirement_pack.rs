// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityAgent::SecurityRequirementPack` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

pub use super::agent_space::Tag;
pub use super::agent_space::TagBuilder;

/// `AWS::SecurityAgent::SecurityRequirementPack`.
///
/// `Ref` gives its `PackId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-securityrequirementpack.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityAgent::SecurityRequirementPack", reference = kinds::OtherId)]
#[formwork(attributes(
    pack_id: kinds::OtherId = "PackId",
))]
#[formwork(
    tags = "Tags", identifier("PackId"), create_only("KmsKeyId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "securityagent:GetSecurityRequirementPack", "securityagent:ListSecurityRequirements",
        "securityagent:BatchGetSecurityRequirements", "securityagent:ListTagsForResource", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct SecurityRequirementPack {
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-securityrequirementpack.html#cfn-securityagent-securityrequirementpack-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, at most 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-securityrequirementpack.html#cfn-securityagent-securityrequirementpack-kmskeyid)
    #[formwork(name = "KmsKeyId", max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `Name`, required: text, 1 to 120 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-securityrequirementpack.html#cfn-securityagent-securityrequirementpack-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 120)]
    pub name: Prop<String>,
    /// `SecurityRequirements`: a list; each `SecurityRequirement`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-securityrequirementpack.html#cfn-securityagent-securityrequirementpack-securityrequirements)
    #[formwork(name = "SecurityRequirements")]
    pub security_requirements: Prop<Vec<SecurityRequirement>>,
    /// `Status`: `SecurityRequirementPackStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-securityrequirementpack.html#cfn-securityagent-securityrequirementpack-status)
    #[formwork(name = "Status")]
    pub status: Prop<SecurityRequirementPackStatus>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securityagent-securityrequirementpack.html#cfn-securityagent-securityrequirementpack-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::SecurityAgent::SecurityRequirementPack`.
#[derive(Property)]
#[non_exhaustive]
pub struct SecurityRequirement {
    /// `Description`, required: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-securityrequirementpack-securityrequirement.html#cfn-securityagent-securityrequirementpack-securityrequirement-description)
    #[formwork(name = "Description", required, max_length = 500)]
    pub description: Prop<String>,
    /// `Domain`, required: text, at most 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-securityrequirementpack-securityrequirement.html#cfn-securityagent-securityrequirementpack-securityrequirement-domain)
    #[formwork(name = "Domain", required, max_length = 10000)]
    pub domain: Prop<String>,
    /// `Evaluation`, required: text, at most 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-securityrequirementpack-securityrequirement.html#cfn-securityagent-securityrequirementpack-securityrequirement-evaluation)
    #[formwork(name = "Evaluation", required, max_length = 10000)]
    pub evaluation: Prop<String>,
    /// `Name`, required: text, at most 80 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-securityrequirementpack-securityrequirement.html#cfn-securityagent-securityrequirementpack-securityrequirement-name)
    #[formwork(name = "Name", required, max_length = 80)]
    pub name: Prop<String>,
    /// `Remediation`: text, at most 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securityagent-securityrequirementpack-securityrequirement.html#cfn-securityagent-securityrequirementpack-securityrequirement-remediation)
    #[formwork(name = "Remediation", max_length = 10000)]
    pub remediation: Prop<String>,
}

/// The listed values of some text within `AWS::SecurityAgent::SecurityRequirementPack`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SecurityRequirementPackStatus {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
