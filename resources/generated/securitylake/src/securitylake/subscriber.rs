// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::SecurityLake::Subscriber` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::data_lake::Tag;
pub use super::data_lake::TagBuilder;

/// `AWS::SecurityLake::Subscriber`.
///
/// `Ref` gives its `SubscriberArn`. A replacement deletes the old resource first.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-subscriber.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::SecurityLake::Subscriber", reference = kinds::SecurityLakeSubscriberArn)]
#[formwork(attributes(
    resource_share_arn: String = "ResourceShareArn",
    resource_share_name: String = "ResourceShareName",
    s3_bucket_arn: kinds::BucketArn = "S3BucketArn",
    subscriber_arn: kinds::SecurityLakeSubscriberArn = "SubscriberArn",
    subscriber_role_arn: kinds::RoleArn = "SubscriberRoleArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::SecurityLakeSubscriberArn = Ref,
    accepts::SecurityLakeSubscriberArn = Ref,
))]
#[formwork(
    delete_then_create, tags = "Tags", identifier("SubscriberArn"), create_only("DataLakeArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("securitylake:GetSubscriber", "securitylake:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Subscriber {
    /// `AccessTypes`, required: a list without repeats, at least 1 item; each `AccessType`. Variants: `Lakeformation`, `S3`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-subscriber.html#cfn-securitylake-subscriber-accesstypes)
    #[formwork(name = "AccessTypes", required, min_items = 1, unique_items)]
    pub access_types: Prop<Vec<AccessType>>,
    /// `DataLakeArn`, required: `SecurityLakeDataLakeArn`, 1 to 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-subscriber.html#cfn-securitylake-subscriber-datalakearn)
    #[formwork(name = "DataLakeArn", required, min_length = 1, max_length = 256)]
    pub data_lake_arn: Prop<accepts::SecurityLakeDataLakeArn>,
    /// `Sources`, required: a list; each `Source`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-subscriber.html#cfn-securitylake-subscriber-sources)
    #[formwork(name = "Sources", required)]
    pub sources: Prop<Vec<Source>>,
    /// `SubscriberDescription`: text, matching `^[\\\w\s\-_:/,.@=+]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-subscriber.html#cfn-securitylake-subscriber-subscriberdescription)
    #[formwork(name = "SubscriberDescription", pattern = r"^[\\\w\s\-_:/,.@=+]*$")]
    pub subscriber_description: Prop<String>,
    /// `SubscriberIdentity`, required: `SubscriberIdentity`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-subscriber.html#cfn-securitylake-subscriber-subscriberidentity)
    #[formwork(name = "SubscriberIdentity", required)]
    pub subscriber_identity: Prop<SubscriberIdentity>,
    /// `SubscriberName`, required: text, 1 to 64 characters, matching `^[\\\w\s\-_:/,.@=+]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-subscriber.html#cfn-securitylake-subscriber-subscribername)
    #[formwork(
        name = "SubscriberName", required, min_length = 1, max_length = 64,
        pattern = r"^[\\\w\s\-_:/,.@=+]*$",
    )]
    pub subscriber_name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-securitylake-subscriber.html#cfn-securitylake-subscriber-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::SecurityLake::Subscriber`.
#[derive(Enum)]
#[non_exhaustive]
pub enum AccessType {
    /// `LAKEFORMATION`
    #[formwork(name = "LAKEFORMATION")]
    Lakeformation,
    /// `S3`
    #[formwork(name = "S3")]
    S3,
}

/// An object within `AWS::SecurityLake::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct AwsLogSource {
    /// `SourceName`: text. Known values: `CLOUD_TRAIL_MGMT`, `EKS_AUDIT`, `LAMBDA_EXECUTION`, `ROUTE53`, `S3_DATA`, `SH_FINDINGS`, `VPC_FLOW`, `WAF`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscriber-awslogsource.html#cfn-securitylake-subscriber-awslogsource-sourcename)
    #[formwork(name = "SourceName")]
    pub source_name: Prop<String>,
    /// `SourceVersion`: text, matching `^(latest|[0-9]\.[0-9])$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscriber-awslogsource.html#cfn-securitylake-subscriber-awslogsource-sourceversion)
    #[formwork(name = "SourceVersion", pattern = r"^(latest|[0-9]\.[0-9])$")]
    pub source_version: Prop<String>,
}

/// An object within `AWS::SecurityLake::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct CustomLogSource {
    /// `SourceName`: text, 1 to 64 characters, matching `^[\\\w\-_:/.]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscriber-customlogsource.html#cfn-securitylake-subscriber-customlogsource-sourcename)
    #[formwork(name = "SourceName", min_length = 1, max_length = 64, pattern = r"^[\\\w\-_:/.]*$")]
    pub source_name: Prop<String>,
    /// `SourceVersion`: text, 1 to 32 characters, matching `^[A-Za-z0-9\-\.\_]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscriber-customlogsource.html#cfn-securitylake-subscriber-customlogsource-sourceversion)
    #[formwork(name = "SourceVersion", min_length = 1, max_length = 32, pattern = r"^[A-Za-z0-9\-\.\_]*$")]
    pub source_version: Prop<String>,
}

/// An object within `AWS::SecurityLake::Subscriber`.
///
/// Set exactly one of `AwsLogSource`, `CustomLogSource`.
#[derive(Property)]
#[formwork(exactly_one_of("AwsLogSource", "CustomLogSource"))]
#[non_exhaustive]
pub struct Source {
    /// `AwsLogSource`: `AwsLogSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscriber-source.html#cfn-securitylake-subscriber-source-awslogsource)
    #[formwork(name = "AwsLogSource")]
    pub aws_log_source: Prop<AwsLogSource>,
    /// `CustomLogSource`: `CustomLogSource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscriber-source.html#cfn-securitylake-subscriber-source-customlogsource)
    #[formwork(name = "CustomLogSource")]
    pub custom_log_source: Prop<CustomLogSource>,
}

/// An object within `AWS::SecurityLake::Subscriber`.
#[derive(Property)]
#[non_exhaustive]
pub struct SubscriberIdentity {
    /// `ExternalId`, required: text, 2 to 1224 characters, matching `^[\w+=,.@:/-]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscriber-subscriberidentity.html#cfn-securitylake-subscriber-subscriberidentity-externalid)
    #[formwork(
        name = "ExternalId", required, min_length = 2, max_length = 1224,
        pattern = r"^[\w+=,.@:/-]*$",
    )]
    pub external_id: Prop<String>,
    /// `Principal`, required: text, matching `^([0-9]{12}|[a-z0-9\.\-]*\.(amazonaws|amazon)\.com)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-securitylake-subscriber-subscriberidentity.html#cfn-securitylake-subscriber-subscriberidentity-principal)
    #[formwork(
        name = "Principal", required,
        pattern = r"^([0-9]{12}|[a-z0-9\.\-]*\.(amazonaws|amazon)\.com)$",
    )]
    pub principal: Prop<String>,
}
