// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CustomerProfiles::SegmentDefinition` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource, Token};

pub use super::domain::Tag;
pub use super::domain::TagBuilder;

/// `AWS::CustomerProfiles::SegmentDefinition`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-segmentdefinition.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CustomerProfiles::SegmentDefinition")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    segment_definition_arn: kinds::OtherArn = "SegmentDefinitionArn",
    segment_type: String = "SegmentType",
))]
#[formwork(stands_for(
    AnyArn = "SegmentDefinitionArn",
))]
#[formwork(
    tags = "Tags", identifier("DomainName", "SegmentDefinitionName"),
    physical_name("DomainName", "SegmentDefinitionName"),
    create_only(
        "DisplayName", "DomainName", "SegmentDefinitionName", "SegmentGroups", "SegmentSqlQuery",
    ),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-east-2",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "profile:GetSegmentDefinition", "profile:ListTagsForResource", "kms:CreateGrant",
        "kms:DescribeKey", "kms:GetKeyPolicy", "kms:PutKeyPolicy", "kms:ListGrants", "kms:GenerateDataKey",
    ),
)]
#[non_exhaustive]
pub struct SegmentDefinition {
    /// `Description`: text, 1 to 4000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-segmentdefinition.html#cfn-customerprofiles-segmentdefinition-description)
    #[formwork(name = "Description", min_length = 1, max_length = 4000)]
    pub description: Prop<String>,
    /// `DisplayName`, required: text, 1 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-segmentdefinition.html#cfn-customerprofiles-segmentdefinition-displayname)
    #[formwork(name = "DisplayName", required, min_length = 1, max_length = 255)]
    pub display_name: Prop<String>,
    /// `DomainName`, required: `CustomerProfilesDomainName`, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-segmentdefinition.html#cfn-customerprofiles-segmentdefinition-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub domain_name: Prop<accepts::CustomerProfilesDomainName>,
    /// `SegmentDefinitionName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-segmentdefinition.html#cfn-customerprofiles-segmentdefinition-segmentdefinitionname)
    #[formwork(
        name = "SegmentDefinitionName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub segment_definition_name: Prop<String>,
    /// `SegmentGroups`: `SegmentGroup`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-segmentdefinition.html#cfn-customerprofiles-segmentdefinition-segmentgroups)
    #[formwork(name = "SegmentGroups")]
    pub segment_groups: Prop<SegmentGroup>,
    /// `SegmentSort`: `SegmentSort`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-segmentdefinition.html#cfn-customerprofiles-segmentdefinition-segmentsort)
    #[formwork(name = "SegmentSort")]
    pub segment_sort: Prop<SegmentSort>,
    /// `SegmentSqlQuery`: text, 1 to 50000 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-segmentdefinition.html#cfn-customerprofiles-segmentdefinition-segmentsqlquery)
    #[formwork(name = "SegmentSqlQuery", min_length = 1, max_length = 50000)]
    pub segment_sql_query: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-segmentdefinition.html#cfn-customerprofiles-segmentdefinition-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct AddressDimension {
    /// `City`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-addressdimension.html#cfn-customerprofiles-segmentdefinition-addressdimension-city)
    #[formwork(name = "City")]
    pub city: Prop<ProfileDimension>,
    /// `Country`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-addressdimension.html#cfn-customerprofiles-segmentdefinition-addressdimension-country)
    #[formwork(name = "Country")]
    pub country: Prop<ProfileDimension>,
    /// `County`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-addressdimension.html#cfn-customerprofiles-segmentdefinition-addressdimension-county)
    #[formwork(name = "County")]
    pub county: Prop<ProfileDimension>,
    /// `PostalCode`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-addressdimension.html#cfn-customerprofiles-segmentdefinition-addressdimension-postalcode)
    #[formwork(name = "PostalCode")]
    pub postal_code: Prop<ProfileDimension>,
    /// `Province`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-addressdimension.html#cfn-customerprofiles-segmentdefinition-addressdimension-province)
    #[formwork(name = "Province")]
    pub province: Prop<ProfileDimension>,
    /// `State`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-addressdimension.html#cfn-customerprofiles-segmentdefinition-addressdimension-state)
    #[formwork(name = "State")]
    pub state: Prop<ProfileDimension>,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct AttributeDimension {
    /// `DimensionType`, required: `AttributeDimensionType`. Variants: `Inclusive`, `Exclusive`, `Contains`, `BeginsWith`, `EndsWith`, `Before`, `After`, `Between`, `NotBetween`, `On`, `GreaterThan`, `LessThan` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-attributedimension.html#cfn-customerprofiles-segmentdefinition-attributedimension-dimensiontype)
    #[formwork(name = "DimensionType", required)]
    pub dimension_type: Prop<AttributeDimensionType>,
    /// `Values`, required: a list, 1 to 50 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-attributedimension.html#cfn-customerprofiles-segmentdefinition-attributedimension-values)
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 255),
    )]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AttributeDimensionType {
    /// `INCLUSIVE`
    #[formwork(name = "INCLUSIVE")]
    Inclusive,
    /// `EXCLUSIVE`
    #[formwork(name = "EXCLUSIVE")]
    Exclusive,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `BEGINS_WITH`
    #[formwork(name = "BEGINS_WITH")]
    BeginsWith,
    /// `ENDS_WITH`
    #[formwork(name = "ENDS_WITH")]
    EndsWith,
    /// `BEFORE`
    #[formwork(name = "BEFORE")]
    Before,
    /// `AFTER`
    #[formwork(name = "AFTER")]
    After,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `NOT_BETWEEN`
    #[formwork(name = "NOT_BETWEEN")]
    NotBetween,
    /// `ON`
    #[formwork(name = "ON")]
    On,
    /// `GREATER_THAN`
    #[formwork(name = "GREATER_THAN")]
    GreaterThan,
    /// `LESS_THAN`
    #[formwork(name = "LESS_THAN")]
    LessThan,
    /// `GREATER_THAN_OR_EQUAL`
    #[formwork(name = "GREATER_THAN_OR_EQUAL")]
    GreaterThanOrEqual,
    /// `LESS_THAN_OR_EQUAL`
    #[formwork(name = "LESS_THAN_OR_EQUAL")]
    LessThanOrEqual,
    /// `EQUAL`
    #[formwork(name = "EQUAL")]
    Equal,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct CalculatedAttributeDimension {
    /// `ConditionOverrides`: `ConditionOverrides`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-calculatedattributedimension.html#cfn-customerprofiles-segmentdefinition-calculatedattributedimension-conditionoverrides)
    #[formwork(name = "ConditionOverrides")]
    pub condition_overrides: Prop<ConditionOverrides>,
    /// `DimensionType`, required: `AttributeDimensionType`. Variants: `Inclusive`, `Exclusive`, `Contains`, `BeginsWith`, `EndsWith`, `Before`, `After`, `Between`, `NotBetween`, `On`, `GreaterThan`, `LessThan` and 3 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-calculatedattributedimension.html#cfn-customerprofiles-segmentdefinition-calculatedattributedimension-dimensiontype)
    #[formwork(name = "DimensionType", required)]
    pub dimension_type: Prop<AttributeDimensionType>,
    /// `Values`, required: a list, 1 to 50 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-calculatedattributedimension.html#cfn-customerprofiles-segmentdefinition-calculatedattributedimension-values)
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 255),
    )]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConditionOverrides {
    /// `Range`: `RangeOverride`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-conditionoverrides.html#cfn-customerprofiles-segmentdefinition-conditionoverrides-range)
    #[formwork(name = "Range")]
    pub range: Prop<RangeOverride>,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct DateDimension {
    /// `DimensionType`, required: `DateDimensionType`. Variants: `Before`, `After`, `Between`, `NotBetween`, `On`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-datedimension.html#cfn-customerprofiles-segmentdefinition-datedimension-dimensiontype)
    #[formwork(name = "DimensionType", required)]
    pub dimension_type: Prop<DateDimensionType>,
    /// `Values`, required: a list, 1 to 50 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-datedimension.html#cfn-customerprofiles-segmentdefinition-datedimension-values)
    #[formwork(name = "Values", required, min_items = 1, max_items = 50)]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DateDimensionType {
    /// `BEFORE`
    #[formwork(name = "BEFORE")]
    Before,
    /// `AFTER`
    #[formwork(name = "AFTER")]
    After,
    /// `BETWEEN`
    #[formwork(name = "BETWEEN")]
    Between,
    /// `NOT_BETWEEN`
    #[formwork(name = "NOT_BETWEEN")]
    NotBetween,
    /// `ON`
    #[formwork(name = "ON")]
    On,
}

/// An object with one key of several.
#[derive(Property)]
#[non_exhaustive]
pub enum Dimension {
    /// `ProfileAttributes`: `ProfileAttributes`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-dimension.html#cfn-customerprofiles-segmentdefinition-dimension-profileattributes)
    #[formwork(name = "ProfileAttributes")]
    ProfileAttributes(Token<ProfileAttributes>),
    /// `CalculatedAttributes`: a map, keys matching `^[a-zA-Z_][a-zA-Z_0-9-]*$`; each `CalculatedAttributeDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-dimension.html#cfn-customerprofiles-segmentdefinition-dimension-calculatedattributes)
    #[formwork(name = "CalculatedAttributes", key_pattern = "^[a-zA-Z_][a-zA-Z_0-9-]*$")]
    CalculatedAttributes(Token<Map<CalculatedAttributeDimension>>),
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExtraLengthValueProfileDimension {
    /// `DimensionType`, required: `StringDimensionType`. Variants: `Inclusive`, `Exclusive`, `Contains`, `BeginsWith`, `EndsWith`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-extralengthvalueprofiledimension.html#cfn-customerprofiles-segmentdefinition-extralengthvalueprofiledimension-dimensiontype)
    #[formwork(name = "DimensionType", required)]
    pub dimension_type: Prop<StringDimensionType>,
    /// `Values`, required: a list, 1 to 50 items; each text, 1 to 1000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-extralengthvalueprofiledimension.html#cfn-customerprofiles-segmentdefinition-extralengthvalueprofiledimension-values)
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 1000),
    )]
    pub values: Prop<Vec<String>>,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct Group {
    /// `Dimensions`: a list; each `Dimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-group.html#cfn-customerprofiles-segmentdefinition-group-dimensions)
    #[formwork(name = "Dimensions")]
    pub dimensions: Prop<Vec<Dimension>>,
    /// `SourceSegments`: a list; each `SourceSegment`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-group.html#cfn-customerprofiles-segmentdefinition-group-sourcesegments)
    #[formwork(name = "SourceSegments")]
    pub source_segments: Prop<Vec<SourceSegment>>,
    /// `SourceType`: `IncludeOptions`. Variants: `All`, `Any`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-group.html#cfn-customerprofiles-segmentdefinition-group-sourcetype)
    #[formwork(name = "SourceType")]
    pub source_type: Prop<IncludeOptions>,
    /// `Type`: `IncludeOptions`. Variants: `All`, `Any`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-group.html#cfn-customerprofiles-segmentdefinition-group-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<IncludeOptions>,
}

