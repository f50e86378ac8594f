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
    /// `Arguments`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-arguments)
    #[formwork(name = "Arguments")]
    pub arguments: Prop<Json>,
    /// `EndpointName`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-endpointname)
    #[formwork(name = "EndpointName")]
    pub endpoint_name: Prop<String>,
    /// `ExtraJarsS3Path`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-extrajarss3path)
    #[formwork(name = "ExtraJarsS3Path")]
    pub extra_jars_s3_path: Prop<String>,
    /// `ExtraPythonLibsS3Path`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-extrapythonlibss3path)
    #[formwork(name = "ExtraPythonLibsS3Path")]
    pub extra_python_libs_s3_path: Prop<String>,
    /// `GlueVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-glueversion)
    #[formwork(name = "GlueVersion")]
    pub glue_version: Prop<String>,
    /// `NumberOfNodes`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-numberofnodes)
    #[formwork(name = "NumberOfNodes")]
    pub number_of_nodes: Prop<i64>,
    /// `NumberOfWorkers`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-numberofworkers)
    #[formwork(name = "NumberOfWorkers")]
    pub number_of_workers: Prop<i64>,
    /// `PublicKey`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-publickey)
    #[formwork(name = "PublicKey")]
    pub public_key: Prop<String>,
    /// `PublicKeys`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-publickeys)
    #[formwork(name = "PublicKeys")]
    pub public_keys: Prop<Vec<String>>,
    /// `RoleArn`, required: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-rolearn)
    #[formwork(name = "RoleArn", required)]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `SecurityConfiguration`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-securityconfiguration)
    #[formwork(name = "SecurityConfiguration")]
    pub security_configuration: Prop<String>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-securitygroupids)
    #[formwork(name = "SecurityGroupIds")]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetId`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-subnetid)
    #[formwork(name = "SubnetId")]
    pub subnet_id: Prop<accepts::SubnetId>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
    /// `WorkerType`: text. Known values: `G.025X`, `G.1X`, `G.2X`, `G.4X`, `G.8X`, `Standard`, `Z.2X`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-glue-devendpoint.html#cfn-glue-devendpoint-workertype)
    #[formwork(name = "WorkerType")]
    pub worker_type: Prop<String>,
}
