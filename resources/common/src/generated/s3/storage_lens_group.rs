// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::S3::StorageLensGroup` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::access_point::Tag;
pub use super::access_point::TagBuilder;

/// `AWS::S3::StorageLensGroup`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-storagelensgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::S3::StorageLensGroup", reference = kinds::OtherId)]
#[formwork(attributes(
    name: kinds::OtherId = Ref,
    storage_lens_group_arn: kinds::OtherArn = "StorageLensGroupArn",
))]
#[formwork(stands_for(
    AnyArn = "StorageLensGroupArn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
    ),
    read_permissions("s3:GetStorageLensGroup", "s3:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct StorageLensGroup {
    /// `Filter`, required: `Filter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-storagelensgroup.html#cfn-s3-storagelensgroup-filter)
    #[formwork(name = "Filter", required)]
    pub filter: Prop<Filter>,
    /// `Name`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9\-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-storagelensgroup.html#cfn-s3-storagelensgroup-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r"^[a-zA-Z0-9\-_]+$")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-s3-storagelensgroup.html#cfn-s3-storagelensgroup-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::S3::StorageLensGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct And {
    /// `MatchAnyPrefix`: a list without repeats, at most 10 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-and.html#cfn-s3-storagelensgroup-and-matchanyprefix)
    #[formwork(name = "MatchAnyPrefix", max_items = 10, unique_items, items(max_length = 1024))]
    pub match_any_prefix: Prop<Vec<String>>,
    /// `MatchAnySuffix`: a list without repeats, at most 10 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-and.html#cfn-s3-storagelensgroup-and-matchanysuffix)
    #[formwork(name = "MatchAnySuffix", max_items = 10, unique_items, items(max_length = 1024))]
    pub match_any_suffix: Prop<Vec<String>>,
    /// `MatchAnyTag`: a list without repeats, at most 10 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-and.html#cfn-s3-storagelensgroup-and-matchanytag)
    #[formwork(name = "MatchAnyTag", max_items = 10, unique_items)]
    pub match_any_tag: Prop<Vec<Tag>>,
    /// `MatchObjectAge`: `MatchObjectAge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-and.html#cfn-s3-storagelensgroup-and-matchobjectage)
    #[formwork(name = "MatchObjectAge")]
    pub match_object_age: Prop<MatchObjectAge>,
    /// `MatchObjectSize`: `MatchObjectSize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-and.html#cfn-s3-storagelensgroup-and-matchobjectsize)
    #[formwork(name = "MatchObjectSize")]
    pub match_object_size: Prop<MatchObjectSize>,
}

/// An object within `AWS::S3::StorageLensGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Filter {
    /// `And`: `And`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-filter.html#cfn-s3-storagelensgroup-filter-and)
    #[formwork(name = "And")]
    pub and: Prop<And>,
    /// `MatchAnyPrefix`: a list without repeats, at most 10 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-filter.html#cfn-s3-storagelensgroup-filter-matchanyprefix)
    #[formwork(name = "MatchAnyPrefix", max_items = 10, unique_items, items(max_length = 1024))]
    pub match_any_prefix: Prop<Vec<String>>,
    /// `MatchAnySuffix`: a list without repeats, at most 10 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-filter.html#cfn-s3-storagelensgroup-filter-matchanysuffix)
    #[formwork(name = "MatchAnySuffix", max_items = 10, unique_items, items(max_length = 1024))]
    pub match_any_suffix: Prop<Vec<String>>,
    /// `MatchAnyTag`: a list without repeats, at most 10 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-filter.html#cfn-s3-storagelensgroup-filter-matchanytag)
    #[formwork(name = "MatchAnyTag", max_items = 10, unique_items)]
    pub match_any_tag: Prop<Vec<Tag>>,
    /// `MatchObjectAge`: `MatchObjectAge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-filter.html#cfn-s3-storagelensgroup-filter-matchobjectage)
    #[formwork(name = "MatchObjectAge")]
    pub match_object_age: Prop<MatchObjectAge>,
    /// `MatchObjectSize`: `MatchObjectSize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-filter.html#cfn-s3-storagelensgroup-filter-matchobjectsize)
    #[formwork(name = "MatchObjectSize")]
    pub match_object_size: Prop<MatchObjectSize>,
    /// `Or`: `Or`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-filter.html#cfn-s3-storagelensgroup-filter-or)
    #[formwork(name = "Or")]
    pub or: Prop<Or>,
}

/// An object within `AWS::S3::StorageLensGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchObjectAge {
    /// `DaysGreaterThan`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-matchobjectage.html#cfn-s3-storagelensgroup-matchobjectage-daysgreaterthan)
    #[formwork(name = "DaysGreaterThan", min = 1)]
    pub days_greater_than: Prop<i64>,
    /// `DaysLessThan`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-matchobjectage.html#cfn-s3-storagelensgroup-matchobjectage-dayslessthan)
    #[formwork(name = "DaysLessThan", min = 1)]
    pub days_less_than: Prop<i64>,
}

/// An object within `AWS::S3::StorageLensGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchObjectSize {
    /// `BytesGreaterThan`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-matchobjectsize.html#cfn-s3-storagelensgroup-matchobjectsize-bytesgreaterthan)
    #[formwork(name = "BytesGreaterThan", min = 1)]
    pub bytes_greater_than: Prop<i64>,
    /// `BytesLessThan`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-matchobjectsize.html#cfn-s3-storagelensgroup-matchobjectsize-byteslessthan)
    #[formwork(name = "BytesLessThan", min = 1)]
    pub bytes_less_than: Prop<i64>,
}

/// An object within `AWS::S3::StorageLensGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct Or {
    /// `MatchAnyPrefix`: a list without repeats, at most 10 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-or.html#cfn-s3-storagelensgroup-or-matchanyprefix)
    #[formwork(name = "MatchAnyPrefix", max_items = 10, unique_items, items(max_length = 1024))]
    pub match_any_prefix: Prop<Vec<String>>,
    /// `MatchAnySuffix`: a list without repeats, at most 10 items; each text, at most 1024 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-or.html#cfn-s3-storagelensgroup-or-matchanysuffix)
    #[formwork(name = "MatchAnySuffix", max_items = 10, unique_items, items(max_length = 1024))]
    pub match_any_suffix: Prop<Vec<String>>,
    /// `MatchAnyTag`: a list without repeats, at most 10 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-or.html#cfn-s3-storagelensgroup-or-matchanytag)
    #[formwork(name = "MatchAnyTag", max_items = 10, unique_items)]
    pub match_any_tag: Prop<Vec<Tag>>,
    /// `MatchObjectAge`: `MatchObjectAge`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-or.html#cfn-s3-storagelensgroup-or-matchobjectage)
    #[formwork(name = "MatchObjectAge")]
    pub match_object_age: Prop<MatchObjectAge>,
    /// `MatchObjectSize`: `MatchObjectSize`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-s3-storagelensgroup-or.html#cfn-s3-storagelensgroup-or-matchobjectsize)
    #[formwork(name = "MatchObjectSize")]
    pub match_object_size: Prop<MatchObjectSize>,
}
