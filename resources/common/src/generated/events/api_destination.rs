// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Events::ApiDestination` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::Events::ApiDestination`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-apidestination.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Events::ApiDestination", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    arn_for_policy: String = "ArnForPolicy",
    name: kinds::OtherId = Ref,
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    identifier("Name"), physical_name("Name"), create_only("Name"),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ca-west-1", "il-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("events:DescribeApiDestination"),
)]
#[non_exhaustive]
pub struct ApiDestination {
    /// `ConnectionArn`, required: `EventsConnectionArn`, 1 to 1600 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-apidestination.html#cfn-events-apidestination-connectionarn)
    #[formwork(
        name = "ConnectionArn", required, min_length = 1, max_length = 1600,
        pattern = r"^arn:aws([a-z]|\-)*:events:([a-z]|\d|\-)*:([0-9]{12})?:connection/[\.\-_A-Za-z0-9]+/[\-A-Za-z0-9]+$",
    )]
    pub connection_arn: Prop<accepts::EventsConnectionArn>,
    /// `Description`: text, at most 512 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-apidestination.html#cfn-events-apidestination-description)
    #[formwork(name = "Description", max_length = 512)]
    pub description: Prop<String>,
    /// `HttpMethod`, required: `HttpMethod`. Variants: `Get`, `Head`, `Post`, `Options`, `Put`, `Delete`, `Patch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-apidestination.html#cfn-events-apidestination-httpmethod)
    #[formwork(name = "HttpMethod", required)]
    pub http_method: Prop<HttpMethod>,
    /// `InvocationEndpoint`, required: text, 1 to 2048 characters, matching `^((%[0-9A-Fa-f]{2}|[-()_.!~*';/?:@\x26=+$,A-Za-z0-9])+)([).!';/?:,])?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-apidestination.html#cfn-events-apidestination-invocationendpoint)
    #[formwork(
        name = "InvocationEndpoint", required, min_length = 1, max_length = 2048,
        pattern = r"^((%[0-9A-Fa-f]{2}|[-()_.!~*';/?:@\x26=+$,A-Za-z0-9])+)([).!';/?:,])?$",
    )]
    pub invocation_endpoint: Prop<String>,
    /// `InvocationRateLimitPerSecond`: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-apidestination.html#cfn-events-apidestination-invocationratelimitpersecond)
    #[formwork(name = "InvocationRateLimitPerSecond", min = 1)]
    pub invocation_rate_limit_per_second: Prop<i64>,
    /// `Name`: text, 1 to 64 characters, matching `[\.\-_A-Za-z0-9]+`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-events-apidestination.html#cfn-events-apidestination-name)
    #[formwork(name = "Name", min_length = 1, max_length = 64, pattern = r"[\.\-_A-Za-z0-9]+")]
    pub name: Prop<String>,
}

/// The listed values of some text within `AWS::Events::ApiDestination`.
#[derive(Enum)]
#[non_exhaustive]
pub enum HttpMethod {
    /// `GET`
    #[formwork(name = "GET")]
    Get,
    /// `HEAD`
    #[formwork(name = "HEAD")]
    Head,
    /// `POST`
    #[formwork(name = "POST")]
    Post,
    /// `OPTIONS`
    #[formwork(name = "OPTIONS")]
    Options,
    /// `PUT`
    #[formwork(name = "PUT")]
    Put,
    /// `DELETE`
    #[formwork(name = "DELETE")]
    Delete,
    /// `PATCH`
    #[formwork(name = "PATCH")]
    Patch,
}
