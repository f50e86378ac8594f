// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppMesh::VirtualService` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::gateway_route::Tag;
pub use super::gateway_route::TagBuilder;

/// `AWS::AppMesh::VirtualService`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualservice.html>
#[deprecated = "AWS has announced the end of this service (2026-09-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::AppMesh::VirtualService", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
    mesh_name: String = "MeshName",
    mesh_owner: String = "MeshOwner",
    resource_owner: String = "ResourceOwner",
    uid: String = "Uid",
    virtual_service_name: kinds::OtherId = "VirtualServiceName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("MeshName", "MeshOwner", "VirtualServiceName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "me-central-1", "mx-central-1",
    ),
    ref_properties("Arn"),
)]
#[non_exhaustive]
pub struct VirtualService {
    /// `MeshName`, required: `AppMeshMeshName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualservice.html#cfn-appmesh-virtualservice-meshname)
    #[formwork(name = "MeshName", required)]
    pub mesh_name: Prop<accepts::AppMeshMeshName>,
    /// `MeshOwner`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualservice.html#cfn-appmesh-virtualservice-meshowner)
    #[formwork(name = "MeshOwner")]
    pub mesh_owner: Prop<String>,
    /// `Spec`, required: `VirtualServiceSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualservice.html#cfn-appmesh-virtualservice-spec)
    #[formwork(name = "Spec", required)]
    pub spec: Prop<VirtualServiceSpec>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualservice.html#cfn-appmesh-virtualservice-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VirtualServiceName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualservice.html#cfn-appmesh-virtualservice-virtualservicename)
    #[formwork(name = "VirtualServiceName", required)]
    pub virtual_service_name: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualService`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualNodeServiceProvider {
    /// `VirtualNodeName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualservice-virtualnodeserviceprovider.html#cfn-appmesh-virtualservice-virtualnodeserviceprovider-virtualnodename)
    #[formwork(name = "VirtualNodeName", required)]
    pub virtual_node_name: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualService`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualRouterServiceProvider {
    /// `VirtualRouterName`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualservice-virtualrouterserviceprovider.html#cfn-appmesh-virtualservice-virtualrouterserviceprovider-virtualroutername)
    #[formwork(name = "VirtualRouterName", required)]
    pub virtual_router_name: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualService`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualServiceProvider {
    /// `VirtualNode`: `VirtualNodeServiceProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualservice-virtualserviceprovider.html#cfn-appmesh-virtualservice-virtualserviceprovider-virtualnode)
    #[formwork(name = "VirtualNode")]
    pub virtual_node: Prop<VirtualNodeServiceProvider>,
    /// `VirtualRouter`: `VirtualRouterServiceProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualservice-virtualserviceprovider.html#cfn-appmesh-virtualservice-virtualserviceprovider-virtualrouter)
    #[formwork(name = "VirtualRouter")]
    pub virtual_router: Prop<VirtualRouterServiceProvider>,
}

/// An object within `AWS::AppMesh::VirtualService`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualServiceSpec {
    /// `Provider`: `VirtualServiceProvider`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualservice-virtualservicespec.html#cfn-appmesh-virtualservice-virtualservicespec-provider)
    #[formwork(name = "Provider")]
    pub provider: Prop<VirtualServiceProvider>,
}
