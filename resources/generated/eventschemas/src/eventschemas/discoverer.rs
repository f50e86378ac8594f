// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EventSchemas::Discoverer` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::EventSchemas::Discoverer`.
///
/// `Ref` gives its `DiscovererArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-discoverer.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EventSchemas::Discoverer", reference = kinds::OtherArn)]
#[formwork(attributes(
    cross_account: bool = "CrossAccount",
    discoverer_arn: kinds::OtherArn = "DiscovererArn",
    discoverer_id: kinds::OtherId = "DiscovererId",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DiscovererArn"), create_only("SourceArn"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "il-central-1", "mx-central-1",
    ),
    read_permissions("schemas:DescribeDiscoverer"),
)]
#[non_exhaustive]
pub struct Discoverer {
    /// `CrossAccount`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-discoverer.html#cfn-eventschemas-discoverer-crossaccount)
    #[formwork(name = "CrossAccount")]
    pub cross_account: Prop<bool>,
    /// `Description`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-discoverer.html#cfn-eventschemas-discoverer-description)
    #[formwork(name = "Description")]
    pub description: Prop<String>,
    /// `SourceArn`, required: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-discoverer.html#cfn-eventschemas-discoverer-sourcearn)
    #[formwork(name = "SourceArn", required)]
    pub source_arn: Prop<AnyArn>,
    /// `Tags`: a list; each `TagsEntry`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-eventschemas-discoverer.html#cfn-eventschemas-discoverer-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<TagsEntry>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct TagsEntry {
    /// `Key`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventschemas-discoverer-tagsentry.html#cfn-eventschemas-discoverer-tagsentry-key)
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-eventschemas-discoverer-tagsentry.html#cfn-eventschemas-discoverer-tagsentry-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
