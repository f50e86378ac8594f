// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Lambda::LayerVersionPermission` and its property types.

use crate::{accepts, kinds};
use formwork::{Prop, Resource};

/// `AWS::Lambda::LayerVersionPermission`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layerversionpermission.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Lambda::LayerVersionPermission", reference = kinds::OtherId)]
#[formwork(attributes(
    id: kinds::OtherId = "Id",
))]
#[formwork(
    identifier("Id"), create_only("Action", "LayerVersionArn", "OrganizationId", "Principal"),
    read_permissions("lambda:GetLayerVersionPolicy"),
)]
#[non_exhaustive]
pub struct LayerVersionPermission {
    /// `Action`, required: text, at most 22 characters, matching `^lambda:GetLayerVersion$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layerversionpermission.html#cfn-lambda-layerversionpermission-action)
    #[formwork(name = "Action", required, max_length = 22, pattern = "^lambda:GetLayerVersion$")]
    pub action: Prop<String>,
    /// `LayerVersionArn`, required: `LayerVersionArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layerversionpermission.html#cfn-lambda-layerversionpermission-layerversionarn)
    #[formwork(name = "LayerVersionArn", required)]
    pub layer_version_arn: Prop<accepts::LayerVersionArn>,
    /// `OrganizationId`: text, at most 34 characters, matching `^o-[a-z0-9]{10,32}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layerversionpermission.html#cfn-lambda-layerversionpermission-organizationid)
    #[formwork(name = "OrganizationId", max_length = 34, pattern = "^o-[a-z0-9]{10,32}$")]
    pub organization_id: Prop<String>,
    /// `Principal`, required: text, at most 10000 characters, matching `^\d{12}|\*|arn:(aws[a-zA-Z-]*):iam::\d{12}:root$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-lambda-layerversionpermission.html#cfn-lambda-layerversionpermission-principal)
    #[formwork(
        name = "Principal", required, max_length = 10000,
        pattern = r"^\d{12}|\*|arn:(aws[a-zA-Z-]*):iam::\d{12}:root$",
    )]
    pub principal: Prop<String>,
}
