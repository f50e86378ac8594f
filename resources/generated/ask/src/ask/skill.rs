// Generated from a resource schema by formwork-codegen. Do not edit.

//! `Alexa::ASK::Skill` and its property types.

use crate::accepts;
use formwork::{Json, Prop, Property, Resource};

/// `Alexa::ASK::Skill`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-resource-ask-skill.html>
#[derive(Resource)]
#[formwork(type_name = "Alexa::ASK::Skill")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    stateful, identifier("Id"), create_only("VendorId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "il-central-1",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
)]
#[non_exhaustive]
pub struct Skill {
    /// `AuthenticationConfiguration`, required: `AuthenticationConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-resource-ask-skill.html#cfn-ask-skill-authenticationconfiguration)
    #[formwork(name = "AuthenticationConfiguration", required)]
    pub authentication_configuration: Prop<AuthenticationConfiguration>,
    /// `SkillPackage`, required: `SkillPackage`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-resource-ask-skill.html#cfn-ask-skill-skillpackage)
    #[formwork(name = "SkillPackage", required)]
    pub skill_package: Prop<SkillPackage>,
    /// `VendorId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-resource-ask-skill.html#cfn-ask-skill-vendorid)
    #[formwork(name = "VendorId", required)]
    pub vendor_id: Prop<String>,
}

/// An object within `Alexa::ASK::Skill`.
#[derive(Property)]
#[non_exhaustive]
pub struct AuthenticationConfiguration {
    /// `ClientId`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-properties-ask-skill-authenticationconfiguration.html#cfn-ask-skill-authenticationconfiguration-clientid)
    #[formwork(name = "ClientId", required)]
    pub client_id: Prop<String>,
    /// `ClientSecret`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-properties-ask-skill-authenticationconfiguration.html#cfn-ask-skill-authenticationconfiguration-clientsecret)
    #[formwork(name = "ClientSecret", required)]
    pub client_secret: Prop<String>,
    /// `RefreshToken`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-properties-ask-skill-authenticationconfiguration.html#cfn-ask-skill-authenticationconfiguration-refreshtoken)
    #[formwork(name = "RefreshToken", required)]
    pub refresh_token: Prop<String>,
}

/// An object within `Alexa::ASK::Skill`.
#[derive(Property)]
#[non_exhaustive]
pub struct Overrides {
    /// `Manifest`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-properties-ask-skill-overrides.html#cfn-ask-skill-overrides-manifest)
    #[formwork(name = "Manifest")]
    pub manifest: Prop<Json>,
}

/// An object within `Alexa::ASK::Skill`.
#[derive(Property)]
#[non_exhaustive]
pub struct SkillPackage {
    /// `Overrides`: `Overrides`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-properties-ask-skill-skillpackage.html#cfn-ask-skill-skillpackage-overrides)
    #[formwork(name = "Overrides")]
    pub overrides: Prop<Overrides>,
    /// `S3Bucket`, required: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-properties-ask-skill-skillpackage.html#cfn-ask-skill-skillpackage-s3bucket)
    #[formwork(name = "S3Bucket", required)]
    pub s3_bucket: Prop<accepts::BucketName>,
    /// `S3BucketRole`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-properties-ask-skill-skillpackage.html#cfn-ask-skill-skillpackage-s3bucketrole)
    #[formwork(name = "S3BucketRole")]
    pub s3_bucket_role: Prop<String>,
    /// `S3Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-properties-ask-skill-skillpackage.html#cfn-ask-skill-skillpackage-s3key)
    #[formwork(name = "S3Key", required)]
    pub s3_key: Prop<String>,
    /// `S3ObjectVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/alexa-properties-ask-skill-skillpackage.html#cfn-ask-skill-skillpackage-s3objectversion)
    #[formwork(name = "S3ObjectVersion")]
    pub s3_object_version: Prop<String>,
}
