// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataZone::Owner` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource, Token};

/// `AWS::DataZone::Owner`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-owner.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataZone::Owner")]
#[formwork(attributes(
    owner_identifier: kinds::OtherId = "OwnerIdentifier",
    owner_type: String = "OwnerType",
))]
#[formwork(
    identifier(
        "DomainIdentifier", "EntityType", "EntityIdentifier", "OwnerType", "OwnerIdentifier",
    ),
    create_only("DomainIdentifier", "EntityIdentifier", "EntityType", "Owner"), write_only("Owner"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-south-1", "eu-south-2",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("datazone:ListEntityOwners", "iam:GetRole"),
)]
#[non_exhaustive]
pub struct Owner {
    /// `DomainIdentifier`, required: `DataZoneDomainId` or `DataZoneDomainArn`, matching `^dzd[-_][a-zA-Z0-9_-]{1,36}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-owner.html#cfn-datazone-owner-domainidentifier)
    #[formwork(name = "DomainIdentifier", required, pattern = "^dzd[-_][a-zA-Z0-9_-]{1,36}$")]
    pub domain_identifier: Prop<accepts::DataZoneDomainIdOrArn>,
    /// `EntityIdentifier`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-owner.html#cfn-datazone-owner-entityidentifier)
    #[formwork(name = "EntityIdentifier", required)]
    pub entity_identifier: Prop<String>,
    /// `EntityType`, required: `EntityType`. Variants: `DomainUnit`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-owner.html#cfn-datazone-owner-entitytype)
    #[formwork(name = "EntityType", required)]
    pub entity_type: Prop<EntityType>,
    /// `Owner`, required: `OwnerProperties`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datazone-owner.html#cfn-datazone-owner-owner)
    #[formwork(name = "Owner", required)]
    pub owner: Prop<OwnerProperties>,
}

/// The listed values of some text within `AWS::DataZone::Owner`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EntityType {
    /// `DOMAIN_UNIT`
    #[formwork(name = "DOMAIN_UNIT")]
    DomainUnit,
}

/// An object within `AWS::DataZone::Owner`.
#[derive(Property)]
#[non_exhaustive]
pub struct OwnerGroupProperties {
    /// `GroupIdentifier`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-owner-ownergroupproperties.html#cfn-datazone-owner-ownergroupproperties-groupidentifier)
    #[formwork(
        name = "GroupIdentifier",
        pattern = r"(^([0-9a-f]{10}-|)[A-Fa-f0-9]{8}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{12}$|[\p{L}\p{M}\p{S}\p{N}\p{P}\t\n\r ]+)",
    )]
    pub group_identifier: Prop<String>,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum OwnerProperties {
    /// `Group`: `OwnerGroupProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-owner-ownerproperties.html#cfn-datazone-owner-ownerproperties-group)
    #[formwork(name = "Group")]
    Group(Token<OwnerGroupProperties>),
    /// `User`: `OwnerUserProperties`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-owner-ownerproperties.html#cfn-datazone-owner-ownerproperties-user)
    #[formwork(name = "User")]
    User(Token<OwnerUserProperties>),
}

/// An object within `AWS::DataZone::Owner`.
#[derive(Property)]
#[non_exhaustive]
pub struct OwnerUserProperties {
    /// `UserIdentifier`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-datazone-owner-owneruserproperties.html#cfn-datazone-owner-owneruserproperties-useridentifier)
    #[formwork(
        name = "UserIdentifier",
        pattern = r"(^([0-9a-f]{10}-|)[A-Fa-f0-9]{8}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{4}-[A-Fa-f0-9]{12}$|^[a-zA-Z_0-9+=,.@-]+$|^arn:aws[a-z\-]*:iam::\d{12}:.+$)",
    )]
    pub user_identifier: Prop<String>,
}
