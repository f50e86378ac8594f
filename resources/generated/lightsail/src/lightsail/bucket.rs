// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lightsail::Bucket` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Lightsail::Bucket`.
///
/// `Ref` gives its `BucketName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-bucket.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lightsail::Bucket", reference = kinds::OtherId)]
#[formwork(attributes(
    able_to_update_bundle: bool = "AbleToUpdateBundle",
    bucket_arn: kinds::OtherArn = "BucketArn",
    bucket_name: kinds::OtherId = Ref,
    url: String = "Url",
))]
#[formwork(stands_for(
    AnyArn = "BucketArn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("BucketName"), physical_name("BucketName"),
    create_only("BucketName"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4", "ap-southeast-6",
        "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-1",
        "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("lightsail:GetBuckets"),
)]
#[non_exhaustive]
pub struct Bucket {
    /// `AccessRules`: `AccessRules`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-bucket.html#cfn-lightsail-bucket-accessrules)
    #[formwork(name = "AccessRules")]
    pub access_rules: Prop<AccessRules>,
    /// `BucketName`, required: text, 3 to 54 characters, matching `^[a-z0-9][a-z0-9-]{1,52}[a-z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-bucket.html#cfn-lightsail-bucket-bucketname)
    #[formwork(
        name = "BucketName", required, min_length = 3, max_length = 54,
        pattern = "^[a-z0-9][a-z0-9-]{1,52}[a-z0-9]$",
    )]
    pub bucket_name: Prop<String>,
    /// `BundleId`, required: text, matching `\S`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-bucket.html#cfn-lightsail-bucket-bundleid)
    #[formwork(name = "BundleId", required, pattern = r"\S")]
    pub bundle_id: Prop<String>,
    /// `ObjectVersioning`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-bucket.html#cfn-lightsail-bucket-objectversioning)
    #[formwork(name = "ObjectVersioning")]
    pub object_versioning: Prop<bool>,
    /// `ReadOnlyAccessAccounts`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-bucket.html#cfn-lightsail-bucket-readonlyaccessaccounts)
    #[formwork(name = "ReadOnlyAccessAccounts", unique_items)]
    pub read_only_access_accounts: Prop<Vec<String>>,
    /// `ResourcesReceivingAccess`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-bucket.html#cfn-lightsail-bucket-resourcesreceivingaccess)
    #[formwork(name = "ResourcesReceivingAccess", unique_items)]
    pub resources_receiving_access: Prop<Vec<String>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lightsail-bucket.html#cfn-lightsail-bucket-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Lightsail::Bucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct AccessRules {
    /// `AllowPublicOverrides`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-bucket-accessrules.html#cfn-lightsail-bucket-accessrules-allowpublicoverrides)
    #[formwork(name = "AllowPublicOverrides")]
    pub allow_public_overrides: Prop<bool>,
    /// `GetObject`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-lightsail-bucket-accessrules.html#cfn-lightsail-bucket-accessrules-getobject)
    #[formwork(name = "GetObject")]
    pub get_object: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`: text, at most 256 characters.
    #[formwork(name = "Value", max_length = 256)]
    pub value: Prop<String>,
}
