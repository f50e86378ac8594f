// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IAM::WorkloadIdentityTemplate` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

pub use super::workload_identity_provider::ResourceScope;
pub use super::role::Tag;
pub use super::role::TagBuilder;

/// `AWS::IAM::WorkloadIdentityTemplate`.
///
/// Set at least one of `Name`, `TemplateDefinition`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iam-workloadidentitytemplate.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::IAM::WorkloadIdentityTemplate",
    reference = kinds::IamWorkloadIdentityTemplateArn,
)]
#[formwork(attributes(
    arn: kinds::IamWorkloadIdentityTemplateArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::IamWorkloadIdentityTemplateArn = Ref,
    accepts::IamWorkloadIdentityTemplateArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only(
        "Description", "Name", "PathPattern", "PathPrefix", "ResourceScope", "TemplateDefinition",
        "WorkloadIdentityProviderArn",
    ),
    write_only("TemplateDefinition"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
        "us-west-2",
    ),
    read_permissions(
        "iam:GetWorkloadIdentityTemplate", "iam:GetWorkloadIdentityTemplateAttestationPolicy",
    ),
)]
#[formwork(at_least_one_of("Name", "TemplateDefinition"))]
#[non_exhaustive]
pub struct WorkloadIdentityTemplate {
    /// `AttestationPolicy`: JSON.
    #[formwork(name = "AttestationPolicy")]
    pub attestation_policy: Prop<Json>,
    /// `Description`: text, at most 1000 characters, matching `^[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]*$`. A change replaces the resource.
    #[formwork(
        name = "Description", max_length = 1000,
        pattern = r"^[\u0009\u000A\u000D\u0020-\u007E\u00A1-\u00FF]*$",
    )]
    pub description: Prop<String>,
    /// `Name`: text, 1 to 128 characters, matching `^[A-Za-z0-9_-]+$`. A change replaces the resource.
    #[formwork(name = "Name", min_length = 1, max_length = 128, pattern = "^[A-Za-z0-9_-]+$")]
    pub name: Prop<String>,
    /// `PathPattern`: text, 3 to 16384 characters, matching a pattern. A change replaces the resource.
    #[formwork(
        name = "PathPattern", min_length = 3, max_length = 16384,
        pattern = r"^(?=.*\{)(?:\{[A-Za-z0-9:/._-]+\}|(?!\.{1,2}(?:/|$))[A-Za-z0-9._-]+)(?:/(?:\{[A-Za-z0-9:/._-]+\}|(?!\.{1,2}(?:/|$))[A-Za-z0-9._-]+))*$",
    )]
    pub path_pattern: Prop<String>,
    /// `PathPrefix`: text, 1 to 64 characters, matching `^(?!\.{1,2}(?:/|$))[A-Za-z0-9._-]+(?:/(?!\.{1,2}(?:/|$))[A-Za-z0-9._-]+)*$`. A change replaces the resource.
    #[formwork(
        name = "PathPrefix", min_length = 1, max_length = 64,
        pattern = r"^(?!\.{1,2}(?:/|$))[A-Za-z0-9._-]+(?:/(?!\.{1,2}(?:/|$))[A-Za-z0-9._-]+)*$",
    )]
    pub path_prefix: Prop<String>,
    /// `ResourceScope`: `ResourceScope`. Variants: `Account`, `Organization`. Default: `ACCOUNT`. A change replaces the resource.
    #[formwork(name = "ResourceScope")]
    pub resource_scope: Prop<ResourceScope>,
    /// `Tags`: a list, at most 50 items; each `Tag`.
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateDefinition`: `TemplateDefinition`. A change replaces the resource.
    #[formwork(name = "TemplateDefinition")]
    pub template_definition: Prop<TemplateDefinition>,
    /// `WorkloadIdentityProviderArn`: `IamWorkloadIdentityProviderArn`, 20 to 2048 characters, matching a pattern. A change replaces the resource.
    #[formwork(
        name = "WorkloadIdentityProviderArn", min_length = 20, max_length = 2048,
        pattern = "^arn:aws(?:-[a-z]+)*:iam::(?:[0-9]{12}|o-[a-z0-9]{10,32}):workload-identity-provider/[A-Za-z0-9_.-]{1,128}$",
    )]
    pub workload_identity_provider_arn: Prop<accepts::IamWorkloadIdentityProviderArn>,
}

/// An object within `AWS::IAM::WorkloadIdentityTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct ReplacementValue {
    /// `Values`, required: a list, 1 to 20 items; each text.
    #[formwork(name = "Values", required, min_items = 1, max_items = 20)]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::IAM::WorkloadIdentityTemplate`.
#[derive(Property)]
#[non_exhaustive]
pub struct TemplateDefinition {
    /// `ReplacementValues`, required: a map, at most 30 items, keys matching `^.*$`; each `ReplacementValue`.
    #[formwork(name = "ReplacementValues", required, max_items = 30, key_pattern = "^.*$")]
    pub replacement_values: Prop<Map<ReplacementValue>>,
    /// `TemplateDefinitionArn`, required: an ARN, 20 to 2048 characters, matching a pattern.
    #[formwork(
        name = "TemplateDefinitionArn", required, min_length = 20, max_length = 2048,
        pattern = "^arn:aws(?:-[a-z]+)*:iam::aws:workload-identity-template-definition/[A-Za-z0-9._/-]+:[0-9]+$",
    )]
    pub template_definition_arn: Prop<AnyArn>,
}
