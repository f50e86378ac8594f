// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3::AccessGrant` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::S3::AccessGrant`.
///
/// `Ref` gives its `AccessGrantId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrant.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3::AccessGrant", reference = kinds::OtherId)]
#[formwork(attributes(
    access_grant_arn: kinds::OtherArn = "AccessGrantArn",
    access_grant_id: kinds::OtherId = "AccessGrantId",
    grant_scope: String = "GrantScope",
))]
#[formwork(stands_for(
    AnyArn = "AccessGrantArn",
))]
#[formwork(
    tags = "Tags", identifier("AccessGrantId"), create_only("S3PrefixType", "Tags"),
    write_only("S3PrefixType"), read_permissions("s3:GetAccessGrant", "s3:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AccessGrant {
    /// `AccessGrantsLocationConfiguration`: `AccessGrantsLocationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrant.html#cfn-s3-accessgrant-accessgrantslocationconfiguration)
    #[formwork(name = "AccessGrantsLocationConfiguration")]
    pub access_grants_location_configuration: Prop<AccessGrantsLocationConfiguration>,
    /// `AccessGrantsLocationId`, required: `S3AccessGrantsLocationId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrant.html#cfn-s3-accessgrant-accessgrantslocationid)
    #[formwork(name = "AccessGrantsLocationId", required)]
    pub access_grants_location_id: Prop<accepts::S3AccessGrantsLocationId>,
    /// `ApplicationArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrant.html#cfn-s3-accessgrant-applicationarn)
    #[formwork(name = "ApplicationArn")]
    pub application_arn: Prop<AnyArn>,
    /// `Grantee`, required: `Grantee`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrant.html#cfn-s3-accessgrant-grantee)
    #[formwork(name = "Grantee", required)]
    pub grantee: Prop<Grantee>,
    /// `Permission`, required: `Permission`. Variants: `Read`, `Write`, `Readwrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrant.html#cfn-s3-accessgrant-permission)
    #[formwork(name = "Permission", required)]
    pub permission: Prop<Permission>,
    /// `S3PrefixType`: `S3PrefixType`. Variants: `Object`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrant.html#cfn-s3-accessgrant-s3prefixtype)
    #[formwork(name = "S3PrefixType")]
    pub s3_prefix_type: Prop<S3PrefixType>,
    /// `Tags`: a list without repeats; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accessgrant.html#cfn-s3-accessgrant-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::S3::AccessGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessGrantsLocationConfiguration {
    /// `S3SubPrefix`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-accessgrant-accessgrantslocationconfiguration.html#cfn-s3-accessgrant-accessgrantslocationconfiguration-s3subprefix)
    #[formwork(name = "S3SubPrefix", required)]
    pub s3_sub_prefix: Prop<String>,
}

/// An object within `AWS::S3::AccessGrant`.
#[derive(Property)]
#[non_exhaustive]
pub struct Grantee {
    /// `GranteeIdentifier`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-accessgrant-grantee.html#cfn-s3-accessgrant-grantee-granteeidentifier)
    #[formwork(name = "GranteeIdentifier", required)]
    pub grantee_identifier: Prop<String>,
    /// `GranteeType`, required: `GranteeType`. Variants: `Iam`, `DirectoryUser`, `DirectoryGroup`, `Attribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-accessgrant-grantee.html#cfn-s3-accessgrant-grantee-granteetype)
    #[formwork(name = "GranteeType", required)]
    pub grantee_type: Prop<GranteeType>,
}

/// The listed values of some text within `AWS::S3::AccessGrant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum GranteeType {
    /// `IAM`
    #[formwork(name = "IAM")]
    Iam,
    /// `DIRECTORY_USER`
    #[formwork(name = "DIRECTORY_USER")]
    DirectoryUser,
    /// `DIRECTORY_GROUP`
    #[formwork(name = "DIRECTORY_GROUP")]
    DirectoryGroup,
    /// `ATTRIBUTE`
    #[formwork(name = "ATTRIBUTE")]
    Attribute,
}

/// The listed values of some text within `AWS::S3::AccessGrant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Permission {
    /// `READ`
    #[formwork(name = "READ")]
    Read,
    /// `WRITE`
    #[formwork(name = "WRITE")]
    Write,
    /// `READWRITE`
    #[formwork(name = "READWRITE")]
    Readwrite,
}

/// The listed values of some text within `AWS::S3::AccessGrant`.
#[derive(Enum)]
#[non_exhaustive]
pub enum S3PrefixType {
    /// `Object`
    #[formwork(name = "Object")]
    Object,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
