// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Glue::DevEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{Json, Map, Prop, Resource};

/// `AWS::Glue::DevEndpoint`.
///
/// `Ref` gives its `EndpointName`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Glue::DevEndpoint", reference = kinds::OtherId)]
#[formwork(attributes(
    endpoint_name: kinds::OtherId = Ref,
    id: String = "Id",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), physical_name("EndpointName"),
    create_only("EndpointName"), ref_properties("EndpointName"),
)]
#[non_exhaustive]
pub struct DevEndpoint {
    /// `Arguments`: JSON.
    #[formwork(name = "Arguments")]
    pub arguments: Prop<Json>,
    /// `EndpointName`: text. A change replaces the resource.
    #[formwork(name = "EndpointName")]
    pub endpoint_name: Prop<String>,
    /// `ExtraJarsS3Path`: text.
    #[formwork(name = "ExtraJarsS3Path")]
    pub extra_jars_s3_path: Prop<String>,
    /// `ExtraPythonLibsS3Path`: text.
    #[formwork(name = "ExtraPythonLibsS3Path")]
    pub extra_python_libs_s3_path: Prop<String>,
    /// `GlueVersion`: text.
    #[formwork(name = "GlueVersion")]
    pub glue_version: Prop<String>,
    /// `NumberOfNodes`: an integer.
    #[formwork(name = "NumberOfNodes")]
    pub number_of_nodes: Prop<i64>,
    /// `NumberOfWorkers`: an integer.
    #[formwork(name = "NumberOfWorkers")]
    pub number_of_workers: Prop<i64>,
    /// `PublicKey`: text.
    #[formwork(name = "PublicKey")]
    pub public_key: Prop<String>,
    /// `PublicKeys`: a list; each text.
    #[formwork(name = "PublicKeys")]
    pub public_keys: Prop<Vec<String>>,
    /// `RoleArn`, required: `RoleArn`.
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecurityConfiguration`: text.
    #[formwork(name = "SecurityConfiguration")]
    pub security_configuration: Prop<String>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`.
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`: `SubnetId`.
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `Tags`: a map; each text.
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `WorkerType`: text.
    #[formwork(name = "WorkerType")]
    pub worker_type: Prop<String>,
}