/// The listed values of some text within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IncludeOptions {
    /// `ALL`
    #[formwork(name = "ALL")]
    All,
    /// `ANY`
    #[formwork(name = "ANY")]
    Any,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProfileAttributes {
    /// `AccountNumber`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-accountnumber)
    #[formwork(name = "AccountNumber")]
    pub account_number: Prop<ProfileDimension>,
    /// `AdditionalInformation`: `ExtraLengthValueProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-additionalinformation)
    #[formwork(name = "AdditionalInformation")]
    pub additional_information: Prop<ExtraLengthValueProfileDimension>,
    /// `Address`: `AddressDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-address)
    #[formwork(name = "Address")]
    pub address: Prop<AddressDimension>,
    /// `Attributes`: a map, keys matching `^[a-zA-Z_][a-zA-Z_0-9-]*$`; each `AttributeDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-attributes)
    #[formwork(name = "Attributes", key_pattern = "^[a-zA-Z_][a-zA-Z_0-9-]*$")]
    pub attributes: Prop<Map<AttributeDimension>>,
    /// `BillingAddress`: `AddressDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-billingaddress)
    #[formwork(name = "BillingAddress")]
    pub billing_address: Prop<AddressDimension>,
    /// `BirthDate`: `DateDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-birthdate)
    #[formwork(name = "BirthDate")]
    pub birth_date: Prop<DateDimension>,
    /// `BusinessEmailAddress`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-businessemailaddress)
    #[formwork(name = "BusinessEmailAddress")]
    pub business_email_address: Prop<ProfileDimension>,
    /// `BusinessName`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-businessname)
    #[formwork(name = "BusinessName")]
    pub business_name: Prop<ProfileDimension>,
    /// `BusinessPhoneNumber`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-businessphonenumber)
    #[formwork(name = "BusinessPhoneNumber")]
    pub business_phone_number: Prop<ProfileDimension>,
    /// `EmailAddress`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-emailaddress)
    #[formwork(name = "EmailAddress")]
    pub email_address: Prop<ProfileDimension>,
    /// `FirstName`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-firstname)
    #[formwork(name = "FirstName")]
    pub first_name: Prop<ProfileDimension>,
    /// `GenderString`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-genderstring)
    #[formwork(name = "GenderString")]
    pub gender_string: Prop<ProfileDimension>,
    /// `HomePhoneNumber`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-homephonenumber)
    #[formwork(name = "HomePhoneNumber")]
    pub home_phone_number: Prop<ProfileDimension>,
    /// `LastName`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-lastname)
    #[formwork(name = "LastName")]
    pub last_name: Prop<ProfileDimension>,
    /// `MailingAddress`: `AddressDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-mailingaddress)
    #[formwork(name = "MailingAddress")]
    pub mailing_address: Prop<AddressDimension>,
    /// `MiddleName`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-middlename)
    #[formwork(name = "MiddleName")]
    pub middle_name: Prop<ProfileDimension>,
    /// `MobilePhoneNumber`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-mobilephonenumber)
    #[formwork(name = "MobilePhoneNumber")]
    pub mobile_phone_number: Prop<ProfileDimension>,
    /// `PartyTypeString`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-partytypestring)
    #[formwork(name = "PartyTypeString")]
    pub party_type_string: Prop<ProfileDimension>,
    /// `PersonalEmailAddress`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-personalemailaddress)
    #[formwork(name = "PersonalEmailAddress")]
    pub personal_email_address: Prop<ProfileDimension>,
    /// `PhoneNumber`: `ProfileDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-phonenumber)
    #[formwork(name = "PhoneNumber")]
    pub phone_number: Prop<ProfileDimension>,
    /// `ProfileType`: `ProfileTypeDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-profiletype)
    #[formwork(name = "ProfileType")]
    pub profile_type: Prop<ProfileTypeDimension>,
    /// `ShippingAddress`: `AddressDimension`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profileattributes.html#cfn-customerprofiles-segmentdefinition-profileattributes-shippingaddress)
    #[formwork(name = "ShippingAddress")]
    pub shipping_address: Prop<AddressDimension>,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProfileDimension {
    /// `DimensionType`, required: `StringDimensionType`. Variants: `Inclusive`, `Exclusive`, `Contains`, `BeginsWith`, `EndsWith`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profiledimension.html#cfn-customerprofiles-segmentdefinition-profiledimension-dimensiontype)
    #[formwork(name = "DimensionType", required)]
    pub dimension_type: Prop<StringDimensionType>,
    /// `Values`, required: a list, 1 to 50 items; each text, 1 to 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profiledimension.html#cfn-customerprofiles-segmentdefinition-profiledimension-values)
    #[formwork(
        name = "Values", required, min_items = 1, max_items = 50,
        items(min_length = 1, max_length = 255),
    )]
    pub values: Prop<Vec<String>>,
}

