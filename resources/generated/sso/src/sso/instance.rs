// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSO::Instance` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::SSO::Instance`.
///
/// `Ref` gives its `InstanceArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-instance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSO::Instance", reference = kinds::SsoInstanceArn)]
#[formwork(attributes(
    identity_store_id: String = "IdentityStoreId",
    instance_arn: kinds::SsoInstanceArn = "InstanceArn",
    owner_account_id: kinds::AccountId = "OwnerAccountId",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SsoInstanceArn = Ref,
    accepts::SsoInstanceArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("InstanceArn"),
    read_permissions("sso:DescribeInstance", "sso:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Instance {
    /// `Name`: text, 1 to 32 characters, matching `^[\w+=,.@-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-instance.html#cfn-sso-instance-name)
    #[formwork(name = "Name", min_length = 1, max_length = 32, pattern = r"^[\w+=,.@-]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list, at most 75 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-sso-instance.html#cfn-sso-instance-tags)
    #[formwork(name = "Tags", max_items = 75)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `[\w+=,.@-]+`.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128, pattern = r"[\w+=,.@-]+")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `[\w+=,.@-]+`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"[\w+=,.@-]+")]
    pub value: Prop<String>,
}
