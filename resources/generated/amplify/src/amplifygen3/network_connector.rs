// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::AmplifyGen3::NetworkConnector` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Resource};

pub use super::app::Tag;
pub use super::app::TagBuilder;

/// `AWS::AmplifyGen3::NetworkConnector`.
///
/// `Ref` gives its `NetworkConnectorArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-networkconnector.html>
#[derive(Resource)]
#[formwork(
    type_name = "AWS::AmplifyGen3::NetworkConnector",
    reference = kinds::AmplifyGen3NetworkConnectorArn,
)]
#[formwork(attributes(
    created_at: String = "CreatedAt",
    network_connector_arn: kinds::AmplifyGen3NetworkConnectorArn = "NetworkConnectorArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::AmplifyGen3NetworkConnectorArn = Ref,
    accepts::AmplifyGen3NetworkConnectorArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("NetworkConnectorArn"), physical_name("NetworkConnectorName"),
    create_only("NetworkConnectorName"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6",
        "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-1",
        "eu-central-2", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1", "me-central-1",
        "mx-central-1", "sa-east-1", "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("amplifygen3:GetNetworkConnector", "amplifygen3:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct NetworkConnector {
    /// `NetworkConnectorName`, required: text, 1 to 64 characters, matching `^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-networkconnector.html#cfn-amplifygen3-networkconnector-networkconnectorname)
    #[formwork(
        name = "NetworkConnectorName", required, min_length = 1, max_length = 64,
        pattern = "^[a-zA-Z0-9]([a-zA-Z0-9_-]*[a-zA-Z0-9])?$",
    )]
    pub network_connector_name: Prop<String>,
    /// `NetworkConnectorRoleArn`, required: `RoleArn`, 20 to 2048 characters, matching `^arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-networkconnector.html#cfn-amplifygen3-networkconnector-networkconnectorrolearn)
    #[formwork(
        name = "NetworkConnectorRoleArn", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:(aws[a-zA-Z-]*)?:iam::\d{12}:role/?[a-zA-Z_0-9+=,.@\-_/]+$",
    )]
    pub network_connector_role_arn: Prop<accepts::RoleArn>,
    /// `SecurityGroupIds`, required: a list, 1 to 5 items; each `SecurityGroupId`, 11 to 20 characters, matching `^sg-[a-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-networkconnector.html#cfn-amplifygen3-networkconnector-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds", required, min_items = 1, max_items = 5,
        items(min_length = 11, max_length = 20, pattern = "^sg-[a-z0-9]+$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`, required: a list, 1 to 16 items; each `SubnetId`, 15 to 24 characters, matching `^subnet-[a-z0-9]+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-networkconnector.html#cfn-amplifygen3-networkconnector-subnetids)
    #[formwork(
        name = "SubnetIds", required, min_items = 1, max_items = 16,
        items(min_length = 15, max_length = 24, pattern = "^subnet-[a-z0-9]+$"),
    )]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-amplifygen3-networkconnector.html#cfn-amplifygen3-networkconnector-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
}
