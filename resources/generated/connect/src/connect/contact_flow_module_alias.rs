// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Connect::ContactFlowModuleAlias` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

/// `AWS::Connect::ContactFlowModuleAlias`.
///
/// `Ref` gives its `ContactFlowModuleAliasARN`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodulealias.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::Connect::ContactFlowModuleAlias",
    reference = kinds::ConnectContactFlowModuleAliasArn,
)]
#[formwork(attributes(
    alias_id: kinds::OtherId = "AliasId",
    contact_flow_module_alias_arn: kinds::ConnectContactFlowModuleAliasArn = "ContactFlowModuleAliasARN",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::ConnectContactFlowModuleAliasArn = Ref,
    accepts::ConnectContactFlowModuleArnOrSimilar = Ref,
))]
#[formwork(
    identifier("ContactFlowModuleAliasARN"), create_only("ContactFlowModuleId"),
    absent_from(
        "ap-east-1", "ap-east-2", "ap-south-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-1", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-west-1",
    ),
    read_permissions("connect:DescribeContactFlowModuleAlias"),
)]
#[non_exhaustive]
pub struct ContactFlowModuleAlias {
    /// `ContactFlowModuleId`, required: `ConnectContactFlowModuleArn` or `ConnectContactFlowModuleAliasArn` or `ConnectContactFlowModuleVersionArn`, 1 to 500 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodulealias.html#cfn-connect-contactflowmodulealias-contactflowmoduleid)
    #[formwork(
        name = "ContactFlowModuleId", required, min_length = 1, max_length = 500,
        pattern = "^arn:aws[-a-z0-9]*:connect:[-a-z0-9]+:[0-9]{12}:instance/[-a-zA-Z0-9]+/flow-module/[-a-zA-Z0-9]+$",
    )]
    pub contact_flow_module_id: Prop<accepts::ConnectContactFlowModuleArnOrSimilar>,
    /// `ContactFlowModuleVersion`, required: an integer, at least 1. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodulealias.html#cfn-connect-contactflowmodulealias-contactflowmoduleversion)
    #[formwork(name = "ContactFlowModuleVersion", required, min = 1)]
    pub contact_flow_module_version: Prop<i64>,
    /// `Description`: text, at most 500 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodulealias.html#cfn-connect-contactflowmodulealias-description)
    #[formwork(name = "Description", max_length = 500)]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 127 characters, matching `^([$0-9a-zA-Z][_-]?)+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-connect-contactflowmodulealias.html#cfn-connect-contactflowmodulealias-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 127,
        pattern = "^([$0-9a-zA-Z][_-]?)+$",
    )]
    pub name: Prop<String>,
}
