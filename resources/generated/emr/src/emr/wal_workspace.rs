// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EMR::WALWorkspace` and its property types.

use crate::kinds;
use formwork::{Prop, Property, Resource};

/// `AWS::EMR::WALWorkspace`.
///
/// `Ref` gives its `WALWorkspaceName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-walworkspace.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EMR::WALWorkspace", reference = kinds::OtherId)]
#[formwork(attributes(
    wal_workspace_name: kinds::OtherId = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("WALWorkspaceName"), physical_name("WALWorkspaceName"),
    create_only("WALWorkspaceName"),
    absent_from(
        "ap-east-2", "ap-southeast-6", "cn-north-1", "cn-northwest-1", "eu-west-3", "me-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("emrwal:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct WalWorkspace {
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-walworkspace.html#cfn-emr-walworkspace-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `WALWorkspaceName`: text, 1 to 32 characters, matching `^[a-zA-Z0-9]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-emr-walworkspace.html#cfn-emr-walworkspace-walworkspacename)
    #[formwork(name = "WALWorkspaceName", min_length = 1, max_length = 32, pattern = "^[a-zA-Z0-9]+$")]
    pub wal_workspace_name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
