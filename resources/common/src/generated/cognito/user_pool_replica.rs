// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::UserPoolReplica` and its property types.

use crate::accepts;
use formwork::{Map, Prop, Resource};

/// `AWS::Cognito::UserPoolReplica`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolreplica.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::UserPoolReplica")]
#[formwork(
    stateful, tags = "UserPoolTagsAtCreate", identifier("UserPoolId", "RegionName"),
    physical_name("UserPoolId", "RegionName"),
    create_only("RegionName", "UserPoolId", "UserPoolTagsAtCreate"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions(
        "cognito-idp:ListUserPoolReplicas", "cognito-idp:ListTagsForResource", "kms:CreateGrant",
        "kms:DescribeKey", "kms:Decrypt", "kms:Encrypt", "kms:GenerateDataKeyWithoutPlaintext",
        "kms:ReEncryptFrom", "kms:ReEncryptTo",
    ),
)]
#[non_exhaustive]
pub struct UserPoolReplica {
    /// `RegionName`, required: text, 5 to 32 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolreplica.html#cfn-cognito-userpoolreplica-regionname)
    #[formwork(name = "RegionName", required, min_length = 5, max_length = 32)]
    pub region_name: Prop<String>,
    /// `UserPoolId`, required: `UserPoolId`, 1 to 55 characters, matching `^[\w-]+_[0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolreplica.html#cfn-cognito-userpoolreplica-userpoolid)
    #[formwork(
        name = "UserPoolId", required, min_length = 1, max_length = 55,
        pattern = r"^[\w-]+_[0-9a-zA-Z]+$",
    )]
    pub user_pool_id: Prop<accepts::UserPoolId>,
    /// `UserPoolTagsAtCreate`: a map, keys matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-userpoolreplica.html#cfn-cognito-userpoolreplica-userpooltagsatcreate)
    #[formwork(name = "UserPoolTagsAtCreate", key_pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub user_pool_tags_at_create: Prop<Map<String>>,
}
