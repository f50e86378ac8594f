// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::ContactFlowVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Connect::ContactFlowVersion`.
///
/// `Ref` gives its `ContactFlowVersionARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowversion.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Connect::ContactFlowVersion", reference = kinds::ConnectContactFlowVersionArn)]
#[formwork(attributes(
    contact_flow_version_arn: kinds::ConnectContactFlowVersionArn = "ContactFlowVersionARN",
    flow_content_sha256: String = "FlowContentSha256",
    version: i64 = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectContactFlowVersionArn = Ref,
    accepts::ConnectContactFlowArnOrSimilar = Ref,
))]
#[formwork(
    identifier("ContactFlowVersionARN"), create_only("ContactFlowId", "Description"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions("connect:DescribeContactFlow"),
)]
#[non_exhaustive]
pub struct ContactFlowVersion {
    /// `ContactFlowId`, required: `ConnectContactFlowArn` or `ConnectContactFlowVersionArn`, 1 to 500 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowversion.html#cfn-connect-contactflowversion-contactflowid)
    #[formwork(
        name = "ContactFlowId", required, min_length = 1, max_length = 500,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]+:[0-9]{12}:instance/[-a-zA-Z0-9]+/contact-flow/[-a-zA-Z0-9]+$",
    )]
    pub contact_flow_id: Prop<accepts::ConnectContactFlowArnOrSimilar>,
    /// `Description`: text, at most 500 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowversion.html#cfn-connect-contactflowversion-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
}
