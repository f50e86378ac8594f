// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::CloudFormation::TypeActivation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::CloudFormation::TypeActivation`.
///
/// Set at least one of `PublicTypeArn`, `TypeName`.
///
/// `Ref` gives its `Arn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-typeactivation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::CloudFormation::TypeActivation", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    identifier("Arn"), create_only("LoggingConfig"),
    write_only(
        "AutoUpdate", "ExecutionRoleArn", "LoggingConfig", "MajorVersion", "Type", "VersionBump",
    ),
    absent_from(
        "ap-east-2", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "cn-north-1", "cn-northwest-1",
        "mx-central-1", "us-gov-east-1", "us-gov-west-1",
    ),
    read_permissions("cloudformation:DescribeType"),
)]
#[formwork(at_least_one_of("PublicTypeArn", "TypeName"))]
#[non_exhaustive]
pub struct TypeActivation {
    /// `AutoUpdate`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-typeactivation.html#cfn-cloudformation-typeactivation-autoupdate)
    #[formwork(name = "AutoUpdate")]
    pub auto_update: Prop<bool>,
    /// `ExecutionRoleArn`: `RoleArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-typeactivation.html#cfn-cloudformation-typeactivation-executionrolearn)
    #[formwork(name = "ExecutionRoleArn")]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `LoggingConfig`: `LoggingConfig`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-typeactivation.html#cfn-cloudformation-typeactivation-loggingconfig)
    #[formwork(name = "LoggingConfig")]
    pub logging_config: Prop<LoggingConfig>,
    /// `MajorVersion`: text, 1 to 100000 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-typeactivation.html#cfn-cloudformation-typeactivation-majorversion)
    #[formwork(name = "MajorVersion", min_length = 1, max_length = 100000)]
    pub major_version: Prop<String>,
    /// `PublicTypeArn`: an ARN, at most 1024 characters, matching a pattern. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-typeactivation.html#cfn-cloudformation-typeactivation-publictypearn)
    #[formwork(
        name = "PublicTypeArn", max_length = 1024,
        pattern = "arn:aws[A-Za-z0-9-]{0,64}:cloudformation:[A-Za-z0-9-]{1,64}:([0-9]{12})?:type/.+",
    )]
    pub public_type_arn: Prop<AnyArn>,
    /// `PublisherId`: `CloudFormationPublisherId`, 1 to 40 characters, matching `[0-9a-zA-Z-]{1,40}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-typeactivation.html#cfn-cloudformation-typeactivation-publisherid)
    #[formwork(name = "PublisherId", min_length = 1, max_length = 40, pattern = "[0-9a-zA-Z-]{1,40}")]
    pub publisher_id: Prop<accepts::CloudFormationPublisherId>,
    /// `Type`: `TypeActivationType`. Variants: `Resource`, `Module`, `Hook`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-typeactivation.html#cfn-cloudformation-typeactivation-type)
    #[formwork(name = "Type")]
    pub r#type: Prop<TypeActivationType>,
    /// `TypeName`: text, matching `[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}(::MODULE){0,1}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-typeactivation.html#cfn-cloudformation-typeactivation-typename)
    #[formwork(
        name = "TypeName",
        pattern = "[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}(::MODULE){0,1}",
    )]
    pub type_name: Prop<String>,
    /// `TypeNameAlias`: text, 10 to 204 characters, matching `[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}(::MODULE){0,1}`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-typeactivation.html#cfn-cloudformation-typeactivation-typenamealias)
    #[formwork(
        name = "TypeNameAlias", min_length = 10, max_length = 204,
        pattern = "[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}::[A-Za-z0-9]{2,64}(::MODULE){0,1}",
    )]
    pub type_name_alias: Prop<String>,
    /// `VersionBump`: `VersionBump`. Variants: `Major`, `Minor`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-cloudformation-typeactivation.html#cfn-cloudformation-typeactivation-versionbump)
    #[formwork(name = "VersionBump")]
    pub version_bump: Prop<VersionBump>,
}

/// An object within `AWS::CloudFormation::TypeActivation`.
#[derive(Property)]
#[non_exhaustive]
pub struct LoggingConfig {
    /// `LogGroupName`: `LogGroupName`, 1 to 512 characters, matching `^[\.\-_/#A-Za-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-typeactivation-loggingconfig.html#cfn-cloudformation-typeactivation-loggingconfig-loggroupname)
    #[formwork(name = "LogGroupName", min_length = 1, max_length = 512, pattern = r"^[\.\-_/#A-Za-z0-9]+$")]
    pub log_group_name: Prop<accepts::LogGroupName>,
    /// `LogRoleArn`: `RoleArn`, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-cloudformation-typeactivation-loggingconfig.html#cfn-cloudformation-typeactivation-loggingconfig-logrolearn)
    #[formwork(name = "LogRoleArn", min_length = 1, max_length = 256)]
    pub log_role_arn: Prop<accepts::RoleArn>,
}

/// The listed values of some text within `AWS::CloudFormation::TypeActivation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TypeActivationType {
    /// `RESOURCE`
    #[formwork(name = "RESOURCE")]
    Resource,
    /// `MODULE`
    #[formwork(name = "MODULE")]
    Module,
    /// `HOOK`
    #[formwork(name = "HOOK")]
    Hook,
}

/// The listed values of some text within `AWS::CloudFormation::TypeActivation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum VersionBump {
    /// `MAJOR`
    #[formwork(name = "MAJOR")]
    Major,
    /// `MINOR`
    #[formwork(name = "MINOR")]
    Minor,
}
