// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::DBProxyTargetGroup` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

/// `AWS::RDS::DBProxyTargetGroup`.
///
/// `Ref` gives its `TargetGroupArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxytargetgroup.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::DBProxyTargetGroup", reference = kinds::OtherArn)]
#[formwork(attributes(
    target_group_arn: kinds::OtherArn = "TargetGroupArn",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("TargetGroupArn"), physical_name("DBProxyName", "TargetGroupName"),
    create_only("DBProxyName", "TargetGroupName"), absent_from("ap-east-2"),
    read_permissions(
        "rds:DescribeDBProxyTargetGroups", "rds:DescribeDBProxyTargets", "rds:ListTagsForResource",
    ),
)]
#[non_exhaustive]
pub struct DbProxyTargetGroup {
    /// `ConnectionPoolConfigurationInfo`: `ConnectionPoolConfigurationInfoFormat`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxytargetgroup.html#cfn-rds-dbproxytargetgroup-connectionpoolconfigurationinfo)
    #[formwork(name = "ConnectionPoolConfigurationInfo")]
    pub connection_pool_configuration_info: Prop<ConnectionPoolConfigurationInfoFormat>,
    /// `DBClusterIdentifiers`: a list; each `DocDbDbClusterId` or `DbClusterId` or `DbClusterArn`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxytargetgroup.html#cfn-rds-dbproxytargetgroup-dbclusteridentifiers)
    #[formwork(name = "DBClusterIdentifiers")]
    pub db_cluster_identifiers: Prop<Vec<accepts::DocDbDbClusterIdOrDbClusterIdOrArn>>,
    /// `DBInstanceIdentifiers`: a list; each `DbInstanceId` or `DbInstanceArn` or `DocDbDbInstanceId` or `NeptuneDbInstanceId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxytargetgroup.html#cfn-rds-dbproxytargetgroup-dbinstanceidentifiers)
    #[formwork(name = "DBInstanceIdentifiers")]
    pub db_instance_identifiers: Prop<Vec<accepts::DbInstanceIdOrArnOrSimilar>>,
    /// `DBProxyName`, required: `RdsDbProxyName`, 1 to 64 characters, matching `[A-z][0-z]*`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxytargetgroup.html#cfn-rds-dbproxytargetgroup-dbproxyname)
    #[formwork(name = "DBProxyName", required, min_length = 1, max_length = 64, pattern = "[A-z][0-z]*")]
    pub db_proxy_name: Prop<accepts::RdsDbProxyName>,
    /// `Tags`: a list without repeats; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxytargetgroup.html#cfn-rds-dbproxytargetgroup-tags)
    #[formwork(name = "Tags", unique_items)]
    pub tags: Prop<Vec<Tag>>,
    /// `TargetGroupName`, required: `TargetGroupName`. Variants: `Default`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbproxytargetgroup.html#cfn-rds-dbproxytargetgroup-targetgroupname)
    #[formwork(name = "TargetGroupName", required)]
    pub target_group_name: Prop<TargetGroupName>,
}

/// An object within `AWS::RDS::DBProxyTargetGroup`.
#[derive(Property)]
#[non_exhaustive]
pub struct ConnectionPoolConfigurationInfoFormat {
    /// `ConnectionBorrowTimeout`: an integer, in seconds. Default: `120`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbproxytargetgroup-connectionpoolconfigurationinfoformat.html#cfn-rds-dbproxytargetgroup-connectionpoolconfigurationinfoformat-connectionborrowtimeout)
    #[formwork(name = "ConnectionBorrowTimeout")]
    pub connection_borrow_timeout: Prop<i64>,
    /// `InitQuery`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbproxytargetgroup-connectionpoolconfigurationinfoformat.html#cfn-rds-dbproxytargetgroup-connectionpoolconfigurationinfoformat-initquery)
    #[formwork(name = "InitQuery")]
    pub init_query: Prop<String>,
    /// `MaxConnectionsPercent`: an integer, 1 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbproxytargetgroup-connectionpoolconfigurationinfoformat.html#cfn-rds-dbproxytargetgroup-connectionpoolconfigurationinfoformat-maxconnectionspercent)
    #[formwork(name = "MaxConnectionsPercent", min = 1, max = 100)]
    pub max_connections_percent: Prop<i64>,
    /// `MaxIdleConnectionsPercent`: an integer, 0 to 100. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbproxytargetgroup-connectionpoolconfigurationinfoformat.html#cfn-rds-dbproxytargetgroup-connectionpoolconfigurationinfoformat-maxidleconnectionspercent)
    #[formwork(name = "MaxIdleConnectionsPercent", min = 0, max = 100)]
    pub max_idle_connections_percent: Prop<i64>,
    /// `SessionPinningFilters`: a list; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-rds-dbproxytargetgroup-connectionpoolconfigurationinfoformat.html#cfn-rds-dbproxytargetgroup-connectionpoolconfigurationinfoformat-sessionpinningfilters)
    #[formwork(name = "SessionPinningFilters")]
    pub session_pinning_filters: Prop<Vec<String>>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, 1 to 128 characters, matching a pattern.
    #[formwork(
        name = "Key", required, min_length = 1, max_length = 128,
        pattern = r"^(?!aws:|rds:)[\p{L}\p{Z}\p{N}_. :/=+\-@]+$",
    )]
    pub key: Prop<String>,
    /// `Value`: text, 1 to 256 characters, matching a pattern.
    #[formwork(
        name = "Value", min_length = 1, max_length = 256,
        pattern = r"^(?!aws:|rds:)[\p{L}\p{Z}\p{N}_. :/=+\-@]+$",
    )]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::RDS::DBProxyTargetGroup`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TargetGroupName {
    /// `default`
    #[formwork(name = "default")]
    Default,
}
