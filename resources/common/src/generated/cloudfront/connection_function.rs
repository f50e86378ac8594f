// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::ConnectionFunction` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CloudFront::ConnectionFunction`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectionfunction.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::ConnectionFunction", reference = kinds::OtherId)]
#[formwork(attributes(
    connection_function_arn: kinds::CloudFrontConnectionFunctionArn = "ConnectionFunctionArn",
    created_time: String = "CreatedTime",
    e_tag: String = "ETag",
    id: kinds::OtherId = "Id",
    last_modified_time: String = "LastModifiedTime",
    stage: String = "Stage",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = "ConnectionFunctionArn",
    kinds::CloudFrontConnectionFunctionArn = "ConnectionFunctionArn",
    accepts::FunctionArnOrSimilar = "ConnectionFunctionArn",
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("Name"),
    create_only("ConnectionFunctionConfig/Runtime", "Name"), write_only("AutoPublish"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "cloudfront:DescribeConnectionFunction", "cloudfront:GetConnectionFunction",
        "cloudfront:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct ConnectionFunction {
    /// `AutoPublish`: a boolean. Default: `false`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectionfunction.html#cfn-cloudfront-connectionfunction-autopublish)
    #[formwork(name = "AutoPublish")]
    pub auto_publish: Prop<bool>,
    /// `ConnectionFunctionCode`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectionfunction.html#cfn-cloudfront-connectionfunction-connectionfunctioncode)
    #[formwork(name = "ConnectionFunctionCode", required)]
    pub connection_function_code: Prop<String>,
    /// `ConnectionFunctionConfig`, required: `ConnectionFunctionConfig`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectionfunction.html#cfn-cloudfront-connectionfunction-connectionfunctionconfig)
    #[formwork(name = "ConnectionFunctionConfig", required)]
    pub connection_function_config: Prop<ConnectionFunctionConfig>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9-_]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectionfunction.html#cfn-cloudfront-connectionfunction-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9-_]{1,64}$")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-connectionfunction.html#cfn-cloudfront-connectionfunction-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudFront::ConnectionFunction`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionFunctionConfig {
    /// `Comment`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-connectionfunction-connectionfunctionconfig.html#cfn-cloudfront-connectionfunction-connectionfunctionconfig-comment)
    #[formwork(name = "Comment", required)]
    pub comment: Prop<String>,
    /// `KeyValueStoreAssociations`: a list without repeats; each `KeyValueStoreAssociation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-connectionfunction-connectionfunctionconfig.html#cfn-cloudfront-connectionfunction-connectionfunctionconfig-keyvaluestoreassociations)
    #[formwork(name = "KeyValueStoreAssociations", unique_items)]
    pub key_value_store_associations: Prop<Vec<KeyValueStoreAssociation>>,
    /// `Runtime`, required: `Runtime`. Variants: `CloudfrontJs2_0`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-connectionfunction-connectionfunctionconfig.html#cfn-cloudfront-connectionfunction-connectionfunctionconfig-runtime)
    #[formwork(name = "Runtime", required)]
    pub runtime: Prop<Runtime>,
}

/// An object within `AWS::CloudFront::ConnectionFunction` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct KeyValueStoreAssociation {
    /// `KeyValueStoreARN`, required: `CloudFrontKeyValueStoreArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-connectionfunction-keyvaluestoreassociation.html#cfn-cloudfront-connectionfunction-keyvaluestoreassociation-keyvaluestorearn)
    #[formwork(name = "KeyValueStoreARN", required)]
    pub key_value_store_arn: Prop<accepts::CloudFrontKeyValueStoreArn>,
}

/// The listed values of some text within `AWS::CloudFront::ConnectionFunction`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Runtime {
    /// `cloudfront-js-2.0`
    #[formwork(name = "cloudfront-js-2.0")]
    CloudfrontJs2_0,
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
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:/=+\-@]*)$")]
    pub value: Prop<String>,
}
