// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::OpsWorks::Stack` and its property types.

use crate::accepts;
use formwork::{AnyArn, Json, Map, Prop, Property, Resource};

pub use super::app::Source;
pub use super::layer::Tag;
pub use super::layer::TagBuilder;

/// `AWS::OpsWorks::Stack`.
///
/// `VpcId` needs `DefaultSubnetId`.
///
/// `Ref` gives its `Id`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html>
#[deprecated = "AWS has shut this service down (2024-05-01)"]
#[derive(Resource)]
#[formwork(type_name = "AWS::OpsWorks::Stack")]
#[formwork(attributes(
    id: String = Ref,
))]
#[formwork(
    tags = "Tags", identifier("Id"),
    create_only("CloneAppIds", "ClonePermissions", "ServiceRoleArn", "SourceStackId", "VpcId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "mx-central-1", "sa-east-1", "us-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1", "us-west-2",
    ),
)]
#[formwork(requires("VpcId", "DefaultSubnetId"))]
#[non_exhaustive]
pub struct Stack {
    /// `AgentVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-agentversion)
    #[formwork(name = "AgentVersion")]
    pub agent_version: Prop<String>,
    /// `Attributes`: a map; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-attributes)
    #[formwork(name = "Attributes")]
    pub attributes: Prop<Map<String>>,
    /// `ChefConfiguration`: `ChefConfiguration`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-chefconfiguration)
    #[formwork(name = "ChefConfiguration")]
    pub chef_configuration: Prop<ChefConfiguration>,
    /// `CloneAppIds`: a list without repeats; each text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-cloneappids)
    #[formwork(name = "CloneAppIds", unique_items)]
    pub clone_app_ids: Prop<Vec<String>>,
    /// `ClonePermissions`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-clonepermissions)
    #[formwork(name = "ClonePermissions")]
    pub clone_permissions: Prop<bool>,
    /// `ConfigurationManager`: `StackConfigurationManager`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-configurationmanager)
    #[formwork(name = "ConfigurationManager")]
    pub configuration_manager: Prop<StackConfigurationManager>,
    /// `CustomCookbooksSource`: `Source`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-customcookbookssource)
    #[formwork(name = "CustomCookbooksSource")]
    pub custom_cookbooks_source: Prop<Source>,
    /// `CustomJson`: JSON. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-customjson)
    #[formwork(name = "CustomJson")]
    pub custom_json: Prop<Json>,
    /// `DefaultAvailabilityZone`: `AvailabilityZoneName`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-defaultavailabilityzone)
    #[formwork(name = "DefaultAvailabilityZone")]
    pub default_availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `DefaultInstanceProfileArn`, required: `InstanceProfileArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-defaultinstanceprofilearn)
    #[formwork(name = "DefaultInstanceProfileArn", required)]
    pub default_instance_profile_arn: Prop<accepts::InstanceProfileArn>,
    /// `DefaultOs`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-defaultos)
    #[formwork(name = "DefaultOs")]
    pub default_os: Prop<String>,
    /// `DefaultRootDeviceType`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-defaultrootdevicetype)
    #[formwork(name = "DefaultRootDeviceType")]
    pub default_root_device_type: Prop<String>,
    /// `DefaultSshKeyName`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-defaultsshkeyname)
    #[formwork(name = "DefaultSshKeyName")]
    pub default_ssh_key_name: Prop<String>,
    /// `DefaultSubnetId`: `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-defaultsubnetid)
    #[formwork(name = "DefaultSubnetId")]
    pub default_subnet_id: Prop<accepts::SubnetId>,
    /// `EcsClusterArn`: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-ecsclusterarn)
    #[formwork(name = "EcsClusterArn")]
    pub ecs_cluster_arn: Prop<AnyArn>,
    /// `ElasticIps`: a list without repeats; each `ElasticIp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-elasticips)
    #[formwork(name = "ElasticIps", unique_items)]
    pub elastic_ips: Prop<Vec<ElasticIp>>,
    /// `HostnameTheme`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-hostnametheme)
    #[formwork(name = "HostnameTheme")]
    pub hostname_theme: Prop<String>,
    /// `Name`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-name)
    #[formwork(name = "Name", required)]
    pub name: Prop<String>,
    /// `RdsDbInstances`: a list without repeats; each `RdsDbInstance`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-rdsdbinstances)
    #[formwork(name = "RdsDbInstances", unique_items)]
    pub rds_db_instances: Prop<Vec<RdsDbInstance>>,
    /// `ServiceRoleArn`, required: `RoleArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-servicerolearn)
    #[formwork(name = "ServiceRoleArn", required)]
    pub service_role_arn: Prop<accepts::RoleArn>,
    /// `SourceStackId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-sourcestackid)
    #[formwork(name = "SourceStackId")]
    pub source_stack_id: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `UseCustomCookbooks`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-usecustomcookbooks)
    #[formwork(name = "UseCustomCookbooks")]
    pub use_custom_cookbooks: Prop<bool>,
    /// `UseOpsworksSecurityGroups`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-useopsworkssecuritygroups)
    #[formwork(name = "UseOpsworksSecurityGroups")]
    pub use_opsworks_security_groups: Prop<bool>,
    /// `VpcId`: `VpcId`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-opsworks-stack.html#cfn-opsworks-stack-vpcid)
    #[formwork(name = "VpcId")]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// An object within `AWS::OpsWorks::Stack`.
