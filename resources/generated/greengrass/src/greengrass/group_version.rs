// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Greengrass::GroupVersion` and its property types.

use formwork::{AnyArn, Prop, Resource};

/// `AWS::Greengrass::GroupVersion`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-groupversion.html>
#[deprecated = "AWS has announced the end of this service (2026-10-07)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::Greengrass::GroupVersion")]
#[formwork(attributes(
    id: String = "Id",
))]
#[formwork(
    identifier("Id"),
    create_only(
        "ConnectorDefinitionVersionArn", "CoreDefinitionVersionArn", "DeviceDefinitionVersionArn",
        "FunctionDefinitionVersionArn", "GroupId", "LoggerDefinitionVersionArn",
        "ResourceDefinitionVersionArn", "SubscriptionDefinitionVersionArn",
    ),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3",
        "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1",
        "ca-west-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
    ),
)]
#[non_exhaustive]
pub struct GroupVersion {
    /// `ConnectorDefinitionVersionArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-groupversion.html#cfn-greengrass-groupversion-connectordefinitionversionarn)
    #[formwork(name = "ConnectorDefinitionVersionArn")]
    pub connector_definition_version_arn: Prop<AnyArn>,
    /// `CoreDefinitionVersionArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-groupversion.html#cfn-greengrass-groupversion-coredefinitionversionarn)
    #[formwork(name = "CoreDefinitionVersionArn")]
    pub core_definition_version_arn: Prop<AnyArn>,
    /// `DeviceDefinitionVersionArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-groupversion.html#cfn-greengrass-groupversion-devicedefinitionversionarn)
    #[formwork(name = "DeviceDefinitionVersionArn")]
    pub device_definition_version_arn: Prop<AnyArn>,
    /// `FunctionDefinitionVersionArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-groupversion.html#cfn-greengrass-groupversion-functiondefinitionversionarn)
    #[formwork(name = "FunctionDefinitionVersionArn")]
    pub function_definition_version_arn: Prop<AnyArn>,
    /// `GroupId`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-groupversion.html#cfn-greengrass-groupversion-groupid)
    #[formwork(name = "GroupId", required)]
    pub group_id: Prop<String>,
    /// `LoggerDefinitionVersionArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-groupversion.html#cfn-greengrass-groupversion-loggerdefinitionversionarn)
    #[formwork(name = "LoggerDefinitionVersionArn")]
    pub logger_definition_version_arn: Prop<AnyArn>,
    /// `ResourceDefinitionVersionArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-groupversion.html#cfn-greengrass-groupversion-resourcedefinitionversionarn)
    #[formwork(name = "ResourceDefinitionVersionArn")]
    pub resource_definition_version_arn: Prop<AnyArn>,
    /// `SubscriptionDefinitionVersionArn`: an ARN. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-greengrass-groupversion.html#cfn-greengrass-groupversion-subscriptiondefinitionversionarn)
    #[formwork(name = "SubscriptionDefinitionVersionArn")]
    pub subscription_definition_version_arn: Prop<AnyArn>,
}
