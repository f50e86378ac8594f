// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DeviceFarm::Project` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::device_pool::Tag;
pub use super::device_pool::TagBuilder;

/// `AWS::DeviceFarm::Project`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-project.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DeviceFarm::Project", reference = kinds::DeviceFarmProjectArn)]
#[formwork(attributes(
    arn: kinds::DeviceFarmProjectArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DeviceFarmProjectArn = Ref,
    accepts::DeviceFarmProjectArnOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("devicefarm:GetProject", "devicefarm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Project {
    /// `DefaultJobTimeoutMinutes`: an integer, 5 to 150, in minutes. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-project.html#cfn-devicefarm-project-defaultjobtimeoutminutes)
    #[formwork(name = "DefaultJobTimeoutMinutes", min = 5, max = 150)]
    pub default_job_timeout_minutes: Prop<i64>,
    /// `EnvironmentVariables`: a list without repeats, 1 to 32 items; each `EnvironmentVariable`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-project.html#cfn-devicefarm-project-environmentvariables)
    #[formwork(name = "EnvironmentVariables", min_items = 1, max_items = 32, unique_items)]
    pub environment_variables: Prop<Vec<EnvironmentVariable>>,
    /// `ExecutionRoleArn`: `RoleArn`, 20 to 2048 characters, matching `^arn:[^:]*:iam::[0-9]{12}:role/.+`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-project.html#cfn-devicefarm-project-executionrolearn)
    #[formwork(
        name = "ExecutionRoleArn", min_length = 20, max_length = 2048,
        pattern = "^arn:[^:]*:iam::[0-9]{12}:role/.+",
    )]
    pub execution_role_arn: Prop<accepts::RoleArn>,
    /// `Name`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-project.html#cfn-devicefarm-project-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 256)]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-project.html#cfn-devicefarm-project-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-project.html#cfn-devicefarm-project-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// An object within `AWS::DeviceFarm::Project`.
#[derive(Property)]
#[non_exhaustive]
pub struct EnvironmentVariable {
    /// `Name`, required: text, 1 to 256 characters, matching `[a-zA-Z_][a-zA-Z_0-9]*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devicefarm-project-environmentvariable.html#cfn-devicefarm-project-environmentvariable-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 256,
        pattern = "[a-zA-Z_][a-zA-Z_0-9]*",
    )]
    pub name: Prop<String>,
    /// `Value`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devicefarm-project-environmentvariable.html#cfn-devicefarm-project-environmentvariable-value)
    #[formwork(name = "Value", required, min_length = 1, max_length = 256)]
    pub value: Prop<String>,
}

/// An object within `AWS::DeviceFarm::Project`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `SecurityGroupIds`, required: a list, 1 to 5 items; each `SecurityGroupId`, 1 to 4096 characters, matching `^sg-[0-9a-fA-F]{8,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devicefarm-project-vpcconfig.html#cfn-devicefarm-project-vpcconfig-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, max_items = 5,
        items(min_length = 1, max_length = 4096, pattern = "^sg-[0-9a-fA-F]{8,}$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, 1 to 8 items; each `SubnetId`, 1 to 4096 characters, matching `^subnet-[0-9a-fA-F]{8,}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devicefarm-project-vpcconfig.html#cfn-devicefarm-project-vpcconfig-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 1, max_items = 8,
        items(min_length = 1, max_length = 4096, pattern = "^subnet-[0-9a-fA-F]{8,}$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcId`, required: `VpcId`, 1 to 4096 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devicefarm-project-vpcconfig.html#cfn-devicefarm-project-vpcconfig-vpcid)
    #[formwork(name = "VpcId", required, min_length = 1, max_length = 4096, pattern = r".*\S.*")]
    pub vpc_id: Prop<accepts::VpcId>,
}
