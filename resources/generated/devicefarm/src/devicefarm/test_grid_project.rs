// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DeviceFarm::TestGridProject` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::device_pool::Tag;
pub use super::device_pool::TagBuilder;

/// `AWS::DeviceFarm::TestGridProject`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-testgridproject.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DeviceFarm::TestGridProject", reference = kinds::DeviceFarmTestGridProjectArn)]
#[formwork(attributes(
    arn: kinds::DeviceFarmTestGridProjectArn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DeviceFarmTestGridProjectArn = Ref,
    accepts::DeviceFarmProjectArnOrSimilar = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), write_only("VpcConfig"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-1", "ap-northeast-2", "ap-northeast-3",
        "ap-south-1", "ap-south-2", "ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1",
        "cn-northwest-1", "eu-central-1", "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2",
        "eu-west-1", "eu-west-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("devicefarm:GetTestGridProject", "devicefarm:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct TestGridProject {
    /// `Description`: text, 1 to 2048 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-testgridproject.html#cfn-devicefarm-testgridproject-description)
    #[formwork(name = "Description", min_length = 1, max_length = 2048, pattern = r".*\S.*")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 64 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-testgridproject.html#cfn-devicefarm-testgridproject-name)
    #[formwork(name = "Name", required, min_length = 1, max_length = 64, pattern = r".*\S.*")]
    pub name: Prop<String>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-testgridproject.html#cfn-devicefarm-testgridproject-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcConfig`: `VpcConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-devicefarm-testgridproject.html#cfn-devicefarm-testgridproject-vpcconfig)
    #[formwork(name = "VpcConfig")]
    pub vpc_config: Prop<VpcConfig>,
}

/// An object within `AWS::DeviceFarm::TestGridProject`.
#[derive(Property)]
#[non_exhaustive]
pub struct VpcConfig {
    /// `SecurityGroupIds`, required: a list, 1 to 5 items; each `SecurityGroupId`, 1 to 4096 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devicefarm-testgridproject-vpcconfig.html#cfn-devicefarm-testgridproject-vpcconfig-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, max_items = 5,
        items(min_length = 1, max_length = 4096, pattern = r".*\S.*"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, 1 to 8 items; each `SubnetId`, 1 to 4096 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devicefarm-testgridproject-vpcconfig.html#cfn-devicefarm-testgridproject-vpcconfig-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 1, max_items = 8,
        items(min_length = 1, max_length = 4096, pattern = r".*\S.*"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcId`, required: `VpcId`, 1 to 4096 characters, matching `.*\S.*`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-devicefarm-testgridproject-vpcconfig.html#cfn-devicefarm-testgridproject-vpcconfig-vpcid)
    #[formwork(name = "VpcId", required, min_length = 1, max_length = 4096, pattern = r".*\S.*")]
    pub vpc_id: Prop<accepts::VpcId>,
}
