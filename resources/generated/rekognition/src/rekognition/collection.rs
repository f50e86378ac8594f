// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Rekognition::Collection` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Rekognition::Collection`.
///
/// `Ref` gives its `CollectionId`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-collection.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Rekognition::Collection", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    collection_id: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("CollectionId"), physical_name("CollectionId"),
    create_only("CollectionId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-6", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-west-3", "me-central-1", "mx-central-1", "us-gov-east-1",
    ),
    read_permissions("rekognition:DescribeCollection", "rekognition:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Collection {
    /// `CollectionId`, required: text, 1 to 255 characters, matching `\A[a-zA-Z0-9_\.\-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-collection.html#cfn-rekognition-collection-collectionid)
    #[formwork(
        name = "CollectionId", required, min_length = 1, max_length = 255,
        pattern = r"\A[a-zA-Z0-9_\.\-]+$",
    )]
    pub collection_id: Prop<String>,
    /// `Tags`: a list without repeats, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rekognition-collection.html#cfn-rekognition-collection-tags)
    #[formwork(name = "Tags", max_items = 200, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, at most 128 characters, matching `\A(?!aws:)[a-zA-Z0-9+\-=\._\:\/@]+$`.
    #[formwork(name = "Key", required, max_length = 128, pattern = r"\A(?!aws:)[a-zA-Z0-9+\-=\._\:\/@]+$")]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters, matching `\A[a-zA-Z0-9+\-=\._\:\/@]+$`.
    #[formwork(name = "Value", required, max_length = 256, pattern = r"\A[a-zA-Z0-9+\-=\._\:\/@]+$")]
    pub value: Prop<String>,
}
