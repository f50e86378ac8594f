// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::VerifiedAccessInstance` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Property, Resource};

pub use super::application_status_check::Tag;
pub use super::application_status_check::TagBuilder;

/// `AWS::EC2::VerifiedAccessInstance`.
///
/// `Ref` gives its `VerifiedAccessInstanceId`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessinstance.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::VerifiedAccessInstance", reference = kinds::Ec2VerifiedAccessInstanceId)]
#[formwork(attributes(
    cidr_endpoints_custom_sub_domain_name_servers: Vec<String> = "CidrEndpointsCustomSubDomainNameServers",
    creation_time: String = "CreationTime",
    last_updated_time: String = "LastUpdatedTime",
    verified_access_instance_id: kinds::Ec2VerifiedAccessInstanceId = "VerifiedAccessInstanceId",
))]
#[formwork(stands_for(
    kinds::Ec2VerifiedAccessInstanceId = Ref,
    accepts::Ec2VerifiedAccessInstanceId = Ref,
))]
#[formwork(
    tags = "Tags", identifier("VerifiedAccessInstanceId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-2", "eu-west-3", "me-central-1", "mx-central-1",
    ),
    read_permissions(
        "ec2:DescribeVerifiedAccessInstances", "ec2:DescribeVerifiedAccessInstanceLoggingConfigurations",
        "ec2:DescribeTags", "logs:GetLogDelivery", "logs:ListLogDeliveries",
    ),
)]
#[non_exhaustive]
pub struct VerifiedAccessInstance {
    /// `CidrEndpointsCustomSubDomain`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessinstance.html#cfn-ec2-verifiedaccessinstance-cidrendpointscustomsubdomain)
    #[formwork(name = "CidrEndpointsCustomSubDomain")]
    pub cidr_endpoints_custom_sub_domain: Prop<String>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessinstance.html#cfn-ec2-verifiedaccessinstance-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `FipsEnabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessinstance.html#cfn-ec2-verifiedaccessinstance-fipsenabled)
    #[formwork(name = "FipsEnabled")]
    pub fips_enabled: Prop<bool>,
    /// `LoggingConfigurations`: `VerifiedAccessLogs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessinstance.html#cfn-ec2-verifiedaccessinstance-loggingconfigurations)
    #[formwork(name = "LoggingConfigurations")]
    pub logging_configurations: Prop<VerifiedAccessLogs>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessinstance.html#cfn-ec2-verifiedaccessinstance-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VerifiedAccessTrustProviderIds`: a list without repeats; each `Ec2VerifiedAccessTrustProviderId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessinstance.html#cfn-ec2-verifiedaccessinstance-verifiedaccesstrustproviderids)
    #[formwork(name = "VerifiedAccessTrustProviderIds", unique_items)]
    pub verified_access_trust_provider_ids: Prop<Vec<accepts::Ec2VerifiedAccessTrustProviderId>>,
    /// `VerifiedAccessTrustProviders`: a list without repeats; each `VerifiedAccessTrustProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-verifiedaccessinstance.html#cfn-ec2-verifiedaccessinstance-verifiedaccesstrustproviders)
    #[formwork(name = "VerifiedAccessTrustProviders", unique_items)]
    pub verified_access_trust_providers: Prop<Vec<VerifiedAccessTrustProvider>>,
}

/// An object within `AWS::EC2::VerifiedAccessInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct CloudWatchLogs {
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-cloudwatchlogs.html#cfn-ec2-verifiedaccessinstance-cloudwatchlogs-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `LogGroup`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-cloudwatchlogs.html#cfn-ec2-verifiedaccessinstance-cloudwatchlogs-loggroup)
    #[formwork(name = "LogGroup")]
    pub log_group: Prop<String>,
}

