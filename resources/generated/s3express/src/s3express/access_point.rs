// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Express::AccessPoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::S3Express::AccessPoint`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-accesspoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Express::AccessPoint", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::S3ExpressAccessPointArn = "Arn",
    name: kinds::OtherId = Ref,
    network_origin: String = "NetworkOrigin",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::S3ExpressAccessPointArn = "Arn",
    accepts::S3ExpressAccessPointArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("Bucket", "BucketAccountId", "Name", "VpcConfiguration"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "cn-northwest-1", "eu-central-2", "eu-south-2",
        "me-central-1", "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions(
        "s3express:GetAccessPoint", "s3express:GetAccessPointPolicy", "s3express:GetAccessPointScope",
        "s3express:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct AccessPoint {
    /// `Bucket`, required: text, 3 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-accesspoint.html#cfn-s3express-accesspoint-bucket)
    #[formwork(name = "Bucket", required, min_length = 3, max_length = 255)]
    pub bucket: Prop<String>,
    /// `BucketAccountId`: `AccountId`, at most 64 characters, matching `^\d{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-accesspoint.html#cfn-s3express-accesspoint-bucketaccountid)
    #[formwork(name = "BucketAccountId", max_length = 64, pattern = r"^\d{12}$")]
    pub bucket_account_id: Prop<accepts::AccountId>,
    /// `Name`: text, 3 to 50 characters, matching `^[a-z0-9][a-z0-9-]*--[a-z0-9-]+--xa-s3$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-accesspoint.html#cfn-s3express-accesspoint-name)
    #[formwork(
        name = "Name", min_length = 3, max_length = 50,
        pattern = "^[a-z0-9][a-z0-9-]*--[a-z0-9-]+--xa-s3$",
    )]
    pub name: Prop<String>,
    /// `Policy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-accesspoint.html#cfn-s3express-accesspoint-policy)
    #[formwork(name = "Policy")]
    pub policy: Prop<Json>,
    /// `PublicAccessBlockConfiguration`: `PublicAccessBlockConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-accesspoint.html#cfn-s3express-accesspoint-publicaccessblockconfiguration)
    #[formwork(name = "PublicAccessBlockConfiguration")]
    pub public_access_block_configuration: Prop<PublicAccessBlockConfiguration>,
    /// `Scope`: `Scope`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-accesspoint.html#cfn-s3express-accesspoint-scope)
    #[formwork(name = "Scope")]
    pub scope: Prop<Scope>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-accesspoint.html#cfn-s3express-accesspoint-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcConfiguration`: `VpcConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3express-accesspoint.html#cfn-s3express-accesspoint-vpcconfiguration)
    #[formwork(name = "VpcConfiguration")]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// The listed values of some text within `AWS::S3Express::AccessPoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Permission {
    /// `GetObject`
    #[formwork(name = "GetObject")]
    GetObject,
    /// `GetObjectAttributes`
    #[formwork(name = "GetObjectAttributes")]
    GetObjectAttributes,
    /// `ListMultipartUploadParts`
    #[formwork(name = "ListMultipartUploadParts")]
    ListMultipartUploadParts,
    /// `ListBucket`
    #[formwork(name = "ListBucket")]
    ListBucket,
    /// `ListBucketMultipartUploads`
    #[formwork(name = "ListBucketMultipartUploads")]
    ListBucketMultipartUploads,
    /// `PutObject`
    #[formwork(name = "PutObject")]
    PutObject,
    /// `DeleteObject`
    #[formwork(name = "DeleteObject")]
    DeleteObject,
    /// `AbortMultipartUpload`
    #[formwork(name = "AbortMultipartUpload")]
    AbortMultipartUpload,
}

/// An object within `AWS::S3Express::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicAccessBlockConfiguration {
    /// `BlockPublicAcls`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-accesspoint-publicaccessblockconfiguration.html#cfn-s3express-accesspoint-publicaccessblockconfiguration-blockpublicacls)
    #[formwork(name = "BlockPublicAcls")]
    pub block_public_acls: Prop<bool>,
    /// `BlockPublicPolicy`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-accesspoint-publicaccessblockconfiguration.html#cfn-s3express-accesspoint-publicaccessblockconfiguration-blockpublicpolicy)
    #[formwork(name = "BlockPublicPolicy")]
    pub block_public_policy: Prop<bool>,
    /// `IgnorePublicAcls`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-accesspoint-publicaccessblockconfiguration.html#cfn-s3express-accesspoint-publicaccessblockconfiguration-ignorepublicacls)
    #[formwork(name = "IgnorePublicAcls")]
    pub ignore_public_acls: Prop<bool>,
    /// `RestrictPublicBuckets`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-accesspoint-publicaccessblockconfiguration.html#cfn-s3express-accesspoint-publicaccessblockconfiguration-restrictpublicbuckets)
    #[formwork(name = "RestrictPublicBuckets")]
    pub restrict_public_buckets: Prop<bool>,
}

/// An object within `AWS::S3Express::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct Scope {
    /// `Permissions`: a list; each `Permission`. Variants: `GetObject`, `GetObjectAttributes`, `ListMultipartUploadParts`, `ListBucket`, `ListBucketMultipartUploads`, `PutObject`, `DeleteObject`, `AbortMultipartUpload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-accesspoint-scope.html#cfn-s3express-accesspoint-scope-permissions)
    #[formwork(name = "Permissions")]
    pub permissions: Prop<Vec<Permission>>,
    /// `Prefixes`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-accesspoint-scope.html#cfn-s3express-accesspoint-scope-prefixes)
    #[formwork(name = "Prefixes")]
    pub prefixes: Prop<Vec<String>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:.*)([\p{L}\p{Z}\p{N}_.:=+\/\-@%]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(?!aws:.*)([\p{L}\p{Z}\p{N}_.:=+\/\-@%]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `^([\p{L}\p{Z}\p{N}_.:=+\/\-@%]*)$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"^([\p{L}\p{Z}\p{N}_.:=+\/\-@%]*)$")]
    pub value: Prop<String>,
}

/// An object within `AWS::S3Express::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfiguration {
    /// `VpcId`: `VpcId`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3express-accesspoint-vpcconfiguration.html#cfn-s3express-accesspoint-vpcconfiguration-vpcid)
    #[formwork(name = "VpcId", min_length = 1, max_length = 1024)]
    pub vpc_id: Prop<accepts::VpcId>,
}
