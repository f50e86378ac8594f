// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EntityResolution::SchemaMapping` and its property types.

use formwork::{Enum, Prop, Property, Resource};

pub use super::id_mapping_workflow::Tag;
pub use super::id_mapping_workflow::TagBuilder;

/// `AWS::EntityResolution::SchemaMapping`.
///
/// `Ref` gives its `SchemaName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-schemamapping.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EntityResolution::SchemaMapping")]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    has_workflows: bool = "HasWorkflows",
    schema_arn: String = "SchemaArn",
    schema_name: String = Ref,
    updated_at: String = "UpdatedAt",
))]
#[formwork(
    tags = "Tags", identifier("SchemaName"), physical_name("SchemaName"), create_only("SchemaName"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3",
        "il-central-1", "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("entityresolution:GetSchemaMapping", "entityresolution:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct SchemaMapping {
    /// `Description`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-schemamapping.html#cfn-entityresolution-schemamapping-description)
    #[formwork(name = "Description", max_length = 255)]
    pub description: Prop<String>,
    /// `MappedInputFields`, required: a list, 2 to 35 items; each `SchemaInputAttribute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-schemamapping.html#cfn-entityresolution-schemamapping-mappedinputfields)
    #[formwork(name = "MappedInputFields", required, min_items = 2, max_items = 35)]
    pub mapped_input_fields: Prop<Vec<SchemaInputAttribute>>,
    /// `SchemaName`, required: text, at most 255 characters, matching `^[a-zA-Z_0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-schemamapping.html#cfn-entityresolution-schemamapping-schemaname)
    #[formwork(name = "SchemaName", required, max_length = 255, pattern = "^[a-zA-Z_0-9-]*$")]
    pub schema_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-entityresolution-schemamapping.html#cfn-entityresolution-schemamapping-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EntityResolution::SchemaMapping`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SchemaAttributeType {
    /// `NAME`
    #[formwork(name = "NAME")]
    Name,
    /// `NAME_FIRST`
    #[formwork(name = "NAME_FIRST")]
    NameFirst,
    /// `NAME_MIDDLE`
    #[formwork(name = "NAME_MIDDLE")]
    NameMiddle,
    /// `NAME_LAST`
    #[formwork(name = "NAME_LAST")]
    NameLast,
    /// `ADDRESS`
    #[formwork(name = "ADDRESS")]
    Address,
    /// `ADDRESS_STREET1`
    #[formwork(name = "ADDRESS_STREET1")]
    AddressStreet1,
    /// `ADDRESS_STREET2`
    #[formwork(name = "ADDRESS_STREET2")]
    AddressStreet2,
    /// `ADDRESS_STREET3`
    #[formwork(name = "ADDRESS_STREET3")]
    AddressStreet3,
    /// `ADDRESS_CITY`
    #[formwork(name = "ADDRESS_CITY")]
    AddressCity,
    /// `ADDRESS_STATE`
    #[formwork(name = "ADDRESS_STATE")]
    AddressState,
    /// `ADDRESS_COUNTRY`
    #[formwork(name = "ADDRESS_COUNTRY")]
    AddressCountry,
    /// `ADDRESS_POSTALCODE`
    #[formwork(name = "ADDRESS_POSTALCODE")]
    AddressPostalcode,
    /// `PHONE`
    #[formwork(name = "PHONE")]
    Phone,
    /// `PHONE_NUMBER`
    #[formwork(name = "PHONE_NUMBER")]
    PhoneNumber,
    /// `PHONE_COUNTRYCODE`
    #[formwork(name = "PHONE_COUNTRYCODE")]
    PhoneCountrycode,
    /// `EMAIL_ADDRESS`
    #[formwork(name = "EMAIL_ADDRESS")]
    EmailAddress,
    /// `UNIQUE_ID`
    #[formwork(name = "UNIQUE_ID")]
    UniqueId,
    /// `DATE`
    #[formwork(name = "DATE")]
    Date,
    /// `STRING`
    #[formwork(name = "STRING")]
    String,
    /// `PROVIDER_ID`
    #[formwork(name = "PROVIDER_ID")]
    ProviderId,
}

/// An object within `AWS::EntityResolution::SchemaMapping`.
#[derive(Property)]
#[non_exhaustive]
pub struct SchemaInputAttribute {
    /// `FieldName`, required: text, at most 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-schemamapping-schemainputattribute.html#cfn-entityresolution-schemamapping-schemainputattribute-fieldname)
    #[formwork(name = "FieldName", required, max_length = 255, pattern = r"^[a-zA-Z_0-9- \t]*$")]
    pub field_name: Prop<String>,
    /// `GroupName`: text, at most 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-schemamapping-schemainputattribute.html#cfn-entityresolution-schemamapping-schemainputattribute-groupname)
    #[formwork(name = "GroupName", max_length = 255, pattern = r"^[a-zA-Z_0-9- \t]*$")]
    pub group_name: Prop<String>,
    /// `Hashed`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-schemamapping-schemainputattribute.html#cfn-entityresolution-schemamapping-schemainputattribute-hashed)
    #[formwork(name = "Hashed")]
    pub hashed: Prop<bool>,
    /// `MatchKey`: text, at most 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-schemamapping-schemainputattribute.html#cfn-entityresolution-schemamapping-schemainputattribute-matchkey)
    #[formwork(name = "MatchKey", max_length = 255, pattern = r"^[a-zA-Z_0-9- \t]*$")]
    pub match_key: Prop<String>,
    /// `SubType`: text, at most 255 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-schemamapping-schemainputattribute.html#cfn-entityresolution-schemamapping-schemainputattribute-subtype)
    #[formwork(name = "SubType", max_length = 255, pattern = "^[a-zA-Z_0-9- ]*$")]
    pub sub_type: Prop<String>,
    /// `Type`, required: `SchemaAttributeType`. Variants: `Name`, `NameFirst`, `NameMiddle`, `NameLast`, `Address`, `AddressStreet1`, `AddressStreet2`, `AddressStreet3`, `AddressCity`, `AddressState`, `AddressCountry`, `AddressPostalcode` and 8 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-entityresolution-schemamapping-schemainputattribute.html#cfn-entityresolution-schemamapping-schemainputattribute-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<SchemaAttributeType>,
}
