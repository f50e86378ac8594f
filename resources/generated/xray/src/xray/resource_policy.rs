// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::XRay::ResourcePolicy` and its property types.

use crate::kinds;
use formwork::{Prop, Resource};

/// `AWS::XRay::ResourcePolicy`.
///
/// `Ref` gives its `PolicyName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-resourcepolicy.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::XRay::ResourcePolicy", reference = kinds::OtherId)]
#[formwork(attributes(
    policy_name: kinds::OtherId = Ref,
))]
#[formwork(
    identifier("PolicyName"), physical_name("PolicyName"), create_only("PolicyName"),
    write_only("BypassPolicyLockoutCheck"), read_permissions("xray:ListResourcePolicies"),
)]
#[non_exhaustive]
pub struct ResourcePolicy {
    /// `BypassPolicyLockoutCheck`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-resourcepolicy.html#cfn-xray-resourcepolicy-bypasspolicylockoutcheck)
    #[formwork(name = "BypassPolicyLockoutCheck")]
    pub bypass_policy_lockout_check: Prop<bool>,
    /// `PolicyDocument`, required: text, 1 to 5120 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-resourcepolicy.html#cfn-xray-resourcepolicy-policydocument)
    #[formwork(name = "PolicyDocument", required, min_length = 1, max_length = 5120)]
    pub policy_document: Prop<String>,
    /// `PolicyName`, required: text, 1 to 128 characters, matching `[\w+=,.@-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-xray-resourcepolicy.html#cfn-xray-resourcepolicy-policyname)
    #[formwork(name = "PolicyName", required, min_length = 1, max_length = 128, pattern = r"[\w+=,.@-]+")]
    pub policy_name: Prop<String>,
}
