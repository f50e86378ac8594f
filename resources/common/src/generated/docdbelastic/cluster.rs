// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::DocDBElastic::Cluster` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Prop, Property, Resource};

/// `AWS::DocDBElastic::Cluster`.
///
/// `Ref` gives its `ClusterArn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::DocDBElastic::Cluster", reference = kinds::DocDbElasticClusterArn)]
#[formwork(attributes(
    cluster_arn: kinds::DocDbElasticClusterArn = "ClusterArn",
    cluster_endpoint: String = "ClusterEndpoint",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::DocDbElasticClusterArn = Ref,
    accepts::DocDbElasticClusterArn = Ref,
))]
#[formwork(
    stateful, tags = "Tags", identifier("ClusterArn"),
    create_only("AdminUserName", "AuthType", "ClusterName", "KmsKeyId"),
    write_only("AdminUserPassword"),
    absent_from(
        "af-south-1", "ap-east-2", "ap-northeast-3", "ap-south-2", "ap-southeast-3", "ap-southeast-4",
        "ap-southeast-5", "ap-southeast-6", "ap-southeast-7", "ca-west-1", "cn-north-1", "cn-northwest-1",
        "eu-central-2", "eu-north-1", "eu-south-2", "il-central-1", "me-central-1", "mx-central-1",
        "us-gov-east-1", "us-gov-west-1", "us-west-1",
    ),
    read_permissions("docdb-elastic:GetCluster", "docdb-elastic:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct Cluster {
    /// `AdminUserName`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-adminusername)
    #[formwork(name = "AdminUserName", required)]
    pub admin_user_name: Prop<String>,
    /// `AdminUserPassword`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-adminuserpassword)
    #[formwork(name = "AdminUserPassword")]
    pub admin_user_password: Prop<String>,
    /// `AuthType`, required: text. Known values: `PLAIN_TEXT`, `SECRET_ARN`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-authtype)
    #[formwork(name = "AuthType", required)]
    pub auth_type: Prop<String>,
    /// `BackupRetentionPeriod`: an integer, in days. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-backupretentionperiod)
    #[formwork(name = "BackupRetentionPeriod")]
    pub backup_retention_period: Prop<i64>,
    /// `ClusterName`, required: text, 1 to 50 characters, matching `[a-zA-z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-clustername)
    #[formwork(
        name = "ClusterName", required, min_length = 1, max_length = 50,
        pattern = "[a-zA-z][a-zA-Z0-9]*(-[a-zA-Z0-9]+)*",
    )]
    pub cluster_name: Prop<String>,
    /// `KmsKeyId`: `KeyId` or `KeyArn` or `KeyAliasName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-kmskeyid)
    #[formwork(name = "KmsKeyId")]
    pub kms_key_id: Prop<accepts::KmsKey>,
    /// `PreferredBackupWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-preferredbackupwindow)
    #[formwork(name = "PreferredBackupWindow")]
    pub preferred_backup_window: Prop<String>,
    /// `PreferredMaintenanceWindow`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-preferredmaintenancewindow)
    #[formwork(name = "PreferredMaintenanceWindow")]
    pub preferred_maintenance_window: Prop<String>,
    /// `ShardCapacity`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-shardcapacity)
    #[formwork(name = "ShardCapacity", required)]
    pub shard_capacity: Prop<i64>,
    /// `ShardCount`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-shardcount)
    #[formwork(name = "ShardCount", required)]
    pub shard_count: Prop<i64>,
    /// `ShardInstanceCount`: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-shardinstancecount)
    #[formwork(name = "ShardInstanceCount")]
    pub shard_instance_count: Prop<i64>,
    /// `SubnetIds`: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-subnetids)
    #[formwork(name = "SubnetIds")]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `VpcSecurityGroupIds`: a list; each `SecurityGroupId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-docdbelastic-cluster.html#cfn-docdbelastic-cluster-vpcsecuritygroupids)
    #[formwork(name = "VpcSecurityGroupIds")]
    pub vpc_security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching `^(?!aws:)[a-zA-Z+-=._:/]+$`.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = "^(?!aws:)[a-zA-Z+-=._:/]+$",
    )]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}
