// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::IdentityStore::User` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::IdentityStore::User`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::IdentityStore::User", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    updated_at: String = "UpdatedAt",
    updated_by: String = "UpdatedBy",
    user_id: kinds::OtherId = "UserId",
    user_status: String = "UserStatus",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, identifier("Arn"),
    create_only(
        "Addresses", "Emails", "IdentityStoreId", "PhoneNumbers", "Photos", "Roles", "UserName",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
    read_permissions("identitystore:DescribeUser"),
)]
#[non_exhaustive]
pub struct User {
    /// `Addresses`: a list, exactly 1 item; each `Address`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-addresses)
    #[formwork(name = "Addresses", min_items = 1, max_items = 1)]
    pub addresses: Prop<Vec<Address>>,
    /// `Birthdate`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-birthdate)
    #[formwork(
        name = "Birthdate", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub birthdate: Prop<String>,
    /// `DisplayName`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-displayname)
    #[formwork(
        name = "DisplayName", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub display_name: Prop<String>,
    /// `Emails`: a list, exactly 1 item; each `Email`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-emails)
    #[formwork(name = "Emails", min_items = 1, max_items = 1)]
    pub emails: Prop<Vec<Email>>,
    /// `IdentityStoreId`, required: text, 1 to 36 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-identitystoreid)
    #[formwork(
        name = "IdentityStoreId", required, min_length = 1, max_length = 36,
        pattern = "^d-[0-9a-f]{10}$|^[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}$",
    )]
    pub identity_store_id: Prop<String>,
    /// `Locale`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-locale)
    #[formwork(
        name = "Locale", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub locale: Prop<String>,
    /// `Name`: `UserName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-name)
    #[formwork(name = "Name")]
    pub name: Prop<UserName>,
    /// `NickName`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-nickname)
    #[formwork(
        name = "NickName", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub nick_name: Prop<String>,
    /// `PhoneNumbers`: a list, exactly 1 item; each `PhoneNumber`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-phonenumbers)
    #[formwork(name = "PhoneNumbers", min_items = 1, max_items = 1)]
    pub phone_numbers: Prop<Vec<PhoneNumber>>,
    /// `Photos`: a list, 1 to 3 items; each `Photo`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-photos)
    #[formwork(name = "Photos", min_items = 1, max_items = 3)]
    pub photos: Prop<Vec<Photo>>,
    /// `PreferredLanguage`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-preferredlanguage)
    #[formwork(
        name = "PreferredLanguage", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub preferred_language: Prop<String>,
    /// `ProfileUrl`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-profileurl)
    #[formwork(
        name = "ProfileUrl", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub profile_url: Prop<String>,
    /// `Roles`: a list, exactly 1 item; each `Role`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-roles)
    #[formwork(name = "Roles", min_items = 1, max_items = 1)]
    pub roles: Prop<Vec<Role>>,
    /// `Timezone`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-timezone)
    #[formwork(
        name = "Timezone", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub timezone: Prop<String>,
    /// `Title`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-title)
    #[formwork(
        name = "Title", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub title: Prop<String>,
    /// `UserName`: text, 1 to 128 characters, matching `^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-username)
    #[formwork(
        name = "UserName", min_length = 1, max_length = 128,
        pattern = r"^[\p{L}\p{M}\p{S}\p{N}\p{P}]+$",
    )]
    pub user_name: Prop<String>,
    /// `UserType`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-usertype)
    #[formwork(
        name = "UserType", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub user_type: Prop<String>,
    /// `Website`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-identitystore-user.html#cfn-identitystore-user-website)
    #[formwork(
        name = "Website", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub website: Prop<String>,
}

/// An object within `AWS::IdentityStore::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct Address {
    /// `Country`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-addressesitems.html#cfn-identitystore-user-addressesitems-country)
    #[formwork(
        name = "Country", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub country: Prop<String>,
    /// `Formatted`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-addressesitems.html#cfn-identitystore-user-addressesitems-formatted)
    #[formwork(
        name = "Formatted", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub formatted: Prop<String>,
    /// `Locality`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-addressesitems.html#cfn-identitystore-user-addressesitems-locality)
    #[formwork(
        name = "Locality", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub locality: Prop<String>,
    /// `PostalCode`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-addressesitems.html#cfn-identitystore-user-addressesitems-postalcode)
    #[formwork(
        name = "PostalCode", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub postal_code: Prop<String>,
    /// `Primary`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-addressesitems.html#cfn-identitystore-user-addressesitems-primary)
    #[formwork(name = "Primary")]
    pub primary: Prop<bool>,
    /// `Region`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-addressesitems.html#cfn-identitystore-user-addressesitems-region)
    #[formwork(
        name = "Region", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub region: Prop<String>,
    /// `StreetAddress`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-addressesitems.html#cfn-identitystore-user-addressesitems-streetaddress)
    #[formwork(
        name = "StreetAddress", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub street_address: Prop<String>,
    /// `Type`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-addressesitems.html#cfn-identitystore-user-addressesitems-type)
    #[formwork(
        name = "Type", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub r#type: Prop<String>,
}

