// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CustomerProfiles::DomainObjectType` and its property types.

use crate::accepts;
use formwork::{Enum, Map, Prop, Property, Resource};

pub use super::calculated_attribute_definition::Tag;
pub use super::calculated_attribute_definition::TagBuilder;

/// `AWS::CustomerProfiles::DomainObjectType`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domainobjecttype.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CustomerProfiles::DomainObjectType")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    last_updated_at: String = "LastUpdatedAt",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DomainName", "ObjectTypeName"),
    physical_name("DomainName", "ObjectTypeName"),
    create_only("DomainName", "Fields", "ObjectTypeName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "profile:GetDomainObjectType", "profile:ListTagsForResource", "kms:GenerateDataKey", "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct DomainObjectType {
    /// `Description`: text, 1 to 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domainobjecttype.html#cfn-customerprofiles-domainobjecttype-description)
    #[formwork(name = "Description", min_length = 1, max_length = 10000)]
    pub description: Prop<String>,
    /// `DomainName`, required: `CustomerProfilesDomainName`, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domainobjecttype.html#cfn-customerprofiles-domainobjecttype-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub domain_name: Prop<accepts::CustomerProfilesDomainName>,
    /// `EncryptionKey`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domainobjecttype.html#cfn-customerprofiles-domainobjecttype-encryptionkey)
    #[formwork(name = "EncryptionKey", max_length = 255)]
    pub encryption_key: Prop<String>,
    /// `Fields`, required: a map, keys matching `^[a-zA-Z0-9_.-]+$`; each `DomainObjectTypeField`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domainobjecttype.html#cfn-customerprofiles-domainobjecttype-fields)
    #[formwork(name = "Fields", required, key_pattern = "^[a-zA-Z0-9_.-]+$")]
    pub fields: Prop<Map<DomainObjectTypeField>>,
    /// `ObjectTypeName`, required: text, 1 to 255 characters, matching `^[a-zA-Z_][a-zA-Z_0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domainobjecttype.html#cfn-customerprofiles-domainobjecttype-objecttypename)
    #[formwork(
        name = "ObjectTypeName", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_][a-zA-Z_0-9-]*$",
    )]
    pub object_type_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-domainobjecttype.html#cfn-customerprofiles-domainobjecttype-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::CustomerProfiles::DomainObjectType` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `NUMBER`
    #[formwork(name = "NUMBER")]
    Number,
}

/// An object within `AWS::CustomerProfiles::DomainObjectType`.
#[derive(Property)]
#[non_exhaustive]
pub struct DomainObjectTypeField {
    /// `ContentType`: `ContentType`. Variants: `String`, `Number`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domainobjecttype-domainobjecttypefield.html#cfn-customerprofiles-domainobjecttype-domainobjecttypefield-contenttype)
    #[formwork(name = "ContentType")]
    pub content_type: Prop<ContentType>,
    /// `FeatureType`: `FeatureType`. Variants: `Textual`, `Categorical`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domainobjecttype-domainobjecttypefield.html#cfn-customerprofiles-domainobjecttype-domainobjecttypefield-featuretype)
    #[formwork(name = "FeatureType")]
    pub feature_type: Prop<FeatureType>,
    /// `Source`, required: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domainobjecttype-domainobjecttypefield.html#cfn-customerprofiles-domainobjecttype-domainobjecttypefield-source)
    #[formwork(name = "Source", required, min_length = 1, max_length = 1000)]
    pub source: Prop<String>,
    /// `Target`, required: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-domainobjecttype-domainobjecttypefield.html#cfn-customerprofiles-domainobjecttype-domainobjecttypefield-target)
    #[formwork(name = "Target", required, min_length = 1, max_length = 1000)]
    pub target: Prop<String>,
}

/// The listed values of some text within `AWS::CustomerProfiles::DomainObjectType` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum FeatureType {
    /// `TEXTUAL`
    #[formwork(name = "TEXTUAL")]
    Textual,
    /// `CATEGORICAL`
    #[formwork(name = "CATEGORICAL")]
    Categorical,
}
