// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QBusiness::Retriever` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource, Token};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::QBusiness::Retriever`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-retriever.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QBusiness::Retriever")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    retriever_arn: kinds::OtherArn = "RetrieverArn",
    retriever_id: kinds::OtherId = "RetrieverId",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "RetrieverArn",
))]
#[formwork(
    tags = "Tags", identifier("ApplicationId", "RetrieverId"), create_only("ApplicationId", "Type"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("qbusiness:GetRetriever", "qbusiness:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Retriever {
    /// `ApplicationId`, required: `QBusinessApplicationId`, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]{35}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-retriever.html#cfn-qbusiness-retriever-applicationid)
    #[formwork(
        name = "ApplicationId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]{35}$",
    )]
    pub application_id: Prop<accepts::QBusinessApplicationId>,
    /// `Configuration`, required: `RetrieverConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-retriever.html#cfn-qbusiness-retriever-configuration)
    #[formwork(name = "Configuration", required)]
    pub configuration: Prop<RetrieverConfiguration>,
    /// `DisplayName`, required: text, 1 to 1000 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-retriever.html#cfn-qbusiness-retriever-displayname)
    #[formwork(
        name = "DisplayName", required, min_length = 1, max_length = 1000,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `RoleArn`: `RoleArn`, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-retriever.html#cfn-qbusiness-retriever-rolearn)
    #[formwork(
        name = "RoleArn", max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-retriever.html#cfn-qbusiness-retriever-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`, required: `RetrieverType`. Variants: `NativeIndex`, `KendraIndex`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-retriever.html#cfn-qbusiness-retriever-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<RetrieverType>,
}

/// An object within `AWS::QBusiness::Retriever`.
#[derive(Property)]
#[non_exhaustive]
pub struct KendraIndexConfiguration {
    /// `IndexId`, required: text, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]{35}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-retriever-kendraindexconfiguration.html#cfn-qbusiness-retriever-kendraindexconfiguration-indexid)
    #[formwork(
        name = "IndexId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]{35}$",
    )]
    pub index_id: Prop<String>,
}

/// An object within `AWS::QBusiness::Retriever`.
#[derive(Property)]
#[non_exhaustive]
pub struct NativeIndexConfiguration {
    /// `IndexId`, required: text, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]{35}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-retriever-nativeindexconfiguration.html#cfn-qbusiness-retriever-nativeindexconfiguration-indexid)
    #[formwork(
        name = "IndexId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]{35}$",
    )]
    pub index_id: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum RetrieverConfiguration {
    /// `NativeIndexConfiguration`: `NativeIndexConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-retriever-retrieverconfiguration.html#cfn-qbusiness-retriever-retrieverconfiguration-nativeindexconfiguration)
    #[formwork(name = "NativeIndexConfiguration")]
    NativeIndexConfiguration(Token<NativeIndexConfiguration>),
    /// `KendraIndexConfiguration`: `KendraIndexConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-retriever-retrieverconfiguration.html#cfn-qbusiness-retriever-retrieverconfiguration-kendraindexconfiguration)
    #[formwork(name = "KendraIndexConfiguration")]
    KendraIndexConfiguration(Token<KendraIndexConfiguration>),
}

/// The listed values of some text within `AWS::QBusiness::Retriever`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RetrieverType {
    /// `NATIVE_INDEX`
    #[formwork(name = "NATIVE_INDEX")]
    NativeIndex,
    /// `KENDRA_INDEX`
    #[formwork(name = "KENDRA_INDEX")]
    KendraIndex,
}