/// The listed values of some text within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProfileType {
    /// `ACCOUNT_PROFILE`
    #[formwork(name = "ACCOUNT_PROFILE")]
    AccountProfile,
    /// `PROFILE`
    #[formwork(name = "PROFILE")]
    Profile,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProfileTypeDimension {
    /// `DimensionType`, required: `ProfileTypeDimensionType`. Variants: `Inclusive`, `Exclusive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profiletypedimension.html#cfn-customerprofiles-segmentdefinition-profiletypedimension-dimensiontype)
    #[formwork(name = "DimensionType", required)]
    pub dimension_type: Prop<ProfileTypeDimensionType>,
    /// `Values`, required: a list, exactly 1 item; each `ProfileType`. Variants: `AccountProfile`, `Profile`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-profiletypedimension.html#cfn-customerprofiles-segmentdefinition-profiletypedimension-values)
    #[formwork(name = "Values", required, min_items = 1, max_items = 1)]
    pub values: Prop<Vec<ProfileType>>,
}

/// The listed values of some text within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProfileTypeDimensionType {
    /// `INCLUSIVE`
    #[formwork(name = "INCLUSIVE")]
    Inclusive,
    /// `EXCLUSIVE`
    #[formwork(name = "EXCLUSIVE")]
    Exclusive,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct RangeOverride {
    /// `End`: an integer, -2147483648 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-rangeoverride.html#cfn-customerprofiles-segmentdefinition-rangeoverride-end)
    #[formwork(name = "End", min = -2147483648, max = 2147483647)]
    pub end: Prop<i64>,
    /// `Start`, required: an integer, -2147483648 to 2147483647. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-rangeoverride.html#cfn-customerprofiles-segmentdefinition-rangeoverride-start)
    #[formwork(name = "Start", required, min = -2147483648, max = 2147483647)]
    pub start: Prop<i64>,
    /// `Unit`, required: `Unit`. Variants: `Days`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-rangeoverride.html#cfn-customerprofiles-segmentdefinition-rangeoverride-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<Unit>,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct SegmentGroup {
    /// `Groups`: a list; each `Group`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-segmentgroup.html#cfn-customerprofiles-segmentdefinition-segmentgroup-groups)
    #[formwork(name = "Groups")]
    pub groups: Prop<Vec<Group>>,
    /// `Include`: `IncludeOptions`. Variants: `All`, `Any`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-segmentgroup.html#cfn-customerprofiles-segmentdefinition-segmentgroup-include)
    #[formwork(name = "Include")]
    pub include: Prop<IncludeOptions>,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct SegmentSort {
    /// `Attributes`, required: a list, 1 to 10 items; each `SortAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-segmentsort.html#cfn-customerprofiles-segmentdefinition-segmentsort-attributes)
    #[formwork(name = "Attributes", required, min_items = 1, max_items = 10)]
    pub attributes: Prop<Vec<SortAttribute>>,
}

/// The listed values of some text within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SegmentSortDataType {
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `NUMBER`
    #[formwork(name = "NUMBER")]
    Number,
    /// `DATE`
    #[formwork(name = "DATE")]
    Date,
}

