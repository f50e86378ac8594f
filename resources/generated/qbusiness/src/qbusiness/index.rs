// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QBusiness::Index` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

pub use super::application::Tag;
pub use super::application::TagBuilder;

/// `AWS::QBusiness::Index`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-index.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QBusiness::Index")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    index_arn: kinds::OtherArn = "IndexArn",
    index_id: kinds::QBusinessIndexId = "IndexId",
    index_statistics: Json = "IndexStatistics",
    status: String = "Status",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "IndexArn",
    kinds::QBusinessIndexId = "IndexId",
    accepts::QBusinessIndexId = "IndexId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("ApplicationId", "IndexId"),
    create_only("ApplicationId", "Type"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions("qbusiness:GetIndex", "qbusiness:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Index {
    /// `ApplicationId`, required: `QBusinessApplicationId`, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]{35}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-index.html#cfn-qbusiness-index-applicationid)
    #[formwork(
        name = "ApplicationId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]{35}$",
    )]
    pub application_id: Prop<accepts::QBusinessApplicationId>,
    /// `CapacityConfiguration`: `IndexCapacityConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-index.html#cfn-qbusiness-index-capacityconfiguration)
    #[formwork(name = "CapacityConfiguration")]
    pub capacity_configuration: Prop<IndexCapacityConfiguration>,
    /// `Description`: text, at most 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-index.html#cfn-qbusiness-index-description)
    #[formwork(name = "Description", max_length = 1000)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 1000 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-index.html#cfn-qbusiness-index-displayname)
    #[formwork(
        name = "DisplayName", required, min_length = 1, max_length = 1000,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9_-]*$",
    )]
    pub display_name: Prop<String>,
    /// `DocumentAttributeConfigurations`: a list, 1 to 500 items; each `DocumentAttributeConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-index.html#cfn-qbusiness-index-documentattributeconfigurations)
    #[formwork(name = "DocumentAttributeConfigurations", min_items = 1, max_items = 500)]
    pub document_attribute_configurations: Prop<Vec<DocumentAttributeConfiguration>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-index.html#cfn-qbusiness-index-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `Type`: `IndexType`. Variants: `Enterprise`, `Starter`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-qbusiness-index.html#cfn-qbusiness-index-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<IndexType>,
}

/// The listed values of some text within `AWS::QBusiness::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AttributeType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `STRING_LIST`
    #[formwork(name = "STRING_LIST")]
    StringList,
    /// `NUMBER`
    #[formwork(name = "NUMBER")]
    Number,
    /// `DATE`
    #[formwork(name = "DATE")]
    Date,
}

/// An object within `AWS::QBusiness::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct DocumentAttributeConfiguration {
    /// `Name`: text, 1 to 30 characters, matching `^[a-zA-Z0-9_][a-zA-Z0-9_-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-index-documentattributeconfiguration.html#cfn-qbusiness-index-documentattributeconfiguration-name)
    #[formwork(name = "Name", min_length = 1, max_length = 30, pattern = "^[a-zA-Z0-9_][a-zA-Z0-9_-]*$")]
    pub name: Prop<String>,
    /// `Search`: `Status`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-index-documentattributeconfiguration.html#cfn-qbusiness-index-documentattributeconfiguration-search)
    #[formwork(name = "Search")]
    pub search: Prop<Status>,
    /// `Type`: `AttributeType`. Variants: `String`, `StringList`, `Number`, `Date`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-index-documentattributeconfiguration.html#cfn-qbusiness-index-documentattributeconfiguration-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<AttributeType>,
}

/// An object within `AWS::QBusiness::Index`.
#[derive(Property)]
#[non_exhaustive]
pub struct IndexCapacityConfiguration {
    /// `Units`: a number, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-qbusiness-index-indexcapacityconfiguration.html#cfn-qbusiness-index-indexcapacityconfiguration-units)
    #[formwork(name = "Units", min = 1)]
    pub units: Prop<f64>,
}

/// The listed values of some text within `AWS::QBusiness::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IndexType {
    /// `ENTERPRISE`
    #[formwork(name = "ENTERPRISE")]
    Enterprise,
    /// `STARTER`
    #[formwork(name = "STARTER")]
    Starter,
}

/// The listed values of some text within `AWS::QBusiness::Index`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Status {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}
