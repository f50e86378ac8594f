// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::QuickSight::TopicV2` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

pub use super::topic::CustomInstructions;
pub use super::topic::CustomInstructionsBuilder;
pub use super::space::ResourcePermission;
pub use super::space::ResourcePermissionBuilder;
pub use super::action_connector::Tag;
pub use super::action_connector::TagBuilder;

/// `AWS::QuickSight::TopicV2`.
///
/// Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topicv2.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::QuickSight::TopicV2")]
#[formwork(attributes(
    arn: kinds::QuickSightTopicV2Arn = "Arn",
))]
#[formwork(stands_for(
    AnyArn = "Arn",
    kinds::QuickSightTopicV2Arn = "Arn",
    accepts::TopicArnOrSimilar = "Arn",
))]
#[formwork(
    stateful, tags = "Tags", identifier("AwsAccountId", "TopicId"),
    physical_name("AwsAccountId", "TopicId"),
    create_only("AwsAccountId", "FolderArns", "Tags", "TopicId"), write_only("FolderArns"),
    absent_from(
        "af-south-1", "ap-east-1", "ap-east-2", "ap-northeast-2", "ap-northeast-3", "ap-south-2",
        "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "ap-southeast-6", "ap-southeast-7",
        "ca-west-1", "cn-north-1", "cn-northwest-1", "eu-central-2", "eu-north-1", "eu-south-1",
        "eu-south-2", "eu-west-3", "il-central-1", "me-central-1", "mx-central-1", "us-gov-east-1",
        "us-gov-west-1", "us-west-1",
    ),
    read_permissions(
        "quicksight:DescribeTopic", "quicksight:DescribeTopicPermissions",
        "quicksight:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct TopicV2 {
    /// `AwsAccountId`: `AccountId`, exactly 12 characters, matching `^[0-9]{12}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topicv2.html#cfn-quicksight-topicv2-awsaccountid)
    #[formwork(name = "AwsAccountId", min_length = 12, max_length = 12, pattern = "^[0-9]{12}$")]
    pub aws_account_id: Prop<accepts::AccountId>,
    /// `CustomInstructions`: `CustomInstructions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topicv2.html#cfn-quicksight-topicv2-custominstructions)
    #[formwork(name = "CustomInstructions")]
    pub custom_instructions: Prop<CustomInstructions>,
    /// `DataSetRelations`: a list, at most 32 items; each `DataSetRelation`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topicv2.html#cfn-quicksight-topicv2-datasetrelations)
    #[formwork(name = "DataSetRelations", max_items = 32)]
    pub data_set_relations: Prop<Vec<DataSetRelation>>,
    /// `DataSets`: a list, 1 to 32 items; each `DataSetReference`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topicv2.html#cfn-quicksight-topicv2-datasets)
    #[formwork(name = "DataSets", min_items = 1, max_items = 32)]
    pub data_sets: Prop<Vec<DataSetReference>>,
    /// `Description`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topicv2.html#cfn-quicksight-topicv2-description)
    #[formwork(name = "Description", max_length = 256)]
    pub description: Prop<String>,
    /// `FolderArns`: a list, at most 20 items; each `QuickSightFolderArn`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topicv2.html#cfn-quicksight-topicv2-folderarns)
    #[formwork(name = "FolderArns", max_items = 20)]
    pub folder_arns: Prop<Vec<accepts::QuickSightFolderArn>>,
    /// `Name`: text, 1 to 128 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topicv2.html#cfn-quicksight-topicv2-name)
    #[formwork(name = "Name", min_length = 1, max_length = 128)]
    pub name: Prop<String>,
    /// `Permissions`: a list, 1 to 64 items; each `ResourcePermission`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topicv2.html#cfn-quicksight-topicv2-permissions)
    #[formwork(name = "Permissions", min_items = 1, max_items = 64)]
    pub permissions: Prop<Vec<ResourcePermission>>,
    /// `Tags`: a list, 1 to 200 items; each `Tag`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topicv2.html#cfn-quicksight-topicv2-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 200)]
    pub tags: Prop<Vec<Tag>>,
    /// `TopicId`: text, at most 256 characters, matching `^[A-Za-z0-9-_.\\+]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-quicksight-topicv2.html#cfn-quicksight-topicv2-topicid)
    #[formwork(name = "TopicId", max_length = 256, pattern = r"^[A-Za-z0-9-_.\\+]*$")]
    pub topic_id: Prop<String>,
}

/// An object within `AWS::QuickSight::TopicV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetReference {
    /// `DataSetArn`, required: `QuickSightDataSetArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topicv2-datasetreference.html#cfn-quicksight-topicv2-datasetreference-datasetarn)
    #[formwork(name = "DataSetArn", required)]
    pub data_set_arn: Prop<accepts::QuickSightDataSetArn>,
    /// `DataSetName`: text, at most 256 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topicv2-datasetreference.html#cfn-quicksight-topicv2-datasetreference-datasetname)
    #[formwork(name = "DataSetName", max_length = 256)]
    pub data_set_name: Prop<String>,
}

/// An object within `AWS::QuickSight::TopicV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetRelation {
    /// `Left`, required: `DataSetRelationEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topicv2-datasetrelation.html#cfn-quicksight-topicv2-datasetrelation-left)
    #[formwork(name = "Left", required)]
    pub left: Prop<DataSetRelationEndpoint>,
    /// `Right`, required: `DataSetRelationEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topicv2-datasetrelation.html#cfn-quicksight-topicv2-datasetrelation-right)
    #[formwork(name = "Right", required)]
    pub right: Prop<DataSetRelationEndpoint>,
}

/// An object within `AWS::QuickSight::TopicV2`.
#[derive(Property)]
#[non_exhaustive]
pub struct DataSetRelationEndpoint {
    /// `ColumnNames`, required: a list, 1 to 5 items; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topicv2-datasetrelationendpoint.html#cfn-quicksight-topicv2-datasetrelationendpoint-columnnames)
    #[formwork(name = "ColumnNames", required, min_items = 1, max_items = 5)]
    pub column_names: Prop<Vec<String>>,
    /// `DataSetArn`, required: `QuickSightDataSetArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-quicksight-topicv2-datasetrelationendpoint.html#cfn-quicksight-topicv2-datasetrelationendpoint-datasetarn)
    #[formwork(name = "DataSetArn", required)]
    pub data_set_arn: Prop<accepts::QuickSightDataSetArn>,
}
