// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DataSync::Agent` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::DataSync::Agent`.
///
/// `Ref` gives its `AgentArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-agent.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DataSync::Agent", reference = kinds::DataSyncAgentArn)]
#[formwork(attributes(
    agent_arn: kinds::DataSyncAgentArn = "AgentArn",
    endpoint_type: String = "EndpointType",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DataSyncAgentArn = Ref,
    accepts::DataSyncAgentArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("AgentArn"),
    create_only("ActivationKey", "SecurityGroupArns", "SubnetArns", "VpcEndpointId"),
    write_only("ActivationKey"),
    read_permissions("datasync:DescribeAgent", "datasync:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Agent {
    /// `ActivationKey`: text, at most 29 characters, matching `[A-Z0-9]{5}(-[A-Z0-9]{5}){4}`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-agent.html#cfn-datasync-agent-activationkey)
    #[formwork(name = "ActivationKey", max_length = 29, pattern = "[A-Z0-9]{5}(-[A-Z0-9]{5}){4}")]
    pub activation_key: Prop<String>,
    /// `AgentName`: text, at most 256 characters, matching `^[a-zA-Z0-9\s+=._:@/-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-agent.html#cfn-datasync-agent-agentname)
    #[formwork(name = "AgentName", max_length = 256, pattern = r"^[a-zA-Z0-9\s+=._:@/-]+$")]
    pub agent_name: Prop<String>,
    /// `SecurityGroupArns`: a list, exactly 1 item; each an ARN, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-agent.html#cfn-datasync-agent-securitygrouparns)
    #[formwork(
        name = "SecurityGroupArns", min_items = 1, max_items = 1,
        items(max_length = 128, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):ec2:[a-z\-0-9]*:[0-9]{12}:security-group/.*$"),
    )]
    pub security_group_arns: Prop<Vec<AnyArn>>,
    /// `SubnetArns`: a list, exactly 1 item; each an ARN, at most 128 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-agent.html#cfn-datasync-agent-subnetarns)
    #[formwork(
        name = "SubnetArns", min_items = 1, max_items = 1,
        items(max_length = 128, pattern = r"^arn:(aws|aws-cn|aws-us-gov|aws-eusc|aws-iso|aws-iso-b|aws[a-z\-]*):ec2:[a-z\-0-9]*:[0-9]{12}:subnet/.*$"),
    )]
    pub subnet_arns: Prop<Vec<AnyArn>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-agent.html#cfn-datasync-agent-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcEndpointId`: `VpcEndpointId`, matching `^vpce-[0-9a-f]{17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-datasync-agent.html#cfn-datasync-agent-vpcendpointid)
    #[formwork(name = "VpcEndpointId", pattern = "^vpce-[0-9a-f]{17}$")]
    pub vpc_endpoint_id: Prop<accepts::VpcEndpointId>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9\s+=._:/-]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 256,
        pattern = r"^[a-zA-Z0-9\s+=._:/-]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters, matching `^[a-zA-Z0-9\s+=._:@/-]+$`.
    #[formwork(
        name = "Value", required, min_length = 1, max_length = 256,
        pattern = r"^[a-zA-Z0-9\s+=._:@/-]+$",
    )]
    pub value: Prop<String>,
}
