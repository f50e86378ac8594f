// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::RDS::DBClusterEndpoint` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Resource};

pub use super::cluster_snapshot::Tag;
pub use super::cluster_snapshot::TagBuilder;

/// `AWS::RDS::DBClusterEndpoint`.
///
/// `Ref` gives its `DBClusterEndpointArn`.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterendpoint.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::RDS::DBClusterEndpoint", reference = kinds::OtherArn)]
#[formwork(attributes(
    db_cluster_endpoint_arn: kinds::OtherArn = "DBClusterEndpointArn",
    db_cluster_endpoint_resource_identifier: String = "DBClusterEndpointResourceIdentifier",
    endpoint: String = "Endpoint",
    endpoint_type: String = "EndpointType",
    status: String = "Status",
))]
#[formwork(stands_for(
    AnyArn = Ref,
))]
#[formwork(
    tags = "Tags", identifier("DBClusterEndpointArn"), physical_name("DBClusterEndpointIdentifier"),
    create_only("DBClusterEndpointIdentifier", "DBClusterIdentifier"),
    absent_from("cn-north-1", "cn-northwest-1", "me-central-1", "us-gov-east-1", "us-gov-west-1"),
    read_permissions("rds:DescribeDBClusterEndpoints", "rds:ListTagsForResource"),
)]
#[non_exhaustive]
pub struct DbClusterEndpoint {
    /// `CustomEndpointType`, required: `CustomEndpointType`. Variants: `Reader`, `Writer`, `Any`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterendpoint.html#cfn-rds-dbclusterendpoint-customendpointtype)
    #[formwork(name = "CustomEndpointType", required)]
    pub custom_endpoint_type: Prop<CustomEndpointType>,
    /// `DBClusterEndpointIdentifier`, required: text, 1 to 63 characters, matching `^[a-z][a-z0-9]*(-[a-z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterendpoint.html#cfn-rds-dbclusterendpoint-dbclusterendpointidentifier)
    #[formwork(
        name = "DBClusterEndpointIdentifier", required, min_length = 1, max_length = 63,
        pattern = "^[a-z][a-z0-9]*(-[a-z0-9]+)*$",
    )]
    pub db_cluster_endpoint_identifier: Prop<String>,
    /// `DBClusterIdentifier`, required: `DocDbDbClusterId` or `DbClusterId` or `DbClusterArn`, 1 to 63 characters, matching `^[a-z][a-z0-9]*(-[a-z0-9]+)*$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterendpoint.html#cfn-rds-dbclusterendpoint-dbclusteridentifier)
    #[formwork(
        name = "DBClusterIdentifier", required, min_length = 1, max_length = 63,
        pattern = "^[a-z][a-z0-9]*(-[a-z0-9]+)*$",
    )]
    pub db_cluster_identifier: Prop<accepts::DocDbDbClusterIdOrDbClusterIdOrArn>,
    /// `ExcludedMembers`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterendpoint.html#cfn-rds-dbclusterendpoint-excludedmembers)
    #[formwork(name = "ExcludedMembers", unique_items)]
    pub excluded_members: Prop<Vec<String>>,
    /// `StaticMembers`: a list without repeats; each text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterendpoint.html#cfn-rds-dbclusterendpoint-staticmembers)
    #[formwork(name = "StaticMembers", unique_items)]
    pub static_members: Prop<Vec<String>>,
    /// `Tags`: a list without repeats, at most 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-rds-dbclusterendpoint.html#cfn-rds-dbclusterendpoint-tags)
    #[formwork(name = "Tags", max_items = 50, unique_items)]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::RDS::DBClusterEndpoint`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CustomEndpointType {
    /// `READER`
    #[formwork(name = "READER")]
    Reader,
    /// `WRITER`
    #[formwork(name = "WRITER")]
    Writer,
    /// `ANY`
    #[formwork(name = "ANY")]
    Any,
}
