// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecretsManager::ResourcePolicy` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Resource};

/// `AWS::SecretsManager::ResourcePolicy`.
///
/// `Ref` gives its `SecretId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecretsManager::ResourcePolicy")]
#[formwork(attributes(
    id: String = "Id",
    secret_id: String = Ref,
))]
#[formwork(
    identifier("Id"), create_only("SecretId"), write_only("BlockPublicPolicy"),
    ref_properties("SecretId"), read_permissions("secretsmanager:GetResourcePolicy"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `BlockPublicPolicy`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-resourcepolicy.html#cfn-secretsmanager-resourcepolicy-blockpublicpolicy)
    #[formwork(name = "BlockPublicPolicy")]
    pub block_public_policy: Prop<bool>,
    /// `ResourcePolicy`, required: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-resourcepolicy.html#cfn-secretsmanager-resourcepolicy-resourcepolicy)
    #[formwork(name = "ResourcePolicy", required)]
    pub resource_policy: Prop<Json>,
    /// `SecretId`, required: `SecretArn`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-resourcepolicy.html#cfn-secretsmanager-resourcepolicy-secretid)
    #[formwork(name = "SecretId", required, min_length = 1, max_length = 2048)]
    pub secret_id: Prop<accepts::SecretArn>,
}