/// An object within `AWS::IdentityStore::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct Email {
    /// `Primary`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-emailsitems.html#cfn-identitystore-user-emailsitems-primary)
    #[formwork(name = "Primary")]
    pub primary: Prop<bool>,
    /// `Type`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-emailsitems.html#cfn-identitystore-user-emailsitems-type)
    #[formwork(
        name = "Type", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub r#type: Prop<String>,
    /// `Value`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-emailsitems.html#cfn-identitystore-user-emailsitems-value)
    #[formwork(
        name = "Value", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub value: Prop<String>,
}

/// An object within `AWS::IdentityStore::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct PhoneNumber {
    /// `Primary`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-phonenumbersitems.html#cfn-identitystore-user-phonenumbersitems-primary)
    #[formwork(name = "Primary")]
    pub primary: Prop<bool>,
    /// `Type`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-phonenumbersitems.html#cfn-identitystore-user-phonenumbersitems-type)
    #[formwork(
        name = "Type", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub r#type: Prop<String>,
    /// `Value`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-phonenumbersitems.html#cfn-identitystore-user-phonenumbersitems-value)
    #[formwork(
        name = "Value", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub value: Prop<String>,
}

/// An object within `AWS::IdentityStore::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct Photo {
    /// `Display`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-photositems.html#cfn-identitystore-user-photositems-display)
    #[formwork(
        name = "Display", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub display: Prop<String>,
    /// `Primary`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-photositems.html#cfn-identitystore-user-photositems-primary)
    #[formwork(name = "Primary")]
    pub primary: Prop<bool>,
    /// `Type`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-photositems.html#cfn-identitystore-user-photositems-type)
    #[formwork(
        name = "Type", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub r#type: Prop<String>,
    /// `Value`, required: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-photositems.html#cfn-identitystore-user-photositems-value)
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub value: Prop<String>,
}

/// An object within `AWS::IdentityStore::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct Role {
    /// `Primary`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-rolesitems.html#cfn-identitystore-user-rolesitems-primary)
    #[formwork(name = "Primary")]
    pub primary: Prop<bool>,
    /// `Type`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-rolesitems.html#cfn-identitystore-user-rolesitems-type)
    #[formwork(
        name = "Type", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub r#type: Prop<String>,
    /// `Value`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-rolesitems.html#cfn-identitystore-user-rolesitems-value)
    #[formwork(
        name = "Value", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub value: Prop<String>,
}

/// An object within `AWS::IdentityStore::User`.
#[derive(Property)]
#[non_exhaustive]
pub struct UserName {
    /// `FamilyName`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-name.html#cfn-identitystore-user-name-familyname)
    #[formwork(
        name = "FamilyName", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub family_name: Prop<String>,
    /// `Formatted`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-name.html#cfn-identitystore-user-name-formatted)
    #[formwork(
        name = "Formatted", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub formatted: Prop<String>,
    /// `GivenName`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-name.html#cfn-identitystore-user-name-givenname)
    #[formwork(
        name = "GivenName", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub given_name: Prop<String>,
    /// `HonorificPrefix`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-name.html#cfn-identitystore-user-name-honorificprefix)
    #[formwork(
        name = "HonorificPrefix", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub honorific_prefix: Prop<String>,
    /// `HonorificSuffix`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-name.html#cfn-identitystore-user-name-honorificsuffix)
    #[formwork(
        name = "HonorificSuffix", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub honorific_suffix: Prop<String>,
    /// `MiddleName`: text, 1 to 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-identitystore-user-name.html#cfn-identitystore-user-name-middlename)
    #[formwork(
        name = "MiddleName", min_length = 1, max_length = 1024,
        pattern = "^[\\p{L}\\p{M}\\p{S}\\p{N}\\p{P}\\t\\n\\r \u{a0}\u{3000}]+$",
    )]
    pub middle_name: Prop<String>,
}
