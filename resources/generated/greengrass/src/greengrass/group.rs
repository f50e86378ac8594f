// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Greengrass::Group` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::Greengrass::Group`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-group.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Greengrass::Group")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    id: String = "Id",
    latest_version_arn: String = "LatestVersionArn",
    name: kinds::OtherId = "Name",
    role_arn: kinds::RoleArn = "RoleArn",
    role_attached_at: String = "RoleAttachedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Id"), create_only("InitialVersion"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
)]
#[non_exhaustive]
pub struct Group {
    /// `InitialVersion`: `GroupVersion`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-group.html#cfn-greengrass-group-initialversion)
    #[formwork(name = "InitialVersion")]
    pub initial_version: Prop<GroupVersion>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-group.html#cfn-greengrass-group-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `RoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-group.html#cfn-greengrass-group-rolearn)
    #[formwork(name = "RoleArn")]
    pub role_arn: Prop<accepts::RoleArn>,
    /// `Tags`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-group.html#cfn-greengrass-group-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Greengrass::Group`.
#[derive(Property)]
#[non_exhaustive]
pub struct GroupVersion {
    /// `ConnectorDefinitionVersionArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-group-groupversion.html#cfn-greengrass-group-groupversion-connectordefinitionversionarn)
    #[formwork(name = "ConnectorDefinitionVersionArn")]
    pub connector_definition_version_arn: Prop<AnyArn>,
    /// `CoreDefinitionVersionArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-group-groupversion.html#cfn-greengrass-group-groupversion-coredefinitionversionarn)
    #[formwork(name = "CoreDefinitionVersionArn")]
    pub core_definition_version_arn: Prop<AnyArn>,
    /// `DeviceDefinitionVersionArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-group-groupversion.html#cfn-greengrass-group-groupversion-devicedefinitionversionarn)
    #[formwork(name = "DeviceDefinitionVersionArn")]
    pub device_definition_version_arn: Prop<AnyArn>,
    /// `FunctionDefinitionVersionArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-group-groupversion.html#cfn-greengrass-group-groupversion-functiondefinitionversionarn)
    #[formwork(name = "FunctionDefinitionVersionArn")]
    pub function_definition_version_arn: Prop<AnyArn>,
    /// `LoggerDefinitionVersionArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-group-groupversion.html#cfn-greengrass-group-groupversion-loggerdefinitionversionarn)
    #[formwork(name = "LoggerDefinitionVersionArn")]
    pub logger_definition_version_arn: Prop<AnyArn>,
    /// `ResourceDefinitionVersionArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-group-groupversion.html#cfn-greengrass-group-groupversion-resourcedefinitionversionarn)
    #[formwork(name = "ResourceDefinitionVersionArn")]
    pub resource_definition_version_arn: Prop<AnyArn>,
    /// `SubscriptionDefinitionVersionArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-greengrass-group-groupversion.html#cfn-greengrass-group-groupversion-subscriptiondefinitionversionarn)
    #[formwork(name = "SubscriptionDefinitionVersionArn")]
    pub subscription_definition_version_arn: Prop<AnyArn>,
}
