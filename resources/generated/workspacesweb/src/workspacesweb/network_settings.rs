// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::WorkSpacesWeb::NetworkSettings` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::browser_settings::Tag;
pub use super::browser_settings::TagBuilder;

/// `AWS::WorkSpacesWeb::NetworkSettings`.
///
/// `Ref` gives its `NetworkSettingsArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-networksettings.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::WorkSpacesWeb::NetworkSettings",
    reference = kinds::WorkSpacesWebNetworkSettingsArn,
)]
#[formwork(attributes(
    associated_portal_arns: Vec<String> = "AssociatedPortalArns",
    network_settings_arn: kinds::WorkSpacesWebNetworkSettingsArn = "NetworkSettingsArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::WorkSpacesWebNetworkSettingsArn = Ref,
    accepts::WorkSpacesWebNetworkSettingsArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("NetworkSettingsArn"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "sa-east-1",
        "us-east-2", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("workspaces-web:GetNetworkSettings", "workspaces-web:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct NetworkSettings {
    /// `SecurityGroupIds`, required: a list, 1 to 5 items; each `SecurityGroupId`, 1 to 128 characters, matching `^[\w+\-]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-networksettings.html#cfn-workspacesweb-networksettings-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, max_items = 5,
        items(min_length = 1, max_length = 128, pattern = r"^[\w+\-]+$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, 2 to 3 items; each `SubnetId`, 1 to 32 characters, matching `^subnet-([0-9a-f]{8}|[0-9a-f]{17})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-networksettings.html#cfn-workspacesweb-networksettings-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 2, max_items = 3,
        items(min_length = 1, max_length = 32, pattern = "^subnet-([0-9a-f]{8}|[0-9a-f]{17})$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-networksettings.html#cfn-workspacesweb-networksettings-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcId`, required: `VpcId`, 1 to 255 characters, matching `^vpc-[0-9a-z]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-workspacesweb-networksettings.html#cfn-workspacesweb-networksettings-vpcid)
    #[formwork(name = "VpcId", required, min_length = 1, max_length = 255, pattern = "^vpc-[0-9a-z]*$")]
    pub vpc_id: Prop<accepts::VpcId>,
}
