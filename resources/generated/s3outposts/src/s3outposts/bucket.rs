// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3Outposts::Bucket` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::S3Outposts::Bucket`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-bucket.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3Outposts::Bucket", reference = kinds::S3OutpostsBucketArn)]
#[formwork(attributes(
    arn: kinds::S3OutpostsBucketArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::S3OutpostsBucketArn = Ref,
    accepts::S3OutpostsBucketArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("BucketName", "OutpostId"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-south-2", "me-central-1",
        "mx-central-1",
    ),
    read_permissions(
        "s3-outposts:GetBucket", "s3-outposts:GetBucketTagging", "s3-outposts:GetLifecycleConfiguration",
    ),
)]
#[non_exhaustive]
pub struct Bucket {
    /// `BucketName`, required: text, 3 to 63 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-bucket.html#cfn-s3outposts-bucket-bucketname)
    #[formwork(
        name = "BucketName", required, min_length = 3, max_length = 63,
        pattern = r"(?=^.{3,63}$)(?!^(\d+\.)+\d+$)(^(([a-z0-9]|[a-z0-9][a-z0-9\-]*[a-z0-9])\.)*([a-z0-9]|[a-z0-9][a-z0-9\-]*[a-z0-9])$)",
    )]
    pub bucket_name: Prop<String>,
    /// `LifecycleConfiguration`: `LifecycleConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-bucket.html#cfn-s3outposts-bucket-lifecycleconfiguration)
    #[formwork(name = "LifecycleConfiguration")]
    pub lifecycle_configuration: Prop<LifecycleConfiguration>,
    /// `OutpostId`, required: text, matching `^(op-[a-f0-9]{17}|\d{12}|ec2)$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-bucket.html#cfn-s3outposts-bucket-outpostid)
    #[formwork(name = "OutpostId", required, pattern = r"^(op-[a-f0-9]{17}|\d{12}|ec2)$")]
    pub outpost_id: Prop<String>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3outposts-bucket.html#cfn-s3outposts-bucket-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::S3Outposts::Bucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct AbortIncompleteMultipartUpload {
    /// `DaysAfterInitiation`, required: an integer, at least 0, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-abortincompletemultipartupload.html#cfn-s3outposts-bucket-abortincompletemultipartupload-daysafterinitiation)
    #[formwork(name = "DaysAfterInitiation", required, min = 0)]
    pub days_after_initiation: Prop<i64>,
}

/// An object within `AWS::S3Outposts::Bucket`.
///
/// Set exactly one of `AndOperator`, `Prefix`, `Tag`.
#[derive(Property)]
#[formwork(exactly_one_of("AndOperator", "Prefix", "Tag"))]
#[non_exhaustive]
pub struct Filter {
    /// `AndOperator`: `FilterAndOperator`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-filter.html#cfn-s3outposts-bucket-filter-andoperator)
    #[formwork(name = "AndOperator")]
    pub and_operator: Prop<FilterAndOperator>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-filter.html#cfn-s3outposts-bucket-filter-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
    /// `Tag`: `FilterTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-filter.html#cfn-s3outposts-bucket-filter-tag)
    #[formwork(name = "Tag")]
    pub tag: Prop<FilterTag>,
}

/// An object within `AWS::S3Outposts::Bucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct FilterAndOperator {
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-filterandoperator.html#cfn-s3outposts-bucket-filterandoperator-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
    /// `Tags`, required: a list without repeats, at least 1 item; each `FilterTag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-filterandoperator.html#cfn-s3outposts-bucket-filterandoperator-tags)
    #[formwork(name = "Tags", required, min_items = 1, unique_items)]
    pub tags: Prop<Vec<FilterTag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct FilterTag {
    /// `Key`, required: text, 1 to 1024 characters, matching `^([\p{L}\p{Z}\p{N}_.:=+\/\-@%]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-filtertag.html#cfn-s3outposts-bucket-filtertag-key)
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 1024,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:=+\/\-@%]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 1024 characters, matching `^([\p{L}\p{Z}\p{N}_.:=+\/\-@%]*)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-filtertag.html#cfn-s3outposts-bucket-filtertag-value)
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 1024,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:=+\/\-@%]*)$",
    )]
    pub value: Prop<String>,
}

/// An object within `AWS::S3Outposts::Bucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct LifecycleConfiguration {
    /// `Rules`, required: a list without repeats; each `Rule`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-lifecycleconfiguration.html#cfn-s3outposts-bucket-lifecycleconfiguration-rules)
    #[formwork(name = "Rules", required, unique_items)]
    pub rules: Prop<Vec<Rule>>,
}

/// An object within `AWS::S3Outposts::Bucket`.
#[derive(Property)]
#[non_exhaustive]
pub struct Rule {
    /// `AbortIncompleteMultipartUpload`: `AbortIncompleteMultipartUpload`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-rule.html#cfn-s3outposts-bucket-rule-abortincompletemultipartupload)
    #[formwork(name = "AbortIncompleteMultipartUpload")]
    pub abort_incomplete_multipart_upload: Prop<AbortIncompleteMultipartUpload>,
    /// `ExpirationDate`: text, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-rule.html#cfn-s3outposts-bucket-rule-expirationdate)
    #[formwork(
        name = "ExpirationDate",
        pattern = r"^([0-2]\d{3})-(0[0-9]|1[0-2])-([0-2]\d|3[01])T([01]\d|2[0-4]):([0-5]\d):([0-6]\d)((\.\d{3})?)Z$",
    )]
    pub expiration_date: Prop<String>,
    /// `ExpirationInDays`: an integer, at least 1, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-rule.html#cfn-s3outposts-bucket-rule-expirationindays)
    #[formwork(name = "ExpirationInDays", min = 1)]
    pub expiration_in_days: Prop<i64>,
    /// `Filter`: `Filter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-rule.html#cfn-s3outposts-bucket-rule-filter)
    #[formwork(name = "Filter")]
    pub filter: Prop<Filter>,
    /// `Id`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-rule.html#cfn-s3outposts-bucket-rule-id)
    #[formwork(name = "Id", max_length = 255)]
    pub id: Prop<String>,
    /// `Status`, required: `RuleStatus`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3outposts-bucket-rule.html#cfn-s3outposts-bucket-rule-status)
    #[formwork(name = "Status", required)]
    pub status: Prop<RuleStatus>,
}

/// The listed values of some text within `AWS::S3Outposts::Bucket`.
#[derive(Enum)]
#[non_exhaustive]
pub enum RuleStatus {
    /// `Enabled`
    #[formwork(name = "Enabled")]
    Enabled,
    /// `Disabled`
    #[formwork(name = "Disabled")]
    Disabled,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 1024 characters, matching `^(?!aws:.*)([\p{L}\p{Z}\p{N}_.:=+\/\-@%]*)$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 1024,
        pattern = r"^(?!aws:.*)([\p{L}\p{Z}\p{N}_.:=+\/\-@%]*)$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 1024 characters, matching `^([\p{L}\p{Z}\p{N}_.:=+\/\-@%]*)$`.
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 1024,
        pattern = r"^([\p{L}\p{Z}\p{N}_.:=+\/\-@%]*)$",
    )]
    pub value: Prop<String>,
}
