// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpaces::ConnectionAlias` and its property types.

use crate::kinds;
use formwork::{Json, Prop, Property, Resource};

/// `AWS::WorkSpaces::ConnectionAlias`.
///
/// `Ref` gives its `AliasId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-connectionalias.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::WorkSpaces::ConnectionAlias", reference = kinds::OtherId)]
#[formwork(attributes(
    alias_id: kinds::OtherId = "AliasId",
    associations: Json = "Associations",
    connection_alias_state: String = "ConnectionAliasState",
))]
#[formwork(
    tags = "Tags", identifier("AliasId"), create_only("ConnectionString", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("workspaces:DescribeConnectionAliases", "workspaces:DescribeTags"),
)]
#[non_exhaustive]
pub struct ConnectionAlias {
    /// `ConnectionString`, required: text, 1 to 255 characters, matching `^[.0-9a-zA-Z\-]{1,255}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-connectionalias.html#cfn-workspaces-connectionalias-connectionstring)
    #[formwork(
        name = "ConnectionString", required, min_length = 1, max_length = 255,
        pattern = r"^[.0-9a-zA-Z\-]{1,255}$",
    )]
    pub connection_string: Prop<String>,
    /// `Tags`: a list; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspaces-connectionalias.html#cfn-workspaces-connectionalias-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 127)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 255 characters.
    #[formwork(name = "Value", required, max_length = 255)]
    pub value: Prop<String>,
}
