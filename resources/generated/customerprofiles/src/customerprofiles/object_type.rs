// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CustomerProfiles::ObjectType` and its property types.

use crate::accepts;
use formwork::{Enum, Prop, Property, Resource};

pub use super::domain::Tag;
pub use super::domain::TagBuilder;

/// `AWS::CustomerProfiles::ObjectType`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CustomerProfiles::ObjectType")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    last_updated_at: String = "LastUpdatedAt",
    max_available_profile_object_count: i64 = "MaxAvailableProfileObjectCount",
))]
#[formwork(
    stateful, tags = "Tags", identifier("DomainName", "ObjectTypeName"),
    physical_name("DomainName", "ObjectTypeName"), create_only("DomainName", "ObjectTypeName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "profile:GetProfileObjectType", "profile:ListTagsForResource", "kms:GenerateDataKey",
        "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct ObjectType {
    /// `AllowProfileCreation`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-allowprofilecreation)
    #[formwork(name = "AllowProfileCreation")]
    pub allow_profile_creation: Prop<bool>,
    /// `Description`, required: text, 1 to 10000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-description)
    #[formwork(name = "Description", required, min_length = 1, max_length = 10000)]
    pub description: Prop<String>,
    /// `DomainName`, required: `CustomerProfilesDomainName`, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub domain_name: Prop<accepts::CustomerProfilesDomainName>,
    /// `EncryptionKey`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-encryptionkey)
    #[formwork(name = "EncryptionKey", max_length = 255)]
    pub encryption_key: Prop<String>,
    /// `ExpirationDays`: an integer, 1 to 1098, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-expirationdays)
    #[formwork(name = "ExpirationDays", min = 1, max = 1098)]
    pub expiration_days: Prop<i64>,
    /// `Fields`: a list; each `FieldMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-fields)
    #[formwork(name = "Fields")]
    pub fields: Prop<Vec<FieldMap>>,
    /// `Keys`: a list; each `KeyMap`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-keys)
    #[formwork(name = "Keys")]
    pub keys: Prop<Vec<KeyMap>>,
    /// `MaxProfileObjectCount`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-maxprofileobjectcount)
    #[formwork(name = "MaxProfileObjectCount", min = 1)]
    pub max_profile_object_count: Prop<i64>,
    /// `ObjectTypeName`, required: text, 1 to 255 characters, matching `^[a-zA-Z_][a-zA-Z_0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-objecttypename)
    #[formwork(
        name = "ObjectTypeName", required, min_length = 1, max_length = 255,
        pattern = "^[a-zA-Z_][a-zA-Z_0-9-]*$",
    )]
    pub object_type_name: Prop<String>,
    /// `SourceLastUpdatedTimestampFormat`: text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-sourcelastupdatedtimestampformat)
    #[formwork(name = "SourceLastUpdatedTimestampFormat", min_length = 1, max_length = 255)]
    pub source_last_updated_timestamp_format: Prop<String>,
    /// `SourcePriority`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-sourcepriority)
    #[formwork(name = "SourcePriority", min = 1)]
    pub source_priority: Prop<i64>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `TemplateId`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-objecttype.html#cfn-customerprofiles-objecttype-templateid)
    #[formwork(name = "TemplateId", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub template_id: Prop<String>,
}

/// The listed values of some text within `AWS::CustomerProfiles::ObjectType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ContentType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `NUMBER`
    #[formwork(name = "NUMBER")]
    Number,
    /// `PHONE_NUMBER`
    #[formwork(name = "PHONE_NUMBER")]
    PhoneNumber,
    /// `EMAIL_ADDRESS`
    #[formwork(name = "EMAIL_ADDRESS")]
    EmailAddress,
    /// `NAME`
    #[formwork(name = "NAME")]
    Name,
}

/// An object within `AWS::CustomerProfiles::ObjectType`.
#[derive(Property)]
#[non_exhaustive]
pub struct FieldMap {
    /// `Name`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-objecttype-fieldmap.html#cfn-customerprofiles-objecttype-fieldmap-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub name: Prop<String>,
    /// `ObjectTypeField`: `ObjectTypeField`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-objecttype-fieldmap.html#cfn-customerprofiles-objecttype-fieldmap-objecttypefield)
    #[formwork(name = "ObjectTypeField")]
    pub object_type_field: Prop<ObjectTypeField>,
}

