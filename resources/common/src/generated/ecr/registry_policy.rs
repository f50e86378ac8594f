// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::ECR::RegistryPolicy` and its property types.

use formwork::{Json, Prop, Resource};

/// `AWS::ECR::RegistryPolicy`.
///
/// `Ref` gives its `RegistryId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-registrypolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::ECR::RegistryPolicy")]
#[formwork(attributes(
    registry_id: String = "RegistryId",
))]
#[formwork(identifier("RegistryId"), read_permissions("ecr:GetRegistryPolicy"))]
#[non_exhaustive]
pub struct RegistryPolicy {
    /// `PolicyText`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ecr-registrypolicy.html#cfn-ecr-registrypolicy-policytext)
    #[formwork(name = "PolicyText", required)]
    pub policy_text: Prop<Json>,
}
