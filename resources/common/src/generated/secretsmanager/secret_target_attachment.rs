// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecretsManager::SecretTargetAttachment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::SecretsManager::SecretTargetAttachment`.
///
/// `Ref` gives its `SecretId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secrettargetattachment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecretsManager::SecretTargetAttachment", reference = kinds::SecretArn)]
#[formwork(attributes(
    id: String = "Id",
    secret_id: kinds::SecretArn = Ref,
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SecretArn = Ref,
    accepts::SecretArn = Ref,
))]
#[formwork(
    identifier("Id"), create_only("SecretId"), ref_properties("SecretId"),
    read_permissions("secretsmanager:GetSecretValue"),
)]
#[non_exhaustive]
pub struct SecretTargetAttachment {
    /// `SecretId`, required: `SecretArn`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secrettargetattachment.html#cfn-secretsmanager-secrettargetattachment-secretid)
    #[formwork(name = "SecretId", required, min_length = 1, max_length = 2048)]
    pub secret_id: Prop<accepts::SecretArn>,
    /// `TargetId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secrettargetattachment.html#cfn-secretsmanager-secrettargetattachment-targetid)
    #[formwork(name = "TargetId", required)]
    pub target_id: Prop<String>,
    /// `TargetType`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-secretsmanager-secrettargetattachment.html#cfn-secretsmanager-secrettargetattachment-targettype)
    #[formwork(name = "TargetType", required)]
    pub target_type: Prop<String>,
}
