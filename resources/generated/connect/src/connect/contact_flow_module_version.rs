// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::ContactFlowModuleVersion` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Connect::ContactFlowModuleVersion`.
///
/// `Ref` gives its `ContactFlowModuleVersionARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmoduleversion.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Connect::ContactFlowModuleVersion",
    reference = kinds::ConnectContactFlowModuleVersionArn,
)]
#[formwork(attributes(
    contact_flow_module_version_arn: kinds::ConnectContactFlowModuleVersionArn = "ContactFlowModuleVersionARN",
    flow_module_content_sha256: String = "FlowModuleContentSha256",
    version: i64 = "Version",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectContactFlowModuleVersionArn = Ref,
    accepts::ConnectContactFlowModuleArnOrSimilar = Ref,
))]
#[formwork(
    identifier("ContactFlowModuleVersionARN"), create_only("ContactFlowModuleId", "Description"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeContactFlowModule"),
)]
#[non_exhaustive]
pub struct ContactFlowModuleVersion {
    /// `ContactFlowModuleId`, required: `ConnectContactFlowModuleArn` or `ConnectContactFlowModuleAliasArn` or `ConnectContactFlowModuleVersionArn`, 1 to 500 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmoduleversion.html#cfn-connect-contactflowmoduleversion-contactflowmoduleid)
    #[formwork(
        name = "ContactFlowModuleId", required, min_length = 1, max_length = 500,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]+:[0-9]{12}:instance/[-a-zA-Z0-9]+/flow-module/[-a-zA-Z0-9]+$",
    )]
    pub contact_flow_module_id: Prop<accepts::ConnectContactFlowModuleArnOrSimilar>,
    /// `Description`: text, at most 500 characters, matching `\S`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmoduleversion.html#cfn-connect-contactflowmoduleversion-description)
    #[formwork(name = "Description", max_length = 500, pattern = r"\S")]
    pub description: Prop<String>,
}
