// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::Deployment` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Json, Prop, Resource};

pub use super::cluster_snapshot::Tag;
pub use super::cluster_snapshot::TagBuilder;

/// `AWS::RDS::Deployment`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::Deployment", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    blue_green_deployment_identifier: String = "BlueGreenDeploymentIdentifier",
    create_time: String = "CreateTime",
    status: String = "Status",
    switchover_details: Json = "SwitchoverDetails",
    target: String = "Target",
    tasks: Json = "Tasks",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"),
    create_only(
        "BlueGreenDeploymentName", "Source", "TargetAllocatedStorage", "TargetDBClusterParameterGroupName",
        "TargetDBInstanceClass", "TargetDBParameterGroupName", "TargetEngineVersion", "TargetIops",
        "TargetStorageThroughput", "TargetStorageType", "UpgradeTargetStorageConfig",
    ),
    write_only(
        "TargetAllocatedStorage", "TargetDBClusterParameterGroupName", "TargetDBInstanceClass",
        "TargetDBParameterGroupName", "TargetEngineVersion", "TargetIops", "TargetStorageThroughput",
        "TargetStorageType", "UpgradeTargetStorageConfig",
    ),
    absent_from("me-central-1"),
    read_permissions("rds:DescribeBlueGreenDeployments", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Deployment {
    /// `BlueGreenDeploymentName`, required: text, 1 to 60 characters, matching `^[a-zA-Z](?:-?[a-zA-Z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html#cfn-rds-deployment-bluegreendeploymentname)
    #[formwork(
        name = "BlueGreenDeploymentName", required, min_length = 1, max_length = 60,
        pattern = "^[a-zA-Z](?:-?[a-zA-Z0-9]+)*$",
    )]
    pub blue_green_deployment_name: Prop<String>,
    /// `Source`, required: an ARN, 1 to 2048 characters, matching `^arn:[A-Za-z][0-9A-Za-z-:._]*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html#cfn-rds-deployment-source)
    #[formwork(
        name = "Source", required, min_length = 1, max_length = 2048,
        pattern = "^arn:[A-Za-z][0-9A-Za-z-:._]*$",
    )]
    pub source: Prop<AnyArn>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html#cfn-rds-deployment-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetAllocatedStorage`: an integer, in GiB. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html#cfn-rds-deployment-targetallocatedstorage)
    #[formwork(name = "TargetAllocatedStorage")]
    pub target_allocated_storage: Prop<i64>,
    /// `TargetDBClusterParameterGroupName`: `DocDbDbClusterParameterGroupName` or `RdsDbClusterParameterGroupName`, 1 to 255 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html#cfn-rds-deployment-targetdbclusterparametergroupname)
    #[formwork(
        name = "TargetDBClusterParameterGroupName", min_length = 1, max_length = 255,
        pattern = r"^[A-Za-z](?!.*--)[0-9A-Za-z-]*[^-]|^default(?!.*--)(?!.*\.\.)[0-9A-Za-z-.]*[^-]$",
    )]
    pub target_db_cluster_parameter_group_name: Prop<accepts::DocDbDbClusterParameterGroupNameOrSimilar>,
    /// `TargetDBInstanceClass`: text, 5 to 20 characters, matching `^db\.[0-9a-z]{2,6}\.[0-9a-z]{4,9}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html#cfn-rds-deployment-targetdbinstanceclass)
    #[formwork(
        name = "TargetDBInstanceClass", min_length = 5, max_length = 20,
        pattern = r"^db\.[0-9a-z]{2,6}\.[0-9a-z]{4,9}$",
    )]
    pub target_db_instance_class: Prop<String>,
    /// `TargetDBParameterGroupName`: `NeptuneDbParameterGroupName` or `RdsDbParameterGroupName`, 1 to 255 characters, matching a pattern. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html#cfn-rds-deployment-targetdbparametergroupname)
    #[formwork(
        name = "TargetDBParameterGroupName", min_length = 1, max_length = 255,
        pattern = r"^[A-Za-z](?!.*--)[0-9A-Za-z-]*[^-]|^default(?!.*--)(?!.*\.\.)[0-9A-Za-z-.]*[^-]$",
    )]
    pub target_db_parameter_group_name: Prop<accepts::NeptuneDbParameterGroupNameOrSimilar>,
    /// `TargetEngineVersion`: text, 1 to 64 characters, matching `^[0-9A-Za-z-_.]+$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html#cfn-rds-deployment-targetengineversion)
    #[formwork(
        name = "TargetEngineVersion", min_length = 1, max_length = 64,
        pattern = "^[0-9A-Za-z-_.]+$",
    )]
    pub target_engine_version: Prop<String>,
    /// `TargetIops`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html#cfn-rds-deployment-targetiops)
    #[formwork(name = "TargetIops")]
    pub target_iops: Prop<i64>,
    /// `TargetStorageThroughput`: an integer. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html#cfn-rds-deployment-targetstoragethroughput)
    #[formwork(name = "TargetStorageThroughput")]
    pub target_storage_throughput: Prop<i64>,
    /// `TargetStorageType`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html#cfn-rds-deployment-targetstoragetype)
    #[formwork(name = "TargetStorageType")]
    pub target_storage_type: Prop<String>,
    /// `UpgradeTargetStorageConfig`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-deployment.html#cfn-rds-deployment-upgradetargetstorageconfig)
    #[formwork(name = "UpgradeTargetStorageConfig")]
    pub upgrade_target_storage_config: Prop<bool>,
}
