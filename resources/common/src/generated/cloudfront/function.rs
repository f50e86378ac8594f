// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFront::Function` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::connection_function::KeyValueStoreAssociation;
pub use super::connection_function::KeyValueStoreAssociationBuilder;
pub use super::connection_function::Tag;
pub use super::connection_function::TagBuilder;

/// `AWS::CloudFront::Function`.
///
/// `Ref` gives its `FunctionARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-function.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFront::Function", reference = kinds::CloudFrontFunctionArn)]
#[formwork(attributes(
    function_arn: kinds::CloudFrontFunctionArn = "FunctionARN",
    function_metadata_function_arn: String = "FunctionMetadata.FunctionARN",
    stage: String = "Stage",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::CloudFrontFunctionArn = Ref,
    accepts::CloudFrontFunctionArn = Ref,
    accepts::FunctionArnOrSimilar = Ref,
))]
#[formwork(
    tags = "Tags", identifier("FunctionARN"), physical_name("Name"), create_only("Name"),
    write_only("AutoPublish"),
    absent_from("cn-north-1", "cn-northwest-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions(
        "cloudfront:DescribeFunction", "cloudfront:GetFunction", "cloudfront:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Function {
    /// `AutoPublish`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-function.html#cfn-cloudfront-function-autopublish)
    #[formwork(name = "AutoPublish")]
    pub auto_publish: Prop<bool>,
    /// `FunctionCode`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-function.html#cfn-cloudfront-function-functioncode)
    #[formwork(name = "FunctionCode", required)]
    pub function_code: Prop<String>,
    /// `FunctionConfig`, required: `FunctionConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-function.html#cfn-cloudfront-function-functionconfig)
    #[formwork(name = "FunctionConfig", required)]
    pub function_config: Prop<FunctionConfig>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9-_]{1,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-function.html#cfn-cloudfront-function-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9-_]{1,64}$")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudfront-function.html#cfn-cloudfront-function-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CloudFront::Function`.
#[derive(Property)]
#[non_exhaustive]
pub struct FunctionConfig {
    /// `Comment`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-function-functionconfig.html#cfn-cloudfront-function-functionconfig-comment)
    #[formwork(name = "Comment", required)]
    pub comment: Prop<String>,
    /// `KeyValueStoreAssociations`: a list without repeats; each `KeyValueStoreAssociation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-function-functionconfig.html#cfn-cloudfront-function-functionconfig-keyvaluestoreassociations)
    #[formwork(name = "KeyValueStoreAssociations", unique_items)]
    pub key_value_store_associations: Prop<Vec<KeyValueStoreAssociation>>,
    /// `Runtime`, required: `Runtime`. Variants: `CloudfrontJs1_0`, `CloudfrontJs2_0`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudfront-function-functionconfig.html#cfn-cloudfront-function-functionconfig-runtime)
    #[formwork(name = "Runtime", required)]
    pub runtime: Prop<Runtime>,
}

/// The listed values of some text within `AWS::CloudFront::Function`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Runtime {
    /// `cloudfront-js-1.0`
    #[formwork(name = "cloudfront-js-1.0")]
    CloudfrontJs1_0,
    /// `cloudfront-js-2.0`
    #[formwork(name = "cloudfront-js-2.0")]
    CloudfrontJs2_0,
}
