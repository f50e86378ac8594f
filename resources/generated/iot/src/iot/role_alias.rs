// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::RoleAlias` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IoT::RoleAlias`.
///
/// `Ref` gives its `RoleAlias`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-rolealias.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::RoleAlias")]
#[formwork(attributes(
    role_alias: String = Ref,
    role_alias_arn: kinds::OtherArn = "RoleAliasArn",
))]
#[formwork(stands_for(
    AnyArn = "RoleAliasArn",
))]
#[formwork(
    tags = "Tags", identifier("RoleAlias"), physical_name("RoleAlias"), create_only("RoleAlias"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions(
        "iam:GetRole", "iam:PassRole", "iot:DescribeRoleAlias", "iot:ListTagsForResource", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct RoleAlias {
    /// `CredentialDurationSeconds`: an integer, 900 to 43200, in seconds. Default: `3600`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-rolealias.html#cfn-iot-rolealias-credentialdurationseconds)
    #[formwork(name = "CredentialDurationSeconds", min = 900, max = 43200)]
    pub credential_duration_seconds: Prop<i64>,
    /// `RoleAlias`: text, 1 to 128 characters, matching `[\w=,@-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-rolealias.html#cfn-iot-rolealias-rolealias)
    #[formwork(name = "RoleAlias", min_length = 1, max_length = 128, pattern = r"[\w=,@-]+")]
    pub role_alias: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-rolealias.html#cfn-iot-rolealias-rolearn)
    #[formwork(
        name = "RoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-rolealias.html#cfn-iot-rolealias-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 127 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 127,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 255 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 255,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub value: Prop<String>,
}
