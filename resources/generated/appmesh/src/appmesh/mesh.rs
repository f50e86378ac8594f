// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppMesh::Mesh` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::gateway_route::Tag;
pub use super::gateway_route::TagBuilder;

/// `AWS::AppMesh::Mesh`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-mesh.html>
#[deprecated = "AWS has announced the end of this service (2026-09-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::AppMesh::Mesh", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
    mesh_name: kinds::AppMeshMeshName = "MeshName",
    mesh_owner: String = "MeshOwner",
    resource_owner: String = "ResourceOwner",
    uid: String = "Uid",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AppMeshMeshName = "MeshName",
    accepts::AppMeshMeshName = "MeshName",
))]
#[formwork(
    tags = "Tags", identifier("Id"), physical_name("MeshName"), create_only("MeshName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "me-central-1", "mx-central-1",
    ),
    ref_properties("Arn"),
)]
#[non_exhaustive]
pub struct Mesh {
    /// `MeshName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-mesh.html#cfn-appmesh-mesh-meshname)
    #[formwork(name = "MeshName")]
    pub mesh_name: Prop<String>,
    /// `Spec`: `MeshSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-mesh.html#cfn-appmesh-mesh-spec)
    #[formwork(name = "Spec")]
    pub spec: Prop<MeshSpec>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-mesh.html#cfn-appmesh-mesh-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::AppMesh::Mesh`.
#[derive(Property)]
#[non_exhaustive]
pub struct EgressFilter {
    /// `Type`, required: text. Known values: `ALLOW_ALL`, `DROP_ALL`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-mesh-egressfilter.html#cfn-appmesh-mesh-egressfilter-type)
    #[formwork(name = "Type", required)]
    pub r#type: Prop<String>,
}

/// An object within `AWS::AppMesh::Mesh`.
#[derive(Property)]
#[non_exhaustive]
pub struct MeshServiceDiscovery {
    /// `IpPreference`: text. Known values: `IPv4_ONLY`, `IPv4_PREFERRED`, `IPv6_ONLY`, `IPv6_PREFERRED`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-mesh-meshservicediscovery.html#cfn-appmesh-mesh-meshservicediscovery-ippreference)
    #[formwork(name = "IpPreference")]
    pub ip_preference: Prop<String>,
}

/// An object within `AWS::AppMesh::Mesh`.
#[derive(Property)]
#[non_exhaustive]
pub struct MeshSpec {
    /// `EgressFilter`: `EgressFilter`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-mesh-meshspec.html#cfn-appmesh-mesh-meshspec-egressfilter)
    #[formwork(name = "EgressFilter")]
    pub egress_filter: Prop<EgressFilter>,
    /// `ServiceDiscovery`: `MeshServiceDiscovery`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-mesh-meshspec.html#cfn-appmesh-mesh-meshspec-servicediscovery)
    #[formwork(name = "ServiceDiscovery")]
    pub service_discovery: Prop<MeshServiceDiscovery>,
}
