// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IoT::Authorizer` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::IoT::Authorizer`.
///
/// `Ref` gives its `AuthorizerName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-authorizer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IoT::Authorizer", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    authorizer_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("AuthorizerName"), physical_name("AuthorizerName"),
    create_only("AuthorizerName", "SigningDisabled"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "eu-central-2", "mx-central-1",
    ),
    read_permissions("iot:DescribeAuthorizer", "iot:ListTagsForResource", "kms:Decrypt"),
)]
#[non_exhaustive]
pub struct Authorizer {
    /// `AuthorizerFunctionArn`, required: `FunctionArn`, at most 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-authorizer.html#cfn-iot-authorizer-authorizerfunctionarn)
    #[formwork(name = "AuthorizerFunctionArn", required, max_length = 2048)]
    pub authorizer_function_arn: Prop<accepts::FunctionArn>,
    /// `AuthorizerName`: text, 1 to 128 characters, matching `[\w=,@-]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-authorizer.html#cfn-iot-authorizer-authorizername)
    #[formwork(name = "AuthorizerName", min_length = 1, max_length = 128, pattern = r"[\w=,@-]+")]
    pub authorizer_name: Prop<String>,
    /// `EnableCachingForHttp`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-authorizer.html#cfn-iot-authorizer-enablecachingforhttp)
    #[formwork(name = "EnableCachingForHttp")]
    pub enable_caching_for_http: Prop<bool>,
    /// `SigningDisabled`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-authorizer.html#cfn-iot-authorizer-signingdisabled)
    #[formwork(name = "SigningDisabled")]
    pub signing_disabled: Prop<bool>,
    /// `Status`: `AuthorizerStatus`. Variants: `Active`, `Inactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-authorizer.html#cfn-iot-authorizer-status)
    #[formwork(name = "Status")]
    pub status: Prop<AuthorizerStatus>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-authorizer.html#cfn-iot-authorizer-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TokenKeyName`: text, 1 to 128 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-authorizer.html#cfn-iot-authorizer-tokenkeyname)
    #[formwork(name = "TokenKeyName", min_length = 1, max_length = 128, pattern = "^[a-zA-Z0-9_-]+$")]
    pub token_key_name: Prop<String>,
    /// `TokenSigningPublicKeys`: a map, keys matching `[a-zA-Z0-9:_-]+`; each text, at most 5120 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-iot-authorizer.html#cfn-iot-authorizer-tokensigningpublickeys)
    #[formwork(name = "TokenSigningPublicKeys", key_pattern = "[a-zA-Z0-9:_-]+", items(max_length = 5120))]
    pub token_signing_public_keys: Prop<Map<String>>,
}

/// The listed values of some text within `AWS::IoT::Authorizer`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AuthorizerStatus {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `INACTIVE`
    #[formwork(name = "INACTIVE")]
    Inactive,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
