// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SSM::ResourceDataSync` and its property types.

use crate::{accepts, kinds};
use formwork::{Enum, Prop, Property, Resource};

/// `AWS::SSM::ResourceDataSync`.
///
/// `Ref` gives its `SyncName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcedatasync.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SSM::ResourceDataSync", reference = kinds::OtherId)]
#[formwork(attributes(
    sync_name: kinds::OtherId = "SyncName",
))]
#[formwork(
    identifier("SyncName"), physical_name("SyncName"),
    create_only(
        "BucketName", "BucketPrefix", "BucketRegion", "KMSKeyArn", "S3Destination", "SyncFormat",
        "SyncName", "SyncType",
    ),
    read_permissions("ssm:ListResourceDataSync"),
)]
#[non_exhaustive]
pub struct ResourceDataSync {
    /// `BucketName`: `BucketName`, 1 to 2048 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcedatasync.html#cfn-ssm-resourcedatasync-bucketname)
    #[formwork(name = "BucketName", min_length = 1, max_length = 2048)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketPrefix`: text, at most 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcedatasync.html#cfn-ssm-resourcedatasync-bucketprefix)
    #[formwork(name = "BucketPrefix", max_length = 64)]
    pub bucket_prefix: Prop<String>,
    /// `BucketRegion`: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcedatasync.html#cfn-ssm-resourcedatasync-bucketregion)
    #[formwork(name = "BucketRegion", min_length = 1, max_length = 64)]
    pub bucket_region: Prop<String>,
    /// `KMSKeyArn`: `KeyArn`, at most 512 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcedatasync.html#cfn-ssm-resourcedatasync-kmskeyarn)
    #[formwork(name = "KMSKeyArn", max_length = 512)]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `S3Destination`: `S3Destination`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcedatasync.html#cfn-ssm-resourcedatasync-s3destination)
    #[formwork(name = "S3Destination")]
    pub s3_destination: Prop<S3Destination>,
    /// `SyncFormat`: text, at most 1024 characters. Known values: `JsonSerDe`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcedatasync.html#cfn-ssm-resourcedatasync-syncformat)
    #[formwork(name = "SyncFormat", max_length = 1024)]
    pub sync_format: Prop<String>,
    /// `SyncName`, required: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcedatasync.html#cfn-ssm-resourcedatasync-syncname)
    #[formwork(name = "SyncName", required, min_length = 1, max_length = 64)]
    pub sync_name: Prop<String>,
    /// `SyncSource`: `SyncSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcedatasync.html#cfn-ssm-resourcedatasync-syncsource)
    #[formwork(name = "SyncSource")]
    pub sync_source: Prop<SyncSource>,
    /// `SyncType`: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ssm-resourcedatasync.html#cfn-ssm-resourcedatasync-synctype)
    #[formwork(name = "SyncType", min_length = 1, max_length = 64)]
    pub sync_type: Prop<String>,
}

/// An object within `AWS::SSM::ResourceDataSync`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsOrganizationsSource {
    /// `OrganizationSourceType`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-resourcedatasync-awsorganizationssource.html#cfn-ssm-resourcedatasync-awsorganizationssource-organizationsourcetype)
    #[formwork(name = "OrganizationSourceType", required, min_length = 1, max_length = 64)]
    pub organization_source_type: Prop<String>,
    /// `OrganizationalUnits`: a list, 1 to 1000 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-resourcedatasync-awsorganizationssource.html#cfn-ssm-resourcedatasync-awsorganizationssource-organizationalunits)
    #[formwork(name = "OrganizationalUnits", min_items = 1, max_items = 1000)]
    pub organizational_units: Prop<Vec<String>>,
}

/// An object within `AWS::SSM::ResourceDataSync`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Destination {
    /// `BucketName`, required: `BucketName`, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-resourcedatasync-s3destination.html#cfn-ssm-resourcedatasync-s3destination-bucketname)
    #[formwork(name = "BucketName", required, min_length = 1, max_length = 2048)]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketPrefix`: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-resourcedatasync-s3destination.html#cfn-ssm-resourcedatasync-s3destination-bucketprefix)
    #[formwork(name = "BucketPrefix", min_length = 1, max_length = 256)]
    pub bucket_prefix: Prop<String>,
    /// `BucketRegion`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-resourcedatasync-s3destination.html#cfn-ssm-resourcedatasync-s3destination-bucketregion)
    #[formwork(name = "BucketRegion", required, min_length = 1, max_length = 64)]
    pub bucket_region: Prop<String>,
    /// `KMSKeyArn`: `KeyArn`, 1 to 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-resourcedatasync-s3destination.html#cfn-ssm-resourcedatasync-s3destination-kmskeyarn)
    #[formwork(name = "KMSKeyArn", min_length = 1, max_length = 512)]
    pub kms_key_arn: Prop<accepts::KeyArn>,
    /// `SyncFormat`, required: `SyncFormat`. Variants: `JsonSerDe`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-resourcedatasync-s3destination.html#cfn-ssm-resourcedatasync-s3destination-syncformat)
    #[formwork(name = "SyncFormat", required)]
    pub sync_format: Prop<SyncFormat>,
}

/// The listed values of some text within `AWS::SSM::ResourceDataSync`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SyncFormat {
    /// `JsonSerDe`
    #[formwork(name = "JsonSerDe")]
    JsonSerDe,
}

/// An object within `AWS::SSM::ResourceDataSync`.
#[derive(Property)]
#[non_exhaustive]
pub struct SyncSource {
    /// `AwsOrganizationsSource`: `AwsOrganizationsSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-resourcedatasync-syncsource.html#cfn-ssm-resourcedatasync-syncsource-awsorganizationssource)
    #[formwork(name = "AwsOrganizationsSource")]
    pub aws_organizations_source: Prop<AwsOrganizationsSource>,
    /// `IncludeFutureRegions`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-resourcedatasync-syncsource.html#cfn-ssm-resourcedatasync-syncsource-includefutureregions)
    #[formwork(name = "IncludeFutureRegions")]
    pub include_future_regions: Prop<bool>,
    /// `SourceRegions`, required: a list; each text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-resourcedatasync-syncsource.html#cfn-ssm-resourcedatasync-syncsource-sourceregions)
    #[formwork(name = "SourceRegions", required, items(min_length = 1, max_length = 64))]
    pub source_regions: Prop<Vec<String>>,
    /// `SourceType`, required: text, 1 to 64 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ssm-resourcedatasync-syncsource.html#cfn-ssm-resourcedatasync-syncsource-sourcetype)
    #[formwork(name = "SourceType", required, min_length = 1, max_length = 64)]
    pub source_type: Prop<String>,
}
