// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Config::StoredQuery` and its property types.

use crate::kinds;
use formwork::{AnyArn, Prop, Resource};

pub use super::aggregation_authorization::Tag;
pub use super::aggregation_authorization::TagBuilder;

/// `AWS::Config::StoredQuery`.
///
/// `Ref` gives its `QueryName`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-storedquery.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Config::StoredQuery", reference = kinds::OtherId)]
#[formwork(attributes(
    query_arn: kinds::OtherArn = "QueryArn",
    query_id: kinds::OtherId = "QueryId",
    query_name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "QueryArn",
))]
#[formwork(
    tags = "Tags", identifier("QueryName"), physical_name("QueryName"), create_only("QueryName"),
    read_permissions("config:GetStoredQuery", "config:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct StoredQuery {
    /// `QueryDescription`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-storedquery.html#cfn-config-storedquery-querydescription)
    #[formwork(name = "QueryDescription", max_length = 256)]
    pub query_description: Prop<String>,
    /// `QueryExpression`, required: text, 1 to 4096 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-storedquery.html#cfn-config-storedquery-queryexpression)
    #[formwork(name = "QueryExpression", required, min_length = 1, max_length = 4096)]
    pub query_expression: Prop<String>,
    /// `QueryName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9-_]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-storedquery.html#cfn-config-storedquery-queryname)
    #[formwork(name = "QueryName", required, min_length = 1, max_length = 64, pattern = "^[a-zA-Z0-9-_]+$")]
    pub query_name: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-storedquery.html#cfn-config-storedquery-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
