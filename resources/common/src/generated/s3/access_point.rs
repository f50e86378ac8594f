// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3::AccessPoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Property, Resource};

/// `AWS::S3::AccessPoint`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accesspoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3::AccessPoint", reference = kinds::OtherId)]
#[formwork(attributes(
    alias: String = "Alias",
    arn: kinds::S3AccessPointArn = "Arn",
    name: kinds::OtherId = "Name",
    network_origin: String = "NetworkOrigin",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::S3AccessPointArn = "Arn",
    accepts::S3AccessPointArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("Bucket", "BucketAccountId", "Name", "VpcConfiguration"),
    read_permissions("s3:GetAccessPoint", "s3:GetAccessPointPolicy", "s3:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AccessPoint {
    /// `Bucket`, required: `BucketName`, 3 to 255 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accesspoint.html#cfn-s3-accesspoint-bucket)
    #[formwork(name = "Bucket", required, min_length = 3, max_length = 255)]
    pub bucket: Prop<accepts::BucketName>,
    /// `BucketAccountId`: `AccountId`, at most 64 characters, matching `^\d{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accesspoint.html#cfn-s3-accesspoint-bucketaccountid)
    #[formwork(name = "BucketAccountId", max_length = 64, pattern = r"^\d{12}$")]
    pub bucket_account_id: Prop<accepts::AccountId>,
    /// `Name`: text, 3 to 50 characters, matching `^(?!.*-s3alias$)[a-z0-9]([a-z0-9\-]*[a-z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accesspoint.html#cfn-s3-accesspoint-name)
    #[formwork(
        name = "Name", min_length = 3, max_length = 50,
        pattern = r"^(?!.*-s3alias$)[a-z0-9]([a-z0-9\-]*[a-z0-9])?$",
    )]
    pub name: Prop<String>,
    /// `Policy`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accesspoint.html#cfn-s3-accesspoint-policy)
    #[formwork(name = "Policy")]
    pub policy: Prop<Json>,
    /// `PublicAccessBlockConfiguration`: `PublicAccessBlockConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accesspoint.html#cfn-s3-accesspoint-publicaccessblockconfiguration)
    #[formwork(name = "PublicAccessBlockConfiguration")]
    pub public_access_block_configuration: Prop<PublicAccessBlockConfiguration>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accesspoint.html#cfn-s3-accesspoint-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcConfiguration`: `VpcConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-accesspoint.html#cfn-s3-accesspoint-vpcconfiguration)
    #[formwork(name = "VpcConfiguration")]
    pub vpc_configuration: Prop<VpcConfiguration>,
}

/// An object within `AWS::S3::AccessPoint` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct PublicAccessBlockConfiguration {
    /// `BlockPublicAcls`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-accesspoint-publicaccessblockconfiguration.html#cfn-s3-accesspoint-publicaccessblockconfiguration-blockpublicacls)
    #[formwork(name = "BlockPublicAcls")]
    pub block_public_acls: Prop<bool>,
    /// `BlockPublicPolicy`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-accesspoint-publicaccessblockconfiguration.html#cfn-s3-accesspoint-publicaccessblockconfiguration-blockpublicpolicy)
    #[formwork(name = "BlockPublicPolicy")]
    pub block_public_policy: Prop<bool>,
    /// `IgnorePublicAcls`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-accesspoint-publicaccessblockconfiguration.html#cfn-s3-accesspoint-publicaccessblockconfiguration-ignorepublicacls)
    #[formwork(name = "IgnorePublicAcls")]
    pub ignore_public_acls: Prop<bool>,
    /// `RestrictPublicBuckets`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-accesspoint-publicaccessblockconfiguration.html#cfn-s3-accesspoint-publicaccessblockconfiguration-restrictpublicbuckets)
    #[formwork(name = "RestrictPublicBuckets")]
    pub restrict_public_buckets: Prop<bool>,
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

/// An object within `AWS::S3::AccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfiguration {
    /// `VpcId`: `VpcId`, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-accesspoint-vpcconfiguration.html#cfn-s3-accesspoint-vpcconfiguration-vpcid)
    #[formwork(name = "VpcId", min_length = 1, max_length = 1024)]
    pub vpc_id: Prop<accepts::VpcId>,
}
