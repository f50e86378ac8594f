// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OSIS::PipelineEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::OSIS::PipelineEndpoint`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipelineendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::OSIS::PipelineEndpoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    endpoint_id: kinds::OtherId = "EndpointId",
    ingest_endpoint_url: String = "IngestEndpointUrl",
    status: String = "Status",
    vpc_id: kinds::VpcId = "VpcId",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("PipelineArn", "VpcOptions"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-2", "eu-south-1", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("osis:ListPipelineEndpoints"),
)]
#[non_exhaustive]
pub struct PipelineEndpoint {
    /// `PipelineArn`, required: `OsisPipelineArn`, 46 to 76 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipelineendpoint.html#cfn-osis-pipelineendpoint-pipelinearn)
    #[formwork(
        name = "PipelineArn", required, min_length = 46, max_length = 76,
        pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-iso|aws-iso-b|aws[a-z\-]*):osis:.+:pipeline/.+$",
    )]
    pub pipeline_arn: Prop<accepts::OsisPipelineArn>,
    /// `VpcOptions`, required: `VpcOptions`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-osis-pipelineendpoint.html#cfn-osis-pipelineendpoint-vpcoptions)
    #[formwork(name = "VpcOptions", required)]
    pub vpc_options: Prop<VpcOptions>,
}

/// An object within `AWS::OSIS::PipelineEndpoint`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcOptions {
    /// `SecurityGroupIds`: a list, 1 to 12 items; each `SecurityGroupId`, 11 to 20 characters, matching `^sg-\w{8}(\w{9})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipelineendpoint-vpcoptions.html#cfn-osis-pipelineendpoint-vpcoptions-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", min_items = 1, max_items = 12,
        items(min_length = 11, max_length = 20, pattern = r"^sg-\w{8}(\w{9})?$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list, 1 to 12 items; each `SubnetId`, 15 to 24 characters, matching `^subnet-\w{8}(\w{9})?$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-osis-pipelineendpoint-vpcoptions.html#cfn-osis-pipelineendpoint-vpcoptions-subnetids)
    #[formwork(
        name = "SubnetIds", min_items = 1, max_items = 12,
        items(min_length = 15, max_length = 24, pattern = r"^subnet-\w{8}(\w{9})?$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
}
