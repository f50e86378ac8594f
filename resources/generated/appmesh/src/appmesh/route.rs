// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppMesh::Route` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::gateway_route::HttpPathMatch;
pub use super::gateway_route::HttpQueryParameterMatch;
pub use super::gateway_route::QueryParameter;
pub use super::gateway_route::QueryParameterBuilder;
pub use super::gateway_route::Tag;
pub use super::gateway_route::TagBuilder;

/// `AWS::AppMesh::Route`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-route.html>
#[deprecated = "AWS has announced the end of this service (2026-09-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::AppMesh::Route", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
    mesh_name: String = "MeshName",
    mesh_owner: String = "MeshOwner",
    resource_owner: String = "ResourceOwner",
    route_name: kinds::OtherId = "RouteName",
    uid: String = "Uid",
    virtual_router_name: String = "VirtualRouterName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only("MeshName", "MeshOwner", "RouteName", "VirtualRouterName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "me-central-1", "mx-central-1",
    ),
    ref_properties("Arn"),
)]
#[non_exhaustive]
pub struct Route {
    /// `MeshName`, required: `AppMeshMeshName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-route.html#cfn-appmesh-route-meshname)
    #[formwork(name = "MeshName", required)]
    pub mesh_name: Prop<accepts::AppMeshMeshName>,
    /// `MeshOwner`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-route.html#cfn-appmesh-route-meshowner)
    #[formwork(name = "MeshOwner")]
    pub mesh_owner: Prop<String>,
    /// `RouteName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-route.html#cfn-appmesh-route-routename)
    #[formwork(name = "RouteName")]
    pub route_name: Prop<String>,
    /// `Spec`, required: `RouteSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-route.html#cfn-appmesh-route-spec)
    #[formwork(name = "Spec", required)]
    pub spec: Prop<RouteSpec>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-route.html#cfn-appmesh-route-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VirtualRouterName`, required: `AppMeshVirtualRouterName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-route.html#cfn-appmesh-route-virtualroutername)
    #[formwork(name = "VirtualRouterName", required)]
    pub virtual_router_name: Prop<accepts::AppMeshVirtualRouterName>,
}

