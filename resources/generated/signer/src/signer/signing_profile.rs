// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Signer::SigningProfile` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::Signer::SigningProfile`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-signer-signingprofile.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Signer::SigningProfile", reference = kinds::SignerSigningProfileArn)]
#[formwork(attributes(
    arn: kinds::SignerSigningProfileArn = "Arn",
    profile_name: kinds::SignerSigningProfileName = "ProfileName",
    profile_version: String = "ProfileVersion",
    profile_version_arn: String = "ProfileVersionArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SignerSigningProfileArn = Ref,
    kinds::SignerSigningProfileName = "ProfileName",
    accepts::SignerSigningProfileArn = Ref,
    accepts::SignerSigningProfileName = "ProfileName",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), physical_name("ProfileName"),
    create_only("PlatformId", "ProfileName", "SignatureValidityPeriod"),
    absent_from(
        "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("signer:GetSigningProfile"),
)]
#[non_exhaustive]
pub struct SigningProfile {
    /// `PlatformId`, required: `PlatformId`. Variants: `AwsLambdaSha384Ecdsa`, `NotationOciSha384Ecdsa`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-signer-signingprofile.html#cfn-signer-signingprofile-platformid)
    #[formwork(name = "PlatformId", required)]
    pub platform_id: Prop<PlatformId>,
    /// `ProfileName`: text, 2 to 64 characters, matching `^[0-9a-zA-Z_]{2,64}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-signer-signingprofile.html#cfn-signer-signingprofile-profilename)
    #[formwork(name = "ProfileName", min_length = 2, max_length = 64, pattern = "^[0-9a-zA-Z_]{2,64}$")]
    pub profile_name: Prop<String>,
    /// `SignatureValidityPeriod`: `SignatureValidityPeriod`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-signer-signingprofile.html#cfn-signer-signingprofile-signaturevalidityperiod)
    #[formwork(name = "SignatureValidityPeriod")]
    pub signature_validity_period: Prop<SignatureValidityPeriod>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-signer-signingprofile.html#cfn-signer-signingprofile-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::Signer::SigningProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum PlatformId {
    /// `AWSLambda-SHA384-ECDSA`
    #[formwork(name = "AWSLambda-SHA384-ECDSA")]
    AwsLambdaSha384Ecdsa,
    /// `Notation-OCI-SHA384-ECDSA`
    #[formwork(name = "Notation-OCI-SHA384-ECDSA")]
    NotationOciSha384Ecdsa,
}

/// An object within `AWS::Signer::SigningProfile`.
#[derive(Property)]
#[non_exhaustive]
pub struct SignatureValidityPeriod {
    /// `Type`: `SignatureValidityPeriodType`. Variants: `Days`, `Months`, `Years`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-signer-signingprofile-signaturevalidityperiod.html#cfn-signer-signingprofile-signaturevalidityperiod-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<SignatureValidityPeriodType>,
    /// `Value`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-signer-signingprofile-signaturevalidityperiod.html#cfn-signer-signingprofile-signaturevalidityperiod-value)
    #[formwork(name = "Value")]
    pub value: Prop<i64>,
}

/// The listed values of some text within `AWS::Signer::SigningProfile`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SignatureValidityPeriodType {
    /// `DAYS`
    #[formwork(name = "DAYS")]
    Days,
    /// `MONTHS`
    #[formwork(name = "MONTHS")]
    Months,
    /// `YEARS`
    #[formwork(name = "YEARS")]
    Years,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`: text, 1 to 127 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(name = "Key", min_length = 1, max_length = 127, pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$")]
    pub key: Prop<String>,
    /// `Value`: text, 1 to 255 characters.
    #[formwork(name = "Value", min_length = 1, max_length = 255)]
    pub value: Prop<String>,
}