/// An object within `AWS::CustomerProfiles::ObjectType`.
#[derive(Property)]
#[non_exhaustive]
pub struct KeyMap {
    /// `Name`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-objecttype-keymap.html#cfn-customerprofiles-objecttype-keymap-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$")]
    pub name: Prop<String>,
    /// `ObjectTypeKeyList`: a list; each `ObjectTypeKey`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-objecttype-keymap.html#cfn-customerprofiles-objecttype-keymap-objecttypekeylist)
    #[formwork(name = "ObjectTypeKeyList")]
    pub object_type_key_list: Prop<Vec<ObjectTypeKey>>,
}

/// An object within `AWS::CustomerProfiles::ObjectType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObjectTypeField {
    /// `ContentType`: `ContentType`. Variants: `String`, `Number`, `PhoneNumber`, `EmailAddress`, `Name`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-objecttype-objecttypefield.html#cfn-customerprofiles-objecttype-objecttypefield-contenttype)
    #[formwork(name = "ContentType")]
    pub content_type: Prop<ContentType>,
    /// `Source`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-objecttype-objecttypefield.html#cfn-customerprofiles-objecttype-objecttypefield-source)
    #[formwork(name = "Source", min_length = 1, max_length = 1000)]
    pub source: Prop<String>,
    /// `Target`: text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-objecttype-objecttypefield.html#cfn-customerprofiles-objecttype-objecttypefield-target)
    #[formwork(name = "Target", min_length = 1, max_length = 1000)]
    pub target: Prop<String>,
}

/// An object within `AWS::CustomerProfiles::ObjectType`.
#[derive(Property)]
#[non_exhaustive]
pub struct ObjectTypeKey {
    /// `FieldNames`: a list; each text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-objecttype-objecttypekey.html#cfn-customerprofiles-objecttype-objecttypekey-fieldnames)
    #[formwork(name = "FieldNames", items(min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9_-]+$"))]
    pub field_names: Prop<Vec<String>>,
    /// `StandardIdentifiers`: a list; each `StandardIdentifier`. Variants: `Profile`, `Unique`, `Secondary`, `LookupOnly`, `NewOnly`, `Asset`, `Case`, `Order`, `AirPreference`, `AirBooking`, `AirSegment`, `HotelPreference` and 8 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-objecttype-objecttypekey.html#cfn-customerprofiles-objecttype-objecttypekey-standardidentifiers)
    #[formwork(name = "StandardIdentifiers")]
    pub standard_identifiers: Prop<Vec<StandardIdentifier>>,
}

/// The listed values of some text within `AWS::CustomerProfiles::ObjectType`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StandardIdentifier {
    /// `PROFILE`
    #[formwork(name = "PROFILE")]
    Profile,
    /// `UNIQUE`
    #[formwork(name = "UNIQUE")]
    Unique,
    /// `SECONDARY`
    #[formwork(name = "SECONDARY")]
    Secondary,
    /// `LOOKUP_ONLY`
    #[formwork(name = "LOOKUP_ONLY")]
    LookupOnly,
    /// `NEW_ONLY`
    #[formwork(name = "NEW_ONLY")]
    NewOnly,
    /// `ASSET`
    #[formwork(name = "ASSET")]
    Asset,
    /// `CASE`
    #[formwork(name = "CASE")]
    Case,
    /// `ORDER`
    #[formwork(name = "ORDER")]
    Order,
    /// `AIR_PREFERENCE`
    #[formwork(name = "AIR_PREFERENCE")]
    AirPreference,
    /// `AIR_BOOKING`
    #[formwork(name = "AIR_BOOKING")]
    AirBooking,
    /// `AIR_SEGMENT`
    #[formwork(name = "AIR_SEGMENT")]
    AirSegment,
    /// `HOTEL_PREFERENCE`
    #[formwork(name = "HOTEL_PREFERENCE")]
    HotelPreference,
    /// `HOTEL_STAY_REVENUE`
    #[formwork(name = "HOTEL_STAY_REVENUE")]
    HotelStayRevenue,
    /// `HOTEL_RESERVATION`
    #[formwork(name = "HOTEL_RESERVATION")]
    HotelReservation,
    /// `LOYALTY`
    #[formwork(name = "LOYALTY")]
    Loyalty,
    /// `LOYALTY_TRANSACTION`
    #[formwork(name = "LOYALTY_TRANSACTION")]
    LoyaltyTransaction,
    /// `LOYALTY_PROMOTION`
    #[formwork(name = "LOYALTY_PROMOTION")]
    LoyaltyPromotion,
    /// `WEB_ANALYTICS`
    #[formwork(name = "WEB_ANALYTICS")]
    WebAnalytics,
    /// `DEVICE`
    #[formwork(name = "DEVICE")]
    Device,
    /// `COMMUNICATION_RECORD`
    #[formwork(name = "COMMUNICATION_RECORD")]
    CommunicationRecord,
}
