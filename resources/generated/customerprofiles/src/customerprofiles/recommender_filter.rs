// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CustomerProfiles::RecommenderFilter` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::domain::Tag;
pub use super::domain::TagBuilder;

/// `AWS::CustomerProfiles::RecommenderFilter`.
///
/// `Ref` gives its `RecommenderFilterArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommenderfilter.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CustomerProfiles::RecommenderFilter", reference = kinds::OtherArn)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    recommender_filter_arn: kinds::OtherArn = "RecommenderFilterArn",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("RecommenderFilterArn"),
    physical_name("DomainName", "RecommenderFilterName"),
    create_only(
        "Description", "DomainName", "RecommenderFilterExpression", "RecommenderFilterName",
        "RecommenderSchemaName",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "profile:GetRecommenderFilter", "profile:ListTagsForResource", "kms:GenerateDataKey",
        "kms:Decrypt",
    ),
)]
#[non_exhaustive]
pub struct RecommenderFilter {
    /// `Description`: text, 1 to 1000 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommenderfilter.html#cfn-customerprofiles-recommenderfilter-description)
    #[formwork(name = "Description", min_length = 1, max_length = 1000)]
    pub description: Prop<String>,
    /// `DomainName`, required: `CustomerProfilesDomainName`, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommenderfilter.html#cfn-customerprofiles-recommenderfilter-domainname)
    #[formwork(
        name = "DomainName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub domain_name: Prop<accepts::CustomerProfilesDomainName>,
    /// `RecommenderFilterExpression`, required: text, 1 to 2500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommenderfilter.html#cfn-customerprofiles-recommenderfilter-recommenderfilterexpression)
    #[formwork(name = "RecommenderFilterExpression", required, min_length = 1, max_length = 2500)]
    pub recommender_filter_expression: Prop<String>,
    /// `RecommenderFilterName`, required: text, 1 to 63 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommenderfilter.html#cfn-customerprofiles-recommenderfilter-recommenderfiltername)
    #[formwork(
        name = "RecommenderFilterName", required, min_length = 1, max_length = 63,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub recommender_filter_name: Prop<String>,
    /// `RecommenderSchemaName`: text, 1 to 64 characters, matching `^[a-zA-Z0-9_-]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommenderfilter.html#cfn-customerprofiles-recommenderfilter-recommenderschemaname)
    #[formwork(
        name = "RecommenderSchemaName", min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9_-]+$",
    )]
    pub recommender_schema_name: Prop<String>,
    /// `Tags`: a list, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-customerprofiles-recommenderfilter.html#cfn-customerprofiles-recommenderfilter-tags)
    #[formwork(name = "Tags", max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
}
