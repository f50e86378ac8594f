// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::HealthLake::DataTransformationProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Map, Prop, Property, Resource};

/// `AWS::HealthLake::DataTransformationProfile`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-datatransformationprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::HealthLake::DataTransformationProfile", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    profile_id: kinds::OtherId = "ProfileId",
    target_format: String = "TargetFormat",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"),
    create_only("KmsKeyId", "ProfileDescription", "ProfileName", "Source", "SourceFormat"),
    write_only("KmsKeyId", "Source"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("healthlake:GetDataTransformationProfile", "healthlake:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DataTransformationProfile {
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-datatransformationprofile.html#cfn-healthlake-datatransformationprofile-kmskeyid)
    #[formwork(name = "KmsKeyId", min_length = 1, max_length = 2048)]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `ProfileDescription`: text, at most 1000 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-datatransformationprofile.html#cfn-healthlake-datatransformationprofile-profiledescription)
    #[formwork(name = "ProfileDescription", max_length = 1000)]
    pub profile_description: Prop<String>,
    /// `ProfileName`, required: text, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-datatransformationprofile.html#cfn-healthlake-datatransformationprofile-profilename)
    #[formwork(name = "ProfileName", required, min_length = 1, max_length = 256)]
    pub profile_name: Prop<String>,
    /// `Source`: `Source`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-datatransformationprofile.html#cfn-healthlake-datatransformationprofile-source)
    #[formwork(name = "Source")]
    pub source: Prop<Source>,
    /// `SourceFormat`, required: `SourceFormat`. Variants: `Ccda`, `Csv`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-datatransformationprofile.html#cfn-healthlake-datatransformationprofile-sourceformat)
    #[formwork(name = "SourceFormat", required)]
    pub source_format: Prop<SourceFormat>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-healthlake-datatransformationprofile.html#cfn-healthlake-datatransformationprofile-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::HealthLake::DataTransformationProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ExistingVersionedProfileSource {
    /// `ProfileId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-datatransformationprofile-existingversionedprofilesource.html#cfn-healthlake-datatransformationprofile-existingversionedprofilesource-profileid)
    #[formwork(name = "ProfileId", required)]
    pub profile_id: Prop<String>,
    /// `Version`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-datatransformationprofile-existingversionedprofilesource.html#cfn-healthlake-datatransformationprofile-existingversionedprofilesource-version)
    #[formwork(name = "Version", required)]
    pub version: Prop<i64>,
}

/// An object within `AWS::HealthLake::DataTransformationProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProfileMappingSource {
    /// `ProfileMapping`, required: a map, keys matching `^.+$`; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-datatransformationprofile-profilemappingsource.html#cfn-healthlake-datatransformationprofile-profilemappingsource-profilemapping)
    #[formwork(name = "ProfileMapping", required, key_pattern = "^.+$")]
    pub profile_mapping: Prop<Map<String>>,
}

/// An object within `AWS::HealthLake::DataTransformationProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct Source {
    /// `ExistingVersionedProfileId`: `ExistingVersionedProfileSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-datatransformationprofile-source.html#cfn-healthlake-datatransformationprofile-source-existingversionedprofileid)
    #[formwork(name = "ExistingVersionedProfileId")]
    pub existing_versioned_profile_id: Prop<ExistingVersionedProfileSource>,
    /// `ProfileMapping`: `ProfileMappingSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-datatransformationprofile-source.html#cfn-healthlake-datatransformationprofile-source-profilemapping)
    #[formwork(name = "ProfileMapping")]
    pub profile_mapping: Prop<ProfileMappingSource>,
    /// `StarterProfile`: `StarterProfileSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-datatransformationprofile-source.html#cfn-healthlake-datatransformationprofile-source-starterprofile)
    #[formwork(name = "StarterProfile")]
    pub starter_profile: Prop<StarterProfileSource>,
}

/// The listed values of some text within `AWS::HealthLake::DataTransformationProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SourceFormat {
    /// `CCDA`
    #[formwork(name = "CCDA")]
    Ccda,
    /// `CSV`
    #[formwork(name = "CSV")]
    Csv,
}

/// An object within `AWS::HealthLake::DataTransformationProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct StarterProfileSource {
    /// `StarterProfileName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-healthlake-datatransformationprofile-starterprofilesource.html#cfn-healthlake-datatransformationprofile-starterprofilesource-starterprofilename)
    #[formwork(name = "StarterProfileName", required)]
    pub starter_profile_name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
