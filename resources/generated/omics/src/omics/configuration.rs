// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Omics::Configuration` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Map, Prop, Property, Resource};

/// `AWS::Omics::Configuration`.
///
/// `Ref` gives its `Name`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-configuration.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Omics::Configuration", reference = kinds::OtherId)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    creation_time: String = "CreationTime",
    name: kinds::OtherId = Ref,
    status: String = "Status",
    uuid: String = "Uuid",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    tags = "Tags", identifier("Name"), physical_name("Name"),
    create_only("Description", "Name", "RunConfigurations", "Tags"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-3", "ap-south-1", "ap-south-2",
        "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2",
        "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "me-central-1", "mx-central-1", "sa-east-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("omics:GetConfiguration", "omics:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Configuration {
    /// `Description`: text, 1 to 256 characters, matching `^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-configuration.html#cfn-omics-configuration-description)
    #[formwork(
        name = "Description", min_length = 1, max_length = 256,
        pattern = r"^[\p{L}||\p{M}||\p{Z}||\p{S}||\p{N}||\p{P}]+$",
    )]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[A-Za-z0-9][A-Za-z0-9\-\._]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-configuration.html#cfn-omics-configuration-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"^[A-Za-z0-9][A-Za-z0-9\-\._]*$",
    )]
    pub name: Prop<String>,
    /// `RunConfigurations`, required: `RunConfigurations`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-configuration.html#cfn-omics-configuration-runconfigurations)
    #[formwork(name = "RunConfigurations", required)]
    pub run_configurations: Prop<RunConfigurations>,
    /// `Tags`: a map, keys matching `.+`; each text, at most 256 characters. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-omics-configuration.html#cfn-omics-configuration-tags)
    #[formwork(name = "Tags", key_pattern = ".+", items(max_length = 256))]
    pub tags: Prop<Map<String>>,
}

/// An object within `AWS::Omics::Configuration`.
#[derive(Property)]
#[non_exhaustive]
pub struct RunConfigurations {
    /// `VpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-configuration-runconfigurations.html#cfn-omics-configuration-runconfigurations-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// An object within `AWS::Omics::Configuration`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `SecurityGroupIds`: a list, at most 5 items; each `SecurityGroupId`, 4 to 128 characters, matching `^sg-[0-9a-f]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-configuration-vpcconfig.html#cfn-omics-configuration-vpcconfig-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", max_items = 5,
        items(min_length = 4, max_length = 128, pattern = "^sg-[0-9a-f]+$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list, at most 16 items; each `SubnetId`, 8 to 128 characters, matching `^subnet-[0-9a-f]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-configuration-vpcconfig.html#cfn-omics-configuration-vpcconfig-subnetids)
    #[formwork(
        name = "SubnetIds", max_items = 16,
        items(min_length = 8, max_length = 128, pattern = "^subnet-[0-9a-f]+$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcOwnerAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-omics-configuration-vpcconfig.html#cfn-omics-configuration-vpcconfig-vpcowneraccountid)
    #[formwork(name = "VpcOwnerAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]+$")]
    pub vpc_owner_account_id: Prop<accepts::AccountId>,
}