/// An object within `AWS::EC2::VerifiedAccessInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct KinesisDataFirehose {
    /// `DeliveryStream`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-kinesisdatafirehose.html#cfn-ec2-verifiedaccessinstance-kinesisdatafirehose-deliverystream)
    #[formwork(name = "DeliveryStream")]
    pub delivery_stream: Prop<String>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-kinesisdatafirehose.html#cfn-ec2-verifiedaccessinstance-kinesisdatafirehose-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
}

/// An object within `AWS::EC2::VerifiedAccessInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3 {
    /// `BucketName`: `BucketName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-s3.html#cfn-ec2-verifiedaccessinstance-s3-bucketname)
    #[formwork(name = "BucketName")]
    pub bucket_name: Prop<accepts::BucketName>,
    /// `BucketOwner`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-s3.html#cfn-ec2-verifiedaccessinstance-s3-bucketowner)
    #[formwork(name = "BucketOwner")]
    pub bucket_owner: Prop<String>,
    /// `Enabled`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-s3.html#cfn-ec2-verifiedaccessinstance-s3-enabled)
    #[formwork(name = "Enabled")]
    pub enabled: Prop<bool>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-s3.html#cfn-ec2-verifiedaccessinstance-s3-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
}

/// An object within `AWS::EC2::VerifiedAccessInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct VerifiedAccessLogs {
    /// `CloudWatchLogs`: `CloudWatchLogs`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-verifiedaccesslogs.html#cfn-ec2-verifiedaccessinstance-verifiedaccesslogs-cloudwatchlogs)
    #[formwork(name = "CloudWatchLogs")]
    pub cloud_watch_logs: Prop<CloudWatchLogs>,
    /// `IncludeTrustContext`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-verifiedaccesslogs.html#cfn-ec2-verifiedaccessinstance-verifiedaccesslogs-includetrustcontext)
    #[formwork(name = "IncludeTrustContext")]
    pub include_trust_context: Prop<bool>,
    /// `KinesisDataFirehose`: `KinesisDataFirehose`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-verifiedaccesslogs.html#cfn-ec2-verifiedaccessinstance-verifiedaccesslogs-kinesisdatafirehose)
    #[formwork(name = "KinesisDataFirehose")]
    pub kinesis_data_firehose: Prop<KinesisDataFirehose>,
    /// `LogVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-verifiedaccesslogs.html#cfn-ec2-verifiedaccessinstance-verifiedaccesslogs-logversion)
    #[formwork(name = "LogVersion")]
    pub log_version: Prop<String>,
    /// `S3`: `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-verifiedaccesslogs.html#cfn-ec2-verifiedaccessinstance-verifiedaccesslogs-s3)
    #[formwork(name = "S3")]
    pub s3: Prop<S3>,
}

/// An object within `AWS::EC2::VerifiedAccessInstance`.
#[derive(Property)]
#[non_exhaustive]
pub struct VerifiedAccessTrustProvider {
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccessinstance-verifiedaccesstrustprovider-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `DeviceTrustProviderType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccessinstance-verifiedaccesstrustprovider-devicetrustprovidertype)
    #[formwork(name = "DeviceTrustProviderType")]
    pub device_trust_provider_type: Prop<String>,
    /// `TrustProviderType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccessinstance-verifiedaccesstrustprovider-trustprovidertype)
    #[formwork(name = "TrustProviderType")]
    pub trust_provider_type: Prop<String>,
    /// `UserTrustProviderType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccessinstance-verifiedaccesstrustprovider-usertrustprovidertype)
    #[formwork(name = "UserTrustProviderType")]
    pub user_trust_provider_type: Prop<String>,
    /// `VerifiedAccessTrustProviderId`: `Ec2VerifiedAccessTrustProviderId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-verifiedaccessinstance-verifiedaccesstrustprovider.html#cfn-ec2-verifiedaccessinstance-verifiedaccesstrustprovider-verifiedaccesstrustproviderid)
    #[formwork(name = "VerifiedAccessTrustProviderId")]
    pub verified_access_trust_provider_id: Prop<accepts::Ec2VerifiedAccessTrustProviderId>,
}
