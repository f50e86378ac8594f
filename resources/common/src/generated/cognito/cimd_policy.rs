// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Cognito::CIMDPolicy` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Cognito::CIMDPolicy`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-cimdpolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Cognito::CIMDPolicy")]
#[formwork(attributes(
    cimd_policy_id: kinds::OtherId = "CIMDPolicyId",
))]
#[formwork(
    identifier("UserPoolId", "CIMDPolicyId"), create_only("UserPoolId"), write_only("ClientId"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1"),
    read_permissions("cognito-idp:DescribeCIMDPolicy"),
)]
#[non_exhaustive]
pub struct CimdPolicy {
    /// `CacheDuration`: an integer, 86400 to 31556952. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-cimdpolicy.html#cfn-cognito-cimdpolicy-cacheduration)
    #[formwork(name = "CacheDuration", min = 86400, max = 31556952)]
    pub cache_duration: Prop<i64>,
    /// `ClientId`, required: `CognitoUserPoolClientId`, 1 to 128 characters, matching `^[\w+]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-cimdpolicy.html#cfn-cognito-cimdpolicy-clientid)
    #[formwork(name = "ClientId", required, min_length = 1, max_length = 128, pattern = r"^[\w+]+$")]
    pub client_id: Prop<accepts::CognitoUserPoolClientId>,
    /// `PolicyName`, required: text, 1 to 32 characters, matching `[\p{L}\p{M}\p{S}\p{N}\p{P}\p{Z}]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-cimdpolicy.html#cfn-cognito-cimdpolicy-policyname)
    #[formwork(
        name = "PolicyName", required, min_length = 1, max_length = 32,
        pattern = r"[\p{L}\p{M}\p{S}\p{N}\p{P}\p{Z}]+",
    )]
    pub policy_name: Prop<String>,
    /// `URLPatterns`, required: a list, 1 to 5 items; each text, 12 to 256 characters, matching `^https://[^\s]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-cimdpolicy.html#cfn-cognito-cimdpolicy-urlpatterns)
    #[formwork(
        name = "URLPatterns", required, min_items = 1, max_items = 5,
        items(min_length = 12, max_length = 256, pattern = r"^https://[^\s]+$"),
    )]
    pub url_patterns: Prop<Vec<String>>,
    /// `UserPoolId`, required: `UserPoolId`, 1 to 55 characters, matching `^[\w-]+_[0-9a-zA-Z]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cognito-cimdpolicy.html#cfn-cognito-cimdpolicy-userpoolid)
    #[formwork(
        name = "UserPoolId", required, min_length = 1, max_length = 55,
        pattern = r"^[\w-]+_[0-9a-zA-Z]+$",
    )]
    pub user_pool_id: Prop<accepts::UserPoolId>,
}