/// An object within `AWS::AppMesh::Route` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct Duration {
    /// `Unit`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-duration.html#cfn-appmesh-route-duration-unit)
    #[formwork(name = "Unit", required)]
    pub unit: Prop<String>,
    /// `Value`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-duration.html#cfn-appmesh-route-duration-value)
    #[formwork(name = "Value", required)]
    pub value: Prop<i64>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrpcRetryPolicy {
    /// `GrpcRetryEvents`: a list; each text. Known values: `cancelled`, `deadline-exceeded`, `internal`, `resource-exhausted`, `unavailable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcretrypolicy.html#cfn-appmesh-route-grpcretrypolicy-grpcretryevents)
    #[formwork(name = "GrpcRetryEvents")]
    pub grpc_retry_events: Prop<Vec<String>>,
    /// `HttpRetryEvents`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcretrypolicy.html#cfn-appmesh-route-grpcretrypolicy-httpretryevents)
    #[formwork(name = "HttpRetryEvents")]
    pub http_retry_events: Prop<Vec<String>>,
    /// `MaxRetries`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcretrypolicy.html#cfn-appmesh-route-grpcretrypolicy-maxretries)
    #[formwork(name = "MaxRetries", required)]
    pub max_retries: Prop<i64>,
    /// `PerRetryTimeout`, required: `Duration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcretrypolicy.html#cfn-appmesh-route-grpcretrypolicy-perretrytimeout)
    #[formwork(name = "PerRetryTimeout", required)]
    pub per_retry_timeout: Prop<Duration>,
    /// `TcpRetryEvents`: a list; each text. Known values: `connection-error`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcretrypolicy.html#cfn-appmesh-route-grpcretrypolicy-tcpretryevents)
    #[formwork(name = "TcpRetryEvents")]
    pub tcp_retry_events: Prop<Vec<String>>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrpcRoute {
    /// `Action`, required: `GrpcRouteAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroute.html#cfn-appmesh-route-grpcroute-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<GrpcRouteAction>,
    /// `Match`, required: `GrpcRouteMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroute.html#cfn-appmesh-route-grpcroute-match)
    #[formwork(name = "Match", required)]
    pub r#match: Prop<GrpcRouteMatch>,
    /// `RetryPolicy`: `GrpcRetryPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroute.html#cfn-appmesh-route-grpcroute-retrypolicy)
    #[formwork(name = "RetryPolicy")]
    pub retry_policy: Prop<GrpcRetryPolicy>,
    /// `Timeout`: `GrpcTimeout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroute.html#cfn-appmesh-route-grpcroute-timeout)
    #[formwork(name = "Timeout")]
    pub timeout: Prop<GrpcTimeout>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrpcRouteAction {
    /// `WeightedTargets`, required: a list; each `WeightedTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcrouteaction.html#cfn-appmesh-route-grpcrouteaction-weightedtargets)
    #[formwork(name = "WeightedTargets", required)]
    pub weighted_targets: Prop<Vec<WeightedTarget>>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrpcRouteMatch {
    /// `Metadata`: a list; each `GrpcRouteMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroutematch.html#cfn-appmesh-route-grpcroutematch-metadata)
    #[formwork(name = "Metadata")]
    pub metadata: Prop<Vec<GrpcRouteMetadata>>,
    /// `MethodName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroutematch.html#cfn-appmesh-route-grpcroutematch-methodname)
    #[formwork(name = "MethodName")]
    pub method_name: Prop<String>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroutematch.html#cfn-appmesh-route-grpcroutematch-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `ServiceName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroutematch.html#cfn-appmesh-route-grpcroutematch-servicename)
    #[formwork(name = "ServiceName")]
    pub service_name: Prop<String>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrpcRouteMetadata {
    /// `Invert`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroutemetadata.html#cfn-appmesh-route-grpcroutemetadata-invert)
    #[formwork(name = "Invert")]
    pub invert: Prop<bool>,
    /// `Match`: `GrpcRouteMetadataMatchMethod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroutemetadata.html#cfn-appmesh-route-grpcroutemetadata-match)
    #[formwork(name = "Match")]
    pub r#match: Prop<GrpcRouteMetadataMatchMethod>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroutemetadata.html#cfn-appmesh-route-grpcroutemetadata-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrpcRouteMetadataMatchMethod {
    /// `Exact`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroutemetadatamatchmethod.html#cfn-appmesh-route-grpcroutemetadatamatchmethod-exact)
    #[formwork(name = "Exact")]
    pub exact: Prop<String>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroutemetadatamatchmethod.html#cfn-appmesh-route-grpcroutemetadatamatchmethod-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
    /// `Range`: `MatchRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroutemetadatamatchmethod.html#cfn-appmesh-route-grpcroutemetadatamatchmethod-range)
    #[formwork(name = "Range")]
    pub range: Prop<MatchRange>,
    /// `Regex`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroutemetadatamatchmethod.html#cfn-appmesh-route-grpcroutemetadatamatchmethod-regex)
    #[formwork(name = "Regex")]
    pub regex: Prop<String>,
    /// `Suffix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpcroutemetadatamatchmethod.html#cfn-appmesh-route-grpcroutemetadatamatchmethod-suffix)
    #[formwork(name = "Suffix")]
    pub suffix: Prop<String>,
}

/// An object within `AWS::AppMesh::Route` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct GrpcTimeout {
    /// `Idle`: `Duration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpctimeout.html#cfn-appmesh-route-grpctimeout-idle)
    #[formwork(name = "Idle")]
    pub idle: Prop<Duration>,
    /// `PerRequest`: `Duration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-grpctimeout.html#cfn-appmesh-route-grpctimeout-perrequest)
    #[formwork(name = "PerRequest")]
    pub per_request: Prop<Duration>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct HeaderMatchMethod {
    /// `Exact`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-headermatchmethod.html#cfn-appmesh-route-headermatchmethod-exact)
    #[formwork(name = "Exact")]
    pub exact: Prop<String>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-headermatchmethod.html#cfn-appmesh-route-headermatchmethod-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
    /// `Range`: `MatchRange`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-headermatchmethod.html#cfn-appmesh-route-headermatchmethod-range)
    #[formwork(name = "Range")]
    pub range: Prop<MatchRange>,
    /// `Regex`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-headermatchmethod.html#cfn-appmesh-route-headermatchmethod-regex)
    #[formwork(name = "Regex")]
    pub regex: Prop<String>,
    /// `Suffix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-headermatchmethod.html#cfn-appmesh-route-headermatchmethod-suffix)
    #[formwork(name = "Suffix")]
    pub suffix: Prop<String>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpRetryPolicy {
    /// `HttpRetryEvents`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httpretrypolicy.html#cfn-appmesh-route-httpretrypolicy-httpretryevents)
    #[formwork(name = "HttpRetryEvents")]
    pub http_retry_events: Prop<Vec<String>>,
    /// `MaxRetries`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httpretrypolicy.html#cfn-appmesh-route-httpretrypolicy-maxretries)
    #[formwork(name = "MaxRetries", required)]
    pub max_retries: Prop<i64>,
    /// `PerRetryTimeout`, required: `Duration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httpretrypolicy.html#cfn-appmesh-route-httpretrypolicy-perretrytimeout)
    #[formwork(name = "PerRetryTimeout", required)]
    pub per_retry_timeout: Prop<Duration>,
    /// `TcpRetryEvents`: a list; each text. Known values: `connection-error`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httpretrypolicy.html#cfn-appmesh-route-httpretrypolicy-tcpretryevents)
    #[formwork(name = "TcpRetryEvents")]
    pub tcp_retry_events: Prop<Vec<String>>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpRoute {
    /// `Action`, required: `HttpRouteAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httproute.html#cfn-appmesh-route-httproute-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<HttpRouteAction>,
    /// `Match`, required: `HttpRouteMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httproute.html#cfn-appmesh-route-httproute-match)
    #[formwork(name = "Match", required)]
    pub r#match: Prop<HttpRouteMatch>,
    /// `RetryPolicy`: `HttpRetryPolicy`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httproute.html#cfn-appmesh-route-httproute-retrypolicy)
    #[formwork(name = "RetryPolicy")]
    pub retry_policy: Prop<HttpRetryPolicy>,
    /// `Timeout`: `HttpTimeout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httproute.html#cfn-appmesh-route-httproute-timeout)
    #[formwork(name = "Timeout")]
    pub timeout: Prop<HttpTimeout>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpRouteAction {
    /// `WeightedTargets`, required: a list; each `WeightedTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httprouteaction.html#cfn-appmesh-route-httprouteaction-weightedtargets)
    #[formwork(name = "WeightedTargets", required)]
    pub weighted_targets: Prop<Vec<WeightedTarget>>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpRouteHeader {
    /// `Invert`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httprouteheader.html#cfn-appmesh-route-httprouteheader-invert)
    #[formwork(name = "Invert")]
    pub invert: Prop<bool>,
    /// `Match`: `HeaderMatchMethod`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httprouteheader.html#cfn-appmesh-route-httprouteheader-match)
    #[formwork(name = "Match")]
    pub r#match: Prop<HeaderMatchMethod>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httprouteheader.html#cfn-appmesh-route-httprouteheader-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpRouteMatch {
    /// `Headers`: a list; each `HttpRouteHeader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httproutematch.html#cfn-appmesh-route-httproutematch-headers)
    #[formwork(name = "Headers")]
    pub headers: Prop<Vec<HttpRouteHeader>>,
    /// `Method`: text. Known values: `CONNECT`, `DELETE`, `GET`, `HEAD`, `OPTIONS`, `PATCH`, `POST`, `PUT`, `TRACE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httproutematch.html#cfn-appmesh-route-httproutematch-method)
    #[formwork(name = "Method")]
    pub method: Prop<String>,
    /// `Path`: `HttpPathMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httproutematch.html#cfn-appmesh-route-httproutematch-path)
    #[formwork(name = "Path")]
    pub path: Prop<HttpPathMatch>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httproutematch.html#cfn-appmesh-route-httproutematch-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httproutematch.html#cfn-appmesh-route-httproutematch-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
    /// `QueryParameters`: a list; each `QueryParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httproutematch.html#cfn-appmesh-route-httproutematch-queryparameters)
    #[formwork(name = "QueryParameters")]
    pub query_parameters: Prop<Vec<QueryParameter>>,
    /// `Scheme`: text. Known values: `http`, `https`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httproutematch.html#cfn-appmesh-route-httproutematch-scheme)
    #[formwork(name = "Scheme")]
    pub scheme: Prop<String>,
}

/// An object within `AWS::AppMesh::Route` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpTimeout {
    /// `Idle`: `Duration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httptimeout.html#cfn-appmesh-route-httptimeout-idle)
    #[formwork(name = "Idle")]
    pub idle: Prop<Duration>,
    /// `PerRequest`: `Duration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-httptimeout.html#cfn-appmesh-route-httptimeout-perrequest)
    #[formwork(name = "PerRequest")]
    pub per_request: Prop<Duration>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct MatchRange {
    /// `End`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-matchrange.html#cfn-appmesh-route-matchrange-end)
    #[formwork(name = "End", required)]
    pub end: Prop<i64>,
    /// `Start`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-matchrange.html#cfn-appmesh-route-matchrange-start)
    #[formwork(name = "Start", required)]
    pub start: Prop<i64>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct RouteSpec {
    /// `GrpcRoute`: `GrpcRoute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-routespec.html#cfn-appmesh-route-routespec-grpcroute)
    #[formwork(name = "GrpcRoute")]
    pub grpc_route: Prop<GrpcRoute>,
    /// `Http2Route`: `HttpRoute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-routespec.html#cfn-appmesh-route-routespec-http2route)
    #[formwork(name = "Http2Route")]
    pub http2_route: Prop<HttpRoute>,
    /// `HttpRoute`: `HttpRoute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-routespec.html#cfn-appmesh-route-routespec-httproute)
    #[formwork(name = "HttpRoute")]
    pub http_route: Prop<HttpRoute>,
    /// `Priority`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-routespec.html#cfn-appmesh-route-routespec-priority)
    #[formwork(name = "Priority")]
    pub priority: Prop<i64>,
    /// `TcpRoute`: `TcpRoute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-routespec.html#cfn-appmesh-route-routespec-tcproute)
    #[formwork(name = "TcpRoute")]
    pub tcp_route: Prop<TcpRoute>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct TcpRoute {
    /// `Action`, required: `TcpRouteAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-tcproute.html#cfn-appmesh-route-tcproute-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<TcpRouteAction>,
    /// `Match`: `TcpRouteMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-tcproute.html#cfn-appmesh-route-tcproute-match)
    #[formwork(name = "Match")]
    pub r#match: Prop<TcpRouteMatch>,
    /// `Timeout`: `TcpTimeout`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-tcproute.html#cfn-appmesh-route-tcproute-timeout)
    #[formwork(name = "Timeout")]
    pub timeout: Prop<TcpTimeout>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct TcpRouteAction {
    /// `WeightedTargets`, required: a list; each `WeightedTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-tcprouteaction.html#cfn-appmesh-route-tcprouteaction-weightedtargets)
    #[formwork(name = "WeightedTargets", required)]
    pub weighted_targets: Prop<Vec<WeightedTarget>>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct TcpRouteMatch {
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-tcproutematch.html#cfn-appmesh-route-tcproutematch-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
}

/// An object within `AWS::AppMesh::Route` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TcpTimeout {
    /// `Idle`: `Duration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-tcptimeout.html#cfn-appmesh-route-tcptimeout-idle)
    #[formwork(name = "Idle")]
    pub idle: Prop<Duration>,
}

/// An object within `AWS::AppMesh::Route`.
#[derive(Property)]
#[non_exhaustive]
pub struct WeightedTarget {
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-weightedtarget.html#cfn-appmesh-route-weightedtarget-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `VirtualNode`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-weightedtarget.html#cfn-appmesh-route-weightedtarget-virtualnode)
    #[formwork(name = "VirtualNode", required)]
    pub virtual_node: Prop<String>,
    /// `Weight`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-route-weightedtarget.html#cfn-appmesh-route-weightedtarget-weight)
    #[formwork(name = "Weight", required)]
    pub weight: Prop<i64>,
}
