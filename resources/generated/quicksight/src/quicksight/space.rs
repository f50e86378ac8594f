// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::Space` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::brand::Tag;
pub use super::brand::TagBuilder;

/// `AWS::QuickSight::Space`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-space.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::Space")]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    created_at: String = "CreatedAt",
    created_by: String = "CreatedBy",
    updated_at: String = "UpdatedAt",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("AwsAccountId", "SpaceId"),
    physical_name("AwsAccountId", "SpaceId"), create_only("AwsAccountId", "SpaceId"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-1",
        "ap-south-2", "ap-southeast-1", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5",
        "ap-southeast-6", "ap-southeast-7", "ca-central-1", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-1", "eu-south-2", "eu-west-3", "il-central-1",
        "me-central-1", "mx-central-1", "sa-east-1", "us-east-2", "us-gov-east-1", "us-gov-west-1",
        "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeSpace", "quicksight:DescribeSpacePermissions", "quicksight:ListSpaceResources",
        "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct Space {
    /// `AwsAccountId`, required: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-space.html#cfn-quicksight-space-awsaccountid)
    #[formwork(name = "AwsAccountId", required, min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `Description`: text, at most 512 characters, matching `^[\P{C}\n\r\t\f\v\p{Cf}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-space.html#cfn-quicksight-space-description)
    #[formwork(name = "Description", max_length = 512, pattern = r"^[\P{C}\n\r\t\f\v\p{Cf}]*$")]
    pub description: Prop<String>,
    /// `Name`, required: text, 1 to 128 characters, matching `^[\P{C}\n\r\t\f\v\p{Cf}]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-space.html#cfn-quicksight-space-name)
    #[formwork(
        name = "Name", required, min_length = 1, max_length = 128,
        pattern = r"^[\P{C}\n\r\t\f\v\p{Cf}]*$",
    )]
    pub name: Prop<String>,
    /// `Permissions`: a list; each `ResourcePermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-space.html#cfn-quicksight-space-permissions)
    #[formwork(name = "Permissions")]
    pub permissions: Prop<Vec<ResourcePermission>>,
    /// `Resources`: a list; each `SpaceResource`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-space.html#cfn-quicksight-space-resources)
    #[formwork(name = "Resources")]
    pub resources: Prop<Vec<SpaceResource>>,
    /// `SpaceId`, required: text, 1 to 256 characters, matching `^[0-9a-zA-Z-_=.+]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-space.html#cfn-quicksight-space-spaceid)
    #[formwork(
        name = "SpaceId", required, min_length = 1, max_length = 256,
        pattern = "^[0-9a-zA-Z-_=.+]+$",
    )]
    pub space_id: Prop<String>,
    /// `Tags`: a list, at most 200 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-space.html#cfn-quicksight-space-tags)
    #[formwork(name = "Tags", max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
}

/// An object within `AWS::QuickSight::Space` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct ResourcePermission {
    /// `Actions`, required: a list, 1 to 20 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-space-resourcepermission.html#cfn-quicksight-space-resourcepermission-actions)
    #[formwork(name = "Actions", required, min_items = 1, max_items = 20)]
    pub actions: Prop<Vec<String>>,
    /// `Principal`, required: text, 1 to 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-space-resourcepermission.html#cfn-quicksight-space-resourcepermission-principal)
    #[formwork(name = "Principal", required, min_length = 1, max_length = 256)]
    pub principal: Prop<String>,
}

/// The listed values of some text within `AWS::QuickSight::Space`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `TOPIC`
    #[formwork(name = "TOPIC")]
    Topic,
    /// `DASHBOARD`
    #[formwork(name = "DASHBOARD")]
    Dashboard,
    /// `KNOWLEDGE_BASE`
    #[formwork(name = "KNOWLEDGE_BASE")]
    KnowledgeBase,
    /// `ACTION_CONNECTOR`
    #[formwork(name = "ACTION_CONNECTOR")]
    ActionConnector,
    /// `DATA_SET`
    #[formwork(name = "DATA_SET")]
    DataSet,
}

/// An object within `AWS::QuickSight::Space`.
#[derive(Property)]
#[non_exhaustive]
pub struct SpaceResource {
    /// `ResourceArn`, required: an ARN. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-space-spaceresource.html#cfn-quicksight-space-spaceresource-resourcearn)
    #[formwork(name = "ResourceArn", required)]
    pub resource_arn: Prop<AnyArn>,
    /// `ResourceType`, required: `ResourceType`. Variants: `Topic`, `Dashboard`, `KnowledgeBase`, `ActionConnector`, `DataSet`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-space-spaceresource.html#cfn-quicksight-space-spaceresource-resourcetype)
    #[formwork(name = "ResourceType", required)]
    pub resource_type: Prop<ResourceType>,
}
