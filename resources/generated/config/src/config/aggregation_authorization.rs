// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Config::AggregationAuthorization` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::Config::AggregationAuthorization`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-aggregationauthorization.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Config::AggregationAuthorization")]
#[formwork(attributes(
    aggregation_authorization_arn: kinds::OtherArn = "AggregationAuthorizationArn",
))]
#[formwork(stands_for(
    AnyArn = "AggregationAuthorizationArn",
))]
#[formwork(
    tags = "Tags", identifier("AuthorizedAccountId", "AuthorizedAwsRegion"),
    physical_name("AuthorizedAccountId", "AuthorizedAwsRegion"),
    create_only("AuthorizedAccountId", "AuthorizedAwsRegion"), ref_properties(),
    read_permissions("config:DescribeAggregationAuthorizations", "config:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct AggregationAuthorization {
    /// `AuthorizedAccountId`, required: `AccountId`, matching `^\d{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-aggregationauthorization.html#cfn-config-aggregationauthorization-authorizedaccountid)
    #[formwork(name = "AuthorizedAccountId", required, pattern = r"^\d{12}$")]
    pub authorized_account_id: Prop<accepts::AccountId>,
    /// `AuthorizedAwsRegion`, required: text, 1 to 64 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-aggregationauthorization.html#cfn-config-aggregationauthorization-authorizedawsregion)
    #[formwork(name = "AuthorizedAwsRegion", required, min_length = 1, max_length = 64)]
    pub authorized_aws_region: Prop<String>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-config-aggregationauthorization.html#cfn-config-aggregationauthorization-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters.
    #[formwork(name = "Key", required, min_length = 1, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
