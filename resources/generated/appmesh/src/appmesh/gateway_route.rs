// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppMesh::GatewayRoute` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::AppMesh::GatewayRoute`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-gatewayroute.html>
#[deprecated = "AWS has announced the end of this service (2026-09-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::AppMesh::GatewayRoute", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    gateway_route_name: kinds::OtherId = "GatewayRouteName",
    id: String = "Id",
    mesh_name: String = "MeshName",
    mesh_owner: String = "MeshOwner",
    resource_owner: String = "ResourceOwner",
    uid: String = "Uid",
    virtual_gateway_name: String = "VirtualGatewayName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only("GatewayRouteName", "MeshName", "MeshOwner", "VirtualGatewayName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "me-central-1", "mx-central-1",
    ),
    ref_properties("Arn"),
)]
#[non_exhaustive]
pub struct GatewayRoute {
    /// `GatewayRouteName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-gatewayroute.html#cfn-appmesh-gatewayroute-gatewayroutename)
    #[formwork(name = "GatewayRouteName")]
    pub gateway_route_name: Prop<String>,
    /// `MeshName`, required: `AppMeshMeshName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-gatewayroute.html#cfn-appmesh-gatewayroute-meshname)
    #[formwork(name = "MeshName", required)]
    pub mesh_name: Prop<accepts::AppMeshMeshName>,
    /// `MeshOwner`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-gatewayroute.html#cfn-appmesh-gatewayroute-meshowner)
    #[formwork(name = "MeshOwner")]
    pub mesh_owner: Prop<String>,
    /// `Spec`, required: `GatewayRouteSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-gatewayroute.html#cfn-appmesh-gatewayroute-spec)
    #[formwork(name = "Spec", required)]
    pub spec: Prop<GatewayRouteSpec>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-gatewayroute.html#cfn-appmesh-gatewayroute-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VirtualGatewayName`, required: `AppMeshVirtualGatewayName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-gatewayroute.html#cfn-appmesh-gatewayroute-virtualgatewayname)
    #[formwork(name = "VirtualGatewayName", required)]
    pub virtual_gateway_name: Prop<accepts::AppMeshVirtualGatewayName>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayRouteHostnameMatch {
    /// `Exact`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutehostnamematch.html#cfn-appmesh-gatewayroute-gatewayroutehostnamematch-exact)
    #[formwork(name = "Exact")]
    pub exact: Prop<String>,
    /// `Suffix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutehostnamematch.html#cfn-appmesh-gatewayroute-gatewayroutehostnamematch-suffix)
    #[formwork(name = "Suffix")]
    pub suffix: Prop<String>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayRouteHostnameRewrite {
    /// `DefaultTargetHostname`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutehostnamerewrite.html#cfn-appmesh-gatewayroute-gatewayroutehostnamerewrite-defaulttargethostname)
    #[formwork(name = "DefaultTargetHostname")]
    pub default_target_hostname: Prop<String>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayRouteMetadataMatch {
    /// `Exact`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutemetadatamatch.html#cfn-appmesh-gatewayroute-gatewayroutemetadatamatch-exact)
    #[formwork(name = "Exact")]
    pub exact: Prop<String>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutemetadatamatch.html#cfn-appmesh-gatewayroute-gatewayroutemetadatamatch-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
    /// `Range`: `GatewayRouteRangeMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutemetadatamatch.html#cfn-appmesh-gatewayroute-gatewayroutemetadatamatch-range)
    #[formwork(name = "Range")]
    pub range: Prop<GatewayRouteRangeMatch>,
    /// `Regex`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutemetadatamatch.html#cfn-appmesh-gatewayroute-gatewayroutemetadatamatch-regex)
    #[formwork(name = "Regex")]
    pub regex: Prop<String>,
    /// `Suffix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutemetadatamatch.html#cfn-appmesh-gatewayroute-gatewayroutemetadatamatch-suffix)
    #[formwork(name = "Suffix")]
    pub suffix: Prop<String>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayRouteRangeMatch {
    /// `End`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayrouterangematch.html#cfn-appmesh-gatewayroute-gatewayrouterangematch-end)
    #[formwork(name = "End", required)]
    pub end: Prop<i64>,
    /// `Start`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayrouterangematch.html#cfn-appmesh-gatewayroute-gatewayrouterangematch-start)
    #[formwork(name = "Start", required)]
    pub start: Prop<i64>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayRouteSpec {
    /// `GrpcRoute`: `GrpcGatewayRoute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutespec.html#cfn-appmesh-gatewayroute-gatewayroutespec-grpcroute)
    #[formwork(name = "GrpcRoute")]
    pub grpc_route: Prop<GrpcGatewayRoute>,
    /// `Http2Route`: `HttpGatewayRoute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutespec.html#cfn-appmesh-gatewayroute-gatewayroutespec-http2route)
    #[formwork(name = "Http2Route")]
    pub http2_route: Prop<HttpGatewayRoute>,
    /// `HttpRoute`: `HttpGatewayRoute`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutespec.html#cfn-appmesh-gatewayroute-gatewayroutespec-httproute)
    #[formwork(name = "HttpRoute")]
    pub http_route: Prop<HttpGatewayRoute>,
    /// `Priority`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutespec.html#cfn-appmesh-gatewayroute-gatewayroutespec-priority)
    #[formwork(name = "Priority")]
    pub priority: Prop<i64>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayRouteTarget {
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutetarget.html#cfn-appmesh-gatewayroute-gatewayroutetarget-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `VirtualService`, required: `GatewayRouteVirtualService`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutetarget.html#cfn-appmesh-gatewayroute-gatewayroutetarget-virtualservice)
    #[formwork(name = "VirtualService", required)]
    pub virtual_service: Prop<GatewayRouteVirtualService>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct GatewayRouteVirtualService {
    /// `VirtualServiceName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-gatewayroutevirtualservice.html#cfn-appmesh-gatewayroute-gatewayroutevirtualservice-virtualservicename)
    #[formwork(name = "VirtualServiceName", required)]
    pub virtual_service_name: Prop<String>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrpcGatewayRoute {
    /// `Action`, required: `GrpcGatewayRouteAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-grpcgatewayroute.html#cfn-appmesh-gatewayroute-grpcgatewayroute-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<GrpcGatewayRouteAction>,
    /// `Match`, required: `GrpcGatewayRouteMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-grpcgatewayroute.html#cfn-appmesh-gatewayroute-grpcgatewayroute-match)
    #[formwork(name = "Match", required)]
    pub r#match: Prop<GrpcGatewayRouteMatch>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrpcGatewayRouteAction {
    /// `Rewrite`: `GrpcGatewayRouteRewrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-grpcgatewayrouteaction.html#cfn-appmesh-gatewayroute-grpcgatewayrouteaction-rewrite)
    #[formwork(name = "Rewrite")]
    pub rewrite: Prop<GrpcGatewayRouteRewrite>,
    /// `Target`, required: `GatewayRouteTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-grpcgatewayrouteaction.html#cfn-appmesh-gatewayroute-grpcgatewayrouteaction-target)
    #[formwork(name = "Target", required)]
    pub target: Prop<GatewayRouteTarget>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrpcGatewayRouteMatch {
    /// `Hostname`: `GatewayRouteHostnameMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-grpcgatewayroutematch.html#cfn-appmesh-gatewayroute-grpcgatewayroutematch-hostname)
    #[formwork(name = "Hostname")]
    pub hostname: Prop<GatewayRouteHostnameMatch>,
    /// `Metadata`: a list; each `GrpcGatewayRouteMetadata`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-grpcgatewayroutematch.html#cfn-appmesh-gatewayroute-grpcgatewayroutematch-metadata)
    #[formwork(name = "Metadata")]
    pub metadata: Prop<Vec<GrpcGatewayRouteMetadata>>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-grpcgatewayroutematch.html#cfn-appmesh-gatewayroute-grpcgatewayroutematch-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `ServiceName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-grpcgatewayroutematch.html#cfn-appmesh-gatewayroute-grpcgatewayroutematch-servicename)
    #[formwork(name = "ServiceName")]
    pub service_name: Prop<String>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrpcGatewayRouteMetadata {
    /// `Invert`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-grpcgatewayroutemetadata.html#cfn-appmesh-gatewayroute-grpcgatewayroutemetadata-invert)
    #[formwork(name = "Invert")]
    pub invert: Prop<bool>,
    /// `Match`: `GatewayRouteMetadataMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-grpcgatewayroutemetadata.html#cfn-appmesh-gatewayroute-grpcgatewayroutemetadata-match)
    #[formwork(name = "Match")]
    pub r#match: Prop<GatewayRouteMetadataMatch>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-grpcgatewayroutemetadata.html#cfn-appmesh-gatewayroute-grpcgatewayroutemetadata-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct GrpcGatewayRouteRewrite {
    /// `Hostname`: `GatewayRouteHostnameRewrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-grpcgatewayrouterewrite.html#cfn-appmesh-gatewayroute-grpcgatewayrouterewrite-hostname)
    #[formwork(name = "Hostname")]
    pub hostname: Prop<GatewayRouteHostnameRewrite>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpGatewayRoute {
    /// `Action`, required: `HttpGatewayRouteAction`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayroute.html#cfn-appmesh-gatewayroute-httpgatewayroute-action)
    #[formwork(name = "Action", required)]
    pub action: Prop<HttpGatewayRouteAction>,
    /// `Match`, required: `HttpGatewayRouteMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayroute.html#cfn-appmesh-gatewayroute-httpgatewayroute-match)
    #[formwork(name = "Match", required)]
    pub r#match: Prop<HttpGatewayRouteMatch>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpGatewayRouteAction {
    /// `Rewrite`: `HttpGatewayRouteRewrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouteaction.html#cfn-appmesh-gatewayroute-httpgatewayrouteaction-rewrite)
    #[formwork(name = "Rewrite")]
    pub rewrite: Prop<HttpGatewayRouteRewrite>,
    /// `Target`, required: `GatewayRouteTarget`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouteaction.html#cfn-appmesh-gatewayroute-httpgatewayrouteaction-target)
    #[formwork(name = "Target", required)]
    pub target: Prop<GatewayRouteTarget>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpGatewayRouteHeader {
    /// `Invert`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouteheader.html#cfn-appmesh-gatewayroute-httpgatewayrouteheader-invert)
    #[formwork(name = "Invert")]
    pub invert: Prop<bool>,
    /// `Match`: `HttpGatewayRouteHeaderMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouteheader.html#cfn-appmesh-gatewayroute-httpgatewayrouteheader-match)
    #[formwork(name = "Match")]
    pub r#match: Prop<HttpGatewayRouteHeaderMatch>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouteheader.html#cfn-appmesh-gatewayroute-httpgatewayrouteheader-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpGatewayRouteHeaderMatch {
    /// `Exact`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouteheadermatch.html#cfn-appmesh-gatewayroute-httpgatewayrouteheadermatch-exact)
    #[formwork(name = "Exact")]
    pub exact: Prop<String>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouteheadermatch.html#cfn-appmesh-gatewayroute-httpgatewayrouteheadermatch-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
    /// `Range`: `GatewayRouteRangeMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouteheadermatch.html#cfn-appmesh-gatewayroute-httpgatewayrouteheadermatch-range)
    #[formwork(name = "Range")]
    pub range: Prop<GatewayRouteRangeMatch>,
    /// `Regex`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouteheadermatch.html#cfn-appmesh-gatewayroute-httpgatewayrouteheadermatch-regex)
    #[formwork(name = "Regex")]
    pub regex: Prop<String>,
    /// `Suffix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouteheadermatch.html#cfn-appmesh-gatewayroute-httpgatewayrouteheadermatch-suffix)
    #[formwork(name = "Suffix")]
    pub suffix: Prop<String>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpGatewayRouteMatch {
    /// `Headers`: a list; each `HttpGatewayRouteHeader`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayroutematch.html#cfn-appmesh-gatewayroute-httpgatewayroutematch-headers)
    #[formwork(name = "Headers")]
    pub headers: Prop<Vec<HttpGatewayRouteHeader>>,
    /// `Hostname`: `GatewayRouteHostnameMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayroutematch.html#cfn-appmesh-gatewayroute-httpgatewayroutematch-hostname)
    #[formwork(name = "Hostname")]
    pub hostname: Prop<GatewayRouteHostnameMatch>,
    /// `Method`: text. Known values: `CONNECT`, `DELETE`, `GET`, `HEAD`, `OPTIONS`, `PATCH`, `POST`, `PUT`, `TRACE`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayroutematch.html#cfn-appmesh-gatewayroute-httpgatewayroutematch-method)
    #[formwork(name = "Method")]
    pub method: Prop<String>,
    /// `Path`: `HttpPathMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayroutematch.html#cfn-appmesh-gatewayroute-httpgatewayroutematch-path)
    #[formwork(name = "Path")]
    pub path: Prop<HttpPathMatch>,
    /// `Port`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayroutematch.html#cfn-appmesh-gatewayroute-httpgatewayroutematch-port)
    #[formwork(name = "Port")]
    pub port: Prop<i64>,
    /// `Prefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayroutematch.html#cfn-appmesh-gatewayroute-httpgatewayroutematch-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<String>,
    /// `QueryParameters`: a list; each `QueryParameter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayroutematch.html#cfn-appmesh-gatewayroute-httpgatewayroutematch-queryparameters)
    #[formwork(name = "QueryParameters")]
    pub query_parameters: Prop<Vec<QueryParameter>>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpGatewayRoutePathRewrite {
    /// `Exact`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayroutepathrewrite.html#cfn-appmesh-gatewayroute-httpgatewayroutepathrewrite-exact)
    #[formwork(name = "Exact")]
    pub exact: Prop<String>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpGatewayRoutePrefixRewrite {
    /// `DefaultPrefix`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouteprefixrewrite.html#cfn-appmesh-gatewayroute-httpgatewayrouteprefixrewrite-defaultprefix)
    #[formwork(name = "DefaultPrefix")]
    pub default_prefix: Prop<String>,
    /// `Value`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouteprefixrewrite.html#cfn-appmesh-gatewayroute-httpgatewayrouteprefixrewrite-value)
    #[formwork(name = "Value")]
    pub value: Prop<String>,
}

/// An object within `AWS::AppMesh::GatewayRoute`.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpGatewayRouteRewrite {
    /// `Hostname`: `GatewayRouteHostnameRewrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouterewrite.html#cfn-appmesh-gatewayroute-httpgatewayrouterewrite-hostname)
    #[formwork(name = "Hostname")]
    pub hostname: Prop<GatewayRouteHostnameRewrite>,
    /// `Path`: `HttpGatewayRoutePathRewrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouterewrite.html#cfn-appmesh-gatewayroute-httpgatewayrouterewrite-path)
    #[formwork(name = "Path")]
    pub path: Prop<HttpGatewayRoutePathRewrite>,
    /// `Prefix`: `HttpGatewayRoutePrefixRewrite`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpgatewayrouterewrite.html#cfn-appmesh-gatewayroute-httpgatewayrouterewrite-prefix)
    #[formwork(name = "Prefix")]
    pub prefix: Prop<HttpGatewayRoutePrefixRewrite>,
}

/// An object within `AWS::AppMesh::GatewayRoute` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpPathMatch {
    /// `Exact`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httppathmatch.html#cfn-appmesh-gatewayroute-httppathmatch-exact)
    #[formwork(name = "Exact")]
    pub exact: Prop<String>,
    /// `Regex`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httppathmatch.html#cfn-appmesh-gatewayroute-httppathmatch-regex)
    #[formwork(name = "Regex")]
    pub regex: Prop<String>,
}

/// An object within `AWS::AppMesh::GatewayRoute` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct HttpQueryParameterMatch {
    /// `Exact`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-httpqueryparametermatch.html#cfn-appmesh-gatewayroute-httpqueryparametermatch-exact)
    #[formwork(name = "Exact")]
    pub exact: Prop<String>,
}

/// An object within `AWS::AppMesh::GatewayRoute` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct QueryParameter {
    /// `Match`: `HttpQueryParameterMatch`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-queryparameter.html#cfn-appmesh-gatewayroute-queryparameter-match)
    #[formwork(name = "Match")]
    pub r#match: Prop<HttpQueryParameterMatch>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-gatewayroute-queryparameter.html#cfn-appmesh-gatewayroute-queryparameter-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}
