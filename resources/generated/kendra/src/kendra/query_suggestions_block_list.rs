// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Kendra::QuerySuggestionsBlockList` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::data_source::Tag;
pub use super::data_source::TagBuilder;

/// `AWS::Kendra::QuerySuggestionsBlockList`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-querysuggestionsblocklist.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Kendra::QuerySuggestionsBlockList", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: kinds::OtherId = "Id",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("IndexId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("kendra:DescribeQuerySuggestionsBlockList", "kendra:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct QuerySuggestionsBlockList {
    /// `Description`: text, at most 1000 characters, matching `^\P{C}*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-querysuggestionsblocklist.html#cfn-kendra-querysuggestionsblocklist-description)
    #[formwork(name = "Description", max_length = 1000, pattern = r"^\P{C}*$")]
    pub description: Prop<String>,
    /// `IndexId`, required: `KendraIndexId`, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-querysuggestionsblocklist.html#cfn-kendra-querysuggestionsblocklist-indexid)
    #[formwork(
        name = "IndexId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]*$",
    )]
    pub index_id: Prop<accepts::KendraIndexId>,
    /// `Name`, required: text, 1 to 100 characters, matching `^[a-zA-Z0-9](-*[a-zA-Z0-9])*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-querysuggestionsblocklist.html#cfn-kendra-querysuggestionsblocklist-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 100,
        pattern = "^[a-zA-Z0-9](-*[a-zA-Z0-9])*$",
    )]
    pub name: Prop<String>,
    /// `RoleArn`, required: `RoleArn`, at most 1284 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-querysuggestionsblocklist.html#cfn-kendra-querysuggestionsblocklist-rolearn)
    #[formwork(
        name = "RoleArn", required, max_length = 1284,
        pattern = r"^arn:[a-z0-9-\.]{1,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[a-z0-9-\.]{0,63}:[^/].{0,1023}$",
    )]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SourceS3Path`, required: `S3Path`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-querysuggestionsblocklist.html#cfn-kendra-querysuggestionsblocklist-sources3path)
    #[formwork(name = "SourceS3Path", required)]
    pub source_s3_path: Prop<S3Path>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-querysuggestionsblocklist.html#cfn-kendra-querysuggestionsblocklist-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Kendra::QuerySuggestionsBlockList` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct S3Path {
    /// `Bucket`, required: text, 3 to 63 characters, matching `^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-querysuggestionsblocklist-s3path.html#cfn-kendra-querysuggestionsblocklist-s3path-bucket)
    #[formwork(
        name = "Bucket", required, min_length = 3, max_length = 63,
        pattern = r"^[a-z0-9][\.\-a-z0-9]{1,61}[a-z0-9]$",
    )]
    pub bucket: Prop<String>,
    /// `Key`, required: text, 1 to 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-querysuggestionsblocklist-s3path.html#cfn-kendra-querysuggestionsblocklist-s3path-key)
    #[formwork(name = "Key", required, min_length = 1, max_length = 1024)]
    pub key: Prop<String>,
}