/// The listed values of some text within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SegmentSortOrder {
    /// `ASC`
    #[formwork(name = "ASC")]
    Asc,
    /// `DESC`
    #[formwork(name = "DESC")]
    Desc,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct SortAttribute {
    /// `DataType`: `SegmentSortDataType`. Variants: `String`, `Number`, `Date`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-sortattribute.html#cfn-customerprofiles-segmentdefinition-sortattribute-datatype)
    #[formwork(name = "DataType")]
    pub data_type: Prop<SegmentSortDataType>,
    /// `Name`, required: text, 1 to 255 characters, matching `^[a-zA-Z0-9_.-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-sortattribute.html#cfn-customerprofiles-segmentdefinition-sortattribute-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 255, pattern = "^[a-zA-Z0-9_.-]+$")]
    pub name: Prop<String>,
    /// `Order`, required: `SegmentSortOrder`. Variants: `Asc`, `Desc`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-sortattribute.html#cfn-customerprofiles-segmentdefinition-sortattribute-order)
    #[formwork(name = "Order", required)]
    pub order: Prop<SegmentSortOrder>,
    /// `Type`: `SortAttributeType`. Variants: `Profile`, `Calculated`. Default: `PROFILE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-sortattribute.html#cfn-customerprofiles-segmentdefinition-sortattribute-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SortAttributeType>,
}

