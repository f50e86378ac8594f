// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EventSchemas::RegistryPolicy` and its property types.

use crate::kinds;
use formwork::{Json, Prop, Resource};

/// `AWS::EventSchemas::RegistryPolicy`.
///
/// `Ref` gives its `RegistryName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-registrypolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EventSchemas::RegistryPolicy")]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
    registry_name: String = Ref,
    revision_id: String = "RevisionId",
))]
#[formwork(
    identifier("Id"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "il-central-1", "mx-central-1",
    ),
    ref_properties("RegistryName"), read_permissions("schemas:GetResourcePolicy"),
)]
#[non_exhaustive]
pub struct RegistryPolicy {
    /// `Policy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-registrypolicy.html#cfn-eventschemas-registrypolicy-policy)
    #[formwork(name = "Policy", required)]
    pub policy: Prop<Json>,
    /// `RegistryName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-registrypolicy.html#cfn-eventschemas-registrypolicy-registryname)
    #[formwork(name = "RegistryName", required)]
    pub registry_name: Prop<String>,
}
