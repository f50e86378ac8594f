// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::HookTypeConfig` and its property types.

use crate::kinds;
use formwork::{AnyArn, Enum, Prop, Resource};

/// `AWS::CloudFormation::HookTypeConfig`.
///
/// Set at least one of `TypeArn`, `TypeName`.
///
/// `Ref` gives its `ConfigurationArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hooktypeconfig.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::HookTypeConfig", reference = kinds::OtherArn)]
#[formwork(attributes(
    configuration_arn: kinds::OtherArn = "ConfigurationArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("ConfigurationArn"), create_only("ConfigurationAlias"),
    read_permissions("cloudformation:BatchDescribeTypeConfigurations"),
)]
#[formwork(at_least_one_of("TypeArn", "TypeName"))]
#[non_exhaustive]
pub struct HookTypeConfig {
    /// `Configuration`: text, matching `[\s\S]+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hooktypeconfig.html#cfn-cloudformation-hooktypeconfig-configuration)
    #[formwork(name = "Configuration", pattern = r"[\s\S]+")]
    pub configuration: Prop<String>,
    /// `ConfigurationAlias`: `ConfigurationAlias`. Variants: `Default`. Default: `default`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hooktypeconfig.html#cfn-cloudformation-hooktypeconfig-configurationalias)
    #[formwork(name = "ConfigurationAlias")]
    pub configuration_alias: Prop<ConfigurationAlias>,
    /// `TypeArn`: an ARN, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hooktypeconfig.html#cfn-cloudformation-hooktypeconfig-typearn)
    #[formwork(
        name = "TypeArn",
        pattern = "^arn:aws[A-Za-z0-9-]{0,64}:cloudformation:[A-Za-z0-9-]{1,64}:([0-9]{12})?:type/hook/.+$",
    )]
    pub type_arn: Prop<AnyArn>,
    /// `TypeName`: text, matching `^[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-hooktypeconfig.html#cfn-cloudformation-hooktypeconfig-typename)
    #[formwork(name = "TypeName", pattern = "^[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}$")]
    pub type_name: Prop<String>,
}

/// The listed values of some text within `AWS::CloudFormation::HookTypeConfig`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ConfigurationAlias {
    /// `default`
    #[formwork(name = "default")]
    Default,
}
