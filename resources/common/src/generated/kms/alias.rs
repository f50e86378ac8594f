// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::KMS::Alias` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::KMS::Alias`.
///
/// `Ref` gives its `AliasName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-alias.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::KMS::Alias", reference = kinds::KeyAliasName)]
#[formwork(attributes(
    alias_name: kinds::KeyAliasName = Ref,
))]
#[formwork(stands_for(
    kinds::KeyAliasName = Ref,
    accepts::KeyAliasName = Ref,
    accepts::KeyArnOrIdOrKeyAliasName = Ref,
    accepts::KeyIdOrArnOrSimilar = Ref,
    accepts::KmsKey = Ref,
))]
#[formwork(
    identifier("AliasName"), physical_name("AliasName"), create_only("AliasName"),
    read_permissions("kms:ListAliases"),
)]
#[non_exhaustive]
pub struct Alias {
    /// `AliasName`, required: text, 1 to 256 characters, matching `^(alias/)[a-zA-Z0-9:/_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-alias.html#cfn-kms-alias-aliasname)
    #[formwork(
        name = "AliasName", required, min_length = 1, max_length = 256,
        pattern = "^(alias/)[a-zA-Z0-9:/_-]+$",
    )]
    pub alias_name: Prop<String>,
    /// `TargetKeyId`, required: `KeyId` or `KeyArn`, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kms-alias.html#cfn-kms-alias-targetkeyid)
    #[formwork(name = "TargetKeyId", required, min_length = 1, max_length = 256)]
    pub target_key_id: Prop<accepts::KeyIdOrArn>,
}
