// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Kendra::FeaturedResultsSet` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::data_source::Tag;
pub use super::data_source::TagBuilder;

/// `AWS::Kendra::FeaturedResultsSet`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-featuredresultsset.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Kendra::FeaturedResultsSet", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    featured_results_set_id: kinds::OtherId = "FeaturedResultsSetId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Arn"), create_only("IndexId"), write_only("FeaturedDocuments"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1",
        "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1",
        "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("kendra:DescribeFeaturedResultsSet", "kendra:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct FeaturedResultsSet {
    /// `Description`: text, at most 1000 characters, matching `^\P{C}*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-featuredresultsset.html#cfn-kendra-featuredresultsset-description)
    #[formwork(name = "Description", max_length = 1000, pattern = r"^\P{C}*$")]
    pub description: Prop<String>,
    /// `FeaturedDocuments`: a list; each `FeaturedDocument`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-featuredresultsset.html#cfn-kendra-featuredresultsset-featureddocuments)
    #[formwork(name = "FeaturedDocuments")]
    pub featured_documents: Prop<Vec<FeaturedDocument>>,
    /// `FeaturedResultsSetName`, required: text, 1 to 1000 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-featuredresultsset.html#cfn-kendra-featuredresultsset-featuredresultssetname)
    #[formwork(
        name = "FeaturedResultsSetName", required, min_length = 1, max_length = 1000,
        pattern = "^[a-zA-Z0-9][ a-zA-Z0-9_-]*$",
    )]
    pub featured_results_set_name: Prop<String>,
    /// `IndexId`, required: `KendraIndexId`, exactly 36 characters, matching `^[a-zA-Z0-9][a-zA-Z0-9-]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-featuredresultsset.html#cfn-kendra-featuredresultsset-indexid)
    #[formwork(
        name = "IndexId", required, min_length = 36, max_length = 36,
        pattern = "^[a-zA-Z0-9][a-zA-Z0-9-]*$",
    )]
    pub index_id: Prop<accepts::KendraIndexId>,
    /// `QueryTexts`: a list, at most 49 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-featuredresultsset.html#cfn-kendra-featuredresultsset-querytexts)
    #[formwork(name = "QueryTexts", max_items = 49)]
    pub query_texts: Prop<Vec<String>>,
    /// `Status`: `FeaturedResultsSetStatus`. Variants: `Active`, `Inactive`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-featuredresultsset.html#cfn-kendra-featuredresultsset-status)
    #[formwork(name = "Status")]
    pub status: Prop<FeaturedResultsSetStatus>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-kendra-featuredresultsset.html#cfn-kendra-featuredresultsset-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::Kendra::FeaturedResultsSet`.
#[derive(Property)]
#[non_exhaustive]
pub struct FeaturedDocument {
    /// `Id`: text, 1 to 2048 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-kendra-featuredresultsset-featureddocument.html#cfn-kendra-featuredresultsset-featureddocument-id)
    #[formwork(name = "Id", min_length = 1, max_length = 2048)]
    pub id: Prop<String>,
}

/// The listed values of some text within `AWS::Kendra::FeaturedResultsSet`.
#[derive(Enum)]
#[non_exhaustive]
pub enum FeaturedResultsSetStatus {
    /// `ACTIVE`
    #[formwork(name = "ACTIVE")]
    Active,
    /// `INACTIVE`
    #[formwork(name = "INACTIVE")]
    Inactive,
}
