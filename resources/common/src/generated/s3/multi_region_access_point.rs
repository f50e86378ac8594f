// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3::MultiRegionAccessPoint` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

pub use super::access_point::PublicAccessBlockConfiguration;

/// `AWS::S3::MultiRegionAccessPoint`.
///
/// `Ref` gives its `Name`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-multiregionaccesspoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3::MultiRegionAccessPoint", reference = kinds::OtherId)]
#[formwork(attributes(
    alias: String = "Alias",
    created_at: String = "CreatedAt",
    name: kinds::OtherId = Ref,
))]
#[formwork(
    stateful, identifier("Name"), physical_name("Name"),
    create_only("Name", "PublicAccessBlockConfiguration", "Regions"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "cn-north-1", "cn-northwest-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("s3:GetMultiRegionAccessPoint"),
)]
#[non_exhaustive]
pub struct MultiRegionAccessPoint {
    /// `Name`: text, 3 to 50 characters, matching `^[a-z0-9][-a-z0-9]{1,48}[a-z0-9]$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-multiregionaccesspoint.html#cfn-s3-multiregionaccesspoint-name)
    #[formwork(
        name = "Name", min_length = 3, max_length = 50,
        pattern = "^[a-z0-9][-a-z0-9]{1,48}[a-z0-9]$",
    )]
    pub name: Prop<String>,
    /// `PublicAccessBlockConfiguration`: `PublicAccessBlockConfiguration`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-multiregionaccesspoint.html#cfn-s3-multiregionaccesspoint-publicaccessblockconfiguration)
    #[formwork(name = "PublicAccessBlockConfiguration")]
    pub public_access_block_configuration: Prop<PublicAccessBlockConfiguration>,
    /// `Regions`, required: a list without repeats, at least 1 item; each `Region`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-multiregionaccesspoint.html#cfn-s3-multiregionaccesspoint-regions)
    #[formwork(name = "Regions", required, min_items = 1, unique_items)]
    pub regions: Prop<Vec<Region>>,
}

/// An object within `AWS::S3::MultiRegionAccessPoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct Region {
    /// `Bucket`, required: text, 3 to 63 characters, matching `^[a-z0-9][a-z0-9//.//-]*[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-multiregionaccesspoint-region.html#cfn-s3-multiregionaccesspoint-region-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 3, max_length = 63,
        pattern = "^[a-z0-9][a-z0-9//.//-]*[a-z0-9]$",
    )]
    pub bucket: Prop<String>,
    /// `BucketAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-multiregionaccesspoint-region.html#cfn-s3-multiregionaccesspoint-region-bucketaccountid)
    #[formwork(name = "BucketAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub bucket_account_id: Prop<accepts::AccountId>,
}
