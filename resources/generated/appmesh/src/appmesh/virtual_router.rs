// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AppMesh::VirtualRouter` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::virtual_node::PortMapping;
pub use super::virtual_node::PortMappingBuilder;
pub use super::gateway_route::Tag;
pub use super::gateway_route::TagBuilder;

/// `AWS::AppMesh::VirtualRouter`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualrouter.html>
#[deprecated = "AWS has announced the end of this service (2026-09-30)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::AppMesh::VirtualRouter", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
    mesh_name: String = "MeshName",
    mesh_owner: String = "MeshOwner",
    resource_owner: String = "ResourceOwner",
    uid: String = "Uid",
    virtual_router_name: kinds::AppMeshVirtualRouterName = "VirtualRouterName",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AppMeshVirtualRouterName = "VirtualRouterName",
    accepts::AppMeshVirtualRouterName = "VirtualRouterName",
))]
#[formwork(
    tags = "Tags", identifier("Id"), create_only("MeshName", "MeshOwner", "VirtualRouterName"),
    absent_from(
        "ap-east-2", "ap-south-2", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "me-central-1", "mx-central-1",
    ),
    ref_properties("Arn"),
)]
#[non_exhaustive]
pub struct VirtualRouter {
    /// `MeshName`, required: `AppMeshMeshName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualrouter.html#cfn-appmesh-virtualrouter-meshname)
    #[formwork(name = "MeshName", required)]
    pub mesh_name: Prop<accepts::AppMeshMeshName>,
    /// `MeshOwner`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualrouter.html#cfn-appmesh-virtualrouter-meshowner)
    #[formwork(name = "MeshOwner")]
    pub mesh_owner: Prop<String>,
    /// `Spec`, required: `VirtualRouterSpec`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualrouter.html#cfn-appmesh-virtualrouter-spec)
    #[formwork(name = "Spec", required)]
    pub spec: Prop<VirtualRouterSpec>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualrouter.html#cfn-appmesh-virtualrouter-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VirtualRouterName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-appmesh-virtualrouter.html#cfn-appmesh-virtualrouter-virtualroutername)
    #[formwork(name = "VirtualRouterName")]
    pub virtual_router_name: Prop<String>,
}

/// An object within `AWS::AppMesh::VirtualRouter`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualRouterListener {
    /// `PortMapping`, required: `PortMapping`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualrouter-virtualrouterlistener.html#cfn-appmesh-virtualrouter-virtualrouterlistener-portmapping)
    #[formwork(name = "PortMapping", required)]
    pub port_mapping: Prop<PortMapping>,
}

/// An object within `AWS::AppMesh::VirtualRouter`.
#[derive(Property)]
#[non_exhaustive]
pub struct VirtualRouterSpec {
    /// `Listeners`, required: a list; each `VirtualRouterListener`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-appmesh-virtualrouter-virtualrouterspec.html#cfn-appmesh-virtualrouter-virtualrouterspec-listeners)
    #[formwork(name = "Listeners", required)]
    pub listeners: Prop<Vec<VirtualRouterListener>>,
}