#[derive(Property)]
#[non_exhaustive]
pub struct ChefConfiguration {
    /// `BerkshelfVersion`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-stack-chefconfiguration.html#cfn-opsworks-stack-chefconfiguration-berkshelfversion)
    #[formwork(name = "BerkshelfVersion")]
    pub berkshelf_version: Prop<String>,
    /// `ManageBerkshelf`: a boolean. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-stack-chefconfiguration.html#cfn-opsworks-stack-chefconfiguration-manageberkshelf)
    #[formwork(name = "ManageBerkshelf")]
    pub manage_berkshelf: Prop<bool>,
}

/// An object within `AWS::OpsWorks::Stack`.
#[derive(Property)]
#[non_exhaustive]
pub struct ElasticIp {
    /// `Ip`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-stack-elasticip.html#cfn-opsworks-stack-elasticip-ip)
    #[formwork(name = "Ip", required)]
    pub ip: Prop<String>,
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-stack-elasticip.html#cfn-opsworks-stack-elasticip-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
}

/// An object within `AWS::OpsWorks::Stack`.
#[derive(Property)]
#[non_exhaustive]
pub struct RdsDbInstance {
    /// `DbPassword`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-stack-rdsdbinstance.html#cfn-opsworks-stack-rdsdbinstance-dbpassword)
    #[formwork(name = "DbPassword", required)]
    pub db_password: Prop<String>,
    /// `DbUser`, required: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-stack-rdsdbinstance.html#cfn-opsworks-stack-rdsdbinstance-dbuser)
    #[formwork(name = "DbUser", required)]
    pub db_user: Prop<String>,
    /// `RdsDbInstanceArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-stack-rdsdbinstance.html#cfn-opsworks-stack-rdsdbinstance-rdsdbinstancearn)
    #[formwork(name = "RdsDbInstanceArn", required)]
    pub rds_db_instance_arn: Prop<AnyArn>,
}

/// An object within `AWS::OpsWorks::Stack`.
#[derive(Property)]
#[non_exhaustive]
pub struct StackConfigurationManager {
    /// `Name`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-stack-stackconfigurationmanager.html#cfn-opsworks-stack-stackconfigurationmanager-name)
    #[formwork(name = "Name")]
    pub name: Prop<String>,
    /// `Version`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-opsworks-stack-stackconfigurationmanager.html#cfn-opsworks-stack-stackconfigurationmanager-version)
    #[formwork(name = "Version")]
    pub version: Prop<String>,
}