/// The listed values of some text within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SortAttributeType {
    /// `PROFILE`
    #[formwork(name = "PROFILE")]
    Profile,
    /// `CALCULATED`
    #[formwork(name = "CALCULATED")]
    Calculated,
}

/// An object within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Property)]
#[non_exhaustive]
pub struct SourceSegment {
    /// `SegmentDefinitionName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-customerprofiles-segmentdefinition-sourcesegment.html#cfn-customerprofiles-segmentdefinition-sourcesegment-segmentdefinitionname)
    #[formwork(
        name = "SegmentDefinitionName", min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub segment_definition_name: Prop<String>,
}

/// The listed values of some text within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum StringDimensionType {
    /// `INCLUSIVE`
    #[formwork(name = "INCLUSIVE")]
    Inclusive,
    /// `EXCLUSIVE`
    #[formwork(name = "EXCLUSIVE")]
    Exclusive,
    /// `CONTAINS`
    #[formwork(name = "CONTAINS")]
    Contains,
    /// `BEGINS_WITH`
    #[formwork(name = "BEGINS_WITH")]
    BeginsWith,
    /// `ENDS_WITH`
    #[formwork(name = "ENDS_WITH")]
    EndsWith,
}

/// The listed values of some text within `AWS::CustomerProfiles::SegmentDefinition`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Unit {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
}
